// a[i][j][k] becomes the sum of a[i][j][n] * 2039^(n k) modulo 7177.
//
// void ntrup_mul_1013_m4_radix6(int16_t a[3][13][6][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1013_m4_radix6, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=7177
// beatwise: in(r0)=s16[1872]:-3588..3588 out(r0)=s16[1872]:-14356..14356
    .global ntrup_mul_1013_m4_radix6
    .type ntrup_mul_1013_m4_radix6, %function
    .p2align 2
ntrup_mul_1013_m4_radix6:
    push   {r4-r11, lr}
    movw r1, #5
    movt r1, #7177
    movw r2, #50908
    movt r2, #18609
    movw r4, #8611
    movt r4, #9
    movw r5, #6018
    movt r5, #46917
    mov    lr, #4
columns:
    vmov   s0, lr                       // [bw] spill
    movs   r3, #13
groups:
    // [bw] kernel: 167 modelled cycles a pass on cortex-m4, bound 166
    ldr    r6, [r0, #3 * block]
    ldr    r9, [r0, #5 * block]
    ldr    r8, [r0, #1 * block]
    ldr.w  r7, [r0, #0 * block]
    ldr    r10, [r0, #2 * block]
    ldr    r11, [r0, #4 * block]
    sadd16 r12, r6, r9
    ssub16 lr, r6, r8
    ssub16 r9, r9, r8
    sadd16 r8, r12, r8
    smlawb r12, r4, r8, r1
    smlawt r8, r4, r8, r1
    smulbt r12, r12, r1
    smulbt r8, r8, r1
    pkhtb  r8, r8, r12, asr #16
    sadd16 r12, r7, r10
    sadd16 r12, r12, r11
    ssub16 r6, r12, r8
    sadd16 r8, r12, r8
    str    r6, [r0, #3 * block]
    str    r8, [r0], #6 * block
    smlawb r8, r4, lr, r1
    smlawb r12, r2, r9, r8
    smulbt r12, r12, r1
    smlawt r6, r4, lr, r1
    smlawt r6, r2, r9, r6
    smulbt r6, r6, r1
    pkhtb  r12, r6, r12, asr #16
    ssub16 r6, r10, r11
    ssub16 r11, r7, r11
    ssub16 r7, r7, r10
    smlawb r10, r2, r6, r1
    smlawt r6, r2, r6, r1
    smulbt r10, r10, r1
    smulbt r6, r6, r1
    pkhtb  r10, r6, r10, asr #16
    sadd16 r11, r11, r10
    ssub16 r7, r7, r10
    sadd16 r10, r11, r12
    ssub16 r11, r11, r12
    str    r11, [r0, #1 * block-96]
    str    r10, [r0, #4 * block-96]
    smlawb r8, r5, r9, r8
    smlawt r6, r4, lr, r1
    smlawt r6, r5, r9, r6
    smulbt r9, r8, r1
    smulbt r6, r6, r1
    pkhtb  r6, r6, r9, asr #16
    ssub16 r9, r7, r6
    sadd16 r6, r7, r6
    ldr    r8, [r0, #1 * block]
    ldr    r7, [r0, #3 * block]
    str    r6, [r0, #2 * block-96]
    ssub16 r10, r7, r8
    ldr    r11, [r0, #5 * block]
    ldr.w  r6, [r0, #2 * block]
    ldr    r12, [r0, #4 * block]
    ldr    lr, [r0, #0 * block]
    str    r9, [r0, #5 * block-96]
    smlawb r9, r4, r10, r1
    sadd16 r7, r7, r11
    ssub16 r11, r11, r8
    sadd16 r8, r7, r8
    smlawb r7, r2, r11, r9
    smulbt r7, r7, r1
    smlawt r9, r4, r10, r1
    smlawt r9, r2, r11, r9
    smulbt r9, r9, r1
    pkhtb  r7, r9, r7, asr #16
    ssub16 r9, r6, r12
    smlawb r6, r2, r9, r1
    smlawt r9, r2, r9, r1
    smulbt r6, r6, r1
    smulbt r9, r9, r1
    pkhtb  r9, r9, r6, asr #16
    ssub16 r6, lr, r12
    sadd16 lr, r6, r9
    ssub16 r6, lr, r7
    str    r6, [r0, #1 * block]
    sadd16 r7, lr, r7
    ldr    r6, [r0, #0 * block]         // [bw] reload
    ldr    lr, [r0, #2 * block]         // [bw] reload
    str    r7, [r0, #4 * block]
    smlawb r7, r4, r10, r1
    smlawb r7, r5, r11, r7
    smlawt r10, r4, r10, r1
    smlawt r11, r5, r11, r10
    smulbt r7, r7, r1
    smulbt r11, r11, r1
    pkhtb  r11, r11, r7, asr #16
    ssub16 r7, r6, lr
    sadd16 r10, r6, lr
    sadd16 r10, r10, r12
    ssub16 r7, r7, r9
    sadd16 r9, r7, r11
    ssub16 r6, r7, r11
    str    r9, [r0, #2 * block]
    str    r6, [r0, #5 * block]
    smlawb r6, r4, r8, r1
    smlawt r7, r4, r8, r1
    smulbt r6, r6, r1
    smulbt r7, r7, r1
    pkhtb  r6, r7, r6, asr #16
    ssub16 r7, r10, r6
    sadd16 r9, r10, r6
    ldr    r8, [r0, #1 * block+96]
    ldr    lr, [r0, #3 * block+96]
    str.w  r7, [r0, #3 * block]
    ssub16 r10, lr, r8
    ldr    r7, [r0, #5 * block+96]
    ldr    r11, [r0, #2 * block+96]
    ldr    r12, [r0, #4 * block+96]
    ldr.w  r6, [r0, #0 * block+96]
    str    r9, [r0], #6 * block
    smlawb r9, r4, r10, r1
    sadd16 lr, lr, r7
    ssub16 r7, r7, r8
    sadd16 r8, lr, r8
    smlawb lr, r2, r7, r9
    smulbt lr, lr, r1
    smlawt r9, r4, r10, r1
    smlawt r9, r2, r7, r9
    smulbt r9, r9, r1
    pkhtb  lr, r9, lr, asr #16
    ssub16 r9, r11, r12
    smlawb r11, r2, r9, r1
    smlawt r9, r2, r9, r1
    smulbt r11, r11, r1
    smulbt r9, r9, r1
    pkhtb  r9, r9, r11, asr #16
    ssub16 r11, r6, r12
    sadd16 r11, r11, r9
    ssub16 r6, r11, lr
    str.w  r6, [r0, #1 * block]
    sadd16 r6, r11, lr
    ldr    r11, [r0, #0 * block]        // [bw] reload
    ldr    lr, [r0, #2 * block]         // [bw] reload
    str    r6, [r0, #4 * block]
    smlawb r6, r4, r10, r1
    smlawb r6, r5, r7, r6
    smlawt r10, r4, r10, r1
    smlawt r7, r5, r7, r10
    smulbt r6, r6, r1
    smulbt r7, r7, r1
    pkhtb  r6, r7, r6, asr #16
    ssub16 r7, r11, lr
    sadd16 r10, r11, lr
    sadd16 r10, r10, r12
    ssub16 r9, r7, r9
    sadd16 r7, r9, r6
    ssub16 r6, r9, r6
    str    r7, [r0, #2 * block]
    str    r6, [r0, #5 * block]
    smlawb r6, r4, r8, r1
    smlawt r7, r4, r8, r1
    smulbt r6, r6, r1
    smulbt r7, r7, r1
    pkhtb  r6, r7, r6, asr #16
    ssub16 r7, r10, r6
    sadd16 r6, r10, r6
    str    r7, [r0, #3 * block]
    str    r6, [r0], #6 * block
    subs   r3, #1
    bne    groups
    sub r0, r0, #3740
    vmov lr, s0                         // [bw] reload
    subs   lr, lr, #1
    bne    columns
    pop    {r4-r11, pc}
    .size ntrup_mul_1013_m4_radix6, . - ntrup_mul_1013_m4_radix6
