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
    constant r<factor>, FACTOR
    constant r<scaled>, ((FACTOR << 31) + Q / 2) / Q
    constant r<minus_q>, -Q
    wls lr, r2, 2f
1:  vldrw.u32    q<in>, [r1], #16
    vmul.i32     q<product>, q<in>, r<factor>
    vqrdmulh.s32 q<quotient>, q<in>, r<scaled>
    vmla.s32     q<product>, q<quotient>, r<minus_q>
    vstrw.32     q<product>, [r0], #16
    le lr, 1b
2:  pop {pc}
    .size scale, . - scale
