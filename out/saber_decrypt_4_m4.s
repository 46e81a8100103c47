// The bits of `message` = (a + 228 - 2^6 c modulo 2^10) >> 9,
// where c has the fields of 4 bits in `packed` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_decrypt_4_m4(uint8_t message[32], const uint16_t a[256], const uint8_t packed[128]);

    .syntax unified
    .thumb
    .section .text.saber_decrypt_4_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_decrypt_4_m4
    .type saber_decrypt_4_m4, %function
    .p2align 2
saber_decrypt_4_m4:
    push {r4-r8, r10, r11, lr}
    movw r3, #228
    movt r3, #228
    mov r12, #8
    .p2align 2
saber_decrypt_4_m4_loop:
    // [bw] kernel: 192 modelled cycles a pass on cortex-m4, bound 186
    ldr r4, [r1, #0]
    ldr r5, [r2, #0]
    ldr r6, [r1, #4]
    ldr r7, [r1, #8]
    ldr r8, [r1, #12]
    uadd16 r10, r4, r3
    ubfx r4, r5, #0, #4
    ubfx r11, r5, #4, #4
    orr r4, r4, r11, lsl #16
    lsls r4, r4, #6
    usub16 r4, r10, r4
    lsr r10, r4, #9
    lsrs r4, r4, #25
    bfi r10, r4, #1, #1
    uadd16 r4, r6, r3
    ubfx r6, r5, #8, #4
    ubfx r11, r5, #12, #4
    orr r6, r6, r11, lsl #16
    lsls r6, r6, #6
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r10, r6, #2, #1
    lsrs r4, r4, #25
    bfi r10, r4, #3, #1
    uadd16 r4, r7, r3
    ubfx r6, r5, #16, #4
    ubfx r7, r5, #20, #4
    orr r6, r6, r7, lsl #16
    lsls r6, r6, #6
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r10, r6, #4, #1
    lsrs r4, r4, #25
    bfi r10, r4, #5, #1
    uadd16 r4, r8, r3
    ubfx r6, r5, #24, #4
    ubfx r5, r5, #28, #4
    orr r5, r6, r5, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    ldr r6, [r1, #16]
    ldr r7, [r2, #4]
    ldr r8, [r1, #20]
    bfi r10, r5, #6, #1
    lsrs r4, r4, #25
    bfi r10, r4, #7, #1
    uadd16 r4, r6, r3
    ubfx r5, r7, #0, #4
    ubfx r6, r7, #4, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #8, #1
    lsrs r4, r4, #25
    bfi r10, r4, #9, #1
    uadd16 r4, r8, r3
    ubfx r5, r7, #8, #4
    ubfx r6, r7, #12, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #10, #1
    lsr r4, r4, #25
    bfi r10, r4, #11, #1
    ubfx r4, r7, #16, #4
    ubfx r5, r7, #20, #4
    orr r4, r4, r5, lsl #16
    ldr r5, [r1, #24]
    ldr r6, [r1, #28]
    ldr r8, [r1, #32]
    ldr r11, [r2, #8]
    ldr lr, [r1, #36]
    uadd16 r5, r5, r3
    lsls r4, r4, #6
    usub16 r4, r5, r4
    lsrs r5, r4, #9
    bfi r10, r5, #12, #1
    lsrs r4, r4, #25
    bfi r10, r4, #13, #1
    uadd16 r4, r6, r3
    ubfx r5, r7, #24, #4
    ubfx r6, r7, #28, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #14, #1
    lsrs r4, r4, #25
    bfi r10, r4, #15, #1
    uadd16 r4, r8, r3
    ubfx r5, r11, #0, #4
    ubfx r6, r11, #4, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #16, #1
    lsrs r4, r4, #25
    bfi r10, r4, #17, #1
    uadd16 r4, lr, r3
    ubfx r5, r11, #8, #4
    ubfx r6, r11, #12, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #18, #1
    lsrs r4, r4, #25
    bfi r10, r4, #19, #1
    ldr r4, [r1, #40]
    uadd16 r4, r4, r3
    ubfx r5, r11, #16, #4
    ubfx r6, r11, #20, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #20, #1
    ldr r5, [r1, #44]
    ldr r6, [r1, #48]
    ldr r7, [r2, #12]
    ldr r8, [r1, #52]
    ldr lr, [r1, #56]
    lsrs r4, r4, #25
    bfi r10, r4, #21, #1
    uadd16 r4, r5, r3
    ubfx r5, r11, #24, #4
    ubfx r11, r11, #28, #4
    orr r5, r5, r11, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #22, #1
    lsrs r4, r4, #25
    bfi r10, r4, #23, #1
    uadd16 r4, r6, r3
    ubfx r5, r7, #0, #4
    ubfx r6, r7, #4, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #24, #1
    lsrs r4, r4, #25
    bfi r10, r4, #25, #1
    uadd16 r4, r8, r3
    ubfx r5, r7, #8, #4
    ubfx r6, r7, #12, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #26, #1
    lsrs r4, r4, #25
    bfi r10, r4, #27, #1
    uadd16 r4, lr, r3
    ubfx r5, r7, #16, #4
    ubfx r6, r7, #20, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #28, #1
    lsrs r4, r4, #25
    bfi r10, r4, #29, #1
    ldr r4, [r1, #60]
    uadd16 r4, r4, r3
    ubfx r5, r7, #24, #4
    ubfx r6, r7, #28, #4
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #6
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #30, #1
    lsrs r4, r4, #25
    bfi r10, r4, #31, #1
    str r10, [r0], #4
    adds r1, r1, #64
    adds r2, r2, #16
    subs r12, r12, #1
    bne saber_decrypt_4_m4_loop
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size saber_decrypt_4_m4, . - saber_decrypt_4_m4
