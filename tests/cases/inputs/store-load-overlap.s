@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r3, r4, memory
@ A correct tool must: keep the ldrh behind the first store with no annotation (it returns the
@ top half of the product). The load through r5 may pass a store only if r5 and r0 are
@ declared disjoint.
    .syntax unified
    .thumb
start:
    mul r1, r1, r2
    str r1, [r0, #4]
    ldrh r3, [r0, #6]
    ldr r4, [r5]
    add r3, r3, r4
    str r3, [r0, #8]
end:
