// The diagonals of the product by g modulo X^857 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 857] for each k, then g without g[0].
// The rest is 0.
//
// void ntrup_mul_857_m4_diagonals(int8_t u[1716], const int8_t g[857]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_857_m4_diagonals, "ax", %progbits

// beatwise: alias=none returns=void spill=fp max-growth=40
// beatwise: in(r1)=s8[857]:-1..1 out(r0)=s8[1716]:-2..2
    .global ntrup_mul_857_m4_diagonals
    .type ntrup_mul_857_m4_diagonals, %function
    .p2align 2
ntrup_mul_857_m4_diagonals:

    push {r4}
    mov r3, #0

    ldrb r2, [r1]
    str r3, [r0, #1712]
    mov    r3, #107
    .p2align 2
words:
    // [bw] kernel: 14 modelled cycles a pass on cortex-m4, bound 14
    ldr r4, [r1, #1]
    ldr r12, [r1], #4
    str r12, [r0, #856]
    sadd8 r4, r4, r12
    ldr r12, [r1, #1]
    str r4, [r0], #4
    subs.w r3, r3, #1
    ldr r4, [r1], #4
    str r4, [r0, #856]
    sadd8 r4, r12, r4
    str r4, [r0], #4
    bne    words


    ldrb r1, [r1]
    strb r1, [r0, #856]
    sadd8 r4, r2, r1
    strb r4, [r0]
    pop {r4}
    bx lr
    .size ntrup_mul_857_m4_diagonals, . - ntrup_mul_857_m4_diagonals
