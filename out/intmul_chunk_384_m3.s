// Cuts a number into 384 chunks of 11 bits, the lowest first.
//
// void intmul_chunk_384_m3(uint16_t chunks[384], const uint32_t number[132]);

    .syntax unified
    .thumb
    .section .text.intmul_chunk_384_m3, "ax", %progbits

// beatwise: alias=none returns=void in(r1)=u32[132] out(r0)=u16[384]:0..2047
    .global intmul_chunk_384_m3
    .type intmul_chunk_384_m3, %function
    .p2align 2
intmul_chunk_384_m3:
    push.w {r4}
    movw r2, #12
    // [bw] prologue
    ldr  r3, [r1], #44
    ubfx r4, r3, #0, #11
    strh r4, [r0], #64
    ubfx r4, r3, #11, #11
    ubfx r3, r3, #22, #10
    ldr  r12, [r1, #-40]
    strh r4, [r0, #-62]
    bfi  r3, r12, #10, #1
    strh r3, [r0, #-60]
    ubfx r3, r12, #1, #11
    strh r3, [r0, #-58]
    ubfx r3, r12, #12, #11
    ubfx r4, r12, #23, #9
    ldr  r12, [r1, #-36]
    strh r3, [r0, #-56]
    bfi  r4, r12, #9, #2
    strh r4, [r0, #-54]
    ubfx r3, r12, #2, #11
    strh r3, [r0, #-52]
    ubfx r3, r12, #13, #11
    ubfx r4, r12, #24, #8
    ldr  r12, [r1, #-32]
    strh r3, [r0, #-50]
    bfi  r4, r12, #8, #3
    strh r4, [r0, #-48]
    ubfx r3, r12, #3, #11
    strh r3, [r0, #-46]
    ubfx r3, r12, #14, #11
    ubfx r4, r12, #25, #7
    ldr  r12, [r1, #-28]
    strh r3, [r0, #-44]
    bfi  r4, r12, #7, #4
    strh r4, [r0, #-42]
    ubfx r3, r12, #4, #11
    strh r3, [r0, #-40]
    ubfx r3, r12, #15, #11
    ubfx r4, r12, #26, #6
    ldr  r12, [r1, #-24]
    strh r3, [r0, #-38]
    bfi  r4, r12, #6, #5
    strh r4, [r0, #-36]
    ubfx r3, r12, #5, #11
    strh r3, [r0, #-34]
    ubfx r3, r12, #16, #11
    ubfx r4, r12, #27, #5
    ldr  r12, [r1, #-20]
    strh r3, [r0, #-32]
    bfi  r4, r12, #5, #6
    strh r4, [r0, #-30]
    ubfx r3, r12, #6, #11
    strh r3, [r0, #-28]
    ubfx r3, r12, #17, #11
    ubfx r4, r12, #28, #4
    ldr  r12, [r1, #-16]
    strh r3, [r0, #-26]
    bfi  r4, r12, #4, #7
    strh r4, [r0, #-24]
    ubfx r3, r12, #7, #11
    strh r3, [r0, #-22]
    ubfx r3, r12, #18, #11
    ubfx r4, r12, #29, #3
    ldr  r12, [r1, #-12]
    strh r3, [r0, #-20]
    bfi  r4, r12, #3, #8
    strh r4, [r0, #-18]
    ubfx r3, r12, #8, #11
    strh r3, [r0, #-16]
    ubfx r3, r12, #19, #11
    ubfx r4, r12, #30, #2
    ldr  r12, [r1, #-8]
    strh r3, [r0, #-14]
    bfi  r4, r12, #2, #9
    strh r4, [r0, #-12]
    ubfx r3, r12, #9, #11
    strh r3, [r0, #-10]
    ubfx r3, r12, #20, #11
    ubfx r4, r12, #31, #1
    ldr  r12, [r1, #-4]
    strh r3, [r0, #-8]
    bfi  r4, r12, #1, #10
    strh r4, [r0, #-6]
    ubfx r3, r12, #10, #11
    strh r3, [r0, #-4]
    ubfx r4, r12, #21, #11
    subs.w r2, r2, #1
    .p2align 2
.Lintmul_chunk_384_m3:
    // [bw] kernel: 89 modelled cycles a pass on cortex-m3, bound 89
    ldr  r3, [r1], #44
    strh r4, [r0, #-2]
    ubfx r4, r3, #0, #11
    strh r4, [r0], #64
    ubfx r4, r3, #11, #11
    ubfx r3, r3, #22, #10
    ldr  r12, [r1, #-40]
    strh r4, [r0, #-62]
    bfi  r3, r12, #10, #1
    strh r3, [r0, #-60]
    ubfx r3, r12, #1, #11
    strh r3, [r0, #-58]
    ubfx r3, r12, #12, #11
    ubfx r4, r12, #23, #9
    ldr  r12, [r1, #-36]
    strh r3, [r0, #-56]
    bfi  r4, r12, #9, #2
    strh r4, [r0, #-54]
    ubfx r3, r12, #2, #11
    strh r3, [r0, #-52]
    ubfx r3, r12, #13, #11
    ubfx r4, r12, #24, #8
    ldr  r12, [r1, #-32]
    strh r3, [r0, #-50]
    bfi  r4, r12, #8, #3
    strh r4, [r0, #-48]
    ubfx r3, r12, #3, #11
    strh r3, [r0, #-46]
    ubfx r3, r12, #14, #11
    ubfx r4, r12, #25, #7
    ldr  r12, [r1, #-28]
    strh r3, [r0, #-44]
    bfi  r4, r12, #7, #4
    strh r4, [r0, #-42]
    ubfx r3, r12, #4, #11
    strh r3, [r0, #-40]
    ubfx r3, r12, #15, #11
    ubfx r4, r12, #26, #6
    ldr  r12, [r1, #-24]
    strh r3, [r0, #-38]
    bfi  r4, r12, #6, #5
    strh r4, [r0, #-36]
    ubfx r3, r12, #5, #11
    strh r3, [r0, #-34]
    ubfx r3, r12, #16, #11
    ubfx r4, r12, #27, #5
    ldr  r12, [r1, #-20]
    strh r3, [r0, #-32]
    bfi  r4, r12, #5, #6
    strh r4, [r0, #-30]
    ubfx r3, r12, #6, #11
    strh r3, [r0, #-28]
    ubfx r3, r12, #17, #11
    ubfx r4, r12, #28, #4
    ldr  r12, [r1, #-16]
    strh r3, [r0, #-26]
    bfi  r4, r12, #4, #7
    strh r4, [r0, #-24]
    ubfx r3, r12, #7, #11
    strh r3, [r0, #-22]
    ubfx r3, r12, #18, #11
    ubfx r4, r12, #29, #3
    ldr  r12, [r1, #-12]
    strh r3, [r0, #-20]
    bfi  r4, r12, #3, #8
    strh r4, [r0, #-18]
    ubfx r3, r12, #8, #11
    strh r3, [r0, #-16]
    ubfx r3, r12, #19, #11
    ubfx r4, r12, #30, #2
    ldr  r12, [r1, #-8]
    strh r3, [r0, #-14]
    bfi  r4, r12, #2, #9
    strh r4, [r0, #-12]
    ubfx r3, r12, #9, #11
    strh r3, [r0, #-10]
    ubfx r3, r12, #20, #11
    ubfx r4, r12, #31, #1
    ldr  r12, [r1, #-4]
    strh r3, [r0, #-8]
    bfi  r4, r12, #1, #10
    strh r4, [r0, #-6]
    ubfx r3, r12, #10, #11
    strh r3, [r0, #-4]
    ubfx r4, r12, #21, #11
    subs r2, #1
    bne .Lintmul_chunk_384_m3
    // [bw] epilogue
    strh r4, [r0, #-2]
    // [bw] end of the loop
    pop {r4}
    bx lr
    .size intmul_chunk_384_m3, . - intmul_chunk_384_m3
