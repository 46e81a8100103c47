// Toom-Cook's evaluation, modulo 4621.
//
// void ntrup_mul_653_m4_evaluate(int16_t b[1344], const int16_t a[664]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_evaluate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4621
// beatwise: in(r1)=s16[664]:-2310..2310
// beatwise: out(r0)=s16[1344]:-2310..2310
    .global ntrup_mul_653_m4_evaluate
    .type ntrup_mul_653_m4_evaluate, %function
    .p2align 2
ntrup_mul_653_m4_evaluate:
    push   {r4-r11, lr}
    vmov s1, s2, r0, r1                 // [bw] spill
    movw r2, #4621
    movw r3, #36037
    movw r4, #:lower16:.Lmatrices
    movt r4, #:upper16:.Lmatrices
    movt r3, #49311
    ldrh r9, [r4]
    ldrh r10, [r4, #2]
    ldr r5, [r4, #4]
    ldr r6, [r4, #8]
    ldr r7, [r4, #12]
    ldr r8, [r4, #16]
    add r9, r9, r1
    add r0, r10, r0
    mov    r10, #4
    // [bw] prologue
    ldr r1, [r9], #4
    smulbb r11, r1, r5
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0], #4
    smultb r11, r1, r5
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #-2]
    smulbb r11, r1, r6
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #668]
    smultb r11, r1, r6
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #670]
    smulbb r11, r1, r7
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #1340]
    smultb r11, r1, r7
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #1342]
    smulbb r11, r1, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #2012]
    smultb r1, r1, r8
    muls   r1, r3, r1
    smmulr r11, r1, r2
    subs   r10, r10, #1
    .p2align 2
matrices4x1_columns:
    // [bw] kernel: 37 modelled cycles a pass on cortex-m4, bound 37
    ldr r1, [r9], #4
    strh r11, [r0, #2014]
    smulbb r11, r1, r5
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0], #4
    smultb r11, r1, r5
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #-2]
    smulbb r11, r1, r6
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #668]
    smultb r11, r1, r6
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #670]
    smulbb r11, r1, r7
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #1340]
    smultb r11, r1, r7
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #1342]
    smulbb r11, r1, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #2012]
    smultb r1, r1, r8
    muls   r1, r3, r1
    smmulr r11, r1, r2
    subs   r10, r10, #1
    bne    matrices4x1_columns
    // [bw] epilogue
    strh r11, [r0, #2014]
    // [bw] end of the loop
    adds r4, r4, #20
    movs   r0, #41
matrices4x2:
    vmov   s0, r0                       // [bw] spill
    ldrh.w r0, [r4]
    ldrh r12, [r4, #2]
    ldr r5, [r4, #4]
    ldr r6, [r4, #8]
    ldr.w r7, [r4, #12]
    ldr r8, [r4, #16]
    vmov lr, s2                         // [bw] reload
    add r9, r0, lr
    vmov r0, s1                         // [bw] reload
    add.w r0, r12, r0
    mov    r10, #4
matrices4x2_columns:
    // [bw] kernel: 41 modelled cycles a pass on cortex-m4, bound 40
    ldr r1, [r9, #672]
    ldr r11, [r9], #4
    pkhbt r12, r11, r1, lsl #16
    pkhtb r1, r1, r11, asr #16

    smuad r11, r12, r5
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0], #4
    smuad r11, r1, r5
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #-2]

    smuad r11, r12, r6
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #668]
    smuad r11, r1, r6
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #670]

    smuad r11, r12, r7
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #1340]
    smuad r11, r1, r7
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #1342]

    smuad r11, r12, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r0, #2012]
    smuad r1, r1, r8
    muls   r1, r3, r1
    smmulr r1, r1, r2
    strh r1, [r0, #2014]
    subs   r10, r10, #1
    bne    matrices4x2_columns
    adds r4, r4, #20
    vmov r0, s0                         // [bw] reload
    subs   r0, #1
    bne    matrices4x2
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_evaluate, . - ntrup_mul_653_m4_evaluate

    .section .rodata.ntrup_mul_653_m4_evaluate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 656, 656, -1951, 0, 1712, 0, -2053, 0
    .short 2285, 0, 0, 0, -1951, -1951, -1951, -1197
    .short -1951, -1538, -1951, -102, 16, 112, -1951, -1951
    .short 719, 2227, -1232, 7, 1438, -408, 32, 224
    .short -1951, -1951, 1438, -167, 925, 21, 1131, -1632
    .short 48, 336, -1951, -1951, -1745, -334, -1846, 63
    .short -97, -1907, 64, 448, -1951, -1951, 1131, -668
    .short -917, 189, -388, 1614, 80, 560, -1951, -1951
    .short 2262, -1336, 1870, 567, -1552, 1835, 96, 576
    .short -1951, -1951, -97, 1949, 989, 1701, -1587, -1902
    .short 112, 16, -1951, -1951, -194, -723, -1654, 482
    .short -1727, 1634, 128, 128, -1951, -1951, -388, -1446
    .short -341, 1446, -2287, 1915, 144, 240, -1951, -1951
    .short -776, 1729, -1023, -283, 94, -1582, 160, 352
    .short -1951, -1951, -1552, -1163, 1552, -849, 376, -1707
    .short 176, 464, -1951, -1951, 1517, 2295, 35, 2074
    .short 1504, -2207, 192, 480, -1951, -1951, -1587, -31
    .short 105, 1601, 1395, 414, 208, 592, -1951, -1951
    .short 1447, -62, 315, 182, 959, 1656, 224, 32
    .short -1951, -1951, -1727, -124, 945, 546, -785, 2003
    .short 240, 144, -1951, -1951, 1167, -248, -1786, 1638
    .short 1481, -1230, 256, 256, -1951, -1951, -2287, -496
    .short -737, 293, 1303, -299, 272, 368, -1951, -1951
    .short 47, -992, -2211, 879, 591, -1196, 288, 384
    .short -1951, -1951, 94, -1984, -2012, -1984, -2257, -163
    .short 304, 496, -1951, -1951, 188, 653, -1415, -1331
    .short 214, -652, 320, 608, -1951, -1951, 376, 1306
    .short 376, 628, 856, 2013, 336, 48, -1951, -1951
    .short 752, -2009, 1128, 1884, -1197, -1190, 352, 160
    .short -1951, -1951, 1504, 603, -1237, 1031, -167, -139
    .short 368, 272, -1951, -1951, -1613, 1206, 910, -1528
    .short -668, -556, 384, 288, -1951, -1951, 1395, -2209
    .short -1891, 37, 1949, -2224, 400, 400, -1951, -1951
    .short -1831, 203, -1052, 111, -1446, 346, 416, 512
    .short -1951, -1951, 959, 406, 1465, 333, -1163, 1384
    .short 432, 624, -1951, -1951, 1918, 812, -226, 999
    .short -31, 915, 448, 64, -1951, -1951, -785, 1624
    .short -678, -1624, -124, -961, 464, 176, -1951, -1951
    .short -1570, -1373, -2034, -251, -496, 777, 480, 192
    .short -1951, -1951, 1481, 1875, -1481, -753, -1984, -1513
    .short 496, 304, -1951, -1951, -1659, -871, 178, -2259
    .short 1306, -1431, 512, 416, -1951, -1951, 1303, -1742
    .short 534, -2156, 603, -1103, 528, 528, -1951, -1951
    .short -2015, 1137, 1602, -1847, -2209, 209, 544, 640
    .short -1951, -1951, 591, 2274, 185, -920, 406, 836
    .short 560, 80, -1951, -1951, 1182, -73, 555, 1861
    .short 1624, -1277, 576, 96, -1951, -1951, -2257, -146
    .short 1665, 962, 1875, -487, 592, 208, -1951, -1951
    .short 107, -292, 374, -1735, -1742, -1948, 608, 320
    .short -1951, -1951, 214, -584, 1122, -584, 2274, 1450
    .short 624, 432, -1951, -1951, 428, -1168, -1255, -1752
    .short -146, 1179, 640, 544, -1951, -1951, 856, 2285
    .short 856, -635, -584, 95
