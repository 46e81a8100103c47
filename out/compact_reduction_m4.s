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
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #96
    vmov s0, r0
    mov r11, r1
    ldr r8, [r2, #8]
    ldr lr, [r2, #12]
    ldr r12, [r2, #0]
    ldr r7, [r11, #0]
    ldr r6, [r11, #4]
    ldr r10, [r11, #8]
    ldr r9, [r2, #4]
    ldr r4, [r11, #12]
    vmov s1, r11
    mov.w r5, r3
    vmov s2, r2
    vmov s3, r5
    mov r0, #0
    mov r1, #0
    mul r3, r7, r5
    umaal r7, r0, r3, r12
    vmov s4, r3
    umaal r6, r0, r3, r9
    umaal r10, r0, r3, r8
    umaal r4, r0, r3, lr
    mul r7, r6, r5
    umaal r6, r1, r7, r12
    vmov s5, r7
    umaal r10, r1, r7, r9
    mov r6, #0
    umaal r4, r1, r7, r8
    umaal r0, r1, r7, lr
    mul r7, r10, r5
    vmov s6, r7
    umaal r10, r6, r7, r12
    umaal r4, r6, r7, r9
    mul r5, r4, r5
    vmov s7, r5
    umaal r0, r6, r7, r8
    umaal r1, r6, r7, lr
    mov r10, #0
    umaal r4, r10, r5, r12
    vmov r4, s5
    umaal r0, r10, r5, r9
    umaal r1, r10, r5, r8
    umaal r6, r10, r5, lr
    ldr lr, [r11, #20]
    ldr r9, [r11, #16]
    ldr r12, [r2, #24]
    ldr r8, [r2, #16]
    umaal r0, r9, r8, r3
    umaal r1, r9, r8, r4
    umaal r6, r9, r8, r7
    umaal r10, r9, r8, r5
    ldr r8, [r2, #20]
    umaal r1, lr, r8, r3
    umaal r6, lr, r8, r4
    umaal r10, lr, r8, r7
    umaal r9, lr, r8, r5
    ldr r8, [r11, #24]
    umaal r6, r8, r12, r3
    umaal r10, r8, r12, r4
    vmov s8, r6
    umaal r9, r8, r12, r7
    umaal lr, r8, r12, r5
    ldr r11, [r11, #28]
    ldr.w r6, [r2, #28]
    umaal r10, r11, r6, r3
    ldr r12, [r2, #0]
    umaal r9, r11, r6, r4
    umaal lr, r11, r6, r7
    umaal r8, r11, r6, r5
    vmov s11, r8
    vmov s9, lr
    vmov s10, r11
    ldr r11, [r2, #4]
    ldr.w r3, [r2, #8]
    ldr r8, [r2, #12]
    vmov r6, s3
    mul lr, r0, r6
    mov r7, #0
    umaal r0, r7, lr, r12
    umaal r1, r7, lr, r11
    vmov r5, s8
    umaal r5, r7, lr, r3
    umaal r10, r7, lr, r8
    mul r4, r1, r6
    vmov s8, r4
    mov r0, #0
    umaal r1, r0, r4, r12
    umaal r5, r0, r4, r11
    umaal r10, r0, r4, r3
    umaal r7, r0, r4, r8
    mul r1, r5, r6
    mov r4, #0
    umaal r5, r4, r1, r12
    umaal r10, r4, r1, r11
    umaal r7, r4, r1, r3
    umaal r0, r4, r1, r8
    mov r5, #0
    mul r6, r10, r6
    umaal r10, r5, r6, r12
    umaal r7, r5, r6, r11
    ldr r12, [r2, #16]
    umaal r7, r9, r12, lr
    vmov r11, s8
    ldr r10, [r2, #20]
    umaal r0, r5, r6, r3
    umaal r4, r5, r6, r8
    umaal r0, r9, r12, r11
    umaal r4, r9, r12, r1
    umaal r5, r9, r12, r6
    vmov s12, r7
    vmov r7, s9
    umaal r0, r7, r10, lr
    ldr.w r3, [r2, #28]
    ldr r12, [r2, #24]
    umaal r4, r7, r10, r11
    umaal r5, r7, r10, r1
    umaal r9, r7, r10, r6
    vmov s13, r0
    vmov r10, s11
    vmov r8, s10
    umaal r4, r10, r12, lr
    umaal r5, r10, r12, r11
    umaal r5, r8, r3, lr
    umaal r9, r10, r12, r1
    umaal r7, r10, r12, r6
    umaal r9, r8, r3, r11
    vmov s15, r5
    vmov s14, r4
    umaal r7, r8, r3, r1
    umaal r10, r8, r3, r6
    vmov s9, r7
    vmov s11, r10
    mov r11, #0
    vmov s10, r8
    ldr.w r0, [r2, #32]
    str r9, [sp, #0]
    vmov r7, s4
    mov r8, #0
    umaal r8, r11, r0, r7
    str r8, [sp, #4]
    mov r4, #0
    vmov r12, s5
    umaal r4, r11, r0, r12
    mov r3, #0
    vmov r5, s6
    umaal r3, r11, r0, r5
    mov r8, #0
    vmov r9, s7
    umaal r8, r11, r0, r9
    ldr r0, [r2, #36]
    mov r10, #0
    umaal r4, r10, r0, r7
    str r4, [sp, #8]
    umaal r3, r10, r0, r12
    umaal r8, r10, r0, r5
    umaal r11, r10, r0, r9
    ldr r0, [r2, #40]
    mov r4, #0
    umaal r3, r4, r0, r7
    str r3, [sp, #12]
    umaal r8, r4, r0, r12
    umaal r11, r4, r0, r5
    mov r3, #0
    umaal r10, r4, r0, r9
    ldr r0, [r2, #44]
    umaal r8, r3, r0, r7
    ldr r7, [r2, #48]
    str r8, [sp, #16]
    mov r8, #0
    umaal r11, r3, r0, r12
    umaal r10, r3, r0, r5
    vmov r5, s8
    umaal r8, r11, r7, lr
    umaal r4, r3, r0, r9
    mov r12, #0
    mov r0, #0
    umaal r0, r11, r7, r5
    umaal r12, r11, r7, r1
    mov r9, #0
    umaal r9, r11, r7, r6
    ldr.w r7, [r2, #52]
    umaal r0, r10, r7, lr
    umaal r12, r10, r7, r5
    umaal r9, r10, r7, r1
    umaal r11, r10, r7, r6
    ldr.w r7, [r2, #56]
    umaal r12, r4, r7, lr
    umaal r9, r4, r7, r5
    umaal r11, r4, r7, r1
    umaal r10, r4, r7, r6
    ldr.w r7, [r2, #60]
    umaal r9, r3, r7, lr
    umaal r11, r3, r7, r5
    umaal r10, r3, r7, r1
    umaal r4, r3, r7, r6
    ldr r5, [sp, #4]
    ldr r7, [sp, #8]
    adds r5, r5, r8
    str r5, [sp, #20]
    adcs r7, r7, r0
    ldr r5, [sp, #12]
    str r7, [sp, #24]
    ldr r7, [sp, #16]
    adcs r5, r5, r12
    str r5, [sp, #28]
    adcs r7, r7, r9
    str.w r7, [sp, #32]
    adcs r5, r8, r11
    adcs r0, r0, r10
    adcs r8, r12, r4
    adcs r12, r9, r3
    str r12, [sp, #48]
    adcs r7, r11, #0
    adcs r9, r10, #0
    adcs r12, r4, #0
    str r12, [sp, #60]
    ldr r10, [r2, #36]
    ldr r12, [r2, #52]
    str r5, [sp, #36]
    ldr r4, [r2, #32]
    str.w r0, [sp, #40]
    str r8, [sp, #44]
    adcs r0, r3, #0
    ldr r11, [r2, #48]
    str.w r7, [sp, #52]
    subs r5, r4, r11
    sbcs r3, r10, r12
    ldr r10, [r2, #60]
    ldr r7, [r2, #44]
    ldr r12, [r2, #40]
    ldr r4, [r2, #56]
    str r9, [sp, #56]
    sbcs r11, r12, r4
    str.w r0, [sp, #64]
    sbcs r10, r7, r10
    sbc r7, r10, r10
    eor r4, r10, r7
    eor r0, r5, r7
    vmov r10, s4
    eor r2, r3, r7
    subs.w r5, r0, r7
    eor r0, r11, r7
    sbcs r3, r2, r7
    vmov r11, s5
    vmov r2, s8
    sbcs r9, r0, r7
    sbcs r12, r4, r7
    vmov r8, s7
    subs r10, lr, r10
    vmov r4, s6
    sbcs r0, r2, r11
    sbcs r4, r1, r4
    sbcs r11, r6, r8
    sbc r2, r11, r11
    eor r1, r10, r2
    eor r6, r0, r2
    mov r0, #0
    eor r4, r4, r2
    subs r8, r1, r2
    sbcs r1, r6, r2
    mov r10, #0
    eor r11, r11, r2
    mov lr, #0
    sbcs.w r4, r4, r2
    umaal r10, lr, r5, r8
    vmov s7, r10
    sbcs r6, r11, r2
    mov r10, #0
    mov r11, #0
    umaal r0, lr, r5, r1
    umaal r10, lr, r5, r4
    umaal r0, r11, r3, r8
    umaal r10, r11, r3, r1
    eor r2, r7, r2
    mov r7, #0
    cmp.w r2, #1
    umaal r7, lr, r5, r6
    umaal r7, r11, r3, r4
    mov r5, #0
    umaal lr, r11, r3, r6
    mov r3, #0
    umaal r10, r5, r9, r8
    umaal r7, r5, r9, r1
    umaal lr, r5, r9, r4
    umaal r11, r5, r9, r6
    umaal r7, r3, r12, r8
    eor r10, r10, r2
    umaal lr, r3, r12, r1
    ldr r8, [sp, #20]
    ldr r9, [sp, #24]
    ldr.w r1, [sp, #28]
    eor r0, r0, r2
    umaal r11, r3, r12, r4
    eor r4, r7, r2
    umaal r5, r3, r12, r6
    eor lr, lr, r2
    eor r12, r11, r2
    vmov r7, s7
    eor r5, r5, r2
    eor r7, r7, r2
    ldr.w r6, [sp, #36]
    ldr r11, [sp, #32]
    adcs r8, r8, r7
    adcs r7, r9, r0
    eor r9, r3, r2
    adcs r0, r1, r10
    adcs r11, r11, r4
    adcs lr, r6, lr
    ldr r1, [sp, #40]
    adcs r12, r1, r12
    ldr r10, [sp, #48]
    ldr r3, [sp, #44]
    adcs r1, r3, r5
    adcs r5, r10, r9
    ldr r3, [sp, #52]
    adcs r3, r3, r2
    ldr r4, [sp, #56]
    ldr r6, [sp, #60]
    adcs r4, r4, r2
    ldr r9, [sp, #64]
    adcs r6, r6, r2
    adcs r2, r9, r2
    vmov s7, r2
    vmov r2, s1
    ldr r10, [sp, #4]
    ldr r9, [r2, #32]
    adds r9, r10, r9
    vmov s6, r9
    ldr r9, [r2, #36]
    ldr r10, [sp, #8]
    adcs r9, r10, r9
    vmov s5, r9
    ldr r10, [r2, #40]
    ldr r9, [sp, #12]
    adcs r9, r9, r10
    vmov s8, r9
    ldr r10, [r2, #44]
    ldr r9, [sp, #16]
    adcs r10, r9, r10
    ldr r9, [r2, #48]
    adcs r8, r8, r9
    ldr r9, [r2, #52]
    adcs r7, r7, r9
    ldr r9, [r2, #56]
    adcs r9, r0, r9
    ldr.w r0, [r2, #60]
    adcs r11, r11, r0
    adcs r2, lr, #0
    adcs lr, r12, #0
    adcs r12, r1, #0
    adcs r5, r5, #0
    adcs r1, r3, #0
    adcs r0, r4, #0
    adcs r4, r6, #0
    vmov r6, s7
    adcs r6, r6, #0
    vmov s7, r6
    vmov r6, s6
    vmov r3, s12
    adds.w r6, r6, r3
    vmov s12, r6
    vmov r3, s5
    vmov r6, s13
    adcs.w r6, r3, r6
    vmov s13, r6
    vmov r3, s8
    vmov r6, s14
    adcs r6, r3, r6
    vmov r3, s15
    adcs r10, r10, r3
    ldr r3, [sp, #0]
    adcs r3, r8, r3
    vmov r8, s9
    adcs r7, r7, r8
    vmov s9, r7
    vmov r7, s11
    adcs r7, r9, r7
    vmov s11, r7
    vmov r7, s10
    adcs r8, r11, r7
    vmov s10, r8
    adcs r7, r2, #0
    vmov s15, r7
    adcs lr, lr, #0
    vmov s14, lr
    adcs lr, r12, #0
    vmov s8, lr
    adcs lr, r5, #0
    vmov s5, lr
    adcs lr, r1, #0
    vmov s6, lr
    adcs r0, r0, #0
    vmov s4, r0
    adcs r0, r4, #0
    str.w r0, [sp, #20]
    vmov r0, s7
    adcs r0, r0, #0
    vmov s7, r0
    vmov lr, s12
    vmov r4, s3
    mul r0, lr, r4
    vmov s12, r0
    vmov r1, s2
    ldr r8, [r1, #0]
    mov r11, #0
    umaal lr, r11, r0, r8
    ldr lr, [r1, #4]
    vmov r5, s13
    umaal r5, r11, r0, lr
    ldr r12, [r1, #8]
    umaal r6, r11, r0, r12
    ldr.w r2, [r1, #12]
    umaal r10, r11, r0, r2
    mul r7, r5, r4
    vmov s13, r7
    mov r1, #0
    umaal r5, r1, r7, r8
    umaal r6, r1, r7, lr
    umaal r10, r1, r7, r12
    mul r9, r6, r4
    umaal r11, r1, r7, r2
    str r9, [sp, #24]
    mov r5, #0
    umaal r6, r5, r9, r8
    umaal r10, r5, r9, lr
    mul r4, r10, r4
    mov r6, #0
    umaal r11, r5, r9, r12
    umaal r10, r6, r4, r8
    vmov r8, s2
    umaal r1, r5, r9, r2
    ldr r10, [r8, #16]
    str.w r4, [sp, #28]
    umaal r11, r6, r4, lr
    umaal r1, r6, r4, r12
    umaal r11, r3, r10, r0
    umaal r1, r3, r10, r7
    umaal r5, r6, r4, r2
    umaal r5, r3, r10, r9
    ldr r12, [r8, #20]
    umaal r6, r3, r10, r4
    vmov r2, s9
    umaal r1, r2, r12, r0
    umaal r5, r2, r12, r7
    umaal r6, r2, r12, r9
    umaal r3, r2, r12, r4
    ldr r12, [r8, #24]
    ldr r10, [r8, #28]
    vmov lr, s11
    umaal r5, lr, r12, r0
    umaal r6, lr, r12, r7
    umaal r3, lr, r12, r9
    umaal r2, lr, r12, r4
    vmov r12, s10
    umaal r6, r12, r10, r0
    umaal r3, r12, r10, r7
    umaal r2, r12, r10, r9
    umaal lr, r12, r10, r4
    vmov s10, r12
    vmov r10, s3
    vmov s11, lr
    mul r9, r11, r10
    ldr r0, [r8, #0]
    ldr lr, [r8, #4]
    mov r7, #0
    vmov s9, r2
    umaal r11, r7, r9, r0
    umaal r1, r7, r9, lr
    mov r12, #0
    mul r2, r1, r10
    umaal r1, r12, r2, r0
    ldr r11, [r8, #8]
    ldr r8, [r8, #12]
    umaal r5, r7, r9, r11
    umaal r5, r12, r2, lr
    umaal r6, r7, r9, r8
    mul r1, r5, r10
    mov r4, #0
    umaal r5, r4, r1, r0
    umaal r6, r12, r2, r11
    umaal r6, r4, r1, lr
    mul r5, r6, r10
    vmov s3, r5
    umaal r7, r12, r2, r8
    mov r10, #0
    umaal r6, r10, r5, r0
    umaal r7, r4, r1, r11
    umaal r7, r10, r5, lr
    umaal r12, r4, r1, r8
    umaal r12, r10, r5, r11
    vmov r0, s2
    umaal r4, r10, r5, r8
    ldr lr, [r0, #16]
    ldr r11, [r0, #20]
    vmov r8, s9
    umaal r7, r3, lr, r9
    umaal r12, r3, lr, r2
    umaal r4, r3, lr, r1
    umaal r10, r3, lr, r5
    str.w r7, [sp, #32]
    umaal r12, r8, r11, r9
    umaal r4, r8, r11, r2
    umaal r10, r8, r11, r1
    ldr.w r6, [r0, #24]
    str r12, [sp, #36]
    vmov r7, s11
    umaal r4, r7, r6, r9
    umaal r10, r7, r6, r2
    umaal r3, r8, r11, r5
    ldr r12, [r0, #28]
    str.w r4, [sp, #40]
    vmov r4, s10
    umaal r10, r4, r12, r9
    umaal r3, r7, r6, r1
    umaal r8, r7, r6, r5
    umaal r3, r4, r12, r2
    umaal r8, r4, r12, r1
    umaal r7, r4, r12, r5
    vmov s9, r8
    ldr r5, [r0, #32]
    str r3, [sp, #48]
    mov r6, #0
    vmov s10, r4
    mov r3, #0
    vmov r4, s12
    vmov s11, r7
    umaal r6, r3, r5, r4
    mov r7, #0
    vmov r8, s13
    ldr lr, [sp, #24]
    ldr r12, [sp, #28]
    str r10, [sp, #44]
    mov r10, #0
    ldr r11, [r0, #36]
    str.w r6, [sp, #52]
    mov r6, #0
    umaal r6, r3, r5, r8
    umaal r7, r3, r5, lr
    umaal r10, r3, r5, r12
    mov r5, #0
    umaal r6, r5, r11, r4
    umaal r7, r5, r11, r8
    umaal r10, r5, r11, lr
    umaal r3, r5, r11, r12
    ldr r11, [r0, #40]
    str.w r6, [sp, #56]
    mov r6, #0
    umaal r7, r6, r11, r4
    umaal r10, r6, r11, r8
    umaal r3, r6, r11, lr
    umaal r5, r6, r11, r12
    ldr r11, [r0, #44]
    str r7, [sp, #60]
    mov r7, #0
    umaal r10, r7, r11, r4
    ldr r4, [r0, #48]
    str r10, [sp, #64]
    umaal r3, r7, r11, r8
    mov r10, #0
    umaal r10, r3, r4, r9
    mov r8, #0
    umaal r5, r7, r11, lr
    umaal r6, r7, r11, r12
    mov lr, #0
    umaal r8, r3, r4, r2
    umaal lr, r3, r4, r1
    mov r11, #0
    vmov r12, s3
    umaal r11, r3, r4, r12
    ldr.w r4, [r0, #52]
    umaal r8, r5, r4, r9
    umaal lr, r5, r4, r2
    umaal r11, r5, r4, r1
    umaal r3, r5, r4, r12
    ldr.w r4, [r0, #56]
    umaal lr, r6, r4, r9
    umaal r11, r6, r4, r2
    umaal r3, r6, r4, r1
    umaal r5, r6, r4, r12
    ldr.w r4, [r0, #60]
    umaal r11, r7, r4, r9
    umaal r3, r7, r4, r2
    umaal r5, r7, r4, r1
    umaal r6, r7, r4, r12
    ldr r4, [sp, #52]
    adds r4, r4, r10
    str r4, [sp, #4]
    ldr r12, [sp, #60]
    ldr r4, [sp, #56]
    adcs r4, r4, r8
    str r4, [sp, #8]
    adcs r12, r12, lr
    ldr.w r4, [sp, #64]
    str r12, [sp, #12]
    adcs r12, r4, r11
    adcs r4, r10, r3
    str r12, [sp, #16]
    adcs r12, r8, r5
    str.w r4, [sp, #0]
    str r12, [sp, #68]
    adcs lr, lr, r6
    ldr r8, [r0, #32]
    ldr r10, [r0, #48]
    str lr, [sp, #72]
    adcs lr, r11, r7
    str lr, [sp, #76]
    adcs r12, r3, #0
    adcs lr, r5, #0
    adcs r11, r6, #0
    ldr r6, [r0, #52]
    ldr r5, [r0, #36]
    str r12, [sp, #80]
    adcs r3, r7, #0
    str r11, [sp, #88]
    subs r8, r8, r10
    ldr r11, [r0, #40]
    ldr r12, [r0, #56]
    str lr, [sp, #84]
    sbcs r10, r5, r6
    sbcs r11, r11, r12
    ldr lr, [r0, #44]
    ldr r0, [r0, #60]
    str r3, [sp, #92]
    sbcs r0, lr, r0
    sbc r3, r0, r0
    eor r10, r10, r3
    eor lr, r8, r3
    eor r0, r0, r3
    eor r12, r11, r3
    vmov r7, s12
    subs r4, lr, r3
    sbcs r10, r10, r3
    sbcs r11, r12, r3
    ldr r12, [sp, #28]
    ldr r8, [sp, #24]
    sbcs.w r0, r0, r3
    subs r5, r9, r7
    vmov lr, s13
    sbcs r2, r2, lr
    sbcs r6, r1, r8
    vmov r8, s3
    sbcs r8, r8, r12
    sbc r1, r8, r8
    eor r8, r8, r1
    eor lr, r6, r1
    mov r7, #0
    eor r12, r5, r1
    eor r9, r2, r1
    subs r12, r12, r1
    mov r6, #0
    umaal r6, r7, r4, r12
    sbcs r5, r9, r1
    eor r2, r3, r1
    sbcs lr, lr, r1
    mov r3, #0
    sbcs r1, r8, r1
    mov r8, #0
    mov r9, #0
    umaal r3, r7, r4, r5
    umaal r9, r7, r4, lr
    umaal r8, r7, r4, r1
    mov r4, #0
    umaal r3, r4, r10, r12
    umaal r9, r4, r10, r5
    umaal r8, r4, r10, lr
    umaal r7, r4, r10, r1
    cmp.w r2, #1
    mov r10, #0
    umaal r9, r10, r11, r12
    umaal r8, r10, r11, r5
    umaal r7, r10, r11, lr
    umaal r4, r10, r11, r1
    mov r11, #0
    umaal r8, r11, r0, r12
    eor r12, r9, r2
    umaal r7, r11, r0, r5
    umaal r4, r11, r0, lr
    eor r9, r6, r2
    eor r8, r8, r2
    umaal r10, r11, r0, r1
    ldr r5, [sp, #4]
    ldr lr, [sp, #8]
    ldr r1, [sp, #12]
    eor r7, r7, r2
    eor r6, r3, r2
    ldr.w r3, [sp, #16]
    adcs r0, r5, r9
    adcs r5, lr, r6
    adcs lr, r1, r12
    adcs r6, r3, r8
    eor r8, r4, r2
    ldr r1, [sp, #0]
    ldr r12, [sp, #68]
    eor r10, r10, r2
    adcs r7, r1, r7
    adcs r8, r12, r8
    ldr r9, [sp, #72]
    eor r12, r11, r2
    ldr r11, [sp, #80]
    adcs r9, r9, r10
    ldr r1, [sp, #84]
    ldr r3, [sp, #76]
    ldr.w r4, [sp, #52]
    ldr r10, [sp, #88]
    adcs r12, r3, r12
    adcs r11, r11, r2
    ldr r3, [sp, #92]
    adcs r1, r1, r2
    adcs r10, r10, r2
    adcs r2, r3, r2
    vmov r3, s15
    adds r4, r4, r3
    vmov s15, r4
    ldr r3, [sp, #56]
    vmov r4, s14
    adcs r3, r3, r4
    vmov s14, r3
    ldr r4, [sp, #60]
    vmov r3, s8
    adcs r3, r4, r3
    vmov s8, r3
    ldr r4, [sp, #64]
    vmov r3, s5
    adcs r3, r4, r3
    vmov r4, s6
    adcs r0, r0, r4
    vmov r4, s4
    adcs r4, r5, r4
    ldr.w r5, [sp, #20]
    adcs r5, lr, r5
    vmov lr, s7
    adcs r6, r6, lr
    adcs r7, r7, #0
    adcs r8, r8, #0
    adcs r9, r9, #0
    adcs r12, r12, #0
    adcs r11, r11, #0
    adcs r1, r1, #0
    adcs r10, r10, #0
    adcs lr, r2, #0
    vmov s7, lr
    vmov r2, s15
    ldr lr, [sp, #32]
    adds lr, r2, lr
    vmov s15, lr
    vmov r2, s14
    ldr lr, [sp, #36]
    adcs lr, r2, lr
    vmov s14, lr
    vmov r2, s8
    ldr lr, [sp, #40]
    adcs r2, r2, lr
    ldr lr, [sp, #44]
    adcs r3, r3, lr
    ldr lr, [sp, #48]
    adcs r0, r0, lr
    vmov lr, s9
    adcs r4, r4, lr
    vmov lr, s11
    adcs r5, r5, lr
    vmov lr, s10
    adcs r6, r6, lr
    adcs r7, r7, #0
    adcs r8, r8, #0
    adcs r9, r9, #0
    adcs r12, r12, #0
    adcs r11, r11, #0
    adcs lr, r1, #0
    vmov s10, lr
    adcs lr, r10, #0
    vmov s11, lr
    vmov lr, s7
    adcs lr, lr, #0
    vmov s7, lr
    vmov r10, s1
    ldr r1, [r10, #64]
    vmov lr, s15
    adds lr, lr, r1
    vmov s15, lr
    ldr r1, [r10, #68]
    vmov lr, s14
    adcs r1, lr, r1
    ldr lr, [r10, #72]
    adcs r2, r2, lr
    ldr lr, [r10, #76]
    adcs r3, r3, lr
    ldr lr, [r10, #80]
    adcs r0, r0, lr
    ldr lr, [r10, #84]
    adcs r4, r4, lr
    ldr lr, [r10, #88]
    adcs r5, r5, lr
    ldr lr, [r10, #92]
    adcs r6, r6, lr
    ldr lr, [r10, #96]
    adcs r7, r7, lr
    ldr lr, [r10, #100]
    adcs r8, r8, lr
    ldr lr, [r10, #104]
    adcs r9, r9, lr
    ldr lr, [r10, #108]
    adcs lr, r12, lr
    vmov s14, lr
    ldr lr, [r10, #112]
    adcs lr, r11, lr
    vmov s1, lr
    ldr r12, [r10, #116]
    vmov lr, s10
    adcs lr, lr, r12
    vmov s10, lr
    ldr r12, [r10, #120]
    vmov lr, s11
    adcs lr, lr, r12
    vmov s11, lr
    ldr r12, [r10, #124]
    vmov lr, s7
    adcs lr, lr, r12
    vmov s7, lr
    sbc r10, lr, lr
    vmov r11, s2
    ldr lr, [r11, #0]
    bic r12, lr, r10
    vmov lr, s15
    subs lr, lr, r12
    vmov r12, s0
    str lr, [r12, #0]
    ldr lr, [r11, #4]
    bic lr, lr, r10
    sbcs lr, r1, lr
    str lr, [r12, #4]
    ldr lr, [r11, #8]
    bic lr, lr, r10
    sbcs lr, r2, lr
    ldr r1, [r11, #16]
    str lr, [r12, #8]
    bic r1, r1, r10
    ldr lr, [r11, #12]
    ldr r2, [r11, #20]
    bic r2, r2, r10
    bic lr, lr, r10
    sbcs lr, r3, lr
    str lr, [r12, #12]
    sbcs r0, r0, r1
    sbcs r4, r4, r2
    ldr lr, [r11, #24]
    str r0, [r12, #16]
    str r4, [r12, #20]
    bic r0, lr, r10
    sbcs r0, r5, r0
    ldr r5, [r11, #32]
    ldr lr, [r11, #36]
    ldr r4, [r11, #28]
    str r0, [r12, #24]
    bic r0, r4, r10
    sbcs r0, r6, r0
    str r0, [r12, #28]
    bic lr, lr, r10
    bic r0, r5, r10
    sbcs r0, r7, r0
    sbcs r8, r8, lr
    ldr lr, [r11, #40]
    str r0, [r12, #32]
    bic r0, lr, r10
    str r8, [r12, #36]
    vmov lr, s14
    sbcs r0, r9, r0
    ldr r8, [r11, #44]
    ldr r9, [r11, #48]
    str r0, [r12, #40]
    bic r0, r8, r10
    sbcs r0, lr, r0
    bic r9, r9, r10
    vmov lr, s1
    sbcs r9, lr, r9
    ldr lr, [r11, #52]
    str r0, [r12, #44]
    bic r0, lr, r10
    vmov lr, s10
    sbcs r0, lr, r0
    ldr lr, [r11, #56]
    str r9, [r12, #48]
    bic r9, lr, r10
    vmov lr, s11
    sbcs r9, lr, r9
    ldr lr, [r11, #60]
    str r0, [r12, #52]
    bic r0, lr, r10
    vmov lr, s7
    sbcs r0, lr, r0
    str r0, [r12, #60]
    str r9, [r12, #56]

    // Lower half of the quotient q, by the lower half of m

    // That half times the upper half of m

    // Upper half of the quotient q, by the lower half of m

    // That half times the upper half of m

    // Add the upper half of t, and take off m if that overflows
    add.w sp, sp, #96
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size compact_reduction_m4, . - compact_reduction_m4
