// h = f * g modulo 4621 and X^653 - X - 1, by 4 transforms of length 30 on blocks of 10.
// The coefficients of f and h are within 2310 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
//
// void ntrup_mul_653_m4(int16_t h[653], const int16_t f[653], const int8_t g[653]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_653_m4, "ax", %progbits

// beatwise: returns=void
    .global ntrup_mul_653_m4
    .type ntrup_mul_653_m4, %function
    .p2align 2
ntrup_mul_653_m4:
    push {r4-r6, lr}
    sub sp, sp, #6144
    mov r4, r0
    mov r5, r1
    mov r6, r2
    add r0, sp, #2400
    mov r1, r5
    bl ntrup_mul_653_m4_shift
    add r0, sp, #0
    add r1, sp, #2400
    bl ntrup_mul_653_m4_evaluate
    add r0, sp, #4608
    add r0, r0, #192
    mov r1, r6
    bl ntrup_mul_653_m4_diagonals
    add r0, sp, #2400
    add r1, sp, #4608
    add r1, r1, #192
    bl ntrup_mul_653_m4_interpolate
    add r0, sp, #0
    bl ntrup_mul_653_m4_radix6
    add r0, sp, #0
    bl ntrup_mul_653_m4_radix5
    add r0, sp, #2400
    bl ntrup_mul_653_m4_radix6
    add r0, sp, #2400
    bl ntrup_mul_653_m4_radix5
    add r0, sp, #0
    add r1, sp, #2400
    bl ntrup_mul_653_m4_basemul
    add r0, sp, #0
    bl ntrup_mul_653_m4_radix6
    add r0, sp, #0
    bl ntrup_mul_653_m4_radix5
    add r0, sp, #2400
    add r1, sp, #0
    bl ntrup_mul_653_m4_collect
    mov r0, r4
    add r1, sp, #2400
    mov r2, r5
    add r3, sp, #4608
    add r3, r3, #192
    bl ntrup_mul_653_m4_finish
    add sp, sp, #6144
    pop {r4-r6, pc}
    .size ntrup_mul_653_m4, . - ntrup_mul_653_m4
