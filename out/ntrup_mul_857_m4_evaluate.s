// Toom-Cook's evaluation, modulo 5167.
//
// void ntrup_mul_857_m4_evaluate(int16_t b[1680], const int16_t a[870]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_857_m4_evaluate, "ax", %progbits

    // value = -value / 2^32 modulo q, centred. With t = value / q modulo 2^32, the product t * q is
    // value plus a multiple of 2^32, and rounding drops the value. This is Plantard's reduction.
.macro centre value
    mul    \value, \value, r<q_inverse>
    smmulr \value, \value, r<q>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 max-stack=0 modulus=5167
// beatwise: in(r1)=s16[870]:-2583..2583
// beatwise: out(r0)=s16[1680]:-2583..2583
    .global ntrup_mul_857_m4_evaluate
    .type ntrup_mul_857_m4_evaluate, %function
    .p2align 2
ntrup_mul_857_m4_evaluate:
    push   {r4-r11, lr}
    vmov s0, s1, r0, r1                 // [bw] spill
    movw r0, #5167
    movw r1, #45775
    movt r1, #14281
    movw r3, #:lower16:.Lmatrices
    movt r3, #:upper16:.Lmatrices
    mov    lr, #39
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
    ldr r2, [r4, #840]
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
    strh r11, [r5, #836]
    smuad r11, r2, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #838]
    smuad r11, r12, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1676]
    smuad r11, r2, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1678]
    smuad r11, r12, r10
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #2516]
    smuad r2, r2, r10
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r6, #1
    .p2align 2
matrices4x2_columns:
    // [bw] kernel: 40 modelled cycles a pass on cortex-m4, bound 40
    ldr r2, [r4, #840]
    ldr r11, [r4], #4
    strh r12, [r5, #2518]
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
    strh r11, [r5, #836]
    smuad r11, r2, r8
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #838]
    smuad r11, r12, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1676]
    smuad r11, r2, r9
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #1678]
    smuad r11, r12, r10
    mul    r11, r11, r1
    smmulr r11, r11, r0
    strh r11, [r5, #2516]
    smuad r2, r2, r10
    muls   r2, r1, r2
    smmulr r12, r2, r0
    subs   r6, #1
    bne    matrices4x2_columns
    // [bw] epilogue
    strh r12, [r5, #2518]
    // [bw] end of the loop
    adds r3, r3, #20
    vmov lr, s3                         // [bw] reload
    subs   lr, lr, #1
    bne    matrices4x2
    movs   r7, #3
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
    ldr r8, [r4, #840]
    ldr r9, [r4], #4
    ldr r10, [r3, #8]
    ldr r11, [r4, #1676]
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
    strh r9, [r5, #836]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    ldr r10, [r3, #20]
    ldr lr, [r3, #24]
    strh r9, [r5, #838]
    smuad r9, r12, r10
    smuad r10, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #1676]
    smlatb r9, r11, lr, r10
    mul    r9, r9, r1
    smmulr r9, r9, r0
    ldr r10, [r3, #28]
    ldr lr, [r3, #32]
    strh r9, [r5, #1678]
    smuad r9, r12, r10
    smuad r8, r8, r10
    smlabb r9, r11, lr, r9
    mul    r9, r9, r1
    smmulr r9, r9, r0
    strh r9, [r5, #2516]
    smlatb r8, r11, lr, r8
    mul    r8, r8, r1
    smmulr r8, r8, r0
    strh r8, [r5, #2518]
    subs   r6, #1
    bne    matrices4x3_columns
    adds r3, r3, #36
    subs   r7, #1
    bne    matrices4x3
    pop    {r4-r11, pc}
    .size ntrup_mul_857_m4_evaluate, . - ntrup_mul_857_m4_evaluate

    .section .rodata.ntrup_mul_857_m4_evaluate, "a", %progbits
    .balign 4
.Lmatrices:
    .short 60, 420, -1886, -1886, 413, -2257, 748, -1618
    .short -1863, 2140, 80, 560, -1886, -1886, 826, 653
    .short 2244, 313, -2285, -1774, 100, 700, -1886, -1886
    .short 1652, 1306, 1565, 939, 1194, -1929, 120, 720
    .short -1886, -1886, -1863, -2555, -472, -2350, -391, -2549
    .short 140, 20, -1886, -1886, 1441, 57, -1416, -1883
    .short -1564, 138, 160, 160, -1886, -1886, -2285, 114
    .short 919, -482, -1089, 552, 180, 300, -1886, -1886
    .short 597, 228, -2410, -1446, 811, 2208, 200, 440
    .short -1886, -1886, 1194, 456, -2063, 829, -1923, -1502
    .short 220, 580, -1886, -1886, 2388, 912, -1022, 2487
    .short -2525, -841, 240, 600, -1886, -1886, -391, 1824
    .short 2101, 2294, 234, 1803, 260, 740, -1886, -1886
    .short -782, -1519, 1136, 1715, 936, 2045, 280, 40
    .short -1886, -1886, -1564, 2129, -1759, -22, -1423, -2154
    .short 300, 180, -1886, -1886, 2039, -909, -110, -66
    .short -525, 1718, 320, 320, -1886, -1886, -1089, -1818
    .short -330, -198, -2100, 1705, 340, 460, -1886, -1886
    .short -2178, 1531, -990, -594, 1934, 1653, 360, 480
    .short -1886, -1886, 811, -2105, 2197, -1782, 2569, 1445
    .short 380, 620, -1886, -1886, 1622, 957, 1424, -179
    .short -58, 613, 400, 760, -1886, -1886, -1923, 1914
    .short -895, -537, -232, 2452, 420, 60, -1886, -1886
    .short 1321, -1339, 2482, -1611, -928, -526, 440, 200
    .short -1886, -1886, -2525, 2489, 2279, 334, 1455, -2104
    .short 460, 340, -1886, -1886, 117, -189, 1670, 1002
    .short 653, 1918, 480, 360, -1886, -1886, 234, -378
    .short -157, -2161, -2555, 2505, 500, 500, -1886, -1886
    .short 468, -756, -471, -1316, 114, -314, 520, 640
    .short -1886, -1886, 936, -1512, -1413, 1219, 456, -1256
    .short 540, 780, -1886, -1886, 1872, 2143, 928, -1510
    .short 1824, 143, 560, 80, -1886, -1886, -1423, -881
    .short -2383, 637, 2129, 572, 580, 220, -1886, -1886
    .short 2321, -1762, -1982, 1911, -1818, 2288, 600, 240
    .short -1886, -1886, -525, 1643, -779, 566, -2105, -1182
    .short 620, 380, -1886, -1886, -1050, -1881, -2337, 1698
    .short 1914, 439, 640, 520, -1886, -1886, -2100, 1405
    .short -1844, -73, 2489, 1756, 660, 660, -1886, -1886
    .short 967, -2357, -365, -219, -378, 1857, 680, 800
    .short -1886, -1886, 1934, 453, -1095, -657, -1512, 2261
    .short 700, 100, -1886, -1886, -1299, 906, 1882, -1971
    .short -881, -1290, 720, 120, -1886, -1886, 2569, 1812
    .short 479, -746, 1643, 7, 740, 260, -1886, -1886
    .short -29, -1543, 1437, -2238, 1405, 28, 760, 400
    .short -1886, -1886, -58, 2081, -856, -1547, 453, 112
    .short 780, 540, -1886, -1886, -116, -1005, -2568, 526
    .short 1812, 448, 800, 680, -1886, -1886, -232, -2010
    .short -2537, 1578, 2081, 1792, 820, 820, -1886, -1886
    .short -464, 1147, -2444, -433, -2010, 2001, 0, 0
    .short -1886, -1886, -1886, 0, -1886, -928, 2294, 0
    .short -1886, -2165, -1299, 0, -1886, 2294, -2330, 0
    .short 20, 140, -1886, -1886, -1886, 0, 1395, -1856
    .short -579, 0, -491, -1328, 1270, 0, -2377, -1158
    .short 1014, 0, 40, 280, -1886, -1886, -1886, 0
    .short -2377, 1455, -1158, 0, -1473, 1183, -1357, 0
    .short 826, 535, -1111, 0
