// intmul_forward_192_q128919937, then intmul_expand_192_q128919937: prepares a factor that
// is used many times. The chunks are within 4194304.
//
// void intmul_heavy_192_q128919937(int32_t heavy[384], const int32_t chunks[96]);

    .syntax unified
    .thumb
    .section .text.intmul_heavy_192_q128919937, "ax", %progbits

// beatwise: alias=none returns=void
    .global intmul_heavy_192_q128919937
    .type intmul_heavy_192_q128919937, %function
    .p2align 2
intmul_heavy_192_q128919937:
    push {r4, lr}
    sub sp, sp, #768
    mov r4, r0
    mov r0, sp
    bl intmul_forward_192_q128919937
    mov r0, r4
    mov r1, sp
    bl intmul_expand_192_q128919937
    add sp, sp, #768
    pop {r4, pc}
    .size intmul_heavy_192_q128919937, . - intmul_heavy_192_q128919937
