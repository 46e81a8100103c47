// The diagonals of the product by g modulo X^653 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 653] for each k, then g without g[0].
// The rest is 0.
//
// void ntrup_mul_653_m4_diagonals(int8_t u[1344], const int8_t g[653]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4_diagonals, "ax", %progbits

// beatwise: alias=none returns=void spill=fp max-growth=40
// beatwise: in(r1)=s8[653]:-1..1 out(r0)=s8[1344]:-2..2
    .global ntrup_mul_653_m4_diagonals
    .type ntrup_mul_653_m4_diagonals, %function
    .p2align 2
ntrup_mul_653_m4_diagonals:

    push {r4, r5}
    mov r2, #0

    ldrb r3, [r1]
    mov    r12, #81
    .p2align 2
words:
    // [bw] kernel: 14 modelled cycles a pass on cortex-m4, bound 14
    ldr r5, [r1, #1]
    ldr r4, [r1], #4
    str r4, [r0, #652]
    sadd8 r5, r5, r4
    ldr r4, [r1, #1]
    str r5, [r0], #4
    subs   r12, r12, #1
    ldr r5, [r1], #4
    str r5, [r0, #652]
    sadd8 r5, r4, r5
    str r5, [r0], #4
    bne    words
    ldr r5, [r1, #1]
    ldr r4, [r1], #4

    str r4, [r0, #652]
    sadd8 r5, r5, r4

    ldrb r4, [r1]
    str r5, [r0], #4
    sadd8 r5, r3, r4

    strb r5, [r0]
    add r0, r0, #652
    movs   r1, #4
    str r4, [r0], #4
    .p2align 2
fill:
    // [bw] kernel: 6 modelled cycles a pass on cortex-m4, bound 6
    str r2, [r0], #4
    subs   r1, #1
    str r2, [r0], #4
    bne    fill
    str r2, [r0], #4
    pop {r4, r5}
    bx lr
    .size ntrup_mul_653_m4_diagonals, . - ntrup_mul_653_m4_diagonals
