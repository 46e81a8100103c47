// Evaluation for striding Karatsuba. Each of seven rows of 64 coefficients gives three
// blocks of 32, modulo 2^16: its even coefficients, its odd ones, and their sum.
// A block holds its own even coefficients first, as toom_schoolbook_32 takes them.
// The buffers are disjoint and aligned to 4 bytes.
//
// void toom_karatsuba_evaluate(uint16_t blocks[672], const uint16_t rows[448]);

    .syntax unified
    .thumb
    .section .text.toom_karatsuba_evaluate, "ax", %progbits

    // Loads (ld) or stores (st) 32 coefficients; vector k holds those at k modulo 4.
.macro four_way access, pointer, v0, v1, v2, v3
    v\access\()40.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()41.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()42.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()43.16 {\v0, \v1, \v2, \v3}, [\pointer]!
.endm

// beatwise: alias=none returns=void
    .global toom_karatsuba_evaluate
    .type toom_karatsuba_evaluate, %function
    .p2align 2
toom_karatsuba_evaluate:
    push {lr}
    movs r2, #7
    dls lr, r2
toom_karatsuba_evaluate_loop:
    // [bw] kernel: 42 modelled cycles a pass on cortex-m55, bound 40
    vld40.16 {q0, q1, q2, q3}, [r1]
    vld41.16 {q0, q1, q2, q3}, [r1]
    vld42.16 {q0, q1, q2, q3}, [r1]
    vld43.16 {q0, q1, q2, q3}, [r1]!
    vstrw.32 q0, [r0, #(32 * 0 + 0)]
    vstrw.32 q1, [r0, #(64 + 32 * 0 + 0)]
    vadd.i16 q0, q0, q1
    vstrw.32 q0, [r0, #(128 + 32 * 0 + 0)]
    vstrw.32 q2, [r0, #(32 * 1 + 0)]
    vstrw.32 q3, [r0, #(64 + 32 * 1 + 0)]
    vadd.i16 q0, q2, q3
    vstrw.32 q0, [r0, #(128 + 32 * 1 + 0)]
    vld40.16 {q0, q1, q2, q3}, [r1]
    vld41.16 {q0, q1, q2, q3}, [r1]
    vld42.16 {q0, q1, q2, q3}, [r1]
    vld43.16 {q0, q1, q2, q3}, [r1]!
    vstrw.32 q0, [r0, #(32 * 0 + 16)]
    vstrw.32 q1, [r0, #(64 + 32 * 0 + 16)]
    vadd.i16 q0, q0, q1
    vstrw.32 q0, [r0, #(128 + 32 * 0 + 16)]
    vstrw.32 q2, [r0, #(32 * 1 + 16)]
    vstrw.32 q3, [r0, #(64 + 32 * 1 + 16)]
    vadd.i16 q0, q2, q3
    vstrw.32 q0, [r0, #(128 + 32 * 1 + 16)]
    adds r0, r0, #192
    le lr, toom_karatsuba_evaluate_loop
    pop {lr}
    bx lr
    .size toom_karatsuba_evaluate, . - toom_karatsuba_evaluate
