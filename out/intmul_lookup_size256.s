// Copies entry `index` of a table whose entries have 256 bytes, reading all of them.
// `entries` is a multiple of 4 from 4 to 64, and is not secret. An index
// beyond it gives zeros. The buffers are word-aligned and disjoint.
//
// void intmul_lookup_size256(uint32_t entry[64], const uint32_t *table, uint32_t index, uint32_t entries);

    .syntax unified
    .thumb
    .section .text.intmul_lookup_size256, "ax", %progbits

// beatwise: alias=none returns=void secret=r2 assume=r3>=4,r3<=64,r3%4==0
    .global intmul_lookup_size256
    .type intmul_lookup_size256, %function
    .p2align 2
intmul_lookup_size256:
    push {r4-r7, lr}
    vpush {d8-d11}
    sub sp, sp, #260

    // The weight of an entry is 1 at the index and 0 elsewhere.
    rsbs r2, r2, #0
    mov.w r4, sp
    lsr lr, r3, #2
    dls lr, lr
    // [bw] prologue
    vidup.u32 q1, r2, #1
    vmov.i32 q0, #0x8000000
    vclz.i32 q1, q1
    vmulh.u32 q2, q1, q0
    cmp lr, #1
    bls .Lbw_intmul_lookup_size256_weigh_epilogue
    sub lr, lr, #1
    .p2align 2
weigh:
    // [bw] kernel: 4 modelled cycles a pass on cortex-m55, bound 4
    vidup.u32 q1, r2, #1
    vstrw.32 q2, [r4], #16
    vclz.i32 q1, q1
    vmulh.u32 q2, q1, q0
    le lr, weigh
.Lbw_intmul_lookup_size256_weigh_epilogue:
    // [bw] epilogue
    vstrw.32 q2, [r4], #16
    // [bw] end of the loop

    lsrs r2, r3, #1
    movs r5, #4
slices:
    vmov.i32 q0, #0
    mov r4, sp
    vmov.i32 q2, #0
    mov r6, r1
    vmov.i32 q3, #0
    dls lr, r2
    vmov.i32 q4, #0
entries:
    // [bw] kernel: 17 modelled cycles a pass on cortex-m55, bound 17
    ldrd r7, r12, [r4], #8
    vldrw.u32 q5, [r6], #16
    vmla.s32 q0, q5, r7
    vldrw.u32 q5, [r6], #16
    vmla.s32 q2, q5, r7
    vldrw.u32 q5, [r6], #16
    vmla.s32 q3, q5, r7
    vldrw.u32 q5, [r6], #208
    vmla.s32 q4, q5, r7
    vldrw.u32 q5, [r6], #16
    vmla.s32 q0, q5, r12
    vldrw.u32 q5, [r6], #16
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r6], #16
    vmla.s32 q3, q5, r12
    vldrw.u32 q5, [r6], #208
    vmla.s32 q4, q5, r12
    le lr, entries
    vstrw.32 q0, [r0], #16
    vstrw.32 q2, [r0], #16
    adds r1, r1, #64
    vstrw.32 q3, [r0], #16
    subs r5, #1
    vstrw.32 q4, [r0], #16
    bne slices

    add sp, sp, #260
    vpop {d8-d11}
    pop {r4-r7, pc}
    .size intmul_lookup_size256, . - intmul_lookup_size256
