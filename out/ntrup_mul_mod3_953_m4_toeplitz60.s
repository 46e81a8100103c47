// y = the sum of v[j] * u[k - j + 59] * 2^(32 k) over j, k < 60, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 60.
//
// void ntrup_mul_mod3_953_m4_toeplitz60(uint32_t y[61], const uint32_t u[120], const uint32_t v[60]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_953_m4_toeplitz60, "ax", %progbits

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
    // Adds 3 to each byte that is -2 or -1.
.macro unsigned x
    uadd8  r<part>, \x, r<threes>
    sel    \x, r<part>, \x
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40
    .global ntrup_mul_mod3_953_m4_toeplitz60
    .type ntrup_mul_mod3_953_m4_toeplitz60, %function
    .p2align 2
ntrup_mul_mod3_953_m4_toeplitz60:
    push {r4-r8, lr}
    sub sp, sp, #608
    push {r3, r10, r11}
    mov r4, r0
    mov r5, r1
    mov r6, r2
    mov r7, #0x03030303
    add r0, sp, #12
    mov    r8, #30
    // [bw] prologue
    ldr.w r3, [r1, #120]
    ldr r10, [r1], #4
    add.w r10, r10, r3
    usub8  r11, r10, r7
    sel    r11, r11, r10
    ldr lr, [r1, #236]
    str r11, [r0], #4
    add r3, r3, lr
    usub8  r11, r3, r7
    sel    r3, r11, r3
    ldr r10, [r1, #356]
    str r3, [r0, #116]
    add r10, lr, r10
    usub8  r11, r10, r7
    sel    r11, r11, r10
    ldr r3, [r2, #120]
    ldr r10, [r2], #4
    str r11, [r0, #236]
    usub8 r10, r10, r3
    uadd8  r11, r10, r7
    sel    lr, r11, r10
    subs   r8, r8, #1
    .p2align 2
split:
    // [bw] kernel: 26 modelled cycles a pass on cortex-m4, bound 26
    ldr.w r3, [r1, #120]
    ldr r10, [r1], #4
    str lr, [r0, #356]
    add.w r10, r10, r3
    usub8  r11, r10, r7
    sel    r11, r11, r10
    ldr lr, [r1, #236]
    str r11, [r0], #4
    add r3, r3, lr
    usub8  r11, r3, r7
    sel    r3, r11, r3
    ldr r10, [r1, #356]
    str r3, [r0, #116]
    add r10, lr, r10
    usub8  r11, r10, r7
    sel    r11, r11, r10
    ldr r3, [r2, #120]
    ldr r10, [r2], #4
    str r11, [r0, #236]
    usub8 r10, r10, r3
    uadd8  r11, r10, r7
    sel    lr, r11, r10
    subs   r8, r8, #1
    bne    split
    // [bw] epilogue
    str lr, [r0, #356]
    // [bw] end of the loop
    add r0, sp, #492
    add r1, r5, #120
    add r2, sp, #372
    pop {r3, r10, r11}
    bl ntrup_mul_mod3_953_m4_toeplitz30
    add r0, r4, #120
    add r1, sp, #120
    add r2, r6, #0
    bl ntrup_mul_mod3_953_m4_toeplitz30
    ldr r5, [r4, #120]
    add r0, r4, #0
    add r1, sp, #0
    add r2, r6, #120
    bl ntrup_mul_mod3_953_m4_toeplitz30
    // [bw] prologue, with the code before the loop
    add r0, sp, #480
    ldr r6, [r4, #120]
    ldr lr, [r4]
    ldr r2, [r0], #4
    str r5, [r4, #120]
    movs   r1, #15
    add lr, lr, r2
    ldr r3, [r4, #120]
    str lr, [r4], #4
    add r3, r3, #0x1e1e1e1e
    subs r5, r3, r2
    ldr r12, [r4]
    ldr r3, [r4, #120]
    ldr r2, [r0], #4
    str r5, [r4, #116]
    subs   r1, #1
    add r12, r12, r2
    add r3, r3, #0x1e1e1e1e
    sub r3, r3, r2
    str r3, [r4, #120]
    .p2align 2
join:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr lr, [r4, #4]
    ldr.w r3, [r4, #124]
    ldr r2, [r0], #4
    str r12, [r4], #4
    add lr, lr, r2
    add r3, r3, #0x1e1e1e1e
    sub r3, r3, r2
    str r3, [r4, #120]
    subs   r1, #1
    ldr r12, [r4, #4]
    ldr r3, [r4, #124]
    ldr r2, [r0], #4
    str lr, [r4], #4
    add r12, r12, r2
    add r3, r3, #0x1e1e1e1e
    sub r3, r3, r2
    str r3, [r4, #120]
    bne    join

    // [bw] epilogue, with the code after the loop
    ldr r1, [r4, #4]
    ldr r2, [r4, #124]
    ldr r0, [r0]
    str r12, [r4], #4
    adds r3, r6, r0
    add r2, r2, #0x1e1e1e1e
    subs r0, r2, r0
    and    r2, r3, #0xF0F0F0F0
    and    r3, r3, #0x0F0F0F0F
    add    r2, r3, r2, lsr #4
    and    r3, r1, #0xF0F0F0F0
    and    r1, r1, #0x0F0F0F0F
    add    r1, r1, r3, lsr #4
    add r1, r1, r2
    str r1, [r4]
    str r0, [r4, #120]
    add sp, sp, #608
    pop {r4-r8, pc}
    .size ntrup_mul_mod3_953_m4_toeplitz60, . - ntrup_mul_mod3_953_m4_toeplitz60
