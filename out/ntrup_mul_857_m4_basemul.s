// a[i] = -a[i] * b[i] / 2^32 modulo 5167 and X^10 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 5168 of 0, and outputs are centred.
//
// void ntrup_mul_857_m4_basemul(int16_t a[168][10], const int16_t b[168][10]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_857_m4_basemul, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp modulus=5167
// beatwise: in(r0)=s16[1680]:-5168..5168 in(r1)=s16[1680]:-5168..5168
// beatwise: out(r0)=s16[1680]:-2583..2583
    .global ntrup_mul_857_m4_basemul
    .type ntrup_mul_857_m4_basemul, %function
    .p2align 2
ntrup_mul_857_m4_basemul:
    push   {r4-r11, lr}
    mov r12, r0
    vmov s0, r1                         // [bw] spill
    movw r9, #45775
    movt r9, #14281
    movw r0, #:lower16:.Lroots
    movt r0, #:upper16:.Lroots
    vmov s2, r0                         // [bw] spill
    movs   r0, #168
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
    movw r11, #5167                     // [bw] reload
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
    movw r8, #5167                      // [bw] reload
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
    .size ntrup_mul_857_m4_basemul, . - ntrup_mul_857_m4_basemul

    .section .rodata.ntrup_mul_857_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .short -1886, 1932, -1349, 1886, -1932, 1349, 1226, -1760
    .short 2181, -1226, 1760, -2181, 2392, -686, 2089, -2392
    .short 686, -2089, -1933, 1224, -2010, 1933, -1224, 2010
    .short 873, 618, -255, -873, -618, 255, -699, 464
    .short 1163, 699, -464, -1163, 27, -1792, -1819, -27
    .short 1792, 1819, 1395, -1303, 2469, -1395, 1303, -2469
    .short 2452, 1647, -805, -2452, -1647, 805, -383, -1372
    .short -989, 383, 1372, 989, 1301, 2448, 1147, -1301
    .short -2448, -1147, 1746, 1236, -510, -1746, -1236, 510
    .short -1398, 928, 2326, 1398, -928, -2326, 54, 1583
    .short 1529, -54, -1583, -1529, -491, 629, 1120, 491
    .short -629, -1120, -1489, -113, 1376, 1489, 113, -1376
    .short 2009, -2058, 1100, -2009, 2058, -1100, -632, -1495
    .short -863, 632, 1495, 863, -2548, 1854, -765, 2548
    .short -1854, 765, -2097, 1392, -1678, 2097, -1392, 1678
    .short 81, -209, -290, -81, 209, 290, -2377, 2561
    .short -229, 2377, -2561, 229, -263, -1873, -1610, 263
    .short 1873, 1610, -766, 2423, -1978, 766, -2423, 1978
    .short -2565, -271, 2294, 2565, 271, -2294, -1675, 2472
    .short -1020, 1675, -2472, 1020, 2371, 1856, -515, -2371
    .short -1856, 515, 108, -2001, -2109, -108, 2001, 2109
