// h = f * g modulo 5167 and X^857 - X - 1, where u has the diagonals of g and y is their
// product with f, as far as the first 1680 of them tell.
// y is destroyed. h may overlap f.
//
// void ntrup_mul_857_m4_finish(int16_t h[857], int16_t y[936], const int16_t f[857], const int8_t u[1716]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_857_m4_finish, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 alias(r0,r2)=any modulus=5167
// beatwise: in(r1)=s16[860]:-2583..2583 in(r2)=s16[857]:-2583..2583
// beatwise: in(r3)=s8[1716]:-2..2 out(r0)=s16[857]:-2583..2583
// beatwise: clobber(r1)=s16[936]
    .global ntrup_mul_857_m4_finish
    .type ntrup_mul_857_m4_finish, %function
    .p2align 2
ntrup_mul_857_m4_finish:
    push   {r4-r11, lr}
    sub    sp, sp, #4
    // [bw] prologue, with the code before the loop
    vmov   s0, r0                       // [bw] spill
    mov r11, r1
    vmov s5, r2                         // [bw] spill
    mov r2, r3
    movw r1, #5167
    movw r3, #44798
    movt r3, #12
    movw r4, #65411
    movt r4, #65535
    movw r5, #630
    movw r6, #961
    movw r8, #64069
    add r7, r11, #1720
    mov r0, #0
    str r0, [r7], #8
    mov r9, r2
    movt r8, #65535
    ldrsb r12, [r9, #1680]
    ldrsb lr, [r9, #420]                // [bw] reload
    ldrsb r10, [r9], #1                 // [bw] reload
    str r11, [sp, #0]                   // [bw] spill
    mov    r11, #36
    subs   r11, r11, #1
    mla r10, r10, r4, r12
    mla r10, lr, r5, r10
    ldrsb r12, [r9, #839]               // [bw] reload
    ldrsb lr, [r9, #1259]               // [bw] reload
    str r0, [r7, #-4]
    mla r10, r12, r6, r10
    mla r10, lr, r8, r10
    smmulr r12, r10, r3
    mls    r10, r12, r1, r10
    pkhbt r10, r10, r0, lsl #16
    .p2align 2
errors:
    // [bw] kernel: 18 modelled cycles a pass on cortex-m4, bound 18
    ldrsb r0, [r9, #1680]
    ldrsb r12, [r9, #420]               // [bw] reload
    ldrsb lr, [r9], #1                  // [bw] reload
    mla r0, lr, r4, r0
    mla r0, r12, r5, r0
    ldrsb r12, [r9, #839]               // [bw] reload
    ldrsb lr, [r9, #1259]               // [bw] reload
    str r10, [r7], #4
    mla r0, r12, r6, r0
    mla r0, lr, r8, r0
    smmulr r12, r0, r3
    mls    r0, r12, r1, r0
    pkhbt r10, r0, r10, lsl #16
    subs   r11, r11, #1
    bne    errors
    // [bw] epilogue
    ldr    r0, [sp, #0]                 // [bw] reload
    str r10, [r7], #4
    // [bw] end of the loop
    vmov s1, r3                         // [bw] spill
    vmov s6, r2                         // [bw] spill
    add r8, r0, #1712
    mov r12, #9
    vmov r2, s0                         // [bw] reload
corner:
    // [bw] set-up for the loop, with the code before the loop
    vmov s3, s4, r7, r12                // [bw] spill
    vmov s2, r8                         // [bw] spill
    vmov r4, s5                         // [bw] reload
    mov.w r5, r7
    ldrsh r9, [r8, #0]
    ldrsh r10, [r8, #2]
    ldrsh r11, [r8, #4]
    ldrsh r3, [r8, #6]
    ldr r1, [r5, #-8]
    ldr r7, [r5, #-4]
    mov.w r6, r12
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
    vmov r4, s1                         // [bw] reload
    // The first reduction leaves so little that the second is exact.
    smmulr r5, r9, r4
    movw r1, #5167                      // [bw] reload
    mls    r5, r5, r1, r9
    smmulr r6, r5, r4
    mls    r5, r6, r1, r5
    smmulr r6, r10, r4
    mls    r6, r6, r1, r10
    smmulr r7, r6, r4
    mls    r6, r7, r1, r6
    smmulr r7, r11, r4
    mls    r7, r7, r1, r11
    smmulr r8, r7, r4
    mls    r7, r8, r1, r7
    smmulr r8, r3, r4
    mls    r3, r8, r1, r3
    smmulr r4, r3, r4
    vmov r8, s2                         // [bw] reload
    mls    r3, r4, r1, r3
    strh r6, [r8, #2]
    strh r7, [r8, #4]
    strh r5, [r8], #-8
    vmov r7, s3                         // [bw] reload
    strh r3, [r8, #14]
    subs r7, r7, #16
    vmov r3, s4                         // [bw] reload
    subs r12, r3, #1
    bne corner
    // [bw] prologue, with the code before the loop
    vmov lr, r3, s5, s6                 // [bw] reload
    ldrsh r9, [r0]
    ldrsh r10, [r0, #1712]
    ldrsh r11, [lr, #1712]
    ldrsb r12, [r3, #1712]
    ldr r5, [r0, #4]
    ldr r3, [r0, #8]
    ldr r4, [r0, #12]
    str r5, [r2, #4]
    sub lr, r9, r10
    mla r12, r11, r12, lr
    vmov lr, s1                         // [bw] reload
    smmulr lr, r12, lr
    mls    r1, lr, r1, r12
    strh r1, [r0]
    movs   r1, #53
    ldr r12, [r0], #32
    str r12, [r2], #32
    subs   r12, r1, #1
    ldr r5, [r0, #-16]
    str r3, [r2, #-24]
    str r4, [r2, #-20]
    str r5, [r2, #-16]
    .p2align 2
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr r3, [r0, #-12]
    ldr r4, [r0, #-8]
    ldr r5, [r0, #-4]
    ldr r1, [r0], #32
    str r3, [r2, #-12]
    str r4, [r2, #-8]
    str r5, [r2, #-4]
    str r1, [r2], #32
    subs   r12, r12, #1
    ldr r1, [r0, #-28]
    ldr r3, [r0, #-24]
    ldr r4, [r0, #-20]
    ldr r5, [r0, #-16]
    str r1, [r2, #-28]
    str r3, [r2, #-24]
    str r4, [r2, #-20]
    str r5, [r2, #-16]
    bne    copy
    // [bw] epilogue, with the code after the loop
    ldr r3, [r0, #-12]
    ldr r4, [r0, #-8]
    ldr r5, [r0, #-4]
    ldr r1, [r0]
    ldr r6, [r0, #4]
    ldr r7, [r0, #8]
    ldr r8, [r0, #12]
    ldrh r10, [r0, #16]!
    str r3, [r2, #-12]
    str r4, [r2, #-8]
    str r5, [r2, #-4]
    str r1, [r2]
    str r6, [r2, #4]
    str r7, [r2, #8]
    str r8, [r2, #12]
    strh r10, [r2, #16]!
    add sp, sp, #4
    pop    {r4-r11, pc}
    .size ntrup_mul_857_m4_finish, . - ntrup_mul_857_m4_finish
