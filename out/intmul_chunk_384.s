// Cuts a number of 4096 bits into chunks of 22 bits, padded with zeros.
// Both have their least significant part first. The buffers are disjoint.
//
// void intmul_chunk_384(int32_t chunks[192], const uint32_t number[128]);

    .syntax unified
    .thumb
    .section .text.intmul_chunk_384, "ax", %progbits

// beatwise: alias=none returns=void
    .global intmul_chunk_384
    .type intmul_chunk_384, %function
    .p2align 2
intmul_chunk_384:
    push {lr}
    push {r4}
    // [bw] prologue, with the code before the loop
    ldrd r2, r3, [r1], #8
    mov lr, #10
    ubfx r4, r2, #0, #22
    ubfx r2, r2, #22, #10
    bfi r2, r3, #10, #12
    strd r4, r2, [r0], #8
    ldrd r2, r4, [r1], #8
    ubfx r3, r3, #12, #20
    bfi r3, r2, #20, #2
    ubfx r12, r2, #2, #22
    strd r3, r12, [r0], #8
    ldrd r3, r12, [r1], #8
    ubfx r2, r2, #24, #8
    bfi r2, r4, #8, #14
    ubfx r4, r4, #14, #18
    bfi r4, r3, #18, #4
    strd r2, r4, [r0], #8
    ubfx r2, r3, #4, #22
    ubfx r4, r3, #26, #6
    bfi r4, r12, #6, #16
    .p2align 2
groups:
    // [bw] kernel: 40 modelled cycles a pass on cortex-m55, bound 40
    strd r2, r4, [r0], #8
    ldrd r2, r4, [r1], #8
    ubfx r3, r12, #16, #16
    bfi r3, r2, #16, #6
    ubfx r12, r2, #6, #22
    strd r3, r12, [r0], #8
    ldrd r3, r12, [r1], #8
    ubfx r2, r2, #28, #4
    bfi r2, r4, #4, #18
    ubfx r4, r4, #18, #14
    bfi r4, r3, #14, #8
    strd r2, r4, [r0], #8
    ldr r4, [r1], #4
    ubfx r2, r3, #8, #22
    ubfx r3, r3, #30, #2
    bfi r3, r12, #2, #20
    strd r2, r3, [r0], #8
    ldrd r2, r3, [r1], #8
    ubfx r12, r12, #20, #12
    bfi r12, r4, #12, #10
    ubfx r4, r4, #10, #22
    strd r12, r4, [r0], #8
    ubfx r4, r2, #0, #22
    ubfx r2, r2, #22, #10
    bfi r2, r3, #10, #12
    strd r4, r2, [r0], #8
    ldrd r2, r4, [r1], #8
    ubfx r3, r3, #12, #20
    bfi r3, r2, #20, #2
    ubfx r12, r2, #2, #22
    strd r3, r12, [r0], #8
    ldrd r3, r12, [r1], #8
    ubfx r2, r2, #24, #8
    bfi r2, r4, #8, #14
    ubfx r4, r4, #14, #18
    bfi r4, r3, #18, #4
    strd r2, r4, [r0], #8
    ubfx r2, r3, #4, #22
    ubfx r4, r3, #26, #6
    bfi r4, r12, #6, #16
    le lr, groups
    // [bw] epilogue
    strd r2, r4, [r0], #8
    ldrd r2, r4, [r1], #8
    ubfx r3, r12, #16, #16
    bfi r3, r2, #16, #6
    ubfx r12, r2, #6, #22
    strd r3, r12, [r0], #8
    ldrd r3, r12, [r1], #8
    ubfx r2, r2, #28, #4
    bfi r2, r4, #4, #18
    ubfx r4, r4, #18, #14
    bfi r4, r3, #14, #8
    strd r2, r4, [r0], #8
    ldr r4, [r1], #4
    ubfx r2, r3, #8, #22
    ubfx r3, r3, #30, #2
    bfi r3, r12, #2, #20
    strd r2, r3, [r0], #8
    ubfx r12, r12, #20, #12
    bfi r12, r4, #12, #10
    ubfx r4, r4, #10, #22
    strd r12, r4, [r0], #8
    // [bw] end of the loop

    ldrd r2, r3, [r1], #8
    ldrd r4, r12, [r1], #8
    ubfx lr, r2, #0, #22
    ubfx r2, r2, #22, #10
    bfi r2, r3, #10, #12
    strd lr, r2, [r0], #8
    ubfx r2, r3, #12, #20
    bfi r2, r4, #20, #2
    ubfx r3, r4, #2, #22
    strd r2, r3, [r0], #8
    ldrd r2, r3, [r1], #8
    ubfx r4, r4, #24, #8
    bfi r4, r12, #8, #14
    ubfx r12, r12, #14, #18
    bfi r12, r2, #18, #4
    strd r4, r12, [r0], #8
    ldr r4, [r1], #4
    ubfx r1, r2, #4, #22
    ubfx r2, r2, #26, #6
    bfi r2, r3, #6, #16
    strd r1, r2, [r0], #8
    ubfx r1, r3, #16, #16
    bfi r1, r4, #16, #6
    ubfx r2, r4, #6, #22
    strd r1, r2, [r0], #8
    ubfx r1, r4, #28, #4
    movs r2, #0
    strd r1, r2, [r0], #8
    strd r2, r2, [r0], #8
    strd r2, r2, [r0], #8
    pop {r4}
    pop {pc}
    .size intmul_chunk_384, . - intmul_chunk_384
