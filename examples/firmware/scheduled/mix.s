// void mix(int32_t *a, int32_t *b, uint32_t vectors);

    .syntax unified
    .thumb
    .text
    .include "butterfly.inc"

    .global mix
    .type mix, %function
mix:
    push {lr}
    wls lr, r2, 2f
1:
    .p2align 2
.Lbw_mix_1_kernel:
    // [bw] kernel: 9 modelled cycles a pass on cortex-m55, bound 9
    vldrw.u32 q0, [r0]
    vldrw.u32 q1, [r1]
    vadd.i32 q3, q0, q1
    vstrw.32  q3, [r0], #16
    vsub.i32 q0, q0, q1
    vstrw.32  q0, [r1], #16
    le lr, .Lbw_mix_1_kernel
2:  pop {pc}
    .size mix, . - mix
