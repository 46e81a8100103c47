// a[i] = a[i] * b[i] modulo 4591 and X^10 - w[i], where w is the table.
// Inputs are within 11707 of 0, and outputs within 3/4 q.
//
// void ntrup_mul_mixed_761_m4_basemul(int16_t a[153][10], const int16_t b[153][10]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_basemul, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0)=s16[1530]:-11707..11707 in(r1)=s16[1530]:-11707..11707
// beatwise: out(r0)=s16[1530]:-3*q/4..3*q/4
    .global ntrup_mul_mixed_761_m4_basemul
    .type ntrup_mul_mixed_761_m4_basemul, %function
    .p2align 2
ntrup_mul_mixed_761_m4_basemul:
    push   {r4-r11, lr}
    mov.w r12, r0
    vmov s0, r1
    movw lr, #0x11ef
    movw r4, #0x465f
    movt r4, #14
    movw r0, #:lower16:.Lroots
    movt r0, #:upper16:.Lroots
    vmov s2, r0
    mov r0, #153
    vmov s1, r0
products:
    vmov r11, s0
    add r11, r11, #20
    vmov s0, r11
    vmov r7, s2
    ldr r5, [r12, #4]
    ldr r0, [r11, #-4]
    ldr r1, [r12, #8]
    ldr r3, [r11, #-8]
    ldr r2, [r12, #12]
    ldr r6, [r11, #-12]
    ldr r10, [r12, #16]
    ldr r8, [r11, #-16]
    ldr r11, [r11, #-20]
    ldrsh r9, [r7], #2
    vmov s3, r5
    smuadx r5, r5, r0
    vmov s4, r1
    smladx r5, r1, r3, r5
    smladx r5, r2, r6, r5
    smladx r5, r10, r8, r5
    vmov s2, r7
    smmulr r7, r5, r4
    mls r5, r7, lr, r5
    vmov s5, r9
    mul r5, r5, r9
    vmov s6, r11
    ldr r7, [r12, #0]
    smladx r5, r7, r11, r5
    smmulr r11, r5, r4
    mls r11, r11, lr, r5
    strh r11, [r12, #2]
    smuadx r11, r1, r0
    smladx r11, r2, r3, r11
    smladx r5, r10, r6, r11
    smmulr r1, r5, r4
    mls r11, r1, lr, r5
    mul r11, r11, r9
    smladx r5, r7, r8, r11
    vmov r11, s3
    vmov r1, s6
    smladx r1, r11, r1, r5
    smmulr r5, r1, r4
    mls r1, r5, lr, r1
    strh r1, [r12, #6]
    smuadx r1, r2, r0
    smladx r1, r10, r3, r1
    smmulr r5, r1, r4
    mls r1, r5, lr, r1
    mul r1, r1, r9
    smladx r1, r7, r6, r1
    smladx r1, r11, r8, r1
    vmov r5, s4
    vmov r11, s6
    smladx r1, r5, r11, r1
    smmulr r11, r1, r4
    mls r11, r11, lr, r1
    strh r11, [r12, #10]
    smuadx r1, r10, r0
    smmulr r11, r1, r4
    mls r1, r11, lr, r1
    mul r11, r1, r9
    smladx r1, r7, r3, r11
    vmov r9, s3
    smladx r11, r9, r6, r1
    smladx r11, r5, r8, r11
    vmov r1, s6
    smladx r1, r2, r1, r11
    smmulr r11, r1, r4
    mls r11, r11, lr, r1
    strh r11, [r12, #14]
    smuadx r11, r7, r0
    smladx r11, r9, r3, r11
    smladx r11, r5, r6, r11
    smladx r11, r2, r8, r11
    vmov r1, s6
    smladx r5, r10, r1, r11
    smmulr r11, r5, r4
    mls r5, r11, lr, r5
    strh r5, [r12, #18]
    pkhbt r5, r8, r1
    pkhbt r8, r6, r8
    pkhbt r11, r3, r6
    vmov s7, r11
    pkhbt r6, r0, r3
    smultt r3, r7, r0
    smlad r3, r9, r6, r3
    vmov r9, s4
    smlad r3, r9, r11, r3
    smlad r9, r2, r8, r3
    smlad r3, r10, r5, r9
    smmulr r9, r3, r4
    mls r9, r9, lr, r3
    vmov r3, s5
    mul r9, r9, r3
    smlabb r1, r7, r1, r9
    smmulr r9, r1, r4
    mls r9, r9, lr, r1
    strh r9, [r12, #0]
    vmov r9, s3
    smultt r1, r9, r0
    vmov r9, s4
    smlad r9, r9, r6, r1
    smlad r9, r2, r11, r9
    smlad r1, r10, r8, r9
    smmulr r9, r1, r4
    mls r9, r9, lr, r1
    mul r9, r9, r3
    smlad r1, r7, r5, r9
    vmov r9, s3
    vmov r3, s6
    smlabb r1, r9, r3, r1
    smmulr r3, r1, r4
    mls r3, r3, lr, r1
    strh r3, [r12, #4]
    vmov r1, s4
    smultt r3, r1, r0
    smlad r3, r2, r6, r3
    smlad r3, r10, r11, r3
    smmulr r11, r3, r4
    mls r11, r11, lr, r3
    vmov r3, s5
    mul r11, r11, r3
    smlad r11, r7, r8, r11
    smlad r9, r9, r5, r11
    vmov r11, s6
    smlabb r9, r1, r11, r9
    smmulr r11, r9, r4
    mls r11, r11, lr, r9
    strh r11, [r12, #8]
    smultt r11, r2, r0
    smlad r9, r10, r6, r11
    smultt r11, r10, r0
    smmulr r0, r9, r4
    mls r0, r0, lr, r9
    mul r9, r0, r3
    vmov r0, s7
    smlad r0, r7, r0, r9
    vmov r9, s3
    smlad r0, r9, r8, r0
    smlad r0, r1, r5, r0
    vmov r1, s6
    smlabb r0, r2, r1, r0
    smmulr r1, r0, r4
    mls r0, r1, lr, r0
    strh r0, [r12, #12]
    smmulr r0, r11, r4
    mls r0, r0, lr, r11
    mul r0, r0, r3
    smlad r11, r7, r6, r0
    vmov r0, s7
    smlad r11, r9, r0, r11
    vmov r0, s4
    smlad r0, r0, r8, r11
    smlad r11, r2, r5, r0
    vmov r0, s6
    smlabb r0, r10, r0, r11
    smmulr r3, r0, r4
    mls r3, r3, lr, r0
    strh r3, [r12, #16]
    add r12, r12, #20
    vmov r0, s1
    subs r0, #1
    vmov s1, r0
    bne products

    pop    {r4-r11, pc}
    .size ntrup_mul_mixed_761_m4_basemul, . - ntrup_mul_mixed_761_m4_basemul

    .section .rodata.ntrup_mul_mixed_761_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short 1, -311, 310, -1606, -953, -2032, -906, 1715
    .short -809, 5, -1555, 1550, 1152, -174, -978, 61
    .short -607, 546, 25, 1407, -1432, 1169, -870, -299
    .short 305, 1556, -1861, 125, -2147, 2022, 1254, 241
    .short -1495, 1525, -1402, -123, 625, -1553, 928, 1679
    .short 1205, 1707, -1557, 2172, -615, -1466, 1417, 49
    .short -787, 1434, -647, 1397, 1678, 1516, 1852, -2097
    .short 245, 656, -2012, 1356, -2197, -792, -1602, 78
    .short -1303, 1225, -1311, -878, 2189, -1803, 631, 1172
    .short 390, -1924, 1534, -1964, 201, 1763, 167, -1436
    .short 1269, 1950, -438, -1512, -638, 1005, -367, 835
    .short 2002, 1754, 568, -2190, 1622, 1401, 434, -1835
    .short -416, 828, -412, -1751, -1768, -1072, -2177, 2170
    .short 7, -2080, -451, -2060, 427, 342, -769, -1703
    .short 1668, 35, -1218, -2255, -1118, 2135, 1710, 746
    .short 667, -842, 175, -1499, -2093, -999, 1493, -632
    .short -861, -1256, 381, 875, 1687, -1283, -404, -1717
    .short 1431, 286, -1689, 1905, -216, -747, -1824, -2020
    .short 597, -2027, 1430, 737, 343, -1080, 856, 62
    .short -918
