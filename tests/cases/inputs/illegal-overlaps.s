@ Fault first reported in: llvm/llvm-project
@ Target: M55.  Assembles with: neither (invalid on purpose).
@ Live out: n/a
@ A correct tool must: reject each of the five instructions, naming the broken register rule.
    .syntax unified
    .thumb
start:
    vcmla.f32 q0, q0, q1, #90
    sqrshr r2, r2
    vldrw.u32 q3, [r0, q3]
    vidup.u32 q2, r3, #1
    vmullb.s32 q4, q4, q5
end:
