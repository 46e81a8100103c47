// c = a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
// may overlap.
//
// void toom_product_m4(uint16_t c[256], const uint16_t a[256], const uint16_t b[256]);

    .syntax unified
    .thumb
    .section .text.toom_product_m4, "ax", %progbits

// beatwise: returns=void
    .global toom_product_m4
    .type toom_product_m4, %function
    .p2align 2
toom_product_m4:
    // The frame holds the blocks of a, which become the products, and then those of b.
    push {r4, r5, r6, lr}
    sub sp, sp, #4032
    mov r4, r0
    mov r5, r2
    mov r0, sp
    movs r2, #1
    bl toom_evaluate_m4
    add r0, sp, #2016
    mov r1, r5
    movs r2, #1
    bl toom_evaluate_m4

    mov r0, sp
    mov r1, sp
    add r2, sp, #2016
    movs r3, #63
    bl toom_schoolbook_16_m4

    mov r0, r4
    mov r1, sp
    bl toom_interpolate_m4
    add sp, sp, #4032
    pop {r4, r5, r6, pc}
    .size toom_product_m4, . - toom_product_m4
