// out = a * b / 2^32 modulo q = 8380417, entry by entry. out may be a or b.
// Takes |a|, |b| <= 6 q, which covers the forward transform; |out| <= 1 q.
//
// void mldsa_basemul(int32_t out[256], const int32_t a[256], const int32_t b[256]);

    .syntax unified
    .thumb
    .section .text.mldsa_basemul, "ax", %progbits

    // out = a * b / 2^32 modulo q, within q/2 + |a * b| / 2^32
.macro montgomery_multiply out, a, b, modulus=r<q>, inverse=r<q_inverse>
    vmul.i32 q<low>, \a, \b
    vqdmulh.s32 q<high>, \a, \b
    vmul.i32 q<low>, q<low>, \inverse
    vqdmulh.s32 q<low>, q<low>, \modulus
    vhsub.s32 \out, q<high>, q<low>
.endm

// beatwise: alias=inplace returns=void
// beatwise: modulus=8380417 out(r0)=s32[256]:-q..q
// beatwise: in(r1)=s32[256]:-6*q..6*q in(r2)=s32[256]:-6*q..6*q
    .global mldsa_basemul
    .type mldsa_basemul, %function
    .p2align 2
mldsa_basemul:
    push.w {lr}
    vpush {d12-d15}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q1, [r1], #16
    movw r3, #57345
    vldrw.u32 q6, [r2], #16
    vmul.i32 q7, q1, q6
    movt r3, #127
    vqdmulh.s32 q2, q1, q6
    vldrw.u32 q0, [r1], #16
    movw r12, #8193
    movt r12, #896
    vmul.i32 q7, q7, r12
    mov lr, #31
    vqdmulh.s32 q3, q7, r3
    vldrw.u32 q6, [r2], #16
    vmul.i32 q7, q0, q6
    vhsub.s32 q3, q2, q3
    vqdmulh.s32 q1, q0, q6
    .p2align 2
.Lmldsa_basemul:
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
    le lr, .Lmldsa_basemul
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
    .size mldsa_basemul, . - mldsa_basemul
