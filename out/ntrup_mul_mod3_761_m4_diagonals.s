// The diagonals of the product by g modulo X^761 - X - 1 modulo 3, as 0, 1 or 2.
// From u[8] on come g[k] + g[k + 1 mod 761] for each k, then g without g[0].
// The rest is 0.
//
// void ntrup_mul_mod3_761_m4_diagonals(int8_t u[1540], const int8_t g[761]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4_diagonals, "ax", %progbits

    // Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
// beatwise: in(r1)=s8[761]:-1..1 out(r0)=s8[1540]:-2..2
    .global ntrup_mul_mod3_761_m4_diagonals
    .type ntrup_mul_mod3_761_m4_diagonals, %function
    .p2align 2
ntrup_mul_mod3_761_m4_diagonals:
    push {r4-r7}
    mov r2, #0x03030303
    mov r3, #0
    movs   r7, #2
lead:
    // [bw] kernel: 5 modelled cycles a pass on cortex-m4, bound 5
    str r3, [r0], #4
    subs   r7, #1
    bne    lead


    ldrb r12, [r1]
    mov    r4, #95
    .p2align 2
words:
    // [bw] kernel: 23 modelled cycles a pass on cortex-m4, bound 22
    ldr r7, [r1, #1]
    ldr r6, [r1], #4
    sadd8 r5, r7, r6
    uadd8  r7, r6, r2
    sel    r6, r7, r6
    uadd8  r7, r5, r2
    str r6, [r0, #760]
    sel    r7, r7, r5
    ldr r5, [r1, #1]
    ldr r6, [r1], #4
    str r7, [r0], #4
    sadd8 r5, r5, r6
    uadd8  r7, r6, r2
    sel    r6, r7, r6
    uadd8  r7, r5, r2
    sel    r7, r7, r5
    str r6, [r0, #760]
    str r7, [r0], #4
    subs   r4, #1
    bne    words


    ldrb r1, [r1]
    sadd8 r6, r12, r1
    uadd8  r7, r6, r2
    sel    r6, r7, r6
    uadd8  r7, r1, r2
    strb r6, [r0]
    add r0, r0, #760
    sel    r1, r7, r1
    str r1, [r0], #4
    str r3, [r0], #4
    str r3, [r0], #4

    pop {r4-r7}
    bx lr
    .size ntrup_mul_mod3_761_m4_diagonals, . - ntrup_mul_mod3_761_m4_diagonals
