@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55 (dual issue of 16-bit pairs).  Assembles with: both.
@ Live out: memory
@ A correct tool must: print a producer ahead of its consumer even when the timing model puts
@ both in one cycle.
    .syntax unified
    .thumb
start:
    adds r1, r2, r3
    str r1, [r0]
    eors r1, r4
    str r1, [r0, #4]
    subs r1, r1, r5
    str r1, [r0, #8]
end:
