// a = 28678040 a modulo 33556993, entry by entry.
// Takes |a| <= 2147483647, and leaves |a| <= 33547818.
//
// void modular_barrett_multiply(int32_t a[64]);

    .syntax unified
    .thumb
    .section .text.modular_barrett_multiply, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^32
    // scaled = round(factor * 2^31 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vmla.s32 \out, q<quotient>, \minus_q
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-2147483647..2147483647 out(r0)=s32[64]:-33547818..33547818
    .global modular_barrett_multiply
    .type modular_barrett_multiply, %function
    .p2align 2
modular_barrett_multiply:
    push {r11, lr}
    vpush {d14, d15}
    // [bw] prologue, with the code before the loop
    movw r1, #62975
    movt r1, #65023
    movw r2, #36247
    movt r2, #65461
    movw r11, #49878
    movt r11, #60771
    mov lr, #7
    vldrw.u32 q0, [r0]
    vqrdmulh.s32 q7, q0, r11
    vldrw.u32 q1, [r0, #16]
    vmul.i32 q0, q0, r2
    add r0, r0, #16
    vmla.s32 q0, q7, r1
    vstrw.32 q0, [r0, #-16]
    vqrdmulh.s32 q7, q1, r11
    .p2align 2
.Lmodular_barrett_multiply:
    // [bw] kernel: 12 modelled cycles a pass on cortex-m55, bound 12
    // Twice, so that one vector is loaded while the other is at work
    adds r0, r0, #16
    vmul.i32 q2, q1, r2
    vldrw.u32 q0, [r0]
    vmla.s32 q2, q7, r1
    vldrw.u32 q1, [r0, #16]
    vqrdmulh.s32 q7, q0, r11
    vstrw.32 q2, [r0, #-16]
    vmul.i32 q0, q0, r2
    adds r0, r0, #16
    vmla.s32 q0, q7, r1
    vstrw.32 q0, [r0, #-16]
    vqrdmulh.s32 q7, q1, r11
    le lr, .Lmodular_barrett_multiply
    // [bw] epilogue
    add r0, r0, #16
    vmul.i32 q2, q1, r2
    vmla.s32 q2, q7, r1
    vstrw.32 q2, [r0, #-16]
    // [bw] end of the loop
    vpop {d14, d15}
    pop {r11, lr}
    bx lr
    .size modular_barrett_multiply, . - modular_barrett_multiply
