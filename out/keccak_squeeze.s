// The 8 bytes of each of `count` bit-interleaved lanes of a Keccak state.
// The buffers are disjoint and aligned to 4 bytes.
//
// void keccak_squeeze(uint8_t *bytes, const uint32_t *lanes, uint32_t count);

    .syntax unified
    .thumb
    .section .text.keccak_squeeze, "ax", %progbits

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
    .global keccak_squeeze
    .type keccak_squeeze, %function
    .p2align 2
keccak_squeeze:
    push {r4-r7, lr}
    wls lr, r2, .Lkeccak_squeeze_done
    // [bw] prologue
    ldrd r2, r3, [r1], #8
    cmp lr, #1
    eor r4, r3, r2, lsr #1
    and r4, r4, #0xFFFFFFFF / ((1 << 1) + 1)
    eor r3, r3, r4
    eor r2, r2, r4, lsl #1
    eor r4, r3, r2, lsr #2
    and r4, r4, #0xFFFFFFFF / ((1 << 2) + 1)
    eor r5, r3, r4
    eor r6, r2, r4, lsl #2
    eor r4, r5, r6, lsr #4
    bls .Lbw_keccak_squeeze_keccak_squeeze_loop_epilogue
    sub lr, lr, #1
    .p2align 2
keccak_squeeze_loop:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m55, bound 20
    ldrd r2, r3, [r1], #8
    and r4, r4, #0xFFFFFFFF / ((1 << 4) + 1)
    eor r5, r5, r4
    eor r6, r6, r4, lsl #4
    eor r4, r3, r2, lsr #1
    eor r7, r5, r6, lsr #8
    and r4, r4, #0xFFFFFFFF / ((1 << 1) + 1)
    and r7, r7, #0xFFFFFFFF / ((1 << 8) + 1)
    eor r5, r5, r7
    eor r6, r6, r7, lsl #8
    eor r3, r3, r4
    eor r2, r2, r4, lsl #1
    pkhbt r7, r6, r5, lsl #16
    eor r4, r3, r2, lsr #2
    pkhtb r5, r5, r6, asr #16
    and r4, r4, #0xFFFFFFFF / ((1 << 2) + 1)
    strd r7, r5, [r0], #8
    eor r6, r2, r4, lsl #2
    eor r5, r3, r4
    eor r4, r5, r6, lsr #4
    le lr, keccak_squeeze_loop
.Lbw_keccak_squeeze_keccak_squeeze_loop_epilogue:
    // [bw] epilogue
    and r4, r4, #0xFFFFFFFF / ((1 << 4) + 1)
    eor r5, r5, r4
    eor r6, r6, r4, lsl #4
    eor r7, r5, r6, lsr #8
    and r7, r7, #0xFFFFFFFF / ((1 << 8) + 1)
    eor r5, r5, r7
    eor r6, r6, r7, lsl #8
    pkhbt r7, r6, r5, lsl #16
    pkhtb r5, r5, r6, asr #16
    strd r7, r5, [r0], #8
    // [bw] end of the loop
.Lkeccak_squeeze_done:
    pop {r4-r7, lr}
    bx lr
    .size keccak_squeeze, . - keccak_squeeze
