// a[i][j][k] becomes the sum of a[i][j][n] * 1764^(n k) modulo 4621.
//
// void ntrup_mul_653_m4_radix6(int16_t a[4][5][6][10]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_radix6, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4621
// beatwise: in(r0)=s16[1200]:-2310..2310 out(r0)=s16[1200]:-13866..13866
    .global ntrup_mul_653_m4_radix6
    .type ntrup_mul_653_m4_radix6, %function
    .p2align 2
ntrup_mul_653_m4_radix6:
    push   {r4-r11, lr}
    movw r2, #5
    movt r2, #4621
    movw r7, #15671
    movt r7, #25003
    movs   r1, #5
columns:
    movs   r4, #10
groups:
    // [bw] kernel: 89 modelled cycles a pass on cortex-m4, bound 88
    ldr    r12, [r0, #0 * block]
    ldr.w  r5, [r0, #1 * block]
    ldr    r9, [r0, #2 * block]
    ldr    r11, [r0, #3 * block]
    ldr    lr, [r0, #4 * block]
    ldr.w  r3, [r0, #5 * block]
    ssub16 r6, r3, r5
    ssub16 r10, r11, r5
    ssub16 r8, r11, r3
    sadd16 r11, r11, r3
    sadd16 r11, r11, r5
    smlawb r3, r7, r6, r2
    smlawt r5, r7, r6, r2
    smulbt r6, r3, r2
    smulbt r5, r5, r2
    pkhtb  r6, r5, r6, asr #16
    sadd16 r10, r10, r6
    ssub16 r6, r8, r6
    ssub16 r3, r9, lr
    ssub16 r5, r12, lr
    ssub16 r8, r12, r9
    sadd16 r12, r12, r9
    sadd16 r12, r12, lr
    smlawb r9, r7, r3, r2
    smlawt lr, r7, r3, r2
    smulbt r9, r9, r2
    smulbt lr, lr, r2
    pkhtb  r9, lr, r9, asr #16
    sadd16 lr, r5, r9
    ssub16 r5, r8, r9
    ssub16 r8, r12, r11
    sadd16 r9, r12, r11
    ssub16 r3, lr, r10
    sadd16 lr, lr, r10
    ssub16 r11, r5, r6
    sadd16 r12, r5, r6
    str    r3, [r0, #1 * block]
    str    r12, [r0, #2 * block]
    str    r8, [r0, #3 * block]
    str    lr, [r0, #4 * block]
    str    r11, [r0, #5 * block]
    subs   r4, #1
    ldr    r11, [r0, #0 * block+120]
    ldr    r10, [r0, #1 * block+120]
    ldr    r5, [r0, #2 * block+120]
    ldr    r3, [r0, #3 * block+120]
    ldr    r12, [r0, #4 * block+120]
    ldr    lr, [r0, #5 * block+120]
    str    r9, [r0], #6 * block
    ssub16 r6, lr, r10
    ssub16 r8, r3, r10
    ssub16 r9, r3, lr
    sadd16 lr, r3, lr
    sadd16 r3, lr, r10
    smlawb lr, r7, r6, r2
    smlawt r6, r7, r6, r2
    smulbt r10, lr, r2
    smulbt lr, r6, r2
    pkhtb  r10, lr, r10, asr #16
    sadd16 lr, r8, r10
    ssub16 r6, r9, r10
    ssub16 r10, r5, r12
    ssub16 r8, r11, r12
    ssub16 r9, r11, r5
    sadd16 r11, r11, r5
    sadd16 r11, r11, r12
    smlawb r12, r7, r10, r2
    smlawt r5, r7, r10, r2
    smulbt r12, r12, r2
    smulbt r5, r5, r2
    pkhtb  r10, r5, r12, asr #16
    sadd16 r12, r8, r10
    ssub16 r8, r9, r10
    ssub16 r5, r11, r3
    sadd16 r9, r11, r3
    ssub16 r3, r12, lr
    sadd16 r11, r12, lr
    ssub16 r12, r8, r6
    sadd16 lr, r8, r6
    str    r3, [r0, #1 * block]
    str    lr, [r0, #2 * block]
    str    r5, [r0, #3 * block]
    str    r11, [r0, #4 * block]
    str    r12, [r0, #5 * block]
    str    r9, [r0], #6 * block
    bne    groups
    sub r0, r0, #2396
    subs   r1, #1
    bne    columns
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_radix6, . - ntrup_mul_653_m4_radix6
