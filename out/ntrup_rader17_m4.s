// Rader's butterflies modulo q = 4591 on the columns of a: row k becomes the sum of
// a[j] * 245^(j k). Inputs are within q of 0, and outputs within 3/4 q.
//
// void ntrup_rader17_m4(int16_t a[17][16]);

    .syntax unified
    .thumb
    .section .text.ntrup_rader17_m4, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0)=s16[272]:-q..q out(r0)=s16[272]:-3*q/4..3*q/4
    .global ntrup_rader17_m4
    .type ntrup_rader17_m4, %function
    .p2align 2
ntrup_rader17_m4:
    push   {r4-r11, lr}
    movw r1, #0x465f
    movt r1, #14
    vmov s0, r1
    movw r11, #:lower16:.Lfactors
    movt r11, #:upper16:.Lfactors
    mov r3, #16
    vmov s1, r3
columns:
    ldrsh r2, [r0, #512]
    ldrsh r12, [r0, #448]
    ldrsh r1, [r0, #288]
    ldrsh r4, [r0, #32]
    ldrsh r5, [r0, #96]
    ldrsh r9, [r0, #256]
    pkhbt r6, r4, r5, lsl #16
    ldrsh lr, [r0, #224]
    ldrsh r10, [r0, #320]
    pkhbt r3, r2, r12, lsl #16
    sadd16 r5, r6, r3
    vmov s2, r5
    ssub16 r7, r6, r3
    ldrsh r8, [r0, #384]
    pkhbt r2, r9, lr, lsl #16
    pkhbt r3, r1, r10, lsl #16
    vmov s3, r7
    sadd16 r6, r3, r2
    ssub16 r9, r3, r2
    ldrsh r2, [r0, #128]
    ldrsh r12, [r0, #480]
    vmov s4, r6
    ldrsh r1, [r0, #160]
    ldrsh r3, [r0, #416]
    ldrsh r10, [r0, #64]
    ldrsh lr, [r0, #352]
    ldrsh r4, [r0, #192]
    pkhbt r1, r3, r1, lsl #16
    pkhbt r3, r10, r4, lsl #16
    pkhbt r10, r2, r8, lsl #16
    sadd16 r8, r1, r10
    ssub16 r10, r1, r10
    pkhbt r12, r12, lr, lsl #16
    vmov s5, r8
    sadd16 r1, r12, r3
    vmov s6, r10
    vmov lr, s0
    vmov s7, r1
    ssub16 r12, r12, r3
    ldrsh r2, [r0, #0]
    ldr r3, [r11, #0]
    movw r4, #0x11ef
    vmov s8, r12
    smlad r12, r5, r3, r2
    smlad r12, r6, r3, r12
    smlad r12, r8, r3, r12
    smlad r3, r1, r3, r12
    smmulr lr, r3, lr
    mls r3, lr, r4, r3
    vmov s9, r2
    ldr lr, [r11, #4]
    smlad r12, r8, lr, r2
    strh.w r3, [r0, #0]
    smlad r3, r5, lr, r2
    smlad r4, r6, lr, r2
    smlad lr, r1, lr, r2
    ldr r2, [r11, #8]
    smlad r4, r8, r2, r4
    smlad r12, r1, r2, r12
    smlad r3, r6, r2, r3
    smlad r2, r5, r2, lr
    ldr lr, [r11, #12]
    smlad r12, r5, lr, r12
    smlad r4, r1, lr, r4
    smlad r3, r8, lr, r3
    smlad lr, r6, lr, r2
    ldr r2, [r11, #16]
    smlad r1, r1, r2, r3
    smlad r3, r8, r2, lr
    ldr r8, [r11, #24]
    smlad r4, r5, r2, r4
    smlad r6, r6, r2, r12
    smlad lr, r7, r8, r3
    ldr r2, [r11, #28]
    ldr r5, [r11, #32]
    ldr r12, [r11, #20]
    smlad r12, r7, r12, r1
    smlad r8, r9, r8, r12
    smlad lr, r9, r2, lr
    smlad r12, r10, r5, lr
    smlad lr, r7, r5, r4
    smlad r8, r10, r2, r8
    smlad r2, r7, r2, r6
    smlad r2, r9, r5, r2
    vmov r7, s8
    smlad r5, r7, r5, r8
    ldr r8, [r11, #36]
    smlad r12, r7, r8, r12
    smlad r2, r10, r8, r2
    smlad r8, r9, r8, lr
    rsb lr, r12, r3, lsl #1
    ldr r3, [r11, #40]
    rsb r1, r5, r1, lsl #1
    smlad r10, r10, r3, r8
    smlad r3, r7, r3, r2
    movw r8, #0x11ef
    rsb r6, r3, r6, lsl #1
    ldr r2, [r11, #44]
    smlad r7, r7, r2, r10
    rsb r4, r7, r4, lsl #1
    vmov r10, s0
    smmulr r2, r1, r10
    mls r2, r2, r8, r1
    strh r2, [r0, #512]
    smmulr r1, r12, r10
    smmulr r2, lr, r10
    mls lr, r2, r8, lr
    mls r2, r1, r8, r12
    smmulr r12, r5, r10
    mls r5, r12, r8, r5
    strh r2, [r0, #288]
    strh lr, [r0, #256]
    strh.w r5, [r0, #32]
    smmulr r5, r3, r10
    smmulr r12, r6, r10
    smmulr r2, r7, r10
    mls r1, r5, r8, r3
    mls r2, r2, r8, r7
    vmov r5, s2
    strh r2, [r0, #480]
    strh r1, [r0, #416]
    vmov r2, s7
    ldr r7, [r11, #48]
    smmulr r1, r4, r10
    vmov r10, s9
    vmov r3, s5
    mls lr, r12, r8, r6
    strh lr, [r0, #128]
    mls lr, r1, r8, r4
    ldr r4, [r11, #52]
    strh lr, [r0, #64]
    smlad r1, r5, r7, r10
    smlad r8, r3, r7, r10
    smlad r12, r2, r7, r10
    ldr r6, [r11, #56]
    smlad lr, r2, r4, r8
    vmov r8, s4
    smlad r1, r8, r4, r1
    smlad r7, r8, r7, r10
    smlad r10, r3, r6, r1
    smlad r12, r5, r4, r12
    smlad r1, r3, r4, r7
    smlad r7, r5, r6, lr
    ldr lr, [r11, #60]
    ldr r4, [r11, #64]
    smlad r12, r8, r6, r12
    smlad r1, r2, r6, r1
    smlad r12, r3, lr, r12
    smlad r10, r2, lr, r10
    vmov r6, s3
    smlad r8, r8, lr, r7
    smlad r3, r6, r4, r10
    smlad r5, r5, lr, r1
    ldr r2, [r11, #72]
    ldr r1, [r11, #76]
    ldr lr, [r11, #68]
    vmov r4, s6
    smlad r3, r9, lr, r3
    smlad lr, r6, lr, r12
    smlad r3, r4, r2, r3
    smlad lr, r9, r2, lr
    vmov r7, s8
    smlad r2, r6, r2, r8
    smlad lr, r4, r1, lr
    smlad r3, r7, r1, r3
    smlad r6, r6, r1, r5
    smlad r1, r9, r1, r2
    rsb r10, r3, r10, lsl #1
    ldr r2, [r11, #80]
    smlad r9, r9, r2, r6
    smlad lr, r7, r2, lr
    rsb r12, lr, r12, lsl #1
    ldr r6, [r11, #84]
    smlad r1, r4, r2, r1
    smlad r2, r4, r6, r9
    vmov r9, s0
    ldr r4, [r11, #88]
    smlad r1, r7, r6, r1
    smlad r4, r7, r4, r2
    smmulr r6, r3, r9
    movw r2, #0x11ef
    mls r6, r6, r2, r3
    rsb r8, r1, r8, lsl #1
    rsb r3, r4, r5, lsl #1
    smmulr r7, r10, r9
    strh r6, [r0, #96]
    mls r7, r7, r2, r10
    smmulr r6, lr, r9
    mls r5, r6, r2, lr
    smmulr r10, r1, r9
    smmulr r6, r12, r9
    strh r7, [r0, #448]
    mls r6, r6, r2, r12
    mls lr, r10, r2, r1
    strh r5, [r0, #320]
    strh lr, [r0, #160]
    strh r6, [r0, #224]
    smmulr lr, r8, r9
    mls lr, lr, r2, r8
    strh lr, [r0, #384]
    smmulr lr, r4, r9
    mls lr, lr, r2, r4
    strh lr, [r0, #352]
    smmulr lr, r3, r9
    mls lr, lr, r2, r3
    strh lr, [r0, #192]
    add r0, r0, #2
    vmov lr, s1
    subs r2, lr, #1
    vmov s1, r2
    bne columns

    pop    {r4-r11, pc}
    .size ntrup_rader17_m4, . - ntrup_rader17_m4

    .section .rodata.ntrup_rader17_m4, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 2360674, 4250073421, 4156425987, 4163896306, 73202579, 4166909520, 83426934
    .word 149815964, 4221830253, 128123312, 4211605898, 4182573092, 117701970, 66254782, 90372144
    .word 4266656860, 4269209693, 43779320, 74254574, 28375972, 25823139, 4251253512
