// a = f * X^0
//
// void ntrup_mul_953_m4_shift(int16_t a[960], const int16_t f[953]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_shift, "ax", %progbits

// beatwise: alias=none returns=void spill=fp max-growth=40
// beatwise: in(r1)=s16[953]:-3171..3171 out(r0)=s16[960]:-3171..3171
    .global ntrup_mul_953_m4_shift
    .type ntrup_mul_953_m4_shift, %function
    .p2align 2
ntrup_mul_953_m4_shift:

    push {r4, r5}
    mov    r3, #59
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr r2, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r12, [r1], #32
    str r2, [r0, #4]
    str r4, [r0, #8]
    str r5, [r0, #12]
    str r12, [r0], #32
    subs   r3, #1
    ldr r2, [r1, #-16]
    ldr r4, [r1, #-12]
    ldr r5, [r1, #-8]
    ldr r12, [r1, #-4]
    str r2, [r0, #-16]
    str r4, [r0, #-12]
    str r5, [r0, #-8]
    str r12, [r0, #-4]
    bne    copy
    ldr r2, [r1]
    ldr r3, [r1, #4]
    ldr r12, [r1, #8]
    str r3, [r0, #4]
    str r12, [r0, #8]
    str r2, [r0], #32
    movs r2, #0
    ldr r3, [r1, #12]
    ldrh r12, [r1, #16]!
    str r3, [r0, #-20]
    str r12, [r0, #-16]

    str r2, [r0, #-12]
    str r2, [r0, #-8]
    str r2, [r0, #-4]
    pop {r4, r5}
    bx lr
    .size ntrup_mul_953_m4_shift, . - ntrup_mul_953_m4_shift
