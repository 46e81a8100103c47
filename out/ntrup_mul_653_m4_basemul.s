// a[i] = -a[i] * b[i] / 2^32 modulo 4621 and X^10 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 4622 of 0, and outputs are centred.
//
// void ntrup_mul_653_m4_basemul(int16_t a[120][10], const int16_t b[120][10]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_basemul, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp modulus=4621
// beatwise: in(r0)=s16[1200]:-4622..4622 in(r1)=s16[1200]:-4622..4622
// beatwise: out(r0)=s16[1200]:-2310..2310
    .global ntrup_mul_653_m4_basemul
    .type ntrup_mul_653_m4_basemul, %function
    .p2align 2
ntrup_mul_653_m4_basemul:
    push   {r4-r11, lr}
    mov r12, r0
    vmov s0, r1                         // [bw] spill
    movw r9, #36037
    movt r9, #49311
    movw r0, #:lower16:.Lroots
    movt r0, #:upper16:.Lroots
    vmov s2, r0                         // [bw] spill
    movs   r0, #120
    vmov   s1, r0                       // [bw] spill
products:
    // [bw] kernel: 167 modelled cycles a pass on cortex-m4, bound 166
    vmov   r5, s0                       // [bw] reload
    add r5, r5, #20
    vmov r6, s2                         // [bw] reload
    vmov s0, r5                         // [bw] spill
    ldr r4, [r12, #4]
    ldr r8, [r12, #8]
    ldr r7, [r5, #-8]
    ldr r10, [r5, #-4]
    ldr r1, [r12, #12]
    ldr r11, [r5, #-12]
    ldr r0, [r12, #16]
    ldr r3, [r5, #-16]
    ldrsh r2, [r6], #2
    ldr lr, [r12, #0]
    ldr r5, [r5, #-20]
    vmov s3, r8                         // [bw] spill
    vmov s4, s5, r7, r10                // [bw] spill
    vmov s6, s7, r11, r3                // [bw] spill
    vmov s2, r6                         // [bw] spill
    smuadx r6, r4, r10
    smladx r6, r8, r7, r6
    smladx r6, r1, r11, r6
    smuadx r8, r8, r10
    smladx r8, r1, r7, r8
    smladx r11, r0, r11, r8
    mul    r8, r11, r9
    movw r11, #4621                     // [bw] reload
    smmulr r8, r8, r11
    smladx r6, r0, r3, r6
    mul    r6, r6, r9
    smmulr r6, r6, r11
    vmov s8, r2                         // [bw] spill
    muls r6, r2, r6
    mul r8, r8, r2
    smladx r8, lr, r3, r8
    smladx r6, lr, r5, r6
    mul    r6, r6, r9
    smmulr r6, r6, r11
    strh r6, [r12, #2]
    smladx r6, r4, r5, r8
    mul    r8, r6, r9
    smmulr r8, r8, r11
    strh r8, [r12, #6]
    smuadx r8, r1, r10
    smladx r8, r0, r7, r8
    mul    r6, r8, r9
    smmulr r6, r6, r11
    muls r6, r2, r6
    vmov r8, s6                         // [bw] reload
    smladx r2, lr, r8, r6
    smladx r2, r4, r3, r2
    vmov r6, s3                         // [bw] reload
    smladx r2, r6, r5, r2
    mul    r2, r2, r9
    smmulr r2, r2, r11
    strh r2, [r12, #10]

    smuadx r2, lr, r10
    smladx r2, r4, r7, r2
    smladx r2, r6, r8, r2
    smladx r2, r1, r3, r2
    smladx r2, r0, r5, r2
    mul    r2, r2, r9
    smmulr r11, r2, r11
    strh r11, [r12, #18]
    pkhbt r2, r10, r7
    vmov s3, r2                         // [bw] spill
    smultt r11, lr, r10
    smlad r11, r4, r2, r11
    pkhbt r2, r7, r8
    smlad r11, r6, r2, r11
    pkhbt r7, r8, r3
    smlad r8, r1, r7, r11
    pkhbt r11, r3, r5
    vmov s9, r11                        // [bw] spill
    smlad r11, r0, r11, r8
    mul    r11, r11, r9
    movw r8, #4621                      // [bw] reload
    smmulr r11, r11, r8
    vmov r3, s8                         // [bw] reload
    mul r11, r11, r3
    smlabb r11, lr, r5, r11
    mul    r11, r11, r9
    smmulr r11, r11, r8
    strh r11, [r12, #0]
    smultt r11, r4, r10
    vmov r10, s3                        // [bw] reload
    smlad r11, r6, r10, r11
    smlad r11, r1, r2, r11
    smlad r11, r0, r7, r11
    mul    r11, r11, r9
    smmulr r11, r11, r8
    mul r3, r11, r3
    vmov r11, s9                        // [bw] reload
    smlad r11, lr, r11, r3
    smlabb r11, r4, r5, r11
    mul    r11, r11, r9
    smmulr r11, r11, r8
    strh r11, [r12, #4]
    vmov r3, s5                         // [bw] reload
    smultt r11, r6, r3
    smlad r11, r1, r10, r11
    smlad r11, r0, r2, r11
    mul    r11, r11, r9
    smmulr r10, r11, r8
    vmov r11, s8                        // [bw] reload
    mul r11, r10, r11
    smlad r10, lr, r7, r11
    vmov r11, s9                        // [bw] reload
    smlad r10, r4, r11, r10
    smlabb r10, r6, r5, r10
    mul    r10, r10, r9
    smmulr r10, r10, r8
    strh r10, [r12, #8]
    smultt r3, r1, r3
    vmov r10, s3                        // [bw] reload
    smlad r10, r0, r10, r3
    mul    r10, r10, r9
    smmulr r3, r10, r8
    vmov r10, s8                        // [bw] reload
    mul r3, r3, r10
    smlad r3, lr, r2, r3
    smlad r3, r4, r7, r3
    smlad r11, r6, r11, r3
    smlabb r11, r1, r5, r11
    mul    r11, r11, r9
    smmulr r11, r11, r8
    strh r11, [r12, #12]
    vmov r3, s5                         // [bw] reload
    smuadx r11, r0, r3
    mul    r11, r11, r9
    smmulr r11, r11, r8
    mul r10, r11, r10
    vmov r11, s4                        // [bw] reload
    smladx r10, lr, r11, r10
    vmov r11, s6                        // [bw] reload
    smladx r10, r4, r11, r10
    vmov r11, s7                        // [bw] reload
    smladx r11, r6, r11, r10
    smladx r11, r1, r5, r11
    mul    r11, r11, r9
    smmulr r11, r11, r8
    strh r11, [r12, #14]
    add r12, r12, #20
    vmov r11, s1                        // [bw] reload
    subs   r11, r11, #1
    vmov   s1, r11                      // [bw] spill
    smultt r11, r0, r3
    mul    r11, r11, r9
    smmulr r10, r11, r8
    vmov r11, s8                        // [bw] reload
    mul r10, r10, r11
    vmov r11, s3                        // [bw] reload
    smlad r11, lr, r11, r10
    smlad r11, r4, r2, r11
    smlad r10, r6, r7, r11
    vmov r11, s9                        // [bw] reload
    smlad r11, r1, r11, r10
    smlabb r0, r0, r5, r11
    mul    r0, r0, r9
    smmulr r0, r0, r8
    strh r0, [r12, #-4]
    bne    products
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_basemul, . - ntrup_mul_653_m4_basemul

    .section .rodata.ntrup_mul_653_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short -1951, 1081, -1589, 1951, -1081, 1589, 1894, 33
    .short -1861, -1894, -33, 1861, 1212, -1555, 1854, -1212
    .short 1555, -1854, -2079, 1718, -824, 2079, -1718, 824
    .short 924, -1277, -2201, -924, 1277, 2201, 719, 2162
    .short 1443, -719, -2162, -1443, -833, 66, 899, 833
    .short -66, -899, -2197, 1511, -913, 2197, -1511, 913
    .short 463, -1185, -1648, -463, 1185, 1648, 1848, 2067
    .short 219, -1848, -2067, -219, -1232, -1378, -146, 1232
    .short 1378, 146, 1061, 99, -962, -1061, -99, 962
    .short -985, -44, 941, 985, 44, -941, -1616, 533
    .short 2149, 1616, -533, -2149, -1849, 790, -1982, 1849
    .short -790, 1982, 1438, -297, -1735, -1438, 297, 1735
    .short -1666, 132, 1798, 1666, -132, -1798, 227, -1599
    .short -1826, -227, 1599, 1826, 926, 2251, 1325, -926
    .short -2251, -1325, -925, -487, 438, 925, 487, -438
