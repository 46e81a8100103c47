// r = a * a / 2^2070 modulo n, with r < n, for odd n and
// a * a < n * 2^2048. Words are in little-endian order. r may be a factor.
//
// void fios_square_2048_m3(uint32_t r[64], const uint32_t a[64], const uint32_t n[64]);

    .syntax unified
    .thumb
    .section .text.fios_square_2048_m3, "ax", %progbits

// beatwise: alias=inplace returns=void
    .global fios_square_2048_m3
    .type fios_square_2048_m3, %function
    .p2align 2
fios_square_2048_m3:
    push   {r4-r11, lr}
    subw  sp, sp, #1164
    str   r0, [sp, #0]
    // Takes 16 bits whenever fewer than a digit's are held.
    movs  r0, #0
    movs  r3, #0
    mov   r11, #0
    mov   r9, #0
    movw  r12, #128
    addw  r4, sp, #36
    addw  r5, sp, #1164
.Lfios_square_2048_m3_split:
    // [bw] kernel: 28 modelled cycles a pass on cortex-m3, bound 28
    cmp   r3, #15
    bge   .Lfios_square_2048_m3_split_digit
    subs  r12, r12, #1
    bmi   .Lfios_square_2048_m3_split_digit
    ldrh  lr, [r1], #2
    lsl   lr, lr, r3
    add   r11, r11, lr
    ldrh  lr, [r2], #2
    lsl   lr, lr, r3
    add   r9, r9, lr
    add   r3, r3, #16
.Lfios_square_2048_m3_split_digit:
    sbfx  r6, r11, #0, #15
    strh  r6, [r4, #6]
    sub   r6, r11, r6
    asr   r11, r6, #15
    sbfx  r6, r9, #0, #15
    strh  r6, [r4], #8
    sub   r6, r9, r6
    asr   r9, r6, #15
    strh  r0, [r4, #-6]
    strh  r0, [r4, #-4]
    sub   r3, r3, #15
    cmp   r4, r5
    blo   .Lfios_square_2048_m3_split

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
.Lfios_square_2048_m3_row:
    str   r0, [sp, #4]
    ldrsh r2, [r0, #6]
    ldrsh r3, [r0, #14]
    ldrsh r1, [r0, #22]
    ldrsh r4, [r0, #4]       // the carry of the last doubling
    strh.w r3, [r0, #12]
    add   r4, r4, r2
    strh  r4, [r0, #4]
    strh  r1, [r0, #20]
    ldr   r0, [sp, #8]
    ldrsh r11, [sp, #38]
    ldrsh r4, [sp, #36]
    ldrsh r5, [sp, #40]
    ldrsh r8, [sp, #46]
    ldrsh r9, [sp, #44]
    ldrsh r10, [sp, #48]
    ldrsh r12, [sp, #54]
    mla   r7, r5, r2, r11
    mul   r6, r7, r0
    sbfx  r6, r6, #0, #15
    mla   r7, r4, r6, r7
    add   r7, r8, r7, asr #15
    mla   r7, r10, r2, r7
    mla   r7, r5, r3, r7
    mla   lr, r9, r6, r7
    mul   r7, lr, r0
    sbfx  r7, r7, #0, #15
    mla   r4, r4, r7, lr
    add   r4, r12, r4, asr #15
    ldrsh r12, [sp, #52]
    ldrsh lr, [sp, #56]
    mla   r4, lr, r2, r4
    mla   r4, r10, r3, r4
    mla   r4, r5, r1, r4
    mla   r4, r12, r6, r4
    mla   r4, r9, r7, r4
    mul   r0, r4, r0
    sbfx  r0, r0, #0, #15
    addw  r4, sp, #36
    ldr   r5, [sp, #4]
    adds  r5, r5, #24
.Lfios_square_2048_m3_columns:
    // [bw] kernel: 114 modelled cycles a pass on cortex-m3, bound 113
    ldrsh r9, [r4, #18]
    ldrsh r12, [r4, #4]
    ldrsh r10, [r4, #0]

    mla   r11, r12, r2, r11
    mla   lr, r12, r3, r8
    mla   r12, r12, r1, r9
    mla   r11, r10, r6, r11
    mla   lr, r10, r7, lr
    mla   r8, r10, r0, r12
    add   r12, lr, r11, asr #15
    ubfx  lr, r11, #0, #15
    ldrsh r9, [r4, #26]
    ldrsh r11, [r4, #12]
    ldrsh r10, [r4, #8]
    strh  lr, [r4, #-22]
    mla   r12, r11, r2, r12
    mla   lr, r11, r3, r8
    mla   r11, r11, r1, r9
    mla   r12, r10, r6, r12
    mla   lr, r10, r7, lr
    mla   r8, r10, r0, r11
    add   r11, lr, r12, asr #15
    ubfx  lr, r12, #0, #15
    ldrsh r9, [r4, #34]
    ldrsh r12, [r4, #20]
    ldrsh r10, [r4, #16]
    strh  lr, [r4, #-14]
    mla   r11, r12, r2, r11
    mla   lr, r12, r3, r8
    mla   r12, r12, r1, r9
    mla   r11, r10, r6, r11
    mla   lr, r10, r7, lr
    mla   r8, r10, r0, r12
    add   r12, lr, r11, asr #15
    ubfx  lr, r11, #0, #15
    ldrsh r9, [r4, #42]
    ldrsh r11, [r4, #28]
    ldrsh r10, [r4, #24]
    strh  lr, [r4, #-6]
    mla   r12, r11, r2, r12
    mla   lr, r11, r3, r8
    mla   r11, r11, r1, r9
    mla   r12, r10, r6, r12
    mla   lr, r10, r7, lr
    mla   r8, r10, r0, r11
    add   r11, lr, r12, asr #15
    ubfx  lr, r12, #0, #15
    ldrsh r9, [r4, #50]
    ldrsh r12, [r4, #36]
    ldrsh r10, [r4, #32]
    strh  lr, [r4, #2]
    mla   r11, r12, r2, r11
    mla   lr, r12, r3, r8
    mla   r12, r12, r1, r9
    mla   r11, r10, r6, r11
    mla   lr, r10, r7, lr
    mla   r8, r10, r0, r12
    add   r12, lr, r11, asr #15
    ubfx  lr, r11, #0, #15
    ldrsh r9, [r4, #58]
    ldrsh r11, [r4, #44]
    ldrsh r10, [r4, #40]
    strh  lr, [r4, #10]
    mla   r12, r11, r2, r12
    mla   lr, r11, r3, r8
    mla   r11, r11, r1, r9
    mla   r12, r10, r6, r12
    mla   lr, r10, r7, lr
    mla   r8, r10, r0, r11
    add   r11, lr, r12, asr #15
    ubfx  lr, r12, #0, #15
    strh  lr, [r4, #18]
    add   r4, r4, #48
    cmp.w r4, r5
    blo   .Lfios_square_2048_m3_columns
    addw  r5, sp, #1140
    cmp   r4, r5
    bhs   .Lfios_square_2048_m3_top
    .p2align 2
.Lfios_square_2048_m3_reduce:
    // [bw] kernel: 71 modelled cycles a pass on cortex-m3, bound 70
    ldrsh r9, [r4], #48

    mla   r10, r9, r6, r11
    mla   r8, r9, r7, r8
    add   r8, r8, r10, asr #15
    ubfx  r10, r10, #0, #15
    ldrsh r11, [r4, #-30]
    ldrsh r12, [r4, #-22]
    ldrsh lr, [r4, #-40]
    strh  r10, [r4, #-70]
    mla   r9, r9, r0, r11
    mla   r8, lr, r6, r8
    mla   r9, lr, r7, r9
    add   r9, r9, r8, asr #15
    ubfx  r8, r8, #0, #15
    mla   r10, lr, r0, r12
    ldrsh r11, [r4, #-14]
    ldrsh r12, [r4, #-32]
    ldrsh lr, [r4, #-6]
    strh  r8, [r4, #-62]
    mla   r8, r12, r6, r9
    mla   r9, r12, r7, r10
    add   r9, r9, r8, asr #15
    ubfx  r8, r8, #0, #15
    mla   r10, r12, r0, r11
    ldrsh r11, [r4, #-24]
    ldrsh r12, [r4, #2]
    strh  r8, [r4, #-54]
    mla   r8, r11, r6, r9
    mla   r9, r11, r7, r10
    add   r9, r9, r8, asr #15
    ubfx  r8, r8, #0, #15
    mla   r11, r11, r0, lr
    ldrsh lr, [r4, #-16]
    ldrsh r10, [r4, #10]
    strh  r8, [r4, #-46]
    mla   r8, lr, r6, r9
    mla   r9, lr, r7, r11
    add   r9, r9, r8, asr #15
    ubfx  r8, r8, #0, #15
    mla   r11, lr, r0, r12
    ldrsh r12, [r4, #-8]
    strh  r8, [r4, #-38]
    mla   r8, r12, r6, r9
    mla   r9, r12, r7, r11
    add   r11, r9, r8, asr #15
    ubfx  r8, r8, #0, #15
    strh  r8, [r4, #-30]
    cmp   r4, r5
    mla   r8, r12, r0, r10
    blo   .Lfios_square_2048_m3_reduce
.Lfios_square_2048_m3_top:
    add   r0, r8, r11, asr #15
    ubfx  lr, r11, #0, #15
    strh  lr, [sp, #1118]
    ubfx  lr, r0, #0, #15
    strh  lr, [sp, #1126]
    asr   r11, r0, #15
    ldr.w r0, [sp, #4]
    strh  r11, [sp, #1134]
    addw  lr, sp, #1140
    ldrsh r4, [r0, #4]
    ldrsh r5, [r0, #12]
    ldrsh r6, [r0, #20]
    add   r4, r4, r2
    sbfx  r2, r4, #0, #15
    strh  r2, [r0, #4]
    sub   r12, r4, r2
    adds  r2, r5, r3
    add   r3, r2, r12, asr #15
    sbfx  r2, r3, #0, #15
    strh  r2, [r0, #12]
    subs  r2, r3, r2
    add   r1, r6, r1
    add   r2, r1, r2, asr #15
    sbfx  r1, r2, #0, #15
    strh  r1, [r0, #20]
    subs  r1, r2, r1
    asrs  r1, r1, #15
    strh  r1, [r0, #28]
    adds  r0, r0, #24
    cmp   r0, lr
    blo   .Lfios_square_2048_m3_row

    asr   r0, r11, #31
    // A halfword takes one digit, or two if no bits are held.
    ldr   r9, [sp, #0]
    mov   r10, #0
    mov   r3, #0
    addw  r4, sp, #36
    movw r11, #128
.Lfios_square_2048_m3_join:
    // [bw] kernel: 25 modelled cycles a pass on cortex-m3, bound 24
    cmp   r3, #0
    bne   .Lfios_square_2048_m3_join_digit
    ldrsh r12, [r4, #2]
    ldrsh lr, [r4, #0]
    and   lr, lr, r0
    add   lr, r12, lr
    adds  r4, r4, #8
    add   r10, r10, lr
    movs  r3, #15
.Lfios_square_2048_m3_join_digit:
    ldrsh r12, [r4, #2]
    ldrsh lr, [r4, #0]
    and   lr, lr, r0
    add   lr, r12, lr
    adds  r4, r4, #8
    lsl   lr, lr, r3
    add   lr, r10, lr
    strh  lr, [r9], #2
    asr   r10, lr, #16
    subs  r3, #1
    subs r11, r11, #1
    bne .Lfios_square_2048_m3_join
    addw  sp, sp, #1164
    pop    {r4-r11, pc}
    .size fios_square_2048_m3, . - fios_square_2048_m3
