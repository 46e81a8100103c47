// Transforms 192 chunks within 2^22, the lower half of a polynomial of length 384,
// modulo q = 128919937. The result is 96 remainders modulo X^4 - zeta, with
// coefficients within 664837755. The buffers are word-aligned and disjoint.
//
// void intmul_forward_384_q128919937(int32_t transform[384], const int32_t chunks[192]);

    .syntax unified
    .thumb
    .section .text.intmul_forward_384_q128919937, "ax", %progbits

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

// beatwise: alias=none returns=void modulus=128919937
// beatwise: in(r1)=s32[192]:-4194304..4194304 out(r0)=s32[384]:-664837755..664837755
    .global intmul_forward_384_q128919937
    .type intmul_forward_384_q128919937, %function
    .p2align 2
intmul_forward_384_q128919937:
    push {lr}
    push {r4-r7}
    vpush {d8-d11}
    // [bw] prologue, with the code before the loop
    movw r2, #54911
    movt r2, #63568
    movw r3, #4376
    movt r3, #65502
    movw r4, #49631
    movt r4, #64970
    add r5, r0, #256
    add r6, r0, #1024
    add r7, r1, #256
    mov lr, #5
    mov r12, #1
    vldrw.u32 q2, [r7, #256]
    vqrdmulh.s32 q5, q2, r4
    vldrw.u32 q0, [r7, #-256]
    vmul.i32 q3, q2, r3
    vldrw.u32 q4, [r7], #48
    vadd.i32 q1, q0, q2
    vmla.s32 q3, q5, r2
    vadd.i32 q5, q1, q4
    vstrw.32 q5, [r5, #-256]
    vqrdmulh.s32 q5, q4, r4
    vsub.i32 q1, q1, q4
    vstrw.32 q1, [r6, #-256]
    vmul.i32 q1, q4, r3
    .p2align 2
split_columns0:
    // [bw] kernel: 27 modelled cycles a pass on cortex-m55, bound 26
    vsub.i32 q2, q0, q2
    vmla.s32 q1, q5, r2
    vsub.i32 q5, q2, q3
    vmla.s32 q0, q3, r12
    vldrw.u32 q2, [r7, #256]
    vadd.i32 q3, q5, q1
    vstrw.32 q3, [r5], #48
    vsub.i32 q3, q5, q1
    vmla.s32 q1, q4, r12
    vstrw.32 q3, [r6], #48
    vadd.i32 q3, q0, q1
    vstrw.32 q3, [r6, #208]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r5, #208]
    vqrdmulh.s32 q5, q2, r4
    vldrw.u32 q0, [r7, #-256]
    vmul.i32 q3, q2, r3
    vldrw.u32 q4, [r7], #48
    vadd.i32 q1, q0, q2
    vmla.s32 q3, q5, r2
    vadd.i32 q5, q1, q4
    vstrw.32 q5, [r5, #-256]
    vqrdmulh.s32 q5, q4, r4
    vsub.i32 q1, q1, q4
    vstrw.32 q1, [r6, #-256]
    vmul.i32 q1, q4, r3
    le lr, split_columns0
    // [bw] prologue, with the last epilogue and the code before the loop
    vsub.i32 q2, q0, q2
    vmla.s32 q1, q5, r2
    vsub.i32 q5, q2, q3
    vmla.s32 q0, q3, r12
    vadd.i32 q3, q5, q1
    vstrw.32 q3, [r5], #48
    vsub.i32 q3, q5, q1
    vmla.s32 q1, q4, r12
    vstrw.32 q3, [r6], #48
    vadd.i32 q3, q0, q1
    vstrw.32 q3, [r6, #208]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r5, #208]
    add r5, r0, #272
    add r6, r0, #1040
    add r7, r1, #272
    mov lr, #4
    vldrw.u32 q0, [r7, #-256]
    vqrdmulh.s32 q1, q0, r4
    vldrw.u32 q4, [r7, #256]
    vadd.i32 q5, q4, q0
    vmul.i32 q3, q0, r3
    vldrw.u32 q2, [r7], #48
    vmla.s32 q3, q1, r2
    vsub.i32 q1, q5, q2
    vstrw.32 q1, [r6, #-256]
    vadd.i32 q5, q5, q2
    vqrdmulh.s32 q1, q2, r4
    vstrw.32 q5, [r5, #-256]
    vsub.i32 q0, q4, q0
    .p2align 2
split_columns1:
    // [bw] kernel: 26 modelled cycles a pass on cortex-m55, bound 26
    vmul.i32 q5, q2, r3
    vadd.i32 q4, q4, q3
    vmla.s32 q5, q1, r2
    vsub.i32 q1, q0, q3
    vldrw.u32 q0, [r7, #-256]
    vadd.i32 q3, q1, q5
    vstrw.32 q3, [r5, #256]
    vsub.i32 q1, q1, q5
    vstrw.32 q1, [r6, #256]
    vqrdmulh.s32 q1, q0, r4
    vadd.i32 q3, q5, q2
    vldrw.u32 q2, [r7], #48
    vadd.i32 q5, q4, q3
    vstrw.32 q5, [r6], #48
    vsub.i32 q5, q4, q3
    vmul.i32 q3, q0, r3
    vldrw.u32 q4, [r7, #208]
    vmla.s32 q3, q1, r2
    vadd.i32 q1, q4, q0
    vstrw.32 q5, [r5], #48
    vsub.i32 q5, q1, q2
    vstrw.32 q5, [r6, #-256]
    vadd.i32 q5, q1, q2
    vqrdmulh.s32 q1, q2, r4
    vstrw.32 q5, [r5, #-256]
    vsub.i32 q0, q4, q0
    le lr, split_columns1
    // [bw] prologue, with the last epilogue and the code before the loop
    vmul.i32 q5, q2, r3
    vadd.i32 q4, q4, q3
    vmla.s32 q5, q1, r2
    vsub.i32 q1, q0, q3
    add r7, r1, #288
    vadd.i32 q3, q1, q5
    vstrw.32 q3, [r5, #256]
    vsub.i32 q1, q1, q5
    vstrw.32 q1, [r6, #256]
    vadd.i32 q3, q5, q2
    mov lr, #4
    vadd.i32 q5, q4, q3
    vstrw.32 q5, [r6], #48
    vsub.i32 q5, q4, q3
    vstrw.32 q5, [r5], #48
    add r5, r0, #288
    add r6, r0, #1056
    vldrw.u32 q1, [r7, #256]
    mov r1, #0xffffffff
    vldrw.u32 q2, [r7, #-256]
    vadd.i32 q3, q1, q2
    vldrw.u32 q4, [r7], #48
    vadd.i32 q5, q3, q4
    .p2align 2
split_columns2:
    // [bw] kernel: 23 modelled cycles a pass on cortex-m55, bound 23
    vsub.i32 q0, q3, q4
    vstrw.32 q5, [r5, #-256]
    vsub.i32 q3, q1, q2
    vqrdmulh.s32 q5, q3, r4
    vstrw.32 q0, [r6, #-256]
    vmul.i32 q3, q3, r3
    vneg.s32 q0, q1
    vmla.s32 q3, q5, r2
    vldrw.u32 q1, [r7, #256]
    vsub.i32 q5, q3, q2
    vldrw.u32 q2, [r7, #-256]
    vmla.s32 q0, q3, r1
    vsub.i32 q3, q5, q4
    vstrw.32 q3, [r6], #48
    vadd.i32 q3, q5, q4
    vstrw.32 q3, [r5], #48
    vadd.i32 q3, q0, q4
    vstrw.32 q3, [r5, #208]
    vmla.s32 q0, q4, r1
    vadd.i32 q3, q1, q2
    vldrw.u32 q4, [r7], #48
    vadd.i32 q5, q3, q4
    vstrw.32 q0, [r6, #208]
    le lr, split_columns2
    // [bw] prologue, with the last epilogue and the code before the loop
    movw r7, #:lower16:.Lcyclic_blocks_roots
    vsub.i32 q0, q1, q2
    vstrw.32 q5, [r5, #-256]
    vqrdmulh.s32 q5, q0, r4
    movt r7, #:upper16:.Lcyclic_blocks_roots
    vsub.i32 q3, q3, q4
    vmul.i32 q0, q0, r3
    vneg.s32 q1, q1
    vmla.s32 q0, q5, r2
    vstrw.32 q3, [r6, #-256]
    vsub.i32 q5, q0, q2
    vmla.s32 q1, q0, r1
    vsub.i32 q3, q5, q4
    vstrw.32 q3, [r6], #48
    vadd.i32 q3, q5, q4
    vstrw.32 q3, [r5], #48
    vadd.i32 q3, q1, q4
    vstrw.32 q3, [r5, #208]
    vmla.s32 q1, q4, r1
    vstrw.32 q1, [r6, #208]
    adds r1, r0, #0
    mov lr, #2
    vldrw.u32 q0, [r1, #0]
    movs r5, #1
    ldrd r3, r12, [r7, #0]
    vldrw.u32 q2, [r1, #128]
    vsub.i32 q3, q0, q2
    vldrw.u32 q4, [r1, #64]
    vmla.s32 q0, q2, r5
    vldrw.u32 q2, [r1, #192]
    vadd.i32 q5, q4, q2
    mov r4, #0xffffffff
    vadd.i32 q1, q0, q5
    vstrw.32 q1, [r1], #256
    vsub.i32 q0, q0, q5
    vstrw.32 q0, [r1, #-192]
    vsub.i32 q1, q4, q2
    vqrdmulh.s32 q2, q1, r12
    vldrw.u32 q4, [r1, #-240]
    vmul.i32 q1, q1, r3
    vldrw.u32 q0, [r1, #-112]
    vmla.s32 q1, q2, r2
    vldrw.u32 q2, [r1, #-176]
    vadd.i32 q5, q3, q1
    vstrw.32 q5, [r1, #-128]
    vsub.i32 q1, q3, q1
    vstrw.32 q1, [r1, #-64]
    vsub.i32 q1, q4, q0
    vmla.s32 q4, q0, r5
    vldrw.u32 q3, [r1, #-48]
    vadd.i32 q5, q2, q3
    vmla.s32 q2, q3, r4
    vldrw.u32 q0, [r1, #-224]
    vadd.i32 q3, q4, q5
    vstrw.32 q3, [r1, #-240]
    vqrdmulh.s32 q3, q2, r12
    vsub.i32 q5, q4, q5
    vmul.i32 q2, q2, r3
    vldrw.u32 q4, [r1, #-96]
    vmla.s32 q2, q3, r2
    vstrw.32 q5, [r1, #-176]
    vadd.i32 q3, q1, q2
    vstrw.32 q3, [r1, #-112]
    .p2align 2
cyclic_blocks:
    // [bw] kernel: 76 modelled cycles a pass on cortex-m55, bound 76
    vmla.s32 q1, q2, r4
    vsub.i32 q3, q0, q4
    vldrw.u32 q2, [r1, #-160]
    vmla.s32 q0, q4, r5
    vldrw.u32 q5, [r1, #-32]
    vadd.i32 q4, q2, q5
    vstrw.32 q1, [r1, #-48]
    vadd.i32 q1, q0, q4
    vstrw.32 q1, [r1, #-224]
    vsub.i32 q2, q2, q5
    vqrdmulh.s32 q1, q2, r12
    vsub.i32 q5, q0, q4
    vldrw.u32 q0, [r1, #-208]
    vmul.i32 q4, q2, r3
    vldrw.u32 q2, [r1, #-80]
    vmla.s32 q4, q1, r2
    vstrw.32 q5, [r1, #-160]
    vadd.i32 q1, q3, q4
    vstrw.32 q1, [r1, #-96]
    vsub.i32 q1, q0, q2
    vmla.s32 q0, q2, r5
    vldrw.u32 q2, [r1, #-144]
    vsub.i32 q3, q3, q4
    vldrw.u32 q4, [r1, #-16]
    vadd.i32 q5, q2, q4
    vmla.s32 q2, q4, r4
    vstrw.32 q3, [r1, #-32]
    vadd.i32 q3, q0, q5
    vstrw.32 q3, [r1, #-208]
    vqrdmulh.s32 q3, q2, r12
    vsub.i32 q4, q0, q5
    vldrw.u32 q0, [r1, #0]
    vmul.i32 q5, q2, r3
    vldrw.u32 q2, [r1, #128]
    vmla.s32 q5, q3, r2
    vstrw.32 q4, [r1, #-144]
    vsub.i32 q3, q1, q5
    vstrw.32 q3, [r1, #-16]
    vmla.s32 q1, q5, r5
    vsub.i32 q3, q0, q2
    vldrw.u32 q4, [r1, #64]
    vmla.s32 q0, q2, r5
    vldrw.u32 q2, [r1, #192]
    vadd.i32 q5, q4, q2
    vstrw.32 q1, [r1, #-80]
    vadd.i32 q1, q0, q5
    vstrw.32 q1, [r1], #256
    vsub.i32 q0, q0, q5
    vstrw.32 q0, [r1, #-192]
    vsub.i32 q1, q4, q2
    vqrdmulh.s32 q2, q1, r12
    vldrw.u32 q0, [r1, #-240]
    vmul.i32 q1, q1, r3
    vldrw.u32 q4, [r1, #-112]
    vmla.s32 q1, q2, r2
    vldrw.u32 q2, [r1, #-176]
    vadd.i32 q5, q3, q1
    vstrw.32 q5, [r1, #-128]
    vsub.i32 q1, q3, q1
    vstrw.32 q1, [r1, #-64]
    vsub.i32 q1, q0, q4
    vmla.s32 q0, q4, r5
    vldrw.u32 q3, [r1, #-48]
    vadd.i32 q4, q2, q3
    vmla.s32 q2, q3, r4
    vadd.i32 q3, q0, q4
    vstrw.32 q3, [r1, #-240]
    vqrdmulh.s32 q3, q2, r12
    vsub.i32 q5, q0, q4
    vldrw.u32 q0, [r1, #-224]
    vmul.i32 q2, q2, r3
    vldrw.u32 q4, [r1, #-96]
    vmla.s32 q2, q3, r2
    vstrw.32 q5, [r1, #-176]
    vadd.i32 q3, q1, q2
    vstrw.32 q3, [r1, #-112]

    le lr, cyclic_blocks
    // [bw] prologue, with the last epilogue and the code before the loop
    vsub.i32 q3, q0, q4
    vmla.s32 q1, q2, r4
    vldrw.u32 q2, [r1, #-160]
    vmla.s32 q0, q4, r5
    vldrw.u32 q5, [r1, #-32]
    vadd.i32 q4, q2, q5
    vstrw.32 q1, [r1, #-48]
    vadd.i32 q1, q0, q4
    vstrw.32 q1, [r1, #-224]
    vsub.i32 q2, q2, q5
    vqrdmulh.s32 q1, q2, r12
    vldrw.u32 q5, [r1, #-208]
    vmul.i32 q2, q2, r3
    vsub.i32 q0, q0, q4
    vldrw.u32 q4, [r1, #-80]
    vmla.s32 q2, q1, r2
    vstrw.32 q0, [r1, #-160]
    vadd.i32 q1, q3, q2
    vstrw.32 q1, [r1, #-96]
    vsub.i32 q1, q5, q4
    vmla.s32 q5, q4, r5
    vldrw.u32 q0, [r1, #-144]
    vsub.i32 q3, q3, q2
    vldrw.u32 q4, [r1, #-16]
    vadd.i32 q2, q0, q4
    vmla.s32 q0, q4, r4
    vstrw.32 q3, [r1, #-32]
    vqrdmulh.s32 q3, q0, r12
    vadd.i32 q4, q5, q2
    vmul.i32 q0, q0, r3
    vstrw.32 q4, [r1, #-208]
    vmla.s32 q0, q3, r2
    vsub.i32 q4, q5, q2
    vstrw.32 q4, [r1, #-144]
    vsub.i32 q3, q1, q0
    vstrw.32 q3, [r1, #-16]
    vmla.s32 q1, q0, r5
    vstrw.32 q1, [r1, #-80]
    add r1, r0, #768
    movw r7, #:lower16:.Lnegacyclic_blocks_roots
    vldrw.u32 q2, [r1, #192]
    movt r7, #:upper16:.Lnegacyclic_blocks_roots
    ldrd r3, r12, [r7, #0]
    vldrw.u32 q5, [r1, #128]
    vqrdmulh.s32 q4, q2, r12
    ldrd r4, r5, [r7, #8]
    vmul.i32 q0, q2, r3
    vldrw.u32 q1, [r1, #64]
    vmla.s32 q0, q4, r2
    ldrd r6, r7, [r7, #16]
    vqrdmulh.s32 q2, q5, r12
    vadd.i32 q4, q1, q0
    vmul.i32 q5, q5, r3
    vldrw.u32 q3, [r1, #0]
    vmla.s32 q5, q2, r2
    vsub.i32 q1, q1, q0
    vqrdmulh.s32 q0, q4, r5
    vadd.i32 q2, q3, q5
    vmul.i32 q4, q4, r4
    mov lr, #2
    vmla.s32 q4, q0, r2
    vsub.i32 q5, q3, q5
    vldrw.u32 q3, [r1, #144]
    vadd.i32 q0, q2, q4
    vstrw.32 q0, [r1], #256
    vqrdmulh.s32 q0, q1, r7
    vsub.i32 q2, q2, q4
    vmul.i32 q1, q1, r6
    vldrw.u32 q4, [r1, #-48]
    vmla.s32 q1, q0, r2
    vstrw.32 q2, [r1, #-192]
    vqrdmulh.s32 q2, q3, r12
    vadd.i32 q0, q5, q1
    vmul.i32 q3, q3, r3
    vstrw.32 q0, [r1, #-128]
    vmla.s32 q3, q2, r2
    vsub.i32 q1, q5, q1
    vmul.i32 q2, q4, r3
    vldrw.u32 q0, [r1, #-240]
    vqrdmulh.s32 q5, q4, r12
    vldrw.u32 q4, [r1, #-176]
    vmla.s32 q2, q5, r2
    vstrw.32 q1, [r1, #-64]
    vadd.i32 q1, q4, q2
    vqrdmulh.s32 q5, q1, r5
    vsub.i32 q4, q4, q2
    vmul.i32 q1, q1, r4
    vsub.i32 q2, q0, q3
    vmla.s32 q1, q5, r2
    vadd.i32 q5, q0, q3
    vqrdmulh.s32 q3, q4, r7
    vadd.i32 q0, q5, q1
    vmul.i32 q4, q4, r6
    vsub.i32 q1, q5, q1
    vmla.s32 q4, q3, r2
    vldrw.u32 q5, [r1, #-96]
    vqrdmulh.s32 q3, q5, r12
    .p2align 2
negacyclic_blocks:
    // [bw] kernel: 112 modelled cycles a pass on cortex-m55, bound 112
    vstrw.32 q0, [r1, #-240]
    vmul.i32 q0, q5, r3
    vstrw.32 q1, [r1, #-176]
    vmla.s32 q0, q3, r2
    vadd.i32 q3, q2, q4
    vldrw.u32 q5, [r1, #-32]
    vqrdmulh.s32 q1, q5, r12
    vstrw.32 q3, [r1, #-112]
    vmul.i32 q3, q5, r3
    vsub.i32 q5, q2, q4
    vldrw.u32 q2, [r1, #-224]
    vmla.s32 q3, q1, r2
    vldrw.u32 q4, [r1, #-160]
    vadd.i32 q1, q4, q3
    vstrw.32 q5, [r1, #-48]
    vqrdmulh.s32 q5, q1, r5
    vsub.i32 q3, q4, q3
    vmul.i32 q4, q1, r4
    vsub.i32 q1, q2, q0
    vmla.s32 q4, q5, r2
    vadd.i32 q5, q2, q0
    vldrw.u32 q2, [r1, #-80]
    vadd.i32 q0, q5, q4
    vstrw.32 q0, [r1, #-224]
    vqrdmulh.s32 q0, q3, r7
    vsub.i32 q5, q5, q4
    vmul.i32 q3, q3, r6
    vldrw.u32 q4, [r1, #-16]
    vmla.s32 q3, q0, r2
    vstrw.32 q5, [r1, #-160]
    vqrdmulh.s32 q5, q2, r12
    vadd.i32 q0, q1, q3
    vmul.i32 q2, q2, r3
    vstrw.32 q0, [r1, #-96]
    vmla.s32 q2, q5, r2
    vsub.i32 q1, q1, q3
    vqrdmulh.s32 q0, q4, r12
    vldrw.u32 q3, [r1, #-208]
    vmul.i32 q4, q4, r3
    vldrw.u32 q5, [r1, #-144]
    vmla.s32 q4, q0, r2
    vstrw.32 q1, [r1, #-32]
    vadd.i32 q0, q5, q4
    vqrdmulh.s32 q1, q0, r5
    vsub.i32 q4, q5, q4
    vmul.i32 q0, q0, r4
    vsub.i32 q5, q3, q2
    vmla.s32 q0, q1, r2
    vadd.i32 q1, q3, q2
    vqrdmulh.s32 q2, q4, r7
    vadd.i32 q3, q1, q0
    vstrw.32 q3, [r1, #-208]
    vsub.i32 q0, q1, q0
    vmul.i32 q3, q4, r6
    vldrw.u32 q1, [r1, #128]
    vmla.s32 q3, q2, r2
    vldrw.u32 q2, [r1, #192]
    vqrdmulh.s32 q4, q2, r12
    vstrw.32 q0, [r1, #-144]
    vmul.i32 q0, q2, r3
    vadd.i32 q2, q5, q3
    vmla.s32 q0, q4, r2
    vstrw.32 q2, [r1, #-80]
    vqrdmulh.s32 q2, q1, r12
    vsub.i32 q3, q5, q3
    vmul.i32 q4, q1, r3
    vldrw.u32 q1, [r1, #64]
    vmla.s32 q4, q2, r2
    vadd.i32 q2, q1, q0
    vqrdmulh.s32 q5, q2, r5
    vsub.i32 q1, q1, q0
    vmul.i32 q0, q2, r4
    vldrw.u32 q2, [r1, #0]
    vmla.s32 q0, q5, r2
    vadd.i32 q5, q2, q4
    vstrw.32 q3, [r1, #-16]
    vadd.i32 q3, q5, q0
    vstrw.32 q3, [r1], #256
    vsub.i32 q0, q5, q0
    vqrdmulh.s32 q5, q1, r7
    vldrw.u32 q3, [r1, #-112]
    vmul.i32 q1, q1, r6
    vstrw.32 q0, [r1, #-192]
    vmla.s32 q1, q5, r2
    vsub.i32 q5, q2, q4
    vqrdmulh.s32 q2, q3, r12
    vldrw.u32 q0, [r1, #-240]
    vmul.i32 q3, q3, r3
    vldrw.u32 q4, [r1, #-48]
    vmla.s32 q3, q2, r2
    vadd.i32 q2, q5, q1
    vstrw.32 q2, [r1, #-128]
    vmul.i32 q2, q4, r3
    vsub.i32 q1, q5, q1
    vqrdmulh.s32 q5, q4, r12
    vldrw.u32 q4, [r1, #-176]
    vmla.s32 q2, q5, r2
    vstrw.32 q1, [r1, #-64]
    vadd.i32 q1, q4, q2
    vqrdmulh.s32 q5, q1, r5
    vsub.i32 q4, q4, q2
    vmul.i32 q1, q1, r4
    vsub.i32 q2, q0, q3
    vmla.s32 q1, q5, r2
    vadd.i32 q5, q0, q3
    vqrdmulh.s32 q3, q4, r7
    vadd.i32 q0, q5, q1
    vmul.i32 q4, q4, r6
    vsub.i32 q1, q5, q1
    vmla.s32 q4, q3, r2
    vldrw.u32 q5, [r1, #-96]
    vqrdmulh.s32 q3, q5, r12

    le lr, negacyclic_blocks
    // [bw] prologue, with the last epilogue and the code before the loop
    vstrw.32 q0, [r1, #-240]
    vmul.i32 q0, q5, r3
    vstrw.32 q1, [r1, #-176]
    vmla.s32 q0, q3, r2
    vadd.i32 q3, q2, q4
    vldrw.u32 q5, [r1, #-32]
    vqrdmulh.s32 q1, q5, r12
    vstrw.32 q3, [r1, #-112]
    vmul.i32 q3, q5, r3
    vsub.i32 q5, q2, q4
    vldrw.u32 q4, [r1, #-160]
    vmla.s32 q3, q1, r2
    vldrw.u32 q2, [r1, #-224]
    vadd.i32 q1, q4, q3
    vstrw.32 q5, [r1, #-48]
    vqrdmulh.s32 q5, q1, r5
    vsub.i32 q3, q4, q3
    vmul.i32 q4, q1, r4
    vsub.i32 q1, q2, q0
    vmla.s32 q4, q5, r2
    vadd.i32 q5, q2, q0
    vqrdmulh.s32 q0, q3, r7
    vadd.i32 q2, q5, q4
    vmul.i32 q3, q3, r6
    vstrw.32 q2, [r1, #-224]
    vmla.s32 q3, q0, r2
    vsub.i32 q5, q5, q4
    vldrw.u32 q2, [r1, #-80]
    vqrdmulh.s32 q0, q2, r12
    vldrw.u32 q4, [r1, #-16]
    vmul.i32 q2, q2, r3
    vstrw.32 q5, [r1, #-160]
    vmla.s32 q2, q0, r2
    vadd.i32 q0, q1, q3
    vqrdmulh.s32 q5, q4, r12
    vstrw.32 q0, [r1, #-96]
    vmul.i32 q4, q4, r3
    vsub.i32 q1, q1, q3
    vldrw.u32 q3, [r1, #-208]
    vmla.s32 q4, q5, r2
    vldrw.u32 q5, [r1, #-144]
    vadd.i32 q0, q5, q4
    vstrw.32 q1, [r1, #-32]
    vqrdmulh.s32 q1, q0, r5
    vsub.i32 q4, q5, q4
    vmul.i32 q0, q0, r4
    vsub.i32 q5, q3, q2
    vmla.s32 q0, q1, r2
    vadd.i32 q1, q3, q2
    vqrdmulh.s32 q2, q4, r7
    vadd.i32 q3, q1, q0
    vmul.i32 q4, q4, r6
    vstrw.32 q3, [r1, #-208]
    vmla.s32 q4, q2, r2
    vsub.i32 q0, q1, q0
    vstrw.32 q0, [r1, #-144]
    vadd.i32 q2, q5, q4
    vstrw.32 q2, [r1, #-80]
    vsub.i32 q3, q5, q4
    vstrw.32 q3, [r1, #-16]
    add r1, r0, #0
    movw r0, #:lower16:.Llast_layers_roots
    vldrw.u32 q1, [r1, #32]
    movt r0, #:upper16:.Llast_layers_roots
    ldrd r3, r5, [r0], #24
    vldrw.u32 q2, [r1, #0]
    vqrdmulh.s32 q0, q1, r5
    mov lr, #23
    vmul.i32 q1, q1, r3
    vldrw.u32 q4, [r1, #48]
    vmla.s32 q1, q0, r2
    ldrd r4, r7, [r0, #-16]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q3, q2, q1
    vmul.i32 q4, q4, r3
    vadd.i32 q1, q2, q1
    vmla.s32 q4, q0, r2
    ldrd r5, r6, [r0, #-8]
    vldrw.u32 q5, [r1, #16]
    vadd.i32 q2, q5, q4
    vqrdmulh.s32 q0, q2, r7
    .p2align 2
last_layers:
    // [bw] kernel: 31 modelled cycles a pass on cortex-m55, bound 31
    vsub.i32 q4, q5, q4
    vmul.i32 q5, q2, r4
    ldrd r3, r4, [r0], #24
    vmla.s32 q5, q0, r2
    vldrw.u32 q0, [r1, #64]
    vadd.i32 q2, q1, q5
    vstrw.32 q2, [r1], #64
    vqrdmulh.s32 q2, q4, r6
    vsub.i32 q5, q1, q5
    vmul.i32 q4, q4, r5
    vldrw.u32 q1, [r1, #32]
    vmla.s32 q4, q2, r2
    vstrw.32 q5, [r1, #-48]
    vsub.i32 q5, q3, q4
    vqrdmulh.s32 q2, q1, r4
    vadd.i32 q3, q3, q4
    vmul.i32 q1, q1, r3
    vldrw.u32 q4, [r1, #48]
    vmla.s32 q1, q2, r2
    vstrw.32 q3, [r1, #-32]
    vsub.i32 q3, q0, q1
    vstrw.32 q5, [r1, #-16]
    vadd.i32 q1, q0, q1
    vqrdmulh.s32 q0, q4, r4
    ldrd r4, r7, [r0, #-16]
    vmul.i32 q4, q4, r3
    ldrd r5, r6, [r0, #-8]
    vmla.s32 q4, q0, r2
    vldrw.u32 q5, [r1, #16]
    vadd.i32 q2, q5, q4
    vqrdmulh.s32 q0, q2, r7
    le lr, last_layers
    // [bw] epilogue
    vmul.i32 q2, q2, r4
    vsub.i32 q4, q5, q4
    vmla.s32 q2, q0, r2
    vadd.i32 q0, q1, q2
    vqrdmulh.s32 q5, q4, r6
    vstrw.32 q0, [r1], #64
    vmul.i32 q4, q4, r5
    vsub.i32 q0, q1, q2
    vmla.s32 q4, q5, r2
    vstrw.32 q0, [r1, #-48]
    vadd.i32 q0, q3, q4
    vstrw.32 q0, [r1, #-32]
    vsub.i32 q5, q3, q4
    vstrw.32 q5, [r1, #-16]
    // [bw] end of the loop

    vpop {d8-d11}
    pop {r4-r7}
    pop {pc}
    .size intmul_forward_384_q128919937, . - intmul_forward_384_q128919937

    .section .rodata.intmul_forward_384_q128919937, "a", %progbits
    .balign 16
.Lcyclic_blocks_roots:
    .word 14136207, 235473846
    .balign 16
.Lnegacyclic_blocks_roots:
    .word 14136207, 235473846, 38212281, 636521011, -13510762, -225055497
    .balign 16
.Llast_layers_roots:
    .word 1, 17, 1, 17, 14136207, 235473846, 14136207, 235473846
    .word 38212281, 636521011, -13510762, -225055497, 38212281, 636521011, -54461578, -907193650
    .word -56896093, -947746580, -13510762, -225055497, 47897664, 797855263, 45318275, 754889095
    .word 1, 17, 1, 17, 14136207, 235473846, 14136207, 235473846
    .word 38212281, 636521011, -13510762, -225055497, 38212281, 636521011, -54461578, -907193650
    .word -56896093, -947746580, -13510762, -225055497, 47897664, 797855263, 45318275, 754889095
    .word 1, 17, 1, 17, 14136207, 235473846, 14136207, 235473846
    .word 38212281, 636521011, -13510762, -225055497, 38212281, 636521011, -54461578, -907193650
    .word -56896093, -947746580, -13510762, -225055497, 47897664, 797855263, 45318275, 754889095
    .word -54461578, -907193650, -34579188, -576002770, -53853488, -897064392, -56896093, -947746580
    .word 33121106, 551714771, 24406074, 406544139, 47897664, 797855263, -26949684, -448914319
    .word -33657431, -560648604, 45318275, 754889095, -50871440, -847390932, -3208821, -53450931
    .word -54461578, -907193650, -34579188, -576002770, -53853488, -897064392, -56896093, -947746580
    .word 33121106, 551714771, 24406074, 406544139, 47897664, 797855263, -26949684, -448914319
    .word -33657431, -560648604, 45318275, 754889095, -50871440, -847390932, -3208821, -53450931
    .word -54461578, -907193650, -34579188, -576002770, -53853488, -897064392, -56896093, -947746580
    .word 33121106, 551714771, 24406074, 406544139, 47897664, 797855263, -26949684, -448914319
    .word -33657431, -560648604, 45318275, 754889095, -50871440, -847390932, -3208821, -53450931
