// The second step of toom_interpolate_m4: the polynomial from its seven rows.
//
// void toom_interpolate_m4_rows(uint16_t c[256], const uint16_t rows[448]);

    .syntax unified
    .thumb
    .section .text.toom_interpolate_m4_rows, "ax", %progbits

.macro row word, index
    ldr \word, [r<rows>, #(128 * \index)]
.endm

    // (low, high) = the halves of x, each times half `h` (b or t) of `factors`
.macro scale x, h, factors
    smulb\h r<low>, \x, \factors
    smult\h r<high>, \x, \factors
.endm

.macro add_scaled x, h, factors
    smlab\h r<low>, \x, \factors, r<low>
    smlat\h r<high>, \x, \factors, r<high>
.endm

    // out = (low, high) >> shift, in which the top `shift` bits of each half mean nothing
.macro shift_down out, shift
    pkhbt \out, r<low>, r<high>, lsl #16
    lsr \out, \out, #\shift
.endm

    // Stores the words for coefficients k and k + 1.
.macro store_pair x, y, k
    pkhbt r<low>, \x, \y, lsl #16
    pkhtb r<high>, \y, \x, asr #16
    str r<low>, [r<c>, #(2 * \k)]
    str r<high>, [r<c>, #(2 * \k + 256)]
.endm

    // The coefficient at `offset` from the end += or -= the low half of `carry`
.macro wrap operation, offset, carry
    ldrh r<first>, [r<c>, #(\offset)]
    \operation r<first>, r<first>, \carry
    strh r<first>, [r<c>, #(\offset)]
.endm

// beatwise: alias=none returns=void spill=fp
    .global toom_interpolate_m4_rows
    .type toom_interpolate_m4_rows, %function
    .p2align 2
toom_interpolate_m4_rows:
    // 1/9 and -65/9
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    movw r2, #0x8e39
    movt r2, #0xe387
    movw r3, #0xe38c
    movt r3, #0x1c70
    vmov s0, r3
    movw r12, #0xaaab
    movt r12, #0x5540
    movw r6, #0xeeef
    movt r6, #0x1110
    vmov s2, r6
    movw r4, #0x5554
    movt r4, #0x4444
    vmov s1, r4
    mov r0, r0
    mov r4, r1
    mov r7, #32
    vmov s6, r7
    mov lr, #0
    vmov s5, lr
    mov r11, #0
    vmov s4, r11
    mov lr, #0
    vmov s3, lr
    // -20/9 and -16/9
    // 1/3 and -64/3
    // 1/15 and -16/15
    // -20/15 and -4/15
    ldr r10, [r4, #256]
    ldr r3, [r4, #128]
    ldr lr, [r4, #640]
    ldr r5, [r4, #384]
    ldr r8, [r4, #512]
    usub16 r6, r5, r8
    uhsub16 r7, r3, r10
    uhadd16 r10, r5, r8
    ldr r8, [r4], #4
    usub16 r3, r3, r7
    ldr r1, [r4, #764]
    uadd16 lr, lr, r5
    vmov r5, s5
    uadd16 r11, r8, r1
    usub16 r10, r10, r1
    usub16 r1, r3, r11
    uadd16 r3, r8, r5
    smultb r5, lr, r2
    smlatt r5, r11, r2, r5
    smulbb lr, lr, r2
    smlabt lr, r11, r2, lr
    vmov r11, s0
    smlabb lr, r1, r11, lr
    smlabt lr, r7, r11, lr
    smlatb r5, r1, r11, r5
    smlatt r5, r7, r11, r5
    pkhbt r5, lr, r5, lsl #16
    smultb r11, r10, r12
    smlatt r11, r8, r12, r11
    vmov lr, s1
    smulbb r10, r10, r12
    lsr r5, r5, #1
    usub16 r7, r7, r5
    smlabt r8, r8, r12, r10
    smlabb r10, r1, lr, r8
    smlatb r11, r1, lr, r11
    pkhbt r11, r10, r11, lsl #16
    lsr r8, r11, #2
    vmov r11, s3
    usub16 r10, r1, r8
    mov.w r10, r10
    vmov s5, r10
    vmov r1, s2
    smultb r10, r6, r1
    smlatt r10, r7, r1, r10
    smulbb r6, r6, r1
    smlabt r1, r7, r1, r6
    uadd16 r8, r8, r11
    smlabt r6, r5, lr, r1
    vmov r11, s6
    smlatt r1, r5, lr, r10
    subs lr, r11, #1
    pkhbt r1, r6, r1, lsl #16
    lsr r11, r1, #2
    vmov r10, s4
    uadd16 r10, r11, r10
    usub16 r6, r5, r11
    pkhtb r11, r10, r3, asr #16
    pkhbt r1, r8, r7, lsl #16
    pkhtb r5, r7, r8, asr #16
    ldr r7, [r4, #764]
    str r5, [r0, #260]
    mov r7, r7
    mov r5, r6
    vmov s3, r7
    .p2align 2
toom_interpolate_m4_rows_loop:
    vmov s6, lr
    vmov s4, r5
    pkhbt r7, r3, r10, lsl #16
    ldr r10, [r4, #256]
    ldr r3, [r4, #128]
    ldr lr, [r4, #640]
    ldr r5, [r4, #384]
    ldr r8, [r4, #512]
    str r7, [r0], #8
    usub16 r6, r5, r8
    uhsub16 r7, r3, r10
    uhadd16 r10, r5, r8
    ldr r8, [r4], #4
    str r1, [r0, #-4]
    usub16 r3, r3, r7
    ldr r1, [r4, #764]
    str r11, [r0, #248]
    uadd16 lr, lr, r5
    vmov r5, s5
    uadd16 r11, r8, r1
    usub16 r10, r10, r1
    usub16 r1, r3, r11
    uadd16 r3, r8, r5
    smultb r5, lr, r2
    smlatt r5, r11, r2, r5
    smulbb lr, lr, r2
    smlabt lr, r11, r2, lr
    vmov r11, s0
    smlabb lr, r1, r11, lr
    smlabt lr, r7, r11, lr
    smlatb r5, r1, r11, r5
    smlatt r5, r7, r11, r5
    pkhbt r5, lr, r5, lsl #16
    smultb r11, r10, r12
    smlatt r11, r8, r12, r11
    vmov lr, s1
    smulbb r10, r10, r12
    lsr r5, r5, #1
    usub16 r7, r7, r5
    smlabt r8, r8, r12, r10
    smlabb r10, r1, lr, r8
    smlatb r11, r1, lr, r11
    pkhbt r11, r10, r11, lsl #16
    lsr r8, r11, #2
    vmov r11, s3
    usub16 r10, r1, r8
    mov.w r10, r10
    vmov s5, r10
    vmov r1, s2
    smultb r10, r6, r1
    smlatt r10, r7, r1, r10
    smulbb r6, r6, r1
    smlabt r1, r7, r1, r6
    uadd16 r8, r8, r11
    smlabt r6, r5, lr, r1
    vmov r11, s6
    smlatt r1, r5, lr, r10
    subs lr, r11, #1
    pkhbt r1, r6, r1, lsl #16
    lsr r11, r1, #2
    vmov r10, s4
    uadd16 r10, r11, r10
    usub16 r6, r5, r11
    pkhtb r11, r10, r3, asr #16
    pkhbt r1, r8, r7, lsl #16
    pkhtb r5, r7, r8, asr #16
    ldr r7, [r4, #764]
    str r5, [r0, #260]
    mov r7, r7
    mov.w r5, r6
    vmov s3, r7
    bne toom_interpolate_m4_rows_loop
    // c1 + c3 + c5
    // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3
    // 64 c0 + 16 c2 + 4 c4 + c6
    // 64 c1 + 16 c3 + 4 c5
    // c2 + c4

    // c1 + c5



    // X^4 moves the upper three parts on by one word.

    // What X^4 moved out of the last word comes back times i.
    vmov s6, lr
    vmov s4, r5
    pkhbt r7, r3, r10, lsl #16
    str.w r1, [r0, #4]
    str r7, [r0], #8
    sub r0, r0, #256
    vmov r10, s4
    vmov r8, s5
    ldrh lr, [r0, #0]
    ldrh r12, [r0, #258]
    str r11, [r0, #504]
    sub r11, lr, r8, lsr #16
    ldrh lr, [r0, #2]
    strh r11, [r0, #0]
    add.w r12, r12, r10
    ldrh r1, [r0, #256]
    strh r12, [r0, #258]
    vmov r11, s3
    add r12, r1, r8
    sub r1, lr, r10, lsr #16
    ldrh lr, [r0, #260]
    strh r12, [r0, #256]
    add r12, lr, r11
    ldrh lr, [r0, #4]
    strh r12, [r0, #260]
    sub lr, lr, r11, lsr #16
    strh lr, [r0, #4]
    strh.w r1, [r0, #2]
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size toom_interpolate_m4_rows, . - toom_interpolate_m4_rows
