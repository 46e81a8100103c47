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
    mov r4, #0
    wls   lr, count, .Ldone
    vldrh.u16 q1, [r2, #16]
    vmov.i16 q5, #0
    ldrh.w r3, [r1, #14]
    vldrh.u16 q0, [r2], #32
    vmul.i16 q7, q0, r3
    vneg.s16 q4, q1
    vmul.i16 q6, q1, r3
    ldrh.w r3, [r1, #30]
    ldrh r11, [r1, #12]
    vmla.s16 q7, q4, r3
    ldrh r12, [r1, #28]
    vmla.s16 q6, q0, r3
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r11
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r11
    vshlc q5, r4, #16
    vmla.s16 q7, q4, r12
    ldrh.w r3, [r1, #10]
    vmla.s16 q6, q0, r12
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r3
    ldrh r12, [r1, #26]
    vshlc q6, r4, #16
    vmla.s16 q7, q4, r12
    vshlc q5, r4, #16
    vmla.s16 q6, q1, r3
    ldrh.w r3, [r1, #8]
    vmla.s16 q6, q0, r12
    vshlc q7, r4, #16
    ldrh r11, [r1, #24]
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r3
    vshlc q5, r4, #16
    vmla.s16 q7, q0, r3
    ldrh r12, [r1, #22]
    vmla.s16 q7, q4, r11
    ldrh.w r3, [r1, #6]
    vmla.s16 q6, q0, r11
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r3
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r3
    vshlc q5, r4, #16
    vmla.s16 q7, q4, r12
    ldrh.w r3, [r1, #4]
    vmla.s16 q6, q0, r12
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r3
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r3
    ldrh.w r3, [r1, #20]
    vshlc q5, r4, #16
    vmla.s16 q7, q4, r3
    ldrh r12, [r1, #2]
    vmla.s16 q6, q0, r3
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r12
    ldrh.w r3, [r1, #18]
    vshlc q6, r4, #16
    vmla.s16 q7, q4, r3
    vshlc q5, r4, #16
    vmla.s16 q6, q1, r12
    ldrh r11, [r1], #32
    vmla.s16 q6, q0, r3
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r11
    vshlc q6, r4, #16
    cmp lr, #1
    ldrh r12, [r1, #-16]
    bls .Lbw_schoolbook_vshlc_schoolbook_loop_epilogue
    sub lr, lr, #1
    .p2align 2
schoolbook_loop:
    vmla.s16 q6, q1, r11
    vldrh.u16 q1, [r2, #16]
    vshlc q5, r4, #16
    vmla.s16 q7, q4, r12
    ldrh.w r3, [r1, #14]
    vmla.s16 q6, q0, r12
    vldrh.u16 q0, [r2], #32
    vsub.i16 q7, q7, q5
    vstrh.16 q7, [r0], #32
    vmul.i16 q7, q0, r3
    vstrh.16 q6, [r0, #-16]
    vmov.i16 q5, #0
    vneg.s16 q4, q1
    vmul.i16 q6, q1, r3
    ldrh.w r3, [r1, #30]
    ldrh r11, [r1, #12]
    vmla.s16 q7, q4, r3
    ldrh r12, [r1, #28]
    vmla.s16 q6, q0, r3
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r11
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r11
    vshlc q5, r4, #16
    vmla.s16 q7, q4, r12
    ldrh.w r3, [r1, #10]
    vmla.s16 q6, q0, r12
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r3
    ldrh r12, [r1, #26]
    vshlc q6, r4, #16
    vmla.s16 q7, q4, r12
    vshlc q5, r4, #16
    vmla.s16 q6, q1, r3
    ldrh.w r3, [r1, #8]
    vmla.s16 q6, q0, r12
    vshlc q7, r4, #16
    ldrh r11, [r1, #24]
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r3
    vshlc q5, r4, #16
    vmla.s16 q7, q0, r3
    ldrh r12, [r1, #22]
    vmla.s16 q7, q4, r11
    ldrh.w r3, [r1, #6]
    vmla.s16 q6, q0, r11
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r3
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r3
    vshlc q5, r4, #16
    vmla.s16 q7, q4, r12
    ldrh.w r3, [r1, #4]
    vmla.s16 q6, q0, r12
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r3
    vshlc q6, r4, #16
    vmla.s16 q6, q1, r3
    ldrh.w r3, [r1, #20]
    vshlc q5, r4, #16
    vmla.s16 q7, q4, r3
    ldrh r12, [r1, #2]
    vmla.s16 q6, q0, r3
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r12
    ldrh.w r3, [r1, #18]
    vshlc q6, r4, #16
    vmla.s16 q7, q4, r3
    vshlc q5, r4, #16
    vmla.s16 q6, q1, r12
    ldrh r12, [r1, #16]
    ldrh r11, [r1], #32
    vmla.s16 q6, q0, r3
    vshlc q7, r4, #16
    vmla.s16 q7, q0, r11
    vshlc q6, r4, #16
    le lr, schoolbook_loop
.Lbw_schoolbook_vshlc_schoolbook_loop_epilogue:
    vmla.s16 q7, q4, r12
    vshlc q5, r4, #16
    vmla.s16 q6, q1, r11
    vsub.i16 q7, q7, q5
    vstrh.16 q7, [r0], #32
    vmla.s16 q6, q0, r12
    vstrh.16 q6, [r0, #-16]


.Ldone:
    vpop  {d8-d15}
    pop   {r4-r11, pc}
    .size schoolbook_vshlc, . - schoolbook_vshlc
