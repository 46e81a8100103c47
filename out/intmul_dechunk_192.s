// Sums chunks[i] * 2^(22 i), for signed chunks within 2^30. Writes the lowest
// 2048 bits in two's complement and returns the next 32. The buffers are disjoint.
//
// int32_t intmul_dechunk_192(uint32_t number[64], const int32_t chunks[96]);

    .syntax unified
    .thumb
    .section .text.intmul_dechunk_192, "ax", %progbits

// beatwise: alias=none returns=r0
    .global intmul_dechunk_192
    .type intmul_dechunk_192, %function
    .p2align 2
intmul_dechunk_192:
    push {lr}
    push.w {r4, r5}
    mov r2, #0
    ldrd r4, r12, [r1], #8
    mov lr, #5
    add r2, r4, r2, asr #22
    ldrd r5, r3, [r1], #8
    add r4, r12, r2, asr #22
    mov.w r2, r2
    add r5, r5, r4, asr #22
    lsr r12, r4, #10
    add r3, r3, r5, asr #22
    bfi r12, r5, #12, #20
    bfi r2, r4, #22, #10
    strd r2, r12, [r0], #8
    ldrd r2, r12, [r1], #8
    lsr r4, r5, #20
    add r2, r2, r3, asr #22
    bfi r4, r3, #2, #22
    add r12, r12, r2, asr #22
    bfi r4, r2, #24, #8
    lsr r2, r2, #8
    bfi r2, r12, #14, #18
    ldrd r3, r5, [r1], #8
    strd r4, r2, [r0], #8
    ldrd r4, r2, [r1], #8
    add r3, r3, r12, asr #22
    lsr r12, r12, #18
    add r5, r5, r3, asr #22
    bfi r12, r3, #4, #22
    add r4, r4, r5, asr #22
    bfi r12, r5, #26, #6
    lsr r3, r5, #6
    bfi r3, r4, #16, #16
    add r2, r2, r4, asr #22
    strd r12, r3, [r0], #8
    ldrd r3, r12, [r1], #8
    lsr r5, r4, #16
    add r4, r3, r2, asr #22
    bfi r5, r2, #6, #22
    add r12, r12, r4, asr #22
    ldrd r2, r3, [r1], #8
    bfi r5, r4, #28, #4
    add r2, r2, r12, asr #22
    lsr r4, r4, #4
    bfi r4, r12, #18, #14
    add r3, r3, r2, asr #22
    strd r5, r4, [r0], #8
    sub lr, lr, #1
    ldrd r4, r5, [r1], #8
    lsr r12, r12, #14
    add r4, r4, r3, asr #22
    bfi r12, r2, #8, #22
    lsr r2, r3, #2
    bfi r2, r4, #20, #12
    bfi r12, r3, #30, #2
    .p2align 2
groups:
    strd r12, r2, [r0], #8
    ldrd r3, r12, [r1], #8
    add r2, r5, r4, asr #22
    lsr r4, r4, #12
    bfi r4, r2, #10, #22
    add r3, r3, r2, asr #22
    str r4, [r0], #4
    add r5, r12, r3, asr #22
    ldrd r12, r4, [r1], #8
    lsr r2, r5, #10
    add r12, r12, r5, asr #22
    mov.w r3, r3
    bfi r3, r5, #22, #10
    add r4, r4, r12, asr #22
    bfi r2, r12, #12, #20
    strd r3, r2, [r0], #8
    ldrd r2, r5, [r1], #8
    lsr r12, r12, #20
    add r3, r2, r4, asr #22
    bfi r12, r4, #2, #22
    add r4, r5, r3, asr #22
    lsr r2, r3, #8
    bfi r12, r3, #24, #8
    ldrd r3, r5, [r1], #8
    bfi r2, r4, #14, #18
    strd r12, r2, [r0], #8
    add r2, r3, r4, asr #22
    lsr r12, r4, #18
    add r4, r5, r2, asr #22
    ldrd r5, r3, [r1], #8
    bfi r12, r2, #4, #22
    add r5, r5, r4, asr #22
    lsr r2, r4, #6
    add r3, r3, r5, asr #22
    bfi r12, r4, #26, #6
    bfi r2, r5, #16, #16
    strd r12, r2, [r0], #8
    ldrd r4, r12, [r1], #8
    lsr r5, r5, #16
    add r4, r4, r3, asr #22
    bfi r5, r3, #6, #22
    add r12, r12, r4, asr #22
    ldrd r2, r3, [r1], #8
    bfi r5, r4, #28, #4
    add r2, r2, r12, asr #22
    lsr r4, r4, #4
    bfi r4, r12, #18, #14
    strd r5, r4, [r0], #8
    ldrd r4, r5, [r1], #8
    lsr r12, r12, #14
    add r3, r3, r2, asr #22
    bfi r12, r2, #8, #22
    add r4, r4, r3, asr #22
    lsr r2, r3, #2
    bfi r2, r4, #20, #12
    bfi r12, r3, #30, #2
    le lr, groups
    strd r12, r2, [r0], #8
    add r2, r5, r4, asr #22
    lsr r4, r4, #12
    bfi r4, r2, #10, #22
    str r4, [r0], #4

    ldrd r4, r12, [r1], #8
    ldrd r5, lr, [r1], #8
    add r2, r4, r2, asr #22
    ldrd r3, r4, [r1], #8
    add r12, r12, r2, asr #22
    mov.w r2, r2
    bfi r2, r12, #22, #10
    add r5, r5, r12, asr #22
    lsr r12, r12, #10
    add lr, lr, r5, asr #22
    bfi r12, r5, #12, #20
    add r3, r3, lr, asr #22
    strd r2, r12, [r0], #8
    add r2, r4, r3, asr #22
    lsr r12, r5, #20
    ldrd r5, r4, [r1], #8
    bfi r12, lr, #2, #22
    add r5, r5, r2, asr #22
    bfi r12, r3, #24, #8
    lsr r3, r3, #8
    bfi r3, r2, #14, #18
    strd r12, r3, [r0], #8
    add lr, r4, r5, asr #22
    lsr r3, r2, #18
    bfi r3, r5, #4, #22
    bfi r3, lr, #26, #6
    ldrd r4, r5, [r1], #8
    ldrd r2, r12, [r1], #8
    add r4, r4, lr, asr #22
    lsr lr, lr, #6
    add r5, r5, r4, asr #22
    bfi lr, r4, #16, #16
    add r2, r2, r5, asr #22
    strd r3, lr, [r0], #8
    add lr, r12, r2, asr #22
    lsr r3, r2, #4
    lsr r12, r4, #16
    bfi r12, r5, #6, #22
    bfi r12, r2, #28, #4
    bfi r3, lr, #18, #14
    strd r12, r3, [r0], #8
    ldrd r4, r5, [r1], #8
    ldrd r12, r3, [r1], #8
    add r2, r4, lr, asr #22
    lsr lr, lr, #14
    add r5, r5, r2, asr #22
    bfi lr, r2, #8, #22
    bfi lr, r5, #30, #2
    str lr, [r0], #4
    add r0, r12, r5, asr #22
    lsr r4, r5, #2
    bfi r4, r0, #20, #12
    mov r0, r4
    pop.w {r4, r5}
    pop {pc}
    .size intmul_dechunk_192, . - intmul_dechunk_192
