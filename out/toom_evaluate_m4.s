// Evaluation for striding Toom-Cook and Karatsuba, modulo 2^16: 63 blocks for
// toom_schoolbook_16_m4 from each of count >= 1 polynomials of 256 coefficients.
// In block 9 r + 3 s + t, r selects the point X = 0, 1, -1, 1/2, -1/2 (those two times 8),
// 2 or infinity; s and then t select even coefficients, odd ones, or their sum.
// The buffers are disjoint and aligned to 4 bytes.
//
// void toom_evaluate_m4(uint16_t *blocks, const uint16_t *a, uint32_t count);

    .syntax unified
    .thumb
    .section .text.toom_evaluate_m4, "ax", %progbits

    // (x, y) = the words for coefficients k and k + 1
.macro load_pair x, y, k
    ldr r<low>, [r<a>, #(2 * (\k))]
    ldr r<high>, [r<a>, #(2 * (\k) + 256)]
    pkhbt \x, r<low>, r<high>, lsl #16
    pkhtb \y, r<high>, r<low>, asr #16
.endm

    // out = x + 2 y
.macro add_twice out, x, y
    uadd16 \out, \y, \y
    uadd16 \out, \out, \x
.endm

    // The coefficient of Y^s in each of the seven rows
.macro toom s, at0, at1, at2, at3, at4, at5, at6
    load_pair \at0, r<a1>, (4 * \s)
    load_pair r<a2>, \at6, (4 * \s + 2)
    uadd16 r<even>, \at0, r<a2>
    uadd16 r<odd>, r<a1>, \at6
    uadd16 \at1, r<even>, r<odd>
    usub16 \at2, r<even>, r<odd>

    uadd16 r<twice>, r<a1>, r<a1>
    add_twice r<odd>, \at6, r<twice>
    uadd16 r<even>, \at0, \at0
    add_twice r<even>, r<a2>, r<even>
    uadd16 r<even>, r<even>, r<even>
    uadd16 \at3, r<even>, r<odd>
    usub16 \at4, r<even>, r<odd>

    add_twice r<upper>, r<a2>, \at6
    add_twice r<upper>, r<a1>, r<upper>
    add_twice \at5, \at0, r<upper>
.endm

    // Stores x, y and x + y in three blocks.
.macro three_blocks block, x, y
    str \x, [r<blocks>, #(32 * (\block))]
    str \y, [r<blocks>, #(32 * (\block + 1))]
    uadd16 r<sum>, \x, \y
    str r<sum>, [r<blocks>, #(32 * (\block + 2))]
.endm

// beatwise: alias=none returns=void spill=fp assume=r2>=1
    .global toom_evaluate_m4
    .type toom_evaluate_m4, %function
    .p2align 2
toom_evaluate_m4:
    push {r4-r8, r10, r11, lr}
    vpush {s16-s18}
    mov r7, r0
    mov r4, r2
toom_evaluate_m4_polynomial:
    vmov s1, r4                         // [bw] spill
    mov lr, #8
    vmov s0, lr                         // [bw] spill
    .p2align 2
toom_evaluate_m4_loop:
    // [bw] kernel: 252 modelled cycles a pass on cortex-m4, bound 251
    ldr.w r6, [r1, #(2 * ((4*0)))]
    ldr r3, [r1, #(2 * ((4*0)) + 256)]
    pkhbt lr, r6, r3, lsl #16
    vmov s2, lr                         // [bw] spill
    pkhtb r3, r3, r6, asr #16
    ldr r10, [r1, #(2 * ((4*0+2)))]
    ldr r8, [r1, #(2 * ((4*0+2)) + 256)]
    ldr.w r4, [r1, #(2 * ((4*2)))]
    ldr r2, [r1, #(2 * ((4*2)) + 256)]
    ldr.w r0, [r1, #(2 * ((4*2+2)))]
    str lr, [r7, #(32 * ((9*0)))]
    pkhbt r11, r10, r8, lsl #16
    pkhtb r5, r8, r10, asr #16
    vmov s3, r5                         // [bw] spill
    uadd16 r10, r5, r5
    uadd16 r6, r10, r11
    uadd16 r10, r6, r6
    uadd16 r10, r10, r3
    uadd16 r6, r10, r10
    uadd16 r12, r6, lr
    vmov s4, r12                        // [bw] spill
    uadd16 r6, lr, r11
    uadd16 r8, r3, r5
    uadd16 r10, r6, r8
    vmov s5, r10                        // [bw] spill
    usub16 r6, r6, r8
    vmov s6, r6                         // [bw] spill
    uadd16 r3, r3, r3
    uadd16 r3, r3, r3
    uadd16 r5, r3, r5
    uadd16 r3, lr, lr
    uadd16 r3, r3, r3
    uadd16 r11, r3, r11
    uadd16 r11, r11, r11
    uadd16 r3, r11, r5
    vmov s7, r3                         // [bw] spill
    usub16 r11, r11, r5
    vmov s8, r11                        // [bw] spill
    pkhbt r5, r4, r2, lsl #16
    pkhtb r2, r2, r4, asr #16
    ldr r4, [r1, #(2 * ((4*2+2)) + 256)]
    str.w r5, [r7, #(32 * ((9*0) + 1))]
    pkhbt r8, r0, r4, lsl #16
    pkhtb r4, r4, r0, asr #16
    vmov s9, r4                         // [bw] spill
    uadd16 r0, r4, r4
    uadd16 r0, r0, r8
    uadd16 r0, r0, r0
    uadd16 r0, r0, r2
    uadd16 r0, r0, r0
    uadd16 r0, r0, r5
    vmov s10, r0                        // [bw] spill
    str r10, [r7, #(32 * ((9*1)))]
    str r6, [r7, #(32 * ((9*2)))]
    uadd16 r6, lr, r5
    str r6, [r7, #(32 * ((9*0) + 2))]
    str r3, [r7, #(32 * ((9*3)))]
    uadd16 r6, r5, r8
    uadd16 lr, r2, r4
    uadd16 r3, r6, lr
    vmov s11, r3                        // [bw] spill
    usub16 r6, r6, lr
    str r3, [r7, #(32 * ((9*1) + 1))]
    str r6, [r7, #(32 * ((9*2) + 1))]
    str r11, [r7, #(32 * ((9*4)))]
    str r12, [r7, #(32 * ((9*5)))]
    str r0, [r7, #(32 * ((9*5) + 1))]
    uadd16 lr, r10, r3
    str lr, [r7, #(32 * ((9*1) + 2))]
    vmov r3, s3                         // [bw] reload
    str r3, [r7, #(32 * ((9*6)))]
    str r4, [r7, #(32 * ((9*6) + 1))]
    vmov lr, s6                         // [bw] reload
    uadd16 lr, lr, r6
    str lr, [r7, #(32 * ((9*2) + 2))]
    uadd16 lr, r12, r0
    str lr, [r7, #(32 * ((9*5) + 2))]
    uadd16 lr, r3, r4
    str lr, [r7, #(32 * ((9*6) + 2))]
    uadd16 lr, r2, r2
    uadd16 r3, lr, lr
    uadd16 r0, r3, r4
    uadd16 lr, r5, r5
    uadd16 lr, lr, lr
    uadd16 r2, lr, r8
    uadd16 r12, r2, r2
    uadd16 r3, r12, r0
    vmov s12, r3                        // [bw] spill
    usub16 r8, r12, r0
    vmov s13, r8                        // [bw] spill
    str r3, [r7, #(32 * ((9*3) + 1))]
    str r8, [r7, #(32 * ((9*4) + 1))]
    vmov lr, s7                         // [bw] reload
    uadd16 lr, lr, r3
    str lr, [r7, #(32 * ((9*3) + 2))]
    uadd16 lr, r11, r8
    ldr r0, [r1, #(2 * ((4*1)))]
    ldr r12, [r1, #(2 * ((4*1)) + 256)]
    str lr, [r7, #(32 * ((9*4) + 2))]
    pkhbt r2, r0, r12, lsl #16
    pkhtb r3, r12, r0, asr #16
    ldr r10, [r1, #(2 * ((4*1+2)))]
    ldr lr, [r1, #(2 * ((4*1+2)) + 256)]
    ldr.w r0, [r1, #(2 * ((4*3)))]
    ldr r12, [r1, #(2 * ((4*3)) + 256)]
    str r2, [r7, #(32 * ((9*0+3)))]
    pkhbt r8, r10, lr, lsl #16
    pkhtb r4, lr, r10, asr #16
    vmov s14, r4                        // [bw] spill
    uadd16 lr, r4, r4
    uadd16 lr, lr, r8
    uadd16 lr, lr, lr
    uadd16 lr, lr, r3
    uadd16 lr, lr, lr
    uadd16 lr, lr, r2
    vmov s15, lr                        // [bw] spill
    uadd16 lr, r2, r8
    uadd16 r10, r3, r4
    uadd16 r11, lr, r10
    usub16 r10, lr, r10
    uadd16 lr, r3, r3
    uadd16 lr, lr, lr
    uadd16 r3, lr, r4
    uadd16 lr, r2, r2
    uadd16 lr, lr, lr
    uadd16 lr, lr, r8
    uadd16 lr, lr, lr
    uadd16 r8, lr, r3
    usub16 lr, lr, r3
    vmov s16, lr                        // [bw] spill
    pkhbt r3, r0, r12, lsl #16
    pkhtb r12, r12, r0, asr #16
    ldr r0, [r1, #(2 * ((4*3+2)))]
    ldr r4, [r1, #(2 * ((4*3+2)) + 256)]
    str r3, [r7, #(32 * ((9*0+3) + 1))]
    pkhbt lr, r0, r4, lsl #16
    vmov s17, lr                        // [bw] spill
    pkhtb r0, r4, r0, asr #16
    uadd16 r4, r0, r0
    uadd16 r4, r4, lr
    uadd16 r4, r4, r4
    uadd16 r4, r4, r12
    uadd16 r4, r4, r4
    uadd16 r4, r4, r3
    vmov s18, r4                        // [bw] spill
    uadd16 r4, r2, r3
    str r4, [r7, #(32 * ((9*0+3) + 2))]
    str r11, [r7, #(32 * ((9*1+3)))]
    vmov r4, s2                         // [bw] reload
    uadd16 r2, r4, r2
    str r2, [r7, #(32 * ((9*0+6)))]
    uadd16 r5, r5, r3
    str r5, [r7, #(32 * ((9*0+6) + 1))]
    uadd16 r5, r2, r5
    str r5, [r7, #(32 * ((9*0+6) + 2))]
    vmov r5, s5                         // [bw] reload
    uadd16 r4, r5, r11
    str r4, [r7, #(32 * ((9*1+6)))]
    uadd16 r2, r3, lr
    uadd16 lr, r12, r0
    uadd16 r5, r2, lr
    usub16 r2, r2, lr
    str r5, [r7, #(32 * ((9*1+3) + 1))]
    str r10, [r7, #(32 * ((9*2+3)))]
    str r2, [r7, #(32 * ((9*2+3) + 1))]
    uadd16 lr, r11, r5
    str lr, [r7, #(32 * ((9*1+3) + 2))]
    vmov lr, s11                        // [bw] reload
    uadd16 lr, lr, r5
    str lr, [r7, #(32 * ((9*1+6) + 1))]
    uadd16 lr, r4, lr
    str lr, [r7, #(32 * ((9*1+6) + 2))]
    str r8, [r7, #(32 * ((9*3+3)))]
    uadd16 lr, r10, r2
    str lr, [r7, #(32 * ((9*2+3) + 2))]
    vmov lr, s6                         // [bw] reload
    uadd16 r11, lr, r10
    str r11, [r7, #(32 * ((9*2+6)))]
    uadd16 lr, r6, r2
    str lr, [r7, #(32 * ((9*2+6) + 1))]
    uadd16 lr, r11, lr
    str lr, [r7, #(32 * ((9*2+6) + 2))]
    vmov r4, s16                        // [bw] reload
    str r4, [r7, #(32 * ((9*4+3)))]
    vmov lr, s7                         // [bw] reload
    uadd16 r5, lr, r8
    str r5, [r7, #(32 * ((9*3+6)))]
    uadd16 lr, r12, r12
    uadd16 lr, lr, lr
    uadd16 r2, lr, r0
    vmov lr, s8                         // [bw] reload
    uadd16 r6, lr, r4
    str r6, [r7, #(32 * ((9*4+6)))]
    uadd16 lr, r3, r3
    uadd16 r11, lr, lr
    vmov lr, s17                        // [bw] reload
    uadd16 lr, r11, lr
    uadd16 lr, lr, lr
    uadd16 r10, lr, r2
    usub16 r12, lr, r2
    str r10, [r7, #(32 * ((9*3+3) + 1))]
    str r12, [r7, #(32 * ((9*4+3) + 1))]
    vmov r11, s15                       // [bw] reload
    str r11, [r7, #(32 * ((9*5+3)))]
    vmov r2, s18                        // [bw] reload
    str r2, [r7, #(32 * ((9*5+3) + 1))]
    uadd16 lr, r8, r10
    str lr, [r7, #(32 * ((9*3+3) + 2))]
    vmov lr, s12                        // [bw] reload
    uadd16 lr, lr, r10
    str lr, [r7, #(32 * ((9*3+6) + 1))]
    uadd16 lr, r5, lr
    str lr, [r7, #(32 * ((9*3+6) + 2))]
    vmov r10, s14                       // [bw] reload
    str r10, [r7, #(32 * ((9*6+3)))]
    str r0, [r7, #(32 * ((9*6+3) + 1))]
    uadd16 lr, r4, r12
    str lr, [r7, #(32 * ((9*4+3) + 2))]
    vmov lr, s13                        // [bw] reload
    uadd16 lr, lr, r12
    str lr, [r7, #(32 * ((9*4+6) + 1))]
    uadd16 lr, r6, lr
    str lr, [r7, #(32 * ((9*4+6) + 2))]
    adds r1, r1, #32
    adds r7, #4
    vmov r3, s0                         // [bw] reload
    subs r3, #1
    vmov s0, r3                         // [bw] spill
    uadd16 lr, r11, r2
    str lr, [r7, #((32 * ((9*5+3) + 2)))-4]
    vmov lr, s4                         // [bw] reload
    uadd16 r11, lr, r11
    str r11, [r7, #((32 * ((9*5+6))))-4]
    vmov lr, s10                        // [bw] reload
    uadd16 lr, lr, r2
    str lr, [r7, #((32 * ((9*5+6) + 1)))-4]
    uadd16 lr, r11, lr
    str lr, [r7, #((32 * ((9*5+6) + 2)))-4]
    uadd16 lr, r10, r0
    str lr, [r7, #((32 * ((9*6+3) + 2)))-4]
    vmov lr, s3                         // [bw] reload
    uadd16 r11, lr, r10
    str r11, [r7, #((32 * ((9*6+6))))-4]
    vmov lr, s9                         // [bw] reload
    uadd16 lr, lr, r0
    str lr, [r7, #((32 * ((9*6+6) + 1)))-4]
    uadd16 lr, r11, lr
    str lr, [r7, #((32 * ((9*6+6) + 2)))-4]
    bne toom_evaluate_m4_loop
    add r1, r1, #256
    add r7, r7, #1984
    vmov lr, s1                         // [bw] reload
    subs r4, lr, #1
    bne toom_evaluate_m4_polynomial
    vpop {s16-s18}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size toom_evaluate_m4, . - toom_evaluate_m4
