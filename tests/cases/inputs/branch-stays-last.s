@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0, memory
@ A correct tool must: keep bne last with or without pipelining, although nothing depends on
@ it, and put no flag-setting 16-bit form between subs and bne.
    .syntax unified
    .thumb
loop:
    subs r1, r1, #1
    ldr r2, [r0]
    mul r2, r2, r3
    add r2, r2, r4
    str r2, [r0], #4
    bne loop
