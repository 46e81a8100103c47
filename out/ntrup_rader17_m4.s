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
    movw r1, #18015
    movt r1, #14
    vmov s0, r1                         // [bw] spill
    movw r11, #:lower16:.Lfactors
    movt r11, #:upper16:.Lfactors
    mov    r3, #16
    vmov   s1, r3                       // [bw] spill
columns:
    // [bw] kernel: 226 modelled cycles a pass on cortex-m4, bound 213
    ldrsh r4, [r0, #32]
    ldrsh r5, [r0, #96]
    ldrsh r2, [r0, #512]
    ldrsh r12, [r0, #448]
    ldrsh r1, [r0, #288]
    ldrsh r3, [r0, #320]
    ldrsh r6, [r0, #256]
    ldrsh lr, [r0, #224]
    pkhbt r4, r4, r5, lsl #16
    pkhbt r2, r2, r12, lsl #16
    sadd16 r5, r4, r2
    vmov s2, r5                         // [bw] spill
    ssub16 r7, r4, r2
    vmov s3, r7                         // [bw] spill
    pkhbt r3, r1, r3, lsl #16
    pkhbt r2, r6, lr, lsl #16
    sadd16 r8, r3, r2
    vmov s4, r8                         // [bw] spill
    ssub16 r9, r3, r2
    ldrsh r3, [r0, #416]
    ldrsh r6, [r0, #160]
    ldrsh r2, [r0, #128]
    ldrsh r4, [r0, #384]
    ldrsh r1, [r0, #480]
    ldrsh r10, [r0, #352]
    ldrsh r12, [r0, #64]
    ldrsh lr, [r0, #192]
    pkhbt r3, r3, r6, lsl #16
    pkhbt r2, r2, r4, lsl #16
    sadd16 r6, r3, r2
    vmov s5, r6                         // [bw] spill
    ssub16 r2, r3, r2
    vmov s6, r2                         // [bw] spill
    pkhbt r3, r1, r10, lsl #16
    pkhbt r12, r12, lr, lsl #16
    sadd16 r4, r3, r12
    vmov s7, r4                         // [bw] spill
    ssub16 lr, r3, r12
    vmov s8, lr                         // [bw] spill
    ldrsh r3, [r0, #0]

    ldr lr, [r11, #0]
    vmov s9, r3                         // [bw] spill
    smlad r1, r5, lr, r3
    smlad r1, r8, lr, r1
    smlad r1, r6, lr, r1
    smlad r12, r4, lr, r1
    vmov lr, s0                         // [bw] reload
    smmulr r1, r12, lr
    movw lr, #4591                      // [bw] reload
    mls    r1, r1, lr, r12
    ldr lr, [r11, #4]
    strh.w r1, [r0, #0]
    smlad r1, r5, lr, r3
    smlad r10, r4, lr, r3
    smlad r12, r6, lr, r3
    smlad r3, r8, lr, r3
    ldr lr, [r11, #8]
    smlad r1, r8, lr, r1
    smlad r10, r5, lr, r10
    smlad r12, r4, lr, r12
    smlad lr, r6, lr, r3
    ldr r3, [r11, #12]
    smlad r1, r6, r3, r1
    smlad r10, r8, r3, r10
    smlad r12, r5, r3, r12
    smlad lr, r4, r3, lr
    ldr r3, [r11, #16]
    smlad r4, r4, r3, r1
    smlad r6, r6, r3, r10
    smlad r1, r8, r3, r12
    smlad r12, r5, r3, lr
    ldr r5, [r11, #20]
    ldr lr, [r11, #24]
    ldr r3, [r11, #28]
    ldr r8, [r11, #32]
    smlad r5, r7, r5, r4
    smlad r5, r9, lr, r5
    smlad lr, r7, lr, r6
    smlad r5, r2, r3, r5
    smlad lr, r9, r3, lr
    smlad r3, r7, r3, r1
    vmov r10, s8                        // [bw] reload
    smlad r5, r10, r8, r5
    smlad lr, r2, r8, lr
    smlad r3, r9, r8, r3
    smlad r7, r7, r8, r12
    rsb r4, r5, r4, lsl #1
    ldr r8, [r11, #36]
    smlad lr, r10, r8, lr
    smlad r3, r2, r8, r3
    smlad r7, r9, r8, r7
    rsb r6, lr, r6, lsl #1
    ldr r8, [r11, #40]
    smlad r3, r10, r8, r3
    smlad r2, r2, r8, r7
    rsb r7, r3, r1, lsl #1
    ldr r1, [r11, #44]
    smlad r1, r10, r1, r2
    rsb r8, r1, r12, lsl #1
    vmov r12, s0                        // [bw] reload
    smmulr r2, r5, r12
    movw r10, #4591                     // [bw] reload
    mls    r2, r2, r10, r5
    strh.w r2, [r0, #32]
    smmulr r5, r4, r12
    mls    r2, r5, r10, r4
    strh r2, [r0, #512]
    smmulr r2, lr, r12
    mls    r2, r2, r10, lr
    strh r2, [r0, #288]
    smmulr r2, r6, r12
    mls    r2, r2, r10, r6
    strh r2, [r0, #256]
    smmulr r5, r3, r12
    mls    lr, r5, r10, r3
    strh lr, [r0, #416]
    smmulr r4, r7, r12
    mls    r2, r4, r10, r7
    strh r2, [r0, #128]
    smmulr r2, r1, r12
    mls    lr, r2, r10, r1
    strh lr, [r0, #480]
    smmulr lr, r8, r12
    mls    lr, lr, r10, r8
    vmov   r5, s2                       // [bw] reload
    ldr r7, [r11, #48]
    ldr r1, [r11, #52]
    ldr r2, [r11, #56]
    strh lr, [r0, #64]
    vmov r6, s9                         // [bw] reload
    smlad r3, r5, r7, r6
    vmov r4, s7                         // [bw] reload
    smlad r12, r4, r7, r6
    vmov r8, s5                         // [bw] reload
    smlad r10, r8, r7, r6
    vmov lr, s4                         // [bw] reload
    smlad r6, lr, r7, r6
    smlad r3, lr, r1, r3
    smlad r12, r5, r1, r12
    smlad r7, r4, r1, r10
    smlad r10, r8, r1, r6
    smlad r1, r8, r2, r3
    smlad r3, lr, r2, r12
    smlad r12, r5, r2, r7
    smlad r7, r4, r2, r10
    ldr r2, [r11, #60]
    ldr r6, [r11, #64]
    ldr r10, [r11, #68]
    smlad r1, r4, r2, r1
    smlad r3, r8, r2, r3
    smlad r8, lr, r2, r12
    smlad r2, r5, r2, r7
    vmov r4, s3                         // [bw] reload
    smlad r5, r4, r6, r1
    smlad r5, r9, r10, r5
    smlad r12, r4, r10, r3
    vmov r6, s6                         // [bw] reload
    ldr lr, [r11, #72]
    ldr r7, [r11, #76]
    ldr r10, [r11, #80]
    smlad r5, r6, lr, r5
    smlad r12, r9, lr, r12
    smlad lr, r4, lr, r8
    smlad r12, r6, r7, r12
    smlad lr, r9, r7, lr
    smlad r4, r4, r7, r2
    smlad lr, r6, r10, lr
    smlad r9, r9, r10, r4
    ldr r4, [r11, #84]
    smlad r6, r6, r4, r9
    vmov r9, s8                         // [bw] reload
    smlad r5, r9, r7, r5
    rsb r1, r5, r1, lsl #1
    smlad r12, r9, r10, r12
    rsb r3, r12, r3, lsl #1
    smlad lr, r9, r4, lr
    rsb r8, lr, r8, lsl #1
    vmov r4, s0                         // [bw] reload
    smmulr r7, r5, r4
    movw r10, #4591                     // [bw] reload
    mls    r7, r7, r10, r5
    ldr r5, [r11, #88]
    strh r7, [r0, #96]
    smlad r5, r9, r5, r6
    rsb r2, r5, r2, lsl #1
    smmulr r7, r1, r4
    mls    r7, r7, r10, r1
    strh r7, [r0, #448]
    smmulr r7, r12, r4
    mls    r12, r7, r10, r12
    strh r12, [r0, #320]
    smmulr r7, r3, r4
    mls    r1, r7, r10, r3
    strh r1, [r0, #224]
    smmulr r1, lr, r4
    mls    lr, r1, r10, lr
    strh lr, [r0, #160]
    smmulr lr, r8, r4
    mls    lr, lr, r10, r8
    strh lr, [r0, #384]
    smmulr lr, r5, r4
    mls    lr, lr, r10, r5
    strh lr, [r0, #352]
    smmulr lr, r2, r4
    mls    lr, lr, r10, r2
    strh lr, [r0, #192]
    adds r0, #2
    vmov r1, s1                         // [bw] reload
    subs   r2, r1, #1
    vmov   s1, r2                       // [bw] spill
    bne    columns
    pop    {r4-r11, pc}
    .size ntrup_rader17_m4, . - ntrup_rader17_m4

    .section .rodata.ntrup_rader17_m4, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 2360674, 4250073421, 4156425987, 4163896306, 73202579, 4166909520, 83426934
    .word 149815964, 4221830253, 128123312, 4211605898, 4182573092, 117701970, 66254782, 90372144
    .word 4266656860, 4269209693, 43779320, 74254574, 28375972, 25823139, 4251253512
