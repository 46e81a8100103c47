// result = a * a / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
//
// void intmul_square_2048(uint32_t result[64], const uint32_t a[64], const uint32_t key[1664]);

    .syntax unified
    .thumb
    .section .text.intmul_square_2048, "ax", %progbits

// beatwise: alias=inplace returns=void
    .global intmul_square_2048
    .type intmul_square_2048, %function
    .p2align 2
intmul_square_2048:
    push {r4-r6, lr}
    sub sp, sp, #3840
    mov r4, r0
    mov r5, r2
    add r0, sp, #0
    bl intmul_chunk_192
    add r0, sp, #768
    add r1, sp, #0
    bl intmul_forward_192
    add r0, sp, #2304
    add r1, sp, #768
    add r2, sp, #768
    bl intmul_basemul_192
    add r0, sp, #2304
    bl intmul_inverse_192
    add r0, sp, #768
    add r1, sp, #0
    bl intmul_forward_192_q128919937
    add r0, sp, #3072
    add r1, sp, #768
    add r2, sp, #768
    bl intmul_basemul_192_q128919937
    add r0, sp, #3072
    bl intmul_inverse_192_q128919937
    add r0, sp, #0
    add r1, sp, #2304
    add r2, sp, #3072
    movw r3, #192
    bl intmul_crt
    add r0, sp, #768
    add r1, sp, #0
    bl intmul_forward_192
    add r0, sp, #2304
    add r1, r5, #3584
    add r2, sp, #768
    bl intmul_light_192
    add r0, sp, #2304
    bl intmul_inverse_192
    add r0, sp, #768
    add r1, sp, #0
    bl intmul_forward_192_q128919937
    add r0, sp, #3072
    add r1, r5, #0x1400
    add r2, sp, #768
    bl intmul_light_192_q128919937
    add r0, sp, #3072
    bl intmul_inverse_192_q128919937
    add r0, sp, #1536
    add r1, sp, #2304
    add r2, sp, #3072
    movw r3, #96
    bl intmul_crt
    add r0, sp, #768
    add r1, sp, #1536
    bl intmul_forward_192
    add r0, sp, #2304
    add r1, r5, #512
    add r2, sp, #768
    bl intmul_light_192
    add r0, sp, #2304
    bl intmul_inverse_192
    add r0, sp, #768
    add r1, sp, #1536
    bl intmul_forward_192_q128919937
    add r0, sp, #3072
    add r1, r5, #2048
    add r2, sp, #768
    bl intmul_light_192_q128919937
    add r0, sp, #3072
    bl intmul_inverse_192_q128919937
    add r0, sp, #368
    add r1, sp, #2672
    add r2, sp, #3440
    movw r3, #100
    bl intmul_crt_subtract
    add r0, r4, #0
    add r1, sp, #384
    bl intmul_dechunk_192
    // [bw] prologue, with the code before the loop
    vldrw.u32 q0, [r5], #16
    rsbs r0, r0, #0
    vldrw.u32 q1, [r4]
    vmul.i32 q2, q0, r0
    vldrw.u32 q0, [r5], #16
    vadci.i32 q2, q1, q2
    vldrw.u32 q1, [r4, #16]
    vmul.i32 q0, q0, r0
    vstrw.32 q2, [r4], #16
    mov lr, #14
    .p2align 2
add_modulus:
    // [bw] kernel: 7 modelled cycles a pass on cortex-m55, bound 7
    vadc.i32 q1, q1, q0
    vldrw.u32 q0, [r5], #16
    vmul.i32 q0, q0, r0
    vstrw.32 q1, [r4], #16
    vldrw.u32 q1, [r4]
    le lr, add_modulus
    // [bw] epilogue
    vadc.i32 q1, q1, q0
    vstrw.32 q1, [r4], #16
    // [bw] end of the loop

    add sp, sp, #3840
    pop {r4-r6, pc}
    .size intmul_square_2048, . - intmul_square_2048
