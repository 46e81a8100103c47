// Radix-2 butterflies modulo q = 4591 on the columns of a:
// (a0, a1) becomes (a0 + w a1, a0 - w a1), where w = 1610.
// Inputs are within 2 q of 0, and outputs within 7/2 q.
//
// void ntrup_radix2_16_m4(int16_t a[2][64]);

    .syntax unified
    .thumb
    .section .text.ntrup_radix2_16_m4, "ax", %progbits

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
    // (a, b) = (a + b * w, a - b * w) in two columns
.macro radix2 stride
    ldr    r<a>, [r0]
    ldr    r<b>, [r0, #\stride]
    smulbb r<low>, r<b>, r<w>
    smultb r<high>, r<b>, r<w>
    reduce_pair r<product>
    ssub16 r<b>, r<a>, r<product>
    sadd16 r<a>, r<a>, r<product>
    str    r<b>, [r0, #\stride]
    str    r<a>, [r0], #4
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0)=s16[128]:-2*q..2*q out(r0)=s16[128]:-7*q/2..7*q/2
    .global ntrup_radix2_16_m4
    .type ntrup_radix2_16_m4, %function
    .p2align 2
ntrup_radix2_16_m4:
    push {r4-r7}
    movw r1, #4591
    movw r2, #18015
    movt r2, #14
    movw r3, #1610
    mov    r12, #8
    // [bw] prologue
    ldr    r4, [r0]
    ldr    r7, [r0, #128]
    smulbb r6, r7, r3
    smultb r5, r7, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    str    r6, [r0, #128]
    sadd16 r7, r4, r7
    ldr.w  r4, [r0, #4]
    ldr    r5, [r0, #132]
    str    r7, [r0], #4
    smulbb r6, r5, r3
    smultb r5, r5, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    str    r6, [r0, #128]
    sadd16 r7, r4, r7
    ldr.w  r4, [r0, #4]
    ldr    r5, [r0, #132]
    str    r7, [r0], #4
    smulbb r6, r5, r3
    smultb r5, r5, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    str    r6, [r0, #128]
    sadd16 r7, r4, r7
    ldr.w  r4, [r0, #4]
    ldr    r5, [r0, #132]
    str    r7, [r0], #4
    smulbb r6, r5, r3
    smultb r5, r5, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    sadd16 r5, r4, r7
    str    r6, [r0, #128]
    subs   r12, r12, #1
    .p2align 2
columns:
    // [bw] kernel: 56 modelled cycles a pass on cortex-m4, bound 56
    ldr.w  r4, [r0, #4]
    ldr    r7, [r0, #132]
    str    r5, [r0], #4
    smulbb r6, r7, r3
    smultb r5, r7, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    str    r6, [r0, #128]
    sadd16 r7, r4, r7
    ldr.w  r4, [r0, #4]
    ldr    r5, [r0, #132]
    str    r7, [r0], #4
    smulbb r6, r5, r3
    smultb r5, r5, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    str    r6, [r0, #128]
    sadd16 r7, r4, r7
    ldr.w  r4, [r0, #4]
    ldr    r5, [r0, #132]
    str    r7, [r0], #4
    smulbb r6, r5, r3
    smultb r5, r5, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    str    r6, [r0, #128]
    sadd16 r7, r4, r7
    ldr.w  r4, [r0, #4]
    ldr    r5, [r0, #132]
    str    r7, [r0], #4
    smulbb r6, r5, r3
    smultb r5, r5, r3
    smmulr r7, r6, r2
    mls    r6, r7, r1, r6
    smmulr r7, r5, r2
    mls    r7, r7, r1, r5
    pkhbt  r7, r6, r7, lsl #16
    ssub16 r6, r4, r7
    sadd16 r5, r4, r7
    str    r6, [r0, #128]
    subs   r12, r12, #1
    bne    columns
    // [bw] epilogue
    str    r5, [r0], #4
    // [bw] end of the loop

    pop    {r4-r7}
    bx lr
    .size ntrup_radix2_16_m4, . - ntrup_radix2_16_m4
