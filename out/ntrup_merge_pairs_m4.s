// For each i below `pairs`, a positive multiple of 4, takes the number
// digits[2i] + radix * digits[2i + 1], puts out its lowest `width` bytes, and leaves the
// rest in digits[i]. It may write 2 - width bytes more. `width` is at most 2, the digits
// and the radix are below 2^15, and the rests below 2^16. `digits` starts on a word.
//
// void ntrup_merge_pairs_m4(uint8_t *bytes, uint16_t *digits, uint32_t pairs, uint32_t radix, uint32_t width);

    .syntax unified
    .thumb
    .section .text.ntrup_merge_pairs_m4, "ax", %progbits

// beatwise: alias=none returns=void public=sp+0
    .global ntrup_merge_pairs_m4
    .type ntrup_merge_pairs_m4, %function
    .p2align 2
ntrup_merge_pairs_m4:
    push {r4-r8, r10}
1:
    // [bw] prologue, with the code before the loop
    lsl    r3, r3, #16
    adds   r3, #1
    mov    r5, r1
    ldr    r6, [r1], #16
    ldr    r12, [sp, #24]
    ldr    r8, [r1, #-12]
    ldr    r10, [r1, #-8]
    lsl    r4, r12, #3
    smuad  r7, r6, r3
    ldr    r6, [r1, #-4]
    strh   r7, [r0]
    add    r0, r0, r12
    lsr    r7, r7, r4
    strh   r7, [r5], #8
    smuad  r7, r8, r3
    strh   r7, [r0]
    add    r0, r0, r12
    lsr    r7, r7, r4
    strh   r7, [r5, #-6]
    smuad  r8, r10, r3
    strh   r8, [r0]
    add    r7, r0, r12
    lsr    r0, r8, r4
    strh   r0, [r5, #-4]
    smuad  r6, r6, r3
    add    r0, r7, r12
    lsr    r8, r6, r4
    strh   r8, [r5, #-2]
    subs   r2, #4
    beq    .Lbw_ntrup_merge_pairs_m4_1_epilogue
    .p2align 2
.Lbw_ntrup_merge_pairs_m4_1_kernel:
    // [bw] kernel: 28 modelled cycles a pass on cortex-m4, bound 28
    ldr    r8, [r1], #16
    strh.w r6, [r7]
    smuad  r7, r8, r3
    ldr    r8, [r1, #-12]
    ldr    r10, [r1, #-8]
    ldr    r6, [r1, #-4]
    strh   r7, [r0]
    add    r0, r0, r12
    lsr    r7, r7, r4
    strh   r7, [r5], #8
    smuad  r7, r8, r3
    strh   r7, [r0]
    add    r0, r0, r12
    lsr    r7, r7, r4
    strh   r7, [r5, #-6]
    smuad  r8, r10, r3
    strh   r8, [r0]
    add    r7, r0, r12
    lsr    r0, r8, r4
    strh   r0, [r5, #-4]
    smuad  r6, r6, r3
    add    r0, r7, r12
    lsr    r8, r6, r4
    strh   r8, [r5, #-2]
    subs   r2, #4
    bne    .Lbw_ntrup_merge_pairs_m4_1_kernel
.Lbw_ntrup_merge_pairs_m4_1_epilogue:
    // [bw] epilogue
    strh   r6, [r7]
    // [bw] end of the loop
    pop    {r4-r8, r10}
    bx     lr
    .size ntrup_merge_pairs_m4, . - ntrup_merge_pairs_m4
