// Radix-3 butterflies on 16-bit coefficients, for the Cortex-M4. After "Number Theoretic Transform
// for Polynomial Multiplication in Lattice-based Cryptography on ARM Processors", Algorithm 4.
//
// void radix3_m4(int16_t *firsts, int16_t (*pairs)[2], const int32_t *constants, uint32_t count);
//
// Butterfly i takes a0 = firsts[i] and (a1, a2) = pairs[i], and replaces them with
// a0 + a1 + a2, a0 + w a1 + w^2 a2 and a0 + w^2 a1 + w a2 modulo q, where w^3 = 1 and q < 2^15.
// The constants are w and w^2 as the low and high half of a word, q, and round(2^32 / q).

    .syntax unified
    .thumb
    .text

    firsts    .req r0
    pairs     .req r1
    constants .req r2
    count     .req r3

// Barrett reduction: value -= q * round(value / q)
.macro reduce value
    smmulr r<quotient>, \value, r<scaled_one>
    mls    \value, r<quotient>, r<modulus>, \value
.endm

// beatwise: alias=none returns=void
    .global radix3_m4
    .type radix3_m4, %function
    .p2align 2
radix3_m4:
    push   {r4-r11, lr}
    cmp    count, #0
    beq    .Ldone
    // [bw] prologue, with the code before the loop
    mov    r9, #0x00010001
    ldr    r4, [constants]
    ldr    r5, [constants, #4]
    ldr.w  r2, [constants, #8]
    ldrsh  r10, [firsts]
    ldr.w  r6, [pairs]
    smlad  r11, r6, r9, r10
    smlad  r12, r6, r4, r10
    smladx r10, r6, r4, r10
    smmulr lr, r11, r2
    mls    r11, lr, r5, r11
    smmulr lr, r12, r2
    mls    r12, lr, r5, r12
    smmulr lr, r10, r2
    mls    lr, lr, r5, r10
    pkhbt  lr, r12, lr, lsl #16
    strh   r11, [firsts], #2
    subs   count, #1
    beq    .Lbw_radix3_m4_radix3_loop_epilogue
    .p2align 2
radix3_loop:
    // [bw] kernel: 18 modelled cycles a pass on cortex-m4, bound 18
    ldrsh  r10, [firsts]
    ldr.w  r6, [pairs, #4]
    str    lr, [pairs], #4
    smlad  r11, r6, r9, r10
    smlad  r12, r6, r4, r10
    smladx r10, r6, r4, r10
    smmulr lr, r11, r2
    mls    r11, lr, r5, r11
    smmulr lr, r12, r2
    mls    r12, lr, r5, r12
    smmulr lr, r10, r2
    mls    lr, lr, r5, r10
    pkhbt  lr, r12, lr, lsl #16
    strh   r11, [firsts], #2
    subs   count, #1
    bne    radix3_loop
.Lbw_radix3_m4_radix3_loop_epilogue:
    // [bw] epilogue
    str    lr, [pairs], #4
    // [bw] end of the loop
.Ldone:
    pop    {r4-r11, pc}
    .size radix3_m4, . - radix3_m4
