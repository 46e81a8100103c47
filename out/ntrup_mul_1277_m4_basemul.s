// a[i] = -a[i] * b[i] / 2^32 modulo 7879 and X^8 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 7880 of 0, and outputs are centred.
//
// void ntrup_mul_1277_m4_basemul(int16_t a[312][8], const int16_t b[312][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1277_m4_basemul, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=7879
// beatwise: in(r0)=s16[2496]:-7880..7880 in(r1)=s16[2496]:-7880..7880
// beatwise: out(r0)=s16[2496]:-3939..3939
    .global ntrup_mul_1277_m4_basemul
    .type ntrup_mul_1277_m4_basemul, %function
    .p2align 2
ntrup_mul_1277_m4_basemul:
    push   {r4-r11, lr}
    vmov s0, r1                         // [bw] spill
    movw r1, #7879
    movw r3, #17143
    movt r3, #57717
    movw r2, #:lower16:.Lroots
    movt r2, #:upper16:.Lroots
    vmov s2, r2                         // [bw] spill
    mov.w  r2, #312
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
    .size ntrup_mul_1277_m4_basemul, . - ntrup_mul_1277_m4_basemul

    .section .rodata.ntrup_mul_1277_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short 1668, 3125, 1457, -1668, -3125, -1457, 3394, -1133
    .short 3352, -3394, 1133, -3352, -3656, -2466, 1190, 3656
    .short 2466, -1190, 2745, 2011, -734, -2745, -2011, 734
    .short 1816, 587, -1229, -1816, -587, 1229, 2826, 2432
    .short -394, -2826, -2432, 394, -1902, 36, 1938, 1902
    .short -36, -1938, -2283, -777, 1506, 2283, 777, -1506
    .short 31, 2982, 2951, -31, -2982, -2951, 3927, 2610
    .short -1317, -3927, -2610, 1317, 3881, 2760, -1121, -3881
    .short -2760, 1121, -1692, 3462, -2725, 1692, -3462, 2725
    .short -2876, 129, 3005, 2876, -129, -3005, 3336, -1629
    .short 2914, -3336, 1629, -2914, -1091, -2266, -1175, 1091
    .short 2266, 1175, 567, 2947, 2380, -567, -2947, -2380
    .short -2389, -3857, -1468, 2389, 3857, 1468, 3632, 1174
    .short -2458, -3632, -1174, 2458, -2227, -3015, -788, 2227
    .short 3015, 788, -3804, 72, 3876, 3804, -72, -3876
    .short 3313, -1554, 3012, -3313, 1554, -3012, 62, -1915
    .short -1977, -62, 1915, 1977, -25, -2659, -2634, 25
    .short 2659, 2634, -117, -2359, -2242, 117, 2359, 2242
    .short -3384, -955, 2429, 3384, 955, -2429, 2127, 258
    .short -1869, -2127, -258, 1869, -2875, 1496, -3508, 2875
    .short -1496, 3508, 2303, -3399, 2177, -2303, 3399, -2177
    .short -3089, 481, 3570, 3089, -481, -3570, 356, -1846
    .short -2202, -356, 1846, 2202, -2431, 1761, -3687, 2431
    .short -1761, 3687, 599, -583, -1182, -599, 583, 1182
    .short 2173, 108, -2065, -2173, -108, 2065, 1030, -2331
    .short -3361, -1030, 2331, 3361, 93, 1067, 974, -93
    .short -1067, -974, 3902, -49, 3928, -3902, 49, -3928
    .short 3764, 401, -3363, -3764, -401, 3363, 2803, 2507
    .short -296, -2803, -2507, 296, -749, 387, 1136, 749
    .short -387, -1136, -1207, -3258, -2051, 1207, 3258, 2051
    .short -2182, 3347, -2350, 2182, -3347, 2350, 1134, -1985
    .short -3119, -1134, 1985, 3119, 3101, 165, -2936, -3101
    .short -165, 2936, -615, 2348, 2963, 615, -2348, -2963
    .short 3425, 1849, -1576, -3425, -1849, 1576, 271, 144
    .short -127, -271, -144, 127, -1253, -3108, -1855, 1253
    .short 3108, 1855, 124, -3830, 3925, -124, 3830, -3925
    .short -50, 2561, 2611, 50, -2561, -2611, -234, 3161
    .short 3395, 234, -3161, -3395, 1111, -1910, -3021, -1111
    .short 1910, 3021, -3625, 516, -3738, 3625, -516, 3738
