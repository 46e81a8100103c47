// The last step of a product modulo 4430593: h = d modulo 5167 and X^857 - X - 1,
// within 2583 of 0, where d[k] is the centred remainder of -c[k] / 2^32 modulo
// 4430593. No d[k] may be 2215296 in size, and d[1713] must be 0.
//
// void ntrup_fold_m4_p857_q5167_modulus4430593(int16_t h[857], const int32_t c[1714]);

    .syntax unified
    .thumb
    .section .text.ntrup_fold_m4_p857_q5167_modulus4430593, "ax", %progbits

    .equ further_bits, 11
    // r<high> is coefficient p + k - 1 on entry, and p + k afterwards. With t = c / modulus modulo
    // 2^32, the high word of t * modulus is the centred remainder of -c / 2^32.
.macro fold
    ldr    r<low>, [r1], #4
    ldr    r<next>, [r<upper>], #4
    mul    r<low>, r<low>, r<modulus_inverse>
    mul    r<next>, r<next>, r<modulus_inverse>
    smmlar r<sum>, r<low>, r<modulus>, r<high>
    smmulr r<high>, r<next>, r<modulus>
    add    r<sum>, r<sum>, r<high>
    // Barrett's reduction, with enough further bits of 1/q to round exactly
    smmla  r<quotient>, r<sum>, r<reciprocal>, r<half>
    asr    r<quotient>, r<quotient>, #further_bits
    mls    r<sum>, r<quotient>, r<q>, r<sum>
    strh   r<sum>, [r0], #2
.endm

// beatwise: alias=none returns=void spill=fp
    .global ntrup_fold_m4_p857_q5167_modulus4430593
    .type ntrup_fold_m4_p857_q5167_modulus4430593, %function
    .p2align 2
ntrup_fold_m4_p857_q5167_modulus4430593:
    push {r4-r8, r10, r11, lr}
    movw r2, #5167
    movw r3, #62188
    movt r3, #25975
    movw r12, #1024
    movw r4, #39681
    movt r4, #67
    movw r5, #25857
    movt r5, #7317
    addw r6, r1, #3428
    mov r8, #0
    mov    r7, #107
    // [bw] prologue
    ldr    r10, [r1], #32
    ldr    r11, [r6], #32
    mul    r10, r10, r5
    mul    r11, r11, r5
    smmlar r8, r10, r4, r8
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-28]
    ldr    lr, [r6, #-28]
    strh   r8, [r0], #16
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-24]
    ldr    lr, [r6, #-24]
    strh   r8, [r0, #-14]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-20]
    ldr    lr, [r6, #-20]
    strh   r8, [r0, #-12]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-16]
    ldr    lr, [r6, #-16]
    strh   r8, [r0, #-10]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-12]
    ldr    lr, [r6, #-12]
    strh   r8, [r0, #-8]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-8]
    ldr    lr, [r6, #-8]
    strh   r8, [r0, #-6]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-4]
    ldr    lr, [r6, #-4]
    strh   r8, [r0, #-4]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r10, r8, r4, r10
    smmulr r8, r11, r4
    add    r10, r10, r8
    smmla  r11, r10, r3, r12
    asr    r11, r11, #further_bits
    mls    lr, r11, r2, r10
    subs   r7, #1
    .p2align 2
coefficients:
    // [bw] kernel: 92 modelled cycles a pass on cortex-m4, bound 92
    ldr    r10, [r1], #32
    ldr    r11, [r6], #32
    strh   lr, [r0, #-2]
    mul    r10, r10, r5
    mul    r11, r11, r5
    smmlar r8, r10, r4, r8
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    // Barrett's reduction, with enough further bits of 1/q to round exactly
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-28]
    ldr    lr, [r6, #-28]
    strh   r8, [r0], #16
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-24]
    ldr    lr, [r6, #-24]
    strh   r8, [r0, #-14]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-20]
    ldr    lr, [r6, #-20]
    strh   r8, [r0, #-12]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-16]
    ldr    lr, [r6, #-16]
    strh   r8, [r0, #-10]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-12]
    ldr    lr, [r6, #-12]
    strh   r8, [r0, #-8]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-8]
    ldr    lr, [r6, #-8]
    strh   r8, [r0, #-6]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r8, r8, r4, r10
    smmulr r10, r11, r4
    add.w  r8, r8, r10
    smmla  r11, r8, r3, r12
    asr    r11, r11, #further_bits
    mls    r8, r11, r2, r8
    ldr    r11, [r1, #-4]
    ldr    lr, [r6, #-4]
    strh   r8, [r0, #-4]
    mul    r8, r11, r5
    mul    r11, lr, r5
    smmlar r10, r8, r4, r10
    smmulr r8, r11, r4
    add    r10, r10, r8
    smmla  r11, r10, r3, r12
    asr    r11, r11, #further_bits
    mls    lr, r11, r2, r10
    subs   r7, #1
    bne    coefficients
    // [bw] epilogue, with the code after the loop
    ldr    r11, [r1], #4
    ldr    r1, [r6], #4
    strh   lr, [r0, #-2]
    mul    r11, r11, r5
    muls   r1, r5, r1
    smmlar r11, r11, r4, r8
    smmulr r1, r1, r4
    add    r11, r11, r1
    // Barrett's reduction, with enough further bits of 1/q to round exactly
    smmla  r1, r11, r3, r12
    asrs   r1, r1, #further_bits
    mls    r1, r1, r2, r11
    strh   r1, [r0], #2
    pop    {r4-r8, r10, r11, lr}
    bx lr
    .size ntrup_fold_m4_p857_q5167_modulus4430593, . - ntrup_fold_m4_p857_q5167_modulus4430593
