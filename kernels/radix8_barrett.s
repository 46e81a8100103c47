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

    .global radix8_barrett
    .type radix8_barrett, %function
    .p2align 2
radix8_barrett:
    rsb r<minus_q>, modulus, #0
    wls r<passes>, count, .Ldone
radix8_loop:
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    vldrw.u32 q<a\i>, [blocks, #16 * \i]
    .endr
    next_root
    butterfly 0, 4
    butterfly 1, 5
    butterfly 2, 6
    butterfly 3, 7
    next_root
    butterfly 0, 2
    butterfly 1, 3
    next_root
    butterfly 4, 6
    butterfly 5, 7
    next_root
    butterfly 0, 1
    next_root
    butterfly 2, 3
    next_root
    butterfly 4, 5
    next_root
    butterfly 6, 7
    vstrw.32 q<a0>, [blocks], #128
    .irp i, 1, 2, 3, 4, 5, 6, 7
    vstrw.32 q<a\i>, [blocks, #16 * \i - 128]
    .endr
    le r<passes>, radix8_loop
.Ldone:
    bx lr
    .size radix8_barrett, . - radix8_barrett
