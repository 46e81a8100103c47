// Undoes the forward transform of length 768 modulo 65537, and with it the factor that the base
// product brings in. Takes values of -98301..294909, and gives coefficients of
// -32767..98303 in their natural order.
//
// void intmul_ifnt_768_m3(int32_t values[768]);

    .syntax unified
    .thumb
    .section .text.intmul_ifnt_768_m3, "ax", %progbits

    // Reduces x, by 2^16 = -1, to an unsigned halfword less x / 2^16.
.macro fold x
    uxth r<low>, \x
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
// beatwise: in(r0)=s32[768]:-98301..294909 out(r0)=s32[768]:-32767..98303
    .global intmul_ifnt_768_m3
    .type intmul_ifnt_768_m3, %function
    .p2align 2
intmul_ifnt_768_m3:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub.w sp, sp, #32
    movw r2, #:lower16:intmul_ifnt_768_m3_twiddles
    movt r2, #:upper16:intmul_ifnt_768_m3_twiddles
    movw r3, #16
    str.w r3, [sp, #0]
.Lintmul_ifnt_768_m3_rows:

    ldr r12, [r0, #0]
    ldr r11, [r0, #12]
    ldr lr, [r0, #24]
    ldr r6, [r0, #36]
    ldr r10, [r0, #48]
    ldr r1, [r0, #96]
    ldr r4, [r0, #108]
    add r12, r12, #0x1f001f00
    add r11, r11, r4
    sub r4, r11, r4, lsl #1
    ldr r7, [r0, #120]
    ldr r3, [r0, #132]
    ldr r5, [r0, #144]
    str r4, [sp, #4]
    add.w r12, r12, r1
    sub r1, r12, r1, lsl #1
    add r4, lr, r7
    sub lr, r4, r7, lsl #1
    ldr r8, [r0, #180]
    str lr, [sp, #8]
    add r6, r6, r3
    sub r7, r6, r3, lsl #1
    str r7, [sp, #12]
    add r3, r10, r5
    sub r10, r3, r5, lsl #1
    ldr lr, [r0, #60]
    ldr r5, [r0, #156]
    str r10, [sp, #16]
    add.w lr, lr, r5
    sub r5, lr, r5, lsl #1
    ldr r10, [r0, #72]
    ldr r7, [r0, #168]
    str r5, [sp, #20]
    add r10, r10, r7
    sub r5, r10, r7, lsl #1
    ldr r7, [r0, #84]
    str r5, [sp, #24]
    add r5, r7, r8
    sub r8, r5, r8, lsl #1
    add r7, r12, r3
    sub r3, r7, r3, lsl #1
    add r11, r11, lr
    sub r12, r11, lr, lsl #1
    add r4, r4, r10
    sub lr, r4, r10, lsl #1
    ldr r10, [r2, #0]
    str r8, [sp, #28]
    add r6, r6, r5
    sub r5, r6, r5, lsl #1
    add r7, r7, r4
    sub r4, r7, r4, lsl #1
    add r8, r11, r6
    sub r6, r8, r6, lsl #1
    add.w r7, r7, r8
    sub r8, r7, r8, lsl #1
    uxth r11, r7
    sub r7, r11, r7, asr #16
    mul r7, r7, r10
    uxth r10, r7
    sub r7, r10, r7, asr #16
    ldr r10, [r2, #4]
    str.w r7, [r0, #0]
    uxth r11, r8
    sub r7, r11, r8, asr #16
    mul r7, r7, r10
    uxth r8, r7
    sub r7, r8, r7, asr #16
    add r4, r4, r6, lsl #8
    sub r6, r4, r6, lsl #9
    ldr r10, [r2, #8]
    str r7, [r0, #96]
    uxth r7, r4
    sub r4, r7, r4, asr #16
    mul r10, r4, r10
    uxth r4, r10
    sub r4, r4, r10, asr #16
    ldr.w r7, [r2, #12]
    str r4, [r0, #144]
    uxth r10, r6
    sub r10, r10, r6, asr #16
    mul r10, r10, r7
    uxth r7, r10
    sub r7, r7, r10, asr #16
    add r3, r3, lr, lsl #8
    sub r4, r3, lr, lsl #9
    ldr r6, [r2, #16]
    str r7, [r0, #48]
    add r8, r12, r5, lsl #8
    add r11, r5, r12, lsl #8
    movw r10, #0xffff
    and r5, r10, r8, lsl #4
    sub r5, r5, r8, asr #12
    add r12, r3, r5
    sub r3, r12, r5, lsl #1
    uxth r5, r3
    sub r3, r5, r3, asr #16
    mul r7, r3, r6
    uxth r6, r7
    sub r7, r6, r7, asr #16
    ldr r3, [r2, #20]
    str r7, [r0, #72]
    uxth r7, r12
    sub r7, r7, r12, asr #16
    mul r12, r7, r3
    uxth r3, r12
    sub r3, r3, r12, asr #16
    and r5, r10, r11, lsl #4
    sub r7, r5, r11, asr #12
    add r12, r4, r7
    ldr r4, [r2, #24]
    ldr r5, [r2, #28]
    str r3, [r0, #168]
    sub r6, r12, r7, lsl #1
    uxth r11, r6
    sub r7, r11, r6, asr #16
    mul r11, r7, r4
    uxth r4, r11
    sub r11, r4, r11, asr #16
    uxth r3, r12
    sub r4, r3, r12, asr #16
    mul r3, r4, r5
    uxth r4, r3
    ldr r5, [sp, #16]
    str r11, [r0, #24]
    sub r7, r4, r3, asr #16
    add r1, r1, r5, lsl #8
    sub r11, r1, r5, lsl #9
    ldr r5, [sp, #4]
    ldr r12, [sp, #20]
    ldr r4, [sp, #8]
    ldr r3, [sp, #24]
    ldr r6, [sp, #12]
    ldr r8, [sp, #28]
    ldr lr, [r2, #32]
    str.w r7, [r0, #120]
    add r5, r5, r12, lsl #8
    sub r12, r5, r12, lsl #9
    add r7, r4, r3, lsl #8
    add r3, r3, r4, lsl #8
    add r4, r6, r8, lsl #8
    add r8, r8, r6, lsl #8
    and r6, r10, r7, lsl #4
    sub r6, r6, r7, asr #12
    add.w r1, r1, r6
    sub r6, r1, r6, lsl #1
    and r7, r10, r4, lsl #4
    sub r7, r7, r4, asr #12
    add r4, r5, r7
    sub r7, r4, r7, lsl #1
    and r5, r10, r7, lsl #10
    sub r5, r5, r7, asr #6
    add r7, r6, r5
    sub r5, r7, r5, lsl #1
    uxth r6, r7
    sub r7, r6, r7, asr #16
    mul r6, r7, lr
    uxth r7, r6
    sub r6, r7, r6, asr #16
    ldr r7, [r2, #36]
    str r6, [r0, #132]
    uxth r6, r5
    sub r5, r6, r5, asr #16
    mul r7, r5, r7
    uxth.w r5, r7
    sub r5, r5, r7, asr #16
    add r1, r1, r4, lsl #2
    sub r4, r1, r4, lsl #3
    uxth r6, r4
    sub r6, r6, r4, asr #16
    ldr r4, [r2, #40]
    str r5, [r0, #36]
    mul r6, r6, r4
    uxth r7, r6
    sub r5, r7, r6, asr #16
    ldr r4, [r2, #44]
    str r5, [r0, #84]
    uxth r5, r1
    sub r6, r5, r1, asr #16
    mul r7, r6, r4
    uxth r6, r7
    sub r7, r6, r7, asr #16
    and r1, r10, r3, lsl #4
    sub r1, r1, r3, asr #12
    add r5, r11, r1
    ldr.w r4, [r2, #48]
    str r7, [r0, #180]
    sub r3, r5, r1, lsl #1
    and r7, r10, r8, lsl #4
    sub lr, r7, r8, asr #12
    add.w r12, r12, lr
    sub r6, r12, lr, lsl #1
    and r7, r10, r6, lsl #14
    sub r7, r7, r6, asr #2
    add r3, r3, r7
    sub r7, r3, r7, lsl #1
    uxth r6, r7
    sub r7, r6, r7, asr #16
    mul r7, r7, r4
    uxth r11, r7
    sub r11, r11, r7, asr #16
    ldr r7, [r2, #52]
    str r11, [r0, #12]
    uxth r1, r3
    sub r6, r1, r3, asr #16
    mul r1, r6, r7
    uxth.w r4, r1
    sub r7, r4, r1, asr #16
    and r11, r10, r12, lsl #6
    sub r11, r11, r12, asr #10
    add r8, r5, r11
    sub r1, r8, r11, lsl #1
    ldr r6, [r2, #56]
    str r7, [r0, #108]
    uxth r4, r8
    sub r12, r4, r8, asr #16
    mul r11, r12, r6
    uxth r7, r11
    sub r8, r7, r11, asr #16
    uxth r4, r1
    sub r11, r4, r1, asr #16
    ldr r1, [r2, #60]
    ldr r3, [r0, #4]
    ldr r5, [r0, #16]
    ldr lr, [r0, #28]
    ldr r12, [r0, #40]
    str r8, [r0, #156]
    mul r6, r11, r1
    uxth.w r7, r6
    sub r6, r7, r6, asr #16
    add r8, r3, #0x1f001f00
    ldr r10, [r0, #52]
    ldr r1, [r0, #100]
    ldr r3, [r0, #112]
    ldr r7, [r0, #124]
    ldr r11, [r0, #136]
    str r6, [r0, #60]
    add r8, r8, r1
    add r5, r5, r3
    sub r6, r5, r3, lsl #1
    ldr r4, [r0, #148]
    ldr r3, [r0, #184]
    str.w r6, [sp, #16]
    sub r1, r8, r1, lsl #1
    add r6, lr, r7
    sub r7, r6, r7, lsl #1
    str.w r7, [sp, #4]
    add r7, r12, r11
    sub lr, r7, r11, lsl #1
    str lr, [sp, #20]
    add.w r10, r10, r4
    sub r4, r10, r4, lsl #1
    ldr r11, [r0, #64]
    ldr r12, [r0, #160]
    str.w r4, [sp, #8]
    add r4, r11, r12
    sub lr, r4, r12, lsl #1
    ldr r11, [r0, #76]
    ldr r12, [r0, #172]
    str lr, [sp, #24]
    add.w r11, r11, r12
    sub r12, r11, r12, lsl #1
    ldr lr, [r0, #88]
    str r12, [sp, #12]
    add r12, lr, r3
    sub lr, r12, r3, lsl #1
    add.w r8, r8, r10
    sub r10, r8, r10, lsl #1
    add r3, r5, r4
    sub r5, r3, r4, lsl #1
    add r4, r6, r11
    sub r6, r4, r11, lsl #1
    add r7, r7, r12
    sub r11, r7, r12, lsl #1
    add r8, r8, r4
    sub r4, r8, r4, lsl #1
    add r12, r3, r7
    sub r3, r12, r7, lsl #1
    add r7, r8, r12
    sub r8, r7, r12, lsl #1
    uxth r12, r7
    sub r7, r12, r7, asr #16
    ldr r12, [r2, #64]
    str lr, [sp, #28]
    mul r7, r7, r12
    uxth r12, r7
    sub r7, r12, r7, asr #16
    ldr r12, [r2, #68]
    str.w r7, [r0, #64]
    uxth r7, r8
    sub r7, r7, r8, asr #16
    mul r7, r7, r12
    uxth r8, r7
    sub r7, r8, r7, asr #16
    add lr, r4, r3, lsl #8
    sub r3, lr, r3, lsl #9
    ldr.w r4, [r2, #72]
    str r7, [r0, #160]
    uxth r7, lr
    sub r8, r7, lr, asr #16
    mul r4, r8, r4
    uxth r7, r4
    sub r4, r7, r4, asr #16
    ldr r7, [r2, #76]
    str.w r4, [r0, #16]
    uxth r12, r3
    sub r3, r12, r3, asr #16
    mul r3, r3, r7
    uxth.w r7, r3
    sub r3, r7, r3, asr #16
    add r4, r10, r6, lsl #8
    sub r6, r4, r6, lsl #9
    ldr r7, [r2, #80]
    str r3, [r0, #112]
    add r3, r5, r11, lsl #8
    add r5, r11, r5, lsl #8
    movw r10, #0xffff
    and r8, r10, r3, lsl #4
    sub r12, r8, r3, asr #12
    add.w r4, r4, r12
    sub r3, r4, r12, lsl #1
    uxth r11, r3
    sub r11, r11, r3, asr #16
    mul r11, r11, r7
    uxth r3, r11
    sub lr, r3, r11, asr #16
    ldr.w r3, [r2, #84]
    str lr, [r0, #136]
    uxth r11, r4
    sub r4, r11, r4, asr #16
    mul r7, r4, r3
    uxth.w r3, r7
    sub r7, r3, r7, asr #16
    and r4, r10, r5, lsl #4
    sub r4, r4, r5, asr #12
    add r3, r6, r4
    sub r4, r3, r4, lsl #1
    uxth r11, r4
    sub r4, r11, r4, asr #16
    ldr r5, [r2, #88]
    ldr r6, [r2, #92]
    str r7, [r0, #40]
    mul r4, r4, r5
    uxth r7, r4
    sub r7, r7, r4, asr #16
    uxth.w r4, r3
    sub r3, r4, r3, asr #16
    mul r3, r3, r6
    uxth r11, r3
    ldr r4, [sp, #8]
    str r7, [r0, #88]
    sub r7, r11, r3, asr #16
    add r6, r1, r4, lsl #8
    sub r5, r6, r4, lsl #9
    ldr r11, [sp, #16]
    ldr r1, [sp, #24]
    ldr r3, [sp, #4]
    ldr.w r4, [sp, #12]
    ldr r8, [sp, #20]
    ldr r12, [sp, #28]
    ldr lr, [r2, #96]
    str r7, [r0, #184]
    add r7, r11, r1, lsl #8
    sub r1, r7, r1, lsl #9
    add r11, r3, r4, lsl #8
    add r3, r4, r3, lsl #8
    add r4, r8, r12, lsl #8
    add r8, r12, r8, lsl #8
    and r12, r10, r11, lsl #4
    sub r11, r12, r11, asr #12
    add.w r6, r6, r11
    sub r11, r6, r11, lsl #1
    and r12, r10, r4, lsl #4
    sub r4, r12, r4, asr #12
    add.w r7, r7, r4
    sub r4, r7, r4, lsl #1
    and r12, r10, r4, lsl #10
    sub r4, r12, r4, asr #6
    add.w r11, r11, r4
    sub r4, r11, r4, lsl #1
    uxth r12, r11
    sub r11, r12, r11, asr #16
    mul r11, r11, lr
    uxth r12, r11
    sub r11, r12, r11, asr #16
    ldr r12, [r2, #100]
    str r11, [r0, #4]
    uxth r11, r4
    sub r4, r11, r4, asr #16
    mul r11, r4, r12
    uxth r4, r11
    sub r11, r4, r11, asr #16
    add r6, r6, r7, lsl #2
    sub r4, r6, r7, lsl #3
    uxth r7, r4
    sub r4, r7, r4, asr #16
    ldr r7, [r2, #104]
    str r11, [r0, #100]
    mul r4, r4, r7
    uxth r11, r4
    sub r4, r11, r4, asr #16
    ldr.w r7, [r2, #108]
    str r4, [r0, #148]
    uxth r11, r6
    sub r11, r11, r6, asr #16
    mul r11, r11, r7
    uxth r4, r11
    sub r4, r4, r11, asr #16
    and r11, r10, r3, lsl #4
    sub r11, r11, r3, asr #12
    add r3, r5, r11
    ldr lr, [r2, #112]
    str.w r4, [r0, #52]
    sub r4, r3, r11, lsl #1
    and r5, r10, r8, lsl #4
    sub r11, r5, r8, asr #12
    add r12, r1, r11
    sub r1, r12, r11, lsl #1
    and r5, r10, r1, lsl #14
    sub r11, r5, r1, asr #2
    add r6, r4, r11
    sub r8, r6, r11, lsl #1
    uxth r11, r8
    sub r1, r11, r8, asr #16
    mul r1, r1, lr
    uxth r7, r1
    sub r1, r7, r1, asr #16
    ldr r7, [r2, #116]
    str r1, [r0, #76]
    uxth r1, r6
    sub r1, r1, r6, asr #16
    mul lr, r1, r7
    uxth r1, lr
    sub r1, r1, lr, asr #16
    and r4, r10, r12, lsl #6
    sub r4, r4, r12, asr #10
    add r8, r3, r4
    sub r6, r8, r4, lsl #1
    ldr lr, [r2, #120]
    str r1, [r0, #172]
    uxth r1, r8
    sub r11, r1, r8, asr #16
    mul r8, r11, lr
    uxth r1, r8
    sub r7, r1, r8, asr #16
    uxth r1, r6
    sub r1, r1, r6, asr #16
    ldr r11, [r2, #124]
    ldr r6, [r0, #8]
    ldr r4, [r0, #20]
    ldr r3, [r0, #32]
    ldr r10, [r0, #44]
    str.w r7, [r0, #28]
    mul lr, r1, r11
    uxth r1, lr
    sub r11, r1, lr, asr #16
    add r6, r6, #0x1f001f00
    ldr lr, [r0, #56]
    ldr r5, [r0, #104]
    ldr r1, [r0, #116]
    ldr r7, [r0, #128]
    ldr r8, [r0, #140]
    str r11, [r0, #124]
    add r6, r6, r5
    add r4, r4, r1
    sub r1, r4, r1, lsl #1
    ldr r11, [r0, #152]
    ldr r12, [r0, #188]
    str.w r1, [sp, #8]
    sub r5, r6, r5, lsl #1
    add r1, r3, r7
    sub r7, r1, r7, lsl #1
    str r7, [sp, #16]
    add r7, r10, r8
    sub r3, r7, r8, lsl #1
    str r3, [sp, #24]
    add.w lr, lr, r11
    sub r3, lr, r11, lsl #1
    ldr r8, [r0, #68]
    ldr r10, [r0, #164]
    str.w r3, [sp, #4]
    add r3, r8, r10
    sub r8, r3, r10, lsl #1
    ldr r10, [r0, #80]
    ldr r11, [r0, #176]
    str r8, [sp, #12]
    add r8, r10, r11
    sub r10, r8, r11, lsl #1
    ldr r11, [r0, #92]
    str r10, [sp, #20]
    add r10, r11, r12
    sub r12, r10, r12, lsl #1
    add.w r6, r6, lr
    sub r11, r6, lr, lsl #1
    ldr lr, [r2, #128]
    str r12, [sp, #28]
    add r12, r4, r3
    sub r3, r12, r3, lsl #1
    add r1, r1, r8
    sub r4, r1, r8, lsl #1
    add r7, r7, r10
    sub r8, r7, r10, lsl #1
    add.w r6, r6, r1
    sub r1, r6, r1, lsl #1
    add r10, r12, r7
    sub r7, r10, r7, lsl #1
    add.w r6, r6, r10
    sub r10, r6, r10, lsl #1
    uxth r12, r6
    sub r6, r12, r6, asr #16
    mul r6, r6, lr
    uxth r12, r6
    sub r6, r12, r6, asr #16
    ldr r12, [r2, #132]
    str r6, [r0, #128]
    uxth r6, r10
    sub r6, r6, r10, asr #16
    mul r12, r6, r12
    uxth r6, r12
    sub r6, r6, r12, asr #16
    add r12, r1, r7, lsl #8
    sub r1, r12, r7, lsl #9
    ldr r7, [r2, #136]
    str.w r6, [r0, #32]
    uxth r6, r12
    sub r6, r6, r12, asr #16
    mul r6, r6, r7
    uxth r7, r6
    sub r6, r7, r6, asr #16
    ldr r7, [r2, #140]
    str r6, [r0, #80]
    uxth r6, r1
    sub r1, r6, r1, asr #16
    mul r1, r1, r7
    uxth r6, r1
    sub r1, r6, r1, asr #16
    add r6, r11, r4, lsl #8
    sub r4, r6, r4, lsl #9
    ldr r7, [r2, #144]
    str r1, [r0, #176]
    add r1, r3, r8, lsl #8
    add r10, r8, r3, lsl #8
    movw r3, #0xffff
    and r8, r3, r1, lsl #4
    sub r11, r8, r1, asr #12
    add r1, r6, r11
    sub r6, r1, r11, lsl #1
    uxth r12, r6
    sub r12, r12, r6, asr #16
    mul r11, r12, r7
    uxth r6, r11
    sub r11, r6, r11, asr #16
    uxth.w r6, r1
    sub r1, r6, r1, asr #16
    ldr r6, [r2, #148]
    str r11, [r0, #8]
    mul r8, r1, r6
    uxth r11, r8
    sub r11, r11, r8, asr #16
    and r12, r3, r10, lsl #4
    sub r1, r12, r10, asr #12
    add r12, r4, r1
    sub r8, r12, r1, lsl #1
    uxth r1, r8
    sub r8, r1, r8, asr #16
    ldr r1, [r2, #152]
    str r11, [r0, #104]
    mul r4, r8, r1
    uxth r11, r4
    sub r7, r11, r4, asr #16
    uxth r11, r12
    sub r8, r11, r12, asr #16
    ldr r11, [r2, #156]
    ldr r1, [sp, #4]
    ldr lr, [sp, #8]
    ldr r6, [sp, #12]
    ldr r12, [sp, #16]
    ldr.w r4, [sp, #20]
    str r7, [r0, #152]
    mul r7, r8, r11
    uxth r11, r7
    sub r11, r11, r7, asr #16
    add r7, r5, r1, lsl #8
    sub r1, r7, r1, lsl #9
    ldr.w r5, [sp, #24]
    ldr r8, [sp, #28]
    ldr r10, [r2, #160]
    str r11, [r0, #56]
    add lr, lr, r6, lsl #8
    sub r6, lr, r6, lsl #9
    add r11, r12, r4, lsl #8
    add r4, r4, r12, lsl #8
    add r12, r5, r8, lsl #8
    add r5, r8, r5, lsl #8
    and r8, r3, r11, lsl #4
    sub r8, r8, r11, asr #12
    add.w r7, r7, r8
    sub r8, r7, r8, lsl #1
    and r11, r3, r12, lsl #4
    sub r11, r11, r12, asr #12
    add r12, lr, r11
    sub r11, r12, r11, lsl #1
    add r7, r7, r12, lsl #2
    sub r12, r7, r12, lsl #3
    and lr, r3, r11, lsl #10
    sub lr, lr, r11, asr #6
    add.w r8, r8, lr
    sub r11, r8, lr, lsl #1
    uxth lr, r8
    sub r8, lr, r8, asr #16
    mul r8, r8, r10
    uxth lr, r8
    sub r8, lr, r8, asr #16
    uxth r10, r11
    sub r10, r10, r11, asr #16
    ldr r11, [r2, #164]
    str r8, [r0, #68]
    mul r8, r10, r11
    uxth r10, r8
    sub r8, r10, r8, asr #16
    uxth r10, r12
    sub r10, r10, r12, asr #16
    ldr r11, [r2, #168]
    str r8, [r0, #164]
    mul r8, r10, r11
    uxth r10, r8
    sub lr, r10, r8, asr #16
    uxth r8, r7
    sub r7, r8, r7, asr #16
    ldr r8, [r2, #172]
    str lr, [r0, #20]
    mul r8, r7, r8
    uxth r10, r8
    sub lr, r10, r8, asr #16
    and r10, r3, r4, lsl #4
    sub r12, r10, r4, asr #12
    add r4, r1, r12
    ldr r10, [r2, #176]
    str lr, [r0, #116]
    sub r8, r4, r12, lsl #1
    and r7, r3, r5, lsl #4
    sub r11, r7, r5, asr #12
    add r7, r6, r11
    sub r1, r7, r11, lsl #1
    and lr, r3, r1, lsl #14
    sub r11, lr, r1, asr #2
    add r6, r8, r11
    sub r8, r6, r11, lsl #1
    uxth r11, r8
    sub r11, r11, r8, asr #16
    mul r1, r11, r10
    uxth r11, r1
    sub r11, r11, r1, asr #16
    uxth r8, r6
    sub r10, r8, r6, asr #16
    ldr r1, [r2, #180]
    str r11, [r0, #140]
    mul r6, r10, r1
    uxth r8, r6
    sub r8, r8, r6, asr #16
    and r6, r3, r7, lsl #6
    sub r7, r6, r7, asr #10
    add r11, r4, r7
    sub r10, r11, r7, lsl #1
    ldr r1, [r2, #184]
    str r8, [r0, #44]
    uxth r3, r11
    sub r3, r3, r11, asr #16
    mul r11, r3, r1
    uxth r1, r11
    sub r1, r1, r11, asr #16
    uxth r11, r10
    sub r3, r11, r10, asr #16
    ldr r6, [r2, #188]
    str.w r1, [r0, #92]
    mul r11, r3, r6
    uxth r1, r11
    sub r1, r1, r11, asr #16
    add r2, r2, #192
    ldr.w r3, [sp, #0]
    str r1, [r0, #188]
    add r0, r0, #192
    subs r11, r3, #1
    str r11, [sp, #0]
    bne .Lintmul_ifnt_768_m3_rows
    // a multiple of q

    // a multiple of q

    // a multiple of q
    sub r0, r0, #3072
    movw r1, #48
    .p2align 2
.Lintmul_ifnt_768_m3_columns:

    ldr r11, [r0, #0]
    ldr r8, [r0, #192]
    ldr r10, [r0, #384]
    ldr r2, [r0, #576]
    ldr r5, [r0, #768]
    ldr r7, [r0, #1536]
    ldr r4, [r0, #1728]
    add.w r8, r8, r4
    sub r4, r8, r4, lsl #1
    ldr r6, [r0, #1920]
    ldr r3, [r0, #2112]
    ldr r12, [r0, #2304]
    str r4, [sp, #4]
    add r11, r11, r7
    sub r7, r11, r7, lsl #1
    add r10, r10, r6
    sub r6, r10, r6, lsl #1
    str r6, [sp, #8]
    add r6, r2, r3
    sub r4, r6, r3, lsl #1
    add r3, r5, r12
    sub r2, r3, r12, lsl #1
    ldr r12, [r0, #960]
    ldr r5, [r0, #2496]
    str.w r4, [sp, #12]
    add r4, r12, r5
    sub r5, r4, r5, lsl #1
    ldr r12, [r0, #1152]
    ldr lr, [r0, #2688]
    str.w r5, [sp, #16]
    add r5, r12, lr
    sub r12, r5, lr, lsl #1
    ldr lr, [r0, #2880]
    str r12, [sp, #20]
    add r11, r11, r3
    sub r3, r11, r3, lsl #1
    ldr r12, [r0, #1344]
    add r12, r12, lr
    sub lr, r12, lr, lsl #1
    str lr, [sp, #24]
    add r8, r8, r4
    sub r4, r8, r4, lsl #1
    add r10, r10, r5
    sub r5, r10, r5, lsl #1
    add.w r6, r6, r12
    sub r12, r6, r12, lsl #1
    add lr, r11, r10
    sub r10, lr, r10, lsl #1
    add r11, r8, r6
    sub r6, r11, r6, lsl #1
    add r8, lr, r11
    sub lr, r8, r11, lsl #1
    uxth r11, r8
    sub r11, r11, r8, asr #16
    str r11, [r0, #0]
    uxth r11, lr
    sub r11, r11, lr, asr #16
    str r11, [r0, #1536]
    add r8, r10, r6, lsl #8
    sub lr, r8, r6, lsl #9
    uxth r11, lr
    sub r11, r11, lr, asr #16
    str r11, [r0, #768]
    uxth r11, r8
    sub r11, r11, r8, asr #16
    str r11, [r0, #2304]
    add r6, r3, r5, lsl #8
    sub r8, r6, r5, lsl #9
    add r10, r4, r12, lsl #8
    add lr, r12, r4, lsl #8
    movw r12, #0xffff
    and r11, r12, lr, lsl #4
    sub r11, r11, lr, asr #12
    add.w r8, r8, r11
    sub lr, r8, r11, lsl #1
    uxth r11, lr
    sub r11, r11, lr, asr #16
    str r11, [r0, #384]
    uxth r11, r8
    sub r11, r11, r8, asr #16
    str r11, [r0, #1920]
    and r11, r12, r10, lsl #4
    sub r11, r11, r10, asr #12
    add r8, r6, r11
    sub lr, r8, r11, lsl #1
    uxth r11, lr
    sub r11, r11, lr, asr #16
    str r11, [r0, #1152]
    uxth r11, r8
    sub r11, r11, r8, asr #16
    add r3, r7, r2, lsl #8
    sub r6, r3, r2, lsl #9
    ldr lr, [sp, #4]
    ldr r2, [sp, #16]
    ldr r4, [sp, #8]
    ldr r5, [sp, #20]
    ldr r7, [sp, #12]
    ldr r8, [sp, #24]
    str r11, [r0, #2688]
    add r10, lr, r2, lsl #8
    sub r2, r10, r2, lsl #9
    add r11, r4, r5, lsl #8
    add r4, r5, r4, lsl #8
    add r5, r7, r8, lsl #8
    add r7, r8, r7, lsl #8
    add r6, r6, r4, lsl #4
    sub r8, r6, r4, lsl #5
    add r2, r2, r7, lsl #4
    sub lr, r2, r7, lsl #5
    and r4, r12, lr, lsl #14
    sub r4, r4, lr, asr #2
    add.w r8, r8, r4
    sub lr, r8, r4, lsl #1
    uxth r4, lr
    sub r4, r4, lr, asr #16
    str r4, [r0, #192]
    uxth r4, r8
    sub r4, r4, r8, asr #16
    str r4, [r0, #1728]
    and r4, r12, r2, lsl #6
    sub r2, r4, r2, asr #10
    add r8, r6, r2
    sub lr, r8, r2, lsl #1
    uxth r2, lr
    sub r2, r2, lr, asr #16
    str r2, [r0, #960]
    uxth r2, r8
    sub r2, r2, r8, asr #16
    str r2, [r0, #2496]
    add r6, r3, r11, lsl #4
    sub r8, r6, r11, lsl #5
    add r10, r10, r5, lsl #4
    sub lr, r10, r5, lsl #5
    and r11, r12, lr, lsl #10
    sub r11, r11, lr, asr #6
    add.w r8, r8, r11
    sub lr, r8, r11, lsl #1
    uxth r11, lr
    sub r11, r11, lr, asr #16
    str r11, [r0, #576]
    uxth r11, r8
    sub r11, r11, r8, asr #16
    str r11, [r0, #2112]
    and r11, r12, r10, lsl #2
    sub r11, r11, r10, asr #14
    add r8, r6, r11
    sub lr, r8, r11, lsl #1
    uxth r11, lr
    sub r11, r11, lr, asr #16
    str r11, [r0, #1344]
    uxth r11, r8
    sub r11, r11, r8, asr #16
    str r11, [r0, #2880]
    add r0, r0, #4
    subs r1, #1
    bne .Lintmul_ifnt_768_m3_columns

    sub r0, r0, #192
    add sp, sp, #32
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_ifnt_768_m3, . - intmul_ifnt_768_m3

    .section .rodata.intmul_ifnt_768_m3, "a", %progbits
    .balign 4
intmul_ifnt_768_m3_twiddles:
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -256, -256, -256, -256, -256, -256, -256
    .word -256, -128, 1028, 2056, -23306, -11653, 5707, -29915
    .word -16239, -32478, 2787, -31375, 7325, -29106, 282, 564
    .word 4, 2, 16320, 8160, -9876, -19752, 11175, -27181
    .word 5111, -30213, -29740, 6057, 29582, 14791, -24594, -12297
    .word 4096, 8192, -255, 32641, -15767, 24885, -25775, 13987
    .word -9296, -4648, 18243, -23647, 13874, 27748, -18048, -9024
    .word -256, -64, -32, -128, 1028, 257, 2056, 514
    .word 26942, -23306, -11653, 13471, 5707, 17811, -23863, -29915
    .word 4096, 1024, 8192, 2048, -16448, -255, 32641, -8224
    .word -15767, -20326, -10163, 24885, -25775, -22828, 13987, 19881
    .word 1, 4, 2, -32768, 16320, 4080, 2040, 8160
    .word -9876, -2469, -19752, -4938, 19178, 11175, -27181, 9589
    .word -256, -32, -32640, 1028, 17811, -22350, -23306, 13471
    .word 12746, -29106, 141, 24594, -32478, -20444, -12114, -31375
    .word -64, -8, 2056, 257, 20837, -29915, 26942, 19752
    .word 7325, 25492, -16349, 282, 24649, -5111, 2787, -24228
    .word -16, -128, 514, -16320, 5707, -23863, -26033, -11653
    .word -14553, 6373, 564, -32698, -10222, -16239, 17081, -6057
    .word -256, -16, -4, -64, -32, -2, -128, -8
    .word -16320, 1028, 257, -4080, 2056, -32640, -8160, 514
    .word 1, -4096, 4, -16384, -8192, 2, -32768, -2048
    .word 16320, 1020, 255, 4080, 2040, -32641, 8160, 510
    .word 256, 4096, 1024, 64, 8192, 512, 128, 2048
    .word -16448, -1028, -255, -4112, -2056, 32641, -8224, -514
    .word -256, -8, -4080, 514, 13471, 2469, -29915, -11175
    .word 29740, -31375, -10222, 28353, 564, 24594, 25373, 25492
    .word 1024, 32, -255, -2056, 11653, -20326, -11414, -20837
    .word 18243, -5574, -24649, -2324, -2256, 32698, 13874, 29106
    .word -4096, 2, 1020, 8224, -19752, 15767, -19881, 19178
    .word -7435, 22296, -30213, 9296, 9024, 26620, 10041, 14650
    .word -256, -4, 32768, -32, -32640, -510, 1028, -4080
    .word -19178, 17811, -22350, 13987, -23306, 9876, -31534, 13471
    .word -16, 16384, -128, -2, -2040, 514, -16320, -255
    .word 5707, -11175, -9589, -23863, -26033, -15767, -11653, 4938
    .word -1, -64, -8, 8192, 2056, -8160, -1020, 257
    .word 20837, 27974, -29915, 27181, 2469, 26942, 19752, 24885
    .word -256, -2, -510, 257, -22350, -25775, -11653, 2469
    .word -6655, 141, -29582, 6937, 2787, 14870, -9296, -10222
    .word -16384, -128, 8160, 16448, 11414, 19178, -24885, 26942
    .word -24594, 9024, 7325, 20082, -18243, -31375, 17662, 1162
    .word 16, 2048, -2056, 4080, 13987, -17811, -19752, 27687
    .word -1128, -12297, 13874, -25492, 12114, -22296, 16239, 8831
    .word -256, -1, 4096, -16, -4, 1024, -64, 16384
    .word 8192, -32, -2, 512, -128, 32768, 2048, -8
    .word 256, 1, 4096, 16, 4, 1024, 64, -16384
    .word 8192, 32, 2, 512, 128, -32768, 2048, 8
    .word -256, 1, -4096, -16, 4, -1024, -64, -16384
    .word -8192, -32, 2, -512, -128, -32768, -2048, -8
    .word -256, 32768, -16448, -32640, 9876, -18925, 17811, 13987
    .word -4648, -20444, 14870, -2787, -29106, -10041, -2256, 24594
    .word -4, 512, 1028, -510, -20326, 13471, -19178, 29915
    .word -32478, 28353, -22296, -12114, -14791, -7325, 141, -18048
    .word 4096, -32, -4080, -2056, -23306, -31534, -22828, -22350
    .word 30213, -581, -31375, 18243, 6937, 12746, -13310, -282
    .word -256, 16384, 512, -8, -4080, -1028, 514, 32641
    .word -10163, 13471, 2469, -26942, -29915, 13987, -5707, -11175
    .word -4096, -4, 2, -128, 257, 1020, 8224, -2040
    .word -19752, 18925, -26033, 15767, -19881, 27181, 19178, 17811
    .word 1, 1024, 32, -2048, -255, 16320, 510, -2056
    .word 11653, -24885, -20326, -9876, 9589, -11414, -20837, 22828
    .word -256, 8192, -2056, -16320, -19178, 23863, 26942, -10163
    .word -14650, 12746, -6655, 16349, -16239, -4648, 31375, 29740
    .word 64, -2048, 32641, 4080, -27974, -11414, 26033, 18925
    .word 27748, 29582, 18048, -564, 20444, 1162, -22296, -7435
    .word -16, -32768, 8224, -1020, 11175, -29915, 9876, -24885
    .word -6937, 25373, 26620, 141, -5111, 18592, 5574, 18243
    .word -256, 4096, 64, -4, 32768, 8, -32, 512
    .word -2056, -32640, -510, 8160, 1028, -16448, -257, -4080
    .word -1, 16, -64, 1024, 128, -8, 8192, 2
    .word 2056, 32641, -514, -8160, -1020, 16320, 257, -4112
    .word 256, -16, 16384, 4, -128, 2048, 32, -2
    .word -2040, 32640, 514, -8224, -1028, -16320, -255, 4080
    .word -256, 2048, -257, -8160, -31534, -9876, -23863, -5707
    .word 31375, -12114, -9296, 8831, 282, -2256, -6373, 25373
    .word -1024, 8192, 4080, -32640, 4938, 15767, -29915, -22828
    .word 6057, 17081, 28353, 4648, 1128, -9024, 20082, -29582
    .word -4096, 512, 16320, 514, 24885, -2469, 11414, -17811
    .word 24228, 2787, -2324, 18592, 4512, -564, 14791, 12746
    .word -256, 1024, 8, -2, -510, 2040, 257, -1028
    .word 23863, -22350, -25775, -27974, -11653, -18925, -9876, 2469
    .word 16, -64, 2048, -8192, 8224, -2056, 4080, -16320
    .word 13987, 9589, 5707, -17811, -19752, 13471, 27687, 20326
    .word -1, -16384, -128, 512, 8160, -32640, -255, 16448
    .word 11414, 19881, 19178, -11175, -31534, -24885, 26942, 23306
    .word -256, 512, 8160, -4080, 13987, -27974, 13471, -26942
    .word 16349, 24594, 6937, -13874, -31375, -2787, 8831, 28353
    .word 16384, -32768, 514, -1028, 22350, -11175, -10163, 20326
    .word 564, -1128, 14791, 25373, -23647, -18243, -10222, 20444
    .word 16, -8, 32641, 255, -29915, -5707, -4938, 2469
    .word 29441, 6655, 25492, 14553, 6057, 29740, -1162, 2324
