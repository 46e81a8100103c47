// c = a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
// may overlap.
//
// void toom_product(uint16_t c[256], const uint16_t a[256], const uint16_t b[256]);

    .syntax unified
    .thumb
    .section .text.toom_product, "ax", %progbits

// beatwise: returns=void
    .global toom_product
    .type toom_product, %function
    .p2align 2
toom_product:
    // The frame is three areas of 1344 bytes. The first holds rows, then the products.
    push {r4, r5, r6, lr}
    sub sp, sp, #4032
    mov r4, r0
    mov r5, r2

    mov r0, sp
    bl toom_evaluate
    add r0, sp, #1344
    mov r1, sp
    bl toom_karatsuba_evaluate

    mov r0, sp
    mov r1, r5
    bl toom_evaluate
    add r0, sp, #2688
    mov r1, sp
    bl toom_karatsuba_evaluate

    mov r0, sp
    add r1, sp, #1344
    add r2, sp, #2688
    movs r3, #21
    bl toom_schoolbook_32

    add r0, sp, #1344
    mov r1, sp
    bl toom_karatsuba_interpolate
    mov r0, r4
    add r1, sp, #1344
    bl toom_interpolate
    add sp, sp, #4032
    pop {r4, r5, r6, pc}
    .size toom_product, . - toom_product
