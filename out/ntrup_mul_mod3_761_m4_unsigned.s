// a = f, with 2 for -1, and zeros to fill it up.
//
// void ntrup_mul_mod3_761_m4_unsigned(uint8_t a[768], const int8_t f[761]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4_unsigned, "ax", %progbits

// beatwise: alias=none returns=void spill=fp
    .global ntrup_mul_mod3_761_m4_unsigned
    .type ntrup_mul_mod3_761_m4_unsigned, %function
    .p2align 2
ntrup_mul_mod3_761_m4_unsigned:
    mov r2, #23
    ldr r12, [r1], #4
    and r3, r12, #0x2020202
    and r12, r12, #0x3030303
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    and r3, r3, #0x2020202
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x2020202
    and r3, r3, #0x3030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x2020202
    and r3, r3, #0x3030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    and r3, r3, #0x2020202
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x2020202
    and r3, r3, #0x3030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    and r3, r3, #0x2020202
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    subs r2, #1
    and r3, r3, #0x2020202
    sub r3, r12, r3, lsr #1
    .p2align 2
copy:
    ldr r12, [r1], #4
    str r3, [r0], #4
    and r3, r12, #0x2020202
    and r12, r12, #0x3030303
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    and r3, r3, #0x2020202
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x2020202
    and r3, r3, #0x3030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x2020202
    and r3, r3, #0x3030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    and r3, r3, #0x2020202
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x2020202
    and r3, r3, #0x3030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    and r3, r3, #0x2020202
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x3030303
    subs r2, #1
    and r3, r3, #0x2020202
    sub r3, r12, r3, lsr #1
    bne copy
    ldr r12, [r1], #4
    str r3, [r0], #4
    and r2, r12, #0x3030303
    and r3, r12, #0x2020202
    sub r12, r2, r3, lsr #1
    ldr r2, [r1], #4
    str r12, [r0], #4
    and r3, r2, #0x2020202
    and r12, r2, #0x3030303
    sub r12, r12, r3, lsr #1
    ldr r2, [r1], #4
    str r12, [r0], #4
    and r3, r2, #0x2020202
    and r12, r2, #0x3030303
    sub r12, r12, r3, lsr #1
    ldr r2, [r1], #4
    str r12, [r0], #4
    and r3, r2, #0x2020202
    and r12, r2, #0x3030303
    sub r12, r12, r3, lsr #1
    ldr r2, [r1], #4
    str r12, [r0], #4
    and r3, r2, #0x2020202
    and r12, r2, #0x3030303
    sub r12, r12, r3, lsr #1
    ldrb.w r2, [r1, #4]
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r1, r2, #0x3030303
    and r12, r3, #0x3030303
    and r3, r3, #0x2020202
    and r2, r2, #0x2020202
    sub r12, r12, r3, lsr #1
    str r12, [r0], #4
    sub r12, r1, r2, lsr #1
    str r12, [r0], #4
    mov r12, #0
    str r12, [r0], #4

    bx lr
    .size ntrup_mul_mod3_761_m4_unsigned, . - ntrup_mul_mod3_761_m4_unsigned
