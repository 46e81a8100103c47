// c = a * b in Z[X]/(2^16, X^16 + 1), for each of count >= 1 blocks. A block holds
// its coefficients in the order 0, 8, 1, 9, ..., 7, 15. Any two buffers are the same or
// disjoint, and all are aligned to 4 bytes.
//
// void toom_schoolbook_16_m4(uint16_t *c, const uint16_t *a, const uint16_t *b, uint32_t count);

    .syntax unified
    .thumb
    .section .text.toom_schoolbook_16_m4, "ax", %progbits

    // (re, im) = x * y
.macro set re, im, x, y
    smusd \re, \x, \y
    smuadx \im, \x, \y
.endm

    // (re, im) += x * y
.macro accumulate re, im, x, y
    smlsd \re, \x, \y, \re
    smladx \im, \x, \y, \im
.endm

// beatwise: alias=inplace returns=void spill=fp assume=r3>=1
    .global toom_schoolbook_16_m4
    .type toom_schoolbook_16_m4, %function
    .p2align 2
toom_schoolbook_16_m4:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    mov.w r12, r0
    vmov s0, r2
    vmov s2, r3
    vmov s1, r1
toom_schoolbook_16_m4_loop:
    vmov r2, s1
    vmov r4, s0
    ldr r6, [r2], #32
    ldr.w r5, [r4, #4]
    ldr r0, [r2, #-20]
    ldr r3, [r2, #-28]
    ldr r8, [r4, #8]
    ldr r1, [r4], #32
    ldr r7, [r2, #-16]
    ldr r10, [r2, #-24]
    ldr lr, [r4, #-20]
    vmov s3, r6
    vmov s4, r1
    vmov s9, r0
    vmov s5, r3
    vmov s6, r5
    ldr r11, [r4, #-8]
    ldr r3, [r2, #-4]
    ldr r1, [r4, #-16]
    vmov s7, r10
    vmov s1, r2
    vmov s8, r8
    vmov s10, r7
    vmov s12, r11
    vmov s11, r1
    ldr r10, [r2, #-8]
    ldr r0, [r4, #-12]
    ldr r6, [r4, #-4]
    ldr r11, [r2, #-12]
    vmov s0, r4
    smusd r4, r3, r8
    smlsd r4, r10, lr, r4
    smusd r2, r3, r5
    smlsd r2, r10, r8, r2
    vmov s13, r6
    smuadx r6, r3, r8
    smuadx r5, r3, r5
    smladx r8, r10, r8, r5
    smlsd r2, r11, lr, r2
    smladx r5, r11, lr, r8
    smladx r8, r10, lr, r6
    smlsd r6, r11, r1, r4
    vmov r4, s9
    smladx r8, r11, r1, r8
    smlsd r6, r7, r0, r6
    smladx r5, r7, r1, r5
    smladx r8, r7, r0, r8
    smladx r5, r4, r0, r5
    smlsd r2, r7, r1, r2
    vmov r7, s12
    smlsd r6, r4, r7, r6
    smladx r8, r4, r7, r8
    smlsd r4, r4, r0, r2
    vmov r2, s7
    smlsd r4, r2, r7, r4
    smladx r5, r2, r7, r5
    vmov r7, s13
    smladx r8, r2, r7, r8
    smlsd r2, r2, r7, r6
    vmov r6, s5
    smladx r5, r6, r7, r5
    smlsd r4, r6, r7, r4
    vmov r7, s4
    smladx r2, r6, r7, r2
    rsb r8, r8, #0
    rsb r5, r5, #0
    smlsd r6, r6, r7, r8
    vmov r8, s3
    smlsd r5, r8, r7, r5
    smladx r7, r8, r7, r4
    vmov r4, s6
    smlsd r6, r8, r4, r6
    smladx r2, r8, r4, r2
    pkhbt r7, r5, r7, lsl #16
    str r7, [r12, #0]
    pkhbt r2, r6, r2, lsl #16
    str r2, [r12, #4]
    smusd r8, r3, lr
    smuadx r6, r3, lr
    smusd r5, r3, r1
    smuadx r7, r3, r1
    smlsd r2, r10, r1, r8
    smladx r6, r10, r1, r6
    smlsd r5, r10, r0, r5
    smladx r8, r10, r0, r7
    smlsd r1, r11, r0, r2
    smladx r7, r11, r0, r6
    vmov r2, s12
    smlsd r6, r11, r2, r5
    smladx r8, r11, r2, r8
    vmov r5, s10
    smlsd r1, r5, r2, r1
    smladx r7, r5, r2, r7
    vmov r2, s13
    smlsd r6, r5, r2, r6
    smladx r8, r5, r2, r8
    rsb r5, r8, #0
    vmov r8, s9
    smlsd r1, r8, r2, r1
    smladx r7, r8, r2, r7
    rsb r7, r7, #0
    vmov r2, s4
    smlsd r5, r8, r2, r5
    smladx r6, r8, r2, r6
    vmov r8, s7
    smlsd r7, r8, r2, r7
    smladx r1, r8, r2, r1
    smlsd r5, r8, r4, r5
    smladx r8, r8, r4, r6
    vmov r6, s5
    smlsd r7, r6, r4, r7
    smladx r1, r6, r4, r1
    vmov r4, s8
    smlsd r5, r6, r4, r5
    smladx r8, r6, r4, r8
    vmov r6, s3
    smlsd r7, r6, r4, r7
    smladx r1, r6, r4, r1
    smlsd r5, r6, lr, r5
    smladx r6, r6, lr, r8
    pkhbt r1, r7, r1, lsl #16
    str r1, [r12, #8]
    pkhbt r1, r5, r6, lsl #16
    str r1, [r12, #12]
    smusd r7, r3, r0
    smuadx r5, r3, r0
    vmov r1, s12
    smusd r8, r3, r1
    smuadx r6, r3, r1
    smlsd r7, r10, r1, r7
    smladx r5, r10, r1, r5
    vmov r1, s13
    smlsd r8, r10, r1, r8
    smladx r6, r10, r1, r6
    rsb r6, r6, #0
    smlsd r7, r11, r1, r7
    smladx r1, r11, r1, r5
    rsb r1, r1, #0
    smlsd r6, r11, r2, r6
    smladx r5, r11, r2, r8
    vmov r8, s10
    smlsd r1, r8, r2, r1
    smladx r7, r8, r2, r7
    vmov r2, s6
    smlsd r6, r8, r2, r6
    smladx r8, r8, r2, r5
    vmov r5, s9
    smlsd r1, r5, r2, r1
    smladx r7, r5, r2, r7
    smlsd r6, r5, r4, r6
    smladx r5, r5, r4, r8
    vmov r8, s7
    smlsd r1, r8, r4, r1
    smladx r7, r8, r4, r7
    smlsd r4, r8, lr, r6
    smladx r5, r8, lr, r5
    vmov r8, s5
    smlsd r1, r8, lr, r1
    smladx r7, r8, lr, r7
    vmov r6, s11
    smlsd r4, r8, r6, r4
    smladx r8, r8, r6, r5
    vmov r5, s3
    smlsd r1, r5, r6, r1
    smladx r7, r5, r6, r7
    smlsd r4, r5, r0, r4
    smladx r8, r5, r0, r8
    pkhbt r1, r1, r7, lsl #16
    str r1, [r12, #16]
    pkhbt r1, r4, r8, lsl #16
    str r1, [r12, #20]
    vmov r8, s13
    smusd r1, r3, r8
    smuadx r7, r3, r8
    rsb r4, r7, #0
    vmov r8, s4
    smusd r7, r3, r8
    smuadx r3, r3, r8
    smlsd r4, r10, r8, r4
    smladx r1, r10, r8, r1
    smlsd r8, r10, r2, r7
    smladx r10, r10, r2, r3
    smlsd r7, r11, r2, r4
    smladx r3, r11, r2, r1
    vmov r4, s8
    smlsd r2, r11, r4, r8
    smladx r1, r11, r4, r10
    vmov r11, s10
    smlsd r8, r11, r4, r7
    smladx r7, r11, r4, r3
    smlsd r3, r11, lr, r2
    smladx r10, r11, lr, r1
    vmov r1, s9
    smlsd r4, r1, lr, r8
    smladx r7, r1, lr, r7
    smlsd r11, r1, r6, r3
    smladx r1, r1, r6, r10
    vmov r3, s7
    smlsd r10, r3, r6, r4
    smladx r7, r3, r6, r7
    smlsd r6, r3, r0, r11
    smladx r2, r3, r0, r1
    vmov r8, s5
    smlsd r11, r8, r0, r10
    smladx r10, r8, r0, r7
    vmov r7, s12
    smlsd r3, r8, r7, r6
    smladx lr, r8, r7, r2
    smlsd r1, r5, r7, r11
    smladx r2, r5, r7, r10
    vmov r10, s13
    smlsd r0, r5, r10, r3
    smladx r5, r5, r10, lr
    pkhbt r1, r1, r2, lsl #16
    str r1, [r12, #24]
    pkhbt r2, r0, r5, lsl #16
    str r2, [r12, #28]
    add r12, r12, #32
    vmov r3, s2
    subs.w r1, r3, #1
    vmov s2, r1
    bne toom_schoolbook_16_m4_loop
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size toom_schoolbook_16_m4, . - toom_schoolbook_16_m4
