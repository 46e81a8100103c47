// c[i] = a[i] * b[i], as polynomials modulo 3. All coefficients are 0, 1 or 2.
//
// void ntrup_mul8x8_mod3_m4(uint8_t c[16][16], const uint8_t a[16][8], const uint8_t b[16][8]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul8x8_mod3_m4, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp
    .global ntrup_mul8x8_mod3_m4
    .type ntrup_mul8x8_mod3_m4, %function
    .p2align 2
ntrup_mul8x8_mod3_m4:
    push {r4-r8, r10, r11, lr}
    mov r3, #0x03030303
    mov r12, #0x06060606
    mov    r4, #8
    // [bw] prologue
    ldr r5, [r1], #4
    ldr r6, [r2], #4
    umull lr, r7, r5, r6
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    ldr r11, [r1], #4
    ldr r8, [r2], #4
    str lr, [r0], #4
    umull r10, lr, r11, r8
    umlal r7, r10, r5, r8
    umlal r7, r10, r11, r6
    and    r11, r7, #0x3C3C3C3C
    and    r5, r7, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, r10, #0x3C3C3C3C
    and    r5, r10, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    ldr r5, [r1], #4
    ldr r6, [r2], #4
    str lr, [r0], #4
    umull lr, r7, r5, r6
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    ldr r11, [r1], #4
    ldr r8, [r2], #4
    str lr, [r0], #4
    umull r10, lr, r11, r8
    umlal r7, r10, r5, r8
    umlal r7, r10, r11, r6
    and    r11, r7, #0x3C3C3C3C
    and    r5, r7, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, r10, #0x3C3C3C3C
    and    r5, r10, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    subs.w r4, r4, #1
    .p2align 2
products:
    // [bw] kernel: 84 modelled cycles a pass on cortex-m4, bound 84
    ldr r5, [r1], #4
    ldr r6, [r2], #4
    str lr, [r0], #4
    umull lr, r7, r5, r6
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    ldr r11, [r1], #4
    ldr r8, [r2], #4
    str lr, [r0], #4
    umull r10, lr, r11, r8
    umlal r7, r10, r5, r8
    umlal r7, r10, r11, r6
    and    r11, r7, #0x3C3C3C3C
    and    r5, r7, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, r10, #0x3C3C3C3C
    and    r5, r10, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    ldr r5, [r1], #4
    ldr r6, [r2], #4
    str lr, [r0], #4
    umull lr, r7, r5, r6
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    ldr r11, [r1], #4
    ldr r8, [r2], #4
    str lr, [r0], #4
    umull r10, lr, r11, r8
    umlal r7, r10, r5, r8
    umlal r7, r10, r11, r6
    and    r11, r7, #0x3C3C3C3C
    and    r5, r7, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, r10, #0x3C3C3C3C
    and    r5, r10, #0x03030303
    add    r11, r5, r11, lsr #2
    usub8  r5, r11, r12
    sel    r11, r5, r11
    usub8  r5, r11, r3
    sel    r5, r5, r11
    str r5, [r0], #4
    and    r11, lr, #0x3C3C3C3C
    and    lr, lr, #0x03030303
    add    r11, lr, r11, lsr #2
    usub8  lr, r11, r12
    sel    r11, lr, r11
    usub8  lr, r11, r3
    sel    lr, lr, r11
    subs   r4, #1
    bne    products
    // [bw] epilogue
    str lr, [r0], #4
    // [bw] end of the loop

    pop {r4-r8, r10, r11, lr}
    bx lr
    .size ntrup_mul8x8_mod3_m4, . - ntrup_mul8x8_mod3_m4
