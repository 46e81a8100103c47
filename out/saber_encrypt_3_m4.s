// Packs (a + 4 - 2^9 m modulo 2^10) >> 7 into fields of 3 bits,
// where m has the bits of `message` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_encrypt_3_m4(uint8_t packed[96], const uint16_t a[256], const uint8_t message[32]);

    .syntax unified
    .thumb
    .section .text.saber_encrypt_3_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_encrypt_3_m4
    .type saber_encrypt_3_m4, %function
    .p2align 2
saber_encrypt_3_m4:
    push {r4-r8, r10, r11}
    movw r3, #4
    movt r3, #4
    mov r12, #8
    .p2align 2
saber_encrypt_3_m4_loop:
    // [bw] kernel: 176 modelled cycles a pass on cortex-m4, bound 172
    ldr.w r5, [r1, #0]
    ldr r10, [r2, #0]
    ldr.w r6, [r1, #4]
    ldr r8, [r1, #8]
    uadd16 r7, r5, r3
    ubfx r5, r10, #0, #1
    ubfx r4, r10, #1, #1
    orr r5, r5, r4, lsl #16
    eor r5, r7, r5, lsl #9
    lsrs r7, r5, #7
    lsrs r5, r5, #23
    bfi r7, r5, #3, #3
    uadd16 r5, r6, r3
    ubfx r6, r10, #2, #1
    ubfx r4, r10, #3, #1
    orr r6, r6, r4, lsl #16
    eor r5, r5, r6, lsl #9
    lsrs r6, r5, #7
    bfi r7, r6, #6, #3
    lsrs r6, r5, #23
    bfi r7, r6, #9, #3
    ubfx r5, r10, #4, #1
    ubfx r6, r10, #5, #1
    orr r6, r5, r6, lsl #16
    uadd16 r8, r8, r3
    eor r5, r8, r6, lsl #9
    lsr r8, r5, #7
    ldr r6, [r1, #12]
    ldr r4, [r1, #16]
    ldr r11, [r1, #20]
    bfi r7, r8, #12, #3
    lsrs r5, r5, #23
    bfi r7, r5, #15, #3
    uadd16 r6, r6, r3
    ubfx r5, r10, #6, #1
    ubfx r8, r10, #7, #1
    orr r8, r5, r8, lsl #16
    eor r5, r6, r8, lsl #9
    lsr r8, r5, #7
    bfi r7, r8, #18, #3
    lsrs r5, r5, #23
    bfi r7, r5, #21, #3
    uadd16 r6, r4, r3
    ubfx r5, r10, #8, #1
    ubfx r8, r10, #9, #1
    orr r8, r5, r8, lsl #16
    eor r5, r6, r8, lsl #9
    lsrs r4, r5, #7
    bfi r7, r4, #24, #3
    lsrs r4, r5, #23
    bfi r7, r4, #27, #3
    uadd16 r6, r11, r3
    ubfx r5, r10, #10, #1
    ubfx r8, r10, #11, #1
    orr r8, r5, r8, lsl #16
    eor r5, r6, r8, lsl #9
    lsr r4, r5, #7
    bfi r7, r4, #30, #2
    lsrs r6, r5, #9
    ldr r4, [r1, #24]
    ldr r8, [r1, #28]
    ldr r11, [r1, #32]
    str r7, [r0, #0]
    lsrs r5, r5, #23
    bfi r6, r5, #1, #3
    uadd16 r5, r4, r3
    ubfx r7, r10, #12, #1
    ubfx r4, r10, #13, #1
    orr r4, r7, r4, lsl #16
    eor r7, r5, r4, lsl #9
    lsrs r4, r7, #7
    bfi r6, r4, #4, #3
    lsrs r4, r7, #23
    bfi r6, r4, #7, #3
    uadd16 r5, r8, r3
    ubfx r7, r10, #14, #1
    ubfx r8, r10, #15, #1
    orr r8, r7, r8, lsl #16
    eor r7, r5, r8, lsl #9
    lsrs r4, r7, #7
    ldr r5, [r1, #36]
    ldr r8, [r1, #40]
    bfi r6, r4, #10, #3
    lsrs r4, r7, #23
    bfi r6, r4, #13, #3
    uadd16 r7, r11, r3
    ubfx r4, r10, #16, #1
    ubfx r11, r10, #17, #1
    orr r4, r4, r11, lsl #16
    eor r7, r7, r4, lsl #9
    lsrs r4, r7, #7
    bfi r6, r4, #16, #3
    lsrs r4, r7, #23
    bfi r6, r4, #19, #3
    uadd16 r5, r5, r3
    ubfx r7, r10, #18, #1
    ubfx r4, r10, #19, #1
    orr r4, r7, r4, lsl #16
    eor r7, r5, r4, lsl #9
    lsrs r4, r7, #7
    bfi r6, r4, #22, #3
    lsrs r4, r7, #23
    bfi r6, r4, #25, #3
    uadd16 r5, r8, r3
    ubfx r7, r10, #20, #1
    ubfx r8, r10, #21, #1
    orr r8, r7, r8, lsl #16
    eor r7, r5, r8, lsl #9
    lsrs r4, r7, #7
    bfi r6, r4, #28, #3
    lsrs r4, r7, #23
    bfi r6, r4, #31, #1
    lsrs r5, r7, #24
    ldr r4, [r1, #44]
    ldr r7, [r1, #48]
    ldr r8, [r1, #52]
    str r6, [r0, #4]
    uadd16 r6, r4, r3
    ubfx r4, r10, #22, #1
    ubfx r11, r10, #23, #1
    orr r4, r4, r11, lsl #16
    eor r6, r6, r4, lsl #9
    lsrs r4, r6, #7
    bfi r5, r4, #2, #3
    lsr r4, r6, #23
    bfi r5, r4, #5, #3
    uadd16 r6, r7, r3
    ubfx r7, r10, #24, #1
    ubfx r4, r10, #25, #1
    orr r4, r7, r4, lsl #16
    eor r7, r6, r4, lsl #9
    lsrs r4, r7, #7
    ldr r6, [r1, #56]
    ldr r11, [r1, #60]
    bfi r5, r4, #8, #3
    lsrs r4, r7, #23
    bfi r5, r4, #11, #3
    uadd16 r7, r8, r3
    ubfx r8, r10, #26, #1
    ubfx r4, r10, #27, #1
    orr r8, r8, r4, lsl #16
    eor r7, r7, r8, lsl #9
    lsrs r4, r7, #7
    bfi r5, r4, #14, #3
    lsrs r4, r7, #23
    bfi r5, r4, #17, #3
    uadd16 r6, r6, r3
    ubfx r7, r10, #28, #1
    ubfx r8, r10, #29, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r4, r7, #7
    bfi r5, r4, #20, #3
    lsrs r4, r7, #23
    bfi r5, r4, #23, #3
    uadd16 r6, r11, r3
    ubfx r7, r10, #30, #1
    ubfx r8, r10, #31, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r4, r7, #7
    bfi r5, r4, #26, #3
    lsrs r4, r7, #23
    bfi r5, r4, #29, #3
    str r5, [r0, #8]
    adds r0, r0, #12
    adds r1, r1, #64
    adds r2, #4
    subs r12, r12, #1
    bne saber_encrypt_3_m4_loop
    pop {r4-r8, r10, r11}
    bx lr
    .size saber_encrypt_3_m4, . - saber_encrypt_3_m4
