// Evaluates a polynomial at 2^11, modulo 2^2112.
// Takes coefficients of 0..2^31-1.
//
// void intmul_dechunk_384_m3_n192(uint32_t number[66], const int32_t coefficients[192]);

    .syntax unified
    .thumb
    .section .text.intmul_dechunk_384_m3_n192, "ax", %progbits

// beatwise: alias=none returns=void
    .global intmul_dechunk_384_m3_n192
    .type intmul_dechunk_384_m3_n192, %function
    .p2align 2
intmul_dechunk_384_m3_n192:
    push {r4-r8}
    mov r2, #0
    movw r3, #6
    // [bw] prologue
    ldr  r8, [r1], #128
    ldr  r4, [r1, #-124]
    ldr  r12, [r1, #-120]
    ldr  r7, [r1, #-116]
    ldr  r5, [r1, #-112]
    ldr  r6, [r1, #-108]
    add  r2, r8, r2, lsr #11
    mov  r8, r2
    add  r2, r4, r2, lsr #11
    bfi  r8, r2, #11, #11
    add  r2, r12, r2, lsr #11
    bfi  r8, r2, #22, #10
    str  r8, [r0], #44
    lsr  r4, r2, #10
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #1, #11
    add  r2, r5, r2, lsr #11
    bfi  r4, r2, #12, #11
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #23, #9
    lsrs r5, r2, #9
    ldr  r6, [r1, #-104]
    ldr  r7, [r1, #-100]
    ldr  r12, [r1, #-96]
    ldr  r8, [r1, #-92]
    str  r4, [r0, #-40]
    add  r2, r6, r2, lsr #11
    bfi  r5, r2, #2, #11
    add  r2, r7, r2, lsr #11
    bfi  r5, r2, #13, #11
    add  r2, r12, r2, lsr #11
    bfi  r5, r2, #24, #8
    lsr  r4, r2, #8
    add  r2, r8, r2, lsr #11
    bfi  r4, r2, #3, #11
    ldr  r6, [r1, #-88]
    ldr  r7, [r1, #-84]
    ldr  r8, [r1, #-80]
    str  r5, [r0, #-36]
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #14, #11
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #25, #7
    lsr  r5, r2, #7
    add  r2, r8, r2, lsr #11
    bfi  r5, r2, #4, #11
    ldr  r6, [r1, #-76]
    ldr  r7, [r1, #-72]
    ldr  r8, [r1, #-68]
    str  r4, [r0, #-32]
    add  r2, r6, r2, lsr #11
    bfi  r5, r2, #15, #11
    add  r2, r7, r2, lsr #11
    bfi  r5, r2, #26, #6
    lsr  r4, r2, #6
    add  r2, r8, r2, lsr #11
    bfi  r4, r2, #5, #11
    ldr  r6, [r1, #-64]
    ldr  r7, [r1, #-60]
    ldr  r8, [r1, #-56]
    str  r5, [r0, #-28]
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #16, #11
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #27, #5
    lsr  r5, r2, #5
    add  r2, r8, r2, lsr #11
    bfi  r5, r2, #6, #11
    ldr  r6, [r1, #-52]
    ldr  r7, [r1, #-48]
    ldr  r8, [r1, #-44]
    str  r4, [r0, #-24]
    add  r2, r6, r2, lsr #11
    bfi  r5, r2, #17, #11
    add  r2, r7, r2, lsr #11
    bfi  r5, r2, #28, #4
    lsr  r4, r2, #4
    add  r2, r8, r2, lsr #11
    bfi  r4, r2, #7, #11
    ldr  r6, [r1, #-40]
    ldr  r7, [r1, #-36]
    ldr  r8, [r1, #-32]
    str  r5, [r0, #-20]
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #18, #11
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #29, #3
    lsr  r5, r2, #3
    add  r6, r8, r2, lsr #11
    bfi  r5, r6, #8, #11
    ldr  r7, [r1, #-28]
    ldr  r2, [r1, #-24]
    ldr  r8, [r1, #-20]
    str  r4, [r0, #-16]
    add  r4, r7, r6, lsr #11
    bfi  r5, r4, #19, #11
    add  r2, r2, r4, lsr #11
    bfi  r5, r2, #30, #2
    lsr  r4, r2, #2
    add  r6, r8, r2, lsr #11
    bfi  r4, r6, #9, #11
    ldr  r7, [r1, #-16]
    ldr  r12, [r1, #-12]
    ldr  r8, [r1, #-8]
    ldr  r2, [r1, #-4]
    str  r5, [r0, #-12]
    add  r5, r7, r6, lsr #11
    bfi  r4, r5, #20, #11
    add  r5, r12, r5, lsr #11
    bfi  r4, r5, #31, #1
    lsr  r12, r5, #1
    add  r5, r8, r5, lsr #11
    bfi  r12, r5, #10, #11
    subs.w r3, r3, #1
    .p2align 2
.Lintmul_dechunk_384_m3_n192:
    // [bw] kernel: 122 modelled cycles a pass on cortex-m3, bound 121
    ldr  r8, [r1], #128
    add  r2, r2, r5, lsr #11
    bfi  r12, r2, #21, #11
    ldr  r5, [r1, #-124]
    ldr  r6, [r1, #-120]
    ldr  r7, [r1, #-116]
    str  r4, [r0, #-8]
    add  r2, r8, r2, lsr #11
    mov.w r4, r2
    add  r2, r5, r2, lsr #11
    bfi  r4, r2, #11, #11
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #22, #10
    ldr  r5, [r1, #-112]
    ldr  r6, [r1, #-108]
    ldr  r8, [r1, #-104]
    str  r12, [r0, #-4]
    str  r4, [r0], #44
    lsrs r4, r2, #10
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #1, #11
    add  r2, r5, r2, lsr #11
    bfi  r4, r2, #12, #11
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #23, #9
    lsrs r5, r2, #9
    add  r2, r8, r2, lsr #11
    bfi  r5, r2, #2, #11
    ldr  r6, [r1, #-100]
    ldr  r7, [r1, #-96]
    ldr  r8, [r1, #-92]
    str  r4, [r0, #-40]
    add  r2, r6, r2, lsr #11
    bfi  r5, r2, #13, #11
    add  r2, r7, r2, lsr #11
    bfi  r5, r2, #24, #8
    lsr  r4, r2, #8
    add  r2, r8, r2, lsr #11
    bfi  r4, r2, #3, #11
    ldr  r6, [r1, #-88]
    ldr  r7, [r1, #-84]
    ldr  r8, [r1, #-80]
    str  r5, [r0, #-36]
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #14, #11
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #25, #7
    lsr  r5, r2, #7
    add  r2, r8, r2, lsr #11
    bfi  r5, r2, #4, #11
    ldr  r6, [r1, #-76]
    ldr  r7, [r1, #-72]
    ldr  r8, [r1, #-68]
    str  r4, [r0, #-32]
    add  r2, r6, r2, lsr #11
    bfi  r5, r2, #15, #11
    add  r2, r7, r2, lsr #11
    bfi  r5, r2, #26, #6
    lsr  r4, r2, #6
    add  r2, r8, r2, lsr #11
    bfi  r4, r2, #5, #11
    ldr  r6, [r1, #-64]
    ldr  r7, [r1, #-60]
    ldr  r8, [r1, #-56]
    str  r5, [r0, #-28]
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #16, #11
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #27, #5
    lsr  r5, r2, #5
    add  r2, r8, r2, lsr #11
    bfi  r5, r2, #6, #11
    ldr  r6, [r1, #-52]
    ldr  r7, [r1, #-48]
    ldr  r8, [r1, #-44]
    str  r4, [r0, #-24]
    add  r2, r6, r2, lsr #11
    bfi  r5, r2, #17, #11
    add  r2, r7, r2, lsr #11
    bfi  r5, r2, #28, #4
    lsr  r4, r2, #4
    add  r2, r8, r2, lsr #11
    bfi  r4, r2, #7, #11
    ldr  r6, [r1, #-40]
    ldr  r7, [r1, #-36]
    ldr  r8, [r1, #-32]
    str  r5, [r0, #-20]
    add  r2, r6, r2, lsr #11
    bfi  r4, r2, #18, #11
    add  r2, r7, r2, lsr #11
    bfi  r4, r2, #29, #3
    lsr  r5, r2, #3
    add  r6, r8, r2, lsr #11
    bfi  r5, r6, #8, #11
    ldr  r7, [r1, #-28]
    ldr  r2, [r1, #-24]
    ldr  r8, [r1, #-20]
    str  r4, [r0, #-16]
    add  r4, r7, r6, lsr #11
    bfi  r5, r4, #19, #11
    add  r2, r2, r4, lsr #11
    bfi  r5, r2, #30, #2
    lsr  r4, r2, #2
    add  r6, r8, r2, lsr #11
    bfi  r4, r6, #9, #11
    ldr  r7, [r1, #-16]
    ldr  r12, [r1, #-12]
    ldr  r8, [r1, #-8]
    ldr  r2, [r1, #-4]
    str  r5, [r0, #-12]
    add  r5, r7, r6, lsr #11
    bfi  r4, r5, #20, #11
    add  r5, r12, r5, lsr #11
    bfi  r4, r5, #31, #1
    lsr  r12, r5, #1
    add  r5, r8, r5, lsr #11
    bfi  r12, r5, #10, #11
    subs r3, #1
    bne .Lintmul_dechunk_384_m3_n192
    // [bw] epilogue
    add  r2, r2, r5, lsr #11
    bfi  r12, r2, #21, #11
    str  r4, [r0, #-8]
    str  r12, [r0, #-4]
    // [bw] end of the loop
    pop  {r4-r8}
    bx lr
    .size intmul_dechunk_384_m3_n192, . - intmul_dechunk_384_m3_n192
