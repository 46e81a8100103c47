// Transforms 192 chunks of 0..2047 modulo 65537, with zeros for the upper half.
// With k = row + 16 * column, out[24 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 2469^(i * k) over all i = j modulo 3. It lies in -46340..46340.
//
// void intmul_fnt_384_m3(int32_t out[384], const uint16_t chunks[192]);

    .syntax unified
    .thumb
    .section .text.intmul_fnt_384_m3, "ax", %progbits

    // Reduces x, by 2^16 = -1, to an unsigned halfword less x / 2^16.
.macro fold x
    uxth r<low>, \x
    sub  \x, r<low>, \x, asr #16
.endm

    // The same with a signed halfword.
.macro centre x
    sxth r<low>, \x
    sub  \x, \x, r<low>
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
// beatwise: in(r1)=u16[192]:0..2047 out(r0)=s32[384]:-46340..46340
    .global intmul_fnt_384_m3
    .type intmul_fnt_384_m3, %function
    .p2align 2
intmul_fnt_384_m3:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub sp, sp, #4
    ldrh r3, [r1, #192]
    ldrh r2, [r1, #0]
    ldrh r11, [r1, #48]
    ldrh r12, [r1, #240]
    ldrh r8, [r1, #96]
    ldrh r4, [r1, #288]
    ldrh lr, [r1, #144]
    ldrh r5, [r1, #336]
    add r11, r11, r12
    add r2, r2, r3
    sub r10, r2, r3, lsl #1
    add r6, lr, r5
    sub r7, r11, r12, lsl #1
    add r12, r8, r4
    add.w r2, r2, r12
    sub r8, r2, r12, lsl #1
    sub lr, r12, r4, lsl #1
    add r3, r11, r6
    add r11, r10, lr, lsl #8
    sub r4, r6, r5, lsl #1
    sub r5, r11, lr, lsl #9
    add r2, r2, r3
    add r10, r7, r4, lsl #8
    str r2, [r0, #0]
    sub r12, r3, r6, lsl #1
    add r6, r8, r12, lsl #8
    add r8, r4, r7, lsl #8
    sub lr, r6, r12, lsl #9
    str r6, [r0, #1152]
    add r11, r11, r10, lsl #4
    str r11, [r0, #1344]
    sub r3, r2, r3, lsl #1
    add r2, r5, r8, lsl #4
    str r2, [r0, #960]
    str lr, [r0, #384]
    sub r11, r11, r10, lsl #5
    ldrh.w r4, [r1, #0]
    ldrh lr, [r1, #240]
    str r3, [r0, #768]
    sub r2, r2, r8, lsl #5
    ldrh r8, [r1, #144]
    ldrh r3, [r1, #192]
    ldrh r7, [r1, #336]
    ldrh r12, [r1, #48]
    str r2, [r0, #192]
    add r2, r12, lr, lsl #8
    add r10, r8, r7, lsl #8
    add r6, r7, r8, lsl #8
    sub lr, r2, lr, lsl #9
    add r5, lr, r6, lsl #4
    sub r7, r5, r6, lsl #5
    add r4, r4, r3, lsl #8
    str r11, [r0, #576]
    sub r6, r4, r3, lsl #9
    ldrh r12, [r1, #288]
    ldrh r8, [r1, #96]
    add r2, r2, r10, lsl #4
    movw r3, #0xffff
    and lr, r3, r7, lsl #14
    add r11, r8, r12, lsl #8
    add r4, r4, r11, lsl #4
    sub lr, lr, r7, asr #2
    add r7, r4, r2, lsl #2
    sub r11, r4, r11, lsl #5
    add r8, r12, r8, lsl #8
    add r12, r6, r8, lsl #4
    sub r6, r12, r8, lsl #5
    add r8, r6, lr
    add r4, r12, r5, lsl #6
    sub lr, r8, lr, lsl #1
    sub r6, r7, r2, lsl #3
    str r7, [r0, #672]
    sub r10, r2, r10, lsl #5
    sub r5, r4, r5, lsl #7
    and r12, r3, r10, lsl #10
    sub r10, r12, r10, asr #6
    str r6, [r0, #1440]
    add r12, r11, r10
    str r12, [r0, #288]
    and r2, r3, r4
    sub r2, r2, r4, asr #16
    str r2, [r0, #480]
    and r11, r3, r5
    sub r2, r11, r5, asr #16
    ldrh r11, [r1, #4]
    ldrh r6, [r1, #196]
    str r8, [r0, #96]
    str lr, [r0, #864]
    add r5, r11, r6
    sub r10, r12, r10, lsl #1
    ldrh r11, [r1, #100]
    ldrh r12, [r1, #292]
    str r2, [r0, #1248]
    sub lr, r5, r6, lsl #1
    add r8, r11, r12
    sub r11, r8, r12, lsl #1
    add r2, r5, r8
    sub r5, r2, r8, lsl #1
    ldrh r4, [r1, #340]
    ldrh r8, [r1, #52]
    ldrh r6, [r1, #244]
    ldrh r12, [r1, #148]
    str r10, [r0, #1056]
    add r7, r8, r6
    add r8, r12, r4
    add r12, r7, r8
    add r2, r2, r12
    str r2, [r0, #8]
    sub r2, r2, r12, lsl #1
    add r10, lr, r11, lsl #8
    and lr, r3, r2, lsl #4
    rsb r2, lr, r2, asr #12
    sub lr, r7, r6, lsl #1
    sub r6, r10, r11, lsl #9
    uxth.w r7, r2
    sub r11, r7, r2, asr #16
    sub r7, r12, r8, lsl #1
    add r2, r5, r7, lsl #8
    sub r12, r8, r4, lsl #1
    sub r8, r2, r7, lsl #9
    and r7, r3, r2, lsl #14
    and r5, r3, r8, lsl #10
    str r11, [r0, #776]
    add r11, r12, lr, lsl #8
    rsb r8, r5, r8, asr #6
    uxth r5, r8
    sub r7, r7, r2, asr #2
    sub r8, r5, r8, asr #16
    str r8, [r0, #392]
    uxth r8, r7
    add r6, r6, r11, lsl #4
    sub r4, r8, r7, asr #16
    add lr, lr, r12, lsl #8
    sub r2, r6, r11, lsl #5
    add r10, r10, lr, lsl #4
    sub r7, r10, lr, lsl #5
    and r8, r3, r6, lsl #1
    and r11, r3, r2, lsl #13
    and r5, r3, r7, lsl #7
    rsb r2, r11, r2, asr #3
    rsb r11, r8, r6, asr #15
    uxth lr, r11
    and r12, r3, r10, lsl #11
    str r4, [r0, #1160]
    sub r6, lr, r11, asr #16
    rsb r5, r5, r7, asr #9
    uxth r11, r2
    sub r2, r11, r2, asr #16
    sub r8, r12, r10, asr #5
    ldrh r4, [r1, #244]
    str r2, [r0, #200]
    uxth r11, r8
    ldrh lr, [r1, #340]
    ldrh r2, [r1, #52]
    str r6, [r0, #968]
    uxth r7, r5
    add r6, r2, r4, lsl #8
    sub r2, r7, r5, asr #16
    ldrh r5, [r1, #148]
    str r2, [r0, #584]
    sub r11, r11, r8, asr #16
    add r8, r5, lr, lsl #8
    add r2, lr, r5, lsl #8
    ldrh r12, [r1, #100]
    ldrh r7, [r1, #196]
    ldrh lr, [r1, #4]
    ldrh r10, [r1, #292]
    str r11, [r0, #1352]
    add r5, lr, #0x21002100
    sub lr, r6, r4, lsl #9
    add r4, r10, r12, lsl #8
    add r11, lr, r2, lsl #4
    sub lr, r11, r2, lsl #5
    add r2, r6, r8, lsl #4
    and r6, r3, lr, lsl #14
    sub lr, r6, lr, asr #2
    add r5, r5, r7, lsl #8
    sub r8, r2, r8, lsl #5
    sub r6, r5, r7, lsl #9
    add r10, r12, r10, lsl #8
    add r6, r6, r4, lsl #4
    add r7, r5, r10, lsl #4
    sub r4, r6, r4, lsl #5
    movw r12, #:lower16:intmul_fnt_384_m3_twiddles
    add r5, r4, lr
    uxth.w r4, r5
    sub lr, r5, lr, lsl #1
    movt r12, #:upper16:intmul_fnt_384_m3_twiddles
    sub r4, r4, r5, asr #16
    add r5, r7, r2, lsl #2
    sub r7, r7, r10, lsl #5
    ldr r10, [r12], #32
    mul r10, r4, r10
    uxth r4, r10
    sub r4, r4, r10, asr #16
    ldr r10, [r12, #-28]
    str.w r4, [r0, #104]
    uxth r4, lr
    sub lr, r4, lr, asr #16
    mul lr, lr, r10
    add r4, r6, r11, lsl #6
    sub r11, r4, r11, lsl #7
    uxth r10, r4
    uxth r6, lr
    sub r6, r6, lr, asr #16
    and lr, r3, r8, lsl #10
    sub r10, r10, r4, asr #16
    ldr r4, [r12, #-24]
    str r6, [r0, #872]
    mul r6, r10, r4
    uxth.w r4, r6
    sub r2, r5, r2, lsl #3
    sub r4, r4, r6, asr #16
    ldr r10, [r12, #-20]
    ldr r6, [r12, #-16]
    str r4, [r0, #488]
    uxth r4, r11
    sub r8, lr, r8, asr #6
    sub r11, r4, r11, asr #16
    add.w r7, r7, r8
    mul r11, r11, r10
    uxth lr, r11
    sub lr, lr, r11, asr #16
    ldr r11, [r12, #-12]
    str lr, [r0, #1256]
    uxth lr, r7
    sub r4, lr, r7, asr #16
    mul r4, r4, r6
    sub r10, r7, r8, lsl #1
    uxth lr, r10
    uxth.w r6, r4
    sub r8, r6, r4, asr #16
    sub lr, lr, r10, asr #16
    mul r11, lr, r11
    ldr r7, [r12, #-4]
    str r8, [r0, #296]
    uxth r10, r2
    uxth r8, r5
    sub r2, r10, r2, asr #16
    mul r2, r2, r7
    sub r7, r8, r5, asr #16
    uxth r10, r2
    uxth lr, r11
    sub lr, lr, r11, asr #16
    ldrh r11, [r1, #296]
    ldrh r4, [r1, #248]
    ldrh.w r6, [r1, #56]
    ldr r8, [r12, #-8]
    str lr, [r0, #1064]
    add r5, r6, r4
    mul r7, r7, r8
    uxth r8, r7
    sub r8, r8, r7, asr #16
    ldrh r7, [r1, #104]
    str r8, [r0, #680]
    add lr, r7, r11
    sub r11, lr, r11, lsl #1
    sub r4, r5, r4, lsl #1
    sub r2, r10, r2, asr #16
    ldrh r8, [r1, #200]
    ldrh r6, [r1, #344]
    ldrh r10, [r1, #8]
    ldrh r7, [r1, #152]
    str r2, [r0, #1448]
    add r7, r7, r6
    add r5, r5, r7
    add.w r10, r10, r8
    add r2, r10, lr
    sub r8, r10, r8, lsl #1
    add r10, r2, r5
    add r8, r8, r11, lsl #8
    sub r11, r8, r11, lsl #9
    sub lr, r2, lr, lsl #1
    sub r2, r7, r6, lsl #1
    sub r7, r5, r7, lsl #1
    sub r6, r10, r5, lsl #1
    add lr, lr, r7, lsl #8
    sub r7, lr, r7, lsl #9
    lsl r6, r6, #8
    add r5, r4, r2, lsl #8
    add r2, r2, r4, lsl #8
    and r4, r3, lr, lsl #12
    rsb r4, r4, lr, asr #4
    str r6, [r0, #784]
    add r6, r11, r2, lsl #4
    str r10, [r0, #16]
    lsl r11, r6, #2
    str r11, [r0, #976]
    and r11, r3, r7, lsl #4
    sub r6, r6, r2, lsl #5
    add r10, r8, r5, lsl #4
    and r8, r3, r10, lsl #6
    sub r2, r10, r5, lsl #5
    and r5, r3, r2, lsl #14
    rsb lr, r11, r7, asr #12
    str lr, [r0, #400]
    sub r2, r5, r2, asr #2
    rsb r10, r8, r10, asr #10
    ldrh r11, [r1, #56]
    ldrh r7, [r1, #248]
    str r2, [r0, #592]
    str r4, [r0, #1168]
    and lr, r3, r6, lsl #10
    rsb r6, lr, r6, asr #6
    str r6, [r0, #208]
    add lr, r11, r7, lsl #8
    sub r4, lr, r7, lsl #9
    ldrh r6, [r1, #104]
    ldrh.w r2, [r1, #8]
    ldrh r11, [r1, #296]
    ldrh r5, [r1, #200]
    ldrh r7, [r1, #344]
    ldrh r8, [r1, #152]
    str r10, [r0, #1360]
    add r2, r2, r5, lsl #8
    sub r10, r2, r5, lsl #9
    add r5, r11, r6, lsl #8
    add r10, r10, r5, lsl #4
    add r11, r6, r11, lsl #8
    sub r6, r10, r5, lsl #5
    add r5, r8, r7, lsl #8
    add r7, r7, r8, lsl #8
    add r4, r4, r7, lsl #4
    sub r8, r4, r7, lsl #5
    and r7, r3, r8, lsl #14
    sub r8, r7, r8, asr #2
    add lr, lr, r5, lsl #4
    add r2, r2, r11, lsl #4
    add.w r6, r6, r8
    sub r7, r2, r11, lsl #5
    add r2, r2, lr, lsl #2
    sub r5, lr, r5, lsl #5
    add r10, r10, r4, lsl #6
    and r11, r3, r10, lsl #1
    sub r8, r6, r8, lsl #1
    sub lr, r2, lr, lsl #3
    rsb r11, r11, r10, asr #15
    sub r10, r10, r4, lsl #7
    and r4, r3, r8, lsl #5
    sub r4, r4, r8, asr #11
    str r4, [r0, #880]
    and r4, r3, r6, lsl #13
    rsb r8, r4, r6, asr #3
    and r4, r3, r5, lsl #10
    sub r5, r4, r5, asr #6
    and r6, r3, r10, lsl #9
    rsb r6, r6, r10, asr #7
    add r4, r7, r5
    sub r5, r4, r5, lsl #1
    and r7, r3, r2, lsl #11
    and r10, r3, r5, lsl #15
    rsb r5, r10, r5, asr #1
    str r11, [r0, #496]
    sub r7, r7, r2, asr #5
    and r2, r3, r4, lsl #7
    ldrh r10, [r1, #204]
    ldrh r11, [r1, #12]
    str r8, [r0, #112]
    and r8, r3, lr, lsl #3
    str r6, [r0, #1264]
    rsb r4, r2, r4, asr #9
    add.w r11, r11, r10
    ldrh r6, [r1, #108]
    ldrh r2, [r1, #300]
    str r5, [r0, #1072]
    str r7, [r0, #688]
    rsb r7, r8, lr, asr #13
    ldrh r8, [r1, #252]
    str r4, [r0, #304]
    add lr, r6, r2
    sub r5, lr, r2, lsl #1
    ldrh r4, [r1, #156]
    ldrh r6, [r1, #348]
    ldrh r2, [r1, #60]
    str r7, [r0, #1456]
    add r4, r4, r6
    sub r7, r11, r10, lsl #1
    add r10, r11, lr
    add r2, r2, r8
    sub lr, r10, lr, lsl #1
    add r11, r2, r4
    add r10, r10, r11
    sub r2, r2, r8, lsl #1
    sub r8, r10, r11, lsl #1
    str r10, [r0, #24]
    sub r11, r11, r4, lsl #1
    and r10, r3, r8, lsl #12
    rsb r8, r10, r8, asr #4
    add r7, r7, r5, lsl #8
    uxth r10, r8
    sub r8, r10, r8, asr #16
    str r8, [r0, #792]
    sub r5, r7, r5, lsl #9
    sub r10, r4, r6, lsl #1
    add r4, lr, r11, lsl #8
    add r6, r10, r2, lsl #8
    add r5, r5, r6, lsl #4
    and lr, r3, r4, lsl #10
    sub r8, lr, r4, asr #6
    add r10, r2, r10, lsl #8
    sub r11, r4, r11, lsl #9
    and lr, r3, r11, lsl #14
    sub lr, lr, r11, asr #2
    uxth r11, lr
    sub r2, r11, lr, asr #16
    str r8, [r0, #1176]
    sub lr, r5, r6, lsl #5
    and r11, r3, r5, lsl #3
    str r2, [r0, #408]
    rsb r4, r11, r5, asr #13
    and r11, r3, lr, lsl #7
    add r8, r7, r10, lsl #4
    sub r10, r8, r10, lsl #5
    uxth.w r2, r4
    sub r2, r2, r4, asr #16
    rsb r11, r11, lr, asr #9
    and r5, r3, r8, lsl #1
    and r6, r3, r10, lsl #5
    ldrh r4, [r1, #204]
    str r2, [r0, #984]
    sub r2, r6, r10, asr #11
    ldrh lr, [r1, #108]
    ldrh r10, [r1, #12]
    str r2, [r0, #600]
    uxth r6, r11
    sub r2, r6, r11, asr #16
    ldrh.w r7, [r1, #60]
    ldrh r6, [r1, #156]
    str r2, [r0, #216]
    sub r2, r5, r8, asr #15
    ldrh r11, [r1, #300]
    ldrh r8, [r1, #252]
    ldrh r5, [r1, #348]
    str r2, [r0, #1368]
    add r7, r7, r8, lsl #8
    add r2, r10, #0x21002100
    add r10, r11, lr, lsl #8
    add r2, r2, r4, lsl #8
    sub r4, r2, r4, lsl #9
    sub r8, r7, r8, lsl #9
    add r4, r4, r10, lsl #4
    add r11, lr, r11, lsl #8
    add lr, r5, r6, lsl #8
    add r8, r8, lr, lsl #4
    add r2, r2, r11, lsl #4
    sub r10, r4, r10, lsl #5
    add r4, r4, r8, lsl #6
    sub lr, r8, lr, lsl #5
    sub r8, r4, r8, lsl #7
    add r5, r6, r5, lsl #8
    sub r11, r2, r11, lsl #5
    and r6, r3, lr, lsl #14
    add r7, r7, r5, lsl #4
    add r2, r2, r7, lsl #2
    sub r5, r7, r5, lsl #5
    sub r7, r2, r7, lsl #3
    sub r6, r6, lr, asr #2
    add lr, r10, r6
    uxth r10, lr
    sub r6, lr, r6, lsl #1
    sub r10, r10, lr, asr #16
    uxth lr, r6
    sub lr, lr, r6, asr #16
    ldr r6, [r12, #0]
    mul r6, r10, r6
    uxth r10, r4
    sub r10, r10, r4, asr #16
    uxth r4, r6
    sub r6, r4, r6, asr #16
    ldr r4, [r12, #4]
    str r6, [r0, #120]
    mul r6, lr, r4
    uxth lr, r6
    uxth r4, r8
    sub r6, lr, r6, asr #16
    ldr lr, [r12, #8]
    str r6, [r0, #888]
    and r6, r3, r5, lsl #10
    sub r8, r4, r8, asr #16
    mul r4, r10, lr
    sub r5, r6, r5, asr #6
    add.w r11, r11, r5
    sub lr, r11, r5, lsl #1
    uxth r10, r4
    sub r10, r10, r4, asr #16
    ldr r5, [r12, #12]
    str r10, [r0, #504]
    uxth r10, lr
    mul r4, r8, r5
    uxth r6, r11
    uxth r8, r4
    sub r8, r8, r4, asr #16
    sub r5, r6, r11, asr #16
    sub r4, r10, lr, asr #16
    ldr r6, [r12, #16]
    ldr r11, [r12, #24]
    ldr r10, [r12, #20]
    str r8, [r0, #1272]
    uxth lr, r2
    mul r5, r5, r6
    uxth r6, r5
    mul r4, r4, r10
    sub r10, lr, r2, asr #16
    uxth r2, r4
    mul r8, r10, r11
    sub r6, r6, r5, asr #16
    uxth lr, r8
    uxth r10, r7
    sub r11, r10, r7, asr #16
    add r12, r12, #32
    sub r2, r2, r4, asr #16
    ldr r7, [r12, #-4]
    ldrh r4, [r1, #208]
    str r2, [r0, #1080]
    str r6, [r0, #312]
    sub r5, lr, r8, asr #16
    ldrh lr, [r1, #16]
    str r5, [r0, #696]
    mul r11, r11, r7
    add r6, lr, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    ldrh r11, [r1, #256]
    ldrh r10, [r1, #304]
    ldrh r7, [r1, #64]
    ldrh r8, [r1, #112]
    ldrh r5, [r1, #352]
    ldrh r2, [r1, #160]
    str lr, [r0, #1464]
    sub lr, r6, r4, lsl #1
    add r4, r7, r11
    add r7, r8, r10
    sub r8, r7, r10, lsl #1
    sub r10, r4, r11, lsl #1
    add r6, r6, r7
    add r2, r2, r5
    add.w r4, r4, r2
    add r11, r6, r4
    add lr, lr, r8, lsl #8
    sub r7, r6, r7, lsl #1
    sub r8, lr, r8, lsl #9
    sub r6, r2, r5, lsl #1
    str r11, [r0, #32]
    sub r5, r4, r2, lsl #1
    add r2, r7, r5, lsl #8
    sub r7, r11, r4, lsl #1
    sub r4, r2, r5, lsl #9
    and r11, r3, r7
    rsb r7, r11, r7, asr #16
    str r7, [r0, #800]
    and r5, r3, r4, lsl #8
    sub r4, r5, r4, asr #8
    and r11, r3, r2, lsl #8
    add r5, r6, r10, lsl #8
    rsb r2, r11, r2, asr #8
    add r11, r10, r6, lsl #8
    add r6, r8, r5, lsl #4
    sub r7, r6, r5, lsl #5
    and r8, r3, r7, lsl #4
    rsb r7, r8, r7, asr #12
    str r4, [r0, #416]
    add r5, lr, r11, lsl #4
    and r8, r3, r6, lsl #4
    str r7, [r0, #224]
    str r2, [r0, #1184]
    sub r10, r8, r6, asr #12
    sub r2, r5, r11, lsl #5
    and lr, r3, r2, lsl #12
    str r10, [r0, #992]
    rsb r2, lr, r2, asr #4
    str r2, [r0, #608]
    and lr, r3, r5, lsl #12
    sub r2, lr, r5, asr #4
    ldrh r11, [r1, #64]
    ldrh lr, [r1, #256]
    ldrh r5, [r1, #112]
    ldrh r10, [r1, #304]
    ldrh.w r7, [r1, #16]
    ldrh r8, [r1, #208]
    str r2, [r0, #1376]
    add r2, r7, r8, lsl #8
    add r7, r11, lr, lsl #8
    sub r6, r7, lr, lsl #9
    sub r8, r2, r8, lsl #9
    add r4, r5, r10, lsl #8
    add lr, r10, r5, lsl #8
    add r5, r2, r4, lsl #4
    add r8, r8, lr, lsl #4
    sub r10, r8, lr, lsl #5
    sub r4, r5, r4, lsl #5
    ldrh lr, [r1, #160]
    ldrh r2, [r1, #352]
    add r11, r2, lr, lsl #8
    add r2, lr, r2, lsl #8
    add r7, r7, r2, lsl #4
    add lr, r5, r7, lsl #2
    sub r2, r7, r2, lsl #5
    sub r5, lr, r7, lsl #3
    add r7, r6, r11, lsl #4
    sub r6, r7, r11, lsl #5
    and r11, r3, r6, lsl #14
    sub r6, r11, r6, asr #2
    add r11, r8, r7, lsl #6
    sub r8, r11, r7, lsl #7
    add r7, r10, r6
    sub r6, r7, r6, lsl #1
    and r10, r3, r11, lsl #2
    sub r11, r10, r11, asr #14
    and r10, r3, r6, lsl #10
    sub r6, r10, r6, asr #6
    and r10, r3, r7, lsl #10
    str r6, [r0, #896]
    rsb r10, r10, r7, asr #6
    str r11, [r0, #512]
    and r11, r3, r8, lsl #2
    rsb r11, r11, r8, asr #14
    str r11, [r0, #1280]
    and r7, r3, r2, lsl #10
    str r10, [r0, #128]
    sub r8, r7, r2, asr #6
    add r10, r4, r8
    and r4, r3, r10, lsl #14
    sub r7, r4, r10, asr #2
    and r6, r3, lr, lsl #6
    sub r11, r10, r8, lsl #1
    and r10, r3, r11, lsl #14
    rsb r11, r10, r11, asr #2
    str r11, [r0, #1088]
    rsb r2, r6, lr, asr #10
    ldrh lr, [r1, #68]
    ldrh.w r4, [r1, #20]
    ldrh r10, [r1, #260]
    ldrh r11, [r1, #116]
    str r7, [r0, #320]
    add r6, lr, r10
    ldrh lr, [r1, #308]
    str r2, [r0, #704]
    and r2, r3, r5, lsl #6
    sub r2, r2, r5, asr #10
    sub r5, r6, r10, lsl #1
    ldrh r10, [r1, #212]
    ldrh r7, [r1, #164]
    ldrh r8, [r1, #356]
    str r2, [r0, #1472]
    add.w r7, r7, r8
    add r2, r6, r7
    add r6, r4, r10
    sub r10, r6, r10, lsl #1
    sub r4, r2, r7, lsl #1
    add r11, r11, lr
    sub lr, r11, lr, lsl #1
    add r6, r6, r11
    sub r8, r7, r8, lsl #1
    add r7, r6, r2
    sub r6, r6, r11, lsl #1
    add r10, r10, lr, lsl #8
    sub r11, r10, lr, lsl #9
    add lr, r6, r4, lsl #8
    sub r6, lr, r4, lsl #9
    and r4, r3, r6, lsl #2
    str.w r7, [r0, #40]
    sub r7, r7, r2, lsl #1
    sub r6, r4, r6, asr #14
    add r2, r5, r8, lsl #8
    and r4, r3, lr, lsl #6
    add r10, r10, r2, lsl #4
    sub r2, r10, r2, lsl #5
    str r6, [r0, #424]
    and r6, r3, r7, lsl #4
    add r5, r8, r5, lsl #8
    sub r7, r6, r7, asr #12
    str r7, [r0, #808]
    add r8, r11, r5, lsl #4
    sub r4, r4, lr, asr #10
    and lr, r3, r8, lsl #5
    str r4, [r0, #1192]
    rsb r11, lr, r8, asr #11
    uxth lr, r11
    sub r6, lr, r11, asr #16
    sub lr, r8, r5, lsl #5
    and r7, r3, r2, lsl #3
    and r4, r3, lr, lsl #1
    rsb r11, r4, lr, asr #15
    rsb r2, r7, r2, asr #13
    and r5, r3, r10, lsl #7
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #232]
    uxth lr, r2
    rsb r8, r5, r10, asr #9
    uxth r11, r8
    sub r5, r11, r8, asr #16
    str r6, [r0, #1000]
    sub r2, lr, r2, asr #16
    ldrh r6, [r1, #68]
    ldrh r10, [r1, #116]
    ldrh lr, [r1, #308]
    str r2, [r0, #616]
    add r4, r10, lr, lsl #8
    add r11, lr, r10, lsl #8
    ldrh r7, [r1, #212]
    ldrh.w r2, [r1, #20]
    ldrh r8, [r1, #260]
    ldrh r10, [r1, #164]
    ldrh lr, [r1, #356]
    str r5, [r0, #1384]
    add r6, r6, r8, lsl #8
    sub r8, r6, r8, lsl #9
    add r5, lr, r10, lsl #8
    add r8, r8, r5, lsl #4
    sub r5, r8, r5, lsl #5
    add r2, r2, #0x21002100
    add lr, r10, lr, lsl #8
    and r10, r3, r5, lsl #14
    sub r10, r10, r5, asr #2
    add r5, r2, r7, lsl #8
    sub r7, r5, r7, lsl #9
    add r7, r7, r11, lsl #4
    add r2, r5, r4, lsl #4
    sub r4, r2, r4, lsl #5
    sub r11, r7, r11, lsl #5
    add.w r11, r11, r10
    sub r5, r11, r10, lsl #1
    uxth r10, r5
    sub r10, r10, r5, asr #16
    add r7, r7, r8, lsl #6
    ldr r5, [r12, #4]
    mul r5, r10, r5
    uxth r10, r11
    add r6, r6, lr, lsl #4
    sub r8, r7, r8, lsl #7
    sub r10, r10, r11, asr #16
    uxth r11, r5
    sub r5, r11, r5, asr #16
    ldr r11, [r12, #0]
    str r5, [r0, #904]
    mul r10, r10, r11
    uxth r5, r10
    sub r11, r5, r10, asr #16
    uxth r10, r7
    uxth r5, r8
    sub lr, r6, lr, lsl #5
    sub r7, r10, r7, asr #16
    and r10, r3, lr, lsl #10
    sub lr, r10, lr, asr #6
    ldr r10, [r12, #8]
    str r11, [r0, #136]
    mul r7, r7, r10
    uxth r10, r7
    add r11, r4, lr
    sub r8, r5, r8, asr #16
    sub r7, r10, r7, asr #16
    ldr r5, [r12, #20]
    ldr r10, [r12, #12]
    str r7, [r0, #520]
    uxth r7, r11
    sub r4, r7, r11, asr #16
    mul r8, r8, r10
    uxth r10, r8
    sub r8, r10, r8, asr #16
    sub r10, r11, lr, lsl #1
    uxth r7, r10
    ldr lr, [r12, #16]
    str r8, [r0, #1288]
    sub r8, r7, r10, asr #16
    mul lr, r4, lr
    mul r8, r8, r5
    uxth r4, lr
    add r2, r2, r6, lsl #2
    uxth.w r7, r2
    sub r6, r2, r6, lsl #3
    sub r7, r7, r2, asr #16
    sub r4, r4, lr, asr #16
    ldr r11, [r12, #24]
    str r4, [r0, #328]
    mul r10, r7, r11
    uxth lr, r10
    sub r2, lr, r10, asr #16
    ldr lr, [r12, #28]
    ldrh r10, [r1, #24]
    str r2, [r0, #712]
    add r12, r12, #32
    uxth r11, r8
    uxth.w r7, r6
    sub r2, r7, r6, asr #16
    sub r6, r11, r8, asr #16
    ldrh r8, [r1, #120]
    ldrh r7, [r1, #264]
    ldrh r11, [r1, #312]
    ldrh r4, [r1, #72]
    str r6, [r0, #1096]
    add.w r4, r4, r7
    mul r2, r2, lr
    uxth lr, r2
    sub r2, lr, r2, asr #16
    ldrh r6, [r1, #216]
    ldrh lr, [r1, #168]
    ldrh r5, [r1, #360]
    str r2, [r0, #1480]
    add r10, r10, r6
    add r8, r8, r11
    sub r11, r8, r11, lsl #1
    add.w lr, lr, r5
    add r2, r4, lr
    sub r6, r10, r6, lsl #1
    sub r7, r4, r7, lsl #1
    add.w r10, r10, r8
    sub r4, r2, lr, lsl #1
    sub r8, r10, r8, lsl #1
    add r8, r8, r4, lsl #8
    sub lr, lr, r5, lsl #1
    add r5, r6, r11, lsl #8
    add r6, lr, r7, lsl #8
    sub r11, r5, r11, lsl #9
    add.w r10, r10, r2
    sub r2, r10, r2, lsl #1
    str r10, [r0, #48]
    and r10, r3, r2, lsl #8
    add r11, r11, r6, lsl #4
    add r7, r7, lr, lsl #8
    and lr, r3, r8, lsl #4
    rsb lr, lr, r8, asr #12
    str lr, [r0, #1200]
    rsb r2, r10, r2, asr #8
    sub r10, r8, r4, lsl #9
    add r4, r5, r7, lsl #4
    and lr, r3, r10, lsl #12
    str r2, [r0, #816]
    rsb lr, lr, r10, asr #4
    and r8, r3, r11, lsl #6
    sub r8, r8, r11, asr #10
    sub r11, r11, r6, lsl #5
    ldrh.w r2, [r1, #24]
    str lr, [r0, #432]
    and r10, r3, r11, lsl #14
    lsl lr, r4, #2
    sub r10, r10, r11, asr #2
    ldrh r11, [r1, #312]
    ldrh r6, [r1, #120]
    ldrh r5, [r1, #216]
    str r10, [r0, #240]
    sub r10, r4, r7, lsl #5
    add r2, r2, r5, lsl #8
    ldrh r7, [r1, #72]
    str r8, [r0, #1008]
    and r8, r3, r10, lsl #10
    str lr, [r0, #1392]
    sub r10, r8, r10, asr #6
    ldrh lr, [r1, #360]
    ldrh r4, [r1, #264]
    ldrh r8, [r1, #168]
    str r10, [r0, #624]
    add r10, r8, lr, lsl #8
    add lr, lr, r8, lsl #8
    sub r8, r2, r5, lsl #9
    add r5, r11, r6, lsl #8
    add r8, r8, r5, lsl #4
    add r7, r7, r4, lsl #8
    sub r4, r7, r4, lsl #9
    add r11, r6, r11, lsl #8
    add r6, r2, r11, lsl #4
    sub r2, r6, r11, lsl #5
    sub r5, r8, r5, lsl #5
    add r11, r7, r10, lsl #4
    add r4, r4, lr, lsl #4
    sub lr, r4, lr, lsl #5
    and r7, r3, lr, lsl #14
    sub r7, r7, lr, asr #2
    add lr, r5, r7
    sub r5, lr, r7, lsl #1
    add r6, r6, r11, lsl #2
    sub r10, r11, r10, lsl #5
    add r8, r8, r4, lsl #6
    sub r7, r6, r11, lsl #3
    sub r11, r8, r4, lsl #7
    and r4, r3, lr, lsl #7
    rsb lr, r4, lr, asr #9
    lsl r4, r6, #1
    and r6, r3, r5, lsl #15
    sub r5, r6, r5, asr #1
    str r5, [r0, #912]
    str lr, [r0, #144]
    and lr, r3, r8, lsl #3
    rsb r6, lr, r8, asr #13
    and r8, r3, r11, lsl #11
    sub r11, r8, r11, asr #5
    and lr, r3, r10, lsl #10
    sub r10, lr, r10, asr #6
    str r4, [r0, #720]
    add r5, r2, r10
    sub r10, r5, r10, lsl #1
    ldrh.w r4, [r1, #28]
    str r6, [r0, #528]
    and r8, r3, r7, lsl #9
    rsb lr, r8, r7, asr #7
    and r7, r3, r10, lsl #13
    str r11, [r0, #1296]
    and r8, r3, r5, lsl #5
    rsb r2, r7, r10, asr #3
    str r2, [r0, #1104]
    sub r8, r8, r5, asr #11
    ldrh r6, [r1, #220]
    ldrh r7, [r1, #316]
    ldrh r5, [r1, #268]
    str lr, [r0, #1488]
    add r2, r4, r6
    ldrh r11, [r1, #76]
    ldrh r10, [r1, #172]
    ldrh lr, [r1, #364]
    ldrh r4, [r1, #124]
    str r8, [r0, #336]
    add r8, r4, r7
    add r4, r11, r5
    add r11, r10, lr
    add r10, r4, r11
    sub r6, r2, r6, lsl #1
    sub r4, r4, r5, lsl #1
    sub r5, r10, r11, lsl #1
    add.w r2, r2, r8
    sub r7, r8, r7, lsl #1
    sub r11, r11, lr, lsl #1
    add lr, r2, r10
    sub r10, lr, r10, lsl #1
    str lr, [r0, #56]
    add r6, r6, r7, lsl #8
    sub r7, r6, r7, lsl #9
    sub lr, r2, r8, lsl #1
    and r2, r3, r10, lsl #12
    add r8, lr, r5, lsl #8
    and lr, r3, r8, lsl #2
    sub lr, lr, r8, asr #14
    sub r10, r2, r10, asr #4
    str r10, [r0, #824]
    str lr, [r0, #1208]
    sub r5, r8, r5, lsl #9
    and lr, r3, r5, lsl #6
    rsb r5, lr, r5, asr #10
    add r10, r11, r4, lsl #8
    add r8, r7, r10, lsl #4
    uxth.w r7, r5
    sub r2, r8, r10, lsl #5
    and r10, r3, r2, lsl #11
    sub r10, r10, r2, asr #5
    uxth lr, r10
    sub r2, r7, r5, asr #16
    add r4, r4, r11, lsl #8
    add r5, r6, r4, lsl #4
    str r2, [r0, #440]
    and r2, r3, r8, lsl #7
    rsb r2, r2, r8, asr #9
    sub r4, r5, r4, lsl #5
    and r11, r3, r5, lsl #13
    uxth.w r6, r2
    sub lr, lr, r10, asr #16
    and r8, r3, r4, lsl #1
    sub r5, r11, r5, asr #3
    sub r4, r8, r4, asr #15
    ldrh r8, [r1, #220]
    ldrh r11, [r1, #28]
    str lr, [r0, #248]
    sub lr, r6, r2, asr #16
    uxth r10, r5
    add r11, r11, #0x21002100
    sub r6, r10, r5, asr #16
    str lr, [r0, #1016]
    add r2, r11, r8, lsl #8
    ldrh r11, [r1, #268]
    ldrh lr, [r1, #124]
    str r4, [r0, #632]
    sub r8, r2, r8, lsl #9
    ldrh r5, [r1, #316]
    ldrh r7, [r1, #76]
    str r6, [r0, #1400]
    add r4, lr, r5, lsl #8
    add r10, r5, lr, lsl #8
    ldrh r6, [r1, #172]
    add r5, r8, r10, lsl #4
    add lr, r7, r11, lsl #8
    sub r7, lr, r11, lsl #9
    ldrh r8, [r1, #364]
    add r11, r8, r6, lsl #8
    add r7, r7, r11, lsl #4
    add r2, r2, r4, lsl #4
    sub r10, r5, r10, lsl #5
    sub r4, r2, r4, lsl #5
    sub r11, r7, r11, lsl #5
    add r8, r6, r8, lsl #8
    and r6, r3, r11, lsl #14
    sub r11, r6, r11, asr #2
    add r6, r10, r11
    sub r10, r6, r11, lsl #1
    uxth r11, r6
    sub r11, r11, r6, asr #16
    ldr r6, [r12, #0]
    mul r11, r11, r6
    add r5, r5, r7, lsl #6
    uxth r6, r11
    sub r6, r6, r11, asr #16
    ldr r11, [r12, #4]
    str r6, [r0, #152]
    sub r6, r5, r7, lsl #7
    uxth.w r7, r5
    sub r5, r7, r5, asr #16
    uxth r7, r10
    add lr, lr, r8, lsl #4
    sub r8, lr, r8, lsl #5
    sub r10, r7, r10, asr #16
    mul r11, r10, r11
    uxth r7, r11
    sub r7, r7, r11, asr #16
    uxth r10, r6
    ldr r11, [r12, #8]
    str r7, [r0, #920]
    mul r11, r5, r11
    sub r5, r10, r6, asr #16
    and r10, r3, r8, lsl #10
    sub r10, r10, r8, asr #6
    add r6, r4, r10
    uxth r8, r11
    sub r8, r8, r11, asr #16
    sub r10, r6, r10, lsl #1
    ldr r4, [r12, #12]
    ldr r11, [r12, #16]
    str r8, [r0, #536]
    uxth r8, r6
    sub r8, r8, r6, asr #16
    mul r6, r8, r11
    add r2, r2, lr, lsl #2
    mul r11, r5, r4
    uxth r4, r11
    uxth r8, r6
    uxth.w r5, r2
    sub r7, r8, r6, asr #16
    uxth r6, r10
    sub r11, r4, r11, asr #16
    str r11, [r0, #1304]
    sub r5, r5, r2, asr #16
    sub r11, r2, lr, lsl #3
    ldr r8, [r12, #24]
    ldr r4, [r12, #20]
    str r7, [r0, #344]
    uxth lr, r11
    sub r7, lr, r11, asr #16
    sub r11, r6, r10, asr #16
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    ldrh r10, [r1, #32]
    ldrh r11, [r1, #128]
    str lr, [r0, #1112]
    mul r2, r5, r8
    uxth lr, r2
    sub r2, lr, r2, asr #16
    ldr r8, [r12, #28]
    ldrh lr, [r1, #320]
    ldrh r6, [r1, #224]
    str r2, [r0, #728]
    add r12, r12, #32
    add r4, r10, r6
    add.w r11, r11, lr
    sub lr, r11, lr, lsl #1
    mul r2, r7, r8
    sub r10, r4, r6, lsl #1
    add r5, r10, lr, lsl #8
    uxth r8, r2
    sub r2, r8, r2, asr #16
    str r2, [r0, #1496]
    add r2, r4, r11
    ldrh r8, [r1, #272]
    ldrh r10, [r1, #368]
    ldrh r6, [r1, #176]
    ldrh r7, [r1, #80]
    add.w r7, r7, r8
    sub r4, r2, r11, lsl #1
    add r11, r6, r10
    sub r6, r5, lr, lsl #9
    sub lr, r7, r8, lsl #1
    add r8, r7, r11
    sub r7, r8, r11, lsl #1
    add.w r2, r2, r8
    sub r10, r11, r10, lsl #1
    sub r8, r2, r8, lsl #1
    add r4, r4, r7, lsl #8
    sub r11, r4, r7, lsl #9
    and r7, r3, r11
    rsb r7, r7, r11, asr #16
    str.w r2, [r0, #64]
    add r2, r10, lr, lsl #8
    add lr, lr, r10, lsl #8
    str r8, [r0, #832]
    and r11, r3, r4
    add r8, r6, r2, lsl #4
    str r7, [r0, #448]
    add r6, r5, lr, lsl #4
    sub r2, r8, r2, lsl #5
    and r5, r3, r8, lsl #8
    rsb r11, r11, r4, asr #16
    and r7, r3, r2, lsl #8
    sub r4, r5, r8, asr #8
    str r11, [r0, #1216]
    sub r2, r7, r2, asr #8
    str r2, [r0, #256]
    sub r11, r6, lr, lsl #5
    and r5, r3, r6, lsl #8
    and r2, r3, r11, lsl #8
    rsb r2, r2, r11, asr #8
    ldrh r10, [r1, #272]
    ldrh r8, [r1, #80]
    ldrh lr, [r1, #368]
    str r2, [r0, #640]
    rsb r2, r5, r6, asr #8
    ldrh r7, [r1, #176]
    str r4, [r0, #1024]
    add r11, r7, lr, lsl #8
    ldrh.w r5, [r1, #32]
    ldrh r6, [r1, #224]
    str r2, [r0, #1408]
    add r4, r8, r10, lsl #8
    add r8, r5, r6, lsl #8
    ldrh r2, [r1, #128]
    ldrh r5, [r1, #320]
    add lr, lr, r7, lsl #8
    sub r10, r4, r10, lsl #9
    add r7, r4, r11, lsl #4
    add r10, r10, lr, lsl #4
    sub lr, r10, lr, lsl #5
    and r4, r3, lr, lsl #14
    sub r4, r4, lr, asr #2
    sub lr, r7, r11, lsl #5
    sub r11, r8, r6, lsl #9
    add r6, r2, r5, lsl #8
    add r8, r8, r6, lsl #4
    add r5, r5, r2, lsl #8
    add r2, r11, r5, lsl #4
    sub r11, r2, r5, lsl #5
    add.w r11, r11, r4
    and r5, r3, r11, lsl #4
    rsb r5, r5, r11, asr #12
    sub r6, r8, r6, lsl #5
    sub r11, r11, r4, lsl #1
    and r4, r3, r11, lsl #4
    str r5, [r0, #160]
    add r5, r2, r10, lsl #6
    sub r10, r5, r10, lsl #7
    rsb r4, r4, r11, asr #12
    and r2, r3, r10, lsl #4
    sub r11, r2, r10, asr #12
    add r8, r8, r7, lsl #2
    sub r2, r8, r7, lsl #3
    str r11, [r0, #1312]
    and r7, r3, r5, lsl #4
    and r11, r3, lr, lsl #10
    str r4, [r0, #928]
    sub r11, r11, lr, asr #6
    add r10, r6, r11
    sub r11, r10, r11, lsl #1
    and lr, r3, r11, lsl #12
    rsb lr, lr, r11, asr #4
    str lr, [r0, #1120]
    and r11, r3, r8, lsl #12
    and lr, r3, r10, lsl #12
    rsb lr, lr, r10, asr #4
    sub r6, r11, r8, asr #4
    sub r7, r7, r5, asr #12
    ldrh r11, [r1, #132]
    str r7, [r0, #544]
    and r7, r3, r2, lsl #12
    ldrh r10, [r1, #36]
    ldrh r8, [r1, #228]
    ldrh r4, [r1, #324]
    str lr, [r0, #352]
    str r6, [r0, #736]
    add.w r11, r11, r4
    sub lr, r7, r2, asr #4
    add r2, r10, r8
    ldrh r6, [r1, #84]
    ldrh r5, [r1, #180]
    ldrh r10, [r1, #372]
    ldrh r7, [r1, #276]
    str lr, [r0, #1504]
    add r6, r6, r7
    sub lr, r2, r8, lsl #1
    add r5, r5, r10
    add r8, r6, r5
    sub r6, r6, r7, lsl #1
    add.w r2, r2, r11
    sub r7, r5, r10, lsl #1
    sub r10, r11, r4, lsl #1
    sub r4, r2, r11, lsl #1
    sub r11, r8, r5, lsl #1
    add r5, lr, r10, lsl #8
    sub lr, r5, r10, lsl #9
    add r4, r4, r11, lsl #8
    add r2, r2, r8
    str r2, [r0, #72]
    sub r11, r4, r11, lsl #9
    and r10, r3, r11, lsl #10
    sub r10, r10, r11, asr #6
    and r11, r3, r4, lsl #14
    sub r8, r2, r8, lsl #1
    and r2, r3, r8, lsl #4
    rsb r8, r2, r8, asr #12
    add r2, r7, r6, lsl #8
    add lr, lr, r2, lsl #4
    sub r2, lr, r2, lsl #5
    rsb r11, r11, r4, asr #2
    uxth r4, r11
    sub r11, r4, r11, asr #16
    add r4, r6, r7, lsl #8
    uxth r7, r8
    sub r6, r7, r8, asr #16
    str r6, [r0, #840]
    and r7, r3, lr, lsl #9
    str r11, [r0, #1224]
    str r10, [r0, #456]
    rsb r6, r7, lr, asr #7
    add r10, r5, r4, lsl #4
    sub r11, r10, r4, lsl #5
    uxth lr, r6
    and r5, r3, r11, lsl #15
    and r7, r3, r2, lsl #5
    sub r4, r5, r11, asr #1
    and r5, r3, r10, lsl #3
    sub r2, r7, r2, asr #11
    sub r7, r5, r10, asr #13
    str r2, [r0, #264]
    sub r2, lr, r6, asr #16
    uxth lr, r4
    ldrh r8, [r1, #372]
    str r2, [r0, #1032]
    sub r2, lr, r4, asr #16
    ldrh r11, [r1, #324]
    ldrh lr, [r1, #132]
    str r2, [r0, #648]
    add r6, r11, lr, lsl #8
    add r2, lr, r11, lsl #8
    ldrh lr, [r1, #276]
    ldrh r4, [r1, #84]
    ldrh r11, [r1, #36]
    ldrh r10, [r1, #180]
    ldrh r5, [r1, #228]
    str r7, [r0, #1416]
    add r7, r11, #0x21002100
    add r7, r7, r5, lsl #8
    add r4, r4, lr, lsl #8
    sub r5, r7, r5, lsl #9
    add r11, r5, r6, lsl #4
    add r5, r10, r8, lsl #8
    sub lr, r4, lr, lsl #9
    add r10, r8, r10, lsl #8
    add r8, lr, r10, lsl #4
    sub r10, r8, r10, lsl #5
    and lr, r3, r10, lsl #14
    sub lr, lr, r10, asr #2
    sub r6, r11, r6, lsl #5
    add.w r6, r6, lr
    uxth r10, r6
    sub lr, r6, lr, lsl #1
    sub r6, r10, r6, asr #16
    ldr r10, [r12, #0]
    mul r6, r6, r10
    add r11, r11, r8, lsl #6
    uxth r10, lr
    sub r10, r10, lr, asr #16
    uxth lr, r6
    sub r6, lr, r6, asr #16
    sub r8, r11, r8, lsl #7
    uxth lr, r11
    sub r11, lr, r11, asr #16
    ldr lr, [r12, #4]
    str r6, [r0, #168]
    uxth r6, r8
    sub r8, r6, r8, asr #16
    mul lr, r10, lr
    uxth r6, lr
    sub lr, r6, lr, asr #16
    add r10, r7, r2, lsl #4
    sub r6, r10, r2, lsl #5
    add r4, r4, r5, lsl #4
    ldr r7, [r12, #12]
    str lr, [r0, #936]
    mul r8, r8, r7
    uxth r7, r8
    sub r8, r7, r8, asr #16
    sub r7, r4, r5, lsl #5
    and lr, r3, r7, lsl #10
    ldr r2, [r12, #8]
    str r8, [r0, #1320]
    mul r8, r11, r2
    sub lr, lr, r7, asr #6
    add r2, r10, r4, lsl #2
    uxth r11, r8
    add r5, r6, lr
    sub r4, r2, r4, lsl #3
    sub r11, r11, r8, asr #16
    sub r10, r5, lr, lsl #1
    uxth r8, r5
    sub r6, r8, r5, asr #16
    uxth lr, r10
    ldr r5, [r12, #16]
    ldr r7, [r12, #20]
    str r11, [r0, #552]
    uxth r8, r2
    sub r11, lr, r10, asr #16
    mul r7, r11, r7
    uxth r10, r7
    sub r10, r10, r7, asr #16
    sub r2, r8, r2, asr #16
    mul r11, r6, r5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str r10, [r0, #1128]
    uxth.w r7, r4
    ldr r8, [r12, #24]
    ldrh r11, [r1, #40]
    ldr r10, [r12, #28]
    str lr, [r0, #360]
    mul r2, r2, r8
    uxth lr, r2
    sub r4, r7, r4, asr #16
    mul r10, r4, r10
    uxth r4, r10
    sub r5, lr, r2, asr #16
    sub r6, r4, r10, asr #16
    ldrh r7, [r1, #328]
    ldrh r4, [r1, #232]
    ldrh lr, [r1, #88]
    ldrh r8, [r1, #280]
    str r5, [r0, #744]
    add r12, r12, #32
    add.w r11, r11, r4
    ldrh r5, [r1, #136]
    ldrh r10, [r1, #376]
    ldrh r2, [r1, #184]
    str r6, [r0, #1512]
    add r6, lr, r8
    add.w r2, r2, r10
    add lr, r6, r2
    sub r4, r11, r4, lsl #1
    sub r8, r6, r8, lsl #1
    add r6, r5, r7
    add r5, r11, r6
    sub r11, r5, r6, lsl #1
    add.w r5, r5, lr
    sub r6, r6, r7, lsl #1
    sub r7, lr, r2, lsl #1
    sub r10, r2, r10, lsl #1
    sub r2, r5, lr, lsl #1
    add lr, r11, r7, lsl #8
    add r11, r8, r10, lsl #8
    str.w r5, [r0, #80]
    add r5, r10, r8, lsl #8
    sub r8, lr, r7, lsl #9
    add r7, r4, r6, lsl #8
    lsl r2, r2, #8
    str r2, [r0, #848]
    sub r6, r7, r6, lsl #9
    and r10, r3, lr, lsl #12
    sub r2, r10, lr, asr #4
    add r10, r6, r5, lsl #4
    add r7, r7, r11, lsl #4
    lsl lr, r8, #4
    sub r4, r7, r11, lsl #5
    sub r11, r10, r5, lsl #5
    str lr, [r0, #464]
    str r2, [r0, #1232]
    and lr, r3, r10, lsl #10
    lsl r8, r11, #2
    str r8, [r0, #272]
    sub lr, lr, r10, asr #6
    and r10, r3, r7, lsl #14
    ldrh.w r2, [r1, #40]
    ldrh r8, [r1, #232]
    str lr, [r0, #1040]
    add r2, r2, r8, lsl #8
    and lr, r3, r4, lsl #6
    sub r5, r10, r7, asr #2
    sub lr, lr, r4, asr #10
    ldrh r4, [r1, #88]
    str lr, [r0, #656]
    sub r11, r2, r8, lsl #9
    ldrh r6, [r1, #280]
    ldrh r10, [r1, #136]
    ldrh r8, [r1, #328]
    ldrh r7, [r1, #184]
    ldrh lr, [r1, #376]
    str r5, [r0, #1424]
    add r5, r8, r10, lsl #8
    add r8, r10, r8, lsl #8
    add r10, r2, r8, lsl #4
    add r2, lr, r7, lsl #8
    add r4, r4, r6, lsl #8
    sub r8, r10, r8, lsl #5
    sub r6, r4, r6, lsl #9
    add r11, r11, r5, lsl #4
    sub r5, r11, r5, lsl #5
    add r7, r7, lr, lsl #8
    add lr, r6, r2, lsl #4
    sub r6, lr, r2, lsl #5
    add r2, r4, r7, lsl #4
    sub r4, r2, r7, lsl #5
    and r7, r3, r6, lsl #14
    sub r6, r7, r6, asr #2
    add r7, r5, r6
    add r11, r11, lr, lsl #6
    sub r6, r7, r6, lsl #1
    and r5, r3, r7, lsl #1
    rsb r5, r5, r7, asr #15
    and r7, r3, r6, lsl #9
    sub lr, r11, lr, lsl #7
    str r5, [r0, #176]
    rsb r6, r7, r6, asr #7
    and r7, r3, lr, lsl #13
    rsb r7, r7, lr, asr #3
    and r5, r3, r4, lsl #10
    sub r4, r5, r4, asr #6
    and lr, r3, r11, lsl #5
    rsb r11, lr, r11, asr #11
    add r5, r8, r4
    and lr, r3, r5, lsl #3
    str r7, [r0, #1328]
    sub r7, r5, r4, lsl #1
    add r4, r10, r2, lsl #2
    sub r2, r4, r2, lsl #3
    ldrh r8, [r1, #236]
    str r11, [r0, #560]
    str r6, [r0, #944]
    rsb lr, lr, r5, asr #13
    ldrh r5, [r1, #284]
    ldrh r10, [r1, #44]
    str lr, [r0, #368]
    and r6, r3, r2, lsl #15
    and r11, r3, r4, lsl #7
    and lr, r3, r7, lsl #11
    rsb r7, lr, r7, asr #5
    rsb lr, r11, r4, asr #9
    add.w r10, r10, r8
    rsb r11, r6, r2, asr #1
    sub r6, r10, r8, lsl #1
    ldrh r8, [r1, #140]
    ldrh r2, [r1, #332]
    ldrh r4, [r1, #92]
    str lr, [r0, #752]
    str r7, [r0, #1136]
    add.w r4, r4, r5
    ldrh r7, [r1, #380]
    ldrh lr, [r1, #188]
    str r11, [r0, #1520]
    add r11, lr, r7
    add lr, r4, r11
    sub r5, r4, r5, lsl #1
    sub r4, lr, r11, lsl #1
    add r8, r8, r2
    sub r2, r8, r2, lsl #1
    add r10, r10, r8
    add r6, r6, r2, lsl #8
    sub r8, r10, r8, lsl #1
    add.w r10, r10, lr
    str r10, [r0, #88]
    sub lr, r10, lr, lsl #1
    add r10, r8, r4, lsl #8
    sub r8, r11, r7, lsl #1
    sub r7, r6, r2, lsl #9
    and r11, r3, lr, lsl #12
    rsb r11, r11, lr, asr #4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    sub r2, r10, r4, lsl #9
    and r11, r3, r10, lsl #10
    rsb r4, r11, r10, asr #6
    and r10, r3, r2, lsl #14
    rsb r11, r10, r2, asr #2
    uxth r10, r4
    sub r4, r10, r4, asr #16
    add r10, r8, r5, lsl #8
    add r7, r7, r10, lsl #4
    str lr, [r0, #856]
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #472]
    str r4, [r0, #1240]
    add r2, r5, r8, lsl #8
    sub r11, r7, r10, lsl #5
    and lr, r3, r11, lsl #15
    and r4, r3, r7, lsl #11
    rsb r8, r4, r7, asr #5
    rsb r11, lr, r11, asr #1
    uxth lr, r11
    sub lr, lr, r11, asr #16
    add r10, r6, r2, lsl #4
    sub r2, r10, r2, lsl #5
    uxth r11, r8
    sub r7, r11, r8, asr #16
    and r11, r3, r2, lsl #13
    str lr, [r0, #280]
    and lr, r3, r10, lsl #9
    rsb r2, r11, r2, asr #3
    rsb r8, lr, r10, asr #7
    uxth r11, r8
    ldrh r10, [r1, #44]
    str r7, [r0, #1048]
    uxth lr, r2
    sub r2, lr, r2, asr #16
    ldrh lr, [r1, #236]
    ldrh r5, [r1, #284]
    ldrh r4, [r1, #92]
    ldrh r6, [r1, #140]
    str r2, [r0, #664]
    add r7, r4, r5, lsl #8
    sub r4, r7, r5, lsl #9
    sub r5, r11, r8, asr #16
    add r11, r10, #0x21002100
    add r2, r11, lr, lsl #8
    ldrh r8, [r1, #188]
    ldrh r11, [r1, #332]
    ldrh r10, [r1, #380]
    str r5, [r0, #1432]
    add r5, r8, r10, lsl #8
    add r10, r10, r8, lsl #8
    add r8, r11, r6, lsl #8
    add r6, r6, r11, lsl #8
    sub r11, r2, lr, lsl #9
    add lr, r4, r10, lsl #4
    sub r4, lr, r10, lsl #5
    and r10, r3, r4, lsl #14
    sub r10, r10, r4, asr #2
    add r11, r11, r8, lsl #4
    sub r4, r11, r8, lsl #5
    add.w r4, r4, r10
    sub r8, r4, r10, lsl #1
    uxth r10, r8
    sub r10, r10, r8, asr #16
    ldr r8, [r12, #4]
    mul r10, r10, r8
    uxth r8, r10
    sub r8, r8, r10, asr #16
    uxth r10, r4
    sub r4, r10, r4, asr #16
    ldr r10, [r12, #0]
    str r8, [r0, #952]
    add r8, r11, lr, lsl #6
    uxth r11, r8
    mul r10, r4, r10
    uxth r4, r10
    sub r11, r11, r8, asr #16
    sub lr, r8, lr, lsl #7
    sub r4, r4, r10, asr #16
    ldr r8, [r12, #12]
    ldr r10, [r12, #8]
    str r4, [r0, #184]
    mul r11, r11, r10
    uxth r10, r11
    uxth r4, lr
    sub r10, r10, r11, asr #16
    str r10, [r0, #568]
    add r7, r7, r5, lsl #4
    sub r5, r7, r5, lsl #5
    add r2, r2, r6, lsl #4
    and r10, r3, r5, lsl #10
    sub r5, r10, r5, asr #6
    sub r11, r4, lr, asr #16
    mul r8, r11, r8
    sub r10, r2, r6, lsl #5
    add.w r10, r10, r5
    uxth r11, r8
    sub r11, r11, r8, asr #16
    uxth lr, r10
    ldr r8, [r12, #16]
    str r11, [r0, #1336]
    sub r6, lr, r10, asr #16
    mul r8, r6, r8
    uxth r6, r8
    sub r10, r10, r5, lsl #1
    uxth lr, r10
    sub lr, lr, r10, asr #16
    sub r6, r6, r8, asr #16
    ldr r11, [r12, #20]
    str r6, [r0, #376]
    mul r11, lr, r11
    uxth lr, r11
    add r2, r2, r7, lsl #2
    uxth r10, r2
    sub r6, r10, r2, asr #16
    sub lr, lr, r11, asr #16
    sub r10, r2, r7, lsl #3
    ldr r11, [r12, #24]
    str lr, [r0, #1144]
    uxth r8, r10
    mul r2, r6, r11
    uxth lr, r2
    sub r7, lr, r2, asr #16
    sub lr, r8, r10, asr #16
    add r12, r12, #32
    movw r2, #12
    ldr r11, [r12, #-4]
    str r7, [r0, #760]
    mul r11, lr, r11
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #1528]





    // a multiple of q





    // a multiple of q





    // a multiple of q





    // a multiple of q





    // a multiple of q





    // a multiple of q
.Lintmul_fnt_384_m3_columns:

    ldrh r11, [r1, #2]
    ldrh r10, [r1, #98]
    ldrh lr, [r1, #194]
    ldrh r6, [r1, #290]
    add r5, r10, r6
    add r4, r11, lr
    sub lr, r4, lr, lsl #1
    sub r11, r5, r6, lsl #1
    add r10, lr, #0x1000100
    ldrh r7, [r1, #242]
    ldrh r8, [r1, #50]
    ldrh r6, [r1, #146]
    ldrh lr, [r1, #338]
    add r6, r6, lr
    add r8, r8, r7
    sub r7, r8, r7, lsl #1
    sub lr, r6, lr, lsl #1
    add r8, r8, r6
    sub r6, r8, r6, lsl #1
    add r4, r4, r5
    sub r5, r4, r5, lsl #1
    add r5, r5, #0x110011
    add.w r4, r4, r8
    sub r8, r4, r8, lsl #1
    add r5, r5, r6, lsl #8
    add r10, r10, r11, lsl #8
    sub r11, r10, r11, lsl #9
    sub r6, r5, r6, lsl #9
    str r4, [r0, #4]
    uxth r4, r6
    sub r6, r4, r6, asr #16
    ldr r4, [r12, #4]
    mul r4, r6, r4
    uxth.w r6, r4
    sub r4, r6, r4, asr #16
    ldr r6, [r12, #0]
    str r4, [r0, #388]
    mul r4, r8, r6
    add r6, r7, lr, lsl #8
    add r8, r10, r6, lsl #4
    sub r10, r8, r6, lsl #5
    add r7, lr, r7, lsl #8
    uxth lr, r4
    uxth.w r6, r5
    add r11, r11, r7, lsl #4
    sub r6, r6, r5, asr #16
    sub lr, lr, r4, asr #16
    ldr r5, [r12, #8]
    ldr r4, [r12, #16]
    str lr, [r0, #772]
    uxth lr, r11
    mul r6, r6, r5
    sub lr, lr, r11, asr #16
    uxth r5, r10
    sub r11, r11, r7, lsl #5
    uxth.w r7, r6
    sub r6, r7, r6, asr #16
    ldr r7, [r12, #12]
    str r6, [r0, #1156]
    uxth r6, r11
    sub r11, r6, r11, asr #16
    sub r6, r5, r10, asr #16
    mul r10, r11, r7
    uxth r5, r10
    sub r11, r5, r10, asr #16
    str r11, [r0, #196]
    uxth r7, r8
    mul r4, lr, r4
    uxth lr, r4
    sub r10, lr, r4, asr #16
    ldrh.w r4, [r1, #2]
    ldr r11, [r12, #20]
    str r10, [r0, #964]
    mul r11, r6, r11
    add r5, r4, #0x21002100
    uxth lr, r11
    sub r6, lr, r11, asr #16
    ldr r11, [r12, #24]
    ldrh r10, [r1, #98]
    ldrh r4, [r1, #290]
    ldrh lr, [r1, #194]
    str r6, [r0, #580]
    add r6, r10, r4, lsl #8
    sub r8, r7, r8, asr #16
    add r7, r5, lr, lsl #8
    sub lr, r7, lr, lsl #9
    mul r11, r8, r11
    add r8, r4, r10, lsl #8
    uxth r10, r11
    sub r10, r10, r11, asr #16
    ldrh r4, [r1, #146]
    ldrh r11, [r1, #50]
    ldrh r5, [r1, #242]
    str r10, [r0, #1348]
    add lr, lr, r8, lsl #4
    add r10, r11, r5, lsl #8
    add r7, r7, r6, lsl #4
    sub r5, r10, r5, lsl #9
    sub r6, r7, r6, lsl #5
    ldrh r11, [r1, #338]
    str.w r6, [sp, #0]
    add r6, r4, r11, lsl #8
    sub r8, lr, r8, lsl #5
    add r4, r11, r4, lsl #8
    add r11, r5, r4, lsl #4
    sub r4, r11, r4, lsl #5
    and r5, r3, r4, lsl #14
    sub r4, r5, r4, asr #2
    add r5, r8, r4
    sub r4, r5, r4, lsl #1
    uxth r8, r4
    sub r4, r8, r4, asr #16
    add lr, lr, r11, lsl #6
    add r10, r10, r6, lsl #4
    add r7, r7, r10, lsl #2
    sub r6, r10, r6, lsl #5
    sub r8, r7, r10, lsl #3
    ldr r10, [r12, #32]
    mul r4, r4, r10
    uxth r10, r4
    sub r11, lr, r11, lsl #7
    sub r4, r10, r4, asr #16
    uxth r10, r5
    sub r5, r10, r5, asr #16
    ldr r10, [r12, #28]
    str r4, [r0, #868]
    mul r4, r5, r10
    uxth r5, r11
    uxth r10, r4
    sub r10, r10, r4, asr #16
    uxth r4, lr
    sub r5, r5, r11, asr #16
    sub lr, r4, lr, asr #16
    ldr r11, [r12, #40]
    ldr r4, [r12, #36]
    str r10, [r0, #100]
    mul r4, lr, r4
    uxth lr, r4
    sub lr, lr, r4, asr #16
    str lr, [r0, #484]
    mul r11, r5, r11
    uxth r4, r11
    and lr, r3, r6, lsl #10
    sub r11, r4, r11, asr #16
    ldr.w r4, [sp, #0]
    ldr r5, [r12, #44]
    str r11, [r0, #1252]
    sub r10, lr, r6, asr #6
    add r6, r4, r10
    uxth r11, r6
    sub r11, r11, r6, asr #16
    uxth lr, r7
    sub r7, lr, r7, asr #16
    sub r10, r6, r10, lsl #1
    mul r11, r11, r5
    uxth lr, r10
    uxth r6, r11
    sub r5, lr, r10, asr #16
    sub lr, r6, r11, asr #16
    ldr r10, [r12, #52]
    ldr r6, [r12, #48]
    str lr, [r0, #292]
    mul r11, r7, r10
    uxth lr, r11
    mul r5, r5, r6
    uxth.w r6, r5
    sub r10, r6, r5, asr #16
    sub lr, lr, r11, asr #16
    ldr r7, [r12, #56]
    str r10, [r0, #1060]
    uxth r11, r8
    sub r11, r11, r8, asr #16
    str lr, [r0, #676]
    add r12, r12, #60
    subs.w r2, r2, #1
    mul r11, r11, r7
    uxth lr, r11
    sub lr, lr, r11, asr #16
    add r1, r1, #4
    str lr, [r0, #1444]
    add r0, r0, #8
    bne .Lintmul_fnt_384_m3_columns
    // a multiple of q
    // a multiple of q

    // a multiple of q
    sub r0, r0, #96
    sub r1, r1, #48
    movw r2, #16
.Lintmul_fnt_384_m3_rows:

    ldr r1, [r0, #0]
    ldr r5, [r0, #36]
    ldr r6, [r0, #72]
    ldr r7, [r0, #12]
    ldr r10, [r0, #48]
    ldr lr, [r0, #84]
    ldr r11, [r0, #24]
    ldr r8, [r0, #60]
    add.w r1, r1, r10
    sub r4, r1, r10, lsl #1
    add r10, r5, lr
    sub r5, r10, lr, lsl #1
    add lr, r6, r11
    sub r6, lr, r11, lsl #1
    add r11, r7, r8
    sub r7, r11, r8, lsl #1
    add.w r1, r1, lr
    sub r8, r1, lr, lsl #1
    add lr, r10, r11
    sub r10, lr, r11, lsl #1
    add.w r1, r1, lr
    sub r11, r1, lr, lsl #1
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #0]
    sxth r1, r11
    sub lr, r11, r1
    sub r1, r1, lr, asr #16
    str.w r1, [r0, #48]
    add r1, r8, r10, lsl #8
    sub r11, r1, r10, lsl #9
    add r8, r4, r6, lsl #8
    add lr, r5, r7, lsl #8
    add r10, r8, lr, lsl #4
    sub lr, r10, lr, lsl #5
    sxth r12, lr
    sub lr, lr, r12
    sub r12, r12, lr, asr #16
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    sxth r3, r11
    sub lr, r11, r3
    str r1, [r0, #24]
    sub r8, r8, r6, lsl #9
    sub r1, r3, lr, asr #16
    str r1, [r0, #72]
    sxth lr, r10
    sub r1, r10, lr
    str r12, [r0, #12]
    add r10, r7, r5, lsl #8
    sub r1, lr, r1, asr #16
    add r8, r8, r10, lsl #4
    ldr r5, [r0, #4]
    ldr r12, [r0, #64]
    ldr r6, [r0, #40]
    ldr r3, [r0, #16]
    ldr r4, [r0, #52]
    str.w r1, [r0, #60]
    sub lr, r8, r10, lsl #5
    sxth r10, r8
    sxth r11, lr
    sub lr, lr, r11
    sub lr, r11, lr, asr #16
    str lr, [r0, #36]
    sub r1, r8, r10
    sub r1, r10, r1, asr #16
    add r12, r12, r3
    ldr r8, [r0, #28]
    ldr r11, [r0, #88]
    ldr r7, [r0, #76]
    str r1, [r0, #84]
    add lr, r6, r11
    add r7, r7, r8
    add r1, r12, lr
    add r10, r5, r4
    sub r5, r10, r4, lsl #1
    sub r4, r12, r3, lsl #1
    add.w r10, r10, r7
    add r3, r1, r10
    sub r12, r1, lr, lsl #1
    sub r6, lr, r11, lsl #1
    sub r11, r3, r10, lsl #1
    sub r10, r10, r7, lsl #1
    sxth r1, r11
    sub lr, r11, r1
    sub r1, r1, lr, asr #16
    sxth lr, r3
    sub r7, r7, r8, lsl #1
    add r12, r12, r10, lsl #8
    sub r11, r12, r10, lsl #9
    sxth r8, r12
    sub r10, r12, r8
    sxth r12, r11
    str.w r1, [r0, #52]
    add r1, r4, r6, lsl #8
    sub r4, r11, r12
    add r11, r5, r7, lsl #8
    sub r4, r12, r4, asr #16
    add r12, r1, r11, lsl #4
    sub r6, r1, r6, lsl #9
    sub r1, r3, lr
    sub r10, r8, r10, asr #16
    sub r1, lr, r1, asr #16
    str r4, [r0, #76]
    str r10, [r0, #28]
    str r1, [r0, #4]
    sub lr, r12, r11, lsl #5
    sxth r11, lr
    sub lr, lr, r11
    add r10, r7, r5, lsl #8
    add r1, r6, r10, lsl #4
    sub lr, r11, lr, asr #16
    sub r6, r1, r10, lsl #5
    sxth r11, r1
    sub r1, r1, r11
    sub r7, r11, r1, asr #16
    sxth r10, r12
    str lr, [r0, #16]
    sub r1, r12, r10
    sub r1, r10, r1, asr #16
    ldr r10, [r0, #80]
    ldr r3, [r0, #20]
    ldr r5, [r0, #68]
    ldr r8, [r0, #56]
    ldr r12, [r0, #32]
    str r1, [r0, #64]
    sxth r11, r6
    add r5, r5, r3
    sub lr, r6, r11
    sub lr, r11, lr, asr #16
    ldr r11, [r0, #92]
    ldr.w r1, [r0, #44]
    str lr, [r0, #40]
    add lr, r1, r11
    add r1, r12, r10
    ldr r6, [r0, #8]
    str r7, [r0, #88]
    add.w r6, r6, r8
    sub r4, r1, r10, lsl #1
    add r10, r5, lr
    sub r7, lr, r11, lsl #1
    add.w r1, r1, r6
    add r12, r1, r10
    sub r11, r10, lr, lsl #1
    sub lr, r6, r8, lsl #1
    sub r10, r12, r10, lsl #1
    sub r1, r1, r6, lsl #1
    add r8, r1, r11, lsl #8
    sxth r6, r10
    sxth r1, r8
    sub r5, r5, r3, lsl #1
    sxth r3, r12
    sub r10, r10, r6
    sub r6, r6, r10, asr #16
    sub r10, r8, r1
    str.w r6, [r0, #56]
    sub r10, r1, r10, asr #16
    sub r11, r8, r11, lsl #9
    sxth r1, r11
    sub r12, r12, r3
    sub r12, r3, r12, asr #16
    add r6, r4, lr, lsl #8
    str r12, [r0, #8]
    sub r4, r11, r1
    add r12, r5, r7, lsl #8
    str r10, [r0, #32]
    sub r1, r1, r4, asr #16
    sub r8, r6, lr, lsl #9
    add r6, r6, r12, lsl #4
    sub lr, r6, r12, lsl #5
    sxth r11, lr
    str r1, [r0, #80]
    sub lr, lr, r11
    add r10, r7, r5, lsl #8
    sxth r7, r6
    add r8, r8, r10, lsl #4
    sub r12, r8, r10, lsl #5
    sxth r10, r12
    sub r12, r12, r10
    sub lr, r11, lr, asr #16
    sub r1, r6, r7
    str lr, [r0, #20]
    sub lr, r10, r12, asr #16
    str lr, [r0, #44]
    sub r1, r7, r1, asr #16
    str.w r1, [r0, #68]
    sxth lr, r8
    sub r1, r8, lr
    add r0, r0, #96
    subs.w r2, r2, #1
    sub r1, lr, r1, asr #16
    str r1, [r0, #-4]
    bne .Lintmul_fnt_384_m3_rows



    sub r0, r0, #1536
    add sp, sp, #4
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_fnt_384_m3, . - intmul_fnt_384_m3

    .section .rodata.intmul_fnt_384_m3, "a", %progbits
    .balign 4
intmul_fnt_384_m3_twiddles:
    .word 1020, -16320, 4112, -255, -32641, -2040, 514, -8224
    .word -32641, 2056, -8224, -514, -16320, -1020, 4080, 255
    .word 4112, 255, 16448, 1020, -8224, -510, 32641, -2040
    .word 514, 8160, 32641, 2056, 4080, -255, 1028, 16320
    .word -16320, -1028, 255, -4080, 2056, 32641, 8160, 514
    .word -2040, 32641, -510, -8224, -1020, -16448, -255, -4112
    .word -1024, -8192, -128, 1020, 4112, -32641, 514, 2469
    .word 27687, 24885, 11653, 27974, -5707, 19881, 23863, 16384
    .word -128, 32, -32641, -8224, -16320, 4080, 27974, 25775
    .word 23863, -22350, 27687, -23306, -4938, -31534, 4, -2
    .word -8, 4112, 16448, -8224, 32641, 24885, -31534, 15767
    .word -2469, 23863, 29915, 17811, 5707, -64, 2048, 2
    .word 514, 32641, 4080, 1028, 19881, -27181, 17811, -25775
    .word -4938, -11653, -20326, -9876, 1024, 32, 32768, -16320
    .word 255, 2056, 8160, 27687, -26033, -31534, 18925, 25775
    .word -17811, -27181, 19881, -16384, -32768, -8192, -2040, -510
    .word -1020, -255, -5707, -17811, 29915, 23863, -23306, 26942
    .word -11653, 13471, -4, -512, 2048, -255, 1020, -514
    .word 2056, 11653, 18925, -2469, 9876, -22350, 23863, -25775
    .word -27974, 64, -8, -512, -8224, -2040, 255, 16320
    .word 23863, 19881, 5707, -27974, -31534, 13471, -9876, 23306
    .word -1024, 8192, 128, -1028, 4080, -32640, -510, 26033
    .word 15767, 4938, -10163, -22828, -20837, -29915, 27181, 16384
    .word 128, -32, 32640, -8160, -16448, 4112, 11175, -19178
    .word -11414, -29915, -26942, -26033, 24885, 10163, 4, 2
    .word 8, 4080, 16320, 8160, 32640, -4938, -19752, -9876
    .word 26033, -27181, 22350, 11175, -20837, -64, -2048, -2
    .word 510, -32640, 4112, -1020, 9589, -23863, 22828, -19178
    .word -24885, 19752, -23306, -15767
