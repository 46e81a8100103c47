// Replaces each x by a number that is x modulo 12289 and y modulo 65537. If there is one in
// 0..805154815, it is that one.
// Takes x of -55305..55305 and y of -32767..98303.
//
// void intmul_crt_384_m3_n192(int32_t x[192], const int32_t y[192]);

    .syntax unified
    .thumb
    .section .text.intmul_crt_384_m3_n192, "ax", %progbits

// beatwise: alias=none returns=void modulus=12289,65537
// beatwise: in(r0)=s32[192]:-55305..55305 in(r1)=s32[192]:-32767..98303
// beatwise: out(r0)=s32[192]:-163841..805351422
    .global intmul_crt_384_m3_n192
    .type intmul_crt_384_m3_n192, %function
    .p2align 2
intmul_crt_384_m3_n192:
    push {r4-r8, r10}
    movw r2, #12289
    movw r3, #2
    movw r12, #45378
    movt r12, #20163
    movw r4, #24
    // [bw] prologue
    ldr  r10, [r1], #32
    ldr  r6, [r0, #4 * 0]
    ldr  r7, [r0, #4 * 1]
    ldr  r8, [r1, #4 * 1-32]
    sub  r5, r10, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r6, r5, r6, lsl #16
    str  r6, [r0], #32
    sub  r5, r8, #0x20002
    subs r6, r7, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r5, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 2-32]
    ldr  r7, [r1, #4 * 2-32]
    str  r5, [r0, #4 * 1-32]
    sub  r5, r7, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r5, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 3-32]
    ldr  r7, [r1, #4 * 3-32]
    str  r5, [r0, #4 * 2-32]
    sub  r5, r7, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r5, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 4-32]
    ldr  r7, [r1, #4 * 4-32]
    str  r5, [r0, #4 * 3-32]
    sub  r5, r7, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r8, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 5-32]
    ldr  r10, [r1, #4 * 5-32]
    ldr  r5, [r0, #4 * 6-32]
    ldr  r7, [r1, #4 * 6-32]
    str  r8, [r0, #4 * 4-32]
    sub  r8, r10, #0x20002
    sub  r6, r6, r8
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r8, r8, r6
    add  r8, r8, r6, lsl #16
    sub  r6, r7, #0x20002
    subs r5, r5, r6
    mul  r5, r5, r12
    add  r5, r3, r5, lsr #14
    muls r5, r2, r5
    lsrs r5, r5, #18
    ldr  r7, [r0, #4 * 7-32]
    ldr  r10, [r1, #4 * 7-32]
    str  r8, [r0, #4 * 5-32]
    add  r6, r6, r5
    add  r8, r6, r5, lsl #16
    sub  r5, r10, #0x20002
    subs r6, r7, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r7, r6, #18
    add  r5, r5, r7
    subs r4, #1
    .p2align 2
.Lintmul_crt_384_m3_n192:
    // [bw] kernel: 92 modelled cycles a pass on cortex-m3, bound 92
    ldr  r10, [r1], #32
    ldr.w r6, [r0, #4 * 0]
    str  r8, [r0, #4 * 6-32]
    add  r8, r5, r7, lsl #16
    sub  r5, r10, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    ldr  r7, [r0, #4 * 1]
    ldr  r10, [r1, #4 * 1-32]
    str  r8, [r0, #4 * 7-32]
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r5, r5, r6, lsl #16
    str  r5, [r0], #32
    sub  r5, r10, #0x20002
    subs r6, r7, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsr  r6, r6, #18
    add  r5, r5, r6
    add  r5, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 2-32]
    ldr  r7, [r1, #4 * 2-32]
    str  r5, [r0, #4 * 1-32]
    sub  r5, r7, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r5, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 3-32]
    ldr  r7, [r1, #4 * 3-32]
    str  r5, [r0, #4 * 2-32]
    sub  r5, r7, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r5, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 4-32]
    ldr  r7, [r1, #4 * 4-32]
    str  r5, [r0, #4 * 3-32]
    sub  r5, r7, #0x20002
    subs r6, r6, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r5, r5, r6
    add  r8, r5, r6, lsl #16
    ldr  r6, [r0, #4 * 5-32]
    ldr  r10, [r1, #4 * 5-32]
    ldr  r5, [r0, #4 * 6-32]
    ldr  r7, [r1, #4 * 6-32]
    str  r8, [r0, #4 * 4-32]
    sub  r8, r10, #0x20002
    sub  r6, r6, r8
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r6, r6, #18
    add  r8, r8, r6
    add  r8, r8, r6, lsl #16
    sub  r6, r7, #0x20002
    subs r5, r5, r6
    mul  r5, r5, r12
    add  r5, r3, r5, lsr #14
    muls r5, r2, r5
    lsrs r5, r5, #18
    ldr  r7, [r0, #4 * 7-32]
    ldr  r10, [r1, #4 * 7-32]
    str  r8, [r0, #4 * 5-32]
    add  r8, r6, r5
    add  r8, r8, r5, lsl #16
    sub  r5, r10, #0x20002
    subs r6, r7, r5
    mul  r6, r6, r12
    add  r6, r3, r6, lsr #14
    muls r6, r2, r6
    lsrs r7, r6, #18
    add  r5, r5, r7
    subs r4, #1
    bne .Lintmul_crt_384_m3_n192
    // [bw] epilogue
    str  r8, [r0, #4 * 6-32]
    add  r8, r5, r7, lsl #16
    str  r8, [r0, #4 * 7-32]
    // [bw] end of the loop
    pop  {r4-r8, r10}
    bx lr
    .size intmul_crt_384_m3_n192, . - intmul_crt_384_m3_n192
