@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: memory
@ A correct tool must: rename the index vector inside the brackets along with its producer,
@ never give a gather the same Q for result and index, and assume a gather may read any stored
@ byte.
    .syntax unified
    .thumb
start:
    vldrh.u32 q2, [r1], #8
    vldrw.u32 q3, [r0, q2, uxtw #2]
    vldrh.u32 q2, [r1], #8
    vldrw.u32 q4, [r0, q2, uxtw #2]
    vsub.i32 q3, q3, q4
    vstrw.32 q3, [r3]
end:
