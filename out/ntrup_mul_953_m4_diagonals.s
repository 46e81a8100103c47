// The diagonals of the product by g modulo X^953 - X - 1: u[k] = g[k] + g[k + 1] for
// k < 953, where g[953] is g[0]. Then come g[1] and the rest of g, then zeros.
//
// void ntrup_mul_953_m4_diagonals(int8_t u[2016], const int8_t g[953]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_953_m4_diagonals, "ax", %progbits

// beatwise: alias=none returns=void spill=fp
// beatwise: in(r1)=s8[953]:-1..1 out(r0)=s8[2016]:-2..2
    .global ntrup_mul_953_m4_diagonals
    .type ntrup_mul_953_m4_diagonals, %function
    .p2align 2
ntrup_mul_953_m4_diagonals:
    push {r4, r5}
    ldrb r2, [r1]
    mov    r3, #59
    .p2align 2
words:
    // [bw] kernel: 24 modelled cycles a pass on cortex-m4, bound 24
    ldr r4, [r1, #1]
    ldr r12, [r1], #4
    str r12, [r0, #952]
    sadd8 r4, r4, r12
    str r4, [r0], #4
    subs.w r3, r3, #1
    ldr r4, [r1, #1]
    ldr r12, [r1], #4
    str r12, [r0, #952]
    sadd8 r4, r4, r12
    ldr r5, [r1, #1]
    ldr r12, [r1], #4
    str r12, [r0, #956]
    str r4, [r0], #4
    sadd8 r4, r5, r12
    ldr r5, [r1, #1]
    ldr r12, [r1], #4
    str r4, [r0], #4
    sadd8 r4, r5, r12
    str r12, [r0, #952]
    str r4, [r0], #4
    bne    words
    ldr r4, [r1, #1]
    ldr r12, [r1], #4
    str r12, [r0, #952]
    sadd8 r4, r4, r12
    ldr r3, [r1, #1]
    ldr r12, [r1], #4
    str r12, [r0, #956]
    str r4, [r0], #4
    sadd8 r4, r3, r12
    ldrb r3, [r1]
    str r4, [r0], #4
    adds r4, r2, r3
    strb r4, [r0]
    add r0, r0, #952
    mov r1, #0
    str r3, [r0], #4
    movs   r4, #6
    // [bw] prologue
    str r1, [r0, #4]
    str r1, [r0, #8]
    str r1, [r0], #16
    subs   r4, #1
    .p2align 2
fill:
    // [bw] kernel: 8 modelled cycles a pass on cortex-m4, bound 8
    str r1, [r0, #-4]
    str r1, [r0, #4]
    str r1, [r0, #8]
    str r1, [r0], #16
    subs   r4, #1
    bne    fill
    // [bw] epilogue
    str r1, [r0, #-4]
    // [bw] end of the loop
    str r1, [r0, #4]
    str r1, [r0, #8]
    str r1, [r0], #12
    pop {r4, r5}
    bx lr
    .size ntrup_mul_953_m4_diagonals, . - ntrup_mul_953_m4_diagonals
