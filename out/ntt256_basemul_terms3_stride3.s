// out = the sum of a[3 i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 3 q.
//
// void ntt256_basemul_terms3_stride3(int32_t out[256], const int32_t a[7][256], const int32_t b[3][512]);

    .syntax unified
    .thumb
    .section .text.ntt256_basemul_terms3_stride3, "ax", %progbits

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 out(r0)=s32[256]:-3*q..3*q
// beatwise: in(r1)=s32[1792]:-5*q..5*q in(r2)=s32[1536]:-5*q..5*q
    .global ntt256_basemul_terms3_stride3
    .type ntt256_basemul_terms3_stride3, %function
    .p2align 2
ntt256_basemul_terms3_stride3:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    // [bw] prologue, with the code before the loop
    movw r4, #2561
    movt r4, #512
    add r3, r1, #3072
    vdup.32 q0, r4
    add r5, r2, #2048
    vldrw.u32 q4, [r2, #8]
    movw r12, #62977
    movt r12, #5731
    vldrw.u32 q3, [r3], #16
    add r6, r1, #6144
    add r8, r2, #4096
    vldrw.u32 q2, [r1], #16
    vdup.32 q1, r12
    vldrw.u32 q7, [r2], #32
    vmlaldav.s32 r12, r7, q2, q7
    vldrw.u32 q7, [r5], #32
    mov lr, #63
    vmlaldava.s32 r12, r7, q3, q7
    vldrw.u32 q7, [r5, #-24]
    vmlaldav.s32 r10, r11, q2, q4
    vldrw.u32 q4, [r6], #16
    vmlaldava.s32 r10, r11, q3, q7
    vldrw.u32 q7, [r8], #32
    vmlaldava.s32 r12, r7, q4, q7
    vldrw.u32 q7, [r8, #-24]
    vmlaldava.s32 r10, r11, q4, q7
    vldrw.u32 q7, [r2, #-28]
    vmov q5[3], q5[1], r10, r12
    .p2align 2
.Lntt256_basemul_terms3_stride3:
    // [bw] kernel: 35 modelled cycles a pass on cortex-m55, bound 35
    vmov q6[3], q6[1], r11, r7
    vmlaldav.s32 r12, r7, q2, q7
    vldrw.u32 q7, [r5, #-28]
    vmlaldava.s32 r12, r7, q3, q7
    vldrw.u32 q7, [r8, #-28]
    vmlaldava.s32 r12, r7, q4, q7
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r10, r11, q2, q7
    vldrw.u32 q7, [r5, #-20]
    vmlaldava.s32 r10, r11, q3, q7
    vldrw.u32 q7, [r8, #-20]
    vmlaldava.s32 r10, r11, q4, q7
    vldrw.u32 q2, [r1], #16
    vmov q5[2], q5[0], r10, r12
    vldrw.u32 q3, [r3], #16
    // Montgomery reduction of the four sums
    vmul.i32 q7, q5, q1
    vmov q6[2], q6[0], r11, r7
    vldrw.u32 q4, [r6], #16
    vmulh.s32 q5, q7, q0
    vldrw.u32 q7, [r2], #32
    vmlaldav.s32 r12, r7, q2, q7
    vldrw.u32 q7, [r5], #32
    vmlaldava.s32 r12, r7, q3, q7
    vldrw.u32 q7, [r8], #32
    vmlaldava.s32 r12, r7, q4, q7
    vldrw.u32 q7, [r2, #-24]
    vmlaldav.s32 r10, r11, q2, q7
    vldrw.u32 q7, [r5, #-24]
    vmlaldava.s32 r10, r11, q3, q7
    vldrw.u32 q7, [r8, #-24]
    vmlaldava.s32 r10, r11, q4, q7
    vsub.i32 q6, q6, q5
    vldrw.u32 q7, [r2, #-28]
    vmov q5[3], q5[1], r10, r12
    vstrw.32 q6, [r0], #16
    le lr, .Lntt256_basemul_terms3_stride3
    // [bw] epilogue
    vmov q6[3], q6[1], r11, r7
    vmlaldav.s32 r12, r7, q2, q7
    vldrw.u32 q7, [r5, #-28]
    vmlaldava.s32 r12, r7, q3, q7
    vldrw.u32 q7, [r8, #-28]
    vmlaldava.s32 r12, r7, q4, q7
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r10, r11, q2, q7
    vldrw.u32 q7, [r5, #-20]
    vmlaldava.s32 r10, r11, q3, q7
    vldrw.u32 q7, [r8, #-20]
    vmlaldava.s32 r10, r11, q4, q7
    vmov q5[2], q5[0], r10, r12
    vmul.i32 q7, q5, q1
    vmov q6[2], q6[0], r11, r7
    vmulh.s32 q5, q7, q0
    vsub.i32 q6, q6, q5
    vstrw.32 q6, [r0], #16
    // [bw] end of the loop
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size ntt256_basemul_terms3_stride3, . - ntt256_basemul_terms3_stride3
