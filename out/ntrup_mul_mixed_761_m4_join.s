// A ninth of the inverse of the radix-17 layer modulo 4591, times X^720
// to undo the shift of both factors and -2^32 for the base product.
// The coefficients come out in their natural order.
//
// void ntrup_mul_mixed_761_m4_join(int16_t a[17][90]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_join, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4591
// beatwise: in(r0)=s16[1530]:-2*q..2*q
// beatwise: out(r0)=s16[1530]:-3*q/4..3*q/4
    .global ntrup_mul_mixed_761_m4_join
    .type ntrup_mul_mixed_761_m4_join, %function
    .p2align 2
ntrup_mul_mixed_761_m4_join:
    push   {r4-r11, lr}
    movw r1, #18015
    movt r1, #14
    vmov s0, r1                         // [bw] spill
    movw r7, #:lower16:.Lfactors
    movt r7, #:upper16:.Lfactors
    mov    r1, #90
    vmov   s1, r1                       // [bw] spill
columns:
    // [bw] kernel: 226 modelled cycles a pass on cortex-m4, bound 214
    ldrsh lr, [r0, #180]
    ldrsh r2, [r0, #540]
    ldrsh r3, [r0, #2880]
    ldrsh r4, [r0, #2520]
    ldrsh r5, [r0, #1620]
    ldrsh r6, [r0, #1800]
    ldrsh r8, [r0, #1440]
    ldrsh r9, [r0, #1260]
    ldrsh r10, [r0, #2340]
    ldrsh r11, [r0, #900]
    ldrsh r12, [r0, #720]
    ldrsh r1, [r0, #2160]
    pkhbt lr, lr, r2, lsl #16
    pkhbt r2, r3, r4, lsl #16
    sadd16 r3, lr, r2
    vmov s2, r3                         // [bw] spill
    ssub16 lr, lr, r2
    vmov s3, lr                         // [bw] spill
    pkhbt r2, r5, r6, lsl #16
    pkhbt r4, r8, r9, lsl #16
    sadd16 r5, r2, r4
    vmov s4, r5                         // [bw] spill
    ssub16 r2, r2, r4
    pkhbt r4, r10, r11, lsl #16
    pkhbt r6, r12, r1, lsl #16
    sadd16 r8, r4, r6
    vmov s5, r8                         // [bw] spill
    ssub16 r4, r4, r6
    vmov s6, r4                         // [bw] spill
    ldrsh r6, [r0, #2700]
    ldrsh r9, [r0, #1980]
    ldrsh r10, [r0, #360]
    ldrsh r11, [r0, #1080]
    ldrsh r12, [r0, #0]
    ldr r1, [r7, #0]
    pkhbt r6, r6, r9, lsl #16
    pkhbt r9, r10, r11, lsl #16
    sadd16 r10, r6, r9
    vmov s7, r10                        // [bw] spill
    ssub16 r6, r6, r9
    vmov s8, r6                         // [bw] spill
    smulbb r6, r12, r1
    vmov s9, r6                         // [bw] spill
    smlad r9, r3, r1, r6
    smlad r9, r5, r1, r9
    smlad r9, r8, r1, r9
    smlad r9, r10, r1, r9
    vmov r11, s0                        // [bw] reload
    smmulr r11, r9, r11
    movw r12, #4591                     // [bw] reload
    mls    r9, r11, r12, r9
    ldr r1, [r7, #4]
    strh r9, [r0, #1440]
    smlad r9, r3, r1, r6
    smlad r12, r10, r1, r6
    smlad r11, r8, r1, r6
    smlad r6, r5, r1, r6
    ldr r1, [r7, #8]
    smlad r9, r5, r1, r9
    smlad r12, r3, r1, r12
    smlad r11, r10, r1, r11
    smlad r6, r8, r1, r6
    ldr r1, [r7, #12]
    smlad r9, r8, r1, r9
    smlad r12, r5, r1, r12
    smlad r11, r3, r1, r11
    smlad r6, r10, r1, r6
    ldr r1, [r7, #16]
    smlad r9, r10, r1, r9
    smlad r8, r8, r1, r12
    smlad r5, r5, r1, r11
    smlad r3, r3, r1, r6
    ldr r6, [r7, #20]
    ldr r12, [r7, #24]
    ldr r11, [r7, #28]
    ldr r1, [r7, #32]
    smlad r6, lr, r6, r9
    smlad r6, r2, r12, r6
    smlad r10, lr, r12, r8
    smlad r6, r4, r11, r6
    smlad r10, r2, r11, r10
    smlad r11, lr, r11, r5
    vmov r12, s8                        // [bw] reload
    smlad r6, r12, r1, r6
    smlad r10, r4, r1, r10
    smlad r11, r2, r1, r11
    smlad lr, lr, r1, r3
    rsb r9, r6, r9, lsl #1
    ldr r1, [r7, #36]
    smlad r10, r12, r1, r10
    smlad r11, r4, r1, r11
    smlad lr, r2, r1, lr
    rsb r8, r10, r8, lsl #1
    ldr r1, [r7, #40]
    smlad r11, r12, r1, r11
    smlad lr, r4, r1, lr
    rsb r4, r11, r5, lsl #1
    ldr r5, [r7, #44]
    smlad r1, r12, r5, lr
    rsb r3, r1, r3, lsl #1
    vmov r5, s0                         // [bw] reload
    smmulr r12, r6, r5
    movw lr, #4591                      // [bw] reload
    mls    r6, r12, lr, r6
    strh r6, [r0, #1620]
    smmulr r6, r9, r5
    mls    r6, r6, lr, r9
    strh r6, [r0, #1260]
    smmulr r6, r10, r5
    mls    r6, r6, lr, r10
    strh r6, [r0, #0]
    smmulr r6, r8, r5
    mls    r6, r6, lr, r8
    strh r6, [r0, #2880]
    smmulr r6, r11, r5
    mls    r6, r6, lr, r11
    strh r6, [r0, #720]
    smmulr r6, r4, r5
    mls    r4, r6, lr, r4
    strh r4, [r0, #2160]
    smmulr r4, r1, r5
    mls    r1, r4, lr, r1
    ldr r4, [r7, #48]
    strh r1, [r0, #1080]
    smmulr r1, r3, r5
    mls    lr, r1, lr, r3
    vmov   r3, s2                       // [bw] reload
    vmov   r5, s9                       // [bw] reload
    smlad r6, r3, r4, r5
    vmov r8, s7                         // [bw] reload
    smlad r9, r8, r4, r5
    vmov r10, s5                        // [bw] reload
    smlad r11, r10, r4, r5
    vmov r12, s4                        // [bw] reload
    smlad r4, r12, r4, r5
    ldr r5, [r7, #52]
    ldr r1, [r7, #56]
    strh lr, [r0, #1800]
    smlad lr, r12, r5, r6
    smlad r6, r3, r5, r9
    smlad r9, r8, r5, r11
    smlad r4, r10, r5, r4
    smlad lr, r10, r1, lr
    smlad r5, r12, r1, r6
    smlad r6, r3, r1, r9
    smlad r4, r8, r1, r4
    ldr r1, [r7, #60]
    smlad r9, r8, r1, lr
    smlad r5, r10, r1, r5
    smlad r6, r12, r1, r6
    smlad r10, r3, r1, r4
    vmov r4, s3                         // [bw] reload
    ldr r8, [r7, #64]
    ldr r1, [r7, #68]
    ldr.w r3, [r7, #72]
    ldr r11, [r7, #76]
    ldr r12, [r7, #80]
    smlad r8, r4, r8, r9
    smlad r8, r2, r1, r8
    smlad r1, r4, r1, r5
    vmov lr, s6                         // [bw] reload
    smlad r8, lr, r3, r8
    smlad r1, r2, r3, r1
    smlad r3, r4, r3, r6
    smlad r1, lr, r11, r1
    smlad r3, r2, r11, r3
    smlad r4, r4, r11, r10
    smlad r3, lr, r12, r3
    smlad r2, r2, r12, r4
    ldr r4, [r7, #84]
    smlad r2, lr, r4, r2
    vmov lr, s8                         // [bw] reload
    smlad r8, lr, r11, r8
    rsb r9, r8, r9, lsl #1
    smlad r11, lr, r12, r1
    rsb r5, r11, r5, lsl #1
    smlad r4, lr, r4, r3
    rsb r6, r4, r6, lsl #1
    vmov r3, s0                         // [bw] reload
    smmulr r1, r8, r3
    movw r12, #4591                     // [bw] reload
    mls    r8, r1, r12, r8
    ldr r1, [r7, #88]
    strh r8, [r0, #1980]
    smlad r2, lr, r1, r2
    rsb r10, r2, r10, lsl #1
    smmulr r8, r9, r3
    mls    r9, r8, r12, r9
    strh r9, [r0, #900]
    smmulr r9, r11, r3
    mls    r1, r9, r12, r11
    strh r1, [r0, #180]
    smmulr r1, r5, r3
    mls    r1, r1, r12, r5
    strh r1, [r0, #2700]
    smmulr r1, r4, r3
    mls    r1, r1, r12, r4
    strh r1, [r0, #2340]
    smmulr r1, r6, r3
    mls    r1, r1, r12, r6
    strh r1, [r0, #540]
    smmulr r1, r2, r3
    mls    r1, r1, r12, r2
    strh r1, [r0, #360]
    smmulr r1, r10, r3
    mls    r1, r1, r12, r10
    strh r1, [r0, #2520]
    adds r0, #2
    vmov r1, s1                         // [bw] reload
    subs   r1, #1
    vmov   s1, r1                       // [bw] spill
    bne    columns
    pop    {r4-r11, pc}
    .size ntrup_mul_mixed_761_m4_join, . - ntrup_mul_mixed_761_m4_join

    .section .rodata.ntrup_mul_mixed_761_m4_join, "a", %progbits
    .balign 4
.Lfactors:
    .word 51315471, 41877513, 77203497, 5897771, 4146004610, 59312042, 21627151, 4224451112
    .word 96863746, 4235720790, 4273405681, 70581720, 136905343, 4264232090, 42074201, 653087
    .word 17761161, 36176202, 100858828, 4166387142, 4277271671, 4258856630, 4194174004
