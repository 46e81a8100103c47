// The transform of a, in place. Takes |a| <= q, and leaves |a| <= 5 q.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entries 4 j to 4 j + 3 are the remainder modulo X^4 - z for z = w^(2 rev(j) + 1),
// where w = 341080 and rev reverses 6 bits.
//
// void ntt256_partial(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_partial, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^32
    // scaled = round(factor * 2^31 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vmla.s32 \out, q<quotient>, \minus_q
.endm
    // (a, b) = (a + root * b, a - root * b) modulo q
.macro cooley_tukey a, b, root, scaled, minus_q=r<minus_q>
    barrett_multiply q<product>, \b, \root, \scaled, \minus_q
    vsub.i32 \b, \a, q<product>
    vadd.i32 \a, \a, q<product>
.endm
.macro sum_difference sum, difference, a, b
    vsub.i32 \difference, \a, \b
    vadd.i32 \sum, \a, \b
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[256]:-q..q out(r0)=s32[256]:-5*q..5*q
    .global ntt256_partial
    .type ntt256_partial, %function
    .p2align 2
ntt256_partial:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub.w sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r7, #62975
    movt r7, #65023
    addw r1, r0, #496
    vldrw.u32 q0, [r1, #-112]
    movw r2, #:lower16:.Lntt256_partial_layer1_twiddles
    vldrw.u32 q1, [r1, #400]
    vadd.i32 q2, q0, q1
    movt r2, #:upper16:.Lntt256_partial_layer1_twiddles
    vsub.i32 q0, q0, q1
    ldrd r6, r10, [r2, #0]
    ldrd r12, r8, [r2, #8]
    vqrdmulh.s32 q3, q2, r10
    ldrd r4, r5, [r2, #16]
    vmul.i32 q2, q2, r6
    vldrw.u32 q4, [r1, #-368]
    vmla.s32 q2, q3, r7
    vldrw.u32 q5, [r1, #144]
    vqrdmulh.s32 q1, q0, r8
    mov lr, #7
    vmul.i32 q0, q0, r12
    vldrw.u32 q3, [r1, #-240]
    vmla.s32 q0, q1, r7
    vldrw.u32 q6, [r1, #272]
    vsub.i32 q1, q3, q6
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r4
    vsub.i32 q6, q2, q0
    vmla.s32 q5, q7, r7
    vadd.i32 q0, q2, q0
    vqrdmulh.s32 q2, q3, r10
    vsub.i32 q7, q4, q5
    vmul.i32 q3, q3, r6
    vadd.i32 q4, q4, q5
    vmla.s32 q3, q2, r7
    vsub.i32 q2, q7, q6
    vstrw.32 q2, [sp, #0]               // [bw] spill
    vsub.i32 q2, q4, q0
    vqrdmulh.s32 q5, q1, r8
    vadd.i32 q6, q7, q6
    vmul.i32 q1, q1, r12
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q5, r7
    vldrw.u32 q4, [r1, #16]
    vqrdmulh.s32 q5, q4, r5
    vsub.i32 q6, q3, q1
    vldrw.u32 q7, [r1, #-496]
    vmul.i32 q4, q4, r4
    vadd.i32 q1, q3, q1
    .p2align 2
.Lntt256_partial_layer1:
    // [bw] kernel: 82 modelled cycles a pass on cortex-m55, bound 82
    vmla.s32 q4, q5, r7
    ldrd r3, r11, [r2, #24]
    vsub.i32 q3, q7, q4
    vqrdmulh.s32 q5, q0, r11
    vadd.i32 q4, q7, q4
    vmul.i32 q0, q0, r3
    ldrd r3, r11, [r2, #32]
    vsub.i32 q7, q4, q1
    vmla.s32 q0, q5, r7
    vadd.i32 q1, q4, q1
    vqrdmulh.s32 q4, q2, r11
    vadd.i32 q5, q1, q0
    vstrw.32 q5, [r1, #-496]
    vmul.i32 q2, q2, r3
    vsub.i32 q0, q1, q0
    ldrd r3, r11, [r2, #40]
    vmla.s32 q2, q4, r7
    vldrw.u32 q1, [sp, #16]             // [bw] reload
    vadd.i32 q4, q7, q2
    vstrw.32 q0, [r1, #-368]
    vsub.i32 q0, q7, q2
    vstrw.32 q4, [r1, #-240]
    vqrdmulh.s32 q2, q1, r11
    vstrw.32 q0, [r1, #-112]
    vsub.i32 q4, q3, q6
    vmul.i32 q1, q1, r3
    ldrd r3, r11, [r2, #48]
    vadd.i32 q3, q3, q6
    vldrw.u32 q5, [sp, #0]              // [bw] reload
    vmla.s32 q1, q2, r7
    vldrw.u32 q0, [r1, #-96]
    vqrdmulh.s32 q2, q5, r11
    vadd.i32 q6, q3, q1
    vstrw.32 q6, [r1, #16]!
    vsub.i32 q3, q3, q1
    vmul.i32 q5, q5, r3
    vldrw.u32 q1, [r1, #400]
    vmla.s32 q5, q2, r7
    vstrw.32 q3, [r1, #128]
    vadd.i32 q2, q4, q5
    vstrw.32 q2, [r1, #256]
    vsub.i32 q2, q4, q5
    vstrw.32 q2, [r1, #384]
    vadd.i32 q2, q0, q1
    vqrdmulh.s32 q3, q2, r10
    vldrw.u32 q4, [r1, #-368]
    vmul.i32 q2, q2, r6
    vldrw.u32 q5, [r1, #144]
    vmla.s32 q2, q3, r7
    vsub.i32 q0, q0, q1
    vqrdmulh.s32 q1, q0, r8
    vldrw.u32 q3, [r1, #-240]
    vmul.i32 q0, q0, r12
    vldrw.u32 q6, [r1, #272]
    vmla.s32 q0, q1, r7
    vsub.i32 q1, q3, q6
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r4
    vsub.i32 q6, q2, q0
    vmla.s32 q5, q7, r7
    vadd.i32 q0, q2, q0
    vqrdmulh.s32 q2, q3, r10
    vsub.i32 q7, q4, q5
    vmul.i32 q3, q3, r6
    vadd.i32 q4, q4, q5
    vmla.s32 q3, q2, r7
    vsub.i32 q2, q7, q6
    vstrw.32 q2, [sp, #0]               // [bw] spill
    vsub.i32 q2, q4, q0
    vqrdmulh.s32 q5, q1, r8
    vadd.i32 q6, q7, q6
    vmul.i32 q1, q1, r12
    vstrw.32 q6, [sp, #16]              // [bw] spill
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q5, r7
    vldrw.u32 q4, [r1, #16]
    vqrdmulh.s32 q5, q4, r5
    vsub.i32 q6, q3, q1
    vldrw.u32 q7, [r1, #-496]
    vmul.i32 q4, q4, r4
    vadd.i32 q1, q3, q1
    le lr, .Lntt256_partial_layer1
    // [bw] prologue, with the last epilogue and the code before the loop
    vmla.s32 q4, q5, r7
    ldrd r3, r11, [r2, #24]
    vsub.i32 q3, q7, q4
    ldrd r4, r5, [r2, #32]
    vqrdmulh.s32 q5, q0, r11
    vadd.i32 q4, q7, q4
    vmul.i32 q0, q0, r3
    vadd.i32 q7, q4, q1
    vmla.s32 q0, q5, r7
    ldrd r3, r11, [r2, #40]
    vadd.i32 q5, q7, q0
    vstrw.32 q5, [r1, #-496]
    vmul.i32 q5, q2, r4
    vsub.i32 q0, q7, q0
    vstrw.32 q0, [r1, #-368]
    vsub.i32 q7, q4, q1
    vqrdmulh.s32 q4, q2, r5
    vldrw.u32 q1, [sp, #16]             // [bw] reload
    vmla.s32 q5, q4, r7
    ldrd r2, r4, [r2, #48]
    vadd.i32 q4, q7, q5
    vstrw.32 q4, [r1, #-240]
    vsub.i32 q0, q7, q5
    vstrw.32 q0, [r1, #-112]
    vqrdmulh.s32 q2, q1, r11
    vsub.i32 q4, q3, q6
    vmul.i32 q1, q1, r3
    vldrw.u32 q5, [sp, #0]              // [bw] reload
    vmla.s32 q1, q2, r7
    vadd.i32 q3, q3, q6
    vqrdmulh.s32 q2, q5, r4
    vadd.i32 q6, q3, q1
    vstrw.32 q6, [r1, #16]!
    vmul.i32 q5, q5, r2
    vsub.i32 q3, q3, q1
    vmla.s32 q5, q2, r7
    vstrw.32 q3, [r1, #128]
    vadd.i32 q2, q4, q5
    vstrw.32 q2, [r1, #256]
    vsub.i32 q2, q4, q5
    vstrw.32 q2, [r1, #384]
    movw r2, #:lower16:.Lntt256_partial_layer4_twiddles
    movt r2, #:upper16:.Lntt256_partial_layer4_twiddles
    mov lr, #7
    ldrd r1, r3, [r2], #56
    vldrw.u32 q1, [r0, #112]
    vqrdmulh.s32 q2, q1, r3
    vldrw.u32 q0, [r0, #48]
    vmul.i32 q1, q1, r1
    vldrw.u32 q3, [r0, #80]
    vmla.s32 q1, q2, r7
    ldrd r4, r5, [r2, #-48]
    vqrdmulh.s32 q7, q3, r3
    vadd.i32 q5, q0, q1
    vmul.i32 q3, q3, r1
    vsub.i32 q0, q0, q1
    vmla.s32 q3, q7, r7
    vldrw.u32 q2, [r0, #16]
    vqrdmulh.s32 q6, q5, r5
    vsub.i32 q4, q2, q3
    vmul.i32 q1, q5, r4
    ldrd r6, r8, [r2, #-40]
    vmla.s32 q1, q6, r7
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q6, q0, r8
    vsub.i32 q3, q2, q1
    vmul.i32 q0, q0, r6
    vldrw.u32 q5, [r0, #96]
    vmla.s32 q0, q6, r7
    vadd.i32 q1, q2, q1
    vqrdmulh.s32 q2, q5, r3
    vldrw.u32 q6, [r0, #64]
    vmul.i32 q5, q5, r1
    vsub.i32 q7, q4, q0
    vmla.s32 q5, q2, r7
    vstrw.32 q7, [sp, #0]               // [bw] spill
    vadd.i32 q0, q4, q0
    vqrdmulh.s32 q2, q6, r3
    .p2align 2
.Lntt256_partial_layer4:
    // [bw] kernel: 86 modelled cycles a pass on cortex-m55, bound 85
    vmul.i32 q4, q6, r1
    vldrw.u32 q6, [r0, #32]
    vmla.s32 q4, q2, r7
    vadd.i32 q2, q6, q5
    vqrdmulh.s32 q7, q2, r5
    vsub.i32 q5, q6, q5
    vmul.i32 q2, q2, r4
    vldrw.u32 q6, [r0, #0]
    vmla.s32 q2, q7, r7
    vsub.i32 q7, q6, q4
    ldrd r1, r3, [r2, #-32]
    vadd.i32 q4, q6, q4
    vqrdmulh.s32 q6, q1, r3
    vmul.i32 q1, q1, r1
    ldrd r4, r5, [r2, #-24]
    vmla.s32 q1, q6, r7
    vsub.i32 q6, q4, q2
    ldrd r10, r11, [r2, #-16]
    vadd.i32 q2, q4, q2
    vqrdmulh.s32 q4, q5, r8
    ldrd r8, r12, [r2, #-8]
    vmul.i32 q5, q5, r6
    ldrd r1, r3, [r2], #56
    vmla.s32 q5, q4, r7
    vadd.i32 q4, q2, q1
    vstrw.32 q4, [r0], #128
    vsub.i32 q1, q2, q1
    vstrw.32 q1, [r0, #-112]
    vqrdmulh.s32 q2, q3, r5
    vadd.i32 q1, q7, q5
    vmul.i32 q3, q3, r4
    vsub.i32 q4, q7, q5
    vmla.s32 q3, q2, r7
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vadd.i32 q5, q6, q3
    vstrw.32 q5, [r0, #-96]
    vqrdmulh.s32 q5, q0, r11
    vsub.i32 q3, q6, q3
    vmul.i32 q6, q0, r10
    vldrw.u32 q0, [r0, #48]
    vmla.s32 q6, q5, r7
    vstrw.32 q3, [r0, #-80]
    vsub.i32 q3, q1, q6
    vstrw.32 q3, [r0, #-48]
    vadd.i32 q3, q1, q6
    vqrdmulh.s32 q6, q2, r12
    vldrw.u32 q1, [r0, #112]
    vmul.i32 q5, q2, r8
    vldrw.u32 q2, [r0, #16]
    vmla.s32 q5, q6, r7
    vstrw.32 q3, [r0, #-64]
    vqrdmulh.s32 q3, q1, r3
    vadd.i32 q6, q4, q5
    vmul.i32 q1, q1, r1
    ldrd r4, r5, [r2, #-48]
    vmla.s32 q1, q3, r7
    vldrw.u32 q3, [r0, #80]
    vqrdmulh.s32 q7, q3, r3
    vstrw.32 q6, [r0, #-32]
    vmul.i32 q3, q3, r1
    vsub.i32 q4, q4, q5
    vmla.s32 q3, q7, r7
    ldrd r6, r8, [r2, #-40]
    vadd.i32 q5, q0, q1
    vqrdmulh.s32 q6, q5, r5
    vsub.i32 q0, q0, q1
    vstrw.32 q4, [r0, #-16]
    vmul.i32 q1, q5, r4
    vsub.i32 q4, q2, q3
    vmla.s32 q1, q6, r7
    vldrw.u32 q5, [r0, #96]
    vqrdmulh.s32 q6, q0, r8
    vadd.i32 q2, q2, q3
    vmul.i32 q0, q0, r6
    vsub.i32 q3, q2, q1
    vmla.s32 q0, q6, r7
    vadd.i32 q1, q2, q1
    vqrdmulh.s32 q2, q5, r3
    vldrw.u32 q6, [r0, #64]
    vmul.i32 q5, q5, r1
    vsub.i32 q7, q4, q0
    vmla.s32 q5, q2, r7
    vstrw.32 q7, [sp, #0]               // [bw] spill
    vqrdmulh.s32 q2, q6, r3
    vadd.i32 q0, q4, q0
    le lr, .Lntt256_partial_layer4
    // [bw] epilogue
    vmul.i32 q4, q6, r1
    vldrw.u32 q6, [r0, #32]
    vmla.s32 q4, q2, r7
    vadd.i32 q2, q6, q5
    vqrdmulh.s32 q7, q2, r5
    vsub.i32 q5, q6, q5
    vmul.i32 q2, q2, r4
    vldrw.u32 q6, [r0, #0]
    vmla.s32 q2, q7, r7
    vsub.i32 q7, q6, q4
    ldrd r1, r3, [r2, #-32]
    vadd.i32 q4, q6, q4
    vqrdmulh.s32 q6, q1, r3
    vmul.i32 q1, q1, r1
    vmla.s32 q1, q6, r7
    vsub.i32 q6, q4, q2
    ldrd r4, r5, [r2, #-24]
    vadd.i32 q2, q4, q2
    vqrdmulh.s32 q4, q5, r8
    ldrd r10, r11, [r2, #-16]
    vmul.i32 q5, q5, r6
    ldrd r8, r12, [r2, #-8]
    vmla.s32 q5, q4, r7
    vadd.i32 q4, q2, q1
    vstrw.32 q4, [r0], #128
    vsub.i32 q1, q2, q1
    vstrw.32 q1, [r0, #-112]
    vqrdmulh.s32 q2, q3, r5
    vadd.i32 q1, q7, q5
    vmul.i32 q3, q3, r4
    vsub.i32 q4, q7, q5
    vmla.s32 q3, q2, r7
    vldrw.u32 q2, [sp, #0]              // [bw] reload
    vadd.i32 q5, q6, q3
    vqrdmulh.s32 q7, q0, r11
    vstrw.32 q5, [r0, #-96]
    vmul.i32 q0, q0, r10
    vsub.i32 q3, q6, q3
    vmla.s32 q0, q7, r7
    vstrw.32 q3, [r0, #-80]
    vsub.i32 q3, q1, q0
    vqrdmulh.s32 q6, q2, r12
    vstrw.32 q3, [r0, #-48]
    vmul.i32 q5, q2, r8
    vadd.i32 q3, q1, q0
    vmla.s32 q5, q6, r7
    vstrw.32 q3, [r0, #-64]
    vadd.i32 q6, q4, q5
    vstrw.32 q6, [r0, #-32]
    vsub.i32 q4, q4, q5
    vstrw.32 q4, [r0, #-16]
    // [bw] end of the loop
    add sp, sp, #32
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size ntt256_partial, . - ntt256_partial

    .section .rodata.ntt256_partial, "a", %progbits
    .balign 8
.Lntt256_partial_layer1_twiddles:
    .word -7858545, -502908496, 11118872, 711553500, -15854702, -1014623488, 6733847, 430933318
    .word 12909577, 826149873, 14745691, 943652201, 13512548, 864737072
    .balign 8
.Lntt256_partial_layer4_twiddles:
    .word 13128918, 840186626, -6528331, -417781297, 9731484, 622767444, 341080, 21827454
    .word -12336210, -789457186, -12857867, -822840686, -9010590, -576633749, -14626653, -936034350
    .word 2138810, 136873393, -14833295, -949258429, 5705868, 365147683, -15870328, -1015623476
    .word 5289426, 338497429, 8225248, 526375697, 3819232, 244412194, -13908588, -890081698
    .word -6490403, -415354091, -1579445, -101076765, -7769916, -497236673, 14739293, 943242760
    .word 9106105, 582746243, 3271804, 209379475, -7194579, -460417915, 2302061, 147320660
    .word 13728463, 878554577, 355881, 22774646, -11828796, -756985168, -11713874, -749630721
    .word 12267508, 785060593, 6865022, 439327877, 572895, 36662482, -8866965, -567442451
    .word -8285889, -530256425, 9843973, 629966191, 14019017, 897148614, -9914896, -634504916
    .word 4264131, 272883557, 9249292, 591909511, 10905370, 697890414, 8172970, 523030160
    .word -4778209, -305782038, -13113327, -839188878, 10953311, 700958404, -5086187, -325491125
    .word 8247799, 527818851, 15403199, 985729501, 656361, 42003898, 16167867, 1034664519
    .word -11510556, -736619362, -16204162, -1036987221, -8471290, -542121183, -5443354, -348348069
    .word -794839, -50865814, 9445744, 604481480, 3732072, 238834379, -11430609, -731503145
