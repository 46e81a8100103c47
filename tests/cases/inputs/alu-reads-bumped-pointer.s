@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: r0, r2, memory
@ A correct tool must: treat write-back as a real definition of r0. On exit r2 = r0_in + 16 +
@ r1, r0 = r0_in + 32, and the last store goes to r0_in + 16.
    .syntax unified
    .thumb
start:
    vldrw.u32 q0, [r0]
    vmul.i32 q0, q0, q1
    vstrw.32 q0, [r0], #16
    add r2, r0, r1
    vdup.32 q2, r2
    vstrw.32 q2, [r0], #16
end:
