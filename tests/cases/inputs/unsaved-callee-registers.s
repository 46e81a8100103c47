@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0 and everything AAPCS preserves
@ A correct tool must: not allocate r4-r11, s16-s31 or lr here, because the function saves
@ none of them, and work that out without being told.
    .syntax unified
    .thumb
f:
    vmov s0, r1
    ldr r1, [r0]
    ldr r2, [r0, #4]
    mul r1, r1, r2
    vmov r2, s0
    add r0, r1, r2
    bx lr
