// The first step of toom_interpolate_m4: count >= 1 rows, each from 9 blocks.
// A row has 32 words, and word k holds its coefficients k and k + 32.
//
// void toom_interpolate_m4_blocks(uint16_t *rows, const uint16_t *blocks, uint32_t count);

    .syntax unified
    .thumb
    .section .text.toom_interpolate_m4_blocks, "ax", %progbits

    // Of the blocks e, o and s at `block`: middle = s - e - o
.macro middle_term middle, block, word=0
    ldr r<e>, [r<blocks>, #(32 * (\block) + \word)]
    ldr r<o>, [r<blocks>, #(32 * (\block + 1) + \word)]
    ldr r<s>, [r<blocks>, #(32 * (\block + 2) + \word)]
    usub16 \middle, r<s>, r<e>
    usub16 \middle, \middle, r<o>
.endm

    // The next two words of e + (s - e - o) Y^2 + o Z
.macro join first, second, block, carry
    middle_term \second, \block
    uadd16 \first, r<e>, \carry
    mov \carry, r<o>
.endm

    // The same for the outer level, in which Y^2 moves `o` on by one word
.macro store_joined offset, e, o, s, carry
    usub16 \s, \s, \e
    usub16 \s, \s, \o
    uadd16 \e, \e, \carry
    str \e, [r<rows>, #\offset]
    str \s, [r<rows>, #(\offset + 4)]
.endm

// beatwise: alias=none returns=void spill=fp assume=r2>=1
    .global toom_interpolate_m4_blocks
    .type toom_interpolate_m4_blocks, %function
    .p2align 2
toom_interpolate_m4_blocks:
    push {r4-r8, r10, r11, lr}
    mov.w r2, r2
toom_interpolate_m4_blocks_row:
    // [bw] prologue, with the code before the loop
    // What Z moves out of the last word comes back times i.
    movs r4, #0
    add r5, r1, #32
    ldr r7, [r1, #(32 * (3) + 28)]
    ldr r11, [r1, #(32 * (3 + 1) + 28)]
    ldr r10, [r1, #(32 * (3 + 2) + 28)]
    ldr.w r3, [r1, #(32 * (0 + 1) + 28)]
    ldr r6, [r1, #(32 * (3 + 1) + 28)]
    ldr lr, [r1, #(32 * (6 + 1) + 28)]
    ldr r8, [r1], #4
    usub16 r7, r10, r7
    usub16 r7, r7, r11
    uasx r10, r4, r7
    uasx r3, r4, r3
    uasx r12, r4, r6
    uasx r4, r4, lr
    uadd16 r7, r8, r3
    uadd16 r10, r7, r10
    ldr r6, [r1, #((32 * (0 + 2) + 0))-4]
    ldr r3, [r1, #((32 * (0 + 1) + 0))-4]
    ldr r11, [r1, #((32 * (3) + 0))-4]
    ldr lr, [r1, #((32 * (3 + 2) + 0))-4]
    str r10, [r0], #16
    usub16 r6, r6, r8
    usub16 r6, r6, r3
    uadd16 r8, r11, r12
    usub16 r10, lr, r11
    uadd16 lr, r6, r8
    ldr r12, [r1, #((32 * (3 + 1) + 0))-4]
    ldr r11, [r1, #((32 * (6) + 0))-4]
    str lr, [r0, #-8]
    usub16 r10, r10, r12
    cmp.w r1, r5
    uadd16 r4, r11, r4
    usub16 r4, r4, r7
    .p2align 2
toom_interpolate_m4_blocks_loop:
    // [bw] kernel: 32 modelled cycles a pass on cortex-m4, bound 32
    usub16 r7, r4, r8
    ldr lr, [r1, #((32 * (6 + 2) + 0))-4]
    ldr r4, [r1, #((32 * (6 + 1) + 0))-4]
    ldr r8, [r1], #4
    str r7, [r0, #(0 + 4)-16]
    usub16 r7, lr, r11
    usub16 r7, r7, r4
    usub16 r7, r7, r6
    usub16 lr, r7, r10
    uadd16 r7, r8, r3
    uadd16 r10, r7, r10
    ldr r6, [r1, #((32 * (0 + 2) + 0))-4]
    ldr r3, [r1, #((32 * (0 + 1) + 0))-4]
    ldr r11, [r1, #((32 * (3) + 0))-4]
    str lr, [r0, #(8 + 4)-16]
    usub16 r6, r6, r8
    usub16 r6, r6, r3
    uadd16 r8, r11, r12
    ldr lr, [r1, #((32 * (3 + 2) + 0))-4]
    ldr r12, [r1, #((32 * (3 + 1) + 0))-4]
    str r10, [r0], #16
    usub16 r10, lr, r11
    usub16 r10, r10, r12
    cmp.w r1, r5
    uadd16 lr, r6, r8
    ldr r11, [r1, #((32 * (6) + 0))-4]
    str lr, [r0, #-8]
    uadd16 r4, r11, r4
    usub16 r4, r4, r7
    bne toom_interpolate_m4_blocks_loop
    // [bw] epilogue
    usub16 r7, r4, r8
    ldr lr, [r1, #((32 * (6 + 2) + 0))-4]
    ldr r4, [r1, #((32 * (6 + 1) + 0))-4]
    str r7, [r0, #(0 + 4)-16]
    usub16 r7, lr, r11
    usub16 r7, r7, r4
    usub16 r7, r7, r6
    usub16 lr, r7, r10
    str lr, [r0, #(8 + 4)-16]
    // [bw] end of the loop
    add r1, r1, #256
    subs r2, #1
    bne toom_interpolate_m4_blocks_row
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size toom_interpolate_m4_blocks, . - toom_interpolate_m4_blocks
