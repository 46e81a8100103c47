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

    .global radix3_m4
    .type radix3_m4, %function
    .p2align 2
radix3_m4:
    push   {r4-r11, lr}
    cmp    count, #0
    beq    .Ldone
    ldr    r<roots>, [constants]
    ldr    r<modulus>, [constants, #4]
    ldr    r<scaled_one>, [constants, #8]
    mov    r<ones>, #0x00010001
radix3_loop:
    ldrsh  r<a0>, [firsts]
    ldr    r<pair>, [pairs]

    smlad  r<sum0>, r<pair>, r<ones>, r<a0>
    smlad  r<sum1>, r<pair>, r<roots>, r<a0>
    smladx r<sum2>, r<pair>, r<roots>, r<a0>
    reduce r<sum0>
    reduce r<sum1>
    reduce r<sum2>
    pkhbt  r<pair>, r<sum1>, r<sum2>, lsl #16

    strh   r<sum0>, [firsts], #2
    str    r<pair>, [pairs], #4
    subs   count, count, #1
    bne    radix3_loop
.Ldone:
    pop    {r4-r11, pc}
    .size radix3_m4, . - radix3_m4
