// The product of a and b in the NTT domain of FIPS 203, divided by 2^16 modulo q = 3329.
// Inputs are at most 20000 in size, and outputs at most 16383.
// The NTT domain is in the order of FIPS 203.
// Any two buffers are the same or disjoint, and all are aligned to 4 bytes.
//
// void mlkem_basemul(int16_t c[256], const int16_t a[256], const int16_t b[256]);

    .syntax unified
    .thumb
    .section .text.mlkem_basemul, "ax", %progbits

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
    .global mlkem_basemul
    .type mlkem_basemul, %function
    .p2align 2
mlkem_basemul:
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
    movw r10, #:lower16:mlkem_basemul_gammas
    vqdmulh.s16 q5, q5, r3
    movt r10, #:upper16:mlkem_basemul_gammas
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
mlkem_basemul_loop:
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
    le lr, mlkem_basemul_loop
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
    .size mlkem_basemul, . - mlkem_basemul

    .section .rodata.mlkem_basemul, "a", %progbits
    .balign 16
mlkem_basemul_gammas:
    .short 17, -17, -568, 568, 583, -583, -680, 680
    .short 167, -167, -5591, 5591, 5739, -5739, -6693, 6693
    .short 1637, -1637, 723, -723, -1041, 1041, 1100, -1100
    .short 16113, -16113, 7117, -7117, -10247, 10247, 10828, -10828
    .short 1409, -1409, -667, 667, -48, 48, 233, -233
    .short 13869, -13869, -6565, 6565, -472, 472, 2293, -2293
    .short 756, -756, -1173, 1173, -314, 314, -279, 279
    .short 7441, -7441, -11546, 11546, -3091, 3091, -2746, 2746
    .short -1626, 1626, 1651, -1651, -540, 540, -1540, 1540
    .short -16005, 16005, 16251, -16251, -5315, 5315, -15159, 15159
    .short -1482, 1482, 952, -952, 1461, -1461, -642, 642
    .short -14588, 14588, 9371, -9371, 14381, -14381, -6319, 6319
    .short 939, -939, -1021, 1021, -892, 892, -941, 941
    .short 9243, -9243, -10050, 10050, -8780, 8780, -9262, 9262
    .short 733, -733, -992, 992, 268, -268, 641, -641
    .short 7215, -7215, -9764, 9764, 2638, -2638, 6309, -6309
    .short 1584, -1584, -1031, 1031, -1292, 1292, -109, 109
    .short 15592, -15592, -10148, 10148, -12717, 12717, -1073, 1073
    .short 375, -375, -780, 780, -1239, 1239, 1645, -1645
    .short 3691, -3691, -7678, 7678, -12196, 12196, 16192, -16192
    .short 1063, -1063, 319, -319, -556, 556, 757, -757
    .short 10463, -10463, 3140, -3140, -5473, 5473, 7451, -7451
    .short -1230, 1230, 561, -561, -863, 863, -735, 735
    .short -12107, 12107, 5522, -5522, -8495, 8495, -7235, 7235
    .short -525, 525, 1092, -1092, 403, -403, 1026, -1026
    .short -5168, 5168, 10749, -10749, 3967, -3967, 10099, -10099
    .short 1143, -1143, -1179, 1179, -554, 554, 886, -886
    .short 11251, -11251, -11605, 11605, -5453, 5453, 8721, -8721
    .short -1607, 1607, 1212, -1212, -1455, 1455, 1029, -1029
    .short -15818, 15818, 11930, -11930, -14322, 14322, 10129, -10129
    .short -1219, 1219, -394, 394, 885, -885, -1175, 1175
    .short -11999, 11999, -3878, 3878, 8711, -8711, -11566, 11566
