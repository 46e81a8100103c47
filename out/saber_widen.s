// wide = a modulo 2^13, from -4096 to 4095.
// The buffers are disjoint and aligned to 4 bytes.
//
// void saber_widen(int32_t wide[256], const uint16_t a[256]);

    .syntax unified
    .thumb
    .section .text.saber_widen, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_widen
    .type saber_widen, %function
    .p2align 2
saber_widen:
    push.w {lr}
    // [bw] prologue, with the code before the loop
    mov lr, #63
    vldrh.u32 q0, [r1], #8
    vshl.i32 q1, q0, #19
    .p2align 2
.Lsaber_widen:
    // [bw] kernel: 5 modelled cycles a pass on cortex-m55, bound 5
    vldrh.u32 q0, [r1], #8
    vshr.s32 q1, q1, #19
    vstrw.32 q1, [r0], #16
    vshl.i32 q1, q0, #19
    le lr, .Lsaber_widen
    // [bw] epilogue
    vshr.s32 q1, q1, #19
    vstrw.32 q1, [r0], #16
    // [bw] end of the loop
    pop {lr}
    bx lr
    .size saber_widen, . - saber_widen
