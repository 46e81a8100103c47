// Transforms 96 chunks within 2^22, the lower half of a polynomial of length 192,
// modulo q = 114826273. The result is 48 remainders modulo X^4 - zeta, with
// coefficients within 523338845. The buffers are word-aligned and disjoint.
//
// void intmul_forward_192(int32_t transform[192], const int32_t chunks[96]);

    .syntax unified
    .thumb
    .section .text.intmul_forward_192, "ax", %progbits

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
    // Stores a + b behind one pointer and a - b behind the other.
.macro store_both a, b, plus, minus, offset
    add_subtract q<sum>, q<difference>, \a, \b
    vstrw.32 q<sum>, [\plus, #\offset]
    vstrw.32 q<difference>, [\minus, #\offset]
.endm

    // Evaluates x0 + x1 * u +- middle * u^2 at u = 1, w and w^2, where w^2 = -1 - w.
    // With the last two rows exchanged, that is x0 + x1 * u^2 +- middle * u.
.macro split x0, x1, middle, row0, row1, row2
    vadd.i32 q<outer>, \x0, \x1
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row0
    barrett_multiply q<w_x1>, \x1, r<w>, r<w_scaled>
    barrett_multiply q<w_middle>, \middle, r<w>, r<w_scaled>
    vsub.i32 q<outer>, \x0, \x1
    vsub.i32 q<outer>, q<outer>, q<w_x1>
    store_both q<outer>, q<w_middle>, r<cyclic>, r<negacyclic>, \row2
    vadd.i32 q<outer>, \x0, q<w_x1>
    vadd.i32 q<w_middle>, q<w_middle>, \middle
    store_both q<outer>, q<w_middle>, r<negacyclic>, r<cyclic>, \row1
.endm

    // Evaluates x1 * u + x2 * u^2 +- middle likewise.
.macro split_constant x1, x2, middle, row0, row1, row2
    vadd.i32 q<outer>, \x1, \x2
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row0
    vsub.i32 q<outer>, \x1, \x2
    barrett_multiply q<w_outer>, q<outer>, r<w>, r<w_scaled>
    vsub.i32 q<outer>, q<w_outer>, \x2
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row1
    vneg.s32 q<outer>, \x1
    vsub.i32 q<outer>, q<outer>, q<w_outer>
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row2
.endm

// beatwise: alias=none returns=void modulus=114826273
// beatwise: in(r1)=s32[96]:-4194304..4194304 out(r0)=s32[192]:-523338845..523338845
    .global intmul_forward_192
    .type intmul_forward_192, %function
    .p2align 2
intmul_forward_192:
    push {lr}
    push {r4-r8, r10, r11}
    vpush {d8-d15}
    sub sp, sp, #36
    vldrw.u32 q0, [r1, #0]
    movw r2, #58335
    vldrw.u32 q1, [r1, #256]
    vadd.i32 q5, q0, q1
    vldrw.u32 q3, [r1, #128]
    vsub.i32 q6, q5, q3
    movt r2, #63783
    vadd.i32 q7, q5, q3
    movw r3, #27183
    vsub.i32 q4, q0, q1
    movt r3, #654
    add r7, r0, #128
    movw lr, #57707
    movt lr, #12238
    vstrw.32 q7, [r7, #-128]
    vqrdmulh.s32 q2, q1, lr
    add r4, r0, #512
    vmul.i32 q1, q1, r3
    adds r1, r1, #128
    vmla.s32 q1, q2, r2
    vstrw.32 q6, [r4, #-128]
    vsub.i32 q4, q4, q1
    vqrdmulh.s32 q2, q3, lr
    vldrw.u32 q5, [r1, #-112]
    vmul.i32 q6, q3, r3
    vadd.i32 q0, q0, q1
    vmla.s32 q6, q2, r2
    vldrw.u32 q1, [r1, #16]
    vadd.i32 q7, q4, q6
    vldrw.u32 q2, [r1, #144]
    vsub.i32 q4, q4, q6
    vstrw.32 q7, [r7, #128]
    vadd.i32 q6, q6, q3
    vstrw.32 q4, [r4, #128]
    vadd.i32 q3, q0, q6
    vstrw.32 q3, [r4, #0]
    vsub.i32 q3, q5, q2
    vqrdmulh.s32 q7, q3, lr
    vsub.i32 q0, q0, q6
    vstrw.32 q0, [r7, #0]
    vadd.i32 q6, q5, q2
    vmul.i32 q0, q3, r3
    vsub.i32 q3, q6, q1
    vstrw.32 q3, [r4, #-112]
    vadd.i32 q3, q6, q1
    vstrw.32 q3, [r7, #-112]
    vmla.s32 q0, q7, r2
    vneg.s32 q3, q5
    vldrw.u32 q4, [r1, #-96]
    vsub.i32 q7, q0, q2
    vldrw.u32 q2, [r1, #32]
    vadd.i32 q5, q7, q1
    vstrw.32 q5, [r7, #16]
    vsub.i32 q5, q7, q1
    vstrw.32 q5, [r4, #16]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q7, q4, lr
    vadd.i32 q3, q0, q1
    vldrw.u32 q5, [r1, #160]
    vsub.i32 q0, q0, q1
    vstrw.32 q3, [r7, #144]
    vadd.i32 q1, q5, q4
    vstrw.32 q0, [r4, #144]
    vadd.i32 q0, q1, q2
    vstrw.32 q0, [r7, #-96]
    vsub.i32 q6, q1, q2
    vmul.i32 q0, q4, r3
    vsub.i32 q1, q5, q4
    vmla.s32 q0, q7, r2
    vstrw.32 q6, [r4, #-96]
    vsub.i32 q1, q1, q0
    vqrdmulh.s32 q7, q2, lr
    vadd.i32 q0, q5, q0
    vmul.i32 q3, q2, r3
    vldrw.u32 q4, [r1, #-80]
    vmla.s32 q3, q7, r2
    vldrw.u32 q5, [r1, #48]
    vadd.i32 q6, q1, q3
    vstrw.32 q6, [r7, #32]
    vsub.i32 q7, q1, q3
    vstrw.32 q7, [r4, #32]
    vqrdmulh.s32 q7, q5, lr
    vadd.i32 q1, q3, q2
    vldrw.u32 q6, [r1, #176]
    vadd.i32 q2, q0, q1
    vstrw.32 q2, [r4, #160]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r7, #160]
    vadd.i32 q0, q4, q6
    vqrdmulh.s32 q2, q6, lr
    vadd.i32 q1, q0, q5
    vstrw.32 q1, [r7, #-80]
    vsub.i32 q0, q0, q5
    vstrw.32 q0, [r4, #-80]
    vmul.i32 q0, q6, r3
    vsub.i32 q1, q4, q6
    vmla.s32 q0, q2, r2
    vldrw.u32 q2, [r1, #-64]
    vsub.i32 q1, q1, q0
    vmul.i32 q3, q5, r3
    vadd.i32 q0, q4, q0
    vldrw.u32 q4, [r1, #64]
    vmla.s32 q3, q7, r2
    vldrw.u32 q6, [r1, #192]
    vsub.i32 q7, q1, q3
    vstrw.32 q7, [r4, #176]
    vadd.i32 q7, q1, q3
    vstrw.32 q7, [r7, #176]
    vsub.i32 q1, q2, q6
    vqrdmulh.s32 q7, q1, lr
    vadd.i32 q3, q3, q5
    vmul.i32 q1, q1, r3
    vadd.i32 q5, q0, q3
    vstrw.32 q5, [r4, #48]
    vsub.i32 q5, q0, q3
    vstrw.32 q5, [r7, #48]
    vneg.s32 q0, q2
    vmla.s32 q1, q7, r2
    vadd.i32 q2, q2, q6
    vldrw.u32 q3, [r1, #-48]
    vadd.i32 q5, q2, q4
    vstrw.32 q5, [r7, #-64]
    vsub.i32 q7, q2, q4
    vstrw.32 q7, [r4, #-64]
    vsub.i32 q7, q1, q6
    vqrdmulh.s32 q2, q3, lr
    vadd.i32 q5, q7, q4
    vstrw.32 q5, [r7, #64]
    vsub.i32 q6, q7, q4
    vstrw.32 q6, [r4, #64]
    vsub.i32 q0, q0, q1
    vmul.i32 q5, q3, r3
    vldrw.u32 q1, [r1, #208]
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r7, #192]
    vsub.i32 q7, q0, q4
    movw r10, #:lower16:.Lcyclic_blocks_roots
    vldrw.u32 q0, [r1, #80]
    vadd.i32 q4, q1, q3
    vstrw.32 q7, [r4, #192]
    vsub.i32 q6, q4, q0
    vstrw.32 q6, [r4, #-48]
    vadd.i32 q7, q4, q0
    vstrw.32 q7, [r7, #-48]
    vsub.i32 q3, q1, q3
    vmla.s32 q5, q2, r2
    vldrw.u32 q2, [r1, #-32]
    vsub.i32 q3, q3, q5
    vqrdmulh.s32 q7, q0, lr
    vadd.i32 q1, q1, q5
    vmul.i32 q6, q0, r3
    vldrw.u32 q4, [r1, #96]
    vmla.s32 q6, q7, r2
    vldrw.u32 q5, [r1, #224]
    vsub.i32 q7, q3, q6
    vstrw.32 q7, [r4, #80]
    vadd.i32 q3, q3, q6
    vstrw.32 q3, [r7, #80]
    vadd.i32 q0, q6, q0
    vqrdmulh.s32 q7, q5, lr
    vsub.i32 q3, q1, q0
    vstrw.32 q3, [r7, #208]
    vadd.i32 q0, q1, q0
    vstrw.32 q0, [r4, #208]
    vadd.i32 q0, q2, q5
    vmul.i32 q1, q5, r3
    vadd.i32 q3, q0, q4
    vstrw.32 q3, [r7, #-32]
    vsub.i32 q0, q0, q4
    vstrw.32 q0, [r4, #-32]
    vmla.s32 q1, q7, r2
    vsub.i32 q7, q2, q5
    vqrdmulh.s32 q0, q4, lr
    vsub.i32 q3, q7, q1
    vmul.i32 q5, q4, r3
    vadd.i32 q1, q2, q1
    vmla.s32 q5, q0, r2
    vldrw.u32 q0, [r1, #-16]
    vadd.i32 q7, q3, q5
    vstrw.32 q7, [r7, #224]
    vsub.i32 q3, q3, q5
    movt r10, #:upper16:.Lcyclic_blocks_roots
    vadd.i32 q2, q5, q4
    vldrw.u32 q4, [r1, #112]
    vadd.i32 q5, q1, q2
    vldrw.u32 q6, [r1, #240]
    vsub.i32 q7, q1, q2
    vstrw.32 q3, [r4, #224]
    vsub.i32 q1, q0, q6
    vqrdmulh.s32 q2, q1, lr
    vneg.s32 q3, q0
    vmul.i32 q1, q1, r3
    vadd.i32 q0, q0, q6
    vstrw.32 q5, [r4, #96]
    vadd.i32 q5, q0, q4
    vmla.s32 q1, q2, r2
    vsub.i32 q0, q0, q4
    vstrw.32 q7, [r7, #96]
    vsub.i32 q7, q1, q6
    vstrw.32 q5, [r7, #-16]
    vadd.i32 q2, q7, q4
    vstrw.32 q0, [r4, #-16]
    vsub.i32 q6, q7, q4
    vstrw.32 q2, [r7, #112]
    vsub.i32 q0, q3, q1
    vstrw.32 q6, [r4, #112]
    vsub.i32 q7, q0, q4
    vstrw.32 q7, [r4, #240]
    vadd.i32 q0, q0, q4
    vstrw.32 q0, [r7, #240]
    mov lr, #3
    adds r1, r0, #0
    ldm r10, {r3-r5, r7}
    ldrd r8, r6, [r10, #16]
    ldrd r12, r10, [r10, #24]
    // [bw] prologue
    vldrw.u32 q0, [r1, #0]
    mov r11, #0xffffffff
    vldrw.u32 q1, [r1, #64]
    vsub.i32 q3, q0, q1
    vldrw.u32 q2, [r1, #16]
    vmla.s32 q0, q1, r3
    vldrw.u32 q4, [r1, #80]
    vsub.i32 q5, q2, q4
    vldrw.u32 q1, [r1, #48]
    vadd.i32 q4, q2, q4
    vldrw.u32 q7, [r1, #112]
    vadd.i32 q6, q1, q7
    vldrw.u32 q2, [r1, #32]
    vmla.s32 q1, q7, r11
    vstrw.32 q5, [sp, #0]               // [bw] spill
    vadd.i32 q5, q4, q6
    vqrdmulh.s32 q7, q5, r4
    sub lr, lr, #1
    .p2align 2
cyclic_blocks:
    // [bw] kernel: 59 modelled cycles a pass on cortex-m55, bound 59
    vsub.i32 q4, q4, q6
    vldrw.u32 q6, [r1, #96]
    vmla.s32 q5, q7, r2
    vadd.i32 q7, q2, q6
    vmla.s32 q2, q6, r11
    vadd.i32 q6, q0, q7
    vmla.s32 q0, q7, r11
    vadd.i32 q7, q6, q5
    vstrw.32 q7, [r1], #128
    vqrdmulh.s32 q7, q4, r7
    vsub.i32 q5, q6, q5
    vmul.i32 q4, q4, r5
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    vmla.s32 q4, q7, r2
    vstrw.32 q5, [r1, #-112]
    vqrdmulh.s32 q5, q2, r7
    vadd.i32 q7, q0, q4
    vmul.i32 q2, q2, r5
    vstrw.32 q7, [r1, #-96]
    vmla.s32 q2, q5, r2
    vsub.i32 q4, q0, q4
    vqrdmulh.s32 q5, q1, r7
    vldrw.u32 q0, [r1, #0]
    vmul.i32 q7, q1, r5
    vldrw.u32 q1, [r1, #64]
    vmla.s32 q7, q5, r2
    vstrw.32 q4, [r1, #-80]
    vadd.i32 q4, q6, q7
    vqrdmulh.s32 q5, q4, r6
    vsub.i32 q6, q6, q7
    vmul.i32 q4, q4, r8
    vsub.i32 q7, q3, q2
    vmla.s32 q4, q5, r2
    vadd.i32 q3, q3, q2
    vldrw.u32 q2, [r1, #16]
    vadd.i32 q5, q3, q4
    vstrw.32 q5, [r1, #-64]
    vsub.i32 q3, q3, q4
    vqrdmulh.s32 q5, q6, r10
    vldrw.u32 q4, [r1, #80]
    vmul.i32 q6, q6, r12
    vstrw.32 q3, [r1, #-48]
    vmla.s32 q6, q5, r2
    vsub.i32 q3, q2, q4
    vstrw.32 q3, [sp, #0]               // [bw] spill
    vadd.i32 q3, q7, q6
    vstrw.32 q3, [r1, #-32]
    vsub.i32 q3, q7, q6
    vstrw.32 q3, [r1, #-16]
    vsub.i32 q3, q0, q1
    vmla.s32 q0, q1, r3
    vldrw.u32 q1, [r1, #48]
    vadd.i32 q4, q2, q4
    vldrw.u32 q5, [r1, #112]
    vadd.i32 q6, q1, q5
    vldrw.u32 q2, [r1, #32]
    vmla.s32 q1, q5, r11
    vadd.i32 q5, q4, q6
    vqrdmulh.s32 q7, q5, r4

    le lr, cyclic_blocks
    // [bw] prologue, with the last epilogue and the code before the loop
    vsub.i32 q4, q4, q6
    vmla.s32 q5, q7, r2
    vldrw.u32 q6, [r1, #96]
    vadd.i32 q7, q2, q6
    vmla.s32 q2, q6, r11
    vadd.i32 q6, q0, q7
    vmla.s32 q0, q7, r11
    vadd.i32 q7, q6, q5
    vstrw.32 q7, [r1], #128
    vqrdmulh.s32 q7, q4, r7
    vsub.i32 q5, q6, q5
    vmul.i32 q4, q4, r5
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    vmla.s32 q4, q7, r2
    vstrw.32 q5, [r1, #-112]
    vqrdmulh.s32 q5, q2, r7
    vadd.i32 q7, q0, q4
    vmul.i32 q2, q2, r5
    vstrw.32 q7, [r1, #-96]
    vqrdmulh.s32 q7, q1, r7
    vsub.i32 q4, q0, q4
    vmul.i32 q1, q1, r5
    mov lr, #2
    vmla.s32 q1, q7, r2
    vstrw.32 q4, [r1, #-80]
    vmla.s32 q2, q5, r2
    vadd.i32 q4, q6, q1
    vqrdmulh.s32 q5, q4, r6
    vsub.i32 q7, q3, q2
    vmul.i32 q4, q4, r8
    vadd.i32 q3, q3, q2
    vmla.s32 q4, q5, r2
    vsub.i32 q6, q6, q1
    vqrdmulh.s32 q5, q6, r10
    vadd.i32 q0, q3, q4
    vstrw.32 q0, [r1, #-64]
    vmul.i32 q6, q6, r12
    vsub.i32 q3, q3, q4
    vmla.s32 q6, q5, r2
    vstrw.32 q3, [r1, #-48]
    vadd.i32 q3, q7, q6
    vstrw.32 q3, [r1, #-32]
    vsub.i32 q3, q7, q6
    vstrw.32 q3, [r1, #-16]
    add r1, r0, #384
    movw r0, #:lower16:.Lnegacyclic_blocks_roots
    vldrw.u32 q1, [r1, #64]
    movt r0, #:upper16:.Lnegacyclic_blocks_roots
    ldrd r5, r6, [r0, #0]
    ldrd r3, r4, [r0, #8]
    vldrw.u32 q0, [r1, #0]
    vqrdmulh.s32 q3, q1, r6
    vldrw.u32 q2, [r1, #16]
    vmul.i32 q1, q1, r5
    vldrw.u32 q4, [r1, #80]
    vmla.s32 q1, q3, r2
    vldrw.u32 q3, [r1, #96]
    vqrdmulh.s32 q5, q4, r6
    vsub.i32 q6, q0, q1
    vmul.i32 q4, q4, r5
    vadd.i32 q0, q0, q1
    vmla.s32 q4, q5, r2
    vldrw.u32 q1, [r1, #32]
    vsub.i32 q5, q2, q4
    vqrdmulh.s32 q7, q3, r6
    vadd.i32 q2, q2, q4
    vmul.i32 q4, q3, r5
    vldrw.u32 q3, [r1, #112]
    vmla.s32 q4, q7, r2
    vstrw.32 q6, [sp, #0]               // [bw] spill
    vqrdmulh.s32 q7, q3, r6
    vsub.i32 q6, q1, q4
    vmul.i32 q3, q3, r5
    vadd.i32 q1, q1, q4
    vmla.s32 q3, q7, r2
    vldrw.u32 q7, [r1, #48]
    vqrdmulh.s32 q4, q1, r4
    .p2align 2
negacyclic_blocks:
    // [bw] kernel: 87 modelled cycles a pass on cortex-m55, bound 87
    vmul.i32 q1, q1, r3
    vstrw.32 q5, [sp, #16]              // [bw] spill
    vmla.s32 q1, q4, r2
    vadd.i32 q4, q7, q3
    vqrdmulh.s32 q5, q4, r4
    vsub.i32 q3, q7, q3
    vmul.i32 q4, q4, r3
    vsub.i32 q7, q0, q1
    vmla.s32 q4, q5, r2
    vadd.i32 q0, q0, q1
    ldrd r3, r4, [r0, #16]
    vadd.i32 q1, q2, q4
    vqrdmulh.s32 q5, q1, r4
    vsub.i32 q2, q2, q4
    vmul.i32 q1, q1, r3
    vldrw.u32 q4, [sp, #0]              // [bw] reload
    vmla.s32 q1, q5, r2
    ldrd r3, r4, [r0, #24]
    vadd.i32 q5, q0, q1
    vstrw.32 q5, [r1], #128
    vqrdmulh.s32 q5, q2, r4
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q2, r3
    ldrd r3, r4, [r0, #32]
    vmla.s32 q1, q5, r2
    vstrw.32 q0, [r1, #-112]
    vqrdmulh.s32 q0, q6, r4
    vadd.i32 q2, q7, q1
    vmul.i32 q6, q6, r3
    vstrw.32 q2, [r1, #-96]
    vmla.s32 q6, q0, r2
    vsub.i32 q1, q7, q1
    vqrdmulh.s32 q0, q3, r4
    vstrw.32 q1, [r1, #-80]
    vmul.i32 q1, q3, r3
    vsub.i32 q3, q4, q6
    vmla.s32 q1, q0, r2
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    vadd.i32 q2, q4, q6
    vldrw.u32 q0, [r1, #0]
    vsub.i32 q4, q5, q1
    ldrd r3, r4, [r0, #40]
    vadd.i32 q5, q5, q1
    vqrdmulh.s32 q6, q5, r4
    vldrw.u32 q1, [r1, #64]
    vmul.i32 q5, q5, r3
    ldrd r5, r6, [r0, #48]
    vmla.s32 q5, q6, r2
    ldrd r3, r4, [r0, #0]
    vqrdmulh.s32 q6, q4, r6
    vadd.i32 q7, q2, q5
    vmul.i32 q4, q4, r5
    vstrw.32 q7, [r1, #-64]
    vmla.s32 q4, q6, r2
    vsub.i32 q2, q2, q5
    vstrw.32 q2, [r1, #-48]
    vqrdmulh.s32 q2, q1, r4
    vsub.i32 q5, q3, q4
    vstrw.32 q5, [r1, #-16]
    vmul.i32 q1, q1, r3
    vadd.i32 q4, q3, q4
    vldrw.u32 q3, [r1, #16]
    vmla.s32 q1, q2, r2
    vldrw.u32 q2, [r1, #80]
    vqrdmulh.s32 q5, q2, r4
    vstrw.32 q4, [r1, #-32]
    vmul.i32 q2, q2, r3
    vsub.i32 q4, q0, q1
    vmla.s32 q2, q5, r2
    vldrw.u32 q5, [r1, #96]
    vqrdmulh.s32 q6, q5, r4
    vstrw.32 q4, [sp, #0]               // [bw] spill
    vmul.i32 q4, q5, r3
    vadd.i32 q0, q0, q1
    vmla.s32 q4, q6, r2
    vldrw.u32 q1, [r1, #32]
    vsub.i32 q5, q3, q2
    vldrw.u32 q6, [r1, #112]
    vqrdmulh.s32 q7, q6, r4
    vadd.i32 q2, q3, q2
    vmul.i32 q3, q6, r3
    vsub.i32 q6, q1, q4
    vmla.s32 q3, q7, r2
    ldrd r3, r4, [r0, #8]
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q4, q1, r4
    vldrw.u32 q7, [r1, #48]

    le lr, negacyclic_blocks
    // [bw] epilogue
    vmul.i32 q1, q1, r3
    vstrw.32 q5, [sp, #16]              // [bw] spill
    vmla.s32 q1, q4, r2
    vadd.i32 q4, q7, q3
    vqrdmulh.s32 q5, q4, r4
    vsub.i32 q3, q7, q3
    vmul.i32 q4, q4, r3
    vsub.i32 q7, q0, q1
    vmla.s32 q4, q5, r2
    vadd.i32 q0, q0, q1
    ldrd r3, r4, [r0, #16]
    vadd.i32 q1, q2, q4
    vqrdmulh.s32 q5, q1, r4
    vsub.i32 q2, q2, q4
    vmul.i32 q1, q1, r3
    vldrw.u32 q4, [sp, #0]              // [bw] reload
    vmla.s32 q1, q5, r2
    ldrd r3, r4, [r0, #24]
    vadd.i32 q5, q0, q1
    vstrw.32 q5, [r1], #128
    vqrdmulh.s32 q5, q2, r4
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q2, r3
    ldrd r3, r4, [r0, #32]
    vmla.s32 q1, q5, r2
    vstrw.32 q0, [r1, #-112]
    vqrdmulh.s32 q0, q6, r4
    vadd.i32 q2, q7, q1
    vmul.i32 q6, q6, r3
    vstrw.32 q2, [r1, #-96]
    vmla.s32 q6, q0, r2
    vsub.i32 q1, q7, q1
    vqrdmulh.s32 q0, q3, r4
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    vmul.i32 q2, q3, r3
    vstrw.32 q1, [r1, #-80]
    vmla.s32 q2, q0, r2
    vsub.i32 q3, q4, q6
    ldrd r3, r4, [r0, #40]
    vadd.i32 q0, q5, q2
    vqrdmulh.s32 q1, q0, r4
    vadd.i32 q4, q4, q6
    vmul.i32 q0, q0, r3
    ldrd r5, r6, [r0, #48]
    vmla.s32 q0, q1, r2
    vsub.i32 q1, q5, q2
    vqrdmulh.s32 q6, q1, r6
    vadd.i32 q7, q4, q0
    vstrw.32 q7, [r1, #-64]
    vmul.i32 q1, q1, r5
    vsub.i32 q2, q4, q0
    vmla.s32 q1, q6, r2
    vstrw.32 q2, [r1, #-48]
    vsub.i32 q5, q3, q1
    vstrw.32 q5, [r1, #-16]
    vadd.i32 q4, q3, q1
    vstrw.32 q4, [r1, #-32]
    // [bw] end of the loop

    add sp, sp, #36
    vpop {d8-d15}
    pop {r4-r8, r10, r11}
    pop {pc}
    .size intmul_forward_192, . - intmul_forward_192

    .section .rodata.intmul_forward_192, "a", %progbits
    .balign 16
.Lcyclic_blocks_roots:
    .word 1, 19, 11544119, 215898384, 32481077, 607461863, -5997883, -112172548
    .balign 16
.Lnegacyclic_blocks_roots:
    .word 11544119, 215898384, 32481077, 607461863, 8814981, 164857981, -35185048, -658031592
    .word -5997883, -112172548, -38894874, -727412845, -41413738, -774520698
