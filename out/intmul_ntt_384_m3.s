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
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub.w sp, sp, #8
    movw r6, #:lower16:intmul_ntt_384_m3_twiddles
    movt r6, #:upper16:intmul_ntt_384_m3_twiddles
    movw r2, #0x3001
    movw r12, #24
    str r12, [sp, #0]

.Lintmul_ntt_384_m3_columns:

    ldrh r4, [r1, #192]
    ldrh r7, [r1, #96]
    ldrh r12, [r1, #0]
    add r11, r12, r4
    sub r4, r11, r4, lsl #1
    ldrh r10, [r1, #144]
    ldrh r3, [r1, #336]
    ldrh.w r5, [r1, #48]
    ldrh lr, [r1, #288]
    ldrh r8, [r1, #240]
    add r12, r5, r8
    movw r5, #0x5539
    add r7, r7, lr
    add r10, r10, r3
    sub r8, r12, r8, lsl #1
    add r11, r11, r7
    sub lr, r7, lr, lsl #1
    sub r7, r11, r7, lsl #1
    add r12, r12, r10
    add.w r11, r11, r12
    sub r3, r10, r3, lsl #1
    movt r5, #5
    sub r10, r12, r10, lsl #1
    mul r5, r11, r5
    sub r11, r11, r12, lsl #1
    movw r12, #11
    add r5, r12, r5, asr #14
    mul r5, r5, r2
    asr r5, r5, #18
    str.w r5, [r0, #0]
    movw r5, #0xa452
    movt r5, #0xe130
    mul r5, r10, r5
    add r5, r12, r5, asr #14
    mul r10, r5, r2
    sub r5, r7, r10, asr #18
    add r7, r7, r10, asr #18
    movw r10, #0xa452
    movt r10, #0xe130
    mul lr, lr, r10
    mul r3, r3, r10
    ldr r10, [r6, #0]
    mul r10, r11, r10
    add r3, r12, r3, asr #14
    add r11, r12, r10, asr #14
    mul r10, r11, r2
    asr r11, r10, #18
    ldr r10, [r6, #4]
    str r11, [r0, #768]
    mul r10, r7, r10
    add r7, r12, r10, asr #14
    mul r11, r7, r2
    asr r7, r11, #18
    ldr r11, [r6, #8]
    str r7, [r0, #384]
    mul r5, r5, r11
    mul r10, r3, r2
    add r7, r12, lr, asr #14
    add r3, r8, r10, asr #18
    mul r11, r7, r2
    add lr, r12, r5, asr #14
    mul r7, lr, r2
    asr r7, r7, #18
    ldr.w r5, [r6, #12]
    str r7, [r0, #1152]
    movw r7, #0xe666
    movt r7, #0x94cc
    mul lr, r3, r7
    add r3, r12, lr, asr #14
    add r7, r4, r11, asr #18
    sub r8, r8, r10, asr #18
    mul r3, r3, r2
    add lr, r7, r3, asr #18
    mul lr, lr, r5
    add lr, r12, lr, asr #14
    sub r10, r7, r3, asr #18
    mul r5, lr, r2
    asr r5, r5, #18
    movw r3, #0xe97b
    movt r3, #0x5438
    mul lr, r8, r3
    add r3, r12, lr, asr #14
    ldr lr, [r6, #20]
    ldr r8, [r6, #16]
    str r5, [r0, #192]
    mul r3, r3, r2
    sub r7, r4, r11, asr #18
    mul r4, r10, r8
    add r4, r12, r4, asr #14
    mul r4, r4, r2
    add r11, r7, r3, asr #18
    mul r11, r11, lr
    asr r5, r4, #18
    add r11, r12, r11, asr #14
    mul lr, r11, r2
    asr lr, lr, #18
    movw r4, #0xa452
    sub r10, r7, r3, asr #18
    ldr r11, [r6, #24]
    str r5, [r0, #960]
    movt r4, #0xe130
    ldrh r8, [r1, #240]
    ldrh r7, [r1, #192]
    str lr, [r0, #576]
    mul lr, r8, r4
    add r3, r12, lr, asr #14
    mul r11, r10, r11
    add lr, r12, r11, asr #14
    mul lr, lr, r2
    mul r8, r7, r4
    add r10, r12, r8, asr #14
    asr r11, lr, #18
    ldrh.w r5, [r1, #48]
    ldrh lr, [r1, #0]
    ldrh r7, [r1, #336]
    ldrh r8, [r1, #288]
    str r11, [r0, #1344]
    mul r11, r8, r4
    mul r10, r10, r2
    add r8, lr, r10, asr #18
    sub lr, lr, r10, asr #18
    mul r10, r3, r2
    add r3, r5, r10, asr #18
    add r11, r12, r11, asr #14
    mul r7, r7, r4
    sub r4, r5, r10, asr #18
    mul r11, r11, r2
    add r7, r12, r7, asr #14
    ldrh r10, [r1, #144]
    ldrh r5, [r1, #96]
    str.w r4, [sp, #4]
    sub r4, r5, r11, asr #18
    add r11, r5, r11, asr #18
    mul r7, r7, r2
    sub r5, r10, r7, asr #18
    add r7, r10, r7, asr #18
    movw r10, #0xe666
    movt r10, #0x94cc
    mul r11, r11, r10
    add r11, r12, r11, asr #14
    mul r11, r11, r2
    mul r7, r7, r10
    sub r10, r8, r11, asr #18
    add r7, r12, r7, asr #14
    add r11, r8, r11, asr #18
    mul r7, r7, r2
    sub r8, r3, r7, asr #18
    add r3, r3, r7, asr #18
    movw r7, #0x6f03
    movt r7, #0x1b2f
    mul r7, r3, r7
    add r7, r12, r7, asr #14
    mul r7, r7, r2
    add r3, r11, r7, asr #18
    sub r11, r11, r7, asr #18
    ldr r7, [r6, #28]
    mul r3, r3, r7
    add r3, r12, r3, asr #14
    ldr r7, [r6, #32]
    mul r7, r11, r7
    mul r3, r3, r2
    add r7, r12, r7, asr #14
    mul r11, r7, r2
    asr r7, r11, #18
    movw r11, #0xa58d
    movt r11, #0xf0f5
    mul r8, r8, r11
    add r11, r12, r8, asr #14
    mul r11, r11, r2
    ldr r8, [r6, #36]
    str r7, [r0, #864]
    asr r3, r3, #18
    str.w r3, [r0, #96]
    add r7, r10, r11, asr #18
    mul r8, r7, r8
    add r7, r12, r8, asr #14
    mul r7, r7, r2
    sub r8, r10, r11, asr #18
    asr r11, r7, #18
    ldr r10, [r6, #40]
    str r11, [r0, #480]
    mul r11, r8, r10
    add r7, r12, r11, asr #14
    mul r11, r7, r2
    asr r11, r11, #18
    movw r7, #0xe97b
    movt r7, #0x5438
    mul r3, r4, r7
    mul r10, r5, r7
    add r8, r12, r10, asr #14
    ldr.w r4, [sp, #4]
    str r11, [r0, #1248]
    movw r5, #0x7d48
    mul r8, r8, r2
    add r7, r4, r8, asr #18
    add r11, r12, r3, asr #14
    movt r5, #0x8882
    mul r10, r7, r5
    add r3, r12, r10, asr #14
    mul r10, r11, r2
    ldr.w r7, [r6, #48]
    add r5, lr, r10, asr #18
    mul r11, r3, r2
    sub r3, r4, r8, asr #18
    sub r8, r5, r11, asr #18
    mul r8, r8, r7
    add r8, r12, r8, asr #14
    mul r8, r8, r2
    asr r8, r8, #18
    sub r7, lr, r10, asr #18
    add r11, r5, r11, asr #18
    movw lr, #0x34b4
    movt lr, #0x561e
    mul lr, r3, lr
    add r10, r12, lr, asr #14
    ldr lr, [r6, #44]
    str r8, [r0, #1056]
    mul lr, r11, lr
    add lr, r12, lr, asr #14
    mul lr, lr, r2
    mul r11, r10, r2
    sub r5, r7, r11, asr #18
    add r11, r7, r11, asr #18
    asr lr, lr, #18
    ldr r8, [r6, #56]
    ldr r10, [r6, #52]
    str lr, [r0, #288]
    mul lr, r5, r8
    add r8, r12, lr, asr #14
    mul r11, r11, r10
    add lr, r12, r11, asr #14
    mul r11, lr, r2
    asr r11, r11, #18
    mul lr, r8, r2
    asr lr, lr, #18
    add r6, r6, #60
    add r0, r0, #4
    add r1, r1, #2
    ldr r12, [sp, #0]
    str r11, [r0, #668]
    subs r12, r12, #1
    str r12, [sp, #0]
    str lr, [r0, #1436]
    bne .Lintmul_ntt_384_m3_columns

    sub r0, r0, #96
    sub r1, r1, #48
    movw r8, #16
    movw r4, #11
    .p2align 2
.Lintmul_ntt_384_m3_rows:

    ldr r11, [r0, #0]
    ldr r12, [r0, #36]
    ldr lr, [r0, #72]
    ldr r6, [r0, #12]
    ldr r1, [r0, #48]
    ldr r5, [r0, #84]
    ldr r3, [r0, #24]
    ldr r7, [r0, #60]
    add r11, r11, r1
    sub r10, r11, r1, lsl #1
    add r1, r12, r5
    sub r12, r1, r5, lsl #1
    add r5, lr, r3
    sub lr, r5, r3, lsl #1
    add r3, r6, r7
    sub r6, r3, r7, lsl #1
    add r11, r11, r5
    sub r7, r11, r5, lsl #1
    add r1, r1, r3
    sub r5, r1, r3, lsl #1
    add r3, r11, r1
    sub r11, r3, r1, lsl #1
    movw r1, #0x5539
    movt r1, #5
    mul r3, r3, r1
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #0]
    movw r3, #0x5539
    movt r3, #5
    mul r3, r11, r3
    movw r11, #0x5bae
    movt r11, #0x1ecf
    mul r11, r5, r11
    add r3, r4, r3, asr #14
    add r5, r4, r11, asr #14
    mul r11, r5, r2
    add r1, r7, r11, asr #18
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #48]
    asr r5, r1, #14
    mls r3, r5, r2, r1
    sub r5, r7, r11, asr #18
    movw r7, #0x5bae
    movt r7, #0x1ecf
    mul lr, lr, r7
    add lr, r4, lr, asr #14
    mul lr, lr, r2
    add r1, r10, lr, asr #18
    str.w r3, [r0, #24]
    asr r3, r5, #14
    mls r11, r3, r2, r5
    str r11, [r0, #72]
    movw r5, #0xe97b
    movt r5, #0x5438
    mul r11, r6, r7
    sub r7, r10, lr, asr #18
    add lr, r4, r11, asr #14
    mul lr, lr, r2
    add r11, r12, lr, asr #18
    sub r10, r12, lr, asr #18
    mul lr, r11, r5
    add lr, r4, lr, asr #14
    movw r6, #0xe666
    movt r6, #0x94cc
    mul r6, r10, r6
    add r6, r4, r6, asr #14
    mul lr, lr, r2
    add r12, r1, lr, asr #18
    sub r11, r1, lr, asr #18
    str r12, [r0, #12]
    mul lr, r6, r2
    sub r1, r7, lr, asr #18
    str r11, [r0, #60]
    str r1, [r0, #84]
    add r10, r7, lr, asr #18
    ldr r3, [r0, #64]
    ldr r12, [r0, #4]
    ldr r11, [r0, #16]
    ldr r6, [r0, #28]
    ldr r1, [r0, #52]
    ldr r7, [r0, #40]
    ldr r5, [r0, #88]
    ldr lr, [r0, #76]
    str r10, [r0, #36]
    add r10, r12, r1
    sub r1, r10, r1, lsl #1
    add r3, r3, r11
    sub r11, r3, r11, lsl #1
    add r7, r7, r5
    add r12, r3, r7
    add.w lr, lr, r6
    sub r3, r12, r7, lsl #1
    sub r5, r7, r5, lsl #1
    add r7, r10, lr
    add r10, r12, r7
    movw r12, #0x5539
    movt r12, #5
    mul r12, r10, r12
    add r12, r4, r12, asr #14
    sub r10, r10, r7, lsl #1
    sub r6, lr, r6, lsl #1
    mul r12, r12, r2
    sub r7, r7, lr, lsl #1
    movw lr, #0x5539
    asr r12, r12, #18
    str r12, [r0, #4]
    movw r12, #0x5bae
    movt r12, #0x1ecf
    mul r12, r7, r12
    add r12, r4, r12, asr #14
    mul r12, r12, r2
    movt lr, #5
    add r7, r3, r12, asr #18
    mul lr, r10, lr
    add lr, r4, lr, asr #14
    mul r10, lr, r2
    asr r10, r10, #18
    str r10, [r0, #52]
    asr r10, r7, #14
    sub r3, r3, r12, asr #18
    asr r12, r3, #14
    movw lr, #0x5bae
    movt lr, #0x1ecf
    mul r5, r5, lr
    add r5, r4, r5, asr #14
    mul lr, r6, lr
    add lr, r4, lr, asr #14
    mul lr, lr, r2
    mul r6, r5, r2
    add r5, r1, lr, asr #18
    mls r7, r10, r2, r7
    movw r10, #0xe97b
    movt r10, #0x5438
    mul r5, r5, r10
    add r5, r4, r5, asr #14
    mul r10, r5, r2
    add r5, r11, r6, asr #18
    str.w r7, [r0, #28]
    add r7, r5, r10, asr #18
    mls r12, r12, r2, r3
    str r12, [r0, #76]
    sub r6, r11, r6, asr #18
    sub r11, r5, r10, asr #18
    sub r3, r1, lr, asr #18
    movw lr, #0xe666
    movt lr, #0x94cc
    mul lr, r3, lr
    add lr, r4, lr, asr #14
    mul lr, lr, r2
    ldr r5, [r0, #80]
    ldr r1, [r0, #32]
    ldr r10, [r0, #44]
    str.w r7, [r0, #16]
    sub r12, r6, lr, asr #18
    str r11, [r0, #64]
    add lr, r6, lr, asr #18
    ldr r6, [r0, #92]
    ldr r11, [r0, #68]
    ldr r3, [r0, #56]
    ldr r7, [r0, #8]
    str lr, [r0, #40]
    add r1, r1, r5
    add r7, r7, r3
    sub lr, r1, r5, lsl #1
    ldr r5, [r0, #20]
    str r12, [r0, #88]
    add r11, r11, r5
    sub r3, r7, r3, lsl #1
    sub r12, r11, r5, lsl #1
    add r10, r10, r6
    add.w r1, r1, r7
    sub r5, r1, r7, lsl #1
    movw r7, #0x5539
    sub r6, r10, r6, lsl #1
    movt r7, #5
    add r11, r11, r10
    add r1, r1, r11
    mul r7, r1, r7
    add r7, r4, r7, asr #14
    sub r1, r1, r11, lsl #1
    sub r10, r11, r10, lsl #1
    movw r11, #0x5539
    movt r11, #5
    mul r7, r7, r2
    mul r1, r1, r11
    add r11, r4, r1, asr #14
    asr r1, r7, #18
    mul r11, r11, r2
    asr r11, r11, #18
    movw r7, #0x5bae
    movt r7, #0x1ecf
    str.w r1, [r0, #8]
    mul r7, r10, r7
    add r7, r4, r7, asr #14
    mul r1, r7, r2
    add r7, r5, r1, asr #18
    sub r1, r5, r1, asr #18
    asr r5, r1, #14
    str r11, [r0, #56]
    asr r10, r7, #14
    movw r11, #0x5bae
    mls r1, r5, r2, r1
    movt r11, #0x1ecf
    mls r10, r10, r2, r7
    str r10, [r0, #32]
    mul r10, r6, r11
    add r7, r4, r10, asr #14
    mul r10, r7, r2
    str.w r1, [r0, #80]
    add r6, r12, r10, asr #18
    mul r3, r3, r11
    add r1, r4, r3, asr #14
    mul r11, r1, r2
    movw r3, #0xe97b
    movt r3, #0x5438
    sub r5, lr, r11, asr #18
    add lr, lr, r11, asr #18
    sub r7, r12, r10, asr #18
    mul r6, r6, r3
    add r10, r4, r6, asr #14
    mul r10, r10, r2
    movw r12, #0xe666
    add r1, lr, r10, asr #18
    movt r12, #0x94cc
    str.w r1, [r0, #20]
    sub r11, lr, r10, asr #18
    str r11, [r0, #68]
    mul lr, r7, r12
    add lr, r4, lr, asr #14
    mul lr, lr, r2
    sub r6, r5, lr, asr #18
    add lr, r5, lr, asr #18
    str lr, [r0, #44]
    str.w r6, [r0, #92]
    add r0, r0, #96
    subs r8, r8, #1
    bne .Lintmul_ntt_384_m3_rows



    sub r0, r0, #1536
    add.w sp, sp, #8
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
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
