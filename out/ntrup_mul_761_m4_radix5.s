// a[i][j] becomes the sum of a[i][n] * 1610^(n j) modulo 4591.
//
// void ntrup_mul_761_m4_radix5(int16_t a[5][5][6][10]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_761_m4_radix5, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4591
// beatwise: in(r0)=s16[1500]:-13776..13776 out(r0)=s16[1500]:-4592..4592
    .global ntrup_mul_761_m4_radix5
    .type ntrup_mul_761_m4_radix5, %function
    .p2align 2
ntrup_mul_761_m4_radix5:
    push   {r4-r11, lr}
    movw r1, #5
    movt r1, #4591
    movw r2, #18015
    movt r2, #14
    movw lr, #45851
    movt lr, #59340
    vmov s2, lr                         // [bw] spill
    movw lr, #59883
    movt lr, #29491
    vmov s0, lr                         // [bw] spill
    movw lr, #19685
    movt lr, #6195
    vmov s1, lr                         // [bw] spill
    movw r3, #56771
    movt r3, #29177
    movw r4, #65293
    movt r4, #3582
    mov    lr, #5
transforms:
    vmov   s3, lr                       // [bw] spill
    movs   r5, #30
columns:
    // [bw] kernel: 63 modelled cycles a pass on cortex-m4, bound 62
    ldr r6, [r0, #120]
    ldr r7, [r0, #240]
    ldr r8, [r0, #360]
    ldr r9, [r0, #480]
    ldr r10, [r0]
    ssub16 r11, r6, r9
    sadd16 r6, r6, r9
    ssub16 r9, r8, r7
    sadd16 r8, r8, r7
    vmov r7, s2                         // [bw] reload
    smlawb r12, r7, r11, r1
    smlawt r7, r7, r11, r1
    vmov lr, s0                         // [bw] reload
    smlawb r12, lr, r9, r12
    smlawt r7, lr, r9, r7
    smulbt r12, r12, r1
    smulbt r7, r7, r1
    pkhtb  r7, r7, r12, asr #16
    smlawb r12, lr, r11, r1
    smlawt r11, lr, r11, r1
    vmov lr, s1                         // [bw] reload
    smlawb r12, lr, r9, r12
    smlawt r9, lr, r9, r11
    smulbt r11, r12, r1
    smulbt r9, r9, r1
    pkhtb  r9, r9, r11, asr #16
    smlawb r11, r2, r10, r1
    smlawt r10, r2, r10, r1
    smlawb r12, r2, r6, r11
    smlawt lr, r2, r6, r10
    smlawb r12, r2, r8, r12
    smlawt lr, r2, r8, lr
    smulbt r12, r12, r1
    smulbt lr, lr, r1
    pkhtb  r12, lr, r12, asr #16
    str r12, [r0], #4
    smlawb r12, r3, r6, r11
    smlawt lr, r3, r6, r10
    smlawb r12, r4, r8, r12
    smlawt lr, r4, r8, lr
    smulbt r12, r12, r1
    smulbt lr, lr, r1
    pkhtb  r12, lr, r12, asr #16
    ssub16 lr, r12, r7
    sadd16 r7, r12, r7
    str r7, [r0, #116]
    str lr, [r0, #476]
    smlawb r7, r4, r6, r11
    smlawt r6, r4, r6, r10
    smlawb r7, r3, r8, r7
    smlawt r6, r3, r8, r6
    smulbt r7, r7, r1
    smulbt r6, r6, r1
    pkhtb  r6, r6, r7, asr #16
    ssub16 r7, r6, r9
    sadd16 r6, r6, r9
    str r6, [r0, #356]
    str r7, [r0, #236]
    subs   r5, #1
    bne    columns
    add r0, r0, #480
    vmov lr, s3                         // [bw] reload
    subs   lr, lr, #1
    bne    transforms
    pop    {r4-r11, pc}
    .size ntrup_mul_761_m4_radix5, . - ntrup_mul_761_m4_radix5
