// Toom-Cook's evaluation, transposed, modulo 7879.
//
// void ntrup_mul_1277_m4_collect(int16_t b[1280], const int16_t a[2496]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1277_m4_collect, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=7879
// beatwise: in(r1)=s16[2496]:-7880..7880
// beatwise: out(r0)=s16[1280]:-3939..3939
    .global ntrup_mul_1277_m4_collect
    .type ntrup_mul_1277_m4_collect, %function
    .p2align 2
ntrup_mul_1277_m4_collect:
    push   {r4-r11, lr}
    vmov s2, s3, r0, r1                 // [bw] spill
    movw r0, #7879
    movw r1, #17143
    movt r1, #57717
    movw r3, #:lower16:.Lmatrices
    movt r3, #:upper16:.Lmatrices
    mov    r10, #74
matrices2x4:
    vmov   s5, r10                      // [bw] spill
    vmov   s0, r3                       // [bw] spill
    ldrh.w r5, [r3]
    ldrh r12, [r3, #2]
    ldr.w r7, [r3, #4]
    ldr r8, [r3, #8]
    ldr r2, [r3, #12]
    ldr r3, [r3, #16]
    vmov lr, s3                         // [bw] reload
    add r4, r5, lr
    vmov lr, s2                         // [bw] reload
    add r5, r12, lr
    mov    r6, #4
    // [bw] prologue
    ldr r10, [r4, #1248]
    ldr r11, [r4, #2496]
    ldr r12, [r4, #3744]
    ldr r9, [r4], #4
    pkhbt lr, r9, r10, lsl #16
    pkhtb r9, r10, r9, asr #16
    pkhbt r10, r11, r12, lsl #16
    pkhtb r11, r12, r11, asr #16
    smuad r12, lr, r7
    smlad r12, r10, r8, r12
    mul    r12, r12, r1
    smmulr r12, r12, r0
    strh r12, [r5], #4
    smuad r12, lr, r2
    smlad r10, r10, r3, r12
    mul    r10, r10, r1
    smmulr r10, r10, r0
    strh r10, [r5, #1244]
    smuad r10, r9, r7
    smlad r10, r11, r8, r10
    mul    r10, r10, r1
    smmulr r10, r10, r0
    smuad r9, r9, r2
    smlad r9, r11, r3, r9
    mul    r11, r9, r1
    subs.w r6, r6, #1
    .p2align 2
matrices2x4_columns:
    // [bw] kernel: 32 modelled cycles a pass on cortex-m4, bound 32
    ldr r9, [r4], #4
    strh r10, [r5, #-2]
    smmulr lr, r11, r0
    ldr r10, [r4, #1244]
    ldr r11, [r4, #2492]
    ldr r12, [r4, #3740]
    strh lr, [r5, #1246]
    pkhbt lr, r9, r10, lsl #16
    pkhtb r9, r10, r9, asr #16
    pkhbt r10, r11, r12, lsl #16
    pkhtb r11, r12, r11, asr #16
    smuad r12, lr, r7
    smlad r12, r10, r8, r12
    mul    r12, r12, r1
    smmulr r12, r12, r0
    strh r12, [r5], #4
    smuad r12, lr, r2
    smlad r10, r10, r3, r12
    mul    r10, r10, r1
    smmulr r10, r10, r0
    strh r10, [r5, #1244]
    smuad r10, r9, r7
    smlad r10, r11, r8, r10
    mul    r10, r10, r1
    smmulr r10, r10, r0
    smuad r9, r9, r2
    smlad r9, r11, r3, r9
    mul    r11, r9, r1
    subs   r6, #1
    bne    matrices2x4_columns
    // [bw] epilogue
    strh r10, [r5, #-2]
    smmulr lr, r11, r0
    strh lr, [r5, #1246]
    // [bw] end of the loop
    vmov lr, s0                         // [bw] reload
    add r3, lr, #20
    vmov lr, s5                         // [bw] reload
    subs   r10, lr, #1
    bne    matrices2x4
    mov    lr, #4
matrices3x4:
    // [bw] set-up for the loop, with the code before the loop
    vmov   s4, lr                       // [bw] spill
    ldrh r4, [r3]
    ldrh r5, [r3, #2]
    ldr r2, [r3, #4]
    vmov lr, s3                         // [bw] reload
    add r4, r4, lr
    vmov lr, s2                         // [bw] reload
    add.w r5, r5, lr
    mov    r6, #4
    .p2align 2
matrices3x4_columns:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m4, bound 47
    ldr r11, [r4, #1248]
    ldr r8, [r4, #2496]
    ldr r9, [r4], #4
    ldr r10, [r3, #8]
    ldr r7, [r4, #3740]
    pkhbt r12, r9, r11, lsl #16
    pkhtb r11, r11, r9, asr #16
    pkhbt r9, r8, r7, lsl #16
    pkhtb r8, r7, r8, asr #16
    smuad r7, r12, r2
    smuad lr, r11, r2
    smlad r7, r9, r10, r7
    mul    r7, r7, r1
    smmulr r7, r7, r0
    strh r7, [r5], #4
    smlad r7, r8, r10, lr
    muls   r7, r1, r7
    smmulr r10, r7, r0
    ldr r7, [r3, #12]
    ldr lr, [r3, #16]
    strh r10, [r5, #-2]
    smuad r10, r12, r7
    smuad r7, r11, r7
    smlad r10, r9, lr, r10
    mul    r10, r10, r1
    smmulr r10, r10, r0
    strh r10, [r5, #1244]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r10, r7, r0
    ldr r7, [r3, #20]
    ldr lr, [r3, #24]
    strh r10, [r5, #1246]
    smuad r10, r12, r7
    smuad r7, r11, r7
    smlad r9, r9, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #2492]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    strh r7, [r5, #2494]
    subs   r6, #1
    bne    matrices3x4_columns
    adds r3, r3, #28
    vmov lr, s4                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices3x4
    pop    {r4-r11, pc}
    .size ntrup_mul_1277_m4_collect, . - ntrup_mul_1277_m4_collect

    .section .rodata.ntrup_mul_1277_m4_collect, "a", %progbits
    .balign 4
.Lmatrices:
    .short 544, 64, 1668, 3725, 212, -1804, 1668, 2047
    .short -833, 2309, 432, 80, 1668, -2077, 2697, -451
    .short 1668, -2916, -2904, 2547, 320, 96, 1668, 2901
    .short 899, 1857, 1668, -1458, -968, -1333, 208, 112
    .short 1668, -2489, 2926, 2434, 1668, -729, -2949, -2303
    .short 96, 128, 1668, 2695, -1651, -3331, 1668, 3575
    .short -983, 1394, 80, 144, 1668, -2592, 2076, 1137
    .short 1668, -2152, -2954, -3591, 1216, 160, 1668, -1296
    .short 692, 2254, 1668, -1076, -3611, 1072, 1104, 176
    .short 1668, -648, 2857, -3376, 1668, -538, -3830, 268
    .short 992, 192, 1668, -324, -1674, -844, 1668, -269
    .short -3903, 67, 880, 208, 1668, -162, -558, -211
    .short 1668, 3805, -1301, -1953, 768, 224, 1668, -81
    .short -186, 1917, 1668, -2037, -3060, -2458, 752, 240
    .short 1668, 3899, -62, 2449, 1668, 2921, -1020, 3325
    .short 640, 256, 1668, -1990, -2647, 2582, 1668, -2479
    .short -340, 2801, 528, 272, 1668, -995, 1744, -3294
    .short 1668, 2700, 2513, 2670, 416, 288, 1668, 3442
    .short -2045, 3116, 1668, 1350, 3464, -3272, 304, 304
    .short 1668, 1721, -3308, 779, 1668, 675, 3781, -818
    .short 192, 320, 1668, -3079, -3729, -1775, 1668, -3602
    .short -1366, 3735, 176, 336, 1668, 2400, -1243, 1526
    .short 1668, -1801, 2171, -1036, 64, 352, 1668, 1200
    .short 2212, -3558, 1668, 3039, 3350, -259, 1200, 368
    .short 1668, 600, -1889, 3050, 1668, -2420, 3743, 1905
    .short 1088, 384, 1668, 300, -3256, -3177, 1668, -1210
    .short 3874, 2446, 976, 400, 1668, 150, 1541, -2764
    .short 1668, -605, -1335, -3328, 864, 416, 1668, 75
    .short 3140, -691, 1668, 3637, -445, -832, 848, 432
    .short 1668, -3902, 3673, 1797, 1668, -2121, 2478, -208
    .short 736, 448, 1668, -1951, -1402, 2419, 1668, 2879
    .short 826, -52, 624, 464, 1668, 2964, 2159, -1365
    .short 1668, -2500, -2351, -13, 512, 480, 1668, 1482
    .short 3346, -2311, 1668, -1250, -3410, -1973, 400, 496
    .short 1668, 741, -1511, 1392, 1668, -625, -3763, -2463
    .short 288, 512, 1668, -3569, -3130, 348, 1668, 3627
    .short 1372, 1354, 272, 528, 1668, 2155, 1583, 87
    .short 1668, -2126, -2169, -3601, 160, 544, 1668, -2862
    .short 3154, -1948, 1668, -1063, -723, -2870, 48, 560
    .short 1668, -1431, -1575, -487, 1668, 3408, -241, 3222
    .short 1184, 576, 1668, 3224, -525, 1848, 1668, 1704
    .short 2546, -3134, 1072, 592, 1668, 1612, -175, 462
    .short 1668, 852, 3475, 3156, 960, 608, 1668, 806
    .short 2568, -3824, 1668, 426, -1468, 789, 944, 624
    .short 1668, 403, 856, -956, 1668, 213, 2137, 2167
    .short 832, 640, 1668, -3738, -2341, -239, 1668, -3833
    .short -1914, -1428, 720, 656, 1668, -1869, 1846, 1910
    .short 1668, 2023, -638, -357, 608, 672, 1668, 3005
    .short -2011, -3462, 1668, -2928, -2839, -2059, 496, 688
    .short 1668, -2437, 1956, 3074, 1668, -1464, 1680, 1455
    .short 384, 704, 1668, 2721, 652, -3171, 1668, -732
    .short 560, -1606, 368, 720, 1668, -2579, -2409, 1177
    .short 1668, -366, 2813, 3538, 256, 736, 1668, 2650
    .short -803, 2264, 1668, -183, 3564, -3055, 144, 752
    .short 1668, 1325, -2894, 566, 1668, 3848, 1188, 1206
    .short 32, 768, 1668, -3277, -3591, -3798, 1668, 1924
    .short 396, -3638, 1168, 784, 1668, 2301, -1197, 2990
    .short 1668, 962, 132, 3030, 1056, 800, 1668, -2789
    .short -399, -3192, 1668, 481, 44, -3182, 1040, 816
    .short 1668, 2545, -133, -798, 1668, -3699, 2641, 3144
    .short 928, 832, 1668, -2667, 2582, 3740, 1668, 2090
    .short -1746, 786, 816, 848, 1668, 2606, 3487, 935
    .short 1668, 1045, -582, -3743, 704, 864, 1668, 1303
    .short -1464, -1736, 1668, -3417, -194, 1034, 592, 880
    .short 1668, -3288, -488, -434, 1668, 2231, -2691, -3681
    .short 480, 896, 1668, -1644, -2789, 3831, 1668, -2824
    .short -897, -2890, 464, 912, 1668, -822, -3556, -1012
    .short 1668, -1412, -299, 3217, 352, 928, 1668, -411
    .short 1441, -253, 1668, -706, -2726, 2774, 240, 944
    .short 1668, 3734, -2146, -2033, 1668, -353, -3535, -3246
    .short 128, 960, 1668, 1867, 1911, -2478, 1668, 3763
    .short 1448, 3128, 16, 976, 1668, -3006, 637, 3320
    .short 1668, -2058, 3109, 782, 1152, 992, 1668, -1503
    .short -2414, 830, 1668, -1029, -1590, -3744, 1136, 1008
    .short 1668, 3188, -3431, -3732, 1668, 3425, -530, -936
    .short 1024, 1024, 1668, 1594, -3770, -933, 1668, -2227
    .short -2803, -234, 912, 1040, 1668, 797, -3883, -2203
    .short 1668, 2826, 1692, 3881, 800, 1056, 1668, -3541
    .short 1332, 1419, 1668, 1413, 564, 2940, 688, 1072
    .short 1668, 2169, 444, -1615, 1668, -3233, 188, 735
    .short 576, 1088, 1668, -2855, 148, 1566, 1668, 2323
    .short 2689, -1786, 560, 1104, 1668, 2512, -2577, -3548
    .short 1668, -2778, -1730, 3493, 448, 1120, 1668, 1256
    .short -859, -887, 1668, -1389, -3203, 2843, 336, 1136
    .short 1668, 628, 2340, 1748, 1668, 3245, -3694, -1259
    .short 224, 1152, 1668, 314, 780, 437, 1668, -2317
    .short 1395, 1655, 112, 1168, 1668, 157, 260, 2079
    .short 1668, 2781, 465, -1556, 0, 1184, 1668, -3861
    .short 2713, -1450, 1668, -2549, 155, -389, 1232, 1200
    .short 1668, 2009, -1722, 3577, 1668, 2665, 2678, -2067
    .short 1120, 1216, 1668, -2935, -574, 2864, 1668, -2607
    .short 3519, 1453, 1008, 1232, 1668, 2472, 2435, 716
    .short 1668, 2636, 1173, 2333, 896, 0, 1668, -3432
    .short 1414, 3037, 1668, 1236, 3438, 179, 1668, 1318
    .short 391, 2553, 784, 16, 1668, -1716, -2155, 2729
    .short 1668, 618, 1146, -1925, 1668, 659, -2496, 2608
    .short 672, 32, 1668, -858, 1908, 2652, 1668, 309
    .short 382, -2451, 1668, -3610, -832, 652, 656, 48
    .short 1668, -429, 636, 663, 1668, -3785, -2499, 1357
    .short 1668, -1805, 2349, 163
