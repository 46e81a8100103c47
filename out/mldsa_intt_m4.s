// 2^32 times the inverse NTT of FIPS 204 modulo q = 8380417, in place.
// Inputs and outputs are at most q in size.
//
// void mldsa_intt_m4(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.mldsa_intt_m4, "ax", %progbits

    // high = (high:low) / 2^32 modulo q, at most |high:low| / 2^32 + q/2 in size. Destroys low.
.macro montgomery_reduce low, high
    mul    r<multiple>, \low, r<q_inverse>
    smlal  \low, \high, r<multiple>, r<q>
.endm

    // result = a * b / 2^32 modulo q
.macro montgomery_multiply result, a, b
    smull  r<low>, \result, \a, \b
    montgomery_reduce r<low>, \result
.endm

    // result = (r<left> * u + r<right> * v) / 2^32 modulo q
.macro combine result, u, v
    smull  r<low>, \result, r<left>, \u
    smlal  r<low>, \result, r<right>, \v
    montgomery_reduce r<low>, \result
.endm

    // Only a0 grows, fourfold.
.macro two_layers
    sub    r<left>, r<a0>, r<a1>
    add    r<a1>, r<a0>, r<a1>
    sub    r<right>, r<a2>, r<a3>
    add    r<a3>, r<a2>, r<a3>
    add    r<a0>, r<a1>, r<a3>
    sub    r<a2>, r<a1>, r<a3>
    montgomery_multiply r<a2>, r<a2>, r<z>
    combine r<a1>, r<u>, r<v>
    combine r<a3>, r<u3>, r<v3>
.endm

// beatwise: alias=none returns=void modulus=8380417
// beatwise: in(r0)=s32[256]:-q..q out(r0)=s32[256]:-q..q
    .global mldsa_intt_m4
    .type mldsa_intt_m4, %function
    .p2align 2
mldsa_intt_m4:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub.w sp, sp, #16
    movw r2, #0xe001
    movt r2, #127
    movw r3, #0xdfff
    movt r3, #0xfc7f
    movw r1, #:lower16:mldsa_intt_m4_twiddles
    movt r1, #:upper16:mldsa_intt_m4_twiddles
    mov r10, #16
    str r10, [sp, #8]

    // Layers 7 and 8
    ldr r5, [r0, #4]
    ldr r4, [r0, #0]
    add r8, r4, r5
    ldr r10, [r0, #8]
    ldr r11, [r0, #12]
    add lr, r10, r11
    sub r12, r8, lr
    sub r10, r10, r11
    sub r4, r4, r5
    add r11, r8, lr
    ldr lr, [r1], #80
    str r11, [r0], #64
    smull r12, r11, r12, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr lr, [r1, #-68]
    ldr r12, [r1, #-76]
    str r11, [r0, #-56]
    smull r12, r11, r4, r12
    smlal r12, r11, r10, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr lr, [r1, #-64]
    ldr r12, [r1, #-72]
    str r11, [r0, #-60]
    smull r4, r11, r4, r12
    smlal r4, r11, r10, lr
    mul lr, r4, r3
    smlal r4, r11, lr, r2
    ldr r4, [r0, #-48]
    ldr r12, [r0, #-44]
    ldr r8, [r0, #-40]
    ldr r10, [r0, #-36]
    str r11, [r0, #-52]
    add lr, r8, r10
    add r11, r4, r12
    sub r4, r4, r12
    sub r12, r11, lr
    add.w r11, r11, lr
    ldr lr, [r1, #-60]
    str r11, [r0, #-48]
    smull r12, r11, r12, lr
    sub r10, r8, r10
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr r12, [r1, #-56]
    ldr lr, [r1, #-48]
    str r11, [r0, #-40]
    smull r12, r11, r4, r12
    smlal r12, r11, r10, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr r12, [r1, #-52]
    ldr lr, [r1, #-44]
    str r11, [r0, #-44]
    smull r4, r11, r4, r12
    smlal r4, r11, r10, lr
    mul lr, r4, r3
    smlal r4, r11, lr, r2
    ldr r4, [r0, #-32]
    ldr r8, [r0, #-28]
    ldr r12, [r0, #-24]
    ldr lr, [r0, #-20]
    str r11, [r0, #-36]
    sub r11, r4, r8
    sub r10, r12, lr
    add lr, r12, lr
    add r4, r4, r8
    sub r12, r4, lr
    add.w r4, r4, lr
    ldr lr, [r1, #-40]
    str r4, [r0, #-32]
    smull r4, r12, r12, lr
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    ldr lr, [r1, #-28]
    ldr r4, [r1, #-36]
    str r12, [r0, #-24]
    smull r4, r12, r11, r4
    smlal r4, r12, r10, lr
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    ldr lr, [r1, #-24]
    ldr r4, [r1, #-32]
    str r12, [r0, #-28]
    smull r4, r11, r11, r4
    smlal r4, r11, r10, lr
    mul lr, r4, r3
    smlal r4, r11, lr, r2
    ldr r10, [r0, #-12]
    ldr r4, [r0, #-16]
    ldr r12, [r0, #-8]
    ldr lr, [r0, #-4]
    str r11, [r0, #-20]
    sub r8, r12, lr
    add.w lr, r12, lr
    add r11, r4, r10
    sub r12, r11, lr
    sub r4, r4, r10
    add.w r11, r11, lr
    ldr lr, [r1, #-20]
    str r11, [r0, #-16]
    smull r12, r11, r12, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr lr, [r1, #-8]
    ldr r12, [r1, #-16]
    str r11, [r0, #-8]
    smull r12, r10, r4, r12
    smlal r12, r10, r8, lr
    mul lr, r12, r3
    smlal r12, r10, lr, r2
    ldr lr, [sp, #8]
    ldr r11, [r1, #-12]
    ldr r12, [r1, #-4]
    str r10, [r0, #-12]
    smull r4, r11, r4, r11
    smlal r4, r11, r8, r12
    mul r12, r4, r3
    subs lr, lr, #1
    .p2align 2
mldsa_intt_m4_layer7_blocks:
    smlal r4, r11, r12, r2
    ldr r5, [r0, #4]
    ldr r4, [r0, #0]
    str r11, [r0, #-4]
    add r8, r4, r5
    ldr r10, [r0, #8]
    ldr r11, [r0, #12]
    str lr, [sp, #8]
    add lr, r10, r11
    sub r12, r8, lr
    sub r10, r10, r11
    sub r4, r4, r5
    add r11, r8, lr
    ldr lr, [r1], #80
    str r11, [r0], #64
    smull r12, r11, r12, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr lr, [r1, #-68]
    ldr r12, [r1, #-76]
    str r11, [r0, #-56]
    smull r12, r11, r4, r12
    smlal r12, r11, r10, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr lr, [r1, #-64]
    ldr r12, [r1, #-72]
    str r11, [r0, #-60]
    smull r4, r11, r4, r12
    smlal r4, r11, r10, lr
    mul lr, r4, r3
    smlal r4, r11, lr, r2
    ldr r4, [r0, #-48]
    ldr r12, [r0, #-44]
    ldr r8, [r0, #-40]
    ldr r10, [r0, #-36]
    str r11, [r0, #-52]
    add lr, r8, r10
    add r11, r4, r12
    sub r4, r4, r12
    sub r12, r11, lr
    add.w r11, r11, lr
    ldr lr, [r1, #-60]
    str r11, [r0, #-48]
    smull r12, r11, r12, lr
    sub r10, r8, r10
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr r12, [r1, #-56]
    ldr lr, [r1, #-48]
    str r11, [r0, #-40]
    smull r12, r11, r4, r12
    smlal r12, r11, r10, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr r12, [r1, #-52]
    ldr lr, [r1, #-44]
    str r11, [r0, #-44]
    smull r4, r11, r4, r12
    smlal r4, r11, r10, lr
    mul lr, r4, r3
    smlal r4, r11, lr, r2
    ldr r4, [r0, #-32]
    ldr r8, [r0, #-28]
    ldr r12, [r0, #-24]
    ldr lr, [r0, #-20]
    str r11, [r0, #-36]
    sub r11, r4, r8
    sub r10, r12, lr
    add lr, r12, lr
    add r4, r4, r8
    sub r12, r4, lr
    add.w r4, r4, lr
    ldr lr, [r1, #-40]
    str r4, [r0, #-32]
    smull r4, r12, r12, lr
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    ldr lr, [r1, #-28]
    ldr r4, [r1, #-36]
    str r12, [r0, #-24]
    smull r4, r12, r11, r4
    smlal r4, r12, r10, lr
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    ldr lr, [r1, #-24]
    ldr r4, [r1, #-32]
    str r12, [r0, #-28]
    smull r4, r11, r11, r4
    smlal r4, r11, r10, lr
    mul lr, r4, r3
    smlal r4, r11, lr, r2
    ldr r10, [r0, #-12]
    ldr r4, [r0, #-16]
    ldr r12, [r0, #-8]
    ldr lr, [r0, #-4]
    str r11, [r0, #-20]
    sub r8, r12, lr
    add.w lr, r12, lr
    add r11, r4, r10
    sub r12, r11, lr
    sub r4, r4, r10
    add.w r11, r11, lr
    ldr lr, [r1, #-20]
    str r11, [r0, #-16]
    smull r12, r11, r12, lr
    mul lr, r12, r3
    smlal r12, r11, lr, r2
    ldr lr, [r1, #-8]
    ldr r12, [r1, #-16]
    str r11, [r0, #-8]
    smull r12, r10, r4, r12
    smlal r12, r10, r8, lr
    mul lr, r12, r3
    smlal r12, r10, lr, r2
    ldr lr, [sp, #8]
    ldr r11, [r1, #-12]
    ldr r12, [r1, #-4]
    str r10, [r0, #-12]
    smull r4, r11, r4, r11
    smlal r4, r11, r8, r12
    mul r12, r4, r3
    subs lr, lr, #1
    bne mldsa_intt_m4_layer7_blocks
    smlal r4, r11, r12, r2
    str r11, [r0, #-4]
    str lr, [sp, #8]
    sub r0, r0, #1024
    mov lr, #16
    str lr, [sp, #8]

    // Layers 5 and 6
    ldr r5, [r0, #16]
    ldr r4, [r0, #0]
    add r12, r4, r5
    ldr.w r7, [r0, #32]
    ldr r8, [r0, #48]
    add lr, r7, r8
    sub r10, r12, lr
    add.w lr, r12, lr
    ldr r11, [r1], #20
    str lr, [r0], #64
    sub r4, r4, r5
    smull r10, r12, r10, r11
    sub r8, r7, r8
    mul lr, r10, r3
    smlal r10, r12, lr, r2
    ldr r6, [r1, #-8]
    ldr r5, [r1, #-16]
    str r12, [r0, #-32]
    smull r10, r12, r4, r5
    smlal r10, r12, r8, r6
    mul lr, r10, r3
    smlal r10, r12, lr, r2
    ldr lr, [r1, #-4]
    ldr r10, [r1, #-12]
    str r12, [r0, #-48]
    smull r4, r12, r4, r10
    smlal r4, r12, r8, lr
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    ldr lr, [r0, #-44]
    ldr r7, [r0, #-28]
    ldr r8, [r0, #-12]
    ldr r4, [r0, #-60]
    str r12, [r0, #-16]
    add r12, r7, r8
    sub r7, r7, r8
    sub r8, r4, lr
    add r4, r4, lr
    sub lr, r4, r12
    add r4, r4, r12
    str r4, [r0, #-60]
    smull r4, r12, lr, r11
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    str r12, [r0, #-28]
    smull r4, r12, r8, r5
    smlal r4, r12, r7, r6
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    smull r4, r8, r8, r10
    ldr lr, [r1, #-4]
    str r12, [r0, #-44]
    smlal r4, r8, r7, lr
    mul lr, r4, r3
    smlal r4, r8, lr, r2
    ldr lr, [r0, #-40]
    ldr r4, [r0, #-56]
    ldr r7, [r0, #-8]
    ldr r12, [r0, #-24]
    str r8, [r0, #-12]
    sub r8, r12, r7
    add r12, r12, r7
    sub r7, r4, lr
    add r4, r4, lr
    sub lr, r4, r12
    add.w r4, r4, r12
    str r4, [r0, #-56]
    smull r4, r12, lr, r11
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    str r12, [r0, #-24]
    smull r4, r12, r7, r5
    smlal r4, r12, r8, r6
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    smull r4, r10, r7, r10
    ldr lr, [r1, #-4]
    str r12, [r0, #-40]
    smlal r4, r10, r8, lr
    mul lr, r4, r3
    smlal r4, r10, lr, r2
    ldr r4, [r0, #-52]
    ldr r12, [r0, #-20]
    ldr lr, [r0, #-4]
    ldr r7, [r0, #-36]
    str r10, [r0, #-8]
    sub r8, r4, r7
    add.w r4, r4, r7
    sub r7, r12, lr
    add r10, r12, lr
    sub lr, r4, r10
    smull r12, r11, lr, r11
    add.w r4, r4, r10
    mul lr, r12, r3
    str r4, [r0, #-52]
    smlal r12, r11, lr, r2
    ldr r4, [r1, #-12]
    ldr r12, [r1, #-4]
    str r11, [r0, #-20]
    smull r10, r11, r8, r4
    smull r4, r8, r8, r5
    smlal r4, r8, r7, r6
    mul lr, r4, r3
    smlal r4, r8, lr, r2
    ldr.w r4, [sp, #8]
    str r8, [r0, #-36]
    smlal r10, r11, r7, r12
    subs lr, r4, #1
    .p2align 2
mldsa_intt_m4_layer5_blocks:
    mul r4, r10, r3
    smlal r10, r11, r4, r2
    ldr r5, [r0, #16]
    ldr r4, [r0, #0]
    str r11, [r0, #-4]
    add r12, r4, r5
    ldr.w r7, [r0, #32]
    ldr r8, [r0, #48]
    str lr, [sp, #8]
    add lr, r7, r8
    sub r10, r12, lr
    add.w lr, r12, lr
    ldr r11, [r1], #20
    str lr, [r0], #64
    sub r4, r4, r5
    smull r10, r12, r10, r11
    sub r8, r7, r8
    mul lr, r10, r3
    smlal r10, r12, lr, r2
    ldr r6, [r1, #-8]
    ldr r5, [r1, #-16]
    str r12, [r0, #-32]
    smull r10, r12, r4, r5
    smlal r10, r12, r8, r6
    mul lr, r10, r3
    smlal r10, r12, lr, r2
    ldr lr, [r1, #-4]
    ldr r10, [r1, #-12]
    str r12, [r0, #-48]
    smull r4, r12, r4, r10
    smlal r4, r12, r8, lr
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    ldr lr, [r0, #-44]
    ldr r7, [r0, #-28]
    ldr r8, [r0, #-12]
    ldr r4, [r0, #-60]
    str r12, [r0, #-16]
    add r12, r7, r8
    sub r7, r7, r8
    sub r8, r4, lr
    add r4, r4, lr
    sub lr, r4, r12
    add r4, r4, r12
    str r4, [r0, #-60]
    smull r4, r12, lr, r11
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    str r12, [r0, #-28]
    smull r4, r12, r8, r5
    smlal r4, r12, r7, r6
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    smull r4, r8, r8, r10
    ldr lr, [r1, #-4]
    str r12, [r0, #-44]
    smlal r4, r8, r7, lr
    mul lr, r4, r3
    smlal r4, r8, lr, r2
    ldr lr, [r0, #-40]
    ldr r4, [r0, #-56]
    ldr r7, [r0, #-8]
    ldr r12, [r0, #-24]
    str r8, [r0, #-12]
    sub r8, r12, r7
    add r12, r12, r7
    sub r7, r4, lr
    add r4, r4, lr
    sub lr, r4, r12
    add.w r4, r4, r12
    str r4, [r0, #-56]
    smull r4, r12, lr, r11
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    str r12, [r0, #-24]
    smull r4, r12, r7, r5
    smlal r4, r12, r8, r6
    mul lr, r4, r3
    smlal r4, r12, lr, r2
    smull r4, r10, r7, r10
    ldr lr, [r1, #-4]
    str r12, [r0, #-40]
    smlal r4, r10, r8, lr
    mul lr, r4, r3
    smlal r4, r10, lr, r2
    ldr r4, [r0, #-52]
    ldr r12, [r0, #-20]
    ldr lr, [r0, #-4]
    ldr r7, [r0, #-36]
    str r10, [r0, #-8]
    sub r8, r4, r7
    add.w r4, r4, r7
    sub r7, r12, lr
    add r10, r12, lr
    sub lr, r4, r10
    smull r12, r11, lr, r11
    add.w r4, r4, r10
    mul lr, r12, r3
    str r4, [r0, #-52]
    smlal r12, r11, lr, r2
    ldr r4, [r1, #-12]
    ldr r12, [r1, #-4]
    str r11, [r0, #-20]
    smull r10, r11, r8, r4
    smull r4, r8, r8, r5
    smlal r4, r8, r7, r6
    mul lr, r4, r3
    smlal r4, r8, lr, r2
    ldr.w r4, [sp, #8]
    str r8, [r0, #-36]
    smlal r10, r11, r7, r12
    subs lr, r4, #1
    bne mldsa_intt_m4_layer5_blocks
    mul r4, r10, r3
    smlal r10, r11, r4, r2
    str r11, [r0, #-4]
    str lr, [sp, #8]
    sub r0, r0, #1024
    mov lr, #4
    str lr, [sp, #8]

    // Layers 3 and 4
mldsa_intt_m4_layer3_blocks:
    ldr r12, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #12]
    ldr lr, [r1, #8]
    str lr, [sp, #0]
    mov lr, #4
    ldr r6, [r1, #16]
    str lr, [sp, #4]
    ldr r7, [r0, #0]
    ldr r8, [r0, #64]
    add r11, r7, r8
    sub r7, r7, r8
    ldr r10, [r0, #192]
    ldr r8, [r0, #128]
    sub lr, r8, r10
    add r10, r8, r10
    sub r8, r11, r10
    add r11, r11, r10
    smull r10, r8, r8, r12
    str r11, [r0], #16
    mul r11, r10, r3
    smlal r10, r8, r11, r2
    str r8, [r0, #112]
    smull r10, r8, r7, r4
    smlal r10, r8, lr, r5
    mul r11, r10, r3
    smlal r10, r8, r11, r2
    ldr r11, [sp, #0]
    str r8, [r0, #48]
    smull r7, r8, r7, r11
    smlal r7, r8, lr, r6
    mul lr, r7, r3
    smlal r7, r8, lr, r2
    ldr r10, [r0, #52]
    ldr r7, [r0, #-12]
    ldr r11, [r0, #116]
    ldr lr, [r0, #180]
    str r8, [r0, #176]
    add r8, r7, r10
    sub r7, r7, r10
    sub r10, r11, lr
    add.w lr, r11, lr
    add r11, r8, lr
    sub lr, r8, lr
    smull r8, lr, lr, r12
    str r11, [r0, #-12]
    mul r11, r8, r3
    smlal r8, lr, r11, r2
    smull r8, r11, r7, r4
    smlal r8, r11, r10, r5
    str lr, [r0, #116]
    mul lr, r8, r3
    smlal r8, r11, lr, r2
    ldr lr, [sp, #0]
    str r11, [r0, #52]
    smull r7, r8, r7, lr
    smlal r7, r8, r10, r6
    mul lr, r7, r3
    smlal r7, r8, lr, r2
    ldr r11, [r0, #56]
    ldr r7, [r0, #-8]
    ldr r10, [r0, #120]
    ldr lr, [r0, #184]
    str r8, [r0, #180]
    sub r8, r7, r11
    add.w r7, r7, r11
    add r11, r10, lr
    sub r10, r10, lr
    add lr, r7, r11
    sub r7, r7, r11
    str lr, [r0, #-8]
    smull r7, lr, r7, r12
    mul r11, r7, r3
    smlal r7, lr, r11, r2
    smull r7, r11, r8, r4
    str lr, [r0, #120]
    smlal r7, r11, r10, r5
    mul lr, r7, r3
    smlal r7, r11, lr, r2
    ldr.w r7, [sp, #0]
    str r11, [r0, #56]
    smull r7, r8, r8, r7
    smlal r7, r8, r10, r6
    mul lr, r7, r3
    smlal r7, r8, lr, r2
    ldr lr, [r0, #60]
    ldr r7, [r0, #-4]
    ldr r10, [r0, #124]
    ldr r11, [r0, #188]
    str r8, [r0, #184]
    sub r8, r10, r11
    add r11, r10, r11
    sub r10, r7, lr
    add r7, r7, lr
    add lr, r7, r11
    sub r7, r7, r11
    str lr, [r0, #-4]
    smull r7, lr, r7, r12
    mul r11, r7, r3
    smlal r7, lr, r11, r2
    smull r7, r11, r10, r4
    smlal r7, r11, r8, r5
    str lr, [r0, #124]
    mul lr, r7, r3
    smlal r7, r11, lr, r2
    ldr.w r7, [sp, #0]
    ldr lr, [sp, #4]
    str r11, [r0, #60]
    smull r7, r10, r10, r7
    smlal r7, r10, r8, r6
    mul r11, r7, r3
    subs lr, lr, #1
    .p2align 2
mldsa_intt_m4_layer3_words:
    smlal r7, r10, r11, r2
    ldr.w r7, [r0, #0]
    ldr r8, [r0, #64]
    str r10, [r0, #188]
    add r11, r7, r8
    sub r7, r7, r8
    ldr r10, [r0, #192]
    ldr r8, [r0, #128]
    str lr, [sp, #4]
    sub lr, r8, r10
    add r10, r8, r10
    sub r8, r11, r10
    add r11, r11, r10
    smull r10, r8, r8, r12
    str r11, [r0], #16
    mul r11, r10, r3
    smlal r10, r8, r11, r2
    str r8, [r0, #112]
    smull r10, r8, r7, r4
    smlal r10, r8, lr, r5
    mul r11, r10, r3
    smlal r10, r8, r11, r2
    ldr r11, [sp, #0]
    str r8, [r0, #48]
    smull r7, r8, r7, r11
    smlal r7, r8, lr, r6
    mul lr, r7, r3
    smlal r7, r8, lr, r2
    ldr r10, [r0, #52]
    ldr r7, [r0, #-12]
    ldr r11, [r0, #116]
    ldr lr, [r0, #180]
    str r8, [r0, #176]
    add r8, r7, r10
    sub r7, r7, r10
    sub r10, r11, lr
    add.w lr, r11, lr
    add r11, r8, lr
    sub lr, r8, lr
    smull r8, lr, lr, r12
    str r11, [r0, #-12]
    mul r11, r8, r3
    smlal r8, lr, r11, r2
    smull r8, r11, r7, r4
    smlal r8, r11, r10, r5
    str lr, [r0, #116]
    mul lr, r8, r3
    smlal r8, r11, lr, r2
    ldr lr, [sp, #0]
    str r11, [r0, #52]
    smull r7, r8, r7, lr
    smlal r7, r8, r10, r6
    mul lr, r7, r3
    smlal r7, r8, lr, r2
    ldr r11, [r0, #56]
    ldr r7, [r0, #-8]
    ldr r10, [r0, #120]
    ldr lr, [r0, #184]
    str r8, [r0, #180]
    sub r8, r7, r11
    add.w r7, r7, r11
    add r11, r10, lr
    sub r10, r10, lr
    add lr, r7, r11
    sub r7, r7, r11
    str lr, [r0, #-8]
    smull r7, lr, r7, r12
    mul r11, r7, r3
    smlal r7, lr, r11, r2
    smull r7, r11, r8, r4
    str lr, [r0, #120]
    smlal r7, r11, r10, r5
    mul lr, r7, r3
    smlal r7, r11, lr, r2
    ldr.w r7, [sp, #0]
    str r11, [r0, #56]
    smull r7, r8, r8, r7
    smlal r7, r8, r10, r6
    mul lr, r7, r3
    smlal r7, r8, lr, r2
    ldr lr, [r0, #60]
    ldr r7, [r0, #-4]
    ldr r10, [r0, #124]
    ldr r11, [r0, #188]
    str r8, [r0, #184]
    sub r8, r10, r11
    add r11, r10, r11
    sub r10, r7, lr
    add r7, r7, lr
    add lr, r7, r11
    sub r7, r7, r11
    str lr, [r0, #-4]
    smull r7, lr, r7, r12
    mul r11, r7, r3
    smlal r7, lr, r11, r2
    smull r7, r11, r10, r4
    smlal r7, r11, r8, r5
    str lr, [r0, #124]
    mul lr, r7, r3
    smlal r7, r11, lr, r2
    ldr.w r7, [sp, #0]
    ldr lr, [sp, #4]
    str r11, [r0, #60]
    smull r7, r10, r10, r7
    smlal r7, r10, r8, r6
    mul r11, r7, r3
    subs lr, lr, #1
    bne mldsa_intt_m4_layer3_words
    smlal r7, r10, r11, r2
    add r0, r0, #192
    add r1, r1, #20
    ldr.w r4, [sp, #8]
    str lr, [sp, #4]
    subs lr, r4, #1
    str lr, [sp, #8]
    str r10, [r0, #-4]
    bne    mldsa_intt_m4_layer3_blocks
    sub r0, r0, #1024
    ldr r12, [r1, #0]
    ldr r4, [r1, #4]
    ldr lr, [r1, #8]
    str lr, [sp, #0]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    mov lr, #16
    str lr, [sp, #4]

    // Layers 1 and 2
    .p2align 2
mldsa_intt_m4_layer1_words:
    ldr lr, [r0, #256]
    ldr r11, [r0, #0]
    ldr r10, [r0, #768]
    ldr r8, [r0, #512]
    add r7, r8, r10
    sub r8, r8, r10
    add r10, r11, lr
    sub r11, r11, lr
    add lr, r10, r7
    str lr, [sp, #12]
    sub lr, r10, r7
    smull r10, r7, lr, r12
    mul lr, r10, r3
    smlal r10, r7, lr, r2
    ldr lr, [sp, #0]
    str r7, [r0, #512]
    smull r10, r7, r11, r4
    smull lr, r11, r11, lr
    smlal r10, r7, r8, r5
    smlal lr, r11, r8, r6
    mul r8, r10, r3
    smlal r10, r7, r8, r2
    mul r10, lr, r3
    ldr r8, [r0, #260]
    str r7, [r0, #256]
    smlal lr, r11, r10, r2
    ldr lr, [sp, #12]
    ldr.w r7, [r0, #4]
    str r11, [r0, #768]
    movw r11, #0xa3fa
    smull r10, r11, lr, r11
    mul lr, r10, r3
    smlal r10, r11, lr, r2
    ldr lr, [r0, #772]
    ldr r10, [r0, #516]
    str r11, [r0, #0]
    add r11, r10, lr
    sub lr, r10, lr
    add r10, r7, r8
    sub r8, r7, r8
    add r7, r10, r11
    sub r11, r10, r11
    str.w r7, [sp, #12]
    smull r10, r11, r11, r12
    mul r7, r10, r3
    smlal r10, r11, r7, r2
    ldr r10, [sp, #0]
    str r11, [r0, #516]
    smull r7, r11, r8, r4
    smlal r7, r11, lr, r5
    smull r10, r8, r8, r10
    smlal r10, r8, lr, r6
    mul lr, r7, r3
    smlal r7, r11, lr, r2
    mul r7, r10, r3
    smlal r10, r8, r7, r2
    ldr r10, [sp, #12]
    ldr r7, [r0, #264]
    ldr lr, [r0, #8]
    str r8, [r0, #772]
    sub r8, lr, r7
    add.w r7, lr, r7
    movw lr, #0xa3fa
    smull lr, r10, r10, lr
    str r11, [r0, #260]
    mul r11, lr, r3
    smlal lr, r10, r11, r2
    ldr r11, [r0, #520]
    ldr lr, [r0, #776]
    str r10, [r0, #4]
    sub r10, r11, lr
    add.w r11, r11, lr
    add lr, r7, r11
    str lr, [sp, #12]
    sub r7, r7, r11
    smull r7, r11, r7, r12
    mul lr, r7, r3
    smlal r7, r11, lr, r2
    smull r7, lr, r8, r4
    smlal r7, lr, r10, r5
    str r11, [r0, #520]
    mul r11, r7, r3
    smlal r7, lr, r11, r2
    ldr r11, [sp, #12]
    ldr.w r7, [sp, #0]
    str lr, [r0, #264]
    movw lr, #0xa3fa
    smull r11, lr, r11, lr
    smull r8, r7, r8, r7
    smlal r8, r7, r10, r6
    mul r10, r11, r3
    smlal r11, lr, r10, r2
    mul r11, r8, r3
    str lr, [r0, #8]
    smlal r8, r7, r11, r2
    ldr lr, [r0, #268]
    ldr r8, [r0, #12]
    ldr r11, [r0, #524]
    ldr r10, [r0, #780]
    str r7, [r0, #776]
    sub r7, r8, lr
    add.w lr, r8, lr
    add r8, r11, r10
    sub r11, r11, r10
    sub r10, lr, r8
    add.w lr, lr, r8
    smull r10, r8, r10, r12
    str lr, [sp, #12]
    mul lr, r10, r3
    smlal r10, r8, lr, r2
    str r8, [r0, #524]
    smull r10, r8, r7, r4
    smlal r10, r8, r11, r5
    mul lr, r10, r3
    smlal r10, r8, lr, r2
    ldr lr, [sp, #0]
    ldr r10, [sp, #12]
    str r8, [r0, #268]
    smull r8, r7, r7, lr
    smlal r8, r7, r11, r6
    mul lr, r8, r3
    smlal r8, r7, lr, r2
    movw lr, #0xa3fa
    ldr r8, [sp, #4]
    str r7, [r0, #780]
    subs r8, r8, #1
    smull r10, r11, r10, lr
    mul lr, r10, r3
    add r0, r0, #16
    str r8, [sp, #4]
    smlal r10, r11, lr, r2
    str r11, [r0, #-4]
    bne mldsa_intt_m4_layer1_words
    add    r0, r0, #768
    add    r1, r1, #20
    sub    r0, r0, #1024
    add sp, sp, #16
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size mldsa_intt_m4, . - mldsa_intt_m4

    .section .rodata.mldsa_intt_m4, "a", %progbits
    .balign 4
mldsa_intt_m4_twiddles:
    .word -3839961, -1976782, 1962642, 846154, 3306115, 3628969, -1400424, 451100
    .word -3937738, -1312455, 3881060, 1362209, -1237275, 48306, -1333058, 3019102
    .word -3919660, -1430225, 554416, 3318210, 1439742, 3545687, 3548272, -1612842
    .word 2635921, 812732, 976891, 3767016, -183443, -1250494, 1584928, 2286327
    .word -1903435, 420899, 1050970, -1285669, 2235985, 1869119, 2939036, 2994039
    .word -1341330, 3833893, -203044, 260646, 1735879, -1315589, 1104333, -3437287
    .word 1667432, 3342277, 177440, -1910376, -286988, 1803090, 342297, 2409325
    .word -1723600, 4108315, 426683, 2437823, 1851402, -472078, -1247620, -1717735
    .word 4055324, -3159746, 975884, 1595974, -2213111, -2486353, 3553272, -269760
    .word 2590150, -3866901, -1265009, -189548, -3523897, 2691481, 3038916, -2842341
    .word 1316856, 1799107, 3193378, 3694233, -1197226, -759969, -1652634, 3520352
    .word -810149, 3759364, 210977, -3014001, -2434439, -1616392, 266997, -2389356
    .word -162844, 3513181, 3183426, 1235728, 3249728, 1207385, -3817976, -185531
    .word 2316500, -1653064, -3369112, -2091667, -1957272, -3407706, 8578, 164721
    .word 2446433, -2454455, 3562462, 3724342, -2432395, 2244091, 2013608, 3342478
    .word -3958618, 3776993, -3207046, -594136, 2031748, -904516, 3724270, 655327
    .word 2584293, 3122442, 1100098, 1846953, 768622, 1671176, 3595838, -44288
    .word 2831860, -525098, 542412, 3556995, -3097992, -3406031, 1613174, -2235880
    .word 495491, -508951, -777191, -522500, -1500165, 43260, -264944, 1374803
    .word -909542, 2546312, -819034, 3343383, -1917081, 1859098, 1279661, -900702
    .word 1430430, 1962642, 3833893, -3306115, -260646, -1852771, -1312455, 1667432
    .word 451100, 1104333, -1349076, 1430225, -1723600, 3318210, -426683, 381987
    .word -1237275, 1910376, 1333058, 1803090, 1308169, 1050970, -269760, -1903435
    .word 3866901, 22981, -1869119, 3038916, 2994039, -3523897, 1228525, 3548272
    .word -1717735, -2635921, -472078, 671102, -1250494, -975884, 3767016, -2213111
    .word 2477047, -1595974, 1362209, -2486353, -48306, 411027, -1247620, 554416
    .word -4055324, -3919660, 3693493, -1265009, 846154, 2590150, -1976782, 2967645
    .word -2691481, 1400424, -2842341, -3937738, -2715295, -203044, 976891, -1735879
    .word 183443, -2147896, 3342277, -3545687, -3437287, -1612842, 983419, -4108315
    .word 420899, 2437823, 2286327, -3412210, -286988, -2235985, -342297, 2939036
    .word -126922, 3595838, 1207385, 768622, 185531, 3632928, 525098, -1957272
    .word 3556995, -3369112, 3157330, -3207046, -2432395, -2031748, -2013608, 3190144
    .word 3122442, -164721, 655327, -2454455, 1000202, 522500, -1652634, 43260
    .word 810149, 4083598, 1613174, -1799107, -495491, 3694233, -1939314, -819034
    .word -1616392, -909542, -3014001, 1257611, -1859098, 162844, -900702, 3183426
    .word 1585221, 3193378, 1846953, 1197226, -1671176, -2176455, 3759364, 542412
    .word 3520352, 2831860, -3475950, -3513181, -594136, 1235728, 3776993, 1452451
    .word -2434439, -3724270, -266997, 2584293, 3041255, 3562462, -777191, 2446433
    .word 1500165, 3677745, -2244091, 3406031, 3342478, -2235880, 1528703, -3817976
    .word 2546312, -2316500, 1374803, 3930395, -3407706, 1917081, -2091667, 1279661
    .word -280005, 2797779, 539299, -2071892, 2348700, -4010497, 2556880, -3539968
    .word -3900724, 300467, 19422, -3881043, 3043716, -954230, -3861115, -1757237
    .word -531354, -2867647, -811944, -3574422, 3277672, -3699596, -3530437, 1600420
    .word 3077325, 1399561, 2140649, -2706023, -3507263, -95776, 3859737, 3821735
    .word 2537516, -3505694, -3915439, 2118186, 1643818, -3592148, 1699267, 1661693
    .word 2108549, 539299, -3881043, -2348700, 954230, -2619752, 300467, -811944
    .word -3539968, -531354, 1119584, 2867647, -2071892, -3574422, 2797779, 549488
    .word 3043716, -2556880, 3861115, -3900724, -3585928, -3915439, 2140649, 2537516
    .word 3507263, 1079900, 3592148, 3699596, 1661693, 1600420, -1024112, -3530437
    .word -3505694, -3077325, 3821735, -2725464, -95776, -1643818, -2706023, 1699267
    .word -466468, -2680103, 2091905, -3111497, -359251, 876248, 2884855, -1826347
    .word -3119733, -2353451, 777960, 2091905, -3111497, 359251, -2680103, -237124
    .word -2353451, -2884855, -1826347, -3119733, 3975713, 3024400, -1225192, -1225192
    .word 3024400
