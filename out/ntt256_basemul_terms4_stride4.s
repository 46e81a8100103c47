// out = the sum of a[4 i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 4 q.
//
// void ntt256_basemul_terms4_stride4(int32_t out[256], const int32_t a[13][256], const int32_t b[4][512]);

    .syntax unified
    .thumb
    .section .text.ntt256_basemul_terms4_stride4, "ax", %progbits

// beatwise: alias=none returns=void
// beatwise: modulus=33556993 out(r0)=s32[256]:-4*q..4*q
// beatwise: in(r1)=s32[3328]:-5*q..5*q in(r2)=s32[2048]:-5*q..5*q
    .global ntt256_basemul_terms4_stride4
    .type ntt256_basemul_terms4_stride4, %function
    .p2align 2
ntt256_basemul_terms4_stride4:
    push   {r4-r11, lr}
    vpush  {d8-d15}
    sub.w  sp, sp, #16
    // [bw] prologue, with the code before the loop
    movw r5, #2561
    movt r5, #512
    movw r4, #62977
    add r3, r1, #4096
    vdup.32 q0, r5
    vstrw.32 q0, [sp, #0]               // [bw] spill
    add r5, r2, #2048
    movt r4, #5731
    add r6, r1, #8192
    vldrw.u32 q2, [r3], #16
    add r7, r2, #4096
    vldrw.u32 q4, [r5], #32
    add r8, r1, #12288
    vldrw.u32 q7, [r2, #8]
    vdup.32 q0, r4
    vldrw.u32 q1, [r1], #16
    add r10, r2, #6144
    vldrw.u32 q3, [r2], #32
    vmlaldav.s32 r4, r9, q1, q3
    vldrw.u32 q3, [r6], #16
    vmlaldava.s32 r4, r9, q2, q4
    vldrw.u32 q4, [r7], #32
    vmlaldava.s32 r4, r9, q3, q4
    vldrw.u32 q4, [r8], #16
    vmlaldav.s32 r12, r11, q1, q7
    vldrw.u32 q7, [r10], #32
    vmlaldava.s32 r4, r9, q4, q7
    vldrw.u32 q7, [r5, #-24]
    vmlaldava.s32 r12, r11, q2, q7
    vldrw.u32 q7, [r7, #-24]
    vmlaldava.s32 r12, r11, q3, q7
    vldrw.u32 q7, [r10, #-24]
    vmlaldava.s32 r12, r11, q4, q7
    mov lr, #63
    vmov q6[3], q6[1], r12, r4
    vldrw.u32 q7, [r2, #-28]
    vmov q5[3], q5[1], r11, r9
    vmlaldav.s32 r4, r9, q1, q7
    vldrw.u32 q7, [r5, #-28]
    vmlaldava.s32 r4, r9, q2, q7
    vldrw.u32 q7, [r7, #-28]
    vmlaldava.s32 r4, r9, q3, q7
    vldrw.u32 q7, [r10, #-28]
    vmlaldava.s32 r4, r9, q4, q7
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r12, r11, q1, q7
    vldrw.u32 q7, [r5, #-20]
    vmlaldava.s32 r12, r11, q2, q7
    vldrw.u32 q7, [r7, #-20]
    vmlaldava.s32 r12, r11, q3, q7
    vldrw.u32 q7, [r10, #-20]
    .p2align 2
.Lntt256_basemul_terms4_stride4:
    // [bw] kernel: 45 modelled cycles a pass on cortex-m55, bound 45
    vmlaldava.s32 r12, r11, q4, q7
    vldrw.u32 q7, [sp, #0]              // [bw] reload
    vmov q6[2], q6[0], r12, r4
    vldrw.u32 q1, [r1], #16
    vmov q5[2], q5[0], r11, r9
    vldrw.u32 q2, [r3], #16
    // Montgomery reduction of the four sums
    vmul.i32 q6, q6, q0
    vldrw.u32 q3, [r6], #16
    vmulh.s32 q4, q6, q7
    vldrw.u32 q7, [r2], #32
    vsub.i32 q5, q5, q4
    vldrw.u32 q4, [r5], #32
    vmlaldav.s32 r4, r9, q1, q7
    vldrw.u32 q7, [r7], #32
    vmlaldava.s32 r4, r9, q2, q4
    vldrw.u32 q4, [r8], #16
    vmlaldava.s32 r4, r9, q3, q7
    vldrw.u32 q7, [r10], #32
    vmlaldava.s32 r4, r9, q4, q7
    vldrw.u32 q7, [r2, #-24]
    vmlaldav.s32 r12, r11, q1, q7
    vldrw.u32 q7, [r5, #-24]
    vmlaldava.s32 r12, r11, q2, q7
    vldrw.u32 q7, [r7, #-24]
    vmlaldava.s32 r12, r11, q3, q7
    vldrw.u32 q7, [r10, #-24]
    vmlaldava.s32 r12, r11, q4, q7
    vldrw.u32 q7, [r2, #-28]
    vmov q6[3], q6[1], r12, r4
    vstrw.32 q5, [r0], #16
    vmov q5[3], q5[1], r11, r9
    vmlaldav.s32 r4, r9, q1, q7
    vldrw.u32 q7, [r5, #-28]
    vmlaldava.s32 r4, r9, q2, q7
    vldrw.u32 q7, [r7, #-28]
    vmlaldava.s32 r4, r9, q3, q7
    vldrw.u32 q7, [r10, #-28]
    vmlaldava.s32 r4, r9, q4, q7
    vldrw.u32 q7, [r2, #-20]
    vmlaldav.s32 r12, r11, q1, q7
    vldrw.u32 q7, [r5, #-20]
    vmlaldava.s32 r12, r11, q2, q7
    vldrw.u32 q7, [r7, #-20]
    vmlaldava.s32 r12, r11, q3, q7
    vldrw.u32 q7, [r10, #-20]
    le lr, .Lntt256_basemul_terms4_stride4
    // [bw] epilogue
    vmlaldava.s32 r12, r11, q4, q7
    vldrw.u32 q7, [sp, #0]              // [bw] reload
    vmov q6[2], q6[0], r12, r4
    vmul.i32 q6, q6, q0
    vmov q5[2], q5[0], r11, r9
    vmulh.s32 q4, q6, q7
    vsub.i32 q5, q5, q4
    vstrw.32 q5, [r0], #16
    // [bw] end of the loop
    add sp, sp, #16
    vpop {d8-d15}
    pop    {r4-r11, pc}
    .size ntt256_basemul_terms4_stride4, . - ntt256_basemul_terms4_stride4
