@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: r0, r1, memory
@ A correct tool must: write exactly 80 bytes. If work moves both one pass earlier and one
@ pass later, the kernel runs 3 times, not 4. The buffers are disjoint.
    .syntax unified
    .thumb
start:
    mov lr, #5
loop:
    vldrw.u32 q0, [r0], #16
    vqrdmulh.s32 q1, q0, r2
    vmul.i32 q0, q0, r3
    vmla.s32 q0, q1, r4
    vstrw.32 q0, [r1], #16
    le lr, loop
