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
    push {r4, r5}
    // [bw] prologue, with the code before the loop
    movs r2, #0
    ldrd r3, r12, [r1], #8
    mov lr, #4
    add r3, r3, r2, asr #22
    ldrd r4, r5, [r1], #8
    add r2, r12, r3, asr #22
    mov r3, r3
    bfi r3, r2, #22, #10
    add r4, r4, r2, asr #22
    lsrs r2, r2, #10
    bfi r2, r4, #12, #20
    add r5, r5, r4, asr #22
    strd r3, r2, [r0], #8
    ldrd r2, r12, [r1], #8
    lsrs r3, r4, #20
    add r4, r2, r5, asr #22
    bfi r3, r5, #2, #22
    bfi r3, r4, #24, #8
    add r2, r12, r4, asr #22
    ldrd r12, r5, [r1], #8
    lsrs r4, r4, #8
    bfi r4, r2, #14, #18
    add r12, r12, r2, asr #22
    lsr r2, r2, #18
    bfi r2, r12, #4, #22
    strd r3, r4, [r0], #8
    add r3, r5, r12, asr #22
    ldrd r12, r5, [r1], #8
    bfi r2, r3, #26, #6
    add r4, r12, r3, asr #22
    lsrs r3, r3, #6
    bfi r3, r4, #16, #16
    .p2align 2
groups:
    // [bw] kernel: 56 modelled cycles a pass on cortex-m55, bound 56
    add r5, r5, r4, asr #22
    strd r2, r3, [r0], #8
    ldrd r2, r3, [r1], #8
    lsr r12, r4, #16
    add r2, r2, r5, asr #22
    bfi r12, r5, #6, #22
    bfi r12, r2, #28, #4
    add r3, r3, r2, asr #22
    lsrs r5, r2, #4
    bfi r5, r3, #18, #14
    ldrd r4, r2, [r1], #8
    strd r12, r5, [r0], #8
    add r4, r4, r3, asr #22
    lsrs r3, r3, #14
    add r2, r2, r4, asr #22
    bfi r3, r4, #8, #22
    ldrd r4, r5, [r1], #8
    bfi r3, r2, #30, #2
    add r4, r4, r2, asr #22
    lsrs r2, r2, #2
    bfi r2, r4, #20, #12
    strd r3, r2, [r0], #8
    add r2, r5, r4, asr #22
    ldrd r3, r12, [r1], #8
    lsrs r5, r4, #12
    add r3, r3, r2, asr #22
    bfi r5, r2, #10, #22
    mov r4, r3
    add r2, r12, r3, asr #22
    str r5, [r0], #4
    ldrd r12, r3, [r1], #8
    bfi r4, r2, #22, #10
    add r5, r12, r2, asr #22
    lsrs r2, r2, #10
    bfi r2, r5, #12, #20
    add r3, r3, r5, asr #22
    strd r4, r2, [r0], #8
    ldrd r4, r2, [r1], #8
    lsr r12, r5, #20
    add r4, r4, r3, asr #22
    bfi r12, r3, #2, #22
    bfi r12, r4, #24, #8
    lsrs r3, r4, #8
    add r2, r2, r4, asr #22
    ldrd r4, r5, [r1], #8
    bfi r3, r2, #14, #18
    add r4, r4, r2, asr #22
    lsrs r2, r2, #18
    bfi r2, r4, #4, #22
    strd r12, r3, [r0], #8
    add r3, r5, r4, asr #22
    ldrd r12, r5, [r1], #8
    bfi r2, r3, #26, #6
    add r4, r12, r3, asr #22
    lsrs r3, r3, #6
    bfi r3, r4, #16, #16
    le lr, groups
    // [bw] epilogue
    add r5, r5, r4, asr #22
    strd r2, r3, [r0], #8
    ldrd r2, r3, [r1], #8
    lsr r12, r4, #16
    add r2, r2, r5, asr #22
    bfi r12, r5, #6, #22
    bfi r12, r2, #28, #4
    add r3, r3, r2, asr #22
    lsrs r5, r2, #4
    bfi r5, r3, #18, #14
    ldrd r4, r2, [r1], #8
    strd r12, r5, [r0], #8
    add r4, r4, r3, asr #22
    lsrs r3, r3, #14
    add r2, r2, r4, asr #22
    bfi r3, r4, #8, #22
    ldrd r4, r5, [r1], #8
    bfi r3, r2, #30, #2
    add r4, r4, r2, asr #22
    lsrs r2, r2, #2
    bfi r2, r4, #20, #12
    strd r3, r2, [r0], #8
    add r2, r5, r4, asr #22
    lsrs r5, r4, #12
    bfi r5, r2, #10, #22
    str r5, [r0], #4
    // [bw] end of the loop

    ldrd r4, r5, [r1], #8
    ldrd r3, r12, [r1], #8
    add r2, r4, r2, asr #22
    ldrd r4, lr, [r1], #8
    add r5, r5, r2, asr #22
    mov r2, r2
    add r3, r3, r5, asr #22
    bfi r2, r5, #22, #10
    add r12, r12, r3, asr #22
    lsrs r5, r5, #10
    bfi r5, r3, #12, #20
    lsrs r3, r3, #20
    strd r2, r5, [r0], #8
    add r2, r4, r12, asr #22
    bfi r3, r12, #2, #22
    bfi r3, r2, #24, #8
    lsrs r5, r2, #8
    add r2, lr, r2, asr #22
    ldrd r4, r12, [r1], #8
    bfi r5, r2, #14, #18
    add r4, r4, r2, asr #22
    lsrs r2, r2, #18
    bfi r2, r4, #4, #22
    strd r3, r5, [r0], #8
    add r3, r12, r4, asr #22
    ldrd r4, r5, [r1], #8
    bfi r2, r3, #26, #6
    add r4, r4, r3, asr #22
    lsr lr, r3, #6
    bfi lr, r4, #16, #16
    add r3, r5, r4, asr #22
    strd r2, lr, [r0], #8
    ldrd r5, r2, [r1], #8
    lsr r12, r4, #16
    add r4, r5, r3, asr #22
    bfi r12, r3, #6, #22
    bfi r12, r4, #28, #4
    ldrd r3, r5, [r1], #8
    add r2, r2, r4, asr #22
    lsrs r4, r4, #4
    bfi r4, r2, #18, #14
    add r3, r3, r2, asr #22
    lsr lr, r2, #14
    add r2, r5, r3, asr #22
    strd r12, r4, [r0], #8
    bfi lr, r3, #8, #22
    bfi lr, r2, #30, #2
    ldrd r3, r5, [r1], #8
    lsrs r4, r2, #2
    add r1, r3, r2, asr #22
    str lr, [r0], #4
    bfi r4, r1, #20, #12
    mov r0, r4
    pop {r4, r5}
    pop {pc}
    .size intmul_dechunk_192, . - intmul_dechunk_192
