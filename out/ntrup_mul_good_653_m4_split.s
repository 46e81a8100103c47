// The radix-3 layer and the first two radix-2 layers of the transform modulo 6984193
// of f, where f has coefficients within 2310 of 0.
//
// void ntrup_mul_good_653_m4_split(int32_t a[64][3][7], const int16_t f[653], int16_t scratch[672]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_653_m4_split, "ax", %progbits

    .equ size, 7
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
    // (a, b) = (a + b, a - b)
.macro plain a, b
    add    \a, \a, \b
    sub    \b, \a, \b, lsl #1
.endm
.macro fetch a, block
    ldrsh  \a, [r2, #\block * 32 * size]
.endm
.macro real a, b
    plain  \a, \b
.endm
.macro imaginary a, b
    radix2 \a, \b, i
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

// beatwise: alias=none returns=void spill=fp max-growth=15 modulus=6984193
// beatwise: in(r1)=s16[653]:-2310..2310 out(r0)=s32[1344]:-4*q..4*q
    .global ntrup_mul_good_653_m4_split
    .type ntrup_mul_good_653_m4_split, %function
    .p2align 2
ntrup_mul_good_653_m4_split:
    push   {r4-r11, lr}
    mov r3, r2
    movs   r4, #40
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
    movs r5, #0
    ldr r4, [r1]
    ldr r6, [r1, #4]
    str r6, [r3, #4]
    str r5, [r3, #28]
    str r4, [r3], #64
    movw r9, #37377
    ldr r4, [r1, #8]
    ldr r6, [r1, #12]
    str r4, [r3, #-56]
    str r6, [r3, #-52]
    str r5, [r3, #-32]
    str r5, [r3, #-28]
    str r5, [r3, #-24]
    str r5, [r3, #-20]
    str r5, [r3, #-16]
    str r5, [r3, #-12]
    str r5, [r3, #-8]
    movt r9, #106
    ldr r4, [r1, #16]
    ldr r6, [r1, #20]
    str r4, [r3, #-48]
    str r6, [r3, #-44]
    movw r4, #2951
    ldrh r6, [r1, #24]!
    str r6, [r3, #-40]
    str r5, [r3, #-4]
    movt r4, #52
    movw r1, #24389
    movt r1, #32005
    movw r3, #53702
    movt r3, #28
    vmov s0, r3                         // [bw] spill
    movw r3, #43447
    movt r3, #17722
    mov    r10, #6
blocks0:
    vmov   s6, r10                      // [bw] spill
    mov    lr, #7
    vmov   s3, lr                       // [bw] spill
    .p2align 2
split0:
    // [bw] kernel: 86 modelled cycles a pass on cortex-m4, bound 85
    ldrsh  r10, [r2, #0 * 32 * size]
    ldrsh  lr, [r2, #3 * 32 * size]
    ldrsh  r7, [r2, #4 * 32 * size]
    ldrsh  r8, [r2, #1 * 32 * size]
    ldrsh  r5, [r2, #2 * 32 * size]
    ldrsh  r11, [r2, #5 * 32 * size]
    add    r10, r10, lr
    sub    r12, r10, lr, lsl #1
    add    r7, r7, r8
    sub    r8, r7, r8, lsl #1
    add    r5, r5, r11
    sub    r11, r5, r11, lsl #1
    sub    r6, r10, r5
    add    r10, r10, r7
    subs   r7, r5, r7
    add    r5, r10, r5
    str    r5, [r0], #4
    smmulr r5, r7, r1
    mls    r10, r7, r4, r6
    mla    r5, r5, r9, r10
    add    r7, r7, r6, lsl #1
    subs   r7, r7, r5
    str    r5, [r0, #0 + 4 * size-4]
    str    r7, [r0, #0 + 8 * size-4]
    sub    r5, r12, r11
    add    r7, r12, r8
    sub    r8, r11, r8
    add    r7, r7, r11
    str    r7, [r0, #192*size-4]
    smmulr r7, r8, r1
    mls    r10, r8, r4, r5
    mla    r7, r7, r9, r10
    add    r5, r8, r5, lsl #1
    sub    r5, r5, r7
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    smmulr r8, lr, r3
    ldrsh  r10, [r2], #2
    str    r7, [r0, #192*size + 4 * size-4]
    vmov   r7, s0                       // [bw] reload
    mls    r6, lr, r7, r10
    mla    r11, r8, r9, r6
    rsb    r8, r11, r10, lsl #1
    ldrsh  r10, [r2, #1 * 32 * size-2]
    ldrsh  r12, [r2, #4 * 32 * size-2]
    ldrsh  r6, [r2, #2 * 32 * size-2]
    ldrsh  lr, [r2, #5 * 32 * size-2]
    str    r5, [r0, #192*size + 8 * size-4]
    smmulr r5, r10, r3
    mls    r10, r10, r7, r12
    mla    r10, r5, r9, r10
    rsb    r5, r10, r12, lsl #1
    rsbs   r6, r6, #0
    smmulr r12, lr, r3
    mls    r7, lr, r7, r6
    mla    r7, r12, r9, r7
    rsb    r6, r7, r6, lsl #1
    sub    r12, r11, r6
    add    r11, r11, r5
    subs   r5, r6, r5
    add    r11, r11, r6
    smmulr r6, r5, r1
    mls    lr, r5, r4, r12
    mla    r6, r6, r9, lr
    add    r5, r5, r12, lsl #1
    subs   r5, r5, r6
    str    r11, [r0, #2684]
    str    r6, [r0, #0 + 4 * size+2684]
    str    r5, [r0, #0 + 8 * size+2684]
    sub    r6, r8, r7
    add    r8, r8, r10
    sub    r5, r7, r10
    add    r7, r8, r7
    str    r7, [r0, #192*size+2684]
    smmulr r7, r5, r1
    mls    r8, r5, r4, r6
    mla    r7, r7, r9, r8
    add    r5, r5, r6, lsl #1
    subs   r5, r5, r7
    str    r7, [r0, #192*size + 4 * size+2684]
    str    r5, [r0, #192*size + 8 * size+2684]
    vmov   r5, s3                       // [bw] reload
    subs   r5, #1
    vmov   s3, r5                       // [bw] spill
    bne    split0
    adds r0, r0, #224
    adds r2, r2, #28
    vmov lr, s6                         // [bw] reload
    subs   r10, lr, #1
    bne    blocks0
    sub r0, r0, #1428
    subs r2, r2, #238
    mov    lr, #5
blocks1:
    vmov   s5, lr                       // [bw] spill
    mov    lr, #7
    vmov   s2, lr                       // [bw] spill
split1:
    // [bw] kernel: 86 modelled cycles a pass on cortex-m4, bound 85
    ldrsh  r5, [r2, #0 * 32 * size]
    ldrsh  r6, [r2, #3 * 32 * size]
    ldrsh  r7, [r2, #4 * 32 * size]
    ldrsh  r8, [r2, #1 * 32 * size]
    ldrsh  r10, [r2, #2 * 32 * size]
    ldrsh  r11, [r2, #5 * 32 * size]
    add    r5, r5, r6
    sub    r12, r5, r6, lsl #1
    add    r7, r7, r8
    sub    r8, r7, r8, lsl #1
    add    r10, r10, r11
    sub    r11, r10, r11, lsl #1
    sub    lr, r10, r7
    add    r10, r10, r5
    subs   r5, r7, r5
    add    r7, r10, r7
    str    r7, [r0], #4
    smmulr r7, r5, r1
    mls    r10, r5, r4, lr
    mla    r7, r7, r9, r10
    add    r5, r5, lr, lsl #1
    sub    r5, r5, r7
    str    r7, [r0, #0 + 4 * size-4]
    str    r5, [r0, #0 + 8 * size-4]
    sub    r5, r11, r8
    add    r7, r11, r12
    sub    r10, r8, r12
    add    r7, r7, r8
    str    r7, [r0, #192*size-4]
    smmulr r7, r10, r1
    mls    r8, r10, r4, r5
    mla    r7, r7, r9, r8
    add    r5, r10, r5, lsl #1
    subs   r5, r5, r7
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    smmulr r8, r6, r3
    ldrsh  r10, [r2], #2
    str    r7, [r0, #192*size + 4 * size-4]
    vmov   r7, s0                       // [bw] reload
    mls    r6, r6, r7, r10
    mla    r11, r8, r9, r6
    rsb    r8, r11, r10, lsl #1
    ldrsh  r10, [r2, #1 * 32 * size-2]
    ldrsh  r12, [r2, #4 * 32 * size-2]
    ldrsh  r6, [r2, #2 * 32 * size-2]
    ldrsh  lr, [r2, #5 * 32 * size-2]
    str    r5, [r0, #192*size + 8 * size-4]
    smmulr r5, r10, r3
    mls    r10, r10, r7, r12
    mla    r5, r5, r9, r10
    rsb    r10, r5, r12, lsl #1
    rsbs   r6, r6, #0
    smmulr r12, lr, r3
    mls    r7, lr, r7, r6
    mla    r7, r12, r9, r7
    rsb    r6, r7, r6, lsl #1
    sub    r12, r6, r10
    add    r6, r6, r11
    sub    r11, r10, r11
    add    r10, r6, r10
    smmulr r6, r11, r1
    mls    lr, r11, r4, r12
    mla    r6, r6, r9, lr
    add    r11, r11, r12, lsl #1
    sub    r11, r11, r6
    str    r10, [r0, #2684]
    str    r6, [r0, #0 + 4 * size+2684]
    str    r11, [r0, #0 + 8 * size+2684]
    subs   r6, r7, r5
    add    r7, r7, r8
    sub    r8, r5, r8
    add    r5, r7, r5
    str    r5, [r0, #192*size+2684]
    smmulr r5, r8, r1
    mls    r7, r8, r4, r6
    mla    r5, r5, r9, r7
    add    r6, r8, r6, lsl #1
    subs   r6, r6, r5
    str    r5, [r0, #192*size + 4 * size+2684]
    str    r6, [r0, #192*size + 8 * size+2684]
    vmov   r5, s2                       // [bw] reload
    subs   r5, #1
    vmov   s2, r5                       // [bw] spill
    bne    split1
    adds r0, r0, #224
    adds r2, r2, #28
    vmov lr, s5                         // [bw] reload
    subs   lr, lr, #1
    bne    blocks1
    sub r0, r0, #1176
    sub r2, r2, #196
    mov    lr, #5
blocks2:
    vmov   s4, lr                       // [bw] spill
    mov    lr, #7
    vmov   s1, lr                       // [bw] spill
    .p2align 2
split2:
    // [bw] kernel: 86 modelled cycles a pass on cortex-m4, bound 85
    ldrsh  r5, [r2, #0 * 32 * size]
    ldrsh  lr, [r2, #3 * 32 * size]
    ldrsh  r7, [r2, #4 * 32 * size]
    ldrsh  r8, [r2, #1 * 32 * size]
    ldrsh  r10, [r2, #2 * 32 * size]
    ldrsh  r11, [r2, #5 * 32 * size]
    add    r5, r5, lr
    sub    r12, r5, lr, lsl #1
    add    r7, r7, r8
    sub    r8, r7, r8, lsl #1
    add    r10, r10, r11
    sub    r11, r10, r11, lsl #1
    subs   r6, r7, r5
    add    r7, r7, r10
    sub    r10, r5, r10
    add    r5, r7, r5
    str    r5, [r0], #4
    smmulr r5, r10, r1
    mls    r7, r10, r4, r6
    mla    r5, r5, r9, r7
    add    r7, r10, r6, lsl #1
    subs   r7, r7, r5
    str    r5, [r0, #0 + 4 * size-4]
    str    r7, [r0, #0 + 8 * size-4]
    sub    r5, r8, r12
    add    r8, r8, r11
    sub    r7, r12, r11
    add    r8, r8, r12
    str    r8, [r0, #192*size-4]
    smmulr r8, r7, r1
    mls    r10, r7, r4, r5
    mla    r6, r8, r9, r10
    add    r5, r7, r5, lsl #1
    subs   r5, r5, r6
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    smmulr r7, lr, r3
    ldrsh  r10, [r2], #2
    str    r6, [r0, #192*size + 4 * size-4]
    vmov   r8, s0                       // [bw] reload
    mls    r6, lr, r8, r10
    mla    r11, r7, r9, r6
    rsb    r7, r11, r10, lsl #1
    ldrsh  r10, [r2, #1 * 32 * size-2]
    ldrsh  r12, [r2, #4 * 32 * size-2]
    ldrsh  r6, [r2, #2 * 32 * size-2]
    ldrsh  lr, [r2, #5 * 32 * size-2]
    str    r5, [r0, #192*size + 8 * size-4]
    smmulr r5, r10, r3
    mls    r10, r10, r8, r12
    mla    r5, r5, r9, r10
    rsb    r10, r5, r12, lsl #1
    rsbs   r6, r6, #0
    smmulr r12, lr, r3
    mls    r8, lr, r8, r6
    mla    r8, r12, r9, r8
    rsb    r6, r8, r6, lsl #1
    sub    r12, r10, r11
    add    r10, r10, r6
    sub    r6, r11, r6
    add    r11, r10, r11
    smmulr r10, r6, r1
    mls    lr, r6, r4, r12
    mla    r10, r10, r9, lr
    add    r6, r6, r12, lsl #1
    sub    r6, r6, r10
    str    r11, [r0, #2684]
    str    r10, [r0, #0 + 4 * size+2684]
    str    r6, [r0, #0 + 8 * size+2684]
    subs   r6, r5, r7
    add    r5, r5, r8
    sub    r8, r7, r8
    add    r5, r5, r7
    str    r5, [r0, #192*size+2684]
    smmulr r5, r8, r1
    mls    r7, r8, r4, r6
    mla    r5, r5, r9, r7
    add    r6, r8, r6, lsl #1
    subs   r6, r6, r5
    str    r5, [r0, #192*size + 4 * size+2684]
    str    r6, [r0, #192*size + 8 * size+2684]
    vmov   r5, s1                       // [bw] reload
    subs   r5, #1
    vmov   s1, r5                       // [bw] spill
    bne    split2
    adds r0, r0, #224
    adds r2, r2, #28
    vmov lr, s4                         // [bw] reload
    subs   lr, lr, #1
    bne    blocks2
    pop    {r4-r11, pc}
    .size ntrup_mul_good_653_m4_split, . - ntrup_mul_good_653_m4_split
