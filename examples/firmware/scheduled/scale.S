// void scale(int32_t *out, const int32_t *in, uint32_t vectors);
//
// Multiplies by FACTOR modulo Q, four coefficients at a time. Results lie between -Q and Q.

#include "modulus.h"

    .syntax unified
    .thumb
    .text

.macro constant register, value
    movw \register, #(\value) & 0xFFFF
    movt \register, #((\value) >> 16) & 0xFFFF
.endm

    .global scale
    .type scale, %function
scale:
    push {lr}
    push.w {r4}
    movw r3, #(FACTOR) & 0xFFFF
    movt r3, #((FACTOR) >> 16) & 0xFFFF
    movw r12, #(((FACTOR<<31)+Q/2)/Q) & 0xFFFF
    movt r12, #((((FACTOR<<31)+Q/2)/Q) >> 16) & 0xFFFF
    movw r4, #(-Q) & 0xFFFF
    movt r4, #((-Q) >> 16) & 0xFFFF
    wls lr, r2, 2f
1:
    // [bw] prologue
    vldrw.u32    q0, [r1], #16
    vmul.i32     q3, q0, r3
    cmp          lr, #1
    bls          .Lbw_scale_1_epilogue
    sub          lr, lr, #1
    .p2align 2
.Lbw_scale_1_kernel:
    // [bw] kernel: 6 modelled cycles a pass on cortex-m55, bound 6
    vqrdmulh.s32 q1, q0, r12
    vldrw.u32    q0, [r1], #16
    vmla.s32     q3, q1, r4
    vstrw.32     q3, [r0], #16
    vmul.i32     q3, q0, r3
    le lr, .Lbw_scale_1_kernel
.Lbw_scale_1_epilogue:
    // [bw] epilogue
    vqrdmulh.s32 q1, q0, r12
    vmla.s32     q3, q1, r4
    vstrw.32     q3, [r0], #16
    // [bw] end of the loop
2:
    pop          {r4}
    pop {pc}
    .size scale, . - scale
#if !defined(Q) || (Q) != (8380417) || ~Q*2 != ~8380417*2
#error "beatwise: Q has changed since this file was scheduled; schedule the original again"
#endif
#if !defined(FACTOR) || (FACTOR) != (25847) || ~FACTOR*2 != ~25847*2
#error "beatwise: FACTOR has changed since this file was scheduled; schedule the original again"
#endif
#if 0
.error "beatwise: this file needs the C preprocessor; name it .S"
#endif
