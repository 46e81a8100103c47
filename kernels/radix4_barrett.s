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

    .global radix4_barrett
    .type radix4_barrett, %function
    .p2align 2
radix4_barrett:
    push  {r4-r11, lr}
    vpush {d8-d15}
    rsb   r<minus_q>, modulus, #0
    wls   lr, count, .Ldone
radix4_loop:
    ldrd      r<root0>, r<scaled0>, [twiddles], #24
    ldrd      r<root1>, r<scaled1>, [twiddles, #-16]
    ldrd      r<root2>, r<scaled2>, [twiddles, #-8]
    vldrw.u32 q<a0>, [blocks]
    vldrw.u32 q<a1>, [blocks, #16]
    vldrw.u32 q<a2>, [blocks, #32]
    vldrw.u32 q<a3>, [blocks, #48]

    butterfly q<a0>, q<a2>, r<root0>, r<scaled0>
    butterfly q<a1>, q<a3>, r<root0>, r<scaled0>
    butterfly q<a0>, q<a1>, r<root1>, r<scaled1>
    butterfly q<a2>, q<a3>, r<root2>, r<scaled2>

    vstrw.32  q<a0>, [blocks], #64
    vstrw.32  q<a1>, [blocks, #-48]
    vstrw.32  q<a2>, [blocks, #-32]
    vstrw.32  q<a3>, [blocks, #-16]
    le    lr, radix4_loop
.Ldone:
    vpop  {d8-d15}
    pop   {r4-r11, pc}
    .size radix4_barrett, . - radix4_barrett
