// A step of toom_accumulate_m4: the 9 blocks of one row, as toom_evaluate_m4 gives them.
// The halves of w01 and w23 are the weights of the four parts of a.
//
// void toom_accumulate_m4_row(uint16_t blocks[144], const uint16_t a[256], uint32_t w01, uint32_t w23);

    .syntax unified
    .thumb
    .section .text.toom_accumulate_m4_row, "ax", %progbits

.macro weigh sum, offset
    ldr r<a01>, [r<a>, #(\offset)]
    ldr r<a23>, [r<a>, #(\offset + 4)]
    smuad \sum, r<a01>, r2
    smlad \sum, r<a23>, r3, \sum
.endm

    // The row's word for Y^s
.macro evaluate word, s
    weigh r<low>, (8 * \s)
    weigh r<high>, (8 * \s + 256)
    pkhbt \word, r<low>, r<high>, lsl #16
.endm
    // Stores x, y and x + y in three blocks.
.macro three_blocks block, x, y
    str \x, [r<blocks>, #(32 * (\block))]
    str \y, [r<blocks>, #(32 * (\block + 1))]
    uadd16 r<sum>, \x, \y
    str r<sum>, [r<blocks>, #(32 * (\block + 2))]
.endm

// beatwise: alias=none returns=void
    .global toom_accumulate_m4_row
    .type toom_accumulate_m4_row, %function
    .p2align 2
toom_accumulate_m4_row:
    push {r4-r8, r10}
    mov r12, #8
    // [bw] prologue
    ldr.w r4, [r1, #((8*0) + 4)]
    ldr r7, [r1, #((8*0+256))]
    ldr r8, [r1, #((8*0+256) + 4)]
    ldr r5, [r1, #((8*2))]
    ldr r6, [r1, #((8*2) + 4)]
    ldr r10, [r1], #32
    smuad r10, r10, r2
    smlad r4, r4, r3, r10
    smuad r7, r7, r2
    smlad r7, r8, r3, r7
    pkhbt r4, r4, r7, lsl #16
    ldr r7, [r1, #(((8*2+256)))-32]
    ldr r8, [r1, #(((8*2+256) + 4))-32]
    str r4, [r0], #4
    smuad r5, r5, r2
    smlad r5, r6, r3, r5
    smuad r6, r7, r2
    smlad r6, r8, r3, r6
    pkhbt r5, r5, r6, lsl #16
    uadd16 r6, r4, r5
    ldr r7, [r1, #(((8*1)))-32]
    ldr r8, [r1, #(((8*1) + 4))-32]
    str.w r5, [r0, #((32 * (0 + 1)))-4]
    smuad r7, r7, r2
    smlad r7, r8, r3, r7
    ldr r8, [r1, #(((8*1+256)))-32]
    ldr r10, [r1, #(((8*1+256) + 4))-32]
    str.w r6, [r0, #((32 * (0 + 2)))-4]
    smuad r6, r8, r2
    smlad r6, r10, r3, r6
    pkhbt r6, r7, r6, lsl #16
    ldr r7, [r1, #(((8*3)))-32]
    ldr r10, [r1, #(((8*3) + 4))-32]
    ldr r8, [r1, #(((8*3+256)))-32]
    str.w r6, [r0, #((32 * (3)))-4]
    smuad r7, r7, r2
    smlad r7, r10, r3, r7
    smuad r8, r8, r2
    uadd16 r4, r4, r6
    ldr r10, [r1, #(((8*3+256) + 4))-32]
    str r4, [r0, #((32 * (6)))-4]
    smlad r8, r10, r3, r8
    pkhbt r7, r7, r8, lsl #16
    str.w r7, [r0, #((32 * (3 + 1)))-4]
    uadd16 r6, r6, r7
    str r6, [r0, #((32 * (3 + 2)))-4]
    uadd16 r5, r5, r7
    uadd16 r6, r4, r5
    subs r12, r12, #1
    .p2align 2
toom_accumulate_m4_row_loop:
    // [bw] kernel: 54 modelled cycles a pass on cortex-m4, bound 54
    ldr r4, [r1], #32
    str r5, [r0, #((32 * (6 + 1)))-4]
    smuad r4, r4, r2
    ldr r5, [r1, #(((8*0) + 4))-32]
    ldr r7, [r1, #(((8*0+256)))-32]
    ldr r8, [r1, #(((8*0+256) + 4))-32]
    str r6, [r0, #((32 * (6 + 2)))-4]
    smlad r4, r5, r3, r4
    smuad r5, r7, r2
    smlad r5, r8, r3, r5
    pkhbt r4, r4, r5, lsl #16
    ldr r5, [r1, #(((8*2)))-32]
    ldr r6, [r1, #(((8*2) + 4))-32]
    ldr r7, [r1, #(((8*2+256)))-32]
    ldr r8, [r1, #(((8*2+256) + 4))-32]
    str r4, [r0], #4
    smuad r5, r5, r2
    smlad r5, r6, r3, r5
    smuad r6, r7, r2
    smlad r6, r8, r3, r6
    pkhbt r5, r5, r6, lsl #16
    uadd16 r6, r4, r5
    ldr r7, [r1, #(((8*1)))-32]
    ldr r8, [r1, #(((8*1) + 4))-32]
    str.w r5, [r0, #((32 * (0 + 1)))-4]
    smuad r7, r7, r2
    smlad r7, r8, r3, r7
    ldr r8, [r1, #(((8*1+256)))-32]
    ldr r10, [r1, #(((8*1+256) + 4))-32]
    str.w r6, [r0, #((32 * (0 + 2)))-4]
    smuad r6, r8, r2
    smlad r6, r10, r3, r6
    pkhbt r6, r7, r6, lsl #16
    ldr r7, [r1, #(((8*3)))-32]
    ldr r10, [r1, #(((8*3) + 4))-32]
    ldr r8, [r1, #(((8*3+256)))-32]
    str.w r6, [r0, #((32 * (3)))-4]
    smuad r7, r7, r2
    smlad r7, r10, r3, r7
    smuad r8, r8, r2
    uadd16 r4, r4, r6
    ldr r10, [r1, #(((8*3+256) + 4))-32]
    str r4, [r0, #((32 * (6)))-4]
    smlad r8, r10, r3, r8
    pkhbt r7, r7, r8, lsl #16
    str r7, [r0, #((32 * (3 + 1)))-4]
    uadd16 r6, r6, r7
    str r6, [r0, #((32 * (3 + 2)))-4]
    uadd16 r5, r5, r7
    uadd16 r6, r4, r5
    subs r12, r12, #1
    bne toom_accumulate_m4_row_loop
    // [bw] epilogue
    str r5, [r0, #((32 * (6 + 1)))-4]
    str r6, [r0, #((32 * (6 + 2)))-4]
    // [bw] end of the loop
    pop {r4-r8, r10}
    bx lr
    .size toom_accumulate_m4_row, . - toom_accumulate_m4_row
