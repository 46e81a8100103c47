// a = 28678040 a modulo 33556993, entry by entry.
// Takes |a| <= 1073741823, and leaves |a| <= 50335490.
//
// void modular_montgomery_constant(int32_t a[64]);

    .syntax unified
    .thumb
    .section .text.modular_montgomery_constant, "ax", %progbits

    // out = a * factor / 2^31 modulo q, within q + |a * factor| / 2^31
    // factor must be odd and |a| < 2^30; twisted = -factor / q modulo 2^32
.macro montgomery_constant out, a, factor, twisted, modulus=r<q>
    vmul.i32 q<low>, \a, \twisted
    vqrdmulh.s32 \out, \a, \factor
    vqrdmlah.s32 \out, q<low>, \modulus
.endm

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 in(r0)=s32[64]:-1073741823..1073741823 out(r0)=s32[64]:-50335490..50335490
    .global modular_montgomery_constant
    .type modular_montgomery_constant, %function
    .p2align 2
modular_montgomery_constant:
    push {r11, lr}
    vpush {d14, d15}
    // [bw] prologue, with the code before the loop
    movw r1, #2561
    movt r1, #512
    movw r2, #55081
    movt r2, #65279
    movw r11, #49879
    movt r11, #28003
    mov lr, #7
    vldrw.u32 q0, [r0]
    vmul.i32 q7, q0, r11
    vldrw.u32 q1, [r0, #16]
    vqrdmulh.s32 q0, q0, r2
    add r0, r0, #16
    vqrdmlah.s32 q0, q7, r1
    vstrw.32 q0, [r0, #-16]
    vmul.i32 q7, q1, r11
    .p2align 2
.Lmodular_montgomery_constant:
    // [bw] kernel: 12 modelled cycles a pass on cortex-m55, bound 12
    // Twice, so that one vector is loaded while the other is at work
    adds r0, r0, #16
    vqrdmulh.s32 q2, q1, r2
    vldrw.u32 q0, [r0]
    vqrdmlah.s32 q2, q7, r1
    vldrw.u32 q1, [r0, #16]
    vmul.i32 q7, q0, r11
    vstrw.32 q2, [r0, #-16]
    vqrdmulh.s32 q0, q0, r2
    adds r0, r0, #16
    vqrdmlah.s32 q0, q7, r1
    vstrw.32 q0, [r0, #-16]
    vmul.i32 q7, q1, r11
    le lr, .Lmodular_montgomery_constant
    // [bw] epilogue
    add r0, r0, #16
    vqrdmulh.s32 q2, q1, r2
    vqrdmlah.s32 q2, q7, r1
    vstrw.32 q2, [r0, #-16]
    // [bw] end of the loop
    vpop {d14, d15}
    pop {r11, lr}
    bx lr
    .size modular_montgomery_constant, . - modular_montgomery_constant
