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
    ldr r3, [r6, #0]
    ldr r4, [r6, #4]
    ldr.w r5, [r6, #8]
    ldr r8, [r6, #12]
    ldrsh r9, [r0, #0]
    ldrsh r10, [r0, #32]
    ldrsh lr, [r0, #64]
    ldrsh r11, [r0, #128]
    ldrsh r12, [r0, #96]
    pkhbt r10, r10, lr, lsl #16
    pkhbt r11, r11, r12, lsl #16
    sadd16 r12, r10, r11
    ssub16 r10, r10, r11
    smlad r11, r12, r3, r9
    smmulr lr, r11, r2
    mls r11, lr, r1, r11
    strh r11, [r0], #2
    smlad r11, r12, r4, r9
    smlad r9, r12, r5, r9
    smlad r12, r10, r8, r11
    rsb r11, r12, r11, lsl #1
    smmulr lr, r12, r2
    mls r12, lr, r1, r12
    ldr lr, [r6, #16]
    strh r12, [r0, #30]
    smlad r10, r10, lr, r9
    smmulr r12, r11, r2
    mls r11, r12, r1, r11
    strh r11, [r0, #126]
    rsb r9, r10, r9, lsl #1
    smmulr r11, r10, r2
    mls r12, r11, r1, r10
    smmulr r10, r9, r2
    mls lr, r10, r1, r9
    subs r7, #1
    .p2align 2
columns:
    ldrsh r9, [r0, #0]
    ldrsh r10, [r0, #32]
    ldrsh r11, [r0, #64]
    strh r12, [r0, #62]
    pkhbt r10, r10, r11, lsl #16
    ldrsh r11, [r0, #128]
    ldrsh r12, [r0, #96]
    strh lr, [r0, #94]
    pkhbt r11, r11, r12, lsl #16
    sadd16 r12, r10, r11
    ssub16 r10, r10, r11
    smlad r11, r12, r3, r9
    smmulr lr, r11, r2
    mls r11, lr, r1, r11
    strh r11, [r0], #2
    smlad r11, r12, r4, r9
    smlad r9, r12, r5, r9
    smlad r12, r10, r8, r11
    rsb r11, r12, r11, lsl #1
    smmulr lr, r12, r2
    mls r12, lr, r1, r12
    ldr lr, [r6, #16]
    strh r12, [r0, #30]
    smlad r10, r10, lr, r9
    smmulr r12, r11, r2
    mls r11, r12, r1, r11
    strh r11, [r0, #126]
    rsb r9, r10, r9, lsl #1
    smmulr r11, r10, r2
    mls r12, r11, r1, r10
    smmulr r10, r9, r2
    mls lr, r10, r1, r9
    subs.w r7, r7, #1
    bne columns
    strh r12, [r0, #62]
    strh lr, [r0, #94]

    pop    {r4-r11, pc}
    .size ntrup_rader5_m4, . - ntrup_rader5_m4

    .section .rodata.ntrup_rader5_m4, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 16451580, 133955835, 4159635022, 28506094
