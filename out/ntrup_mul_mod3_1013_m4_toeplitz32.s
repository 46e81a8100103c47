// y = the sum of v[j] * u[k - j + 31] * 2^(32 k) over j, k < 32, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
//
// void ntrup_mul_mod3_1013_m4_toeplitz32(uint32_t y[33], const uint32_t u[64], const uint32_t v[32]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_1013_m4_toeplitz32, "ax", %progbits

    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_1013_m4_toeplitz32
    .type ntrup_mul_mod3_1013_m4_toeplitz32, %function
    .p2align 2
ntrup_mul_mod3_1013_m4_toeplitz32:
    push   {r4-r11, lr}
    mov r3, r2
    movs r4, #0
    // The output pointer and its end wait in FP registers, since the steps take all others.
    add r2, r0, #128
    vmov s0, r2
    .p2align 2
groups:
    // [bw] kernel: 271 modelled cycles a pass on cortex-m4, bound 255
    vmov s12, r0
    mov r10, #0
    mov r11, #0
    mov lr, #0
    mov r12, #0
    ldr r7, [r1, #128]
    ldr r8, [r1, #132]
    ldr r9, [r1, #136]

    ldr r0, [r3, #0]
    ldr r2, [r1, #124]
    ldr r5, [r3, #4]
    ldr r6, [r1, #120]
    umlal r4, r10, r2, r0
    umlal r10, r11, r7, r0
    umlal r11, lr, r8, r0
    umlal lr, r12, r9, r0
    umlal r4, r10, r6, r5
    umlal r10, r11, r2, r5
    umlal r11, lr, r7, r5
    umlal lr, r12, r8, r5

    ldr.w r5, [r3, #8]
    ldr r9, [r1, #116]
    ldr.w r0, [r3, #12]
    ldr r8, [r1, #112]
    umlal r4, r10, r9, r5
    umlal r10, r11, r6, r5
    umlal r11, lr, r2, r5
    umlal lr, r12, r7, r5
    umlal r4, r10, r8, r0
    umlal r10, r11, r9, r0
    umlal r11, lr, r6, r0
    umlal lr, r12, r2, r0

    ldr r7, [r3, #16]
    ldr r2, [r1, #108]
    ldr r0, [r3, #20]
    ldr r5, [r1, #104]
    umlal r4, r10, r2, r7
    umlal r10, r11, r8, r7
    umlal r11, lr, r9, r7
    umlal lr, r12, r6, r7
    umlal r4, r10, r5, r0
    umlal r10, r11, r2, r0
    umlal r11, lr, r8, r0
    umlal lr, r12, r9, r0

    ldr.w r7, [r3, #24]
    ldr r9, [r1, #100]
    ldr.w r0, [r3, #28]
    ldr r6, [r1, #96]
    umlal r4, r10, r9, r7
    umlal r10, r11, r5, r7
    umlal r11, lr, r2, r7
    umlal lr, r12, r8, r7
    umlal r4, r10, r6, r0
    umlal r10, r11, r9, r0
    umlal r11, lr, r5, r0
    umlal lr, r12, r2, r0

    ldr r7, [r3, #32]
    ldr r2, [r1, #92]
    ldr r0, [r3, #36]
    ldr r8, [r1, #88]
    umlal r4, r10, r2, r7
    umlal r10, r11, r6, r7
    umlal r11, lr, r9, r7
    umlal lr, r12, r5, r7
    umlal r4, r10, r8, r0
    umlal r10, r11, r2, r0
    umlal r11, lr, r6, r0
    umlal lr, r12, r9, r0

    ldr.w r7, [r3, #40]
    ldr r9, [r1, #84]
    ldr.w r0, [r3, #44]
    ldr r5, [r1, #80]
    umlal r4, r10, r9, r7
    umlal r10, r11, r8, r7
    umlal r11, lr, r2, r7
    umlal lr, r12, r6, r7
    umlal r4, r10, r5, r0
    umlal r10, r11, r9, r0
    umlal r11, lr, r8, r0
    umlal lr, r12, r2, r0

    ldr r7, [r3, #48]
    ldr r2, [r1, #76]
    ldr r0, [r3, #52]
    ldr r6, [r1, #72]
    umlal r4, r10, r2, r7
    umlal r10, r11, r5, r7
    umlal r11, lr, r9, r7
    umlal lr, r12, r8, r7
    umlal r4, r10, r6, r0
    umlal r10, r11, r2, r0
    umlal r11, lr, r5, r0
    umlal lr, r12, r9, r0
    and    r7, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r4, r4, r7, lsr #4
    and    r7, r10, #0xF0F0F0F0
    and    r0, r10, #0x0F0F0F0F
    add    r9, r0, r7, lsr #4
    and    r7, r11, #0xF0F0F0F0
    and    r11, r11, #0x0F0F0F0F
    add    r11, r11, r7, lsr #4
    and    r7, lr, #0xF0F0F0F0
    and    lr, lr, #0x0F0F0F0F
    add    lr, lr, r7, lsr #4
    and    r7, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, r7, lsr #4
    ldr r7, [r3, #56]
    ldr r10, [r1, #68]
    ldr.w r0, [r3, #60]
    ldr r8, [r1, #64]
    umlal r4, r9, r10, r7
    umlal r9, r11, r6, r7
    umlal r11, lr, r2, r7
    umlal lr, r12, r5, r7
    umlal r4, r9, r8, r0
    umlal r9, r11, r10, r0
    umlal r11, lr, r6, r0
    umlal lr, r12, r2, r0

    ldr.w r7, [r3, #64]
    ldr r5, [r1, #60]
    ldr r0, [r3, #68]
    ldr r2, [r1, #56]
    umlal r4, r9, r5, r7
    umlal r9, r11, r8, r7
    umlal r11, lr, r10, r7
    umlal lr, r12, r6, r7
    umlal r4, r9, r2, r0
    umlal r9, r11, r5, r0
    umlal r11, lr, r8, r0
    umlal lr, r12, r10, r0

    ldr r7, [r3, #72]
    ldr r10, [r1, #52]
    ldr r0, [r3, #76]
    ldr r6, [r1, #48]
    umlal r4, r9, r10, r7
    umlal r9, r11, r2, r7
    umlal r11, lr, r5, r7
    umlal lr, r12, r8, r7
    umlal r4, r9, r6, r0
    umlal r9, r11, r10, r0
    umlal r11, lr, r2, r0
    umlal lr, r12, r5, r0

    ldr.w r7, [r3, #80]
    ldr r8, [r1, #44]
    ldr.w r0, [r3, #84]
    ldr r5, [r1, #40]
    umlal r4, r9, r8, r7
    umlal r9, r11, r6, r7
    umlal r11, lr, r10, r7
    umlal lr, r12, r2, r7
    umlal r4, r9, r5, r0
    umlal r9, r11, r8, r0
    umlal r11, lr, r6, r0
    umlal lr, r12, r10, r0

    ldr r7, [r3, #88]
    ldr r10, [r1, #36]
    ldr r0, [r3, #92]
    ldr r2, [r1, #32]
    umlal r4, r9, r10, r7
    umlal r9, r11, r5, r7
    umlal r11, lr, r8, r7
    umlal lr, r12, r6, r7
    umlal r4, r9, r2, r0
    umlal r9, r11, r10, r0
    umlal r11, lr, r5, r0
    umlal lr, r12, r8, r0

    ldr.w r7, [r3, #96]
    ldr r8, [r1, #28]
    ldr.w r0, [r3, #100]
    ldr r6, [r1, #24]
    umlal r4, r9, r8, r7
    umlal r9, r11, r2, r7
    umlal r11, lr, r10, r7
    umlal lr, r12, r5, r7
    umlal r4, r9, r6, r0
    umlal r9, r11, r8, r0
    umlal r11, lr, r2, r0
    umlal lr, r12, r10, r0

    ldr r7, [r3, #104]
    ldr r10, [r1, #20]
    ldr r0, [r3, #108]
    ldr r5, [r1, #16]
    umlal r4, r9, r10, r7
    umlal r9, r11, r6, r7
    umlal r11, lr, r8, r7
    umlal lr, r12, r2, r7
    umlal r4, r9, r5, r0
    umlal r9, r11, r10, r0
    umlal r11, lr, r6, r0
    umlal lr, r12, r8, r0
    and    r7, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r4, r4, r7, lsr #4
    and    r7, r9, #0xF0F0F0F0
    and    r9, r9, #0x0F0F0F0F
    add    r7, r9, r7, lsr #4
    and    r9, r11, #0xF0F0F0F0
    and    r2, r11, #0x0F0F0F0F
    add    r8, r2, r9, lsr #4
    and    r9, lr, #0xF0F0F0F0
    and    lr, lr, #0x0F0F0F0F
    add    lr, lr, r9, lsr #4
    and    r9, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, r9, lsr #4
    ldr r9, [r3, #112]
    ldr r2, [r1, #12]
    ldr r0, [r3, #116]
    ldr r11, [r1, #8]
    umlal r4, r7, r2, r9
    umlal r7, r8, r5, r9
    umlal r8, lr, r10, r9
    umlal lr, r12, r6, r9
    umlal r4, r7, r11, r0
    umlal r7, r8, r2, r0
    umlal r8, lr, r5, r0
    umlal lr, r12, r10, r0

    ldr.w r0, [r3, #120]
    ldr r9, [r1, #4]
    ldr r10, [r3, #124]
    ldr r6, [r1], #16
    umlal r4, r7, r9, r0
    umlal r7, r8, r11, r0
    umlal r8, lr, r2, r0
    umlal lr, r12, r5, r0
    umlal r4, r7, r6, r10
    umlal r7, r8, r9, r10
    umlal r8, lr, r11, r10
    umlal lr, r12, r2, r10
    vmov r0, s12
    and    r2, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r4, r4, r2, lsr #4
    str r4, [r0], #16
    and    r4, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r4, r7, r4, lsr #4
    str r4, [r0, #-12]
    and    r4, r8, #0xF0F0F0F0
    and    r2, r8, #0x0F0F0F0F
    add    r2, r2, r4, lsr #4
    str r2, [r0, #-8]
    and    r2, lr, #0xF0F0F0F0
    and    r4, lr, #0x0F0F0F0F
    add    r2, r4, r2, lsr #4
    str r2, [r0, #-4]
    and    r2, r12, #0xF0F0F0F0
    and    r4, r12, #0x0F0F0F0F
    add    r4, r4, r2, lsr #4
    vmov r2, s0
    cmp r0, r2
    bne groups
    str r4, [r0]
    pop    {r4-r11, pc}
    .size ntrup_mul_mod3_1013_m4_toeplitz32, . - ntrup_mul_mod3_1013_m4_toeplitz32
