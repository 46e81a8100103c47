// The transform of a, in place. Takes |a| <= q, and leaves |a| <= 6 q.
// The ring is modulo q = 8380417 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 1753 and rev reverses 8 bits.
//
// void mldsa_ntt(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.mldsa_ntt, "ax", %progbits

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
.macro sum_difference sum, difference, a, b
    vsub.i32 \difference, \a, \b
    vadd.i32 \sum, \a, \b
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=8380417 in(r0)=s32[256]:-q..q out(r0)=s32[256]:-6*q..6*q
    .global mldsa_ntt
    .type mldsa_ntt, %function
    .p2align 2
mldsa_ntt:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub.w sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r5, #8191
    movt r5, #65408
    addw r11, r0, #496
    vldrw.u32 q0, [r11, #-112]
    movw r2, #:lower16:.Lmldsa_ntt_layer1_twiddles
    vldrw.u32 q1, [r11, #400]
    vadd.i32 q2, q0, q1
    movt r2, #:upper16:.Lmldsa_ntt_layer1_twiddles
    vsub.i32 q0, q0, q1
    ldrd r1, r12, [r2, #0]
    ldrd r3, r4, [r2, #8]
    vqrdmulh.s32 q3, q2, r12
    ldrd r7, r6, [r2, #16]
    vmul.i32 q2, q2, r1
    vldrw.u32 q4, [r11, #-368]
    vmla.s32 q2, q3, r5
    vldrw.u32 q5, [r11, #144]
    vqrdmulh.s32 q1, q0, r4
    mov lr, #7
    vmul.i32 q0, q0, r3
    vldrw.u32 q3, [r11, #-240]
    vmla.s32 q0, q1, r5
    vldrw.u32 q6, [r11, #272]
    vsub.i32 q1, q3, q6
    vqrdmulh.s32 q7, q5, r6
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r7
    vsub.i32 q6, q2, q0
    vmla.s32 q5, q7, r5
    vadd.i32 q0, q2, q0
    vqrdmulh.s32 q2, q3, r12
    vsub.i32 q7, q4, q5
    vmul.i32 q3, q3, r1
    vadd.i32 q4, q4, q5
    vmla.s32 q3, q2, r5
    vsub.i32 q2, q7, q6
    vstrw.32 q2, [sp, #0]               // [bw] spill
    vsub.i32 q2, q4, q0
    vqrdmulh.s32 q5, q1, r4
    vadd.i32 q6, q7, q6
    vmul.i32 q1, q1, r3
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q5, r5
    vldrw.u32 q4, [r11, #16]
    vqrdmulh.s32 q5, q4, r6
    vsub.i32 q6, q3, q1
    vldrw.u32 q7, [r11, #-496]
    vmul.i32 q4, q4, r7
    vadd.i32 q1, q3, q1
    .p2align 2
.Lmldsa_ntt_layer1:
    // [bw] kernel: 82 modelled cycles a pass on cortex-m55, bound 82
    vmla.s32 q4, q5, r5
    ldrd r8, r10, [r2, #24]
    vsub.i32 q3, q7, q4
    vqrdmulh.s32 q5, q0, r10
    vadd.i32 q4, q7, q4
    vmul.i32 q0, q0, r8
    ldrd r8, r10, [r2, #32]
    vsub.i32 q7, q4, q1
    vmla.s32 q0, q5, r5
    vadd.i32 q1, q4, q1
    vqrdmulh.s32 q4, q2, r10
    vadd.i32 q5, q1, q0
    vstrw.32 q5, [r11, #-496]
    vmul.i32 q2, q2, r8
    vsub.i32 q0, q1, q0
    ldrd r8, r10, [r2, #40]
    vmla.s32 q2, q4, r5
    vldrw.u32 q1, [sp, #16]             // [bw] reload
    vadd.i32 q4, q7, q2
    vstrw.32 q0, [r11, #-368]
    vsub.i32 q0, q7, q2
    vstrw.32 q4, [r11, #-240]
    vqrdmulh.s32 q2, q1, r10
    vstrw.32 q0, [r11, #-112]
    vsub.i32 q4, q3, q6
    vmul.i32 q1, q1, r8
    ldrd r8, r10, [r2, #48]
    vadd.i32 q3, q3, q6
    vldrw.u32 q5, [sp, #0]              // [bw] reload
    vmla.s32 q1, q2, r5
    vldrw.u32 q0, [r11, #-96]
    vqrdmulh.s32 q2, q5, r10
    vadd.i32 q6, q3, q1
    vstrw.32 q6, [r11, #16]!
    vsub.i32 q3, q3, q1
    vmul.i32 q5, q5, r8
    vldrw.u32 q1, [r11, #400]
    vmla.s32 q5, q2, r5
    vstrw.32 q3, [r11, #128]
    vadd.i32 q2, q4, q5
    vstrw.32 q2, [r11, #256]
    vsub.i32 q2, q4, q5
    vstrw.32 q2, [r11, #384]
    vadd.i32 q2, q0, q1
    vqrdmulh.s32 q3, q2, r12
    vldrw.u32 q4, [r11, #-368]
    vmul.i32 q2, q2, r1
    vldrw.u32 q5, [r11, #144]
    vmla.s32 q2, q3, r5
    vsub.i32 q0, q0, q1
    vqrdmulh.s32 q1, q0, r4
    vldrw.u32 q3, [r11, #-240]
    vmul.i32 q0, q0, r3
    vldrw.u32 q6, [r11, #272]
    vmla.s32 q0, q1, r5
    vsub.i32 q1, q3, q6
    vqrdmulh.s32 q7, q5, r6
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r7
    vsub.i32 q6, q2, q0
    vmla.s32 q5, q7, r5
    vadd.i32 q0, q2, q0
    vqrdmulh.s32 q2, q3, r12
    vsub.i32 q7, q4, q5
    vmul.i32 q3, q3, r1
    vadd.i32 q4, q4, q5
    vmla.s32 q3, q2, r5
    vsub.i32 q2, q7, q6
    vstrw.32 q2, [sp, #0]               // [bw] spill
    vsub.i32 q2, q4, q0
    vqrdmulh.s32 q5, q1, r4
    vadd.i32 q6, q7, q6
    vmul.i32 q1, q1, r3
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q5, r5
    vldrw.u32 q4, [r11, #16]
    vqrdmulh.s32 q5, q4, r6
    vsub.i32 q6, q3, q1
    vldrw.u32 q7, [r11, #-496]
    vmul.i32 q4, q4, r7
    vadd.i32 q1, q3, q1
    le lr, .Lmldsa_ntt_layer1
    // [bw] prologue, with the last epilogue and the code before the loop
    vmla.s32 q4, q5, r5
    ldrd r8, r10, [r2, #24]
    vsub.i32 q3, q7, q4
    ldrd r1, r3, [r2, #32]
    vqrdmulh.s32 q5, q0, r10
    vadd.i32 q4, q7, q4
    vmul.i32 q0, q0, r8
    vadd.i32 q7, q4, q1
    vmla.s32 q0, q5, r5
    ldrd r8, r10, [r2, #40]
    vadd.i32 q5, q7, q0
    vstrw.32 q5, [r11, #-496]
    vmul.i32 q5, q2, r1
    vsub.i32 q0, q7, q0
    vstrw.32 q0, [r11, #-368]
    mov r12, r0
    vqrdmulh.s32 q0, q2, r3
    vldrw.u32 q2, [sp, #16]             // [bw] reload
    vsub.i32 q7, q4, q1
    vmla.s32 q5, q0, r5
    ldrd r1, r3, [r2, #48]
    vadd.i32 q4, q7, q5
    vstrw.32 q4, [r11, #-240]
    vqrdmulh.s32 q0, q2, r10
    vsub.i32 q1, q7, q5
    vmul.i32 q2, q2, r8
    vstrw.32 q1, [r11, #-112]
    vmla.s32 q2, q0, r5
    vsub.i32 q4, q3, q6
    movw r2, #:lower16:.Lmldsa_ntt_layer4_twiddles
    vldrw.u32 q5, [sp, #0]              // [bw] reload
    movt r2, #:upper16:.Lmldsa_ntt_layer4_twiddles
    vadd.i32 q3, q3, q6
    vqrdmulh.s32 q0, q5, r3
    vadd.i32 q6, q3, q2
    vstrw.32 q6, [r11, #16]!
    vmul.i32 q5, q5, r1
    vsub.i32 q3, q3, q2
    vmla.s32 q5, q0, r5
    vstrw.32 q3, [r11, #128]
    vadd.i32 q2, q4, q5
    vstrw.32 q2, [r11, #256]
    vsub.i32 q2, q4, q5
    vstrw.32 q2, [r11, #384]
    mov r4, r0
    mov lr, #7
    ldrd r6, r7, [r2], #56
    ldrd r11, r1, [r2, #-48]
    vldrw.u32 q5, [r12, #112]
    vqrdmulh.s32 q6, q5, r7
    vldrw.u32 q4, [r12, #48]
    vmul.i32 q0, q5, r6
    ldrd r8, r10, [r2, #-40]
    vmla.s32 q0, q6, r5
    vldrw.u32 q7, [r12, #80]
    vqrdmulh.s32 q5, q7, r7
    vldrw.u32 q1, [r12, #16]
    vmul.i32 q7, q7, r6
    vsub.i32 q6, q4, q0
    vmla.s32 q7, q5, r5
    vadd.i32 q4, q4, q0
    vqrdmulh.s32 q2, q4, r1
    vldrw.u32 q3, [r12, #32]
    vmul.i32 q0, q4, r11
    vsub.i32 q5, q1, q7
    vmla.s32 q0, q2, r5
    vadd.i32 q1, q1, q7
    vqrdmulh.s32 q2, q6, r10
    vldrw.u32 q4, [r12, #96]
    vmul.i32 q6, q6, r8
    vsub.i32 q7, q1, q0
    vmla.s32 q6, q2, r5
    vadd.i32 q0, q1, q0
    vqrdmulh.s32 q2, q4, r7
    vsub.i32 q1, q5, q6
    vmul.i32 q4, q4, r6
    vadd.i32 q6, q5, q6
    vmla.s32 q4, q2, r5
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vadd.i32 q5, q3, q4
    vqrdmulh.s32 q2, q5, r1
    ldrd r1, r3, [r2, #-32]
    vmul.i32 q5, q5, r11
    vldrw.u32 q1, [r12, #64]
    vmla.s32 q5, q2, r5
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q2, q1, r7
    vsub.i32 q3, q3, q4
    vmul.i32 q1, q1, r6
    .p2align 2
.Lmldsa_ntt_layer4:
    // [bw] kernel: 87 modelled cycles a pass on cortex-m55, bound 87
    vmla.s32 q1, q2, r5
    vldrw.u32 q2, [r12], #128
    vqrdmulh.s32 q6, q0, r3
    vsub.i32 q4, q2, q1
    vmul.i32 q0, q0, r1
    ldrd r1, r3, [r2, #-24]
    vmla.s32 q0, q6, r5
    vadd.i32 q6, q2, q1
    vqrdmulh.s32 q1, q7, r3
    vsub.i32 q2, q6, q5
    vmul.i32 q7, q7, r1
    vadd.i32 q5, q6, q5
    vmla.s32 q7, q1, r5
    vsub.i32 q1, q5, q0
    vqrdmulh.s32 q6, q3, r10
    vadd.i32 q0, q5, q0
    vmul.i32 q5, q3, r8
    vsub.i32 q3, q2, q7
    vmla.s32 q5, q6, r5
    vldrw.u32 q6, [sp, #16]             // [bw] reload
    vadd.i32 q2, q2, q7
    ldrd r1, r3, [r2, #-16]
    vst40.32 {q0, q1, q2, q3}, [r4]
    vsub.i32 q7, q4, q5
    vst41.32 {q0, q1, q2, q3}, [r4]
    vadd.i32 q5, q4, q5
    vqrdmulh.s32 q4, q6, r3
    vst42.32 {q0, q1, q2, q3}, [r4]
    vmul.i32 q6, q6, r1
    vst43.32 {q0, q1, q2, q3}, [r4]!
    vmla.s32 q6, q4, r5
    vldrw.u32 q4, [r12, #48]
    vsub.i32 q1, q5, q6
    ldrd r1, r3, [r2, #-8]
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vqrdmulh.s32 q3, q2, r3
    vadd.i32 q0, q5, q6
    vmul.i32 q2, q2, r1
    vldrw.u32 q5, [r12, #112]
    vmla.s32 q2, q3, r5
    ldrd r1, r3, [r2], #56
    vsub.i32 q3, q7, q2
    vqrdmulh.s32 q6, q5, r3
    vadd.i32 q2, q7, q2
    vmul.i32 q5, q5, r1
    vst40.32 {q0, q1, q2, q3}, [r4]
    vmla.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r4]
    vsub.i32 q6, q4, q5
    vldrw.u32 q7, [r12, #80]
    vadd.i32 q4, q4, q5
    vqrdmulh.s32 q5, q7, r3
    ldrd r6, r7, [r2, #-48]
    vmul.i32 q7, q7, r1
    vst42.32 {q0, q1, q2, q3}, [r4]
    vmla.s32 q7, q5, r5
    vst43.32 {q0, q1, q2, q3}, [r4]!
    vqrdmulh.s32 q1, q4, r7
    vldrw.u32 q3, [r12, #16]
    vmul.i32 q0, q4, r6
    ldrd r8, r10, [r2, #-40]
    vmla.s32 q0, q1, r5
    vsub.i32 q1, q3, q7
    vqrdmulh.s32 q2, q6, r10
    vadd.i32 q5, q3, q7
    vmul.i32 q6, q6, r8
    vldrw.u32 q3, [r12, #32]
    vmla.s32 q6, q2, r5
    vldrw.u32 q4, [r12, #96]
    vqrdmulh.s32 q2, q4, r3
    vsub.i32 q7, q5, q0
    vmul.i32 q4, q4, r1
    vadd.i32 q0, q5, q0
    vmla.s32 q4, q2, r5
    vsub.i32 q2, q1, q6
    vstrw.32 q2, [sp, #0]               // [bw] spill
    vadd.i32 q5, q3, q4
    vqrdmulh.s32 q2, q5, r7
    vadd.i32 q6, q1, q6
    vmul.i32 q5, q5, r6
    vldrw.u32 q1, [r12, #64]
    vmla.s32 q5, q2, r5
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q2, q1, r3
    vsub.i32 q3, q3, q4
    vmul.i32 q1, q1, r1
    ldrd r1, r3, [r2, #-32]
    le lr, .Lmldsa_ntt_layer4
    // [bw] prologue, with the last epilogue and the code before the loop
    ldrd r6, r7, [r2, #-24]
    vmla.s32 q1, q2, r5
    vldrw.u32 q4, [r12], #128
    vsub.i32 q2, q4, q1
    vqrdmulh.s32 q6, q0, r3
    vadd.i32 q4, q4, q1
    vmul.i32 q0, q0, r1
    ldrd r1, r3, [r2, #-16]
    vsub.i32 q1, q4, q5
    vmla.s32 q0, q6, r5
    vadd.i32 q4, q4, q5
    vqrdmulh.s32 q6, q7, r7
    vsub.i32 q5, q4, q0
    vmul.i32 q7, q7, r6
    vadd.i32 q4, q4, q0
    vldrw.u32 q0, [sp, #16]             // [bw] reload
    vmla.s32 q7, q6, r5
    ldrd r6, r7, [r2, #-8]
    vadd.i32 q6, q1, q7
    movw r2, #:lower16:.Lmldsa_ntt_layer7_twiddles
    vsub.i32 q7, q1, q7
    vqrdmulh.s32 q1, q3, r10
    vst40.32 {q4, q5, q6, q7}, [r4]
    vmul.i32 q3, q3, r8
    vst41.32 {q4, q5, q6, q7}, [r4]
    vmla.s32 q3, q1, r5
    vst42.32 {q4, q5, q6, q7}, [r4]
    vmul.i32 q1, q0, r1
    vst43.32 {q4, q5, q6, q7}, [r4]!
    vqrdmulh.s32 q4, q0, r3
    vsub.i32 q0, q2, q3
    vmla.s32 q1, q4, r5
    vadd.i32 q3, q2, q3
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vqrdmulh.s32 q6, q2, r7
    vsub.i32 q5, q3, q1
    vmul.i32 q2, q2, r6
    vadd.i32 q4, q3, q1
    vmla.s32 q2, q6, r5
    movt r2, #:upper16:.Lmldsa_ntt_layer7_twiddles
    vsub.i32 q7, q0, q2
    vldrw.u32 q1, [r2, #16]
    vadd.i32 q6, q0, q2
    vst40.32 {q4, q5, q6, q7}, [r4]
    vst41.32 {q4, q5, q6, q7}, [r4]
    vst42.32 {q4, q5, q6, q7}, [r4]
    vst43.32 {q4, q5, q6, q7}, [r4]!
    mov r12, r0
    vldrw.u32 q4, [r12, #48]
    vqrdmulh.s32 q0, q4, q1
    vldrw.u32 q5, [r2], #96
    vmul.i32 q4, q4, q5
    vmla.s32 q4, q0, r5
    vldrw.u32 q7, [r12, #32]
    vqrdmulh.s32 q6, q7, q1
    mov lr, #15
    vmul.i32 q5, q7, q5
    mov r4, r0
    vmla.s32 q5, q6, r5
    .p2align 2
.Lmldsa_ntt_layer7:
    // [bw] kernel: 34 modelled cycles a pass on cortex-m55, bound 34
    vldrw.u32 q2, [r12, #16]
    vsub.i32 q0, q2, q4
    vldrw.u32 q1, [r12], #64
    vadd.i32 q3, q2, q4
    vldrw.u32 q2, [r2, #-48]
    vqrdmulh.s32 q6, q3, q2
    vsub.i32 q2, q1, q5
    vldrw.u32 q4, [r2, #-64]
    vmul.i32 q3, q3, q4
    vadd.i32 q4, q1, q5
    vmla.s32 q3, q6, r5
    vldrw.u32 q1, [r2, #-32]
    vmul.i32 q7, q0, q1
    vsub.i32 q1, q4, q3
    vldrw.u32 q5, [r2, #-16]
    vqrdmulh.s32 q5, q0, q5
    vadd.i32 q0, q4, q3
    vldrw.u32 q4, [r12, #48]
    vmla.s32 q7, q5, r5
    vldrw.u32 q5, [r2], #96
    vsub.i32 q3, q2, q7
    vldrw.u32 q6, [r2, #-80]
    vadd.i32 q2, q2, q7
    vqrdmulh.s32 q7, q4, q6
    vst40.32 {q0, q1, q2, q3}, [r4]
    vmul.i32 q4, q4, q5
    vst41.32 {q0, q1, q2, q3}, [r4]
    vmla.s32 q4, q7, r5
    vldrw.u32 q7, [r12, #32]
    vqrdmulh.s32 q6, q7, q6
    vst42.32 {q0, q1, q2, q3}, [r4]
    vmul.i32 q5, q7, q5
    vst43.32 {q0, q1, q2, q3}, [r4]!
    vmla.s32 q5, q6, r5
    le lr, .Lmldsa_ntt_layer7
    // [bw] epilogue
    vldrw.u32 q2, [r12, #16]
    vsub.i32 q0, q2, q4
    vldrw.u32 q1, [r12], #64
    vadd.i32 q3, q2, q4
    vldrw.u32 q2, [r2, #-48]
    vqrdmulh.s32 q6, q3, q2
    vsub.i32 q2, q1, q5
    vldrw.u32 q4, [r2, #-64]
    vmul.i32 q3, q3, q4
    vadd.i32 q4, q1, q5
    vmla.s32 q3, q6, r5
    vldrw.u32 q1, [r2, #-32]
    vmul.i32 q7, q0, q1
    vsub.i32 q1, q4, q3
    vldrw.u32 q5, [r2, #-16]
    vqrdmulh.s32 q5, q0, q5
    vadd.i32 q0, q4, q3
    vmla.s32 q7, q5, r5
    vsub.i32 q3, q2, q7
    vadd.i32 q2, q2, q7
    vst40.32 {q0, q1, q2, q3}, [r4]
    vst41.32 {q0, q1, q2, q3}, [r4]
    vst42.32 {q0, q1, q2, q3}, [r4]
    vst43.32 {q0, q1, q2, q3}, [r4]!
    // [bw] end of the loop
    add sp, sp, #32
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size mldsa_ntt, . - mldsa_ntt

    .section .rodata.mldsa_ntt, "a", %progbits
    .balign 8
.Lmldsa_ntt_layer1_twiddles:
    .word 3763560, 964413055, 2047, 524544, -3572223, -915382907, -3201494, -820383522
    .word -2883726, -738955404, -3145678, -806080660, -3201430, -820367122
    .balign 8
.Lmldsa_ntt_layer4_twiddles:
    .word -601683, -154181397, -3370349, -863652652, -4063053, -1041158200, 3602218, 923069133
    .word 3182878, 815613168, 2740543, 702264730, -3586446, -919027554, 3542485, 907762539
    .word 2663378, 682491182, -1674615, -429120452, -3110818, -797147778, 2101410, 538486762
    .word 3704823, 949361686, 1159875, 297218217, 2682288, 687336873, -3524442, -903139016
    .word -434125, -111244624, 394148, 101000509, 928749, 237992130, 1095468, 280713909
    .word -3506380, -898510625, 2129892, 545785280, 676590, 173376332, -1335936, -342333886
    .word 2071829, 530906624, -4018989, -1029866791, 3241972, 830756018, 2156050, 552488273
    .word 3764867, 964747974, -3227876, -827143915, 1714295, 439288460, 3415069, 875112161
    .word 1759347, 450833045, -817536, -209493775, -3574466, -915957677, -1005239, -257592709
    .word 2453983, 628833668, 1460718, 374309300, 3756790, 962678241, -1935799, -496048908
    .word -1716988, -439978542, -3950053, -1012201926, 557458, 142848732, -642628, -164673562
    .word -3585098, -918682129, -2897314, -742437332, 3192354, 818041395, 556856, 142694469
    .word 3870317, 991769559, -1221177, -312926867, 2815639, 721508096, 2283733, 585207070
    .word 2917338, 747568486, 1853806, 475038184, 3345963, 857403734, 1858416, 476219497
    .balign 16
    .space 8
    .balign 8
.Lmldsa_ntt_layer7_twiddles:
    .word 3073009, 1277625, -2635473, 3852015, 787459213, 327391679, -675340520, 987079667
    .word 1753, -2659525, 2660408, -59148, 449207, -681503850, 681730119, -15156688
    .word -1935420, -1455890, -1780227, 2772600, -495951789, -373072124, -456183549, 710479343
    .word 4183372, -3222807, -3121440, -274060, 1071989969, -825844983, -799869667, -70227934
    .word 1182243, 636927, -3956745, -3284915, 302950022, 163212680, -1013916752, -841760171
    .word 87208, -3965306, -2296397, -3716946, 22347069, -1016110510, -588452222, -952468207
    .word 2508980, 2028118, 1937570, -3815725, 642926661, 519705671, 496502727, -977780347
    .word -27812, 1009365, -1979497, -3956944, -7126831, 258649997, -507246529, -1013967746
    .word 822541, -2454145, 1596822, -3759465, 210776307, -628875181, 409185979, -963363710
    .word 2811291, -2983781, -1109516, 4158088, 720393920, -764594519, -284313712, 1065510939
    .word -1685153, 2678278, -3551006, -250446, -431820817, 686309310, -909946047, -64176841
    .word -3410568, -3768948, 635956, -2455377, -873958779, -965793731, 162963861, -629190881
    .word 1528066, 482649, 1148858, -2962264, 391567239, 123678909, 294395108, -759080783
    .word -4146264, 2192938, 2387513, -268456, -1062481036, 561940831, 611800717, -68791907
    .word -1772588, -1727088, -3611750, -3180456, -454226054, -442566669, -925511710, -814992530
    .word -565603, 169688, 2462444, -3334383, -144935890, 43482586, 631001801, -854436357
    .word 3747250, 1239911, 3195676, 1254190, 960233614, 317727459, 818892658, 321386456
    .word 2296099, -3838479, 2642980, -12417, 588375860, -983611064, 677264190, -3181859
    .word -4166425, -3488383, 1987814, -3197248, -1067647297, -893898890, 509377762, -819295484
    .word 2998219, -89301, -1354892, -1310261, 768294260, -22883400, -347191365, -335754661
    .word 141835, 2513018, 613238, -2218467, 36345249, 643961400, 157142369, -568482643
    .word 1736313, 235407, -3250154, 3258457, 444930577, 60323094, -832852657, 834980303
    .word -458740, 4040196, 2039144, -818761, -117552223, 1035301089, 522531086, -209807681
    .word -1921994, -3472069, -1879878, -2178965, -492511373, -889718424, -481719139, -558360247
    .word -2579253, 1787943, -2391089, -2254727, -660934133, 458160776, -612717067, -577774276
    .word -1623354, -2374402, 586241, 527981, -415984810, -608441020, 150224382, 135295244
    .word 2105286, -2033807, -1179613, -2743411, 539479988, -521163479, -302276083, -702999655
    .word 3482206, -4182915, -1300016, -2362063, 892316032, -1071872863, -333129378, -605279149
    .word -1476985, 2491325, 507927, -724804, -378477722, 638402564, 130156402, -185731180
    .word 1994046, -1393159, -1187885, -1834526, 510974714, -356997292, -304395785, -470097680
    .word -1317678, 2461387, 3035980, 621164, -337655269, 630730945, 777970524, 159173408
    .word -3033742, 2647994, -2612853, 749577, -777397036, 678549029, -669544140, 192079267
    .word -338420, 3009748, 4148469, -4022750, -86720197, 771248568, 1063046068, -1030830548
    .word 3901472, -1226661, 2925816, 3374250, 999753034, -314332144, 749740976, 864652284
    .word 3980599, -1615530, 1665318, 1163598, 1020029345, -413979908, 426738094, 298172236
    .word 2569011, 1723229, 2028038, -3369273, 658309618, 441577800, 519685171, -863376927
    .word 1356448, -2775755, 2683270, -2778788, 347590090, -711287812, 687588511, -712065019
    .word 3994671, -1370517, 3363542, 545376, 1023635298, -351195274, 861908357, 139752717
    .word -11879, 3020393, 214880, -770441, -3043996, 773976352, 55063046, -197425671
    .word -3467665, 2312838, -653275, -459163, -888589898, 592665232, -167401858, -117660617
    .word 3105558, 508145, 860144, 140244, 795799901, 130212265, 220412084, 35937555
    .word -1103344, -553718, 3430436, -1514152, -282732136, -141890356, 879049958, -388001774
    .word 348812, -327848, 1011223, -2354215, 89383150, -84011120, 259126110, -603268097
    .word -2185084, 2358373, -3014420, 2926054, -559928242, 604333585, -772445769, 749801963
    .word 3123762, -2193087, -1716814, -392707, 800464680, -561979013, -439933955, -100631253
    .word -3818627, -1922253, -2236726, 1744507, -978523985, -492577742, -573161516, 447030292
    .word -303005, -3974485, 1900052, 1054478, -77645096, -1018462631, 486888731, 270210213
    .word 3531229, -3773731, -781875, -731434, 904878186, -967019376, -200355636, -187430119
