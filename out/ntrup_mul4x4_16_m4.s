// c[i] = a[i] * b[i], as polynomials modulo q = 4591.
// Inputs are within 2 q of 0, and outputs within 3/4 q.
//
// void ntrup_mul4x4_16_m4(int16_t c[16][7], const int16_t a[16][4], const int16_t b[16][4]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul4x4_16_m4, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r1)=s16[64]:-2*q..2*q in(r2)=s16[64]:-2*q..2*q
// beatwise: out(r0)=s16[112]:-3*q/4..3*q/4
    .global ntrup_mul4x4_16_m4
    .type ntrup_mul4x4_16_m4, %function
    .p2align 2
ntrup_mul4x4_16_m4:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    movw r3, #0x11ef
    movw r12, #0x465f
    movt r12, #14
    mov r4, #8
    ldr r10, [r1, #4]
    ldr r6, [r1], #16
    ldr r11, [r2, #4]
    ldr r5, [r2], #16
    pkhbt r7, r11, r5
    smulbb lr, r6, r5
    smmulr r8, lr, r12
    mls r8, r8, r3, lr
    smuadx lr, r6, r5
    strh r8, [r0], #28
    smmulr r8, lr, r12
    mls r8, r8, r3, lr
    smuad lr, r6, r7
    strh r8, [r0, #-26]
    smlabb lr, r10, r5, lr
    smmulr r8, lr, r12
    mls lr, r8, r3, lr
    strh lr, [r0, #-24]
    smuadx lr, r6, r11
    smladx r8, r10, r5, lr
    smmulr lr, r8, r12
    smultt r5, r6, r11
    smlad r6, r10, r7, r5
    mls r8, lr, r3, r8
    smmulr lr, r6, r12
    mls r7, lr, r3, r6
    strh r7, [r0, #-20]
    strh r8, [r0, #-22]
    smuadx lr, r10, r11
    smmulr r8, lr, r12
    smultt r5, r10, r11
    mls r10, r8, r3, lr
    smmulr lr, r5, r12
    mls r11, lr, r3, r5
    ldr r8, [r1, #-8]
    ldr r6, [r1, #-4]
    ldr r5, [r2, #-8]
    ldr lr, [r2, #-4]
    strh r10, [r0, #-18]
    smulbb r7, r8, r5
    smmulr r10, r7, r12
    mls r10, r10, r3, r7
    strh r10, [r0, #-14]
    smuadx r10, r8, r5
    pkhbt r7, lr, r5
    strh r11, [r0, #-16]
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    smuad r10, r8, r7
    smlabb r10, r6, r5, r10
    strh r11, [r0, #-12]
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    strh r11, [r0, #-10]
    smuadx r11, r8, lr
    smladx r10, r6, r5, r11
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    strh r11, [r0, #-8]
    smultt r11, r8, lr
    smlad r10, r6, r7, r11
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    strh r11, [r0, #-6]
    subs.w r4, r4, #1
    smuadx r8, r6, lr
    smultt r11, r6, lr
    smmulr lr, r11, r12
    smmulr r10, r8, r12
    mls r10, r10, r3, r8
    strh r10, [r0, #-4]
    .p2align 2
products:
    mls lr, lr, r3, r11
    ldr r10, [r1, #4]
    ldr r6, [r1], #16
    ldr r11, [r2, #4]
    ldr r5, [r2], #16
    strh lr, [r0, #-2]
    pkhbt r7, r11, r5
    smulbb lr, r6, r5
    smmulr r8, lr, r12
    mls r8, r8, r3, lr
    smuadx lr, r6, r5
    strh r8, [r0], #28
    smmulr r8, lr, r12
    mls r8, r8, r3, lr
    smuad lr, r6, r7
    strh r8, [r0, #-26]
    smlabb lr, r10, r5, lr
    smmulr r8, lr, r12
    mls lr, r8, r3, lr
    strh lr, [r0, #-24]
    smuadx lr, r6, r11
    smladx r8, r10, r5, lr
    smmulr lr, r8, r12
    smultt r5, r6, r11
    smlad r6, r10, r7, r5
    mls r8, lr, r3, r8
    smmulr lr, r6, r12
    mls r7, lr, r3, r6
    strh r7, [r0, #-20]
    strh r8, [r0, #-22]
    smuadx lr, r10, r11
    smmulr r8, lr, r12
    smultt r5, r10, r11
    mls r10, r8, r3, lr
    smmulr lr, r5, r12
    mls r11, lr, r3, r5
    ldr r8, [r1, #-8]
    ldr r6, [r1, #-4]
    ldr r5, [r2, #-8]
    ldr lr, [r2, #-4]
    strh r10, [r0, #-18]
    smulbb r7, r8, r5
    smmulr r10, r7, r12
    mls r10, r10, r3, r7
    strh r10, [r0, #-14]
    smuadx r10, r8, r5
    pkhbt r7, lr, r5
    strh r11, [r0, #-16]
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    smuad r10, r8, r7
    smlabb r10, r6, r5, r10
    strh r11, [r0, #-12]
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    strh r11, [r0, #-10]
    smuadx r11, r8, lr
    smladx r10, r6, r5, r11
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    strh r11, [r0, #-8]
    smultt r11, r8, lr
    smlad r10, r6, r7, r11
    smmulr r11, r10, r12
    mls r11, r11, r3, r10
    strh r11, [r0, #-6]
    subs.w r4, r4, #1
    smuadx r8, r6, lr
    smultt r11, r6, lr
    smmulr lr, r11, r12
    smmulr r10, r8, r12
    mls r10, r10, r3, r8
    strh r10, [r0, #-4]
    bne products
    mls lr, lr, r3, r11
    strh lr, [r0, #-2]

    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size ntrup_mul4x4_16_m4, . - ntrup_mul4x4_16_m4
