// h = f * g modulo 4621 and X^653 - X - 1, where u has the diagonals of g and y is their
// product with f, as far as the first 1200 of them tell.
// y is destroyed. h may overlap f.
//
// void ntrup_mul_653_m4_finish(int16_t h[653], int16_t y[876], const int16_t f[653], const int8_t u[1308]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_finish, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 alias(r0,r2)=any modulus=4621
// beatwise: in(r1)=s16[656]:-2310..2310 in(r2)=s16[653]:-2310..2310
// beatwise: in(r3)=s8[1308]:-2..2 out(r0)=s16[653]:-2310..2310
// beatwise: clobber(r1)=s16[876]
    .global ntrup_mul_653_m4_finish
    .type ntrup_mul_653_m4_finish, %function
    .p2align 2
ntrup_mul_653_m4_finish:
    push   {r4-r11, lr}
    sub    sp, sp, #4
    // [bw] prologue, with the code before the loop
    vmov   s6, r2                       // [bw] spill
    mov r9, r3
    vmov s7, r9                         // [bw] spill
    movw r2, #4621
    movw r3, #11941
    movt r3, #14
    movw r4, #63738
    movt r4, #65535
    movw r5, #64738
    movt r5, #65535
    movw r6, #0
    movw r7, #63510
    movt r7, #65535
    add r8, r1, #1312
    mov r10, #0
    mov    r11, #108
    ldrsb r12, [r9, #1200]
    ldrsb lr, [r9, #300]                // [bw] reload
    str.w r0, [sp, #0]                  // [bw] spill
    subs   r11, r11, #1
    ldrsb r0, [r9], #1                  // [bw] reload
    str r10, [r8, #4]
    mla r0, r0, r4, r12
    mla r0, lr, r5, r0
    ldrsb r12, [r9, #599]               // [bw] reload
    ldrsb lr, [r9, #899]                // [bw] reload
    str r10, [r8], #8
    mla r0, r12, r6, r0
    mla r0, lr, r7, r0
    smmulr r12, r0, r3
    mls    r0, r12, r2, r0
    pkhbt r10, r0, r10, lsl #16
    .p2align 2
errors:
    // [bw] kernel: 18 modelled cycles a pass on cortex-m4, bound 18
    ldrsb r0, [r9, #1200]
    ldrsb r12, [r9, #300]               // [bw] reload
    ldrsb lr, [r9], #1                  // [bw] reload
    mla r0, lr, r4, r0
    mla r0, r12, r5, r0
    ldrsb r12, [r9, #599]               // [bw] reload
    ldrsb lr, [r9, #899]                // [bw] reload
    str r10, [r8], #4
    mla r0, r12, r6, r0
    mla r0, lr, r7, r0
    smmulr r12, r0, r3
    mls    r0, r12, r2, r0
    pkhbt r10, r0, r10, lsl #16
    subs   r11, r11, #1
    bne    errors
    // [bw] epilogue
    ldr    r0, [sp, #0]                 // [bw] reload
    str r10, [r8], #4
    // [bw] end of the loop
    vmov s1, r0                         // [bw] spill
    vmov s2, r3                         // [bw] spill
    vmov s0, r1                         // [bw] spill
    add r0, r1, #1304
    mov r12, #27
corner:
    // [bw] set-up for the loop, with the code before the loop
    vmov s3, r8                         // [bw] spill
    vmov s5, r12                        // [bw] spill
    vmov r4, s6                         // [bw] reload
    mov r5, r8
    mov r6, r12
    ldrsh r9, [r0, #0]
    ldrsh r10, [r0, #2]
    ldrsh r11, [r0, #4]
    ldrsh r3, [r0, #6]
    ldr r1, [r5, #-8]
    ldr r7, [r5, #-4]
    .p2align 2
terms:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 18
    ldr r8, [r5, #-16]!
    ldr r12, [r4], #8
    ldr lr, [r5, #4]
    smlad r9, r12, r8, r9
    smlad r10, r12, lr, r10
    smlad r11, r12, r1, r11
    smlad r3, r12, r7, r3
    ldr r12, [r4, #-4]
    ldr r1, [r5, #-8]
    ldr r7, [r5, #-4]
    smlad r11, r12, r8, r11
    smlad r3, r12, lr, r3
    smlad r9, r12, r1, r9
    smlad r10, r12, r7, r10
    subs r6, #1
    bne terms
    vmov r1, s2                         // [bw] reload
    // The first reduction leaves so little that the second is exact.
    smmulr r4, r9, r1
    mls    r4, r4, r2, r9
    smmulr r5, r4, r1
    mls    r4, r5, r2, r4
    smmulr r5, r10, r1
    mls    r5, r5, r2, r10
    smmulr r6, r5, r1
    mls    r5, r6, r2, r5
    smmulr r6, r11, r1
    mls    r6, r6, r2, r11
    smmulr r7, r6, r1
    mls    r6, r7, r2, r6
    smmulr r7, r3, r1
    mls    r3, r7, r2, r3
    smmulr r1, r3, r1
    strh r4, [r0], #-8
    mls    r1, r1, r2, r3
    strh r5, [r0, #10]
    strh r6, [r0, #12]
    strh r1, [r0, #14]
    vmov r1, s3                         // [bw] reload
    sub r8, r1, #16
    vmov r1, s5                         // [bw] reload
    subs r12, r1, #1
    bne corner
    // [bw] prologue, with the code before the loop
    vmov r1, s0                         // [bw] reload
    vmov r0, s1                         // [bw] reload
    vmov lr, r11, s6, s7                // [bw] reload
    ldrsh r12, [lr, #1304]
    ldrsh r3, [r1]
    ldrsh r4, [r1, #1304]
    ldrsb lr, [r11, #1304]
    ldr r5, [r1, #4]
    str r5, [r0, #4]
    sub r3, r3, r4
    mla r3, r12, lr, r3
    vmov lr, s2                         // [bw] reload
    smmulr lr, r3, lr
    mls    r2, lr, r2, r3
    strh r2, [r1]
    movs   r2, #40
    ldr r12, [r1], #32
    str r12, [r0], #32
    subs   r12, r2, #1
    ldr r3, [r1, #-24]
    ldr r4, [r1, #-20]
    ldr r5, [r1, #-16]
    str r3, [r0, #-24]
    str r4, [r0, #-20]
    str r5, [r0, #-16]
    .p2align 2
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr r3, [r1, #-12]
    ldr r4, [r1, #-8]
    ldr r5, [r1, #-4]
    ldr r2, [r1], #32
    str r3, [r0, #-12]
    str r4, [r0, #-8]
    str r5, [r0, #-4]
    str r2, [r0], #32
    subs   r12, r12, #1
    ldr r2, [r1, #-28]
    ldr r3, [r1, #-24]
    ldr r4, [r1, #-20]
    ldr r5, [r1, #-16]
    str r2, [r0, #-28]
    str r3, [r0, #-24]
    str r4, [r0, #-20]
    str r5, [r0, #-16]
    bne    copy
    // [bw] epilogue
    ldr r3, [r1, #-12]
    ldr r4, [r1, #-8]
    ldr r5, [r1, #-4]
    str r3, [r0, #-12]
    str r4, [r0, #-8]
    str r5, [r0, #-4]
    // [bw] end of the loop
    ldr r2, [r1]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    ldr.w r7, [r1, #20]
    ldrh r8, [r1, #24]!
    str r2, [r0]
    str r3, [r0, #4]
    str r4, [r0, #8]
    str r5, [r0, #12]
    str r6, [r0, #16]
    str r7, [r0, #20]
    strh r8, [r0, #24]!
    add sp, sp, #4
    pop    {r4-r11, pc}
    .size ntrup_mul_653_m4_finish, . - ntrup_mul_653_m4_finish
