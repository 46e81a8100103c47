// a[i][j] becomes the sum of a[i][n] * 1715^(n j) modulo 6343.
//
// void ntrup_mul_953_m4_radix7(int16_t a[6][7][6][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_radix7, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=6343
// beatwise: in(r0)=s16[2016]:-12688..12688 out(r0)=s16[2016]:-6344..6344
    .global ntrup_mul_953_m4_radix7
    .type ntrup_mul_953_m4_radix7, %function
    .p2align 2
ntrup_mul_953_m4_radix7:
    push   {r4-r11, lr}
    movw r12, #5
    movt r12, #6343
    movw r2, #21759
    movt r2, #10
    movw r11, #35459
    movt r11, #53416
    vmov s2, r11                        // [bw] spill
    movw r8, #14021
    movt r8, #55989
    vmov s0, r8                         // [bw] spill
    movw r11, #55256
    movt r11, #14340
    vmov s3, r11                        // [bw] spill
    movw lr, #57177
    movt lr, #29838
    movw r8, #64513
    movt r8, #55172
    vmov s1, r8                         // [bw] spill
    movw r11, #64038
    movt r11, #13286
    vmov s4, r11                        // [bw] spill
    mov    r11, #6
transforms:
    vmov   s6, r11                      // [bw] spill
    mov    r10, #24
    vmov   s5, r10                      // [bw] spill
columns:
    // [bw] kernel: 115 modelled cycles a pass on cortex-m4, bound 113
    ldr.w r1, [r0, #96]
    ldr r3, [r0, #576]
    ldr r4, [r0, #192]
    ldr r5, [r0, #480]
    ldr r6, [r0, #288]
    ldr r7, [r0, #384]
    ssub16 r8, r1, r3
    sadd16 r1, r1, r3
    vmov s7, r1                         // [bw] spill
    ssub16 r1, r4, r5
    sadd16 r3, r4, r5
    vmov s8, r3                         // [bw] spill
    vmov r3, s2                         // [bw] reload
    smlawb r4, r3, r8, r12
    vmov r5, s0                         // [bw] reload
    smlawb r4, r5, r1, r4
    smlawt r3, r3, r8, r12
    smlawt r3, r5, r1, r3
    smlawb r9, r5, r8, r12
    vmov r10, s3                        // [bw] reload
    smlawb r9, r10, r1, r9
    smlawt r5, r5, r8, r12
    smlawt r5, r10, r1, r5
    ssub16 r11, r7, r6
    sadd16 r6, r7, r6
    smlawb r4, r10, r11, r4
    smlawt r3, r10, r11, r3
    smulbt r4, r4, r12
    smulbt r3, r3, r12
    pkhtb  r3, r3, r4, asr #16
    vmov   r4, s2                       // [bw] reload
    smlawb r7, r4, r11, r9
    smlawt r5, r4, r11, r5
    smulbt r7, r7, r12
    smulbt r5, r5, r12
    pkhtb  r5, r5, r7, asr #16
    vmov   s9, r5                       // [bw] spill
    smlawb r5, r10, r8, r12
    smlawb r5, r4, r1, r5
    vmov r7, s0                         // [bw] reload
    smlawb r5, r7, r11, r5
    smulbt r5, r5, r12
    smlawt r8, r10, r8, r12
    smlawt r1, r4, r1, r8
    smlawt r1, r7, r11, r1
    smulbt r1, r1, r12
    pkhtb  r1, r1, r5, asr #16
    vmov   s10, r1                      // [bw] spill
    ldr r1, [r0]
    smlawb r4, r2, r1, r12
    vmov r5, s7                         // [bw] reload
    smlawb r7, r2, r5, r4
    vmov r8, s8                         // [bw] reload
    smlawb r7, r2, r8, r7
    smlawb r7, r2, r6, r7
    smulbt r7, r7, r12
    smlawb r9, lr, r5, r4
    vmov r10, s1                        // [bw] reload
    smlawb r9, r10, r8, r9
    vmov r11, s4                        // [bw] reload
    smlawb r9, r11, r6, r9
    smulbt r9, r9, r12
    smlawt r1, r2, r1, r12
    smlawt r11, r2, r5, r1
    smlawt r11, r2, r8, r11
    smlawt r11, r2, r6, r11
    smulbt r11, r11, r12
    pkhtb  r7, r11, r7, asr #16
    str r7, [r0], #4
    smlawt r7, lr, r5, r1
    smlawt r7, r10, r8, r7
    vmov r11, s4                        // [bw] reload
    smlawt r7, r11, r6, r7
    smulbt r7, r7, r12
    pkhtb  r7, r7, r9, asr #16
    ssub16 r9, r7, r3
    sadd16 r3, r7, r3
    str r3, [r0, #92]
    str r9, [r0, #572]
    smlawb r3, r10, r5, r4
    smlawb r3, r11, r8, r3
    smlawb r3, lr, r6, r3
    smulbt r3, r3, r12
    smlawt r7, r10, r5, r1
    smlawt r7, r11, r8, r7
    smlawt r7, lr, r6, r7
    smulbt r7, r7, r12
    pkhtb  r3, r7, r3, asr #16
    vmov   r7, s9                       // [bw] reload
    ssub16 r9, r3, r7
    sadd16 r3, r3, r7
    str r3, [r0, #188]
    str r9, [r0, #476]
    vmov r3, s5                         // [bw] reload
    subs   r3, #1
    vmov   s5, r3                       // [bw] spill
    smlawb r3, r11, r5, r4
    smlawb r3, lr, r8, r3
    smlawb r3, r10, r6, r3
    smulbt r3, r3, r12
    smlawt r1, r11, r5, r1
    smlawt r1, lr, r8, r1
    smlawt r1, r10, r6, r1
    smulbt r1, r1, r12
    pkhtb  r1, r1, r3, asr #16
    vmov   r3, s10                      // [bw] reload
    ssub16 r4, r1, r3
    sadd16 r1, r1, r3
    str r1, [r0, #380]
    str r4, [r0, #284]
    bne    columns
    add r0, r0, #576
    vmov r1, s6                         // [bw] reload
    subs   r11, r1, #1
    bne    transforms
    pop    {r4-r11, pc}
    .size ntrup_mul_953_m4_radix7, . - ntrup_mul_953_m4_radix7
