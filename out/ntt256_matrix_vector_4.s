// out = a * s modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
//
// void ntt256_matrix_vector_4(int32_t out[4][256], int32_t a[4][4][256], int32_t s[4][256]);

    .syntax unified
    .thumb
    .section .text.ntt256_matrix_vector_4, "ax", %progbits

// beatwise: alias=none returns=void
    .global ntt256_matrix_vector_4
    .type ntt256_matrix_vector_4, %function
    .p2align 2
ntt256_matrix_vector_4:
    push {r4, r5, r6, lr}
    sub sp, sp, #8192
    mov r4, r0
    mov r5, r1
    mov r6, r2
    .irp j, 0, 1, 2, 3
    add r0, sp, #2048 * \j
    add r1, r6, #1024 * \j
    bl ntt256_expanding
    .endr
    mov r6, #4
.Lntt256_matrix_vector_4_row:
    .irp offset, 0, 1024, 2048, 3072
    add r0, r5, #\offset
    bl ntt256_partial
    .endr
    mov r0, r4
    mov r1, r5
    mov r2, sp
    bl ntt256_basemul_terms4
    mov r0, r4
    bl ntt256_inverse_partial
    add r4, r4, #1024
    add r5, r5, #4096
    subs r6, r6, #1
    bne .Lntt256_matrix_vector_4_row
    add sp, sp, #8192
    pop {r4, r5, r6, pc}
    .size ntt256_matrix_vector_4, . - ntt256_matrix_vector_4
