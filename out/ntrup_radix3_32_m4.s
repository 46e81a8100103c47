// Radix-3 butterflies modulo q = 6984193 on the columns of a, with w = 3410823:
// row k becomes a0 + w^k a1 + w^2k a2.
// Inputs are within 8 q of 0, and outputs within 24 q.
//
// void ntrup_radix3_32_m4(int32_t a[3][64]);

    .syntax unified
    .thumb
    .section .text.ntrup_radix3_32_m4, "ax", %progbits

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
    // The transform of length 3 with the cube root of 1 in r<cube_root>. As its powers add up to 0,
    // a + b * w + c * w^2 = (a - c) - (c - b) * w, and the last two outputs add up to 2 * a - b - c.
.macro radix3 a, b, c
    sub    r<ac>, \a, \c
    sub    r<cb>, \c, \b
    add    \a, \a, \b
    add    \a, \a, \c
    multiply_subtract \b, r<cb>, cube_root, r<ac>
    add    \c, r<cb>, r<ac>, lsl #1
    sub    \c, \c, \b
.endm

// beatwise: alias=none returns=void spill=fp modulus=6984193
// beatwise: in(r0)=s32[192]:-8*q..8*q out(r0)=s32[192]:-24*q..24*q
    .global ntrup_radix3_32_m4
    .type ntrup_radix3_32_m4, %function
    .p2align 2
ntrup_radix3_32_m4:
    push {r4-r8}
    movw r1, #37377
    movt r1, #106
    movw r2, #2951
    movt r2, #52
    movw r3, #24389
    movt r3, #32005
    mov    r12, #16
    // [bw] prologue
    ldr.w r6, [r0, #0]
    ldr r4, [r0, #256]
    ldr r7, [r0, #512]
    sub    r8, r6, r7
    subs   r5, r7, r4
    add    r4, r6, r4
    mls    r6, r5, r2, r8
    add    r8, r5, r8, lsl #1
    smmulr r5, r5, r3
    mla    r5, r5, r1, r6
    sub    r8, r8, r5
    str r5, [r0, #256]
    str r8, [r0, #512]
    adds   r6, r4, r7
    ldr r4, [r0, #4]
    ldr r5, [r0, #260]
    ldr r7, [r0, #516]
    str r6, [r0], #4
    sub    r8, r4, r7
    subs   r6, r7, r5
    add    r5, r4, r5
    add    r4, r5, r7
    smmulr r7, r6, r3
    mls    r5, r6, r2, r8
    mla    r7, r7, r1, r5
    add    r5, r6, r8, lsl #1
    subs   r5, r5, r7
    str r7, [r0, #256]
    str r5, [r0, #512]
    subs   r12, r12, #1
    ldr r6, [r0, #4]
    ldr r8, [r0, #260]
    ldr r7, [r0, #516]
    str r4, [r0], #4
    sub    r4, r6, r7
    sub    r5, r7, r8
    add.w  r8, r6, r8
    mls    r6, r5, r2, r4
    add    r4, r5, r4, lsl #1
    smmulr r5, r5, r3
    mla    r5, r5, r1, r6
    sub    r4, r4, r5
    str r5, [r0, #256]
    str r4, [r0, #512]
    add    r7, r8, r7
    ldr r4, [r0, #4]
    ldr r8, [r0, #260]
    ldr r6, [r0, #516]
    str r7, [r0], #4
    sub    r5, r4, r6
    sub    r7, r6, r8
    add    r8, r4, r8
    add    r8, r8, r6
    smmulr r6, r7, r3
    mls    r4, r7, r2, r5
    mla    r6, r6, r1, r4
    add    r4, r7, r5, lsl #1
    sub    r4, r4, r6
    str r6, [r0, #256]
    str r4, [r0, #512]
    .p2align 2
columns:
    // [bw] kernel: 64 modelled cycles a pass on cortex-m4, bound 64
    ldr.w r6, [r0, #4]
    ldr r4, [r0, #260]
    ldr r7, [r0, #516]
    str r8, [r0], #4
    sub    r8, r6, r7
    subs   r5, r7, r4
    add    r4, r6, r4
    mls    r6, r5, r2, r8
    add    r8, r5, r8, lsl #1
    smmulr r5, r5, r3
    mla    r5, r5, r1, r6
    sub    r8, r8, r5
    str r5, [r0, #256]
    str r8, [r0, #512]
    adds   r6, r4, r7
    ldr r4, [r0, #4]
    ldr r5, [r0, #260]
    ldr r7, [r0, #516]
    str r6, [r0], #4
    sub    r8, r4, r7
    subs   r6, r7, r5
    add    r5, r4, r5
    add    r4, r5, r7
    smmulr r7, r6, r3
    mls    r5, r6, r2, r8
    mla    r7, r7, r1, r5
    add    r5, r6, r8, lsl #1
    subs   r5, r5, r7
    str r7, [r0, #256]
    str r5, [r0, #512]
    subs   r12, r12, #1
    ldr r6, [r0, #4]
    ldr r8, [r0, #260]
    ldr r7, [r0, #516]
    str r4, [r0], #4
    sub    r4, r6, r7
    sub    r5, r7, r8
    add.w  r8, r6, r8
    mls    r6, r5, r2, r4
    add    r4, r5, r4, lsl #1
    smmulr r5, r5, r3
    mla    r5, r5, r1, r6
    sub    r4, r4, r5
    str r5, [r0, #256]
    str r4, [r0, #512]
    add    r7, r8, r7
    ldr r4, [r0, #4]
    ldr r8, [r0, #260]
    ldr r6, [r0, #516]
    str r7, [r0], #4
    sub    r5, r4, r6
    sub    r7, r6, r8
    add    r8, r4, r8
    add    r8, r8, r6
    smmulr r6, r7, r3
    mls    r4, r7, r2, r5
    mla    r6, r6, r1, r4
    add    r4, r7, r5, lsl #1
    sub    r4, r4, r6
    str r6, [r0, #256]
    str r4, [r0, #512]
    bne    columns
    // [bw] epilogue
    str r8, [r0], #4
    // [bw] end of the loop

    pop {r4-r8}
    bx lr
    .size ntrup_radix3_32_m4, . - ntrup_radix3_32_m4
