// Radix-3 butterflies modulo q = 4591 on the columns of a:
// row k becomes a0 + t a1 + t^2 a2, where t = 1 * 310^k.
// Inputs are within 2 q of 0, and outputs within 7/2 q.
//
// void ntrup_radix3_16_m4(int16_t a[3][64]);

    .syntax unified
    .thumb
    .section .text.ntrup_radix3_16_m4, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm
    // The halves of pair become r<low> and r<high> modulo q.
.macro reduce_pair pair
    barrett_reduce r<low>, r<one>
    barrett_reduce r<high>, r<one>
    pkhbt  \pair, r<low>, r<high>, lsl #16
.endm
    // In both halves, u = (x, y) . r<first> and v = (x, y) . r<second> modulo q
.macro two_sums u, v, x, y
    pkhbt  r<left>, \x, \y, lsl #16
    pkhtb  r<right>, \y, \x, asr #16
    smuad  r<low>, r<left>, r<first>
    smuad  r<high>, r<right>, r<first>
    reduce_pair \u
    smuad  r<low>, r<left>, r<second>
    smuad  r<high>, r<right>, r<second>
    reduce_pair \v
.endm

.macro load_three stride
    ldr    r<a>, [r0]
    ldr    r<b>, [r0, #\stride]
    ldr    r<c>, [r0, #2 * \stride]
.endm

.macro store_three stride
    str    r<b>, [r0, #\stride]
    str    r<c>, [r0, #2 * \stride]
    str    r<a>, [r0], #4
.endm

    // Evaluates a + b * t + c * t^2 at the three cube roots t of one number, in two columns.
    // The values add up to 3 * a, which gives the third.
.macro radix3 stride
    load_three \stride
    two_sums r<u>, r<v>, r<b>, r<c>
    sadd16 r<b>, r<a>, r<v>
    ssub16 r<c>, r<a>, r<v>
    ssub16 r<c>, r<c>, r<u>
    sadd16 r<a>, r<a>, r<u>
    store_three \stride
.endm

    // Three times the inverse of radix3
.macro inverse_radix3 stride
    load_three \stride
    ssub16 r<ac>, r<a>, r<c>
    ssub16 r<bc>, r<b>, r<c>
    sadd16 r<a>, r<a>, r<b>
    sadd16 r<a>, r<a>, r<c>
    two_sums r<b>, r<c>, r<ac>, r<bc>
    store_three \stride
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0)=s16[192]:-2*q..2*q out(r0)=s16[192]:-7*q/2..7*q/2
    .global ntrup_radix3_16_m4
    .type ntrup_radix3_16_m4, %function
    .p2align 2
ntrup_radix3_16_m4:
    push {r4-r8, r10, r11}
    movw r11, #4591
    movw r1, #18015
    movt r1, #14
    movw r3, #1
    movt r3, #1
    movw r2, #310
    movt r2, #65225
    movs   r4, #8
    // [bw] prologue
    ldr    r6, [r0]
    ldr    r10, [r0, #128]
    ldr    r12, [r0, #2 * 128]
    pkhbt  r5, r10, r12, lsl #16
    pkhtb  r8, r12, r10, asr #16
    smuad  r10, r5, r3
    smuad  r7, r8, r3
    smmulr r12, r10, r1
    mls    r10, r12, r11, r10
    smmulr r12, r7, r1
    mls    r7, r12, r11, r7
    pkhbt  r7, r10, r7, lsl #16
    smuad  r10, r5, r2
    smuad  r12, r8, r2
    smmulr r8, r10, r1
    mls    r10, r8, r11, r10
    smmulr r8, r12, r1
    mls    r8, r8, r11, r12
    pkhbt  r5, r10, r8, lsl #16
    sadd16 r12, r6, r5
    ssub16 r8, r6, r5
    ssub16 r10, r8, r7
    str    r12, [r0, #128]
    str    r10, [r0, #2 * 128]
    sadd16 r5, r6, r7
    ldr.w  r6, [r0, #4]
    ldr    r10, [r0, #132]
    ldr    r12, [r0, #2 * 128+4]
    str    r5, [r0], #4
    pkhbt  r8, r10, r12, lsl #16
    pkhtb  r5, r12, r10, asr #16
    smuad  r10, r8, r3
    smuad  r12, r5, r3
    smmulr r7, r10, r1
    mls    r7, r7, r11, r10
    smmulr r10, r12, r1
    mls    r10, r10, r11, r12
    pkhbt  r7, r7, r10, lsl #16
    smuad  r12, r8, r2
    smuad  r10, r5, r2
    smmulr r8, r12, r1
    mls    r8, r8, r11, r12
    smmulr r5, r10, r1
    mls    r10, r5, r11, r10
    pkhbt  r12, r8, r10, lsl #16
    sadd16 r8, r6, r12
    ssub16 r10, r6, r12
    ssub16 r10, r10, r7
    str    r8, [r0, #128]
    str    r10, [r0, #2 * 128]
    sadd16 r7, r6, r7
    ldr.w  r5, [r0, #4]
    ldr    r6, [r0, #132]
    ldr    r8, [r0, #2 * 128+4]
    str    r7, [r0], #4
    pkhbt  r12, r6, r8, lsl #16
    pkhtb  r10, r8, r6, asr #16
    smuad  r6, r12, r3
    smuad  r8, r10, r3
    smmulr r7, r6, r1
    mls    r6, r7, r11, r6
    smmulr r7, r8, r1
    mls    r8, r7, r11, r8
    pkhbt  r6, r6, r8, lsl #16
    smuad  r8, r12, r2
    smuad  r7, r10, r2
    smmulr r10, r8, r1
    mls    r8, r10, r11, r8
    smmulr r10, r7, r1
    mls    r10, r10, r11, r7
    pkhbt  r10, r8, r10, lsl #16
    sadd16 r12, r5, r10
    ssub16 r10, r5, r10
    ssub16 r8, r10, r6
    str    r12, [r0, #128]
    str    r8, [r0, #2 * 128]
    sadd16 r12, r5, r6
    ldr.w  r5, [r0, #4]
    ldr    r8, [r0, #132]
    ldr    r10, [r0, #2 * 128+4]
    str    r12, [r0], #4
    pkhbt  r6, r8, r10, lsl #16
    pkhtb  r7, r10, r8, asr #16
    smuad  r10, r6, r3
    smuad  r12, r7, r3
    smmulr r8, r10, r1
    mls    r10, r8, r11, r10
    smmulr r8, r12, r1
    mls    r12, r8, r11, r12
    pkhbt  r12, r10, r12, lsl #16
    smuad  r8, r6, r2
    smuad  r7, r7, r2
    smmulr r10, r8, r1
    mls    r8, r10, r11, r8
    smmulr r10, r7, r1
    mls    r10, r10, r11, r7
    pkhbt  r10, r8, r10, lsl #16
    sadd16 r7, r5, r10
    ssub16 r10, r5, r10
    ssub16 r8, r10, r12
    sadd16 r5, r5, r12
    str    r7, [r0, #128]
    str    r8, [r0, #2 * 128]
    subs.w r4, r4, #1
    .p2align 2
columns:
    // [bw] kernel: 108 modelled cycles a pass on cortex-m4, bound 108
    ldr.w  r6, [r0, #4]
    ldr    r10, [r0, #132]
    ldr    r12, [r0, #2 * 128+4]
    str    r5, [r0], #4
    pkhbt  r5, r10, r12, lsl #16
    pkhtb  r8, r12, r10, asr #16
    smuad  r10, r5, r3
    smuad  r7, r8, r3
    smmulr r12, r10, r1
    mls    r10, r12, r11, r10
    smmulr r12, r7, r1
    mls    r7, r12, r11, r7
    pkhbt  r7, r10, r7, lsl #16
    smuad  r10, r5, r2
    smuad  r12, r8, r2
    smmulr r8, r10, r1
    mls    r10, r8, r11, r10
    smmulr r8, r12, r1
    mls    r8, r8, r11, r12
    pkhbt  r5, r10, r8, lsl #16
    sadd16 r12, r6, r5
    ssub16 r8, r6, r5
    ssub16 r10, r8, r7
    str    r12, [r0, #128]
    str    r10, [r0, #2 * 128]
    sadd16 r5, r6, r7
    ldr.w  r6, [r0, #4]
    ldr    r10, [r0, #132]
    ldr    r12, [r0, #2 * 128+4]
    str    r5, [r0], #4
    pkhbt  r8, r10, r12, lsl #16
    pkhtb  r5, r12, r10, asr #16
    smuad  r10, r8, r3
    smuad  r12, r5, r3
    smmulr r7, r10, r1
    mls    r7, r7, r11, r10
    smmulr r10, r12, r1
    mls    r10, r10, r11, r12
    pkhbt  r7, r7, r10, lsl #16
    smuad  r12, r8, r2
    smuad  r10, r5, r2
    smmulr r8, r12, r1
    mls    r8, r8, r11, r12
    smmulr r5, r10, r1
    mls    r10, r5, r11, r10
    pkhbt  r12, r8, r10, lsl #16
    sadd16 r8, r6, r12
    ssub16 r10, r6, r12
    ssub16 r10, r10, r7
    str    r8, [r0, #128]
    str    r10, [r0, #2 * 128]
    sadd16 r7, r6, r7
    ldr.w  r5, [r0, #4]
    ldr    r6, [r0, #132]
    ldr    r8, [r0, #2 * 128+4]
    str    r7, [r0], #4
    pkhbt  r12, r6, r8, lsl #16
    pkhtb  r10, r8, r6, asr #16
    smuad  r6, r12, r3
    smuad  r8, r10, r3
    smmulr r7, r6, r1
    mls    r6, r7, r11, r6
    smmulr r7, r8, r1
    mls    r8, r7, r11, r8
    pkhbt  r6, r6, r8, lsl #16
    smuad  r8, r12, r2
    smuad  r7, r10, r2
    smmulr r10, r8, r1
    mls    r8, r10, r11, r8
    smmulr r10, r7, r1
    mls    r10, r10, r11, r7
    pkhbt  r10, r8, r10, lsl #16
    sadd16 r12, r5, r10
    ssub16 r10, r5, r10
    ssub16 r8, r10, r6
    str    r12, [r0, #128]
    str    r8, [r0, #2 * 128]
    sadd16 r12, r5, r6
    ldr.w  r5, [r0, #4]
    ldr    r8, [r0, #132]
    ldr    r10, [r0, #2 * 128+4]
    str    r12, [r0], #4
    pkhbt  r6, r8, r10, lsl #16
    pkhtb  r7, r10, r8, asr #16
    smuad  r10, r6, r3
    smuad  r12, r7, r3
    smmulr r8, r10, r1
    mls    r10, r8, r11, r10
    smmulr r8, r12, r1
    mls    r12, r8, r11, r12
    pkhbt  r12, r10, r12, lsl #16
    smuad  r8, r6, r2
    smuad  r7, r7, r2
    smmulr r10, r8, r1
    mls    r8, r10, r11, r8
    smmulr r10, r7, r1
    mls    r10, r10, r11, r7
    pkhbt  r10, r8, r10, lsl #16
    sadd16 r7, r5, r10
    ssub16 r10, r5, r10
    ssub16 r8, r10, r12
    sadd16 r5, r5, r12
    str    r7, [r0, #128]
    str    r8, [r0, #2 * 128]
    subs   r4, #1
    bne    columns
    // [bw] epilogue
    str    r5, [r0], #4
    // [bw] end of the loop

    pop    {r4-r8, r10, r11}
    bx lr
    .size ntrup_radix3_16_m4, . - ntrup_radix3_16_m4
