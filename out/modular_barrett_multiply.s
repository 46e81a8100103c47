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
    vpush {d10, d11, d12, d13, d14, d15}
    movw r1, #0xf5ff
    movw r2, #0x8d97
    movt r1, #0xfdff
    movt r2, #0xffb5
    vldrw.u32 q5, [r0, #16]
    vmul.i32 q6, q5, r2
    movw r11, #0xc2d6
    vldrw.u32 q0, [r0, #0]
    vmul.i32 q1, q0, r2
    movt r11, #0xed63
    vqrdmulh.s32 q7, q0, r11
    mov lr, #8
    vmla.s32 q1, q7, r1
    sub lr, lr, #1
    .p2align 2
.Lmodular_barrett_multiply:
    // Twice, so that one vector is loaded while the other is at work
    vstrw.32 q1, [r0, #0]
    vqrdmulh.s32 q7, q5, r11
    add r0, r0, #16
    vmla.s32 q6, q7, r1
    vldrw.u32 q0, [r0, #16]
    vmul.i32 q1, q0, r2
    vldrw.u32 q5, [r0, #32]
    vqrdmulh.s32 q7, q0, r11
    add r0, r0, #16
    vmla.s32 q1, q7, r1
    vstrw.32 q6, [r0, #-16]
    vmul.i32 q6, q5, r2
    le lr, .Lmodular_barrett_multiply
    vstrw.32 q1, [r0, #0]
    vqrdmulh.s32 q7, q5, r11
    add r0, r0, #16
    vmla.s32 q6, q7, r1
    add r0, r0, #16
    vstrw.32 q6, [r0, #-16]
    vpop {d10, d11, d12, d13, d14, d15}
    pop {r11, lr}
    bx lr
    .size modular_barrett_multiply, . - modular_barrett_multiply
