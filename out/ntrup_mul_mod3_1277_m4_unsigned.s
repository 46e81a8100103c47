// a = f, with 2 for -1, and zeros to fill it up.
//
// void ntrup_mul_mod3_1277_m4_unsigned(uint8_t a[1280], const int8_t f[1277]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_1277_m4_unsigned, "ax", %progbits

    // Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_1277_m4_unsigned
    .type ntrup_mul_mod3_1277_m4_unsigned, %function
    .p2align 2
ntrup_mul_mod3_1277_m4_unsigned:
    push {r4}
    mov r2, #0x03030303
    movs   r3, #79
copy:
    // [bw] kernel: 21 modelled cycles a pass on cortex-m4, bound 20
    ldr r12, [r1], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1], #4
    str r4, [r0], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1], #4
    str r4, [r0], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1], #4
    str r4, [r0], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    str r4, [r0], #4
    subs   r3, #1
    bne    copy
    ldr r12, [r1], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1], #4
    str r4, [r0], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1], #4
    str r4, [r0], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    ldrb.w r1, [r1]
    str r4, [r0], #4
    uadd8  r4, r1, r2
    sel    r4, r4, r1
    str r4, [r0], #4
    movs r0, #0


    pop {r4}
    bx lr
    .size ntrup_mul_mod3_1277_m4_unsigned, . - ntrup_mul_mod3_1277_m4_unsigned
