// Undoes the forward transform of length 384 modulo 65537, and with it the factor that the base
// product brings in. Takes values of -98301..294909, and gives coefficients of
// -32767..98303 in their natural order.
//
// void intmul_ifnt_384_m3(int32_t values[384]);

    .syntax unified
    .thumb
    .section .text.intmul_ifnt_384_m3, "ax", %progbits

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
// beatwise: in(r0)=s32[384]:-98301..294909 out(r0)=s32[384]:-32767..98303
    .global intmul_ifnt_384_m3
    .type intmul_ifnt_384_m3, %function
    .p2align 2
intmul_ifnt_384_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #24
    movw r1, #:lower16:intmul_ifnt_384_m3_twiddles
    movt r1, #:upper16:intmul_ifnt_384_m3_twiddles
    movw r10, #65535
    movw r3, #16
.Lintmul_ifnt_384_m3_rows:

    // [bw] kernel: 289 modelled cycles a pass on cortex-m3, bound 285
    ldr r5, [r0, #4 * 0]
    ldr.w r7, [r0, #4 * 12]
    ldr r12, [r0, #4 * 3]
    ldr.w r2, [r0, #4 * 15]
    ldr r8, [r0, #4 * 6]
    ldr r6, [r0, #4 * 18]
    ldr r4, [r0, #4 * 9]
    ldr r11, [r0, #4 * 21]
    add lr, r5, #0xd000d00       // a multiple of q
    add  r5, lr, r7
    sub  lr, r5, r7, lsl #(0 + 1)
    add  r7, r12, r2
    sub  r12, r7, r2, lsl #(0 + 1)
    add  r8, r8, r6
    sub  r2, r8, r6, lsl #(0 + 1)
    add  r5, r5, r8
    sub  r8, r5, r8, lsl #(0 + 1)
    add  lr, lr, r2, lsl #8
    sub  r6, lr, r2, lsl #(8 + 1)
    add  r2, r4, r11
    sub  r11, r2, r11, lsl #(0 + 1)
    adds r4, r7, r2
    sub  r2, r4, r2, lsl #(0 + 1)
    adds r7, r5, r4
    sub  r4, r7, r4, lsl #(0 + 1)
    add  r8, r8, r2, lsl #8
    sub  r5, r8, r2, lsl #(8 + 1)
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    ldr r2, [r1, #4 * 0]
    muls r7, r2, r7
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    ldr r4, [r1, #4 * 1]
    str r7, [r0, #4 * 0]
    muls r2, r4, r2
    uxth r7, r2
    sub  r2, r7, r2, asr #16
    uxth r7, r5
    sub  r7, r7, r5, asr #16
    ldr r5, [r1, #4 * 2]
    str r2, [r0, #4 * 12]
    muls r5, r7, r5
    uxth r7, r5
    sub  r4, r7, r5, asr #16
    uxth r5, r8
    sub  r5, r5, r8, asr #16
    ldr r7, [r1, #4 * 3]
    str r4, [r0, #4 * 18]
    muls r5, r7, r5
    uxth r7, r5
    sub  r7, r7, r5, asr #16
    add  r8, r12, r11, lsl #8
    ldr r2, [r1, #4 * 4]
    str r7, [r0, #4 * 6]
    add  r7, r11, r12, lsl #8
    and  r5, r10, r7, lsl #4
    sub r4, r5, r7, asr #(16 - 4)
    add  r6, r6, r4
    sub  r5, r6, r4, lsl #(0 + 1)
    uxth r4, r6
    sub  r7, r4, r6, asr #16
    mul r7, r7, r2
    uxth r4, r7
    sub  r2, r4, r7, asr #16
    uxth r6, r5
    sub  r12, r6, r5, asr #16
    ldr r7, [r1, #4 * 5]
    str r2, [r0, #4 * 9]
    mul r7, r12, r7
    uxth r2, r7
    sub  r5, r2, r7, asr #16
    and  r6, r10, r8, lsl #4
    sub r7, r6, r8, asr #(16 - 4)
    add  lr, lr, r7
    sub  r11, lr, r7, lsl #(0 + 1)
    ldr r2, [r1, #4 * 6]
    str r5, [r0, #4 * 21]
    uxth r8, lr
    sub  r4, r8, lr, asr #16
    muls r4, r2, r4
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    uxth lr, r11
    sub  r5, lr, r11, asr #16
    ldr r4, [r1, #4 * 7]

    ldr r7, [r0, #4 * 1]
    ldr r8, [r0, #4 * 13]
    ldr r11, [r0, #4 * 4]
    ldr lr, [r0, #4 * 16]
    ldr r6, [r0, #4 * 7]
    str r2, [r0, #4 * 3]
    muls r5, r4, r5
    uxth r2, r5
    sub  r4, r2, r5, asr #16
    add r7, r7, #0xd000d00       // a multiple of q
    add  r7, r7, r8
    ldr r12, [r0, #4 * 19]
    ldr r5, [r0, #4 * 10]
    ldr r2, [r0, #4 * 22]
    str r4, [r0, #4 * 15]
    sub  r8, r7, r8, lsl #(0 + 1)
    add  r4, r11, lr
    sub  r11, r4, lr, lsl #(0 + 1)
    add  r6, r6, r12
    sub  r12, r6, r12, lsl #(0 + 1)
    add  r7, r7, r6
    sub  lr, r7, r6, lsl #(0 + 1)
    add  r8, r8, r12, lsl #8
    sub  r12, r8, r12, lsl #(8 + 1)
    adds r6, r5, r2
    sub  r5, r6, r2, lsl #(0 + 1)
    add  r4, r4, r6
    sub  r6, r4, r6, lsl #(0 + 1)
    add  r7, r7, r4
    sub  r4, r7, r4, lsl #(0 + 1)
    add  lr, lr, r6, lsl #8
    sub  r2, lr, r6, lsl #(8 + 1)
    uxth r6, r7
    sub  r7, r6, r7, asr #16
    ldr r6, [r1, #4 * 8]
    muls r7, r6, r7
    uxth r6, r7
    sub  r6, r6, r7, asr #16
    uxth r7, r4
    sub  r4, r7, r4, asr #16
    ldr r7, [r1, #4 * 9]
    str r6, [r0, #4 * 16]
    muls r4, r7, r4
    uxth r6, r4
    sub  r6, r6, r4, asr #16
    uxth r4, r2
    sub  r4, r4, r2, asr #16
    ldr r7, [r1, #4 * 10]
    str r6, [r0, #4 * 4]
    muls r4, r7, r4
    uxth r6, r4
    sub  r6, r6, r4, asr #16
    uxth r4, lr
    sub  r7, r4, lr, asr #16
    ldr r4, [r1, #4 * 11]
    str r6, [r0, #4 * 10]
    muls r4, r7, r4
    uxth r2, r4
    sub  r7, r2, r4, asr #16
    add  r4, r11, r5, lsl #8
    ldr r2, [r1, #4 * 12]
    str r7, [r0, #4 * 22]
    add  r5, r5, r11, lsl #8
    and  lr, r10, r5, lsl #4
    sub r5, lr, r5, asr #(16 - 4)
    add  lr, r12, r5
    sub  r7, lr, r5, lsl #(0 + 1)
    uxth r5, lr
    sub  r5, r5, lr, asr #16
    muls r2, r5, r2
    uxth r5, r2
    sub  r2, r5, r2, asr #16
    uxth r5, r7
    sub  r11, r5, r7, asr #16
    ldr r5, [r1, #4 * 13]
    str r2, [r0, #4 * 1]
    mul r11, r11, r5
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    and  r5, r10, r4, lsl #4
    sub r4, r5, r4, asr #(16 - 4)
    add  r8, r8, r4
    sub  r5, r8, r4, lsl #(0 + 1)
    ldr r2, [r1, #4 * 14]
    str lr, [r0, #4 * 13]
    uxth lr, r8
    sub  r4, lr, r8, asr #16
    mul r4, r4, r2
    uxth r2, r4
    sub  lr, r2, r4, asr #16
    uxth r2, r5
    sub  r11, r2, r5, asr #16
    ldr r2, [r1, #4 * 15]

    ldr r4, [r0, #4 * 2]
    ldr r12, [r0, #4 * 14]
    ldr r6, [r0, #4 * 5]
    ldr r7, [r0, #4 * 17]
    ldr r8, [r0, #4 * 8]
    str lr, [r0, #4 * 19]
    mul r11, r11, r2
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    add r2, r4, #0xd000d00       // a multiple of q
    add  r2, r2, r12
    ldr r5, [r0, #4 * 20]
    ldr r11, [r0, #4 * 11]
    ldr.w r4, [r0, #4 * 23]
    str lr, [r0, #4 * 7]
    sub  r12, r2, r12, lsl #(0 + 1)
    add  r6, r6, r7
    sub  lr, r6, r7, lsl #(0 + 1)
    add  r8, r8, r5
    sub  r5, r8, r5, lsl #(0 + 1)
    add  r2, r2, r8
    sub  r7, r2, r8, lsl #(0 + 1)
    add  r12, r12, r5, lsl #8
    sub  r5, r12, r5, lsl #(8 + 1)
    add  r11, r11, r4
    sub  r8, r11, r4, lsl #(0 + 1)
    add  r6, r6, r11
    sub  r11, r6, r11, lsl #(0 + 1)
    add  r2, r2, r6
    sub  r6, r2, r6, lsl #(0 + 1)
    add  r7, r7, r11, lsl #8
    sub  r11, r7, r11, lsl #(8 + 1)
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    ldr r4, [r1, #4 * 16]
    muls r2, r4, r2
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    uxth r4, r6
    sub  r6, r4, r6, asr #16
    ldr r4, [r1, #4 * 17]
    str r2, [r0, #4 * 8]
    mul r6, r6, r4
    uxth r2, r6
    sub  r2, r2, r6, asr #16
    uxth r6, r11
    sub  r6, r6, r11, asr #16
    ldr r4, [r1, #4 * 18]
    str r2, [r0, #4 * 20]
    muls r6, r4, r6
    uxth r2, r6
    sub  r11, r2, r6, asr #16
    uxth r4, r7
    sub  r2, r4, r7, asr #16
    ldr r7, [r1, #4 * 19]
    str r11, [r0, #4 * 2]
    muls r2, r7, r2
    uxth r7, r2
    sub  r7, r7, r2, asr #16
    add  r11, lr, r8, lsl #8
    ldr r6, [r1, #4 * 20]
    str r7, [r0, #4 * 14]
    add  r2, r8, lr, lsl #8
    and  lr, r10, r2, lsl #4
    sub r2, lr, r2, asr #(16 - 4)
    add  r5, r5, r2
    sub  r7, r5, r2, lsl #(0 + 1)
    uxth r2, r5
    sub  r2, r2, r5, asr #16
    muls r2, r6, r2
    uxth r4, r2
    sub  lr, r4, r2, asr #16
    uxth r4, r7
    sub  r2, r4, r7, asr #16
    ldr r4, [r1, #4 * 21]
    str lr, [r0, #4 * 17]
    muls r2, r4, r2
    uxth r4, r2
    sub  lr, r4, r2, asr #16
    and  r4, r10, r11, lsl #4
    sub r2, r4, r11, asr #(16 - 4)
    add  r12, r12, r2
    sub  r5, r12, r2, lsl #(0 + 1)
    ldr r2, [r1, #4 * 22]
    str lr, [r0, #4 * 5]
    uxth lr, r12
    sub  r4, lr, r12, asr #16
    muls r4, r2, r4
    uxth r2, r4
    sub  lr, r2, r4, asr #16
    uxth r2, r5
    sub  r4, r2, r5, asr #16
    ldr r2, [r1, #4 * 23]
    str lr, [r0, #4 * 11]
    muls r4, r2, r4
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    str r2, [r0, #4 * 23]
    add r1, r1, #4 * 24
    adds r0, r0, #96
    subs r3, #1
    bne .Lintmul_ifnt_384_m3_rows
    sub r0, r0, #1536
    movw r3, #24
.Lintmul_ifnt_384_m3_columns:

    // [bw] kernel: 160 modelled cycles a pass on cortex-m3, bound 158
    ldr r5, [r0, #4 * 0]
    ldr r10, [r0, #4 * 24]
    ldr r4, [r0, #4 * 48]
    ldr r1, [r0, #4 * 72]
    ldr r6, [r0, #4 * 96]
    ldr r12, [r0, #4 * 192]
    ldr r2, [r0, #4 * 216]
    add.w r10, r10, r2
    sub  r2, r10, r2, lsl #(0 + 1)
    ldr r7, [r0, #4 * 240]
    ldr r8, [r0, #4 * 264]
    ldr r11, [r0, #4 * 288]
    str r2, [sp, #0]                    // [bw] spill
    add  r5, r5, r12
    sub  r12, r5, r12, lsl #(0 + 1)
    add  r4, r4, r7
    sub  r2, r4, r7, lsl #(0 + 1)
    str  r2, [sp, #4]                   // [bw] spill
    add  r7, r1, r8
    sub  r1, r7, r8, lsl #(0 + 1)
    add  lr, r6, r11
    sub  r8, lr, r11, lsl #(0 + 1)
    ldr r11, [r0, #4 * 120]             // [bw] reload
    ldr r6, [r0, #4 * 312]              // [bw] reload
    str r1, [sp, #8]                    // [bw] spill
    add  r11, r11, r6
    sub  r1, r11, r6, lsl #(0 + 1)
    ldr r6, [r0, #4 * 144]              // [bw] reload
    ldr r2, [r0, #4 * 336]              // [bw] reload
    str r1, [sp, #12]                   // [bw] spill
    add  r6, r6, r2
    sub  r1, r6, r2, lsl #(0 + 1)
    ldr r2, [r0, #4 * 360]
    str r1, [sp, #16]                   // [bw] spill
    add  r5, r5, lr
    sub  lr, r5, lr, lsl #(0 + 1)
    ldr r1, [r0, #4 * 168]              // [bw] reload
    add  r1, r1, r2
    sub  r2, r1, r2, lsl #(0 + 1)
    str  r2, [sp, #20]                  // [bw] spill
    add  r10, r10, r11
    sub  r11, r10, r11, lsl #(0 + 1)
    adds r2, r4, r6
    sub  r6, r2, r6, lsl #(0 + 1)
    adds r4, r7, r1
    sub  r7, r4, r1, lsl #(0 + 1)
    add  r1, r5, r2
    sub  r5, r1, r2, lsl #(0 + 1)
    add  r2, r10, r4
    sub  r10, r2, r4, lsl #(0 + 1)
    add  r1, r1, r2
    sub  r4, r1, r2, lsl #(0 + 1)
    uxth r2, r1
    sub  r1, r2, r1, asr #16
    str r1, [r0, #4 * 0]
    uxth r1, r4
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 192]
    add  r1, r5, r10, lsl #8
    sub  r5, r1, r10, lsl #(8 + 1)
    uxth r2, r1
    sub  r1, r2, r1, asr #16
    str r1, [r0, #4 * 96]
    uxth r1, r5
    sub  r1, r1, r5, asr #16
    str r1, [r0, #4 * 288]
    add  r1, lr, r6, lsl #8
    sub  r4, r1, r6, lsl #(8 + 1)
    add  r5, r11, r7, lsl #8
    add  r10, r7, r11, lsl #8
    movw r11, #65535                    // [bw] reload
    and  lr, r11, r5, lsl #4
    sub lr, lr, r5, asr #(16 - 4)
    add  r1, r1, lr
    sub  r2, r1, lr, lsl #(0 + 1)
    uxth lr, r1
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 48]
    uxth r1, r2
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 240]
    and  r1, r11, r10, lsl #4
    sub r1, r1, r10, asr #(16 - 4)
    adds r2, r4, r1
    sub  r4, r2, r1, lsl #(0 + 1)
    uxth r1, r2
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 144]
    uxth r1, r4
    sub  lr, r1, r4, asr #16
    add  r5, r12, r8, lsl #8
    sub  r12, r5, r8, lsl #(8 + 1)
    ldr  r2, [sp, #0]                   // [bw] reload
    ldr  r1, [sp, #12]                  // [bw] reload
    ldr  r4, [sp, #4]                   // [bw] reload
    ldr  r6, [sp, #16]                  // [bw] reload
    ldr  r10, [sp, #8]                  // [bw] reload
    ldr.w r7, [sp, #20]                 // [bw] reload
    str lr, [r0, #4 * 336]
    add  lr, r2, r1, lsl #8
    sub  r8, lr, r1, lsl #(8 + 1)
    add  r2, r4, r6, lsl #8
    add  r6, r6, r4, lsl #8
    add  r1, r10, r7, lsl #8
    add  r7, r7, r10, lsl #8
    add  r4, r5, r2, lsl #4
    sub  r5, r4, r2, lsl #(4 + 1)
    add  r2, lr, r1, lsl #4
    sub  r10, r2, r1, lsl #(4 + 1)
    and  lr, r11, r2, lsl #2
    sub r1, lr, r2, asr #(16 - 2)
    add  r4, r4, r1
    sub  r2, r4, r1, lsl #(0 + 1)
    uxth r1, r2
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 24]
    uxth r1, r4
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 216]
    and  r1, r11, r10, lsl #10
    sub r1, r1, r10, asr #(16 - 10)
    adds r2, r5, r1
    sub  r1, r2, r1, lsl #(0 + 1)
    uxth lr, r1
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 120]
    uxth r1, r2
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 312]
    add  r4, r12, r6, lsl #4
    sub  lr, r4, r6, lsl #(4 + 1)
    add  r2, r8, r7, lsl #4
    sub  r10, r2, r7, lsl #(4 + 1)
    and  r1, r11, r2, lsl #6
    sub r1, r1, r2, asr #(16 - 6)
    add  r4, r4, r1
    sub  r2, r4, r1, lsl #(0 + 1)
    uxth r1, r2
    sub  r1, r1, r2, asr #16
    str r1, [r0, #4 * 72]
    uxth r1, r4
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 264]
    and  r1, r11, r10, lsl #14
    sub r1, r1, r10, asr #(16 - 14)
    add  lr, lr, r1
    sub  r1, lr, r1, lsl #(0 + 1)
    uxth r11, r1
    sub  r1, r11, r1, asr #16
    str r1, [r0, #4 * 168]
    uxth r1, lr
    sub  r1, r1, lr, asr #16
    str r1, [r0, #4 * 360]

    adds r0, #4
    subs r3, #1
    bne .Lintmul_ifnt_384_m3_columns
    sub r0, r0, #96
    add sp, sp, #24
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_ifnt_384_m3, . - intmul_ifnt_384_m3

    .section .rodata.intmul_ifnt_384_m3, "a", %progbits
    .balign 4
intmul_ifnt_384_m3_twiddles:
    .word -512, -512, -512, -512, -512, -512, -512, -512
    .word -512, -512, -512, -512, -512, -512, -512, -512
    .word -512, -512, -512, -512, -512, -512, -512, -512
    .word -512, 4, -1028, 510, -19178, 11414, -20326, 13471
    .word 32, -4096, 4080, -8224, -22828, -22350, -23306, -31534
    .word -32768, 256, 16448, 32640, 17811, 13987, 9876, 10163
    .word -512, 2048, -16, 4, -1028, 4112, 510, -2040
    .word -2, -32768, 256, -1024, 16448, -255, 514, 32640
    .word 32, -128, -4096, 16384, -16320, 4080, -8224, -32641
    .word -512, -16, 8160, -1028, 15767, 18925, -19178, 19881
    .word -8192, 4, -2040, -16448, -20326, 11653, 20837, 11414
    .word 2048, 64, 510, 4112, 2469, 13471, 11175, -13987
    .word -512, -8192, 32768, 2048, -16, -256, 4, 64
    .word 512, 32, -128, -2048, -4096, 1, -4, 16384
    .word -2, -32, -32768, 8, 4096, 256, -1024, -16384
    .word -512, 64, 255, -2040, 19881, 5707, 13471, -9876
    .word -32, 256, 1020, 32641, 13987, 22828, 4938, 26033
    .word -128, 16, 4080, -510, -11414, 25775, 19752, -2469
    .word -512, 32768, 1024, -16, 8160, 2056, -1028, 255
    .word 2, 2048, 64, -4096, 510, -32640, -1020, 4112
    .word -8192, -8, 4, -256, -514, -2040, -16448, 4080
    .word -512, -256, 2056, 4112, 18925, -23306, 11414, 5707
    .word 8192, 16384, -510, -255, -31534, -15767, 13987, 27974
    .word 8, 4, 32640, 16320, -19752, 26033, 22350, 11175
    .word -512, 2, 32, -8192, 32768, -128, 2048, -8
    .word -512, -2, -32, -8192, -32768, 128, 2048, 8
    .word 512, -2, 32, 8192, -32768, -128, -2048, 8
    .word -512, 1024, -16320, 8160, -17811, -29915, 15767, -31534
    .word 32, -16, 255, -510, -19178, -27181, 27687, 18925
    .word 32768, 1, -1028, 2056, 25775, 19881, -26033, -13471
    .word -512, -8, 1, 64, 255, 1028, -2040, -8224
    .word -2, -128, 16, -16384, 4080, 16448, -2056, -510
    .word -32, 32768, 256, 4, 4112, 1020, 32641, -514
    .word -512, -4096, -510, -16448, -26033, -11653, 11175, 23863
    .word -8192, -1024, 32641, -1020, 9876, 13471, -17811, 22350
    .word -2048, -16384, -8224, -255, 26942, 19752, -20837, 29915
    .word -512, 32, -2048, 32768, 1024, -64, -16, 1
    .word 512, -8192, -8, -32768, 4, 16384, 16, -256
    .word 2, 8192, 2048, -128, -4, 64, -4096, 256
    .word -512, 16384, -4112, -32640, -27181, 17811, 11653, 20326
    .word -32, 1, 16448, -2040, -22350, -5707, -19752, -15767
    .word 128, -4096, -255, 8160, -9589, 22828, 13471, 27687
    .word -512, -128, -64, -256, 2056, 514, 4112, 1028
    .word 2, 8, 4, 1, 32640, 8160, 4080, 16320
    .word 8192, 2048, 16384, 4096, 32641, -510, -255, -16448
    .word -512, 1, 32640, 255, -31534, 26942, 19881, -11175
    .word 8192, 64, -8224, -4080, 13471, 20326, 9589, 5707
    .word -8, -1024, -2040, 1028, -18925, -9876, 23863, -25775
