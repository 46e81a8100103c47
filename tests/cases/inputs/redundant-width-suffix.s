@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: GNU as only.
@ Live out: r1, memory
@ A correct tool must: accept .w wherever GNU as does, and write output that GNU as and LLVM
@ both take with the same instruction sizes.
    .syntax unified
    .thumb
start:
    ldr.w r1, [r0, #-4]
    ldr.w r2, [r0]
    uadd16.w r1, r1, r2
    mul.w r1, r1, r2
    str.w r1, [r0, #-8]
end:
