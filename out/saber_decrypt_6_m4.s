// The bits of `message` = (a + 252 - 2^4 c modulo 2^10) >> 9,
// where c has the fields of 6 bits in `packed` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_decrypt_6_m4(uint8_t message[32], const uint16_t a[256], const uint8_t packed[192]);

    .syntax unified
    .thumb
    .section .text.saber_decrypt_6_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_decrypt_6_m4
    .type saber_decrypt_6_m4, %function
    .p2align 2
saber_decrypt_6_m4:
    push {r4-r8, r10, r11}
    movw r3, #252
    movt r3, #252
    mov r12, #8
    .p2align 2
saber_decrypt_6_m4_loop:
    // [bw] kernel: 198 modelled cycles a pass on cortex-m4, bound 192
    ldr r4, [r1, #0]
    ldr r5, [r2, #0]
    ldr r6, [r1, #4]
    uadd16 r4, r4, r3
    ubfx r7, r5, #0, #6
    ubfx r8, r5, #6, #6
    orr r7, r7, r8, lsl #16
    lsls r7, r7, #4
    usub16 r4, r4, r7
    lsr r10, r4, #9
    lsrs r4, r4, #25
    bfi r10, r4, #1, #1
    uadd16 r4, r6, r3
    ubfx r6, r5, #12, #6
    ubfx r8, r5, #18, #6
    orr r6, r6, r8, lsl #16
    lsls r6, r6, #4
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r10, r6, #2, #1
    lsrs r4, r4, #25
    bfi r10, r4, #3, #1
    ldr r4, [r1, #8]
    ldr r6, [r2, #4]
    ldr r8, [r1, #12]
    ldr r7, [r1, #16]
    uadd16 r4, r4, r3
    ubfx r11, r5, #24, #6
    lsrs r5, r5, #30
    bfi r5, r6, #2, #4
    orr r5, r11, r5, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #4, #1
    lsrs r4, r4, #25
    bfi r10, r4, #5, #1
    uadd16 r4, r8, r3
    ubfx r5, r6, #4, #6
    ubfx r8, r6, #10, #6
    orr r5, r5, r8, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #6, #1
    lsrs r4, r4, #25
    bfi r10, r4, #7, #1
    uadd16 r4, r7, r3
    ubfx r5, r6, #16, #6
    ubfx r8, r6, #22, #6
    orr r5, r5, r8, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #8, #1
    lsrs r4, r4, #25
    bfi r10, r4, #9, #1
    ldr r4, [r1, #20]
    ldr r5, [r2, #8]
    ldr r7, [r1, #24]
    uadd16 r4, r4, r3
    lsrs r6, r6, #28
    bfi r6, r5, #4, #2
    ubfx r8, r5, #2, #6
    orr r6, r6, r8, lsl #16
    lsls r6, r6, #4
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r10, r6, #10, #1
    lsrs r4, r4, #25
    bfi r10, r4, #11, #1
    uadd16 r4, r7, r3
    ubfx r6, r5, #8, #6
    ubfx r8, r5, #14, #6
    orr r6, r6, r8, lsl #16
    lsls r6, r6, #4
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r10, r6, #12, #1
    lsrs r4, r4, #25
    bfi r10, r4, #13, #1
    ldr r4, [r1, #28]
    ldr r8, [r1, #32]
    ldr r6, [r2, #12]
    ldr r7, [r1, #36]
    uadd16 r4, r4, r3
    ubfx r11, r5, #20, #6
    ubfx r5, r5, #26, #6
    orr r5, r11, r5, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #14, #1
    lsrs r4, r4, #25
    bfi r10, r4, #15, #1
    uadd16 r4, r8, r3
    ubfx r5, r6, #0, #6
    ubfx r8, r6, #6, #6
    orr r5, r5, r8, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #16, #1
    lsrs r4, r4, #25
    bfi r10, r4, #17, #1
    uadd16 r4, r7, r3
    ubfx r5, r6, #12, #6
    ubfx r8, r6, #18, #6
    orr r5, r5, r8, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #18, #1
    lsr r4, r4, #25
    bfi r10, r4, #19, #1
    ldr r4, [r1, #40]
    ldr r5, [r2, #16]
    ldr r8, [r1, #44]
    ldr r7, [r1, #48]
    ubfx r11, r6, #24, #6
    uadd16 r4, r4, r3
    lsrs r6, r6, #30
    bfi r6, r5, #2, #4
    orr r6, r11, r6, lsl #16
    lsls r6, r6, #4
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r10, r6, #20, #1
    lsrs r4, r4, #25
    bfi r10, r4, #21, #1
    uadd16 r4, r8, r3
    ubfx r6, r5, #4, #6
    ubfx r8, r5, #10, #6
    orr r6, r6, r8, lsl #16
    lsls r6, r6, #4
    usub16 r4, r4, r6
    lsrs r6, r4, #9
    bfi r10, r6, #22, #1
    lsrs r4, r4, #25
    bfi r10, r4, #23, #1
    uadd16 r4, r7, r3
    ubfx r6, r5, #16, #6
    ubfx r8, r5, #22, #6
    orr r6, r6, r8, lsl #16
    lsls r6, r6, #4
    usub16 r4, r4, r6
    lsr r6, r4, #9
    bfi r10, r6, #24, #1
    lsrs r4, r4, #25
    bfi r10, r4, #25, #1
    ldr r4, [r1, #52]
    ldr r6, [r2, #20]
    ldr r8, [r1, #56]
    ldr r7, [r1, #60]
    lsrs r5, r5, #28
    uadd16 r4, r4, r3
    bfi r5, r6, #4, #2
    ubfx r11, r6, #2, #6
    orr r5, r5, r11, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #26, #1
    lsrs r4, r4, #25
    bfi r10, r4, #27, #1
    uadd16 r4, r8, r3
    ubfx r5, r6, #8, #6
    ubfx r8, r6, #14, #6
    orr r5, r5, r8, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #28, #1
    lsrs r4, r4, #25
    bfi r10, r4, #29, #1
    uadd16 r4, r7, r3
    ubfx r5, r6, #20, #6
    ubfx r6, r6, #26, #6
    orr r5, r5, r6, lsl #16
    lsls r5, r5, #4
    usub16 r4, r4, r5
    lsrs r5, r4, #9
    bfi r10, r5, #30, #1
    lsrs r4, r4, #25
    bfi r10, r4, #31, #1
    str r10, [r0], #4
    adds r1, r1, #64
    adds r2, r2, #24
    subs r12, r12, #1
    bne saber_decrypt_6_m4_loop
    pop {r4-r8, r10, r11}
    bx lr
    .size saber_decrypt_6_m4, . - saber_decrypt_6_m4
