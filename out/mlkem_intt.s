// 2^16 times the inverse NTT of FIPS 203 modulo q = 3329, in place.
// The NTT domain is in the order of FIPS 203.
// Inputs are at most 16383 in size, and outputs at most 20000. a is aligned to 4 bytes.
//
// void mlkem_intt(int16_t a[256]);

    .syntax unified
    .thumb
    .section .text.mlkem_intt, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^16
    // scaled = round(factor * 2^15 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s16 q<quotient>, \a, \scaled
    vmul.i16 \out, \a, \factor
    vmla.s16 \out, q<quotient>, \minus_q
.endm
    // a = a modulo q, within q/2 + q * |a| / 2^16
.macro barrett_reduce a, reciprocal=r<reciprocal>, minus_q=r<minus_q>
    vqrdmulh.s16 q<quotient>, \a, \reciprocal
    vmla.s16 \a, q<quotient>, \minus_q
.endm
    // (a, b) = (a + b, (a - b) * root) modulo q
.macro gentleman_sande a, b, root, scaled, minus_q=r<minus_q>
    vsub.i16 q<difference>, \a, \b
    vadd.i16 \a, \a, \b
    barrett_multiply \b, q<difference>, \root, \scaled, \minus_q
.endm
.macro butterfly a, b, node, kind=r
    gentleman_sande q<a\a>, q<a\b>, \kind<root\node>, \kind<scaled\node>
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
// beatwise: in(r0)=s16[256]:-16383..16383 out(r0)=s16[256]:-20000..20000
    .global mlkem_intt
    .type mlkem_intt, %function
    .p2align 2
mlkem_intt:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r1, #62207
    movw r2, #:lower16:mlkem_intt_twiddles
    movt r2, #:upper16:mlkem_intt_twiddles
    ldrd r7, r4, [r2], #8
    mov r3, r0
    vld40.32 {q0, q1, q2, q3}, [r3]
    movw r5, #10
    vld42.32 {q0, q1, q2, q3}, [r3]
    mov.w r12, r0
    vld41.32 {q0, q1, q2, q3}, [r3]
    mov lr, #7
    vld43.32 {q0, q1, q2, q3}, [r3]!
    .p2align 2
mlkem_intt_layers76:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m55, bound 40
    vadd.i16 q4, q2, q3
    // The scale is in those twiddles, and reduces the sums.
    vqrdmulh.s16 q5, q4, r4
    vldrw.u32 q6, [r2, #16]
    vsub.i16 q2, q2, q3
    vqrdmulh.s16 q3, q2, q6
    vldrw.u32 q6, [r2], #96
    vmul.i16 q2, q2, q6
    vsub.i16 q6, q0, q1
    vmla.s16 q2, q3, r1
    vldrw.u32 q3, [r2, #-48]
    vqrdmulh.s16 q3, q6, q3
    vldrw.u32 q7, [r2, #-64]
    vmul.i16 q7, q6, q7
    vadd.i16 q0, q0, q1
    vqrdmulh.s16 q6, q0, r4
    vshl.i16 q1, q4, #9
    vmla.s16 q1, q5, r1
    vshl.i16 q4, q0, #9
    vmla.s16 q4, q6, r1
    vldrw.u32 q0, [r2, #-32]
    vmla.s16 q7, q3, r1
    vsub.i16 q3, q4, q1
    vmul.i16 q6, q3, q0
    vldrw.u32 q5, [r2, #-16]
    vqrdmulh.s16 q3, q3, q5
    vadd.i16 q4, q4, q1
    vmla.s16 q6, q3, r1
    vsub.i16 q1, q7, q2
    vqrdmulh.s16 q3, q1, q5
    vadd.i16 q5, q7, q2
    vmul.i16 q7, q1, q0
    vmla.s16 q7, q3, r1
    vld40.32 {q0, q1, q2, q3}, [r3]
    vst40.32 {q4, q5, q6, q7}, [r12]
    vst41.32 {q4, q5, q6, q7}, [r12]
    vld42.32 {q0, q1, q2, q3}, [r3]
    vst42.32 {q4, q5, q6, q7}, [r12]
    vld41.32 {q0, q1, q2, q3}, [r3]
    vld43.32 {q0, q1, q2, q3}, [r3]!
    vst43.32 {q4, q5, q6, q7}, [r12]!
    le lr, mlkem_intt_layers76
    // [bw] prologue, with the last epilogue and the code before the loop
    vadd.i16 q4, q2, q3
    vqrdmulh.s16 q5, q4, r4
    vldrw.u32 q6, [r2, #16]
    vsub.i16 q2, q2, q3
    vqrdmulh.s16 q3, q2, q6
    vldrw.u32 q6, [r2], #96
    vmul.i16 q2, q2, q6
    vldrw.u32 q6, [r2, #-48]
    vmla.s16 q2, q3, r1
    vsub.i16 q3, q0, q1
    vqrdmulh.s16 q6, q3, q6
    vldrw.u32 q7, [r2, #-64]
    vmul.i16 q7, q3, q7
    vadd.i16 q0, q0, q1
    vqrdmulh.s16 q1, q0, r4
    vshl.i16 q3, q4, #9
    vmla.s16 q3, q5, r1
    vshl.i16 q4, q0, #9
    vmla.s16 q4, q1, r1
    vldrw.u32 q0, [r2, #-32]
    vmla.s16 q7, q6, r1
    vsub.i16 q1, q4, q3
    vmul.i16 q6, q1, q0
    vldrw.u32 q5, [r2, #-16]
    vqrdmulh.s16 q1, q1, q5
    vadd.i16 q4, q4, q3
    vmla.s16 q6, q1, r1
    vsub.i16 q1, q7, q2
    vqrdmulh.s16 q3, q1, q5
    vadd.i16 q5, q7, q2
    vmul.i16 q7, q1, q0
    ldrd r4, r6, [r2], #56
    vmla.s16 q7, q3, r1
    ldrd r7, r8, [r2, #-48]
    mov r3, r0
    vst40.32 {q4, q5, q6, q7}, [r12]
    mov lr, #3
    vst41.32 {q4, q5, q6, q7}, [r12]
    vst42.32 {q4, q5, q6, q7}, [r12]
    vst43.32 {q4, q5, q6, q7}, [r12]!
    mov r12, r0
    vldrw.32 q0, [r3, #96]
    vldrw.32 q5, [r3, #112]
    vsub.i16 q1, q0, q5
    vqrdmulh.s16 q4, q1, r6
    vldrw.32 q3, [r3, #64]
    vmul.i16 q1, q1, r4
    vldrw.32 q2, [r3, #80]
    vmla.s16 q1, q4, r1
    vsub.i16 q7, q3, q2
    vqrdmulh.s16 q4, q7, r8
    vadd.i16 q0, q0, q5
    vldrw.32 q5, [r3, #32]
    vmul.i16 q6, q7, r7
    vldrw.32 q7, [r3, #48]
    vmla.s16 q6, q4, r1
    vadd.i16 q3, q3, q2
    vldrw.32 q4, [r3], #128
    vsub.i16 q2, q5, q7
    ldrd r4, r6, [r2, #-40]
    vstrw.32 q6, [sp, #0]               // [bw] spill
    vqrdmulh.s16 q6, q2, r6
    vadd.i16 q5, q5, q7
    vmul.i16 q2, q2, r4
    vldrw.32 q7, [r3, #-112]
    vmla.s16 q2, q6, r1
    vsub.i16 q6, q4, q7
    ldrd r4, r6, [r2, #-32]
    vadd.i16 q7, q4, q7
    vmul.i16 q4, q6, r4
    vstrw.32 q2, [sp, #16]              // [bw] spill
    vqrdmulh.s16 q2, q6, r6
    vsub.i16 q6, q3, q0
    vmla.s16 q4, q2, r1
    ldrd r4, r6, [r2, #-24]
    .p2align 2
mlkem_intt_layers543:
    // [bw] kernel: 93 modelled cycles a pass on cortex-m55, bound 93
    vqrdmulh.s16 q2, q6, r6
    vadd.i16 q0, q3, q0
    vmul.i16 q6, q6, r4
    ldrd r7, r8, [r2, #-16]
    vmla.s16 q6, q2, r1
    vsub.i16 q3, q7, q5
    vqrdmulh.s16 q2, q3, r8
    vadd.i16 q5, q7, q5
    vmul.i16 q7, q3, r7
    ldrd r10, r11, [r2, #-8]
    vmla.s16 q7, q2, r1
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vadd.i16 q3, q7, q6
    vstrw.32 q3, [r12, #32]
    vqrdmulh.s16 q3, q0, r5
    vsub.i16 q6, q7, q6
    vmla.s16 q0, q3, r1
    vadd.i16 q3, q2, q1
    vqrdmulh.s16 q7, q6, r11
    vsub.i16 q2, q2, q1
    vmul.i16 q1, q6, r10
    vldrw.u32 q6, [sp, #16]             // [bw] reload
    vmla.s16 q1, q7, r1
    vstrw.32 q1, [r12, #96]
    vqrdmulh.s16 q7, q5, r5
    vsub.i16 q1, q4, q6
    vmla.s16 q5, q7, r1
    vadd.i16 q4, q4, q6
    vqrdmulh.s16 q6, q2, r6
    vadd.i16 q7, q5, q0
    vmul.i16 q2, q2, r4
    vsub.i16 q0, q5, q0
    vqrdmulh.s16 q5, q0, r11
    ldrd r4, r6, [r2], #56
    vmul.i16 q0, q0, r10
    vstrw.32 q7, [r12], #128
    vmla.s16 q0, q5, r1
    vstrw.32 q0, [r12, #-64]
    vmla.s16 q2, q6, r1
    vsub.i16 q5, q4, q3
    vldrw.32 q0, [r3, #96]
    vqrdmulh.s16 q6, q1, r8
    vadd.i16 q4, q4, q3
    vmul.i16 q3, q1, r7
    vldrw.32 q1, [r3, #112]
    vmla.s16 q3, q6, r1
    ldrd r7, r8, [r2, #-48]
    vqrdmulh.s16 q6, q5, r11
    vadd.i16 q7, q3, q2
    vmul.i16 q5, q5, r10
    vstrw.32 q7, [r12, #-80]
    vmla.s16 q5, q6, r1
    vsub.i16 q3, q3, q2
    vqrdmulh.s16 q6, q3, r11
    vldrw.32 q2, [r3, #64]
    vmul.i16 q7, q3, r10
    vsub.i16 q3, q0, q1
    vmla.s16 q7, q6, r1
    vstrw.32 q5, [r12, #-48]
    vqrdmulh.s16 q5, q4, r5
    vstrw.32 q7, [r12, #-16]
    vmla.s16 q4, q5, r1
    vadd.i16 q0, q0, q1
    vqrdmulh.s16 q5, q3, r6
    vldrw.32 q6, [r3, #80]
    vmul.i16 q1, q3, r4
    vstrw.32 q4, [r12, #-112]
    vmla.s16 q1, q5, r1
    vsub.i16 q3, q2, q6
    vqrdmulh.s16 q4, q3, r8
    vldrw.32 q5, [r3, #32]
    vmul.i16 q7, q3, r7
    vadd.i16 q3, q2, q6
    vldrw.32 q6, [r3, #48]
    vmla.s16 q7, q4, r1
    ldrd r4, r6, [r2, #-40]
    vsub.i16 q4, q5, q6
    vqrdmulh.s16 q2, q4, r6
    vstrw.32 q7, [sp, #0]               // [bw] spill
    vmul.i16 q4, q4, r4
    vadd.i16 q5, q5, q6
    vldrw.32 q6, [r3], #128
    vmla.s16 q4, q2, r1
    vldrw.32 q7, [r3, #-112]
    vsub.i16 q2, q6, q7
    ldrd r4, r6, [r2, #-32]
    vstrw.32 q4, [sp, #16]              // [bw] spill
    vmul.i16 q4, q2, r4
    vadd.i16 q7, q6, q7
    vqrdmulh.s16 q2, q2, r6
    ldrd r4, r6, [r2, #-24]
    vmla.s16 q4, q2, r1
    vsub.i16 q6, q3, q0
    le lr, mlkem_intt_layers543
    // [bw] prologue, with the last epilogue and the code before the loop
    vqrdmulh.s16 q2, q6, r6
    vadd.i16 q0, q3, q0
    vmul.i16 q6, q6, r4
    ldrd r7, r8, [r2, #-16]
    vmla.s16 q6, q2, r1
    vsub.i16 q3, q7, q5
    vqrdmulh.s16 q2, q3, r8
    vadd.i16 q5, q7, q5
    vmul.i16 q7, q3, r7
    ldrd r10, r11, [r2, #-8]
    vmla.s16 q7, q2, r1
    vqrdmulh.s16 q3, q0, r5
    vadd.i16 q2, q7, q6
    vmla.s16 q0, q3, r1
    vstrw.32 q2, [r12, #32]
    vqrdmulh.s16 q2, q5, r5
    vsub.i16 q6, q7, q6
    vmla.s16 q5, q2, r1
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vqrdmulh.s16 q7, q6, r11
    vadd.i16 q3, q2, q1
    vmul.i16 q6, q6, r10
    vsub.i16 q2, q2, q1
    vmla.s16 q6, q7, r1
    vldrw.u32 q1, [sp, #16]             // [bw] reload
    vqrdmulh.s16 q7, q2, r6
    vstrw.32 q6, [r12, #96]
    vmul.i16 q2, q2, r4
    vsub.i16 q6, q4, q1
    vmla.s16 q2, q7, r1
    vadd.i16 q4, q4, q1
    vqrdmulh.s16 q1, q6, r8
    vadd.i16 q7, q5, q0
    vmul.i16 q6, q6, r7
    vsub.i16 q0, q5, q0
    vqrdmulh.s16 q5, q0, r11
    vstrw.32 q7, [r12], #128
    vmul.i16 q0, q0, r10
    vsub.i16 q7, q4, q3
    vmla.s16 q0, q5, r1
    vstrw.32 q0, [r12, #-64]
    vmla.s16 q6, q1, r1
    vadd.i16 q4, q4, q3
    vqrdmulh.s16 q0, q7, r11
    vadd.i16 q1, q6, q2
    vmul.i16 q5, q7, r10
    vstrw.32 q1, [r12, #-80]
    vmla.s16 q5, q0, r1
    vstrw.32 q5, [r12, #-48]
    vqrdmulh.s16 q5, q4, r5
    vsub.i16 q3, q6, q2
    vqrdmulh.s16 q6, q3, r11
    ldrd r5, r6, [r2], #8
    vmul.i16 q7, q3, r10
    ldrd r7, r8, [r2], #8
    vmla.s16 q7, q6, r1
    ldrd r10, r11, [r2], #8
    vstrw.32 q7, [r12, #-16]
    vmla.s16 q4, q5, r1
    vstrw.32 q4, [r12, #-112]
    mov r3, r0
    mov r12, r0
    vldrw.32 q0, [r3], #16
    mov lr, #7
    vldrw.32 q2, [r3, #112]
    vsub.i16 q4, q0, q2
    vqrdmulh.s16 q1, q4, r8
    vadd.i16 q0, q0, q2
    vldrw.32 q2, [r3, #240]
    vmul.i16 q4, q4, r7
    vldrw.32 q5, [r3, #368]
    vsub.i16 q3, q2, q5
    vqrdmulh.s16 q6, q3, r6
    vadd.i16 q2, q2, q5
    vmul.i16 q3, q3, r5
    vadd.i16 q5, q0, q2
    vmla.s16 q3, q6, r1
    .p2align 2
mlkem_intt_layers21:
    // [bw] kernel: 28 modelled cycles a pass on cortex-m55, bound 28
    vstrw.32 q5, [r12], #16
    vmla.s16 q4, q1, r1
    vsub.i16 q1, q0, q2
    vqrdmulh.s16 q2, q1, r11
    vldrw.32 q0, [r3], #16
    vmul.i16 q5, q1, r10
    vldrw.32 q1, [r3, #112]
    vadd.i16 q6, q4, q3
    vstrw.32 q6, [r12, #112]
    vmla.s16 q5, q2, r1
    vstrw.32 q5, [r12, #240]
    vsub.i16 q3, q4, q3
    vqrdmulh.s16 q5, q3, r11
    vldrw.32 q2, [r3, #240]
    vmul.i16 q6, q3, r10
    vldrw.32 q3, [r3, #368]
    vsub.i16 q4, q2, q3
    vmla.s16 q6, q5, r1
    vstrw.32 q6, [r12, #368]
    vqrdmulh.s16 q5, q4, r6
    vadd.i16 q2, q2, q3
    vmul.i16 q3, q4, r5
    vsub.i16 q4, q0, q1
    vmla.s16 q3, q5, r1
    vadd.i16 q0, q0, q1
    vqrdmulh.s16 q1, q4, r8
    vadd.i16 q5, q0, q2
    vmul.i16 q4, q4, r7
    le lr, mlkem_intt_layers21
    // [bw] epilogue
    vstrw.32 q5, [r12], #16
    vmla.s16 q4, q1, r1
    vsub.i16 q1, q0, q2
    vqrdmulh.s16 q2, q1, r11
    vadd.i16 q6, q4, q3
    vmul.i16 q5, q1, r10
    vstrw.32 q6, [r12, #112]
    vmla.s16 q5, q2, r1
    vsub.i16 q3, q4, q3
    vqrdmulh.s16 q0, q3, r11
    vstrw.32 q5, [r12, #240]
    vmul.i16 q6, q3, r10
    vmla.s16 q6, q0, r1
    vstrw.32 q6, [r12, #368]
    // [bw] end of the loop
    add sp, sp, #32
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size mlkem_intt, . - mlkem_intt

    .section .rodata.mlkem_intt, "a", %progbits
    .balign 16
mlkem_intt_twiddles:
    .short 512, 0, 5040, 0, -376, -376, 1605, 1605
    .short -736, -736, 521, 521, -3701, -3701, 15798, 15798
    .short -7245, -7245, 5128, 5128, -949, -949, -1341, -1341
    .short -866, -866, -1350, -1350, -9341, -9341, -13200, -13200
    .short -8524, -8524, -13288, -13288, -910, -910, -1227, -1227
    .short 219, 219, 855, 855, -8957, -8957, -12078, -12078
    .short 2156, 2156, 8416, 8416, 683, 683, 688, 688
    .short 62, 62, -849, -849, 6723, 6723, 6772, 6772
    .short 610, 610, -8357, -8357, -888, -888, 1099, 1099
    .short 670, 670, 168, 168, -8741, -8741, 10818, 10818
    .short 6595, 6595, 1654, 1654, -648, -648, -1481, -1481
    .short 712, 712, 682, 682, -6378, -6378, -14578, -14578
    .short 7008, 7008, 6713, 6713, -901, -901, 579, 579
    .short -1622, -1622, -1629, -1629, -8869, -8869, 5699, 5699
    .short -15966, -15966, -16035, -16035, 143, 143, -938, -938
    .short -1420, -1420, -207, -207, 1408, 1408, -9233, -9233
    .short -13977, -13977, -2038, -2038, 927, 927, -1534, -1534
    .short 461, 461, -1438, -1438, 9125, 9125, -15099, -15099
    .short 4538, 4538, -14155, -14155, -1471, -1471, 1082, 1082
    .short -967, -967, 1268, 1268, -14479, -14479, 10650, 10650
    .short -9518, -9518, 12481, 12481, -3, -3, -120, -120
    .short -785, -785, -1439, -1439, -30, -30, -1181, -1181
    .short -7727, -7727, -14164, -14164, -452, -452, -807, -807
    .short -1435, -1435, 1010, 1010, -4449, -4449, -7943, -7943
    .short -14125, -14125, 9942, 9942, -727, -727, 881, 881
    .short 631, 631, -1392, -1392, -7156, -7156, 8672, 8672
    .short 6211, 6211, -13702, -13702, 1379, 1379, -1433, -1433
    .short -913, -913, 99, 99, 13574, 13574, -14105, -14105
    .short -8987, -8987, 974, 974, 1414, 1414, -1320, -1320
    .short -33, -33, 464, 464, 13918, 13918, -12993, -12993
    .short -325, -325, 4567, 4567, 993, 993, -228, -228
    .short 173, 173, 262, 262, 9774, 9774, -2244, -2244
    .short 1703, 1703, 2579, 2579, -867, -867, -1390, -1390
    .short -493, -493, 254, 254, -8534, -8534, -13682, -13682
    .short -4853, -4853, 2500, 2500, -632, -632, 816, 816
    .short 1352, 1352, -650, -650, -6221, -6221, 8032, 8032
    .short 13308, 13308, -6398, -6398, 976, 976, -908, -908
    .short 1273, 1273, 985, 985, 9607, 9607, -8938, -8938
    .short 12530, 12530, 9696, 9696, -299, -299, 1356, 1356
    .short 548, 548, -1383, -1383, -2943, -2943, 13347, 13347
    .short 5394, 5394, -13613, -13613, 1274, 1274, 1052, 1052
    .short 1025, 1025, -1197, -1197, 12540, 12540, 10355, 10355
    .short 10089, 10089, -11782, -11782, 352, 352, 764, 764
    .short 1114, 1114, 1283, 1283, 3465, 3465, 7520, 7520
    .short 10965, 10965, 12629, 12629, -599, -599, -657, -657
    .short -1385, -1385, 1193, 1193, -5896, -5896, -6467, -6467
    .short -13633, -13633, 11743, 11743, 1573, 1573, 76, 76
    .short -331, -331, -289, -289, 15483, 15483, 748, 748
    .short -3258, -3258, -2845, -2845, 936, 0, 9213, 0
    .short 450, 0, 4429, 0, 1355, 0, 13338, 0
    .short -821, 0, -8081, 0, -569, 0, -5601, 0
    .short 1583, 0, 15582, 0, -848, 0, -8347, 0
    .short -1426, 0, -14036, 0, 1235, 0, 12156, 0
    .short -535, 0, -5266, 0, 447, 0, 4400, 0
    .short 543, 0, 5345, 0, 69, 0, 679, 0
    .short 1432, 0, 14095, 0, 283, 0, 2786, 0
    .short -56, 0, -551, 0, 1089, 0, 10719, 0
    .short -1333, 0, -13121, 0, -193, 0, -1900, 0
    .short -797, 0, -7845, 0, -630, 0, -6201, 0
    .short -296, 0, -2914, 0, 882, 0, 8682, 0
    .short -1339, 0, -13180, 0, -1476, 0, -14529, 0
    .short -1062, 0, -10453, 0, 1410, 0, 13879, 0
    .short 687, 0, 6762, 0, 749, 0, 7373, 0
    .short 40, 0, 394, 0, 1600, 0, 15749, 0
