// Multiplies two transforms modulo q = 114826273, and divides by 96.
// The coefficients are within 98021424, ready for the inverse transform.
// a may be b; `product` overlaps neither.
//
// void intmul_basemul_384(int32_t product[384], const int32_t a[384], const int32_t b[384]);

    .syntax unified
    .thumb
    .section .text.intmul_basemul_384, "ax", %progbits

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

// beatwise: alias=none returns=void modulus=114826273
// beatwise: in(r1)=s32[384]:-594743486..594743486
// beatwise: in(r2)=s32[384]:-594743486..594743486
// beatwise: out(r0)=s32[384]:-98021424..98021424
    .global intmul_basemul_384
    .type intmul_basemul_384, %function
    .p2align 2
intmul_basemul_384:
    push {r4, lr}
    sub sp, sp, #32
    push {r5-r8, r10, r11}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    movw r3, #7201
    movt r3, #1752
    movw r5, #26593
    movt r5, #8446
    vdup.32 q0, r3
    movs r4, #12
    movw r3, #58335
    movt r3, #63783
    movw r6, #38890
    movt r6, #65050
    movw r8, #59943
    vddup.u32 q1, r4, #4
    movt r8, #56457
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
    .size intmul_basemul_384, . - intmul_basemul_384

    .section .rodata.intmul_basemul_384, "a", %progbits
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
