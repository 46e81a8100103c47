// Packs (a + 4 - 2^9 m modulo 2^10) >> 4 into fields of 6 bits,
// where m has the bits of `message` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_encrypt_6_m4(uint8_t packed[192], const uint16_t a[256], const uint8_t message[32]);

    .syntax unified
    .thumb
    .section .text.saber_encrypt_6_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_encrypt_6_m4
    .type saber_encrypt_6_m4, %function
    .p2align 2
saber_encrypt_6_m4:
    push {r4-r8, r10, r11}
    movw r3, #4
    movt r3, #4
    mov r12, #8
    .p2align 2
saber_encrypt_6_m4_loop:
    // [bw] kernel: 177 modelled cycles a pass on cortex-m4, bound 176
    ldr.w r5, [r1, #0]
    ldr r10, [r2, #0]
    ldr r6, [r1, #4]
    ldr r7, [r1, #8]
    uadd16 r8, r5, r3
    ubfx r5, r10, #0, #1
    ubfx r4, r10, #1, #1
    orr r5, r5, r4, lsl #16
    eor r5, r8, r5, lsl #9
    lsr r8, r5, #4
    lsrs r5, r5, #20
    bfi r8, r5, #6, #6
    uadd16 r5, r6, r3
    ubfx r6, r10, #2, #1
    ubfx r4, r10, #3, #1
    orr r6, r6, r4, lsl #16
    eor r5, r5, r6, lsl #9
    lsrs r6, r5, #4
    bfi r8, r6, #12, #6
    lsrs r6, r5, #20
    bfi r8, r6, #18, #6
    uadd16 r6, r7, r3
    ubfx r5, r10, #4, #1
    ubfx r7, r10, #5, #1
    orr r7, r5, r7, lsl #16
    eor r5, r6, r7, lsl #9
    lsrs r7, r5, #4
    bfi r8, r7, #24, #6
    lsrs r7, r5, #20
    bfi r8, r7, #30, #2
    lsr r5, r5, #22
    ldr r7, [r1, #12]
    ldr r6, [r1, #16]
    ldr r4, [r1, #20]
    str r8, [r0, #0]
    uadd16 r7, r7, r3
    ubfx r8, r10, #6, #1
    ubfx r11, r10, #7, #1
    orr r8, r8, r11, lsl #16
    eor r7, r7, r8, lsl #9
    lsr r8, r7, #4
    bfi r5, r8, #4, #6
    lsrs r7, r7, #20
    bfi r5, r7, #10, #6
    uadd16 r6, r6, r3
    ubfx r7, r10, #8, #1
    ubfx r8, r10, #9, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r6, r7, #4
    bfi r5, r6, #16, #6
    lsrs r6, r7, #20
    bfi r5, r6, #22, #6
    uadd16 r6, r4, r3
    ubfx r7, r10, #10, #1
    ubfx r8, r10, #11, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r4, r7, #4
    bfi r5, r4, #28, #4
    lsrs r6, r7, #8
    lsrs r4, r7, #20
    bfi r6, r4, #2, #6
    ldr r4, [r1, #24]
    ldr r7, [r1, #28]
    str r5, [r0, #4]
    uadd16 r5, r4, r3
    ubfx r8, r10, #12, #1
    ubfx r4, r10, #13, #1
    orr r8, r8, r4, lsl #16
    eor r5, r5, r8, lsl #9
    lsrs r4, r5, #4
    bfi r6, r4, #8, #6
    lsrs r4, r5, #20
    bfi r6, r4, #14, #6
    uadd16 r5, r7, r3
    ubfx r7, r10, #14, #1
    ubfx r8, r10, #15, #1
    orr r8, r7, r8, lsl #16
    eor r7, r5, r8, lsl #9
    lsrs r4, r7, #4
    bfi r6, r4, #20, #6
    lsrs r4, r7, #20
    bfi r6, r4, #26, #6
    ubfx r7, r10, #16, #1
    ubfx r8, r10, #17, #1
    orr r4, r7, r8, lsl #16
    ldr r8, [r1, #32]
    ldr r7, [r1, #36]
    ldr r5, [r1, #40]
    str r6, [r0, #8]
    uadd16 r6, r8, r3
    eor r4, r6, r4, lsl #9
    lsr r8, r4, #4
    lsrs r4, r4, #20
    bfi r8, r4, #6, #6
    uadd16 r6, r7, r3
    ubfx r7, r10, #18, #1
    ubfx r4, r10, #19, #1
    orr r4, r7, r4, lsl #16
    eor r7, r6, r4, lsl #9
    lsrs r4, r7, #4
    bfi r8, r4, #12, #6
    lsrs r4, r7, #20
    bfi r8, r4, #18, #6
    uadd16 r6, r5, r3
    ubfx r7, r10, #20, #1
    ubfx r5, r10, #21, #1
    orr r5, r7, r5, lsl #16
    eor r7, r6, r5, lsl #9
    lsrs r5, r7, #4
    bfi r8, r5, #24, #6
    lsr r5, r7, #20
    bfi r8, r5, #30, #2
    lsrs r6, r7, #22
    ldr r5, [r1, #44]
    ldr r7, [r1, #48]
    ldr r4, [r1, #52]
    str r8, [r0, #12]
    uadd16 r5, r5, r3
    ubfx r8, r10, #22, #1
    ubfx r11, r10, #23, #1
    orr r8, r8, r11, lsl #16
    eor r5, r5, r8, lsl #9
    lsr r8, r5, #4
    bfi r6, r8, #4, #6
    lsrs r5, r5, #20
    bfi r6, r5, #10, #6
    uadd16 r5, r7, r3
    ubfx r7, r10, #24, #1
    ubfx r8, r10, #25, #1
    orr r8, r7, r8, lsl #16
    eor r7, r5, r8, lsl #9
    lsrs r5, r7, #4
    bfi r6, r5, #16, #6
    lsrs r5, r7, #20
    bfi r6, r5, #22, #6
    uadd16 r5, r4, r3
    ubfx r7, r10, #26, #1
    ubfx r8, r10, #27, #1
    orr r8, r7, r8, lsl #16
    eor r7, r5, r8, lsl #9
    lsrs r4, r7, #4
    bfi r6, r4, #28, #4
    lsrs r5, r7, #8
    lsrs r4, r7, #20
    bfi r5, r4, #2, #6
    ldr r4, [r1, #56]
    ldr r7, [r1, #60]
    str r6, [r0, #16]
    uadd16 r6, r4, r3
    ubfx r8, r10, #28, #1
    ubfx r4, r10, #29, #1
    orr r8, r8, r4, lsl #16
    eor r6, r6, r8, lsl #9
    lsrs r4, r6, #4
    bfi r5, r4, #8, #6
    lsrs r4, r6, #20
    bfi r5, r4, #14, #6
    uadd16 r6, r7, r3
    ubfx r7, r10, #30, #1
    ubfx r8, r10, #31, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r4, r7, #4
    bfi r5, r4, #20, #6
    lsrs r4, r7, #20
    bfi r5, r4, #26, #6
    str r5, [r0, #20]
    adds r0, r0, #24
    adds r1, r1, #64
    adds r2, #4
    subs r12, r12, #1
    bne saber_encrypt_6_m4_loop
    pop {r4-r8, r10, r11}
    bx lr
    .size saber_encrypt_6_m4, . - saber_encrypt_6_m4
