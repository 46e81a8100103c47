// a[i][j] becomes the sum of a[i][n] * 1159^(n j) modulo 4621.
//
// void ntrup_mul_653_m4_radix7(int16_t a[4][7][6][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_radix7, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4621
// beatwise: in(r0)=s16[1344]:-13866..13866 out(r0)=s16[1344]:-4622..4622
    .global ntrup_mul_653_m4_radix7
    .type ntrup_mul_653_m4_radix7, %function
    .p2align 2
ntrup_mul_653_m4_radix7:
    push   {r4-r11, lr}
    movw r1, #5
    movt r1, #4621
    movw r2, #11941
    movt r2, #14
    vmov s0, r2                         // [bw] spill
    movw r5, #54658
    movt r5, #49722
    vmov s3, r5                         // [bw] spill
    movw r12, #7644
    movt r12, #40249
    vmov s4, r12                        // [bw] spill
    movw r2, #22862
    movt r2, #38788
    vmov s5, r2                         // [bw] spill
    movw lr, #22890
    movt lr, #32250
    vmov s6, lr                         // [bw] spill
    movw r11, #21018
    movt r11, #5006
    vmov s2, r11                        // [bw] spill
    movw lr, #15657
    movt lr, #61040
    vmov s1, lr                         // [bw] spill
    mov    r9, #4
transforms:
    vmov   s8, r9                       // [bw] spill
    mov    lr, #24
    vmov   s7, lr                       // [bw] spill
columns:
    // [bw] kernel: 114 modelled cycles a pass on cortex-m4, bound 112
    ldr.w r2, [r0, #96]
    ldr r3, [r0, #576]
    ldr r4, [r0, #192]
    ldr r5, [r0, #480]
    ldr r6, [r0, #288]
    ldr r7, [r0, #384]
    vmov r8, s3                         // [bw] reload
    ssub16 r9, r2, r3
    sadd16 r2, r2, r3
    ssub16 r3, r4, r5
    sadd16 r4, r4, r5
    vmov s9, r4                         // [bw] spill
    smlawb r4, r8, r9, r1
    vmov r5, s4                         // [bw] reload
    smlawb r4, r5, r3, r4
    smlawt r10, r8, r9, r1
    smlawt r10, r5, r3, r10
    smlawb r11, r5, r9, r1
    vmov r12, s5                        // [bw] reload
    smlawb r11, r12, r3, r11
    smlawt r5, r5, r9, r1
    smlawt r5, r12, r3, r5
    ssub16 lr, r7, r6
    sadd16 r6, r7, r6
    smlawb r4, r12, lr, r4
    smlawt r7, r12, lr, r10
    smulbt r4, r4, r1
    smulbt r7, r7, r1
    pkhtb  r4, r7, r4, asr #16
    smlawb r7, r8, lr, r11
    smlawt r5, r8, lr, r5
    smulbt r7, r7, r1
    smulbt r5, r5, r1
    pkhtb  r5, r5, r7, asr #16
    vmov   s10, r5                      // [bw] spill
    smlawb r5, r12, r9, r1
    smlawb r5, r8, r3, r5
    vmov r7, s4                         // [bw] reload
    smlawb r5, r7, lr, r5
    smulbt r5, r5, r1
    smlawt r9, r12, r9, r1
    smlawt r3, r8, r3, r9
    smlawt r3, r7, lr, r3
    smulbt r3, r3, r1
    pkhtb  r3, r3, r5, asr #16
    vmov   s11, r3                      // [bw] spill
    vmov   r3, s0                       // [bw] reload
    ldr r5, [r0]
    smlawb r7, r3, r5, r1
    smlawb r8, r3, r2, r7
    vmov r9, s9                         // [bw] reload
    smlawb r8, r3, r9, r8
    smlawb r8, r3, r6, r8
    smulbt r8, r8, r1
    vmov r10, s6                        // [bw] reload
    smlawb r11, r10, r2, r7
    vmov r12, s2                        // [bw] reload
    smlawb r11, r12, r9, r11
    vmov lr, s1                         // [bw] reload
    smlawb r11, lr, r6, r11
    smulbt r11, r11, r1
    smlawt r5, r3, r5, r1
    smlawt lr, r3, r2, r5
    smlawt lr, r3, r9, lr
    smlawt r3, r3, r6, lr
    smulbt r3, r3, r1
    pkhtb  r3, r3, r8, asr #16
    str r3, [r0], #4
    smlawt r3, r10, r2, r5
    smlawt r3, r12, r9, r3
    vmov r8, s1                         // [bw] reload
    smlawt r3, r8, r6, r3
    smulbt r3, r3, r1
    pkhtb  r3, r3, r11, asr #16
    ssub16 r11, r3, r4
    sadd16 r3, r3, r4
    str r3, [r0, #92]
    str r11, [r0, #572]
    smlawb r3, r12, r2, r7
    smlawb r3, r8, r9, r3
    smlawb r3, r10, r6, r3
    smulbt r3, r3, r1
    smlawt r4, r12, r2, r5
    smlawt r4, r8, r9, r4
    smlawt r4, r10, r6, r4
    smulbt r4, r4, r1
    pkhtb  r3, r4, r3, asr #16
    vmov   r4, s10                      // [bw] reload
    ssub16 r11, r3, r4
    sadd16 r3, r3, r4
    str r3, [r0, #188]
    str r11, [r0, #476]
    vmov r3, s7                         // [bw] reload
    subs   r3, #1
    vmov   s7, r3                       // [bw] spill
    smlawb r3, r8, r2, r7
    smlawb r3, r10, r9, r3
    smlawb r3, r12, r6, r3
    smulbt r3, r3, r1
    smlawt r2, r8, r2, r5
    smlawt r2, r10, r9, r2
    smlawt r2, r12, r6, r2
    smulbt r2, r2, r1
    pkhtb  r2, r2, r3, asr #16
    vmov   r3, s11                      // [bw] reload
    ssub16 r4, r2, r3
    sadd16 r2, r2, r3
    str r2, [r0, #380]
    str r4, [r0, #284]
    bne    columns
    add r0, r0, #576
    vmov lr, s8                         // [bw] reload
    subs   r9, lr, #1
    bne    transforms
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_radix7, . - ntrup_mul_653_m4_radix7
