@ Fault first reported in: llvm/llvm-project
@ Target: M55.  Assembles with: both.
@ Live out: r2, r3, r4
@ A correct tool must: keep the shift amount out of the shifted register(s), and keep the asrl
@ pair as low = even, high = odd.
    .syntax unified
    .thumb
start:
    ldrd r2, r3, [r0]
    ldr r4, [r0, #8]
    ldr r1, [r0, #12]
    sqrshr r4, r1
    asrl r2, r3, r1
end:
