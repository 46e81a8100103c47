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
    push   {r4-r11, lr}
    sub    sp, sp, #16
    movw r1, #57345
    movt r1, #127
    movw r2, #57343
    movt r2, #64639
    movw r7, #:lower16:mldsa_intt_m4_twiddles
    movt r7, #:upper16:mldsa_intt_m4_twiddles

    // Layers 7 and 8
    mov    r6, #16
    // [bw] prologue
    ldr    r3, [r0, #0]
    ldr    r4, [r0, #4]
    ldr    r5, [r0, #8]
    ldr    r8, [r0, #12]
    sub    r9, r3, r4
    add    r3, r3, r4
    sub    r4, r5, r8
    add    r5, r5, r8
    add    r8, r3, r5
    sub    r3, r3, r5
    ldr    r5, [r7], #80
    str    r8, [r0], #64
    smull  r3, r5, r3, r5
    mul    r8, r3, r2
    smlal  r3, r5, r8, r1
    ldr    r3, [r7, #-76]
    ldr    r8, [r7, #-68]
    ldr    r10, [r7, #-72]
    ldr    r11, [r7, #-64]
    str    r5, [r0, #-56]
    smull  r3, r5, r9, r3
    smlal  r3, r5, r4, r8
    mul    r8, r3, r2
    smlal  r3, r5, r8, r1
    smull  r3, r8, r9, r10
    smlal  r3, r8, r4, r11
    mul    r4, r3, r2
    smlal  r3, r8, r4, r1
    ldr    r10, [r0, #-48]
    ldr    r4, [r0, #-44]
    str    r5, [r0, #-60]
    sub    r9, r10, r4
    ldr    r5, [r0, #-40]
    ldr    r3, [r0, #-36]
    ldr    r11, [r7, #-60]
    str    r8, [r0, #-52]
    add    r4, r10, r4
    sub    r10, r5, r3
    add    r3, r5, r3
    adds   r5, r4, r3
    subs   r3, r4, r3
    smull  r3, r8, r3, r11
    mul    r4, r3, r2
    smlal  r3, r8, r4, r1
    ldr    r3, [r7, #-56]
    ldr    r4, [r7, #-48]
    str    r5, [r0, #-48]
    smull  r3, r5, r9, r3
    smlal  r3, r5, r10, r4
    mul    r4, r3, r2
    smlal  r3, r5, r4, r1
    ldr    r3, [r7, #-52]
    ldr    r4, [r7, #-44]
    str    r8, [r0, #-40]
    smull  r3, r9, r9, r3
    smlal  r3, r9, r10, r4
    mul    r4, r3, r2
    smlal  r3, r9, r4, r1
    ldr    r3, [r0, #-32]
    ldr    r4, [r0, #-28]
    str    r5, [r0, #-44]
    sub    r8, r3, r4
    ldr    r5, [r0, #-24]
    ldr    r10, [r0, #-20]
    ldr    r11, [r7, #-40]
    str    r9, [r0, #-36]
    add    r3, r3, r4
    sub    r4, r5, r10
    add    r5, r5, r10
    add    r9, r3, r5
    sub    r3, r3, r5
    smull  r3, r5, r3, r11
    mul    r10, r3, r2
    smlal  r3, r5, r10, r1
    ldr    r3, [r7, #-36]
    ldr    r10, [r7, #-28]
    str    r9, [r0, #-32]
    smull  r3, r9, r8, r3
    smlal  r3, r9, r4, r10
    mul    r10, r3, r2
    smlal  r3, r9, r10, r1
    ldr    r3, [r7, #-32]
    ldr    r10, [r7, #-24]
    str    r5, [r0, #-24]
    smull  r3, r5, r8, r3
    smlal  r3, r5, r4, r10
    mul    r4, r3, r2
    smlal  r3, r5, r4, r1
    ldr    r3, [r0, #-16]
    ldr    r4, [r0, #-12]
    str    r9, [r0, #-28]
    sub    r8, r3, r4
    ldr    r9, [r0, #-8]
    ldr    r10, [r0, #-4]
    str    r5, [r0, #-20]
    add    r3, r3, r4
    sub    r4, r9, r10
    add    r5, r9, r10
    add    r9, r3, r5
    sub    r3, r3, r5
    subs   r6, #1
    ldr    r5, [r7, #-20]
    ldr    r10, [r7, #-16]
    ldr    r11, [r7, #-8]
    ldr    r12, [r7, #-12]
    str    r9, [r0, #-16]
    smull  r3, r5, r3, r5
    mul    r9, r3, r2
    smlal  r3, r5, r9, r1
    ldr    r3, [r7, #-4]
    str    r5, [r0, #-8]
    smull  r5, r9, r8, r10
    smlal  r5, r9, r4, r11
    mul    r10, r5, r2
    .p2align 2
mldsa_intt_m4_layer7_blocks:
    // [bw] kernel: 124 modelled cycles a pass on cortex-m4, bound 124
    smlal  r5, r9, r10, r1
    str    r9, [r0, #-12]
    smull  r5, r9, r8, r12
    smlal  r5, r9, r4, r3
    mul    r3, r5, r2
    smlal  r5, r9, r3, r1
    ldr    r3, [r0, #0]
    ldr    r4, [r0, #4]
    ldr.w  r5, [r0, #8]
    ldr    r8, [r0, #12]
    str    r9, [r0, #-4]
    sub    r9, r3, r4
    add    r3, r3, r4
    sub    r4, r5, r8
    add    r5, r5, r8
    add    r8, r3, r5
    sub    r3, r3, r5
    ldr    r5, [r7], #80
    str    r8, [r0], #64
    smull  r3, r5, r3, r5
    mul    r8, r3, r2
    smlal  r3, r5, r8, r1
    ldr    r3, [r7, #-76]
    ldr    r8, [r7, #-68]
    ldr    r10, [r7, #-72]
    ldr    r11, [r7, #-64]
    str    r5, [r0, #-56]
    smull  r3, r5, r9, r3
    smlal  r3, r5, r4, r8
    mul    r8, r3, r2
    smlal  r3, r5, r8, r1
    smull  r3, r8, r9, r10
    smlal  r3, r8, r4, r11
    mul    r4, r3, r2
    smlal  r3, r8, r4, r1
    ldr    r10, [r0, #-48]
    ldr    r4, [r0, #-44]
    str    r5, [r0, #-60]
    sub    r9, r10, r4
    ldr    r5, [r0, #-40]
    ldr    r3, [r0, #-36]
    ldr    r11, [r7, #-60]
    str    r8, [r0, #-52]
    add    r4, r10, r4
    sub    r10, r5, r3
    add    r3, r5, r3
    adds   r5, r4, r3
    subs   r3, r4, r3
    smull  r3, r8, r3, r11
    mul    r4, r3, r2
    smlal  r3, r8, r4, r1
    ldr    r3, [r7, #-56]
    ldr    r4, [r7, #-48]
    str    r5, [r0, #-48]
    smull  r3, r5, r9, r3
    smlal  r3, r5, r10, r4
    mul    r4, r3, r2
    smlal  r3, r5, r4, r1
    ldr    r3, [r7, #-52]
    ldr    r4, [r7, #-44]
    str    r8, [r0, #-40]
    smull  r3, r9, r9, r3
    smlal  r3, r9, r10, r4
    mul    r4, r3, r2
    smlal  r3, r9, r4, r1
    ldr    r3, [r0, #-32]
    ldr    r4, [r0, #-28]
    str    r5, [r0, #-44]
    sub    r8, r3, r4
    ldr    r5, [r0, #-24]
    ldr    r10, [r0, #-20]
    ldr    r11, [r7, #-40]
    str    r9, [r0, #-36]
    add    r3, r3, r4
    sub    r4, r5, r10
    add    r5, r5, r10
    add    r9, r3, r5
    sub    r3, r3, r5
    smull  r3, r5, r3, r11
    mul    r10, r3, r2
    smlal  r3, r5, r10, r1
    ldr    r3, [r7, #-36]
    ldr    r10, [r7, #-28]
    str    r9, [r0, #-32]
    smull  r3, r9, r8, r3
    smlal  r3, r9, r4, r10
    mul    r10, r3, r2
    smlal  r3, r9, r10, r1
    ldr    r3, [r7, #-32]
    ldr    r10, [r7, #-24]
    str    r5, [r0, #-24]
    smull  r3, r5, r8, r3
    smlal  r3, r5, r4, r10
    mul    r4, r3, r2
    smlal  r3, r5, r4, r1
    ldr    r3, [r0, #-16]
    ldr    r4, [r0, #-12]
    str    r9, [r0, #-28]
    sub    r8, r3, r4
    ldr    r9, [r0, #-8]
    ldr    r10, [r0, #-4]
    str    r5, [r0, #-20]
    add    r3, r3, r4
    sub    r4, r9, r10
    add    r5, r9, r10
    add    r9, r3, r5
    sub    r3, r3, r5
    subs   r6, #1
    ldr    r5, [r7, #-20]
    ldr    r10, [r7, #-16]
    ldr    r11, [r7, #-8]
    ldr    r12, [r7, #-12]
    str    r9, [r0, #-16]
    smull  r3, r5, r3, r5
    mul    r9, r3, r2
    smlal  r3, r5, r9, r1
    ldr    r3, [r7, #-4]
    str    r5, [r0, #-8]
    smull  r5, r9, r8, r10
    smlal  r5, r9, r4, r11
    mul    r10, r5, r2
    bne    mldsa_intt_m4_layer7_blocks
    // [bw] prologue, with the last epilogue and the code before the loop
    smlal  r5, r9, r10, r1
    str    r9, [r0, #-12]
    smull  r5, r9, r8, r12
    smlal  r5, r9, r4, r3
    mul    r3, r5, r2
    smlal  r5, r9, r3, r1
    sub    r0, r0, #1024
    // Layers 5 and 6
    mov    r11, #16
    ldr    r4, [r0, #0]
    ldr    r3, [r0, #16]
    str    r9, [r0, #1020]
    subs   r5, r4, r3
    ldr    r6, [r0, #32]
    ldr    lr, [r7], #20
    ldr    r8, [r0, #48]
    ldr    r10, [r7, #-16]
    ldr    r9, [r7, #-8]
    str    r11, [sp, #12]               // [bw] spill
    add    r3, r4, r3
    sub    r4, r6, r8
    add    r6, r6, r8
    add    r8, r3, r6
    sub    r3, r3, r6
    str    r8, [r0], #64
    smull  r3, r8, r3, lr
    mul    r6, r3, r2
    smlal  r3, r8, r6, r1
    str    r8, [r0, #-32]
    smull  r8, r3, r5, r10
    smlal  r8, r3, r4, r9
    mul    r11, r8, r2
    smlal  r8, r3, r11, r1
    ldr    r8, [r7, #-12]
    ldr    r11, [r7, #-4]
    str    r3, [r0, #-48]
    smull  r5, r12, r5, r8
    smlal  r5, r12, r4, r11
    mul    r4, r5, r2
    smlal  r5, r12, r4, r1
    ldr    r4, [r0, #-60]
    ldr    r5, [r0, #-44]
    ldr    r3, [r0, #-28]
    ldr    r6, [r0, #-12]
    str    r12, [r0, #-16]
    sub    r12, r4, r5
    add    r4, r4, r5
    subs   r5, r3, r6
    add    r3, r3, r6
    adds   r6, r4, r3
    sub    r4, r4, r3
    str    r6, [r0, #-60]
    smull  r4, r3, r4, lr
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    str    r3, [r0, #-28]
    smull  r4, r3, r12, r10
    smlal  r4, r3, r5, r9
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    str    r3, [r0, #-44]
    smull  r4, r12, r12, r8
    smlal  r4, r12, r5, r11
    mul    r5, r4, r2
    smlal  r4, r12, r5, r1
    ldr    r4, [r0, #-56]
    ldr    r5, [r0, #-40]
    ldr    r3, [r0, #-24]
    ldr    r6, [r0, #-8]
    str    r12, [r0, #-12]
    sub    r12, r4, r5
    add    r4, r4, r5
    subs   r5, r3, r6
    add    r3, r3, r6
    adds   r6, r4, r3
    sub    r4, r4, r3
    str    r6, [r0, #-56]
    smull  r4, r3, r4, lr
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    str    r3, [r0, #-24]
    smull  r4, r3, r12, r10
    smlal  r4, r3, r5, r9
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    smull  r4, r12, r12, r8
    smlal  r4, r12, r5, r11
    mul    r5, r4, r2
    smlal  r4, r12, r5, r1
    ldr    r4, [r0, #-52]
    ldr    r5, [r0, #-36]
    str    r3, [r0, #-40]
    sub    r11, r4, r5
    ldr    r3, [r0, #-20]
    ldr    r6, [r0, #-4]
    str    r12, [r0, #-8]
    add    r4, r4, r5
    sub    r5, r3, r6
    add    r3, r3, r6
    add    r12, r4, r3
    subs   r4, r4, r3
    smull  r4, r6, r4, lr
    str    r12, [r0, #-52]
    mul    r3, r4, r2
    smlal  r4, r6, r3, r1
    str    r6, [r0, #-20]
    smull  r3, r4, r11, r10
    smlal  r3, r4, r5, r9
    smull  r8, r6, r11, r8
    mul    r9, r3, r2
    smlal  r3, r4, r9, r1
    ldr    r9, [r7, #-4]                // [bw] reload
    ldr    r3, [sp, #12]                // [bw] reload
    str    r4, [r0, #-36]
    smlal  r8, r6, r5, r9
    mul    r9, r8, r2
    smlal  r8, r6, r9, r1
    subs   r9, r3, #1
    .p2align 2
mldsa_intt_m4_layer5_blocks:
    // [bw] kernel: 112 modelled cycles a pass on cortex-m4, bound 112
    ldr    r3, [r0, #0]
    ldr    r4, [r0, #16]
    str    r6, [r0, #-4]
    subs   r5, r3, r4
    ldr    r6, [r0, #32]
    ldr    r8, [r0, #48]
    str    r9, [sp, #12]                // [bw] spill
    add    r3, r3, r4
    sub    r4, r6, r8
    add    r6, r6, r8
    add    r8, r3, r6
    sub    r3, r3, r6
    ldr    lr, [r7], #20
    str    r8, [r0], #64
    smull  r3, r8, r3, lr
    mul    r9, r3, r2
    smlal  r3, r8, r9, r1
    ldr    r10, [r7, #-16]
    ldr    r9, [r7, #-8]
    str    r8, [r0, #-32]
    smull  r8, r3, r5, r10
    smlal  r8, r3, r4, r9
    mul    r11, r8, r2
    smlal  r8, r3, r11, r1
    ldr    r8, [r7, #-12]
    ldr    r11, [r7, #-4]
    str    r3, [r0, #-48]
    smull  r5, r12, r5, r8
    smlal  r5, r12, r4, r11
    mul    r4, r5, r2
    smlal  r5, r12, r4, r1
    ldr    r4, [r0, #-60]
    ldr    r5, [r0, #-44]
    ldr    r3, [r0, #-28]
    ldr    r6, [r0, #-12]
    str    r12, [r0, #-16]
    sub    r12, r4, r5
    add    r4, r4, r5
    subs   r5, r3, r6
    add    r3, r3, r6
    add    r6, r4, r3
    subs   r4, r4, r3
    str    r6, [r0, #-60]
    smull  r4, r3, r4, lr
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    str    r3, [r0, #-28]
    smull  r4, r3, r12, r10
    smlal  r4, r3, r5, r9
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    str    r3, [r0, #-44]
    smull  r4, r12, r12, r8
    smlal  r4, r12, r5, r11
    mul    r5, r4, r2
    smlal  r4, r12, r5, r1
    ldr    r4, [r0, #-56]
    ldr    r5, [r0, #-40]
    ldr    r3, [r0, #-24]
    ldr    r6, [r0, #-8]
    str    r12, [r0, #-12]
    sub    r12, r4, r5
    add    r4, r4, r5
    subs   r5, r3, r6
    add    r3, r3, r6
    add    r6, r4, r3
    subs   r4, r4, r3
    str    r6, [r0, #-56]
    smull  r4, r3, r4, lr
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    str    r3, [r0, #-24]
    smull  r4, r3, r12, r10
    smlal  r4, r3, r5, r9
    mul    r6, r4, r2
    smlal  r4, r3, r6, r1
    smull  r4, r12, r12, r8
    smlal  r4, r12, r5, r11
    mul    r5, r4, r2
    smlal  r4, r12, r5, r1
    ldr    r4, [r0, #-52]
    ldr    r5, [r0, #-36]
    str    r3, [r0, #-40]
    sub    r11, r4, r5
    ldr    r3, [r0, #-20]
    ldr    r6, [r0, #-4]
    str    r12, [r0, #-8]
    add    r4, r4, r5
    subs   r5, r3, r6
    add    r3, r3, r6
    add    r12, r4, r3
    sub    r4, r4, r3
    smull  r4, r6, r4, lr
    str    r12, [r0, #-52]
    mul    r3, r4, r2
    smlal  r4, r6, r3, r1
    str    r6, [r0, #-20]
    smull  r3, r4, r11, r10
    smlal  r3, r4, r5, r9
    smull  r8, r6, r11, r8
    mul    r9, r3, r2
    smlal  r3, r4, r9, r1
    ldr    r9, [r7, #-4]                // [bw] reload
    ldr    r3, [sp, #12]                // [bw] reload
    str    r4, [r0, #-36]
    smlal  r8, r6, r5, r9
    mul    r9, r8, r2
    smlal  r8, r6, r9, r1
    subs   r9, r3, #1
    bne    mldsa_intt_m4_layer5_blocks
    // [bw] epilogue
    str    r6, [r0, #-4]
    str    r9, [sp, #12]                // [bw] spill
    // [bw] end of the loop
    sub    r0, r0, #1024

    // Layers 3 and 4
    mov    r6, #4
mldsa_intt_m4_layer3_blocks:
    // [bw] prologue, with the code before the loop
    ldr    r9, [r0, #0]
    ldr.w  r3, [r0, #64]
    ldr    r11, [r0, #128]
    str.w  r6, [sp, #12]                // [bw] spill
    mov    r8, #4
    ldr    r12, [r0, #192]
    str    r7, [sp, #0]                 // [bw] spill
    sub    lr, r9, r3
    add    r9, r9, r3
    sub    r10, r11, r12
    add    r11, r11, r12
    add    r12, r9, r11
    sub    r9, r9, r11
    ldm    r7, {r3-r7}
    str    r12, [r0], #16
    smull  r9, r11, r9, r3
    mul    r12, r9, r2
    smlal  r9, r11, r12, r1
    str    r11, [r0, #112]
    smull  r9, r11, lr, r4
    smlal  r9, r11, r10, r6
    mul    r12, r9, r2
    smlal  r9, r11, r12, r1
    str    r11, [r0, #48]
    smull  r9, r11, lr, r5
    smlal  r9, r11, r10, r7
    mul    r10, r9, r2
    smlal  r9, r11, r10, r1
    ldr    r9, [r0, #-12]
    ldr    r10, [r0, #52]
    ldr    r12, [r0, #116]
    ldr    lr, [r0, #180]
    str    r11, [r0, #176]
    sub    r11, r9, r10
    add    r9, r9, r10
    sub    r10, r12, lr
    add    r12, r12, lr
    add    lr, r9, r12
    sub    r9, r9, r12
    str    lr, [r0, #-12]
    smull  r9, r12, r9, r3
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #116]
    smull  r9, r12, r11, r4
    smlal  r9, r12, r10, r6
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #52]
    smull  r9, r11, r11, r5
    smlal  r9, r11, r10, r7
    mul    r10, r9, r2
    smlal  r9, r11, r10, r1
    ldr    r9, [r0, #-8]
    ldr    r10, [r0, #56]
    ldr    r12, [r0, #120]
    ldr    lr, [r0, #184]
    str    r11, [r0, #180]
    sub    r11, r9, r10
    add    r9, r9, r10
    sub    r10, r12, lr
    add    r12, r12, lr
    add    lr, r9, r12
    sub    r9, r9, r12
    str    lr, [r0, #-8]
    smull  r9, r12, r9, r3
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #120]
    smull  r9, r12, r11, r4
    smlal  r9, r12, r10, r6
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #56]
    smull  r9, r11, r11, r5
    smlal  r9, r11, r10, r7
    mul    r10, r9, r2
    smlal  r9, r11, r10, r1
    ldr    r9, [r0, #-4]
    ldr    r10, [r0, #60]
    ldr    r12, [r0, #124]
    ldr    lr, [r0, #188]
    str    r11, [r0, #184]
    sub    r11, r9, r10
    add    r9, r9, r10
    sub    r10, r12, lr
    add    r12, r12, lr
    add    lr, r9, r12
    sub    r9, r9, r12
    str    lr, [r0, #-4]
    smull  r9, r12, r9, r3
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #124]
    smull  r9, r12, r11, r4
    smlal  r9, r12, r10, r6
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #60]
    smull  r9, lr, r11, r5
    smlal  r9, lr, r10, r7
    mul    r10, r9, r2
    smlal  r9, lr, r10, r1
    subs   r8, r8, #1
    .p2align 2
mldsa_intt_m4_layer3_words:
    // [bw] kernel: 104 modelled cycles a pass on cortex-m4, bound 104
    ldr    r9, [r0, #0]
    ldr    r10, [r0, #64]
    ldr    r11, [r0, #128]
    ldr    r12, [r0, #192]
    str    lr, [r0, #188]
    sub    lr, r9, r10
    add    r9, r9, r10
    sub    r10, r11, r12
    add    r11, r11, r12
    add    r12, r9, r11
    sub    r9, r9, r11
    str    r12, [r0], #16
    smull  r9, r11, r9, r3
    mul    r12, r9, r2
    smlal  r9, r11, r12, r1
    str    r11, [r0, #112]
    smull  r9, r11, lr, r4
    smlal  r9, r11, r10, r6
    mul    r12, r9, r2
    smlal  r9, r11, r12, r1
    str    r11, [r0, #48]
    smull  r9, r11, lr, r5
    smlal  r9, r11, r10, r7
    mul    r10, r9, r2
    smlal  r9, r11, r10, r1
    ldr    r9, [r0, #-12]
    ldr    r10, [r0, #52]
    ldr    r12, [r0, #116]
    ldr    lr, [r0, #180]
    str    r11, [r0, #176]
    sub    r11, r9, r10
    add    r9, r9, r10
    sub    r10, r12, lr
    add    r12, r12, lr
    add    lr, r9, r12
    sub    r9, r9, r12
    str    lr, [r0, #-12]
    smull  r9, r12, r9, r3
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #116]
    smull  r9, r12, r11, r4
    smlal  r9, r12, r10, r6
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #52]
    smull  r9, r11, r11, r5
    smlal  r9, r11, r10, r7
    mul    r10, r9, r2
    smlal  r9, r11, r10, r1
    ldr    r9, [r0, #-8]
    ldr    r10, [r0, #56]
    ldr    r12, [r0, #120]
    ldr    lr, [r0, #184]
    str    r11, [r0, #180]
    sub    r11, r9, r10
    add    r9, r9, r10
    sub    r10, r12, lr
    add    r12, r12, lr
    add    lr, r9, r12
    sub    r9, r9, r12
    str    lr, [r0, #-8]
    smull  r9, r12, r9, r3
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #120]
    smull  r9, r12, r11, r4
    smlal  r9, r12, r10, r6
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #56]
    smull  r9, r11, r11, r5
    smlal  r9, r11, r10, r7
    mul    r10, r9, r2
    smlal  r9, r11, r10, r1
    ldr    r9, [r0, #-4]
    ldr    r10, [r0, #60]
    ldr    r12, [r0, #124]
    ldr    lr, [r0, #188]
    str    r11, [r0, #184]
    sub    r11, r9, r10
    add    r9, r9, r10
    sub    r10, r12, lr
    add    r12, r12, lr
    add    lr, r9, r12
    sub    r9, r9, r12
    str    lr, [r0, #-4]
    smull  r9, r12, r9, r3
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #124]
    smull  r9, r12, r11, r4
    smlal  r9, r12, r10, r6
    mul    lr, r9, r2
    smlal  r9, r12, lr, r1
    str    r12, [r0, #60]
    smull  r9, lr, r11, r5
    smlal  r9, lr, r10, r7
    mul    r10, r9, r2
    smlal  r9, lr, r10, r1
    subs   r8, r8, #1
    bne    mldsa_intt_m4_layer3_words
    // [bw] epilogue, with the code after the loop
    add    r0, r0, #192
    ldr    r7, [sp, #0]                 // [bw] reload
    ldr    r3, [sp, #12]                // [bw] reload
    str    lr, [r0, #-4]
    adds   r7, r7, #20
    subs   r6, r3, #1
    bne    mldsa_intt_m4_layer3_blocks
    // [bw] prologue, with the code before the loop
    sub    r0, r0, #1024
    // Layers 1 and 2
    ldr    r3, [r7, #0]
    ldr    r4, [r7, #4]
    str    r7, [sp, #0]                 // [bw] spill
    mov    lr, #16
    ldr    r5, [r7, #8]
    ldr    r6, [r7, #12]
    ldr    r7, [r7, #16]
    ldr    r8, [r0, #0]
    ldr    r9, [r0, #256]
    ldr    r11, [r0, #512]
    ldr    r12, [r0, #768]
    str    lr, [sp, #8]                 // [bw] spill
    sub    r10, r8, r9
    add    r8, r8, r9
    sub    r9, r11, r12
    add    r11, r11, r12
    add    r12, r8, r11
    sub    r8, r8, r11
    smull  r8, r11, r8, r3
    mul    lr, r8, r2
    smlal  r8, r11, lr, r1
    str    r11, [r0, #512]
    smull  r8, r11, r10, r4
    smlal  r8, r11, r9, r6
    mul    lr, r8, r2
    smlal  r8, r11, lr, r1
    str    r11, [r0, #256]
    smull  r8, r10, r10, r5
    smlal  r8, r10, r9, r7
    mul    r9, r8, r2
    smlal  r8, r10, r9, r1
    movw r8, #41978                     // [bw] reload
    smull  r8, r9, r12, r8
    mul    r11, r8, r2
    smlal  r8, r9, r11, r1
    ldr    r8, [r0, #4]
    ldr    r11, [r0, #260]
    str    r10, [r0, #768]
    sub    r10, r8, r11
    ldr    r12, [r0, #516]
    ldr    lr, [r0, #772]
    str    r9, [r0], #16
    add    r8, r8, r11
    sub    r9, r12, lr
    add    r12, r12, lr
    add    r11, r8, r12
    sub    r8, r8, r12
    smull  r8, r12, r8, r3
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #500]
    smull  r8, r12, r10, r4
    smlal  r8, r12, r9, r6
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #244]
    smull  r8, r10, r10, r5
    smlal  r8, r10, r9, r7
    mul    r9, r8, r2
    smlal  r8, r10, r9, r1
    movw r8, #41978                     // [bw] reload
    smull  r8, r9, r11, r8
    mul    r11, r8, r2
    smlal  r8, r9, r11, r1
    ldr    r8, [r0, #-8]
    ldr    r11, [r0, #248]
    str    r10, [r0, #756]
    sub    r10, r8, r11
    ldr    r12, [r0, #504]
    ldr    lr, [r0, #760]
    str    r9, [r0, #-12]
    add    r8, r8, r11
    sub    r9, r12, lr
    add    r12, r12, lr
    add    r11, r8, r12
    sub    r8, r8, r12
    smull  r8, r12, r8, r3
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #504]
    smull  r8, r12, r10, r4
    smlal  r8, r12, r9, r6
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #248]
    smull  r8, r10, r10, r5
    smlal  r8, r10, r9, r7
    mul    r9, r8, r2
    smlal  r8, r10, r9, r1
    str    r10, [r0, #760]
    movw r8, #41978                     // [bw] reload
    smull  r9, r8, r11, r8
    mul    r10, r9, r2
    smlal  r9, r8, r10, r1
    ldr    r9, [r0, #-4]
    ldr    r11, [r0, #252]
    ldr    r10, [r0, #508]
    ldr    r12, [r0, #764]
    str    r8, [r0, #-8]
    sub    r8, r9, r11
    add    r11, r9, r11
    sub    r9, r10, r12
    add    r12, r10, r12
    add    r10, r11, r12
    sub    r11, r11, r12
    smull  r11, r12, r11, r3
    mul    lr, r11, r2
    smlal  r11, r12, lr, r1
    str    r12, [r0, #508]
    smull  r11, r12, r8, r4
    smlal  r11, r12, r9, r6
    mul    lr, r11, r2
    smlal  r11, r12, lr, r1
    str    r12, [r0, #252]
    smull  r11, r8, r8, r5
    smlal  r11, r8, r9, r7
    mul    r9, r11, r2
    smlal  r11, r8, r9, r1
    movw r9, #41978                     // [bw] reload
    smull  r9, r10, r10, r9
    mul    r11, r9, r2
    ldr    r12, [sp, #8]                // [bw] reload
    str    r8, [r0, #764]
    smlal  r9, r10, r11, r1
    subs   lr, r12, #1
    .p2align 2
mldsa_intt_m4_layer1_words:
    // [bw] kernel: 122 modelled cycles a pass on cortex-m4, bound 122
    ldr    r8, [r0, #0]
    ldr    r9, [r0, #256]
    str    r10, [r0, #-4]
    sub    r10, r8, r9
    ldr    r11, [r0, #512]
    ldr    r12, [r0, #768]
    str    lr, [sp, #8]                 // [bw] spill
    add    r8, r8, r9
    sub    r9, r11, r12
    add    r11, r11, r12
    add    r12, r8, r11
    sub    r8, r8, r11
    smull  r8, r11, r8, r3
    mul    lr, r8, r2
    smlal  r8, r11, lr, r1
    str    r11, [r0, #512]
    smull  r8, r11, r10, r4
    smlal  r8, r11, r9, r6
    mul    lr, r8, r2
    smlal  r8, r11, lr, r1
    str    r11, [r0, #256]
    smull  r8, r10, r10, r5
    smlal  r8, r10, r9, r7
    mul    r9, r8, r2
    smlal  r8, r10, r9, r1
    movw r8, #41978                     // [bw] reload
    smull  r8, r9, r12, r8
    mul    r11, r8, r2
    smlal  r8, r9, r11, r1
    ldr    r8, [r0, #4]
    ldr    r11, [r0, #260]
    str    r10, [r0, #768]
    sub    r10, r8, r11
    ldr    r12, [r0, #516]
    ldr    lr, [r0, #772]
    str    r9, [r0], #16
    add    r8, r8, r11
    sub    r9, r12, lr
    add    r12, r12, lr
    add    r11, r8, r12
    sub    r8, r8, r12
    smull  r8, r12, r8, r3
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #500]
    smull  r8, r12, r10, r4
    smlal  r8, r12, r9, r6
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #244]
    smull  r8, r10, r10, r5
    smlal  r8, r10, r9, r7
    mul    r9, r8, r2
    smlal  r8, r10, r9, r1
    movw r8, #41978                     // [bw] reload
    smull  r8, r9, r11, r8
    mul    r11, r8, r2
    smlal  r8, r9, r11, r1
    ldr    r8, [r0, #-8]
    ldr    r11, [r0, #248]
    str    r10, [r0, #756]
    sub    r10, r8, r11
    ldr    r12, [r0, #504]
    ldr    lr, [r0, #760]
    str    r9, [r0, #-12]
    add    r8, r8, r11
    sub    r9, r12, lr
    add    r12, r12, lr
    add    r11, r8, r12
    sub    r8, r8, r12
    smull  r8, r12, r8, r3
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #504]
    smull  r8, r12, r10, r4
    smlal  r8, r12, r9, r6
    mul    lr, r8, r2
    smlal  r8, r12, lr, r1
    str    r12, [r0, #248]
    smull  r8, r10, r10, r5
    smlal  r8, r10, r9, r7
    mul    r9, r8, r2
    smlal  r8, r10, r9, r1
    str    r10, [r0, #760]
    movw r8, #41978                     // [bw] reload
    smull  r9, r8, r11, r8
    mul    r10, r9, r2
    smlal  r9, r8, r10, r1
    ldr    r9, [r0, #-4]
    ldr    r11, [r0, #252]
    ldr    r10, [r0, #508]
    ldr    r12, [r0, #764]
    str    r8, [r0, #-8]
    sub    r8, r9, r11
    add    r11, r9, r11
    sub    r9, r10, r12
    add    r12, r10, r12
    add    r10, r11, r12
    sub    r11, r11, r12
    smull  r11, r12, r11, r3
    mul    lr, r11, r2
    smlal  r11, r12, lr, r1
    str    r12, [r0, #508]
    smull  r11, r12, r8, r4
    smlal  r11, r12, r9, r6
    mul    lr, r11, r2
    smlal  r11, r12, lr, r1
    str    r12, [r0, #252]
    smull  r11, r8, r8, r5
    smlal  r11, r8, r9, r7
    mul    r9, r11, r2
    smlal  r11, r8, r9, r1
    movw r9, #41978                     // [bw] reload
    smull  r9, r10, r10, r9
    mul    r11, r9, r2
    ldr    r12, [sp, #8]                // [bw] reload
    str    r8, [r0, #764]
    smlal  r9, r10, r11, r1
    subs   lr, r12, #1
    bne    mldsa_intt_m4_layer1_words
    // [bw] epilogue, with the code after the loop
    str    r10, [r0, #-4]
    sub    r0, r0, #256
    ldr.w  r1, [sp, #0]                 // [bw] reload
    str    lr, [sp, #8]                 // [bw] spill
    adds   r1, r1, #20
    add    sp, sp, #16
    pop    {r4-r11, pc}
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
