// Schoolbook products in Z[X]/(2^16, X^16 + 1), for the Cortex-M55. After "Polynomial
// multiplication on embedded vector architectures", section 6.3.
//
// void schoolbook_vshlc(uint16_t *products, const uint16_t *a, const uint16_t *b, uint32_t count);
//
// Each of the `count` products is the sum over i < 8 of (a[i] + a[8+i] X^8) * b * X^i, evaluated
// by Horner's rule. X^8 squares to -1, so a term is a complex product of scalars and vectors.

    .syntax unified
    .thumb
    .text

    products .req r0
    factor_a .req r1
    factor_b .req r2
    count    .req r3

// (low, high) += (a[i] + a[8+i] X^8) * b; with first=vmul, = in place of +=
.macro add_term i, first=vmla
    ldrh       r<a_low>, [factor_a, #(2 * \i)]
    ldrh       r<a_high>, [factor_a, #(2 * (8 + \i))]
    \first\().s16 q<low>, q<b_low>, r<a_low>
    vmla.s16   q<low>, q<minus_b_high>, r<a_high>
    \first\().s16 q<high>, q<b_high>, r<a_low>
    vmla.s16   q<high>, q<b_low>, r<a_high>
.endm

// (low, high) *= X. The coefficient that leaves `high` should come back negated. It waits in
// `wrapped` instead, whose zero top lane also clears the carry for the next step.
.macro times_x
    vshlc q<low>, r<carry>, #16
    vshlc q<high>, r<carry>, #16
    vshlc q<wrapped>, r<carry>, #16
.endm

// beatwise: alias=none returns=void
    .global schoolbook_vshlc
    .type schoolbook_vshlc, %function
    .p2align 2
schoolbook_vshlc:
    push  {r4-r11, lr}
    vpush {d8-d15}
    movs  r4, #0
    wls   lr, count, .Ldone
    // [bw] prologue
    vldrh.u16 q0, [factor_b, #16]
    vmov.i16  q1, #0
    ldrh       r3, [factor_a, #(2 * 7)]
    vneg.s16  q3, q0
    vmul.s16 q2, q0, r3
    vldrh.u16 q4, [factor_b], #32
    vmul.s16 q5, q4, r3
    ldrh       r5, [factor_a, #(2 * (8 + 7))]
    ldrh       r3, [factor_a, #(2 * 6)]
    vmla.s16   q5, q3, r5
    ldrh       r8, [factor_a, #(2 * (8 + 6))]
    vmla.s16   q2, q4, r5
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r3
    vshlc q2, r4, #16
    vmla.s16   q5, q3, r8
    vshlc q1, r4, #16
    vmla.s16 q2, q0, r3
    ldrh       r5, [factor_a, #(2 * 5)]
    vmla.s16   q2, q4, r8
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r5
    vshlc q2, r4, #16
    vmla.s16 q2, q0, r5
    ldrh       r6, [factor_a, #(2 * (8 + 5))]
    vshlc q1, r4, #16
    vmla.s16   q5, q3, r6
    ldrh       r7, [factor_a, #(2 * 4)]
    vmla.s16   q2, q4, r6
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r7
    ldrh       r3, [factor_a, #(2 * (8 + 4))]
    vshlc q2, r4, #16
    vmla.s16   q5, q3, r3
    vshlc q1, r4, #16
    vmla.s16 q2, q0, r7
    cmp lr, #1
    bls .Lbw_schoolbook_vshlc_schoolbook_loop_epilogue
    sub lr, lr, #1
    .p2align 2
schoolbook_loop:
    // [bw] kernel: 76 modelled cycles a pass on cortex-m55, bound 76
    vshlc q5, r4, #16
    ldrh       r5, [factor_a, #(2 * 3)]
    ldrh       r7, [factor_a, #(2 * (8 + 3))]
    vmla.s16   q2, q4, r3
    ldrh       r6, [factor_a, #(2 * 2)]
    ldrh       r8, [factor_a, #(2 * (8 + 2))]
    vshlc q2, r4, #16
    vmla.s16 q5, q4, r5
    ldrh       r3, [factor_a, #(2 * 1)]
    vmla.s16   q5, q3, r7
    vshlc q1, r4, #16
    vmla.s16 q2, q0, r5
    vshlc q5, r4, #16
    vmla.s16   q2, q4, r7
    ldrh       r7, [factor_a, #(2 * (8 + 1))]
    vshlc q2, r4, #16
    vmla.s16 q5, q4, r6
    vshlc q1, r4, #16
    vmla.s16   q5, q3, r8
    ldrh       r5, [factor_a], #32
    vmla.s16 q2, q0, r6
    vshlc q5, r4, #16
    vmla.s16   q2, q4, r8
    ldrh       r6, [factor_a, #((2 * (8 + 0)))-32]
    vmla.s16 q5, q4, r3
    vshlc q2, r4, #16
    vmla.s16   q5, q3, r7
    vshlc q1, r4, #16
    vmla.s16 q2, q0, r3
    vshlc q5, r4, #16
    vmla.s16   q2, q4, r7
    ldrh       r3, [factor_a, #(2 * 7)]
    vmla.s16 q5, q4, r5
    vshlc q2, r4, #16
    vmla.s16 q2, q0, r5
    vshlc q1, r4, #16
    vmla.s16   q5, q3, r6
    vldrh.u16 q0, [factor_b, #16]
    vmla.s16   q2, q4, r6

    vsub.i16  q1, q5, q1
    vstrh.16  q1, [products], #32
    vmov.i16  q1, #0
    vstrh.16  q2, [products, #-16]
    vmul.s16 q2, q0, r3
    vneg.s16  q3, q0
    vldrh.u16 q4, [factor_b], #32
    vmul.s16 q5, q4, r3
    ldrh       r5, [factor_a, #(2 * (8 + 7))]
    ldrh       r3, [factor_a, #(2 * 6)]
    vmla.s16   q5, q3, r5
    ldrh       r8, [factor_a, #(2 * (8 + 6))]
    vmla.s16   q2, q4, r5
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r3
    vshlc q2, r4, #16
    vmla.s16   q5, q3, r8
    ldrh       r5, [factor_a, #(2 * 5)]
    ldrh       r6, [factor_a, #(2 * (8 + 5))]
    ldrh       r7, [factor_a, #(2 * 4)]
    vmla.s16 q2, q0, r3
    vshlc q1, r4, #16
    vmla.s16   q2, q4, r8
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r5
    ldrh       r3, [factor_a, #(2 * (8 + 4))]
    vmla.s16   q5, q3, r6
    vshlc q2, r4, #16
    vmla.s16 q2, q0, r5
    vshlc q1, r4, #16
    vmla.s16   q2, q4, r6
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r7
    vshlc q2, r4, #16
    vmla.s16   q5, q3, r3
    vshlc q1, r4, #16
    vmla.s16 q2, q0, r7
    le    lr, schoolbook_loop
.Lbw_schoolbook_vshlc_schoolbook_loop_epilogue:
    // [bw] epilogue
    ldrh.w     r5, [factor_a, #(2 * 3)]
    vmla.s16   q2, q4, r3
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r5
    vshlc q2, r4, #16
    vmla.s16 q2, q0, r5
    vshlc q1, r4, #16
    ldrh       r7, [factor_a, #(2 * (8 + 3))]
    ldrh       r6, [factor_a, #(2 * 2)]
    vmla.s16   q5, q3, r7
    ldrh       r8, [factor_a, #(2 * (8 + 2))]
    vmla.s16   q2, q4, r7
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r6
    vshlc q2, r4, #16
    vmla.s16   q5, q3, r8
    vshlc q1, r4, #16
    vmla.s16 q2, q0, r6
    ldrh       r3, [factor_a, #(2 * 1)]
    vmla.s16   q2, q4, r8
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r3
    vshlc q2, r4, #16
    vmla.s16 q2, q0, r3
    ldrh       r7, [factor_a, #(2 * (8 + 1))]
    vshlc q1, r4, #16
    vmla.s16   q5, q3, r7
    ldrh       r5, [factor_a], #32
    vmla.s16   q2, q4, r7
    vshlc q5, r4, #16
    vmla.s16 q5, q4, r5
    ldrh       r6, [factor_a, #((2 * (8 + 0)))-32]
    vshlc q2, r4, #16
    vmla.s16   q5, q3, r6
    vshlc q1, r4, #16
    vmla.s16 q2, q0, r5
    vsub.i16  q1, q5, q1
    vstrh.16  q1, [products], #32
    vmla.s16   q2, q4, r6
    vstrh.16  q2, [products, #-16]
    // [bw] end of the loop
.Ldone:
    vpop  {d8-d15}
    pop   {r4-r11, pc}
    .size schoolbook_vshlc, . - schoolbook_vshlc
