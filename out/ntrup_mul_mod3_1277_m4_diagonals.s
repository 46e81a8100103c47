// The diagonals of the product by g modulo X^1277 - X - 1 modulo 3, as 0, 1 or 2.
// From u[3] on come g[k] + g[k + 1 mod 1277] for each k, then g without g[0].
// The rest is 0.
//
// void ntrup_mul_mod3_1277_m4_diagonals(int8_t u[2560], const int8_t g[1277]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_1277_m4_diagonals, "ax", %progbits

    // Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
// beatwise: in(r1)=s8[1277]:-1..1 out(r0)=s8[2560]:-2..2
    .global ntrup_mul_mod3_1277_m4_diagonals
    .type ntrup_mul_mod3_1277_m4_diagonals, %function
    .p2align 2
ntrup_mul_mod3_1277_m4_diagonals:
    push {r4-r6}
    // [bw] prologue, with the code before the loop
    movs r4, #0
    str r4, [r0], #3
    mov r2, #0x03030303
    movs   r5, #159
    ldrb r3, [r1]
    ldr r6, [r1, #1]
    ldr r12, [r1], #4
    str r4, [r0, #2553]
    sadd8 r4, r6, r12
    uadd8  r6, r12, r2
    sel    r12, r6, r12
    uadd8  r6, r4, r2
    str r12, [r0, #1276]
    sel    r6, r6, r4
    ldr r4, [r1, #1]
    ldr r12, [r1], #4
    str r6, [r0], #4
    sadd8 r4, r4, r12
    uadd8  r6, r12, r2
    sel    r12, r6, r12
    uadd8  r6, r4, r2
    sel    r4, r6, r4
    str r12, [r0, #1276]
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
    str r5, [r0, #1276]
    sel    r6, r6, r4
    ldr r4, [r1, #1]
    ldr r5, [r1], #4
    str r6, [r0], #4
    sadd8 r4, r4, r5
    uadd8  r6, r5, r2
    sel    r5, r6, r5
    uadd8  r6, r4, r2
    sel    r4, r6, r4
    str r5, [r0, #1276]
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
    str r5, [r0, #1276]
    sel    r6, r6, r4

    ldrb r1, [r1]
    str r6, [r0], #4
    sadd8 r5, r3, r1
    uadd8  r6, r5, r2
    sel    r5, r6, r5
    uadd8  r6, r1, r2
    sel    r1, r6, r1
    strb r5, [r0]
    strb r1, [r0, #1276]
    pop {r4-r6}
    bx lr
    .size ntrup_mul_mod3_1277_m4_diagonals, . - ntrup_mul_mod3_1277_m4_diagonals
