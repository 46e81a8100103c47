// The radix-3 layer and the first two radix-2 layers of the transform modulo 4430593
// of f, where f has coefficients within 2583 of 0.
//
// void ntrup_mul_good_857_m4_split(int32_t a[64][3][9], const int16_t f[857], int16_t scratch[864]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_857_m4_split, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp max-growth=15 modulus=4430593
// beatwise: in(r1)=s16[857]:-2583..2583 out(r0)=s32[1728]:-4*q..4*q
    .global ntrup_mul_good_857_m4_split
    .type ntrup_mul_good_857_m4_split, %function
    .p2align 2
ntrup_mul_good_857_m4_split:
    push   {r4-r11, lr}
    mov r3, r2
    movs   r4, #53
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
    ldr lr, [r1], #4
    str lr, [r3], #4
    movw lr, #39681
    ldr r7, [r1], #4
    str r7, [r3], #4
    movt lr, #67
    ldr r6, [r1], #4
    str r6, [r3], #4
    movw r5, #7191
    ldr r11, [r1], #4
    str r11, [r3], #4
    movt r5, #27896
    ldrh r1, [r1]
    str r1, [r3], #4
    movw r7, #51979
    str r4, [r3], #4
    movt r7, #65522
    str r4, [r3], #4
    vmov s0, r7                         // [bw] spill
    str r4, [r3], #4
    movw r3, #50922
    movt r3, #28
    movw r6, #27154
    movt r6, #52733
    movs   r4, #6
blocks0:
    vmov   s6, r4                       // [bw] spill
    mov    r7, #9
    vmov   s3, r7                       // [bw] spill
    .p2align 2
split0:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 87
    ldrsh  r9, [r2, #0 * 32 * size]
    ldrsh  r12, [r2, #3 * 32 * size]
    ldrsh  r7, [r2, #4 * 32 * size]
    ldrsh  r8, [r2, #1 * 32 * size]
    ldrsh  r1, [r2, #2 * 32 * size]
    ldrsh  r10, [r2, #5 * 32 * size]
    add    r9, r9, r12
    sub    r11, r9, r12, lsl #1
    add    r7, r7, r8
    sub    r8, r7, r8, lsl #1
    add    r1, r1, r10
    sub    r10, r1, r10, lsl #1
    sub    r4, r9, r1
    add    r9, r9, r7
    subs   r7, r1, r7
    add    r1, r9, r1
    str    r1, [r0, #0]
    smmulr r1, r7, r5
    mls    r9, r7, r3, r4
    mla    r1, r1, lr, r9
    add    r7, r7, r4, lsl #1
    subs   r7, r7, r1
    str    r1, [r0, #0 + 4 * size]
    str    r7, [r0, #0 + 8 * size]
    sub    r1, r11, r10
    add    r7, r11, r8
    sub    r8, r10, r8
    add    r7, r7, r10
    str    r7, [r0, #192*size]
    smmulr r7, r8, r5
    mls    r9, r8, r3, r1
    mla    r7, r7, lr, r9
    add    r1, r8, r1, lsl #1
    subs   r1, r1, r7
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    smmulr r8, r12, r6
    ldrsh  r9, [r2], #2
    str    r7, [r0, #192*size + 4 * size]
    vmov   r7, s0                       // [bw] reload
    mls    r4, r12, r7, r9
    mla    r10, r8, lr, r4
    rsb    r8, r10, r9, lsl #1
    ldrsh  r9, [r2, #1 * 32 * size-2]
    ldrsh  r11, [r2, #4 * 32 * size-2]
    ldrsh  r4, [r2, #2 * 32 * size-2]
    ldrsh  r12, [r2, #5 * 32 * size-2]
    str    r1, [r0, #192*size + 8 * size]
    smmulr r1, r9, r6
    mls    r9, r9, r7, r11
    mla    r9, r1, lr, r9
    rsb    r1, r9, r11, lsl #1
    rsbs   r4, r4, #0
    smmulr r11, r12, r6
    mls    r7, r12, r7, r4
    mla    r11, r11, lr, r7
    rsb    r4, r11, r4, lsl #1
    sub    r7, r10, r4
    add    r10, r10, r1
    subs   r1, r4, r1
    add    r10, r10, r4
    smmulr r4, r1, r5
    mls    r12, r1, r3, r7
    mla    r4, r4, lr, r12
    add    r1, r1, r7, lsl #1
    add    r7, r0, #384 * size
    subs   r1, r1, r4
    str    r10, [r7, #0]
    str    r4, [r7, #0 + 4 * size]
    str    r1, [r7, #0 + 8 * size]
    adds r0, #4
    sub    r4, r8, r11
    add    r8, r8, r9
    sub    r1, r11, r9
    add    r11, r8, r11
    str    r11, [r7, #192*size]
    smmulr r11, r1, r5
    mls    r8, r1, r3, r4
    mla    r11, r11, lr, r8
    add    r1, r1, r4, lsl #1
    sub    r1, r1, r11
    str    r11, [r7, #192*size + 4 * size]
    str    r1, [r7, #192*size + 8 * size]
    vmov   r1, s3                       // [bw] reload
    subs   r1, #1
    vmov   s3, r1                       // [bw] spill
    bne    split0
    add r0, r0, #288
    adds r2, r2, #36
    vmov r12, s6                        // [bw] reload
    subs   r4, r12, #1
    bne    blocks0
    sub r0, r0, #1836
    sub r2, r2, #306
    mov    r12, #5
blocks1:
    vmov   s5, r12                      // [bw] spill
    mov    r12, #9
    vmov   s2, r12                      // [bw] spill
split1:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 87
    ldrsh  r1, [r2, #0 * 32 * size]
    ldrsh  r4, [r2, #3 * 32 * size]
    ldrsh  r7, [r2, #4 * 32 * size]
    ldrsh  r8, [r2, #1 * 32 * size]
    ldrsh  r9, [r2, #2 * 32 * size]
    ldrsh  r10, [r2, #5 * 32 * size]
    add    r1, r1, r4
    sub    r11, r1, r4, lsl #1
    add    r7, r7, r8
    sub    r8, r7, r8, lsl #1
    add    r9, r9, r10
    sub    r10, r9, r10, lsl #1
    sub    r12, r9, r7
    add    r9, r9, r1
    subs   r1, r7, r1
    add    r7, r9, r7
    str    r7, [r0, #0]
    smmulr r7, r1, r5
    mls    r9, r1, r3, r12
    mla    r7, r7, lr, r9
    add    r1, r1, r12, lsl #1
    subs   r1, r1, r7
    str    r7, [r0, #0 + 4 * size]
    str    r1, [r0, #0 + 8 * size]
    sub    r1, r10, r8
    add    r7, r10, r11
    sub    r9, r8, r11
    add    r7, r7, r8
    str    r7, [r0, #192*size]
    smmulr r7, r9, r5
    mls    r8, r9, r3, r1
    mla    r7, r7, lr, r8
    add    r1, r9, r1, lsl #1
    subs   r1, r1, r7
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    smmulr r8, r4, r6
    ldrsh  r9, [r2], #2
    str    r7, [r0, #192*size + 4 * size]
    vmov   r7, s0                       // [bw] reload
    mls    r4, r4, r7, r9
    mla    r10, r8, lr, r4
    rsb    r8, r10, r9, lsl #1
    ldrsh  r9, [r2, #1 * 32 * size-2]
    ldrsh  r11, [r2, #4 * 32 * size-2]
    ldrsh  r4, [r2, #2 * 32 * size-2]
    ldrsh  r12, [r2, #5 * 32 * size-2]
    str    r1, [r0, #192*size + 8 * size]
    smmulr r1, r9, r6
    mls    r9, r9, r7, r11
    mla    r9, r1, lr, r9
    rsb    r1, r9, r11, lsl #1
    rsbs   r4, r4, #0
    smmulr r11, r12, r6
    mls    r7, r12, r7, r4
    mla    r11, r11, lr, r7
    rsb    r4, r11, r4, lsl #1
    subs   r7, r4, r1
    add    r4, r4, r10
    sub    r10, r1, r10
    add    r1, r4, r1
    smmulr r4, r10, r5
    mls    r12, r10, r3, r7
    mla    r4, r4, lr, r12
    add    r10, r10, r7, lsl #1
    add    r7, r0, #384 * size
    sub    r10, r10, r4
    str    r1, [r7, #0]
    str    r4, [r7, #0 + 4 * size]
    str    r10, [r7, #0 + 8 * size]
    adds r0, #4
    sub    r4, r11, r9
    add    r11, r11, r8
    sub    r8, r9, r8
    add    r11, r11, r9
    str    r11, [r7, #192*size]
    smmulr r1, r8, r5
    mls    r11, r8, r3, r4
    mla    r1, r1, lr, r11
    add    r4, r8, r4, lsl #1
    subs   r4, r4, r1
    str    r1, [r7, #192*size + 4 * size]
    str    r4, [r7, #192*size + 8 * size]
    vmov   r1, s2                       // [bw] reload
    subs   r1, #1
    vmov   s2, r1                       // [bw] spill
    bne    split1
    add r0, r0, #288
    adds r2, r2, #36
    vmov r12, s5                        // [bw] reload
    subs   r12, r12, #1
    bne    blocks1
    sub r0, r0, #1512
    sub r2, r2, #252
    mov    r12, #5
blocks2:
    vmov   s4, r12                      // [bw] spill
    mov    r12, #9
    vmov   s1, r12                      // [bw] spill
    .p2align 2
split2:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 87
    ldrsh  r1, [r2, #0 * 32 * size]
    ldrsh  r12, [r2, #3 * 32 * size]
    ldrsh  r7, [r2, #4 * 32 * size]
    ldrsh  r8, [r2, #1 * 32 * size]
    ldrsh  r9, [r2, #2 * 32 * size]
    ldrsh  r10, [r2, #5 * 32 * size]
    add    r1, r1, r12
    sub    r11, r1, r12, lsl #1
    add    r7, r7, r8
    sub    r8, r7, r8, lsl #1
    add    r9, r9, r10
    sub    r10, r9, r10, lsl #1
    subs   r4, r7, r1
    add    r7, r7, r9
    sub    r9, r1, r9
    add    r1, r7, r1
    str    r1, [r0, #0]
    smmulr r1, r9, r5
    mls    r7, r9, r3, r4
    mla    r1, r1, lr, r7
    add    r7, r9, r4, lsl #1
    subs   r7, r7, r1
    str    r1, [r0, #0 + 4 * size]
    str    r7, [r0, #0 + 8 * size]
    sub    r1, r8, r11
    add    r8, r8, r10
    sub    r7, r11, r10
    add    r8, r8, r11
    str    r8, [r0, #192*size]
    smmulr r8, r7, r5
    mls    r9, r7, r3, r1
    mla    r4, r8, lr, r9
    add    r1, r7, r1, lsl #1
    sub    r1, r1, r4
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    smmulr r7, r12, r6
    ldrsh  r9, [r2], #2
    str    r4, [r0, #192*size + 4 * size]
    vmov   r8, s0                       // [bw] reload
    mls    r4, r12, r8, r9
    mla    r10, r7, lr, r4
    rsb    r7, r10, r9, lsl #1
    ldrsh  r9, [r2, #1 * 32 * size-2]
    ldrsh  r11, [r2, #4 * 32 * size-2]
    ldrsh  r4, [r2, #2 * 32 * size-2]
    ldrsh  r12, [r2, #5 * 32 * size-2]
    str    r1, [r0, #192*size + 8 * size]
    smmulr r1, r9, r6
    mls    r9, r9, r8, r11
    mla    r1, r1, lr, r9
    rsb    r9, r1, r11, lsl #1
    rsbs   r4, r4, #0
    smmulr r11, r12, r6
    mls    r8, r12, r8, r4
    mla    r8, r11, lr, r8
    rsb    r4, r8, r4, lsl #1
    sub    r11, r9, r10
    add    r9, r9, r4
    sub    r4, r10, r4
    add    r10, r9, r10
    smmulr r9, r4, r5
    mls    r12, r4, r3, r11
    mla    r9, r9, lr, r12
    add    r4, r4, r11, lsl #1
    add    r11, r0, #384 * size
    sub    r4, r4, r9
    str    r10, [r11, #0]
    str    r9, [r11, #0 + 4 * size]
    str    r4, [r11, #0 + 8 * size]
    adds r0, #4
    subs   r4, r1, r7
    add    r1, r1, r8
    sub    r8, r7, r8
    add    r1, r1, r7
    str    r1, [r11, #192*size]
    smmulr r1, r8, r5
    mls    r7, r8, r3, r4
    mla    r1, r1, lr, r7
    add    r4, r8, r4, lsl #1
    subs   r4, r4, r1
    str    r1, [r11, #192*size + 4 * size]
    str    r4, [r11, #192*size + 8 * size]
    vmov   r1, s1                       // [bw] reload
    subs   r1, #1
    vmov   s1, r1                       // [bw] spill
    bne    split2
    add r0, r0, #288
    adds r2, r2, #36
    vmov r12, s4                        // [bw] reload
    subs   r12, r12, #1
    bne    blocks2
    pop    {r4-r11, pc}
    .size ntrup_mul_good_857_m4_split, . - ntrup_mul_good_857_m4_split
