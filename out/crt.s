// Chinese remaindering into 22-bit chunks, for the Cortex-M55. After "Efficient Multiplication
// of Somewhat Small Integers using Number-Theoretic Transforms", equation 1.
//
// void crt(int32_t *chunks, const int32_t *residues0, const int32_t *residues1, uint32_t count);
//
// From 4*count residues modulo each of Q0 and Q1, all below 2^30 in size, it finds the u[i] with
// |u[i]| < Q0*Q1/2, and writes 4*count + 1 chunks such that
// sum(chunks[i] * 2^(22i)) = sum(u[i] * 2^(22i)). All but the last are within 2^9 of [0, 2^22).

    .syntax unified
    .thumb
    .text

    .equ Q0, 128919937
    .equ Q1, 114826273
    .equ Q0_INVERSE, 774                // modulo Q1
    .equ CHUNK_BITS, 22
    // Refined Barrett constants: precise enough to give the canonical representative.
    .equ SHIFT0, 26
    .equ SHIFT1, 16
    .equ SCALED_ONE, ((1 << (31 + SHIFT0)) + Q0 / 2) / Q0
    .equ SCALED_INVERSE, ((Q0_INVERSE << (31 + SHIFT1)) + Q1 / 2) / Q1

    chunks    .req r0
    residues0 .req r1
    residues1 .req r2
    count     .req r3

.macro constant register, value
    movw \register, #((\value) & 0xffff)
    movt \register, #(((\value) >> 16) & 0xffff)
.endm

// quotient = round(value * scaled / 2^(31 + shift))
.macro estimate_quotient value, scaled, shift
    vqdmulh.s32 q<quotient>, \value, \scaled
    vrshr.s32   q<quotient>, q<quotient>, #\shift
.endm

// beatwise: alias=none returns=void
    .global crt
    .type crt, %function
    .p2align 2
crt:
    push  {r4-r11, lr}
    vpush {d8-d15}
    movw r4, #((Q0) & 0xffff)
    movt r4, #(((Q0) >> 16) & 0xffff)
    movw r5, #((-Q0) & 0xffff)
    movt r5, #(((-Q0) >> 16) & 0xffff)
    movw r6, #((-Q1) & 0xffff)
    movt r6, #(((-Q1) >> 16) & 0xffff)
    movw r7, #((SCALED_ONE) & 0xffff)
    movt r7, #(((SCALED_ONE) >> 16) & 0xffff)
    movw r8, #((SCALED_INVERSE) & 0xffff)
    movt r8, #(((SCALED_INVERSE) >> 16) & 0xffff)
    movw  r9, #Q0_INVERSE
    mov.w r10, #(1 << (32 - CHUNK_BITS))
    mov   r11, #0
    mov   r12, #0
    vmov.i32 q0, #((1 << CHUNK_BITS) - 1)
    vdup.32  q3, r4
    wls   lr, count, .Ldone
    // [bw] prologue
    vldrw.u32 q4, [residues0], #16
    vqdmulh.s32 q1, q4, r7
    movs r3, #1
    vrshr.s32   q5, q1, #SHIFT0
    mov         r4, #0xffffffff
    vmla.s32  q4, q5, r5
    vldrw.u32 q1, [residues1], #16
    vmla.s32  q1, q4, r4
    vqdmulh.s32 q5, q1, r8
    vmul.i32  q1, q1, r9
    vrshr.s32   q5, q5, #SHIFT1
    vmla.s32  q1, q5, r6
    cmp       lr, #1
    vmul.i32  q2, q1, q3
    bls       .Lbw_crt_crt_loop_epilogue
    sub       lr, lr, #1
    .p2align 2
crt_loop:
    // [bw] kernel: 24 modelled cycles a pass on cortex-m55, bound 24
    vshr.u32  q5, q2, #CHUNK_BITS
    vmulh.s32 q1, q1, q3
    vand      q2, q2, q0
    vmla.s32  q5, q1, r10
    vadd.i32  q2, q2, q4
    // u0 = residue0 mod Q0, centred
    vldrw.u32 q4, [residues0], #16
    vqdmulh.s32 q1, q4, r7

    // Each upper part belongs to the next chunk, and so does what exceeds 22 bits after that.
    vshlc     q5, r11, #32
    vmla.s32  q2, q5, r3
    vrshr.s32   q5, q1, #SHIFT0
    // digit = (residue1 - u0) / Q0 mod Q1, centred, so that u = u0 + digit * Q0
    vldrw.u32 q1, [residues1], #16
    vmla.s32  q4, q5, r5
    vshr.s32  q6, q2, #CHUNK_BITS
    vmla.s32  q1, q4, r4
    vshlc     q6, r12, #32
    vqdmulh.s32 q5, q1, r8
    vand      q2, q2, q0
    vmul.i32  q1, q1, r9
    vrshr.s32   q5, q5, #SHIFT1
    vmla.s32  q1, q5, r6
    vadd.i32  q5, q2, q6
    // digit * Q0 = high * 2^32 + low, and then u = upper * 2^22 + lower
    vmul.i32  q2, q1, q3
    vstrw.32  q5, [chunks], #16
    le    lr, crt_loop
.Lbw_crt_crt_loop_epilogue:
    // [bw] epilogue
    vshr.u32  q5, q2, #CHUNK_BITS
    vmulh.s32 q1, q1, q3
    vand      q2, q2, q0
    vmla.s32  q5, q1, r10
    vadd.i32  q2, q2, q4
    vshlc     q5, r11, #32
    vmla.s32  q2, q5, r3
    vshr.s32  q6, q2, #CHUNK_BITS
    vshlc     q6, r12, #32
    vand      q2, q2, q0
    vadd.i32  q5, q2, q6
    vstrw.32  q5, [chunks], #16
    // [bw] end of the loop
.Ldone:
    add   r1, r11, r12
    str   r1, [chunks]
    vpop  {d8-d15}
    pop   {r4-r11, pc}
    .size crt, . - crt
