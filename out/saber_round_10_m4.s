// Packs (a + 4 modulo 2^13) >> 3 into fields of 10 bits.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_round_10_m4(uint8_t packed[320], const uint16_t a[256]);

    .syntax unified
    .thumb
    .section .text.saber_round_10_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_round_10_m4
    .type saber_round_10_m4, %function
    .p2align 2
saber_round_10_m4:
    push {r4-r6}
    movw r2, #4
    movt r2, #4
    movs r3, #8
    // [bw] prologue
    ldr r12, [r1, #4]
    ldr r4, [r1], #64
    uadd16 r4, r4, r2
    lsrs r5, r4, #3
    lsrs r4, r4, #19
    bfi r5, r4, #10, #10
    uadd16 r4, r12, r2
    lsrs r6, r4, #3
    bfi r5, r6, #20, #10
    lsr r6, r4, #19
    bfi r5, r6, #30, #2
    lsrs r4, r4, #21
    ldr r6, [r1, #-56]
    ldr r12, [r1, #-52]
    str r5, [r0], #40
    uadd16 r5, r6, r2
    lsrs r6, r5, #3
    bfi r4, r6, #8, #10
    lsrs r5, r5, #19
    bfi r4, r5, #18, #10
    uadd16 r5, r12, r2
    lsrs r6, r5, #3
    bfi r4, r6, #28, #4
    lsrs r6, r5, #7
    ldr r12, [r1, #-48]
    str r4, [r0, #-36]
    lsrs r4, r5, #19
    bfi r6, r4, #6, #10
    uadd16 r4, r12, r2
    lsrs r5, r4, #3
    bfi r6, r5, #16, #10
    lsrs r5, r4, #19
    bfi r6, r5, #26, #6
    lsrs r4, r4, #25
    ldr r5, [r1, #-44]
    ldr r12, [r1, #-40]
    str r6, [r0, #-32]
    uadd16 r5, r5, r2
    lsrs r6, r5, #3
    bfi r4, r6, #4, #10
    lsrs r5, r5, #19
    bfi r4, r5, #14, #10
    uadd16 r5, r12, r2
    lsrs r6, r5, #3
    bfi r4, r6, #24, #8
    lsr r6, r5, #11
    lsrs r5, r5, #19
    bfi r6, r5, #2, #10
    ldr r5, [r1, #-36]
    ldr r12, [r1, #-32]
    str r4, [r0, #-28]
    uadd16 r4, r5, r2
    lsrs r5, r4, #3
    bfi r6, r5, #12, #10
    lsr r4, r4, #19
    bfi r6, r4, #22, #10
    uadd16 r4, r12, r2
    lsrs r5, r4, #3
    ldr r12, [r1, #-28]
    str r6, [r0, #-24]
    lsrs r4, r4, #19
    bfi r5, r4, #10, #10
    uadd16 r4, r12, r2
    lsrs r6, r4, #3
    bfi r5, r6, #20, #10
    lsrs r6, r4, #19
    bfi r5, r6, #30, #2
    lsrs r4, r4, #21
    ldr r6, [r1, #-24]
    ldr r12, [r1, #-20]
    str r5, [r0, #-20]
    uadd16 r5, r6, r2
    lsrs r6, r5, #3
    bfi r4, r6, #8, #10
    lsrs r5, r5, #19
    bfi r4, r5, #18, #10
    uadd16 r5, r12, r2
    lsrs r6, r5, #3
    bfi r4, r6, #28, #4
    lsrs r6, r5, #7
    ldr r12, [r1, #-16]
    str r4, [r0, #-16]
    lsrs r4, r5, #19
    bfi r6, r4, #6, #10
    uadd16 r4, r12, r2
    lsrs r5, r4, #3
    bfi r6, r5, #16, #10
    lsrs r5, r4, #19
    bfi r6, r5, #26, #6
    lsrs r5, r4, #25
    ldr r4, [r1, #-12]
    ldr r12, [r1, #-8]
    str r6, [r0, #-12]
    uadd16 r4, r4, r2
    lsrs r6, r4, #3
    bfi r5, r6, #4, #10
    lsrs r4, r4, #19
    bfi r5, r4, #14, #10
    uadd16 r4, r12, r2
    lsrs r6, r4, #3
    bfi r5, r6, #24, #8
    lsrs r6, r4, #11
    lsrs r4, r4, #19
    bfi r6, r4, #2, #10
    subs r3, #1
    .p2align 2
saber_round_10_m4_loop:
    // [bw] kernel: 116 modelled cycles a pass on cortex-m4, bound 116
    ldr r4, [r1, #-4]
    ldr r12, [r1], #64
    str r5, [r0, #-8]
    uadd16 r5, r4, r2
    lsrs r4, r5, #3
    bfi r6, r4, #12, #10
    lsrs r5, r5, #19
    bfi r6, r5, #22, #10
    uadd16 r4, r12, r2
    lsr r5, r4, #3
    ldr r12, [r1, #-60]
    str r6, [r0, #-4]
    lsrs r4, r4, #19
    bfi r5, r4, #10, #10
    uadd16 r4, r12, r2
    lsrs r6, r4, #3
    bfi r5, r6, #20, #10
    lsrs r6, r4, #19
    bfi r5, r6, #30, #2
    lsrs r4, r4, #21
    ldr r6, [r1, #-56]
    ldr r12, [r1, #-52]
    str r5, [r0], #40
    uadd16 r5, r6, r2
    lsrs r6, r5, #3
    bfi r4, r6, #8, #10
    lsrs r5, r5, #19
    bfi r4, r5, #18, #10
    uadd16 r5, r12, r2
    lsrs r6, r5, #3
    bfi r4, r6, #28, #4
    lsrs r6, r5, #7
    ldr r12, [r1, #-48]
    str r4, [r0, #-36]
    lsrs r4, r5, #19
    bfi r6, r4, #6, #10
    uadd16 r4, r12, r2
    lsrs r5, r4, #3
    bfi r6, r5, #16, #10
    lsrs r5, r4, #19
    bfi r6, r5, #26, #6
    lsrs r4, r4, #25
    ldr r5, [r1, #-44]
    ldr r12, [r1, #-40]
    str r6, [r0, #-32]
    uadd16 r5, r5, r2
    lsrs r6, r5, #3
    bfi r4, r6, #4, #10
    lsrs r5, r5, #19
    bfi r4, r5, #14, #10
    uadd16 r5, r12, r2
    lsrs r6, r5, #3
    bfi r4, r6, #24, #8
    lsrs r6, r5, #11
    lsr r5, r5, #19
    bfi r6, r5, #2, #10
    ldr r5, [r1, #-36]
    ldr r12, [r1, #-32]
    str r4, [r0, #-28]
    uadd16 r4, r5, r2
    lsrs r5, r4, #3
    bfi r6, r5, #12, #10
    lsrs r4, r4, #19
    bfi r6, r4, #22, #10
    uadd16 r4, r12, r2
    lsr r5, r4, #3
    ldr r12, [r1, #-28]
    str r6, [r0, #-24]
    lsrs r4, r4, #19
    bfi r5, r4, #10, #10
    uadd16 r4, r12, r2
    lsrs r6, r4, #3
    bfi r5, r6, #20, #10
    lsrs r6, r4, #19
    bfi r5, r6, #30, #2
    lsrs r4, r4, #21
    ldr r6, [r1, #-24]
    ldr r12, [r1, #-20]
    str r5, [r0, #-20]
    uadd16 r5, r6, r2
    lsrs r6, r5, #3
    bfi r4, r6, #8, #10
    lsrs r5, r5, #19
    bfi r4, r5, #18, #10
    uadd16 r5, r12, r2
    lsrs r6, r5, #3
    bfi r4, r6, #28, #4
    lsrs r6, r5, #7
    ldr r12, [r1, #-16]
    str r4, [r0, #-16]
    lsrs r4, r5, #19
    bfi r6, r4, #6, #10
    uadd16 r4, r12, r2
    lsrs r5, r4, #3
    bfi r6, r5, #16, #10
    lsrs r5, r4, #19
    bfi r6, r5, #26, #6
    lsrs r5, r4, #25
    ldr r4, [r1, #-12]
    ldr r12, [r1, #-8]
    str r6, [r0, #-12]
    uadd16 r4, r4, r2
    lsrs r6, r4, #3
    bfi r5, r6, #4, #10
    lsrs r4, r4, #19
    bfi r5, r4, #14, #10
    uadd16 r4, r12, r2
    lsrs r6, r4, #3
    bfi r5, r6, #24, #8
    lsrs r6, r4, #11
    lsrs r4, r4, #19
    bfi r6, r4, #2, #10
    subs r3, #1
    bne saber_round_10_m4_loop
    // [bw] epilogue
    ldr r4, [r1, #-4]
    str r5, [r0, #-8]
    uadd16 r5, r4, r2
    lsr r4, r5, #3
    bfi r6, r4, #12, #10
    lsr r5, r5, #19
    bfi r6, r5, #22, #10
    str r6, [r0, #-4]
    // [bw] end of the loop
    pop {r4-r6}
    bx lr
    .size saber_round_10_m4, . - saber_round_10_m4
