// Multiplies a heavy form by a transform b modulo q = 114826273, and divides by 2^32.
// The coefficients are within 98021424, ready for the inverse transform.
// `product` overlaps neither factor.
//
// void intmul_light_384(int32_t product[384], const int32_t heavy[768], const int32_t b[384]);

    .syntax unified
    .thumb
    .section .text.intmul_light_384, "ax", %progbits

    // Stores the product of q<b> and a heavy form, of which q<plain> has the first four words.
.macro multiply heavy
    vmlaldav.s32 r<low3>, r<high3>, q<plain>, q<b>
    vldrw.u32 q<window1>, [\heavy, #8]
    vmlaldav.s32 r<low1>, r<high1>, q<window1>, q<b>
    vmov q<low>[3], q<low>[1], r<low1>, r<low3>
    vmov q<high>[3], q<high>[1], r<high1>, r<high3>
    vldrw.u32 q<window2>, [\heavy, #4]
    vmlaldav.s32 r<low2>, r<high2>, q<window2>, q<b>
    vldrw.u32 q<window0>, [\heavy, #12]
    vmlaldav.s32 r<low0>, r<high0>, q<window0>, q<b>
    vmov q<low>[2], q<low>[0], r<low0>, r<low2>
    vmov q<high>[2], q<high>[0], r<high0>, r<high2>
    // Montgomery reduction
    vmul.i32 q<multiple>, q<low>, q<q_inverse>
    vmulh.s32 q<multiple>, q<multiple>, q<q>
    vsub.i32 q<product>, q<high>, q<multiple>
    vstrw.32 q<product>, [r0], #16
.endm

// beatwise: alias=none returns=void modulus=114826273
// beatwise: in(r1)=s32[768]:-73313649..73313649
// beatwise: in(r2)=s32[384]:-594743486..594743486
// beatwise: out(r0)=s32[384]:-98021424..98021424
    .global intmul_light_384
    .type intmul_light_384, %function
    .p2align 2
intmul_light_384:
    push {lr}
    push {r4, r5}
    vpush {d8-d11}
    // [bw] prologue, with the code before the loop
    vldrw.u32 q2, [r1], #32
    movw r3, #7201
    vldrw.u32 q3, [r2], #16
    movt r3, #1752
    vdup.32 q0, r3
    vmlaldav.s32 r4, r3, q2, q3
    vldrw.u32 q2, [r1, #-24]
    vmlaldav.s32 r12, r5, q2, q3
    movw lr, #26593
    vmov q4[3], q4[1], r12, r4
    movt lr, #8446
    vdup.32 q1, lr
    vldrw.u32 q2, [r1, #-28]
    vmov q5[3], q5[1], r5, r3
    vmlaldav.s32 r4, r3, q2, q3
    mov lr, #95
    vldrw.u32 q2, [r1, #-20]
    vmlaldav.s32 r12, r5, q2, q3
    .p2align 2
remainders:
    // [bw] kernel: 17 modelled cycles a pass on cortex-m55, bound 17
    vldrw.u32 q2, [r1], #32
    vmov q4[2], q4[0], r12, r4
    // Montgomery reduction
    vmul.i32 q3, q4, q1
    vmov q5[2], q5[0], r5, r3
    vmulh.s32 q4, q3, q0
    vldrw.u32 q3, [r2], #16
    vsub.i32 q5, q5, q4
    vmlaldav.s32 r4, r3, q2, q3
    vldrw.u32 q2, [r1, #-24]
    vmlaldav.s32 r12, r5, q2, q3
    vldrw.u32 q2, [r1, #-28]
    vmov q4[3], q4[1], r12, r4
    vstrw.32 q5, [r0], #16
    vmov q5[3], q5[1], r5, r3
    vmlaldav.s32 r4, r3, q2, q3
    vldrw.u32 q2, [r1, #-20]
    vmlaldav.s32 r12, r5, q2, q3
    le lr, remainders
    // [bw] epilogue
    vmov q4[2], q4[0], r12, r4
    vmul.i32 q3, q4, q1
    vmov q5[2], q5[0], r5, r3
    vmulh.s32 q4, q3, q0
    vsub.i32 q5, q5, q4
    vstrw.32 q5, [r0], #16
    // [bw] end of the loop

    vpop {d8-d11}
    pop {r4, r5}
    pop {pc}
    .size intmul_light_384, . - intmul_light_384
