// Evaluates a polynomial at 2^11, modulo 2^8448.
// Takes coefficients of 0..2^31-1.
//
// void intmul_dechunk_768_m3(uint32_t number[264], const int32_t coefficients[768]);

    .syntax unified
    .thumb
    .section .text.intmul_dechunk_768_m3, "ax", %progbits

// beatwise: alias=none returns=void
    .global intmul_dechunk_768_m3
    .type intmul_dechunk_768_m3, %function
    .p2align 2
intmul_dechunk_768_m3:
    push {r4, r5, r6, r7, r8}
    mov r2, #0
    movw r3, #24
    ldr r4, [r1, #0]
    ldr r5, [r1, #4]
    ldr r6, [r1, #8]
    ldr r8, [r1, #12]
    add r2, r4, r2, lsr #11
    mov r12, r2
    add r2, r5, r2, lsr #11
    bfi r12, r2, #11, #11
    add r2, r6, r2, lsr #11
    add r8, r8, r2, lsr #11
    bfi r12, r2, #22, #10
    ldr r6, [r1, #20]
    ldr r4, [r1, #16]
    ldr.w r5, [r1, #24]
    str r12, [r0, #0]
    add r4, r4, r8, lsr #11
    add r7, r6, r4, lsr #11
    add r5, r5, r7, lsr #11
    lsr r12, r2, #10
    bfi r12, r8, #1, #11
    bfi r12, r4, #12, #11
    bfi r12, r7, #23, #9
    lsr r7, r7, #9
    bfi r7, r5, #2, #11
    ldr r6, [r1, #32]
    ldr r4, [r1, #28]
    ldr r8, [r1, #36]
    str r12, [r0, #4]
    add r2, r4, r5, lsr #11
    bfi r7, r2, #13, #11
    add r2, r6, r2, lsr #11
    bfi r7, r2, #24, #8
    add r8, r8, r2, lsr #11
    lsr r4, r2, #8
    bfi r4, r8, #3, #11
    ldr r2, [r1, #40]
    ldr r12, [r1, #44]
    ldr r6, [r1, #48]
    ldr r5, [r1, #52]
    str r7, [r0, #8]
    add r8, r2, r8, lsr #11
    add r2, r12, r8, lsr #11
    lsr r7, r2, #7
    add r6, r6, r2, lsr #11
    bfi r7, r6, #4, #11
    bfi r4, r8, #14, #11
    add r8, r5, r6, lsr #11
    bfi r4, r2, #25, #7
    bfi r7, r8, #15, #11
    ldr r6, [r1, #60]
    ldr r2, [r1, #64]
    ldr r5, [r1, #56]
    ldr r12, [r1, #68]
    str r4, [r0, #12]
    add r5, r5, r8, lsr #11
    add r6, r6, r5, lsr #11
    lsr r4, r5, #6
    bfi r4, r6, #5, #11
    add r8, r2, r6, lsr #11
    bfi r4, r8, #16, #11
    bfi r7, r5, #26, #6
    ldr r5, [r1, #76]
    ldr r2, [r1, #72]
    str.w r7, [r0, #16]
    add r8, r12, r8, lsr #11
    lsr r6, r8, #5
    add r2, r2, r8, lsr #11
    add r7, r5, r2, lsr #11
    bfi r6, r2, #6, #11
    bfi r4, r8, #27, #5
    bfi r6, r7, #17, #11
    ldr r2, [r1, #84]
    ldr r8, [r1, #88]
    ldr r12, [r1, #80]
    ldr r5, [r1, #92]
    str.w r4, [r0, #20]
    add r7, r12, r7, lsr #11
    add r2, r2, r7, lsr #11
    lsr r12, r7, #4
    add r4, r8, r2, lsr #11
    bfi r6, r7, #28, #4
    bfi r12, r2, #7, #11
    add r2, r5, r4, lsr #11
    ldr r8, [r1, #100]
    ldr r5, [r1, #96]
    ldr r7, [r1, #104]
    str.w r6, [r0, #24]
    add r5, r5, r2, lsr #11
    add r8, r8, r5, lsr #11
    add r7, r7, r8, lsr #11
    bfi r12, r4, #18, #11
    lsr r6, r2, #3
    bfi r6, r5, #8, #11
    bfi r12, r2, #29, #3
    ldr r4, [r1, #112]
    ldr r2, [r1, #108]
    ldr.w r5, [r1, #116]
    str r12, [r0, #28]
    add r2, r2, r7, lsr #11
    add r12, r4, r2, lsr #11
    lsr r4, r7, #2
    add r5, r5, r12, lsr #11
    bfi r6, r8, #19, #11
    bfi r6, r7, #30, #2
    lsr r7, r5, #1
    bfi r4, r2, #9, #11
    ldr r8, [r1, #120]
    str r6, [r0, #32]
    subs r3, #1
    bfi r4, r12, #20, #11
    add r0, r0, #44
    .p2align 2
.Lintmul_dechunk_768_m3:
    add r2, r8, r5, lsr #11
    bfi r7, r2, #10, #11
    bfi r4, r5, #31, #1
    ldr r12, [r1, #124]
    str r4, [r0, #-8]
    add r1, r1, #128
    add r2, r12, r2, lsr #11
    bfi r7, r2, #21, #11
    ldr r4, [r1, #0]
    ldr r5, [r1, #4]
    ldr.w r6, [r1, #8]
    ldr r8, [r1, #12]
    str r7, [r0, #-4]
    add r2, r4, r2, lsr #11
    mov.w r12, r2
    add r2, r5, r2, lsr #11
    bfi r12, r2, #11, #11
    add r2, r6, r2, lsr #11
    add r8, r8, r2, lsr #11
    bfi r12, r2, #22, #10
    ldr r6, [r1, #20]
    ldr r4, [r1, #16]
    ldr.w r5, [r1, #24]
    str r12, [r0, #0]
    add r4, r4, r8, lsr #11
    add r7, r6, r4, lsr #11
    add r5, r5, r7, lsr #11
    lsr r12, r2, #10
    bfi r12, r8, #1, #11
    bfi r12, r4, #12, #11
    bfi r12, r7, #23, #9
    lsr r7, r7, #9
    bfi r7, r5, #2, #11
    ldr r6, [r1, #32]
    ldr r4, [r1, #28]
    ldr r8, [r1, #36]
    str r12, [r0, #4]
    add r2, r4, r5, lsr #11
    bfi r7, r2, #13, #11
    add r2, r6, r2, lsr #11
    bfi r7, r2, #24, #8
    add r8, r8, r2, lsr #11
    lsr r4, r2, #8
    bfi r4, r8, #3, #11
    ldr r2, [r1, #40]
    ldr r12, [r1, #44]
    ldr r6, [r1, #48]
    ldr r5, [r1, #52]
    str r7, [r0, #8]
    add r8, r2, r8, lsr #11
    add r2, r12, r8, lsr #11
    lsr r7, r2, #7
    add r6, r6, r2, lsr #11
    bfi r7, r6, #4, #11
    bfi r4, r8, #14, #11
    add r8, r5, r6, lsr #11
    bfi r4, r2, #25, #7
    bfi r7, r8, #15, #11
    ldr r6, [r1, #60]
    ldr r2, [r1, #64]
    ldr r5, [r1, #56]
    ldr r12, [r1, #68]
    str r4, [r0, #12]
    add r5, r5, r8, lsr #11
    add r6, r6, r5, lsr #11
    lsr r4, r5, #6
    bfi r4, r6, #5, #11
    add r8, r2, r6, lsr #11
    bfi r4, r8, #16, #11
    bfi r7, r5, #26, #6
    ldr r5, [r1, #76]
    ldr r2, [r1, #72]
    str.w r7, [r0, #16]
    add r8, r12, r8, lsr #11
    lsr r6, r8, #5
    add r2, r2, r8, lsr #11
    add r7, r5, r2, lsr #11
    bfi r6, r2, #6, #11
    bfi r4, r8, #27, #5
    bfi r6, r7, #17, #11
    ldr r2, [r1, #84]
    ldr r8, [r1, #88]
    ldr r12, [r1, #80]
    ldr r5, [r1, #92]
    str.w r4, [r0, #20]
    add r7, r12, r7, lsr #11
    add r2, r2, r7, lsr #11
    lsr r12, r7, #4
    add r4, r8, r2, lsr #11
    bfi r6, r7, #28, #4
    bfi r12, r2, #7, #11
    add r2, r5, r4, lsr #11
    ldr r8, [r1, #100]
    ldr r5, [r1, #96]
    ldr r7, [r1, #104]
    str.w r6, [r0, #24]
    add r5, r5, r2, lsr #11
    add r8, r8, r5, lsr #11
    add r7, r7, r8, lsr #11
    bfi r12, r4, #18, #11
    lsr r6, r2, #3
    bfi r6, r5, #8, #11
    bfi r12, r2, #29, #3
    ldr r4, [r1, #112]
    ldr r2, [r1, #108]
    ldr.w r5, [r1, #116]
    str r12, [r0, #28]
    add r2, r2, r7, lsr #11
    add r12, r4, r2, lsr #11
    lsr r4, r7, #2
    add r5, r5, r12, lsr #11
    bfi r6, r8, #19, #11
    bfi r6, r7, #30, #2
    lsr r7, r5, #1
    bfi r4, r2, #9, #11
    ldr r8, [r1, #120]
    str r6, [r0, #32]
    subs r3, #1
    bfi r4, r12, #20, #11
    add r0, r0, #44
    bne .Lintmul_dechunk_768_m3
    add r2, r8, r5, lsr #11
    bfi r7, r2, #10, #11
    bfi r4, r5, #31, #1
    ldr r12, [r1, #124]
    str r4, [r0, #-8]
    add r1, r1, #128
    add r2, r12, r2, lsr #11
    bfi r7, r2, #21, #11
    str r7, [r0, #-4]
    pop {r4, r5, r6, r7, r8}
    bx lr
    .size intmul_dechunk_768_m3, . - intmul_dechunk_768_m3
