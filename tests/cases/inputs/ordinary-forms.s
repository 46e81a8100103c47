@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: q0, r2, r6, memory
@ A correct tool must: parse and time all of these: untyped bitwise ops, ldrd with no offset,
@ scalar ops on M55, predicate moves and scatter stores.
    .syntax unified
    .thumb
start:
    veor q0, q1, q2
    vbic q0, q0, q3
    ldrd r2, r3, [r0]
    mov.w r4, #0x02020202
    mul r6, r3, r4
    and r2, r2, r6, lsr #3
    vmsr p0, r2
    vpst
    vsubt.i32 q0, q0, r6
    vstrw.32 q0, [r1, q4]
end:
