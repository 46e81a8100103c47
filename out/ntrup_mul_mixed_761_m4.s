// h = f * g modulo 4591 and X^761 - X - 1, by a mixed-radix transform of length 1530.
// The coefficients of f and h are within 2295 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
//
// void ntrup_mul_mixed_761_m4(int16_t h[761], const int16_t f[761], const int8_t g[761]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4, "ax", %progbits

// beatwise: returns=void
    .global ntrup_mul_mixed_761_m4
    .type ntrup_mul_mixed_761_m4, %function
    .p2align 2
ntrup_mul_mixed_761_m4:
    push {r4-r6, lr}
    sub sp, sp, #7168
    mov r4, r0
    mov r5, r1
    mov r6, r2
    add r0, sp, #0
    mov r1, r5
    bl ntrup_mul_mixed_761_m4_split
    add r0, sp, #0
    bl ntrup_mul_mixed_761_m4_forward
    add r0, sp, #3060
    mov r1, r6
    add r2, sp, #5888
    add r2, r2, #232
    bl ntrup_mul_mixed_761_m4_split_ternary
    add r0, sp, #3060
    bl ntrup_mul_mixed_761_m4_forward
    add r0, sp, #0
    add r1, sp, #3060
    bl ntrup_mul_mixed_761_m4_basemul
    add r0, sp, #0
    bl ntrup_mul_mixed_761_m4_inverse
    add r0, sp, #0
    bl ntrup_mul_mixed_761_m4_join
    mov r0, r4
    add r1, sp, #0
    bl ntrup_mul_mixed_761_m4_fold
    add sp, sp, #7168
    pop {r4-r6, pc}
    .size ntrup_mul_mixed_761_m4, . - ntrup_mul_mixed_761_m4
