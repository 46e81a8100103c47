// a = a b / 2^32 modulo 33556993, entry by entry.
// Takes |a| <= 2147483647 and |b| <= 33556993, and leaves |a| <= 33556993.
//
// void modular_montgomery_multiply(int32_t a[64], const int32_t b[64]);

    .syntax unified
    .thumb
    .section .text.modular_montgomery_multiply, "ax", %progbits

    // out = a * b / 2^32 modulo q, within q/2 + |a * b| / 2^32
.macro montgomery_multiply out, a, b, modulus=r<q>, inverse=r<q_inverse>
    vmul.i32 q<low>, \a, \b
    vqdmulh.s32 q<high>, \a, \b
    vmul.i32 q<low>, q<low>, \inverse
    vqdmulh.s32 q<low>, q<low>, \modulus
    vhsub.s32 \out, q<high>, q<low>
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-2147483647..2147483647 in(r1)=s32[64]:-33556993..33556993 out(r0)=s32[64]:-33556993..33556993
    .global modular_montgomery_multiply
    .type modular_montgomery_multiply, %function
    .p2align 2
modular_montgomery_multiply:
    push.w {lr}
    vpush {d8-d11}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q0, [r0]
    movw r2, #2561
    vldrw.u32 q1, [r1], #32
    vmul.i32 q2, q0, q1
    movt r2, #512
    vqdmulh.s32 q0, q0, q1
    vldrw.u32 q4, [r0, #16]
    movw r3, #62977
    movt r3, #5731
    vmul.i32 q1, q2, r3
    mov lr, #7
    vqdmulh.s32 q2, q1, r2
    vldrw.u32 q5, [r1, #-16]
    vmul.i32 q1, q4, q5
    vhsub.s32 q2, q0, q2
    vqdmulh.s32 q3, q4, q5
    .p2align 2
.Lmodular_montgomery_multiply:
    // [bw] kernel: 16 modelled cycles a pass on cortex-m55, bound 16
    // Twice, so that one vector is loaded while the other is at work
    vldrw.u32 q0, [r0, #32]
    vmul.i32 q4, q1, r3
    vldrw.u32 q1, [r1], #32
    vqdmulh.s32 q4, q4, r2
    vstrw.32 q2, [r0], #32
    vmul.i32 q2, q0, q1
    vhsub.s32 q3, q3, q4
    vqdmulh.s32 q0, q0, q1
    vldrw.u32 q4, [r0, #16]
    vmul.i32 q1, q2, r3
    vldrw.u32 q5, [r1, #-16]
    vqdmulh.s32 q2, q1, r2
    vstrw.32 q3, [r0, #-16]
    vmul.i32 q1, q4, q5
    vhsub.s32 q2, q0, q2
    vqdmulh.s32 q3, q4, q5
    le lr, .Lmodular_montgomery_multiply
    // [bw] epilogue
    vmul.i32 q4, q1, r3
    vqdmulh.s32 q4, q4, r2
    vstrw.32 q2, [r0], #32
    vhsub.s32 q3, q3, q4
    vstrw.32 q3, [r0, #-16]
    // [bw] end of the loop
    vpop {d8-d11}
    pop {lr}
    bx lr
    .size modular_montgomery_multiply, . - modular_montgomery_multiply
