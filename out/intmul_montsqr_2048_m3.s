// out = a * a / R modulo p, below p, for R = 2^2112.
// p is odd and below R, and a * a < p * R. `out` may be a factor.
// `modulus` holds what intmul_spectrum_2048_m3 makes of 1/p modulo R, then of p, then
// the 66 words of p.
//
// void intmul_montsqr_2048_m3(uint32_t out[66], const uint32_t a[66], const int32_t modulus[4 * 384 + 66]);

    .syntax unified
    .thumb
    .section .text.intmul_montsqr_2048_m3, "ax", %progbits

// beatwise: returns=void
    .global intmul_montsqr_2048_m3
    .type intmul_montsqr_2048_m3, %function
    .p2align 2
intmul_montsqr_2048_m3:
    push {r4-r8, r10, r11, lr}
    mov r4, r0
    mov r6, r2
    add r7, r6, #3072
    add r11, r7, #3072
    sub sp, sp, #3072
    mov r8, sp
    sub sp, sp, #528
    mov r10, sp
    sub sp, sp, #528

    // t = a * b
    mov r0, r8
    bl intmul_spectrum_2048_m3
    mov r0, r8
    bl intmul_ntt_basesqr_384_m3
    add r0, r8, #1536
    bl intmul_fnt_basesqr_384_m3
    mov r0, r8
    bl intmul_intt_384_m3
    add r0, r8, #1536
    bl intmul_ifnt_384_m3
    mov r0, r8
    add r1, r8, #1536
    bl intmul_crt_384_m3
    mov r0, sp
    mov r1, r8
    bl intmul_dechunk_384_m3

    // m = t / p modulo R
    mov r0, r8
    mov r1, sp
    bl intmul_spectrum_2048_m3
    mov r0, r8
    mov r1, r6
    bl intmul_ntt_basemul_384_m3
    add r0, r8, #1536
    add r1, r6, #1536
    bl intmul_fnt_basemul_384_m3
    mov r0, r8
    bl intmul_intt_384_m3
    add r0, r8, #1536
    bl intmul_ifnt_384_m3
    mov r0, r8
    add r1, r8, #1536
    bl intmul_crt_384_m3_n192
    mov r0, r10
    mov r1, r8
    bl intmul_dechunk_384_m3_n192

    // out = (t - m * p) / R, where the lower halves cancel
    mov r0, r8
    mov r1, r10
    bl intmul_spectrum_2048_m3
    mov r0, r8
    mov r1, r7
    bl intmul_ntt_basemul_384_m3
    add r0, r8, #1536
    add r1, r7, #1536
    bl intmul_fnt_basemul_384_m3
    mov r0, r8
    bl intmul_intt_384_m3
    add r0, r8, #1536
    bl intmul_ifnt_384_m3
    mov r0, r8
    add r1, r8, #1536
    bl intmul_crt_384_m3
    mov r0, r10
    mov r1, r8
    bl intmul_dechunk_384_m3
    mov r0, r4
    add r1, sp, #264
    add r2, r10, #264
    mov r3, r11
    bl intmul_submod_2048_m3
    add sp, sp, #528
    add sp, sp, #528
    add sp, sp, #3072
    pop {r4-r8, r10, r11, pc}
    .size intmul_montsqr_2048_m3, . - intmul_montsqr_2048_m3
