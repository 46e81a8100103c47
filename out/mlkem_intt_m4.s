// 2^32 times the inverse NTT of FIPS 203 modulo q = 3329, in place.
// Inputs are at most q in size, and outputs at most (q + 1) / 2. a is aligned to 4 bytes.
//
// void mlkem_intt_m4(int16_t a[256]);

    .syntax unified
    .thumb
    .section .text.mlkem_intt_m4, "ax", %progbits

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

    // Only a0 grows, fourfold.
.macro two_layers a0, a1, a2, a3
    butterfly_pair r<\a0>, r<left>, r<\a0>, r<\a1>
    butterfly_pair r<\a3>, r<right>, r<\a2>, r<\a3>
    butterfly_pair r<\a0>, r<\a2>, r<\a0>, r<\a3>
    plantard_multiply_pair r<\a2>, r<\a2>, r<z>
    plantard_sum_pair r<\a1>, r<left>, r<u>, r<right>, r<v>
    plantard_sum_pair r<\a3>, r<left>, r<u3>, r<right>, r<v3>
.endm

.macro one_layer a, b, w
    butterfly_pair r<\a>, r<difference>, r<\a>, r<\b>
    plantard_multiply_pair r<\b>, r<difference>, r<\w>
.endm

// beatwise: alias=none returns=void align(r0)=4 modulus=3329
// beatwise: in(r0)=s16[256]:-q..q out(r0)=s16[256]:-(q+1)/2..(q+1)/2
    .global mlkem_intt_m4
    .type mlkem_intt_m4, %function
    .p2align 2
mlkem_intt_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #8
    movw r2, #8
    movt r2, #3329
    movw r11, #:lower16:mlkem_intt_m4_twiddles
    movt r11, #:upper16:mlkem_intt_m4_twiddles
    movw r5, #44983
    movt r5, #19
    str r5, [sp, #4]                    // [bw] spill

    // Layers 5 to 7
    movs   r7, #16
    // [bw] prologue
    ldr    r1, [r0, #0]
    ldr    r3, [r0, #4]
    ldr    r4, [r0, #8]
    ldr    r5, [r0, #12]
    ldr    r6, [r0, #16]
    ldr    r8, [r0, #20]
    ldr    r9, [r0, #24]
    ldr    r10, [r0, #28]
    ldr    r12, [sp, #4]                // [bw] reload
    sadd16 lr, r1, r3
    ssub16 r1, r1, r3
    sadd16 r3, r4, r5
    ssub16 r4, r4, r5
    sadd16 r5, lr, r3
    ssub16 r3, lr, r3
    sadd16 lr, r6, r8
    ssub16 r6, r6, r8
    sadd16 r8, r9, r10
    ssub16 r9, r9, r10
    sadd16 r10, lr, r8
    ssub16 r8, lr, r8
    sadd16 lr, r5, r10
    ssub16 r5, r5, r10
    smlawb r10, r12, lr, r2
    smlawt r12, r12, lr, r2
    smulbt r10, r10, r2
    smulbt r12, r12, r2
    pkhtb  r10, r12, r10, asr #16
    ldr    r12, [r11, #20]
    ldr    lr, [r11, #24]
    str    r10, [r0], #32
    smlawb r10, r12, r1, r2
    smlawt r1, r12, r1, r2
    smulbt r10, r10, r2
    smulbt r1, r1, r2
    pkhtb  r1, r1, r10, asr #16
    smlawb r10, lr, r4, r2
    smlawt r4, lr, r4, r2
    smulbt r10, r10, r2
    smulbt r4, r4, r2
    pkhtb  r4, r4, r10, asr #16
    sadd16 r10, r1, r4
    ssub16 r1, r1, r4
    ldrd   r4, r12, [r11, #28]
    smlawb lr, r4, r6, r2
    smlawt r4, r4, r6, r2
    smulbt r6, lr, r2
    smulbt r4, r4, r2
    pkhtb  r4, r4, r6, asr #16
    smlawb r6, r12, r9, r2
    smlawt r9, r12, r9, r2
    smulbt r6, r6, r2
    smulbt r9, r9, r2
    pkhtb  r6, r9, r6, asr #16
    sadd16 r9, r4, r6
    ssub16 r4, r4, r6
    sadd16 r6, r10, r9
    ssub16 r9, r10, r9
    ldr    r10, [r11, #4]
    ldr    r12, [r11, #12]
    str    r6, [r0, #-28]
    smlawb r6, r10, r3, r2
    smlawb r6, r12, r8, r6
    smulbt r6, r6, r2
    smlawt lr, r10, r3, r2
    smlawt lr, r12, r8, lr
    smulbt lr, lr, r2
    pkhtb  r6, lr, r6, asr #16
    str    r6, [r0, #-24]
    smlawb r6, r10, r1, r2
    smlawb r6, r12, r4, r6
    smlawt r10, r10, r1, r2
    smlawt r10, r12, r4, r10
    smulbt r6, r6, r2
    smulbt r10, r10, r2
    pkhtb  r6, r10, r6, asr #16
    ldr    r10, [r11], #36
    str    r6, [r0, #-20]
    smlawb r6, r10, r5, r2
    smlawt r5, r10, r5, r2
    smulbt r6, r6, r2
    smulbt r5, r5, r2
    pkhtb  r5, r5, r6, asr #16
    str    r5, [r0, #-16]
    smlawb r5, r10, r9, r2
    smlawt r6, r10, r9, r2
    smulbt r5, r5, r2
    smulbt r6, r6, r2
    pkhtb  r5, r6, r5, asr #16
    ldr    r6, [r11, #-28]
    ldr    r9, [r11, #-20]
    str    r5, [r0, #-12]
    smlawb r5, r6, r3, r2
    smlawt r3, r6, r3, r2
    smlawb r5, r9, r8, r5
    smlawt r3, r9, r8, r3
    smulbt r5, r5, r2
    smulbt r3, r3, r2
    pkhtb  r3, r3, r5, asr #16
    str    r3, [r0, #-8]
    smlawb r3, r6, r1, r2
    smlawb r3, r9, r4, r3
    smlawt r1, r6, r1, r2
    smlawt r1, r9, r4, r1
    smulbt r3, r3, r2
    smulbt r1, r1, r2
    pkhtb  lr, r1, r3, asr #16
    subs.w r7, r7, #1
    .p2align 2
mlkem_intt_m4_layer5_blocks:
    // [bw] kernel: 114 modelled cycles a pass on cortex-m4, bound 113
    ldr    r1, [r0, #0]
    ldr    r3, [r0, #4]
    ldr    r4, [r0, #8]
    ldr    r5, [r0, #12]
    ldr.w  r6, [r0, #16]
    ldr    r8, [r0, #20]
    ldr    r9, [r0, #24]
    ldr    r10, [r0, #28]
    ldr    r12, [sp, #4]                // [bw] reload
    str    lr, [r0, #-4]
    sadd16 lr, r1, r3
    ssub16 r1, r1, r3
    sadd16 r3, r4, r5
    ssub16 r4, r4, r5
    sadd16 r5, lr, r3
    ssub16 r3, lr, r3
    sadd16 lr, r6, r8
    ssub16 r6, r6, r8
    sadd16 r8, r9, r10
    ssub16 r9, r9, r10
    sadd16 r10, lr, r8
    ssub16 r8, lr, r8
    sadd16 lr, r5, r10
    ssub16 r5, r5, r10
    smlawb r10, r12, lr, r2
    smlawt r12, r12, lr, r2
    smulbt r10, r10, r2
    smulbt r12, r12, r2
    pkhtb  r10, r12, r10, asr #16
    ldr    r12, [r11, #20]
    ldr    lr, [r11, #24]
    str    r10, [r0], #32
    smlawb r10, r12, r1, r2
    smlawt r1, r12, r1, r2
    smulbt r10, r10, r2
    smulbt r1, r1, r2
    pkhtb  r1, r1, r10, asr #16
    smlawb r10, lr, r4, r2
    smlawt r4, lr, r4, r2
    smulbt r10, r10, r2
    smulbt r4, r4, r2
    pkhtb  r4, r4, r10, asr #16
    sadd16 r10, r1, r4
    ssub16 r1, r1, r4
    ldrd   r4, r12, [r11, #28]
    smlawb lr, r4, r6, r2
    smlawt r4, r4, r6, r2
    smulbt r6, lr, r2
    smulbt r4, r4, r2
    pkhtb  r4, r4, r6, asr #16
    smlawb r6, r12, r9, r2
    smlawt r9, r12, r9, r2
    smulbt r6, r6, r2
    smulbt r9, r9, r2
    pkhtb  r6, r9, r6, asr #16
    sadd16 r9, r4, r6
    ssub16 r4, r4, r6
    sadd16 r6, r10, r9
    ssub16 r9, r10, r9
    ldr    r10, [r11, #4]
    ldr    r12, [r11, #12]
    str    r6, [r0, #-28]
    smlawb r6, r10, r3, r2
    smlawb r6, r12, r8, r6
    smulbt r6, r6, r2
    smlawt lr, r10, r3, r2
    smlawt lr, r12, r8, lr
    smulbt lr, lr, r2
    pkhtb  r6, lr, r6, asr #16
    str    r6, [r0, #-24]
    smlawb r6, r10, r1, r2
    smlawb r6, r12, r4, r6
    smlawt r10, r10, r1, r2
    smlawt r10, r12, r4, r10
    smulbt r6, r6, r2
    smulbt r10, r10, r2
    pkhtb  r6, r10, r6, asr #16
    ldr    r10, [r11], #36
    str    r6, [r0, #-20]
    smlawb r6, r10, r5, r2
    smlawt r5, r10, r5, r2
    smulbt r6, r6, r2
    smulbt r5, r5, r2
    pkhtb  r5, r5, r6, asr #16
    str    r5, [r0, #-16]
    smlawb r5, r10, r9, r2
    smlawt r6, r10, r9, r2
    smulbt r5, r5, r2
    smulbt r6, r6, r2
    pkhtb  r5, r6, r5, asr #16
    ldr    r6, [r11, #-28]
    ldr    r9, [r11, #-20]
    str    r5, [r0, #-12]
    smlawb r5, r6, r3, r2
    smlawt r3, r6, r3, r2
    smlawb r5, r9, r8, r5
    smlawt r3, r9, r8, r3
    smulbt r5, r5, r2
    smulbt r3, r3, r2
    pkhtb  r3, r3, r5, asr #16
    str    r3, [r0, #-8]
    smlawb r3, r6, r1, r2
    smlawb r3, r9, r4, r3
    smlawt r1, r6, r1, r2
    smlawt r1, r9, r4, r1
    smulbt r3, r3, r2
    smulbt r1, r1, r2
    pkhtb  lr, r1, r3, asr #16
    subs   r7, #1
    bne    mlkem_intt_m4_layer5_blocks
    // [bw] epilogue
    str    lr, [r0, #-4]
    // [bw] end of the loop
    sub    r0, r0, #512

    // Layers 3 and 4
    mov    r7, #4
mlkem_intt_m4_layer3_blocks:
    // [bw] kernel: 282 modelled cycles a pass on cortex-m4, bound 281
    ldr    r4, [r0, #0]
    ldr    r5, [r0, #32]
    ldr    r1, [r0, #64]
    ldr    r10, [r0, #96]
    ldr    lr, [r11, #0]
    ssub16 r3, r4, r5
    sadd16 r4, r4, r5
    ssub16 r8, r1, r10
    sadd16 r6, r1, r10
    ssub16 r9, r4, r6
    sadd16 r1, r4, r6
    str.w  r1, [r0, #0]
    smlawb r6, lr, r9, r2
    smlawt r10, lr, r9, r2
    smulbt r9, r6, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r9, asr #16
    ldr    r9, [r11, #4]
    ldr    r1, [r11, #12]
    str    r10, [r0, #64]
    smlawb r10, r9, r3, r2
    smlawb r6, r1, r8, r10
    smulbt r10, r6, r2
    smlawt r6, r9, r3, r2
    smlawt r6, r1, r8, r6
    smulbt r6, r6, r2
    pkhtb  r6, r6, r10, asr #16
    ldr    r4, [r11, #8]
    ldr    r10, [r11, #16]
    str    r6, [r0, #32]
    smlawb r6, r4, r3, r2
    smlawt r3, r4, r3, r2
    smlawb r6, r10, r8, r6
    smlawt r3, r10, r8, r3
    smulbt r8, r6, r2
    smulbt r3, r3, r2
    pkhtb  r8, r3, r8, asr #16
    ldr    r3, [r0, #4]
    ldr.w  r6, [r0, #36]
    ldr    r12, [r0, #68]
    ldr.w  r5, [r0, #100]
    str    r8, [r0, #96]
    ssub16 r8, r3, r6
    sadd16 r6, r3, r6
    ssub16 r3, r12, r5
    sadd16 r5, r12, r5
    ssub16 r12, r6, r5
    sadd16 r6, r6, r5
    smlawb r5, lr, r12, r2
    smlawt r12, lr, r12, r2
    smulbt r5, r5, r2
    smulbt r12, r12, r2
    pkhtb  r5, r12, r5, asr #16
    str    r5, [r0, #68]
    smlawb r5, r9, r8, r2
    smlawb r5, r1, r3, r5
    smulbt r12, r5, r2
    smlawt r5, r9, r8, r2
    smlawt r5, r1, r3, r5
    smulbt r5, r5, r2
    pkhtb  r5, r5, r12, asr #16
    str    r5, [r0, #36]
    smlawb r12, r4, r8, r2
    smlawb r5, r10, r3, r12
    smlawt r8, r4, r8, r2
    smlawt r12, r10, r3, r8
    smulbt r5, r5, r2
    smulbt r3, r12, r2
    pkhtb  r3, r3, r5, asr #16
    ldr    r5, [sp, #4]                 // [bw] reload
    str    r3, [r0, #100]
    smlawb r3, r5, r6, r2
    smlawt r8, r5, r6, r2
    smulbt r3, r3, r2
    smulbt r8, r8, r2
    pkhtb  r3, r8, r3, asr #16
    ldr    r5, [r0, #8]
    ldr    r6, [r0, #40]
    ldr    r8, [r0, #72]
    ldr    r12, [r0, #104]
    str    r3, [r0, #4]
    ssub16 r3, r5, r6
    sadd16 r6, r5, r6
    ssub16 r5, r8, r12
    sadd16 r8, r8, r12
    ssub16 r12, r6, r8
    sadd16 r6, r6, r8
    str    r6, [r0, #8]
    smlawb r6, lr, r12, r2
    smlawt r8, lr, r12, r2
    smulbt r6, r6, r2
    smulbt r8, r8, r2
    pkhtb  r6, r8, r6, asr #16
    str    r6, [r0, #72]
    smlawb r6, r9, r3, r2
    smlawb r6, r1, r5, r6
    smulbt r6, r6, r2
    smlawt r8, r9, r3, r2
    smlawt r8, r1, r5, r8
    smulbt r8, r8, r2
    pkhtb  r6, r8, r6, asr #16
    str    r6, [r0, #40]
    smlawb r6, r4, r3, r2
    smlawb r6, r10, r5, r6
    smlawt r8, r4, r3, r2
    smlawt r5, r10, r5, r8
    smulbt r8, r6, r2
    smulbt r6, r5, r2
    pkhtb  r6, r6, r8, asr #16
    ldr    r3, [r0, #12]
    ldr    r5, [r0, #44]
    ldr    r8, [r0, #76]
    ldr    r12, [r0, #108]
    str    r6, [r0, #104]
    ssub16 r6, r3, r5
    sadd16 r5, r3, r5
    ssub16 r3, r8, r12
    sadd16 r8, r8, r12
    ssub16 r12, r5, r8
    sadd16 r5, r5, r8
    str    r5, [r0, #12]
    smlawb r5, lr, r12, r2
    smlawt r8, lr, r12, r2
    smulbt r5, r5, r2
    smulbt r8, r8, r2
    pkhtb  r5, r8, r5, asr #16
    str    r5, [r0, #76]
    smlawb r5, r9, r6, r2
    smlawb r5, r1, r3, r5
    smulbt r5, r5, r2
    smlawt r8, r9, r6, r2
    smlawt r8, r1, r3, r8
    smulbt r8, r8, r2
    pkhtb  r5, r8, r5, asr #16
    str    r5, [r0, #44]
    smlawb r5, r4, r6, r2
    smlawb r5, r10, r3, r5
    smlawt r6, r4, r6, r2
    smlawt r3, r10, r3, r6
    smulbt r6, r5, r2
    smulbt r8, r3, r2
    pkhtb  r8, r8, r6, asr #16
    ldr    r3, [r0, #16]
    ldr    r5, [r0, #48]
    ldr.w  r6, [r0, #80]
    ldr    r12, [r0, #112]
    str    r8, [r0, #108]
    ssub16 r8, r3, r5
    sadd16 r3, r3, r5
    ssub16 r5, r6, r12
    sadd16 r6, r6, r12
    ssub16 r12, r3, r6
    sadd16 r6, r3, r6
    str.w  r6, [r0, #16]
    smlawb r3, lr, r12, r2
    smlawt r6, lr, r12, r2
    smulbt r3, r3, r2
    smulbt r6, r6, r2
    pkhtb  r3, r6, r3, asr #16
    str    r3, [r0, #80]
    smlawb r3, r9, r8, r2
    smlawb r6, r1, r5, r3
    smulbt r3, r6, r2
    smlawt r6, r9, r8, r2
    smlawt r6, r1, r5, r6
    smulbt r6, r6, r2
    pkhtb  r6, r6, r3, asr #16
    str    r6, [r0, #48]
    smlawb r6, r4, r8, r2
    smlawb r3, r10, r5, r6
    smlawt r6, r4, r8, r2
    smlawt r8, r10, r5, r6
    smulbt r6, r3, r2
    smulbt r8, r8, r2
    pkhtb  r6, r8, r6, asr #16
    ldr    r8, [r0, #20]
    ldr    r3, [r0, #52]
    ldr    r5, [r0, #84]
    ldr    r12, [r0, #116]
    str    r6, [r0, #112]
    ssub16 r6, r8, r3
    sadd16 r3, r8, r3
    ssub16 r8, r5, r12
    sadd16 r5, r5, r12
    ssub16 r12, r3, r5
    sadd16 r3, r3, r5
    str    r3, [r0, #20]
    smlawb r3, lr, r12, r2
    smlawt r5, lr, r12, r2
    smulbt r3, r3, r2
    smulbt r5, r5, r2
    pkhtb  r3, r5, r3, asr #16
    str    r3, [r0, #84]
    smlawb r3, r9, r6, r2
    smlawb r3, r1, r8, r3
    smulbt r3, r3, r2
    smlawt r5, r9, r6, r2
    smlawt r5, r1, r8, r5
    smulbt r5, r5, r2
    pkhtb  r3, r5, r3, asr #16
    str    r3, [r0, #52]
    smlawb r3, r4, r6, r2
    smlawb r3, r10, r8, r3
    smlawt r6, r4, r6, r2
    smlawt r8, r10, r8, r6
    smulbt r6, r3, r2
    smulbt r8, r8, r2
    pkhtb  r3, r8, r6, asr #16
    ldr    r8, [r0, #24]
    ldr    r5, [r0, #56]
    ldr    r6, [r0, #88]
    ldr    r12, [r0, #120]
    str    r3, [r0, #116]
    ssub16 r3, r8, r5
    sadd16 r5, r8, r5
    ssub16 r8, r6, r12
    sadd16 r6, r6, r12
    ssub16 r12, r5, r6
    sadd16 r5, r5, r6
    str    r5, [r0, #24]
    smlawb r5, lr, r12, r2
    smlawt r12, lr, r12, r2
    smulbt r5, r5, r2
    smulbt r6, r12, r2
    pkhtb  r5, r6, r5, asr #16
    str    r5, [r0, #88]
    smlawb r5, r9, r3, r2
    smlawb r5, r1, r8, r5
    smulbt r12, r5, r2
    smlawt r5, r9, r3, r2
    smlawt r5, r1, r8, r5
    smulbt r5, r5, r2
    pkhtb  r5, r5, r12, asr #16
    str    r5, [r0, #56]
    smlawb r5, r4, r3, r2
    smlawb r5, r10, r8, r5
    smlawt r3, r4, r3, r2
    smlawt r6, r10, r8, r3
    smulbt r3, r5, r2
    smulbt r8, r6, r2
    pkhtb  r8, r8, r3, asr #16
    ldr    r5, [r0, #28]
    ldr    r3, [r0, #60]
    ldr.w  r6, [r0, #92]
    ldr    r12, [r0, #124]
    str    r8, [r0, #120]
    ssub16 r8, r5, r3
    sadd16 r3, r5, r3
    ssub16 r5, r6, r12
    sadd16 r12, r6, r12
    ssub16 r6, r3, r12
    sadd16 r3, r3, r12
    str    r3, [r0, #28]
    smlawb r3, lr, r6, r2
    smlawt r6, lr, r6, r2
    smulbt r3, r3, r2
    smulbt r6, r6, r2
    pkhtb  r3, r6, r3, asr #16
    str    r3, [r0, #92]
    smlawb lr, r9, r8, r2
    smlawb r3, r1, r5, lr
    smlawt lr, r9, r8, r2
    smlawt r1, r1, r5, lr
    smulbt r3, r3, r2
    smulbt r12, r1, r2
    pkhtb  r1, r12, r3, asr #16
    str    r1, [r0, #60]
    smlawb r1, r4, r8, r2
    smlawb r1, r10, r5, r1
    smlawt r3, r4, r8, r2
    smlawt r10, r10, r5, r3
    smulbt r9, r1, r2
    smulbt r10, r10, r2
    pkhtb  r1, r10, r9, asr #16
    str    r1, [r0, #124]
    adds   r0, r0, #128
    add    r11, r11, #20
    subs   r7, #1
    bne    mlkem_intt_m4_layer3_blocks
    sub    r0, r0, #512

    // Layers 1 and 2
    ldr    r12, [r11, #0]
    ldr    r1, [r11, #4]
    ldr    r6, [r11, #8]
    ldr    r4, [r11, #12]
    ldr    r9, [r11, #16]
    str    r11, [sp, #0]                // [bw] spill
    movw r3, #5985
    movt r3, #28368
    mov    r7, #4
    .p2align 2
mlkem_intt_m4_layer1_words:
    // [bw] kernel: 310 modelled cycles a pass on cortex-m4, bound 309
    ldr.w  r5, [r0, #0]
    ldr    r8, [r0, #128]
    ldr    r10, [r0, #256]
    ldr    r11, [r0, #384]
    ssub16 lr, r5, r8
    sadd16 r5, r5, r8
    ssub16 r8, r10, r11
    sadd16 r10, r10, r11
    ssub16 r11, r5, r10
    sadd16 r5, r5, r10
    smlawb r10, r12, r11, r2
    smlawt r11, r12, r11, r2
    smulbt r10, r10, r2
    smulbt r11, r11, r2
    pkhtb  r10, r11, r10, asr #16
    str    r10, [r0, #256]
    smlawb r10, r1, lr, r2
    smlawb r10, r4, r8, r10
    smulbt r10, r10, r2
    smlawt r11, r1, lr, r2
    smlawt r11, r4, r8, r11
    smulbt r11, r11, r2
    pkhtb  r10, r11, r10, asr #16
    str    r10, [r0, #128]
    smlawb r10, r6, lr, r2
    smlawb r10, r9, r8, r10
    smlawt r11, r6, lr, r2
    smlawt r8, r9, r8, r11
    smulbt r10, r10, r2
    smulbt r8, r8, r2
    pkhtb  r10, r8, r10, asr #16
    str    r10, [r0, #384]
    smlawb r8, r3, r5, r2
    smlawt r10, r3, r5, r2
    smulbt r11, r8, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r11, asr #16
    ldr.w  r5, [r0, #4]
    ldr    r8, [r0, #132]
    ldr    r11, [r0, #260]
    ldr    lr, [r0, #388]
    str    r10, [r0, #0]
    ssub16 r10, r5, r8
    sadd16 r5, r5, r8
    ssub16 r8, r11, lr
    sadd16 r11, r11, lr
    ssub16 lr, r5, r11
    sadd16 r5, r5, r11
    smlawb r11, r12, lr, r2
    smlawt lr, r12, lr, r2
    smulbt r11, r11, r2
    smulbt lr, lr, r2
    pkhtb  lr, lr, r11, asr #16
    str    lr, [r0, #260]
    smlawb lr, r1, r10, r2
    smlawb lr, r4, r8, lr
    smulbt lr, lr, r2
    smlawt r11, r1, r10, r2
    smlawt r11, r4, r8, r11
    smulbt r11, r11, r2
    pkhtb  lr, r11, lr, asr #16
    str    lr, [r0, #132]
    smlawb lr, r6, r10, r2
    smlawb lr, r9, r8, lr
    smlawt r10, r6, r10, r2
    smlawt r10, r9, r8, r10
    smulbt r8, lr, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r8, asr #16
    str    r10, [r0, #388]
    smlawb r8, r3, r5, r2
    smlawt r10, r3, r5, r2
    smulbt r11, r8, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r11, asr #16
    ldr.w  r5, [r0, #8]
    ldr    r8, [r0, #136]
    ldr    r11, [r0, #264]
    ldr    lr, [r0, #392]
    str    r10, [r0, #4]
    ssub16 r10, r5, r8
    sadd16 r5, r5, r8
    ssub16 r8, r11, lr
    sadd16 r11, r11, lr
    ssub16 lr, r5, r11
    sadd16 r5, r5, r11
    smlawb r11, r12, lr, r2
    smlawt lr, r12, lr, r2
    smulbt r11, r11, r2
    smulbt lr, lr, r2
    pkhtb  lr, lr, r11, asr #16
    str    lr, [r0, #264]
    smlawb lr, r1, r10, r2
    smlawb lr, r4, r8, lr
    smulbt lr, lr, r2
    smlawt r11, r1, r10, r2
    smlawt r11, r4, r8, r11
    smulbt r11, r11, r2
    pkhtb  lr, r11, lr, asr #16
    str    lr, [r0, #136]
    smlawb lr, r6, r10, r2
    smlawb lr, r9, r8, lr
    smlawt r10, r6, r10, r2
    smlawt r10, r9, r8, r10
    smulbt r8, lr, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r8, asr #16
    str    r10, [r0, #392]
    smlawb r8, r3, r5, r2
    smlawt r10, r3, r5, r2
    smulbt r11, r8, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r11, asr #16
    ldr.w  r5, [r0, #12]
    ldr    r8, [r0, #140]
    ldr    r11, [r0, #268]
    ldr    lr, [r0, #396]
    str    r10, [r0, #8]
    ssub16 r10, r5, r8
    sadd16 r5, r5, r8
    ssub16 r8, r11, lr
    sadd16 r11, r11, lr
    ssub16 lr, r5, r11
    sadd16 r5, r5, r11
    smlawb r11, r12, lr, r2
    smlawt lr, r12, lr, r2
    smulbt r11, r11, r2
    smulbt lr, lr, r2
    pkhtb  lr, lr, r11, asr #16
    str    lr, [r0, #268]
    smlawb lr, r1, r10, r2
    smlawb lr, r4, r8, lr
    smulbt lr, lr, r2
    smlawt r11, r1, r10, r2
    smlawt r11, r4, r8, r11
    smulbt r11, r11, r2
    pkhtb  lr, r11, lr, asr #16
    str    lr, [r0, #140]
    smlawb lr, r6, r10, r2
    smlawb lr, r9, r8, lr
    smlawt r10, r6, r10, r2
    smlawt r10, r9, r8, r10
    smulbt r8, lr, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r8, asr #16
    str    r10, [r0, #396]
    smlawb r8, r3, r5, r2
    smlawt r10, r3, r5, r2
    smulbt r8, r8, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r8, asr #16
    ldr.w  r5, [r0, #16]
    ldr    r8, [r0, #144]
    ldr    lr, [r0, #272]
    ldr    r11, [r0, #400]
    str    r10, [r0, #12]
    ssub16 r10, r5, r8
    sadd16 r5, r5, r8
    ssub16 r8, lr, r11
    sadd16 lr, lr, r11
    ssub16 r11, r5, lr
    sadd16 r5, r5, lr
    smlawb lr, r12, r11, r2
    smlawt r11, r12, r11, r2
    smulbt lr, lr, r2
    smulbt r11, r11, r2
    pkhtb  lr, r11, lr, asr #16
    str    lr, [r0, #272]
    smlawb lr, r1, r10, r2
    smlawb lr, r4, r8, lr
    smulbt lr, lr, r2
    smlawt r11, r1, r10, r2
    smlawt r11, r4, r8, r11
    smulbt r11, r11, r2
    pkhtb  lr, r11, lr, asr #16
    str    lr, [r0, #144]
    smlawb lr, r6, r10, r2
    smlawb lr, r9, r8, lr
    smlawt r10, r6, r10, r2
    smlawt r10, r9, r8, r10
    smulbt r11, lr, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r11, asr #16
    str    r10, [r0, #400]
    smlawb r11, r3, r5, r2
    smlawt r10, r3, r5, r2
    smulbt r11, r11, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r11, asr #16
    ldr.w  r5, [r0, #20]
    ldr    r8, [r0, #148]
    ldr    r11, [r0, #276]
    ldr    lr, [r0, #404]
    str    r10, [r0, #16]
    ssub16 r10, r5, r8
    sadd16 r5, r5, r8
    ssub16 r8, r11, lr
    sadd16 r11, r11, lr
    ssub16 lr, r5, r11
    sadd16 r5, r5, r11
    smlawb r11, r12, lr, r2
    smlawt lr, r12, lr, r2
    smulbt r11, r11, r2
    smulbt lr, lr, r2
    pkhtb  lr, lr, r11, asr #16
    str    lr, [r0, #276]
    smlawb lr, r1, r10, r2
    smlawb lr, r4, r8, lr
    smulbt lr, lr, r2
    smlawt r11, r1, r10, r2
    smlawt r11, r4, r8, r11
    smulbt r11, r11, r2
    pkhtb  lr, r11, lr, asr #16
    str    lr, [r0, #148]
    smlawb lr, r6, r10, r2
    smlawb lr, r9, r8, lr
    smlawt r10, r6, r10, r2
    smlawt r10, r9, r8, r10
    smulbt r8, lr, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r8, asr #16
    str    r10, [r0, #404]
    smlawb r8, r3, r5, r2
    smlawt r10, r3, r5, r2
    smulbt r8, r8, r2
    smulbt r10, r10, r2
    pkhtb  r5, r10, r8, asr #16
    ldr    r8, [r0, #24]
    ldr    r10, [r0, #152]
    ldr    lr, [r0, #280]
    ldr    r11, [r0, #408]
    str.w  r5, [r0, #20]
    ssub16 r5, r8, r10
    sadd16 r10, r8, r10
    ssub16 r8, lr, r11
    sadd16 r11, lr, r11
    ssub16 lr, r10, r11
    sadd16 r10, r10, r11
    smlawb r11, r12, lr, r2
    smlawt lr, r12, lr, r2
    smulbt r11, r11, r2
    smulbt lr, lr, r2
    pkhtb  r11, lr, r11, asr #16
    str    r11, [r0, #280]
    smlawb r11, r1, r5, r2
    smlawb r11, r4, r8, r11
    smulbt r11, r11, r2
    smlawt lr, r1, r5, r2
    smlawt lr, r4, r8, lr
    smulbt lr, lr, r2
    pkhtb  r11, lr, r11, asr #16
    str    r11, [r0, #152]
    smlawb r11, r6, r5, r2
    smlawb r11, r9, r8, r11
    smlawt lr, r6, r5, r2
    smlawt r8, r9, r8, lr
    smulbt r5, r11, r2
    smulbt r8, r8, r2
    pkhtb  r5, r8, r5, asr #16
    str    r5, [r0, #408]
    smlawb r5, r3, r10, r2
    smlawt r8, r3, r10, r2
    smulbt r10, r5, r2
    smulbt lr, r8, r2
    pkhtb  r5, lr, r10, asr #16
    ldr    r10, [r0, #28]
    ldr    r8, [r0, #156]
    ldr    lr, [r0, #284]
    ldr    r11, [r0, #412]
    str    r5, [r0, #24]
    ssub16 r5, r10, r8
    sadd16 r10, r10, r8
    ssub16 r8, lr, r11
    sadd16 lr, lr, r11
    ssub16 r11, r10, lr
    sadd16 lr, r10, lr
    smlawb r10, r12, r11, r2
    smlawt r11, r12, r11, r2
    smulbt r10, r10, r2
    smulbt r11, r11, r2
    pkhtb  r10, r11, r10, asr #16
    str    r10, [r0, #284]
    smlawb r10, r1, r5, r2
    smlawb r10, r4, r8, r10
    smulbt r10, r10, r2
    smlawt r11, r1, r5, r2
    smlawt r11, r4, r8, r11
    smulbt r11, r11, r2
    pkhtb  r10, r11, r10, asr #16
    str    r10, [r0, #156]
    smlawb r10, r6, r5, r2
    smlawb r10, r9, r8, r10
    smlawt r5, r6, r5, r2
    smlawt r8, r9, r8, r5
    smulbt r10, r10, r2
    smulbt r8, r8, r2
    pkhtb  r10, r8, r10, asr #16
    str    r10, [r0, #412]
    smlawb r10, r3, lr, r2
    smlawt r5, r3, lr, r2
    smulbt r8, r10, r2
    smulbt r10, r5, r2
    pkhtb  r5, r10, r8, asr #16
    str    r5, [r0, #28]
    adds   r0, r0, #32
    subs   r7, #1
    bne    mlkem_intt_m4_layer1_words
    ldr    r1, [sp, #0]                 // [bw] reload
    adds   r1, r1, #20
    subs   r0, r0, #128
    add    sp, sp, #8
    pop    {r4-r11, pc}
    .size mlkem_intt_m4, . - mlkem_intt_m4

    .section .rodata.mlkem_intt_m4, "a", %progbits
    .balign 4
mlkem_intt_m4_twiddles:
    .word -1059227441, -1174052340, 1824296713, -1583035408, 1703020976, 1515946703, -1141798155, 508325958
    .word 1572714068, 1748176836, 282546662, 598637677, 1103093132, -42575524, -1327582261, 1877193576
    .word -1563682897, 2073299022, 580575333, -836028479, 1744306333, -1910737929, 838608814, -1143088322
    .word 714752743, 1521107372, -1474661346, 1207596692, 918599193, 815385801, 879894171, 1052776604
    .word -1323711759, -519937465, -1408862808, 677337888, 576704831, 1195985186, 2029433330, -1979116801
    .word -98052723, 948273044, 1113414472, -723783915, 1586905910, -690239562, 594767174, -372858380
    .word -1855260730, -427045412, -976656727, 717333078, -411563403, -1371447953, 1593356747, -583155668
    .word 1357256112, -1041165097, 1643673276, -2122325384, 1598517417, 1006330577, -483812777, -1839778722
    .word -1851390228, -1322421592, 1303069080, -1544330385, 140628247, 1666896289, 1330162596, -2043625172
    .word -1719793153, 1824296713, -836028479, -1703020976, 1910737929, -826997308, -345764865, 1279846067
    .word -945692709, 1404992306, -42575524, 879894171, 598637677, 918599193, 1214047529, 1150829327
    .word 1317260922, -1211467195, -72249375, -815385801, -1583035408, 1052776604, -1174052340, 828287475
    .word -1884934581, -1228239371, 1912028096, 365117376, 1744306333, -282546662, -838608814, 1103093132
    .word 1986857806, 696690399, -2130066388, 2097812203, -1904287092, 1643673276, 594767174, 1357256112
    .word 1855260730, 359956706, 405112566, 1513366368, -975366559, -1727534157, 1322421592, -1195985186
    .word -1544330385, -1979116801, -300609006, 61928036, 860541660, -1817845876, 1137927652, 2029433330
    .word -1041165097, 98052723, -583155668, -1419184147, 1343064270, -932791035, -2112004044, -381889552
    .word -427045412, 1851390228, -372858380, 1303069080, 877313836, -752167598, 732815087, -21932846
    .word -1094061961, 2042335004, -1028263423, -734105254, 249002309, 1847519726, 89021551, -1370157786
    .word 700560902, 1819136043, -812805466, -1028263423, -734105254, -249002309, 2042335004, 886345008
    .word 1819136043, -89021551, -1370157786, 700560902, -1802363867, 1350805275, 919889361, 919889361
    .word 1350805275
