// h = f * g modulo 3 and X^761 - X - 1, by 2 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
//
// void ntrup_mul_mod3_761_m4(int8_t h[761], const int8_t f[761], const int8_t g[761]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4, "ax", %progbits

// beatwise: returns=void
    .global ntrup_mul_mod3_761_m4
    .type ntrup_mul_mod3_761_m4, %function
    .p2align 2
ntrup_mul_mod3_761_m4:
    push {r4-r6, lr}
    sub sp, sp, #5376
    mov r4, r0
    mov r5, r1
    mov r6, r2
    add r0, sp, #0
    mov r1, r5
    bl ntrup_mul_mod3_761_m4_unsigned
    add r0, sp, #768
    mov r1, r6
    bl ntrup_mul_mod3_761_m4_unsigned
    add r0, sp, #1536
    add r1, sp, #0
    add r2, sp, #768
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #1920
    add r1, sp, #192
    add r2, sp, #960
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #3072
    add r1, sp, #0
    bl ntrup_mul_mod3_761_m4_add192
    add r0, sp, #3264
    add r1, sp, #768
    bl ntrup_mul_mod3_761_m4_add192
    add r0, sp, #3456
    add r1, sp, #3072
    add r2, sp, #3264
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #1536
    add r1, sp, #3456
    bl ntrup_mul_mod3_761_m4_join192
    add r0, sp, #2304
    add r1, sp, #384
    add r2, sp, #1152
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #2688
    add r1, sp, #576
    add r2, sp, #1344
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #3072
    add r1, sp, #384
    bl ntrup_mul_mod3_761_m4_add192
    add r0, sp, #3264
    add r1, sp, #1152
    bl ntrup_mul_mod3_761_m4_add192
    add r0, sp, #3456
    add r1, sp, #3072
    add r2, sp, #3264
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #2304
    add r1, sp, #3456
    bl ntrup_mul_mod3_761_m4_join192
    add r0, sp, #3072
    add r1, sp, #0
    bl ntrup_mul_mod3_761_m4_add384
    add r0, sp, #3456
    add r1, sp, #768
    bl ntrup_mul_mod3_761_m4_add384
    add r0, sp, #3840
    add r1, sp, #3072
    add r2, sp, #3456
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #4096
    add r0, r0, #128
    add r1, sp, #3264
    add r2, sp, #3648
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #4608
    add r1, sp, #3072
    bl ntrup_mul_mod3_761_m4_add192
    add r0, sp, #4608
    add r0, r0, #192
    add r1, sp, #3456
    bl ntrup_mul_mod3_761_m4_add192
    add r0, sp, #4864
    adds r0, r0, #128
    add r1, sp, #4608
    add r2, r1, #192
    bl ntrup_mul_mod3_761_m4_schoolbook
    add r0, sp, #3840
    add r1, sp, #4864
    add r1, r1, #128
    bl ntrup_mul_mod3_761_m4_join192
    add r0, sp, #1536
    add r1, sp, #3840
    bl ntrup_mul_mod3_761_m4_join384
    mov r0, r4
    add r1, sp, #1536
    bl ntrup_mul_mod3_761_m4_fold
    add sp, sp, #5376
    pop {r4-r6, pc}
    .size ntrup_mul_mod3_761_m4, . - ntrup_mul_mod3_761_m4
