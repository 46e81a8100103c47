// The radix-3 layer and the first two radix-2 layers of the transform modulo 4430593
// of 884941 * f, where f has coefficients within 1 of 0.
//
// void ntrup_mul_good_857_m4_split_ternary(int32_t a[64][3][9], const int8_t f[857], int8_t scratch[864]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_857_m4_split_ternary, "ax", %progbits

    .equ size, 9
    // a = c - b * w modulo q, by Barrett's method. r<w> holds w, and r<w_fraction> w / q * 2^32.
.macro multiply_subtract a, b, w, c
    smmulr r<quotient>, \b, r<\w\()_fraction>
    mls    \a, \b, r<\w>, \c
    mla    \a, r<quotient>, r<q>, \a
.endm

    // (a, b) = (a + b * w, a - b * w)
.macro radix2 a, b, w
    multiply_subtract \b, \b, \w, \a
    rsb    \a, \b, \a, lsl #1
.endm
    // The transform of length 3 with the cube root of 1 in r<cube_root>. As its powers add up to 0,
    // a + b * w + c * w^2 = (a - c) - (c - b) * w, and the last two outputs add up to 2 * a - b - c.
.macro radix3 a, b, c
    sub    r<ac>, \a, \c
    sub    r<cb>, \c, \b
    add    \a, \a, \b
    add    \a, \a, \c
    multiply_subtract \b, r<cb>, cube_root, r<ac>
    add    \c, r<cb>, r<ac>, lsl #1
    sub    \c, \c, \b
.endm
.macro fetch a, block
    ldrsb  \a, [r2, #\block * 16 * size]
.endm
    // (a, b) = (a * scale + b * w, a * scale - b * w), too small to need a reduction
.macro scaled a, b, w
    mul    r<base>, \a, r<scale>
    mla    \a, \b, \w, r<base>
    mls    \b, \b, \w, r<base>
.endm
.macro real a, b
    scaled \a, \b, r<scale>
.endm
.macro imaginary a, b
    scaled \a, \b, r<scaled_i>
.endm
    // Transforms three rows, and stores them from `to` on.
.macro rows to, offset, x0, x1, x2
    radix3 r<\x0>, r<\x1>, r<\x2>
    str    r<\x0>, [\to, #\offset]
    str    r<\x1>, [\to, #\offset + 4 * size]
    str    r<\x2>, [\to, #\offset + 8 * size]
.endm

.macro fetch_all zero, three
    fetch  \zero, 0
    fetch  \three, 3
    fetch  r<x1>, 4
    fetch  r<y1>, 1
    fetch  r<x2>, 2
    fetch  r<y2>, 5
.endm

    // Length 12 = 4 x 3 on inputs 16 blocks apart, of which the last six are 0. Input m lies in
    // column m mod 4 and, counted from the row of the first, in row m mod 3. So each row has two
    // inputs: x in an even column and y in an odd one. The arguments turn the rows into place.
.macro split first, second, third
    fetch_all r<x0>, r<y0>
    real   r<x0>, r<y0>
    real   r<x1>, r<y1>
    real   r<x2>, r<y2>
    rows   r0, 0, x\first, x\second, x\third
    rows   r0, 192 * size, y\first, y\second, y\third
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    fetch_all r<y0>, r<x0>
    imaginary r<y0>, r<x0>
    imaginary r<x1>, r<y1>
    rsb    r<x2>, r<x2>, #0
    imaginary r<x2>, r<y2>
    add    r<upper>, r0, #384 * size
    rows   r<upper>, 0, x\first, x\second, x\third
    rows   r<upper>, 192 * size, y\first, y\second, y\third
.endm

// beatwise: alias=none returns=void spill=fp max-growth=15 modulus=4430593
// beatwise: in(r1)=s8[857]:-1..1 out(r0)=s32[1728]:-4*q..4*q
    .global ntrup_mul_good_857_m4_split_ternary
    .type ntrup_mul_good_857_m4_split_ternary, %function
    .p2align 2
ntrup_mul_good_857_m4_split_ternary:
    push   {r4-r11, lr}
    mov r3, r2
    movs   r4, #26
    // [bw] prologue
    ldr r5, [r1], #32
    str r5, [r3], #32
    subs.w r4, r4, #1
    ldr r5, [r1, #-28]
    ldr r6, [r1, #-24]
    ldr r7, [r1, #-20]
    ldr r8, [r1, #-16]
    str r5, [r3, #-28]
    str r6, [r3, #-24]
    str r7, [r3, #-20]
    str r8, [r3, #-16]
    .p2align 2
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr r6, [r1, #-12]
    ldr r7, [r1, #-8]
    ldr r8, [r1, #-4]
    ldr r5, [r1], #32
    str r6, [r3, #-12]
    str r7, [r3, #-8]
    str r8, [r3, #-4]
    str r5, [r3], #32
    subs.w r4, r4, #1
    ldr r5, [r1, #-28]
    ldr r6, [r1, #-24]
    ldr r7, [r1, #-20]
    ldr r8, [r1, #-16]
    str r5, [r3, #-28]
    str r6, [r3, #-24]
    str r7, [r3, #-20]
    str r8, [r3, #-16]
    bne    copy
    // [bw] epilogue, with the code after the loop
    ldr r6, [r1, #-12]
    ldr r7, [r1, #-8]
    ldr r8, [r1, #-4]
    str r6, [r3, #-12]
    str r7, [r3, #-8]
    str r8, [r3, #-4]
    movs r4, #0
    ldr r11, [r1], #4
    str r11, [r3], #4
    movw lr, #39681
    ldr r5, [r1], #4
    str r5, [r3], #4
    movt lr, #67
    ldr r6, [r1], #4
    str r6, [r3], #4
    movw r6, #32973
    ldr r5, [r1], #4
    str r5, [r3], #4
    movt r6, #13
    ldr r12, [r1], #4
    str r12, [r3], #4
    movw r9, #9242
    ldr r5, [r1], #4
    str r5, [r3], #4
    movt r9, #3
    ldrb.w r1, [r1]
    str r1, [r3], #4
    movw r1, #7191
    str r4, [r3], #4
    movw r3, #50922
    movt r3, #28
    movt r1, #27896
    vmov s0, r9                         // [bw] spill
    mov    r12, #6
blocks0:
    vmov   s6, r12                      // [bw] spill
    mov    r12, #9
    vmov   s3, r12                      // [bw] spill
    .p2align 2
split0:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 87
    ldrsb  r8, [r2, #3 * 16 * size]
    ldrsb  r5, [r2, #4 * 16 * size]
    ldrsb  r7, [r2, #1 * 16 * size]
    ldrsb  r4, [r2, #2 * 16 * size]
    ldrsb  r9, [r2, #5 * 16 * size]
    ldrsb  r10, [r2], #1
    mul    r11, r10, r6
    mla    r12, r8, r6, r11
    mls    r8, r8, r6, r11
    muls   r5, r6, r5
    mla    r11, r7, r6, r5
    mls    r5, r7, r6, r5
    muls   r4, r6, r4
    mla    r7, r9, r6, r4
    mls    r4, r9, r6, r4
    sub    r9, r12, r7
    add    r12, r12, r11
    sub    r11, r7, r11
    add    r7, r12, r7
    str    r7, [r0, #0]
    smmulr r7, r11, r1
    mls    r12, r11, r3, r9
    mla    r7, r7, lr, r12
    add    r9, r11, r9, lsl #1
    sub    r9, r9, r7
    str    r7, [r0, #0 + 4 * size]
    str    r9, [r0, #0 + 8 * size]
    sub    r7, r8, r4
    add    r8, r8, r5
    subs   r5, r4, r5
    add    r4, r8, r4
    str    r4, [r0, #192*size]
    smmulr r4, r5, r1
    mls    r8, r5, r3, r7
    mla    r4, r4, lr, r8
    add    r5, r5, r7, lsl #1
    subs   r5, r5, r4
    str    r4, [r0, #192*size + 4 * size]
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    mul    r9, r10, r6
    ldrsb  r8, [r2, #3 * 16 * size-1]
    ldrsb  r7, [r2, #4 * 16 * size-1]
    ldrsb  r10, [r2, #1 * 16 * size-1]
    ldrsb  r4, [r2, #2 * 16 * size-1]
    ldrsb  r11, [r2, #5 * 16 * size-1]
    str    r5, [r0, #192*size + 8 * size]
    vmov   r5, s0                       // [bw] reload
    mla    r12, r8, r5, r9
    mls    r9, r8, r5, r9
    muls   r7, r6, r7
    mla    r8, r10, r5, r7
    mls    r7, r10, r5, r7
    rsbs   r4, r4, #0
    muls   r4, r6, r4
    mla    r10, r11, r5, r4
    mls    r5, r11, r5, r4
    sub    r4, r9, r10
    add    r9, r9, r8
    sub    r8, r10, r8
    add    r9, r9, r10
    smmulr r10, r8, r1
    mls    r11, r8, r3, r4
    mla    r10, r10, lr, r11
    add    r8, r8, r4, lsl #1
    add    r4, r0, #384 * size
    sub    r8, r8, r10
    str    r9, [r4, #0]
    str    r10, [r4, #0 + 4 * size]
    str    r8, [r4, #0 + 8 * size]
    adds r0, #4
    sub    r9, r12, r5
    add    r12, r12, r7
    subs   r7, r5, r7
    add    r5, r12, r5
    str    r5, [r4, #192*size]
    smmulr r5, r7, r1
    mls    r8, r7, r3, r9
    mla    r5, r5, lr, r8
    add    r7, r7, r9, lsl #1
    subs   r7, r7, r5
    str    r5, [r4, #192*size + 4 * size]
    str    r7, [r4, #192*size + 8 * size]
    vmov   r4, s3                       // [bw] reload
    subs   r4, #1
    vmov   s3, r4                       // [bw] spill
    bne    split0
    add r0, r0, #288
    add r2, r2, #18
    vmov r11, s6                        // [bw] reload
    subs   r12, r11, #1
    bne    blocks0
    sub r0, r0, #1836
    subs r2, r2, #153
    mov    r12, #5
blocks1:
    vmov   s5, r12                      // [bw] spill
    mov    r12, #9
    vmov   s2, r12                      // [bw] spill
    .p2align 2
split1:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 87
    ldrsb  r8, [r2, #3 * 16 * size]
    ldrsb  r5, [r2, #4 * 16 * size]
    ldrsb  r7, [r2, #1 * 16 * size]
    ldrsb  r4, [r2, #2 * 16 * size]
    ldrsb  r9, [r2, #5 * 16 * size]
    ldrsb  r10, [r2], #1
    mul    r11, r10, r6
    mla    r12, r8, r6, r11
    mls    r8, r8, r6, r11
    muls   r5, r6, r5
    mla    r11, r7, r6, r5
    mls    r5, r7, r6, r5
    muls   r4, r6, r4
    mla    r7, r9, r6, r4
    mls    r4, r9, r6, r4
    sub    r9, r7, r11
    add    r7, r7, r12
    sub    r12, r11, r12
    add    r7, r7, r11
    str    r7, [r0, #0]
    smmulr r7, r12, r1
    mls    r11, r12, r3, r9
    mla    r7, r7, lr, r11
    add    r9, r12, r9, lsl #1
    sub    r9, r9, r7
    str    r7, [r0, #0 + 4 * size]
    str    r9, [r0, #0 + 8 * size]
    subs   r7, r4, r5
    add    r4, r4, r8
    sub    r8, r5, r8
    add    r5, r4, r5
    str    r5, [r0, #192*size]
    smmulr r5, r8, r1
    mls    r4, r8, r3, r7
    mla    r5, r5, lr, r4
    add    r4, r8, r7, lsl #1
    subs   r7, r4, r5
    str    r5, [r0, #192*size + 4 * size]
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    mul    r8, r10, r6
    ldrsb  r9, [r2, #3 * 16 * size-1]
    ldrsb  r5, [r2, #4 * 16 * size-1]
    ldrsb  r10, [r2, #1 * 16 * size-1]
    ldrsb  r4, [r2, #2 * 16 * size-1]
    ldrsb  r11, [r2, #5 * 16 * size-1]
    str    r7, [r0, #192*size + 8 * size]
    vmov   r7, s0                       // [bw] reload
    mla    r12, r9, r7, r8
    mls    r8, r9, r7, r8
    mul    r9, r5, r6
    mla    r5, r10, r7, r9
    mls    r9, r10, r7, r9
    rsbs   r4, r4, #0
    muls   r4, r6, r4
    mla    r10, r11, r7, r4
    mls    r4, r11, r7, r4
    sub    r7, r10, r5
    add    r10, r10, r8
    sub    r8, r5, r8
    add    r5, r10, r5
    smmulr r10, r8, r1
    mls    r11, r8, r3, r7
    mla    r10, r10, lr, r11
    add    r8, r8, r7, lsl #1
    add    r7, r0, #384 * size
    sub    r8, r8, r10
    str    r5, [r7, #0]
    str    r10, [r7, #0 + 4 * size]
    str    r8, [r7, #0 + 8 * size]
    adds r0, #4
    sub    r5, r4, r9
    add    r4, r4, r12
    sub    r8, r9, r12
    add    r4, r4, r9
    str    r4, [r7, #192*size]
    smmulr r4, r8, r1
    mls    r9, r8, r3, r5
    mla    r4, r4, lr, r9
    add    r5, r8, r5, lsl #1
    subs   r5, r5, r4
    str    r4, [r7, #192*size + 4 * size]
    str    r5, [r7, #192*size + 8 * size]
    vmov   r4, s2                       // [bw] reload
    subs   r4, #1
    vmov   s2, r4                       // [bw] spill
    bne    split1
    add r0, r0, #288
    adds r2, r2, #18
    vmov r12, s5                        // [bw] reload
    subs   r12, r12, #1
    bne    blocks1
    sub r0, r0, #1512
    subs r2, r2, #126
    mov    r12, #5
blocks2:
    vmov   s4, r12                      // [bw] spill
    mov    r12, #9
    vmov   s1, r12                      // [bw] spill
    .p2align 2
split2:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 87
    ldrsb  r12, [r2, #3 * 16 * size]
    ldrsb  r8, [r2, #4 * 16 * size]
    ldrsb  r9, [r2, #1 * 16 * size]
    ldrsb  r5, [r2, #2 * 16 * size]
    ldrsb  r7, [r2, #5 * 16 * size]
    ldrsb  r10, [r2], #1
    mul    r11, r10, r6
    mla    r4, r12, r6, r11
    mls    r11, r12, r6, r11
    mul    r8, r8, r6
    mla    r12, r9, r6, r8
    mls    r8, r9, r6, r8
    mul    r5, r5, r6
    mla    r9, r7, r6, r5
    mls    r5, r7, r6, r5
    sub    r7, r12, r4
    add    r12, r12, r9
    sub    r9, r4, r9
    add    r4, r12, r4
    str    r4, [r0, #0]
    smmulr r4, r9, r1
    mls    r12, r9, r3, r7
    mla    r4, r4, lr, r12
    add    r7, r9, r7, lsl #1
    subs   r7, r7, r4
    str    r4, [r0, #0 + 4 * size]
    str    r7, [r0, #0 + 8 * size]
    sub    r7, r8, r11
    add    r8, r8, r5
    sub    r5, r11, r5
    add    r8, r8, r11
    str    r8, [r0, #192*size]
    smmulr r4, r5, r1
    mls    r8, r5, r3, r7
    mla    r4, r4, lr, r8
    add    r5, r5, r7, lsl #1
    sub    r9, r5, r4
    str    r4, [r0, #192*size + 4 * size]
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    mul    r5, r10, r6
    ldrsb  r8, [r2, #3 * 16 * size-1]
    ldrsb  r7, [r2, #4 * 16 * size-1]
    ldrsb  r10, [r2, #1 * 16 * size-1]
    ldrsb  r4, [r2, #2 * 16 * size-1]
    ldrsb  r11, [r2, #5 * 16 * size-1]
    str    r9, [r0, #192*size + 8 * size]
    vmov   r9, s0                       // [bw] reload
    mla    r12, r8, r9, r5
    mls    r5, r8, r9, r5
    muls   r7, r6, r7
    mla    r8, r10, r9, r7
    mls    r10, r10, r9, r7
    rsbs   r4, r4, #0
    muls   r4, r6, r4
    mla    r7, r11, r9, r4
    mls    r9, r11, r9, r4
    sub    r4, r8, r5
    add    r8, r8, r7
    subs   r7, r5, r7
    add    r8, r8, r5
    smmulr r5, r7, r1
    mls    r11, r7, r3, r4
    mla    r5, r5, lr, r11
    add    r4, r7, r4, lsl #1
    add    r7, r0, #384 * size
    subs   r4, r4, r5
    str    r8, [r7, #0]
    str    r5, [r7, #0 + 4 * size]
    str    r4, [r7, #0 + 8 * size]
    adds r0, #4
    sub    r4, r10, r12
    add    r10, r10, r9
    sub    r5, r12, r9
    add    r10, r10, r12
    str    r10, [r7, #192*size]
    smmulr r10, r5, r1
    mls    r8, r5, r3, r4
    mla    r10, r10, lr, r8
    add    r4, r5, r4, lsl #1
    sub    r4, r4, r10
    str    r10, [r7, #192*size + 4 * size]
    str    r4, [r7, #192*size + 8 * size]
    vmov   r4, s1                       // [bw] reload
    subs   r4, #1
    vmov   s1, r4                       // [bw] spill
    bne    split2
    add r0, r0, #288
    adds r2, r2, #18
    vmov r12, s4                        // [bw] reload
    subs   r12, r12, #1
    bne    blocks2
    pop    {r4-r11, pc}
    .size ntrup_mul_good_857_m4_split_ternary, . - ntrup_mul_good_857_m4_split_ternary
