@ Fault first reported in: slothy-optimizer/slothy
@ Target: M4.  Assembles with: both.
@ Live out: r0, r4, r5, memory
@ A correct tool must: print the new offset (#16) if the first ldrd is hoisted over the store.
@ The second ldrd would need #1028, which has no encoding, so it has to stay behind the store.
    .syntax unified
    .thumb
start:
    mul r1, r1, r1
    str r1, [r0], #8
    ldrd r2, r3, [r0, #8]
    ldrd r4, r5, [r0, #1020]
    add r4, r4, r2
    add r5, r5, r3
end:
