// Undoes the forward transform of length 384 modulo 12289, and with it the factor that the base
// product brings in. Takes values of -6145..6145, and gives coefficients of
// -55305..55305 in their natural order.
//
// void intmul_intt_384_m3(int32_t values[384]);

    .syntax unified
    .thumb
    .section .text.intmul_intt_384_m3, "ax", %progbits

    // product = x * w modulo q, within q/2 of 0, in its top bits. factor is w * 2^32 / q, rounded.
.macro plantard product, x, factor
    mul  \product, \x, \factor
    add  \product, r<half>, \product, asr #14
    mul  \product, \product, r<q>
.endm

    // x = x * w modulo q
.macro multiply x, factor
    plantard \x, \x, \factor
    asr  \x, \x, #18
.endm

    // A rough reduction, which takes q for the next power of two.
.macro trim x
    asr  r<quotient>, \x, #14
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
    sub  \y, \x, r<product>, asr #18
    add  \x, \x, r<product>, asr #18
.endm

// beatwise: alias=none returns=void modulus=12289
// beatwise: in(r0)=s32[384]:-6145..6145 out(r0)=s32[384]:-55305..55305
    .global intmul_intt_384_m3
    .type intmul_intt_384_m3, %function
    .p2align 2
intmul_intt_384_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #40
    movw r7, #:lower16:intmul_intt_384_m3_twiddles
    movt r7, #:upper16:intmul_intt_384_m3_twiddles
    movw r11, #12289
    movw r2, #11
    movw r8, #16
    str r8, [sp, #0]                    // [bw] spill
.Lintmul_intt_384_m3_rows:

    // [bw] kernel: 314 modelled cycles a pass on cortex-m3, bound 311
    ldr r1, [r0, #4 * 0]
    ldr r3, [r0, #4 * 3]
    ldr r4, [r0, #4 * 6]
    ldr.w r5, [r0, #4 * 9]
    ldr r10, [r0, #4 * 12]
    ldr r8, [r0, #4 * 15]
    ldr.w r6, [r0, #4 * 18]
    ldr r12, [r0, #4 * 21]
    ldr lr, [r7, #4 * 0]
    add  r1, r1, r10
    sub  r10, r1, r10, lsl #1
    add  r3, r3, r8
    sub  r8, r3, r8, lsl #1
    add  r4, r4, r6
    sub  r6, r4, r6, lsl #1
    add  r5, r5, r12
    sub  r12, r5, r12, lsl #1
    add  r1, r1, r4
    sub  r4, r1, r4, lsl #1
    add  r3, r3, r5
    sub  r5, r3, r5, lsl #1
    add  r1, r1, r3
    sub  r3, r1, r3, lsl #1
    mul  r1, r1, lr
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr lr, [r7, #4 * 1]
    str r1, [r0, #4 * 0]
    mul  r1, r3, lr
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    movw lr, #42066
    movt lr, #57648
    mul  r5, r5, lr
    add  r5, r2, r5, asr #14
    mul  r5, r5, r11
    ldr r3, [r7, #4 * 2]
    str r1, [r0, #4 * 12]
    sub  r1, r4, r5, asr #18
    add  r4, r4, r5, asr #18
    muls r4, r3, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, r11
    asrs r4, r4, #18
    ldr r5, [r7, #4 * 3]
    str r4, [r0, #4 * 18]
    muls r1, r5, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    mul  r4, r6, lr
    add  r4, r2, r4, asr #14
    mul  r4, r4, r11
    sub  r5, r10, r4, asr #18
    ldr r6, [r7, #4 * 4]
    str r1, [r0, #4 * 6]
    add  r1, r10, r4, asr #18
    mul  r3, r12, lr
    add  r3, r2, r3, asr #14
    mul  r3, r3, r11
    sub  r10, r8, r3, asr #18
    add  r3, r8, r3, asr #18
    movw r4, #6554
    movt r4, #27443
    muls r3, r4, r3
    add  r3, r2, r3, asr #14
    mul  r3, r3, r11
    sub  r4, r1, r3, asr #18
    add  r1, r1, r3, asr #18
    muls r1, r6, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr r3, [r7, #4 * 5]
    str r1, [r0, #4 * 9]
    muls r4, r3, r4
    add  r1, r2, r4, asr #14
    mul  r1, r1, r11
    asrs r4, r1, #18
    movw r3, #5765
    movt r3, #43975
    mul  r3, r10, r3
    add  r3, r2, r3, asr #14
    mul  r8, r3, r11
    sub  r1, r5, r8, asr #18
    ldr r6, [r7, #4 * 6]
    ldr r3, [r7, #4 * 7]
    str r4, [r0, #4 * 21]
    add  r4, r5, r8, asr #18
    muls r4, r6, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, r11
    asrs r4, r4, #18
    muls r3, r1, r3
    add  r3, r2, r3, asr #14
    mul  r3, r3, r11
    asr  lr, r3, #18

    ldr r1, [r0, #4 * 1]
    ldr r5, [r0, #4 * 4]
    ldr r6, [r0, #4 * 7]
    ldr r8, [r0, #4 * 13]
    str r4, [r0, #4 * 3]
    add  r1, r1, r8
    ldr.w r4, [r0, #4 * 10]
    ldr r10, [r0, #4 * 16]
    ldr r12, [r0, #4 * 19]
    ldr.w r3, [r0, #4 * 22]
    str lr, [r0, #4 * 15]
    sub  lr, r1, r8, lsl #1
    add  r5, r5, r10
    sub  r8, r5, r10, lsl #1
    add  r6, r6, r12
    sub  r10, r6, r12, lsl #1
    add  r4, r4, r3
    sub  r12, r4, r3, lsl #1
    add  r1, r1, r6
    sub  r6, r1, r6, lsl #1
    add  r5, r5, r4
    sub  r4, r5, r4, lsl #1
    add  r1, r1, r5
    sub  r5, r1, r5, lsl #1
    ldr r3, [r7, #4 * 8]
    muls r1, r3, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr r3, [r7, #4 * 9]
    str r1, [r0, #4 * 16]
    mul  r1, r5, r3
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    movw r5, #42066
    movt r5, #57648
    muls r4, r5, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, r11
    ldr r3, [r7, #4 * 10]
    str r1, [r0, #4 * 4]
    sub  r1, r6, r4, asr #18
    add  r4, r6, r4, asr #18
    muls r4, r3, r4
    add  r4, r2, r4, asr #14
    mul  r4, r4, r11
    asrs r4, r4, #18
    ldr r6, [r7, #4 * 11]
    str r4, [r0, #4 * 10]
    muls r1, r6, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    mul  r4, r10, r5
    add  r4, r2, r4, asr #14
    mul  r4, r4, r11
    sub  r6, lr, r4, asr #18
    ldr r3, [r7, #4 * 12]
    str r1, [r0, #4 * 22]
    add  r1, lr, r4, asr #18
    mul  r10, r12, r5
    add  r10, r2, r10, asr #14
    mul  r10, r10, r11
    sub  r4, r8, r10, asr #18
    add  r10, r8, r10, asr #18
    movw r5, #6554
    movt r5, #27443
    mul  r10, r10, r5
    add  r10, r2, r10, asr #14
    mul  r10, r10, r11
    sub  r5, r1, r10, asr #18
    add  r1, r1, r10, asr #18
    muls r1, r3, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr r3, [r7, #4 * 13]
    str r1, [r0, #4 * 1]
    muls r5, r3, r5
    add  r1, r2, r5, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    movw r3, #5765
    movt r3, #43975
    muls r3, r4, r3
    add  r3, r2, r3, asr #14
    mul  r3, r3, r11
    sub  r4, r6, r3, asr #18
    ldr r5, [r7, #4 * 14]
    str r1, [r0, #4 * 13]
    add  r1, r6, r3, asr #18
    muls r1, r5, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr r3, [r7, #4 * 15]
    str r1, [r0, #4 * 19]
    muls r4, r3, r4
    add  r1, r2, r4, asr #14
    mul  r1, r1, r11
    asr  r1, r1, #18

    ldr r10, [r0, #4 * 2]
    ldr r4, [r0, #4 * 5]
    ldr r5, [r0, #4 * 8]
    ldr r6, [r0, #4 * 11]
    ldr r8, [r0, #4 * 14]
    ldr lr, [r0, #4 * 17]
    ldr r12, [r0, #4 * 20]
    ldr r3, [r0, #4 * 23]
    str r1, [r0, #4 * 7]
    add  r1, r10, r8
    sub  r10, r1, r8, lsl #1
    add  r4, r4, lr
    sub  r8, r4, lr, lsl #1
    add  r5, r5, r12
    sub  lr, r5, r12, lsl #1
    add  r6, r6, r3
    sub  r12, r6, r3, lsl #1
    add  r1, r1, r5
    sub  r5, r1, r5, lsl #1
    add  r4, r4, r6
    sub  r6, r4, r6, lsl #1
    add  r1, r1, r4
    sub  r4, r1, r4, lsl #1
    ldr r3, [r7, #4 * 16]
    muls r1, r3, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr r3, [r7, #4 * 17]
    str r1, [r0, #4 * 8]
    muls r4, r3, r4
    add  r1, r2, r4, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    movw r4, #42066
    movt r4, #57648
    muls r6, r4, r6
    add  r6, r2, r6, asr #14
    mul  r6, r6, r11
    ldr r3, [r7, #4 * 18]
    str r1, [r0, #4 * 20]
    sub  r1, r5, r6, asr #18
    add  r5, r5, r6, asr #18
    muls r5, r3, r5
    add  r5, r2, r5, asr #14
    mul  r5, r5, r11
    asrs r5, r5, #18
    ldr r6, [r7, #4 * 19]
    str r5, [r0, #4 * 2]
    muls r1, r6, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    mul  r5, lr, r4
    add  r5, r2, r5, asr #14
    mul  r5, r5, r11
    sub  r6, r10, r5, asr #18
    ldr r3, [r7, #4 * 20]
    str r1, [r0, #4 * 14]
    add  r10, r10, r5, asr #18
    mul  r1, r12, r4
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    sub  r4, r8, r1, asr #18
    add  r1, r8, r1, asr #18
    movw r5, #6554
    movt r5, #27443
    muls r1, r5, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    sub  r5, r10, r1, asr #18
    add  r1, r10, r1, asr #18
    muls r1, r3, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr r3, [r7, #4 * 21]
    str r1, [r0, #4 * 17]
    muls r5, r3, r5
    add  r1, r2, r5, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    movw r3, #5765
    movt r3, #43975
    muls r3, r4, r3
    add  r3, r2, r3, asr #14
    mul  r3, r3, r11
    sub  r4, r6, r3, asr #18
    ldr r5, [r7, #4 * 22]
    str r1, [r0, #4 * 5]
    add  r1, r6, r3, asr #18
    muls r1, r5, r1
    add  r1, r2, r1, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    ldr r3, [r7, #4 * 23]
    str r1, [r0, #4 * 11]
    muls r4, r3, r4
    add  r1, r2, r4, asr #14
    mul  r1, r1, r11
    asrs r1, r1, #18
    adds r7, r7, #4 * 24
    ldr r3, [sp, #0]                    // [bw] reload
    str r1, [r0, #4 * 23]
    adds r0, r0, #96
    subs r1, r3, #1
    str r1, [sp, #0]                    // [bw] spill
    bne .Lintmul_intt_384_m3_rows
    sub r0, r0, #1536
    movw r1, #24
    // [bw] set-up for the loop
    movw r2, #5765
    movt r2, #43975
    .p2align 2
.Lintmul_intt_384_m3_columns:

    // [bw] kernel: 193 modelled cycles a pass on cortex-m3, bound 191
    ldr.w r3, [r0, #4 * 0]
    ldr r6, [r0, #4 * 192]
    ldr.w r7, [r0, #4 * 24]
    ldr r4, [r0, #4 * 216]
    ldr r5, [r0, #4 * 48]
    add  r3, r3, r6
    sub  r6, r3, r6, lsl #1
    ldr r8, [r0, #4 * 240]
    str r6, [sp, #4]                    // [bw] spill
    add  r6, r7, r4
    sub  r7, r6, r4, lsl #1
    str  r7, [sp, #8]                   // [bw] spill
    add  r5, r5, r8
    sub  r7, r5, r8, lsl #1
    ldr r4, [r0, #4 * 72]
    ldr r8, [r0, #4 * 264]
    str r7, [sp, #12]                   // [bw] spill
    add  r4, r4, r8
    sub  r7, r4, r8, lsl #1
    ldr r8, [r0, #4 * 96]
    ldr r10, [r0, #4 * 288]
    str r7, [sp, #16]                   // [bw] spill
    add  r8, r8, r10
    sub  r7, r8, r10, lsl #1
    add.w r3, r3, r8
    sub  r8, r3, r8, lsl #1
    ldr r10, [r0, #4 * 120]
    ldr r12, [r0, #4 * 312]
    str.w r7, [sp, #20]                 // [bw] spill
    add  r10, r10, r12
    sub  r7, r10, r12, lsl #1
    add  r6, r6, r10
    sub  r10, r6, r10, lsl #1
    ldr r12, [r0, #4 * 144]
    ldr lr, [r0, #4 * 336]
    str r7, [sp, #24]                   // [bw] spill
    add  r12, r12, lr
    sub  r7, r12, lr, lsl #1
    str  r7, [sp, #28]                  // [bw] spill
    add  r5, r5, r12
    sub  r7, r5, r12, lsl #1
    add.w r3, r3, r5
    sub  lr, r3, r5, lsl #1
    ldr r12, [r0, #4 * 168]
    ldr r5, [r0, #4 * 360]
    add  r12, r12, r5
    sub  r5, r12, r5, lsl #1
    str  r5, [sp, #32]                  // [bw] spill
    add  r4, r4, r12
    sub  r12, r4, r12, lsl #1
    add  r6, r6, r4
    sub  r4, r6, r4, lsl #1
    add  r3, r3, r6
    sub  r6, r3, r6, lsl #1
    asrs r5, r3, #14
    mls  r3, r5, r11, r3
    str r3, [r0, #4 * 0]
    asrs r3, r6, #14
    mls  r3, r3, r11, r6
    str r3, [r0, #4 * 192]
    movw r3, #23470
    movt r3, #7887
    muls r4, r3, r4
    movw r6, #11                        // [bw] reload
    add  r4, r6, r4, asr #14
    mul  r4, r4, r11
    sub  r5, lr, r4, asr #18
    add  r4, lr, r4, asr #18
    str r4, [r0, #4 * 96]
    str r5, [r0, #4 * 288]
    muls r7, r3, r7
    add  r4, r6, r7, asr #14
    mul  r4, r4, r11
    mul  r5, r12, r3
    add  r5, r6, r5, asr #14
    mul  r5, r5, r11
    sub  r7, r8, r4, asr #18
    add  r4, r8, r4, asr #18
    sub  r8, r10, r5, asr #18
    add  r5, r10, r5, asr #18
    muls r5, r2, r5
    add  r5, r6, r5, asr #14
    mul  r5, r5, r11
    sub  r10, r4, r5, asr #18
    add  r4, r4, r5, asr #18
    str r4, [r0, #4 * 48]
    str r10, [r0, #4 * 240]
    movw r4, #6554
    movt r4, #27443
    mul  r4, r8, r4
    add  r4, r6, r4, asr #14
    mul  r4, r4, r11
    sub  r10, r7, r4, asr #18
    add  r4, r7, r4, asr #18
    ldr  r7, [sp, #20]                  // [bw] reload
    str r4, [r0, #4 * 144]
    muls r7, r3, r7
    add  r4, r6, r7, asr #14
    mul  r8, r4, r11
    ldr  r7, [sp, #24]                  // [bw] reload
    ldr  r12, [sp, #28]                 // [bw] reload
    ldr  r5, [sp, #32]                  // [bw] reload
    ldr  r4, [sp, #4]                   // [bw] reload
    ldr  lr, [sp, #8]                   // [bw] reload
    str r10, [r0, #4 * 336]
    muls r7, r3, r7
    add  r10, r6, r7, asr #14
    mul  r10, r10, r11
    mul  r12, r12, r3
    add  r7, r6, r12, asr #14
    mul  r7, r7, r11
    mul  r3, r5, r3
    add  r3, r6, r3, asr #14
    mul  r3, r3, r11
    sub  r12, r4, r8, asr #18
    add  r8, r4, r8, asr #18
    sub  r5, lr, r10, asr #18
    add  r10, lr, r10, asr #18
    ldr  r4, [sp, #12]                  // [bw] reload
    ldr  lr, [sp, #16]                  // [bw] reload
    str  r5, [sp, #20]                  // [bw] spill
    sub  r5, r4, r7, asr #18
    add  r7, r4, r7, asr #18
    sub  r4, lr, r3, asr #18
    add  r3, lr, r3, asr #18
    muls r7, r2, r7
    add  r7, r6, r7, asr #14
    mul  r7, r7, r11
    muls r3, r2, r3
    add  r3, r6, r3, asr #14
    mul  r3, r3, r11
    sub  lr, r8, r7, asr #18
    add  r8, r8, r7, asr #18
    sub  r7, r10, r3, asr #18
    add  r3, r10, r3, asr #18
    movw r10, #52044
    movt r10, #43489
    mul  r3, r3, r10
    add  r3, r6, r3, asr #14
    mul  r3, r3, r11
    sub  r10, r8, r3, asr #18
    add  r3, r8, r3, asr #18
    str r3, [r0, #4 * 24]
    str r10, [r0, #4 * 216]
    movw r3, #33464
    movt r3, #30589
    mul  r3, r7, r3
    add  r3, r6, r3, asr #14
    mul  r3, r3, r11
    sub  r8, lr, r3, asr #18
    add  r3, lr, r3, asr #18
    str r3, [r0, #4 * 120]
    movw r3, #6554
    movt r3, #27443
    muls r5, r3, r5
    ldr  r7, [sp, #20]                  // [bw] reload
    str r8, [r0, #4 * 312]
    add  r8, r6, r5, asr #14
    mul  r8, r8, r11
    muls r3, r4, r3
    add  r3, r6, r3, asr #14
    mul  r3, r3, r11
    sub  r5, r12, r8, asr #18
    add  r8, r12, r8, asr #18
    sub  r4, r7, r3, asr #18
    add  r3, r7, r3, asr #18
    movw r7, #23155
    movt r7, #3850
    muls r3, r7, r3
    add  r3, r6, r3, asr #14
    mul  r3, r3, r11
    sub  r7, r8, r3, asr #18
    add  r3, r8, r3, asr #18
    str r3, [r0, #4 * 72]
    str r7, [r0, #4 * 264]
    movw r3, #37117
    movt r3, #58576
    muls r4, r3, r4
    add  r3, r6, r4, asr #14
    mul  r3, r3, r11
    sub  r4, r5, r3, asr #18
    add  r3, r5, r3, asr #18
    str r3, [r0, #4 * 168]
    str r4, [r0, #4 * 360]

    adds r0, #4
    subs r1, #1
    bne .Lintmul_intt_384_m3_columns
    sub r0, r0, #96
    add sp, sp, #40
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_intt_384_m3, . - intmul_intt_384_m3

    .section .rodata.intmul_intt_384_m3, "a", %progbits
    .balign 4
intmul_intt_384_m3_twiddles:
    .word -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020
    .word -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020
    .word -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020
    .word -1908952020, 248142793, 998163121, -1460198011, 578067858, -90869192, 1304671895, 1986540330
    .word -876887700, 1712884264, 272258078, 2013801087, 82481266, -1534640849, 807687316, 247094302
    .word -421143754, 1229530063, -1695758916, 1995976746, -753165801, 1983045361, -1375270267, 236958892
    .word -1908952020, 1752726909, 674878497, 248142793, 998163121, 1057228096, -1460198011, 2029528447
    .word 1546523744, -421143754, 1229530063, -1930970324, -1695758916, 880732166, -735690956, 1995976746
    .word -876887700, 101354098, 1712884264, 1337524603, -233463923, 272258078, 2013801087, -1407074484
    .word -1908952020, 674878497, -1999471715, 998163121, 965310414, 6290944, 578067858, 1991083789
    .word -163215048, 248142793, 2029528447, 1695758916, 1304671895, -380252618, -666141075, -90869192
    .word 1752726909, 1781036158, -1460198011, 1057228096, -568631442, 1986540330, -1730708605, -1983045361
    .word -1908952020, -163215048, 421143754, 1752726909, 674878497, -1229530063, 248142793, 1781036158
    .word 1908952020, -876887700, 101354098, -1752726909, 1712884264, -1703797345, -248142793, 1337524603
    .word 1546523744, 876887700, -421143754, 1877147803, -1712884264, 1229530063, -1930970324, -1337524603
    .word -1908952020, 1781036158, -880732166, 2029528447, 1991083789, 263870153, 1986540330, 1375270267
    .word 876887700, 1229530063, 1185493455, 1407074484, 1983045361, -82481266, -714371646, -1169416598
    .word 101354098, -674878497, 272258078, 1460198011, 90869192, -1675138600, 1725116655, 568631442
    .word -1908952020, 421143754, 1930970324, 674878497, -1999471715, -509566467, 998163121, -880732166
    .word -1546523744, 1752726909, 1781036158, 1712884264, -1460198011, -1995976746, -1185493455, 1057228096
    .word -163215048, -1877147803, 248142793, -1229530063, 735690956, 2029528447, 1695758916, 272258078
    .word -1908952020, -1229530063, -509566467, 1057228096, 6290944, 807687316, -90869192, 263870153
    .word 163215048, 1337524603, 1460198011, 880732166, 247094302, -965310414, 1983045361, 1535689340
    .word 1877147803, 248142793, 1995976746, 233463923, -1725116655, -1169416598, 1534640849, -1730708605
    .word -1908952020, -1546523744, -876887700, -163215048, 421143754, 101354098, 1752726909, -1877147803
    .word -1908952020, 1546523744, 876887700, -163215048, -421143754, -101354098, 1752726909, 1877147803
    .word 1908952020, 1546523744, -876887700, 163215048, -421143754, 101354098, -1752726909, 1877147803
    .word -1908952020, 1930970324, -233463923, -1999471715, 753165801, -1674789103, 965310414, 247094302
    .word -876887700, 674878497, -880732166, 1460198011, 578067858, -1251548367, -1789773580, 6290944
    .word 421143754, -1703797345, 998163121, -509566467, -1675138600, 1991083789, 1169416598, -1986540330
    .word -1908952020, -1877147803, -1703797345, 1781036158, -880732166, -998163121, 2029528447, 2013801087
    .word 1546523744, 101354098, -674878497, -1337524603, 272258078, -1695758916, 509566467, 1460198011
    .word 876887700, 421143754, 1229530063, 248142793, 1057228096, 1185493455, 1407074484, 735690956
    .word -1908952020, 1712884264, 1460198011, 1695758916, 1169416598, 380252618, -1730708605, 538574709
    .word -163215048, -1930970324, 1407074484, -1185493455, -1375270267, 1986540330, 753165801, 1534640849
    .word -1752726909, -1337524603, 2013801087, 880732166, -1764959301, 1725116655, 666141075, 1674789103
    .word -1908952020, -876887700, -1752726909, 421143754, 1930970324, -1781036158, 674878497, -1703797345
    .word 1908952020, -163215048, -1877147803, -421143754, 248142793, 1337524603, -674878497, -1229530063
    .word -1546523744, 163215048, 1752726909, 101354098, -248142793, 1781036158, 1712884264, 1229530063
    .word -1908952020, 1337524603, -1057228096, -1995976746, -1251548367, -753165801, -380252618, -1304671895
    .word 876887700, -1703797345, -1695758916, 2029528447, -1534640849, -263870153, -1725116655, -965310414
    .word -101354098, 1712884264, 880732166, -1999471715, -1183046977, -82481266, 1986540330, -1789773580
    .word -1908952020, 101354098, -1781036158, -1229530063, -509566467, -735690956, 1057228096, -998163121
    .word -1546523744, 1877147803, 248142793, -1703797345, 1995976746, -1999471715, 272258078, 233463923
    .word 163215048, 1752726909, 1337524603, -1712884264, 1407074484, 1460198011, 880732166, 1695758916
    .word -1908952020, -1703797345, 1995976746, -880732166, 247094302, -1764959301, 1991083789, 1730708605
    .word 163215048, 1781036158, 2013801087, -272258078, 1986540330, -1304671895, 1183046977, 263870153
    .word -1877147803, -1930970324, 2029528447, -998163121, -6290944, 1375270267, 538574709, 1675138600
