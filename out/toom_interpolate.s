// Interpolation for striding 4-way Toom-Cook. The rows are the values modulo 2^16 of
// c0 + c1 X + ... + c6 X^6 at the points of toom_evaluate (at 1/2 and -1/2, times 64).
// The result is that sum modulo X^256 + 1, right in the low 13 bits of each coefficient.
// The buffers are disjoint and aligned to 4 bytes.
//
// void toom_interpolate(uint16_t c[256], const uint16_t rows[448]);

    .syntax unified
    .thumb
    .section .text.toom_interpolate, "ax", %progbits

.macro row operation, vector, index
    \operation\().32 \vector, [r<rows>, #((\index - 3) * 128)]
.endm
    // Loads (ld) or stores (st) 32 coefficients; vector k holds those at k modulo 4.
.macro four_way access, pointer, v0, v1, v2, v3
    v\access\()40.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()41.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()42.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()43.16 {\v0, \v1, \v2, \v3}, [\pointer]!
.endm
    // a = a / (odd << shift), which loses the top `shift` bits
.macro divide a, odd, shift
    vmul.i16 \a, \a, r<inverse\odd>
    vshr.u16 \a, \a, #\shift
.endm

// beatwise: alias=none returns=void
    .global toom_interpolate
    .type toom_interpolate, %function
    .p2align 2
toom_interpolate:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    add r1, r1, #384
    movw r2, #65532
    movw r12, #65520
    movw r4, #65516
    movw r5, #65472
    movw r6, #65471
    movw r7, #0
    movw r8, #0
    movw r10, #0
    mov lr, #7
    vldrw.32 q0, [r1, #((1 - 3) * 128)]
    mov r3, #0xffffffff
    vldrw.32 q1, [r1, #((2 - 3) * 128)]
    vhsub.u16 q1, q0, q1                  // c1 + c3 + c5
    vldrw.32 q2, [r1], #16
    vsub.i16 q0, q0, q1
    vldrw.32 q3, [r1, #(((4 - 3) * 128))-16]
    vhadd.u16 q7, q2, q3                    // 64 c0 + 16 c2 + 4 c4 + c6
    vldrw.32 q4, [r1, #(((5 - 3) * 128))-16]
    vadd.i16 q5, q4, q2             // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3
    vldrw.32 q6, [r1, #(((6 - 3) * 128))-16]
    vsub.i16 q2, q2, q3                    // 64 c1 + 16 c3 + 4 c5
    movw r11, #43691                    // [bw] reload
    vldrw.32 q3, [r1, #(((0 - 3) * 128))-16]
    vadd.i16 q4, q3, q6
    vmla.s16 q5, q4, r6
    vsub.i16 q7, q7, q6
    vmla.s16 q7, q3, r5
    vsub.i16 q4, q0, q4            // c2 + c4
    vmla.s16 q7, q4, r2
    vshlc q6, r10, #16
    .p2align 2
toom_interpolate_loop:
    // [bw] kernel: 46 modelled cycles a pass on cortex-m55, bound 44
    vmul.i16 q0, q7, r11
    movw r11, #36409                    // [bw] reload
    vmla.s16 q5, q4, r4
    vshr.u16 q0, q0, #2
    vmla.s16 q4, q0, r3
    vadd.i16 q6, q0, q6
    vmla.s16 q5, q1, r12
    // X^4 moves the upper three parts on by one lane.
    vshlc q4, r7, #16
    // c1 + c5
    vmul.i16 q0, q5, r11
    movw r11, #61167                    // [bw] reload
    vshr.u16 q5, q0, #1
    vmla.s16 q2, q5, r2
    vsub.i16 q7, q1, q5
    vmla.s16 q2, q7, r12
    vadd.i16 q4, q3, q4
    vmul.i16 q1, q2, r11
    vldrw.32 q0, [r1, #((1 - 3) * 128)]
    vshr.u16 q3, q1, #2
    vmla.s16 q5, q3, r3
    vldrw.32 q1, [r1, #((2 - 3) * 128)]
    vshlc q5, r8, #16
    vldrw.32 q2, [r1], #16
    vadd.i16 q5, q3, q5
    vldrw.32 q3, [r1, #(((4 - 3) * 128))-16]
    vst40.16 {q4, q5, q6, q7}, [r0]
    vst41.16 {q4, q5, q6, q7}, [r0]
    vhsub.u16 q1, q0, q1                  // c1 + c3 + c5
    vst42.16 {q4, q5, q6, q7}, [r0]
    vsub.i16 q0, q0, q1
    vst43.16 {q4, q5, q6, q7}, [r0]!
    movw r11, #43691                    // [bw] reload
    vhadd.u16 q7, q2, q3                    // 64 c0 + 16 c2 + 4 c4 + c6
    vldrw.32 q4, [r1, #(((5 - 3) * 128))-16]
    vadd.i16 q5, q4, q2             // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3
    vldrw.32 q6, [r1, #(((6 - 3) * 128))-16]
    vsub.i16 q2, q2, q3                    // 64 c1 + 16 c3 + 4 c5
    vldrw.32 q3, [r1, #(((0 - 3) * 128))-16]
    vadd.i16 q4, q3, q6
    vmla.s16 q5, q4, r6
    vsub.i16 q7, q7, q6
    vmla.s16 q7, q3, r5
    vsub.i16 q4, q0, q4            // c2 + c4
    vmla.s16 q7, q4, r2
    vshlc q6, r10, #16
    le lr, toom_interpolate_loop
    // [bw] epilogue
    vmul.i16 q0, q7, r11
    movw r11, #36409                    // [bw] reload
    vmla.s16 q5, q4, r4
    vshr.u16 q0, q0, #2
    vmla.s16 q4, q0, r3
    vadd.i16 q6, q0, q6
    vmla.s16 q5, q1, r12
    vshlc q4, r7, #16
    vmul.i16 q0, q5, r11
    movw r11, #61167                    // [bw] reload
    vshr.u16 q5, q0, #1
    vmla.s16 q2, q5, r2
    vsub.i16 q7, q1, q5
    vmla.s16 q2, q7, r12
    vadd.i16 q4, q3, q4
    vmul.i16 q1, q2, r11
    vshr.u16 q3, q1, #2
    vmla.s16 q5, q3, r3
    vshlc q5, r8, #16
    vadd.i16 q5, q3, q5
    vst40.16 {q4, q5, q6, q7}, [r0]
    vst41.16 {q4, q5, q6, q7}, [r0]
    vst42.16 {q4, q5, q6, q7}, [r0]
    vst43.16 {q4, q5, q6, q7}, [r0]!
    // [bw] end of the loop

    // What left the last lane comes back negated.
    sub r0, r0, #512
    ldrh r1, [r0, #(2 * 0)]
    ldrh r2, [r0, #(2 * 1)]
    subs r1, r1, r7
    strh r1, [r0, #(2 * 0)]
    ldrh r1, [r0, #(2 * 2)]
    sub r2, r2, r8
    strh r2, [r0, #(2 * 1)]
    sub r1, r1, r10
    strh r1, [r0, #(2 * 2)]
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size toom_interpolate, . - toom_interpolate
