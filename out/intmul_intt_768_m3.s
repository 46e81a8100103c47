// Undoes the forward transform of length 768 modulo 25601, and with it the factor that the base
// product brings in. Takes values of -12801..12801, and gives coefficients of
// -115209..115209 in their natural order.
//
// void intmul_intt_768_m3(int32_t values[768]);

    .syntax unified
    .thumb
    .section .text.intmul_intt_768_m3, "ax", %progbits

    // product = x * w modulo q, within q/2 of 0, in its top bits. factor is w * 2^32 / q, rounded.
.macro plantard product, x, factor
    mul  \product, \x, \factor
    add  \product, r<half>, \product, asr #15
    mul  \product, \product, r<q>
.endm

    // x = x * w modulo q
.macro multiply x, factor
    plantard \x, \x, \factor
    asr  \x, \x, #17
.endm

    // A rough reduction, which takes q for the next power of two.
.macro trim x
    asr  r<quotient>, \x, #15
    mls  \x, r<quotient>, r<q>, \x
.endm

    // (x, y) = (x + y, x - y)
.macro butterfly x, y
    add  \x, \x, \y
    sub  \y, \x, \y, lsl #1
.endm

    // (x, y) = (x + w*y, x - w*y) modulo q
.macro butterfly_times x, y, factor
    plantard r<product>, \y, \factor
    sub  \y, \x, r<product>, asr #17
    add  \x, \x, r<product>, asr #17
.endm

// beatwise: alias=none returns=void modulus=25601
// beatwise: in(r0)=s32[768]:-12801..12801 out(r0)=s32[768]:-115209..115209
    .global intmul_intt_768_m3
    .type intmul_intt_768_m3, %function
    .p2align 2
intmul_intt_768_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #40
    movw r10, #:lower16:intmul_intt_768_m3_twiddles
    movt r10, #:upper16:intmul_intt_768_m3_twiddles
    movw r11, #25601
    movw r2, #16
    str r2, [sp, #0]                    // [bw] spill
.Lintmul_intt_768_m3_rows:

    // [bw] kernel: 818 modelled cycles a pass on cortex-m3, bound 810
    ldr r1, [r0, #4 * 0]
    ldr r2, [r0, #4 * 24]
    ldr r3, [r0, #4 * 3]
    ldr r4, [r0, #4 * 27]
    ldr r5, [r0, #4 * 6]
    add  r1, r1, r2
    sub  r2, r1, r2, lsl #1
    ldr r6, [r0, #4 * 30]
    str r2, [sp, #4]                    // [bw] spill
    adds r2, r3, r4
    sub  r3, r2, r4, lsl #1
    str  r3, [sp, #8]                   // [bw] spill
    adds r3, r5, r6
    sub  r4, r3, r6, lsl #1
    ldr r5, [r0, #4 * 9]
    ldr r6, [r0, #4 * 33]
    str r4, [sp, #12]                   // [bw] spill
    add  r4, r5, r6
    sub  r5, r4, r6, lsl #1
    ldr r6, [r0, #4 * 12]
    ldr r7, [r0, #4 * 36]
    str r5, [sp, #16]                   // [bw] spill
    add  r5, r6, r7
    sub  r6, r5, r7, lsl #1
    add  r8, r1, r5
    sub  lr, r8, r5, lsl #1
    ldr r7, [r0, #4 * 15]
    ldr r1, [r0, #4 * 39]
    str r6, [sp, #20]                   // [bw] spill
    add  r6, r7, r1
    sub  r7, r6, r1, lsl #1
    add  r12, r2, r6
    sub  r6, r12, r6, lsl #1
    ldr r1, [r0, #4 * 18]
    ldr r2, [r0, #4 * 42]
    str r7, [sp, #24]                   // [bw] spill
    adds r7, r1, r2
    sub  r1, r7, r2, lsl #1
    add  r3, r3, r7
    sub  r7, r3, r7, lsl #1
    ldr r2, [r0, #4 * 21]
    ldr r5, [r0, #4 * 45]
    str r1, [sp, #28]                   // [bw] spill
    add  r1, r8, r3
    sub  r3, r1, r3, lsl #1
    add  r8, r2, r5
    sub  r2, r8, r5, lsl #1
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #1
    ldr r5, [r10, #4 * 0]
    str r2, [sp, #32]                   // [bw] spill
    add  r12, r12, r4
    sub  r4, r12, r4, lsl #1
    add  r1, r1, r12
    sub  r2, r1, r12, lsl #1
    asr  r12, r1, #15
    mls  r1, r12, r11, r1
    muls r1, r5, r1
    movw r12, #3                        // [bw] reload
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    asrs r5, r2, #15
    mls  r2, r5, r11, r2
    ldr r5, [r10, #4 * 1]
    str r1, [r0, #4 * 0]
    mul  r1, r2, r5
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r5, #27263
    movt r5, #65126
    muls r4, r5, r4
    add  r4, r12, r4, asr #15
    mul  r4, r4, r11
    ldr r2, [r10, #4 * 2]
    str r1, [r0, #4 * 24]
    sub  r1, r3, r4, asr #17
    add  r3, r3, r4, asr #17
    muls r3, r2, r3
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    asrs r3, r3, #17
    ldr r4, [r10, #4 * 3]
    str r3, [r0, #4 * 36]
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    mul  r3, r7, r5
    add  r3, r12, r3, asr #15
    ldr r4, [r10, #4 * 4]
    str r1, [r0, #4 * 12]
    mul  r1, r3, r11
    mul  r3, r8, r5
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r7, lr, r1, asr #17
    add  r1, lr, r1, asr #17
    sub  lr, r6, r3, asr #17
    add  r3, r6, r3, asr #17
    movw r6, #34364
    movt r6, #35728
    muls r3, r6, r3
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r2, r1, r3, asr #17
    add  r1, r1, r3, asr #17
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r3, [r10, #4 * 5]
    str r1, [r0, #4 * 18]
    muls r2, r3, r2
    add  r1, r12, r2, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17
    movw r3, #6768
    movt r3, #50604
    mul  r3, lr, r3
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r4, r7, r3, asr #17
    ldr lr, [r10, #4 * 6]
    ldr r2, [r10, #4 * 7]
    str r1, [r0, #4 * 42]
    add  r1, r7, r3, asr #17
    mul  r1, r1, lr
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    muls r4, r2, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    asr  r3, r3, #17
    ldr  r4, [sp, #20]                  // [bw] reload
    str r1, [r0, #4 * 6]
    muls r4, r5, r4
    add  r1, r12, r4, asr #15
    mul  r8, r1, r11
    ldr  r4, [sp, #24]                  // [bw] reload
    ldr  lr, [sp, #28]                  // [bw] reload
    ldr  r7, [sp, #32]                  // [bw] reload
    ldr  r1, [sp, #4]                   // [bw] reload
    ldr  r2, [sp, #8]                   // [bw] reload
    str r3, [r0, #4 * 30]
    muls r4, r5, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    mul  r4, lr, r5
    add  r4, r12, r4, asr #15
    mul  r4, r4, r11
    muls r7, r5, r7
    add  lr, r12, r7, asr #15
    mul  lr, lr, r11
    sub  r5, r1, r8, asr #17
    add  r1, r1, r8, asr #17
    sub  r7, r2, r3, asr #17
    add  r8, r2, r3, asr #17
    ldr  r3, [sp, #12]                  // [bw] reload
    ldr  r2, [sp, #16]                  // [bw] reload
    str  r7, [sp, #20]                  // [bw] spill
    sub  r7, r3, r4, asr #17
    add  r4, r3, r4, asr #17
    sub  r3, r2, lr, asr #17
    add  r2, r2, lr, asr #17
    muls r4, r6, r4
    add  r4, r12, r4, asr #15
    mul  r4, r4, r11
    muls r2, r6, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  lr, r1, r4, asr #17
    add  r1, r1, r4, asr #17
    sub  r4, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    movw r8, #128
    movt r8, #34766
    mul  r2, r2, r8
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r8, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    ldr r2, [r10, #4 * 8]
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17
    ldr r2, [r10, #4 * 9]
    str r1, [r0, #4 * 33]
    mul  r1, r8, r2
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #45057
    movt r2, #7999
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r8, lr, r2, asr #17
    ldr r4, [r10, #4 * 10]
    str r1, [r0, #4 * 9]
    add  r1, lr, r2, asr #17
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 11]
    str r1, [r0, #4 * 21]
    mul  r1, r8, r2
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #6768
    movt r2, #50604
    mul  r8, r7, r2
    ldr  r4, [sp, #20]                  // [bw] reload
    ldr r7, [r10, #4 * 12]
    str r1, [r0, #4 * 45]
    add  r1, r12, r8, asr #15
    mul  r1, r1, r11
    muls r2, r3, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r3, r5, r1, asr #17
    add  r1, r5, r1, asr #17
    sub  r5, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    movw r4, #16954
    movt r4, #545
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r4, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 13]
    str r1, [r0, #4 * 3]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #39837
    movt r2, #43830
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r4, r3, r2, asr #17
    ldr r5, [r10, #4 * 14]
    str r1, [r0, #4 * 27]
    add  r1, r3, r2, asr #17
    mul  r1, r1, r5
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 15]
    str r1, [r0, #4 * 39]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17

    ldr r2, [r0, #4 * 1]
    ldr r3, [r0, #4 * 25]
    str r1, [r0, #4 * 15]
    add  r8, r2, r3
    sub  r2, r8, r3, lsl #1
    ldr r3, [r0, #4 * 4]
    ldr r4, [r0, #4 * 28]
    str r2, [sp, #24]                   // [bw] spill
    adds r1, r3, r4
    sub  r3, r1, r4, lsl #1
    ldr r4, [r0, #4 * 7]
    ldr r5, [r0, #4 * 31]
    str r3, [sp, #28]                   // [bw] spill
    adds r3, r4, r5
    sub  r4, r3, r5, lsl #1
    ldr r5, [r0, #4 * 10]
    ldr r7, [r0, #4 * 34]
    str r4, [sp, #32]                   // [bw] spill
    add  r4, r5, r7
    sub  r5, r4, r7, lsl #1
    ldr r7, [r0, #4 * 13]
    ldr r2, [r0, #4 * 37]
    str r5, [sp, #4]                    // [bw] spill
    adds r5, r7, r2
    sub  r2, r5, r2, lsl #1
    add  r8, r8, r5
    sub  r5, r8, r5, lsl #1
    ldr r7, [r0, #4 * 16]
    ldr lr, [r0, #4 * 40]
    str r2, [sp, #8]                    // [bw] spill
    add  r7, r7, lr
    sub  r2, r7, lr, lsl #1
    str  r2, [sp, #12]                  // [bw] spill
    add  r2, r1, r7
    sub  r7, r2, r7, lsl #1
    ldr r1, [r0, #4 * 19]
    ldr lr, [r0, #4 * 43]
    str r7, [sp, #16]                   // [bw] spill
    add  r1, r1, lr
    sub  r7, r1, lr, lsl #1
    str  r7, [sp, #20]                  // [bw] spill
    add  r3, r3, r1
    sub  r7, r3, r1, lsl #1
    add  r1, r8, r3
    sub  lr, r1, r3, lsl #1
    ldr r8, [r0, #4 * 22]
    ldr r3, [r0, #4 * 46]
    add  r8, r8, r3
    sub  r3, r8, r3, lsl #1
    str  r3, [sp, #36]                  // [bw] spill
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #1
    add  r2, r2, r4
    sub  r4, r2, r4, lsl #1
    add  r1, r1, r2
    sub  r3, r1, r2, lsl #1
    asrs r2, r1, #15
    mls  r1, r2, r11, r1
    ldr r2, [r10, #4 * 16]
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    asrs r2, r3, #15
    mls  r2, r2, r11, r3
    ldr r3, [r10, #4 * 17]
    str r1, [r0, #4 * 16]
    muls r2, r3, r2
    add  r1, r12, r2, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #27263
    movt r2, #65126
    mul  r4, r4, r2
    add  r4, r12, r4, asr #15
    mul  r4, r4, r11
    ldr r3, [r10, #4 * 18]
    str r1, [r0, #4 * 40]
    sub  r1, lr, r4, asr #17
    add  r4, lr, r4, asr #17
    muls r4, r3, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    asrs r3, r3, #17
    ldr r4, [r10, #4 * 19]
    str r3, [r0, #4 * 4]
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    mul  r7, r7, r2
    add  r3, r12, r7, asr #15
    ldr  r4, [sp, #16]                  // [bw] reload
    ldr r7, [r10, #4 * 20]
    str r1, [r0, #4 * 28]
    mul  r1, r3, r11
    mul  r3, r8, r2
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r8, r5, r1, asr #17
    add  r1, r5, r1, asr #17
    sub  r5, r4, r3, asr #17
    add  r3, r4, r3, asr #17
    muls r3, r6, r3
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r4, r1, r3, asr #17
    add  r1, r1, r3, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r3, [r10, #4 * 21]
    str r1, [r0, #4 * 34]
    muls r4, r3, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17
    movw r3, #6768
    movt r3, #50604
    muls r3, r5, r3
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r4, r8, r3, asr #17
    ldr r5, [r10, #4 * 22]
    ldr r7, [r10, #4 * 23]
    str r1, [r0, #4 * 10]
    add  r1, r8, r3, asr #17
    muls r1, r5, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    muls r4, r7, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    asrs r3, r3, #17
    ldr  r4, [sp, #8]                   // [bw] reload
    str r1, [r0, #4 * 22]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r8, r1, r11
    ldr  r4, [sp, #12]                  // [bw] reload
    ldr  r5, [sp, #20]                  // [bw] reload
    ldr  r7, [sp, #36]                  // [bw] reload
    ldr  r1, [sp, #24]                  // [bw] reload
    ldr  lr, [sp, #28]                  // [bw] reload
    str r3, [r0, #4 * 46]
    muls r4, r2, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    muls r5, r2, r5
    add  r4, r12, r5, asr #15
    mul  r4, r4, r11
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r5, r1, r8, asr #17
    add  r1, r1, r8, asr #17
    sub  r7, lr, r3, asr #17
    add  r8, lr, r3, asr #17
    ldr  r3, [sp, #32]                  // [bw] reload
    ldr  lr, [sp, #4]                   // [bw] reload
    str  r7, [sp, #16]                  // [bw] spill
    sub  r7, r3, r4, asr #17
    add  r4, r3, r4, asr #17
    sub  r3, lr, r2, asr #17
    add  r2, lr, r2, asr #17
    muls r4, r6, r4
    add  r4, r12, r4, asr #15
    mul  r4, r4, r11
    muls r2, r6, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  lr, r1, r4, asr #17
    add  r1, r1, r4, asr #17
    sub  r4, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    movw r8, #128
    movt r8, #34766
    mul  r2, r2, r8
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r8, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    ldr r2, [r10, #4 * 24]
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 25]
    str r1, [r0, #4 * 1]
    mul  r1, r8, r2
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #45057
    movt r2, #7999
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r8, lr, r2, asr #17
    ldr r4, [r10, #4 * 26]
    str r1, [r0, #4 * 25]
    add  r1, lr, r2, asr #17
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17
    ldr r2, [r10, #4 * 27]
    str r1, [r0, #4 * 37]
    mul  r1, r8, r2
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #6768
    movt r2, #50604
    mul  r8, r7, r2
    ldr  r4, [sp, #16]                  // [bw] reload
    ldr r7, [r10, #4 * 28]
    str r1, [r0, #4 * 13]
    add  r1, r12, r8, asr #15
    mul  r1, r1, r11
    muls r2, r3, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r3, r5, r1, asr #17
    add  r1, r5, r1, asr #17
    sub  r5, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    movw r4, #16954
    movt r4, #545
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r4, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 29]
    str r1, [r0, #4 * 19]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17
    movw r2, #39837
    movt r2, #43830
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r4, r3, r2, asr #17
    ldr r5, [r10, #4 * 30]
    str r1, [r0, #4 * 43]
    add  r1, r3, r2, asr #17
    muls r1, r5, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 31]
    str r1, [r0, #4 * 7]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17

    ldr r2, [r0, #4 * 2]
    ldr r3, [r0, #4 * 26]
    str r1, [r0, #4 * 31]
    add  r8, r2, r3
    sub  r2, r8, r3, lsl #1
    ldr r3, [r0, #4 * 5]
    ldr r4, [r0, #4 * 29]
    str r2, [sp, #8]                    // [bw] spill
    adds r1, r3, r4
    sub  r3, r1, r4, lsl #1
    ldr r4, [r0, #4 * 8]
    ldr r5, [r0, #4 * 32]
    str r3, [sp, #12]                   // [bw] spill
    add  r3, r4, r5
    sub  r4, r3, r5, lsl #1
    ldr r5, [r0, #4 * 11]
    ldr r7, [r0, #4 * 35]
    str r4, [sp, #20]                   // [bw] spill
    add  r4, r5, r7
    sub  r5, r4, r7, lsl #1
    ldr r7, [r0, #4 * 14]
    ldr r2, [r0, #4 * 38]
    str r5, [sp, #36]                   // [bw] spill
    adds r5, r7, r2
    sub  r2, r5, r2, lsl #1
    add  r8, r8, r5
    sub  r5, r8, r5, lsl #1
    ldr r7, [r0, #4 * 17]
    ldr lr, [r0, #4 * 41]
    str r2, [sp, #24]                   // [bw] spill
    add  r7, r7, lr
    sub  r2, r7, lr, lsl #1
    str  r2, [sp, #28]                  // [bw] spill
    add  r2, r1, r7
    sub  r7, r2, r7, lsl #1
    ldr r1, [r0, #4 * 20]
    ldr lr, [r0, #4 * 44]
    str r7, [sp, #32]                   // [bw] spill
    add  r1, r1, lr
    sub  r7, r1, lr, lsl #1
    str  r7, [sp, #4]                   // [bw] spill
    add  r3, r3, r1
    sub  r7, r3, r1, lsl #1
    add  r1, r8, r3
    sub  lr, r1, r3, lsl #1
    ldr r8, [r0, #4 * 23]
    ldr r3, [r0, #4 * 47]
    add  r8, r8, r3
    sub  r3, r8, r3, lsl #1
    str  r3, [sp, #16]                  // [bw] spill
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #1
    add  r2, r2, r4
    sub  r4, r2, r4, lsl #1
    add  r1, r1, r2
    sub  r3, r1, r2, lsl #1
    asrs r2, r1, #15
    mls  r1, r2, r11, r1
    ldr r2, [r10, #4 * 32]
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17
    asrs r2, r3, #15
    mls  r2, r2, r11, r3
    ldr r3, [r10, #4 * 33]
    str r1, [r0, #4 * 32]
    muls r2, r3, r2
    add  r1, r12, r2, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #27263
    movt r2, #65126
    muls r4, r2, r4
    add  r4, r12, r4, asr #15
    mul  r4, r4, r11
    ldr r3, [r10, #4 * 34]
    str r1, [r0, #4 * 8]
    sub  r1, lr, r4, asr #17
    add  r4, lr, r4, asr #17
    muls r4, r3, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    asrs r3, r3, #17
    ldr r4, [r10, #4 * 35]
    str r3, [r0, #4 * 20]
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    mul  r7, r7, r2
    add  r3, r12, r7, asr #15
    ldr  r4, [sp, #32]                  // [bw] reload
    ldr r7, [r10, #4 * 36]
    str r1, [r0, #4 * 44]
    mul  r1, r3, r11
    mul  r3, r8, r2
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r8, r5, r1, asr #17
    add  r1, r5, r1, asr #17
    sub  r5, r4, r3, asr #17
    add  r3, r4, r3, asr #17
    muls r3, r6, r3
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r4, r1, r3, asr #17
    add  r1, r1, r3, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r3, [r10, #4 * 37]
    str r1, [r0, #4 * 2]
    muls r4, r3, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asr  r1, r1, #17
    movw r3, #6768
    movt r3, #50604
    muls r3, r5, r3
    add  r3, r12, r3, asr #15
    mul  r3, r3, r11
    sub  r4, r8, r3, asr #17
    ldr r5, [r10, #4 * 38]
    ldr r7, [r10, #4 * 39]
    str r1, [r0, #4 * 26]
    add  r1, r8, r3, asr #17
    muls r1, r5, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    muls r4, r7, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    asrs r3, r3, #17
    ldr  r4, [sp, #24]                  // [bw] reload
    str r1, [r0, #4 * 38]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r8, r1, r11
    ldr  r4, [sp, #28]                  // [bw] reload
    ldr  r5, [sp, #4]                   // [bw] reload
    ldr  r7, [sp, #16]                  // [bw] reload
    ldr  lr, [sp, #8]                   // [bw] reload
    ldr  r1, [sp, #12]                  // [bw] reload
    str r3, [r0, #4 * 14]
    muls r4, r2, r4
    add  r3, r12, r4, asr #15
    mul  r3, r3, r11
    muls r5, r2, r5
    add  r4, r12, r5, asr #15
    mul  r4, r4, r11
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r5, lr, r8, asr #17
    add  lr, lr, r8, asr #17
    sub  r7, r1, r3, asr #17
    add  r8, r1, r3, asr #17
    ldr  r3, [sp, #20]                  // [bw] reload
    ldr  r1, [sp, #36]                  // [bw] reload
    str  r7, [sp, #32]                  // [bw] spill
    sub  r7, r3, r4, asr #17
    add  r4, r3, r4, asr #17
    sub  r3, r1, r2, asr #17
    add  r2, r1, r2, asr #17
    muls r4, r6, r4
    add  r4, r12, r4, asr #15
    mul  r4, r4, r11
    muls r2, r6, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r6, lr, r4, asr #17
    add  r1, lr, r4, asr #17
    sub  r4, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    movw r8, #128
    movt r8, #34766
    mul  r2, r2, r8
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r8, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    ldr r2, [r10, #4 * 40]
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 41]
    str r1, [r0, #4 * 17]
    mul  r1, r8, r2
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #45057
    movt r2, #7999
    mul  r2, r4, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r8, r6, r2, asr #17
    ldr r4, [r10, #4 * 42]
    str r1, [r0, #4 * 41]
    add  r1, r6, r2, asr #17
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 43]
    str r1, [r0, #4 * 5]
    mul  r1, r8, r2
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #6768
    movt r2, #50604
    muls r7, r2, r7
    ldr  r4, [sp, #32]                  // [bw] reload
    ldr r6, [r10, #4 * 44]
    str r1, [r0, #4 * 29]
    add  r1, r12, r7, asr #15
    mul  r1, r1, r11
    muls r2, r3, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r3, r5, r1, asr #17
    add  r1, r5, r1, asr #17
    sub  r5, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    movw r4, #16954
    movt r4, #545
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r4, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    mul  r1, r1, r6
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 45]
    str r1, [r0, #4 * 35]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    movw r2, #39837
    movt r2, #43830
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    mul  r2, r2, r11
    sub  r4, r3, r2, asr #17
    ldr r5, [r10, #4 * 46]
    str r1, [r0, #4 * 11]
    add  r1, r3, r2, asr #17
    muls r1, r5, r1
    add  r1, r12, r1, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    ldr r2, [r10, #4 * 47]
    str r1, [r0, #4 * 23]
    muls r4, r2, r4
    add  r1, r12, r4, asr #15
    mul  r1, r1, r11
    asrs r1, r1, #17
    add r10, r10, #4 * 48
    ldr r2, [sp, #0]                    // [bw] reload
    str r1, [r0, #4 * 47]
    add r0, r0, #192
    subs r1, r2, #1
    str r1, [sp, #0]                    // [bw] spill
    bne .Lintmul_intt_768_m3_rows
    sub r0, r0, #3072
    movw r1, #48
    // [bw] set-up for the loop
    movw r2, #6768
    movt r2, #50604
    .p2align 2
.Lintmul_intt_768_m3_columns:

    // [bw] kernel: 193 modelled cycles a pass on cortex-m3, bound 191
    ldr.w r3, [r0, #4 * 0]
    ldr r6, [r0, #4 * 384]
    ldr r7, [r0, #4 * 48]
    ldr r4, [r0, #4 * 432]
    ldr r5, [r0, #4 * 96]
    add  r3, r3, r6
    sub  r6, r3, r6, lsl #1
    ldr r8, [r0, #4 * 480]
    str r6, [sp, #4]                    // [bw] spill
    add  r6, r7, r4
    sub  r7, r6, r4, lsl #1
    str  r7, [sp, #8]                   // [bw] spill
    add  r5, r5, r8
    sub  r7, r5, r8, lsl #1
    ldr r4, [r0, #4 * 144]
    ldr r8, [r0, #4 * 528]
    str r7, [sp, #12]                   // [bw] spill
    add  r4, r4, r8
    sub  r7, r4, r8, lsl #1
    ldr r8, [r0, #4 * 192]
    ldr r10, [r0, #4 * 576]
    str.w r7, [sp, #16]                 // [bw] spill
    add  r8, r8, r10
    sub  r7, r8, r10, lsl #1
    add  r3, r3, r8
    sub  r8, r3, r8, lsl #1
    ldr r10, [r0, #4 * 240]
    ldr r12, [r0, #4 * 624]
    str r7, [sp, #20]                   // [bw] spill
    add  r10, r10, r12
    sub  r7, r10, r12, lsl #1
    add.w r6, r6, r10
    sub  r10, r6, r10, lsl #1
    ldr r12, [r0, #4 * 288]
    ldr lr, [r0, #4 * 672]
    str.w r7, [sp, #24]                 // [bw] spill
    add  r12, r12, lr
    sub  r7, r12, lr, lsl #1
    str  r7, [sp, #28]                  // [bw] spill
    add  r5, r5, r12
    sub  r7, r5, r12, lsl #1
    add  r3, r3, r5
    sub  lr, r3, r5, lsl #1
    ldr r12, [r0, #4 * 336]
    ldr r5, [r0, #4 * 720]
    add  r12, r12, r5
    sub  r5, r12, r5, lsl #1
    str  r5, [sp, #32]                  // [bw] spill
    add  r4, r4, r12
    sub  r12, r4, r12, lsl #1
    add  r6, r6, r4
    sub  r4, r6, r4, lsl #1
    add  r3, r3, r6
    sub  r6, r3, r6, lsl #1
    asrs r5, r3, #15
    mls  r3, r5, r11, r3
    str r3, [r0, #4 * 0]
    asrs r3, r6, #15
    mls  r3, r3, r11, r6
    str r3, [r0, #4 * 384]
    movw r3, #38273
    movt r3, #409
    muls r4, r3, r4
    movw r6, #3                         // [bw] reload
    add  r4, r6, r4, asr #15
    mul  r4, r4, r11
    sub  r5, lr, r4, asr #17
    add  r4, lr, r4, asr #17
    str r4, [r0, #4 * 192]
    str r5, [r0, #4 * 576]
    muls r7, r3, r7
    add  r4, r6, r7, asr #15
    mul  r4, r4, r11
    mul  r5, r12, r3
    add  r5, r6, r5, asr #15
    mul  r5, r5, r11
    sub  r7, r8, r4, asr #17
    add  r4, r8, r4, asr #17
    sub  r8, r10, r5, asr #17
    add  r5, r10, r5, asr #17
    muls r5, r2, r5
    add  r5, r6, r5, asr #15
    mul  r5, r5, r11
    sub  r10, r4, r5, asr #17
    add  r4, r4, r5, asr #17
    str r4, [r0, #4 * 96]
    str r10, [r0, #4 * 480]
    movw r4, #34364
    movt r4, #35728
    mul  r4, r8, r4
    add  r4, r6, r4, asr #15
    mul  r4, r4, r11
    sub  r10, r7, r4, asr #17
    add  r4, r7, r4, asr #17
    ldr  r7, [sp, #20]                  // [bw] reload
    str r4, [r0, #4 * 288]
    muls r7, r3, r7
    add  r4, r6, r7, asr #15
    mul  r8, r4, r11
    ldr  r7, [sp, #24]                  // [bw] reload
    ldr  r12, [sp, #28]                 // [bw] reload
    ldr  r5, [sp, #32]                  // [bw] reload
    ldr  r4, [sp, #4]                   // [bw] reload
    ldr  lr, [sp, #8]                   // [bw] reload
    str r10, [r0, #4 * 672]
    mul  r7, r7, r3
    add  r10, r6, r7, asr #15
    mul  r10, r10, r11
    mul  r12, r12, r3
    add  r7, r6, r12, asr #15
    mul  r7, r7, r11
    muls r3, r5, r3
    add  r3, r6, r3, asr #15
    mul  r3, r3, r11
    sub  r12, r4, r8, asr #17
    add  r8, r4, r8, asr #17
    sub  r5, lr, r10, asr #17
    add  r10, lr, r10, asr #17
    ldr  r4, [sp, #12]                  // [bw] reload
    ldr  lr, [sp, #16]                  // [bw] reload
    str  r5, [sp, #20]                  // [bw] spill
    sub  r5, r4, r7, asr #17
    add  r7, r4, r7, asr #17
    sub  r4, lr, r3, asr #17
    add  r3, lr, r3, asr #17
    muls r7, r2, r7
    add  r7, r6, r7, asr #15
    mul  r7, r7, r11
    muls r3, r2, r3
    add  r3, r6, r3, asr #15
    mul  r3, r3, r11
    sub  lr, r8, r7, asr #17
    add  r8, r8, r7, asr #17
    sub  r7, r10, r3, asr #17
    add  r3, r10, r3, asr #17
    movw r10, #16954
    movt r10, #545
    mul  r3, r3, r10
    add  r3, r6, r3, asr #15
    mul  r3, r3, r11
    sub  r10, r8, r3, asr #17
    add  r3, r8, r3, asr #17
    str r3, [r0, #4 * 48]
    str r10, [r0, #4 * 432]
    movw r3, #25699
    movt r3, #21705
    muls r3, r7, r3
    add  r3, r6, r3, asr #15
    mul  r3, r3, r11
    sub  r8, lr, r3, asr #17
    add  r3, lr, r3, asr #17
    str r3, [r0, #4 * 240]
    movw r3, #34364
    movt r3, #35728
    muls r5, r3, r5
    ldr  r7, [sp, #20]                  // [bw] reload
    str r8, [r0, #4 * 624]
    add  r8, r6, r5, asr #15
    mul  r8, r8, r11
    muls r3, r4, r3
    add  r3, r6, r3, asr #15
    mul  r3, r3, r11
    sub  r5, r12, r8, asr #17
    add  r8, r12, r8, asr #17
    sub  r4, r7, r3, asr #17
    add  r3, r7, r3, asr #17
    movw r7, #65408
    movt r7, #30769
    muls r3, r7, r3
    add  r3, r6, r3, asr #15
    mul  r3, r3, r11
    sub  r7, r8, r3, asr #17
    add  r3, r8, r3, asr #17
    str r3, [r0, #4 * 144]
    str r7, [r0, #4 * 528]
    movw r3, #45057
    movt r3, #7999
    muls r4, r3, r4
    add  r3, r6, r4, asr #15
    mul  r3, r3, r11
    sub  r4, r5, r3, asr #17
    add  r3, r5, r3, asr #17
    str r3, [r0, #4 * 336]
    str r4, [r0, #4 * 720]

    adds r0, #4
    subs r1, #1
    bne .Lintmul_intt_768_m3_columns
    sub r0, r0, #192
    add sp, sp, #40
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_intt_768_m3, . - intmul_intt_768_m3

    .section .rodata.intmul_intt_768_m3, "a", %progbits
    .balign 4
intmul_intt_768_m3_twiddles:
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1091650803, -1472646495, -1644438476, -1760700042, -1546966659, -1409398862, 1317798840
    .word 1507206210, -1568776188, 271780283, 1847099329, 1402352706, -1842905189, 331672604, -2127938955
    .word -2147399765, 517556897, -12414655, 710990641, -1984331596, 269767096, 1623300010, -102672551
    .word -264230830, 1783348399, 1671113208, -1942557959, 1467110230, -1720939593, 1911018025, 1295989311
    .word -1008271296, -452631607, -1099703552, 877414123, 330666011, 99820536, -29694512, -1888537434
    .word 2073750664, 334021323, -1972420237, 2104451770, 470750292, -902075667, -951566521, 54859353
    .word -1436241359, -976731362, -593386951, -1091650803, -1472646495, -141090875, -1644438476, 1921922790
    .word -1366954163, -1760700042, -1546966659, 1208583430, -1409398862, 445753217, 1518278740, 1317798840
    .word -1008271296, -13421249, -452631607, -1921251727, 1986344783, -1099703552, 877414123, -2089352865
    .word 330666011, 1712383547, -213062320, 99820536, -29694512, -2029963841, -1888537434, 1468452355
    .word -2129616611, -2147399765, 517556897, -1429530734, -12414655, 1650645804, 1117151175, 710990641
    .word -1984331596, -1755834839, 269767096, 1625816494, -2129448845, 1623300010, -102672551, -394416941
    .word -1436241359, -593386951, 1347661118, -1472646495, 445753217, 1270824470, -1760700042, 1208583430
    .word 1989364564, -1842905189, 2015535998, -1911018025, -1568776188, -1087624428, -451457248, 1847099329
    .word -976731362, -1837368924, -1644438476, -141090875, 456154684, 1317798840, -1366954163, -269767096
    .word 1402352706, -1696781346, -187561948, 331672604, 858121078, 264230830, 271780283, -1704834095
    .word -1885349888, -1091650803, 1921922790, 12414655, -1409398862, 1518278740, 896539402, -1546966659
    .word -1946584334, -637173774, -2127938955, 1926787992, -1903804104, 1507206210, 2054625385, 1942557959
    .word -1436241359, -1885349888, 2147399765, -976731362, -593386951, -517556897, -1091650803, -1837368924
    .word 12414655, -1472646495, -141090875, -1650645804, -1644438476, 1347661118, -710990641, 1921922790
    .word -2129616611, 1008271296, -2147399765, 1658195256, 452631607, 517556897, -1429530734, 1921251727
    .word -12414655, -599762044, 1099703552, 1650645804, 1117151175, -877414123, 710990641, 1729998936
    .word 1436241359, -1008271296, -13421249, 976731362, -452631607, -1204724821, 1091650803, -1921251727
    .word 1986344783, 1472646495, -1099703552, -2110323566, 1644438476, 877414123, -2089352865, -1921922790
    .word -1436241359, -1837368924, -1650645804, 1921922790, 1208583430, 1755834839, 1317798840, -1623300010
    .word -1671113208, 1847099329, -1903804104, 634825056, -2127938955, -1911018025, 1038133574, -1696781346
    .word -13421249, 593386951, -1099703552, 1644438476, 1546966659, 1712383547, -752260980, -456154684
    .word -1972420237, -250641816, -858121078, -672740083, -1199859619, -1926787992, 470750292, 1842905189
    .word 1008271296, 517556897, -599762044, 2089352865, 269767096, -330666011, -1468452355, -2129448845
    .word -535172285, -1571628203, 1783348399, -2073750664, -54859353, -975053706, -2079119163, -472427948
    .word -1436241359, 2147399765, 1429530734, -593386951, 1347661118, -1729998936, -1472646495, -1650645804
    .word 2129448845, 445753217, 1270824470, -1888537434, -1760700042, 1984331596, 1593437732, 1208583430
    .word -1885349888, -1658195256, -1091650803, -517556897, -1117151175, 1921922790, 12414655, -1099703552
    .word -1409398862, -1623300010, 394416941, 1518278740, 896539402, 330666011, -1546966659, -1625816494
    .word 2129616611, -976731362, -1837368924, -452631607, -1644438476, -710990641, 599762044, -141090875
    .word 456154684, -1693929330, 1317798840, 102672551, 1755834839, -1366954163, -269767096, 99820536
    .word -1436241359, -517556897, -1729998936, -141090875, 1270824470, -29694512, -1546966659, 1755834839
    .word 1528009145, 2015535998, -1467110230, 1131411251, 271780283, 1447984951, 2073750664, -1903804104
    .word 1658195256, -1091650803, 710990641, -1986344783, 752260980, -2129448845, -99820536, -1366954163
    .word 1911018025, -54859353, 1402352706, -1487913165, 1972420237, 1847099329, -446592045, 1867902265
    .word 1885349888, -1921251727, 1644438476, 1650645804, -1888537434, -445753217, 269767096, -334524620
    .word 1389770286, 1295989311, 470750292, 1696781346, 451457248, 1571628203, -1507206210, 1896086886
    .word -1436241359, 2129616611, -1008271296, -1885349888, 2147399765, -13421249, -976731362, -1658195256
    .word -452631607, -593386951, -517556897, -1204724821, -1091650803, 1429530734, -1921251727, -1837368924
    .word 1436241359, -2129616611, -1008271296, 1885349888, -2147399765, -13421249, 976731362, 1658195256
    .word -452631607, 593386951, 517556897, -1204724821, 1091650803, -1429530734, -1921251727, 1837368924
    .word -1436241359, -2129616611, 1008271296, -1885349888, -2147399765, 13421249, -976731362, 1658195256
    .word 452631607, -593386951, 517556897, 1204724821, -1091650803, -1429530734, 1921251727, -1837368924
    .word -1436241359, 1429530734, 1986344783, 1347661118, 1984331596, 1862365999, 445753217, -1888537434
    .word 334021323, -1087624428, 1447984951, -271780283, -1842905189, 2079119163, -1199859619, -1911018025
    .word 2147399765, -1204724821, -1472646495, -1729998936, 1712383547, 1208583430, 2129448845, -1317798840
    .word -1568776188, 634825056, 1571628203, -451457248, 1720939593, -1402352706, 2015535998, -951566521
    .word -1008271296, -593386951, -1650645804, 1644438476, -1760700042, 1593437732, -2029963841, 1270824470
    .word -1783348399, -1559716845, 1847099329, -1972420237, 1131411251, 1989364564, -1167816388, -331672604
    .word -1436241359, -1658195256, -1204724821, -1837368924, -1650645804, 1472646495, 1921922790, 877414123
    .word -213062320, 1208583430, 1755834839, 1366954163, 1317798840, -1888537434, 1409398862, -1623300010
    .word 1008271296, 2147399765, 517556897, -1091650803, -141090875, -599762044, 2089352865, -1117151175
    .word 269767096, -1862365999, 896539402, -330666011, -1468452355, 102672551, -2129448845, 445753217
    .word -2129616611, -13421249, 593386951, 1921251727, -1099703552, -12414655, 1729998936, 1644438476
    .word 1546966659, -99820536, 1712383547, -1984331596, -394416941, -752260980, -456154684, 2029963841
    .word -1436241359, -452631607, 1644438476, 12414655, 2129448845, -1518278740, -1366954163, -213062320
    .word 472427948, 1989364564, 1528009145, 187561948, 1507206210, 334021323, -1847099329, -1671113208
    .word 976731362, 1921251727, 877414123, 1650645804, 1693929330, -752260980, -896539402, -1862365999
    .word -902075667, 1467110230, 951566521, 2127938955, 1087624428, 1867902265, 1571628203, -535172285
    .word -1885349888, -1429530734, 2089352865, 599762044, 1623300010, 1317798840, 1984331596, -99820536
    .word -1131411251, 1038133574, -975053706, 2015535998, 264230830, 139580985, 250641816, -1972420237
    .word -1436241359, -1008271296, 976731362, 2147399765, 1429530734, 1837368924, -593386951, -1204724821
    .word 1644438476, 1347661118, -1729998936, 710990641, -1472646495, 1986344783, 141090875, -1650645804
    .word 2129616611, 1885349888, -976731362, -13421249, 1091650803, -1837368924, -452631607, 517556897
    .word -1644438476, 877414123, -1921922790, -710990641, 599762044, -12414655, -141090875, -2110323566
    .word 1436241359, -1885349888, -1658195256, -2147399765, -1091650803, -1921251727, 593386951, -517556897
    .word -1117151175, -1347661118, 1921922790, -2089352865, 1472646495, 12414655, -1099703552, 1650645804
    .word -1436241359, -1921251727, 141090875, -710990641, 1593437732, -1984331596, 1518278740, 1409398862
    .word -1847099329, -451457248, 2073750664, 1896086886, 331672604, -1199859619, 637173774, 1038133574
    .word 13421249, -452631607, 1650645804, 1347661118, -1625816494, -330666011, 1317798840, -2029963841
    .word -1942557959, 2054625385, 634825056, -334021323, -1389770286, 54859353, -1487913165, -1467110230
    .word 1008271296, -1204724821, -12414655, 1921922790, 99820536, -1755834839, 752260980, -445753217
    .word 1704834095, 271780283, -672740083, 139580985, 820206051, 2127938955, -1720939593, 1989364564
    .word -1436241359, -13421249, 1837368924, -517556897, -1729998936, 1117151175, -141090875, 1472646495
    .word -1518278740, 1270824470, -29694512, 1693929330, -1546966659, 1862365999, -1984331596, 1755834839
    .word 1885349888, -976731362, -1921251727, 452631607, 2089352865, 1644438476, 1650645804, 12414655
    .word -1888537434, -394416941, -1409398862, -445753217, 269767096, 1208583430, -334524620, -1712383547
    .word 2129616611, 1658195256, -1091650803, -1204724821, 710990641, 1347661118, -1099703552, -1986344783
    .word 752260980, 1468452355, -2129448845, -1623300010, 1593437732, -99820536, -1366954163, 1760700042
    .word -1436241359, -1204724821, 710990641, -1650645804, -1888537434, 1693929330, 1208583430, 1366954163
    .word 187561948, -1911018025, 1131411251, -470750292, 1847099329, -271780283, 1896086886, 634825056
    .word -1658195256, -1429530734, 1921922790, 1472646495, -1270824470, -1623300010, -213062320, -1712383547
    .word -2127938955, 1389770286, -1720939593, 1038133574, 2104451770, 1972420237, -1903804104, 1087624428
    .word 1885349888, -1837368924, 877414123, 1099703552, 1317798840, 1409398862, 1625816494, 1755834839
    .word 363212538, -1528009145, -1696781346, 1946584334, -1942557959, -1671113208, -1867902265, 672740083
