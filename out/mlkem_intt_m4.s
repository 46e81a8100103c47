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
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub.w sp, sp, #24
    movw r6, #8
    movt r6, #3329
    movw r2, #:lower16:mlkem_intt_m4_twiddles
    movt r2, #:upper16:mlkem_intt_m4_twiddles
    movw r5, #0xafb7
    movt r5, #19
    str r5, [sp, #4]
    mov r3, #16

    // Layers 5 to 7
    ldr r1, [r0, #0]
    ldr r4, [r0, #4]
    ldr r5, [r0, #8]
    ldr.w r7, [r0, #12]
    ldr r8, [r0, #16]
    ldr r9, [r0, #20]
    ldr r10, [r0, #24]
    ldr r11, [r0, #28]
    ldr r12, [sp, #4]
    sadd16 lr, r1, r4
    ssub16 r1, r1, r4
    sadd16 r4, r5, r7
    ssub16 r5, r5, r7
    sadd16 r7, lr, r4
    ssub16 r4, lr, r4
    sadd16 lr, r8, r9
    ssub16 r8, r8, r9
    sadd16 r9, r10, r11
    ssub16 r10, r10, r11
    sadd16 r11, lr, r9
    ssub16 r9, lr, r9
    sadd16 lr, r7, r11
    ssub16 r7, r7, r11
    smlawb r11, r12, lr, r6
    smlawt r12, r12, lr, r6
    smulbt r11, r11, r6
    smulbt r12, r12, r6
    pkhtb r11, r12, r11, asr #16
    ldr r12, [r2, #20]
    ldr lr, [r2, #24]
    str r11, [r0], #32
    smlawb r11, r12, r1, r6
    smlawt r1, r12, r1, r6
    smulbt r11, r11, r6
    smulbt r1, r1, r6
    pkhtb r1, r1, r11, asr #16
    smlawb r11, lr, r5, r6
    smlawt r5, lr, r5, r6
    smulbt r11, r11, r6
    smulbt r5, r5, r6
    pkhtb r5, r5, r11, asr #16
    sadd16 r11, r1, r5
    ssub16 r1, r1, r5
    ldr.w r5, [r2, #28]
    ldr r12, [r2, #32]
    smlawb lr, r5, r8, r6
    smlawt r5, r5, r8, r6
    smulbt r8, lr, r6
    smulbt r5, r5, r6
    pkhtb r5, r5, r8, asr #16
    smlawb r8, r12, r10, r6
    smlawt r10, r12, r10, r6
    smulbt r8, r8, r6
    smulbt r10, r10, r6
    pkhtb r8, r10, r8, asr #16
    sadd16 r10, r5, r8
    ssub16 r5, r5, r8
    sadd16 r8, r11, r10
    ssub16 r10, r11, r10
    ldr r11, [r2, #4]
    ldr r12, [r2, #12]
    str r8, [r0, #-28]
    smlawb r8, r11, r4, r6
    smlawb r8, r12, r9, r8
    smulbt r8, r8, r6
    smlawt lr, r11, r4, r6
    smlawt lr, r12, r9, lr
    smulbt lr, lr, r6
    pkhtb r8, lr, r8, asr #16
    str r8, [r0, #-24]
    smlawb r8, r11, r1, r6
    smlawb r8, r12, r5, r8
    smlawt r11, r11, r1, r6
    smlawt r11, r12, r5, r11
    smulbt r8, r8, r6
    smulbt r11, r11, r6
    pkhtb r8, r11, r8, asr #16
    ldr r11, [r2], #36
    str r8, [r0, #-20]
    smlawb r8, r11, r7, r6
    smlawt r7, r11, r7, r6
    smulbt r8, r8, r6
    smulbt r7, r7, r6
    pkhtb r7, r7, r8, asr #16
    str r7, [r0, #-16]
    smlawb r7, r11, r10, r6
    smlawt r8, r11, r10, r6
    smulbt r7, r7, r6
    smulbt r8, r8, r6
    pkhtb r7, r8, r7, asr #16
    ldr r8, [r2, #-28]
    ldr r10, [r2, #-20]
    str r7, [r0, #-12]
    smlawb r7, r8, r4, r6
    smlawt r4, r8, r4, r6
    smlawb r7, r10, r9, r7
    smlawt r4, r10, r9, r4
    smulbt r7, r7, r6
    smulbt r4, r4, r6
    pkhtb r4, r4, r7, asr #16
    str r4, [r0, #-8]
    smlawb r4, r8, r1, r6
    smlawb r4, r10, r5, r4
    smlawt r1, r8, r1, r6
    smlawt r1, r10, r5, r1
    smulbt r4, r4, r6
    smulbt r1, r1, r6
    pkhtb lr, r1, r4, asr #16
    subs r3, #1
    .p2align 2
mlkem_intt_m4_layer5_blocks:
    ldr r1, [r0, #0]
    ldr r4, [r0, #4]
    ldr r5, [r0, #8]
    ldr r7, [r0, #12]
    ldr r8, [r0, #16]
    ldr r9, [r0, #20]
    ldr r10, [r0, #24]
    ldr r11, [r0, #28]
    ldr r12, [sp, #4]
    str lr, [r0, #-4]
    sadd16 lr, r1, r4
    ssub16 r1, r1, r4
    sadd16 r4, r5, r7
    ssub16 r5, r5, r7
    sadd16 r7, lr, r4
    ssub16 r4, lr, r4
    sadd16 lr, r8, r9
    ssub16 r8, r8, r9
    sadd16 r9, r10, r11
    ssub16 r10, r10, r11
    sadd16 r11, lr, r9
    ssub16 r9, lr, r9
    sadd16 lr, r7, r11
    ssub16 r7, r7, r11
    smlawb r11, r12, lr, r6
    smlawt r12, r12, lr, r6
    smulbt r11, r11, r6
    smulbt r12, r12, r6
    pkhtb r11, r12, r11, asr #16
    ldr r12, [r2, #20]
    ldr lr, [r2, #24]
    str r11, [r0], #32
    smlawb r11, r12, r1, r6
    smlawt r1, r12, r1, r6
    smulbt r11, r11, r6
    smulbt r1, r1, r6
    pkhtb r1, r1, r11, asr #16
    smlawb r11, lr, r5, r6
    smlawt r5, lr, r5, r6
    smulbt r11, r11, r6
    smulbt r5, r5, r6
    pkhtb r5, r5, r11, asr #16
    sadd16 r11, r1, r5
    ssub16 r1, r1, r5
    ldr.w r5, [r2, #28]
    ldr r12, [r2, #32]
    smlawb lr, r5, r8, r6
    smlawt r5, r5, r8, r6
    smulbt r8, lr, r6
    smulbt r5, r5, r6
    pkhtb r5, r5, r8, asr #16
    smlawb r8, r12, r10, r6
    smlawt r10, r12, r10, r6
    smulbt r8, r8, r6
    smulbt r10, r10, r6
    pkhtb r8, r10, r8, asr #16
    sadd16 r10, r5, r8
    ssub16 r5, r5, r8
    sadd16 r8, r11, r10
    ssub16 r10, r11, r10
    ldr r11, [r2, #4]
    ldr r12, [r2, #12]
    str r8, [r0, #-28]
    smlawb r8, r11, r4, r6
    smlawb r8, r12, r9, r8
    smulbt r8, r8, r6
    smlawt lr, r11, r4, r6
    smlawt lr, r12, r9, lr
    smulbt lr, lr, r6
    pkhtb r8, lr, r8, asr #16
    str r8, [r0, #-24]
    smlawb r8, r11, r1, r6
    smlawb r8, r12, r5, r8
    smlawt r11, r11, r1, r6
    smlawt r11, r12, r5, r11
    smulbt r8, r8, r6
    smulbt r11, r11, r6
    pkhtb r8, r11, r8, asr #16
    ldr r11, [r2], #36
    str r8, [r0, #-20]
    smlawb r8, r11, r7, r6
    smlawt r7, r11, r7, r6
    smulbt r8, r8, r6
    smulbt r7, r7, r6
    pkhtb r7, r7, r8, asr #16
    str r7, [r0, #-16]
    smlawb r7, r11, r10, r6
    smlawt r8, r11, r10, r6
    smulbt r7, r7, r6
    smulbt r8, r8, r6
    pkhtb r7, r8, r7, asr #16
    ldr r8, [r2, #-28]
    ldr r10, [r2, #-20]
    str r7, [r0, #-12]
    smlawb r7, r8, r4, r6
    smlawt r4, r8, r4, r6
    smlawb r7, r10, r9, r7
    smlawt r4, r10, r9, r4
    smulbt r7, r7, r6
    smulbt r4, r4, r6
    pkhtb r4, r4, r7, asr #16
    str r4, [r0, #-8]
    smlawb r4, r8, r1, r6
    smlawb r4, r10, r5, r4
    smlawt r1, r8, r1, r6
    smlawt r1, r10, r5, r1
    smulbt r4, r4, r6
    smulbt r1, r1, r6
    pkhtb lr, r1, r4, asr #16
    subs.w r3, r3, #1
    bne mlkem_intt_m4_layer5_blocks
    str lr, [r0, #-4]
    sub r0, r0, #512
    mov r3, #4

    // Layers 3 and 4
mlkem_intt_m4_layer3_blocks:
    ldr r4, [r0, #0]
    ldr r12, [r0, #32]
    ldr r1, [r0, #64]
    ldr r5, [r0, #96]
    ldr r7, [r2, #0]
    ssub16 r10, r4, r12
    sadd16 r11, r4, r12
    ssub16 r4, r1, r5
    sadd16 r8, r1, r5
    ssub16 r1, r11, r8
    sadd16 r12, r11, r8
    str r12, [r0, #0]
    smlawb r9, r7, r1, r6
    smlawt r12, r7, r1, r6
    smulbt r9, r9, r6
    smulbt r1, r12, r6
    pkhtb r12, r1, r9, asr #16
    ldr r8, [r2, #4]
    ldr lr, [r2, #12]
    str r12, [r0, #64]
    smlawb r12, r8, r10, r6
    smlawb r12, lr, r4, r12
    smulbt r11, r12, r6
    smlawt r1, r8, r10, r6
    smlawt r9, lr, r4, r1
    smulbt r12, r9, r6
    pkhtb r9, r12, r11, asr #16
    ldr r11, [r2, #8]
    ldr.w r1, [r2, #16]
    str r9, [r0, #32]
    smlawb r12, r11, r10, r6
    smlawt r5, r11, r10, r6
    smlawb r10, r1, r4, r12
    smlawt r9, r1, r4, r5
    smulbt r12, r10, r6
    smulbt r9, r9, r6
    pkhtb r12, r9, r12, asr #16
    ldr r4, [r0, #4]
    ldr r9, [r0, #36]
    ldr r5, [r0, #68]
    ldr r10, [r0, #100]
    str r12, [r0, #96]
    ssub16 r12, r4, r9
    sadd16 r9, r4, r9
    ssub16 r4, r5, r10
    sadd16 r5, r5, r10
    ssub16 r10, r9, r5
    sadd16 r5, r9, r5
    smlawb r9, r7, r10, r6
    smlawt r10, r7, r10, r6
    smulbt r9, r9, r6
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #68]
    smlawb r9, r8, r12, r6
    smlawb r9, lr, r4, r9
    smulbt r9, r9, r6
    smlawt r10, r8, r12, r6
    smlawt r10, lr, r4, r10
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #36]
    smlawb r9, r11, r12, r6
    smlawb r9, r1, r4, r9
    smlawt r10, r11, r12, r6
    smlawt r10, r1, r4, r10
    smulbt r4, r9, r6
    smulbt r9, r10, r6
    pkhtb r10, r9, r4, asr #16
    ldr r9, [sp, #4]
    str r10, [r0, #100]
    smlawb r4, r9, r5, r6
    smlawt r9, r9, r5, r6
    smulbt r5, r4, r6
    smulbt r12, r9, r6
    pkhtb r12, r12, r5, asr #16
    ldr r9, [r0, #8]
    ldr r4, [r0, #40]
    ldr r5, [r0, #72]
    ldr r10, [r0, #104]
    str r12, [r0, #4]
    ssub16 r12, r9, r4
    sadd16 r4, r9, r4
    ssub16 r9, r5, r10
    sadd16 r5, r5, r10
    ssub16 r10, r4, r5
    sadd16 r4, r4, r5
    str.w r4, [r0, #8]
    smlawb r4, r7, r10, r6
    smlawt r5, r7, r10, r6
    smulbt r4, r4, r6
    smulbt r5, r5, r6
    pkhtb r4, r5, r4, asr #16
    str.w r4, [r0, #72]
    smlawb r4, r8, r12, r6
    smlawb r4, lr, r9, r4
    smulbt r4, r4, r6
    smlawt r5, r8, r12, r6
    smlawt r5, lr, r9, r5
    smulbt r5, r5, r6
    pkhtb r4, r5, r4, asr #16
    str.w r4, [r0, #40]
    smlawb r4, r11, r12, r6
    smlawb r4, r1, r9, r4
    smlawt r5, r11, r12, r6
    smlawt r5, r1, r9, r5
    smulbt r4, r4, r6
    smulbt r5, r5, r6
    pkhtb r12, r5, r4, asr #16
    ldr r4, [r0, #12]
    ldr r5, [r0, #44]
    ldr r10, [r0, #76]
    ldr r9, [r0, #108]
    str r12, [r0, #104]
    ssub16 r12, r4, r5
    sadd16 r4, r4, r5
    ssub16 r5, r10, r9
    sadd16 r10, r10, r9
    ssub16 r9, r4, r10
    sadd16 r10, r4, r10
    str r10, [r0, #12]
    smlawb r4, r7, r9, r6
    smlawt r10, r7, r9, r6
    smulbt r4, r4, r6
    smulbt r10, r10, r6
    pkhtb r10, r10, r4, asr #16
    str r10, [r0, #76]
    smlawb r10, r8, r12, r6
    smlawb r4, lr, r5, r10
    smulbt r4, r4, r6
    smlawt r9, r8, r12, r6
    smlawt r10, lr, r5, r9
    smulbt r9, r10, r6
    pkhtb r10, r9, r4, asr #16
    str r10, [r0, #44]
    smlawb r4, r11, r12, r6
    smlawb r9, r1, r5, r4
    smlawt r10, r11, r12, r6
    smlawt r12, r1, r5, r10
    smulbt r10, r9, r6
    smulbt r9, r12, r6
    pkhtb r12, r9, r10, asr #16
    ldr r4, [r0, #16]
    ldr r10, [r0, #48]
    ldr r5, [r0, #80]
    ldr r9, [r0, #112]
    str r12, [r0, #108]
    ssub16 r12, r4, r10
    sadd16 r4, r4, r10
    ssub16 r10, r5, r9
    sadd16 r5, r5, r9
    ssub16 r9, r4, r5
    sadd16 r4, r4, r5
    str.w r4, [r0, #16]
    smlawb r4, r7, r9, r6
    smlawt r9, r7, r9, r6
    smulbt r4, r4, r6
    smulbt r5, r9, r6
    pkhtb r5, r5, r4, asr #16
    str.w r5, [r0, #80]
    smlawb r9, r8, r12, r6
    smlawb r4, lr, r10, r9
    smulbt r9, r4, r6
    smlawt r5, r8, r12, r6
    smlawt r4, lr, r10, r5
    smulbt r4, r4, r6
    pkhtb r4, r4, r9, asr #16
    str.w r4, [r0, #48]
    smlawb r9, r11, r12, r6
    smlawb r9, r1, r10, r9
    smlawt r12, r11, r12, r6
    smlawt r10, r1, r10, r12
    smulbt r12, r9, r6
    smulbt r4, r10, r6
    pkhtb r12, r4, r12, asr #16
    ldr r9, [r0, #20]
    ldr r4, [r0, #52]
    ldr r5, [r0, #84]
    ldr r10, [r0, #116]
    str r12, [r0, #112]
    ssub16 r12, r9, r4
    sadd16 r4, r9, r4
    ssub16 r9, r5, r10
    sadd16 r5, r5, r10
    ssub16 r10, r4, r5
    sadd16 r4, r4, r5
    str.w r4, [r0, #20]
    smlawb r5, r7, r10, r6
    smlawt r4, r7, r10, r6
    smulbt r5, r5, r6
    smulbt r4, r4, r6
    pkhtb r4, r4, r5, asr #16
    str.w r4, [r0, #84]
    smlawb r4, r8, r12, r6
    smlawb r4, lr, r9, r4
    smulbt r4, r4, r6
    smlawt r5, r8, r12, r6
    smlawt r5, lr, r9, r5
    smulbt r5, r5, r6
    pkhtb r5, r5, r4, asr #16
    str.w r5, [r0, #52]
    smlawb r4, r11, r12, r6
    smlawb r4, r1, r9, r4
    smlawt r10, r11, r12, r6
    smlawt r12, r1, r9, r10
    smulbt r5, r4, r6
    smulbt r12, r12, r6
    pkhtb r4, r12, r5, asr #16
    ldr r10, [r0, #24]
    ldr r12, [r0, #56]
    ldr r5, [r0, #88]
    ldr r9, [r0, #120]
    str r4, [r0, #116]
    ssub16 r4, r10, r12
    sadd16 r10, r10, r12
    ssub16 r12, r5, r9
    sadd16 r5, r5, r9
    ssub16 r9, r10, r5
    sadd16 r5, r10, r5
    str.w r5, [r0, #24]
    smlawb r5, r7, r9, r6
    smlawt r10, r7, r9, r6
    smulbt r5, r5, r6
    smulbt r9, r10, r6
    pkhtb r10, r9, r5, asr #16
    str r10, [r0, #88]
    smlawb r5, r8, r4, r6
    smlawb r10, lr, r12, r5
    smulbt r5, r10, r6
    smlawt r10, r8, r4, r6
    smlawt r10, lr, r12, r10
    smulbt r10, r10, r6
    pkhtb r10, r10, r5, asr #16
    str r10, [r0, #56]
    smlawb r10, r11, r4, r6
    smlawb r5, r1, r12, r10
    smlawt r4, r11, r4, r6
    smlawt r12, r1, r12, r4
    smulbt r10, r5, r6
    smulbt r12, r12, r6
    pkhtb r12, r12, r10, asr #16
    ldr r4, [r0, #28]
    ldr r10, [r0, #60]
    ldr r5, [r0, #92]
    ldr r9, [r0, #124]
    str r12, [r0, #120]
    ssub16 r12, r4, r10
    sadd16 r4, r4, r10
    ssub16 r10, r5, r9
    sadd16 r5, r5, r9
    ssub16 r9, r4, r5
    sadd16 r4, r4, r5
    smlawb r5, r7, r9, r6
    smlawt r7, r7, r9, r6
    smulbt r5, r5, r6
    smulbt r7, r7, r6
    pkhtb r5, r7, r5, asr #16
    smlawb r7, r8, r12, r6
    smlawb r7, lr, r10, r7
    smlawt r8, r8, r12, r6
    smlawt r8, lr, r10, r8
    smulbt r7, r7, r6
    smulbt r8, r8, r6
    pkhtb r8, r8, r7, asr #16
    smlawb lr, r11, r12, r6
    smlawb r7, r1, r10, lr
    smlawt r12, r11, r12, r6
    smlawt r12, r1, r10, r12
    smulbt r11, r7, r6
    smulbt r12, r12, r6
    pkhtb r12, r12, r11, asr #16
    str r4, [r0, #28]
    str r8, [r0, #60]
    str r5, [r0, #92]
    str r12, [r0, #124]
    add r0, r0, #128
    add r2, r2, #20
    subs r3, #1
    bne mlkem_intt_m4_layer3_blocks
    str r2, [sp, #0]
    sub r0, r0, #512
    movw r5, #0x1761
    movt r5, #0x6ed0
    ldr lr, [r2, #0]
    ldr r1, [r2, #4]
    ldr r3, [r2, #8]
    ldr r4, [r2, #12]
    ldr r2, [r2, #16]
    mov r8, #4

    // Layers 1 and 2
    .p2align 2
mlkem_intt_m4_layer1_words:
    ldr r11, [r0, #0]
    ldr r12, [r0, #128]
    ldr r7, [r0, #256]
    ldr r9, [r0, #384]
    ssub16 r10, r11, r12
    sadd16 r11, r11, r12
    ssub16 r12, r7, r9
    sadd16 r7, r7, r9
    ssub16 r9, r11, r7
    sadd16 r7, r11, r7
    smlawb r11, lr, r9, r6
    smlawt r9, lr, r9, r6
    smulbt r11, r11, r6
    smulbt r9, r9, r6
    pkhtb r9, r9, r11, asr #16
    str r9, [r0, #256]
    smlawb r9, r1, r10, r6
    smlawb r9, r4, r12, r9
    smulbt r11, r9, r6
    smlawt r9, r1, r10, r6
    smlawt r9, r4, r12, r9
    smulbt r9, r9, r6
    pkhtb r9, r9, r11, asr #16
    str r9, [r0, #128]
    smlawb r9, r3, r10, r6
    smlawb r11, r2, r12, r9
    smlawt r9, r3, r10, r6
    smlawt r10, r2, r12, r9
    smulbt r11, r11, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #384]
    smlawb r12, r5, r7, r6
    smlawt r10, r5, r7, r6
    smulbt r11, r12, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    ldr r11, [r0, #4]
    ldr r7, [r0, #132]
    ldr r9, [r0, #260]
    ldr r10, [r0, #388]
    str r12, [r0, #0]
    ssub16 r12, r11, r7
    sadd16 r7, r11, r7
    ssub16 r11, r9, r10
    sadd16 r9, r9, r10
    ssub16 r10, r7, r9
    sadd16 r7, r7, r9
    smlawb r9, lr, r10, r6
    smlawt r10, lr, r10, r6
    smulbt r9, r9, r6
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #260]
    smlawb r9, r1, r12, r6
    smlawb r9, r4, r11, r9
    smulbt r9, r9, r6
    smlawt r10, r1, r12, r6
    smlawt r10, r4, r11, r10
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #132]
    smlawb r9, r3, r12, r6
    smlawb r9, r2, r11, r9
    smlawt r12, r3, r12, r6
    smlawt r10, r2, r11, r12
    smulbt r11, r9, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #388]
    smlawb r12, r5, r7, r6
    smlawt r10, r5, r7, r6
    smulbt r11, r12, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    ldr r11, [r0, #8]
    ldr r7, [r0, #136]
    ldr r9, [r0, #264]
    ldr r10, [r0, #392]
    str r12, [r0, #4]
    ssub16 r12, r11, r7
    sadd16 r7, r11, r7
    ssub16 r11, r9, r10
    sadd16 r9, r9, r10
    ssub16 r10, r7, r9
    sadd16 r7, r7, r9
    smlawb r9, lr, r10, r6
    smlawt r10, lr, r10, r6
    smulbt r9, r9, r6
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #264]
    smlawb r9, r1, r12, r6
    smlawb r9, r4, r11, r9
    smulbt r9, r9, r6
    smlawt r10, r1, r12, r6
    smlawt r10, r4, r11, r10
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #136]
    smlawb r9, r3, r12, r6
    smlawb r9, r2, r11, r9
    smlawt r12, r3, r12, r6
    smlawt r10, r2, r11, r12
    smulbt r11, r9, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #392]
    smlawb r12, r5, r7, r6
    smlawt r10, r5, r7, r6
    smulbt r11, r12, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    ldr r11, [r0, #12]
    ldr r7, [r0, #140]
    ldr r9, [r0, #268]
    ldr r10, [r0, #396]
    str r12, [r0, #8]
    ssub16 r12, r11, r7
    sadd16 r7, r11, r7
    ssub16 r11, r9, r10
    sadd16 r9, r9, r10
    ssub16 r10, r7, r9
    sadd16 r7, r7, r9
    smlawb r9, lr, r10, r6
    smlawt r10, lr, r10, r6
    smulbt r9, r9, r6
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #268]
    smlawb r9, r1, r12, r6
    smlawb r9, r4, r11, r9
    smulbt r9, r9, r6
    smlawt r10, r1, r12, r6
    smlawt r10, r4, r11, r10
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #140]
    smlawb r9, r3, r12, r6
    smlawb r9, r2, r11, r9
    smlawt r12, r3, r12, r6
    smlawt r10, r2, r11, r12
    smulbt r11, r9, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #396]
    smlawb r12, r5, r7, r6
    smlawt r10, r5, r7, r6
    smulbt r11, r12, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    ldr r11, [r0, #16]
    ldr r7, [r0, #144]
    ldr r9, [r0, #272]
    ldr r10, [r0, #400]
    str r12, [r0, #12]
    ssub16 r12, r11, r7
    sadd16 r7, r11, r7
    ssub16 r11, r9, r10
    sadd16 r9, r9, r10
    ssub16 r10, r7, r9
    sadd16 r7, r7, r9
    smlawb r9, lr, r10, r6
    smlawt r10, lr, r10, r6
    smulbt r9, r9, r6
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #272]
    smlawb r9, r1, r12, r6
    smlawb r9, r4, r11, r9
    smulbt r9, r9, r6
    smlawt r10, r1, r12, r6
    smlawt r10, r4, r11, r10
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #144]
    smlawb r9, r3, r12, r6
    smlawb r9, r2, r11, r9
    smlawt r12, r3, r12, r6
    smlawt r10, r2, r11, r12
    smulbt r11, r9, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #400]
    smlawb r12, r5, r7, r6
    smlawt r10, r5, r7, r6
    smulbt r11, r12, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    ldr r11, [r0, #20]
    ldr r7, [r0, #148]
    ldr r9, [r0, #276]
    ldr r10, [r0, #404]
    str r12, [r0, #16]
    ssub16 r12, r11, r7
    sadd16 r7, r11, r7
    ssub16 r11, r9, r10
    sadd16 r9, r9, r10
    ssub16 r10, r7, r9
    sadd16 r7, r7, r9
    smlawb r9, lr, r10, r6
    smlawt r10, lr, r10, r6
    smulbt r9, r9, r6
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #276]
    smlawb r9, r1, r12, r6
    smlawb r9, r4, r11, r9
    smulbt r9, r9, r6
    smlawt r10, r1, r12, r6
    smlawt r10, r4, r11, r10
    smulbt r10, r10, r6
    pkhtb r9, r10, r9, asr #16
    str r9, [r0, #148]
    smlawb r9, r3, r12, r6
    smlawb r9, r2, r11, r9
    smlawt r12, r3, r12, r6
    smlawt r10, r2, r11, r12
    smulbt r11, r9, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #404]
    smlawb r12, r5, r7, r6
    smlawt r10, r5, r7, r6
    smulbt r11, r12, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    ldr r10, [r0, #24]
    ldr r11, [r0, #152]
    ldr r7, [r0, #280]
    ldr r9, [r0, #408]
    str r12, [r0, #20]
    ssub16 r12, r10, r11
    sadd16 r10, r10, r11
    ssub16 r11, r7, r9
    sadd16 r9, r7, r9
    ssub16 r7, r10, r9
    sadd16 r9, r10, r9
    smlawb r10, lr, r7, r6
    smlawt r7, lr, r7, r6
    smulbt r10, r10, r6
    smulbt r7, r7, r6
    pkhtb r7, r7, r10, asr #16
    str.w r7, [sp, #16]
    smlawb r7, r1, r12, r6
    smlawb r7, r4, r11, r7
    smulbt r7, r7, r6
    smlawt r10, r1, r12, r6
    smlawt r10, r4, r11, r10
    smulbt r10, r10, r6
    pkhtb r7, r10, r7, asr #16
    smlawb r10, r3, r12, r6
    smlawb r10, r2, r11, r10
    smlawt r12, r3, r12, r6
    smlawt r11, r2, r11, r12
    smulbt r10, r10, r6
    smulbt r12, r11, r6
    pkhtb r12, r12, r10, asr #16
    str r12, [r0, #408]
    smlawb r12, r5, r9, r6
    smulbt r11, r12, r6
    smlawt r12, r5, r9, r6
    smulbt r12, r12, r6
    str r7, [r0, #152]
    pkhtb r12, r12, r11, asr #16
    ldr.w r7, [sp, #16]
    ldr r11, [r0, #28]
    ldr r9, [r0, #156]
    ldr r10, [r0, #284]
    str r12, [r0, #24]
    ssub16 r12, r11, r9
    sadd16 r9, r11, r9
    ldr r11, [r0, #412]
    str r7, [r0, #280]
    ssub16 r7, r10, r11
    sadd16 r11, r10, r11
    ssub16 r10, r9, r11
    sadd16 r9, r9, r11
    smlawb r11, lr, r10, r6
    smlawt r10, lr, r10, r6
    smulbt r11, r11, r6
    smulbt r10, r10, r6
    pkhtb r10, r10, r11, asr #16
    str r10, [r0, #284]
    smlawb r10, r1, r12, r6
    smlawb r10, r4, r7, r10
    smulbt r11, r10, r6
    smlawt r10, r1, r12, r6
    smlawt r10, r4, r7, r10
    smulbt r10, r10, r6
    pkhtb r10, r10, r11, asr #16
    str r10, [r0, #156]
    smlawb r10, r3, r12, r6
    smlawb r11, r2, r7, r10
    smlawt r12, r3, r12, r6
    smlawt r10, r2, r7, r12
    smulbt r11, r11, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #412]
    smlawb r12, r5, r9, r6
    smlawt r10, r5, r9, r6
    smulbt r11, r12, r6
    smulbt r12, r10, r6
    pkhtb r12, r12, r11, asr #16
    str r12, [r0, #28]
    add r0, r0, #32
    subs r8, r8, #1
    bne mlkem_intt_m4_layer1_words
    add r0, r0, #384
    ldr r1, [sp, #0]
    add r1, r1, #20
    sub r0, r0, #512
    add sp, sp, #24
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
