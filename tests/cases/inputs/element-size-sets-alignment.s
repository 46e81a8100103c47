@ Fault first reported in: pq-code-package/mlkem-native
@ Target: M55.  Assembles with: both.
@ Live out: memory
@ A correct tool must: not treat vldrb.u8 and vldrw.u32 as equivalent: r0 and r1 may be odd
@ here, and the word form would fault.
    .syntax unified
    .thumb
start:
    vldrb.u8 q0, [r0]
    vldrb.u8 q1, [r1]
    veor q0, q0, q1
    vshl.i8 q0, q0, #1
    vstrb.8 q0, [r0]
end:
