@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: r0, r2, memory
@ A correct tool must: accept immediates with no hash, shifts with no blank, an explicit plus
@ sign and constant expressions.
    .syntax unified
    .thumb
start:
    vldrh.u16 q0, [r0], 16
    vshr.u16 q0, q0, 3
    orr r2, r2, r3, lsl#4
    add r2, r2, 12
    vstrh.16 q0, [r1, #+(2*8)]
end:
