// a = 23107 * a * a modulo 25601.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -23648..23648, and gives values of -12801..12801.
//
// void intmul_ntt_basesqr_768_m3(int32_t a[768]);

    .syntax unified
    .thumb
    .section .text.intmul_ntt_basesqr_768_m3, "ax", %progbits

    // product = x * w modulo q, within q/2 of 0, in its top bits. factor is w * 2^32 / q, rounded.
.macro plantard product, x, factor
    mul  \product, \x, \factor
    add  \product, r<half>, \product, asr #15
    mul  \product, \product, r<q>
.endm

    // x = x * w modulo q
.macro multiply x, factor
    plantard \x, \x, \factor
    asr  \x, \x, #17
.endm

    // c = -(x*x + 2*y*z) / 2^32 modulo q
.macro dot_doubled c, x, y, z
    mul  \c, \x, \x
    mul  r<cross>, \y, \z
    add  \c, \c, r<cross>, lsl #1
    multiply \c, r<q_inverse>
.endm

// beatwise: alias=none returns=void modulus=25601
// beatwise: in(r0)=s32[768]:-23648..23648
// beatwise: out(r0)=s32[768]:-12801..12801
    .global intmul_ntt_basesqr_768_m3
    .type intmul_ntt_basesqr_768_m3, %function
    .p2align 2
intmul_ntt_basesqr_768_m3:
    push {r4-r8, r10}
    movw r5, #25601
    movw r2, #3
    movw r3, #39937
    movt r3, #59151
    movw r1, #64
    // [bw] prologue
    ldr r10, [r0, #0]
    ldr.w r4, [r0, #4]
    ldr r8, [r0, #8]
    mul  r7, r10, r10
    mul  r6, r4, r8
    add  r7, r7, r6, lsl #1
    muls r7, r3, r7
    add  r7, r2, r7, asr #15
    muls r7, r5, r7
    asrs r7, r7, #17
    mul  r6, r8, r8
    mul  r12, r10, r4
    add  r6, r6, r12, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    muls r6, r5, r6
    asrs r6, r6, #17
    muls r4, r4, r4
    mul  r10, r10, r8
    add  r4, r4, r10, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    str r7, [r0], #48
    muls r4, r5, r4
    str r6, [r0, #-44]
    asrs r4, r4, #17
    ldr r6, [r0, #-36]
    ldr r7, [r0, #-32]
    ldr r8, [r0, #-28]
    str r4, [r0, #-40]
    mul  r4, r6, r6
    mul  r10, r7, r8
    add  r4, r4, r10, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asr  r10, r4, #17
    mul  r4, r8, r8
    mul  r12, r6, r7
    add  r4, r4, r12, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asrs r4, r4, #17
    muls r7, r7, r7
    mul  r6, r6, r8
    add  r6, r7, r6, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    mul  r6, r6, r5
    str r10, [r0, #-36]
    str r4, [r0, #-32]
    asrs r4, r6, #17
    ldr r6, [r0, #-24]
    ldr r7, [r0, #-20]
    ldr r8, [r0, #-16]
    str r4, [r0, #-28]
    mul  r4, r6, r6
    mul  r10, r7, r8
    add  r4, r4, r10, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asr  r10, r4, #17
    mul  r4, r8, r8
    mul  r12, r6, r7
    add  r4, r4, r12, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asrs r4, r4, #17
    muls r7, r7, r7
    mul  r6, r6, r8
    add  r6, r7, r6, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    mul  r6, r6, r5
    str r10, [r0, #-24]
    str r4, [r0, #-20]
    asrs r4, r6, #17
    ldr r8, [r0, #-12]
    ldr r7, [r0, #-8]
    ldr r10, [r0, #-4]
    str r4, [r0, #-16]
    mul  r4, r8, r8
    mul  r6, r7, r10
    add  r4, r4, r6, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asrs r4, r4, #17
    mul  r6, r10, r10
    mul  r12, r8, r7
    add  r6, r6, r12, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    muls r6, r5, r6
    asrs r6, r6, #17
    muls r7, r7, r7
    mul  r8, r8, r10
    add  r7, r7, r8, lsl #1
    muls r7, r3, r7
    add  r7, r2, r7, asr #15
    muls r7, r5, r7
    asr  r7, r7, #17
    str r4, [r0, #-12]
    str r6, [r0, #-8]
    subs r1, #1
    .p2align 2
.Lintmul_ntt_basesqr_768_m3:
    // [bw] kernel: 112 modelled cycles a pass on cortex-m3, bound 112
    ldr r10, [r0, #0]
    ldr.w r4, [r0, #4]
    ldr r8, [r0, #8]
    str r7, [r0, #-4]
    mul  r7, r10, r10
    mul  r6, r4, r8
    add  r7, r7, r6, lsl #1
    muls r7, r3, r7
    add  r7, r2, r7, asr #15
    muls r7, r5, r7
    asrs r7, r7, #17
    mul  r6, r8, r8
    mul  r12, r10, r4
    add  r6, r6, r12, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    muls r6, r5, r6
    asrs r6, r6, #17
    muls r4, r4, r4
    mul  r10, r10, r8
    add  r4, r4, r10, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    str r7, [r0], #48
    muls r4, r5, r4
    str r6, [r0, #-44]
    asrs r4, r4, #17
    ldr r6, [r0, #-36]
    ldr r7, [r0, #-32]
    ldr r8, [r0, #-28]
    str r4, [r0, #-40]
    mul  r4, r6, r6
    mul  r10, r7, r8
    add  r4, r4, r10, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asr  r10, r4, #17
    mul  r4, r8, r8
    mul  r12, r6, r7
    add  r4, r4, r12, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asrs r4, r4, #17
    muls r7, r7, r7
    mul  r6, r6, r8
    add  r6, r7, r6, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    mul  r6, r6, r5
    str r10, [r0, #-36]
    str r4, [r0, #-32]
    asrs r4, r6, #17
    ldr r6, [r0, #-24]
    ldr r7, [r0, #-20]
    ldr r8, [r0, #-16]
    str r4, [r0, #-28]
    mul  r4, r6, r6
    mul  r10, r7, r8
    add  r4, r4, r10, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asr  r10, r4, #17
    mul  r4, r8, r8
    mul  r12, r6, r7
    add  r4, r4, r12, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asrs r4, r4, #17
    muls r7, r7, r7
    mul  r6, r6, r8
    add  r6, r7, r6, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    mul  r6, r6, r5
    str r10, [r0, #-24]
    str r4, [r0, #-20]
    asrs r4, r6, #17
    ldr r8, [r0, #-12]
    ldr r7, [r0, #-8]
    ldr r10, [r0, #-4]
    str r4, [r0, #-16]
    mul  r4, r8, r8
    mul  r6, r7, r10
    add  r4, r4, r6, lsl #1
    muls r4, r3, r4
    add  r4, r2, r4, asr #15
    muls r4, r5, r4
    asrs r4, r4, #17
    mul  r6, r10, r10
    mul  r12, r8, r7
    add  r6, r6, r12, lsl #1
    muls r6, r3, r6
    add  r6, r2, r6, asr #15
    muls r6, r5, r6
    asrs r6, r6, #17
    muls r7, r7, r7
    mul  r8, r8, r10
    add  r7, r7, r8, lsl #1
    muls r7, r3, r7
    add  r7, r2, r7, asr #15
    muls r7, r5, r7
    asrs r7, r7, #17
    str r4, [r0, #-12]
    str r6, [r0, #-8]
    subs r1, #1
    bne .Lintmul_ntt_basesqr_768_m3
    // [bw] epilogue
    str r7, [r0, #-4]
    // [bw] end of the loop
    pop {r4-r8, r10}
    bx lr
    .size intmul_ntt_basesqr_768_m3, . - intmul_ntt_basesqr_768_m3
