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

// beatwise: alias=none returns=void
    .global toom4_interpolate
    .type toom4_interpolate, %function
    .p2align 2
toom4_interpolate:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    ldr  r12, [carries]
    ldr  r4, [carries, #4]
    ldr.w r5, [carries, #8]
    movw r6, #43691
    movw r7, #36409
    movw r8, #61167
    mov  r10, #45
    mov  r11, #30
    wls  lr, count, .Ldone
    // [bw] prologue
    vldrh.u16 q6, [rows, #32]
    mov r3, #0xffffffff
    vldrh.u16 q7, [rows, #48]
    vsub.i16  q7, q7, q6
    cmp       lr, #1
    vshr.u16  q7, q7, #1
    vldrh.u16 q4, [rows, #16]
    vadd.i16  q6, q6, q7
    vldrh.u16 q5, [rows, #64]
    vadd.i16  q4, q4, q5
    vldrh.u16 q0, [rows, #96]
    vshl.i16 q1, q6, #6
    vmla.s16 q4, q1, r3
    vshl.i16 q1, q0, #6
    vldrh.u16 q3, [rows], #112
    vsub.i16  q2, q5, q3
    vmla.s16 q2, q1, r3
    vldrh.u16 q1, [rows, #-32]
    bls .Lbw_toom4_interpolate_toom4_loop_epilogue
    sub lr, lr, #1
    .p2align 2
toom4_loop:
    // [bw] kernel: 51 modelled cycles a pass on cortex-m55, bound 50
    vshl.i16  q2, q2, #1
    vmla.s16  q1, q5, r3
    vsub.i16  q5, q6, q0
    vmla.s16  q5, q3, r3
    vadd.i16  q2, q2, q1
    vmla.s16  q4, q6, r3
    vshl.i16 q6, q5, #3
    vmla.s16 q2, q6, r3
    vshl.i16 q6, q7, #4
    vmla.s16  q4, q5, r10
    vshlc     q3, r5, #16
    vmul.i16 q2, q2, r6
    vadd.i16 q6, q4, q6
    vmul.i16 q6, q6, r7
    vadd.i16  q4, q1, q4
    vshr.u16 q1, q6, #1
    vmul.i16  q6, q1, r11
    vshr.u16 q2, q2, #3
    vmla.s16  q5, q2, r3
    vadd.i16  q2, q2, q3
    vmla.s16  q6, q4, r3
    vadd.i16  q3, q7, q1
    vldrh.u16 q4, [rows, #16]
    vshlc     q5, r12, #16
    vmul.i16 q6, q6, r8
    vadd.i16  q0, q0, q5
    vldrh.u16 q5, [rows, #64]
    vshr.u16 q7, q6, #2
    vmla.s16  q1, q7, r3
    vldrh.u16 q6, [rows, #32]
    vshlc     q1, r4, #16
    vmul.i16  q3, q3, r3
    vadd.i16  q1, q7, q1
    vldrh.u16 q7, [rows, #48]
    vadd.i16  q4, q4, q5
    vst40.16  {q0, q1, q2, q3}, [out]
    vsub.i16  q7, q7, q6
    vst41.16  {q0, q1, q2, q3}, [out]
    vshr.u16  q7, q7, #1
    vst42.16  {q0, q1, q2, q3}, [out]
    vadd.i16  q6, q6, q7
    vst43.16  {q0, q1, q2, q3}, [out]!
    vshl.i16 q0, q6, #6
    vmla.s16 q4, q0, r3
    vldrh.u16 q0, [rows, #96]
    vshl.i16 q1, q0, #6
    vldrh.u16 q3, [rows], #112
    vsub.i16  q2, q5, q3
    vmla.s16 q2, q1, r3
    vldrh.u16 q1, [rows, #-32]
    le   lr, toom4_loop
.Lbw_toom4_interpolate_toom4_loop_epilogue:
    // [bw] epilogue
    vshl.i16  q2, q2, #1
    vmla.s16  q1, q5, r3
    vsub.i16  q5, q6, q0
    vmla.s16  q5, q3, r3
    vadd.i16  q2, q2, q1
    vmla.s16  q4, q6, r3
    vshl.i16 q6, q5, #3
    vmla.s16 q2, q6, r3
    vshl.i16 q6, q7, #4
    vmla.s16  q4, q5, r10
    vshlc     q3, r5, #16
    vmul.i16 q2, q2, r6
    vadd.i16 q6, q4, q6
    vmul.i16 q6, q6, r7
    vadd.i16  q4, q1, q4
    vshr.u16 q1, q6, #1
    vmul.i16  q6, q1, r11
    vshr.u16 q2, q2, #3
    vmla.s16  q5, q2, r3
    vadd.i16  q2, q2, q3
    vmla.s16  q6, q4, r3
    vadd.i16  q3, q7, q1
    vmul.i16 q6, q6, r8
    vshlc     q5, r12, #16
    vmul.i16  q3, q3, r3
    vshr.u16 q7, q6, #2
    vmla.s16  q1, q7, r3
    vadd.i16  q0, q0, q5
    vshlc     q1, r4, #16
    vadd.i16  q1, q7, q1
    vst40.16  {q0, q1, q2, q3}, [out]
    vst41.16  {q0, q1, q2, q3}, [out]
    vst42.16  {q0, q1, q2, q3}, [out]
    vst43.16  {q0, q1, q2, q3}, [out]!
    // [bw] end of the loop
.Ldone:
    str  r12, [carries]
    str  r4, [carries, #4]
    str  r5, [carries, #8]
    vpop {d8-d15}
    pop  {r4-r8, r10, r11, lr}
    bx   lr
    .size toom4_interpolate, . - toom4_interpolate
