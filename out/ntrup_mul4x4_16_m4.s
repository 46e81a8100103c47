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
    push {r4-r8, r10, r11, lr}
    movw r3, #4591
    movw r12, #18015
    movt r12, #14
    mov    r4, #8
    // [bw] prologue
    ldr r5, [r1], #16
    ldr r6, [r2], #16
    ldr r7, [r1, #-12]
    ldr r8, [r2, #-12]
    pkhbt r10, r8, r6
    smulbb r11, r5, r6
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0], #28
    smuadx r11, r5, r6
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-26]
    smuad r11, r5, r10
    smlabb r11, r7, r6, r11
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-24]
    smuadx r11, r5, r8
    smladx r6, r7, r6, r11
    smmulr r11, r6, r12
    mls    r6, r11, r3, r6
    strh r6, [r0, #-22]
    smultt r5, r5, r8
    smlad r5, r7, r10, r5
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-20]
    smuadx r5, r7, r8
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-18]
    smultt r5, r7, r8
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    ldr r6, [r1, #-8]
    ldr r7, [r1, #-4]
    ldr r8, [r2, #-8]
    ldr r10, [r2, #-4]
    strh r5, [r0, #-16]
    pkhbt r5, r10, r8
    smulbb r11, r6, r8
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-14]
    smuadx r11, r6, r8
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-12]
    smuad r11, r6, r5
    smlabb r11, r7, r8, r11
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-10]
    smuadx r11, r6, r10
    smladx r8, r7, r8, r11
    smmulr r11, r8, r12
    mls    r8, r11, r3, r8
    strh r8, [r0, #-8]
    smultt r6, r6, r10
    smlad r5, r7, r5, r6
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-6]
    smuadx r5, r7, r10
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-4]
    smultt r5, r7, r10
    smmulr r6, r5, r12
    mls    r10, r6, r3, r5
    subs.w r4, r4, #1
    .p2align 2
products:
    // [bw] kernel: 76 modelled cycles a pass on cortex-m4, bound 76
    ldr r5, [r1], #16
    ldr r6, [r2], #16
    ldr r7, [r1, #-12]
    ldr r8, [r2, #-12]
    strh r10, [r0, #-2]
    pkhbt r10, r8, r6
    smulbb r11, r5, r6
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0], #28
    smuadx r11, r5, r6
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-26]
    smuad r11, r5, r10
    smlabb r11, r7, r6, r11
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-24]
    smuadx r11, r5, r8
    smladx r6, r7, r6, r11
    smmulr r11, r6, r12
    mls    r6, r11, r3, r6
    strh r6, [r0, #-22]
    smultt r5, r5, r8
    smlad r5, r7, r10, r5
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-20]
    smuadx r5, r7, r8
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-18]
    smultt r5, r7, r8
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    ldr r6, [r1, #-8]
    ldr r7, [r1, #-4]
    ldr r8, [r2, #-8]
    ldr r10, [r2, #-4]
    strh r5, [r0, #-16]
    pkhbt r5, r10, r8
    smulbb r11, r6, r8
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-14]
    smuadx r11, r6, r8
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-12]
    smuad r11, r6, r5
    smlabb r11, r7, r8, r11
    smmulr lr, r11, r12
    mls    r11, lr, r3, r11
    strh r11, [r0, #-10]
    smuadx r11, r6, r10
    smladx r8, r7, r8, r11
    smmulr r11, r8, r12
    mls    r8, r11, r3, r8
    strh r8, [r0, #-8]
    smultt r6, r6, r10
    smlad r5, r7, r5, r6
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-6]
    smuadx r5, r7, r10
    smmulr r6, r5, r12
    mls    r5, r6, r3, r5
    strh r5, [r0, #-4]
    smultt r5, r7, r10
    smmulr r6, r5, r12
    mls    r10, r6, r3, r5
    subs   r4, #1
    bne    products
    // [bw] epilogue
    strh r10, [r0, #-2]
    // [bw] end of the loop

    pop {r4-r8, r10, r11, lr}
    bx lr
    .size ntrup_mul4x4_16_m4, . - ntrup_mul4x4_16_m4
