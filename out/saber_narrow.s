// a = wide modulo 2^16. The buffers are disjoint and aligned to 4 bytes.
//
// void saber_narrow(uint16_t a[256], const int32_t wide[256]);

    .syntax unified
    .thumb
    .section .text.saber_narrow, "ax", %progbits

// beatwise: alias=none returns=void
    .global saber_narrow
    .type saber_narrow, %function
    .p2align 2
saber_narrow:
    push.w {lr}
    mov lr, #64
.Lsaber_narrow:
    // [bw] kernel: 5 modelled cycles a pass on cortex-m55, bound 5
    vldrw.u32 q0, [r1], #16
    vstrh.32 q0, [r0], #8
    le lr, .Lsaber_narrow
    pop {lr}
    bx lr
    .size saber_narrow, . - saber_narrow
