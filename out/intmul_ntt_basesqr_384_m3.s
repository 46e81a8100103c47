// a = 432 * a * a modulo 12289.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -25906..25906, and gives values of -6145..6145.
//
// void intmul_ntt_basesqr_384_m3(int32_t a[384]);

    .syntax unified
    .thumb
    .section .text.intmul_ntt_basesqr_384_m3, "ax", %progbits

    // product = x * w modulo q, within q/2 of 0, in its top bits. factor is w * 2^32 / q, rounded.
.macro plantard product, x, factor
    mul  \product, \x, \factor
    add  \product, r<half>, \product, asr #14
    mul  \product, \product, r<q>
.endm

    // x = x * w modulo q
.macro multiply x, factor
    plantard \x, \x, \factor
    asr  \x, \x, #18
.endm

    // c = -(x*x + 2*y*z) / 2^32 modulo q
.macro dot_doubled c, x, y, z
    mul  \c, \x, \x
    mul  r<cross>, \y, \z
    add  \c, \c, r<cross>, lsl #1
    multiply \c, r<q_inverse>
.endm

// beatwise: alias=none returns=void modulus=12289
// beatwise: in(r0)=s32[384]:-25906..25906
// beatwise: out(r0)=s32[384]:-6145..6145
    .global intmul_ntt_basesqr_384_m3
    .type intmul_ntt_basesqr_384_m3, %function
    .p2align 2
intmul_ntt_basesqr_384_m3:
    push {r4, r5, r6, r7, r8, r10}
    movw r5, #0x3001
    movw r2, #11
    movw r3, #0xd001
    movt r3, #2303
    movw r1, #32
    ldr r4, [r0, #0]
    ldr r6, [r0, #4]
    ldr.w r7, [r0, #8]
    mul r8, r4, r4
    mul r10, r6, r7
    add r8, r8, r10, lsl #1
    mul r8, r8, r3
    add r8, r2, r8, asr #14
    mul r8, r8, r5
    asr r8, r8, #18
    mul r10, r7, r7
    mul r12, r4, r6
    add r10, r10, r12, lsl #1
    mul r10, r10, r3
    add r10, r2, r10, asr #14
    mul r10, r10, r5
    asr r10, r10, #18
    mul r6, r6, r6
    mul r4, r4, r7
    add r4, r6, r4, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    str r8, [r0], #48
    mul r4, r4, r5
    str r10, [r0, #-44]
    asr r4, r4, #18
    ldr r6, [r0, #-36]
    ldr r7, [r0, #-32]
    ldr r8, [r0, #-28]
    str r4, [r0, #-40]
    mul r4, r6, r6
    mul r10, r7, r8
    add r4, r4, r10, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    mul r4, r4, r5
    asr r4, r4, #18
    mul r10, r8, r8
    mul r12, r6, r7
    add r10, r10, r12, lsl #1
    mul r10, r10, r3
    add r10, r2, r10, asr #14
    mul r10, r10, r5
    asr r10, r10, #18
    mul r7, r7, r7
    mul r6, r6, r8
    add r6, r7, r6, lsl #1
    mul r6, r6, r3
    add r6, r2, r6, asr #14
    mul r6, r6, r5
    str r4, [r0, #-36]
    str r10, [r0, #-32]
    asr r4, r6, #18
    ldr r6, [r0, #-24]
    ldr r7, [r0, #-20]
    ldr r8, [r0, #-16]
    str r4, [r0, #-28]
    mul r4, r6, r6
    mul r10, r7, r8
    add r4, r4, r10, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    mul r4, r4, r5
    asr r4, r4, #18
    mul r10, r8, r8
    mul r12, r6, r7
    add r10, r10, r12, lsl #1
    mul r10, r10, r3
    add r10, r2, r10, asr #14
    mul r10, r10, r5
    asr r10, r10, #18
    mul r7, r7, r7
    mul r6, r6, r8
    add r6, r7, r6, lsl #1
    mul r6, r6, r3
    add r6, r2, r6, asr #14
    mul r6, r6, r5
    str r4, [r0, #-24]
    str r10, [r0, #-20]
    asr r4, r6, #18
    ldr r7, [r0, #-12]
    ldr r8, [r0, #-8]
    ldr r10, [r0, #-4]
    str r4, [r0, #-16]
    mul r4, r7, r7
    mul r6, r8, r10
    add r4, r4, r6, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    mul r4, r4, r5
    asr r4, r4, #18
    mul r6, r10, r10
    mul r12, r7, r8
    add r6, r6, r12, lsl #1
    mul r6, r6, r3
    add r6, r2, r6, asr #14
    mul r6, r6, r5
    asr r6, r6, #18
    mul r8, r8, r8
    mul r7, r7, r10
    add r7, r8, r7, lsl #1
    mul r7, r7, r3
    add r7, r2, r7, asr #14
    mul r7, r7, r5
    asr r8, r7, #18
    str r4, [r0, #-12]
    str r6, [r0, #-8]
    subs r1, #1
    .p2align 2
.Lintmul_ntt_basesqr_384_m3:
    ldr r4, [r0, #0]
    ldr r6, [r0, #4]
    ldr.w r7, [r0, #8]
    str r8, [r0, #-4]
    mul r8, r4, r4
    mul r10, r6, r7
    add r8, r8, r10, lsl #1
    mul r8, r8, r3
    add r8, r2, r8, asr #14
    mul r8, r8, r5
    asr r8, r8, #18
    mul r10, r7, r7
    mul r12, r4, r6
    add r10, r10, r12, lsl #1
    mul r10, r10, r3
    add r10, r2, r10, asr #14
    mul r10, r10, r5
    asr r10, r10, #18
    mul r6, r6, r6
    mul r4, r4, r7
    add r4, r6, r4, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    str r8, [r0], #48
    mul r4, r4, r5
    str r10, [r0, #-44]
    asr r4, r4, #18
    ldr r6, [r0, #-36]
    ldr r7, [r0, #-32]
    ldr r8, [r0, #-28]
    str r4, [r0, #-40]
    mul r4, r6, r6
    mul r10, r7, r8
    add r4, r4, r10, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    mul r4, r4, r5
    asr r4, r4, #18
    mul r10, r8, r8
    mul r12, r6, r7
    add r10, r10, r12, lsl #1
    mul r10, r10, r3
    add r10, r2, r10, asr #14
    mul r10, r10, r5
    asr r10, r10, #18
    mul r7, r7, r7
    mul r6, r6, r8
    add r6, r7, r6, lsl #1
    mul r6, r6, r3
    add r6, r2, r6, asr #14
    mul r6, r6, r5
    str r4, [r0, #-36]
    str r10, [r0, #-32]
    asr r4, r6, #18
    ldr r6, [r0, #-24]
    ldr r7, [r0, #-20]
    ldr r8, [r0, #-16]
    str r4, [r0, #-28]
    mul r4, r6, r6
    mul r10, r7, r8
    add r4, r4, r10, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    mul r4, r4, r5
    asr r4, r4, #18
    mul r10, r8, r8
    mul r12, r6, r7
    add r10, r10, r12, lsl #1
    mul r10, r10, r3
    add r10, r2, r10, asr #14
    mul r10, r10, r5
    asr r10, r10, #18
    mul r7, r7, r7
    mul r6, r6, r8
    add r6, r7, r6, lsl #1
    mul r6, r6, r3
    add r6, r2, r6, asr #14
    mul r6, r6, r5
    str r4, [r0, #-24]
    str r10, [r0, #-20]
    asr r4, r6, #18
    ldr r7, [r0, #-12]
    ldr r8, [r0, #-8]
    ldr r10, [r0, #-4]
    str r4, [r0, #-16]
    mul r4, r7, r7
    mul r6, r8, r10
    add r4, r4, r6, lsl #1
    mul r4, r4, r3
    add r4, r2, r4, asr #14
    mul r4, r4, r5
    asr r4, r4, #18
    mul r6, r10, r10
    mul r12, r7, r8
    add r6, r6, r12, lsl #1
    mul r6, r6, r3
    add r6, r2, r6, asr #14
    mul r6, r6, r5
    asr r6, r6, #18
    mul r8, r8, r8
    mul r7, r7, r10
    add r7, r8, r7, lsl #1
    mul r7, r7, r3
    add r7, r2, r7, asr #14
    mul r7, r7, r5
    asr r8, r7, #18
    str r4, [r0, #-12]
    str r6, [r0, #-8]
    subs.w r1, r1, #1
    bne .Lintmul_ntt_basesqr_384_m3
    str r8, [r0, #-4]
    pop {r4, r5, r6, r7, r8, r10}
    bx lr
    .size intmul_ntt_basesqr_384_m3, . - intmul_ntt_basesqr_384_m3
