@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0, r1
@ A correct tool must: keep the vldm list consecutive and accept s31 as a register.
    .syntax unified
    .thumb
start:
    vldm r0!, {s29-s31}
    vmov r1, s29
    vmov r2, s30
    vmov r3, s31
    mla r1, r2, r3, r1
end:
