// The product of a and b in the NTT domain of FIPS 203, divided by 2^16 modulo q = 3329.
// Inputs are at most 20000 in size, and outputs at most 16383.
// Pair 16 k + 4 i + j of the NTT domain is pair 16 k + 4 j + i of FIPS 203.
// Any two buffers are the same or disjoint, and all are aligned to 4 bytes.
//
// void mlkem_basemul_transposed(int16_t c[256], const int16_t a[256], const int16_t b[256]);

    .syntax unified
    .thumb
    .section .text.mlkem_basemul_transposed, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^16
    // scaled = round(factor * 2^15 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s16 q<quotient>, \a, \scaled
    vmul.i16 \out, \a, \factor
    vmla.s16 \out, q<quotient>, \minus_q
.endm
    // out = a * b / 2^16 modulo q, where twisted = a / q modulo 2^16 serves two such products
.macro product out, a, twisted, b
    vmul.i16 q<low>, \twisted, \b
    vqdmulh.s16 q<low>, q<low>, r<q>
    vqdmulh.s16 q<high>, \a, \b
    vhsub.s16 \out, q<high>, q<low>
.endm

    // Loads (ld) or stores (st) eight pairs, as a vector of their first and one of their second.
.macro pairs access, pointer, first, second
    v\access\()20.16 {\first, \second}, [\pointer]
    v\access\()21.16 {\first, \second}, [\pointer]!
.endm

// beatwise: alias=inplace returns=void modulus=3329
// beatwise: in(r1)=s16[256]:-20000..20000 in(r2)=s16[256]:-20000..20000
// beatwise: out(r0)=s16[256]:-16383..16383
    .global mlkem_basemul_transposed
    .type mlkem_basemul_transposed, %function
    .p2align 2
mlkem_basemul_transposed:
    push {r4, r10, r11, lr}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    vld20.16 {q0, q1}, [r1]
    movw r3, #3329
    vld21.16 {q0, q1}, [r1]!
    movw r4, #62209
    vmul.i16 q5, q0, r4
    vld20.16 {q3, q4}, [r2]
    vmul.i16 q6, q1, r4
    vld21.16 {q3, q4}, [r2]!
    vmul.i16 q2, q5, q3
    vqdmulh.s16 q2, q2, r3
    vqdmulh.s16 q7, q0, q3
    movw r11, #62207
    vmul.i16 q5, q5, q4
    movw r10, #:lower16:mlkem_basemul_transposed_gammas
    vqdmulh.s16 q5, q5, r3
    movt r10, #:upper16:mlkem_basemul_transposed_gammas
    vqdmulh.s16 q0, q0, q4
    vhsub.s16 q2, q7, q2
    vmul.i16 q7, q6, q3
    mov lr, #15
    vqdmulh.s16 q7, q7, r3
    vhsub.s16 q5, q0, q5
    vqdmulh.s16 q3, q1, q3
    vldrw.u32 q0, [r10], #16
    vhsub.s16 q7, q3, q7
    vmul.i16 q0, q4, q0
    vldrw.u32 q3, [r10], #16
    vqrdmulh.s16 q3, q4, q3
    vadd.i16 q7, q5, q7
    vmla.s16 q0, q3, r11
    .p2align 2
mlkem_basemul_transposed_loop:
    // [bw] kernel: 36 modelled cycles a pass on cortex-m55, bound 34
    vld20.16 {q3, q4}, [r2]
    vqdmulh.s16 q5, q1, q0
    vld21.16 {q3, q4}, [r2]!
    vmul.i16 q6, q6, q0
    vld20.16 {q0, q1}, [r1]
    vqdmulh.s16 q6, q6, r3
    vld21.16 {q0, q1}, [r1]!
    vhsub.s16 q6, q5, q6
    vmul.i16 q5, q0, r4
    vadd.i16 q6, q2, q6
    vmul.i16 q2, q5, q3
    vst20.16 {q6, q7}, [r0]
    vqdmulh.s16 q2, q2, r3
    vst21.16 {q6, q7}, [r0]!
    vqdmulh.s16 q7, q0, q3
    vmul.i16 q5, q5, q4
    vqdmulh.s16 q5, q5, r3
    vqdmulh.s16 q0, q0, q4
    vhsub.s16 q2, q7, q2
    vmul.i16 q6, q1, r4
    vmul.i16 q7, q6, q3
    vqdmulh.s16 q7, q7, r3
    vhsub.s16 q5, q0, q5
    vqdmulh.s16 q0, q1, q3
    vldrw.u32 q3, [r10], #16
    vhsub.s16 q7, q0, q7
    vmul.i16 q0, q4, q3
    vldrw.u32 q3, [r10], #16
    vqrdmulh.s16 q3, q4, q3
    vadd.i16 q7, q5, q7
    vmla.s16 q0, q3, r11
    le lr, mlkem_basemul_transposed_loop
    // [bw] epilogue
    vqdmulh.s16 q5, q1, q0
    vmul.i16 q6, q6, q0
    vqdmulh.s16 q6, q6, r3
    vhsub.s16 q6, q5, q6
    vadd.i16 q6, q2, q6
    vst20.16 {q6, q7}, [r0]
    vst21.16 {q6, q7}, [r0]!
    // [bw] end of the loop
    vpop {d8-d15}
    pop {r4, r10, r11, lr}
    bx lr
    .size mlkem_basemul_transposed, . - mlkem_basemul_transposed

    .section .rodata.mlkem_basemul_transposed, "a", %progbits
    .balign 16
mlkem_basemul_transposed_gammas:
    .short 17, 583, 1637, -1041, -17, -583, -1637, 1041
    .short 167, 5739, 16113, -10247, -167, -5739, -16113, 10247
    .short -568, -680, 723, 1100, 568, 680, -723, -1100
    .short -5591, -6693, 7117, 10828, 5591, 6693, -7117, -10828
    .short 1409, -48, 756, -314, -1409, 48, -756, 314
    .short 13869, -472, 7441, -3091, -13869, 472, -7441, 3091
    .short -667, 233, -1173, -279, 667, -233, 1173, 279
    .short -6565, 2293, -11546, -2746, 6565, -2293, 11546, 2746
    .short -1626, -540, -1482, 1461, 1626, 540, 1482, -1461
    .short -16005, -5315, -14588, 14381, 16005, 5315, 14588, -14381
    .short 1651, -1540, 952, -642, -1651, 1540, -952, 642
    .short 16251, -15159, 9371, -6319, -16251, 15159, -9371, 6319
    .short 939, -892, 733, 268, -939, 892, -733, -268
    .short 9243, -8780, 7215, 2638, -9243, 8780, -7215, -2638
    .short -1021, -941, -992, 641, 1021, 941, 992, -641
    .short -10050, -9262, -9764, 6309, 10050, 9262, 9764, -6309
    .short 1584, -1292, 375, -1239, -1584, 1292, -375, 1239
    .short 15592, -12717, 3691, -12196, -15592, 12717, -3691, 12196
    .short -1031, -109, -780, 1645, 1031, 109, 780, -1645
    .short -10148, -1073, -7678, 16192, 10148, 1073, 7678, -16192
    .short 1063, -556, -1230, -863, -1063, 556, 1230, 863
    .short 10463, -5473, -12107, -8495, -10463, 5473, 12107, 8495
    .short 319, 757, 561, -735, -319, -757, -561, 735
    .short 3140, 7451, 5522, -7235, -3140, -7451, -5522, 7235
    .short -525, 403, 1143, -554, 525, -403, -1143, 554
    .short -5168, 3967, 11251, -5453, 5168, -3967, -11251, 5453
    .short 1092, 1026, -1179, 886, -1092, -1026, 1179, -886
    .short 10749, 10099, -11605, 8721, -10749, -10099, 11605, -8721
    .short -1607, -1455, -1219, 885, 1607, 1455, 1219, -885
    .short -15818, -14322, -11999, 8711, 15818, 14322, 11999, -8711
    .short 1212, 1029, -394, -1175, -1212, -1029, 394, 1175
    .short 11930, 10129, -3878, -11566, -11930, -10129, 3878, 11566
