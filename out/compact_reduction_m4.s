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
    mov lr, r1
    ldr r5, [r2, #0]
    ldr r9, [r2, #4]
    ldr r7, [r2, #8]
    ldr r8, [r2, #12]
    ldr r1, [lr, #0]
    ldr r11, [lr, #4]
    ldr r10, [lr, #8]
    ldr r6, [lr, #12]
    vmov s0, r0
    vmov s1, lr
    vmov s2, r2
    mov.w r12, r3
    vmov s3, r12
    mul r4, r1, r12
    vmov s4, r4
    mov r3, #0
    umaal r1, r3, r4, r5
    umaal r11, r3, r4, r9
    mul r0, r11, r12
    vmov s5, r0
    umaal r10, r3, r4, r7
    umaal r6, r3, r4, r8
    mov r1, #0
    umaal r11, r1, r0, r5
    umaal r10, r1, r0, r9
    umaal r6, r1, r0, r7
    umaal r3, r1, r0, r8
    mul r11, r10, r12
    vmov s6, r11
    mov r0, #0
    umaal r10, r0, r11, r5
    umaal r6, r0, r11, r9
    umaal r3, r0, r11, r7
    umaal r1, r0, r11, r8
    mul r12, r6, r12
    vmov s7, r12
    mov r10, #0
    umaal r6, r10, r12, r5
    umaal r3, r10, r12, r9
    umaal r1, r10, r12, r7
    umaal r0, r10, r12, r8
    vmov r5, s5
    ldr r6, [r2, #16]
    ldr r9, [lr, #16]
    ldr r7, [r2, #20]
    ldr r8, [lr, #20]
    umaal r3, r9, r6, r4
    umaal r1, r9, r6, r5
    umaal r0, r9, r6, r11
    umaal r10, r9, r6, r12
    umaal r1, r8, r7, r4
    umaal r0, r8, r7, r5
    umaal r10, r8, r7, r11
    umaal r9, r8, r7, r12
    ldr.w r6, [r2, #24]
    ldr r7, [lr, #24]
    umaal r0, r7, r6, r4
    vmov s8, r0
    umaal r10, r7, r6, r5
    umaal r9, r7, r6, r11
    umaal r8, r7, r6, r12
    ldr r6, [r2, #28]
    ldr lr, [lr, #28]
    ldr r0, [r2, #0]
    umaal r10, lr, r6, r4
    umaal r9, lr, r6, r5
    umaal r8, lr, r6, r11
    vmov s9, r8
    umaal r7, lr, r6, r12
    vmov s10, lr
    vmov s11, r7
    vmov r6, s3
    ldr r11, [r2, #4]
    ldr.w r4, [r2, #8]
    ldr r8, [r2, #12]
    mul lr, r3, r6
    mov r12, #0
    umaal r3, r12, lr, r0
    umaal r1, r12, lr, r11
    vmov r5, s8
    umaal r5, r12, lr, r4
    umaal r10, r12, lr, r8
    mul r7, r1, r6
    vmov s8, r7
    mov r3, #0
    umaal r1, r3, r7, r0
    umaal r5, r3, r7, r11
    umaal r10, r3, r7, r4
    umaal r12, r3, r7, r8
    mul r1, r5, r6
    mov r7, #0
    umaal r5, r7, r1, r0
    umaal r10, r7, r1, r11
    mul r6, r10, r6
    mov r5, #0
    umaal r10, r5, r6, r0
    umaal r12, r7, r1, r4
    umaal r3, r7, r1, r8
    umaal r12, r5, r6, r11
    umaal r3, r5, r6, r4
    ldr r4, [r2, #16]
    ldr r11, [r2, #20]
    ldr r10, [r2, #24]
    ldr r0, [r2, #28]
    umaal r7, r5, r6, r8
    umaal r12, r9, r4, lr
    vmov s12, r12
    vmov r8, s8
    umaal r3, r9, r4, r8
    umaal r7, r9, r4, r1
    umaal r5, r9, r4, r6
    vmov r4, s9
    umaal r3, r4, r11, lr
    vmov s13, r3
    umaal r7, r4, r11, r8
    umaal r5, r4, r11, r1
    umaal r9, r4, r11, r6
    vmov r3, s11
    umaal r7, r3, r10, lr
    vmov s14, r7
    umaal r5, r3, r10, r8
    umaal r9, r3, r10, r1
    umaal r4, r3, r10, r6
    vmov r11, s10
    umaal r5, r11, r0, lr
    vmov s15, r5
    umaal r9, r11, r0, r8
    umaal r4, r11, r0, r1
    vmov s9, r4
    ldr r10, [r2, #32]
    str r9, [sp, #0]
    umaal r3, r11, r0, r6
    vmov s10, r11
    vmov s11, r3
    mov r11, #0
    mov r12, #0
    vmov r7, s4
    umaal r12, r11, r10, r7
    mov r3, #0
    ldr.w r4, [r2, #36]
    str r12, [sp, #4]
    vmov r12, s5
    umaal r3, r11, r10, r12
    mov r0, #0
    vmov r5, s6
    umaal r0, r11, r10, r5
    mov r8, #0
    vmov r9, s7
    umaal r8, r11, r10, r9
    mov r10, #0
    umaal r3, r10, r4, r7
    umaal r0, r10, r4, r12
    umaal r8, r10, r4, r5
    umaal r11, r10, r4, r9
    ldr r4, [r2, #40]
    str r3, [sp, #8]
    mov r3, #0
    umaal r0, r3, r4, r7
    umaal r8, r3, r4, r12
    umaal r11, r3, r4, r5
    umaal r10, r3, r4, r9
    ldr r4, [r2, #44]
    str r0, [sp, #12]
    mov r0, #0
    umaal r8, r0, r4, r7
    umaal r11, r0, r4, r12
    umaal r10, r0, r4, r5
    ldr.w r5, [r2, #48]
    str r8, [sp, #16]
    umaal r3, r0, r4, r9
    mov r8, #0
    umaal r8, r11, r5, lr
    mov r7, #0
    vmov r4, s8
    umaal r7, r11, r5, r4
    mov r12, #0
    umaal r12, r11, r5, r1
    mov r9, #0
    umaal r9, r11, r5, r6
    ldr.w r5, [r2, #52]
    umaal r7, r10, r5, lr
    umaal r12, r10, r5, r4
    umaal r9, r10, r5, r1
    umaal r11, r10, r5, r6
    ldr.w r5, [r2, #56]
    umaal r12, r3, r5, lr
    umaal r9, r3, r5, r4
    umaal r11, r3, r5, r1
    umaal r10, r3, r5, r6
    ldr.w r5, [r2, #60]
    umaal r9, r0, r5, lr
    umaal r11, r0, r5, r4
    umaal r10, r0, r5, r1
    umaal r3, r0, r5, r6
    ldr r4, [sp, #4]
    adds r4, r4, r8
    ldr r5, [sp, #8]
    str r4, [sp, #20]
    adcs r4, r5, r7
    ldr r5, [sp, #12]
    str r4, [sp, #24]
    adcs r4, r5, r12
    ldr r5, [sp, #16]
    str r4, [sp, #28]
    adcs r4, r5, r9
    str r4, [sp, #32]
    adcs r4, r8, r11
    str r4, [sp, #36]
    adcs r4, r7, r10
    str r4, [sp, #40]
    adcs r4, r12, r3
    str r4, [sp, #44]
    adcs r4, r9, r0
    str r4, [sp, #48]
    adcs r4, r11, #0
    str.w r4, [sp, #52]
    adcs r4, r10, #0
    adcs r3, r3, #0
    adcs r0, r0, #0
    ldr r5, [r2, #32]
    ldr r11, [r2, #48]
    str r4, [sp, #56]
    subs r5, r5, r11
    ldr r7, [r2, #36]
    ldr r8, [r2, #52]
    ldr r12, [r2, #40]
    ldr r4, [r2, #56]
    str r3, [sp, #60]
    sbcs r3, r7, r8
    sbcs r11, r12, r4
    ldr r4, [r2, #44]
    ldr r10, [r2, #60]
    str.w r0, [sp, #64]
    sbcs r10, r4, r10
    sbc r7, r10, r10
    eor r0, r5, r7
    subs.w r4, r0, r7
    eor r2, r3, r7
    sbcs r3, r2, r7
    eor r0, r11, r7
    sbcs r9, r0, r7
    eor r0, r10, r7
    sbcs r12, r0, r7
    vmov r0, s4
    subs r10, lr, r0
    vmov lr, s8
    vmov r0, s5
    sbcs r5, lr, r0
    vmov r0, s6
    sbcs r2, r1, r0
    vmov lr, s7
    sbcs r11, r6, lr
    sbc r0, r11, r11
    eor lr, r10, r0
    subs r1, lr, r0
    eor lr, r5, r0
    sbcs r8, lr, r0
    eor r2, r2, r0
    sbcs r5, r2, r0
    eor r10, r11, r0
    sbcs r6, r10, r0
    mov lr, #0
    mov r2, #0
    umaal r2, lr, r4, r1
    vmov s7, r2
    mov r2, #0
    umaal r2, lr, r4, r8
    mov r10, #0
    umaal r10, lr, r4, r5
    mov r11, #0
    umaal r11, lr, r4, r6
    mov r4, #0
    umaal r2, r4, r3, r1
    umaal r10, r4, r3, r8
    umaal r11, r4, r3, r5
    umaal lr, r4, r3, r6
    mov r3, #0
    umaal r10, r3, r9, r1
    umaal r11, r3, r9, r8
    umaal lr, r3, r9, r5
    umaal r4, r3, r9, r6
    mov r9, #0
    umaal r11, r9, r12, r1
    umaal lr, r9, r12, r8
    umaal r4, r9, r12, r5
    umaal r3, r9, r12, r6
    ldr r6, [sp, #20]
    ldr r5, [sp, #24]
    ldr r1, [sp, #28]
    eor r0, r7, r0
    cmp r0, #1
    vmov r7, s7
    eor r7, r7, r0
    adcs r8, r6, r7
    eor r2, r2, r0
    adcs r7, r5, r2
    eor r2, r10, r0
    adcs.w r2, r1, r2
    eor r11, r11, r0
    eor r10, lr, r0
    ldr lr, [sp, #32]
    ldr r12, [sp, #36]
    ldr r6, [sp, #40]
    ldr r1, [sp, #44]
    ldr.w r5, [sp, #48]
    adcs r11, lr, r11
    adcs lr, r12, r10
    eor r4, r4, r0
    adcs r12, r6, r4
    eor r3, r3, r0
    adcs r1, r1, r3
    eor r10, r9, r0
    ldr r3, [sp, #52]
    ldr r4, [sp, #56]
    ldr r6, [sp, #60]
    ldr r9, [sp, #64]
    adcs r5, r5, r10
    adcs r3, r3, r0
    adcs r4, r4, r0
    adcs.w r6, r6, r0
    adcs r9, r9, r0
    vmov r0, s1
    vmov s7, r9
    ldr r9, [r0, #32]
    ldr r10, [sp, #4]
    adds r9, r10, r9
    vmov s6, r9
    ldr r9, [r0, #36]
    ldr r10, [sp, #8]
    adcs r9, r10, r9
    vmov s5, r9
    ldr r10, [r0, #40]
    ldr r9, [sp, #12]
    adcs r9, r9, r10
    vmov s8, r9
    ldr r10, [r0, #44]
    ldr r9, [sp, #16]
    adcs r10, r9, r10
    ldr r9, [r0, #48]
    adcs r8, r8, r9
    ldr r9, [r0, #52]
    adcs r7, r7, r9
    ldr r9, [r0, #56]
    ldr.w r0, [r0, #60]
    adcs r9, r2, r9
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
    vmov r1, s2
    vmov lr, s12
    ldr r8, [r1, #0]
    str.w r0, [sp, #20]
    vmov r0, s7
    adcs r0, r0, #0
    vmov s7, r0
    vmov r4, s3
    mul r0, lr, r4
    vmov s12, r0
    mov r11, #0
    umaal lr, r11, r0, r8
    vmov r5, s13
    ldr lr, [r1, #4]
    ldr r12, [r1, #8]
    ldr.w r2, [r1, #12]
    umaal r5, r11, r0, lr
    umaal r6, r11, r0, r12
    umaal r10, r11, r0, r2
    mul r7, r5, r4
    vmov s13, r7
    mov r1, #0
    umaal r5, r1, r7, r8
    umaal r6, r1, r7, lr
    umaal r10, r1, r7, r12
    umaal r11, r1, r7, r2
    mul r9, r6, r4
    mov r5, #0
    umaal r6, r5, r9, r8
    umaal r10, r5, r9, lr
    umaal r11, r5, r9, r12
    umaal r1, r5, r9, r2
    mul r4, r10, r4
    mov r6, #0
    umaal r10, r6, r4, r8
    umaal r11, r6, r4, lr
    umaal r1, r6, r4, r12
    vmov r8, s2
    umaal r5, r6, r4, r2
    vmov r2, s9
    ldr r12, [r8, #16]
    ldr r10, [r8, #20]
    str r9, [sp, #24]
    umaal r11, r3, r12, r0
    umaal r1, r3, r12, r7
    umaal r5, r3, r12, r9
    umaal r6, r3, r12, r4
    umaal r1, r2, r10, r0
    umaal r5, r2, r10, r7
    umaal r6, r2, r10, r9
    umaal r3, r2, r10, r4
    vmov lr, s11
    ldr r12, [r8, #24]
    ldr r10, [r8, #28]
    str.w r4, [sp, #28]
    umaal r5, lr, r12, r0
    umaal r6, lr, r12, r7
    umaal r3, lr, r12, r9
    umaal r2, lr, r12, r4
    vmov r12, s10
    umaal r6, r12, r10, r0
    umaal r3, r12, r10, r7
    umaal r2, r12, r10, r9
    vmov s9, r2
    umaal lr, r12, r10, r4
    vmov s10, r12
    vmov s11, lr
    vmov lr, s3
    mul r9, r11, lr
    mov r12, #0
    ldr r7, [r8, #0]
    ldr r10, [r8, #4]
    ldr r0, [r8, #8]
    ldr r4, [r8, #12]
    umaal r11, r12, r9, r7
    umaal r1, r12, r9, r10
    umaal r5, r12, r9, r0
    umaal r6, r12, r9, r4
    mul r2, r1, lr
    mov r8, #0
    umaal r1, r8, r2, r7
    umaal r5, r8, r2, r10
    umaal r6, r8, r2, r0
    umaal r12, r8, r2, r4
    mul r1, r5, lr
    mov r11, #0
    umaal r5, r11, r1, r7
    umaal r6, r11, r1, r10
    umaal r12, r11, r1, r0
    umaal r8, r11, r1, r4
    mul r5, r6, lr
    vmov s3, r5
    mov lr, #0
    umaal r6, lr, r5, r7
    umaal r12, lr, r5, r10
    umaal r8, lr, r5, r0
    vmov r6, s2
    umaal r11, lr, r5, r4
    ldr r0, [r6, #16]
    umaal r12, r3, r0, r9
    umaal r8, r3, r0, r2
    ldr r4, [r6, #20]
    str r12, [sp, #32]
    umaal r11, r3, r0, r1
    umaal lr, r3, r0, r5
    vmov r10, s9
    umaal r8, r10, r4, r9
    umaal r11, r10, r4, r2
    umaal lr, r10, r4, r1
    ldr.w r0, [r6, #24]
    str r8, [sp, #36]
    umaal r3, r10, r4, r5
    vmov r4, s11
    umaal r11, r4, r0, r9
    umaal lr, r4, r0, r2
    umaal r3, r4, r0, r1
    umaal r10, r4, r0, r5
    vmov r0, s10
    ldr r12, [r6, #28]
    str r11, [sp, #40]
    umaal lr, r0, r12, r9
    str lr, [sp, #44]
    umaal r3, r0, r12, r2
    umaal r10, r0, r12, r1
    vmov s9, r10
    umaal r4, r0, r12, r5
    vmov s10, r0
    ldr r0, [r6, #32]
    str r3, [sp, #48]
    vmov s11, r4
    mov r3, #0
    mov lr, #0
    vmov r8, s12
    umaal lr, r3, r0, r8
    vmov r4, s13
    ldr r10, [sp, #24]
    ldr r12, [sp, #28]
    ldr.w r5, [r6, #36]
    str lr, [sp, #52]
    mov lr, #0
    umaal lr, r3, r0, r4
    mov r7, #0
    umaal r7, r3, r0, r10
    mov r11, #0
    umaal r11, r3, r0, r12
    mov r0, #0
    umaal lr, r0, r5, r8
    umaal r7, r0, r5, r4
    umaal r11, r0, r5, r10
    umaal r3, r0, r5, r12
    ldr.w r5, [r6, #40]
    str lr, [sp, #56]
    mov lr, #0
    umaal r7, lr, r5, r8
    umaal r11, lr, r5, r4
    umaal r3, lr, r5, r10
    umaal r0, lr, r5, r12
    ldr r5, [r6, #44]
    str r7, [sp, #60]
    mov r7, #0
    umaal r11, r7, r5, r8
    umaal r3, r7, r5, r4
    umaal r0, r7, r5, r10
    umaal lr, r7, r5, r12
    mov r4, #0
    ldr.w r5, [r6, #48]
    str r11, [sp, #64]
    umaal r4, r3, r5, r9
    mov r8, #0
    umaal r8, r3, r5, r2
    mov r10, #0
    umaal r10, r3, r5, r1
    mov r11, #0
    vmov r12, s3
    umaal r11, r3, r5, r12
    ldr.w r5, [r6, #52]
    umaal r8, r0, r5, r9
    umaal r10, r0, r5, r2
    umaal r11, r0, r5, r1
    umaal r3, r0, r5, r12
    ldr.w r5, [r6, #56]
    umaal r10, lr, r5, r9
    umaal r11, lr, r5, r2
    umaal r3, lr, r5, r1
    umaal r0, lr, r5, r12
    ldr.w r5, [r6, #60]
    umaal r11, r7, r5, r9
    umaal r3, r7, r5, r2
    umaal r0, r7, r5, r1
    umaal lr, r7, r5, r12
    ldr r5, [sp, #52]
    adds r5, r5, r4
    ldr r12, [sp, #56]
    str r5, [sp, #4]
    adcs r5, r12, r8
    ldr r12, [sp, #60]
    str r5, [sp, #8]
    adcs r5, r12, r10
    ldr r12, [sp, #64]
    str r5, [sp, #12]
    adcs r5, r12, r11
    str r5, [sp, #16]
    adcs r4, r4, r3
    str r4, [sp, #0]
    adcs r4, r8, r0
    str r4, [sp, #68]
    adcs r4, r10, lr
    str r4, [sp, #72]
    adcs r4, r11, r7
    str r4, [sp, #76]
    adcs r3, r3, #0
    str r3, [sp, #80]
    adcs r0, r0, #0
    str r0, [sp, #84]
    adcs r0, lr, #0
    adcs r4, r7, #0
    ldr r3, [r6, #32]
    ldr r5, [r6, #48]
    ldr r12, [r6, #36]
    ldr lr, [r6, #52]
    str r0, [sp, #88]
    subs r8, r3, r5
    sbcs r10, r12, lr
    ldr r12, [r6, #40]
    ldr r5, [r6, #56]
    ldr r0, [r6, #44]
    ldr r3, [r6, #60]
    ldr r6, [sp, #24]
    ldr lr, [sp, #28]
    str r4, [sp, #92]
    sbcs r11, r12, r5
    sbcs r0, r0, r3
    sbc r3, r0, r0
    eor r4, r8, r3
    subs.w r4, r4, r3
    eor r5, r10, r3
    sbcs r10, r5, r3
    eor r5, r11, r3
    sbcs r11, r5, r3
    eor r0, r0, r3
    sbcs.w r0, r0, r3
    vmov r5, s12
    subs r5, r9, r5
    vmov r7, s13
    sbcs.w r2, r2, r7
    sbcs r6, r1, r6
    vmov r8, s3
    sbcs r8, r8, lr
    sbc r7, r8, r8
    eor lr, r5, r7
    subs r12, lr, r7
    eor lr, r2, r7
    sbcs r5, lr, r7
    eor lr, r6, r7
    sbcs r9, lr, r7
    eor lr, r8, r7
    sbcs lr, lr, r7
    eor r2, r3, r7
    cmp.w r2, #1
    mov r3, #0
    mov r1, #0
    umaal r1, r3, r4, r12
    mov r6, #0
    umaal r6, r3, r4, r5
    mov r7, #0
    umaal r7, r3, r4, r9
    mov r8, #0
    umaal r8, r3, r4, lr
    mov r4, #0
    umaal r6, r4, r10, r12
    umaal r7, r4, r10, r5
    umaal r8, r4, r10, r9
    umaal r3, r4, r10, lr
    mov r10, #0
    umaal r7, r10, r11, r12
    umaal r8, r10, r11, r5
    umaal r3, r10, r11, r9
    umaal r4, r10, r11, lr
    mov r11, #0
    umaal r8, r11, r0, r12
    umaal r3, r11, r0, r5
    umaal r4, r11, r0, r9
    umaal r10, r11, r0, lr
    eor r0, r1, r2
    ldr r5, [sp, #4]
    ldr r1, [sp, #8]
    ldr lr, [sp, #12]
    adcs.w r0, r5, r0
    eor r12, r6, r2
    adcs r5, r1, r12
    eor r12, r7, r2
    eor r6, r8, r2
    adcs lr, lr, r12
    ldr r8, [sp, #16]
    ldr r7, [sp, #0]
    ldr r12, [sp, #68]
    ldr r9, [sp, #72]
    ldr r1, [sp, #76]
    adcs r6, r8, r6
    eor r3, r3, r2
    adcs.w r7, r7, r3
    eor r8, r4, r2
    adcs r8, r12, r8
    eor r12, r10, r2
    adcs r9, r9, r12
    eor r12, r11, r2
    adcs r12, r1, r12
    ldr r11, [sp, #80]
    ldr r1, [sp, #84]
    ldr r10, [sp, #88]
    ldr r3, [sp, #92]
    ldr r4, [sp, #52]
    adcs r11, r11, r2
    adcs r1, r1, r2
    adcs r10, r10, r2
    adcs r2, r3, r2
    vmov r3, s15
    adds r4, r4, r3
    vmov s15, r4
    vmov r4, s14
    ldr r3, [sp, #56]
    adcs r3, r3, r4
    vmov s14, r3
    vmov r3, s8
    ldr r4, [sp, #60]
    adcs r3, r4, r3
    vmov s8, r3
    vmov r3, s5
    ldr r4, [sp, #64]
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
    vmov lr, s15
    ldr r1, [r10, #64]
    adds lr, lr, r1
    vmov s15, lr
    vmov lr, s14
    ldr r1, [r10, #68]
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
    ldr r12, [r10, #116]
    ldr r11, [r10, #120]
    ldr r10, [r10, #124]
    vmov s1, lr
    vmov lr, s10
    adcs lr, lr, r12
    vmov s10, lr
    vmov lr, s11
    adcs lr, lr, r11
    vmov s11, lr
    vmov lr, s7
    adcs lr, lr, r10
    vmov s7, lr
    vmov r11, s2
    sbc r10, lr, lr
    ldr lr, [r11, #0]
    bic r12, lr, r10
    vmov lr, s15
    subs lr, lr, r12
    ldr r12, [r11, #4]
    bic r12, r12, r10
    sbcs r1, r1, r12
    vmov r12, s0
    str lr, [r12, #0]
    ldr lr, [r11, #8]
    str r1, [r12, #4]
    bic lr, lr, r10
    sbcs lr, r2, lr
    ldr r1, [r11, #12]
    str lr, [r12, #8]
    bic lr, r1, r10
    sbcs lr, r3, lr
    ldr r1, [r11, #16]
    str lr, [r12, #12]
    bic lr, r1, r10
    sbcs r0, r0, lr
    ldr r1, [r11, #20]
    str r0, [r12, #16]
    bic r0, r1, r10
    sbcs r0, r4, r0
    ldr r1, [r11, #24]
    str r0, [r12, #20]
    bic r0, r1, r10
    sbcs r0, r5, r0
    ldr r1, [r11, #28]
    str r0, [r12, #24]
    bic r0, r1, r10
    sbcs r0, r6, r0
    ldr r1, [r11, #32]
    str r0, [r12, #28]
    bic r0, r1, r10
    sbcs r0, r7, r0
    ldr r1, [r11, #36]
    str r0, [r12, #32]
    bic r0, r1, r10
    sbcs r0, r8, r0
    ldr r1, [r11, #40]
    str r0, [r12, #36]
    bic r0, r1, r10
    sbcs r0, r9, r0
    ldr r1, [r11, #44]
    str r0, [r12, #40]
    bic r0, r1, r10
    vmov lr, s14
    sbcs r0, lr, r0
    ldr r1, [r11, #48]
    str r0, [r12, #44]
    bic r0, r1, r10
    vmov lr, s1
    sbcs r0, lr, r0
    ldr r1, [r11, #52]
    str r0, [r12, #48]
    bic r0, r1, r10
    vmov lr, s10
    sbcs r0, lr, r0
    ldr r1, [r11, #56]
    str r0, [r12, #52]
    bic r0, r1, r10
    vmov lr, s11
    sbcs r0, lr, r0
    ldr r1, [r11, #60]
    str r0, [r12, #56]
    bic r0, r1, r10
    vmov lr, s7
    sbcs r0, lr, r0
    str r0, [r12, #60]

    // Lower half of the quotient q, by the lower half of m

    // That half times the upper half of m

    // Upper half of the quotient q, by the lower half of m

    // That half times the upper half of m

    // Add the upper half of t, and take off m if that overflows
    add.w sp, sp, #96
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size compact_reduction_m4, . - compact_reduction_m4
