// Undoes the transform of length 192 modulo q = 114826273 in place, but for a factor of
// 48, which the base products have divided out. Takes coefficients within
// 92215565 and gives them within 1515630750, in natural order.
//
// void intmul_inverse_192(int32_t product[192]);

    .syntax unified
    .thumb
    .section .text.intmul_inverse_192, "ax", %progbits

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

// beatwise: alias=none returns=void modulus=114826273
// beatwise: in(r0)=s32[192]:-92215565..92215565 out(r0)=s32[192]:-1515630750..1515630750
    .global intmul_inverse_192
    .type intmul_inverse_192, %function
    .p2align 2
intmul_inverse_192:
    push {lr}
    push {r4-r8, r10}
    vpush {d8-d15}
    sub sp, sp, #32
    // [bw] prologue, with the code before the loop
    add r2, r0, #0
    vldrw.u32 q0, [r2, #0]
    movw r1, #58335
    vldrw.u32 q2, [r2, #16]
    vsub.i32 q1, q0, q2
    vldrw.u32 q5, [r2, #32]
    movt r1, #63783
    vldrw.u32 q6, [r2, #48]
    movw r8, #:lower16:.Lfirst_layers_roots
    movt r8, #:upper16:.Lfirst_layers_roots
    ldrd r12, r6, [r8, #8]
    ldrd r7, r5, [r8, #0]
    vmla.s32 q0, q2, r12
    ldrd r3, r4, [r8, #16]
    ldrd r10, r8, [r8, #24]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q3, q4, r5
    vldrw.u32 q2, [r2, #64]
    vmul.i32 q4, q4, r7
    vadd.i32 q5, q5, q6
    vmla.s32 q4, q3, r1
    vldrw.u32 q6, [r2, #80]
    mov lr, #5
    vsub.i32 q3, q0, q5
    vmla.s32 q0, q5, r12
    vldrw.u32 q5, [r2, #96]
    vsub.i32 q7, q1, q4
    vmla.s32 q1, q4, r12
    vstrw.32 q3, [sp, #0]               // [bw] spill
    vsub.i32 q3, q2, q6
    vmla.s32 q2, q6, r12
    vldrw.u32 q4, [r2, #112]
    vsub.i32 q6, q5, q4
    vstrw.32 q7, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q7, q6, r5
    .p2align 2
first_layers:
    // [bw] kernel: 61 modelled cycles a pass on cortex-m55, bound 61
    vadd.i32 q4, q5, q4
    vmul.i32 q5, q6, r7
    vsub.i32 q6, q2, q4
    vmla.s32 q5, q7, r1
    vadd.i32 q2, q2, q4
    vqrdmulh.s32 q4, q2, r6
    vsub.i32 q7, q3, q5
    vmla.s32 q2, q4, r1
    vadd.i32 q3, q3, q5
    vqrdmulh.s32 q4, q3, r4
    vadd.i32 q5, q0, q2
    vstrw.32 q5, [r2], #128
    vmul.i32 q3, q3, r3
    vsub.i32 q0, q0, q2
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vmla.s32 q3, q4, r1
    vstrw.32 q0, [r2, #-64]
    vqrdmulh.s32 q0, q6, r5
    vadd.i32 q4, q1, q3
    vstrw.32 q4, [r2, #-112]
    vmul.i32 q4, q6, r7
    vsub.i32 q5, q1, q3
    vldrw.u32 q3, [sp, #16]             // [bw] reload
    vmla.s32 q4, q0, r1
    vldrw.u32 q0, [r2, #0]
    vqrdmulh.s32 q1, q7, r8
    vstrw.32 q5, [r2, #-48]
    vmul.i32 q6, q7, r10
    vadd.i32 q7, q2, q4
    vldrw.u32 q5, [r2, #16]
    vsub.i32 q2, q2, q4
    vstrw.32 q7, [r2, #-96]
    vmla.s32 q6, q1, r1
    vstrw.32 q2, [r2, #-32]
    vadd.i32 q1, q3, q6
    vstrw.32 q1, [r2, #-80]
    vsub.i32 q1, q0, q5
    vmla.s32 q0, q5, r12
    vldrw.u32 q2, [r2, #32]
    vsub.i32 q6, q3, q6
    vldrw.u32 q5, [r2, #48]
    vsub.i32 q4, q2, q5
    vqrdmulh.s32 q3, q4, r5
    vstrw.32 q6, [r2, #-16]
    vmul.i32 q4, q4, r7
    vadd.i32 q5, q2, q5
    vldrw.u32 q2, [r2, #64]
    vmla.s32 q4, q3, r1
    vsub.i32 q3, q0, q5
    vldrw.u32 q6, [r2, #80]
    vmla.s32 q0, q5, r12
    vldrw.u32 q5, [r2, #96]
    vsub.i32 q7, q1, q4
    vmla.s32 q1, q4, r12
    vstrw.32 q3, [sp, #0]               // [bw] spill
    vsub.i32 q3, q2, q6
    vmla.s32 q2, q6, r12
    vldrw.u32 q4, [r2, #112]
    vsub.i32 q6, q5, q4
    vstrw.32 q7, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q7, q6, r5

    le lr, first_layers
    // [bw] prologue, with the last epilogue and the code before the loop
    vadd.i32 q4, q5, q4
    vmul.i32 q5, q6, r7
    vsub.i32 q6, q2, q4
    vmla.s32 q5, q7, r1
    vadd.i32 q2, q2, q4
    vqrdmulh.s32 q4, q2, r6
    vsub.i32 q7, q3, q5
    vmla.s32 q2, q4, r1
    vadd.i32 q3, q3, q5
    vqrdmulh.s32 q4, q3, r4
    vadd.i32 q5, q0, q2
    vmul.i32 q3, q3, r3
    vstrw.32 q5, [r2], #128
    vmla.s32 q3, q4, r1
    vsub.i32 q0, q0, q2
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vqrdmulh.s32 q4, q6, r5
    vstrw.32 q0, [r2, #-64]
    vmul.i32 q0, q6, r7
    vadd.i32 q5, q1, q3
    vstrw.32 q5, [r2, #-112]
    vmla.s32 q0, q4, r1
    vsub.i32 q5, q1, q3
    vldrw.u32 q3, [sp, #16]             // [bw] reload
    vqrdmulh.s32 q1, q7, r8
    vstrw.32 q5, [r2, #-48]
    vmul.i32 q6, q7, r10
    vadd.i32 q4, q2, q0
    vstrw.32 q4, [r2, #-96]
    vmla.s32 q6, q1, r1
    vsub.i32 q2, q2, q0
    vstrw.32 q2, [r2, #-32]
    vadd.i32 q1, q3, q6
    vstrw.32 q1, [r2, #-80]
    vsub.i32 q6, q3, q6
    movw r12, #38352
    add r6, r0, #128
    movt r12, #64881
    movw r4, #7810
    movt r4, #53297
    add r7, r0, #512
    movw r5, #:lower16:.Ljoin_roots
    vstrw.32 q6, [r2, #-16]
    movt r5, #:upper16:.Ljoin_roots
    mov lr, #2
    ldrd r8, r10, [r5], #8
    vldrw.u32 q6, [r7, #0]
    vqrdmulh.s32 q3, q6, r10
    vldrw.u32 q0, [r6, #0]
    vmul.i32 q6, q6, r8
    mov r2, #0xffffffff
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r7, #128]
    vqrdmulh.s32 q2, q3, r10
    mov r3, #1
    vmul.i32 q7, q3, r8
    vldrw.u32 q1, [r6, #128]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r7, #-128]
    vqrdmulh.s32 q2, q3, r10
    .p2align 2
join_columns0:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m55, bound 48
    vmul.i32 q3, q3, r8
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vldrw.u32 q2, [r6, #-128]
    vmla.s32 q0, q6, r3
    vsub.i32 q5, q1, q7
    vmla.s32 q1, q7, r3
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q3, q6, q0
    vmla.s32 q3, q1, r3
    vstrw.32 q3, [r6, #-128]
    vsub.i32 q3, q0, q1
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vldrw.u32 q6, [r7, #48]
    vmla.s32 q1, q3, r3
    vstrw.32 q1, [r6, #128]
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q7, q1, r4
    vsub.i32 q0, q0, q3
    vmul.i32 q1, q1, r12
    ldrd r8, r10, [r5], #8
    vstrw.32 q0, [r7], #48
    vmla.s32 q1, q7, r1
    vadd.i32 q3, q2, q4
    vldrw.u32 q0, [r6, #48]
    vadd.i32 q7, q3, q5
    vqrdmulh.s32 q3, q6, r10
    vstrw.32 q7, [r7, #-176]
    vmul.i32 q6, q6, r8
    vsub.i32 q4, q2, q4
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r7, #128]
    vsub.i32 q5, q2, q5
    vqrdmulh.s32 q2, q3, r10
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r7, #80]
    vsub.i32 q4, q4, q1
    vmul.i32 q7, q3, r8
    vldrw.u32 q1, [r6, #176]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r7, #-128]
    vqrdmulh.s32 q2, q3, r10
    vstrw.32 q4, [r6], #48
    le lr, join_columns0
    // [bw] prologue, with the last epilogue and the code before the loop
    vmul.i32 q3, q3, r8
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vsub.i32 q5, q1, q7
    vmla.s32 q0, q6, r3
    vldrw.u32 q2, [r6, #-128]
    vmla.s32 q1, q7, r3
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q7, q6, q0
    vmla.s32 q7, q1, r3
    vsub.i32 q3, q0, q1
    vstrw.32 q7, [r6, #-128]
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vsub.i32 q6, q4, q5
    vmla.s32 q1, q3, r3
    vstrw.32 q1, [r6, #128]
    vadd.i32 q7, q2, q4
    vqrdmulh.s32 q1, q6, r4
    vsub.i32 q0, q0, q3
    vstrw.32 q0, [r7], #48
    vmul.i32 q0, q6, r12
    vadd.i32 q7, q7, q5
    vstrw.32 q7, [r7, #-176]
    vmla.s32 q0, q1, r1
    vsub.i32 q4, q2, q4
    ldrd r8, r10, [r5], #8
    vsub.i32 q4, q4, q0
    vstrw.32 q4, [r6], #48
    vsub.i32 q5, q2, q5
    add r6, r0, #144
    vadd.i32 q5, q5, q0
    vstrw.32 q5, [r7, #80]
    add r7, r0, #528
    mov lr, #2
    vldrw.u32 q6, [r7, #0]
    vqrdmulh.s32 q1, q6, r10
    vldrw.u32 q0, [r6, #0]
    vmul.i32 q6, q6, r8
    vldrw.u32 q3, [r7, #128]
    vmla.s32 q6, q1, r1
    mov r2, #0xffffffff
    vqrdmulh.s32 q2, q3, r10
    vldrw.u32 q1, [r6, #128]
    vmul.i32 q7, q3, r8
    mov r3, #1
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r7, #-128]
    vqrdmulh.s32 q2, q3, r10
    .p2align 2
join_columns1:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m55, bound 48
    vmul.i32 q3, q3, r8
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vldrw.u32 q2, [r6, #-128]
    vmla.s32 q0, q6, r3
    vsub.i32 q5, q1, q7
    vmla.s32 q1, q7, r3
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q3, q6, q0
    vmla.s32 q3, q1, r3
    vstrw.32 q3, [r7], #48
    vsub.i32 q3, q0, q1
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vldrw.u32 q6, [r7, #0]
    vmla.s32 q1, q3, r3
    vstrw.32 q1, [r6, #-128]
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q7, q1, r4
    vsub.i32 q0, q0, q3
    vmul.i32 q1, q1, r12
    ldrd r8, r10, [r5], #8
    vstrw.32 q0, [r6, #128]
    vmla.s32 q1, q7, r1
    vadd.i32 q3, q2, q4
    vldrw.u32 q0, [r6, #48]
    vadd.i32 q7, q3, q5
    vqrdmulh.s32 q3, q6, r10
    vstrw.32 q7, [r6], #48
    vmul.i32 q6, q6, r8
    vsub.i32 q4, q2, q4
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r7, #128]
    vsub.i32 q5, q2, q5
    vqrdmulh.s32 q2, q3, r10
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r7, #-176]
    vsub.i32 q4, q4, q1
    vmul.i32 q7, q3, r8
    vldrw.u32 q1, [r6, #128]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r7, #-128]
    vqrdmulh.s32 q2, q3, r10
    vstrw.32 q4, [r7, #80]
    le lr, join_columns1
    // [bw] prologue, with the last epilogue and the code before the loop
    vmul.i32 q3, q3, r8
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vsub.i32 q5, q1, q7
    vmla.s32 q0, q6, r3
    vldrw.u32 q2, [r6, #-128]
    vmla.s32 q1, q7, r3
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r2
    vadd.i32 q7, q6, q0
    vmla.s32 q7, q1, r3
    vsub.i32 q3, q0, q1
    vstrw.32 q7, [r7], #48
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vsub.i32 q6, q4, q5
    vmla.s32 q1, q3, r3
    vstrw.32 q1, [r6, #-128]
    vadd.i32 q7, q2, q4
    vqrdmulh.s32 q1, q6, r4
    vsub.i32 q0, q0, q3
    vstrw.32 q0, [r6, #128]
    vmul.i32 q0, q6, r12
    vadd.i32 q7, q7, q5
    vstrw.32 q7, [r6], #48
    vmla.s32 q0, q1, r1
    vsub.i32 q4, q2, q4
    ldrd r3, r8, [r5], #8
    vsub.i32 q5, q2, q5
    add r6, r0, #160
    vadd.i32 q5, q5, q0
    vstrw.32 q5, [r7, #-176]
    vsub.i32 q4, q4, q0
    vstrw.32 q4, [r7, #80]
    add r7, r0, #544
    mov lr, #1
    vldrw.u32 q6, [r7, #0]
    vqrdmulh.s32 q1, q6, r8
    vldrw.u32 q0, [r6, #0]
    vmul.i32 q6, q6, r3
    vldrw.u32 q3, [r7, #128]
    vmla.s32 q6, q1, r1
    mov r0, #0xffffffff
    vqrdmulh.s32 q2, q3, r8
    vldrw.u32 q1, [r6, #128]
    vmul.i32 q7, q3, r3
    mov r2, #1
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r7, #-128]
    vqrdmulh.s32 q2, q3, r8
    .p2align 2
join_columns2:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m55, bound 48
    vmul.i32 q3, q3, r3
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vldrw.u32 q2, [r6, #-128]
    vmla.s32 q0, q6, r2
    vsub.i32 q5, q1, q7
    vmla.s32 q1, q7, r2
    vadd.i32 q6, q2, q3
    vmla.s32 q2, q3, r0
    vadd.i32 q3, q6, q0
    vmla.s32 q3, q1, r2
    vstrw.32 q3, [r6, #128]
    vsub.i32 q3, q0, q1
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q0, q6, q0
    vmul.i32 q3, q3, r12
    vsub.i32 q1, q6, q1
    vmla.s32 q3, q7, r1
    vldrw.u32 q6, [r7, #48]
    vmla.s32 q1, q3, r2
    vstrw.32 q1, [r7], #48
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q7, q1, r4
    vsub.i32 q0, q0, q3
    vmul.i32 q1, q1, r12
    ldrd r3, r8, [r5], #8
    vstrw.32 q0, [r6, #-128]
    vmla.s32 q1, q7, r1
    vadd.i32 q3, q2, q4
    vldrw.u32 q0, [r6, #48]
    vadd.i32 q7, q3, q5
    vqrdmulh.s32 q3, q6, r8
    vstrw.32 q7, [r7, #80]
    vmul.i32 q6, q6, r3
    vsub.i32 q4, q2, q4
    vmla.s32 q6, q3, r1
    vldrw.u32 q3, [r7, #128]
    vsub.i32 q5, q2, q5
    vqrdmulh.s32 q2, q3, r8
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r6], #48
    vsub.i32 q4, q4, q1
    vmul.i32 q7, q3, r3
    vldrw.u32 q1, [r6, #128]
    vmla.s32 q7, q2, r1
    vldrw.u32 q3, [r7, #-128]
    vqrdmulh.s32 q2, q3, r8
    vstrw.32 q4, [r7, #-176]
    le lr, join_columns2
    // [bw] epilogue
    vmul.i32 q3, q3, r3
    vsub.i32 q4, q0, q6
    vmla.s32 q3, q2, r1
    vsub.i32 q5, q1, q7
    vmla.s32 q0, q6, r2
    vldrw.u32 q2, [r6, #-128]
    vadd.i32 q6, q2, q3
    vmla.s32 q1, q7, r2
    vadd.i32 q7, q6, q0
    vmla.s32 q2, q3, r0
    vsub.i32 q3, q0, q1
    vmla.s32 q7, q1, r2
    vsub.i32 q0, q6, q0
    vstrw.32 q7, [r6, #128]
    vqrdmulh.s32 q7, q3, r4
    vsub.i32 q1, q6, q1
    vmul.i32 q3, q3, r12
    vsub.i32 q6, q4, q5
    vmla.s32 q3, q7, r1
    vadd.i32 q7, q2, q4
    vmla.s32 q1, q3, r2
    vsub.i32 q0, q0, q3
    vstrw.32 q0, [r6, #-128]
    vadd.i32 q7, q7, q5
    vstrw.32 q1, [r7], #48
    vqrdmulh.s32 q0, q6, r4
    vsub.i32 q4, q2, q4
    vmul.i32 q1, q6, r12
    vsub.i32 q5, q2, q5
    vmla.s32 q1, q0, r1
    vstrw.32 q7, [r7, #80]
    vadd.i32 q5, q5, q1
    vstrw.32 q5, [r6], #48
    vsub.i32 q4, q4, q1
    vstrw.32 q4, [r7, #-176]
    // [bw] end of the loop

    add sp, sp, #32
    vpop {d8-d15}
    pop {r4-r8, r10}
    pop {pc}
    .size intmul_inverse_192, . - intmul_inverse_192

    .section .rodata.intmul_inverse_192, "a", %progbits
    .balign 16
.Lfirst_layers_roots:
    .word -11544119, -215898384, 1, 19, 5997883, 112172548, -32481077, -607461863
    .balign 16
.Ljoin_roots:
    .word 1, 19, 35185048, 658031592, -32481077, -607461863, 41413738, 774520698
    .word -11544119, -215898384, -8814981, -164857981, 5997883, 112172548, 38894874, 727412845
