// out = table[index], or 0 beyond the table. Reads every entry.
//
// void intmul_lookup_2048_m3(uint32_t out[66], const uint32_t table[64 * 66], uint32_t index);

    .syntax unified
    .thumb
    .section .text.intmul_lookup_2048_m3, "ax", %progbits

// beatwise: alias=none returns=void secret=r2
    .global intmul_lookup_2048_m3
    .type intmul_lookup_2048_m3, %function
    .p2align 2
intmul_lookup_2048_m3:
    push {r4-r8, r10, r11, lr}
    sub sp, sp, #16
    str r2, [sp, #12]                   // [bw] spill
    movw lr, #11
.Lintmul_lookup_2048_m3_slices:
    str r0, [sp, #0]                    // [bw] spill
    str lr, [sp, #8]                    // [bw] spill
    mov r0, r1
    ldr r2, [sp, #12]                   // [bw] reload
    str r1, [sp, #4]                    // [bw] spill
    add r8, r2, #1
    movs r2, #0
    movs r3, #0
    mov r12, #0
    movs r4, #0
    movs r5, #0
    mov r6, #0
    movw r7, #16
.Lintmul_lookup_2048_m3_entries:
    // [bw] kernel: 73 modelled cycles a pass on cortex-m3, bound 65
    subs r8, r8, #1
    ldr.w r1, [r0, #0]
    ldr r10, [r0, #4]
    ldr r11, [r0, #8]
    ittt eq
    moveq.w r2, r1
    moveq r3, r10
    moveq r12, r11
    ldr r1, [r0, #12]
    ldr r10, [r0, #16]
    ldr r11, [r0, #20]
    ittt eq
    moveq r4, r1
    moveq r5, r10
    moveq r6, r11
    subs r1, r8, #1
    ldr r8, [r0, #264]
    ldr r10, [r0, #268]
    ldr r11, [r0, #272]
    ittt eq
    moveq r2, r8
    moveq r3, r10
    moveq r12, r11
    ldr r8, [r0, #276]
    ldr r10, [r0, #280]
    ldr r11, [r0, #284]
    ittt eq
    moveq r4, r8
    moveq r5, r10
    moveq r6, r11
    subs.w r1, r1, #1
    ldr r8, [r0, #528]
    ldr r10, [r0, #532]
    ldr r11, [r0, #536]
    ittt eq
    moveq r2, r8
    moveq r3, r10
    moveq r12, r11
    ldr r8, [r0, #540]
    ldr r10, [r0, #544]
    ldr r11, [r0, #548]
    ittt eq
    moveq r4, r8
    moveq r5, r10
    moveq r6, r11
    subs r8, r1, #1
    ldr r1, [r0, #792]
    ldr r10, [r0, #796]
    ldr r11, [r0, #800]
    add r0, r0, #1056
    ittt eq
    moveq r2, r1
    moveq r3, r10
    moveq r12, r11
    ldr r1, [r0, #-252]
    ldr r10, [r0, #-248]
    ldr r11, [r0, #-244]
    ittt eq
    moveq r4, r1
    moveq r5, r10
    moveq r6, r11
    subs r7, #1
    bne .Lintmul_lookup_2048_m3_entries
    ldr r0, [sp, #0]                    // [bw] reload
    ldr r1, [sp, #4]                    // [bw] reload
    str r3, [r0, #4]
    str r12, [r0, #8]
    str r4, [r0, #12]
    str r2, [r0], #24
    adds r1, r1, #24
    ldr r2, [sp, #8]                    // [bw] reload
    str r5, [r0, #-8]
    str r6, [r0, #-4]
    subs lr, r2, #1
    bne .Lintmul_lookup_2048_m3_slices
    add sp, sp, #16
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size intmul_lookup_2048_m3, . - intmul_lookup_2048_m3
