// Updates the state of SHA-512 with `count` blocks of 128 bytes, at least one.
// The blocks may have any alignment.
//
// void sha512_blocks_m4(uint64_t state[8], const uint8_t *blocks, uint32_t count);

    .syntax unified
    .thumb
    .section .text.sha512_blocks_m4, "ax", %progbits

    // Rotations right by i, j and 32 + k if far is lo, or by i, 32 + j and 32 + k if it is hi.
    // The halves of the result differ by plain rotations of lo ^ hi.
.macro big_sigma x, i, j, k, near, far
    lsr r<s_hi>, r<\x\()_hi>, #\i
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsl #32 - \i
    eor r<s_hi>, r<s_hi>, r<\x\()_\near>, lsr #\j
    eor r<s_hi>, r<s_hi>, r<\x\()_\far>, lsl #32 - \j
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsr #\k
    eor r<s_hi>, r<s_hi>, r<\x\()_hi>, lsl #32 - \k
    eor r<both>, r<\x\()_lo>, r<\x\()_hi>
    eor r<s_lo>, r<s_hi>, r<both>, ror #\i
    eor r<s_lo>, r<s_lo>, r<both>, ror #\j
    eor r<s_lo>, r<s_lo>, r<both>, ror #\k
.endm

    // (x >> 7) ^ ((x ^ (x >>> 7)) >>> 1)
.macro small_sigma0 x
    lsr r<s_hi>, r<\x\()_hi>, #7
    lsr r<s_lo>, r<\x\()_lo>, #7
    eor r<s_lo>, r<s_lo>, r<\x\()_hi>, lsl #25
    eor r<y_lo>, r<s_lo>, r<\x\()_lo>
    eor r<y_hi>, r<s_hi>, r<\x\()_hi>
    eor r<y_hi>, r<y_hi>, r<\x\()_lo>, lsl #25
    eors r<s_hi>, r<s_hi>, r<y_hi>, lsr #1
    eor r<s_lo>, r<s_lo>, r<y_lo>, rrx
    eor r<s_hi>, r<s_hi>, r<y_lo>, lsl #31
.endm

    // (x >> 6) ^ (x >>> 19) ^ (x >>> 61)
.macro small_sigma1 x
    lsr r<s_hi>, r<\x\()_hi>, #6
    eor r<s_hi>, r<s_hi>, r<\x\()_hi>, lsr #19
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsl #13
    eor r<s_hi>, r<s_hi>, r<\x\()_lo>, lsr #29
    eor r<s_hi>, r<s_hi>, r<\x\()_hi>, lsl #3
    eor r<both>, r<\x\()_lo>, r<\x\()_hi>
    eor r<s_lo>, r<s_hi>, r<both>, lsr #6
    eor r<s_lo>, r<s_lo>, r<both>, ror #19
    eor r<s_lo>, r<s_lo>, r<both>, ror #29
    eor r<s_lo>, r<s_lo>, r<\x\()_hi>, lsl #26
.endm

    // sum += x + y, which destroys x. `umaal` leaves the carry in its second operand.
.macro add3 sum, x, y
    umaal r<\sum>, r<\x>, r<\y>, r<one>
.endm

    // The 64-bit sum += a low half.
.macro add_low sum, x
    umlal r<\sum\()_lo>, r<\sum\()_hi>, r<\x>, r<one>
.endm

.macro choose e, f, g
    eor r<t>, r<\f>, r<\g>
    and r<t>, r<t>, r<\e>
    eor r<t>, r<t>, r<\g>
.endm

    // bc holds b ^ c, and ab becomes that of the next round.
.macro majority a, b, ab, bc
    eor r<\ab>, r<\a>, r<\b>
    and r<t>, r<\ab>, r<\bc>
    eor r<t>, r<t>, r<\b>
.endm

.macro round i, a, b, d, e, f, g, h, ab, bc
    ldr r<k_lo>, [r<constants>, #8 * \i]
    ldr r<k_hi>, [r<constants>, #8 * \i + 4]
    ldr r<w_lo>, [sp, #8 * \i]
    ldr r<w_hi>, [sp, #8 * \i + 4]
    add3 \h\()_lo, k_lo, w_lo
    add3 k_hi, k_lo, w_hi
    choose \e\()_hi, \f\()_hi, \g\()_hi
    add3 \h\()_hi, k_hi, t
    big_sigma \e, 14, 18, 9, hi, lo
    choose \e\()_lo, \f\()_lo, \g\()_lo
    add3 \h\()_lo, s_lo, t
    add3 \h\()_hi, s_lo, s_hi
    adds r<\d\()_lo>, r<\d\()_lo>, r<\h\()_lo>
    adc r<\d\()_hi>, r<\d\()_hi>, r<\h\()_hi>
    big_sigma \a, 28, 2, 7, lo, hi
    add_low \h, s_lo
    majority \a\()_hi, \b\()_hi, \ab\()_hi, \bc\()_hi
    add3 \h\()_hi, s_hi, t
    majority \a\()_lo, \b\()_lo, \ab\()_lo, \bc\()_lo
    add_low \h, t
.endm

// beatwise: alias=none returns=void spill=fp assume=r2>=1
    .global sha512_blocks_m4
    .type sha512_blocks_m4, %function
    .p2align 2
sha512_blocks_m4:
    push   {r4-r11, lr}
    sub sp, sp, #128
    vpush {d8-d15}
    sub sp, sp, #32
    vmov s16, s17, r0, r1               // [bw] spill
    vmov s21, r2                        // [bw] spill
    mov r3, #1
next_block:
    vmov r1, s17                        // [bw] reload
    ldr r0, [r1, #4]
    rev r0, r0
    ldr r2, [r1, #12]
    ldr r4, [r1, #8]
    ldr r5, [r1, #20]
    ldr r6, [r1, #16]
    ldr.w r7, [r1, #28]
    ldr r8, [r1], #128
    str.w r0, [sp, #96]
    rev r0, r8
    str r0, [sp, #100]
    rev r0, r2
    rev r2, r4
    str r0, [sp, #104]
    str r2, [sp, #108]
    rev r0, r5
    str r0, [sp, #112]
    rev r0, r6
    ldr r2, [r1, #-104]
    str r0, [sp, #116]
    rev r0, r7
    str r0, [sp, #120]
    rev r0, r2
    ldr r2, [r1, #-92]
    ldr r4, [r1, #-96]
    str r0, [sp, #124]
    rev r0, r2
    str r0, [sp, #128]
    rev r0, r4
    ldr r2, [r1, #-84]
    ldr r4, [r1, #-88]
    str r0, [sp, #132]
    rev r0, r2
    str r0, [sp, #136]
    rev r0, r4
    ldr r2, [r1, #-76]
    ldr r4, [r1, #-80]
    str r0, [sp, #140]
    rev r0, r2
    str r0, [sp, #144]
    rev r0, r4
    ldr r2, [r1, #-68]
    ldr r4, [r1, #-72]
    str r0, [sp, #148]
    rev r0, r2
    str r0, [sp, #152]
    rev r0, r4
    ldr r2, [r1, #-60]
    ldr r4, [r1, #-64]
    str r0, [sp, #156]
    rev r0, r2
    str r0, [sp, #160]
    rev r0, r4
    ldr r2, [r1, #-52]
    ldr r4, [r1, #-56]
    str r0, [sp, #164]
    rev r0, r2
    str r0, [sp, #168]
    rev r0, r4
    ldr r2, [r1, #-44]
    ldr r4, [r1, #-48]
    str r0, [sp, #172]
    rev r0, r2
    str r0, [sp, #176]
    rev r0, r4
    ldr r2, [r1, #-36]
    ldr r4, [r1, #-40]
    str r0, [sp, #180]
    rev r0, r2
    str r0, [sp, #184]
    rev r0, r4
    ldr r2, [r1, #-28]
    ldr r4, [r1, #-32]
    str r0, [sp, #188]
    rev r0, r2
    str r0, [sp, #192]
    rev r0, r4
    ldr r2, [r1, #-20]
    ldr r4, [r1, #-24]
    str r0, [sp, #196]
    rev r0, r2
    str r0, [sp, #200]
    rev r0, r4
    ldr r2, [r1, #-12]
    ldr r4, [r1, #-16]
    str r0, [sp, #204]
    rev r0, r2
    str r0, [sp, #208]
    rev r2, r4
    ldr r4, [r1, #-4]
    ldr r0, [r1, #-8]
    str r2, [sp, #212]
    rev r2, r4
    rev r0, r0
    str r2, [sp, #216]
    vmov r8, s16                        // [bw] reload
    vmov s17, r1                        // [bw] spill
    ldr r6, [r8, #0]
    ldr r7, [r8, #4]
    ldr r1, [r8, #8]
    ldr r2, [r8, #12]
    ldr r4, [r8, #16]
    ldr r5, [r8, #20]
    ldr r9, [r8, #24]
    ldr r10, [r8, #28]
    ldr r11, [r8, #32]
    vmov s15, r6                        // [bw] spill
    vmov s7, r7                         // [bw] spill
    vmov s9, r1                         // [bw] spill
    vmov s1, r2                         // [bw] spill
    vmov s8, r4                         // [bw] spill
    vmov s0, r5                         // [bw] spill
    vmov s14, r9                        // [bw] spill
    vmov s6, r10                        // [bw] spill
    vmov s13, r11                       // [bw] spill
    ldr r6, [r8, #36]
    ldr r7, [r8, #40]
    ldr r9, [r8, #44]
    ldr r10, [r8, #48]
    ldr r11, [r8, #52]
    ldr r12, [r8, #56]
    ldr r8, [r8, #60]
    str r0, [sp, #220]
    vmov s5, r6                         // [bw] spill
    vmov s12, r7                        // [bw] spill
    vmov s4, r9                         // [bw] spill
    vmov s10, s11, r12, r10             // [bw] spill
    eors r1, r1, r4
    vmov s18, r1                        // [bw] spill
    eors r2, r2, r5
    vmov s19, r2                        // [bw] spill
    movw r1, #:lower16:sha512_blocks_m4_constants
    movt r1, #:upper16:sha512_blocks_m4_constants
    movs r0, #5
    vmov s20, r0                        // [bw] spill
sixteen_rounds:
    // [bw] kernel: 1464 modelled cycles a pass on cortex-m4, bound 1442
    vmov r12, s10                       // [bw] reload
    ldr r0, [r1, #8 * 0]
    ldr r4, [r1, #8 * 0 + 4]
    ldr r5, [sp, #8 * 0+96]
    ldr r6, [sp, #8 * 0 + 4+96]
    umaal r12, r0, r5, r3
    umaal r4, r0, r6, r3
    vmov r10, s4                        // [bw] reload
    eor r6, r10, r11
    vmov r9, s5                         // [bw] reload
    and r6, r6, r9
    eor r6, r6, r11
    umaal r8, r4, r6, r3
    lsr r6, r9, #14
    vmov r4, s13                        // [bw] reload
    eor r6, r6, r4, lsl #32 - 14
    eor r6, r6, r9, lsr #18
    eor r6, r6, r4, lsl #32 - 18
    eor r6, r6, r4, lsr #9
    eor r6, r6, r9, lsl #32 - 9
    eor r7, r4, r9
    eor r5, r6, r7, ror #14
    eor r5, r5, r7, ror #18
    eor r7, r5, r7, ror #9
    vmov r5, r0, s11, s12               // [bw] reload
    eors r0, r0, r5
    ands r4, r0, r4
    eors r4, r4, r5
    umaal r12, r7, r4, r3
    umaal r8, r7, r6, r3
    vmov r4, s14                        // [bw] reload
    adds r4, r4, r12
    vmov s26, r4                        // [bw] spill
    vmov r4, s6                         // [bw] reload
    adc r4, r4, r8
    vmov s27, r4                        // [bw] spill
    vmov r7, s7                         // [bw] reload
    lsrs r0, r7, #28
    vmov r6, s15                        // [bw] reload
    eor r0, r0, r6, lsl #32 - 28
    eor r0, r0, r6, lsr #2
    eor r0, r0, r7, lsl #32 - 2
    eor r0, r0, r6, lsr #7
    eor r2, r0, r7, lsl #32 - 7
    eor r0, r6, r7
    eor lr, r2, r0, ror #28
    eor lr, lr, r0, ror #2
    eor r0, lr, r0, ror #7
    umlal r12, r8, r0, r3
    vmov r0, s1                         // [bw] reload
    eors r7, r7, r0
    vmov lr, s19                        // [bw] reload
    and lr, r7, lr
    eor r0, lr, r0
    umaal r8, r2, r0, r3
    vmov r0, s9                         // [bw] reload
    eors r6, r6, r0
    vmov s28, r6                        // [bw] spill
    vmov r2, s18                        // [bw] reload
    ands r6, r6, r2
    eor r6, r6, r0
    umlal r12, r8, r6, r3
    vmov s29, r12                       // [bw] spill
    ldr r6, [r1, #8 * 1]
    ldr r0, [r1, #8 * 1 + 4]
    ldr r2, [sp, #8 * 1+96]
    ldr lr, [sp, #8 * 1 + 4+96]
    umaal r5, r6, r2, r3
    umaal r0, r6, lr, r3
    eor r6, r9, r10
    ands r6, r6, r4
    eor r10, r6, r10
    umaal r11, r0, r10, r3
    lsrs r6, r4, #14
    vmov r0, s26                        // [bw] reload
    eor r6, r6, r0, lsl #32 - 14
    eor r6, r6, r4, lsr #18
    eor r6, r6, r0, lsl #32 - 18
    eor r6, r6, r0, lsr #9
    eor r6, r6, r4, lsl #32 - 9
    eors r4, r0, r4
    eor r10, r6, r4, ror #14
    eor r10, r10, r4, ror #18
    eor r10, r10, r4, ror #9
    vmov lr, r2, s12, s13               // [bw] reload
    eor r2, r2, lr
    ands r0, r2, r0
    eor r0, r0, lr
    umaal r5, r10, r0, r3
    umaal r11, r10, r6, r3
    vmov r0, s8                         // [bw] reload
    adds r4, r0, r5
    vmov s30, r4                        // [bw] spill
    vmov r6, s0                         // [bw] reload
    adc r6, r6, r11
    vmov s31, r6                        // [bw] spill
    lsr r10, r8, #28
    eor r10, r10, r12, lsl #32 - 28
    eor r10, r10, r12, lsr #2
    eor r10, r10, r8, lsl #32 - 2
    eor r10, r10, r12, lsr #7
    eor r2, r10, r8, lsl #32 - 7
    eor r10, r12, r8
    eor r0, r2, r10, ror #28
    eor r0, r0, r10, ror #2
    eor r10, r0, r10, ror #7
    umlal r5, r11, r10, r3
    vmov r0, s7                         // [bw] reload
    eor r10, r8, r0
    and r7, r10, r7
    eors r7, r7, r0
    umaal r11, r2, r7, r3
    vmov r7, s15                        // [bw] reload
    eor r2, r12, r7
    str r2, [sp, #0]                    // [bw] spill
    vmov r0, s28                        // [bw] reload
    ands r2, r2, r0
    eor r2, r2, r7
    umlal r5, r11, r2, r3
    vmov s28, r5                        // [bw] spill
    ldr r7, [r1, #8 * 2]
    ldr r2, [r1, #8 * 2 + 4]
    ldr r12, [sp, #8 * 2+96]
    ldr r0, [sp, #8 * 2 + 4+96]
    umaal lr, r7, r12, r3
    umaal r2, r7, r0, r3
    vmov r7, s27                        // [bw] reload
    eor r7, r7, r9
    ands r7, r7, r6
    eor r7, r7, r9
    vmov r9, s4                         // [bw] reload
    umaal r9, r2, r7, r3
    lsrs r2, r6, #14
    eor r2, r2, r4, lsl #32 - 14
    eor r2, r2, r6, lsr #18
    eor r2, r2, r4, lsl #32 - 18
    eor r2, r2, r4, lsr #9
    eor r2, r2, r6, lsl #32 - 9
    eors r6, r4, r6
    eor r7, r2, r6, ror #14
    eor r7, r7, r6, ror #18
    eor r6, r7, r6, ror #9
    vmov r0, s26                        // [bw] reload
    vmov r7, s13                        // [bw] reload
    eors r0, r0, r7
    ands r0, r0, r4
    eors r0, r0, r7
    umaal lr, r6, r0, r3
    umaal r9, r6, r2, r3
    vmov r0, s9                         // [bw] reload
    adds r2, r0, lr
    str r2, [sp, #4]                    // [bw] spill
    vmov r0, s1                         // [bw] reload
    adc r0, r0, r9
    str r0, [sp, #8]                    // [bw] spill
    lsr r6, r11, #28
    eor r6, r6, r5, lsl #32 - 28
    eor r6, r6, r5, lsr #2
    eor r6, r6, r11, lsl #32 - 2
    eor r6, r6, r5, lsr #7
    eor r12, r6, r11, lsl #32 - 7
    eor r6, r5, r11
    eor r4, r12, r6, ror #28
    eor r4, r4, r6, ror #2
    eor r6, r4, r6, ror #7
    umlal lr, r9, r6, r3
    eor r6, r11, r8
    and r10, r6, r10
    eor r4, r10, r8
    ldr r10, [sp, #0]                   // [bw] reload
    str r6, [sp, #12]                   // [bw] spill
    umaal r9, r12, r4, r3
    vmov r6, s29                        // [bw] reload
    eors r5, r5, r6
    and r10, r5, r10
    eor r6, r10, r6
    umlal lr, r9, r6, r3
    vmov s25, lr                        // [bw] spill
    ldr r6, [r1, #8 * 3]
    ldr r10, [r1, #8 * 3 + 4]
    ldr r12, [sp, #8 * 3+96]
    ldr r4, [sp, #8 * 3 + 4+96]
    str r5, [sp, #16]                   // [bw] spill
    vmov s22, r9                        // [bw] spill
    umaal r7, r6, r12, r3
    umaal r10, r6, r4, r3
    vmov r6, s31                        // [bw] reload
    vmov r5, s27                        // [bw] reload
    eors r6, r6, r5
    ands r6, r6, r0
    eors r6, r6, r5
    vmov r12, s5                        // [bw] reload
    umaal r12, r10, r6, r3
    lsrs r6, r0, #14
    eor r6, r6, r2, lsl #32 - 14
    eor r6, r6, r0, lsr #18
    eor r6, r6, r2, lsl #32 - 18
    eor r6, r6, r2, lsr #9
    eor r6, r6, r0, lsl #32 - 9
    eors r0, r2, r0
    eor r10, r6, r0, ror #14
    eor r10, r10, r0, ror #18
    eor r10, r10, r0, ror #9
    vmov r5, s30                        // [bw] reload
    vmov r0, s26                        // [bw] reload
    eors r5, r5, r0
    ands r2, r5, r2
    eor r2, r2, r0
    umaal r7, r10, r2, r3
    umaal r12, r10, r6, r3
    vmov r2, s15                        // [bw] reload
    adds r2, r2, r7
    vmov r6, s7                         // [bw] reload
    adc r10, r6, r12
    str r10, [sp, #0]                   // [bw] spill
    lsr r6, r9, #28
    eor r6, r6, lr, lsl #32 - 28
    eor r6, r6, lr, lsr #2
    eor r6, r6, r9, lsl #32 - 2
    eor r6, r6, lr, lsr #7
    eor r6, r6, r9, lsl #32 - 7
    eor r5, lr, r9
    eor r4, r6, r5, ror #28
    eor r4, r4, r5, ror #2
    eor r5, r4, r5, ror #7
    umlal r7, r12, r5, r3
    eor r9, r9, r11
    ldr r4, [sp, #12]                   // [bw] reload
    ldr r5, [sp, #16]                   // [bw] reload
    str r9, [sp, #20]                   // [bw] spill
    and r9, r9, r4
    eor r9, r9, r11
    umaal r12, r6, r9, r3
    vmov r6, s28                        // [bw] reload
    eor lr, lr, r6
    and r5, lr, r5
    eors r5, r5, r6
    umlal r7, r12, r5, r3
    vmov s23, r12                       // [bw] spill
    ldr r5, [r1, #8 * 4]
    ldr r9, [r1, #8 * 4 + 4]
    ldr r6, [sp, #8 * 4+96]
    ldr r4, [sp, #8 * 4 + 4+96]
    umaal r0, r5, r6, r3
    umaal r9, r5, r4, r3
    vmov s24, r7                        // [bw] spill
    vmov r5, s31                        // [bw] reload
    ldr r4, [sp, #8]                    // [bw] reload
    ldr r6, [sp, #4]                    // [bw] reload
    eors r4, r4, r5
    and r4, r4, r10
    eors r4, r4, r5
    vmov r5, s27                        // [bw] reload
    umaal r5, r9, r4, r3
    lsr r9, r10, #14
    eor r9, r9, r2, lsl #32 - 14
    eor r9, r9, r10, lsr #18
    eor r9, r9, r2, lsl #32 - 18
    eor r9, r9, r2, lsr #9
    eor r9, r9, r10, lsl #32 - 9
    eor r10, r2, r10
    eor r4, r9, r10, ror #14
    eor r4, r4, r10, ror #18
    eor r4, r4, r10, ror #9
    vmov r10, s30                       // [bw] reload
    eor r6, r6, r10
    ands r6, r6, r2
    eor r6, r6, r10
    umaal r0, r4, r6, r3
    umaal r5, r4, r9, r3
    ldr r4, [sp, #20]                   // [bw] reload
    str lr, [sp, #12]                   // [bw] spill
    lsr r9, r12, #28
    eor r9, r9, r7, lsl #32 - 28
    eor r9, r9, r7, lsr #2
    eor r9, r9, r12, lsl #32 - 2
    eor r9, r9, r7, lsr #7
    eor r9, r9, r12, lsl #32 - 7
    eor r6, r7, r12
    eor lr, r9, r6, ror #28
    eor lr, lr, r6, ror #2
    eor r6, lr, r6, ror #7
    vmov lr, s29                        // [bw] reload
    adds lr, lr, r0
    vmov s29, lr                        // [bw] spill
    adc r8, r8, r5
    umlal r0, r5, r6, r3
    vmov r6, s22                        // [bw] reload
    eor r12, r12, r6
    and r4, r12, r4
    eor r4, r4, r6
    umaal r5, r9, r4, r3
    vmov r9, s25                        // [bw] reload
    eor r4, r7, r9
    ldr r6, [sp, #12]                   // [bw] reload
    str r4, [sp, #20]                   // [bw] spill
    ands r4, r4, r6
    eor r4, r4, r9
    umlal r0, r5, r4, r3
    ldr r4, [r1, #8 * 5]
    ldr r9, [r1, #8 * 5 + 4]
    ldr r6, [sp, #8 * 5+96]
    ldr r7, [sp, #8 * 5 + 4+96]
    str r8, [sp, #16]                   // [bw] spill
    umaal r10, r4, r6, r3
    umaal r9, r4, r7, r3
    vmov s26, s27, r0, r5               // [bw] spill
    ldr r4, [sp, #0]                    // [bw] reload
    ldr r7, [sp, #8]                    // [bw] reload
    ldr r6, [sp, #4]                    // [bw] reload
    eors r4, r4, r7
    and r4, r4, r8
    eor r7, r4, r7
    vmov r4, s31                        // [bw] reload
    umaal r4, r9, r7, r3
    lsr r9, r8, #14
    eor r9, r9, lr, lsl #32 - 14
    eor r9, r9, r8, lsr #18
    eor r9, r9, lr, lsl #32 - 18
    eor r9, r9, lr, lsr #9
    eor r9, r9, r8, lsl #32 - 9
    eor r7, lr, r8
    eor r8, r9, r7, ror #14
    eor r8, r8, r7, ror #18
    eor r8, r8, r7, ror #9
    eor r7, r2, r6
    and r7, r7, lr
    eors r7, r7, r6
    umaal r10, r8, r7, r3
    umaal r4, r8, r9, r3
    vmov r7, s28                        // [bw] reload
    adds r7, r7, r10
    vmov s28, r7                        // [bw] spill
    adc r9, r11, r4
    str r9, [sp, #12]                   // [bw] spill
    lsr r11, r5, #28
    eor r11, r11, r0, lsl #32 - 28
    eor r11, r11, r0, lsr #2
    eor r11, r11, r5, lsl #32 - 2
    eor r11, r11, r0, lsr #7
    eor r8, r11, r5, lsl #32 - 7
    eor r11, r0, r5
    eor lr, r8, r11, ror #28
    eor lr, lr, r11, ror #2
    eor r11, lr, r11, ror #7
    umlal r10, r4, r11, r3
    vmov lr, s23                        // [bw] reload
    eor r11, r5, lr
    and r12, r11, r12
    eor r12, r12, lr
    umaal r4, r8, r12, r3
    vmov r8, s24                        // [bw] reload
    eor r0, r0, r8
    ldr r12, [sp, #20]                  // [bw] reload
    str r0, [sp, #24]                   // [bw] spill
    and r0, r0, r12
    eor r0, r0, r8
    umlal r10, r4, r0, r3
    vmov s30, s31, r10, r4              // [bw] spill
    ldr r8, [r1, #8 * 6]
    ldr r12, [r1, #8 * 6 + 4]
    ldr.w r0, [sp, #8 * 6+96]
    ldr lr, [sp, #8 * 6 + 4+96]
    umaal r6, r8, r0, r3
    umaal r12, r8, lr, r3
    ldr.w r0, [sp, #16]                 // [bw] reload
    ldr lr, [sp, #0]                    // [bw] reload
    ldr r8, [sp, #8]                    // [bw] reload
    eor r0, r0, lr
    and r0, r0, r9
    eor r0, r0, lr
    umaal r8, r12, r0, r3
    lsr r0, r9, #14
    eor r0, r0, r7, lsl #32 - 14
    eor r0, r0, r9, lsr #18
    eor r0, r0, r7, lsl #32 - 18
    eor r0, r0, r7, lsr #9
    eor r12, r0, r9, lsl #32 - 9
    eor r9, r7, r9
    eor r0, r12, r9, ror #14
    eor r0, r0, r9, ror #18
    eor r9, r0, r9, ror #9
    vmov r0, s29                        // [bw] reload
    eors r0, r0, r2
    and r7, r0, r7
    eors r7, r7, r2
    umaal r6, r9, r7, r3
    umaal r8, r9, r12, r3
    vmov r0, s25                        // [bw] reload
    adds r0, r0, r6
    vmov s25, r0                        // [bw] spill
    vmov r7, s22                        // [bw] reload
    adc r7, r7, r8
    vmov s22, r7                        // [bw] spill
    lsr r9, r4, #28
    eor r9, r9, r10, lsl #32 - 28
    eor r9, r9, r10, lsr #2
    eor r9, r9, r4, lsl #32 - 2
    eor r9, r9, r10, lsr #7
    eor r12, r9, r4, lsl #32 - 7
    eor r9, r10, r4
    eor lr, r12, r9, ror #28
    eor lr, lr, r9, ror #2
    eor r9, lr, r9, ror #7
    umlal r6, r8, r9, r3
    eor r9, r4, r5
    and r11, r9, r11
    eor r5, r11, r5
    umaal r8, r12, r5, r3
    vmov r11, s26                       // [bw] reload
    eor r10, r10, r11
    ldr r5, [sp, #24]                   // [bw] reload
    str r10, [sp, #20]                  // [bw] spill
    and r10, r10, r5
    eor r5, r10, r11
    umlal r6, r8, r5, r3
    ldr.w r5, [r1, #8 * 7]
    ldr r10, [r1, #8 * 7 + 4]
    ldr r11, [sp, #8 * 7+96]
    ldr r12, [sp, #8 * 7 + 4+96]
    str r6, [sp, #4]                    // [bw] spill
    umaal r2, r5, r11, r3
    umaal r10, r5, r12, r3
    ldr r5, [sp, #12]                   // [bw] reload
    ldr r11, [sp, #16]                  // [bw] reload
    ldr r12, [sp, #0]                   // [bw] reload
    str r8, [sp, #8]                    // [bw] spill
    eor r5, r5, r11
    ands r5, r5, r7
    eor r11, r5, r11
    umaal r12, r10, r11, r3
    lsrs r5, r7, #14
    eor r5, r5, r0, lsl #32 - 14
    eor r5, r5, r7, lsr #18
    eor r5, r5, r0, lsl #32 - 18
    eor r5, r5, r0, lsr #9
    eor r11, r5, r7, lsl #32 - 9
    eors r7, r0, r7
    eor r5, r11, r7, ror #14
    eor r5, r5, r7, ror #18
    eor r7, r5, r7, ror #9
    vmov r5, r10, s28, s29              // [bw] reload
    eor r5, r5, r10
    ands r0, r5, r0
    eor r0, r0, r10
    umaal r2, r7, r0, r3
    umaal r12, r7, r11, r3
    vmov r0, s24                        // [bw] reload
    adds r7, r0, r2
    vmov s24, r7                        // [bw] spill
    vmov r0, s23                        // [bw] reload
    adc r5, r0, r12
    vmov s23, r5                        // [bw] spill
    lsr lr, r8, #28
    eor lr, lr, r6, lsl #32 - 28
    eor lr, lr, r6, lsr #2
    eor lr, lr, r8, lsl #32 - 2
    eor lr, lr, r6, lsr #7
    eor r11, lr, r8, lsl #32 - 7
    eor lr, r6, r8
    eor r0, r11, lr, ror #28
    eor r0, r0, lr, ror #2
    eor lr, r0, lr, ror #7
    umlal r2, r12, lr, r3
    eor lr, r8, r4
    and r9, lr, r9
    eor r4, r9, r4
    umaal r12, r11, r4, r3
    vmov r4, s30                        // [bw] reload
    eors r6, r6, r4
    ldr r9, [sp, #20]                   // [bw] reload
    ldr r11, [r1, #8 * 8]
    ldr r0, [sp, #8 * 8+96]
    str r6, [sp, #24]                   // [bw] spill
    and r6, r6, r9
    eors r4, r6, r4
    umlal r2, r12, r4, r3
    vmov r6, s22                        // [bw] reload
    umaal r10, r11, r0, r3
    ldr r4, [r1, #8 * 8 + 4]
    ldr r9, [sp, #8 * 8 + 4+96]
    ldr r0, [sp, #12]                   // [bw] reload
    str r2, [sp, #20]                   // [bw] spill
    umaal r4, r11, r9, r3
    eors r6, r6, r0
    ands r6, r6, r5
    ldr r9, [sp, #16]                   // [bw] reload
    str r12, [sp, #0]                   // [bw] spill
    eors r6, r6, r0
    umaal r9, r4, r6, r3
    lsrs r4, r5, #14
    eor r4, r4, r7, lsl #32 - 14
    eor r4, r4, r5, lsr #18
    eor r4, r4, r7, lsl #32 - 18
    eor r4, r4, r7, lsr #9
    eor r4, r4, r5, lsl #32 - 9
    eor r0, r7, r5
    eor r6, r4, r0, ror #14
    eor r6, r6, r0, ror #18
    eor r11, r6, r0, ror #9
    vmov r0, s25                        // [bw] reload
    vmov r6, s28                        // [bw] reload
    eors r0, r0, r6
    ands r0, r0, r7
    eors r0, r0, r6
    umaal r10, r11, r0, r3
    umaal r9, r11, r4, r3
    vmov r11, s26                       // [bw] reload
    adds r7, r11, r10
    vmov s26, r7                        // [bw] spill
    vmov r0, s27                        // [bw] reload
    adc r5, r0, r9
    vmov s27, r5                        // [bw] spill
    lsr r4, r12, #28
    eor r4, r4, r2, lsl #32 - 28
    eor r4, r4, r2, lsr #2
    eor r4, r4, r12, lsl #32 - 2
    eor r4, r4, r2, lsr #7
    eor r0, r4, r12, lsl #32 - 7
    eor r11, r2, r12
    eor r4, r0, r11, ror #28
    eor r4, r4, r11, ror #2
    eor r4, r4, r11, ror #7
    umlal r10, r9, r4, r3
    eor r11, r12, r8
    and r4, r11, lr
    eor r8, r4, r8
    umaal r9, r0, r8, r3
    ldr r4, [sp, #4]                    // [bw] reload
    eors r2, r2, r4
    ldr r0, [sp, #24]                   // [bw] reload
    str r2, [sp, #28]                   // [bw] spill
    and r2, r2, r0
    eors r2, r2, r4
    umlal r10, r9, r2, r3
    vmov s29, r10                       // [bw] spill
    ldr r2, [r1, #8 * 9]
    ldr r4, [r1, #8 * 9 + 4]
    ldr lr, [sp, #8 * 9+96]
    ldr.w r0, [sp, #8 * 9 + 4+96]
    ldr r8, [sp, #12]                   // [bw] reload
    str r9, [sp, #16]                   // [bw] spill
    umaal r6, r2, lr, r3
    umaal r4, r2, r0, r3
    vmov r0, r2, s22, s23               // [bw] reload
    eors r2, r2, r0
    ands r2, r2, r5
    eors r0, r2, r0
    umaal r8, r4, r0, r3
    lsrs r0, r5, #14
    eor r0, r0, r7, lsl #32 - 14
    eor r0, r0, r5, lsr #18
    eor r0, r0, r7, lsl #32 - 18
    eor r0, r0, r7, lsr #9
    eor r2, r0, r5, lsl #32 - 9
    eors r5, r7, r5
    eor r0, r2, r5, ror #14
    eor r0, r0, r5, ror #18
    eor r0, r0, r5, ror #9
    vmov r5, r4, s24, s25               // [bw] reload
    eors r5, r5, r4
    ands r5, r5, r7
    eors r5, r5, r4
    umaal r6, r0, r5, r3
    umaal r8, r0, r2, r3
    vmov r0, s30                        // [bw] reload
    adds r2, r0, r6
    vmov s30, r2                        // [bw] spill
    vmov lr, s31                        // [bw] reload
    adc r5, lr, r8
    vmov s31, r5                        // [bw] spill
    lsr lr, r9, #28
    eor lr, lr, r10, lsl #32 - 28
    eor lr, lr, r10, lsr #2
    eor lr, lr, r9, lsl #32 - 2
    eor lr, lr, r10, lsr #7
    eor r0, lr, r9, lsl #32 - 7
    eor lr, r10, r9
    eor r7, r0, lr, ror #28
    eor r7, r7, lr, ror #2
    eor lr, r7, lr, ror #7
    umlal r6, r8, lr, r3
    eor r7, r9, r12
    and lr, r7, r11
    eor lr, lr, r12
    umaal r8, r0, lr, r3
    ldr r0, [sp, #20]                   // [bw] reload
    eor r10, r10, r0
    ldr r11, [sp, #28]                  // [bw] reload
    str r10, [sp, #24]                  // [bw] spill
    and lr, r10, r11
    eor r11, lr, r0
    umlal r6, r8, r11, r3
    vmov s28, r6                        // [bw] spill
    ldr r10, [r1, #8 * 10]
    ldr r11, [r1, #8 * 10 + 4]
    ldr.w r0, [sp, #8 * 10+96]
    ldr r12, [sp, #8 * 10 + 4+96]
    ldr lr, [sp, #4]                    // [bw] reload
    str r8, [sp, #12]                   // [bw] spill
    umaal r4, r10, r0, r3
    umaal r11, r10, r12, r3
    vmov r0, s27                        // [bw] reload
    vmov r10, s23                       // [bw] reload
    eor r0, r0, r10
    ands r0, r0, r5
    eor r0, r0, r10
    vmov r10, s22                       // [bw] reload
    umaal r10, r11, r0, r3
    lsrs r0, r5, #14
    eor r0, r0, r2, lsl #32 - 14
    eor r0, r0, r5, lsr #18
    eor r0, r0, r2, lsl #32 - 18
    eor r0, r0, r2, lsr #9
    eor r12, r0, r5, lsl #32 - 9
    eors r5, r2, r5
    eor r11, r12, r5, ror #14
    eor r11, r11, r5, ror #18
    eor r11, r11, r5, ror #9
    vmov r0, s26                        // [bw] reload
    vmov r5, s24                        // [bw] reload
    eors r0, r0, r5
    ands r2, r0, r2
    eor r2, r2, r5
    umaal r4, r11, r2, r3
    umaal r10, r11, r12, r3
    adds r2, lr, r4
    ldr r0, [sp, #8]                    // [bw] reload
    str r2, [sp, #28]                   // [bw] spill
    adc r12, r0, r10
    lsr lr, r8, #28
    eor lr, lr, r6, lsl #32 - 28
    eor lr, lr, r6, lsr #2
    eor lr, lr, r8, lsl #32 - 2
    eor lr, lr, r6, lsr #7
    eor r11, lr, r8, lsl #32 - 7
    eor r0, r6, r8
    eor lr, r11, r0, ror #28
    eor lr, lr, r0, ror #2
    eor lr, lr, r0, ror #7
    ldr r0, [sp, #24]                   // [bw] reload
    str r12, [sp, #4]                   // [bw] spill
    umlal r4, r10, lr, r3
    eor lr, r8, r9
    and r7, lr, r7
    eor r7, r7, r9
    umaal r10, r11, r7, r3
    vmov r9, s29                        // [bw] reload
    eor r7, r6, r9
    ands r0, r7, r0
    eor r11, r0, r9
    umlal r4, r10, r11, r3
    vmov s25, r4                        // [bw] spill
    vmov s22, r10                       // [bw] spill
    ldr r6, [r1, #8 * 11]
    ldr r9, [r1, #8 * 11 + 4]
    ldr.w r0, [sp, #8 * 11+96]
    ldr r11, [sp, #8 * 11 + 4+96]
    umaal r5, r6, r0, r3
    umaal r9, r6, r11, r3
    vmov r6, s31                        // [bw] reload
    vmov r0, s27                        // [bw] reload
    eors r6, r6, r0
    and r6, r6, r12
    eors r0, r6, r0
    vmov r11, s23                       // [bw] reload
    umaal r11, r9, r0, r3
    lsr r9, r12, #14
    eor r0, r9, r2, lsl #32 - 14
    eor r0, r0, r12, lsr #18
    eor r9, r0, r2, lsl #32 - 18
    eor r0, r9, r2, lsr #9
    eor r9, r0, r12, lsl #32 - 9
    eor r0, r2, r12
    eor r6, r9, r0, ror #14
    eor r12, r6, r0, ror #18
    eor r12, r12, r0, ror #9
    vmov r0, s30                        // [bw] reload
    vmov r6, s26                        // [bw] reload
    eors r0, r0, r6
    ands r0, r0, r2
    eors r0, r0, r6
    umaal r5, r12, r0, r3
    ldr r0, [sp, #20]                   // [bw] reload
    ldr r2, [sp, #0]                    // [bw] reload
    str r7, [sp, #8]                    // [bw] spill
    umaal r11, r12, r9, r3
    lsr r12, r10, #28
    eor r12, r12, r4, lsl #32 - 28
    adds r0, r0, r5
    adc r2, r2, r11
    eor r7, r12, r4, lsr #2
    eor r12, r7, r10, lsl #32 - 2
    eor r12, r12, r4, lsr #7
    eor r7, r12, r10, lsl #32 - 7
    eor r9, r4, r10
    eor r12, r7, r9, ror #28
    eor r12, r12, r9, ror #2
    eor r12, r12, r9, ror #7
    umlal r5, r11, r12, r3
    eor r12, r10, r8
    and lr, r12, lr
    eor lr, lr, r8
    umaal r11, r7, lr, r3
    vmov lr, s28                        // [bw] reload
    eor r4, r4, lr
    ldr r7, [sp, #8]                    // [bw] reload
    str r4, [sp, #20]                   // [bw] spill
    ands r7, r4, r7
    eor lr, r7, lr
    umlal r5, r11, lr, r3
    vmov s24, r5                        // [bw] spill
    ldr r8, [r1, #8 * 12]
    ldr r9, [r1, #8 * 12 + 4]
    ldr.w r7, [sp, #8 * 12+96]
    ldr lr, [sp, #8 * 12 + 4+96]
    ldr r4, [sp, #4]                    // [bw] reload
    str r2, [sp, #24]                   // [bw] spill
    vmov s23, r11                       // [bw] spill
    umaal r6, r8, r7, r3
    umaal r9, r8, lr, r3
    vmov r7, s31                        // [bw] reload
    eors r4, r4, r7
    ands r4, r4, r2
    eors r4, r4, r7
    vmov r8, s27                        // [bw] reload
    umaal r8, r9, r4, r3
    lsrs r4, r2, #14
    eor r9, r4, r0, lsl #32 - 14
    eor lr, r9, r2, lsr #18
    eor lr, lr, r0, lsl #32 - 18
    eor lr, lr, r0, lsr #9
    eor r9, lr, r2, lsl #32 - 9
    eors r2, r0, r2
    eor lr, r9, r2, ror #14
    eor lr, lr, r2, ror #18
    eor lr, lr, r2, ror #9
    vmov r4, s30                        // [bw] reload
    ldr r2, [sp, #28]                   // [bw] reload
    ldr r7, [sp, #16]                   // [bw] reload
    eors r2, r2, r4
    ands r2, r2, r0
    eor r2, r2, r4
    umaal r6, lr, r2, r3
    umaal r8, lr, r9, r3
    vmov r2, s29                        // [bw] reload
    adds r4, r2, r6
    vmov s29, r4                        // [bw] spill
    vmov s10, r4                        // [bw] spill
    adc r7, r7, r8
    vmov s27, r7                        // [bw] spill
    vmov s2, r7                         // [bw] spill
    lsr lr, r11, #28
    eor lr, lr, r5, lsl #32 - 28
    eor lr, lr, r5, lsr #2
    eor lr, lr, r11, lsl #32 - 2
    eor lr, lr, r5, lsr #7
    eor r2, lr, r11, lsl #32 - 7
    eor lr, r5, r11
    eor r9, r2, lr, ror #28
    eor r9, r9, lr, ror #2
    eor lr, r9, lr, ror #7
    umlal r6, r8, lr, r3
    eor r9, r11, r10
    and lr, r9, r12
    eor lr, lr, r10
    umaal r8, r2, lr, r3
    vmov r10, s25                       // [bw] reload
    eor r12, r5, r10
    ldr r2, [sp, #20]                   // [bw] reload
    ldr r5, [r1, #8 * 13]
    and r2, r12, r2
    eor r2, r2, r10
    umlal r6, r8, r2, r3
    vmov s26, r6                        // [bw] spill
    vmov s14, r6                        // [bw] spill
    ldr lr, [r1, #8 * 13 + 4]
    ldr r10, [sp, #8 * 13+96]
    ldr.w r2, [sp, #8 * 13 + 4+96]
    str r12, [sp, #0]                   // [bw] spill
    vmov s6, r8                         // [bw] spill
    vmov r12, s30                       // [bw] reload
    umaal r12, r5, r10, r3
    umaal lr, r5, r2, r3
    ldr r5, [sp, #24]                   // [bw] reload
    ldr r2, [sp, #4]                    // [bw] reload
    eors r5, r5, r2
    ands r5, r5, r7
    eors r5, r5, r2
    vmov r10, s31                       // [bw] reload
    umaal r10, lr, r5, r3
    lsrs r5, r7, #14
    eor lr, r5, r4, lsl #32 - 14
    eor lr, lr, r7, lsr #18
    eor lr, lr, r4, lsl #32 - 18
    eor lr, lr, r4, lsr #9
    eor r5, lr, r7, lsl #32 - 9
    eors r7, r4, r7
    eor lr, r5, r7, ror #14
    eor lr, lr, r7, ror #18
    eor r7, lr, r7, ror #9
    ldr r2, [sp, #28]                   // [bw] reload
    eor lr, r0, r2
    and lr, lr, r4
    eor lr, lr, r2
    umaal r12, r7, lr, r3
    ldr r2, [sp, #12]                   // [bw] reload
    ldr r4, [sp, #0]                    // [bw] reload
    umaal r10, r7, r5, r3
    lsr r5, r8, #28
    eor r5, r5, r6, lsl #32 - 28
    eor r5, r5, r6, lsr #2
    eor r5, r5, r8, lsl #32 - 2
    eor r5, r5, r6, lsr #7
    eor lr, r5, r8, lsl #32 - 7
    eor r7, r6, r8
    eor r5, lr, r7, ror #28
    eor r5, r5, r7, ror #2
    eor r7, r5, r7, ror #7
    vmov r5, s28                        // [bw] reload
    adds r5, r5, r12
    vmov s28, r5                        // [bw] spill
    vmov s11, r5                        // [bw] spill
    adc r2, r2, r10
    vmov s31, r2                        // [bw] spill
    vmov s3, r2                         // [bw] spill
    umlal r12, r10, r7, r3
    eor r7, r8, r11
    and r9, r7, r9
    eor r9, r9, r11
    umaal r10, lr, r9, r3
    vmov lr, s24                        // [bw] reload
    eor r6, r6, lr
    vmov s30, r6                        // [bw] spill
    and r4, r6, r4
    eor r4, r4, lr
    umlal r12, r10, r4, r3
    vmov s8, r12                        // [bw] spill
    vmov s0, r10                        // [bw] spill
    ldr r9, [r1, #8 * 14]
    ldr r4, [r1, #8 * 14 + 4]
    ldr r6, [sp, #8 * 14+96]
    ldr r11, [sp, #8 * 14 + 4+96]
    ldr lr, [sp, #28]                   // [bw] reload
    umaal lr, r9, r6, r3
    umaal r4, r9, r11, r3
    vmov r11, s27                       // [bw] reload
    ldr.w r6, [sp, #24]                 // [bw] reload
    ldr r9, [sp, #4]                    // [bw] reload
    eor r11, r11, r6
    and r11, r11, r2
    eor r6, r11, r6
    umaal r9, r4, r6, r3
    lsrs r6, r2, #14
    eor r11, r6, r5, lsl #32 - 14
    eor r11, r11, r2, lsr #18
    eor r11, r11, r5, lsl #32 - 18
    eor r11, r11, r5, lsr #9
    eor r4, r11, r2, lsl #32 - 9
    eors r2, r5, r2
    eor r11, r4, r2, ror #14
    eor r11, r11, r2, ror #18
    eor r6, r11, r2, ror #9
    vmov r2, s29                        // [bw] reload
    eors r2, r2, r0
    ands r2, r2, r5
    eors r2, r2, r0
    umaal lr, r6, r2, r3
    umaal r9, r6, r4, r3
    vmov r11, s25                       // [bw] reload
    adds r6, r11, lr
    vmov s12, r6                        // [bw] spill
    vmov r11, s22                       // [bw] reload
    adc r4, r11, r9
    vmov s4, r4                         // [bw] spill
    lsr r11, r10, #28
    eor r11, r11, r12, lsl #32 - 28
    eor r11, r11, r12, lsr #2
    eor r11, r11, r10, lsl #32 - 2
    eor r11, r11, r12, lsr #7
    eor r2, r11, r10, lsl #32 - 7
    eor r11, r12, r10
    eor r5, r2, r11, ror #28
    eor r5, r5, r11, ror #2
    eor r11, r5, r11, ror #7
    umlal lr, r9, r11, r3
    eor r11, r10, r8
    and r7, r11, r7
    eor r7, r7, r8
    umaal r9, r2, r7, r3
    vmov r8, s26                        // [bw] reload
    eor r2, r12, r8
    vmov s26, r2                        // [bw] spill
    vmov r7, s30                        // [bw] reload
    and r7, r2, r7
    eor r7, r7, r8
    umlal lr, r9, r7, r3
    vmov s9, lr                         // [bw] spill
    vmov s1, r9                         // [bw] spill
    ldr r7, [r1, #8 * 15]
    ldr r8, [r1, #8 * 15 + 4]
    ldr r2, [sp, #8 * 15+96]
    ldr r5, [sp, #8 * 15 + 4+96]
    umaal r0, r7, r2, r3
    umaal r8, r7, r5, r3
    vmov r7, s31                        // [bw] reload
    vmov r2, s27                        // [bw] reload
    eors r7, r7, r2
    ands r7, r7, r4
    eors r7, r7, r2
    ldr r2, [sp, #24]                   // [bw] reload
    umaal r2, r8, r7, r3
    lsrs r7, r4, #14
    eor r7, r7, r6, lsl #32 - 14
    eor r7, r7, r4, lsr #18
    eor r7, r7, r6, lsl #32 - 18
    eor r7, r7, r6, lsr #9
    eor r8, r7, r4, lsl #32 - 9
    eors r4, r6, r4
    eor r7, r8, r4, ror #14
    eor r7, r7, r4, ror #18
    eor r4, r7, r4, ror #9
    vmov r7, r5, s28, s29               // [bw] reload
    eors r7, r7, r5
    ands r6, r7, r6
    eors r6, r6, r5
    umaal r0, r4, r6, r3
    umaal r2, r4, r8, r3
    vmov r6, s24                        // [bw] reload
    adds r6, r6, r0
    vmov s13, r6                        // [bw] spill
    vmov r6, s23                        // [bw] reload
    adc r6, r6, r2
    vmov s5, r6                         // [bw] spill
    lsr r6, r9, #28
    eor r6, r6, lr, lsl #32 - 28
    eor r6, r6, lr, lsr #2
    eor r6, r6, r9, lsl #32 - 2
    eor r6, r6, lr, lsr #7
    eor r4, r6, r9, lsl #32 - 7
    eor r6, lr, r9
    eor r7, r4, r6, ror #28
    eor r7, r7, r6, ror #2
    eor r6, r7, r6, ror #7
    umlal r0, r2, r6, r3
    eor r9, r9, r10
    vmov s19, r9                        // [bw] spill
    and r11, r9, r11
    eor r11, r11, r10
    umaal r2, r4, r11, r3
    eor r11, lr, r12
    vmov s18, r11                       // [bw] spill
    vmov lr, s26                        // [bw] reload
    and lr, r11, lr
    eor lr, lr, r12
    umlal r0, r2, lr, r3
    vmov s15, r0                        // [bw] spill
    vmov s7, r2                         // [bw] spill
    adds r1, r1, #128
    vmov r0, s20                        // [bw] reload
    subs r0, #1
    vmov s20, r0                        // [bw] spill
    beq feed_forward
    ldr r0, [sp, #208]
    ldr r2, [sp, #212]
    ldr r12, [sp, #216]
    ldr r5, [sp, #220]
    ldr r4, [sp, #96]
    ldr r7, [sp, #100]
    lsr r8, r2, #6
    eor r8, r8, r2, lsr #19
    eor r8, r8, r0, lsl #13
    eor r8, r8, r0, lsr #29
    eor r8, r8, r2, lsl #3
    eor r9, r0, r2
    eor r10, r8, r9, lsr #6
    eor r10, r10, r9, ror #19
    eor r9, r10, r9, ror #29
    eor r9, r9, r2, lsl #26
    ldr r2, [sp, #168]
    ldr r10, [sp, #172]
    ldr r11, [sp, #104]
    ldr r6, [sp, #108]

    umaal r4, r9, r2, r3
    umaal r10, r9, r8, r3
    lsrs r2, r6, #7
    lsr r8, r11, #7
    eor r8, r8, r6, lsl #25
    eor r9, r8, r11
    eor lr, r2, r6
    eor lr, lr, r11, lsl #25
    eors r2, r2, lr, lsr #1
    eor r8, r8, r9, rrx
    eor r2, r2, r9, lsl #31
    umlal r4, r7, r8, r3
    umaal r7, r2, r10, r3
    lsr r2, r5, #6
    eor r2, r2, r5, lsr #19
    eor r2, r2, r12, lsl #13
    eor r2, r2, r12, lsr #29
    eor r8, r2, r5, lsl #3
    eor r12, r12, r5
    eor r2, r8, r12, lsr #6
    eor r2, r2, r12, ror #19
    eor r12, r2, r12, ror #29
    eor r12, r12, r5, lsl #26
    ldr r5, [sp, #176]
    ldr r2, [sp, #180]
    ldr r9, [sp, #112]
    ldr r10, [sp, #116]
    str r4, [sp, #96]
    str r7, [sp, #100]
    umaal r11, r12, r5, r3
    umaal r2, r12, r8, r3
    lsr r8, r10, #7
    lsr r12, r9, #7
    eor r12, r12, r10, lsl #25
    eor r5, r12, r9
    eor lr, r8, r10
    eor lr, lr, r9, lsl #25
    eors r8, r8, lr, lsr #1
    eor r12, r12, r5, rrx
    eor r8, r8, r5, lsl #31
    umlal r11, r6, r12, r3
    umaal r6, r8, r2, r3
    lsrs r2, r7, #6
    eor r2, r2, r7, lsr #19
    eor r2, r2, r4, lsl #13
    eor r2, r2, r4, lsr #29
    eor r12, r2, r7, lsl #3
    eors r4, r4, r7
    eor r5, r12, r4, lsr #6
    eor r5, r5, r4, ror #19
    eor r4, r5, r4, ror #29
    eor r4, r4, r7, lsl #26
    ldr r5, [sp, #184]
    ldr r2, [sp, #188]
    ldr r8, [sp, #120]
    ldr.w r7, [sp, #124]
    str r11, [sp, #104]
    str r6, [sp, #108]
    umaal r9, r4, r5, r3
    umaal r2, r4, r12, r3
    lsr r12, r7, #7
    lsr r4, r8, #7
    eor r4, r4, r7, lsl #25
    eor r5, r4, r8
    eor lr, r12, r7
    eor lr, lr, r8, lsl #25
    eors r12, r12, lr, lsr #1
    eor r4, r4, r5, rrx
    eor r12, r12, r5, lsl #31
    umlal r9, r10, r4, r3
    umaal r10, r12, r2, r3
    lsrs r2, r6, #6
    eor r2, r2, r6, lsr #19
    eor r2, r2, r11, lsl #13
    eor r2, r2, r11, lsr #29
    eor r2, r2, r6, lsl #3
    eor r4, r11, r6
    eor r5, r2, r4, lsr #6
    eor r5, r5, r4, ror #19
    eor r4, r5, r4, ror #29
    eor r4, r4, r6, lsl #26
    ldr r12, [sp, #192]
    ldr r11, [sp, #196]
    ldr r6, [sp, #128]
    ldr r5, [sp, #132]
    str r9, [sp, #112]
    str r10, [sp, #116]
    umaal r8, r4, r12, r3
    umaal r11, r4, r2, r3
    lsr r2, r5, #7
    lsrs r4, r6, #7
    eor r4, r4, r5, lsl #25
    eor r12, r4, r6
    eor lr, r2, r5
    eor lr, lr, r6, lsl #25
    eors r2, r2, lr, lsr #1
    eor r4, r4, r12, rrx
    eor r2, r2, r12, lsl #31
    umlal r8, r7, r4, r3
    umaal r7, r2, r11, r3
    lsr r2, r10, #6
    eor r2, r2, r10, lsr #19
    eor r2, r2, r9, lsl #13
    eor r2, r2, r9, lsr #29
    eor r12, r2, r10, lsl #3
    eor r4, r9, r10
    eor r2, r12, r4, lsr #6
    eor r2, r2, r4, ror #19
    eor r4, r2, r4, ror #29
    eor r4, r4, r10, lsl #26
    ldr r2, [sp, #200]
    ldr r11, [sp, #204]
    ldr r9, [sp, #136]
    ldr r10, [sp, #140]
    str r8, [sp, #120]
    str r7, [sp, #124]
    umaal r6, r4, r2, r3
    umaal r11, r4, r12, r3
    lsr r2, r10, #7
    lsr r4, r9, #7
    eor r4, r4, r10, lsl #25
    eor r12, r4, r9
    eor lr, r2, r10
    eor lr, lr, r9, lsl #25
    eors r2, r2, lr, lsr #1
    eor r4, r4, r12, rrx
    eor r2, r2, r12, lsl #31
    umlal r6, r5, r4, r3
    umaal r5, r2, r11, r3
    lsrs r2, r7, #6
    eor r2, r2, r7, lsr #19
    eor r2, r2, r8, lsl #13
    eor r2, r2, r8, lsr #29
    eor r2, r2, r7, lsl #3
    eor r4, r8, r7
    eor r12, r2, r4, lsr #6
    eor r12, r12, r4, ror #19
    eor r4, r12, r4, ror #29
    eor r11, r4, r7, lsl #26
    ldr r12, [sp, #212]
    ldr r4, [sp, #144]
    ldr r7, [sp, #148]
    str r6, [sp, #128]
    str r5, [sp, #132]
    umaal r9, r11, r0, r3
    umaal r12, r11, r2, r3
    lsrs r0, r7, #7
    lsrs r2, r4, #7
    eor r2, r2, r7, lsl #25
    eor r11, r2, r4
    eor lr, r0, r7
    eor lr, lr, r4, lsl #25
    eors r0, r0, lr, lsr #1
    eor r2, r2, r11, rrx
    eor r0, r0, r11, lsl #31
    umlal r9, r10, r2, r3
    umaal r10, r0, r12, r3
    lsrs r0, r5, #6
    eor r0, r0, r5, lsr #19
    eor r0, r0, r6, lsl #13
    eor r0, r0, r6, lsr #29
    eor r0, r0, r5, lsl #3
    eors r6, r6, r5
    eor r11, r0, r6, lsr #6
    eor r11, r11, r6, ror #19
    eor r2, r11, r6, ror #29
    eor r2, r2, r5, lsl #26
    ldr r11, [sp, #216]
    ldr r12, [sp, #220]
    ldr r6, [sp, #152]
    ldr r5, [sp, #156]
    str r9, [sp, #136]
    str r10, [sp, #140]
    umaal r4, r2, r11, r3
    umaal r12, r2, r0, r3
    lsr r0, r5, #7
    lsrs r2, r6, #7
    eor r2, r2, r5, lsl #25
    eor r11, r2, r6
    eor lr, r0, r5
    eor lr, lr, r6, lsl #25
    eors r0, r0, lr, lsr #1
    eor r2, r2, r11, rrx
    eor r0, r0, r11, lsl #31
    umlal r4, r7, r2, r3
    umaal r7, r0, r12, r3
    lsr r0, r10, #6
    eor r0, r0, r10, lsr #19
    eor r0, r0, r9, lsl #13
    eor r0, r0, r9, lsr #29
    eor r12, r0, r10, lsl #3
    eor r2, r9, r10
    eor r11, r12, r2, lsr #6
    eor r11, r11, r2, ror #19
    eor r2, r11, r2, ror #29
    eor r2, r2, r10, lsl #26
    ldr r11, [sp, #96]
    ldr r0, [sp, #100]
    ldr r9, [sp, #160]
    ldr r10, [sp, #164]
    str r4, [sp, #144]
    str r7, [sp, #148]
    umaal r6, r2, r11, r3
    umaal r0, r2, r12, r3
    lsr r12, r10, #7
    lsr r2, r9, #7
    eor r2, r2, r10, lsl #25
    eor r11, r2, r9
    eor lr, r12, r10
    eor lr, lr, r9, lsl #25
    eors r12, r12, lr, lsr #1
    eor r2, r2, r11, rrx
    eor r12, r12, r11, lsl #31
    umlal r6, r5, r2, r3
    umaal r5, r12, r0, r3
    lsrs r0, r7, #6
    eor r0, r0, r7, lsr #19
    eor r0, r0, r4, lsl #13
    eor r0, r0, r4, lsr #29
    eor r0, r0, r7, lsl #3
    eor r4, r4, r7
    eor r2, r0, r4, lsr #6
    eor r2, r2, r4, ror #19
    eor r2, r2, r4, ror #29
    eor r2, r2, r7, lsl #26
    ldr r4, [sp, #104]
    ldr r12, [sp, #108]
    ldr r11, [sp, #168]
    ldr r7, [sp, #172]
    str r6, [sp, #152]
    str r5, [sp, #156]
    umaal r9, r2, r4, r3
    umaal r12, r2, r0, r3
    lsrs r0, r7, #7
    lsr r2, r11, #7
    eor r2, r2, r7, lsl #25
    eor r4, r2, r11
    eor lr, r0, r7
    eor lr, lr, r11, lsl #25
    eors r0, r0, lr, lsr #1
    eor r2, r2, r4, rrx
    eor r0, r0, r4, lsl #31
    umlal r9, r10, r2, r3
    umaal r10, r0, r12, r3
    lsrs r0, r5, #6
    eor r0, r0, r5, lsr #19
    eor r0, r0, r6, lsl #13
    eor r0, r0, r6, lsr #29
    eor r0, r0, r5, lsl #3
    eor r6, r6, r5
    eor r4, r0, r6, lsr #6
    eor r4, r4, r6, ror #19
    eor r2, r4, r6, ror #29
    eor r2, r2, r5, lsl #26
    ldr r12, [sp, #112]
    ldr r5, [sp, #116]
    ldr r6, [sp, #176]
    ldr r4, [sp, #180]
    str r9, [sp, #160]
    str r10, [sp, #164]
    umaal r11, r2, r12, r3
    umaal r5, r2, r0, r3
    lsrs r0, r4, #7
    lsrs r2, r6, #7
    eor r2, r2, r4, lsl #25
    eor r12, r2, r6
    eor lr, r0, r4
    eor lr, lr, r6, lsl #25
    eors r0, r0, lr, lsr #1
    eor r2, r2, r12, rrx
    eor r0, r0, r12, lsl #31
    umlal r11, r7, r2, r3
    umaal r7, r0, r5, r3
    lsr r0, r10, #6
    eor r0, r0, r10, lsr #19
    eor r0, r0, r9, lsl #13
    eor r0, r0, r9, lsr #29
    eor r12, r0, r10, lsl #3
    eor r2, r9, r10
    eor r0, r12, r2, lsr #6
    eor r0, r0, r2, ror #19
    eor r2, r0, r2, ror #29
    eor r2, r2, r10, lsl #26
    ldr r0, [sp, #124]
    ldr r5, [sp, #184]
    ldr r10, [sp, #188]
    str r11, [sp, #168]
    str r7, [sp, #172]
    umaal r6, r2, r8, r3
    umaal r0, r2, r12, r3
    lsr r12, r10, #7
    lsrs r2, r5, #7
    eor r2, r2, r10, lsl #25
    eor r8, r2, r5
    eor lr, r12, r10
    eor lr, lr, r5, lsl #25
    eors r12, r12, lr, lsr #1
    eor r2, r2, r8, rrx
    eor r12, r12, r8, lsl #31
    umlal r6, r4, r2, r3
    umaal r4, r12, r0, r3
    lsrs r0, r7, #6
    eor r0, r0, r7, lsr #19
    eor r0, r0, r11, lsl #13
    eor r0, r0, r11, lsr #29
    eor r12, r0, r7, lsl #3
    eor r2, r11, r7
    eor r0, r12, r2, lsr #6
    eor r0, r0, r2, ror #19
    eor r2, r0, r2, ror #29
    eor r2, r2, r7, lsl #26
    ldr r0, [sp, #128]
    ldr r11, [sp, #132]
    ldr.w r7, [sp, #192]
    ldr r8, [sp, #196]
    str r6, [sp, #176]
    str r4, [sp, #180]
    umaal r5, r2, r0, r3
    umaal r11, r2, r12, r3
    lsr r0, r8, #7
    lsrs r2, r7, #7
    eor r2, r2, r8, lsl #25
    eor r12, r2, r7
    eor lr, r0, r8
    eor lr, lr, r7, lsl #25
    eors r0, r0, lr, lsr #1
    eor r2, r2, r12, rrx
    eor r0, r0, r12, lsl #31
    umlal r5, r10, r2, r3
    umaal r10, r0, r11, r3
    lsrs r0, r4, #6
    eor r0, r0, r4, lsr #19
    eor r0, r0, r6, lsl #13
    eor r0, r0, r6, lsr #29
    eor r0, r0, r4, lsl #3
    eors r6, r6, r4
    eor r12, r0, r6, lsr #6
    eor r12, r12, r6, ror #19
    eor r2, r12, r6, ror #29
    eor r2, r2, r4, lsl #26
    ldr r4, [sp, #136]
    ldr r11, [sp, #140]
    ldr r12, [sp, #200]
    ldr r6, [sp, #204]
    str r5, [sp, #184]
    str r10, [sp, #188]
    umaal r7, r2, r4, r3
    umaal r11, r2, r0, r3
    lsr r0, r6, #7
    lsr r2, r12, #7
    eor r2, r2, r6, lsl #25
    eor r4, r2, r12
    eor lr, r0, r6
    eor lr, lr, r12, lsl #25
    eors r0, r0, lr, lsr #1
    eor r2, r2, r4, rrx
    eor r0, r0, r4, lsl #31
    umlal r7, r8, r2, r3
    umaal r8, r0, r11, r3
    lsr r0, r10, #6
    eor r0, r0, r10, lsr #19
    eor r0, r0, r5, lsl #13
    eor r0, r0, r5, lsr #29
    eor r0, r0, r10, lsl #3
    eor r2, r5, r10
    eor r4, r0, r2, lsr #6
    eor r4, r4, r2, ror #19
    eor r2, r4, r2, ror #29
    eor r2, r2, r10, lsl #26
    ldr r4, [sp, #144]
    ldr r5, [sp, #148]
    ldr r11, [sp, #208]
    ldr r10, [sp, #212]
    str r7, [sp, #192]
    str r8, [sp, #196]
    umaal r12, r2, r4, r3
    umaal r5, r2, r0, r3
    lsr r0, r10, #7
    lsr r2, r11, #7
    eor r2, r2, r10, lsl #25
    eor r4, r2, r11
    eor lr, r0, r10
    eor lr, lr, r11, lsl #25
    eors r0, r0, lr, lsr #1
    eor r2, r2, r4, rrx
    eor r0, r0, r4, lsl #31
    umlal r12, r6, r2, r3
    umaal r6, r0, r5, r3
    lsr r0, r8, #6
    eor r0, r0, r8, lsr #19
    eor r0, r0, r7, lsl #13
    eor r0, r0, r7, lsr #29
    eor r0, r0, r8, lsl #3
    eor r2, r7, r8
    eor r4, r0, r2, lsr #6
    eor r4, r4, r2, ror #19
    eor r2, r4, r2, ror #29
    eor r8, r2, r8, lsl #26
    ldr r4, [sp, #152]
    ldr r5, [sp, #156]
    ldr r7, [sp, #216]
    ldr.w r2, [sp, #220]
    str r12, [sp, #200]
    str r6, [sp, #204]
    umaal r11, r8, r4, r3
    umaal r5, r8, r0, r3
    lsrs r0, r2, #7
    lsr r8, r7, #7
    eor r8, r8, r2, lsl #25
    eor r4, r8, r7
    eor lr, r0, r2
    eor lr, lr, r7, lsl #25
    eors r0, r0, lr, lsr #1
    eor r8, r8, r4, rrx
    eor r0, r0, r4, lsl #31
    umlal r11, r10, r8, r3
    umaal r10, r0, r5, r3
    lsrs r0, r6, #6
    eor r0, r0, r6, lsr #19
    eor r0, r0, r12, lsl #13
    eor r0, r0, r12, lsr #29
    eor r0, r0, r6, lsl #3
    eor r12, r12, r6
    eor r4, r0, r12, lsr #6
    eor r4, r4, r12, ror #19
    eor r8, r4, r12, ror #29
    eor r8, r8, r6, lsl #26
    ldr r4, [sp, #164]
    ldr r5, [sp, #96]
    ldr r6, [sp, #100]
    str r11, [sp, #208]
    str r10, [sp, #212]
    umaal r7, r8, r9, r3
    umaal r4, r8, r0, r3
    lsrs r0, r6, #7
    lsr r8, r5, #7
    eor r8, r8, r6, lsl #25
    eor r11, r8, r5
    eors r6, r0, r6
    eor r5, r6, r5, lsl #25
    eors r0, r0, r5, lsr #1
    eor r8, r8, r11, rrx
    eor r0, r0, r11, lsl #31
    umlal r7, r2, r8, r3
    umaal r2, r0, r4, r3
    str r7, [sp, #216]
    str r2, [sp, #220]
    vmov r8, r11, s2, s3                // [bw] reload
    b sixteen_rounds
feed_forward:
    vmov lr, r10, s15, s16              // [bw] reload
    ldr r12, [r10, #0]
    ldr r11, [r10, #4]
    adds r12, r12, lr
    vmov lr, s7                         // [bw] reload
    adc lr, r11, lr
    str r12, [r10, #0]
    vmov r0, s9                         // [bw] reload
    ldr r12, [r10, #8]
    ldr r11, [r10, #12]
    str lr, [r10, #4]
    adds r12, r12, r0
    vmov lr, s1                         // [bw] reload
    adc lr, r11, lr
    str r12, [r10, #8]
    vmov r0, s8                         // [bw] reload
    ldr r12, [r10, #16]
    ldr r11, [r10, #20]
    str lr, [r10, #12]
    adds r12, r12, r0
    vmov lr, s0                         // [bw] reload
    adc lr, r11, lr
    str r12, [r10, #16]
    vmov r0, s14                        // [bw] reload
    ldr r12, [r10, #24]
    ldr r11, [r10, #28]
    str lr, [r10, #20]
    adds r12, r12, r0
    vmov lr, s6                         // [bw] reload
    adc lr, r11, lr
    str r12, [r10, #24]
    vmov r0, s13                        // [bw] reload
    ldr r12, [r10, #32]
    ldr r11, [r10, #36]
    str lr, [r10, #28]
    adds r12, r12, r0
    vmov lr, s5                         // [bw] reload
    adc lr, r11, lr
    str r12, [r10, #32]
    vmov r0, s12                        // [bw] reload
    ldr r12, [r10, #40]
    ldr r11, [r10, #44]
    str lr, [r10, #36]
    adds r12, r12, r0
    vmov lr, s4                         // [bw] reload
    adc lr, r11, lr
    str r12, [r10, #40]
    vmov r0, s11                        // [bw] reload
    ldr r12, [r10, #48]
    ldr r11, [r10, #52]
    str lr, [r10, #44]
    adds r12, r12, r0
    vmov lr, s3                         // [bw] reload
    str r12, [r10, #48]
    adc lr, r11, lr
    ldr r12, [r10, #56]
    str lr, [r10, #52]
    vmov lr, s10                        // [bw] reload
    adds r12, r12, lr
    vmov lr, s2                         // [bw] reload
    ldr r11, [r10, #60]
    str r12, [r10, #56]
    adc lr, r11, lr
    str lr, [r10, #60]
    vmov r0, s21                        // [bw] reload
    subs r0, #1
    vmov s21, r0                        // [bw] spill
    bne next_block
    add sp, sp, #32
    vpop {d8-d15}
    add sp, sp, #128
    pop    {r4-r11, pc}
    .size sha512_blocks_m4, . - sha512_blocks_m4

    .section .rodata.sha512_blocks_m4, "a", %progbits
    .balign 4
sha512_blocks_m4_constants:
    .word 3609767458, 1116352408, 602891725, 1899447441, 3964484399, 3049323471, 2173295548, 3921009573
    .word 4081628472, 961987163, 3053834265, 1508970993, 2937671579, 2453635748, 3664609560, 2870763221
    .word 2734883394, 3624381080, 1164996542, 310598401, 1323610764, 607225278, 3590304994, 1426881987
    .word 4068182383, 1925078388, 991336113, 2162078206, 633803317, 2614888103, 3479774868, 3248222580
    .word 2666613458, 3835390401, 944711139, 4022224774, 2341262773, 264347078, 2007800933, 604807628
    .word 1495990901, 770255983, 1856431235, 1249150122, 3175218132, 1555081692, 2198950837, 1996064986
    .word 3999719339, 2554220882, 766784016, 2821834349, 2566594879, 2952996808, 3203337956, 3210313671
    .word 1034457026, 3336571891, 2466948901, 3584528711, 3758326383, 113926993, 168717936, 338241895
    .word 1188179964, 666307205, 1546045734, 773529912, 1522805485, 1294757372, 2643833823, 1396182291
    .word 2343527390, 1695183700, 1014477480, 1986661051, 1206759142, 2177026350, 344077627, 2456956037
    .word 1290863460, 2730485921, 3158454273, 2820302411, 3505952657, 3259730800, 106217008, 3345764771
    .word 3606008344, 3516065817, 1432725776, 3600352804, 1467031594, 4094571909, 851169720, 275423344
    .word 3100823752, 430227734, 1363258195, 506948616, 3750685593, 659060556, 3785050280, 883997877
    .word 3318307427, 958139571, 3812723403, 1322822218, 2003034995, 1537002063, 3602036899, 1747873779
    .word 1575990012, 1955562222, 1125592928, 2024104815, 2716904306, 2227730452, 442776044, 2361852424
    .word 593698344, 2428436474, 3733110249, 2756734187, 2999351573, 3204031479, 3815920427, 3329325298
    .word 3928383900, 3391569614, 566280711, 3515267271, 3454069534, 3940187606, 4000239992, 4118630271
    .word 1914138554, 116418474, 2731055270, 174292421, 3203993006, 289380356, 320620315, 460393269
    .word 587496836, 685471733, 1086792851, 852142971, 365543100, 1017036298, 2618297676, 1126000580
    .word 3409855158, 1288033470, 4234509866, 1501505948, 987167468, 1607167915, 1246189591, 1816402316
