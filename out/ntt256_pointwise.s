// out = a * b / 2^32 modulo q = 33556993, entry by entry. out may be a or b.
// Takes |a|, |b| <= 6 q, which covers the forward transform; |out| <= 1 q.
//
// void ntt256_pointwise(int32_t out[256], const int32_t a[256], const int32_t b[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_pointwise, "ax", %progbits

    // out = a * b / 2^32 modulo q, within q/2 + |a * b| / 2^32
.macro montgomery_multiply out, a, b, modulus=r<q>, inverse=r<q_inverse>
    vmul.i32 q<low>, \a, \b
    vqdmulh.s32 q<high>, \a, \b
    vmul.i32 q<low>, q<low>, \inverse
    vqdmulh.s32 q<low>, q<low>, \modulus
    vhsub.s32 \out, q<high>, q<low>
.endm

// beatwise: alias=inplace returns=void
// beatwise: modulus=33556993 out(r0)=s32[256]:-q..q
// beatwise: in(r1)=s32[256]:-6*q..6*q in(r2)=s32[256]:-6*q..6*q
    .global ntt256_pointwise
    .type ntt256_pointwise, %function
    .p2align 2
ntt256_pointwise:
    push.w {lr}
    vpush {d12-d15}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q1, [r1], #16
    movw r3, #2561
    vldrw.u32 q6, [r2], #16
    vmul.i32 q7, q1, q6
    movt r3, #512
    vqdmulh.s32 q2, q1, q6
    vldrw.u32 q0, [r1], #16
    movw r12, #62977
    movt r12, #5731
    vmul.i32 q7, q7, r12
    mov lr, #31
    vqdmulh.s32 q3, q7, r3
    vldrw.u32 q6, [r2], #16
    vmul.i32 q7, q0, q6
    vhsub.s32 q3, q2, q3
    vqdmulh.s32 q1, q0, q6
    .p2align 2
.Lntt256_pointwise:
    // [bw] kernel: 16 modelled cycles a pass on cortex-m55, bound 16
    // Twice, since one product takes longer than two passes of the loop
    vldrw.u32 q0, [r1], #16
    vmul.i32 q7, q7, r12
    vldrw.u32 q6, [r2], #16
    vqdmulh.s32 q2, q7, r3
    vstrw.32 q3, [r0], #16
    vmul.i32 q7, q0, q6
    vhsub.s32 q1, q1, q2
    vqdmulh.s32 q2, q0, q6
    vldrw.u32 q0, [r1], #16
    vmul.i32 q7, q7, r12
    vldrw.u32 q6, [r2], #16
    vqdmulh.s32 q3, q7, r3
    vstrw.32 q1, [r0], #16
    vmul.i32 q7, q0, q6
    vhsub.s32 q3, q2, q3
    vqdmulh.s32 q1, q0, q6
    le lr, .Lntt256_pointwise
    // [bw] epilogue
    vmul.i32 q7, q7, r12
    vqdmulh.s32 q2, q7, r3
    vstrw.32 q3, [r0], #16
    vhsub.s32 q1, q1, q2
    vstrw.32 q1, [r0], #16
    // [bw] end of the loop
    vpop {d12-d15}
    pop {lr}
    bx lr
    .size ntt256_pointwise, . - ntt256_pointwise
