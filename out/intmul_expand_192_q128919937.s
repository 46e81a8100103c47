// Gives the heavy form of a transform modulo q = 128919937: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 48 and within 81956045. The buffers are disjoint.
//
// void intmul_expand_192_q128919937(int32_t heavy[384], const int32_t transform[192]);

    .syntax unified
    .thumb
    .section .text.intmul_expand_192_q128919937, "ax", %progbits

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
// beatwise: in(r1)=s32[192]:-582881710..582881710
// beatwise: out(r0)=s32[384]:-81956045..81956045
    .global intmul_expand_192_q128919937
    .type intmul_expand_192_q128919937, %function
    .p2align 2
intmul_expand_192_q128919937:
    push {lr}
    push {r4-r6}
    // [bw] prologue, with the code before the loop
    movs r2, #12
    vddup.u32 q0, r2, #4
    movw r2, #54911
    movt r2, #63568
    movw r3, #40149
    movt r3, #709
    vldrw.u32 q3, [r1, q0]
    movw r12, #24326
    vmul.i32 q1, q3, r3
    movt r12, #11820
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
    .size intmul_expand_192_q128919937, . - intmul_expand_192_q128919937

    .section .rodata.intmul_expand_192_q128919937, "a", %progbits
    .balign 16
.Lzetas:
    .word 46505173, 774659846, -46505173, -774659846, -31637294, -526998175, 31637294, 526998175
    .word -4216501, -70236359, 4216501, 70236359, -28400621, -473083300, 28400621, 473083300
    .word 42479509, 707602354, -42479509, -707602354, 7228488, 120408528, -7228488, -120408528
    .word 9598411, 159885516, -9598411, -159885516, 14846935, 247312796, -14846935, -247312796
    .word 39935255, 665221447, -39935255, -665221447, 24408806, 406589648, -24408806, -406589648
    .word -5381910, -89649157, 5381910, 89649157, 13553686, 225770503, -13553686, -225770503
    .word 36614975, 609913889, -36614975, -609913889, 50483302, 840925524, -50483302, -840925524
    .word 10513182, 175123313, -10513182, -175123313, -63085877, -1050852897, 63085877, 1050852897
    .word 12259751, 204216783, -12259751, -204216783, 48804958, 812968511, -48804958, -812968511
    .word -51243733, -853592402, 51243733, 853592402, 44453258, 740480075, -44453258, -740480075
    .word -48874726, -814130672, 48874726, 814130672, 29631677, 493589613, -29631677, -493589613
    .word 40730551, 678469089, -40730551, -678469089, 18632619, 310372822, -18632619, -310372822
