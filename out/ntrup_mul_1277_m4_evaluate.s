// Toom-Cook's evaluation, modulo 7879.
//
// void ntrup_mul_1277_m4_evaluate(int16_t b[2496], const int16_t a[1288]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1277_m4_evaluate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=7879
// beatwise: in(r1)=s16[1288]:-3939..3939
// beatwise: out(r0)=s16[2496]:-3939..3939
    .global ntrup_mul_1277_m4_evaluate
    .type ntrup_mul_1277_m4_evaluate, %function
    .p2align 2
ntrup_mul_1277_m4_evaluate:
    push   {r4-r11, lr}
    vmov s0, s1, r0, r1                 // [bw] spill
    movw r0, #7879
    movw r1, #17143
    movt r1, #57717
    movw r3, #:lower16:.Lmatrices
    movt r3, #:upper16:.Lmatrices
    mov    lr, #73
matrices4x2:
    vmov   s3, lr                       // [bw] spill
    ldrh r11, [r3]
    ldrh r12, [r3, #2]
    ldr.w r7, [r3, #4]
    ldr r8, [r3, #8]
    ldr r9, [r3, #12]
    ldr r10, [r3, #16]
    vmov lr, s1                         // [bw] reload
    add r4, r11, lr
    vmov lr, s0                         // [bw] reload
    add r5, r12, lr
    mov    r6, #4
    // [bw] prologue
    ldr r2, [r4, #1248]
    ldr r11, [r4], #4
    pkhbt r12, r11, r2, lsl #16
    pkhtb r2, r2, r11, asr #16
    smuad r11, r12, r7
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5], #4
    smuad r11, r2, r7
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #-2]
    smuad r11, r12, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1244]
    smuad r11, r2, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1246]
    smuad r11, r12, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #2492]
    smuad r11, r2, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #2494]
    smuad r11, r12, r10
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #3740]
    smuad r2, r2, r10
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r6, #1
    .p2align 2
matrices4x2_columns:
    // [bw] kernel: 40 modelled cycles a pass on cortex-m4, bound 40
    ldr r2, [r4, #1248]
    ldr r11, [r4], #4
    strh r12, [r5, #3742]
    pkhbt r12, r11, r2, lsl #16
    pkhtb r2, r2, r11, asr #16
    smuad r11, r12, r7
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5], #4
    smuad r11, r2, r7
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #-2]
    smuad r11, r12, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1244]
    smuad r11, r2, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1246]
    smuad r11, r12, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #2492]
    smuad r11, r2, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #2494]
    smuad r11, r12, r10
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #3740]
    smuad r2, r2, r10
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r6, #1
    bne    matrices4x2_columns
    // [bw] epilogue
    strh r12, [r5, #3742]
    // [bw] end of the loop
    adds r3, r3, #20
    vmov lr, s3                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices4x2
    movs   r7, #5
matrices4x3:
    // [bw] set-up for the loop, with the code before the loop
    ldrh r4, [r3]
    ldrh r5, [r3, #2]
    ldr r2, [r3, #4]
    vmov lr, s1                         // [bw] reload
    add r4, r4, lr
    vmov lr, s0                         // [bw] reload
    add r5, r5, lr
    mov    r6, #4
    .p2align 2
matrices4x3_columns:
    // [bw] kernel: 57 modelled cycles a pass on cortex-m4, bound 56
    ldr r8, [r4, #1248]
    ldr r9, [r4], #4
    ldr r10, [r3, #8]
    ldr r11, [r4, #2492]
    pkhbt r12, r9, r8, lsl #16
    pkhtb r8, r8, r9, asr #16
    smuad r9, r12, r2
    smuad lr, r8, r2
    smlabb r9, r11, r10, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5], #4
    smlatb r9, r11, r10, lr
    mul    r9, r9, r1
    smmulr r9, r9, r0
    ldr r10, [r3, #12]
    ldr lr, [r3, #16]
    strh r9, [r5, #-2]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #1244]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    ldr r10, [r3, #20]
    ldr lr, [r3, #24]
    strh r9, [r5, #1246]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #2492]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    ldr r10, [r3, #28]
    ldr lr, [r3, #32]
    strh r9, [r5, #2494]
    smuad r9, r12, r10
    smuad r8, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #3740]
    smlatb r8, r11, lr, r8
    mul    r8, r8, r1
    smmulr r8, r8, r0
    strh r8, [r5, #3742]
    subs   r6, #1
    bne    matrices4x3_columns
    adds r3, r3, #36
    subs   r7, #1
    bne    matrices4x3
    pop    {r4-r11, pc}
    .size ntrup_mul_1277_m4_evaluate, . - ntrup_mul_1277_m4_evaluate

    .section .rodata.ntrup_mul_1277_m4_evaluate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 80, 560, 1668, 1668, -1777, 115, 3495, 3225
    .short -1711, 1562, 96, 576, 1668, 1668, -3554, 230
    .short 2606, 1796, 1035, -1631, 112, 688, 1668, 1668
    .short 771, 460, -61, -2491, -3739, 1355, 128, 800
    .short 1668, 1668, 1542, 920, -183, 406, 802, -2459
    .short 144, 912, 1668, 1668, 3084, 1840, -549, 1218
    .short 3208, -1957, 160, 1024, 1668, 1668, -1711, 3680
    .short -1647, 3654, -2926, 51, 176, 1136, 1668, 1668
    .short -3422, -519, 2938, 3083, -3825, 204, 192, 1152
    .short 1668, 1668, 1035, -1038, 935, 1370, 458, 816
    .short 208, 16, 1668, 1668, 2070, -2076, 2805, -3769
    .short 1832, 3264, 224, 128, 1668, 1668, -3739, 3727
    .short 536, -3428, -551, -2702, 240, 240, 1668, 1668
    .short 401, -425, 1608, -2405, -2204, -2929, 256, 352
    .short 1668, 1668, 802, -850, -3055, 664, -937, -3837
    .short 272, 464, 1668, 1668, 1604, -1700, -1286, 1992
    .short -3748, 410, 288, 480, 1668, 1668, 3208, -3400
    .short -3858, -1903, 766, 1640, 304, 592, 1668, 1668
    .short -1463, 1079, -3695, 2170, 3064, -1319, 320, 704
    .short 1668, 1668, -2926, 2158, -3206, -1369, -3502, 2603
    .short 336, 816, 1668, 1668, 2027, -3563, -1739, 3772
    .short 1750, 2533, 352, 928, 1668, 1668, -3825, 753
    .short 2662, 3437, -879, 2253, 368, 1040, 1668, 1668
    .short 229, 1506, 107, 2432, -3516, 1133, 384, 1056
    .short 1668, 1668, 458, 3012, 321, -583, 1694, -3347
    .short 400, 1168, 1668, 1668, 916, -1855, 963, -1749
    .short -1103, 2370, 416, 32, 1668, 1668, 1832, -3710
    .short 2889, 2632, 3467, 1601, 432, 144, 1668, 1668
    .short 3664, 459, 788, 17, -1890, -1475, 448, 256
    .short 1668, 1668, -551, 918, 2364, 51, 319, 1979
    .short 464, 368, 1668, 1668, -1102, 1836, -787, 153
    .short 1276, 37, 480, 384, 1668, 1668, -2204, 3672
    .short -2361, 459, -2775, 148, 496, 496, 1668, 1668
    .short 3471, -535, 796, 1377, -3221, 592, 512, 608
    .short 1668, 1668, -937, -1070, 2388, -3748, 2874, 2368
    .short 528, 720, 1668, 1668, -1874, -2140, -715, -3365
    .short 3617, 1593, 544, 832, 1668, 1668, -3748, 3599
    .short -2145, -2216, -1290, -1507, 560, 944, 1668, 1668
    .short 383, -681, 1444, 1231, 2719, 1851, 576, 960
    .short 1668, 1668, 766, -1362, -3547, 3693, 2997, -475
    .short 592, 1072, 1668, 1668, 1532, -2724, -2762, 3200
    .short -3770, -1900, 608, 1184, 1668, 1668, 3064, 2431
    .short -407, 1721, 678, 279, 624, 48, 1668, 1668
    .short -1751, -3017, -1221, -2716, 2712, 1116, 640, 160
    .short 1668, 1668, -3502, 1845, -3663, -269, 2969, -3415
    .short 656, 272, 1668, 1668, 875, 3690, -3110, -807
    .short -3882, 2098, 672, 288, 1668, 1668, 1750, -499
    .short -1451, -2421, 230, 513, 688, 400, 1668, 1668
    .short 3500, -998, 3526, 616, 920, 2052, 704, 512
    .short 1668, 1668, -879, -1996, 2699, 1848, 3680, 329
    .short 720, 624, 1668, 1668, -1758, 3887, 218, -2335
    .short -1038, 1316, 736, 736, 1668, 1668, -3516, -105
    .short 654, 874, 3727, -2615, 752, 848, 1668, 1668
    .short 847, -210, 1962, 2622, -850, -2581, 768, 864
    .short 1668, 1668, 1694, -420, -1993, -13, -3400, -2445
    .short 784, 976, 1668, 1668, 3388, -840, 1900, -39
    .short 2158, -1901, 800, 1088, 1668, 1668, -1103, -1680
    .short -2179, -117, 753, 275, 816, 1200, 1668, 1668
    .short -2206, -3360, 1342, -351, 3012, 1100, 832, 64
    .short 1668, 1668, 3467, 1159, -3853, -1053, -3710, -3479
    .short 848, 176, 1668, 1668, -945, 2318, -3680, -3159
    .short 918, 1842, 864, 192, 1668, 1668, -1890, -3243
    .short -3161, -1598, 3672, -511, 880, 304, 1668, 1668
    .short -3780, 1393, -1604, 3085, -1070, -2044, 896, 416
    .short 1668, 1668, 319, 2786, 3067, 1376, 3599, -297
    .short 912, 528, 1668, 1668, 638, -2307, 1322, -3751
    .short -1362, -1188, 928, 640, 1668, 1668, 1276, 3265
    .short -3913, -3374, 2431, 3127, 944, 752, 1668, 1668
    .short 2552, -1349, -3860, -2243, 1845, -3250, 960, 768
    .short 1668, 1668, -2775, -2698, -3701, 1150, -499, 2758
    .short 976, 880, 1668, 1668, 2329, 2483, -3224, 3450
    .short -1996, 3153, 992, 992, 1668, 1668, -3221, -2913
    .short -1793, 2471, -105, -3146, 1008, 1104, 1668, 1668
    .short 1437, 2053, 2500, -466, -420, 3174, 1024, 1216
    .short 1668, 1668, 2874, -3773, -379, -1398, -1680, -3062
    .short 1040, 80, 1668, 1668, -2131, 333, -1137, 3685
    .short 1159, 3510, 1056, 96, 1668, 1668, 3617, 666
    .short -3411, 3176, -3243, -1718, 1072, 208, 1668, 1668
    .short -645, 1332, -2354, 1649, 2786, 1007, 1088, 320
    .short 1668, 1668, -1290, 2664, 817, -2932, 3265, -3851
    .short 1104, 432, 1668, 1668, -2580, -2551, 2451, -917
    .short -2698, 354, 1120, 544, 1668, 1668, 2719, 2777
    .short -526, -2751, -2913, 1416, 1136, 656, 1668, 1668
    .short -2441, -2325, -1578, -374, -3773, -2215, 1152, 672
    .short 1668, 1668, 2997, 3229, 3145, -1122, 666, -981
    .short 1168, 784, 1668, 1668, -1885, -1421, 1556, -3366
    .short 2664, -3924, 1184, 896, 1668, 1668, -3770, -2842
    .short -3211, -2219, 2777, 62, 1200, 1008, 1668, 1668
    .short 339, 2195, -1754, 1222, 3229, 248, 1216, 1120
    .short 1668, 1668, 678, -3489, 2617, 3666, -2842, 992
    .short 1232, 1232, 1668, 1668, 1356, 901, -28, 3119
    .short -3489, -3911, 0, 0, 1668, 1668, 1668, 0
    .short 1668, 2712, 1802, 0, 1668, -84, 1478, 0
    .short 1668, 1802, 114, 0, 16, 112, 1668, 1668
    .short 1668, 0, 3336, -2455, 3604, 0, -2875, -252
    .short -3445, 0, -1207, -671, 456, 0, 32, 224
    .short 1668, 1668, 1668, 0, -1207, 2969, -671, 0
    .short -746, -756, -2456, 0, 3051, -2684, 1824, 0
    .short 48, 336, 1668, 1668, 1668, 0, -2414, -1941
    .short -1342, 0, -2238, -2268, 511, 0, -3554, -2857
    .short -583, 0, 64, 448, 1668, 1668, 1668, 0
    .short 3051, -3882, -2684, 0, 1165, 1075, 1533, 0
    .short 1542, -3549, -2332, 0
