// Interpolation for striding Karatsuba and Toom-Cook. From the products of the blocks of
// toom_evaluate_m4, it gives the product in Z[X]/(X^256 + 1), right in the low 13 bits of
// each coefficient. The buffers are aligned to 4 bytes and may overlap.
//
// void toom_interpolate_m4(uint16_t c[256], const uint16_t blocks[1008]);

    .syntax unified
    .thumb
    .section .text.toom_interpolate_m4, "ax", %progbits

// beatwise: returns=void
    .global toom_interpolate_m4
    .type toom_interpolate_m4, %function
    .p2align 2
toom_interpolate_m4:
    push {r4, lr}
    sub sp, sp, #896
    mov r4, r0
    mov r0, sp
    movs r2, #7
    bl toom_interpolate_m4_blocks
    mov r0, r4
    mov r1, sp
    bl toom_interpolate_m4_rows
    add sp, sp, #896
    pop {r4, pc}
    .size toom_interpolate_m4, . - toom_interpolate_m4
