// Interpolation for striding Karatsuba, modulo 2^16. Each three blocks e, o and s are
// polynomials in Y^2, laid out as toom_karatsuba_evaluate does. They give the row
// e + (s - e - o) Y + o Y^2 modulo Y^64 + 1.
// The buffers are disjoint and aligned to 4 bytes.
//
// void toom_karatsuba_interpolate(uint16_t rows[448], const uint16_t blocks[672]);

    .syntax unified
    .thumb
    .section .text.toom_karatsuba_interpolate, "ax", %progbits

    // Loads (ld) or stores (st) 32 coefficients; vector k holds those at k modulo 4.
.macro four_way access, pointer, v0, v1, v2, v3
    v\access\()40.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()41.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()42.16 {\v0, \v1, \v2, \v3}, [\pointer]
    v\access\()43.16 {\v0, \v1, \v2, \v3}, [\pointer]!
.endm

// beatwise: alias=none returns=void
    .global toom_karatsuba_interpolate
    .type toom_karatsuba_interpolate, %function
    .p2align 2
toom_karatsuba_interpolate:
    push {lr}
    vpush {d8-d15}
    movs r2, #7
    dls lr, r2
    // [bw] prologue
    vldrw.32 q0, [r1, #(32 * 0 + 0)]
    sub lr, lr, #1
    vldrw.32 q7, [r1, #(128 + 32 * 0 + 0)]
    vsub.i16 q1, q7, q0
    vldrw.32 q2, [r1, #(64 + 32 * 0 + 0)]
    vsub.i16 q1, q1, q2
    vldrw.32 q7, [r1, #(32 * 1 + 0)]
    vadd.i16 q2, q7, q2
    vldrw.32 q3, [r1, #(128 + 32 * 1 + 0)]
    vsub.i16 q7, q3, q7
    ldrh r2, [r1, #126]       // the top of o wraps around, negated
    vldrw.32 q6, [r1, #(64 + 32 * 1 + 0)]
    vsub.i16 q3, q7, q6
    vldrw.32 q7, [r1, #(32 * 0 + 16)]
    rsb r2, r2, #0
    .p2align 2
toom_karatsuba_interpolate_loop:
    // [bw] kernel: 43 modelled cycles a pass on cortex-m55, bound 41
    vshlc q6, r2, #16
    vldrw.32 q5, [r1, #(64 + 32 * 0 + 16)]
    vadd.i16 q0, q0, q6
    vldrw.32 q4, [r1, #(128 + 32 * 0 + 16)]
    vsub.i16 q4, q4, q7
    vldrw.32 q6, [r1, #(32 * 1 + 16)]
    vsub.i16 q4, q4, q5
    vst40.16 {q0, q1, q2, q3}, [r0]
    vadd.i16 q5, q6, q5
    vst41.16 {q0, q1, q2, q3}, [r0]
    vst42.16 {q0, q1, q2, q3}, [r0]
    vst43.16 {q0, q1, q2, q3}, [r0]!
    vldrw.32 q0, [r1, #(128 + 32 * 1 + 16)]
    vsub.i16 q0, q0, q6
    vldrw.32 q1, [r1, #(64 + 32 * 1 + 16)]
    vsub.i16 q6, q0, q1
    vldrw.32 q0, [r1, #(32 * 0 + 0)+192]
    vshlc q1, r2, #16
    vldrw.32 q2, [r1, #(64 + 32 * 0 + 0)+192]
    vadd.i16 q3, q7, q1
    vldrw.32 q7, [r1, #(128 + 32 * 0 + 0)+192]
    vsub.i16 q1, q7, q0
    vldrw.32 q7, [r1, #(32 * 1 + 0)+192]
    vsub.i16 q1, q1, q2
    ldrh r2, [r1, #318]       // the top of o wraps around, negated
    vst40.16 {q3, q4, q5, q6}, [r0]
    vadd.i16 q2, q7, q2
    vst41.16 {q3, q4, q5, q6}, [r0]
    adds r1, r1, #192
    vst42.16 {q3, q4, q5, q6}, [r0]
    rsbs r2, r2, #0
    vst43.16 {q3, q4, q5, q6}, [r0]!
    vldrw.32 q3, [r1, #(128 + 32 * 1 + 0)]
    vsub.i16 q7, q3, q7
    vldrw.32 q6, [r1, #(64 + 32 * 1 + 0)]
    vsub.i16 q3, q7, q6
    vldrw.32 q7, [r1, #(32 * 0 + 16)]
    le lr, toom_karatsuba_interpolate_loop
    // [bw] epilogue
    vldrw.32 q5, [r1, #(32 * 1 + 16)]
    vshlc q6, r2, #16
    vldrw.32 q4, [r1, #(128 + 32 * 1 + 16)]
    vadd.i16 q0, q0, q6
    vldrw.32 q6, [r1, #(64 + 32 * 1 + 16)]
    vst40.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q4, q4, q5
    vst41.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q4, q4, q6
    vst42.16 {q0, q1, q2, q3}, [r0]
    vshlc q6, r2, #16
    vst43.16 {q0, q1, q2, q3}, [r0]!
    add r1, r1, #192
    vadd.i16 q1, q7, q6
    vldrw.32 q0, [r1, #(128 + 32 * 0 + 16)-192]
    vsub.i16 q2, q0, q7
    vldrw.32 q0, [r1, #(64 + 32 * 0 + 16)-192]
    vsub.i16 q2, q2, q0
    vadd.i16 q3, q5, q0
    vst40.16 {q1, q2, q3, q4}, [r0]
    vst41.16 {q1, q2, q3, q4}, [r0]
    vst42.16 {q1, q2, q3, q4}, [r0]
    vst43.16 {q1, q2, q3, q4}, [r0]!
    // [bw] end of the loop
    vpop {d8-d15}
    pop {lr}
    bx lr
    .size toom_karatsuba_interpolate, . - toom_karatsuba_interpolate
