@ Fault first reported in: llvm/llvm-project
@ Target: M55.  Assembles with: both.
@ Live out: memory
@ A correct tool must: give each 32-bit vcmul, vcmla, vcadd, vmullb and each vrev64 a result
@ register that differs from the restricted sources, although those sources die there.
    .syntax unified
    .thumb
start:
    vcmul.f32 q2, q0, q1, #0
    vcmla.f32 q2, q0, q1, #90
    vrev64.32 q0, q2
    vcadd.i32 q1, q3, q0, #90
    vmullb.s32 q0, q1, q4
    vstrw.32 q0, [r0]
end:
