// Undoes the forward transform of length 768 modulo 25601, and with it the factor that the base
// product brings in. Takes values of -12801..12801, and gives coefficients of
// -115209..115209 in their natural order.
//
// void intmul_intt_768_m3(int32_t values[768]);

    .syntax unified
    .thumb
    .section .text.intmul_intt_768_m3, "ax", %progbits

    // product = x * w modulo q, within q/2 of 0, in its top bits. factor is w * 2^32 / q, rounded.
.macro plantard product, x, factor
    mul  \product, \x, \factor
    add  \product, r<half>, \product, asr #15
    mul  \product, \product, r<q>
.endm

    // x = x * w modulo q
.macro multiply x, factor
    plantard \x, \x, \factor
    asr  \x, \x, #17
.endm

    // A rough reduction, which takes q for the next power of two.
.macro trim x
    asr  r<quotient>, \x, #15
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
    sub  \y, \x, r<product>, asr #17
    add  \x, \x, r<product>, asr #17
.endm

// beatwise: alias=none returns=void modulus=25601
// beatwise: in(r0)=s32[768]:-12801..12801 out(r0)=s32[768]:-115209..115209
    .global intmul_intt_768_m3
    .type intmul_intt_768_m3, %function
    .p2align 2
intmul_intt_768_m3:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub.w sp, sp, #40
    movw r1, #:lower16:intmul_intt_768_m3_twiddles
    movt r1, #:upper16:intmul_intt_768_m3_twiddles
    movw lr, #0x6401
    movw r10, #16
    str r10, [sp, #0]
.Lintmul_intt_768_m3_rows:

    ldr r11, [r0, #0]
    ldr r6, [r0, #96]
    add r11, r11, r6
    sub r10, r11, r6, lsl #1
    ldr r4, [r0, #12]
    ldr r3, [r0, #108]
    ldr r2, [r0, #24]
    ldr r5, [r0, #120]
    str r10, [sp, #4]
    add r7, r4, r3
    sub r8, r7, r3, lsl #1
    add r2, r2, r5
    sub r10, r2, r5, lsl #1
    ldr r6, [r0, #36]
    ldr r3, [r0, #132]
    str r8, [sp, #8]
    add r12, r6, r3
    sub r8, r12, r3, lsl #1
    ldr.w r3, [r0, #48]
    ldr r6, [r0, #144]
    str r10, [sp, #12]
    add r10, r3, r6
    sub r5, r10, r6, lsl #1
    ldr r6, [r0, #60]
    ldr r3, [r0, #156]
    str r8, [sp, #16]
    add r11, r11, r10
    sub r10, r11, r10, lsl #1
    add r4, r6, r3
    sub r8, r4, r3, lsl #1
    add r6, r7, r4
    sub r3, r6, r4, lsl #1
    ldr r7, [r0, #72]
    ldr r4, [r0, #168]
    str r8, [sp, #20]
    add r7, r7, r4
    sub r8, r7, r4, lsl #1
    str r8, [sp, #24]
    add.w r2, r2, r7
    sub r4, r2, r7, lsl #1
    add r8, r11, r2
    sub r11, r8, r2, lsl #1
    ldr r7, [r0, #84]
    ldr r2, [r0, #180]
    add r7, r7, r2
    sub r2, r7, r2, lsl #1
    str r2, [sp, #28]
    add r12, r12, r7
    sub r2, r12, r7, lsl #1
    add r6, r6, r12
    sub r7, r6, r12, lsl #1
    add r8, r8, r6
    sub r12, r8, r6, lsl #1
    asr r6, r8, #15
    mls r8, r6, lr, r8
    ldr.w r6, [r1, #0]
    mul r6, r8, r6
    movw r8, #3
    add r6, r8, r6, asr #15
    mul r6, r6, lr
    asr r6, r6, #17
    str r6, [r0, #0]
    asr r6, r12, #15
    mls r12, r6, lr, r12
    ldr r6, [r1, #4]
    mul r6, r12, r6
    add r6, r8, r6, asr #15
    mul r6, r6, lr
    asr r12, r6, #17
    movw r6, #0x6a7f
    movt r6, #0xfe66
    mul r6, r7, r6
    add r7, r8, r6, asr #15
    mul r6, r7, lr
    ldr.w r7, [r1, #8]
    str r12, [r0, #96]
    sub r12, r11, r6, asr #17
    add r6, r11, r6, asr #17
    mul r11, r6, r7
    add r11, r8, r11, asr #15
    mul r6, r11, lr
    asr r11, r6, #17
    ldr.w r6, [r1, #12]
    str r11, [r0, #144]
    mul r11, r12, r6
    add r6, r8, r11, asr #15
    mul r11, r6, lr
    asr r6, r11, #17
    movw r7, #0x6a7f
    movt r7, #0xfe66
    mul r4, r4, r7
    ldr r11, [r1, #16]
    str.w r6, [r0, #48]
    add r6, r8, r4, asr #15
    mul r4, r6, lr
    mul r2, r2, r7
    add r7, r8, r2, asr #15
    mul r6, r7, lr
    sub r7, r10, r4, asr #17
    add r12, r10, r4, asr #17
    sub r2, r3, r6, asr #17
    add r10, r3, r6, asr #17
    movw r3, #0x863c
    movt r3, #0x8b90
    mul r3, r10, r3
    add r4, r8, r3, asr #15
    mul r6, r4, lr
    sub r10, r12, r6, asr #17
    add r3, r12, r6, asr #17
    mul r6, r3, r11
    add r6, r8, r6, asr #15
    mul r4, r6, lr
    asr r4, r4, #17
    ldr r12, [r1, #20]
    str.w r4, [r0, #72]
    mul r10, r10, r12
    add r3, r8, r10, asr #15
    mul r4, r3, lr
    asr r11, r4, #17
    movw r3, #0x1a70
    movt r3, #0xc5ac
    mul r2, r2, r3
    add r10, r8, r2, asr #15
    mul r4, r10, lr
    sub r6, r7, r4, asr #17
    ldr r12, [r1, #24]
    str r11, [r0, #168]
    add r3, r7, r4, asr #17
    mul r7, r3, r12
    add r11, r8, r7, asr #15
    mul r4, r11, lr
    asr r12, r4, #17
    ldr.w r4, [r1, #28]
    str r12, [r0, #24]
    mul r10, r6, r4
    add r10, r8, r10, asr #15
    mul r6, r10, lr
    asr r7, r6, #17
    ldr r12, [sp, #20]
    ldr r10, [sp, #24]
    ldr r2, [sp, #28]
    ldr r3, [sp, #4]
    ldr r11, [sp, #8]
    ldr r4, [sp, #12]
    ldr r6, [sp, #16]
    str.w r7, [r0, #120]
    movw r7, #0x6a7f
    movt r7, #0xfe66
    mul r5, r5, r7
    add r5, r8, r5, asr #15
    mul r5, r5, lr
    mul r12, r12, r7
    add r12, r8, r12, asr #15
    mul r12, r12, lr
    mul r10, r10, r7
    add r10, r8, r10, asr #15
    mul r10, r10, lr
    mul r2, r2, r7
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    sub r7, r3, r5, asr #17
    add r3, r3, r5, asr #17
    sub r5, r11, r12, asr #17
    add r11, r11, r12, asr #17
    sub r12, r4, r10, asr #17
    add r4, r4, r10, asr #17
    sub r10, r6, r2, asr #17
    add r6, r6, r2, asr #17
    movw r2, #0x863c
    movt r2, #0x8b90
    mul r4, r4, r2
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    mul r6, r6, r2
    add r2, r8, r6, asr #15
    mul r6, r2, lr
    sub r2, r3, r4, asr #17
    add r3, r3, r4, asr #17
    sub r4, r11, r6, asr #17
    add r6, r11, r6, asr #17
    movw r11, #128
    movt r11, #0x87ce
    mul r6, r6, r11
    add r6, r8, r6, asr #15
    mul r6, r6, lr
    sub r11, r3, r6, asr #17
    add r6, r3, r6, asr #17
    ldr.w r3, [r1, #32]
    mul r3, r6, r3
    add r3, r8, r3, asr #15
    mul r3, r3, lr
    asr r3, r3, #17
    ldr.w r6, [r1, #36]
    str r3, [r0, #132]
    mul r3, r11, r6
    add r3, r8, r3, asr #15
    mul r3, r3, lr
    asr r3, r3, #17
    movw r6, #0xb001
    movt r6, #0x1f3f
    mul r4, r4, r6
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    sub r6, r2, r4, asr #17
    ldr r11, [r1, #40]
    str.w r3, [r0, #36]
    add r2, r2, r4, asr #17
    mul r11, r2, r11
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r2, r11, #17
    ldr r3, [r1, #44]
    str r2, [r0, #84]
    mul r2, r6, r3
    add r11, r8, r2, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    movw r2, #0x1a70
    movt r2, #0xc5ac
    mul r3, r12, r2
    ldr.w r6, [r1, #48]
    str r11, [r0, #180]
    add r11, r8, r3, asr #15
    mul r4, r11, lr
    mul r11, r10, r2
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    sub r2, r7, r4, asr #17
    add r10, r7, r4, asr #17
    sub r4, r5, r11, asr #17
    add r3, r5, r11, asr #17
    movw r11, #0x423a
    movt r11, #545
    mul r7, r3, r11
    add r7, r8, r7, asr #15
    mul r5, r7, lr
    sub r12, r10, r5, asr #17
    add r3, r10, r5, asr #17
    mul r11, r3, r6
    add r7, r8, r11, asr #15
    mul r10, r7, lr
    asr r6, r10, #17
    ldr r11, [r1, #52]
    str.w r6, [r0, #12]
    mul r11, r12, r11
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r12, r11, #17
    movw r10, #0x9b9d
    movt r10, #0xab36
    mul r7, r4, r10
    add r4, r8, r7, asr #15
    mul r7, r4, lr
    sub r6, r2, r7, asr #17
    ldr.w r3, [r1, #56]
    str r12, [r0, #108]
    add r4, r2, r7, asr #17
    mul r10, r4, r3
    add r11, r8, r10, asr #15
    mul r4, r11, lr
    asr r4, r4, #17
    ldr.w r3, [r1, #60]
    str r4, [r0, #156]
    mul r11, r6, r3
    add r12, r8, r11, asr #15
    mul r7, r12, lr
    asr r11, r7, #17
    ldr r2, [r0, #4]
    ldr r10, [r0, #16]
    ldr r12, [r0, #28]
    ldr r7, [r0, #100]
    str r11, [r0, #60]
    add r5, r2, r7
    sub r6, r5, r7, lsl #1
    ldr r11, [r0, #112]
    str r6, [sp, #20]
    add r4, r10, r11
    sub r11, r4, r11, lsl #1
    ldr r2, [r0, #124]
    str r11, [sp, #24]
    add r6, r12, r2
    sub r11, r6, r2, lsl #1
    ldr.w r2, [r0, #40]
    ldr r10, [r0, #136]
    str r11, [sp, #28]
    add r3, r2, r10
    sub r10, r3, r10, lsl #1
    ldr.w r2, [r0, #52]
    ldr r7, [r0, #148]
    str r10, [sp, #4]
    add r12, r2, r7
    sub r10, r12, r7, lsl #1
    add r7, r5, r12
    sub r2, r7, r12, lsl #1
    ldr r12, [r0, #64]
    ldr r5, [r0, #160]
    str r10, [sp, #8]
    add.w r12, r12, r5
    sub r10, r12, r5, lsl #1
    add r11, r4, r12
    sub r5, r11, r12, lsl #1
    ldr r4, [r0, #76]
    ldr r12, [r0, #172]
    str r10, [sp, #12]
    add r4, r4, r12
    sub r10, r4, r12, lsl #1
    str r10, [sp, #16]
    add r10, r6, r4
    sub r6, r10, r4, lsl #1
    add.w r7, r7, r10
    sub r4, r7, r10, lsl #1
    ldr r12, [r0, #88]
    ldr r10, [r0, #184]
    add.w r12, r12, r10
    sub r10, r12, r10, lsl #1
    str r10, [sp, #32]
    add r10, r3, r12
    sub r3, r10, r12, lsl #1
    add.w r11, r11, r10
    sub r12, r11, r10, lsl #1
    add r10, r7, r11
    sub r7, r10, r11, lsl #1
    asr r11, r10, #15
    mls r10, r11, lr, r10
    ldr r11, [r1, #64]
    mul r11, r10, r11
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    asr r10, r7, #15
    mls r10, r10, lr, r7
    ldr.w r7, [r1, #68]
    str r11, [r0, #64]
    mul r11, r10, r7
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    movw r7, #0x6a7f
    movt r7, #0xfe66
    mul r7, r12, r7
    add r7, r8, r7, asr #15
    mul r7, r7, lr
    sub r12, r4, r7, asr #17
    ldr r10, [r1, #72]
    str r11, [r0, #160]
    add r4, r4, r7, asr #17
    mul r11, r4, r10
    add r11, r8, r11, asr #15
    mul r4, r11, lr
    asr r7, r4, #17
    ldr r4, [r1, #76]
    str r7, [r0, #16]
    mul r11, r12, r4
    add r11, r8, r11, asr #15
    mul r10, r11, lr
    asr r11, r10, #17
    movw r12, #0x6a7f
    movt r12, #0xfe66
    mul r4, r6, r12
    add r4, r8, r4, asr #15
    mul r10, r4, lr
    mul r3, r3, r12
    ldr.w r4, [r1, #80]
    str r11, [r0, #112]
    add r11, r8, r3, asr #15
    mul r11, r11, lr
    sub r3, r2, r10, asr #17
    add r2, r2, r10, asr #17
    sub r7, r5, r11, asr #17
    add r10, r5, r11, asr #17
    movw r11, #0x863c
    movt r11, #0x8b90
    mul r11, r10, r11
    add r10, r8, r11, asr #15
    mul r12, r10, lr
    sub r6, r2, r12, asr #17
    add r10, r2, r12, asr #17
    mul r11, r10, r4
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr.w r2, [r1, #84]
    str r11, [r0, #136]
    mul r11, r6, r2
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    movw r2, #0x1a70
    movt r2, #0xc5ac
    mul r2, r7, r2
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    sub r7, r3, r2, asr #17
    ldr.w r4, [r1, #88]
    str r11, [r0, #40]
    add r10, r3, r2, asr #17
    mul r11, r10, r4
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr.w r2, [r1, #92]
    str r11, [r0, #88]
    mul r11, r7, r2
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr r2, [sp, #8]
    ldr r3, [sp, #12]
    ldr r4, [sp, #16]
    ldr r5, [sp, #32]
    ldr r6, [sp, #20]
    ldr r7, [sp, #24]
    ldr r10, [sp, #28]
    ldr r12, [sp, #4]
    str r11, [r0, #184]
    movw r11, #0x6a7f
    movt r11, #0xfe66
    mul r2, r2, r11
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    mul r3, r3, r11
    add r3, r8, r3, asr #15
    mul r3, r3, lr
    mul r4, r4, r11
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    mul r11, r5, r11
    add r5, r8, r11, asr #15
    mul r11, r5, lr
    sub r5, r6, r2, asr #17
    add r2, r6, r2, asr #17
    sub r6, r7, r3, asr #17
    add r3, r7, r3, asr #17
    sub r7, r10, r4, asr #17
    add r4, r10, r4, asr #17
    sub r10, r12, r11, asr #17
    add r11, r12, r11, asr #17
    movw r12, #0x863c
    movt r12, #0x8b90
    mul r4, r4, r12
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    mul r11, r11, r12
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    sub r12, r2, r4, asr #17
    add r2, r2, r4, asr #17
    sub r4, r3, r11, asr #17
    add r3, r3, r11, asr #17
    movw r11, #128
    movt r11, #0x87ce
    mul r3, r3, r11
    add r3, r8, r3, asr #15
    mul r3, r3, lr
    sub r11, r2, r3, asr #17
    add r2, r2, r3, asr #17
    ldr.w r3, [r1, #96]
    mul r3, r2, r3
    add r2, r8, r3, asr #15
    mul r3, r2, lr
    asr r3, r3, #17
    ldr r2, [r1, #100]
    str r3, [r0, #4]
    mul r2, r11, r2
    add r3, r8, r2, asr #15
    mul r2, r3, lr
    asr r3, r2, #17
    movw r2, #0xb001
    movt r2, #0x1f3f
    mul r2, r4, r2
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    sub r4, r12, r2, asr #17
    ldr r11, [r1, #104]
    str.w r3, [r0, #100]
    add r2, r12, r2, asr #17
    mul r3, r2, r11
    add r2, r8, r3, asr #15
    mul r2, r2, lr
    asr r3, r2, #17
    ldr r11, [r1, #108]
    str r3, [r0, #148]
    mul r2, r4, r11
    add r11, r8, r2, asr #15
    mul r4, r11, lr
    asr r11, r4, #17
    movw r4, #0x1a70
    movt r4, #0xc5ac
    mul r2, r7, r4
    ldr.w r3, [r1, #112]
    str r11, [r0, #52]
    add r11, r8, r2, asr #15
    mul r2, r11, lr
    mul r12, r10, r4
    add r11, r8, r12, asr #15
    mul r11, r11, lr
    sub r4, r5, r2, asr #17
    add r2, r5, r2, asr #17
    sub r7, r6, r11, asr #17
    add r5, r6, r11, asr #17
    movw r11, #0x423a
    movt r11, #545
    mul r11, r5, r11
    add r11, r8, r11, asr #15
    mul r6, r11, lr
    sub r10, r2, r6, asr #17
    add r11, r2, r6, asr #17
    mul r3, r11, r3
    add r11, r8, r3, asr #15
    mul r6, r11, lr
    asr r11, r6, #17
    ldr.w r2, [r1, #116]
    str r11, [r0, #76]
    mul r10, r10, r2
    add r11, r8, r10, asr #15
    mul r11, r11, lr
    asr r12, r11, #17
    movw r11, #0x9b9d
    movt r11, #0xab36
    mul r10, r7, r11
    add r2, r8, r10, asr #15
    mul r6, r2, lr
    sub r3, r4, r6, asr #17
    ldr r11, [r1, #120]
    str r12, [r0, #172]
    add r4, r4, r6, asr #17
    mul r10, r4, r11
    add r10, r8, r10, asr #15
    mul r10, r10, lr
    asr r12, r10, #17
    ldr.w r4, [r1, #124]
    str r12, [r0, #28]
    mul r12, r3, r4
    add r2, r8, r12, asr #15
    mul r7, r2, lr
    asr r11, r7, #17
    ldr r12, [r0, #8]
    ldr r3, [r0, #20]
    ldr r10, [r0, #32]
    ldr r4, [r0, #44]
    ldr r7, [r0, #56]
    ldr r6, [r0, #68]
    ldr r2, [r0, #104]
    str r11, [r0, #124]
    add r12, r12, r2
    sub r11, r12, r2, lsl #1
    ldr r2, [r0, #116]
    str r11, [sp, #8]
    add r3, r3, r2
    sub r11, r3, r2, lsl #1
    ldr r2, [r0, #128]
    str r11, [sp, #12]
    add r5, r10, r2
    sub r11, r5, r2, lsl #1
    ldr r10, [r0, #140]
    str r11, [sp, #16]
    add.w r4, r4, r10
    sub r10, r4, r10, lsl #1
    ldr r2, [r0, #152]
    str r10, [sp, #32]
    add r7, r7, r2
    sub r10, r7, r2, lsl #1
    add r12, r12, r7
    sub r2, r12, r7, lsl #1
    ldr r7, [r0, #164]
    str r10, [sp, #20]
    add r6, r6, r7
    sub r10, r6, r7, lsl #1
    add r3, r3, r6
    sub r6, r3, r6, lsl #1
    ldr r7, [r0, #80]
    ldr r11, [r0, #176]
    str r10, [sp, #24]
    add r7, r7, r11
    sub r10, r7, r11, lsl #1
    str r10, [sp, #28]
    add r11, r5, r7
    sub r5, r11, r7, lsl #1
    add r7, r12, r11
    sub r12, r7, r11, lsl #1
    ldr r11, [r0, #92]
    ldr r10, [r0, #188]
    add.w r11, r11, r10
    sub r10, r11, r10, lsl #1
    str r10, [sp, #4]
    add r10, r4, r11
    sub r4, r10, r11, lsl #1
    add r11, r3, r10
    sub r3, r11, r10, lsl #1
    add r10, r7, r11
    sub r7, r10, r11, lsl #1
    asr r11, r10, #15
    mls r10, r11, lr, r10
    ldr r11, [r1, #128]
    mul r11, r10, r11
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    asr r10, r7, #15
    mls r10, r10, lr, r7
    ldr r7, [r1, #132]
    str r11, [r0, #128]
    mul r11, r10, r7
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    movw r7, #0x6a7f
    movt r7, #0xfe66
    mul r3, r3, r7
    add r3, r8, r3, asr #15
    mul r3, r3, lr
    sub r7, r12, r3, asr #17
    ldr r10, [r1, #136]
    str r11, [r0, #32]
    add r3, r12, r3, asr #17
    mul r11, r3, r10
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr r3, [r1, #140]
    str r11, [r0, #80]
    mul r11, r7, r3
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    movw r7, #0x6a7f
    movt r7, #0xfe66
    mul r3, r5, r7
    add r3, r8, r3, asr #15
    mul r10, r3, lr
    mul r3, r4, r7
    ldr r4, [r1, #144]
    str r11, [r0, #176]
    add r11, r8, r3, asr #15
    mul r11, r11, lr
    sub r12, r2, r10, asr #17
    add r2, r2, r10, asr #17
    sub r3, r6, r11, asr #17
    add r10, r6, r11, asr #17
    movw r11, #0x863c
    movt r11, #0x8b90
    mul r11, r10, r11
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    sub r7, r2, r11, asr #17
    add r10, r2, r11, asr #17
    mul r11, r10, r4
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr r2, [r1, #148]
    str r11, [r0, #8]
    mul r11, r7, r2
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    movw r2, #0x1a70
    movt r2, #0xc5ac
    mul r2, r3, r2
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    sub r7, r12, r2, asr #17
    ldr r3, [r1, #152]
    str r11, [r0, #104]
    add r10, r12, r2, asr #17
    mul r11, r10, r3
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr r2, [r1, #156]
    str r11, [r0, #152]
    mul r11, r7, r2
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr r2, [sp, #20]
    ldr r3, [sp, #24]
    ldr r4, [sp, #28]
    ldr r5, [sp, #4]
    ldr r6, [sp, #8]
    ldr r7, [sp, #12]
    ldr r10, [sp, #16]
    ldr r12, [sp, #32]
    str r11, [r0, #56]
    movw r11, #0x6a7f
    movt r11, #0xfe66
    mul r2, r2, r11
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    mul r3, r3, r11
    add r3, r8, r3, asr #15
    mul r3, r3, lr
    mul r4, r4, r11
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    mul r11, r5, r11
    add r11, r8, r11, asr #15
    mul r5, r11, lr
    sub r11, r6, r2, asr #17
    add r2, r6, r2, asr #17
    sub r6, r7, r3, asr #17
    add r7, r7, r3, asr #17
    sub r3, r10, r4, asr #17
    add r4, r10, r4, asr #17
    sub r10, r12, r5, asr #17
    add r12, r12, r5, asr #17
    movw r5, #0x863c
    movt r5, #0x8b90
    mul r4, r4, r5
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    mul r5, r12, r5
    add r5, r8, r5, asr #15
    mul r5, r5, lr
    sub r12, r2, r4, asr #17
    add r4, r2, r4, asr #17
    sub r2, r7, r5, asr #17
    add r7, r7, r5, asr #17
    movw r5, #128
    movt r5, #0x87ce
    mul r5, r7, r5
    add r5, r8, r5, asr #15
    mul r5, r5, lr
    sub r7, r4, r5, asr #17
    add r4, r4, r5, asr #17
    ldr r5, [r1, #160]
    mul r4, r4, r5
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    asr r4, r4, #17
    ldr r5, [r1, #164]
    str.w r4, [r0, #68]
    mul r4, r7, r5
    add r4, r8, r4, asr #15
    mul r4, r4, lr
    asr r4, r4, #17
    movw r5, #0xb001
    movt r5, #0x1f3f
    mul r2, r2, r5
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    sub r5, r12, r2, asr #17
    ldr r7, [r1, #168]
    str r4, [r0, #164]
    add r2, r12, r2, asr #17
    mul r2, r2, r7
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    asr r2, r2, #17
    ldr r4, [r1, #172]
    str.w r2, [r0, #20]
    mul r2, r5, r4
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    asr r2, r2, #17
    movw r4, #0x1a70
    movt r4, #0xc5ac
    mul r3, r3, r4
    ldr r5, [r1, #176]
    str.w r2, [r0, #116]
    add r2, r8, r3, asr #15
    mul r7, r2, lr
    mul r2, r10, r4
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    sub r12, r11, r7, asr #17
    add r4, r11, r7, asr #17
    sub r3, r6, r2, asr #17
    add r10, r6, r2, asr #17
    movw r11, #0x423a
    movt r11, #545
    mul r11, r10, r11
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    sub r7, r4, r11, asr #17
    add r10, r4, r11, asr #17
    mul r11, r10, r5
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr r2, [r1, #180]
    str r11, [r0, #140]
    mul r11, r7, r2
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    movw r2, #0x9b9d
    movt r2, #0xab36
    mul r2, r3, r2
    add r2, r8, r2, asr #15
    mul r2, r2, lr
    sub r7, r12, r2, asr #17
    ldr r3, [r1, #184]
    str r11, [r0, #44]
    add r10, r12, r2, asr #17
    mul r11, r10, r3
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    ldr r2, [r1, #188]
    str r11, [r0, #92]
    mul r11, r7, r2
    add r11, r8, r11, asr #15
    mul r11, r11, lr
    asr r11, r11, #17
    add r1, r1, #192
    ldr.w r2, [sp, #0]
    str r11, [r0, #188]
    add r0, r0, #192
    subs r11, r2, #1
    str r11, [sp, #0]
    bne .Lintmul_intt_768_m3_rows


    sub r0, r0, #3072
    movw r1, #48
    movw r2, #0x9581
    movt r2, #409
    .p2align 2
.Lintmul_intt_768_m3_columns:

    ldr.w r3, [r0, #0]
    ldr r4, [r0, #1536]
    ldr r5, [r0, #192]
    ldr r6, [r0, #1728]
    ldr r7, [r0, #384]
    add r3, r3, r4
    sub r4, r3, r4, lsl #1
    ldr r8, [r0, #1920]
    str r4, [sp, #4]
    add r4, r5, r6
    sub r5, r4, r6, lsl #1
    str.w r5, [sp, #8]
    add r5, r7, r8
    sub r6, r5, r8, lsl #1
    ldr r7, [r0, #576]
    ldr r8, [r0, #2112]
    str.w r6, [sp, #12]
    add r6, r7, r8
    sub r7, r6, r8, lsl #1
    ldr r8, [r0, #768]
    ldr r10, [r0, #2304]
    str r7, [sp, #16]
    add r7, r8, r10
    sub r8, r7, r10, lsl #1
    add r3, r3, r7
    sub r7, r3, r7, lsl #1
    ldr r10, [r0, #960]
    ldr r11, [r0, #2496]
    str r8, [sp, #20]
    add r8, r10, r11
    sub r10, r8, r11, lsl #1
    add.w r4, r4, r8
    sub r8, r4, r8, lsl #1
    ldr r11, [r0, #1152]
    ldr r12, [r0, #2688]
    str r10, [sp, #24]
    add r10, r11, r12
    sub r11, r10, r12, lsl #1
    str r11, [sp, #28]
    add r5, r5, r10
    sub r10, r5, r10, lsl #1
    add r3, r3, r5
    sub r5, r3, r5, lsl #1
    ldr r11, [r0, #1344]
    ldr r12, [r0, #2880]
    add r11, r11, r12
    sub r12, r11, r12, lsl #1
    str r12, [sp, #32]
    add r6, r6, r11
    sub r11, r6, r11, lsl #1
    add r4, r4, r6
    sub r6, r4, r6, lsl #1
    add r3, r3, r4
    sub r4, r3, r4, lsl #1
    asr r12, r3, #15
    mls r3, r12, lr, r3
    str.w r3, [r0, #0]
    asr r3, r4, #15
    mls r3, r3, lr, r4
    str r3, [r0, #1536]
    mul r3, r6, r2
    movw r4, #3
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    sub r6, r5, r3, asr #17
    add r3, r5, r3, asr #17
    str r3, [r0, #768]
    str r6, [r0, #2304]
    mul r3, r10, r2
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    mul r5, r11, r2
    add r5, r4, r5, asr #15
    mul r5, r5, lr
    sub r6, r7, r3, asr #17
    add r3, r7, r3, asr #17
    sub r7, r8, r5, asr #17
    add r5, r8, r5, asr #17
    movw r8, #0x1a70
    movt r8, #0xc5ac
    mul r5, r5, r8
    add r5, r4, r5, asr #15
    mul r5, r5, lr
    sub r8, r3, r5, asr #17
    add r3, r3, r5, asr #17
    str r3, [r0, #384]
    str r8, [r0, #1920]
    movw r3, #0x863c
    movt r3, #0x8b90
    mul r3, r7, r3
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    sub r5, r6, r3, asr #17
    add r3, r6, r3, asr #17
    ldr.w r6, [sp, #20]
    str r3, [r0, #1152]
    mul r3, r6, r2
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    ldr r6, [sp, #24]
    ldr r7, [sp, #28]
    ldr r8, [sp, #32]
    ldr r10, [sp, #4]
    ldr r11, [sp, #8]
    str r5, [r0, #2688]
    mul r5, r6, r2
    add r5, r4, r5, asr #15
    mul r5, r5, lr
    mul r6, r7, r2
    add r6, r4, r6, asr #15
    mul r6, r6, lr
    mul r7, r8, r2
    add r7, r4, r7, asr #15
    mul r7, r7, lr
    sub r8, r10, r3, asr #17
    add r3, r10, r3, asr #17
    sub r10, r11, r5, asr #17
    add r5, r11, r5, asr #17
    ldr r11, [sp, #12]
    ldr r12, [sp, #16]
    str r10, [sp, #20]
    sub r10, r11, r6, asr #17
    add r6, r11, r6, asr #17
    sub r11, r12, r7, asr #17
    add r7, r12, r7, asr #17
    movw r12, #0x1a70
    movt r12, #0xc5ac
    mul r6, r6, r12
    add r6, r4, r6, asr #15
    mul r6, r6, lr
    mul r7, r7, r12
    add r7, r4, r7, asr #15
    mul r7, r7, lr
    sub r12, r3, r6, asr #17
    add r3, r3, r6, asr #17
    sub r6, r5, r7, asr #17
    add r5, r5, r7, asr #17
    movw r7, #0x423a
    movt r7, #545
    mul r5, r5, r7
    add r5, r4, r5, asr #15
    mul r5, r5, lr
    sub r7, r3, r5, asr #17
    add r3, r3, r5, asr #17
    str r3, [r0, #192]
    str r7, [r0, #1728]
    movw r3, #0x6463
    movt r3, #0x54c9
    mul r3, r6, r3
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    sub r5, r12, r3, asr #17
    add r3, r12, r3, asr #17
    str r3, [r0, #960]
    movw r3, #0x863c
    movt r3, #0x8b90
    mul r6, r10, r3
    ldr.w r7, [sp, #20]
    str r5, [r0, #2496]
    add r5, r4, r6, asr #15
    mul r5, r5, lr
    mul r3, r11, r3
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    sub r6, r8, r5, asr #17
    add r5, r8, r5, asr #17
    sub r8, r7, r3, asr #17
    add r3, r7, r3, asr #17
    movw r7, #0xff80
    movt r7, #0x7831
    mul r3, r3, r7
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    sub r7, r5, r3, asr #17
    add r3, r5, r3, asr #17
    str r3, [r0, #576]
    str r7, [r0, #2112]
    movw r3, #0xb001
    movt r3, #0x1f3f
    mul r3, r8, r3
    add r3, r4, r3, asr #15
    mul r3, r3, lr
    sub r4, r6, r3, asr #17
    add r3, r6, r3, asr #17
    str r3, [r0, #1344]
    str r4, [r0, #2880]
    add r0, r0, #4
    subs.w r1, r1, #1
    bne .Lintmul_intt_768_m3_columns

    sub r0, r0, #192
    add sp, sp, #40
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_intt_768_m3, . - intmul_intt_768_m3

    .section .rodata.intmul_intt_768_m3, "a", %progbits
    .balign 4
intmul_intt_768_m3_twiddles:
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359, -1436241359
    .word -1436241359, -1091650803, -1472646495, -1644438476, -1760700042, -1546966659, -1409398862, 1317798840
    .word 1507206210, -1568776188, 271780283, 1847099329, 1402352706, -1842905189, 331672604, -2127938955
    .word -2147399765, 517556897, -12414655, 710990641, -1984331596, 269767096, 1623300010, -102672551
    .word -264230830, 1783348399, 1671113208, -1942557959, 1467110230, -1720939593, 1911018025, 1295989311
    .word -1008271296, -452631607, -1099703552, 877414123, 330666011, 99820536, -29694512, -1888537434
    .word 2073750664, 334021323, -1972420237, 2104451770, 470750292, -902075667, -951566521, 54859353
    .word -1436241359, -976731362, -593386951, -1091650803, -1472646495, -141090875, -1644438476, 1921922790
    .word -1366954163, -1760700042, -1546966659, 1208583430, -1409398862, 445753217, 1518278740, 1317798840
    .word -1008271296, -13421249, -452631607, -1921251727, 1986344783, -1099703552, 877414123, -2089352865
    .word 330666011, 1712383547, -213062320, 99820536, -29694512, -2029963841, -1888537434, 1468452355
    .word -2129616611, -2147399765, 517556897, -1429530734, -12414655, 1650645804, 1117151175, 710990641
    .word -1984331596, -1755834839, 269767096, 1625816494, -2129448845, 1623300010, -102672551, -394416941
    .word -1436241359, -593386951, 1347661118, -1472646495, 445753217, 1270824470, -1760700042, 1208583430
    .word 1989364564, -1842905189, 2015535998, -1911018025, -1568776188, -1087624428, -451457248, 1847099329
    .word -976731362, -1837368924, -1644438476, -141090875, 456154684, 1317798840, -1366954163, -269767096
    .word 1402352706, -1696781346, -187561948, 331672604, 858121078, 264230830, 271780283, -1704834095
    .word -1885349888, -1091650803, 1921922790, 12414655, -1409398862, 1518278740, 896539402, -1546966659
    .word -1946584334, -637173774, -2127938955, 1926787992, -1903804104, 1507206210, 2054625385, 1942557959
    .word -1436241359, -1885349888, 2147399765, -976731362, -593386951, -517556897, -1091650803, -1837368924
    .word 12414655, -1472646495, -141090875, -1650645804, -1644438476, 1347661118, -710990641, 1921922790
    .word -2129616611, 1008271296, -2147399765, 1658195256, 452631607, 517556897, -1429530734, 1921251727
    .word -12414655, -599762044, 1099703552, 1650645804, 1117151175, -877414123, 710990641, 1729998936
    .word 1436241359, -1008271296, -13421249, 976731362, -452631607, -1204724821, 1091650803, -1921251727
    .word 1986344783, 1472646495, -1099703552, -2110323566, 1644438476, 877414123, -2089352865, -1921922790
    .word -1436241359, -1837368924, -1650645804, 1921922790, 1208583430, 1755834839, 1317798840, -1623300010
    .word -1671113208, 1847099329, -1903804104, 634825056, -2127938955, -1911018025, 1038133574, -1696781346
    .word -13421249, 593386951, -1099703552, 1644438476, 1546966659, 1712383547, -752260980, -456154684
    .word -1972420237, -250641816, -858121078, -672740083, -1199859619, -1926787992, 470750292, 1842905189
    .word 1008271296, 517556897, -599762044, 2089352865, 269767096, -330666011, -1468452355, -2129448845
    .word -535172285, -1571628203, 1783348399, -2073750664, -54859353, -975053706, -2079119163, -472427948
    .word -1436241359, 2147399765, 1429530734, -593386951, 1347661118, -1729998936, -1472646495, -1650645804
    .word 2129448845, 445753217, 1270824470, -1888537434, -1760700042, 1984331596, 1593437732, 1208583430
    .word -1885349888, -1658195256, -1091650803, -517556897, -1117151175, 1921922790, 12414655, -1099703552
    .word -1409398862, -1623300010, 394416941, 1518278740, 896539402, 330666011, -1546966659, -1625816494
    .word 2129616611, -976731362, -1837368924, -452631607, -1644438476, -710990641, 599762044, -141090875
    .word 456154684, -1693929330, 1317798840, 102672551, 1755834839, -1366954163, -269767096, 99820536
    .word -1436241359, -517556897, -1729998936, -141090875, 1270824470, -29694512, -1546966659, 1755834839
    .word 1528009145, 2015535998, -1467110230, 1131411251, 271780283, 1447984951, 2073750664, -1903804104
    .word 1658195256, -1091650803, 710990641, -1986344783, 752260980, -2129448845, -99820536, -1366954163
    .word 1911018025, -54859353, 1402352706, -1487913165, 1972420237, 1847099329, -446592045, 1867902265
    .word 1885349888, -1921251727, 1644438476, 1650645804, -1888537434, -445753217, 269767096, -334524620
    .word 1389770286, 1295989311, 470750292, 1696781346, 451457248, 1571628203, -1507206210, 1896086886
    .word -1436241359, 2129616611, -1008271296, -1885349888, 2147399765, -13421249, -976731362, -1658195256
    .word -452631607, -593386951, -517556897, -1204724821, -1091650803, 1429530734, -1921251727, -1837368924
    .word 1436241359, -2129616611, -1008271296, 1885349888, -2147399765, -13421249, 976731362, 1658195256
    .word -452631607, 593386951, 517556897, -1204724821, 1091650803, -1429530734, -1921251727, 1837368924
    .word -1436241359, -2129616611, 1008271296, -1885349888, -2147399765, 13421249, -976731362, 1658195256
    .word 452631607, -593386951, 517556897, 1204724821, -1091650803, -1429530734, 1921251727, -1837368924
    .word -1436241359, 1429530734, 1986344783, 1347661118, 1984331596, 1862365999, 445753217, -1888537434
    .word 334021323, -1087624428, 1447984951, -271780283, -1842905189, 2079119163, -1199859619, -1911018025
    .word 2147399765, -1204724821, -1472646495, -1729998936, 1712383547, 1208583430, 2129448845, -1317798840
    .word -1568776188, 634825056, 1571628203, -451457248, 1720939593, -1402352706, 2015535998, -951566521
    .word -1008271296, -593386951, -1650645804, 1644438476, -1760700042, 1593437732, -2029963841, 1270824470
    .word -1783348399, -1559716845, 1847099329, -1972420237, 1131411251, 1989364564, -1167816388, -331672604
    .word -1436241359, -1658195256, -1204724821, -1837368924, -1650645804, 1472646495, 1921922790, 877414123
    .word -213062320, 1208583430, 1755834839, 1366954163, 1317798840, -1888537434, 1409398862, -1623300010
    .word 1008271296, 2147399765, 517556897, -1091650803, -141090875, -599762044, 2089352865, -1117151175
    .word 269767096, -1862365999, 896539402, -330666011, -1468452355, 102672551, -2129448845, 445753217
    .word -2129616611, -13421249, 593386951, 1921251727, -1099703552, -12414655, 1729998936, 1644438476
    .word 1546966659, -99820536, 1712383547, -1984331596, -394416941, -752260980, -456154684, 2029963841
    .word -1436241359, -452631607, 1644438476, 12414655, 2129448845, -1518278740, -1366954163, -213062320
    .word 472427948, 1989364564, 1528009145, 187561948, 1507206210, 334021323, -1847099329, -1671113208
    .word 976731362, 1921251727, 877414123, 1650645804, 1693929330, -752260980, -896539402, -1862365999
    .word -902075667, 1467110230, 951566521, 2127938955, 1087624428, 1867902265, 1571628203, -535172285
    .word -1885349888, -1429530734, 2089352865, 599762044, 1623300010, 1317798840, 1984331596, -99820536
    .word -1131411251, 1038133574, -975053706, 2015535998, 264230830, 139580985, 250641816, -1972420237
    .word -1436241359, -1008271296, 976731362, 2147399765, 1429530734, 1837368924, -593386951, -1204724821
    .word 1644438476, 1347661118, -1729998936, 710990641, -1472646495, 1986344783, 141090875, -1650645804
    .word 2129616611, 1885349888, -976731362, -13421249, 1091650803, -1837368924, -452631607, 517556897
    .word -1644438476, 877414123, -1921922790, -710990641, 599762044, -12414655, -141090875, -2110323566
    .word 1436241359, -1885349888, -1658195256, -2147399765, -1091650803, -1921251727, 593386951, -517556897
    .word -1117151175, -1347661118, 1921922790, -2089352865, 1472646495, 12414655, -1099703552, 1650645804
    .word -1436241359, -1921251727, 141090875, -710990641, 1593437732, -1984331596, 1518278740, 1409398862
    .word -1847099329, -451457248, 2073750664, 1896086886, 331672604, -1199859619, 637173774, 1038133574
    .word 13421249, -452631607, 1650645804, 1347661118, -1625816494, -330666011, 1317798840, -2029963841
    .word -1942557959, 2054625385, 634825056, -334021323, -1389770286, 54859353, -1487913165, -1467110230
    .word 1008271296, -1204724821, -12414655, 1921922790, 99820536, -1755834839, 752260980, -445753217
    .word 1704834095, 271780283, -672740083, 139580985, 820206051, 2127938955, -1720939593, 1989364564
    .word -1436241359, -13421249, 1837368924, -517556897, -1729998936, 1117151175, -141090875, 1472646495
    .word -1518278740, 1270824470, -29694512, 1693929330, -1546966659, 1862365999, -1984331596, 1755834839
    .word 1885349888, -976731362, -1921251727, 452631607, 2089352865, 1644438476, 1650645804, 12414655
    .word -1888537434, -394416941, -1409398862, -445753217, 269767096, 1208583430, -334524620, -1712383547
    .word 2129616611, 1658195256, -1091650803, -1204724821, 710990641, 1347661118, -1099703552, -1986344783
    .word 752260980, 1468452355, -2129448845, -1623300010, 1593437732, -99820536, -1366954163, 1760700042
    .word -1436241359, -1204724821, 710990641, -1650645804, -1888537434, 1693929330, 1208583430, 1366954163
    .word 187561948, -1911018025, 1131411251, -470750292, 1847099329, -271780283, 1896086886, 634825056
    .word -1658195256, -1429530734, 1921922790, 1472646495, -1270824470, -1623300010, -213062320, -1712383547
    .word -2127938955, 1389770286, -1720939593, 1038133574, 2104451770, 1972420237, -1903804104, 1087624428
    .word 1885349888, -1837368924, 877414123, 1099703552, 1317798840, 1409398862, 1625816494, 1755834839
    .word 363212538, -1528009145, -1696781346, 1946584334, -1942557959, -1671113208, -1867902265, 672740083
