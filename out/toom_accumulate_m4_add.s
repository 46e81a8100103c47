// A step of toom_accumulate_m4: sum += term modulo 2^16.
//
// void toom_accumulate_m4_add(uint16_t sum[256], const uint16_t term[256]);

    .syntax unified
    .thumb
    .section .text.toom_accumulate_m4_add, "ax", %progbits

// beatwise: alias=none returns=void
    .global toom_accumulate_m4_add
    .type toom_accumulate_m4_add, %function
    .p2align 2
toom_accumulate_m4_add:
    push {r4}
    mov r2, #16
    // [bw] prologue
    ldr r3, [r0, #(4 * 0)]
    ldr r4, [r1], #32
    uadd16 r3, r3, r4
    ldr.w r4, [r0, #(4 * 1)]
    ldr r12, [r1, #(4 * 1)-32]
    str r3, [r0], #32
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 2)-32]
    ldr r12, [r1, #(4 * 2)-32]
    str r3, [r0, #(4 * 1)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 3)-32]
    ldr r12, [r1, #(4 * 3)-32]
    str r3, [r0, #(4 * 2)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 4)-32]
    ldr r12, [r1, #(4 * 4)-32]
    str r3, [r0, #(4 * 3)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 5)-32]
    ldr r12, [r1, #(4 * 5)-32]
    str r3, [r0, #(4 * 4)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 6)-32]
    ldr r12, [r1, #(4 * 6)-32]
    str r3, [r0, #(4 * 5)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 7)-32]
    ldr r12, [r1, #(4 * 7)-32]
    str r3, [r0, #(4 * 6)-32]
    uadd16 r12, r4, r12
    subs.w r2, r2, #1
    .p2align 2
toom_accumulate_m4_add_loop:
    // [bw] kernel: 36 modelled cycles a pass on cortex-m4, bound 36
    ldr.w r3, [r0, #(4 * 0)]
    ldr r4, [r1], #32
    str r12, [r0, #(4 * 7)-32]
    uadd16 r3, r3, r4
    ldr.w r4, [r0, #(4 * 1)]
    ldr r12, [r1, #(4 * 1)-32]
    str r3, [r0], #32
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 2)-32]
    ldr r12, [r1, #(4 * 2)-32]
    str r3, [r0, #(4 * 1)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 3)-32]
    ldr r12, [r1, #(4 * 3)-32]
    str r3, [r0, #(4 * 2)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 4)-32]
    ldr r12, [r1, #(4 * 4)-32]
    str r3, [r0, #(4 * 3)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 5)-32]
    ldr r12, [r1, #(4 * 5)-32]
    str r3, [r0, #(4 * 4)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 6)-32]
    ldr r12, [r1, #(4 * 6)-32]
    str r3, [r0, #(4 * 5)-32]
    uadd16 r3, r4, r12
    ldr r4, [r0, #(4 * 7)-32]
    ldr r12, [r1, #(4 * 7)-32]
    str r3, [r0, #(4 * 6)-32]
    uadd16 r12, r4, r12
    subs r2, #1
    bne toom_accumulate_m4_add_loop
    // [bw] epilogue
    str r12, [r0, #(4 * 7)-32]
    // [bw] end of the loop
    pop {r4}
    bx lr
    .size toom_accumulate_m4_add, . - toom_accumulate_m4_add
