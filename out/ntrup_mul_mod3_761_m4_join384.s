// Karatsuba's last step modulo 3, on any bytes. c holds the products of the low and of
// the high halves, and m that of their sums. c becomes the whole product.
//
// void ntrup_mul_mod3_761_m4_join384(uint8_t c[2][768], const uint8_t m[768]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4_join384, "ax", %progbits

    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm
    // With the low product (l0, l1), the high one (h0, h1) and that of the sums (m0, m1):
    // l1 += m0 - l0 - h0 and h0 += m1 - l1 - h1. Adding 60 keeps each byte from going below 0.
.macro join quarter
    ldr    r<l0>, [r0]
    ldr    r<l1>, [r0, #\quarter]
    ldr    r<h0>, [r0, #2 * \quarter]
    ldr    r<h1>, [r0, #3 * \quarter]
    ldr    r<m1>, [r1, #\quarter]
    ldr    r<m0>, [r1], #4
    .irp part, l0, l1, h0, h1, m0, m1
    shrink r<\part>
    .endr
    sub    r<both>, r<l1>, r<h0>
    add    r<both>, r<both>, #0x3C3C3C3C
    sub    r<m0>, r<m0>, r<l0>
    add    r<l1>, r<m0>, r<both>
    rsb    r<both>, r<both>, #0x78787878
    sub    r<m1>, r<m1>, r<h1>
    add    r<h0>, r<m1>, r<both>
    str    r<l1>, [r0, #\quarter]
    str    r<h0>, [r0, #2 * \quarter]
    add    r0, r0, #4
.endm

// beatwise: alias=none returns=void spill=fp
    .global ntrup_mul_mod3_761_m4_join384
    .type ntrup_mul_mod3_761_m4_join384, %function
    .p2align 2
ntrup_mul_mod3_761_m4_join384:
    push {r4-r8}
    mov    r8, #48
    // [bw] prologue
    ldr    r2, [r0, #384]
    ldr    r12, [r0, #2 * 384]
    ldr    r4, [r0], #8
    ldr    r5, [r1, #384]
    ldr    r6, [r0, #3 * 384-8]
    ldr    r7, [r1], #8
    and    r3, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r4, r4, r3, lsr #4
    and    r3, r2, #0xF0F0F0F0
    and    r2, r2, #0x0F0F0F0F
    add    r2, r2, r3, lsr #4
    and    r3, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r3, r12, r3, lsr #4
    and    r12, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r12, lsr #4
    and    r12, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r12, lsr #4
    and    r12, r5, #0xF0F0F0F0
    and    r5, r5, #0x0F0F0F0F
    add    r5, r5, r12, lsr #4
    subs   r2, r2, r3
    add    r2, r2, #0x3C3C3C3C
    subs   r3, r7, r4
    add    r3, r3, r2
    rsb    r2, r2, #0x78787878
    sub    r4, r5, r6
    str    r3, [r0, #376]
    add    r2, r4, r2
    ldr    r12, [r0, #-4]
    ldr    r5, [r0, #380]
    ldr    r7, [r0, #2 * 384-4]
    ldr    r3, [r0, #3 * 384-4]
    ldr    r4, [r1, #380]
    ldr    r6, [r1, #-4]
    str    r2, [r0, #2 * 384-8]
    and    r2, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r2, r12, r2, lsr #4
    and    r12, r5, #0xF0F0F0F0
    and    r5, r5, #0x0F0F0F0F
    add    r5, r5, r12, lsr #4
    and    r12, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r12, lsr #4
    and    r12, r3, #0xF0F0F0F0
    and    r3, r3, #0x0F0F0F0F
    add    r3, r3, r12, lsr #4
    and    r12, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r12, lsr #4
    and    r12, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r4, r4, r12, lsr #4
    subs   r5, r5, r7
    add    r5, r5, #0x3C3C3C3C
    subs   r2, r6, r2
    add    r2, r2, r5
    rsb    r5, r5, #0x78787878
    sub    r3, r4, r3
    add    r3, r3, r5
    str    r2, [r0, #380]
    subs   r8, r8, #1
    .p2align 2
joins:
    // [bw] kernel: 70 modelled cycles a pass on cortex-m4, bound 70
    ldr    r2, [r0, #384]
    ldr    r12, [r0, #2 * 384]
    ldr    r4, [r0], #8
    ldr    r5, [r1, #384]
    ldr    r6, [r0, #3 * 384-8]
    ldr    r7, [r1], #8
    str    r3, [r0, #2 * 384-12]
    and    r3, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r4, r4, r3, lsr #4
    and    r3, r2, #0xF0F0F0F0
    and    r2, r2, #0x0F0F0F0F
    add    r2, r2, r3, lsr #4
    and    r3, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r3, r12, r3, lsr #4
    and    r12, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r12, lsr #4
    and    r12, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r12, lsr #4
    and    r12, r5, #0xF0F0F0F0
    and    r5, r5, #0x0F0F0F0F
    add    r5, r5, r12, lsr #4
    subs   r2, r2, r3
    add    r2, r2, #0x3C3C3C3C
    subs   r3, r7, r4
    add    r3, r3, r2
    rsb    r2, r2, #0x78787878
    sub    r4, r5, r6
    str    r3, [r0, #376]
    add    r2, r4, r2
    ldr    r12, [r0, #-4]
    ldr    r5, [r0, #380]
    ldr    r7, [r0, #2 * 384-4]
    ldr    r3, [r0, #3 * 384-4]
    ldr    r4, [r1, #380]
    ldr    r6, [r1, #-4]
    str    r2, [r0, #2 * 384-8]
    and    r2, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r2, r12, r2, lsr #4
    and    r12, r5, #0xF0F0F0F0
    and    r5, r5, #0x0F0F0F0F
    add    r5, r5, r12, lsr #4
    and    r12, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r12, lsr #4
    and    r12, r3, #0xF0F0F0F0
    and    r3, r3, #0x0F0F0F0F
    add    r3, r3, r12, lsr #4
    and    r12, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r12, lsr #4
    and    r12, r4, #0xF0F0F0F0
    and    r4, r4, #0x0F0F0F0F
    add    r4, r4, r12, lsr #4
    subs   r5, r5, r7
    add    r5, r5, #0x3C3C3C3C
    subs   r2, r6, r2
    add    r2, r2, r5
    rsb    r5, r5, #0x78787878
    subs   r3, r4, r3
    add    r3, r3, r5
    str    r2, [r0, #380]
    subs   r8, r8, #1
    bne    joins
    // [bw] epilogue
    str    r3, [r0, #2 * 384-4]
    // [bw] end of the loop

    pop    {r4-r8}
    bx lr
    .size ntrup_mul_mod3_761_m4_join384, . - ntrup_mul_mod3_761_m4_join384
