// Interpolation for striding 4-way Toom-Cook over Z_8192[X]/(X^n + 1), for the Cortex-M55.
// After "Polynomial multiplication on embedded vector architectures", section 6.2.
//
// void toom4_interpolate(uint16_t *out, const uint16_t *rows, uint32_t carries[3], uint32_t count);
//
// Each of `count` blocks of `rows` is seven vectors: eight coefficients of the product's values at
// infinity, 2, 1, -1, 1/2, -1/2 (those two times 64) and 0. A block gives 32 coefficients of `out`,
// right in their low 13 bits. `carries` holds what X^4 shifts into the three upper parts, and
// receives what it shifts out; the caller subtracts that from the first three coefficients.

    .syntax unified
    .thumb
    .text

    out     .req r0
    rows    .req r1
    carries .req r2
    count   .req r3

// a = a + (b << amount), or minus
.macro shifted operation, a, b, amount
    vshl.i16 q<t>, \b, #\amount
    \operation\().i16 \a, \a, q<t>
.endm

// a = a / (odd << amount)
.macro divide a, inverse, amount
    vmul.i16 \a, \a, \inverse
    vshr.u16 \a, \a, #\amount
.endm

    .global toom4_interpolate
    .type toom4_interpolate, %function
    .p2align 2
toom4_interpolate:
    ldr  r<carry0>, [carries]
    ldr  r<carry1>, [carries, #4]
    ldr  r<carry2>, [carries, #8]
    movw r<third>, #43691
    movw r<ninth>, #36409
    movw r<fifteenth>, #61167
    mov  r<k45>, #45
    mov  r<k30>, #30
    wls  r<passes>, count, .Ldone
toom4_loop:
    vldrh.u16 q<c5>, [rows, #16]
    vldrh.u16 q<c2>, [rows, #64]
    vldrh.u16 q<c1>, [rows, #80]
    vadd.i16  q<c5>, q<c5>, q<c2>
    vsub.i16  q<c1>, q<c1>, q<c2>
    vldrh.u16 q<c4>, [rows, #32]
    vldrh.u16 q<c3>, [rows, #48]
    vsub.i16  q<c3>, q<c3>, q<c4>
    vshr.u16  q<c3>, q<c3>, #1
    vldrh.u16 q<c0>, [rows, #96]
    vldrh.u16 q<c6>, [rows], #112
    vsub.i16  q<c2>, q<c2>, q<c6>
    shifted   vsub, q<c2>, q<c0>, 6
    vshl.i16  q<c2>, q<c2>, #1
    vadd.i16  q<c2>, q<c2>, q<c1>
    vadd.i16  q<c4>, q<c4>, q<c3>
    shifted   vsub, q<c5>, q<c4>, 6
    vsub.i16  q<c5>, q<c5>, q<c4>
    vsub.i16  q<c4>, q<c4>, q<c0>
    vsub.i16  q<c4>, q<c4>, q<c6>
    vmla.s16  q<c5>, q<c4>, r<k45>
    shifted   vsub, q<c2>, q<c4>, 3
    divide    q<c2>, r<third>, 3
    vadd.i16  q<c1>, q<c1>, q<c5>
    shifted   vadd, q<c5>, q<c3>, 4
    divide    q<c5>, r<ninth>, 1
    vadd.i16  q<c3>, q<c3>, q<c5>
    vneg.s16  q<c3>, q<c3>
    vmul.i16  q<t>, q<c5>, r<k30>
    vsub.i16  q<c1>, q<t>, q<c1>
    divide    q<c1>, r<fifteenth>, 2
    vsub.i16  q<c4>, q<c4>, q<c2>
    vsub.i16  q<c5>, q<c5>, q<c1>

    vshlc     q<c4>, r<carry0>, #16
    vadd.i16  q<c0>, q<c0>, q<c4>
    vshlc     q<c5>, r<carry1>, #16
    vadd.i16  q<c1>, q<c1>, q<c5>
    vshlc     q<c6>, r<carry2>, #16
    vadd.i16  q<c2>, q<c2>, q<c6>
    vst40.16  {q<c0>, q<c1>, q<c2>, q<c3>}, [out]
    vst41.16  {q<c0>, q<c1>, q<c2>, q<c3>}, [out]
    vst42.16  {q<c0>, q<c1>, q<c2>, q<c3>}, [out]
    vst43.16  {q<c0>, q<c1>, q<c2>, q<c3>}, [out]!
    le   r<passes>, toom4_loop
.Ldone:
    str  r<carry0>, [carries]
    str  r<carry1>, [carries, #4]
    str  r<carry2>, [carries, #8]
    bx   lr
    .size toom4_interpolate, . - toom4_interpolate
