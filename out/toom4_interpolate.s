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
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    vpush {d8, d9, d10, d11, d12, d13, d14, d15}
    ldr r12, [r2, #0]
    ldr r4, [r2, #4]
    ldr r5, [r2, #8]
    movw r6, #0xaaab
    movw r7, #0x8e39
    movw r8, #0xeeef
    mov r10, #45
    mov r11, #30
    wls lr, r3, .Ldone
    vldrh.u16 q6, [r1, #32]
    mov r3, #0xffffffff
    vldrh.u16 q7, [r1, #48]
    vsub.i16 q7, q7, q6
    cmp lr, #1
    vshr.u16 q7, q7, #1
    vldrh.u16 q4, [r1, #16]
    vadd.i16 q6, q6, q7
    vldrh.u16 q5, [r1, #64]
    vadd.i16 q4, q4, q5
    vldrh.u16 q0, [r1, #96]
    vshl.i16 q1, q6, #6
    vmla.s16 q4, q1, r3
    vshl.i16 q1, q0, #6
    vldrh.u16 q3, [r1], #112
    vsub.i16 q2, q5, q3
    vmla.s16 q2, q1, r3
    vldrh.u16 q1, [r1, #-32]
    bls .Lbw_toom4_interpolate_toom4_loop_epilogue
    sub lr, lr, #1
    .p2align 2
toom4_loop:
    vshl.i16 q2, q2, #1
    vmla.s16 q1, q5, r3
    vsub.i16 q5, q6, q0
    vmla.s16 q5, q3, r3
    vadd.i16 q2, q2, q1
    vmla.s16 q4, q6, r3
    vshl.i16 q6, q5, #3
    vmla.s16 q2, q6, r3
    vshl.i16 q6, q7, #4
    vmla.s16 q4, q5, r10
    vshlc q3, r5, #16
    vmul.i16 q2, q2, r6
    vadd.i16 q6, q4, q6
    vmul.i16 q6, q6, r7
    vadd.i16 q4, q1, q4
    vshr.u16 q1, q6, #1
    vmul.i16 q6, q1, r11
    vshr.u16 q2, q2, #3
    vmla.s16 q5, q2, r3
    vadd.i16 q2, q2, q3
    vmla.s16 q6, q4, r3
    vadd.i16 q3, q7, q1
    vldrh.u16 q4, [r1, #16]
    vshlc q5, r12, #16
    vmul.i16 q6, q6, r8
    vadd.i16 q0, q0, q5
    vldrh.u16 q5, [r1, #64]
    vshr.u16 q7, q6, #2
    vmla.s16 q1, q7, r3
    vldrh.u16 q6, [r1, #32]
    vshlc q1, r4, #16
    vmul.i16 q3, q3, r3
    vadd.i16 q1, q7, q1
    vldrh.u16 q7, [r1, #48]
    vadd.i16 q4, q4, q5
    vst40.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q7, q7, q6
    vst41.16 {q0, q1, q2, q3}, [r0]
    vshr.u16 q7, q7, #1
    vst42.16 {q0, q1, q2, q3}, [r0]
    vadd.i16 q6, q6, q7
    vst43.16 {q0, q1, q2, q3}, [r0]!
    vshl.i16 q0, q6, #6
    vmla.s16 q4, q0, r3
    vldrh.u16 q0, [r1, #96]
    vshl.i16 q1, q0, #6
    vldrh.u16 q3, [r1], #112
    vsub.i16 q2, q5, q3
    vmla.s16 q2, q1, r3
    vldrh.u16 q1, [r1, #-32]
    le lr, toom4_loop
.Lbw_toom4_interpolate_toom4_loop_epilogue:
    vshl.i16 q2, q2, #1
    vmla.s16 q1, q5, r3
    vsub.i16 q5, q6, q0
    vmla.s16 q5, q3, r3
    vadd.i16 q2, q2, q1
    vmla.s16 q4, q6, r3
    vshl.i16 q6, q5, #3
    vmla.s16 q2, q6, r3
    vshl.i16 q6, q7, #4
    vmla.s16 q4, q5, r10
    vshlc q3, r5, #16
    vmul.i16 q2, q2, r6
    vadd.i16 q6, q4, q6
    vmul.i16 q6, q6, r7
    vadd.i16 q4, q1, q4
    vshr.u16 q1, q6, #1
    vmul.i16 q6, q1, r11
    vshr.u16 q2, q2, #3
    vmla.s16 q5, q2, r3
    vadd.i16 q2, q2, q3
    vmla.s16 q6, q4, r3
    vadd.i16 q3, q7, q1
    vmul.i16 q6, q6, r8
    vshlc q5, r12, #16
    vmul.i16 q3, q3, r3
    vshr.u16 q7, q6, #2
    vmla.s16 q1, q7, r3
    vadd.i16 q0, q0, q5
    vshlc q1, r4, #16
    vadd.i16 q1, q7, q1
    vst40.16 {q0, q1, q2, q3}, [r0]
    vst41.16 {q0, q1, q2, q3}, [r0]
    vst42.16 {q0, q1, q2, q3}, [r0]
    vst43.16 {q0, q1, q2, q3}, [r0]!

.Ldone:
    str r12, [r2, #0]
    str r4, [r2, #4]
    str.w r5, [r2, #8]
    vpop {d8, d9, d10, d11, d12, d13, d14, d15}
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size toom4_interpolate, . - toom4_interpolate
