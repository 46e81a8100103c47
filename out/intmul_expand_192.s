// Gives the heavy form of a transform modulo q = 114826273: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 48 and within 71404641. The buffers are disjoint.
//
// void intmul_expand_192(int32_t heavy[384], const int32_t transform[192]);

    .syntax unified
    .thumb
    .section .text.intmul_expand_192, "ax", %progbits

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

// beatwise: alias=none returns=void modulus=114826273
// beatwise: in(r1)=s32[192]:-523338845..523338845
// beatwise: out(r0)=s32[384]:-71404641..71404641
    .global intmul_expand_192
    .type intmul_expand_192, %function
    .p2align 2
intmul_expand_192:
    push {lr}
    push {r4-r6}
    // [bw] prologue, with the code before the loop
    movs r2, #12
    vddup.u32 q0, r2, #4
    movw r2, #58335
    movt r2, #63783
    movw r3, #19445
    movt r3, #781
    vldrw.u32 q3, [r1, q0]
    movw r12, #54350
    vmul.i32 q1, q3, r3
    movt r12, #14611
    vqrdmulh.s32 q2, q3, r12
    movw r4, #:lower16:.Lzetas
    movt r4, #:upper16:.Lzetas
    mov lr, #47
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
    .size intmul_expand_192, . - intmul_expand_192

    .section .rodata.intmul_expand_192, "a", %progbits
    .balign 16
.Lzetas:
    .word 51203061, 957600846, -51203061, -957600846, 38343061, 717092825, -38343061, -717092825
    .word 33866092, 633364446, -33866092, -633364446, 17247563, 322564327, -17247563, -322564327
    .word 15328785, 286679296, -15328785, -286679296, 41586664, 777754764, -41586664, -777754764
    .word -623303, -11657027, 623303, 11657027, -10433785, -195132892, 10433785, 195132892
    .word 48294427, 903203505, -48294427, -903203505, 34896548, 652636058, -34896548, -652636058
    .word -33242789, -621707419, 33242789, 621707419, -6813778, -127431436, 6813778, 127431436
    .word -51695547, -966811331, 51695547, 966811331, 37922154, 709221013, -37922154, -709221013
    .word 53364389, 998022053, -53364389, -998022053, -49713350, -929740236, 49713350, 929740236
    .word -16487395, -308347648, 16487395, 308347648, 20630332, 385828952, -20630332, -385828952
    .word 33060807, 618303987, -33060807, -618303987, 46440728, 868535583, -46440728, -868535583
    .word -46643331, -872324669, 46643331, 872324669, 56273787, 1052433683, -56273787, -1052433683
    .word 28401077, 531157607, -28401077, -531157607, 3272622, 61204653, -3272622, -61204653
