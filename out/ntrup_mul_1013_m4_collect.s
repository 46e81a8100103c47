// Toom-Cook's evaluation, transposed, modulo 7177.
//
// void ntrup_mul_1013_m4_collect(int16_t b[1016], const int16_t a[1872]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1013_m4_collect, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=7177
// beatwise: in(r1)=s16[1872]:-7178..7178
// beatwise: out(r0)=s16[1016]:-3588..3588
    .global ntrup_mul_1013_m4_collect
    .type ntrup_mul_1013_m4_collect, %function
    .p2align 2
ntrup_mul_1013_m4_collect:
    push   {r4-r11, lr}
    vmov s1, s2, r0, r1                 // [bw] spill
    movw r0, #7177
    movw r1, #12857
    movt r1, #50816
    movw r9, #:lower16:.Lmatrices
    movt r9, #:upper16:.Lmatrices
    mov    r10, #29
matrices1x3:
    ldrh r11, [r9]
    ldrh r12, [r9, #2]
    ldr r3, [r9, #4]
    ldr r4, [r9, #8]
    vmov lr, s2                         // [bw] reload
    add r5, r11, lr
    vmov lr, s1                         // [bw] reload
    add r6, r12, lr
    mov    r7, #4
    // [bw] prologue
    ldr r2, [r5, #1248]
    ldr r8, [r5, #2496]
    ldr r11, [r5], #4
    pkhbt r12, r11, r2, lsl #16
    pkhtb r11, r2, r11, asr #16
    smuad r2, r12, r3
    smuad r11, r11, r3
    smlabb r2, r8, r4, r2
    mul    r2, r2, r1
    smmulr r2, r2, r0
    strh r2, [r6], #4
    smlatb r2, r8, r4, r11
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r7, #1
    .p2align 2
matrices1x3_columns:
    // [bw] kernel: 19 modelled cycles a pass on cortex-m4, bound 19
    ldr r2, [r5, #1248]
    ldr r8, [r5, #2496]
    ldr r11, [r5], #4
    strh r12, [r6, #-2]
    pkhbt r12, r11, r2, lsl #16
    pkhtb r11, r2, r11, asr #16
    smuad r2, r12, r3
    smuad r11, r11, r3
    smlabb r2, r8, r4, r2
    mul    r2, r2, r1
    smmulr r2, r2, r0
    strh r2, [r6], #4
    smlatb r2, r8, r4, r11
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r7, #1
    bne    matrices1x3_columns
    // [bw] epilogue
    strh r12, [r6, #-2]
    // [bw] end of the loop
    add r9, r9, #12
    subs   r10, r10, #1
    bne    matrices1x3
    mov    lr, #49
matrices2x3:
    vmov   s3, lr                       // [bw] spill
    vmov   s0, r9                       // [bw] spill
    ldrh r11, [r9]
    ldrh r12, [r9, #2]
    ldr r3, [r9, #4]
    ldr r4, [r9, #8]
    ldr r8, [r9, #12]
    ldr r9, [r9, #16]
    vmov lr, s2                         // [bw] reload
    add r5, r11, lr
    vmov lr, s1                         // [bw] reload
    add r6, r12, lr
    mov    r7, #4
matrices2x3_columns:
    // [bw] kernel: 30 modelled cycles a pass on cortex-m4, bound 29
    ldr r2, [r5, #1248]
    ldr r10, [r5, #2496]
    ldr r11, [r5], #4
    pkhbt r12, r11, r2, lsl #16
    pkhtb r2, r2, r11, asr #16

    smuad r11, r12, r3
    smlabb r11, r10, r4, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r6], #4
    smuad r11, r2, r3
    smlatb r11, r10, r4, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r6, #-2]
    subs   r7, #1
    smuad r11, r12, r8
    smlabb r11, r10, r9, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r6, #1244]
    smuad r2, r2, r8
    smlatb r2, r10, r9, r2
    mul    r2, r2, r1
    smmulr r2, r2, r0
    strh r2, [r6, #1246]
    bne    matrices2x3_columns
    vmov   lr, s0                       // [bw] reload
    add r9, lr, #20
    vmov lr, s3                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices2x3
    pop    {r4-r11, pc}
    .size ntrup_mul_1013_m4_collect, . - ntrup_mul_1013_m4_collect

    .section .rodata.ntrup_mul_1013_m4_collect, "a", %progbits
    .balign 4
.Lmatrices:
    .short 640, 784, 699, -2449, 2202, 0, 528, 800
    .short 699, 2364, 734, 0, 416, 816, 699, 1182
    .short 2637, 0, 304, 832, 699, 591, 879, 0
    .short 192, 848, 699, -3293, 293, 0, 176, 864
    .short 699, 1942, 2490, 0, 64, 880, 699, 971
    .short 830, 0, 1200, 896, 699, -3103, 2669, 0
    .short 1088, 912, 699, 2037, 3282, 0, 976, 928
    .short 699, -2570, 1094, 0, 864, 944, 699, -1285
    .short 2757, 0, 848, 960, 699, 2946, 919, 0
    .short 736, 976, 699, 1473, -2086, 0, 624, 992
    .short 699, -2852, 1697, 0, 512, 1008, 699, -1426
    .short 2958, 0, 400, 1024, 699, -713, 986, 0
    .short 288, 1040, 699, 3232, 2721, 0, 272, 1056
    .short 699, 1616, 907, 0, 160, 1072, 699, 808
    .short -2090, 0, 48, 1088, 699, 404, -3089, 0
    .short 1184, 1104, 699, 202, -3422, 0, 1072, 1120
    .short 699, 101, -3533, 0, 960, 1136, 699, -3538
    .short -3570, 0, 944, 1152, 699, -1769, -1190, 0
    .short 832, 1168, 699, 2704, -2789, 0, 720, 1184
    .short 699, 1352, -3322, 0, 608, 1200, 699, 676
    .short 1285, 0, 496, 1216, 699, 338, -1964, 0
    .short 384, 1232, 699, 169, -3047, 0, 368, 0
    .short 699, -933, -1154, 0, 699, -3504, -3408, 0
    .short 256, 16, 699, 3122, -2777, 0, 699, -1752
    .short -1136, 0, 144, 32, 699, 1561, -3318, 0
    .short 699, -876, -2771, 0, 32, 48, 699, -2808
    .short -1106, 0, 699, -438, -3316, 0, 1168, 64
    .short 699, -1404, -2761, 0, 699, -219, 1287, 0
    .short 1056, 80, 699, -702, 1472, 0, 699, 3479
    .short 429, 0, 1040, 96, 699, -351, 2883, 0
    .short 699, -1849, 143, 0, 928, 112, 699, 3413
    .short 961, 0, 699, 2664, 2440, 0, 816, 128
    .short 699, -1882, -2072, 0, 699, 1332, -1579, 0
    .short 704, 144, 699, -941, -3083, 0, 699, 666
    .short 1866, 0, 592, 160, 699, 3118, -3420, 0
    .short 699, 333, 622, 0, 480, 176, 699, 1559
    .short -1140, 0, 699, -3422, -2185, 0, 464, 192
    .short 699, -2809, -380, 0, 699, -1711, 1664, 0
    .short 352, 208, 699, 2184, -2519, 0, 699, 2733
    .short 2947, 0, 240, 224, 699, 1092, -3232, 0
    .short 699, -2222, -1410, 0, 128, 240, 699, 546
    .short 1315, 0, 699, -1111, -470, 0, 16, 256
    .short 699, 273, -1954, 0, 699, 3033, -2549, 0
    .short 1152, 272, 699, -3452, 1741, 0, 699, -2072
    .short -3242, 0, 1136, 288, 699, -1726, -1812, 0
    .short 699, -1036, -3473, 0, 1024, 304, 699, -863
    .short -604, 0, 699, -518, -3550, 0, 912, 320
    .short 699, 3157, 2191, 0, 699, -259, 1209, 0
    .short 800, 336, 699, -2010, -1662, 0, 699, 3459
    .short 403, 0, 688, 352, 699, -1005, -554, 0
    .short 699, -1859, -2258, 0, 576, 368, 699, 3086
    .short -2577, 0, 699, 2659, -3145, 0, 560, 384
    .short 699, 1543, -859, 0, 699, -2259, 1344, 0
    .short 448, 400, 699, -2817, 2106, 0, 699, 2459
    .short 448, 0, 336, 416, 699, 2180, 702, 0
    .short 699, -2359, -2243, 0, 224, 432, 699, 1090
    .short 234, 0, 699, 2409, -3140, 0, 112, 448
    .short 699, 545, 78, 0, 699, -2384, -3439, 0
    .short 0, 464, 699, -3316, 26, 0, 699, -1192
    .short 1246, 0, 1232, 480, 699, -1658, 2401, 0
    .short 699, -596, -1977, 0, 1120, 496, 699, -829
    .short -1592, 0, 699, -298, -659, 0, 1008, 512
    .short 699, 3174, -2923, 0, 699, -149, -2612, 0
    .short 896, 528, 699, 1587, 1418, 0, 699, 3514
    .short -3263, 0, 784, 544, 699, -2795, 2865, 0
    .short 699, 1757, -3480, 0, 672, 560, 699, 2191
    .short 955, 0, 699, -2710, -1160, 0, 656, 576
    .short 699, -2493, -2074, 0, 699, -1355, -2779, 0
    .short 544, 592, 699, 2342, 1701, 0, 699, 2911
    .short 1466, 0, 432, 608, 699, 1171, 567, 0
    .short 699, -2133, 2881, 0, 320, 624, 699, -3003
    .short 189, 0, 699, 2522, -1432, 0, 208, 640
    .short 699, 2087, 63, 0, 699, 1261, 1915, 0
    .short 96, 656, 699, -2545, 21, 0, 699, -2958
    .short -1754, 0, 80, 672, 699, 2316, 7, 0
    .short 699, -1479, -2977, 0, 1216, 688, 699, 1158
    .short -2390, 0, 699, 2849, 1400, 0, 1104, 704
    .short 699, 579, -3189, 0, 699, -2164, 2859, 0
    .short 992, 720, 699, -3299, -1063, 0, 699, -1082
    .short 953, 0, 880, 736, 699, 1939, 2038, 0
    .short 699, -541, 2710, 0, 768, 752, 699, -2619
    .short -1713, 0, 699, 3318, -1489, 0, 752, 768
    .short 699, 2279, -571, 0, 699, 1659, 1896, 0
