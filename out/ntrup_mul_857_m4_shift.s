// a = f * X^4
//
// void ntrup_mul_857_m4_shift(int16_t a[870], const int16_t f[857]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_857_m4_shift, "ax", %progbits

// beatwise: alias=none returns=void spill=fp max-growth=40
// beatwise: in(r1)=s16[857]:-2583..2583 out(r0)=s16[870]:-2583..2583
    .global ntrup_mul_857_m4_shift
    .type ntrup_mul_857_m4_shift, %function
    .p2align 2
ntrup_mul_857_m4_shift:
    push {r4, r5}
    movs r2, #0
    str r2, [r0, #4]
    str r2, [r0], #8
    movs   r3, #53
    // [bw] prologue
    ldr r2, [r1], #32
    str r2, [r0], #32
    subs.w r3, r3, #1
    ldr r2, [r1, #-28]
    ldr r4, [r1, #-24]
    ldr r5, [r1, #-20]
    ldr r12, [r1, #-16]
    str r2, [r0, #-28]
    str r4, [r0, #-24]
    str r5, [r0, #-20]
    str r12, [r0, #-16]
    .p2align 2
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr r4, [r1, #-12]
    ldr r5, [r1, #-8]
    ldr r12, [r1, #-4]
    ldr r2, [r1], #32
    str r4, [r0, #-12]
    str r5, [r0, #-8]
    str r12, [r0, #-4]
    str r2, [r0], #32
    subs.w r3, r3, #1
    ldr r2, [r1, #-28]
    ldr r4, [r1, #-24]
    ldr r5, [r1, #-20]
    ldr r12, [r1, #-16]
    str r2, [r0, #-28]
    str r4, [r0, #-24]
    str r5, [r0, #-20]
    str r12, [r0, #-16]
    bne    copy
    // [bw] epilogue
    ldr r4, [r1, #-12]
    ldr r5, [r1, #-8]
    ldr r12, [r1, #-4]
    str r4, [r0, #-12]
    str r5, [r0, #-8]
    str r12, [r0, #-4]
    // [bw] end of the loop
    ldr.w r2, [r1]
    ldr r3, [r1, #4]
    ldr r12, [r1, #8]
    str r3, [r0, #4]
    str r12, [r0, #8]
    str r2, [r0], #36
    mov r2, #0
    ldr r3, [r1, #12]
    ldrh r12, [r1, #16]!
    str r3, [r0, #-24]
    str r12, [r0, #-20]

    str r2, [r0, #-16]
    str r2, [r0, #-12]
    str r2, [r0, #-8]
    str r2, [r0, #-4]
    pop {r4, r5}
    bx lr
    .size ntrup_mul_857_m4_shift, . - ntrup_mul_857_m4_shift
