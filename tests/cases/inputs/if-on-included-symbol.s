@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: q0, q1
@ A correct tool must: follow the .include and evaluate the pasted name, giving vshl by 12 on
@ q0 and vshr by 4 on q1. Needs widths.inc beside it.
    .syntax unified
    .thumb
    .include "widths.inc"
    .macro scale v, which
    .if BITS_\which < 16
    vshl.i32 \v, \v, #BITS_\which
    .else
    vshr.u32 \v, \v, #(BITS_\which - 16)
    .endif
    .endm
start:
    scale q0, lo
    scale q1, hi
end:
