// (a, b) = (a + 28678040 b, a - 28678040 b) modulo 33556993, entry by entry.
// Takes |a| <= 33556993 and |b| <= 33556993, and leaves |a| <= 50597530 and |b| <= 50597530.
//
// void modular_cooley_tukey(int32_t a[64], int32_t b[64]);

    .syntax unified
    .thumb
    .section .text.modular_cooley_tukey, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^32
    // scaled = round(factor * 2^31 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vmla.s32 \out, q<quotient>, \minus_q
.endm
    // (a, b) = (a + root * b, a - root * b) modulo q
.macro cooley_tukey a, b, root, scaled, minus_q=r<minus_q>
    barrett_multiply q<product>, \b, \root, \scaled, \minus_q
    vsub.i32 \b, \a, q<product>
    vadd.i32 \a, \a, q<product>
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-33556993..33556993 in(r1)=s32[64]:-33556993..33556993 out(r0)=s32[64]:-50597530..50597530 out(r1)=s32[64]:-50597530..50597530
    .global modular_cooley_tukey
    .type modular_cooley_tukey, %function
    .p2align 2
modular_cooley_tukey:
    push {r11, lr}
    vpush {d8-d11}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q1, [r1]
    movw r2, #62975
    movt r2, #65023
    movw r3, #36247
    vldrw.u32 q2, [r0]
    movt r3, #65461
    vmul.i32 q0, q1, r3
    movw r11, #49878
    movt r11, #60771
    vqrdmulh.s32 q1, q1, r11
    mov lr, #7
    vmla.s32 q0, q1, r2
    vldrw.u32 q3, [r1, #16]
    vadd.i32 q1, q2, q0
    .p2align 2
.Lmodular_cooley_tukey:
    // [bw] kernel: 18 modelled cycles a pass on cortex-m55, bound 18
    // Twice, so that one vector is loaded while the other is at work
    vqrdmulh.s32 q5, q3, r11
    vldrw.u32 q4, [r0, #16]
    vsub.i32 q2, q2, q0
    vldrw.u32 q0, [r1, #32]
    vmul.i32 q3, q3, r3
    vstrw.32 q1, [r0], #32
    vmla.s32 q3, q5, r2
    vstrw.32 q2, [r1], #32
    vadd.i32 q1, q4, q3
    vstrw.32 q1, [r0, #-16]
    vqrdmulh.s32 q1, q0, r11
    vsub.i32 q4, q4, q3
    vldrw.u32 q2, [r0]
    vmul.i32 q0, q0, r3
    vldrw.u32 q3, [r1, #16]
    vmla.s32 q0, q1, r2
    vstrw.32 q4, [r1, #-16]
    vadd.i32 q1, q2, q0
    le lr, .Lmodular_cooley_tukey
    // [bw] epilogue
    vqrdmulh.s32 q5, q3, r11
    vldrw.u32 q4, [r0, #16]
    vsub.i32 q2, q2, q0
    vmul.i32 q3, q3, r3
    vstrw.32 q1, [r0], #32
    vmla.s32 q3, q5, r2
    vstrw.32 q2, [r1], #32
    vadd.i32 q1, q4, q3
    vstrw.32 q1, [r0, #-16]
    vsub.i32 q4, q4, q3
    vstrw.32 q4, [r1, #-16]
    // [bw] end of the loop
    vpop {d8-d11}
    pop {r11, lr}
    bx lr
    .size modular_cooley_tukey, . - modular_cooley_tukey
