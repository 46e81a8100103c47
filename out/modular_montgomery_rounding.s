// For odd b: a = a b / 2^31 modulo 33556993, entry by entry.
// Takes |a| <= 1073741823 and |b| <= 33556993, and leaves |a| <= 50335490.
//
// void modular_montgomery_rounding(int32_t a[64], const int32_t b[64]);

    .syntax unified
    .thumb
    .section .text.modular_montgomery_rounding, "ax", %progbits

    // out = a * b / 2^31 modulo q, within q + |a * b| / 2^31
    // b must be odd and |a| < 2^30, or else both halves may round the same way.
.macro montgomery_rounding out, a, b, modulus=r<q>, minus_inverse=r<minus_q_inverse>
    vmul.i32 q<low>, \a, \b
    vqrdmulh.s32 \out, \a, \b
    vmul.i32 q<low>, q<low>, \minus_inverse
    vqrdmlah.s32 \out, q<low>, \modulus
.endm

// beatwise: alias=none returns=void
    .global modular_montgomery_rounding
    .type modular_montgomery_rounding, %function
    .p2align 2
modular_montgomery_rounding:
    push.w {lr}
    vpush {d8, d9, d10, d11, d12, d13, d14, d15}

    movw r2, #2561
    vldrw.u32 q0, [r0, #0]
    movw r3, #2559
    movt r2, #512
    vldrw.u32 q1, [r1], #32
    vmul.i32 q7, q0, q1
    movt r3, #0xe99c
    vmul.i32 q4, q7, r3
    mov lr, #8
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q7, [r1, #-16]
    vqrdmlah.s32 q0, q4, r2
    vldrw.u32 q5, [r0, #16]
    vqrdmulh.s32 q6, q5, q7
    vstrw.32 q0, [r0], #32
    vmul.i32 q7, q5, q7
    sub lr, lr, #1
    .p2align 2
.Lmodular_montgomery_rounding:
    // Twice, so that one vector is loaded while the other is at work
    vldrw.u32 q0, [r0, #0]
    vmul.i32 q7, q7, r3
    vldrw.u32 q1, [r1], #32
    vqrdmlah.s32 q6, q7, r2
    vstrw.32 q6, [r0, #-16]
    vqrdmulh.s32 q6, q0, q1
    vmul.i32 q0, q0, q1
    vldrw.u32 q5, [r0, #16]
    vmul.i32 q0, q0, r3
    vldrw.u32 q7, [r1, #-16]
    vqrdmlah.s32 q6, q0, r2
    vstrw.32 q6, [r0], #32
    vqrdmulh.s32 q6, q5, q7
    vmul.i32 q7, q5, q7
    le lr, .Lmodular_montgomery_rounding
    vmul.i32 q7, q7, r3
    vqrdmlah.s32 q6, q7, r2
    vstrw.32 q6, [r0, #-16]
    vpop {d8, d9, d10, d11, d12, d13, d14, d15}
    pop {lr}
    bx lr
    .size modular_montgomery_rounding, . - modular_montgomery_rounding
