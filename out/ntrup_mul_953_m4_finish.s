// h = f * g modulo 6343 and X^953 - X - 1, where u has the diagonals of g and y is their
// product with f.
// y is destroyed. h may overlap f.
//
// void ntrup_mul_953_m4_finish(int16_t h[953], int16_t y[960], const int16_t f[953], const int8_t u[1908]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_finish, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 alias(r0,r2)=any modulus=6343
// beatwise: in(r1)=s16[956]:-3171..3171 in(r2)=s16[953]:-3171..3171
// beatwise: in(r3)=s8[1908]:-2..2 out(r0)=s16[953]:-3171..3171
// beatwise: clobber(r1)=s16[960]
    .global ntrup_mul_953_m4_finish
    .type ntrup_mul_953_m4_finish, %function
    .p2align 2
ntrup_mul_953_m4_finish:
    push   {r4-r11, lr}
    // [bw] prologue, with the code before the loop
    movw r4, #6343
    movw r5, #21759
    movt r5, #10
    ldrsh r6, [r1]
    ldrsh r7, [r1, #1904]
    ldrsh r2, [r2, #1904]
    ldrsb r10, [r3, #1904]
    ldr r11, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr r8, [r1, #12]
    str r11, [r0, #4]
    subs r6, r6, r7
    mla r2, r2, r10, r6
    smmulr r5, r2, r5
    mls    r2, r5, r4, r2
    strh r2, [r1]
    mov    r2, #59
    ldr r12, [r1], #32
    str r12, [r0], #32
    subs   r12, r2, #1
    ldr r5, [r1, #-16]
    str r3, [r0, #-24]
    str r8, [r0, #-20]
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
    // [bw] epilogue, with the code after the loop
    ldr r3, [r1, #-12]
    ldr r4, [r1, #-8]
    ldr r5, [r1, #-4]
    ldr r2, [r1]
    ldr r6, [r1, #4]
    ldr r7, [r1, #8]
    ldr r8, [r1, #12]
    ldrh r10, [r1, #16]!
    str r3, [r0, #-12]
    str r4, [r0, #-8]
    str r5, [r0, #-4]
    str r2, [r0]
    str r6, [r0, #4]
    str r7, [r0, #8]
    str r8, [r0, #12]
    strh r10, [r0, #16]!
    pop    {r4-r11, pc}
    .size ntrup_mul_953_m4_finish, . - ntrup_mul_953_m4_finish
