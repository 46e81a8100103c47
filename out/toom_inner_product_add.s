// A step of toom_inner_product: sum += term modulo 2^16.
//
// void toom_inner_product_add(uint16_t sum[672], const uint16_t term[672]);

    .syntax unified
    .thumb
    .section .text.toom_inner_product_add, "ax", %progbits

// beatwise: alias=none returns=void
    .global toom_inner_product_add
    .type toom_inner_product_add, %function
    .p2align 2
toom_inner_product_add:
    push.w {lr}
    vpush {d8-d15}
    mov lr, #21
.Ltoom_inner_product_add:
    // [bw] kernel: 25 modelled cycles a pass on cortex-m55, bound 24
    // Four at a time, since a load right after a store waits for its bank
    vldrw.32 q0, [r0, #(16 * 0)]
    vldrw.32 q1, [r1], #16
    vadd.i16 q0, q0, q1
    vldrw.32 q6, [r0, #(16 * 1)]
    vldrw.32 q7, [r1], #16
    vadd.i16 q4, q6, q7
    vldrw.32 q6, [r0, #(16 * 2)]
    vldrw.32 q7, [r1], #16
    vadd.i16 q5, q6, q7
    vldrw.32 q6, [r0, #(16 * 3)]
    vldrw.32 q7, [r1], #16
    vadd.i16 q7, q6, q7
    vstrw.32 q0, [r0], #16
    vstrw.32 q4, [r0], #16
    vstrw.32 q5, [r0], #16
    vstrw.32 q7, [r0], #16
    le lr, .Ltoom_inner_product_add
    vpop {d8-d15}
    pop {lr}
    bx lr
    .size toom_inner_product_add, . - toom_inner_product_add
