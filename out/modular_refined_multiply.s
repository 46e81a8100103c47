// a = 774 a modulo 33556993, entry by entry.
// Takes |a| <= 13122038, and leaves |a| <= 16778496.
//
// void modular_refined_multiply(int32_t a[64]);

    .syntax unified
    .thumb
    .section .text.modular_refined_multiply, "ax", %progbits

    // out = a * factor modulo q, nearest to zero if |a * factor| is small enough
    // scaled = round(factor * 2^(31 + shift) / q)
.macro refined_multiply out, a, factor, scaled, shift, minus_q=r<minus_q>
    vqdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vrshr.s32 q<quotient>, q<quotient>, #\shift
    vmla.s32 \out, q<quotient>, \minus_q
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-13122038..13122038 out(r0)=s32[64]:-16778496..16778496
    .global modular_refined_multiply
    .type modular_refined_multiply, %function
    .p2align 2
modular_refined_multiply:
    push {r11, lr}
    vpush {d8, d9}
    // [bw] prologue, with the code before the loop
    movw r1, #62975
    movt r1, #65023
    movw r2, #774
    movw r11, #7193
    movt r11, #24766
    mov lr, #7
    vldrw.u32 q2, [r0]
    vqdmulh.s32 q0, q2, r11
    vldrw.u32 q1, [r0, #16]
    vmul.i32 q2, q2, r2
    vrshr.s32 q0, q0, #15
    vqdmulh.s32 q3, q1, r11
    .p2align 2
.Lmodular_refined_multiply:
    // [bw] kernel: 12 modelled cycles a pass on cortex-m55, bound 12
    // Twice, so that one vector is loaded while the other is at work
    vmla.s32 q2, q0, r1
    vrshr.s32 q3, q3, #15
    vmul.i32 q4, q1, r2
    vldrw.u32 q0, [r0, #32]
    vqdmulh.s32 q1, q0, r11
    vstrw.32 q2, [r0], #32
    vmul.i32 q2, q0, r2
    vrshr.s32 q0, q1, #15
    vmla.s32 q4, q3, r1
    vldrw.u32 q1, [r0, #16]
    vqdmulh.s32 q3, q1, r11
    vstrw.32 q4, [r0, #-16]
    le lr, .Lmodular_refined_multiply
    // [bw] epilogue
    vmla.s32 q2, q0, r1
    vrshr.s32 q3, q3, #15
    vmul.i32 q4, q1, r2
    vstrw.32 q2, [r0], #32
    vmla.s32 q4, q3, r1
    vstrw.32 q4, [r0, #-16]
    // [bw] end of the loop
    vpop {d8, d9}
    pop {r11, lr}
    bx lr
    .size modular_refined_multiply, . - modular_refined_multiply
