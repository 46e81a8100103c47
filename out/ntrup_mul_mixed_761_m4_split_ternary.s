// a[k] = f / X^360 modulo 4591 and X^90 - 1950^k.
// The coefficients of f are -1, 0 or 1.
//
// void ntrup_mul_mixed_761_m4_split_ternary(int16_t a[17][90], const int8_t f[761], int8_t scratch[812]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_split_ternary, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm
    // The halves of pair become r<low> and r<high> modulo q.
.macro reduce_pair pair
    barrett_reduce r<low>, r<one>
    barrett_reduce r<high>, r<one>
    pkhbt  \pair, r<low>, r<high>, lsl #16
.endm
.macro reduce_two
    ldrsh  r<low>, [r0]
    ldrsh  r<high>, [r0, #2]
    reduce_pair r<both>
    str    r<both>, [r0], #4
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r1)=s8[761]:-1..1
// beatwise: out(r0+0)=s16[10]:-51*q/100..51*q/100 out(r0+20)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+180)=s16[10]:-51*q/100..51*q/100 out(r0+200)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+360)=s16[10]:-51*q/100..51*q/100 out(r0+380)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+540)=s16[10]:-51*q/100..51*q/100 out(r0+560)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+720)=s16[10]:-51*q/100..51*q/100 out(r0+740)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+900)=s16[10]:-51*q/100..51*q/100 out(r0+920)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1080)=s16[10]:-51*q/100..51*q/100 out(r0+1100)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1260)=s16[10]:-51*q/100..51*q/100 out(r0+1280)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1440)=s16[10]:-51*q/100..51*q/100 out(r0+1460)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1620)=s16[10]:-51*q/100..51*q/100 out(r0+1640)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1800)=s16[10]:-51*q/100..51*q/100 out(r0+1820)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1980)=s16[10]:-51*q/100..51*q/100 out(r0+2000)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2160)=s16[10]:-51*q/100..51*q/100 out(r0+2180)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2340)=s16[10]:-51*q/100..51*q/100 out(r0+2360)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2520)=s16[10]:-51*q/100..51*q/100 out(r0+2540)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2700)=s16[10]:-51*q/100..51*q/100 out(r0+2720)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2880)=s16[10]:-51*q/100..51*q/100 out(r0+2900)=s16[80]:-9*q/2..9*q/2
    .global ntrup_mul_mixed_761_m4_split_ternary
    .type ntrup_mul_mixed_761_m4_split_ternary, %function
    .p2align 2
ntrup_mul_mixed_761_m4_split_ternary:
    push   {r4-r11, lr}
    mov.w r3, r2
    mov r4, #23
copy:
    ldr lr, [r1, #8]
    ldr r12, [r1, #4]
    ldr r11, [r1, #20]
    ldr r5, [r1], #32
    str lr, [r3, #8]
    str r12, [r3, #4]
    str r5, [r3], #32
    subs.w r4, r4, #1
    ldr r10, [r1, #-16]
    ldr r12, [r1, #-8]
    ldr r8, [r1, #-20]
    ldr lr, [r1, #-4]
    str lr, [r3, #-4]
    str r10, [r3, #-16]
    str r11, [r3, #-12]
    str r8, [r3, #-20]
    str r12, [r3, #-8]
    bne copy
    ldr r4, [r1, #0]
    ldr r11, [r1, #4]
    ldr lr, [r1, #12]
    ldr r12, [r1, #8]
    str r12, [r3, #8]
    str r11, [r3, #4]
    str lr, [r3, #12]
    str r4, [r3], #76
    mov lr, #0
    ldr r11, [r1, #20]
    ldr r10, [r1, #16]
    ldrb r12, [r1, #24]!
    str lr, [r3, #-44]
    str r12, [r3, #-52]
    str lr, [r3, #-40]
    str r10, [r3, #-60]
    str lr, [r3, #-48]
    str r11, [r3, #-56]
    str lr, [r3, #-36]
    str lr, [r3, #-32]
    str lr, [r3, #-28]
    str lr, [r3, #-24]
    str lr, [r3, #-20]
    str lr, [r3, #-12]
    str lr, [r3, #-8]
    str lr, [r3, #-4]
    movw r1, #:lower16:.Lfactors
    movt r1, #:upper16:.Lfactors
    mov r5, #90
    str lr, [r3, #-16]


    ldrsb r10, [r2, #360]
    ldrsb r4, [r2, #450]
    ldrsb r6, [r2, #630]
    ldrsb r8, [r2, #270]
    ldrsb r7, [r2, #90]
    pkhbt r12, r4, r6, lsl #16
    pkhbt r9, r8, r7, lsl #16
    sadd16 r7, r12, r9
    ssub16 r6, r12, r9
    ldrsb r12, [r2, #180]
    ldrsb lr, [r2, #720]
    ldrsb r8, [r2, #540]
    ldrsb r9, [r2], #1
    pkhbt r11, r9, r12, lsl #16
    pkhbt r9, lr, r8, lsl #16
    ldr.w r3, [r1, #0]
    ssub16 r4, r11, r9
    smlad r12, r7, r3, r10
    sadd16 r8, r11, r9
    smlad lr, r8, r3, r12
    ldr r9, [r1, #8]
    ldr.w r3, [r1, #4]
    ldr r12, [r1, #12]
    ldr r11, [r1, #16]
    smlad r3, r7, r3, r10
    smlad r9, r8, r9, r3
    smlad r12, r6, r12, r9
    smlad r3, r4, r11, r12
    ldr r12, [r1, #20]
    strh lr, [r0], #2
    smlad r12, r7, r12, r10
    ldr r11, [r1, #24]
    ldr lr, [r1, #28]
    strh r3, [r0, #178]
    smlad r12, r8, r11, r12
    ldr r11, [r1, #32]
    smlad lr, r6, lr, r12
    smlad r11, r4, r11, lr
    rsb lr, r3, r9, lsl #1
    ldr r9, [r1, #36]
    ldr.w r3, [r1, #40]
    strh lr, [r0, #2878]
    smlad r9, r7, r9, r10
    smlad lr, r8, r3, r9
    ldr r9, [r1, #48]
    ldr.w r3, [r1, #44]
    strh r11, [r0, #1618]
    rsb r11, r11, r12, lsl #1
    smlad r3, r6, r3, lr
    smlad r12, r4, r9, r3
    ldr.w r3, [r1, #52]
    strh r11, [r0, #1438]
    smlad r11, r7, r3, r10
    ldr r9, [r1, #56]
    ldr.w r3, [r1, #60]
    strh r12, [r0, #2338]
    rsb r12, r12, lr, lsl #1
    smlad r9, r8, r9, r11
    smlad r3, r6, r3, r9
    ldr r11, [r1, #64]
    strh r12, [r0, #718]
    smlad r3, r4, r11, r3
    ldr lr, [r1, #68]
    strh r3, [r0, #2698]
    smlad lr, r7, lr, r10
    rsb r9, r3, r9, lsl #1
    ldr.w r3, [r1, #76]
    ldr r12, [r1, #80]
    ldr r11, [r1, #72]
    strh r9, [r0, #358]
    smlad r9, r8, r11, lr
    smlad r3, r6, r3, r9
    smlad r3, r4, r12, r3
    ldr lr, [r1, #84]
    strh r3, [r0, #538]
    smlad lr, r7, lr, r10
    rsb r9, r3, r9, lsl #1
    ldr r11, [r1, #92]
    ldr r12, [r1, #88]
    ldr.w r3, [r1, #96]
    strh r9, [r0, #2518]
    smlad r9, r8, r12, lr
    smlad r12, r6, r11, r9
    smlad r3, r4, r3, r12
    rsb r12, r3, r9, lsl #1
    ldr r9, [r1, #104]
    ldr r11, [r1, #100]
    strh r3, [r0, #1798]
    smlad r3, r7, r11, r10
    smlad r9, r8, r9, r3
    ldr lr, [r1, #112]
    ldr.w r3, [r1, #108]
    strh r12, [r0, #1258]
    smlad r3, r6, r3, r9
    smlad lr, r4, lr, r3
    strh lr, [r0, #898]
    rsb r3, lr, r9, lsl #1
    subs.w r5, r5, #1
    ldr lr, [r1, #120]
    ldr r12, [r1, #124]
    ldr r9, [r1, #116]
    ldr r11, [r1, #128]
    strh r3, [r0, #2158]
    smlad r3, r7, r9, r10
    smlad r3, r8, lr, r3
    smlad lr, r6, r12, r3
    smlad lr, r4, r11, lr
    rsb r3, lr, r3, lsl #1
    .p2align 2
columns:
    ldrsb r10, [r2, #360]
    ldrsb r4, [r2, #450]
    ldrsb r6, [r2, #630]
    ldrsb r8, [r2, #270]
    ldrsb r7, [r2, #90]
    strh lr, [r0, #1978]
    pkhbt r12, r4, r6, lsl #16
    pkhbt r9, r8, r7, lsl #16
    sadd16 r7, r12, r9
    ssub16 r6, r12, r9
    ldrsb r12, [r2, #180]
    ldrsb lr, [r2, #720]
    ldrsb r8, [r2, #540]
    ldrsb r9, [r2], #1
    strh r3, [r0, #1078]
    pkhbt r11, r9, r12, lsl #16
    pkhbt r9, lr, r8, lsl #16
    ldr.w r3, [r1, #0]
    ssub16 r4, r11, r9
    smlad r12, r7, r3, r10
    sadd16 r8, r11, r9
    smlad lr, r8, r3, r12
    ldr r9, [r1, #8]
    ldr.w r3, [r1, #4]
    ldr r12, [r1, #12]
    ldr r11, [r1, #16]
    smlad r3, r7, r3, r10
    smlad r9, r8, r9, r3
    smlad r12, r6, r12, r9
    smlad r3, r4, r11, r12
    ldr r12, [r1, #20]
    strh lr, [r0], #2
    smlad r12, r7, r12, r10
    ldr r11, [r1, #24]
    ldr lr, [r1, #28]
    strh r3, [r0, #178]
    smlad r12, r8, r11, r12
    ldr r11, [r1, #32]
    smlad lr, r6, lr, r12
    smlad r11, r4, r11, lr
    rsb lr, r3, r9, lsl #1
    ldr r9, [r1, #36]
    ldr.w r3, [r1, #40]
    strh lr, [r0, #2878]
    smlad r9, r7, r9, r10
    smlad lr, r8, r3, r9
    ldr r9, [r1, #48]
    ldr.w r3, [r1, #44]
    strh r11, [r0, #1618]
    rsb r11, r11, r12, lsl #1
    smlad r3, r6, r3, lr
    smlad r12, r4, r9, r3
    ldr.w r3, [r1, #52]
    strh r11, [r0, #1438]
    smlad r11, r7, r3, r10
    ldr r9, [r1, #56]
    ldr.w r3, [r1, #60]
    strh r12, [r0, #2338]
    rsb r12, r12, lr, lsl #1
    smlad r9, r8, r9, r11
    smlad r3, r6, r3, r9
    ldr r11, [r1, #64]
    strh r12, [r0, #718]
    smlad r3, r4, r11, r3
    ldr lr, [r1, #68]
    strh r3, [r0, #2698]
    smlad lr, r7, lr, r10
    rsb r9, r3, r9, lsl #1
    ldr.w r3, [r1, #76]
    ldr r12, [r1, #80]
    ldr r11, [r1, #72]
    strh r9, [r0, #358]
    smlad r9, r8, r11, lr
    smlad r3, r6, r3, r9
    smlad r3, r4, r12, r3
    ldr lr, [r1, #84]
    strh r3, [r0, #538]
    smlad lr, r7, lr, r10
    rsb r9, r3, r9, lsl #1
    ldr r11, [r1, #92]
    ldr r12, [r1, #88]
    ldr.w r3, [r1, #96]
    strh r9, [r0, #2518]
    smlad r9, r8, r12, lr
    smlad r12, r6, r11, r9
    smlad r3, r4, r3, r12
    rsb r12, r3, r9, lsl #1
    ldr r9, [r1, #104]
    ldr r11, [r1, #100]
    strh r3, [r0, #1798]
    smlad r3, r7, r11, r10
    smlad r9, r8, r9, r3
    ldr lr, [r1, #112]
    ldr.w r3, [r1, #108]
    strh r12, [r0, #1258]
    smlad r3, r6, r3, r9
    smlad lr, r4, lr, r3
    strh lr, [r0, #898]
    rsb r3, lr, r9, lsl #1
    subs.w r5, r5, #1
    ldr lr, [r1, #120]
    ldr r12, [r1, #124]
    ldr r9, [r1, #116]
    ldr r11, [r1, #128]
    strh r3, [r0, #2158]
    smlad r3, r7, r9, r10
    smlad r3, r8, lr, r3
    smlad lr, r6, r12, r3
    smlad lr, r4, r11, lr
    rsb r3, lr, r3, lsl #1
    bne columns


















    strh lr, [r0, #1978]
    mov r10, #17
    movw r9, #0x465f
    ldrsh r4, [r0, #-178]
    ldrsh r2, [r0, #-180]
    strh r3, [r0, #1078]
    movw r1, #0x11ef
    sub r0, r0, #180
    movt r9, #14
    smmulr lr, r2, r9
    smmulr r12, r4, r9
    mls r12, r12, r1, r4
    mls r2, lr, r1, r2
    pkhbt r2, r2, r12, lsl #16
    ldrsh r12, [r0, #6]
    ldrsh r11, [r0, #4]
    ldrsh r5, [r0, #8]
    str r2, [r0], #180
    smmulr lr, r12, r9
    smmulr r2, r11, r9
    mls lr, lr, r1, r12
    mls r2, r2, r1, r11
    smmulr r8, r5, r9
    pkhbt r2, r2, lr, lsl #16
    ldrsh r11, [r0, #-168]
    ldrsh r12, [r0, #-170]
    ldrsh r6, [r0, #-166]
    str r2, [r0, #-176]
    smmulr lr, r12, r9
    mls lr, lr, r1, r12
    smmulr r7, r6, r9
    mls r2, r8, r1, r5
    pkhbt r2, r2, lr, lsl #16
    smmulr lr, r11, r9
    ldrsh r8, [r0, #-164]
    ldrsh r12, [r0, #-162]
    str r2, [r0, #-172]
    mls r2, lr, r1, r11
    subs r10, r10, #1
    smmulr r11, r8, r9
    mls lr, r7, r1, r6
    pkhbt r2, r2, lr, lsl #16
    smmulr lr, r12, r9
    mls r11, r11, r1, r8
    mls lr, lr, r1, r12
    pkhbt lr, r11, lr, lsl #16
    str r2, [r0, #-168]
    .p2align 2
first_blocks:
    ldrsh r2, [r0, #0]
    ldrsh r3, [r0, #2]
    str lr, [r0, #-164]
    smmulr lr, r2, r9
    mls r2, lr, r1, r2
    smmulr lr, r3, r9
    mls lr, lr, r1, r3
    pkhbt r2, r2, lr, lsl #16
    ldrsh r11, [r0, #4]
    ldrsh r12, [r0, #6]
    str r2, [r0], #180
    smmulr r2, r11, r9
    smmulr lr, r12, r9
    mls lr, lr, r1, r12
    mls r2, r2, r1, r11
    pkhbt r2, r2, lr, lsl #16
    ldrsh r11, [r0, #-172]
    ldrsh r12, [r0, #-170]
    str r2, [r0, #-176]
    smmulr r2, r11, r9
    smmulr lr, r12, r9
    mls lr, lr, r1, r12
    mls r2, r2, r1, r11
    pkhbt r2, r2, lr, lsl #16
    ldrsh r11, [r0, #-168]
    ldrsh r12, [r0, #-166]
    str r2, [r0, #-172]
    smmulr r2, r11, r9
    smmulr lr, r12, r9
    mls lr, lr, r1, r12
    mls r2, r2, r1, r11
    pkhbt r2, r2, lr, lsl #16
    ldrsh r11, [r0, #-164]
    ldrsh r12, [r0, #-162]
    str r2, [r0, #-168]
    subs r10, r10, #1
    smmulr r2, r11, r9
    smmulr lr, r12, r9
    mls lr, lr, r1, r12
    mls r2, r2, r1, r11
    pkhbt lr, r2, lr, lsl #16
    bne first_blocks
    str lr, [r0, #-164]
    pop    {r4-r11, pc}
    .size ntrup_mul_mixed_761_m4_split_ternary, . - ntrup_mul_mixed_761_m4_split_ternary

    .section .rodata.ntrup_mul_mixed_761_m4_split_ternary, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 117701970, 2422832, 4269209693, 4221831406, 66254782, 4250009636, 43779320
    .word 128187300, 90372144, 4156489042, 74254574, 4211607459, 4182573092, 4163958718, 28375972
    .word 4145216264, 4156425987, 4182574434, 83426934, 28312685, 4163896306, 117700941, 149815964
    .word 25821616, 2360674, 66193155, 4221830253, 4251189642, 4250073421, 90309618, 128123312
    .word 4220779876
