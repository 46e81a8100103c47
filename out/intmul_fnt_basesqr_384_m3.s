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

    push {r4-r7}
    movw r1, #32
    // [bw] prologue
    ldr r2, [r0, #0]
    ldr r3, [r0, #4]
    ldr r4, [r0, #8]
    mul  r5, r2, r2
    asrs r6, r5, #16
    mul  r7, r3, r4
    add  r5, r5, r7, lsl #1
    add  r6, r6, r7, asr #15
    subs r5, r5, r6
    sub  r5, r5, r6, lsl #16
    mul  r6, r4, r4
    asrs r7, r6, #16
    mul  r12, r2, r3
    add  r6, r6, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r6, r6, r7
    sub  r6, r6, r7, lsl #16
    muls r3, r3, r3
    asrs r7, r3, #16
    muls r2, r4, r2
    add  r3, r3, r2, lsl #1
    add  r2, r7, r2, asr #15
    str r5, [r0], #48
    subs r3, r3, r2
    str r6, [r0, #-44]
    sub  r2, r3, r2, lsl #16
    ldr r3, [r0, #-36]
    ldr r4, [r0, #-32]
    ldr r5, [r0, #-28]
    str r2, [r0, #-40]
    mul  r2, r3, r3
    asrs r6, r2, #16
    mul  r7, r4, r5
    add  r2, r2, r7, lsl #1
    add  r6, r6, r7, asr #15
    subs r2, r2, r6
    sub  r2, r2, r6, lsl #16
    mul  r6, r5, r5
    asrs r7, r6, #16
    mul  r12, r3, r4
    add  r6, r6, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r6, r6, r7
    sub  r6, r6, r7, lsl #16
    muls r4, r4, r4
    asrs r7, r4, #16
    muls r3, r5, r3
    add  r4, r4, r3, lsl #1
    add  r3, r7, r3, asr #15
    subs r4, r4, r3
    str r2, [r0, #-36]
    str r6, [r0, #-32]
    sub  r2, r4, r3, lsl #16
    ldr r3, [r0, #-24]
    ldr r4, [r0, #-20]
    ldr r5, [r0, #-16]
    str r2, [r0, #-28]
    mul  r2, r3, r3
    asrs r6, r2, #16
    mul  r7, r4, r5
    add  r2, r2, r7, lsl #1
    add  r6, r6, r7, asr #15
    subs r2, r2, r6
    sub  r2, r2, r6, lsl #16
    mul  r6, r5, r5
    asrs r7, r6, #16
    mul  r12, r3, r4
    add  r6, r6, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r6, r6, r7
    sub  r6, r6, r7, lsl #16
    muls r4, r4, r4
    asrs r7, r4, #16
    muls r3, r5, r3
    add  r4, r4, r3, lsl #1
    add  r3, r7, r3, asr #15
    subs r4, r4, r3
    str r2, [r0, #-24]
    str r6, [r0, #-20]
    sub  r2, r4, r3, lsl #16
    ldr r4, [r0, #-12]
    ldr r5, [r0, #-8]
    ldr r6, [r0, #-4]
    str r2, [r0, #-16]
    mul  r2, r4, r4
    asrs r3, r2, #16
    mul  r7, r5, r6
    add  r2, r2, r7, lsl #1
    add  r3, r3, r7, asr #15
    subs r2, r2, r3
    sub  r2, r2, r3, lsl #16
    mul  r3, r6, r6
    asrs r7, r3, #16
    mul  r12, r4, r5
    add  r3, r3, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r3, r3, r7
    sub  r3, r3, r7, lsl #16
    muls r5, r5, r5
    asrs r7, r5, #16
    mul  r4, r4, r6
    add  r5, r5, r4, lsl #1
    add  r4, r7, r4, asr #15
    subs r5, r5, r4
    sub  r5, r5, r4, lsl #16
    str r2, [r0, #-12]
    str r3, [r0, #-8]
    subs r1, #1
    .p2align 2
.Lintmul_fnt_basesqr_384_m3:
    // [bw] kernel: 112 modelled cycles a pass on cortex-m3, bound 112
    ldr r2, [r0, #0]
    ldr r3, [r0, #4]
    ldr.w r4, [r0, #8]
    str r5, [r0, #-4]
    mul  r5, r2, r2
    asrs r6, r5, #16
    mul  r7, r3, r4
    add  r5, r5, r7, lsl #1
    add  r6, r6, r7, asr #15
    subs r5, r5, r6
    sub  r5, r5, r6, lsl #16
    mul  r6, r4, r4
    asrs r7, r6, #16
    mul  r12, r2, r3
    add  r6, r6, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r6, r6, r7
    sub  r6, r6, r7, lsl #16
    muls r3, r3, r3
    asrs r7, r3, #16
    muls r2, r4, r2
    add  r3, r3, r2, lsl #1
    add  r2, r7, r2, asr #15
    str r5, [r0], #48
    subs r3, r3, r2
    str r6, [r0, #-44]
    sub  r2, r3, r2, lsl #16
    ldr r3, [r0, #-36]
    ldr r4, [r0, #-32]
    ldr r5, [r0, #-28]
    str r2, [r0, #-40]
    mul  r2, r3, r3
    asrs r6, r2, #16
    mul  r7, r4, r5
    add  r2, r2, r7, lsl #1
    add  r6, r6, r7, asr #15
    subs r2, r2, r6
    sub  r2, r2, r6, lsl #16
    mul  r6, r5, r5
    asrs r7, r6, #16
    mul  r12, r3, r4
    add  r6, r6, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r6, r6, r7
    sub  r6, r6, r7, lsl #16
    muls r4, r4, r4
    asrs r7, r4, #16
    muls r3, r5, r3
    add  r4, r4, r3, lsl #1
    add  r3, r7, r3, asr #15
    subs r4, r4, r3
    str r2, [r0, #-36]
    str r6, [r0, #-32]
    sub  r2, r4, r3, lsl #16
    ldr r3, [r0, #-24]
    ldr r4, [r0, #-20]
    ldr r5, [r0, #-16]
    str r2, [r0, #-28]
    mul  r2, r3, r3
    asrs r6, r2, #16
    mul  r7, r4, r5
    add  r2, r2, r7, lsl #1
    add  r6, r6, r7, asr #15
    subs r2, r2, r6
    sub  r2, r2, r6, lsl #16
    mul  r6, r5, r5
    asrs r7, r6, #16
    mul  r12, r3, r4
    add  r6, r6, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r6, r6, r7
    sub  r6, r6, r7, lsl #16
    muls r4, r4, r4
    asrs r7, r4, #16
    muls r3, r5, r3
    add  r4, r4, r3, lsl #1
    add  r3, r7, r3, asr #15
    subs r4, r4, r3
    str r2, [r0, #-24]
    str r6, [r0, #-20]
    sub  r2, r4, r3, lsl #16
    ldr r4, [r0, #-12]
    ldr r5, [r0, #-8]
    ldr r6, [r0, #-4]
    str r2, [r0, #-16]
    mul  r2, r4, r4
    asrs r3, r2, #16
    mul  r7, r5, r6
    add  r2, r2, r7, lsl #1
    add  r3, r3, r7, asr #15
    subs r2, r2, r3
    sub  r2, r2, r3, lsl #16
    mul  r3, r6, r6
    asrs r7, r3, #16
    mul  r12, r4, r5
    add  r3, r3, r12, lsl #1
    add  r7, r7, r12, asr #15
    subs r3, r3, r7
    sub  r3, r3, r7, lsl #16
    muls r5, r5, r5
    asrs r7, r5, #16
    muls r4, r6, r4
    add  r5, r5, r4, lsl #1
    add  r4, r7, r4, asr #15
    subs r5, r5, r4
    sub  r5, r5, r4, lsl #16
    str r2, [r0, #-12]
    str r3, [r0, #-8]
    subs r1, #1
    bne .Lintmul_fnt_basesqr_384_m3
    // [bw] epilogue
    str r5, [r0, #-4]
    // [bw] end of the loop
    pop {r4-r7}
    bx lr
    .size intmul_fnt_basesqr_384_m3, . - intmul_fnt_basesqr_384_m3
