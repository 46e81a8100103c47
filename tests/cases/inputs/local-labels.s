@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0, memory
@ A correct tool must: find both loops, bind 1b to the nearest earlier 1, and accept a .L name
@ as a loop label.
    .syntax unified
    .thumb
1:
    nop
.Lrow:
    movs r2, #4
1:
    str r3, [r0], #4
    subs r2, #1
    bne 1b
    subs r1, #1
    bne.w .Lrow
