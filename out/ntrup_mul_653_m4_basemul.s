// a[i] = -a[i] * b[i] / 2^32 modulo 4621 and X^8 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 4622 of 0, and outputs are centred.
//
// void ntrup_mul_653_m4_basemul(int16_t a[168][8], const int16_t b[168][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_basemul, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4621
// beatwise: in(r0)=s16[1344]:-4622..4622 in(r1)=s16[1344]:-4622..4622
// beatwise: out(r0)=s16[1344]:-2310..2310
    .global ntrup_mul_653_m4_basemul
    .type ntrup_mul_653_m4_basemul, %function
    .p2align 2
ntrup_mul_653_m4_basemul:
    push   {r4-r11, lr}
    vmov s0, r1                         // [bw] spill
    movw r1, #4621
    movw r3, #36037
    movt r3, #49311
    movw r2, #:lower16:.Lroots
    movt r2, #:upper16:.Lroots
    vmov s2, r2                         // [bw] spill
    mov    r2, #168
    vmov   s1, r2                       // [bw] spill
products:
    // [bw] kernel: 105 modelled cycles a pass on cortex-m4, bound 104
    vmov   r2, s0                       // [bw] reload
    adds r2, r2, #16
    vmov s0, r2                         // [bw] spill
    vmov lr, s2                         // [bw] reload
    ldr r5, [r0, #4]
    ldr r6, [r2, #-4]
    ldr.w r7, [r0, #8]
    ldr r8, [r2, #-8]
    ldr r9, [r0, #12]
    ldr r10, [r2, #-12]
    ldr r11, [r0, #0]
    ldr r12, [r2, #-16]
    ldrsh r2, [lr], #2
    smuadx r4, r5, r6
    smladx r4, r7, r8, r4
    smladx r4, r9, r10, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    vmov s2, lr                         // [bw] spill
    muls r4, r2, r4
    smladx r4, r11, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #2]
    smuadx r4, r7, r6
    smladx r4, r9, r8, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    muls r4, r2, r4
    smladx r4, r11, r10, r4
    smladx r4, r5, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #6]
    smuadx r4, r9, r6
    muls   r4, r3, r4
    smmulr r4, r4, r1
    muls r4, r2, r4
    smladx r4, r11, r8, r4
    smladx r4, r5, r10, r4
    smladx r4, r7, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #10]

    smuadx r4, r11, r6
    smladx r4, r5, r8, r4
    smladx r4, r7, r10, r4
    smladx r4, r9, r12, r4
    muls   r4, r3, r4
    smmulr r4, r4, r1
    strh r4, [r0, #14]
    pkhbt r4, r10, r12
    pkhbt r10, r8, r10
    pkhbt r8, r6, r8
    smultt lr, r11, r6
    smlad lr, r5, r8, lr
    smlad lr, r7, r10, lr
    smlad lr, r9, r4, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    mul lr, lr, r2
    smlabb lr, r11, r12, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    strh lr, [r0], #16
    smultt lr, r5, r6
    smlad lr, r7, r8, lr
    smlad lr, r9, r10, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    mul lr, lr, r2
    smlad lr, r11, r4, lr
    smlabb lr, r5, r12, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    strh lr, [r0, #-12]
    smultt lr, r7, r6
    smlad lr, r9, r8, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    mul lr, lr, r2
    smlad lr, r11, r10, lr
    smlad lr, r5, r4, lr
    smlabb lr, r7, r12, lr
    mul    lr, lr, r3
    smmulr lr, lr, r1
    strh lr, [r0, #-8]
    smultt r6, r9, r6
    muls   r6, r3, r6
    smmulr r6, r6, r1
    muls r6, r2, r6
    smlad r6, r11, r8, r6
    smlad r5, r5, r10, r6
    smlad r4, r7, r4, r5
    smlabb r2, r9, r12, r4
    muls   r2, r3, r2
    smmulr r2, r2, r1
    strh r2, [r0, #-4]
    vmov r2, s1                         // [bw] reload
    subs   r2, #1
    vmov   s1, r2                       // [bw] spill
    bne    products
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_basemul, . - ntrup_mul_653_m4_basemul

    .section .rodata.ntrup_mul_653_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short -1951, 1081, -1589, 1951, -1081, 1589, -1540, 588
    .short 2128, 1540, -588, -2128, -1154, 2205, -1262, 1154
    .short -2205, 1262, -2017, 182, 2199, 2017, -182, -2199
    .short 523, -1628, -2151, -523, 1628, 2151, 806, -1484
    .short -2290, -806, 1484, 2290, 712, -944, -1656, -712
    .short 944, 1656, 719, 2162, 1443, -719, -2162, -1443
    .short 1541, 1176, -365, -1541, -1176, 365, -2308, -211
    .short 2097, 2308, 211, -2097, 587, 364, -223, -587
    .short -364, 223, 1046, 1365, 319, -1046, -1365, -319
    .short 1612, 1653, 41, -1612, -1653, -41, 1424, -1888
    .short 1309, -1424, 1888, -1309, -1232, -1378, -146, 1232
    .short 1378, 146, 1, 1764, 1763, -1, -1764, -1763
    .short 1159, 1994, 835, -1159, -1994, -835, -1430, 546
    .short 1976, 1430, -546, -1976, 1569, -263, -1832, -1569
    .short 263, 1832, -2203, 169, -2249, 2203, -169, 2249
    .short 2136, 1789, -347, -2136, -1789, 347, 1438, -297
    .short -1735, -1438, 297, 1735, -1539, -2269, -730, 1539
    .short 2269, 730, 5, -422, -427, -5, 422, 427
    .short 1174, 728, -446, -1174, -728, 446, 2092, -1891
    .short 638, -2092, 1891, -638, -1397, -1315, 82, 1397
    .short 1315, -82, -1773, 845, -2003, 1773, -845, 2003
