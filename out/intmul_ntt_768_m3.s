// Transforms 384 chunks of 0..2047 modulo 25601, with zeros for the upper half.
// With k = row + 16 * column, out[48 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 233^(i * k) over all i = j modulo 3. It lies in -23648..23648.
//
// void intmul_ntt_768_m3(int32_t out[768], const uint16_t chunks[384]);

    .syntax unified
    .thumb
    .section .text.intmul_ntt_768_m3, "ax", %progbits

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
// beatwise: in(r1)=u16[384]:0..2047 out(r0)=s32[768]:-23648..23648
    .global intmul_ntt_768_m3
    .type intmul_ntt_768_m3, %function
    .p2align 2
intmul_ntt_768_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #40
    movw r8, #:lower16:intmul_ntt_768_m3_twiddles
    movt r8, #:upper16:intmul_ntt_768_m3_twiddles
    movw r6, #25601

    movw r10, #48
    str r10, [sp, #0]                   // [bw] spill
.Lintmul_ntt_768_m3_columns:

    // [bw] kernel: 245 modelled cycles a pass on cortex-m3, bound 242
    ldrh r2, [r1, #2 * 0]
    ldrh r11, [r1, #2 * 192]
    ldrh r4, [r1, #2 * 48]
    ldrh r12, [r1, #2 * 240]
    ldrh r7, [r1, #2 * 96]
    ldrh r10, [r1, #2 * 288]
    ldrh r3, [r1, #2 * 144]
    ldrh r5, [r1, #2 * 336]
    ldr lr, [r8, #4 * 0]
    add  r2, r2, r11
    sub  r11, r2, r11, lsl #1
    add  r4, r4, r12
    sub  r12, r4, r12, lsl #1
    add  r7, r7, r10
    sub  r10, r7, r10, lsl #1
    add  r2, r2, r7
    sub  r7, r2, r7, lsl #1
    add  r3, r3, r5
    sub  r5, r3, r5, lsl #1
    add  r4, r4, r3
    sub  r3, r4, r3, lsl #1
    add  r2, r2, r4
    sub  r4, r2, r4, lsl #1
    mul  r4, r4, lr
    movw lr, #36694
    movt lr, #2
    mul  r2, r2, lr
    movw lr, #3                         // [bw] reload
    add  r2, lr, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 0]
    add  r2, lr, r4, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 384]
    movw r2, #27263
    movt r2, #65126
    muls r3, r2, r3
    add  r4, lr, r3, asr #15
    muls r4, r6, r4
    sub  r3, r7, r4, asr #17
    add  r4, r7, r4, asr #17
    ldr r7, [r8, #4 * 1]
    muls r4, r7, r4
    add  r4, lr, r4, asr #15
    muls r4, r6, r4
    asr  r4, r4, #17
    ldr r7, [r8, #4 * 2]
    str r4, [r0, #4 * 192]
    muls r3, r7, r3
    add  r4, lr, r3, asr #15
    muls r4, r6, r4
    asrs r4, r4, #17
    mul  r7, r10, r2
    add  r7, lr, r7, asr #15
    muls r7, r6, r7
    mul  r5, r5, r2
    ldr r3, [r8, #4 * 3]
    str r4, [r0, #4 * 576]
    add  r4, lr, r5, asr #15
    muls r4, r6, r4
    sub  r10, r11, r7, asr #17
    add  r11, r11, r7, asr #17
    sub  r7, r12, r4, asr #17
    add  r4, r12, r4, asr #17
    movw r5, #31172
    movt r5, #29807
    muls r4, r5, r4
    add  r4, lr, r4, asr #15
    muls r4, r6, r4
    sub  r5, r11, r4, asr #17
    add  r4, r11, r4, asr #17
    muls r4, r3, r4
    add  r3, lr, r4, asr #15
    muls r3, r6, r3
    asrs r3, r3, #17
    ldr r4, [r8, #4 * 4]
    str r3, [r0, #4 * 96]
    muls r5, r4, r5
    add  r3, lr, r5, asr #15
    muls r3, r6, r3
    asrs r3, r3, #17
    movw r4, #58768
    movt r4, #14931
    muls r4, r7, r4
    add  r4, lr, r4, asr #15
    mul  r4, r4, r6
    sub  r5, r10, r4, asr #17
    ldr r7, [r8, #4 * 5]
    ldr r11, [r8, #4 * 6]
    str r3, [r0, #4 * 480]
    add  r3, r10, r4, asr #17
    muls r3, r7, r3
    add  r3, lr, r3, asr #15
    muls r3, r6, r3
    asr  r10, r3, #17
    mul  r4, r5, r11
    add  r4, lr, r4, asr #15
    mul  r4, r4, r6
    asrs r4, r4, #17
    ldrh r5, [r1, #2 * 192]
    ldrh r7, [r1, #2 * 0]
    ldrh r3, [r1, #2 * 240]
    str r10, [r0, #4 * 288]
    muls r5, r2, r5
    add  r10, lr, r5, asr #15
    mul  r10, r10, r6
    sub  r11, r7, r10, asr #17
    add  r10, r7, r10, asr #17
    mul  r7, r3, r2
    add  r7, lr, r7, asr #15
    muls r7, r6, r7
    ldrh r3, [r1, #2 * 48]
    ldrh r5, [r1, #2 * 288]
    ldrh r12, [r1, #2 * 336]
    str r4, [r0, #4 * 672]
    sub  r4, r3, r7, asr #17
    add  r7, r3, r7, asr #17
    muls r5, r2, r5
    add  r3, lr, r5, asr #15
    muls r3, r6, r3
    mul  r2, r12, r2
    ldrh r5, [r1, #2 * 96]
    ldrh r12, [r1, #2 * 144]
    str r4, [sp, #4]                    // [bw] spill
    sub  r4, r5, r3, asr #17
    add  r3, r5, r3, asr #17
    add  r2, lr, r2, asr #15
    muls r2, r6, r2
    sub  r5, r12, r2, asr #17
    add  r12, r12, r2, asr #17
    movw r2, #31172
    movt r2, #29807
    muls r3, r2, r3
    add  r3, lr, r3, asr #15
    muls r3, r6, r3
    mul  r2, r12, r2
    add  r2, lr, r2, asr #15
    muls r2, r6, r2
    sub  r12, r10, r3, asr #17
    add  r3, r10, r3, asr #17
    sub  r10, r7, r2, asr #17
    add  r2, r7, r2, asr #17
    movw r7, #20479
    movt r7, #57536
    muls r2, r7, r2
    add  r2, lr, r2, asr #15
    muls r2, r6, r2
    sub  r7, r3, r2, asr #17
    add  r2, r3, r2, asr #17
    ldr r3, [r8, #4 * 7]
    muls r2, r3, r2
    add  r2, lr, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    ldr r3, [r8, #4 * 8]
    str r2, [r0, #4 * 48]
    muls r7, r3, r7
    add  r2, lr, r7, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    movw r3, #128
    movt r3, #34766
    mul  r3, r10, r3
    add  r3, lr, r3, asr #15
    muls r3, r6, r3
    sub  r7, r12, r3, asr #17
    ldr r10, [r8, #4 * 9]
    str r2, [r0, #4 * 432]
    add  r2, r12, r3, asr #17
    mul  r2, r2, r10
    add  r2, lr, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    ldr r3, [r8, #4 * 10]
    str r2, [r0, #4 * 240]
    muls r7, r3, r7
    add  r2, lr, r7, asr #15
    muls r2, r6, r2
    asr  r2, r2, #17
    movw r3, #58768
    movt r3, #14931
    muls r4, r3, r4
    ldr  r7, [sp, #4]                   // [bw] reload
    ldr r10, [r8, #4 * 11]
    str r2, [r0, #4 * 624]
    add  r2, lr, r4, asr #15
    muls r2, r6, r2
    muls r3, r5, r3
    add  r3, lr, r3, asr #15
    muls r3, r6, r3
    sub  r4, r11, r2, asr #17
    add  r2, r11, r2, asr #17
    sub  r5, r7, r3, asr #17
    add  r3, r7, r3, asr #17
    movw r7, #39837
    movt r7, #43830
    muls r3, r7, r3
    add  r3, lr, r3, asr #15
    muls r3, r6, r3
    sub  r7, r2, r3, asr #17
    add  r2, r2, r3, asr #17
    mul  r2, r2, r10
    add  r2, lr, r2, asr #15
    mul  r2, r2, r6
    asrs r2, r2, #17
    ldr r3, [r8, #4 * 12]
    str r2, [r0, #4 * 144]
    muls r7, r3, r7
    add  r2, lr, r7, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    movw r3, #48582
    movt r3, #64990
    mul  r3, r5, r3
    add  r3, lr, r3, asr #15
    muls r3, r6, r3
    sub  r5, r4, r3, asr #17
    ldr r7, [r8, #4 * 13]
    str r2, [r0, #4 * 528]
    add  r2, r4, r3, asr #17
    muls r2, r7, r2
    add  r2, lr, r2, asr #15
    mul  r2, r2, r6
    asrs r2, r2, #17
    ldr r3, [r8, #4 * 14]
    str r2, [r0, #4 * 336]
    muls r5, r3, r5
    add  r2, lr, r5, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    add r8, r8, #4 * 15
    ldr r3, [sp, #0]                    // [bw] reload
    str r2, [r0, #4 * 720]
    adds r0, #4
    adds r1, #2
    subs r2, r3, #1
    str r2, [sp, #0]                    // [bw] spill
    bne .Lintmul_ntt_768_m3_columns
    sub r0, r0, #192
    movw r1, #16
    str r1, [sp, #0]                    // [bw] spill
.Lintmul_ntt_768_m3_rows:

    // [bw] kernel: 766 modelled cycles a pass on cortex-m3, bound 763
    ldr r1, [r0, #4 * 0]
    ldr r2, [r0, #4 * 24]
    add  r1, r1, r2
    sub  r2, r1, r2, lsl #1
    ldr r3, [r0, #4 * 33]
    ldr r4, [r0, #4 * 9]
    ldr r5, [r0, #4 * 18]
    ldr r7, [r0, #4 * 42]
    str r2, [sp, #4]                    // [bw] spill
    adds r2, r3, r4
    sub  r3, r2, r4, lsl #1
    str  r3, [sp, #8]                   // [bw] spill
    add  r8, r5, r7
    sub  r4, r8, r7, lsl #1
    ldr r5, [r0, #4 * 3]
    ldr r7, [r0, #4 * 27]
    str r4, [sp, #12]                   // [bw] spill
    adds r4, r5, r7
    sub  r7, r4, r7, lsl #1
    ldr r5, [r0, #4 * 36]
    ldr r3, [r0, #4 * 12]
    str r7, [sp, #16]                   // [bw] spill
    add  r10, r5, r3
    sub  r7, r10, r3, lsl #1
    add  r5, r1, r10
    sub  r10, r5, r10, lsl #1
    ldr r3, [r0, #4 * 21]
    ldr r1, [r0, #4 * 45]
    str r7, [sp, #20]                   // [bw] spill
    adds r7, r3, r1
    sub  r1, r7, r1, lsl #1
    add  r2, r2, r7
    sub  r11, r2, r7, lsl #1
    ldr r3, [r0, #4 * 6]
    ldr r7, [r0, #4 * 30]
    str r1, [sp, #24]                   // [bw] spill
    add  r3, r3, r7
    sub  r1, r3, r7, lsl #1
    add  r8, r8, r3
    sub  r3, r8, r3, lsl #1
    ldr r7, [r0, #4 * 39]
    ldr r12, [r0, #4 * 15]
    str r1, [sp, #28]                   // [bw] spill
    add  r1, r5, r8
    sub  r8, r1, r8, lsl #1
    add  r7, r7, r12
    sub  r5, r7, r12, lsl #1
    str  r5, [sp, #32]                  // [bw] spill
    add  r4, r4, r7
    sub  r5, r4, r7, lsl #1
    add  r2, r2, r4
    sub  r4, r2, r4, lsl #1
    add  r1, r1, r2
    sub  r2, r1, r2, lsl #1
    asrs r7, r1, #15
    mls  r1, r7, r6, r1
    movw r7, #36694
    movt r7, #2
    muls r1, r7, r1
    movw r12, #3                        // [bw] reload
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 0]
    asrs r1, r2, #15
    mls  r1, r1, r6, r2
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 24]
    movw r1, #38273
    movt r1, #409
    muls r4, r1, r4
    add  r2, r12, r4, asr #15
    muls r2, r6, r2
    sub  r4, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 12]
    muls r4, r7, r4
    add  r2, r12, r4, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 36]
    muls r3, r1, r3
    add  r2, r12, r3, asr #15
    muls r2, r6, r2
    muls r5, r1, r5
    add  r3, r12, r5, asr #15
    muls r3, r6, r3
    sub  r4, r10, r2, asr #17
    add  r2, r10, r2, asr #17
    sub  r5, r11, r3, asr #17
    add  r3, r11, r3, asr #17
    movw r11, #58768
    movt r11, #14931
    mul  r3, r3, r11
    add  r3, r12, r3, asr #15
    muls r3, r6, r3
    sub  r8, r2, r3, asr #17
    add  r2, r2, r3, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 6]
    mul  r2, r8, r7
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 30]
    movw r2, #31172
    movt r2, #29807
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r3, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    muls r3, r7, r3
    add  r3, r12, r3, asr #15
    muls r3, r6, r3
    asr  r3, r3, #17
    ldr  r4, [sp, #20]                  // [bw] reload
    str r2, [r0, #4 * 18]
    muls r4, r1, r4
    add  r2, r12, r4, asr #15
    mul  r8, r2, r6
    ldr  r4, [sp, #24]                  // [bw] reload
    ldr  r10, [sp, #28]                 // [bw] reload
    ldr  r2, [sp, #32]                  // [bw] reload
    ldr  r5, [sp, #4]                   // [bw] reload
    ldr  lr, [sp, #8]                   // [bw] reload
    str r3, [r0, #4 * 42]
    muls r4, r1, r4
    add  r3, r12, r4, asr #15
    muls r3, r6, r3
    mul  r10, r10, r1
    add  r4, r12, r10, asr #15
    muls r4, r6, r4
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r10, r5, r8, asr #17
    add  r2, r5, r8, asr #17
    sub  r8, lr, r3, asr #17
    add  r3, lr, r3, asr #17
    ldr  r5, [sp, #12]                  // [bw] reload
    ldr  lr, [sp, #16]                  // [bw] reload
    str  r8, [sp, #20]                  // [bw] spill
    sub  r8, r5, r4, asr #17
    add  r4, r5, r4, asr #17
    sub  r5, lr, r1, asr #17
    add  r1, lr, r1, asr #17
    mul  r4, r4, r11
    add  r4, r12, r4, asr #15
    muls r4, r6, r4
    mul  r1, r1, r11
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  lr, r2, r4, asr #17
    add  r2, r2, r4, asr #17
    sub  r4, r3, r1, asr #17
    add  r1, r3, r1, asr #17
    movw r3, #25699
    movt r3, #21705
    muls r1, r3, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r3, r2, r1, asr #17
    add  r1, r2, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 3]
    muls r3, r7, r3
    add  r1, r12, r3, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 27]
    movw r1, #48582
    movt r1, #64990
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r2, lr, r1, asr #17
    add  r1, lr, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 15]
    muls r2, r7, r2
    add  r1, r12, r2, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    movw r2, #31172
    movt r2, #29807
    mul  r3, r8, r2
    ldr  r4, [sp, #20]                  // [bw] reload
    str r1, [r0, #4 * 39]
    add  r1, r12, r3, asr #15
    muls r1, r6, r1
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r3, r10, r1, asr #17
    add  r1, r10, r1, asr #17
    sub  r5, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    movw r4, #20479
    movt r4, #57536
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r4, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 9]
    muls r4, r7, r4
    add  r1, r12, r4, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 33]
    movw r1, #65408
    movt r1, #30769
    muls r1, r5, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r2, r3, r1, asr #17
    add  r1, r3, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 21]
    muls r2, r7, r2
    add  r1, r12, r2, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17

    ldr r2, [r0, #4 * 16]
    ldr r3, [r0, #4 * 40]
    str r1, [r0, #4 * 45]
    add  r1, r2, r3
    sub  r2, r1, r3, lsl #1
    ldr r3, [r0, #4 * 1]
    ldr r4, [r0, #4 * 25]
    str r2, [sp, #24]                   // [bw] spill
    add  lr, r3, r4
    sub  r3, lr, r4, lsl #1
    ldr r4, [r0, #4 * 34]
    ldr r5, [r0, #4 * 10]
    str r3, [sp, #28]                   // [bw] spill
    add  r8, r4, r5
    sub  r4, r8, r5, lsl #1
    ldr r5, [r0, #4 * 19]
    ldr r3, [r0, #4 * 43]
    str r4, [sp, #32]                   // [bw] spill
    add  r10, r5, r3
    sub  r3, r10, r3, lsl #1
    ldr r5, [r0, #4 * 4]
    ldr r4, [r0, #4 * 28]
    str r3, [sp, #4]                    // [bw] spill
    add  r5, r5, r4
    sub  r3, r5, r4, lsl #1
    adds r4, r1, r5
    sub  r5, r4, r5, lsl #1
    ldr r2, [r0, #4 * 37]
    ldr r1, [r0, #4 * 13]
    str r3, [sp, #8]                    // [bw] spill
    add  r2, r2, r1
    sub  r1, r2, r1, lsl #1
    str  r1, [sp, #12]                  // [bw] spill
    add  lr, lr, r2
    sub  r3, lr, r2, lsl #1
    ldr r1, [r0, #4 * 22]
    ldr r2, [r0, #4 * 46]
    str r3, [sp, #16]                   // [bw] spill
    adds r3, r1, r2
    sub  r1, r3, r2, lsl #1
    str  r1, [sp, #20]                  // [bw] spill
    add  r8, r8, r3
    sub  r3, r8, r3, lsl #1
    add  r1, r4, r8
    sub  r8, r1, r8, lsl #1
    ldr r4, [r0, #4 * 7]
    ldr r2, [r0, #4 * 31]
    add  r4, r4, r2
    sub  r2, r4, r2, lsl #1
    str  r2, [sp, #36]                  // [bw] spill
    add  r10, r10, r4
    sub  r4, r10, r4, lsl #1
    add  lr, lr, r10
    sub  r10, lr, r10, lsl #1
    add  r1, r1, lr
    sub  r2, r1, lr, lsl #1
    asr  lr, r1, #15
    mls  r1, lr, r6, r1
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 1]
    asrs r1, r2, #15
    mls  r1, r1, r6, r2
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 25]
    movw r1, #38273
    movt r1, #409
    mul  r2, r10, r1
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r10, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 13]
    mul  r2, r10, r7
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    muls r3, r1, r3
    add  r3, r12, r3, asr #15
    ldr  r10, [sp, #16]                 // [bw] reload
    str r2, [r0, #4 * 37]
    muls r3, r6, r3
    muls r4, r1, r4
    add  r2, r12, r4, asr #15
    muls r2, r6, r2
    sub  r8, r5, r3, asr #17
    add  r3, r5, r3, asr #17
    sub  r5, r10, r2, asr #17
    add  r2, r10, r2, asr #17
    mul  r2, r2, r11
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r4, r3, r2, asr #17
    add  r2, r3, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 7]
    muls r4, r7, r4
    add  r2, r12, r4, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 31]
    movw r2, #31172
    movt r2, #29807
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r3, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    muls r3, r7, r3
    add  r3, r12, r3, asr #15
    muls r3, r6, r3
    asrs r3, r3, #17
    ldr  r4, [sp, #8]                   // [bw] reload
    str r2, [r0, #4 * 19]
    muls r4, r1, r4
    add  r2, r12, r4, asr #15
    mul  r8, r2, r6
    ldr  r4, [sp, #12]                  // [bw] reload
    ldr  r10, [sp, #20]                 // [bw] reload
    ldr  r2, [sp, #36]                  // [bw] reload
    ldr  r5, [sp, #24]                  // [bw] reload
    ldr  lr, [sp, #28]                  // [bw] reload
    str r3, [r0, #4 * 43]
    muls r4, r1, r4
    add  r3, r12, r4, asr #15
    muls r3, r6, r3
    mul  r10, r10, r1
    add  r4, r12, r10, asr #15
    muls r4, r6, r4
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r10, r5, r8, asr #17
    add  r2, r5, r8, asr #17
    sub  r8, lr, r3, asr #17
    add  r3, lr, r3, asr #17
    ldr  r5, [sp, #32]                  // [bw] reload
    ldr  lr, [sp, #4]                   // [bw] reload
    str  r8, [sp, #16]                  // [bw] spill
    sub  r8, r5, r4, asr #17
    add  r4, r5, r4, asr #17
    sub  r5, lr, r1, asr #17
    add  r1, lr, r1, asr #17
    mul  r4, r4, r11
    add  r4, r12, r4, asr #15
    muls r4, r6, r4
    mul  r1, r1, r11
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  lr, r2, r4, asr #17
    add  r2, r2, r4, asr #17
    sub  r4, r3, r1, asr #17
    add  r1, r3, r1, asr #17
    movw r3, #25699
    movt r3, #21705
    muls r1, r3, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r3, r2, r1, asr #17
    add  r1, r2, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 4]
    muls r3, r7, r3
    add  r1, r12, r3, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 28]
    movw r1, #48582
    movt r1, #64990
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r2, lr, r1, asr #17
    add  r1, lr, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 16]
    muls r2, r7, r2
    add  r1, r12, r2, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    movw r2, #31172
    movt r2, #29807
    mul  r3, r8, r2
    ldr  r4, [sp, #16]                  // [bw] reload
    str r1, [r0, #4 * 40]
    add  r1, r12, r3, asr #15
    muls r1, r6, r1
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r3, r10, r1, asr #17
    add  r1, r10, r1, asr #17
    sub  r5, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    movw r4, #20479
    movt r4, #57536
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r4, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 10]
    muls r4, r7, r4
    add  r1, r12, r4, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 34]
    movw r1, #65408
    movt r1, #30769
    muls r1, r5, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r2, r3, r1, asr #17
    add  r1, r3, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 22]
    muls r2, r7, r2
    add  r1, r12, r2, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17

    ldr r2, [r0, #4 * 32]
    ldr r3, [r0, #4 * 8]
    str r1, [r0, #4 * 46]
    adds r1, r2, r3
    sub  r2, r1, r3, lsl #1
    ldr r3, [r0, #4 * 17]
    ldr r4, [r0, #4 * 41]
    str r2, [sp, #8]                    // [bw] spill
    add  r5, r3, r4
    sub  r3, r5, r4, lsl #1
    ldr r4, [r0, #4 * 2]
    ldr r10, [r0, #4 * 26]
    str r3, [sp, #12]                   // [bw] spill
    add  r8, r4, r10
    sub  r4, r8, r10, lsl #1
    ldr r10, [r0, #4 * 35]
    ldr r3, [r0, #4 * 11]
    str r4, [sp, #20]                   // [bw] spill
    add  lr, r10, r3
    sub  r10, lr, r3, lsl #1
    ldr r3, [r0, #4 * 20]
    ldr r2, [r0, #4 * 44]
    str r10, [sp, #36]                  // [bw] spill
    add  r10, r3, r2
    sub  r3, r10, r2, lsl #1
    add  r4, r1, r10
    sub  r10, r4, r10, lsl #1
    ldr r2, [r0, #4 * 5]
    ldr r1, [r0, #4 * 29]
    str r3, [sp, #24]                   // [bw] spill
    adds r3, r2, r1
    sub  r2, r3, r1, lsl #1
    str  r2, [sp, #28]                  // [bw] spill
    add  r2, r5, r3
    sub  r3, r2, r3, lsl #1
    ldr r5, [r0, #4 * 38]
    ldr r1, [r0, #4 * 14]
    str r3, [sp, #32]                   // [bw] spill
    adds r3, r5, r1
    sub  r5, r3, r1, lsl #1
    str  r5, [sp, #4]                   // [bw] spill
    add  r8, r8, r3
    sub  r3, r8, r3, lsl #1
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #1
    ldr r5, [r0, #4 * 23]
    ldr r1, [r0, #4 * 47]
    add  r5, r5, r1
    sub  r1, r5, r1, lsl #1
    str  r1, [sp, #16]                  // [bw] spill
    add  lr, lr, r5
    sub  r5, lr, r5, lsl #1
    add  r2, r2, lr
    sub  lr, r2, lr, lsl #1
    adds r1, r4, r2
    sub  r2, r1, r2, lsl #1
    asrs r4, r1, #15
    mls  r1, r4, r6, r1
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 2]
    asrs r1, r2, #15
    mls  r1, r1, r6, r2
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 26]
    movw r1, #38273
    movt r1, #409
    mul  r2, lr, r1
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r4, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 14]
    muls r4, r7, r4
    add  r2, r12, r4, asr #15
    muls r2, r6, r2
    asr  r2, r2, #17
    muls r3, r1, r3
    add  r3, r12, r3, asr #15
    ldr  r4, [sp, #32]                  // [bw] reload
    str r2, [r0, #4 * 38]
    muls r3, r6, r3
    muls r5, r1, r5
    add  r2, r12, r5, asr #15
    muls r2, r6, r2
    sub  r8, r10, r3, asr #17
    add  r3, r10, r3, asr #17
    sub  r5, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    mul  r2, r2, r11
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r4, r3, r2, asr #17
    add  r2, r3, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 8]
    muls r4, r7, r4
    add  r2, r12, r4, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    str r2, [r0, #4 * 32]
    movw r2, #31172
    movt r2, #29807
    muls r2, r5, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r3, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    muls r2, r7, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    asrs r2, r2, #17
    ldr  r4, [sp, #24]                  // [bw] reload
    str r2, [r0, #4 * 20]
    muls r3, r7, r3
    add  r2, r12, r3, asr #15
    muls r2, r6, r2
    asr  r2, r2, #17
    muls r4, r1, r4
    add  r3, r12, r4, asr #15
    mul  lr, r3, r6
    ldr  r4, [sp, #28]                  // [bw] reload
    ldr  r5, [sp, #4]                   // [bw] reload
    ldr  r3, [sp, #16]                  // [bw] reload
    ldr  r10, [sp, #8]                  // [bw] reload
    ldr  r8, [sp, #12]                  // [bw] reload
    str r2, [r0, #4 * 44]
    muls r4, r1, r4
    add  r2, r12, r4, asr #15
    muls r2, r6, r2
    muls r5, r1, r5
    add  r4, r12, r5, asr #15
    muls r4, r6, r4
    muls r1, r3, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r5, r10, lr, asr #17
    add  lr, r10, lr, asr #17
    sub  r3, r8, r2, asr #17
    add  r2, r8, r2, asr #17
    ldr  r10, [sp, #20]                 // [bw] reload
    ldr  r8, [sp, #36]                  // [bw] reload
    str  r3, [sp, #32]                  // [bw] spill
    sub  r3, r10, r4, asr #17
    add  r4, r10, r4, asr #17
    sub  r10, r8, r1, asr #17
    add  r1, r8, r1, asr #17
    mul  r4, r4, r11
    add  r4, r12, r4, asr #15
    muls r4, r6, r4
    mul  r1, r1, r11
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r11, lr, r4, asr #17
    add  r8, lr, r4, asr #17
    sub  r4, r2, r1, asr #17
    add  r1, r2, r1, asr #17
    movw r2, #25699
    movt r2, #21705
    muls r1, r2, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r2, r8, r1, asr #17
    add  r1, r8, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 5]
    muls r2, r7, r2
    add  r1, r12, r2, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 29]
    movw r1, #48582
    movt r1, #64990
    muls r1, r4, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r2, r11, r1, asr #17
    add  r1, r11, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 17]
    muls r2, r7, r2
    add  r1, r12, r2, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    movw r2, #31172
    movt r2, #29807
    muls r3, r2, r3
    ldr  r4, [sp, #32]                  // [bw] reload
    str r1, [r0, #4 * 41]
    add  r1, r12, r3, asr #15
    muls r1, r6, r1
    mul  r2, r10, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r3, r5, r1, asr #17
    add  r1, r5, r1, asr #17
    sub  r5, r4, r2, asr #17
    add  r2, r4, r2, asr #17
    movw r4, #20479
    movt r4, #57536
    muls r2, r4, r2
    add  r2, r12, r2, asr #15
    muls r2, r6, r2
    sub  r4, r1, r2, asr #17
    add  r1, r1, r2, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 11]
    muls r4, r7, r4
    add  r1, r12, r4, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 35]
    movw r1, #65408
    movt r1, #30769
    muls r1, r5, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    sub  r2, r3, r1, asr #17
    add  r1, r3, r1, asr #17
    muls r1, r7, r1
    add  r1, r12, r1, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17
    str r1, [r0, #4 * 23]
    muls r2, r7, r2
    add  r1, r12, r2, asr #15
    muls r1, r6, r1
    asrs r1, r1, #17

    adds r0, r0, #192
    ldr r2, [sp, #0]                    // [bw] reload
    str r1, [r0, #4 * 47-192]
    subs r1, r2, #1
    str r1, [sp, #0]                    // [bw] spill
    bne .Lintmul_ntt_768_m3_rows
    sub r0, r0, #3072
    add sp, sp, #40
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_ntt_768_m3, . - intmul_ntt_768_m3

    .section .rodata.intmul_ntt_768_m3, "a", %progbits
    .balign 4
intmul_ntt_768_m3_twiddles:
    .word 167766, 167766, 167766, 167766, 167766, 167766, 167766, 167766
    .word 167766, 167766, 167766, 167766, 167766, 167766, 167766, -905263214
    .word 1006090343, -24829310, 517892428, 1476169573, 539534191, 661332021, 39089386, -472931245
    .word -1804151334, -1490261884, 409851377, 350126821, 1157414920, -528461661, 1422484579, -905263214
    .word -620229448, 1006090343, 834969424, -24829310, -74320164, 517892428, 1753318355, 1476169573
    .word 907108635, 539534191, 570235297, 661332021, -1793078804, -620229448, -24829310, 1599645059
    .word 539534191, -1793078804, 1753318355, -912309369, 409851377, 902914495, -528461661, -487359087
    .word -472931245, 375123896, 1274347548, 316238169, 978576784, 1422484579, -524267521, -905263214
    .word -1885517653, -620229448, -1435905827, 1006090343, 1599645059, 834969424, -116261565, -24829310
    .word 1199524088, -74320164, 282181750, -1885517653, 834969424, 282181750, 1476169573, 788833882
    .word -1793078804, 426124641, -1804151334, 316238169, 1515426725, 1959334520, -528461661, -559162767
    .word -1633701478, 185716527, -524267521, -620229448, 1186773901, -24829310, 282181750, 1599645059
    .word 451121716, 539534191, 1877800435, -1793078804, -1561058970, 1753318355, 1258409816, -912309369
    .word -891506434, -1435905827, -74320164, 451121716, 661332021, 426124641, -912309369, 205345103
    .word 1157414920, -2119718440, -1633701478, -1562568860, 1274347548, 2076267148, -1895248058, -663345209
    .word 26842497, 978576784, 1953462724, 1422484579, -35734074, -524267521, 2016542592, -905263214
    .word 1186773901, -1885517653, -1035113793, -620229448, -452463841, -1435905827, -2111665691, 1186773901
    .word 1599645059, -1349674306, 1753318355, -891506434, 1877800435, -773567212, -472931245, 263895299
    .word 316238169, -609156918, 902914495, 600768637, -2119718440, -1157414920, -35734074, -1885517653
    .word -2111665691, 834969424, -1754828246, 282181750, 24829310, 1476169573, -891506434, 788833882
    .word -517892428, -1793078804, -326304105, 426124641, -570235297, -452463841, 1199524088, -1006090343
    .word 570235297, -326304105, 1258409816, -907108635, 350126821, 600768637, -559162767, 528461661
    .word 375123896, 1903133042, 2076267148, 944855897, 1953462724, -524267521, -1422484579, -620229448
    .word -2111665691, 1186773901, 1885517653, -24829310, -1349674306, 282181750, 74320164, 1599645059
    .word -1006090343, 451121716, 116261565, -1035113793, -116261565, 74320164, 907108635, -517892428
    .word -1561058970, -1877800435, -1490261884, -609156918, 1959334520, 1238949005, -487359087, 528461661
    .word -1562568860, -1151710890, 2016542592, -1435905827, 1885517653, -74320164, 24829310, 451121716
    .word -2060664947, 661332021, -773567212, 426124641, -1877800435, -912309369, -907108635, 205345103
    .word -1358062586, -2111665691, 282181750, 116261565, -1793078804, -570235297, -891506434, -1358062586
    .word -528461661, -1157414920, 185716527, -1151710890, 316238169, 944855897, -663345209, 109718707
    .word -167766, 26842497, -26842497, 978576784, -978576784, 1953462724, -1953462724, 1422484579
    .word -1422484579, -35734074, 35734074, -524267521, 524267521, 2016542592, -2016542592, 905263214
    .word 2060664947, -322277730, 1504521960, 912309369, -1201033978, 326304105, 726425077, -1515426725
    .word 2032144793, 401798628, -885299106, -1070344570, 728270498, -147465968, -1422484579, 1186773901
    .word 452463841, 1599645059, 116261565, -1349674306, 2095560193, 1753318355, -1504521960, -891506434
    .word -59389025, 1877800435, -426124641, -773567212, 661332021, 620229448, 322277730, 1754828246
    .word -1108091832, 783297617, 1659369615, 1476169573, 501283633, 2114685472, 893184090, -728270498
    .word 441391311, -263895299, 1804151334, -136728969, -978576784, -35734074, -2016542592, -1885517653
    .word -1186773901, -2111665691, -620229448, 834969424, 116261565, -1754828246, 1006090343, 282181750
    .word -993675688, 24829310, 1199524088, 1885517653, 451121716, 2095560193, -912309369, -1358062586
    .word -773567212, -1108091832, 1274347548, -1323838402, -663345209, 726425077, -2119718440, 668042646
    .word -501283633, 1070344570, 524267521, -452463841, -905263214, 1199524088, -993675688, -1006090343
    .word -116261565, 570235297, -426124641, -326304105, -1793078804, 1258409816, -1659369615, -907108635
    .word -36069605, 1435905827, 993675688, 834969424, 669049239, 1201033978, -1476169573, 1258409816
    .word -279161969, -1345480165, 86063756, -2114685472, -901404605, -1360746836, -375123896, 1950107412
    .word -26842497, 1953462724, 978576784, -524267521, -2016542592, -1422484579, -35734074, -620229448
    .word 452463841, -2111665691, -1435905827, 1186773901, -905263214, 1885517653, -1035113793, -1186773901
    .word -1754828246, 1199524088, 788833882, -1048367276, -570235297, 870200202, 1515426725, 109718707
    .word 1360746836, -901404605, 185716527, 501283633, -1269650111, 728270498, 35734074, -1035113793
    .word -1435905827, -116261565, 1006090343, 74320164, -1349674306, 907108635, -59389025, -517892428
    .word 1358062586, -1561058970, -1793078804, -1877800435, -539534191, 452463841, -1349674306, 2060664947
    .word 1877800435, 661332021, -1504521960, 1048367276, 902914495, -86063756, -1157414920, 893184090
    .word 263895299, -1238949005, -1323838402, -1274347548, -1953462724, 2016542592, -35734074, -1435905827
    .word -620229448, 1885517653, 905263214, -74320164, 2095560193, 24829310, -1349674306, 451121716
    .word -116261565, -2060664947, -1599645059, 1035113793, -1421981282, 993675688, -235039615, 1504521960
    .word -669049239, -570235297, -136728969, -1804151334, -726425077, 1903133042, -1716242156, -2119718440
    .word -185716527, 885299106, -2016542592, -2111665691, -1035113793, 282181750, 1199524088, 116261565
    .word -1599645059, -1793078804, 661332021, -570235297, -539534191, -891506434, -36069605, -1358062586
    .word -1258409816, 2111665691, -2095560193, -1421981282, -783297617, 1877800435, 235039615, -788833882
    .word -1175533606, -279161969, -902914495, -501283633, -401798628, 2032144793, -1950107412, -263895299
    .word 167766, -167766, -167766, 26842497, 26842497, -26842497, -26842497, 978576784
    .word 978576784, -978576784, -978576784, 1953462724, 1953462724, -1953462724, -1953462724, -905263214
    .word -1006090343, 24829310, 1258409816, -36069605, -426124641, 1561058970, 375123896, -1238949005
    .word 944855897, -316238169, 600768637, 952740880, 668042646, -1280554876, 1422484579, 905263214
    .word 620229448, 2060664947, 451121716, -322277730, -993675688, 1504521960, 788833882, 912309369
    .word 235039615, -1201033978, -199641072, 326304105, 773567212, -620229448, 24829310, -1599645059
    .word 426124641, 870200202, -1358062586, -59389025, -1633701478, 1070344570, -1269650111, -502793523
    .word -663345209, -39089386, 609156918, -1490261884, 978576784, -1422484579, 524267521, 1186773901
    .word -1035113793, 452463841, 2111665691, 1599645059, 2060664947, 116261565, -451121716, -1349674306
    .word 24829310, 2095560193, -74320164, -1885517653, -834969424, -282181750, -36069605, 1659369615
    .word -870200202, 539534191, -944855897, 2076267148, -441391311, 109718707, 1280554876, 279161969
    .word 409851377, -2114685472, -524267521, 620229448, -1186773901, 322277730, -2095560193, 1754828246
    .word 834969424, -1108091832, 1043334308, 783297617, 326304105, 1659369615, -1504521960, 1476169573
    .word -235039615, -1435905827, 74320164, -451121716, -1561058970, -539534191, -59389025, 1504521960
    .word -487359087, 893184090, -1151710890, 543560566, -609156918, -316238169, 726425077, 1640412102
    .word 26842497, -978576784, -1953462724, -35734074, -1422484579, -2016542592, -524267521, -1885517653
    .word -1035113793, -1186773901, -905263214, -2111665691, 1435905827, -620229448, -452463841, 1186773901
    .word -1599645059, 1349674306, 1358062586, -907108635, 199641072, -783297617, -1238949005, 1702988673
    .word -2076267148, 1274347548, -543560566, -1151710890, -1175533606, -668042646, -35734074, 1885517653
    .word 2111665691, 451121716, -1599645059, 2095560193, 322277730, -912309369, 1048367276, -1358062586
    .word 1504521960, -773567212, 1561058970, -1108091832, -199641072, -452463841, -1199524088, 1006090343
    .word 1043334308, -669049239, 517892428, -891506434, -2114685472, -409851377, 1716242156, 1269650111
    .word -39089386, -1950107412, 316238169, 1804151334, 1953462724, 524267521, 1422484579, -452463841
    .word 1435905827, -905263214, -1035113793, 1199524088, 24829310, -993675688, 282181750, -1006090343
    .word 1754828246, -116261565, -834969424, -1035113793, 116261565, -74320164, -891506434, -1258409816
    .word 661332021, -199641072, 316238169, -1274347548, 109718707, 1640412102, -1157414920, -1280554876
    .word 1070344570, 1633701478, 2016542592, 1435905827, -1885517653, 993675688, -322277730, 834969424
    .word -1006090343, 669049239, 1793078804, 1201033978, 1043334308, -1476169573, -1048367276, 1258409816
    .word -788833882, -2111665691, -282181750, -116261565, 870200202, -1043334308, 907108635, -1753318355
    .word 1269650111, 487359087, -952740880, 600768637, 1490261884, -1804151334, 1640412102, -1959334520
