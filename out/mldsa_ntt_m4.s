// The NTT of FIPS 204 modulo q = 8380417, in place and in that standard's order.
// Inputs are at most q in size, and outputs at most 6q.
//
// void mldsa_ntt_m4(int32_t a[256]);

    .syntax unified
    .thumb
    .section .text.mldsa_ntt_m4, "ax", %progbits

    // (sum, difference) = (a + b * w, a - b * w). The Barrett product is little more than q/2 in size.
.macro butterfly sum, difference, a, b, w
    smmulr r<quotient>, \b, r<\w\()_fraction>
    mla    \sum, \b, r<\w>, \a
    mls    \sum, r<quotient>, r<q>, \sum
    rsb    \difference, \sum, \a, lsl #1
.endm

.macro two_layers
    butterfly r<b0>, r<b2>, r<a0>, r<a2>, z
    butterfly r<b1>, r<b3>, r<a1>, r<a3>, z
    butterfly r<a0>, r<a1>, r<b0>, r<b1>, u
    butterfly r<a2>, r<a3>, r<b2>, r<b3>, v
.endm

// beatwise: alias=none returns=void modulus=8380417
// beatwise: in(r0)=s32[256]:-q..q out(r0)=s32[256]:-6*q..6*q
    .global mldsa_ntt_m4
    .type mldsa_ntt_m4, %function
    .p2align 2
mldsa_ntt_m4:
    push   {r4-r11, lr}
    sub.w  sp, sp, #12
    // [bw] prologue, with the code before the loop
    movw r1, #57345
    movw r12, #:lower16:mldsa_ntt_m4_twiddles
    movt r12, #:upper16:mldsa_ntt_m4_twiddles
    movt r1, #127
    // Layers 1 and 2
    ldr    r7, [r12, #0]
    ldr    r8, [r12, #4]
    ldr    lr, [r12, #8]
    ldr    r5, [r12, #12]
    ldr    r3, [r12, #16]
    ldr    r10, [r12, #20]
    ldr    r2, [r0, #512]
    ldr.w  r4, [r0, #0]
    ldr    r6, [r0, #768]
    ldr    r11, [r0, #256]
    str    r12, [sp, #0]                // [bw] spill
    mov    r12, #16
    smmulr r9, r2, r8
    mla    r2, r2, r7, r4
    mls    r2, r9, r1, r2
    rsb    r4, r2, r4, lsl #1
    smmulr r9, r6, r8
    mla    r6, r6, r7, r11
    mls    r6, r9, r1, r6
    rsb    r9, r6, r11, lsl #1
    smmulr r11, r6, r5
    mla    r6, r6, lr, r2
    mls    r6, r11, r1, r6
    str    r6, [r0], #16
    rsb    r2, r6, r2, lsl #1
    str    r2, [r0, #240]
    smmulr r2, r9, r10
    mla    r6, r9, r3, r4
    mls    r2, r2, r1, r6
    rsb    r4, r2, r4, lsl #1
    ldr    r6, [r0, #500]
    ldr    r9, [r0, #-12]
    str    r2, [r0, #496]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r2, r2, r1, r6
    rsb    r6, r2, r9, lsl #1
    ldr    r9, [r0, #756]
    ldr    r11, [r0, #244]
    str    r4, [r0, #752]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r11
    mls    r4, r4, r1, r9
    rsb    r9, r4, r11, lsl #1
    smmulr r11, r4, r5
    mla    r4, r4, lr, r2
    mls    r4, r11, r1, r4
    rsb    r2, r4, r2, lsl #1
    str    r4, [r0, #-12]
    str    r2, [r0, #244]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #504]
    ldr    r9, [r0, #-8]
    str    r2, [r0, #500]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r2, r2, r1, r6
    rsb    r6, r2, r9, lsl #1
    ldr    r9, [r0, #760]
    ldr    r11, [r0, #248]
    str    r4, [r0, #756]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r11
    mls    r4, r4, r1, r9
    rsb    r9, r4, r11, lsl #1
    smmulr r11, r4, r5
    mla    r4, r4, lr, r2
    mls    r4, r11, r1, r4
    rsb    r2, r4, r2, lsl #1
    str    r4, [r0, #-8]
    str    r2, [r0, #248]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #508]
    ldr    r9, [r0, #-4]
    str    r2, [r0, #504]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r2, r2, r1, r6
    rsb    r9, r2, r9, lsl #1
    ldr    r6, [r0, #764]
    ldr    r11, [r0, #252]
    str    r4, [r0, #760]
    smmulr r4, r6, r8
    mla    r6, r6, r7, r11
    mls    r4, r4, r1, r6
    rsb    r6, r4, r11, lsl #1
    smmulr r11, r4, r5
    mla    r4, r4, lr, r2
    mls    r4, r11, r1, r4
    rsb    r2, r4, r2, lsl #1
    str    r4, [r0, #-4]
    str    r2, [r0, #252]
    smmulr r2, r6, r10
    mla    r4, r6, r3, r9
    mls    r6, r2, r1, r4
    rsb    r9, r6, r9, lsl #1
    subs   r12, r12, #1
    .p2align 2
mldsa_ntt_m4_layer1_words:
    // [bw] kernel: 100 modelled cycles a pass on cortex-m4, bound 100
    ldr    r2, [r0, #512]
    ldr.w  r4, [r0, #0]
    str    r6, [r0, #508]
    smmulr r6, r2, r8
    mla    r2, r2, r7, r4
    mls    r2, r6, r1, r2
    rsb    r4, r2, r4, lsl #1
    ldr    r6, [r0, #768]
    ldr    r11, [r0, #256]
    str    r9, [r0, #764]
    smmulr r9, r6, r8
    mla    r6, r6, r7, r11
    mls    r6, r9, r1, r6
    rsb    r9, r6, r11, lsl #1
    smmulr r11, r6, r5
    mla    r6, r6, lr, r2
    mls    r6, r11, r1, r6
    str    r6, [r0], #16
    rsb    r2, r6, r2, lsl #1
    str    r2, [r0, #240]
    smmulr r2, r9, r10
    mla    r6, r9, r3, r4
    mls    r2, r2, r1, r6
    rsb    r4, r2, r4, lsl #1
    ldr    r6, [r0, #500]
    ldr    r9, [r0, #-12]
    str    r2, [r0, #496]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r2, r2, r1, r6
    rsb    r6, r2, r9, lsl #1
    ldr    r9, [r0, #756]
    ldr    r11, [r0, #244]
    str    r4, [r0, #752]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r11
    mls    r4, r4, r1, r9
    rsb    r9, r4, r11, lsl #1
    smmulr r11, r4, r5
    mla    r4, r4, lr, r2
    mls    r4, r11, r1, r4
    rsb    r2, r4, r2, lsl #1
    str    r4, [r0, #-12]
    str    r2, [r0, #244]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #504]
    ldr    r9, [r0, #-8]
    str    r2, [r0, #500]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r2, r2, r1, r6
    rsb    r6, r2, r9, lsl #1
    ldr    r9, [r0, #760]
    ldr    r11, [r0, #248]
    str    r4, [r0, #756]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r11
    mls    r4, r4, r1, r9
    rsb    r9, r4, r11, lsl #1
    smmulr r11, r4, r5
    mla    r4, r4, lr, r2
    mls    r4, r11, r1, r4
    rsb    r2, r4, r2, lsl #1
    str    r4, [r0, #-8]
    str    r2, [r0, #248]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #508]
    ldr    r9, [r0, #-4]
    str    r2, [r0, #504]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r2, r2, r1, r6
    rsb    r9, r2, r9, lsl #1
    ldr    r6, [r0, #764]
    ldr    r11, [r0, #252]
    str    r4, [r0, #760]
    smmulr r4, r6, r8
    mla    r6, r6, r7, r11
    mls    r4, r4, r1, r6
    rsb    r6, r4, r11, lsl #1
    smmulr r11, r4, r5
    mla    r4, r4, lr, r2
    mls    r4, r11, r1, r4
    rsb    r2, r4, r2, lsl #1
    str    r4, [r0, #-4]
    str    r2, [r0, #252]
    smmulr r2, r6, r10
    mla    r4, r6, r3, r9
    mls    r6, r2, r1, r4
    rsb    r9, r6, r9, lsl #1
    subs   r12, r12, #1
    bne    mldsa_ntt_m4_layer1_words
    // [bw] epilogue, with the code after the loop
    str    r6, [r0, #508]
    sub    r0, r0, #256
    ldr.w  r2, [sp, #0]                 // [bw] reload
    str    r9, [r0, #1020]
    adds   r2, r2, #24

    // Layers 3 and 4
    movs   r3, #4
mldsa_ntt_m4_layer3_blocks:
    // [bw] prologue, with the code before the loop
    str    r3, [sp, #8]                 // [bw] spill
    mov    r12, #4
    ldr    r7, [r2, #0]
    ldr    r8, [r2, #4]
    ldr    lr, [r2, #8]
    ldr    r5, [r2, #12]
    ldr    r3, [r2, #16]
    ldr    r10, [r2, #20]
    ldr    r9, [r0, #128]
    ldr.w  r4, [r0, #0]
    ldr    r6, [r0, #192]
    ldr    r11, [r0, #64]
    str.w  r2, [sp, #0]                 // [bw] spill
    smmulr r2, r9, r8
    mla    r9, r9, r7, r4
    mls    r2, r2, r1, r9
    rsb    r4, r2, r4, lsl #1
    smmulr r9, r6, r8
    mla    r6, r6, r7, r11
    mls    r6, r9, r1, r6
    rsb    r9, r6, r11, lsl #1
    smmulr r11, r6, r5
    mla    r6, r6, lr, r2
    mls    r6, r11, r1, r6
    str    r6, [r0], #16
    rsb    r2, r6, r2, lsl #1
    str    r2, [r0, #48]
    smmulr r2, r9, r10
    mla    r6, r9, r3, r4
    mls    r2, r2, r1, r6
    rsb    r4, r2, r4, lsl #1
    ldr    r6, [r0, #116]
    ldr    r9, [r0, #-12]
    str    r2, [r0, #112]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r11, r2, r1, r6
    rsb    r6, r11, r9, lsl #1
    ldr    r9, [r0, #180]
    ldr    r2, [r0, #52]
    str    r4, [r0, #176]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r2
    mls    r4, r4, r1, r9
    rsb    r9, r4, r2, lsl #1
    smmulr r2, r4, r5
    mla    r4, r4, lr, r11
    mls    r4, r2, r1, r4
    rsb    r2, r4, r11, lsl #1
    str    r4, [r0, #-12]
    str    r2, [r0, #52]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #120]
    ldr    r9, [r0, #-8]
    str    r2, [r0, #116]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r11, r2, r1, r6
    rsb    r6, r11, r9, lsl #1
    ldr    r9, [r0, #184]
    ldr    r2, [r0, #56]
    str    r4, [r0, #180]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r2
    mls    r4, r4, r1, r9
    rsb    r9, r4, r2, lsl #1
    smmulr r2, r4, r5
    mla    r4, r4, lr, r11
    mls    r4, r2, r1, r4
    rsb    r2, r4, r11, lsl #1
    str    r4, [r0, #-8]
    str    r2, [r0, #56]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #124]
    ldr    r9, [r0, #-4]
    str    r2, [r0, #120]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r11, r2, r1, r6
    rsb    r9, r11, r9, lsl #1
    ldr    r6, [r0, #188]
    ldr    r2, [r0, #60]
    str    r4, [r0, #184]
    smmulr r4, r6, r8
    mla    r6, r6, r7, r2
    mls    r4, r4, r1, r6
    rsb    r6, r4, r2, lsl #1
    smmulr r2, r4, r5
    mla    r4, r4, lr, r11
    mls    r4, r2, r1, r4
    rsb    r2, r4, r11, lsl #1
    str    r4, [r0, #-4]
    str.w  r2, [r0, #60]
    smmulr r2, r6, r10
    mla    r4, r6, r3, r9
    mls    r6, r2, r1, r4
    rsb    r9, r6, r9, lsl #1
    subs   r12, r12, #1
    .p2align 2
mldsa_ntt_m4_layer3_words:
    // [bw] kernel: 100 modelled cycles a pass on cortex-m4, bound 100
    ldr    r2, [r0, #128]
    ldr    r4, [r0, #0]
    str    r6, [r0, #124]
    smmulr r6, r2, r8
    mla    r2, r2, r7, r4
    mls    r11, r6, r1, r2
    rsb    r4, r11, r4, lsl #1
    ldr    r6, [r0, #192]
    ldr.w  r2, [r0, #64]
    str    r9, [r0, #188]
    smmulr r9, r6, r8
    mla    r6, r6, r7, r2
    mls    r6, r9, r1, r6
    rsb    r9, r6, r2, lsl #1
    smmulr r2, r6, r5
    mla    r6, r6, lr, r11
    mls    r6, r2, r1, r6
    str    r6, [r0], #16
    rsb    r2, r6, r11, lsl #1
    str    r2, [r0, #48]
    smmulr r2, r9, r10
    mla    r6, r9, r3, r4
    mls    r2, r2, r1, r6
    rsb    r4, r2, r4, lsl #1
    ldr    r6, [r0, #116]
    ldr    r9, [r0, #-12]
    str    r2, [r0, #112]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r11, r2, r1, r6
    rsb    r6, r11, r9, lsl #1
    ldr    r9, [r0, #180]
    ldr    r2, [r0, #52]
    str    r4, [r0, #176]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r2
    mls    r4, r4, r1, r9
    rsb    r9, r4, r2, lsl #1
    smmulr r2, r4, r5
    mla    r4, r4, lr, r11
    mls    r4, r2, r1, r4
    rsb    r2, r4, r11, lsl #1
    str    r4, [r0, #-12]
    str    r2, [r0, #52]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #120]
    ldr    r9, [r0, #-8]
    str    r2, [r0, #116]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r11, r2, r1, r6
    rsb    r6, r11, r9, lsl #1
    ldr    r9, [r0, #184]
    ldr    r2, [r0, #56]
    str    r4, [r0, #180]
    smmulr r4, r9, r8
    mla    r9, r9, r7, r2
    mls    r4, r4, r1, r9
    rsb    r9, r4, r2, lsl #1
    smmulr r2, r4, r5
    mla    r4, r4, lr, r11
    mls    r4, r2, r1, r4
    rsb    r2, r4, r11, lsl #1
    str    r4, [r0, #-8]
    str    r2, [r0, #56]
    smmulr r2, r9, r10
    mla    r4, r9, r3, r6
    mls    r2, r2, r1, r4
    rsb    r4, r2, r6, lsl #1
    ldr    r6, [r0, #124]
    ldr    r9, [r0, #-4]
    str    r2, [r0, #120]
    smmulr r2, r6, r8
    mla    r6, r6, r7, r9
    mls    r11, r2, r1, r6
    rsb    r9, r11, r9, lsl #1
    ldr    r6, [r0, #188]
    ldr    r2, [r0, #60]
    str    r4, [r0, #184]
    smmulr r4, r6, r8
    mla    r6, r6, r7, r2
    mls    r4, r4, r1, r6
    rsb    r6, r4, r2, lsl #1
    smmulr r2, r4, r5
    mla    r4, r4, lr, r11
    mls    r4, r2, r1, r4
    rsb    r2, r4, r11, lsl #1
    str    r4, [r0, #-4]
    str    r2, [r0, #60]
    smmulr r2, r6, r10
    mla    r4, r6, r3, r9
    mls    r6, r2, r1, r4
    rsb    r9, r6, r9, lsl #1
    subs   r12, r12, #1
    bne    mldsa_ntt_m4_layer3_words
    // [bw] epilogue, with the code after the loop
    str    r6, [r0, #124]
    add    r0, r0, #192
    ldr    r2, [sp, #0]                 // [bw] reload
    ldr    r3, [sp, #8]                 // [bw] reload
    str    r9, [r0, #-4]
    adds   r2, r2, #24
    subs   r3, #1
    bne    mldsa_ntt_m4_layer3_blocks
    // [bw] prologue, with the code before the loop
    sub    r0, r0, #1024
    ldr    r4, [r2, #4]
    ldr    r5, [r0, #32]
    ldr    r7, [r2], #24
    ldr.w  r3, [r0, #0]
    ldr    r9, [r0, #48]
    ldr    r10, [r0, #16]
    ldr    r11, [r2, #-12]
    ldr    r12, [r2, #-16]
    smmulr r6, r5, r4
    mla    r5, r5, r7, r3
    mls    r5, r6, r1, r5
    rsb    r6, r5, r3, lsl #1
    smmulr r8, r9, r4
    mla    r9, r9, r7, r10
    mls    r8, r8, r1, r9
    rsb    r9, r8, r10, lsl #1
    smmulr r10, r8, r11
    mla    r8, r8, r12, r5
    mls    r8, r10, r1, r8
    str    r8, [r0], #64
    rsb    r5, r8, r5, lsl #1
    ldr    r8, [r2, #-4]
    ldr    r10, [r2, #-8]
    str    r5, [r0, #-48]
    smmulr r5, r9, r8
    mla    r9, r9, r10, r6
    mls    r5, r5, r1, r9
    rsb    r3, r5, r6, lsl #1
    ldr    r6, [r0, #-28]
    ldr    r9, [r0, #-60]
    ldr    lr, [r0, #-12]
    str    r5, [r0, #-32]
    smmulr r5, r6, r4
    mla    r6, r6, r7, r9
    mls    r5, r5, r1, r6
    rsb    r6, r5, r9, lsl #1
    smmulr r4, lr, r4
    ldr    r9, [r0, #-44]
    str    r3, [r0, #-16]
    // Layers 5 and 6
    mov    r3, #16
    mla    lr, lr, r7, r9
    mls    r4, r4, r1, lr
    rsb    r9, r4, r9, lsl #1
    smmulr lr, r4, r11
    mla    r4, r4, r12, r5
    mls    r4, lr, r1, r4
    rsb    r5, r4, r5, lsl #1
    str    r4, [r0, #-60]
    str    r5, [r0, #-44]
    smmulr r4, r9, r8
    mla    r5, r9, r10, r6
    mls    r4, r4, r1, r5
    str    r4, [r0, #-28]
    rsb    r4, r4, r6, lsl #1
    ldr    r5, [r0, #-24]
    ldr    r6, [r2, #-20]               // [bw] reload
    ldr    r9, [r0, #-56]
    ldr    lr, [r0, #-8]
    str    r4, [r0, #-12]
    smmulr r4, r5, r6
    mla    r5, r5, r7, r9
    mls    r4, r4, r1, r5
    rsb    r5, r4, r9, lsl #1
    smmulr r6, lr, r6
    ldr    r9, [r0, #-40]
    mla    lr, lr, r7, r9
    mls    r6, r6, r1, lr
    rsb    r9, r6, r9, lsl #1
    smmulr lr, r6, r11
    mla    r6, r6, r12, r4
    mls    r6, lr, r1, r6
    rsb    r4, r6, r4, lsl #1
    str    r6, [r0, #-56]
    str    r4, [r0, #-40]
    smmulr r4, r9, r8
    mla    r6, r9, r10, r5
    mls    r4, r4, r1, r6
    str    r4, [r0, #-24]
    rsb    r4, r4, r5, lsl #1
    ldr    lr, [r0, #-20]
    ldr    r6, [r2, #-20]               // [bw] reload
    ldr    r5, [r0, #-52]
    ldr    r9, [r0, #-4]
    str    r4, [r0, #-8]
    smmulr r4, lr, r6
    mla    lr, lr, r7, r5
    mls    r4, r4, r1, lr
    rsb    r5, r4, r5, lsl #1
    smmulr r6, r9, r6
    ldr    lr, [r0, #-36]
    mla    r7, r9, r7, lr
    mls    r6, r6, r1, r7
    rsb    r7, r6, lr, lsl #1
    smmulr r9, r6, r11
    mla    r6, r6, r12, r4
    mls    r6, r9, r1, r6
    rsb    r4, r6, r4, lsl #1
    smmulr r8, r7, r8
    mla    r7, r7, r10, r5
    mls    r7, r8, r1, r7
    rsb    lr, r7, r5, lsl #1
    str    r6, [r0, #-52]
    str    r4, [r0, #-36]
    subs.w r3, r3, #1
    .p2align 2
mldsa_ntt_m4_layer5_blocks:
    // [bw] kernel: 111 modelled cycles a pass on cortex-m4, bound 108
    ldr    r4, [r2, #4]
    ldr    r5, [r0, #32]
    str    r7, [r0, #-20]
    smmulr r6, r5, r4
    ldr    r7, [r2], #24
    ldr    r8, [r0, #0]
    ldr    r9, [r0, #48]
    ldr    r10, [r0, #16]
    ldr    r11, [r2, #-12]
    ldr    r12, [r2, #-16]
    str    lr, [r0, #-4]
    mla    r5, r5, r7, r8
    mls    r5, r6, r1, r5
    rsb    r6, r5, r8, lsl #1
    smmulr r8, r9, r4
    mla    r9, r9, r7, r10
    mls    r8, r8, r1, r9
    rsb    r9, r8, r10, lsl #1
    smmulr r10, r8, r11
    mla    r8, r8, r12, r5
    mls    r8, r10, r1, r8
    str    r8, [r0], #64
    rsb    r5, r8, r5, lsl #1
    ldr    r8, [r2, #-4]
    ldr    r10, [r2, #-8]
    str    r5, [r0, #-48]
    smmulr r5, r9, r8
    mla    r9, r9, r10, r6
    mls    r5, r5, r1, r9
    str    r5, [r0, #-32]
    rsb    r5, r5, r6, lsl #1
    ldr    r6, [r0, #-28]
    ldr    r9, [r0, #-60]
    str    r5, [r0, #-16]
    smmulr r5, r6, r4
    mla    r6, r6, r7, r9
    mls    r5, r5, r1, r6
    rsb    r6, r5, r9, lsl #1
    ldr    r9, [r0, #-12]
    ldr    lr, [r0, #-44]
    smmulr r4, r9, r4
    mla    r9, r9, r7, lr
    mls    r4, r4, r1, r9
    rsb    r9, r4, lr, lsl #1
    smmulr lr, r4, r11
    mla    r4, r4, r12, r5
    mls    r4, lr, r1, r4
    rsb    r5, r4, r5, lsl #1
    str    r4, [r0, #-60]
    str    r5, [r0, #-44]
    smmulr r4, r9, r8
    mla    r5, r9, r10, r6
    mls    r4, r4, r1, r5
    str    r4, [r0, #-28]
    rsb    r4, r4, r6, lsl #1
    ldr    r5, [r0, #-24]
    ldr    r6, [r2, #-20]               // [bw] reload
    ldr    r9, [r0, #-56]
    str    r4, [r0, #-12]
    smmulr r4, r5, r6
    mla    r5, r5, r7, r9
    mls    r4, r4, r1, r5
    rsb    r5, r4, r9, lsl #1
    ldr    r9, [r0, #-8]
    ldr    lr, [r0, #-40]
    smmulr r6, r9, r6
    mla    r9, r9, r7, lr
    mls    r6, r6, r1, r9
    rsb    r9, r6, lr, lsl #1
    smmulr lr, r6, r11
    mla    r6, r6, r12, r4
    mls    r6, lr, r1, r6
    rsb    r4, r6, r4, lsl #1
    str    r6, [r0, #-56]
    str    r4, [r0, #-40]
    smmulr r4, r9, r8
    mla    r6, r9, r10, r5
    mls    r4, r4, r1, r6
    str    r4, [r0, #-24]
    rsb    r4, r4, r5, lsl #1
    ldr    r5, [r0, #-20]
    ldr    r6, [r2, #-20]               // [bw] reload
    ldr    r9, [r0, #-52]
    str    r4, [r0, #-8]
    smmulr r4, r5, r6
    mla    r5, r5, r7, r9
    mls    r4, r4, r1, r5
    rsb    r5, r4, r9, lsl #1
    ldr    r9, [r0, #-4]
    ldr    lr, [r0, #-36]
    smmulr r6, r9, r6
    mla    r7, r9, r7, lr
    mls    r6, r6, r1, r7
    rsb    r7, r6, lr, lsl #1
    smmulr r9, r6, r11
    mla    r6, r6, r12, r4
    mls    r6, r9, r1, r6
    rsb    r4, r6, r4, lsl #1
    smmulr r8, r7, r8
    mla    r7, r7, r10, r5
    mls    r7, r8, r1, r7
    rsb    lr, r7, r5, lsl #1
    str    r6, [r0, #-52]
    str    r4, [r0, #-36]
    subs   r3, #1
    bne    mldsa_ntt_m4_layer5_blocks
    // [bw] prologue, with the last epilogue and the code before the loop
    str    r7, [r0, #-20]
    sub    r0, r0, #1024
    // Layers 7 and 8
    mov    r3, #16
    ldr    r10, [r2, #4]
    ldr    r5, [r2, #8]
    ldr    r6, [r2], #96
    ldr.w  r7, [r0, #0]
    ldr    r8, [r2, #-84]
    ldr    r9, [r2, #-76]
    ldr.w  r4, [r0, #4]
    ldr    r11, [r0, #8]
    ldr    r12, [r0, #12]
    str    lr, [r0, #1020]
    smmulr lr, r11, r10
    mla    r11, r11, r6, r7
    mls    r11, lr, r1, r11
    rsb    r7, r11, r7, lsl #1
    smmulr r10, r12, r10
    mla    r6, r12, r6, r4
    mls    r10, r10, r1, r6
    rsb    r6, r10, r4, lsl #1
    smmulr r8, r10, r8
    mla    r4, r10, r5, r11
    mls    r4, r8, r1, r4
    rsb    r5, r4, r11, lsl #1
    smmulr r8, r6, r9
    ldr    r9, [r2, #-80]               // [bw] reload
    str    r4, [r0], #64
    mla    r4, r6, r9, r7
    mls    r4, r8, r1, r4
    str    r5, [r0, #-60]
    str    r4, [r0, #-56]
    rsb    r4, r4, r7, lsl #1
    ldr    r5, [r2, #-72]
    ldr    r6, [r2, #-68]
    ldr    r7, [r2, #-64]
    ldr    r8, [r2, #-60]
    ldr    r9, [r2, #-52]
    ldr    r10, [r0, #-48]
    ldr    r11, [r0, #-44]
    ldr    r12, [r0, #-40]
    ldr    lr, [r0, #-36]
    str    r4, [r0, #-52]
    smmulr r4, r12, r6
    mla    r12, r12, r5, r10
    mls    r4, r4, r1, r12
    rsb    r10, r4, r10, lsl #1
    smmulr r6, lr, r6
    mla    r5, lr, r5, r11
    mls    r5, r6, r1, r5
    rsb    r6, r5, r11, lsl #1
    smmulr r8, r5, r8
    mla    r5, r5, r7, r4
    mls    r5, r8, r1, r5
    rsb    r4, r5, r4, lsl #1
    smmulr r7, r6, r9
    ldr    r8, [r2, #-56]               // [bw] reload
    str    r5, [r0, #-48]
    mla    r5, r6, r8, r10
    mls    r5, r7, r1, r5
    str    r4, [r0, #-44]
    str    r5, [r0, #-40]
    rsb    r5, r5, r10, lsl #1
    ldr    r10, [r2, #-48]
    ldr    r11, [r2, #-44]
    ldr    r8, [r2, #-40]
    ldr    r9, [r2, #-36]
    ldr    r6, [r2, #-28]
    ldr    r4, [r0, #-32]
    ldr    r7, [r0, #-28]
    ldr    lr, [r0, #-24]
    ldr    r12, [r0, #-20]
    str    r5, [r0, #-36]
    smmulr r5, lr, r11
    mla    lr, lr, r10, r4
    mls    r5, r5, r1, lr
    rsb    r4, r5, r4, lsl #1
    smmulr r11, r12, r11
    mla    r10, r12, r10, r7
    mls    r10, r11, r1, r10
    rsb    r7, r10, r7, lsl #1
    smmulr r9, r10, r9
    mla    r8, r10, r8, r5
    mls    r8, r9, r1, r8
    rsb    r5, r8, r5, lsl #1
    smmulr r6, r7, r6
    ldr    r9, [r2, #-32]               // [bw] reload
    str    r8, [r0, #-32]
    mla    r7, r7, r9, r4
    mls    r6, r6, r1, r7
    rsb    r4, r6, r4, lsl #1
    str    r5, [r0, #-28]
    str    r6, [r0, #-24]
    subs.w r3, r3, #1
    ldr    r10, [r2, #-24]
    ldr    r11, [r2, #-20]
    ldr    r8, [r2, #-16]
    ldr    r9, [r2, #-12]
    ldr    r5, [r2, #-4]
    ldr    r6, [r0, #-16]
    ldr    r7, [r0, #-12]
    ldr    lr, [r0, #-8]
    ldr    r12, [r0, #-4]
    str    r4, [r0, #-20]
    smmulr r4, lr, r11
    mla    lr, lr, r10, r6
    mls    r4, r4, r1, lr
    rsb    r6, r4, r6, lsl #1
    smmulr r11, r12, r11
    mla    r10, r12, r10, r7
    mls    r10, r11, r1, r10
    rsb    r7, r10, r7, lsl #1
    smmulr r9, r10, r9
    mla    r8, r10, r8, r4
    mls    r8, r9, r1, r8
    rsb    r4, r8, r4, lsl #1
    smmulr r5, r7, r5
    ldr    r9, [r2, #-8]                // [bw] reload
    str    r8, [r0, #-16]
    mla    r7, r7, r9, r6
    mls    r5, r5, r1, r7
    rsb    lr, r5, r6, lsl #1
    str    r4, [r0, #-12]
    str    r5, [r0, #-8]
    .p2align 2
mldsa_ntt_m4_layer7_blocks:
    // [bw] kernel: 124 modelled cycles a pass on cortex-m4, bound 124
    ldr    r10, [r2, #4]
    ldr.w  r5, [r2, #8]
    ldr    r6, [r2], #96
    ldr.w  r7, [r0, #0]
    ldr    r8, [r2, #-84]
    ldr    r9, [r2, #-76]
    ldr.w  r4, [r0, #4]
    ldr    r11, [r0, #8]
    ldr    r12, [r0, #12]
    str    lr, [r0, #-4]
    smmulr lr, r11, r10
    mla    r11, r11, r6, r7
    mls    r11, lr, r1, r11
    rsb    r7, r11, r7, lsl #1
    smmulr r10, r12, r10
    mla    r6, r12, r6, r4
    mls    r10, r10, r1, r6
    rsb    r6, r10, r4, lsl #1
    smmulr r8, r10, r8
    mla    r4, r10, r5, r11
    mls    r4, r8, r1, r4
    rsb    r5, r4, r11, lsl #1
    smmulr r8, r6, r9
    ldr    r9, [r2, #-80]               // [bw] reload
    str    r4, [r0], #64
    mla    r4, r6, r9, r7
    mls    r4, r8, r1, r4
    str    r5, [r0, #-60]
    str    r4, [r0, #-56]
    rsb    r4, r4, r7, lsl #1
    ldr    r5, [r2, #-72]
    ldr    r6, [r2, #-68]
    ldr    r7, [r2, #-64]
    ldr    r8, [r2, #-60]
    ldr    r9, [r2, #-52]
    ldr    r10, [r0, #-48]
    ldr    r11, [r0, #-44]
    ldr    r12, [r0, #-40]
    ldr    lr, [r0, #-36]
    str    r4, [r0, #-52]
    smmulr r4, r12, r6
    mla    r12, r12, r5, r10
    mls    r4, r4, r1, r12
    rsb    r10, r4, r10, lsl #1
    smmulr r6, lr, r6
    mla    r5, lr, r5, r11
    mls    r5, r6, r1, r5
    rsb    r6, r5, r11, lsl #1
    smmulr r8, r5, r8
    mla    r5, r5, r7, r4
    mls    r5, r8, r1, r5
    rsb    r4, r5, r4, lsl #1
    smmulr r7, r6, r9
    ldr    r8, [r2, #-56]               // [bw] reload
    str    r5, [r0, #-48]
    mla    r5, r6, r8, r10
    mls    r5, r7, r1, r5
    str    r4, [r0, #-44]
    str    r5, [r0, #-40]
    rsb    r5, r5, r10, lsl #1
    ldr    r10, [r2, #-48]
    ldr    r11, [r2, #-44]
    ldr    r8, [r2, #-40]
    ldr    r9, [r2, #-36]
    ldr    r6, [r2, #-28]
    ldr    r4, [r0, #-32]
    ldr    r7, [r0, #-28]
    ldr    lr, [r0, #-24]
    ldr    r12, [r0, #-20]
    str    r5, [r0, #-36]
    smmulr r5, lr, r11
    mla    lr, lr, r10, r4
    mls    r5, r5, r1, lr
    rsb    r4, r5, r4, lsl #1
    smmulr r11, r12, r11
    mla    r10, r12, r10, r7
    mls    r10, r11, r1, r10
    rsb    r7, r10, r7, lsl #1
    smmulr r9, r10, r9
    mla    r8, r10, r8, r5
    mls    r8, r9, r1, r8
    rsb    r5, r8, r5, lsl #1
    smmulr r6, r7, r6
    ldr    r9, [r2, #-32]               // [bw] reload
    str    r8, [r0, #-32]
    mla    r7, r7, r9, r4
    mls    r6, r6, r1, r7
    rsb    r4, r6, r4, lsl #1
    str    r5, [r0, #-28]
    str    r6, [r0, #-24]
    subs.w r3, r3, #1
    ldr    r10, [r2, #-24]
    ldr    r11, [r2, #-20]
    ldr    r8, [r2, #-16]
    ldr    r9, [r2, #-12]
    ldr    r5, [r2, #-4]
    ldr    r6, [r0, #-16]
    ldr    r7, [r0, #-12]
    ldr    lr, [r0, #-8]
    ldr    r12, [r0, #-4]
    str    r4, [r0, #-20]
    smmulr r4, lr, r11
    mla    lr, lr, r10, r6
    mls    r4, r4, r1, lr
    rsb    r6, r4, r6, lsl #1
    smmulr r11, r12, r11
    mla    r10, r12, r10, r7
    mls    r10, r11, r1, r10
    rsb    r7, r10, r7, lsl #1
    smmulr r9, r10, r9
    mla    r8, r10, r8, r4
    mls    r8, r9, r1, r8
    rsb    r4, r8, r4, lsl #1
    smmulr r5, r7, r5
    ldr    r9, [r2, #-8]                // [bw] reload
    str    r8, [r0, #-16]
    mla    r7, r7, r9, r6
    mls    r5, r5, r1, r7
    rsb    lr, r5, r6, lsl #1
    str    r4, [r0, #-12]
    str    r5, [r0, #-8]
    bne    mldsa_ntt_m4_layer7_blocks
    // [bw] epilogue
    str    lr, [r0, #-4]
    // [bw] end of the loop
    sub    r0, r0, #1024
    add    sp, sp, #12
    pop    {r4-r11, pc}
    .size mldsa_ntt_m4, . - mldsa_ntt_m4

    .section .rodata.mldsa_ntt_m4, "a", %progbits
    .balign 4
mldsa_ntt_m4_twiddles:
    .word -3572223, -1830765815, 3765607, 1929875198, 3761513, 1927777021, -3201494, -1640767044
    .word -601683, -308362795, 3542485, 1815525077, -2883726, -1477910808, 2682288, 1374673747
    .word 2129892, 1091570561, -3145678, -1612161320, 3764867, 1929495947, -1005239, -515185417
    .word -3201430, -1640734244, 557458, 285697463, -1221177, -625853735, -3370349, -1727305304
    .word 3602218, 1846138265, 3182878, 1631226336, -4063053, -2082316400, 2740543, 1404529459
    .word -3586446, -1838055109, 2663378, 1364982364, -3110818, -1594295555, 2101410, 1076973524
    .word -1674615, -858240904, 3704823, 1898723372, 1159875, 594436433, -3524442, -1806278032
    .word 394148, 202001019, 928749, 475984260, -434125, -222489248, 1095468, 561427818
    .word -3506380, -1797021249, 676590, 346752664, 2071829, 1061813248, -4018989, -2059733581
    .word -1335936, -684667771, 3241972, 1661512036, 2156050, 1104976547, -3227876, -1654287830
    .word 3415069, 1750224323, 1759347, 901666090, 1714295, 878576921, -817536, -418987550
    .word -3574466, -1831915353, 2453983, 1257667337, 3756790, 1925356481, -1935799, -992097815
    .word 1460718, 748618600, -1716988, -879957084, -3950053, -2024403852, -642628, -329347125
    .word -2897314, -1484874664, 3192354, 1636082790, -3585098, -1837364258, 556856, 285388938
    .word 3870317, 1983539117, 2815639, 1443016191, 2917338, 1495136972, 1853806, 950076368
    .word 2283733, 1170414139, 3345963, 1714807468, 1858416, 952438995, 3073009, 1574918427
    .word 1753, 898413, -1935420, -991903578, 1277625, 654783359, -2659525, -1363007700
    .word -1455890, -746144248, -2635473, -1350681039, 2660408, 1363460238, -1780227, -912367099
    .word 3852015, 1974159335, -59148, -30313375, 2772600, 1420958686, 4183372, 2143979939
    .word 1182243, 605900043, 87208, 44694137, -3222807, -1651689966, 636927, 326425360
    .word -3965306, -2032221021, -3121440, -1599739335, -3956745, -2027833504, -2296397, -1176904444
    .word -274060, -140455867, -3284915, -1683520342, -3716946, -1904936414, 2508980, 1285853323
    .word -27812, -14253662, 822541, 421552614, 2028118, 1039411342, 1009365, 517299994
    .word -2454145, -1257750362, 1937570, 993005454, -1979497, -1014493059, 1596822, 818371958
    .word -3815725, -1955560694, -3956944, -2027935492, -3759465, -1926727420, 2811291, 1440787840
    .word -1685153, -863641633, -3410568, -1747917558, -2983781, -1529189038, 2678278, 1372618620
    .word -3768948, -1931587462, -1109516, -568627424, -3551006, -1819892093, 635956, 325927722
    .word 4158088, 2131021878, -250446, -128353682, -2455377, -1258381762, 1528066, 783134478
    .word -4146264, -2124962073, -1772588, -908452108, 482649, 247357819, 2192938, 1123881663
    .word -1727088, -885133339, 1148858, 588790216, 2387513, 1223601433, -3611750, -1851023419
    .word -2962264, -1518161567, -268456, -137583815, -3180456, -1629985060, -565603, -289871779
    .word 3747250, 1920467227, 2296099, 1176751719, 169688, 86965173, 1239911, 635454918
    .word -3838479, -1967222129, 2462444, 1262003603, 3195676, 1637785316, 2642980, 1354528380
    .word -3334383, -1708872713, 1254190, 642772911, -12417, -6363718, -4166425, -2135294594
    .word 2998219, 1536588520, 141835, 72690498, -3488383, -1787797779, -89301, -45766801
    .word 2513018, 1287922800, 1987814, 1018755525, -1354892, -694382729, 613238, 314284737
    .word -3197248, -1638590967, -1310261, -671509323, -2218467, -1136965286, 1736313, 889861155
    .word -458740, -235104446, -1921994, -985022747, 235407, 120646188, 4040196, 2070602178
    .word -3472069, -1779436847, -3250154, -1665705315, 2039144, 1045062172, -1879878, -963438279
    .word 3258457, 1669960606, -818761, -419615363, -2178965, -1116720494, -2579253, -1321868265
    .word -1623354, -831969619, 2105286, 1078959975, 1787943, 916321552, -2374402, -1216882040
    .word -2033807, -1042326957, -2391089, -1225434135, 586241, 300448763, -1179613, -604552167
    .word -2254727, -1155548552, 527981, 270590488, -2743411, -1405999311, 3482206, 1784632064
    .word -1476985, -756955444, 1994046, 1021949428, -4182915, -2143745726, 2491325, 1276805128
    .word -1393159, -713994583, -1300016, -666258756, 507927, 260312805, -1187885, -608791570
    .word -2362063, -1210558298, -724804, -371462360, -1834526, -940195359, -1317678, -675310538
    .word -3033742, -1554794072, -338420, -173440395, 2461387, 1261461890, 2647994, 1357098057
    .word 3009748, 1542497137, 3035980, 1555941048, -2612853, -1339088280, 4148469, 2126092136
    .word 621164, 318346816, 749577, 384158533, -4022750, -2061661095, 3901472, 1999506068
    .word 3980599, 2040058690, 2569011, 1316619236, -1226661, -628664287, -1615530, -827959816
    .word 1723229, 883155599, 2925816, 1499481951, 1665318, 853476187, 2028038, 1039370342
    .word 3374250, 1729304568, 1163598, 596344473, -3369273, -1726753853, 1356448, 695180180
    .word 3994671, 2047270596, -11879, -6087993, -2775755, -1422575624, -1370517, -702390549
    .word 3020393, 1547952704, 2683270, 1375177022, 3363542, 1723816713, 214880, 110126092
    .word -2778788, -1424130038, 545376, 279505433, -770441, -394851342, -3467665, -1777179795
    .word 3105558, 1591599803, -1103344, -565464272, 2312838, 1185330464, 508145, 260424530
    .word -553718, -283780712, -653275, -334803717, 860144, 440824168, 3430436, 1758099917
    .word -459163, -235321234, 140244, 71875110, -1514152, -776003547, 348812, 178766299
    .word -2185084, -1119856484, 3123762, 1600929361, -327848, -168022240, 2358373, 1208667171
    .word -2193087, -1123958025, 1011223, 518252220, -3014420, -1544891539, -1716814, -879867909
    .word -2354215, -1206536194, 2926054, 1499603926, -392707, -201262505, -3818627, -1957047970
    .word -303005, -155290192, 3531229, 1809756372, -1922253, -985155484, -3974485, -2036925262
    .word -3773731, -1934038751, -2236726, -1146323031, 1900052, 973777462, -781875, -400711272
    .word 1744507, 894060583, 1054478, 540420426, -731434, -374860238
