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
    vpush {d8-d13}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q0, [r0]
    movw r2, #2561
    vldrw.u32 q1, [r1], #32
    vmul.i32 q3, q0, q1
    vldrw.u32 q2, [r0, #16]
    movt r2, #512
    movw r3, #2559
    movt r3, #59804
    vqrdmulh.s32 q5, q0, q1
    vldrw.u32 q4, [r1, #-16]
    mov lr, #7
    .p2align 2
.Lmodular_montgomery_rounding:
    // [bw] kernel: 16 modelled cycles a pass on cortex-m55, bound 16
    // Twice, so that one vector is loaded while the other is at work
    vmul.i32 q0, q3, r3
    vqrdmlah.s32 q5, q0, r2
    vldrw.u32 q0, [r0, #32]
    vmul.i32 q3, q2, q4
    vldrw.u32 q1, [r1], #32
    vqrdmulh.s32 q6, q2, q4
    vstrw.32 q5, [r0], #32
    vmul.i32 q2, q3, r3
    vqrdmlah.s32 q6, q2, r2
    vldrw.u32 q2, [r0, #16]
    vmul.i32 q3, q0, q1
    vldrw.u32 q4, [r1, #-16]
    vqrdmulh.s32 q5, q0, q1
    vstrw.32 q6, [r0, #-16]
    le lr, .Lmodular_montgomery_rounding
    // [bw] epilogue
    vmul.i32 q0, q3, r3
    vqrdmlah.s32 q5, q0, r2
    vmul.i32 q3, q2, q4
    vqrdmulh.s32 q6, q2, q4
    vstrw.32 q5, [r0], #32
    vmul.i32 q2, q3, r3
    vqrdmlah.s32 q6, q2, r2
    vstrw.32 q6, [r0, #-16]
    // [bw] end of the loop
    vpop {d8-d13}
    pop {lr}
    bx lr
    .size modular_montgomery_rounding, . - modular_montgomery_rounding
