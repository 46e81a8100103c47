// Transforms 192 chunks of 0..2047 modulo 12289, with zeros for the upper half.
// With k = row + 16 * column, out[24 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 81^(i * k) over all i = j modulo 3. It lies in -25906..25906.
//
// void intmul_ntt_384_m3(int32_t out[384], const uint16_t chunks[192]);

    .syntax unified
    .thumb
    .section .text.intmul_ntt_384_m3, "ax", %progbits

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
// beatwise: in(r1)=u16[192]:0..2047 out(r0)=s32[384]:-25906..25906
    .global intmul_ntt_384_m3
    .type intmul_ntt_384_m3, %function
    .p2align 2
intmul_ntt_384_m3:
    push {r4-r8, r10, r11, lr}
    sub.w sp, sp, #8
    movw r6, #:lower16:intmul_ntt_384_m3_twiddles
    movt r6, #:upper16:intmul_ntt_384_m3_twiddles
    movw r2, #12289

    movw r12, #24
    str r12, [sp, #0]                   // [bw] spill
.Lintmul_ntt_384_m3_columns:

    // [bw] kernel: 245 modelled cycles a pass on cortex-m3, bound 242
    ldrh lr, [r1, #2 * 0]
    ldrh r11, [r1, #2 * 96]
    ldrh.w r5, [r1, #2 * 24]
    ldrh r12, [r1, #2 * 120]
    ldrh r4, [r1, #2 * 48]
    ldrh r10, [r1, #2 * 144]
    ldrh r8, [r1, #2 * 72]
    ldrh r7, [r1, #2 * 168]
    ldr r3, [r6, #4 * 0]
    add  lr, lr, r11
    sub  r11, lr, r11, lsl #1
    add  r5, r5, r12
    sub  r12, r5, r12, lsl #1
    add  r4, r4, r10
    sub  r10, r4, r10, lsl #1
    add  lr, lr, r4
    sub  r4, lr, r4, lsl #1
    add  r8, r8, r7
    sub  r7, r8, r7, lsl #1
    add  r5, r5, r8
    sub  r8, r5, r8, lsl #1
    add  lr, lr, r5
    sub  r5, lr, r5, lsl #1
    muls r5, r3, r5
    movw r3, #21817
    movt r3, #5
    mul  r3, lr, r3
    movw lr, #11                        // [bw] reload
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 0]
    add  r3, lr, r5, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 192]
    movw r3, #42066
    movt r3, #57648
    mul  r8, r8, r3
    add  r5, lr, r8, asr #14
    muls r5, r2, r5
    sub  r8, r4, r5, asr #18
    add  r5, r4, r5, asr #18
    ldr r4, [r6, #4 * 1]
    muls r5, r4, r5
    add  r5, lr, r5, asr #14
    muls r5, r2, r5
    asrs r5, r5, #18
    ldr r4, [r6, #4 * 2]
    str r5, [r0, #4 * 96]
    mul  r5, r8, r4
    add  r5, lr, r5, asr #14
    muls r5, r2, r5
    asrs r5, r5, #18
    mul  r8, r10, r3
    add  r8, lr, r8, asr #14
    mul  r8, r8, r2
    muls r7, r3, r7
    ldr r4, [r6, #4 * 3]
    str r5, [r0, #4 * 288]
    add  r5, lr, r7, asr #14
    muls r5, r2, r5
    sub  r10, r11, r8, asr #18
    add  r11, r11, r8, asr #18
    sub  r8, r12, r5, asr #18
    add  r5, r12, r5, asr #18
    movw r7, #58982
    movt r7, #38092
    muls r5, r7, r5
    add  r5, lr, r5, asr #14
    muls r5, r2, r5
    sub  r7, r11, r5, asr #18
    add  r5, r11, r5, asr #18
    muls r5, r4, r5
    add  r4, lr, r5, asr #14
    mul  r4, r4, r2
    asrs r4, r4, #18
    ldr r5, [r6, #4 * 4]
    str r4, [r0, #4 * 48]
    muls r7, r5, r7
    add  r4, lr, r7, asr #14
    muls r4, r2, r4
    asrs r4, r4, #18
    movw r5, #59771
    movt r5, #21560
    mul  r5, r8, r5
    add  r5, lr, r5, asr #14
    mul  r8, r5, r2
    sub  r7, r10, r8, asr #18
    ldr r5, [r6, #4 * 5]
    ldr r11, [r6, #4 * 6]
    str r4, [r0, #4 * 240]
    add  r4, r10, r8, asr #18
    muls r4, r5, r4
    add  r4, lr, r4, asr #14
    muls r4, r2, r4
    asr  r10, r4, #18
    mul  r5, r7, r11
    add  r5, lr, r5, asr #14
    muls r5, r2, r5
    asr  r8, r5, #18
    ldrh r7, [r1, #2 * 96]
    ldrh r5, [r1, #2 * 0]
    ldrh r4, [r1, #2 * 120]
    str r10, [r0, #4 * 144]
    muls r7, r3, r7
    add  r10, lr, r7, asr #14
    mul  r10, r10, r2
    sub  r11, r5, r10, asr #18
    add  r7, r5, r10, asr #18
    mul  r5, r4, r3
    add  r5, lr, r5, asr #14
    mul  r5, r5, r2
    ldrh r4, [r1, #2 * 24]
    ldrh r10, [r1, #2 * 144]
    ldrh r12, [r1, #2 * 168]
    str r8, [r0, #4 * 336]
    sub  r8, r4, r5, asr #18
    add  r5, r4, r5, asr #18
    mul  r10, r10, r3
    add  r4, lr, r10, asr #14
    mul  r4, r4, r2
    mul  r3, r12, r3
    ldrh r10, [r1, #2 * 48]
    ldrh r12, [r1, #2 * 72]
    str r8, [sp, #4]                    // [bw] spill
    sub  r8, r10, r4, asr #18
    add  r4, r10, r4, asr #18
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    sub  r10, r12, r3, asr #18
    add  r12, r12, r3, asr #18
    movw r3, #58982
    movt r3, #38092
    muls r4, r3, r4
    add  r4, lr, r4, asr #14
    muls r4, r2, r4
    mul  r3, r12, r3
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    sub  r12, r7, r4, asr #18
    add  r4, r7, r4, asr #18
    sub  r7, r5, r3, asr #18
    add  r3, r5, r3, asr #18
    movw r5, #28419
    movt r5, #6959
    muls r3, r5, r3
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    sub  r5, r4, r3, asr #18
    add  r3, r4, r3, asr #18
    ldr r4, [r6, #4 * 7]
    muls r3, r4, r3
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    ldr r4, [r6, #4 * 8]
    str r3, [r0, #4 * 24]
    muls r5, r4, r5
    add  r3, lr, r5, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    movw r4, #42381
    movt r4, #61685
    muls r7, r4, r7
    add  r4, lr, r7, asr #14
    muls r4, r2, r4
    sub  r5, r12, r4, asr #18
    ldr r7, [r6, #4 * 9]
    str r3, [r0, #4 * 216]
    add  r3, r12, r4, asr #18
    muls r3, r7, r3
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    ldr r4, [r6, #4 * 10]
    str r3, [r0, #4 * 120]
    muls r5, r4, r5
    add  r3, lr, r5, asr #14
    mul  r3, r3, r2
    asrs r3, r3, #18
    movw r4, #59771
    movt r4, #21560
    mul  r8, r8, r4
    ldr  r5, [sp, #4]                   // [bw] reload
    ldr r7, [r6, #4 * 11]
    str r3, [r0, #4 * 312]
    add  r3, lr, r8, asr #14
    muls r3, r2, r3
    mul  r4, r10, r4
    add  r4, lr, r4, asr #14
    muls r4, r2, r4
    sub  r8, r11, r3, asr #18
    add  r3, r11, r3, asr #18
    sub  r10, r5, r4, asr #18
    add  r4, r5, r4, asr #18
    movw r5, #32072
    movt r5, #34946
    muls r4, r5, r4
    add  r4, lr, r4, asr #14
    muls r4, r2, r4
    sub  r5, r3, r4, asr #18
    add  r3, r3, r4, asr #18
    muls r3, r7, r3
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    ldr r4, [r6, #4 * 12]
    str r3, [r0, #4 * 72]
    muls r5, r4, r5
    add  r3, lr, r5, asr #14
    muls r3, r2, r3
    asr  r3, r3, #18
    movw r4, #13492
    movt r4, #22046
    mul  r4, r10, r4
    add  r4, lr, r4, asr #14
    muls r4, r2, r4
    sub  r7, r8, r4, asr #18
    ldr r5, [r6, #4 * 13]
    str r3, [r0, #4 * 264]
    add  r3, r8, r4, asr #18
    muls r3, r5, r3
    add  r3, lr, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    ldr r4, [r6, #4 * 14]
    str r3, [r0, #4 * 168]
    muls r7, r4, r7
    add  r3, lr, r7, asr #14
    muls r3, r2, r3
    asr  r3, r3, #18
    adds r6, r6, #4 * 15
    ldr r4, [sp, #0]                    // [bw] reload
    str r3, [r0, #4 * 360]
    adds r0, #4
    adds r1, #2
    subs r3, r4, #1
    str r3, [sp, #0]                    // [bw] spill
    bne .Lintmul_ntt_384_m3_columns
    subs r0, r0, #96
    subs r1, r1, #48
    movw r8, #16
    movw r4, #11                        // [bw] reload
    // [bw] set-up for the loop
    movw r1, #21817
    movt r1, #5
    .p2align 2
.Lintmul_ntt_384_m3_rows:

    // [bw] kernel: 233 modelled cycles a pass on cortex-m3, bound 230
    ldr r3, [r0, #4 * 0]
    ldr r5, [r0, #4 * 9]
    ldr r10, [r0, #4 * 18]
    ldr.w r7, [r0, #4 * 3]
    ldr lr, [r0, #4 * 12]
    ldr r11, [r0, #4 * 21]
    ldr r12, [r0, #4 * 6]
    ldr r6, [r0, #4 * 15]
    add  r3, r3, lr
    sub  lr, r3, lr, lsl #1
    add  r5, r5, r11
    sub  r11, r5, r11, lsl #1
    add  r10, r10, r12
    sub  r12, r10, r12, lsl #1
    add  r7, r7, r6
    sub  r6, r7, r6, lsl #1
    add  r3, r3, r10
    sub  r10, r3, r10, lsl #1
    add  r5, r5, r7
    sub  r7, r5, r7, lsl #1
    add  r3, r3, r5
    sub  r5, r3, r5, lsl #1
    muls r3, r1, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 0]
    muls r5, r1, r5
    add  r3, r4, r5, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 12]
    movw r3, #23470
    movt r3, #7887
    muls r7, r3, r7
    add  r5, r4, r7, asr #14
    muls r5, r2, r5
    sub  r7, r10, r5, asr #18
    add  r5, r10, r5, asr #18
    asr  r10, r5, #14
    mls  r5, r10, r2, r5
    str r5, [r0, #4 * 6]
    asrs r5, r7, #14
    mls  r5, r5, r2, r7
    str r5, [r0, #4 * 18]
    mul  r5, r12, r3
    add  r5, r4, r5, asr #14
    muls r5, r2, r5
    sub  r10, lr, r5, asr #18
    add  r5, lr, r5, asr #18
    muls r3, r6, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    sub  r7, r11, r3, asr #18
    add  r3, r11, r3, asr #18
    movw r6, #59771
    movt r6, #21560
    muls r3, r6, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    sub  r6, r5, r3, asr #18
    add  r3, r5, r3, asr #18
    str r3, [r0, #4 * 3]
    str r6, [r0, #4 * 15]
    movw r3, #58982
    movt r3, #38092
    muls r3, r7, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    add  r5, r10, r3, asr #18
    str r5, [r0, #4 * 9]
    sub  r5, r10, r3, asr #18

    ldr r3, [r0, #4 * 16]
    ldr r10, [r0, #4 * 1]
    ldr r7, [r0, #4 * 10]
    ldr r6, [r0, #4 * 19]
    ldr r11, [r0, #4 * 4]
    ldr r12, [r0, #4 * 13]
    str.w r5, [r0, #4 * 21]
    add  r3, r3, r11
    ldr r5, [r0, #4 * 22]
    ldr lr, [r0, #4 * 7]
    sub  r11, r3, r11, lsl #1
    add  r10, r10, r12
    sub  r12, r10, r12, lsl #1
    add  r7, r7, r5
    sub  r5, r7, r5, lsl #1
    add  r6, r6, lr
    sub  lr, r6, lr, lsl #1
    add  r3, r3, r7
    sub  r7, r3, r7, lsl #1
    add  r10, r10, r6
    sub  r6, r10, r6, lsl #1
    add  r3, r3, r10
    sub  r10, r3, r10, lsl #1
    muls r3, r1, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 1]
    mul  r3, r10, r1
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 13]
    movw r3, #23470
    movt r3, #7887
    muls r6, r3, r6
    add  r6, r4, r6, asr #14
    muls r6, r2, r6
    sub  r10, r7, r6, asr #18
    add  r6, r7, r6, asr #18
    asrs r7, r6, #14
    mls  r6, r7, r2, r6
    str r6, [r0, #4 * 7]
    asr  r6, r10, #14
    mls  r6, r6, r2, r10
    str r6, [r0, #4 * 19]
    muls r5, r3, r5
    add  r5, r4, r5, asr #14
    muls r5, r2, r5
    sub  r6, r11, r5, asr #18
    add  r10, r11, r5, asr #18
    mul  r3, lr, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    sub  r7, r12, r3, asr #18
    add  r3, r12, r3, asr #18
    movw r5, #59771
    movt r5, #21560
    muls r3, r5, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    sub  r5, r10, r3, asr #18
    add  r3, r10, r3, asr #18
    str r3, [r0, #4 * 4]
    str r5, [r0, #4 * 16]
    movw r3, #58982
    movt r3, #38092
    muls r3, r7, r3
    add  r3, r4, r3, asr #14
    mul  r3, r3, r2
    add  r5, r6, r3, asr #18
    str r5, [r0, #4 * 10]
    sub  r5, r6, r3, asr #18

    ldr r3, [r0, #4 * 8]
    ldr r10, [r0, #4 * 17]
    ldr r7, [r0, #4 * 2]
    ldr r6, [r0, #4 * 11]
    ldr r11, [r0, #4 * 20]
    ldr r12, [r0, #4 * 5]
    str r5, [r0, #4 * 22]
    add  r3, r3, r11
    ldr.w r5, [r0, #4 * 14]
    ldr lr, [r0, #4 * 23]
    sub  r11, r3, r11, lsl #1
    add  r10, r10, r12
    sub  r12, r10, r12, lsl #1
    add  r7, r7, r5
    sub  r5, r7, r5, lsl #1
    add  r6, r6, lr
    sub  lr, r6, lr, lsl #1
    add  r3, r3, r7
    sub  r7, r3, r7, lsl #1
    add  r10, r10, r6
    sub  r6, r10, r6, lsl #1
    add  r3, r3, r10
    sub  r10, r3, r10, lsl #1
    muls r3, r1, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 2]
    mul  r3, r10, r1
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    asrs r3, r3, #18
    str r3, [r0, #4 * 14]
    movw r3, #23470
    movt r3, #7887
    muls r6, r3, r6
    add  r6, r4, r6, asr #14
    muls r6, r2, r6
    sub  r10, r7, r6, asr #18
    add  r6, r7, r6, asr #18
    asrs r7, r6, #14
    mls  r6, r7, r2, r6
    str r6, [r0, #4 * 8]
    asr  r6, r10, #14
    mls  r6, r6, r2, r10
    str r6, [r0, #4 * 20]
    muls r5, r3, r5
    add  r5, r4, r5, asr #14
    muls r5, r2, r5
    sub  r6, r11, r5, asr #18
    add  r10, r11, r5, asr #18
    mul  r3, lr, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    sub  r7, r12, r3, asr #18
    add  r3, r12, r3, asr #18
    movw r5, #59771
    movt r5, #21560
    muls r3, r5, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    sub  r5, r10, r3, asr #18
    add  r3, r10, r3, asr #18
    str r3, [r0, #4 * 5]
    str r5, [r0, #4 * 17]
    movw r3, #58982
    movt r3, #38092
    muls r3, r7, r3
    add  r3, r4, r3, asr #14
    muls r3, r2, r3
    sub  r5, r6, r3, asr #18
    add  r3, r6, r3, asr #18
    str r3, [r0, #4 * 11]
    str r5, [r0, #4 * 23]

    adds r0, r0, #96
    subs r8, r8, #1
    bne .Lintmul_ntt_384_m3_rows
    sub r0, r0, #1536
    add sp, sp, #8
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_ntt_384_m3, . - intmul_ntt_384_m3

    .section .rodata.intmul_ntt_384_m3, "a", %progbits
    .balign 4
intmul_ntt_384_m3_twiddles:
    .word 349497, 349497, 349497, 349497, 349497, 349497, 349497, 349497
    .word 349497, 349497, 349497, 349497, 349497, 349497, 349497, 2004714168
    .word -575271883, -1224637107, -2001918193, 1739795524, 917429339, 1039753251, 28309248, -826909645
    .word 647617739, -411357841, 1053383630, -810483291, 1297332460, -1679332562, 1413015931, 2004714168
    .word 456093443, -575271883, 2048051782, -1224637107, 889469588, -2001918193, -2036867882, 1739795524
    .word -1163125654, 917429339, -1684924512, 1039753251, -1050587655, 456093443, -1224637107, -423590232
    .word 917429339, -1050587655, -2036867882, 472170300, 1053383630, 276102544, -1679332562, -1095672754
    .word -826909645, -1080294891, -1611530165, 1487109272, 516905902, 1413015931, -1798511002, 2004714168
    .word 1444820148, 456093443, 252336755, -575271883, -423590232, 2048051782, 1116642567, -1224637107
    .word 1237917989, 889469588, 1265528243, 1444820148, 2048051782, 1265528243, 1739795524, -1755522885
    .word -1050587655, -917429339, 647617739, 1487109272, -1711136779, -28309248, -1679332562, -1693661935
    .word -1118739549, 810483291, -1798511002, 456093443, -2004714168, -1224637107, 1265528243, -423590232
    .word -2048051782, 917429339, -922322296, -1050587655, -1039753251, -2036867882, 2001918193, 472170300
    .word 1163125654, 252336755, 889469588, -2048051782, 1039753251, -917429339, 472170300, 1604540228
    .word 1297332460, 371165698, -1118739549, -276102544, -1611530165, 411357841, 349496891, -1066315015
    .word -349497, 516905902, -516905902, 1413015931, -1413015931, -1798511002, 1798511002, 2004714168
    .word -2004714168, 1444820148, -1444820148, 456093443, -456093443, 252336755, -252336755, -2004714168
    .word -423590232, -1237917989, -2036867882, 1163125654, -922322296, -959019469, -826909645, 1509826570
    .word 1487109272, -253734743, 276102544, 1118739549, 371165698, 1297332460, -1413015931, 1444820148
    .word -252336755, 2048051782, 423590232, 1265528243, -1224637107, 1739795524, 1163125654, -1755522885
    .word -2001918193, -1050587655, -196766750, -917429339, -1684924512, -456093443, 1237917989, -575271883
    .word -1684924512, -196766750, 2001918193, -1163125654, -810483291, 1118739549, -1693661935, -1679332562
    .word -1080294891, 1035559289, 411357841, 48929565, -516905902, -1798511002, 1413015931, 456093443
    .word -252336755, -2004714168, 1444820148, -1224637107, -1237917989, 1265528243, 889469588, -423590232
    .word -575271883, -2048051782, 1116642567, -1444820148, 1116642567, 889469588, -1163125654, -2001918193
    .word -1039753251, -922322296, -411357841, -253734743, -28309248, 1066315015, -1095672754, -1679332562
    .word -276102544, -1053383630, 1798511002, 252336755, 1444820148, 889469588, -1224637107, -2048051782
    .word 575271883, 1039753251, -959019469, -917429339, -922322296, 472170300, -1163125654, 1604540228
    .word 2036867882, -252336755, 1265528243, 1116642567, -1050587655, -1684924512, 1163125654, 2036867882
    .word -1679332562, 1297332460, 810483291, -1053383630, 1487109272, 48929565, -1066315015, 1080294891
    .word 349497, -349497, -349497, 516905902, 516905902, -516905902, -516905902, 1413015931
    .word 1413015931, -1413015931, -1413015931, -1798511002, -1798511002, 1798511002, 1798511002, 2004714168
    .word 575271883, 1224637107, -1604540228, 472170300, 331672550, -196766750, -1509826570, -1711136779
    .word 1611530165, 967407395, -463432878, 333769531, 1693661935, -371165698, 1413015931, -2004714168
    .word -456093443, -423590232, 1116642567, -1237917989, -1265528243, -2036867882, -1604540228, 1163125654
    .word -472170300, -922322296, -917429339, -959019469, 1039753251, 456093443, 1224637107, 423590232
    .word -331672550, 959019469, 1755522885, 1739795524, -1777541189, -408911363, -801745868, 1693661935
    .word -1035559289, 1509826570, 647617739, -967407395, 516905902, -1413015931, 1798511002, 1444820148
    .word -2004714168, -252336755, 456093443, 2048051782, 1116642567, 423590232, -575271883, 1265528243
    .word -889469588, -1224637107, 1237917989, 1444820148, -2048051782, -1265528243, 472170300, 2036867882
    .word -959019469, -331672550, -1611530165, -571427417, -1066315015, -1509826570, 371165698, 1095672754
    .word -1777541189, 333769531, -1798511002, -456093443, 2004714168, 1237917989, -889469588, -575271883
    .word 1116642567, -1684924512, -917429339, -196766750, -1050587655, 2001918193, 1755522885, -1163125654
    .word -1739795524, 252336755, -889469588, 2048051782, 196766750, 331672550, 1739795524, 2001918193
    .word 960067960, 1679332562, 463432878, -408911363, -647617739, 571427417, -1080294891, 1711136779
