@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0, r4
@ A correct tool must: use the old base for every word. If either instruction is split into
@ single loads, the one that overwrites the base goes last.
    .syntax unified
    .thumb
start:
    ldrd r0, r1, [r0, #8]
    ldm r4, {r4, r5, r6}
    add r0, r0, r1
    add r4, r4, r5
    add r4, r4, r6
end:
