// The last four layers of the transform modulo 6984193. a[c][r] becomes the
// remainder modulo X^8 - 219379^k * 3410823^r,
// where k is c with its six bits reversed.
//
// void ntrup_mul_good_761_m4_forward(int32_t a[64][3][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_761_m4_forward, "ax", %progbits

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
// beatwise: in(r0)=s32[1536]:-4*q..4*q out(r0)=s32[1536]:-8*q..8*q
    .global ntrup_mul_good_761_m4_forward
    .type ntrup_mul_good_761_m4_forward, %function
    .p2align 2
ntrup_mul_good_761_m4_forward:
    push   {r4-r11, lr}
    movw r1, #37377
    movt r1, #106
    movw r2, #:lower16:.Lforward_twiddles
    movt r2, #:upper16:.Lforward_twiddles
    mov    r5, #4
middle_groups:
    vmov   s2, r5                       // [bw] spill
    ldr r3, [r2, #4]
    ldr r5, [r2, #8]
    ldr r6, [r2, #12]
    ldr r4, [r2, #16]
    ldr.w r7, [r2, #20]
    ldr r8, [r2], #24
    vmov s0, r2                         // [bw] spill
    mov    r2, #12
middle:
    // [bw] kernel: 197 modelled cycles a pass on cortex-m4, bound 196
    ldr    r11, [r0]
    ldr    lr, [r0, #768]
    ldr    r12, [r0, #384]
    ldr    r9, [r0, #1152]
    mls    r10, lr, r8, r11
    smmulr lr, lr, r3
    mla    r10, lr, r1, r10
    mls    lr, r9, r8, r12
    smmulr r9, r9, r3
    mla    r9, r9, r1, lr
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #768]
    str    lr, [r0, #1148]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #384]
    ldr    lr, [r0, #1152]
    str    r9, [r0, #764]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #768]
    str    lr, [r0, #1148]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #384]
    ldr    lr, [r0, #1152]
    str    r9, [r0, #764]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #768]
    str    lr, [r0, #1148]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #384]
    ldr    lr, [r0, #1152]
    str    r9, [r0, #764]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #768]
    str    lr, [r0, #1148]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #384]
    ldr    lr, [r0, #1152]
    str    r9, [r0, #764]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #768]
    str    lr, [r0, #1148]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #384]
    ldr    lr, [r0, #1152]
    str    r9, [r0, #764]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #768]
    str    lr, [r0, #1148]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #384]
    ldr    lr, [r0, #1152]
    str    r9, [r0, #764]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    ldr    r11, [r0]
    str    lr, [r0, #1148]
    rsb    lr, lr, r10, lsl #1
    subs.w r2, r2, #1
    ldr    r9, [r0, #768]
    ldr    r12, [r0, #384]
    ldr    r10, [r0, #1152]
    str    lr, [r0, #764]
    mls    lr, r9, r8, r11
    smmulr r9, r9, r3
    mla    r9, r9, r1, lr
    mls    lr, r10, r8, r12
    smmulr r10, r10, r3
    mla    r10, r10, r1, lr
    rsb    r11, r9, r11, lsl #1
    rsb    lr, r10, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #384]
    str    lr, [r0], #4
    smmulr r12, r10, r7
    mls    lr, r10, r4, r9
    mla    lr, r12, r1, lr
    str    lr, [r0, #1148]
    rsb    lr, lr, r9, lsl #1
    str    lr, [r0, #764]
    bne    middle
    add r0, r0, #1152
    vmov lr, s2                         // [bw] reload
    subs   r5, lr, #1
    vmov   r2, s0                       // [bw] reload
    bne    middle_groups
    sub r0, r0, #6144
    movw r2, #:lower16:.Lforward_twiddles
    movt r2, #:upper16:.Lforward_twiddles
    mov    r5, #16
last_groups:
    vmov   s2, r5                       // [bw] spill
    ldr r3, [r2, #4]
    ldr r5, [r2, #8]
    ldr r6, [r2, #12]
    ldr r4, [r2, #16]
    ldr.w r7, [r2, #20]
    ldr r8, [r2], #24
    vmov s0, r2                         // [bw] spill
    mov    r2, #3
last:
    // [bw] kernel: 197 modelled cycles a pass on cortex-m4, bound 196
    ldr    r11, [r0]
    ldr    lr, [r0, #192]
    ldr    r12, [r0, #96]
    ldr    r9, [r0, #288]
    mls    r10, lr, r8, r11
    smmulr lr, lr, r3
    mla    r10, lr, r1, r10
    mls    lr, r9, r8, r12
    smmulr r9, r9, r3
    mla    r9, r9, r1, lr
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #192]
    str    lr, [r0, #284]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #96]
    ldr    lr, [r0, #288]
    str    r9, [r0, #188]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #192]
    str    lr, [r0, #284]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #96]
    ldr    lr, [r0, #288]
    str    r9, [r0, #188]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #192]
    str    lr, [r0, #284]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #96]
    ldr    lr, [r0, #288]
    str    r9, [r0, #188]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #192]
    str    lr, [r0, #284]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #96]
    ldr    lr, [r0, #288]
    str    r9, [r0, #188]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #192]
    str    lr, [r0, #284]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #96]
    ldr    lr, [r0, #288]
    str    r9, [r0, #188]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    rsb    r9, lr, r10, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #192]
    str    lr, [r0, #284]
    mls    r12, r10, r8, r11
    smmulr lr, r10, r3
    mla    r10, lr, r1, r12
    ldr    r12, [r0, #96]
    ldr    lr, [r0, #288]
    str    r9, [r0, #188]
    mls    r9, lr, r8, r12
    smmulr lr, lr, r3
    mla    r9, lr, r1, r9
    rsb    r11, r10, r11, lsl #1
    rsb    lr, r9, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r9, r7
    mls    lr, r9, r4, r10
    mla    lr, r12, r1, lr
    ldr    r11, [r0]
    str    lr, [r0, #284]
    rsb    lr, lr, r10, lsl #1
    subs.w r2, r2, #1
    ldr    r9, [r0, #192]
    ldr    r12, [r0, #96]
    ldr    r10, [r0, #288]
    str    lr, [r0, #188]
    mls    lr, r9, r8, r11
    smmulr r9, r9, r3
    mla    r9, r9, r1, lr
    mls    lr, r10, r8, r12
    smmulr r10, r10, r3
    mla    r10, r10, r1, lr
    rsb    r11, r9, r11, lsl #1
    rsb    lr, r10, r12, lsl #1
    mls    r12, lr, r5, r11
    smmulr lr, lr, r6
    mla    r12, lr, r1, r12
    rsb    lr, r12, r11, lsl #1
    str    r12, [r0, #96]
    str    lr, [r0], #4
    smmulr r12, r10, r7
    mls    lr, r10, r4, r9
    mla    lr, r12, r1, lr
    str    lr, [r0, #284]
    rsb    lr, lr, r9, lsl #1
    str    lr, [r0, #188]
    bne    last
    add r0, r0, #288
    vmov lr, s2                         // [bw] reload
    subs   r5, lr, #1
    vmov   r2, s0                       // [bw] reload
    bne    last_groups
    pop    {r4-r11, pc}
    .size ntrup_mul_good_761_m4_forward, . - ntrup_mul_good_761_m4_forward

    .section .rodata.ntrup_mul_good_761_m4_forward, "a", %progbits
    .balign 4
.Lforward_twiddles:
    .word 1, 615, 1, 615, 1888710, 1161472439, 1888710, 1161472439
    .word -2249918, -1383599255, -1189439, -731451952, -2249918, -1383599255, 2161414, 1329173241
    .word 2474861, 1521929170, -1189439, -731451952, -1472661, -905620855, -2631832, -1618459336
    .word 2161414, 1329173241, -928322, -570876640, 1718679, 1056910956, 2474861, 1521929170
    .word -2475826, -1522522602, 2430637, 1494733382, -1472661, -905620855, 639662, 393363610
    .word 3326687, 2045764180, -2631832, -1618459336, -3285557, -2020471064, -1896777, -1166433285
    .word -928322, -570876640, 219379, 134908304, -922828, -567498075, 1718679, 1056910956
    .word 2126774, 1307871185, -1503708, -924713375, -2475826, -1522522602, -1989250, -1223300057
    .word 2320078, 1426744526, 2430637, 1494733382, -3081918, -1895242159, 594596, 365650029
    .word 639662, 393363610, -2268351, -1394934728, 421236, 259041359, 3326687, 2045764180
    .word 2489170, 1530728567, 1547259, 951495299, -3285557, -2020471064, 2004142, 1232457973
    .word -995969, -612476528, -1896777, -1166433285, 476883, 293261783, -1806736, -1111062084
