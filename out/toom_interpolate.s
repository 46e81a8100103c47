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
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    vpush {d8, d9, d10, d11, d12, d13, d14, d15}
    add r1, r1, #384
    movw r2, #0xfffc
    movw r12, #0xfff0
    movw r4, #0xffec
    movw r5, #0xffc0
    movw r6, #0xffbf
    movw r7, #0
    movw r8, #0
    movw r10, #0
    mov lr, #7
    vldrw.u32 q4, [r1, #-256]
    mov r3, #0xffffffff
    vldrw.u32 q5, [r1, #-128]
    vhsub.u16 q5, q4, q5
    vldrw.u32 q6, [r1], #16
    vsub.i16 q4, q4, q5
    vldrw.u32 q7, [r1, #112]
    vhadd.u16 q3, q6, q7
    vldrw.u32 q0, [r1, #240]
    vadd.i16 q1, q0, q6
    vldrw.u32 q2, [r1, #368]
    vsub.i16 q6, q6, q7
    movw r11, #0xaaab
    vldrw.u32 q7, [r1, #-400]
    vadd.i16 q0, q7, q2
    vmla.s16 q1, q0, r6
    vsub.i16 q3, q3, q2
    vmla.s16 q3, q7, r5
    vsub.i16 q0, q4, q0
    vmla.s16 q3, q0, r2
    vshlc q2, r10, #16
    .p2align 2
toom_interpolate_loop:
    vmul.i16 q3, q3, r11
    movw r11, #0x8e39
    vmla.s16 q1, q0, r4
    vshr.u16 q3, q3, #2
    vmla.s16 q0, q3, r3
    vadd.i16 q2, q3, q2
    vmla.s16 q1, q5, r12
    vshlc q0, r7, #16
    vmul.i16 q1, q1, r11
    movw r11, #0xeeef
    vshr.u16 q1, q1, #1
    vmla.s16 q6, q1, r2
    vsub.i16 q3, q5, q1
    vmla.s16 q6, q3, r12
    vadd.i16 q0, q7, q0
    vmul.i16 q5, q6, r11
    vldrw.u32 q4, [r1, #-256]
    vshr.u16 q7, q5, #2
    vmla.s16 q1, q7, r3
    vldrw.u32 q5, [r1, #-128]
    vshlc q1, r8, #16
    vldrw.u32 q6, [r1], #16
    vadd.i16 q1, q7, q1
    vldrw.u32 q7, [r1, #112]
    vst40.16 {q0, q1, q2, q3}, [r0]
    vst41.16 {q0, q1, q2, q3}, [r0]
    vhsub.u16 q5, q4, q5
    vst42.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q4, q4, q5
    vst43.16 {q0, q1, q2, q3}, [r0]!
    movw r11, #0xaaab
    vhadd.u16 q3, q6, q7
    vldrw.u32 q0, [r1, #240]
    vadd.i16 q1, q0, q6
    vldrw.u32 q2, [r1, #368]
    vsub.i16 q6, q6, q7
    vldrw.u32 q7, [r1, #-400]
    vadd.i16 q0, q7, q2
    vmla.s16 q1, q0, r6
    vsub.i16 q3, q3, q2
    vmla.s16 q3, q7, r5
    vsub.i16 q0, q4, q0
    vmla.s16 q3, q0, r2
    vshlc q2, r10, #16
    le lr, toom_interpolate_loop
    vmul.i16 q3, q3, r11
    movw r11, #0x8e39
    vmla.s16 q1, q0, r4
    vshr.u16 q3, q3, #2
    vmla.s16 q0, q3, r3
    vadd.i16 q2, q3, q2
    vmla.s16 q1, q5, r12
    vshlc q0, r7, #16
    vmul.i16 q1, q1, r11
    movw r11, #0xeeef
    vshr.u16 q1, q1, #1
    vmla.s16 q6, q1, r2
    vsub.i16 q3, q5, q1
    vmla.s16 q6, q3, r12
    vadd.i16 q0, q7, q0
    vmul.i16 q5, q6, r11
    vshr.u16 q7, q5, #2
    vmla.s16 q1, q7, r3
    vshlc q1, r8, #16
    vadd.i16 q1, q7, q1
    vst40.16 {q0, q1, q2, q3}, [r0]
    vst41.16 {q0, q1, q2, q3}, [r0]
    vst42.16 {q0, q1, q2, q3}, [r0]
    vst43.16 {q0, q1, q2, q3}, [r0]!
    // c1 + c3 + c5
    // 64 c0 + 16 c2 + 4 c4 + c6
    // 64 c1 + 16 c3 + 4 c5
    // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3

    // c2 + c4

    // c1 + c5

    // X^4 moves the upper three parts on by one lane.

    // What left the last lane comes back negated.
    sub r0, r0, #512
    ldrh r1, [r0, #0]
    ldrh r2, [r0, #2]
    sub r1, r1, r7
    strh r1, [r0, #0]
    ldrh r1, [r0, #4]
    sub r2, r2, r8
    strh r2, [r0, #2]
    sub r1, r1, r10
    strh.w r1, [r0, #4]
    vpop {d8, d9, d10, d11, d12, d13, d14, d15}
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size toom_interpolate, . - toom_interpolate
