// Gives the heavy form of a transform modulo q = 114826273: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 96 and within 73313649. The buffers are disjoint.
//
// void intmul_expand_384(int32_t heavy[768], const int32_t transform[384]);

    .syntax unified
    .thumb
    .section .text.intmul_expand_384, "ax", %progbits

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
// beatwise: in(r1)=s32[384]:-594743486..594743486
// beatwise: out(r0)=s32[768]:-73313649..73313649
    .global intmul_expand_384
    .type intmul_expand_384, %function
    .p2align 2
intmul_expand_384:
    push {lr}
    push {r4-r6}
    // [bw] prologue, with the code before the loop
    movs r2, #12
    vddup.u32 q0, r2, #4
    movw r2, #58335
    movt r2, #63783
    movw r3, #38890
    movt r3, #65050
    vldrw.u32 q3, [r1, q0]
    movw r12, #59943
    vmul.i32 q1, q3, r3
    movt r12, #56457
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
    .size intmul_expand_384, . - intmul_expand_384

    .section .rodata.intmul_expand_384, "a", %progbits
    .balign 16
.Lzetas:
    .word -31811606, -594941401, 31811606, 594941401, -38241606, -715195411, 38241606, 715195411
    .word 16933046, 316682223, -16933046, -316682223, -48789355, -912459660, 48789355, 912459660
    .word -31565363, -590336158, 31565363, 590336158, -18961077, -354610506, 18961077, 354610506
    .word 30730942, 574730797, -30730942, -574730797, 24856675, 464870118, -24856675, -464870118
    .word -49748744, -930402176, 49748744, 930402176, 20793332, 388877382, -20793332, -388877382
    .word 57101485, 1067913310, -57101485, -1067913310, 52196244, 976175378, -52196244, -976175378
    .word -49169439, -919568000, 49169439, 919568000, -10315166, -192914476, 10315166, 192914476
    .word 40882733, 764589830, -40882733, -764589830, -23220364, -434267792, 23220364, 434267792
    .word -33265923, -622140071, 33265923, 622140071, 17448274, 326318029, -17448274, -326318029
    .word 40791742, 762888115, -40791742, -762888115, -3406889, -63715718, 3406889, 63715718
    .word -34091471, -637579489, 34091471, 637579489, 29276243, 547524983, -29276243, -547524983
    .word 43212598, 808163020, -43212598, -808163020, -1636311, -30602327, 1636311, 30602327
    .word 1235208, 23100889, -1235208, -23100889, 31908066, 596745398, -31908066, -596745398
    .word 12241451, 228939903, -12241451, -228939903, -41930704, -784189009, 41930704, 784189009
    .word -48540096, -907798013, 48540096, 907798013, 27049668, 505883525, -27049668, -505883525
    .word -53099408, -993066373, 53099408, 993066373, 49997369, 935051966, -49997369, -935051966
    .word 47617393, 890541600, -47617393, -890541600, 38931520, 728098199, -38931520, -728098199
    .word 12118915, 226648232, -12118915, -226648232, 47586872, 889970795, -47586872, -889970795
    .word -7049490, -131839727, 7049490, 131839727, -15943658, -298178665, 15943658, 298178665
    .word 43488570, 813324255, -43488570, -813324255, -2972028, -55582937, 2972028, 55582937
    .word -48852601, -913642489, 48852601, 913642489, 43986687, 822640051, -43986687, -822640051
    .word -24360366, -455588136, 24360366, 455588136, -5656168, -105781786, 5656168, 105781786
    .word 55589586, 1039637740, -55589586, -1039637740, -11106010, -207704859, 11106010, 207704859
    .word 9610838, 179742117, -9610838, -179742117, -47025341, -879469029, 47025341, 879469029
