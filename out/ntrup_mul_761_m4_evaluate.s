// Toom-Cook's evaluation, modulo 4591.
//
// void ntrup_mul_761_m4_evaluate(int16_t b[1500], const int16_t a[770]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_761_m4_evaluate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=4591
// beatwise: in(r1)=s16[770]:-2295..2295
// beatwise: out(r0)=s16[1500]:-2295..2295
    .global ntrup_mul_761_m4_evaluate
    .type ntrup_mul_761_m4_evaluate, %function
    .p2align 2
ntrup_mul_761_m4_evaluate:
    push   {r4-r11, lr}
    vmov s0, r1                         // [bw] spill
    movw r2, #4591
    movw r3, #15631
    movt r3, #54487
    movw r4, #:lower16:.Lmatrices
    movt r4, #:upper16:.Lmatrices
    mov    r9, #13
matrices5x2:
    ldrh r11, [r4]
    ldrh r12, [r4, #2]
    vmov lr, s0                         // [bw] reload

    add r5, r11, lr
    add r6, r12, r0
    movs   r7, #5
    // [bw] prologue
    ldr r1, [r4, #4]
    ldr r8, [r4, #8]
    ldr r10, [r5, #600]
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
    strh r11, [r6, #596]
    smuad r11, r10, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #12]
    strh r11, [r6, #598]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #1196]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #16]
    strh r11, [r6, #1198]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #1796]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #20]
    strh r11, [r6, #1798]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #2396]
    smuad r10, r10, lr
    mul    r10, r10, r3
    smmulr r12, r10, r2
    subs.w r7, r7, #1
    .p2align 2
matrices5x2_columns:
    // [bw] kernel: 51 modelled cycles a pass on cortex-m4, bound 51
    ldr r10, [r5, #600]
    ldr r11, [r5], #4
    strh r12, [r6, #2398]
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
    strh r11, [r6, #596]
    smuad r11, r10, r8
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #12]
    strh r11, [r6, #598]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #1196]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #16]
    strh r11, [r6, #1198]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #1796]
    smuad r11, r10, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    ldr lr, [r4, #20]
    strh r11, [r6, #1798]
    smuad r11, r12, lr
    mul    r11, r11, r3
    smmulr r11, r11, r2
    strh r11, [r6, #2396]
    smuad r10, r10, lr
    mul    r10, r10, r3
    smmulr r12, r10, r2
    subs   r7, #1
    bne    matrices5x2_columns
    // [bw] epilogue
    strh r12, [r6, #2398]
    // [bw] end of the loop
    add r4, r4, #24
    subs   r9, r9, #1
    bne    matrices5x2
    mov    lr, #17
matrices5x3:
    // [bw] set-up for the loop, with the code before the loop
    vmov   s1, lr                       // [bw] spill
    ldrh r5, [r4]
    ldrh r6, [r4, #2]
    ldr r1, [r4, #4]
    vmov lr, s0                         // [bw] reload
    add r5, r5, lr
    add.w r6, r6, r0
    mov    r7, #5
    .p2align 2
matrices5x3_columns:
    // [bw] kernel: 69 modelled cycles a pass on cortex-m4, bound 68
    ldr r8, [r5, #600]
    ldr r9, [r5], #4
    ldr r10, [r4, #8]
    ldr r11, [r5, #1196]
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
    strh r9, [r6, #596]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #20]
    ldr lr, [r4, #24]
    strh r9, [r6, #598]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #1196]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #28]
    ldr lr, [r4, #32]
    strh r9, [r6, #1198]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #1796]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r3
    smmulr r9, r9, r2
    ldr r10, [r4, #36]
    ldr lr, [r4, #40]
    strh r9, [r6, #1798]
    smuad r9, r12, r10
    smuad r8, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r3
    smmulr r9, r9, r2
    strh r9, [r6, #2396]
    smlatb r8, r11, lr, r8
    mul    r8, r8, r3
    smmulr r8, r8, r2
    strh r8, [r6, #2398]
    subs   r7, #1
    bne    matrices5x3_columns
    adds r4, r4, #44
    vmov lr, s1                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices5x3
    pop    {r4-r11, pc}
    .size ntrup_mul_761_m4_evaluate, . - ntrup_mul_761_m4_evaluate

    .section .rodata.ntrup_mul_761_m4_evaluate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 340, 340, 433, 433, 234, -80, -771, -57
    .short -1623, 89, -2157, -1736, 360, 360, 433, 433
    .short 468, -160, 2278, -171, -1901, 356, -1603, 502
    .short 380, 500, 433, 433, 936, -320, 2243, -513
    .short 1578, 1424, 1167, -2081, 400, 40, 433, 433
    .short 1872, -640, 2138, -1539, 1721, 1105, 1244, -1223
    .short 420, 180, 433, 433, -847, -1280, 1823, -26
    .short 2293, -171, 1629, -1524, 440, 320, 433, 433
    .short -1694, 2031, 878, -78, -10, -684, -1037, 1562
    .short 460, 460, 433, 433, 1203, -529, -1957, -234
    .short -40, 1855, -594, -1372, 480, 480, 433, 433
    .short -2185, -1058, -1280, -702, -160, -1762, 1621, -2269
    .short 500, 20, 433, 433, 221, -2116, 751, -2106
    .short -640, 2134, -1077, -2163, 520, 160, 433, 433
    .short 442, 359, 2253, -1727, 2031, -646, -794, -1633
    .short 540, 300, 433, 433, 884, 718, 2168, -590
    .short -1058, 2007, 621, 1017, 560, 440, 433, 433
    .short 1768, 1436, 1913, -1770, 359, -1154, -1486, 494
    .short 580, 580, 433, 433, -1055, -1719, 1148, -719
    .short 1436, -25, 1752, -2121, 0, 0, 433, 433
    .short 433, 0, 433, -2110, 1153, 0, 433, -1147
    .short -2157, 0, 433, 1153, -100, 0, 433, -422
    .short -1423, 0, 20, 140, 433, 433, 433, 0
    .short 866, 371, -2285, 0, 1299, 1150, -1880, 0
    .short 1732, 21, -400, 0, 2165, -2110, 2067, 0
    .short 40, 280, 433, 433, 433, 0, 1732, 742
    .short 21, 0, -694, -1141, -1049, 0, -2254, 84
    .short -1600, 0, 1643, -1368, 1153, 0, 60, 420
    .short 433, 433, 433, 0, -1127, 1484, 42, 0
    .short -2082, 1168, 1444, 0, 166, 336, -1809, 0
    .short -967, -2249, 1174, 0, 80, 560, 433, 433
    .short 433, 0, -2254, -1623, 84, 0, -1655, -1087
    .short -259, 0, 664, 1344, 1946, 0, -244, -2063
    .short 1279, 0, 100, 100, 433, 433, 433, 0
    .short 83, 1345, 168, 0, -374, 1330, -777, 0
    .short -1935, 785, -1398, 0, -1220, -1133, 1804, 0
    .short 120, 120, 433, 433, 433, 0, 166, -1901
    .short 336, 0, -1122, -601, 2260, 0, 1442, -1451
    .short -1001, 0, -1509, -1074, -162, 0, 140, 260
    .short 433, 433, 433, 0, 332, 789, 672, 0
    .short 1225, -1803, 2189, 0, 1177, -1213, 587, 0
    .short 1637, -779, -810, 0, 160, 400, 433, 433
    .short 433, 0, 664, 1578, 1344, 0, -916, -818
    .short 1976, 0, 117, -261, -2243, 0, -997, 696
    .short 541, 0, 180, 540, 433, 433, 433, 0
    .short 1328, -1435, -1903, 0, 1843, 2137, 1337, 0
    .short 468, -1044, 210, 0, -394, -1111, -1886, 0
    .short 200, 80, 433, 433, 433, 0, -1935, 1721
    .short 785, 0, 938, 1820, -580, 0, 1872, 415
    .short 840, 0, -1970, -964, -248, 0, 220, 220
    .short 433, 433, 433, 0, 721, -1149, 1570, 0
    .short -1777, 869, -1740, 0, -1694, 1660, -1231, 0
    .short -668, -229, -1240, 0, 240, 240, 433, 433
    .short 433, 0, 1442, 2293, -1451, 0, -740, -1984
    .short -629, 0, -2185, 2049, -333, 0, 1251, -1145
    .short -1609, 0, 260, 380, 433, 433, 433, 0
    .short -1707, -5, 1689, 0, -2220, -1361, -1887, 0
    .short 442, -986, -1332, 0, 1664, -1134, 1137, 0
    .short 280, 520, 433, 433, 433, 0, 1177, -10
    .short -1213, 0, -2069, 508, -1070, 0, 1768, 647
    .short -737, 0, -862, -1079, 1094, 0, 300, 60
    .short 433, 433, 433, 0, -2237, -20, 2165, 0
    .short -1616, 1524, 1381, 0, -2110, -2003, 1643, 0
    .short 281, -804, 879, 0, 320, 200, 433, 433
    .short 433, 0, 117, -40, -261, 0, -257, -19
    .short -448, 0, 742, 1170, 1981, 0, 1405, 571
    .short -196, 0
