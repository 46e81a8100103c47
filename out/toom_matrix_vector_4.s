// out = a * s in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are disjoint and aligned
// to 4 bytes.
//
// void toom_matrix_vector_4(uint16_t out[4][256], const uint16_t a[4][4][256], const uint16_t s[4][256]);

    .syntax unified
    .thumb
    .section .text.toom_matrix_vector_4, "ax", %progbits

// beatwise: alias=none returns=void
    .global toom_matrix_vector_4
    .type toom_matrix_vector_4, %function
    .p2align 2
toom_matrix_vector_4:
    // The frame holds the blocks of s. Its rows wait in `out`.
    push {r4, r5, r6, lr}
    sub sp, sp, #5376
    mov r4, r0
    mov r5, r1
    mov r6, r2
    .irp j, 0, 1, 2, 3
    mov r0, r4
    add r1, r6, #512 * \j
    bl toom_evaluate
    add r0, sp, #1344 * \j
    mov r1, r4
    bl toom_karatsuba_evaluate
    .endr
    mov r6, #4
.Ltoom_matrix_vector_4_row:
    mov r0, r4
    mov r1, r5
    mov r2, sp
    movs r3, #4
    bl toom_inner_product
    add r4, r4, #512
    add r5, r5, #2048
    subs r6, r6, #1
    bne .Ltoom_matrix_vector_4_row
    add sp, sp, #5376
    pop {r4, r5, r6, pc}
    .size toom_matrix_vector_4, . - toom_matrix_vector_4
