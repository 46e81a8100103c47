// Transforms 384 chunks of 0..2047 modulo 25601, with zeros for the upper half.
// With k = row + 16 * column, out[48 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 233^(i * k) over all i = j modulo 3. It lies in -23648..23648.
//
// void intmul_ntt_768_m3(int32_t out[768], const uint16_t chunks[384]);

    .syntax unified
    .thumb
    .section .text.intmul_ntt_768_m3, "ax", %progbits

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
// beatwise: in(r1)=u16[384]:0..2047 out(r0)=s32[768]:-23648..23648
    .global intmul_ntt_768_m3
    .type intmul_ntt_768_m3, %function
    .p2align 2
intmul_ntt_768_m3:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub.w sp, sp, #32
    movw r8, #:lower16:intmul_ntt_768_m3_twiddles
    movt r8, #:upper16:intmul_ntt_768_m3_twiddles
    movw r6, #0x6401
    movw r10, #48
    str r10, [sp, #0]

    movw r2, #0x6a7f
    movt r2, #0xfe66
    .p2align 2
.Lintmul_ntt_768_m3_columns:

    ldrh.w r3, [r1, #0]
    ldrh r4, [r1, #384]
    ldrh r5, [r1, #96]
    ldrh r7, [r1, #480]
    add r3, r3, r4
    sub r4, r3, r4, lsl #1
    add r5, r5, r7
    sub r7, r5, r7, lsl #1
    ldrh r10, [r1, #192]
    ldrh r11, [r1, #576]
    ldrh r12, [r1, #288]
    ldrh lr, [r1, #672]
    str r7, [sp, #4]
    movw r7, #0x8f56
    add r10, r10, r11
    sub r11, r10, r11, lsl #1
    add r3, r3, r10
    sub r10, r3, r10, lsl #1
    add r12, r12, lr
    sub lr, r12, lr, lsl #1
    add r5, r5, r12
    sub r12, r5, r12, lsl #1
    add r3, r3, r5
    sub r5, r3, r5, lsl #1
    movt r7, #2
    mul r3, r3, r7
    movw r7, #3
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str.w r3, [r0, #0]
    mul r3, r12, r2
    ldr r12, [r8, #0]
    mul r5, r5, r12
    add r5, r7, r5, asr #15
    mul r5, r5, r6
    asr r5, r5, #17
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    ldr r12, [r8, #4]
    str r5, [r0, #1536]
    sub r5, r10, r3, asr #17
    add r3, r10, r3, asr #17
    mul r3, r3, r12
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldr r10, [r8, #8]
    str r3, [r0, #768]
    mul r3, r5, r10
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    mul r5, r11, r2
    ldr r10, [sp, #4]
    ldr r11, [r8, #12]
    str r3, [r0, #2304]
    add r3, r7, r5, asr #15
    mul r3, r3, r6
    mul r5, lr, r2
    add r5, r7, r5, asr #15
    mul r5, r5, r6
    sub r12, r4, r3, asr #17
    add r3, r4, r3, asr #17
    sub r4, r10, r5, asr #17
    add r5, r10, r5, asr #17
    movw r10, #0x79c4
    movt r10, #0x746f
    mul r5, r5, r10
    add r5, r7, r5, asr #15
    mul r5, r5, r6
    sub r10, r3, r5, asr #17
    add r3, r3, r5, asr #17
    mul r3, r3, r11
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldr r5, [r8, #16]
    str r3, [r0, #384]
    mul r3, r10, r5
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    movw r5, #0xe590
    movt r5, #0x3a53
    mul r4, r4, r5
    add r4, r7, r4, asr #15
    mul r4, r4, r6
    sub r5, r12, r4, asr #17
    ldr r10, [r8, #20]
    str r3, [r0, #1920]
    add r3, r12, r4, asr #17
    mul r3, r3, r10
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldr r4, [r8, #24]
    str r3, [r0, #1152]
    mul r3, r5, r4
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldrh r4, [r1, #384]
    ldrh.w r5, [r1, #0]
    str r3, [r0, #2688]
    mul r3, r4, r2
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    sub r4, r5, r3, asr #17
    add r3, r5, r3, asr #17
    ldrh r5, [r1, #480]
    ldrh r10, [r1, #96]
    str.w r4, [sp, #4]
    mul r4, r5, r2
    add r4, r7, r4, asr #15
    mul r4, r4, r6
    sub r5, r10, r4, asr #17
    add r4, r10, r4, asr #17
    ldrh r10, [r1, #576]
    ldrh r11, [r1, #192]
    ldrh r12, [r1, #672]
    ldrh lr, [r1, #288]
    str.w r5, [sp, #8]
    mul r5, r10, r2
    add r5, r7, r5, asr #15
    mul r5, r5, r6
    sub r10, r11, r5, asr #17
    add r5, r11, r5, asr #17
    mul r11, r12, r2
    add r11, r7, r11, asr #15
    mul r11, r11, r6
    sub r12, lr, r11, asr #17
    add r11, lr, r11, asr #17
    movw lr, #0x79c4
    movt lr, #0x746f
    mul r5, r5, lr
    add r5, r7, r5, asr #15
    mul r5, r5, r6
    mul r11, r11, lr
    add r11, r7, r11, asr #15
    mul r11, r11, r6
    sub lr, r3, r5, asr #17
    add r3, r3, r5, asr #17
    sub r5, r4, r11, asr #17
    add r4, r4, r11, asr #17
    movw r11, #0x4fff
    movt r11, #0xe0c0
    mul r4, r4, r11
    add r4, r7, r4, asr #15
    mul r4, r4, r6
    sub r11, r3, r4, asr #17
    add r3, r3, r4, asr #17
    ldr r4, [r8, #28]
    mul r3, r3, r4
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldr r4, [r8, #32]
    str r3, [r0, #192]
    mul r3, r11, r4
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    movw r4, #128
    movt r4, #0x87ce
    mul r4, r5, r4
    add r4, r7, r4, asr #15
    mul r4, r4, r6
    sub r5, lr, r4, asr #17
    ldr r11, [r8, #36]
    str r3, [r0, #1728]
    add r3, lr, r4, asr #17
    mul r3, r3, r11
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldr r4, [r8, #40]
    str r3, [r0, #960]
    mul r3, r5, r4
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    movw r4, #0xe590
    movt r4, #0x3a53
    mul r5, r10, r4
    ldr r10, [sp, #4]
    ldr r11, [sp, #8]
    ldr lr, [r8, #44]
    str r3, [r0, #2496]
    add r3, r7, r5, asr #15
    mul r3, r3, r6
    mul r4, r12, r4
    add r4, r7, r4, asr #15
    mul r4, r4, r6
    sub r5, r10, r3, asr #17
    add r3, r10, r3, asr #17
    sub r10, r11, r4, asr #17
    add r4, r11, r4, asr #17
    movw r11, #0x9b9d
    movt r11, #0xab36
    mul r4, r4, r11
    add r4, r7, r4, asr #15
    mul r4, r4, r6
    sub r11, r3, r4, asr #17
    add r3, r3, r4, asr #17
    mul r3, r3, lr
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldr r4, [r8, #48]
    str r3, [r0, #576]
    mul r3, r11, r4
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    movw r4, #0xbdc6
    movt r4, #0xfdde
    mul r4, r10, r4
    add r4, r7, r4, asr #15
    mul r4, r4, r6
    sub r10, r5, r4, asr #17
    ldr r11, [r8, #52]
    str r3, [r0, #2112]
    add r3, r5, r4, asr #17
    mul r3, r3, r11
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    ldr r4, [r8, #56]
    str r3, [r0, #1344]
    mul r3, r10, r4
    add r3, r7, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    add r8, r8, #60
    ldr.w r4, [sp, #0]
    str r3, [r0, #2880]
    add r0, r0, #4
    add r1, r1, #2
    subs r3, r4, #1
    str r3, [sp, #0]
    bne .Lintmul_ntt_768_m3_columns

    sub r0, r0, #192
    sub r1, r1, #96
    movw r1, #16
    str r1, [sp, #0]
.Lintmul_ntt_768_m3_rows:

    ldr r1, [r0, #0]
    ldr r12, [r0, #96]
    add r1, r1, r12
    sub r11, r1, r12, lsl #1
    ldr r4, [r0, #132]
    ldr r2, [r0, #36]
    ldr r10, [r0, #72]
    ldr r3, [r0, #168]
    str r11, [sp, #4]
    add r12, r4, r2
    sub r4, r12, r2, lsl #1
    add lr, r10, r3
    sub r8, lr, r3, lsl #1
    ldr r2, [r0, #12]
    ldr r10, [r0, #108]
    str r4, [sp, #8]
    add r11, r2, r10
    sub r4, r11, r10, lsl #1
    ldr r2, [r0, #144]
    ldr r10, [r0, #48]
    str r8, [sp, #12]
    add.w r2, r2, r10
    sub r3, r2, r10, lsl #1
    ldr r10, [r0, #84]
    ldr r8, [r0, #180]
    ldr r5, [r0, #24]
    ldr r7, [r0, #120]
    str r4, [sp, #16]
    add r1, r1, r2
    sub r2, r1, r2, lsl #1
    add.w r10, r10, r8
    sub r4, r10, r8, lsl #1
    add r8, r12, r10
    sub r12, r8, r10, lsl #1
    add.w r5, r5, r7
    sub r10, r5, r7, lsl #1
    str r10, [sp, #20]
    add r10, lr, r5
    sub r5, r10, r5, lsl #1
    add.w r1, r1, r10
    sub r7, r1, r10, lsl #1
    ldr lr, [r0, #156]
    ldr r10, [r0, #60]
    add.w lr, lr, r10
    sub r10, lr, r10, lsl #1
    str r10, [sp, #24]
    add r10, r11, lr
    sub r11, r10, lr, lsl #1
    add r8, r8, r10
    sub r10, r8, r10, lsl #1
    add r1, r1, r8
    sub r8, r1, r8, lsl #1
    asr lr, r1, #15
    mls r1, lr, r6, r1
    movw lr, #0x8f56
    movt lr, #2
    mul lr, r1, lr
    movw r1, #3
    add lr, r1, lr, asr #15
    mul lr, lr, r6
    asr lr, lr, #17
    str lr, [r0, #0]
    asr lr, r8, #15
    mls r8, lr, r6, r8
    movw lr, #0x8f56
    movt lr, #2
    mul r8, r8, lr
    add r8, r1, r8, asr #15
    mul r8, r8, r6
    asr r8, r8, #17
    str r8, [r0, #96]
    movw r8, #0x9581
    movt r8, #409
    mul r10, r10, r8
    add r10, r1, r10, asr #15
    mul r10, r10, r6
    sub r8, r7, r10, asr #17
    add r7, r7, r10, asr #17
    movw r10, #0x8f56
    movt r10, #2
    mul r7, r7, r10
    add r7, r1, r7, asr #15
    mul r7, r7, r6
    asr r7, r7, #17
    str.w r7, [r0, #48]
    movw r7, #0x8f56
    movt r7, #2
    mul r10, r8, r7
    add r10, r1, r10, asr #15
    mul r10, r10, r6
    asr r10, r10, #17
    str r10, [r0, #144]
    movw r10, #0x9581
    movt r10, #409
    mul lr, r5, r10
    add r8, r1, lr, asr #15
    mul r7, r8, r6
    mul r11, r11, r10
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    sub r8, r2, r7, asr #17
    add r10, r2, r7, asr #17
    sub r2, r12, r11, asr #17
    add r5, r12, r11, asr #17
    movw r7, #0xe590
    movt r7, #0x3a53
    mul r5, r5, r7
    add r5, r1, r5, asr #15
    mul r5, r5, r6
    sub r7, r10, r5, asr #17
    add r5, r10, r5, asr #17
    movw r10, #0x8f56
    movt r10, #2
    mul r5, r5, r10
    add r5, r1, r5, asr #15
    mul r5, r5, r6
    asr r5, r5, #17
    str.w r5, [r0, #24]
    movw r5, #0x8f56
    movt r5, #2
    mul r5, r7, r5
    add r5, r1, r5, asr #15
    mul r5, r5, r6
    asr r5, r5, #17
    str.w r5, [r0, #120]
    movw r5, #0x79c4
    movt r5, #0x746f
    mul r2, r2, r5
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r8, r2, asr #17
    add r2, r8, r2, asr #17
    movw r12, #0x8f56
    movt r12, #2
    mul r2, r2, r12
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #72]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    movw r5, #0x9581
    movt r5, #409
    mul r10, r3, r5
    ldr r11, [sp, #20]
    ldr r3, [sp, #24]
    ldr r7, [sp, #4]
    ldr r8, [sp, #8]
    ldr r12, [sp, #12]
    ldr lr, [sp, #16]
    str r2, [r0, #168]
    add r10, r1, r10, asr #15
    mul r2, r10, r6
    mul r4, r4, r5
    add r4, r1, r4, asr #15
    mul r10, r4, r6
    mul r11, r11, r5
    add r11, r1, r11, asr #15
    mul r4, r11, r6
    mul r3, r3, r5
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r5, r7, r2, asr #17
    add r7, r7, r2, asr #17
    sub r2, r8, r10, asr #17
    add r10, r8, r10, asr #17
    sub r8, r12, r4, asr #17
    add r11, r12, r4, asr #17
    sub r12, lr, r3, asr #17
    add r3, lr, r3, asr #17
    movw r4, #0xe590
    movt r4, #0x3a53
    mul r11, r11, r4
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    mul r3, r3, r4
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r4, r7, r11, asr #17
    add r7, r7, r11, asr #17
    sub r11, r10, r3, asr #17
    add r3, r10, r3, asr #17
    movw r10, #0x6463
    movt r10, #0x54c9
    mul r3, r3, r10
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r10, r7, r3, asr #17
    add r3, r7, r3, asr #17
    movw r7, #0x8f56
    movt r7, #2
    mul r3, r3, r7
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str.w r3, [r0, #12]
    movw r3, #0x8f56
    movt r3, #2
    mul r3, r10, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str.w r3, [r0, #108]
    movw r3, #0xbdc6
    movt r3, #0xfdde
    mul r3, r11, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r10, r4, r3, asr #17
    add r3, r4, r3, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r3, r3, r11
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str.w r3, [r0, #60]
    movw r3, #0x8f56
    movt r3, #2
    mul r3, r10, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str r3, [r0, #156]
    movw r3, #0x79c4
    movt r3, #0x746f
    mul r11, r8, r3
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    mul r3, r12, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r4, r5, r11, asr #17
    add r7, r5, r11, asr #17
    sub r8, r2, r3, asr #17
    add r2, r2, r3, asr #17
    movw r11, #0x4fff
    movt r11, #0xe0c0
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r7, r2, asr #17
    add r2, r7, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #36]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str r2, [r0, #132]
    movw r2, #0xff80
    movt r2, #0x7831
    mul r2, r8, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r4, r2, asr #17
    add r2, r4, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #84]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    ldr.w r3, [r0, #64]
    ldr r11, [r0, #160]
    str r2, [r0, #180]
    add r2, r3, r11
    sub r11, r2, r11, lsl #1
    ldr r10, [r0, #4]
    ldr.w r3, [r0, #100]
    str r11, [sp, #20]
    add r8, r10, r3
    sub r11, r8, r3, lsl #1
    ldr r10, [r0, #136]
    ldr.w r3, [r0, #40]
    str r11, [sp, #24]
    add r4, r10, r3
    sub r11, r4, r3, lsl #1
    ldr.w r3, [r0, #76]
    ldr r5, [r0, #172]
    str r11, [sp, #4]
    add r7, r3, r5
    sub r11, r7, r5, lsl #1
    ldr.w r3, [r0, #16]
    ldr r10, [r0, #112]
    ldr r5, [r0, #148]
    ldr r12, [r0, #52]
    str r11, [sp, #8]
    add r11, r3, r10
    sub lr, r11, r10, lsl #1
    add.w r2, r2, r11
    sub r3, r2, r11, lsl #1
    add r10, r5, r12
    sub r11, r10, r12, lsl #1
    add r5, r8, r10
    sub r12, r5, r10, lsl #1
    ldr r10, [r0, #88]
    ldr r8, [r0, #184]
    str r11, [sp, #12]
    add.w r10, r10, r8
    sub r11, r10, r8, lsl #1
    str r11, [sp, #16]
    add r11, r4, r10
    sub r10, r11, r10, lsl #1
    add.w r2, r2, r11
    sub r4, r2, r11, lsl #1
    ldr r11, [r0, #28]
    ldr r8, [r0, #124]
    add.w r11, r11, r8
    sub r8, r11, r8, lsl #1
    str r8, [sp, #28]
    add r8, r7, r11
    sub r7, r8, r11, lsl #1
    add r5, r5, r8
    sub r11, r5, r8, lsl #1
    add r2, r2, r5
    sub r8, r2, r5, lsl #1
    asr r5, r2, #15
    mls r2, r5, r6, r2
    movw r5, #0x8f56
    movt r5, #2
    mul r2, r2, r5
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #4]
    asr r2, r8, #15
    mls r2, r2, r6, r8
    movw r8, #0x8f56
    movt r8, #2
    mul r2, r2, r8
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #100]
    movw r2, #0x9581
    movt r2, #409
    mul r2, r11, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r8, r4, r2, asr #17
    add r2, r4, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #52]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r8, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str r2, [r0, #148]
    movw r2, #0x9581
    movt r2, #409
    mul r11, r10, r2
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    mul r2, r7, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r4, r3, r11, asr #17
    add r7, r3, r11, asr #17
    sub r8, r12, r2, asr #17
    add r2, r12, r2, asr #17
    movw r11, #0xe590
    movt r11, #0x3a53
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r7, r2, asr #17
    add r2, r7, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #28]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #124]
    movw r2, #0x79c4
    movt r2, #0x746f
    mul r2, r8, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r11, r4, r2, asr #17
    add r2, r4, r2, asr #17
    movw r10, #0x8f56
    movt r10, #2
    mul r2, r2, r10
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #76]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r11, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    movw r3, #0x9581
    movt r3, #409
    mul r7, lr, r3
    add r11, r1, r7, asr #15
    ldr r4, [sp, #12]
    ldr r5, [sp, #16]
    ldr.w r7, [sp, #28]
    ldr r8, [sp, #20]
    ldr r10, [sp, #24]
    ldr r12, [sp, #4]
    ldr lr, [sp, #8]
    str r2, [r0, #172]
    mul r2, r11, r6
    mul r11, r4, r3
    add r11, r1, r11, asr #15
    mul r4, r11, r6
    mul r11, r5, r3
    add r11, r1, r11, asr #15
    mul r5, r11, r6
    mul r3, r7, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r7, r8, r2, asr #17
    add r2, r8, r2, asr #17
    sub r8, r10, r4, asr #17
    add r10, r10, r4, asr #17
    sub r4, r12, r5, asr #17
    add r11, r12, r5, asr #17
    sub r5, lr, r3, asr #17
    add r3, lr, r3, asr #17
    movw r12, #0xe590
    movt r12, #0x3a53
    mul r11, r11, r12
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    mul r3, r3, r12
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r12, r2, r11, asr #17
    add r2, r2, r11, asr #17
    sub r11, r10, r3, asr #17
    add r3, r10, r3, asr #17
    movw r10, #0x6463
    movt r10, #0x54c9
    mul r3, r3, r10
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r10, r2, r3, asr #17
    add r2, r2, r3, asr #17
    movw r3, #0x8f56
    movt r3, #2
    mul r2, r2, r3
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #16]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #112]
    movw r2, #0xbdc6
    movt r2, #0xfdde
    mul r2, r11, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r12, r2, asr #17
    add r2, r12, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #64]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str r2, [r0, #160]
    movw r2, #0x79c4
    movt r2, #0x746f
    mul r11, r4, r2
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    mul r2, r5, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r3, r7, r11, asr #17
    add r7, r7, r11, asr #17
    sub r4, r8, r2, asr #17
    add r2, r8, r2, asr #17
    movw r11, #0x4fff
    movt r11, #0xe0c0
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r7, r2, asr #17
    add r2, r7, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #40]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str r2, [r0, #136]
    movw r2, #0xff80
    movt r2, #0x7831
    mul r2, r4, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r3, r2, asr #17
    add r2, r3, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #88]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    ldr r3, [r0, #128]
    ldr r11, [r0, #32]
    str r2, [r0, #184]
    add r2, r3, r11
    sub r11, r2, r11, lsl #1
    ldr r10, [r0, #68]
    ldr r3, [r0, #164]
    str r11, [sp, #12]
    add r8, r10, r3
    sub r11, r8, r3, lsl #1
    ldr r10, [r0, #8]
    ldr.w r3, [r0, #104]
    str r11, [sp, #16]
    add r12, r10, r3
    sub r11, r12, r3, lsl #1
    ldr r3, [r0, #140]
    ldr r10, [r0, #44]
    str r11, [sp, #28]
    add.w r3, r3, r10
    sub r7, r3, r10, lsl #1
    ldr lr, [r0, #80]
    ldr r11, [r0, #176]
    ldr r4, [r0, #20]
    ldr r10, [r0, #116]
    str r7, [sp, #20]
    add r5, lr, r11
    sub r7, r5, r11, lsl #1
    add r11, r2, r5
    sub lr, r11, r5, lsl #1
    add r2, r4, r10
    sub r10, r2, r10, lsl #1
    add r4, r8, r2
    sub r2, r4, r2, lsl #1
    ldr r8, [r0, #152]
    ldr r5, [r0, #56]
    str r10, [sp, #24]
    add r8, r8, r5
    sub r10, r8, r5, lsl #1
    str r10, [sp, #4]
    add r10, r12, r8
    sub r5, r10, r8, lsl #1
    add r8, r11, r10
    sub r12, r8, r10, lsl #1
    ldr r10, [r0, #92]
    ldr r11, [r0, #188]
    add.w r10, r10, r11
    sub r11, r10, r11, lsl #1
    str r11, [sp, #8]
    add r11, r3, r10
    sub r10, r11, r10, lsl #1
    add r3, r4, r11
    sub r4, r3, r11, lsl #1
    add.w r8, r8, r3
    sub r11, r8, r3, lsl #1
    asr r3, r8, #15
    mls r8, r3, r6, r8
    movw r3, #0x8f56
    movt r3, #2
    mul r8, r8, r3
    add r8, r1, r8, asr #15
    mul r8, r8, r6
    asr r8, r8, #17
    str r8, [r0, #8]
    asr r8, r11, #15
    mls r11, r8, r6, r11
    movw r8, #0x8f56
    movt r8, #2
    mul r11, r11, r8
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    asr r11, r11, #17
    str r11, [r0, #104]
    movw r11, #0x9581
    movt r11, #409
    mul r11, r4, r11
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    sub r3, r12, r11, asr #17
    add r11, r12, r11, asr #17
    movw r8, #0x8f56
    movt r8, #2
    mul r11, r11, r8
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    asr r11, r11, #17
    str r11, [r0, #56]
    movw r11, #0x8f56
    movt r11, #2
    mul r11, r3, r11
    add r11, r1, r11, asr #15
    mul r11, r11, r6
    asr r11, r11, #17
    str r11, [r0, #152]
    movw r11, #0x9581
    movt r11, #409
    mul r8, r5, r11
    add r8, r1, r8, asr #15
    mul r8, r8, r6
    mul r3, r10, r11
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r4, lr, r8, asr #17
    add r12, lr, r8, asr #17
    sub r8, r2, r3, asr #17
    add r2, r2, r3, asr #17
    movw r11, #0xe590
    movt r11, #0x3a53
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r12, r2, asr #17
    add r2, r12, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #32]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str r2, [r0, #128]
    movw r2, #0x79c4
    movt r2, #0x746f
    mul r2, r8, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r10, r4, r2, asr #17
    add r2, r4, r2, asr #17
    movw r11, #0x8f56
    movt r11, #2
    mul r2, r2, r11
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #80]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    movw r3, #0x9581
    movt r3, #409
    mul r4, r7, r3
    add r4, r1, r4, asr #15
    ldr r5, [sp, #24]
    ldr r7, [sp, #4]
    ldr r8, [sp, #8]
    ldr r11, [sp, #12]
    ldr r10, [sp, #16]
    ldr r12, [sp, #28]
    ldr lr, [sp, #20]
    str r2, [r0, #176]
    mul r2, r4, r6
    mul r4, r5, r3
    add r4, r1, r4, asr #15
    mul r4, r4, r6
    mul r5, r7, r3
    add r5, r1, r5, asr #15
    mul r5, r5, r6
    mul r3, r8, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r7, r11, r2, asr #17
    add r8, r11, r2, asr #17
    sub r2, r10, r4, asr #17
    add r4, r10, r4, asr #17
    sub r10, r12, r5, asr #17
    add r5, r12, r5, asr #17
    sub r11, lr, r3, asr #17
    add r3, lr, r3, asr #17
    movw r12, #0xe590
    movt r12, #0x3a53
    mul r5, r5, r12
    add r5, r1, r5, asr #15
    mul r5, r5, r6
    mul r3, r3, r12
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r12, r8, r5, asr #17
    add r8, r8, r5, asr #17
    sub r5, r4, r3, asr #17
    add r3, r4, r3, asr #17
    movw r4, #0x6463
    movt r4, #0x54c9
    mul r3, r3, r4
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r4, r8, r3, asr #17
    add r3, r8, r3, asr #17
    movw r8, #0x8f56
    movt r8, #2
    mul r3, r3, r8
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str.w r3, [r0, #20]
    movw r3, #0x8f56
    movt r3, #2
    mul r3, r4, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str.w r3, [r0, #116]
    movw r3, #0xbdc6
    movt r3, #0xfdde
    mul r3, r5, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r4, r12, r3, asr #17
    add r3, r12, r3, asr #17
    movw r5, #0x8f56
    movt r5, #2
    mul r3, r3, r5
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str.w r3, [r0, #68]
    movw r3, #0x8f56
    movt r3, #2
    mul r3, r4, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    asr r3, r3, #17
    str r3, [r0, #164]
    movw r3, #0x79c4
    movt r3, #0x746f
    mul r4, r10, r3
    add r4, r1, r4, asr #15
    mul r4, r4, r6
    mul r3, r11, r3
    add r3, r1, r3, asr #15
    mul r3, r3, r6
    sub r5, r7, r4, asr #17
    add r8, r7, r4, asr #17
    sub r10, r2, r3, asr #17
    add r2, r2, r3, asr #17
    movw r3, #0x4fff
    movt r3, #0xe0c0
    mul r2, r2, r3
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r11, r8, r2, asr #17
    add r2, r8, r2, asr #17
    movw r3, #0x8f56
    movt r3, #2
    mul r2, r2, r3
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #44]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r11, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str r2, [r0, #140]
    movw r2, #0xff80
    movt r2, #0x7831
    mul r2, r10, r2
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    sub r11, r5, r2, asr #17
    add r2, r5, r2, asr #17
    movw r3, #0x8f56
    movt r3, #2
    mul r2, r2, r3
    add r2, r1, r2, asr #15
    mul r2, r2, r6
    asr r2, r2, #17
    str.w r2, [r0, #92]
    movw r2, #0x8f56
    movt r2, #2
    mul r2, r11, r2
    add r1, r1, r2, asr #15
    mul r1, r1, r6
    asr r1, r1, #17
    add r0, r0, #192
    ldr r2, [sp, #0]
    str r1, [r0, #-4]
    subs r1, r2, #1
    str.w r1, [sp, #0]
    bne .Lintmul_ntt_768_m3_rows



    sub r0, r0, #3072
    add sp, sp, #32
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_ntt_768_m3, . - intmul_ntt_768_m3

    .section .rodata.intmul_ntt_768_m3, "a", %progbits
    .balign 4
intmul_ntt_768_m3_twiddles:
    .word 167766, 167766, 167766, 167766, 167766, 167766, 167766, 167766
    .word 167766, 167766, 167766, 167766, 167766, 167766, 167766, -905263214
    .word 1006090343, -24829310, 517892428, 1476169573, 539534191, 661332021, 39089386, -472931245
    .word -1804151334, -1490261884, 409851377, 350126821, 1157414920, -528461661, 1422484579, -905263214
    .word -620229448, 1006090343, 834969424, -24829310, -74320164, 517892428, 1753318355, 1476169573
    .word 907108635, 539534191, 570235297, 661332021, -1793078804, -620229448, -24829310, 1599645059
    .word 539534191, -1793078804, 1753318355, -912309369, 409851377, 902914495, -528461661, -487359087
    .word -472931245, 375123896, 1274347548, 316238169, 978576784, 1422484579, -524267521, -905263214
    .word -1885517653, -620229448, -1435905827, 1006090343, 1599645059, 834969424, -116261565, -24829310
    .word 1199524088, -74320164, 282181750, -1885517653, 834969424, 282181750, 1476169573, 788833882
    .word -1793078804, 426124641, -1804151334, 316238169, 1515426725, 1959334520, -528461661, -559162767
    .word -1633701478, 185716527, -524267521, -620229448, 1186773901, -24829310, 282181750, 1599645059
    .word 451121716, 539534191, 1877800435, -1793078804, -1561058970, 1753318355, 1258409816, -912309369
    .word -891506434, -1435905827, -74320164, 451121716, 661332021, 426124641, -912309369, 205345103
    .word 1157414920, -2119718440, -1633701478, -1562568860, 1274347548, 2076267148, -1895248058, -663345209
    .word 26842497, 978576784, 1953462724, 1422484579, -35734074, -524267521, 2016542592, -905263214
    .word 1186773901, -1885517653, -1035113793, -620229448, -452463841, -1435905827, -2111665691, 1186773901
    .word 1599645059, -1349674306, 1753318355, -891506434, 1877800435, -773567212, -472931245, 263895299
    .word 316238169, -609156918, 902914495, 600768637, -2119718440, -1157414920, -35734074, -1885517653
    .word -2111665691, 834969424, -1754828246, 282181750, 24829310, 1476169573, -891506434, 788833882
    .word -517892428, -1793078804, -326304105, 426124641, -570235297, -452463841, 1199524088, -1006090343
    .word 570235297, -326304105, 1258409816, -907108635, 350126821, 600768637, -559162767, 528461661
    .word 375123896, 1903133042, 2076267148, 944855897, 1953462724, -524267521, -1422484579, -620229448
    .word -2111665691, 1186773901, 1885517653, -24829310, -1349674306, 282181750, 74320164, 1599645059
    .word -1006090343, 451121716, 116261565, -1035113793, -116261565, 74320164, 907108635, -517892428
    .word -1561058970, -1877800435, -1490261884, -609156918, 1959334520, 1238949005, -487359087, 528461661
    .word -1562568860, -1151710890, 2016542592, -1435905827, 1885517653, -74320164, 24829310, 451121716
    .word -2060664947, 661332021, -773567212, 426124641, -1877800435, -912309369, -907108635, 205345103
    .word -1358062586, -2111665691, 282181750, 116261565, -1793078804, -570235297, -891506434, -1358062586
    .word -528461661, -1157414920, 185716527, -1151710890, 316238169, 944855897, -663345209, 109718707
    .word -167766, 26842497, -26842497, 978576784, -978576784, 1953462724, -1953462724, 1422484579
    .word -1422484579, -35734074, 35734074, -524267521, 524267521, 2016542592, -2016542592, 905263214
    .word 2060664947, -322277730, 1504521960, 912309369, -1201033978, 326304105, 726425077, -1515426725
    .word 2032144793, 401798628, -885299106, -1070344570, 728270498, -147465968, -1422484579, 1186773901
    .word 452463841, 1599645059, 116261565, -1349674306, 2095560193, 1753318355, -1504521960, -891506434
    .word -59389025, 1877800435, -426124641, -773567212, 661332021, 620229448, 322277730, 1754828246
    .word -1108091832, 783297617, 1659369615, 1476169573, 501283633, 2114685472, 893184090, -728270498
    .word 441391311, -263895299, 1804151334, -136728969, -978576784, -35734074, -2016542592, -1885517653
    .word -1186773901, -2111665691, -620229448, 834969424, 116261565, -1754828246, 1006090343, 282181750
    .word -993675688, 24829310, 1199524088, 1885517653, 451121716, 2095560193, -912309369, -1358062586
    .word -773567212, -1108091832, 1274347548, -1323838402, -663345209, 726425077, -2119718440, 668042646
    .word -501283633, 1070344570, 524267521, -452463841, -905263214, 1199524088, -993675688, -1006090343
    .word -116261565, 570235297, -426124641, -326304105, -1793078804, 1258409816, -1659369615, -907108635
    .word -36069605, 1435905827, 993675688, 834969424, 669049239, 1201033978, -1476169573, 1258409816
    .word -279161969, -1345480165, 86063756, -2114685472, -901404605, -1360746836, -375123896, 1950107412
    .word -26842497, 1953462724, 978576784, -524267521, -2016542592, -1422484579, -35734074, -620229448
    .word 452463841, -2111665691, -1435905827, 1186773901, -905263214, 1885517653, -1035113793, -1186773901
    .word -1754828246, 1199524088, 788833882, -1048367276, -570235297, 870200202, 1515426725, 109718707
    .word 1360746836, -901404605, 185716527, 501283633, -1269650111, 728270498, 35734074, -1035113793
    .word -1435905827, -116261565, 1006090343, 74320164, -1349674306, 907108635, -59389025, -517892428
    .word 1358062586, -1561058970, -1793078804, -1877800435, -539534191, 452463841, -1349674306, 2060664947
    .word 1877800435, 661332021, -1504521960, 1048367276, 902914495, -86063756, -1157414920, 893184090
    .word 263895299, -1238949005, -1323838402, -1274347548, -1953462724, 2016542592, -35734074, -1435905827
    .word -620229448, 1885517653, 905263214, -74320164, 2095560193, 24829310, -1349674306, 451121716
    .word -116261565, -2060664947, -1599645059, 1035113793, -1421981282, 993675688, -235039615, 1504521960
    .word -669049239, -570235297, -136728969, -1804151334, -726425077, 1903133042, -1716242156, -2119718440
    .word -185716527, 885299106, -2016542592, -2111665691, -1035113793, 282181750, 1199524088, 116261565
    .word -1599645059, -1793078804, 661332021, -570235297, -539534191, -891506434, -36069605, -1358062586
    .word -1258409816, 2111665691, -2095560193, -1421981282, -783297617, 1877800435, 235039615, -788833882
    .word -1175533606, -279161969, -902914495, -501283633, -401798628, 2032144793, -1950107412, -263895299
    .word 167766, -167766, -167766, 26842497, 26842497, -26842497, -26842497, 978576784
    .word 978576784, -978576784, -978576784, 1953462724, 1953462724, -1953462724, -1953462724, -905263214
    .word -1006090343, 24829310, 1258409816, -36069605, -426124641, 1561058970, 375123896, -1238949005
    .word 944855897, -316238169, 600768637, 952740880, 668042646, -1280554876, 1422484579, 905263214
    .word 620229448, 2060664947, 451121716, -322277730, -993675688, 1504521960, 788833882, 912309369
    .word 235039615, -1201033978, -199641072, 326304105, 773567212, -620229448, 24829310, -1599645059
    .word 426124641, 870200202, -1358062586, -59389025, -1633701478, 1070344570, -1269650111, -502793523
    .word -663345209, -39089386, 609156918, -1490261884, 978576784, -1422484579, 524267521, 1186773901
    .word -1035113793, 452463841, 2111665691, 1599645059, 2060664947, 116261565, -451121716, -1349674306
    .word 24829310, 2095560193, -74320164, -1885517653, -834969424, -282181750, -36069605, 1659369615
    .word -870200202, 539534191, -944855897, 2076267148, -441391311, 109718707, 1280554876, 279161969
    .word 409851377, -2114685472, -524267521, 620229448, -1186773901, 322277730, -2095560193, 1754828246
    .word 834969424, -1108091832, 1043334308, 783297617, 326304105, 1659369615, -1504521960, 1476169573
    .word -235039615, -1435905827, 74320164, -451121716, -1561058970, -539534191, -59389025, 1504521960
    .word -487359087, 893184090, -1151710890, 543560566, -609156918, -316238169, 726425077, 1640412102
    .word 26842497, -978576784, -1953462724, -35734074, -1422484579, -2016542592, -524267521, -1885517653
    .word -1035113793, -1186773901, -905263214, -2111665691, 1435905827, -620229448, -452463841, 1186773901
    .word -1599645059, 1349674306, 1358062586, -907108635, 199641072, -783297617, -1238949005, 1702988673
    .word -2076267148, 1274347548, -543560566, -1151710890, -1175533606, -668042646, -35734074, 1885517653
    .word 2111665691, 451121716, -1599645059, 2095560193, 322277730, -912309369, 1048367276, -1358062586
    .word 1504521960, -773567212, 1561058970, -1108091832, -199641072, -452463841, -1199524088, 1006090343
    .word 1043334308, -669049239, 517892428, -891506434, -2114685472, -409851377, 1716242156, 1269650111
    .word -39089386, -1950107412, 316238169, 1804151334, 1953462724, 524267521, 1422484579, -452463841
    .word 1435905827, -905263214, -1035113793, 1199524088, 24829310, -993675688, 282181750, -1006090343
    .word 1754828246, -116261565, -834969424, -1035113793, 116261565, -74320164, -891506434, -1258409816
    .word 661332021, -199641072, 316238169, -1274347548, 109718707, 1640412102, -1157414920, -1280554876
    .word 1070344570, 1633701478, 2016542592, 1435905827, -1885517653, 993675688, -322277730, 834969424
    .word -1006090343, 669049239, 1793078804, 1201033978, 1043334308, -1476169573, -1048367276, 1258409816
    .word -788833882, -2111665691, -282181750, -116261565, 870200202, -1043334308, 907108635, -1753318355
    .word 1269650111, 487359087, -952740880, 600768637, 1490261884, -1804151334, 1640412102, -1959334520
