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
    movw lr, #0xeeef
    movt lr, #0x1110
    vmov s2, lr
    movw lr, #0x5554
    movt lr, #0x4444
    vmov s1, lr
    mov.w r4, r1
    mov r1, #32
    mov lr, #0
    vmov s5, lr
    mov lr, #0
    vmov s4, lr
    mov lr, #0
    vmov s3, lr
    vmov s6, r1
    // -20/9 and -16/9
    // 1/3 and -64/3
    // 1/15 and -16/15
    // -20/15 and -4/15
    ldr r8, [r4, #640]
    ldr r1, [r4, #384]
    ldr r3, [r4, #512]
    ldr r11, [r4, #256]
    ldr r7, [r4, #128]
    ldr r6, [r4, #768]
    ldr lr, [r4], #4
    uhsub16 r11, r7, r11
    usub16 r10, r1, r3
    uadd16 r5, lr, r6
    usub16 r7, r7, r11
    uadd16 r8, r8, r1
    uhadd16 r1, r1, r3
    smulbb r3, r8, r2
    smlabt r3, r5, r2, r3
    smultb r8, r8, r2
    smlatt r8, r5, r2, r8
    usub16 r7, r7, r5
    vmov r5, s5
    uadd16 r5, lr, r5
    usub16 r1, r1, r6
    smultb r6, r1, r12
    smlatt r6, lr, r12, r6
    smulbb r1, r1, r12
    smlabt r1, lr, r12, r1
    vmov lr, s0
    smlatb r8, r7, lr, r8
    smlatt r8, r11, lr, r8
    smlabb r3, r7, lr, r3
    smlabt r3, r11, lr, r3
    vmov lr, s1
    smlabb r1, r7, lr, r1
    smlatb r6, r7, lr, r6
    pkhbt r1, r1, r6, lsl #16
    vmov r6, s2
    pkhbt r3, r3, r8, lsl #16
    lsr r3, r3, #1
    usub16 r11, r11, r3
    vmov r8, s3
    lsr r1, r1, #2
    uadd16 r8, r1, r8
    usub16 r1, r7, r1
    pkhtb r7, r11, r8, asr #16
    vmov s5, r1
    ldr r1, [r4, #764]
    str r7, [r0, #260]
    smulbb r7, r10, r6
    smultb r10, r10, r6
    smlatt r10, r11, r6, r10
    smlatt r10, r3, lr, r10
    smlabt r7, r11, r6, r7
    vmov r6, s6
    smlabt r7, r3, lr, r7
    pkhbt r8, r8, r11, lsl #16
    subs lr, r6, #1
    .p2align 2
toom_interpolate_m4_rows_loop:
    vmov s3, r1
    vmov r11, s4
    pkhbt r6, r7, r10, lsl #16
    lsr r1, r6, #2
    vmov s6, lr
    usub16 r6, r3, r1
    uadd16 r11, r1, r11
    pkhbt lr, r5, r11, lsl #16
    str lr, [r0], #8
    pkhtb r5, r11, r5, asr #16
    ldr r7, [r4], #4
    str r5, [r0, #248]
    vmov s4, r6
    ldr r11, [r4, #124]
    ldr lr, [r4, #764]
    ldr r5, [r4, #380]
    ldr r3, [r4, #636]
    ldr r10, [r4, #508]
    ldr r6, [r4, #252]
    str r8, [r0, #-4]
    uhadd16 r8, r5, r10
    uhsub16 r6, r11, r6
    usub16 r1, r11, r6
    uadd16 r11, r7, lr
    uadd16 r3, r3, r5
    usub16 r1, r1, r11
    usub16 r10, r5, r10
    vmov r5, s5
    uadd16 r5, r7, r5
    usub16 r8, r8, lr
    smulbb lr, r3, r2
    smultb r3, r3, r2
    smlabt lr, r11, r2, lr
    smlatt r11, r11, r2, r3
    vmov r3, s0
    smlabb lr, r1, r3, lr
    smlatb r11, r1, r3, r11
    smlatt r11, r6, r3, r11
    smlabt r3, r6, r3, lr
    smulbb lr, r8, r12
    pkhbt r3, r3, r11, lsl #16
    smlabt r11, r7, r12, lr
    smultb lr, r8, r12
    smlatt lr, r7, r12, lr
    vmov r7, s1
    smlatb lr, r1, r7, lr
    smlabb r11, r1, r7, r11
    pkhbt lr, r11, lr, lsl #16
    lsr r11, lr, #2
    vmov lr, s3
    uadd16 r8, r11, lr
    usub16 r1, r1, r11
    vmov lr, s2
    smultb r11, r10, lr
    lsr r3, r3, #1
    usub16 r6, r6, r3
    vmov s5, r1
    smulbb r10, r10, lr
    smlabt r1, r6, lr, r10
    smlatt r11, r6, lr, r11
    vmov lr, s6
    smlatt r10, r3, r7, r11
    pkhtb r11, r6, r8, asr #16
    subs lr, lr, #1
    pkhbt r8, r8, r6, lsl #16
    smlabt r7, r3, r7, r1
    ldr r1, [r4, #764]
    str r11, [r0, #260]
    bne toom_interpolate_m4_rows_loop
    // c1 + c3 + c5
    // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3
    // 64 c0 + 16 c2 + 4 c4 + c6
    // 64 c1 + 16 c3 + 4 c5
    // c2 + c4

    // c1 + c5



    // X^4 moves the upper three parts on by one word.

    // What X^4 moved out of the last word comes back times i.
    vmov s3, r1
    vmov r11, s4
    pkhbt r6, r7, r10, lsl #16
    lsr r1, r6, #2
    vmov s6, lr
    usub16 r6, r3, r1
    uadd16 r11, r1, r11
    pkhbt lr, r5, r11, lsl #16
    str lr, [r0], #8
    pkhtb r5, r11, r5, asr #16
    str r5, [r0, #248]
    vmov s4, r6
    sub r0, r0, #256
    vmov r10, s4
    vmov r2, s5
    ldrh lr, [r0, #0]
    ldrh r12, [r0, #258]
    str r8, [r0, #252]
    sub r11, lr, r2, lsr #16
    ldrh lr, [r0, #2]
    strh r11, [r0, #0]
    add r12, r12, r10
    ldrh r1, [r0, #256]
    strh r12, [r0, #258]
    vmov r11, s3
    add r12, r1, r2
    sub r10, lr, r10, lsr #16
    ldrh lr, [r0, #260]
    strh r12, [r0, #256]
    add r12, lr, r11
    ldrh lr, [r0, #4]
    strh r12, [r0, #260]
    sub lr, lr, r11, lsr #16
    strh lr, [r0, #4]
    strh r10, [r0, #2]
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size toom_interpolate_m4_rows, . - toom_interpolate_m4_rows
