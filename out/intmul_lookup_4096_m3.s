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
    sub sp, sp, #16
    str r2, [sp, #12]
    movw lr, #22
.Lintmul_lookup_4096_m3_slices:
    str r0, [sp, #0]
    str lr, [sp, #8]
    mov r0, r1
    ldr lr, [sp, #12]
    str.w r1, [sp, #4]
    add r8, lr, #1
    mov r3, #0
    mov r12, #0
    mov r4, #0
    mov r5, #0
    mov r6, #0
    movw r7, #16
    mov r2, #0
.Lintmul_lookup_4096_m3_entries:
    subs r8, r8, #1
    ldr r10, [r0, #0]
    ldr r11, [r0, #4]
    ldr lr, [r0, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r0, #12]
    ldr r11, [r0, #16]
    ldr lr, [r0, #20]
    add r0, r0, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r8, r8, #1
    ldr r10, [r0, #0]
    ldr r11, [r0, #4]
    ldr lr, [r0, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r0, #12]
    ldr r11, [r0, #16]
    ldr lr, [r0, #20]
    add r0, r0, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r8, r8, #1
    ldr r10, [r0, #0]
    ldr r11, [r0, #4]
    ldr lr, [r0, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r0, #12]
    ldr r11, [r0, #16]
    ldr lr, [r0, #20]
    add r0, r0, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r8, r8, #1
    ldr r10, [r0, #0]
    ldr r11, [r0, #4]
    ldr lr, [r0, #8]
    ittt eq
    moveq r2, r10
    moveq r3, r11
    moveq r12, lr
    ldr r10, [r0, #12]
    ldr r11, [r0, #16]
    ldr lr, [r0, #20]
    add r0, r0, #528
    ittt eq
    moveq r4, r10
    moveq r5, r11
    moveq r6, lr
    subs r7, #1
    bne .Lintmul_lookup_4096_m3_entries
    ldr r0, [sp, #0]
    ldr r1, [sp, #4]
    str.w r4, [r0, #12]
    str r2, [r0], #24
    add r1, r1, #24
    ldr lr, [sp, #8]
    str r12, [r0, #-16]
    str r3, [r0, #-20]
    str r5, [r0, #-8]
    str r6, [r0, #-4]
    subs lr, lr, #1
    bne .Lintmul_lookup_4096_m3_slices
    add.w sp, sp, #16
    pop {r4, r5, r6, r7, r8, r10, r11, lr}
    bx lr
    .size intmul_lookup_4096_m3, . - intmul_lookup_4096_m3
