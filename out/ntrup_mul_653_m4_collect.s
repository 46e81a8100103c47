// Toom-Cook's evaluation, transposed, modulo 4621.
//
// void ntrup_mul_653_m4_collect(int16_t b[660], const int16_t a[1200]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_collect, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=4621
// beatwise: in(r1)=s16[1200]:-4622..4622
// beatwise: out(r0)=s16[660]:-2310..2310
    .global ntrup_mul_653_m4_collect
    .type ntrup_mul_653_m4_collect, %function
    .p2align 2
ntrup_mul_653_m4_collect:
    push   {r4-r11, lr}
    vmov s2, s3, r0, r1                 // [bw] spill
    movw r0, #4621
    movw r1, #36037
    movt r1, #49311
    movw r3, #:lower16:.Lmatrices
    movt r3, #:upper16:.Lmatrices
    mov    r10, #24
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
    mov    r6, #5
    // [bw] prologue
    ldr r10, [r4, #600]
    ldr r11, [r4, #1200]
    ldr r12, [r4, #1800]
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
    strh r10, [r5, #596]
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
    ldr r10, [r4, #596]
    ldr r11, [r4, #1196]
    ldr r12, [r4, #1796]
    strh lr, [r5, #598]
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
    strh r10, [r5, #596]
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
    strh lr, [r5, #598]
    // [bw] end of the loop
    vmov lr, s0                         // [bw] reload
    add r3, lr, #20
    vmov lr, s5                         // [bw] reload
    subs   r10, lr, #1
    bne    matrices2x4
    mov    lr, #6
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
    mov    r6, #5
    .p2align 2
matrices3x4_columns:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m4, bound 47
    ldr r11, [r4, #600]
    ldr r8, [r4, #1200]
    ldr r9, [r4], #4
    ldr r10, [r3, #8]
    ldr r7, [r4, #1796]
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
    strh r10, [r5, #596]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r10, r7, r0
    ldr r7, [r3, #20]
    ldr lr, [r3, #24]
    strh r10, [r5, #598]
    smuad r10, r12, r7
    smuad r7, r11, r7
    smlad r9, r9, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #1196]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    strh r7, [r5, #1198]
    subs   r6, #1
    bne    matrices3x4_columns
    adds r3, r3, #28
    vmov lr, s4                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices3x4
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_collect, . - ntrup_mul_653_m4_collect

    .section .rodata.ntrup_mul_653_m4_collect, "a", %progbits
    .balign 4
.Lmatrices:
    .short 360, 120, -1951, 1584, -704, 1812, -1951, -1965
    .short 667, 226, 340, 140, -1951, 792, -1775, 453
    .short -1951, 1328, -1318, -2254, 200, 160, -1951, 396
    .short -2132, -1042, -1951, 664, 1101, 1747, 60, 180
    .short -1951, 198, -2251, 2050, -1951, 332, 367, 1592
    .short 520, 200, -1951, 99, 790, -1798, -1951, 166
    .short -1418, 398, 380, 220, -1951, -2261, -1277, 1861
    .short -1951, 83, -2013, -2211, 240, 240, -1951, 1180
    .short -1966, -690, -1951, -2269, -671, -1708, 220, 260
    .short -1951, 590, 885, 2138, -1951, 1176, -1764, -427
    .short 80, 280, -1951, 295, 295, -1776, -1951, 588
    .short -588, -1262, 540, 300, -1951, -2163, -1442, -444
    .short -1951, 294, -196, 1995, 400, 320, -1951, 1229
    .short -2021, -111, -1951, 147, 1475, 1654, 260, 340
    .short -1951, -1696, -2214, -1183, -1951, -2237, 2032, -1897
    .short 120, 360, -1951, -848, -738, -1451, -1951, 1192
    .short -863, 681, 100, 380, -1951, -424, -246, -1518
    .short -1951, 596, -1828, -985, 560, 400, -1951, -212
    .short -82, 1931, -1951, 298, 931, 909, 420, 420
    .short -1951, -106, 1513, 1638, -1951, 149, -1230, -928
    .short 280, 440, -1951, -53, -1036, -1901, -1951, -2236
    .short -410, -232, 140, 460, -1951, 2284, 1195, 680
    .short -1951, -1118, -1677, -58, 0, 480, -1951, 1142
    .short -1142, 170, -1951, -559, -559, 2296, 580, 500
    .short -1951, 571, -1921, -2268, -1951, 2031, 1354, 574
    .short 440, 520, -1951, -2025, 900, -567, -1951, -1295
    .short -1089, -2167, 300, 540, -1951, 1298, 300, -1297
    .short -1951, 1663, -363, -1697, 160, 560, -1951, 649
    .short 100, 831, -1951, -1479, -121, 731, 20, 580
    .short -1951, -1986, -1507, 1363, -1951, 1571, 1500, 1338
    .short 480, 0, -1951, -286, -285, 626, -1951, -993
    .short 1038, 1496, -1951, -1525, 500, -1976, 460, 20
    .short -1951, -143, -95, -2154, -1951, 1814, 346, 374
    .short -1951, 1548, 1707, -494, 320, 40, -1951, 2239
    .short -1572, 1772, -1951, 907, -1425, -2217, -1951, 774
    .short 569, 2187, 180, 60, -1951, -1191, -524, 443
    .short -1951, -1857, -475, 601, -1951, 387, 1730, 1702
    .short 40, 80, -1951, 1715, -1715, 1266, -1951, 1382
    .short 1382, -1005, -1951, -2117, 2117, -1885, 500, 100
    .short -1951, -1453, -2112, -1994, -1951, 691, 2001, 904
    .short -1951, 1252, 2246, 684
