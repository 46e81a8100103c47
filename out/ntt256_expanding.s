// The transform of a, which is overwritten. Takes |a| <= q; |out| <= 5 q.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entries 8 j to 8 j + 7 are b3, b2, b1, b0 and z times each, for the remainder b
// modulo X^4 - z and z = w^(2 rev(j) + 1),
// where w = 341080 and rev reverses 6 bits.
//
// void ntt256_expanding(int32_t out[512], int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_expanding, "ax", %progbits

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
// beatwise: modulus=33556993 in(r1)=s32[256]:-q..q out(r0)=s32[512]:-5*q..5*q
    .global ntt256_expanding
    .type ntt256_expanding, %function
    .p2align 2
ntt256_expanding:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #40
    // [bw] prologue, with the code before the loop
    str r0, [sp, #0]                    // [bw] spill
    movw r0, #62975
    movt r0, #65023
    addw r6, r1, #496
    vldrw.u32 q0, [r6, #-112]
    movw r2, #:lower16:.Lntt256_expanding_layer1_twiddles
    vldrw.u32 q1, [r6, #400]
    vadd.i32 q2, q0, q1
    movt r2, #:upper16:.Lntt256_expanding_layer1_twiddles
    vsub.i32 q0, q0, q1
    ldrd r12, r4, [r2, #0]
    ldrd r5, r7, [r2, #8]
    vqrdmulh.s32 q3, q2, r4
    ldrd r3, r8, [r2, #16]
    vmul.i32 q2, q2, r12
    vldrw.u32 q4, [r6, #-368]
    vmla.s32 q2, q3, r0
    vldrw.u32 q5, [r6, #144]
    vqrdmulh.s32 q1, q0, r7
    mov lr, #7
    vmul.i32 q0, q0, r5
    vldrw.u32 q3, [r6, #-240]
    vmla.s32 q0, q1, r0
    vldrw.u32 q6, [r6, #272]
    vsub.i32 q1, q3, q6
    vqrdmulh.s32 q7, q5, r8
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r3
    vsub.i32 q6, q2, q0
    vmla.s32 q5, q7, r0
    vadd.i32 q0, q2, q0
    vqrdmulh.s32 q2, q3, r4
    vsub.i32 q7, q4, q5
    vmul.i32 q3, q3, r12
    vadd.i32 q4, q4, q5
    vmla.s32 q3, q2, r0
    vsub.i32 q2, q7, q6
    vstrw.32 q2, [sp, #8]               // [bw] spill
    vsub.i32 q2, q4, q0
    vqrdmulh.s32 q5, q1, r7
    vadd.i32 q6, q7, q6
    vmul.i32 q1, q1, r5
    vstrw.32 q6, [sp, #24]              // [bw] spill
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q5, r0
    vldrw.u32 q4, [r6, #16]
    vqrdmulh.s32 q5, q4, r8
    vsub.i32 q6, q3, q1
    vldrw.u32 q7, [r6, #-496]
    vmul.i32 q4, q4, r3
    vadd.i32 q1, q3, q1
    .p2align 2
.Lntt256_expanding_layer1:
    // [bw] kernel: 82 modelled cycles a pass on cortex-m55, bound 82
    vmla.s32 q4, q5, r0
    ldrd r10, r11, [r2, #24]
    vsub.i32 q3, q7, q4
    vqrdmulh.s32 q5, q0, r11
    vadd.i32 q4, q7, q4
    vmul.i32 q0, q0, r10
    ldrd r10, r11, [r2, #32]
    vsub.i32 q7, q4, q1
    vmla.s32 q0, q5, r0
    vadd.i32 q1, q4, q1
    vqrdmulh.s32 q4, q2, r11
    vadd.i32 q5, q1, q0
    vstrw.32 q5, [r6, #-496]
    vmul.i32 q2, q2, r10
    vsub.i32 q0, q1, q0
    ldrd r10, r11, [r2, #40]
    vmla.s32 q2, q4, r0
    vldrw.u32 q1, [sp, #24]             // [bw] reload
    vadd.i32 q4, q7, q2
    vstrw.32 q0, [r6, #-368]
    vsub.i32 q0, q7, q2
    vstrw.32 q4, [r6, #-240]
    vqrdmulh.s32 q2, q1, r11
    vstrw.32 q0, [r6, #-112]
    vsub.i32 q4, q3, q6
    vmul.i32 q1, q1, r10
    ldrd r10, r11, [r2, #48]
    vadd.i32 q3, q3, q6
    vldrw.u32 q5, [sp, #8]              // [bw] reload
    vmla.s32 q1, q2, r0
    vldrw.u32 q0, [r6, #-96]
    vqrdmulh.s32 q2, q5, r11
    vadd.i32 q6, q3, q1
    vstrw.32 q6, [r6, #16]!
    vsub.i32 q3, q3, q1
    vmul.i32 q5, q5, r10
    vldrw.u32 q1, [r6, #400]
    vmla.s32 q5, q2, r0
    vstrw.32 q3, [r6, #128]
    vadd.i32 q2, q4, q5
    vstrw.32 q2, [r6, #256]
    vsub.i32 q2, q4, q5
    vstrw.32 q2, [r6, #384]
    vadd.i32 q2, q0, q1
    vqrdmulh.s32 q3, q2, r4
    vldrw.u32 q4, [r6, #-368]
    vmul.i32 q2, q2, r12
    vldrw.u32 q5, [r6, #144]
    vmla.s32 q2, q3, r0
    vsub.i32 q0, q0, q1
    vqrdmulh.s32 q1, q0, r7
    vldrw.u32 q3, [r6, #-240]
    vmul.i32 q0, q0, r5
    vldrw.u32 q6, [r6, #272]
    vmla.s32 q0, q1, r0
    vsub.i32 q1, q3, q6
    vqrdmulh.s32 q7, q5, r8
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r3
    vsub.i32 q6, q2, q0
    vmla.s32 q5, q7, r0
    vadd.i32 q0, q2, q0
    vqrdmulh.s32 q2, q3, r4
    vsub.i32 q7, q4, q5
    vmul.i32 q3, q3, r12
    vadd.i32 q4, q4, q5
    vmla.s32 q3, q2, r0
    vsub.i32 q2, q7, q6
    vstrw.32 q2, [sp, #8]               // [bw] spill
    vsub.i32 q2, q4, q0
    vqrdmulh.s32 q5, q1, r7
    vadd.i32 q6, q7, q6
    vmul.i32 q1, q1, r5
    vstrw.32 q6, [sp, #24]              // [bw] spill
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q5, r0
    vldrw.u32 q4, [r6, #16]
    vqrdmulh.s32 q5, q4, r8
    vsub.i32 q6, q3, q1
    vldrw.u32 q7, [r6, #-496]
    vmul.i32 q4, q4, r3
    vadd.i32 q1, q3, q1
    le lr, .Lntt256_expanding_layer1
    // [bw] prologue, with the last epilogue and the code before the loop
    vmla.s32 q4, q5, r0
    ldrd r10, r11, [r2, #24]
    vsub.i32 q3, q7, q4
    vqrdmulh.s32 q5, q0, r11
    vadd.i32 q4, q7, q4
    vmul.i32 q0, q0, r10
    vadd.i32 q7, q4, q1
    vmla.s32 q0, q5, r0
    ldrd r3, r4, [r2, #32]
    vadd.i32 q5, q7, q0
    vstrw.32 q5, [r6, #-496]
    vmul.i32 q5, q2, r3
    vsub.i32 q0, q7, q0
    vqrdmulh.s32 q2, q2, r4
    vstrw.32 q0, [r6, #-368]
    vmla.s32 q5, q2, r0
    vsub.i32 q7, q4, q1
    ldrd r10, r11, [r2, #40]
    vldrw.u32 q1, [sp, #24]             // [bw] reload
    vqrdmulh.s32 q2, q1, r11
    vadd.i32 q4, q7, q5
    vstrw.32 q4, [r6, #-240]
    vmul.i32 q1, q1, r10
    vsub.i32 q0, q7, q5
    vstrw.32 q0, [r6, #-112]
    vmla.s32 q1, q2, r0
    vsub.i32 q4, q3, q6
    ldrd r2, r3, [r2, #48]
    vldrw.u32 q5, [sp, #8]              // [bw] reload
    vqrdmulh.s32 q2, q5, r3
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r2
    vadd.i32 q6, q3, q1
    vstrw.32 q6, [r6, #16]!
    vmla.s32 q5, q2, r0
    vsub.i32 q3, q3, q1
    vstrw.32 q3, [r6, #128]
    vadd.i32 q2, q4, q5
    vstrw.32 q2, [r6, #256]
    vsub.i32 q2, q4, q5
    vstrw.32 q2, [r6, #384]
    movw r2, #:lower16:.Lntt256_expanding_layer4_twiddles
    movt r2, #:upper16:.Lntt256_expanding_layer4_twiddles
    ldr r4, [sp, #0]                    // [bw] reload
    ldrd r3, r5, [r2], #24
    mov r12, r1
    vldrw.u32 q1, [r12, #96]
    vqrdmulh.s32 q0, q1, r5
    vldrw.u32 q3, [r12, #32]
    vmul.i32 q1, q1, r3
    vldrw.u32 q2, [r12, #64]
    vmla.s32 q1, q0, r0
    mov lr, #7
    vqrdmulh.s32 q0, q2, r5
    vsub.i32 q4, q3, q1
    vmul.i32 q2, q2, r3
    vadd.i32 q1, q3, q1
    vmla.s32 q2, q0, r0
    ldrd r6, r7, [r2, #-16]
    vldrw.u32 q3, [r12, #0]
    vqrdmulh.s32 q6, q1, r7
    vsub.i32 q5, q3, q2
    vmul.i32 q1, q1, r6
    ldrd r8, r10, [r2, #-8]
    vmla.s32 q1, q6, r0
    vadd.i32 q2, q3, q2
    vqrdmulh.s32 q3, q4, r10
    vldrw.u32 q0, [r12, #48]
    vmul.i32 q4, q4, r8
    vsub.i32 q6, q2, q1
    vldrw.u32 q7, [r12, #112]
    vmla.s32 q4, q3, r0
    vadd.i32 q1, q2, q1
    vstrw.32 q1, [r12], #128
    vqrdmulh.s32 q2, q7, r5
    .p2align 2
.Lntt256_expanding_layer4:
    // [bw] kernel: 59 modelled cycles a pass on cortex-m55, bound 59
    vstrw.32 q6, [r12, #-96]
    vsub.i32 q3, q5, q4
    vmul.i32 q1, q7, r3
    vadd.i32 q4, q5, q4
    vstrw.32 q4, [r12, #-64]
    vmla.s32 q1, q2, r0
    vstrw.32 q3, [r12, #-32]
    vadd.i32 q2, q0, q1
    vqrdmulh.s32 q5, q2, r7
    vldrw.u32 q6, [r12, #-112]
    vsub.i32 q4, q0, q1
    vldrw.u32 q1, [r12, #-48]
    vqrdmulh.s32 q3, q1, r5
    vldrw.u32 q0, [r12, #32]
    vmul.i32 q7, q1, r3
    vldrw.u32 q1, [r12, #96]
    vmla.s32 q7, q3, r0
    ldrd r3, r5, [r2], #24
    vmul.i32 q2, q2, r6
    vsub.i32 q3, q6, q7
    vmla.s32 q2, q5, r0
    vadd.i32 q5, q6, q7
    vqrdmulh.s32 q6, q4, r10
    vadd.i32 q7, q5, q2
    vmul.i32 q4, q4, r8
    vstrw.32 q7, [r12, #-112]
    vmla.s32 q4, q6, r0
    vsub.i32 q5, q5, q2
    vqrdmulh.s32 q2, q1, r5
    vstrw.32 q5, [r12, #-80]
    vmul.i32 q1, q1, r3
    vsub.i32 q5, q3, q4
    vstrw.32 q5, [r12, #-16]
    vmla.s32 q1, q2, r0
    vadd.i32 q4, q3, q4
    vldrw.u32 q2, [r12, #64]
    vqrdmulh.s32 q3, q2, r5
    vstrw.32 q4, [r12, #-48]
    vmul.i32 q2, q2, r3
    vsub.i32 q4, q0, q1
    vmla.s32 q2, q3, r0
    vldrw.u32 q3, [r12, #0]
    vadd.i32 q1, q0, q1
    ldrd r6, r7, [r2, #-16]
    vldrw.u32 q0, [r12, #48]
    vqrdmulh.s32 q6, q1, r7
    vsub.i32 q5, q3, q2
    vmul.i32 q1, q1, r6
    ldrd r8, r10, [r2, #-8]
    vmla.s32 q1, q6, r0
    vadd.i32 q2, q3, q2
    vqrdmulh.s32 q3, q4, r10
    vsub.i32 q6, q2, q1
    vmul.i32 q4, q4, r8
    vldrw.u32 q7, [r12, #112]
    vadd.i32 q1, q2, q1
    vmla.s32 q4, q3, r0
    vstrw.32 q1, [r12], #128
    vqrdmulh.s32 q2, q7, r5
    le lr, .Lntt256_expanding_layer4
    // [bw] prologue, with the last epilogue and the code before the loop
    vsub.i32 q3, q5, q4
    vmul.i32 q1, q7, r3
    vstrw.32 q6, [r12, #-96]
    vadd.i32 q4, q5, q4
    vmla.s32 q1, q2, r0
    vldrw.u32 q6, [r12, #-48]
    vqrdmulh.s32 q7, q6, r5
    vadd.i32 q2, q0, q1
    vqrdmulh.s32 q5, q2, r7
    vstrw.32 q4, [r12, #-64]
    vmul.i32 q4, q6, r3
    vsub.i32 q0, q0, q1
    vmla.s32 q4, q7, r0
    vldrw.u32 q6, [r12, #-112]
    vsub.i32 q1, q6, q4
    movw r2, #:lower16:.Lntt256_expanding_layer6_twiddles
    vstrw.32 q3, [r12, #-32]
    vadd.i32 q4, q6, q4
    vmul.i32 q2, q2, r6
    sub r3, r1, #20
    vmla.s32 q2, q5, r0
    sub r11, r1, #28
    vadd.i32 q7, q4, q2
    vstrw.32 q7, [r12, #-112]
    vqrdmulh.s32 q6, q0, r10
    sub r10, r1, #24
    vmul.i32 q0, q0, r8
    vsub.i32 q5, q4, q2
    vmla.s32 q0, q6, r0
    vstrw.32 q5, [r12, #-80]
    vsub.i32 q5, q1, q0
    vstrw.32 q5, [r12, #-16]
    vadd.i32 q4, q1, q0
    vstrw.32 q4, [r12, #-48]
    vmov q0[2], q0[0], r3, r11
    sub r1, r1, #32
    vmov q0[3], q0[1], r10, r1
    vldrw.u32 q1, [q0, #32]!
    movt r2, #:upper16:.Lntt256_expanding_layer6_twiddles
    ldrd r1, r3, [r2], #16
    vldrw.u32 q2, [q0, #16]
    vqrdmulh.s32 q3, q2, r3
    vmul.i32 q2, q2, r1
    mov lr, #31
    vmla.s32 q2, q3, r0
    ldrd r5, r6, [r2, #-8]
    vadd.i32 q4, q1, q2
    vqrdmulh.s32 q3, q4, r3
    .p2align 2
.Lntt256_expanding_layer6:
    // [bw] kernel: 19 modelled cycles a pass on cortex-m55, bound 19
    vstrw.32 q4, [r4], #64
    vmul.i32 q4, q4, r1
    vsub.i32 q5, q1, q2
    vmla.s32 q4, q3, r0
    vldrw.u32 q1, [q0, #32]!
    vqrdmulh.s32 q3, q5, r6
    ldrd r1, r3, [r2], #16
    vmul.i32 q6, q5, r5
    vldrw.u32 q2, [q0, #16]
    vmla.s32 q6, q3, r0
    ldrd r5, r6, [r2, #-8]
    vqrdmulh.s32 q3, q2, r3
    vstrw.32 q5, [r4, #-32]
    vmul.i32 q2, q2, r1
    vstrw.32 q4, [r4, #-48]
    vmla.s32 q2, q3, r0
    vstrw.32 q6, [r4, #-16]
    vadd.i32 q4, q1, q2
    vqrdmulh.s32 q3, q4, r3
    le lr, .Lntt256_expanding_layer6
    // [bw] epilogue
    vstrw.32 q4, [r4], #64
    vmul.i32 q4, q4, r1
    vsub.i32 q5, q1, q2
    vmla.s32 q4, q3, r0
    vstrw.32 q5, [r4, #-32]
    vqrdmulh.s32 q3, q5, r6
    vstrw.32 q4, [r4, #-48]
    vmul.i32 q6, q5, r5
    vmla.s32 q6, q3, r0
    vstrw.32 q6, [r4, #-16]
    // [bw] end of the loop
    add sp, sp, #40
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size ntt256_expanding, . - ntt256_expanding

    .section .rodata.ntt256_expanding, "a", %progbits
    .balign 8
.Lntt256_expanding_layer1_twiddles:
    .word -7858545, -502908496, 11118872, 711553500, -15854702, -1014623488, 6733847, 430933318
    .word 12909577, 826149873, 14745691, 943652201, 13512548, 864737072
    .balign 8
.Lntt256_expanding_layer4_twiddles:
    .word 13128918, 840186626, -6528331, -417781297, 9731484, 622767444, -14626653, -936034350
    .word 2138810, 136873393, -14833295, -949258429, 3819232, 244412194, -13908588, -890081698
    .word -6490403, -415354091, 3271804, 209379475, -7194579, -460417915, 2302061, 147320660
    .word 12267508, 785060593, 6865022, 439327877, 572895, 36662482, -9914896, -634504916
    .word 4264131, 272883557, 9249292, 591909511, 10953311, 700958404, -5086187, -325491125
    .word 8247799, 527818851, -16204162, -1036987221, -8471290, -542121183, -5443354, -348348069
    .balign 8
.Lntt256_expanding_layer6_twiddles:
    .word 341080, 21827454, -341080, -21827454, -12336210, -789457186, 12336210, 789457186
    .word -12857867, -822840686, 12857867, 822840686, -9010590, -576633749, 9010590, 576633749
    .word 5705868, 365147683, -5705868, -365147683, -15870328, -1015623476, 15870328, 1015623476
    .word 5289426, 338497429, -5289426, -338497429, 8225248, 526375697, -8225248, -526375697
    .word -1579445, -101076765, 1579445, 101076765, -7769916, -497236673, 7769916, 497236673
    .word 14739293, 943242760, -14739293, -943242760, 9106105, 582746243, -9106105, -582746243
    .word 13728463, 878554577, -13728463, -878554577, 355881, 22774646, -355881, -22774646
    .word -11828796, -756985168, 11828796, 756985168, -11713874, -749630721, 11713874, 749630721
    .word -8866965, -567442451, 8866965, 567442451, -8285889, -530256425, 8285889, 530256425
    .word 9843973, 629966191, -9843973, -629966191, 14019017, 897148614, -14019017, -897148614
    .word 10905370, 697890414, -10905370, -697890414, 8172970, 523030160, -8172970, -523030160
    .word -4778209, -305782038, 4778209, 305782038, -13113327, -839188878, 13113327, 839188878
    .word 15403199, 985729501, -15403199, -985729501, 656361, 42003898, -656361, -42003898
    .word 16167867, 1034664519, -16167867, -1034664519, -11510556, -736619362, 11510556, 736619362
    .word -794839, -50865814, 794839, 50865814, 9445744, 604481480, -9445744, -604481480
    .word 3732072, 238834379, -3732072, -238834379, -11430609, -731503145, 11430609, 731503145
