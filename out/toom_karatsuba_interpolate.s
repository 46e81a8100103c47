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
    push {r8, lr}
    vpush {d8, d9, d10, d11, d12, d13, d14, d15}
    ldrh r8, [r1, #126]
    vldrw.u32 q5, [r1, #96]
    rsb r2, r8, #0
    vldrw.u32 q0, [r1, #160]
    mov lr, #7
    vldrw.u32 q2, [r1, #32]
    vsub.i16 q0, q0, q2
    vldrw.u32 q1, [r1, #64]
    vsub.i16 q3, q0, q5
    vldrw.u32 q7, [r1, #128]
    vshlc q5, r2, #16
    dls lr, lr
    vldrw.u32 q6, [r1, #0]
    vadd.i16 q0, q6, q5
    vldrw.u32 q5, [r1, #176]
    vadd.i16 q2, q2, q1
    vldrw.u32 q4, [r1, #16]
    vsub.i16 q7, q7, q6
    vldrw.u32 q6, [r1, #48]
    vsub.i16 q1, q7, q1
    vldrw.u32 q7, [r1, #144]
    vst40.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q7, q7, q4
    vst41.16 {q0, q1, q2, q3}, [r0]
    vst42.16 {q0, q1, q2, q3}, [r0]
    vst43.16 {q0, q1, q2, q3}, [r0]!
    sub lr, lr, #1
    vsub.i16 q2, q5, q6
    vldrw.u32 q1, [r1, #80]
    vsub.i16 q5, q7, q1
    .p2align 2
toom_karatsuba_interpolate_loop:
    // the top of o wraps around, negated
    vldrw.u32 q3, [r1, #112]
    vsub.i16 q7, q2, q3
    vldrw.u32 q0, [r1, #192]
    vshlc q3, r2, #16
    vldrw.u32 q2, [r1, #256]
    vadd.i16 q6, q6, q1
    vldrw.u32 q1, [r1, #320]
    vadd.i16 q4, q4, q3
    vldrw.u32 q3, [r1, #224]
    add r1, r1, #192
    ldrh r2, [r1, #126]
    vst40.16 {q4, q5, q6, q7}, [r0]
    vst41.16 {q4, q5, q6, q7}, [r0]
    vsub.i16 q1, q1, q0
    vst42.16 {q4, q5, q6, q7}, [r0]
    vsub.i16 q1, q1, q2
    vst43.16 {q4, q5, q6, q7}, [r0]!
    rsb r2, r2, #0
    vadd.i16 q2, q3, q2
    vldrw.u32 q7, [r1, #160]
    vsub.i16 q7, q7, q3
    vldrw.u32 q6, [r1, #96]
    vsub.i16 q3, q7, q6
    vldrw.u32 q4, [r1, #16]
    vshlc q6, r2, #16
    vldrw.u32 q7, [r1, #144]
    vadd.i16 q0, q0, q6
    vldrw.u32 q6, [r1, #48]
    vst40.16 {q0, q1, q2, q3}, [r0]
    vst41.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q7, q7, q4
    vldrw.u32 q5, [r1, #176]
    vst42.16 {q0, q1, q2, q3}, [r0]
    vst43.16 {q0, q1, q2, q3}, [r0]!
    vsub.i16 q2, q5, q6
    vldrw.u32 q1, [r1, #80]
    vsub.i16 q5, q7, q1
    le lr, toom_karatsuba_interpolate_loop
    vldrw.u32 q3, [r1, #112]
    vsub.i16 q7, q2, q3
    vshlc q3, r2, #16
    vadd.i16 q6, q6, q1
    vadd.i16 q4, q4, q3
    add r1, r1, #192
    vst40.16 {q4, q5, q6, q7}, [r0]
    vst41.16 {q4, q5, q6, q7}, [r0]
    vst42.16 {q4, q5, q6, q7}, [r0]
    vst43.16 {q4, q5, q6, q7}, [r0]!
    vpop {d8, d9, d10, d11, d12, d13, d14, d15}
    pop {r8, lr}
    bx lr
    .size toom_karatsuba_interpolate, . - toom_karatsuba_interpolate
