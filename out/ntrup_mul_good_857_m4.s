// h = f * g modulo 5167 and X^857 - X - 1, by Good's trick of length 1728 modulo 4430593.
// The coefficients of f and h are within 2583 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
//
// void ntrup_mul_good_857_m4(int16_t h[857], const int16_t f[857], const int8_t g[857]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_good_857_m4, "ax", %progbits

// beatwise: returns=void
    .global ntrup_mul_good_857_m4
    .type ntrup_mul_good_857_m4, %function
    .p2align 2
ntrup_mul_good_857_m4:
    push {r4-r6, lr}
    sub sp, sp, #14848
    mov r4, r0
    mov r5, r1
    mov r6, r2
    add r0, sp, #0
    mov r1, r5
    add r2, sp, #6912
    bl ntrup_mul_good_857_m4_split
    add r0, sp, #0
    bl ntrup_mul_good_857_m4_forward
    add r0, sp, #6912
    mov r1, r6
    add r2, sp, #13824
    bl ntrup_mul_good_857_m4_split_ternary
    add r0, sp, #6912
    bl ntrup_mul_good_857_m4_forward
    add r0, sp, #0
    add r1, sp, #6912
    bl ntrup_mul_good_857_m4_basemul
    add r0, sp, #0
    bl ntrup_mul_good_857_m4_inverse
    mov r0, r4
    add r1, sp, #0
    bl ntrup_fold_m4_p857_q5167_modulus4430593
    add sp, sp, #14848
    pop {r4-r6, pc}
    .size ntrup_mul_good_857_m4, . - ntrup_mul_good_857_m4
