// Undoes the forward transform of length 768 modulo 65537, and with it the factor that the base
// product brings in. Takes values of -98301..294909, and gives coefficients of
// -32767..98303 in their natural order.
//
// void intmul_ifnt_768_m3(int32_t values[768]);

    .syntax unified
    .thumb
    .section .text.intmul_ifnt_768_m3, "ax", %progbits

    // Reduces x, by 2^16 = -1, to an unsigned halfword less x / 2^16.
.macro fold x
    uxth r<low>, \x
    sub  \x, r<low>, \x, asr #16
.endm

    // x = x * 2^k, folded; with rsb, its negative
.macro rotate x, k, subtract=sub
    and  r<low>, r<mask>, \x, lsl #\k
    \subtract \x, r<low>, \x, asr #(16 - \k)
.endm

    // (x, y) = (x + y * 2^k, x - y * 2^k)
.macro butterfly x, y, k
    add  \x, \x, \y, lsl #\k
    sub  \y, \x, \y, lsl #(\k + 1)
.endm

    // (sum, y) = (x + y * 2^8, (x - y * 2^8) * 2^8) modulo q
.macro butterfly_crossed sum, x, y
    add  \sum, \x, \y, lsl #8
    add  \y, \y, \x, lsl #8
.endm

// beatwise: alias=none returns=void modulus=65537
// beatwise: in(r0)=s32[768]:-98301..294909 out(r0)=s32[768]:-32767..98303
    .global intmul_ifnt_768_m3
    .type intmul_ifnt_768_m3, %function
    .p2align 2
intmul_ifnt_768_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #32
    movw r1, #:lower16:intmul_ifnt_768_m3_twiddles
    movt r1, #:upper16:intmul_ifnt_768_m3_twiddles
    movw r2, #16
    str r2, [sp, #0]                    // [bw] spill
.Lintmul_ifnt_768_m3_rows:

    // [bw] kernel: 684 modelled cycles a pass on cortex-m3, bound 680
    ldr r3, [r0, #4 * 0]
    ldr r2, [r0, #4 * 24]
    ldr.w r5, [r0, #4 * 3]
    ldr r8, [r0, #4 * 27]
    ldr.w r4, [r0, #4 * 6]
    ldr r10, [r0, #4 * 30]
    ldr.w r6, [r0, #4 * 9]
    ldr lr, [r0, #4 * 33]
    add r11, r3, #0x1f001f00      // a multiple of q
    add  r11, r11, r2
    sub  r3, r11, r2, lsl #(0 + 1)
    add  r5, r5, r8
    sub  r8, r5, r8, lsl #(0 + 1)
    add  r4, r4, r10
    sub  r10, r4, r10, lsl #(0 + 1)
    add  r6, r6, lr
    sub  r7, r6, lr, lsl #(0 + 1)
    ldr lr, [r0, #4 * 12]
    ldr r2, [r0, #4 * 36]
    str.w r7, [sp, #4]                  // [bw] spill
    add  lr, lr, r2
    sub  r7, lr, r2, lsl #(0 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r2, r3, r7, lsl #8
    str  r2, [sp, #8]                   // [bw] spill
    sub  r7, r2, r7, lsl #(8 + 1)
    ldr r3, [r0, #4 * 15]
    ldr r2, [r0, #4 * 39]
    str r7, [sp, #12]                   // [bw] spill
    add  r7, r3, r2
    sub  r12, r7, r2, lsl #(0 + 1)
    adds r3, r5, r7
    sub  r5, r3, r7, lsl #(0 + 1)
    add  r7, r8, r12, lsl #8
    str  r7, [sp, #16]                  // [bw] spill
    sub  r2, r7, r12, lsl #(8 + 1)
    ldr r7, [r0, #4 * 18]
    ldr r12, [r0, #4 * 21]
    ldr r8, [r0, #4 * 45]
    str r2, [sp, #20]                   // [bw] spill
    add  r12, r12, r8
    sub  r2, r12, r8, lsl #(0 + 1)
    ldr r8, [r0, #4 * 42]
    str r2, [sp, #24]                   // [bw] spill
    add  r7, r7, r8
    sub  r8, r7, r8, lsl #(0 + 1)
    adds r2, r4, r7
    sub  r7, r2, r7, lsl #(0 + 1)
    add  r11, r11, r2
    sub  r2, r11, r2, lsl #(0 + 1)
    add  r4, lr, r7, lsl #8
    sub  lr, r4, r7, lsl #(8 + 1)
    add  r6, r6, r12
    sub  r12, r6, r12, lsl #(0 + 1)
    adds r7, r3, r6
    sub  r3, r7, r6, lsl #(0 + 1)
    add  r11, r11, r7
    sub  r7, r11, r7, lsl #(0 + 1)
    add  r2, r2, r3, lsl #8
    sub  r3, r2, r3, lsl #(8 + 1)
    uxth r6, r11
    sub  r11, r6, r11, asr #16
    ldr r6, [r1, #4 * 0]
    mul r11, r11, r6
    uxth r6, r11
    sub  r11, r6, r11, asr #16
    uxth r6, r7
    sub  r6, r6, r7, asr #16
    ldr r7, [r1, #4 * 1]
    str r11, [r0, #4 * 0]
    muls r6, r7, r6
    uxth r7, r6
    sub  r11, r7, r6, asr #16
    uxth r6, r2
    sub  r7, r6, r2, asr #16
    ldr r2, [r1, #4 * 2]
    str r11, [r0, #4 * 24]
    muls r7, r2, r7
    uxth r2, r7
    sub  r11, r2, r7, asr #16
    uxth r7, r3
    sub  r6, r7, r3, asr #16
    ldr r3, [r1, #4 * 3]
    str r11, [r0, #4 * 36]
    muls r6, r3, r6
    uxth r2, r6
    sub  r7, r2, r6, asr #16
    add  r2, r5, r12, lsl #8
    ldr r6, [r1, #4 * 4]
    str r7, [r0, #4 * 12]
    add  r7, r12, r5, lsl #8
    movw r12, #65535                    // [bw] reload
    and  r5, r12, r2, lsl #4
    sub r11, r5, r2, asr #(16 - 4)
    add  r5, r4, r11
    sub  r2, r5, r11, lsl #(0 + 1)
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    muls r2, r6, r2
    uxth r4, r2
    sub  r3, r4, r2, asr #16
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    ldr r2, [r1, #4 * 5]
    str r3, [r0, #4 * 18]
    muls r4, r2, r4
    uxth r6, r4
    sub  r4, r6, r4, asr #16
    and  r2, r12, r7, lsl #4
    sub r2, r2, r7, asr #(16 - 4)
    add  lr, lr, r2
    sub  r11, lr, r2, lsl #(0 + 1)
    uxth r2, r11
    sub  r5, r2, r11, asr #16
    ldr r2, [r1, #4 * 6]
    str r4, [r0, #4 * 42]
    mul r5, r5, r2
    uxth r4, r5
    sub  r5, r4, r5, asr #16
    uxth r2, lr
    sub  r4, r2, lr, asr #16
    ldr r2, [r1, #4 * 7]
    str r5, [r0, #4 * 6]
    muls r4, r2, r4
    uxth r2, r4
    sub  r4, r2, r4, asr #16
    add  r7, r10, r8, lsl #8
    ldr  r11, [sp, #4]                  // [bw] reload
    ldr  r2, [sp, #24]                  // [bw] reload
    ldr  lr, [sp, #8]                   // [bw] reload
    ldr  r6, [sp, #16]                  // [bw] reload
    ldr r5, [r1, #4 * 8]
    str r4, [r0, #4 * 30]
    add  r10, r8, r10, lsl #8
    add  r8, r11, r2, lsl #8
    add  r11, r2, r11, lsl #8
    and  r4, r12, r7, lsl #4
    sub r2, r4, r7, asr #(16 - 4)
    add  lr, lr, r2
    sub  r7, lr, r2, lsl #(0 + 1)
    and  r4, r12, r8, lsl #4
    sub r2, r4, r8, asr #(16 - 4)
    adds r4, r6, r2
    sub  r2, r4, r2, lsl #(0 + 1)
    add  lr, lr, r4, lsl #2
    sub  r8, lr, r4, lsl #(2 + 1)
    and  r4, r12, r2, lsl #10
    sub r4, r4, r2, asr #(16 - 10)
    add  r2, r7, r4
    sub  r6, r2, r4, lsl #(0 + 1)
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    muls r2, r5, r2
    uxth r5, r2
    sub  r5, r5, r2, asr #16
    uxth r7, r6
    sub  r2, r7, r6, asr #16
    ldr r6, [r1, #4 * 9]
    str r5, [r0, #4 * 33]
    muls r2, r6, r2
    uxth r5, r2
    sub  r5, r5, r2, asr #16
    uxth r6, r8
    sub  r2, r6, r8, asr #16
    ldr r6, [r1, #4 * 10]
    str r5, [r0, #4 * 9]
    mul r2, r2, r6
    uxth r3, r2
    sub  r2, r3, r2, asr #16
    uxth r7, lr
    sub  r3, r7, lr, asr #16
    ldr r5, [r1, #4 * 11]
    str r2, [r0, #4 * 21]
    muls r5, r3, r5
    uxth r6, r5
    sub  lr, r6, r5, asr #16
    ldr  r5, [sp, #12]                  // [bw] reload
    ldr  r6, [sp, #20]                  // [bw] reload
    ldr r7, [r1, #4 * 12]
    str lr, [r0, #4 * 45]
    and  lr, r12, r10, lsl #4
    sub r2, lr, r10, asr #(16 - 4)
    adds r4, r5, r2
    sub  r10, r4, r2, lsl #(0 + 1)
    and  lr, r12, r11, lsl #4
    sub r2, lr, r11, asr #(16 - 4)
    add  lr, r6, r2
    sub  r11, lr, r2, lsl #(0 + 1)
    and  r3, r12, r11, lsl #14
    sub r3, r3, r11, asr #(16 - 14)
    add  r10, r10, r3
    sub  r11, r10, r3, lsl #(0 + 1)
    uxth r3, r11
    sub  r2, r3, r11, asr #16
    muls r2, r7, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    uxth r2, r10
    sub  r11, r2, r10, asr #16
    ldr r2, [r1, #4 * 13]
    str r3, [r0, #4 * 3]
    mul r2, r11, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    and  r2, r12, lr, lsl #6
    sub r2, r2, lr, asr #(16 - 6)
    add  r4, r4, r2
    sub  r10, r4, r2, lsl #(0 + 1)
    ldr r2, [r1, #4 * 14]
    str r3, [r0, #4 * 27]
    uxth lr, r4
    sub  r3, lr, r4, asr #16
    muls r3, r2, r3
    uxth r2, r3
    sub  lr, r2, r3, asr #16
    uxth r2, r10
    sub  r11, r2, r10, asr #16
    ldr r2, [r1, #4 * 15]

    ldr r3, [r0, #4 * 1]
    ldr r4, [r0, #4 * 25]
    ldr r5, [r0, #4 * 4]
    ldr r8, [r0, #4 * 28]
    ldr.w r7, [r0, #4 * 7]
    str lr, [r0, #4 * 39]
    mul r11, r11, r2
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    add r2, r3, #0x1f001f00       // a multiple of q
    add  r6, r2, r4
    ldr r3, [r0, #4 * 31]
    ldr r2, [r0, #4 * 10]
    ldr r10, [r0, #4 * 34]
    str lr, [r0, #4 * 15]
    sub  r12, r6, r4, lsl #(0 + 1)
    add  r11, r5, r8
    sub  r4, r11, r8, lsl #(0 + 1)
    add  r5, r7, r3
    sub  r8, r5, r3, lsl #(0 + 1)
    add  lr, r2, r10
    sub  r2, lr, r10, lsl #(0 + 1)
    ldr r10, [r0, #4 * 13]
    ldr r3, [r0, #4 * 37]
    str.w r2, [sp, #4]                  // [bw] spill
    add  r2, r10, r3
    sub  r3, r2, r3, lsl #(0 + 1)
    add  r6, r6, r2
    sub  r10, r6, r2, lsl #(0 + 1)
    add  r2, r12, r3, lsl #8
    str  r2, [sp, #24]                  // [bw] spill
    sub  r3, r2, r3, lsl #(8 + 1)
    ldr r12, [r0, #4 * 16]
    ldr r2, [r0, #4 * 40]
    str r3, [sp, #8]                    // [bw] spill
    add  r3, r12, r2
    sub  r2, r3, r2, lsl #(0 + 1)
    add  r11, r11, r3
    sub  r12, r11, r3, lsl #(0 + 1)
    add  r3, r4, r2, lsl #8
    str  r3, [sp, #16]                  // [bw] spill
    sub  r3, r3, r2, lsl #(8 + 1)
    ldr r2, [r0, #4 * 19]
    ldr.w r4, [r0, #4 * 22]
    ldr r7, [r0, #4 * 46]
    str r3, [sp, #12]                   // [bw] spill
    add  r4, r4, r7
    sub  r3, r4, r7, lsl #(0 + 1)
    ldr r7, [r0, #4 * 43]
    str r3, [sp, #20]                   // [bw] spill
    adds r3, r2, r7
    sub  r7, r3, r7, lsl #(0 + 1)
    add  r5, r5, r3
    sub  r3, r5, r3, lsl #(0 + 1)
    adds r2, r6, r5
    sub  r5, r2, r5, lsl #(0 + 1)
    add  r6, r10, r3, lsl #8
    sub  r10, r6, r3, lsl #(8 + 1)
    add  r3, lr, r4
    sub  lr, r3, r4, lsl #(0 + 1)
    add  r11, r11, r3
    sub  r4, r11, r3, lsl #(0 + 1)
    add  r2, r2, r11
    sub  r3, r2, r11, lsl #(0 + 1)
    add  r5, r5, r4, lsl #8
    sub  r11, r5, r4, lsl #(8 + 1)
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    ldr r4, [r1, #4 * 16]
    muls r2, r4, r2
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    uxth r4, r3
    sub  r4, r4, r3, asr #16
    ldr r3, [r1, #4 * 17]
    str r2, [r0, #4 * 16]
    mul r4, r4, r3
    uxth r3, r4
    sub  r3, r3, r4, asr #16
    uxth r4, r5
    sub  r2, r4, r5, asr #16
    ldr r5, [r1, #4 * 18]
    str r3, [r0, #4 * 40]
    muls r2, r5, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    uxth r5, r11
    sub  r2, r5, r11, asr #16
    ldr r5, [r1, #4 * 19]
    str r3, [r0, #4 * 4]
    muls r2, r5, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    add  r2, r12, lr, lsl #8
    ldr r5, [r1, #4 * 20]
    str r3, [r0, #4 * 28]
    add  lr, lr, r12, lsl #8
    movw r12, #65535                    // [bw] reload
    and  r3, r12, r2, lsl #4
    sub r2, r3, r2, asr #(16 - 4)
    add  r6, r6, r2
    sub  r11, r6, r2, lsl #(0 + 1)
    uxth r3, r11
    sub  r2, r3, r11, asr #16
    mul r2, r2, r5
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    uxth r4, r6
    sub  r2, r4, r6, asr #16
    ldr r4, [r1, #4 * 21]
    str r3, [r0, #4 * 34]
    muls r2, r4, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    and  r4, r12, lr, lsl #4
    sub r4, r4, lr, asr #(16 - 4)
    add  r10, r10, r4
    sub  r11, r10, r4, lsl #(0 + 1)
    uxth lr, r11
    sub  r2, lr, r11, asr #16
    ldr r4, [r1, #4 * 22]
    str r3, [r0, #4 * 10]
    muls r2, r4, r2
    uxth r3, r2
    sub  r5, r3, r2, asr #16
    uxth r4, r10
    sub  r2, r4, r10, asr #16
    ldr r4, [r1, #4 * 23]
    str r5, [r0, #4 * 22]
    muls r4, r2, r4
    uxth r2, r4
    sub  r10, r2, r4, asr #16
    add  r4, r8, r7, lsl #8
    ldr  r2, [sp, #4]                   // [bw] reload
    ldr  lr, [sp, #20]                  // [bw] reload
    ldr  r11, [sp, #24]                 // [bw] reload
    ldr.w r5, [sp, #16]                 // [bw] reload
    ldr r6, [r1, #4 * 24]
    ldr r3, [r1, #4 * 25]
    str r10, [r0, #4 * 46]
    add  r10, r7, r8, lsl #8
    add  r7, r2, lr, lsl #8
    add  r8, lr, r2, lsl #8
    and  lr, r12, r4, lsl #4
    sub r2, lr, r4, asr #(16 - 4)
    add  r11, r11, r2
    sub  lr, r11, r2, lsl #(0 + 1)
    and  r2, r12, r7, lsl #4
    sub r4, r2, r7, asr #(16 - 4)
    add  r5, r5, r4
    sub  r4, r5, r4, lsl #(0 + 1)
    add  r11, r11, r5, lsl #2
    sub  r7, r11, r5, lsl #(2 + 1)
    and  r2, r12, r4, lsl #10
    sub r2, r2, r4, asr #(16 - 10)
    add  lr, lr, r2
    sub  r4, lr, r2, lsl #(0 + 1)
    uxth r2, lr
    sub  r2, r2, lr, asr #16
    muls r2, r6, r2
    uxth r5, r2
    sub  r2, r5, r2, asr #16
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    muls r4, r3, r4
    ldr r5, [r1, #4 * 26]
    str r2, [r0, #4 * 1]
    uxth r3, r4
    sub  r2, r3, r4, asr #16
    uxth r6, r7
    sub  r7, r6, r7, asr #16
    mul r7, r7, r5
    ldr r3, [r1, #4 * 27]
    str r2, [r0, #4 * 25]
    uxth r2, r7
    sub  lr, r2, r7, asr #16
    uxth r5, r11
    sub  r2, r5, r11, asr #16
    muls r2, r3, r2
    ldr r3, [sp, #8]                    // [bw] reload
    str lr, [r0, #4 * 37]
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    and  r5, r12, r10, lsl #4
    sub r11, r5, r10, asr #(16 - 4)
    add  lr, r3, r11
    ldr  r7, [sp, #12]                  // [bw] reload
    ldr r4, [r1, #4 * 28]
    str r2, [r0, #4 * 13]
    sub  r10, lr, r11, lsl #(0 + 1)
    and  r3, r12, r8, lsl #4
    sub r2, r3, r8, asr #(16 - 4)
    add  r11, r7, r2
    sub  r2, r11, r2, lsl #(0 + 1)
    and  r3, r12, r2, lsl #14
    sub r3, r3, r2, asr #(16 - 14)
    add  r10, r10, r3
    sub  r2, r10, r3, lsl #(0 + 1)
    uxth r3, r2
    sub  r2, r3, r2, asr #16
    muls r2, r4, r2
    uxth r4, r2
    sub  r3, r4, r2, asr #16
    uxth r7, r10
    sub  r2, r7, r10, asr #16
    ldr r7, [r1, #4 * 29]
    str r3, [r0, #4 * 19]
    mul r2, r2, r7
    uxth r4, r2
    sub  r3, r4, r2, asr #16
    and  r8, r12, r11, lsl #6
    sub r2, r8, r11, asr #(16 - 6)
    add  r4, lr, r2
    sub  r10, r4, r2, lsl #(0 + 1)
    ldr r2, [r1, #4 * 30]
    ldr r11, [r1, #4 * 31]
    str r3, [r0, #4 * 43]
    uxth r3, r4
    sub  r3, r3, r4, asr #16
    muls r3, r2, r3
    uxth r2, r3
    sub  r2, r2, r3, asr #16
    uxth lr, r10
    sub  r3, lr, r10, asr #16
    mul r3, r3, r11
    uxth r4, r3

    ldr r11, [r0, #4 * 2]
    ldr lr, [r0, #4 * 26]
    str.w r2, [r0, #4 * 7]
    sub  r4, r4, r3, asr #16
    add r11, r11, #0x1f001f00     // a multiple of q
    add  r11, r11, lr
    sub  r5, r11, lr, lsl #(0 + 1)
    ldr r2, [r0, #4 * 5]
    ldr r10, [r0, #4 * 29]
    ldr r8, [r0, #4 * 8]
    ldr lr, [r0, #4 * 32]
    ldr.w r6, [r0, #4 * 11]
    ldr r7, [r0, #4 * 35]
    str r4, [r0, #4 * 31]
    add  r2, r2, r10
    sub  r12, r2, r10, lsl #(0 + 1)
    add  r8, r8, lr
    sub  r10, r8, lr, lsl #(0 + 1)
    add  lr, r6, r7
    sub  r4, lr, r7, lsl #(0 + 1)
    ldr r6, [r0, #4 * 14]
    ldr r3, [r0, #4 * 38]
    str r4, [sp, #4]                    // [bw] spill
    add  r4, r6, r3
    sub  r3, r4, r3, lsl #(0 + 1)
    add  r11, r11, r4
    sub  r6, r11, r4, lsl #(0 + 1)
    add  r5, r5, r3, lsl #8
    str  r5, [sp, #20]                  // [bw] spill
    sub  r3, r5, r3, lsl #(8 + 1)
    ldr r4, [r0, #4 * 17]
    ldr r5, [r0, #4 * 41]
    str r3, [sp, #24]                   // [bw] spill
    adds r3, r4, r5
    sub  r5, r3, r5, lsl #(0 + 1)
    add  r2, r2, r3
    sub  r4, r2, r3, lsl #(0 + 1)
    add  r3, r12, r5, lsl #8
    str  r3, [sp, #16]                  // [bw] spill
    sub  r5, r3, r5, lsl #(8 + 1)
    ldr r7, [r0, #4 * 20]
    ldr r3, [r0, #4 * 23]
    ldr r12, [r0, #4 * 47]
    str r5, [sp, #8]                    // [bw] spill
    add  r3, r3, r12
    sub  r5, r3, r12, lsl #(0 + 1)
    ldr r12, [r0, #4 * 44]
    str r5, [sp, #12]                   // [bw] spill
    add  r7, r7, r12
    sub  r12, r7, r12, lsl #(0 + 1)
    add  r8, r8, r7
    sub  r7, r8, r7, lsl #(0 + 1)
    add  r11, r11, r8
    sub  r8, r11, r8, lsl #(0 + 1)
    add  r5, r6, r7, lsl #8
    sub  r7, r5, r7, lsl #(8 + 1)
    add  lr, lr, r3
    sub  r6, lr, r3, lsl #(0 + 1)
    add  r2, r2, lr
    sub  lr, r2, lr, lsl #(0 + 1)
    add  r11, r11, r2
    sub  r2, r11, r2, lsl #(0 + 1)
    add  r8, r8, lr, lsl #8
    sub  lr, r8, lr, lsl #(8 + 1)
    uxth r3, r11
    sub  r11, r3, r11, asr #16
    ldr r3, [r1, #4 * 32]
    mul r11, r11, r3
    uxth r3, r11
    sub  r11, r3, r11, asr #16
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    ldr r2, [r1, #4 * 33]
    str r11, [r0, #4 * 32]
    mul r3, r3, r2
    uxth r2, r3
    sub  r3, r2, r3, asr #16
    uxth r2, r8
    sub  r11, r2, r8, asr #16
    ldr r2, [r1, #4 * 34]
    str r3, [r0, #4 * 8]
    mul r2, r11, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    uxth r2, lr
    sub  r11, r2, lr, asr #16
    ldr r2, [r1, #4 * 35]
    str r3, [r0, #4 * 20]
    mul r11, r11, r2
    uxth lr, r11
    sub  r2, lr, r11, asr #16
    add  r11, r4, r6, lsl #8
    ldr r3, [r1, #4 * 36]
    str r2, [r0, #4 * 44]
    add  r8, r6, r4, lsl #8
    movw r4, #65535                     // [bw] reload
    and  r2, r4, r11, lsl #4
    sub r2, r2, r11, asr #(16 - 4)
    add  r5, r5, r2
    sub  r11, r5, r2, lsl #(0 + 1)
    uxth r2, r11
    sub  r2, r2, r11, asr #16
    muls r2, r3, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    uxth r2, r5
    sub  r11, r2, r5, asr #16
    ldr r2, [r1, #4 * 37]
    str r3, [r0, #4 * 2]
    mul r11, r11, r2
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    and  r2, r4, r8, lsl #4
    sub r2, r2, r8, asr #(16 - 4)
    adds r3, r7, r2
    sub  r11, r3, r2, lsl #(0 + 1)
    uxth r2, r11
    sub  r11, r2, r11, asr #16
    ldr r2, [r1, #4 * 38]
    str lr, [r0, #4 * 26]
    mul r11, r11, r2
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    uxth.w r2, r3
    sub  r11, r2, r3, asr #16
    ldr r2, [r1, #4 * 39]
    str lr, [r0, #4 * 38]
    mul r11, r11, r2
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    add  r11, r10, r12, lsl #8
    ldr.w r2, [sp, #4]                  // [bw] reload
    ldr  r8, [sp, #12]                  // [bw] reload
    ldr  r7, [sp, #20]                  // [bw] reload
    ldr  r6, [sp, #16]                  // [bw] reload
    ldr r3, [r1, #4 * 40]
    str lr, [r0, #4 * 14]
    add  r10, r12, r10, lsl #8
    add  r5, r2, r8, lsl #8
    add  r8, r8, r2, lsl #8
    and  lr, r4, r11, lsl #4
    sub r2, lr, r11, asr #(16 - 4)
    add  r7, r7, r2
    sub  r11, r7, r2, lsl #(0 + 1)
    and  lr, r4, r5, lsl #4
    sub r2, lr, r5, asr #(16 - 4)
    add  r6, r6, r2
    sub  r2, r6, r2, lsl #(0 + 1)
    add  r7, r7, r6, lsl #2
    sub  r5, r7, r6, lsl #(2 + 1)
    and  lr, r4, r2, lsl #10
    sub lr, lr, r2, asr #(16 - 10)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    uxth r2, r11
    sub  r2, r2, r11, asr #16
    mul r2, r2, r3
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    uxth r6, lr
    sub  r2, r6, lr, asr #16
    ldr r6, [r1, #4 * 41]
    str r3, [r0, #4 * 17]
    muls r2, r6, r2
    uxth r3, r2
    sub  lr, r3, r2, asr #16
    uxth r6, r5
    sub  r2, r6, r5, asr #16
    ldr r5, [r1, #4 * 42]
    str lr, [r0, #4 * 41]
    muls r2, r5, r2
    uxth r3, r2
    sub  r2, r3, r2, asr #16
    uxth r5, r7
    sub  r11, r5, r7, asr #16
    ldr r5, [r1, #4 * 43]
    str r2, [r0, #4 * 5]
    mul r11, r11, r5
    uxth lr, r11
    sub  r2, lr, r11, asr #16
    and  r5, r4, r10, lsl #4
    sub r11, r5, r10, asr #(16 - 4)
    ldr r3, [sp, #24]                   // [bw] reload
    ldr r5, [sp, #8]                    // [bw] reload
    ldr r6, [r1, #4 * 44]
    str r2, [r0, #4 * 29]
    add  lr, r3, r11
    sub  r10, lr, r11, lsl #(0 + 1)
    and  r3, r4, r8, lsl #4
    sub r2, r3, r8, asr #(16 - 4)
    add  r5, r5, r2
    sub  r2, r5, r2, lsl #(0 + 1)
    and  r3, r4, r2, lsl #14
    sub r3, r3, r2, asr #(16 - 14)
    add  r10, r10, r3
    sub  r2, r10, r3, lsl #(0 + 1)
    uxth r3, r2
    sub  r2, r3, r2, asr #16
    muls r2, r6, r2
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    uxth r8, r10
    sub  r2, r8, r10, asr #16
    ldr r8, [r1, #4 * 45]
    str r3, [r0, #4 * 35]
    mul r2, r2, r8
    uxth r3, r2
    sub  r3, r3, r2, asr #16
    and  r8, r4, r5, lsl #6
    sub r2, r8, r5, asr #(16 - 6)
    add  lr, lr, r2
    sub  r10, lr, r2, lsl #(0 + 1)
    ldr r2, [r1, #4 * 46]
    str r3, [r0, #4 * 11]
    uxth r11, lr
    sub  r11, r11, lr, asr #16
    mul r11, r11, r2
    uxth lr, r11
    sub  r2, lr, r11, asr #16
    uxth lr, r10
    sub  r11, lr, r10, asr #16
    ldr lr, [r1, #4 * 47]
    str r2, [r0, #4 * 23]
    mul r11, r11, lr
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    adds r1, r1, #4 * 48
    ldr r2, [sp, #0]                    // [bw] reload
    str lr, [r0, #4 * 47]
    add r0, r0, #192
    subs r2, #1
    str r2, [sp, #0]                    // [bw] spill
    bne .Lintmul_ifnt_768_m3_rows
    sub r0, r0, #3072
    movw r1, #48
    .p2align 2
.Lintmul_ifnt_768_m3_columns:

    // [bw] kernel: 160 modelled cycles a pass on cortex-m3, bound 158
    ldr.w r3, [r0, #4 * 0]
    ldr r8, [r0, #4 * 48]
    ldr r2, [r0, #4 * 96]
    ldr r10, [r0, #4 * 144]
    ldr r5, [r0, #4 * 192]
    ldr r12, [r0, #4 * 384]
    ldr r7, [r0, #4 * 432]
    add.w r8, r8, r7
    sub  r7, r8, r7, lsl #(0 + 1)
    ldr r6, [r0, #4 * 480]
    ldr r11, [r0, #4 * 528]
    ldr r4, [r0, #4 * 576]
    str r7, [sp, #4]                    // [bw] spill
    add  r3, r3, r12
    sub  r12, r3, r12, lsl #(0 + 1)
    add  r2, r2, r6
    sub  r7, r2, r6, lsl #(0 + 1)
    str  r7, [sp, #8]                   // [bw] spill
    add  r6, r10, r11
    sub  r7, r6, r11, lsl #(0 + 1)
    add  r11, r5, r4
    sub  r10, r11, r4, lsl #(0 + 1)
    ldr r4, [r0, #4 * 240]              // [bw] reload
    ldr r5, [r0, #4 * 624]              // [bw] reload
    str r7, [sp, #12]                   // [bw] spill
    add  r4, r4, r5
    sub  r7, r4, r5, lsl #(0 + 1)
    ldr r5, [r0, #4 * 288]              // [bw] reload
    ldr lr, [r0, #4 * 672]              // [bw] reload
    str r7, [sp, #16]                   // [bw] spill
    add  r5, r5, lr
    sub  r7, r5, lr, lsl #(0 + 1)
    ldr lr, [r0, #4 * 720]
    str r7, [sp, #20]                   // [bw] spill
    add  r3, r3, r11
    sub  r11, r3, r11, lsl #(0 + 1)
    ldr r7, [r0, #4 * 336]              // [bw] reload
    add  r7, r7, lr
    sub  lr, r7, lr, lsl #(0 + 1)
    str  lr, [sp, #24]                  // [bw] spill
    add  r8, r8, r4
    sub  lr, r8, r4, lsl #(0 + 1)
    add  r4, r2, r5
    sub  r5, r4, r5, lsl #(0 + 1)
    adds r2, r6, r7
    sub  r6, r2, r7, lsl #(0 + 1)
    add  r3, r3, r4
    sub  r7, r3, r4, lsl #(0 + 1)
    add  r4, r8, r2
    sub  r8, r4, r2, lsl #(0 + 1)
    add  r3, r3, r4
    sub  r2, r3, r4, lsl #(0 + 1)
    uxth r4, r3
    sub  r4, r4, r3, asr #16
    str r4, [r0, #4 * 0]
    uxth r4, r2
    sub  r4, r4, r2, asr #16
    str r4, [r0, #4 * 384]
    add  r2, r7, r8, lsl #8
    sub  r3, r2, r8, lsl #(8 + 1)
    uxth r4, r3
    sub  r4, r4, r3, asr #16
    str r4, [r0, #4 * 192]
    uxth r4, r2
    sub  r4, r4, r2, asr #16
    str r4, [r0, #4 * 576]
    add  r7, r11, r5, lsl #8
    sub  r2, r7, r5, lsl #(8 + 1)
    add  r8, lr, r6, lsl #8
    add  r11, r6, lr, lsl #8
    movw r3, #65535                     // [bw] reload
    and  lr, r3, r11, lsl #4
    sub lr, lr, r11, asr #(16 - 4)
    add  r2, r2, lr
    sub  r11, r2, lr, lsl #(0 + 1)
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    str lr, [r0, #4 * 96]
    uxth r4, r2
    sub  lr, r4, r2, asr #16
    str lr, [r0, #4 * 480]
    and  lr, r3, r8, lsl #4
    sub lr, lr, r8, asr #(16 - 4)
    add  r7, r7, lr
    sub  r11, r7, lr, lsl #(0 + 1)
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    str lr, [r0, #4 * 288]
    uxth r2, r7
    sub  lr, r2, r7, asr #16
    add  r12, r12, r10, lsl #8
    sub  r7, r12, r10, lsl #(8 + 1)
    ldr  r11, [sp, #4]                  // [bw] reload
    ldr  r2, [sp, #16]                  // [bw] reload
    ldr  r4, [sp, #8]                   // [bw] reload
    ldr  r5, [sp, #20]                  // [bw] reload
    ldr  r6, [sp, #12]                  // [bw] reload
    ldr  r8, [sp, #24]                  // [bw] reload
    str lr, [r0, #4 * 672]
    add  r10, r11, r2, lsl #8
    sub  r2, r10, r2, lsl #(8 + 1)
    add  r11, r4, r5, lsl #8
    add  r4, r5, r4, lsl #8
    add  r5, r6, r8, lsl #8
    add  lr, r8, r6, lsl #8
    add  r7, r7, r4, lsl #4
    sub  r4, r7, r4, lsl #(4 + 1)
    add  r8, r2, lr, lsl #4
    sub  r2, r8, lr, lsl #(4 + 1)
    and  lr, r3, r2, lsl #14
    sub r2, lr, r2, asr #(16 - 14)
    add  r4, r4, r2
    sub  lr, r4, r2, lsl #(0 + 1)
    uxth r2, lr
    sub  r2, r2, lr, asr #16
    str r2, [r0, #4 * 48]
    uxth r2, r4
    sub  lr, r2, r4, asr #16
    str lr, [r0, #4 * 432]
    and  lr, r3, r8, lsl #6
    sub r2, lr, r8, asr #(16 - 6)
    add  r7, r7, r2
    sub  r4, r7, r2, lsl #(0 + 1)
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    str r2, [r0, #4 * 240]
    uxth r2, r7
    sub  lr, r2, r7, asr #16
    str lr, [r0, #4 * 624]
    add  r7, r12, r11, lsl #4
    sub  lr, r7, r11, lsl #(4 + 1)
    add  r8, r10, r5, lsl #4
    sub  r11, r8, r5, lsl #(4 + 1)
    and  r2, r3, r11, lsl #10
    sub r2, r2, r11, asr #(16 - 10)
    add  lr, lr, r2
    sub  r11, lr, r2, lsl #(0 + 1)
    uxth r2, r11
    sub  r2, r2, r11, asr #16
    str r2, [r0, #4 * 144]
    uxth r2, lr
    sub  lr, r2, lr, asr #16
    str lr, [r0, #4 * 528]
    and  lr, r3, r8, lsl #2
    sub lr, lr, r8, asr #(16 - 2)
    add  r7, r7, lr
    sub  r11, r7, lr, lsl #(0 + 1)
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    str lr, [r0, #4 * 336]
    uxth r2, r7
    sub  lr, r2, r7, asr #16
    str lr, [r0, #4 * 720]

    adds r0, #4
    subs r1, #1
    bne .Lintmul_ifnt_768_m3_columns
    sub r0, r0, #192
    add sp, sp, #32
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_ifnt_768_m3, . - intmul_ifnt_768_m3

    .section .rodata.intmul_ifnt_768_m3, "a", %progbits
    .balign 4
intmul_ifnt_768_m3_twiddles:
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -128, 1028, 2056, -23306, -11653, 5707, -29915
    .word -16239, -32478, 2787, -31375, 7325, -29106, 282, 564
    .word 4, 2, 16320, 8160, -9876, -19752, 11175, -27181
    .word 5111, -30213, -29740, 6057, 29582, 14791, -24594, -12297
    .word 4096, 8192, -255, 32641, -15767, 24885, -25775, 13987
    .word -9296, -4648, 18243, -23647, 13874, 27748, -18048, -9024
    .word -256, -64, -32, -128, 1028, 257, 2056, 514
    .word 26942, -23306, -11653, 13471, 5707, 17811, -23863, -29915
    .word 4096, 1024, 8192, 2048, -16448, -255, 32641, -8224
    .word -15767, -20326, -10163, 24885, -25775, -22828, 13987, 19881
    .word 1, 4, 2, -32768, 16320, 4080, 2040, 8160
    .word -9876, -2469, -19752, -4938, 19178, 11175, -27181, 9589
    .word -256, -32, -32640, 1028, 17811, -22350, -23306, 13471
    .word 12746, -29106, 141, 24594, -32478, -20444, -12114, -31375
    .word -64, -8, 2056, 257, 20837, -29915, 26942, 19752
    .word 7325, 25492, -16349, 282, 24649, -5111, 2787, -24228
    .word -16, -128, 514, -16320, 5707, -23863, -26033, -11653
    .word -14553, 6373, 564, -32698, -10222, -16239, 17081, -6057
    .word -256, -16, -4, -64, -32, -2, -128, -8
    .word -16320, 1028, 257, -4080, 2056, -32640, -8160, 514
    .word 1, -4096, 4, -16384, -8192, 2, -32768, -2048
    .word 16320, 1020, 255, 4080, 2040, -32641, 8160, 510
    .word 256, 4096, 1024, 64, 8192, 512, 128, 2048
    .word -16448, -1028, -255, -4112, -2056, 32641, -8224, -514
    .word -256, -8, -4080, 514, 13471, 2469, -29915, -11175
    .word 29740, -31375, -10222, 28353, 564, 24594, 25373, 25492
    .word 1024, 32, -255, -2056, 11653, -20326, -11414, -20837
    .word 18243, -5574, -24649, -2324, -2256, 32698, 13874, 29106
    .word -4096, 2, 1020, 8224, -19752, 15767, -19881, 19178
    .word -7435, 22296, -30213, 9296, 9024, 26620, 10041, 14650
    .word -256, -4, 32768, -32, -32640, -510, 1028, -4080
    .word -19178, 17811, -22350, 13987, -23306, 9876, -31534, 13471
    .word -16, 16384, -128, -2, -2040, 514, -16320, -255
    .word 5707, -11175, -9589, -23863, -26033, -15767, -11653, 4938
    .word -1, -64, -8, 8192, 2056, -8160, -1020, 257
    .word 20837, 27974, -29915, 27181, 2469, 26942, 19752, 24885
    .word -256, -2, -510, 257, -22350, -25775, -11653, 2469
    .word -6655, 141, -29582, 6937, 2787, 14870, -9296, -10222
    .word -16384, -128, 8160, 16448, 11414, 19178, -24885, 26942
    .word -24594, 9024, 7325, 20082, -18243, -31375, 17662, 1162
    .word 16, 2048, -2056, 4080, 13987, -17811, -19752, 27687
    .word -1128, -12297, 13874, -25492, 12114, -22296, 16239, 8831
    .word -256, -1, 4096, -16, -4, 1024, -64, 16384
    .word 8192, -32, -2, 512, -128, 32768, 2048, -8
    .word 256, 1, 4096, 16, 4, 1024, 64, -16384
    .word 8192, 32, 2, 512, 128, -32768, 2048, 8
    .word -256, 1, -4096, -16, 4, -1024, -64, -16384
    .word -8192, -32, 2, -512, -128, -32768, -2048, -8
    .word -256, 32768, -16448, -32640, 9876, -18925, 17811, 13987
    .word -4648, -20444, 14870, -2787, -29106, -10041, -2256, 24594
    .word -4, 512, 1028, -510, -20326, 13471, -19178, 29915
    .word -32478, 28353, -22296, -12114, -14791, -7325, 141, -18048
    .word 4096, -32, -4080, -2056, -23306, -31534, -22828, -22350
    .word 30213, -581, -31375, 18243, 6937, 12746, -13310, -282
    .word -256, 16384, 512, -8, -4080, -1028, 514, 32641
    .word -10163, 13471, 2469, -26942, -29915, 13987, -5707, -11175
    .word -4096, -4, 2, -128, 257, 1020, 8224, -2040
    .word -19752, 18925, -26033, 15767, -19881, 27181, 19178, 17811
    .word 1, 1024, 32, -2048, -255, 16320, 510, -2056
    .word 11653, -24885, -20326, -9876, 9589, -11414, -20837, 22828
    .word -256, 8192, -2056, -16320, -19178, 23863, 26942, -10163
    .word -14650, 12746, -6655, 16349, -16239, -4648, 31375, 29740
    .word 64, -2048, 32641, 4080, -27974, -11414, 26033, 18925
    .word 27748, 29582, 18048, -564, 20444, 1162, -22296, -7435
    .word -16, -32768, 8224, -1020, 11175, -29915, 9876, -24885
    .word -6937, 25373, 26620, 141, -5111, 18592, 5574, 18243
    .word -256, 4096, 64, -4, 32768, 8, -32, 512
    .word -2056, -32640, -510, 8160, 1028, -16448, -257, -4080
    .word -1, 16, -64, 1024, 128, -8, 8192, 2
    .word 2056, 32641, -514, -8160, -1020, 16320, 257, -4112
    .word 256, -16, 16384, 4, -128, 2048, 32, -2
    .word -2040, 32640, 514, -8224, -1028, -16320, -255, 4080
    .word -256, 2048, -257, -8160, -31534, -9876, -23863, -5707
    .word 31375, -12114, -9296, 8831, 282, -2256, -6373, 25373
    .word -1024, 8192, 4080, -32640, 4938, 15767, -29915, -22828
    .word 6057, 17081, 28353, 4648, 1128, -9024, 20082, -29582
    .word -4096, 512, 16320, 514, 24885, -2469, 11414, -17811
    .word 24228, 2787, -2324, 18592, 4512, -564, 14791, 12746
    .word -256, 1024, 8, -2, -510, 2040, 257, -1028
    .word 23863, -22350, -25775, -27974, -11653, -18925, -9876, 2469
    .word 16, -64, 2048, -8192, 8224, -2056, 4080, -16320
    .word 13987, 9589, 5707, -17811, -19752, 13471, 27687, 20326
    .word -1, -16384, -128, 512, 8160, -32640, -255, 16448
    .word 11414, 19881, 19178, -11175, -31534, -24885, 26942, 23306
    .word -256, 512, 8160, -4080, 13987, -27974, 13471, -26942
    .word 16349, 24594, 6937, -13874, -31375, -2787, 8831, 28353
    .word 16384, -32768, 514, -1028, 22350, -11175, -10163, 20326
    .word 564, -1128, 14791, 25373, -23647, -18243, -10222, 20444
    .word 16, -8, 32641, 255, -29915, -5707, -4938, 2469
    .word 29441, 6655, 25492, 14553, 6057, 29740, -1162, 2324
