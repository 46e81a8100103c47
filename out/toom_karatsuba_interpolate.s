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
    push.w {lr}
    vpush {d8, d9, d10, d11, d12, d13, d14, d15}
    mov r2, #7
    dls lr, r2
    vldrw.u32 q0, [r1, #0]
    sub lr, lr, #1
    vldrw.u32 q7, [r1, #128]
    vsub.i16 q1, q7, q0
    vldrw.u32 q2, [r1, #64]
    vsub.i16 q1, q1, q2
    vldrw.u32 q7, [r1, #32]
    vadd.i16 q2, q7, q2
    vldrw.u32 q3, [r1, #160]
    vsub.i16 q7, q3, q7
    ldrh r2, [r1, #126]
    vldrw.u32 q6, [r1, #96]
    vsub.i16 q3, q7, q6
    vldrw.u32 q7, [r1, #16]
    rsb r2, r2, #0
    .p2align 2
toom_karatsuba_interpolate_loop:
    // the top of o wraps around, negated
    vshlc q6, r2, #16
    vldrw.u32 q5, [r1, #80]
    vadd.i16 q0, q0, q6
    vldrw.u32 q4, [r1, #144]
    vsub.i16 q4, q4, q7
    vldrw.u32 q6, [r1, #48]
    vsub.i16 q4, q4, q5
    vst40.16 {q0, q1, q2, q3}, [r0]
    vadd.i16 q5, q6, q5
    vst41.16 {q0, q1, q2, q3}, [r0]
    vst42.16 {q0, q1, q2, q3}, [r0]
    vst43.16 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #176]
    vsub.i16 q0, q0, q6
    vldrw.u32 q1, [r1, #112]
    vsub.i16 q6, q0, q1
    vldrw.u32 q0, [r1, #192]
    vshlc q1, r2, #16
    vldrw.u32 q2, [r1, #256]
    vadd.i16 q3, q7, q1
    vldrw.u32 q7, [r1, #320]
    vsub.i16 q1, q7, q0
    vldrw.u32 q7, [r1, #224]
    vsub.i16 q1, q1, q2
    ldrh r2, [r1, #318]
    vst40.16 {q3, q4, q5, q6}, [r0]
    vadd.i16 q2, q7, q2
    vst41.16 {q3, q4, q5, q6}, [r0]
    add r1, r1, #192
    vst42.16 {q3, q4, q5, q6}, [r0]
    rsb r2, r2, #0
    vst43.16 {q3, q4, q5, q6}, [r0]!
    vldrw.u32 q3, [r1, #160]
    vsub.i16 q7, q3, q7
    vldrw.u32 q6, [r1, #96]
    vsub.i16 q3, q7, q6
    vldrw.u32 q7, [r1, #16]
    le lr, toom_karatsuba_interpolate_loop
    vldrw.u32 q5, [r1, #48]
    vshlc q6, r2, #16
    vldrw.u32 q4, [r1, #176]
    vadd.i16 q0, q0, q6
    vldrw.u32 q6, [r1, #112]
    vst40.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q4, q4, q5
    vst41.16 {q0, q1, q2, q3}, [r0]
    vsub.i16 q4, q4, q6
    vst42.16 {q0, q1, q2, q3}, [r0]
    vshlc q6, r2, #16
    vst43.16 {q0, q1, q2, q3}, [r0]!
    add r1, r1, #192
    vadd.i16 q1, q7, q6
    vldrw.u32 q0, [r1, #-48]
    vsub.i16 q2, q0, q7
    vldrw.u32 q0, [r1, #-112]
    vsub.i16 q2, q2, q0
    vadd.i16 q3, q5, q0
    vst40.16 {q1, q2, q3, q4}, [r0]
    vst41.16 {q1, q2, q3, q4}, [r0]
    vst42.16 {q1, q2, q3, q4}, [r0]
    vst43.16 {q1, q2, q3, q4}, [r0]!
    vpop {d8, d9, d10, d11, d12, d13, d14, d15}
    pop {lr}
    bx lr
    .size toom_karatsuba_interpolate, . - toom_karatsuba_interpolate
