@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0
@ A correct tool must: read the =value loads as constants that alias no store, keep the pool
@ in reach, and never print #=value, which both assemblers reject for Thumb.
    .syntax unified
    .thumb
f:
    ldr r1, =0x12345679
    ldr r2, =40961*3
    mla r0, r0, r1, r2
    bx lr
    .ltorg
