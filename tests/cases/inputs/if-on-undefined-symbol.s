@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: neither (invalid on purpose).
@ Live out: q0
@ A correct tool must: stop with an error that names NOT_DEFINED and the line. Picking either
@ arm is wrong.
    .syntax unified
    .thumb
start:
    .if NOT_DEFINED < 16
    vadd.i32 q0, q0, q1
    .else
    vsub.i32 q0, q0, q1
    .endif
end:
