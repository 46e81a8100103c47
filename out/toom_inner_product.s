// c = the sum of count >= 1 products a[i] * s[i]
// in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are disjoint and aligned
// to 4 bytes. Each s[i] is evaluated: toom_evaluate and
// toom_karatsuba_evaluate have made its 672 entries.
//
// void toom_inner_product(uint16_t c[256], const uint16_t *a, const uint16_t *s, uint32_t count);

    .syntax unified
    .thumb
    .section .text.toom_inner_product, "ax", %progbits

    // The blocks at sp + \to = those of the next product
.macro multiply to
    add r0, sp, #\to
    mov r1, r5
    bl toom_evaluate
    add r0, sp, #1344
    add r1, sp, #\to
    bl toom_karatsuba_evaluate
    add r0, sp, #\to
    add r1, sp, #1344
    mov r2, r6
    movs r3, #21
    bl toom_schoolbook_32
    add r5, r5, #512
    add r6, r6, #1344
.endm

// beatwise: alias=none returns=void assume=r3>=1
    .global toom_inner_product
    .type toom_inner_product, %function
    .p2align 2
toom_inner_product:
    // The frame is three areas of 1344 bytes: the sum, a factor and a term.
    push {r3, r4, r5, r6, r7, lr}
    sub sp, sp, #4032
    mov r4, r0
    mov r5, r1
    mov r6, r2
    mov r7, r3
    multiply 0
    subs r7, r7, #1
    beq .Ltoom_inner_product_interpolate
.Ltoom_inner_product_term:
    multiply 2688
    mov r0, sp
    add r1, sp, #2688
    bl toom_inner_product_add
    subs r7, r7, #1
    bne .Ltoom_inner_product_term

.Ltoom_inner_product_interpolate:
    add r0, sp, #1344
    mov r1, sp
    bl toom_karatsuba_interpolate
    mov r0, r4
    add r1, sp, #1344
    bl toom_interpolate
    add sp, sp, #4032
    pop {r3, r4, r5, r6, r7, pc}
    .size toom_inner_product, . - toom_inner_product
