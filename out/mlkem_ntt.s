// The NTT of FIPS 203 modulo q = 3329, in place.
// The NTT domain is in the order of FIPS 203.
// Inputs are at most 3329 in size, and outputs at most 20000. a is aligned to 4 bytes.
//
// void mlkem_ntt(int16_t a[256]);

    .syntax unified
    .thumb
    .section .text.mlkem_ntt, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^16
    // scaled = round(factor * 2^15 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s16 q<quotient>, \a, \scaled
    vmul.i16 \out, \a, \factor
    vmla.s16 \out, q<quotient>, \minus_q
.endm
    // (a, b) = (a + root * b, a - root * b) modulo q
.macro cooley_tukey a, b, root, scaled, minus_q=r<minus_q>
    barrett_multiply q<product>, \b, \root, \scaled, \minus_q
    vsub.i16 \b, \a, q<product>
    vadd.i16 \a, \a, q<product>
.endm
.macro butterfly a, b, node, kind=r
    cooley_tukey q<a\a>, q<a\b>, \kind<root\node>, \kind<scaled\node>
.endm
    // The next twiddle of the table: one for all lanes (r), or one for each (q).
.macro next_r node
    ldrd r<root\node>, r<scaled\node>, [r<twiddles>], #8
.endm

.macro next_q node
    vldrw.u32 q<root\node>, [r<twiddles>], #16
    vldrw.u32 q<scaled\node>, [r<twiddles>], #16
.endm

// beatwise: alias=none returns=void modulus=3329
// beatwise: in(r0)=s16[256]:-3329..3329 out(r0)=s16[256]:-20000..20000
    .global mlkem_ntt
    .type mlkem_ntt, %function
    .p2align 2
mlkem_ntt:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r1, #62207
    movw r2, #:lower16:mlkem_ntt_twiddles
    movt r2, #:upper16:mlkem_ntt_twiddles
    ldrd r7, r11, [r2], #8
    ldrd r4, r6, [r2], #8
    ldrd r10, r8, [r2], #8
    mov r3, r0
    mov r12, r0
    mov lr, #7
    vldrw.32 q2, [r3, #256]
    vqrdmulh.s16 q5, q2, r11
    vldrw.32 q1, [r3, #128]
    vmul.i16 q2, q2, r7
    vldrw.32 q0, [r3, #384]
    vsub.i16 q3, q1, q0
    vqrdmulh.s16 q7, q3, r8
    movs r5, #1
    vmul.i16 q3, q3, r10
    vldrw.32 q4, [r3], #16
    vmla.s16 q3, q7, r1
    vadd.i16 q0, q1, q0
    vmla.s16 q2, q5, r1
    .p2align 2
mlkem_ntt_layers12:
    // [bw] kernel: 27 modelled cycles a pass on cortex-m55, bound 27
    vldrw.32 q1, [r3, #128]
    vqrdmulh.s16 q6, q0, r6
    vadd.i16 q5, q4, q2
    vmul.i16 q0, q0, r4
    vsub.i16 q4, q4, q2
    vmla.s16 q0, q6, r1
    vldrw.32 q2, [r3, #256]
    vsub.i16 q6, q0, q3
    vmla.s16 q0, q3, r5
    vsub.i16 q3, q4, q6
    vstrw.32 q3, [r12, #384]
    vsub.i16 q3, q5, q0
    vstrw.32 q3, [r12, #128]
    vadd.i16 q7, q5, q0
    vqrdmulh.s16 q5, q2, r11
    vldrw.32 q0, [r3, #384]
    vsub.i16 q3, q1, q0
    vstrw.32 q7, [r12], #16
    vqrdmulh.s16 q7, q3, r8
    vadd.i16 q6, q4, q6
    vmul.i16 q3, q3, r10
    vldrw.32 q4, [r3], #16
    vmla.s16 q3, q7, r1
    vstrw.32 q6, [r12, #240]
    vmul.i16 q2, q2, r7
    // With z^4 = -1, z a1 + z^3 a3 and z^3 a1 + z a3 take two products instead of three.
    vadd.i16 q0, q1, q0
    vmla.s16 q2, q5, r1
    le lr, mlkem_ntt_layers12
    // [bw] prologue, with the last epilogue and the code before the loop
    mov r3, r0
    vqrdmulh.s16 q6, q0, r6
    vadd.i16 q5, q4, q2
    vmul.i16 q0, q0, r4
    vsub.i16 q4, q4, q2
    vmla.s16 q0, q6, r1
    ldrd r4, r11, [r2], #56
    vsub.i16 q6, q0, q3
    vmla.s16 q0, q3, r5
    vsub.i16 q3, q4, q6
    vstrw.32 q3, [r12, #384]
    vsub.i16 q3, q5, q0
    vstrw.32 q3, [r12, #128]
    vadd.i16 q7, q5, q0
    vstrw.32 q7, [r12], #16
    vadd.i16 q6, q4, q6
    vstrw.32 q6, [r12, #240]
    mov lr, #3
    mov r12, r0
    vldrw.32 q6, [r3, #112]
    vqrdmulh.s16 q1, q6, r11
    vldrw.32 q4, [r3, #48]
    vmul.i16 q0, q6, r4
    vldrw.32 q5, [r3, #80]
    vmla.s16 q0, q1, r1
    ldrd r6, r7, [r2, #-48]
    vqrdmulh.s16 q6, q5, r11
    vsub.i16 q7, q4, q0
    vmul.i16 q5, q5, r4
    vadd.i16 q4, q4, q0
    vmla.s16 q5, q6, r1
    ldrd r8, r10, [r2, #-40]
    vqrdmulh.s16 q6, q4, r7
    vldrw.32 q1, [r3, #16]
    vmul.i16 q0, q4, r6
    vsub.i16 q3, q1, q5
    vqrdmulh.s16 q2, q7, r10
    vadd.i16 q1, q1, q5
    vmul.i16 q5, q7, r8
    vldrw.32 q4, [r3, #96]
    vmla.s16 q5, q2, r1
    vldrw.32 q2, [r3, #64]
    vmla.s16 q0, q6, r1
    vsub.i16 q7, q3, q5
    vqrdmulh.s16 q6, q4, r11
    vadd.i16 q3, q3, q5
    vmul.i16 q4, q4, r4
    vstrw.32 q7, [sp, #0]               // [bw] spill
    vmla.s16 q4, q6, r1
    vsub.i16 q7, q1, q0
    vqrdmulh.s16 q6, q2, r11
    vldrw.32 q5, [r3, #32]
    vmul.i16 q2, q2, r4
    .p2align 2
mlkem_ntt_layers345:
    // [bw] kernel: 87 modelled cycles a pass on cortex-m55, bound 87
    vmla.s16 q2, q6, r1
    vadd.i16 q6, q5, q4
    vstrw.32 q3, [sp, #16]              // [bw] spill
    vqrdmulh.s16 q3, q6, r7
    vadd.i16 q0, q1, q0
    vmul.i16 q1, q6, r6
    vsub.i16 q6, q5, q4
    vmla.s16 q1, q3, r1
    vldrw.32 q3, [r3], #128
    vqrdmulh.s16 q4, q6, r10
    vsub.i16 q5, q3, q2
    vmul.i16 q6, q6, r8
    ldrd r4, r5, [r2, #-32]
    vmla.s16 q6, q4, r1
    vadd.i16 q3, q3, q2
    vqrdmulh.s16 q4, q0, r5
    vsub.i16 q2, q3, q1
    vmul.i16 q0, q0, r4
    ldrd r4, r5, [r2, #-24]
    vmla.s16 q0, q4, r1
    vadd.i16 q4, q3, q1
    vqrdmulh.s16 q3, q7, r5
    vsub.i16 q1, q4, q0
    vmul.i16 q7, q7, r4
    vadd.i16 q0, q4, q0
    vmla.s16 q7, q3, r1
    vldrw.u32 q4, [sp, #16]             // [bw] reload
    vsub.i16 q3, q2, q7
    ldrd r4, r5, [r2, #-16]
    vadd.i16 q2, q2, q7
    vqrdmulh.s16 q7, q4, r5
    vst40.32 {q0, q1, q2, q3}, [r12]
    vmul.i16 q4, q4, r4
    vst41.32 {q0, q1, q2, q3}, [r12]
    vmla.s16 q4, q7, r1
    vst42.32 {q0, q1, q2, q3}, [r12]
    vsub.i16 q7, q5, q6
    vst43.32 {q0, q1, q2, q3}, [r12]!
    vadd.i16 q0, q5, q6
    vldrw.32 q6, [r3, #112]
    vsub.i16 q1, q0, q4
    ldrd r4, r5, [r2, #-8]
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vqrdmulh.s16 q3, q2, r5
    vadd.i16 q0, q0, q4
    vmul.i16 q2, q2, r4
    ldrd r4, r5, [r2], #56
    vmla.s16 q2, q3, r1
    vldrw.32 q4, [r3, #48]
    vqrdmulh.s16 q5, q6, r5
    vsub.i16 q3, q7, q2
    vmul.i16 q6, q6, r4
    vadd.i16 q2, q7, q2
    vmla.s16 q6, q5, r1
    vldrw.32 q5, [r3, #80]
    vsub.i16 q7, q4, q6
    vst40.32 {q0, q1, q2, q3}, [r12]
    vadd.i16 q4, q4, q6
    vqrdmulh.s16 q6, q5, r5
    ldrd r6, r7, [r2, #-48]
    vmul.i16 q5, q5, r4
    vst41.32 {q0, q1, q2, q3}, [r12]
    vmla.s16 q5, q6, r1
    vst42.32 {q0, q1, q2, q3}, [r12]
    vqrdmulh.s16 q6, q4, r7
    vst43.32 {q0, q1, q2, q3}, [r12]!
    vmul.i16 q0, q4, r6
    vldrw.32 q1, [r3, #16]
    vmla.s16 q0, q6, r1
    ldrd r8, r10, [r2, #-40]
    vsub.i16 q3, q1, q5
    vqrdmulh.s16 q2, q7, r10
    vadd.i16 q1, q1, q5
    vmul.i16 q5, q7, r8
    vldrw.32 q4, [r3, #96]
    vmla.s16 q5, q2, r1
    vldrw.32 q2, [r3, #64]
    vqrdmulh.s16 q6, q4, r5
    vsub.i16 q7, q3, q5
    vmul.i16 q4, q4, r4
    vadd.i16 q3, q3, q5
    vmla.s16 q4, q6, r1
    vstrw.32 q7, [sp, #0]               // [bw] spill
    vqrdmulh.s16 q6, q2, r5
    vsub.i16 q7, q1, q0
    vmul.i16 q2, q2, r4
    vldrw.32 q5, [r3, #32]
    le lr, mlkem_ntt_layers345
    // [bw] prologue, with the last epilogue and the code before the loop
    vmla.s16 q2, q6, r1
    vstrw.32 q3, [sp, #16]              // [bw] spill
    vadd.i16 q6, q5, q4
    vqrdmulh.s16 q3, q6, r7
    vadd.i16 q0, q1, q0
    vldrw.32 q1, [r3], #128
    vmul.i16 q6, q6, r6
    ldrd r4, r5, [r2, #-32]
    vsub.i16 q4, q5, q4
    vmla.s16 q6, q3, r1
    ldrd r3, r6, [r2, #-24]
    vsub.i16 q5, q1, q2
    vqrdmulh.s16 q3, q0, r5
    vadd.i16 q1, q1, q2
    vmul.i16 q0, q0, r4
    vsub.i16 q2, q1, q6
    vmla.s16 q0, q3, r1
    vadd.i16 q3, q1, q6
    vqrdmulh.s16 q6, q7, r6
    vsub.i16 q1, q3, q0
    vmul.i16 q7, q7, r3
    vadd.i16 q0, q3, q0
    vmla.s16 q7, q6, r1
    ldrd r4, r5, [r2, #-16]
    vsub.i16 q3, q2, q7
    vqrdmulh.s16 q6, q4, r10
    vadd.i16 q2, q2, q7
    vldrw.u32 q7, [sp, #16]             // [bw] reload
    vmul.i16 q4, q4, r8
    ldrd r3, r6, [r2, #-8]
    vst40.32 {q0, q1, q2, q3}, [r12]
    vmla.s16 q4, q6, r1
    vst41.32 {q0, q1, q2, q3}, [r12]
    vqrdmulh.s16 q6, q7, r5
    vst42.32 {q0, q1, q2, q3}, [r12]
    vmul.i16 q7, q7, r4
    vst43.32 {q0, q1, q2, q3}, [r12]!
    vadd.i16 q0, q5, q4
    vmla.s16 q7, q6, r1
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vsub.i16 q4, q5, q4
    vqrdmulh.s16 q3, q2, r6
    vsub.i16 q1, q0, q7
    vmul.i16 q2, q2, r3
    vadd.i16 q0, q0, q7
    vmla.s16 q2, q3, r1
    vldrw.u32 q5, [r2], #96
    vsub.i16 q3, q4, q2
    vldrw.u32 q6, [r2, #-80]
    vadd.i16 q2, q4, q2
    vst40.32 {q0, q1, q2, q3}, [r12]
    vst41.32 {q0, q1, q2, q3}, [r12]
    vst42.32 {q0, q1, q2, q3}, [r12]
    mov r3, r0
    vst43.32 {q0, q1, q2, q3}, [r12]!
    mov lr, #7
    mov r12, r0
    vldrw.32 q4, [r3, #48]
    vmul.i16 q7, q4, q5
    vldrw.u32 q2, [r2, #-48]
    vqrdmulh.s16 q0, q4, q6
    vldrw.32 q4, [r3, #32]
    vmla.s16 q7, q0, r1
    vldrw.32 q0, [r3, #16]
    vsub.i16 q1, q0, q7
    vldrw.32 q3, [r3], #64
    vmul.i16 q5, q4, q5
    vadd.i16 q0, q0, q7
    vqrdmulh.s16 q4, q4, q6
    vldrw.u32 q7, [r2, #-64]
    vmla.s16 q5, q4, r1
    vldrw.u32 q6, [r2, #-32]
    vqrdmulh.s16 q4, q0, q2
    vsub.i16 q2, q3, q5
    vmul.i16 q0, q0, q7
    .p2align 2
mlkem_ntt_layers67:
    // [bw] kernel: 34 modelled cycles a pass on cortex-m55, bound 34
    vmla.s16 q0, q4, r1
    vadd.i16 q3, q3, q5
    vmul.i16 q7, q1, q6
    vldrw.u32 q4, [r2, #-16]
    vqrdmulh.s16 q5, q1, q4
    vsub.i16 q1, q3, q0
    vldrw.32 q4, [r3, #48]
    vmla.s16 q7, q5, r1
    vadd.i16 q0, q3, q0
    vldrw.u32 q5, [r2], #96
    vsub.i16 q3, q2, q7
    vldrw.u32 q6, [r2, #-80]
    vadd.i16 q2, q2, q7
    vmul.i16 q7, q4, q5
    vst40.32 {q0, q1, q2, q3}, [r12]
    vqrdmulh.s16 q4, q4, q6
    vst41.32 {q0, q1, q2, q3}, [r12]
    vmla.s16 q7, q4, r1
    vldrw.32 q4, [r3, #32]
    vmul.i16 q5, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r12]
    vqrdmulh.s16 q4, q4, q6
    vst43.32 {q0, q1, q2, q3}, [r12]!
    vmla.s16 q5, q4, r1
    vldrw.32 q0, [r3, #16]
    vsub.i16 q1, q0, q7
    vldrw.32 q3, [r3], #64
    vadd.i16 q0, q0, q7
    vldrw.u32 q2, [r2, #-48]
    vqrdmulh.s16 q4, q0, q2
    vsub.i16 q2, q3, q5
    vldrw.u32 q6, [r2, #-64]
    vmul.i16 q0, q0, q6
    vldrw.u32 q6, [r2, #-32]
    le lr, mlkem_ntt_layers67
    // [bw] epilogue
    vmla.s16 q0, q4, r1
    vadd.i16 q3, q3, q5
    vmul.i16 q7, q1, q6
    vldrw.u32 q4, [r2, #-16]
    vqrdmulh.s16 q5, q1, q4
    vsub.i16 q1, q3, q0
    vmla.s16 q7, q5, r1
    vadd.i16 q0, q3, q0
    vsub.i16 q3, q2, q7
    vadd.i16 q2, q2, q7
    vst40.32 {q0, q1, q2, q3}, [r12]
    vst41.32 {q0, q1, q2, q3}, [r12]
    vst42.32 {q0, q1, q2, q3}, [r12]
    vst43.32 {q0, q1, q2, q3}, [r12]!
    // [bw] end of the loop
    add sp, sp, #32
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size mlkem_ntt, . - mlkem_ntt

    .section .rodata.mlkem_ntt, "a", %progbits
    .balign 16
mlkem_ntt_twiddles:
    .short -1600, 0, -15749, 0, 1270, 0, 12501, 0
    .short 1310, 0, 12895, 0, -687, 0, -6762, 0
    .short 1062, 0, 10453, 0, -1410, 0, -13879, 0
    .short 296, 0, 2914, 0, -882, 0, -8682, 0
    .short 1339, 0, 13180, 0, 1476, 0, 14529, 0
    .short 630, 0, 6201, 0, 193, 0, 1900, 0
    .short 797, 0, 7845, 0, -283, 0, -2786, 0
    .short 56, 0, 551, 0, -1089, 0, -10719, 0
    .short 1333, 0, 13121, 0, -1432, 0, -14095, 0
    .short -543, 0, -5345, 0, -69, 0, -679, 0
    .short 1426, 0, 14036, 0, -1235, 0, -12156, 0
    .short 535, 0, 5266, 0, -447, 0, -4400, 0
    .short 848, 0, 8347, 0, 569, 0, 5601, 0
    .short -1583, 0, -15582, 0, -936, 0, -9213, 0
    .short -450, 0, -4429, 0, -1355, 0, -13338, 0
    .short 821, 0, 8081, 0, 289, 289, 331, 331
    .short -76, -76, -1573, -1573, 2845, 2845, 3258, 3258
    .short -748, -748, -15483, -15483, 17, 17, 583, 583
    .short 1637, 1637, -1041, -1041, 167, 167, 5739, 5739
    .short 16113, 16113, -10247, -10247, -568, -568, -680, -680
    .short 723, 723, 1100, 1100, -5591, -5591, -6693, -6693
    .short 7117, 7117, 10828, 10828, 1197, 1197, -1025, -1025
    .short -1052, -1052, -1274, -1274, 11782, 11782, -10089, -10089
    .short -10355, -10355, -12540, -12540, 1409, 1409, -48, -48
    .short 756, 756, -314, -314, 13869, 13869, -472, -472
    .short 7441, 7441, -3091, -3091, -667, -667, 233, 233
    .short -1173, -1173, -279, -279, -6565, -6565, 2293, 2293
    .short -11546, -11546, -2746, -2746, 650, 650, -1352, -1352
    .short -816, -816, 632, 632, 6398, 6398, -13308, -13308
    .short -8032, -8032, 6221, 6221, -1626, -1626, -540, -540
    .short -1482, -1482, 1461, 1461, -16005, -16005, -5315, -5315
    .short -14588, -14588, 14381, 14381, 1651, 1651, -1540, -1540
    .short 952, 952, -642, -642, 16251, 16251, -15159, -15159
    .short 9371, 9371, -6319, -6319, -464, -464, 33, 33
    .short 1320, 1320, -1414, -1414, -4567, -4567, 325, 325
    .short 12993, 12993, -13918, -13918, 939, 939, -892, -892
    .short 733, 733, 268, 268, 9243, 9243, -8780, -8780
    .short 7215, 7215, 2638, 2638, -1021, -1021, -941, -941
    .short -992, -992, 641, 641, -10050, -10050, -9262, -9262
    .short -9764, -9764, 6309, 6309, -1010, -1010, 1435, 1435
    .short 807, 807, 452, 452, -9942, -9942, 14125, 14125
    .short 7943, 7943, 4449, 4449, 1584, 1584, -1292, -1292
    .short 375, 375, -1239, -1239, 15592, 15592, -12717, -12717
    .short 3691, 3691, -12196, -12196, -1031, -1031, -109, -109
    .short -780, -780, 1645, 1645, -10148, -10148, -1073, -1073
    .short -7678, -7678, 16192, 16192, 1438, 1438, -461, -461
    .short 1534, 1534, -927, -927, 14155, 14155, -4538, -4538
    .short 15099, 15099, -9125, -9125, 1063, 1063, -556, -556
    .short -1230, -1230, -863, -863, 10463, 10463, -5473, -5473
    .short -12107, -12107, -8495, -8495, 319, 319, 757, 757
    .short 561, 561, -735, -735, 3140, 3140, 7451, 7451
    .short 5522, 5522, -7235, -7235, -682, -682, -712, -712
    .short 1481, 1481, 648, 648, -6713, -6713, -7008, -7008
    .short 14578, 14578, 6378, 6378, -525, -525, 403, 403
    .short 1143, 1143, -554, -554, -5168, -5168, 3967, 3967
    .short 11251, 11251, -5453, -5453, 1092, 1092, 1026, 1026
    .short -1179, -1179, 886, 886, 10749, 10749, 10099, 10099
    .short -11605, -11605, 8721, 8721, -855, -855, -219, -219
    .short 1227, 1227, 910, 910, -8416, -8416, -2156, -2156
    .short 12078, 12078, 8957, 8957, -1607, -1607, -1455, -1455
    .short -1219, -1219, 885, 885, -15818, -15818, -14322, -14322
    .short -11999, -11999, 8711, 8711, 1212, 1212, 1029, 1029
    .short -394, -394, -1175, -1175, 11930, 11930, 10129, 10129
    .short -3878, -3878, -11566, -11566
