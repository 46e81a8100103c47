// a = a modulo 33556993, entry by entry.
// Takes |a| <= 33556992, and leaves |a| <= 16778496.
//
// void modular_central_reduce(int32_t a[64]);

    .syntax unified
    .thumb
    .section .text.modular_central_reduce, "ax", %progbits

    // a = a modulo q, nearest to zero, for |a| < q; half_q = (q - 1) / 2
.macro central_reduce a, modulus=r<q>, half_q=r<half_q>
    vpt.s32 lt, \a, zr
    vaddt.i32 \a, \a, \modulus
    vpt.s32 gt, \a, \half_q
    vsubt.i32 \a, \a, \modulus
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-33556992..33556992 out(r0)=s32[64]:-16778496..16778496
    .global modular_central_reduce
    .type modular_central_reduce, %function
    .p2align 2
modular_central_reduce:
    push.w {lr}
    // [bw] prologue, with the code before the loop
    movw r1, #2561
    movt r1, #512
    movw r2, #1280
    movt r2, #256
    mov lr, #7
    vldrw.u32 q0, [r0]
    .p2align 2
.Lmodular_central_reduce:
    // [bw] kernel: 12 modelled cycles a pass on cortex-m55, bound 12
    // Twice, so that one vector is loaded while the other is at work
    vpt.s32 lt, q0, zr
    vaddt.i32 q0, q0, r1
    vldrw.u32 q1, [r0, #16]
    vpt.s32 gt, q0, r2
    vsubt.i32 q0, q0, r1
    vstrw.32 q0, [r0], #32
    vpt.s32 lt, q1, zr
    vaddt.i32 q1, q1, r1
    vldrw.u32 q0, [r0]
    vpt.s32 gt, q1, r2
    vsubt.i32 q1, q1, r1
    vstrw.32 q1, [r0, #-16]
    le lr, .Lmodular_central_reduce
    // [bw] epilogue
    vpt.s32 lt, q0, zr
    vaddt.i32 q0, q0, r1
    vldrw.u32 q1, [r0, #16]
    vpt.s32 gt, q0, r2
    vsubt.i32 q0, q0, r1
    vstrw.32 q0, [r0], #32
    vpt.s32 lt, q1, zr
    vaddt.i32 q1, q1, r1
    vpt.s32 gt, q1, r2
    vsubt.i32 q1, q1, r1
    vstrw.32 q1, [r0, #-16]
    // [bw] end of the loop
    pop {lr}
    bx lr
    .size modular_central_reduce, . - modular_central_reduce
