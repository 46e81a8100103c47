// r = a * a / 2^4096 modulo n, with r < n, for odd n and a * a < n * 2^4096.
// Words are in little-endian order. r may be a.
//
// void fios_square_4096(uint32_t r[128], const uint32_t a[128], const uint32_t n[128]);

    .syntax unified
    .thumb
    .section .text.fios_square_4096, "ax", %progbits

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
    .global fios_square_4096
    .type fios_square_4096, %function
    .p2align 2
fios_square_4096:
    push   {r4-r11, lr}
    subw   sp, sp, #1588
    ldrd   r11, r4, [r2]
    strd   r0, r1, [sp, #0]
    add    r7, r11, r11, lsl #1
    movs   r3, #64
    eor    r12, r7, #2
    rsb    r7, r12, #0
    mul    r0, r11, r7
    mov    r8, #0
    adds   r0, #2
    muls   r7, r0, r7
    strd   r3, r8, [sp, #8]
    mul    r0, r11, r7
    cmn    r8, #0      // no carry
    add    r0, r0, #2
    muls   r7, r0, r7
    add    r0, sp, #48
    mul    r3, r11, r7
    mov    lr, #64
    add    r5, r3, #2
    muls   r7, r5, r7
    dls    lr, lr
    umull  r3, r5, r11, r7
    mla    r3, r4, r7, r5
    mla    r3, r3, r7, r7
    strd   r7, r3, [sp, #16]
    .p2align 2
fios_square_4096_copy:
    // [bw] kernel: 7 modelled cycles a pass on cortex-m55, bound 7
    ldrd   r11, r12, [r2], #8
    ldrd   r3, r4, [r1], #8
    strd   r11, r12, [r0, #16]
    adcs   r3, r3, r3
    adcs   r4, r4, r4
    strd   r4, r8, [r0, #8]
    strd   r3, r8, [r0], #24
    le     lr, fios_square_4096_copy
    adc    r12, r8, #0
    str    r12, [r0]

fios_square_4096_digit:
    ldr    r0, [sp, #8]
    ldr    r4, [sp, #4]
    rsb    r3, r0, #64
    add    r8, sp, #48
    add    r0, r3, r3, lsl #1
    ldrd   r1, r2, [r4], #8
    add    r0, r8, r0, lsl #3
    str    r4, [sp, #4]
    ldr    r4, [r0, #24]
    str    r1, [r0]
    bic    r4, r4, #1             // came from doubling b
    str    r2, [r0, #8]
    str    r4, [r0, #24]
    ldrd   r4, r7, [sp, #48]
    ldrd   r5, r12, [sp, #56]
    movs   r6, #0
    umlal  r7, r12, r4, r1
    ldrd   r10, r11, [sp, #16]
    mla    r9, r4, r2, r12
    umull  r4, r12, r7, r10
    mla    r9, r5, r1, r9
    mla    r12, r7, r11, r12
    movs   r7, #0
    mla    r5, r9, r10, r12
    wls    lr, r3, fios_square_4096_diagonal
fios_square_4096_below:
    // [bw] kernel: 13 modelled cycles a pass on cortex-m55, bound 10
    ldrd   r10, r11, [r8, #16]
    ldr    r12, [r8, #4 + 8 * 0]
    add    r8, r8, #24
    umaal  r12, r6, r10, r4
    str    r12, [r8, #-20 + 8 * 0-24]
    ldr    r12, [r8, #4 + 8 * 1-24]
    umaal  r6, r7, r10, r5
    umaal  r12, r6, r11, r4
    str    r12, [r8, #-20 + 8 * 1-24]
    umaal  r6, r7, r11, r5
    le     lr, fios_square_4096_below
fios_square_4096_diagonal:
    ldr    lr, [sp, #8]
    mov    r8, #0
    mov    r9, #0
    dls    lr, lr
fios_square_4096_columns:
    // [bw] kernel: 16 modelled cycles a pass on cortex-m55, bound 14
    ldrd   r10, r11, [r0], #24
    ldr    r12, [r0, #-8]
    umaal  r11, r8, r10, r1
    umaal  r11, r6, r12, r4
    umaal  r8, r9, r10, r2
    umaal  r6, r7, r12, r5
    str    r11, [r0, #-44]
    ldrd   r10, r11, [r0, #-16]
    ldr    r12, [r0, #-4]
    umaal  r11, r8, r10, r1
    umaal  r11, r6, r12, r4
    umaal  r8, r9, r10, r2
    umaal  r6, r7, r12, r5
    str    r11, [r0, #-36]
    le     lr, fios_square_4096_columns

    // Only the first row has a product in its lowest column.
    movs   r3, #0
    str    r3, [sp, #48]
    str    r3, [sp, #56]

    // The highest digit also takes b times the top bit of twice a.
    ldr    r3, [r0]
    ldrd   r10, r12, [sp, #8]
    umaal  r8, r6, r3, r1
    umaal  r9, r7, r3, r2
    adds   r11, r8, r12
    str    r11, [r0, #-20]
    adcs   r12, r9, r6
    str    r12, [r0, #-12]
    adc    r8, r7, #0
    subs   r6, r10, #1
    strd   r6, r8, [sp, #8]
    bne    fios_square_4096_digit

    cmp    r6, #0
    add    r0, sp, #48
    mov    lr, #64
    dls    lr, lr
fios_square_4096_compare:
    // [bw] kernel: 5 modelled cycles a pass on cortex-m55, bound 5
    ldrd   r12, r9, [r0], #24
    ldrd   r12, r11, [r0, #-8]
    ldr    r10, [r0, #-12]
    sbcs   r12, r9, r12
    sbcs   r12, r10, r11
    le     lr, fios_square_4096_compare
    sbc    r7, r8, #0
    ldr    r8, [sp, #0]
    cmp    r6, #0
    add    r0, sp, #48
    mov    lr, #64
    dls    lr, lr
    .p2align 2
fios_square_4096_subtract:
    // [bw] kernel: 8 modelled cycles a pass on cortex-m55, bound 8
    ldrd   r11, r12, [r0, #16]
    ldrd   r1, r9, [r0], #24
    bic    r11, r11, r7
    bic    r12, r12, r7
    ldr    r10, [r0, #-12]
    sbcs   r11, r9, r11
    sbcs   r12, r10, r12
    strd   r11, r12, [r8], #8
    le     lr, fios_square_4096_subtract
    addw   sp, sp, #1588
    pop    {r4-r11, pc}
    .size fios_square_4096, . - fios_square_4096
