// The transforms of a number: modulo the small prime, then modulo 65537.
//
// void intmul_spectrum_2048_m3(int32_t out[2 * 384], const uint32_t number[66]);

    .syntax unified
    .thumb
    .section .text.intmul_spectrum_2048_m3, "ax", %progbits

// beatwise: alias=none returns=void
    .global intmul_spectrum_2048_m3
    .type intmul_spectrum_2048_m3, %function
    .p2align 2
intmul_spectrum_2048_m3:
    push {r4, lr}
    sub sp, sp, #384
    mov r4, r0
    mov r0, sp
    bl intmul_chunk_192_m3
    mov r0, r4
    mov r1, sp
    bl intmul_ntt_384_m3
    add r0, r4, #1536
    mov r1, sp
    bl intmul_fnt_384_m3
    add sp, sp, #384
    pop {r4, pc}
    .size intmul_spectrum_2048_m3, . - intmul_spectrum_2048_m3
