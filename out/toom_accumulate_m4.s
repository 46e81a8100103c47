// c += a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
// may overlap.
//
// void toom_accumulate_m4(uint16_t c[256], const uint16_t a[256], const uint16_t b[256]);

    .syntax unified
    .thumb
    .section .text.toom_accumulate_m4, "ax", %progbits

// beatwise: returns=void
    .global toom_accumulate_m4
    .type toom_accumulate_m4, %function
    .p2align 2
toom_accumulate_m4:
    // The frame holds the rows of the product, then the blocks of a row of a and of b.
    push {r4-r8, lr}
    sub sp, sp, #1472
    mov r4, r0
    mov r5, r1
    mov r6, r2
    movw r7, #:lower16:toom_accumulate_m4_weights
    movt r7, #:upper16:toom_accumulate_m4_weights
    mov r8, #0
.Ltoom_accumulate_m4_point:
    add r0, sp, #896
    mov r1, r5
    ldrd r2, r3, [r7]
    bl toom_accumulate_m4_row
    add r0, sp, #1184
    mov r1, r6
    ldrd r2, r3, [r7], #8
    bl toom_accumulate_m4_row
    add r0, sp, #896
    mov r1, r0
    add r2, sp, #1184
    movs r3, #9
    bl toom_schoolbook_16_m4
    add r0, sp, r8
    add r1, sp, #896
    movs r2, #1
    bl toom_interpolate_m4_blocks
    add r8, r8, #128
    cmp r8, #896
    bne .Ltoom_accumulate_m4_point
    add r0, sp, #896
    mov r1, sp
    bl toom_interpolate_m4_rows
    mov r0, r4
    add r1, sp, #896
    bl toom_accumulate_m4_add
    add sp, sp, #1472
    pop {r4-r8, pc}
    .size toom_accumulate_m4, . - toom_accumulate_m4

    .section .rodata.toom_accumulate_m4, "a", %progbits
    .balign 4
toom_accumulate_m4_weights:
    .short 1, 0, 0, 0, 1, 1, 1, 1
    .short 1, -1, 1, -1, 8, 4, 2, 1
    .short 8, -4, 2, -1, 1, 2, 4, 8
    .short 0, 0, 0, 1
