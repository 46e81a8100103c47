// The diagonals of the product by g modulo X^653 - X - 1 modulo 3, as 0, 1 or 2.
// From u[52] on come g[k] + g[k + 1 mod 653] for each k, then g without g[0].
// The rest is 0.
//
// void ntrup_mul_mod3_653_m4_diagonals(int8_t u[1408], const int8_t g[653]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_653_m4_diagonals, "ax", %progbits

    // Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
// beatwise: in(r1)=s8[653]:-1..1 out(r0)=s8[1408]:-2..2
    .global ntrup_mul_mod3_653_m4_diagonals
    .type ntrup_mul_mod3_653_m4_diagonals, %function
    .p2align 2
ntrup_mul_mod3_653_m4_diagonals:
    push {r4-r6}
    mov r2, #0x03030303
    movs r3, #0
    adds r5, r0, #0
    movs   r6, #6
lead:
    // [bw] kernel: 6 modelled cycles a pass on cortex-m4, bound 6
    str r3, [r5], #4
    subs   r6, #1
    str r3, [r5], #4
    bne    lead
    str r3, [r5], #4
    addw r5, r0, #1356
    mov    r6, #6
fill:
    // [bw] kernel: 6 modelled cycles a pass on cortex-m4, bound 6
    str r3, [r5], #4
    subs   r6, #1
    str r3, [r5], #4
    bne    fill
    // [bw] prologue, with the code before the loop
    add r0, r0, #52
    ldr r6, [r1, #1]
    ldr r4, [r1], #4
    str r3, [r5], #4
    mov    r5, #81
    sadd8 r12, r6, r4
    uadd8  r6, r4, r2
    sel    r4, r6, r4
    ldrb r3, [r1, #-4]
    str r4, [r0, #652]
    uadd8  r6, r12, r2
    sel    r6, r6, r12
    ldr r4, [r1, #1]
    ldr r12, [r1], #4
    str r6, [r0], #4
    sadd8 r4, r4, r12
    uadd8  r6, r12, r2
    sel    r12, r6, r12
    uadd8  r6, r4, r2
    sel    r4, r6, r4
    str r12, [r0, #652]
    subs   r12, r5, #1
    .p2align 2
words:
    // [bw] kernel: 22 modelled cycles a pass on cortex-m4, bound 22
    ldr r6, [r1, #1]
    ldr r5, [r1], #4
    str r4, [r0], #4
    sadd8 r4, r6, r5
    uadd8  r6, r5, r2
    sel    r5, r6, r5
    uadd8  r6, r4, r2
    str r5, [r0, #652]
    sel    r6, r6, r4
    ldr r4, [r1, #1]
    ldr r5, [r1], #4
    str r6, [r0], #4
    sadd8 r4, r4, r5
    uadd8  r6, r5, r2
    sel    r5, r6, r5
    uadd8  r6, r4, r2
    sel    r4, r6, r4
    str r5, [r0, #652]
    subs   r12, r12, #1
    bne    words
    // [bw] epilogue, with the code after the loop
    ldr r6, [r1, #1]
    ldr r5, [r1], #4
    str r4, [r0], #4
    sadd8 r4, r6, r5
    uadd8  r6, r5, r2
    sel    r5, r6, r5
    uadd8  r6, r4, r2
    str r5, [r0, #652]
    sel    r6, r6, r4

    ldrb r1, [r1]
    str r6, [r0], #4
    sadd8 r5, r3, r1
    uadd8  r6, r5, r2
    sel    r5, r6, r5
    uadd8  r6, r1, r2
    sel    r1, r6, r1
    strb r5, [r0]
    strb r1, [r0, #652]
    pop {r4-r6}
    bx lr
    .size ntrup_mul_mod3_653_m4_diagonals, . - ntrup_mul_mod3_653_m4_diagonals
