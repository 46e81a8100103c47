// Replaces each x by a number that is x modulo 12289 and y modulo 65537. If there is one in
// 0..805154815, it is that one.
// Takes x of -55305..55305 and y of -32767..98303.
//
// void intmul_crt_384_m3(int32_t x[384], const int32_t y[384]);

    .syntax unified
    .thumb
    .section .text.intmul_crt_384_m3, "ax", %progbits

// beatwise: alias=none returns=void modulus=12289,65537
// beatwise: in(r0)=s32[384]:-55305..55305 in(r1)=s32[384]:-32767..98303
// beatwise: out(r0)=s32[384]:-163841..805351422
    .global intmul_crt_384_m3
    .type intmul_crt_384_m3, %function
    .p2align 2
intmul_crt_384_m3:
    push {r4, r5, r6, r7, r8, r10}
    movw r2, #0x3001
    movw r3, #2
    movw r12, #0xb142
    movt r12, #0x4ec3
    movw r4, #48
    ldr r5, [r1], #32
    ldr.w r6, [r0, #0]
    ldr r8, [r0, #4]
    ldr r10, [r1, #-28]
    sub r5, r5, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    str r5, [r0], #32
    sub r5, r10, #0x20002
    sub r6, r8, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    ldr r6, [r0, #-24]
    ldr r7, [r1, #-24]
    str r5, [r0, #-28]
    sub r5, r7, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    ldr r6, [r0, #-20]
    ldr r7, [r1, #-20]
    str r5, [r0, #-24]
    sub r5, r7, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    ldr r6, [r0, #-16]
    ldr r7, [r1, #-16]
    str r5, [r0, #-20]
    sub r5, r7, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r7, r5, r6, lsl #16
    ldr r8, [r0, #-12]
    ldr r10, [r1, #-12]
    ldr r5, [r0, #-8]
    ldr r6, [r1, #-8]
    str r7, [r0, #-16]
    sub r7, r10, #0x20002
    sub r8, r8, r7
    mul r8, r8, r12
    add r8, r3, r8, lsr #14
    mul r8, r8, r2
    lsr r8, r8, #18
    add.w r7, r7, r8
    add r7, r7, r8, lsl #16
    sub r8, r6, #0x20002
    sub r5, r5, r8
    mul r5, r5, r12
    add r5, r3, r5, lsr #14
    mul r5, r5, r2
    lsr r10, r5, #18
    ldr r6, [r0, #-4]
    ldr r5, [r1, #-4]
    str r7, [r0, #-12]
    add r7, r8, r10
    add r7, r7, r10, lsl #16
    sub r5, r5, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r8, r6, #18
    add r10, r5, r8
    subs r4, #1
    .p2align 2
.Lintmul_crt_384_m3:
    ldr r5, [r1], #32
    ldr.w r6, [r0, #0]
    str r7, [r0, #-8]
    add r7, r10, r8, lsl #16
    sub r5, r5, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    ldr r8, [r0, #4]
    ldr r10, [r1, #-28]
    str r7, [r0, #-4]
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    str r5, [r0], #32
    sub r5, r10, #0x20002
    sub r6, r8, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    ldr r6, [r0, #-24]
    ldr r7, [r1, #-24]
    str r5, [r0, #-28]
    sub r5, r7, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    ldr r6, [r0, #-20]
    ldr r7, [r1, #-20]
    str r5, [r0, #-24]
    sub r5, r7, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r5, r5, r6, lsl #16
    ldr r6, [r0, #-16]
    ldr r7, [r1, #-16]
    str r5, [r0, #-20]
    sub r5, r7, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r6, r6, #18
    add.w r5, r5, r6
    add r7, r5, r6, lsl #16
    ldr r8, [r0, #-12]
    ldr r10, [r1, #-12]
    ldr r5, [r0, #-8]
    ldr r6, [r1, #-8]
    str r7, [r0, #-16]
    sub r7, r10, #0x20002
    sub r8, r8, r7
    mul r8, r8, r12
    add r8, r3, r8, lsr #14
    mul r8, r8, r2
    lsr r8, r8, #18
    add.w r7, r7, r8
    add r7, r7, r8, lsl #16
    sub r8, r6, #0x20002
    sub r5, r5, r8
    mul r5, r5, r12
    add r5, r3, r5, lsr #14
    mul r5, r5, r2
    lsr r10, r5, #18
    ldr r6, [r0, #-4]
    ldr r5, [r1, #-4]
    str r7, [r0, #-12]
    add r7, r8, r10
    add r7, r7, r10, lsl #16
    sub r5, r5, #0x20002
    sub r6, r6, r5
    mul r6, r6, r12
    add r6, r3, r6, lsr #14
    mul r6, r6, r2
    lsr r8, r6, #18
    add r10, r5, r8
    subs.w r4, r4, #1
    bne .Lintmul_crt_384_m3
    str r7, [r0, #-8]
    add r7, r10, r8, lsl #16
    str r7, [r0, #-4]
    pop {r4, r5, r6, r7, r8, r10}
    bx lr
    .size intmul_crt_384_m3, . - intmul_crt_384_m3
