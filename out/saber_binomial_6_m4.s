// The centred binomial sampler. From each field of 6 bits in `coins`, a coefficient
// modulo 2^16: the set bits of its lower half less those of its upper half.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_binomial_6_m4(uint16_t a[256], const uint8_t coins[192]);

    .syntax unified
    .thumb
    .section .text.saber_binomial_6_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_binomial_6_m4
    .type saber_binomial_6_m4, %function
    .p2align 2
saber_binomial_6_m4:
    push {r4-r7}
    movw r2, #37449
    movt r2, #36
    movw r3, #7
    movt r3, #7
    mov r12, #8
saber_binomial_6_m4_loop:
    // [bw] kernel: 153 modelled cycles a pass on cortex-m4, bound 152
    ldr r4, [r1, #0]
    ubfx r5, r4, #0, #24
    and r6, r2, r5
    and r7, r2, r5, lsr #1
    add r6, r6, r7
    and r5, r2, r5, lsr #2
    add r5, r6, r5
    pkhbt r6, r5, r5, lsl #10
    and r7, r3, r6, lsr #3
    ands r6, r3, r6
    usub16 r6, r6, r7
    str r6, [r0, #0]
    lsrs r5, r5, #12
    pkhbt r5, r5, r5, lsl #10
    and r6, r3, r5, lsr #3
    ands r5, r3, r5
    usub16 r5, r5, r6
    lsrs r4, r4, #24
    ldr r6, [r1, #4]
    str r5, [r0, #4]
    bfi r4, r6, #8, #16
    and r5, r2, r4
    and r7, r2, r4, lsr #1
    add r5, r5, r7
    and r4, r2, r4, lsr #2
    add r4, r5, r4
    pkhbt r5, r4, r4, lsl #10
    and r7, r3, r5, lsr #3
    ands r5, r3, r5
    usub16 r5, r5, r7
    str r5, [r0, #8]
    lsrs r4, r4, #12
    pkhbt r4, r4, r4, lsl #10
    and r5, r3, r4, lsr #3
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #16
    ldr r6, [r1, #8]
    str r4, [r0, #12]
    bfi r5, r6, #16, #8
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r5, r2, r5, lsr #2
    add r4, r4, r5
    pkhbt r5, r4, r4, lsl #10
    and r7, r3, r5, lsr #3
    ands r5, r3, r5
    usub16 r5, r5, r7
    str r5, [r0, #16]
    lsrs r4, r4, #12
    pkhbt r4, r4, r4, lsl #10
    and r5, r3, r4, lsr #3
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #20]
    ubfx r4, r6, #8, #24
    and r5, r2, r4
    and r6, r2, r4, lsr #1
    add r5, r5, r6
    and r4, r2, r4, lsr #2
    add r4, r5, r4
    pkhbt r5, r4, r4, lsl #10
    and r6, r3, r5, lsr #3
    ands r5, r3, r5
    usub16 r5, r5, r6
    str r5, [r0, #24]
    lsrs r4, r4, #12
    pkhbt r4, r4, r4, lsl #10
    and r5, r3, r4, lsr #3
    ands r4, r3, r4
    usub16 r4, r4, r5
    ldr r5, [r1, #12]
    str r4, [r0, #28]
    ubfx r4, r5, #0, #24
    and r6, r2, r4
    and r7, r2, r4, lsr #1
    add r6, r6, r7
    and r4, r2, r4, lsr #2
    add r4, r6, r4
    pkhbt r6, r4, r4, lsl #10
    and r7, r3, r6, lsr #3
    ands r6, r3, r6
    usub16 r6, r6, r7
    str r6, [r0, #32]
    lsrs r4, r4, #12
    pkhbt r4, r4, r4, lsl #10
    and r6, r3, r4, lsr #3
    ands r4, r3, r4
    usub16 r4, r4, r6
    lsrs r5, r5, #24
    ldr r6, [r1, #16]
    str r4, [r0, #36]
    bfi r5, r6, #8, #16
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r5, r2, r5, lsr #2
    add r4, r4, r5
    pkhbt r5, r4, r4, lsl #10
    and r7, r3, r5, lsr #3
    ands r5, r3, r5
    usub16 r5, r5, r7
    str r5, [r0, #40]
    lsrs r4, r4, #12
    pkhbt r4, r4, r4, lsl #10
    and r5, r3, r4, lsr #3
    ands r4, r3, r4
    usub16 r4, r4, r5
    lsrs r5, r6, #16
    ldr r6, [r1, #20]
    str r4, [r0, #44]
    bfi r5, r6, #16, #8
    and r4, r2, r5
    and r7, r2, r5, lsr #1
    add r4, r4, r7
    and r5, r2, r5, lsr #2
    add r4, r4, r5
    pkhbt r5, r4, r4, lsl #10
    and r7, r3, r5, lsr #3
    ands r5, r3, r5
    usub16 r5, r5, r7
    str r5, [r0, #48]
    lsrs r4, r4, #12
    pkhbt r4, r4, r4, lsl #10
    and r5, r3, r4, lsr #3
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #52]
    ubfx r4, r6, #8, #24
    and r5, r2, r4
    and r6, r2, r4, lsr #1
    add r5, r5, r6
    and r4, r2, r4, lsr #2
    add r4, r5, r4
    pkhbt r5, r4, r4, lsl #10
    and r6, r3, r5, lsr #3
    ands r5, r3, r5
    usub16 r5, r5, r6
    str r5, [r0, #56]
    lsrs r4, r4, #12
    pkhbt r4, r4, r4, lsl #10
    and r5, r3, r4, lsr #3
    ands r4, r3, r4
    usub16 r4, r4, r5
    str r4, [r0, #60]
    adds r0, r0, #64
    adds r1, r1, #24
    subs r12, r12, #1
    bne saber_binomial_6_m4_loop
    pop {r4-r7}
    bx lr
    .size saber_binomial_6_m4, . - saber_binomial_6_m4
