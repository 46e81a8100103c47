// Radix-2 butterflies modulo q = 6984193 on the columns of a, with w = 1888710:
// (a0, a1) becomes (a0 + w a1, a0 - w a1).
// Inputs are within 8 q of 0, and outputs within 9 q.
//
// void ntrup_radix2_32_m4(int32_t a[2][64]);

    .syntax unified
    .thumb
    .section .text.ntrup_radix2_32_m4, "ax", %progbits

    // a = c - b * w modulo q, by Barrett's method. r<w> holds w, and r<w_fraction> w / q * 2^32.
.macro multiply_subtract a, b, w, c
    smmulr r<quotient>, \b, r<\w\()_fraction>
    mls    \a, \b, r<\w>, \c
    mla    \a, r<quotient>, r<q>, \a
.endm

    // (a, b) = (a + b * w, a - b * w)
.macro radix2 a, b, w
    multiply_subtract \b, \b, \w, \a
    rsb    \a, \b, \a, lsl #1
.endm

// beatwise: alias=none returns=void spill=fp modulus=6984193
// beatwise: in(r0)=s32[128]:-8*q..8*q out(r0)=s32[128]:-9*q..9*q
    .global ntrup_radix2_32_m4
    .type ntrup_radix2_32_m4, %function
    .p2align 2
ntrup_radix2_32_m4:
    push {r4-r6}
    movw r1, #37377
    movt r1, #106
    movw r2, #53702
    movt r2, #28
    movw r3, #43447
    movt r3, #17722
    mov    r12, #16
    // [bw] prologue
    ldr r4, [r0, #0]
    ldr r6, [r0, #256]
    smmulr r5, r6, r3
    mls    r6, r6, r2, r4
    mla    r5, r5, r1, r6
    rsb    r6, r5, r4, lsl #1
    str r5, [r0, #256]
    subs   r12, r12, #1
    ldr.w r4, [r0, #4]
    ldr r5, [r0, #260]
    str r6, [r0], #4
    smmulr r6, r5, r3
    mls    r5, r5, r2, r4
    mla    r5, r6, r1, r5
    str r5, [r0, #256]
    rsb    r6, r5, r4, lsl #1
    ldr.w r4, [r0, #4]
    ldr r5, [r0, #260]
    str r6, [r0], #4
    smmulr r6, r5, r3
    mls    r5, r5, r2, r4
    mla    r5, r6, r1, r5
    str r5, [r0, #256]
    rsb    r6, r5, r4, lsl #1
    ldr.w r4, [r0, #4]
    ldr r5, [r0, #260]
    str r6, [r0], #4
    smmulr r6, r5, r3
    mls    r5, r5, r2, r4
    .p2align 2
columns:
    // [bw] kernel: 36 modelled cycles a pass on cortex-m4, bound 36
    mla    r5, r6, r1, r5
    str r5, [r0, #256]
    rsb    r5, r5, r4, lsl #1
    ldr.w r4, [r0, #4]
    ldr r6, [r0, #260]
    str r5, [r0], #4
    smmulr r5, r6, r3
    mls    r6, r6, r2, r4
    mla    r5, r5, r1, r6
    rsb    r6, r5, r4, lsl #1
    str r5, [r0, #256]
    subs   r12, r12, #1
    ldr.w r4, [r0, #4]
    ldr r5, [r0, #260]
    str r6, [r0], #4
    smmulr r6, r5, r3
    mls    r5, r5, r2, r4
    mla    r5, r6, r1, r5
    str r5, [r0, #256]
    rsb    r6, r5, r4, lsl #1
    ldr.w r4, [r0, #4]
    ldr r5, [r0, #260]
    str r6, [r0], #4
    smmulr r6, r5, r3
    mls    r5, r5, r2, r4
    mla    r5, r6, r1, r5
    str r5, [r0, #256]
    rsb    r6, r5, r4, lsl #1
    ldr.w r4, [r0, #4]
    ldr r5, [r0, #260]
    str r6, [r0], #4
    smmulr r6, r5, r3
    mls    r5, r5, r2, r4
    bne    columns
    // [bw] epilogue
    mla    r5, r6, r1, r5
    str r5, [r0, #256]
    rsb    r5, r5, r4, lsl #1
    str r5, [r0], #4
    // [bw] end of the loop

    pop {r4-r6}
    bx lr
    .size ntrup_radix2_32_m4, . - ntrup_radix2_32_m4
