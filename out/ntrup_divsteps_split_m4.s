// Prepares n coefficients of v and r for ntrup_divsteps_filter_m4, in n / 4 entries.
// n is a positive multiple of 16. It reads n + 4 of each, which are below 2^13 in
// size. Arrays that start on a word are fastest.
//
// void ntrup_divsteps_split_m4(uint32_t parts[][9], const int16_t *v, const int16_t *r, uint32_t n);

    .syntax unified
    .thumb
    .section .text.ntrup_divsteps_split_m4, "ax", %progbits

// beatwise: alias=none returns=void spill=fp
    .global ntrup_divsteps_split_m4
    .type ntrup_divsteps_split_m4, %function
    .p2align 2
ntrup_divsteps_split_m4:
    push   {r4-r11, lr}

    mov r3, r3
    // [bw] set-up for the loop
    ldr r4, [r1, #0]
    ldr r5, [r2, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r2, #4]
    .p2align 2
blocks:
    // [bw] kernel: 117 modelled cycles a pass on cortex-m4, bound 117
    pkhbt r8, r4, r5, lsl #16
    pkhtb r4, r5, r4, asr #16
    ssub16 r5, r8, r4
    pkhbt r8, r6, r7, lsl #16
    pkhtb r6, r7, r6, asr #16
    str r6, [r0, #32]
    ssub16 r7, r8, r4
    ssub16 r8, r8, r6
    ssub16 r5, r5, r8
    str r8, [r0, #8]
    str r5, [r0], #144
    ssub16 r9, r4, r6
    ldr r5, [r1, #8]
    ldr.w r4, [r2, #8]
    str r9, [r0, #-120]
    pkhbt r9, r5, r4, lsl #16
    pkhtb r5, r4, r5, asr #16
    ssub16 r4, r9, r6
    ssub16 r9, r9, r5
    ssub16 r8, r9, r8
    str r8, [r0, #-140]
    ssub16 r7, r7, r4
    str r7, [r0, #-132]
    str r4, [r0, #-124]
    ssub16 r8, r5, r6
    ldr r7, [r1, #12]
    ldr r6, [r2, #12]
    str r8, [r0, #-116]
    pkhbt r8, r7, r6, lsl #16
    pkhtb r7, r6, r7, asr #16
    str r7, [r0, #-76]
    ssub16 r6, r8, r5
    ssub16 r4, r6, r4
    str r4, [r0, #-128]
    ssub16 r8, r8, r7
    ssub16 r4, r9, r8
    str r4, [r0, #-108]
    str r8, [r0, #-100]
    ssub16 r9, r5, r7
    ldr r5, [r1, #16]
    ldr r4, [r2, #16]
    str r9, [r0, #-84]
    pkhbt r9, r5, r4, lsl #16
    pkhtb r5, r4, r5, asr #16
    ssub16 r4, r9, r7
    ssub16 r9, r9, r5
    ssub16 r8, r9, r8
    str r8, [r0, #-104]
    ssub16 r6, r6, r4
    str r6, [r0, #-96]
    str r4, [r0, #-88]
    ssub16 r8, r5, r7
    ldr r7, [r1, #20]
    ldr r6, [r2, #20]
    str r8, [r0, #-80]
    pkhbt r8, r7, r6, lsl #16
    pkhtb r7, r6, r7, asr #16
    str r7, [r0, #-40]
    ssub16 r6, r8, r5
    ssub16 r4, r6, r4
    str r4, [r0, #-92]
    ssub16 r8, r8, r7
    ssub16 r4, r9, r8
    str r4, [r0, #-72]
    str r8, [r0, #-64]
    ssub16 r5, r5, r7
    ldr.w r4, [r1, #24]
    ldr r9, [r2, #24]
    str r5, [r0, #-48]
    pkhbt r5, r4, r9, lsl #16
    pkhtb r4, r9, r4, asr #16
    ssub16 r9, r5, r7
    ssub16 r5, r5, r4
    ssub16 r8, r5, r8
    str r8, [r0, #-68]
    ssub16 r6, r6, r9
    str r6, [r0, #-60]
    str r9, [r0, #-52]
    ssub16 r8, r4, r7
    ldr r6, [r1, #28]
    ldr r7, [r2, #28]
    str r8, [r0, #-44]
    pkhbt r8, r6, r7, lsl #16
    pkhtb r6, r7, r6, asr #16
    str r6, [r0, #-4]
    ssub16 r7, r8, r4
    ssub16 r9, r7, r9
    str r9, [r0, #-56]
    ssub16 r10, r8, r6
    ssub16 r5, r5, r10
    str r5, [r0, #-36]
    str r10, [r0, #-28]
    ssub16 r8, r4, r6
    ldr r4, [r1, #32]!
    ldr r5, [r2, #32]!
    str r8, [r0, #-12]
    pkhbt r11, r4, r5, lsl #16
    pkhtb r8, r5, r4, asr #16
    ssub16 r9, r11, r6
    ssub16 r11, r11, r8
    ssub16 r10, r11, r10
    str r10, [r0, #-32]
    ssub16 r7, r7, r9
    str r7, [r0, #-24]
    str r9, [r0, #-16]
    ssub16 r10, r8, r6
    ldr r6, [r1, #4]
    ldr r7, [r2, #4]
    str r10, [r0, #-8]
    pkhbt r10, r6, r7, lsl #16
    ssub16 r8, r10, r8
    ssub16 r8, r8, r9
    str r8, [r0, #-20]
    subs r3, r3, #16
    bne blocks
    pop    {r4-r11, pc}
    .size ntrup_divsteps_split_m4, . - ntrup_divsteps_split_m4
