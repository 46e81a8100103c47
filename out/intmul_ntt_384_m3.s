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
    sub.w sp, sp, #12
    movw r6, #:lower16:intmul_ntt_384_m3_twiddles
    movt r6, #:upper16:intmul_ntt_384_m3_twiddles
    movw r2, #0x3001
    movw r12, #24
    str r12, [sp, #0]

    movw r3, #0xa452
    movt r3, #0xe130
    .p2align 2
.Lintmul_ntt_384_m3_columns:

    ldrh r4, [r1, #0]
    ldrh r5, [r1, #192]
    ldrh r7, [r1, #48]
    ldrh r8, [r1, #240]
    add r4, r4, r5
    sub r5, r4, r5, lsl #1
    add r7, r7, r8
    sub r8, r7, r8, lsl #1
    ldrh r10, [r1, #96]
    ldrh r11, [r1, #288]
    ldrh r12, [r1, #144]
    ldrh lr, [r1, #336]
    str r8, [sp, #4]
    movw r8, #0x5539
    add r10, r10, r11
    sub r11, r10, r11, lsl #1
    add r4, r4, r10
    sub r10, r4, r10, lsl #1
    add r12, r12, lr
    sub lr, r12, lr, lsl #1
    add r7, r7, r12
    sub r12, r7, r12, lsl #1
    add.w r4, r4, r7
    sub r7, r4, r7, lsl #1
    movt r8, #5
    mul r4, r4, r8
    movw r8, #11
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    str.w r4, [r0, #0]
    mul r4, r12, r3
    ldr r12, [r6, #0]
    mul r7, r7, r12
    add r7, r8, r7, asr #14
    mul r7, r7, r2
    asr r7, r7, #18
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    ldr r12, [r6, #4]
    str r7, [r0, #768]
    sub r7, r10, r4, asr #18
    add r4, r10, r4, asr #18
    mul r4, r4, r12
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldr r10, [r6, #8]
    str r4, [r0, #384]
    mul r4, r7, r10
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    mul r7, r11, r3
    ldr r10, [sp, #4]
    ldr r11, [r6, #12]
    str r4, [r0, #1152]
    add r4, r8, r7, asr #14
    mul r4, r4, r2
    mul r7, lr, r3
    add r7, r8, r7, asr #14
    mul r7, r7, r2
    sub r12, r5, r4, asr #18
    add r4, r5, r4, asr #18
    sub r5, r10, r7, asr #18
    add r7, r10, r7, asr #18
    movw r10, #0xe666
    movt r10, #0x94cc
    mul r7, r7, r10
    add r7, r8, r7, asr #14
    mul r7, r7, r2
    sub r10, r4, r7, asr #18
    add r4, r4, r7, asr #18
    mul r4, r4, r11
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldr.w r7, [r6, #16]
    str r4, [r0, #192]
    mul r4, r10, r7
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    movw r7, #0xe97b
    movt r7, #0x5438
    mul r5, r5, r7
    add r5, r8, r5, asr #14
    mul r5, r5, r2
    sub r7, r12, r5, asr #18
    ldr r10, [r6, #20]
    str r4, [r0, #960]
    add r4, r12, r5, asr #18
    mul r4, r4, r10
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldr.w r5, [r6, #24]
    str r4, [r0, #576]
    mul r4, r7, r5
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldrh r5, [r1, #192]
    ldrh.w r7, [r1, #0]
    str r4, [r0, #1344]
    mul r4, r5, r3
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    sub r5, r7, r4, asr #18
    add r4, r7, r4, asr #18
    ldrh r7, [r1, #240]
    ldrh r10, [r1, #48]
    str.w r5, [sp, #4]
    mul r5, r7, r3
    add r5, r8, r5, asr #14
    mul r5, r5, r2
    sub r7, r10, r5, asr #18
    add r5, r10, r5, asr #18
    ldrh r10, [r1, #288]
    ldrh r11, [r1, #96]
    ldrh r12, [r1, #336]
    ldrh lr, [r1, #144]
    str.w r7, [sp, #8]
    mul r7, r10, r3
    add r7, r8, r7, asr #14
    mul r7, r7, r2
    sub r10, r11, r7, asr #18
    add r7, r11, r7, asr #18
    mul r11, r12, r3
    add r11, r8, r11, asr #14
    mul r11, r11, r2
    sub r12, lr, r11, asr #18
    add r11, lr, r11, asr #18
    movw lr, #0xe666
    movt lr, #0x94cc
    mul r7, r7, lr
    add r7, r8, r7, asr #14
    mul r7, r7, r2
    mul r11, r11, lr
    add r11, r8, r11, asr #14
    mul r11, r11, r2
    sub lr, r4, r7, asr #18
    add r4, r4, r7, asr #18
    sub r7, r5, r11, asr #18
    add r5, r5, r11, asr #18
    movw r11, #0x6f03
    movt r11, #0x1b2f
    mul r5, r5, r11
    add r5, r8, r5, asr #14
    mul r5, r5, r2
    sub r11, r4, r5, asr #18
    add r4, r4, r5, asr #18
    ldr.w r5, [r6, #28]
    mul r4, r4, r5
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldr r5, [r6, #32]
    str r4, [r0, #96]
    mul r4, r11, r5
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    movw r5, #0xa58d
    movt r5, #0xf0f5
    mul r5, r7, r5
    add r5, r8, r5, asr #14
    mul r5, r5, r2
    sub r7, lr, r5, asr #18
    ldr r11, [r6, #36]
    str r4, [r0, #864]
    add r4, lr, r5, asr #18
    mul r4, r4, r11
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldr.w r5, [r6, #40]
    str r4, [r0, #480]
    mul r4, r7, r5
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    movw r5, #0xe97b
    movt r5, #0x5438
    mul r7, r10, r5
    ldr r10, [sp, #4]
    ldr r11, [sp, #8]
    ldr lr, [r6, #44]
    str r4, [r0, #1248]
    add r4, r8, r7, asr #14
    mul r4, r4, r2
    mul r5, r12, r5
    add r5, r8, r5, asr #14
    mul r5, r5, r2
    sub r7, r10, r4, asr #18
    add r4, r10, r4, asr #18
    sub r10, r11, r5, asr #18
    add r5, r11, r5, asr #18
    movw r11, #0x7d48
    movt r11, #0x8882
    mul r5, r5, r11
    add r5, r8, r5, asr #14
    mul r5, r5, r2
    sub r11, r4, r5, asr #18
    add r4, r4, r5, asr #18
    mul r4, r4, lr
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldr.w r5, [r6, #48]
    str r4, [r0, #288]
    mul r4, r11, r5
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    movw r5, #0x34b4
    movt r5, #0x561e
    mul r5, r10, r5
    add r5, r8, r5, asr #14
    mul r5, r5, r2
    sub r10, r7, r5, asr #18
    ldr r11, [r6, #52]
    str r4, [r0, #1056]
    add r4, r7, r5, asr #18
    mul r4, r4, r11
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    ldr.w r5, [r6, #56]
    str r4, [r0, #672]
    mul r4, r10, r5
    add r4, r8, r4, asr #14
    mul r4, r4, r2
    asr r4, r4, #18
    add r6, r6, #60
    ldr.w r5, [sp, #0]
    str r4, [r0, #1440]
    add r0, r0, #4
    add r1, r1, #2
    subs r4, r5, #1
    str r4, [sp, #0]
    bne .Lintmul_ntt_384_m3_columns

    sub r0, r0, #96
    sub r1, r1, #48
    movw r8, #16
    movw r4, #11
    movw r1, #0x5539
    movt r1, #5
    .p2align 2
.Lintmul_ntt_384_m3_rows:

    ldr r3, [r0, #0]
    ldr r5, [r0, #36]
    ldr r6, [r0, #72]
    ldr r7, [r0, #12]
    ldr r10, [r0, #48]
    ldr r11, [r0, #84]
    ldr r12, [r0, #24]
    ldr lr, [r0, #60]
    add r3, r3, r10
    sub r10, r3, r10, lsl #1
    add r5, r5, r11
    sub r11, r5, r11, lsl #1
    add r6, r6, r12
    sub r12, r6, r12, lsl #1
    add r7, r7, lr
    sub lr, r7, lr, lsl #1
    add r3, r3, r6
    sub r6, r3, r6, lsl #1
    add r5, r5, r7
    sub r7, r5, r7, lsl #1
    add.w r3, r3, r5
    sub r5, r3, r5, lsl #1
    mul r3, r3, r1
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #0]
    mul r3, r5, r1
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #48]
    movw r3, #0x5bae
    movt r3, #0x1ecf
    mul r3, r7, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r5, r6, r3, asr #18
    add r3, r6, r3, asr #18
    asr r6, r3, #14
    mls r3, r6, r2, r3
    str r3, [r0, #24]
    asr r3, r5, #14
    mls r3, r3, r2, r5
    str r3, [r0, #72]
    movw r3, #0x5bae
    movt r3, #0x1ecf
    mul r5, r12, r3
    add r5, r4, r5, asr #14
    mul r5, r5, r2
    sub r6, r10, r5, asr #18
    add r5, r10, r5, asr #18
    mul r3, lr, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r7, r11, r3, asr #18
    add r3, r11, r3, asr #18
    movw r10, #0xe97b
    movt r10, #0x5438
    mul r3, r3, r10
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r10, r5, r3, asr #18
    add r3, r5, r3, asr #18
    str.w r3, [r0, #12]
    str r10, [r0, #60]
    movw r3, #0xe666
    movt r3, #0x94cc
    mul r3, r7, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    add r5, r6, r3, asr #18
    str r5, [r0, #36]
    sub r3, r6, r3, asr #18
    ldr r5, [r0, #64]
    ldr r6, [r0, #4]
    ldr r7, [r0, #40]
    ldr r10, [r0, #76]
    ldr r11, [r0, #16]
    ldr r12, [r0, #52]
    str r3, [r0, #84]
    add r3, r5, r11
    ldr r5, [r0, #88]
    ldr lr, [r0, #28]
    sub r11, r3, r11, lsl #1
    add r6, r6, r12
    sub r12, r6, r12, lsl #1
    add r7, r7, r5
    sub r5, r7, r5, lsl #1
    add r10, r10, lr
    sub lr, r10, lr, lsl #1
    add r3, r3, r7
    sub r7, r3, r7, lsl #1
    add r6, r6, r10
    sub r10, r6, r10, lsl #1
    add r3, r3, r6
    sub r6, r3, r6, lsl #1
    mul r3, r3, r1
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #4]
    mul r3, r6, r1
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #52]
    movw r3, #0x5bae
    movt r3, #0x1ecf
    mul r3, r10, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r6, r7, r3, asr #18
    add r3, r7, r3, asr #18
    asr r7, r3, #14
    mls r3, r7, r2, r3
    str r3, [r0, #28]
    asr r3, r6, #14
    mls r3, r3, r2, r6
    str r3, [r0, #76]
    movw r3, #0x5bae
    movt r3, #0x1ecf
    mul r5, r5, r3
    add r5, r4, r5, asr #14
    mul r5, r5, r2
    sub r6, r11, r5, asr #18
    add r5, r11, r5, asr #18
    mul r3, lr, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r7, r12, r3, asr #18
    add r3, r12, r3, asr #18
    movw r10, #0xe97b
    movt r10, #0x5438
    mul r3, r3, r10
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r10, r5, r3, asr #18
    add r3, r5, r3, asr #18
    str.w r3, [r0, #16]
    str r10, [r0, #64]
    movw r3, #0xe666
    movt r3, #0x94cc
    mul r3, r7, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    add r5, r6, r3, asr #18
    str r5, [r0, #40]
    sub r3, r6, r3, asr #18
    ldr r5, [r0, #32]
    ldr r6, [r0, #68]
    ldr r7, [r0, #8]
    ldr r10, [r0, #44]
    ldr r11, [r0, #80]
    ldr r12, [r0, #20]
    str r3, [r0, #88]
    add r3, r5, r11
    ldr r5, [r0, #56]
    ldr lr, [r0, #92]
    sub r11, r3, r11, lsl #1
    add r6, r6, r12
    sub r12, r6, r12, lsl #1
    add r7, r7, r5
    sub r5, r7, r5, lsl #1
    add r10, r10, lr
    sub lr, r10, lr, lsl #1
    add r3, r3, r7
    sub r7, r3, r7, lsl #1
    add r6, r6, r10
    sub r10, r6, r10, lsl #1
    add r3, r3, r6
    sub r6, r3, r6, lsl #1
    mul r3, r3, r1
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #8]
    mul r3, r6, r1
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    asr r3, r3, #18
    str.w r3, [r0, #56]
    movw r3, #0x5bae
    movt r3, #0x1ecf
    mul r3, r10, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r6, r7, r3, asr #18
    add r3, r7, r3, asr #18
    asr r7, r3, #14
    mls r3, r7, r2, r3
    str r3, [r0, #32]
    asr r3, r6, #14
    mls r3, r3, r2, r6
    str r3, [r0, #80]
    movw r3, #0x5bae
    movt r3, #0x1ecf
    mul r5, r5, r3
    add r5, r4, r5, asr #14
    mul r5, r5, r2
    sub r6, r11, r5, asr #18
    add r5, r11, r5, asr #18
    mul r3, lr, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r7, r12, r3, asr #18
    add r3, r12, r3, asr #18
    movw r10, #0xe97b
    movt r10, #0x5438
    mul r3, r3, r10
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r10, r5, r3, asr #18
    add r3, r5, r3, asr #18
    str.w r3, [r0, #20]
    str r10, [r0, #68]
    movw r3, #0xe666
    movt r3, #0x94cc
    mul r3, r7, r3
    add r3, r4, r3, asr #14
    mul r3, r3, r2
    sub r5, r6, r3, asr #18
    add r3, r6, r3, asr #18
    str r3, [r0, #44]
    str r5, [r0, #92]
    add r0, r0, #96
    subs r8, r8, #1
    bne .Lintmul_ntt_384_m3_rows



    sub r0, r0, #1536
    add.w sp, sp, #12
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
