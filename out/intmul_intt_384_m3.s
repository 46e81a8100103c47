// Undoes the forward transform of length 384 modulo 12289, and with it the factor that the base
// product brings in. Takes values of -6145..6145, and gives coefficients of
// -55305..55305 in their natural order.
//
// void intmul_intt_384_m3(int32_t values[384]);

    .syntax unified
    .thumb
    .section .text.intmul_intt_384_m3, "ax", %progbits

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
// beatwise: in(r0)=s32[384]:-6145..6145 out(r0)=s32[384]:-55305..55305
    .global intmul_intt_384_m3
    .type intmul_intt_384_m3, %function
    .p2align 2
intmul_intt_384_m3:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub.w sp, sp, #32
    movw r2, #:lower16:intmul_intt_384_m3_twiddles
    movt r2, #:upper16:intmul_intt_384_m3_twiddles
    movw r1, #0x3001
    movw r5, #11
    movw r8, #16
    str r8, [sp, #0]
.Lintmul_intt_384_m3_rows:

    ldr r6, [r0, #72]
    ldr r8, [r0, #24]
    ldr r4, [r0, #12]
    ldr r10, [r0, #60]
    add r3, r4, r10
    sub lr, r3, r10, lsl #1
    ldr r7, [r0, #0]
    ldr r4, [r0, #48]
    ldr r12, [r0, #36]
    add.w r8, r8, r6
    add r11, r7, r4
    sub r7, r11, r4, lsl #1
    sub r6, r8, r6, lsl #1
    add r10, r11, r8
    ldr r11, [r0, #84]
    ldr r4, [r2, #0]
    add r12, r12, r11
    sub r8, r10, r8, lsl #1
    add r3, r3, r12
    add r10, r10, r3
    mul r4, r10, r4
    add r4, r5, r4, asr #14
    sub r11, r12, r11, lsl #1
    mul r4, r4, r1
    sub r10, r10, r3, lsl #1
    sub r3, r3, r12, lsl #1
    asr r12, r4, #18
    movw r4, #0xa452
    movt r4, #0xe130
    mul r4, r3, r4
    ldr.w r3, [r2, #4]
    str r12, [r0, #0]
    mul r10, r10, r3
    add r10, r5, r10, asr #14
    mul r10, r10, r1
    asr r10, r10, #18
    ldr r12, [r2, #12]
    str r10, [r0, #48]
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r10, r8, r4, asr #18
    mul r12, r10, r12
    add r10, r5, r12, asr #14
    mul r3, r10, r1
    add r4, r8, r4, asr #18
    movw r8, #0xa452
    asr r12, r3, #18
    ldr.w r3, [r2, #8]
    str r12, [r0, #24]
    mul r10, r4, r3
    add r4, r5, r10, asr #14
    mul r3, r4, r1
    movt r8, #0xe130
    asr r4, r3, #18
    mul r12, r6, r8
    add r10, r5, r12, asr #14
    movw r12, #0x199a
    mul r6, r10, r1
    mul r10, r11, r8
    add r11, r5, r10, asr #14
    mul r3, r11, r1
    add r11, lr, r3, asr #18
    movt r12, #0x6b33
    ldr r10, [r2, #16]
    str.w r4, [r0, #72]
    mul r11, r11, r12
    add r11, r5, r11, asr #14
    sub r4, r7, r6, asr #18
    add r8, r7, r6, asr #18
    sub lr, lr, r3, asr #18
    mul r11, r11, r1
    movw r6, #0x1685
    add r3, r8, r11, asr #18
    movt r6, #0xabc7
    mul r12, r3, r10
    add r10, r5, r12, asr #14
    sub r3, r8, r11, asr #18
    mul lr, lr, r6
    add lr, r5, lr, asr #14
    mul r12, lr, r1
    mul r11, r10, r1
    asr r11, r11, #18
    sub r8, r4, r12, asr #18
    add r12, r4, r12, asr #18
    ldr.w r7, [r2, #28]
    ldr lr, [r2, #20]
    str r11, [r0, #36]
    mul lr, r3, lr
    add r10, r5, lr, asr #14
    mul r10, r10, r1
    asr r11, r10, #18
    mul r3, r8, r7
    add lr, r5, r3, asr #14
    ldr.w r6, [r0, #4]
    ldr r10, [r2, #24]
    str r11, [r0, #84]
    mul r11, lr, r1
    mul r10, r12, r10
    asr r11, r11, #18
    ldr r12, [r0, #76]
    ldr lr, [r0, #28]
    ldr r4, [r0, #16]
    ldr r7, [r0, #64]
    str r11, [r0, #60]
    add.w r4, r4, r7
    sub r11, r4, r7, lsl #1
    add r3, r5, r10, asr #14
    mul r7, r3, r1
    asr r10, r7, #18
    ldr.w r3, [r0, #52]
    str r10, [r0, #12]
    add r8, lr, r12
    ldr lr, [r0, #40]
    ldr r7, [r0, #88]
    ldr r10, [r2, #32]
    sub r12, r8, r12, lsl #1
    add r6, r6, r3
    sub r3, r6, r3, lsl #1
    add r6, r6, r8
    add lr, lr, r7
    add r4, r4, lr
    sub r8, r6, r8, lsl #1
    sub r7, lr, r7, lsl #1
    add r6, r6, r4
    sub lr, r4, lr, lsl #1
    sub r4, r6, r4, lsl #1
    mul r6, r6, r10
    add r6, r5, r6, asr #14
    movw r10, #0xa452
    movt r10, #0xe130
    mul r6, r6, r1
    asr r6, r6, #18
    mul lr, lr, r10
    ldr r10, [r2, #36]
    str.w r6, [r0, #64]
    add lr, r5, lr, asr #14
    mul r4, r4, r10
    mul r10, lr, r1
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    asr r4, r4, #18
    ldr r6, [r2, #40]
    ldr lr, [r2, #44]
    str r4, [r0, #16]
    add r4, r8, r10, asr #18
    sub r10, r8, r10, asr #18
    movw r8, #0xa452
    mul lr, r10, lr
    add lr, r5, lr, asr #14
    movt r8, #0xe130
    mul lr, lr, r1
    mul r6, r4, r6
    add r6, r5, r6, asr #14
    mul r6, r6, r1
    mul r10, r12, r8
    asr r6, r6, #18
    add r4, r5, r10, asr #14
    asr r12, lr, #18
    str.w r6, [r0, #40]
    mul r6, r4, r1
    mul r4, r7, r8
    movw lr, #0x199a
    add r4, r5, r4, asr #14
    mul r8, r4, r1
    add r7, r3, r6, asr #18
    ldr r10, [r2, #52]
    str r12, [r0, #88]
    add r4, r11, r8, asr #18
    movt lr, #0x6b33
    sub r11, r11, r8, asr #18
    mul lr, r4, lr
    sub r12, r3, r6, asr #18
    movw r3, #0x1685
    add lr, r5, lr, asr #14
    mul r6, lr, r1
    sub r4, r7, r6, asr #18
    mul r4, r4, r10
    add lr, r5, r4, asr #14
    add r10, r7, r6, asr #18
    mul lr, lr, r1
    asr r6, lr, #18
    movt r3, #0xabc7
    ldr r4, [r2, #48]
    ldr lr, [r2, #56]
    str r6, [r0, #52]
    mul r4, r10, r4
    add r4, r5, r4, asr #14
    mul r10, r11, r3
    mul r11, r4, r1
    asr r11, r11, #18
    add r10, r5, r10, asr #14
    mul r8, r10, r1
    add r10, r12, r8, asr #18
    mul lr, r10, lr
    add lr, r5, lr, asr #14
    mul r4, lr, r1
    ldr r10, [r2, #60]
    ldr r7, [r0, #32]
    ldr r3, [r0, #8]
    ldr.w r6, [r0, #56]
    ldr lr, [r0, #80]
    str r11, [r0, #4]
    sub r8, r12, r8, asr #18
    mul r8, r8, r10
    asr r4, r4, #18
    add r8, r5, r8, asr #14
    mul r11, r8, r1
    asr r11, r11, #18
    str r11, [r0, #28]
    str.w r4, [r0, #76]
    add r8, r3, r6
    ldr r10, [r0, #20]
    ldr r11, [r0, #92]
    ldr r4, [r0, #44]
    ldr r12, [r0, #68]
    ldr r3, [r2, #64]
    add r7, r7, lr
    add r10, r10, r12
    sub r12, r10, r12, lsl #1
    sub r6, r8, r6, lsl #1
    add r4, r4, r11
    add r8, r8, r7
    sub lr, r7, lr, lsl #1
    add r10, r10, r4
    sub r7, r8, r7, lsl #1
    add r8, r8, r10
    mul r3, r8, r3
    sub r8, r8, r10, lsl #1
    sub r10, r10, r4, lsl #1
    sub r11, r4, r11, lsl #1
    add r3, r5, r3, asr #14
    movw r4, #0xa452
    mul r3, r3, r1
    movt r4, #0xe130
    mul r4, r10, r4
    add r4, r5, r4, asr #14
    asr r3, r3, #18
    ldr r10, [r2, #68]
    str.w r3, [r0, #32]
    mul r8, r8, r10
    mul r10, r4, r1
    sub r4, r7, r10, asr #18
    add r8, r5, r8, asr #14
    mul r8, r8, r1
    asr r8, r8, #18
    add r7, r7, r10, asr #18
    ldr.w r3, [r2, #72]
    ldr r10, [r2, #76]
    str r8, [r0, #80]
    mul r7, r7, r3
    add r7, r5, r7, asr #14
    movw r8, #0xa452
    mul r7, r7, r1
    movt r8, #0xe130
    mul r3, lr, r8
    add lr, r5, r3, asr #14
    asr r7, r7, #18
    mul r3, r4, r10
    mul r11, r11, r8
    add r10, r5, r3, asr #14
    mul lr, lr, r1
    mul r10, r10, r1
    str.w r7, [r0, #8]
    sub r3, r6, lr, asr #18
    add r11, r5, r11, asr #14
    asr r7, r10, #18
    mul r11, r11, r1
    add r10, r12, r11, asr #18
    movw r8, #0x199a
    movt r8, #0x6b33
    mul r10, r10, r8
    add r10, r5, r10, asr #14
    add r4, r6, lr, asr #18
    ldr lr, [r2, #80]
    ldr r6, [r2, #84]
    str r7, [r0, #56]
    mul r8, r10, r1
    sub r7, r12, r11, asr #18
    add r10, r4, r8, asr #18
    sub r8, r4, r8, asr #18
    mul r12, r8, r6
    mul r11, r10, lr
    add r11, r5, r11, asr #14
    add r12, r5, r12, asr #14
    mul r11, r11, r1
    movw lr, #0x1685
    movt lr, #0xabc7
    mul lr, r7, lr
    add lr, r5, lr, asr #14
    mul r8, lr, r1
    asr r11, r11, #18
    ldr lr, [r2, #88]
    str r11, [r0, #68]
    mul r11, r12, r1
    asr r12, r11, #18
    add r10, r3, r8, asr #18
    mul r11, r10, lr
    ldr lr, [r2, #92]
    str r12, [r0, #20]
    add r11, r5, r11, asr #14
    sub r8, r3, r8, asr #18
    mul lr, r8, lr
    add lr, r5, lr, asr #14
    add r2, r2, #96
    mul lr, lr, r1
    asr lr, lr, #18
    mul r11, r11, r1
    asr r11, r11, #18
    str r11, [r0, #44]
    add r0, r0, #96
    ldr r11, [sp, #0]
    str lr, [r0, #-4]
    subs r11, r11, #1
    str r11, [sp, #0]
    bne .Lintmul_intt_384_m3_rows


    sub r0, r0, #1536
    movw r2, #24
.Lintmul_intt_384_m3_columns:

    ldr r4, [r0, #864]
    ldr r10, [r0, #0]
    ldr r5, [r0, #960]
    ldr r8, [r0, #192]
    ldr lr, [r0, #768]
    add.w r10, r10, lr
    add r11, r8, r5
    ldr r8, [r0, #288]
    sub lr, r10, lr, lsl #1
    ldr.w r6, [r0, #96]
    str lr, [sp, #4]
    add lr, r6, r4
    ldr r6, [r0, #1056]
    ldr r12, [r0, #384]
    add r8, r8, r6
    sub r4, lr, r4, lsl #1
    sub r3, r11, r5, lsl #1
    str r4, [sp, #8]
    sub r7, r8, r6, lsl #1
    ldr r4, [r0, #480]
    ldr r5, [r0, #1248]
    ldr r6, [r0, #1152]
    str r3, [sp, #12]
    add r4, r4, r5
    add r3, r12, r6
    sub r12, r3, r6, lsl #1
    ldr r6, [r0, #576]
    str r7, [sp, #16]
    add r7, lr, r4
    ldr lr, [r0, #1344]
    add r6, r6, lr
    add r10, r10, r3
    sub lr, r6, lr, lsl #1
    add r11, r11, r6
    sub r6, r11, r6, lsl #1
    sub r3, r10, r3, lsl #1
    add.w r10, r10, r11
    str lr, [sp, #24]
    sub lr, r4, r5, lsl #1
    str lr, [sp, #20]
    sub lr, r7, r4, lsl #1
    ldr r4, [r0, #672]
    ldr r5, [r0, #1440]
    add r4, r4, r5
    add r8, r8, r4
    add r7, r7, r8
    sub r5, r4, r5, lsl #1
    str r5, [sp, #28]
    add r5, r10, r7
    sub r4, r8, r4, lsl #1
    sub r10, r10, r11, lsl #1
    sub r8, r7, r8, lsl #1
    movw r11, #0x5bae
    movt r11, #0x1ecf
    mul r11, r8, r11
    asr r8, r5, #14
    sub r7, r5, r7, lsl #1
    mls r8, r8, r1, r5
    movw r5, #11
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    str r8, [r0, #0]
    sub r8, r10, r11, asr #18
    str r8, [r0, #1152]
    movw r8, #0x5bae
    movt r8, #0x1ecf
    mul r6, r6, r8
    add r6, r5, r6, asr #14
    add r10, r10, r11, asr #18
    asr r11, r7, #14
    str r10, [r0, #384]
    mls r7, r11, r1, r7
    mul r6, r6, r1
    sub r11, r3, r6, asr #18
    str r7, [r0, #768]
    movw r7, #0x1685
    movt r7, #0xabc7
    mul r10, r4, r8
    add r10, r5, r10, asr #14
    mul r10, r10, r1
    sub r4, lr, r10, asr #18
    add r6, r3, r6, asr #18
    add r3, lr, r10, asr #18
    mul r10, r3, r7
    add r10, r5, r10, asr #14
    movw lr, #0x199a
    movt lr, #0x6b33
    mul lr, r4, lr
    mul r10, r10, r1
    add r8, r6, r10, asr #18
    sub r3, r6, r10, asr #18
    add r10, r5, lr, asr #14
    str r8, [r0, #192]
    mul r10, r10, r1
    str r3, [r0, #960]
    add r8, r11, r10, asr #18
    movw r7, #0x5bae
    movt r7, #0x1ecf
    ldr.w r6, [sp, #20]
    ldr lr, [sp, #24]
    str r8, [r0, #576]
    mul lr, lr, r7
    mul r8, r6, r7
    add r6, r5, r8, asr #14
    mul r12, r12, r7
    mul r8, r6, r1
    add r6, r5, r12, asr #14
    sub r3, r11, r10, asr #18
    ldr r12, [sp, #28]
    str r3, [r0, #1344]
    mul r12, r12, r7
    add r4, r5, r12, asr #14
    mul r11, r6, r1
    ldr r3, [sp, #4]
    ldr r6, [sp, #16]
    ldr r12, [sp, #8]
    ldr.w r7, [sp, #12]
    mul r4, r4, r1
    add r10, r12, r8, asr #18
    sub r12, r12, r8, asr #18
    add r8, r5, lr, asr #14
    sub lr, r3, r11, asr #18
    mul r8, r8, r1
    add r11, r3, r11, asr #18
    add r3, r6, r4, asr #18
    sub r6, r6, r4, asr #18
    sub r4, r7, r8, asr #18
    add r8, r7, r8, asr #18
    movw r7, #0x1685
    movt r7, #0xabc7
    mul r8, r8, r7
    add r8, r5, r8, asr #14
    mul r8, r8, r1
    mul r3, r3, r7
    sub r7, r11, r8, asr #18
    add r11, r11, r8, asr #18
    add r3, r5, r3, asr #14
    mul r3, r3, r1
    sub r8, r10, r3, asr #18
    add r10, r10, r3, asr #18
    movw r3, #0xcb4c
    movt r3, #0xa9e1
    mul r10, r10, r3
    add r10, r5, r10, asr #14
    mul r3, r10, r1
    sub r10, r11, r3, asr #18
    add r11, r11, r3, asr #18
    str r11, [r0, #96]
    movw r11, #0x199a
    str r10, [r0, #864]
    movw r10, #0x82b8
    movt r10, #0x777d
    mul r8, r8, r10
    add r8, r5, r8, asr #14
    mul r10, r8, r1
    add r8, r7, r10, asr #18
    movt r11, #0x6b33
    mul r3, r4, r11
    mul r11, r6, r11
    add r6, r5, r3, asr #14
    sub r7, r7, r10, asr #18
    str r8, [r0, #480]
    str r7, [r0, #1248]
    mul r3, r6, r1
    sub r4, lr, r3, asr #18
    add r10, r5, r11, asr #14
    add r6, lr, r3, asr #18
    mul r3, r10, r1
    sub r7, r12, r3, asr #18
    add r3, r12, r3, asr #18
    movw r10, #0x5a73
    movt r10, #3850
    mul r10, r3, r10
    add r10, r5, r10, asr #14
    mul r10, r10, r1
    sub r3, r6, r10, asr #18
    add r10, r6, r10, asr #18
    str r10, [r0, #288]
    str r3, [r0, #1056]
    movw r10, #0x90fd
    movt r10, #0xe4d0
    mul r10, r7, r10
    add lr, r5, r10, asr #14
    mul lr, lr, r1
    sub r10, r4, lr, asr #18
    add lr, r4, lr, asr #18
    str lr, [r0, #672]
    str r10, [r0, #1440]
    add r0, r0, #4
    subs.w r2, r2, #1
    bne .Lintmul_intt_384_m3_columns

    sub r0, r0, #96
    add sp, sp, #32
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_intt_384_m3, . - intmul_intt_384_m3

    .section .rodata.intmul_intt_384_m3, "a", %progbits
    .balign 4
intmul_intt_384_m3_twiddles:
    .word -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020
    .word -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020
    .word -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020, -1908952020
    .word -1908952020, 248142793, 998163121, -1460198011, 578067858, -90869192, 1304671895, 1986540330
    .word -876887700, 1712884264, 272258078, 2013801087, 82481266, -1534640849, 807687316, 247094302
    .word -421143754, 1229530063, -1695758916, 1995976746, -753165801, 1983045361, -1375270267, 236958892
    .word -1908952020, 1752726909, 674878497, 248142793, 998163121, 1057228096, -1460198011, 2029528447
    .word 1546523744, -421143754, 1229530063, -1930970324, -1695758916, 880732166, -735690956, 1995976746
    .word -876887700, 101354098, 1712884264, 1337524603, -233463923, 272258078, 2013801087, -1407074484
    .word -1908952020, 674878497, -1999471715, 998163121, 965310414, 6290944, 578067858, 1991083789
    .word -163215048, 248142793, 2029528447, 1695758916, 1304671895, -380252618, -666141075, -90869192
    .word 1752726909, 1781036158, -1460198011, 1057228096, -568631442, 1986540330, -1730708605, -1983045361
    .word -1908952020, -163215048, 421143754, 1752726909, 674878497, -1229530063, 248142793, 1781036158
    .word 1908952020, -876887700, 101354098, -1752726909, 1712884264, -1703797345, -248142793, 1337524603
    .word 1546523744, 876887700, -421143754, 1877147803, -1712884264, 1229530063, -1930970324, -1337524603
    .word -1908952020, 1781036158, -880732166, 2029528447, 1991083789, 263870153, 1986540330, 1375270267
    .word 876887700, 1229530063, 1185493455, 1407074484, 1983045361, -82481266, -714371646, -1169416598
    .word 101354098, -674878497, 272258078, 1460198011, 90869192, -1675138600, 1725116655, 568631442
    .word -1908952020, 421143754, 1930970324, 674878497, -1999471715, -509566467, 998163121, -880732166
    .word -1546523744, 1752726909, 1781036158, 1712884264, -1460198011, -1995976746, -1185493455, 1057228096
    .word -163215048, -1877147803, 248142793, -1229530063, 735690956, 2029528447, 1695758916, 272258078
    .word -1908952020, -1229530063, -509566467, 1057228096, 6290944, 807687316, -90869192, 263870153
    .word 163215048, 1337524603, 1460198011, 880732166, 247094302, -965310414, 1983045361, 1535689340
    .word 1877147803, 248142793, 1995976746, 233463923, -1725116655, -1169416598, 1534640849, -1730708605
    .word -1908952020, -1546523744, -876887700, -163215048, 421143754, 101354098, 1752726909, -1877147803
    .word -1908952020, 1546523744, 876887700, -163215048, -421143754, -101354098, 1752726909, 1877147803
    .word 1908952020, 1546523744, -876887700, 163215048, -421143754, 101354098, -1752726909, 1877147803
    .word -1908952020, 1930970324, -233463923, -1999471715, 753165801, -1674789103, 965310414, 247094302
    .word -876887700, 674878497, -880732166, 1460198011, 578067858, -1251548367, -1789773580, 6290944
    .word 421143754, -1703797345, 998163121, -509566467, -1675138600, 1991083789, 1169416598, -1986540330
    .word -1908952020, -1877147803, -1703797345, 1781036158, -880732166, -998163121, 2029528447, 2013801087
    .word 1546523744, 101354098, -674878497, -1337524603, 272258078, -1695758916, 509566467, 1460198011
    .word 876887700, 421143754, 1229530063, 248142793, 1057228096, 1185493455, 1407074484, 735690956
    .word -1908952020, 1712884264, 1460198011, 1695758916, 1169416598, 380252618, -1730708605, 538574709
    .word -163215048, -1930970324, 1407074484, -1185493455, -1375270267, 1986540330, 753165801, 1534640849
    .word -1752726909, -1337524603, 2013801087, 880732166, -1764959301, 1725116655, 666141075, 1674789103
    .word -1908952020, -876887700, -1752726909, 421143754, 1930970324, -1781036158, 674878497, -1703797345
    .word 1908952020, -163215048, -1877147803, -421143754, 248142793, 1337524603, -674878497, -1229530063
    .word -1546523744, 163215048, 1752726909, 101354098, -248142793, 1781036158, 1712884264, 1229530063
    .word -1908952020, 1337524603, -1057228096, -1995976746, -1251548367, -753165801, -380252618, -1304671895
    .word 876887700, -1703797345, -1695758916, 2029528447, -1534640849, -263870153, -1725116655, -965310414
    .word -101354098, 1712884264, 880732166, -1999471715, -1183046977, -82481266, 1986540330, -1789773580
    .word -1908952020, 101354098, -1781036158, -1229530063, -509566467, -735690956, 1057228096, -998163121
    .word -1546523744, 1877147803, 248142793, -1703797345, 1995976746, -1999471715, 272258078, 233463923
    .word 163215048, 1752726909, 1337524603, -1712884264, 1407074484, 1460198011, 880732166, 1695758916
    .word -1908952020, -1703797345, 1995976746, -880732166, 247094302, -1764959301, 1991083789, 1730708605
    .word 163215048, 1781036158, 2013801087, -272258078, 1986540330, -1304671895, 1183046977, 263870153
    .word -1877147803, -1930970324, 2029528447, -998163121, -6290944, 1375270267, 538574709, 1675138600
