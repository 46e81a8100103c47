// Transforms 192 chunks of 0..2047 modulo 65537, with zeros for the upper half.
// With k = row + 16 * column, out[24 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 2469^(i * k) over all i = j modulo 3. It lies in -46340..46340.
//
// void intmul_fnt_384_m3(int32_t out[384], const uint16_t chunks[192]);

    .syntax unified
    .thumb
    .section .text.intmul_fnt_384_m3, "ax", %progbits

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
// beatwise: in(r1)=u16[192]:0..2047 out(r0)=s32[384]:-46340..46340
    .global intmul_fnt_384_m3
    .type intmul_fnt_384_m3, %function
    .p2align 2
intmul_fnt_384_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #4
    ldrh r4, [r1, #2 * 0]
    ldrh r8, [r1, #2 * 96]
    ldrh r5, [r1, #2 * 48]
    ldrh r7, [r1, #2 * 144]
    ldrh.w r2, [r1, #2 * 24]
    ldrh r6, [r1, #2 * 120]
    ldrh r3, [r1, #2 * 72]
    ldrh r12, [r1, #2 * 168]
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #(0 + 1)
    add  r5, r5, r7
    sub  r7, r5, r7, lsl #(0 + 1)
    add  r4, r4, r5
    sub  r10, r4, r5, lsl #(0 + 1)
    add  r8, r8, r7, lsl #8
    sub  r7, r8, r7, lsl #(8 + 1)
    adds r5, r2, r6
    sub  r11, r5, r6, lsl #(0 + 1)
    add  lr, r3, r12
    sub  r12, lr, r12, lsl #(0 + 1)
    add  r5, r5, lr
    sub  lr, r5, lr, lsl #(0 + 1)
    add  r4, r4, r5
    sub  r5, r4, r5, lsl #(0 + 1)
    str r4, [r0, #4 * 0]
    str r5, [r0, #4 * 192]
    add  r4, r10, lr, lsl #8
    sub  r5, r4, lr, lsl #(8 + 1)
    str r5, [r0, #4 * 96]
    str r4, [r0, #4 * 288]
    add  r4, r12, r11, lsl #8
    add  r5, r11, r12, lsl #8
    add  r7, r7, r4, lsl #4
    sub  r4, r7, r4, lsl #(4 + 1)
    str r4, [r0, #4 * 48]
    str r7, [r0, #4 * 240]
    add  r4, r8, r5, lsl #4
    sub  r5, r4, r5, lsl #(4 + 1)
    str r5, [r0, #4 * 144]
    add  r5, r2, r6, lsl #8
    sub  r11, r5, r6, lsl #(8 + 1)
    ldrh r6, [r1, #2 * 168]
    ldrh r7, [r1, #2 * 0]
    ldrh r8, [r1, #2 * 96]
    ldrh r10, [r1, #2 * 48]
    ldrh r2, [r1, #2 * 144]
    str r4, [r0, #4 * 336]
    add  r4, r6, r3, lsl #8
    add  r3, r3, r6, lsl #8
    add  r11, r11, r4, lsl #4
    sub  r4, r11, r4, lsl #(4 + 1)
    add  r5, r5, r3, lsl #4
    sub  r6, r5, r3, lsl #(4 + 1)
    movw r3, #65535
    and  r12, r3, r4, lsl #14
    sub r4, r12, r4, asr #(16 - 14)
    add  r7, r7, r8, lsl #8
    sub  r8, r7, r8, lsl #(8 + 1)
    add  r12, r2, r10, lsl #8
    add  r10, r10, r2, lsl #8
    add  r8, r8, r12, lsl #4
    sub  r2, r8, r12, lsl #(4 + 1)
    add  r2, r2, r4
    sub  r4, r2, r4, lsl #(0 + 1)
    str r2, [r0, #4 * 24]
    str r4, [r0, #4 * 216]
    add  r4, r8, r11, lsl #6
    sub  r2, r4, r11, lsl #(6 + 1)
    add  r7, r7, r10, lsl #4
    sub  r8, r7, r10, lsl #(4 + 1)
    add  r7, r7, r5, lsl #2
    sub  r5, r7, r5, lsl #(2 + 1)
    str r7, [r0, #4 * 168]
    str r5, [r0, #4 * 360]
    and  r5, r3, r4
    sub r4, r5, r4, asr #(16 - 0)
    str r4, [r0, #4 * 120]
    and  r4, r3, r2
    sub r2, r4, r2, asr #(16 - 0)
    str r2, [r0, #4 * 312]
    and  r2, r3, r6, lsl #10
    sub r2, r2, r6, asr #(16 - 10)
    add  r8, r8, r2
    sub  r7, r8, r2, lsl #(0 + 1)

    ldrh r6, [r1, #2 * 2]
    ldrh r2, [r1, #2 * 98]
    str r8, [r0, #4 * 72]
    add  r5, r6, r2
    sub  r10, r5, r2, lsl #(0 + 1)
    ldrh r4, [r1, #2 * 50]
    ldrh r2, [r1, #2 * 146]
    ldrh.w r6, [r1, #2 * 26]
    ldrh r8, [r1, #2 * 122]
    ldrh r12, [r1, #2 * 74]
    ldrh lr, [r1, #2 * 170]
    str r7, [r0, #4 * 264]
    add  r4, r4, r2
    sub  r7, r4, r2, lsl #(0 + 1)
    add  r5, r5, r4
    sub  r4, r5, r4, lsl #(0 + 1)
    add  r10, r10, r7, lsl #8
    sub  r7, r10, r7, lsl #(8 + 1)
    add  r2, r6, r8
    sub  r11, r2, r8, lsl #(0 + 1)
    add  r12, r12, lr
    sub  lr, r12, lr, lsl #(0 + 1)
    add  r2, r2, r12
    sub  r12, r2, r12, lsl #(0 + 1)
    add  r5, r5, r2
    sub  r2, r5, r2, lsl #(0 + 1)
    str r5, [r0, #4 * 2]
    add  r4, r4, r12, lsl #8
    sub  r5, r4, r12, lsl #(8 + 1)
    and  r12, r3, r2, lsl #4
    rsb r2, r12, r2, asr #(16 - 4)
    uxth r12, r2
    sub  r2, r12, r2, asr #16
    str r2, [r0, #4 * 194]
    and  r2, r3, r5, lsl #10
    rsb r5, r2, r5, asr #(16 - 10)
    uxth r2, r5
    sub  r5, r2, r5, asr #16
    str r5, [r0, #4 * 98]
    and  r5, r3, r4, lsl #14
    sub r4, r5, r4, asr #(16 - 14)
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    str r4, [r0, #4 * 290]
    add  r4, lr, r11, lsl #8
    add  r5, r11, lr, lsl #8
    add  r7, r7, r4, lsl #4
    sub  r4, r7, r4, lsl #(4 + 1)
    add  r10, r10, r5, lsl #4
    sub  r5, r10, r5, lsl #(4 + 1)
    and  r2, r3, r4, lsl #13
    rsb r4, r2, r4, asr #(16 - 13)
    uxth r2, r4
    sub  r4, r2, r4, asr #16
    str r4, [r0, #4 * 50]
    and  r4, r3, r7, lsl #1
    rsb r4, r4, r7, asr #(16 - 1)
    uxth r7, r4
    sub  r4, r7, r4, asr #16
    str r4, [r0, #4 * 242]
    and  r4, r3, r5, lsl #7
    rsb r4, r4, r5, asr #(16 - 7)
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    str r4, [r0, #4 * 146]
    and  r4, r3, r10, lsl #11
    sub r4, r4, r10, asr #(16 - 11)
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    add  r10, r6, r8, lsl #8
    sub  r6, r10, r8, lsl #(8 + 1)
    ldrh r2, [r1, #2 * 74]
    ldrh r5, [r1, #2 * 170]
    ldrh.w r7, [r1, #2 * 2]
    ldrh r11, [r1, #2 * 98]
    ldrh r8, [r1, #2 * 50]
    ldrh r12, [r1, #2 * 146]
    str r4, [r0, #4 * 338]
    add  r4, r5, r2, lsl #8
    add  r2, r2, r5, lsl #8
    add  r6, r6, r4, lsl #4
    sub  r4, r6, r4, lsl #(4 + 1)
    add  r10, r10, r2, lsl #4
    sub  lr, r10, r2, lsl #(4 + 1)
    and  r5, r3, r4, lsl #14
    sub r5, r5, r4, asr #(16 - 14)
    add r7, r7, #0x21002100       // a multiple of q
    add  r7, r7, r11, lsl #8
    sub  r11, r7, r11, lsl #(8 + 1)
    add  r4, r12, r8, lsl #8
    add  r8, r8, r12, lsl #8
    add  r11, r11, r4, lsl #4
    sub  r4, r11, r4, lsl #(4 + 1)
    add  r4, r4, r5
    sub  r5, r4, r5, lsl #(0 + 1)
    add  r11, r11, r6, lsl #6
    sub  r6, r11, r6, lsl #(6 + 1)
    add  r7, r7, r8, lsl #4
    sub  r8, r7, r8, lsl #(4 + 1)
    add  r7, r7, r10, lsl #2
    sub  r10, r7, r10, lsl #(2 + 1)
    uxth r2, r4
    movw r12, #:lower16:intmul_fnt_384_m3_twiddles
    movt r12, #:upper16:intmul_fnt_384_m3_twiddles
    sub  r4, r2, r4, asr #16
    ldr r2, [r12], #96
    muls r4, r2, r4
    uxth r2, r4
    sub  r4, r2, r4, asr #16
    uxth r2, r5
    sub  r5, r2, r5, asr #16
    ldr r2, [r12, #4 * 1-96]
    str r4, [r0, #4 * 26]
    muls r5, r2, r5
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    uxth r5, r11
    sub  r5, r5, r11, asr #16
    ldr r2, [r12, #4 * 2-96]
    str r4, [r0, #4 * 218]
    mul r5, r5, r2
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    uxth r5, r6
    sub  r5, r5, r6, asr #16
    ldr r6, [r12, #4 * 3-96]
    str r4, [r0, #4 * 122]
    muls r5, r6, r5
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    and  r5, r3, lr, lsl #10
    sub r2, r5, lr, asr #(16 - 10)
    add  r5, r8, r2
    sub  r2, r5, r2, lsl #(0 + 1)
    ldr r6, [r12, #4 * 4-96]
    str r4, [r0, #4 * 314]
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    muls r4, r6, r4
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    uxth r5, r2
    sub  r2, r5, r2, asr #16
    ldr r5, [r12, #4 * 5-96]
    str r4, [r0, #4 * 74]
    mul r2, r2, r5
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    uxth r4, r7
    sub  r4, r4, r7, asr #16
    ldr r5, [r12, #4 * 6-96]
    str r2, [r0, #4 * 266]
    mul r4, r4, r5
    uxth r2, r4
    sub  r5, r2, r4, asr #16
    uxth r2, r10
    sub  r10, r2, r10, asr #16
    ldr r11, [r12, #4 * 7-96]

    ldrh r4, [r1, #2 * 4]
    ldrh r2, [r1, #2 * 100]
    ldrh r8, [r1, #2 * 52]
    ldrh r6, [r1, #2 * 148]
    ldrh r7, [r1, #2 * 28]
    str r5, [r0, #4 * 170]
    mul r5, r10, r11
    uxth r10, r5
    sub  r10, r10, r5, asr #16
    add  r4, r4, r2
    sub  r2, r4, r2, lsl #(0 + 1)
    ldrh r5, [r1, #2 * 124]
    ldrh r11, [r1, #2 * 76]
    ldrh lr, [r1, #2 * 172]
    str r10, [r0, #4 * 362]
    add  r8, r8, r6
    sub  r6, r8, r6, lsl #(0 + 1)
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #(0 + 1)
    add  r10, r2, r6, lsl #8
    sub  r6, r10, r6, lsl #(8 + 1)
    adds r2, r7, r5
    sub  r5, r2, r5, lsl #(0 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r2, r2, r11
    sub  r11, r2, r11, lsl #(0 + 1)
    add  r4, r4, r2
    sub  r2, r4, r2, lsl #(0 + 1)
    str r4, [r0, #4 * 4]
    lsls r4, r2, #8
    str r4, [r0, #4 * 196]
    add  r4, r8, r11, lsl #8
    sub  r8, r4, r11, lsl #(8 + 1)
    and  r2, r3, r8, lsl #4
    rsb r8, r2, r8, asr #(16 - 4)
    str r8, [r0, #4 * 100]
    and  r8, r3, r4, lsl #12
    rsb r4, r8, r4, asr #(16 - 12)
    str r4, [r0, #4 * 292]
    add  r4, lr, r5, lsl #8
    add  r5, r5, lr, lsl #8
    add  r6, r6, r4, lsl #4
    sub  r4, r6, r4, lsl #(4 + 1)
    lsl r6, r6, #2
    str r6, [r0, #4 * 244]
    add  r2, r10, r5, lsl #4
    sub  r5, r2, r5, lsl #(4 + 1)
    and  r6, r3, r4, lsl #10
    rsb r4, r6, r4, asr #(16 - 10)
    str r4, [r0, #4 * 52]
    and  r4, r3, r5, lsl #14
    sub r4, r4, r5, asr #(16 - 14)
    and  r5, r3, r2, lsl #6
    rsb r6, r5, r2, asr #(16 - 6)
    ldrh r2, [r1, #2 * 124]
    str r4, [r0, #4 * 148]
    add  r10, r7, r2, lsl #8
    sub  r11, r10, r2, lsl #(8 + 1)
    ldrh r5, [r1, #2 * 76]
    ldrh lr, [r1, #2 * 172]
    ldrh.w r7, [r1, #2 * 4]
    ldrh r8, [r1, #2 * 100]
    ldrh r4, [r1, #2 * 52]
    ldrh r2, [r1, #2 * 148]
    str r6, [r0, #4 * 340]
    add  r6, lr, r5, lsl #8
    add  r5, r5, lr, lsl #8
    add  r11, r11, r6, lsl #4
    sub  r6, r11, r6, lsl #(4 + 1)
    add  r10, r10, r5, lsl #4
    sub  r5, r10, r5, lsl #(4 + 1)
    and  lr, r3, r6, lsl #14
    sub r6, lr, r6, asr #(16 - 14)
    add  r7, r7, r8, lsl #8
    sub  r8, r7, r8, lsl #(8 + 1)
    add  lr, r2, r4, lsl #8
    add  r4, r4, r2, lsl #8
    add  r8, r8, lr, lsl #4
    sub  r2, r8, lr, lsl #(4 + 1)
    add  r2, r2, r6
    sub  r6, r2, r6, lsl #(0 + 1)
    add  r8, r8, r11, lsl #6
    sub  r11, r8, r11, lsl #(6 + 1)
    add  r7, r7, r4, lsl #4
    sub  r4, r7, r4, lsl #(4 + 1)
    add  r7, r7, r10, lsl #2
    sub  r10, r7, r10, lsl #(2 + 1)
    and  lr, r3, r2, lsl #13
    rsb r2, lr, r2, asr #(16 - 13)
    str r2, [r0, #4 * 28]
    and  r2, r3, r6, lsl #5
    sub r6, r2, r6, asr #(16 - 5)
    str r6, [r0, #4 * 220]
    and  r6, r3, r8, lsl #1
    rsb r6, r6, r8, asr #(16 - 1)
    str r6, [r0, #4 * 124]
    and  r6, r3, r11, lsl #9
    rsb r2, r6, r11, asr #(16 - 9)
    str r2, [r0, #4 * 316]
    and  r2, r3, r5, lsl #10
    sub r2, r2, r5, asr #(16 - 10)
    adds r5, r4, r2
    sub  r2, r5, r2, lsl #(0 + 1)
    and  r6, r3, r5, lsl #7
    rsb r5, r6, r5, asr #(16 - 7)
    str r5, [r0, #4 * 76]
    and  r5, r3, r2, lsl #15
    rsb r2, r5, r2, asr #(16 - 15)
    str r2, [r0, #4 * 268]
    and  r2, r3, r7, lsl #11
    sub r2, r2, r7, asr #(16 - 11)
    and  r5, r3, r10, lsl #3
    rsb r10, r5, r10, asr #(16 - 3)

    ldrh r6, [r1, #2 * 6]
    ldrh r4, [r1, #2 * 102]
    str r2, [r0, #4 * 172]
    add  r2, r6, r4
    sub  r6, r2, r4, lsl #(0 + 1)
    ldrh r5, [r1, #2 * 54]
    ldrh r7, [r1, #2 * 150]
    ldrh.w r4, [r1, #2 * 30]
    ldrh r8, [r1, #2 * 126]
    ldrh r11, [r1, #2 * 78]
    ldrh lr, [r1, #2 * 174]
    str r10, [r0, #4 * 364]
    add.w r5, r5, r7
    sub  r7, r5, r7, lsl #(0 + 1)
    add  r2, r2, r5
    sub  r5, r2, r5, lsl #(0 + 1)
    add  r6, r6, r7, lsl #8
    sub  r7, r6, r7, lsl #(8 + 1)
    add  r10, r4, r8
    sub  r8, r10, r8, lsl #(0 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r10, r10, r11
    sub  r11, r10, r11, lsl #(0 + 1)
    add  r2, r2, r10
    sub  r10, r2, r10, lsl #(0 + 1)
    str r2, [r0, #4 * 6]
    add  r2, r5, r11, lsl #8
    sub  r5, r2, r11, lsl #(8 + 1)
    and  r11, r3, r10, lsl #12
    rsb r10, r11, r10, asr #(16 - 12)
    uxth r11, r10
    sub  r10, r11, r10, asr #16
    str r10, [r0, #4 * 198]
    and  r10, r3, r5, lsl #14
    sub r5, r10, r5, asr #(16 - 14)
    uxth r10, r5
    sub  r5, r10, r5, asr #16
    str r5, [r0, #4 * 102]
    and  r5, r3, r2, lsl #10
    sub r2, r5, r2, asr #(16 - 10)
    str r2, [r0, #4 * 294]
    add  r2, lr, r8, lsl #8
    add  r5, r8, lr, lsl #8
    add  r7, r7, r2, lsl #4
    sub  r2, r7, r2, lsl #(4 + 1)
    add  r6, r6, r5, lsl #4
    sub  r5, r6, r5, lsl #(4 + 1)
    and  r8, r3, r2, lsl #7
    rsb r2, r8, r2, asr #(16 - 7)
    uxth r8, r2
    sub  r2, r8, r2, asr #16
    str r2, [r0, #4 * 54]
    and  r2, r3, r7, lsl #3
    rsb r2, r2, r7, asr #(16 - 3)
    uxth r7, r2
    sub  r2, r7, r2, asr #16
    str r2, [r0, #4 * 246]
    and  r2, r3, r5, lsl #5
    sub r2, r2, r5, asr #(16 - 5)
    and  r5, r3, r6, lsl #1
    sub r5, r5, r6, asr #(16 - 1)
    ldrh r6, [r1, #2 * 126]
    str r2, [r0, #4 * 150]
    add  r8, r4, r6, lsl #8
    sub  r6, r8, r6, lsl #(8 + 1)
    ldrh lr, [r1, #2 * 78]
    ldrh r7, [r1, #2 * 174]
    ldrh.w r2, [r1, #2 * 6]
    ldrh r10, [r1, #2 * 102]
    ldrh r11, [r1, #2 * 54]
    ldrh r4, [r1, #2 * 150]
    str r5, [r0, #4 * 342]
    add  r5, r7, lr, lsl #8
    add  lr, lr, r7, lsl #8
    add  r7, r6, r5, lsl #4
    sub  r5, r7, r5, lsl #(4 + 1)
    add  r8, r8, lr, lsl #4
    sub  lr, r8, lr, lsl #(4 + 1)
    and  r6, r3, r5, lsl #14
    sub r5, r6, r5, asr #(16 - 14)
    add r6, r2, #0x21002100       // a multiple of q
    add  r6, r6, r10, lsl #8
    sub  r10, r6, r10, lsl #(8 + 1)
    add  r2, r4, r11, lsl #8
    add  r11, r11, r4, lsl #8
    add  r10, r10, r2, lsl #4
    sub  r2, r10, r2, lsl #(4 + 1)
    add  r2, r2, r5
    sub  r5, r2, r5, lsl #(0 + 1)
    add  r4, r10, r7, lsl #6
    sub  r7, r4, r7, lsl #(6 + 1)
    add  r6, r6, r11, lsl #4
    sub  r11, r6, r11, lsl #(4 + 1)
    add  r10, r6, r8, lsl #2
    sub  r8, r10, r8, lsl #(2 + 1)
    uxth r6, r2
    sub  r6, r6, r2, asr #16
    ldr r2, [r12, #4 * 0-64]
    muls r6, r2, r6
    uxth r2, r6
    sub  r6, r2, r6, asr #16
    uxth r2, r5
    sub  r5, r2, r5, asr #16
    ldr r2, [r12, #4 * 1-64]
    str r6, [r0, #4 * 30]
    mul r5, r5, r2
    uxth r6, r5
    sub  r5, r6, r5, asr #16
    uxth r6, r4
    sub  r2, r6, r4, asr #16
    ldr r6, [r12, #4 * 2-64]
    str r5, [r0, #4 * 222]
    mul r2, r2, r6
    uxth r5, r2
    sub  r5, r5, r2, asr #16
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    ldr r2, [r12, #4 * 3-64]
    str r5, [r0, #4 * 126]
    muls r7, r2, r7
    uxth r5, r7
    sub  r5, r5, r7, asr #16
    and  r7, r3, lr, lsl #10
    sub r4, r7, lr, asr #(16 - 10)
    add  r7, r11, r4
    sub  r4, r7, r4, lsl #(0 + 1)
    ldr r2, [r12, #4 * 4-64]
    str r5, [r0, #4 * 318]
    uxth r5, r7
    sub  r5, r5, r7, asr #16
    muls r5, r2, r5
    uxth r7, r5
    sub  r5, r7, r5, asr #16
    uxth r7, r4
    sub  r4, r7, r4, asr #16
    ldr r7, [r12, #4 * 5-64]
    str r5, [r0, #4 * 78]
    muls r4, r7, r4
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    uxth r5, r10
    sub  r5, r5, r10, asr #16
    ldr r6, [r12, #4 * 6-64]
    str r4, [r0, #4 * 270]
    mul r5, r5, r6
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    uxth r5, r8
    sub  r2, r5, r8, asr #16
    ldr r5, [r12, #4 * 7-64]

    ldrh r6, [r1, #2 * 8]
    ldrh r7, [r1, #2 * 104]
    ldrh r8, [r1, #2 * 56]
    ldrh r10, [r1, #2 * 152]
    ldrh r11, [r1, #2 * 32]
    str r4, [r0, #4 * 174]
    muls r2, r5, r2
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    add  r4, r6, r7
    sub  r5, r4, r7, lsl #(0 + 1)
    ldrh r6, [r1, #2 * 128]
    ldrh r7, [r1, #2 * 80]
    ldrh lr, [r1, #2 * 176]
    str r2, [r0, #4 * 366]
    add  r8, r8, r10
    sub  r2, r8, r10, lsl #(0 + 1)
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #(0 + 1)
    add  r5, r5, r2, lsl #8
    sub  r2, r5, r2, lsl #(8 + 1)
    add  r10, r11, r6
    sub  r6, r10, r6, lsl #(0 + 1)
    add  r7, r7, lr
    sub  lr, r7, lr, lsl #(0 + 1)
    add  r10, r10, r7
    sub  r7, r10, r7, lsl #(0 + 1)
    add  r4, r4, r10
    sub  r10, r4, r10, lsl #(0 + 1)
    str r4, [r0, #4 * 8]
    add  r8, r8, r7, lsl #8
    sub  r4, r8, r7, lsl #(8 + 1)
    and  r7, r3, r10
    rsb r10, r7, r10, asr #(16 - 0)
    str r10, [r0, #4 * 200]
    and  r10, r3, r4, lsl #8
    sub r4, r10, r4, asr #(16 - 8)
    str r4, [r0, #4 * 104]
    and  r4, r3, r8, lsl #8
    rsb r8, r4, r8, asr #(16 - 8)
    str r8, [r0, #4 * 296]
    add  r8, lr, r6, lsl #8
    add  r4, r6, lr, lsl #8
    add  r6, r2, r8, lsl #4
    sub  r2, r6, r8, lsl #(4 + 1)
    add  r5, r5, r4, lsl #4
    sub  r4, r5, r4, lsl #(4 + 1)
    and  r8, r3, r2, lsl #4
    rsb r2, r8, r2, asr #(16 - 4)
    str r2, [r0, #4 * 56]
    and  r2, r3, r6, lsl #4
    sub r2, r2, r6, asr #(16 - 4)
    str r2, [r0, #4 * 248]
    and  r2, r3, r4, lsl #12
    rsb r2, r2, r4, asr #(16 - 12)
    and  r4, r3, r5, lsl #12
    sub r4, r4, r5, asr #(16 - 12)
    ldrh r5, [r1, #2 * 128]
    str r2, [r0, #4 * 152]
    add  r8, r11, r5, lsl #8
    sub  r5, r8, r5, lsl #(8 + 1)
    ldrh r6, [r1, #2 * 80]
    ldrh r7, [r1, #2 * 176]
    ldrh.w r2, [r1, #2 * 8]
    ldrh r10, [r1, #2 * 104]
    ldrh r11, [r1, #2 * 56]
    ldrh lr, [r1, #2 * 152]
    str r4, [r0, #4 * 344]
    add  r4, r7, r6, lsl #8
    add  r6, r6, r7, lsl #8
    add  r5, r5, r4, lsl #4
    sub  r4, r5, r4, lsl #(4 + 1)
    add  r8, r8, r6, lsl #4
    sub  r6, r8, r6, lsl #(4 + 1)
    and  r7, r3, r4, lsl #14
    sub r4, r7, r4, asr #(16 - 14)
    add  r7, r2, r10, lsl #8
    sub  r2, r7, r10, lsl #(8 + 1)
    add  r10, lr, r11, lsl #8
    add  r11, r11, lr, lsl #8
    add  r2, r2, r10, lsl #4
    sub  r10, r2, r10, lsl #(4 + 1)
    add.w r10, r10, r4
    sub  r4, r10, r4, lsl #(0 + 1)
    add  r2, r2, r5, lsl #6
    sub  r5, r2, r5, lsl #(6 + 1)
    add  r7, r7, r11, lsl #4
    sub  r11, r7, r11, lsl #(4 + 1)
    add  r7, r7, r8, lsl #2
    sub  r8, r7, r8, lsl #(2 + 1)
    and  lr, r3, r10, lsl #10
    rsb r10, lr, r10, asr #(16 - 10)
    str r10, [r0, #4 * 32]
    and  r10, r3, r4, lsl #10
    sub r4, r10, r4, asr #(16 - 10)
    str r4, [r0, #4 * 224]
    and  r4, r3, r2, lsl #2
    sub r4, r4, r2, asr #(16 - 2)
    str r4, [r0, #4 * 128]
    and  r4, r3, r5, lsl #2
    rsb r4, r4, r5, asr #(16 - 2)
    str r4, [r0, #4 * 320]
    and  r4, r3, r6, lsl #10
    sub r4, r4, r6, asr #(16 - 10)
    add  r11, r11, r4
    sub  r4, r11, r4, lsl #(0 + 1)
    and  r6, r3, r11, lsl #14
    sub r5, r6, r11, asr #(16 - 14)
    str r5, [r0, #4 * 80]
    and  r5, r3, r4, lsl #14
    rsb r4, r5, r4, asr #(16 - 14)
    str r4, [r0, #4 * 272]
    and  r4, r3, r7, lsl #6
    rsb r4, r4, r7, asr #(16 - 6)
    and  r5, r3, r8, lsl #6
    sub r5, r5, r8, asr #(16 - 6)

    ldrh r6, [r1, #2 * 10]
    ldrh r2, [r1, #2 * 106]
    str r4, [r0, #4 * 176]
    add  r4, r6, r2
    sub  r10, r4, r2, lsl #(0 + 1)
    ldrh r2, [r1, #2 * 58]
    ldrh r6, [r1, #2 * 154]
    ldrh r7, [r1, #2 * 34]
    ldrh r8, [r1, #2 * 130]
    ldrh r11, [r1, #2 * 82]
    ldrh lr, [r1, #2 * 178]
    str r5, [r0, #4 * 368]
    adds r5, r2, r6
    sub  r6, r5, r6, lsl #(0 + 1)
    add  r4, r4, r5
    sub  r5, r4, r5, lsl #(0 + 1)
    add  r2, r10, r6, lsl #8
    sub  r6, r2, r6, lsl #(8 + 1)
    add  r10, r7, r8
    sub  r8, r10, r8, lsl #(0 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r10, r10, r11
    sub  r11, r10, r11, lsl #(0 + 1)
    add  r4, r4, r10
    sub  r10, r4, r10, lsl #(0 + 1)
    str r4, [r0, #4 * 10]
    add  r4, r5, r11, lsl #8
    sub  r5, r4, r11, lsl #(8 + 1)
    and  r11, r3, r10, lsl #4
    sub r10, r11, r10, asr #(16 - 4)
    str r10, [r0, #4 * 202]
    and  r10, r3, r5, lsl #2
    sub r5, r10, r5, asr #(16 - 2)
    str r5, [r0, #4 * 106]
    and  r5, r3, r4, lsl #6
    sub r4, r5, r4, asr #(16 - 6)
    str r4, [r0, #4 * 298]
    add  r4, lr, r8, lsl #8
    add  r5, r8, lr, lsl #8
    add  r6, r6, r4, lsl #4
    sub  r4, r6, r4, lsl #(4 + 1)
    add  r8, r2, r5, lsl #4
    sub  r5, r8, r5, lsl #(4 + 1)
    and  r2, r3, r4, lsl #1
    rsb r4, r2, r4, asr #(16 - 1)
    uxth r2, r4
    sub  r4, r2, r4, asr #16
    str r4, [r0, #4 * 58]
    and  r4, r3, r6, lsl #5
    rsb r4, r4, r6, asr #(16 - 5)
    uxth r6, r4
    sub  r4, r6, r4, asr #16
    str r4, [r0, #4 * 250]
    and  r4, r3, r5, lsl #3
    rsb r4, r4, r5, asr #(16 - 3)
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    and  r5, r3, r8, lsl #7
    rsb r2, r5, r8, asr #(16 - 7)
    uxth r5, r2
    sub  r6, r5, r2, asr #16
    ldrh r2, [r1, #2 * 130]
    str r4, [r0, #4 * 154]
    add  r4, r7, r2, lsl #8
    sub  r2, r4, r2, lsl #(8 + 1)
    ldrh r5, [r1, #2 * 82]
    ldrh lr, [r1, #2 * 178]
    ldrh.w r7, [r1, #2 * 10]
    ldrh r8, [r1, #2 * 106]
    ldrh r10, [r1, #2 * 58]
    ldrh r11, [r1, #2 * 154]
    str r6, [r0, #4 * 346]
    add  r6, lr, r5, lsl #8
    add  r5, r5, lr, lsl #8
    add  r2, r2, r6, lsl #4
    sub  r6, r2, r6, lsl #(4 + 1)
    add  r4, r4, r5, lsl #4
    sub  r5, r4, r5, lsl #(4 + 1)
    and  lr, r3, r6, lsl #14
    sub r6, lr, r6, asr #(16 - 14)
    add r7, r7, #0x21002100       // a multiple of q
    add  r7, r7, r8, lsl #8
    sub  r8, r7, r8, lsl #(8 + 1)
    add  lr, r11, r10, lsl #8
    add  r10, r10, r11, lsl #8
    add  r8, r8, lr, lsl #4
    sub  r11, r8, lr, lsl #(4 + 1)
    add  r11, r11, r6
    sub  r6, r11, r6, lsl #(0 + 1)
    add  r8, r8, r2, lsl #6
    sub  lr, r8, r2, lsl #(6 + 1)
    add  r7, r7, r10, lsl #4
    sub  r10, r7, r10, lsl #(4 + 1)
    add  r7, r7, r4, lsl #2
    sub  r4, r7, r4, lsl #(2 + 1)
    uxth r2, r11
    sub  r11, r2, r11, asr #16
    ldr r2, [r12, #4 * 0-32]
    mul r11, r11, r2
    uxth r2, r11
    sub  r11, r2, r11, asr #16
    uxth r2, r6
    sub  r6, r2, r6, asr #16
    ldr r2, [r12, #4 * 1-32]
    str r11, [r0, #4 * 34]
    muls r6, r2, r6
    uxth r2, r6
    sub  r11, r2, r6, asr #16
    uxth r6, r8
    sub  r6, r6, r8, asr #16
    ldr r2, [r12, #4 * 2-32]
    str r11, [r0, #4 * 226]
    muls r6, r2, r6
    uxth r2, r6
    sub  r6, r2, r6, asr #16
    uxth r8, lr
    sub  r2, r8, lr, asr #16
    ldr r8, [r12, #4 * 3-32]
    str r6, [r0, #4 * 130]
    mul r2, r2, r8
    uxth r6, r2
    sub  r2, r6, r2, asr #16
    and  r6, r3, r5, lsl #10
    sub r5, r6, r5, asr #(16 - 10)
    add  r6, r10, r5
    sub  r5, r6, r5, lsl #(0 + 1)
    ldr r8, [r12, #4 * 4-32]
    str r2, [r0, #4 * 322]
    uxth r2, r6
    sub  r2, r2, r6, asr #16
    mul r2, r2, r8
    uxth r6, r2
    sub  r2, r6, r2, asr #16
    uxth r6, r5
    sub  r5, r6, r5, asr #16
    ldr r6, [r12, #4 * 5-32]
    str r2, [r0, #4 * 82]
    mul r5, r5, r6
    uxth r2, r5
    sub  r2, r2, r5, asr #16
    uxth r5, r7
    sub  r5, r5, r7, asr #16
    ldr r6, [r12, #4 * 6-32]
    str r2, [r0, #4 * 274]
    muls r5, r6, r5
    uxth r2, r5
    sub  r2, r2, r5, asr #16
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    ldr r5, [r12, #4 * 7-32]

    ldrh r6, [r1, #2 * 12]
    ldrh r7, [r1, #2 * 108]
    ldrh r8, [r1, #2 * 60]
    ldrh r10, [r1, #2 * 156]
    ldrh r11, [r1, #2 * 36]
    str r2, [r0, #4 * 178]
    muls r4, r5, r4
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    add  r4, r6, r7
    sub  r5, r4, r7, lsl #(0 + 1)
    ldrh r6, [r1, #2 * 132]
    ldrh r7, [r1, #2 * 84]
    ldrh lr, [r1, #2 * 180]
    str r2, [r0, #4 * 370]
    add  r8, r8, r10
    sub  r2, r8, r10, lsl #(0 + 1)
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #(0 + 1)
    add  r5, r5, r2, lsl #8
    sub  r2, r5, r2, lsl #(8 + 1)
    add  r10, r11, r6
    sub  r6, r10, r6, lsl #(0 + 1)
    add  r7, r7, lr
    sub  lr, r7, lr, lsl #(0 + 1)
    add  r10, r10, r7
    sub  r7, r10, r7, lsl #(0 + 1)
    add  r4, r4, r10
    sub  r10, r4, r10, lsl #(0 + 1)
    str r4, [r0, #4 * 12]
    add  r8, r8, r7, lsl #8
    sub  r4, r8, r7, lsl #(8 + 1)
    and  r7, r3, r10, lsl #8
    rsb r10, r7, r10, asr #(16 - 8)
    str r10, [r0, #4 * 204]
    and  r10, r3, r4, lsl #12
    rsb r4, r10, r4, asr #(16 - 12)
    str r4, [r0, #4 * 108]
    and  r4, r3, r8, lsl #4
    rsb r8, r4, r8, asr #(16 - 4)
    str r8, [r0, #4 * 300]
    add  r8, lr, r6, lsl #8
    add  r4, r6, lr, lsl #8
    add  r6, r2, r8, lsl #4
    sub  r2, r6, r8, lsl #(4 + 1)
    add  r5, r5, r4, lsl #4
    sub  r4, r5, r4, lsl #(4 + 1)
    lsl r5, r5, #2
    str r5, [r0, #4 * 348]
    and  r5, r3, r2, lsl #14
    sub r2, r5, r2, asr #(16 - 14)
    str r2, [r0, #4 * 60]
    and  r2, r3, r6, lsl #6
    sub r2, r2, r6, asr #(16 - 6)
    and  r5, r3, r4, lsl #10
    sub r4, r5, r4, asr #(16 - 10)
    ldrh r5, [r1, #2 * 132]
    str r2, [r0, #4 * 252]
    add  r8, r11, r5, lsl #8
    sub  r5, r8, r5, lsl #(8 + 1)
    ldrh r6, [r1, #2 * 84]
    ldrh r7, [r1, #2 * 180]
    ldrh.w r2, [r1, #2 * 12]
    ldrh r10, [r1, #2 * 108]
    ldrh r11, [r1, #2 * 60]
    ldrh lr, [r1, #2 * 156]
    str r4, [r0, #4 * 156]
    add  r4, r7, r6, lsl #8
    add  r6, r6, r7, lsl #8
    add  r5, r5, r4, lsl #4
    sub  r4, r5, r4, lsl #(4 + 1)
    add  r8, r8, r6, lsl #4
    sub  r6, r8, r6, lsl #(4 + 1)
    and  r7, r3, r4, lsl #14
    sub r4, r7, r4, asr #(16 - 14)
    add  r7, r2, r10, lsl #8
    sub  r2, r7, r10, lsl #(8 + 1)
    add  r10, lr, r11, lsl #8
    add  r11, r11, lr, lsl #8
    add  r2, r2, r10, lsl #4
    sub  r10, r2, r10, lsl #(4 + 1)
    add  r10, r10, r4
    sub  r4, r10, r4, lsl #(0 + 1)
    add  r2, r2, r5, lsl #6
    sub  r5, r2, r5, lsl #(6 + 1)
    add  r7, r7, r11, lsl #4
    sub  r11, r7, r11, lsl #(4 + 1)
    add  r7, r7, r8, lsl #2
    sub  r8, r7, r8, lsl #(2 + 1)
    lsls r7, r7, #1
    str r7, [r0, #4 * 180]
    and  r7, r3, r10, lsl #7
    rsb r7, r7, r10, asr #(16 - 7)
    str r7, [r0, #4 * 36]
    and  r7, r3, r4, lsl #15
    sub r4, r7, r4, asr #(16 - 15)
    str r4, [r0, #4 * 228]
    and  r4, r3, r2, lsl #3
    rsb r4, r4, r2, asr #(16 - 3)
    str r4, [r0, #4 * 132]
    and  r4, r3, r5, lsl #11
    sub r4, r4, r5, asr #(16 - 11)
    str r4, [r0, #4 * 324]
    and  r4, r3, r6, lsl #10
    sub r4, r4, r6, asr #(16 - 10)
    add  r11, r11, r4
    sub  r4, r11, r4, lsl #(0 + 1)
    and  r6, r3, r11, lsl #5
    sub r5, r6, r11, asr #(16 - 5)
    str r5, [r0, #4 * 84]
    and  r5, r3, r4, lsl #13
    rsb r4, r5, r4, asr #(16 - 13)
    and  r5, r3, r8, lsl #9
    rsb r2, r5, r8, asr #(16 - 9)

    ldrh r5, [r1, #2 * 14]
    ldrh r6, [r1, #2 * 110]
    str r4, [r0, #4 * 276]
    add  r4, r5, r6
    sub  r6, r4, r6, lsl #(0 + 1)
    ldrh r5, [r1, #2 * 62]
    ldrh r7, [r1, #2 * 158]
    ldrh r8, [r1, #2 * 38]
    ldrh r10, [r1, #2 * 134]
    ldrh r11, [r1, #2 * 86]
    ldrh lr, [r1, #2 * 182]
    str r2, [r0, #4 * 372]
    add  r5, r5, r7
    sub  r2, r5, r7, lsl #(0 + 1)
    add  r4, r4, r5
    sub  r5, r4, r5, lsl #(0 + 1)
    add  r6, r6, r2, lsl #8
    sub  r7, r6, r2, lsl #(8 + 1)
    add  r2, r8, r10
    sub  r10, r2, r10, lsl #(0 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r2, r2, r11
    sub  r11, r2, r11, lsl #(0 + 1)
    add  r4, r4, r2
    sub  r2, r4, r2, lsl #(0 + 1)
    str r4, [r0, #4 * 14]
    add  r4, r5, r11, lsl #8
    sub  r5, r4, r11, lsl #(8 + 1)
    and  r11, r3, r2, lsl #12
    sub r2, r11, r2, asr #(16 - 12)
    str r2, [r0, #4 * 206]
    and  r2, r3, r5, lsl #6
    rsb r5, r2, r5, asr #(16 - 6)
    uxth r2, r5
    sub  r5, r2, r5, asr #16
    str r5, [r0, #4 * 110]
    and  r5, r3, r4, lsl #2
    sub r4, r5, r4, asr #(16 - 2)
    str r4, [r0, #4 * 302]
    add  r4, lr, r10, lsl #8
    add  r5, r10, lr, lsl #8
    add  r7, r7, r4, lsl #4
    sub  r4, r7, r4, lsl #(4 + 1)
    add  r6, r6, r5, lsl #4
    sub  r5, r6, r5, lsl #(4 + 1)
    and  r2, r3, r4, lsl #11
    sub r4, r2, r4, asr #(16 - 11)
    uxth r2, r4
    sub  r4, r2, r4, asr #16
    str r4, [r0, #4 * 62]
    and  r4, r3, r7, lsl #7
    rsb r4, r4, r7, asr #(16 - 7)
    uxth r7, r4
    sub  r4, r7, r4, asr #16
    str r4, [r0, #4 * 254]
    and  r4, r3, r5, lsl #1
    sub r4, r4, r5, asr #(16 - 1)
    and  r2, r3, r6, lsl #13
    sub r2, r2, r6, asr #(16 - 13)
    uxth r5, r2
    sub  r2, r5, r2, asr #16
    ldrh r5, [r1, #2 * 134]
    str r4, [r0, #4 * 158]
    add  r8, r8, r5, lsl #8
    sub  r6, r8, r5, lsl #(8 + 1)
    ldrh r10, [r1, #2 * 86]
    ldrh r7, [r1, #2 * 182]
    ldrh lr, [r1, #2 * 14]
    ldrh r5, [r1, #2 * 110]
    ldrh r11, [r1, #2 * 62]
    ldrh r4, [r1, #2 * 158]
    str r2, [r0, #4 * 350]
    add  r2, r7, r10, lsl #8
    add  r10, r10, r7, lsl #8
    add  r6, r6, r2, lsl #4
    sub  r2, r6, r2, lsl #(4 + 1)
    add  r8, r8, r10, lsl #4
    sub  r10, r8, r10, lsl #(4 + 1)
    and  r7, r3, r2, lsl #14
    sub r2, r7, r2, asr #(16 - 14)
    add r7, lr, #0x21002100       // a multiple of q
    add  lr, r7, r5, lsl #8
    sub  r5, lr, r5, lsl #(8 + 1)
    add  r7, r4, r11, lsl #8
    add  r11, r11, r4, lsl #8
    add  r5, r5, r7, lsl #4
    sub  r7, r5, r7, lsl #(4 + 1)
    add  r7, r7, r2
    sub  r4, r7, r2, lsl #(0 + 1)
    add  r5, r5, r6, lsl #6
    sub  r6, r5, r6, lsl #(6 + 1)
    add  lr, lr, r11, lsl #4
    sub  r11, lr, r11, lsl #(4 + 1)
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    ldr r2, [r12, #4 * 0]
    mul r7, r7, r2
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    ldr r4, [r12, #4 * 1]
    str r7, [r0, #4 * 38]
    mul r2, r2, r4
    uxth r7, r2
    sub  r2, r7, r2, asr #16
    uxth r7, r5
    sub  r7, r7, r5, asr #16
    ldr r5, [r12, #4 * 2]
    str r2, [r0, #4 * 230]
    mul r7, r7, r5
    uxth r2, r7
    sub  r2, r2, r7, asr #16
    uxth r7, r6
    sub  r6, r7, r6, asr #16
    ldr r7, [r12, #4 * 3]
    str r2, [r0, #4 * 134]
    muls r6, r7, r6
    uxth r2, r6
    sub  r2, r2, r6, asr #16
    and  r6, r3, r10, lsl #10
    sub r5, r6, r10, asr #(16 - 10)
    add  r6, r11, r5
    sub  r5, r6, r5, lsl #(0 + 1)
    ldr r7, [r12, #4 * 4]
    str r2, [r0, #4 * 326]
    uxth r2, r6
    sub  r2, r2, r6, asr #16
    muls r2, r7, r2
    uxth r6, r2
    sub  r2, r6, r2, asr #16
    uxth r6, r5
    sub  r5, r6, r5, asr #16
    ldr r6, [r12, #4 * 5]
    str r2, [r0, #4 * 86]
    muls r5, r6, r5
    uxth r2, r5
    sub  r2, r2, r5, asr #16
    add  r5, lr, r8, lsl #2
    sub  r4, r5, r8, lsl #(2 + 1)
    ldr r6, [r12, #4 * 6]
    str r2, [r0, #4 * 278]
    uxth r2, r5
    sub  r2, r2, r5, asr #16
    mul r2, r2, r6
    uxth r5, r2
    sub  r11, r5, r2, asr #16
    uxth r2, r4
    sub  r4, r2, r4, asr #16
    ldr r5, [r12, #4 * 7]

    ldrh r2, [r1, #2 * 16]
    ldrh r6, [r1, #2 * 112]
    ldrh r10, [r1, #2 * 40]
    ldrh r7, [r1, #2 * 136]
    ldrh r8, [r1, #2 * 64]
    str r11, [r0, #4 * 182]
    mul r5, r4, r5
    uxth r4, r5
    sub  r5, r4, r5, asr #16
    add  r10, r10, r7
    ldrh r4, [r1, #2 * 160]
    ldrh r11, [r1, #2 * 88]
    ldrh lr, [r1, #2 * 184]
    str r5, [r0, #4 * 374]
    add  r5, r2, r6
    sub  r6, r5, r6, lsl #(0 + 1)
    sub  r7, r10, r7, lsl #(0 + 1)
    add  r8, r8, r4
    sub  r4, r8, r4, lsl #(0 + 1)
    add  r5, r5, r8
    sub  r8, r5, r8, lsl #(0 + 1)
    add  r6, r6, r4, lsl #8
    sub  r4, r6, r4, lsl #(8 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r10, r10, r11
    sub  r11, r10, r11, lsl #(0 + 1)
    add  r5, r5, r10
    sub  r10, r5, r10, lsl #(0 + 1)
    str r5, [r0, #4 * 16]
    str r10, [r0, #4 * 208]
    add  r5, r8, r11, lsl #8
    sub  r10, r5, r11, lsl #(8 + 1)
    and  r8, r3, r10
    rsb r10, r8, r10, asr #(16 - 0)
    str r10, [r0, #4 * 112]
    and  r10, r3, r5
    rsb r5, r10, r5, asr #(16 - 0)
    str r5, [r0, #4 * 304]
    add  r5, r7, lr, lsl #8
    add  r10, lr, r7, lsl #8
    add  r7, r4, r10, lsl #4
    sub  r10, r7, r10, lsl #(4 + 1)
    add  r4, r6, r5, lsl #4
    sub  r5, r4, r5, lsl #(4 + 1)
    and  r8, r3, r10, lsl #8
    sub r6, r8, r10, asr #(16 - 8)
    str r6, [r0, #4 * 64]
    and  r6, r3, r7, lsl #8
    sub r6, r6, r7, asr #(16 - 8)
    str r6, [r0, #4 * 256]
    and  r6, r3, r5, lsl #8
    rsb r5, r6, r5, asr #(16 - 8)
    ldrh r6, [r1, #2 * 112]
    str r5, [r0, #4 * 160]
    and  r5, r3, r4, lsl #8
    rsb r4, r5, r4, asr #(16 - 8)
    add  r2, r2, r6, lsl #8
    sub  r5, r2, r6, lsl #(8 + 1)
    ldrh r6, [r1, #2 * 40]
    ldrh r7, [r1, #2 * 136]
    ldrh r8, [r1, #2 * 64]
    ldrh r10, [r1, #2 * 160]
    ldrh r11, [r1, #2 * 88]
    ldrh lr, [r1, #2 * 184]
    str r4, [r0, #4 * 352]
    add  r4, r6, r7, lsl #8
    sub  r6, r4, r7, lsl #(8 + 1)
    add  r7, r8, r10, lsl #8
    add  r8, r10, r8, lsl #8
    add  r5, r5, r8, lsl #4
    sub  r8, r5, r8, lsl #(4 + 1)
    add  r2, r2, r7, lsl #4
    sub  r7, r2, r7, lsl #(4 + 1)
    add  r10, r11, lr, lsl #8
    add  r11, lr, r11, lsl #8
    add  r6, r6, r11, lsl #4
    sub  r11, r6, r11, lsl #(4 + 1)
    add  r5, r5, r6, lsl #6
    sub  r6, r5, r6, lsl #(6 + 1)
    add  r4, r4, r10, lsl #4
    sub  r10, r4, r10, lsl #(4 + 1)
    add  r2, r2, r4, lsl #2
    sub  r4, r2, r4, lsl #(2 + 1)
    and  lr, r3, r11, lsl #14
    sub r11, lr, r11, asr #(16 - 14)
    add  r8, r8, r11
    sub  r11, r8, r11, lsl #(0 + 1)
    and  lr, r3, r8, lsl #4
    rsb r8, lr, r8, asr #(16 - 4)
    str r8, [r0, #4 * 40]
    and  r8, r3, r11, lsl #4
    rsb r8, r8, r11, asr #(16 - 4)
    str r8, [r0, #4 * 232]
    and  r8, r3, r5, lsl #4
    sub r5, r8, r5, asr #(16 - 4)
    str r5, [r0, #4 * 136]
    and  r5, r3, r6, lsl #4
    sub r5, r5, r6, asr #(16 - 4)
    str r5, [r0, #4 * 328]
    and  r5, r3, r10, lsl #10
    sub r5, r5, r10, asr #(16 - 10)
    add  r6, r7, r5
    sub  r5, r6, r5, lsl #(0 + 1)
    and  r7, r3, r6, lsl #12
    rsb r6, r7, r6, asr #(16 - 12)
    str r6, [r0, #4 * 88]
    and  r6, r3, r5, lsl #12
    rsb r5, r6, r5, asr #(16 - 12)
    str r5, [r0, #4 * 280]
    and  r5, r3, r2, lsl #12
    sub r2, r5, r2, asr #(16 - 12)
    and  r5, r3, r4, lsl #12
    sub r4, r5, r4, asr #(16 - 12)

    ldrh r5, [r1, #2 * 18]
    ldrh r6, [r1, #2 * 42]
    ldrh r7, [r1, #2 * 138]
    str r2, [r0, #4 * 184]
    add.w r6, r6, r7
    ldrh r2, [r1, #2 * 114]
    ldrh r8, [r1, #2 * 66]
    ldrh r10, [r1, #2 * 162]
    ldrh r11, [r1, #2 * 90]
    ldrh lr, [r1, #2 * 186]
    str r4, [r0, #4 * 376]
    adds r4, r5, r2
    sub  r2, r4, r2, lsl #(0 + 1)
    sub  r7, r6, r7, lsl #(0 + 1)
    add  r8, r8, r10
    sub  r10, r8, r10, lsl #(0 + 1)
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #(0 + 1)
    add  r2, r2, r10, lsl #8
    sub  r10, r2, r10, lsl #(8 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r6, r6, r11
    sub  r11, r6, r11, lsl #(0 + 1)
    add  r4, r4, r6
    sub  r6, r4, r6, lsl #(0 + 1)
    str r4, [r0, #4 * 18]
    add  r4, r8, r11, lsl #8
    sub  r8, r4, r11, lsl #(8 + 1)
    and  r11, r3, r6, lsl #4
    rsb r6, r11, r6, asr #(16 - 4)
    uxth r11, r6
    sub  r6, r11, r6, asr #16
    str r6, [r0, #4 * 210]
    and  r6, r3, r8, lsl #10
    sub r6, r6, r8, asr #(16 - 10)
    str r6, [r0, #4 * 114]
    and  r6, r3, r4, lsl #14
    rsb r4, r6, r4, asr #(16 - 14)
    uxth r6, r4
    sub  r4, r6, r4, asr #16
    str r4, [r0, #4 * 306]
    add  r4, r7, lr, lsl #8
    add  r6, lr, r7, lsl #8
    add  r7, r10, r6, lsl #4
    sub  r6, r7, r6, lsl #(4 + 1)
    add  r2, r2, r4, lsl #4
    sub  r4, r2, r4, lsl #(4 + 1)
    and  r8, r3, r6, lsl #5
    sub r6, r8, r6, asr #(16 - 5)
    str r6, [r0, #4 * 66]
    and  r6, r3, r7, lsl #9
    rsb r6, r6, r7, asr #(16 - 9)
    uxth r7, r6
    sub  r6, r7, r6, asr #16
    str r6, [r0, #4 * 258]
    and  r6, r3, r4, lsl #15
    sub r4, r6, r4, asr #(16 - 15)
    uxth r6, r4
    sub  r4, r6, r4, asr #16
    and  r6, r3, r2, lsl #3
    sub r2, r6, r2, asr #(16 - 3)
    ldrh r6, [r1, #2 * 114]
    str r4, [r0, #4 * 162]
    add r4, r5, #0x21002100       // a multiple of q
    add  r11, r4, r6, lsl #8
    sub  r5, r11, r6, lsl #(8 + 1)
    ldrh r6, [r1, #2 * 42]
    ldrh r7, [r1, #2 * 138]
    ldrh r8, [r1, #2 * 66]
    ldrh r10, [r1, #2 * 162]
    ldrh r4, [r1, #2 * 90]
    ldrh lr, [r1, #2 * 186]
    str r2, [r0, #4 * 354]
    add  r2, r6, r7, lsl #8
    sub  r6, r2, r7, lsl #(8 + 1)
    add  r7, r8, r10, lsl #8
    add  r8, r10, r8, lsl #8
    add  r5, r5, r8, lsl #4
    sub  r8, r5, r8, lsl #(4 + 1)
    add  r11, r11, r7, lsl #4
    sub  r7, r11, r7, lsl #(4 + 1)
    add  r10, r4, lr, lsl #8
    add  r4, lr, r4, lsl #8
    add  r6, r6, r4, lsl #4
    sub  r4, r6, r4, lsl #(4 + 1)
    add  lr, r5, r6, lsl #6
    sub  r6, lr, r6, lsl #(6 + 1)
    add  r2, r2, r10, lsl #4
    sub  r10, r2, r10, lsl #(4 + 1)
    add  r11, r11, r2, lsl #2
    sub  r2, r11, r2, lsl #(2 + 1)
    and  r5, r3, r4, lsl #14
    sub r4, r5, r4, asr #(16 - 14)
    add  r8, r8, r4
    sub  r4, r8, r4, lsl #(0 + 1)
    uxth r5, r8
    sub  r8, r5, r8, asr #16
    ldr r5, [r12, #4 * 0+32]
    mul r8, r8, r5
    uxth r5, r8
    sub  r8, r5, r8, asr #16
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    ldr r5, [r12, #4 * 1+32]
    str r8, [r0, #4 * 42]
    muls r4, r5, r4
    uxth r5, r4
    sub  r8, r5, r4, asr #16
    uxth r4, lr
    sub  r5, r4, lr, asr #16
    ldr r4, [r12, #4 * 2+32]
    str r8, [r0, #4 * 234]
    mul r5, r5, r4
    uxth r4, r5
    sub  r5, r4, r5, asr #16
    uxth r4, r6
    sub  r6, r4, r6, asr #16
    ldr r4, [r12, #4 * 3+32]
    str r5, [r0, #4 * 138]
    mul r6, r6, r4
    uxth r5, r6
    sub  r5, r5, r6, asr #16
    and  r6, r3, r10, lsl #10
    sub r6, r6, r10, asr #(16 - 10)
    add  r7, r7, r6
    sub  r6, r7, r6, lsl #(0 + 1)
    ldr r4, [r12, #4 * 4+32]
    str r5, [r0, #4 * 330]
    uxth r5, r7
    sub  r5, r5, r7, asr #16
    muls r5, r4, r5
    uxth r7, r5
    sub  r5, r7, r5, asr #16
    uxth r7, r6
    sub  r6, r7, r6, asr #16
    ldr r7, [r12, #4 * 5+32]
    str r5, [r0, #4 * 90]
    muls r6, r7, r6
    uxth r5, r6
    sub  r5, r5, r6, asr #16
    uxth r6, r11
    sub  r4, r6, r11, asr #16
    ldr r6, [r12, #4 * 6+32]
    str r5, [r0, #4 * 282]
    muls r4, r6, r4
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    uxth r5, r2
    sub  r2, r5, r2, asr #16
    ldr r5, [r12, #4 * 7+32]

    ldrh r6, [r1, #2 * 20]
    ldrh r7, [r1, #2 * 116]
    ldrh r8, [r1, #2 * 44]
    ldrh r10, [r1, #2 * 140]
    ldrh r11, [r1, #2 * 68]
    str r4, [r0, #4 * 186]
    muls r2, r5, r2
    uxth r4, r2
    sub  r2, r4, r2, asr #16
    add  r4, r8, r10
    ldrh r5, [r1, #2 * 164]
    ldrh r8, [r1, #2 * 92]
    ldrh lr, [r1, #2 * 188]
    str r2, [r0, #4 * 378]
    adds r2, r6, r7
    sub  r7, r2, r7, lsl #(0 + 1)
    sub  r10, r4, r10, lsl #(0 + 1)
    add  r11, r11, r5
    sub  r5, r11, r5, lsl #(0 + 1)
    add  r2, r2, r11
    sub  r11, r2, r11, lsl #(0 + 1)
    add  r7, r7, r5, lsl #8
    sub  r5, r7, r5, lsl #(8 + 1)
    add  r8, r8, lr
    sub  lr, r8, lr, lsl #(0 + 1)
    add  r4, r4, r8
    sub  r8, r4, r8, lsl #(0 + 1)
    add  r2, r2, r4
    sub  r4, r2, r4, lsl #(0 + 1)
    str r2, [r0, #4 * 20]
    lsls r2, r4, #8
    str r2, [r0, #4 * 212]
    add  r2, r11, r8, lsl #8
    sub  r4, r2, r8, lsl #(8 + 1)
    lsls r4, r4, #4
    str r4, [r0, #4 * 116]
    and  r4, r3, r2, lsl #12
    sub r2, r4, r2, asr #(16 - 12)
    str r2, [r0, #4 * 308]
    add  r2, r10, lr, lsl #8
    add  r4, lr, r10, lsl #8
    add  r5, r5, r4, lsl #4
    sub  r4, r5, r4, lsl #(4 + 1)
    lsls r4, r4, #2
    str r4, [r0, #4 * 68]
    add  r4, r7, r2, lsl #4
    sub  r2, r4, r2, lsl #(4 + 1)
    and  r7, r3, r5, lsl #10
    sub r5, r7, r5, asr #(16 - 10)
    str r5, [r0, #4 * 260]
    and  r5, r3, r2, lsl #6
    sub r5, r5, r2, asr #(16 - 6)
    and  r2, r3, r4, lsl #14
    sub r4, r2, r4, asr #(16 - 14)
    ldrh r2, [r1, #2 * 116]
    str r5, [r0, #4 * 164]
    add  r5, r6, r2, lsl #8
    sub  r2, r5, r2, lsl #(8 + 1)
    ldrh r6, [r1, #2 * 44]
    ldrh r7, [r1, #2 * 140]
    ldrh r8, [r1, #2 * 68]
    ldrh r10, [r1, #2 * 164]
    ldrh r11, [r1, #2 * 92]
    ldrh lr, [r1, #2 * 188]
    str r4, [r0, #4 * 356]
    add  r4, r6, r7, lsl #8
    sub  r6, r4, r7, lsl #(8 + 1)
    add  r7, r8, r10, lsl #8
    add  r8, r10, r8, lsl #8
    add  r2, r2, r8, lsl #4
    sub  r8, r2, r8, lsl #(4 + 1)
    add  r5, r5, r7, lsl #4
    sub  r7, r5, r7, lsl #(4 + 1)
    add  r10, r11, lr, lsl #8
    add  r11, lr, r11, lsl #8
    add  r6, r6, r11, lsl #4
    sub  r11, r6, r11, lsl #(4 + 1)
    add  r2, r2, r6, lsl #6
    sub  r6, r2, r6, lsl #(6 + 1)
    add  r4, r4, r10, lsl #4
    sub  r10, r4, r10, lsl #(4 + 1)
    add  r5, r5, r4, lsl #2
    sub  lr, r5, r4, lsl #(2 + 1)
    and  r4, r3, r11, lsl #14
    sub r4, r4, r11, asr #(16 - 14)
    add  r8, r8, r4
    sub  r4, r8, r4, lsl #(0 + 1)
    and  r11, r3, r8, lsl #1
    rsb r8, r11, r8, asr #(16 - 1)
    str r8, [r0, #4 * 44]
    and  r8, r3, r4, lsl #9
    rsb r4, r8, r4, asr #(16 - 9)
    str r4, [r0, #4 * 236]
    and  r4, r3, r2, lsl #5
    rsb r4, r4, r2, asr #(16 - 5)
    str r4, [r0, #4 * 140]
    and  r4, r3, r6, lsl #13
    rsb r4, r4, r6, asr #(16 - 13)
    str r4, [r0, #4 * 332]
    and  r4, r3, r10, lsl #10
    sub r4, r4, r10, asr #(16 - 10)
    add  r6, r7, r4
    sub  r4, r6, r4, lsl #(0 + 1)
    and  r7, r3, r6, lsl #3
    rsb r6, r7, r6, asr #(16 - 3)
    str r6, [r0, #4 * 92]
    and  r6, r3, r4, lsl #11
    rsb r4, r6, r4, asr #(16 - 11)
    str r4, [r0, #4 * 284]
    and  r4, r3, r5, lsl #7
    rsb r4, r4, r5, asr #(16 - 7)
    and  r2, r3, lr, lsl #15
    rsb r5, r2, lr, asr #(16 - 15)

    ldrh r2, [r1, #2 * 22]
    ldrh r6, [r1, #2 * 46]
    ldrh r7, [r1, #2 * 142]
    str r4, [r0, #4 * 188]
    add.w r6, r6, r7
    ldrh r4, [r1, #2 * 118]
    ldrh r8, [r1, #2 * 70]
    ldrh r10, [r1, #2 * 166]
    ldrh r11, [r1, #2 * 94]
    ldrh lr, [r1, #2 * 190]
    str r5, [r0, #4 * 380]
    add  r5, r2, r4
    sub  r4, r5, r4, lsl #(0 + 1)
    sub  r7, r6, r7, lsl #(0 + 1)
    add  r8, r8, r10
    sub  r10, r8, r10, lsl #(0 + 1)
    add  r5, r5, r8
    sub  r8, r5, r8, lsl #(0 + 1)
    add  r4, r4, r10, lsl #8
    sub  r10, r4, r10, lsl #(8 + 1)
    add  r11, r11, lr
    sub  lr, r11, lr, lsl #(0 + 1)
    add  r6, r6, r11
    sub  r11, r6, r11, lsl #(0 + 1)
    add  r5, r5, r6
    sub  r6, r5, r6, lsl #(0 + 1)
    str r5, [r0, #4 * 22]
    add  r5, r8, r11, lsl #8
    sub  r8, r5, r11, lsl #(8 + 1)
    and  r11, r3, r6, lsl #12
    rsb r6, r11, r6, asr #(16 - 12)
    uxth r11, r6
    sub  r6, r11, r6, asr #16
    str r6, [r0, #4 * 214]
    and  r6, r3, r8, lsl #14
    rsb r6, r6, r8, asr #(16 - 14)
    uxth r8, r6
    sub  r6, r8, r6, asr #16
    str r6, [r0, #4 * 118]
    and  r6, r3, r5, lsl #10
    rsb r5, r6, r5, asr #(16 - 10)
    uxth r6, r5
    sub  r5, r6, r5, asr #16
    str r5, [r0, #4 * 310]
    add  r5, r7, lr, lsl #8
    add  r6, lr, r7, lsl #8
    add  r7, r10, r6, lsl #4
    sub  r6, r7, r6, lsl #(4 + 1)
    add  r4, r4, r5, lsl #4
    sub  r5, r4, r5, lsl #(4 + 1)
    and  r8, r3, r6, lsl #15
    rsb r6, r8, r6, asr #(16 - 15)
    uxth r8, r6
    sub  r6, r8, r6, asr #16
    str r6, [r0, #4 * 70]
    and  r6, r3, r7, lsl #11
    rsb r6, r6, r7, asr #(16 - 11)
    uxth r7, r6
    sub  r6, r7, r6, asr #16
    str r6, [r0, #4 * 262]
    and  r6, r3, r5, lsl #13
    rsb r5, r6, r5, asr #(16 - 13)
    uxth r6, r5
    sub  r5, r6, r5, asr #16
    and  r6, r3, r4, lsl #9
    rsb r4, r6, r4, asr #(16 - 9)
    uxth r6, r4
    ldrh r7, [r1, #2 * 118]
    str r5, [r0, #4 * 166]
    sub  r11, r6, r4, asr #16
    add r2, r2, #0x21002100       // a multiple of q
    add  r10, r2, r7, lsl #8
    sub  r7, r10, r7, lsl #(8 + 1)
    ldrh r6, [r1, #2 * 46]
    ldrh r4, [r1, #2 * 142]
    ldrh r8, [r1, #2 * 70]
    ldrh r2, [r1, #2 * 166]
    ldrh r5, [r1, #2 * 94]
    ldrh lr, [r1, #2 * 190]
    str r11, [r0, #4 * 358]
    add  r11, r6, r4, lsl #8
    sub  r6, r11, r4, lsl #(8 + 1)
    add  r4, r8, r2, lsl #8
    add  r8, r2, r8, lsl #8
    add  r7, r7, r8, lsl #4
    sub  r2, r7, r8, lsl #(4 + 1)
    add  r10, r10, r4, lsl #4
    sub  r4, r10, r4, lsl #(4 + 1)
    add  r8, r5, lr, lsl #8
    add  r5, lr, r5, lsl #8
    add  r6, r6, r5, lsl #4
    sub  r5, r6, r5, lsl #(4 + 1)
    add  r7, r7, r6, lsl #6
    sub  lr, r7, r6, lsl #(6 + 1)
    add  r11, r11, r8, lsl #4
    sub  r8, r11, r8, lsl #(4 + 1)
    add  r10, r10, r11, lsl #2
    sub  r11, r10, r11, lsl #(2 + 1)
    and  r6, r3, r5, lsl #14
    sub r6, r6, r5, asr #(16 - 14)
    add  r2, r2, r6
    sub  r6, r2, r6, lsl #(0 + 1)
    uxth r5, r2
    sub  r5, r5, r2, asr #16
    ldr r2, [r12, #4 * 0+64]
    mul r5, r5, r2
    uxth r2, r5
    sub  r2, r2, r5, asr #16
    uxth r5, r6
    sub  r5, r5, r6, asr #16
    ldr r6, [r12, #4 * 1+64]
    str r2, [r0, #4 * 46]
    mul r5, r5, r6
    uxth r6, r5
    sub  r6, r6, r5, asr #16
    uxth r2, r7
    sub  r7, r2, r7, asr #16
    ldr r5, [r12, #4 * 2+64]
    str r6, [r0, #4 * 238]
    muls r7, r5, r7
    uxth r6, r7
    sub  r6, r6, r7, asr #16
    uxth r5, lr
    sub  r7, r5, lr, asr #16
    ldr r5, [r12, #4 * 3+64]
    str r6, [r0, #4 * 142]
    mul r7, r7, r5
    uxth r2, r7
    sub  r5, r2, r7, asr #16
    and  lr, r3, r8, lsl #10
    sub lr, lr, r8, asr #(16 - 10)
    add  r4, r4, lr
    sub  r6, r4, lr, lsl #(0 + 1)
    ldr r2, [r12, #4 * 4+64]
    str r5, [r0, #4 * 334]
    uxth r5, r4
    sub  r4, r5, r4, asr #16
    muls r4, r2, r4
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    uxth r5, r6
    sub  r4, r5, r6, asr #16
    ldr r5, [r12, #4 * 5+64]
    str r2, [r0, #4 * 94]
    muls r4, r5, r4
    uxth r2, r4
    sub  lr, r2, r4, asr #16
    uxth r5, r10
    sub  r2, r5, r10, asr #16
    ldr r5, [r12, #4 * 6+64]
    str lr, [r0, #4 * 286]
    muls r2, r5, r2
    uxth r4, r2
    sub  lr, r4, r2, asr #16
    uxth r5, r11
    sub  r4, r5, r11, asr #16
    ldr r2, [r12, #4 * 7+64]
    str lr, [r0, #4 * 190]
    mul r4, r4, r2
    uxth r2, r4
    sub  r2, r2, r4, asr #16
    str r2, [r0, #4 * 382]
    add r12, r12, #4 * 8+64
    movw r2, #12
.Lintmul_fnt_384_m3_columns:

    // [bw] kernel: 187 modelled cycles a pass on cortex-m3, bound 184
    ldrh r4, [r1, #2 * 1]
    ldrh lr, [r1, #2 * 97]
    ldrh.w r5, [r1, #2 * 25]
    ldrh r11, [r1, #2 * 121]
    ldrh r6, [r1, #2 * 49]
    ldrh r10, [r1, #2 * 145]
    ldrh r7, [r1, #2 * 73]
    ldrh r8, [r1, #2 * 169]
    add  r4, r4, lr
    sub  lr, r4, lr, lsl #(0 + 1)
    add lr, lr, #0x1000100       // a multiple of q
    add  r5, r5, r11
    sub  r11, r5, r11, lsl #(0 + 1)
    add  r6, r6, r10
    sub  r10, r6, r10, lsl #(0 + 1)
    add  r4, r4, r6
    sub  r6, r4, r6, lsl #(0 + 1)
    add r6, r6, #0x110011       // a multiple of q
    add  lr, lr, r10, lsl #8
    sub  r10, lr, r10, lsl #(8 + 1)
    add  r7, r7, r8
    sub  r8, r7, r8, lsl #(0 + 1)
    add  r5, r5, r7
    sub  r7, r5, r7, lsl #(0 + 1)
    add  r4, r4, r5
    sub  r5, r4, r5, lsl #(0 + 1)
    str r4, [r0, #4 * 1]
    add  r6, r6, r7, lsl #8
    sub  r7, r6, r7, lsl #(8 + 1)
    ldr r4, [r12, #4 * 0]
    mul r5, r5, r4
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    uxth r5, r7
    sub  r5, r5, r7, asr #16
    ldr r7, [r12, #4 * 1]
    str r4, [r0, #4 * 193]
    mul r5, r5, r7
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    uxth r7, r6
    sub  r5, r7, r6, asr #16
    ldr r7, [r12, #4 * 2]
    str r4, [r0, #4 * 97]
    muls r5, r7, r5
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    add  r6, r11, r8, lsl #8
    ldr r7, [r12, #4 * 3]
    str r4, [r0, #4 * 289]
    add  r4, r8, r11, lsl #8
    add  r5, r10, r4, lsl #4
    sub  r11, r5, r4, lsl #(4 + 1)
    add  r8, lr, r6, lsl #4
    sub  r10, r8, r6, lsl #(4 + 1)
    uxth lr, r11
    sub  r4, lr, r11, asr #16
    mul r4, r4, r7
    uxth r6, r4
    sub  lr, r6, r4, asr #16
    uxth r4, r5
    sub  r11, r4, r5, asr #16
    ldr r4, [r12, #4 * 4]
    str lr, [r0, #4 * 49]
    mul r11, r11, r4
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    uxth r4, r10
    sub  r11, r4, r10, asr #16
    ldr r4, [r12, #4 * 5]
    str lr, [r0, #4 * 241]
    mul r11, r11, r4
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    uxth r4, r8
    sub  r11, r4, r8, asr #16
    ldr r10, [r12, #4 * 6]

    ldrh.w r5, [r1, #2 * 1]
    ldrh r6, [r1, #2 * 97]
    ldrh.w r7, [r1, #2 * 25]
    ldrh r8, [r1, #2 * 121]
    ldrh r4, [r1, #2 * 49]
    str lr, [r0, #4 * 145]
    mul r11, r11, r10
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    add r11, r5, #0x21002100      // a multiple of q
    add  r10, r11, r6, lsl #8
    ldrh r5, [r1, #2 * 145]
    str lr, [r0, #4 * 337]
    sub  r6, r10, r6, lsl #(8 + 1)
    add  r7, r7, r8, lsl #8
    sub  r8, r7, r8, lsl #(8 + 1)
    add  r11, r4, r5, lsl #8
    add  lr, r5, r4, lsl #8
    add  r4, r6, lr, lsl #4
    sub  r5, r4, lr, lsl #(4 + 1)
    add  lr, r10, r11, lsl #4
    sub  r10, lr, r11, lsl #(4 + 1)
    ldrh r11, [r1, #2 * 73]
    ldrh r6, [r1, #2 * 169]
    str r10, [sp, #0]                   // [bw] spill
    add  r10, r11, r6, lsl #8
    add  r6, r6, r11, lsl #8
    add  r11, r8, r6, lsl #4
    sub  r6, r11, r6, lsl #(4 + 1)
    add  r4, r4, r11, lsl #6
    sub  r11, r4, r11, lsl #(6 + 1)
    add  r7, r7, r10, lsl #4
    sub  r8, r7, r10, lsl #(4 + 1)
    add  r10, lr, r7, lsl #2
    sub  r7, r10, r7, lsl #(2 + 1)
    and  lr, r3, r6, lsl #14
    sub lr, lr, r6, asr #(16 - 14)
    add.w r5, r5, lr
    sub  r6, r5, lr, lsl #(0 + 1)
    uxth lr, r5
    sub  r5, lr, r5, asr #16
    ldr lr, [r12, #4 * 7]
    mul r5, r5, lr
    uxth lr, r5
    sub  lr, lr, r5, asr #16
    ldr r5, [r12, #4 * 8]
    str lr, [r0, #4 * 25]
    uxth lr, r6
    sub  r6, lr, r6, asr #16
    mul r5, r6, r5
    uxth r6, r5
    sub  lr, r6, r5, asr #16
    uxth r5, r4
    sub  r6, r5, r4, asr #16
    ldr r5, [r12, #4 * 9]
    ldr r4, [r12, #4 * 10]
    str lr, [r0, #4 * 217]
    muls r6, r5, r6
    uxth r5, r6
    sub  lr, r5, r6, asr #16
    uxth r5, r11
    sub  r6, r5, r11, asr #16
    muls r6, r4, r6
    ldr r5, [sp, #0]                    // [bw] reload
    str lr, [r0, #4 * 121]
    uxth r4, r6
    sub  lr, r4, r6, asr #16
    and  r11, r3, r8, lsl #10
    sub r4, r11, r8, asr #(16 - 10)
    add  r5, r5, r4
    sub  r11, r5, r4, lsl #(0 + 1)
    ldr r6, [r12, #4 * 11]
    str lr, [r0, #4 * 313]
    uxth r4, r5
    sub  r4, r4, r5, asr #16
    mul r4, r4, r6
    uxth r5, r4
    sub  lr, r5, r4, asr #16
    uxth r4, r11
    sub  r4, r4, r11, asr #16
    ldr r5, [r12, #4 * 12]
    str lr, [r0, #4 * 73]
    muls r4, r5, r4
    uxth r5, r4
    sub  lr, r5, r4, asr #16
    uxth r11, r10
    sub  r11, r11, r10, asr #16
    ldr r4, [r12, #4 * 13]
    str lr, [r0, #4 * 265]
    mul r11, r11, r4
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    uxth.w r4, r7
    sub  r11, r4, r7, asr #16
    ldr r4, [r12, #4 * 14]
    str lr, [r0, #4 * 169]
    mul r11, r11, r4
    uxth lr, r11
    sub  lr, lr, r11, asr #16
    str lr, [r0, #4 * 361]
    add r12, r12, #4 * 15
    adds r0, r0, #8
    adds r1, #4
    subs r2, #1
    bne .Lintmul_fnt_384_m3_columns
    sub r0, r0, #96
    subs r1, r1, #48
    movw r2, #16
.Lintmul_fnt_384_m3_rows:

    // [bw] kernel: 198 modelled cycles a pass on cortex-m3, bound 197
    ldr lr, [r0, #4 * 0]
    ldr.w r5, [r0, #4 * 9]
    ldr r1, [r0, #4 * 18]
    ldr r7, [r0, #4 * 3]
    ldr r3, [r0, #4 * 12]
    ldr r6, [r0, #4 * 21]
    ldr r11, [r0, #4 * 6]
    ldr r8, [r0, #4 * 15]
    add  lr, lr, r3
    sub  r4, lr, r3, lsl #(0 + 1)
    adds r3, r5, r6
    sub  r5, r3, r6, lsl #(0 + 1)
    add  r1, r1, r11
    sub  r6, r1, r11, lsl #(0 + 1)
    add  r7, r7, r8
    sub  r11, r7, r8, lsl #(0 + 1)
    add  lr, lr, r1
    sub  r8, lr, r1, lsl #(0 + 1)
    adds r1, r3, r7
    sub  r10, r1, r7, lsl #(0 + 1)
    add  r3, lr, r1
    sub  r7, r3, r1, lsl #(0 + 1)
    sxth r1, r3
    subs r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 0]
    sxth r1, r7
    subs r3, r7, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 12]
    add  r1, r8, r10, lsl #8
    sub  r7, r1, r10, lsl #(8 + 1)
    sxth lr, r1
    sub  r1, r1, lr
    sub  r1, lr, r1, asr #16
    str r1, [r0, #4 * 6]
    sxth r1, r7
    subs r3, r7, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 18]
    add  lr, r4, r6, lsl #8
    sub  r8, lr, r6, lsl #(8 + 1)
    add  r1, r5, r11, lsl #8
    add  r10, r11, r5, lsl #8
    add  r3, lr, r1, lsl #4
    sub  r11, r3, r1, lsl #(4 + 1)
    sxth r1, r11
    sub  r11, r11, r1
    sub  r1, r1, r11, asr #16
    str r1, [r0, #4 * 3]
    sxth r1, r3
    subs r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 15]
    add  r4, r8, r10, lsl #4
    sub  r1, r4, r10, lsl #(4 + 1)
    sxth r3, r1
    subs r1, r1, r3
    sub  r1, r3, r1, asr #16
    sxth r3, r4
    sub  lr, r4, r3
    sub  lr, r3, lr, asr #16

    ldr r5, [r0, #4 * 16]
    ldr r10, [r0, #4 * 1]
    ldr.w r6, [r0, #4 * 10]
    ldr r3, [r0, #4 * 4]
    str r1, [r0, #4 * 9]
    add  r5, r5, r3
    ldr r7, [r0, #4 * 19]
    ldr r1, [r0, #4 * 13]
    ldr r4, [r0, #4 * 22]
    ldr r8, [r0, #4 * 7]
    str lr, [r0, #4 * 21]
    sub  r11, r5, r3, lsl #(0 + 1)
    add  r3, r10, r1
    sub  r10, r3, r1, lsl #(0 + 1)
    adds r1, r6, r4
    sub  r6, r1, r4, lsl #(0 + 1)
    add  r7, r7, r8
    sub  lr, r7, r8, lsl #(0 + 1)
    adds r4, r5, r1
    sub  r8, r4, r1, lsl #(0 + 1)
    adds r1, r3, r7
    sub  r5, r1, r7, lsl #(0 + 1)
    add  r4, r4, r1
    sub  r7, r4, r1, lsl #(0 + 1)
    sxth r1, r4
    subs r4, r4, r1
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 1]
    sxth r1, r7
    subs r4, r7, r1
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 13]
    add  r1, r8, r5, lsl #8
    sub  r7, r1, r5, lsl #(8 + 1)
    sxth r4, r1
    subs r1, r1, r4
    sub  r1, r4, r1, asr #16
    str r1, [r0, #4 * 7]
    sxth r1, r7
    subs r4, r7, r1
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 19]
    add  r1, r11, r6, lsl #8
    sub  r8, r1, r6, lsl #(8 + 1)
    add  r4, r10, lr, lsl #8
    add  r10, lr, r10, lsl #8
    add  r3, r1, r4, lsl #4
    sub  r11, r3, r4, lsl #(4 + 1)
    sxth r1, r11
    sub  r11, r11, r1
    sub  r1, r1, r11, asr #16
    str r1, [r0, #4 * 4]
    sxth r1, r3
    subs r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 16]
    add  r4, r8, r10, lsl #4
    sub  r1, r4, r10, lsl #(4 + 1)
    sxth r3, r1
    sub  r1, r1, r3
    sub  r1, r3, r1, asr #16
    sxth r3, r4
    sub  lr, r4, r3
    sub  lr, r3, lr, asr #16

    ldr r5, [r0, #4 * 8]
    ldr r10, [r0, #4 * 17]
    ldr r6, [r0, #4 * 2]
    ldr r3, [r0, #4 * 20]
    str r1, [r0, #4 * 10]
    add  r5, r5, r3
    ldr r7, [r0, #4 * 11]
    ldr r1, [r0, #4 * 5]
    ldr.w r4, [r0, #4 * 14]
    ldr r8, [r0, #4 * 23]
    str lr, [r0, #4 * 22]
    sub  r11, r5, r3, lsl #(0 + 1)
    add  r3, r10, r1
    sub  r10, r3, r1, lsl #(0 + 1)
    adds r1, r6, r4
    sub  r6, r1, r4, lsl #(0 + 1)
    add  r7, r7, r8
    sub  lr, r7, r8, lsl #(0 + 1)
    adds r4, r5, r1
    sub  r8, r4, r1, lsl #(0 + 1)
    adds r1, r3, r7
    sub  r5, r1, r7, lsl #(0 + 1)
    add  r4, r4, r1
    sub  r7, r4, r1, lsl #(0 + 1)
    sxth r1, r4
    subs r4, r4, r1
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 2]
    sxth r1, r7
    subs r4, r7, r1
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 14]
    add  r1, r8, r5, lsl #8
    sub  r7, r1, r5, lsl #(8 + 1)
    sxth r4, r1
    subs r1, r1, r4
    sub  r1, r4, r1, asr #16
    str r1, [r0, #4 * 8]
    sxth r1, r7
    subs r4, r7, r1
    sub  r1, r1, r4, asr #16
    str r1, [r0, #4 * 20]
    add  r1, r11, r6, lsl #8
    sub  r8, r1, r6, lsl #(8 + 1)
    add  r4, r10, lr, lsl #8
    add  r10, lr, r10, lsl #8
    add  r3, r1, r4, lsl #4
    sub  r11, r3, r4, lsl #(4 + 1)
    sxth r1, r11
    sub  r11, r11, r1
    sub  r1, r1, r11, asr #16
    str r1, [r0, #4 * 5]
    sxth r1, r3
    subs r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 17]
    add  r3, r8, r10, lsl #4
    sub  r11, r3, r10, lsl #(4 + 1)
    sxth r1, r11
    sub  r11, r11, r1
    sub  r1, r1, r11, asr #16
    str r1, [r0, #4 * 11]
    sxth r1, r3
    subs r3, r3, r1
    sub  r1, r1, r3, asr #16
    str r1, [r0, #4 * 23]

    adds r0, r0, #96
    subs r2, #1
    bne .Lintmul_fnt_384_m3_rows
    sub r0, r0, #1536
    add sp, sp, #4
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_fnt_384_m3, . - intmul_fnt_384_m3

    .section .rodata.intmul_fnt_384_m3, "a", %progbits
    .balign 4
intmul_fnt_384_m3_twiddles:
    .word 1020, -16320, 4112, -255, -32641, -2040, 514, -8224
    .word -32641, 2056, -8224, -514, -16320, -1020, 4080, 255
    .word 4112, 255, 16448, 1020, -8224, -510, 32641, -2040
    .word 514, 8160, 32641, 2056, 4080, -255, 1028, 16320
    .word -16320, -1028, 255, -4080, 2056, 32641, 8160, 514
    .word -2040, 32641, -510, -8224, -1020, -16448, -255, -4112
    .word -1024, -8192, -128, 1020, 4112, -32641, 514, 2469
    .word 27687, 24885, 11653, 27974, -5707, 19881, 23863, 16384
    .word -128, 32, -32641, -8224, -16320, 4080, 27974, 25775
    .word 23863, -22350, 27687, -23306, -4938, -31534, 4, -2
    .word -8, 4112, 16448, -8224, 32641, 24885, -31534, 15767
    .word -2469, 23863, 29915, 17811, 5707, -64, 2048, 2
    .word 514, 32641, 4080, 1028, 19881, -27181, 17811, -25775
    .word -4938, -11653, -20326, -9876, 1024, 32, 32768, -16320
    .word 255, 2056, 8160, 27687, -26033, -31534, 18925, 25775
    .word -17811, -27181, 19881, -16384, -32768, -8192, -2040, -510
    .word -1020, -255, -5707, -17811, 29915, 23863, -23306, 26942
    .word -11653, 13471, -4, -512, 2048, -255, 1020, -514
    .word 2056, 11653, 18925, -2469, 9876, -22350, 23863, -25775
    .word -27974, 64, -8, -512, -8224, -2040, 255, 16320
    .word 23863, 19881, 5707, -27974, -31534, 13471, -9876, 23306
    .word -1024, 8192, 128, -1028, 4080, -32640, -510, 26033
    .word 15767, 4938, -10163, -22828, -20837, -29915, 27181, 16384
    .word 128, -32, 32640, -8160, -16448, 4112, 11175, -19178
    .word -11414, -29915, -26942, -26033, 24885, 10163, 4, 2
    .word 8, 4080, 16320, 8160, 32640, -4938, -19752, -9876
    .word 26033, -27181, 22350, 11175, -20837, -64, -2048, -2
    .word 510, -32640, 4112, -1020, 9589, -23863, 22828, -19178
    .word -24885, 19752, -23306, -15767
