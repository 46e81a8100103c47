// The centred binomial sampler. From each field of 10 bits in `coins`, a coefficient
// modulo 2^16: the set bits of its lower half less those of its upper half.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_binomial_10_m4(uint16_t a[256], const uint8_t coins[320]);

    .syntax unified
    .thumb
    .section .text.saber_binomial_10_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_binomial_10_m4
    .type saber_binomial_10_m4, %function
    .p2align 2
saber_binomial_10_m4:
    push {r4-r7}
    movw r2, #33825
    movw r3, #31
    movt r3, #31
    mov r12, #8
saber_binomial_10_m4_loop:
    // [bw] kernel: 265 modelled cycles a pass on cortex-m4, bound 264
    ldr r4, [r1, #0]
    ubfx r5, r4, #0, #20
    and r6, r2, r5
    and r7, r2, r5, lsr #1
    add r6, r6, r7
    and r7, r2, r5, lsr #2
    add r6, r6, r7
    and r7, r2, r5, lsr #3
    add r6, r6, r7
    and r5, r2, r5, lsr #4
    add r5, r6, r5
    pkhbt r5, r5, r5, lsl #6
    and r6, r3, r5, lsr #5
    ands r5, r3, r5
    usub16 r5, r5, r6
    lsrs r4, r4, #20
    ldr r6, [r1, #4]
    str r5, [r0, #0]
    bfi r4, r6, #12, #8
    and r5, r2, r4
    and r7, r2, r4, lsr #1
    add r5, r5, r7
    and r7, r2, r4, lsr #2
    add r5, r5, r7
    and r7, r2, r4, lsr #3
    add r5, r5, r7
    and r4, r2, r4, lsr #4
    add r4, r5, r4
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #4]
    ubfx r4, r6, #8, #20
    and r5, r2, r4
    and r7, r2, r4, lsr #1
    add r5, r5, r7
    and r7, r2, r4, lsr #2
    add r5, r5, r7
    and r7, r2, r4, lsr #3
    add r5, r5, r7
    and r4, r2, r4, lsr #4
    add r4, r5, r4
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #28
    ldr r6, [r1, #8]
    str r4, [r0, #8]
    bfi r5, r6, #4, #16
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r7, r2, r5, lsr #2
    add r4, r4, r7
    and r7, r2, r5, lsr #3
    add r4, r4, r7
    and r5, r2, r5, lsr #4
    add r4, r4, r5
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #16
    ldr r6, [r1, #12]
    str r4, [r0, #12]
    bfi r5, r6, #16, #4
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r7, r2, r5, lsr #2
    add r4, r4, r7
    and r7, r2, r5, lsr #3
    add r4, r4, r7
    and r5, r2, r5, lsr #4
    add r4, r4, r5
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #16]
    ubfx r4, r6, #4, #20
    and r5, r2, r4
    and r7, r2, r4, lsr #1
    add r5, r5, r7
    and r7, r2, r4, lsr #2
    add r5, r5, r7
    and r7, r2, r4, lsr #3
    add r5, r5, r7
    and r4, r2, r4, lsr #4
    add r4, r5, r4
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #24
    ldr r6, [r1, #16]
    str r4, [r0, #20]
    bfi r5, r6, #8, #12
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r7, r2, r5, lsr #2
    add r4, r4, r7
    and r7, r2, r5, lsr #3
    add r4, r4, r7
    and r5, r2, r5, lsr #4
    add r4, r4, r5
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #24]
    ubfx r4, r6, #12, #20
    and r5, r2, r4
    and r6, r2, r4, lsr #1
    add r5, r5, r6
    and r6, r2, r4, lsr #2
    add r5, r5, r6
    and r6, r2, r4, lsr #3
    add r5, r5, r6
    and r4, r2, r4, lsr #4
    add r4, r5, r4
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    ldr r5, [r1, #20]
    str r4, [r0, #28]
    ubfx r4, r5, #0, #20
    and r6, r2, r4
    and r7, r2, r4, lsr #1
    add r6, r6, r7
    and r7, r2, r4, lsr #2
    add r6, r6, r7
    and r7, r2, r4, lsr #3
    add r6, r6, r7
    and r4, r2, r4, lsr #4
    add r4, r6, r4
    pkhbt r4, r4, r4, lsl #6
    and r6, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r6
    lsrs r5, r5, #20
    ldr r6, [r1, #24]
    str r4, [r0, #32]
    bfi r5, r6, #12, #8
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r7, r2, r5, lsr #2
    add r4, r4, r7
    and r7, r2, r5, lsr #3
    add r4, r4, r7
    and r5, r2, r5, lsr #4
    add r4, r4, r5
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #36]
    ubfx r4, r6, #8, #20
    and r5, r2, r4
    and r7, r2, r4, lsr #1
    add r5, r5, r7
    and r7, r2, r4, lsr #2
    add r5, r5, r7
    and r7, r2, r4, lsr #3
    add r5, r5, r7
    and r4, r2, r4, lsr #4
    add r4, r5, r4
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #28
    ldr r6, [r1, #28]
    str r4, [r0, #40]
    bfi r5, r6, #4, #16
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r7, r2, r5, lsr #2
    add r4, r4, r7
    and r7, r2, r5, lsr #3
    add r4, r4, r7
    and r5, r2, r5, lsr #4
    add r4, r4, r5
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #16
    ldr r6, [r1, #32]
    str r4, [r0, #44]
    bfi r5, r6, #16, #4
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r7, r2, r5, lsr #2
    add r4, r4, r7
    and r7, r2, r5, lsr #3
    add r4, r4, r7
    and r5, r2, r5, lsr #4
    add r4, r4, r5
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #48]
    ubfx r4, r6, #4, #20
    and r5, r2, r4
    and r7, r2, r4, lsr #1
    add r5, r5, r7
    and r7, r2, r4, lsr #2
    add r5, r5, r7
    and r7, r2, r4, lsr #3
    add r5, r5, r7
    and r4, r2, r4, lsr #4
    add r4, r5, r4
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #24
    ldr r6, [r1, #36]
    str r4, [r0, #52]
    bfi r5, r6, #8, #12
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r7, r2, r5, lsr #2
    add r4, r4, r7
    and r7, r2, r5, lsr #3
    add r4, r4, r7
    and r5, r2, r5, lsr #4
    add r4, r4, r5
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #56]
    ubfx r4, r6, #12, #20
    and r5, r2, r4
    and r6, r2, r4, lsr #1
    add r5, r5, r6
    and r6, r2, r4, lsr #2
    add r5, r5, r6
    and r6, r2, r4, lsr #3
    add r5, r5, r6
    and r4, r2, r4, lsr #4
    add r4, r5, r4
    pkhbt r4, r4, r4, lsl #6
    and r5, r3, r4, lsr #5
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #60]
    adds r0, r0, #64
    adds r1, r1, #40
    subs r12, r12, #1
    bne saber_binomial_10_m4_loop
    pop {r4-r7}
    bx lr
    .size saber_binomial_10_m4, . - saber_binomial_10_m4
