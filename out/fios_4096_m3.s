// r = a * b / 2^4140 modulo n, with r < n, for odd n and
// a * b < n * 2^4096. Words are in little-endian order. r may be a factor.
//
// void fios_4096_m3(uint32_t r[128], const uint32_t a[128], const uint32_t b[128], const uint32_t n[128]);

    .syntax unified
    .thumb
    .section .text.fios_4096_m3, "ax", %progbits

// beatwise: alias=inplace returns=void
    .global fios_4096_m3
    .type fios_4096_m3, %function
    .p2align 2
fios_4096_m3:
    push   {r4-r11, lr}
    subw  sp, sp, #2268
    str   r0, [sp, #0]
    // Takes 16 bits whenever fewer than a digit's are held.
    movs  r0, #0
    movs  r4, #0
    mov   r8, #0
    mov   r9, #0
    mov   r11, #0
    movw  r12, #256
    addw  r5, sp, #36
    addw  r6, sp, #2268
.Lfios_4096_m3_split:
    // [bw] kernel: 35 modelled cycles a pass on cortex-m3, bound 35
    cmp   r4, #15
    bge   .Lfios_4096_m3_split_digit
    subs  r12, r12, #1
    bmi   .Lfios_4096_m3_split_digit
    ldrh  lr, [r1], #2
    lsl   lr, lr, r4
    add   r8, r8, lr
    ldrh  lr, [r2], #2
    lsl   lr, lr, r4
    add   r9, r9, lr
    ldrh  lr, [r3], #2
    lsl   lr, lr, r4
    add   r11, r11, lr
    adds  r4, r4, #16
.Lfios_4096_m3_split_digit:
    sbfx  r7, r8, #0, #15
    strh  r7, [r5, #4]
    sub   r7, r8, r7
    asr   r8, r7, #15
    sbfx  r7, r9, #0, #15
    strh  r7, [r5, #6]
    sub   r7, r9, r7
    asr   r9, r7, #15
    sbfx  r7, r11, #0, #15
    strh  r7, [r5], #8
    sub   r7, r11, r7
    asr   r11, r7, #15
    strh  r0, [r5, #-6]
    subs  r4, r4, #15
    cmp   r5, r6
    blo   .Lfios_4096_m3_split

    // -1/n modulo 2^15. The first guess has 5 bits, and each step doubles them.
    ldrsh r0, [sp, #36]
    add   lr, r0, r0, lsl #1
    eor   lr, lr, #2
    rsb   r12, lr, #0
    mul   lr, r0, r12
    add   lr, lr, #2
    mul   lr, r12, lr
    mul   r0, r0, lr
    adds  r0, #2
    mul   r0, lr, r0
    str   r0, [sp, #8]

    addw  r0, sp, #36
.Lfios_4096_m3_row:
    str   r0, [sp, #4]
    ldrsh r2, [r0, #6]
    ldrsh r3, [r0, #14]
    ldrsh r0, [r0, #22]
    ldr.w r5, [sp, #8]
    ldrsh r11, [sp, #38]
    ldrsh r6, [sp, #36]
    ldrsh r7, [sp, #40]
    ldrsh r8, [sp, #46]
    ldrsh r9, [sp, #44]
    ldrsh r10, [sp, #48]
    ldrsh r12, [sp, #54]
    mla   r1, r7, r2, r11
    mul   r4, r1, r5
    sbfx  r4, r4, #0, #15
    mla   r1, r6, r4, r1
    add   r1, r8, r1, asr #15
    mla   r1, r10, r2, r1
    mla   r1, r7, r3, r1
    mla   lr, r9, r4, r1
    mul   r1, lr, r5
    sbfx  r1, r1, #0, #15
    mla   r6, r6, r1, lr
    add   r6, r12, r6, asr #15
    ldrsh r12, [sp, #52]
    ldrsh lr, [sp, #56]
    mla   r6, lr, r2, r6
    mla   r6, r10, r3, r6
    mla   r6, r7, r0, r6
    mla   r6, r12, r4, r6
    mla   r6, r9, r1, r6
    mul   r5, r6, r5
    sbfx  r7, r5, #0, #15
    addw  r5, sp, #36
    addw  r6, sp, #2244
.Lfios_4096_m3_columns:
    // [bw] kernel: 114 modelled cycles a pass on cortex-m3, bound 113
    ldrsh r9, [r5, #18]
    ldrsh r12, [r5, #4]
    ldrsh r10, [r5, #0]

    mla   r11, r12, r2, r11
    mla   lr, r12, r3, r8
    mla   r12, r12, r0, r9
    mla   r11, r10, r4, r11
    mla   lr, r10, r1, lr
    mla   r8, r10, r7, r12
    add   r12, lr, r11, asr #15
    ubfx  lr, r11, #0, #15
    ldrsh r9, [r5, #26]
    ldrsh r11, [r5, #12]
    ldrsh r10, [r5, #8]
    strh  lr, [r5, #-22]
    mla   r12, r11, r2, r12
    mla   lr, r11, r3, r8
    mla   r11, r11, r0, r9
    mla   r12, r10, r4, r12
    mla   lr, r10, r1, lr
    mla   r8, r10, r7, r11
    add   r11, lr, r12, asr #15
    ubfx  lr, r12, #0, #15
    ldrsh r9, [r5, #34]
    ldrsh r12, [r5, #20]
    ldrsh r10, [r5, #16]
    strh  lr, [r5, #-14]
    mla   r11, r12, r2, r11
    mla   lr, r12, r3, r8
    mla   r12, r12, r0, r9
    mla   r11, r10, r4, r11
    mla   lr, r10, r1, lr
    mla   r8, r10, r7, r12
    add   r12, lr, r11, asr #15
    ubfx  lr, r11, #0, #15
    ldrsh r9, [r5, #42]
    ldrsh r11, [r5, #28]
    ldrsh r10, [r5, #24]
    strh  lr, [r5, #-6]
    mla   r12, r11, r2, r12
    mla   lr, r11, r3, r8
    mla   r11, r11, r0, r9
    mla   r12, r10, r4, r12
    mla   lr, r10, r1, lr
    mla   r8, r10, r7, r11
    add   r11, lr, r12, asr #15
    ubfx  lr, r12, #0, #15
    ldrsh r9, [r5, #50]
    ldrsh r12, [r5, #36]
    ldrsh r10, [r5, #32]
    strh  lr, [r5, #2]
    mla   r11, r12, r2, r11
    mla   lr, r12, r3, r8
    mla   r12, r12, r0, r9
    mla   r11, r10, r4, r11
    mla   lr, r10, r1, lr
    mla   r8, r10, r7, r12
    add   r12, lr, r11, asr #15
    ubfx  lr, r11, #0, #15
    ldrsh r9, [r5, #58]
    ldrsh r11, [r5, #44]
    ldrsh r10, [r5, #40]
    strh  lr, [r5, #10]
    mla   r12, r11, r2, r12
    mla   lr, r11, r3, r8
    mla   r11, r11, r0, r9
    mla   r12, r10, r4, r12
    mla   lr, r10, r1, lr
    mla   r8, r10, r7, r11
    add   r11, lr, r12, asr #15
    ubfx  lr, r12, #0, #15
    strh  lr, [r5, #18]
    add   r5, r5, #48
    cmp   r5, r6
    blo   .Lfios_4096_m3_columns
    add   r0, r8, r11, asr #15
    ubfx  lr, r11, #0, #15
    strh  lr, [sp, #2222]
    ubfx  lr, r0, #0, #15
    strh  lr, [sp, #2230]
    asr   r12, r0, #15
    ldr   r0, [sp, #4]
    strh  r12, [sp, #2238]
    add   r0, r0, #24
    addw  lr, sp, #2244
    cmp   r0, lr
    blo   .Lfios_4096_m3_row

    asr   r0, r12, #31
    // A halfword takes one digit, or two if no bits are held.
    ldr   r9, [sp, #0]
    mov   r10, #0
    movs  r4, #0
    addw  r5, sp, #36
    movw r11, #256
.Lfios_4096_m3_join:
    // [bw] kernel: 25 modelled cycles a pass on cortex-m3, bound 24
    cmp   r4, #0
    bne   .Lfios_4096_m3_join_digit
    ldrsh r12, [r5, #2]
    ldrsh lr, [r5, #0]
    and   lr, lr, r0
    add   lr, r12, lr
    adds  r5, r5, #8
    add   r10, r10, lr
    movs  r4, #15
.Lfios_4096_m3_join_digit:
    ldrsh r12, [r5, #2]
    ldrsh lr, [r5, #0]
    and   lr, lr, r0
    add   lr, r12, lr
    adds  r5, r5, #8
    lsl   lr, lr, r4
    add   lr, r10, lr
    strh  lr, [r9], #2
    asr   r10, lr, #16
    subs  r4, #1
    subs r11, r11, #1
    bne .Lfios_4096_m3_join
    addw  sp, sp, #2268
    pop    {r4-r11, pc}
    .size fios_4096_m3, . - fios_4096_m3
