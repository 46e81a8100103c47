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

    .global crt
    .type crt, %function
    .p2align 2
crt:
    push  {r4-r11, lr}
    vpush {d8-d15}
    constant r<modulus0>, Q0
    constant r<minus_q0>, -Q0
    constant r<minus_q1>, -Q1
    constant r<scaled_one>, SCALED_ONE
    constant r<scaled_inverse>, SCALED_INVERSE
    movw  r<inverse>, #Q0_INVERSE
    mov   r<realign>, #(1 << (32 - CHUNK_BITS))
    mov   r<upper_carry>, #0
    mov   r<excess_carry>, #0
    vmov.i32 q<mask>, #((1 << CHUNK_BITS) - 1)
    vdup.32  q<modulus0>, r<modulus0>
    wls   lr, count, .Ldone
crt_loop:
    // u0 = residue0 mod Q0, centred
    vldrw.u32 q<u0>, [residues0], #16
    estimate_quotient q<u0>, r<scaled_one>, SHIFT0
    vmla.s32  q<u0>, q<quotient>, r<minus_q0>

    // digit = (residue1 - u0) / Q0 mod Q1, centred, so that u = u0 + digit * Q0
    vldrw.u32 q<digit>, [residues1], #16
    vsub.i32  q<digit>, q<digit>, q<u0>
    estimate_quotient q<digit>, r<scaled_inverse>, SHIFT1
    vmul.i32  q<digit>, q<digit>, r<inverse>
    vmla.s32  q<digit>, q<quotient>, r<minus_q1>

    // digit * Q0 = high * 2^32 + low, and then u = upper * 2^22 + lower
    vmul.i32  q<low>, q<digit>, q<modulus0>
    vmulh.s32 q<high>, q<digit>, q<modulus0>
    vshr.u32  q<upper>, q<low>, #CHUNK_BITS
    vmla.s32  q<upper>, q<high>, r<realign>
    vand      q<lower>, q<low>, q<mask>
    vadd.i32  q<lower>, q<lower>, q<u0>

    // Each upper part belongs to the next chunk, and so does what exceeds 22 bits after that.
    vshlc     q<upper>, r<upper_carry>, #32
    vadd.i32  q<chunk>, q<lower>, q<upper>
    vshr.s32  q<excess>, q<chunk>, #CHUNK_BITS
    vshlc     q<excess>, r<excess_carry>, #32
    vand      q<chunk>, q<chunk>, q<mask>
    vadd.i32  q<chunk>, q<chunk>, q<excess>
    vstrw.32  q<chunk>, [chunks], #16
    le    lr, crt_loop
.Ldone:
    add   r<last>, r<upper_carry>, r<excess_carry>
    str   r<last>, [chunks]
    vpop  {d8-d15}
    pop   {r4-r11, pc}
    .size crt, . - crt
