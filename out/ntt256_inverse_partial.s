// The inverse transform of a, times 2^32, in place.
// Takes |a| <= 6 q, and leaves the residues nearest to zero.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entries 4 j to 4 j + 3 are the remainder modulo X^4 - z for z = w^(2 rev(j) + 1),
// where w = 341080 and rev reverses 6 bits.
//
// void ntt256_inverse_partial(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_inverse_partial, "ax", %progbits

    // out = a * factor modulo q, within q/2 + q * |a| / 2^32
    // scaled = round(factor * 2^31 / q)
.macro barrett_multiply out, a, factor, scaled, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \scaled
    vmul.i32 \out, \a, \factor
    vmla.s32 \out, q<quotient>, \minus_q
.endm
    // a = a modulo q, within q/2 + q * |a| / 2^32
.macro barrett_reduce a, reciprocal=r<reciprocal>, minus_q=r<minus_q>
    vqrdmulh.s32 q<quotient>, \a, \reciprocal
    vmla.s32 \a, q<quotient>, \minus_q
.endm
    // (a, b) = (a + b, (a - b) * root) modulo q
.macro gentleman_sande a, b, root, scaled, minus_q=r<minus_q>
    vsub.i32 q<difference>, \a, \b
    vadd.i32 \a, \a, \b
    barrett_multiply \b, q<difference>, \root, \scaled, \minus_q
.endm
.macro sum_difference sum, difference, a, b
    vsub.i32 \difference, \a, \b
    vadd.i32 \sum, \a, \b
.endm
    // out = a * factor / q modulo 1, in fixed point; high + low / 2^31 = factor * 2^32 / q.
    // Sums of such fractions wrap by whole multiples of q.
.macro to_fraction out, a, high, low
    vqrdmulh.s32 \out, \a, \low
    vmla.s32 \out, \a, \high
.endm
    // out = q * fraction, which is the residue nearest to zero, as in Plantard's product
.macro from_fraction out, fraction
    vrmulh.s32 \out, \fraction, q<modulus>
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[256]:-6*q..6*q out(r0)=s32[256]:-(q-1)/2..(q-1)/2
    .global ntt256_inverse_partial
    .type ntt256_inverse_partial, %function
    .p2align 2
ntt256_inverse_partial:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #32
    // [bw] prologue, with the code before the loop
    movw r1, #62975
    movt r1, #65023
    movw r2, #64
    mov r3, r0
    vldrw.u32 q0, [r3, #0]
    movw r5, #:lower16:.Lntt256_inverse_partial_layer4_twiddles
    vldrw.u32 q2, [r3, #16]
    vsub.i32 q1, q0, q2
    movt r5, #:upper16:.Lntt256_inverse_partial_layer4_twiddles
    vadd.i32 q3, q0, q2
    vldrw.u32 q5, [r3, #32]
    mov lr, #7
    ldrd r4, r6, [r5], #56
    vldrw.u32 q7, [r3, #48]
    vsub.i32 q0, q5, q7
    vqrdmulh.s32 q2, q1, r6
    vadd.i32 q6, q5, q7
    vldrw.u32 q4, [r3, #64]
    vmul.i32 q1, q1, r4
    vldrw.u32 q5, [r3, #80]
    vsub.i32 q7, q4, q5
    vmla.s32 q1, q2, r1
    ldrd r4, r6, [r5, #-48]
    vadd.i32 q5, q4, q5
    vqrdmulh.s32 q4, q0, r6
    ldrd r6, r7, [r5, #-40]
    vmul.i32 q0, q0, r4
    vldrw.u32 q2, [r3, #96]
    vmla.s32 q0, q4, r1
    vsub.i32 q4, q3, q6
    vstrw.32 q0, [sp, #0]               // [bw] spill
    vqrdmulh.s32 q0, q7, r7
    vadd.i32 q3, q3, q6
    vmul.i32 q7, q7, r6
    vldrw.u32 q6, [r3, #112]
    vmla.s32 q7, q0, r1
    vsub.i32 q0, q2, q6
    ldrd r7, r8, [r5, #-32]
    vadd.i32 q6, q2, q6
    vmul.i32 q2, q0, r7
    ldrd r4, r6, [r5, #-24]
    vqrdmulh.s32 q0, q0, r8
    vstrw.32 q7, [sp, #16]              // [bw] spill
    vmla.s32 q2, q0, r1
    vsub.i32 q0, q5, q6
    vqrdmulh.s32 q7, q4, r6
    ldrd r7, r8, [r5, #-16]
    vmul.i32 q4, q4, r4
    vadd.i32 q5, q5, q6
    vmla.s32 q4, q7, r1
    vsub.i32 q7, q3, q5
    vqrdmulh.s32 q6, q0, r8
    .p2align 2
.Lntt256_inverse_partial_layer4:
    // [bw] kernel: 89 modelled cycles a pass on cortex-m55, bound 89
    vmul.i32 q0, q0, r7
    ldrd r10, r11, [r5, #-8]
    vmla.s32 q0, q6, r1
    vadd.i32 q5, q3, q5
    vqrdmulh.s32 q3, q7, r11
    vadd.i32 q6, q4, q0
    vmul.i32 q7, q7, r10
    vstrw.32 q6, [r3, #32]
    vmla.s32 q7, q3, r1
    vstrw.32 q7, [r3, #64]
    vsub.i32 q0, q4, q0
    vqrdmulh.s32 q3, q0, r11
    vldrw.u32 q4, [sp, #0]              // [bw] reload
    vmul.i32 q0, q0, r10
    vsub.i32 q6, q1, q4
    vmla.s32 q0, q3, r1
    vstrw.32 q0, [r3, #96]
    vadd.i32 q0, q1, q4
    vqrdmulh.s32 q1, q6, r6
    vldrw.u32 q3, [sp, #16]             // [bw] reload
    vmul.i32 q4, q6, r4
    vsub.i32 q6, q3, q2
    vmla.s32 q4, q1, r1
    vadd.i32 q1, q3, q2
    vqrdmulh.s32 q2, q6, r8
    vadd.i32 q3, q0, q1
    vmul.i32 q6, q6, r7
    vstrw.32 q3, [r3, #16]
    vmla.s32 q6, q2, r1
    vsub.i32 q0, q0, q1
    vqrdmulh.s32 q1, q0, r11
    vadd.i32 q2, q4, q6
    vmul.i32 q0, q0, r10
    vstrw.32 q2, [r3, #48]
    vmla.s32 q0, q1, r1
    vstrw.32 q0, [r3, #80]
    vsub.i32 q1, q4, q6
    vqrdmulh.s32 q3, q1, r11
    vldrw.u32 q0, [r3, #128]
    vmul.i32 q1, q1, r10
    vldrw.u32 q2, [r3, #144]
    vmla.s32 q1, q3, r1
    vldrw.u32 q3, [r3, #160]
    vqrdmulh.s32 q4, q5, r2
    ldrd r4, r6, [r5], #56
    vstrw.32 q1, [r3, #112]
    vmla.s32 q5, q4, r1
    vstrw.32 q5, [r3], #128
    vsub.i32 q1, q0, q2
    vqrdmulh.s32 q4, q1, r6
    vldrw.u32 q7, [r3, #48]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r3, #64]
    vmul.i32 q1, q1, r4
    ldrd r4, r6, [r5, #-48]
    vsub.i32 q5, q3, q7
    vqrdmulh.s32 q6, q5, r6
    vadd.i32 q3, q3, q7
    vmul.i32 q7, q5, r4
    vldrw.u32 q5, [r3, #80]
    vmla.s32 q7, q6, r1
    ldrd r4, r6, [r5, #-40]
    vstrw.32 q7, [sp, #0]               // [bw] spill
    vmla.s32 q1, q4, r1
    vsub.i32 q7, q2, q5
    ldrd r7, r8, [r5, #-32]
    vldrw.u32 q4, [r3, #96]
    vadd.i32 q5, q2, q5
    vqrdmulh.s32 q2, q7, r6
    vldrw.u32 q6, [r3, #112]
    vmul.i32 q7, q7, r4
    ldrd r4, r6, [r5, #-24]
    vmla.s32 q7, q2, r1
    vsub.i32 q2, q4, q6
    vstrw.32 q7, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q7, q2, r8
    vadd.i32 q6, q4, q6
    vmul.i32 q2, q2, r7
    vsub.i32 q4, q0, q3
    vmla.s32 q2, q7, r1
    vadd.i32 q3, q0, q3
    vqrdmulh.s32 q7, q4, r6
    vsub.i32 q0, q5, q6
    vmul.i32 q4, q4, r4
    ldrd r7, r8, [r5, #-16]
    vmla.s32 q4, q7, r1
    vadd.i32 q5, q5, q6
    vqrdmulh.s32 q6, q0, r8
    vsub.i32 q7, q3, q5
    le lr, .Lntt256_inverse_partial_layer4
    // [bw] prologue, with the last epilogue and the code before the loop
    vmul.i32 q0, q0, r7
    vadd.i32 q5, q3, q5
    vmla.s32 q0, q6, r1
    ldrd r10, r11, [r5, #-8]
    vadd.i32 q6, q4, q0
    vqrdmulh.s32 q3, q7, r11
    vstrw.32 q6, [r3, #32]
    vmul.i32 q7, q7, r10
    vsub.i32 q0, q4, q0
    vmla.s32 q7, q3, r1
    vldrw.u32 q4, [sp, #0]              // [bw] reload
    vqrdmulh.s32 q3, q0, r11
    vstrw.32 q7, [r3, #64]
    vmul.i32 q0, q0, r10
    vsub.i32 q6, q1, q4
    vmla.s32 q0, q3, r1
    vldrw.u32 q7, [sp, #16]             // [bw] reload
    vqrdmulh.s32 q3, q6, r6
    vstrw.32 q0, [r3, #96]
    vmul.i32 q6, q6, r4
    vsub.i32 q0, q7, q2
    vmla.s32 q6, q3, r1
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q3, q0, r8
    vadd.i32 q2, q7, q2
    vmul.i32 q0, q0, r7
    vsub.i32 q4, q1, q2
    vqrdmulh.s32 q7, q4, r11
    vadd.i32 q1, q1, q2
    vmul.i32 q2, q4, r10
    vstrw.32 q1, [r3, #16]
    vmla.s32 q2, q7, r1
    vstrw.32 q2, [r3, #80]
    vqrdmulh.s32 q4, q5, r2
    movw r2, #2561
    vmla.s32 q0, q3, r1
    movt r2, #512
    vsub.i32 q1, q6, q0
    vqrdmulh.s32 q3, q1, r11
    vadd.i32 q2, q6, q0
    vmul.i32 q1, q1, r10
    vstrw.32 q2, [r3, #48]
    vmla.s32 q1, q3, r1
    vstrw.32 q1, [r3, #112]
    vmla.s32 q5, q4, r1
    vstrw.32 q5, [r3], #128
    movw r5, #:lower16:.Lntt256_inverse_partial_layer1_twiddles
    movt r5, #:upper16:.Lntt256_inverse_partial_layer1_twiddles
    ldrd r3, r4, [r5, #32]
    vldrw.u32 q1, [r0, #0]
    addw r0, r0, #496
    ldrd r6, r7, [r5, #40]
    ldrd r10, r11, [r5, #0]
    vldrw.u32 q2, [r0, #-368]
    vsub.i32 q0, q1, q2
    ldrd r12, r8, [r5, #48]
    mov lr, #7
    vadd.i32 q6, q1, q2
    vldrw.u32 q3, [r0, #-240]
    vqrdmulh.s32 q2, q0, r11
    vldrw.u32 q5, [r0, #-112]
    vsub.i32 q4, q3, q5
    vmul.i32 q0, q0, r10
    ldrd r10, r11, [r5, #8]
    vadd.i32 q3, q3, q5
    vldrw.u32 q1, [r0, #16]
    vmla.s32 q0, q2, r1
    vldrw.u32 q7, [r0, #144]
    vadd.i32 q5, q1, q7
    vqrdmulh.s32 q2, q4, r11
    vsub.i32 q7, q1, q7
    vmul.i32 q4, q4, r10
    ldrd r10, r11, [r5, #16]
    vsub.i32 q1, q6, q3
    vmla.s32 q4, q2, r1
    vstrw.32 q4, [sp, #0]               // [bw] spill
    vadd.i32 q6, q6, q3
    vqrdmulh.s32 q2, q7, r11
    vldrw.u32 q4, [r0, #272]
    vmul.i32 q3, q7, r10
    vldrw.u32 q7, [r0, #400]
    vmla.s32 q3, q2, r1
    vsub.i32 q2, q4, q7
    ldrd r10, r11, [r5, #24]
    vadd.i32 q7, q4, q7
    vstrw.32 q3, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q4, q2, r11
    vsub.i32 q3, q5, q7
    vmul.i32 q2, q2, r10
    vadd.i32 q7, q5, q7
    vmla.s32 q2, q4, r1
    vadd.i32 q4, q6, q7
    vqrdmulh.s32 q5, q4, r4
    .p2align 2
.Lntt256_inverse_partial_layer1:
    // [bw] kernel: 90 modelled cycles a pass on cortex-m55, bound 90
    vsub.i32 q6, q6, q7
    vmla.s32 q5, q4, r3
    vdup.32 q4, r2
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #-496]
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q5, q1, q3
    vmla.s32 q7, q6, r6
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q3, q1, r8
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    vmla.s32 q3, q1, r12
    vsub.i32 q1, q0, q6
    vrmulh.s32 q7, q7, q4
    ldrd r10, r11, [r5, #56]
    vstrw.32 q7, [r0, #16]!
    vqrdmulh.s32 q7, q5, r11
    vadd.i32 q0, q0, q6
    vmla.s32 q7, q5, r10
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    vadd.i32 q6, q3, q7
    vrmulh.s32 q6, q6, q4
    vsub.i32 q3, q3, q7
    vrmulh.s32 q3, q3, q4
    vstrw.32 q6, [r0, #-256]
    vadd.i32 q7, q5, q2
    vstrw.32 q3, [r0, #256]
    vadd.i32 q6, q0, q7
    vqrdmulh.s32 q3, q6, r4
    vsub.i32 q0, q0, q7
    vmla.s32 q3, q6, r3
    vsub.i32 q2, q5, q2
    vrmulh.s32 q3, q3, q4
    vstrw.32 q3, [r0, #-384]
    vqrdmulh.s32 q5, q0, r7
    vsub.i32 q3, q1, q2
    vmla.s32 q5, q0, r6
    vldrw.u32 q0, [r0, #-496]
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #128]
    vqrdmulh.s32 q5, q3, r11
    vadd.i32 q2, q1, q2
    vqrdmulh.s32 q6, q2, r8
    vldrw.u32 q1, [r0, #-368]
    vmla.s32 q6, q2, r12
    vsub.i32 q2, q0, q1
    vmla.s32 q5, q3, r10
    vldrw.u32 q3, [r0, #-240]
    vadd.i32 q7, q6, q5
    vrmulh.s32 q7, q7, q4
    vstrw.32 q7, [r0, #-128]
    vsub.i32 q5, q6, q5
    vrmulh.s32 q4, q5, q4
    ldrd r10, r11, [r5, #0]
    vstrw.32 q4, [r0, #384]
    vqrdmulh.s32 q4, q2, r11
    vadd.i32 q6, q0, q1
    vmul.i32 q0, q2, r10
    vldrw.u32 q5, [r0, #-112]
    vsub.i32 q1, q3, q5
    vldrw.u32 q2, [r0, #16]
    vadd.i32 q3, q3, q5
    vmla.s32 q0, q4, r1
    ldrd r10, r11, [r5, #8]
    vldrw.u32 q7, [r0, #144]
    vqrdmulh.s32 q4, q1, r11
    vadd.i32 q5, q2, q7
    vmul.i32 q1, q1, r10
    ldrd r10, r11, [r5, #16]
    vsub.i32 q7, q2, q7
    vmla.s32 q1, q4, r1
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vsub.i32 q1, q6, q3
    vqrdmulh.s32 q2, q7, r11
    vadd.i32 q6, q6, q3
    vldrw.u32 q4, [r0, #272]
    vmul.i32 q3, q7, r10
    vldrw.u32 q7, [r0, #400]
    vmla.s32 q3, q2, r1
    vsub.i32 q2, q4, q7
    ldrd r10, r11, [r5, #24]
    vadd.i32 q7, q4, q7
    vstrw.32 q3, [sp, #16]              // [bw] spill
    vqrdmulh.s32 q4, q2, r11
    vsub.i32 q3, q5, q7
    vmul.i32 q2, q2, r10
    vadd.i32 q7, q5, q7
    vmla.s32 q2, q4, r1
    vadd.i32 q4, q6, q7
    vqrdmulh.s32 q5, q4, r4
    le lr, .Lntt256_inverse_partial_layer1
    // [bw] epilogue
    ldrd r10, r11, [r5, #56]
    vsub.i32 q6, q6, q7
    vmla.s32 q5, q4, r3
    vdup.32 q4, r2
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #-496]
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q5, q1, q3
    vmla.s32 q7, q6, r6
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    vrmulh.s32 q7, q7, q4
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q3, q1, r8
    vstrw.32 q7, [r0, #16]!
    vmla.s32 q3, q1, r12
    vsub.i32 q1, q0, q6
    vqrdmulh.s32 q7, q5, r11
    vadd.i32 q0, q0, q6
    vmla.s32 q7, q5, r10
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    vadd.i32 q6, q3, q7
    vrmulh.s32 q6, q6, q4
    vstrw.32 q6, [r0, #-256]
    vsub.i32 q3, q3, q7
    vrmulh.s32 q3, q3, q4
    vadd.i32 q7, q5, q2
    vstrw.32 q3, [r0, #256]
    vadd.i32 q6, q0, q7
    vqrdmulh.s32 q3, q6, r4
    vmla.s32 q3, q6, r3
    vsub.i32 q2, q5, q2
    vrmulh.s32 q3, q3, q4
    vsub.i32 q5, q1, q2
    vqrdmulh.s32 q6, q5, r11
    vmla.s32 q6, q5, r10
    vadd.i32 q2, q1, q2
    vqrdmulh.s32 q1, q2, r8
    vstrw.32 q3, [r0, #-384]
    vmla.s32 q1, q2, r12
    vsub.i32 q0, q0, q7
    vqrdmulh.s32 q5, q0, r7
    vadd.i32 q7, q1, q6
    vmla.s32 q5, q0, r6
    vsub.i32 q0, q1, q6
    vrmulh.s32 q5, q5, q4
    vstrw.32 q5, [r0, #128]
    vrmulh.s32 q7, q7, q4
    vstrw.32 q7, [r0, #-128]
    vrmulh.s32 q4, q0, q4
    vstrw.32 q4, [r0, #384]
    // [bw] end of the loop
    add sp, sp, #32
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size ntt256_inverse_partial, . - ntt256_inverse_partial

    .section .rodata.ntt256_inverse_partial, "a", %progbits
    .balign 8
.Lntt256_inverse_partial_layer4_twiddles:
    .word 11430609, 731503145, -3732072, -238834379, -9445744, -604481480, 794839, 50865814
    .word 5443354, 348348069, 8471290, 542121183, 16204162, 1036987221, 11510556, 736619362
    .word -16167867, -1034664519, -656361, -42003898, -15403199, -985729501, -8247799, -527818851
    .word 5086187, 325491125, -10953311, -700958404, 13113327, 839188878, 4778209, 305782038
    .word -8172970, -523030160, -10905370, -697890414, -9249292, -591909511, -4264131, -272883557
    .word 9914896, 634504916, -14019017, -897148614, -9843973, -629966191, 8285889, 530256425
    .word 8866965, 567442451, -572895, -36662482, -6865022, -439327877, -12267508, -785060593
    .word 11713874, 749630721, 11828796, 756985168, -355881, -22774646, -13728463, -878554577
    .word -2302061, -147320660, 7194579, 460417915, -3271804, -209379475, -9106105, -582746243
    .word -14739293, -943242760, 7769916, 497236673, 1579445, 101076765, 6490403, 415354091
    .word 13908588, 890081698, -3819232, -244412194, -8225248, -526375697, -5289426, -338497429
    .word 15870328, 1015623476, -5705868, -365147683, 14833295, 949258429, -2138810, -136873393
    .word 14626653, 936034350, 9010590, 576633749, 12857867, 822840686, 12336210, 789457186
    .word -341080, -21827454, -9731484, -622767444, 6528331, 417781297, -13128918, -840186626
    .balign 8
.Lntt256_inverse_partial_layer1_twiddles:
    .word -13512548, -864737072, -14745691, -943652201, -12909577, -826149873, -6733847, -430933318
    .word -655566, 75701486, 17843886, 188423251, -2128846542, -974399998, -594548286, 329264469
