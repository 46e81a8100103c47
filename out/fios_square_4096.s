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
    ldrd   r12, r11, [r2]
    vmov   s0, r0
    add    lr, r12, r12, lsl #1
    vmov   s1, r1
    eor    r0, lr, #2
    rsbs   r3, r0, #0
    mul    r0, r12, r3
    movs   r4, #64
    adds   r0, #2
    muls   r3, r0, r3
    mov    r8, #0
    mul    r0, r12, r3
    str    r8, [sp, #8]
    adds   r0, #2
    muls   r3, r0, r3
    vmov   s15, r4
    mul    r0, r12, r3
    cmn    r8, #0      // no carry
    add    r0, r0, #2
    muls   r3, r0, r3
    add    r0, sp, #48
    umull  r4, r12, r12, r3
    mov    lr, #64
    mla    r12, r11, r3, r12
    dls    lr, lr
    mla    r12, r12, r3, r3
    strd   r3, r12, [sp, #0]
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
    vmov   r0, s1
    ldrd   r1, r2, [r0], #8
    vmov   r3, s15
    rsb    r3, r3, #64
    vmov   s1, r0
    add    r12, r3, r3, lsl #1
    add    r0, sp, #48
    add    r0, r0, r12, lsl #3
    movs   r6, #0
    ldr    r4, [r0, #24]
    str    r1, [r0]
    bic    r4, r4, #1             // came from doubling b
    str    r2, [r0, #8]
    str    r4, [r0, #24]
    ldrd   r4, r8, [sp, #48]
    ldrd   r5, r12, [sp, #56]
    movs   r7, #0
    umlal  r8, r12, r4, r1
    ldrd   r10, r11, [sp, #0]
    mla    r9, r4, r2, r12
    umull  r4, r12, r8, r10
    mla    r5, r5, r1, r9
    mla    r12, r8, r11, r12
    add    r9, sp, #64
    mla    r5, r5, r10, r12
    wls    lr, r3, fios_square_4096_diagonal
    // [bw] prologue
    ldr    r12, [r9, #-12]
    ldrd   r10, r11, [r9], #24
    cmp    lr, #1
    umaal  r12, r6, r10, r4
    bls    .Lbw_fios_square_4096_fios_square_4096_below_epilogue
    sub    lr, lr, #1
    .p2align 2
fios_square_4096_below:
    // [bw] kernel: 9 modelled cycles a pass on cortex-m55, bound 9
    ldr    r3, [r9, #-28]
    umaal  r6, r7, r10, r5
    str    r12, [r9, #-60]
    umaal  r3, r6, r11, r4
    ldr    r12, [r9, #-12]
    umaal  r6, r7, r11, r5
    ldrd   r10, r11, [r9], #24
    str    r3, [r9, #-76]
    umaal  r12, r6, r10, r4
    le     lr, fios_square_4096_below
.Lbw_fios_square_4096_fios_square_4096_below_epilogue:
    // [bw] epilogue
    ldr    r3, [r9, #-28]
    umaal  r6, r7, r10, r5
    str    r12, [r9, #-60]
    umaal  r3, r6, r11, r4
    umaal  r6, r7, r11, r5
    str    r3, [r9, #-52]
    // [bw] end of the loop
fios_square_4096_diagonal:
    mov    r8, #0
    mov    r9, #0
    vmov   lr, s15
    dls    lr, lr
    // [bw] prologue
    ldr    r12, [r0, #16]
    ldrd   r10, r11, [r0], #24
    cmp    lr, #1
    bls    .Lbw_fios_square_4096_fios_square_4096_columns_epilogue
    sub    lr, lr, #1
    .p2align 2
fios_square_4096_columns:
    // [bw] kernel: 14 modelled cycles a pass on cortex-m55, bound 14
    umaal  r11, r8, r10, r1
    ldr    r3, [r0, #-4]
    umaal  r11, r6, r12, r4
    umaal  r8, r9, r10, r2
    str    r11, [r0, #-44]
    ldrd   r10, r11, [r0, #-16]
    umaal  r6, r7, r12, r5
    umaal  r11, r8, r10, r1
    ldr    r12, [r0, #16]
    umaal  r11, r6, r3, r4
    umaal  r8, r9, r10, r2
    str    r11, [r0, #-36]
    ldrd   r10, r11, [r0], #24
    umaal  r6, r7, r3, r5
    le     lr, fios_square_4096_columns
.Lbw_fios_square_4096_fios_square_4096_columns_epilogue:

    // [bw] epilogue, with the code after the loop
    umaal  r11, r8, r10, r1
    ldr    r3, [r0, #-4]
    umaal  r11, r6, r12, r4
    umaal  r8, r9, r10, r2
    str    r11, [r0, #-44]
    ldrd   r10, r11, [r0, #-16]
    umaal  r6, r7, r12, r5
    umaal  r11, r8, r10, r1
    // Only the first row has a product in its lowest column.
    mov    r12, #0
    umaal  r11, r6, r3, r4
    umaal  r8, r9, r10, r2
    str    r11, [r0, #-36]
    str    r12, [sp, #48]
    str    r12, [sp, #56]
    umaal  r6, r7, r3, r5

    // The highest digit also takes b times the top bit of twice a.
    ldr    r12, [r0]
    ldr    r3, [sp, #8]
    umaal  r8, r6, r12, r1
    umaal  r9, r7, r12, r2
    adds   r11, r8, r3
    str    r11, [r0, #-20]
    adcs   r12, r9, r6
    str    r12, [r0, #-12]
    adc    r8, r7, #0
    str    r8, [sp, #8]
    vmov   r0, s15
    subs   r6, r0, #1
    vmov   s15, r6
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
    vmov   r8, s0
    cmp    r6, #0
    add    r0, sp, #48
    mov    lr, #64
    dls    lr, lr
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
