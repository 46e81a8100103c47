// a = 1 * a * b modulo 65537.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -46340..46340, and gives values of -98301..294909.
//
// void intmul_fnt_basemul_768_m3(int32_t a[768], const int32_t b[768]);

    .syntax unified
    .thumb
    .section .text.intmul_fnt_basemul_768_m3, "ax", %progbits

    // c -= q * high. c may have wrapped, since high has kept count of its multiples of 2^16.
.macro take_off c, high
    sub  \c, \c, \high
    sub  \c, \c, \high, lsl #16
.endm

    // c = a0*b0 + a1*b1 + a2*b2 modulo q
.macro dot3 c, a0, b0, a1, b1, a2, b2
    mul  \c, \a0, \b0
    asr  r<high>, \c, #16
    mul  r<term>, \a1, \b1
    add  \c, \c, r<term>
    add  r<high>, r<high>, r<term>, asr #16
    mul  r<term>, \a2, \b2
    add  \c, \c, r<term>
    add  r<high>, r<high>, r<term>, asr #16
    take_off \c, r<high>
.endm

// beatwise: alias=none returns=void modulus=65537
// beatwise: in(r0)=s32[768]:-46340..46340 in(r1)=s32[768]:-46340..46340
// beatwise: out(r0)=s32[768]:-98301..294909
    .global intmul_fnt_basemul_768_m3
    .type intmul_fnt_basemul_768_m3, %function
    .p2align 2
intmul_fnt_basemul_768_m3:

    push {r4-r8, r10, r11, lr}
    movw r7, #64
.Lintmul_fnt_basemul_768_m3:
    // [bw] kernel: 162 modelled cycles a pass on cortex-m3, bound 161
    ldr.w r2, [r0, #0]
    ldr r8, [r0, #4]
    ldr r4, [r0, #8]
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr r3, [r1, #8]
    mul  r10, r2, r5
    asr  r11, r10, #16
    mul  r12, r8, r3
    add  r10, r10, r12
    add  r11, r11, r12, asr #16
    mul  r12, r4, r6
    add  r10, r10, r12
    add  r11, r11, r12, asr #16
    sub  r10, r10, r11
    sub  r10, r10, r11, lsl #16
    mul  r11, r2, r6
    asr  r12, r11, #16
    mul  lr, r8, r5
    add  r11, r11, lr
    add  r12, r12, lr, asr #16
    mul  lr, r4, r3
    add  r11, r11, lr
    add  r12, r12, lr, asr #16
    sub  r11, r11, r12
    sub  r11, r11, r12, lsl #16
    muls r2, r3, r2
    asrs r3, r2, #16
    mul  r8, r8, r6
    add  r2, r2, r8
    add  r3, r3, r8, asr #16
    muls r4, r5, r4
    add  r2, r2, r4
    add  r3, r3, r4, asr #16
    subs r2, r2, r3
    str r10, [r0, #0]
    str r11, [r0, #4]
    sub  r10, r2, r3, lsl #16
    ldr r3, [r0, #12]
    ldr r4, [r0, #16]
    ldr r5, [r0, #20]
    ldr r6, [r1, #12]
    ldr r8, [r1, #16]
    ldr.w r2, [r1, #20]
    str r10, [r0, #8]
    mul  r10, r3, r6
    asr  r11, r10, #16
    mul  r12, r4, r2
    add  r10, r10, r12
    add  r11, r11, r12, asr #16
    mul  r12, r5, r8
    add  r10, r10, r12
    add  r11, r11, r12, asr #16
    sub  r10, r10, r11
    sub  r10, r10, r11, lsl #16
    mul  r11, r3, r8
    asr  r12, r11, #16
    mul  lr, r4, r6
    add  r11, r11, lr
    add  r12, r12, lr, asr #16
    mul  lr, r5, r2
    add  r11, r11, lr
    add  r12, r12, lr, asr #16
    sub  r11, r11, r12
    sub  r11, r11, r12, lsl #16
    muls r3, r2, r3
    asrs r2, r3, #16
    mul  r4, r4, r8
    add  r3, r3, r4
    add  r4, r2, r4, asr #16
    muls r5, r6, r5
    add  r3, r3, r5
    add  r4, r4, r5, asr #16
    subs r3, r3, r4
    str r10, [r0, #12]
    str r11, [r0, #16]
    sub  r10, r3, r4, lsl #16
    ldr r3, [r0, #24]
    ldr r4, [r0, #28]
    ldr r5, [r0, #32]
    ldr r6, [r1, #24]
    ldr r8, [r1, #28]
    ldr.w r2, [r1, #32]
    str r10, [r0, #20]
    mul  r10, r3, r6
    asr  r11, r10, #16
    mul  r12, r4, r2
    add  r10, r10, r12
    add  r11, r11, r12, asr #16
    mul  r12, r5, r8
    add  r10, r10, r12
    add  r11, r11, r12, asr #16
    sub  r10, r10, r11
    sub  r10, r10, r11, lsl #16
    mul  r11, r3, r8
    asr  r12, r11, #16
    mul  lr, r4, r6
    add  r11, r11, lr
    add  r12, r12, lr, asr #16
    mul  lr, r5, r2
    add  r11, r11, lr
    add  r12, r12, lr, asr #16
    sub  r11, r11, r12
    sub  r11, r11, r12, lsl #16
    muls r3, r2, r3
    asrs r2, r3, #16
    mul  r4, r4, r8
    add  r3, r3, r4
    add  r4, r2, r4, asr #16
    muls r5, r6, r5
    add  r3, r3, r5
    add  r4, r4, r5, asr #16
    subs r3, r3, r4
    str r10, [r0, #24]
    sub  r6, r3, r4, lsl #16
    ldr r3, [r0, #36]!
    ldr r4, [r1, #40]
    ldr r5, [r0, #4]
    str r11, [r0, #-8]
    subs.w r7, r7, #1
    ldr r10, [r1, #36]!
    ldr r8, [r0, #8]
    ldr r11, [r1, #8]
    str r6, [r0, #-4]
    mul  r2, r3, r10
    asr  r6, r2, #16
    mul  r12, r5, r11
    add  r2, r2, r12
    add  r6, r6, r12, asr #16
    mul  r12, r8, r4
    add  r2, r2, r12
    add  r6, r6, r12, asr #16
    sub  r2, r2, r6
    sub  r12, r2, r6, lsl #16
    mul  r2, r3, r4
    asr  r6, r2, #16
    mul  lr, r5, r10
    add  r2, r2, lr
    add  r6, r6, lr, asr #16
    mul  lr, r8, r11
    add  r2, r2, lr
    add  r6, r6, lr, asr #16
    sub  r2, r2, r6
    sub  r2, r2, r6, lsl #16
    mul  r3, r3, r11
    asr  r6, r3, #16
    mul  r4, r5, r4
    add  r3, r3, r4
    add  r4, r6, r4, asr #16
    mul  r5, r8, r10
    add  r3, r3, r5
    add  r4, r4, r5, asr #16
    sub  r3, r3, r4
    str r12, [r0], #12
    sub  r11, r3, r4, lsl #16
    str r2, [r0, #-8]
    str r11, [r0, #-4]
    add r1, r1, #12
    bne .Lintmul_fnt_basemul_768_m3
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_fnt_basemul_768_m3, . - intmul_fnt_basemul_768_m3
