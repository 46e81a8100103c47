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
    mov lr, r0
    vmov s0, r1                         // [bw] spill
    movw r0, #4591
    movw r4, #18015
    movt r4, #14
    movw r1, #:lower16:.Lroots
    movt r1, #:upper16:.Lroots
    vmov s2, r1                         // [bw] spill
    movs   r1, #153
    vmov   s1, r1                       // [bw] spill
products:
    // [bw] kernel: 167 modelled cycles a pass on cortex-m4, bound 165
    vmov   r8, s0                       // [bw] reload
    vmov   r10, s2                      // [bw] reload
    ldr r1, [lr, #4]
    ldr r2, [lr, #8]
    ldr r5, [r8, #12]
    ldr r6, [r8, #16]
    ldr r11, [lr, #12]
    ldr r7, [r8, #8]
    ldr r9, [lr, #16]
    ldr r12, [r8, #4]
    ldrsh r3, [r10], #2
    add r8, r8, #20
    vmov s0, r8                         // [bw] spill
    vmov s3, s4, r2, r7                 // [bw] spill
    vmov s2, r10                        // [bw] spill
    smuadx r10, r1, r6
    smladx r10, r2, r5, r10
    smladx r10, r11, r7, r10
    smuadx r2, r2, r6
    smladx r2, r11, r5, r2
    smladx r2, r9, r7, r2
    smladx r7, r9, r12, r10
    smmulr r10, r7, r4
    mls    r7, r10, r0, r7
    vmov   s5, r3                       // [bw] spill
    muls r7, r3, r7
    smmulr r10, r2, r4
    mls    r2, r10, r0, r2
    muls r2, r3, r2
    ldr r10, [lr, #0]
    ldr r8, [r8, #-20]
    smladx r2, r10, r12, r2
    vmov s6, r8                         // [bw] spill
    smladx r7, r10, r8, r7
    smladx r8, r1, r8, r2
    smmulr r2, r7, r4
    mls    r2, r2, r0, r7
    strh r2, [lr, #2]
    smmulr r2, r8, r4
    mls    r2, r2, r0, r8
    strh r2, [lr, #6]
    smuadx r2, r11, r6
    smladx r2, r9, r5, r2
    smmulr r8, r2, r4
    mls    r7, r8, r0, r2
    muls r7, r3, r7
    vmov r2, s4                         // [bw] reload
    smladx r8, r10, r2, r7
    smladx r3, r1, r12, r8
    vmov r7, s3                         // [bw] reload
    vmov r8, s6                         // [bw] reload
    smladx r3, r7, r8, r3
    smmulr r8, r3, r4
    mls    r8, r8, r0, r3
    strh r8, [lr, #10]

    smuadx r8, r10, r6
    smladx r8, r1, r5, r8
    smladx r8, r7, r2, r8
    smladx r8, r11, r12, r8
    vmov r3, s6                         // [bw] reload
    smladx r8, r9, r3, r8
    smmulr r3, r8, r4
    mls    r8, r3, r0, r8
    strh r8, [lr, #18]
    smuadx r3, r9, r6
    smmulr r8, r3, r4
    mls    r3, r8, r0, r3
    vmov   r8, s5                       // [bw] reload
    mul r8, r3, r8
    smladx r8, r10, r5, r8
    smladx r8, r1, r2, r8
    smladx r8, r7, r12, r8
    vmov r3, s6                         // [bw] reload
    smladx r8, r11, r3, r8
    smmulr r3, r8, r4
    mls    r8, r3, r0, r8
    strh r8, [lr, #14]
    pkhbt r8, r6, r5
    smultt r3, r10, r6
    smlad r3, r1, r8, r3
    pkhbt r5, r5, r2
    vmov s4, r5                         // [bw] spill
    smlad r7, r7, r5, r3
    pkhbt r2, r2, r12
    smlad r7, r11, r2, r7
    vmov r3, s6                         // [bw] reload
    pkhbt r12, r12, r3
    vmov s7, r12                        // [bw] spill
    smlad r7, r9, r12, r7
    smmulr r12, r7, r4
    mls    r12, r12, r0, r7
    vmov   r7, s5                       // [bw] reload
    mul r12, r12, r7
    smlabb r3, r10, r3, r12
    smmulr r12, r3, r4
    mls    r12, r12, r0, r3
    strh r12, [lr, #0]
    smultt r3, r1, r6
    vmov r12, s3                        // [bw] reload
    smlad r12, r12, r8, r3
    smlad r12, r11, r5, r12
    smlad r3, r9, r2, r12
    smmulr r12, r3, r4
    mls    r3, r12, r0, r3
    muls r3, r7, r3
    vmov r12, s7                        // [bw] reload
    smlad r12, r10, r12, r3
    vmov r3, s6                         // [bw] reload
    smlabb r3, r1, r3, r12
    smmulr r12, r3, r4
    mls    r12, r12, r0, r3
    strh r12, [lr, #4]
    vmov r3, s3                         // [bw] reload
    smultt r12, r3, r6
    smlad r12, r11, r8, r12
    smlad r5, r9, r5, r12
    smmulr r12, r5, r4
    mls    r5, r12, r0, r5
    muls r5, r7, r5
    smlad r5, r10, r2, r5
    vmov r12, s7                        // [bw] reload
    smlad r5, r1, r12, r5
    vmov r12, s6                        // [bw] reload
    smlabb r5, r3, r12, r5
    smmulr r12, r5, r4
    mls    r12, r12, r0, r5
    strh r12, [lr, #8]
    smultt r12, r11, r6
    smlad r5, r9, r8, r12
    smmulr r12, r5, r4
    mls    r5, r12, r0, r5
    muls r5, r7, r5
    vmov r12, s4                        // [bw] reload
    smlad r12, r10, r12, r5
    smlad r5, r1, r2, r12
    vmov r12, s7                        // [bw] reload
    smlad r5, r3, r12, r5
    vmov r12, s6                        // [bw] reload
    smlabb r12, r11, r12, r5
    add lr, lr, #20
    vmov r5, s1                         // [bw] reload
    subs   r5, #1
    vmov   s1, r5                       // [bw] spill
    smmulr r5, r12, r4
    mls    r12, r5, r0, r12
    strh r12, [lr, #-8]
    smultt r5, r9, r6
    smmulr r12, r5, r4
    mls    r12, r12, r0, r5
    mul r12, r12, r7
    smlad r10, r10, r8, r12
    vmov r12, s4                        // [bw] reload
    smlad r12, r1, r12, r10
    smlad r3, r3, r2, r12
    vmov r12, s7                        // [bw] reload
    smlad r12, r11, r12, r3
    vmov r3, s6                         // [bw] reload
    smlabb r3, r9, r3, r12
    smmulr r12, r3, r4
    mls    r3, r12, r0, r3
    strh r3, [lr, #-4]
    bne    products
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
