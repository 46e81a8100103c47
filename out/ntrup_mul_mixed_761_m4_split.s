// a[k] = f / X^360 modulo 4591 and X^90 - 1950^k.
// The coefficients of f are within 2295 of 0.
//
// void ntrup_mul_mixed_761_m4_split(int16_t a[17][90], const int16_t f[761]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_split, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r1)=s16[761]:-2295..2295
// beatwise: out(r0)=s16[1530]:-51*q/100..51*q/100
    .global ntrup_mul_mixed_761_m4_split
    .type ntrup_mul_mixed_761_m4_split, %function
    .p2align 2
ntrup_mul_mixed_761_m4_split:
    push   {r4-r11, lr}
    mov.w r2, r0
    mov r3, #47
copy:
    ldr lr, [r1, #8]
    ldr r12, [r1, #4]
    ldr r11, [r1, #20]
    ldr r4, [r1], #32
    str lr, [r2, #8]
    str r12, [r2, #4]
    str r4, [r2], #32
    subs.w r3, r3, #1
    ldr lr, [r1, #-4]
    ldr r10, [r1, #-16]
    ldr r8, [r1, #-20]
    ldr r12, [r1, #-8]
    str r12, [r2, #-8]
    str lr, [r2, #-4]
    str r10, [r2, #-16]
    str r8, [r2, #-20]
    str r11, [r2, #-12]
    bne copy
    ldr r3, [r1, #0]
    ldr r10, [r1, #4]
    ldr lr, [r1, #8]
    ldr r11, [r1, #12]
    ldrh r12, [r1, #16]!
    str lr, [r2, #8]
    str r3, [r2], #20
    mov lr, #3
    str r10, [r2, #-16]
    str r11, [r2, #-8]
    mov r1, #0
    str r12, [r2, #-4]

    .p2align 2
fill:
    str r1, [r2, #8]
    str r1, [r2, #4]
    str r1, [r2], #32
    subs lr, lr, #1
    str r1, [r2, #-16]
    str r1, [r2, #-12]
    str r1, [r2, #-20]
    str r1, [r2, #-8]
    str r1, [r2, #-4]
    bne fill

    movw r1, #0x11ef
    movw r2, #0x465f
    movt r2, #14
    movw r3, #:lower16:.Lfactors
    movt r3, #:upper16:.Lfactors
    mov r4, #90
    .p2align 2
columns:
    ldrsh lr, [r0, #180]
    ldrsh r11, [r0, #540]
    ldrsh r5, [r0, #720]
    ldrsh r12, [r0, #1260]
    ldrsh r7, [r0, #1440]
    ldrsh r8, [r0, #1080]
    ldrsh r10, [r0, #900]
    ldrsh r6, [r0, #0]
    ldrsh r9, [r0, #360]
    pkhbt r12, r10, r12, lsl #16
    pkhbt r9, r6, r9, lsl #16
    pkhbt r10, r7, r8, lsl #16
    pkhbt lr, r11, lr, lsl #16
    sadd16 r6, r12, lr
    sadd16 r8, r9, r10
    ssub16 r9, r9, r10
    ssub16 r7, r12, lr
    ldr r12, [r3, #0]
    ldr r11, [r3, #12]
    ldr r10, [r3, #16]
    smlad lr, r6, r12, r5
    smlad r12, r8, r12, lr
    smmulr lr, r12, r2
    mls lr, lr, r1, r12
    ldr r12, [r3, #4]
    strh lr, [r0, #0]
    smlad lr, r6, r12, r5
    ldr r12, [r3, #8]
    smlad r12, r8, r12, lr
    smlad lr, r7, r11, r12
    smlad r11, r9, r10, lr
    smmulr lr, r11, r2
    rsb r12, r11, r12, lsl #1
    smmulr r10, r12, r2
    mls lr, lr, r1, r11
    mls r10, r10, r1, r12
    ldr r12, [r3, #24]
    ldr r11, [r3, #20]
    strh r10, [r0, #2880]
    smlad r10, r6, r11, r5
    smlad r10, r8, r12, r10
    ldr r11, [r3, #32]
    ldr r12, [r3, #28]
    strh lr, [r0, #180]
    smlad lr, r7, r12, r10
    smlad r11, r9, r11, lr
    smmulr lr, r11, r2
    mls lr, lr, r1, r11
    rsb r10, r11, r10, lsl #1
    ldr r11, [r3, #40]
    ldr r12, [r3, #36]
    strh lr, [r0, #1620]
    smmulr lr, r10, r2
    smlad r12, r6, r12, r5
    smlad r12, r8, r11, r12
    mls r10, lr, r1, r10
    ldr r11, [r3, #48]
    ldr lr, [r3, #44]
    strh r10, [r0, #1440]
    smlad lr, r7, lr, r12
    smlad r11, r9, r11, lr
    rsb r12, r11, r12, lsl #1
    smmulr lr, r12, r2
    mls r12, lr, r1, r12
    smmulr lr, r11, r2
    mls lr, lr, r1, r11
    ldr r10, [r3, #52]
    ldr r11, [r3, #56]
    strh r12, [r0, #720]
    smlad r10, r6, r10, r5
    smlad r10, r8, r11, r10
    ldr r11, [r3, #64]
    ldr r12, [r3, #60]
    strh lr, [r0, #2340]
    smlad lr, r7, r12, r10
    smlad r11, r9, r11, lr
    smmulr lr, r11, r2
    rsb r10, r11, r10, lsl #1
    mls r12, lr, r1, r11
    ldr r11, [r3, #72]
    ldr lr, [r3, #68]
    strh r12, [r0, #2700]
    smmulr r12, r10, r2
    smlad lr, r6, lr, r5
    smlad lr, r8, r11, lr
    mls r10, r12, r1, r10
    ldr r11, [r3, #76]
    ldr r12, [r3, #80]
    strh r10, [r0, #360]
    smlad r11, r7, r11, lr
    smlad r11, r9, r12, r11
    rsb r10, r11, lr, lsl #1
    smmulr lr, r10, r2
    mls r10, lr, r1, r10
    smmulr lr, r11, r2
    mls lr, lr, r1, r11
    ldr r12, [r3, #84]
    ldr r11, [r3, #88]
    strh r10, [r0, #2520]
    smlad r12, r6, r12, r5
    smlad r11, r8, r11, r12
    ldr r10, [r3, #92]
    ldr r12, [r3, #96]
    strh lr, [r0, #540]
    smlad lr, r7, r10, r11
    smlad r12, r9, r12, lr
    rsb r10, r12, r11, lsl #1
    smmulr lr, r12, r2
    mls lr, lr, r1, r12
    ldr r12, [r3, #100]
    ldr r11, [r3, #104]
    strh lr, [r0, #1800]
    smmulr lr, r10, r2
    smlad r12, r6, r12, r5
    mls lr, lr, r1, r10
    smlad r10, r8, r11, r12
    ldr r12, [r3, #112]
    ldr r11, [r3, #108]
    strh lr, [r0, #1260]
    smlad lr, r7, r11, r10
    smlad r11, r9, r12, lr
    rsb r12, r11, r10, lsl #1
    smmulr r10, r12, r2
    mls r10, r10, r1, r12
    ldr r12, [r3, #116]
    ldr lr, [r3, #120]
    strh r10, [r0, #2160]
    smlad r5, r6, r12, r5
    smlad r10, r8, lr, r5
    smmulr lr, r11, r2
    mls lr, lr, r1, r11
    ldr r12, [r3, #128]
    ldr r11, [r3, #124]
    strh lr, [r0, #900]
    smlad lr, r7, r11, r10
    smlad r11, r9, r12, lr
    smmulr lr, r11, r2
    rsb r12, r11, r10, lsl #1
    subs.w r4, r4, #1
    add r0, r0, #2
    mls lr, lr, r1, r11
    smmulr r11, r12, r2
    mls r12, r11, r1, r12
    strh r12, [r0, #1078]
    strh lr, [r0, #1978]
    bne columns

    pop    {r4-r11, pc}
    .size ntrup_mul_mixed_761_m4_split, . - ntrup_mul_mixed_761_m4_split

    .section .rodata.ntrup_mul_mixed_761_m4_split, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 117701970, 2422832, 4269209693, 4221831406, 66254782, 4250009636, 43779320
    .word 128187300, 90372144, 4156489042, 74254574, 4211607459, 4182573092, 4163958718, 28375972
    .word 4145216264, 4156425987, 4182574434, 83426934, 28312685, 4163896306, 117700941, 149815964
    .word 25821616, 2360674, 66193155, 4221830253, 4251189642, 4250073421, 90309618, 128123312
    .word 4220779876
