@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: r0, q0-q3 unchanged, memory
@ A correct tool must: allow the highest group q4-q7, keep all four stages on one group, and
@ keep the write-back stage last.
    .syntax unified
    .thumb
start:
    vld40.32 {q4, q5, q6, q7}, [r0]
    vld41.32 {q4, q5, q6, q7}, [r0]
    vld42.32 {q4, q5, q6, q7}, [r0]
    vld43.32 {q4, q5, q6, q7}, [r0]!
    vadd.i32 q4, q4, q5
    vadd.i32 q6, q6, q7
    vmul.i32 q4, q4, q6
    vstrw.32 q4, [r1]
end:
