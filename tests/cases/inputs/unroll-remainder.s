@ Fault first reported in: slothy-optimizer/slothy
@ Target: M55.  Assembles with: both.
@ Live out: r0, r1, memory
@ A correct tool must: when asked to unroll with r2 unknown, emit a remainder path or refuse.
@ Check r2 = 0, 1, 2, 3, 7.
    .syntax unified
    .thumb
start:
    wls lr, r2, done
loop:
    vldrw.u32 q0, [r0], #16
    vadd.i32 q0, q0, r3
    vstrw.32 q0, [r1], #16
    le lr, loop
done:
