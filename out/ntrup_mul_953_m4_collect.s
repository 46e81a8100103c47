// Toom-Cook's evaluation, transposed, modulo 6343.
//
// void ntrup_mul_953_m4_collect(int16_t b[960], const int16_t a[2016]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_collect, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=6343
// beatwise: in(r1)=s16[2016]:-6344..6344
// beatwise: out(r0)=s16[960]:-3171..3171
    .global ntrup_mul_953_m4_collect
    .type ntrup_mul_953_m4_collect, %function
    .p2align 2
ntrup_mul_953_m4_collect:
    push   {r4-r11, lr}
    vmov s1, s2, r0, r1                 // [bw] spill
    movw r1, #6343
    movw r0, #10487
    movt r0, #38063
    movw r2, #:lower16:.Lmatrices
    movt r2, #:upper16:.Lmatrices
    mov    lr, #6
matrices2x6:
    // [bw] prologue, with the code before the loop
    vmov   s4, lr                       // [bw] spill
    vmov   r5, s2                       // [bw] reload
    ldrh r4, [r2]
    ldrh r3, [r2, #2]
    add r4, r4, r5
    vmov r6, s1                         // [bw] reload
    adds r5, r3, r6
    ldr r8, [r4, #672]
    ldr r10, [r4], #4
    ldr.w r6, [r2, #4]
    ldr r9, [r4, #1340]
    ldr r7, [r4, #2012]
    ldr.w r3, [r2, #8]
    pkhbt r12, r10, r8, lsl #16
    pkhtb r8, r8, r10, asr #16
    pkhbt r10, r9, r7, lsl #16
    pkhtb r9, r7, r9, asr #16
    vmov s5, r9                         // [bw] spill
    smuad r7, r12, r6
    smuad r6, r8, r6
    smlad r7, r10, r3, r7
    smlad r11, r9, r3, r6
    ldr r9, [r4, #2684]
    ldr r3, [r4, #3356]
    ldr r6, [r2, #12]
    pkhbt lr, r9, r3, lsl #16
    pkhtb r9, r3, r9, asr #16
    movs   r3, #4
    smlad r7, lr, r6, r7
    mul    r7, r7, r0
    smmulr r7, r7, r1
    smlad r6, r9, r6, r11
    ldr r11, [r2, #16]
    strh r7, [r5], #4
    muls   r6, r0, r6
    smmulr r6, r6, r1
    smuad r12, r12, r11
    smuad r11, r8, r11
    ldr r7, [r2, #20]
    ldr r8, [r2, #24]
    strh r6, [r5, #-2]
    smlad r12, r10, r7, r12
    vmov r6, s5                         // [bw] reload
    smlad r6, r6, r7, r11
    smlad r7, lr, r8, r12
    muls   r7, r0, r7
    smmulr r12, r7, r1
    smlad r6, r9, r8, r6
    mul    r6, r6, r0
    smmulr lr, r6, r1
    subs   r3, #1
    .p2align 2
matrices2x6_columns:
    // [bw] kernel: 49 modelled cycles a pass on cortex-m4, bound 48
    ldr r8, [r4, #672]
    ldr r10, [r4], #4
    ldr.w r6, [r2, #4]
    ldr r9, [r4, #1340]
    ldr r7, [r4, #2012]
    ldr r11, [r2, #8]
    strh r12, [r5, #668]
    pkhbt r12, r10, r8, lsl #16
    pkhtb r8, r8, r10, asr #16
    pkhbt r10, r9, r7, lsl #16
    pkhtb r9, r7, r9, asr #16
    vmov s5, r9                         // [bw] spill
    smuad r7, r12, r6
    smuad r6, r8, r6
    smlad r7, r10, r11, r7
    smlad r11, r9, r11, r6
    ldr r9, [r4, #2684]
    ldr r6, [r4, #3356]
    strh lr, [r5, #670]
    pkhbt lr, r9, r6, lsl #16
    pkhtb r9, r6, r9, asr #16
    ldr r6, [r2, #12]
    smlad r7, lr, r6, r7
    muls   r7, r0, r7
    smmulr r7, r7, r1
    smlad r6, r9, r6, r11
    ldr r11, [r2, #16]
    strh r7, [r5], #4
    muls   r6, r0, r6
    smmulr r6, r6, r1
    smuad r12, r12, r11
    smuad r11, r8, r11
    ldr r7, [r2, #20]
    ldr r8, [r2, #24]
    strh r6, [r5, #-2]
    smlad r12, r10, r7, r12
    vmov r6, s5                         // [bw] reload
    smlad r6, r6, r7, r11
    smlad r7, lr, r8, r12
    muls   r7, r0, r7
    smmulr r12, r7, r1
    smlad r6, r9, r8, r6
    mul    r6, r6, r0
    smmulr lr, r6, r1
    subs   r3, #1
    bne    matrices2x6_columns
    // [bw] epilogue
    strh r12, [r5, #668]
    strh lr, [r5, #670]
    // [bw] end of the loop
    adds r2, r2, #28
    vmov lr, s4                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices2x6
    mov    lr, #36
matrices3x6:
    vmov   s3, lr                       // [bw] spill
    ldrh r11, [r2]
    ldrh r12, [r2, #2]
    vmov lr, s2                         // [bw] reload

    add r4, r11, lr
    vmov lr, s1                         // [bw] reload
    add r5, r12, lr
    mov    lr, #4
    vmov   s0, lr                       // [bw] spill
matrices3x6_columns:
    // [bw] kernel: 66 modelled cycles a pass on cortex-m4, bound 63
    ldr r10, [r4, #672]
    ldr r6, [r4], #4
    ldr.w r7, [r2, #4]
    ldr r8, [r4, #1340]
    ldr r9, [r4, #2012]
    ldr r12, [r2, #8]
    ldr r11, [r4, #2684]
    ldr r3, [r4, #3356]
    pkhbt lr, r6, r10, lsl #16
    pkhtb r10, r10, r6, asr #16
    pkhbt r6, r8, r9, lsl #16
    pkhtb r8, r9, r8, asr #16
    smuad r9, lr, r7
    smuad r7, r10, r7
    smlad r9, r6, r12, r9
    smlad r7, r8, r12, r7
    pkhbt r12, r11, r3, lsl #16
    pkhtb r11, r3, r11, asr #16
    ldr r3, [r2, #12]
    smlad r9, r12, r3, r9
    mul    r9, r9, r0
    smmulr r9, r9, r1
    strh r9, [r5], #4
    smlad r7, r11, r3, r7
    muls   r7, r0, r7
    smmulr r9, r7, r1
    ldr r7, [r2, #16]
    ldr r3, [r2, #20]
    strh r9, [r5, #-2]
    smuad r9, lr, r7
    smuad r7, r10, r7
    smlad r9, r6, r3, r9
    smlad r7, r8, r3, r7
    ldr r3, [r2, #24]
    smlad r9, r12, r3, r9
    mul    r9, r9, r0
    smmulr r9, r9, r1
    smlad r7, r11, r3, r7
    ldr r3, [r2, #28]
    strh r9, [r5, #668]
    muls   r7, r0, r7
    smmulr r7, r7, r1
    smuad r9, lr, r3
    smuad r10, r10, r3
    ldr r3, [r2, #32]
    ldr lr, [r2, #36]
    strh r7, [r5, #670]
    smlad r6, r6, r3, r9
    smlad r10, r8, r3, r10
    smlad r6, r12, lr, r6
    muls   r6, r0, r6
    smmulr r6, r6, r1
    strh r6, [r5, #1340]
    smlad r3, r11, lr, r10
    muls   r3, r0, r3
    smmulr r3, r3, r1
    strh r3, [r5, #1342]
    vmov r3, s0                         // [bw] reload
    subs   r3, #1
    vmov   s0, r3                       // [bw] spill
    bne    matrices3x6_columns
    adds r2, r2, #40
    vmov lr, s3                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices3x6
    pop    {r4-r11, pc}
    .size ntrup_mul_953_m4_collect, . - ntrup_mul_953_m4_collect

    .section .rodata.ntrup_mul_953_m4_collect, "a", %progbits
    .balign 4
.Lmatrices:
    .short 592, 576, -1479, 703, -2253, 2951, 1830, -1233
    .short -1479, 1460, 225, 2796, 344, 1579, 480, 592
    .short -1479, -2820, -751, -848, 305, 730, -1479, 730
    .short 75, 699, -2057, 2944, 464, 608, -1479, -1410
    .short 1864, -212, 1108, -1708, -1479, 365, 25, -1411
    .short -1400, 3139, 352, 624, -1479, -705, -1493, -53
    .short 2299, -244, -1479, -2989, -2106, 1233, 1881, -2270
    .short 240, 640, -1479, 2819, -2612, -1599, -674, -941
    .short -1479, 1677, -702, 1894, -2858, 1488, 128, 656
    .short -1479, -1762, -2985, 1186, 2002, 2584, -1479, -2333
    .short -234, -2698, 1638, 2931, 16, 0, -1479, -1897
    .short -1877, -396, 2992, -2947, -1479, -881, -995, -2875
    .short 2448, -537, -1479, 2005, -78, 2497, 273, 2231
    .short 576, 16, -1479, 2223, -2740, -99, 2613, -421
    .short -1479, 2731, -2446, 867, 408, -1889, -1479, -2169
    .short -26, 2210, -3126, 2131, 560, 32, -1479, -2060
    .short 1201, 1561, -2736, 846, -1479, -1806, 1299, -1369
    .short 68, -1176, -1479, 2087, -2123, -2619, -521, -2414
    .short 448, 48, -1479, -1030, -1714, 1976, -456, 1027
    .short -1479, -903, 433, -1928, -2103, -168, -1479, -2128
    .short -2822, 931, -1144, -1251, 336, 64, -1479, -515
    .short 1543, 494, -76, 1959, -1479, 2720, -1970, -482
    .short 2821, -24, -1479, -1064, -3055, -1353, -2305, -1991
    .short 224, 80, -1479, 2914, -1600, -3048, -2127, 1186
    .short -1479, 1360, -2771, 3051, -587, 2715, -1479, -532
    .short 1096, -1924, 673, 2434, 112, 96, -1479, 1457
    .short 1581, -762, 2817, -2549, -1479, 680, -3038, -823
    .short -1155, 1294, -1479, -266, -1749, -481, -945, 2160
    .short 0, 112, -1479, -2443, 527, 2981, -2702, 542
    .short -1479, 340, -3127, 1380, 2979, 1091, -1479, -133
    .short -583, -1706, 3014, 3027, 656, 128, -1479, 1950
    .short 2290, 2331, 1664, -2641, -1479, 170, 1072, 345
    .short -2675, 1062, -1479, 3105, 1920, 2745, -1612, -2286
    .short 544, 144, -1479, 975, -1351, -1003, -1837, 1435
    .short -1479, 85, -1757, 1672, -1503, 1964, -1479, -1619
    .short 640, 2272, -2383, -3045, 432, 160, -1479, -2684
    .short 1664, 1335, 751, 205, -1479, -3129, -2700, 418
    .short 2921, 2999, -1479, 2362, -1901, 568, 660, -435
    .short 320, 176, -1479, -1342, 2669, -1252, -932, -1783
    .short -1479, 1607, -900, -3067, 1544, -2290, -1479, 1181
    .short -2748, 142, 110, 844, 208, 192, -1479, -671
    .short 3004, -313, 1959, -2067, -1479, -2368, -300, 819
    .short -1857, 579, -1479, -2581, -916, -3136, -2096, 2839
    .short 96, 208, -1479, 2836, -1113, -1664, -2845, 1517
    .short -1479, -1184, -100, -1381, 2862, 1895, -1479, 1881
    .short 1809, -784, 1765, 3124, 80, 224, -1479, 1418
    .short -371, -416, 583, 2029, -1479, -592, 2081, -1931
    .short 477, 2083, -1479, -2231, 603, -196, -763, -1366
    .short 640, 240, -1479, 709, -2238, -104, -960, 1196
    .short -1479, -296, 2808, 1103, -3092, 3016, -1479, 2056
    .short 201, -49, 930, 711, 528, 256, -1479, -2817
    .short -746, -26, -160, 1077, -1479, -148, 936, -1310
    .short 1599, 1337, -1479, 1028, 67, -1598, 155, 2820
    .short 416, 272, -1479, 1763, -2363, 3165, -2141, 1060
    .short -1479, -74, 312, 2844, -2905, 191, -1479, 514
    .short -2092, 2772, 1083, 1309, 304, 288, -1479, -2290
    .short -2902, 2377, -1414, -2567, -1479, -37, 104, 711
    .short 573, -1785, -1479, 257, 1417, 693, -2991, 187
    .short 192, 304, -1479, -1145, 1147, 2180, -2350, -2179
    .short -1479, 3153, 2149, -1408, -3076, -255, -1479, -3043
    .short -1642, 1759, 2673, 1839, 176, 320, -1479, 2599
    .short -1732, 545, -2506, 1501, -1479, -1595, -1398, -352
    .short -2627, 2682, -1479, 1650, 1567, -1146, -2726, 2075
    .short 64, 336, -1479, -1872, 1537, 1722, -2532, -2504
    .short -1479, 2374, -466, -88, -1495, -523, -1479, 825
    .short -1592, 2885, 1660, -2422, 624, 352, -1479, -936
    .short -1602, -2741, -422, -2170, -1479, 1187, 1959, -22
    .short 808, -1887, -1479, -2759, -2645, 2307, 2391, -346
    .short 512, 368, -1479, -468, -534, -2271, 2044, -310
    .short -1479, -2578, 653, 3166, 2249, -2988, -1479, 1792
    .short -2996, -1009, -2773, 2669, 400, 384, -1479, -234
    .short -178, 1018, 2455, 1768, -1479, -1289, 2332, -2380
    .short 1432, -1333, -1479, 896, -3113, -1838, 595, -1431
    .short 288, 400, -1479, -117, 2055, -2917, -648, 2971
    .short -1479, 2527, -1337, -595, 2353, 2528, -1479, 448
    .short -3152, 2712, -958, 2514, 272, 416, -1479, 3113
    .short 685, -2315, -108, -2294, -1479, -1908, -2560, 1437
    .short -665, -545, -1479, 224, -3165, 678, -2274, -547
    .short 160, 432, -1479, -1615, -1886, 1007, -18, -2140
    .short -1479, -954, 1261, 1945, -1168, -984, -1479, 112
    .short -1055, -3002, -379, 828, 48, 448, -1479, 2364
    .short -2743, -1334, -3, -2118, -1479, -477, -1694, 2072
    .short -2309, -2859, -1479, 56, -2466, 2421, 994, -1694
    .short 608, 464, -1479, 1182, 1200, 2838, 3171, -3021
    .short -1479, 2933, -2679, 518, -1442, 2310, -1479, 28
    .short -822, 2191, 2280, -242, 496, 480, -1479, 591
    .short 400, -2462, -2643, -3150, -1479, -1705, -893, -3042
    .short 1874, 330, -1479, 14, -274, -1038, 380, -2753
    .short 384, 496, -1479, -2876, -1981, 2556, 2731, -450
    .short -1479, 2319, -2412, 2411, -1802, -859, -1479, 7
    .short 2023, 2912, -2051, 1419, 368, 512, -1479, -1438
    .short 1454, 639, -602, 1748, -1479, -2012, -804, -983
    .short 1814, -1935, -1479, -3168, -1440, 728, -1399, 2015
    .short 256, 528, -1479, -719, 2599, -1426, 2014, 2062
    .short -1479, -1006, -268, 1340, -1812, 2442, -1479, -1584
    .short -480, 182, 824, 1194, 144, 544, -1479, 2812
    .short -1248, 2815, 2450, 3013, -1479, -503, 2025, 335
    .short -302, 1255, -1479, -792, -160, -3126, -1977, 2889
    .short 32, 560, -1479, 1406, -416, -882, -1706, -2288
    .short -1479, 2920, 675, -1502, 2064, -1633, -1479, -396
    .short 2061, 2390, 2842, 2225
