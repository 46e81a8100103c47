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
    mov    r2, #23
    // [bw] prologue
    ldr r12, [r1], #4
    and r3, r12, #0x02020202
    and r12, r12, #0x03030303
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r3, r3, r12, lsr #1
    subs.w r2, r2, #1
    .p2align 2
copy:
    // [bw] kernel: 44 modelled cycles a pass on cortex-m4, bound 44
    ldr r12, [r1], #4
    str r3, [r0], #4
    and r3, r12, #0x02020202
    and r12, r12, #0x03030303
    sub r12, r12, r3, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r12, r3, r12, lsr #1
    ldr r3, [r1], #4
    str r12, [r0], #4
    and r12, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r3, r3, r12, lsr #1
    subs   r2, #1
    bne    copy
    // [bw] epilogue
    str r3, [r0], #4
    // [bw] end of the loop
    movs r2, #0
    ldr r3, [r1]
    ldr r12, [r1, #4]

    str r2, [r0, #28]
    and r2, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r2, r3, r2, lsr #1
    str r2, [r0], #32
    and r2, r12, #0x02020202
    and r3, r12, #0x03030303
    sub r2, r3, r2, lsr #1
    ldr r3, [r1, #8]
    str r2, [r0, #-28]
    and r2, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r2, r3, r2, lsr #1
    ldr.w r3, [r1, #12]
    str r2, [r0, #-24]
    and r2, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r2, r3, r2, lsr #1
    ldr r3, [r1, #16]
    str r2, [r0, #-20]
    and r2, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r2, r3, r2, lsr #1
    ldr r3, [r1, #20]
    str r2, [r0, #-16]
    and r2, r3, #0x02020202
    and r3, r3, #0x03030303
    sub r2, r3, r2, lsr #1
    ldrb r3, [r1, #24]!
    str r2, [r0, #-12]
    and r1, r3, #0x02020202
    and r2, r3, #0x03030303
    sub r1, r2, r1, lsr #1
    str r1, [r0, #-8]
    bx lr
    .size ntrup_mul_mod3_761_m4_unsigned, . - ntrup_mul_mod3_761_m4_unsigned
