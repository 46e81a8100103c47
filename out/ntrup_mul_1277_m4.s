// h = f * g modulo 7879 and X^1277 - X - 1, by 4 transforms of length 78 on blocks of 8.
// The coefficients of f and h are within 3939 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
//
// void ntrup_mul_1277_m4(int16_t h[1277], const int16_t f[1277], const int8_t g[1277]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_1277_m4, "ax", %progbits

// beatwise: returns=void
    .global ntrup_mul_1277_m4
    .type ntrup_mul_1277_m4, %function
    .p2align 2
ntrup_mul_1277_m4:
    push {r4-r6, lr}
    sub sp, sp, #12544
    mov r4, r0
    mov r5, r1
    mov r6, r2
    add r0, sp, #4864
    add r0, r0, #128
    mov r1, r5
    bl ntrup_mul_1277_m4_shift
    add r0, sp, #0
    add r1, sp, #4864
    add r1, r1, #128
    bl ntrup_mul_1277_m4_evaluate
    add r0, sp, #9984
    mov r1, r6
    bl ntrup_mul_1277_m4_diagonals
    add r0, sp, #4864
    add r0, r0, #128
    add r1, sp, #9984
    bl ntrup_mul_1277_m4_interpolate
    add r0, sp, #0
    bl ntrup_mul_1277_m4_radix6
    add r0, sp, #0
    bl ntrup_mul_1277_m4_radix13
    add r0, sp, #4864
    add r0, r0, #128
    bl ntrup_mul_1277_m4_radix6
    add r0, sp, #4864
    add r0, r0, #128
    bl ntrup_mul_1277_m4_radix13
    add r0, sp, #0
    add r1, sp, #4864
    add r1, r1, #128
    bl ntrup_mul_1277_m4_basemul
    add r0, sp, #0
    bl ntrup_mul_1277_m4_radix6
    add r0, sp, #0
    bl ntrup_mul_1277_m4_radix13
    add r0, sp, #4864
    add r0, r0, #128
    add r1, sp, #0
    bl ntrup_mul_1277_m4_collect
    mov r0, r4
    add r1, sp, #4864
    add r1, r1, #128
    mov r2, r5
    add r3, sp, #9984
    bl ntrup_mul_1277_m4_finish
    add sp, sp, #12544
    pop {r4-r6, pc}
    .size ntrup_mul_1277_m4, . - ntrup_mul_1277_m4
