// Toom-Cook's interpolation, transposed, modulo 4621.
//
// void ntrup_mul_653_m4_interpolate(int16_t b[1200], const int8_t a[1200]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_interpolate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=4621
// beatwise: in(r1)=s8[1200]:-2..2
// beatwise: out(r0)=s16[1200]:-2310..2310
    .global ntrup_mul_653_m4_interpolate
    .type ntrup_mul_653_m4_interpolate, %function
    .p2align 2
ntrup_mul_653_m4_interpolate:
    push   {r4-r11, lr}
    vmov s1, s2, r0, r1                 // [bw] spill
    movw r0, #4621
    movw r1, #36037
    movt r1, #49311
    movw r2, #:lower16:.Lmatrices
    movt r2, #:upper16:.Lmatrices
    mov    lr, #30
matrices4x4:
    // [bw] set-up for the loop, with the code before the loop
    vmov   s0, lr                       // [bw] spill
    ldrh r3, [r2]
    ldrh r4, [r2, #2]
    ldr r6, [r2, #4]
    vmov lr, s2                         // [bw] reload
    add r3, r3, lr
    vmov lr, s1                         // [bw] reload
    add.w r4, r4, lr
    mov    r5, #5
    .p2align 2
matrices4x4_columns:
    // [bw] kernel: 62 modelled cycles a pass on cortex-m4, bound 61
    ldrh r7, [r3, #300]
    ldrh r8, [r3, #600]
    ldrh r9, [r3, #900]
    ldrh r10, [r3], #2
    ldr r11, [r2, #8]
    pkhbt r7, r10, r7, lsl #16
    sxtb16 r10, r7
    sxtb16 r12, r7, ror #8
    smuad r7, r10, r6
    smuad lr, r12, r6
    pkhbt r8, r8, r9, lsl #16
    sxtb16 r9, r8
    sxtb16 r8, r8, ror #8
    smlad r7, r9, r11, r7
    mul    r7, r7, r1
    smmulr r7, r7, r0
    strh r7, [r4], #4
    smlad r7, r8, r11, lr
    muls   r7, r1, r7
    smmulr r11, r7, r0
    ldr r7, [r2, #12]
    ldr lr, [r2, #16]
    strh r11, [r4, #-2]
    smuad r11, r10, r7
    smuad r7, r12, r7
    smlad r11, r9, lr, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r4, #596]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r11, r7, r0
    ldr r7, [r2, #20]
    ldr lr, [r2, #24]
    strh r11, [r4, #598]
    smuad r11, r10, r7
    smuad r7, r12, r7
    smlad r11, r9, lr, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r4, #1196]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r11, r7, r0
    ldr r7, [r2, #28]
    ldr lr, [r2, #32]
    strh r11, [r4, #1198]
    smuad r10, r10, r7
    smuad r7, r12, r7
    smlad r9, r9, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r4, #1796]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    strh r7, [r4, #1798]
    subs   r5, #1
    bne    matrices4x4_columns
    adds r2, r2, #36
    vmov lr, s0                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices4x4
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_interpolate, . - ntrup_mul_653_m4_interpolate

    .section .rodata.ntrup_mul_653_m4_interpolate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 0, 0, -409, 2216, 2216, -2064, -1664, 1841
    .short -1992, 1815, 1475, -1500, 1507, -1482, -2064, 2064
    .short -1731, 1731, 10, 140, -409, 2216, 2216, -2064
    .short 1293, -939, 637, -991, -196, 121, -100, 175
    .short 986, -986, -2303, 2303, 20, 280, -409, 2216
    .short 2216, -2064, -2035, -1878, 1274, -1982, -588, 363
    .short -300, 525, -677, 677, 30, -30, 30, 420
    .short -409, 2216, 2216, -2064, 551, 865, -2073, 657
    .short -1764, 1089, -900, 1575, 1913, -1913, 120, -120
    .short 40, 560, -409, 2216, 2216, -2064, 1102, 1730
    .short 475, 1314, -671, -1354, 1921, 104, -1590, 1590
    .short 480, -480, 50, 100, -409, 2216, 2216, -2064
    .short 2204, -1161, 950, -1993, -2013, 559, 1142, 312
    .short -1739, 1739, 1920, -1920, 60, 120, -409, 2216
    .short 2216, -2064, -213, 2299, 1900, 635, -1418, 1677
    .short -1195, 936, 2286, -2286, -1562, 1562, 70, 260
    .short -409, 2216, 2216, -2064, -426, -23, -821, 1270
    .short 367, 410, 1036, -1813, -98, 98, -1627, 1627
    .short 80, 400, -409, 2216, 2216, -2064, -852, -46
    .short -1642, -2081, 1101, 1230, -1513, -818, -392, 392
    .short -1887, 1887, 90, 540, -409, 2216, 2216, -2064
    .short -1704, -92, 1337, 459, -1318, -931, 82, 2167
    .short -1568, 1568, 1694, -1694, 100, 80, -409, 2216
    .short 2216, -2064, 1213, -184, -1947, 918, 667, 1828
    .short 246, 1880, -1651, 1651, 2155, -2155, 110, 220
    .short -409, 2216, 2216, -2064, -2195, -368, 727, 1836
    .short 2001, 863, 738, 1019, -1983, 1983, -622, 622
    .short 120, 240, -409, 2216, 2216, -2064, 231, -736
    .short 1454, -949, 1382, -2032, 2214, -1564, 1310, -1310
    .short 2133, -2133, 130, 380, -409, 2216, 2216, -2064
    .short 462, -1472, -1713, -1898, -475, -1475, 2021, -71
    .short 619, -619, -710, 710, 140, 520, -409, 2216
    .short 2216, -2064, 924, 1677, 1195, 825, -1425, 196
    .short 1442, -213, -2145, 2145, 1781, -1781, 150, 60
    .short -409, 2216, 2216, -2064, 1848, -1267, -2231, 1650
    .short 346, 588, -295, -639, 662, -662, -2118, 2118
    .short 160, 200, -409, 2216, 2216, -2064, -925, 2087
    .short 159, -1321, 1038, 1764, -885, -1917, -1973, 1973
    .short 770, -770, 170, 340, -409, 2216, 2216, -2064
    .short -1850, -447, 318, 1979, -1507, 671, 1966, -1130
    .short 1350, -1350, -1541, 1541, 180, 360, -409, 2216
    .short 2216, -2064, 921, -894, 636, -663, 100, 2013
    .short 1277, 1231, 779, -779, -1543, 1543, 190, 500
    .short -409, 2216, 2216, -2064, 1842, -1788, 1272, -1326
    .short 300, 1418, -790, -928, -1505, 1505, -1551, 1551
    .short 200, 40, -409, 2216, 2216, -2064, -937, 1045
    .short -2077, 1969, 900, -367, 2251, 1837, -1399, 1399
    .short -1583, 1583, 210, 180, -409, 2216, 2216, -2064
    .short -1874, 2090, 467, -683, -1921, -1101, 2132, 890
    .short -975, 975, -1711, 1711, 220, 320, -409, 2216
    .short 2216, -2064, 873, -441, 934, -1366, -1142, 1318
    .short 1775, -1951, 721, -721, -2223, 2223, 230, 460
    .short -409, 2216, 2216, -2064, 1746, -882, 1868, 1889
    .short 1195, -667, 704, -1232, -1737, 1737, 350, -350
    .short 240, 480, -409, 2216, 2216, -2064, -1129, -1764
    .short -885, -843, -1036, -2001, 2112, 925, 2294, -2294
    .short 1400, -1400, 250, 20, -409, 2216, 2216, -2064
    .short -2258, 1093, -1770, -1686, 1513, -1382, 1715, -1846
    .short -66, 66, 979, -979, 260, 160, -409, 2216
    .short 2216, -2064, 105, 2186, 1081, 1249, -82, 475
    .short 524, -917, -264, 264, -705, 705, 270, 300
    .short -409, 2216, 2216, -2064, 210, -249, 2162, -2123
    .short -246, 1425, 1572, 1870, -1056, 1056, 1801, -1801
    .short 280, 440, -409, 2216, 2216, -2064, 420, -498
    .short -297, 375, -738, -346, 95, 989, 397, -397
    .short -2038, 2038, 290, 580, -409, 2216, 2216, -2064
    .short 840, -996, -594, 750, -2214, -1038, 285, -1654
    .short 1588, -1588, 1090, -1090
