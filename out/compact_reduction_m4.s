// r is congruent to t / 2^512 modulo the odd number m, but may be m or more.
// inverse is -1/m modulo 2^32. Words are in little-endian order, and r overlaps nothing.
// Needs the FP unit, whose registers hold spills.
//
// void compact_reduction_m4(uint32_t r[16], const uint32_t t[32], const uint32_t m[16], uint32_t inverse);

    .syntax unified
    .thumb
    .section .text.compact_reduction_m4, "ax", %progbits

// beatwise: alias=none returns=void spill=fp secret=r3
    .global compact_reduction_m4
    .type compact_reduction_m4, %function
    .p2align 2
compact_reduction_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #96
    vmov   s0, s1, r0, r1               // [bw] spill
    mov    r0, r2
    vmov   s2, r0                       // [bw] spill
    mov    r8, r3

    // Lower half of the quotient q, by the lower half of m
    ldr    r5, [r0, #0]
    ldr    r3, [r0, #4]
    ldr    r2, [r0, #8]
    ldr    r12, [r0, #12]
    ldr    r7, [r1, #0]
    ldr    r6, [r1, #4]
    ldr.w  r4, [r1, #8]
    ldr    lr, [r1, #12]
    vmov   s3, r8                       // [bw] spill
    mul    r9, r7, r8
    vmov   s4, r9                       // [bw] spill
    mov    r11, #0
    umaal  r7, r11, r9, r5
    umaal  r6, r11, r9, r3
    mul    r7, r6, r8
    vmov   s5, r7                       // [bw] spill
    umaal  r4, r11, r9, r2
    umaal  lr, r11, r9, r12
    mov    r10, #0
    umaal  r6, r10, r7, r5
    umaal  r4, r10, r7, r3
    umaal  lr, r10, r7, r2
    umaal  r11, r10, r7, r12
    mul    r7, r4, r8
    vmov   s6, r7                       // [bw] spill
    movs   r6, #0
    umaal  r4, r6, r7, r5
    umaal  lr, r6, r7, r3
    umaal  r11, r6, r7, r2
    umaal  r10, r6, r7, r12
    mul    r8, lr, r8
    vmov   s7, r8                       // [bw] spill
    mov    r4, #0
    umaal  lr, r4, r8, r5
    umaal  r11, r4, r8, r3
    umaal  r10, r4, r8, r2
    umaal  r6, r4, r8, r12
    vmov   lr, s5                       // [bw] reload
    ldr    r3, [r0, #16]
    ldr    r5, [r1, #16]
    ldr    r2, [r0, #20]
    ldr    r12, [r1, #20]
    umaal  r11, r5, r3, r9
    umaal  r10, r5, r3, lr
    umaal  r6, r5, r3, r7
    umaal  r4, r5, r3, r8
    umaal  r10, r12, r2, r9
    umaal  r6, r12, r2, lr
    umaal  r4, r12, r2, r7
    umaal  r5, r12, r2, r8
    ldr    r3, [r0, #24]
    ldr    r2, [r1, #24]
    umaal  r6, r2, r3, r9
    vmov   s8, r6                       // [bw] spill
    umaal  r4, r2, r3, lr
    umaal  r5, r2, r3, r7
    umaal  r12, r2, r3, r8
    ldr    r3, [r0, #28]
    ldr    r1, [r1, #28]
    ldr    r6, [r0, #0]
    umaal  r4, r1, r3, r9
    umaal  r5, r1, r3, lr
    umaal  r12, r1, r3, r7
    vmov   s9, r12                      // [bw] spill
    umaal  r2, r1, r3, r8
    vmov   s10, s11, r1, r2             // [bw] spill
    vmov   r12, s3                      // [bw] reload
    mul    r9, r11, r12
    mov    r8, #0
    umaal  r11, r8, r9, r6
    ldr    r7, [r0, #4]
    ldr    r2, [r0, #8]
    ldr    r1, [r0, #12]
    umaal  r10, r8, r9, r7
    vmov   lr, s8                       // [bw] reload
    umaal  lr, r8, r9, r2
    umaal  r4, r8, r9, r1
    mul    r3, r10, r12
    vmov   s8, r3                       // [bw] spill
    mov    r11, #0
    umaal  r10, r11, r3, r6
    umaal  lr, r11, r3, r7
    umaal  r4, r11, r3, r2
    umaal  r8, r11, r3, r1
    mul    r10, lr, r12
    movs   r3, #0
    umaal  lr, r3, r10, r6
    umaal  r4, r3, r10, r7
    mul    r12, r4, r12
    mov    lr, #0
    umaal  r4, lr, r12, r6
    umaal  r8, r3, r10, r2
    umaal  r11, r3, r10, r1
    umaal  r8, lr, r12, r7
    umaal  r11, lr, r12, r2
    umaal  r3, lr, r12, r1
    ldr    r7, [r0, #16]
    ldr    r2, [r0, #20]
    ldr    r1, [r0, #24]
    ldr    r4, [r0, #28]
    umaal  r8, r5, r7, r9
    vmov   s12, r8                      // [bw] spill
    vmov   r6, s8                       // [bw] reload
    umaal  r11, r5, r7, r6
    umaal  r3, r5, r7, r10
    umaal  lr, r5, r7, r12
    vmov   r7, s9                       // [bw] reload
    umaal  r11, r7, r2, r9
    vmov   s13, r11                     // [bw] spill
    umaal  r3, r7, r2, r6
    umaal  lr, r7, r2, r10
    umaal  r5, r7, r2, r12
    vmov   r8, s11                      // [bw] reload
    umaal  r3, r8, r1, r9
    vmov   s14, r3                      // [bw] spill
    umaal  lr, r8, r1, r6
    umaal  r5, r8, r1, r10
    umaal  r7, r8, r1, r12
    vmov   r3, s10                      // [bw] reload
    umaal  lr, r3, r4, r9
    vmov   s15, lr                      // [bw] spill
    umaal  r5, r3, r4, r6
    umaal  r7, r3, r4, r10
    vmov   s9, r7                       // [bw] spill

    // That half times the upper half of m
    ldr    r6, [r0, #32]
    str    r5, [sp, #0]                 // [bw] spill
    umaal  r8, r3, r4, r12
    vmov   s10, s11, r3, r8             // [bw] spill
    vmov   r4, s4                       // [bw] reload
    umull  r1, r5, r6, r4
    movs   r7, #0
    ldr    r2, [r0, #36]
    str    r1, [sp, #4]                 // [bw] spill
    vmov   r3, s5                       // [bw] reload
    umaal  r7, r5, r6, r3
    mov    r11, #0
    vmov   lr, s6                       // [bw] reload
    umaal  r11, r5, r6, lr
    movs   r1, #0
    vmov   r8, s7                       // [bw] reload
    umaal  r1, r5, r6, r8
    movs   r6, #0
    umaal  r7, r6, r2, r4
    umaal  r11, r6, r2, r3
    umaal  r1, r6, r2, lr
    umaal  r5, r6, r2, r8
    ldr    r2, [r0, #40]
    str    r7, [sp, #8]                 // [bw] spill
    movs   r7, #0
    umaal  r11, r7, r2, r4
    umaal  r1, r7, r2, r3
    umaal  r5, r7, r2, lr
    umaal  r6, r7, r2, r8
    ldr    r2, [r0, #44]
    str    r11, [sp, #12]               // [bw] spill
    mov    r11, #0
    umaal  r1, r11, r2, r4
    umaal  r5, r11, r2, r3
    umaal  r6, r11, r2, lr
    umaal  r7, r11, r2, r8
    movs   r3, #0
    ldr    r8, [r0, #48]
    ldr    r2, [sp, #4]                 // [bw] reload
    str    r1, [sp, #16]                // [bw] spill
    umaal  r3, r5, r8, r9
    mov    lr, #0
    vmov   r1, s8                       // [bw] reload
    umaal  lr, r5, r8, r1
    movs   r4, #0
    umaal  r4, r5, r8, r10
    adds   r2, r2, r3
    str    r2, [sp, #20]                // [bw] spill
    movs   r2, #0
    umaal  r2, r5, r8, r12
    ldr    r8, [r0, #52]
    umaal  lr, r6, r8, r9
    umaal  r4, r6, r8, r1
    umaal  r2, r6, r8, r10
    umaal  r5, r6, r8, r12
    ldr    r8, [r0, #56]
    umaal  r4, r7, r8, r9
    umaal  r2, r7, r8, r1
    umaal  r5, r7, r8, r10
    umaal  r6, r7, r8, r12
    ldr    r8, [r0, #60]
    umaal  r2, r11, r8, r9
    umaal  r5, r11, r8, r1
    ldr    r1, [sp, #8]                 // [bw] reload
    adcs   r1, r1, lr
    str    r1, [sp, #24]                // [bw] spill
    umaal  r6, r11, r8, r10
    ldr    r1, [sp, #12]                // [bw] reload
    adcs   r1, r1, r4
    str    r1, [sp, #28]                // [bw] spill
    umaal  r7, r11, r8, r12
    ldr    r1, [sp, #16]                // [bw] reload
    adcs   r1, r1, r2
    str    r1, [sp, #32]                // [bw] spill
    adcs   r3, r3, r5
    str    r3, [sp, #36]                // [bw] spill
    adcs   r3, lr, r6
    str    r3, [sp, #40]                // [bw] spill
    adcs   r4, r4, r7
    str    r4, [sp, #44]                // [bw] spill
    adcs   r3, r2, r11
    str    r3, [sp, #48]                // [bw] spill
    adcs   r5, r5, #0
    str    r5, [sp, #52]                // [bw] spill
    adcs   r6, r6, #0
    adcs   r5, r7, #0
    adcs   r4, r11, #0
    ldr    r7, [r0, #32]
    ldr    r3, [r0, #48]
    str    r6, [sp, #56]                // [bw] spill
    subs   r6, r7, r3
    ldr    r7, [r0, #36]
    ldr    r3, [r0, #52]
    str    r5, [sp, #60]                // [bw] spill
    sbcs   r7, r7, r3
    ldr    r5, [r0, #40]
    ldr    r3, [r0, #56]
    ldr    r0, [r0, #44]
    str    r4, [sp, #64]                // [bw] spill
    sbcs   r5, r5, r3
    sbcs   r4, r0, r8
    sbc    r0, r4, r4
    eors   r6, r6, r0
    subs   r6, r6, r0
    eors   r7, r7, r0
    sbcs   r7, r7, r0
    eors   r5, r5, r0
    sbcs   r11, r5, r0
    eors   r4, r4, r0
    sbcs   r4, r4, r0
    vmov   r8, s4                       // [bw] reload
    subs   r9, r9, r8
    vmov   r3, s8                       // [bw] reload
    vmov   r1, s5                       // [bw] reload
    sbcs   r3, r3, r1
    vmov   r2, s6                       // [bw] reload
    sbcs   r10, r10, r2
    vmov   r2, s7                       // [bw] reload
    sbcs   r1, r12, r2
    sbc    r2, r1, r1
    eor    r9, r9, r2
    subs   r9, r9, r2
    eors   r3, r3, r2
    sbcs   r3, r3, r2
    eor    r10, r10, r2
    sbcs   r12, r10, r2
    eors   r1, r1, r2
    sbcs   lr, r1, r2
    umull  r1, r8, r6, r9
    vmov   s7, r1                       // [bw] spill
    movs   r1, #0
    umaal  r1, r8, r6, r3
    mov    r10, #0
    umaal  r10, r8, r6, r12
    movs   r5, #0
    umaal  r5, r8, r6, lr
    movs   r6, #0
    umaal  r1, r6, r7, r9
    umaal  r10, r6, r7, r3
    umaal  r5, r6, r7, r12
    umaal  r8, r6, r7, lr
    movs   r7, #0
    umaal  r10, r7, r11, r9
    umaal  r5, r7, r11, r3
    umaal  r8, r7, r11, r12
    umaal  r6, r7, r11, lr
    mov    r11, #0
    umaal  r5, r11, r4, r9
    umaal  r8, r11, r4, r3
    umaal  r6, r11, r4, r12
    umaal  r7, r11, r4, lr
    eors   r0, r0, r2
    cmp    r0, #1
    vmov   r9, s7                       // [bw] reload
    ldr    r3, [sp, #20]                // [bw] reload
    ldr    r2, [sp, #24]                // [bw] reload
    ldr    r4, [sp, #28]                // [bw] reload
    eor    r9, r9, r0
    adcs   r9, r3, r9
    eors   r1, r1, r0
    adcs   r2, r2, r1
    eor    lr, r10, r0
    adcs   lr, r4, lr
    eor    r10, r5, r0
    eor    r12, r8, r0
    ldr    r8, [sp, #32]                // [bw] reload
    ldr    r5, [sp, #36]                // [bw] reload
    ldr    r3, [sp, #40]                // [bw] reload
    ldr    r4, [sp, #44]                // [bw] reload
    adcs   r8, r8, r10
    adcs   r12, r5, r12
    eor    r6, r6, r0
    adcs   r6, r3, r6
    eors   r7, r7, r0
    adcs   r7, r4, r7
    eor    r4, r11, r0
    ldr    r1, [sp, #48]                // [bw] reload
    ldr    r10, [sp, #52]               // [bw] reload
    ldr    r11, [sp, #56]               // [bw] reload
    ldr    r5, [sp, #60]                // [bw] reload
    ldr    r3, [sp, #64]                // [bw] reload
    adcs   r4, r1, r4
    adcs   r10, r10, r0
    adcs   r11, r11, r0
    adcs   r5, r5, r0
    adcs   r0, r3, r0
    vmov   r3, s1                       // [bw] reload
    vmov   s7, r0                       // [bw] spill
    ldr    r0, [r3, #32]
    ldr    r1, [sp, #4]                 // [bw] reload
    adds   r0, r1, r0
    vmov   s6, r0                       // [bw] spill
    ldr    r0, [r3, #36]
    ldr    r1, [sp, #8]                 // [bw] reload
    adcs   r0, r1, r0
    vmov   s5, r0                       // [bw] spill
    ldr    r0, [r3, #40]
    ldr    r1, [sp, #12]                // [bw] reload
    adcs   r0, r1, r0
    vmov   s8, r0                       // [bw] spill
    ldr    r0, [r3, #44]
    ldr    r1, [sp, #16]                // [bw] reload
    adcs   r0, r1, r0
    ldr    r1, [r3, #48]
    adcs   r9, r9, r1
    ldr    r1, [r3, #52]
    adcs   r2, r2, r1
    ldr    r1, [r3, #56]
    ldr    r3, [r3, #60]
    adcs   lr, lr, r1
    adcs   r3, r8, r3
    adcs   r8, r12, #0
    adcs   r6, r6, #0
    adcs   r7, r7, #0
    adcs   r4, r4, #0
    adcs   r10, r10, #0
    adcs   r11, r11, #0
    adcs   r12, r5, #0
    vmov   r5, s7                       // [bw] reload
    adcs   r5, r5, #0
    vmov   s7, r5                       // [bw] spill
    vmov   r5, s6                       // [bw] reload
    vmov   r1, s12                      // [bw] reload
    adds   r5, r5, r1
    vmov   s12, r5                      // [bw] spill
    vmov   r5, s5                       // [bw] reload
    vmov   r1, s13                      // [bw] reload
    adcs   r5, r5, r1
    vmov   s13, r5                      // [bw] spill
    vmov   r5, s8                       // [bw] reload
    vmov   r1, s14                      // [bw] reload
    adcs   r5, r5, r1
    vmov   r1, s15                      // [bw] reload
    adcs   r0, r0, r1
    ldr    r1, [sp, #0]                 // [bw] reload
    adcs   r9, r9, r1
    vmov   r1, s9                       // [bw] reload
    adcs   r1, r2, r1
    vmov   s9, r1                       // [bw] spill
    vmov   r1, s11                      // [bw] reload
    adcs   r1, lr, r1
    vmov   s11, r1                      // [bw] spill
    vmov   r1, s10                      // [bw] reload
    adcs   r1, r3, r1
    vmov   s10, r1                      // [bw] spill
    adcs   r1, r8, #0
    vmov   s15, r1                      // [bw] spill
    adcs   r1, r6, #0
    vmov   s14, r1                      // [bw] spill
    adcs   r1, r7, #0
    vmov   s8, r1                       // [bw] spill
    adcs   r1, r4, #0
    vmov   s5, r1                       // [bw] spill
    adcs   r1, r10, #0
    vmov   s6, r1                       // [bw] spill
    adcs   r1, r11, #0
    vmov   s4, r1                       // [bw] spill
    adcs   r11, r12, #0
    vmov   r2, s7                       // [bw] reload
    adcs   r12, r2, #0
    vmov   r3, s2                       // [bw] reload
    vmov   s7, r12                      // [bw] spill

    // Upper half of the quotient q, by the lower half of m
    ldr    r10, [r3, #0]
    ldr    r2, [r3, #4]
    ldr    r1, [r3, #8]
    ldr    r3, [r3, #12]
    str    r11, [sp, #20]               // [bw] spill
    vmov   r12, s12                     // [bw] reload
    vmov   r7, s3                       // [bw] reload
    mul    r11, r12, r7
    vmov   s12, r11                     // [bw] spill
    movs   r6, #0
    umaal  r12, r6, r11, r10
    vmov   r4, s13                      // [bw] reload
    umaal  r4, r6, r11, r2
    umaal  r5, r6, r11, r1
    umaal  r0, r6, r11, r3
    mul    lr, r4, r7
    vmov   s13, lr                      // [bw] spill
    mov    r12, #0
    umaal  r4, r12, lr, r10
    umaal  r5, r12, lr, r2
    umaal  r0, r12, lr, r1
    umaal  r6, r12, lr, r3
    mul    r8, r5, r7
    str    r8, [sp, #24]                // [bw] spill
    movs   r4, #0
    umaal  r5, r4, r8, r10
    umaal  r0, r4, r8, r2
    umaal  r6, r4, r8, r1
    umaal  r12, r4, r8, r3
    muls   r7, r0, r7
    mov    r5, #0
    umaal  r0, r5, r7, r10
    umaal  r6, r5, r7, r2
    vmov   r0, s2                       // [bw] reload
    umaal  r12, r5, r7, r1
    ldr    r10, [r0, #16]
    ldr    r2, [r0, #20]
    ldr    r1, [r0, #24]
    str    r7, [sp, #28]                // [bw] spill
    umaal  r4, r5, r7, r3
    umaal  r6, r9, r10, r11
    umaal  r12, r9, r10, lr
    umaal  r4, r9, r10, r8
    umaal  r5, r9, r10, r7
    vmov   r10, s9                      // [bw] reload
    umaal  r12, r10, r2, r11
    umaal  r4, r10, r2, lr
    umaal  r5, r10, r2, r8
    umaal  r9, r10, r2, r7
    vmov   r2, s11                      // [bw] reload
    umaal  r4, r2, r1, r11
    umaal  r5, r2, r1, lr
    umaal  r9, r2, r1, r8
    umaal  r10, r2, r1, r7
    vmov   r3, s10                      // [bw] reload
    ldr    r1, [r0, #28]
    umaal  r5, r3, r1, r11
    umaal  r9, r3, r1, lr
    umaal  r10, r3, r1, r8
    vmov   s9, r10                      // [bw] spill
    umaal  r2, r3, r1, r7
    vmov   s10, s11, r3, r2             // [bw] spill
    vmov   r11, s3                      // [bw] reload
    mul    r8, r6, r11
    ldr    r2, [r0, #0]
    ldr    r10, [r0, #4]
    ldr    r1, [r0, #8]
    ldr    r7, [r0, #12]
    movs   r3, #0
    umaal  r6, r3, r8, r2
    umaal  r12, r3, r8, r10
    umaal  r4, r3, r8, r1
    umaal  r5, r3, r8, r7
    mul    lr, r12, r11
    movs   r0, #0
    umaal  r12, r0, lr, r2
    umaal  r4, r0, lr, r10
    umaal  r5, r0, lr, r1
    umaal  r3, r0, lr, r7
    mul    r12, r4, r11
    mov    r6, #0
    umaal  r4, r6, r12, r2
    umaal  r5, r6, r12, r10
    umaal  r3, r6, r12, r1
    umaal  r0, r6, r12, r7
    mul    r11, r5, r11
    vmov   s3, r11                      // [bw] spill
    movs   r4, #0
    umaal  r5, r4, r11, r2
    umaal  r3, r4, r11, r10
    umaal  r0, r4, r11, r1
    vmov   r1, s2                       // [bw] reload
    umaal  r6, r4, r11, r7
    ldr    r5, [r1, #16]
    umaal  r3, r9, r5, r8
    umaal  r0, r9, r5, lr
    umaal  r6, r9, r5, r12
    ldr    r7, [r1, #20]
    str    r3, [sp, #32]                // [bw] spill
    umaal  r4, r9, r5, r11
    vmov   r3, s9                       // [bw] reload
    umaal  r0, r3, r7, r8
    umaal  r6, r3, r7, lr
    umaal  r4, r3, r7, r12
    ldr    r5, [r1, #24]
    str    r0, [sp, #36]                // [bw] spill
    umaal  r9, r3, r7, r11
    vmov   r0, s11                      // [bw] reload
    umaal  r6, r0, r5, r8
    umaal  r4, r0, r5, lr
    umaal  r9, r0, r5, r12
    ldr    r7, [r1, #28]
    str    r6, [sp, #40]                // [bw] spill
    umaal  r3, r0, r5, r11
    vmov   r10, s10                     // [bw] reload
    umaal  r4, r10, r7, r8
    str    r4, [sp, #44]                // [bw] spill
    umaal  r9, r10, r7, lr
    umaal  r3, r10, r7, r12
    vmov   s9, r3                       // [bw] spill

    // That half times the upper half of m
    ldr    r5, [r1, #32]
    str    r9, [sp, #48]                // [bw] spill
    umaal  r0, r10, r7, r11
    vmov   s10, s11, r10, r0            // [bw] spill
    vmov   r6, s12                      // [bw] reload
    umull  r0, r10, r5, r6
    movs   r3, #0
    ldr    r4, [sp, #24]                // [bw] reload
    ldr    r7, [sp, #28]                // [bw] reload
    ldr    r2, [r1, #36]
    str    r0, [sp, #52]                // [bw] spill
    vmov   r0, s13                      // [bw] reload
    umaal  r3, r10, r5, r0
    mov    r11, #0
    umaal  r11, r10, r5, r4
    mov    r9, #0
    umaal  r9, r10, r5, r7
    movs   r5, #0
    umaal  r3, r5, r2, r6
    umaal  r11, r5, r2, r0
    umaal  r9, r5, r2, r4
    umaal  r10, r5, r2, r7
    ldr    r2, [r1, #40]
    str    r3, [sp, #56]                // [bw] spill
    movs   r3, #0
    umaal  r11, r3, r2, r6
    umaal  r9, r3, r2, r0
    umaal  r10, r3, r2, r4
    umaal  r5, r3, r2, r7
    ldr    r2, [r1, #44]
    str    r11, [sp, #60]               // [bw] spill
    mov    r11, #0
    umaal  r9, r11, r2, r6
    umaal  r10, r11, r2, r0
    umaal  r5, r11, r2, r4
    ldr.w  r0, [r1, #48]
    str    r9, [sp, #64]                // [bw] spill
    umaal  r3, r11, r2, r7
    movs   r7, #0
    umaal  r7, r10, r0, r8
    movs   r2, #0
    umaal  r2, r10, r0, lr
    movs   r6, #0
    umaal  r6, r10, r0, r12
    mov    r9, #0
    vmov   r4, s3                       // [bw] reload
    umaal  r9, r10, r0, r4
    ldr    r0, [r1, #52]
    umaal  r2, r5, r0, r8
    umaal  r6, r5, r0, lr
    umaal  r9, r5, r0, r12
    umaal  r10, r5, r0, r4
    ldr    r0, [r1, #56]
    umaal  r6, r3, r0, r8
    umaal  r9, r3, r0, lr
    umaal  r10, r3, r0, r12
    umaal  r5, r3, r0, r4
    ldr    r0, [r1, #60]
    umaal  r9, r11, r0, r8
    umaal  r10, r11, r0, lr
    umaal  r5, r11, r0, r12
    umaal  r3, r11, r0, r4
    ldr    r4, [sp, #52]                // [bw] reload
    adds   r4, r4, r7
    ldr    r0, [sp, #56]                // [bw] reload
    str    r4, [sp, #4]                 // [bw] spill
    adcs   r0, r0, r2
    ldr    r4, [sp, #60]                // [bw] reload
    str    r0, [sp, #8]                 // [bw] spill
    adcs   r4, r4, r6
    ldr    r0, [sp, #64]                // [bw] reload
    str    r4, [sp, #12]                // [bw] spill
    adcs   r0, r0, r9
    str    r0, [sp, #16]                // [bw] spill
    adcs   r7, r7, r10
    str    r7, [sp, #0]                 // [bw] spill
    adcs   r2, r2, r5
    str    r2, [sp, #68]                // [bw] spill
    adcs   r6, r6, r3
    str    r6, [sp, #72]                // [bw] spill
    adcs   r4, r9, r11
    str    r4, [sp, #76]                // [bw] spill
    adcs   r2, r10, #0
    adcs   r0, r5, #0
    adcs   r10, r3, #0
    adcs   r9, r11, #0
    ldr    r7, [r1, #32]
    ldr    r5, [r1, #48]
    ldr    r4, [r1, #36]
    ldr    r3, [r1, #52]
    str    r2, [sp, #80]                // [bw] spill
    subs   r5, r7, r5
    sbcs   r4, r4, r3
    ldr    r2, [r1, #40]
    ldr    r3, [r1, #56]
    str    r0, [sp, #84]                // [bw] spill
    sbcs   r2, r2, r3
    ldr    r3, [r1, #44]
    ldr    r0, [r1, #60]
    str    r10, [sp, #88]               // [bw] spill
    sbcs   r3, r3, r0
    sbc    r0, r3, r3
    eor    r5, r5, r0
    ldr    r10, [sp, #24]               // [bw] reload
    ldr    r1, [sp, #28]                // [bw] reload
    str    r9, [sp, #92]                // [bw] spill
    subs   r5, r5, r0
    eors   r4, r4, r0
    sbcs   r9, r4, r0
    eors   r2, r2, r0
    sbcs   r11, r2, r0
    eor    r4, r3, r0
    sbcs   r4, r4, r0
    vmov   r2, s12                      // [bw] reload
    subs   r2, r8, r2
    vmov   r3, s13                      // [bw] reload
    sbcs   r6, lr, r3
    sbcs   r10, r12, r10
    vmov   r3, s3                       // [bw] reload
    sbcs   r8, r3, r1
    sbc    r1, r8, r8
    eors   r2, r2, r1
    subs   r2, r2, r1
    eor    r12, r6, r1
    sbcs   r7, r12, r1
    eor    r10, r10, r1
    sbcs   r3, r10, r1
    eor    r10, r8, r1
    sbcs   lr, r10, r1
    umull  r6, r10, r5, r2
    vmov   s3, r6                       // [bw] spill
    mov    r12, #0
    umaal  r12, r10, r5, r7
    mov    r8, #0
    umaal  r8, r10, r5, r3
    movs   r6, #0
    umaal  r6, r10, r5, lr
    movs   r5, #0
    umaal  r12, r5, r9, r2
    umaal  r8, r5, r9, r7
    umaal  r6, r5, r9, r3
    umaal  r10, r5, r9, lr
    mov    r9, #0
    umaal  r8, r9, r11, r2
    umaal  r6, r9, r11, r7
    umaal  r10, r9, r11, r3
    umaal  r5, r9, r11, lr
    mov    r11, #0
    umaal  r6, r11, r4, r2
    umaal  r10, r11, r4, r7
    umaal  r5, r11, r4, r3
    ldr    r2, [sp, #4]                 // [bw] reload
    ldr    r7, [sp, #8]                 // [bw] reload
    ldr    r3, [sp, #12]                // [bw] reload
    umaal  r9, r11, r4, lr
    eors   r0, r0, r1
    cmp    r0, #1
    vmov   r4, s3                       // [bw] reload
    eor    r4, r4, r0
    adcs   r4, r2, r4
    eor    r1, r12, r0
    adcs   lr, r7, r1
    eor    r1, r8, r0
    eor    r8, r6, r0
    adcs   r3, r3, r1
    ldr    r12, [sp, #16]               // [bw] reload
    ldr    r1, [sp, #0]                 // [bw] reload
    ldr    r6, [sp, #68]                // [bw] reload
    ldr    r7, [sp, #72]                // [bw] reload
    ldr    r2, [sp, #76]                // [bw] reload
    adcs   r8, r12, r8
    eor    r10, r10, r0
    adcs   r1, r1, r10
    eors   r5, r5, r0
    adcs   r6, r6, r5
    eor    r5, r9, r0
    adcs   r7, r7, r5
    eor    r11, r11, r0
    adcs   r11, r2, r11
    ldr    r10, [sp, #80]               // [bw] reload
    ldr    r9, [sp, #84]                // [bw] reload
    ldr    r12, [sp, #88]               // [bw] reload
    ldr    r5, [sp, #92]                // [bw] reload
    ldr    r2, [sp, #52]                // [bw] reload
    adcs   r10, r10, r0
    adcs   r9, r9, r0
    adcs   r12, r12, r0
    adcs   r5, r5, r0
    vmov   r0, s15                      // [bw] reload
    adds   r0, r2, r0
    vmov   s15, r0                      // [bw] spill
    vmov   r0, s14                      // [bw] reload
    ldr    r2, [sp, #56]                // [bw] reload
    adcs   r0, r2, r0
    vmov   s14, r0                      // [bw] spill
    vmov   r0, s8                       // [bw] reload
    ldr    r2, [sp, #60]                // [bw] reload
    adcs   r0, r2, r0
    vmov   s8, r0                       // [bw] spill
    vmov   r0, s5                       // [bw] reload
    ldr    r2, [sp, #64]                // [bw] reload
    adcs   r0, r2, r0
    vmov   r2, s6                       // [bw] reload
    adcs   r2, r4, r2
    vmov   r4, s4                       // [bw] reload
    adcs   lr, lr, r4
    ldr    r4, [sp, #20]                // [bw] reload
    adcs   r4, r3, r4
    vmov   r3, s7                       // [bw] reload
    adcs   r3, r8, r3
    adcs   r8, r1, #0
    adcs   r1, r6, #0
    adcs   r6, r7, #0
    adcs   r7, r11, #0
    adcs   r11, r10, #0
    adcs   r9, r9, #0
    adcs   r12, r12, #0
    adcs   r5, r5, #0
    vmov   s7, r5                       // [bw] spill
    vmov   r10, s15                     // [bw] reload
    ldr    r5, [sp, #32]                // [bw] reload
    adds   r5, r10, r5
    vmov   s15, r5                      // [bw] spill
    vmov   r10, s14                     // [bw] reload
    ldr    r5, [sp, #36]                // [bw] reload
    adcs   r5, r10, r5
    vmov   s14, r5                      // [bw] spill
    vmov   r10, s8                      // [bw] reload
    ldr    r5, [sp, #40]                // [bw] reload
    adcs   r10, r10, r5
    ldr    r5, [sp, #44]                // [bw] reload
    adcs   r0, r0, r5
    ldr    r5, [sp, #48]                // [bw] reload
    adcs   r2, r2, r5
    vmov   r5, s9                       // [bw] reload
    adcs   lr, lr, r5
    vmov   r5, s11                      // [bw] reload
    adcs   r4, r4, r5
    vmov   r5, s10                      // [bw] reload
    adcs   r3, r3, r5
    adcs   r8, r8, #0
    adcs   r5, r1, #0
    adcs   r1, r6, #0
    adcs   r6, r7, #0
    adcs   r11, r11, #0
    adcs   r7, r9, #0
    vmov   s10, r7                      // [bw] spill
    adcs   r7, r12, #0
    vmov   s11, r7                      // [bw] spill
    vmov   r7, s7                       // [bw] reload
    adcs   r7, r7, #0
    vmov   s7, r7                       // [bw] spill
    vmov   r7, s1                       // [bw] reload
    vmov   r12, s15                     // [bw] reload

    // Add the upper half of t, and take off m if that overflows
    ldr    r9, [r7, #64]
    adds   r9, r12, r9
    vmov   s15, r9                      // [bw] spill
    vmov   r12, s14                     // [bw] reload
    ldr    r9, [r7, #68]
    adcs   r9, r12, r9
    ldr    r12, [r7, #72]
    adcs   r10, r10, r12
    ldr    r12, [r7, #76]
    adcs   r12, r0, r12
    ldr    r0, [r7, #80]
    adcs   r2, r2, r0
    ldr    r0, [r7, #84]
    adcs   lr, lr, r0
    ldr    r0, [r7, #88]
    adcs   r0, r4, r0
    ldr    r4, [r7, #92]
    adcs   r3, r3, r4
    ldr    r4, [r7, #96]
    adcs   r8, r8, r4
    ldr    r4, [r7, #100]
    adcs   r5, r5, r4
    ldr    r4, [r7, #104]
    adcs   r4, r1, r4
    ldr    r1, [r7, #108]
    adcs   r1, r6, r1
    vmov   s14, r1                      // [bw] spill
    ldr    r1, [r7, #112]
    adcs   r1, r11, r1
    ldr    r6, [r7, #116]
    ldr    r11, [r7, #120]
    ldr    r7, [r7, #124]
    vmov   s1, r1                       // [bw] spill
    vmov   r1, s10                      // [bw] reload
    adcs   r1, r1, r6
    vmov   s10, r1                      // [bw] spill
    vmov   r1, s11                      // [bw] reload
    adcs   r1, r1, r11
    vmov   s11, r1                      // [bw] spill
    vmov   r1, s7                       // [bw] reload
    adcs   r1, r1, r7
    vmov   s7, r1                       // [bw] spill
    vmov   r6, s2                       // [bw] reload
    sbc    r11, r1, r1
    ldr    r1, [r6, #0]
    bic    r7, r1, r11
    vmov   r1, s15                      // [bw] reload
    subs   r1, r1, r7
    ldr    r7, [r6, #4]
    bic    r7, r7, r11
    sbcs   r9, r9, r7
    vmov   r7, s0                       // [bw] reload
    str    r1, [r7, #0]
    ldr    r1, [r6, #8]
    str    r9, [r7, #4]
    bic    r1, r1, r11
    sbcs   r1, r10, r1
    ldr    r10, [r6, #12]
    str    r1, [r7, #8]
    bic    r1, r10, r11
    sbcs   r12, r12, r1
    ldr    r1, [r6, #16]
    str    r12, [r7, #12]
    bic    r1, r1, r11
    sbcs   r2, r2, r1
    ldr    r1, [r6, #20]
    str    r2, [r7, #16]
    bic    r12, r1, r11
    sbcs   r12, lr, r12
    ldr    r1, [r6, #24]
    str    r12, [r7, #20]
    bic    r1, r1, r11
    sbcs   r0, r0, r1
    ldr    r1, [r6, #28]
    str    r0, [r7, #24]
    bic    r0, r1, r11
    sbcs   r3, r3, r0
    ldr    r0, [r6, #32]
    str    r3, [r7, #28]
    bic    r0, r0, r11
    sbcs   r0, r8, r0
    ldr    r1, [r6, #36]
    str    r0, [r7, #32]
    bic    r0, r1, r11
    sbcs   r5, r5, r0
    ldr    r1, [r6, #40]
    str    r5, [r7, #36]
    bic    r0, r1, r11
    sbcs   r4, r4, r0
    ldr    r1, [r6, #44]
    str    r4, [r7, #40]
    bic    r1, r1, r11
    vmov   r0, s14                      // [bw] reload
    sbcs   r0, r0, r1
    ldr    r1, [r6, #48]
    str    r0, [r7, #44]
    bic    r1, r1, r11
    vmov   r0, s1                       // [bw] reload
    sbcs   r0, r0, r1
    ldr    r1, [r6, #52]
    str    r0, [r7, #48]
    bic    r1, r1, r11
    vmov   r0, s10                      // [bw] reload
    sbcs   r0, r0, r1
    ldr    r1, [r6, #56]
    str    r0, [r7, #52]
    bic    r0, r1, r11
    vmov   r4, s11                      // [bw] reload
    sbcs   r4, r4, r0
    ldr    r1, [r6, #60]
    str    r4, [r7, #56]
    bic    r1, r1, r11
    vmov   r0, s7                       // [bw] reload
    sbcs   r0, r0, r1
    str    r0, [r7, #60]
    add    sp, sp, #96
    pop    {r4-r11, pc}
    .size compact_reduction_m4, . - compact_reduction_m4
