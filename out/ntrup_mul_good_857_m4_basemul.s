// a[i] = a[i] * b[i] / 2^32 modulo 4430593 and X^9 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
//
// void ntrup_mul_good_857_m4_basemul(int32_t a[192][9], const int32_t b[192][9]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_857_m4_basemul, "ax", %progbits

    // high = (high:low) / 2^32 modulo q, at most |high:low| / 2^32 + q/2 in size. Destroys low.
.macro montgomery_reduce low, high
    mul    r<multiple>, \low, r<q_inverse>
    smlal  \low, \high, r<multiple>, r<q>
.endm

    // result = a * b / 2^32 modulo q
.macro montgomery_multiply result, a, b
    smull  r<low>, \result, \a, \b
    montgomery_reduce r<low>, \result
.endm
    // (high:low) = (high:wrapped) * w modulo q, where r<w> holds w >= 0 and r<w_high> w * 2^32
.macro twist low, high, wrapped
    smull  \low, \high, \high, r<w_high>
    umlal  \low, \high, \wrapped, r<w>
.endm

// beatwise: alias=none returns=void spill=fp modulus=4430593
// beatwise: in(r0)=s32[1728]:-8*q..8*q in(r1)=s32[1728]:-8*q..8*q out(r0)=s32[1728]:-5*q..5*q
    .global ntrup_mul_good_857_m4_basemul
    .type ntrup_mul_good_857_m4_basemul, %function
    .p2align 2
ntrup_mul_good_857_m4_basemul:
    push   {r4-r11, lr}
    vpush  {d8-d10}
    mov r11, r0
    vmov s0, r1                         // [bw] spill
    movw r0, #39681
    movt r0, #67
    vmov s2, r0                         // [bw] spill
    movw r0, #39679
    movt r0, #58218
    vmov s1, r0                         // [bw] spill
    movw r0, #:lower16:.Lroots
    movt r0, #:upper16:.Lroots
    vmov s3, r0                         // [bw] spill
    movs   r0, #192
    vmov   s4, r0                       // [bw] spill
products:
    // [bw] kernel: 249 modelled cycles a pass on cortex-m4, bound 246
    vmov   lr, s3                       // [bw] reload
    ldr r0, [r11, #4]
    ldr r2, [r11, #12]
    ldr r9, [lr, #4]
    ldr r3, [r11, #16]
    ldr r12, [r11, #32]
    ldr r5, [lr], #8
    ldr r6, [r11, #0]
    ldr r10, [r11, #28]
    ldr r1, [r11, #20]
    ldr r8, [r11, #24]
    ldr r4, [r11, #8]
    vmov s3, lr                         // [bw] spill
    vmov s5, s6, r5, r9                 // [bw] spill
    vmov s10, r3                        // [bw] spill
    vmov s7, r6                         // [bw] spill
    vmov s8, s9, r0, r4                 // [bw] spill
    vmov s11, r1                        // [bw] spill
    vmov s12, s13, r8, r10              // [bw] spill
    vmov r5, s0                         // [bw] reload
    vmov s14, r12                       // [bw] spill
    ldr r6, [r5, #4]
    ldr r7, [r5, #8]
    ldr r8, [r5, #12]
    ldr r9, [r5, #16]
    ldr r10, [r5, #20]
    ldr r12, [r5, #24]
    ldr lr, [r5], #36
    vmov s15, lr                        // [bw] spill
    vmov s16, s17, r6, r7               // [bw] spill
    vmov s18, s19, r8, r9               // [bw] spill
    vmov s20, s21, r10, r12             // [bw] spill
    vmov s0, r5                         // [bw] spill
    ldr r6, [r5, #-8]
    ldr r5, [r5, #-4]
    smull r0, r7, r0, r5
    smull r8, lr, r4, r5
    smlal r0, r7, r4, r6
    smlal r8, lr, r2, r6
    smlal r0, r7, r2, r12
    smlal r8, lr, r3, r12
    smlal r0, r7, r3, r10
    smlal r8, lr, r1, r10
    smlal r0, r7, r1, r9
    vmov r1, s12                        // [bw] reload
    smlal r8, lr, r1, r9
    vmov r4, s18                        // [bw] reload
    smlal r0, r7, r1, r4
    vmov r1, s13                        // [bw] reload
    smlal r8, lr, r1, r4
    vmov r4, s17                        // [bw] reload
    smlal r0, r7, r1, r4
    vmov r1, s14                        // [bw] reload
    smlal r8, lr, r1, r4
    vmov r4, s16                        // [bw] reload
    smlal r0, r7, r1, r4
    vmov r1, s6                         // [bw] reload
    smull  r7, r9, r7, r1
    vmov   r10, s5                      // [bw] reload
    umlal  r7, r9, r0, r10
    smull  r0, r12, lr, r1
    umlal  r0, r12, r8, r10
    vmov   r8, s7                       // [bw] reload
    vmov   r10, s15                     // [bw] reload
    smlal r7, r9, r8, r10
    vmov lr, s8                         // [bw] reload
    smlal r0, r12, lr, r10
    smlal r0, r12, r8, r4
    vmov r4, s1                         // [bw] reload
    mul    r8, r7, r4
    vmov   lr, s2                       // [bw] reload
    smlal  r7, r9, r8, lr
    muls   r4, r0, r4
    smlal  r0, r12, r4, lr
    str r9, [r11, #0]
    str r12, [r11, #4]
    smull r0, r4, r2, r5
    smull r7, r8, r3, r5
    smlal r0, r4, r3, r6
    vmov r3, s11                        // [bw] reload
    smlal r7, r8, r3, r6
    vmov r9, s21                        // [bw] reload
    smlal r0, r4, r3, r9
    vmov r3, s12                        // [bw] reload
    smlal r7, r8, r3, r9
    vmov r9, s20                        // [bw] reload
    smlal r0, r4, r3, r9
    vmov r3, s13                        // [bw] reload
    smlal r7, r8, r3, r9
    vmov r9, s19                        // [bw] reload
    smlal r0, r4, r3, r9
    vmov r3, s14                        // [bw] reload
    smlal r7, r8, r3, r9
    vmov r9, s18                        // [bw] reload
    smlal r0, r4, r3, r9
    smull  r3, r4, r4, r1
    vmov   r12, s5                      // [bw] reload
    umlal  r3, r4, r0, r12
    smull  r0, r8, r8, r1
    umlal  r0, r8, r7, r12
    vmov   r7, s9                       // [bw] reload
    smlal r3, r4, r7, r10
    smlal r0, r8, r2, r10
    vmov r10, s8                        // [bw] reload
    vmov lr, s16                        // [bw] reload
    smlal r3, r4, r10, lr
    smlal r0, r8, r7, lr
    vmov r7, s7                         // [bw] reload
    vmov lr, s17                        // [bw] reload
    smlal r3, r4, r7, lr
    smlal r0, r8, r10, lr
    smlal r0, r8, r7, r9
    vmov r7, s1                         // [bw] reload
    mul    r9, r3, r7
    vmov   r10, s2                      // [bw] reload
    smlal  r3, r4, r9, r10
    muls   r7, r0, r7
    smlal  r0, r8, r7, r10
    str r4, [r11, #8]
    str r8, [r11, #12]
    vmov r0, s11                        // [bw] reload
    smull r3, r4, r0, r5
    vmov r7, s12                        // [bw] reload
    smull r8, r9, r7, r5
    smlal r3, r4, r7, r6
    vmov r7, s13                        // [bw] reload
    smlal r8, r9, r7, r6
    vmov r10, s21                       // [bw] reload
    smlal r3, r4, r7, r10
    vmov r7, s14                        // [bw] reload
    smlal r8, r9, r7, r10
    vmov r10, s20                       // [bw] reload
    smlal r3, r4, r7, r10
    smull  r4, r7, r4, r1
    umlal  r4, r7, r3, r12
    smull  r3, r9, r9, r1
    umlal  r3, r9, r8, r12
    vmov   r8, s10                      // [bw] reload
    vmov   r10, s15                     // [bw] reload
    smlal r4, r7, r8, r10
    smlal r3, r9, r0, r10
    vmov r0, s16                        // [bw] reload
    smlal r4, r7, r2, r0
    smlal r3, r9, r8, r0
    vmov r0, s9                         // [bw] reload
    smlal r4, r7, r0, lr
    smlal r3, r9, r2, lr
    vmov r8, s8                         // [bw] reload
    vmov lr, s18                        // [bw] reload
    smlal r4, r7, r8, lr
    smlal r3, r9, r0, lr
    vmov r0, s7                         // [bw] reload
    vmov lr, s19                        // [bw] reload
    smlal r4, r7, r0, lr
    smlal r3, r9, r8, lr
    vmov r8, s20                        // [bw] reload
    smlal r3, r9, r0, r8
    vmov r0, s1                         // [bw] reload
    mul    r8, r4, r0
    vmov   lr, s2                       // [bw] reload
    smlal  r4, r7, r8, lr
    muls   r0, r3, r0
    smlal  r3, r9, r0, lr
    str r7, [r11, #16]
    str r9, [r11, #20]
    vmov r0, s13                        // [bw] reload
    smull r8, r4, r0, r5
    vmov r7, s14                        // [bw] reload
    smull r3, r9, r7, r5
    smlal r8, r4, r7, r6
    smull  r4, r7, r4, r1
    umlal  r4, r7, r8, r12
    smull  r1, r8, r9, r1
    umlal  r1, r8, r3, r12
    vmov   r3, s12                      // [bw] reload
    smlal r4, r7, r3, r10
    smlal r1, r8, r0, r10
    vmov r9, s11                        // [bw] reload
    vmov r12, s16                       // [bw] reload
    smlal r4, r7, r9, r12
    smlal r1, r8, r3, r12
    vmov r3, s10                        // [bw] reload
    vmov lr, s17                        // [bw] reload
    smlal r4, r7, r3, lr
    smlal r1, r8, r9, lr
    vmov r9, s18                        // [bw] reload
    smlal r4, r7, r2, r9
    smlal r1, r8, r3, r9
    vmov r3, s9                         // [bw] reload
    vmov r9, s19                        // [bw] reload
    smlal r4, r7, r3, r9
    smlal r1, r8, r2, r9
    vmov r9, s8                         // [bw] reload
    vmov lr, s20                        // [bw] reload
    smlal r4, r7, r9, lr
    smlal r1, r8, r3, lr
    vmov r3, s7                         // [bw] reload
    vmov lr, s21                        // [bw] reload
    smlal r4, r7, r3, lr
    smlal r1, r8, r9, lr
    smlal r1, r8, r3, r6
    vmov r3, s1                         // [bw] reload
    mul    r9, r4, r3
    vmov   lr, s2                       // [bw] reload
    smlal  r4, r7, r9, lr
    mul    r4, r1, r3
    smlal  r1, r8, r4, lr
    str r7, [r11, #24]
    str r8, [r11, #28]
    vmov r1, s14                        // [bw] reload

    smull r1, r10, r1, r10
    smlal r1, r10, r0, r12
    vmov r0, s12                        // [bw] reload
    vmov r4, s17                        // [bw] reload
    smlal r1, r10, r0, r4
    vmov r0, s11                        // [bw] reload
    vmov r4, s18                        // [bw] reload
    smlal r1, r10, r0, r4
    vmov r0, s10                        // [bw] reload
    vmov r4, s19                        // [bw] reload
    smlal r1, r10, r0, r4
    vmov r0, s20                        // [bw] reload
    smlal r1, r10, r2, r0
    vmov r0, s9                         // [bw] reload
    vmov r2, s21                        // [bw] reload
    smlal r1, r10, r0, r2
    vmov r0, s8                         // [bw] reload
    smlal r1, r10, r0, r6
    vmov r0, s4                         // [bw] reload
    subs   r0, #1
    vmov   s4, r0                       // [bw] spill
    add r11, r11, #36
    vmov r0, s7                         // [bw] reload
    smlal r1, r10, r0, r5
    mul    r3, r1, r3
    smlal  r1, r10, r3, lr
    str r10, [r11, #-4]
    bne    products
    vpop   {d8-d10}
    pop    {r4-r11, pc}
    .size ntrup_mul_good_857_m4_basemul, . - ntrup_mul_good_857_m4_basemul

    .section .rodata.ntrup_mul_good_857_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .word 1, 1722679, 1885930, 63209, 2544662, -1785888, 4430592, -1722679
    .word 2544663, -63209, 1885931, 1785888, 3565068, 1290222, 3940403, -7361
    .word 1355715, -1282861, 865525, -1290222, 490190, 7361, 3074878, 1282861
    .word 4326943, 1650143, 1118660, 1234197, 3415583, 1546253, 103650, -1650143
    .word 3311933, -1234197, 1015010, -1546253, 1019186, 1508812, 2583569, 905654
    .word 827838, 2016127, 3411407, -1508812, 1847024, -905654, 3602755, -2016127
    .word 2160641, -1565538, 1299030, -1072256, 970922, -1792799, 2269952, 1565538
    .word 3131563, 1072256, 3459671, 1792799, 2475473, -410333, 4214267, 1350469
    .word 2171446, -940136, 1955120, 410333, 216326, -1350469, 2259147, 940136
    .word 2744721, 1975668, 1261770, -2091005, 424102, 115337, 1685872, -1975668
    .word 3168823, 2091005, 4006491, -115337, 1725366, 1753243, 3389320, -387201
    .word 3746500, -1366042, 2705227, -1753243, 1041273, 387201, 684093, 1366042
    .word 2980761, 1023660, 1208481, -45276, 241351, -978384, 1449832, -1023660
    .word 3222112, 45276, 4189242, 978384, 2278189, 83082, 3877915, -1085185
    .word 2705082, 1002103, 2152404, -83082, 552678, 1085185, 1725511, -1002103
    .word 2664019, 1482164, 2669646, 859413, 3527521, 2089016, 1766574, -1482164
    .word 1760947, -859413, 903072, -2089016, 3025271, 1623492, 1937803, -39241
    .word 3898112, -1584251, 1405322, -1623492, 2492790, 39241, 532481, 1584251
    .word 137071, 879274, 3362445, -2119069, 931077, 1239795, 4293522, -879274
    .word 1068148, 2119069, 3499516, -1239795, 4042079, 469574, 3539948, 1195573
    .word 1279159, -1665147, 388514, -469574, 890645, -1195573, 3151434, 1665147
    .word 1502601, 547910, 1882316, -715532, 1045676, 167622, 2927992, -547910
    .word 2548277, 715532, 3384917, -167622, 4246916, -1280995, 3949095, -1885833
    .word 665175, -1263765, 183677, 1280995, 481498, 1885833, 3765418, 1263765
    .word 14685, -1144915, 3675800, -2200365, 740108, -1085313, 4415908, 1144915
    .word 754793, 2200365, 3690485, 1085313, 1136692, 1694402, 1273475, -1762053
    .word 2020426, 67651, 3293901, -1694402, 3157118, 1762053, 2410167, -67651
    .word 2023742, 1436838, 3313849, -1373018, 3523595, -63820, 2406851, -1436838
    .word 1116744, 1373018, 906998, 63820, 203256, -491373, 542906, -1111196
    .word 3684431, 1602569, 4227337, 491373, 3887687, 1111196, 746162, -1602569
    .word 1536612, 421547, 2552685, 248162, 341296, -669709, 2893981, -421547
    .word 1877908, -248162, 4089297, 669709, 3736033, -133625, 4418464, 302997
    .word 706689, -169372, 694560, 133625, 12129, -302997, 3723904, 169372
    .word 1123364, 1161616, 352524, 2031658, 2954705, 1237319, 3307229, -1161616
    .word 4078069, -2031658, 1475888, -1237319, 2868936, 197532, 3313031, -1595866
    .word 2679219, 1398334, 1561657, -197532, 1117562, 1595866, 1751374, -1398334
    .word 2647038, -554949, 2018520, -289110, 4195628, 844059, 1783555, 554949
    .word 2412073, 289110, 234965, -844059, 4228315, 1646095, 769946, 901296
    .word 3862925, 1883202, 202278, -1646095, 3660647, -901296, 567668, -1883202
    .word 3413418, -1925069, 1864646, 2151041, 3583122, -225972, 1017175, 1925069
    .word 2565947, -2151041, 847471, 225972, 548624, -40913, 3368809, -276995
    .word 513160, 317908, 3881969, 40913, 1061784, 276995, 3917433, -317908
    .word 1398413, 1390688, 2976433, 1956967, 55747, 1082938, 3032180, -1390688
    .word 1454160, -1956967, 4374846, -1082938, 1275694, 1691482, 4419304, -1450554
    .word 3166188, -240928, 3154899, -1691482, 11289, 1450554, 1264405, 240928
    .word 1342545, 101462, 3771326, 1779176, 3747315, -1880638, 3088048, -101462
    .word 659267, -1779176, 683278, 1880638, 934392, 886303, 428298, 2179238
    .word 3067903, 1365052, 3496201, -886303, 4002295, -2179238, 1362690, -1365052
