// Three layers of Cooley-Tukey butterflies with Barrett multiplication, for the Cortex-M55.
// After "Polynomial multiplication on embedded vector architectures", Algorithm 8.
//
// void radix8_barrett(int32_t *blocks, const int32_t *twiddles, int32_t q, uint32_t count);
//
// A block is eight vectors of four coefficients, and is transformed in place. It takes seven
// twiddles, layer by layer, each a pair of words: a root z with |z| < q/2, and round(z * 2^31 / q).
// The eight vectors and a product are more than the core has registers; beatwise adds the spills.

    .syntax unified
    .thumb
    .text

    blocks   .req r0
    twiddles .req r1
    modulus  .req r2
    count    .req r3

.macro next_root
    ldrd r<root>, r<scaled>, [twiddles], #8
.endm

// (a, b) = (a + z*b, a - z*b) modulo q
.macro butterfly a, b
    vmul.i32     q<product>, q<a\b>, r<root>
    vqrdmulh.s32 q<quotient>, q<a\b>, r<scaled>
    vmla.s32     q<product>, q<quotient>, r<minus_q>
    vsub.i32     q<a\b>, q<a\a>, q<product>
    vadd.i32     q<a\a>, q<a\a>, q<product>
.endm

// beatwise: alias=none returns=void
    .global radix8_barrett
    .type radix8_barrett, %function
    .p2align 2
radix8_barrett:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #16
    rsbs r2, modulus, #0
    wls lr, count, .Ldone
    // [bw] prologue
    ldrd r3, r4, [twiddles], #56
    vldrw.u32 q1, [blocks, #16 * 7]
    vmul.i32     q4, q1, r3
    ldrd r5, r6, [twiddles, #-48]
    vqrdmulh.s32 q1, q1, r4
    vldrw.u32 q2, [blocks, #16 * 3]
    vmla.s32     q4, q1, r2
    vldrw.u32 q5, [blocks, #16 * 5]
    vmul.i32     q0, q5, r3
    vadd.i32     q6, q2, q4
    vqrdmulh.s32 q1, q5, r4
    vsub.i32     q4, q2, q4
    vmla.s32     q0, q1, r2
    vldrw.u32 q2, [blocks, #16 * 1]
    vmul.i32     q1, q6, r5
    ldrd r7, r8, [twiddles, #-32]
    vqrdmulh.s32 q3, q6, r6
    vadd.i32     q5, q2, q0
    vmla.s32     q1, q3, r2
    vldrw.u32 q3, [blocks, #16 * 6]
    vmul.i32     q6, q3, r3
    vsub.i32     q2, q2, q0
    vqrdmulh.s32 q0, q3, r4
    vadd.i32     q3, q5, q1
    vmla.s32     q6, q0, r2
    vldrw.u32 q7, [blocks, #16 * 2]
    vmul.i32     q0, q3, r7
    vsub.i32     q1, q5, q1
    vqrdmulh.s32 q3, q3, r8
    cmp lr, #1
    vmla.s32     q0, q3, r2
    vadd.i32     q3, q7, q6
    vmul.i32     q5, q3, r5
    vsub.i32     q6, q7, q6
    vqrdmulh.s32 q3, q3, r6
    vldrw.u32 q7, [blocks, #16 * 4]
    vmla.s32     q5, q3, r2
    vstrw.32     q6, [sp, #0]           // [bw] spill
    vmul.i32     q3, q7, r3
    bls          .Lbw_radix8_barrett_radix8_loop_epilogue
    sub          lr, lr, #1
    .p2align 2
radix8_loop:
    // [bw] kernel: 87 modelled cycles a pass on cortex-m55, bound 85
    vqrdmulh.s32 q6, q7, r4
    vmla.s32     q3, q6, r2
    vldrw.u32 q6, [blocks, #16 * 0]
    vadd.i32     q7, q6, q3
    ldrd r3, r5, [twiddles, #-40]
    vsub.i32     q3, q6, q3
    ldrd r4, r10, [twiddles, #-24]
    vadd.i32     q6, q7, q5
    ldrd r11, r6, [twiddles, #-16]
    vsub.i32     q5, q7, q5
    ldrd r7, r8, [twiddles, #-8]
    vadd.i32     q7, q6, q0
    vstrw.32 q7, [blocks], #128
    vmul.i32     q7, q1, r4
    vsub.i32     q0, q6, q0
    vqrdmulh.s32 q6, q1, r10
    vldrw.u32 q1, [sp, #0]              // [bw] reload
    vmla.s32     q7, q6, r2
    vstrw.32 q0, [blocks, #16 * 1 - 128]
    vmul.i32     q6, q4, r3
    vadd.i32     q0, q5, q7
    vqrdmulh.s32 q4, q4, r5
    vsub.i32     q7, q5, q7
    vmla.s32     q6, q4, r2
    vstrw.32 q0, [blocks, #16 * 2 - 128]
    vmul.i32     q4, q1, r3
    vadd.i32     q0, q2, q6
    vmul.i32     q5, q0, r11
    ldrd r3, r4, [twiddles], #56
    vqrdmulh.s32 q0, q0, r6
    vstrw.32 q7, [blocks, #16 * 3 - 128]
    vqrdmulh.s32 q1, q1, r5
    vsub.i32     q6, q2, q6
    vmla.s32     q4, q1, r2
    vldrw.u32 q1, [blocks, #16 * 7]
    vadd.i32     q7, q3, q4
    vldrw.u32 q2, [blocks, #16 * 3]
    vmla.s32     q5, q0, r2
    vsub.i32     q0, q3, q4
    vmul.i32     q3, q6, r7
    vadd.i32     q4, q7, q5
    vstrw.32 q4, [blocks, #16 * 4 - 128]
    vqrdmulh.s32 q4, q6, r8
    vsub.i32     q5, q7, q5
    vmla.s32     q3, q4, r2
    vstrw.32 q5, [blocks, #16 * 5 - 128]
    vmul.i32     q4, q1, r3
    vadd.i32     q6, q0, q3
    vldrw.u32 q5, [blocks, #16 * 5]
    vqrdmulh.s32 q1, q1, r4
    ldrd r5, r6, [twiddles, #-48]
    vsub.i32     q3, q0, q3
    vmla.s32     q4, q1, r2
    vstrw.32 q6, [blocks, #16 * 6 - 128]
    vmul.i32     q0, q5, r3
    vadd.i32     q6, q2, q4
    vqrdmulh.s32 q1, q5, r4
    vsub.i32     q4, q2, q4
    vmla.s32     q0, q1, r2
    vldrw.u32 q2, [blocks, #16 * 1]
    vmul.i32     q1, q6, r5
    vstrw.32 q3, [blocks, #16 * 7 - 128]
    vqrdmulh.s32 q3, q6, r6
    vadd.i32     q5, q2, q0
    vmla.s32     q1, q3, r2
    vldrw.u32 q3, [blocks, #16 * 6]
    vmul.i32     q6, q3, r3
    ldrd r7, r8, [twiddles, #-32]
    vqrdmulh.s32 q3, q3, r4
    vsub.i32     q2, q2, q0
    vmla.s32     q6, q3, r2
    vadd.i32     q3, q5, q1
    vmul.i32     q0, q3, r7
    vsub.i32     q1, q5, q1
    vqrdmulh.s32 q3, q3, r8
    vldrw.u32 q7, [blocks, #16 * 2]
    vmla.s32     q0, q3, r2
    vadd.i32     q3, q7, q6
    vmul.i32     q5, q3, r5
    vqrdmulh.s32 q3, q3, r6
    vsub.i32     q6, q7, q6
    vmla.s32     q5, q3, r2
    vldrw.u32 q7, [blocks, #16 * 4]
    vmul.i32     q3, q7, r3
    vstrw.32     q6, [sp, #0]           // [bw] spill
    le lr, radix8_loop
.Lbw_radix8_barrett_radix8_loop_epilogue:
    // [bw] epilogue
    vqrdmulh.s32 q6, q7, r4
    vmla.s32     q3, q6, r2
    vldrw.u32 q6, [blocks, #16 * 0]
    vadd.i32     q7, q6, q3
    ldrd r3, r5, [twiddles, #-40]
    vsub.i32     q3, q6, q3
    ldrd r4, r10, [twiddles, #-24]
    vadd.i32     q6, q7, q5
    ldrd r11, r6, [twiddles, #-16]
    vsub.i32     q5, q7, q5
    ldrd r7, r8, [twiddles, #-8]
    vadd.i32     q7, q6, q0
    vstrw.32 q7, [blocks], #128
    vmul.i32     q7, q1, r4
    vqrdmulh.s32 q1, q1, r10
    vsub.i32     q0, q6, q0
    vmla.s32     q7, q1, r2
    vldrw.u32    q1, [sp, #0]           // [bw] reload
    vmul.i32     q6, q4, r3
    vstrw.32 q0, [blocks, #16 * 1 - 128]
    vqrdmulh.s32 q4, q4, r5
    vadd.i32     q0, q5, q7
    vmla.s32     q6, q4, r2
    vstrw.32 q0, [blocks, #16 * 2 - 128]
    vmul.i32     q4, q1, r3
    vsub.i32     q7, q5, q7
    vqrdmulh.s32 q1, q1, r5
    vadd.i32     q0, q2, q6
    vmla.s32     q4, q1, r2
    vstrw.32 q7, [blocks, #16 * 3 - 128]
    vmul.i32     q5, q0, r11
    vsub.i32     q6, q2, q6
    vqrdmulh.s32 q0, q0, r6
    vadd.i32     q7, q3, q4
    vmla.s32     q5, q0, r2
    vsub.i32     q0, q3, q4
    vmul.i32     q3, q6, r7
    vadd.i32     q4, q7, q5
    vstrw.32 q4, [blocks, #16 * 4 - 128]
    vqrdmulh.s32 q4, q6, r8
    vsub.i32     q5, q7, q5
    vmla.s32     q3, q4, r2
    vstrw.32 q5, [blocks, #16 * 5 - 128]
    vadd.i32     q6, q0, q3
    vstrw.32 q6, [blocks, #16 * 6 - 128]
    vsub.i32     q3, q0, q3
    vstrw.32 q3, [blocks, #16 * 7 - 128]
    // [bw] end of the loop
.Ldone:
    add sp, sp, #16
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size radix8_barrett, . - radix8_barrett
