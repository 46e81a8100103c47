@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0, r1, r3
@ A correct tool must: keep the signed test and the step of 2. r1 = 5 gives three passes and
@ leaves -1; r1 = 0 still gives one pass.
    .syntax unified
    .thumb
loop:
    ldrd r4, r5, [r0], #8
    subs r1, r1, #2
    add r3, r3, r4
    eor r3, r3, r5
    bgt loop
