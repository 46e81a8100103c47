@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: sp, q0
@ A correct tool must: read sp and r13 as one fixed register, never rename or allocate it, and
@ keep the accesses between the two adjustments (an interrupt may overwrite memory below sp).
    .syntax unified
    .thumb
start:
    sub sp, sp, #16
    vstrw.32 q0, [sp]
    vmul.i32 q0, q1, q2
    vldrw.u32 q1, [r13]
    add sp, sp, #16
    vadd.i32 q0, q0, q1
end:
