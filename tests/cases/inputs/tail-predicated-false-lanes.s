@ Fault first reported in: llvm/llvm-project
@ Target: M55.  Assembles with: both.
@ Live out: all four lanes of q1
@ A correct tool must: treat every vector write in a letp loop as a merge with the old
@ destination. With r2 = 5, lanes 1-3 of q1 come from the first pass, so q1 cannot be renamed
@ freely and nothing may move between passes as if unpredicated.
    .syntax unified
    .thumb
start:
    vmov.i32 q1, #0
    dlstp.32 lr, r2
loop:
    vldrw.u32 q0, [r0], #16
    vadd.i32 q1, q0, q2
    letp lr, loop
    vstrw.32 q1, [r1]
