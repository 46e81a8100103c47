// a = a modulo 33556993, entry by entry.
// Takes |a| <= 2147483647, and leaves |a| <= 16778496.
//
// void modular_refined_reduce(int32_t a[64]);

    .syntax unified
    .thumb
    .section .text.modular_refined_reduce, "ax", %progbits

    // a = a modulo q, nearest to zero; scaled = round(2^(31 + shift) / q)
.macro refined_reduce a, scaled, shift, minus_q=r<minus_q>
    vqdmulh.s32 q<quotient>, \a, \scaled
    vrshr.s32 q<quotient>, q<quotient>, #\shift
    vmla.s32 \a, q<quotient>, \minus_q
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-2147483647..2147483647 out(r0)=s32[64]:-16778496..16778496
    .global modular_refined_reduce
    .type modular_refined_reduce, %function
    .p2align 2
modular_refined_reduce:
    push.w {lr}
    // [bw] prologue, with the code before the loop
    movw r1, #62975
    movt r1, #65023
    movw r2, #32717
    movt r2, #32765
    mov lr, #7
    vldrw.u32 q0, [r0]
    vqdmulh.s32 q1, q0, r2
    .p2align 2
.Lmodular_refined_reduce:
    // [bw] kernel: 12 modelled cycles a pass on cortex-m55, bound 12
    // Twice, so that one vector is loaded while the other is at work
    vrshr.s32 q1, q1, #25
    vmla.s32 q0, q1, r1
    vldrw.u32 q2, [r0, #16]
    vqdmulh.s32 q1, q2, r2
    vstrw.32 q0, [r0], #32
    vrshr.s32 q0, q1, #25
    vmla.s32 q2, q0, r1
    vldrw.u32 q0, [r0]
    vqdmulh.s32 q1, q0, r2
    vstrw.32 q2, [r0, #-16]
    le lr, .Lmodular_refined_reduce
    // [bw] epilogue
    vrshr.s32 q1, q1, #25
    vmla.s32 q0, q1, r1
    vldrw.u32 q2, [r0, #16]
    vqdmulh.s32 q1, q2, r2
    vstrw.32 q0, [r0], #32
    vrshr.s32 q0, q1, #25
    vmla.s32 q2, q0, r1
    vstrw.32 q2, [r0, #-16]
    // [bw] end of the loop
    pop {lr}
    bx lr
    .size modular_refined_reduce, . - modular_refined_reduce
