// A ninth of the inverse of the radix-17 layer modulo 4591, times X^720
// to undo the shift of both factors. The coefficients come out in their natural order.
//
// void ntrup_mul_mixed_761_m4_join(int16_t a[17][90]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_join, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0)=s16[1530]:-2*q..2*q
// beatwise: out(r0)=s16[1530]:-3*q/4..3*q/4
    .global ntrup_mul_mixed_761_m4_join
    .type ntrup_mul_mixed_761_m4_join, %function
    .p2align 2
ntrup_mul_mixed_761_m4_join:
    push   {r4-r11, lr}
    movw r1, #0x465f
    movt r1, #14
    vmov s0, r1
    movw r7, #:lower16:.Lfactors
    movt r7, #:upper16:.Lfactors
    mov r1, #90
    vmov s1, r1
columns:
    ldrsh r3, [r0, #540]
    ldrsh r1, [r0, #180]
    ldrsh lr, [r0, #2520]
    ldrsh r11, [r0, #1620]
    ldrsh r5, [r0, #2880]
    ldrsh r2, [r0, #1440]
    pkhbt r8, r1, r3, lsl #16
    pkhbt r10, r5, lr, lsl #16
    ldrsh r1, [r0, #1800]
    ldrsh r3, [r0, #2340]
    ldrsh r4, [r0, #900]
    ldrsh lr, [r0, #1260]
    pkhbt r12, r2, lr, lsl #16
    sadd16 r6, r8, r10
    ssub16 r9, r8, r10
    vmov s2, r6
    vmov s3, r9
    pkhbt r1, r11, r1, lsl #16
    ldrsh lr, [r0, #720]
    ldrsh r10, [r0, #2160]
    ldrsh r5, [r0, #2700]
    ldrsh r8, [r0, #1980]
    pkhbt r2, r5, r8, lsl #16
    sadd16 r5, r1, r12
    vmov s4, r5
    ssub16 r12, r1, r12
    pkhbt r10, lr, r10, lsl #16
    pkhbt r1, r3, r4, lsl #16
    sadd16 r11, r1, r10
    vmov s5, r11
    ldrsh r3, [r0, #360]
    ldrsh r4, [r0, #1080]
    ldr lr, [r7, #0]
    ldrsh r8, [r0, #0]
    ssub16 r10, r1, r10
    pkhbt r4, r3, r4, lsl #16
    vmov s6, r10
    smulbb r1, r8, lr
    ssub16 r3, r2, r4
    sadd16 r8, r2, r4
    vmov r2, s0
    ldr.w r4, [r7, #0]
    smlad lr, r6, r4, r1
    smlad lr, r5, r4, lr
    vmov s7, r8
    smlad lr, r11, r4, lr
    smlad r4, r8, r4, lr
    vmov s8, r3
    smmulr r2, r4, r2
    movw r3, #0x11ef
    mls r4, r2, r3, r4
    vmov s9, r1
    ldr.w r2, [r7, #4]
    strh r4, [r0, #1440]
    smlad r4, r8, r2, r1
    smlad lr, r11, r2, r1
    smlad r3, r6, r2, r1
    smlad r2, r5, r2, r1
    ldr.w r1, [r7, #8]
    smlad r3, r5, r1, r3
    smlad r4, r6, r1, r4
    smlad r2, r11, r1, r2
    smlad lr, r8, r1, lr
    ldr.w r1, [r7, #12]
    smlad r4, r5, r1, r4
    smlad r2, r8, r1, r2
    smlad lr, r6, r1, lr
    smlad r1, r11, r1, r3
    ldr.w r3, [r7, #16]
    smlad r1, r8, r3, r1
    smlad r4, r11, r3, r4
    smlad lr, r5, r3, lr
    smlad r6, r6, r3, r2
    ldr r2, [r7, #20]
    smlad r5, r9, r2, r1
    ldr r3, [r7, #24]
    smlad r2, r12, r3, r5
    smlad r11, r9, r3, r4
    ldr r8, [r7, #28]
    smlad r3, r10, r8, r2
    smlad r2, r12, r8, r11
    smlad r8, r9, r8, lr
    ldr.w r5, [r7, #32]
    vmov r11, s8
    smlad r3, r11, r5, r3
    smlad r2, r10, r5, r2
    smlad r8, r12, r5, r8
    smlad r5, r9, r5, r6
    rsb r1, r3, r1, lsl #1
    ldr r9, [r7, #36]
    smlad r2, r11, r9, r2
    smlad r8, r10, r9, r8
    smlad r5, r12, r9, r5
    rsb r9, r2, r4, lsl #1
    ldr.w r4, [r7, #40]
    smlad r8, r11, r4, r8
    smlad r5, r10, r4, r5
    rsb lr, r8, lr, lsl #1
    ldr r10, [r7, #44]
    smlad r11, r11, r10, r5
    rsb r6, r11, r6, lsl #1
    vmov r5, s0
    smmulr r10, r3, r5
    movw r4, #0x11ef
    mls r3, r10, r4, r3
    strh r3, [r0, #1620]
    smmulr r3, r1, r5
    mls r1, r3, r4, r1
    strh r1, [r0, #1260]
    smmulr r1, r2, r5
    mls r1, r1, r4, r2
    strh.w r1, [r0, #0]
    smmulr r1, r9, r5
    mls r1, r1, r4, r9
    strh r1, [r0, #2880]
    smmulr r1, r8, r5
    mls r1, r1, r4, r8
    strh r1, [r0, #720]
    smmulr r1, lr, r5
    mls r1, r1, r4, lr
    strh r1, [r0, #2160]
    smmulr r1, r11, r5
    mls r1, r1, r4, r11
    strh r1, [r0, #1080]
    smmulr r1, r6, r5
    mls r1, r1, r4, r6
    strh r1, [r0, #1800]
    ldr.w r2, [r7, #48]
    vmov r1, s4
    vmov r10, s5
    vmov r8, s9
    smlad r6, r1, r2, r8
    vmov r11, s7
    ldr r9, [r7, #56]
    smlad r3, r10, r2, r8
    vmov lr, s2
    smlad r5, lr, r2, r8
    ldr.w r4, [r7, #52]
    smlad r2, r11, r2, r8
    smlad r3, r11, r4, r3
    smlad r5, r1, r4, r5
    smlad r5, r10, r9, r5
    smlad r2, lr, r4, r2
    smlad r3, lr, r9, r3
    smlad r4, r10, r4, r6
    smlad r8, r1, r9, r2
    smlad r2, r11, r9, r4
    ldr r6, [r7, #64]
    ldr r4, [r7, #60]
    smlad r8, r10, r4, r8
    ldr r10, [r7, #72]
    ldr r9, [r7, #68]
    smlad r11, r11, r4, r5
    vmov r5, s3
    smlad r6, r5, r6, r11
    smlad lr, lr, r4, r2
    smlad r3, r1, r4, r3
    smlad r1, r12, r9, r6
    vmov r2, s8
    vmov r4, s6
    smlad r1, r4, r10, r1
    ldr.w r6, [r7, #76]
    smlad r9, r5, r9, r8
    smlad r1, r2, r6, r1
    rsb r11, r1, r11, lsl #1
    smlad r9, r12, r10, r9
    smlad r10, r5, r10, r3
    smlad r9, r4, r6, r9
    smlad r10, r12, r6, r10
    smlad r6, r5, r6, lr
    ldr.w r5, [r7, #80]
    smlad r10, r4, r5, r10
    smlad r9, r2, r5, r9
    rsb r8, r9, r8, lsl #1
    smlad r12, r12, r5, r6
    ldr.w r6, [r7, #84]
    smlad r5, r4, r6, r12
    ldr r12, [r7, #88]
    smlad r5, r2, r12, r5
    smlad r12, r2, r6, r10
    vmov r2, s0
    smmulr r6, r11, r2
    smmulr r10, r9, r2
    movw r4, #0x11ef
    mls r6, r6, r4, r11
    mls r11, r10, r4, r9
    smmulr r10, r8, r2
    mls r9, r10, r4, r8
    rsb r3, r12, r3, lsl #1
    strh r11, [r0, #180]
    rsb r11, r5, lr, lsl #1
    smmulr r10, r1, r2
    smmulr r8, r12, r2
    mls lr, r10, r4, r1
    strh lr, [r0, #1980]
    strh r9, [r0, #2700]
    smmulr r10, r3, r2
    strh r6, [r0, #900]
    mls r8, r8, r4, r12
    strh r8, [r0, #2340]
    mls lr, r10, r4, r3
    strh lr, [r0, #540]
    smmulr r1, r5, r2
    mls r12, r1, r4, r5
    strh r12, [r0, #360]
    smmulr r8, r11, r2
    mls r8, r8, r4, r11
    strh r8, [r0, #2520]
    add r0, r0, #2
    vmov r6, s1
    subs lr, r6, #1
    vmov s1, lr
    bne columns
    pop    {r4-r11, pc}
    .size ntrup_mul_mixed_761_m4_join, . - ntrup_mul_mixed_761_m4_join

    .section .rodata.ntrup_mul_mixed_761_m4_join, "a", %progbits
    .balign 4
.Lfactors:
    .word 4293066722, 81397928, 120454314, 4293591357, 62258120, 127992841, 109839768, 121503459
    .word 4241750721, 4167039991, 4185193064, 4173529373, 4239000794, 20776749, 4224253931, 145228725
    .word 93849505, 4276291212, 4206954301, 4227333331, 4201183327, 18741620, 88078531
