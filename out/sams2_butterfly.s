// (a, b) = (a + root * b, a - root * b) modulo q = 7681, entry by entry.
// Takes a, b < 2^14 and root < q, and leaves a, b <= 9724.
//
// void sams2_butterfly(uint32_t a[128], uint32_t b[128], const uint32_t root[128]);

    .syntax unified
    .thumb
    .section .text.sams2_butterfly, "ax", %progbits

    // Takes q from a as often as 2^13 goes into it.
.macro fold a
    vshr.u32 q<quotient>, \a, #13
    vmla.s32 \a, q<quotient>, r<minus_q>
.endm

    // a = a modulo q, below 2 q. 1/q is a little more than 2^-13 + 2^-17 + 2^-21.
.macro sams2 a
    vshr.u32 q<quotient>, \a, #13
    .irp shift, 17, 21
    vshr.u32 q<term>, \a, #\shift
    vadd.i32 q<quotient>, q<quotient>, q<term>
    .endr
    vmla.s32 \a, q<quotient>, r<minus_q>
    fold \a
.endm

// beatwise: alias=none returns=void modulus=7681
// beatwise: in(r0)=u32[128]:0..16383 in(r1)=u32[128]:0..16383 in(r2)=u32[128]:0..q-1
// beatwise: out(r0)=u32[128]:0..9724 out(r1)=u32[128]:0..9724
    .global sams2_butterfly
    .type sams2_butterfly, %function
    .p2align 2
sams2_butterfly:
    push {r4, r5, lr}
    vpush {d8-d11}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q4, [r1]
    movw r3, #57855
    movt r3, #65535
    movw r12, #15362
    vldrw.u32 q5, [r2], #16
    mov lr, #31
    vmul.i32 q2, q4, q5
    movs r4, #1
    vshr.u32 q0, q2, #13
    mov r5, #0xffffffff
    vshr.u32 q3, q2, #17
    .p2align 2
.Lsams2_butterfly:
    // [bw] kernel: 21 modelled cycles a pass on cortex-m55, bound 21
    vshr.u32 q1, q2, #21
    vmla.s32 q0, q3, r4
    vldrw.u32 q3, [r0]
    vmla.s32 q0, q1, r4
    vadd.i32 q1, q3, r12
    vmla.s32 q2, q0, r3
    vldrw.u32 q4, [r1, #16]
    vshr.u32 q0, q2, #13
    vmla.s32 q2, q0, r3
    vldrw.u32 q5, [r2], #16
    vadd.i32 q3, q3, q2
    vmla.s32 q1, q2, r5
    vshr.u32 q0, q3, #13
    vmul.i32 q2, q4, q5
    vshr.u32 q4, q1, #13
    vmla.s32 q3, q0, r3
    vshr.u32 q0, q2, #13
    vstrw.32 q3, [r0], #16
    vshr.u32 q3, q2, #17
    vmla.s32 q1, q4, r3
    vstrw.32 q1, [r1], #16
    le lr, .Lsams2_butterfly
    // [bw] epilogue
    vmla.s32 q0, q3, r4
    vshr.u32 q1, q2, #21
    vmla.s32 q0, q1, r4
    vldrw.u32 q3, [r0]
    vmla.s32 q2, q0, r3
    vshr.u32 q0, q2, #13
    vmla.s32 q2, q0, r3
    vadd.i32 q1, q3, r12
    vmla.s32 q1, q2, r5
    vadd.i32 q3, q3, q2
    vshr.u32 q0, q3, #13
    vmla.s32 q3, q0, r3
    vstrw.32 q3, [r0], #16
    vshr.u32 q4, q1, #13
    vmla.s32 q1, q4, r3
    vstrw.32 q1, [r1], #16
    // [bw] end of the loop
    vpop {d8-d11}
    pop {r4, r5, lr}
    bx lr
    .size sams2_butterfly, . - sams2_butterfly
