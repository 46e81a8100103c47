// y = the sum of v[j] * u[k - j + 43] * 2^(32 k) over j, k < 44, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
//
// void ntrup_mul_mod3_653_m4_toeplitz44(uint32_t y[45], const uint32_t u[88], const uint32_t v[44]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_653_m4_toeplitz44, "ax", %progbits

    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_653_m4_toeplitz44
    .type ntrup_mul_mod3_653_m4_toeplitz44, %function
    .p2align 2
ntrup_mul_mod3_653_m4_toeplitz44:
    push   {r4-r11, lr}
    mov r6, #0
    // The output pointer and its end wait in FP registers, since the steps take all others.
    add r3, r0, #176
    vmov s0, r3
    .p2align 2
groups:
    // [bw] kernel: 364 modelled cycles a pass on cortex-m4, bound 342
    vmov s15, r0
    movs r3, #0
    mov r8, #0
    movs r4, #0
    mov r5, #0
    ldr r7, [r1, #176]
    ldr r10, [r1, #180]
    ldr r9, [r1, #184]

    ldr.w r0, [r2, #0]
    ldr r11, [r1, #172]
    ldr r12, [r2, #4]
    ldr lr, [r1, #168]
    umlal r6, r3, r11, r0
    umlal r3, r8, r7, r0
    umlal r8, r4, r10, r0
    umlal r4, r5, r9, r0
    umlal r6, r3, lr, r12
    umlal r3, r8, r11, r12
    umlal r8, r4, r7, r12
    umlal r4, r5, r10, r12

    ldr r10, [r2, #8]
    ldr r9, [r1, #164]
    ldr.w r0, [r2, #12]
    ldr r12, [r1, #160]
    umlal r6, r3, r9, r10
    umlal r3, r8, lr, r10
    umlal r8, r4, r11, r10
    umlal r4, r5, r7, r10
    umlal r6, r3, r12, r0
    umlal r3, r8, r9, r0
    umlal r8, r4, lr, r0
    umlal r4, r5, r11, r0

    ldr.w r7, [r2, #16]
    ldr r10, [r1, #156]
    ldr.w r0, [r2, #20]
    ldr r11, [r1, #152]
    umlal r6, r3, r10, r7
    umlal r3, r8, r12, r7
    umlal r8, r4, r9, r7
    umlal r4, r5, lr, r7
    umlal r6, r3, r11, r0
    umlal r3, r8, r10, r0
    umlal r8, r4, r12, r0
    umlal r4, r5, r9, r0

    ldr.w r7, [r2, #24]
    ldr r9, [r1, #148]
    ldr.w r0, [r2, #28]
    ldr lr, [r1, #144]
    umlal r6, r3, r9, r7
    umlal r3, r8, r11, r7
    umlal r8, r4, r10, r7
    umlal r4, r5, r12, r7
    umlal r6, r3, lr, r0
    umlal r3, r8, r9, r0
    umlal r8, r4, r11, r0
    umlal r4, r5, r10, r0

    ldr.w r7, [r2, #32]
    ldr r10, [r1, #140]
    ldr.w r0, [r2, #36]
    ldr r12, [r1, #136]
    umlal r6, r3, r10, r7
    umlal r3, r8, lr, r7
    umlal r8, r4, r9, r7
    umlal r4, r5, r11, r7
    umlal r6, r3, r12, r0
    umlal r3, r8, r10, r0
    umlal r8, r4, lr, r0
    umlal r4, r5, r9, r0

    ldr.w r7, [r2, #40]
    ldr r9, [r1, #132]
    ldr.w r0, [r2, #44]
    ldr r11, [r1, #128]
    umlal r6, r3, r9, r7
    umlal r3, r8, r12, r7
    umlal r8, r4, r10, r7
    umlal r4, r5, lr, r7
    umlal r6, r3, r11, r0
    umlal r3, r8, r9, r0
    umlal r8, r4, r12, r0
    umlal r4, r5, r10, r0

    ldr r7, [r2, #48]
    ldr r0, [r1, #124]
    ldr lr, [r2, #52]
    ldr r10, [r1, #120]
    umlal r6, r3, r0, r7
    umlal r3, r8, r11, r7
    umlal r8, r4, r9, r7
    umlal r4, r5, r12, r7
    umlal r6, r3, r10, lr
    umlal r3, r8, r0, lr
    umlal r8, r4, r11, lr
    umlal r4, r5, r9, lr
    and    r7, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r7, lsr #4
    and    r7, r3, #0xF0F0F0F0
    and    lr, r3, #0x0F0F0F0F
    add    lr, lr, r7, lsr #4
    and    r7, r8, #0xF0F0F0F0
    and    r8, r8, #0x0F0F0F0F
    add    r8, r8, r7, lsr #4
    and    r7, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r9, r4, r7, lsr #4
    and    r7, r5, #0xF0F0F0F0
    and    r5, r5, #0x0F0F0F0F
    add    r12, r5, r7, lsr #4
    ldr r7, [r2, #56]
    ldr r4, [r1, #116]
    ldr r3, [r2, #60]
    ldr r5, [r1, #112]
    umlal r6, lr, r4, r7
    umlal lr, r8, r10, r7
    umlal r8, r9, r0, r7
    umlal r9, r12, r11, r7
    umlal r6, lr, r5, r3
    umlal lr, r8, r4, r3
    umlal r8, r9, r10, r3
    umlal r9, r12, r0, r3

    ldr r7, [r2, #64]
    ldr r0, [r1, #108]
    ldr.w r3, [r2, #68]
    ldr r11, [r1, #104]
    umlal r6, lr, r0, r7
    umlal lr, r8, r5, r7
    umlal r8, r9, r4, r7
    umlal r9, r12, r10, r7
    umlal r6, lr, r11, r3
    umlal lr, r8, r0, r3
    umlal r8, r9, r5, r3
    umlal r9, r12, r4, r3

    ldr r7, [r2, #72]
    ldr r4, [r1, #100]
    ldr r10, [r2, #76]
    ldr r3, [r1, #96]
    umlal r6, lr, r4, r7
    umlal lr, r8, r11, r7
    umlal r8, r9, r0, r7
    umlal r9, r12, r5, r7
    umlal r6, lr, r3, r10
    umlal lr, r8, r4, r10
    umlal r8, r9, r11, r10
    umlal r9, r12, r0, r10

    ldr r7, [r2, #80]
    ldr r10, [r1, #92]
    ldr.w r0, [r2, #84]
    ldr r5, [r1, #88]
    umlal r6, lr, r10, r7
    umlal lr, r8, r3, r7
    umlal r8, r9, r4, r7
    umlal r9, r12, r11, r7
    umlal r6, lr, r5, r0
    umlal lr, r8, r10, r0
    umlal r8, r9, r3, r0
    umlal r9, r12, r4, r0

    ldr r7, [r2, #88]
    ldr r4, [r1, #84]
    ldr r0, [r2, #92]
    ldr r11, [r1, #80]
    umlal r6, lr, r4, r7
    umlal lr, r8, r5, r7
    umlal r8, r9, r10, r7
    umlal r9, r12, r3, r7
    umlal r6, lr, r11, r0
    umlal lr, r8, r4, r0
    umlal r8, r9, r5, r0
    umlal r9, r12, r10, r0

    ldr.w r7, [r2, #96]
    ldr r10, [r1, #76]
    ldr.w r0, [r2, #100]
    ldr r3, [r1, #72]
    umlal r6, lr, r10, r7
    umlal lr, r8, r11, r7
    umlal r8, r9, r4, r7
    umlal r9, r12, r5, r7
    umlal r6, lr, r3, r0
    umlal lr, r8, r10, r0
    umlal r8, r9, r11, r0
    umlal r9, r12, r4, r0

    ldr r7, [r2, #104]
    ldr r4, [r1, #68]
    ldr r0, [r2, #108]
    ldr r5, [r1, #64]
    umlal r6, lr, r4, r7
    umlal lr, r8, r3, r7
    umlal r8, r9, r10, r7
    umlal r9, r12, r11, r7
    umlal r6, lr, r5, r0
    umlal lr, r8, r4, r0
    umlal r8, r9, r3, r0
    umlal r9, r12, r10, r0
    and    r7, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r7, lsr #4
    and    r7, lr, #0xF0F0F0F0
    and    r0, lr, #0x0F0F0F0F
    add    r10, r0, r7, lsr #4
    and    r7, r8, #0xF0F0F0F0
    and    lr, r8, #0x0F0F0F0F
    add    lr, lr, r7, lsr #4
    and    r7, r9, #0xF0F0F0F0
    and    r9, r9, #0x0F0F0F0F
    add    r9, r9, r7, lsr #4
    and    r7, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, r7, lsr #4
    ldr r7, [r2, #112]
    ldr r8, [r1, #60]
    ldr.w r0, [r2, #116]
    ldr r11, [r1, #56]
    umlal r6, r10, r8, r7
    umlal r10, lr, r5, r7
    umlal lr, r9, r4, r7
    umlal r9, r12, r3, r7
    umlal r6, r10, r11, r0
    umlal r10, lr, r8, r0
    umlal lr, r9, r5, r0
    umlal r9, r12, r4, r0

    ldr.w r7, [r2, #120]
    ldr r4, [r1, #52]
    ldr r0, [r2, #124]
    ldr r3, [r1, #48]
    umlal r6, r10, r4, r7
    umlal r10, lr, r11, r7
    umlal lr, r9, r8, r7
    umlal r9, r12, r5, r7
    umlal r6, r10, r3, r0
    umlal r10, lr, r4, r0
    umlal lr, r9, r11, r0
    umlal r9, r12, r8, r0

    ldr r7, [r2, #128]
    ldr r0, [r1, #44]
    ldr r8, [r2, #132]
    ldr r5, [r1, #40]
    umlal r6, r10, r0, r7
    umlal r10, lr, r3, r7
    umlal lr, r9, r4, r7
    umlal r9, r12, r11, r7
    umlal r6, r10, r5, r8
    umlal r10, lr, r0, r8
    umlal lr, r9, r3, r8
    umlal r9, r12, r4, r8

    ldr r7, [r2, #136]
    ldr r4, [r1, #36]
    ldr r8, [r2, #140]
    ldr r11, [r1, #32]
    umlal r6, r10, r4, r7
    umlal r10, lr, r5, r7
    umlal lr, r9, r0, r7
    umlal r9, r12, r3, r7
    umlal r6, r10, r11, r8
    umlal r10, lr, r4, r8
    umlal lr, r9, r5, r8
    umlal r9, r12, r0, r8

    ldr r7, [r2, #144]
    ldr.w r0, [r1, #28]
    ldr r8, [r2, #148]
    ldr r3, [r1, #24]
    umlal r6, r10, r0, r7
    umlal r10, lr, r11, r7
    umlal lr, r9, r4, r7
    umlal r9, r12, r5, r7
    umlal r6, r10, r3, r8
    umlal r10, lr, r0, r8
    umlal lr, r9, r11, r8
    umlal r9, r12, r4, r8

    ldr r7, [r2, #152]
    ldr r4, [r1, #20]
    ldr r8, [r2, #156]
    ldr r5, [r1, #16]
    umlal r6, r10, r4, r7
    umlal r10, lr, r3, r7
    umlal lr, r9, r0, r7
    umlal r9, r12, r11, r7
    umlal r6, r10, r5, r8
    umlal r10, lr, r4, r8
    umlal lr, r9, r3, r8
    umlal r9, r12, r0, r8

    ldr r7, [r2, #160]
    ldr r0, [r1, #12]
    ldr r8, [r2, #164]
    ldr r11, [r1, #8]
    umlal r6, r10, r0, r7
    umlal r10, lr, r5, r7
    umlal lr, r9, r4, r7
    umlal r9, r12, r3, r7
    umlal r6, r10, r11, r8
    umlal r10, lr, r0, r8
    umlal lr, r9, r5, r8
    umlal r9, r12, r4, r8
    and    r7, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r7, lsr #4
    and    r7, r10, #0xF0F0F0F0
    and    r8, r10, #0x0F0F0F0F
    add    r7, r8, r7, lsr #4
    and    r8, lr, #0xF0F0F0F0
    and    r3, lr, #0x0F0F0F0F
    add    r3, r3, r8, lsr #4
    and    r8, r9, #0xF0F0F0F0
    and    r4, r9, #0x0F0F0F0F
    add    r9, r4, r8, lsr #4
    and    r8, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, r8, lsr #4
    ldr r8, [r2, #168]
    ldr.w r4, [r1, #4]
    ldr r10, [r2, #172]
    ldr lr, [r1], #16
    umlal r6, r7, r4, r8
    umlal r7, r3, r11, r8
    umlal r3, r9, r0, r8
    umlal r9, r12, r5, r8
    umlal r6, r7, lr, r10
    umlal r7, r3, r4, r10
    umlal r3, r9, r11, r10
    umlal r9, r12, r0, r10
    vmov r0, s15
    and    r8, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r8, lsr #4
    str r6, [r0], #16
    and    r6, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r6, r7, r6, lsr #4
    str r6, [r0, #-12]
    and    r6, r3, #0xF0F0F0F0
    and    r3, r3, #0x0F0F0F0F
    add    r3, r3, r6, lsr #4
    str r3, [r0, #-8]
    and    r3, r9, #0xF0F0F0F0
    and    r4, r9, #0x0F0F0F0F
    add    r3, r4, r3, lsr #4
    str r3, [r0, #-4]
    and    r3, r12, #0xF0F0F0F0
    and    r4, r12, #0x0F0F0F0F
    add    r6, r4, r3, lsr #4
    vmov r3, s0
    cmp r0, r3
    bne groups
    str r6, [r0]
    pop    {r4-r11, pc}
    .size ntrup_mul_mod3_653_m4_toeplitz44, . - ntrup_mul_mod3_653_m4_toeplitz44
