// out = table[index], or 0 beyond the table. Reads every entry.
//
// void intmul_lookup_4096_m3(uint32_t out[132], const uint32_t table[64 * 132], uint32_t index);

    .syntax unified
    .thumb
    .section .text.intmul_lookup_4096_m3, "ax", %progbits

// beatwise: alias=none returns=void secret=r2
    .global intmul_lookup_4096_m3
    .type intmul_lookup_4096_m3, %function
    .p2align 2
intmul_lookup_4096_m3:
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    sub sp, sp, #12
    str r2, [sp, #8]
    movw lr, #22
.Lintmul_lookup_4096_m3_slices:
    str lr, [sp, #4]
    mov r2, #0
    ldr r3, [sp, #8]
    str r1, [sp, #0]
    add r8, r3, #1
    mov r12, #0
    mov r4, #0
    mov r5, #0
    mov r6, #0
    movw r7, #16
    mov r3, #0
.Lintmul_lookup_4096_m3_entries:
    subs r8, r8, #1
    ldr r10, [r1, #0]
    ldr r11, [r1, #4]
    ldr lr, [r1, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r1, #12]
    ldr r11, [r1, #16]
    ldr lr, [r1, #20]
    add r1, r1, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r8, r8, #1
    ldr r10, [r1, #0]
    ldr r11, [r1, #4]
    ldr lr, [r1, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r1, #12]
    ldr r11, [r1, #16]
    ldr lr, [r1, #20]
    add r1, r1, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r8, r8, #1
    ldr r10, [r1, #0]
    ldr r11, [r1, #4]
    ldr lr, [r1, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r1, #12]
    ldr r11, [r1, #16]
    ldr lr, [r1, #20]
    add r1, r1, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r8, r8, #1
    ldr r10, [r1, #0]
    ldr r11, [r1, #4]
    ldr lr, [r1, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r1, #12]
    ldr r11, [r1, #16]
    ldr lr, [r1, #20]
    add r1, r1, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r7, r7, #1
    bne .Lintmul_lookup_4096_m3_entries
    ldr r1, [sp, #0]
    str r12, [r0, #8]
    add r1, r1, #24
    ldr r7, [sp, #4]
    str r3, [r0, #4]
    str r6, [r0, #20]
    str r2, [r0], #24
    subs lr, r7, #1
    str r5, [r0, #-8]
    str r4, [r0, #-12]
    bne .Lintmul_lookup_4096_m3_slices
    add.w sp, sp, #12
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_lookup_4096_m3, . - intmul_lookup_4096_m3
