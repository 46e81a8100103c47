// Toom-Cook's evaluation, modulo 7177.
//
// void ntrup_mul_1013_m4_evaluate(int16_t b[1872], const int16_t a[1024]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1013_m4_evaluate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=7177
// beatwise: in(r1)=s16[1024]:-3588..3588
// beatwise: out(r0)=s16[1872]:-3588..3588
    .global ntrup_mul_1013_m4_evaluate
    .type ntrup_mul_1013_m4_evaluate, %function
    .p2align 2
ntrup_mul_1013_m4_evaluate:
    push   {r4-r11, lr}
    vmov s0, r1                         // [bw] spill
    movw r1, #7177
    movw r2, #12857
    movt r2, #50816
    movw r3, #:lower16:.Lmatrices
    movt r3, #:upper16:.Lmatrices
    mov    r4, #28
matrices3x1:
    ldrh r11, [r3]
    ldrh r12, [r3, #2]
    ldr r5, [r3, #4]
    ldr r6, [r3, #8]
    ldr.w r7, [r3, #12]
    vmov lr, s0                         // [bw] reload
    add r8, r11, lr
    add r9, r12, r0
    mov    r10, #4
    // [bw] prologue
    ldr r11, [r8], #4
    smulbb r12, r11, r5
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9], #4
    smultb r12, r11, r5
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #-2]
    smulbb r12, r11, r6
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #1244]
    smultb r12, r11, r6
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #1246]
    smulbb r12, r11, r7
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #2492]
    smultb r11, r11, r7
    mul    r11, r11, r2
    smmulr r12, r11, r1
    subs   r10, r10, #1
    .p2align 2
matrices3x1_columns:
    // [bw] kernel: 29 modelled cycles a pass on cortex-m4, bound 29
    ldr r11, [r8], #4
    strh r12, [r9, #2494]
    smulbb r12, r11, r5
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9], #4
    smultb r12, r11, r5
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #-2]
    smulbb r12, r11, r6
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #1244]
    smultb r12, r11, r6
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #1246]
    smulbb r12, r11, r7
    mul    r12, r12, r2
    smmulr r12, r12, r1
    strh r12, [r9, #2492]
    smultb r11, r11, r7
    mul    r11, r11, r2
    smmulr r12, r11, r1
    subs   r10, r10, #1
    bne    matrices3x1_columns
    // [bw] epilogue
    strh r12, [r9, #2494]
    // [bw] end of the loop
    adds r3, r3, #16
    subs   r4, #1
    bne    matrices3x1
    mov    lr, #50
matrices3x2:
    vmov   s1, lr                       // [bw] spill
    ldrh r11, [r3]
    ldrh r12, [r3, #2]
    ldr.w r5, [r3, #4]
    ldr r6, [r3, #8]
    ldr r7, [r3, #12]
    vmov lr, s0                         // [bw] reload
    add r8, r11, lr
    add r9, r12, r0
    mov    r10, #4
matrices3x2_columns:
    // [bw] kernel: 33 modelled cycles a pass on cortex-m4, bound 32
    ldr r4, [r8, #1248]
    ldr r11, [r8], #4
    pkhbt r12, r11, r4, lsl #16
    pkhtb r4, r4, r11, asr #16

    smuad r11, r12, r5
    mul    r11, r11, r2
    smmulr r11, r11, r1
    strh r11, [r9], #4
    smuad r11, r4, r5
    mul    r11, r11, r2
    smmulr r11, r11, r1
    strh r11, [r9, #-2]

    smuad r11, r12, r6
    mul    r11, r11, r2
    smmulr r11, r11, r1
    strh r11, [r9, #1244]

    smuad r11, r12, r7
    mul    r11, r11, r2
    smmulr r11, r11, r1
    strh r11, [r9, #2492]
    smuad r11, r4, r6
    mul    r11, r11, r2
    smmulr r11, r11, r1
    strh r11, [r9, #1246]
    smuad r4, r4, r7
    muls   r4, r2, r4
    smmulr r4, r4, r1
    strh r4, [r9, #2494]
    subs   r10, r10, #1
    bne    matrices3x2_columns
    adds r3, r3, #16
    vmov lr, s1                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices3x2
    pop    {r4-r11, pc}
    .size ntrup_mul_1013_m4_evaluate, . - ntrup_mul_1013_m4_evaluate

    .section .rodata.ntrup_mul_1013_m4_evaluate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 800, 1088, 699, 0, 389, 0, -2859, 0
    .short 816, 1200, 699, 0, 778, 0, -1400, 0
    .short 832, 64, 699, 0, 1556, 0, 2977, 0
    .short 848, 176, 699, 0, 3112, 0, 1754, 0
    .short 864, 192, 699, 0, -953, 0, -1915, 0
    .short 880, 304, 699, 0, -1906, 0, 1432, 0
    .short 896, 416, 699, 0, 3365, 0, -2881, 0
    .short 912, 528, 699, 0, -447, 0, -1466, 0
    .short 928, 640, 699, 0, -894, 0, 2779, 0
    .short 944, 752, 699, 0, -1788, 0, 1160, 0
    .short 960, 768, 699, 0, -3576, 0, 3480, 0
    .short 976, 880, 699, 0, 25, 0, 3263, 0
    .short 992, 992, 699, 0, 50, 0, 2612, 0
    .short 1008, 1104, 699, 0, 100, 0, 659, 0
    .short 1024, 1216, 699, 0, 200, 0, 1977, 0
    .short 1040, 80, 699, 0, 400, 0, -1246, 0
    .short 1056, 96, 699, 0, 800, 0, 3439, 0
    .short 1072, 208, 699, 0, 1600, 0, 3140, 0
    .short 1088, 320, 699, 0, 3200, 0, 2243, 0
    .short 1104, 432, 699, 0, -777, 0, -448, 0
    .short 1120, 544, 699, 0, -1554, 0, -1344, 0
    .short 1136, 656, 699, 0, -3108, 0, 3145, 0
    .short 1152, 672, 699, 0, 961, 0, 2258, 0
    .short 1168, 784, 699, 0, 1922, 0, -403, 0
    .short 1184, 896, 699, 0, -3333, 0, -1209, 0
    .short 1200, 1008, 699, 0, 511, 0, 3550, 0
    .short 1216, 1120, 699, 0, 1022, 0, 3473, 0
    .short 1232, 1232, 699, 0, 2044, 0, 3242, 0
    .short 0, 0, 699, 699, 699, -3089, 699, 2549
    .short 16, 112, 699, 699, 1398, 999, 2097, 470
    .short 32, 224, 699, 699, 2796, 1998, -886, 1410
    .short 48, 336, 699, 699, -1585, -3181, -2658, -2947
    .short 64, 448, 699, 699, -3170, 815, -797, -1664
    .short 80, 560, 699, 699, 837, 1630, -2391, 2185
    .short 96, 576, 699, 699, 1674, 3260, 4, -622
    .short 112, 688, 699, 699, 3348, -657, 12, -1866
    .short 128, 800, 699, 699, -481, -1314, 36, 1579
    .short 144, 912, 699, 699, -962, -2628, 108, -2440
    .short 160, 1024, 699, 699, -1924, 1921, 324, -143
    .short 176, 1136, 699, 699, 3329, -3335, 972, -429
    .short 192, 1152, 699, 699, -519, 507, 2916, -1287
    .short 208, 16, 699, 699, -1038, 1014, 1571, 3316
    .short 224, 128, 699, 699, -2076, 2028, -2464, 2771
    .short 240, 240, 699, 699, 3025, -3121, -215, 1136
    .short 256, 352, 699, 699, -1127, 935, -645, 3408
    .short 272, 464, 699, 699, -2254, 1870, -1935, 3047
    .short 288, 480, 699, 699, 2669, -3437, 1372, 1964
    .short 304, 592, 699, 699, -1839, 303, -3061, -1285
    .short 320, 704, 699, 699, 3499, 606, -2006, 3322
    .short 336, 816, 699, 699, -179, 1212, 1159, 2789
    .short 352, 928, 699, 699, -358, 2424, 3477, 1190
    .short 368, 1040, 699, 699, -716, -2329, 3254, 3570
    .short 384, 1056, 699, 699, -1432, 2519, 2585, 3533
    .short 400, 1168, 699, 699, -2864, -2139, 578, 3422
    .short 416, 32, 699, 699, 1449, 2899, 1734, 3089
    .short 432, 144, 699, 699, 2898, -1379, -1975, 2090
    .short 448, 256, 699, 699, -1381, -2758, 1252, -907
    .short 464, 368, 699, 699, -2762, 1661, -3421, -2721
    .short 480, 384, 699, 699, 1653, 3322, -3086, -986
    .short 496, 496, 699, 699, 3306, -533, -2081, -2958
    .short 512, 608, 699, 699, -565, -1066, 934, -1697
    .short 528, 720, 699, 699, -1130, -2132, 2802, 2086
    .short 544, 832, 699, 699, -2260, 2913, 1229, -919
    .short 560, 944, 699, 699, 2657, -1351, -3490, -2757
    .short 576, 960, 699, 699, -1863, -2702, -3293, -1094
    .short 592, 1072, 699, 699, 3451, 1773, -2702, -3282
    .short 608, 1184, 699, 699, -275, 3546, -929, -2669
    .short 624, 48, 699, 699, -550, -85, -2787, -830
    .short 640, 160, 699, 699, -1100, -170, -1184, -2490
    .short 656, 272, 699, 699, -2200, -340, -3552, -293
    .short 672, 288, 699, 699, 2777, -680, -3479, -879
    .short 688, 400, 699, 699, -1623, -1360, -3260, -2637
    .short 704, 512, 699, 699, -3246, -2720, -2603, -734
    .short 720, 624, 699, 699, 685, 1737, -632, -2202
    .short 736, 736, 699, 699, 1370, 3474, -1896, 571
    .short 752, 848, 699, 699, 2740, -229, 1489, 1713
    .short 768, 864, 699, 699, -1697, -458, -2710, -2038
    .short 784, 976, 699, 699, -3394, -916, -953, 1063
