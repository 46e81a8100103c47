// h = f * g modulo 3 and X^653 - X - 1, by 2 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
//
// void ntrup_mul_mod3_653_m4(int8_t h[653], const int8_t f[653], const int8_t g[653]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_653_m4, "ax", %progbits

// beatwise: returns=void
    .global ntrup_mul_mod3_653_m4
    .type ntrup_mul_mod3_653_m4, %function
    .p2align 2
ntrup_mul_mod3_653_m4:
    push {r4-r6, lr}
    sub sp, sp, #3072
    mov r4, r0
    mov r5, r1
    mov r6, r2
    add r0, sp, #0
    mov r1, r5
    bl ntrup_mul_mod3_653_m4_unsigned
    add r0, sp, #1416
    mov r1, r6
    bl ntrup_mul_mod3_653_m4_diagonals
    add r0, sp, #704
    add r1, sp, #1416
    add r2, sp, #0
    bl ntrup_mul_mod3_653_m4_toeplitz176
    mov r0, r4
    add r1, sp, #708
    add r2, sp, #0
    add r3, sp, #1468
    bl ntrup_mul_mod3_653_m4_finish
    add sp, sp, #3072
    pop {r4-r6, pc}
    .size ntrup_mul_mod3_653_m4, . - ntrup_mul_mod3_653_m4
