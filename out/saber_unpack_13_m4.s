// a = the fields of 13 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_unpack_13_m4(uint16_t a[256], const uint8_t packed[416]);

    .syntax unified
    .thumb
    .section .text.saber_unpack_13_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_unpack_13_m4
    .type saber_unpack_13_m4, %function
    .p2align 2
saber_unpack_13_m4:
    push {r4}
    movs r2, #8
    // [bw] prologue
    ldr r3, [r1], #52
    ubfx r4, r3, #0, #13
    ubfx r12, r3, #13, #13
    orr r4, r4, r12, lsl #16
    lsr r12, r3, #26
    ldr r3, [r1, #-48]
    str r4, [r0], #64
    bfi r12, r3, #6, #7
    ubfx r4, r3, #7, #13
    orr r12, r12, r4, lsl #16
    lsr r4, r3, #20
    ldr r3, [r1, #-44]
    str r12, [r0, #-60]
    bfi r4, r3, #12, #1
    ubfx r12, r3, #1, #13
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-40]
    str r12, [r0, #-56]
    ubfx r12, r3, #14, #13
    lsr r3, r3, #27
    bfi r3, r4, #5, #8
    orr r3, r12, r3, lsl #16
    ldr r12, [r1, #-36]
    str r3, [r0, #-52]
    ubfx r3, r4, #8, #13
    lsr r4, r4, #21
    bfi r4, r12, #11, #2
    orr r3, r3, r4, lsl #16
    str r3, [r0, #-48]
    ubfx r3, r12, #2, #13
    ubfx r4, r12, #15, #13
    orr r3, r3, r4, lsl #16
    lsr r12, r12, #28
    ldr r4, [r1, #-32]
    str r3, [r0, #-44]
    bfi r12, r4, #4, #9
    ubfx r3, r4, #9, #13
    orr r12, r12, r3, lsl #16
    lsr r4, r4, #22
    ldr r3, [r1, #-28]
    str r12, [r0, #-40]
    bfi r4, r3, #10, #3
    ubfx r12, r3, #3, #13
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-24]
    str r12, [r0, #-36]
    ubfx r12, r3, #16, #13
    lsr r3, r3, #29
    bfi r3, r4, #3, #10
    orr r3, r12, r3, lsl #16
    ldr r12, [r1, #-20]
    str r3, [r0, #-32]
    ubfx r3, r4, #10, #13
    lsr r4, r4, #23
    bfi r4, r12, #9, #4
    orr r3, r3, r4, lsl #16
    str r3, [r0, #-28]
    ubfx r3, r12, #4, #13
    ubfx r4, r12, #17, #13
    orr r3, r3, r4, lsl #16
    lsr r12, r12, #30
    ldr r4, [r1, #-16]
    str r3, [r0, #-24]
    bfi r12, r4, #2, #11
    ubfx r3, r4, #11, #13
    orr r12, r12, r3, lsl #16
    lsr r4, r4, #24
    ldr r3, [r1, #-12]
    str r12, [r0, #-20]
    bfi r4, r3, #8, #5
    ubfx r12, r3, #5, #13
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-8]
    str r12, [r0, #-16]
    ubfx r12, r3, #18, #13
    lsr r3, r3, #31
    bfi r3, r4, #1, #12
    orr r3, r12, r3, lsl #16
    ldr r12, [r1, #-4]
    str r3, [r0, #-12]
    ubfx r3, r4, #12, #13
    lsrs r4, r4, #25
    bfi r4, r12, #7, #6
    orr r3, r3, r4, lsl #16
    str r3, [r0, #-8]
    ubfx r3, r12, #6, #13
    ubfx r4, r12, #19, #13
    orr r4, r3, r4, lsl #16
    subs r2, #1
    .p2align 2
saber_unpack_13_m4_loop:
    // [bw] kernel: 93 modelled cycles a pass on cortex-m4, bound 93
    ldr r3, [r1], #52
    str r4, [r0, #-4]
    ubfx r4, r3, #0, #13
    ubfx r12, r3, #13, #13
    orr r4, r4, r12, lsl #16
    lsr r12, r3, #26
    ldr r3, [r1, #-48]
    str r4, [r0], #64
    bfi r12, r3, #6, #7
    ubfx r4, r3, #7, #13
    orr r12, r12, r4, lsl #16
    lsr r4, r3, #20
    ldr r3, [r1, #-44]
    str r12, [r0, #-60]
    bfi r4, r3, #12, #1
    ubfx r12, r3, #1, #13
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-40]
    str r12, [r0, #-56]
    ubfx r12, r3, #14, #13
    lsr r3, r3, #27
    bfi r3, r4, #5, #8
    orr r3, r12, r3, lsl #16
    ldr r12, [r1, #-36]
    str r3, [r0, #-52]
    ubfx r3, r4, #8, #13
    lsr r4, r4, #21
    bfi r4, r12, #11, #2
    orr r3, r3, r4, lsl #16
    str r3, [r0, #-48]
    ubfx r3, r12, #2, #13
    ubfx r4, r12, #15, #13
    orr r3, r3, r4, lsl #16
    lsr r12, r12, #28
    ldr r4, [r1, #-32]
    str r3, [r0, #-44]
    bfi r12, r4, #4, #9
    ubfx r3, r4, #9, #13
    orr r12, r12, r3, lsl #16
    lsr r4, r4, #22
    ldr r3, [r1, #-28]
    str r12, [r0, #-40]
    bfi r4, r3, #10, #3
    ubfx r12, r3, #3, #13
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-24]
    str r12, [r0, #-36]
    ubfx r12, r3, #16, #13
    lsr r3, r3, #29
    bfi r3, r4, #3, #10
    orr r3, r12, r3, lsl #16
    ldr r12, [r1, #-20]
    str r3, [r0, #-32]
    ubfx r3, r4, #10, #13
    lsr r4, r4, #23
    bfi r4, r12, #9, #4
    orr r3, r3, r4, lsl #16
    str r3, [r0, #-28]
    ubfx r3, r12, #4, #13
    ubfx r4, r12, #17, #13
    orr r3, r3, r4, lsl #16
    lsr r12, r12, #30
    ldr r4, [r1, #-16]
    str r3, [r0, #-24]
    bfi r12, r4, #2, #11
    ubfx r3, r4, #11, #13
    orr r12, r12, r3, lsl #16
    lsr r4, r4, #24
    ldr r3, [r1, #-12]
    str r12, [r0, #-20]
    bfi r4, r3, #8, #5
    ubfx r12, r3, #5, #13
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-8]
    str r12, [r0, #-16]
    ubfx r12, r3, #18, #13
    lsr r3, r3, #31
    bfi r3, r4, #1, #12
    orr r3, r12, r3, lsl #16
    ldr r12, [r1, #-4]
    str r3, [r0, #-12]
    ubfx r3, r4, #12, #13
    lsrs r4, r4, #25
    bfi r4, r12, #7, #6
    orr r3, r3, r4, lsl #16
    str r3, [r0, #-8]
    ubfx r3, r12, #6, #13
    ubfx r4, r12, #19, #13
    orr r4, r3, r4, lsl #16
    subs r2, #1
    bne saber_unpack_13_m4_loop
    // [bw] epilogue
    str r4, [r0, #-4]
    // [bw] end of the loop
    pop {r4}
    bx lr
    .size saber_unpack_13_m4, . - saber_unpack_13_m4
