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
    push {r4-r8, r10, r11, lr}
    mov.w r12, r0
    vmov s0, s1, r2, r1                 // [bw] spill
    vmov s2, r3                         // [bw] spill
toom_schoolbook_16_m4_loop:
    // [bw] kernel: 227 modelled cycles a pass on cortex-m4, bound 224
    vmov r1, r0, s0, s1                 // [bw] reload
    ldr r2, [r0], #32
    ldr r3, [r1], #32
    ldr r4, [r0, #(4 * 1)-32]
    ldr r5, [r1, #(4 * 1)-32]
    ldr r6, [r0, #(4 * 2)-32]
    ldr r7, [r1, #(4 * 2)-32]
    ldr r8, [r0, #(4 * 3)-32]
    vmov s3, r2                         // [bw] spill
    vmov s4, s5, r3, r4                 // [bw] spill
    vmov s6, s7, r5, r6                 // [bw] spill
    vmov s8, s9, r7, r8                 // [bw] spill
    ldr r2, [r1, #(4 * 3)-32]
    ldr r3, [r0, #(4 * 4)-32]
    ldr r4, [r1, #(4 * 4)-32]
    ldr r6, [r0, #(4 * 5)-32]
    ldr r8, [r1, #(4 * 5)-32]
    ldr r10, [r0, #(4 * 6)-32]
    ldr r11, [r1, #(4 * 6)-32]
    ldr lr, [r0, #(4 * 7)-32]
    vmov s10, r3                        // [bw] spill
    vmov s11, s12, r4, r11              // [bw] spill
    ldr r11, [r1, #(4 * 7)-32]
    vmov s13, r11                       // [bw] spill
    vmov s0, s1, r1, r0                 // [bw] spill
    smusd r0, lr, r5
    smuadx r1, lr, r5
    smusd r5, lr, r7
    smuadx r11, lr, r7
    smlsd r0, r10, r7, r0
    smladx r1, r10, r7, r1
    smlsd r5, r10, r2, r5
    smladx r7, r10, r2, r11
    smlsd r0, r6, r2, r0
    smladx r1, r6, r2, r1
    smlsd r5, r6, r4, r5
    smladx r7, r6, r4, r7
    smlsd r0, r3, r4, r0
    smladx r1, r3, r4, r1
    smlsd r5, r3, r8, r5
    smladx r3, r3, r8, r7
    vmov r7, s9                         // [bw] reload
    smlsd r0, r7, r8, r0
    smladx r1, r7, r8, r1
    vmov r11, s12                       // [bw] reload
    smlsd r5, r7, r11, r5
    smladx r3, r7, r11, r3
    vmov r7, s7                         // [bw] reload
    smlsd r0, r7, r11, r0
    smladx r1, r7, r11, r1
    vmov r11, s13                       // [bw] reload
    smlsd r5, r7, r11, r5
    smladx r3, r7, r11, r3
    rsbs r3, r3, #0
    vmov r7, s5                         // [bw] reload
    smlsd r0, r7, r11, r0
    smladx r1, r7, r11, r1
    rsbs r1, r1, #0
    vmov r11, s4                        // [bw] reload
    smlsd r3, r7, r11, r3
    smladx r5, r7, r11, r5
    vmov r7, s3                         // [bw] reload
    smlsd r1, r7, r11, r1
    smladx r0, r7, r11, r0
    vmov r11, s6                        // [bw] reload
    smlsd r3, r7, r11, r3
    smladx r5, r7, r11, r5
    pkhbt r0, r1, r0, lsl #16
    str r0, [r12, #0]
    pkhbt r0, r3, r5, lsl #16
    str r0, [r12, #4]
    smusd r0, lr, r2
    smuadx r1, lr, r2
    smusd r3, lr, r4
    smuadx r5, lr, r4
    smlsd r0, r10, r4, r0
    smladx r1, r10, r4, r1
    smlsd r3, r10, r8, r3
    smladx r4, r10, r8, r5
    smlsd r0, r6, r8, r0
    smladx r1, r6, r8, r1
    vmov r5, s12                        // [bw] reload
    smlsd r3, r6, r5, r3
    smladx r4, r6, r5, r4
    vmov r7, s10                        // [bw] reload
    smlsd r0, r7, r5, r0
    smladx r1, r7, r5, r1
    vmov r5, s13                        // [bw] reload
    smlsd r3, r7, r5, r3
    smladx r4, r7, r5, r4
    rsbs r4, r4, #0
    vmov r7, s9                         // [bw] reload
    smlsd r0, r7, r5, r0
    smladx r1, r7, r5, r1
    rsbs r1, r1, #0
    vmov r5, s4                         // [bw] reload
    smlsd r4, r7, r5, r4
    smladx r3, r7, r5, r3
    vmov r7, s7                         // [bw] reload
    smlsd r1, r7, r5, r1
    smladx r0, r7, r5, r0
    smlsd r4, r7, r11, r4
    smladx r3, r7, r11, r3
    vmov r7, s5                         // [bw] reload
    smlsd r1, r7, r11, r1
    smladx r0, r7, r11, r0
    vmov r11, s8                        // [bw] reload
    smlsd r4, r7, r11, r4
    smladx r3, r7, r11, r3
    vmov r7, s3                         // [bw] reload
    smlsd r1, r7, r11, r1
    smladx r0, r7, r11, r0
    smlsd r4, r7, r2, r4
    smladx r3, r7, r2, r3
    pkhbt r0, r1, r0, lsl #16
    str r0, [r12, #8]
    pkhbt r0, r4, r3, lsl #16
    str r0, [r12, #12]
    smusd r0, lr, r8
    smuadx r1, lr, r8
    vmov r3, s12                        // [bw] reload
    smusd r4, lr, r3
    smuadx r7, lr, r3
    smlsd r0, r10, r3, r0
    smladx r1, r10, r3, r1
    vmov r3, s13                        // [bw] reload
    smlsd r4, r10, r3, r4
    smladx r7, r10, r3, r7
    rsbs r7, r7, #0
    smlsd r0, r6, r3, r0
    smladx r1, r6, r3, r1
    rsbs r1, r1, #0
    smlsd r3, r6, r5, r7
    smladx r4, r6, r5, r4
    vmov r7, s10                        // [bw] reload
    smlsd r1, r7, r5, r1
    smladx r0, r7, r5, r0
    vmov r5, s6                         // [bw] reload
    smlsd r3, r7, r5, r3
    smladx r4, r7, r5, r4
    vmov r7, s9                         // [bw] reload
    smlsd r1, r7, r5, r1
    smladx r0, r7, r5, r0
    smlsd r3, r7, r11, r3
    smladx r4, r7, r11, r4
    vmov r7, s7                         // [bw] reload
    smlsd r1, r7, r11, r1
    smladx r0, r7, r11, r0
    smlsd r3, r7, r2, r3
    smladx r4, r7, r2, r4
    vmov r7, s5                         // [bw] reload
    smlsd r1, r7, r2, r1
    smladx r0, r7, r2, r0
    vmov r11, s11                       // [bw] reload
    smlsd r3, r7, r11, r3
    smladx r4, r7, r11, r4
    vmov r7, s3                         // [bw] reload
    smlsd r1, r7, r11, r1
    smladx r0, r7, r11, r0
    smlsd r3, r7, r8, r3
    smladx r4, r7, r8, r4
    pkhbt r0, r1, r0, lsl #16
    str r0, [r12, #16]
    pkhbt r0, r3, r4, lsl #16
    str r0, [r12, #20]
    vmov r0, s13                        // [bw] reload
    smusd r1, lr, r0
    smuadx r0, lr, r0
    rsbs r0, r0, #0
    vmov r3, s4                         // [bw] reload
    smusd r4, lr, r3
    smuadx lr, lr, r3
    smlsd r0, r10, r3, r0
    smladx r1, r10, r3, r1
    smlsd r3, r10, r5, r4
    smladx r4, r10, r5, lr
    smlsd r0, r6, r5, r0
    smladx r1, r6, r5, r1
    vmov r5, s8                         // [bw] reload
    smlsd r3, r6, r5, r3
    smladx r4, r6, r5, r4
    vmov r6, s10                        // [bw] reload
    smlsd r0, r6, r5, r0
    smladx r1, r6, r5, r1
    smlsd r3, r6, r2, r3
    smladx r4, r6, r2, r4
    vmov r5, s9                         // [bw] reload
    smlsd r0, r5, r2, r0
    smladx r1, r5, r2, r1
    smlsd r2, r5, r11, r3
    smladx r3, r5, r11, r4
    vmov r4, s7                         // [bw] reload
    smlsd r0, r4, r11, r0
    smladx r1, r4, r11, r1
    smlsd r2, r4, r8, r2
    smladx r3, r4, r8, r3
    vmov r4, s5                         // [bw] reload
    smlsd r0, r4, r8, r0
    smladx r1, r4, r8, r1
    vmov r5, s12                        // [bw] reload
    smlsd r2, r4, r5, r2
    smladx r3, r4, r5, r3
    smlsd r0, r7, r5, r0
    smladx r1, r7, r5, r1
    vmov r4, s13                        // [bw] reload
    smlsd r2, r7, r4, r2
    smladx r3, r7, r4, r3
    pkhbt r0, r0, r1, lsl #16
    str r0, [r12, #24]
    pkhbt r0, r2, r3, lsl #16
    str r0, [r12, #28]
    add r12, r12, #32
    vmov r0, s2                         // [bw] reload
    subs r0, #1
    vmov s2, r0                         // [bw] spill
    bne toom_schoolbook_16_m4_loop
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size toom_schoolbook_16_m4, . - toom_schoolbook_16_m4
