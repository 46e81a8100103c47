// The last four layers of the transform modulo 4430593. a[c][r] becomes the
// remainder modulo X^9 - 14685^k * 1885930^r,
// where k is c with its six bits reversed.
//
// void ntrup_mul_good_857_m4_forward(int32_t a[64][3][9]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_857_m4_forward, "ax", %progbits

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
// beatwise: in(r0)=s32[1728]:-4*q..4*q out(r0)=s32[1728]:-8*q..8*q
    .global ntrup_mul_good_857_m4_forward
    .type ntrup_mul_good_857_m4_forward, %function
    .p2align 2
ntrup_mul_good_857_m4_forward:
    push   {r4-r11, lr}
    movw lr, #39681
    movt lr, #67
    movw r11, #:lower16:.Lforward_twiddles
    movt r11, #:upper16:.Lforward_twiddles
    mov    r12, #4
middle_groups:
    vmov   s1, r12                      // [bw] spill
    ldr r3, [r11, #4]
    ldr r5, [r11, #8]
    ldr r6, [r11, #12]
    ldr r4, [r11, #16]
    ldr r2, [r11, #20]
    ldr r1, [r11], #24
    vmov s0, r11                        // [bw] spill
    mov    r7, #27
middle:
    // [bw] kernel: 101 modelled cycles a pass on cortex-m4, bound 100
    ldr    r8, [r0]
    ldr    r11, [r0, #864]
    ldr    r12, [r0, #432]
    ldr    r9, [r0, #1296]
    mls    r10, r11, r1, r8
    smmulr r11, r11, r3
    mla    r10, r11, lr, r10
    mls    r11, r9, r1, r12
    smmulr r9, r9, r3
    mla    r11, r9, lr, r11
    rsb    r8, r10, r8, lsl #1
    rsb    r9, r11, r12, lsl #1
    mls    r12, r9, r5, r8
    smmulr r9, r9, r6
    mla    r9, r9, lr, r12
    rsb    r12, r9, r8, lsl #1
    str    r9, [r0, #432]
    str    r12, [r0], #4
    smmulr r9, r11, r2
    mls    r12, r11, r4, r10
    mla    r9, r9, lr, r12
    rsb    r12, r9, r10, lsl #1
    ldr    r11, [r0]
    ldr    r8, [r0, #864]
    str    r9, [r0, #1292]
    mls    r10, r8, r1, r11
    smmulr r8, r8, r3
    mla    r8, r8, lr, r10
    ldr    r10, [r0, #432]
    ldr    r9, [r0, #1296]
    str    r12, [r0, #860]
    mls    r12, r9, r1, r10
    smmulr r9, r9, r3
    mla    r9, r9, lr, r12
    rsb    r12, r8, r11, lsl #1
    rsb    r11, r9, r10, lsl #1
    mls    r10, r11, r5, r12
    smmulr r11, r11, r6
    mla    r11, r11, lr, r10
    rsb    r12, r11, r12, lsl #1
    str    r11, [r0, #432]
    str    r12, [r0], #4
    smmulr r11, r9, r2
    mls    r12, r9, r4, r8
    mla    r12, r11, lr, r12
    rsb    r8, r12, r8, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #864]
    str    r12, [r0, #1292]
    mls    r12, r10, r1, r11
    smmulr r9, r10, r3
    mla    r9, r9, lr, r12
    ldr    r10, [r0, #432]
    ldr    r12, [r0, #1296]
    str    r8, [r0, #860]
    mls    r8, r12, r1, r10
    smmulr r12, r12, r3
    mla    r8, r12, lr, r8
    rsb    r11, r9, r11, lsl #1
    rsb    r10, r8, r10, lsl #1
    mls    r12, r10, r5, r11
    smmulr r10, r10, r6
    mla    r10, r10, lr, r12
    rsb    r12, r10, r11, lsl #1
    str    r10, [r0, #432]
    str    r12, [r0], #4
    smmulr r11, r8, r2
    mls    r12, r8, r4, r9
    mla    r12, r11, lr, r12
    rsb    r8, r12, r9, lsl #1
    ldr    r11, [r0]
    str    r12, [r0, #1292]
    subs.w r7, r7, #1
    ldr    r9, [r0, #864]
    ldr    r12, [r0, #432]
    ldr    r10, [r0, #1296]
    str    r8, [r0, #860]
    mls    r8, r9, r1, r11
    smmulr r9, r9, r3
    mla    r8, r9, lr, r8
    mls    r9, r10, r1, r12
    smmulr r10, r10, r3
    mla    r9, r10, lr, r9
    rsb    r10, r8, r11, lsl #1
    rsb    r12, r9, r12, lsl #1
    mls    r11, r12, r5, r10
    smmulr r12, r12, r6
    mla    r11, r12, lr, r11
    rsb    r12, r11, r10, lsl #1
    str    r11, [r0, #432]
    str    r12, [r0], #4
    smmulr r10, r9, r2
    mls    r12, r9, r4, r8
    mla    r12, r10, lr, r12
    str    r12, [r0, #1292]
    rsb    r12, r12, r8, lsl #1
    str    r12, [r0, #860]
    bne    middle
    add r0, r0, #1296
    vmov r4, s1                         // [bw] reload
    subs   r12, r4, #1
    vmov   r11, s0                      // [bw] reload
    bne    middle_groups
    sub r0, r0, #6912
    movw r11, #:lower16:.Lforward_twiddles
    movt r11, #:upper16:.Lforward_twiddles
    mov    r12, #16
last_groups:
    vmov   s1, r12                      // [bw] spill
    ldr r3, [r11, #4]
    ldr r5, [r11, #8]
    ldr r6, [r11, #12]
    ldr r4, [r11, #16]
    ldr r2, [r11, #20]
    ldr r1, [r11], #24
    vmov s0, r11                        // [bw] spill
    mov    r9, #9
last:
    // [bw] kernel: 77 modelled cycles a pass on cortex-m4, bound 76
    ldr.w  r7, [r0]
    ldr    r10, [r0, #216]
    ldr    r12, [r0, #108]
    ldr    r11, [r0, #324]
    mls    r8, r10, r1, r7
    smmulr r10, r10, r3
    mla    r8, r10, lr, r8
    mls    r10, r11, r1, r12
    smmulr r11, r11, r3
    mla    r10, r11, lr, r10
    rsb    r11, r8, r7, lsl #1
    rsb    r12, r10, r12, lsl #1
    mls    r7, r12, r5, r11
    smmulr r12, r12, r6
    mla    r7, r12, lr, r7
    rsb    r12, r7, r11, lsl #1
    str    r7, [r0, #108]
    str    r12, [r0], #4
    smmulr r11, r10, r2
    mls    r12, r10, r4, r8
    mla    r12, r11, lr, r12
    rsb    r8, r12, r8, lsl #1
    ldr    r7, [r0]
    ldr    r10, [r0, #216]
    str    r12, [r0, #320]
    mls    r11, r10, r1, r7
    smmulr r12, r10, r3
    mla    r10, r12, lr, r11
    ldr    r12, [r0, #108]
    ldr    r11, [r0, #324]
    str    r8, [r0, #212]
    mls    r8, r11, r1, r12
    smmulr r11, r11, r3
    mla    r8, r11, lr, r8
    rsb    r11, r10, r7, lsl #1
    rsb    r12, r8, r12, lsl #1
    mls    r7, r12, r5, r11
    smmulr r12, r12, r6
    mla    r7, r12, lr, r7
    rsb    r12, r7, r11, lsl #1
    str    r7, [r0, #108]
    str    r12, [r0], #4
    smmulr r11, r8, r2
    mls    r12, r8, r4, r10
    mla    r12, r11, lr, r12
    rsb    r8, r12, r10, lsl #1
    ldr    r7, [r0]
    str    r12, [r0, #320]
    subs   r9, r9, #1
    ldr    r10, [r0, #216]
    ldr    r12, [r0, #108]
    ldr    r11, [r0, #324]
    str    r8, [r0, #212]
    mls    r8, r10, r1, r7
    smmulr r10, r10, r3
    mla    r8, r10, lr, r8
    mls    r10, r11, r1, r12
    smmulr r11, r11, r3
    mla    r10, r11, lr, r10
    rsb    r11, r8, r7, lsl #1
    rsb    r12, r10, r12, lsl #1
    mls    r7, r12, r5, r11
    smmulr r12, r12, r6
    mla    r7, r12, lr, r7
    rsb    r12, r7, r11, lsl #1
    str    r7, [r0, #108]
    str    r12, [r0], #4
    smmulr r11, r10, r2
    mls    r12, r10, r4, r8
    mla    r12, r11, lr, r12
    str    r12, [r0, #320]
    rsb    r12, r12, r8, lsl #1
    str    r12, [r0, #212]
    bne    last
    add r0, r0, #324
    vmov r1, s1                         // [bw] reload
    subs   r12, r1, #1
    vmov   r11, s0                      // [bw] reload
    bne    last_groups
    pop    {r4-r11, pc}
    .size ntrup_mul_good_857_m4_forward, . - ntrup_mul_good_857_m4_forward

    .section .rodata.ntrup_mul_good_857_m4_forward, "a", %progbits
    .balign 4
.Lforward_twiddles:
    .word 1, 969, 1, 969, -865525, -839030254, -865525, -839030254
    .word -103650, -100477151, 1019186, 987987508, -103650, -100477151, 2160641, 2094501218
    .word -1955120, -1895271459, 1019186, 987987508, -1685872, -1634265460, 1725366, 1672550501
    .word 2160641, 2094501218, -1449832, -1405450924, -2152404, -2086516362, -1955120, -1895271459
    .word -1766574, -1712497076, -1405322, -1362303428, -1685872, -1634265460, 137071, 132875094
    .word -388514, -376621126, 1725366, 1672550501, 1502601, 1456604602, -183677, -178054429
    .word -1449832, -1405450924, 14685, 14235475, 1136692, 1101896510, -2152404, -2086516362
    .word 2023742, 1961792858, 203256, 197034093, -1766574, -1712497076, 1536612, 1489574485
    .word -694560, -673298695, -1405322, -1362303428, 1123364, 1088976496, -1561657, -1513852828
    .word 137071, 132875094, -1783555, -1728958267, -202278, -196086031, -388514, -376621126
    .word -1017175, -986038067, 548624, 531829969, 1502601, 1456604602, 1398413, 1355605920
    .word 1275694, 1236643494, -183677, -178054429, 1342545, 1301448106, 934392, 905789153
