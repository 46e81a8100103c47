// out = the sum of a[2 i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 3 q.
//
// void ntt256_basemul_terms2_stride2(int32_t out[256], const int32_t a[3][256], const int32_t b[2][512]);

    .syntax unified
    .thumb
    .section .text.ntt256_basemul_terms2_stride2, "ax", %progbits

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 out(r0)=s32[256]:-3*q..3*q
// beatwise: in(r1)=s32[768]:-5*q..5*q in(r2)=s32[1024]:-5*q..5*q
    .global ntt256_basemul_terms2_stride2
    .type ntt256_basemul_terms2_stride2, %function
    .p2align 2
ntt256_basemul_terms2_stride2:
    push {r4, r5, r7, r8, r10, r11, lr}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q7, [r2, #8]
    movw r3, #2561
    movt r3, #512
    vdup.32 q0, r3
    vldrw.u32 q1, [r2, #4]
    add r3, r1, #2048
    vldrw.u32 q3, [r1], #16
    vmlaldav.s32 r10, r11, q3, q7
    vldrw.u32 q4, [r3], #16
    movw r4, #62977
    add r8, r2, #2048
    vldrw.u32 q7, [r2], #32
    vmlaldav.s32 r12, r7, q3, q7
    movt r4, #5731
    vdup.32 q2, r4
    vldrw.u32 q7, [r8], #32
    vmlaldava.s32 r12, r7, q4, q7
    mov lr, #63
    vldrw.u32 q7, [r8, #-24]
    vmlaldava.s32 r10, r11, q4, q7
    .p2align 2
.Lntt256_basemul_terms2_stride2:
    // [bw] kernel: 26 modelled cycles a pass on cortex-m55, bound 26
    vmlaldav.s32 r4, r5, q3, q1
    vmov q5[3], q5[1], r10, r12
    vldrw.u32 q7, [r8, #-28]
    vmlaldava.s32 r4, r5, q4, q7
    vmov q6[3], q6[1], r11, r7
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r10, r11, q3, q7
    vldrw.u32 q7, [r8, #-20]
    vmlaldava.s32 r10, r11, q4, q7
    vldrw.u32 q3, [r1], #16
    vmov q5[2], q5[0], r10, r4
    // Montgomery reduction of the four sums
    vmul.i32 q7, q5, q2
    vldrw.u32 q4, [r3], #16
    vmulh.s32 q1, q7, q0
    vldrw.u32 q7, [r2], #32
    vmlaldav.s32 r12, r7, q3, q7
    vldrw.u32 q7, [r8], #32
    vmlaldava.s32 r12, r7, q4, q7
    vmov q6[2], q6[0], r11, r5
    vldrw.u32 q7, [r2, #-24]
    vmlaldav.s32 r10, r11, q3, q7
    vldrw.u32 q7, [r8, #-24]
    vsub.i32 q5, q6, q1
    vldrw.u32 q1, [r2, #-28]
    vmlaldava.s32 r10, r11, q4, q7
    vstrw.32 q5, [r0], #16
    le lr, .Lntt256_basemul_terms2_stride2
    // [bw] epilogue
    vmlaldav.s32 r4, r5, q3, q1
    vmov q5[3], q5[1], r10, r12
    vldrw.u32 q7, [r8, #-28]
    vmlaldava.s32 r4, r5, q4, q7
    vmov q6[3], q6[1], r11, r7
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r10, r11, q3, q7
    vldrw.u32 q7, [r8, #-20]
    vmlaldava.s32 r10, r11, q4, q7
    vmov q5[2], q5[0], r10, r4
    vmul.i32 q7, q5, q2
    vmov q6[2], q6[0], r11, r5
    vmulh.s32 q1, q7, q0
    vsub.i32 q5, q6, q1
    vstrw.32 q5, [r0], #16
    // [bw] end of the loop
    vpop {d8-d15}
    pop {r4, r5, r7, r8, r10, r11, lr}
    bx lr
    .size ntt256_basemul_terms2_stride2, . - ntt256_basemul_terms2_stride2
