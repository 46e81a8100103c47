// Evaluation for striding Toom-Cook and Karatsuba, modulo 2^16: 63 blocks for
// toom_schoolbook_16_m4 from each of count >= 1 polynomials of 256 coefficients.
// In block 9 r + 3 s + t, r selects the point X = 0, 1, -1, 1/2, -1/2 (those two times 8),
// 2 or infinity; s and then t select even coefficients, odd ones, or their sum.
// The buffers are disjoint and aligned to 4 bytes.
//
// void toom_evaluate_m4(uint16_t *blocks, const uint16_t *a, uint32_t count);

    .syntax unified
    .thumb
    .section .text.toom_evaluate_m4, "ax", %progbits

    // (x, y) = the words for coefficients k and k + 1
.macro load_pair x, y, k
    ldr r<low>, [r<a>, #(2 * (\k))]
    ldr r<high>, [r<a>, #(2 * (\k) + 256)]
    pkhbt \x, r<low>, r<high>, lsl #16
    pkhtb \y, r<high>, r<low>, asr #16
.endm

    // out = x + 2 y
.macro add_twice out, x, y
    uadd16 \out, \y, \y
    uadd16 \out, \out, \x
.endm

    // The coefficient of Y^s in each of the seven rows
.macro toom s, at0, at1, at2, at3, at4, at5, at6
    load_pair \at0, r<a1>, (4 * \s)
    load_pair r<a2>, \at6, (4 * \s + 2)
    uadd16 r<even>, \at0, r<a2>
    uadd16 r<odd>, r<a1>, \at6
    uadd16 \at1, r<even>, r<odd>
    usub16 \at2, r<even>, r<odd>

    uadd16 r<twice>, r<a1>, r<a1>
    add_twice r<odd>, \at6, r<twice>
    uadd16 r<even>, \at0, \at0
    add_twice r<even>, r<a2>, r<even>
    uadd16 r<even>, r<even>, r<even>
    uadd16 \at3, r<even>, r<odd>
    usub16 \at4, r<even>, r<odd>

    add_twice r<upper>, r<a2>, \at6
    add_twice r<upper>, r<a1>, r<upper>
    add_twice \at5, \at0, r<upper>
.endm

    // Stores x, y and x + y in three blocks.
.macro three_blocks block, x, y
    str \x, [r<blocks>, #(32 * (\block))]
    str \y, [r<blocks>, #(32 * (\block + 1))]
    uadd16 r<sum>, \x, \y
    str r<sum>, [r<blocks>, #(32 * (\block + 2))]
.endm

// beatwise: alias=none returns=void spill=fp assume=r2>=1
    .global toom_evaluate_m4
    .type toom_evaluate_m4, %function
    .p2align 2
toom_evaluate_m4:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    vpush {s16, s17, s18, s19, s20}
    mov r7, r0
    mov r3, r1
    mov.w r11, r2
toom_evaluate_m4_polynomial:
    vmov s1, r11
    mov lr, #8
    vmov s0, lr
    .p2align 2
toom_evaluate_m4_loop:
    ldr lr, [r3, #0]
    ldr r10, [r3, #256]
    ldr r0, [r3, #4]
    ldr r11, [r3, #260]
    ldr r4, [r3, #16]
    ldr r1, [r3, #272]
    pkhbt r2, lr, r10, lsl #16
    pkhtb r5, r10, lr, asr #16
    pkhbt r6, r0, r11, lsl #16
    pkhtb r8, r11, r0, asr #16
    vmov s2, r8
    uadd16 lr, r2, r6
    uadd16 r11, r5, r8
    uadd16 r12, lr, r11
    vmov s3, r12
    usub16 r0, lr, r11
    vmov s4, r0
    uadd16 r10, r5, r5
    uadd16 r11, r10, r10
    uadd16 lr, r11, r8
    uadd16 r10, r2, r2
    uadd16 r10, r10, r10
    uadd16 r11, r10, r6
    uadd16 r11, r11, r11
    uadd16 r10, r11, lr
    vmov s5, r10
    usub16 r11, r11, lr
    vmov s6, r11
    uadd16 r11, r8, r8
    uadd16 r10, r11, r6
    uadd16 lr, r10, r10
    uadd16 lr, lr, r5
    uadd16 lr, lr, lr
    uadd16 lr, lr, r2
    vmov s7, lr
    pkhbt r5, r4, r1, lsl #16
    pkhtb r6, r1, r4, asr #16
    ldr r10, [r3, #20]
    ldr lr, [r3, #276]
    pkhbt r11, r10, lr, lsl #16
    pkhtb r4, lr, r10, asr #16
    vmov s8, r4
    uadd16 lr, r5, r11
    uadd16 r10, r6, r4
    uadd16 r1, lr, r10
    vmov s9, r1
    usub16 lr, lr, r10
    vmov s10, lr
    uadd16 lr, r6, r6
    uadd16 lr, lr, lr
    uadd16 lr, lr, r4
    uadd16 r10, r5, r5
    uadd16 r8, r10, r10
    uadd16 r10, r8, r11
    uadd16 r10, r10, r10
    uadd16 r8, r10, lr
    vmov s11, r8
    usub16 r10, r10, lr
    vmov s12, r10
    uadd16 lr, r4, r4
    uadd16 lr, lr, r11
    uadd16 lr, lr, lr
    uadd16 r6, lr, r6
    uadd16 r11, r6, r6
    uadd16 r6, r11, r5
    vmov s13, r6
    str r2, [r7, #0]
    str r5, [r7, #32]
    uadd16 r11, r2, r5
    str r11, [r7, #64]
    str r12, [r7, #288]
    str r1, [r7, #320]
    uadd16 lr, r12, r1
    str lr, [r7, #352]
    str r0, [r7, #576]
    vmov r11, s10
    str r11, [r7, #608]
    uadd16 r12, r0, r11
    str r12, [r7, #640]
    vmov lr, s5
    str lr, [r7, #864]
    str r8, [r7, #896]
    uadd16 r11, lr, r8
    str r11, [r7, #928]
    vmov r8, s6
    str r8, [r7, #1152]
    str r10, [r7, #1184]
    uadd16 lr, r8, r10
    str lr, [r7, #1216]
    vmov lr, s7
    str lr, [r7, #1440]
    str r6, [r7, #1472]
    uadd16 lr, lr, r6
    str lr, [r7, #1504]
    vmov lr, s2
    str lr, [r7, #1728]
    str r4, [r7, #1760]
    uadd16 lr, lr, r4
    ldr r10, [r3, #8]
    ldr r11, [r3, #264]
    ldr.w r0, [r3, #12]
    ldr r1, [r3, #268]
    str lr, [r7, #1792]
    pkhbt lr, r10, r11, lsl #16
    pkhtb r12, r11, r10, asr #16
    pkhbt r4, r0, r1, lsl #16
    pkhtb r6, r1, r0, asr #16
    vmov s14, r6
    uadd16 r10, lr, r4
    uadd16 r11, r12, r6
    uadd16 r0, r10, r11
    usub16 r11, r10, r11
    vmov s15, r11
    uadd16 r11, r12, r12
    uadd16 r11, r11, r11
    uadd16 r8, r11, r6
    uadd16 r11, lr, lr
    uadd16 r11, r11, r11
    uadd16 r11, r11, r4
    uadd16 r10, r11, r11
    uadd16 r11, r10, r8
    vmov s16, r11
    usub16 r11, r10, r8
    vmov s17, r11
    uadd16 r11, r6, r6
    uadd16 r11, r11, r4
    uadd16 r11, r11, r11
    uadd16 r8, r11, r12
    uadd16 r11, r8, r8
    uadd16 r11, r11, lr
    vmov s18, r11
    ldr r10, [r3, #24]
    ldr r11, [r3, #280]
    ldr.w r1, [r3, #28]
    ldr r4, [r3, #284]
    str lr, [r7, #96]
    pkhbt r12, r10, r11, lsl #16
    pkhtb r8, r11, r10, asr #16
    pkhbt r10, r1, r4, lsl #16
    pkhtb r1, r4, r1, asr #16
    uadd16 r11, r12, r10
    uadd16 r6, r8, r1
    uadd16 r4, r11, r6
    vmov s19, r4
    usub16 r11, r11, r6
    vmov s20, r11
    uadd16 r11, r8, r8
    uadd16 r11, r11, r11
    uadd16 r11, r11, r1
    uadd16 r4, r12, r12
    uadd16 r4, r4, r4
    uadd16 r6, r4, r10
    uadd16 r6, r6, r6
    uadd16 r4, r6, r11
    usub16 r6, r6, r11
    uadd16 r11, r1, r1
    uadd16 r11, r11, r10
    uadd16 r11, r11, r11
    uadd16 r11, r11, r8
    uadd16 r11, r11, r11
    uadd16 r8, r11, r12
    str r12, [r7, #128]
    uadd16 r11, lr, r12
    str r11, [r7, #160]
    uadd16 r11, r2, lr
    uadd16 lr, r5, r12
    str r11, [r7, #192]
    str lr, [r7, #224]
    uadd16 lr, r11, lr
    str lr, [r7, #256]
    str r0, [r7, #384]
    vmov r10, s19
    str r10, [r7, #416]
    uadd16 lr, r0, r10
    str lr, [r7, #448]
    vmov lr, s3
    uadd16 r11, lr, r0
    vmov lr, s9
    uadd16 lr, lr, r10
    str r11, [r7, #480]
    str lr, [r7, #512]
    uadd16 lr, r11, lr
    str lr, [r7, #544]
    vmov r11, s15
    str r11, [r7, #672]
    vmov r10, s20
    str r10, [r7, #704]
    uadd16 lr, r11, r10
    str lr, [r7, #736]
    vmov lr, s4
    uadd16 r11, lr, r11
    vmov lr, s10
    uadd16 lr, lr, r10
    str r11, [r7, #768]
    str lr, [r7, #800]
    uadd16 lr, r11, lr
    str lr, [r7, #832]
    vmov r11, s16
    str r11, [r7, #960]
    str r4, [r7, #992]
    uadd16 lr, r11, r4
    str lr, [r7, #1024]
    vmov lr, s5
    uadd16 r11, lr, r11
    vmov lr, s11
    uadd16 lr, lr, r4
    str r11, [r7, #1056]
    str lr, [r7, #1088]
    uadd16 lr, r11, lr
    str lr, [r7, #1120]
    vmov r11, s17
    str r11, [r7, #1248]
    str r6, [r7, #1280]
    uadd16 lr, r11, r6
    str lr, [r7, #1312]
    vmov lr, s6
    uadd16 r11, lr, r11
    vmov lr, s12
    uadd16 lr, lr, r6
    str r11, [r7, #1344]
    str lr, [r7, #1376]
    uadd16 lr, r11, lr
    str lr, [r7, #1408]
    vmov r11, s18
    str r11, [r7, #1536]
    str r8, [r7, #1568]
    uadd16 lr, r11, r8
    str lr, [r7, #1600]
    vmov lr, s7
    uadd16 r11, lr, r11
    vmov lr, s13
    uadd16 lr, lr, r8
    str r11, [r7, #1632]
    str lr, [r7, #1664]
    uadd16 lr, r11, lr
    str lr, [r7, #1696]
    vmov r11, s14
    str r11, [r7, #1824]
    str r1, [r7, #1856]
    uadd16 lr, r11, r1
    str lr, [r7, #1888]
    vmov lr, s2
    uadd16 r11, lr, r11
    vmov lr, s8
    uadd16 lr, lr, r1
    str r11, [r7, #1920]
    str lr, [r7, #1952]
    uadd16 lr, r11, lr
    str lr, [r7, #1984]
    add r3, r3, #32
    add r7, r7, #4
    vmov lr, s0
    subs lr, lr, #1
    vmov s0, lr
    bne toom_evaluate_m4_loop
    add r3, r3, #256
    add r7, r7, #1984
    vmov lr, s1
    subs r11, lr, #1
    bne toom_evaluate_m4_polynomial
    vpop {s16, s17, s18, s19, s20}
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size toom_evaluate_m4, . - toom_evaluate_m4
