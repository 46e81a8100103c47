@ Fault first reported in: contiki-os/contiki (erratum 602117)
@ Target: M3.  Assembles with: both.
@ Live out: r1
@ A correct tool must: on M3, not reuse the dying base register as the first ldrd result.
    .syntax unified
    .thumb
start:
    add r0, r0, r1, lsl #3
    ldrd r2, r3, [r0]
    mul r1, r2, r3
    add r1, r1, r2
    eor r1, r1, r3
end:
