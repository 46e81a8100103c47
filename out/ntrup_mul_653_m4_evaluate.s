// Toom-Cook's evaluation, modulo 4621.
//
// void ntrup_mul_653_m4_evaluate(int16_t b[1200], const int16_t a[670]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_evaluate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=4621
// beatwise: in(r1)=s16[670]:-2310..2310
// beatwise: out(r0)=s16[1200]:-2310..2310
    .global ntrup_mul_653_m4_evaluate
    .type ntrup_mul_653_m4_evaluate, %function
    .p2align 2
ntrup_mul_653_m4_evaluate:
    push   {r4-r11, lr}
    vmov s0, s1, r0, r1                 // [bw] spill
    movw r0, #4621
    movw r1, #36037
    movt r1, #49311
    movw r3, #:lower16:.Lmatrices
    movt r3, #:upper16:.Lmatrices
    mov    lr, #23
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
    mov    r6, #5
    // [bw] prologue
    ldr r2, [r4, #600]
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
    strh r11, [r5, #596]
    smuad r11, r2, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #598]
    smuad r11, r12, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1196]
    smuad r11, r2, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1198]
    smuad r11, r12, r10
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1796]
    smuad r2, r2, r10
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r6, #1
    .p2align 2
matrices4x2_columns:
    // [bw] kernel: 40 modelled cycles a pass on cortex-m4, bound 40
    ldr r2, [r4, #600]
    ldr r11, [r4], #4
    strh r12, [r5, #1798]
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
    strh r11, [r5, #596]
    smuad r11, r2, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #598]
    smuad r11, r12, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1196]
    smuad r11, r2, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1198]
    smuad r11, r12, r10
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1796]
    smuad r2, r2, r10
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r6, #1
    bne    matrices4x2_columns
    // [bw] epilogue
    strh r12, [r5, #1798]
    // [bw] end of the loop
    adds r3, r3, #20
    vmov lr, s3                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices4x2
    movs   r7, #7
matrices4x3:
    // [bw] set-up for the loop, with the code before the loop
    ldrh r4, [r3]
    ldrh r5, [r3, #2]
    ldr r2, [r3, #4]
    vmov lr, s1                         // [bw] reload
    add r4, r4, lr
    vmov lr, s0                         // [bw] reload
    add r5, r5, lr
    mov    r6, #5
    .p2align 2
matrices4x3_columns:
    // [bw] kernel: 57 modelled cycles a pass on cortex-m4, bound 56
    ldr r8, [r4, #600]
    ldr r9, [r4], #4
    ldr r10, [r3, #8]
    ldr r11, [r4, #1196]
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
    strh r9, [r5, #596]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    ldr r10, [r3, #20]
    ldr lr, [r3, #24]
    strh r9, [r5, #598]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #1196]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    ldr r10, [r3, #28]
    ldr lr, [r3, #32]
    strh r9, [r5, #1198]
    smuad r9, r12, r10
    smuad r8, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #1796]
    smlatb r8, r11, lr, r8
    mul    r8, r8, r1
    smmulr r8, r8, r0
    strh r8, [r5, #1798]
    subs   r6, #1
    bne    matrices4x3_columns
    adds r3, r3, #36
    subs   r7, #1
    bne    matrices4x3
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_evaluate, . - ntrup_mul_653_m4_evaluate

    .section .rodata.ntrup_mul_653_m4_evaluate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 140, 260, -1951, -1951, -194, 107, -1654, 374
    .short -1727, -1742, 160, 400, -1951, -1951, -388, 214
    .short -341, 1122, -2287, 2274, 180, 540, -1951, -1951
    .short -776, 428, -1023, -1255, 94, -146, 200, 80
    .short -1951, -1951, -1552, 856, 1552, 856, 376, -584
    .short 220, 220, -1951, -1951, 1517, 1712, 35, -2053
    .short 1504, 2285, 240, 240, -1951, -1951, -1587, -1197
    .short 105, -1538, 1395, -102, 260, 380, -1951, -1951
    .short 1447, 2227, 315, 7, 959, -408, 280, 520
    .short -1951, -1951, -1727, -167, 945, 21, -785, -1632
    .short 300, 60, -1951, -1951, 1167, -334, -1786, 63
    .short 1481, -1907, 320, 200, -1951, -1951, -2287, -668
    .short -737, 189, 1303, 1614, 340, 340, -1951, -1951
    .short 47, -1336, -2211, 567, 591, 1835, 360, 360
    .short -1951, -1951, 94, 1949, -2012, 1701, -2257, -1902
    .short 380, 500, -1951, -1951, 188, -723, -1415, 482
    .short 214, 1634, 400, 40, -1951, -1951, 376, -1446
    .short 376, 1446, 856, 1915, 420, 180, -1951, -1951
    .short 752, 1729, 1128, -283, -1197, -1582, 440, 320
    .short -1951, -1951, 1504, -1163, -1237, -849, -167, -1707
    .short 460, 460, -1951, -1951, -1613, 2295, 910, 2074
    .short -668, -2207, 480, 480, -1951, -1951, 1395, -31
    .short -1891, 1601, 1949, 414, 500, 20, -1951, -1951
    .short -1831, -62, -1052, 182, -1446, 1656, 520, 160
    .short -1951, -1951, 959, -124, 1465, 546, -1163, 2003
    .short 540, 300, -1951, -1951, 1918, -248, -226, 1638
    .short -31, -1230, 560, 440, -1951, -1951, -785, -496
    .short -678, 293, -124, -299, 580, 580, -1951, -1951
    .short -1570, -992, -2034, 879, -496, -1196, 0, 0
    .short -1951, -1951, -1951, 0, -1951, 1481, -1984, 0
    .short -1951, -1481, -1984, 0, -1951, -1984, -163, 0
    .short 20, 140, -1951, -1951, -1951, 0, 719, -1659
    .short 653, 0, -1232, 178, -1331, 0, 1438, 1306
    .short -652, 0, 40, 280, -1951, -1951, -1951, 0
    .short 1438, 1303, 1306, 0, 925, 534, 628, 0
    .short 1131, 603, 2013, 0, 60, 420, -1951, -1951
    .short -1951, 0, -1745, -2015, -2009, 0, -1846, 1602
    .short 1884, 0, -97, -2209, -1190, 0, 80, 560
    .short -1951, -1951, -1951, 0, 1131, 591, 603, 0
    .short -917, 185, 1031, 0, -388, 406, -139, 0
    .short 100, 100, -1951, -1951, -1951, 0, 2262, 1182
    .short 1206, 0, 1870, 555, -1528, 0, -1552, 1624
    .short -556, 0, 120, 120, -1951, -1951, -1951, 0
    .short -97, -2257, -2209, 0, 989, 1665, 37, 0
    .short -1587, 1875, -2224, 0
