// Multiplies two transforms modulo q = 114826273, and divides by 48.
// The coefficients are within 92215565, ready for the inverse transform.
// a may be b; `product` overlaps neither.
//
// void intmul_basemul_192(int32_t product[192], const int32_t a[192], const int32_t b[192]);

    .syntax unified
    .thumb
    .section .text.intmul_basemul_192, "ax", %progbits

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
// beatwise: in(r1)=s32[192]:-523338845..523338845
// beatwise: in(r2)=s32[192]:-523338845..523338845
// beatwise: out(r0)=s32[192]:-92215565..92215565
    .global intmul_basemul_192
    .type intmul_basemul_192, %function
    .p2align 2
intmul_basemul_192:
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
    movw r6, #19445
    movt r6, #781
    movw r8, #54350
    vddup.u32 q1, r4, #4
    movt r8, #14611
    vdup.32 q2, r5
    movw r12, #:lower16:.Lzetas
    movt r12, #:upper16:.Lzetas
    vldrw.u32 q3, [r1, q1]
    mov lr, #47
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
    .size intmul_basemul_192, . - intmul_basemul_192

    .section .rodata.intmul_basemul_192, "a", %progbits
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
