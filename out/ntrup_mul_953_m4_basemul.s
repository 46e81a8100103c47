// a[i] = -a[i] * b[i] / 2^32 modulo 6343 and X^8 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 6344 of 0, and outputs are centred.
//
// void ntrup_mul_953_m4_basemul(int16_t a[252][8], const int16_t b[252][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_basemul, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=6343
// beatwise: in(r0)=s16[2016]:-6344..6344 in(r1)=s16[2016]:-6344..6344
// beatwise: out(r0)=s16[2016]:-3171..3171
    .global ntrup_mul_953_m4_basemul
    .type ntrup_mul_953_m4_basemul, %function
    .p2align 2
ntrup_mul_953_m4_basemul:
    push   {r4-r11, lr}
    vmov s0, r1                         // [bw] spill
    movw r1, #6343
    movw r3, #10487
    movt r3, #38063
    movw r2, #:lower16:.Lroots
    movt r2, #:upper16:.Lroots
    vmov s2, r2                         // [bw] spill
    mov    r2, #252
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
    .size ntrup_mul_953_m4_basemul, . - ntrup_mul_953_m4_basemul

    .section .rodata.ntrup_mul_953_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short -1479, -692, 787, 1479, 692, -787, 715, -639
    .short -1354, -715, 639, 1354, 2026, 1454, -572, -2026
    .short -1454, 572, -1374, 811, 2185, 1374, -811, -2185
    .short -3157, 1748, -1438, 3157, -1748, 1438, 2667, -2419
    .short 1257, -2667, 2419, -1257, 602, -263, -865, -602
    .short 263, 865, -2958, -1384, 1574, 2958, 1384, -1574
    .short 1430, -1278, -2708, -1430, 1278, 2708, -2291, 2908
    .short -1144, 2291, -2908, 1144, -2748, 1622, -1973, 2748
    .short -1622, 1973, 29, -2847, -2876, -29, 2847, 2876
    .short -1009, 1505, 2514, 1009, -1505, -2514, 1204, -526
    .short -1730, -1204, 526, 1730, 1906, -2076, 2361, -1906
    .short 2076, -2361, 2145, -1917, 2281, -2145, 1917, -2281
    .short -265, -1981, -1716, 265, 1981, 1716, 2221, 2433
    .short 212, -2221, -2433, -212, -3128, -1099, 2029, 3128
    .short 1099, -2029, 1658, -914, -2572, -1658, 914, 2572
    .short 1806, -789, -2595, -1806, 789, 2595, 427, -2768
    .short 3148, -427, 2768, -3148, 2860, -2556, 927, -2860
    .short 2556, -927, 1761, -527, -2288, -1761, 527, 2288
    .short 847, -3099, 2397, -847, 3099, -2397, 58, 649
    .short 591, -58, -649, -591, -2018, 3010, -1315, 2018
    .short -3010, 1315, 2408, -1052, 2883, -2408, 1052, -2883
    .short -2531, 2191, -1621, 2531, -2191, 1621, -2053, 2509
    .short -1781, 2053, -2509, 1781, -530, 2381, 2911, 530
    .short -2381, -2911, -1901, -1477, 424, 1901, 1477, -424
    .short 87, -2198, -2285, -87, 2198, 2285, -3027, -1828
    .short 1199, 3027, 1828, -1199, -2731, -1578, 1153, 2731
    .short 1578, -1153, 2333, 1499, -834, -2333, -1499, 834
    .short -1338, 1870, -3135, 1338, -1870, 3135, 1496, -2508
    .short 2339, -1496, 2508, -2339, 3068, -666, 2609, -3068
    .short 666, -2609, -3070, -450, 2620, 3070, 450, -2620
    .short -360, 2096, 2456, 360, -2096, -2456, -2129, -1841
    .short 288, 2129, 1841, -288
