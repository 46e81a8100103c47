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
    ldrh r2, [r1, #0]
    ldrh r5, [r1, #192]
    ldrh r8, [r1, #96]
    ldrh r7, [r1, #288]
    ldrh.w r6, [r1, #48]
    ldrh r3, [r1, #240]
    ldrh r4, [r1, #144]
    ldrh r10, [r1, #336]
    add.w r2, r2, r5
    sub r5, r2, r5, lsl #1
    add r12, r8, r7
    sub lr, r12, r7, lsl #1
    add.w r2, r2, r12
    sub r8, r2, r12, lsl #1
    add r11, r5, lr, lsl #8
    sub r5, r11, lr, lsl #9
    add lr, r6, r3
    sub r7, lr, r3, lsl #1
    add r6, r4, r10
    sub r4, r6, r10, lsl #1
    add r10, lr, r6
    sub r12, r10, r6, lsl #1
    add r2, r2, r10
    sub r3, r2, r10, lsl #1
    str r2, [r0, #0]
    str r3, [r0, #768]
    add r2, r8, r12, lsl #8
    sub lr, r2, r12, lsl #9
    str lr, [r0, #384]
    str r2, [r0, #1152]
    add r2, r4, r7, lsl #8
    add r6, r7, r4, lsl #8
    add r3, r5, r2, lsl #4
    sub r2, r3, r2, lsl #5
    str r2, [r0, #192]
    str r3, [r0, #960]
    add r2, r11, r6, lsl #4
    sub r11, r2, r6, lsl #5
    str r11, [r0, #576]
    movw r3, #0xffff
    ldrh r12, [r1, #48]
    ldrh r8, [r1, #240]
    ldrh r5, [r1, #144]
    ldrh r10, [r1, #336]
    ldrh.w r4, [r1, #0]
    ldrh r6, [r1, #192]
    ldrh r7, [r1, #96]
    ldrh r11, [r1, #288]
    str r2, [r0, #1344]
    add r2, r12, r8, lsl #8
    sub lr, r2, r8, lsl #9
    add r8, r10, r5, lsl #8
    add r10, r5, r10, lsl #8
    add r5, lr, r8, lsl #4
    sub r8, r5, r8, lsl #5
    add r2, r2, r10, lsl #4
    sub r10, r2, r10, lsl #5
    and lr, r3, r8, lsl #14
    sub r12, lr, r8, asr #2
    add r8, r4, r6, lsl #8
    sub r6, r8, r6, lsl #9
    add lr, r11, r7, lsl #8
    add r11, r7, r11, lsl #8
    add r7, r6, lr, lsl #4
    sub r6, r7, lr, lsl #5
    add r4, r6, r12
    sub r12, r4, r12, lsl #1
    str.w r4, [r0, #96]
    str r12, [r0, #864]
    add r4, r7, r5, lsl #6
    sub r12, r4, r5, lsl #7
    add r7, r8, r11, lsl #4
    sub r8, r7, r11, lsl #5
    add lr, r7, r2, lsl #2
    sub r2, lr, r2, lsl #3
    str lr, [r0, #672]
    str r2, [r0, #1440]
    and r2, r3, r4
    sub r2, r2, r4, asr #16
    str r2, [r0, #480]
    and r2, r3, r12
    sub r2, r2, r12, asr #16
    str r2, [r0, #1248]
    and r2, r3, r10, lsl #10
    sub r2, r2, r10, asr #6
    add r8, r8, r2
    sub r7, r8, r2, lsl #1
    ldrh r2, [r1, #4]
    ldrh lr, [r1, #196]
    str r8, [r0, #288]
    add.w r2, r2, lr
    sub r6, r2, lr, lsl #1
    ldrh r11, [r1, #100]
    ldrh r5, [r1, #292]
    ldrh r8, [r1, #52]
    ldrh lr, [r1, #244]
    ldrh r12, [r1, #148]
    ldrh r4, [r1, #340]
    str r7, [r0, #1056]
    add r10, r11, r5
    sub r11, r10, r5, lsl #1
    add.w r2, r2, r10
    sub r5, r2, r10, lsl #1
    add r10, r6, r11, lsl #8
    sub r6, r10, r11, lsl #9
    add r7, r8, lr
    sub r11, r7, lr, lsl #1
    add lr, r12, r4
    sub r12, lr, r4, lsl #1
    add r4, r7, lr
    sub r7, r4, lr, lsl #1
    add r2, r2, r4
    sub r4, r2, r4, lsl #1
    str r2, [r0, #8]
    add r2, r5, r7, lsl #8
    sub r8, r2, r7, lsl #9
    and lr, r3, r4, lsl #4
    rsb r5, lr, r4, asr #12
    uxth lr, r5
    sub lr, lr, r5, asr #16
    str lr, [r0, #776]
    and lr, r3, r8, lsl #10
    rsb r8, lr, r8, asr #6
    uxth lr, r8
    sub lr, lr, r8, asr #16
    str lr, [r0, #392]
    and lr, r3, r2, lsl #14
    sub r2, lr, r2, asr #2
    uxth lr, r2
    sub r2, lr, r2, asr #16
    str r2, [r0, #1160]
    add r2, r12, r11, lsl #8
    add lr, r11, r12, lsl #8
    add r6, r6, r2, lsl #4
    sub r2, r6, r2, lsl #5
    add r10, r10, lr, lsl #4
    sub r7, r10, lr, lsl #5
    and r11, r3, r2, lsl #13
    rsb r2, r11, r2, asr #3
    uxth r11, r2
    sub r2, r11, r2, asr #16
    str r2, [r0, #200]
    and r2, r3, r6, lsl #1
    rsb r2, r2, r6, asr #15
    uxth lr, r2
    sub r2, lr, r2, asr #16
    str r2, [r0, #968]
    and r2, r3, r7, lsl #7
    rsb r2, r2, r7, asr #9
    uxth.w r7, r2
    sub r2, r7, r2, asr #16
    and r4, r3, r10, lsl #11
    sub r4, r4, r10, asr #5
    uxth r11, r4
    sub r8, r11, r4, asr #16
    ldrh.w r4, [r1, #52]
    ldrh r7, [r1, #244]
    str r2, [r0, #584]
    add r2, r4, r7, lsl #8
    sub r10, r2, r7, lsl #9
    ldrh r11, [r1, #148]
    ldrh r6, [r1, #340]
    ldrh.w r4, [r1, #4]
    ldrh r7, [r1, #196]
    ldrh r5, [r1, #100]
    ldrh lr, [r1, #292]
    str r8, [r0, #1352]
    add r8, r6, r11, lsl #8
    add r6, r11, r6, lsl #8
    add r11, r10, r8, lsl #4
    sub r8, r11, r8, lsl #5
    add r2, r2, r6, lsl #4
    sub r6, r2, r6, lsl #5
    and r10, r3, r8, lsl #14
    sub r8, r10, r8, asr #2
    add r4, r4, #0x21002100
    add r4, r4, r7, lsl #8
    sub r7, r4, r7, lsl #9
    add r12, lr, r5, lsl #8
    add lr, r5, lr, lsl #8
    add r5, r7, r12, lsl #4
    sub r10, r5, r12, lsl #5
    add r7, r10, r8
    sub r8, r7, r8, lsl #1
    add r10, r5, r11, lsl #6
    sub r11, r10, r11, lsl #7
    add r5, r4, lr, lsl #4
    sub r4, r5, lr, lsl #5
    add r5, r5, r2, lsl #2
    sub r2, r5, r2, lsl #3
    uxth lr, r7
    movw r12, #:lower16:intmul_fnt_384_m3_twiddles
    movt r12, #:upper16:intmul_fnt_384_m3_twiddles
    sub lr, lr, r7, asr #16
    ldr r7, [r12], #32
    mul r7, lr, r7
    uxth lr, r7
    sub lr, lr, r7, asr #16
    uxth r7, r8
    sub r8, r7, r8, asr #16
    ldr r7, [r12, #-28]
    str lr, [r0, #104]
    mul lr, r8, r7
    uxth r8, lr
    sub lr, r8, lr, asr #16
    uxth r7, r10
    sub r8, r7, r10, asr #16
    ldr r7, [r12, #-24]
    str lr, [r0, #872]
    mul r10, r8, r7
    uxth lr, r10
    sub lr, lr, r10, asr #16
    uxth r8, r11
    sub r7, r8, r11, asr #16
    ldr r11, [r12, #-20]
    str lr, [r0, #488]
    mul lr, r7, r11
    uxth r11, lr
    sub lr, r11, lr, asr #16
    and r7, r3, r6, lsl #10
    sub r6, r7, r6, asr #6
    add.w r4, r4, r6
    sub r10, r4, r6, lsl #1
    ldr r6, [r12, #-16]
    str lr, [r0, #1256]
    uxth r11, r4
    sub r11, r11, r4, asr #16
    mul r11, r11, r6
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r4, r10
    sub r11, r4, r10, asr #16
    ldr r4, [r12, #-12]
    str lr, [r0, #296]
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r4, r5
    sub r11, r4, r5, asr #16
    ldr r4, [r12, #-8]
    str lr, [r0, #1064]
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r4, r2
    sub r6, r4, r2, asr #16
    ldr r7, [r12, #-4]
    ldrh r2, [r1, #8]
    ldrh.w r5, [r1, #56]
    ldrh r11, [r1, #104]
    ldrh r8, [r1, #200]
    ldrh r4, [r1, #248]
    str lr, [r0, #680]
    mul r6, r6, r7
    uxth lr, r6
    sub r7, lr, r6, asr #16
    add.w r2, r2, r8
    sub r8, r2, r8, lsl #1
    ldrh lr, [r1, #296]
    ldrh r6, [r1, #152]
    ldrh r10, [r1, #344]
    str r7, [r0, #1448]
    add r7, r5, r4
    sub r4, r7, r4, lsl #1
    add r11, r11, lr
    sub lr, r11, lr, lsl #1
    add r2, r2, r11
    sub r5, r2, r11, lsl #1
    add r11, r8, lr, lsl #8
    sub lr, r11, lr, lsl #9
    add r8, r6, r10
    sub r10, r8, r10, lsl #1
    add r7, r7, r8
    sub r6, r7, r8, lsl #1
    add r2, r2, r7
    sub r8, r2, r7, lsl #1
    str.w r2, [r0, #16]
    lsl r2, r8, #8
    str r2, [r0, #784]
    add r2, r5, r6, lsl #8
    sub r6, r2, r6, lsl #9
    and r8, r3, r6, lsl #4
    rsb r8, r8, r6, asr #12
    str r8, [r0, #400]
    and r5, r3, r2, lsl #12
    rsb r2, r5, r2, asr #4
    str r2, [r0, #1168]
    add r2, r4, r10, lsl #8
    add r5, r10, r4, lsl #8
    add r8, lr, r5, lsl #4
    sub r7, r8, r5, lsl #5
    lsl lr, r8, #2
    str lr, [r0, #976]
    add r11, r11, r2, lsl #4
    sub r2, r11, r2, lsl #5
    and lr, r3, r7, lsl #10
    rsb r6, lr, r7, asr #6
    str r6, [r0, #208]
    and r10, r3, r2, lsl #14
    sub r2, r10, r2, asr #2
    and r4, r3, r11, lsl #6
    rsb r8, r4, r11, asr #10
    ldrh.w r4, [r1, #8]
    ldrh r5, [r1, #200]
    str r2, [r0, #592]
    add r2, r4, r5, lsl #8
    sub r6, r2, r5, lsl #9
    ldrh lr, [r1, #56]
    ldrh r4, [r1, #248]
    ldrh r5, [r1, #104]
    ldrh r7, [r1, #296]
    ldrh r10, [r1, #152]
    ldrh r11, [r1, #344]
    str r8, [r0, #1360]
    add lr, lr, r4, lsl #8
    sub r4, lr, r4, lsl #9
    add r8, r5, r7, lsl #8
    add r5, r7, r5, lsl #8
    add r7, r6, r5, lsl #4
    sub r6, r7, r5, lsl #5
    add r2, r2, r8, lsl #4
    sub r8, r2, r8, lsl #5
    add r5, r10, r11, lsl #8
    add r11, r11, r10, lsl #8
    add r4, r4, r11, lsl #4
    sub r10, r4, r11, lsl #5
    add r11, r7, r4, lsl #6
    sub r7, r11, r4, lsl #7
    add r4, lr, r5, lsl #4
    sub r5, r4, r5, lsl #5
    add r2, r2, r4, lsl #2
    sub r4, r2, r4, lsl #3
    and lr, r3, r10, lsl #14
    sub r10, lr, r10, asr #2
    add lr, r6, r10
    sub r10, lr, r10, lsl #1
    and r6, r3, lr, lsl #13
    rsb lr, r6, lr, asr #3
    str lr, [r0, #112]
    and r6, r3, r10, lsl #5
    sub r10, r6, r10, asr #11
    str r10, [r0, #880]
    and lr, r3, r11, lsl #1
    rsb lr, lr, r11, asr #15
    str lr, [r0, #496]
    and r11, r3, r7, lsl #9
    rsb lr, r11, r7, asr #7
    str lr, [r0, #1264]
    and lr, r3, r5, lsl #10
    sub lr, lr, r5, asr #6
    add r10, r8, lr
    sub r11, r10, lr, lsl #1
    and lr, r3, r10, lsl #7
    rsb lr, lr, r10, asr #9
    str lr, [r0, #304]
    and lr, r3, r11, lsl #15
    rsb lr, lr, r11, asr #1
    str lr, [r0, #1072]
    and lr, r3, r2, lsl #11
    sub r2, lr, r2, asr #5
    and r5, r3, r4, lsl #3
    rsb r6, r5, r4, asr #13
    ldrh.w r4, [r1, #12]
    ldrh lr, [r1, #204]
    str r2, [r0, #688]
    add r2, r4, lr
    sub r4, r2, lr, lsl #1
    ldrh lr, [r1, #60]
    ldrh r5, [r1, #252]
    ldrh r11, [r1, #108]
    ldrh r10, [r1, #300]
    ldrh r8, [r1, #156]
    ldrh r7, [r1, #348]
    str r6, [r0, #1456]
    add lr, lr, r5
    sub r6, lr, r5, lsl #1
    add r11, r11, r10
    sub r10, r11, r10, lsl #1
    add.w r2, r2, r11
    sub r11, r2, r11, lsl #1
    add r4, r4, r10, lsl #8
    sub r5, r4, r10, lsl #9
    add r10, r8, r7
    sub r7, r10, r7, lsl #1
    add lr, lr, r10
    sub r10, lr, r10, lsl #1
    add r2, r2, lr
    sub r8, r2, lr, lsl #1
    str.w r2, [r0, #24]
    add r2, r11, r10, lsl #8
    sub r10, r2, r10, lsl #9
    and lr, r3, r8, lsl #12
    rsb r8, lr, r8, asr #4
    uxth r11, r8
    sub lr, r11, r8, asr #16
    str lr, [r0, #792]
    and r11, r3, r10, lsl #14
    sub r11, r11, r10, asr #2
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #408]
    and lr, r3, r2, lsl #10
    sub r2, lr, r2, asr #6
    str r2, [r0, #1176]
    add r2, r6, r7, lsl #8
    add lr, r7, r6, lsl #8
    add r5, r5, lr, lsl #4
    sub r10, r5, lr, lsl #5
    add r8, r4, r2, lsl #4
    sub r2, r8, r2, lsl #5
    and lr, r3, r10, lsl #7
    rsb r4, lr, r10, asr #9
    uxth lr, r4
    sub lr, lr, r4, asr #16
    str lr, [r0, #216]
    and lr, r3, r5, lsl #3
    rsb r11, lr, r5, asr #13
    uxth r6, r11
    sub lr, r6, r11, asr #16
    str lr, [r0, #984]
    and lr, r3, r2, lsl #5
    sub r2, lr, r2, asr #11
    and r4, r3, r8, lsl #1
    sub r4, r4, r8, asr #15
    ldrh.w r5, [r1, #12]
    ldrh lr, [r1, #204]
    str r2, [r0, #600]
    add r2, r5, #0x21002100
    add r2, r2, lr, lsl #8
    sub r8, r2, lr, lsl #9
    ldrh lr, [r1, #60]
    ldrh r11, [r1, #252]
    ldrh r5, [r1, #108]
    ldrh r7, [r1, #300]
    ldrh r6, [r1, #156]
    ldrh r10, [r1, #348]
    str r4, [r0, #1368]
    add lr, lr, r11, lsl #8
    sub r4, lr, r11, lsl #9
    add r11, r5, r7, lsl #8
    add r5, r7, r5, lsl #8
    add r7, r8, r5, lsl #4
    sub r8, r7, r5, lsl #5
    add r2, r2, r11, lsl #4
    sub r11, r2, r11, lsl #5
    add r5, r6, r10, lsl #8
    add r10, r10, r6, lsl #8
    add r6, r4, r10, lsl #4
    sub r10, r6, r10, lsl #5
    add r4, r7, r6, lsl #6
    sub r6, r4, r6, lsl #7
    add lr, lr, r5, lsl #4
    sub r5, lr, r5, lsl #5
    add r2, r2, lr, lsl #2
    sub r7, r2, lr, lsl #3
    and lr, r3, r10, lsl #14
    sub lr, lr, r10, asr #2
    add r10, r8, lr
    sub r8, r10, lr, lsl #1
    uxth lr, r10
    sub r10, lr, r10, asr #16
    ldr lr, [r12, #0]
    mul r10, r10, lr
    uxth lr, r10
    sub lr, lr, r10, asr #16
    uxth r10, r8
    sub r10, r10, r8, asr #16
    ldr r8, [r12, #4]
    str lr, [r0, #120]
    mul r10, r10, r8
    uxth lr, r10
    sub lr, lr, r10, asr #16
    uxth r8, r4
    sub r10, r8, r4, asr #16
    ldr r4, [r12, #8]
    str lr, [r0, #888]
    mul r10, r10, r4
    uxth lr, r10
    sub lr, lr, r10, asr #16
    uxth.w r4, r6
    sub r10, r4, r6, asr #16
    ldr r4, [r12, #12]
    str lr, [r0, #504]
    mul r10, r10, r4
    uxth lr, r10
    sub r10, lr, r10, asr #16
    and r4, r3, r5, lsl #10
    sub lr, r4, r5, asr #6
    add.w r11, r11, lr
    sub r8, r11, lr, lsl #1
    ldr r6, [r12, #16]
    str r10, [r0, #1272]
    uxth lr, r11
    sub lr, lr, r11, asr #16
    mul r11, lr, r6
    uxth lr, r11
    sub r10, lr, r11, asr #16
    uxth lr, r8
    sub r11, lr, r8, asr #16
    ldr lr, [r12, #20]
    str r10, [r0, #312]
    mul r11, r11, lr
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r4, r2
    sub r2, r4, r2, asr #16
    ldr r4, [r12, #24]
    str lr, [r0, #1080]
    mul r2, r2, r4
    uxth r11, r2
    sub r2, r11, r2, asr #16
    uxth.w r4, r7
    sub r4, r4, r7, asr #16
    ldr r6, [r12, #28]
    str r2, [r0, #696]
    mul r2, r4, r6
    uxth lr, r2
    sub r2, lr, r2, asr #16
    add r12, r12, #32
    ldrh.w r6, [r1, #16]
    ldrh lr, [r1, #208]
    ldrh r11, [r1, #64]
    ldrh r8, [r1, #256]
    ldrh r5, [r1, #112]
    ldrh r10, [r1, #304]
    ldrh r4, [r1, #160]
    ldrh r7, [r1, #352]
    str r2, [r0, #1464]
    add r2, r6, lr
    sub r6, r2, lr, lsl #1
    add.w r11, r11, r8
    sub lr, r11, r8, lsl #1
    add r8, r5, r10
    sub r5, r8, r10, lsl #1
    add.w r2, r2, r8
    sub r10, r2, r8, lsl #1
    add r6, r6, r5, lsl #8
    sub r5, r6, r5, lsl #9
    add r4, r4, r7
    sub r8, r4, r7, lsl #1
    add r11, r11, r4
    sub r4, r11, r4, lsl #1
    add r2, r2, r11
    sub r11, r2, r11, lsl #1
    str r2, [r0, #32]
    add r2, r10, r4, lsl #8
    sub r10, r2, r4, lsl #9
    and r7, r3, r11
    rsb r11, r7, r11, asr #16
    str r11, [r0, #800]
    and r11, r3, r10, lsl #8
    sub r11, r11, r10, asr #8
    str r11, [r0, #416]
    and r11, r3, r2, lsl #8
    rsb r2, r11, r2, asr #8
    str r2, [r0, #1184]
    add r2, lr, r8, lsl #8
    add r11, r8, lr, lsl #8
    add r10, r5, r11, lsl #4
    sub r11, r10, r11, lsl #5
    add r5, r6, r2, lsl #4
    sub r2, r5, r2, lsl #5
    and lr, r3, r11, lsl #4
    rsb r8, lr, r11, asr #12
    str r8, [r0, #224]
    and lr, r3, r10, lsl #4
    sub r10, lr, r10, asr #12
    str r10, [r0, #992]
    and lr, r3, r2, lsl #12
    rsb r2, lr, r2, asr #4
    and r4, r3, r5, lsl #12
    sub r6, r4, r5, asr #4
    ldrh.w r4, [r1, #16]
    ldrh lr, [r1, #208]
    str r2, [r0, #608]
    add r2, r4, lr, lsl #8
    sub r5, r2, lr, lsl #9
    ldrh r7, [r1, #64]
    ldrh r4, [r1, #256]
    ldrh r10, [r1, #112]
    ldrh lr, [r1, #304]
    ldrh r11, [r1, #160]
    ldrh r8, [r1, #352]
    str r6, [r0, #1376]
    add r7, r7, r4, lsl #8
    sub r6, r7, r4, lsl #9
    add r4, r10, lr, lsl #8
    add lr, lr, r10, lsl #8
    add r5, r5, lr, lsl #4
    sub r10, r5, lr, lsl #5
    add lr, r2, r4, lsl #4
    sub r4, lr, r4, lsl #5
    add r2, r11, r8, lsl #8
    add r11, r8, r11, lsl #8
    add r8, r6, r11, lsl #4
    sub r6, r8, r11, lsl #5
    add r11, r5, r8, lsl #6
    sub r8, r11, r8, lsl #7
    add r5, r7, r2, lsl #4
    sub r2, r5, r2, lsl #5
    add lr, lr, r5, lsl #2
    sub r5, lr, r5, lsl #3
    and r7, r3, r6, lsl #14
    sub r6, r7, r6, asr #2
    add r7, r10, r6
    sub r6, r7, r6, lsl #1
    and r10, r3, r7, lsl #10
    rsb r10, r10, r7, asr #6
    str r10, [r0, #128]
    and r7, r3, r6, lsl #10
    sub r10, r7, r6, asr #6
    str r10, [r0, #896]
    and r10, r3, r11, lsl #2
    sub r10, r10, r11, asr #14
    str r10, [r0, #512]
    and r10, r3, r8, lsl #2
    rsb r10, r10, r8, asr #14
    str r10, [r0, #1280]
    and r10, r3, r2, lsl #10
    sub r8, r10, r2, asr #6
    add r10, r4, r8
    sub r11, r10, r8, lsl #1
    and r4, r3, r10, lsl #14
    sub r10, r4, r10, asr #2
    str r10, [r0, #320]
    and r10, r3, r11, lsl #14
    rsb r11, r10, r11, asr #2
    str r11, [r0, #1088]
    and r11, r3, lr, lsl #6
    rsb r2, r11, lr, asr #10
    and r4, r3, r5, lsl #6
    sub r4, r4, r5, asr #10
    ldrh.w r5, [r1, #20]
    ldrh lr, [r1, #212]
    str r2, [r0, #704]
    add r2, r5, lr
    sub r10, r2, lr, lsl #1
    ldrh r8, [r1, #68]
    ldrh r5, [r1, #260]
    ldrh r6, [r1, #116]
    ldrh r7, [r1, #308]
    ldrh lr, [r1, #164]
    ldrh r11, [r1, #356]
    str r4, [r0, #1472]
    add r4, r8, r5
    sub r5, r4, r5, lsl #1
    add r6, r6, r7
    sub r8, r6, r7, lsl #1
    add r2, r2, r6
    sub r6, r2, r6, lsl #1
    add r7, r10, r8, lsl #8
    sub r8, r7, r8, lsl #9
    add.w lr, lr, r11
    sub r10, lr, r11, lsl #1
    add r11, r4, lr
    sub lr, r11, lr, lsl #1
    add r2, r2, r11
    sub r4, r2, r11, lsl #1
    str r2, [r0, #40]
    add r2, r6, lr, lsl #8
    sub r11, r2, lr, lsl #9
    and lr, r3, r4, lsl #4
    sub lr, lr, r4, asr #12
    str lr, [r0, #808]
    and lr, r3, r11, lsl #2
    sub lr, lr, r11, asr #14
    str lr, [r0, #424]
    and lr, r3, r2, lsl #6
    sub r2, lr, r2, asr #10
    str r2, [r0, #1192]
    add r2, r5, r10, lsl #8
    add lr, r10, r5, lsl #8
    add r8, r8, lr, lsl #4
    sub lr, r8, lr, lsl #5
    add r10, r7, r2, lsl #4
    sub r2, r10, r2, lsl #5
    and r4, r3, lr, lsl #1
    rsb r11, r4, lr, asr #15
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #232]
    and lr, r3, r8, lsl #5
    rsb r11, lr, r8, asr #11
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #1000]
    and lr, r3, r2, lsl #3
    rsb r2, lr, r2, asr #13
    uxth lr, r2
    sub r2, lr, r2, asr #16
    and r4, r3, r10, lsl #7
    rsb r4, r4, r10, asr #9
    uxth lr, r4
    sub r5, lr, r4, asr #16
    ldrh.w r4, [r1, #20]
    ldrh lr, [r1, #212]
    str r2, [r0, #616]
    add r2, r4, #0x21002100
    add r2, r2, lr, lsl #8
    sub r7, r2, lr, lsl #9
    ldrh r6, [r1, #68]
    ldrh r4, [r1, #260]
    ldrh r10, [r1, #116]
    ldrh r8, [r1, #308]
    ldrh r11, [r1, #164]
    ldrh lr, [r1, #356]
    str r5, [r0, #1384]
    add r6, r6, r4, lsl #8
    sub r5, r6, r4, lsl #9
    add r4, r10, r8, lsl #8
    add r8, r8, r10, lsl #8
    add r7, r7, r8, lsl #4
    sub r10, r7, r8, lsl #5
    add r2, r2, r4, lsl #4
    sub r4, r2, r4, lsl #5
    add r8, r11, lr, lsl #8
    add r11, lr, r11, lsl #8
    add lr, r5, r11, lsl #4
    sub r11, lr, r11, lsl #5
    add r5, r7, lr, lsl #6
    sub r7, r5, lr, lsl #7
    add r6, r6, r8, lsl #4
    sub r8, r6, r8, lsl #5
    and lr, r3, r11, lsl #14
    sub lr, lr, r11, asr #2
    add r11, r10, lr
    sub r10, r11, lr, lsl #1
    uxth lr, r11
    sub r11, lr, r11, asr #16
    ldr lr, [r12, #0]
    mul r11, r11, lr
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r11, r10
    sub r11, r11, r10, asr #16
    ldr r10, [r12, #4]
    str lr, [r0, #136]
    mul r11, r11, r10
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r10, r5
    sub r11, r10, r5, asr #16
    ldr r5, [r12, #8]
    str lr, [r0, #904]
    mul r11, r11, r5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r5, r7
    sub r5, r5, r7, asr #16
    ldr r10, [r12, #12]
    str lr, [r0, #520]
    mul lr, r5, r10
    uxth r10, lr
    sub r7, r10, lr, asr #16
    and lr, r3, r8, lsl #10
    sub lr, lr, r8, asr #6
    add r11, r4, lr
    sub r10, r11, lr, lsl #1
    ldr lr, [r12, #16]
    str r7, [r0, #1288]
    uxth r4, r11
    sub r11, r4, r11, asr #16
    mul r5, r11, lr
    uxth r8, r5
    sub r11, r8, r5, asr #16
    ldr r4, [r12, #20]
    str r11, [r0, #328]
    uxth lr, r10
    sub lr, lr, r10, asr #16
    mul r11, lr, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    add r2, r2, r6, lsl #2
    sub r11, r2, r6, lsl #3
    ldr r4, [r12, #24]
    str lr, [r0, #1096]
    uxth lr, r2
    sub r2, lr, r2, asr #16
    mul r2, r2, r4
    uxth lr, r2
    sub r2, lr, r2, asr #16
    uxth r4, r11
    sub r4, r4, r11, asr #16
    ldr lr, [r12, #28]
    str r2, [r0, #712]
    mul r2, r4, lr
    uxth lr, r2
    sub r2, lr, r2, asr #16
    add r12, r12, #32
    ldrh.w r4, [r1, #24]
    ldrh lr, [r1, #216]
    ldrh r5, [r1, #72]
    ldrh r6, [r1, #264]
    ldrh r8, [r1, #120]
    ldrh r7, [r1, #312]
    ldrh r10, [r1, #168]
    ldrh r11, [r1, #360]
    str r2, [r0, #1480]
    add r2, r4, lr
    sub r4, r2, lr, lsl #1
    add r5, r5, r6
    sub r6, r5, r6, lsl #1
    add r8, r8, r7
    sub lr, r8, r7, lsl #1
    add.w r2, r2, r8
    sub r7, r2, r8, lsl #1
    add r4, r4, lr, lsl #8
    sub r8, r4, lr, lsl #9
    add lr, r10, r11
    sub r10, lr, r11, lsl #1
    add r11, r5, lr
    sub lr, r11, lr, lsl #1
    add r2, r2, r11
    sub r11, r2, r11, lsl #1
    str r2, [r0, #48]
    add r2, r7, lr, lsl #8
    sub r5, r2, lr, lsl #9
    and lr, r3, r11, lsl #8
    rsb lr, lr, r11, asr #8
    str lr, [r0, #816]
    and lr, r3, r5, lsl #12
    rsb lr, lr, r5, asr #4
    str lr, [r0, #432]
    and lr, r3, r2, lsl #4
    rsb r2, lr, r2, asr #12
    str r2, [r0, #1200]
    add r2, r6, r10, lsl #8
    add lr, r10, r6, lsl #8
    add r10, r8, lr, lsl #4
    sub r11, r10, lr, lsl #5
    add lr, r4, r2, lsl #4
    sub r2, lr, r2, lsl #5
    lsl lr, lr, #2
    str lr, [r0, #1392]
    and lr, r3, r11, lsl #14
    sub lr, lr, r11, asr #2
    str lr, [r0, #240]
    and lr, r3, r10, lsl #6
    sub lr, lr, r10, asr #10
    and r4, r3, r2, lsl #10
    sub r2, r4, r2, asr #6
    ldrh.w r4, [r1, #24]
    ldrh r11, [r1, #216]
    str lr, [r0, #1008]
    add r4, r4, r11, lsl #8
    sub r7, r4, r11, lsl #9
    ldrh r5, [r1, #72]
    ldrh lr, [r1, #264]
    ldrh r11, [r1, #120]
    ldrh r6, [r1, #312]
    ldrh r8, [r1, #168]
    ldrh r10, [r1, #360]
    str r2, [r0, #624]
    add r2, r5, lr, lsl #8
    sub r5, r2, lr, lsl #9
    add lr, r11, r6, lsl #8
    add r6, r6, r11, lsl #8
    add r7, r7, r6, lsl #4
    sub r11, r7, r6, lsl #5
    add r4, r4, lr, lsl #4
    sub r6, r4, lr, lsl #5
    add lr, r8, r10, lsl #8
    add r8, r10, r8, lsl #8
    add r5, r5, r8, lsl #4
    sub r8, r5, r8, lsl #5
    add r7, r7, r5, lsl #6
    sub r5, r7, r5, lsl #7
    add r2, r2, lr, lsl #4
    sub r10, r2, lr, lsl #5
    add r4, r4, r2, lsl #2
    sub r2, r4, r2, lsl #3
    lsl r4, r4, #1
    str r4, [r0, #720]
    and r4, r3, r8, lsl #14
    sub r4, r4, r8, asr #2
    add.w r11, r11, r4
    sub r4, r11, r4, lsl #1
    and lr, r3, r11, lsl #7
    rsb lr, lr, r11, asr #9
    str lr, [r0, #144]
    and lr, r3, r4, lsl #15
    sub r4, lr, r4, asr #1
    str r4, [r0, #912]
    and r4, r3, r7, lsl #3
    rsb r4, r4, r7, asr #13
    str r4, [r0, #528]
    and r4, r3, r5, lsl #11
    sub r4, r4, r5, asr #5
    str r4, [r0, #1296]
    and r4, r3, r10, lsl #10
    sub r4, r4, r10, asr #6
    add r11, r6, r4
    sub r4, r11, r4, lsl #1
    and lr, r3, r11, lsl #5
    sub lr, lr, r11, asr #11
    str lr, [r0, #336]
    and lr, r3, r4, lsl #13
    rsb r4, lr, r4, asr #3
    and r5, r3, r2, lsl #9
    rsb r2, r5, r2, asr #7
    ldrh.w r5, [r1, #28]
    ldrh lr, [r1, #220]
    str r4, [r0, #1104]
    add r4, r5, lr
    sub r8, r4, lr, lsl #1
    ldrh r11, [r1, #76]
    ldrh lr, [r1, #268]
    ldrh r5, [r1, #124]
    ldrh r6, [r1, #316]
    ldrh r7, [r1, #172]
    ldrh r10, [r1, #364]
    str r2, [r0, #1488]
    add r2, r11, lr
    sub r11, r2, lr, lsl #1
    add r5, r5, r6
    sub lr, r5, r6, lsl #1
    add r4, r4, r5
    sub r5, r4, r5, lsl #1
    add r6, r8, lr, lsl #8
    sub r8, r6, lr, lsl #9
    add lr, r7, r10
    sub r7, lr, r10, lsl #1
    add r2, r2, lr
    sub lr, r2, lr, lsl #1
    add r4, r4, r2
    sub r10, r4, r2, lsl #1
    str.w r4, [r0, #56]
    add r2, r5, lr, lsl #8
    sub r4, r2, lr, lsl #9
    and lr, r3, r10, lsl #12
    sub lr, lr, r10, asr #4
    str lr, [r0, #824]
    and lr, r3, r4, lsl #6
    rsb r4, lr, r4, asr #10
    uxth lr, r4
    sub lr, lr, r4, asr #16
    str lr, [r0, #440]
    and lr, r3, r2, lsl #2
    sub r2, lr, r2, asr #14
    str r2, [r0, #1208]
    add r2, r11, r7, lsl #8
    add lr, r7, r11, lsl #8
    add r8, r8, lr, lsl #4
    sub r11, r8, lr, lsl #5
    add r10, r6, r2, lsl #4
    sub r2, r10, r2, lsl #5
    and lr, r3, r11, lsl #11
    sub r11, lr, r11, asr #5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #248]
    and lr, r3, r8, lsl #7
    rsb r11, lr, r8, asr #9
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #1016]
    and lr, r3, r2, lsl #1
    sub r2, lr, r2, asr #15
    and r4, r3, r10, lsl #13
    sub r4, r4, r10, asr #3
    uxth lr, r4
    sub r4, lr, r4, asr #16
    ldrh.w r5, [r1, #28]
    ldrh lr, [r1, #220]
    str r2, [r0, #632]
    add r2, r5, #0x21002100
    add r2, r2, lr, lsl #8
    sub r8, r2, lr, lsl #9
    ldrh r11, [r1, #76]
    ldrh lr, [r1, #268]
    ldrh r10, [r1, #124]
    ldrh r5, [r1, #316]
    ldrh r6, [r1, #172]
    ldrh r7, [r1, #364]
    str r4, [r0, #1400]
    add r4, r11, lr, lsl #8
    sub r11, r4, lr, lsl #9
    add lr, r10, r5, lsl #8
    add r5, r5, r10, lsl #8
    add r8, r8, r5, lsl #4
    sub r10, r8, r5, lsl #5
    add r2, r2, lr, lsl #4
    sub r5, r2, lr, lsl #5
    add lr, r6, r7, lsl #8
    add r6, r7, r6, lsl #8
    add r7, r11, r6, lsl #4
    sub r11, r7, r6, lsl #5
    add r6, r8, r7, lsl #6
    sub r7, r6, r7, lsl #7
    add r4, r4, lr, lsl #4
    sub r8, r4, lr, lsl #5
    and lr, r3, r11, lsl #14
    sub lr, lr, r11, asr #2
    add r11, r10, lr
    sub r10, r11, lr, lsl #1
    uxth lr, r11
    sub r11, lr, r11, asr #16
    ldr lr, [r12, #0]
    mul r11, r11, lr
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r11, r10
    sub r11, r11, r10, asr #16
    ldr r10, [r12, #4]
    str lr, [r0, #152]
    mul r11, r11, r10
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r10, r6
    sub r11, r10, r6, asr #16
    ldr r6, [r12, #8]
    str lr, [r0, #920]
    mul r11, r11, r6
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r6, r7
    sub r11, r6, r7, asr #16
    ldr r6, [r12, #12]
    str lr, [r0, #536]
    mul r11, r11, r6
    uxth lr, r11
    sub lr, lr, r11, asr #16
    and r6, r3, r8, lsl #10
    sub r6, r6, r8, asr #6
    add r11, r5, r6
    sub r10, r11, r6, lsl #1
    ldr r5, [r12, #16]
    str lr, [r0, #1304]
    uxth lr, r11
    sub lr, lr, r11, asr #16
    mul lr, lr, r5
    uxth r11, lr
    sub lr, r11, lr, asr #16
    uxth r5, r10
    sub r11, r5, r10, asr #16
    ldr r5, [r12, #20]
    str lr, [r0, #344]
    mul r11, r11, r5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    add r2, r2, r4, lsl #2
    sub r11, r2, r4, lsl #3
    ldr r4, [r12, #24]
    str lr, [r0, #1112]
    uxth lr, r2
    sub r2, lr, r2, asr #16
    mul r2, r2, r4
    uxth lr, r2
    sub r2, lr, r2, asr #16
    uxth r4, r11
    sub r4, r4, r11, asr #16
    ldr lr, [r12, #28]
    str r2, [r0, #728]
    mul r2, r4, lr
    uxth lr, r2
    sub r2, lr, r2, asr #16
    add r12, r12, #32
    ldrh r10, [r1, #32]
    ldrh r6, [r1, #224]
    ldrh r4, [r1, #128]
    ldrh r5, [r1, #320]
    ldrh r7, [r1, #80]
    ldrh r8, [r1, #272]
    ldrh r11, [r1, #176]
    ldrh lr, [r1, #368]
    str r2, [r0, #1496]
    add r2, r10, r6
    sub r10, r2, r6, lsl #1
    add r4, r4, r5
    sub r6, r4, r5, lsl #1
    add r2, r2, r4
    sub r4, r2, r4, lsl #1
    add r5, r10, r6, lsl #8
    sub r6, r5, r6, lsl #9
    add r7, r7, r8
    sub r8, r7, r8, lsl #1
    add r11, r11, lr
    sub r10, r11, lr, lsl #1
    add lr, r7, r11
    sub r11, lr, r11, lsl #1
    add r2, r2, lr
    sub lr, r2, lr, lsl #1
    str r2, [r0, #64]
    str lr, [r0, #832]
    add r2, r4, r11, lsl #8
    sub r11, r2, r11, lsl #9
    and lr, r3, r11
    rsb lr, lr, r11, asr #16
    str lr, [r0, #448]
    and lr, r3, r2
    rsb r2, lr, r2, asr #16
    str r2, [r0, #1216]
    add r2, r10, r8, lsl #8
    add lr, r8, r10, lsl #8
    add r8, r6, r2, lsl #4
    sub r2, r8, r2, lsl #5
    add r10, r5, lr, lsl #4
    sub r11, r10, lr, lsl #5
    and lr, r3, r2, lsl #8
    sub r2, lr, r2, asr #8
    str r2, [r0, #256]
    and r2, r3, r8, lsl #8
    sub r2, r2, r8, asr #8
    str r2, [r0, #1024]
    and r2, r3, r11, lsl #8
    rsb r2, r2, r11, asr #8
    and r4, r3, r10, lsl #8
    rsb r4, r4, r10, asr #8
    ldrh r5, [r1, #80]
    ldrh lr, [r1, #272]
    ldrh r10, [r1, #176]
    ldrh r6, [r1, #368]
    ldrh.w r7, [r1, #32]
    str r2, [r0, #640]
    add r2, r5, lr, lsl #8
    sub r8, r2, lr, lsl #9
    add r11, r6, r10, lsl #8
    add lr, r10, r6, lsl #8
    add r5, r8, r11, lsl #4
    ldrh r6, [r1, #224]
    ldrh r8, [r1, #128]
    ldrh r10, [r1, #320]
    str r4, [r0, #1408]
    sub r11, r5, r11, lsl #5
    add r2, r2, lr, lsl #4
    sub r4, r2, lr, lsl #5
    and lr, r3, r11, lsl #14
    sub r11, lr, r11, asr #2
    add r7, r7, r6, lsl #8
    sub r6, r7, r6, lsl #9
    add lr, r10, r8, lsl #8
    add r10, r8, r10, lsl #8
    add r6, r6, lr, lsl #4
    sub lr, r6, lr, lsl #5
    add r8, lr, r11
    sub r11, r8, r11, lsl #1
    add r6, r6, r5, lsl #6
    sub r5, r6, r5, lsl #7
    add lr, r7, r10, lsl #4
    sub r10, lr, r10, lsl #5
    add r7, lr, r2, lsl #2
    sub r2, r7, r2, lsl #3
    and lr, r3, r8, lsl #4
    rsb lr, lr, r8, asr #12
    str lr, [r0, #160]
    and lr, r3, r11, lsl #4
    rsb lr, lr, r11, asr #12
    str lr, [r0, #928]
    and lr, r3, r6, lsl #4
    sub lr, lr, r6, asr #12
    str lr, [r0, #544]
    and lr, r3, r5, lsl #4
    sub lr, lr, r5, asr #12
    str lr, [r0, #1312]
    and lr, r3, r4, lsl #10
    sub lr, lr, r4, asr #6
    add.w r10, r10, lr
    sub r11, r10, lr, lsl #1
    and lr, r3, r10, lsl #12
    rsb lr, lr, r10, asr #4
    str lr, [r0, #352]
    and lr, r3, r11, lsl #12
    rsb lr, lr, r11, asr #4
    str lr, [r0, #1120]
    and lr, r3, r7, lsl #12
    sub lr, lr, r7, asr #4
    and r4, r3, r2, lsl #12
    sub r2, r4, r2, asr #4
    ldrh r4, [r1, #36]
    ldrh r5, [r1, #228]
    str lr, [r0, #736]
    add r4, r4, r5
    sub r10, r4, r5, lsl #1
    ldrh r11, [r1, #132]
    ldrh lr, [r1, #324]
    ldrh r5, [r1, #84]
    ldrh r6, [r1, #276]
    ldrh r7, [r1, #180]
    ldrh r8, [r1, #372]
    str r2, [r0, #1504]
    add.w r11, r11, lr
    sub lr, r11, lr, lsl #1
    add r2, r4, r11
    sub r4, r2, r11, lsl #1
    add r10, r10, lr, lsl #8
    sub r11, r10, lr, lsl #9
    add.w r5, r5, r6
    sub r6, r5, r6, lsl #1
    add lr, r7, r8
    sub r8, lr, r8, lsl #1
    add r5, r5, lr
    sub lr, r5, lr, lsl #1
    add r2, r2, r5
    sub r5, r2, r5, lsl #1
    str.w r2, [r0, #72]
    add r2, r4, lr, lsl #8
    sub r4, r2, lr, lsl #9
    and lr, r3, r5, lsl #4
    rsb r5, lr, r5, asr #12
    uxth lr, r5
    sub lr, lr, r5, asr #16
    str lr, [r0, #840]
    and lr, r3, r4, lsl #10
    sub lr, lr, r4, asr #6
    str lr, [r0, #456]
    and lr, r3, r2, lsl #14
    rsb r2, lr, r2, asr #2
    uxth lr, r2
    sub r2, lr, r2, asr #16
    str r2, [r0, #1224]
    add r2, r8, r6, lsl #8
    add lr, r6, r8, lsl #8
    add r8, r11, r2, lsl #4
    sub r2, r8, r2, lsl #5
    add r10, r10, lr, lsl #4
    sub r11, r10, lr, lsl #5
    and lr, r3, r2, lsl #5
    sub r2, lr, r2, asr #11
    str r2, [r0, #264]
    and r2, r3, r8, lsl #9
    rsb r2, r2, r8, asr #7
    uxth lr, r2
    sub r2, lr, r2, asr #16
    str r2, [r0, #1032]
    and r2, r3, r11, lsl #15
    sub r2, r2, r11, asr #1
    uxth lr, r2
    sub r2, lr, r2, asr #16
    str r2, [r0, #648]
    and r2, r3, r10, lsl #3
    sub r2, r2, r10, asr #13
    ldrh lr, [r1, #132]
    ldrh r11, [r1, #324]
    ldrh r10, [r1, #180]
    ldrh r4, [r1, #372]
    ldrh r5, [r1, #84]
    ldrh r6, [r1, #276]
    ldrh.w r7, [r1, #36]
    ldrh r8, [r1, #228]
    str r2, [r0, #1416]
    add r2, lr, r11, lsl #8
    add lr, r11, lr, lsl #8
    add r11, r10, r4, lsl #8
    add r4, r4, r10, lsl #8
    add r5, r5, r6, lsl #8
    sub r6, r5, r6, lsl #9
    add r6, r6, r4, lsl #4
    sub r4, r6, r4, lsl #5
    and r10, r3, r4, lsl #14
    sub r4, r10, r4, asr #2
    add r7, r7, #0x21002100
    add r7, r7, r8, lsl #8
    sub r10, r7, r8, lsl #9
    add r10, r10, lr, lsl #4
    sub lr, r10, lr, lsl #5
    add.w lr, lr, r4
    sub r4, lr, r4, lsl #1
    add r8, r10, r6, lsl #6
    sub r10, r8, r6, lsl #7
    uxth r6, lr
    sub lr, r6, lr, asr #16
    ldr r6, [r12, #0]
    mul lr, lr, r6
    uxth r6, lr
    sub lr, r6, lr, asr #16
    uxth.w r6, r4
    sub r4, r6, r4, asr #16
    ldr r6, [r12, #4]
    str lr, [r0, #168]
    mul lr, r4, r6
    uxth r4, lr
    sub lr, r4, lr, asr #16
    uxth r4, r8
    sub r4, r4, r8, asr #16
    ldr r6, [r12, #8]
    str lr, [r0, #936]
    mul lr, r4, r6
    uxth r4, lr
    sub lr, r4, lr, asr #16
    uxth r4, r10
    sub r4, r4, r10, asr #16
    ldr r6, [r12, #12]
    str lr, [r0, #552]
    mul lr, r4, r6
    uxth r4, lr
    sub lr, r4, lr, asr #16
    add r4, r7, r2, lsl #4
    sub r7, r4, r2, lsl #5
    ldr r2, [r12, #16]
    str lr, [r0, #1320]
    add r10, r5, r11, lsl #4
    sub r11, r10, r11, lsl #5
    add r4, r4, r10, lsl #2
    sub r8, r4, r10, lsl #3
    and lr, r3, r11, lsl #10
    sub lr, lr, r11, asr #6
    add r11, r7, lr
    sub r10, r11, lr, lsl #1
    uxth lr, r11
    sub r11, lr, r11, asr #16
    mul r11, r11, r2
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r2, r10
    sub r11, r2, r10, asr #16
    ldr r2, [r12, #20]
    str lr, [r0, #360]
    mul r11, r11, r2
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r2, r4
    sub r2, r2, r4, asr #16
    ldr r4, [r12, #24]
    str lr, [r0, #1128]
    mul r2, r2, r4
    uxth lr, r2
    sub r2, lr, r2, asr #16
    uxth r4, r8
    sub r4, r4, r8, asr #16
    ldr lr, [r12, #28]
    str r2, [r0, #744]
    mul r2, r4, lr
    uxth lr, r2
    sub r2, lr, r2, asr #16
    add r12, r12, #32
    ldrh.w r4, [r1, #40]
    ldrh lr, [r1, #232]
    ldrh r11, [r1, #88]
    ldrh r5, [r1, #280]
    ldrh r6, [r1, #136]
    ldrh r7, [r1, #328]
    ldrh r8, [r1, #184]
    ldrh r10, [r1, #376]
    str r2, [r0, #1512]
    add r2, r4, lr
    sub r4, r2, lr, lsl #1
    add r11, r11, r5
    sub r5, r11, r5, lsl #1
    add r6, r6, r7
    sub lr, r6, r7, lsl #1
    add.w r2, r2, r6
    sub r6, r2, r6, lsl #1
    add r7, r4, lr, lsl #8
    sub r4, r7, lr, lsl #9
    add.w r8, r8, r10
    sub r10, r8, r10, lsl #1
    add lr, r11, r8
    sub r11, lr, r8, lsl #1
    add r2, r2, lr
    sub lr, r2, lr, lsl #1
    str r2, [r0, #80]
    lsl r2, lr, #8
    str r2, [r0, #848]
    add r2, r6, r11, lsl #8
    sub lr, r2, r11, lsl #9
    lsl lr, lr, #4
    str lr, [r0, #464]
    and lr, r3, r2, lsl #12
    sub r2, lr, r2, asr #4
    str r2, [r0, #1232]
    add r2, r5, r10, lsl #8
    add lr, r10, r5, lsl #8
    add r10, r4, lr, lsl #4
    sub lr, r10, lr, lsl #5
    lsl lr, lr, #2
    str lr, [r0, #272]
    add r11, r7, r2, lsl #4
    sub r2, r11, r2, lsl #5
    and lr, r3, r10, lsl #10
    sub lr, lr, r10, asr #6
    str lr, [r0, #1040]
    and lr, r3, r2, lsl #6
    sub r2, lr, r2, asr #10
    and r4, r3, r11, lsl #14
    sub r4, r4, r11, asr #2
    ldrh.w r5, [r1, #40]
    ldrh lr, [r1, #232]
    str r2, [r0, #656]
    add r2, r5, lr, lsl #8
    sub r8, r2, lr, lsl #9
    ldrh r11, [r1, #88]
    ldrh lr, [r1, #280]
    ldrh r10, [r1, #136]
    ldrh r5, [r1, #328]
    ldrh r6, [r1, #184]
    ldrh r7, [r1, #376]
    str r4, [r0, #1424]
    add r4, r11, lr, lsl #8
    sub r11, r4, lr, lsl #9
    add lr, r10, r5, lsl #8
    add r5, r5, r10, lsl #8
    add r8, r8, r5, lsl #4
    sub r10, r8, r5, lsl #5
    add r2, r2, lr, lsl #4
    sub r5, r2, lr, lsl #5
    add lr, r6, r7, lsl #8
    add r6, r7, r6, lsl #8
    add r7, r11, r6, lsl #4
    sub r11, r7, r6, lsl #5
    add r6, r8, r7, lsl #6
    sub r7, r6, r7, lsl #7
    add r4, r4, lr, lsl #4
    sub r8, r4, lr, lsl #5
    add r2, r2, r4, lsl #2
    sub r4, r2, r4, lsl #3
    and lr, r3, r11, lsl #14
    sub lr, lr, r11, asr #2
    add.w r10, r10, lr
    sub r11, r10, lr, lsl #1
    and lr, r3, r10, lsl #1
    rsb lr, lr, r10, asr #15
    str lr, [r0, #176]
    and lr, r3, r11, lsl #9
    rsb lr, lr, r11, asr #7
    str lr, [r0, #944]
    and lr, r3, r6, lsl #5
    rsb lr, lr, r6, asr #11
    str lr, [r0, #560]
    and lr, r3, r7, lsl #13
    rsb lr, lr, r7, asr #3
    str lr, [r0, #1328]
    and lr, r3, r8, lsl #10
    sub lr, lr, r8, asr #6
    add r10, r5, lr
    sub r11, r10, lr, lsl #1
    and lr, r3, r10, lsl #3
    rsb lr, lr, r10, asr #13
    str lr, [r0, #368]
    and lr, r3, r11, lsl #11
    rsb lr, lr, r11, asr #5
    str lr, [r0, #1136]
    and lr, r3, r2, lsl #7
    rsb r2, lr, r2, asr #9
    and r5, r3, r4, lsl #15
    rsb r4, r5, r4, asr #1
    ldrh.w r5, [r1, #44]
    ldrh lr, [r1, #236]
    ldrh r11, [r1, #92]
    ldrh r6, [r1, #284]
    str r2, [r0, #752]
    add r2, r5, lr
    sub r8, r2, lr, lsl #1
    add r5, r11, r6
    ldrh r11, [r1, #140]
    ldrh lr, [r1, #332]
    ldrh r7, [r1, #188]
    ldrh r10, [r1, #380]
    str r4, [r0, #1520]
    sub r4, r5, r6, lsl #1
    add r11, r11, lr
    sub lr, r11, lr, lsl #1
    add r2, r2, r11
    sub r6, r2, r11, lsl #1
    add r8, r8, lr, lsl #8
    sub r11, r8, lr, lsl #9
    add lr, r7, r10
    sub r7, lr, r10, lsl #1
    add r5, r5, lr
    sub lr, r5, lr, lsl #1
    add r2, r2, r5
    sub r5, r2, r5, lsl #1
    str.w r2, [r0, #88]
    add r2, r6, lr, lsl #8
    sub r10, r2, lr, lsl #9
    and lr, r3, r5, lsl #12
    rsb r5, lr, r5, asr #4
    uxth lr, r5
    sub lr, lr, r5, asr #16
    str lr, [r0, #856]
    and lr, r3, r10, lsl #14
    rsb r5, lr, r10, asr #2
    uxth lr, r5
    sub lr, lr, r5, asr #16
    str lr, [r0, #472]
    and lr, r3, r2, lsl #10
    rsb r2, lr, r2, asr #6
    uxth lr, r2
    sub r2, lr, r2, asr #16
    str r2, [r0, #1240]
    add r2, r4, r7, lsl #8
    add lr, r7, r4, lsl #8
    add r4, r11, lr, lsl #4
    sub r11, r4, lr, lsl #5
    add r10, r8, r2, lsl #4
    sub r2, r10, r2, lsl #5
    and lr, r3, r11, lsl #15
    rsb r11, lr, r11, asr #1
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #280]
    and lr, r3, r4, lsl #11
    rsb r11, lr, r4, asr #5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #1048]
    and lr, r3, r2, lsl #13
    rsb r2, lr, r2, asr #3
    uxth lr, r2
    sub r2, lr, r2, asr #16
    and r4, r3, r10, lsl #9
    rsb r4, r4, r10, asr #7
    uxth lr, r4
    sub r4, lr, r4, asr #16
    ldrh.w r5, [r1, #44]
    ldrh lr, [r1, #236]
    str r2, [r0, #664]
    add r2, r5, #0x21002100
    add r2, r2, lr, lsl #8
    sub r10, r2, lr, lsl #9
    ldrh r11, [r1, #92]
    ldrh lr, [r1, #284]
    ldrh r5, [r1, #140]
    ldrh r6, [r1, #332]
    ldrh r7, [r1, #188]
    ldrh r8, [r1, #380]
    str r4, [r0, #1432]
    add r4, r11, lr, lsl #8
    sub r11, r4, lr, lsl #9
    add lr, r5, r6, lsl #8
    add r5, r6, r5, lsl #8
    add r6, r10, r5, lsl #4
    sub r10, r6, r5, lsl #5
    add r5, r7, r8, lsl #8
    add r7, r8, r7, lsl #8
    add r8, r11, r7, lsl #4
    sub r11, r8, r7, lsl #5
    and r7, r3, r11, lsl #14
    sub r7, r7, r11, asr #2
    add r11, r10, r7
    sub r10, r11, r7, lsl #1
    uxth r7, r11
    sub r11, r7, r11, asr #16
    ldr r7, [r12, #0]
    mul r11, r11, r7
    uxth r7, r11
    sub r7, r7, r11, asr #16
    ldr r11, [r12, #4]
    str r7, [r0, #184]
    uxth r7, r10
    sub r7, r7, r10, asr #16
    mul r11, r7, r11
    uxth r7, r11
    sub r7, r7, r11, asr #16
    add r6, r6, r8, lsl #6
    sub r10, r6, r8, lsl #7
    ldr r11, [r12, #8]
    str r7, [r0, #952]
    uxth.w r7, r6
    sub r6, r7, r6, asr #16
    mul r11, r6, r11
    uxth r6, r11
    sub r6, r6, r11, asr #16
    ldr r11, [r12, #12]
    str r6, [r0, #568]
    uxth r6, r10
    sub r6, r6, r10, asr #16
    mul r11, r6, r11
    uxth r6, r11
    sub r6, r6, r11, asr #16
    add r2, r2, lr, lsl #4
    sub r10, r2, lr, lsl #5
    add r7, r4, r5, lsl #4
    sub r11, r7, r5, lsl #5
    and lr, r3, r11, lsl #10
    sub lr, lr, r11, asr #6
    add r8, r10, lr
    sub r10, r8, lr, lsl #1
    ldr r11, [r12, #16]
    str r6, [r0, #1336]
    uxth lr, r8
    sub lr, lr, r8, asr #16
    mul r11, lr, r11
    uxth lr, r11
    sub lr, lr, r11, asr #16
    ldr r11, [r12, #20]
    str lr, [r0, #376]
    uxth lr, r10
    sub lr, lr, r10, asr #16
    mul r11, lr, r11
    uxth lr, r11
    sub lr, lr, r11, asr #16
    add r2, r2, r7, lsl #2
    sub r10, r2, r7, lsl #3
    ldr r11, [r12, #24]
    str lr, [r0, #1144]
    uxth lr, r2
    sub r2, lr, r2, asr #16
    mul r2, r2, r11
    uxth lr, r2
    sub r2, lr, r2, asr #16
    ldr r4, [r12, #28]
    str r2, [r0, #760]
    uxth lr, r10
    sub lr, lr, r10, asr #16
    mul r2, lr, r4
    uxth lr, r2
    sub r2, lr, r2, asr #16
    str r2, [r0, #1528]
    add r12, r12, #32
    movw r2, #12





    // a multiple of q





    // a multiple of q





    // a multiple of q





    // a multiple of q





    // a multiple of q





    // a multiple of q
.Lintmul_fnt_384_m3_columns:

    ldrh r11, [r1, #2]
    ldrh lr, [r1, #194]
    ldrh.w r4, [r1, #50]
    ldrh r5, [r1, #242]
    ldrh r10, [r1, #98]
    ldrh r6, [r1, #290]
    ldrh r7, [r1, #146]
    ldrh r8, [r1, #338]
    add r11, r11, lr
    sub lr, r11, lr, lsl #1
    add lr, lr, #0x1000100
    add r4, r4, r5
    sub r5, r4, r5, lsl #1
    add r10, r10, r6
    sub r6, r10, r6, lsl #1
    add r11, r11, r10
    sub r10, r11, r10, lsl #1
    add r10, r10, #0x110011
    add lr, lr, r6, lsl #8
    sub r6, lr, r6, lsl #9
    add r7, r7, r8
    sub r8, r7, r8, lsl #1
    add r4, r4, r7
    sub r7, r4, r7, lsl #1
    add.w r11, r11, r4
    sub r4, r11, r4, lsl #1
    str r11, [r0, #4]
    add r10, r10, r7, lsl #8
    sub r7, r10, r7, lsl #9
    ldr r11, [r12, #0]
    mul r11, r4, r11
    uxth r4, r11
    sub r4, r4, r11, asr #16
    uxth r11, r7
    sub r11, r11, r7, asr #16
    ldr r7, [r12, #4]
    str r4, [r0, #772]
    mul r11, r11, r7
    uxth r4, r11
    sub r4, r4, r11, asr #16
    uxth r7, r10
    sub r11, r7, r10, asr #16
    ldr r7, [r12, #8]
    str r4, [r0, #388]
    mul r11, r11, r7
    uxth r4, r11
    sub r4, r4, r11, asr #16
    add r10, r5, r8, lsl #8
    ldr r7, [r12, #12]
    str r4, [r0, #1156]
    add r4, r8, r5, lsl #8
    add r5, r6, r4, lsl #4
    sub r11, r5, r4, lsl #5
    add r8, lr, r10, lsl #4
    sub r10, r8, r10, lsl #5
    uxth lr, r11
    sub r11, lr, r11, asr #16
    mul r11, r11, r7
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r4, r5
    sub r11, r4, r5, asr #16
    ldr r4, [r12, #16]
    str lr, [r0, #196]
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r4, r10
    sub r11, r4, r10, asr #16
    ldr r4, [r12, #20]
    str lr, [r0, #964]
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r4, r8
    sub r11, r4, r8, asr #16
    ldr r4, [r12, #24]
    ldrh r5, [r1, #2]
    ldrh r6, [r1, #194]
    ldrh r7, [r1, #50]
    ldrh r8, [r1, #242]
    ldrh r10, [r1, #98]
    str lr, [r0, #580]
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    add r11, r5, #0x21002100
    add r4, r11, r6, lsl #8
    ldrh r5, [r1, #290]
    str lr, [r0, #1348]
    sub r6, r4, r6, lsl #9
    add r7, r7, r8, lsl #8
    sub r8, r7, r8, lsl #9
    add r11, r10, r5, lsl #8
    add lr, r5, r10, lsl #8
    add r5, r6, lr, lsl #4
    sub r10, r5, lr, lsl #5
    add r4, r4, r11, lsl #4
    sub lr, r4, r11, lsl #5
    ldrh r11, [r1, #146]
    ldrh r6, [r1, #338]
    str lr, [sp, #0]
    add lr, r11, r6, lsl #8
    add r11, r6, r11, lsl #8
    add r6, r8, r11, lsl #4
    sub r11, r6, r11, lsl #5
    add r5, r5, r6, lsl #6
    sub r6, r5, r6, lsl #7
    add r7, r7, lr, lsl #4
    sub r8, r7, lr, lsl #5
    add r4, r4, r7, lsl #2
    sub r7, r4, r7, lsl #3
    and lr, r3, r11, lsl #14
    sub lr, lr, r11, asr #2
    add r11, r10, lr
    sub r10, r11, lr, lsl #1
    uxth lr, r11
    sub r11, lr, r11, asr #16
    ldr lr, [r12, #28]
    mul r11, r11, lr
    uxth lr, r11
    sub lr, lr, r11, asr #16
    ldr r11, [r12, #32]
    str lr, [r0, #100]
    uxth lr, r10
    sub r10, lr, r10, asr #16
    mul r11, r10, r11
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r10, r5
    sub r11, r10, r5, asr #16
    ldr r5, [r12, #36]
    ldr r10, [r12, #40]
    str lr, [r0, #868]
    mul r11, r11, r5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r5, r6
    sub r11, r5, r6, asr #16
    mul r11, r11, r10
    ldr r5, [sp, #0]
    str lr, [r0, #484]
    uxth lr, r11
    sub lr, lr, r11, asr #16
    and r6, r3, r8, lsl #10
    sub r10, r6, r8, asr #6
    add r11, r5, r10
    sub r10, r11, r10, lsl #1
    ldr r5, [r12, #44]
    str lr, [r0, #1252]
    uxth lr, r11
    sub r11, lr, r11, asr #16
    mul r11, r11, r5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth r5, r10
    sub r11, r5, r10, asr #16
    ldr r5, [r12, #48]
    str lr, [r0, #292]
    mul r11, r11, r5
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r5, r4
    sub r11, r5, r4, asr #16
    ldr r4, [r12, #52]
    str lr, [r0, #1060]
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    uxth.w r4, r7
    sub r11, r4, r7, asr #16
    ldr r4, [r12, #56]
    str lr, [r0, #676]
    mul r11, r11, r4
    uxth lr, r11
    sub lr, lr, r11, asr #16
    str lr, [r0, #1444]
    add r12, r12, #60
    add r0, r0, #8
    add r1, r1, #4
    subs.w r2, r2, #1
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
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #24]
    sxth r1, r11
    sub lr, r11, r1
    sub r1, r1, lr, asr #16
    str.w r1, [r0, #72]
    add r1, r4, r6, lsl #8
    sub r8, r1, r6, lsl #9
    add lr, r5, r7, lsl #8
    add r10, r7, r5, lsl #8
    add r1, r1, lr, lsl #4
    sub lr, r1, lr, lsl #5
    sxth r11, lr
    sub lr, lr, r11
    sub lr, r11, lr, asr #16
    str lr, [r0, #12]
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #60]
    add r1, r8, r10, lsl #4
    sub lr, r1, r10, lsl #5
    sxth r11, lr
    sub lr, lr, r11
    sub lr, r11, lr, asr #16
    sxth r3, r1
    sub r1, r1, r3
    sub r1, r3, r1, asr #16
    ldr r3, [r0, #64]
    ldr r5, [r0, #4]
    ldr r6, [r0, #40]
    ldr r10, [r0, #16]
    str lr, [r0, #36]
    add r3, r3, r10
    ldr r7, [r0, #76]
    ldr lr, [r0, #52]
    ldr r11, [r0, #88]
    ldr r8, [r0, #28]
    str.w r1, [r0, #84]
    sub r4, r3, r10, lsl #1
    add r10, r5, lr
    sub r5, r10, lr, lsl #1
    add lr, r6, r11
    sub r6, lr, r11, lsl #1
    add r11, r7, r8
    sub r7, r11, r8, lsl #1
    add r1, r3, lr
    sub r8, r1, lr, lsl #1
    add lr, r10, r11
    sub r10, lr, r11, lsl #1
    add.w r1, r1, lr
    sub r11, r1, lr, lsl #1
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #4]
    sxth r1, r11
    sub lr, r11, r1
    sub r1, r1, lr, asr #16
    str.w r1, [r0, #52]
    add r1, r8, r10, lsl #8
    sub r11, r1, r10, lsl #9
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #28]
    sxth r1, r11
    sub lr, r11, r1
    sub r1, r1, lr, asr #16
    str.w r1, [r0, #76]
    add r1, r4, r6, lsl #8
    sub r8, r1, r6, lsl #9
    add lr, r5, r7, lsl #8
    add r10, r7, r5, lsl #8
    add r1, r1, lr, lsl #4
    sub lr, r1, lr, lsl #5
    sxth r11, lr
    sub lr, lr, r11
    sub lr, r11, lr, asr #16
    str lr, [r0, #16]
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #64]
    add r1, r8, r10, lsl #4
    sub lr, r1, r10, lsl #5
    sxth r11, lr
    sub lr, lr, r11
    sub lr, r11, lr, asr #16
    sxth r3, r1
    sub r1, r1, r3
    sub r1, r3, r1, asr #16
    ldr r3, [r0, #32]
    ldr r5, [r0, #68]
    ldr r6, [r0, #8]
    ldr r10, [r0, #80]
    str lr, [r0, #40]
    add r3, r3, r10
    ldr r7, [r0, #44]
    ldr lr, [r0, #20]
    ldr r11, [r0, #56]
    ldr r8, [r0, #92]
    str.w r1, [r0, #88]
    sub r4, r3, r10, lsl #1
    add r10, r5, lr
    sub r5, r10, lr, lsl #1
    add lr, r6, r11
    sub r6, lr, r11, lsl #1
    add r11, r7, r8
    sub r7, r11, r8, lsl #1
    add r1, r3, lr
    sub r8, r1, lr, lsl #1
    add lr, r10, r11
    sub r10, lr, r11, lsl #1
    add.w r1, r1, lr
    sub r11, r1, lr, lsl #1
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #8]
    sxth r1, r11
    sub lr, r11, r1
    sub r1, r1, lr, asr #16
    str.w r1, [r0, #56]
    add r1, r8, r10, lsl #8
    sub r11, r1, r10, lsl #9
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #32]
    sxth r1, r11
    sub lr, r11, r1
    sub r1, r1, lr, asr #16
    str.w r1, [r0, #80]
    add r1, r4, r6, lsl #8
    sub r8, r1, r6, lsl #9
    add lr, r5, r7, lsl #8
    add r10, r7, r5, lsl #8
    add r1, r1, lr, lsl #4
    sub lr, r1, lr, lsl #5
    sxth r11, lr
    sub lr, lr, r11
    sub lr, r11, lr, asr #16
    str lr, [r0, #20]
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str.w r1, [r0, #68]
    add r1, r8, r10, lsl #4
    sub lr, r1, r10, lsl #5
    sxth r11, lr
    sub lr, lr, r11
    sub lr, r11, lr, asr #16
    str lr, [r0, #44]
    sxth lr, r1
    sub r1, r1, lr
    sub r1, lr, r1, asr #16
    str r1, [r0, #92]
    add r0, r0, #96
    subs r2, #1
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
