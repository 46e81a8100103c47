@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: r0, r1, memory
@ A correct tool must: stay correct for r2 = 16 (one pass, counter already zero on entry to
@ the loop), 32 and 48, and load nothing the original does not load. r2 is a positive multiple
@ of 16; the buffers are disjoint.
    .syntax unified
    .thumb
start:
    sub r2, r2, #16
loop:
    vldrw.u32 q0, [r0], #16
    vmul.i32 q0, q0, q1
    vstrw.32 q0, [r1], #16
    subs r2, r2, #16
    bhs loop
