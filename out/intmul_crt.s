// Writes as chunks the sum of u[i] * 2^(22 i), modulo 2^(22 count).
// u[i] is within 2^52, and given modulo 114826273 and 128919937 as the inverse
// transforms leave it. The new chunks are within 2^21 + 2^9.
// count is a multiple of 4. The buffers are word-aligned and disjoint.
//
// void intmul_crt(int32_t *chunks, const int32_t *residues0, const int32_t *residues1, uint32_t count);

    .syntax unified
    .thumb
    .section .text.intmul_crt, "ax", %progbits

    // a = a modulo q, within q/2 + q * |a| / 2^32
.macro barrett_reduce a, reciprocal=r<reciprocal>, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \reciprocal
    vmla.s32 \a, q<quotient>, \minus_q
.endm
    // out = a * factor modulo q, nearest to zero if |a * factor| is small enough
    // scaled = round(factor * 2^(31 + shift) / q)
.macro refined_multiply out, a, factor, scaled, shift, minus_q=r<minus_q>
    vqdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vrshr.s32 q<quotient>, q<quotient>, #\shift
    vmla.s32 \out, q<quotient>, \minus_q
.endm

// beatwise: alias=none returns=void modulus=114826273,128919937 in(r3)=u32:384
// beatwise: in(r1)=s32[384]:-1803799617..1803799617
// beatwise: in(r2)=s32[384]:-2128431048..2128431048
// beatwise: out(r0)=s32[384]:-2097664..2097664
    .global intmul_crt
    .type intmul_crt, %function
    .p2align 2
intmul_crt:
    push {r4-r11, lr}
    vpush {d8, d9}
    lsr lr, r3, #2
    movw r3, #58335
    movt r3, #63783
    movw r4, #54911
    movt r4, #63568
    movw r6, #17
    movw r7, #64762
    movt r7, #65535
    movw r8, #17546
    movt r8, #36585
    movw r9, #26608
    movt r9, #34061
    movw r10, #0
    movt r10, #65472
    movw r11, #0
    movw r12, #0
    wls lr, lr, .Ldone
    // [bw] prologue
    vldrw.u32 q0, [r2], #16
    vqrdmulh.s32 q3, q0, r6
    vldrw.u32 q1, [r1], #16
    vmla.s32 q0, q3, r4
    vsub.i32 q1, q1, q0
    vqdmulh.s32 q3, q1, r8
    vmul.i32 q1, q1, r7
    vrshr.s32 q3, q3, #17
    vmla.s32 q1, q3, r3
    cmp lr, #1
    vmul.i32 q3, q1, r4
    vshl.i32 q1, q1, #5
    vqrdmulh.s32 q2, q1, r9
    vadd.i32 q1, q3, q0
    vmla.s32 q1, q2, r10
    bls .Lbw_intmul_crt_coefficients_epilogue
    sub lr, lr, #1
    .p2align 2
coefficients:
    // [bw] kernel: 21 modelled cycles a pass on cortex-m55, bound 21
    // Each upper part belongs to the next chunk, and so does the excess after that.
    vshlc q2, r11, #32
    // u = residue - digit * q1
    vldrw.u32 q0, [r2], #16
    vqrdmulh.s32 q3, q0, r6
    vadd.i32 q2, q1, q2
    vmla.s32 q0, q3, r4
    vldrw.u32 q3, [r1], #16
    vsub.i32 q1, q3, q0
    vqdmulh.s32 q3, q1, r8

    vrshr.s32 q4, q2, #22
    vmul.i32 q1, q1, r7
    vrshr.s32 q3, q3, #17
    vmla.s32 q2, q4, r10
    vshlc q4, r12, #32
    vmla.s32 q1, q3, r3
    vadd.i32 q2, q2, q4
    vmul.i32 q3, q1, r4
    // u = upper * 2^22 + lower
    vshl.i32 q1, q1, #5
    vstrw.32 q2, [r0], #16
    vqrdmulh.s32 q2, q1, r9
    vadd.i32 q1, q3, q0
    vmla.s32 q1, q2, r10
    le lr, coefficients
.Lbw_intmul_crt_coefficients_epilogue:
    // [bw] epilogue
    vshlc q2, r11, #32
    vadd.i32 q2, q1, q2
    vrshr.s32 q4, q2, #22
    vmla.s32 q2, q4, r10
    vshlc q4, r12, #32
    vadd.i32 q2, q2, q4
    vstrw.32 q2, [r0], #16
    // [bw] end of the loop
.Ldone:
    vpop {d8, d9}
    pop {r4-r11, pc}
    .size intmul_crt, . - intmul_crt
