// out = a * b modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |b| <= q, and overwrites both. The three buffers must be separate.
//
// void ntt256_product_full(int32_t out[256], int32_t a[256], int32_t b[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_product_full, "ax", %progbits

// beatwise: alias=none returns=void
    .global ntt256_product_full
    .type ntt256_product_full, %function
    .p2align 2
ntt256_product_full:
    push {r4, r5, r6, lr}
    mov r4, r0
    mov r5, r1
    mov r6, r2
    mov r0, r1
    bl ntt256_full
    mov r0, r6
    bl ntt256_full
    mov r0, r4
    mov r1, r5
    mov r2, r6
    bl ntt256_pointwise
    mov r0, r4
    bl ntt256_inverse_full
    pop {r4, r5, r6, pc}
    .size ntt256_product_full, . - ntt256_product_full
