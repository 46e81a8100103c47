// A phase that is bound by the ALU, then one that is bound by memory, in one long loop.
    .syntax unified
    .thumb
.macro turn i, n
    vldrw.u32 q<a>, [r0, #16*\i]
    veor      q<a>, q<a>, q<k>
    vshr.u32  q<t>, q<a>, #32-\n
    vsli.32   q<t>, q<a>, #\n
    vstrw.32  q<t>, [r1, #16*((\i*7)%25)]
.endm
.macro lane o, x, y, z
    vbic     q<t>, q<\z>, q<\y>
    veor     q<t>, q<t>, q<\x>
    vstrw.32 q<t>, [r0, #\o]
.endm
.macro row y
    .irp x, 0,1,2,3,4
    vldrw.u32 q<b\x>, [r1, #80*\y+16*\x]
    .endr
    lane 80*\y, b0, b1, b2
    lane 80*\y+16, b1, b2, b3
    lane 80*\y+32, b2, b3, b4
    lane 80*\y+48, b3, b4, b0
    lane 80*\y+64, b4, b0, b1
.endm
    .global mix
    .type mix, %function
mix:
    push {lr}
    mov lr, #24
1:  vldrw.u32 q<k>, [r2], #16
    .set i, 0
    .rept 25
    turn i, (i+1)
    .set i, i+1
    .endr
    .irp y, 0,1,2,3,4
    row \y
    .endr
    le lr, 1b
    pop {pc}
