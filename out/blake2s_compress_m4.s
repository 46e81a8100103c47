// The compression function of BLAKE2s, which updates h. `counts` holds the two words
// of the byte count, then the flags of the last block and of the last node.
//
// void blake2s_compress_m4(uint32_t h[8], const uint32_t block[16], const uint32_t counts[4]);

    .syntax unified
    .thumb
    .section .text.blake2s_compress_m4, "ax", %progbits

.macro step a, b, d, n
    add r<v\a>, r<v\a>, r<v\b>
    eor r<v\d>, r<v\d>, r<v\a>
    ror r<v\d>, r<v\d>, #\n
.endm

.macro absorb a, word
    ldr r<m>, [r<block>, #4 * \word]
    add r<v\a>, r<v\a>, r<m>
.endm

.macro mix a, b, c, d, x, y
    absorb \a, \x
    step \a, \b, \d, 16
    step \c, \d, \b, 12
    absorb \a, \y
    step \a, \b, \d, 8
    step \c, \d, \b, 7
.endm

// beatwise: alias=none returns=void
    .global blake2s_compress_m4
    .type blake2s_compress_m4, %function
    .p2align 2
blake2s_compress_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #40
    movw r8, #52505
    movt r8, #23520
    ldr r3, [r2, #12]
    ldr r4, [r0, #12]
    ldr r6, [r1, #4 * 6]
    ldr r5, [r0, #28]
    ldr r7, [r1, #4 * 7]
    eor r3, r8, r3
    add r4, r4, r6
    add r6, r4, r5
    eor r4, r3, r6
    movw r3, #62778
    movt r3, #42319
    add r3, r3, r4, ror #16
    eors r5, r5, r3
    add r6, r6, r7
    add r10, r6, r5, ror #12
    eor r6, r10, r4, ror #16
    ldr r4, [r2, #8]
    str r6, [sp, #0]                    // [bw] spill
    add r7, r3, r6, ror #8
    eor lr, r7, r5, ror #12
    ldr r5, [r0, #8]
    ldr r3, [r1, #4 * 4]
    ldr r6, [r0, #24]
    ldr r8, [r1, #4 * 5]
    str r7, [sp, #4]                    // [bw] spill
    movw r7, #55723
    movt r7, #8067
    eors r4, r7, r4
    add r5, r5, r3
    adds r7, r5, r6
    eors r4, r4, r7
    movw r5, #62322
    movt r5, #15470
    add r5, r5, r4, ror #16
    eor r6, r6, r5
    add r7, r7, r8
    add r7, r7, r6, ror #12
    eor r11, r7, r4, ror #16
    add r5, r5, r11, ror #8
    eor r6, r5, r6, ror #12
    ldr r3, [r1, #4 * 12]
    str r5, [sp, #8]                    // [bw] spill
    adds r5, r7, r3
    add r8, r5, lr, ror #7
    ldr r3, [r2, #4]
    ldr r9, [r0, #4]
    // Round 0
    ldr r7, [r1, #4 * 2]
    ldr r5, [r0, #20]
    ldr r4, [r1, #4 * 3]
    str r6, [sp, #12]                   // [bw] spill
    movw r6, #26764
    movt r6, #39685
    eors r6, r6, r3
    add r7, r9, r7
    add r7, r7, r5
    eor r9, r6, r7
    movw r6, #44677
    movt r6, #47975
    add r6, r6, r9, ror #16
    eors r5, r5, r6
    add r7, r7, r4
    add r3, r7, r5, ror #12
    eor r7, r3, r9, ror #16
    add r6, r6, r7, ror #8
    eor r5, r6, r5, ror #12
    eor r12, r8, r7, ror #8
    ldr r2, [r2, #0]
    ldr r9, [r0, #0]
    ldr r4, [r1, #4 * 0]
    ldr r7, [r0, #16]
    str r3, [sp, #16]                   // [bw] spill
    add r9, r9, r4
    movw r3, #21119
    movt r3, #20750
    eors r3, r3, r2
    add r2, r9, r7
    eor r9, r3, r2
    ldr r4, [r1, #4 * 1]
    ldr r3, [r1, #4 * 13]
    add r2, r2, r4
    movw r4, #58983
    movt r4, #27145
    add r4, r4, r9, ror #16
    eor r7, r7, r4
    add r2, r2, r7, ror #12
    eor r9, r2, r9, ror #16
    add r4, r4, r9, ror #8
    eor r7, r4, r7, ror #12
    add r4, r4, r12, ror #16
    eor lr, r4, lr, ror #7
    add r8, r8, r3
    add r8, r8, lr, ror #12
    eor r12, r8, r12, ror #16
    str r12, [sp, #20]                  // [bw] spill
    add r4, r4, r12, ror #8
    ldr r12, [r1, #4 * 14]
    str r4, [sp, #24]                   // [bw] spill
    add r10, r10, r12
    eor r12, r4, lr, ror #12
    add r10, r10, r7, ror #7
    eor r11, r10, r11, ror #8
    add r6, r6, r11, ror #16
    eor r7, r6, r7, ror #7
    ldr r4, [r1, #4 * 15]
    add r10, r10, r4
    add r10, r10, r7, ror #12
    eor r11, r10, r11, ror #16
    add r6, r6, r11, ror #8
    str r6, [sp, #28]                   // [bw] spill
    eor r4, r6, r7, ror #12
    add r3, r10, r3
    add r7, r3, r12, ror #7
    ldr lr, [r1, #4 * 8]
    ldr r6, [sp, #0]                    // [bw] reload
    ldr r10, [sp, #8]                   // [bw] reload
    ldr r3, [r1, #4 * 9]
    str r4, [sp, #32]                   // [bw] spill
    add r2, r2, lr
    add r2, r2, r5, ror #7
    eor r6, r2, r6, ror #8
    add r10, r10, r6, ror #16
    eor r5, r10, r5, ror #7
    add r2, r2, r3
    add r3, r2, r5, ror #12
    eor lr, r3, r6, ror #16
    add r10, r10, lr, ror #8
    ldr r2, [r1, #4 * 10]
    ldr r4, [sp, #16]                   // [bw] reload
    ldr r6, [sp, #12]                   // [bw] reload
    str r3, [sp, #0]                    // [bw] spill
    eor r5, r10, r5, ror #12
    eor r3, r7, lr, ror #8
    add r2, r4, r2
    add lr, r2, r6, ror #7
    eor r9, lr, r9, ror #8
    ldr r4, [sp, #4]                    // [bw] reload
    ldr r2, [r1, #4 * 11]
    add r4, r4, r9, ror #16
    eor r6, r4, r6, ror #7
    add r2, lr, r2
    add lr, r2, r6, ror #12
    eor r9, lr, r9, ror #16
    add r4, r4, r9, ror #8
    eor r6, r4, r6, ror #12
    add r4, r4, r3, ror #16
    eor r12, r4, r12, ror #7
    ldr r2, [r1, #4 * 6]
    add r7, r7, r2
    add r7, r7, r12, ror #12
    eor r3, r7, r3, ror #16
    str r3, [sp, #8]                    // [bw] spill
    add r4, r4, r3, ror #8
    eor r12, r4, r12, ror #12
    ldr r2, [r1, #4 * 9]
    ldr r3, [r1, #4 * 15]
    str r4, [sp, #16]                   // [bw] spill
    add r8, r8, r2
    add r8, r8, r6, ror #7
    eor r4, r8, r11, ror #8
    add r10, r10, r4, ror #16
    eor r6, r10, r6, ror #7
    add r8, r8, r3
    add r2, r8, r6, ror #12
    eor r11, r2, r4, ror #16
    add r3, r10, r11, ror #8
    eor r4, r3, r6, ror #12
    ldr r6, [r1, #4 * 11]
    str r3, [sp, #12]                   // [bw] spill
    adds r3, r2, r6
    add r8, r3, r12, ror #7
    // Round 1
    ldr r2, [r1, #4 * 4]
    ldr r6, [sp, #20]                   // [bw] reload
    ldr r3, [sp, #28]                   // [bw] reload
    ldr r10, [r1, #4 * 8]
    str r4, [sp, #4]                    // [bw] spill
    add r2, lr, r2
    add r2, r2, r5, ror #7
    eor r6, r2, r6, ror #8
    add lr, r3, r6, ror #16
    eor r5, lr, r5, ror #7
    add r2, r2, r10
    add r3, r2, r5, ror #12
    eor r2, r3, r6, ror #16
    add lr, lr, r2, ror #8
    ldr r10, [r1, #4 * 14]
    ldr r4, [sp, #0]                    // [bw] reload
    ldr r6, [sp, #32]                   // [bw] reload
    str r3, [sp, #20]                   // [bw] spill
    eor r5, lr, r5, ror #12
    eor r2, r8, r2, ror #8
    add r10, r4, r10
    add r10, r10, r6, ror #7
    eor r9, r10, r9, ror #8
    ldr r4, [sp, #24]                   // [bw] reload
    ldr r3, [r1, #4 * 10]
    add r4, r4, r9, ror #16
    eor r6, r4, r6, ror #7
    add r10, r10, r3
    add r10, r10, r6, ror #12
    eor r9, r10, r9, ror #16
    add r4, r4, r9, ror #8
    eor r6, r4, r6, ror #12
    add r4, r4, r2, ror #16
    eor r12, r4, r12, ror #7
    ldr r3, [r1, #4 * 7]
    add r8, r8, r3
    add r8, r8, r12, ror #12
    eor r2, r8, r2, ror #16
    str r2, [sp, #28]                   // [bw] spill
    add r4, r4, r2, ror #8
    eor r12, r4, r12, ror #12
    ldr r3, [r1, #4 * 5]
    ldr r2, [r1, #4 * 3]
    str r4, [sp, #0]                    // [bw] spill
    add r7, r7, r3
    add r7, r7, r6, ror #7
    eor r4, r7, r11, ror #8
    add r3, lr, r4, ror #16
    eor r6, r3, r6, ror #7
    add r7, r7, r2
    add r7, r7, r6, ror #12
    eor r11, r7, r4, ror #16
    add r3, r3, r11, ror #8
    eor r4, r3, r6, ror #12
    ldr r6, [r1, #4 * 15]
    str r3, [sp, #32]                   // [bw] spill
    adds r3, r7, r6
    add r7, r3, r12, ror #7
    ldr lr, [r1, #4 * 1]
    ldr r6, [sp, #8]                    // [bw] reload
    ldr r3, [sp, #12]                   // [bw] reload
    ldr r2, [r1, #4 * 12]
    str r4, [sp, #24]                   // [bw] spill
    add r10, r10, lr
    add r10, r10, r5, ror #7
    eor r6, r10, r6, ror #8
    add lr, r3, r6, ror #16
    eor r5, lr, r5, ror #7
    add r2, r10, r2
    add r3, r2, r5, ror #12
    eor r2, r3, r6, ror #16
    add lr, lr, r2, ror #8
    ldr r10, [r1, #4 * 0]
    ldr r4, [sp, #20]                   // [bw] reload
    ldr r6, [sp, #4]                    // [bw] reload
    str r3, [sp, #8]                    // [bw] spill
    eor r5, lr, r5, ror #12
    eor r2, r7, r2, ror #8
    add r10, r4, r10
    add r10, r10, r6, ror #7
    eor r9, r10, r9, ror #8
    ldr r4, [sp, #16]                   // [bw] reload
    ldr r3, [r1, #4 * 2]
    add r4, r4, r9, ror #16
    eor r6, r4, r6, ror #7
    add r10, r10, r3
    add r10, r10, r6, ror #12
    eor r9, r10, r9, ror #16
    add r4, r4, r9, ror #8
    eor r6, r4, r6, ror #12
    add r4, r4, r2, ror #16
    eor r12, r4, r12, ror #7
    ldr r3, [r1, #4 * 13]
    add r7, r7, r3
    add r7, r7, r12, ror #12
    eor r2, r7, r2, ror #16
    str r2, [sp, #12]                   // [bw] spill
    add r4, r4, r2, ror #8
    eor r12, r4, r12, ror #12
    ldr r3, [r1, #4 * 5]
    ldr r2, [r1, #4 * 2]
    str r4, [sp, #20]                   // [bw] spill
    add r8, r8, r3
    add r8, r8, r6, ror #7
    eor r4, r8, r11, ror #8
    add r3, lr, r4, ror #16
    eor r6, r3, r6, ror #7
    add r8, r8, r2
    add r2, r8, r6, ror #12
    eor r11, r2, r4, ror #16
    add r3, r3, r11, ror #8
    eor r4, r3, r6, ror #12
    ldr r6, [r1, #4 * 7]
    str r3, [sp, #4]                    // [bw] spill
    adds r3, r2, r6
    add r8, r3, r12, ror #7
    // Round 2
    ldr lr, [r1, #4 * 12]
    ldr r6, [sp, #28]                   // [bw] reload
    ldr r3, [sp, #32]                   // [bw] reload
    ldr r2, [r1, #4 * 0]
    str r4, [sp, #16]                   // [bw] spill
    add r10, r10, lr
    add r10, r10, r5, ror #7
    eor r6, r10, r6, ror #8
    add r3, r3, r6, ror #16
    eor r5, r3, r5, ror #7
    add r2, r10, r2
    add r2, r2, r5, ror #12
    eor lr, r2, r6, ror #16
    add r3, r3, lr, ror #8
    eor r5, r3, r5, ror #12
    ldr r10, [r1, #4 * 11]
    ldr r4, [sp, #8]                    // [bw] reload
    ldr r6, [sp, #24]                   // [bw] reload
    str r2, [sp, #28]                   // [bw] spill
    eor lr, r8, lr, ror #8
    add r10, r4, r10
    add r10, r10, r6, ror #7
    eor r9, r10, r9, ror #8
    ldr r4, [sp, #0]                    // [bw] reload
    ldr r2, [r1, #4 * 8]
    add r4, r4, r9, ror #16
    eor r6, r4, r6, ror #7
    add r10, r10, r2
    add r10, r10, r6, ror #12
    eor r9, r10, r9, ror #16
    add r4, r4, r9, ror #8
    eor r6, r4, r6, ror #12
    add r4, r4, lr, ror #16
    eor r12, r4, r12, ror #7
    ldr r2, [r1, #4 * 1]
    add r8, r8, r2
    add r8, r8, r12, ror #12
    eor r2, r8, lr, ror #16
    str r2, [sp, #32]                   // [bw] spill
    add r4, r4, r2, ror #8
    eor r12, r4, r12, ror #12
    ldr lr, [r1, #4 * 9]
    ldr r2, [r1, #4 * 4]
    str r4, [sp, #8]                    // [bw] spill
    add r7, r7, lr
    add r7, r7, r6, ror #7
    eor r4, r7, r11, ror #8
    add r3, r3, r4, ror #16
    eor r6, r3, r6, ror #7
    add r7, r7, r2
    add r7, r7, r6, ror #12
    eor r4, r7, r4, ror #16
    add r3, r3, r4, ror #8
    eor r11, r3, r6, ror #12
    ldr r6, [r1, #4 * 11]
    str r3, [sp, #24]                   // [bw] spill
    adds r3, r7, r6
    add lr, r3, r12, ror #7
    ldr r3, [r1, #4 * 10]
    ldr r7, [sp, #12]                   // [bw] reload
    ldr r6, [sp, #4]                    // [bw] reload
    ldr r2, [r1, #4 * 14]
    str r11, [sp, #0]                   // [bw] spill
    add r10, r10, r3
    add r10, r10, r5, ror #7
    eor r7, r10, r7, ror #8
    add r6, r6, r7, ror #16
    eor r5, r6, r5, ror #7
    add r2, r10, r2
    add r3, r2, r5, ror #12
    eor r7, r3, r7, ror #16
    add r6, r6, r7, ror #8
    ldr.w r2, [r1, #4 * 3]
    ldr r11, [sp, #28]                  // [bw] reload
    ldr r10, [sp, #16]                  // [bw] reload
    str r3, [sp, #12]                   // [bw] spill
    eor r5, r6, r5, ror #12
    eor r7, lr, r7, ror #8
    add r2, r11, r2
    add r11, r2, r10, ror #7
    eor r9, r11, r9, ror #8
    ldr r2, [sp, #20]                   // [bw] reload
    ldr r3, [r1, #4 * 6]
    add r2, r2, r9, ror #16
    eor r10, r2, r10, ror #7
    add r11, r11, r3
    add r11, r11, r10, ror #12
    eor r9, r11, r9, ror #16
    add r2, r2, r9, ror #8
    eor r3, r2, r10, ror #12
    add r2, r2, r7, ror #16
    eor r12, r2, r12, ror #7
    ldr r10, [r1, #4 * 14]
    add r10, lr, r10
    add r10, r10, r12, ror #12
    eor r7, r10, r7, ror #16
    str r7, [sp, #4]                    // [bw] spill
    add r7, r2, r7, ror #8
    eor r12, r7, r12, ror #12
    ldr r2, [r1, #4 * 13]
    ldr lr, [r1, #4 * 12]
    str r7, [sp, #28]                   // [bw] spill
    add r8, r8, r2
    add r7, r8, r3, ror #7
    eor r4, r7, r4, ror #8
    add r6, r6, r4, ror #16
    eor r8, r6, r3, ror #7
    add r7, r7, lr
    add r7, r7, r8, ror #12
    eor lr, r7, r4, ror #16
    add r6, r6, lr, ror #8
    eor r8, r6, r8, ror #12
    ldr r2, [r1, #4 * 4]
    str r6, [sp, #16]                   // [bw] spill
    adds r6, r7, r2
    add r6, r6, r12, ror #7
    // Round 3
    ldr r7, [r1, #4 * 3]
    ldr r3, [sp, #32]                   // [bw] reload
    ldr r4, [sp, #24]                   // [bw] reload
    ldr r2, [r1, #4 * 1]
    str r8, [sp, #20]                   // [bw] spill
    add r11, r11, r7
    add r11, r11, r5, ror #7
    eor r8, r11, r3, ror #8
    add r7, r4, r8, ror #16
    eor r5, r7, r5, ror #7
    add r2, r11, r2
    add r11, r2, r5, ror #12
    eor r8, r11, r8, ror #16
    add r7, r7, r8, ror #8
    ldr r3, [r1, #4 * 7]
    ldr r2, [sp, #12]                   // [bw] reload
    ldr.w r4, [sp, #0]                  // [bw] reload
    str r11, [sp, #32]                  // [bw] spill
    eor r5, r7, r5, ror #12
    eor r11, r6, r8, ror #8
    add r3, r2, r3
    add r8, r3, r4, ror #7
    eor r9, r8, r9, ror #8
    ldr r2, [sp, #8]                    // [bw] reload
    ldr r3, [r1, #4 * 9]
    add r2, r2, r9, ror #16
    eor r4, r2, r4, ror #7
    add r8, r8, r3
    add r8, r8, r4, ror #12
    eor r9, r8, r9, ror #16
    add r2, r2, r9, ror #8
    eor r3, r2, r4, ror #12
    add r2, r2, r11, ror #16
    eor r12, r2, r12, ror #7
    ldr r4, [r1, #4 * 0]
    add r6, r6, r4
    add r6, r6, r12, ror #12
    eor r11, r6, r11, ror #16
    str r11, [sp, #24]                  // [bw] spill
    add r2, r2, r11, ror #8
    eor r11, r2, r12, ror #12
    ldr r12, [r1, #4 * 15]
    ldr r4, [r1, #4 * 8]
    str r2, [sp, #12]                   // [bw] spill
    add r10, r10, r12
    add r2, r10, r3, ror #7
    eor lr, r2, lr, ror #8
    add r7, r7, lr, ror #16
    eor r10, r7, r3, ror #7
    adds r3, r2, r4
    add r3, r3, r10, ror #12
    eor lr, r3, lr, ror #16
    add r7, r7, lr, ror #8
    eor r10, r7, r10, ror #12
    ldr r2, [r1, #4 * 2]
    str r7, [sp, #0]                    // [bw] spill
    add r2, r8, r2
    ldr r8, [r1, #4 * 10]
    ldr r7, [sp, #4]                    // [bw] reload
    ldr r12, [sp, #16]                  // [bw] reload
    ldr.w r4, [r1, #4 * 6]
    str r10, [sp, #8]                   // [bw] spill
    add r3, r3, r8
    add r3, r3, r11, ror #7
    add r2, r2, r5, ror #7
    eor r7, r2, r7, ror #8
    add r10, r12, r7, ror #16
    eor r5, r10, r5, ror #7
    add r2, r2, r4
    add r2, r2, r5, ror #12
    str r2, [sp, #4]                    // [bw] spill
    eor r2, r2, r7, ror #16
    add r7, r10, r2, ror #8
    eor r5, r7, r5, ror #12
    eor r10, r3, r2, ror #8
    ldr r2, [r1, #4 * 5]
    ldr r12, [sp, #32]                  // [bw] reload
    ldr.w r4, [sp, #20]                 // [bw] reload
    add r12, r12, r2
    add r2, r12, r4, ror #7
    eor r12, r2, r9, ror #8
    add r8, r2, r8
    ldr r9, [sp, #28]                   // [bw] reload
    ldr r2, [r1, #4 * 15]
    add r9, r9, r12, ror #16
    eor r4, r9, r4, ror #7
    add r8, r8, r4, ror #12
    eor r12, r8, r12, ror #16
    add r9, r9, r12, ror #8
    eor r4, r9, r4, ror #12
    add r9, r9, r10, ror #16
    eor r11, r9, r11, ror #7
    add r3, r3, r2
    add r3, r3, r11, ror #12
    eor r2, r3, r10, ror #16
    str r2, [sp, #16]                   // [bw] spill
    add r10, r9, r2, ror #8
    eor r9, r10, r11, ror #12
    ldr r2, [r1, #4 * 2]
    ldr r11, [r1, #4 * 4]
    str r10, [sp, #32]                  // [bw] spill
    add r2, r6, r2
    add r2, r2, r4, ror #7
    eor lr, r2, lr, ror #8
    add r6, r7, lr, ror #16
    eor r7, r6, r4, ror #7
    add r2, r2, r11
    add r4, r2, r7, ror #12
    eor r10, r4, lr, ror #16
    add r6, r6, r10, ror #8
    eor r7, r6, r7, ror #12
    ldr r2, [r1, #4 * 6]
    str r6, [sp, #20]                   // [bw] spill
    add r2, r4, r2
    add r2, r2, r9, ror #7
    // Round 4
    ldr r6, [r1, #4 * 5]
    ldr.w r4, [sp, #24]                 // [bw] reload
    ldr r11, [sp, #0]                   // [bw] reload
    ldr lr, [r1, #4 * 7]
    str r7, [sp, #28]                   // [bw] spill
    add r6, r8, r6
    add r6, r6, r5, ror #7
    eor r7, r6, r4, ror #8
    add r8, r11, r7, ror #16
    eor r5, r8, r5, ror #7
    add r6, r6, lr
    add lr, r6, r5, ror #12
    eor r7, lr, r7, ror #16
    add r8, r8, r7, ror #8
    ldr r4, [r1, #4 * 9]
    ldr r11, [sp, #4]                   // [bw] reload
    ldr r6, [sp, #8]                    // [bw] reload
    str lr, [sp, #24]                   // [bw] spill
    eor lr, r8, r5, ror #12
    eor r5, r2, r7, ror #8
    add r11, r11, r4
    add r7, r11, r6, ror #7
    eor r11, r7, r12, ror #8
    ldr r12, [sp, #12]                  // [bw] reload
    ldr r4, [r1, #4 * 0]
    add r12, r12, r11, ror #16
    eor r6, r12, r6, ror #7
    add r7, r7, r4
    add r7, r7, r6, ror #12
    eor r11, r7, r11, ror #16
    add r4, r12, r11, ror #8
    eor r12, r4, r6, ror #12
    add r4, r4, r5, ror #16
    eor r9, r4, r9, ror #7
    ldr r6, [r1, #4 * 8]
    add r2, r2, r6
    add r2, r2, r9, ror #12
    eor r5, r2, r5, ror #16
    str r5, [sp, #0]                    // [bw] spill
    add r5, r4, r5, ror #8
    ldr r4, [r1, #4 * 3]
    str r5, [sp, #4]                    // [bw] spill
    add r3, r3, r4
    eor r5, r5, r9, ror #12
    add r3, r3, r12, ror #7
    eor r10, r3, r10, ror #8
    add r4, r8, r10, ror #16
    eor r9, r4, r12, ror #7
    ldr r8, [r1, #4 * 13]
    add r3, r3, r8
    add r3, r3, r9, ror #12
    eor r8, r3, r10, ror #16
    add r4, r4, r8, ror #8
    str r4, [sp, #8]                    // [bw] spill
    eor r4, r4, r9, ror #12
    add r3, r3, r6
    add r10, r3, r5, ror #7
    ldr r9, [r1, #4 * 14]
    ldr r3, [sp, #16]                   // [bw] reload
    ldr r12, [sp, #20]                  // [bw] reload
    ldr r6, [r1, #4 * 1]
    str r4, [sp, #12]                   // [bw] spill
    add r7, r7, r9
    add r7, r7, lr, ror #7
    eor r4, r7, r3, ror #8
    add r9, r12, r4, ror #16
    eor lr, r9, lr, ror #7
    add r7, r7, r6
    add r7, r7, lr, ror #12
    eor r4, r7, r4, ror #16
    add r9, r9, r4, ror #8
    eor lr, r9, lr, ror #12
    ldr r3, [r1, #4 * 11]
    ldr r12, [sp, #24]                  // [bw] reload
    ldr r6, [sp, #28]                   // [bw] reload
    str r7, [sp, #16]                   // [bw] spill
    eor r4, r10, r4, ror #8
    add r12, r12, r3
    add r7, r12, r6, ror #7
    eor r11, r7, r11, ror #8
    ldr r12, [sp, #32]                  // [bw] reload
    ldr r3, [r1, #4 * 12]
    add r12, r12, r11, ror #16
    eor r6, r12, r6, ror #7
    add r7, r7, r3
    add r7, r7, r6, ror #12
    eor r11, r7, r11, ror #16
    add r3, r12, r11, ror #8
    eor r12, r3, r6, ror #12
    add r3, r3, r4, ror #16
    eor r5, r3, r5, ror #7
    ldr r6, [r1, #4 * 3]
    add r6, r10, r6
    add r6, r6, r5, ror #12
    eor r4, r6, r4, ror #16
    str r4, [sp, #20]                   // [bw] spill
    add r4, r3, r4, ror #8
    eor r10, r4, r5, ror #12
    ldr r3, [r1, #4 * 0]
    ldr r5, [r1, #4 * 11]
    str r4, [sp, #24]                   // [bw] spill
    add r2, r2, r3
    add r2, r2, r12, ror #7
    eor r4, r2, r8, ror #8
    add r8, r9, r4, ror #16
    eor r9, r8, r12, ror #7
    add r2, r2, r5
    add r2, r2, r9, ror #12
    eor r12, r2, r4, ror #16
    add r3, r8, r12, ror #8
    eor r9, r3, r9, ror #12
    ldr r4, [r1, #4 * 15]
    str r3, [sp, #28]                   // [bw] spill
    add r2, r2, r4
    add r2, r2, r10, ror #7
    // Round 5
    ldr r5, [r1, #4 * 6]
    ldr r8, [sp, #0]                    // [bw] reload
    ldr r4, [sp, #8]                    // [bw] reload
    ldr r3, [r1, #4 * 10]
    str r9, [sp, #32]                   // [bw] spill
    add r7, r7, r5
    add r7, r7, lr, ror #7
    eor r8, r7, r8, ror #8
    add r9, r4, r8, ror #16
    eor r5, r9, lr, ror #7
    add r7, r7, r3
    add r3, r7, r5, ror #12
    eor lr, r3, r8, ror #16
    add r8, r9, lr, ror #8
    ldr r7, [r1, #4 * 2]
    ldr r4, [sp, #16]                   // [bw] reload
    ldr r9, [sp, #12]                   // [bw] reload
    str.w r3, [sp, #0]                  // [bw] spill
    eor r5, r8, r5, ror #12
    eor lr, r2, lr, ror #8
    add r7, r4, r7
    add r7, r7, r9, ror #7
    eor r11, r7, r11, ror #8
    ldr r4, [sp, #4]                    // [bw] reload
    ldr r3, [r1, #4 * 12]
    add r4, r4, r11, ror #16
    eor r9, r4, r9, ror #7
    add r7, r7, r3
    add r7, r7, r9, ror #12
    eor r11, r7, r11, ror #16
    add r4, r4, r11, ror #8
    eor r9, r4, r9, ror #12
    add r4, r4, lr, ror #16
    eor r10, r4, r10, ror #7
    ldr r3, [r1, #4 * 14]
    add r2, r2, r3
    add r2, r2, r10, ror #12
    eor r3, r2, lr, ror #16
    str r3, [sp, #8]                    // [bw] spill
    add r4, r4, r3, ror #8
    eor lr, r4, r10, ror #12
    ldr r3, [r1, #4 * 1]
    ldr r10, [r1, #4 * 9]
    str r4, [sp, #16]                   // [bw] spill
    add r6, r6, r3
    add r6, r6, r9, ror #7
    eor r4, r6, r12, ror #8
    add r8, r8, r4, ror #16
    eor r9, r8, r9, ror #7
    add r6, r6, r10
    add r6, r6, r9, ror #12
    eor r4, r6, r4, ror #16
    add r3, r8, r4, ror #8
    eor r12, r3, r9, ror #12
    ldr r8, [r1, #4 * 4]
    str r3, [sp, #12]                   // [bw] spill
    add r6, r6, r8
    add r6, r6, lr, ror #7
    ldr r3, [sp, #20]                   // [bw] reload
    ldr r9, [sp, #28]                   // [bw] reload
    ldr r10, [r1, #4 * 13]
    str r12, [sp, #4]                   // [bw] spill
    add r7, r7, r8
    add r7, r7, r5, ror #7
    eor r8, r7, r3, ror #8
    add r9, r9, r8, ror #16
    eor r5, r9, r5, ror #7
    add r7, r7, r10
    add r3, r7, r5, ror #12
    eor r7, r3, r8, ror #16
    add r8, r9, r7, ror #8
    ldr r9, [r1, #4 * 7]
    ldr r12, [sp, #0]                   // [bw] reload
    ldr r10, [sp, #32]                  // [bw] reload
    str r3, [sp, #20]                   // [bw] spill
    eor r5, r8, r5, ror #12
    eor r7, r6, r7, ror #8
    add r9, r12, r9
    add r9, r9, r10, ror #7
    eor r11, r9, r11, ror #8
    ldr r12, [sp, #24]                  // [bw] reload
    ldr r3, [r1, #4 * 5]
    add r12, r12, r11, ror #16
    eor r10, r12, r10, ror #7
    add r9, r9, r3
    add r9, r9, r10, ror #12
    eor r11, r9, r11, ror #16
    add r12, r12, r11, ror #8
    eor r10, r12, r10, ror #12
    add r12, r12, r7, ror #16
    eor lr, r12, lr, ror #7
    ldr r3, [r1, #4 * 10]
    add r6, r6, r3
    add r6, r6, lr, ror #12
    eor r7, r6, r7, ror #16
    add r3, r12, r7, ror #8
    eor r12, r3, lr, ror #12
    ldr lr, [r1, #4 * 14]
    str r7, [sp, #28]                   // [bw] spill
    add r2, r2, lr
    add r2, r2, r10, ror #7
    eor r4, r2, r4, ror #8
    add r8, r8, r4, ror #16
    ldr r7, [r1, #4 * 13]
    str r3, [sp, #0]                    // [bw] spill
    eor r3, r8, r10, ror #7
    add r2, r2, r7
    add r2, r2, r3, ror #12
    eor r10, r2, r4, ror #16
    add r7, r8, r10, ror #8
    eor r8, r7, r3, ror #12
    ldr r3, [r1, #4 * 9]
    str r7, [sp, #32]                   // [bw] spill
    add r2, r2, r3
    add lr, r2, r12, ror #7
    // Round 6
    ldr r7, [r1, #4 * 1]
    ldr r3, [sp, #8]                    // [bw] reload
    ldr r4, [sp, #12]                   // [bw] reload
    ldr r2, [r1, #4 * 15]
    str r8, [sp, #24]                   // [bw] spill
    add r7, r9, r7
    add r7, r7, r5, ror #7
    eor r8, r7, r3, ror #8
    add r9, r4, r8, ror #16
    eor r5, r9, r5, ror #7
    add r7, r7, r2
    add r7, r7, r5, ror #12
    eor r3, r7, r8, ror #16
    add r8, r9, r3, ror #8
    ldr r9, [r1, #4 * 12]
    ldr r2, [sp, #20]                   // [bw] reload
    ldr r4, [sp, #4]                    // [bw] reload
    str r7, [sp, #8]                    // [bw] spill
    eor r5, r8, r5, ror #12
    eor r7, lr, r3, ror #8
    add r9, r2, r9
    add r9, r9, r4, ror #7
    eor r11, r9, r11, ror #8
    ldr r3, [sp, #16]                   // [bw] reload
    ldr r2, [r1, #4 * 5]
    add r3, r3, r11, ror #16
    eor r4, r3, r4, ror #7
    add r9, r9, r2
    add r9, r9, r4, ror #12
    eor r11, r9, r11, ror #16
    add r3, r3, r11, ror #8
    eor r4, r3, r4, ror #12
    add r3, r3, r7, ror #16
    eor r2, r3, r12, ror #7
    ldr r12, [r1, #4 * 2]
    add r12, lr, r12
    add r12, r12, r2, ror #12
    eor r7, r12, r7, ror #16
    str r7, [sp, #12]                   // [bw] spill
    add r7, r3, r7, ror #8
    eor lr, r7, r2, ror #12
    ldr r2, [r1, #4 * 8]
    ldr r3, [r1, #4 * 11]
    str r7, [sp, #20]                   // [bw] spill
    add r6, r6, r2
    add r6, r6, r4, ror #7
    eor r10, r6, r10, ror #8
    add r7, r8, r10, ror #16
    eor r4, r7, r4, ror #7
    add r6, r6, r3
    add r6, r6, r4, ror #12
    eor r8, r6, r10, ror #16
    add r7, r7, r8, ror #8
    eor r4, r7, r4, ror #12
    ldr r2, [r1, #4 * 0]
    str r7, [sp, #4]                    // [bw] spill
    add r9, r9, r2
    ldr r7, [r1, #4 * 3]
    ldr r10, [sp, #28]                  // [bw] reload
    ldr r2, [sp, #32]                   // [bw] reload
    ldr r3, [r1, #4 * 7]
    str r4, [sp, #16]                   // [bw] spill
    add r6, r6, r7
    add r6, r6, lr, ror #7
    add r4, r9, r5, ror #7
    eor r9, r4, r10, ror #8
    add r10, r2, r9, ror #16
    eor r5, r10, r5, ror #7
    add r4, r4, r3
    add r4, r4, r5, ror #12
    str r4, [sp, #28]                   // [bw] spill
    eor r4, r4, r9, ror #16
    add r9, r10, r4, ror #8
    eor r5, r9, r5, ror #12
    eor r4, r6, r4, ror #8
    ldr r3, [r1, #4 * 6]
    ldr r2, [sp, #8]                    // [bw] reload
    ldr r10, [sp, #24]                  // [bw] reload
    add r3, r2, r3
    add r3, r3, r10, ror #7
    eor r11, r3, r11, ror #8
    add r7, r3, r7
    ldr r3, [sp, #0]                    // [bw] reload
    ldr r2, [r1, #4 * 9]
    add r3, r3, r11, ror #16
    eor r10, r3, r10, ror #7
    add r7, r7, r10, ror #12
    eor r11, r7, r11, ror #16
    add r3, r3, r11, ror #8
    eor r10, r3, r10, ror #12
    add r3, r3, r4, ror #16
    eor lr, r3, lr, ror #7
    add r6, r6, r2
    add r6, r6, lr, ror #12
    eor r4, r6, r4, ror #16
    str r4, [sp, #32]                   // [bw] spill
    add r4, r3, r4, ror #8
    eor lr, r4, lr, ror #12
    ldr r3, [r1, #4 * 12]
    ldr r2, [r1, #4 * 1]
    str r4, [sp, #8]                    // [bw] spill
    add r12, r12, r3
    add r12, r12, r10, ror #7
    eor r4, r12, r8, ror #8
    add r8, r9, r4, ror #16
    eor r9, r8, r10, ror #7
    add r2, r12, r2
    add r10, r2, r9, ror #12
    eor r12, r10, r4, ror #16
    add r3, r8, r12, ror #8
    eor r9, r3, r9, ror #12
    ldr r2, [r1, #4 * 8]
    str r3, [sp, #24]                   // [bw] spill
    add r2, r10, r2
    add r4, r2, lr, ror #7
    // Round 7
    ldr r8, [r1, #4 * 7]
    ldr r10, [sp, #12]                  // [bw] reload
    ldr r2, [sp, #4]                    // [bw] reload
    ldr r3, [r1, #4 * 14]
    str r9, [sp, #0]                    // [bw] spill
    add r7, r7, r8
    add r7, r7, r5, ror #7
    eor r8, r7, r10, ror #8
    add r9, r2, r8, ror #16
    eor r5, r9, r5, ror #7
    add r7, r7, r3
    add r7, r7, r5, ror #12
    eor r8, r7, r8, ror #16
    add r9, r9, r8, ror #8
    ldr.w r2, [r1, #4 * 13]
    ldr r10, [sp, #28]                  // [bw] reload
    ldr r3, [sp, #16]                   // [bw] reload
    str r7, [sp, #12]                   // [bw] spill
    eor r5, r9, r5, ror #12
    eor r7, r4, r8, ror #8
    add r2, r10, r2
    add r8, r2, r3, ror #7
    eor r10, r8, r11, ror #8
    ldr r2, [sp, #20]                   // [bw] reload
    ldr r11, [r1, #4 * 11]
    add r2, r2, r10, ror #16
    eor r3, r2, r3, ror #7
    add r8, r8, r11
    add r8, r8, r3, ror #12
    eor r10, r8, r10, ror #16
    add r2, r2, r10, ror #8
    eor r11, r2, r3, ror #12
    add r2, r2, r7, ror #16
    eor r3, r2, lr, ror #7
    ldr lr, [r1, #4 * 6]
    add r4, r4, lr
    add lr, r4, r3, ror #12
    eor r4, lr, r7, ror #16
    str r4, [sp, #4]                    // [bw] spill
    add r2, r2, r4, ror #8
    eor r3, r2, r3, ror #12
    ldr r7, [r1, #4 * 2]
    ldr r4, [r1, #4 * 10]
    str r2, [sp, #28]                   // [bw] spill
    adds r2, r6, r7
    add r2, r2, r11, ror #7
    eor r12, r2, r12, ror #8
    add r6, r9, r12, ror #16
    eor r7, r6, r11, ror #7
    add r2, r2, r4
    add r2, r2, r7, ror #12
    eor r11, r2, r12, ror #16
    add r6, r6, r11, ror #8
    eor r9, r6, r7, ror #12
    ldr r7, [r1, #4 * 0]
    str r6, [sp, #16]                   // [bw] spill
    add r6, r2, r7
    add r2, r6, r3, ror #7
    ldr r6, [r1, #4 * 5]
    ldr r4, [sp, #32]                   // [bw] reload
    ldr r12, [sp, #24]                  // [bw] reload
    str r9, [sp, #20]                   // [bw] spill
    add r6, r8, r6
    add r6, r6, r5, ror #7
    eor r8, r6, r4, ror #8
    add r9, r12, r8, ror #16
    eor r4, r9, r5, ror #7
    add r5, r6, r7
    add r5, r5, r4, ror #12
    eor r6, r5, r8, ror #16
    add r8, r9, r6, ror #8
    eor r7, r8, r4, ror #12
    ldr r9, [r1, #4 * 15]
    ldr r4, [sp, #12]                   // [bw] reload
    ldr r12, [sp, #0]                   // [bw] reload
    str r5, [sp, #32]                   // [bw] spill
    eor r5, r2, r6, ror #8
    add r4, r4, r9
    add r6, r4, r12, ror #7
    eor r9, r6, r10, ror #8
    ldr r10, [sp, #8]                   // [bw] reload
    ldr r4, [r1, #4 * 4]
    add r10, r10, r9, ror #16
    eor r12, r10, r12, ror #7
    add r6, r6, r4
    add r6, r6, r12, ror #12
    eor r9, r6, r9, ror #16
    add r10, r10, r9, ror #8
    eor r4, r10, r12, ror #12
    add r10, r10, r5, ror #16
    eor r12, r10, r3, ror #7
    ldr r3, [r1, #4 * 8]
    add r2, r2, r3
    add r2, r2, r12, ror #12
    eor r3, r2, r5, ror #16
    str r3, [sp, #24]                   // [bw] spill
    add r10, r10, r3, ror #8
    eor r5, r10, r12, ror #12
    ldr r3, [r1, #4 * 11]
    ldr r12, [r1, #4 * 3]
    str r10, [sp, #12]                  // [bw] spill
    add r3, lr, r3
    add r10, r3, r4, ror #7
    eor r11, r10, r11, ror #8
    add r3, r8, r11, ror #16
    eor r4, r3, r4, ror #7
    add r10, r10, r12
    add r8, r10, r4, ror #12
    eor r10, r8, r11, ror #16
    add r3, r3, r10, ror #8
    eor r11, r3, r4, ror #12
    ldr r4, [r1, #4 * 1]
    str r3, [sp, #0]                    // [bw] spill
    add r4, r8, r4
    add r8, r4, r5, ror #7
    // Round 8
    ldr r4, [r1, #4 * 14]
    ldr.w r3, [sp, #4]                  // [bw] reload
    ldr r12, [sp, #16]                  // [bw] reload
    ldr lr, [r1, #4 * 9]
    str r11, [sp, #8]                   // [bw] spill
    add r4, r6, r4
    add r4, r4, r7, ror #7
    eor r3, r4, r3, ror #8
    add r6, r12, r3, ror #16
    eor r7, r6, r7, ror #7
    add r4, r4, lr
    add r11, r4, r7, ror #12
    eor r3, r11, r3, ror #16
    add lr, r6, r3, ror #8
    ldr r6, [r1, #4 * 6]
    ldr r12, [sp, #32]                  // [bw] reload
    ldr r4, [sp, #20]                   // [bw] reload
    str r11, [sp, #4]                   // [bw] spill
    eor r11, lr, r7, ror #12
    eor r3, r8, r3, ror #8
    add r6, r12, r6
    add r7, r6, r4, ror #7
    eor r12, r7, r9, ror #8
    ldr r6, [sp, #28]                   // [bw] reload
    ldr r9, [r1, #4 * 15]
    add r6, r6, r12, ror #16
    eor r4, r6, r4, ror #7
    add r7, r7, r9
    add r9, r7, r4, ror #12
    eor r12, r9, r12, ror #16
    add r6, r6, r12, ror #8
    eor r4, r6, r4, ror #12
    add r6, r6, r3, ror #16
    eor r5, r6, r5, ror #7
    ldr r7, [r1, #4 * 4]
    add r7, r8, r7
    add r8, r7, r5, ror #12
    eor r7, r8, r3, ror #16
    str r7, [sp, #16]                   // [bw] spill
    add r6, r6, r7, ror #8
    eor r7, r6, r5, ror #12
    ldr r5, [r1, #4 * 10]
    ldr r3, [r1, #4 * 5]
    str r6, [sp, #32]                   // [bw] spill
    add r2, r2, r5
    add r2, r2, r4, ror #7
    eor r10, r2, r10, ror #8
    add r5, lr, r10, ror #16
    eor r4, r5, r4, ror #7
    add r3, r2, r3
    add r6, r3, r4, ror #12
    eor r2, r6, r10, ror #16
    add r3, r5, r2, ror #8
    eor r10, r3, r4, ror #12
    ldr r4, [r1, #4 * 1]
    str r3, [sp, #20]                   // [bw] spill
    adds r3, r6, r4
    add r3, r3, r7, ror #7
    ldr lr, [r1, #4 * 12]
    ldr r5, [sp, #24]                   // [bw] reload
    ldr r4, [sp, #0]                    // [bw] reload
    ldr r6, [r1, #4 * 2]
    str r10, [sp, #28]                  // [bw] spill
    add r9, r9, lr
    add r9, r9, r11, ror #7
    eor r5, r9, r5, ror #8
    add r4, r4, r5, ror #16
    eor r10, r4, r11, ror #7
    add r6, r9, r6
    add lr, r6, r10, ror #12
    eor r9, lr, r5, ror #16
    add r11, r4, r9, ror #8
    ldr r5, [r1, #4 * 13]
    ldr r4, [sp, #4]                    // [bw] reload
    ldr r6, [sp, #8]                    // [bw] reload
    str lr, [sp, #24]                   // [bw] spill
    eor r10, r11, r10, ror #12
    eor r9, r3, r9, ror #8
    add r4, r4, r5
    add r5, r4, r6, ror #7
    eor lr, r5, r12, ror #8
    ldr r12, [r1, #4 * 7]
    ldr r4, [r1, #4 * 5]
    add r12, r5, r12
    add r3, r3, r4
    ldr r4, [r1, #4 * 7]
    ldr r5, [sp, #12]                   // [bw] reload
    add r8, r8, r4
    add r4, r5, lr, ror #16
    eor r6, r4, r6, ror #7
    add r5, r12, r6, ror #12
    eor lr, r5, lr, ror #16
    add r4, r4, lr, ror #8
    eor r12, r4, r6, ror #12
    add r4, r4, r9, ror #16
    eor r7, r4, r7, ror #7
    add r3, r3, r7, ror #12
    eor r9, r3, r9, ror #16
    add r4, r4, r9, ror #8
    eor r6, r4, r7, ror #12
    add r8, r8, r12, ror #7
    eor r7, r8, r2, ror #8
    add r11, r11, r7, ror #16
    eor r12, r11, r12, ror #7
    ldr r2, [r1, #4 * 6]
    str r4, [sp, #0]                    // [bw] spill
    add r2, r8, r2
    add r8, r2, r12, ror #12
    eor r2, r8, r7, ror #16
    add r11, r11, r2, ror #8
    eor r12, r11, r12, ror #12
    ldr r7, [r1, #4 * 3]
    // Round 9
    ldr r4, [r1, #4 * 8]
    str r2, [sp, #4]                    // [bw] spill
    add r8, r8, r7
    add r8, r8, r6, ror #7
    add r4, r5, r4
    ldr r5, [sp, #16]                   // [bw] reload
    ldr r7, [sp, #20]                   // [bw] reload
    ldr r2, [r1, #4 * 4]
    str r12, [sp, #8]                   // [bw] spill
    add r12, r4, r10, ror #7
    eor r5, r12, r5, ror #8
    add r4, r7, r5, ror #16
    eor r10, r4, r10, ror #7
    add r2, r12, r2
    add r7, r2, r10, ror #12
    eor r2, r7, r5, ror #16
    add r5, r4, r2, ror #8
    ldr r4, [r1, #4 * 10]
    ldr r12, [sp, #24]                  // [bw] reload
    str r7, [sp, #12]                   // [bw] spill
    add r12, r12, r4
    ldr r7, [sp, #28]                   // [bw] reload
    ldr r4, [sp, #32]                   // [bw] reload
    str r5, [sp, #16]                   // [bw] spill
    eor r10, r5, r10, ror #12
    eor r2, r8, r2, ror #8
    add r5, r12, r7, ror #7
    eor lr, r5, lr, ror #8
    add r12, r4, lr, ror #16
    eor r7, r12, r7, ror #7
    ldr r4, [r1, #4 * 2]
    add r5, r5, r4
    add r5, r5, r7, ror #12
    eor lr, r5, lr, ror #16
    add r4, r12, lr, ror #8
    eor r7, r4, r7, ror #12
    add r4, r4, r2, ror #16
    eor r12, r4, r6, ror #7
    ldr r6, [r1, #4 * 12]
    add r8, r8, r6
    add r6, r8, r12, ror #12
    eor r8, r6, r2, ror #16
    add r2, r4, r8, ror #8
    eor r12, r2, r12, ror #12
    ldr r4, [r1, #4 * 15]
    str r12, [sp, #20]                  // [bw] spill
    add.w r4, r5, r4
    add r4, r4, r10, ror #7
    eor r5, r4, r9, ror #8
    add r9, r11, r5, ror #16
    ldr r12, [r1, #4 * 11]

    // The new chaining value
    ldr r11, [r0, #0]
    add r12, r4, r12
    eor r10, r9, r10, ror #7
    add r4, r12, r10, ror #12
    eor r12, r4, r5, ror #16
    eor r4, r11, r4
    add r5, r9, r12, ror #8
    eor r9, r5, r10, ror #12
    eor r11, r4, r2
    ldr r4, [r1, #4 * 13]
    ldr r10, [sp, #4]                   // [bw] reload
    ldr r2, [sp, #16]                   // [bw] reload
    str r12, [sp, #24]                  // [bw] spill
    add r3, r3, r4
    add r3, r3, r7, ror #7
    eor r4, r3, r10, ror #8
    add r10, r2, r4, ror #16
    eor r12, r10, r7, ror #7
    ldr r2, [r1, #4 * 0]
    ldr r7, [r1, #4 * 9]
    str r11, [r0, #0]
    add r2, r3, r2
    add r3, r2, r12, ror #12
    eor r11, r3, r4, ror #16
    add r4, r10, r11, ror #8
    eor r10, r4, r12, ror #12
    ldr r12, [sp, #12]                  // [bw] reload
    ldr r1, [r1, #4 * 14]
    ldr r2, [r0, #8]
    eors r2, r2, r6
    add r12, r12, r7
    eors r2, r2, r5
    ldr r6, [sp, #8]                    // [bw] reload
    ldr r7, [sp, #0]                    // [bw] reload
    ldr r5, [r0, #4]
    str r2, [r0, #8]
    add r2, r12, r6, ror #7
    eor lr, r2, lr, ror #8
    add r1, r2, r1
    add r2, r7, lr, ror #16
    eor r12, r2, r6, ror #7
    add r1, r1, r12, ror #12
    eor r6, r1, lr, ror #16
    add r2, r2, r6, ror #8
    eor r12, r2, r12, ror #12
    eors r1, r5, r1
    eors r1, r1, r4
    ldr r4, [r0, #12]
    str r1, [r0, #4]
    eors r4, r4, r3
    eors r4, r4, r2
    ldr r3, [r0, #16]
    str r4, [r0, #12]
    eor r1, r3, r10, ror #7
    eor r1, r1, r6, ror #8
    ldr r3, [r0, #20]
    str r1, [r0, #16]
    eor r1, r3, r9, ror #7
    eor r1, r1, r8, ror #8
    ldr r3, [r0, #24]
    str r1, [r0, #20]
    eor r1, r3, r12, ror #7
    eor r1, r1, r11, ror #8
    ldr r2, [r0, #28]
    ldr lr, [sp, #20]                   // [bw] reload
    ldr r3, [sp, #24]                   // [bw] reload
    str r1, [r0, #24]
    eor r1, r2, lr, ror #7
    eor r1, r1, r3, ror #8
    str r1, [r0, #28]
    add sp, sp, #40
    pop    {r4-r11, pc}
    .size blake2s_compress_m4, . - blake2s_compress_m4
