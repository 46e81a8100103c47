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
    sub.w sp, sp, #40
    movw r2, #:lower16:intmul_intt_384_m3_twiddles
    movt r2, #:upper16:intmul_intt_384_m3_twiddles
    movw r1, #0x3001
    movw r5, #11
    movw r8, #16
    str r8, [sp, #0]
.Lintmul_intt_384_m3_rows:

    ldr r7, [r0, #0]
    ldr r4, [r0, #48]
    ldr r3, [r0, #12]
    ldr r10, [r0, #60]
    ldr r8, [r0, #24]
    ldr r6, [r0, #72]
    ldr r11, [r0, #36]
    ldr r12, [r0, #84]
    ldr lr, [r2, #0]
    add r7, r7, r4
    sub r4, r7, r4, lsl #1
    add r3, r3, r10
    sub r10, r3, r10, lsl #1
    add r8, r8, r6
    sub r6, r8, r6, lsl #1
    add r7, r7, r8
    sub r8, r7, r8, lsl #1
    add r11, r11, r12
    sub r12, r11, r12, lsl #1
    add r3, r3, r11
    sub r11, r3, r11, lsl #1
    add.w r7, r7, r3
    sub r3, r7, r3, lsl #1
    mul r7, r7, lr
    add r7, r5, r7, asr #14
    mul r7, r7, r1
    asr r7, r7, #18
    ldr lr, [r2, #4]
    str.w r7, [r0, #0]
    mul r3, r3, lr
    add r3, r5, r3, asr #14
    mul r3, r3, r1
    asr r3, r3, #18
    movw r7, #0xa452
    movt r7, #0xe130
    mul r7, r11, r7
    add r7, r5, r7, asr #14
    mul r7, r7, r1
    sub r11, r8, r7, asr #18
    ldr lr, [r2, #8]
    str.w r3, [r0, #48]
    add r3, r8, r7, asr #18
    mul r3, r3, lr
    add r3, r5, r3, asr #14
    mul r3, r3, r1
    asr r3, r3, #18
    ldr r7, [r2, #12]
    str r3, [r0, #72]
    mul r3, r11, r7
    add r11, r5, r3, asr #14
    mul r3, r11, r1
    asr r3, r3, #18
    movw r8, #0xa452
    movt r8, #0xe130
    mul r11, r6, r8
    ldr r6, [r2, #16]
    str r3, [r0, #24]
    add r3, r5, r11, asr #14
    mul r3, r3, r1
    mul r11, r12, r8
    add r11, r5, r11, asr #14
    mul r7, r11, r1
    sub r8, r4, r3, asr #18
    add r3, r4, r3, asr #18
    sub r4, r10, r7, asr #18
    add r10, r10, r7, asr #18
    movw r11, #0x199a
    movt r11, #0x6b33
    mul r11, r10, r11
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    sub r7, r3, r11, asr #18
    add r10, r3, r11, asr #18
    mul r11, r10, r6
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    ldr.w r3, [r2, #20]
    str r11, [r0, #36]
    mul r11, r7, r3
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    movw r3, #0x1685
    movt r3, #0xabc7
    mul r3, r4, r3
    add r3, r5, r3, asr #14
    mul r3, r3, r1
    sub r4, r8, r3, asr #18
    ldr r10, [r2, #24]
    ldr.w r7, [r2, #28]
    str r11, [r0, #84]
    add r11, r8, r3, asr #18
    mul r10, r11, r10
    add r11, r5, r10, asr #14
    mul r3, r11, r1
    asr r10, r3, #18
    mul r3, r4, r7
    add r11, r5, r3, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    ldr r3, [r0, #4]
    ldr r8, [r0, #52]
    str r10, [r0, #12]
    add r3, r3, r8
    sub r10, r3, r8, lsl #1
    ldr r4, [r0, #16]
    ldr r8, [r0, #64]
    ldr lr, [r0, #28]
    ldr r6, [r0, #76]
    ldr r12, [r0, #40]
    ldr r7, [r0, #88]
    str r11, [r0, #60]
    add r4, r4, r8
    sub r8, r4, r8, lsl #1
    add r11, lr, r6
    sub lr, r11, r6, lsl #1
    add.w r3, r3, r11
    sub r11, r3, r11, lsl #1
    add r6, r12, r7
    sub r7, r6, r7, lsl #1
    add r12, r4, r6
    sub r4, r12, r6, lsl #1
    add r3, r3, r12
    sub r12, r3, r12, lsl #1
    ldr r6, [r2, #32]
    mul r3, r3, r6
    add r3, r5, r3, asr #14
    mul r3, r3, r1
    asr r3, r3, #18
    ldr r6, [r2, #36]
    str r3, [r0, #64]
    mul r12, r12, r6
    add r3, r5, r12, asr #14
    mul r12, r3, r1
    asr r3, r12, #18
    movw r6, #0xa452
    movt r6, #0xe130
    mul r4, r4, r6
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r6, r11, r4, asr #18
    ldr r12, [r2, #40]
    str.w r3, [r0, #16]
    add r3, r11, r4, asr #18
    mul r3, r3, r12
    add r11, r5, r3, asr #14
    mul r11, r11, r1
    asr r4, r11, #18
    ldr r3, [r2, #44]
    str r4, [r0, #40]
    mul r11, r6, r3
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    movw r3, #0xa452
    movt r3, #0xe130
    mul r4, lr, r3
    ldr.w r6, [r2, #48]
    str r11, [r0, #88]
    add r11, r5, r4, asr #14
    mul lr, r11, r1
    mul r11, r7, r3
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    sub r3, r10, lr, asr #18
    add r4, r10, lr, asr #18
    sub r7, r8, r11, asr #18
    add r10, r8, r11, asr #18
    movw r11, #0x199a
    movt r11, #0x6b33
    mul r11, r10, r11
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    sub r8, r4, r11, asr #18
    add r10, r4, r11, asr #18
    mul r11, r10, r6
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    ldr.w r4, [r2, #52]
    str r11, [r0, #4]
    mul r4, r8, r4
    add r11, r5, r4, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    movw r4, #0x1685
    movt r4, #0xabc7
    mul r4, r7, r4
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r8, r3, r4, asr #18
    ldr.w r6, [r2, #56]
    ldr r10, [r2, #60]
    str r11, [r0, #52]
    add r3, r3, r4, asr #18
    mul r11, r3, r6
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r7, r11, #18
    mul r8, r8, r10
    add r4, r5, r8, asr #14
    mul r11, r4, r1
    asr r11, r11, #18
    ldr r10, [r0, #8]
    ldr r3, [r0, #56]
    str r7, [r0, #76]
    add r7, r10, r3
    sub r6, r7, r3, lsl #1
    ldr r10, [r0, #20]
    ldr r3, [r0, #68]
    ldr r4, [r0, #32]
    ldr r8, [r0, #80]
    ldr r12, [r0, #44]
    ldr lr, [r0, #92]
    str r11, [r0, #28]
    add.w r10, r10, r3
    sub r3, r10, r3, lsl #1
    add r11, r4, r8
    sub r4, r11, r8, lsl #1
    add.w r7, r7, r11
    sub r8, r7, r11, lsl #1
    add r11, r12, lr
    sub r12, r11, lr, lsl #1
    add r10, r10, r11
    sub r11, r10, r11, lsl #1
    add r7, r7, r10
    sub r10, r7, r10, lsl #1
    ldr lr, [r2, #64]
    mul r7, r7, lr
    add r7, r5, r7, asr #14
    mul r7, r7, r1
    asr r7, r7, #18
    ldr lr, [r2, #68]
    str.w r7, [r0, #32]
    mul r10, r10, lr
    add r10, r5, r10, asr #14
    mul r10, r10, r1
    asr r10, r10, #18
    movw r7, #0xa452
    movt r7, #0xe130
    mul r7, r11, r7
    add r7, r5, r7, asr #14
    mul r7, r7, r1
    sub r11, r8, r7, asr #18
    ldr lr, [r2, #72]
    str r10, [r0, #80]
    add r7, r8, r7, asr #18
    mul r10, r7, lr
    add r10, r5, r10, asr #14
    mul r10, r10, r1
    asr r10, r10, #18
    ldr r8, [r2, #76]
    str r10, [r0, #8]
    mul r10, r11, r8
    add r10, r5, r10, asr #14
    mul r10, r10, r1
    asr r10, r10, #18
    movw r8, #0xa452
    movt r8, #0xe130
    mul r4, r4, r8
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r7, r6, r4, asr #18
    ldr r11, [r2, #80]
    str r10, [r0, #56]
    add r4, r6, r4, asr #18
    mul r6, r12, r8
    add r6, r5, r6, asr #14
    mul r6, r6, r1
    sub r8, r3, r6, asr #18
    add r10, r3, r6, asr #18
    movw r3, #0x199a
    movt r3, #0x6b33
    mul r3, r10, r3
    add r3, r5, r3, asr #14
    mul r3, r3, r1
    sub r6, r4, r3, asr #18
    add r10, r4, r3, asr #18
    mul r11, r10, r11
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    ldr.w r3, [r2, #84]
    str r11, [r0, #68]
    mul r11, r6, r3
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    movw r3, #0x1685
    movt r3, #0xabc7
    mul r3, r8, r3
    add r3, r5, r3, asr #14
    mul r3, r3, r1
    sub r8, r7, r3, asr #18
    ldr.w r4, [r2, #88]
    str r11, [r0, #20]
    add r10, r7, r3, asr #18
    mul r11, r10, r4
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    ldr.w r3, [r2, #92]
    str r11, [r0, #44]
    mul r11, r8, r3
    add r11, r5, r11, asr #14
    mul r11, r11, r1
    asr r11, r11, #18
    add r2, r2, #96
    ldr.w r3, [sp, #0]
    str r11, [r0, #92]
    add r0, r0, #96
    subs r11, r3, #1
    str r11, [sp, #0]
    bne .Lintmul_intt_384_m3_rows


    sub r0, r0, #1536
    movw r2, #24
    movw r3, #0x5bae
    movt r3, #0x1ecf
    .p2align 2
.Lintmul_intt_384_m3_columns:

    ldr r4, [r0, #0]
    ldr r5, [r0, #768]
    ldr r6, [r0, #96]
    ldr r7, [r0, #864]
    ldr r8, [r0, #192]
    add r4, r4, r5
    sub r5, r4, r5, lsl #1
    ldr r10, [r0, #960]
    str r5, [sp, #4]
    add r5, r6, r7
    sub r6, r5, r7, lsl #1
    str.w r6, [sp, #8]
    add r6, r8, r10
    sub r7, r6, r10, lsl #1
    ldr r8, [r0, #288]
    ldr r10, [r0, #1056]
    str.w r7, [sp, #12]
    add r7, r8, r10
    sub r8, r7, r10, lsl #1
    ldr r10, [r0, #384]
    ldr r11, [r0, #1152]
    str r8, [sp, #16]
    add r8, r10, r11
    sub r10, r8, r11, lsl #1
    add.w r4, r4, r8
    sub r8, r4, r8, lsl #1
    ldr r11, [r0, #480]
    ldr r12, [r0, #1248]
    str r10, [sp, #20]
    add r10, r11, r12
    sub r11, r10, r12, lsl #1
    add.w r5, r5, r10
    sub r10, r5, r10, lsl #1
    ldr r12, [r0, #576]
    ldr lr, [r0, #1344]
    str r11, [sp, #24]
    add r11, r12, lr
    sub r12, r11, lr, lsl #1
    str r12, [sp, #28]
    add r6, r6, r11
    sub r11, r6, r11, lsl #1
    add r4, r4, r6
    sub r6, r4, r6, lsl #1
    ldr r12, [r0, #672]
    ldr lr, [r0, #1440]
    add r12, r12, lr
    sub lr, r12, lr, lsl #1
    str lr, [sp, #32]
    add r7, r7, r12
    sub r12, r7, r12, lsl #1
    add r5, r5, r7
    sub r7, r5, r7, lsl #1
    add r4, r4, r5
    sub r5, r4, r5, lsl #1
    asr lr, r4, #14
    mls r4, lr, r1, r4
    str.w r4, [r0, #0]
    asr r4, r5, #14
    mls r4, r4, r1, r5
    str r4, [r0, #768]
    mul r4, r7, r3
    movw r5, #11
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r7, r6, r4, asr #18
    add r4, r6, r4, asr #18
    str r4, [r0, #384]
    str r7, [r0, #1152]
    mul r4, r11, r3
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    mul r6, r12, r3
    add r6, r5, r6, asr #14
    mul r6, r6, r1
    sub r7, r8, r4, asr #18
    add r4, r8, r4, asr #18
    sub r8, r10, r6, asr #18
    add r6, r10, r6, asr #18
    movw r10, #0x1685
    movt r10, #0xabc7
    mul r6, r6, r10
    add r6, r5, r6, asr #14
    mul r6, r6, r1
    sub r10, r4, r6, asr #18
    add r4, r4, r6, asr #18
    str r4, [r0, #192]
    str r10, [r0, #960]
    movw r4, #0x199a
    movt r4, #0x6b33
    mul r4, r8, r4
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r6, r7, r4, asr #18
    add r4, r7, r4, asr #18
    ldr.w r7, [sp, #20]
    str r4, [r0, #576]
    mul r4, r7, r3
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    ldr.w r7, [sp, #24]
    ldr r8, [sp, #28]
    ldr r10, [sp, #32]
    ldr r11, [sp, #4]
    ldr r12, [sp, #8]
    str r6, [r0, #1344]
    mul r6, r7, r3
    add r6, r5, r6, asr #14
    mul r6, r6, r1
    mul r7, r8, r3
    add r7, r5, r7, asr #14
    mul r7, r7, r1
    mul r8, r10, r3
    add r8, r5, r8, asr #14
    mul r8, r8, r1
    sub r10, r11, r4, asr #18
    add r4, r11, r4, asr #18
    sub r11, r12, r6, asr #18
    add r6, r12, r6, asr #18
    ldr r12, [sp, #12]
    ldr lr, [sp, #16]
    str r11, [sp, #20]
    sub r11, r12, r7, asr #18
    add r7, r12, r7, asr #18
    sub r12, lr, r8, asr #18
    add r8, lr, r8, asr #18
    movw lr, #0x1685
    movt lr, #0xabc7
    mul r7, r7, lr
    add r7, r5, r7, asr #14
    mul r7, r7, r1
    mul r8, r8, lr
    add r8, r5, r8, asr #14
    mul r8, r8, r1
    sub lr, r4, r7, asr #18
    add r4, r4, r7, asr #18
    sub r7, r6, r8, asr #18
    add r6, r6, r8, asr #18
    movw r8, #0xcb4c
    movt r8, #0xa9e1
    mul r6, r6, r8
    add r6, r5, r6, asr #14
    mul r6, r6, r1
    sub r8, r4, r6, asr #18
    add r4, r4, r6, asr #18
    str.w r4, [r0, #96]
    str r8, [r0, #864]
    movw r4, #0x82b8
    movt r4, #0x777d
    mul r4, r7, r4
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r6, lr, r4, asr #18
    add r4, lr, r4, asr #18
    str r4, [r0, #480]
    movw r4, #0x199a
    movt r4, #0x6b33
    mul r7, r11, r4
    ldr r8, [sp, #20]
    str r6, [r0, #1248]
    add r6, r5, r7, asr #14
    mul r6, r6, r1
    mul r4, r12, r4
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r7, r10, r6, asr #18
    add r6, r10, r6, asr #18
    sub r10, r8, r4, asr #18
    add r4, r8, r4, asr #18
    movw r8, #0x5a73
    movt r8, #3850
    mul r4, r4, r8
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r8, r6, r4, asr #18
    add r4, r6, r4, asr #18
    str r4, [r0, #288]
    str r8, [r0, #1056]
    movw r4, #0x90fd
    movt r4, #0xe4d0
    mul r4, r10, r4
    add r4, r5, r4, asr #14
    mul r4, r4, r1
    sub r5, r7, r4, asr #18
    add r4, r7, r4, asr #18
    str r4, [r0, #672]
    str r5, [r0, #1440]
    add r0, r0, #4
    subs.w r2, r2, #1
    bne .Lintmul_intt_384_m3_columns

    sub r0, r0, #96
    add sp, sp, #40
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
