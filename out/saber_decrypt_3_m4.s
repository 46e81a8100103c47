// The bits of `message` = (a + 196 - 2^7 c modulo 2^10) >> 9,
// where c has the fields of 3 bits in `packed` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_decrypt_3_m4(uint8_t message[32], const uint16_t a[256], const uint8_t packed[96]);

    .syntax unified
    .thumb
    .section .text.saber_decrypt_3_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_decrypt_3_m4
    .type saber_decrypt_3_m4, %function
    .p2align 2
saber_decrypt_3_m4:
    push {r4-r8, r10, r11}
    movw r3, #196
    movt r3, #196
    mov r12, #8
    .p2align 2
saber_decrypt_3_m4_loop:
    // [bw] kernel: 193 modelled cycles a pass on cortex-m4, bound 187
    ldr r4, [r1, #0]
    ldr r5, [r2, #0]
    ldr r6, [r1, #4]
    ldr r7, [r1, #8]
    uadd16 r8, r4, r3
    ubfx r4, r5, #0, #3
    ubfx r10, r5, #3, #3
    orr r4, r4, r10, lsl #16
    lsls r4, r4, #7
    usub16 r4, r8, r4
    lsr r8, r4, #9
    lsrs r4, r4, #25
    bfi r8, r4, #1, #1
    uadd16 r4, r6, r3
    ubfx r6, r5, #6, #3
    ubfx r10, r5, #9, #3
    orr r6, r6, r10, lsl #16
    lsls r6, r6, #7
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r8, r6, #2, #1
    lsrs r4, r4, #25
    bfi r8, r4, #3, #1
    uadd16 r4, r7, r3
    ubfx r6, r5, #12, #3
    ubfx r7, r5, #15, #3
    orr r6, r6, r7, lsl #16
    lsls r6, r6, #7
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r8, r6, #4, #1
    lsrs r4, r4, #25
    bfi r8, r4, #5, #1
    ubfx r4, r5, #18, #3
    ubfx r6, r5, #21, #3
    orr r4, r4, r6, lsl #16
    ldr r6, [r1, #12]
    ldr r7, [r1, #16]
    uadd16 r6, r6, r3
    lsls r4, r4, #7
    usub16 r4, r6, r4
    lsrs r6, r4, #9
    bfi r8, r6, #6, #1
    lsrs r4, r4, #25
    bfi r8, r4, #7, #1
    uadd16 r4, r7, r3
    ubfx r6, r5, #24, #3
    ubfx r7, r5, #27, #3
    orr r6, r6, r7, lsl #16
    lsls r6, r6, #7
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r8, r6, #8, #1
    lsrs r4, r4, #25
    bfi r8, r4, #9, #1
    lsrs r4, r5, #30
    ldr r5, [r1, #20]
    ldr r6, [r2, #4]
    ldr r7, [r1, #24]
    ldr r10, [r1, #28]
    uadd16 r5, r5, r3
    bfi r4, r6, #2, #1
    ubfx r11, r6, #1, #3
    orr r4, r4, r11, lsl #16
    lsls r4, r4, #7
    usub16 r4, r5, r4
    lsrs r5, r4, #9
    bfi r8, r5, #10, #1
    lsrs r4, r4, #25
    bfi r8, r4, #11, #1
    uadd16 r4, r7, r3
    ubfx r5, r6, #4, #3
    ubfx r7, r6, #7, #3
    orr r5, r5, r7, lsl #16
    lsls r5, r5, #7
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r8, r5, #12, #1
    lsrs r4, r4, #25
    bfi r8, r4, #13, #1
    uadd16 r4, r10, r3
    ubfx r5, r6, #10, #3
    ubfx r7, r6, #13, #3
    orr r5, r5, r7, lsl #16
    lsls r5, r5, #7
    usub16 r4, r4, r5
    lsr r5, r4, #9
    bfi r8, r5, #14, #1
    lsrs r4, r4, #25
    bfi r8, r4, #15, #1
    ubfx r4, r6, #16, #3
    ubfx r5, r6, #19, #3
    orr r4, r4, r5, lsl #16
    ldr r5, [r1, #32]
    ldr r7, [r1, #36]
    ldr r10, [r1, #40]
    ldr r11, [r2, #8]
    uadd16 r5, r5, r3
    lsls r4, r4, #7
    usub16 r4, r5, r4
    lsrs r5, r4, #9
    bfi r8, r5, #16, #1
    lsrs r4, r4, #25
    bfi r8, r4, #17, #1
    uadd16 r4, r7, r3
    ubfx r5, r6, #22, #3
    ubfx r7, r6, #25, #3
    orr r5, r5, r7, lsl #16
    lsls r5, r5, #7
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r8, r5, #18, #1
    lsrs r4, r4, #25
    bfi r8, r4, #19, #1
    ubfx r4, r6, #28, #3
    lsrs r5, r6, #31
    uadd16 r6, r10, r3
    bfi r5, r11, #1, #2
    orr r4, r4, r5, lsl #16
    lsls r4, r4, #7
    usub16 r4, r6, r4
    lsrs r5, r4, #9
    bfi r8, r5, #20, #1
    lsrs r4, r4, #25
    bfi r8, r4, #21, #1
    ldr r4, [r1, #44]
    ldr r5, [r1, #48]
    ldr r6, [r1, #52]
    uadd16 r4, r4, r3
    ubfx r7, r11, #2, #3
    ubfx r10, r11, #5, #3
    orr r7, r7, r10, lsl #16
    lsls r7, r7, #7
    usub16 r4, r4, r7
    lsrs r7, r4, #9
    bfi r8, r7, #22, #1
    lsrs r4, r4, #25
    bfi r8, r4, #23, #1
    uadd16 r4, r5, r3
    ubfx r5, r11, #8, #3
    ubfx r7, r11, #11, #3
    orr r5, r5, r7, lsl #16
    lsls r5, r5, #7
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r8, r5, #24, #1
    lsrs r4, r4, #25
    bfi r8, r4, #25, #1
    uadd16 r4, r6, r3
    ubfx r5, r11, #14, #3
    ubfx r6, r11, #17, #3
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #7
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r8, r5, #26, #1
    lsrs r4, r4, #25
    bfi r8, r4, #27, #1
    ldr r4, [r1, #56]
    ldr r5, [r1, #60]
    uadd16 r4, r4, r3
    ubfx r6, r11, #20, #3
    ubfx r7, r11, #23, #3
    orr r6, r6, r7, lsl #16
    lsls r6, r6, #7
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r8, r6, #28, #1
    lsrs r4, r4, #25
    bfi r8, r4, #29, #1
    uadd16 r4, r5, r3
    ubfx r5, r11, #26, #3
    ubfx r6, r11, #29, #3
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #7
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r8, r5, #30, #1
    lsrs r4, r4, #25
    bfi r8, r4, #31, #1
    str r8, [r0], #4
    adds r1, r1, #64
    adds r2, r2, #12
    subs r12, r12, #1
    bne saber_decrypt_3_m4_loop
    pop {r4-r8, r10, r11}
    bx lr
    .size saber_decrypt_3_m4, . - saber_decrypt_3_m4
