// a = f, with 2 for -1, and zeros to fill it up.
//
// void ntrup_mul_mod3_653_m4_unsigned(uint8_t a[704], const int8_t f[653]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_653_m4_unsigned, "ax", %progbits

    // Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_653_m4_unsigned
    .type ntrup_mul_mod3_653_m4_unsigned, %function
    .p2align 2
ntrup_mul_mod3_653_m4_unsigned:
    push {r4}
    mov r2, #0x03030303
    movs   r3, #40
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
    // [bw] epilogue, with the code after the loop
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
    ldrb.w r1, [r1]
    str r4, [r0], #4
    uadd8  r4, r1, r2
    sel    r4, r4, r1
    str r4, [r0], #4
    mov r12, #0
    mov    r4, #3
    .p2align 2
fill:
    // [bw] kernel: 8 modelled cycles a pass on cortex-m4, bound 8
    str r12, [r0, #4]
    str r12, [r0, #8]
    str r12, [r0], #16
    subs   r4, #1
    str r12, [r0, #-4]
    bne    fill

    pop    {r4}
    bx lr
    .size ntrup_mul_mod3_653_m4_unsigned, . - ntrup_mul_mod3_653_m4_unsigned
