// sums[k] = the sum of a[i] * b[i + 2 k] over i < 32 * blocks, modulo 2^32.
// blocks is at least 1. Arrays that start on a word are fastest.
//
// void ntrup_divsteps_correlate_m4(int32_t sums[16], const int16_t *a, const int16_t *b, uint32_t blocks);

    .syntax unified
    .thumb
    .section .text.ntrup_divsteps_correlate_m4, "ax", %progbits

// beatwise: alias=none returns=void spill=fp
    .global ntrup_divsteps_correlate_m4
    .type ntrup_divsteps_correlate_m4, %function
    .p2align 2
ntrup_divsteps_correlate_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #8
    vmov   s2, r1                       // [bw] spill
    mov r1, r2
    vmov s1, r3                         // [bw] spill
    mov    lr, #4
groups:
    vmov   s0, lr                       // [bw] spill
    vmov   r2, s2                       // [bw] reload
    mov r3, r1
    vmov r4, s1                         // [bw] reload
    mov r9, #0
    mov r10, #0
    mov r11, #0
    mov r12, #0
    ldr r5, [r3, #0]
    ldr r6, [r3, #4]
    ldr r7, [r3, #8]
    // [bw] prologue
    ldr r8, [r2, #4]
    ldr lr, [r2], #64
    str r0, [sp, #0]                    // [bw] spill
    smlad r9, lr, r5, r9
    smlad r5, lr, r6, r10
    smlad r9, r8, r6, r9
    ldr r0, [r3, #12]
    ldr.w r6, [r3, #16]
    ldr r10, [r2, #-56]
    str r1, [sp, #4]                    // [bw] spill
    smlad r1, lr, r7, r11
    smlad r11, lr, r0, r12
    smlad r5, r8, r7, r5
    smlad r1, r8, r0, r1
    smlad r8, r8, r6, r11
    smlad r9, r10, r7, r9
    smlad r5, r10, r0, r5
    smlad r12, r10, r6, r1
    ldr r7, [r3, #20]
    ldr r11, [r2, #-52]
    ldr.w r1, [r3, #24]
    ldr lr, [r2, #-48]
    smlad r8, r10, r7, r8
    smlad r0, r11, r0, r9
    smlad r5, r11, r6, r5
    smlad r12, r11, r7, r12
    smlad r8, r11, r1, r8
    smlad r11, lr, r6, r0
    smlad r5, lr, r7, r5
    smlad r6, lr, r1, r12
    ldr.w r0, [r3, #28]
    ldr r9, [r2, #-44]
    ldr r12, [r3, #32]
    ldr r10, [r2, #-40]
    smlad r8, lr, r0, r8
    smlad r11, r9, r7, r11
    smlad r5, r9, r1, r5
    smlad r6, r9, r0, r6
    smlad r8, r9, r12, r8
    smlad r11, r10, r1, r11
    smlad r5, r10, r0, r5
    smlad r6, r10, r12, r6
    ldr.w r7, [r3, #36]
    ldr r9, [r2, #-36]
    ldr.w r1, [r3, #40]
    ldr lr, [r2, #-32]
    smlad r8, r10, r7, r8
    smlad r0, r9, r0, r11
    smlad r5, r9, r12, r5
    smlad r6, r9, r7, r6
    smlad r11, r9, r1, r8
    smlad r12, lr, r12, r0
    smlad r8, lr, r7, r5
    smlad r6, lr, r1, r6
    ldr.w r5, [r3, #44]
    ldr r9, [r2, #-28]
    ldr.w r0, [r3, #48]
    ldr r10, [r2, #-24]
    smlad r11, lr, r5, r11
    smlad r12, r9, r7, r12
    smlad r8, r9, r1, r8
    smlad r6, r9, r5, r6
    smlad r11, r9, r0, r11
    smlad r1, r10, r1, r12
    smlad r8, r10, r5, r8
    smlad r9, r10, r0, r6
    ldr.w r6, [r3, #52]
    ldr lr, [r2, #-20]
    ldr.w r7, [r3, #56]
    ldr r12, [r2, #-16]
    smlad r11, r10, r6, r11
    smlad r1, lr, r5, r1
    smlad r5, lr, r0, r8
    smlad r8, lr, r6, r9
    smlad r11, lr, r7, r11
    smlad r1, r12, r0, r1
    smlad r0, r12, r6, r5
    smlad r10, r12, r7, r8
    ldr r9, [r3, #60]
    ldr lr, [r2, #-12]
    ldr r5, [r3, #64]!
    ldr r8, [r2, #-8]
    smlad r11, r12, r9, r11
    smlad r1, lr, r6, r1
    smlad r0, lr, r7, r0
    smlad r6, lr, r9, r10
    subs.w r4, r4, #1
    smlad lr, lr, r5, r11
    smlad r12, r8, r7, r1
    smlad r10, r8, r9, r0
    smlad r11, r8, r5, r6
    beq .Lbw_ntrup_divsteps_correlate_m4_blocks_epilogue
    .p2align 2
blocks:
    // [bw] kernel: 108 modelled cycles a pass on cortex-m4, bound 100
    ldr.w r6, [r3, #4]
    ldr r1, [r2, #-4]
    ldr.w r7, [r3, #8]
    ldr r0, [r2], #64
    smlad r8, r8, r6, lr
    smlad r9, r1, r9, r12
    smlad r10, r1, r5, r10
    smlad r11, r1, r6, r11
    smlad r12, r1, r7, r8
    smlad r9, r0, r5, r9
    smlad r5, r0, r6, r10
    smlad r8, r0, r7, r11
    ldr.w r1, [r3, #12]
    ldr r10, [r2, #-60]
    ldr r11, [r3, #16]
    ldr lr, [r2, #-56]
    smlad r0, r0, r1, r12
    smlad r9, r10, r6, r9
    smlad r5, r10, r7, r5
    smlad r6, r10, r1, r8
    smlad r0, r10, r11, r0
    smlad r9, lr, r7, r9
    smlad r5, lr, r1, r5
    smlad r6, lr, r11, r6
    ldr.w r7, [r3, #20]
    ldr r8, [r2, #-52]
    ldr r10, [r3, #24]
    ldr r12, [r2, #-48]
    smlad r0, lr, r7, r0
    smlad r1, r8, r1, r9
    smlad r5, r8, r11, r5
    smlad r6, r8, r7, r6
    smlad r8, r8, r10, r0
    smlad r1, r12, r11, r1
    smlad r5, r12, r7, r5
    smlad r6, r12, r10, r6
    ldr r11, [r3, #28]
    ldr r9, [r2, #-44]
    ldr.w r0, [r3, #32]
    ldr lr, [r2, #-40]
    smlad r8, r12, r11, r8
    smlad r1, r9, r7, r1
    smlad r5, r9, r10, r5
    smlad r6, r9, r11, r6
    smlad r8, r9, r0, r8
    smlad r1, lr, r10, r1
    smlad r5, lr, r11, r5
    smlad r6, lr, r0, r6
    ldr.w r7, [r3, #36]
    ldr r9, [r2, #-36]
    ldr r10, [r3, #40]
    ldr r12, [r2, #-32]
    smlad r8, lr, r7, r8
    smlad r1, r9, r11, r1
    smlad r5, r9, r0, r5
    smlad r6, r9, r7, r6
    smlad r11, r9, r10, r8
    smlad r1, r12, r0, r1
    smlad r5, r12, r7, r5
    smlad r6, r12, r10, r6
    ldr r8, [r3, #44]
    ldr r9, [r2, #-28]
    ldr.w r0, [r3, #48]
    ldr lr, [r2, #-24]
    smlad r11, r12, r8, r11
    smlad r1, r9, r7, r1
    smlad r5, r9, r10, r5
    smlad r6, r9, r8, r6
    smlad r11, r9, r0, r11
    smlad r1, lr, r10, r1
    smlad r5, lr, r8, r5
    smlad r9, lr, r0, r6
    ldr.w r6, [r3, #52]
    ldr r12, [r2, #-20]
    ldr.w r7, [r3, #56]
    ldr r10, [r2, #-16]
    smlad r11, lr, r6, r11
    smlad r1, r12, r8, r1
    smlad r5, r12, r0, r5
    smlad r8, r12, r6, r9
    smlad r11, r12, r7, r11
    smlad r1, r10, r0, r1
    smlad r0, r10, r6, r5
    smlad r12, r10, r7, r8
    ldr r9, [r3, #60]
    ldr lr, [r2, #-12]
    ldr r5, [r3, #64]!
    ldr r8, [r2, #-8]
    smlad r11, r10, r9, r11
    smlad r1, lr, r6, r1
    smlad r10, lr, r7, r0
    smlad r6, lr, r9, r12
    subs r4, #1
    smlad lr, lr, r5, r11
    smlad r12, r8, r7, r1
    smlad r10, r8, r9, r10
    smlad r11, r8, r5, r6
    bne blocks
.Lbw_ntrup_divsteps_correlate_m4_blocks_epilogue:
    // [bw] epilogue, with the code after the loop
    ldr r6, [r3, #4]
    ldr r1, [r2, #-4]
    ldr r7, [r3, #8]
    smlad r8, r8, r6, lr
    smlad r9, r1, r9, r12
    smlad r2, r1, r5, r10
    smlad r3, r1, r6, r11
    smlad r12, r1, r7, r8
    ldr r0, [sp, #0]                    // [bw] reload
    ldr r1, [sp, #4]                    // [bw] reload
    str r2, [r0, #4]
    str r3, [r0, #8]
    str r9, [r0], #16
    adds r1, r1, #16
    str r12, [r0, #-4]
    vmov r2, s0                         // [bw] reload
    subs   lr, r2, #1
    bne    groups
    add    sp, sp, #8
    pop    {r4-r11, pc}
    .size ntrup_divsteps_correlate_m4, . - ntrup_divsteps_correlate_m4
