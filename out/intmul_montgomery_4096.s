// result = a * b / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
//
// void intmul_montgomery_4096(uint32_t result[128], const uint32_t a[128], const uint32_t b[128], const uint32_t key[3328]);

    .syntax unified
    .thumb
    .section .text.intmul_montgomery_4096, "ax", %progbits

// beatwise: alias=inplace returns=void
    .global intmul_montgomery_4096
    .type intmul_montgomery_4096, %function
    .p2align 2
intmul_montgomery_4096:
    push {r4-r6, lr}
    sub sp, sp, #7680
    mov r4, r0
    mov r5, r3
    mov r6, r2
    add r0, sp, #0
    bl intmul_chunk_384
    add r0, sp, #768
    add r1, r6, #0
    bl intmul_chunk_384
    add r0, sp, #1536
    add r1, sp, #0
    bl intmul_forward_384
    add r0, sp, #3072
    add r1, sp, #768
    bl intmul_forward_384
    movw r0, #4608
    add r0, sp, r0
    add r1, sp, #1536
    add r2, sp, #3072
    bl intmul_basemul_384
    movw r0, #4608
    add r0, sp, r0
    bl intmul_inverse_384
    add r0, sp, #1536
    add r1, sp, #0
    bl intmul_forward_384_q128919937
    add r0, sp, #3072
    add r1, sp, #768
    bl intmul_forward_384_q128919937
    movw r0, #6144
    add r0, sp, r0
    add r1, sp, #1536
    add r2, sp, #3072
    bl intmul_basemul_384_q128919937
    movw r0, #6144
    add r0, sp, r0
    bl intmul_inverse_384_q128919937
    add r0, sp, #0
    movw r1, #4608
    add r1, sp, r1
    movw r2, #6144
    add r2, sp, r2
    movw r3, #384
    bl intmul_crt
    add r0, sp, #1536
    add r1, sp, #0
    bl intmul_forward_384
    movw r0, #4608
    add r0, sp, r0
    add r1, r5, #0x1c00
    add r2, sp, #1536
    bl intmul_light_384
    movw r0, #4608
    add r0, sp, r0
    bl intmul_inverse_384
    add r0, sp, #1536
    add r1, sp, #0
    bl intmul_forward_384_q128919937
    movw r0, #6144
    add r0, sp, r0
    add r1, r5, #0x2800
    add r2, sp, #1536
    bl intmul_light_384_q128919937
    movw r0, #6144
    add r0, sp, r0
    bl intmul_inverse_384_q128919937
    add r0, sp, #3072
    movw r1, #4608
    add r1, sp, r1
    movw r2, #6144
    add r2, sp, r2
    movw r3, #192
    bl intmul_crt
    add r0, sp, #1536
    add r1, sp, #3072
    bl intmul_forward_384
    movw r0, #4608
    add r0, sp, r0
    add r1, r5, #1024
    add r2, sp, #1536
    bl intmul_light_384
    movw r0, #4608
    add r0, sp, r0
    bl intmul_inverse_384
    add r0, sp, #1536
    add r1, sp, #3072
    bl intmul_forward_384_q128919937
    movw r0, #6144
    add r0, sp, r0
    add r1, r5, #0x1000
    add r2, sp, #1536
    bl intmul_light_384_q128919937
    movw r0, #6144
    add r0, sp, r0
    bl intmul_inverse_384_q128919937
    add r0, sp, #752
    movw r1, #5360
    add r1, sp, r1
    movw r2, #6896
    add r2, sp, r2
    movw r3, #196
    bl intmul_crt_subtract
    add r0, r4, #0
    add r1, sp, #768
    bl intmul_dechunk_384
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
    mov lr, #30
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

    add sp, sp, #7680
    pop {r4-r6, pc}
    .size intmul_montgomery_4096, . - intmul_montgomery_4096
