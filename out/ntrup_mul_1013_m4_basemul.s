// a[i] = -a[i] * b[i] / 2^32 modulo 7177 and X^8 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 7178 of 0, and outputs are centred.
//
// void ntrup_mul_1013_m4_basemul(int16_t a[234][8], const int16_t b[234][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1013_m4_basemul, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=7177
// beatwise: in(r0)=s16[1872]:-7178..7178 in(r1)=s16[1872]:-7178..7178
// beatwise: out(r0)=s16[1872]:-3588..3588
    .global ntrup_mul_1013_m4_basemul
    .type ntrup_mul_1013_m4_basemul, %function
    .p2align 2
ntrup_mul_1013_m4_basemul:
    push   {r4-r11, lr}
    vmov s0, r1                         // [bw] spill
    movw r1, #7177
    movw r3, #12857
    movt r3, #50816
    movw r2, #:lower16:.Lroots
    movt r2, #:upper16:.Lroots
    vmov s2, r2                         // [bw] spill
    mov    r2, #234
    vmov   s1, r2                       // [bw] spill
products:
    // [bw] kernel: 105 modelled cycles a pass on cortex-m4, bound 104
    vmov   r2, s0                       // [bw] reload
    adds r2, r2, #16
    vmov s0, r2                         // [bw] spill
    vmov lr, s2                         // [bw] reload
    ldr r5, [r0, #4]
    ldr r6, [r2, #-4]
    ldr.w r7, [r0, #8]
    ldr r8, [r2, #-8]
    ldr r9, [r0, #12]
    ldr r10, [r2, #-12]
    ldr r11, [r0, #0]
    ldr r12, [r2, #-16]
    ldrsh r2, [lr], #2
    smuadx r4, r5, r6
    smladx r4, r7, r8, r4
    smladx r4, r9, r10, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    vmov s2, lr                         // [bw] spill
    muls r4, r2, r4
    smladx r4, r11, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #2]
    smuadx r4, r7, r6
    smladx r4, r9, r8, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    muls r4, r2, r4
    smladx r4, r11, r10, r4
    smladx r4, r5, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #6]
    smuadx r4, r9, r6
    muls   r4, r3, r4
    smmulr r4, r4, r1
    muls r4, r2, r4
    smladx r4, r11, r8, r4
    smladx r4, r5, r10, r4
    smladx r4, r7, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #10]

    smuadx r4, r11, r6
    smladx r4, r5, r8, r4
    smladx r4, r7, r10, r4
    smladx r4, r9, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #14]
    pkhbt r4, r10, r12
    pkhbt r10, r8, r10
    pkhbt r8, r6, r8
    smultt lr, r11, r6
    smlad lr, r5, r8, lr
    smlad lr, r7, r10, lr
    smlad lr, r9, r4, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    mul lr, lr, r2
    smlabb lr, r11, r12, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    strh lr, [r0], #16
    smultt lr, r5, r6
    smlad lr, r7, r8, lr
    smlad lr, r9, r10, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    mul lr, lr, r2
    smlad lr, r11, r4, lr
    smlabb lr, r5, r12, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    strh lr, [r0, #-12]
    smultt lr, r7, r6
    smlad lr, r9, r8, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    mul lr, lr, r2
    smlad lr, r11, r10, lr
    smlad lr, r5, r4, lr
    smlabb lr, r7, r12, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    strh lr, [r0, #-8]
    smultt r6, r9, r6
    muls   r6, r3, r6
    smmulr r6, r6, r1
    muls r6, r2, r6
    smlad r6, r11, r8, r6
    smlad r5, r5, r10, r6
    smlad r4, r7, r4, r5
    smlabb r2, r9, r12, r4
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #-4]
    vmov r2, s1                         // [bw] reload
    subs   r2, #1
    vmov   s1, r2                       // [bw] spill
    bne    products
    pop    {r4-r11, pc}
    .size ntrup_mul_1013_m4_basemul, . - ntrup_mul_1013_m4_basemul

    .section .rodata.ntrup_mul_1013_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short 699, -2962, 3516, -699, 2962, -3516, -1140, 888
    .short 2028, 1140, -888, -2028, -3254, -3358, -104, 3254
    .short 3358, 104, 1087, -1300, -2387, -1087, 1300, 2387
    .short -1896, 2459, -2822, 1896, -2459, 2822, -1559, 610
    .short 2169, 1559, -610, -2169, 448, 1993, 1545, -448
    .short -1993, -1545, -207, 1370, 1577, 207, -1370, -1577
    .short 2771, 1770, -1001, -2771, -1770, 1001, 594, -1747
    .short -2341, -594, 1747, 2341, 3282, 3034, -248, -3282
    .short -3034, 248, 2040, -3100, 2037, -2040, 3100, -2037
    .short -2865, 343, 3208, 2865, -343, -3208, 1398, 1253
    .short -145, -1398, -1253, 145, -2280, 1776, -3121, 2280
    .short -1776, 3121, 669, 461, -208, -669, -461, 208
    .short 2174, -2600, 2403, -2174, 2600, -2403, 3385, -2259
    .short 1533, -3385, 2259, -1533, -3118, 1220, -2839, 3118
    .short -1220, 2839, 896, -3191, 3090, -896, 3191, -3090
    .short -414, 2740, 3154, 414, -2740, -3154, -1635, 3540
    .short -2002, 1635, -3540, 2002, 1188, -3494, 2495, -1188
    .short 3494, -2495, -613, -1109, -496, 613, 1109, 496
    .short -3097, 977, -3103, 3097, -977, 3103, 1447, 686
    .short -761, -1447, -686, 761, 2097, -1709, 3371, -2097
    .short 1709, -3371, -3420, 2664, -1093, 3420, -2664, 1093
    .short -2585, -2897, -312, 2585, 2897, 312, 3261, 3277
    .short 16, -3261, -3277, -16, 1489, 200, -1289, -1489
    .short -200, 1289, 2500, 1830, -670, -2500, -1830, 670
    .short 1344, -1198, -2542, -1344, 1198, 2542, -621, -3067
    .short -2446, 621, 3067, 2446, 1136, -1867, -3003, -1136
    .short 1867, 3003, 1782, 1936, 154, -1782, -1936, -154
    .short 2669, 1925, -744, -2669, -1925, 744, -1057, -2123
    .short -1066, 1057, 2123, 1066, -1418, 1029, 2447, 1418
    .short -1029, -2447
