// a = 1 * a * a modulo 65537.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -46340..46340, and gives values of -98301..294909.
//
// void intmul_fnt_basesqr_384_m3(int32_t a[384]);

    .syntax unified
    .thumb
    .section .text.intmul_fnt_basesqr_384_m3, "ax", %progbits

    // c -= q * high. c may have wrapped, since high has kept count of its multiples of 2^16.
.macro take_off c, high
    sub  \c, \c, \high
    sub  \c, \c, \high, lsl #16
.endm

    // c = x*x + 2*y*z modulo q
.macro dot_doubled c, x, y, z
    mul  \c, \x, \x
    asr  r<high>, \c, #16
    mul  r<term>, \y, \z
    add  \c, \c, r<term>, lsl #1
    add  r<high>, r<high>, r<term>, asr #15
    take_off \c, r<high>
.endm

// beatwise: alias=none returns=void modulus=65537
// beatwise: in(r0)=s32[384]:-46340..46340
// beatwise: out(r0)=s32[384]:-98301..294909
    .global intmul_fnt_basesqr_384_m3
    .type intmul_fnt_basesqr_384_m3, %function
    .p2align 2
intmul_fnt_basesqr_384_m3:

    push {r4, r5, r6, r7}
    movw r1, #32
    ldr r6, [r0, #4]
    ldr r3, [r0, #0]
    ldr r2, [r0, #8]
    mul r7, r6, r2
    mul r5, r3, r3
    asr r12, r5, #16
    add r5, r5, r7, lsl #1
    mul r4, r2, r2
    add r7, r12, r7, asr #15
    sub r12, r5, r7
    asr r5, r4, #16
    sub r7, r12, r7, lsl #16
    mul r12, r3, r6
    add r4, r4, r12, lsl #1
    add r5, r5, r12, asr #15
    mul r12, r6, r6
    mul r6, r3, r2
    asr r3, r12, #16
    sub r2, r4, r5
    add r4, r12, r6, lsl #1
    sub r5, r2, r5, lsl #16
    str r7, [r0], #48
    add r7, r3, r6, asr #15
    str r5, [r0, #-44]
    sub r12, r4, r7
    sub r12, r12, r7, lsl #16
    ldr r3, [r0, #-32]
    ldr r7, [r0, #-28]
    ldr r6, [r0, #-36]
    str r12, [r0, #-40]
    mul r4, r3, r7
    mul r5, r6, r6
    add r12, r5, r4, lsl #1
    asr r5, r5, #16
    add r4, r5, r4, asr #15
    mul r5, r7, r7
    sub r12, r12, r4
    sub r2, r12, r4, lsl #16
    mul r12, r6, r3
    add r4, r5, r12, lsl #1
    asr r5, r5, #16
    mul r3, r3, r3
    add r5, r5, r12, asr #15
    mul r7, r6, r7
    sub r4, r4, r5
    asr r6, r3, #16
    add r12, r3, r7, lsl #1
    sub r5, r4, r5, lsl #16
    add r7, r6, r7, asr #15
    sub r12, r12, r7
    str r5, [r0, #-32]
    sub r12, r12, r7, lsl #16
    ldr r3, [r0, #-24]
    ldr r5, [r0, #-16]
    ldr r6, [r0, #-20]
    str r12, [r0, #-28]
    mul r12, r6, r5
    mul r7, r3, r3
    str r2, [r0, #-36]
    asr r4, r7, #16
    add r2, r4, r12, asr #15
    mul r4, r5, r5
    add r12, r7, r12, lsl #1
    sub r7, r12, r2
    mul r12, r3, r6
    sub r2, r7, r2, lsl #16
    add r7, r4, r12, lsl #1
    asr r4, r4, #16
    mul r6, r6, r6
    add r4, r4, r12, asr #15
    mul r12, r3, r5
    sub r5, r7, r4
    asr r7, r6, #16
    add r7, r7, r12, asr #15
    sub r5, r5, r4, lsl #16
    str r2, [r0, #-24]
    add r12, r6, r12, lsl #1
    sub r12, r12, r7
    ldr r3, [r0, #-12]
    ldr r6, [r0, #-8]
    str r5, [r0, #-20]
    sub r5, r12, r7, lsl #16
    mul r12, r3, r3
    ldr r7, [r0, #-4]
    str r5, [r0, #-16]
    asr r4, r12, #16
    mul r5, r6, r7
    add r12, r12, r5, lsl #1
    add r4, r4, r5, asr #15
    sub r12, r12, r4
    mul r5, r7, r7
    sub r2, r12, r4, lsl #16
    asr r4, r5, #16
    mul r12, r3, r6
    add r4, r4, r12, asr #15
    add r12, r5, r12, lsl #1
    sub r5, r12, r4
    mul r7, r3, r7
    mul r6, r6, r6
    subs.w r1, r1, #1
    add r12, r6, r7, lsl #1
    sub r5, r5, r4, lsl #16
    str r2, [r0, #-12]
    asr r6, r6, #16
    add r7, r6, r7, asr #15
    sub r12, r12, r7
    .p2align 2
.Lintmul_fnt_basesqr_384_m3:
    sub r12, r12, r7, lsl #16
    ldr r6, [r0, #4]
    ldr r3, [r0, #0]
    ldr.w r2, [r0, #8]
    str r12, [r0, #-4]
    mul r7, r6, r2
    str r5, [r0, #-8]
    mul r5, r3, r3
    asr r12, r5, #16
    add r5, r5, r7, lsl #1
    mul r4, r2, r2
    add r7, r12, r7, asr #15
    sub r12, r5, r7
    asr r5, r4, #16
    sub r7, r12, r7, lsl #16
    mul r12, r3, r6
    add r4, r4, r12, lsl #1
    add r5, r5, r12, asr #15
    mul r12, r6, r6
    mul r6, r3, r2
    asr r3, r12, #16
    sub r2, r4, r5
    add r4, r12, r6, lsl #1
    sub r5, r2, r5, lsl #16
    str r7, [r0], #48
    add r7, r3, r6, asr #15
    str r5, [r0, #-44]
    sub r12, r4, r7
    sub r12, r12, r7, lsl #16
    ldr r3, [r0, #-32]
    ldr r7, [r0, #-28]
    ldr r6, [r0, #-36]
    str r12, [r0, #-40]
    mul r4, r3, r7
    mul r5, r6, r6
    add r12, r5, r4, lsl #1
    asr r5, r5, #16
    add r4, r5, r4, asr #15
    mul r5, r7, r7
    sub r12, r12, r4
    sub r2, r12, r4, lsl #16
    mul r12, r6, r3
    add r4, r5, r12, lsl #1
    asr r5, r5, #16
    mul r3, r3, r3
    add r5, r5, r12, asr #15
    mul r7, r6, r7
    sub r4, r4, r5
    asr r6, r3, #16
    add r12, r3, r7, lsl #1
    sub r5, r4, r5, lsl #16
    add r7, r6, r7, asr #15
    sub r12, r12, r7
    str r5, [r0, #-32]
    sub r12, r12, r7, lsl #16
    ldr r3, [r0, #-24]
    ldr r5, [r0, #-16]
    ldr r6, [r0, #-20]
    str r12, [r0, #-28]
    mul r12, r6, r5
    mul r7, r3, r3
    str r2, [r0, #-36]
    asr r4, r7, #16
    add r2, r4, r12, asr #15
    mul r4, r5, r5
    add r12, r7, r12, lsl #1
    sub r7, r12, r2
    mul r12, r3, r6
    sub r2, r7, r2, lsl #16
    add r7, r4, r12, lsl #1
    asr r4, r4, #16
    mul r6, r6, r6
    add r4, r4, r12, asr #15
    mul r12, r3, r5
    sub r5, r7, r4
    asr r7, r6, #16
    add r7, r7, r12, asr #15
    sub r5, r5, r4, lsl #16
    str r2, [r0, #-24]
    add r12, r6, r12, lsl #1
    sub r12, r12, r7
    ldr r3, [r0, #-12]
    ldr r6, [r0, #-8]
    str r5, [r0, #-20]
    sub r5, r12, r7, lsl #16
    mul r12, r3, r3
    ldr r7, [r0, #-4]
    str r5, [r0, #-16]
    asr r4, r12, #16
    mul r5, r6, r7
    add r12, r12, r5, lsl #1
    add r4, r4, r5, asr #15
    sub r12, r12, r4
    mul r5, r7, r7
    sub r2, r12, r4, lsl #16
    asr r4, r5, #16
    mul r12, r3, r6
    add r4, r4, r12, asr #15
    add r12, r5, r12, lsl #1
    sub r5, r12, r4
    mul r7, r3, r7
    mul r6, r6, r6
    subs.w r1, r1, #1
    add r12, r6, r7, lsl #1
    sub r5, r5, r4, lsl #16
    str r2, [r0, #-12]
    asr r6, r6, #16
    add r7, r6, r7, asr #15
    sub r12, r12, r7
    bne .Lintmul_fnt_basesqr_384_m3
    sub r12, r12, r7, lsl #16
    str r12, [r0, #-4]
    str r5, [r0, #-8]
    pop.w {r4, r5, r6, r7}
    bx lr
    .size intmul_fnt_basesqr_384_m3, . - intmul_fnt_basesqr_384_m3
