// a[i][j] becomes the sum of a[i][n] * 368^(n j) modulo 7177.
//
// void ntrup_mul_1013_m4_radix13(int16_t a[3][13][6][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1013_m4_radix13, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=7177
// beatwise: in(r0)=s16[1872]:-14356..14356 out(r0)=s16[1872]:-7178..7178
    .global ntrup_mul_1013_m4_radix13
    .type ntrup_mul_1013_m4_radix13, %function
    .p2align 2
ntrup_mul_1013_m4_radix13:
    push   {r4-r11, lr}
    movw lr, #7177
    movw r2, #8611
    movt r2, #9
    movw r5, #:lower16:.Lfactors
    movt r5, #:upper16:.Lfactors
    mov    r9, #3
transforms:
    vmov   s1, r9                       // [bw] spill
    mov    r7, #48
    vmov   s0, r7                       // [bw] spill
columns:
    // [bw] kernel: 157 modelled cycles a pass on cortex-m4, bound 147
    ldrsh r12, [r0, #96]
    ldrsh r10, [r0, #192]
    ldrsh r3, [r0, #1056]
    ldrsh r9, [r0, #768]
    ldrsh r11, [r0, #864]
    ldrsh r1, [r0, #1152]
    ldrsh r4, [r0, #480]
    ldrsh r6, [r0, #288]
    ldrsh r8, [r0, #576]
    ldrsh r7, [r0, #384]
    pkhbt r7, r7, r9, lsl #16
    pkhbt r1, r1, r3, lsl #16
    pkhbt r11, r11, r4, lsl #16
    pkhbt r8, r6, r8, lsl #16
    pkhbt r9, r12, r10, lsl #16
    sadd16 r6, r9, r1
    ssub16 r4, r9, r1
    vmov s2, r4                         // [bw] spill
    ldrsh r1, [r0, #960]
    ldrsh r3, [r0, #0]

    ldr r9, [r5, #0]
    ldrsh r10, [r0, #672]
    smlad r12, r6, r9, r3
    pkhbt r1, r1, r10, lsl #16
    ssub16 r10, r7, r11
    sadd16 r11, r7, r11
    smlad r12, r11, r9, r12
    ssub16 r7, r8, r1
    sadd16 r1, r8, r1
    smlad r9, r1, r9, r12
    vmov s3, r1                         // [bw] spill
    smmulr r12, r9, r2
    mls    r12, r12, lr, r9
    ldr r8, [r5, #4]
    ldr r9, [r5, #8]
    strh r12, [r0, #0]
    smlad r12, r6, r8, r3
    smlad r12, r11, r9, r12
    ldr r8, [r5, #12]
    ldr r9, [r5, #28]
    smlad r12, r1, r8, r12
    smlad r8, r4, r9, r12
    ldr r9, [r5, #32]
    smlad r8, r10, r9, r8
    ldr r9, [r5, #36]
    smlad r8, r7, r9, r8
    rsb r9, r8, r12, lsl #1
    smmulr r12, r8, r2
    mls    r12, r12, lr, r8
    strh r12, [r0, #96]
    smmulr r12, r9, r2
    mls    r12, r12, lr, r9
    ldr r8, [r5, #4]                    // [bw] reload
    ldr r9, [r5, #8]                    // [bw] reload
    strh r12, [r0, #1152]
    smlad r12, r1, r8, r3
    smlad r8, r11, r8, r3
    smlad r12, r6, r9, r12
    smlad r9, r1, r9, r8
    ldr r8, [r5, #12]                   // [bw] reload
    ldr r1, [r5, #32]                   // [bw] reload
    smlad r12, r11, r8, r12
    smlad r8, r6, r8, r9
    smlad r9, r4, r1, r12
    ldr r1, [r5, #36]                   // [bw] reload
    smlad r9, r10, r1, r9
    smlad r4, r4, r1, r8
    ldr r1, [r5, #40]
    smlad r9, r7, r1, r9
    smlad r4, r10, r1, r4
    rsb r12, r9, r12, lsl #1
    smmulr r1, r9, r2
    mls    r9, r1, lr, r9
    ldr r1, [r5, #44]
    strh r9, [r0, #384]
    smmulr r9, r12, r2
    mls    r9, r9, lr, r12
    smlad r12, r7, r1, r4
    ldr r4, [r5, #16]
    ldr r1, [r5, #20]
    strh r9, [r0, #864]
    rsb r8, r12, r8, lsl #1
    smmulr r9, r12, r2
    mls    r12, r9, lr, r12
    smmulr r9, r8, r2
    mls    r8, r9, lr, r8
    smlad r9, r6, r4, r3
    smlad r9, r11, r1, r9
    ldr r1, [r5, #24]
    ldr r4, [r5, #20]
    strh r12, [r0, #288]
    vmov r12, s3                        // [bw] reload
    smlad r1, r12, r1, r9
    smlad r9, r6, r4, r3
    smlad r4, r12, r4, r3
    ldr.w r3, [r5, #24]
    strh r8, [r0, #960]
    smlad r8, r11, r3, r9
    smlad r4, r6, r3, r4
    vmov r6, s2                         // [bw] reload
    ldrd r9, r3, [r5, #48]
    smlad r9, r6, r9, r1
    smlad r9, r10, r3, r9
    ldr r3, [r5, #56]
    smlad r9, r7, r3, r9
    rsb r1, r9, r1, lsl #1
    smmulr r3, r9, r2
    mls    r9, r3, lr, r9
    smmulr r3, r1, r2
    mls    r3, r3, lr, r1
    ldr r1, [r5, #16]
    strh r9, [r0, #192]
    smlad r12, r12, r1, r8
    smlad r9, r11, r1, r4
    ldr.w r4, [r5, #52]
    ldr r8, [r5, #60]
    ldr.w r1, [r5, #56]
    strh r3, [r0, #1056]
    smlad r11, r6, r4, r12
    smlad r4, r10, r1, r11
    smlad r1, r6, r1, r9
    smlad r3, r7, r8, r4
    smlad r11, r10, r8, r1
    rsb r12, r3, r12, lsl #1
    smmulr r1, r3, r2
    mls    r1, r1, lr, r3
    strh r1, [r0, #768]
    smmulr r1, r12, r2
    mls    r1, r1, lr, r12
    ldr.w r3, [r5, #64]
    strh r1, [r0, #480]
    smlad r11, r7, r3, r11
    rsb r12, r11, r9, lsl #1
    smmulr r1, r11, r2
    mls    r1, r1, lr, r11
    strh r1, [r0, #576]
    smmulr r1, r12, r2
    mls    r1, r1, lr, r12
    strh r1, [r0, #672]
    adds r0, #2
    vmov r1, s0                         // [bw] reload
    subs   r1, #1
    vmov   s0, r1                       // [bw] spill
    bne    columns
    add r0, r0, #1152
    vmov r1, s1                         // [bw] reload
    subs   r9, r1, #1
    bne    transforms
    pop    {r4-r11, pc}
    .size ntrup_mul_1013_m4_radix13, . - ntrup_mul_1013_m4_radix13

    .section .rodata.ntrup_mul_1013_m4_radix13, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 158136748, 4242540066, 4264364477, 102893932, 163445984, 4188864045, 4075358148
    .word 4166710724, 207680035, 219674684, 128322108, 4123325161, 4062443610, 4164684896, 171707671
    .word 232589222
