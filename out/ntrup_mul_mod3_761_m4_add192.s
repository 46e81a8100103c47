// s = a[0] + a[1] modulo 3. All coefficients are 0, 1 or 2.
//
// void ntrup_mul_mod3_761_m4_add192(uint8_t s[192], const uint8_t a[2][192]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4_add192, "ax", %progbits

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
    .global ntrup_mul_mod3_761_m4_add192
    .type ntrup_mul_mod3_761_m4_add192, %function
    .p2align 2
ntrup_mul_mod3_761_m4_add192:
    push {r4, r5}
    mov r2, #0x03030303
    movs   r3, #8
    // [bw] prologue
    ldr r12, [r1, #192]
    ldr r4, [r1], #4
    add.w r12, r4, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add r12, r5, r12
    usub8  r4, r12, r2
    sel    r5, r4, r12
    subs   r3, #1
    .p2align 2
sums:
    // [bw] kernel: 40 modelled cycles a pass on cortex-m4, bound 40
    ldr r12, [r1, #192]
    ldr r4, [r1], #4
    str r5, [r0], #4
    add.w r12, r4, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add.w r12, r5, r12
    usub8  r4, r12, r2
    sel    r4, r4, r12
    ldr r12, [r1, #192]
    ldr r5, [r1], #4
    str r4, [r0], #4
    add r12, r5, r12
    usub8  r4, r12, r2
    sel    r5, r4, r12
    subs   r3, #1
    bne    sums
    // [bw] epilogue
    str r5, [r0], #4
    // [bw] end of the loop

    pop {r4, r5}
    bx lr
    .size ntrup_mul_mod3_761_m4_add192, . - ntrup_mul_mod3_761_m4_add192
