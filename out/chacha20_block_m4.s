// The block function of ChaCha20: 64 bytes of key stream from the state, which
// holds the constants, the key, the counter and the nonce.
//
// void chacha20_block_m4(uint32_t stream[16], const uint32_t state[16]);

    .syntax unified
    .thumb
    .section .text.chacha20_block_m4, "ax", %progbits

.macro step a, b, d, n
    add r<x\a>, r<x\a>, r<x\b>
    eor r<x\d>, r<x\d>, r<x\a>
    ror r<x\d>, r<x\d>, #32 - \n
.endm

.macro quarter_round a, b, c, d
    step \a, \b, \d, 16
    step \c, \d, \b, 12
    step \a, \b, \d, 8
    step \c, \d, \b, 7
.endm

// beatwise: alias=none returns=void
    .global chacha20_block_m4
    .type chacha20_block_m4, %function
    .p2align 2
chacha20_block_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #40
    // [bw] prologue, with the code before the loop
    str    r0, [sp, #28]                // [bw] spill
    mov r1, r1
    str r1, [sp, #0]                    // [bw] spill
    mov r10, #10
    ldr r0, [r1, #0]
    ldr r2, [r1, #4]
    ldr r11, [r1, #8]
    ldr r9, [r1, #12]
    ldr r4, [r1, #16]
    ldr r3, [r1, #20]
    str r0, [sp, #20]                   // [bw] spill
    str r2, [sp, #8]                    // [bw] spill
    str r11, [sp, #4]                   // [bw] spill
    ror r11, r4, #7
    ror r2, r3, #7
    ldr r3, [r1, #24]
    ldr r0, [r1, #28]
    ldr r8, [r1, #32]
    ldr r4, [r1, #36]
    ldr r6, [r1, #40]
    str r6, [sp, #16]                   // [bw] spill
    ror r7, r3, #7
    ror lr, r0, #7
    ldr r3, [r1, #44]
    ldr r12, [r1, #48]
    ldr r6, [r1, #52]
    ldr r5, [r1, #56]
    str r3, [sp, #12]                   // [bw] spill
    ror r3, r12, #8
    ror r6, r6, #8
    ror r5, r5, #8
    ldr r12, [r1, #60]
    ldr r1, [sp, #20]                   // [bw] reload
    ldr.w r0, [sp, #8]                  // [bw] reload
    str r10, [sp, #24]                  // [bw] spill
    ror r12, r12, #8
    add r1, r1, r11, ror #25
    eor r10, r1, r3, ror #24
    add r8, r8, r10, ror #16
    eor r11, r8, r11, ror #25
    add r3, r1, r11, ror #20
    eor r10, r3, r10, ror #16
    add r8, r8, r10, ror #24
    eor r11, r8, r11, ror #20
    add r1, r0, r2, ror #25
    eor r0, r1, r6, ror #24
    add r6, r4, r0, ror #16
    eor r2, r6, r2, ror #25
    add r4, r1, r2, ror #20
    eor r0, r4, r0, ror #16
    add r1, r6, r0, ror #24
    ldr.w r6, [sp, #4]                  // [bw] reload
    str r1, [sp, #32]                   // [bw] spill
    eor r1, r1, r2, ror #20
    add r6, r6, r7, ror #25
    eor r5, r6, r5, ror #24
    ldr r2, [sp, #16]                   // [bw] reload
    add r2, r2, r5, ror #16
    eor r7, r2, r7, ror #25
    add r6, r6, r7, ror #20
    eor r5, r6, r5, ror #16
    str r5, [sp, #36]                   // [bw] spill
    add r2, r2, r5, ror #24
    eor r7, r2, r7, ror #20
    add r9, r9, lr, ror #25
    eor r12, r9, r12, ror #24
    ldr r5, [sp, #12]                   // [bw] reload
    add r5, r5, r12, ror #16
    eor lr, r5, lr, ror #25
    add r9, r9, lr, ror #20
    eor r12, r9, r12, ror #16
    add r5, r5, r12, ror #24
    eor lr, r5, lr, ror #20
    add r3, r3, r1, ror #25
    eor r12, r3, r12, ror #24
    add r2, r2, r12, ror #16
    eor r1, r2, r1, ror #25
    add r3, r3, r1, ror #20
    str r3, [sp, #20]                   // [bw] spill
    eor r12, r3, r12, ror #16
    add r3, r2, r12, ror #24
    str r3, [sp, #16]                   // [bw] spill
    eor r2, r3, r1, ror #20
    add r4, r4, r7, ror #25
    eor r1, r4, r10, ror #24
    add r5, r5, r1, ror #16
    eor r10, r5, r7, ror #25
    add r3, r4, r10, ror #20
    str r3, [sp, #8]                    // [bw] spill
    eor r1, r3, r1, ror #16
    add r3, r5, r1, ror #24
    str r3, [sp, #12]                   // [bw] spill
    eor r7, r3, r10, ror #20
    add r5, r6, lr, ror #25
    eor r4, r5, r0, ror #24
    add r3, r8, r4, ror #16
    eor r10, r3, lr, ror #25
    add r0, r5, r10, ror #20
    eor r6, r0, r4, ror #16
    add r8, r3, r6, ror #24
    ldr r3, [sp, #36]                   // [bw] reload
    ldr r4, [sp, #32]                   // [bw] reload
    ldr lr, [sp, #24]                   // [bw] reload
    str.w r0, [sp, #4]                  // [bw] spill
    eor r0, r8, r10, ror #20
    add r9, r9, r11, ror #25
    eor r10, r9, r3, ror #24
    add r3, r4, r10, ror #16
    eor r11, r3, r11, ror #25
    add r9, r9, r11, ror #20
    eor r5, r9, r10, ror #16
    add r4, r3, r5, ror #24
    eor r3, r4, r11, ror #20
    subs r10, lr, #1
    .p2align 2
double_round:
    // [bw] kernel: 86 modelled cycles a pass on cortex-m4, bound 84
    ldr r11, [sp, #20]                  // [bw] reload
    ldr lr, [sp, #8]                    // [bw] reload
    str r10, [sp, #24]                  // [bw] spill
    add r11, r11, r3, ror #25
    eor r10, r11, r1, ror #24
    add r8, r8, r10, ror #16
    eor r1, r8, r3, ror #25
    add r3, r11, r1, ror #20
    eor r10, r3, r10, ror #16
    add r8, r8, r10, ror #24
    eor r11, r8, r1, ror #20
    add r1, lr, r2, ror #25
    eor lr, r1, r6, ror #24
    add r6, r4, lr, ror #16
    eor r2, r6, r2, ror #25
    add r4, r1, r2, ror #20
    eor lr, r4, lr, ror #16
    add r1, r6, lr, ror #24
    ldr r6, [sp, #4]                    // [bw] reload
    str r1, [sp, #32]                   // [bw] spill
    eor r1, r1, r2, ror #20
    add r6, r6, r7, ror #25
    eor r5, r6, r5, ror #24
    ldr r2, [sp, #16]                   // [bw] reload
    add r2, r2, r5, ror #16
    eor r7, r2, r7, ror #25
    add r6, r6, r7, ror #20
    eor r5, r6, r5, ror #16
    str r5, [sp, #36]                   // [bw] spill
    add r2, r2, r5, ror #24
    eor r7, r2, r7, ror #20
    add r9, r9, r0, ror #25
    eor r12, r9, r12, ror #24
    ldr r5, [sp, #12]                   // [bw] reload
    add r5, r5, r12, ror #16
    eor r0, r5, r0, ror #25
    add r9, r9, r0, ror #20
    eor r12, r9, r12, ror #16
    add r5, r5, r12, ror #24
    eor r0, r5, r0, ror #20
    add r3, r3, r1, ror #25
    eor r12, r3, r12, ror #24
    add r2, r2, r12, ror #16
    eor r1, r2, r1, ror #25
    add r3, r3, r1, ror #20
    str r3, [sp, #20]                   // [bw] spill
    eor r12, r3, r12, ror #16
    add r3, r2, r12, ror #24
    str r3, [sp, #16]                   // [bw] spill
    eor r2, r3, r1, ror #20
    add r4, r4, r7, ror #25
    eor r1, r4, r10, ror #24
    add r5, r5, r1, ror #16
    eor r10, r5, r7, ror #25
    add r3, r4, r10, ror #20
    str r3, [sp, #8]                    // [bw] spill
    eor r1, r3, r1, ror #16
    add r3, r5, r1, ror #24
    str r3, [sp, #12]                   // [bw] spill
    eor r7, r3, r10, ror #20
    add r5, r6, r0, ror #25
    eor r4, r5, lr, ror #24
    add r3, r8, r4, ror #16
    eor r10, r3, r0, ror #25
    add r0, r5, r10, ror #20
    eor r6, r0, r4, ror #16
    add r8, r3, r6, ror #24
    ldr r3, [sp, #36]                   // [bw] reload
    ldr.w r4, [sp, #32]                 // [bw] reload
    ldr lr, [sp, #24]                   // [bw] reload
    str.w r0, [sp, #4]                  // [bw] spill
    eor r0, r8, r10, ror #20
    add r9, r9, r11, ror #25
    eor r10, r9, r3, ror #24
    add r3, r4, r10, ror #16
    eor r11, r3, r11, ror #25
    add r9, r9, r11, ror #20
    eor r5, r9, r10, ror #16
    add r4, r3, r5, ror #24
    eor r3, r4, r11, ror #20
    subs r10, lr, #1
    bne double_round
    ldr r11, [sp, #0]                   // [bw] reload
    ldr lr, [r11, #16]
    str r10, [sp, #24]                  // [bw] spill
    add lr, lr, r3, ror #25
    ldr.w r3, [sp, #28]                 // [bw] reload
    ldr r10, [r11, #20]
    str lr, [r3, #16]
    add r2, r10, r2, ror #25
    ldr r10, [r11, #24]
    ldr lr, [sp, #0]                    // [bw] reload
    str.w r2, [r3, #20]
    add r2, r10, r7, ror #25
    ldr lr, [lr, #8]
    ldr r10, [sp, #4]                   // [bw] reload
    ldr r7, [sp, #0]                    // [bw] reload
    str r2, [r3, #24]
    add lr, lr, r10
    ldr r2, [r7, #0]
    ldr r10, [sp, #20]                  // [bw] reload
    str lr, [r3, #8]
    add.w r2, r2, r10
    ldr lr, [r7, #4]
    ldr r10, [sp, #8]                   // [bw] reload
    str r2, [r3, #0]
    add lr, lr, r10
    ldr r2, [r11, #12]
    str lr, [r3, #4]
    add r2, r2, r9
    ldr lr, [r11, #28]
    str r2, [r3, #12]
    add r0, lr, r0, ror #25
    ldr lr, [r11, #32]
    str r0, [r3, #28]
    add lr, lr, r8
    ldr r0, [r11, #36]
    str lr, [r3, #32]
    add.w r0, r0, r4
    ldr lr, [r11, #40]
    ldr r2, [sp, #16]                   // [bw] reload
    str r0, [r3, #36]
    add lr, lr, r2
    ldr r0, [r11, #44]
    ldr r2, [sp, #12]                   // [bw] reload
    str lr, [r3, #40]
    add r0, r0, r2
    ldr lr, [r11, #48]
    str r0, [r3, #44]
    add r0, lr, r1, ror #24
    ldr lr, [r11, #52]
    str r0, [r3, #48]
    add r0, lr, r6, ror #24
    ldr lr, [r11, #56]
    str r0, [r3, #52]
    add r0, lr, r5, ror #24
    ldr lr, [r11, #60]
    str r0, [r3, #56]
    add r0, lr, r12, ror #24
    str r0, [r3, #60]
    add sp, sp, #40
    pop    {r4-r11, pc}
    .size chacha20_block_m4, . - chacha20_block_m4
