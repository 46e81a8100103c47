// Packs a modulo 2^13 into fields of 13 bits.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_pack_13_m4(uint8_t packed[416], const uint16_t a[256]);

    .syntax unified
    .thumb
    .section .text.saber_pack_13_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_pack_13_m4
    .type saber_pack_13_m4, %function
    .p2align 2
saber_pack_13_m4:
    push {r4, r5}
    movs r2, #8
    // [bw] prologue
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1], #64
    mov r12, r5
    lsrs r5, r5, #16
    bfi r12, r5, #13, #13
    bfi r12, r3, #26, #6
    lsrs r5, r3, #6
    lsrs r3, r3, #16
    bfi r5, r3, #7, #13
    bfi r5, r4, #20, #12
    ldr r3, [r1, #-52]
    str r12, [r0], #52
    lsr r12, r4, #12
    lsr r4, r4, #16
    bfi r12, r4, #1, #13
    bfi r12, r3, #14, #13
    ldr r4, [r1, #-48]
    str r5, [r0, #-48]
    lsrs r5, r3, #16
    bfi r12, r5, #27, #5
    lsrs r3, r3, #21
    bfi r3, r4, #8, #13
    ldr r5, [r1, #-44]
    str r12, [r0, #-44]
    lsr r12, r4, #16
    bfi r3, r12, #21, #11
    lsr r12, r4, #27
    bfi r12, r5, #2, #13
    ldr r4, [r1, #-40]
    str r3, [r0, #-40]
    lsrs r3, r5, #16
    bfi r12, r3, #15, #13
    bfi r12, r4, #28, #4
    lsrs r3, r4, #4
    ldr r5, [r1, #-36]
    str r12, [r0, #-36]
    lsrs r4, r4, #16
    bfi r3, r4, #9, #13
    bfi r3, r5, #22, #10
    lsrs r4, r5, #10
    lsr r5, r5, #16
    bfi r4, r5, #3, #13
    ldr r5, [r1, #-32]
    ldr r12, [r1, #-28]
    str r3, [r0, #-32]
    bfi r4, r5, #16, #13
    lsrs r3, r5, #16
    bfi r4, r3, #29, #3
    lsrs r3, r5, #19
    bfi r3, r12, #10, #13
    ldr r5, [r1, #-24]
    str r4, [r0, #-28]
    lsr r4, r12, #16
    bfi r3, r4, #23, #9
    lsr r12, r12, #25
    bfi r12, r5, #4, #13
    ldr r4, [r1, #-20]
    str r3, [r0, #-24]
    lsrs r3, r5, #16
    bfi r12, r3, #17, #13
    bfi r12, r4, #30, #2
    lsrs r3, r4, #2
    ldr r5, [r1, #-16]
    str r12, [r0, #-20]
    lsrs r4, r4, #16
    bfi r3, r4, #11, #13
    bfi r3, r5, #24, #8
    lsrs r4, r5, #8
    ldr r12, [r1, #-12]
    str r3, [r0, #-16]
    lsr r3, r5, #16
    bfi r4, r3, #5, #13
    bfi r4, r12, #18, #13
    lsr r3, r12, #16
    bfi r4, r3, #31, #1
    lsr r12, r12, #17
    ldr r3, [r1, #-8]
    str r4, [r0, #-12]
    bfi r12, r3, #12, #13
    lsrs r4, r3, #16
    bfi r12, r4, #25, #7
    subs r2, #1
    lsr r5, r3, #23
    .p2align 2
saber_pack_13_m4_loop:
    // [bw] kernel: 93 modelled cycles a pass on cortex-m4, bound 93
    ldr r4, [r1, #-4]
    ldr r3, [r1], #64
    str r12, [r0, #-8]
    bfi r5, r4, #6, #13
    lsr r4, r4, #16
    bfi r5, r4, #19, #13
    mov r12, r3
    lsrs r3, r3, #16
    bfi r12, r3, #13, #13
    ldr r3, [r1, #-60]
    ldr r4, [r1, #-56]
    str r5, [r0, #-4]
    bfi r12, r3, #26, #6
    lsrs r5, r3, #6
    lsrs r3, r3, #16
    bfi r5, r3, #7, #13
    bfi r5, r4, #20, #12
    ldr r3, [r1, #-52]
    str r12, [r0], #52
    lsr r12, r4, #12
    lsr r4, r4, #16
    bfi r12, r4, #1, #13
    bfi r12, r3, #14, #13
    ldr r4, [r1, #-48]
    str r5, [r0, #-48]
    lsrs r5, r3, #16
    bfi r12, r5, #27, #5
    lsrs r3, r3, #21
    bfi r3, r4, #8, #13
    ldr r5, [r1, #-44]
    str r12, [r0, #-44]
    lsr r12, r4, #16
    bfi r3, r12, #21, #11
    lsr r12, r4, #27
    bfi r12, r5, #2, #13
    ldr r4, [r1, #-40]
    str r3, [r0, #-40]
    lsrs r3, r5, #16
    bfi r12, r3, #15, #13
    bfi r12, r4, #28, #4
    lsrs r3, r4, #4
    ldr r5, [r1, #-36]
    str r12, [r0, #-36]
    lsrs r4, r4, #16
    bfi r3, r4, #9, #13
    bfi r3, r5, #22, #10
    lsr r4, r5, #10
    lsrs r5, r5, #16
    bfi r4, r5, #3, #13
    ldr r5, [r1, #-32]
    ldr r12, [r1, #-28]
    str r3, [r0, #-32]
    bfi r4, r5, #16, #13
    lsrs r3, r5, #16
    bfi r4, r3, #29, #3
    lsrs r3, r5, #19
    bfi r3, r12, #10, #13
    ldr r5, [r1, #-24]
    str r4, [r0, #-28]
    lsr r4, r12, #16
    bfi r3, r4, #23, #9
    lsr r12, r12, #25
    bfi r12, r5, #4, #13
    ldr r4, [r1, #-20]
    str r3, [r0, #-24]
    lsrs r3, r5, #16
    bfi r12, r3, #17, #13
    bfi r12, r4, #30, #2
    lsrs r3, r4, #2
    ldr r5, [r1, #-16]
    str r12, [r0, #-20]
    lsrs r4, r4, #16
    bfi r3, r4, #11, #13
    bfi r3, r5, #24, #8
    lsrs r4, r5, #8
    ldr r12, [r1, #-12]
    str r3, [r0, #-16]
    lsr r3, r5, #16
    bfi r4, r3, #5, #13
    bfi r4, r12, #18, #13
    lsr r3, r12, #16
    bfi r4, r3, #31, #1
    lsr r12, r12, #17
    ldr r3, [r1, #-8]
    str r4, [r0, #-12]
    bfi r12, r3, #12, #13
    lsrs r4, r3, #16
    bfi r12, r4, #25, #7
    subs r2, #1
    lsr r5, r3, #23
    bne saber_pack_13_m4_loop
    // [bw] epilogue
    ldr r4, [r1, #-4]
    str r12, [r0, #-8]
    bfi r5, r4, #6, #13
    lsr r4, r4, #16
    bfi r5, r4, #19, #13
    str r5, [r0, #-4]
    // [bw] end of the loop
    pop {r4, r5}
    bx lr
    .size saber_pack_13_m4, . - saber_pack_13_m4
