// Rader's butterflies modulo q = 4591 on the columns of a: row k becomes the sum of
// a[j] * 1610^(j k). Inputs are within q of 0, and outputs within 3/4 q.
//
// void ntrup_rader5_m4(int16_t a[5][16]);

    .syntax unified
    .thumb
    .section .text.ntrup_rader5_m4, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0)=s16[80]:-q..q out(r0)=s16[80]:-3*q/4..3*q/4
    .global ntrup_rader5_m4
    .type ntrup_rader5_m4, %function
    .p2align 2
ntrup_rader5_m4:
    push   {r4-r11, lr}
    movw r1, #4591
    movw r2, #18015
    movt r2, #14
    movw r6, #:lower16:.Lfactors
    movt r6, #:upper16:.Lfactors
    movs   r7, #16
    // [bw] prologue
    ldr r3, [r6, #0]
    ldr r4, [r6, #4]
    ldr r5, [r6, #8]
    ldr r8, [r6, #12]
    ldr r9, [r6, #16]
    ldrsh r12, [r0, #0]
    ldrsh r10, [r0, #32]
    ldrsh lr, [r0, #64]
    ldrsh r11, [r0, #128]
    ldrsh r6, [r0, #96]
    pkhbt r10, r10, lr, lsl #16
    pkhbt r11, r11, r6, lsl #16
    sadd16 r6, r10, r11
    ssub16 r10, r10, r11
    smlad r11, r6, r3, r12
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    strh r11, [r0], #2
    smlad r11, r6, r4, r12
    smlad r12, r6, r5, r12
    smlad r6, r10, r8, r11
    smlad r10, r10, r9, r12
    rsb r11, r6, r11, lsl #1
    smmulr lr, r6, r2
    mls    r6, lr, r1, r6
    strh r6, [r0, #30]
    smmulr r6, r11, r2
    mls    r11, r6, r1, r11
    strh r11, [r0, #126]
    rsb r12, r10, r12, lsl #1
    smmulr r11, r10, r2
    mls    r6, r11, r1, r10
    smmulr r10, r12, r2
    mls    lr, r10, r1, r12
    subs   r7, #1
    .p2align 2
columns:
    // [bw] kernel: 35 modelled cycles a pass on cortex-m4, bound 35
    ldrsh r12, [r0, #0]
    ldrsh r10, [r0, #32]
    ldrsh r11, [r0, #64]
    strh.w r6, [r0, #62]
    pkhbt r10, r10, r11, lsl #16
    ldrsh r11, [r0, #128]
    ldrsh r6, [r0, #96]
    strh lr, [r0, #94]
    pkhbt r11, r11, r6, lsl #16
    sadd16 r6, r10, r11
    ssub16 r10, r10, r11
    smlad r11, r6, r3, r12
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    strh r11, [r0], #2
    smlad r11, r6, r4, r12
    smlad r12, r6, r5, r12
    smlad r6, r10, r8, r11
    smlad r10, r10, r9, r12
    rsb r11, r6, r11, lsl #1
    smmulr lr, r6, r2
    mls    r6, lr, r1, r6
    strh r6, [r0, #30]
    smmulr r6, r11, r2
    mls    r11, r6, r1, r11
    strh r11, [r0, #126]
    rsb r12, r10, r12, lsl #1
    smmulr r11, r10, r2
    mls    r6, r11, r1, r10
    smmulr r10, r12, r2
    mls    lr, r10, r1, r12
    subs   r7, #1
    bne    columns
    // [bw] epilogue
    strh r6, [r0, #62]
    strh lr, [r0, #94]
    // [bw] end of the loop
    pop    {r4-r11, pc}
    .size ntrup_rader5_m4, . - ntrup_rader5_m4

    .section .rodata.ntrup_rader5_m4, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 16451580, 133955835, 4159635022, 28506094
