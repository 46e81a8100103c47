// Undoes the transform of length 384 modulo q = 128919937 in place, but for a factor of
// 96, which the base products have divided out. Takes coefficients within
// 116728584 and gives them within 2128431048, in natural order.
//
// void intmul_inverse_384_q128919937(int32_t product[384]);

    .syntax unified
    .thumb
    .section .text.intmul_inverse_384_q128919937, "ax", %progbits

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
.macro add_subtract sum, difference, a, b
    vsub.i32 \difference, \a, \b
    vadd.i32 \sum, \a, \b
.endm
    // Stores a + b * u + c * u^2 for u = 1, w and w^2, where w^2 = -1 - w.
.macro radix3 a, b, c, to0, to1, to2
    vsub.i32 q<difference>, \b, \c
    barrett_multiply q<product>, q<difference>, r<w>, r<w_scaled>
    vadd.i32 q<sum>, \a, \b
    vsub.i32 \b, \a, \b
    vadd.i32 q<sum>, q<sum>, \c
    vstrw.32 q<sum>, \to0
    vsub.i32 \c, \a, \c
    vadd.i32 \c, \c, q<product>
    vstrw.32 \c, \to1
    vsub.i32 \b, \b, q<product>
    vstrw.32 \b, \to2
.endm

// beatwise: alias=none returns=void modulus=128919937
// beatwise: in(r0)=s32[384]:-116728584..116728584 out(r0)=s32[384]:-2128431048..2128431048
    .global intmul_inverse_384_q128919937
    .type intmul_inverse_384_q128919937, %function
    .p2align 2
intmul_inverse_384_q128919937:
    push {lr}
    push {r4-r8, r10}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    adds r2, r0, #0
    vldrw.u32 q0, [r2, #0]
    movw r1, #54911
    vldrw.u32 q2, [r2, #16]
    vadd.i32 q7, q0, q2
    vldrw.u32 q5, [r2, #32]
    movt r1, #63568
    vldrw.u32 q4, [r2, #48]
    movw r8, #:lower16:.Lfirst_layers_roots
    movt r8, #:upper16:.Lfirst_layers_roots
    ldrd r7, r8, [r8, #0]
    vadd.i32 q3, q5, q4
    mov lr, #23
    vadd.i32 q6, q7, q3
    vstrw.32 q6, [r2], #64
    mov r3, #0xffffffff
    .p2align 2
first_layers:
    // [bw] kernel: 19 modelled cycles a pass on cortex-m55, bound 19
    vsub.i32 q1, q0, q2
    vmla.s32 q7, q3, r3
    vstrw.32 q7, [r2, #-32]
    vsub.i32 q6, q5, q4
    vmul.i32 q3, q6, r7
    vldrw.u32 q0, [r2, #0]
    vqrdmulh.s32 q5, q6, r8
    vldrw.u32 q2, [r2, #16]
    vmla.s32 q3, q5, r1
    vldrw.u32 q5, [r2, #32]
    vadd.i32 q6, q1, q3
    vldrw.u32 q4, [r2, #48]
    vadd.i32 q7, q0, q2
    vstrw.32 q6, [r2, #-48]
    vmla.s32 q1, q3, r3
    vadd.i32 q3, q5, q4
    vstrw.32 q1, [r2, #-16]
    vadd.i32 q6, q7, q3
    vstrw.32 q6, [r2], #64

    le lr, first_layers
    // [bw] prologue, with the last epilogue and the code before the loop
    vmla.s32 q7, q3, r3
    vsub.i32 q6, q5, q4
    vmul.i32 q3, q6, r7
    vstrw.32 q7, [r2, #-32]
    vqrdmulh.s32 q5, q6, r8
    vsub.i32 q1, q0, q2
    vmla.s32 q3, q5, r1
    mov lr, #5
    vadd.i32 q6, q1, q3
    vstrw.32 q6, [r2, #-48]
    vmla.s32 q1, q3, r3
    vstrw.32 q1, [r2, #-16]
    add r2, r0, #0
    movw r3, #:lower16:.Lmiddle_layers_roots
    vldrw.u32 q1, [r2, #64]
    movt r3, #:upper16:.Lmiddle_layers_roots
    ldrd r8, r12, [r3, #0]
    vldrw.u32 q0, [r2, #0]
    vqrdmulh.s32 q3, q1, r12
    vldrw.u32 q4, [r2, #192]
    vmul.i32 q2, q1, r8
    ldrd r6, r7, [r3, #8]
    vmla.s32 q2, q3, r1
    vldrw.u32 q1, [r2, #128]
    vqrdmulh.s32 q3, q4, r12
    vsub.i32 q5, q0, q2
    vmul.i32 q4, q4, r8
    vadd.i32 q2, q0, q2
    vmla.s32 q4, q3, r1
    ldrd r4, r5, [r3, #16]
    vadd.i32 q6, q1, q4
    vqrdmulh.s32 q7, q6, r12
    vldrw.u32 q0, [r2, #16]
    vmul.i32 q3, q6, r8
    vsub.i32 q1, q1, q4
    vmla.s32 q3, q7, r1
    vldrw.u32 q6, [r2, #80]
    vqrdmulh.s32 q4, q1, r7
    vsub.i32 q7, q2, q3
    vmul.i32 q1, q1, r6
    vadd.i32 q2, q2, q3
    vmla.s32 q1, q4, r1
    ldrd r8, r12, [r3, #24]
    vstrw.32 q7, [r2, #128]
    vqrdmulh.s32 q3, q6, r5
    vstrw.32 q2, [r2], #256
    vsub.i32 q2, q5, q1
    vmul.i32 q6, q6, r4
    vadd.i32 q4, q5, q1
    vmla.s32 q6, q3, r1
    vldrw.u32 q1, [r2, #-48]
    vqrdmulh.s32 q5, q1, r5
    vstrw.32 q2, [r2, #-64]
    vsub.i32 q2, q0, q6
    vmul.i32 q1, q1, r4
    vldrw.u32 q3, [r2, #-112]
    vmla.s32 q1, q5, r1
    vstrw.32 q4, [r2, #-192]
    vadd.i32 q4, q3, q1
    vqrdmulh.s32 q5, q4, r12
    vadd.i32 q0, q0, q6
    vmul.i32 q4, q4, r8
    vldrw.u32 q6, [r2, #-224]
    vsub.i32 q1, q3, q1
    ldrd r8, r12, [r3, #32]
    vmla.s32 q4, q5, r1
    vldrw.u32 q7, [r2, #-160]
    vsub.i32 q3, q0, q4
    .p2align 2
middle_layers:
    // [bw] kernel: 120 modelled cycles a pass on cortex-m55, bound 120
    vqrdmulh.s32 q5, q1, r12
    vadd.i32 q0, q0, q4
    vmul.i32 q1, q1, r8
    vstrw.32 q0, [r2, #-240]
    vmla.s32 q1, q5, r1
    vstrw.32 q3, [r2, #-112]
    vqrdmulh.s32 q0, q7, r7
    vadd.i32 q3, q2, q1
    vmul.i32 q4, q7, r6
    vstrw.32 q3, [r2, #-176]
    vmla.s32 q4, q0, r1
    vsub.i32 q0, q2, q1
    vldrw.u32 q2, [r2, #-32]
    vqrdmulh.s32 q3, q2, r7
    vsub.i32 q1, q6, q4
    vmul.i32 q2, q2, r6
    vstrw.32 q0, [r2, #-48]
    vmla.s32 q2, q3, r1
    vadd.i32 q6, q6, q4
    vldrw.u32 q3, [r2, #-96]
    vadd.i32 q4, q3, q2
    vqrdmulh.s32 q0, q4, r5
    ldrd r5, r6, [r3, #40]
    vmul.i32 q7, q4, r4
    vsub.i32 q2, q3, q2
    vldrw.u32 q4, [r2, #-208]
    vmla.s32 q7, q0, r1
    vldrw.u32 q3, [r2, #-144]
    vsub.i32 q0, q6, q7
    vqrdmulh.s32 q5, q2, r6
    vadd.i32 q6, q6, q7
    vmul.i32 q2, q2, r5
    vstrw.32 q6, [r2, #-224]
    vmla.s32 q2, q5, r1
    vstrw.32 q0, [r2, #-96]
    vadd.i32 q0, q1, q2
    vstrw.32 q0, [r2, #-160]
    vqrdmulh.s32 q0, q3, r6
    vsub.i32 q2, q1, q2
    vmul.i32 q6, q3, r5
    vldrw.u32 q1, [r2, #-16]
    vmla.s32 q6, q0, r1
    vstrw.32 q2, [r2, #-32]
    vqrdmulh.s32 q0, q1, r6
    vsub.i32 q5, q4, q6
    vmul.i32 q2, q1, r5
    ldrd r4, r5, [r3, #48]
    vmla.s32 q2, q0, r1
    vldrw.u32 q3, [r2, #-80]
    vadd.i32 q0, q3, q2
    vqrdmulh.s32 q1, q0, r5
    vadd.i32 q4, q4, q6
    vmul.i32 q6, q0, r4
    ldrd r8, r6, [r3, #56]
    vldrw.u32 q0, [r2, #0]
    vmla.s32 q6, q1, r1
    vldrw.u32 q1, [r2, #64]
    vsub.i32 q7, q4, q6
    ldrd r4, r5, [r3, #0]
    vstrw.32 q7, [r2, #-80]
    vsub.i32 q2, q3, q2
    vqrdmulh.s32 q3, q2, r6
    vadd.i32 q4, q4, q6
    ldrd r6, r7, [r3, #8]
    vmul.i32 q6, q2, r8
    vldrw.u32 q2, [r2, #128]
    vmla.s32 q6, q3, r1
    vstrw.32 q4, [r2, #-208]
    vadd.i32 q7, q5, q6
    vqrdmulh.s32 q3, q1, r5
    vldrw.u32 q4, [r2, #192]
    vmul.i32 q1, q1, r4
    vsub.i32 q5, q5, q6
    vmla.s32 q1, q3, r1
    vstrw.32 q7, [r2, #-144]
    vqrdmulh.s32 q3, q4, r5
    vstrw.32 q5, [r2, #-16]
    vmul.i32 q4, q4, r4
    vsub.i32 q5, q0, q1
    vmla.s32 q4, q3, r1
    vldrw.u32 q3, [r2, #16]
    vadd.i32 q6, q2, q4
    vqrdmulh.s32 q7, q6, r5
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q6, r4
    vldrw.u32 q6, [r2, #80]
    vmla.s32 q1, q7, r1
    vsub.i32 q2, q2, q4
    vqrdmulh.s32 q4, q2, r7
    ldrd r4, r5, [r3, #16]
    vmul.i32 q2, q2, r6
    vsub.i32 q7, q0, q1
    vstrw.32 q7, [r2, #128]
    vmla.s32 q2, q4, r1
    vadd.i32 q0, q0, q1
    ldrd r8, r12, [r3, #24]
    vqrdmulh.s32 q1, q6, r5
    vsub.i32 q4, q5, q2
    vstrw.32 q0, [r2], #256
    vmul.i32 q0, q6, r4
    vstrw.32 q4, [r2, #-64]
    vadd.i32 q2, q5, q2
    vmla.s32 q0, q1, r1
    vldrw.u32 q1, [r2, #-48]
    vqrdmulh.s32 q4, q1, r5
    vstrw.32 q2, [r2, #-192]
    vsub.i32 q2, q3, q0
    vmul.i32 q1, q1, r4
    vadd.i32 q0, q3, q0
    vmla.s32 q1, q4, r1
    vldrw.u32 q3, [r2, #-112]
    vadd.i32 q4, q3, q1
    vqrdmulh.s32 q5, q4, r12
    vldrw.u32 q6, [r2, #-224]
    vmul.i32 q4, q4, r8
    vldrw.u32 q7, [r2, #-160]
    vmla.s32 q4, q5, r1
    vsub.i32 q1, q3, q1
    ldrd r8, r12, [r3, #32]
    vsub.i32 q3, q0, q4

    le lr, middle_layers
    // [bw] prologue, with the last epilogue and the code before the loop
    vqrdmulh.s32 q5, q1, r12
    vadd.i32 q0, q0, q4
    vmul.i32 q1, q1, r8
    vstrw.32 q0, [r2, #-240]
    vmla.s32 q1, q5, r1
    vstrw.32 q3, [r2, #-112]
    vqrdmulh.s32 q0, q7, r7
    vadd.i32 q3, q2, q1
    vmul.i32 q4, q7, r6
    vldrw.u32 q5, [r2, #-32]
    vqrdmulh.s32 q7, q5, r7
    vstrw.32 q3, [r2, #-176]
    vmul.i32 q3, q5, r6
    vsub.i32 q1, q2, q1
    vmla.s32 q3, q7, r1
    vldrw.u32 q2, [r2, #-96]
    vadd.i32 q5, q2, q3
    vmla.s32 q4, q0, r1
    vstrw.32 q1, [r2, #-48]
    vqrdmulh.s32 q1, q5, r5
    vsub.i32 q0, q6, q4
    vmul.i32 q7, q5, r4
    vadd.i32 q6, q6, q4
    vmla.s32 q7, q1, r1
    ldrd r4, r6, [r3, #40]
    vsub.i32 q1, q6, q7
    vstrw.32 q1, [r2, #-96]
    vadd.i32 q6, q6, q7
    vstrw.32 q6, [r2, #-224]
    vsub.i32 q2, q2, q3
    vqrdmulh.s32 q5, q2, r6
    vldrw.u32 q4, [r2, #-208]
    vmul.i32 q2, q2, r4
    vldrw.u32 q3, [r2, #-144]
    vmla.s32 q2, q5, r1
    ldrd r5, r7, [r3, #48]
    vadd.i32 q1, q0, q2
    vqrdmulh.s32 q5, q3, r6
    vstrw.32 q1, [r2, #-160]
    vmul.i32 q6, q3, r4
    vsub.i32 q2, q0, q2
    vmla.s32 q6, q5, r1
    vldrw.u32 q1, [r2, #-16]
    vqrdmulh.s32 q0, q1, r6
    ldrd r8, r6, [r3, #56]
    vmul.i32 q1, q1, r4
    vsub.i32 q5, q4, q6
    vmla.s32 q1, q0, r1
    vldrw.u32 q3, [r2, #-80]
    vadd.i32 q0, q3, q1
    vstrw.32 q2, [r2, #-32]
    movw r12, #61159
    vadd.i32 q4, q4, q6
    movt r12, #33
    movw r4, #15888
    vsub.i32 q2, q3, q1
    vqrdmulh.s32 q1, q0, r7
    movt r4, #565
    vmul.i32 q0, q0, r5
    add r5, r0, #256
    vmla.s32 q0, q1, r1
    movw r3, #:lower16:.Ljoin_roots
    vsub.i32 q7, q4, q0
    vstrw.32 q7, [r2, #-80]
    vqrdmulh.s32 q3, q2, r6
    add r6, r0, #1024
    vmul.i32 q6, q2, r8
    vadd.i32 q4, q4, q0
    vmla.s32 q6, q3, r1
    vstrw.32 q4, [r2, #-208]
    vadd.i32 q7, q5, q6
    vstrw.32 q7, [r2, #-144]
    vsub.i32 q5, q5, q6
    vstrw.32 q5, [r2, #-16]
    movt r3, #:upper16:.Ljoin_roots
    mov lr, #5
    ldrd r7, r8, [r3], #8
    vldrw.u32 q6, [r6, #0]
    vqrdmulh.s32 q3, q6, r8
    mov r2, #0xffffffff
    vmul.i32 q6, q6, r7
    mov r10, #1
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r6, #256]
    vqrdmulh.s32 q2, q3, r8
    vldrw.u32 q0, [r5, #0]
    vmul.i32 q7, q3, r7
    vldrw.u32 q1, [r5, #256]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r6, #-256]
    vqrdmulh.s32 q2, q3, r8
    .p2align 2
join_columns0:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m55, bound 48
    vmul.i32 q3, q3, r7
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vldrw.u32 q2, [r5, #-256]
    vmla.s32 q0, q6, r10
    vsub.i32 q5, q1, q7
    vmla.s32 q1, q7, r10
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q3, q6, q0
    vmla.s32 q3, q1, r10
    vstrw.32 q3, [r5, #-256]
    vsub.i32 q3, q0, q1
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vldrw.u32 q6, [r6, #48]
    vmla.s32 q1, q3, r10
    vstrw.32 q1, [r6], #48
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q7, q1, r4
    vsub.i32 q0, q0, q3
    vmul.i32 q1, q1, r12
    ldrd r7, r8, [r3], #8
    vstrw.32 q0, [r5, #256]
    vmla.s32 q1, q7, r1
    vadd.i32 q3, q2, q4
    vldrw.u32 q0, [r5, #48]
    vadd.i32 q7, q3, q5
    vqrdmulh.s32 q3, q6, r8
    vstrw.32 q7, [r6, #-304]
    vmul.i32 q6, q6, r7
    vsub.i32 q4, q2, q4
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r6, #256]
    vsub.i32 q5, q2, q5
    vqrdmulh.s32 q2, q3, r8
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r5], #48
    vsub.i32 q4, q4, q1
    vmul.i32 q7, q3, r7
    vldrw.u32 q1, [r5, #256]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r6, #-256]
    vqrdmulh.s32 q2, q3, r8
    vstrw.32 q4, [r6, #208]
    le lr, join_columns0
    // [bw] prologue, with the last epilogue and the code before the loop
    vmul.i32 q3, q3, r7
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vsub.i32 q5, q1, q7
    vmla.s32 q0, q6, r10
    vldrw.u32 q2, [r5, #-256]
    vmla.s32 q1, q7, r10
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q7, q6, q0
    vmla.s32 q7, q1, r10
    vsub.i32 q3, q0, q1
    vstrw.32 q7, [r5, #-256]
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vsub.i32 q6, q4, q5
    vmla.s32 q1, q3, r10
    vstrw.32 q1, [r6], #48
    vadd.i32 q7, q2, q4
    vqrdmulh.s32 q1, q6, r4
    vsub.i32 q0, q0, q3
    vstrw.32 q0, [r5, #256]
    vmul.i32 q0, q6, r12
    vadd.i32 q7, q7, q5
    vstrw.32 q7, [r6, #-304]
    vmla.s32 q0, q1, r1
    vsub.i32 q4, q2, q4
    ldrd r7, r8, [r3], #8
    vsub.i32 q4, q4, q0
    vstrw.32 q4, [r6, #208]
    vsub.i32 q5, q2, q5
    add r6, r0, #1040
    vadd.i32 q5, q5, q0
    vstrw.32 q5, [r5], #48
    add r5, r0, #272
    mov lr, #4
    vldrw.u32 q6, [r6, #0]
    vqrdmulh.s32 q1, q6, r8
    vldrw.u32 q0, [r5, #0]
    vmul.i32 q6, q6, r7
    vldrw.u32 q3, [r6, #256]
    vmla.s32 q6, q1, r1
    mov r2, #0xffffffff
    vqrdmulh.s32 q2, q3, r8
    vldrw.u32 q1, [r5, #256]
    vmul.i32 q7, q3, r7
    mov r10, #1
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r6, #-256]
    vqrdmulh.s32 q2, q3, r8
    .p2align 2
join_columns1:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m55, bound 48
    vmul.i32 q3, q3, r7
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vldrw.u32 q2, [r5, #-256]
    vmla.s32 q0, q6, r10
    vsub.i32 q5, q1, q7
    vmla.s32 q1, q7, r10
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q3, q6, q0
    vmla.s32 q3, q1, r10
    vstrw.32 q3, [r5, #256]
    vsub.i32 q3, q0, q1
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vldrw.u32 q6, [r6, #48]
    vmla.s32 q1, q3, r10
    vstrw.32 q1, [r5, #-256]
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q7, q1, r4
    vsub.i32 q0, q0, q3
    vmul.i32 q1, q1, r12
    ldrd r7, r8, [r3], #8
    vstrw.32 q0, [r6], #48
    vmla.s32 q1, q7, r1
    vadd.i32 q3, q2, q4
    vldrw.u32 q0, [r5, #48]
    vadd.i32 q7, q3, q5
    vqrdmulh.s32 q3, q6, r8
    vstrw.32 q7, [r6, #208]
    vmul.i32 q6, q6, r7
    vsub.i32 q4, q2, q4
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r6, #256]
    vsub.i32 q5, q2, q5
    vqrdmulh.s32 q2, q3, r8
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r6, #-304]
    vsub.i32 q4, q4, q1
    vmul.i32 q7, q3, r7
    vldrw.u32 q1, [r5, #304]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r6, #-256]
    vqrdmulh.s32 q2, q3, r8
    vstrw.32 q4, [r5], #48
    le lr, join_columns1
    // [bw] prologue, with the last epilogue and the code before the loop
    vmul.i32 q3, q3, r7
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vsub.i32 q5, q1, q7
    vmla.s32 q0, q6, r10
    vldrw.u32 q2, [r5, #-256]
    vmla.s32 q1, q7, r10
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q7, q6, q0
    vmla.s32 q7, q1, r10
    vsub.i32 q3, q0, q1
    vstrw.32 q7, [r5, #256]
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vsub.i32 q6, q4, q5
    vmla.s32 q1, q3, r10
    vstrw.32 q1, [r5, #-256]
    vadd.i32 q7, q2, q4
    vqrdmulh.s32 q1, q6, r4
    vsub.i32 q0, q0, q3
    vstrw.32 q0, [r6], #48
    vmul.i32 q0, q6, r12
    vadd.i32 q7, q7, q5
    vstrw.32 q7, [r6, #208]
    vmla.s32 q0, q1, r1
    vsub.i32 q4, q2, q4
    ldrd r7, r8, [r3], #8
    vsub.i32 q4, q4, q0
    vstrw.32 q4, [r5], #48
    vsub.i32 q5, q2, q5
    add r5, r0, #288
    vadd.i32 q5, q5, q0
    vstrw.32 q5, [r6, #-304]
    add r6, r0, #1056
    mov lr, #4
    vldrw.u32 q6, [r6, #0]
    vqrdmulh.s32 q1, q6, r8
    vldrw.u32 q0, [r5, #0]
    vmul.i32 q6, q6, r7
    vldrw.u32 q3, [r6, #256]
    vmla.s32 q6, q1, r1
    mov r0, #0xffffffff
    vqrdmulh.s32 q2, q3, r8
    vldrw.u32 q1, [r5, #256]
    vmul.i32 q7, q3, r7
    mov r2, #1
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r6, #-256]
    vqrdmulh.s32 q2, q3, r8
    .p2align 2
join_columns2:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m55, bound 48
    vmul.i32 q3, q3, r7
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vldrw.u32 q2, [r5, #-256]
    vmla.s32 q0, q6, r2
    vsub.i32 q5, q1, q7
    vmla.s32 q1, q7, r2
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r0
    vadd.i32 q3, q6, q0
    vmla.s32 q3, q1, r2
    vstrw.32 q3, [r6], #48
    vsub.i32 q3, q0, q1
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vldrw.u32 q6, [r6, #0]
    vmla.s32 q1, q3, r2
    vstrw.32 q1, [r5, #256]
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q7, q1, r4
    vsub.i32 q0, q0, q3
    vmul.i32 q1, q1, r12
    ldrd r7, r8, [r3], #8
    vstrw.32 q0, [r5, #-256]
    vmla.s32 q1, q7, r1
    vadd.i32 q3, q2, q4
    vldrw.u32 q0, [r5, #48]
    vadd.i32 q7, q3, q5
    vqrdmulh.s32 q3, q6, r8
    vstrw.32 q7, [r5], #48
    vmul.i32 q6, q6, r7
    vsub.i32 q4, q2, q4
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r6, #256]
    vsub.i32 q5, q2, q5
    vqrdmulh.s32 q2, q3, r8
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r6, #208]
    vsub.i32 q4, q4, q1
    vmul.i32 q7, q3, r7
    vldrw.u32 q1, [r5, #256]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r6, #-256]
    vqrdmulh.s32 q2, q3, r8
    vstrw.32 q4, [r6, #-304]
    le lr, join_columns2
    // [bw] epilogue
    vmul.i32 q3, q3, r7
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vsub.i32 q5, q1, q7
    vmla.s32 q0, q6, r2
    vldrw.u32 q2, [r5, #-256]
    vadd.i32 q6, q2, q3
    vmla.s32 q1, q7, r2
    vadd.i32 q7, q6, q0
    vmla.s32 q2, q3, r0
    vsub.i32 q3, q0, q1
    vmla.s32 q7, q1, r2
    vsub.i32 q0, q6, q0
    vstrw.32 q7, [r6], #48
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q1, q6, q1
    vmul.i32 q3, q3, r12
    vsub.i32 q6, q4, q5
    vmla.s32 q3, q7, r1
    vadd.i32 q7, q2, q4
    vmla.s32 q1, q3, r2
    vsub.i32 q0, q0, q3
    vstrw.32 q0, [r5, #-256]
    vadd.i32 q7, q7, q5
    vstrw.32 q1, [r5, #256]
    vqrdmulh.s32 q0, q6, r4
    vsub.i32 q4, q2, q4
    vmul.i32 q1, q6, r12
    vsub.i32 q5, q2, q5
    vmla.s32 q1, q0, r1
    vstrw.32 q7, [r5], #48
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r6, #208]
    vsub.i32 q4, q4, q1
    vstrw.32 q4, [r6, #-304]
    // [bw] end of the loop

    vpop {d8-d15}
    pop {r4-r8, r10}
    pop {pc}
    .size intmul_inverse_384_q128919937, . - intmul_inverse_384_q128919937

    .section .rodata.intmul_inverse_384_q128919937, "a", %progbits
    .balign 16
.Lfirst_layers_roots:
    .word -14136207, -235473846
    .balign 16
.Lmiddle_layers_roots:
    .word 1, 17, -14136207, -235473846, 13510762, 225055497, -45318275, -754889095
    .word -47897664, -797855263, -38212281, -636521011, 56896093, 947746580, 54461578, 907193650
    .balign 16
.Ljoin_roots:
    .word 1, 17, -24406074, -406544139, 56896093, 947746580, 50871440, 847390932
    .word -38212281, -636521011, 34579188, 576002770, 3208821, 53450931, 13510762, 225055497
    .word 53853488, 897064392, -47897664, -797855263, 26949684, 448914319, -45318275, -754889095
    .word 33657431, 560648604, -14136207, -235473846, -33121106, -551714771, 54461578, 907193650
