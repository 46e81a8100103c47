// a = the fields of 10 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_unpack_10_m4(uint16_t a[256], const uint8_t packed[320]);

    .syntax unified
    .thumb
    .section .text.saber_unpack_10_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_unpack_10_m4
    .type saber_unpack_10_m4, %function
    .p2align 2
saber_unpack_10_m4:
    push {r4}
    movs r2, #8
    // [bw] prologue
    ldr r12, [r1], #40
    ubfx r4, r12, #0, #10
    ubfx r3, r12, #10, #10
    orr r4, r4, r3, lsl #16
    ldr r3, [r1, #-36]
    str r4, [r0], #64
    ubfx r4, r12, #20, #10
    lsr r12, r12, #30
    bfi r12, r3, #2, #8
    orr r12, r4, r12, lsl #16
    str r12, [r0, #-60]
    ubfx r12, r3, #8, #10
    ubfx r4, r3, #18, #10
    orr r12, r12, r4, lsl #16
    lsr r4, r3, #28
    ldr r3, [r1, #-32]
    str r12, [r0, #-56]
    bfi r4, r3, #4, #6
    ubfx r12, r3, #6, #10
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-28]
    str r12, [r0, #-52]
    ubfx r12, r3, #16, #10
    lsrs r3, r3, #26
    bfi r3, r4, #6, #4
    orr r3, r12, r3, lsl #16
    str r3, [r0, #-48]
    ubfx r3, r4, #4, #10
    ubfx r12, r4, #14, #10
    orr r3, r3, r12, lsl #16
    lsrs r4, r4, #24
    ldr r12, [r1, #-24]
    str r3, [r0, #-44]
    bfi r4, r12, #8, #2
    ubfx r3, r12, #2, #10
    orr r3, r4, r3, lsl #16
    str r3, [r0, #-40]
    ubfx r3, r12, #12, #10
    ubfx r4, r12, #22, #10
    orr r3, r3, r4, lsl #16
    ldr r4, [r1, #-20]
    str r3, [r0, #-36]
    ubfx r3, r4, #0, #10
    ubfx r12, r4, #10, #10
    orr r12, r3, r12, lsl #16
    ldr r3, [r1, #-16]
    str r12, [r0, #-32]
    ubfx r12, r4, #20, #10
    lsrs r4, r4, #30
    bfi r4, r3, #2, #8
    orr r12, r12, r4, lsl #16
    str r12, [r0, #-28]
    ubfx r12, r3, #8, #10
    ubfx r4, r3, #18, #10
    orr r12, r12, r4, lsl #16
    lsrs r4, r3, #28
    ldr r3, [r1, #-12]
    str r12, [r0, #-24]
    bfi r4, r3, #4, #6
    ubfx r12, r3, #6, #10
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-8]
    str r12, [r0, #-20]
    ubfx r12, r3, #16, #10
    lsrs r3, r3, #26
    bfi r3, r4, #6, #4
    orr r3, r12, r3, lsl #16
    str r3, [r0, #-16]
    ubfx r3, r4, #4, #10
    ubfx r12, r4, #14, #10
    orr r3, r3, r12, lsl #16
    lsrs r4, r4, #24
    ldr r12, [r1, #-4]
    str r3, [r0, #-12]
    bfi r4, r12, #8, #2
    ubfx r3, r12, #2, #10
    orr r3, r4, r3, lsl #16
    str r3, [r0, #-8]
    ubfx r3, r12, #12, #10
    ubfx r4, r12, #22, #10
    orr r4, r3, r4, lsl #16
    subs.w r2, r2, #1
    .p2align 2
saber_unpack_10_m4_loop:
    // [bw] kernel: 86 modelled cycles a pass on cortex-m4, bound 86
    ldr r12, [r1], #40
    str r4, [r0, #-4]
    ubfx r4, r12, #0, #10
    ubfx r3, r12, #10, #10
    orr r4, r4, r3, lsl #16
    ldr r3, [r1, #-36]
    str r4, [r0], #64
    ubfx r4, r12, #20, #10
    lsr r12, r12, #30
    bfi r12, r3, #2, #8
    orr r12, r4, r12, lsl #16
    str r12, [r0, #-60]
    ubfx r12, r3, #8, #10
    ubfx r4, r3, #18, #10
    orr r12, r12, r4, lsl #16
    lsr r4, r3, #28
    ldr r3, [r1, #-32]
    str r12, [r0, #-56]
    bfi r4, r3, #4, #6
    ubfx r12, r3, #6, #10
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-28]
    str r12, [r0, #-52]
    ubfx r12, r3, #16, #10
    lsrs r3, r3, #26
    bfi r3, r4, #6, #4
    orr r3, r12, r3, lsl #16
    str r3, [r0, #-48]
    ubfx r3, r4, #4, #10
    ubfx r12, r4, #14, #10
    orr r3, r3, r12, lsl #16
    lsrs r4, r4, #24
    ldr r12, [r1, #-24]
    str r3, [r0, #-44]
    bfi r4, r12, #8, #2
    ubfx r3, r12, #2, #10
    orr r3, r4, r3, lsl #16
    str r3, [r0, #-40]
    ubfx r3, r12, #12, #10
    ubfx r4, r12, #22, #10
    orr r3, r3, r4, lsl #16
    ldr r4, [r1, #-20]
    str r3, [r0, #-36]
    ubfx r3, r4, #0, #10
    ubfx r12, r4, #10, #10
    orr r12, r3, r12, lsl #16
    ldr r3, [r1, #-16]
    str r12, [r0, #-32]
    ubfx r12, r4, #20, #10
    lsrs r4, r4, #30
    bfi r4, r3, #2, #8
    orr r12, r12, r4, lsl #16
    str r12, [r0, #-28]
    ubfx r12, r3, #8, #10
    ubfx r4, r3, #18, #10
    orr r12, r12, r4, lsl #16
    lsrs r4, r3, #28
    ldr r3, [r1, #-12]
    str r12, [r0, #-24]
    bfi r4, r3, #4, #6
    ubfx r12, r3, #6, #10
    orr r12, r4, r12, lsl #16
    ldr r4, [r1, #-8]
    str r12, [r0, #-20]
    ubfx r12, r3, #16, #10
    lsrs r3, r3, #26
    bfi r3, r4, #6, #4
    orr r3, r12, r3, lsl #16
    str r3, [r0, #-16]
    ubfx r3, r4, #4, #10
    ubfx r12, r4, #14, #10
    orr r3, r3, r12, lsl #16
    lsrs r4, r4, #24
    ldr r12, [r1, #-4]
    str r3, [r0, #-12]
    bfi r4, r12, #8, #2
    ubfx r3, r12, #2, #10
    orr r3, r4, r3, lsl #16
    str r3, [r0, #-8]
    ubfx r3, r12, #12, #10
    ubfx r4, r12, #22, #10
    orr r4, r3, r4, lsl #16
    subs r2, #1
    bne saber_unpack_10_m4_loop
    // [bw] epilogue
    str r4, [r0, #-4]
    // [bw] end of the loop
    pop {r4}
    bx lr
    .size saber_unpack_10_m4, . - saber_unpack_10_m4
