// a = the fields of 10 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_unpack_10(uint16_t a[256], const uint8_t packed[320]);

    .syntax unified
    .thumb
    .section .text.saber_unpack_10, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_unpack_10
    .type saber_unpack_10, %function
    .p2align 2
saber_unpack_10:
    push {r4, r5}
    movs r2, #8
    // [bw] prologue
    ldr r4, [r1], #40
    ldr r3, [r1, #-36]
    ubfx r12, r4, #10, #10
    ubfx r5, r4, #0, #10
    orr r5, r5, r12, lsl #16
    lsr r12, r4, #30
    bfi r12, r3, #2, #8
    ubfx r4, r4, #20, #10
    orr r12, r4, r12, lsl #16
    ubfx r4, r3, #8, #10
    strd r5, r12, [r0], #64
    ldr r5, [r1, #-32]
    ubfx r12, r3, #18, #10
    lsrs r3, r3, #28
    orr r4, r4, r12, lsl #16
    ubfx r12, r5, #6, #10
    bfi r3, r5, #4, #6
    orr r12, r3, r12, lsl #16
    ubfx r3, r5, #16, #10
    strd r4, r12, [r0, #-56]
    ldr r4, [r1, #-28]
    lsrs r5, r5, #26
    bfi r5, r4, #6, #4
    ubfx r12, r4, #4, #10
    orr r3, r3, r5, lsl #16
    ubfx r5, r4, #14, #10
    lsrs r4, r4, #24
    orr r12, r12, r5, lsl #16
    ldr r5, [r1, #-24]
    strd r3, r12, [r0, #-48]
    ubfx r12, r5, #2, #10
    bfi r4, r5, #8, #2
    ldr r3, [r1, #-20]
    orr r12, r4, r12, lsl #16
    ubfx r4, r5, #22, #10
    ubfx r5, r5, #12, #10
    orr r5, r5, r4, lsl #16
    ubfx r4, r3, #10, #10
    strd r12, r5, [r0, #-40]
    ldr r12, [r1, #-16]
    ubfx r5, r3, #0, #10
    orr r5, r5, r4, lsl #16
    lsrs r4, r3, #30
    bfi r4, r12, #2, #8
    ubfx r3, r3, #20, #10
    orr r4, r3, r4, lsl #16
    ubfx r3, r12, #8, #10
    strd r5, r4, [r0, #-32]
    ubfx r5, r12, #18, #10
    ldr r4, [r1, #-12]
    orr r3, r3, r5, lsl #16
    lsr r12, r12, #28
    ubfx r5, r4, #6, #10
    bfi r12, r4, #4, #6
    orr r12, r12, r5, lsl #16
    ubfx r5, r4, #16, #10
    strd r3, r12, [r0, #-24]
    ldr r3, [r1, #-8]
    lsrs r4, r4, #26
    subs r2, #1
    bfi r4, r3, #6, #4
    ubfx r12, r3, #4, #10
    orr r5, r5, r4, lsl #16
    ubfx r4, r3, #14, #10
    lsr r3, r3, #24
    orr r4, r12, r4, lsl #16
    ldr r12, [r1, #-4]
    strd r5, r4, [r0, #-16]
    ubfx r4, r12, #2, #10
    bfi r3, r12, #8, #2
    .p2align 2
saber_unpack_10_loop:
    // [bw] kernel: 78 modelled cycles a pass on cortex-m55, bound 78
    orr r3, r3, r4, lsl #16
    ubfx r4, r12, #12, #10
    ubfx r12, r12, #22, #10
    ldr r5, [r1], #40
    orr r12, r4, r12, lsl #16
    ubfx r4, r5, #0, #10
    strd r3, r12, [r0, #-8]
    ubfx r12, r5, #10, #10
    ldr r3, [r1, #-36]
    orr r4, r4, r12, lsl #16
    lsr r12, r5, #30
    bfi r12, r3, #2, #8
    ubfx r5, r5, #20, #10
    orr r12, r5, r12, lsl #16
    ubfx r5, r3, #8, #10
    strd r4, r12, [r0], #64
    ubfx r12, r3, #18, #10
    lsrs r4, r3, #28
    ldr r3, [r1, #-32]
    orr r5, r5, r12, lsl #16
    ubfx r12, r3, #6, #10
    bfi r4, r3, #4, #6
    orr r12, r4, r12, lsl #16
    ubfx r4, r3, #16, #10
    strd r5, r12, [r0, #-56]
    ldr r5, [r1, #-28]
    lsrs r3, r3, #26
    bfi r3, r5, #6, #4
    ubfx r12, r5, #4, #10
    orr r4, r4, r3, lsl #16
    ubfx r3, r5, #14, #10
    lsrs r5, r5, #24
    orr r12, r12, r3, lsl #16
    ldr r3, [r1, #-24]
    strd r4, r12, [r0, #-48]
    ubfx r4, r3, #2, #10
    bfi r5, r3, #8, #2
    orr r4, r5, r4, lsl #16
    ubfx r5, r3, #12, #10
    ubfx r12, r3, #22, #10
    ldr r3, [r1, #-20]
    orr r5, r5, r12, lsl #16
    ubfx r12, r3, #10, #10
    strd r4, r5, [r0, #-40]
    ubfx r4, r3, #0, #10
    orr r5, r4, r12, lsl #16
    ldr r4, [r1, #-16]
    lsr r12, r3, #30
    bfi r12, r4, #2, #8
    ubfx r3, r3, #20, #10
    orr r12, r3, r12, lsl #16
    ubfx r3, r4, #8, #10
    strd r5, r12, [r0, #-32]
    ubfx r5, r4, #18, #10
    ldr r12, [r1, #-12]
    orr r3, r3, r5, lsl #16
    lsrs r4, r4, #28
    ubfx r5, r12, #6, #10
    bfi r4, r12, #4, #6
    orr r4, r4, r5, lsl #16
    ubfx r5, r12, #16, #10
    lsr r12, r12, #26
    strd r3, r4, [r0, #-24]
    ldr r3, [r1, #-8]
    subs r2, #1
    bfi r12, r3, #6, #4
    ubfx r4, r3, #4, #10
    orr r5, r5, r12, lsl #16
    ubfx r12, r3, #14, #10
    lsr r3, r3, #24
    orr r4, r4, r12, lsl #16
    ldr r12, [r1, #-4]
    strd r5, r4, [r0, #-16]
    ubfx r4, r12, #2, #10
    bfi r3, r12, #8, #2
    bne saber_unpack_10_loop
    // [bw] epilogue
    orr r3, r3, r4, lsl #16
    ubfx r1, r12, #22, #10
    ubfx r4, r12, #12, #10
    orr r12, r4, r1, lsl #16
    strd r3, r12, [r0, #-8]
    // [bw] end of the loop
    pop {r4, r5}
    bx lr
    .size saber_unpack_10, . - saber_unpack_10
