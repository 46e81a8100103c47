// Toom-Cook's evaluation, transposed, modulo 4591.
//
// void ntrup_mul_761_m4_collect(int16_t b[770], const int16_t a[1500]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_761_m4_collect, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=4591
// beatwise: in(r1)=s16[1500]:-4592..4592
// beatwise: out(r0)=s16[770]:-2295..2295
    .global ntrup_mul_761_m4_collect
    .type ntrup_mul_761_m4_collect, %function
    .p2align 2
ntrup_mul_761_m4_collect:
    push   {r4-r11, lr}
    vmov s0, s1, r0, r1                 // [bw] spill
    movw r0, #4591
    movw r1, #15631
    movt r1, #54487
    movw r2, #:lower16:.Lmatrices
    movt r2, #:upper16:.Lmatrices
    mov    lr, #13
matrices2x5:
    vmov   s3, lr                       // [bw] spill
    ldrh r11, [r2]
    ldrh r12, [r2, #2]
    vmov lr, s1                         // [bw] reload

    add r3, r11, lr
    vmov lr, s0                         // [bw] reload
    add r4, r12, lr
    mov    r5, #5
    // [bw] prologue
    ldr r9, [r3, #600]
    ldr r7, [r3], #4
    pkhbt r8, r7, r9, lsl #16
    ldr.w r6, [r2, #4]
    ldr r10, [r3, #1196]
    ldr r11, [r3, #1796]
    ldr r12, [r2, #8]
    pkhtb r9, r9, r7, asr #16
    smuad r7, r8, r6
    smuad r6, r9, r6
    pkhbt lr, r10, r11, lsl #16
    pkhtb r10, r11, r10, asr #16
    smlad r7, lr, r12, r7
    smlad r12, r10, r12, r6
    ldr r11, [r3, #2396]
    ldr r6, [r2, #12]
    smlabb r7, r11, r6, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    smlatb r6, r11, r6, r12
    ldr r12, [r2, #16]
    strh r7, [r4], #4
    muls   r6, r1, r6
    smmulr r7, r6, r0
    smuad r8, r8, r12
    smuad r9, r9, r12
    ldr r6, [r2, #20]
    ldr r12, [r2, #24]
    strh r7, [r4, #-2]
    smlad r7, lr, r6, r8
    smlad r6, r10, r6, r9
    smlabb r7, r11, r12, r7
    muls   r7, r1, r7
    smmulr r8, r7, r0
    smlatb r6, r11, r12, r6
    mul    r6, r6, r1
    smmulr lr, r6, r0
    subs   r5, #1
    .p2align 2
matrices2x5_columns:
    // [bw] kernel: 44 modelled cycles a pass on cortex-m4, bound 43
    ldr r9, [r3, #600]
    ldr r7, [r3], #4
    strh r8, [r4, #596]
    pkhbt r8, r7, r9, lsl #16
    ldr.w r6, [r2, #4]
    ldr r10, [r3, #1196]
    ldr r11, [r3, #1796]
    ldr r12, [r2, #8]
    strh lr, [r4, #598]
    pkhtb r9, r9, r7, asr #16
    smuad r7, r8, r6
    smuad r6, r9, r6
    pkhbt lr, r10, r11, lsl #16
    pkhtb r10, r11, r10, asr #16
    smlad r7, lr, r12, r7
    smlad r12, r10, r12, r6
    ldr r11, [r3, #2396]
    ldr r6, [r2, #12]
    smlabb r7, r11, r6, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    smlatb r6, r11, r6, r12
    ldr r12, [r2, #16]
    strh r7, [r4], #4
    muls   r6, r1, r6
    smmulr r7, r6, r0
    smuad r8, r8, r12
    smuad r9, r9, r12
    ldr r6, [r2, #20]
    ldr r12, [r2, #24]
    strh r7, [r4, #-2]
    smlad r7, lr, r6, r8
    smlad r6, r10, r6, r9
    smlabb r7, r11, r12, r7
    muls   r7, r1, r7
    smmulr r8, r7, r0
    smlatb r6, r11, r12, r6
    mul    r6, r6, r1
    smmulr lr, r6, r0
    subs   r5, #1
    bne    matrices2x5_columns
    // [bw] epilogue
    strh r8, [r4, #596]
    strh lr, [r4, #598]
    // [bw] end of the loop
    adds r2, r2, #28
    vmov lr, s3                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices2x5
    mov    lr, #17
matrices3x5:
    vmov   s2, lr                       // [bw] spill
    ldrh r11, [r2]
    ldrh r12, [r2, #2]
    vmov lr, s1                         // [bw] reload

    add r3, r11, lr
    vmov lr, s0                         // [bw] reload
    add r4, r12, lr
    mov    r5, #5
matrices3x5_columns:
    // [bw] kernel: 61 modelled cycles a pass on cortex-m4, bound 58
    ldr r8, [r3, #600]
    ldr r7, [r3], #4
    ldr.w r6, [r2, #4]
    ldr r9, [r3, #1196]
    ldr r10, [r3, #1796]
    ldr r11, [r2, #8]
    pkhbt r12, r7, r8, lsl #16
    pkhtb r8, r8, r7, asr #16
    smuad r7, r12, r6
    smuad r6, r8, r6
    pkhbt lr, r9, r10, lsl #16
    pkhtb r9, r10, r9, asr #16
    smlad r7, lr, r11, r7
    smlad r11, r9, r11, r6
    ldr r10, [r3, #2396]
    ldr r6, [r2, #12]
    smlabb r7, r10, r6, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    strh r7, [r4], #4
    smlatb r7, r10, r6, r11
    muls   r7, r1, r7
    smmulr r7, r7, r0
    ldr r6, [r2, #16]
    ldr r11, [r2, #20]
    strh r7, [r4, #-2]
    smuad r7, r12, r6
    smuad r6, r8, r6
    smlad r7, lr, r11, r7
    smlad r11, r9, r11, r6
    ldr r6, [r2, #24]
    smlabb r7, r10, r6, r7
    mul    r7, r7, r1
    smmulr r7, r7, r0
    smlatb r11, r10, r6, r11
    ldr r6, [r2, #28]
    strh r7, [r4, #596]
    mul    r11, r11, r1
    smmulr r7, r11, r0
    smuad r11, r12, r6
    smuad r8, r8, r6
    ldr.w r6, [r2, #32]
    ldr r12, [r2, #36]
    strh r7, [r4, #598]
    smlad r7, lr, r6, r11
    smlad r6, r9, r6, r8
    smlabb r7, r10, r12, r7
    muls   r7, r1, r7
    smmulr r7, r7, r0
    strh r7, [r4, #1196]
    smlatb r6, r10, r12, r6
    muls   r6, r1, r6
    smmulr r6, r6, r0
    strh r6, [r4, #1198]
    subs   r5, #1
    bne    matrices3x5_columns
    adds r2, r2, #40
    vmov lr, s2                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices3x5
    pop    {r4-r11, pc}
    .size ntrup_mul_761_m4_collect, . - ntrup_mul_761_m4_collect

    .section .rodata.ntrup_mul_761_m4_collect, "a", %progbits
    .balign 4
.Lmatrices:
    .short 300, 340, 433, 396, 1984, 1274, -1423, 0
    .short 433, 219, 740, 1012, -422, 0, 160, 360
    .short 433, 198, -869, -1977, -2121, 0, 433, -2186
    .short 1777, 253, 1752, 0, 20, 380, 433, 99
    .short -1820, -1642, 494, 0, 433, -1093, -938, 1211
    .short -1486, 0, 480, 400, 433, -2246, -2137, 1885
    .short 1017, 0, 433, 1749, -1843, -845, 621, 0
    .short 460, 420, 433, -1123, 818, 1619, -1633, 0
    .short 433, -1421, 916, -1359, -794, 0, 320, 440
    .short 433, 1734, 1803, -743, -2163, 0, 433, 1585
    .short -1225, 808, -1077, 0, 180, 460, 433, 867
    .short 601, 962, -2269, 0, 433, -1503, 1122, 202
    .short 1621, 0, 40, 480, 433, -1862, -1330, -2055
    .short -1372, 0, 433, 1544, 374, -2245, -594, 0
    .short 500, 500, 433, -931, 1087, 634, 1562, 0
    .short 433, 772, 1655, -1709, -1037, 0, 360, 520
    .short 433, 1830, -1168, -2137, -1524, 0, 433, 386
    .short 2082, -1575, 1629, 0, 340, 540, 433, 915
    .short 1141, -1682, -1223, 0, 433, 193, 694, 754
    .short 1244, 0, 200, 560, 433, -1838, -1150, 1875
    .short -2081, 0, 433, -2199, -1299, -2107, 1167, 0
    .short 60, 580, 433, -919, 1147, -679, 502, 0
    .short 433, 1196, -433, 621, -1603, 0, 520, 0
    .short 433, -1334, 719, 1703, -980, 0, 433, 1836
    .short -1148, 978, -1736, 0, 433, 598, 1386, 1303
    .short -2157, 0, 380, 20, 433, -667, 1770, -722
    .short -196, 0, 433, 918, -1913, -2051, 571, 0
    .short 433, 299, 462, -822, 1405, 0, 240, 40
    .short 433, 1962, 590, 2115, 879, 0, 433, 459
    .short -2168, 635, -804, 0, 433, -2146, 154, 2090
    .short 281, 0, 220, 60, 433, 981, 1727, -619
    .short 1094, 0, 433, -2066, -2253, -989, -1079, 0
    .short 433, -1073, -1479, -1773, -862, 0, 80, 80
    .short 433, -1805, 2106, 993, 1137, 0, 433, -1033
    .short -751, -1395, -1134, 0, 433, 1759, -493, -1591
    .short 1664, 0, 540, 100, 433, 1393, 702, 1396
    .short -1609, 0, 433, 1779, 1280, 799, -1145, 0
    .short 433, -1416, 1366, 750, 1251, 0, 400, 120
    .short 433, -1599, 234, 349, -1240, 0, 433, -1406
    .short 1957, -948, -229, 0, 433, -708, -1075, -2108
    .short -668, 0, 260, 140, 433, 1496, 78, 1235
    .short -248, 0, 433, -703, -878, -237, -964, 0
    .short 433, -354, 1172, -527, -1970, 0, 120, 160
    .short 433, 748, 26, -839, -1886, 0, 433, 1944
    .short -1823, -1207, -1111, 0, 433, -177, 1921, 1016
    .short -394, 0, 100, 180, 433, 374, 1539, 938
    .short 541, 0, 433, 972, -2138, 846, 696, 0
    .short 433, 2207, -890, 254, -997, 0, 560, 200
    .short 433, 187, 513, -2061, -810, 0, 433, 486
    .short -2243, -2084, -779, 0, 433, -1192, -1827, -2232
    .short 1637, 0, 420, 220, 433, -2202, 171, -1663
    .short -162, 0, 433, 243, -2278, -521, -1074, 0
    .short 433, -596, -609, -558, -1509, 0, 280, 240
    .short 433, -1101, 57, 732, 1804, 0, 433, -2174
    .short 771, -1278, -1133, 0, 433, -298, -203, 2156
    .short -1220, 0, 140, 260, 433, 1745, 19, 183
    .short 1279, 0, 433, -1087, 257, 1976, -2063, 0
    .short 433, -149, -1598, 539, -244, 0, 0, 280
    .short 433, -1423, -1524, -1102, 1174, 0, 433, 1752
    .short 1616, 494, -2249, 0, 433, 2221, -2063, -1013
    .short -967, 0, 580, 300, 433, 1584, -508, 2020
    .short 1153, 0, 433, 876, 2069, -2172, -1368, 0
    .short 433, -1185, -2218, -1401, 1643, 0, 440, 320
    .short 433, 792, 1361, 505, 2067, 0, 433, 438
    .short 2220, -543, -2110, 0, 433, 1703, 791, -1498
    .short 2165, 0
