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
1:  vldrw.u32 q<a>, [r0]
    vldrw.u32 q<b>, [r1]
    butterfly q<sum>, q<difference>, q<a>, q<b>
    vstrw.32  q<sum>, [r0], #16
    vstrw.32  q<difference>, [r1], #16
    le lr, 1b
2:  pop {pc}
    .size mix, . - mix
