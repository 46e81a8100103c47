// out = a * b modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |b| <= q, and overwrites both. The three buffers must be separate.
//
// void ntt256_product_partial(int32_t out[256], int32_t a[256], int32_t b[256]);

    .syntax unified
    .thumb
    .section .text.ntt256_product_partial, "ax", %progbits

// beatwise: alias=none returns=void
    .global ntt256_product_partial
    .type ntt256_product_partial, %function
    .p2align 2
ntt256_product_partial:
    push {r4, r5, r6, lr}
    sub sp, sp, #2048
    mov r4, r0
    mov r5, r1
    mov r0, sp
    mov r1, r2
    bl ntt256_expanding
    mov r0, r5
    bl ntt256_partial
    mov r0, r4
    mov r1, r5
    mov r2, sp
    bl ntt256_basemul
    mov r0, r4
    bl ntt256_inverse_partial
    add sp, sp, #2048
    pop {r4, r5, r6, pc}
    .size ntt256_product_partial, . - ntt256_product_partial
