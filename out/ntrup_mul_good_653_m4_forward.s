// The last four layers of the transform modulo 6984193. a[c][r] becomes the
// remainder modulo X^7 - 219379^k * 3410823^r,
// where k is c with its six bits reversed.
//
// void ntrup_mul_good_653_m4_forward(int32_t a[64][3][7]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_653_m4_forward, "ax", %progbits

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
// beatwise: in(r0)=s32[1344]:-4*q..4*q out(r0)=s32[1344]:-8*q..8*q
    .global ntrup_mul_good_653_m4_forward
    .type ntrup_mul_good_653_m4_forward, %function
    .p2align 2
ntrup_mul_good_653_m4_forward:
    push   {r4-r11, lr}
    movw lr, #37377
    movt lr, #106
    movw r11, #:lower16:.Lforward_twiddles
    movt r11, #:upper16:.Lforward_twiddles
    mov    r12, #4
middle_groups:
    vmov   s1, r12                      // [bw] spill
    ldr r3, [r11, #4]
    ldr r5, [r11, #8]
    ldr r6, [r11, #12]
    ldr r4, [r11, #16]
    ldr r2, [r11, #20]
    ldr r1, [r11], #24
    vmov s0, r11                        // [bw] spill
    mov    r7, #21
middle:
    // [bw] kernel: 101 modelled cycles a pass on cortex-m4, bound 100
    ldr    r8, [r0]
    ldr    r11, [r0, #672]
    ldr    r12, [r0, #336]
    ldr    r9, [r0, #1008]
    mls    r10, r11, r1, r8
    smmulr r11, r11, r3
    mla    r10, r11, lr, r10
    mls    r11, r9, r1, r12
    smmulr r9, r9, r3
    mla    r11, r9, lr, r11
    rsb    r8, r10, r8, lsl #1
    rsb    r9, r11, r12, lsl #1
    mls    r12, r9, r5, r8
    smmulr r9, r9, r6
    mla    r9, r9, lr, r12
    rsb    r12, r9, r8, lsl #1
    str    r9, [r0, #336]
    str    r12, [r0], #4
    smmulr r9, r11, r2
    mls    r12, r11, r4, r10
    mla    r9, r9, lr, r12
    rsb    r12, r9, r10, lsl #1
    ldr    r11, [r0]
    ldr    r8, [r0, #672]
    str    r9, [r0, #1004]
    mls    r10, r8, r1, r11
    smmulr r8, r8, r3
    mla    r8, r8, lr, r10
    ldr    r10, [r0, #336]
    ldr    r9, [r0, #1008]
    str    r12, [r0, #668]
    mls    r12, r9, r1, r10
    smmulr r9, r9, r3
    mla    r9, r9, lr, r12
    rsb    r12, r8, r11, lsl #1
    rsb    r11, r9, r10, lsl #1
    mls    r10, r11, r5, r12
    smmulr r11, r11, r6
    mla    r11, r11, lr, r10
    rsb    r12, r11, r12, lsl #1
    str    r11, [r0, #336]
    str    r12, [r0], #4
    smmulr r11, r9, r2
    mls    r12, r9, r4, r8
    mla    r12, r11, lr, r12
    rsb    r8, r12, r8, lsl #1
    ldr    r11, [r0]
    ldr    r10, [r0, #672]
    str    r12, [r0, #1004]
    mls    r12, r10, r1, r11
    smmulr r9, r10, r3
    mla    r9, r9, lr, r12
    ldr    r10, [r0, #336]
    ldr    r12, [r0, #1008]
    str    r8, [r0, #668]
    mls    r8, r12, r1, r10
    smmulr r12, r12, r3
    mla    r8, r12, lr, r8
    rsb    r11, r9, r11, lsl #1
    rsb    r10, r8, r10, lsl #1
    mls    r12, r10, r5, r11
    smmulr r10, r10, r6
    mla    r10, r10, lr, r12
    rsb    r12, r10, r11, lsl #1
    str    r10, [r0, #336]
    str    r12, [r0], #4
    smmulr r11, r8, r2
    mls    r12, r8, r4, r9
    mla    r12, r11, lr, r12
    rsb    r8, r12, r9, lsl #1
    ldr    r11, [r0]
    str    r12, [r0, #1004]
    subs.w r7, r7, #1
    ldr    r9, [r0, #672]
    ldr    r12, [r0, #336]
    ldr    r10, [r0, #1008]
    str    r8, [r0, #668]
    mls    r8, r9, r1, r11
    smmulr r9, r9, r3
    mla    r8, r9, lr, r8
    mls    r9, r10, r1, r12
    smmulr r10, r10, r3
    mla    r9, r10, lr, r9
    rsb    r10, r8, r11, lsl #1
    rsb    r12, r9, r12, lsl #1
    mls    r11, r12, r5, r10
    smmulr r12, r12, r6
    mla    r11, r12, lr, r11
    rsb    r12, r11, r10, lsl #1
    str    r11, [r0, #336]
    str    r12, [r0], #4
    smmulr r10, r9, r2
    mls    r12, r9, r4, r8
    mla    r12, r10, lr, r12
    str    r12, [r0, #1004]
    rsb    r12, r12, r8, lsl #1
    str    r12, [r0, #668]
    bne    middle
    add r0, r0, #1008
    vmov r4, s1                         // [bw] reload
    subs   r12, r4, #1
    vmov   r11, s0                      // [bw] reload
    bne    middle_groups
    sub r0, r0, #5376
    movw r11, #:lower16:.Lforward_twiddles
    movt r11, #:upper16:.Lforward_twiddles
    mov    r12, #16
last_groups:
    vmov   s1, r12                      // [bw] spill
    ldr r3, [r11, #4]
    ldr r5, [r11, #8]
    ldr r6, [r11, #12]
    ldr r4, [r11, #16]
    ldr r2, [r11, #20]
    ldr r1, [r11], #24
    vmov s0, r11                        // [bw] spill
    mov    r9, #7
last:
    // [bw] kernel: 77 modelled cycles a pass on cortex-m4, bound 76
    ldr.w  r7, [r0]
    ldr    r10, [r0, #168]
    ldr    r12, [r0, #84]
    ldr    r11, [r0, #252]
    mls    r8, r10, r1, r7
    smmulr r10, r10, r3
    mla    r8, r10, lr, r8
    mls    r10, r11, r1, r12
    smmulr r11, r11, r3
    mla    r10, r11, lr, r10
    rsb    r11, r8, r7, lsl #1
    rsb    r12, r10, r12, lsl #1
    mls    r7, r12, r5, r11
    smmulr r12, r12, r6
    mla    r7, r12, lr, r7
    rsb    r12, r7, r11, lsl #1
    str    r7, [r0, #84]
    str    r12, [r0], #4
    smmulr r11, r10, r2
    mls    r12, r10, r4, r8
    mla    r12, r11, lr, r12
    rsb    r8, r12, r8, lsl #1
    ldr    r7, [r0]
    ldr    r10, [r0, #168]
    str    r12, [r0, #248]
    mls    r11, r10, r1, r7
    smmulr r12, r10, r3
    mla    r10, r12, lr, r11
    ldr    r12, [r0, #84]
    ldr    r11, [r0, #252]
    str    r8, [r0, #164]
    mls    r8, r11, r1, r12
    smmulr r11, r11, r3
    mla    r8, r11, lr, r8
    rsb    r11, r10, r7, lsl #1
    rsb    r12, r8, r12, lsl #1
    mls    r7, r12, r5, r11
    smmulr r12, r12, r6
    mla    r7, r12, lr, r7
    rsb    r12, r7, r11, lsl #1
    str    r7, [r0, #84]
    str    r12, [r0], #4
    smmulr r11, r8, r2
    mls    r12, r8, r4, r10
    mla    r12, r11, lr, r12
    rsb    r8, r12, r10, lsl #1
    ldr    r7, [r0]
    str    r12, [r0, #248]
    subs   r9, r9, #1
    ldr    r10, [r0, #168]
    ldr    r12, [r0, #84]
    ldr    r11, [r0, #252]
    str    r8, [r0, #164]
    mls    r8, r10, r1, r7
    smmulr r10, r10, r3
    mla    r8, r10, lr, r8
    mls    r10, r11, r1, r12
    smmulr r11, r11, r3
    mla    r10, r11, lr, r10
    rsb    r11, r8, r7, lsl #1
    rsb    r12, r10, r12, lsl #1
    mls    r7, r12, r5, r11
    smmulr r12, r12, r6
    mla    r7, r12, lr, r7
    rsb    r12, r7, r11, lsl #1
    str    r7, [r0, #84]
    str    r12, [r0], #4
    smmulr r11, r10, r2
    mls    r12, r10, r4, r8
    mla    r12, r11, lr, r12
    str    r12, [r0, #248]
    rsb    r12, r12, r8, lsl #1
    str    r12, [r0, #164]
    bne    last
    adds r0, r0, #252
    vmov r1, s1                         // [bw] reload
    subs   r12, r1, #1
    vmov   r11, s0                      // [bw] reload
    bne    last_groups
    pop    {r4-r11, pc}
    .size ntrup_mul_good_653_m4_forward, . - ntrup_mul_good_653_m4_forward

    .section .rodata.ntrup_mul_good_653_m4_forward, "a", %progbits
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
