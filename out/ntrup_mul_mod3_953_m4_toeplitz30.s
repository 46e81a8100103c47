// y = the sum of v[j] * u[k - j + 29] * 2^(32 k) over j, k < 30, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
//
// void ntrup_mul_mod3_953_m4_toeplitz30(uint32_t y[31], const uint32_t u[60], const uint32_t v[30]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_953_m4_toeplitz30, "ax", %progbits

    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_953_m4_toeplitz30
    .type ntrup_mul_mod3_953_m4_toeplitz30, %function
    .p2align 2
ntrup_mul_mod3_953_m4_toeplitz30:
    push   {r4-r11, lr}
    mov r11, r0
    mov r0, r1
    mov r7, #0
    // The output pointer and its end wait in FP registers, since the steps take all others.
    add r1, r11, #120
    vmov s0, r1
    .p2align 2
groups:
    // [bw] kernel: 316 modelled cycles a pass on cortex-m4, bound 286
    vmov s13, r11
    mov r9, #0
    mov r12, #0
    mov lr, #0
    mov r10, #0
    mov r6, #0
    ldr r1, [r0, #120]
    ldr r3, [r0, #124]
    ldr r5, [r0, #128]
    ldr r11, [r0, #132]

    ldr r8, [r2, #0]
    ldr.w r4, [r0, #116]
    umlal r7, r9, r4, r8
    umlal r9, r12, r1, r8
    umlal r12, lr, r3, r8
    umlal lr, r10, r5, r8
    umlal r10, r6, r11, r8

    ldr r11, [r2, #4]
    ldr r8, [r0, #112]
    umlal r7, r9, r8, r11
    umlal r9, r12, r4, r11
    umlal r12, lr, r1, r11
    umlal lr, r10, r3, r11
    umlal r10, r6, r5, r11

    ldr.w r5, [r2, #8]
    ldr r11, [r0, #108]
    umlal r7, r9, r11, r5
    umlal r9, r12, r8, r5
    umlal r12, lr, r4, r5
    umlal lr, r10, r1, r5
    umlal r10, r6, r3, r5

    ldr r5, [r2, #12]
    ldr r3, [r0, #104]
    umlal r7, r9, r3, r5
    umlal r9, r12, r11, r5
    umlal r12, lr, r8, r5
    umlal lr, r10, r4, r5
    umlal r10, r6, r1, r5

    ldr r1, [r2, #16]
    ldr r5, [r0, #100]
    umlal r7, r9, r5, r1
    umlal r9, r12, r3, r1
    umlal r12, lr, r11, r1
    umlal lr, r10, r8, r1
    umlal r10, r6, r4, r1

    ldr r1, [r2, #20]
    ldr r4, [r0, #96]
    umlal r7, r9, r4, r1
    umlal r9, r12, r5, r1
    umlal r12, lr, r3, r1
    umlal lr, r10, r11, r1
    umlal r10, r6, r8, r1

    ldr.w r1, [r2, #24]
    ldr r8, [r0, #92]
    umlal r7, r9, r8, r1
    umlal r9, r12, r4, r1
    umlal r12, lr, r5, r1
    umlal lr, r10, r3, r1
    umlal r10, r6, r11, r1

    ldr.w r1, [r2, #28]
    ldr r11, [r0, #88]
    umlal r7, r9, r11, r1
    umlal r9, r12, r8, r1
    umlal r12, lr, r4, r1
    umlal lr, r10, r5, r1
    umlal r10, r6, r3, r1

    ldr r1, [r2, #32]
    ldr r3, [r0, #84]
    umlal r7, r9, r3, r1
    umlal r9, r12, r11, r1
    umlal r12, lr, r8, r1
    umlal lr, r10, r4, r1
    umlal r10, r6, r5, r1

    ldr r1, [r2, #36]
    ldr r5, [r0, #80]
    umlal r7, r9, r5, r1
    umlal r9, r12, r3, r1
    umlal r12, lr, r11, r1
    umlal lr, r10, r8, r1
    umlal r10, r6, r4, r1

    ldr r1, [r2, #40]
    ldr r4, [r0, #76]
    umlal r7, r9, r4, r1
    umlal r9, r12, r5, r1
    umlal r12, lr, r3, r1
    umlal lr, r10, r11, r1
    umlal r10, r6, r8, r1

    ldr.w r1, [r2, #44]
    ldr r8, [r0, #72]
    umlal r7, r9, r8, r1
    umlal r9, r12, r4, r1
    umlal r12, lr, r5, r1
    umlal lr, r10, r3, r1
    umlal r10, r6, r11, r1

    ldr.w r1, [r2, #48]
    ldr r11, [r0, #68]
    umlal r7, r9, r11, r1
    umlal r9, r12, r8, r1
    umlal r12, lr, r4, r1
    umlal lr, r10, r5, r1
    umlal r10, r6, r3, r1

    ldr r1, [r2, #52]
    ldr r3, [r0, #64]
    umlal r7, r9, r3, r1
    umlal r9, r12, r11, r1
    umlal r12, lr, r8, r1
    umlal lr, r10, r4, r1
    umlal r10, r6, r5, r1
    and    r1, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r1, lsr #4
    and    r1, r9, #0xF0F0F0F0
    and    r5, r9, #0x0F0F0F0F
    add    r9, r5, r1, lsr #4
    and    r1, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, r1, lsr #4
    and    r1, lr, #0xF0F0F0F0
    and    lr, lr, #0x0F0F0F0F
    add    lr, lr, r1, lsr #4
    and    r1, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r10, r10, r1, lsr #4
    and    r1, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r1, lsr #4
    ldr r1, [r2, #56]
    ldr r5, [r0, #60]
    umlal r7, r9, r5, r1
    umlal r9, r12, r3, r1
    umlal r12, lr, r11, r1
    umlal lr, r10, r8, r1
    umlal r10, r6, r4, r1

    ldr r1, [r2, #60]
    ldr r4, [r0, #56]
    umlal r7, r9, r4, r1
    umlal r9, r12, r5, r1
    umlal r12, lr, r3, r1
    umlal lr, r10, r11, r1
    umlal r10, r6, r8, r1

    ldr.w r1, [r2, #64]
    ldr r8, [r0, #52]
    umlal r7, r9, r8, r1
    umlal r9, r12, r4, r1
    umlal r12, lr, r5, r1
    umlal lr, r10, r3, r1
    umlal r10, r6, r11, r1

    ldr.w r1, [r2, #68]
    ldr r11, [r0, #48]
    umlal r7, r9, r11, r1
    umlal r9, r12, r8, r1
    umlal r12, lr, r4, r1
    umlal lr, r10, r5, r1
    umlal r10, r6, r3, r1

    ldr r3, [r2, #72]
    ldr r1, [r0, #44]
    umlal r7, r9, r1, r3
    umlal r9, r12, r11, r3
    umlal r12, lr, r8, r3
    umlal lr, r10, r4, r3
    umlal r10, r6, r5, r3

    ldr r3, [r2, #76]
    ldr r5, [r0, #40]
    umlal r7, r9, r5, r3
    umlal r9, r12, r1, r3
    umlal r12, lr, r11, r3
    umlal lr, r10, r8, r3
    umlal r10, r6, r4, r3

    ldr r3, [r2, #80]
    ldr r4, [r0, #36]
    umlal r7, r9, r4, r3
    umlal r9, r12, r5, r3
    umlal r12, lr, r1, r3
    umlal lr, r10, r11, r3
    umlal r10, r6, r8, r3

    ldr r8, [r2, #84]
    ldr.w r3, [r0, #32]
    umlal r7, r9, r3, r8
    umlal r9, r12, r4, r8
    umlal r12, lr, r5, r8
    umlal lr, r10, r1, r8
    umlal r10, r6, r11, r8

    ldr r8, [r2, #88]
    ldr r11, [r0, #28]
    umlal r7, r9, r11, r8
    umlal r9, r12, r3, r8
    umlal r12, lr, r4, r8
    umlal lr, r10, r5, r8
    umlal r10, r6, r1, r8

    ldr.w r1, [r2, #92]
    ldr r8, [r0, #24]
    umlal r7, r9, r8, r1
    umlal r9, r12, r11, r1
    umlal r12, lr, r3, r1
    umlal lr, r10, r4, r1
    umlal r10, r6, r5, r1

    ldr r1, [r2, #96]
    ldr r5, [r0, #20]
    umlal r7, r9, r5, r1
    umlal r9, r12, r8, r1
    umlal r12, lr, r11, r1
    umlal lr, r10, r3, r1
    umlal r10, r6, r4, r1

    ldr r1, [r2, #100]
    ldr r4, [r0, #16]
    umlal r7, r9, r4, r1
    umlal r9, r12, r5, r1
    umlal r12, lr, r8, r1
    umlal lr, r10, r11, r1
    umlal r10, r6, r3, r1

    ldr r1, [r2, #104]
    ldr r3, [r0, #12]
    umlal r7, r9, r3, r1
    umlal r9, r12, r4, r1
    umlal r12, lr, r5, r1
    umlal lr, r10, r8, r1
    umlal r10, r6, r11, r1

    ldr.w r1, [r2, #108]
    ldr r11, [r0, #8]
    umlal r7, r9, r11, r1
    umlal r9, r12, r3, r1
    umlal r12, lr, r4, r1
    umlal lr, r10, r5, r1
    umlal r10, r6, r8, r1
    and    r8, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r8, lsr #4
    and    r8, r9, #0xF0F0F0F0
    and    r1, r9, #0x0F0F0F0F
    add    r8, r1, r8, lsr #4
    and    r1, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, r1, lsr #4
    and    r1, lr, #0xF0F0F0F0
    and    lr, lr, #0x0F0F0F0F
    add    lr, lr, r1, lsr #4
    and    r1, r10, #0xF0F0F0F0
    and    r9, r10, #0x0F0F0F0F
    add    r9, r9, r1, lsr #4
    and    r1, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r10, r6, r1, lsr #4
    ldr r1, [r2, #112]
    ldr r6, [r0, #4]
    umlal r7, r8, r6, r1
    umlal r8, r12, r11, r1
    umlal r12, lr, r3, r1
    umlal lr, r9, r4, r1
    umlal r9, r10, r5, r1

    ldr r1, [r2, #116]
    ldr r5, [r0, #0]
    umlal r7, r8, r5, r1
    umlal r8, r12, r6, r1
    umlal r12, lr, r11, r1
    umlal lr, r9, r3, r1
    umlal r9, r10, r4, r1
    vmov r11, s13
    and    r1, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r1, lsr #4
    str r7, [r11], #20
    and    r7, r8, #0xF0F0F0F0
    and    r1, r8, #0x0F0F0F0F
    add    r1, r1, r7, lsr #4
    str r1, [r11, #-16]
    and    r1, r12, #0xF0F0F0F0
    and    r3, r12, #0x0F0F0F0F
    add    r1, r3, r1, lsr #4
    str r1, [r11, #-12]
    and    r1, lr, #0xF0F0F0F0
    and    r3, lr, #0x0F0F0F0F
    add    r1, r3, r1, lsr #4
    str r1, [r11, #-8]
    and    r1, r9, #0xF0F0F0F0
    and    r3, r9, #0x0F0F0F0F
    add    r1, r3, r1, lsr #4
    str r1, [r11, #-4]
    and    r1, r10, #0xF0F0F0F0
    and    r3, r10, #0x0F0F0F0F
    add    r7, r3, r1, lsr #4
    adds r0, r0, #20
    vmov r1, s0
    cmp r11, r1
    bne groups
    str r7, [r11]
    pop    {r4-r11, pc}
    .size ntrup_mul_mod3_953_m4_toeplitz30, . - ntrup_mul_mod3_953_m4_toeplitz30
