@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0, memory
@ A correct tool must: keep the cmp behind the write-back of r0 (or adjust the bound). With r1
@ = r0 + 8n the body runs exactly n times; comparing the old r0 gives n+1.
    .syntax unified
    .thumb
loop:
    ldr r2, [r0]
    ldr r3, [r0, #4]
    add r2, r2, r3
    str r3, [r0, #4]
    str r2, [r0], #8
    cmp r0, r1
    bne loop
