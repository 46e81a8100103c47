// a = a modulo 33556993, entry by entry.
// Takes |a| <= 2147483647, and leaves |a| <= 16942400.
//
// void modular_barrett_reduce(int32_t a[64]);

    .syntax unified
    .thumb
    .section .text.modular_barrett_reduce, "ax", %progbits

    // a = a modulo q, within q/2 + q * |a| / 2^32
.macro barrett_reduce a, reciprocal=r<reciprocal>, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \reciprocal
    vmla.s32 \a, q<quotient>, \minus_q
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-2147483647..2147483647 out(r0)=s32[64]:-16942400..16942400
    .global modular_barrett_reduce
    .type modular_barrett_reduce, %function
    .p2align 2
modular_barrett_reduce:
    push.w {lr}
    // [bw] prologue, with the code before the loop
    movw r1, #62975
    movt r1, #65023
    movw r2, #64
    mov lr, #7
    vldrw.u32 q0, [r0]
    .p2align 2
.Lmodular_barrett_reduce:
    // [bw] kernel: 10 modelled cycles a pass on cortex-m55, bound 10
    // Twice, so that one vector is loaded while the other is at work
    vqrdmulh.s32 q1, q0, r2
    vldrw.u32 q2, [r0, #16]
    vmla.s32 q0, q1, r1
    vstrw.32 q0, [r0], #32
    vqrdmulh.s32 q1, q2, r2
    vldrw.u32 q0, [r0]
    vmla.s32 q2, q1, r1
    vstrw.32 q2, [r0, #-16]
    le lr, .Lmodular_barrett_reduce
    // [bw] epilogue
    vqrdmulh.s32 q1, q0, r2
    vmla.s32 q0, q1, r1
    vldrw.u32 q2, [r0, #16]
    vqrdmulh.s32 q1, q2, r2
    vstrw.32 q0, [r0], #32
    vmla.s32 q2, q1, r1
    vstrw.32 q2, [r0, #-16]
    // [bw] end of the loop
    pop {lr}
    bx lr
    .size modular_barrett_reduce, . - modular_barrett_reduce
