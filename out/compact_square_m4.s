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
    push {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub sp, sp, #16

    // Words 0 to 0 of a
    mov r8, #0
    ldr r2, [r1, #0]
    adds.w r7, r2, r2
    mov r12, #0
    vmov s0, r7
    mov r9, #0
    mov r5, #0
    mov lr, #0
    umaal r5, r8, r2, r2
    ldr r3, [r1, #16]
    ldr r10, [r1, #4]
    ldr r11, [r1, #8]
    ldr r4, [r1, #12]
    str.w r5, [r0, #0]
    umaal r12, r8, r7, r10
    and r2, r10, r2, asr #31
    str r12, [r0, #4]
    mov r6, #0
    adcs r12, r10, r10
    mov r5, #0
    umaal r9, r8, r7, r11
    umaal r9, r2, r10, r10
    vmov s1, r12
    umaal lr, r8, r7, r4
    umaal r6, r8, r7, r3
    str r9, [r0, #8]
    umaal lr, r2, r12, r11
    umaal r6, r2, r12, r4
    ldr r9, [r1, #20]
    str lr, [r0, #12]
    and lr, r11, r10, asr #31
    umaal r6, lr, r11, r11
    umaal r5, r8, r7, r9
    adcs r10, r11, r11
    umaal r5, r2, r12, r3
    str.w r6, [r0, #16]
    umaal r8, r2, r12, r9
    umaal r5, lr, r10, r4
    umaal r8, lr, r10, r3
    umaal r2, lr, r10, r9
    str.w r5, [r0, #20]
    and r11, r4, r11, asr #31
    adcs r6, r4, r4
    umaal r8, r11, r4, r4
    umaal r2, r11, r6, r3
    umaal lr, r11, r6, r9
    and r5, r3, r4, asr #31
    vmov s2, r10
    adcs r4, r3, r3
    umaal lr, r5, r3, r3
    vmov s4, r4
    and r3, r9, r3, asr #31
    umaal r11, r5, r4, r9
    umaal r5, r3, r9, r9
    vmov s6, r5
    adcs r5, r9, r9
    vmov s7, r5
    ldr r4, [r1, #24]
    ldr r5, [r1, #28]
    and r9, r4, r9, asr #31
    vmov s3, r6
    vmov s8, r9
    vmov s5, r3
    mov r3, #0
    umaal r3, r8, r7, r4
    mov r9, #0
    str r3, [r0, #24]
    umaal r9, r8, r7, r5
    umaal r9, r2, r12, r4
    ldr r3, [r1, #32]
    str r9, [r0, #28]
    mov r9, #0
    umaal r9, r8, r7, r3
    umaal r9, r2, r12, r5
    umaal r9, lr, r10, r4
    ldr.w r4, [r1, #36]
    str r9, [r0, #32]
    mov r9, #0
    umaal r9, r8, r7, r4
    umaal r9, r2, r12, r3
    umaal r9, lr, r10, r5
    ldr r5, [r1, #24]
    umaal r9, r11, r6, r5
    ldr r5, [r1, #40]
    str r9, [r0, #36]
    mov r9, #0
    umaal r9, r8, r7, r5
    vmov r7, s6
    umaal r9, r2, r12, r4
    umaal r9, lr, r10, r3
    umaal r8, r2, r12, r5
    ldr r12, [r1, #28]
    umaal r8, lr, r10, r4
    umaal r2, lr, r10, r5
    umaal r9, r11, r6, r12
    umaal r8, r11, r6, r3
    umaal r2, r11, r6, r4
    umaal lr, r11, r6, r5
    vmov r6, s4
    ldr r10, [r1, #24]
    umaal r9, r7, r6, r10
    umaal r8, r7, r6, r12
    umaal r2, r7, r6, r3
    umaal lr, r7, r6, r4
    umaal r11, r7, r6, r5
    str r9, [r0, #40]
    vmov r9, s5
    vmov r6, s7
    umaal r8, r9, r6, r10
    umaal r2, r9, r6, r12
    umaal lr, r9, r6, r3
    umaal r11, r9, r6, r4
    umaal r7, r9, r6, r5
    vmov r6, s8
    umaal r2, r6, r10, r10
    vmov s9, r2
    adcs r2, r10, r10
    vmov s10, r2
    umaal lr, r6, r2, r12
    umaal r11, r6, r2, r3
    umaal r7, r6, r2, r4
    umaal r9, r6, r2, r5
    and r10, r12, r10, asr #31
    umaal r11, r10, r12, r12
    adcs r2, r12, r12
    vmov s11, r2
    umaal r7, r10, r2, r3
    vmov s6, r7
    umaal r9, r10, r2, r4
    umaal r6, r10, r2, r5
    and r12, r3, r12, asr #31
    umaal r9, r12, r3, r3
    vmov s5, r9
    adcs r2, r3, r3
    vmov s12, r2
    umaal r6, r12, r2, r4
    vmov s8, r6
    umaal r10, r12, r2, r5
    and r2, r4, r3, asr #31
    umaal r10, r2, r4, r4
    vmov s13, r10
    adcs r10, r4, r4
    vmov s14, r10
    umaal r12, r2, r10, r5
    vmov s15, r12
    and r7, r5, r4, asr #31
    umaal r2, r7, r5, r5
    str r7, [sp, #0]
    str r2, [sp, #4]
    adcs r3, r5, r5
    ldr r2, [r1, #44]
    str r3, [sp, #8]
    and r10, r2, r5, asr #31
    str r10, [sp, #12]
    mov r3, #0
    vmov r7, s0
    umaal r3, r8, r7, r2
    ldr r6, [r1, #48]
    str r3, [r0, #44]
    mov r3, #0
    umaal r3, r8, r7, r6
    vmov r10, s9
    vmov r9, s1
    umaal r3, r10, r9, r2
    ldr r5, [r1, #52]
    str r3, [r0, #48]
    mov r12, #0
    umaal r12, r8, r7, r5
    umaal r12, r10, r9, r6
    vmov r3, s2
    umaal r12, lr, r3, r2
    ldr.w r4, [r1, #56]
    str r12, [r0, #52]
    mov r12, #0
    umaal r12, r8, r7, r4
    umaal r12, r10, r9, r5
    umaal r12, lr, r3, r6
    vmov r3, s3
    umaal r12, r11, r3, r2
    ldr.w r1, [r1, #60]
    str r12, [r0, #56]
    mov r12, #0
    umaal r12, r8, r7, r1
    umaal r12, r10, r9, r4
    umaal r8, r10, r9, r1
    vmov r9, s2
    umaal r12, lr, r9, r5
    umaal r8, lr, r9, r4
    umaal r10, lr, r9, r1
    umaal r12, r11, r3, r6
    umaal r8, r11, r3, r5
    umaal r10, r11, r3, r4
    vmov r9, s6
    vmov r7, s4
    umaal r12, r9, r7, r2
    umaal r8, r9, r7, r6
    umaal r10, r9, r7, r5
    umaal lr, r11, r3, r1
    umaal lr, r9, r7, r4
    umaal r11, r9, r7, r1
    str r12, [r0, #60]
    vmov r12, s5
    vmov r7, s7
    umaal r8, r12, r7, r2
    umaal r10, r12, r7, r6
    umaal lr, r12, r7, r5
    umaal r11, r12, r7, r4
    umaal r9, r12, r7, r1
    str r8, [r0, #64]
    vmov r7, s8
    vmov r3, s10
    umaal r10, r7, r3, r2
    umaal lr, r7, r3, r6
    umaal r11, r7, r3, r5
    umaal r9, r7, r3, r4
    umaal r12, r7, r3, r1
    str r10, [r0, #68]
    vmov r3, s13
    vmov r8, s11
    umaal lr, r3, r8, r2
    umaal r11, r3, r8, r6
    umaal r9, r3, r8, r5
    umaal r12, r3, r8, r4
    umaal r7, r3, r8, r1
    vmov r8, s15
    vmov r10, s12
    umaal r11, r8, r10, r2
    umaal r9, r8, r10, r6
    umaal r12, r8, r10, r5
    umaal r7, r8, r10, r4
    str r11, [r0, #76]
    umaal r3, r8, r10, r1
    ldr r11, [sp, #4]
    str lr, [r0, #72]
    vmov lr, s14
    umaal r9, r11, lr, r2
    umaal r12, r11, lr, r6
    umaal r7, r11, lr, r5
    umaal r3, r11, lr, r4
    umaal r8, r11, lr, r1
    ldr r10, [sp, #0]
    ldr lr, [sp, #8]
    str r9, [r0, #80]
    umaal r12, r10, lr, r2
    umaal r7, r10, lr, r6
    umaal r3, r10, lr, r5
    umaal r8, r10, lr, r4
    umaal r11, r10, lr, r1
    ldr r9, [sp, #12]
    str r12, [r0, #84]
    umaal r7, r9, r2, r2
    str.w r7, [r0, #88]
    adcs lr, r2, r2
    umaal r3, r9, lr, r6
    umaal r8, r9, lr, r5
    umaal r11, r9, lr, r4
    umaal r10, r9, lr, r1
    and r2, r6, r2, asr #31
    umaal r8, r2, r6, r6
    str r8, [r0, #96]
    adcs lr, r6, r6
    umaal r11, r2, lr, r5
    umaal r10, r2, lr, r4
    str.w r3, [r0, #92]
    umaal r9, r2, lr, r1
    str r11, [r0, #100]
    and r11, r5, r6, asr #31
    umaal r10, r11, r5, r5
    str r10, [r0, #104]
    adcs lr, r5, r5
    umaal r9, r11, lr, r4
    umaal r2, r11, lr, r1
    str r9, [r0, #108]
    and r12, r4, r5, asr #31
    umaal r2, r12, r4, r4
    str.w r2, [r0, #112]
    adcs lr, r4, r4
    umaal r11, r12, lr, r1
    and lr, r1, r4, asr #31
    umaal r12, lr, r1, r1
    str r12, [r0, #120]
    str lr, [r0, #124]
    str r11, [r0, #116]

    // Words 1 to 5 of a

    // Words 6 to 10 of a

    // Words 11 to 15 of a
    add sp, sp, #16
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size compact_square_m4, . - compact_square_m4
