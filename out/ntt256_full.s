// The transform of a, in place. Takes |a| <= q, and leaves |a| <= 6 q.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 69049 and rev reverses 8 bits.
//
// void ntt256_full(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_full, "ax", %progbits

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
// beatwise: modulus=33556993 in(r0)=s32[256]:-q..q out(r0)=s32[256]:-6*q..6*q
    .global ntt256_full
    .type ntt256_full, %function
    .p2align 2
ntt256_full:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub.w sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r5, #62975
    movt r5, #65023
    addw r11, r0, #496
    vldrw.u32 q0, [r11, #-112]
    movw r2, #:lower16:.Lntt256_full_layer1_twiddles
    vldrw.u32 q1, [r11, #400]
    vadd.i32 q2, q0, q1
    movt r2, #:upper16:.Lntt256_full_layer1_twiddles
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
.Lntt256_full_layer1:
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
    le lr, .Lntt256_full_layer1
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
    movw r2, #:lower16:.Lntt256_full_layer4_twiddles
    vldrw.u32 q5, [sp, #0]              // [bw] reload
    movt r2, #:upper16:.Lntt256_full_layer4_twiddles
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
.Lntt256_full_layer4:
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
    le lr, .Lntt256_full_layer4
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
    movw r2, #:lower16:.Lntt256_full_layer7_twiddles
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
    movt r2, #:upper16:.Lntt256_full_layer7_twiddles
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
.Lntt256_full_layer7:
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
    le lr, .Lntt256_full_layer7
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
    .size ntt256_full, . - ntt256_full

    .section .rodata.ntt256_full, "a", %progbits
    .balign 8
.Lntt256_full_layer1_twiddles:
    .word -7858545, -502908496, -11118872, -711553500, 15854702, 1014623488, -14745691, -943652201
    .word 13512548, 864737072, 6733847, 430933318, -12909577, -826149873
    .balign 8
.Lntt256_full_layer4_twiddles:
    .word 9914896, 634504916, -9249292, -591909511, -4264131, -272883557, -13113327, -839188878
    .word -4778209, -305782038, -8172970, -523030160, -10905370, -697890414, -12267508, -785060593
    .word 572895, 36662482, 6865022, 439327877, 9843973, 629966191, -14019017, -897148614
    .word 8866965, 567442451, -8285889, -530256425, 10953311, 700958404, 5086187, 325491125
    .word 8247799, 527818851, 656361, 42003898, 15403199, 985729501, -16167867, -1034664519
    .word -11510556, -736619362, 16204162, 1036987221, 5443354, 348348069, 8471290, 542121183
    .word 11430609, 731503145, -3732072, -238834379, 9445744, 604481480, -794839, -50865814
    .word -13128918, -840186626, -9731484, -622767444, 6528331, 417781297, -9010590, -576633749
    .word -12857867, -822840686, 12336210, 789457186, -341080, -21827454, -14626653, -936034350
    .word 2138810, 136873393, 14833295, 949258429, 5705868, 365147683, 15870328, 1015623476
    .word 8225248, 526375697, 5289426, 338497429, -3271804, -209379475, 2302061, 147320660
    .word -7194579, -460417915, -11828796, -756985168, 11713874, 749630721, -13728463, -878554577
    .word 355881, 22774646, -3819232, -244412194, 6490403, 415354091, 13908588, 890081698
    .word -9106105, -582746243, -14739293, -943242760, -7769916, -497236673, -1579445, -101076765
    .balign 16
    .space 8
    .balign 8
.Lntt256_full_layer7_twiddles:
    .word 2671395, 11592382, 16731042, 4383994, 170956232, 741855827, 1070704968, 280554203
    .word 69049, -4646776, 11063747, -293505, 4418799, -297370968, 708025769, -18782886
    .word -12021234, -11547014, 9293480, 14579779, -769300260, -738952496, 594737327, 933034643
    .word 15720958, -4876619, 2197027, 9370171, 1006064525, -312079797, 140598997, 599645177
    .word -16117282, 7663005, 3506913, -9117520, -1031427326, 490394891, 224425303, -583476747
    .word -13542586, -9635661, 9055324, 10257619, -866659357, -616635240, 579496507, 656437514
    .word 1911034, -2853776, -3833379, 1743822, 122296842, -182627725, -245317532, 111596091
    .word 2327468, -5867892, -11362575, -13728247, 148946584, -375516427, -727149301, -878540754
    .word -4924837, -3179040, 6544948, 2158227, -315165513, -203443032, 418844704, 138115986
    .word 1574249, -6383693, 7107193, -9116920, 100744247, -408525172, 454825638, -583438350
    .word -4010884, -1634503, -4465852, 2195232, -256676985, -104600209, -285792715, 140484126
    .word 3640250, -2353891, -760999, 6510145, 232958220, -150637527, -48700219, 416617482
    .word 4898455, 11497049, -4941226, -13241747, 313477194, 735754980, -316214329, -847407131
    .word 6226096, -7454249, -13958531, 7729000, 398439734, -477035527, -893277806, 494618249
    .word 1801935, 14029790, -14084755, 14381089, 115315039, 897838034, -901355525, 920319454
    .word -11944835, 10089721, -3788839, -3189790, -764411097, 645692862, -242467190, -204130980
    .word -14426854, -1005359, 11645481, 5461508, -923248190, -64338065, 745253903, 349509836
    .word -13405384, 4997961, -11690281, 16402437, -857879099, 319845092, -748120885, 1049675853
    .word -1666087, 13744680, -8630188, 16254433, -106621430, 879592386, -552289879, 1040204320
    .word 7978303, -7746022, -8175281, -6957373, 510572423, -495707574, -523178053, -445237890
    .word -5494682, 5776166, -6885336, -4735938, -351632810, 369646411, -440627874, -303076900
    .word -7406071, 4031087, 1636987, -10476123, -473952370, 257969879, 104759172, -670420703
    .word 10674616, 14853570, -10066304, 4274200, 683123285, 950555930, -644194289, 273527923
    .word 7083547, 9508293, 16598340, 1129445, 453312409, 608484310, 1062212688, 72278963
    .word 7065381, -7520229, -11280567, -13861207, 452149874, -481257925, -721901190, -887049545
    .word -5637166, -4878953, 14819378, -8648030, -360751090, -312229162, 948367809, -553431680
    .word 7430689, -7232147, -14797569, -11444654, 475527802, -462822084, -946972140, -732401956
    .word 1345927, 10523131, -10695672, 14834498, 86132754, 673428985, -684470767, 949335415
    .word 8890190, 6574213, 9218874, 7103825, 568928737, 420717521, 589962908, 454610102
    .word -3716128, 6674394, -16514902, 14979600, -237814041, 427128616, -1056873063, 958621234
    .word 13052352, 7735096, 10384926, 4093077, 835286776, 495008363, 664584540, 261936936
    .word 12486848, -12766243, -15137961, -5226683, 799097282, -816977197, -968755565, -334482183
    .word 1953000, -2000332, 8413656, 16292342, 124982461, -128011478, 538432889, 1042630311
    .word 16151303, 11253846, -1821442, -10198330, 1033604503, 720191176, -116563391, -652643308
    .word -8269259, -769518, -6780152, 12362939, -529192186, -49245393, -433896611, 791167711
    .word -2466706, 5156339, -12730672, -11275919, -157857136, 329980511, -814700827, -721603740
    .word -11310234, -6934560, 9838349, 13624329, -723799733, -443777969, 629606282, 871890510
    .word 5928435, 13050733, 15599806, -3153984, 379390883, 835183168, 998311389, -201839571
    .word -3382539, 10072203, 2102990, 13598070, -216465975, 644571796, 134581088, 870210062
    .word 758477, 9911360, 2263511, 1113823, 48538823, 634278629, 144853648, 71279232
    .word 11692247, -10628043, -1784515, 2861106, 748246699, -680142841, -114200244, 183096809
    .word 7543116, 5878727, -12474447, 9009935, 482722581, 376209814, -798303678, 576591832
    .word -7791061, -14893165, -11779122, -4444688, -498589850, -953089817, -753806275, -284438323
    .word 11550623, 393809, -10387700, -15302355, 739183455, 25201853, -664762063, -979275978
    .word 299677, 9551359, 8181398, -4263629, 19177864, 611240324, 523569511, -272851431
    .word -2228887, -6760262, -4517635, 596073, -142637881, -432623749, -289106574, 38145761
    .word -12816206, -15755637, -10048565, 7627813, -820174585, -1008283812, -643059079, 488142775
    .word -4099600, 10996266, -11558208, -16185834, -262354376, 703707314, -739668858, -1035814319
