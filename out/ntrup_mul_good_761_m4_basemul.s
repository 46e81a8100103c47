// a[i] = a[i] * b[i] / 2^32 modulo 6984193 and X^8 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
//
// void ntrup_mul_good_761_m4_basemul(int32_t a[192][8], const int32_t b[192][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_761_m4_basemul, "ax", %progbits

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
// beatwise: in(r0)=s32[1536]:-8*q..8*q in(r1)=s32[1536]:-8*q..8*q out(r0)=s32[1536]:-5*q..5*q
    .global ntrup_mul_good_761_m4_basemul
    .type ntrup_mul_good_761_m4_basemul, %function
    .p2align 2
ntrup_mul_good_761_m4_basemul:
    push   {r4-r11, lr}
    mov r3, r0
    movw r0, #37377
    movt r0, #106
    vmov s1, r0                         // [bw] spill
    movw r0, #37375
    movt r0, #36134
    vmov s0, r0                         // [bw] spill
    movw r0, #:lower16:.Lroots
    movt r0, #:upper16:.Lroots
    vmov s2, r0                         // [bw] spill
    movs   r0, #192
    vmov   s3, r0                       // [bw] spill
products:
    // [bw] kernel: 201 modelled cycles a pass on cortex-m4, bound 196
    ldr r9, [r3, #4]
    ldr.w r2, [r1, #28]
    ldr r4, [r3, #8]
    ldr r5, [r1, #24]
    ldr r6, [r3, #12]
    ldr r7, [r1, #20]
    ldr r8, [r3, #16]
    ldr.w r0, [r1, #16]
    ldr r10, [r3, #20]
    ldr r11, [r1, #12]
    vmov s4, r9                         // [bw] spill
    smull r9, r12, r9, r2
    vmov s5, r4                         // [bw] spill
    smlal r9, r12, r4, r5
    smull lr, r4, r4, r2
    vmov s6, r6                         // [bw] spill
    smlal lr, r4, r6, r5
    smlal r9, r12, r6, r7
    vmov s7, r8                         // [bw] spill
    smlal lr, r4, r8, r7
    smlal r9, r12, r8, r0
    vmov s8, r10                        // [bw] spill
    smlal lr, r4, r10, r0
    smlal r9, r12, r10, r11
    vmov s9, r12                        // [bw] spill
    smull r2, r6, r6, r2
    smlal r2, r6, r8, r5
    smlal r2, r6, r10, r7
    ldr r11, [r3, #24]
    ldr.w r7, [r1, #12]                 // [bw] reload
    ldr r8, [r1, #16]                   // [bw] reload
    ldr.w r0, [r1, #8]
    ldr r10, [r3, #28]
    ldr r5, [r1, #4]
    smlal lr, r4, r11, r7
    smlal r2, r6, r11, r8
    vmov r8, s9                         // [bw] reload
    smlal r9, r8, r11, r0
    vmov s10, r10                       // [bw] spill
    smlal lr, r4, r10, r0
    smlal r2, r6, r10, r7
    smlal r9, r8, r10, r5
    vmov s11, r9                        // [bw] spill
    vmov r9, s2                         // [bw] reload
    vmov s9, r8                         // [bw] spill
    ldr r7, [r1, #0]
    ldr r8, [r9, #4]
    ldr r10, [r9], #8
    ldr r12, [r3, #0]
    vmov s12, s13, r10, r8              // [bw] spill
    vmov s2, r9                         // [bw] spill
    smull  r9, r4, r4, r8
    umlal  r9, r4, lr, r10
    smull  lr, r6, r6, r8
    umlal  lr, r6, r2, r10
    vmov   r2, s4                       // [bw] reload
    smlal r9, r4, r2, r7
    vmov r10, s5                        // [bw] reload
    smlal lr, r6, r10, r7
    smlal lr, r6, r2, r5
    vmov s14, r12                       // [bw] spill
    smlal r9, r4, r12, r5
    smlal lr, r6, r12, r0
    vmov r2, s0                         // [bw] reload
    mul    r7, r9, r2
    vmov   r0, s1                       // [bw] reload
    smlal  r9, r4, r7, r0
    mul    r9, lr, r2
    smlal  lr, r6, r9, r0
    ldr r0, [r1, #28]                   // [bw] reload
    ldr r2, [r1, #24]                   // [bw] reload
    ldr lr, [r1, #20]                   // [bw] reload
    str r4, [r3, #4]
    smull r7, r9, r11, r0
    vmov r10, s10                       // [bw] reload
    smlal r7, r9, r10, r2
    smull  r9, r5, r9, r8
    vmov   r12, s12                     // [bw] reload
    umlal  r9, r5, r7, r12
    vmov   r7, s8                       // [bw] reload
    smull r0, r4, r7, r0
    smlal r0, r4, r11, r2
    smlal r0, r4, r10, lr
    smull  r2, r10, r4, r8
    umlal  r2, r10, r0, r12
    ldr r0, [r1, #0]                    // [bw] reload
    ldr r4, [r1, #4]                    // [bw] reload
    str r6, [r3, #8]
    smlal r9, r5, r7, r0
    vmov r6, s7                         // [bw] reload
    smlal r2, r10, r6, r0
    smlal r9, r5, r6, r4
    vmov r0, s6                         // [bw] reload
    smlal r2, r10, r0, r4
    ldr r6, [r1, #8]                    // [bw] reload
    ldr r7, [r1, #16]                   // [bw] reload
    ldr r4, [r1, #12]                   // [bw] reload
    smlal r9, r5, r0, r6
    vmov r0, s5                         // [bw] reload
    smlal r2, r10, r0, r6
    smlal r9, r5, r0, r4
    vmov r0, s4                         // [bw] reload
    smlal r2, r10, r0, r4
    vmov r6, s14                        // [bw] reload
    smlal r2, r10, r6, r7
    smlal r9, r5, r0, r7
    smlal r9, r5, r6, lr
    vmov r0, s0                         // [bw] reload
    mul    r4, r2, r0
    vmov   r6, s1                       // [bw] reload
    smlal  r2, r10, r4, r6
    mul    r2, r9, r0
    smlal  r9, r5, r2, r6
    vmov   r2, s10                      // [bw] reload
    ldr r4, [r1, #28]                   // [bw] reload
    ldr r6, [r1], #32                   // [bw] reload
    str r10, [r3, #16]
    smull r9, r10, r2, r4
    smull  r8, r10, r10, r8
    umlal  r8, r10, r9, r12
    smlal r8, r10, r11, r6
    smull r2, r6, r2, r6
    ldr r9, [r1, #-28]                  // [bw] reload
    ldr r12, [r1, #-24]                 // [bw] reload
    ldr lr, [r1, #-20]                  // [bw] reload
    str.w r5, [r3, #20]
    vmov r5, s8                         // [bw] reload
    smlal r8, r10, r5, r9
    smlal r2, r6, r11, r9
    smlal r2, r6, r5, r12
    vmov r9, s7                         // [bw] reload
    smlal r8, r10, r9, r12
    vmov r5, s6                         // [bw] reload
    smlal r8, r10, r5, lr
    smlal r2, r6, r9, lr
    vmov r12, s5                        // [bw] reload
    smlal r8, r10, r12, r7
    smlal r2, r6, r5, r7
    vmov r7, s4                         // [bw] reload
    ldr r5, [r1, #-12]                  // [bw] reload
    ldr lr, [r1, #-8]                   // [bw] reload
    smlal r8, r10, r7, r5
    smlal r2, r6, r12, r5
    vmov r5, s14                        // [bw] reload
    smlal r8, r10, r5, lr
    smlal r2, r6, r7, lr
    smlal r2, r6, r5, r4
    mul    r7, r8, r0
    vmov   r5, s1                       // [bw] reload
    smlal  r8, r10, r7, r5
    vmov   r7, s3                       // [bw] reload
    subs.w r7, r7, #1
    ldr r8, [r1, #-12]                  // [bw] reload
    str r10, [r3, #24]
    vmov s3, r7                         // [bw] spill
    mul    r7, r2, r0
    smlal  r2, r6, r7, r5
    smull r2, r4, r9, r4
    vmov r7, s8                         // [bw] reload
    smlal r2, r4, r7, lr
    smlal r2, r4, r11, r8
    ldr r11, [r1, #-16]                 // [bw] reload
    ldr r7, [r1, #-32]                  // [bw] reload
    ldr r8, [r1, #-28]                  // [bw] reload
    ldr r9, [r1, #-24]                  // [bw] reload
    str.w r6, [r3, #28]
    vmov r6, s10                        // [bw] reload
    smlal r2, r4, r6, r11
    vmov r11, s13                       // [bw] reload
    smull  r4, r6, r4, r11
    vmov   r10, s12                     // [bw] reload
    umlal  r4, r6, r2, r10
    vmov   r2, s6                       // [bw] reload
    smlal r4, r6, r2, r7
    vmov r2, s5                         // [bw] reload
    smlal r4, r6, r2, r8
    vmov r2, s4                         // [bw] reload
    smlal r4, r6, r2, r9
    vmov r2, s14                        // [bw] reload
    vmov r8, s9                         // [bw] reload
    smull  r11, r8, r8, r11
    vmov   r9, s11                      // [bw] reload
    umlal  r11, r8, r9, r10
    smlal r11, r8, r2, r7
    mul    r7, r11, r0
    smlal  r11, r8, r7, r5
    ldr r11, [r1, #-20]                 // [bw] reload
    str r8, [r3], #32
    smlal r4, r6, r2, r11
    mul    r0, r4, r0
    smlal  r4, r6, r0, r5
    str r6, [r3, #-20]
    bne    products
    pop    {r4-r11, pc}
    .size ntrup_mul_good_761_m4_basemul, . - ntrup_mul_good_761_m4_basemul

    .section .rodata.ntrup_mul_good_761_m4_basemul, "a", %progbits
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
