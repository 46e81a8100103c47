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
    movw r3, #0x64f7
    movt r3, #0
    movw r12, #0x1043
    movt r12, #101
    movw r4, #0x1fff
    movt r4, #0xff80
    wls lr, r2, 2f
1:
    vldrw.u32 q0, [r1], #16
    vmul.i32 q3, q0, r3
    cmp lr, #1
    bls .Lbw_scale_1_epilogue
    sub lr, lr, #1
    .p2align 2
.Lbw_scale_1_kernel:
    vqrdmulh.s32 q1, q0, r12
    vldrw.u32 q0, [r1], #16
    vmla.s32 q3, q1, r4
    vstrw.32 q3, [r0], #16
    vmul.i32 q3, q0, r3
    le lr, .Lbw_scale_1_kernel
.Lbw_scale_1_epilogue:
    vqrdmulh.s32 q1, q0, r12
    vmla.s32 q3, q1, r4
    vstrw.32 q3, [r0], #16
2:
    pop.w {r4}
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
