@ Fault first reported in: llvm/llvm-project
@ Target: M4.  Assembles with: both.
@ Live out: r0, r2
@ A correct tool must: decode the .inst (a 16-bit mov r0, r1) or stop with a clear error. It
@ takes the first IT slot, so the add is the else arm.
    .syntax unified
    .thumb
start:
    cmp r3, #0
    ite eq
    .inst.n 0x4608
    addne r0, r0, #1
    mul r2, r0, r0
end:
