// h = f * g modulo 3 and X^953 - X - 1, as -1, 0 and 1, where u has the diagonals of g
// and y is their product with f. y is destroyed.
//
// void ntrup_mul_mod3_953_m4_finish(int8_t h[953], uint8_t y[956], const uint8_t f[953], const uint8_t u[1906]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_953_m4_finish, "ax", %progbits

    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm
    // Takes `amount` from each byte that has as much.
.macro take x, amount
    usub8  r<part>, \x, \amount
    sel    \x, r<part>, \x
.endm
    // Bytes of at most 35 become 0, 1 or 2, as 4 is 1 modulo 3.
.macro finish x
    and    r<part>, \x, #0x3C3C3C3C
    and    \x, \x, #0x03030303
    add    \x, \x, r<part>, lsr #2
    take   \x, r<sixes>
    take   \x, r<threes>
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_953_m4_finish
    .type ntrup_mul_mod3_953_m4_finish, %function
    .p2align 2
ntrup_mul_mod3_953_m4_finish:
    push.w {r4-r6}
    ldrb r12, [r1]
    ldrb r4, [r1, #952]
    ldrb r2, [r2, #952]
    ldrb r5, [r3, #1904]
    add r6, r12, r4, lsl #1
    mla r2, r2, r5, r6
    and r6, r2, #15
    add r2, r6, r2, lsr #4
    strb r2, [r1]
    mov r2, #0x03030303
    mov r3, #0x06060606
    mov r12, #0x01010101
    movs   r4, #79
words:
    // [bw] kernel: 47 modelled cycles a pass on cortex-m4, bound 46
    ldr r6, [r1], #4
    // 1 more before the reduction and 1 less after it give -1, 0 or 1.
    add.w r6, r6, r12
    and    r5, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r5, lsr #4
    and    r5, r6, #0x3C3C3C3C
    and    r6, r6, #0x03030303
    add    r5, r6, r5, lsr #2
    usub8  r6, r5, r3
    sel    r5, r6, r5
    usub8  r6, r5, r2
    sel    r6, r6, r5
    usub8 r6, r6, r12
    ldr r5, [r1], #4
    str r6, [r0], #4
    add.w r5, r5, r12
    and    r6, r5, #0xF0F0F0F0
    and    r5, r5, #0x0F0F0F0F
    add    r6, r5, r6, lsr #4
    and    r5, r6, #0x3C3C3C3C
    and    r6, r6, #0x03030303
    add    r5, r6, r5, lsr #2
    usub8  r6, r5, r3
    sel    r5, r6, r5
    usub8  r6, r5, r2
    sel    r6, r6, r5
    usub8 r6, r6, r12
    ldr r5, [r1], #4
    str r6, [r0], #4
    add r5, r5, r12
    and    r6, r5, #0xF0F0F0F0
    and    r5, r5, #0x0F0F0F0F
    add    r6, r5, r6, lsr #4
    and    r5, r6, #0x3C3C3C3C
    and    r6, r6, #0x03030303
    add    r5, r6, r5, lsr #2
    usub8  r6, r5, r3
    sel    r5, r6, r5
    usub8  r6, r5, r2
    sel    r6, r6, r5
    usub8 r6, r6, r12
    str r6, [r0], #4
    subs   r4, #1
    bne    words
    ldr r6, [r1], #4
    // 1 more before the reduction and 1 less after it give -1, 0 or 1.
    add r6, r6, r12
    and    r5, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r5, lsr #4
    and    r5, r6, #0x3C3C3C3C
    and    r6, r6, #0x03030303
    add    r5, r6, r5, lsr #2
    usub8  r6, r5, r3
    sel    r5, r6, r5
    usub8  r6, r5, r2
    sel    r6, r6, r5
    usub8 r6, r6, r12
    str r6, [r0], #4
    ldr r6, [r1], #4
    // 1 more before the reduction and 1 less after it give -1, 0 or 1.
    add r1, r6, r12
    and    r6, r1, #0xF0F0F0F0
    and    r1, r1, #0x0F0F0F0F
    add    r1, r1, r6, lsr #4
    and    r6, r1, #0x3C3C3C3C
    and    r1, r1, #0x03030303
    add    r1, r1, r6, lsr #2
    usub8  r6, r1, r3
    sel    r1, r6, r1
    usub8  r6, r1, r2
    sel    r1, r6, r1
    usub8 r1, r1, r12
    strb r1, [r0], #1
    pop {r4-r6}
    bx lr
    .size ntrup_mul_mod3_953_m4_finish, . - ntrup_mul_mod3_953_m4_finish
