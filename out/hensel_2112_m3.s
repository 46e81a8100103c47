// y = 1 / x modulo 2^2112 for odd x, by Hensel lifting, 75 bits at a time.
// Words are in little-endian order. x and y must not overlap.
//
// void hensel_2112_m3(uint32_t y[66], const uint32_t x[66]);

    .syntax unified
    .thumb
    .section .text.hensel_2112_m3, "ax", %progbits

// beatwise: alias=none returns=void
    .global hensel_2112_m3
    .type hensel_2112_m3, %function
    .p2align 2
hensel_2112_m3:
    push   {r4-r11, lr}
    subw  sp, sp, #1252
    str   r0, [sp, #0]
    // Takes 16 bits whenever fewer than a digit's are held.
    movs  r0, #0
    movs  r2, #0
    mov   r12, #0
    movw  r8, #132
    addw  r3, sp, #52
    addw  r11, sp, #1252
.Lhensel_2112_m3_split:
    // [bw] kernel: 21 modelled cycles a pass on cortex-m3, bound 21
    cmp   r2, #15
    bge   .Lhensel_2112_m3_split_digit
    subs  r8, r8, #1
    bmi   .Lhensel_2112_m3_split_digit
    ldrh  lr, [r1], #2
    lsl   lr, lr, r2
    add   r12, r12, lr
    adds  r2, r2, #16
.Lhensel_2112_m3_split_digit:
    sbfx  r4, r12, #0, #15
    strh  r4, [r3], #8
    sub   r4, r12, r4
    asr   r12, r4, #15
    strh  r0, [r3, #-6]
    strh  r0, [r3, #-4]
    strh  r0, [r3, #-2]
    sub   r2, r2, #15
    cmp   r3, r11
    blo   .Lhensel_2112_m3_split

    // t is what remains of n * y - 1, above the digits of y that are found.
    mov   r0, #-1
    // -1/n modulo 2^15. The first guess has 5 bits, and each step doubles them.
    ldrsh lr, [sp, #52]
    strh  r0, [sp, #54]
    add   r4, lr, lr, lsl #1
    eor   r7, r4, #2
    rsbs  r1, r7, #0
    mul   r6, lr, r1
    adds  r0, r6, #2
    muls  r1, r0, r1
    mul   r0, lr, r1
    adds  r0, #2
    muls  r0, r1, r0
    str   r0, [sp, #8]
    movs  r0, #0
.Lhensel_2112_m3_row:
    ldr   r3, [sp, #8]
    ldrsh r8, [sp, #54]
    ldrsh r5, [sp, #52]
    ldrsh r9, [sp, #62]
    ldrsh r7, [sp, #60]
    ldrsh r1, [sp, #70]
    ldrsh r6, [sp, #68]
    ldrsh r11, [sp, #78]
    ldrsh r4, [sp, #76]
    ldrsh r12, [sp, #86]
    str.w r0, [sp, #4]
    mul   lr, r8, r3
    sbfx  r2, lr, #0, #15
    mla   lr, r5, r2, r8
    add   lr, r9, lr, asr #15
    mla   r9, r7, r2, lr
    mul   r0, r9, r3
    sbfx  lr, r0, #0, #15
    mla   r10, r5, lr, r9
    add   r8, r1, r10, asr #15
    mla   r10, r6, r2, r8
    mla   r10, r7, lr, r10
    mul   r0, r10, r3
    sbfx  r1, r0, #0, #15
    mla   r10, r5, r1, r10
    add   r11, r11, r10, asr #15
    mla   r11, r4, r2, r11
    mla   r11, r6, lr, r11
    mla   r11, r7, r1, r11
    mul   r10, r11, r3
    sbfx  r0, r10, #0, #15
    mla   r10, r5, r0, r11
    add   r12, r12, r10, asr #15
    ldrsh r11, [sp, #84]
    ldr   r10, [sp, #4]
    mla   r11, r11, r2, r12
    mla   r11, r4, lr, r11
    mla   r11, r6, r1, r11
    mla   r4, r7, r0, r11
    muls  r4, r3, r4
    sbfx  r12, r4, #0, #15
    addw  r11, sp, #52
    add   r3, r11, r10
    addw  r11, sp, #1212
    strh  r2, [r3, #6]
    strh  lr, [r3, #14]
    strh  r1, [r3, #22]
    strh  r0, [r3, #30]
    strh  r12, [r3, #38]
    sub   r11, r11, r10
    ldrsh r6, [sp, #54]
    ldrsh r5, [sp, #62]
    ldrsh r7, [sp, #70]
    ldrsh r9, [sp, #78]
    addw  r3, sp, #52
.Lhensel_2112_m3_columns:
    // [bw] kernel: 81 modelled cycles a pass on cortex-m3, bound 80
    ldrsh r10, [r3, #34]
    ldrsh r4, [r3, #0]

    mla   r6, r4, r2, r6
    mla   r5, r4, lr, r5
    mla   r8, r4, r1, r7
    mla   r7, r4, r0, r9
    mla   r9, r4, r12, r10
    add   r10, r5, r6, asr #15
    ubfx  r4, r6, #0, #15
    ldrsh r6, [r3, #42]
    ldrsh r5, [r3, #8]
    strh  r4, [r3, #-38]
    mla   r4, r5, r2, r10
    mla   r10, r5, lr, r8
    mla   r8, r5, r1, r7
    mla   r7, r5, r0, r9
    mla   r5, r5, r12, r6
    add   r6, r10, r4, asr #15
    ubfx  r10, r4, #0, #15
    ldrsh r4, [r3, #50]
    ldrsh r9, [r3, #16]
    strh  r10, [r3, #-30]
    mla   r6, r9, r2, r6
    mla   r10, r9, lr, r8
    mla   r8, r9, r1, r7
    mla   r7, r9, r0, r5
    mla   r5, r9, r12, r4
    add   r10, r10, r6, asr #15
    ubfx  r4, r6, #0, #15
    ldrsh r6, [r3, #58]
    ldrsh r9, [r3, #24]
    strh  r4, [r3, #-22]
    mla   r4, r9, r2, r10
    mla   r10, r9, lr, r8
    mla   r7, r9, r1, r7
    mla   r5, r9, r0, r5
    mla   r6, r9, r12, r6
    add   r10, r10, r4, asr #15
    ubfx  r4, r4, #0, #15
    ldrsh r8, [r3, #66]
    ldrsh r9, [r3, #32]
    strh  r4, [r3, #-14]
    mla   r10, r9, r2, r10
    mla   r4, r9, lr, r7
    mla   r5, r9, r1, r5
    mla   r7, r9, r0, r6
    mla   r9, r9, r12, r8
    add   r6, r4, r10, asr #15
    ubfx  r4, r10, #0, #15
    strh  r4, [r3, #-6]
    add   r3, r3, #40
    cmp   r3, r11
    blo   .Lhensel_2112_m3_columns
    ldr   r0, [sp, #4]
    adds  r0, r0, #40
    movw  lr, #1160
    cmp   r0, lr
    blo   .Lhensel_2112_m3_row

    // A halfword takes one digit, or two if no bits are held.
    ldr   r0, [sp, #0]
    mov   r11, #0
    movs  r2, #0
    addw  r3, sp, #52
    movw r12, #132
.Lhensel_2112_m3_join:
    // [bw] kernel: 19 modelled cycles a pass on cortex-m3, bound 18
    cmp   r2, #0
    bne   .Lhensel_2112_m3_join_digit
    ldrsh lr, [r3, #6]
    adds  r3, r3, #8
    add   r11, r11, lr
    movs  r2, #15
.Lhensel_2112_m3_join_digit:
    ldrsh lr, [r3, #6]
    adds  r3, r3, #8
    lsl   lr, lr, r2
    add   lr, r11, lr
    strh  lr, [r0], #2
    asr   r11, lr, #16
    subs  r2, #1
    subs r12, r12, #1
    bne .Lhensel_2112_m3_join
    addw  sp, sp, #1252
    pop    {r4-r11, pc}
    .size hensel_2112_m3, . - hensel_2112_m3
