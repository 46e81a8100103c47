// The NTT of FIPS 203 modulo q = 3329, in place and in that standard's order.
// Inputs are at most q in size, and outputs at most (9q + 7) / 2. a is aligned to 4 bytes.
//
// void mlkem_ntt_m4(int16_t a[256]);

    .syntax unified
    .thumb
    .section .text.mlkem_ntt_m4, "ax", %progbits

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

.macro two_layers a0, a1, a2, a3
    plantard_sum_pair r<left>, r<\a1>, r<u>, r<\a3>, r<u3>
    plantard_sum_pair r<right>, r<\a1>, r<v>, r<\a3>, r<v3>
    plantard_multiply_pair r<product>, r<\a2>, r<z>
    butterfly_pair r<\a0>, r<\a2>, r<\a0>, r<product>
    butterfly_pair r<\a0>, r<\a1>, r<\a0>, r<left>
    butterfly_pair r<\a2>, r<\a3>, r<\a2>, r<right>
.endm

.macro one_layer a, b, w
    plantard_multiply_pair r<product>, r<\b>, r<\w>
    butterfly_pair r<\a>, r<\b>, r<\a>, r<product>
.endm

// beatwise: alias=none returns=void align(r0)=4 modulus=3329
// beatwise: in(r0)=s16[256]:-q..q out(r0)=s16[256]:-(9*q+7)/2..(9*q+7)/2
    .global mlkem_ntt_m4
    .type mlkem_ntt_m4, %function
    .p2align 2
mlkem_ntt_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #4
    // [bw] set-up for the loop, with the code before the loop
    movw r2, #8
    movw r7, #:lower16:mlkem_ntt_m4_twiddles
    movt r7, #:upper16:mlkem_ntt_m4_twiddles
    movt r2, #3329
    // Layers 1 and 2
    ldr    r5, [r7, #0]
    ldr    r11, [r7, #4]
    ldr.w  r6, [r7, #8]
    ldr    r10, [r7, #12]
    ldr    r4, [r7, #16]
    str    r7, [sp, #0]                 // [bw] spill
    mov    r7, #4
    .p2align 2
mlkem_ntt_m4_layer1_words:
    // [bw] kernel: 270 modelled cycles a pass on cortex-m4, bound 269
    ldr    r3, [r0, #128]
    ldr    r9, [r0, #384]
    ldr    r8, [r0, #256]
    ldr    r1, [r0, #0]
    smlawb r12, r11, r3, r2
    smlawb lr, r6, r9, r12
    smulbt r12, lr, r2
    smlawt lr, r11, r3, r2
    smlawt lr, r6, r9, lr
    smulbt lr, lr, r2
    pkhtb  r12, lr, r12, asr #16
    smlawb lr, r10, r3, r2
    smlawb lr, r4, r9, lr
    smlawt r3, r10, r3, r2
    smlawt r3, r4, r9, r3
    smulbt lr, lr, r2
    smulbt r9, r3, r2
    pkhtb  r3, r9, lr, asr #16
    smlawb r9, r5, r8, r2
    smlawt r8, r5, r8, r2
    smulbt r9, r9, r2
    smulbt r8, r8, r2
    pkhtb  r9, r8, r9, asr #16
    ssub16 lr, r1, r9
    sadd16 r1, r1, r9
    ssub16 r9, r1, r12
    sadd16 r1, r1, r12
    str    r1, [r0, #0]
    str    r9, [r0, #128]
    ssub16 r8, lr, r3
    sadd16 r9, lr, r3
    ldr    lr, [r0, #132]
    ldr    r12, [r0, #388]
    str    r9, [r0, #256]
    smlawb r3, r11, lr, r2
    smlawb r3, r6, r12, r3
    smulbt r3, r3, r2
    smlawt r9, r11, lr, r2
    smlawt r9, r6, r12, r9
    smulbt r9, r9, r2
    pkhtb  r3, r9, r3, asr #16
    ldr    r9, [r0, #260]
    ldr.w  r1, [r0, #4]
    str    r8, [r0, #384]
    smlawb r8, r10, lr, r2
    smlawb r8, r4, r12, r8
    smlawt lr, r10, lr, r2
    smlawt lr, r4, r12, lr
    smulbt r12, r8, r2
    smulbt lr, lr, r2
    pkhtb  lr, lr, r12, asr #16
    smlawb r12, r5, r9, r2
    smlawt r8, r5, r9, r2
    smulbt r12, r12, r2
    smulbt r8, r8, r2
    pkhtb  r12, r8, r12, asr #16
    ssub16 r9, r1, r12
    sadd16 r1, r1, r12
    ssub16 r8, r1, r3
    sadd16 r3, r1, r3
    str.w  r3, [r0, #4]
    str    r8, [r0, #132]
    ssub16 r3, r9, lr
    sadd16 r9, r9, lr
    ldr    r8, [r0, #136]
    ldr    lr, [r0, #392]
    str    r9, [r0, #260]
    smlawb r9, r11, r8, r2
    smlawb r9, r6, lr, r9
    smulbt r9, r9, r2
    smlawt r1, r11, r8, r2
    smlawt r1, r6, lr, r1
    smulbt r1, r1, r2
    pkhtb  r9, r1, r9, asr #16
    ldr    r12, [r0, #264]
    ldr.w  r1, [r0, #8]
    str    r3, [r0, #388]
    smlawb r3, r10, r8, r2
    smlawb r3, r4, lr, r3
    smlawt r8, r10, r8, r2
    smlawt r8, r4, lr, r8
    smulbt r3, r3, r2
    smulbt lr, r8, r2
    pkhtb  r8, lr, r3, asr #16
    smlawb lr, r5, r12, r2
    smlawt r12, r5, r12, r2
    smulbt r3, lr, r2
    smulbt lr, r12, r2
    pkhtb  r12, lr, r3, asr #16
    ssub16 lr, r1, r12
    sadd16 r1, r1, r12
    ssub16 r3, r1, r9
    sadd16 r1, r1, r9
    str.w  r1, [r0, #8]
    str    r3, [r0, #136]
    ssub16 r3, lr, r8
    sadd16 r9, lr, r8
    ldr    r12, [r0, #140]
    ldr    lr, [r0, #396]
    str    r9, [r0, #264]
    smlawb r8, r11, r12, r2
    smlawb r8, r6, lr, r8
    smulbt r8, r8, r2
    smlawt r9, r11, r12, r2
    smlawt r9, r6, lr, r9
    smulbt r9, r9, r2
    pkhtb  r8, r9, r8, asr #16
    ldr    r9, [r0, #268]
    ldr.w  r1, [r0, #12]
    str    r3, [r0, #392]
    smlawb r3, r10, r12, r2
    smlawb r3, r4, lr, r3
    smlawt r12, r10, r12, r2
    smlawt r12, r4, lr, r12
    smulbt r3, r3, r2
    smulbt r12, r12, r2
    pkhtb  lr, r12, r3, asr #16
    smlawb r3, r5, r9, r2
    smlawt r9, r5, r9, r2
    smulbt r3, r3, r2
    smulbt r9, r9, r2
    pkhtb  r3, r9, r3, asr #16
    ssub16 r12, r1, r3
    sadd16 r3, r1, r3
    ssub16 r9, r3, r8
    sadd16 r1, r3, r8
    str.w  r1, [r0, #12]
    str    r9, [r0, #140]
    ssub16 r9, r12, lr
    sadd16 r8, r12, lr
    ldr    r3, [r0, #144]
    ldr    lr, [r0, #400]
    str    r8, [r0, #268]
    smlawb r1, r11, r3, r2
    smlawb r1, r6, lr, r1
    smulbt r8, r1, r2
    smlawt r1, r11, r3, r2
    smlawt r1, r6, lr, r1
    smulbt r1, r1, r2
    pkhtb  r8, r1, r8, asr #16
    ldr    r12, [r0, #272]
    ldr.w  r1, [r0, #16]
    str    r9, [r0, #396]
    smlawb r9, r10, r3, r2
    smlawb r9, r4, lr, r9
    smlawt r3, r10, r3, r2
    smlawt lr, r4, lr, r3
    smulbt r3, r9, r2
    smulbt lr, lr, r2
    pkhtb  r9, lr, r3, asr #16
    smlawb lr, r5, r12, r2
    smlawt r3, r5, r12, r2
    smulbt lr, lr, r2
    smulbt r3, r3, r2
    pkhtb  lr, r3, lr, asr #16
    ssub16 r3, r1, lr
    sadd16 r1, r1, lr
    ssub16 lr, r1, r8
    sadd16 r1, r1, r8
    str.w  r1, [r0, #16]
    str    lr, [r0, #144]
    ssub16 lr, r3, r9
    sadd16 r3, r3, r9
    ldr    r12, [r0, #148]
    ldr    r8, [r0, #404]
    str    r3, [r0, #272]
    smlawb r3, r11, r12, r2
    smlawb r3, r6, r8, r3
    smulbt r9, r3, r2
    smlawt r3, r11, r12, r2
    smlawt r3, r6, r8, r3
    smulbt r3, r3, r2
    pkhtb  r9, r3, r9, asr #16
    ldr    r3, [r0, #276]
    ldr.w  r1, [r0, #20]
    str    lr, [r0, #400]
    smlawb lr, r10, r12, r2
    smlawb lr, r4, r8, lr
    smlawt r12, r10, r12, r2
    smlawt r8, r4, r8, r12
    smulbt lr, lr, r2
    smulbt r8, r8, r2
    pkhtb  r12, r8, lr, asr #16
    smlawb lr, r5, r3, r2
    smlawt r8, r5, r3, r2
    smulbt lr, lr, r2
    smulbt r3, r8, r2
    pkhtb  r3, r3, lr, asr #16
    ssub16 r8, r1, r3
    sadd16 r3, r1, r3
    ssub16 lr, r3, r9
    sadd16 r3, r3, r9
    str.w  r3, [r0, #20]
    str    lr, [r0, #148]
    ssub16 r9, r8, r12
    sadd16 lr, r8, r12
    ldr    r1, [r0, #152]
    ldr    r8, [r0, #408]
    str    lr, [r0, #276]
    smlawb lr, r11, r1, r2
    smlawb r3, r6, r8, lr
    smulbt r3, r3, r2
    smlawt lr, r11, r1, r2
    smlawt lr, r6, r8, lr
    smulbt lr, lr, r2
    pkhtb  lr, lr, r3, asr #16
    ldr    r12, [r0, #280]
    ldr.w  r3, [r0, #24]
    str    r9, [r0, #404]
    smlawb r9, r10, r1, r2
    smlawb r9, r4, r8, r9
    smlawt r1, r10, r1, r2
    smlawt r1, r4, r8, r1
    smulbt r9, r9, r2
    smulbt r1, r1, r2
    pkhtb  r1, r1, r9, asr #16
    smlawb r8, r5, r12, r2
    smlawt r9, r5, r12, r2
    smulbt r8, r8, r2
    smulbt r9, r9, r2
    pkhtb  r8, r9, r8, asr #16
    ssub16 r9, r3, r8
    sadd16 r3, r3, r8
    ssub16 r8, r3, lr
    sadd16 r3, r3, lr
    str    r3, [r0, #24]
    str    r8, [r0, #152]
    ssub16 lr, r9, r1
    sadd16 r1, r9, r1
    str    r1, [r0, #280]
    subs   r7, #1
    ldr    r9, [r0, #156]
    ldr    r8, [r0, #412]
    ldr    r3, [r0, #284]
    ldr.w  r1, [r0, #28]
    str    lr, [r0, #408]
    smlawb r12, r11, r9, r2
    smlawb r12, r6, r8, r12
    smulbt r12, r12, r2
    smlawt lr, r11, r9, r2
    smlawt lr, r6, r8, lr
    smulbt lr, lr, r2
    pkhtb  r12, lr, r12, asr #16
    smlawb lr, r10, r9, r2
    smlawb lr, r4, r8, lr
    smlawt r9, r10, r9, r2
    smlawt r8, r4, r8, r9
    smulbt r9, lr, r2
    smulbt r8, r8, r2
    pkhtb  r9, r8, r9, asr #16
    smlawb r8, r5, r3, r2
    smlawt r3, r5, r3, r2
    smulbt r8, r8, r2
    smulbt r3, r3, r2
    pkhtb  lr, r3, r8, asr #16
    ssub16 r8, r1, lr
    sadd16 lr, r1, lr
    ssub16 r3, lr, r12
    sadd16 r1, lr, r12
    str    r1, [r0, #28]
    str    r3, [r0, #156]
    ssub16 r3, r8, r9
    sadd16 lr, r8, r9
    str    lr, [r0, #284]
    str    r3, [r0, #412]
    add    r0, r0, #32
    bne    mlkem_ntt_m4_layer1_words
    // [bw] epilogue
    ldr    r12, [sp, #0]                // [bw] reload
    // [bw] end of the loop
    add    r12, r12, #20
    sub    r0, r0, #128

    // Layers 3 and 4
    movs   r5, #4
mlkem_ntt_m4_layer3_blocks:
    // [bw] kernel: 283 modelled cycles a pass on cortex-m4, bound 275
    ldr    r3, [r12, #0]
    ldr    lr, [r12, #4]
    ldr    r11, [r12, #8]
    ldr    r6, [r12, #12]
    ldr    r1, [r12, #16]
    ldr    r9, [r0, #32]
    ldr.w  r4, [r0, #64]
    ldr    r8, [r0, #96]
    smlawb r10, lr, r9, r2
    smlawb r7, r11, r8, r10
    smlawt r10, lr, r9, r2
    smlawt r10, r11, r8, r10
    smulbt r7, r7, r2
    smulbt r10, r10, r2
    pkhtb  r7, r10, r7, asr #16
    smlawb r10, r6, r9, r2
    smlawb r10, r1, r8, r10
    smlawt r9, r6, r9, r2
    smlawt r8, r1, r8, r9
    smulbt r10, r10, r2
    smulbt r8, r8, r2
    pkhtb  r9, r8, r10, asr #16
    smlawb r10, r3, r4, r2
    smlawt r4, r3, r4, r2
    smulbt r10, r10, r2
    smulbt r8, r4, r2
    pkhtb  r8, r8, r10, asr #16
    ldr    r4, [r0, #0]                 // [bw] reload
    ssub16 r10, r4, r8
    sadd16 r8, r4, r8
    ssub16 r4, r8, r7
    sadd16 r8, r8, r7
    sadd16 r7, r10, r9
    str    r8, [r0, #0]
    str    r4, [r0, #32]
    str    r7, [r0, #64]
    ssub16 r7, r10, r9
    ldr    r9, [r0, #36]
    ldr    r4, [r0, #68]
    ldr    r8, [r0, #100]
    str    r7, [r0, #96]
    smlawb r7, lr, r9, r2
    smlawb r10, r11, r8, r7
    smlawt r7, lr, r9, r2
    smlawt r7, r11, r8, r7
    smulbt r10, r10, r2
    smulbt r7, r7, r2
    pkhtb  r7, r7, r10, asr #16
    smlawb r10, r6, r9, r2
    smlawb r10, r1, r8, r10
    smlawt r9, r6, r9, r2
    smlawt r8, r1, r8, r9
    smulbt r9, r10, r2
    smulbt r10, r8, r2
    pkhtb  r10, r10, r9, asr #16
    smlawb r8, r3, r4, r2
    smlawt r9, r3, r4, r2
    smulbt r8, r8, r2
    smulbt r9, r9, r2
    pkhtb  r8, r9, r8, asr #16
    ldr    r4, [r0, #4]                 // [bw] reload
    ssub16 r9, r4, r8
    sadd16 r8, r4, r8
    ssub16 r4, r8, r7
    sadd16 r7, r8, r7
    sadd16 r8, r9, r10
    str    r7, [r0, #4]
    str    r4, [r0, #36]
    str    r8, [r0, #68]
    ssub16 r4, r9, r10
    ldr.w  r7, [r0, #40]
    ldr    r9, [r0, #72]
    ldr    r10, [r0, #104]
    str    r4, [r0, #100]
    smlawb r8, lr, r7, r2
    smlawb r4, r11, r10, r8
    smlawt r8, lr, r7, r2
    smlawt r8, r11, r10, r8
    smulbt r4, r4, r2
    smulbt r8, r8, r2
    pkhtb  r8, r8, r4, asr #16
    smlawb r4, r6, r7, r2
    smlawb r4, r1, r10, r4
    smlawt r7, r6, r7, r2
    smlawt r10, r1, r10, r7
    smulbt r7, r4, r2
    smulbt r10, r10, r2
    pkhtb  r10, r10, r7, asr #16
    smlawb r4, r3, r9, r2
    smlawt r7, r3, r9, r2
    smulbt r9, r4, r2
    smulbt r7, r7, r2
    pkhtb  r7, r7, r9, asr #16
    ldr    r4, [r0, #8]                 // [bw] reload
    ssub16 r9, r4, r7
    sadd16 r4, r4, r7
    ssub16 r7, r4, r8
    sadd16 r8, r4, r8
    sadd16 r4, r9, r10
    str    r8, [r0, #8]
    str    r7, [r0, #40]
    str    r4, [r0, #72]
    ssub16 r9, r9, r10
    ldr    r10, [r0, #44]
    ldr    r4, [r0, #76]
    ldr    r7, [r0, #108]
    str    r9, [r0, #104]
    smlawb r9, lr, r10, r2
    smlawb r8, r11, r7, r9
    smlawt r9, lr, r10, r2
    smlawt r9, r11, r7, r9
    smulbt r8, r8, r2
    smulbt r9, r9, r2
    pkhtb  r8, r9, r8, asr #16
    smlawb r9, r6, r10, r2
    smlawb r9, r1, r7, r9
    smlawt r10, r6, r10, r2
    smlawt r10, r1, r7, r10
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r7, r10, r9, asr #16
    smlawb r9, r3, r4, r2
    smlawt r10, r3, r4, r2
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r9, r10, r9, asr #16
    ldr    r4, [r0, #12]                // [bw] reload
    ssub16 r10, r4, r9
    sadd16 r9, r4, r9
    ssub16 r4, r9, r8
    sadd16 r8, r9, r8
    sadd16 r9, r10, r7
    str    r8, [r0, #12]
    str    r4, [r0, #44]
    str    r9, [r0, #76]
    ssub16 r9, r10, r7
    ldr    r10, [r0, #48]
    ldr    r4, [r0, #80]
    ldr    r7, [r0, #112]
    str    r9, [r0, #108]
    smlawb r9, lr, r10, r2
    smlawb r8, r11, r7, r9
    smlawt r9, lr, r10, r2
    smlawt r9, r11, r7, r9
    smulbt r8, r8, r2
    smulbt r9, r9, r2
    pkhtb  r8, r9, r8, asr #16
    smlawb r9, r6, r10, r2
    smlawb r9, r1, r7, r9
    smlawt r10, r6, r10, r2
    smlawt r10, r1, r7, r10
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r7, r10, r9, asr #16
    smlawb r9, r3, r4, r2
    smlawt r10, r3, r4, r2
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r9, r10, r9, asr #16
    ldr    r4, [r0, #16]                // [bw] reload
    ssub16 r10, r4, r9
    sadd16 r9, r4, r9
    ssub16 r4, r9, r8
    sadd16 r8, r9, r8
    sadd16 r9, r10, r7
    str    r8, [r0, #16]
    str    r4, [r0, #48]
    str    r9, [r0, #80]
    ssub16 r9, r10, r7
    ldr    r10, [r0, #52]
    ldr    r4, [r0, #84]
    ldr    r7, [r0, #116]
    str    r9, [r0, #112]
    smlawb r9, lr, r10, r2
    smlawb r8, r11, r7, r9
    smlawt r9, lr, r10, r2
    smlawt r9, r11, r7, r9
    smulbt r8, r8, r2
    smulbt r9, r9, r2
    pkhtb  r8, r9, r8, asr #16
    smlawb r9, r6, r10, r2
    smlawb r9, r1, r7, r9
    smlawt r10, r6, r10, r2
    smlawt r10, r1, r7, r10
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r7, r10, r9, asr #16
    smlawb r9, r3, r4, r2
    smlawt r10, r3, r4, r2
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r9, r10, r9, asr #16
    ldr    r4, [r0, #20]                // [bw] reload
    ssub16 r10, r4, r9
    sadd16 r9, r4, r9
    ssub16 r4, r9, r8
    sadd16 r8, r9, r8
    sadd16 r9, r10, r7
    str    r8, [r0, #20]
    str    r4, [r0, #52]
    str    r9, [r0, #84]
    ssub16 r9, r10, r7
    ldr    r10, [r0, #56]
    ldr    r4, [r0, #88]
    ldr    r7, [r0, #120]
    str    r9, [r0, #116]
    smlawb r9, lr, r10, r2
    smlawb r8, r11, r7, r9
    smlawt r9, lr, r10, r2
    smlawt r9, r11, r7, r9
    smulbt r8, r8, r2
    smulbt r9, r9, r2
    pkhtb  r8, r9, r8, asr #16
    smlawb r9, r6, r10, r2
    smlawb r9, r1, r7, r9
    smlawt r10, r6, r10, r2
    smlawt r10, r1, r7, r10
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r7, r10, r9, asr #16
    smlawb r9, r3, r4, r2
    smlawt r10, r3, r4, r2
    smulbt r9, r9, r2
    smulbt r10, r10, r2
    pkhtb  r9, r10, r9, asr #16
    ldr.w  r4, [r0, #24]                // [bw] reload
    ssub16 r10, r4, r9
    sadd16 r9, r4, r9
    ssub16 r4, r9, r8
    sadd16 r8, r9, r8
    sadd16 r9, r10, r7
    str    r8, [r0, #24]
    str    r4, [r0, #56]
    str    r9, [r0, #88]
    ssub16 r9, r10, r7
    ldr    r4, [r0, #28]
    ldr    r10, [r0, #60]
    ldr.w  r7, [r0, #92]
    ldr    r8, [r0, #124]
    str    r9, [r0, #120]
    smlawb r9, lr, r10, r2
    smlawb r9, r11, r8, r9
    smlawt lr, lr, r10, r2
    smlawt lr, r11, r8, lr
    smulbt r11, r9, r2
    smulbt lr, lr, r2
    pkhtb  r9, lr, r11, asr #16
    smlawb lr, r6, r10, r2
    smlawb r11, r1, r8, lr
    smlawt lr, r6, r10, r2
    smlawt lr, r1, r8, lr
    smulbt r1, r11, r2
    smulbt lr, lr, r2
    pkhtb  r8, lr, r1, asr #16
    smlawb r1, r3, r7, r2
    smlawt lr, r3, r7, r2
    smulbt r1, r1, r2
    smulbt lr, lr, r2
    pkhtb  lr, lr, r1, asr #16
    ssub16 r11, r4, lr
    sadd16 lr, r4, lr
    ssub16 r10, lr, r9
    sadd16 r1, lr, r9
    ssub16 r3, r11, r8
    sadd16 lr, r11, r8
    str    r1, [r0, #28]
    str    r10, [r0, #60]
    str    lr, [r0, #92]
    str    r3, [r0, #124]
    adds   r0, r0, #128
    add    r12, r12, #20
    subs   r5, #1
    bne    mlkem_ntt_m4_layer3_blocks
    sub    r0, r0, #512

    // Layers 5 to 7
    movs   r5, #16
    // [bw] prologue
    ldr    r11, [r0, #8]
    ldr    r3, [r0, #24]
    ldr    r4, [r12, #4]
    ldr    r6, [r12, #8]
    smlawb r7, r4, r11, r2
    smlawb r7, r6, r3, r7
    smulbt r7, r7, r2
    smlawt r9, r4, r11, r2
    smlawt r9, r6, r3, r9
    smulbt r9, r9, r2
    pkhtb  r7, r9, r7, asr #16
    ldr    r9, [r12, #12]
    ldr    r10, [r12, #16]
    ldr.w  r1, [r0, #12]
    ldr    lr, [r0, #28]
    smlawb r8, r9, r11, r2
    smlawb r8, r10, r3, r8
    smulbt r8, r8, r2
    smlawt r11, r9, r11, r2
    smlawt r11, r10, r3, r11
    smulbt r11, r11, r2
    pkhtb  r11, r11, r8, asr #16
    smlawb r3, r4, r1, r2
    smlawb r3, r6, lr, r3
    smulbt r3, r3, r2
    smlawt r4, r4, r1, r2
    smlawt r4, r6, lr, r4
    smlawb r6, r9, r1, r2
    smlawb r6, r10, lr, r6
    smlawt r8, r9, r1, r2
    smlawt r8, r10, lr, r8
    ldr    r9, [r0, #16]
    ldr    r10, [r12], #36
    ldr.w  r1, [r0, #0]
    ldr    lr, [r0, #20]
    smulbt r4, r4, r2
    pkhtb  r3, r4, r3, asr #16
    smulbt r4, r6, r2
    smulbt r6, r8, r2
    pkhtb  r4, r6, r4, asr #16
    smlawb r6, r10, r9, r2
    smlawt r8, r10, r9, r2
    smulbt r6, r6, r2
    smulbt r8, r8, r2
    pkhtb  r6, r8, r6, asr #16
    ssub16 r8, r1, r6
    sadd16 r6, r1, r6
    ssub16 r9, r6, r7
    sadd16 r6, r6, r7
    ssub16 r7, r8, r11
    sadd16 r1, r8, r11
    smlawb r8, r10, lr, r2
    smlawt r10, r10, lr, r2
    smulbt r8, r8, r2
    smulbt r10, r10, r2
    pkhtb  r8, r10, r8, asr #16
    ldr    r10, [r0, #4]
    ldr    r11, [r12, #-16]
    ssub16 lr, r10, r8
    sadd16 r8, r10, r8
    ssub16 r10, r8, r3
    sadd16 r3, r8, r3
    ssub16 r8, lr, r4
    sadd16 r4, lr, r4
    smlawb lr, r11, r3, r2
    smlawt r3, r11, r3, r2
    smulbt r11, lr, r2
    smulbt r3, r3, r2
    pkhtb  r3, r3, r11, asr #16
    ssub16 r11, r6, r3
    sadd16 r3, r6, r3
    ldr    r6, [r12, #-12]
    str    r3, [r0], #32
    smlawb r3, r6, r10, r2
    smlawt r6, r6, r10, r2
    smulbt r3, r3, r2
    smulbt r6, r6, r2
    pkhtb  r3, r6, r3, asr #16
    ssub16 r6, r9, r3
    sadd16 r3, r9, r3
    ldr    r9, [r12, #-8]
    str    r11, [r0, #-28]
    smlawb r10, r9, r4, r2
    smlawt r4, r9, r4, r2
    smulbt r9, r10, r2
    smulbt r4, r4, r2
    pkhtb  r4, r4, r9, asr #16
    ssub16 r9, r1, r4
    sadd16 r1, r1, r4
    str    r3, [r0, #-24]
    str    r6, [r0, #-20]
    str    r1, [r0, #-16]
    subs.w r5, r5, #1
    ldr    r1, [r12, #-4]
    str    r9, [r0, #-12]
    smlawb r3, r1, r8, r2
    .p2align 2
mlkem_ntt_m4_layer5_blocks:
    // [bw] kernel: 109 modelled cycles a pass on cortex-m4, bound 107
    smlawt r1, r1, r8, r2
    smulbt r3, r3, r2
    smulbt r1, r1, r2
    pkhtb  r1, r1, r3, asr #16
    ssub16 r8, r7, r1
    sadd16 r7, r7, r1
    ldr    r11, [r0, #8]
    ldr.w  r3, [r0, #24]
    ldr    r4, [r12, #4]
    ldr    r6, [r12, #8]
    str    r7, [r0, #-8]
    smlawb r7, r4, r11, r2
    smlawb r7, r6, r3, r7
    smulbt r7, r7, r2
    smlawt r9, r4, r11, r2
    smlawt r9, r6, r3, r9
    smulbt r9, r9, r2
    pkhtb  r7, r9, r7, asr #16
    ldr    r9, [r12, #12]
    ldr    r10, [r12, #16]
    ldr.w  r1, [r0, #12]
    ldr    lr, [r0, #28]
    str    r8, [r0, #-4]
    smlawb r8, r9, r11, r2
    smlawb r8, r10, r3, r8
    smulbt r8, r8, r2
    smlawt r11, r9, r11, r2
    smlawt r11, r10, r3, r11
    smulbt r11, r11, r2
    pkhtb  r11, r11, r8, asr #16
    smlawb r3, r4, r1, r2
    smlawb r3, r6, lr, r3
    smulbt r3, r3, r2
    smlawt r4, r4, r1, r2
    smlawt r4, r6, lr, r4
    smlawb r6, r9, r1, r2
    smlawb r6, r10, lr, r6
    smlawt r8, r9, r1, r2
    smlawt r8, r10, lr, r8
    ldr    r9, [r0, #16]
    ldr    r10, [r12], #36
    ldr.w  r1, [r0, #0]
    ldr    lr, [r0, #20]
    smulbt r4, r4, r2
    pkhtb  r3, r4, r3, asr #16
    smulbt r4, r6, r2
    smulbt r6, r8, r2
    pkhtb  r4, r6, r4, asr #16
    smlawb r6, r10, r9, r2
    smlawt r8, r10, r9, r2
    smulbt r6, r6, r2
    smulbt r8, r8, r2
    pkhtb  r6, r8, r6, asr #16
    ssub16 r8, r1, r6
    sadd16 r6, r1, r6
    ssub16 r9, r6, r7
    sadd16 r6, r6, r7
    ssub16 r7, r8, r11
    sadd16 r1, r8, r11
    smlawb r8, r10, lr, r2
    smlawt r10, r10, lr, r2
    smulbt r8, r8, r2
    smulbt r10, r10, r2
    pkhtb  r8, r10, r8, asr #16
    ldr    r10, [r0, #4]
    ldr    r11, [r12, #-16]
    ssub16 lr, r10, r8
    sadd16 r8, r10, r8
    ssub16 r10, r8, r3
    sadd16 r3, r8, r3
    ssub16 r8, lr, r4
    sadd16 r4, lr, r4
    smlawb lr, r11, r3, r2
    smlawt r3, r11, r3, r2
    smulbt r11, lr, r2
    smulbt r3, r3, r2
    pkhtb  r3, r3, r11, asr #16
    ssub16 r11, r6, r3
    sadd16 r3, r6, r3
    ldr    r6, [r12, #-12]
    str    r3, [r0], #32
    smlawb r3, r6, r10, r2
    smlawt r6, r6, r10, r2
    smulbt r3, r3, r2
    smulbt r6, r6, r2
    pkhtb  r3, r6, r3, asr #16
    ssub16 r6, r9, r3
    sadd16 r3, r9, r3
    ldr    r9, [r12, #-8]
    str    r11, [r0, #-28]
    smlawb r10, r9, r4, r2
    smlawt r4, r9, r4, r2
    smulbt r9, r10, r2
    smulbt r4, r4, r2
    pkhtb  r4, r4, r9, asr #16
    ssub16 r9, r1, r4
    sadd16 r1, r1, r4
    str    r3, [r0, #-24]
    str    r6, [r0, #-20]
    str    r1, [r0, #-16]
    subs.w r5, r5, #1
    ldr    r1, [r12, #-4]
    str    r9, [r0, #-12]
    smlawb r3, r1, r8, r2
    bne    mlkem_ntt_m4_layer5_blocks
    // [bw] epilogue
    smlawt r1, r1, r8, r2
    smulbt r3, r3, r2
    smulbt r1, r1, r2
    pkhtb  r1, r1, r3, asr #16
    ssub16 r8, r7, r1
    sadd16 r7, r7, r1
    str    r7, [r0, #-8]
    str    r8, [r0, #-4]
    // [bw] end of the loop
    sub    r0, r0, #512
    add    sp, sp, #4
    pop    {r4-r11, pc}
    .size mlkem_ntt_m4, . - mlkem_ntt_m4

    .section .rodata.mlkem_ntt_m4, "a", %progbits
    .balign 4
mlkem_ntt_m4_twiddles:
    .word -2064267850, -966335387, -51606696, -51606696, -966335387, -886345008, 1370157786, -700560902
    .word -1819136043, 89021551, 812805466, 249002309, -2042335004, 1028263423, 734105254, -1847519726
    .word -700560902, -1819136043, -89021551, 1370157786, 1094061961, 734105254, -249002309, -2042335004
    .word 1028263423, 381889552, 372858380, -1303069080, 427045412, -1851390228, 21932846, -732815087
    .word 752167598, -877313836, -1137927652, -98052723, 583155668, -2029433330, 1041165097, 2112004044
    .word 932791035, -1343064270, 1419184147, 1727534157, 1544330385, 1979116801, -1322421592, 1195985186
    .word 1817845876, -860541660, -61928036, 300609006, 1904287092, -1357256112, -1855260730, -1643673276
    .word -594767174, 975366559, -1513366368, -405112566, -359956706, -365117376, 838608814, -1103093132
    .word -1744306333, 282546662, -2097812203, 2130066388, -696690399, -1986857806, 72249375, -1052776604
    .word 1174052340, 815385801, 1583035408, -1912028096, 1228239371, 1884934581, -828287475, -1404992306
    .word -598637677, -918599193, 42575524, -879894171, 1211467195, -1317260922, -1150829327, -1214047529
    .word 1719793153, 1703020976, -1910737929, -1824296713, 836028479, 945692709, -1279846067, 345764865
    .word 826997308, 1839778722, -1303069080, 1544330385, 1851390228, 1322421592, 2043625172, -1330162596
    .word -1666896289, -140628247, -1593356747, 1041165097, -1643673276, 583155668, -1357256112, 483812777
    .word -1006330577, -1598517417, 2122325384, 690239562, 1855260730, 427045412, -594767174, 372858380
    .word 1371447953, 411563403, -717333078, 976656727, -576704831, 1979116801, 98052723, -1195985186
    .word -2029433330, -1586905910, 723783915, -1113414472, -948273044, -1207596692, -879894171, -1052776604
    .word -918599193, -815385801, -677337888, 1408862808, 519937465, 1323711759, -580575333, 1910737929
    .word -838608814, 836028479, -1744306333, 1474661346, -1521107372, -714752743, 1143088322, -1748176836
    .word -1103093132, 42575524, -282546662, -598637677, -2073299022, 1563682897, -1877193576, 1327582261
    .word 1059227441, 1583035408, -1703020976, 1174052340, -1824296713, -1572714068, -508325958, 1141798155
    .word -1515946703
