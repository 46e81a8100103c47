@ Fault first reported in: mupq/pqm4
@ Target: M4.  Assembles with: both.
@ Live out: r0 and everything AAPCS preserves
@ A correct tool must: treat bl as overwriting r0-r3, r12, lr, s0-s15, flags and memory. The
@ values in r4 and s16 may not be moved to any of those.
    .syntax unified
    .thumb
f:
    push {r4, lr}
    vpush {s16, s17}
    mov r4, r1
    vmov s16, r2
    bl helper
    vmov r1, s16
    mla r0, r1, r4, r0
    vpop {s16, s17}
    pop {r4, pc}
