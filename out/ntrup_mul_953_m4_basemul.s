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

// beatwise: alias=none returns=void spill=fp modulus=6343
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
    // [bw] prologue
    vmov   r2, s0                       // [bw] reload
    vmov   r11, s2                      // [bw] reload
    ldr r12, [r0, #4]
    ldr r5, [r2, #12]
    ldr r7, [r0, #8]
    ldr r8, [r2, #8]
    ldr r9, [r0, #12]
    ldr r10, [r2, #4]
    ldrsh r4, [r11], #2
    ldr.w r6, [r0, #0]
    ldr lr, [r2, #0]
    adds r2, r2, #16
    vmov s0, r2                         // [bw] spill
    smuadx r2, r12, r5
    smladx r2, r7, r8, r2
    smladx r2, r9, r10, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    vmov s2, r11                        // [bw] spill
    muls r2, r4, r2
    smladx r2, r6, lr, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #2]
    smuadx r2, r7, r5
    smladx r2, r9, r8, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    muls r2, r4, r2
    smladx r2, r6, r10, r2
    smladx r2, r12, lr, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #6]
    smuadx r2, r9, r5
    muls   r2, r3, r2
    smmulr r2, r2, r1
    muls r2, r4, r2
    smladx r2, r6, r8, r2
    smladx r2, r12, r10, r2
    smladx r2, r7, lr, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #10]
    smuadx r2, r6, r5
    smladx r2, r12, r8, r2
    smladx r2, r7, r10, r2
    smladx r2, r9, lr, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #14]
    pkhbt r2, r10, lr
    pkhbt r11, r8, r10
    pkhbt r8, r5, r8
    smultt r10, r6, r5
    smlad r10, r12, r8, r10
    smlad r10, r7, r11, r10
    smlad r10, r9, r2, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    mul r10, r10, r4
    smlabb r10, r6, lr, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    strh r10, [r0], #16
    smultt r10, r12, r5
    smlad r10, r7, r8, r10
    smlad r10, r9, r11, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    mul r10, r10, r4
    smlad r10, r6, r2, r10
    smlabb r10, r12, lr, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    strh r10, [r0, #-12]
    smultt r10, r7, r5
    smlad r10, r9, r8, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    mul r10, r10, r4
    smlad r10, r6, r11, r10
    smlad r10, r12, r2, r10
    smlabb r10, r7, lr, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    smultt r5, r9, r5
    muls   r5, r3, r5
    smmulr r5, r5, r1
    muls r5, r4, r5
    smlad r5, r6, r8, r5
    smlad r4, r12, r11, r5
    smlad r7, r7, r2, r4
    vmov r2, s1                         // [bw] reload
    subs   r6, r2, #1
    .p2align 2
products:
    // [bw] kernel: 105 modelled cycles a pass on cortex-m4, bound 104
    vmov   r2, s0                       // [bw] reload
    ldr r12, [r0, #4]
    ldr.w r5, [r2, #12]
    strh r10, [r0, #-8]
    smlabb r7, r9, lr, r7
    muls   r7, r3, r7
    smmulr r11, r7, r1
    vmov s1, r6                         // [bw] spill
    vmov r6, s2                         // [bw] reload
    ldr r7, [r0, #8]
    ldr r8, [r2, #8]
    ldr r9, [r0, #12]
    ldr r10, [r2, #4]
    ldrsh r4, [r6], #2
    strh r11, [r0, #-4]
    adds r2, r2, #16
    vmov s0, r2                         // [bw] spill
    smuadx r11, r12, r5
    smladx r11, r7, r8, r11
    smladx r11, r9, r10, r11
    mul    r11, r11, r3
    smmulr r11, r11, r1
    vmov s2, r6                         // [bw] spill
    mul r11, r11, r4
    ldr r6, [r0, #0]
    ldr lr, [r2, #-16]
    smladx r2, r6, lr, r11
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #2]
    smuadx r2, r7, r5
    smladx r2, r9, r8, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    muls r2, r4, r2
    smladx r2, r6, r10, r2
    smladx r2, r12, lr, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #6]
    smuadx r2, r9, r5
    muls   r2, r3, r2
    smmulr r2, r2, r1
    muls r2, r4, r2
    smladx r2, r6, r8, r2
    smladx r2, r12, r10, r2
    smladx r2, r7, lr, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #10]
    smuadx r2, r6, r5
    smladx r2, r12, r8, r2
    smladx r2, r7, r10, r2
    smladx r2, r9, lr, r2
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #14]
    pkhbt r2, r10, lr
    pkhbt r11, r8, r10
    pkhbt r8, r5, r8
    smultt r10, r6, r5
    smlad r10, r12, r8, r10
    smlad r10, r7, r11, r10
    smlad r10, r9, r2, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    mul r10, r10, r4
    smlabb r10, r6, lr, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    strh r10, [r0], #16
    smultt r10, r12, r5
    smlad r10, r7, r8, r10
    smlad r10, r9, r11, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    mul r10, r10, r4
    smlad r10, r6, r2, r10
    smlabb r10, r12, lr, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    strh r10, [r0, #-12]
    smultt r10, r7, r5
    smlad r10, r9, r8, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    mul r10, r10, r4
    smlad r10, r6, r11, r10
    smlad r10, r12, r2, r10
    smlabb r10, r7, lr, r10
    mul    r10, r10, r3
    smmulr r10, r10, r1
    smultt r5, r9, r5
    muls   r5, r3, r5
    smmulr r5, r5, r1
    muls r5, r4, r5
    smlad r5, r6, r8, r5
    smlad r4, r12, r11, r5
    smlad r7, r7, r2, r4
    vmov r2, s1                         // [bw] reload
    subs   r6, r2, #1
    bne    products
    // [bw] epilogue
    strh r10, [r0, #-8]
    smlabb r7, r9, lr, r7
    mul    r7, r7, r3
    smmulr r11, r7, r1
    vmov s1, r6                         // [bw] spill
    strh r11, [r0, #-4]
    // [bw] end of the loop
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
