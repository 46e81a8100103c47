// out = the sum of a[i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 2 q.
//
// void ntt256_basemul(int32_t out[256], const int32_t a[1][256], const int32_t b[1][512]);

    .syntax unified
    .thumb
    .section .text.ntt256_basemul, "ax", %progbits

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 out(r0)=s32[256]:-2*q..2*q
// beatwise: in(r1)=s32[256]:-5*q..5*q in(r2)=s32[512]:-5*q..5*q
    .global ntt256_basemul
    .type ntt256_basemul, %function
    .p2align 2
ntt256_basemul:
    push {r4, r5, r10, r11, lr}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q4, [r1], #16
    movw r3, #2561
    vldrw.u32 q7, [r2], #32
    movt r3, #512
    vdup.32 q0, r3
    vmlaldav.s32 r12, r3, q4, q7
    vldrw.u32 q7, [r2, #-24]
    vmlaldav.s32 r10, r11, q4, q7
    movw r4, #62977
    movt r4, #5731
    vdup.32 q3, r4
    mov lr, #63
    vldrw.u32 q7, [r2, #-28]
    vmov q5[3], q5[1], r10, r12
    vmlaldav.s32 r12, r5, q4, q7
    .p2align 2
.Lntt256_basemul:
    // [bw] kernel: 17 modelled cycles a pass on cortex-m55, bound 17
    vmov q6[3], q6[1], r11, r3
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r10, r11, q4, q7
    vldrw.u32 q4, [r1], #16
    vmov q5[2], q5[0], r10, r12
    // Montgomery reduction of the four sums
    vmul.i32 q7, q5, q3
    vmov q6[2], q6[0], r11, r5
    vmulh.s32 q1, q7, q0
    vldrw.u32 q7, [r2], #32
    vmlaldav.s32 r12, r3, q4, q7
    vldrw.u32 q7, [r2, #-24]
    vsub.i32 q1, q6, q1
    vmlaldav.s32 r10, r11, q4, q7
    vldrw.u32 q7, [r2, #-28]
    vmov q5[3], q5[1], r10, r12
    vstrw.32 q1, [r0], #16
    vmlaldav.s32 r12, r5, q4, q7
    le lr, .Lntt256_basemul
    // [bw] epilogue
    vmov q6[3], q6[1], r11, r3
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r10, r11, q4, q7
    vmov q5[2], q5[0], r10, r12
    vmul.i32 q7, q5, q3
    vmov q6[2], q6[0], r11, r5
    vmulh.s32 q1, q7, q0
    vsub.i32 q1, q6, q1
    vstrw.32 q1, [r0], #16
    // [bw] end of the loop
    vpop {d8-d15}
    pop {r4, r5, r10, r11, lr}
    bx lr
    .size ntt256_basemul, . - ntt256_basemul
