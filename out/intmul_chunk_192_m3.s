// Cuts a number into 192 chunks of 11 bits, the lowest first.
//
// void intmul_chunk_192_m3(uint16_t chunks[192], const uint32_t number[66]);

    .syntax unified
    .thumb
    .section .text.intmul_chunk_192_m3, "ax", %progbits

// beatwise: alias=none returns=void in(r1)=u32[66] out(r0)=u16[192]:0..2047
    .global intmul_chunk_192_m3
    .type intmul_chunk_192_m3, %function
    .p2align 2
intmul_chunk_192_m3:
    push {r4, r6, r7}
    movw r2, #6
    ldr r3, [r1, #0]
    ubfx r12, r3, #0, #11
    strh r12, [r0, #0]
    ubfx r12, r3, #11, #11
    ubfx r4, r3, #22, #10
    ldr r3, [r1, #4]
    strh r12, [r0, #2]
    bfi r4, r3, #10, #1
    strh r4, [r0, #4]
    ubfx r12, r3, #1, #11
    strh r12, [r0, #6]
    ubfx r12, r3, #12, #11
    ubfx r7, r3, #23, #9
    ldr r3, [r1, #8]
    strh r12, [r0, #8]
    bfi r7, r3, #9, #2
    strh r7, [r0, #10]
    ubfx r12, r3, #2, #11
    strh r12, [r0, #12]
    ubfx r12, r3, #13, #11
    ubfx r7, r3, #24, #8
    ldr r3, [r1, #12]
    strh r12, [r0, #14]
    bfi r7, r3, #8, #3
    strh r7, [r0, #16]
    ubfx r12, r3, #3, #11
    strh r12, [r0, #18]
    ubfx r12, r3, #14, #11
    ubfx r7, r3, #25, #7
    ldr r3, [r1, #16]
    strh r12, [r0, #20]
    bfi r7, r3, #7, #4
    strh r7, [r0, #22]
    ubfx r12, r3, #4, #11
    strh r12, [r0, #24]
    ubfx r12, r3, #15, #11
    ubfx r7, r3, #26, #6
    ldr r3, [r1, #20]
    strh r12, [r0, #26]
    bfi r7, r3, #6, #5
    strh r7, [r0, #28]
    ubfx r12, r3, #5, #11
    strh r12, [r0, #30]
    ubfx r12, r3, #16, #11
    ubfx r7, r3, #27, #5
    ldr r3, [r1, #24]
    strh r12, [r0, #32]
    bfi r7, r3, #5, #6
    strh r7, [r0, #34]
    ubfx r12, r3, #6, #11
    strh r12, [r0, #36]
    ubfx r12, r3, #17, #11
    ubfx r7, r3, #28, #4
    ldr r3, [r1, #28]
    strh r12, [r0, #38]
    bfi r7, r3, #4, #7
    strh r7, [r0, #40]
    ubfx r12, r3, #7, #11
    strh r12, [r0, #42]
    ubfx r12, r3, #18, #11
    ubfx r7, r3, #29, #3
    ldr r3, [r1, #32]
    strh r12, [r0, #44]
    bfi r7, r3, #3, #8
    strh r7, [r0, #46]
    ubfx r12, r3, #8, #11
    strh r12, [r0, #48]
    ubfx r12, r3, #19, #11
    ubfx r7, r3, #30, #2
    ldr r3, [r1, #36]
    strh r12, [r0, #50]
    bfi r7, r3, #2, #9
    strh r7, [r0, #52]
    ubfx r12, r3, #9, #11
    strh r12, [r0, #54]
    ubfx r12, r3, #20, #11
    subs r2, #1
    ubfx r6, r3, #31, #1
    ldr r7, [r1, #40]
    strh r12, [r0, #56]
    bfi r6, r7, #1, #10
    ubfx r12, r7, #10, #11
    .p2align 2
.Lintmul_chunk_192_m3:
    ldr r3, [r1, #44]
    strh r6, [r0, #58]
    strh r12, [r0, #60]
    ubfx r12, r7, #21, #11
    strh r12, [r0, #62]
    add r0, r0, #64
    add r1, r1, #44
    ubfx r12, r3, #0, #11
    strh r12, [r0, #0]
    ubfx r12, r3, #11, #11
    ubfx r4, r3, #22, #10
    ldr r3, [r1, #4]
    strh r12, [r0, #2]
    bfi r4, r3, #10, #1
    strh r4, [r0, #4]
    ubfx r12, r3, #1, #11
    strh r12, [r0, #6]
    ubfx r12, r3, #12, #11
    ubfx r7, r3, #23, #9
    ldr r3, [r1, #8]
    strh r12, [r0, #8]
    bfi r7, r3, #9, #2
    strh r7, [r0, #10]
    ubfx r12, r3, #2, #11
    strh r12, [r0, #12]
    ubfx r12, r3, #13, #11
    ubfx r7, r3, #24, #8
    ldr r3, [r1, #12]
    strh r12, [r0, #14]
    bfi r7, r3, #8, #3
    strh r7, [r0, #16]
    ubfx r12, r3, #3, #11
    strh r12, [r0, #18]
    ubfx r12, r3, #14, #11
    ubfx r7, r3, #25, #7
    ldr r3, [r1, #16]
    strh r12, [r0, #20]
    bfi r7, r3, #7, #4
    strh r7, [r0, #22]
    ubfx r12, r3, #4, #11
    strh r12, [r0, #24]
    ubfx r12, r3, #15, #11
    ubfx r7, r3, #26, #6
    ldr r3, [r1, #20]
    strh r12, [r0, #26]
    bfi r7, r3, #6, #5
    strh r7, [r0, #28]
    ubfx r12, r3, #5, #11
    strh r12, [r0, #30]
    ubfx r12, r3, #16, #11
    ubfx r7, r3, #27, #5
    ldr r3, [r1, #24]
    strh r12, [r0, #32]
    bfi r7, r3, #5, #6
    strh r7, [r0, #34]
    ubfx r12, r3, #6, #11
    strh r12, [r0, #36]
    ubfx r12, r3, #17, #11
    ubfx r7, r3, #28, #4
    ldr r3, [r1, #28]
    strh r12, [r0, #38]
    bfi r7, r3, #4, #7
    strh r7, [r0, #40]
    ubfx r12, r3, #7, #11
    strh r12, [r0, #42]
    ubfx r12, r3, #18, #11
    ubfx r7, r3, #29, #3
    ldr r3, [r1, #32]
    strh r12, [r0, #44]
    bfi r7, r3, #3, #8
    strh r7, [r0, #46]
    ubfx r12, r3, #8, #11
    strh r12, [r0, #48]
    ubfx r12, r3, #19, #11
    ubfx r7, r3, #30, #2
    ldr r3, [r1, #36]
    strh r12, [r0, #50]
    bfi r7, r3, #2, #9
    strh r7, [r0, #52]
    ubfx r12, r3, #9, #11
    strh r12, [r0, #54]
    ubfx r12, r3, #20, #11
    subs r2, #1
    ubfx r6, r3, #31, #1
    ldr r7, [r1, #40]
    strh r12, [r0, #56]
    bfi r6, r7, #1, #10
    ubfx r12, r7, #10, #11
    bne .Lintmul_chunk_192_m3
    strh.w r6, [r0, #58]
    strh r12, [r0, #60]
    ubfx r12, r7, #21, #11
    strh r12, [r0, #62]
    add r0, r0, #64
    add r1, r1, #44
    pop {r4, r6, r7}
    bx lr
    .size intmul_chunk_192_m3, . - intmul_chunk_192_m3
