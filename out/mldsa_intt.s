// The inverse transform of a, times 2^32, in place.
// Takes |a| <= 1 q, and leaves the residues nearest to zero.
// The ring is modulo q = 8380417 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 1753 and rev reverses 8 bits.
//
// void mldsa_intt(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.mldsa_intt, "ax", %progbits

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
// beatwise: modulus=8380417 in(r0)=s32[256]:-q..q out(r0)=s32[256]:-(q-1)/2..(q-1)/2
    .global mldsa_intt
    .type mldsa_intt, %function
    .p2align 2
mldsa_intt:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r1, #8191
    movt r1, #65408
    mov r7, r0
    vld40.32 {q0, q1, q2, q3}, [r7]
    movw r2, #:lower16:.Lmldsa_intt_layer7_twiddles
    vld41.32 {q0, q1, q2, q3}, [r7]
    movt r2, #:upper16:.Lmldsa_intt_layer7_twiddles
    vld42.32 {q0, q1, q2, q3}, [r7]
    mov.w r12, r0
    vld43.32 {q0, q1, q2, q3}, [r7]!
    mov lr, #15
    vsub.i32 q7, q0, q1
    vldrw.u32 q5, [r2], #16
    vmul.i32 q5, q7, q5
    vadd.i32 q0, q0, q1
    vldrw.u32 q6, [r2], #16
    vqrdmulh.s32 q6, q7, q6
    vsub.i32 q7, q2, q3
    vmla.s32 q5, q6, r1
    vadd.i32 q1, q2, q3
    vldrw.u32 q4, [r2], #16
    vmul.i32 q2, q7, q4
    .p2align 2
.Lmldsa_intt_layer7:
    // [bw] kernel: 35 modelled cycles a pass on cortex-m55, bound 35
    vldrw.u32 q6, [r2], #16
    vqrdmulh.s32 q6, q7, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q2, q6, r1
    vldrw.u32 q7, [r2], #16
    vsub.i32 q6, q0, q1
    vqrdmulh.s32 q3, q6, q7
    vadd.i32 q0, q0, q1
    vstrw.32 q0, [r12, #0]
    vmul.i32 q6, q6, q4
    vadd.i32 q0, q5, q2
    vstrw.32 q0, [r12, #16]
    vmla.s32 q6, q3, r1
    vsub.i32 q5, q5, q2
    vld40.32 {q0, q1, q2, q3}, [r7]
    vqrdmulh.s32 q7, q5, q7
    vld41.32 {q0, q1, q2, q3}, [r7]
    vmul.i32 q4, q5, q4
    vld42.32 {q0, q1, q2, q3}, [r7]
    vmla.s32 q4, q7, r1
    vld43.32 {q0, q1, q2, q3}, [r7]!
    add r12, r12, #64
    vldrw.u32 q5, [r2], #16
    vsub.i32 q7, q0, q1
    vstrw.32 q6, [r12, #-32]
    vmul.i32 q5, q7, q5
    vadd.i32 q0, q0, q1
    vldrw.u32 q6, [r2], #16
    vqrdmulh.s32 q6, q7, q6
    vstrw.32 q4, [r12, #-16]
    vsub.i32 q7, q2, q3
    vmla.s32 q5, q6, r1
    vldrw.u32 q4, [r2], #16
    vadd.i32 q1, q2, q3
    vmul.i32 q2, q7, q4
    le lr, .Lmldsa_intt_layer7
    // [bw] prologue, with the last epilogue and the code before the loop
    vldrw.u32 q6, [r2], #16
    vqrdmulh.s32 q6, q7, q6
    vsub.i32 q3, q0, q1
    vldrw.u32 q4, [r2], #16
    vmla.s32 q2, q6, r1
    vadd.i32 q0, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q1, q3, q7
    vadd.i32 q6, q5, q2
    vmul.i32 q3, q3, q4
    vstrw.32 q0, [r12, #0]
    vmla.s32 q3, q1, r1
    vsub.i32 q5, q5, q2
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q6, [r12, #16]
    vmul.i32 q4, q5, q4
    vstrw.32 q3, [r12, #32]
    vmla.s32 q4, q7, r1
    vstrw.32 q4, [r12, #48]
    add r12, r12, #64
    mov r7, r0
    vld40.32 {q0, q1, q2, q3}, [r7]
    movw r2, #:lower16:.Lmldsa_intt_layer4_twiddles
    vld41.32 {q0, q1, q2, q3}, [r7]
    movt r2, #:upper16:.Lmldsa_intt_layer4_twiddles
    vld42.32 {q0, q1, q2, q3}, [r7]
    mov r12, r0
    vld43.32 {q0, q1, q2, q3}, [r7]!
    mov lr, #7
    ldrd r3, r4, [r2], #56
    vsub.i32 q4, q0, q1
    ldrd r5, r6, [r2, #-48]
    vadd.i32 q5, q0, q1
    vqrdmulh.s32 q0, q4, r4
    vsub.i32 q6, q2, q3
    vmul.i32 q1, q4, r3
    ldrd r4, r10, [r2, #-24]
    vmla.s32 q1, q0, r1
    vadd.i32 q4, q2, q3
    vqrdmulh.s32 q0, q6, r6
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vmul.i32 q6, q6, r5
    vsub.i32 q7, q5, q4
    vmla.s32 q6, q0, r1
    vld40.32 {q0, q1, q2, q3}, [r7]
    vadd.i32 q4, q5, q4
    ldrd r3, r8, [r2, #-40]
    vld41.32 {q0, q1, q2, q3}, [r7]
    vqrdmulh.s32 q5, q7, r10
    vld42.32 {q0, q1, q2, q3}, [r7]
    vmul.i32 q7, q7, r4
    vld43.32 {q0, q1, q2, q3}, [r7]!
    vmla.s32 q7, q5, r1
    vsub.i32 q5, q0, q1
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q6, q5, r8
    ldrd r5, r6, [r2, #-32]
    vmul.i32 q1, q5, r3
    vsub.i32 q5, q2, q3
    vmla.s32 q1, q6, r1
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q5, r6
    vsub.i32 q6, q0, q2
    vmul.i32 q5, q5, r5
    .p2align 2
.Lmldsa_intt_layer4:
    // [bw] kernel: 87 modelled cycles a pass on cortex-m55, bound 87
    ldmdb r2, {r3, r6, r8, r11}
    vmla.s32 q5, q3, r1
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q2, q6, r6
    vsub.i32 q3, q4, q0
    vmul.i32 q6, q6, r3
    vadd.i32 q0, q4, q0
    vldrw.u32 q4, [sp, #0]              // [bw] reload
    vmla.s32 q6, q2, r1
    vstrw.32 q0, [r12], #128
    vsub.i32 q0, q7, q6
    vqrdmulh.s32 q2, q3, r11
    vadd.i32 q6, q7, q6
    vmul.i32 q3, q3, r8
    vldrw.u32 q7, [sp, #16]             // [bw] reload
    vmla.s32 q3, q2, r1
    vstrw.32 q3, [r12, #-64]
    vqrdmulh.s32 q2, q0, r11
    vsub.i32 q3, q4, q7
    vmul.i32 q0, q0, r8
    vstrw.32 q6, [r12, #-96]
    vmla.s32 q0, q2, r1
    vadd.i32 q2, q4, q7
    vqrdmulh.s32 q6, q3, r10
    vstrw.32 q0, [r12, #-32]
    vmul.i32 q4, q3, r4
    vsub.i32 q0, q1, q5
    vmla.s32 q4, q6, r1
    vadd.i32 q1, q1, q5
    vqrdmulh.s32 q3, q0, r6
    vadd.i32 q6, q2, q1
    vmul.i32 q5, q0, r3
    vstrw.32 q6, [r12, #-112]
    vmla.s32 q5, q3, r1
    vsub.i32 q6, q2, q1
    vqrdmulh.s32 q7, q6, r11
    vld40.32 {q0, q1, q2, q3}, [r7]
    vmul.i32 q6, q6, r8
    ldrd r3, r4, [r2], #56
    vmla.s32 q6, q7, r1
    vstrw.32 q6, [r12, #-48]
    vadd.i32 q6, q4, q5
    vstrw.32 q6, [r12, #-80]
    vsub.i32 q5, q4, q5
    vld41.32 {q0, q1, q2, q3}, [r7]
    vqrdmulh.s32 q4, q5, r11
    ldrd r5, r6, [r2, #-48]
    vld42.32 {q0, q1, q2, q3}, [r7]
    vmul.i32 q5, q5, r8
    vld43.32 {q0, q1, q2, q3}, [r7]!
    vmla.s32 q5, q4, r1
    vsub.i32 q4, q0, q1
    vstrw.32 q5, [r12, #-16]
    vadd.i32 q5, q0, q1
    vqrdmulh.s32 q0, q4, r4
    vsub.i32 q6, q2, q3
    ldrd r4, r10, [r2, #-24]
    vmul.i32 q1, q4, r3
    ldrd r3, r8, [r2, #-40]
    vmla.s32 q1, q0, r1
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vadd.i32 q4, q2, q3
    vqrdmulh.s32 q7, q6, r6
    vld40.32 {q0, q1, q2, q3}, [r7]
    vmul.i32 q6, q6, r5
    vld41.32 {q0, q1, q2, q3}, [r7]
    vmla.s32 q6, q7, r1
    vsub.i32 q7, q5, q4
    vld42.32 {q0, q1, q2, q3}, [r7]
    vadd.i32 q4, q5, q4
    vld43.32 {q0, q1, q2, q3}, [r7]!
    vqrdmulh.s32 q5, q7, r10
    ldrd r5, r6, [r2, #-32]
    vmul.i32 q7, q7, r4
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vmla.s32 q7, q5, r1
    vsub.i32 q5, q0, q1
    vqrdmulh.s32 q6, q5, r8
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, r3
    vsub.i32 q5, q2, q3
    vmla.s32 q1, q6, r1
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q5, r6
    vsub.i32 q6, q0, q2
    vmul.i32 q5, q5, r5
    le lr, .Lmldsa_intt_layer4
    // [bw] prologue, with the last epilogue and the code before the loop
    ldrd r5, r6, [r2, #-16]
    vadd.i32 q0, q0, q2
    vmla.s32 q5, q3, r1
    ldrd r8, r2, [r2, #-8]
    vsub.i32 q3, q4, q0
    vqrdmulh.s32 q2, q6, r6
    vadd.i32 q0, q4, q0
    vmul.i32 q6, q6, r5
    vldrw.u32 q4, [sp, #0]              // [bw] reload
    vmla.s32 q6, q2, r1
    vstrw.32 q0, [r12], #128
    vsub.i32 q0, q7, q6
    vqrdmulh.s32 q2, q3, r2
    vadd.i32 q6, q7, q6
    vmul.i32 q3, q3, r8
    vldrw.u32 q7, [sp, #16]             // [bw] reload
    vmla.s32 q3, q2, r1
    vstrw.32 q3, [r12, #-64]
    vsub.i32 q3, q4, q7
    vqrdmulh.s32 q2, q0, r2
    vstrw.32 q6, [r12, #-96]
    vmul.i32 q0, q0, r8
    vadd.i32 q4, q4, q7
    vmla.s32 q0, q2, r1
    vstrw.32 q0, [r12, #-32]
    vqrdmulh.s32 q6, q3, r10
    vsub.i32 q0, q1, q5
    vmul.i32 q2, q3, r4
    vadd.i32 q1, q1, q5
    vmla.s32 q2, q6, r1
    movw r3, #57345
    vqrdmulh.s32 q3, q0, r6
    vadd.i32 q6, q4, q1
    vmul.i32 q5, q0, r5
    vstrw.32 q6, [r12, #-112]
    vmla.s32 q5, q3, r1
    vsub.i32 q0, q4, q1
    vqrdmulh.s32 q7, q0, r2
    movt r3, #127
    vmul.i32 q6, q0, r8
    vsub.i32 q0, q2, q5
    vmla.s32 q6, q7, r1
    vstrw.32 q6, [r12, #-48]
    vqrdmulh.s32 q1, q0, r2
    vadd.i32 q6, q2, q5
    vmul.i32 q5, q0, r8
    vstrw.32 q6, [r12, #-80]
    vmla.s32 q5, q1, r1
    vstrw.32 q5, [r12, #-16]
    movw r2, #:lower16:.Lmldsa_intt_layer1_twiddles
    movt r2, #:upper16:.Lmldsa_intt_layer1_twiddles
    ldrd r12, r4, [r2, #32]
    vldrw.u32 q1, [r0, #0]
    addw r0, r0, #496
    ldrd r6, r5, [r2, #40]
    ldrd r10, r11, [r2, #0]
    ldrd r7, r8, [r2, #48]
    vldrw.u32 q2, [r0, #-368]
    vsub.i32 q0, q1, q2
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
.Lmldsa_intt_layer1:
    // [bw] kernel: 90 modelled cycles a pass on cortex-m55, bound 90
    vsub.i32 q6, q6, q7
    vmla.s32 q5, q4, r12
    vdup.32 q4, r3
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #-496]
    vqrdmulh.s32 q7, q6, r5
    vsub.i32 q5, q1, q3
    vmla.s32 q7, q6, r6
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
    vmla.s32 q3, q6, r12
    vsub.i32 q2, q5, q2
    vrmulh.s32 q3, q3, q4
    vstrw.32 q3, [r0, #-384]
    vqrdmulh.s32 q5, q0, r5
    vsub.i32 q3, q1, q2
    vmla.s32 q5, q0, r6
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
    le lr, .Lmldsa_intt_layer1
    // [bw] epilogue
    ldrd r10, r11, [r2, #56]
    vsub.i32 q6, q6, q7
    vmla.s32 q5, q4, r12
    vdup.32 q4, r3
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #-496]
    vqrdmulh.s32 q7, q6, r5
    vsub.i32 q5, q1, q3
    vmla.s32 q7, q6, r6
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
    vmla.s32 q3, q6, r12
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
    vqrdmulh.s32 q5, q0, r5
    vadd.i32 q7, q1, q6
    vmla.s32 q5, q0, r6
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
    .size mldsa_intt, . - mldsa_intt

    .section .rodata.mldsa_intt, "a", %progbits
    .balign 16
    .space 8
    .balign 8
.Lmldsa_intt_layer7_twiddles:
    .word 731434, 781875, 3773731, -3531229, 187430119, 200355636, 967019376, -904878186
    .word -1054478, -1900052, 3974485, 303005, -270210213, -486888731, 1018462631, 77645096
    .word -1744507, 2236726, 1922253, 3818627, -447030292, 573161516, 492577742, 978523985
    .word 392707, 1716814, 2193087, -3123762, 100631253, 439933955, 561979013, -800464680
    .word -2926054, 3014420, -2358373, 2185084, -749801963, 772445769, -604333585, 559928242
    .word 2354215, -1011223, 327848, -348812, 603268097, -259126110, 84011120, -89383150
    .word 1514152, -3430436, 553718, 1103344, 388001774, -879049958, 141890356, 282732136
    .word -140244, -860144, -508145, -3105558, -35937555, -220412084, -130212265, -795799901
    .word 459163, 653275, -2312838, 3467665, 117660617, 167401858, -592665232, 888589898
    .word 770441, -214880, -3020393, 11879, 197425671, -55063046, -773976352, 3043996
    .word -545376, -3363542, 1370517, -3994671, -139752717, -861908357, 351195274, -1023635298
    .word 2778788, -2683270, 2775755, -1356448, 712065019, -687588511, 711287812, -347590090
    .word 3369273, -2028038, -1723229, -2569011, 863376927, -519685171, -441577800, -658309618
    .word -1163598, -1665318, 1615530, -3980599, -298172236, -426738094, 413979908, -1020029345
    .word -3374250, -2925816, 1226661, -3901472, -864652284, -749740976, 314332144, -999753034
    .word 4022750, -4148469, -3009748, 338420, 1030830548, -1063046068, -771248568, 86720197
    .word -749577, 2612853, -2647994, 3033742, -192079267, 669544140, -678549029, 777397036
    .word -621164, -3035980, -2461387, 1317678, -159173408, -777970524, -630730945, 337655269
    .word 1834526, 1187885, 1393159, -1994046, 470097680, 304395785, 356997292, -510974714
    .word 724804, -507927, -2491325, 1476985, 185731180, -130156402, -638402564, 378477722
    .word 2362063, 1300016, 4182915, -3482206, 605279149, 333129378, 1071872863, -892316032
    .word 2743411, 1179613, 2033807, -2105286, 702999655, 302276083, 521163479, -539479988
    .word -527981, -586241, 2374402, 1623354, -135295244, -150224382, 608441020, 415984810
    .word 2254727, 2391089, -1787943, 2579253, 577774276, 612717067, -458160776, 660934133
    .word 2178965, 1879878, 3472069, 1921994, 558360247, 481719139, 889718424, 492511373
    .word 818761, -2039144, -4040196, 458740, 209807681, -522531086, -1035301089, 117552223
    .word -3258457, 3250154, -235407, -1736313, -834980303, 832852657, -60323094, -444930577
    .word 2218467, -613238, -2513018, -141835, 568482643, -157142369, -643961400, -36345249
    .word 1310261, 1354892, 89301, -2998219, 335754661, 347191365, 22883400, -768294260
    .word 3197248, -1987814, 3488383, 4166425, 819295484, -509377762, 893898890, 1067647297
    .word 12417, -2642980, 3838479, -2296099, 3181859, -677264190, 983611064, -588375860
    .word -1254190, -3195676, -1239911, -3747250, -321386456, -818892658, -317727459, -960233614
    .word 3334383, -2462444, -169688, 565603, 854436357, -631001801, -43482586, 144935890
    .word 3180456, 3611750, 1727088, 1772588, 814992530, 925511710, 442566669, 454226054
    .word 268456, -2387513, -2192938, 4146264, 68791907, -611800717, -561940831, 1062481036
    .word 2962264, -1148858, -482649, -1528066, 759080783, -294395108, -123678909, -391567239
    .word 2455377, -635956, 3768948, 3410568, 629190881, -162963861, 965793731, 873958779
    .word 250446, 3551006, -2678278, 1685153, 64176841, 909946047, -686309310, 431820817
    .word -4158088, 1109516, 2983781, -2811291, -1065510939, 284313712, 764594519, -720393920
    .word 3759465, -1596822, 2454145, -822541, 963363710, -409185979, 628875181, -210776307
    .word 3956944, 1979497, -1009365, 27812, 1013967746, 507246529, -258649997, 7126831
    .word 3815725, -1937570, -2028118, -2508980, 977780347, -496502727, -519705671, -642926661
    .word 3716946, 2296397, 3965306, -87208, 952468207, 588452222, 1016110510, -22347069
    .word 3284915, 3956745, -636927, -1182243, 841760171, 1013916752, -163212680, -302950022
    .word 274060, 3121440, 3222807, -4183372, 70227934, 799869667, 825844983, -1071989969
    .word -2772600, 1780227, 1455890, 1935420, -710479343, 456183549, 373072124, 495951789
    .word 59148, -2660408, 2659525, -1753, 15156688, -681730119, 681503850, -449207
    .word -3852015, 2635473, -1277625, -3073009, -987079667, 675340520, -327391679, -787459213
    .balign 8
.Lmldsa_intt_layer4_twiddles:
    .word -1858416, -476219497, -3345963, -857403734, -1853806, -475038184, -2917338, -747568486
    .word -2283733, -585207070, -2815639, -721508096, 1221177, 312926867, -3870317, -991769559
    .word -556856, -142694469, -3192354, -818041395, 2897314, 742437332, 3585098, 918682129
    .word 642628, 164673562, -557458, -142848732, 3950053, 1012201926, 1716988, 439978542
    .word 1935799, 496048908, -3756790, -962678241, -1460718, -374309300, -2453983, -628833668
    .word 1005239, 257592709, 3574466, 915957677, 817536, 209493775, -1759347, -450833045
    .word -3415069, -875112161, -1714295, -439288460, 3227876, 827143915, -3764867, -964747974
    .word -2156050, -552488273, -3241972, -830756018, 4018989, 1029866791, -2071829, -530906624
    .word 1335936, 342333886, -676590, -173376332, -2129892, -545785280, 3506380, 898510625
    .word -1095468, -280713909, -928749, -237992130, -394148, -101000509, 434125, 111244624
    .word 3524442, 903139016, -2682288, -687336873, -1159875, -297218217, -3704823, -949361686
    .word -2101410, -538486762, 3110818, 797147778, 1674615, 429120452, -2663378, -682491182
    .word -3542485, -907762539, 3586446, 919027554, -2740543, -702264730, -3182878, -815613168
    .word -3602218, -923069133, 4063053, 1041158200, 3370349, 863652652, 601683, 154181397
    .balign 8
.Lmldsa_intt_layer1_twiddles:
    .word 3201430, 820367122, 3145678, 806080660, 2883726, 738955404, 3201494, 820383522
    .word 8395782, 10756871, -151046689, 1018777306, 45073900, 230523717, 6296580, 544479429
