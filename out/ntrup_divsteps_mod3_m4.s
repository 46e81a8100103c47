// 32 divsteps modulo 3 on f and g, modulo x^(32 n), for n of at least 1. An entry of
// pairs holds 32 coefficients, lowest bit first: where f is not 0, where it is negative,
// and the same of g. The sign of 0 means nothing. decisions holds negate, add and swap,
// highest bit first. A step negates f if it says so, and then sets
// (f, g) = (swap ? x g : x f, add ? g + f : g).
//
// void ntrup_divsteps_mod3_m4(uint32_t pairs[][4], uint32_t n, const uint32_t decisions[3]);

    .syntax unified
    .thumb
    .section .text.ntrup_divsteps_mod3_m4, "ax", %progbits

    // Takes its decisions from the top bits of r<negate>, r<add> and both halves of r<swap>.
.macro step
    eor    r<f_sign>, r<f_sign>, r<negate>, asr #31
    and    r<term>, r<f>, r<add>, asr #31
    eor    r<flip>, r<f_sign>, r<g_sign>
    ror    r<negate>, r<negate>, #31
    ror    r<add>, r<add>, #31
    uadd16 r<swap>, r<swap>, r<swap>
    sel    r<f>, r<g>, r<f>
    sel    r<f_sign>, r<g_sign>, r<f_sign>
    // g += term. Its sign flips where they are equal, or where g is 0 with the wrong sign.
    eor    r<flip>, r<flip>, r<g>
    and    r<flip>, r<flip>, r<term>
    eor    r<g_sign>, r<g_sign>, r<flip>
    eor    r<g>, r<g>, r<term>
    orr    r<g>, r<g>, r<flip>
    // f *= x. In one ring, bits come from the word below and are collected for the word above.
    adcs   r<f>, r<f>, r<f>
    adcs   r<sign_carries>, r<sign_carries>, r<sign_carries>
    adcs   r<f_sign>, r<f_sign>, r<f_sign>
    adcs   r<carries>, r<carries>, r<carries>
.endm

// beatwise: alias=none returns=void spill=fp
    .global ntrup_divsteps_mod3_m4
    .type ntrup_divsteps_mod3_m4, %function
    .p2align 2
ntrup_divsteps_mod3_m4:
    push   {r4-r11, lr}
    ldr r8, [r2]
    ldr r4, [r2, #4]
    vldr s0, [r2, #8]
    movs r2, #0
    mov r9, #0
words:
    // [bw] kernel: 561 modelled cycles a pass on cortex-m4, bound 560
    ldr r3, [r0, #0]
    ldr r5, [r0, #4]
    ldr r6, [r0, #8]
    ldr r7, [r0, #12]
    adds r2, r2, r2
    vmov r10, s0
    pkhtb r11, r10, r10, asr #16
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    // g += term. Its sign flips where they are equal, or where g is 0 with the wrong sign.
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    // f *= x. In one ring, bits come from the word below and are collected for the word above.
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    lr, lr, r6
    and    lr, lr, r12
    eor    r7, r7, lr
    eor    r6, r6, r12
    orr    r6, r6, lr
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r12, r3, r4, asr #31
    eor    lr, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r11, r11, r11
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r11, lr, r6
    and    r11, r11, r12
    eor    r7, r7, r11
    eor    r6, r6, r12
    orr    r6, r6, r11
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    pkhbt r10, r10, r10, lsl #16
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    // g += term. Its sign flips where they are equal, or where g is 0 with the wrong sign.
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    // f *= x. In one ring, bits come from the word below and are collected for the word above.
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r2, r2, r2
    eor    r5, r5, r8, asr #31
    and    r11, r3, r4, asr #31
    eor    r12, r5, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r5, r7, r5
    eor    r12, r12, r6
    and    r12, r12, r11
    eor    r7, r7, r12
    eor    r6, r6, r11
    orr    r6, r6, r12
    adcs   r3, r3, r3
    adcs   r9, r9, r9
    adcs   r5, r5, r5
    adcs   r11, r2, r2
    eor    r2, r5, r8, asr #31
    and    r5, r3, r4, asr #31
    eor    r12, r2, r7
    ror    r8, r8, #31
    ror    r4, r4, #31
    uadd16 r10, r10, r10
    sel    r3, r6, r3
    sel    r10, r7, r2
    eor    r2, r12, r6
    ands   r2, r2, r5
    eors   r7, r7, r2
    eors   r5, r6, r5
    orrs   r5, r5, r2
    adcs   r3, r3, r3
    adcs   r2, r9, r9
    adcs   r6, r10, r10
    str r3, [r0], #16
    adcs   r9, r11, r11
    str r6, [r0, #-12]
    str r5, [r0, #-8]
    str r7, [r0, #-4]
    // Each register has collected the bits of the other.
    subs r1, #1
    bne words
    pop    {r4-r11, pc}
    .size ntrup_divsteps_mod3_m4, . - ntrup_divsteps_mod3_m4
