// a = 432 * a * b modulo 12289.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -25906..25906, and gives values of -6145..6145.
//
// void intmul_ntt_basemul_384_m3(int32_t a[384], const int32_t b[384]);

    .syntax unified
    .thumb
    .section .text.intmul_ntt_basemul_384_m3, "ax", %progbits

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

    // c = -(a0*b0 + a1*b1 + a2*b2) / 2^32 modulo q
.macro dot3 c, a0, b0, a1, b1, a2, b2
    mul  \c, \a0, \b0
    mla  \c, \a1, \b1, \c
    mla  \c, \a2, \b2, \c
    multiply \c, r<q_inverse>
.endm

// beatwise: alias=none returns=void modulus=12289
// beatwise: in(r0)=s32[384]:-25906..25906 in(r1)=s32[384]:-25906..25906
// beatwise: out(r0)=s32[384]:-6145..6145
    .global intmul_ntt_basemul_384_m3
    .type intmul_ntt_basemul_384_m3, %function
    .p2align 2
intmul_ntt_basemul_384_m3:
    push {r4-r8, r10, r11, lr}
    movw lr, #12289
    movw r2, #11
    movw r6, #53249
    movt r6, #2303
    movw r3, #32
    // [bw] prologue
    ldr r10, [r1], #48
    ldr r5, [r0, #0]
    ldr r7, [r0, #4]
    ldr r8, [r1, #-40]
    ldr.w r4, [r0, #8]
    ldr r11, [r1, #-44]
    mul  r12, r5, r10
    mla  r12, r7, r8, r12
    mla  r12, r4, r11, r12
    mul  r12, r12, r6
    add  r12, r2, r12, asr #14
    mul  r12, r12, lr
    asr  r12, r12, #18
    str r12, [r0], #48
    mul  r12, r5, r11
    mla  r12, r7, r10, r12
    mla  r12, r4, r8, r12
    mul  r12, r12, r6
    add  r12, r2, r12, asr #14
    mul  r12, r12, lr
    asr  r12, r12, #18
    mul  r5, r5, r8
    mla  r5, r7, r11, r5
    mla  r4, r4, r10, r5
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    str r12, [r0, #-44]
    asrs r4, r4, #18
    ldr r5, [r0, #-36]
    ldr r7, [r1, #-36]
    ldr r8, [r0, #-32]
    ldr r10, [r1, #-28]
    ldr r11, [r0, #-28]
    ldr r12, [r1, #-32]
    str r4, [r0, #-40]
    mul  r4, r5, r7
    mla  r4, r8, r10, r4
    mla  r4, r11, r12, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    str r4, [r0, #-36]
    mul  r4, r5, r12
    mla  r4, r8, r7, r4
    mla  r4, r11, r10, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    mul  r5, r5, r10
    mla  r5, r8, r12, r5
    mla  r5, r11, r7, r5
    muls r5, r6, r5
    add  r5, r2, r5, asr #14
    mul  r5, r5, lr
    str r4, [r0, #-32]
    asrs r4, r5, #18
    ldr r5, [r0, #-24]
    ldr r7, [r1, #-24]
    ldr r8, [r0, #-20]
    ldr r10, [r1, #-16]
    ldr r11, [r0, #-16]
    ldr r12, [r1, #-20]
    str r4, [r0, #-28]
    mul  r4, r5, r7
    mla  r4, r8, r10, r4
    mla  r4, r11, r12, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    str r4, [r0, #-24]
    mul  r4, r5, r12
    mla  r4, r8, r7, r4
    mla  r4, r11, r10, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    mul  r5, r5, r10
    mla  r5, r8, r12, r5
    mla  r5, r11, r7, r5
    muls r5, r6, r5
    add  r5, r2, r5, asr #14
    mul  r5, r5, lr
    str r4, [r0, #-20]
    asrs r4, r5, #18
    ldr r5, [r0, #-12]
    ldr r7, [r1, #-12]
    ldr r8, [r0, #-8]
    ldr r10, [r1, #-4]
    ldr r11, [r0, #-4]
    ldr r12, [r1, #-8]
    str r4, [r0, #-16]
    mul  r4, r5, r7
    mla  r4, r8, r10, r4
    mla  r4, r11, r12, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    str r4, [r0, #-12]
    mul  r4, r5, r12
    mla  r4, r8, r7, r4
    mla  r4, r11, r10, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    mul  r5, r5, r10
    mla  r5, r8, r12, r5
    mla  r5, r11, r7, r5
    muls r5, r6, r5
    add  r5, r2, r5, asr #14
    mul  r5, r5, lr
    asr  r12, r5, #18
    str r4, [r0, #-8]
    subs r3, #1
    .p2align 2
.Lintmul_ntt_basemul_384_m3:
    // [bw] kernel: 148 modelled cycles a pass on cortex-m3, bound 148
    ldr r10, [r1], #48
    ldr r5, [r0, #0]
    ldr r7, [r0, #4]
    ldr r8, [r1, #-40]
    ldr.w r4, [r0, #8]
    ldr r11, [r1, #-44]
    str r12, [r0, #-4]
    mul  r12, r5, r10
    mla  r12, r7, r8, r12
    mla  r12, r4, r11, r12
    mul  r12, r12, r6
    add  r12, r2, r12, asr #14
    mul  r12, r12, lr
    asr  r12, r12, #18
    str r12, [r0], #48
    mul  r12, r5, r11
    mla  r12, r7, r10, r12
    mla  r12, r4, r8, r12
    mul  r12, r12, r6
    add  r12, r2, r12, asr #14
    mul  r12, r12, lr
    asr  r12, r12, #18
    mul  r5, r5, r8
    mla  r5, r7, r11, r5
    mla  r4, r4, r10, r5
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    str r12, [r0, #-44]
    asrs r4, r4, #18
    ldr r5, [r0, #-36]
    ldr r7, [r1, #-36]
    ldr r8, [r0, #-32]
    ldr r10, [r1, #-28]
    ldr r11, [r0, #-28]
    ldr r12, [r1, #-32]
    str r4, [r0, #-40]
    mul  r4, r5, r7
    mla  r4, r8, r10, r4
    mla  r4, r11, r12, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    str r4, [r0, #-36]
    mul  r4, r5, r12
    mla  r4, r8, r7, r4
    mla  r4, r11, r10, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    mul  r5, r5, r10
    mla  r5, r8, r12, r5
    mla  r5, r11, r7, r5
    muls r5, r6, r5
    add  r5, r2, r5, asr #14
    mul  r5, r5, lr
    str r4, [r0, #-32]
    asrs r4, r5, #18
    ldr r5, [r0, #-24]
    ldr r7, [r1, #-24]
    ldr r8, [r0, #-20]
    ldr r10, [r1, #-16]
    ldr r11, [r0, #-16]
    ldr r12, [r1, #-20]
    str r4, [r0, #-28]
    mul  r4, r5, r7
    mla  r4, r8, r10, r4
    mla  r4, r11, r12, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    str r4, [r0, #-24]
    mul  r4, r5, r12
    mla  r4, r8, r7, r4
    mla  r4, r11, r10, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    mul  r5, r5, r10
    mla  r5, r8, r12, r5
    mla  r5, r11, r7, r5
    muls r5, r6, r5
    add  r5, r2, r5, asr #14
    mul  r5, r5, lr
    str r4, [r0, #-20]
    asrs r4, r5, #18
    ldr r5, [r0, #-12]
    ldr r7, [r1, #-12]
    ldr r8, [r0, #-8]
    ldr r10, [r1, #-4]
    ldr r11, [r0, #-4]
    ldr r12, [r1, #-8]
    str r4, [r0, #-16]
    mul  r4, r5, r7
    mla  r4, r8, r10, r4
    mla  r4, r11, r12, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    str r4, [r0, #-12]
    mul  r4, r5, r12
    mla  r4, r8, r7, r4
    mla  r4, r11, r10, r4
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, lr
    asrs r4, r4, #18
    mul  r5, r5, r10
    mla  r5, r8, r12, r5
    mla  r5, r11, r7, r5
    muls r5, r6, r5
    add  r5, r2, r5, asr #14
    mul  r5, r5, lr
    asr  r12, r5, #18
    str r4, [r0, #-8]
    subs r3, #1
    bne .Lintmul_ntt_basemul_384_m3
    // [bw] epilogue
    str r12, [r0, #-4]
    // [bw] end of the loop
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_ntt_basemul_384_m3, . - intmul_ntt_basemul_384_m3
