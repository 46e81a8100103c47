// a[i][j][k] becomes the sum of a[i][j][n] * 311^(n k) modulo 4591.
//
// void ntrup_mul_761_m4_radix6(int16_t a[5][5][6][10]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_761_m4_radix6, "ax", %progbits

    .equ block, 20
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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4591
// beatwise: in(r0)=s16[1500]:-2295..2295 out(r0)=s16[1500]:-13776..13776
    .global ntrup_mul_761_m4_radix6
    .type ntrup_mul_761_m4_radix6, %function
    .p2align 2
ntrup_mul_761_m4_radix6:
    push   {r4-r11, lr}
    movw r6, #5
    movt r6, #4591
    movw r7, #14061
    movt r7, #4425
    mov    r3, #5
columns:
    movs   r5, #25
groups:
    // [bw] kernel: 47 modelled cycles a pass on cortex-m4, bound 46
    ldr    r1, [r0, #0 * block]
    ldr    r12, [r0, #1 * block]
    ldr.w  r2, [r0, #2 * block]
    ldr    r8, [r0, #3 * block]
    ldr    r11, [r0, #4 * block]
    ldr    r4, [r0, #5 * block]
    ssub16 lr, r4, r12
    ssub16 r10, r8, r12
    ssub16 r9, r8, r4
    sadd16 r4, r8, r4
    sadd16 r4, r4, r12
    smlawb r12, r7, lr, r6
    smlawt lr, r7, lr, r6
    smulbt r12, r12, r6
    smulbt lr, lr, r6
    pkhtb  lr, lr, r12, asr #16
    sadd16 r12, r10, lr
    ssub16 lr, r9, lr
    ssub16 r8, r2, r11
    ssub16 r9, r1, r11
    ssub16 r10, r1, r2
    sadd16 r1, r1, r2
    sadd16 r11, r1, r11
    smlawb r1, r7, r8, r6
    smlawt r2, r7, r8, r6
    smulbt r1, r1, r6
    smulbt r2, r2, r6
    pkhtb  r2, r2, r1, asr #16
    sadd16 r1, r9, r2
    ssub16 r2, r10, r2
    ssub16 r8, r11, r4
    sadd16 r9, r11, r4
    ssub16 r10, r1, r12
    sadd16 r11, r1, r12
    ssub16 r12, r2, lr
    sadd16 lr, r2, lr
    str    r10, [r0, #1 * block]
    str    lr, [r0, #2 * block]
    str    r8, [r0, #3 * block]
    str    r11, [r0, #4 * block]
    str    r12, [r0, #5 * block]
    str    r9, [r0], #6 * block
    subs   r5, #1
    bne    groups
    sub r0, r0, #2996
    subs   r3, #1
    bne    columns
    pop    {r4-r11, pc}
    .size ntrup_mul_761_m4_radix6, . - ntrup_mul_761_m4_radix6
