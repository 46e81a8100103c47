// 192 times the inverse of the whole transform modulo 6984193.
// The coefficients come out in their natural order.
//
// void ntrup_mul_good_761_m4_inverse(int32_t a[64][3][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_761_m4_inverse, "ax", %progbits

    // a = c - b * w modulo q, by Barrett's method. r<w> holds w, and r<w_fraction> w / q * 2^32.
.macro multiply_subtract a, b, w, c
    smmulr r<quotient>, \b, r<\w\()_fraction>
    mls    \a, \b, r<\w>, \c
    mla    \a, r<quotient>, r<q>, \a
.endm

    // (a, b) = (a + b * w, a - b * w)
.macro radix2 a, b, w
    multiply_subtract \b, \b, \w, \a
    rsb    \a, \b, \a, lsl #1
.endm
    // The transform of length 3 with the cube root of 1 in r<cube_root>. As its powers add up to 0,
    // a + b * w + c * w^2 = (a - c) - (c - b) * w, and the last two outputs add up to 2 * a - b - c.
.macro radix3 a, b, c
    sub    r<ac>, \a, \c
    sub    r<cb>, \c, \b
    add    \a, \a, \b
    add    \a, \a, \c
    multiply_subtract \b, r<cb>, cube_root, r<ac>
    add    \c, r<cb>, r<ac>, lsl #1
    sub    \c, \c, \b
.endm
    // (a, b) = (a + b, a - b)
.macro plain a, b
    add    \a, \a, \b
    sub    \b, \a, \b, lsl #1
.endm
    // Two layers on four words. The first spans `far` bytes and the second `near`. The last word lies
    // `last` bytes past `base`, for strides that are too long for one pointer.
.macro radix4 near, far, base, last
    ldr    r<a0>, [r0]
    ldr    r<a1>, [r0, #\near]
    ldr    r<a2>, [r0, #\far]
    ldr    r<a3>, [\base, #\last]
    radix2 r<a0>, r<a2>, w0
    radix2 r<a1>, r<a3>, w0
    radix2 r<a0>, r<a1>, w1
    radix2 r<a2>, r<a3>, w2
    str    r<a1>, [r0, #\near]
    str    r<a2>, [r0, #\far]
    str    r<a3>, [\base, #\last]
    str    r<a0>, [r0], #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=15 modulus=6984193
// beatwise: in(r0)=s32[1536]:-5*q..5*q out(r0)=s32[1536]:-64*q..64*q
    .global ntrup_mul_good_761_m4_inverse
    .type ntrup_mul_good_761_m4_inverse, %function
    .p2align 2
ntrup_mul_good_761_m4_inverse:
    push   {r4-r11, lr}
    movw lr, #37377
    movt lr, #106
    movw r2, #62584
    movt r2, #65483
    movw r1, #40532
    movt r1, #33530
    movw r7, #11834
    movt r7, #65507
    vmov s3, r7                         // [bw] spill
    movw r9, #22089
    movt r9, #47813
    vmov s2, r9                         // [bw] spill
    mov    r6, #16
join_groups:
    vmov   s5, r6                       // [bw] spill
    mov    r7, #8
join:
    // [bw] kernel: 106 modelled cycles a pass on cortex-m4, bound 104
    ldr r3, [r0, #0]
    ldr r4, [r0, #64]
    ldr r5, [r0, #32]
    ldr r6, [r0, #96]
    ldr r8, [r0, #160]
    ldr r9, [r0, #128]
    sub    r10, r3, r4
    add    r3, r3, r5
    sub    r5, r4, r5
    add    r3, r3, r4
    smmulr r4, r5, r1
    mls    r11, r5, r2, r10
    mla    r4, r4, lr, r11
    add    r5, r5, r10, lsl #1
    subs   r5, r5, r4
    sub    r10, r6, r8
    add    r6, r6, r9
    sub    r9, r8, r9
    add    r6, r6, r8
    add    r3, r3, r6
    sub    r6, r3, r6, lsl #1
    vmov   s6, r6                       // [bw] spill
    smmulr r6, r9, r1
    mls    r8, r9, r2, r10
    mla    r6, r6, lr, r8
    add    r8, r9, r10, lsl #1
    sub    r8, r8, r6
    add    r4, r4, r6
    sub    r6, r4, r6, lsl #1
    vmov   s7, r6                       // [bw] spill
    add    r5, r5, r8
    vmov   s8, r5                       // [bw] spill
    sub    r5, r5, r8, lsl #1
    vmov   s9, r5                       // [bw] spill
    ldr r8, [r0, #192]
    ldr r6, [r0, #256]
    ldr r5, [r0, #224]
    ldr r9, [r0, #288]
    ldr r10, [r0, #352]
    ldr r11, [r0, #320]
    sub    r12, r8, r6
    add    r8, r8, r5
    subs   r5, r6, r5
    add    r8, r8, r6
    mls    r6, r5, r2, r12
    add    r12, r5, r12, lsl #1
    smmulr r5, r5, r1
    mla    r6, r5, lr, r6
    sub    r5, r12, r6
    sub    r12, r9, r10
    add    r9, r9, r11
    sub    r11, r10, r11
    add    r9, r9, r10
    add    r8, r8, r9
    sub    r9, r8, r9, lsl #1
    add    r3, r3, r8
    str r3, [r0], #4
    sub    r3, r3, r8, lsl #1
    str r3, [r0, #188]
    smmulr r3, r11, r1
    mls    r8, r11, r2, r12
    mla    r8, r3, lr, r8
    add    r3, r11, r12, lsl #1
    sub    r3, r3, r8
    add    r6, r6, r8
    sub    r8, r6, r8, lsl #1
    add    r4, r4, r6
    sub    r6, r4, r6, lsl #1
    str r4, [r0, #124]
    str r6, [r0, #316]
    adds   r4, r5, r3
    sub    r5, r4, r3, lsl #1
    vmov   r6, s8                       // [bw] reload
    add    r6, r6, r4
    sub    r4, r6, r4, lsl #1
    str r4, [r0, #60]
    str r6, [r0, #252]
    vmov r4, s2                         // [bw] reload
    smmulr r6, r9, r4
    vmov r3, s3                         // [bw] reload
    vmov r10, s6                        // [bw] reload
    mls    r9, r9, r3, r10
    mla    r6, r6, lr, r9
    rsb    r9, r6, r10, lsl #1
    str r6, [r0, #92]
    str r9, [r0, #284]
    smmulr r6, r8, r4
    vmov r9, s7                         // [bw] reload
    mls    r8, r8, r3, r9
    mla    r8, r6, lr, r8
    rsb    r6, r8, r9, lsl #1
    str r6, [r0, #28]
    str r8, [r0, #220]
    smmulr r8, r5, r4
    vmov r4, s9                         // [bw] reload
    mls    r5, r5, r3, r4
    mla    r3, r8, lr, r5
    rsb    r4, r3, r4, lsl #1
    str r4, [r0, #156]
    str r3, [r0, #348]
    subs   r7, #1
    bne    join
    add r0, r0, #352
    vmov r4, s5                         // [bw] reload
    subs   r6, r4, #1
    bne    join_groups
    sub r0, r0, #6144
    movs   r6, #4
middle_groups:
    vmov   s5, r6                       // [bw] spill
    movw r11, #:lower16:.Lmiddle_twiddles
    movt r11, #:upper16:.Lmiddle_twiddles
    mov    r12, #12
    vmov   s1, r12                      // [bw] spill
    .p2align 2
middle:
    // [bw] kernel: 205 modelled cycles a pass on cortex-m4, bound 204
    ldr r3, [r11], #4
    ldr    r2, [r0, #384]
    ldr r1, [r11], #4
    ldr.w  r7, [r0]
    ldr    r4, [r0, #1152]
    ldr r5, [r11], #4
    ldr    r6, [r0, #768]
    ldr r8, [r11], #4
    smmulr r10, r2, r1
    mls    r12, r2, r3, r7
    mla    r2, r10, lr, r12
    rsb    r7, r2, r7, lsl #1
    smmulr r12, r4, r1
    mls    r4, r4, r3, r6
    mla    r4, r12, lr, r4
    rsb    r10, r4, r6, lsl #1
    smmulr r12, r10, r8
    mls    r10, r10, r5, r7
    mla    r6, r12, lr, r10
    ldr    r9, [r0, #388]
    ldr r10, [r11], #4
    str    r6, [r0, #768]
    rsb    r12, r6, r7, lsl #1
    mls    r6, r4, r10, r2
    ldr r7, [r11], #4
    str    r12, [r0], #4
    smmulr r4, r4, r7
    mla    r4, r4, lr, r6
    rsb    r12, r4, r2, lsl #1
    smmulr r6, r9, r1
    ldr.w  r2, [r0]
    str    r12, [r0, #380]
    mls    r12, r9, r3, r2
    mla    r12, r6, lr, r12
    rsb    r2, r12, r2, lsl #1
    ldr    r6, [r0, #1152]
    ldr    r9, [r0, #768]
    str    r4, [r0, #1148]
    smmulr r4, r6, r1
    mls    r6, r6, r3, r9
    mla    r4, r4, lr, r6
    rsb    r6, r4, r9, lsl #1
    smmulr r9, r6, r8
    mls    r6, r6, r5, r2
    mla    r6, r9, lr, r6
    rsb    r2, r6, r2, lsl #1
    str    r6, [r0, #768]
    str    r2, [r0], #4
    smmulr r6, r4, r7
    mls    r4, r4, r10, r12
    mla    r4, r6, lr, r4
    rsb    r12, r4, r12, lsl #1
    ldr    r2, [r0, #384]
    ldr.w  r6, [r0]
    str    r12, [r0, #380]
    smmulr r9, r2, r1
    mls    r2, r2, r3, r6
    mla    r2, r9, lr, r2
    rsb    r6, r2, r6, lsl #1
    ldr    r9, [r0, #1152]
    ldr    r12, [r0, #768]
    str    r4, [r0, #1148]
    smmulr r4, r9, r1
    mls    r9, r9, r3, r12
    mla    r4, r4, lr, r9
    rsb    r12, r4, r12, lsl #1
    smmulr r9, r12, r8
    mls    r12, r12, r5, r6
    mla    r12, r9, lr, r12
    rsb    r6, r12, r6, lsl #1
    str    r12, [r0, #768]
    str    r6, [r0], #4
    smmulr r6, r4, r7
    mls    r12, r4, r10, r2
    mla    r4, r6, lr, r12
    rsb    r12, r4, r2, lsl #1
    ldr    r2, [r0, #384]
    ldr.w  r6, [r0]
    str    r12, [r0, #380]
    smmulr r9, r2, r1
    mls    r12, r2, r3, r6
    mla    r2, r9, lr, r12
    rsb    r6, r2, r6, lsl #1
    ldr    r12, [r0, #1152]
    ldr    r9, [r0, #768]
    str    r4, [r0, #1148]
    smmulr r4, r12, r1
    mls    r12, r12, r3, r9
    mla    r4, r4, lr, r12
    rsb    r12, r4, r9, lsl #1
    smmulr r9, r12, r8
    mls    r12, r12, r5, r6
    mla    r12, r9, lr, r12
    rsb    r6, r12, r6, lsl #1
    str    r12, [r0, #768]
    str    r6, [r0], #4
    smmulr r12, r4, r7
    mls    r4, r4, r10, r2
    mla    r4, r12, lr, r4
    rsb    r12, r4, r2, lsl #1
    ldr    r2, [r0, #384]
    ldr.w  r6, [r0]
    str    r12, [r0, #380]
    smmulr r9, r2, r1
    mls    r12, r2, r3, r6
    mla    r2, r9, lr, r12
    rsb    r6, r2, r6, lsl #1
    ldr    r12, [r0, #1152]
    ldr    r9, [r0, #768]
    str    r4, [r0, #1148]
    smmulr r4, r12, r1
    mls    r12, r12, r3, r9
    mla    r4, r4, lr, r12
    rsb    r9, r4, r9, lsl #1
    smmulr r12, r9, r8
    mls    r9, r9, r5, r6
    mla    r9, r12, lr, r9
    rsb    r12, r9, r6, lsl #1
    str    r9, [r0, #768]
    str    r12, [r0], #4
    smmulr r6, r4, r7
    mls    r12, r4, r10, r2
    mla    r12, r6, lr, r12
    rsb    r2, r12, r2, lsl #1
    ldr    r4, [r0, #384]
    ldr.w  r6, [r0]
    str    r2, [r0, #380]
    smmulr r2, r4, r1
    mls    r4, r4, r3, r6
    mla    r2, r2, lr, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #1152]
    ldr    r9, [r0, #768]
    str    r12, [r0, #1148]
    smmulr r12, r6, r1
    mls    r6, r6, r3, r9
    mla    r6, r12, lr, r6
    rsb    r12, r6, r9, lsl #1
    smmulr r9, r12, r8
    mls    r12, r12, r5, r4
    mla    r9, r9, lr, r12
    rsb    r12, r9, r4, lsl #1
    str    r9, [r0, #768]
    str    r12, [r0], #4
    smmulr r12, r6, r7
    mls    r4, r6, r10, r2
    mla    r12, r12, lr, r4
    rsb    r2, r12, r2, lsl #1
    ldr    r4, [r0, #384]
    ldr.w  r6, [r0]
    str    r2, [r0, #380]
    smmulr r2, r4, r1
    mls    r4, r4, r3, r6
    mla    r2, r2, lr, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #1152]
    ldr    r9, [r0, #768]
    str    r12, [r0, #1148]
    smmulr r12, r6, r1
    mls    r6, r6, r3, r9
    mla    r6, r12, lr, r6
    rsb    r12, r6, r9, lsl #1
    smmulr r9, r12, r8
    mls    r12, r12, r5, r4
    mla    r9, r9, lr, r12
    rsb    r12, r9, r4, lsl #1
    str    r9, [r0, #768]
    str    r12, [r0], #4
    smmulr r4, r6, r7
    mls    r12, r6, r10, r2
    mla    r4, r4, lr, r12
    rsb    r2, r4, r2, lsl #1
    ldr    r12, [r0, #384]
    ldr.w  r6, [r0]
    ldr    r9, [r0, #1152]
    str    r2, [r0, #380]
    vmov   r2, s1                       // [bw] reload
    subs.w r2, r2, #1
    vmov   s1, r2                       // [bw] spill
    smmulr r2, r12, r1
    mls    r12, r12, r3, r6
    mla    r2, r2, lr, r12
    ldr    r12, [r0, #768]
    str    r4, [r0, #1148]
    rsb    r4, r2, r6, lsl #1
    smmulr r1, r9, r1
    mls    r3, r9, r3, r12
    mla    r1, r1, lr, r3
    rsb    r3, r1, r12, lsl #1
    smmulr r12, r3, r8
    mls    r3, r3, r5, r4
    mla    r3, r12, lr, r3
    rsb    r4, r3, r4, lsl #1
    smmulr r12, r1, r7
    mls    r1, r1, r10, r2
    mla    r12, r12, lr, r1
    rsb    r1, r12, r2, lsl #1
    str    r3, [r0, #768]
    str    r1, [r0, #384]
    str    r12, [r0, #1152]
    str    r4, [r0], #4
    bne    middle
    add r0, r0, #1152
    vmov r12, s5                        // [bw] reload
    subs   r6, r12, #1
    bne    middle_groups
    sub r0, r0, #6144
    movw r12, #:lower16:.Llast_twiddles
    movt r12, #:upper16:.Llast_twiddles
    vmov s0, r12                        // [bw] spill
    mov    r1, #48
    vmov   s4, r1                       // [bw] spill
    .p2align 2
last:
    // [bw] kernel: 208 modelled cycles a pass on cortex-m4, bound 207
    vmov   r9, s0                       // [bw] reload
    add r4, r0, #1536
    ldr r5, [r9], #4
    ldr    r7, [r4, #3072]
    ldr r3, [r9], #4
    ldr    r12, [r0, #1536]
    ldr.w  r1, [r0]
    ldr r6, [r9], #4
    ldr    r2, [r0, #3072]
    ldr r8, [r9], #4
    smmulr r11, r12, r3
    mls    r12, r12, r5, r1
    mla    r10, r11, lr, r12
    rsb    r1, r10, r1, lsl #1
    smmulr r11, r7, r3
    mls    r7, r7, r5, r2
    mla    r11, r11, lr, r7
    rsb    r2, r11, r2, lsl #1
    smmulr r12, r2, r8
    mls    r2, r2, r6, r1
    mla    r12, r12, lr, r2
    ldr    r2, [r4, #3076]
    ldr r7, [r9], #4
    str    r12, [r0, #3072]
    rsb    r1, r12, r1, lsl #1
    ldr r12, [r9], #4
    str    r1, [r0], #4
    mls    r1, r11, r7, r10
    smmulr r11, r11, r12
    mla    r1, r11, lr, r1
    rsb    r10, r1, r10, lsl #1
    str    r10, [r0, #1532]
    vmov   s0, r9                       // [bw] spill
    ldr    r11, [r0, #1536]
    ldr    r9, [r0]
    ldr    r10, [r0, #3072]
    str    r1, [r4, #3072]
    smmulr r1, r11, r3
    mls    r11, r11, r5, r9
    mla    r1, r1, lr, r11
    smmulr r11, r2, r3
    rsb    r9, r1, r9, lsl #1
    mls    r2, r2, r5, r10
    mla    r2, r11, lr, r2
    rsb    r10, r2, r10, lsl #1
    smmulr r11, r10, r8
    mls    r10, r10, r6, r9
    mla    r10, r11, lr, r10
    rsb    r9, r10, r9, lsl #1
    str    r10, [r0, #3072]
    str    r9, [r0], #4
    smmulr r9, r2, r12
    mls    r2, r2, r7, r1
    mla    r2, r9, lr, r2
    rsb    r10, r2, r1, lsl #1
    ldr    r11, [r4, #3080]
    ldr    r9, [r0, #1536]
    ldr.w  r1, [r0]
    str    r10, [r0, #1532]
    smmulr r10, r9, r3
    mls    r9, r9, r5, r1
    mla    r9, r10, lr, r9
    rsb    r1, r9, r1, lsl #1
    ldr    r10, [r0, #3072]
    str    r2, [r4, #3076]
    smmulr r2, r11, r3
    mls    r11, r11, r5, r10
    mla    r11, r2, lr, r11
    rsb    r2, r11, r10, lsl #1
    smmulr r10, r2, r8
    mls    r2, r2, r6, r1
    mla    r10, r10, lr, r2
    rsb    r1, r10, r1, lsl #1
    str    r10, [r0, #3072]
    str    r1, [r0], #4
    smmulr r10, r11, r12
    mls    r11, r11, r7, r9
    mla    r10, r10, lr, r11
    rsb    r9, r10, r9, lsl #1
    ldr    r11, [r4, #3084]
    ldr    r2, [r0, #1536]
    ldr.w  r1, [r0]
    str    r9, [r0, #1532]
    smmulr r9, r2, r3
    mls    r2, r2, r5, r1
    mla    r9, r9, lr, r2
    rsb    r2, r9, r1, lsl #1
    ldr    r1, [r0, #3072]
    str    r10, [r4, #3080]
    smmulr r10, r11, r3
    mls    r11, r11, r5, r1
    mla    r10, r10, lr, r11
    rsb    r1, r10, r1, lsl #1
    smmulr r11, r1, r8
    mls    r1, r1, r6, r2
    mla    r1, r11, lr, r1
    rsb    r2, r1, r2, lsl #1
    str    r1, [r0, #3072]
    str    r2, [r0], #4
    smmulr r2, r10, r12
    mls    r1, r10, r7, r9
    mla    r2, r2, lr, r1
    rsb    r11, r2, r9, lsl #1
    ldr    r9, [r4, #3088]
    ldr    r10, [r0, #1536]
    ldr.w  r1, [r0]
    str    r11, [r0, #1532]
    smmulr r11, r10, r3
    mls    r10, r10, r5, r1
    mla    r11, r11, lr, r10
    rsb    r10, r11, r1, lsl #1
    ldr    r1, [r0, #3072]
    str    r2, [r4, #3084]
    smmulr r2, r9, r3
    mls    r9, r9, r5, r1
    mla    r2, r2, lr, r9
    rsb    r9, r2, r1, lsl #1
    smmulr r1, r9, r8
    mls    r9, r9, r6, r10
    mla    r9, r1, lr, r9
    rsb    r10, r9, r10, lsl #1
    str    r9, [r0, #3072]
    str    r10, [r0], #4
    smmulr r9, r2, r12
    mls    r2, r2, r7, r11
    mla    r2, r9, lr, r2
    rsb    r11, r2, r11, lsl #1
    ldr    r9, [r4, #3092]
    ldr    r10, [r0, #1536]
    ldr.w  r1, [r0]
    str    r11, [r0, #1532]
    smmulr r11, r10, r3
    mls    r10, r10, r5, r1
    mla    r11, r11, lr, r10
    rsb    r1, r11, r1, lsl #1
    ldr    r10, [r0, #3072]
    str    r2, [r4, #3088]
    smmulr r2, r9, r3
    mls    r9, r9, r5, r10
    mla    r2, r2, lr, r9
    rsb    r9, r2, r10, lsl #1
    smmulr r10, r9, r8
    mls    r9, r9, r6, r1
    mla    r10, r10, lr, r9
    rsb    r1, r10, r1, lsl #1
    str    r10, [r0, #3072]
    str    r1, [r0], #4
    smmulr r10, r2, r12
    mls    r2, r2, r7, r11
    mla    r2, r10, lr, r2
    rsb    r11, r2, r11, lsl #1
    ldr    r9, [r4, #3096]
    ldr    r10, [r0, #1536]
    ldr.w  r1, [r0]
    str    r11, [r0, #1532]
    smmulr r11, r10, r3
    mls    r10, r10, r5, r1
    mla    r11, r11, lr, r10
    rsb    r10, r11, r1, lsl #1
    ldr    r1, [r0, #3072]
    str    r2, [r4, #3092]
    smmulr r2, r9, r3
    mls    r9, r9, r5, r1
    mla    r2, r2, lr, r9
    rsb    r9, r2, r1, lsl #1
    smmulr r1, r9, r8
    mls    r9, r9, r6, r10
    mla    r9, r1, lr, r9
    rsb    r10, r9, r10, lsl #1
    str    r9, [r0, #3072]
    str    r10, [r0], #4
    smmulr r9, r2, r12
    mls    r2, r2, r7, r11
    mla    r2, r9, lr, r2
    rsb    r1, r2, r11, lsl #1
    ldr    r9, [r4, #3100]
    ldr    r10, [r0, #1536]
    ldr    r11, [r0]
    str    r1, [r0, #1532]
    vmov   r1, s4                       // [bw] reload
    subs.w r1, r1, #1
    vmov   s4, r1                       // [bw] spill
    ldr    r1, [r0, #3072]
    str    r2, [r4, #3096]
    smmulr r2, r10, r3
    smmulr r3, r9, r3
    mls    r10, r10, r5, r11
    mla    r2, r2, lr, r10
    rsb    r11, r2, r11, lsl #1
    mls    r5, r9, r5, r1
    mla    r9, r3, lr, r5
    rsb    r1, r9, r1, lsl #1
    smmulr r3, r1, r8
    mls    r1, r1, r6, r11
    mla    r10, r3, lr, r1
    rsb    r11, r10, r11, lsl #1
    smmulr r12, r9, r12
    mls    r1, r9, r7, r2
    mla    r12, r12, lr, r1
    rsb    r1, r12, r2, lsl #1
    str    r10, [r0, #3072]
    str    r1, [r0, #1536]
    str    r12, [r4, #3100]
    str    r11, [r0], #4
    bne    last

    pop    {r4-r11, pc}
    .size ntrup_mul_good_761_m4_inverse, . - ntrup_mul_good_761_m4_inverse

    .section .rodata.ntrup_mul_good_761_m4_inverse, "a", %progbits
    .balign 4
.Lmiddle_twiddles:
    .word 1, 615, 1, 615, 1888710, 1161472439, 1189439, 731451952
    .word 2631832, 1618459336, -1472661, -905620855, -1888710, -1161472439, 1189439, 731451952
    .word -2249918, -1383599255, 2249918, 1383599255, -2474861, -1521929170, 2161414, 1329173241
    .word -1, -615, -1888710, -1161472439, 1, 615, -1189439, -731451952
    .word 1472661, 905620855, 2631832, 1618459336, 1888710, 1161472439, 2249918, 1383599255
    .word 1189439, 731451952, -2249918, -1383599255, -2161414, -1329173241, -2474861, -1521929170
    .word 1, 615, -1, -615, -1888710, -1161472439, 1189439, 731451952
    .word -2631832, -1618459336, 1472661, 905620855, -1888710, -1161472439, -1189439, -731451952
    .word 2249918, 1383599255, 2249918, 1383599255, 2474861, 1521929170, -2161414, -1329173241
    .balign 4
.Llast_twiddles:
    .word 1, 615, 1, 615, 1888710, 1161472439, 1896777, 1166433285
    .word 1806736, 1111062084, 476883, 293261783, 2631832, 1618459336, 1896777, 1166433285
    .word -3285557, -2020471064, -2430637, -1494733382, -594596, -365650029, -3081918, -1895242159
    .word 1189439, 731451952, 2631832, 1618459336, -1472661, -905620855, -3326687, -2045764180
    .word -1547259, -951495299, 2489170, 1530728567, -2474861, -1521929170, -2430637, -1494733382
    .word -2475826, -1522522602, -1718679, -1056910956, 1503708, 924713375, 2126774, 1307871185
    .word -1888710, -1161472439, 1189439, 731451952, -2249918, -1383599255, 3285557, 2020471064
    .word 995969, 612476528, 2004142, 1232457973, 1472661, 905620855, -3326687, -2045764180
    .word 639662, 393363610, 2475826, 1522522602, -2320078, -1426744526, -1989250, -1223300057
    .word 2249918, 1383599255, -2474861, -1521929170, 2161414, 1329173241, -639662, -393363610
    .word -421236, -259041359, -2268351, -1394934728, -2161414, -1329173241, -1718679, -1056910956
    .word -928322, -570876640, 928322, 570876640, 922828, 567498075, 219379, 134908304
    .word -1, -615, -1888710, -1161472439, 1, 615, -1896777, -1166433285
    .word -476883, -293261783, 1806736, 1111062084, -2631832, -1618459336, 3285557, 2020471064
    .word 1896777, 1166433285, 2430637, 1494733382, 3081918, 1895242159, -594596, -365650029
    .word -1189439, -731451952, 1472661, 905620855, 2631832, 1618459336, 3326687, 2045764180
    .word -2489170, -1530728567, -1547259, -951495299, 2474861, 1521929170, 2475826, 1522522602
    .word -2430637, -1494733382, 1718679, 1056910956, -2126774, -1307871185, 1503708, 924713375
    .word 1888710, 1161472439, 2249918, 1383599255, 1189439, 731451952, -3285557, -2020471064
    .word -2004142, -1232457973, 995969, 612476528, -1472661, -905620855, -639662, -393363610
    .word -3326687, -2045764180, -2475826, -1522522602, 1989250, 1223300057, -2320078, -1426744526
    .word -2249918, -1383599255, -2161414, -1329173241, -2474861, -1521929170, 639662, 393363610
    .word 2268351, 1394934728, -421236, -259041359, 2161414, 1329173241, 928322, 570876640
    .word -1718679, -1056910956, -928322, -570876640, -219379, -134908304, 922828, 567498075
    .word 1, 615, -1, -615, -1888710, -1161472439, 1896777, 1166433285
    .word -1806736, -1111062084, -476883, -293261783, 2631832, 1618459336, -1896777, -1166433285
    .word 3285557, 2020471064, -2430637, -1494733382, 594596, 365650029, 3081918, 1895242159
    .word 1189439, 731451952, -2631832, -1618459336, 1472661, 905620855, -3326687, -2045764180
    .word 1547259, 951495299, -2489170, -1530728567, -2474861, -1521929170, 2430637, 1494733382
    .word 2475826, 1522522602, -1718679, -1056910956, -1503708, -924713375, -2126774, -1307871185
    .word -1888710, -1161472439, -1189439, -731451952, 2249918, 1383599255, 3285557, 2020471064
    .word -995969, -612476528, -2004142, -1232457973, 1472661, 905620855, 3326687, 2045764180
    .word -639662, -393363610, 2475826, 1522522602, 2320078, 1426744526, 1989250, 1223300057
    .word 2249918, 1383599255, 2474861, 1521929170, -2161414, -1329173241, -639662, -393363610
    .word 421236, 259041359, 2268351, 1394934728, -2161414, -1329173241, 1718679, 1056910956
    .word 928322, 570876640, 928322, 570876640, -922828, -567498075, -219379, -134908304
