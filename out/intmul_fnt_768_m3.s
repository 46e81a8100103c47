// Transforms 384 chunks of 0..2047 modulo 65537, with zeros for the upper half.
// With k = row + 16 * column, out[48 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 141^(i * k) over all i = j modulo 3. It lies in -46340..46340.
//
// void intmul_fnt_768_m3(int32_t out[768], const uint16_t chunks[384]);

    .syntax unified
    .thumb
    .section .text.intmul_fnt_768_m3, "ax", %progbits

    // Reduces x, by 2^16 = -1, to an unsigned halfword less x / 2^16.
.macro fold x
    uxth r<low>, \x
    sub  \x, r<low>, \x, asr #16
.endm

    // The same with a signed halfword.
.macro centre x
    sxth r<low>, \x
    sub  \x, \x, r<low>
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
// beatwise: in(r1)=u16[384]:0..2047 out(r0)=s32[768]:-46340..46340
    .global intmul_fnt_768_m3
    .type intmul_fnt_768_m3, %function
    .p2align 2
intmul_fnt_768_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #24
    movw r6, #:lower16:intmul_fnt_768_m3_twiddles
    movt r6, #:upper16:intmul_fnt_768_m3_twiddles

    movw r3, #48
.Lintmul_fnt_768_m3_columns:

    // [bw] kernel: 185 modelled cycles a pass on cortex-m3, bound 183
    ldrh r7, [r1, #2 * 0]
    ldrh r12, [r1, #2 * 192]
    ldrh r8, [r1, #2 * 48]
    ldrh r11, [r1, #2 * 240]
    ldrh r5, [r1, #2 * 96]
    ldrh r10, [r1, #2 * 288]
    ldrh r4, [r1, #2 * 144]
    ldrh r2, [r1, #2 * 336]
    add  r7, r7, r12
    sub  r12, r7, r12, lsl #(0 + 1)
    add r12, r12, #0x1000100     // a multiple of q
    add  r8, r8, r11
    sub  r11, r8, r11, lsl #(0 + 1)
    add  r5, r5, r10
    sub  r10, r5, r10, lsl #(0 + 1)
    add  r7, r7, r5
    sub  lr, r7, r5, lsl #(0 + 1)
    add r5, lr, #0x110011       // a multiple of q
    add  r12, r12, r10, lsl #8
    sub  lr, r12, r10, lsl #(8 + 1)
    add  r4, r4, r2
    sub  r10, r4, r2, lsl #(0 + 1)
    add  r8, r8, r4
    sub  r2, r8, r4, lsl #(0 + 1)
    add  r7, r7, r8
    sub  r4, r7, r8, lsl #(0 + 1)
    add  r5, r5, r2, lsl #8
    sub  r8, r5, r2, lsl #(8 + 1)
    ldr r2, [r6, #4 * 0]
    str r7, [r0, #4 * 0]
    mul r2, r4, r2
    uxth r7, r2
    sub  r7, r7, r2, asr #16
    uxth r4, r5
    sub  r5, r4, r5, asr #16
    ldr r4, [r6, #4 * 1]
    str r7, [r0, #4 * 384]
    mul r5, r5, r4
    uxth r7, r5
    sub  r2, r7, r5, asr #16
    uxth r7, r8
    sub  r4, r7, r8, asr #16
    ldr r7, [r6, #4 * 2]
    str r2, [r0, #4 * 192]
    mul r7, r4, r7
    uxth r2, r7
    sub  r5, r2, r7, asr #16
    add  r7, r11, r10, lsl #8
    ldr r2, [r6, #4 * 3]
    str r5, [r0, #4 * 576]
    add  r5, r10, r11, lsl #8
    add  r8, r12, r7, lsl #4
    sub  r7, r8, r7, lsl #(4 + 1)
    add  r4, lr, r5, lsl #4
    sub  lr, r4, r5, lsl #(4 + 1)
    uxth r11, r8
    sub  r8, r11, r8, asr #16
    mul r2, r8, r2
    uxth r5, r2
    sub  r5, r5, r2, asr #16
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    ldr.w r2, [r6, #4 * 4]
    str r5, [r0, #4 * 96]
    muls r7, r2, r7
    uxth r2, r7
    sub  r2, r2, r7, asr #16
    uxth r5, r4
    sub  r7, r5, r4, asr #16
    ldr r4, [r6, #4 * 5]
    str r2, [r0, #4 * 480]
    muls r7, r4, r7
    uxth r4, r7
    sub  r11, r4, r7, asr #16
    uxth r2, lr
    sub  r4, r2, lr, asr #16
    ldr r2, [r6, #4 * 6]

    ldrh r7, [r1, #2 * 0]
    ldrh r5, [r1, #2 * 192]
    ldrh r8, [r1, #2 * 48]
    ldrh lr, [r1, #2 * 240]
    ldrh r10, [r1, #2 * 96]
    str r11, [r0, #4 * 288]
    muls r4, r2, r4
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    add r4, r7, #0x21002100       // a multiple of q
    add  r7, r4, r5, lsl #8
    ldrh r11, [r1, #2 * 288]
    ldrh r12, [r1, #2 * 144]
    ldrh r4, [r1, #2 * 336]
    str r2, [r0, #4 * 672]
    sub  r2, r7, r5, lsl #(8 + 1)
    add  r5, r8, lr, lsl #8
    sub  lr, r5, lr, lsl #(8 + 1)
    add  r8, r10, r11, lsl #8
    add  r10, r11, r10, lsl #8
    add  r7, r7, r8, lsl #4
    sub  r8, r7, r8, lsl #(4 + 1)
    add  r2, r2, r10, lsl #4
    sub  r10, r2, r10, lsl #(4 + 1)
    add  r11, r12, r4, lsl #8
    add  r12, r4, r12, lsl #8
    add  r5, r5, r11, lsl #4
    sub  r4, r5, r11, lsl #(4 + 1)
    add  r7, r7, r5, lsl #2
    sub  r5, r7, r5, lsl #(2 + 1)
    add  r11, lr, r12, lsl #4
    sub  r12, r11, r12, lsl #(4 + 1)
    add  lr, r2, r11, lsl #6
    sub  r11, lr, r11, lsl #(6 + 1)
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    ldr r2, [r6, #4 * 7]
    muls r7, r2, r7
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    uxth r2, r5
    sub  r5, r2, r5, asr #16
    ldr r2, [r6, #4 * 8]
    str r7, [r0, #4 * 48]
    muls r5, r2, r5
    uxth r7, r5
    sub  r5, r7, r5, asr #16
    movw r7, #65535                     // [bw] reload
    and  r2, r7, r4, lsl #10
    sub r4, r2, r4, asr #(16 - 10)
    add  r8, r8, r4
    sub  r4, r8, r4, lsl #(0 + 1)
    ldr r2, [r6, #4 * 9]
    str r5, [r0, #4 * 432]
    uxth r5, r8
    sub  r5, r5, r8, asr #16
    muls r5, r2, r5
    uxth r2, r5
    sub  r8, r2, r5, asr #16
    uxth r2, r4
    sub  r5, r2, r4, asr #16
    ldr r4, [r6, #4 * 10]
    str r8, [r0, #4 * 240]
    mul r5, r5, r4
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    uxth r5, lr
    sub  r2, r5, lr, asr #16
    ldr r5, [r6, #4 * 11]
    str r4, [r0, #4 * 624]
    mul r2, r2, r5
    uxth r4, r2
    sub  r4, r4, r2, asr #16
    uxth r2, r11
    sub  r5, r2, r11, asr #16
    ldr r2, [r6, #4 * 12]
    str r4, [r0, #4 * 144]
    muls r5, r2, r5
    uxth r2, r5
    sub  r11, r2, r5, asr #16
    and  r4, r7, r12, lsl #14
    sub r8, r4, r12, asr #(16 - 14)
    add  r10, r10, r8
    sub  r7, r10, r8, lsl #(0 + 1)
    ldr r5, [r6, #4 * 13]
    str r11, [r0, #4 * 528]
    uxth lr, r10
    sub  r4, lr, r10, asr #16
    muls r4, r5, r4
    uxth r2, r4
    sub  r8, r2, r4, asr #16
    uxth r2, r7
    sub  r4, r2, r7, asr #16
    ldr r2, [r6, #4 * 14]
    str r8, [r0, #4 * 336]
    muls r2, r4, r2
    uxth r5, r2
    sub  lr, r5, r2, asr #16
    str lr, [r0, #4 * 720]
    adds r6, r6, #4 * 15
    adds r0, #4
    adds r1, #2
    subs r3, #1
    bne .Lintmul_fnt_768_m3_columns
    subs r0, r0, #192
    movw r1, #16
    str r1, [sp, #0]                    // [bw] spill
    .p2align 2
.Lintmul_fnt_768_m3_rows:

    // [bw] kernel: 510 modelled cycles a pass on cortex-m3, bound 508
    ldr r11, [r0, #4 * 0]
    ldr r3, [r0, #4 * 33]
    ldr r2, [r0, #4 * 18]
    ldr r6, [r0, #4 * 3]
    ldr lr, [r0, #4 * 36]
    ldr r10, [r0, #4 * 21]
    ldr r4, [r0, #4 * 24]
    ldr r1, [r0, #4 * 9]
    ldr r7, [r0, #4 * 42]
    add  r11, r11, r4
    sub  r12, r11, r4, lsl #(0 + 1)
    add  r3, r3, r1
    sub  r8, r3, r1, lsl #(0 + 1)
    add  r2, r2, r7
    sub  r7, r2, r7, lsl #(0 + 1)
    ldr r1, [r0, #4 * 27]
    str r7, [sp, #4]                    // [bw] spill
    add  r7, r6, r1
    sub  r1, r7, r1, lsl #(0 + 1)
    ldr r4, [r0, #4 * 45]               // [bw] reload
    str r1, [sp, #8]                    // [bw] spill
    add  r10, r10, r4
    sub  r1, r10, r4, lsl #(0 + 1)
    ldr r4, [r0, #4 * 6]                // [bw] reload
    ldr r5, [r0, #4 * 30]               // [bw] reload
    str r1, [sp, #12]                   // [bw] spill
    add  r4, r4, r5
    sub  r1, r4, r5, lsl #(0 + 1)
    ldr r5, [r0, #4 * 15]
    ldr r6, [r0, #4 * 39]               // [bw] reload
    str r1, [sp, #16]                   // [bw] spill
    adds r1, r6, r5
    sub  r5, r1, r5, lsl #(0 + 1)
    ldr r6, [r0, #4 * 12]
    str r5, [sp, #20]                   // [bw] spill
    add  lr, lr, r6
    sub  r6, lr, r6, lsl #(0 + 1)
    add  r11, r11, lr
    sub  r5, r11, lr, lsl #(0 + 1)
    add  r3, r3, r10
    sub  lr, r3, r10, lsl #(0 + 1)
    add  r2, r2, r4
    sub  r4, r2, r4, lsl #(0 + 1)
    add  r7, r7, r1
    sub  r10, r7, r1, lsl #(0 + 1)
    add  r1, r11, r2
    sub  r11, r1, r2, lsl #(0 + 1)
    add  r3, r3, r7
    sub  r7, r3, r7, lsl #(0 + 1)
    add  r1, r1, r3
    sub  r2, r1, r3, lsl #(0 + 1)
    sxth r3, r1
    subs r1, r1, r3
    sub  r1, r3, r1, asr #16
    str r1, [r0, #4 * 0]
    sxth r1, r2
    subs r3, r2, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 24]
    add  r2, r11, r7, lsl #8
    sub  r3, r2, r7, lsl #(8 + 1)
    sxth r1, r3
    subs r3, r3, r1
    sub  r3, r1, r3, asr #16
    str r3, [r0, #4 * 12]
    sxth r1, r2
    subs r2, r2, r1
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 36]
    add  r1, r5, r4, lsl #8
    sub  r4, r1, r4, lsl #(8 + 1)
    add  r11, lr, r10, lsl #8
    add  lr, r10, lr, lsl #8
    movw r5, #65535                     // [bw] reload
    and  r10, r5, lr, lsl #4
    sub r10, r10, lr, asr #(16 - 4)
    add  r4, r4, r10
    sub  r10, r4, r10, lsl #(0 + 1)
    sxth r2, r4
    subs r3, r4, r2
    sub  r3, r2, r3, asr #16
    str r3, [r0, #4 * 6]
    sxth r3, r10
    sub  r7, r10, r3
    sub  r7, r3, r7, asr #16
    str r7, [r0, #4 * 30]
    and  r3, r5, r11, lsl #4
    sub lr, r3, r11, asr #(16 - 4)
    add  r1, r1, lr
    sub  r7, r1, lr, lsl #(0 + 1)
    sxth r2, r1
    sub  r1, r1, r2
    sub  r1, r2, r1, asr #16
    str r1, [r0, #4 * 18]
    sxth r1, r7
    subs r2, r7, r1
    sub  r11, r1, r2, asr #16
    add  r10, r12, r6, lsl #8
    sub  r2, r10, r6, lsl #(8 + 1)
    ldr  lr, [sp, #12]                  // [bw] reload
    ldr  r1, [sp, #4]                   // [bw] reload
    ldr  r3, [sp, #16]                  // [bw] reload
    ldr  r4, [sp, #8]                   // [bw] reload
    ldr  r6, [sp, #20]                  // [bw] reload
    str r11, [r0, #4 * 42]
    add  r11, r8, lr, lsl #8
    sub  r12, r11, lr, lsl #(8 + 1)
    add  r7, r1, r3, lsl #8
    add  r8, r3, r1, lsl #8
    add  lr, r4, r6, lsl #8
    add  r3, r6, r4, lsl #8
    add  r2, r2, r8, lsl #4
    sub  r4, r2, r8, lsl #(4 + 1)
    add  r1, r12, r3, lsl #4
    sub  r8, r1, r3, lsl #(4 + 1)
    and  r3, r5, r1, lsl #6
    sub r3, r3, r1, asr #(16 - 6)
    add  r2, r2, r3
    sub  r3, r2, r3, lsl #(0 + 1)
    sxth r1, r3
    subs r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 3]
    sxth r1, r2
    subs r2, r2, r1
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 27]
    and  r3, r5, r8, lsl #14
    sub r1, r3, r8, asr #(16 - 14)
    add  r4, r4, r1
    sub  r3, r4, r1, lsl #(0 + 1)
    sxth r1, r4
    subs r2, r4, r1
    sub  r2, r1, r2, asr #16
    str r2, [r0, #4 * 15]
    sxth r1, r3
    subs r3, r3, r1
    sub  r3, r1, r3, asr #16
    str r3, [r0, #4 * 39]
    add  r2, r10, r7, lsl #4
    sub  r4, r2, r7, lsl #(4 + 1)
    add  r11, r11, lr, lsl #4
    sub  r10, r11, lr, lsl #(4 + 1)
    and  lr, r5, r11, lsl #2
    sub lr, lr, r11, asr #(16 - 2)
    add  r2, r2, lr
    sub  r3, r2, lr, lsl #(0 + 1)
    sxth r1, r2
    subs r2, r2, r1
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 9]
    sxth r1, r3
    subs r2, r3, r1
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 33]
    and  r1, r5, r10, lsl #10
    sub r1, r1, r10, asr #(16 - 10)
    adds r2, r4, r1
    sub  r1, r2, r1, lsl #(0 + 1)
    sxth lr, r1
    sub  r1, r1, lr
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 21]
    sxth r1, r2
    subs r2, r2, r1
    sub  r12, r1, r2, asr #16

    ldr r8, [r0, #4 * 16]
    ldr r4, [r0, #4 * 1]
    ldr r1, [r0, #4 * 34]
    ldr r3, [r0, #4 * 19]
    ldr r2, [r0, #4 * 4]
    ldr r7, [r0, #4 * 37]
    ldr r10, [r0, #4 * 40]
    ldr r5, [r0, #4 * 25]
    ldr r6, [r0, #4 * 10]
    ldr r11, [r0, #4 * 43]
    str r12, [r0, #4 * 45]
    add  lr, r8, r10
    sub  r10, lr, r10, lsl #(0 + 1)
    add.w r4, r4, r5
    sub  r12, r4, r5, lsl #(0 + 1)
    add  r8, r1, r6
    add  r3, r3, r11
    sub  r5, r3, r11, lsl #(0 + 1)
    ldr r11, [r0, #4 * 13]              // [bw] reload
    ldr r1, [r0, #4 * 31]
    str r5, [sp, #4]                    // [bw] spill
    add  r5, r7, r11
    sub  r11, r5, r11, lsl #(0 + 1)
    ldr r7, [r0, #4 * 28]
    str r11, [sp, #16]                  // [bw] spill
    sub  r6, r8, r6, lsl #(0 + 1)
    ldr r11, [r0, #4 * 7]               // [bw] reload
    str r6, [sp, #12]                   // [bw] spill
    add  r6, r11, r1
    sub  r1, r6, r1, lsl #(0 + 1)
    add  r11, r2, r7
    ldr r2, [r0, #4 * 22]               // [bw] reload
    str r1, [sp, #20]                   // [bw] spill
    sub  r7, r11, r7, lsl #(0 + 1)
    add  r1, lr, r11
    sub  r11, r1, r11, lsl #(0 + 1)
    add  r4, r4, r5
    sub  lr, r4, r5, lsl #(0 + 1)
    add  r3, r3, r6
    ldr r5, [r0, #4 * 46]               // [bw] reload
    add  r2, r2, r5
    add  r8, r8, r2
    sub  r5, r2, r5, lsl #(0 + 1)
    str  r5, [sp, #8]                   // [bw] spill
    add  r1, r1, r8
    sub  r5, r8, r2, lsl #(0 + 1)
    sub  r6, r3, r6, lsl #(0 + 1)
    sub  r8, r1, r8, lsl #(0 + 1)
    adds r2, r4, r3
    sub  r4, r2, r3, lsl #(0 + 1)
    add  r1, r1, r2
    sub  r3, r1, r2, lsl #(0 + 1)
    sxth r2, r1
    subs r1, r1, r2
    sub  r1, r2, r1, asr #16
    str r1, [r0, #4 * 1]
    sxth r1, r3
    subs r2, r3, r1
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 25]
    add  r1, r8, r4, lsl #8
    sub  r2, r1, r4, lsl #(8 + 1)
    sxth r3, r2
    subs r2, r2, r3
    sub  r2, r3, r2, asr #16
    str r2, [r0, #4 * 13]
    sxth r2, r1
    subs r1, r1, r2
    sub  r1, r2, r1, asr #16
    str r1, [r0, #4 * 37]
    add  r3, r11, r5, lsl #8
    sub  r4, r3, r5, lsl #(8 + 1)
    add  r8, lr, r6, lsl #8
    add  r1, r6, lr, lsl #8
    movw r11, #65535                    // [bw] reload
    and  lr, r11, r1, lsl #4
    sub r1, lr, r1, asr #(16 - 4)
    adds r2, r4, r1
    sub  r4, r2, r1, lsl #(0 + 1)
    sxth r1, r2
    subs r2, r2, r1
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 7]
    sxth r1, r4
    subs r2, r4, r1
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 31]
    and  lr, r11, r8, lsl #4
    sub r1, lr, r8, asr #(16 - 4)
    add  r3, r3, r1
    sub  r2, r3, r1, lsl #(0 + 1)
    sxth r1, r3
    sub  r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 19]
    sxth r1, r2
    subs r2, r2, r1
    sub  lr, r1, r2, asr #16
    add  r4, r10, r7, lsl #8
    sub  r2, r4, r7, lsl #(8 + 1)
    ldr  r1, [sp, #16]                  // [bw] reload
    ldr  r3, [sp, #12]                  // [bw] reload
    ldr  r10, [sp, #8]                  // [bw] reload
    ldr  r5, [sp, #4]                   // [bw] reload
    ldr  r6, [sp, #20]                  // [bw] reload
    str lr, [r0, #4 * 43]
    add  r12, r12, r1, lsl #8
    sub  r1, r12, r1, lsl #(8 + 1)
    add  r7, r3, r10, lsl #8
    add  r8, r10, r3, lsl #8
    add  r10, r5, r6, lsl #8
    add  lr, r6, r5, lsl #8
    add  r2, r2, r8, lsl #4
    sub  r5, r2, r8, lsl #(4 + 1)
    add  r3, r1, lr, lsl #4
    sub  r8, r3, lr, lsl #(4 + 1)
    and  lr, r11, r3, lsl #6
    sub lr, lr, r3, asr #(16 - 6)
    add  r2, r2, lr
    sub  r1, r2, lr, lsl #(0 + 1)
    sxth r3, r1
    subs r1, r1, r3
    sub  r1, r3, r1, asr #16
    str r1, [r0, #4 * 4]
    sxth r3, r2
    subs r1, r2, r3
    sub  r1, r3, r1, asr #16
    str r1, [r0, #4 * 28]
    and  lr, r11, r8, lsl #14
    sub r3, lr, r8, asr #(16 - 14)
    adds r1, r5, r3
    sub  r2, r1, r3, lsl #(0 + 1)
    sxth r3, r1
    subs r1, r1, r3
    sub  r1, r3, r1, asr #16
    str r1, [r0, #4 * 16]
    sxth r3, r2
    subs r1, r2, r3
    sub  lr, r3, r1, asr #16
    str lr, [r0, #4 * 40]
    add  r1, r4, r7, lsl #4
    sub  r2, r1, r7, lsl #(4 + 1)
    add  r3, r12, r10, lsl #4
    sub  r10, r3, r10, lsl #(4 + 1)
    and  lr, r11, r3, lsl #2
    sub lr, lr, r3, asr #(16 - 2)
    add  r1, r1, lr
    sub  r3, r1, lr, lsl #(0 + 1)
    sxth lr, r1
    sub  r1, r1, lr
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 10]
    sxth r1, r3
    sub  r8, r3, r1
    sub  r1, r1, r8, asr #16
    str r1, [r0, #4 * 34]
    and  r1, r11, r10, lsl #10
    sub r1, r1, r10, asr #(16 - 10)
    add  r2, r2, r1
    sub  r1, r2, r1, lsl #(0 + 1)
    sxth lr, r1
    sub  r1, r1, lr
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 22]
    sxth r1, r2
    subs r2, r2, r1
    sub  r2, r1, r2, asr #16

    ldr r8, [r0, #4 * 32]
    ldr r4, [r0, #4 * 17]
    ldr r3, [r0, #4 * 2]
    ldr r7, [r0, #4 * 35]
    ldr r11, [r0, #4 * 20]
    ldr.w r6, [r0, #4 * 5]
    ldr r10, [r0, #4 * 8]
    ldr r12, [r0, #4 * 41]
    ldr.w r1, [r0, #4 * 26]
    ldr lr, [r0, #4 * 11]
    str r2, [r0, #4 * 46]
    add  r8, r8, r10
    sub  r10, r8, r10, lsl #(0 + 1)
    add  r4, r4, r12
    sub  r12, r4, r12, lsl #(0 + 1)
    adds r5, r3, r1
    sub  r1, r5, r1, lsl #(0 + 1)
    ldr r3, [r0, #4 * 47]
    str r1, [sp, #16]                   // [bw] spill
    add  r7, r7, lr
    sub  r1, r7, lr, lsl #(0 + 1)
    ldr r2, [r0, #4 * 29]               // [bw] reload
    str r1, [sp, #12]                   // [bw] spill
    add  lr, r6, r2
    sub  r1, lr, r2, lsl #(0 + 1)
    ldr r6, [r0, #4 * 38]               // [bw] reload
    ldr r2, [r0, #4 * 14]               // [bw] reload
    str r1, [sp, #8]                    // [bw] spill
    add  r6, r6, r2
    sub  r1, r6, r2, lsl #(0 + 1)
    ldr r2, [r0, #4 * 23]               // [bw] reload
    str r1, [sp, #4]                    // [bw] spill
    adds r1, r2, r3
    sub  r3, r1, r3, lsl #(0 + 1)
    ldr r2, [r0, #4 * 44]
    str r3, [sp, #20]                   // [bw] spill
    add  r11, r11, r2
    sub  r2, r11, r2, lsl #(0 + 1)
    add  r8, r8, r11
    sub  r11, r8, r11, lsl #(0 + 1)
    add  r4, r4, lr
    sub  lr, r4, lr, lsl #(0 + 1)
    add  r5, r5, r6
    sub  r6, r5, r6, lsl #(0 + 1)
    adds r3, r7, r1
    sub  r7, r3, r1, lsl #(0 + 1)
    add  r1, r8, r5
    sub  r8, r1, r5, lsl #(0 + 1)
    adds r5, r4, r3
    sub  r4, r5, r3, lsl #(0 + 1)
    add  r1, r1, r5
    sub  r3, r1, r5, lsl #(0 + 1)
    sxth r5, r1
    subs r1, r1, r5
    sub  r1, r5, r1, asr #16
    str r1, [r0, #4 * 2]
    sxth r1, r3
    subs r5, r3, r1
    sub  r1, r1, r5, asr #16
    str r1, [r0, #4 * 26]
    add  r1, r8, r4, lsl #8
    sub  r5, r1, r4, lsl #(8 + 1)
    sxth r3, r5
    subs r5, r5, r3
    sub  r5, r3, r5, asr #16
    str r5, [r0, #4 * 14]
    sxth r5, r1
    subs r1, r1, r5
    sub  r1, r5, r1, asr #16
    str r1, [r0, #4 * 38]
    add  r3, r11, r6, lsl #8
    sub  r4, r3, r6, lsl #(8 + 1)
    add  r8, lr, r7, lsl #8
    add  r1, r7, lr, lsl #8
    movw r11, #65535                    // [bw] reload
    and  lr, r11, r1, lsl #4
    sub r1, lr, r1, asr #(16 - 4)
    add  r4, r4, r1
    sub  r5, r4, r1, lsl #(0 + 1)
    sxth r1, r4
    subs r4, r4, r1
    sub  r4, r1, r4, asr #16
    str r4, [r0, #4 * 8]
    sxth r1, r5
    subs r4, r5, r1
    sub  lr, r1, r4, asr #16
    str lr, [r0, #4 * 32]
    and  lr, r11, r8, lsl #4
    sub r1, lr, r8, asr #(16 - 4)
    add  r3, r3, r1
    sub  r4, r3, r1, lsl #(0 + 1)
    sxth r1, r3
    subs r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 20]
    sxth r1, r4
    subs r3, r4, r1
    sub  lr, r1, r3, asr #16
    add  r4, r10, r2, lsl #8
    sub  r2, r4, r2, lsl #(8 + 1)
    ldr  r1, [sp, #8]                   // [bw] reload
    ldr  r3, [sp, #16]                  // [bw] reload
    ldr  r10, [sp, #4]                  // [bw] reload
    ldr  r5, [sp, #12]                  // [bw] reload
    ldr  r6, [sp, #20]                  // [bw] reload
    str lr, [r0, #4 * 44]
    add  r12, r12, r1, lsl #8
    sub  r1, r12, r1, lsl #(8 + 1)
    add  r7, r3, r10, lsl #8
    add  r8, r10, r3, lsl #8
    add  r10, r5, r6, lsl #8
    add  lr, r6, r5, lsl #8
    add  r2, r2, r8, lsl #4
    sub  r5, r2, r8, lsl #(4 + 1)
    add  r3, r1, lr, lsl #4
    sub  r8, r3, lr, lsl #(4 + 1)
    and  lr, r11, r3, lsl #6
    sub lr, lr, r3, asr #(16 - 6)
    add  r2, r2, lr
    sub  r1, r2, lr, lsl #(0 + 1)
    sxth r3, r1
    subs r1, r1, r3
    sub  r1, r3, r1, asr #16
    str r1, [r0, #4 * 5]
    sxth r3, r2
    subs r1, r2, r3
    sub  r1, r3, r1, asr #16
    str r1, [r0, #4 * 29]
    and  lr, r11, r8, lsl #14
    sub r3, lr, r8, asr #(16 - 14)
    adds r1, r5, r3
    sub  r2, r1, r3, lsl #(0 + 1)
    sxth r3, r1
    subs r1, r1, r3
    sub  r1, r3, r1, asr #16
    str r1, [r0, #4 * 17]
    sxth r3, r2
    subs r1, r2, r3
    sub  lr, r3, r1, asr #16
    str lr, [r0, #4 * 41]
    add  r1, r4, r7, lsl #4
    sub  r2, r1, r7, lsl #(4 + 1)
    add  r3, r12, r10, lsl #4
    sub  r10, r3, r10, lsl #(4 + 1)
    and  lr, r11, r3, lsl #2
    sub lr, lr, r3, asr #(16 - 2)
    add  r1, r1, lr
    sub  r3, r1, lr, lsl #(0 + 1)
    sxth lr, r1
    sub  r1, r1, lr
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 11]
    sxth r1, r3
    sub  r8, r3, r1
    sub  r1, r1, r8, asr #16
    str r1, [r0, #4 * 35]
    and  r1, r11, r10, lsl #10
    sub r1, r1, r10, asr #(16 - 10)
    add  r2, r2, r1
    sub  r1, r2, r1, lsl #(0 + 1)
    sxth lr, r1
    sub  r1, r1, lr
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 23]
    sxth r1, r2
    subs r2, r2, r1
    sub  r1, r1, r2, asr #16

    adds r0, r0, #192
    ldr r2, [sp, #0]                    // [bw] reload
    str r1, [r0, #4 * 47-192]
    subs r1, r2, #1
    str r1, [sp, #0]                    // [bw] spill
    bne .Lintmul_fnt_768_m3_rows
    sub r0, r0, #3072
    add sp, sp, #24
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_fnt_768_m3, . - intmul_fnt_768_m3

    .section .rodata.intmul_fnt_768_m3, "a", %progbits
    .balign 4
intmul_fnt_768_m3_twiddles:
    .word 1, 1, 1, 1, 1, 1, 1, 1
    .word 1, 1, 1, 1, 1, 1, 1, 2048
    .word 514, 4080, 19881, 17811, -4938, -20326, 141, 26620
    .word 6937, -14553, -14870, 20945, 24649, 17662, -64, 2048
    .word 2, 514, 32641, 4080, 1028, 19881, -27181, 17811
    .word -25775, -4938, -11653, -20326, -9876, 2, 4080, 8160
    .word -4938, -9876, -27181, 11175, -14870, -29740, 17662, -30213
    .word 26620, -12297, 14791, 29582, 4096, -64, 4, 2048
    .word -128, 2, 8192, 514, 8160, 32641, 2056, 4080
    .word -255, 1028, 16320, -128, 32641, 16320, 17811, 13987
    .word -9876, 18925, 6937, 29582, 282, 29441, 17662, -32478
    .word -23647, 12114, 4, 2, 8, 4080, 16320, 8160
    .word 32640, -4938, -19752, -9876, 26033, -27181, 22350, 11175
    .word -20837, 8192, 1028, 32640, -20326, 18925, 11175, -9589
    .word 24649, 5111, -23647, 11148, 14791, -10041, 564, 32698
    .word -256, 4096, 16, -64, 16384, 4, -1024, 2048
    .word 8, -128, 32768, 2, -512, 8192, 32, 8
    .word 8160, -257, -27181, -20837, -19752, -26942, 26620, 16349
    .word 29582, -25492, -29740, 24228, 5111, -24649, 16384, -128
    .word 32, 32641, 8224, 16320, -4080, 17811, -20837, 13987
    .word -19881, -9876, 2469, 18925, 11653, -512, -255, -514
    .word -11653, 2469, 22350, 25775, 20945, 24228, -32478, -17662
    .word -12297, 4512, -10041, 29106, 16, 4, 64, 2
    .word 32, 8, 128, 4080, -257, 16320, -1028, 8160
    .word -514, 32640, -2056, 32768, 2056, -1028, -25775, -19881
    .word 26033, 19752, -14553, -25492, 29441, 18048, -30213, -17662
    .word 11148, -5574, -1024, 8192, 128, 1028, -4080, 32640
    .word 510, -20326, -26942, 18925, 19752, 11175, 25775, -9589
    .word -11414, 32, 16320, -2056, -9876, 11653, -20837, -11414
    .word 17662, -24649, 12114, -5574, 29582, 29106, 32698, -2256
    .word -1, -256, 256, 4096, -4096, 16, -16, -64
    .word 64, 16384, -16384, 4, -4, -1024, 1024, -2048
    .word -510, -4112, -29915, -11175, -13471, -2469, -9024, -282
    .word 14650, 12746, 6057, -18243, -8831, -2324, 64, 8
    .word 512, 8160, -2056, -257, -16448, -27181, 29915, -20837
    .word -22828, -19752, -18925, -26942, -20326, -2, 4112, -8224
    .word 24885, 15767, 23863, 17811, -31375, -2787, 28353, 8831
    .word -24594, -16349, -6937, 13874, -4096, 16384, 1024, -128
    .word -8, 32, 2, 32641, -2056, 8224, 514, 16320
    .word 1020, -4080, -255, 128, 32640, -16448, 11175, -11414
    .word -26942, 24885, 14791, -7325, 32698, -9024, 5111, -1162
    .word 31375, 18243, -4, -512, 2048, -255, 1020, -514
    .word 2056, -11653, -18925, 2469, -9876, 22350, -23863, 25775
    .word 27974, -8192, -1020, 32641, -23306, 13471, -17811, 22350
    .word -4648, -581, 22296, 2787, -6373, -25373, 12297, -6655
    .word 256, 16, 4096, 4, 1024, 64, 16384, 2
    .word 512, 32, 8192, 8, 2048, 128, 32768, -8
    .word 8224, -255, 13987, 19178, 11653, -27687, 282, -2256
    .word 25373, -6373, 12114, -31375, 9296, -8831, -16384, 32768
    .word 8192, 2056, 514, -1028, -257, -25775, -22828, -19881
    .word 11414, 26033, -9876, 19752, 4938, 512, -257, -510
    .word -19752, -20326, 29915, -19178, -29740, -22296, -24649, 28353
    .word 16349, -18048, -7325, -14791, -16, -1024, 16384, 8192
    .word 2, 128, -2048, 1028, -16448, -4080, -257, 32640
    .word 2056, 510, -8160, -32768, -2040, -1020, 5707, -29915
    .word 23306, 11653, 13874, 6937, 9024, 4512, 10222, 5111
    .word -12114, -6057, 1024, 32, 32768, 16320, -255, -2056
    .word -8160, -9876, -20326, 11653, 4938, -20837, 27974, -11414
    .word -22350, -32, 16448, -2040, -15767, -19752, -5707, -13987
    .word -16239, -4648, 29740, 31375, -12746, 14650, 6655, -16349
    .word 1, -1, -1, -256, -256, 256, 256, 4096
    .word 4096, -4096, -4096, 16, 16, -16, -16, 2048
    .word -514, -4080, 22350, 27974, -18925, -26033, -12297, -18048
    .word 29106, -29582, 24228, 7435, -1162, -20444, -64, -2048
    .word -2, -510, 32640, -4112, 1020, -29915, 13987, -11175
    .word -5707, -13471, 10163, -2469, 26942, 2, -4080, -8160
    .word 18925, -27687, -11414, -22828, -23647, 18243, 9296, 18592
    .word 32698, -141, 25492, -14553, 4096, 64, -4, 8
    .word 32768, 512, -32, 8160, -510, -2056, -32640, -257
    .word -4080, -16448, 1028, -128, -32641, -16320, 27974, 23863
    .word 27687, -4938, -29106, -10041, 24594, -2256, 20444, 4648
    .word -14870, 2787, 4, -2, -8, 4112, 16448, -8224
    .word 32641, 24885, -31534, 15767, -2469, 23863, 29915, 17811
    .word 5707, 8192, -1028, -32640, 26033, 4938, -22828, -29915
    .word -30213, 28353, -5574, 17081, -25492, -29582, -9024, 1128
    .word -256, -4096, -16, 16384, 64, 1024, 4, -128
    .word 32768, -8, 2048, 32, -8192, 2, -512, 8
    .word -8160, 257, 11414, 25775, -10163, -15767, -18048, -13310
    .word 10041, 14791, -17081, -5574, -16239, 1162, 16384, 128
    .word -32, 32640, -8160, -16448, 4112, 11175, -19178, -11414
    .word -29915, -26942, -26033, 24885, 10163, -512, 255, 514
    .word -31534, 23306, 19881, -20837, 2787, 14870, -10222, -9296
    .word -141, 6655, 29582, -6937, 16, -4, -64, -512
    .word -8192, 2048, 32768, -255, -4080, 1020, 16320, -514
    .word -8224, 2056, -32641, 32768, -2056, 1028, -20837, -22350
    .word -20326, 10163, 29582, -14791, -2256, 1128, -24649, -20444
    .word 18243, 23647, -1024, -8192, -128, -1020, -4112, 32641
    .word -514, -23306, 9876, 13471, -31534, -17811, 19178, 22350
    .word -13987, 32, -16320, 2056, -27687, 31534, -25775, 27181
    .word -9296, 30213, -7435, 24228, 14553, 6937, 1128, -29441
