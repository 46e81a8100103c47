// a = f, with 2 for -1, and zeros to fill it up.
//
// void ntrup_mul_mod3_953_m4_unsigned(uint8_t a[960], const int8_t f[953]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_953_m4_unsigned, "ax", %progbits

    // Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_953_m4_unsigned
    .type ntrup_mul_mod3_953_m4_unsigned, %function
    .p2align 2
ntrup_mul_mod3_953_m4_unsigned:
    push {r4}
    mov r2, #0x03030303
    movs   r3, #59
    // [bw] prologue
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
    subs.w r3, r3, #1
    .p2align 2
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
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
    ldr r12, [r1], #4
    str r4, [r0], #4
    uadd8  r4, r12, r2
    sel    r4, r4, r12
    subs   r3, #1
    bne    copy
    // [bw] epilogue
    str r4, [r0], #4
    // [bw] end of the loop
    movs r3, #0
    ldr r4, [r1]

    str r3, [r0, #12]
    uadd8  r3, r4, r2
    sel    r3, r3, r4
    ldr r4, [r1, #4]
    str r3, [r0], #16
    uadd8  r3, r4, r2
    sel    r3, r3, r4
    ldrb r4, [r1, #8]!
    str r3, [r0, #-12]
    uadd8  r1, r4, r2
    sel    r1, r1, r4
    str r1, [r0, #-8]
    pop {r4}
    bx lr
    .size ntrup_mul_mod3_953_m4_unsigned, . - ntrup_mul_mod3_953_m4_unsigned
