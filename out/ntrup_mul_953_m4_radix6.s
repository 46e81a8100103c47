// a[i][j][k] becomes the sum of a[i][j][n] * 558^(n k) modulo 6343.
//
// void ntrup_mul_953_m4_radix6(int16_t a[6][7][6][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_radix6, "ax", %progbits

    .equ block, 16
    // The halves of result = q times the fractions in the low halves of r<low> and r<high>
.macro plantard_pack result
    smulbt r<low>, r<low>, r<q_halves>
    smulbt r<high>, r<high>, r<q_halves>
    pkhtb  \result, r<high>, r<low>, asr #16
.endm

    // result = a * w modulo q in both halves, at most (q + 1) / 2 in size. w is a fraction.
.macro plantard_multiply_pair result, a, w
    smlawb r<low>, \w, \a, r<q_halves>
    smlawt r<high>, \w, \a, r<q_halves>
    plantard_pack \result
.endm

    // result = a * u + b * v, likewise
.macro plantard_sum_pair result, a, u, b, v
    smlawb r<low>, \u, \a, r<q_halves>
    smlawb r<low>, \v, \b, r<low>
    smlawt r<high>, \u, \a, r<q_halves>
    smlawt r<high>, \v, \b, r<high>
    plantard_pack \result
.endm

    // (sum, difference) = (a + b, a - b) in both halves. Only sum may replace an operand.
.macro butterfly_pair sum, difference, a, b
    ssub16 \difference, \a, \b
    sadd16 \sum, \a, \b
.endm
    // The transform of length 3 with the root w. Its outputs are at most three times its inputs.
.macro radix3 a, b, c
    ssub16 r<bc>, \b, \c
    ssub16 r<ac>, \a, \c
    ssub16 r<ab>, \a, \b
    sadd16 \a, \a, \b
    sadd16 \a, \a, \c
    plantard_multiply_pair r<bc>, r<bc>, r<w>
    sadd16 \b, r<ac>, r<bc>
    ssub16 \c, r<ab>, r<bc>
.endm
    // The same, with reduced outputs
.macro reduced_radix3 a, b, c
    ssub16 r<ac>, \a, \c
    ssub16 r<bc>, \b, \c
    sadd16 \a, \a, \b
    sadd16 \a, \a, \c
    plantard_multiply_pair \a, \a, r<one>
    plantard_sum_pair \b, r<ac>, r<one>, r<bc>, r<w>
    plantard_sum_pair \c, r<ac>, r<one>, r<bc>, r<w_squared>
.endm
    // Output k takes the transforms of the even and of the odd inputs at k mod 3.
.macro radix6 odd_radix3
    .irp n, 0, 1, 2, 3, 4, 5
    ldr    r<a\n>, [r0, #\n * block]
    .endr
    \odd_radix3 r<a3>, r<a5>, r<a1>
    radix3 r<a0>, r<a2>, r<a4>
    butterfly_pair r<a0>, r<b3>, r<a0>, r<a3>
    butterfly_pair r<b4>, r<b1>, r<a2>, r<a5>
    butterfly_pair r<b2>, r<b5>, r<a4>, r<a1>
    .irp n, 1, 2, 3, 4, 5
    str    r<b\n>, [r0, #\n * block]
    .endr
    str    r<a0>, [r0], #6 * block
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=6343
// beatwise: in(r0)=s16[2016]:-3171..3171 out(r0)=s16[2016]:-12688..12688
    .global ntrup_mul_953_m4_radix6
    .type ntrup_mul_953_m4_radix6, %function
    .p2align 2
ntrup_mul_953_m4_radix6:
    push   {r4-r11, lr}
    movw r1, #5
    movt r1, #6343
    movw r2, #61269
    movt r2, #5754
    movw r3, #21759
    movt r3, #10
    movw r4, #48044
    movt r4, #59770
    mov    lr, #4
columns:
    vmov   s1, lr                       // [bw] spill
    mov    lr, #21
    vmov   s0, lr                       // [bw] spill
groups:
    // [bw] kernel: 110 modelled cycles a pass on cortex-m4, bound 108
    ldr    r10, [r0, #1 * block]
    ldr    r6, [r0, #3 * block]
    ldr    r7, [r0, #5 * block]
    ldr    r8, [r0, #2 * block]
    ldr    r9, [r0, #4 * block]
    ldr    r5, [r0, #0 * block]
    ssub16 r11, r6, r10
    sadd16 r6, r6, r7
    ssub16 r7, r7, r10
    sadd16 r10, r6, r10
    smlawb r6, r3, r10, r1
    smlawt r10, r3, r10, r1
    smulbt r6, r6, r1
    smulbt r10, r10, r1
    pkhtb  r10, r10, r6, asr #16
    smlawb r6, r3, r11, r1
    smlawb r12, r2, r7, r6
    smulbt r12, r12, r1
    smlawt r11, r3, r11, r1
    smlawt lr, r2, r7, r11
    smulbt lr, lr, r1
    pkhtb  r12, lr, r12, asr #16
    smlawb r6, r4, r7, r6
    smlawt r7, r4, r7, r11
    smulbt r6, r6, r1
    smulbt r7, r7, r1
    pkhtb  r6, r7, r6, asr #16
    ssub16 r7, r8, r9
    ssub16 r11, r5, r9
    ssub16 lr, r5, r8
    sadd16 r8, r5, r8
    sadd16 r8, r8, r9
    smlawb r9, r2, r7, r1
    smlawt r7, r2, r7, r1
    smulbt r9, r9, r1
    smulbt r7, r7, r1
    pkhtb  r7, r7, r9, asr #16
    sadd16 r9, r11, r7
    ssub16 r7, lr, r7
    ssub16 r5, r8, r10
    sadd16 r10, r8, r10
    str    r5, [r0, #3 * block]
    str    r10, [r0], #6 * block
    ssub16 r5, r9, r12
    sadd16 r8, r9, r12
    str    r5, [r0, #1 * block-96]
    str    r8, [r0, #4 * block-96]
    sadd16 r5, r7, r6
    str    r5, [r0, #2 * block-96]
    ssub16 r8, r7, r6
    ldr    r6, [r0, #1 * block]
    ldr    r7, [r0, #3 * block]
    ldr.w  r5, [r0, #5 * block]
    str    r8, [r0, #5 * block-96]
    ssub16 r8, r7, r6
    sadd16 r7, r7, r5
    ssub16 r5, r5, r6
    sadd16 r6, r7, r6
    smlawb r7, r3, r6, r1
    smlawt r6, r3, r6, r1
    smulbt r7, r7, r1
    smulbt r6, r6, r1
    pkhtb  r6, r6, r7, asr #16
    smlawb r7, r3, r8, r1
    smlawb r9, r2, r5, r7
    smulbt r9, r9, r1
    smlawt r8, r3, r8, r1
    smlawt r10, r2, r5, r8
    smulbt r10, r10, r1
    pkhtb  r9, r10, r9, asr #16
    smlawb r7, r4, r5, r7
    smlawt r5, r4, r5, r8
    smulbt r7, r7, r1
    smulbt r5, r5, r1
    pkhtb  r8, r5, r7, asr #16
    ldr    r7, [r0, #2 * block]
    ldr    r5, [r0, #4 * block]
    ldr    r10, [r0, #0 * block]
    ssub16 r11, r7, r5
    ssub16 r12, r10, r5
    ssub16 lr, r10, r7
    sadd16 r7, r10, r7
    sadd16 r7, r7, r5
    smlawb r5, r2, r11, r1
    smlawt r10, r2, r11, r1
    smulbt r5, r5, r1
    smulbt r10, r10, r1
    pkhtb  r5, r10, r5, asr #16
    sadd16 r10, r12, r5
    ssub16 r11, lr, r5
    ssub16 r5, r7, r6
    sadd16 r6, r7, r6
    str    r5, [r0, #3 * block]
    str    r6, [r0], #6 * block
    ssub16 r6, r10, r9
    sadd16 r7, r10, r9
    str    r6, [r0, #1 * block-96]
    str    r7, [r0, #4 * block-96]
    ssub16 r6, r11, r8
    sadd16 r5, r11, r8
    str    r5, [r0, #2 * block-96]
    str    r6, [r0, #5 * block-96]
    vmov   r5, s0                       // [bw] reload
    subs   r5, #1
    vmov   s0, r5                       // [bw] spill
    bne    groups
    sub r0, r0, #4028
    vmov lr, s1                         // [bw] reload
    subs   lr, lr, #1
    bne    columns
    pop    {r4-r11, pc}
    .size ntrup_mul_953_m4_radix6, . - ntrup_mul_953_m4_radix6
