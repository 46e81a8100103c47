// y = the sum of v[j] * u[k - j + 175] * 2^(32 k) over j, k < 176, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 120.
//
// void ntrup_mul_mod3_653_m4_toeplitz176(uint32_t y[177], const uint32_t u[352], const uint32_t v[176]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_653_m4_toeplitz176, "ax", %progbits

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
    .global ntrup_mul_mod3_653_m4_toeplitz176
    .type ntrup_mul_mod3_653_m4_toeplitz176, %function
    .p2align 2
ntrup_mul_mod3_653_m4_toeplitz176:
    push {r4-r8, lr}
    sub sp, sp, #1768
    push {r3, r10, r11}
    mov r4, r0
    mov r5, r1
    mov r6, r2
    mov r7, #0x03030303
    add r0, sp, #12
    mov    r8, #88
    // [bw] prologue
    ldr lr, [r1, #352]
    ldr r3, [r1], #4
    add.w r3, r3, lr
    usub8  r11, r3, r7
    sel    r11, r11, r3
    ldr r3, [r1, #700]
    str r11, [r0], #4
    add.w lr, lr, r3
    usub8  r11, lr, r7
    sel    r11, r11, lr
    ldr r10, [r1, #1052]
    str r11, [r0, #348]
    add.w r10, r3, r10
    usub8  r11, r10, r7
    sel    r11, r11, r10
    ldr r10, [r2, #352]
    ldr r3, [r2], #4
    str r11, [r0, #700]
    usub8 r10, r3, r10
    uadd8  r11, r10, r7
    sel    r11, r11, r10
    subs   r8, r8, #1
    .p2align 2
split:
    // [bw] kernel: 26 modelled cycles a pass on cortex-m4, bound 26
    ldr lr, [r1, #352]
    ldr r3, [r1], #4
    str r11, [r0, #1052]
    add.w r3, r3, lr
    usub8  r11, r3, r7
    sel    r11, r11, r3
    ldr r3, [r1, #700]
    str r11, [r0], #4
    add.w lr, lr, r3
    usub8  r11, lr, r7
    sel    r11, r11, lr
    ldr r10, [r1, #1052]
    str r11, [r0, #348]
    add.w r10, r3, r10
    usub8  r11, r10, r7
    sel    r11, r11, r10
    ldr r10, [r2, #352]
    ldr r3, [r2], #4
    str r11, [r0, #700]
    usub8 r10, r3, r10
    uadd8  r11, r10, r7
    sel    r11, r11, r10
    subs   r8, r8, #1
    bne    split
    // [bw] epilogue
    str r11, [r0, #1052]
    // [bw] end of the loop
    addw r0, sp, #1420
    add r1, r5, #352
    addw r2, sp, #1068
    pop {r3, r10, r11}
    bl ntrup_mul_mod3_653_m4_toeplitz88
    add r0, r4, #352
    add r1, sp, #352
    add r2, r6, #0
    bl ntrup_mul_mod3_653_m4_toeplitz88
    ldr r5, [r4, #352]
    add r0, r4, #0
    add r1, sp, #0
    add r2, r6, #352
    bl ntrup_mul_mod3_653_m4_toeplitz88
    add r0, sp, #1408
    ldr r6, [r4, #352]
    str r5, [r4, #352]
    movs   r1, #44
    .p2align 2
join:
    // [bw] kernel: 21 modelled cycles a pass on cortex-m4, bound 20
    ldr lr, [r4]
    ldr r3, [r4, #352]
    ldr r2, [r0], #4
    add lr, lr, r2
    add r3, r3, #0x3c3c3c3c
    sub r3, r3, r2
    str r3, [r4, #352]
    subs   r1, #1
    ldr r12, [r4, #4]
    ldr r3, [r4, #356]
    ldr r2, [r0], #4
    str lr, [r4], #4
    add r12, r12, r2
    add r3, r3, #0x3c3c3c3c
    sub r3, r3, r2
    str r3, [r4, #352]
    str r12, [r4], #4
    bne    join

    ldr.w r1, [r4]
    ldr r2, [r4, #352]
    ldr r0, [r0]
    adds r3, r6, r0
    add r2, r2, #0x3c3c3c3c
    subs r0, r2, r0
    and    r2, r3, #0xF0F0F0F0
    and    r3, r3, #0x0F0F0F0F
    add    r2, r3, r2, lsr #4
    and    r3, r1, #0xF0F0F0F0
    and    r1, r1, #0x0F0F0F0F
    add    r1, r1, r3, lsr #4
    add r1, r1, r2
    str r1, [r4]
    str r0, [r4, #352]
    add sp, sp, #1768
    pop {r4-r8, pc}
    .size ntrup_mul_mod3_653_m4_toeplitz176, . - ntrup_mul_mod3_653_m4_toeplitz176
