@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0 (no other register is free)
@ A correct tool must: accept result = base when there is no write-back, and so succeed with
@ r0 alone.
    .syntax unified
    .thumb
start:
    ldr r0, [r0]
    ldr r0, [r0, #4]
    ldrh r0, [r0, #2]
    add r0, r0, #0x20000000
    ldrb r0, [r0, #1]
end:
