// Evaluation for striding 4-way Toom-Cook. With a = a0 + a1 X + a2 X^2 + a3 X^3 and each
// part a polynomial in X^4, the seven rows of 64 coefficients are its values modulo 2^16
// at X = 0, 1, -1, 1/2, -1/2 (those two times 8), 2 and infinity.
// The buffers are disjoint and aligned to 4 bytes.
//
// void toom_evaluate(uint16_t rows[448], const uint16_t a[256]);

    .syntax unified
    .thumb
    .section .text.toom_evaluate, "ax", %progbits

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

// beatwise: alias=none returns=void
    .global toom_evaluate
    .type toom_evaluate, %function
    .p2align 2
toom_evaluate:
    push.w {lr}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    vld40.16 {q0, q1, q2, q3}, [r1]
    movw r2, #2
    vld41.16 {q0, q1, q2, q3}, [r1]
    movw r3, #3
    vld42.16 {q0, q1, q2, q3}, [r1]
    add r0, r0, #384
    vld43.16 {q0, q1, q2, q3}, [r1]!
    mov lr, #7
    vadd.i16 q5, q0, q2
    vstrw.32 q0, [r0, #((0 - 3) * 128)]
    vadd.i16 q6, q1, q3
    vmla.s16 q2, q3, r2
    vadd.i16 q7, q5, q6
    .p2align 2
toom_evaluate_loop:
    // [bw] kernel: 26 modelled cycles a pass on cortex-m55, bound 24
    vsub.i16 q4, q5, q6

    vmla.s16 q5, q0, r3               // 4 a0 + a2
    vstrw.32 q4, [r0, #((2 - 3) * 128)]
    vmla.s16 q6, q1, r3              // 4 a1 + a3
    vstrw.32 q3, [r0, #((6 - 3) * 128)]
    vmla.s16 q1, q2, r2
    vstrw.32 q7, [r0, #((1 - 3) * 128)]
    vmla.s16 q0, q1, r2
    vstrw.32 q0, [r0, #((5 - 3) * 128)]

    vadd.i16 q4, q5, q5
    vld40.16 {q0, q1, q2, q3}, [r1]
    vsub.i16 q5, q4, q6
    vld41.16 {q0, q1, q2, q3}, [r1]
    add r0, r0, #16
    vld42.16 {q0, q1, q2, q3}, [r1]
    vadd.i16 q7, q4, q6
    vld43.16 {q0, q1, q2, q3}, [r1]!
    vstrw.32 q5, [r0, #(((4 - 3) * 128))-16]
    vadd.i16 q5, q0, q2
    vstrw.32 q7, [r0, #(((3 - 3) * 128))-16]
    vadd.i16 q6, q1, q3
    vstrw.32 q0, [r0, #((0 - 3) * 128)]
    vadd.i16 q7, q5, q6
    vmla.s16 q2, q3, r2
    le lr, toom_evaluate_loop
    // [bw] epilogue
    vstrw.32 q3, [r0, #((6 - 3) * 128)]
    vsub.i16 q4, q5, q6
    vstrw.32 q4, [r0, #((2 - 3) * 128)]
    vmla.s16 q5, q0, r3               // 4 a0 + a2
    vstrw.32 q7, [r0, #((1 - 3) * 128)]
    vmla.s16 q6, q1, r3              // 4 a1 + a3
    vadd.i16 q4, q5, q5
    vmla.s16 q1, q2, r2
    vsub.i16 q5, q4, q6
    vstrw.32 q5, [r0, #((4 - 3) * 128)]
    vmla.s16 q0, q1, r2
    vstrw.32 q0, [r0, #((5 - 3) * 128)]
    vadd.i16 q7, q4, q6
    vstrw.32 q7, [r0, #((3 - 3) * 128)]
    adds r0, r0, #16
    // [bw] end of the loop
    vpop {d8-d15}
    pop {lr}
    bx lr
    .size toom_evaluate, . - toom_evaluate
