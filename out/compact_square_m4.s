// c = a * a for a number of 512 bits. Words are in little-endian order.
// c and a must not overlap. Needs the FP unit, whose registers hold spills.
//
// void compact_square_m4(uint32_t c[32], const uint32_t a[16]);

    .syntax unified
    .thumb
    .section .text.compact_square_m4, "ax", %progbits

// beatwise: alias=none returns=void spill=fp
    .global compact_square_m4
    .type compact_square_m4, %function
    .p2align 2
compact_square_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #16

    // Words 0 to 0 of a
    ldr    r2, [r1, #0]
    umull  r3, r11, r2, r2
    adds   r5, r2, r2
    vmov   s0, r5                       // [bw] spill

    // Words 1 to 5 of a
    ldr    r6, [r1, #4]
    str    r3, [r0, #0]
    and    r8, r6, r2, asr #31
    movs   r3, #0
    umaal  r3, r11, r5, r6
    ldr    r7, [r1, #8]
    ldr    r2, [r1, #12]
    str    r3, [r0, #4]
    movs   r3, #0
    umaal  r3, r11, r5, r7
    umaal  r3, r8, r6, r6
    mov    r9, #0
    umaal  r9, r11, r5, r2
    ldr    r10, [r1, #16]
    ldr    r4, [r1, #20]
    str    r3, [r0, #8]
    mov    r12, #0
    umaal  r12, r11, r5, r10
    movs   r3, #0
    umaal  r3, r11, r5, r4
    adcs   lr, r6, r6
    vmov   s1, lr                       // [bw] spill
    umaal  r9, r8, lr, r7
    umaal  r12, r8, lr, r2
    umaal  r3, r8, lr, r10
    umaal  r11, r8, lr, r4
    str    r9, [r0, #12]
    and    r6, r7, r6, asr #31
    umaal  r12, r6, r7, r7
    str    r12, [r0, #16]
    adcs   r12, r7, r7
    vmov   s2, r12                      // [bw] spill
    umaal  r3, r6, r12, r2
    umaal  r11, r6, r12, r10
    umaal  r8, r6, r12, r4
    str    r3, [r0, #20]
    and    r7, r2, r7, asr #31
    umaal  r11, r7, r2, r2
    adcs   r9, r2, r2
    vmov   s3, r9                       // [bw] spill
    umaal  r8, r7, r9, r10
    umaal  r6, r7, r9, r4
    and    r2, r10, r2, asr #31
    umaal  r6, r2, r10, r10
    adcs   r3, r10, r10
    vmov   s4, r3                       // [bw] spill
    umaal  r7, r2, r3, r4
    and    r10, r4, r10, asr #31
    umaal  r2, r10, r4, r4
    vmov   s5, s6, r10, r2              // [bw] spill
    adcs   r2, r4, r4
    vmov   s7, r2                       // [bw] spill

    // Words 6 to 10 of a
    ldr    r3, [r1, #24]
    and    r2, r3, r4, asr #31
    vmov   s8, r2                       // [bw] spill
    movs   r2, #0
    umaal  r2, r11, r5, r3
    ldr    r4, [r1, #28]
    str    r2, [r0, #24]
    movs   r2, #0
    umaal  r2, r11, r5, r4
    umaal  r2, r8, lr, r3
    ldr    r10, [r1, #32]
    str    r2, [r0, #28]
    movs   r2, #0
    umaal  r2, r11, r5, r10
    umaal  r2, r8, lr, r4
    umaal  r2, r6, r12, r3
    ldr    r3, [r1, #36]
    str    r2, [r0, #32]
    mov    r2, #0
    umaal  r2, r11, r5, r3
    umaal  r2, r8, lr, r10
    umaal  r2, r6, r12, r4
    ldr    r4, [r1, #24]                // [bw] reload
    umaal  r2, r7, r9, r4
    ldr    r4, [r1, #40]
    str    r2, [r0, #36]
    movs   r2, #0
    umaal  r2, r11, r5, r4
    umaal  r2, r8, lr, r3
    umaal  r11, r8, lr, r4
    umaal  r2, r6, r12, r10
    umaal  r11, r6, r12, r3
    umaal  r8, r6, r12, r4
    vmov   r12, s6                      // [bw] reload
    ldr    r5, [r1, #28]                // [bw] reload
    ldr    lr, [r1, #24]                // [bw] reload
    umaal  r2, r7, r9, r5
    umaal  r11, r7, r9, r10
    umaal  r8, r7, r9, r3
    umaal  r6, r7, r9, r4
    vmov   r9, s4                       // [bw] reload
    umaal  r2, r12, r9, lr
    umaal  r11, r12, r9, r5
    umaal  r8, r12, r9, r10
    umaal  r6, r12, r9, r3
    umaal  r7, r12, r9, r4
    str    r2, [r0, #40]
    vmov   r9, s5                       // [bw] reload
    vmov   r2, s7                       // [bw] reload
    umaal  r11, r9, r2, lr
    umaal  r8, r9, r2, r5
    umaal  r6, r9, r2, r10
    umaal  r7, r9, r2, r3
    umaal  r12, r9, r2, r4
    vmov   r2, s8                       // [bw] reload
    umaal  r8, r2, lr, lr
    vmov   s9, r8                       // [bw] spill
    adcs   r8, lr, lr
    vmov   s10, r8                      // [bw] spill
    umaal  r6, r2, r8, r5
    umaal  r7, r2, r8, r10
    umaal  r12, r2, r8, r3
    umaal  r9, r2, r8, r4
    and    r8, r5, lr, asr #31
    umaal  r7, r8, r5, r5
    adcs   lr, r5, r5
    vmov   s11, lr                      // [bw] spill
    umaal  r12, r8, lr, r10
    vmov   s6, r12                      // [bw] spill
    umaal  r9, r8, lr, r3
    umaal  r2, r8, lr, r4
    and    r12, r10, r5, asr #31
    umaal  r9, r12, r10, r10
    vmov   s5, r9                       // [bw] spill
    adcs   r5, r10, r10
    vmov   s12, r5                      // [bw] spill
    umaal  r2, r12, r5, r3
    vmov   s8, r2                       // [bw] spill
    umaal  r8, r12, r5, r4
    and    r5, r3, r10, asr #31
    umaal  r8, r5, r3, r3
    vmov   s13, r8                      // [bw] spill
    adcs   r8, r3, r3
    vmov   s14, r8                      // [bw] spill
    umaal  r12, r5, r8, r4
    vmov   s15, r12                     // [bw] spill
    and    r2, r4, r3, asr #31
    umaal  r5, r2, r4, r4
    str    r2, [sp, #0]                 // [bw] spill
    str    r5, [sp, #4]                 // [bw] spill
    adcs   r2, r4, r4

    // Words 11 to 15 of a
    ldr    r9, [r1, #44]
    str    r2, [sp, #8]                 // [bw] spill
    and    r2, r9, r4, asr #31
    str    r2, [sp, #12]                // [bw] spill
    movs   r2, #0
    vmov   r5, s0                       // [bw] reload
    umaal  r2, r11, r5, r9
    ldr    r8, [r1, #48]
    str    r2, [r0, #44]
    movs   r2, #0
    umaal  r2, r11, r5, r8
    vmov   r3, s9                       // [bw] reload
    vmov   r10, s1                      // [bw] reload
    umaal  r2, r3, r10, r9
    ldr    r4, [r1, #52]
    str    r2, [r0, #48]
    movs   r2, #0
    umaal  r2, r11, r5, r4
    umaal  r2, r3, r10, r8
    vmov   r12, s2                      // [bw] reload
    umaal  r2, r6, r12, r9
    ldr    lr, [r1, #56]
    str    r2, [r0, #52]
    mov    r2, #0
    umaal  r2, r11, r5, lr
    umaal  r2, r3, r10, r4
    umaal  r2, r6, r12, r8
    vmov   r12, s3                      // [bw] reload
    umaal  r2, r7, r12, r9
    ldr    r1, [r1, #60]
    str    r2, [r0, #56]
    movs   r2, #0
    umaal  r2, r11, r5, r1
    umaal  r2, r3, r10, lr
    umaal  r11, r3, r10, r1
    vmov   r5, s2                       // [bw] reload
    umaal  r2, r6, r5, r4
    umaal  r11, r6, r5, lr
    umaal  r3, r6, r5, r1
    umaal  r2, r7, r12, r8
    umaal  r11, r7, r12, r4
    umaal  r3, r7, r12, lr
    umaal  r6, r7, r12, r1
    vmov   r5, s6                       // [bw] reload
    vmov   r10, s4                      // [bw] reload
    umaal  r2, r5, r10, r9
    umaal  r11, r5, r10, r8
    umaal  r3, r5, r10, r4
    umaal  r6, r5, r10, lr
    umaal  r7, r5, r10, r1
    str    r2, [r0, #60]
    vmov   r2, s5                       // [bw] reload
    vmov   r10, s7                      // [bw] reload
    umaal  r11, r2, r10, r9
    umaal  r3, r2, r10, r8
    umaal  r6, r2, r10, r4
    umaal  r7, r2, r10, lr
    umaal  r5, r2, r10, r1
    str    r11, [r0, #64]
    vmov   r11, s8                      // [bw] reload
    vmov   r10, s10                     // [bw] reload
    umaal  r3, r11, r10, r9
    umaal  r6, r11, r10, r8
    umaal  r7, r11, r10, r4
    umaal  r5, r11, r10, lr
    umaal  r2, r11, r10, r1
    str    r3, [r0, #68]
    vmov   r3, s13                      // [bw] reload
    vmov   r10, s11                     // [bw] reload
    umaal  r6, r3, r10, r9
    umaal  r7, r3, r10, r8
    umaal  r5, r3, r10, r4
    umaal  r2, r3, r10, lr
    umaal  r11, r3, r10, r1
    str    r6, [r0, #72]
    vmov   r6, s15                      // [bw] reload
    vmov   r10, s12                     // [bw] reload
    umaal  r7, r6, r10, r9
    umaal  r5, r6, r10, r8
    umaal  r2, r6, r10, r4
    umaal  r11, r6, r10, lr
    umaal  r3, r6, r10, r1
    vmov   r10, s14                     // [bw] reload
    ldr    r12, [sp, #4]                // [bw] reload
    str    r7, [r0, #76]
    umaal  r5, r12, r10, r9
    umaal  r2, r12, r10, r8
    umaal  r11, r12, r10, r4
    umaal  r3, r12, r10, lr
    umaal  r6, r12, r10, r1
    ldr    r7, [sp, #0]                 // [bw] reload
    ldr    r10, [sp, #8]                // [bw] reload
    str    r5, [r0, #80]
    umaal  r2, r7, r10, r9
    umaal  r11, r7, r10, r8
    umaal  r3, r7, r10, r4
    umaal  r6, r7, r10, lr
    umaal  r12, r7, r10, r1
    ldr    r5, [sp, #12]                // [bw] reload
    str    r2, [r0, #84]
    umaal  r11, r5, r9, r9
    str    r11, [r0, #88]
    adcs   r2, r9, r9
    umaal  r3, r5, r2, r8
    umaal  r6, r5, r2, r4
    umaal  r12, r5, r2, lr
    umaal  r7, r5, r2, r1
    str    r3, [r0, #92]
    and    r2, r8, r9, asr #31
    umaal  r6, r2, r8, r8
    str    r6, [r0, #96]
    adcs   r3, r8, r8
    umaal  r12, r2, r3, r4
    umaal  r7, r2, r3, lr
    umaal  r5, r2, r3, r1
    str    r12, [r0, #100]
    and    r3, r4, r8, asr #31
    umaal  r7, r3, r4, r4
    str    r7, [r0, #104]
    adcs   r11, r4, r4
    umaal  r5, r3, r11, lr
    umaal  r2, r3, r11, r1
    str    r5, [r0, #108]
    and    r4, lr, r4, asr #31
    umaal  r2, r4, lr, lr
    str    r2, [r0, #112]
    adcs   r2, lr, lr
    umaal  r3, r4, r2, r1
    str    r3, [r0, #116]
    and    r2, r1, lr, asr #31
    umaal  r4, r2, r1, r1
    str    r4, [r0, #120]
    str    r2, [r0, #124]
    add    sp, sp, #16
    pop    {r4-r11, pc}
    .size compact_square_m4, . - compact_square_m4
