// (a, b) = (a + b, 28678040 (a - b)) modulo 33556993, entry by entry.
// Takes |a| <= 33556993 and |b| <= 33556993, and leaves |a| <= 67113986 and |b| <= 17302577.
//
// void modular_gentleman_sande(int32_t a[64], int32_t b[64]);

    .syntax unified
    .thumb
    .section .text.modular_gentleman_sande, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^32
    // scaled = round(factor * 2^31 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vmla.s32 \out, q<quotient>, \minus_q
.endm
    // (a, b) = (a + b, (a - b) * root) modulo q
.macro gentleman_sande a, b, root, scaled, minus_q=r<minus_q>
    vsub.i32 q<difference>, \a, \b
    vadd.i32 \a, \a, \b
    barrett_multiply \b, q<difference>, \root, \scaled, \minus_q
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-33556993..33556993 in(r1)=s32[64]:-33556993..33556993 out(r0)=s32[64]:-67113986..67113986 out(r1)=s32[64]:-17302577..17302577
    .global modular_gentleman_sande
    .type modular_gentleman_sande, %function
    .p2align 2
modular_gentleman_sande:
    push {r11, lr}
    vpush {d8-d13}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q0, [r0]
    movw r2, #62975
    movt r2, #65023
    vldrw.u32 q1, [r1]
    movw r3, #36247
    movt r3, #65461
    vsub.i32 q3, q0, q1
    vmul.i32 q2, q3, r3
    movw r11, #49878
    movt r11, #60771
    vqrdmulh.s32 q4, q3, r11
    vldrw.u32 q3, [r0, #16]
    mov lr, #7
    .p2align 2
.Lmodular_gentleman_sande:
    // [bw] kernel: 18 modelled cycles a pass on cortex-m55, bound 18
    // Twice, so that one vector is loaded while the other is at work
    vadd.i32 q1, q0, q1
    vmla.s32 q2, q4, r2
    vldrw.u32 q0, [r1, #16]
    vsub.i32 q4, q3, q0
    vstrw.32 q1, [r0], #32
    vqrdmulh.s32 q1, q4, r11
    vstrw.32 q2, [r1], #32
    vmul.i32 q5, q4, r3
    vadd.i32 q6, q3, q0
    vldrw.u32 q0, [r0]
    vmla.s32 q5, q1, r2
    vldrw.u32 q1, [r1]
    vsub.i32 q2, q0, q1
    vldrw.u32 q3, [r0, #16]
    vqrdmulh.s32 q4, q2, r11
    vstrw.32 q6, [r0, #-16]
    vmul.i32 q2, q2, r3
    vstrw.32 q5, [r1, #-16]
    le lr, .Lmodular_gentleman_sande
    // [bw] epilogue
    vmla.s32 q2, q4, r2
    vadd.i32 q1, q0, q1
    vldrw.u32 q0, [r1, #16]
    vsub.i32 q4, q3, q0
    vstrw.32 q1, [r0], #32
    vqrdmulh.s32 q1, q4, r11
    vstrw.32 q2, [r1], #32
    vmul.i32 q5, q4, r3
    vadd.i32 q6, q3, q0
    vstrw.32 q6, [r0, #-16]
    vmla.s32 q5, q1, r2
    vstrw.32 q5, [r1, #-16]
    // [bw] end of the loop
    vpop {d8-d13}
    pop {r11, lr}
    bx lr
    .size modular_gentleman_sande, . - modular_gentleman_sande
