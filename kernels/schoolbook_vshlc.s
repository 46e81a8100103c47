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

    .global schoolbook_vshlc
    .type schoolbook_vshlc, %function
    .p2align 2
schoolbook_vshlc:
    push  {r4-r11, lr}
    vpush {d8-d15}
    mov   r<carry>, #0
    wls   lr, count, .Ldone
schoolbook_loop:
    vldrh.u16 q<b_low>, [factor_b], #32
    vldrh.u16 q<b_high>, [factor_b, #-16]
    vneg.s16  q<minus_b_high>, q<b_high>
    vmov.i16  q<wrapped>, #0

    add_term 7, vmul
    .irp i, 6, 5, 4, 3, 2, 1, 0
    times_x
    add_term \i
    .endr
    add       factor_a, factor_a, #32

    vsub.i16  q<low>, q<low>, q<wrapped>
    vstrh.16  q<low>, [products], #32
    vstrh.16  q<high>, [products, #-16]
    le    lr, schoolbook_loop
.Ldone:
    vpop  {d8-d15}
    pop   {r4-r11, pc}
    .size schoolbook_vshlc, . - schoolbook_vshlc
