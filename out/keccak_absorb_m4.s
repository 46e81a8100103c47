// Adds 8 bytes to each of `count` bit-interleaved lanes of a Keccak state.
// The buffers are disjoint and aligned to 4 bytes.
//
// void keccak_absorb_m4(uint32_t *lanes, const uint8_t *bytes, uint32_t count);

    .syntax unified
    .thumb
    .section .text.keccak_absorb_m4, "ax", %progbits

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
    .global keccak_absorb_m4
    .type keccak_absorb_m4, %function
    .p2align 2
keccak_absorb_m4:
    push {r4, r5}
    cbz r2, .Lkeccak_absorb_m4_done
keccak_absorb_m4_loop:
    // [bw] kernel: 33 modelled cycles a pass on cortex-m4, bound 31
    ldr.w r3, [r1, #4]
    ldr r12, [r1], #8
    pkhbt r5, r12, r3, lsl #16
    pkhtb r3, r3, r12, asr #16
    mov r4, r5
    eor r5, r3, r4, lsr #8
    and r5, r5, #0xFFFFFFFF / ((1 << 8) + 1)
    eor r3, r3, r5
    eor r4, r4, r5, lsl #8
    eor r5, r3, r4, lsr #4
    and r5, r5, #0xFFFFFFFF / ((1 << 4) + 1)
    eor r3, r3, r5
    eor r4, r4, r5, lsl #4
    eor r5, r3, r4, lsr #2
    and r5, r5, #0xFFFFFFFF / ((1 << 2) + 1)
    eor r3, r3, r5
    eor r4, r4, r5, lsl #2
    eor r5, r3, r4, lsr #1
    and r5, r5, #0xFFFFFFFF / ((1 << 1) + 1)
    eor r3, r3, r5
    eor r12, r4, r5, lsl #1
    ldr r5, [r0]
    ldr r4, [r0, #4]
    eor r5, r12, r5
    eor r3, r3, r4
    str r3, [r0, #4]
    str r5, [r0], #8
    subs r2, #1
    bne keccak_absorb_m4_loop
.Lkeccak_absorb_m4_done:
    pop {r4, r5}
    bx lr
    .size keccak_absorb_m4, . - keccak_absorb_m4
