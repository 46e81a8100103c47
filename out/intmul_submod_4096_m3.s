// out = x - y, plus p if that is negative.
//
// void intmul_submod_4096_m3(uint32_t out[132], const uint32_t x[132], const uint32_t y[132], const uint32_t p[132]);

    .syntax unified
    .thumb
    .section .text.intmul_submod_4096_m3, "ax", %progbits

// beatwise: alias=none returns=void
    .global intmul_submod_4096_m3
    .type intmul_submod_4096_m3, %function
    .p2align 2
intmul_submod_4096_m3:
    push {r4-r8}
    add r12, r0, #528
    cmp.w r0, r0 // no borrow
    // [bw] prologue
    ldr  r4, [r1], #24
    ldr  r5, [r2], #24
    ldr  r6, [r1, #-20]
    ldr  r7, [r2, #-20]
    sbcs r4, r4, r5
    str  r4, [r0], #24
    sbcs r6, r6, r7
    ldr  r5, [r1, #-16]
    ldr  r4, [r2, #-16]
    str  r6, [r0, #-20]
    sbcs.w r5, r5, r4
    ldr  r4, [r1, #-12]
    ldr  r6, [r2, #-12]
    ldr  r7, [r1, #-8]
    str  r5, [r0, #-16]
    sbcs.w r4, r4, r6
    ldr  r5, [r2, #-8]
    ldr  r6, [r1, #-4]
    str  r4, [r0, #-12]
    sbcs r7, r7, r5
    ldr  r5, [r2, #-4]
    str  r7, [r0, #-8]
    sbcs r8, r6, r5
    teq r0, r12
    beq .Lbw_intmul_submod_4096_m3__Lintmul_submod_4096_m3_difference_epilogue
    .p2align 2
.Lintmul_submod_4096_m3_difference:
    // [bw] kernel: 29 modelled cycles a pass on cortex-m3, bound 28
    ldr  r4, [r1], #24
    ldr  r5, [r2], #24
    ldr  r6, [r1, #-20]
    ldr  r7, [r2, #-20]
    str  r8, [r0, #-4]
    sbcs r4, r4, r5
    str  r4, [r0], #24
    sbcs r6, r6, r7
    ldr  r5, [r1, #-16]
    ldr  r4, [r2, #-16]
    str  r6, [r0, #-20]
    sbcs.w r5, r5, r4
    ldr  r4, [r1, #-12]
    ldr  r6, [r2, #-12]
    ldr  r7, [r1, #-8]
    str  r5, [r0, #-16]
    sbcs.w r4, r4, r6
    ldr  r5, [r2, #-8]
    ldr  r6, [r1, #-4]
    str  r4, [r0, #-12]
    sbcs.w r7, r7, r5
    ldr  r5, [r2, #-4]
    str  r7, [r0, #-8]
    sbcs r8, r6, r5
    teq r0, r12
    bne .Lintmul_submod_4096_m3_difference
.Lbw_intmul_submod_4096_m3__Lintmul_submod_4096_m3_difference_epilogue:
    // [bw] prologue, with the last epilogue and the code before the loop
    sbc r1, r0, r0
    sub r0, r0, #528
    cmn r0, #0 // no carry
    ldr  r2, [r3], #24
    ldr  r4, [r0]
    ldr.w r7, [r0, #4]
    ldr  r6, [r3, #-20]
    str  r8, [r0, #524]
    and  r2, r2, r1
    adcs r2, r4, r2
    str  r2, [r0], #24
    and  r2, r6, r1
    adcs r2, r7, r2
    ldr  r4, [r0, #-16]
    ldr  r5, [r3, #-16]
    str  r2, [r0, #-20]
    and  r2, r5, r1
    adcs.w r2, r4, r2
    ldr  r4, [r0, #-12]
    ldr  r5, [r3, #-12]
    str  r2, [r0, #-16]
    and  r2, r5, r1
    adcs.w r2, r4, r2
    ldr  r4, [r0, #-8]
    ldr  r5, [r3, #-8]
    ldr  r6, [r3, #-4]
    str  r2, [r0, #-12]
    and  r2, r5, r1
    adcs.w r2, r4, r2
    and  r4, r6, r1
    ldr  r5, [r0, #-4]
    str  r2, [r0, #-8]
    adcs r5, r5, r4
    teq r0, r12
    beq .Lbw_intmul_submod_4096_m3__Lintmul_submod_4096_m3_correction_epilogue
    .p2align 2
.Lintmul_submod_4096_m3_correction:
    // [bw] kernel: 34 modelled cycles a pass on cortex-m3, bound 34
    ldr  r2, [r3], #24
    ldr  r4, [r0]
    ldr  r7, [r0, #4]
    ldr  r6, [r3, #-20]
    str  r5, [r0, #-4]
    and  r2, r2, r1
    adcs r2, r4, r2
    str  r2, [r0], #24
    and  r2, r6, r1
    adcs r2, r7, r2
    ldr  r4, [r0, #-16]
    ldr  r5, [r3, #-16]
    str  r2, [r0, #-20]
    and  r2, r5, r1
    adcs.w r2, r4, r2
    ldr  r4, [r0, #-12]
    ldr  r5, [r3, #-12]
    str  r2, [r0, #-16]
    and  r2, r5, r1
    adcs.w r2, r4, r2
    ldr  r4, [r0, #-8]
    ldr  r5, [r3, #-8]
    ldr  r6, [r3, #-4]
    str  r2, [r0, #-12]
    and  r2, r5, r1
    adcs.w r2, r4, r2
    and  r4, r6, r1
    ldr  r5, [r0, #-4]
    str  r2, [r0, #-8]
    adcs r5, r5, r4
    teq r0, r12
    bne .Lintmul_submod_4096_m3_correction
.Lbw_intmul_submod_4096_m3__Lintmul_submod_4096_m3_correction_epilogue:
    // [bw] epilogue
    str  r5, [r0, #-4]
    // [bw] end of the loop
    pop  {r4-r8}
    bx lr
    .size intmul_submod_4096_m3, . - intmul_submod_4096_m3
