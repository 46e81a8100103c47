// c[i] = a[i] * b[i] / 2^32 modulo q = 8380417. c may be a or b.
// Inputs are at most 6q in size, and outputs at most q.
//
// void mldsa_basemul_m4(int32_t c[256], const int32_t a[256], const int32_t b[256]);

    .syntax unified
    .thumb
    .section .text.mldsa_basemul_m4, "ax", %progbits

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

// beatwise: alias=inplace returns=void modulus=8380417
// beatwise: in(r1)=s32[256]:-6*q..6*q in(r2)=s32[256]:-6*q..6*q out(r0)=s32[256]:-q..q
    .global mldsa_basemul_m4
    .type mldsa_basemul_m4, %function
    .p2align 2
mldsa_basemul_m4:
    push   {r4-r11, lr}
    movw r3, #57345
    movt r3, #127
    movw r4, #57343
    movt r4, #64639
    mov    r10, #16
mldsa_basemul_m4_words:
    .set   at, 0
    // [bw] prologue
    ldr    r5, [r1], #64
    ldr    r6, [r2], #64
    smull  r5, r6, r5, r6
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-60]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0], #64
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-56]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-60]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-52]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-56]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-48]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-52]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-44]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-48]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-40]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-44]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-36]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-40]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-32]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-36]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-28]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-32]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-24]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-28]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-20]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-24]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-16]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-20]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-12]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-16]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-8]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-12]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-4]
    .set at, at + 4
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-8]
    smull  r5, r7, r5, r7
    mul    r6, r5, r4
    smlal  r5, r7, r6, r3
    subs   r10, r10, #1
    .p2align 2
.Lbw_mldsa_basemul_m4_mldsa_basemul_m4_words_kernel:
    // [bw] kernel: 100 modelled cycles a pass on cortex-m4, bound 100
    ldr    r5, [r1], #64
    ldr    r6, [r2], #64
    str    r7, [r0, #at-64]
    smull  r5, r6, r5, r6
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-60]
    ldr    r7, [r2, #-60]
    str    r6, [r0], #64
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-56]
    ldr    r7, [r2, #-56]
    str    r6, [r0, #-60]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-52]
    ldr    r7, [r2, #-52]
    str    r6, [r0, #-56]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-48]
    ldr    r7, [r2, #-48]
    str    r6, [r0, #-52]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-44]
    ldr    r7, [r2, #-44]
    str    r6, [r0, #-48]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-40]
    ldr    r7, [r2, #-40]
    str    r6, [r0, #-44]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-36]
    ldr    r7, [r2, #-36]
    str    r6, [r0, #-40]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-32]
    ldr    r7, [r2, #-32]
    str    r6, [r0, #-36]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-28]
    ldr    r7, [r2, #-28]
    str    r6, [r0, #-32]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-24]
    ldr    r7, [r2, #-24]
    str    r6, [r0, #-28]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-20]
    ldr    r7, [r2, #-20]
    str    r6, [r0, #-24]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-16]
    ldr    r7, [r2, #-16]
    str    r6, [r0, #-20]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-12]
    ldr    r7, [r2, #-12]
    str    r6, [r0, #-16]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #-8]
    ldr    r7, [r2, #-8]
    str    r6, [r0, #-12]
    smull  r5, r6, r5, r7
    mul    r7, r5, r4
    smlal  r5, r6, r7, r3
    ldr    r5, [r1, #at-64]
    ldr    r7, [r2, #at-64]
    str    r6, [r0, #-8]
    smull  r5, r7, r5, r7
    mul    r6, r5, r4
    smlal  r5, r7, r6, r3
    subs   r10, r10, #1
    bne    .Lbw_mldsa_basemul_m4_mldsa_basemul_m4_words_kernel
    // [bw] epilogue
    str    r7, [r0, #at-64]
    // [bw] end of the loop
    .set at, at + 4
    pop    {r4-r11, pc}
    .size mldsa_basemul_m4, . - mldsa_basemul_m4
