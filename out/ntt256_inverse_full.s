// The inverse transform of a, times 2^32, in place.
// Takes |a| <= 1 q, and leaves the residues nearest to zero.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 69049 and rev reverses 8 bits.
//
// void ntt256_inverse_full(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_inverse_full, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^32
    // scaled = round(factor * 2^31 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vmla.s32 \out, q<quotient>, \minus_q
.endm
    // a = a modulo q, within q/2 + q * |a| / 2^32
.macro barrett_reduce a, reciprocal=r<reciprocal>, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \reciprocal
    vmla.s32 \a, q<quotient>, \minus_q
.endm
    // (a, b) = (a + b, (a - b) * root) modulo q
.macro gentleman_sande a, b, root, scaled, minus_q=r<minus_q>
    vsub.i32 q<difference>, \a, \b
    vadd.i32 \a, \a, \b
    barrett_multiply \b, q<difference>, \root, \scaled, \minus_q
.endm
.macro sum_difference sum, difference, a, b
    vsub.i32 \difference, \a, \b
    vadd.i32 \sum, \a, \b
.endm
    // out = a * factor / q modulo 1, in fixed point; high + low / 2^31 = factor * 2^32 / q.
    // Sums of such fractions wrap by whole multiples of q.
.macro to_fraction out, a, high, low
    vqrdmulh.s32 \out, \a, \low
    vmla.s32 \out, \a, \high
.endm
    // out = q * fraction, which is the residue nearest to zero, as in Plantard's product
.macro from_fraction out, fraction
    vrmulh.s32 \out, \fraction, q<modulus>
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[256]:-q..q out(r0)=s32[256]:-(q-1)/2..(q-1)/2
    .global ntt256_inverse_full
    .type ntt256_inverse_full, %function
    .p2align 2
ntt256_inverse_full:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r1, #62975
    movt r1, #65023
    mov r10, r0
    vld40.32 {q0, q1, q2, q3}, [r10]
    movw r2, #:lower16:.Lntt256_inverse_full_layer7_twiddles
    vld41.32 {q0, q1, q2, q3}, [r10]
    movt r2, #:upper16:.Lntt256_inverse_full_layer7_twiddles
    vld42.32 {q0, q1, q2, q3}, [r10]
    mov.w r3, r0
    vld43.32 {q0, q1, q2, q3}, [r10]!
    mov lr, #15
    vsub.i32 q6, q0, q1
    vldrw.u32 q7, [r2], #16
    vmul.i32 q7, q6, q7
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r2], #16
    vqrdmulh.s32 q6, q6, q1
    vsub.i32 q1, q2, q3
    vmla.s32 q7, q6, r1
    vadd.i32 q3, q2, q3
    vldrw.u32 q4, [r2], #16
    vmul.i32 q2, q1, q4
    .p2align 2
.Lntt256_inverse_full_layer7:
    // [bw] kernel: 35 modelled cycles a pass on cortex-m55, bound 35
    vldrw.u32 q4, [r2], #16
    vqrdmulh.s32 q6, q1, q4
    vldrw.u32 q4, [r2], #16
    vmla.s32 q2, q6, r1
    vldrw.u32 q6, [r2], #16
    vsub.i32 q5, q0, q3
    vqrdmulh.s32 q1, q5, q6
    vadd.i32 q0, q0, q3
    vstrw.32 q0, [r3, #0]
    vmul.i32 q5, q5, q4
    vadd.i32 q0, q7, q2
    vstrw.32 q0, [r3, #16]
    vmla.s32 q5, q1, r1
    vsub.i32 q7, q7, q2
    vld40.32 {q0, q1, q2, q3}, [r10]
    vqrdmulh.s32 q6, q7, q6
    vld41.32 {q0, q1, q2, q3}, [r10]
    vmul.i32 q4, q7, q4
    vld42.32 {q0, q1, q2, q3}, [r10]
    vmla.s32 q4, q6, r1
    vld43.32 {q0, q1, q2, q3}, [r10]!
    adds r3, r3, #64
    vldrw.u32 q7, [r2], #16
    vsub.i32 q6, q0, q1
    vstrw.32 q5, [r3, #-32]
    vmul.i32 q7, q6, q7
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r2], #16
    vqrdmulh.s32 q6, q6, q1
    vstrw.32 q4, [r3, #-16]
    vsub.i32 q1, q2, q3
    vmla.s32 q7, q6, r1
    vldrw.u32 q4, [r2], #16
    vadd.i32 q3, q2, q3
    vmul.i32 q2, q1, q4
    le lr, .Lntt256_inverse_full_layer7
    // [bw] prologue, with the last epilogue and the code before the loop
    vldrw.u32 q4, [r2], #16
    vqrdmulh.s32 q6, q1, q4
    vsub.i32 q5, q0, q3
    vldrw.u32 q4, [r2], #16
    vmla.s32 q2, q6, r1
    vadd.i32 q0, q0, q3
    vmul.i32 q1, q5, q4
    vldrw.u32 q6, [r2], #16
    vsub.i32 q3, q7, q2
    vqrdmulh.s32 q5, q5, q6
    vstrw.32 q0, [r3, #0]
    vmla.s32 q1, q5, r1
    vadd.i32 q0, q7, q2
    vqrdmulh.s32 q6, q3, q6
    vstrw.32 q0, [r3, #16]
    vmul.i32 q4, q3, q4
    vstrw.32 q1, [r3, #32]
    vmla.s32 q4, q6, r1
    vstrw.32 q4, [r3, #48]
    mov r10, r0
    movw r2, #:lower16:.Lntt256_inverse_full_layer4_twiddles
    vld40.32 {q0, q1, q2, q3}, [r10]
    movt r2, #:upper16:.Lntt256_inverse_full_layer4_twiddles
    vld41.32 {q0, q1, q2, q3}, [r10]
    adds r3, r3, #64
    vld42.32 {q0, q1, q2, q3}, [r10]
    mov r3, r0
    vld43.32 {q0, q1, q2, q3}, [r10]!
    mov lr, #7
    vsub.i32 q5, q0, q1
    ldrd r6, r5, [r2], #56
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q6, q5, r5
    vsub.i32 q4, q2, q3
    ldrd r5, r4, [r2, #-48]
    vmul.i32 q1, q5, r6
    vadd.i32 q2, q2, q3
    vmla.s32 q1, q6, r1
    ldrd r6, r7, [r2, #-24]
    vsub.i32 q6, q0, q2
    vqrdmulh.s32 q5, q4, r4
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vadd.i32 q0, q0, q2
    vmul.i32 q7, q4, r5
    ldrd r4, r5, [r2, #-40]
    vld40.32 {q1, q2, q3, q4}, [r10]
    vmla.s32 q7, q5, r1
    vld41.32 {q1, q2, q3, q4}, [r10]
    vqrdmulh.s32 q5, q6, r7
    ldrd r8, r11, [r2, #-32]
    vld42.32 {q1, q2, q3, q4}, [r10]
    vmul.i32 q6, q6, r6
    vld43.32 {q1, q2, q3, q4}, [r10]!
    vmla.s32 q6, q5, r1
    vsub.i32 q5, q1, q2
    vstrw.32 q7, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q1, q1, q2
    vmul.i32 q2, q5, r4
    vsub.i32 q5, q3, q4
    vmla.s32 q2, q7, r1
    ldrd r4, r5, [r2, #-16]
    vqrdmulh.s32 q7, q5, r11
    vadd.i32 q3, q3, q4
    vmul.i32 q4, q5, r8
    vsub.i32 q5, q1, q3
    vmla.s32 q4, q7, r1
    ldrd r8, r11, [r2, #-8]
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q1, q1, q3
    vmul.i32 q3, q5, r4
    .p2align 2
.Lntt256_inverse_full_layer4:
    // [bw] kernel: 90 modelled cycles a pass on cortex-m55, bound 90
    vsub.i32 q5, q0, q1
    vmla.s32 q3, q7, r1
    vadd.i32 q7, q0, q1
    vqrdmulh.s32 q0, q5, r11
    vsub.i32 q1, q6, q3
    vmul.i32 q5, q5, r8
    vadd.i32 q3, q6, q3
    vmla.s32 q5, q0, r1
    vstrw.32 q5, [r3, #64]
    vqrdmulh.s32 q0, q1, r11
    vstrw.32 q3, [r3, #32]
    vmul.i32 q1, q1, r8
    vsub.i32 q3, q2, q4
    vmla.s32 q1, q0, r1
    vadd.i32 q4, q2, q4
    vqrdmulh.s32 q0, q3, r5
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    vmla.s32 q3, q0, r1
    vsub.i32 q0, q2, q5
    vqrdmulh.s32 q6, q0, r7
    vstrw.32 q1, [r3, #96]
    vmul.i32 q0, q0, r6
    vadd.i32 q1, q2, q5
    vmla.s32 q0, q6, r1
    vsub.i32 q2, q1, q4
    vqrdmulh.s32 q5, q2, r11
    vadd.i32 q4, q1, q4
    vmul.i32 q1, q2, r8
    vstrw.32 q4, [r3, #16]
    vmla.s32 q1, q5, r1
    vsub.i32 q4, q0, q3
    vstrw.32 q1, [r3, #80]
    vadd.i32 q5, q0, q3
    vqrdmulh.s32 q6, q4, r11
    vld40.32 {q0, q1, q2, q3}, [r10]
    vmul.i32 q4, q4, r8
    vld41.32 {q0, q1, q2, q3}, [r10]
    vmla.s32 q4, q6, r1
    vld42.32 {q0, q1, q2, q3}, [r10]
    movw r4, #64                        // [bw] reload
    vstrw.32 q5, [r3, #48]
    vqrdmulh.s32 q5, q7, r4
    vld43.32 {q0, q1, q2, q3}, [r10]!
    vmla.s32 q7, q5, r1
    ldrd r4, r5, [r2], #56
    vsub.i32 q5, q0, q1
    vqrdmulh.s32 q6, q5, r5
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, r4
    vstrw.32 q4, [r3, #112]
    vsub.i32 q4, q2, q3
    vmla.s32 q1, q6, r1
    ldrd r4, r5, [r2, #-48]
    vadd.i32 q5, q2, q3
    vqrdmulh.s32 q2, q4, r5
    vstrw.32 q7, [r3], #128
    vmul.i32 q7, q4, r4
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vmla.s32 q7, q2, r1
    vsub.i32 q6, q0, q5
    ldrd r4, r5, [r2, #-40]
    vld40.32 {q1, q2, q3, q4}, [r10]
    vadd.i32 q0, q0, q5
    ldrd r6, r7, [r2, #-24]
    vld41.32 {q1, q2, q3, q4}, [r10]
    vqrdmulh.s32 q5, q6, r7
    vld42.32 {q1, q2, q3, q4}, [r10]
    vmul.i32 q6, q6, r6
    vld43.32 {q1, q2, q3, q4}, [r10]!
    vmla.s32 q6, q5, r1
    vsub.i32 q5, q1, q2
    vstrw.32 q7, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q1, q1, q2
    vmul.i32 q2, q5, r4
    ldrd r4, r5, [r2, #-32]
    vmla.s32 q2, q7, r1
    vsub.i32 q5, q3, q4
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q3, q3, q4
    vmul.i32 q4, q5, r4
    ldrd r4, r5, [r2, #-16]
    vmla.s32 q4, q7, r1
    vsub.i32 q5, q1, q3
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q1, q1, q3
    ldrd r8, r11, [r2, #-8]
    vmul.i32 q3, q5, r4
    le lr, .Lntt256_inverse_full_layer4
    // [bw] prologue, with the last epilogue and the code before the loop
    vsub.i32 q5, q0, q1
    vmla.s32 q3, q7, r1
    vadd.i32 q7, q0, q1
    vqrdmulh.s32 q0, q5, r11
    vadd.i32 q1, q6, q3
    vmul.i32 q5, q5, r8
    vstrw.32 q1, [r3, #32]
    vmla.s32 q5, q0, r1
    vstrw.32 q5, [r3, #64]
    vsub.i32 q1, q6, q3
    vqrdmulh.s32 q0, q1, r11
    vldrw.u32 q3, [sp, #0]              // [bw] reload
    vsub.i32 q5, q2, q4
    vmul.i32 q1, q1, r8
    vldrw.u32 q6, [sp, #16]             // [bw] reload
    vadd.i32 q4, q2, q4
    vmla.s32 q1, q0, r1
    vstrw.32 q1, [r3, #96]
    vqrdmulh.s32 q0, q5, r5
    vsub.i32 q1, q3, q6
    vmul.i32 q2, q5, r4
    movw r4, #64                        // [bw] reload
    vmla.s32 q2, q0, r1
    vadd.i32 q0, q3, q6
    vqrdmulh.s32 q6, q1, r7
    vsub.i32 q3, q0, q4
    vmul.i32 q1, q1, r6
    vadd.i32 q4, q0, q4
    vmla.s32 q1, q6, r1
    vstrw.32 q4, [r3, #16]
    vqrdmulh.s32 q5, q3, r11
    movw r12, #2561
    vmul.i32 q0, q3, r8
    movt r12, #512
    vmla.s32 q0, q5, r1
    vsub.i32 q4, q1, q2
    vqrdmulh.s32 q6, q4, r11
    vstrw.32 q0, [r3, #80]
    vmul.i32 q4, q4, r8
    vadd.i32 q5, q1, q2
    vmla.s32 q4, q6, r1
    vstrw.32 q5, [r3, #48]
    vqrdmulh.s32 q5, q7, r4
    vstrw.32 q4, [r3, #112]
    vmla.s32 q7, q5, r1
    vstrw.32 q7, [r3], #128
    movw r2, #:lower16:.Lntt256_inverse_full_layer1_twiddles
    movt r2, #:upper16:.Lntt256_inverse_full_layer1_twiddles
    ldrd r3, r4, [r2, #32]
    vldrw.u32 q1, [r0, #0]
    addw r0, r0, #496
    ldrd r5, r6, [r2, #40]
    ldrd r10, r11, [r2, #0]
    vldrw.u32 q2, [r0, #-368]
    vsub.i32 q0, q1, q2
    ldrd r7, r8, [r2, #48]
    mov lr, #7
    vadd.i32 q6, q1, q2
    vldrw.u32 q3, [r0, #-240]
    vqrdmulh.s32 q2, q0, r11
    vldrw.u32 q5, [r0, #-112]
    vsub.i32 q4, q3, q5
    vmul.i32 q0, q0, r10
    ldrd r10, r11, [r2, #8]
    vadd.i32 q3, q3, q5
    vldrw.u32 q1, [r0, #16]
    vmla.s32 q0, q2, r1
    vldrw.u32 q7, [r0, #144]
    vadd.i32 q5, q1, q7
    vqrdmulh.s32 q2, q4, r11
    vsub.i32 q7, q1, q7
    vmul.i32 q4, q4, r10
    ldrd r10, r11, [r2, #16]
    vsub.i32 q1, q6, q3
    vmla.s32 q4, q2, r1
    vstrw.32 q4, [sp, #0]               // [bw] spill
    vadd.i32 q6, q6, q3
    vqrdmulh.s32 q2, q7, r11
    vldrw.u32 q4, [r0, #272]
    vmul.i32 q3, q7, r10
    vldrw.u32 q7, [r0, #400]
    vmla.s32 q3, q2, r1
    vsub.i32 q2, q4, q7
    ldrd r10, r11, [r2, #24]
    vadd.i32 q7, q4, q7
    vstrw.32 q3, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q4, q2, r11
    vsub.i32 q3, q5, q7
    vmul.i32 q2, q2, r10
    vadd.i32 q7, q5, q7
    vmla.s32 q2, q4, r1
    vadd.i32 q4, q6, q7
    vqrdmulh.s32 q5, q4, r4
    .p2align 2
.Lntt256_inverse_full_layer1:
    // [bw] kernel: 90 modelled cycles a pass on cortex-m55, bound 90
    vsub.i32 q6, q6, q7
    vmla.s32 q5, q4, r3
    vdup.32 q4, r12
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #-496]
    vqrdmulh.s32 q7, q6, r6
    vsub.i32 q5, q1, q3
    vmla.s32 q7, q6, r5
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q3, q1, r8
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    vmla.s32 q3, q1, r7
    vsub.i32 q1, q0, q6
    vrmulh.s32 q7, q7, q4
    ldrd r10, r11, [r2, #56]
    vstrw.32 q7, [r0, #16]!
    vqrdmulh.s32 q7, q5, r11
    vadd.i32 q0, q0, q6
    vmla.s32 q7, q5, r10
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    vadd.i32 q6, q3, q7
    vrmulh.s32 q6, q6, q4
    vsub.i32 q3, q3, q7
    vrmulh.s32 q3, q3, q4
    vstrw.32 q6, [r0, #-256]
    vadd.i32 q7, q5, q2
    vstrw.32 q3, [r0, #256]
    vadd.i32 q6, q0, q7
    vqrdmulh.s32 q3, q6, r4
    vsub.i32 q0, q0, q7
    vmla.s32 q3, q6, r3
    vsub.i32 q2, q5, q2
    vrmulh.s32 q3, q3, q4
    vstrw.32 q3, [r0, #-384]
    vqrdmulh.s32 q5, q0, r6
    vsub.i32 q3, q1, q2
    vmla.s32 q5, q0, r5
    vldrw.u32 q0, [r0, #-496]
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #128]
    vqrdmulh.s32 q5, q3, r11
    vadd.i32 q2, q1, q2
    vqrdmulh.s32 q6, q2, r8
    vldrw.u32 q1, [r0, #-368]
    vmla.s32 q6, q2, r7
    vsub.i32 q2, q0, q1
    vmla.s32 q5, q3, r10
    vldrw.u32 q3, [r0, #-240]
    vadd.i32 q7, q6, q5
    vrmulh.s32 q7, q7, q4
    vstrw.32 q7, [r0, #-128]
    vsub.i32 q5, q6, q5
    vrmulh.s32 q4, q5, q4
    ldrd r10, r11, [r2, #0]
    vstrw.32 q4, [r0, #384]
    vqrdmulh.s32 q4, q2, r11
    vadd.i32 q6, q0, q1
    vmul.i32 q0, q2, r10
    vldrw.u32 q5, [r0, #-112]
    vsub.i32 q1, q3, q5
    vldrw.u32 q2, [r0, #16]
    vadd.i32 q3, q3, q5
    vmla.s32 q0, q4, r1
    ldrd r10, r11, [r2, #8]
    vldrw.u32 q7, [r0, #144]
    vqrdmulh.s32 q4, q1, r11
    vadd.i32 q5, q2, q7
    vmul.i32 q1, q1, r10
    ldrd r10, r11, [r2, #16]
    vsub.i32 q7, q2, q7
    vmla.s32 q1, q4, r1
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vsub.i32 q1, q6, q3
    vqrdmulh.s32 q2, q7, r11
    vadd.i32 q6, q6, q3
    vldrw.u32 q4, [r0, #272]
    vmul.i32 q3, q7, r10
    vldrw.u32 q7, [r0, #400]
    vmla.s32 q3, q2, r1
    vsub.i32 q2, q4, q7
    ldrd r10, r11, [r2, #24]
    vadd.i32 q7, q4, q7
    vstrw.32 q3, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q4, q2, r11
    vsub.i32 q3, q5, q7
    vmul.i32 q2, q2, r10
    vadd.i32 q7, q5, q7
    vmla.s32 q2, q4, r1
    vadd.i32 q4, q6, q7
    vqrdmulh.s32 q5, q4, r4
    le lr, .Lntt256_inverse_full_layer1
    // [bw] epilogue
    ldrd r10, r11, [r2, #56]
    vsub.i32 q6, q6, q7
    vmla.s32 q5, q4, r3
    vdup.32 q4, r12
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #-496]
    vqrdmulh.s32 q7, q6, r6
    vsub.i32 q5, q1, q3
    vmla.s32 q7, q6, r5
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    vrmulh.s32 q7, q7, q4
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q3, q1, r8
    vstrw.32 q7, [r0, #16]!
    vmla.s32 q3, q1, r7
    vsub.i32 q1, q0, q6
    vqrdmulh.s32 q7, q5, r11
    vadd.i32 q0, q0, q6
    vmla.s32 q7, q5, r10
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    vadd.i32 q6, q3, q7
    vrmulh.s32 q6, q6, q4
    vstrw.32 q6, [r0, #-256]
    vsub.i32 q3, q3, q7
    vrmulh.s32 q3, q3, q4
    vadd.i32 q7, q5, q2
    vstrw.32 q3, [r0, #256]
    vadd.i32 q6, q0, q7
    vqrdmulh.s32 q3, q6, r4
    vmla.s32 q3, q6, r3
    vsub.i32 q2, q5, q2
    vrmulh.s32 q3, q3, q4
    vsub.i32 q5, q1, q2
    vqrdmulh.s32 q6, q5, r11
    vmla.s32 q6, q5, r10
    vadd.i32 q2, q1, q2
    vqrdmulh.s32 q1, q2, r8
    vstrw.32 q3, [r0, #-384]
    vmla.s32 q1, q2, r7
    vsub.i32 q0, q0, q7
    vqrdmulh.s32 q5, q0, r6
    vadd.i32 q7, q1, q6
    vmla.s32 q5, q0, r5
    vsub.i32 q0, q1, q6
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #128]
    vrmulh.s32 q7, q7, q4
    vstrw.32 q7, [r0, #-128]
    vrmulh.s32 q4, q0, q4
    vstrw.32 q4, [r0, #384]
    // [bw] end of the loop
    add sp, sp, #32
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size ntt256_inverse_full, . - ntt256_inverse_full

    .section .rodata.ntt256_inverse_full, "a", %progbits
    .balign 16
    .space 8
    .balign 8
.Lntt256_inverse_full_layer7_twiddles:
    .word 16185834, 11558208, -10996266, 4099600, 1035814319, 739668858, -703707314, 262354376
    .word -7627813, 10048565, 15755637, 12816206, -488142775, 643059079, 1008283812, 820174585
    .word -596073, 4517635, 6760262, 2228887, -38145761, 289106574, 432623749, 142637881
    .word 4263629, -8181398, -9551359, -299677, 272851431, -523569511, -611240324, -19177864
    .word 15302355, 10387700, -393809, -11550623, 979275978, 664762063, -25201853, -739183455
    .word 4444688, 11779122, 14893165, 7791061, 284438323, 753806275, 953089817, 498589850
    .word -9009935, 12474447, -5878727, -7543116, -576591832, 798303678, -376209814, -482722581
    .word -2861106, 1784515, 10628043, -11692247, -183096809, 114200244, 680142841, -748246699
    .word -1113823, -2263511, -9911360, -758477, -71279232, -144853648, -634278629, -48538823
    .word -13598070, -2102990, -10072203, 3382539, -870210062, -134581088, -644571796, 216465975
    .word 3153984, -15599806, -13050733, -5928435, 201839571, -998311389, -835183168, -379390883
    .word -13624329, -9838349, 6934560, 11310234, -871890510, -629606282, 443777969, 723799733
    .word 11275919, 12730672, -5156339, 2466706, 721603740, 814700827, -329980511, 157857136
    .word -12362939, 6780152, 769518, 8269259, -791167711, 433896611, 49245393, 529192186
    .word 10198330, 1821442, -11253846, -16151303, 652643308, 116563391, -720191176, -1033604503
    .word -16292342, -8413656, 2000332, -1953000, -1042630311, -538432889, 128011478, -124982461
    .word 5226683, 15137961, 12766243, -12486848, 334482183, 968755565, 816977197, -799097282
    .word -4093077, -10384926, -7735096, -13052352, -261936936, -664584540, -495008363, -835286776
    .word -14979600, 16514902, -6674394, 3716128, -958621234, 1056873063, -427128616, 237814041
    .word -7103825, -9218874, -6574213, -8890190, -454610102, -589962908, -420717521, -568928737
    .word -14834498, 10695672, -10523131, -1345927, -949335415, 684470767, -673428985, -86132754
    .word 11444654, 14797569, 7232147, -7430689, 732401956, 946972140, 462822084, -475527802
    .word 8648030, -14819378, 4878953, 5637166, 553431680, -948367809, 312229162, 360751090
    .word 13861207, 11280567, 7520229, -7065381, 887049545, 721901190, 481257925, -452149874
    .word -1129445, -16598340, -9508293, -7083547, -72278963, -1062212688, -608484310, -453312409
    .word -4274200, 10066304, -14853570, -10674616, -273527923, 644194289, -950555930, -683123285
    .word 10476123, -1636987, -4031087, 7406071, 670420703, -104759172, -257969879, 473952370
    .word 4735938, 6885336, -5776166, 5494682, 303076900, 440627874, -369646411, 351632810
    .word 6957373, 8175281, 7746022, -7978303, 445237890, 523178053, 495707574, -510572423
    .word -16254433, 8630188, -13744680, 1666087, -1040204320, 552289879, -879592386, 106621430
    .word -16402437, 11690281, -4997961, 13405384, -1049675853, 748120885, -319845092, 857879099
    .word -5461508, -11645481, 1005359, 14426854, -349509836, -745253903, 64338065, 923248190
    .word 3189790, 3788839, -10089721, 11944835, 204130980, 242467190, -645692862, 764411097
    .word -14381089, 14084755, -14029790, -1801935, -920319454, 901355525, -897838034, -115315039
    .word -7729000, 13958531, 7454249, -6226096, -494618249, 893277806, 477035527, -398439734
    .word 13241747, 4941226, -11497049, -4898455, 847407131, 316214329, -735754980, -313477194
    .word -6510145, 760999, 2353891, -3640250, -416617482, 48700219, 150637527, -232958220
    .word -2195232, 4465852, 1634503, 4010884, -140484126, 285792715, 104600209, 256676985
    .word 9116920, -7107193, 6383693, -1574249, 583438350, -454825638, 408525172, -100744247
    .word -2158227, -6544948, 3179040, 4924837, -138115986, -418844704, 203443032, 315165513
    .word 13728247, 11362575, 5867892, -2327468, 878540754, 727149301, 375516427, -148946584
    .word -1743822, 3833379, 2853776, -1911034, -111596091, 245317532, 182627725, -122296842
    .word -10257619, -9055324, 9635661, 13542586, -656437514, -579496507, 616635240, 866659357
    .word 9117520, -3506913, -7663005, 16117282, 583476747, -224425303, -490394891, 1031427326
    .word -9370171, -2197027, 4876619, -15720958, -599645177, -140598997, 312079797, -1006064525
    .word -14579779, -9293480, 11547014, 12021234, -933034643, -594737327, 738952496, 769300260
    .word 293505, -11063747, 4646776, -69049, 18782886, -708025769, 297370968, -4418799
    .word -4383994, -16731042, -11592382, -2671395, -280554203, -1070704968, -741855827, -170956232
    .balign 8
.Lntt256_inverse_full_layer4_twiddles:
    .word 1579445, 101076765, 7769916, 497236673, 14739293, 943242760, 9106105, 582746243
    .word -13908588, -890081698, -6490403, -415354091, 3819232, 244412194, -355881, -22774646
    .word 13728463, 878554577, -11713874, -749630721, 11828796, 756985168, 7194579, 460417915
    .word -2302061, -147320660, 3271804, 209379475, -5289426, -338497429, -8225248, -526375697
    .word -15870328, -1015623476, -5705868, -365147683, -14833295, -949258429, -2138810, -136873393
    .word 14626653, 936034350, 341080, 21827454, -12336210, -789457186, 12857867, 822840686
    .word 9010590, 576633749, -6528331, -417781297, 9731484, 622767444, 13128918, 840186626
    .word 794839, 50865814, -9445744, -604481480, 3732072, 238834379, -11430609, -731503145
    .word -8471290, -542121183, -5443354, -348348069, -16204162, -1036987221, 11510556, 736619362
    .word 16167867, 1034664519, -15403199, -985729501, -656361, -42003898, -8247799, -527818851
    .word -5086187, -325491125, -10953311, -700958404, 8285889, 530256425, -8866965, -567442451
    .word 14019017, 897148614, -9843973, -629966191, -6865022, -439327877, -572895, -36662482
    .word 12267508, 785060593, 10905370, 697890414, 8172970, 523030160, 4778209, 305782038
    .word 13113327, 839188878, 4264131, 272883557, 9249292, 591909511, -9914896, -634504916
    .balign 8
.Lntt256_inverse_full_layer1_twiddles:
    .word 12909577, 826149873, -6733847, -430933318, -13512548, -864737072, 14745691, 943652201
    .word 2147319757, -1054816452, -4460972, 1026636011, -1605953460, 830141824, 1222378895, 991425707
