// r = a * b / 2^2048 modulo n, with r < n, for odd n and a * b < n * 2^2048.
// Words are in little-endian order. r may be a or b.
//
// void fios_2048(uint32_t r[64], const uint32_t a[64], const uint32_t b[64], const uint32_t n[64]);

    .syntax unified
    .thumb
    .section .text.fios_2048, "ax", %progbits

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

    // t += a * b + n * m for one word of a and n. b and m have two words, so each carry has two.
.macro column t, a, n
    umaal  \t, r<ab0>, \a, r<b0>
    umaal  \t, r<nm0>, \n, r<m0>
    umaal  r<ab0>, r<ab1>, \a, r<b1>
    umaal  r<nm0>, r<nm1>, \n, r<m1>
.endm

// beatwise: alias=inplace returns=void
    .global fios_2048
    .type fios_2048, %function
    .p2align 2
fios_2048:
    push   {r4-r11, lr}
    subw   sp, sp, #820
    ldrd   r12, lr, [r3]
    add    r5, r12, r12, lsl #1
    eor    r4, r5, #2
    rsbs   r4, r4, #0
    mul    r5, r12, r4
    str    r0, [sp, #12]
    adds   r0, r5, #2
    muls   r4, r0, r4
    movs   r0, #32
    mul    r5, r12, r4
    str    r2, [sp, #16]
    adds   r5, #2
    muls   r4, r5, r4
    str    r0, [sp, #20]
    mul    r5, r12, r4
    mov    r8, #0
    adds   r5, #2
    muls   r4, r5, r4
    str    r8, [sp, #8]
    umull  r0, r5, r12, r4
    add    r0, sp, #48
    mla    r2, lr, r4, r5
    movs   r5, #32
    mla    r2, r2, r4, r4
    dls    lr, r5
    strd   r4, r2, [sp, #0]
fios_2048_copy:
    // [bw] kernel: 5 modelled cycles a pass on cortex-m55, bound 5
    ldrd   r9, r10, [r1], #8
    ldrd   r11, r12, [r3], #8
    strd   r10, r8, [r0, #8]
    strd   r11, r12, [r0, #16]
    strd   r9, r8, [r0], #24
    le     lr, fios_2048_copy

fios_2048_digit:
    ldr    r4, [sp, #16]
    ldrd   r1, r10, [sp, #48]
    ldrd   r2, r3, [r4], #8
    ldrd   r0, lr, [sp, #56]
    str    r4, [sp, #16]
    umlal  r10, lr, r1, r2
    ldrd   r11, r12, [sp, #0]
    mla    r1, r1, r3, lr
    umull  r4, lr, r10, r11
    mla    r0, r0, r2, r1
    mla    lr, r10, r12, lr
    movs   r6, #0
    mla    r5, r0, r11, lr
    mov    r7, #0
    mov    r8, #0
    mov    r9, #0
    add    r0, sp, #48
    movs   r1, #32
    dls    lr, r1
    // [bw] prologue
    ldr    r12, [r0, #16]
    ldrd   r10, r11, [r0], #24
    sub    lr, lr, #1
    .p2align 2
fios_2048_columns:
    // [bw] kernel: 14 modelled cycles a pass on cortex-m55, bound 14
    umaal  r11, r6, r10, r2
    ldr    r1, [r0, #-4]
    umaal  r11, r8, r12, r4
    umaal  r6, r7, r10, r3
    str    r11, [r0, #-44]
    ldrd   r10, r11, [r0, #-16]
    umaal  r8, r9, r12, r5
    umaal  r11, r6, r10, r2
    ldr    r12, [r0, #16]
    umaal  r11, r8, r1, r4
    umaal  r6, r7, r10, r3
    str    r11, [r0, #-36]
    ldrd   r10, r11, [r0], #24
    umaal  r8, r9, r1, r5
    le     lr, fios_2048_columns

    // [bw] epilogue, with the code after the loop
    umaal  r11, r6, r10, r2
    ldr    lr, [r0, #-4]
    umaal  r11, r8, r12, r4
    umaal  r6, r7, r10, r3
    ldrd   r10, r1, [r0, #-16]
    umaal  r8, r9, r12, r5
    umaal  r1, r6, r10, r2
    str    r11, [r0, #-44]
    umaal  r1, r8, lr, r4
    umaal  r6, r7, r10, r3
    str    r1, [r0, #-36]
    // The carries and the old top bit make the highest digit and the new top bit.
    ldr    r1, [sp, #8]
    umaal  r8, r9, lr, r5
    lsrs   r1, r1, #1
    adcs   r12, r6, r8
    adcs   lr, r7, r9
    str    r12, [r0, #-20]
    adc    r8, r1, #0
    str    lr, [r0, #-12]
    ldr    r0, [sp, #20]
    str    r8, [sp, #8]
    subs   r6, r0, #1
    str    r6, [sp, #20]
    bne    fios_2048_digit

    cmp    r6, #0
    add    r0, sp, #48
    mov    lr, #32
    dls    lr, lr
    .p2align 2
fios_2048_compare:
    // [bw] kernel: 5 modelled cycles a pass on cortex-m55, bound 5
    ldrd   r12, r9, [r0], #24
    ldrd   r12, r11, [r0, #-8]
    ldr    r10, [r0, #-12]
    sbcs   r12, r9, r12
    sbcs   r12, r10, r11
    le     lr, fios_2048_compare
    sbc    r7, r8, #0
    ldr    r8, [sp, #12]
    cmp    r6, #0
    add    r0, sp, #48
    mov    lr, #32
    dls    lr, lr
fios_2048_subtract:
    // [bw] kernel: 8 modelled cycles a pass on cortex-m55, bound 8
    ldrd   r11, r12, [r0, #16]
    ldrd   r1, r9, [r0], #24
    bic    r11, r11, r7
    bic    r12, r12, r7
    ldr    r10, [r0, #-12]
    sbcs   r11, r9, r11
    sbcs   r12, r10, r12
    strd   r11, r12, [r8], #8
    le     lr, fios_2048_subtract
    addw   sp, sp, #820
    pop    {r4-r11, pc}
    .size fios_2048, . - fios_2048
