@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: memory
@ A correct tool must: expand to six stores at offsets 0, 16, ... 80, using the value the
@ symbol has at each point.
    .syntax unified
    .thumb
    .set pos, 0
start:
    .rept 2
    .irp v, q0, q1, q2
    vstrw.32 \v, [r0, #pos]
    .set pos, pos + 16
    .endr
    .endr
end:
