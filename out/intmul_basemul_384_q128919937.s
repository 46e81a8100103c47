// Multiplies two transforms modulo q = 128919937, and divides by 96.
// The coefficients are within 116728584, ready for the inverse transform.
// a may be b; `product` overlaps neither.
//
// void intmul_basemul_384_q128919937(int32_t product[384], const int32_t a[384], const int32_t b[384]);

    .syntax unified
    .thumb
    .section .text.intmul_basemul_384_q128919937, "ax", %progbits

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
    // Stores the product of q<b> and a heavy form, of which q<plain> has the first four words.
.macro multiply heavy
    vmlaldav.s32 r<low3>, r<high3>, q<plain>, q<b>
    vldrw.u32 q<window1>, [\heavy, #8]
    vmlaldav.s32 r<low1>, r<high1>, q<window1>, q<b>
    vmov q<low>[3], q<low>[1], r<low1>, r<low3>
    vmov q<high>[3], q<high>[1], r<high1>, r<high3>
    vldrw.u32 q<window2>, [\heavy, #4]
    vmlaldav.s32 r<low2>, r<high2>, q<window2>, q<b>
    vldrw.u32 q<window0>, [\heavy, #12]
    vmlaldav.s32 r<low0>, r<high0>, q<window0>, q<b>
    vmov q<low>[2], q<low>[0], r<low0>, r<low2>
    vmov q<high>[2], q<high>[0], r<high0>, r<high2>
    // Montgomery reduction
    vmul.i32 q<multiple>, q<low>, q<q_inverse>
    vmulh.s32 q<multiple>, q<multiple>, q<q>
    vsub.i32 q<product>, q<high>, q<multiple>
    vstrw.32 q<product>, [r0], #16
.endm

// beatwise: alias=none returns=void modulus=128919937
// beatwise: in(r1)=s32[384]:-664837755..664837755
// beatwise: in(r2)=s32[384]:-664837755..664837755
// beatwise: out(r0)=s32[384]:-116728584..116728584
    .global intmul_basemul_384_q128919937
    .type intmul_basemul_384_q128919937, %function
    .p2align 2
intmul_basemul_384_q128919937:
    push {r4, lr}
    sub sp, sp, #32
    push {r5-r8, r10, r11}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    movw r3, #10625
    movt r3, #1967
    movw r5, #5761
    movt r5, #23211
    vdup.32 q0, r3
    movs r4, #12
    movw r3, #54911
    movt r3, #63568
    movw r6, #14762
    movt r6, #64907
    movw r8, #12163
    vddup.u32 q1, r4, #4
    movt r8, #55062
    vdup.32 q2, r5
    movw r12, #:lower16:.Lzetas
    movt r12, #:upper16:.Lzetas
    vldrw.u32 q3, [r1, q1]
    mov lr, #95
    vqrdmulh.s32 q6, q3, r8
    adds r1, r1, #16
    vmul.i32 q5, q3, r6
    ldrd r4, r10, [r12], #8
    vmla.s32 q5, q6, r3
    vldrw.u32 q4, [r2], #16
    vqrdmulh.s32 q6, q3, r10
    vstrw.32 q5, [sp, #88]
    vmul.i32 q7, q3, r4
    .p2align 2
remainders:
    // [bw] kernel: 27 modelled cycles a pass on cortex-m55, bound 27
    vldrw.u32 q3, [r1, q1]
    vmla.s32 q7, q6, r3
    vstrw.32 q7, [sp, #104]
    vmlaldav.s32 r4, r5, q5, q4
    vldrw.u32 q6, [sp, #96]
    vmlaldav.s32 r10, r7, q6, q4
    vldrw.u32 q5, [sp, #92]
    vmov q6[3], q6[1], r10, r4
    vmlaldav.s32 r4, r11, q5, q4
    vldrw.u32 q7, [sp, #100]
    vmov q5[3], q5[1], r7, r5
    vmlaldav.s32 r10, r7, q7, q4
    vldrw.u32 q4, [r2], #16
    vmov q6[2], q6[0], r10, r4
    // Montgomery reduction
    vmul.i32 q6, q6, q2
    ldrd r4, r10, [r12], #8
    vmulh.s32 q7, q6, q0
    vmov q5[2], q5[0], r7, r11
    vqrdmulh.s32 q6, q3, r8
    vsub.i32 q7, q5, q7
    vmul.i32 q5, q3, r6
    vstrw.32 q7, [r0], #16
    vmla.s32 q5, q6, r3
    vstrw.32 q5, [sp, #88]
    vqrdmulh.s32 q6, q3, r10
    add r1, r1, #16
    vmul.i32 q7, q3, r4
    le lr, remainders
    // [bw] epilogue
    vmla.s32 q7, q6, r3
    vstrw.32 q7, [sp, #104]
    vmlaldav.s32 r4, r5, q5, q4
    vldrw.u32 q6, [sp, #96]
    vmlaldav.s32 r10, r7, q6, q4
    vldrw.u32 q5, [sp, #92]
    vmov q6[3], q6[1], r10, r4
    vmlaldav.s32 r4, r11, q5, q4
    vmov q5[3], q5[1], r7, r5
    vldrw.u32 q7, [sp, #100]
    vmlaldav.s32 r10, r7, q7, q4
    vmov q6[2], q6[0], r10, r4
    vmul.i32 q6, q6, q2
    vmov q5[2], q5[0], r7, r11
    vmulh.s32 q7, q6, q0
    vsub.i32 q7, q5, q7
    vstrw.32 q7, [r0], #16
    // [bw] end of the loop

    vpop {d8-d15}
    pop {r5-r8, r10, r11}
    add sp, sp, #32
    pop {r4, pc}
    .size intmul_basemul_384_q128919937, . - intmul_basemul_384_q128919937

    .section .rodata.intmul_basemul_384_q128919937, "a", %progbits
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
