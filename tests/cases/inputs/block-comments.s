@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0
@ A correct tool must: see exactly three instructions, and copy the leading comment to the
@ output unchanged, blanks and double slash included.
    .syntax unified
    .thumb
    /* notes: scheme://host/path
         add r0, r0, #99
     */
start:
    add r0, r0, /* step */ #1
    /* two
    lines */ eor r0, r0, r1
    lsl r0, r0, #2 // a /* that opens nothing
end:
