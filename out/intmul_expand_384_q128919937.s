// Gives the heavy form of a transform modulo q = 128919937: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 96 and within 84416080. The buffers are disjoint.
//
// void intmul_expand_384_q128919937(int32_t heavy[768], const int32_t transform[384]);

    .syntax unified
    .thumb
    .section .text.intmul_expand_384_q128919937, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^32
    // scaled = round(factor * 2^31 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vmla.s32 \out, q<quotient>, \minus_q
.endm
    // The heavy form of the next remainder behind `source`.
.macro expand source
    vldrw.u32 q<a>, [\source, q<reversed>]
    add \source, \source, #16
    ldrd r<zeta>, r<zeta_scaled>, [r<roots>], #8
    barrett_multiply q<plain>, q<a>, r<scale>, r<scale_scaled>
    barrett_multiply q<twisted>, q<a>, r<zeta>, r<zeta_scaled>
.endm

// beatwise: alias=none returns=void modulus=128919937
// beatwise: in(r1)=s32[384]:-664837755..664837755
// beatwise: out(r0)=s32[768]:-84416080..84416080
    .global intmul_expand_384_q128919937
    .type intmul_expand_384_q128919937, %function
    .p2align 2
intmul_expand_384_q128919937:
    push {lr}
    push {r4-r6}
    // [bw] prologue, with the code before the loop
    movs r2, #12
    vddup.u32 q0, r2, #4
    movw r2, #54911
    movt r2, #63568
    movw r3, #14762
    movt r3, #64907
    vldrw.u32 q3, [r1, q0]
    movw r12, #12163
    vmul.i32 q1, q3, r3
    movt r12, #55062
    vqrdmulh.s32 q2, q3, r12
    movw r4, #:lower16:.Lzetas
    movt r4, #:upper16:.Lzetas
    mov lr, #95
    vmla.s32 q1, q2, r2
    adds r1, r1, #16
    ldrd r5, r6, [r4], #8
    .p2align 2
remainders:
    // [bw] kernel: 12 modelled cycles a pass on cortex-m55, bound 12
    vstrw.32 q1, [r0], #16
    vqrdmulh.s32 q2, q3, r6
    vmul.i32 q1, q3, r5
    vldrw.u32 q3, [r1, q0]
    vmla.s32 q1, q2, r2
    vstrw.32 q1, [r0], #16
    vqrdmulh.s32 q2, q3, r12
    add r1, r1, #16
    vmul.i32 q1, q3, r3
    ldrd r5, r6, [r4], #8
    vmla.s32 q1, q2, r2
    le lr, remainders
    // [bw] epilogue
    vstrw.32 q1, [r0], #16
    vqrdmulh.s32 q2, q3, r6
    vmul.i32 q1, q3, r5
    vmla.s32 q1, q2, r2
    vstrw.32 q1, [r0], #16
    // [bw] end of the loop

    pop {r4-r6}
    pop {pc}
    .size intmul_expand_384_q128919937, . - intmul_expand_384_q128919937

    .section .rodata.intmul_expand_384_q128919937, "a", %progbits
    .balign 16
.Lzetas:
    .word -41207382, -686411901, 41207382, 686411901, 15818647, 263499088, -15818647, -263499088
    .word 50259658, 837200174, -50259658, -837200174, 62351718, 1038623645, -62351718, -1038623645
    .word -5256591, -87561656, 5256591, 87561656, 32917030, 548315376, -32917030, -548315376
    .word -46152481, -768784880, 46152481, 768784880, -25241651, -420462762, 25241651, 420462762
    .word -44492341, -741131100, 44492341, 741131100, -12204403, -203294824, 12204403, 203294824
    .word 6776843, 112885252, -6776843, -112885252, -2690955, -44824579, 2690955, 44824579
    .word 44094693, 734507279, -44094693, -734507279, -55143659, -918555413, 55143659, 918555413
    .word -24437363, -407065336, 24437363, 407065336, 49644130, 826947017, -49644130, -826947017
    .word -43220214, -719940647, 43220214, 719940647, -3614244, -60204264, 3614244, 60204264
    .word -57036501, -950085426, 57036501, 950085426, -59660763, -993799066, 59660763, 993799066
    .word -38838102, -646945623, 38838102, 646945623, 22226629, 370240038, -22226629, -370240038
    .word -58330093, -971633432, 58330093, 971633432, -24402479, -406484256, 24402479, 406484256
    .word 38208058, 636450666, -38208058, -636450666, -20782092, -346177665, 20782092, 346177665
    .word 51434668, 856772901, -51434668, -856772901, -55584166, -925893158, 55584166, 925893158
    .word 45973950, 765811000, -45973950, -765811000, 10756446, 179175482, -10756446, -179175482
    .word -53350012, -888677741, 53350012, 888677741, -7427239, -123719222, 7427239, 123719222
    .word 25470587, 424276263, -25470587, -424276263, -36645240, -610418028, 36645240, 610418028
    .word 41341416, 688644572, -41341416, -688644572, -19763698, -329213768, 19763698, 329213768
    .word -23161309, -385809468, 23161309, 385809468, 6626331, 110378098, -6626331, -110378098
    .word 6783753, 113000355, -6783753, -113000355, -42812831, -713154665, 42812831, 713154665
    .word -63678645, -1060726929, 63678645, 1060726929, 57427332, 956595693, -57427332, -956595693
    .word 36143853, 602066175, -36143853, -602066175, -53572073, -892376722, 53572073, 892376722
    .word -22812641, -380001532, 22812641, 380001532, -17382777, -289553581, 17382777, 289553581
    .word 46566259, 775677386, -46566259, -775677386, 50240070, 836873887, -50240070, -836873887
