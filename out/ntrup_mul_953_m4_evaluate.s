// Toom-Cook's evaluation, modulo 6343.
//
// void ntrup_mul_953_m4_evaluate(int16_t b[2016], const int16_t a[960]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_evaluate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=6343
// beatwise: in(r1)=s16[960]:-3171..3171
// beatwise: out(r0)=s16[2016]:-3171..3171
    .global ntrup_mul_953_m4_evaluate
    .type ntrup_mul_953_m4_evaluate, %function
    .p2align 2
ntrup_mul_953_m4_evaluate:
    push   {r4-r11, lr}
    vmov s0, r1                         // [bw] spill
    movw r2, #6343
    movw r3, #10487
    movt r3, #38063
    movw r4, #:lower16:.Lmatrices
    movt r4, #:upper16:.Lmatrices
    mov    r9, #6
matrices6x2:
    ldrh r11, [r4]
    ldrh r12, [r4, #2]
    vmov lr, s0                         // [bw] reload

    add r5, r11, lr
    add r6, r12, r0
    movs   r7, #4
    // [bw] prologue
    ldr r1, [r4, #4]
    ldr r8, [r4, #8]
    ldr r10, [r5, #672]
    ldr r11, [r5], #4
    pkhbt r12, r11, r10, lsl #16
    pkhtb r10, r10, r11, asr #16
    smuad r11, r12, r1
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6], #4
    smuad r11, r10, r1
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #-2]
    smuad r11, r12, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #668]
    smuad r11, r10, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #12]
    strh r11, [r6, #670]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #1340]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #16]
    strh r11, [r6, #1342]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #2012]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #20]
    strh r11, [r6, #2014]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #2684]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #24]
    strh r11, [r6, #2686]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #3356]
    smuad r10, r10, lr
    mul    r10, r10, r3
    smmulr r12, r10, r2
    subs.w r7, r7, #1
    .p2align 2
matrices6x2_columns:
    // [bw] kernel: 60 modelled cycles a pass on cortex-m4, bound 60
    ldr r10, [r5, #672]
    ldr r11, [r5], #4
    strh r12, [r6, #3358]
    pkhbt r12, r11, r10, lsl #16
    pkhtb r10, r10, r11, asr #16
    smuad r11, r12, r1
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6], #4
    smuad r11, r10, r1
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #-2]
    smuad r11, r12, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #668]
    smuad r11, r10, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #12]
    strh r11, [r6, #670]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #1340]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #16]
    strh r11, [r6, #1342]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #2012]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #20]
    strh r11, [r6, #2014]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #2684]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #24]
    strh r11, [r6, #2686]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #3356]
    smuad r10, r10, lr
    mul    r10, r10, r3
    smmulr r12, r10, r2
    subs   r7, #1
    bne    matrices6x2_columns
    // [bw] epilogue
    strh r12, [r6, #3358]
    // [bw] end of the loop
    add r4, r4, #28
    subs   r9, r9, #1
    bne    matrices6x2
    mov    lr, #36
matrices6x3:
    // [bw] set-up for the loop, with the code before the loop
    vmov   s1, lr                       // [bw] spill
    ldrh r5, [r4]
    ldrh r6, [r4, #2]
    ldr r1, [r4, #4]
    vmov lr, s0                         // [bw] reload
    add r5, r5, lr
    add.w r6, r6, r0
    mov    r7, #4
    .p2align 2
matrices6x3_columns:
    // [bw] kernel: 81 modelled cycles a pass on cortex-m4, bound 80
    ldr r8, [r5, #672]
    ldr r9, [r5], #4
    ldr r10, [r4, #8]
    ldr r11, [r5, #1340]
    pkhbt r12, r9, r8, lsl #16
    pkhtb r8, r8, r9, asr #16
    smuad r9, r12, r1
    smuad lr, r8, r1
    smlabb r9, r11, r10, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6], #4
    smlatb r9, r11, r10, lr
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #12]
    ldr lr, [r4, #16]
    strh r9, [r6, #-2]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #668]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #20]
    ldr lr, [r4, #24]
    strh r9, [r6, #670]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #1340]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #28]
    ldr lr, [r4, #32]
    strh r9, [r6, #1342]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #2012]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #36]
    ldr lr, [r4, #40]
    strh r9, [r6, #2014]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #2684]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #44]
    ldr lr, [r4, #48]
    strh r9, [r6, #2686]
    smuad r9, r12, r10
    smuad r8, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #3356]
    smlatb r8, r11, lr, r8
    mul    r8, r8, r3
    smmulr r8, r8, r2
    strh r8, [r6, #3358]
    subs   r7, #1
    bne    matrices6x3_columns
    adds r4, r4, #52
    vmov lr, s1                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices6x3
    pop    {r4-r11, pc}
    .size ntrup_mul_953_m4_evaluate, . - ntrup_mul_953_m4_evaluate

    .section .rodata.ntrup_mul_953_m4_evaluate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 576, 96, -1479, -1479, 1618, 1396, -1494, -517
    .short 2004, -580, 1866, -1948, 740, -144, 592, 208
    .short -1479, -1479, -3107, 2792, 1861, -1551, 1673, -2320
    .short -1490, 998, -1163, -1008, 608, 320, -1479, -1479
    .short 129, -759, -760, 1690, 349, -2937, -2597, -355
    .short -1798, -713, 624, 432, -1479, -1479, 258, -1518
    .short -2280, -1273, 1396, 938, -2896, -2130, 100, 1352
    .short 640, 544, -1479, -1479, 516, -3036, -497, 2524
    .short -759, -2591, 1653, -94, 700, 3121, 656, 656
    .short -1479, -1479, 1032, 271, -1491, 1229, -3036, 2322
    .short -2768, -564, -1443, 2818, 0, 0, -1479, -1479
    .short -1479, 0, -1479, 2064, 542, 0, -1479, 1870
    .short -2656, 0, -1479, 542, 2945, 0, -1479, 2421
    .short 2959, 0, -1479, 2585, 697, 0, 16, 112
    .short -1479, -1479, -1479, 0, -2958, -2215, 1084, 0
    .short 1906, -733, -1625, 0, 427, 2168, -906, 0
    .short -2531, 1840, -1275, 0, 2333, -934, -1464, 0
    .short 32, 224, -1479, -1479, -1479, 0, 427, 1913
    .short 2168, 0, -625, -2199, 1468, 0, 1708, 2329
    .short 2719, 0, -2500, -1646, -1307, 0, -2698, -195
    .short 2438, 0, 48, 336, -1479, -1479, -1479, 0
    .short 854, -2517, -2007, 0, -1875, -254, -1939, 0
    .short 489, 2973, -1810, 0, -2314, 2810, -1499, 0
    .short 143, -1365, -1963, 0, 64, 448, -1479, -1479
    .short -1479, 0, 1708, 1309, 2329, 0, 718, -762
    .short 526, 0, 1956, -794, -897, 0, -1198, -2169
    .short -2651, 0, 1001, 3131, -1055, 0, 80, 560
    .short -1479, -1479, -1479, 0, -2927, 2618, -1685, 0
    .short 2154, -2286, 1578, 0, 1481, 3167, 2755, 0
    .short -845, -328, 3123, 0, 664, 2888, -1042, 0
    .short 96, 576, -1479, -1479, -1479, 0, 489, -1107
    .short 2973, 0, 119, -515, -1609, 0, -419, -18
    .short -1666, 0, 1273, -1968, -291, 0, -1695, 1187
    .short -951, 0, 112, 16, -1479, -1479, -1479, 0
    .short 978, -2214, -397, 0, 357, -1545, 1516, 0
    .short -1676, -72, -321, 0, 1295, 878, -1746, 0
    .short 821, 1966, -314, 0, 128, 128, -1479, -1479
    .short -1479, 0, 1956, 1915, -794, 0, 1071, 1708
    .short -1795, 0, -361, -288, -1284, 0, 1427, -1075
    .short 2210, 0, -596, 1076, -2198, 0, 144, 240
    .short -1479, -1479, -1479, 0, -2431, -2513, -1588, 0
    .short -3130, -1219, 958, 0, -1444, -1152, 1207, 0
    .short 2219, -107, 574, 0, 2171, 1189, -2700, 0
    .short 160, 352, -1479, -1479, -1479, 0, 1481, 1317
    .short 3167, 0, -3047, 2686, 2874, 0, 567, 1735
    .short -1515, 0, 628, -642, -2899, 0, 2511, 1980
    .short 129, 0, 176, 464, -1479, -1479, -1479, 0
    .short 2962, 2634, -9, 0, -2798, 1715, 2279, 0
    .short 2268, 597, 283, 0, -2575, 2491, 1635, 0
    .short -1452, 1174, 903, 0, 192, 480, -1479, -1479
    .short -1479, 0, -419, -1075, -18, 0, -2051, -1198
    .short 494, 0, 2729, 2388, 1132, 0, -2764, 2260
    .short -2876, 0, 2522, 1875, -22, 0, 208, 592
    .short -1479, -1479, -1479, 0, -838, -2150, -36, 0
    .short 190, 2749, 1482, 0, -1770, -3134, -1815, 0
    .short 2445, 874, 1773, 0, -1375, 439, -154, 0
    .short 224, 32, -1479, -1479, -1479, 0, -1676, 2043
    .short -72, 0, 570, 1904, -1897, 0, -737, 150
    .short -917, 0, 1984, -1099, -2048, 0, 3061, 3073
    .short -1078, 0, 240, 144, -1479, -1479, -1479, 0
    .short 2991, -2257, -144, 0, 1710, -631, 652, 0
    .short -2948, 600, 2675, 0, -782, -251, 398, 0
    .short 2398, 2482, -1203, 0, 256, 256, -1479, -1479
    .short -1479, 0, -361, 1829, -288, 0, -1213, -1893
    .short 1956, 0, 894, 2400, -1986, 0, 1651, -1506
    .short 2388, 0, -2243, -1655, -2078, 0, 272, 368
    .short -1479, -1479, -1479, 0, -722, -2685, -576, 0
    .short 2704, 664, -475, 0, -2767, -3086, -1601, 0
    .short -2780, -2693, 1642, 0, -3015, 1101, -1860, 0
    .short 288, 384, -1479, -1479, -1479, 0, -1444, 973
    .short -1152, 0, 1769, 1992, -1425, 0, 1618, 342
    .short -61, 0, 2349, 2871, -2834, 0, -2076, 1364
    .short -334, 0, 304, 496, -1479, -1479, -1479, 0
    .short -2888, 1946, -2304, 0, -1036, -367, 2068, 0
    .short 129, 1368, -244, 0, 1408, -1803, 2025, 0
    .short -1846, -3138, -2338, 0, 320, 608, -1479, -1479
    .short -1479, 0, 567, -2451, 1735, 0, -3108, -1101
    .short -139, 0, 516, -871, -976, 0, 2105, 1868
    .short -536, 0, -236, -2937, 2663, 0, 336, 48
    .short -1479, -1479, -1479, 0, 1134, 1441, -2873, 0
    .short -2981, 3040, -417, 0, 2064, 2859, 2439, 0
    .short -56, -1478, 3127, 0, -1652, -1530, -388, 0
    .short 352, 160, -1479, -1479, -1479, 0, 2268, 2882
    .short 597, 0, -2600, 2777, -1251, 0, 1913, -1250
    .short -2930, 0, -336, -2525, -267, 0, 1122, 1976
    .short -2716, 0, 368, 272, -1479, -1479, -1479, 0
    .short -1807, -579, 1194, 0, -1457, 1988, 2590, 0
    .short 1309, 1343, 966, 0, -2016, -2464, -1602, 0
    .short 1511, 1146, 17, 0, 384, 288, -1479, -1479
    .short -1479, 0, 2729, -1158, 2388, 0, 1972, -379
    .short 1427, 0, -1107, -971, -2479, 0, 590, -2098
    .short 3074, 0, -2109, 1679, 119, 0, 400, 400
    .short -1479, -1479, -1479, 0, -885, -2316, -1567, 0
    .short -427, -1137, -2062, 0, 1915, 2459, 2770, 0
    .short -2803, 98, -585, 0, -2077, -933, 833, 0
    .short 416, 512, -1479, -1479, -1479, 0, -1770, 1711
    .short -3134, 0, -1281, 2932, 157, 0, 1317, -2850
    .short -1606, 0, 2211, 588, 2833, 0, -1853, -188
    .short -512, 0, 432, 624, -1479, -1479, -1479, 0
    .short 2803, -2921, 75, 0, 2500, 2453, 471, 0
    .short -1075, 1286, -81, 0, 580, -2815, -2031, 0
    .short -285, -1316, 2759, 0, 448, 64, -1479, -1479
    .short -1479, 0, -737, 501, 150, 0, 1157, 1016
    .short 1413, 0, 2043, -1199, -324, 0, -2863, 2139
    .short 500, 0, -1995, -2869, 284, 0, 464, 176
    .short -1479, -1479, -1479, 0, -1474, 1002, 300, 0
    .short -2872, 3048, -2104, 0, 1829, 1547, -1296, 0
    .short 1851, 148, 3000, 0, -1279, -1054, 1988, 0
    .short 480, 192, -1479, -1479, -1479, 0, -2948, 2004
    .short 600, 0, -2273, 2801, 31, 0, 973, -155
    .short 1159, 0, -1580, 888, -1029, 0, -2610, -1035
    .short 1230, 0, 496, 304, -1479, -1479, -1479, 0
    .short 447, -2335, 1200, 0, -476, 2060, 93, 0
    .short -2451, -620, -1707, 0, -3137, -1015, 169, 0
    .short 759, -902, 2267, 0, 512, 416, -1479, -1479
    .short -1479, 0, 894, 1673, 2400, 0, -1428, -163
    .short 279, 0, 2882, -2480, -485, 0, 207, 253
    .short 1014, 0, -1030, 29, -3160, 0, 528, 528
    .short -1479, -1479, -1479, 0, 1788, -2997, -1543, 0
    .short 2059, -489, 837, 0, -1158, 2766, -1940, 0
    .short 1242, 1518, -259, 0, -867, 203, -3091, 0
    .short 544, 640, -1479, -1479, -1479, 0, -2767, 349
    .short -3086, 0, -166, -1467, 2511, 0, 1711, -1622
    .short -1417, 0, 1109, 2765, -1554, 0, 274, 1421
    .short -2608, 0, 560, 80, -1479, -1479, -1479, 0
    .short 809, 698, 171, 0, -498, 1942, 1190, 0
    .short 501, -145, 675, 0, 311, -2439, -2981, 0
    .short 1918, -2739, 773, 0
