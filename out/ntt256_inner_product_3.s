// out = the sum of a[i] * s[i] modulo q = 33556993 and X^256 + 1, as the residues nearest
// to zero. Each s[i] is a result of ntt256_expanding.
// Takes |a| <= q, and overwrites it. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
//
// void ntt256_inner_product_3(int32_t out[256], int32_t a[3][256], const int32_t s[3][512]);

    .syntax unified
    .thumb
    .section .text.ntt256_inner_product_3, "ax", %progbits

// beatwise: alias=none returns=void
    .global ntt256_inner_product_3
    .type ntt256_inner_product_3, %function
    .p2align 2
ntt256_inner_product_3:
    push {r4, r5, r6, lr}
    mov r4, r0
    mov r5, r1
    mov r6, r2
    .irp offset, 0, 1024, 2048
    add r0, r5, #\offset
    bl ntt256_partial
    .endr
    mov r0, r4
    mov r1, r5
    mov r2, r6
    bl ntt256_basemul_terms3
    mov r0, r4
    bl ntt256_inverse_partial
    pop {r4, r5, r6, pc}
    .size ntt256_inner_product_3, . - ntt256_inner_product_3
