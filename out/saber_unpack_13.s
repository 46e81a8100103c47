// a = the fields of 13 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_unpack_13(uint16_t a[256], const uint8_t packed[416]);

    .syntax unified
    .thumb
    .section .text.saber_unpack_13, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_unpack_13
    .type saber_unpack_13, %function
    .p2align 2
saber_unpack_13:
    push {r4, r5}
    movs r2, #8
    // [bw] prologue
    ldr r3, [r1], #52
    ldr r5, [r1, #-48]
    ubfx r4, r3, #0, #13
    ubfx r12, r3, #13, #13
    lsrs r3, r3, #26
    orr r4, r4, r12, lsl #16
    ubfx r12, r5, #7, #13
    bfi r3, r5, #6, #7
    orr r12, r3, r12, lsl #16
    ldr r3, [r1, #-44]
    lsrs r5, r5, #20
    strd r4, r12, [r0], #64
    ubfx r12, r3, #1, #13
    ldr r4, [r1, #-40]
    bfi r5, r3, #12, #1
    orr r12, r5, r12, lsl #16
    lsrs r5, r3, #27
    bfi r5, r4, #5, #8
    ubfx r3, r3, #14, #13
    orr r5, r3, r5, lsl #16
    ldr r3, [r1, #-36]
    strd r12, r5, [r0, #-56]
    ubfx r12, r4, #8, #13
    lsrs r4, r4, #21
    bfi r4, r3, #11, #2
    ubfx r5, r3, #2, #13
    orr r12, r12, r4, lsl #16
    ubfx r4, r3, #15, #13
    lsrs r3, r3, #28
    orr r4, r5, r4, lsl #16
    ldr r5, [r1, #-32]
    strd r12, r4, [r0, #-48]
    ubfx r12, r5, #9, #13
    bfi r3, r5, #4, #9
    orr r3, r3, r12, lsl #16
    lsr r4, r5, #22
    ldr r5, [r1, #-28]
    subs r2, #1
    bfi r4, r5, #10, #3
    ubfx r12, r5, #3, #13
    .p2align 2
saber_unpack_13_loop:
    // [bw] kernel: 85 modelled cycles a pass on cortex-m55, bound 85
    orr r4, r4, r12, lsl #16
    ldr r12, [r1, #-24]
    strd r3, r4, [r0, #-40]
    ubfx r3, r5, #16, #13
    lsrs r4, r5, #29
    bfi r4, r12, #3, #10
    ldr r5, [r1, #-20]
    orr r3, r3, r4, lsl #16
    lsr r4, r12, #23
    bfi r4, r5, #9, #4
    ubfx r12, r12, #10, #13
    orr r4, r12, r4, lsl #16
    ubfx r12, r5, #4, #13
    strd r3, r4, [r0, #-32]
    ldr r3, [r1, #-16]
    ubfx r4, r5, #17, #13
    lsrs r5, r5, #30
    orr r4, r12, r4, lsl #16
    bfi r5, r3, #2, #11
    ubfx r12, r3, #11, #13
    lsrs r3, r3, #24
    orr r5, r5, r12, lsl #16
    ldr r12, [r1, #-12]
    strd r4, r5, [r0, #-24]
    bfi r3, r12, #8, #5
    ubfx r4, r12, #5, #13
    ldr r5, [r1, #-8]
    orr r3, r3, r4, lsl #16
    lsr r4, r12, #31
    bfi r4, r5, #1, #12
    ubfx r12, r12, #18, #13
    orr r4, r12, r4, lsl #16
    ldr r12, [r1, #-4]
    strd r3, r4, [r0, #-16]
    ubfx r3, r5, #12, #13
    lsrs r4, r5, #25
    bfi r4, r12, #7, #6
    ubfx r5, r12, #6, #13
    ubfx r12, r12, #19, #13
    orr r4, r3, r4, lsl #16
    orr r5, r5, r12, lsl #16
    ldr r3, [r1], #52
    strd r4, r5, [r0, #-8]
    ubfx r4, r3, #0, #13
    ldr r5, [r1, #-48]
    ubfx r12, r3, #13, #13
    lsrs r3, r3, #26
    orr r4, r4, r12, lsl #16
    bfi r3, r5, #6, #7
    ubfx r12, r5, #7, #13
    lsrs r5, r5, #20
    orr r12, r3, r12, lsl #16
    ldr r3, [r1, #-44]
    strd r4, r12, [r0], #64
    ubfx r12, r3, #1, #13
    bfi r5, r3, #12, #1
    orr r12, r5, r12, lsl #16
    ldr r4, [r1, #-40]
    lsrs r5, r3, #27
    bfi r5, r4, #5, #8
    ubfx r3, r3, #14, #13
    orr r5, r3, r5, lsl #16
    ldr r3, [r1, #-36]
    strd r12, r5, [r0, #-56]
    ubfx r12, r4, #8, #13
    lsrs r4, r4, #21
    bfi r4, r3, #11, #2
    ubfx r5, r3, #2, #13
    orr r12, r12, r4, lsl #16
    ubfx r4, r3, #15, #13
    lsrs r3, r3, #28
    orr r4, r5, r4, lsl #16
    ldr r5, [r1, #-32]
    strd r12, r4, [r0, #-48]
    ubfx r12, r5, #9, #13
    bfi r3, r5, #4, #9
    orr r3, r3, r12, lsl #16
    lsrs r4, r5, #22
    ldr r5, [r1, #-28]
    subs r2, #1
    bfi r4, r5, #10, #3
    ubfx r12, r5, #3, #13
    bne saber_unpack_13_loop
    // [bw] epilogue
    orr r4, r4, r12, lsl #16
    ldr r12, [r1, #-24]
    lsr r2, r5, #29
    strd r3, r4, [r0, #-40]
    bfi r2, r12, #3, #10
    ubfx r3, r5, #16, #13
    ldr r5, [r1, #-20]
    orr r3, r3, r2, lsl #16
    lsr r4, r12, #23
    bfi r4, r5, #9, #4
    ubfx r12, r12, #10, #13
    orr r4, r12, r4, lsl #16
    ubfx r12, r5, #4, #13
    ubfx r2, r5, #17, #13
    strd r3, r4, [r0, #-32]
    ldr r3, [r1, #-16]
    lsr r5, r5, #30
    orr r4, r12, r2, lsl #16
    bfi r5, r3, #2, #11
    ubfx r12, r3, #11, #13
    lsr r3, r3, #24
    ldr r2, [r1, #-12]
    orr r5, r5, r12, lsl #16
    bfi r3, r2, #8, #5
    ubfx r12, r2, #5, #13
    strd r4, r5, [r0, #-24]
    ldr r5, [r1, #-8]
    lsr r4, r2, #31
    orr r3, r3, r12, lsl #16
    bfi r4, r5, #1, #12
    ubfx r12, r2, #18, #13
    orr r4, r12, r4, lsl #16
    ubfx r2, r5, #12, #13
    ldr r12, [r1, #-4]
    lsr r1, r5, #25
    bfi r1, r12, #7, #6
    ubfx r5, r12, #6, #13
    ubfx r12, r12, #19, #13
    orr r1, r2, r1, lsl #16
    orr r5, r5, r12, lsl #16
    strd r3, r4, [r0, #-16]
    strd r1, r5, [r0, #-8]
    // [bw] end of the loop
    pop {r4, r5}
    bx lr
    .size saber_unpack_13, . - saber_unpack_13
