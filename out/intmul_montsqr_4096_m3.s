// out = a * a / R modulo p, below p, for R = 2^4224.
// p is odd and below R, and a * a < p * R. `out` may be a factor.
// `modulus` holds what intmul_spectrum_4096_m3 makes of 1/p modulo R, then of p, then
// the 132 words of p.
//
// void intmul_montsqr_4096_m3(uint32_t out[132], const uint32_t a[132], const int32_t modulus[4 * 768 + 132]);

    .syntax unified
    .thumb
    .section .text.intmul_montsqr_4096_m3, "ax", %progbits

// beatwise: returns=void
    .global intmul_montsqr_4096_m3
    .type intmul_montsqr_4096_m3, %function
    .p2align 2
intmul_montsqr_4096_m3:
    push {r4-r8, r10, r11, lr}
    mov r4, r0
    mov r6, r2
    add r7, r6, #6144
    add r11, r7, #6144
    sub sp, sp, #6144
    mov r8, sp
    sub sp, sp, #1056
    mov r10, sp
    sub sp, sp, #1056

    // t = a * b
    mov r0, r8
    bl intmul_spectrum_4096_m3
    mov r0, r8
    bl intmul_ntt_basesqr_768_m3
    add r0, r8, #3072
    bl intmul_fnt_basesqr_768_m3
    mov r0, r8
    bl intmul_intt_768_m3
    add r0, r8, #3072
    bl intmul_ifnt_768_m3
    mov r0, r8
    add r1, r8, #3072
    bl intmul_crt_768_m3
    mov r0, sp
    mov r1, r8
    bl intmul_dechunk_768_m3

    // m = t / p modulo R
    mov r0, r8
    mov r1, sp
    bl intmul_spectrum_4096_m3
    mov r0, r8
    mov r1, r6
    bl intmul_ntt_basemul_768_m3
    add r0, r8, #3072
    add r1, r6, #3072
    bl intmul_fnt_basemul_768_m3
    mov r0, r8
    bl intmul_intt_768_m3
    add r0, r8, #3072
    bl intmul_ifnt_768_m3
    mov r0, r8
    add r1, r8, #3072
    bl intmul_crt_768_m3_n384
    mov r0, r10
    mov r1, r8
    bl intmul_dechunk_768_m3_n384

    // out = (t - m * p) / R, where the lower halves cancel
    mov r0, r8
    mov r1, r10
    bl intmul_spectrum_4096_m3
    mov r0, r8
    mov r1, r7
    bl intmul_ntt_basemul_768_m3
    add r0, r8, #3072
    add r1, r7, #3072
    bl intmul_fnt_basemul_768_m3
    mov r0, r8
    bl intmul_intt_768_m3
    add r0, r8, #3072
    bl intmul_ifnt_768_m3
    mov r0, r8
    add r1, r8, #3072
    bl intmul_crt_768_m3
    mov r0, r10
    mov r1, r8
    bl intmul_dechunk_768_m3
    mov r0, r4
    add r1, sp, #528
    add r2, r10, #528
    mov r3, r11
    bl intmul_submod_4096_m3
    add sp, sp, #1056
    add sp, sp, #1056
    add sp, sp, #6144
    pop {r4-r8, r10, r11, pc}
    .size intmul_montsqr_4096_m3, . - intmul_montsqr_4096_m3
