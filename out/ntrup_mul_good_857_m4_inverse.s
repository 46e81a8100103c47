// 192 times the inverse of the whole transform modulo 4430593.
// The coefficients come out in their natural order.
//
// void ntrup_mul_good_857_m4_inverse(int32_t a[64][3][9]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_857_m4_inverse, "ax", %progbits

    // a = c - b * w modulo q, by Barrett's method. r<w> holds w, and r<w_fraction> w / q * 2^32.
.macro multiply_subtract a, b, w, c
    smmulr r<quotient>, \b, r<\w\()_fraction>
    mls    \a, \b, r<\w>, \c
    mla    \a, r<quotient>, r<q>, \a
.endm

    // (a, b) = (a + b * w, a - b * w)
.macro radix2 a, b, w
    multiply_subtract \b, \b, \w, \a
    rsb    \a, \b, \a, lsl #1
.endm
    // The transform of length 3 with the cube root of 1 in r<cube_root>. As its powers add up to 0,
    // a + b * w + c * w^2 = (a - c) - (c - b) * w, and the last two outputs add up to 2 * a - b - c.
.macro radix3 a, b, c
    sub    r<ac>, \a, \c
    sub    r<cb>, \c, \b
    add    \a, \a, \b
    add    \a, \a, \c
    multiply_subtract \b, r<cb>, cube_root, r<ac>
    add    \c, r<cb>, r<ac>, lsl #1
    sub    \c, \c, \b
.endm
    // (a, b) = (a + b, a - b)
.macro plain a, b
    add    \a, \a, \b
    sub    \b, \a, \b, lsl #1
.endm
    // Two layers on four words. The first spans `far` bytes and the second `near`. The last word lies
    // `last` bytes past `base`, for strides that are too long for one pointer.
.macro radix4 near, far, base, last
    ldr    r<a0>, [r0]
    ldr    r<a1>, [r0, #\near]
    ldr    r<a2>, [r0, #\far]
    ldr    r<a3>, [\base, #\last]
    radix2 r<a0>, r<a2>, w0
    radix2 r<a1>, r<a3>, w0
    radix2 r<a0>, r<a1>, w1
    radix2 r<a2>, r<a3>, w2
    str    r<a1>, [r0, #\near]
    str    r<a2>, [r0, #\far]
    str    r<a3>, [\base, #\last]
    str    r<a0>, [r0], #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=15 modulus=4430593
// beatwise: in(r0)=s32[1728]:-5*q..5*q out(r0)=s32[1728]:-64*q..64*q
    .global ntrup_mul_good_857_m4_inverse
    .type ntrup_mul_good_857_m4_inverse, %function
    .p2align 2
ntrup_mul_good_857_m4_inverse:
    push   {r4-r11, lr}
    movw r10, #39681
    movt r10, #67
    movw r2, #14613
    movt r2, #65507
    movw r1, #57376
    movt r1, #37639
    movw r12, #13557
    movt r12, #13
    vmov s5, r12                        // [bw] spill
    movw r12, #38382
    movt r12, #12802
    vmov s4, r12                        // [bw] spill
    mov    r5, #16
join_groups:
    vmov   s7, r5                       // [bw] spill
    mov    r8, #9
join:
    // [bw] kernel: 106 modelled cycles a pass on cortex-m4, bound 104
    ldr r3, [r0, #0]
    ldr r4, [r0, #72]
    ldr r5, [r0, #36]
    ldr r6, [r0, #108]
    ldr r11, [r0, #180]
    ldr r9, [r0, #144]
    subs   r7, r3, r4
    add    r3, r3, r5
    subs   r5, r4, r5
    add    r3, r3, r4
    smmulr r4, r5, r1
    mls    r12, r5, r2, r7
    mla    r4, r4, r10, r12
    add    r5, r5, r7, lsl #1
    sub    r5, r5, r4
    sub    r7, r6, r11
    add    r6, r6, r9
    sub    r9, r11, r9
    add    r6, r6, r11
    add    r3, r3, r6
    sub    r6, r3, r6, lsl #1
    vmov   s9, r6                       // [bw] spill
    smmulr r6, r9, r1
    mls    r11, r9, r2, r7
    mla    r6, r6, r10, r11
    add    r7, r9, r7, lsl #1
    subs   r7, r7, r6
    add    r4, r4, r6
    sub    r6, r4, r6, lsl #1
    vmov   s10, r6                      // [bw] spill
    add    r5, r5, r7
    vmov   s11, r5                      // [bw] spill
    sub    r5, r5, r7, lsl #1
    vmov   s12, r5                      // [bw] spill
    ldr r5, [r0, #216]
    ldr r6, [r0, #288]
    ldr r7, [r0, #252]
    ldr r9, [r0, #324]
    ldr r11, [r0, #396]
    ldr r12, [r0, #360]
    sub    lr, r5, r6
    add    r5, r5, r7
    subs   r7, r6, r7
    add    r5, r5, r6
    mls    r6, r7, r2, lr
    add    lr, r7, lr, lsl #1
    smmulr r7, r7, r1
    mla    r6, r7, r10, r6
    sub    r7, lr, r6
    sub    lr, r9, r11
    add    r9, r9, r12
    sub    r12, r11, r12
    add    r9, r9, r11
    add    r5, r5, r9
    sub    r9, r5, r9, lsl #1
    add    r3, r3, r5
    str r3, [r0], #4
    sub    r3, r3, r5, lsl #1
    str r3, [r0, #212]
    smmulr r3, r12, r1
    mls    r5, r12, r2, lr
    mla    r3, r3, r10, r5
    add    r5, r12, lr, lsl #1
    subs   r5, r5, r3
    add    r6, r6, r3
    sub    r3, r6, r3, lsl #1
    add    r4, r4, r6
    sub    r6, r4, r6, lsl #1
    str r4, [r0, #140]
    str r6, [r0, #356]
    adds   r4, r7, r5
    sub    r5, r4, r5, lsl #1
    vmov   r6, s11                      // [bw] reload
    add    r6, r6, r4
    sub    r4, r6, r4, lsl #1
    str r4, [r0, #68]
    str r6, [r0, #284]
    vmov r4, s4                         // [bw] reload
    smmulr r6, r9, r4
    vmov r7, s5                         // [bw] reload
    vmov r11, s9                        // [bw] reload
    mls    r9, r9, r7, r11
    mla    r6, r6, r10, r9
    rsb    r9, r6, r11, lsl #1
    str r6, [r0, #104]
    str r9, [r0, #320]
    smmulr r6, r3, r4
    vmov r9, s10                        // [bw] reload
    mls    r3, r3, r7, r9
    mla    r3, r6, r10, r3
    rsb    r6, r3, r9, lsl #1
    str r6, [r0, #32]
    str r3, [r0, #248]
    smmulr r3, r5, r4
    vmov r4, s12                        // [bw] reload
    mls    r5, r5, r7, r4
    mla    r3, r3, r10, r5
    rsb    r4, r3, r4, lsl #1
    str r4, [r0, #176]
    str r3, [r0, #392]
    subs   r8, r8, #1
    bne    join
    add r0, r0, #396
    vmov lr, s7                         // [bw] reload
    subs   r5, lr, #1
    bne    join_groups
    sub r0, r0, #6912
    movs   r5, #4
middle_groups:
    vmov   s7, r5                       // [bw] spill
    movw r7, #:lower16:.Lmiddle_twiddles
    movt r7, #:upper16:.Lmiddle_twiddles
    mov    r3, #12
middle:
    vmov   s6, r3                       // [bw] spill
    ldr r2, [r7, #4]
    ldr r1, [r7, #8]
    ldr lr, [r7, #12]
    ldr r12, [r7, #16]
    ldr r9, [r7, #20]
    ldr r4, [r7], #24
    vmov s3, r7                         // [bw] spill
    mov    r5, #3
    .p2align 2
middle_words:
    // [bw] kernel: 77 modelled cycles a pass on cortex-m4, bound 76
    ldr    r8, [r0, #432]
    ldr.w  r6, [r0]
    ldr    r7, [r0, #1296]
    ldr    r11, [r0, #864]
    smmulr r3, r8, r2
    mls    r8, r8, r4, r6
    mla    r3, r3, r10, r8
    rsb    r8, r3, r6, lsl #1
    smmulr r6, r7, r2
    mls    r7, r7, r4, r11
    mla    r6, r6, r10, r7
    rsb    r11, r6, r11, lsl #1
    smmulr r7, r11, lr
    mls    r11, r11, r1, r8
    mla    r7, r7, r10, r11
    rsb    r8, r7, r8, lsl #1
    str    r7, [r0, #864]
    str    r8, [r0], #4
    smmulr r8, r6, r9
    mls    r6, r6, r12, r3
    mla    r8, r8, r10, r6
    rsb    r3, r8, r3, lsl #1
    ldr    r7, [r0, #432]
    ldr.w  r6, [r0]
    ldr    r11, [r0, #1296]
    str    r3, [r0, #428]
    smmulr r3, r7, r2
    mls    r7, r7, r4, r6
    mla    r3, r3, r10, r7
    rsb    r6, r3, r6, lsl #1
    ldr    r7, [r0, #864]
    str    r8, [r0, #1292]
    smmulr r8, r11, r2
    mls    r11, r11, r4, r7
    mla    r8, r8, r10, r11
    rsb    r11, r8, r7, lsl #1
    smmulr r7, r11, lr
    mls    r11, r11, r1, r6
    mla    r7, r7, r10, r11
    rsb    r6, r7, r6, lsl #1
    str    r7, [r0, #864]
    str    r6, [r0], #4
    smmulr r6, r8, r9
    mls    r7, r8, r12, r3
    mla    r8, r6, r10, r7
    rsb    r7, r8, r3, lsl #1
    str    r7, [r0, #428]
    subs   r5, #1
    ldr    r6, [r0, #432]
    ldr    r3, [r0]
    ldr    r11, [r0, #1296]
    ldr    r7, [r0, #864]
    str    r8, [r0, #1292]
    smmulr r8, r6, r2
    mls    r6, r6, r4, r3
    mla    r6, r8, r10, r6
    rsb    r3, r6, r3, lsl #1
    smmulr r8, r11, r2
    mls    r11, r11, r4, r7
    mla    r8, r8, r10, r11
    rsb    r11, r8, r7, lsl #1
    smmulr r7, r11, lr
    mls    r11, r11, r1, r3
    mla    r7, r7, r10, r11
    rsb    r11, r7, r3, lsl #1
    str    r7, [r0, #864]
    str    r11, [r0], #4
    smmulr r3, r8, r9
    mls    r7, r8, r12, r6
    mla    r7, r3, r10, r7
    rsb    r8, r7, r6, lsl #1
    str    r8, [r0, #428]
    str    r7, [r0, #1292]
    bne    middle_words
    vmov   lr, s6                       // [bw] reload
    subs   r3, lr, #1
    vmov   r7, s3                       // [bw] reload
    bne    middle
    add r0, r0, #1296
    vmov lr, s7                         // [bw] reload
    subs   r5, lr, #1
    bne    middle_groups
    sub r0, r0, #6912
    movw r7, #:lower16:.Llast_twiddles
    movt r7, #:upper16:.Llast_twiddles
    mov    lr, #48
last:
    vmov   s8, lr                       // [bw] spill
    ldr r2, [r7, #4]
    ldr r1, [r7, #8]
    ldr lr, [r7, #12]
    ldr r3, [r7, #16]
    ldr r5, [r7, #20]
    ldr r4, [r7], #24
    vmov s1, r3                         // [bw] spill
    vmov s3, r7                         // [bw] spill
    vmov s0, r5                         // [bw] spill
    mov    r3, #3
    vmov   s2, r3                       // [bw] spill
    .p2align 2
last_words:
    // [bw] kernel: 82 modelled cycles a pass on cortex-m4, bound 81
    add r11, r0, #1728
    ldr.w  r5, [r0]
    ldr    r12, [r0, #1728]
    ldr.w  r3, [r0, #4]
    ldr    r9, [r0, #1732]
    ldr    r6, [r0, #3456]
    ldr    r7, [r11, #3456]
    mls    r8, r12, r4, r5
    smmulr r12, r12, r2
    mla    r8, r12, r10, r8
    mls    r12, r9, r4, r3
    smmulr r9, r9, r2
    mla    r9, r9, r10, r12
    mls    r12, r7, r4, r6
    smmulr r7, r7, r2
    mla    r7, r7, r10, r12
    rsb    r5, r8, r5, lsl #1
    rsb    r12, r7, r6, lsl #1
    mls    r6, r12, r1, r5
    smmulr r12, r12, lr
    mla    r6, r12, r10, r6
    rsb    r12, r6, r5, lsl #1
    str    r6, [r0, #3456]
    str    r12, [r0], #4
    vmov   r12, s0                      // [bw] reload
    smmulr r5, r7, r12
    vmov r6, s1                         // [bw] reload
    mls    r7, r7, r6, r8
    mla    r7, r5, r10, r7
    str    r7, [r11, #3456]
    rsb    r8, r7, r8, lsl #1
    ldr    r5, [r0, #3456]
    ldr    r7, [r11, #3460]
    str    r8, [r0, #1724]
    mls    r8, r7, r4, r5
    smmulr r7, r7, r2
    mla    r7, r7, r10, r8
    rsb    r8, r9, r3, lsl #1
    rsb    r3, r7, r5, lsl #1
    mls    r5, r3, r1, r8
    smmulr r3, r3, lr
    mla    r5, r3, r10, r5
    rsb    r3, r5, r8, lsl #1
    str    r5, [r0, #3456]
    str    r3, [r0], #4
    smmulr r5, r7, r12
    mls    r3, r7, r6, r9
    mla    r3, r5, r10, r3
    rsb    r5, r3, r9, lsl #1
    ldr.w  r7, [r0]
    ldr    r8, [r0, #1728]
    str    r3, [r11, #3460]
    vmov   r3, s2                       // [bw] reload
    subs.w r3, r3, #1
    vmov   s2, r3                       // [bw] spill
    ldr    r9, [r0, #3456]
    ldr    r3, [r11, #3464]
    str    r5, [r0, #1724]
    mls    r5, r8, r4, r7
    smmulr r8, r8, r2
    mla    r5, r8, r10, r5
    mls    r8, r3, r4, r9
    smmulr r3, r3, r2
    mla    r8, r3, r10, r8
    rsb    r7, r5, r7, lsl #1
    rsb    r3, r8, r9, lsl #1
    mls    r9, r3, r1, r7
    smmulr r3, r3, lr
    mla    r9, r3, r10, r9
    rsb    r7, r9, r7, lsl #1
    str    r9, [r0, #3456]
    str    r7, [r0], #4
    smmulr r9, r8, r12
    mls    r12, r8, r6, r5
    mla    r12, r9, r10, r12
    str    r12, [r11, #3464]
    rsb    r12, r12, r5, lsl #1
    str    r12, [r0, #1724]
    bne    last_words
    vmov   lr, s8                       // [bw] reload
    subs   lr, lr, #1
    vmov   r7, s3                       // [bw] reload
    bne    last

    pop    {r4-r11, pc}
    .size ntrup_mul_good_857_m4_inverse, . - ntrup_mul_good_857_m4_inverse

    .section .rodata.ntrup_mul_good_857_m4_inverse, "a", %progbits
    .balign 4
.Lmiddle_twiddles:
    .word 1, 969, 1, 969, -865525, -839030254, -1019186, -987987508
    .word -1725366, -1672550501, -1685872, -1634265460, 865525, 839030254, -1019186, -987987508
    .word -103650, -100477151, 103650, 100477151, 1955120, 1895271459, 2160641, 2094501218
    .word -1, -969, 865525, 839030254, 1, 969, 1019186, 987987508
    .word 1685872, 1634265460, -1725366, -1672550501, -865525, -839030254, 103650, 100477151
    .word -1019186, -987987508, -103650, -100477151, -2160641, -2094501218, 1955120, 1895271459
    .word 1, 969, -1, -969, 865525, 839030254, -1019186, -987987508
    .word 1725366, 1672550501, 1685872, 1634265460, 865525, 839030254, 1019186, 987987508
    .word 103650, 100477151, 103650, 100477151, -1955120, -1895271459, -2160641, -2094501218
    .balign 4
.Llast_twiddles:
    .word 1, 969, 1, 969, -865525, -839030254, 183677, 178054429
    .word -934392, -905789153, 1342545, 1301448106, -1725366, -1672550501, 183677, 178054429
    .word 1502601, 1456604602, 1405322, 1362303428, 1561657, 1513852828, 1123364, 1088976496
    .word -1019186, -987987508, -1725366, -1672550501, -1685872, -1634265460, 388514, 376621126
    .word -548624, -531829969, -1017175, -986038067, 1955120, 1895271459, 1405322, 1362303428
    .word -1766574, -1712497076, 2152404, 2086516362, -203256, -197034093, 2023742, 1961792858
    .word 865525, 839030254, -1019186, -987987508, -103650, -100477151, -1502601, -1456604602
    .word -1275694, -1236643494, 1398413, 1355605920, 1685872, 1634265460, 388514, 376621126
    .word 137071, 132875094, 1766574, 1712497076, 694560, 673298695, 1536612, 1489574485
    .word 103650, 100477151, 1955120, 1895271459, 2160641, 2094501218, -137071, -132875094
    .word 202278, 196086031, -1783555, -1728958267, -2160641, -2094501218, 2152404, 2086516362
    .word -1449832, -1405450924, 1449832, 1405450924, -1136692, -1101896510, 14685, 14235475
    .word -1, -969, 865525, 839030254, 1, 969, -183677, -178054429
    .word -1342545, -1301448106, -934392, -905789153, 1725366, 1672550501, -1502601, -1456604602
    .word 183677, 178054429, -1405322, -1362303428, -1123364, -1088976496, 1561657, 1513852828
    .word 1019186, 987987508, 1685872, 1634265460, -1725366, -1672550501, -388514, -376621126
    .word 1017175, 986038067, -548624, -531829969, -1955120, -1895271459, 1766574, 1712497076
    .word 1405322, 1362303428, -2152404, -2086516362, -2023742, -1961792858, -203256, -197034093
    .word -865525, -839030254, 103650, 100477151, -1019186, -987987508, 1502601, 1456604602
    .word -1398413, -1355605920, -1275694, -1236643494, -1685872, -1634265460, -137071, -132875094
    .word 388514, 376621126, -1766574, -1712497076, -1536612, -1489574485, 694560, 673298695
    .word -103650, -100477151, -2160641, -2094501218, 1955120, 1895271459, 137071, 132875094
    .word 1783555, 1728958267, 202278, 196086031, 2160641, 2094501218, 1449832, 1405450924
    .word 2152404, 2086516362, -1449832, -1405450924, -14685, -14235475, -1136692, -1101896510
    .word 1, 969, -1, -969, 865525, 839030254, 183677, 178054429
    .word 934392, 905789153, -1342545, -1301448106, -1725366, -1672550501, -183677, -178054429
    .word -1502601, -1456604602, 1405322, 1362303428, -1561657, -1513852828, -1123364, -1088976496
    .word -1019186, -987987508, 1725366, 1672550501, 1685872, 1634265460, 388514, 376621126
    .word 548624, 531829969, 1017175, 986038067, 1955120, 1895271459, -1405322, -1362303428
    .word 1766574, 1712497076, 2152404, 2086516362, 203256, 197034093, -2023742, -1961792858
    .word 865525, 839030254, 1019186, 987987508, 103650, 100477151, -1502601, -1456604602
    .word 1275694, 1236643494, -1398413, -1355605920, 1685872, 1634265460, -388514, -376621126
    .word -137071, -132875094, 1766574, 1712497076, -694560, -673298695, -1536612, -1489574485
    .word 103650, 100477151, -1955120, -1895271459, -2160641, -2094501218, -137071, -132875094
    .word -202278, -196086031, 1783555, 1728958267, -2160641, -2094501218, -2152404, -2086516362
    .word 1449832, 1405450924, 1449832, 1405450924, 1136692, 1101896510, -14685, -14235475
