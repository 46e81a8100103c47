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
    sub    sp, sp, #24
    mov    r9, r2
    mov.w  r1, r1

    // Lower half of the quotient q, by the lower half of m
    ldr    r4, [r9, #0]
    ldr    r7, [r9, #4]
    ldr    r11, [r9, #8]
    ldr    r8, [r9, #12]
    ldr    r10, [r1, #0]
    ldr    r5, [r1, #4]
    ldr    r6, [r1, #8]
    ldr    r2, [r1, #12]
    vmov   s0, r0                       // [bw] spill
    vmov   s1, s2, r1, r9               // [bw] spill
    mov    r12, r3
    vmov   s3, r12                      // [bw] spill
    mul    lr, r10, r12
    vmov   s4, lr                       // [bw] spill
    movs   r3, #0
    umaal  r10, r3, lr, r4
    umaal  r5, r3, lr, r7
    umaal  r6, r3, lr, r11
    umaal  r2, r3, lr, r8
    mul    r10, r5, r12
    vmov   s5, r10                      // [bw] spill
    movs   r0, #0
    umaal  r5, r0, r10, r4
    umaal  r6, r0, r10, r7
    umaal  r2, r0, r10, r11
    umaal  r3, r0, r10, r8
    mul    r10, r6, r12
    vmov   s6, r10                      // [bw] spill
    movs   r5, #0
    umaal  r6, r5, r10, r4
    umaal  r2, r5, r10, r7
    umaal  r3, r5, r10, r11
    umaal  r0, r5, r10, r8
    mul    r12, r2, r12
    vmov   s7, r12                      // [bw] spill
    mov    r6, #0
    umaal  r2, r6, r12, r4
    umaal  r3, r6, r12, r7
    umaal  r0, r6, r12, r11
    umaal  r5, r6, r12, r8
    vmov   r7, s5                       // [bw] reload
    ldr    r11, [r9, #16]
    ldr    r2, [r1, #16]
    ldr    r4, [r9, #20]
    ldr    r8, [r1, #20]
    umaal  r3, r2, r11, lr
    umaal  r0, r2, r11, r7
    umaal  r5, r2, r11, r10
    umaal  r6, r2, r11, r12
    umaal  r0, r8, r4, lr
    umaal  r5, r8, r4, r7
    umaal  r6, r8, r4, r10
    umaal  r2, r8, r4, r12
    ldr    r11, [r9, #24]
    ldr    r4, [r1, #24]
    umaal  r5, r4, r11, lr
    vmov   s8, r5                       // [bw] spill
    umaal  r6, r4, r11, r7
    umaal  r2, r4, r11, r10
    umaal  r8, r4, r11, r12
    ldr    r11, [r9, #28]
    ldr    r1, [r1, #28]
    ldr    r5, [r9, #0]
    umaal  r6, r1, r11, lr
    umaal  r2, r1, r11, r7
    umaal  r8, r1, r11, r10
    vmov   s9, r8                       // [bw] spill
    umaal  r4, r1, r11, r12
    vmov   s10, s11, r1, r4             // [bw] spill
    vmov   r10, s3                      // [bw] reload
    ldr    lr, [r9, #4]
    ldr    r12, [r9, #8]
    ldr    r8, [r9, #12]
    mul    r7, r3, r10
    movs   r4, #0
    umaal  r3, r4, r7, r5
    umaal  r0, r4, r7, lr
    vmov   r11, s8                      // [bw] reload
    umaal  r11, r4, r7, r12
    umaal  r6, r4, r7, r8
    mul    r3, r0, r10
    vmov   s8, r3                       // [bw] spill
    movs   r1, #0
    umaal  r0, r1, r3, r5
    umaal  r11, r1, r3, lr
    umaal  r6, r1, r3, r12
    umaal  r4, r1, r3, r8
    mul    r0, r11, r10
    vmov   s12, r0                      // [bw] spill
    mov    r3, #0
    umaal  r11, r3, r0, r5
    umaal  r6, r3, r0, lr
    umaal  r4, r3, r0, r12
    umaal  r1, r3, r0, r8
    mul    r11, r6, r10
    vmov   s13, r11                     // [bw] spill
    mov    r10, #0
    umaal  r6, r10, r11, r5
    umaal  r4, r10, r11, lr
    umaal  r1, r10, r11, r12
    umaal  r3, r10, r11, r8
    ldr    r5, [r9, #16]
    ldr    lr, [r9, #20]
    umaal  r4, r2, r5, r7
    vmov   r12, s8                      // [bw] reload
    umaal  r1, r2, r5, r12
    umaal  r3, r2, r5, r0
    umaal  r10, r2, r5, r11
    vmov   r8, s9                       // [bw] reload
    umaal  r1, r8, lr, r7
    umaal  r3, r8, lr, r12
    umaal  r10, r8, lr, r0
    umaal  r2, r8, lr, r11
    vmov   r5, s11                      // [bw] reload
    ldr    r6, [r9, #24]
    ldr    lr, [r9, #28]
    umaal  r3, r5, r6, r7
    umaal  r10, r5, r6, r12
    umaal  r2, r5, r6, r0
    umaal  r8, r5, r6, r11
    vmov   r6, s10                      // [bw] reload
    umaal  r10, r6, lr, r7
    umaal  r2, r6, lr, r12
    umaal  r8, r6, lr, r0
    vmov   s9, r8                       // [bw] spill
    umaal  r5, r6, lr, r11
    vmov   s10, s11, r6, r5             // [bw] spill
    vmov   r0, s1                       // [bw] reload
    vmov   r11, s4                      // [bw] reload

    // That half times the upper half of m
    ldr    r6, [r9, #32]
    ldr    lr, [r0, #32]
    umaal  r4, lr, r6, r11
    vmov   s4, r4                       // [bw] spill
    vmov   r5, s5                       // [bw] reload
    umaal  r1, lr, r6, r5
    vmov   r12, s6                      // [bw] reload
    umaal  r3, lr, r6, r12
    vmov   r8, s7                       // [bw] reload
    umaal  r10, lr, r6, r8
    ldr    r6, [r9, #36]
    ldr    r4, [r0, #36]
    umaal  r1, r4, r6, r11
    vmov   s7, r1                       // [bw] spill
    umaal  r3, r4, r6, r5
    umaal  r10, r4, r6, r12
    umaal  lr, r4, r6, r8
    ldr    r6, [r9, #40]
    ldr    r1, [r0, #40]
    umaal  r3, r1, r6, r11
    vmov   s6, r3                       // [bw] spill
    umaal  r10, r1, r6, r5
    umaal  lr, r1, r6, r12
    umaal  r4, r1, r6, r8
    ldr    r6, [r9, #44]
    ldr    r3, [r0, #44]
    umaal  r10, r3, r6, r11
    vmov   s5, r10                      // [bw] spill
    umaal  lr, r3, r6, r5
    umaal  r4, r3, r6, r12
    umaal  r1, r3, r6, r8
    ldr    r10, [r9, #48]
    ldr    r6, [r0, #48]
    umaal  lr, r6, r10, r11
    vmov   s14, lr                      // [bw] spill
    umaal  r4, r6, r10, r5
    umaal  r1, r6, r10, r12
    umaal  r3, r6, r10, r8
    ldr    lr, [r9, #52]
    ldr    r10, [r0, #52]
    umaal  r4, r10, lr, r11
    vmov   s15, r4                      // [bw] spill
    umaal  r1, r10, lr, r5
    umaal  r3, r10, lr, r12
    umaal  r6, r10, lr, r8
    ldr    r4, [r9, #56]
    ldr    lr, [r0, #56]
    umaal  r1, lr, r4, r11
    umaal  r3, lr, r4, r5
    umaal  r6, lr, r4, r12
    umaal  r10, lr, r4, r8
    ldr    r4, [r9, #60]
    ldr    r0, [r0, #60]
    str    r1, [sp, #0]                 // [bw] spill
    umaal  r3, r0, r4, r11
    umaal  r6, r0, r4, r5
    umaal  r10, r0, r4, r12
    umaal  lr, r0, r4, r8
    str.w  r0, [sp, #4]                 // [bw] spill
    vmov   r0, s14                      // [bw] reload
    ldr    r11, [r9, #32]
    str    lr, [sp, #8]                 // [bw] spill
    umaal  r2, r0, r11, r7
    vmov   r12, s9                      // [bw] reload
    ldr    r1, [r9, #36]
    str    r2, [sp, #12]                // [bw] spill
    vmov   r8, s8                       // [bw] reload
    umaal  r12, r0, r11, r8
    vmov   r2, r4, s11, s12             // [bw] reload
    umaal  r2, r0, r11, r4
    vmov   r5, s10                      // [bw] reload
    vmov   lr, s13                      // [bw] reload
    umaal  r5, r0, r11, lr
    vmov   r11, s15                     // [bw] reload
    umaal  r12, r11, r1, r7
    vmov   s9, r12                      // [bw] spill
    umaal  r2, r11, r1, r8
    umaal  r5, r11, r1, r4
    umaal  r0, r11, r1, lr
    ldr    r12, [r9, #40]
    ldr    r1, [sp, #0]                 // [bw] reload
    umaal  r2, r1, r12, r7
    vmov   s11, r2                      // [bw] spill
    umaal  r5, r1, r12, r8
    umaal  r0, r1, r12, r4
    umaal  r11, r1, r12, lr
    ldr    r2, [r9, #44]
    ldr    r12, [r9, #48]
    umaal  r5, r3, r2, r7
    vmov   s10, r5                      // [bw] spill
    umaal  r0, r3, r2, r8
    umaal  r11, r3, r2, r4
    umaal  r1, r3, r2, lr
    umaal  r0, r6, r12, r7
    vmov   s14, r0                      // [bw] spill
    umaal  r11, r6, r12, r8
    umaal  r1, r6, r12, r4
    umaal  r3, r6, r12, lr
    ldr    r12, [r9, #52]
    umaal  r11, r10, r12, r7
    vmov   s15, r11                     // [bw] spill
    umaal  r1, r10, r12, r8
    umaal  r3, r10, r12, r4
    umaal  r6, r10, r12, lr
    ldr    r5, [r9, #56]
    ldr    r0, [sp, #8]                 // [bw] reload
    umaal  r1, r0, r5, r7
    umaal  r3, r0, r5, r8
    umaal  r6, r0, r5, r4
    umaal  r10, r0, r5, lr
    ldr    r5, [r9, #60]
    ldr    r2, [sp, #4]                 // [bw] reload
    str    r1, [sp, #0]                 // [bw] spill
    umaal  r3, r2, r5, r7
    vmov   s13, r3                      // [bw] spill
    umaal  r6, r2, r5, r8
    vmov   s12, r6                      // [bw] spill
    umaal  r10, r2, r5, r4
    umaal  r0, r2, r5, lr

    // Upper half of the quotient q, by the lower half of m
    ldr    lr, [r9, #0]
    str    r2, [sp, #4]                 // [bw] spill
    vmov   s8, r10                      // [bw] spill
    vmov   r3, s4                       // [bw] reload
    ldr    r4, [r9, #4]
    ldr    r8, [r9, #8]
    ldr    r12, [r9, #12]
    str    r0, [sp, #8]                 // [bw] spill
    vmov   r1, s3                       // [bw] reload
    mul    r10, r3, r1
    vmov   s4, r10                      // [bw] spill
    movs   r0, #0
    umaal  r3, r0, r10, lr
    vmov   r2, s7                       // [bw] reload
    umaal  r2, r0, r10, r4
    vmov   r3, s6                       // [bw] reload
    umaal  r3, r0, r10, r8
    vmov   r7, s5                       // [bw] reload
    umaal  r7, r0, r10, r12
    mul    r6, r2, r1
    vmov   s5, r6                       // [bw] spill
    mov    r11, #0
    umaal  r2, r11, r6, lr
    umaal  r3, r11, r6, r4
    umaal  r7, r11, r6, r8
    umaal  r0, r11, r6, r12
    mul    r2, r3, r1
    vmov   s6, r2                       // [bw] spill
    movs   r5, #0
    umaal  r3, r5, r2, lr
    umaal  r7, r5, r2, r4
    umaal  r0, r5, r2, r8
    umaal  r11, r5, r2, r12
    muls   r1, r7, r1
    vmov   s7, r1                       // [bw] spill
    mov    r3, #0
    umaal  r7, r3, r1, lr
    umaal  r0, r3, r1, r4
    umaal  r11, r3, r1, r8
    umaal  r5, r3, r1, r12
    ldr    r4, [r9, #16]
    ldr    r12, [sp, #12]               // [bw] reload
    ldr    r7, [r9, #20]
    umaal  r0, r12, r4, r10
    umaal  r11, r12, r4, r6
    umaal  r5, r12, r4, r2
    umaal  r3, r12, r4, r1
    vmov   r4, s9                       // [bw] reload
    umaal  r11, r4, r7, r10
    umaal  r5, r4, r7, r6
    umaal  r3, r4, r7, r2
    umaal  r12, r4, r7, r1
    vmov   lr, s11                      // [bw] reload
    ldr    r8, [r9, #24]
    ldr    r7, [r9, #28]
    umaal  r5, lr, r8, r10
    umaal  r3, lr, r8, r6
    umaal  r12, lr, r8, r2
    umaal  r4, lr, r8, r1
    vmov   r8, s10                      // [bw] reload
    umaal  r3, r8, r7, r10
    umaal  r12, r8, r7, r6
    umaal  r4, r8, r7, r2
    vmov   s9, r4                       // [bw] spill
    umaal  lr, r8, r7, r1
    vmov   s10, s11, r8, lr             // [bw] spill
    vmov   r1, s3                       // [bw] reload
    ldr    lr, [r9, #0]
    ldr    r4, [r9, #4]
    ldr    r10, [r9, #8]
    ldr    r6, [r9, #12]
    mul    r7, r0, r1
    movs   r2, #0
    umaal  r0, r2, r7, lr
    umaal  r11, r2, r7, r4
    umaal  r5, r2, r7, r10
    umaal  r3, r2, r7, r6
    mul    r8, r11, r1
    vmov   s3, r8                       // [bw] spill
    movs   r0, #0
    umaal  r11, r0, r8, lr
    umaal  r5, r0, r8, r4
    umaal  r3, r0, r8, r10
    umaal  r2, r0, r8, r6
    mul    r11, r5, r1
    mov    r8, #0
    umaal  r5, r8, r11, lr
    umaal  r3, r8, r11, r4
    umaal  r2, r8, r11, r10
    umaal  r0, r8, r11, r6
    muls   r1, r3, r1
    movs   r5, #0
    umaal  r3, r5, r1, lr
    ldr    lr, [r9, #16]
    str    r11, [sp, #16]               // [bw] spill
    umaal  r2, r5, r1, r4
    umaal  r0, r5, r1, r10
    umaal  r8, r5, r1, r6
    umaal  r2, r12, lr, r7
    vmov   r10, s3                      // [bw] reload
    umaal  r0, r12, lr, r10
    umaal  r8, r12, lr, r11
    umaal  r5, r12, lr, r1
    vmov   r3, s9                       // [bw] reload
    ldr    lr, [r9, #20]
    ldr    r4, [r9, #24]
    ldr    r6, [r9, #28]
    str    r1, [sp, #20]                // [bw] spill
    umaal  r0, r3, lr, r7
    umaal  r8, r3, lr, r10
    umaal  r5, r3, lr, r11
    umaal  r12, r3, lr, r1
    vmov   lr, s11                      // [bw] reload
    umaal  r8, lr, r4, r7
    umaal  r5, lr, r4, r10
    umaal  r12, lr, r4, r11
    umaal  r3, lr, r4, r1
    vmov   r4, s10                      // [bw] reload
    umaal  r5, r4, r6, r7
    umaal  r12, r4, r6, r10
    umaal  r3, r4, r6, r11
    vmov   s9, r3                       // [bw] spill
    umaal  lr, r4, r6, r1
    vmov   s10, s11, r4, lr             // [bw] spill
    vmov   lr, s14                      // [bw] reload
    vmov   r4, s4                       // [bw] reload

    // That half times the upper half of m
    ldr    r3, [r9, #32]
    ldr    r1, [r9, #36]
    umaal  r2, lr, r3, r4
    vmov   s4, r2                       // [bw] spill
    vmov   r2, s5                       // [bw] reload
    umaal  r0, lr, r3, r2
    vmov   r11, s6                      // [bw] reload
    umaal  r8, lr, r3, r11
    vmov   r10, s7                      // [bw] reload
    umaal  r5, lr, r3, r10
    vmov   r3, s15                      // [bw] reload
    umaal  r0, r3, r1, r4
    vmov   s7, r0                       // [bw] spill
    umaal  r8, r3, r1, r2
    umaal  r5, r3, r1, r11
    umaal  lr, r3, r1, r10
    ldr    r6, [r9, #40]
    ldr    r1, [sp, #0]                 // [bw] reload
    ldr    r0, [r9, #44]
    umaal  r8, r1, r6, r4
    vmov   s6, r8                       // [bw] spill
    umaal  r5, r1, r6, r2
    umaal  lr, r1, r6, r11
    umaal  r3, r1, r6, r10
    vmov   r6, s13                      // [bw] reload
    umaal  r5, r6, r0, r4
    vmov   s13, r5                      // [bw] spill
    umaal  lr, r6, r0, r2
    umaal  r3, r6, r0, r11
    umaal  r1, r6, r0, r10
    vmov   r5, s12                      // [bw] reload
    ldr    r8, [r9, #48]
    ldr    r0, [r9, #52]
    umaal  lr, r5, r8, r4
    umaal  r3, r5, r8, r2
    umaal  r1, r5, r8, r11
    umaal  r6, r5, r8, r10
    vmov   r8, s8                       // [bw] reload
    umaal  r3, r8, r0, r4
    vmov   s15, r3                      // [bw] spill
    umaal  r1, r8, r0, r2
    umaal  r6, r8, r0, r11
    umaal  r5, r8, r0, r10
    ldr    r3, [r9, #56]
    ldr    r0, [sp, #8]                 // [bw] reload
    umaal  r1, r0, r3, r4
    str    r1, [sp, #0]                 // [bw] spill
    umaal  r6, r0, r3, r2
    umaal  r5, r0, r3, r11
    umaal  r8, r0, r3, r10
    ldr    r1, [r9, #60]
    ldr    r3, [sp, #4]                 // [bw] reload
    umaal  r6, r3, r1, r4
    umaal  r5, r3, r1, r2
    umaal  r8, r3, r1, r11
    umaal  r0, r3, r1, r10
    str    r3, [sp, #4]                 // [bw] spill
    vmov   r1, s9                       // [bw] reload
    ldr    r10, [r9, #32]
    str    r0, [sp, #8]                 // [bw] spill
    umaal  r12, lr, r10, r7
    vmov   r2, s3                       // [bw] reload
    umaal  r1, lr, r10, r2
    ldr    r3, [sp, #16]                // [bw] reload
    ldr.w  r4, [sp, #20]                // [bw] reload
    ldr    r11, [r9, #36]
    str    r12, [sp, #12]               // [bw] spill
    vmov   r12, s11                     // [bw] reload
    umaal  r12, lr, r10, r3
    vmov   r0, s10                      // [bw] reload
    umaal  r0, lr, r10, r4
    vmov   r10, s15                     // [bw] reload
    umaal  r1, r10, r11, r7
    vmov   s9, r1                       // [bw] spill
    umaal  r12, r10, r11, r2
    umaal  r0, r10, r11, r3
    umaal  lr, r10, r11, r4
    ldr    r1, [r9, #40]
    ldr    r11, [sp, #0]                // [bw] reload
    umaal  r12, r11, r1, r7
    umaal  r0, r11, r1, r2
    umaal  lr, r11, r1, r3
    umaal  r10, r11, r1, r4
    ldr    r1, [r9, #44]
    umaal  r0, r6, r1, r7
    umaal  lr, r6, r1, r2
    umaal  r10, r6, r1, r3
    umaal  r11, r6, r1, r4
    ldr    r1, [r9, #48]
    umaal  lr, r5, r1, r7
    umaal  r10, r5, r1, r2
    umaal  r11, r5, r1, r3
    umaal  r6, r5, r1, r4
    ldr    r1, [r9, #52]
    umaal  r10, r8, r1, r7
    vmov   s15, r10                     // [bw] spill
    umaal  r11, r8, r1, r2
    umaal  r6, r8, r1, r3
    umaal  r5, r8, r1, r4
    ldr    r1, [r9, #56]
    ldr    r10, [sp, #8]                // [bw] reload
    umaal  r11, r10, r1, r7
    umaal  r6, r10, r1, r2
    umaal  r5, r10, r1, r3
    umaal  r8, r10, r1, r4
    ldr    r1, [r9, #60]
    ldr    r9, [sp, #4]                 // [bw] reload
    umaal  r6, r9, r1, r7
    umaal  r5, r9, r1, r2
    umaal  r8, r9, r1, r3
    umaal  r10, r9, r1, r4
    vmov   r1, s1                       // [bw] reload
    vmov   r3, s4                       // [bw] reload

    // Add the upper half of t, and take off m if that overflows
    ldr    r4, [r1, #64]
    ldr    r7, [r1, #68]
    ldr    r2, [r1, #72]
    adds   r3, r3, r4
    vmov   r4, s7                       // [bw] reload
    adcs   r4, r4, r7
    vmov   r7, s6                       // [bw] reload
    adcs   r7, r7, r2
    vmov   s6, r7                       // [bw] spill
    vmov   r7, s13                      // [bw] reload
    ldr    r2, [r1, #76]
    adcs   r7, r7, r2
    vmov   s13, r7                      // [bw] spill
    ldr    r7, [r1, #80]
    ldr    r2, [sp, #12]                // [bw] reload
    adcs   r7, r2, r7
    vmov   s7, r7                       // [bw] spill
    vmov   r7, s9                       // [bw] reload
    ldr    r2, [r1, #84]
    adcs   r7, r7, r2
    ldr    r2, [r1, #88]
    adcs   r12, r12, r2
    ldr    r2, [r1, #92]
    adcs   r2, r0, r2
    ldr    r0, [r1, #96]
    adcs   lr, lr, r0
    vmov   s9, lr                       // [bw] spill
    vmov   lr, s15                      // [bw] reload
    ldr    r0, [r1, #100]
    adcs   lr, lr, r0
    ldr    r0, [r1, #104]
    adcs   r11, r11, r0
    ldr    r0, [r1, #108]
    adcs   r0, r6, r0
    ldr    r6, [r1, #112]
    adcs   r5, r5, r6
    ldr    r6, [r1, #116]
    adcs   r8, r8, r6
    ldr    r6, [r1, #120]
    ldr    r1, [r1, #124]
    adcs   r10, r10, r6
    adcs   r9, r9, r1
    vmov   s15, r9                      // [bw] spill
    vmov   r1, s2                       // [bw] reload
    sbc    r9, r9, r9
    ldr    r6, [r1, #0]
    bic    r6, r6, r9
    subs   r3, r3, r6
    ldr    r6, [r1, #4]
    bic    r6, r6, r9
    sbcs   r4, r4, r6
    vmov   r6, s0                       // [bw] reload
    str    r3, [r6, #0]
    ldr    r3, [r1, #8]
    str    r4, [r6, #4]
    bic    r3, r3, r9
    vmov   r4, s6                       // [bw] reload
    sbcs   r4, r4, r3
    ldr    r3, [r1, #12]
    str    r4, [r6, #8]
    bic    r3, r3, r9
    vmov   r4, s13                      // [bw] reload
    sbcs   r4, r4, r3
    ldr    r3, [r1, #16]
    str    r4, [r6, #12]
    bic    r3, r3, r9
    vmov   r4, s7                       // [bw] reload
    sbcs   r4, r4, r3
    ldr    r3, [r1, #20]
    str    r4, [r6, #16]
    bic    r3, r3, r9
    sbcs   r7, r7, r3
    ldr    r3, [r1, #24]
    str    r7, [r6, #20]
    bic    r7, r3, r9
    sbcs   r7, r12, r7
    ldr    r3, [r1, #28]
    str    r7, [r6, #24]
    bic    r3, r3, r9
    sbcs   r2, r2, r3
    ldr    r7, [r1, #32]
    str    r2, [r6, #28]
    bic    r2, r7, r9
    vmov   r7, s9                       // [bw] reload
    sbcs   r7, r7, r2
    ldr    r3, [r1, #36]
    str    r7, [r6, #32]
    bic    r3, r3, r9
    sbcs   r2, lr, r3
    ldr    r3, [r1, #40]
    str    r2, [r6, #36]
    bic    r7, r3, r9
    sbcs   r2, r11, r7
    ldr    r3, [r1, #44]
    str    r2, [r6, #40]
    bic    r2, r3, r9
    sbcs   r0, r0, r2
    ldr    r2, [r1, #48]
    str    r0, [r6, #44]
    bic    r0, r2, r9
    sbcs   r5, r5, r0
    ldr    r0, [r1, #52]
    str    r5, [r6, #48]
    bic    r12, r0, r9
    sbcs   r12, r8, r12
    ldr    r0, [r1, #56]
    str    r12, [r6, #52]
    bic    r12, r0, r9
    sbcs   r12, r10, r12
    ldr.w  r0, [r1, #60]
    str    r12, [r6, #56]
    bic    r0, r0, r9
    vmov   lr, s15                      // [bw] reload
    sbcs   r0, lr, r0
    str    r0, [r6, #60]
    add    sp, sp, #24
    pop    {r4-r11, pc}
    .size compact_reduction_m4, . - compact_reduction_m4
