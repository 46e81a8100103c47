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
    push {r4-r8, r10, r11, lr}
    // 1/9 and -65/9
    movw r2, #36409
    movt r2, #58247
    // -20/9 and -16/9
    movw r3, #58252
    movt r3, #7280
    vmov s0, r3                         // [bw] spill
    // 1/3 and -64/3
    movw r12, #43691
    movt r12, #21824
    // 1/15 and -16/15
    movw r3, #61167
    movt r3, #4368
    vmov s2, r3                         // [bw] spill
    // -20/15 and -4/15
    movw r3, #21844
    movt r3, #17476
    vmov s1, r3                         // [bw] spill
    mov r4, r1
    mov r1, #32
    vmov s6, r1                         // [bw] spill
    movs r1, #0
    vmov s5, r1                         // [bw] spill
    vmov s3, s4, r1, r1                 // [bw] spill
    // [bw] prologue
    ldr r1, [r4, #(128 * 1)]
    ldr r3, [r4, #(128 * 2)]
    ldr r5, [r4, #(128 * 3)]
    ldr r6, [r4, #(128 * 5)]
    ldr r7, [r4, #(128 * 4)]
    ldr r8, [r4, #(128 * 6)]
    ldr r10, [r4], #4
    uhsub16 r3, r1, r3                  // c1 + c3 + c5
    usub16 r1, r1, r3
    uadd16 r6, r6, r5             // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3
    uhadd16 r11, r5, r7                   // 64 c0 + 16 c2 + 4 c4 + c6
    usub16 r5, r5, r7                    // 64 c1 + 16 c3 + 4 c5
    vmov r7, s5                         // [bw] reload
    uadd16 r7, r10, r7
    usub16 r11, r11, r8
    uadd16 r8, r10, r8
    usub16 r1, r1, r8            // c2 + c4
    smulbb lr, r6, r2
    smultb r6, r6, r2
    smlabt lr, r8, r2, lr
    smlatt r6, r8, r2, r6
    vmov r8, s0                         // [bw] reload
    smlabb lr, r1, r8, lr
    smlatb r6, r1, r8, r6
    smlabt lr, r3, r8, lr
    smlatt r6, r3, r8, r6
    pkhbt r6, lr, r6, lsl #16
    lsrs r6, r6, #1
    usub16 r8, r3, r6
    smulbb r3, r11, r12
    smultb r11, r11, r12
    smlabt r3, r10, r12, r3
    smlatt r10, r10, r12, r11
    vmov r11, s1                        // [bw] reload
    smlabb r3, r1, r11, r3
    smlatb r10, r1, r11, r10
    pkhbt r3, r3, r10, lsl #16
    lsr r3, r3, #2
    usub16 r1, r1, r3
    vmov r10, s3                        // [bw] reload
    uadd16 r3, r3, r10
    vmov s5, r1                         // [bw] spill
    vmov r1, s2                         // [bw] reload
    smulbb r10, r5, r1
    smultb r5, r5, r1
    smlabt r10, r8, r1, r10
    smlatt r1, r8, r1, r5
    smlabt r5, r6, r11, r10
    smlatt r1, r6, r11, r1
    pkhbt r1, r5, r1, lsl #16
    lsrs r1, r1, #2
    usub16 r5, r6, r1
    vmov r6, s4                         // [bw] reload
    uadd16 r1, r1, r6
    pkhbt r6, r7, r1, lsl #16
    ldr r10, [r4, #(128 * 6)-4]         // [bw] reload
    str r6, [r0], #8
    vmov s3, s4, r10, r5                // [bw] spill
    pkhtb r1, r1, r7, asr #16
    str r1, [r0, #(2 * 0 + 256)-8]
    pkhbt r1, r3, r8, lsl #16
    pkhtb r11, r8, r3, asr #16
    str r1, [r0, #(2 * 2)-8]
    vmov r1, s6                         // [bw] reload
    subs.w r1, r1, #1
    .p2align 2
toom_interpolate_m4_rows_loop:
    // [bw] kernel: 71 modelled cycles a pass on cortex-m4, bound 71
    vmov s6, r1                         // [bw] spill
    ldr r1, [r4, #(128 * 1)]
    ldr r3, [r4, #(128 * 2)]
    ldr r5, [r4, #(128 * 3)]
    ldr r6, [r4, #(128 * 5)]
    ldr r7, [r4, #(128 * 4)]
    ldr r8, [r4, #(128 * 6)]
    ldr r10, [r4], #4
    str r11, [r0, #(2 * 2 + 256)-8]
    uhsub16 r3, r1, r3                  // c1 + c3 + c5
    usub16 r1, r1, r3
    uadd16 r6, r6, r5             // 65 (c0 + c6) + 34 (c1 + c5) + 20 (c2 + c4) + 16 c3
    uhadd16 r11, r5, r7                   // 64 c0 + 16 c2 + 4 c4 + c6
    usub16 r5, r5, r7                    // 64 c1 + 16 c3 + 4 c5
    vmov r7, s5                         // [bw] reload
    // X^4 moves the upper three parts on by one word.
    uadd16 r7, r10, r7
    usub16 r11, r11, r8
    uadd16 r8, r10, r8
    usub16 r1, r1, r8            // c2 + c4
    smulbb lr, r6, r2
    smultb r6, r6, r2
    smlabt lr, r8, r2, lr
    smlatt r6, r8, r2, r6
    vmov r8, s0                         // [bw] reload
    smlabb lr, r1, r8, lr
    smlatb r6, r1, r8, r6
    smlabt lr, r3, r8, lr
    smlatt r6, r3, r8, r6
    // c1 + c5
    pkhbt r6, lr, r6, lsl #16
    lsrs r6, r6, #1
    usub16 r8, r3, r6
    smulbb r3, r11, r12
    smultb r11, r11, r12
    smlabt r3, r10, r12, r3
    smlatt r10, r10, r12, r11
    vmov r11, s1                        // [bw] reload
    smlabb r3, r1, r11, r3
    smlatb r10, r1, r11, r10
    pkhbt r3, r3, r10, lsl #16
    lsrs r3, r3, #2
    usub16 r1, r1, r3
    vmov r10, s3                        // [bw] reload
    uadd16 r3, r3, r10
    vmov s5, r1                         // [bw] spill
    vmov r1, s2                         // [bw] reload
    smulbb r10, r5, r1
    smultb r5, r5, r1
    smlabt r10, r8, r1, r10
    smlatt r1, r8, r1, r5
    smlabt r5, r6, r11, r10
    smlatt r1, r6, r11, r1
    pkhbt r1, r5, r1, lsl #16
    lsr r1, r1, #2
    usub16 r5, r6, r1
    vmov r6, s4                         // [bw] reload
    uadd16 r1, r1, r6
    pkhbt r6, r7, r1, lsl #16
    ldr r10, [r4, #(128 * 6)-4]         // [bw] reload
    str r6, [r0], #8
    vmov s3, s4, r10, r5                // [bw] spill
    pkhtb r1, r1, r7, asr #16
    str r1, [r0, #(2 * 0 + 256)-8]
    pkhbt r1, r3, r8, lsl #16
    pkhtb r11, r8, r3, asr #16
    str r1, [r0, #(2 * 2)-8]
    vmov r1, s6                         // [bw] reload
    subs r1, #1
    bne toom_interpolate_m4_rows_loop

    // [bw] epilogue, with the code after the loop
    vmov s6, r1                         // [bw] spill
    ldrh r2, [r0, #0]
    str r11, [r0, #(2 * 2 + 256)-8]
    // What X^4 moved out of the last word comes back times i.
    sub r0, r0, #256
    vmov r1, s5                         // [bw] reload
    add r2, r2, r1
    vmov r3, s4                         // [bw] reload
    ldrh r4, [r0, #((2*0))]
    strh r2, [r0, #((2*0+256))]
    sub r1, r4, r1, lsr #16
    ldrh r2, [r0, #((2*1+256))]
    strh r1, [r0, #((2*0))]
    add r1, r2, r3
    ldrh r2, [r0, #((2*1))]
    strh r1, [r0, #((2*1+256))]
    sub r1, r2, r3, lsr #16
    ldrh r2, [r0, #((2*2+256))]
    strh r1, [r0, #((2*1))]
    vmov r1, s3                         // [bw] reload
    add r2, r2, r1
    ldrh.w r3, [r0, #((2*2))]
    strh r2, [r0, #((2*2+256))]
    sub r1, r3, r1, lsr #16
    strh r1, [r0, #((2*2))]
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size toom_interpolate_m4_rows, . - toom_interpolate_m4_rows
