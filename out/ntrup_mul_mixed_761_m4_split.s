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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4591
// beatwise: in(r1)=s16[761]:-2295..2295
// beatwise: out(r0)=s16[1530]:-51*q/100..51*q/100
    .global ntrup_mul_mixed_761_m4_split
    .type ntrup_mul_mixed_761_m4_split, %function
    .p2align 2
ntrup_mul_mixed_761_m4_split:
    push   {r4-r11, lr}
    mov r2, r0
    movs   r3, #47
    // [bw] prologue
    ldr r4, [r1], #32
    str r4, [r2], #32
    subs.w r3, r3, #1
    ldr r4, [r1, #-28]
    ldr r5, [r1, #-24]
    ldr r6, [r1, #-20]
    ldr r7, [r1, #-16]
    str r4, [r2, #-28]
    str r5, [r2, #-24]
    str r6, [r2, #-20]
    str r7, [r2, #-16]
    .p2align 2
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr r5, [r1, #-12]
    ldr r6, [r1, #-8]
    ldr r7, [r1, #-4]
    ldr r4, [r1], #32
    str r5, [r2, #-12]
    str r6, [r2, #-8]
    str r7, [r2, #-4]
    str r4, [r2], #32
    subs.w r3, r3, #1
    ldr r4, [r1, #-28]
    ldr r5, [r1, #-24]
    ldr r6, [r1, #-20]
    ldr r7, [r1, #-16]
    str r4, [r2, #-28]
    str r5, [r2, #-24]
    str r6, [r2, #-20]
    str r7, [r2, #-16]
    bne    copy
    // [bw] epilogue, with the code after the loop
    ldr r5, [r1, #-12]
    ldr r6, [r1, #-8]
    ldr r7, [r1, #-4]
    ldr r3, [r1]
    str r5, [r2, #-12]
    str r6, [r2, #-8]
    str r7, [r2, #-4]
    str r3, [r2], #20
    mov    lr, #3
    ldr.w r4, [r1, #4]
    ldr r3, [r1, #8]
    ldr r5, [r1, #12]
    ldrh r6, [r1, #16]!
    str r4, [r2, #-16]
    str r3, [r2, #-12]
    str r5, [r2, #-8]
    str r6, [r2, #-4]
    mov r1, #0
    .p2align 2
fill:
    // [bw] kernel: 12 modelled cycles a pass on cortex-m4, bound 12
    str r1, [r2, #4]
    str r1, [r2, #8]
    str r1, [r2, #12]
    str r1, [r2, #16]
    str r1, [r2, #20]
    str r1, [r2, #24]
    str r1, [r2, #28]
    str r1, [r2], #32
    subs   lr, lr, #1
    bne    fill

    movw r1, #4591
    movw r2, #18015
    movt r2, #14
    movw r3, #:lower16:.Lfactors
    movt r3, #:upper16:.Lfactors
    mov    r4, #90
    .p2align 2
columns:
    // [bw] kernel: 150 modelled cycles a pass on cortex-m4, bound 148
    ldrsh r7, [r0, #720]
    ldrsh r10, [r0, #900]
    ldrsh r12, [r0, #1260]
    ldrsh r11, [r0, #540]
    ldrsh lr, [r0, #180]
    ldrsh r6, [r0, #0]
    ldrsh r5, [r0, #360]
    ldrsh r8, [r0, #1440]
    ldrsh r9, [r0, #1080]
    pkhbt r12, r10, r12, lsl #16
    pkhbt lr, r11, lr, lsl #16
    sadd16 r10, r12, lr
    ssub16 r11, r12, lr
    pkhbt r12, r6, r5, lsl #16
    pkhbt lr, r8, r9, lsl #16
    sadd16 r8, r12, lr
    ssub16 r9, r12, lr

    ldm r3, {r5, r6, r12}
    smlad lr, r10, r5, r7
    smlad r5, r8, r5, lr
    smmulr lr, r5, r2
    mls    r5, lr, r1, r5
    smlad lr, r10, r6, r7
    smlad lr, r8, r12, lr
    ldr.w r6, [r3, #12]
    ldr r12, [r3, #16]
    strh.w r5, [r0, #0]
    smlad r6, r11, r6, lr
    smlad r5, r9, r12, r6
    rsb r12, r5, lr, lsl #1
    smmulr lr, r5, r2
    mls    lr, lr, r1, r5
    smmulr r6, r12, r2
    mls    r12, r6, r1, r12
    ldr r5, [r3, #20]
    ldr r6, [r3, #24]
    strh lr, [r0, #180]
    smlad lr, r10, r5, r7
    smlad r5, r8, r6, lr
    ldr lr, [r3, #28]
    ldr.w r6, [r3, #32]
    strh r12, [r0, #2880]
    smlad lr, r11, lr, r5
    smlad r6, r9, r6, lr
    rsb r12, r6, r5, lsl #1
    smmulr lr, r6, r2
    mls    lr, lr, r1, r6
    smmulr r6, r12, r2
    mls    r12, r6, r1, r12
    ldr r5, [r3, #36]
    ldr r6, [r3, #40]
    strh lr, [r0, #1620]
    smlad lr, r10, r5, r7
    smlad r5, r8, r6, lr
    ldr lr, [r3, #44]
    ldr.w r6, [r3, #48]
    strh r12, [r0, #1440]
    smlad lr, r11, lr, r5
    smlad r6, r9, r6, lr
    rsb r12, r6, r5, lsl #1
    smmulr lr, r6, r2
    mls    lr, lr, r1, r6
    smmulr r6, r12, r2
    mls    r12, r6, r1, r12
    ldr r5, [r3, #52]
    ldr r6, [r3, #56]
    strh lr, [r0, #2340]
    smlad lr, r10, r5, r7
    smlad r5, r8, r6, lr
    ldr lr, [r3, #60]
    ldr.w r6, [r3, #64]
    strh r12, [r0, #720]
    smlad lr, r11, lr, r5
    smlad r6, r9, r6, lr
    rsb r12, r6, r5, lsl #1
    smmulr lr, r6, r2
    mls    lr, lr, r1, r6
    smmulr r6, r12, r2
    mls    r12, r6, r1, r12
    ldr r5, [r3, #68]
    ldr r6, [r3, #72]
    strh lr, [r0, #2700]
    smlad lr, r10, r5, r7
    smlad r5, r8, r6, lr
    ldr lr, [r3, #76]
    ldr.w r6, [r3, #80]
    strh r12, [r0, #360]
    smlad lr, r11, lr, r5
    smlad r6, r9, r6, lr
    rsb r12, r6, r5, lsl #1
    smmulr lr, r6, r2
    mls    lr, lr, r1, r6
    smmulr r6, r12, r2
    mls    r12, r6, r1, r12
    ldr r5, [r3, #84]
    ldr r6, [r3, #88]
    strh lr, [r0, #540]
    smlad lr, r10, r5, r7
    smlad r5, r8, r6, lr
    ldr lr, [r3, #92]
    ldr.w r6, [r3, #96]
    strh r12, [r0, #2520]
    smlad lr, r11, lr, r5
    smlad r6, r9, r6, lr
    rsb r12, r6, r5, lsl #1
    smmulr lr, r6, r2
    mls    lr, lr, r1, r6
    smmulr r6, r12, r2
    mls    r12, r6, r1, r12
    ldr r5, [r3, #100]
    ldr r6, [r3, #104]
    strh lr, [r0, #1800]
    smlad lr, r10, r5, r7
    smlad r5, r8, r6, lr
    ldr lr, [r3, #108]
    ldr.w r6, [r3, #112]
    strh r12, [r0, #1260]
    smlad lr, r11, lr, r5
    smlad r6, r9, r6, lr
    rsb r12, r6, r5, lsl #1
    smmulr lr, r6, r2
    mls    lr, lr, r1, r6
    smmulr r6, r12, r2
    mls    r6, r6, r1, r12
    ldr.w r5, [r3, #116]
    strh lr, [r0, #900]
    adds r0, #2
    smlad lr, r10, r5, r7
    ldr r12, [r3, #120]
    ldr r5, [r3, #124]
    ldr r7, [r3, #128]
    strh r6, [r0, #2158]
    smlad r10, r8, r12, lr
    smlad lr, r11, r5, r10
    smlad r11, r9, r7, lr
    rsb r12, r11, r10, lsl #1
    smmulr lr, r11, r2
    mls    lr, lr, r1, r11
    strh lr, [r0, #1978]
    smmulr lr, r12, r2
    mls    lr, lr, r1, r12
    strh lr, [r0, #1078]
    subs   r4, #1
    bne    columns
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
