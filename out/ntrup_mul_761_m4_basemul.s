// a[i] = -a[i] * b[i] / 2^32 modulo 4591 and X^10 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 4592 of 0, and outputs are centred.
//
// void ntrup_mul_761_m4_basemul(int16_t a[150][10], const int16_t b[150][10]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_761_m4_basemul, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0)=s16[1500]:-4592..4592 in(r1)=s16[1500]:-4592..4592
// beatwise: out(r0)=s16[1500]:-2295..2295
    .global ntrup_mul_761_m4_basemul
    .type ntrup_mul_761_m4_basemul, %function
    .p2align 2
ntrup_mul_761_m4_basemul:
    push   {r4-r11, lr}
    mov r12, r0
    vmov s0, r1                         // [bw] spill
    movw r9, #15631
    movt r9, #54487
    movw r0, #:lower16:.Lroots
    movt r0, #:upper16:.Lroots
    vmov s2, r0                         // [bw] spill
    movs   r0, #150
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
    movw r11, #4591                     // [bw] reload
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
    movw r8, #4591                      // [bw] reload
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
    .size ntrup_mul_761_m4_basemul, . - ntrup_mul_761_m4_basemul

    .section .rodata.ntrup_mul_761_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short 433, 1524, 1091, -433, -1524, -1091, -702, 2046
    .short -1843, 702, -2046, 1843, -834, -2278, -1444, 834
    .short 2278, 1444, -2168, 629, -1794, 2168, -629, 1794
    .short -1320, -1921, -601, 1320, 1921, 601, 866, -1543
    .short 2182, -866, 1543, -2182, -1404, -499, 905, 1404
    .short 499, -905, -1668, 35, 1703, 1668, -35, -1703
    .short 255, 1258, 1003, -255, -1258, -1003, 1951, 749
    .short -1202, -1951, -749, 1202, 1299, -19, -1318, -1299
    .short 19, 1318, -2106, 1547, -938, 2106, -1547, 938
    .short 2089, -2243, 259, -2089, 2243, -259, -1913, 1887
    .short -791, 1913, -1887, 791, 631, -1172, -1803, -631
    .short 1172, 1803, 1732, 1505, -227, -1732, -1505, 227
    .short 1783, -998, 1810, -1783, 998, -1810, 1255, 70
    .short -1185, -1255, -70, 1185, 510, -2075, 2006, -510
    .short 2075, -2006, -689, 1498, 2187, 689, -1498, -2187
    .short 2165, -1562, 864, -2165, 1562, -864, 1081, 1048
    .short -33, -1081, -1048, 33, 421, -2208, 1962, -421
    .short 2208, -1962, -1658, -1446, 212, 1658, 1446, -212
    .short -2009, -423, 1586, 2009, 423, -1586
