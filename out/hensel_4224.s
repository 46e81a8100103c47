// y = 1 / x modulo 2^4224 for odd x, by Hensel lifting, 64 bits at a time.
// Words are in little-endian order. x and y must not overlap.
//
// void hensel_4224(uint32_t y[132], const uint32_t x[132]);

    .syntax unified
    .thumb
    .section .text.hensel_4224, "ax", %progbits

    // (z1:z0) = -1 / (x1:x0) modulo 2^64. The first guess has 5 bits, and each step doubles them.
.macro negated_inverse z0, z1, x0, x1
    add    r<guess>, \x0, \x0, lsl #1
    eor    r<guess>, r<guess>, #2
    rsb    \z0, r<guess>, #0
    .rept 3
    mul    r<error>, \x0, \z0
    add    r<error>, r<error>, #2
    mul    \z0, \z0, r<error>
    .endr
    umull  r<ones>, r<error>, \x0, \z0
    mla    r<error>, \x1, \z0, r<error>
    mla    \z1, r<error>, \z0, \z0
.endm

    // (z1:z0) = (x1:x0) * (y1:y0) modulo 2^64
.macro digit_product z0, z1, x0, x1, y0, y1
    umull  \z0, \z1, \x0, \y0
    mla    \z1, \x0, \y1, \z1
    mla    \z1, \x1, \y0, \z1
.endm

// beatwise: alias=none returns=void
    .global hensel_4224
    .type hensel_4224, %function
    .p2align 2
hensel_4224:
    // The inverse waits on the stack, which leaves the inner loop registers to overlap with.
    push   {r4-r11, lr}
    sub    sp, sp, #12
    ldrd   r3, r4, [r1]

    // Above the digits found so far, y holds the rest of x * y - 1.
    movs   r2, #66
    add    lr, r3, r3, lsl #1
    mov    r11, r0
    eor    r5, lr, #2
    rsbs   r5, r5, #0
    mul    lr, r3, r5
    mov    r12, #-1
    add    lr, lr, #2
    mul    r5, r5, lr
    dls    lr, r2
    mul    r6, r3, r5
    adds   r6, #2
    muls   r5, r6, r5
    mul    r6, r3, r5
    adds   r6, #2
    muls   r5, r6, r5
    umull  r3, r6, r3, r5
    mla    r3, r4, r5, r6
    mla    r3, r3, r5, r5
    strd   r5, r3, [sp]
hensel_4224_fill:
    // [bw] kernel: 1 modelled cycles a pass on cortex-m55, bound 1
    strd   r12, r12, [r11], #8
    le     lr, hensel_4224_fill

hensel_4224_digit:
    // The next digit of y is the one that clears the lowest digit of that rest.
    ldrd   r9, r10, [r0]
    ldrd   r11, r12, [sp]
    mov    r7, r1
    umull  r5, lr, r9, r11
    mov    r8, #0
    mla    lr, r9, r12, lr
    mov    r9, #0
    mla    r6, r10, r11, lr
    mov    r10, #0
    dls    lr, r2
    // [bw] prologue
    ldr    r12, [r0], #8
    ldr    r3, [r0, #-4]
    umaal  r12, r10, r8, r6
    ldrd   r11, r8, [r7], #8
    cmp    lr, #1
    bls    .Lbw_hensel_4224_hensel_4224_column_epilogue
    sub    lr, lr, #1
    .p2align 2
hensel_4224_column:
    // [bw] kernel: 9 modelled cycles a pass on cortex-m55, bound 9
    umaal  r12, r9, r11, r5
    umaal  r3, r10, r11, r6
    str    r12, [r0, #-8]
    ldr    r12, [r0], #8
    umaal  r3, r9, r8, r5
    umaal  r12, r10, r8, r6
    str    r3, [r0, #-12]
    ldrd   r11, r8, [r7], #8
    ldr    r3, [r0, #-4]
    le     lr, hensel_4224_column
.Lbw_hensel_4224_hensel_4224_column_epilogue:
    // [bw] epilogue
    umaal  r12, r9, r11, r5
    umaal  r3, r10, r11, r6
    str    r12, [r0, #-8]
    umaal  r3, r9, r8, r5
    str    r3, [r0, #-4]
    // [bw] end of the loop
    sub    r0, r0, r2, lsl #3
    subs   r2, #1
    strd   r5, r6, [r0], #8
    bne    hensel_4224_digit
    add    sp, sp, #12
    pop    {r4-r11, pc}
    .size hensel_4224, . - hensel_4224
