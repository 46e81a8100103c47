// y = the sum of v[j] * u[k - j + 23] * 2^(32 k) over j, k < 24, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
//
// void ntrup_mul_mod3_761_m4_toeplitz24(uint32_t y[25], const uint32_t u[48], const uint32_t v[24]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4_toeplitz24, "ax", %progbits

    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_761_m4_toeplitz24
    .type ntrup_mul_mod3_761_m4_toeplitz24, %function
    .p2align 2
ntrup_mul_mod3_761_m4_toeplitz24:
    push   {r4-r11, lr}
    mov r3, #0
    // The output pointer and its end wait in FP registers, since the steps take all others.
    add r4, r0, #96
    vmov s0, r4
    .p2align 2
groups:
    // [bw] kernel: 204 modelled cycles a pass on cortex-m4, bound 192
    vmov s15, r0
    mov r8, #0
    mov r11, #0
    mov r9, #0
    movs r6, #0
    ldr r7, [r1, #96]
    ldr r0, [r1, #100]
    ldr r4, [r1, #104]

    ldr r10, [r2, #0]
    ldr.w r5, [r1, #92]
    ldr r12, [r2, #4]
    ldr lr, [r1, #88]
    umlal r3, r8, r5, r10
    umlal r8, r11, r7, r10
    umlal r11, r9, r0, r10
    umlal r9, r6, r4, r10
    umlal r3, r8, lr, r12
    umlal r8, r11, r5, r12
    umlal r11, r9, r7, r12
    umlal r9, r6, r0, r12

    ldr r0, [r2, #8]
    ldr r4, [r1, #84]
    ldr r10, [r2, #12]
    ldr r12, [r1, #80]
    umlal r3, r8, r4, r0
    umlal r8, r11, lr, r0
    umlal r11, r9, r5, r0
    umlal r9, r6, r7, r0
    umlal r3, r8, r12, r10
    umlal r8, r11, r4, r10
    umlal r11, r9, lr, r10
    umlal r9, r6, r5, r10

    ldr.w r7, [r2, #16]
    ldr r10, [r1, #76]
    ldr.w r0, [r2, #20]
    ldr r5, [r1, #72]
    umlal r3, r8, r10, r7
    umlal r8, r11, r12, r7
    umlal r11, r9, r4, r7
    umlal r9, r6, lr, r7
    umlal r3, r8, r5, r0
    umlal r8, r11, r10, r0
    umlal r11, r9, r12, r0
    umlal r9, r6, r4, r0

    ldr r7, [r2, #24]
    ldr r4, [r1, #68]
    ldr r0, [r2, #28]
    ldr lr, [r1, #64]
    umlal r3, r8, r4, r7
    umlal r8, r11, r5, r7
    umlal r11, r9, r10, r7
    umlal r9, r6, r12, r7
    umlal r3, r8, lr, r0
    umlal r8, r11, r4, r0
    umlal r11, r9, r5, r0
    umlal r9, r6, r10, r0

    ldr.w r7, [r2, #32]
    ldr r10, [r1, #60]
    ldr.w r0, [r2, #36]
    ldr r12, [r1, #56]
    umlal r3, r8, r10, r7
    umlal r8, r11, lr, r7
    umlal r11, r9, r4, r7
    umlal r9, r6, r5, r7
    umlal r3, r8, r12, r0
    umlal r8, r11, r10, r0
    umlal r11, r9, lr, r0
    umlal r9, r6, r4, r0

    ldr r7, [r2, #40]
    ldr r5, [r1, #52]
    ldr r0, [r2, #44]
    ldr r4, [r1, #48]
    umlal r3, r8, r5, r7
    umlal r8, r11, r12, r7
    umlal r11, r9, r10, r7
    umlal r9, r6, lr, r7
    umlal r3, r8, r4, r0
    umlal r8, r11, r5, r0
    umlal r11, r9, r12, r0
    umlal r9, r6, r10, r0

    ldr.w r7, [r2, #48]
    ldr r10, [r1, #44]
    ldr.w r0, [r2, #52]
    ldr lr, [r1, #40]
    umlal r3, r8, r10, r7
    umlal r8, r11, r4, r7
    umlal r11, r9, r5, r7
    umlal r9, r6, r12, r7
    umlal r3, r8, lr, r0
    umlal r8, r11, r10, r0
    umlal r11, r9, r4, r0
    umlal r9, r6, r5, r0
    and    r7, r3, #0xF0F0F0F0
    and    r3, r3, #0x0F0F0F0F
    add    r12, r3, r7, lsr #4
    and    r7, r8, #0xF0F0F0F0
    and    r8, r8, #0x0F0F0F0F
    add    r7, r8, r7, lsr #4
    and    r8, r11, #0xF0F0F0F0
    and    r11, r11, #0x0F0F0F0F
    add    r11, r11, r8, lsr #4
    and    r8, r9, #0xF0F0F0F0
    and    r5, r9, #0x0F0F0F0F
    add    r9, r5, r8, lsr #4
    and    r8, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r8, lsr #4
    ldr r3, [r2, #56]
    ldr r5, [r1, #36]
    ldr.w r0, [r2, #60]
    ldr r8, [r1, #32]
    umlal r12, r7, r5, r3
    umlal r7, r11, lr, r3
    umlal r11, r9, r10, r3
    umlal r9, r6, r4, r3
    umlal r12, r7, r8, r0
    umlal r7, r11, r5, r0
    umlal r11, r9, lr, r0
    umlal r9, r6, r10, r0

    ldr r0, [r2, #64]
    ldr r3, [r1, #28]
    ldr r10, [r2, #68]
    ldr.w r4, [r1, #24]
    umlal r12, r7, r3, r0
    umlal r7, r11, r8, r0
    umlal r11, r9, r5, r0
    umlal r9, r6, lr, r0
    umlal r12, r7, r4, r10
    umlal r7, r11, r3, r10
    umlal r11, r9, r8, r10
    umlal r9, r6, r5, r10

    ldr r0, [r2, #72]
    ldr r5, [r1, #20]
    ldr r10, [r2, #76]
    ldr lr, [r1, #16]
    umlal r12, r7, r5, r0
    umlal r7, r11, r4, r0
    umlal r11, r9, r3, r0
    umlal r9, r6, r8, r0
    umlal r12, r7, lr, r10
    umlal r7, r11, r5, r10
    umlal r11, r9, r4, r10
    umlal r9, r6, r3, r10

    ldr.w r0, [r2, #80]
    ldr r8, [r1, #12]
    ldr r10, [r2, #84]
    ldr.w r3, [r1, #8]
    umlal r12, r7, r8, r0
    umlal r7, r11, lr, r0
    umlal r11, r9, r5, r0
    umlal r9, r6, r4, r0
    umlal r12, r7, r3, r10
    umlal r7, r11, r8, r10
    umlal r11, r9, lr, r10
    umlal r9, r6, r5, r10

    ldr r0, [r2, #88]
    ldr r5, [r1, #4]
    ldr r10, [r2, #92]
    ldr r4, [r1], #16
    umlal r12, r7, r5, r0
    umlal r7, r11, r3, r0
    umlal r11, r9, r8, r0
    umlal r9, r6, lr, r0
    umlal r12, r7, r4, r10
    umlal r7, r11, r5, r10
    umlal r11, r9, r3, r10
    umlal r9, r6, r8, r10
    vmov r0, s15
    and    r8, r12, #0xF0F0F0F0
    and    r3, r12, #0x0F0F0F0F
    add    r3, r3, r8, lsr #4
    str r3, [r0], #16
    and    r3, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r3, r7, r3, lsr #4
    str r3, [r0, #-12]
    and    r3, r11, #0xF0F0F0F0
    and    r4, r11, #0x0F0F0F0F
    add    r3, r4, r3, lsr #4
    str r3, [r0, #-8]
    and    r3, r9, #0xF0F0F0F0
    and    r4, r9, #0x0F0F0F0F
    add    r3, r4, r3, lsr #4
    str r3, [r0, #-4]
    and    r3, r6, #0xF0F0F0F0
    and    r4, r6, #0x0F0F0F0F
    add    r3, r4, r3, lsr #4
    vmov r4, s0
    cmp r0, r4
    bne groups
    str r3, [r0]
    pop    {r4-r11, pc}
    .size ntrup_mul_mod3_761_m4_toeplitz24, . - ntrup_mul_mod3_761_m4_toeplitz24
