// Adds 8 bytes to each of `count` bit-interleaved lanes of a Keccak state.
// The buffers are disjoint and aligned to 4 bytes.
//
// void keccak_absorb(uint32_t *lanes, const uint8_t *bytes, uint32_t count);

    .syntax unified
    .thumb
    .section .text.keccak_absorb, "ax", %progbits

    // Swaps the upper n of each 2 n bits of `low` with the lower n of `high`.
.macro exchange n
    .if \n == 16
    pkhbt r<t>, r<low>, r<high>, lsl #16
    pkhtb r<high>, r<high>, r<low>, asr #16
    mov r<low>, r<t>
    .else
    eor r<t>, r<high>, r<low>, lsr #\n
    and r<t>, r<t>, #0xFFFFFFFF / ((1 << \n) + 1)
    eor r<high>, r<high>, r<t>
    eor r<low>, r<low>, r<t>, lsl #\n
    .endif
.endm

// beatwise: alias=none returns=void
    .global keccak_absorb
    .type keccak_absorb, %function
    .p2align 2
keccak_absorb:
    push {r4-r8, r10, lr}
    wls lr, r2, .Lkeccak_absorb_done
    // [bw] prologue
    ldrd r8, r3, [r1], #8
    cmp lr, #1
    pkhbt r10, r8, r3, lsl #16
    pkhtb r2, r3, r8, asr #16
    eor r3, r2, r10, lsr #8
    and r3, r3, #0xFFFFFFFF / ((1 << 8) + 1)
    eor r2, r2, r3
    eor r4, r10, r3, lsl #8
    eor r3, r2, r4, lsr #4
    and r3, r3, #0xFFFFFFFF / ((1 << 4) + 1)
    bls .Lbw_keccak_absorb_keccak_absorb_loop_epilogue
    sub lr, lr, #1
    .p2align 2
keccak_absorb_loop:
    // [bw] kernel: 23 modelled cycles a pass on cortex-m55, bound 23
    eor r7, r4, r3, lsl #4
    eor r4, r2, r3
    eor r2, r4, r7, lsr #2
    ldrd r5, r6, [r0]
    and r2, r2, #0xFFFFFFFF / ((1 << 2) + 1)
    ldrd r8, r3, [r1], #8
    eor r7, r7, r2, lsl #2
    eor r4, r4, r2
    eor r2, r4, r7, lsr #1
    pkhbt r10, r8, r3, lsl #16
    and r2, r2, #0xFFFFFFFF / ((1 << 1) + 1)
    pkhtb r8, r3, r8, asr #16
    eor r4, r4, r2
    eor r3, r8, r10, lsr #8
    eor r7, r7, r2, lsl #1
    and r3, r3, #0xFFFFFFFF / ((1 << 8) + 1)
    eor r6, r4, r6
    eor r4, r10, r3, lsl #8
    eor r2, r8, r3
    eor r3, r2, r4, lsr #4
    eor r5, r7, r5
    and r3, r3, #0xFFFFFFFF / ((1 << 4) + 1)
    strd r5, r6, [r0], #8
    le lr, keccak_absorb_loop
.Lbw_keccak_absorb_keccak_absorb_loop_epilogue:
    // [bw] epilogue
    eor r7, r4, r3, lsl #4
    eor r4, r2, r3
    eor r2, r4, r7, lsr #2
    ldrd r5, r6, [r0]
    and r2, r2, #0xFFFFFFFF / ((1 << 2) + 1)
    eor r7, r7, r2, lsl #2
    eor r4, r4, r2
    eor r2, r4, r7, lsr #1
    and r2, r2, #0xFFFFFFFF / ((1 << 1) + 1)
    eor r4, r4, r2
    eor r7, r7, r2, lsl #1
    eor r6, r4, r6
    eor r5, r7, r5
    strd r5, r6, [r0], #8
    // [bw] end of the loop
.Lkeccak_absorb_done:
    pop {r4-r8, r10, lr}
    bx lr
    .size keccak_absorb, . - keccak_absorb
