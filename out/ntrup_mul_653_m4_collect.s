// Toom-Cook's evaluation, transposed, modulo 4621.
//
// void ntrup_mul_653_m4_collect(int16_t b[656], const int16_t a[1344]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_collect, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4621
// beatwise: in(r1)=s16[1344]:-4622..4622
// beatwise: out(r0)=s16[656]:-2310..2310
    .global ntrup_mul_653_m4_collect
    .type ntrup_mul_653_m4_collect, %function
    .p2align 2
ntrup_mul_653_m4_collect:
    push   {r4-r11, lr}
    vmov s2, s3, r0, r1                 // [bw] spill
    movw r0, #4621
    movw r1, #36037
    movt r1, #49311
    movw r8, #:lower16:.Lmatrices
    movt r8, #:upper16:.Lmatrices
    mov    lr, #2
matrices1x4:
    vmov   s5, lr                       // [bw] spill
    ldrh r11, [r8]
    ldrh r12, [r8, #2]
    ldr r2, [r8, #4]
    ldr r3, [r8, #8]
    vmov lr, s3                         // [bw] reload
    add r4, r11, lr
    vmov lr, s2                         // [bw] reload
    add r5, r12, lr
    mov    r6, #4
    // [bw] prologue
    ldr r10, [r4, #672]
    ldr r9, [r4, #1344]
    ldr r7, [r4, #2016]
    ldr r11, [r4], #4
    pkhbt r12, r11, r10, lsl #16
    pkhtb r10, r10, r11, asr #16
    smuad r11, r12, r2
    smuad r10, r10, r2
    pkhbt r12, r9, r7, lsl #16
    pkhtb r9, r7, r9, asr #16
    smlad r7, r12, r3, r11
    mul    r7, r7, r1
    smmulr r7, r7, r0
    strh r7, [r5], #4
    smlad r7, r9, r3, r10
    muls   r7, r1, r7
    smmulr r12, r7, r0
    subs   r6, #1
    .p2align 2
matrices1x4_columns:
    // [bw] kernel: 22 modelled cycles a pass on cortex-m4, bound 22
    ldr r10, [r4, #672]
    ldr r9, [r4, #1344]
    ldr r7, [r4, #2016]
    ldr r11, [r4], #4
    strh r12, [r5, #-2]
    pkhbt r12, r11, r10, lsl #16
    pkhtb r10, r10, r11, asr #16
    smuad r11, r12, r2
    smuad r10, r10, r2
    pkhbt r12, r9, r7, lsl #16
    pkhtb r9, r7, r9, asr #16
    smlad r7, r12, r3, r11
    mul    r7, r7, r1
    smmulr r7, r7, r0
    strh r7, [r5], #4
    smlad r7, r9, r3, r10
    muls   r7, r1, r7
    smmulr r12, r7, r0
    subs   r6, #1
    bne    matrices1x4_columns
    // [bw] epilogue
    strh r12, [r5, #-2]
    // [bw] end of the loop
    add r8, r8, #12
    vmov lr, s5                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices1x4
    mov    lr, #40
matrices2x4:
    vmov   s4, lr                       // [bw] spill
    vmov   s0, r8                       // [bw] spill
    ldrh r11, [r8]
    ldrh r12, [r8, #2]
    ldr r2, [r8, #4]
    ldr r3, [r8, #8]
    ldr r7, [r8, #12]
    ldr r8, [r8, #16]
    vmov lr, s3                         // [bw] reload
    add r4, r11, lr
    vmov lr, s2                         // [bw] reload
    add r5, r12, lr
    mov    r6, #4
matrices2x4_columns:
    // [bw] kernel: 33 modelled cycles a pass on cortex-m4, bound 32
    ldr r9, [r4, #672]
    ldr r10, [r4, #1344]
    ldr r11, [r4, #2016]
    ldr r12, [r4], #4
    pkhbt lr, r12, r9, lsl #16
    pkhtb r9, r9, r12, asr #16
    pkhbt r12, r10, r11, lsl #16
    pkhtb r10, r11, r10, asr #16

    smuad r11, lr, r2
    smlad r11, r12, r3, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5], #4

    smuad r11, lr, r7
    smlad r11, r12, r8, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #668]
    smuad r11, r9, r2
    smlad r11, r10, r3, r11
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #-2]
    smuad r9, r9, r7
    smlad r9, r10, r8, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #670]
    subs   r6, #1
    bne    matrices2x4_columns
    vmov   lr, s0                       // [bw] reload
    add r8, lr, #20
    vmov lr, s4                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices2x4
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_collect, . - ntrup_mul_653_m4_collect

    .section .rodata.ntrup_mul_653_m4_collect, "a", %progbits
    .balign 4
.Lmatrices:
    .short 448, 640, -1951, -1295, -1089, -2167, 336, 656
    .short -1951, 1663, -363, -1697, 224, 0, -1951, 1229
    .short -2021, -111, -1951, -1479, -121, 731, 112, 16
    .short -1951, -1696, -2214, -1183, -1951, 1571, 1500, 1338
    .short 0, 32, -1951, -848, -738, -1451, -1951, -1525
    .short 500, -1976, 656, 48, -1951, -424, -246, -1518
    .short -1951, 1548, 1707, -494, 544, 64, -1951, -212
    .short -82, 1931, -1951, 774, 569, 2187, 432, 80
    .short -1951, -106, 1513, 1638, -1951, 387, 1730, 1702
    .short 320, 96, -1951, -53, -1036, -1901, -1951, -2117
    .short 2117, -1885, 208, 112, -1951, 2284, 1195, 680
    .short -1951, 1252, 2246, 684, 96, 128, -1951, 1142
    .short -1142, 170, -1951, 626, 2289, 171, 80, 144
    .short -1951, 571, -1921, -2268, -1951, 313, 763, 1198
    .short 640, 160, -1951, -2025, 900, -567, -1951, -2154
    .short -1286, -2011, 528, 176, -1951, 1298, 300, -1297
    .short -1951, -1077, -1969, -1658, 416, 192, -1951, 649
    .short 100, 831, -1951, 1772, 884, 1896, 304, 208
    .short -1951, -1986, -1507, 1363, -1951, 886, 1835, 474
    .short 192, 224, -1951, -993, 1038, 1496, -1951, 443
    .short 2152, -2192, 176, 240, -1951, 1814, 346, 374
    .short -1951, -2089, -823, -548, 64, 256, -1951, 907
    .short -1425, -2217, -1951, 1266, 1266, -137, 624, 272
    .short -1951, -1857, -475, 601, -1951, 633, 422, 1121
    .short 512, 288, -1951, 1382, 1382, -1005, -1951, -1994
    .short 1681, -875, 400, 304, -1951, 691, 2001, 904
    .short -1951, -997, -980, -1374, 288, 320, -1951, -1965
    .short 667, 226, -1951, 1812, -1867, 1967, 272, 336
    .short -1951, 1328, -1318, -2254, -1951, 906, 918, 1647
    .short 160, 352, -1951, 664, 1101, 1747, -1951, 453
    .short 306, 1567, 48, 368, -1951, 332, 367, 1592
    .short -1951, -2084, 102, 1547, 608, 384, -1951, 166
    .short -1418, 398, -1951, -1042, 34, 1542, 496, 400
    .short -1951, 83, -2013, -2211, -1951, -521, -1529, -1925
    .short 384, 416, -1951, -2269, -671, -1708, -1951, 2050
    .short -2050, 674, 368, 432, -1951, 1176, -1764, -427
    .short -1951, 1025, 857, -2142, 256, 448, -1951, 588
    .short -588, -1262, -1951, -1798, 1826, 1775, 144, 464
    .short -1951, 294, -196, 1995, -1951, -899, 2149, 1599
    .short 32, 480, -1951, 147, 1475, 1654, -1951, 1861
    .short -824, 1555, 592, 496, -1951, -2237, 2032, -1897
    .short -1951, -1380, -1815, 1544, 480, 512, -1951, 1192
    .short -863, 681, -1951, -690, -605, 386, 464, 528
    .short -1951, 596, -1828, -985, -1951, -345, -1742, -2214
    .short 352, 544, -1951, 298, 931, 909, -1951, 2138
    .short -2121, 1757, 240, 560, -1951, 149, -1230, -928
    .short -1951, 1069, -707, -716, 128, 576, -1951, -2236
    .short -410, -232, -1951, -1776, -1776, -179, 16, 592
    .short -1951, -1118, -1677, -58, -1951, -888, -592, -1200
    .short 576, 608, -1951, -559, -559, 2296, -1951, -444
    .short 1343, -300, 560, 624, -1951, 2031, 1354, 574
    .short -1951, -222, 1988, -75
