// Undoes ntrup_merge_pairs_m4. Each number is below 2 * radix^2 and 2^29, and both of its
// digits are taken modulo the radix, which is at least 3 and at most 2^14. It may read
// 2 - width bytes more. `level` holds the width, the radix, 2^(32 + s) / radix + 1 rounded
// down, and s, which is 2 less than the length of radix - 1 in bits.
//
// void ntrup_split_pairs_m4(uint16_t *digits, const uint8_t *bytes, uint32_t pairs, const uint32_t level[4]);

    .syntax unified
    .thumb
    .section .text.ntrup_split_pairs_m4, "ax", %progbits

// beatwise: alias=none returns=void secret(r0,r1) public(r3)
    .global ntrup_split_pairs_m4
    .type ntrup_split_pairs_m4, %function
    .p2align 2
ntrup_split_pairs_m4:
    push   {r4-r11, lr}
    ldr    r4, [r3, #0]
    ldr    r5, [r3, #4]
    ldr    r6, [r3, #8]
    ldr    r3, [r3, #12]
    rsb    lr, r5, #0
    pkhbt  r7, lr, lr, lsl #16
    lsl    r12, r4, #3
    mov    lr, #1
    lsl    r8, lr, r12
    sub    r9, r8, #1
    // From the top down, so that no digit is overwritten before it is read.
    mla    r1, r2, r4, r1
    add    r10, r0, r2, lsl #1
    add    r0, r0, r2, lsl #2
1:
    // [bw] kernel: 56 modelled cycles a pass on cortex-m4, bound 52
    subs   r1, r1, r4
    ldrh   r11, [r10, #-2]
    ldrh   r5, [r1]
    and    r5, r5, r9
    mla    r11, r11, r8, r5
    smmul  r5, r11, r6
    lsr    r5, r5, r3
    smlabb r11, r5, r7, r11
    pkhbt  r5, r11, r5, lsl #16
    uadd16 r11, r5, r7
    sel    r5, r11, r5
    str    r5, [r0, #-4]
    subs   r1, r1, r4
    ldrh   r11, [r10, #-4]
    ldrh   r5, [r1]
    and    r5, r5, r9
    mla    r11, r11, r8, r5
    smmul  r5, r11, r6
    lsr    r5, r5, r3
    smlabb r11, r5, r7, r11
    pkhbt  r5, r11, r5, lsl #16
    uadd16 r11, r5, r7
    sel    r5, r11, r5
    str    r5, [r0, #-8]
    subs   r1, r1, r4
    ldrh   r11, [r10, #-6]
    ldrh   r5, [r1]
    and    r5, r5, r9
    mla    r11, r11, r8, r5
    smmul  r5, r11, r6
    lsr    r5, r5, r3
    smlabb r11, r5, r7, r11
    pkhbt  r5, r11, r5, lsl #16
    uadd16 r11, r5, r7
    sel    r5, r11, r5
    str    r5, [r0, #-12]
    subs   r1, r1, r4
    ldrh   r11, [r10, #-8]!
    ldrh   r5, [r1]
    and    r5, r5, r9
    mla    r11, r11, r8, r5
    smmul  r5, r11, r6
    lsr    r5, r5, r3
    smlabb r11, r5, r7, r11
    pkhbt  r5, r11, r5, lsl #16
    uadd16 r11, r5, r7
    sel    r5, r11, r5
    str    r5, [r0, #-16]!
    subs   r2, #4
    bne    1b
    pop    {r4-r11, pc}
    .size ntrup_split_pairs_m4, . - ntrup_split_pairs_m4
