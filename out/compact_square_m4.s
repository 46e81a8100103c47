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
    mov r11, #0
    ldr r2, [r1, #0]
    umaal r11, r8, r2, r2
    adds.w r7, r2, r2
    vmov s0, r7
    ldr r9, [r1, #4]
    str r11, [r0, #0]
    and r2, r9, r2, asr #31
    mov r4, #0
    umaal r4, r8, r7, r9
    ldr r11, [r1, #8]
    ldr r5, [r1, #12]
    str r4, [r0, #4]
    mov r6, #0
    umaal r6, r8, r7, r11
    umaal r6, r2, r9, r9
    mov lr, #0
    umaal lr, r8, r7, r5
    ldr r3, [r1, #16]
    ldr r4, [r1, #20]
    str.w r6, [r0, #8]
    mov r10, #0
    umaal r10, r8, r7, r3
    mov r6, #0
    umaal r6, r8, r7, r4
    adcs r12, r9, r9
    vmov s1, r12
    umaal lr, r2, r12, r11
    umaal r10, r2, r12, r5
    umaal r6, r2, r12, r3
    umaal r8, r2, r12, r4
    str lr, [r0, #12]
    and lr, r11, r9, asr #31
    umaal r10, lr, r11, r11
    str r10, [r0, #16]
    adcs r10, r11, r11
    vmov s2, r10
    umaal r6, lr, r10, r5
    umaal r8, lr, r10, r3
    umaal r2, lr, r10, r4
    str.w r6, [r0, #20]
    and r11, r5, r11, asr #31
    umaal r8, r11, r5, r5
    adcs r6, r5, r5
    vmov s3, r6
    umaal r2, r11, r6, r3
    umaal lr, r11, r6, r4
    and r5, r3, r5, asr #31
    umaal lr, r5, r3, r3
    adcs r9, r3, r3
    vmov s4, r9
    umaal r11, r5, r9, r4
    and r9, r4, r3, asr #31
    umaal r5, r9, r4, r4
    vmov s5, r9
    vmov s6, r5
    adcs r9, r4, r4
    vmov s7, r9
    ldr.w r5, [r1, #24]
    and r9, r5, r4, asr #31
    vmov s8, r9
    mov r9, #0
    umaal r9, r8, r7, r5
    ldr.w r3, [r1, #28]
    str r9, [r0, #24]
    mov r4, #0
    umaal r4, r8, r7, r3
    umaal r4, r2, r12, r5
    ldr r9, [r1, #32]
    str.w r4, [r0, #28]
    mov r4, #0
    umaal r4, r8, r7, r9
    umaal r4, r2, r12, r3
    umaal r4, lr, r10, r5
    ldr r5, [r1, #36]
    str r4, [r0, #32]
    mov r4, #0
    umaal r4, r8, r7, r5
    umaal r4, r2, r12, r9
    umaal r4, lr, r10, r3
    ldr r3, [r1, #24]
    umaal r4, r11, r6, r3
    ldr r3, [r1, #40]
    str.w r4, [r0, #36]
    mov r4, #0
    umaal r4, r8, r7, r3
    umaal r4, r2, r12, r5
    umaal r8, r2, r12, r3
    umaal r4, lr, r10, r9
    umaal r8, lr, r10, r5
    umaal r2, lr, r10, r3
    vmov r7, s6
    ldr r12, [r1, #28]
    ldr r10, [r1, #24]
    umaal r4, r11, r6, r12
    umaal r8, r11, r6, r9
    umaal r2, r11, r6, r5
    umaal lr, r11, r6, r3
    vmov r6, s4
    umaal r4, r7, r6, r10
    umaal r8, r7, r6, r12
    umaal r2, r7, r6, r9
    umaal lr, r7, r6, r5
    umaal r11, r7, r6, r3
    str.w r4, [r0, #40]
    vmov r4, s5
    vmov r6, s7
    umaal r8, r4, r6, r10
    umaal r2, r4, r6, r12
    umaal lr, r4, r6, r9
    umaal r11, r4, r6, r5
    umaal r7, r4, r6, r3
    vmov r6, s8
    umaal r2, r6, r10, r10
    vmov s9, r2
    adcs r2, r10, r10
    vmov s10, r2
    umaal lr, r6, r2, r12
    umaal r11, r6, r2, r9
    umaal r7, r6, r2, r5
    umaal r4, r6, r2, r3
    and r10, r12, r10, asr #31
    umaal r11, r10, r12, r12
    adcs r2, r12, r12
    vmov s11, r2
    umaal r7, r10, r2, r9
    vmov s6, r7
    umaal r4, r10, r2, r5
    umaal r6, r10, r2, r3
    and r12, r9, r12, asr #31
    umaal r4, r12, r9, r9
    vmov s5, r4
    adcs r2, r9, r9
    vmov s12, r2
    umaal r6, r12, r2, r5
    vmov s8, r6
    umaal r10, r12, r2, r3
    and r2, r5, r9, asr #31
    umaal r10, r2, r5, r5
    vmov s13, r10
    adcs r10, r5, r5
    vmov s14, r10
    umaal r12, r2, r10, r3
    vmov s15, r12
    and r7, r3, r5, asr #31
    umaal r2, r7, r3, r3
    str r7, [sp, #0]
    str r2, [sp, #4]
    adcs r2, r3, r3
    ldr r4, [r1, #44]
    str r2, [sp, #8]
    and r10, r4, r3, asr #31
    str r10, [sp, #12]
    mov r3, #0
    vmov r7, s0
    umaal r3, r8, r7, r4
    ldr r6, [r1, #48]
    str r3, [r0, #44]
    mov r3, #0
    umaal r3, r8, r7, r6
    vmov r10, s9
    vmov r9, s1
    umaal r3, r10, r9, r4
    ldr r5, [r1, #52]
    str r3, [r0, #48]
    mov r2, #0
    umaal r2, r8, r7, r5
    umaal r2, r10, r9, r6
    vmov r3, s2
    umaal r2, lr, r3, r4
    ldr r12, [r1, #56]
    str.w r2, [r0, #52]
    mov r2, #0
    umaal r2, r8, r7, r12
    umaal r2, r10, r9, r5
    umaal r2, lr, r3, r6
    vmov r3, s3
    umaal r2, r11, r3, r4
    ldr r1, [r1, #60]
    str r2, [r0, #56]
    mov r2, #0
    umaal r2, r8, r7, r1
    umaal r2, r10, r9, r12
    umaal r8, r10, r9, r1
    vmov r9, s2
    umaal r2, lr, r9, r5
    umaal r8, lr, r9, r12
    umaal r10, lr, r9, r1
    umaal r2, r11, r3, r6
    umaal r8, r11, r3, r5
    umaal r10, r11, r3, r12
    umaal lr, r11, r3, r1
    vmov r9, s6
    vmov r3, s4
    umaal r2, r9, r3, r4
    umaal r8, r9, r3, r6
    umaal r10, r9, r3, r5
    umaal lr, r9, r3, r12
    umaal r11, r9, r3, r1
    str.w r2, [r0, #60]
    vmov r3, s5
    vmov r2, s7
    umaal r8, r3, r2, r4
    umaal r10, r3, r2, r6
    umaal lr, r3, r2, r5
    umaal r11, r3, r2, r12
    umaal r9, r3, r2, r1
    str r8, [r0, #64]
    vmov r7, s8
    vmov r2, s10
    umaal r10, r7, r2, r4
    umaal lr, r7, r2, r6
    umaal r11, r7, r2, r5
    umaal r9, r7, r2, r12
    umaal r3, r7, r2, r1
    str r10, [r0, #68]
    vmov r10, s13
    vmov r2, s11
    umaal lr, r10, r2, r4
    umaal r11, r10, r2, r6
    umaal r9, r10, r2, r5
    umaal r3, r10, r2, r12
    umaal r7, r10, r2, r1
    str lr, [r0, #72]
    vmov r8, s15
    vmov lr, s12
    umaal r11, r8, lr, r4
    umaal r9, r8, lr, r6
    umaal r3, r8, lr, r5
    umaal r7, r8, lr, r12
    umaal r10, r8, lr, r1
    vmov lr, s14
    ldr.w r2, [sp, #4]
    str r11, [r0, #76]
    umaal r9, r2, lr, r4
    umaal r3, r2, lr, r6
    umaal r7, r2, lr, r5
    umaal r10, r2, lr, r12
    umaal r8, r2, lr, r1
    ldr r11, [sp, #0]
    ldr lr, [sp, #8]
    str r9, [r0, #80]
    umaal r3, r11, lr, r4
    umaal r7, r11, lr, r6
    umaal r10, r11, lr, r5
    umaal r8, r11, lr, r12
    umaal r2, r11, lr, r1
    ldr r9, [sp, #12]
    str r3, [r0, #84]
    umaal r7, r9, r4, r4
    str r7, [r0, #88]
    adcs lr, r4, r4
    umaal r10, r9, lr, r6
    umaal r8, r9, lr, r5
    umaal r2, r9, lr, r12
    umaal r11, r9, lr, r1
    str r10, [r0, #92]
    and r10, r6, r4, asr #31
    umaal r8, r10, r6, r6
    str r8, [r0, #96]
    adcs lr, r6, r6
    umaal r2, r10, lr, r5
    umaal r11, r10, lr, r12
    umaal r9, r10, lr, r1
    str.w r2, [r0, #100]
    and r2, r5, r6, asr #31
    umaal r11, r2, r5, r5
    str r11, [r0, #104]
    adcs lr, r5, r5
    umaal r9, r2, lr, r12
    umaal r10, r2, lr, r1
    str r9, [r0, #108]
    and r3, r12, r5, asr #31
    umaal r10, r3, r12, r12
    str r10, [r0, #112]
    adcs lr, r12, r12
    umaal r2, r3, lr, r1
    str r2, [r0, #116]
    and lr, r1, r12, asr #31
    umaal r3, lr, r1, r1
    str r3, [r0, #120]
    str lr, [r0, #124]

    // Words 1 to 5 of a

    // Words 6 to 10 of a

    // Words 11 to 15 of a
    add sp, sp, #16
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
    .size compact_square_m4, . - compact_square_m4
