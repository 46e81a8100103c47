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
    movw r1, #0x11ef
    movw r2, #0x465f
    movt r2, #14
    movw r6, #:lower16:.Lfactors
    movt r6, #:upper16:.Lfactors
    mov r7, #16
    ldrsh r3, [r0, #0]
    ldrsh r9, [r0, #96]
    ldr r10, [r6, #0]
    ldrsh r5, [r0, #64]
    ldrsh r8, [r0, #128]
    ldrsh r4, [r0, #32]
    ldr r12, [r6, #4]
    ldr lr, [r6, #8]
    pkhbt r9, r8, r9, lsl #16
    pkhbt r5, r4, r5, lsl #16
    ssub16 r4, r5, r9
    sadd16 r8, r5, r9
    smlad r11, r8, r10, r3
    smlad r10, r8, lr, r3
    smmulr lr, r11, r2
    mls r5, lr, r1, r11
    smlad r12, r8, r12, r3
    subs.w r7, r7, #1
    ldr r11, [r6, #16]
    ldr lr, [r6, #12]
    strh r5, [r0], #2
    smlad r8, r4, lr, r12
    smmulr r5, r8, r2
    smlad r9, r4, r11, r10
    rsb r11, r9, r10, lsl #1
    smmulr lr, r11, r2
    rsb r3, r8, r12, lsl #1
    smmulr r10, r3, r2
    smmulr r12, r9, r2
    mls r8, r5, r1, r8
    strh r8, [r0, #30]
    .p2align 2
columns:
    mls r10, r10, r1, r3
    mls r12, r12, r1, r9
    ldrsh r3, [r0, #0]
    ldrsh r5, [r0, #64]
    ldrsh r9, [r0, #96]
    ldrsh r8, [r0, #128]
    ldrsh r4, [r0, #32]
    strh r10, [r0, #126]
    pkhbt r9, r8, r9, lsl #16
    ldr r10, [r6, #0]
    strh r12, [r0, #62]
    pkhbt r5, r4, r5, lsl #16
    mls lr, lr, r1, r11
    sadd16 r8, r5, r9
    ldr r12, [r6, #4]
    strh lr, [r0, #94]
    smlad r11, r8, r10, r3
    ssub16 r9, r5, r9
    smmulr lr, r11, r2
    mls r10, lr, r1, r11
    ldr r11, [r6, #8]
    ldr lr, [r6, #12]
    strh r10, [r0], #2
    smlad r10, r8, r12, r3
    smlad r12, r9, lr, r10
    smmulr lr, r12, r2
    mls lr, lr, r1, r12
    smlad r3, r8, r11, r3
    ldr r11, [r6, #16]
    strh lr, [r0, #30]
    smlad r9, r9, r11, r3
    rsb r11, r9, r3, lsl #1
    rsb r3, r12, r10, lsl #1
    subs.w r7, r7, #1
    smmulr lr, r11, r2
    smmulr r12, r9, r2
    smmulr r10, r3, r2
    bne columns
    mls r10, r10, r1, r3
    mls r12, r12, r1, r9
    strh r10, [r0, #126]
    strh r12, [r0, #62]
    mls lr, lr, r1, r11
    strh lr, [r0, #94]

    pop    {r4-r11, pc}
    .size ntrup_rader5_m4, . - ntrup_rader5_m4

    .section .rodata.ntrup_rader5_m4, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 16451580, 133955835, 4159635022, 28506094
