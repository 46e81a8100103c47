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

// beatwise: alias=none returns=void spill=fp modulus=4430593
// beatwise: in(r1)=s8[857]:-1..1 out(r0)=s32[1728]:-4*q..4*q
    .global ntrup_mul_good_857_m4_split_ternary
    .type ntrup_mul_good_857_m4_split_ternary, %function
    .p2align 2
ntrup_mul_good_857_m4_split_ternary:
    push   {r4-r11, lr}
    mov.w r3, r2
    mov r4, #26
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
    bne copy
    ldr r6, [r1, #-12]
    ldr r7, [r1, #-8]
    ldr r8, [r1, #-4]
    str r6, [r3, #-12]
    str r7, [r3, #-8]
    str r8, [r3, #-4]
    mov r4, #0
    ldr r11, [r1], #4
    str r11, [r3], #4
    movw lr, #0x9b01
    ldr r5, [r1], #4
    str r5, [r3], #4
    movt lr, #67
    ldr r6, [r1], #4
    str r6, [r3], #4
    movw r6, #0x80cd
    ldr r5, [r1], #4
    str r5, [r3], #4
    movt r6, #13
    ldr r12, [r1], #4
    str r12, [r3], #4
    movw r9, #0x241a
    ldr r5, [r1], #4
    str r5, [r3], #4
    movt r9, #3
    ldrb r1, [r1, #0]
    str r1, [r3], #4
    movw r1, #0x1c17
    str r4, [r3], #4
    movw r3, #0xc6ea
    movt r3, #28
    movt r1, #0x6cf8
    vmov s0, r9
    mov r12, #6


blocks0:
    vmov s6, r12
    mov r12, #9
    vmov s3, r12
    ldrsb r4, [r2, #0]
    ldrsb r5, [r2, #432]
    ldrsb r7, [r2, #576]
    ldrsb r8, [r2, #144]
    ldrsb r9, [r2, #288]
    ldrsb r10, [r2, #720]
    mul r4, r4, r6
    mla r11, r5, r6, r4
    mls r4, r5, r6, r4
    mul r5, r7, r6
    mla r7, r8, r6, r5
    mls r5, r8, r6, r5
    mul r8, r9, r6
    mla r9, r10, r6, r8
    mls r8, r10, r6, r8
    sub r10, r11, r9
    add r11, r11, r7
    sub r7, r9, r7
    add r9, r11, r9
    str r9, [r0, #0]
    smmulr r9, r7, r1
    mls r11, r7, r3, r10
    mla r9, r9, lr, r11
    add r7, r7, r10, lsl #1
    sub r7, r7, r9
    str r9, [r0, #36]
    str r7, [r0, #72]
    sub r7, r4, r8
    add r4, r4, r5
    sub r5, r8, r5
    add.w r4, r4, r8
    str r4, [r0, #1728]
    smmulr r4, r5, r1
    mls r8, r5, r3, r7
    mla r4, r4, lr, r8
    add r5, r5, r7, lsl #1
    sub r8, r5, r4
    ldrsb r5, [r2], #1
    str r4, [r0, #1764]
    mul r9, r5, r6
    ldrsb r12, [r2, #431]
    ldrsb r11, [r2, #575]
    ldrsb r7, [r2, #143]
    ldrsb r5, [r2, #287]
    ldrsb r4, [r2, #719]
    str r8, [r0, #1800]
    vmov r10, s0
    mla r8, r12, r10, r9
    mls r9, r12, r10, r9
    mul r12, r11, r6
    mla r11, r7, r10, r12
    mls r7, r7, r10, r12
    rsb r5, r5, #0
    mul r12, r5, r6
    mla r5, r4, r10, r12
    mls r4, r4, r10, r12
    sub r10, r9, r5
    add r9, r9, r11
    sub r11, r5, r11
    add r5, r9, r5
    smmulr r9, r11, r1
    mls r12, r11, r3, r10
    mla r9, r9, lr, r12
    add r10, r11, r10, lsl #1
    add r11, r0, #3456
    sub r10, r10, r9
    str r5, [r11, #0]
    str r9, [r11, #36]
    str r10, [r11, #72]
    add r0, r0, #4
    sub r5, r8, r4
    add r8, r8, r7
    sub r7, r4, r7
    add r4, r8, r4
    str r4, [r11, #1728]
    smmulr r4, r7, r1
    mls r8, r7, r3, r5
    mla r4, r4, lr, r8
    add r5, r7, r5, lsl #1
    sub r12, r5, r4
    str r4, [r11, #1764]
    vmov r4, s3
    subs r4, #1
    .p2align 2
split0:
    vmov s3, r4
    ldrsb r4, [r2, #0]
    ldrsb r5, [r2, #432]
    ldrsb r7, [r2, #576]
    ldrsb r8, [r2, #144]
    ldrsb r9, [r2, #288]
    ldrsb r10, [r2, #720]
    str r12, [r11, #1800]
    mul r4, r4, r6
    mla r11, r5, r6, r4
    mls r4, r5, r6, r4
    mul r5, r7, r6
    mla r7, r8, r6, r5
    mls r5, r8, r6, r5
    mul r8, r9, r6
    mla r9, r10, r6, r8
    mls r8, r10, r6, r8
    sub r10, r11, r9
    add r11, r11, r7
    sub r7, r9, r7
    add r9, r11, r9
    str r9, [r0, #0]
    smmulr r9, r7, r1
    mls r11, r7, r3, r10
    mla r9, r9, lr, r11
    add r7, r7, r10, lsl #1
    sub r7, r7, r9
    str r9, [r0, #36]
    str r7, [r0, #72]
    sub r7, r4, r8
    add r4, r4, r5
    sub r5, r8, r5
    add.w r4, r4, r8
    str r4, [r0, #1728]
    smmulr r4, r5, r1
    mls r8, r5, r3, r7
    mla r4, r4, lr, r8
    add r5, r5, r7, lsl #1
    sub r8, r5, r4
    ldrsb r5, [r2], #1
    str r4, [r0, #1764]
    mul r9, r5, r6
    ldrsb r12, [r2, #431]
    ldrsb r11, [r2, #575]
    ldrsb r7, [r2, #143]
    ldrsb r5, [r2, #287]
    ldrsb r4, [r2, #719]
    str r8, [r0, #1800]
    vmov r10, s0
    mla r8, r12, r10, r9
    mls r9, r12, r10, r9
    mul r12, r11, r6
    mla r11, r7, r10, r12
    mls r7, r7, r10, r12
    rsb r5, r5, #0
    mul r12, r5, r6
    mla r5, r4, r10, r12
    mls r4, r4, r10, r12
    sub r10, r9, r5
    add r9, r9, r11
    sub r11, r5, r11
    add r5, r9, r5
    smmulr r9, r11, r1
    mls r12, r11, r3, r10
    mla r9, r9, lr, r12
    add r10, r11, r10, lsl #1
    add r11, r0, #3456
    sub r10, r10, r9
    str r5, [r11, #0]
    str r9, [r11, #36]
    str r10, [r11, #72]
    add r0, r0, #4
    sub r5, r8, r4
    add r8, r8, r7
    sub r7, r4, r7
    add r4, r8, r4
    str r4, [r11, #1728]
    smmulr r4, r7, r1
    mls r8, r7, r3, r5
    mla r4, r4, lr, r8
    add r5, r7, r5, lsl #1
    sub r12, r5, r4
    str r4, [r11, #1764]
    vmov r4, s3
    subs.w r4, r4, #1
    bne split0
    vmov s3, r4
    str r12, [r11, #1800]
    add r0, r0, #288
    add r2, r2, #18
    vmov r11, s6
    subs r12, r11, #1
    bne    blocks0
    subw r0, r0, #1836
    sub r2, r2, #153
    mov r12, #5
blocks1:
    vmov s5, r12
    mov r12, #9
    vmov s2, r12
    ldrsb r4, [r2, #0]
    ldrsb r5, [r2, #432]
    ldrsb r7, [r2, #576]
    ldrsb r8, [r2, #144]
    ldrsb r9, [r2, #288]
    ldrsb r10, [r2, #720]
    mul r4, r4, r6
    mla r11, r5, r6, r4
    mls r4, r5, r6, r4
    mul r5, r7, r6
    mla r7, r8, r6, r5
    mls r5, r8, r6, r5
    mul r8, r9, r6
    mla r9, r10, r6, r8
    mls r8, r10, r6, r8
    sub r10, r9, r7
    add r9, r9, r11
    sub r11, r7, r11
    add r7, r9, r7
    str.w r7, [r0, #0]
    smmulr r7, r11, r1
    mls r9, r11, r3, r10
    mla r7, r7, lr, r9
    add r9, r11, r10, lsl #1
    sub r9, r9, r7
    str r7, [r0, #36]
    str r9, [r0, #72]
    sub r7, r8, r5
    add r8, r8, r4
    sub r4, r5, r4
    add.w r5, r8, r5
    str r5, [r0, #1728]
    smmulr r5, r4, r1
    mls r8, r4, r3, r7
    mla r5, r5, lr, r8
    add r4, r4, r7, lsl #1
    sub r7, r4, r5
    ldrsb r4, [r2], #1
    str r5, [r0, #1764]
    mul r11, r4, r6
    ldrsb r12, [r2, #431]
    ldrsb r5, [r2, #575]
    ldrsb r4, [r2, #143]
    ldrsb r9, [r2, #287]
    ldrsb r8, [r2, #719]
    str r7, [r0, #1800]
    vmov r10, s0
    mla r7, r12, r10, r11
    mls r11, r12, r10, r11
    mul r12, r5, r6
    mla r5, r4, r10, r12
    mls r4, r4, r10, r12
    rsb r9, r9, #0
    mul r12, r9, r6
    mla r9, r8, r10, r12
    mls r8, r8, r10, r12
    sub r10, r9, r5
    add r9, r9, r11
    sub r11, r5, r11
    add r5, r9, r5
    smmulr r9, r11, r1
    mls r12, r11, r3, r10
    mla r9, r9, lr, r12
    add r10, r11, r10, lsl #1
    add r11, r0, #3456
    sub r10, r10, r9
    str r5, [r11, #0]
    str r9, [r11, #36]
    str r10, [r11, #72]
    add r0, r0, #4
    sub r5, r8, r4
    add r8, r8, r7
    sub r7, r4, r7
    add r4, r8, r4
    str r4, [r11, #1728]
    smmulr r4, r7, r1
    mls r8, r7, r3, r5
    mla r4, r4, lr, r8
    add r5, r7, r5, lsl #1
    sub r12, r5, r4
    str r4, [r11, #1764]
    vmov r4, s2
    subs r4, #1
    .p2align 2
split1:
    vmov s2, r4
    ldrsb r4, [r2, #0]
    ldrsb r5, [r2, #432]
    ldrsb r7, [r2, #576]
    ldrsb r8, [r2, #144]
    ldrsb r9, [r2, #288]
    ldrsb r10, [r2, #720]
    str r12, [r11, #1800]
    mul r4, r4, r6
    mla r11, r5, r6, r4
    mls r4, r5, r6, r4
    mul r5, r7, r6
    mla r7, r8, r6, r5
    mls r5, r8, r6, r5
    mul r8, r9, r6
    mla r9, r10, r6, r8
    mls r8, r10, r6, r8
    sub r10, r9, r7
    add r9, r9, r11
    sub r11, r7, r11
    add r7, r9, r7
    str.w r7, [r0, #0]
    smmulr r7, r11, r1
    mls r9, r11, r3, r10
    mla r7, r7, lr, r9
    add r9, r11, r10, lsl #1
    sub r9, r9, r7
    str r7, [r0, #36]
    str r9, [r0, #72]
    sub r7, r8, r5
    add r8, r8, r4
    sub r4, r5, r4
    add.w r5, r8, r5
    str r5, [r0, #1728]
    smmulr r5, r4, r1
    mls r8, r4, r3, r7
    mla r5, r5, lr, r8
    add r4, r4, r7, lsl #1
    sub r7, r4, r5
    ldrsb r4, [r2], #1
    str r5, [r0, #1764]
    mul r11, r4, r6
    ldrsb r12, [r2, #431]
    ldrsb r5, [r2, #575]
    ldrsb r4, [r2, #143]
    ldrsb r9, [r2, #287]
    ldrsb r8, [r2, #719]
    str r7, [r0, #1800]
    vmov r10, s0
    mla r7, r12, r10, r11
    mls r11, r12, r10, r11
    mul r12, r5, r6
    mla r5, r4, r10, r12
    mls r4, r4, r10, r12
    rsb r9, r9, #0
    mul r12, r9, r6
    mla r9, r8, r10, r12
    mls r8, r8, r10, r12
    sub r10, r9, r5
    add r9, r9, r11
    sub r11, r5, r11
    add r5, r9, r5
    smmulr r9, r11, r1
    mls r12, r11, r3, r10
    mla r9, r9, lr, r12
    add r10, r11, r10, lsl #1
    add r11, r0, #3456
    sub r10, r10, r9
    str r5, [r11, #0]
    str r9, [r11, #36]
    str r10, [r11, #72]
    add r0, r0, #4
    sub r5, r8, r4
    add r8, r8, r7
    sub r7, r4, r7
    add r4, r8, r4
    str r4, [r11, #1728]
    smmulr r4, r7, r1
    mls r8, r7, r3, r5
    mla r4, r4, lr, r8
    add r5, r7, r5, lsl #1
    sub r12, r5, r4
    str r4, [r11, #1764]
    vmov r4, s2
    subs.w r4, r4, #1
    bne split1
    vmov s2, r4
    str r12, [r11, #1800]
    add r0, r0, #288
    add r2, r2, #18
    vmov r12, s5
    subs r12, r12, #1
    bne    blocks1
    sub r0, r0, #1512
    sub r2, r2, #126
    mov r12, #5
blocks2:
    vmov s4, r12
    mov r12, #9
    vmov s1, r12
    ldrsb r4, [r2, #0]
    ldrsb r5, [r2, #432]
    ldrsb r7, [r2, #576]
    ldrsb r8, [r2, #144]
    ldrsb r9, [r2, #288]
    ldrsb r10, [r2, #720]
    mul r4, r4, r6
    mla r11, r5, r6, r4
    mls r4, r5, r6, r4
    mul r5, r7, r6
    mla r7, r8, r6, r5
    mls r5, r8, r6, r5
    mul r8, r9, r6
    mla r9, r10, r6, r8
    mls r8, r10, r6, r8
    sub r10, r7, r11
    add r7, r7, r9
    sub r9, r11, r9
    add r7, r7, r11
    str.w r7, [r0, #0]
    smmulr r7, r9, r1
    mls r11, r9, r3, r10
    mla r7, r7, lr, r11
    add r9, r9, r10, lsl #1
    sub r9, r9, r7
    str r7, [r0, #36]
    str r9, [r0, #72]
    sub r7, r5, r4
    add r5, r5, r8
    sub r8, r4, r8
    add.w r4, r5, r4
    str r4, [r0, #1728]
    smmulr r4, r8, r1
    mls r5, r8, r3, r7
    mla r4, r4, lr, r5
    add r5, r8, r7, lsl #1
    sub r10, r5, r4
    ldrsb r5, [r2], #1
    str r4, [r0, #1764]
    mul r5, r5, r6
    ldrsb r12, [r2, #431]
    ldrsb r9, [r2, #575]
    ldrsb r8, [r2, #143]
    ldrsb r11, [r2, #287]
    ldrsb r7, [r2, #719]
    str r10, [r0, #1800]
    vmov r10, s0
    mla r4, r12, r10, r5
    mls r5, r12, r10, r5
    mul r12, r9, r6
    mla r9, r8, r10, r12
    mls r8, r8, r10, r12
    rsb r11, r11, #0
    mul r12, r11, r6
    mla r11, r7, r10, r12
    mls r7, r7, r10, r12
    sub r10, r9, r5
    add r9, r9, r11
    sub r11, r5, r11
    add r5, r9, r5
    smmulr r9, r11, r1
    mls r12, r11, r3, r10
    mla r9, r9, lr, r12
    add r10, r11, r10, lsl #1
    add r11, r0, #3456
    sub r10, r10, r9
    str r5, [r11, #0]
    str r9, [r11, #36]
    str r10, [r11, #72]
    add r0, r0, #4
    sub r5, r8, r4
    add r8, r8, r7
    sub r7, r4, r7
    add r4, r8, r4
    str r4, [r11, #1728]
    smmulr r4, r7, r1
    mls r8, r7, r3, r5
    mla r4, r4, lr, r8
    add r5, r7, r5, lsl #1
    sub r12, r5, r4
    str r4, [r11, #1764]
    vmov r4, s1
    subs r4, #1
    .p2align 2
split2:
    vmov s1, r4
    ldrsb r4, [r2, #0]
    ldrsb r5, [r2, #432]
    ldrsb r7, [r2, #576]
    ldrsb r8, [r2, #144]
    ldrsb r9, [r2, #288]
    ldrsb r10, [r2, #720]
    str r12, [r11, #1800]
    mul r4, r4, r6
    mla r11, r5, r6, r4
    mls r4, r5, r6, r4
    mul r5, r7, r6
    mla r7, r8, r6, r5
    mls r5, r8, r6, r5
    mul r8, r9, r6
    mla r9, r10, r6, r8
    mls r8, r10, r6, r8
    sub r10, r7, r11
    add r7, r7, r9
    sub r9, r11, r9
    add r7, r7, r11
    str.w r7, [r0, #0]
    smmulr r7, r9, r1
    mls r11, r9, r3, r10
    mla r7, r7, lr, r11
    add r9, r9, r10, lsl #1
    sub r9, r9, r7
    str r7, [r0, #36]
    str r9, [r0, #72]
    sub r7, r5, r4
    add r5, r5, r8
    sub r8, r4, r8
    add.w r4, r5, r4
    str r4, [r0, #1728]
    smmulr r4, r8, r1
    mls r5, r8, r3, r7
    mla r4, r4, lr, r5
    add r5, r8, r7, lsl #1
    sub r10, r5, r4
    ldrsb r5, [r2], #1
    str r4, [r0, #1764]
    mul r5, r5, r6
    ldrsb r12, [r2, #431]
    ldrsb r9, [r2, #575]
    ldrsb r8, [r2, #143]
    ldrsb r11, [r2, #287]
    ldrsb r7, [r2, #719]
    str r10, [r0, #1800]
    vmov r10, s0
    mla r4, r12, r10, r5
    mls r5, r12, r10, r5
    mul r12, r9, r6
    mla r9, r8, r10, r12
    mls r8, r8, r10, r12
    rsb r11, r11, #0
    mul r12, r11, r6
    mla r11, r7, r10, r12
    mls r7, r7, r10, r12
    sub r10, r9, r5
    add r9, r9, r11
    sub r11, r5, r11
    add r5, r9, r5
    smmulr r9, r11, r1
    mls r12, r11, r3, r10
    mla r9, r9, lr, r12
    add r10, r11, r10, lsl #1
    add r11, r0, #3456
    sub r10, r10, r9
    str r5, [r11, #0]
    str r9, [r11, #36]
    str r10, [r11, #72]
    add r0, r0, #4
    sub r5, r8, r4
    add r8, r8, r7
    sub r7, r4, r7
    add r4, r8, r4
    str r4, [r11, #1728]
    smmulr r4, r7, r1
    mls r8, r7, r3, r5
    mla r4, r4, lr, r8
    add r5, r7, r5, lsl #1
    sub r12, r5, r4
    str r4, [r11, #1764]
    vmov r4, s1
    subs.w r4, r4, #1
    bne split2
    vmov s1, r4
    str r12, [r11, #1800]
    add r0, r0, #288
    add r2, r2, #18
    vmov r12, s4
    subs r12, r12, #1
    bne    blocks2
    pop    {r4-r11, pc}
    .size ntrup_mul_good_857_m4_split_ternary, . - ntrup_mul_good_857_m4_split_ternary
