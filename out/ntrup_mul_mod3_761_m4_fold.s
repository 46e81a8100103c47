// h = c modulo 3 and X^761 - X - 1, as -1, 0 and 1. c[1521] must be a multiple
// of 3. The bytes after it are read but do not matter.
//
// void ntrup_mul_mod3_761_m4_fold(int8_t h[761], const uint8_t c[1528]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4_fold, "ax", %progbits

    .equ skew, 1
    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm
    // Takes `amount` from each byte that has as much.
.macro take x, amount
    usub8  r<part>, \x, \amount
    sel    \x, r<part>, \x
.endm

    // Bytes of at most 35 become 0, 1 or 2, as 4 is 1 modulo 3.
.macro finish x
    and    r<part>, \x, #0x3C3C3C3C
    and    \x, \x, #0x03030303
    add    \x, \x, r<part>, lsr #2
    take   \x, r<sixes>
    take   \x, r<threes>
.endm
    // X^p = X + 1, so the upper half counts twice: moved down by p bytes, and by p - 1. It starts
    // `skew` bytes into a word. r<carried> is what its last word leaves for the next output.
.macro carry
    .if skew == 1
    add    r<carried>, r<above>, r<above>, lsr #8
    .else
    lsr    r<carried>, r<above>, #24
    add    r<carried>, r<carried>, r<above>, lsr #16
    .endif
.endm

.macro fold
    ldr    r<sum>, [r1], #4
    ldr    r<above>, [r<upper>], #4
    shrink r<sum>
    shrink r<above>
    add    r<sum>, r<sum>, r<carried>
    add    r<sum>, r<sum>, r<above>, lsl #32 - 8 * skew
    .if skew == 3
    add    r<sum>, r<sum>, r<above>, lsl #16
    .endif
    carry
    // 1 more before the reduction and 1 less after it give -1, 0 or 1.
    add    r<sum>, r<sum>, r<ones>
    shrink r<sum>
    finish r<sum>
    usub8  r<sum>, r<sum>, r<ones>
.endm

// beatwise: alias=none returns=void spill=fp
    .global ntrup_mul_mod3_761_m4_fold
    .type ntrup_mul_mod3_761_m4_fold, %function
    .p2align 2
ntrup_mul_mod3_761_m4_fold:
    push {r4-r8, r10}
    // [bw] prologue, with the code before the loop
    add r4, r1, #760
    mov r2, #0x03030303
    ldr r6, [r4], #4
    ldr    r8, [r1], #4
    ldr    r10, [r4], #4
    mov r3, #0x06060606
    mov r5, #0x01010101
    bfc r6, #0, #8 * skew
    and    r7, r6, #0xF0F0F0F0
    and    r6, r6, #0x0F0F0F0F
    add    r6, r6, r7, lsr #4
    add    r7, r6, r6, lsr #8
    mov    r6, #95
    and    r12, r8, #0xF0F0F0F0
    and    r8, r8, #0x0F0F0F0F
    add    r12, r8, r12, lsr #4
    and    r8, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r8, r10, r8, lsr #4
    add    r7, r12, r7
    add    r10, r7, r8, lsl #32 - 8 * skew
    add    r12, r8, r8, lsr #8
    add    r10, r10, r5
    and    r8, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r10, r10, r8, lsr #4
    and    r8, r10, #0x3C3C3C3C
    and    r10, r10, #0x03030303
    add    r8, r10, r8, lsr #2
    usub8  r10, r8, r3
    sel    r8, r10, r8
    usub8  r10, r8, r2
    sel    r10, r10, r8
    usub8  r10, r10, r5
    ldr    r8, [r1], #4
    ldr    r7, [r4], #4
    str r10, [r0], #4
    and    r10, r8, #0xF0F0F0F0
    and    r8, r8, #0x0F0F0F0F
    add    r8, r8, r10, lsr #4
    and    r10, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r10, lsr #4
    add    r8, r8, r12
    add    r10, r8, r7, lsl #32 - 8 * skew
    add    r7, r7, r7, lsr #8
    add    r10, r10, r5
    and    r8, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r10, r10, r8, lsr #4
    and    r8, r10, #0x3C3C3C3C
    and    r10, r10, #0x03030303
    add    r8, r10, r8, lsr #2
    usub8  r10, r8, r3
    sel    r8, r10, r8
    usub8  r10, r8, r2
    sel    r10, r10, r8
    usub8  r12, r10, r5
    subs.w r6, r6, #1
    .p2align 2
folds:
    // [bw] kernel: 52 modelled cycles a pass on cortex-m4, bound 52
    ldr    r8, [r1], #4
    ldr    r10, [r4], #4
    str r12, [r0], #4
    and    r12, r8, #0xF0F0F0F0
    and    r8, r8, #0x0F0F0F0F
    add    r12, r8, r12, lsr #4
    and    r8, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r8, r10, r8, lsr #4
    add    r7, r12, r7
    add    r10, r7, r8, lsl #32 - 8 * skew
    add    r12, r8, r8, lsr #8
    // 1 more before the reduction and 1 less after it give -1, 0 or 1.
    add    r10, r10, r5
    and    r8, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r10, r10, r8, lsr #4
    and    r8, r10, #0x3C3C3C3C
    and    r10, r10, #0x03030303
    add    r8, r10, r8, lsr #2
    usub8  r10, r8, r3
    sel    r8, r10, r8
    usub8  r10, r8, r2
    sel    r10, r10, r8
    usub8  r10, r10, r5
    ldr    r8, [r1], #4
    ldr    r7, [r4], #4
    str r10, [r0], #4
    and    r10, r8, #0xF0F0F0F0
    and    r8, r8, #0x0F0F0F0F
    add    r8, r8, r10, lsr #4
    and    r10, r7, #0xF0F0F0F0
    and    r7, r7, #0x0F0F0F0F
    add    r7, r7, r10, lsr #4
    add    r8, r8, r12
    add    r10, r8, r7, lsl #32 - 8 * skew
    add    r7, r7, r7, lsr #8
    add    r10, r10, r5
    and    r8, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r10, r10, r8, lsr #4
    and    r8, r10, #0x3C3C3C3C
    and    r10, r10, #0x03030303
    add    r8, r10, r8, lsr #2
    usub8  r10, r8, r3
    sel    r8, r10, r8
    usub8  r10, r8, r2
    sel    r10, r10, r8
    usub8  r12, r10, r5
    subs   r6, #1
    bne    folds

    // [bw] epilogue, with the code after the loop
    ldr    r10, [r1], #4
    ldr    r8, [r4], #4
    str r12, [r0], #4
    and    r1, r10, #0xF0F0F0F0
    and    r10, r10, #0x0F0F0F0F
    add    r1, r10, r1, lsr #4
    and    r10, r8, #0xF0F0F0F0
    and    r8, r8, #0x0F0F0F0F
    add    r10, r8, r10, lsr #4
    add    r1, r1, r7
    add    r1, r1, r10, lsl #32 - 8 * skew
    add    r10, r10, r10, lsr #8
    // 1 more before the reduction and 1 less after it give -1, 0 or 1.
    add    r1, r1, r5
    and    r10, r1, #0xF0F0F0F0
    and    r1, r1, #0x0F0F0F0F
    add    r1, r1, r10, lsr #4
    and    r10, r1, #0x3C3C3C3C
    and    r1, r1, #0x03030303
    add    r1, r1, r10, lsr #2
    usub8  r10, r1, r3
    sel    r1, r10, r1
    usub8  r10, r1, r2
    sel    r1, r10, r1
    usub8  r1, r1, r5
    strb r1, [r0], #1
    pop {r4-r8, r10}
    bx lr
    .size ntrup_mul_mod3_761_m4_fold, . - ntrup_mul_mod3_761_m4_fold
