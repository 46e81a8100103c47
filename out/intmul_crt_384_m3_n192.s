// Replaces each x by a number that is x modulo 12289 and y modulo 65537. If there is one in
// 0..805154815, it is that one.
// Takes x of -55305..55305 and y of -32767..98303.
//
// void intmul_crt_384_m3_n192(int32_t x[192], const int32_t y[192]);

    .syntax unified
    .thumb
    .section .text.intmul_crt_384_m3_n192, "ax", %progbits

// beatwise: alias=none returns=void modulus=12289,65537
// beatwise: in(r0)=s32[192]:-55305..55305 in(r1)=s32[192]:-32767..98303
// beatwise: out(r0)=s32[192]:-163841..805351422
    .global intmul_crt_384_m3_n192
    .type intmul_crt_384_m3_n192, %function
    .p2align 2
intmul_crt_384_m3_n192:
    push {r4, r5, r6, r7, r8, r10, r11}
    movw r2, #0x3001
    movw r3, #2
    movw r12, #0xb142
    movt r12, #0x4ec3
    movw r4, #24
    ldr r7, [r1], #32
    ldr r5, [r0, #0]
    sub r6, r7, #0x20002
    sub r5, r5, r6
    ldr r7, [r0, #4]
    ldr r10, [r1, #-28]
    mul r11, r5, r12
    add r5, r3, r11, lsr #14
    sub r8, r10, #0x20002
    sub r11, r7, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    mul r10, r5, r2
    lsr r5, r10, #18
    add r7, r6, r5
    lsr r10, r11, #18
    add r7, r7, r5, lsl #16
    add r11, r8, r10
    str r7, [r0], #32
    add r8, r11, r10, lsl #16
    ldr r10, [r0, #-24]
    ldr r11, [r1, #-24]
    str r8, [r0, #-28]
    sub r8, r11, #0x20002
    sub r11, r10, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    add r11, r8, r10
    add r8, r11, r10, lsl #16
    ldr r10, [r0, #-20]
    ldr r11, [r1, #-20]
    str r8, [r0, #-24]
    sub r8, r11, #0x20002
    sub r11, r10, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    add r11, r8, r10
    add r8, r11, r10, lsl #16
    ldr r11, [r1, #-16]
    ldr r10, [r0, #-16]
    ldr r7, [r0, #-12]
    str r8, [r0, #-20]
    sub r8, r11, #0x20002
    sub r11, r10, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    add r11, r8, r10
    add r6, r11, r10, lsl #16
    ldr r10, [r1, #-12]
    ldr r8, [r0, #-8]
    ldr r11, [r1, #-8]
    str r6, [r0, #-16]
    sub r6, r10, #0x20002
    sub r10, r7, r6
    mul r10, r10, r12
    add r10, r3, r10, lsr #14
    mul r10, r10, r2
    lsr r7, r10, #18
    add r10, r6, r7
    add r6, r10, r7, lsl #16
    sub r7, r11, #0x20002
    ldr r11, [r1, #-4]
    ldr r10, [r0, #-4]
    str r6, [r0, #-12]
    sub r8, r8, r7
    mul r8, r8, r12
    add r8, r3, r8, lsr #14
    mul r8, r8, r2
    lsr r6, r8, #18
    add r7, r7, r6
    sub r8, r11, #0x20002
    subs r4, #1
    .p2align 2
.Lintmul_crt_384_m3_n192:
    sub r11, r10, r8
    add r10, r7, r6, lsl #16
    ldr r7, [r1], #32
    ldr.w r5, [r0, #0]
    str r10, [r0, #-8]
    mul r11, r11, r12
    sub r6, r7, #0x20002
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    sub r5, r5, r6
    add r11, r8, r10
    add r11, r11, r10, lsl #16
    ldr.w r7, [r0, #4]
    ldr r10, [r1, #-28]
    str r11, [r0, #-4]
    mul r11, r5, r12
    add r5, r3, r11, lsr #14
    sub r8, r10, #0x20002
    sub r11, r7, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    mul r10, r5, r2
    lsr r5, r10, #18
    add r7, r6, r5
    lsr r10, r11, #18
    add r7, r7, r5, lsl #16
    add r11, r8, r10
    str r7, [r0], #32
    add r8, r11, r10, lsl #16
    ldr r10, [r0, #-24]
    ldr r11, [r1, #-24]
    str r8, [r0, #-28]
    sub r8, r11, #0x20002
    sub r11, r10, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    add r11, r8, r10
    add r8, r11, r10, lsl #16
    ldr r10, [r0, #-20]
    ldr r11, [r1, #-20]
    str r8, [r0, #-24]
    sub r8, r11, #0x20002
    sub r11, r10, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    add r11, r8, r10
    add r8, r11, r10, lsl #16
    ldr r11, [r1, #-16]
    ldr r10, [r0, #-16]
    ldr r7, [r0, #-12]
    str r8, [r0, #-20]
    sub r8, r11, #0x20002
    sub r11, r10, r8
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    add r11, r8, r10
    add r6, r11, r10, lsl #16
    ldr r10, [r1, #-12]
    ldr r8, [r0, #-8]
    ldr r11, [r1, #-8]
    str r6, [r0, #-16]
    sub r6, r10, #0x20002
    sub r10, r7, r6
    mul r10, r10, r12
    add r10, r3, r10, lsr #14
    mul r10, r10, r2
    lsr r7, r10, #18
    add r10, r6, r7
    add r6, r10, r7, lsl #16
    sub r7, r11, #0x20002
    ldr r11, [r1, #-4]
    ldr r10, [r0, #-4]
    str r6, [r0, #-12]
    sub r8, r8, r7
    mul r8, r8, r12
    add r8, r3, r8, lsr #14
    mul r8, r8, r2
    lsr r6, r8, #18
    add r7, r7, r6
    sub r8, r11, #0x20002
    subs r4, #1
    bne .Lintmul_crt_384_m3_n192
    sub r11, r10, r8
    add r10, r7, r6, lsl #16
    str r10, [r0, #-8]
    mul r11, r11, r12
    add r11, r3, r11, lsr #14
    mul r11, r11, r2
    lsr r10, r11, #18
    add r11, r8, r10
    add r11, r11, r10, lsl #16
    str r11, [r0, #-4]
    pop {r4, r5, r6, r7, r8, r10, r11}
    bx lr
    .size intmul_crt_384_m3_n192, . - intmul_crt_384_m3_n192
