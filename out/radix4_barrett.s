// Two layers of Cooley-Tukey butterflies with Barrett multiplication, for the Cortex-M55.
// After "Polynomial multiplication on embedded vector architectures", Algorithm 8.
//
// void radix4_barrett(int32_t *blocks, const int32_t *twiddles, int32_t q, uint32_t count);
//
// A block is four vectors of four coefficients, and is transformed in place. It takes three
// twiddles, each a pair of words: a root z with |z| < q/2, and round(z * 2^31 / q).

    .syntax unified
    .thumb
    .text

    blocks   .req r0
    twiddles .req r1
    modulus  .req r2
    count    .req r3

// (a, b) = (a + z*b, a - z*b) modulo q
.macro butterfly a, b, root, scaled_root
    vmul.i32     q<product>, \b, \root
    vqrdmulh.s32 q<quotient>, \b, \scaled_root
    vmla.s32     q<product>, q<quotient>, r<minus_q>
    vsub.i32     \b, \a, q<product>
    vadd.i32     \a, \a, q<product>
.endm

// beatwise: alias=none returns=void
    .global radix4_barrett
    .type radix4_barrett, %function
    .p2align 2
radix4_barrett:
    push  {r4-r11, lr}
    vpush {d8-d15}
    rsbs  r2, modulus, #0
    wls   lr, count, .Ldone
    // [bw] prologue
    cmp   lr, #1
    ldrd      r3, r8, [twiddles], #24
    vldrw.u32 q7, [blocks, #32]
    vmul.i32     q6, q7, r3
    ldrd      r9, r10, [twiddles, #-16]
    vqrdmulh.s32 q7, q7, r8
    vldrw.u32 q0, [blocks]
    vmla.s32     q6, q7, r2
    vldrw.u32 q5, [blocks, #48]
    vsub.i32     q2, q0, q6
    vmul.i32     q3, q5, r3
    ldrd      r11, r12, [twiddles, #-8]
    vqrdmulh.s32 q7, q5, r8
    vadd.i32     q6, q0, q6
    vmla.s32     q3, q7, r2
    vldrw.u32 q4, [blocks, #16]
    vadd.i32     q7, q4, q3
    vmul.i32     q1, q7, r9
    bls          .Lbw_radix4_barrett_radix4_loop_epilogue
    sub          lr, lr, #1
    .p2align 2
radix4_loop:
    // [bw] kernel: 31 modelled cycles a pass on cortex-m55, bound 31
    vldrw.u32 q0, [blocks, #64]
    vqrdmulh.s32 q7, q7, r10
    ldrd      r3, r8, [twiddles], #24
    vsub.i32     q3, q4, q3
    vmla.s32     q1, q7, r2
    ldrd      r9, r10, [twiddles, #-16]
    vsub.i32     q4, q6, q1
    vstrw.32  q4, [blocks, #16]
    vmul.i32     q5, q3, r11
    vadd.i32     q1, q6, q1
    vqrdmulh.s32 q3, q3, r12
    vldrw.u32 q7, [blocks, #96]
    vmla.s32     q5, q3, r2
    vstrw.32  q1, [blocks], #64
    vadd.i32     q1, q2, q5
    vstrw.32  q1, [blocks, #-32]
    vmul.i32     q6, q7, r3
    vsub.i32     q1, q2, q5
    vqrdmulh.s32 q7, q7, r8
    vldrw.u32 q5, [blocks, #48]
    vmla.s32     q6, q7, r2
    ldrd      r11, r12, [twiddles, #-8]
    vmul.i32     q3, q5, r3
    vstrw.32  q1, [blocks, #-16]
    vqrdmulh.s32 q7, q5, r8
    vsub.i32     q2, q0, q6
    vmla.s32     q3, q7, r2
    vldrw.u32 q4, [blocks, #16]
    vadd.i32     q7, q4, q3
    vmul.i32     q1, q7, r9
    vadd.i32     q6, q0, q6
    le    lr, radix4_loop
.Lbw_radix4_barrett_radix4_loop_epilogue:
    // [bw] epilogue
    vqrdmulh.s32 q7, q7, r10
    vsub.i32     q3, q4, q3
    vmla.s32     q1, q7, r2
    vsub.i32     q4, q6, q1
    vmul.i32     q5, q3, r11
    vstrw.32  q4, [blocks, #16]
    vqrdmulh.s32 q3, q3, r12
    vadd.i32     q1, q6, q1
    vmla.s32     q5, q3, r2
    vstrw.32  q1, [blocks], #64
    vadd.i32     q1, q2, q5
    vstrw.32  q1, [blocks, #-32]
    vsub.i32     q1, q2, q5
    vstrw.32  q1, [blocks, #-16]
    // [bw] end of the loop
.Ldone:
    vpop  {d8-d15}
    pop   {r4-r11, pc}
    .size radix4_barrett, . - radix4_barrett
