// Toom-Cook's evaluation, transposed, modulo 5167.
//
// void ntrup_mul_857_m4_collect(int16_t b[860], const int16_t a[1680]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_857_m4_collect, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=5167
// beatwise: in(r1)=s16[1680]:-5168..5168
// beatwise: out(r0)=s16[860]:-2583..2583
    .global ntrup_mul_857_m4_collect
    .type ntrup_mul_857_m4_collect, %function
    .p2align 2
ntrup_mul_857_m4_collect:
    push   {r4-r11, lr}
    vmov s2, s3, r0, r1                 // [bw] spill
    movw r0, #5167
    movw r1, #45775
    movt r1, #14281
    movw r3, #:lower16:.Lmatrices
    movt r3, #:upper16:.Lmatrices
    mov    r10, #40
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
    ldr r10, [r4, #840]
    ldr r11, [r4, #1680]
    ldr r12, [r4, #2520]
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
    strh r10, [r5, #836]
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
    ldr r10, [r4, #836]
    ldr r11, [r4, #1676]
    ldr r12, [r4, #2516]
    strh lr, [r5, #838]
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
    strh r10, [r5, #836]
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
    strh lr, [r5, #838]
    // [bw] end of the loop
    vmov lr, s0                         // [bw] reload
    add r3, lr, #20
    vmov lr, s5                         // [bw] reload
    subs   r10, lr, #1
    bne    matrices2x4
    mov    lr, #2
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
    ldr r11, [r4, #840]
    ldr r8, [r4, #1680]
    ldr r9, [r4], #4
    ldr r10, [r3, #8]
    ldr r7, [r4, #2516]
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
    strh r10, [r5, #836]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r10, r7, r0
    ldr r7, [r3, #20]
    ldr lr, [r3, #24]
    strh r10, [r5, #838]
    smuad r10, r12, r7
    smuad r7, r11, r7
    smlad r9, r9, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #1676]
    smlad r7, r8, lr, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    strh r7, [r5, #1678]
    subs   r6, #1
    bne    matrices3x4_columns
    adds r3, r3, #28
    vmov lr, s4                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices3x4
    pop    {r4-r11, pc}
    .size ntrup_mul_857_m4_collect, . - ntrup_mul_857_m4_collect

    .section .rodata.ntrup_mul_857_m4_collect, "a", %progbits
    .balign 4
.Lmatrices:
    .short 400, 40, -1886, -817, -2432, 794, -1886, 1736
    .short -2331, -387, 260, 60, -1886, 2175, -2533, -2385
    .short -1886, 868, -777, 1195, 120, 80, -1886, -1496
    .short 878, -1888, -1886, 434, -259, -993, 100, 100
    .short -1886, -748, 2015, -472, -1886, 217, 1636, -1540
    .short 800, 120, -1886, -374, 2394, -118, -1886, -2475
    .short -1177, -385, 660, 140, -1886, -187, 798, 2554
    .short -1886, 1346, 1330, -1388, 520, 160, -1886, 2490
    .short 266, -1945, -1886, 673, -1279, -347, 380, 180
    .short -1886, 1245, 1811, -1778, -1886, -2247, 1296, 1205
    .short 240, 200, -1886, -1961, 2326, 2139, -1886, 1460
    .short 432, 1593, 220, 220, -1886, 1603, -947, -757
    .short -1886, 730, 144, 1690, 80, 240, -1886, -1782
    .short -2038, -1481, -1886, 365, 48, -2161, 780, 260
    .short -1886, -891, 1043, -1662, -1886, -2401, 16, -1832
    .short 640, 280, -1886, 2138, 2070, 2168, -1886, 1383
    .short -1717, -458, 500, 300, -1886, 1069, 690, 542
    .short -1886, -1892, 1150, 2469, 360, 320, -1886, -2049
    .short 230, -2448, -1886, -946, -1339, 1909, 340, 340
    .short -1886, 1559, 1799, -612, -1886, -473, 1276, 1769
    .short 200, 360, -1886, -1804, 2322, -153, -1886, 2347
    .short -1297, 1734, 60, 380, -1886, -902, 774, -1330
    .short -1886, -1410, 1290, -2150, 760, 400, -1886, -451
    .short 258, 2251, -1886, -705, 430, 2046, 620, 420
    .short -1886, 2358, 86, -729, -1886, 2231, -1579, -2072
    .short 480, 440, -1886, 1179, 1751, -1474, -1886, -1468
    .short 1196, -518, 460, 460, -1886, -1994, 2306, 2215
    .short -1886, -734, 2121, 2454, 320, 480, -1886, -997
    .short 2491, -738, -1886, -367, 707, -1970, 180, 500
    .short -1886, 2085, -892, 2399, -1886, 2400, 1958, 2091
    .short 40, 520, -1886, -1541, 1425, -692, -1886, 1200
    .short 2375, -769, 740, 540, -1886, 1813, 475, -173
    .short -1886, 600, 2514, -1484, 600, 560, -1886, -1677
    .short -1564, -1335, -1886, 300, 838, -371, 580, 580
    .short -1886, 1745, 1201, 958, -1886, 150, -1443, 1199
    .short 440, 600, -1886, -1711, -1322, -2344, -1886, 75
    .short -481, -992, 300, 620, -1886, 1728, -2163, -586
    .short -1886, -2546, 1562, -248, 160, 640, -1886, 864
    .short -721, 2437, -1886, -1273, 2243, -62, 20, 660
    .short -1886, 432, 1482, 1901, -1886, 1947, 2470, 2568
    .short 720, 680, -1886, 216, 494, 1767, -1886, -1610
    .short -899, 642, 700, 700, -1886, 108, 1887, -850
    .short -1886, -805, -2022, -2423, 560, 720, -1886, 54
    .short 629, 2371, -1886, 2181, -674, 686, 420, 740
    .short -1886, 27, 1932, -699, -1886, -1493, -1947, -2412
    .short 280, 760, -1886, -2570, 644, 1117, -1886, 1837
    .short -649, -603, 140, 780, -1886, -1285, 1937, 1571
    .short -1886, -1665, 1506, 1141, 0, 800, -1886, 1941
    .short 2368, -899, -1886, 1751, 502, 1577, 820, 820
    .short -1886, -1613, -933, 1067, -1886, -1708, -1555, 1686
    .short 680, 0, -1886, 1899, -1220, 2370, -1886, 1777
    .short -311, -1025, -1886, -854, 1204, -2162, 540, 20
    .short -1886, -1634, -2129, -1991, -1886, -1695, -1826, -1548
    .short -1886, -427, -1321, 2043
