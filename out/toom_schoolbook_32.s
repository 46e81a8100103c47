// c = a * b in Z[X]/(2^16, X^32 + 1), for each of `count` blocks. A block holds its
// 16 even coefficients, then its 16 odd ones.
// c is disjoint from a and b; all are aligned to 4 bytes.
//
// void toom_schoolbook_32(uint16_t *c, const uint16_t *a, const uint16_t *b, uint32_t count);

    .syntax unified
    .thumb
    .section .text.toom_schoolbook_32, "ax", %progbits

    // (low, high) += (x + y Y^8) * (b_low, b_high); with first=vmul, = in place of +=
.macro add_term low, high, x, y, first=vmla
    \first\().s16 \low, q<b_low>, \x
    vmla.s16 \low, q<minus_b_high>, \y
    \first\().s16 \high, q<b_high>, \x
    vmla.s16 \high, q<b_low>, \y
.endm

    // (low, high) *= Y. What leaves `high` waits in `wrapped`, whose top lane clears the carry.
.macro times_y low, high
    vshlc \low, r<carry>, #16
    vshlc \high, r<carry>, #16
    vshlc q<wrapped>, r<carry>, #16
.endm

    // Two steps of Horner's rule, for the coefficients in the halves of x and y.
.macro add_pair low, high, x, y, first=vmla
    lsr r<x_top>, \x, #16
    lsr r<y_top>, \y, #16
    .ifc \first, vmla
    times_y \low, \high
    .endif
    add_term \low, \high, r<x_top>, r<y_top>, \first
    times_y \low, \high
    add_term \low, \high, \x, \y
.endm

    // (low, high) = (b_low, b_high) * the 16 coefficients at base + offset, modulo Y^16 + 1
.macro schoolbook low, high, base, offset
    vneg.s16 q<minus_b_high>, q<b_high>
    vmov.i16 q<wrapped>, #0
    ldrd r<x0>, r<x1>, [\base, #(\offset + 8)]
    ldrd r<y0>, r<y1>, [\base, #(\offset + 24)]
    add_pair \low, \high, r<x1>, r<y1>, vmul
    add_pair \low, \high, r<x0>, r<y0>
    ldrd r<x0>, r<x1>, [\base, #\offset]
    ldrd r<y0>, r<y1>, [\base, #(\offset + 16)]
    add_pair \low, \high, r<x1>, r<y1>
    add_pair \low, \high, r<x0>, r<y0>
    vsub.i16 \low, \low, q<wrapped>
.endm

    // vector -= the vector at base + offset, or +=
.macro with_memory operation, vector, base, offset
    vldrw.32 q<operand>, [\base, #\offset]
    \operation\().i16 \vector, \vector, q<operand>
.endm

    // Stores (low, high) + shared at c + offset.
.macro finish offset
    vadd.i16 q<low>, q<low>, q<shared_low>
    vstrw.32 q<low>, [r0, #\offset]
    vadd.i16 q<high>, q<high>, q<shared_high>
    vstrw.32 q<high>, [r0, #(\offset + 16)]
.endm

// beatwise: alias=none returns=void
    .global toom_schoolbook_32
    .type toom_schoolbook_32, %function
    .p2align 2
toom_schoolbook_32:
    push {r4-r8, r10, lr}
    vpush {d8-d15}
    // With a = a0 + a1 X, b = b0 + b1 X, Y = X^2 and shared = (a0 + a1) b0,
    // c0 = shared + a1 (Y b1 - b0) and c1 = shared + a0 (b1 - b0).
    mov r12, #0
    wls lr, r3, .Ltoom_schoolbook_32_done
    // [bw] prologue
    vldrw.32 q0, [r1, #0]
    vmov.i16 q1, #0
    vldrw.32 q2, [r1, #(32+0)]
    vadd.i16 q0, q0, q2
    vstrw.32 q0, [r0, #0]         // c0 holds a0 + a1 for now
    ldrd r3, r4, [r0, #(0 + 8)]
    vldrw.32 q0, [r1, #16]
    lsrs r5, r4, #16
    vldrw.32 q2, [r2, #16]
    vmul.s16 q3, q2, r5
    vldrw.32 q6, [r1, #(32+16)]
    vadd.i16 q0, q0, q6
    vstrw.32 q0, [r0, #16]        // c0 holds a0 + a1 for now
    vneg.s16 q5, q2
    ldrd r6, r7, [r0, #(0 + 24)]
    vldrw.32 q0, [r2]
    vmul.s16 q4, q0, r5
    lsrs r5, r7, #16
    vmla.s16 q4, q5, r5
    lsr r8, r3, #16
    vmla.s16 q3, q0, r5
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r4
    lsrs r5, r6, #16
    vmla.s16 q4, q5, r7
    vshlc q3, r12, #16
    vmla.s16 q3, q2, r4
    vshlc q1, r12, #16
    vmla.s16 q3, q0, r7
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r8
    ldrd r4, r7, [r0, #0]
    vmla.s16 q4, q5, r5
    vshlc q3, r12, #16
    vmla.s16 q3, q2, r8
    vshlc q1, r12, #16
    vmla.s16 q3, q0, r5
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r3
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r6
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r3
    vshlc q4, r12, #16
    vmla.s16 q3, q0, r6
    ldrd r3, r5, [r0, #(0 + 16)]
    lsrs r6, r7, #16
    vmla.s16 q4, q0, r6
    vshlc q3, r12, #16
    vmla.s16 q3, q2, r6
    vshlc q1, r12, #16
    lsrs r6, r5, #16
    vmla.s16 q4, q5, r6
    lsr r8, r4, #16
    vmla.s16 q3, q0, r6
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r7
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r5
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r7
    vshlc q4, r12, #16
    vmla.s16 q3, q0, r5
    lsrs r5, r3, #16
    vmla.s16 q4, q0, r8
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r5
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r8
    vshlc q4, r12, #16
    vmla.s16 q3, q0, r5
    vldrw.32 q6, [r2, #32]
    vmla.s16 q4, q0, r4
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r3
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r4
    vsub.i16 q4, q4, q1
    vmla.s16 q3, q0, r3
    vsub.i16 q0, q6, q0
    vmov.i16 q1, #0
    vldrw.32 q5, [r2, #48]
    vsub.i16 q2, q5, q2
    ldrd r3, r4, [r1, #(0 + 8)]
    vneg.s16 q5, q2
    ldrd r5, r6, [r1, #(0 + 24)]
    lsrs r7, r4, #16
    vmul.s16 q6, q0, r7
    lsr r8, r6, #16
    vmla.s16 q6, q5, r8
    lsr r10, r3, #16
    vmul.s16 q7, q2, r7
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r8
    lsrs r7, r5, #16
    vmla.s16 q6, q0, r4
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r6
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r4
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r6
    ldrd r4, r6, [r1, #0]
    vmla.s16 q6, q0, r10
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r7
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r10
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r7
    ldrd r7, r8, [r1, #(0 + 16)]
    vmla.s16 q6, q0, r3
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r5
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r3
    cmp lr, #1
    bls .Lbw_toom_schoolbook_32_toom_schoolbook_32_loop_epilogue
    sub lr, lr, #1
    .p2align 2
toom_schoolbook_32_loop:
    // [bw] kernel: 237 modelled cycles a pass on cortex-m55, bound 237
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r5
    lsr r3, r6, #16
    vmla.s16 q6, q0, r3
    vshlc q7, r12, #16
    vmla.s16 q7, q2, r3
    vshlc q1, r12, #16
    lsr r3, r8, #16
    vmla.s16 q6, q5, r3
    lsr r5, r4, #16
    vmla.s16 q7, q0, r3
    vshlc q6, r12, #16
    vmla.s16 q6, q0, r6
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r8
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r6
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r8
    lsr r3, r7, #16
    vmla.s16 q6, q0, r5
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r3
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r5
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r3

    ldrh r3, [r2, #62]
    vmla.s16 q6, q0, r4
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r7
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r4
    vsub.i16 q1, q6, q1
    vmla.s16 q7, q0, r7
    vadd.i16 q1, q1, q4
    vldrw.32 q0, [r2, #32]
    vadd.i16 q5, q7, q3
    vstrw.32 q1, [r0, #32]
    vmov.i16 q2, #0
    vstrw.32 q5, [r0, #(32 + 16)]
    rsb r3, r3, #0
    vshlc q0, r3, #16
    vldrw.32 q1, [r2], #64
    vsub.i16 q6, q0, q1
    vldrw.32 q0, [r2, #-16]
    vshlc q0, r3, #16
    vldrw.32 q1, [r2, #-48]
    vsub.i16 q1, q0, q1
    ldrd r3, r4, [r1, #(32 + 8)]
    vneg.s16 q0, q1
    ldrd r5, r6, [r1, #(32 + 24)]
    lsr r7, r4, #16
    vmul.s16 q7, q6, r7
    lsr r8, r6, #16
    vmla.s16 q7, q0, r8
    lsr r10, r3, #16
    vmul.s16 q5, q1, r7
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r8
    lsr r7, r5, #16
    vmla.s16 q7, q6, r4
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r6
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r4
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r6
    ldrd r4, r6, [r1, #32]
    vmla.s16 q7, q6, r10
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r7
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r10
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r7
    ldrd r7, r8, [r1, #(32 + 16)]
    vmla.s16 q7, q6, r3
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r5
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r3
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r5
    lsr r3, r6, #16
    vshlc q5, r12, #16
    vmla.s16 q7, q6, r3
    lsr r5, r8, #16
    vmla.s16 q7, q0, r5
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r3
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r5
    lsr r3, r4, #16
    vmla.s16 q7, q6, r6
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r8
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r6
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r8
    lsr r5, r7, #16
    vmla.s16 q7, q6, r3
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r5
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r3
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r5
    add r1, r1, #64
    vmla.s16 q7, q6, r4
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r7
    vldrw.32 q0, [r1, #0]
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r4
    vldrw.32 q1, [r1, #(32+0)]
    vmla.s16 q5, q6, r7
    vsub.i16 q6, q7, q2
    vldrw.32 q2, [r1, #16]
    vadd.i16 q4, q6, q4
    vstrw.32 q4, [r0], #64
    vadd.i16 q0, q0, q1
    vstrw.32 q0, [r0, #0]         // c0 holds a0 + a1 for now
    vmov.i16 q1, #0
    ldrd r3, r4, [r0, #(0 + 8)]
    vldrw.32 q0, [r2]
    lsr r5, r4, #16
    vmul.s16 q4, q0, r5
    vldrw.32 q6, [r1, #(32+16)]
    vadd.i16 q2, q2, q6
    vstrw.32 q2, [r0, #16]        // c0 holds a0 + a1 for now
    vadd.i16 q6, q5, q3
    ldrd r6, r7, [r0, #(0 + 24)]
    vldrw.32 q2, [r2, #16]
    vmul.s16 q3, q2, r5
    lsr r5, r7, #16
    vmla.s16 q3, q0, r5
    vneg.s16 q5, q2
    vmla.s16 q4, q5, r5
    lsr r5, r3, #16
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r4
    vstrw.32 q6, [r0, #(0 + 16)-64]
    lsr r8, r6, #16
    vmla.s16 q4, q5, r7
    vshlc q3, r12, #16
    vmla.s16 q3, q2, r4
    vshlc q1, r12, #16
    vmla.s16 q3, q0, r7
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r5
    ldrd r4, r7, [r0, #0]
    vmla.s16 q4, q5, r8
    vshlc q3, r12, #16
    vmla.s16 q3, q2, r5
    vshlc q1, r12, #16
    vmla.s16 q3, q0, r8
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r3
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r6
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r3
    vshlc q4, r12, #16
    vmla.s16 q3, q0, r6
    ldrd r3, r5, [r0, #(0 + 16)]
    lsr r6, r7, #16
    vmla.s16 q4, q0, r6
    vshlc q3, r12, #16
    vmla.s16 q3, q2, r6
    vshlc q1, r12, #16
    lsr r6, r5, #16
    vmla.s16 q4, q5, r6
    lsr r8, r4, #16
    vmla.s16 q3, q0, r6
    vshlc q4, r12, #16
    vmla.s16 q4, q0, r7
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r5
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r7
    vshlc q4, r12, #16
    vmla.s16 q3, q0, r5
    lsr r5, r3, #16
    vmla.s16 q4, q0, r8
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r5
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r8
    vshlc q4, r12, #16
    vmla.s16 q3, q0, r5
    vldrw.32 q6, [r2, #32]
    vmla.s16 q4, q0, r4
    vshlc q3, r12, #16
    vmla.s16 q4, q5, r3
    vshlc q1, r12, #16
    vmla.s16 q3, q2, r4
    vsub.i16 q4, q4, q1
    vmla.s16 q3, q0, r3
    vsub.i16 q0, q6, q0
    vmov.i16 q1, #0
    vldrw.32 q5, [r2, #48]
    vsub.i16 q2, q5, q2
    ldrd r3, r4, [r1, #(0 + 8)]
    vneg.s16 q5, q2
    ldrd r5, r6, [r1, #(0 + 24)]
    lsr r7, r4, #16
    vmul.s16 q6, q0, r7
    lsr r8, r6, #16
    vmla.s16 q6, q5, r8
    lsr r10, r3, #16
    vmul.s16 q7, q2, r7
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r8
    lsr r7, r5, #16
    vmla.s16 q6, q0, r4
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r6
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r4
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r6
    ldrd r4, r6, [r1, #0]
    vmla.s16 q6, q0, r10
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r7
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r10
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r7
    ldrd r7, r8, [r1, #(0 + 16)]
    vmla.s16 q6, q0, r3
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r5
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r3
    le lr, toom_schoolbook_32_loop
.Lbw_toom_schoolbook_32_toom_schoolbook_32_loop_epilogue:
    // [bw] epilogue
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r5
    lsr r3, r6, #16
    vmla.s16 q6, q0, r3
    vshlc q7, r12, #16
    vmla.s16 q7, q2, r3
    vshlc q1, r12, #16
    lsr r3, r8, #16
    vmla.s16 q6, q5, r3
    lsr r5, r4, #16
    vmla.s16 q7, q0, r3
    vshlc q6, r12, #16
    vmla.s16 q6, q0, r6
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r8
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r6
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r8
    lsr r3, r7, #16
    vmla.s16 q6, q0, r5
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r3
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r5
    vshlc q6, r12, #16
    vmla.s16 q7, q0, r3
    ldrh r3, [r2, #62]
    vmla.s16 q6, q0, r4
    vshlc q7, r12, #16
    vmla.s16 q6, q5, r7
    vshlc q1, r12, #16
    vmla.s16 q7, q2, r4
    vsub.i16 q1, q6, q1
    vmla.s16 q7, q0, r7
    vadd.i16 q1, q1, q4
    vldrw.32 q0, [r2, #32]
    vadd.i16 q5, q7, q3
    vstrw.32 q1, [r0, #32]
    vmov.i16 q2, #0
    vstrw.32 q5, [r0, #(32 + 16)]
    rsb r3, r3, #0
    vshlc q0, r3, #16
    vldrw.32 q1, [r2], #64
    vsub.i16 q6, q0, q1
    vldrw.32 q0, [r2, #-16]
    vshlc q0, r3, #16
    vldrw.32 q1, [r2, #-48]
    vsub.i16 q1, q0, q1
    ldrd r3, r4, [r1, #(32 + 8)]
    vneg.s16 q0, q1
    ldrd r5, r6, [r1, #(32 + 24)]
    lsr r7, r4, #16
    vmul.s16 q7, q6, r7
    lsr r2, r6, #16
    vmla.s16 q7, q0, r2
    lsr r10, r3, #16
    vmul.s16 q5, q1, r7
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r2
    lsr r7, r5, #16
    vmla.s16 q7, q6, r4
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r6
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r4
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r6
    ldrd r4, r6, [r1, #32]
    vmla.s16 q7, q6, r10
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r7
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r10
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r7
    ldrd r7, r2, [r1, #(32 + 16)]
    vmla.s16 q7, q6, r3
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r5
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r3
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r5
    lsr r3, r6, #16
    vshlc q5, r12, #16
    vmla.s16 q7, q6, r3
    lsr r5, r2, #16
    vmla.s16 q7, q0, r5
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r3
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r5
    lsr r3, r4, #16
    vmla.s16 q7, q6, r6
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r2
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r6
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r2
    lsr r5, r7, #16
    vmla.s16 q7, q6, r3
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r5
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r3
    vshlc q7, r12, #16
    vmla.s16 q5, q6, r5
    add r1, r1, #64
    vmla.s16 q7, q6, r4
    vshlc q5, r12, #16
    vmla.s16 q7, q0, r7
    vshlc q2, r12, #16
    vmla.s16 q5, q1, r4
    vsub.i16 q0, q7, q2
    vmla.s16 q5, q6, r7
    vadd.i16 q4, q0, q4
    vstrw.32 q4, [r0], #64
    vadd.i16 q6, q5, q3
    vstrw.32 q6, [r0, #(0 + 16)-64]
    // [bw] end of the loop
.Ltoom_schoolbook_32_done:
    vpop {d8-d15}
    pop {r4-r8, r10, lr}
    bx lr
    .size toom_schoolbook_32, . - toom_schoolbook_32
