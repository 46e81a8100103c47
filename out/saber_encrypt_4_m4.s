// Packs (a + 4 - 2^9 m modulo 2^10) >> 6 into fields of 4 bits,
// where m has the bits of `message` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_encrypt_4_m4(uint8_t packed[128], const uint16_t a[256], const uint8_t message[32]);

    .syntax unified
    .thumb
    .section .text.saber_encrypt_4_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_encrypt_4_m4
    .type saber_encrypt_4_m4, %function
    .p2align 2
saber_encrypt_4_m4:
    push {r4-r8, r10, r11, lr}
    movw r3, #4
    movt r3, #4
    mov r12, #8
    .p2align 2
saber_encrypt_4_m4_loop:
    // [bw] kernel: 169 modelled cycles a pass on cortex-m4, bound 168
    ldr.w r5, [r1, #0]
    ldr r11, [r2, #0]
    ldr.w r6, [r1, #4]
    ldr r7, [r1, #8]
    ldr r4, [r1, #12]
    ldr r10, [r1, #16]
    uadd16 r5, r5, r3
    ubfx r8, r11, #0, #1
    ubfx lr, r11, #1, #1
    orr r8, r8, lr, lsl #16
    eor r5, r5, r8, lsl #9
    lsr r8, r5, #6
    lsrs r5, r5, #22
    bfi r8, r5, #4, #4
    uadd16 r5, r6, r3
    ubfx r6, r11, #2, #1
    ubfx lr, r11, #3, #1
    orr r6, r6, lr, lsl #16
    eor r5, r5, r6, lsl #9
    lsrs r6, r5, #6
    bfi r8, r6, #8, #4
    lsrs r6, r5, #22
    bfi r8, r6, #12, #4
    uadd16 r6, r7, r3
    ubfx r5, r11, #4, #1
    ubfx r7, r11, #5, #1
    orr r7, r5, r7, lsl #16
    eor r5, r6, r7, lsl #9
    lsrs r7, r5, #6
    bfi r8, r7, #16, #4
    lsrs r7, r5, #22
    bfi r8, r7, #20, #4
    uadd16 r6, r4, r3
    ubfx r7, r11, #6, #1
    ubfx r4, r11, #7, #1
    orr r4, r7, r4, lsl #16
    eor r7, r6, r4, lsl #9
    lsrs r4, r7, #6
    bfi r8, r4, #24, #4
    lsrs r4, r7, #22
    bfi r8, r4, #28, #4
    ubfx r7, r11, #8, #1
    ubfx r4, r11, #9, #1
    orr r4, r7, r4, lsl #16
    uadd16 r6, r10, r3
    eor r4, r6, r4, lsl #9
    lsrs r5, r4, #6
    ldr r6, [r1, #20]
    ldr r7, [r1, #24]
    ldr r10, [r1, #28]
    ldr lr, [r1, #32]
    str r8, [r0, #0]
    lsrs r4, r4, #22
    bfi r5, r4, #4, #4
    uadd16 r6, r6, r3
    ubfx r8, r11, #10, #1
    ubfx r4, r11, #11, #1
    orr r8, r8, r4, lsl #16
    eor r6, r6, r8, lsl #9
    lsrs r4, r6, #6
    bfi r5, r4, #8, #4
    lsrs r4, r6, #22
    bfi r5, r4, #12, #4
    uadd16 r6, r7, r3
    ubfx r7, r11, #12, #1
    ubfx r8, r11, #13, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r4, r7, #6
    bfi r5, r4, #16, #4
    lsrs r4, r7, #22
    bfi r5, r4, #20, #4
    uadd16 r6, r10, r3
    ubfx r7, r11, #14, #1
    ubfx r8, r11, #15, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r4, r7, #6
    bfi r5, r4, #24, #4
    lsrs r4, r7, #22
    bfi r5, r4, #28, #4
    uadd16 r6, lr, r3
    ubfx r7, r11, #16, #1
    ubfx r8, r11, #17, #1
    orr r8, r7, r8, lsl #16
    eor r4, r6, r8, lsl #9
    lsr r8, r4, #6
    ldr r7, [r1, #36]
    ldr r10, [r1, #40]
    ldr.w r6, [r1, #44]
    ldr lr, [r1, #48]
    str r5, [r0, #4]
    lsrs r4, r4, #22
    bfi r8, r4, #4, #4
    uadd16 r5, r7, r3
    ubfx r7, r11, #18, #1
    ubfx r4, r11, #19, #1
    orr r4, r7, r4, lsl #16
    eor r7, r5, r4, lsl #9
    lsrs r4, r7, #6
    bfi r8, r4, #8, #4
    lsrs r4, r7, #22
    bfi r8, r4, #12, #4
    uadd16 r5, r10, r3
    ubfx r7, r11, #20, #1
    ubfx r4, r11, #21, #1
    orr r4, r7, r4, lsl #16
    eor r7, r5, r4, lsl #9
    lsrs r4, r7, #6
    bfi r8, r4, #16, #4
    lsrs r4, r7, #22
    bfi r8, r4, #20, #4
    uadd16 r5, r6, r3
    ubfx r7, r11, #22, #1
    ubfx r6, r11, #23, #1
    orr r6, r7, r6, lsl #16
    eor r7, r5, r6, lsl #9
    lsrs r6, r7, #6
    bfi r8, r6, #24, #4
    lsrs r6, r7, #22
    bfi r8, r6, #28, #4
    uadd16 r5, lr, r3
    ubfx r7, r11, #24, #1
    ubfx r6, r11, #25, #1
    orr r6, r7, r6, lsl #16
    eor r6, r5, r6, lsl #9
    lsrs r5, r6, #6
    ldr r7, [r1, #52]
    ldr r10, [r1, #56]
    ldr.w r4, [r1, #60]
    str r8, [r0, #8]
    lsrs r6, r6, #22
    bfi r5, r6, #4, #4
    uadd16 r6, r7, r3
    ubfx r7, r11, #26, #1
    ubfx r8, r11, #27, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r6, r7, #6
    bfi r5, r6, #8, #4
    lsrs r6, r7, #22
    bfi r5, r6, #12, #4
    uadd16 r6, r10, r3
    ubfx r7, r11, #28, #1
    ubfx r8, r11, #29, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r6, r7, #6
    bfi r5, r6, #16, #4
    lsrs r6, r7, #22
    bfi r5, r6, #20, #4
    uadd16 r6, r4, r3
    ubfx r7, r11, #30, #1
    ubfx r8, r11, #31, #1
    orr r8, r7, r8, lsl #16
    eor r7, r6, r8, lsl #9
    lsrs r4, r7, #6
    bfi r5, r4, #24, #4
    lsrs r4, r7, #22
    bfi r5, r4, #28, #4
    str r5, [r0, #12]
    adds r0, r0, #16
    adds r1, r1, #64
    adds r2, #4
    subs r12, r12, #1
    bne saber_encrypt_4_m4_loop
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size saber_encrypt_4_m4, . - saber_encrypt_4_m4
