// a = 1 * a * b modulo 65537.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -46340..46340, and gives values of -98301..294909.
//
// void intmul_fnt_basemul_384_m3(int32_t a[384], const int32_t b[384]);

    .syntax unified
    .thumb
    .section .text.intmul_fnt_basemul_384_m3, "ax", %progbits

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
// beatwise: in(r0)=s32[384]:-46340..46340 in(r1)=s32[384]:-46340..46340
// beatwise: out(r0)=s32[384]:-98301..294909
    .global intmul_fnt_basemul_384_m3
    .type intmul_fnt_basemul_384_m3, %function
    .p2align 2
intmul_fnt_basemul_384_m3:

    push {r4, r5, r6, r7, r8, r10, r11, lr}
    movw r7, #32
.Lintmul_fnt_basemul_384_m3:
    ldr r3, [r0, #0]
    ldr r2, [r1, #0]
    ldr r11, [r1, #8]
    ldr lr, [r0, #8]
    ldr.w r5, [r0, #4]
    ldr r12, [r1, #4]
    mul r6, r3, r12
    mul r8, r5, r2
    add r4, r6, r8
    asr r10, r6, #16
    mul r6, lr, r11
    add.w r4, r4, r6
    add r10, r10, r8, asr #16
    add r6, r10, r6, asr #16
    mul r10, r3, r2
    asr r8, r10, #16
    mul r3, r3, r11
    mul r11, r5, r11
    add r10, r10, r11
    add r8, r8, r11, asr #16
    mul r11, lr, r12
    add r10, r10, r11
    add r11, r8, r11, asr #16
    sub r8, r10, r11
    sub r8, r8, r11, lsl #16
    mul lr, lr, r2
    asr r11, r3, #16
    mul r2, r5, r12
    add r5, r11, r2, asr #16
    ldr r11, [r0, #12]
    ldr r10, [r0, #16]
    str r8, [r0, #0]
    add.w r3, r3, r2
    add r12, r3, lr
    add r2, r5, lr, asr #16
    sub r5, r12, r2
    sub r8, r5, r2, lsl #16
    ldr lr, [r1, #20]
    str r8, [r0, #8]
    sub r4, r4, r6
    sub r12, r4, r6, lsl #16
    mul r5, r10, lr
    ldr r4, [r1, #12]
    ldr r2, [r1, #16]
    ldr.w r3, [r0, #20]
    str r12, [r0, #4]
    mul r6, r11, r4
    asr r12, r6, #16
    add r8, r12, r5, asr #16
    add.w r5, r6, r5
    mul r12, r3, r2
    add r8, r8, r12, asr #16
    mul r6, r11, lr
    add.w r12, r5, r12
    sub r12, r12, r8
    sub r8, r12, r8, lsl #16
    mul r12, r10, r2
    asr r5, r6, #16
    mul r2, r11, r2
    add r11, r6, r12
    asr r6, r2, #16
    add r12, r5, r12, asr #16
    mul lr, r3, lr
    mul r10, r10, r4
    mul r3, r3, r4
    add r5, r11, r3
    add r11, r6, r10, asr #16
    add r4, r2, r10
    add r4, r4, lr
    add r12, r12, r3, asr #16
    sub r2, r5, r12
    ldr r6, [r0, #24]
    ldr r5, [r0, #28]
    ldr r3, [r1, #24]
    str r8, [r0, #12]
    add r11, r11, lr, asr #16
    sub r8, r4, r11
    mul lr, r6, r3
    sub r10, r8, r11, lsl #16
    sub r11, r2, r12, lsl #16
    asr r8, lr, #16
    ldr r12, [r0, #32]
    ldr.w r2, [r1, #32]
    str r11, [r0, #20]
    mul r4, r5, r2
    ldr r11, [r1, #28]
    str r10, [r0, #16]
    add.w lr, lr, r4
    add r10, r8, r4, asr #16
    mul r4, r6, r11
    mul r8, r12, r11
    add r10, r10, r8, asr #16
    add.w r8, lr, r8
    asr lr, r4, #16
    sub r8, r8, r10
    sub r10, r8, r10, lsl #16
    mul r8, r5, r3
    add lr, lr, r8, asr #16
    mul r6, r6, r2
    add r4, r4, r8
    mul r2, r12, r2
    add r4, r4, r2
    asr r8, r6, #16
    mul r11, r5, r11
    add lr, lr, r2, asr #16
    sub r4, r4, lr
    add r2, r8, r11, asr #16
    mul r5, r12, r3
    add r8, r2, r5, asr #16
    sub r3, r4, lr, lsl #16
    ldr r4, [r0, #36]!
    ldr r2, [r1, #44]
    str r3, [r0, #-8]
    add r11, r6, r11
    add r11, r11, r5
    sub r11, r11, r8
    ldr r5, [r1, #36]!
    ldr r3, [r0, #4]
    str r10, [r0, #-12]
    mul lr, r4, r5
    sub r12, r11, r8, lsl #16
    ldr r10, [r1, #4]
    ldr r8, [r0, #8]
    str r12, [r0, #-4]
    mul r6, r8, r10
    mul r11, r3, r2
    add r12, lr, r11
    add.w r12, r12, r6
    asr lr, lr, #16
    add lr, lr, r11, asr #16
    mul r11, r3, r5
    add lr, lr, r6, asr #16
    mul r6, r4, r10
    sub r12, r12, lr
    sub lr, r12, lr, lsl #16
    asr r12, r6, #16
    add.w r6, r6, r11
    mul r4, r4, r2
    mul r2, r8, r2
    mul r3, r3, r10
    add r10, r4, r3
    add r12, r12, r11, asr #16
    add r11, r6, r2
    add r6, r12, r2, asr #16
    mul r12, r8, r5
    sub r11, r11, r6
    asr r8, r4, #16
    sub r2, r11, r6, lsl #16
    str r2, [r0, #4]
    add r4, r8, r3, asr #16
    add r11, r4, r12, asr #16
    subs r7, #1
    str lr, [r0], #12
    add r8, r10, r12
    add r1, r1, #12
    sub r2, r8, r11
    sub r2, r2, r11, lsl #16
    str r2, [r0, #-4]
    bne .Lintmul_fnt_basemul_384_m3
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_fnt_basemul_384_m3, . - intmul_fnt_basemul_384_m3
