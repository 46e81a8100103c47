// a[i] = a[i] * b[i] / 2^32 modulo 6984193 and X^7 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
//
// void ntrup_mul_good_653_m4_basemul(int32_t a[192][7], const int32_t b[192][7]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_653_m4_basemul, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp modulus=6984193
// beatwise: in(r0)=s32[1344]:-8*q..8*q in(r1)=s32[1344]:-8*q..8*q out(r0)=s32[1344]:-5*q..5*q
    .global ntrup_mul_good_653_m4_basemul
    .type ntrup_mul_good_653_m4_basemul, %function
    .p2align 2
ntrup_mul_good_653_m4_basemul:
    push   {r4-r11, lr}
    vpush  {s16-s18}
    movw r5, #37377
    movt r5, #106
    movw r4, #37375
    movt r4, #36134
    movw r2, #:lower16:.Lroots
    movt r2, #:upper16:.Lroots
    vmov s0, r2                         // [bw] spill
    mov    r2, #192
    vmov   s1, r2                       // [bw] spill
products:
    // [bw] kernel: 172 modelled cycles a pass on cortex-m4, bound 167
    ldr r8, [r0, #4]
    ldr r10, [r1, #24]
    ldr r6, [r0, #8]
    ldr r7, [r1, #20]
    ldr.w r2, [r0, #12]
    ldr r9, [r1, #16]
    ldr.w r3, [r0, #16]
    vmov s2, r8                         // [bw] spill
    smull r11, r12, r8, r10
    vmov s3, s4, r6, r7                 // [bw] spill
    smlal r11, r12, r6, r7
    smull r6, lr, r6, r10
    vmov s5, r2                         // [bw] spill
    smlal r6, lr, r2, r7
    vmov s6, r9                         // [bw] spill
    smlal r11, r12, r2, r9
    vmov s7, r3                         // [bw] spill
    smlal r6, lr, r3, r9
    ldr r7, [r1, #12]
    ldr r2, [r0, #20]
    ldr r9, [r1, #8]
    vmov s8, r7                         // [bw] spill
    smlal r11, r12, r3, r7
    vmov s9, r2                         // [bw] spill
    smlal r6, lr, r2, r7
    smlal r11, r12, r2, r9
    vmov s10, r9                        // [bw] spill
    ldr r7, [r0, #24]
    ldr r2, [r1, #4]
    vmov s11, r7                        // [bw] spill
    smlal r6, lr, r7, r9
    vmov s12, r2                        // [bw] spill
    smlal r11, r12, r7, r2
    vmov s13, r11                       // [bw] spill
    vmov r7, s0                         // [bw] reload
    vmov s14, r12                       // [bw] spill
    ldr r9, [r7, #4]
    ldr r11, [r7], #8
    ldr r12, [r1], #28
    vmov s15, s16, r11, r9              // [bw] spill
    vmov s0, r7                         // [bw] spill
    smull  r7, lr, lr, r9
    umlal  r7, lr, r6, r11
    smlal r7, lr, r8, r12
    ldr r6, [r0, #0]
    vmov s17, r6                        // [bw] spill
    smlal r7, lr, r6, r2
    mul    r6, r7, r4
    smlal  r7, lr, r6, r5
    str lr, [r0, #4]
    smull r6, r7, r3, r10
    vmov r3, s9                         // [bw] reload
    vmov lr, s4                         // [bw] reload
    smlal r6, r7, r3, lr
    vmov r3, s11                        // [bw] reload
    vmov lr, s6                         // [bw] reload
    smlal r6, r7, r3, lr
    smull  r7, r3, r7, r9
    umlal  r7, r3, r6, r11
    vmov   r6, s5                       // [bw] reload
    smlal r7, r3, r6, r12
    vmov r6, s3                         // [bw] reload
    smlal r7, r3, r6, r2
    vmov r6, s10                        // [bw] reload
    smlal r7, r3, r8, r6
    vmov r8, s17                        // [bw] reload
    vmov r6, s8                         // [bw] reload
    smlal r7, r3, r8, r6
    mul    r8, r7, r4
    smlal  r7, r3, r8, r5
    str r3, [r0, #12]
    vmov r8, s11                        // [bw] reload
    smull r6, r7, r8, r10
    smull  r7, r3, r7, r9
    umlal  r7, r3, r6, r11
    vmov   r6, s9                       // [bw] reload
    smlal r7, r3, r6, r12
    vmov s18, r3                        // [bw] spill
    smull r6, r3, r6, r10
    vmov lr, s4                         // [bw] reload
    smlal r6, r3, r8, lr
    smull  r8, r9, r3, r9
    umlal  r8, r9, r6, r11
    vmov   r6, s7                       // [bw] reload
    smlal r8, r9, r6, r12
    vmov r11, s5                        // [bw] reload
    smlal r8, r9, r11, r2
    vmov r3, s18                        // [bw] reload
    smlal r7, r3, r6, r2
    vmov r6, s3                         // [bw] reload
    vmov lr, s10                        // [bw] reload
    smlal r8, r9, r6, lr
    smlal r7, r3, r11, lr
    vmov r11, s2                        // [bw] reload
    vmov lr, s8                         // [bw] reload
    smlal r8, r9, r11, lr
    smlal r7, r3, r6, lr
    vmov r6, s17                        // [bw] reload
    vmov lr, s6                         // [bw] reload
    smlal r8, r9, r6, lr
    smlal r7, r3, r11, lr
    vmov r11, s4                        // [bw] reload
    smlal r7, r3, r6, r11
    mul    r6, r8, r4
    smlal  r8, r9, r6, r5
    str r9, [r0, #16]
    vmov r8, s11                        // [bw] reload

    smull r8, r6, r8, r12
    vmov r9, s9                         // [bw] reload
    smlal r8, r6, r9, r2
    vmov r2, s7                         // [bw] reload
    vmov r9, s10                        // [bw] reload
    smlal r8, r6, r2, r9
    vmov r2, s5                         // [bw] reload
    vmov r9, s8                         // [bw] reload
    smlal r8, r6, r2, r9
    vmov r9, s3                         // [bw] reload
    smlal r8, r6, r9, lr
    vmov r9, s2                         // [bw] reload
    smlal r8, r6, r9, r11
    vmov r9, s17                        // [bw] reload
    smlal r8, r6, r9, r10
    mul    r9, r7, r4
    smlal  r7, r3, r9, r5
    str r3, [r0, #20]
    vmov r7, s1                         // [bw] reload
    subs   r7, #1
    vmov   s1, r7                       // [bw] spill
    mul    r7, r8, r4
    smlal  r8, r6, r7, r5
    str r6, [r0, #24]
    smull r2, r10, r2, r10
    vmov r6, s7                         // [bw] reload
    smlal r2, r10, r6, r11
    vmov r6, s9                         // [bw] reload
    smlal r2, r10, r6, lr
    vmov r6, s11                        // [bw] reload
    vmov r7, s8                         // [bw] reload
    smlal r2, r10, r6, r7
    vmov r6, s16                        // [bw] reload
    smull  r3, r7, r10, r6
    vmov   r8, s15                      // [bw] reload
    umlal  r3, r7, r2, r8
    vmov   r2, s3                       // [bw] reload
    smlal r3, r7, r2, r12
    vmov r2, s2                         // [bw] reload
    vmov r9, s12                        // [bw] reload
    smlal r3, r7, r2, r9
    vmov r2, s17                        // [bw] reload
    vmov r9, s10                        // [bw] reload
    smlal r3, r7, r2, r9
    mul    r9, r3, r4
    smlal  r3, r7, r9, r5
    str r7, [r0, #8]
    vmov r3, s14                        // [bw] reload
    smull  r3, r6, r3, r6
    vmov   r7, s13                      // [bw] reload
    umlal  r3, r6, r7, r8
    smlal r3, r6, r2, r12
    mul    r2, r3, r4
    smlal  r3, r6, r2, r5
    str r6, [r0], #28
    bne    products
    vpop   {s16-s18}
    pop    {r4-r11, pc}
    .size ntrup_mul_good_653_m4_basemul, . - ntrup_mul_good_653_m4_basemul

    .section .rodata.ntrup_mul_good_653_m4_basemul, "a", %progbits
    .balign 4
.Lroots:
    .word 1, -311399, 3410823, 1263291, 3573369, -951892, 6984192, 311399
    .word 3573370, -1263291, 3410824, 951892, 1888710, 3471433, 3505762, 1442599
    .word 1589721, 2070161, 5095483, -3471433, 3478431, -1442599, 5394472, -2070161
    .word 4734275, 2894487, 5553640, -8472, 3680471, -2886015, 2249918, -2894487
    .word 1430553, 8472, 3303722, 2886015, 5794754, -2592208, 5147350, -364957
    .word 3026282, 2957165, 1189439, 2592208, 1836843, 364957, 3957911, -2957165
    .word 2161414, -2462969, 741607, -3336648, 4081172, -1184576, 4822779, 2462969
    .word 6242586, 3336648, 2903021, 1184576, 2474861, 1536046, 650820, 2615294
    .word 3858512, 2832853, 4509332, -1536046, 6333373, -2615294, 3125681, -2832853
    .word 5511532, 3050359, 3690439, 1054638, 4766415, 2879196, 1472661, -3050359
    .word 3293754, -1054638, 2217778, -2879196, 4352361, -3290424, 303234, -475006
    .word 2328598, -3218763, 2631832, 3290424, 6680959, 475006, 4655595, 3218763
    .word 6055871, 2794208, 4725281, 2955700, 3187234, 1234285, 928322, -2794208
    .word 2258912, -2955700, 3796959, -1234285, 1718679, -3196524, 4294390, 1666293
    .word 971124, 1530231, 5265514, 3196524, 2689803, -1666293, 6013069, -1530231
    .word 4508367, -1356310, 4444081, 542666, 5015938, 813644, 2475826, 1356310
    .word 2540112, -542666, 1968255, -813644, 2430637, 16826, 5014882, 1393917
    .word 6522867, -1410743, 4553556, -16826, 1969311, -1393917, 461326, 1410743
    .word 639662, -922778, 2763135, 1133349, 3581396, -210571, 6344531, 922778
    .word 4221058, -1133349, 3402797, 210571, 3326687, 3421612, 4075618, 3229799
    .word 6566081, 332782, 3657506, -3421612, 2908575, -3229799, 418112, -332782
    .word 3698636, -2252520, 5557967, 517304, 4711783, 1735216, 3285557, 2252520
    .word 1426226, -517304, 2272410, -1735216, 5087416, 1259013, 6089710, -2473509
    .word 2791260, 1214496, 1896777, -1259013, 894483, 2473509, 4192933, -1214496
    .word 219379, -2009488, 4437669, -246144, 2327145, 2255632, 6764814, 2009488
    .word 2546524, 246144, 4657048, -2255632, 6061365, 3095387, 5197024, 1188612
    .word 2709997, 2700194, 922828, -3095387, 1787169, -1188612, 4274196, -2700194
    .word 2126774, 804399, 1425868, -783550, 3431551, -20849, 4857419, -804399
    .word 5558325, 783550, 3552642, 20849, 5480485, -2052193, 2203024, 2886849
    .word 6284877, -834656, 1503708, 2052193, 4781169, -2886849, 699316, 834656
    .word 4994943, 1431001, 3210311, 1814159, 5763132, -3245160, 1989250, -1431001
    .word 3773882, -1814159, 1221061, 3245160, 2320078, 2891570, 5367474, 3095862
    .word 6280834, 996761, 4664115, -2891570, 1616719, -3095862, 703359, -996761
    .word 3902275, 1238959, 4149014, 68291, 5917097, -1307250, 3081918, -1238959
    .word 2835179, -68291, 1067096, 1307250, 594596, 1340819, 5717554, -2181714
    .word 672043, 840895, 6389597, -1340819, 1266639, 2181714, 6312150, -840895
    .word 4715842, 1905608, 5558667, -952013, 3693877, -953595, 2268351, -1905608
    .word 1425526, 952013, 3290316, 953595, 421236, -2340431, 1190040, -2969573
    .word 5372917, -1674189, 6562957, 2340431, 5794153, 2969573, 1611276, 1674189
    .word 2489170, 1642889, 576443, -3029464, 3918580, 1386575, 4495023, -1642889
    .word 6407750, 3029464, 3065613, -1386575, 1547259, -3367043, 2732725, 211231
    .word 2704209, 3155812, 5436934, 3367043, 4251468, -211231, 4279984, -3155812
    .word 2004142, -1280757, 1714309, 2683664, 3265742, -1402907, 4980051, 1280757
    .word 5269884, -2683664, 3718451, 1402907, 5988224, -3307920, 2581748, -3289222
    .word 5398414, -387051, 995969, 3307920, 4402445, 3289222, 1585779, 387051
    .word 476883, -2977751, 828553, -517841, 5678757, -3488601, 6507310, 2977751
    .word 6155640, 517841, 1305436, 3488601, 5177457, -2867644, 4084664, 944224
    .word 4706265, 1923420, 1806736, 2867644, 2899529, -944224, 2277928, -1923420
