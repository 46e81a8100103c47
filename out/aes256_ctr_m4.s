// The key stream of AES-256 in counter mode, from a big-endian counter that starts at 0.
// The number of 16-byte blocks is even, from 2 to 65536. The key may have any alignment.
//
// void aes256_ctr_m4(uint32_t *stream, const uint8_t key[32], uint32_t blocks);

    .syntax unified
    .thumb
    .section .text.aes256_ctr_m4, "ax", %progbits

    // Exchanges the bits of b under the mask with those n places higher in a.
.macro swap_bits a, b, n, mask
    eor r<t>, r<\b>, r<\a>, lsr #\n
    and r<t>, r<t>, #\mask
    eor r<\b>, r<\b>, r<t>
    eor r<\a>, r<\a>, r<t>, lsl #\n
.endm

    // From here on, `sel` takes its first operand in the rows where this mask is 0xff.
.macro select_rows mask
    uadd8 r<t>, r<\mask>, r<\mask>
.endm

.macro sub_bytes
    eor r<t0>, r<x3>, r<x1>
    eor r<t1>, r<t0>, r<x2>
    eor r<t2>, r<x7>, r<x4>
    eor r<t3>, r<x4>, r<x2>
    eor r<t4>, r<t3>, r<t2>
    eor r<t5>, r<t0>, r<t2>
    eor r<t6>, r<t1>, r<x5>
    eor r<t7>, r<t1>, r<x6>
    eor r<t8>, r<t5>, r<t6>
    eor r<t9>, r<x7>, r<x1>
    and r<t10>, r<t9>, r<t6>
    orr r<t11>, r<t8>, r<t3>
    eor r<t12>, r<t9>, r<t3>
    orr r<t13>, r<t12>, r<t5>
    and r<t14>, r<t7>, r<t2>
    eor r<t15>, r<t11>, r<t1>
    eor r<t16>, r<t15>, r<t14>
    eor r<t17>, r<t13>, r<t16>
    eor r<t18>, r<t16>, r<t10>
    eor r<t19>, r<t7>, r<x0>
    eor r<t20>, r<t19>, r<t6>
    eor r<t21>, r<t5>, r<x0>
    eor r<t22>, r<t21>, r<t20>
    and r<t23>, r<t4>, r<t22>
    eor r<t24>, r<t23>, r<t15>
    eor r<t25>, r<t20>, r<x7>
    eor r<t26>, r<t25>, r<t2>
    orr r<t27>, r<t19>, r<t25>
    orr r<t28>, r<t26>, r<x0>
    eor r<t29>, r<t28>, r<t24>
    eor r<t30>, r<t24>, r<t27>
    eor r<t31>, r<t12>, r<t26>
    orr r<t32>, r<t31>, r<t21>
    eor r<t33>, r<t18>, r<t30>
    eor r<t34>, r<t32>, r<t29>
    orr r<t35>, r<t20>, r<x1>
    eor r<t36>, r<x1>, r<t34>
    eor r<t37>, r<t35>, r<t18>
    and r<t38>, r<t36>, r<t33>
    eor r<t39>, r<t32>, r<t17>
    orr r<t40>, r<t38>, r<t37>
    and r<t41>, r<t33>, r<t39>
    bic r<t42>, r<t36>, r<t41>
    eor r<t43>, r<t40>, r<t41>
    and r<t44>, r<t43>, r<t37>
    eor r<t45>, r<t38>, r<t42>
    bic r<t46>, r<t44>, r<t45>
    and r<t47>, r<t39>, r<t37>
    eor r<t48>, r<t42>, r<t47>
    bic r<t49>, r<t48>, r<t45>
    eor r<t50>, r<t49>, r<t39>
    eor r<t51>, r<t20>, r<t19>
    and r<t52>, r<t50>, r<t51>
    eor r<t53>, r<t46>, r<t33>
    and r<t54>, r<t48>, r<t20>
    eor r<t55>, r<t20>, r<t21>
    and r<t56>, r<t43>, r<t5>
    eor r<t57>, r<t21>, r<t5>
    eor r<t58>, r<t56>, r<t52>
    eor r<t59>, r<t58>, r<t54>
    and r<t60>, r<t53>, r<t21>
    eor r<t61>, r<t59>, r<t60>
    eor r<t62>, r<t50>, r<t43>
    eor r<t63>, r<t50>, r<t48>
    and r<t64>, r<t63>, r<t19>
    eor r<t65>, r<t64>, r<t58>
    eor r<t66>, r<t57>, r<t19>
    eor r<t67>, r<t66>, r<t55>
    and r<t68>, r<t67>, r<t62>
    eor r<t69>, r<t68>, r<t59>
    eor r<t70>, r<t69>, r<t56>
    eor r<t71>, r<t53>, r<t43>
    and r<t72>, r<t71>, r<t57>
    eor r<t73>, r<t69>, r<t72>
    eor r<t74>, r<t72>, r<t65>
    eor r<t75>, r<t71>, r<t63>
    and r<t76>, r<t75>, r<t66>
    eor r<t77>, r<t76>, r<t70>
    and r<t78>, r<t53>, r<t31>
    and r<t79>, r<t71>, r<t26>
    eor r<t80>, r<t75>, r<t62>
    and r<t81>, r<t80>, r<t55>
    eor r<t82>, r<t81>, r<t73>
    eor r<t83>, r<t79>, r<t78>
    and r<t84>, r<t80>, r<t4>
    eor r<t85>, r<t31>, r<t26>
    and r<t86>, r<t85>, r<t43>
    eor r<t87>, r<t86>, r<t78>
    eor r<t88>, r<t62>, r<t43>
    and r<t89>, r<t62>, r<t3>
    eor r<t90>, r<t4>, r<t3>
    and r<t91>, r<t90>, r<t75>
    eor r<t92>, r<t85>, r<t3>
    eor r<t93>, r<t89>, r<t91>
    eor r<t94>, r<t90>, r<t26>
    and r<t95>, r<t92>, r<t88>
    eor r<t96>, r<t88>, r<t63>
    eor r<t97>, r<t93>, r<t77>
    eor r<t98>, r<t93>, r<t95>
    eor r<t99>, r<t98>, r<t74>
    and r<t100>, r<t94>, r<t63>
    eor r<t101>, r<t89>, r<t84>
    eor r<t102>, r<t98>, r<t100>
    eor r<s7>, r<t87>, r<t97>
    eor r<s6>, r<s7>, r<t61>
    eor r<s4>, r<s6>, r<t77>
    eor r<t103>, r<t102>, r<t82>
    eor r<t104>, r<t77>, r<t101>
    eor r<t105>, r<t94>, r<t92>
    and r<t106>, r<t96>, r<t105>
    eor r<s5>, r<t103>, r<t104>
    eor r<s2>, r<t103>, r<t83>
    eor r<s0>, r<t106>, r<t99>
    eor r<s1>, r<s0>, r<t82>
    eor r<s3>, r<s4>, r<t74>
.endm

// beatwise: alias=none returns=void spill=fp align(r0)=4 public=r2
    .global aes256_ctr_m4
    .type aes256_ctr_m4, %function
    .p2align 2
aes256_ctr_m4:
    push   {r4-r11, lr}
    sub sp, sp, #608
    vpush {s16-s20}
    vmov s1, r0                         // [bw] spill
    vmov s4, r2                         // [bw] spill
    ldr r0, [r1, #0]
    ldr r2, [r1, #4]
    ldr r3, [r1, #8]
    ldr r4, [r1, #12]
    ldr r5, [r1, #16]
    ldr r6, [r1, #20]
    ldr r7, [r1, #24]
    ldr r1, [r1, #28]
    vmov s9, s10, r2, r0                // [bw] spill
    vmov s7, s8, r4, r3                 // [bw] spill
    vmov s13, s14, r6, r5               // [bw] spill
    vmov s11, s12, r1, r7               // [bw] spill
    movw r0, #:lower16:aes256_ctr_m4_schedule
    movt r0, #:upper16:aes256_ctr_m4_schedule
    vmov s6, r0                         // [bw] spill
    add r0, sp, #20
    vmov s5, r0                         // [bw] spill
    movs r0, #15
    vmov s2, r0                         // [bw] spill
    .p2align 2
next_key:
    // [bw] kernel: 273 modelled cycles a pass on cortex-m4, bound 271
    vmov r4, s6                         // [bw] reload
    vmov s15, r4                        // [bw] spill
    ldr.w r0, [r4]
    ldr r11, [r4, #4]
    ldr r1, [r4, #8]
    uadd8 r5, r0, r0
    vmov r0, s7                         // [bw] reload
    vmov r5, s10                        // [bw] reload
    sel r8, r0, r5
    vmov r9, s9                         // [bw] reload
    sel r7, r5, r9
    vmov r2, s8                         // [bw] reload
    sel r9, r9, r2
    sel r12, r2, r0
    uadd8 lr, r11, r11
    sel r0, r9, r8
    sel r11, r12, r7
    sel r2, r8, r9
    sel r5, r7, r12
    eor r9, r0, r1
    eor r0, r0, r1
    eor r7, r0, r9, lsr #1
    and r12, r7, #0x55555555
    eor lr, r0, r12
    eor r6, r9, r12, lsl #1
    eor r3, r11, r1
    eor r7, r11, r1
    eor r8, r7, r3, lsr #1
    and r0, r8, #0x55555555
    eor r7, r7, r0
    eor r12, r3, r0, lsl #1
    eor r8, r12, r6, lsr #2
    and r0, r8, #0x33333333
    eor r12, r12, r0
    eor r10, r6, r0, lsl #2
    eor r11, r7, lr, lsr #2
    and r0, r11, #0x33333333
    eor r7, r7, r0
    eor r11, lr, r0, lsl #2
    eor r6, r2, r1
    eor r2, r2, r1
    eor r0, r2, r6, lsr #1
    and r3, r0, #0x55555555
    eor r2, r2, r3
    eor r6, r6, r3, lsl #1
    eor r8, r5, r1
    eor r5, r5, r1
    eor lr, r5, r8, lsr #1
    and r0, lr, #0x55555555
    eor r5, r5, r0
    eor r0, r8, r0, lsl #1
    eor lr, r0, r6, lsr #2
    and r8, lr, #0x33333333
    eor r3, r0, r8
    eor r6, r6, r8, lsl #2
    eor lr, r5, r2, lsr #2
    and r0, lr, #0x33333333
    eor r5, r5, r0
    eor r1, r2, r0, lsl #2
    eor lr, r6, r10, lsr #4
    and r0, lr, #0x0f0f0f0f
    eor r6, r6, r0
    eor r10, r10, r0, lsl #4
    eor lr, r1, r11, lsr #4
    and r0, lr, #0x0f0f0f0f
    eor r1, r1, r0
    eor r11, r11, r0, lsl #4
    eor r0, r3, r12, lsr #4
    and r0, r0, #0x0f0f0f0f
    eor r3, r3, r0
    eor lr, r12, r0, lsl #4
    eor r8, r5, r7, lsr #4
    and r0, r8, #0x0f0f0f0f
    eor r5, r5, r0
    eor r0, r7, r0, lsl #4
    vmov r2, s5                         // [bw] reload
    vmov s16, r2                        // [bw] spill
    str r10, [r2, #0]
    str r11, [r2, #4]
    str lr, [r2, #8]
    str r0, [r2, #12]
    str r6, [r2, #16]
    str r1, [r2, #20]
    str r3, [r2, #24]
    vmov r1, s11                        // [bw] reload
    ldr r0, [r4, #12]
    str r5, [r2, #28]
    ror r1, r1, r0
    lsr r5, r1, #3
    eor r9, r5, r1, lsr #1
    lsr r2, r1, #4
    lsr r4, r1, #7
    eor r3, r9, r1, lsr #2
    eor r10, r4, r2
    eor r0, r2, r1, lsr #2
    vmov s17, r0                        // [bw] spill
    eor r9, r9, r10
    eor r11, r3, r1, lsr #5
    eor r2, r9, r11
    orr r2, r2, r0
    eor r2, r2, r3
    eor lr, r3, r1, lsr #6
    and r12, lr, r10
    eor r7, r2, r12
    eor r12, r4, r1, lsr #1
    and r3, r12, r11
    eor r3, r7, r3
    eor r12, r12, r0
    orr r5, r12, r9
    eor r8, r5, r7
    eor r6, lr, r1
    eor r11, r6, r11
    orr r7, r11, r1, lsr #1
    eor r7, r7, r3
    eor r5, r0, r10
    vmov s18, r5                        // [bw] spill
    eor lr, r9, r1
    eor r0, lr, r11
    and r5, r5, r0
    eor r2, r5, r2
    eor r4, r11, r4
    orr r0, r6, r4
    eor r0, r2, r0
    eor r0, r3, r0
    eor r10, r4, r10
    orr r4, r10, r1
    eor r4, r4, r2
    eor r12, r12, r10
    orr r3, r12, lr
    eor r4, r3, r4
    eor r4, r4, r1, lsr #1
    eor r1, r3, r8
    and r5, r0, r1
    bic r3, r4, r5
    and r4, r4, r0
    eor r2, r4, r3
    orr r4, r4, r7
    eor r5, r4, r5
    and r4, r5, r7
    bic r4, r4, r2
    eor r8, r4, r0
    and r7, r1, r7
    eor r3, r3, r7
    bic r2, r3, r2
    eor r2, r2, r1
    eor r0, r11, r6
    and r0, r2, r0
    and r1, r5, r9
    eor r0, r1, r0
    and r7, r3, r11
    eor r7, r0, r7
    and r4, r8, lr
    eor r4, r7, r4
    vmov s19, r4                        // [bw] spill
    eor r3, r2, r3
    and r4, r3, r6
    eor r0, r4, r0
    eor r11, r11, lr
    eor r9, lr, r9
    eor r6, r9, r6
    eor lr, r6, r11
    eor r2, r2, r5
    and r4, lr, r2
    eor r4, r4, r7
    eor r1, r4, r1
    eor lr, r8, r5
    and r7, lr, r9
    eor r4, r4, r7
    eor r9, r7, r0
    eor r0, lr, r3
    and r6, r0, r6
    eor r7, r6, r1
    eor r1, r0, r2
    and r6, r1, r11
    eor r4, r6, r4
    and r6, r8, r12
    and lr, lr, r10
    eor lr, lr, r6
    eor r11, r12, r10
    and r8, r11, r5
    eor r12, r8, r6
    eor r5, r2, r5
    vmov s20, r5                        // [bw] spill
    vmov r6, s17                        // [bw] reload
    eor r8, r11, r6
    and r11, r8, r5
    vmov r5, s18                        // [bw] reload
    and r1, r1, r5
    and r2, r2, r6
    eor r1, r2, r1
    eor r1, r7, r1
    eor r5, r5, r6
    and r6, r5, r0
    eor r2, r2, r6
    eor r0, r2, r11
    eor r6, r0, r9
    eor r2, r2, r7
    eor r12, r12, r2
    vmov r2, s19                        // [bw] reload
    eor r2, r12, r2
    eor r5, r5, r10
    eor r11, r5, r8
    and r5, r5, r3
    eor r0, r0, r5
    eor r0, r0, r4
    eor r1, r0, r1
    eor r0, r0, lr
    and lr, r0, #0x01010101
    and r10, r1, #0x01010101
    vmov r1, s20                        // [bw] reload
    eor r1, r1, r3
    and r1, r1, r11
    eor r1, r1, r6
    eor r4, r1, r4
    and r6, r4, #0x01010101
    eor r7, r2, r7
    eor r4, r7, r9
    and r8, r4, #0x01010101
    vmov r4, s15                        // [bw] reload
    and r0, r1, #0x01010101
    ldr r5, [r4, #16]
    eor r5, r5, r0
    eor r9, r5, r6, lsl #1
    eor r0, r9, lr, lsl #2
    eor lr, r0, r8, lsl #3
    and r7, r7, #0x01010101
    eor r6, lr, r7, lsl #4
    eor r7, r6, r10, lsl #5
    add r4, r4, #20
    vmov s6, r4                         // [bw] spill
    vmov r1, s16                        // [bw] reload
    add r1, r1, #32
    vmov s5, r1                         // [bw] spill
    vmov r0, s2                         // [bw] reload
    subs r0, #1
    vmov s2, r0                         // [bw] spill
    and r9, r2, #0x01010101
    eor lr, r7, r9, lsl #6
    and r11, r12, #0x01010101
    eor r5, lr, r11, lsl #7
    vmov r12, s10                       // [bw] reload
    eor r12, r5, r12
    vmov r5, s14                        // [bw] reload
    mov r5, r5
    vmov s10, r5                        // [bw] spill
    mov r1, r12
    vmov s14, r1                        // [bw] spill
    vmov r5, s9                         // [bw] reload
    eor r9, r12, r5
    vmov lr, s13                        // [bw] reload
    mov r10, lr
    vmov s9, r10                        // [bw] spill
    mov r8, r9
    vmov s13, r8                        // [bw] spill
    vmov lr, s8                         // [bw] reload
    eor r3, r9, lr
    vmov r1, s12                        // [bw] reload
    mov lr, r1
    vmov s8, lr                         // [bw] spill
    mov r10, r3
    vmov s12, r10                       // [bw] spill
    vmov r2, s7                         // [bw] reload
    eor r11, r3, r2
    vmov r1, s11                        // [bw] reload
    mov lr, r1
    vmov s7, lr                         // [bw] spill
    mov r8, r11
    vmov s11, r8                        // [bw] spill
    bne next_key
    ldr r0, [sp, #20]
    and lr, r0, #0x03030303
    orr r8, lr, lr, lsl #2
    orr r0, r8, r8, lsl #4
    ldr r12, [sp, #24]
    str r0, [sp, #500]
    and lr, r12, #0x03030303
    orr lr, lr, lr, lsl #2
    orr r0, lr, lr, lsl #4
    ldr r12, [sp, #28]
    str r0, [sp, #504]
    and r12, r12, #0x03030303
    orr r7, r12, r12, lsl #2
    orr r1, r7, r7, lsl #4
    ldr r0, [sp, #32]
    str r1, [sp, #508]
    and r12, r0, #0x03030303
    orr r10, r12, r12, lsl #2
    orr r1, r10, r10, lsl #4
    ldr r0, [sp, #36]
    str r1, [sp, #512]
    and r9, r0, #0x03030303
    orr r12, r9, r9, lsl #2
    orr r2, r12, r12, lsl #4
    ldr r7, [sp, #40]
    str r2, [sp, #516]
    and r10, r7, #0x03030303
    orr r8, r10, r10, lsl #2
    orr r6, r8, r8, lsl #4
    ldr r7, [sp, #44]
    str r6, [sp, #520]
    and r11, r7, #0x03030303
    orr r7, r11, r11, lsl #2
    orr r4, r7, r7, lsl #4
    ldr r0, [sp, #48]
    str r4, [sp, #524]
    and r0, r0, #0x03030303
    orr r5, r0, r0, lsl #2
    orr r0, r5, r5, lsl #4
    ldr r9, [sp, #52]
    str r0, [sp, #528]
    and lr, r9, #0x03030303
    orr r12, lr, lr, lsl #2
    orr r4, r12, r12, lsl #4
    ldr r0, [sp, #56]
    str r4, [sp, #532]
    and r12, r0, #0x03030303
    orr r7, r12, r12, lsl #2
    orr r0, r7, r7, lsl #4
    ldr r1, [sp, #60]
    str r0, [sp, #536]
    and r9, r1, #0x03030303
    orr r7, r9, r9, lsl #2
    orr r3, r7, r7, lsl #4
    ldr r4, [sp, #64]
    str r3, [sp, #540]
    and lr, r4, #0x03030303
    orr r6, lr, lr, lsl #2
    orr r0, r6, r6, lsl #4
    ldr r1, [sp, #68]
    str r0, [sp, #544]
    and r2, r1, #0x03030303
    orr r10, r2, r2, lsl #2
    orr r1, r10, r10, lsl #4
    ldr r0, [sp, #72]
    str r1, [sp, #548]
    and r1, r0, #0x03030303
    orr r7, r1, r1, lsl #2
    orr r7, r7, r7, lsl #4
    ldr r2, [sp, #76]
    str r7, [sp, #552]
    and r0, r2, #0x03030303
    orr r10, r0, r0, lsl #2
    orr r0, r10, r10, lsl #4
    ldr r1, [sp, #80]
    str r0, [sp, #556]
    and r11, r1, #0x03030303
    orr r8, r11, r11, lsl #2
    orr r2, r8, r8, lsl #4
    str r2, [sp, #560]
    mov r7, #0
    vmov s3, r7                         // [bw] spill

next_256:
    vmov lr, s3                         // [bw] reload
    sbfx r0, lr, #8, #1
    and r11, r0, #0x000c0000
    ldr r1, [sp, #20]
    ldr r4, [sp, #24]
    ldr r0, [sp, #28]
    ldr r2, [sp, #32]
    ldr r3, [sp, #36]
    ldr r6, [sp, #40]
    ldr r9, [sp, #44]
    ldr r5, [sp, #48]
    eor r1, r1, r11
    sbfx r7, lr, #9, #1
    and r7, r7, #0x000c0000
    eor r12, r4, r7
    sbfx r4, lr, #10, #1
    and r4, r4, #0x000c0000
    eors r0, r0, r4
    sbfx r4, lr, #11, #1
    and r10, r4, #0x000c0000
    eor r2, r2, r10
    eor r7, r2, r12
    sbfx r11, lr, #12, #1
    and r2, r11, #0x000c0000
    eors r3, r3, r2
    sbfx r2, lr, #13, #1
    and r2, r2, #0x000c0000
    eors r6, r6, r2
    sbfx r2, lr, #14, #1
    and r11, r2, #0x000c0000
    eor r4, r9, r11
    sbfx r11, lr, #15, #1
    and r2, r11, #0x000c0000
    eor r8, r5, r2
    eor r2, r7, r0
    eors r0, r3, r0
    vmov s15, r0                        // [bw] spill
    eor lr, r8, r3
    eor r7, r7, lr
    eor r10, r2, r6
    eors r4, r2, r4
    eor r3, r0, lr
    eor r6, r7, r10
    orrs r6, r6, r0
    eors r6, r6, r2
    eor r2, r8, r12
    and r5, r2, r10
    eor r11, r2, r0
    orr r9, r11, r7
    and r0, r4, lr
    eors r0, r6, r0
    eor r2, r9, r0
    eors r5, r0, r5
    eors r4, r4, r1
    eor r10, r4, r10
    eor r0, r10, r8
    eor lr, r0, lr
    orrs r0, r4, r0
    eor r11, r11, lr
    eor r8, r7, r1
    orr r9, lr, r1
    eor r1, r8, r10
    ands r1, r3, r1
    eors r1, r1, r6
    eor r6, r9, r1
    eors r1, r1, r0
    eor r9, r5, r1
    orr r0, r11, r8
    eors r6, r0, r6
    eor r6, r12, r6
    orr r1, r10, r12
    eors r1, r1, r5
    eors r0, r0, r2
    and r2, r6, r9
    orr r5, r2, r1
    and r12, r9, r0
    bic r6, r6, r12
    eor r12, r5, r12
    eors r2, r2, r6
    and r5, r12, r1
    bics r5, r5, r2
    ands r1, r0, r1
    eors r6, r6, r1
    bic r1, r6, r2
    eors r0, r1, r0
    eor r9, r5, r9
    eor r1, r10, r4
    ands r1, r0, r1
    and r2, r6, r10
    eor r5, r10, r8
    eor r10, r0, r6
    eor r6, r0, r12
    and r0, r12, r7
    eor r7, r8, r7
    eors r1, r0, r1
    eors r2, r1, r2
    and r8, r9, r8
    eor r8, r2, r8
    vmov s16, r8                        // [bw] spill
    and r8, r10, r4
    eor r8, r8, r1
    eors r4, r7, r4
    eor r1, r4, r5
    ands r1, r1, r6
    eors r1, r1, r2
    eors r0, r1, r0
    eor r2, r9, r12
    ands r7, r2, r7
    eors r1, r1, r7
    eor r8, r7, r8
    and r7, r9, r11
    eor r9, r11, lr
    eor r11, r2, r10
    and r4, r11, r4
    eors r0, r4, r0
    and r4, r2, lr
    eors r4, r4, r7
    eor r2, r11, r6
    ands r5, r2, r5
    eors r5, r5, r1
    ands r2, r2, r3
    vmov r1, s15                        // [bw] reload
    eors r3, r3, r1
    and r11, r3, r11
    eor lr, r3, lr
    and r3, r9, r12
    eors r7, r3, r7
    eor r12, r6, r12
    ands r6, r6, r1
    eor r9, r9, r1
    eor r3, r6, r11
    eors r6, r6, r2
    eors r6, r0, r6
    and r1, r9, r12
    eor r12, r12, r10
    eors r1, r3, r1
    eors r3, r3, r0
    and r2, lr, r10
    eors r2, r1, r2
    eor r1, r1, r8
    eors r3, r7, r3
    vmov r10, s16                       // [bw] reload
    eor r10, r3, r10
    eor r7, r10, r0
    eors r2, r2, r5
    eor lr, lr, r9
    and r0, r12, lr
    eors r6, r2, r6
    eors r2, r2, r4
    eors r0, r0, r1
    eors r5, r0, r5
    eor r11, r7, r8
    eor r4, r3, r3, ror #8
    eor r9, r0, r0, ror #8
    eor lr, r4, r0, ror #8
    eor r0, lr, r9, ror #16
    eor r1, r9, r5, ror #8
    eor r9, r5, r5, ror #8
    eors r1, r1, r4
    eor r8, r1, r9, ror #16
    eor r12, r9, r2, ror #8
    eor r9, r2, r2, ror #8
    eor r1, r12, r9, ror #16
    eor r5, r9, r11, ror #8
    eor r11, r11, r11, ror #8
    eor r5, r5, r4
    eor r9, r5, r11, ror #16
    eor r5, r11, r7, ror #8
    eor r7, r7, r7, ror #8
    eors r5, r5, r4
    eor r2, r5, r7, ror #16
    eor r12, r7, r6, ror #8
    eor lr, r6, r6, ror #8
    ldr r5, [sp, #52]
    ldr r11, [sp, #56]
    ldr r7, [sp, #60]
    ldr r6, [sp, #64]
    eor r12, r12, lr, ror #16
    eor lr, lr, r10, ror #8
    eor r10, r10, r10, ror #8
    eor lr, lr, r10, ror #16
    eor r3, r10, r3, ror #8
    eor r3, r3, r4, ror #16
    eor r10, r0, r5
    eor r4, r8, r11
    eors r1, r1, r7
    eor r7, r9, r6
    eor r7, r7, r4
    ldr r6, [sp, #68]
    ldr r5, [sp, #72]
    ldr r0, [sp, #76]
    ldr r8, [sp, #80]
    eors r2, r2, r6
    eor r6, r12, r5
    eor r9, lr, r0
    eor r3, r3, r8
    eor r5, r7, r1
    eors r1, r2, r1
    vmov s16, r1                        // [bw] spill
    eors r2, r3, r2
    eor r8, r7, r2
    eors r6, r5, r6
    eor r7, r5, r9
    eor r9, r1, r2
    eor r0, r8, r6
    orrs r0, r0, r1
    eors r0, r0, r5
    eor r12, r3, r4
    and lr, r12, r6
    eor r11, r12, r1
    orr r5, r11, r8
    and r1, r7, r2
    eors r1, r0, r1
    eors r5, r5, r1
    eor r1, r1, lr
    eor r7, r7, r10
    eors r6, r7, r6
    eors r3, r6, r3
    eor lr, r3, r2
    orr r2, r7, r3
    eor r12, r11, lr
    eor r11, r8, r10
    orr r10, lr, r10
    eor r3, r11, r6
    and r3, r9, r3
    eors r0, r3, r0
    eor r3, r10, r0
    eors r0, r0, r2
    eor r2, r1, r0
    orr r0, r12, r11
    eors r3, r0, r3
    eors r3, r4, r3
    orrs r4, r6, r4
    eors r4, r4, r1
    eors r0, r0, r5
    and r1, r3, r2
    orr r10, r1, r4
    and r5, r2, r0
    bics r3, r3, r5
    eor r10, r10, r5
    eors r1, r1, r3
    and r5, r10, r4
    bics r5, r5, r1
    ands r4, r0, r4
    eors r3, r3, r4
    bic r4, r3, r1
    eors r4, r4, r0
    eors r5, r5, r2
    eor r2, r6, r7
    ands r2, r4, r2
    and r0, r3, r6
    eor r6, r6, r11
    eors r3, r4, r3
    eor r1, r4, r10
    and r4, r10, r8
    eor r8, r11, r8
    eors r2, r4, r2
    eors r0, r2, r0
    and r11, r5, r11
    eor r11, r0, r11
    vmov s15, r11                       // [bw] spill
    and r11, r3, r7
    eor r11, r11, r2
    eor r2, r8, r7
    eor r7, r2, r6
    ands r7, r7, r1
    eors r0, r7, r0
    eors r4, r0, r4
    eor r7, r5, r10
    and r8, r7, r8
    eor r0, r0, r8
    eor r11, r8, r11
    and r5, r5, r12
    eor r8, r12, lr
    eor r12, r7, r3
    and r2, r12, r2
    eors r2, r2, r4
    and r4, r7, lr
    eors r4, r4, r5
    eor r7, r12, r1
    ands r6, r7, r6
    eors r0, r6, r0
    and r6, r7, r9
    vmov r7, s16                        // [bw] reload
    eor r9, r9, r7
    and r12, r9, r12
    eor lr, r9, lr
    and r9, r8, r10
    eor r9, r9, r5
    eor r5, r1, r10
    ands r1, r1, r7
    eor r10, r8, r7
    eor r7, r1, r12
    eors r1, r1, r6
    eors r1, r2, r1
    and r6, r10, r5
    eors r5, r5, r3
    eors r6, r7, r6
    eors r7, r7, r2
    and r8, lr, r3
    eor r12, r6, r8
    eor r8, r6, r11
    eor r9, r9, r7
    vmov r6, s15                        // [bw] reload
    eor r3, r9, r6
    eors r2, r3, r2
    eor r7, r12, r0
    eor r6, lr, r10
    ands r5, r5, r6
    eor r10, r7, r1
    eors r7, r7, r4
    eor r1, r5, r8
    eors r0, r1, r0
    eor r12, r2, r11
    bic r5, r1, #0x03030303
    bic r0, r0, #0x03030303
    bic r6, r7, #0x03030303
    bic r1, r12, #0x03030303
    bic r4, r2, #0x03030303
    bic lr, r10, #0x03030303
    bic r7, r3, #0x03030303
    bic r12, r9, #0x03030303
    str r5, [sp, #564]
    str r0, [sp, #568]
    str r6, [sp, #572]
    str r1, [sp, #576]
    str r4, [sp, #580]
    str lr, [sp, #584]
    str r7, [sp, #588]
    str r12, [sp, #592]

next_8:
    ldr r7, [sp, #500]
    ldr lr, [sp, #504]
    ldr.w r3, [sp, #508]
    ldr r6, [sp, #512]
    ldr r1, [sp, #516]
    ldr r8, [sp, #520]
    ldr r2, [sp, #524]
    ldr r0, [sp, #528]
    eor r12, r7, #0xaa000000
    eor lr, lr, #0xcc000000
    eor r5, r3, #0xf0000000
    vmov r7, s3                         // [bw] reload
    sbfx r10, r7, #3, #1
    eor r10, r6, r10, lsl #24
    eor r4, r10, lr
    sbfx r3, r7, #4, #1
    eor r1, r1, r3, lsl #24
    sbfx r9, r7, #5, #1
    sbfx r3, r7, #6, #1
    eor r9, r8, r9, lsl #24
    eor r3, r2, r3, lsl #24
    sbfx r10, r7, #7, #1
    eor r11, r0, r10, lsl #24
    eor r0, r4, r5
    eors r5, r1, r5
    vmov s15, r5                        // [bw] spill
    eor r6, r11, r1
    eors r4, r4, r6
    eor r9, r0, r9
    eors r3, r0, r3
    eor r7, r5, r6
    eor r2, r4, r9
    orrs r2, r2, r5
    eors r0, r2, r0
    eor r8, r11, lr
    and r1, r8, r9
    eor r10, r8, r5
    orr r5, r10, r4
    and r2, r3, r6
    eors r2, r0, r2
    eors r5, r5, r2
    eors r1, r2, r1
    eor r8, r3, r12
    eor r9, r8, r9
    eor r3, r9, r11
    eor r11, r3, r6
    orr r2, r8, r3
    eor r10, r10, r11
    eor r6, r4, r12
    orr r12, r11, r12
    eor r3, r6, r9
    ands r3, r7, r3
    eors r0, r3, r0
    eor r12, r12, r0
    eors r2, r0, r2
    eors r2, r1, r2
    orr r3, r10, r6
    eor r0, r3, r12
    eor r0, lr, r0
    orr r12, r9, lr
    eor r12, r12, r1
    eors r3, r3, r5
    and r5, r0, r2
    orr lr, r5, r12
    and r1, r2, r3
    bics r0, r0, r1
    eor lr, lr, r1
    eors r5, r5, r0
    and r1, lr, r12
    bics r1, r1, r5
    and r12, r3, r12
    eor r12, r0, r12
    bic r5, r12, r5
    eor r0, r5, r3
    eors r1, r1, r2
    eor r2, r9, r8
    ands r2, r0, r2
    and r5, r12, r9
    eor r3, r9, r6
    eor r9, r0, r12
    eor r0, r0, lr
    and r12, lr, r4
    eors r4, r6, r4
    eor r2, r12, r2
    eors r5, r2, r5
    ands r6, r1, r6
    eors r6, r5, r6
    vmov s16, r6                        // [bw] spill
    and r6, r9, r8
    eors r6, r6, r2
    eor r8, r4, r8
    eor r2, r8, r3
    ands r2, r2, r0
    eors r2, r2, r5
    eor r12, r2, r12
    eor r5, r1, lr
    ands r4, r5, r4
    eors r2, r2, r4
    eors r4, r4, r6
    and r1, r1, r10
    eor r6, r10, r11
    eor r10, r5, r9
    and r8, r10, r8
    eor r8, r8, r12
    and r12, r5, r11
    eor r12, r12, r1
    eor r5, r10, r0
    ands r3, r5, r3
    eors r3, r3, r2
    ands r5, r5, r7
    vmov r2, s15                        // [bw] reload
    eors r7, r7, r2
    and r10, r7, r10
    eor r11, r7, r11
    and r7, r6, lr
    eors r1, r7, r1
    eor lr, r0, lr
    ands r0, r0, r2
    eors r2, r6, r2
    eor r7, r0, r10
    eors r0, r0, r5
    eor r5, r8, r0
    and r6, r2, lr
    eor lr, lr, r9
    eors r6, r7, r6
    eor r7, r7, r8
    and r0, r11, r9
    eors r0, r6, r0
    eor r10, r6, r4
    eors r1, r1, r7
    vmov r7, s16                        // [bw] reload
    eors r7, r1, r7
    eor r6, r7, r8
    eors r0, r0, r3
    eor r9, r11, r2
    and r9, lr, r9
    eors r5, r0, r5
    eor r8, r0, r12
    eor r0, r9, r10
    eors r3, r0, r3
    eors r4, r6, r4
    eor r10, r1, r1, ror #8
    eor r2, r0, r0, ror #8
    eor lr, r10, r0, ror #8
    eor r0, lr, r2, ror #16
    eor lr, r2, r3, ror #8
    eor r3, r3, r3, ror #8
    eor lr, lr, r10
    eor r12, lr, r3, ror #16
    eor r3, r3, r8, ror #8
    eor r8, r8, r8, ror #8
    eor lr, r3, r8, ror #16
    eor r11, r8, r4, ror #8
    eor r2, r4, r4, ror #8
    eor r9, r11, r10
    eor r4, r9, r2, ror #16
    eor r11, r2, r6, ror #8
    eor r9, r6, r6, ror #8
    eor r11, r11, r10
    eor r8, r11, r9, ror #16
    eor r9, r9, r5, ror #8
    eor r11, r5, r5, ror #8
    ldr r3, [sp, #532]
    ldr r6, [sp, #536]
    ldr r2, [sp, #540]
    ldr r5, [sp, #544]
    eor r9, r9, r11, ror #16
    eor r11, r11, r7, ror #8
    eor r7, r7, r7, ror #8
    eor r11, r11, r7, ror #16
    eor r7, r7, r1, ror #8
    eor r1, r7, r10, ror #16
    eors r3, r0, r3
    eor r12, r12, r6
    eor lr, lr, r2
    eors r4, r4, r5
    eor r4, r4, r12
    ldr r0, [sp, #548]
    ldr r7, [sp, #552]
    ldr r6, [sp, #556]
    ldr r2, [sp, #560]
    eor r0, r8, r0
    eor r5, r9, r7
    eor r7, r11, r6
    eors r1, r1, r2
    eor r6, r4, lr
    eor r8, r0, lr
    vmov s16, r8                        // [bw] spill
    eor r10, r1, r0
    eor r2, r4, r10
    eors r5, r6, r5
    eors r7, r6, r7
    eor lr, r8, r10
    eor r4, r2, r5
    orr r0, r4, r8
    eors r6, r0, r6
    eor r9, r1, r12
    and r4, r9, r5
    eor r9, r9, r8
    orr r0, r9, r2
    and r11, r7, r10
    eor r8, r6, r11
    eor r0, r0, r8
    eor r4, r8, r4
    eors r7, r7, r3
    eors r5, r7, r5
    eors r1, r5, r1
    eor r10, r1, r10
    orr r11, r7, r1
    eor r8, r9, r10
    eor r1, r2, r3
    orr r9, r10, r3
    eor r3, r1, r5
    and r3, lr, r3
    eors r3, r3, r6
    eor r6, r9, r3
    eor r3, r3, r11
    eors r3, r4, r3
    orr r9, r8, r1
    eor r11, r9, r6
    eor r11, r12, r11
    orr r6, r5, r12
    eors r4, r6, r4
    eor r9, r9, r0
    and r6, r11, r3
    orr r12, r6, r4
    and r0, r3, r9
    bic r11, r11, r0
    eor r12, r12, r0
    eor r0, r6, r11
    and r6, r12, r4
    bics r6, r6, r0
    and r4, r9, r4
    eor r11, r11, r4
    bic r4, r11, r0
    eor r0, r4, r9
    eors r6, r6, r3
    eor r4, r5, r7
    ands r4, r0, r4
    and r3, r11, r5
    eors r5, r5, r1
    eor r11, r0, r11
    eor r0, r0, r12
    and r9, r12, r2
    eors r2, r1, r2
    eor r4, r9, r4
    eors r3, r4, r3
    ands r1, r6, r1
    eors r1, r3, r1
    vmov s15, r1                        // [bw] spill
    and r1, r11, r7
    eors r1, r1, r4
    eors r7, r2, r7
    eor r4, r7, r5
    ands r4, r4, r0
    eors r3, r4, r3
    eor r4, r3, r9
    eor r9, r6, r12
    and r2, r9, r2
    eors r3, r3, r2
    eors r1, r2, r1
    and r2, r6, r8
    eor r8, r8, r10
    eor r6, r9, r11
    ands r7, r6, r7
    eors r4, r7, r4
    and r9, r9, r10
    eor r9, r9, r2
    eor r7, r6, r0
    ands r5, r7, r5
    eors r3, r5, r3
    and r5, r7, lr
    vmov r7, s16                        // [bw] reload
    eor lr, lr, r7
    and r6, lr, r6
    eor lr, lr, r10
    and r10, r8, r12
    eor r2, r10, r2
    eor r12, r0, r12
    ands r0, r0, r7
    eor r10, r8, r7
    eors r6, r0, r6
    eors r0, r0, r5
    eors r0, r4, r0
    and r7, r10, r12
    eor r12, r12, r11
    eors r7, r6, r7
    eors r6, r6, r4
    and r5, lr, r11
    eors r5, r7, r5
    eors r7, r7, r1
    eors r6, r2, r6
    vmov r2, s15                        // [bw] reload
    eors r2, r6, r2
    eors r4, r2, r4
    eors r5, r5, r3
    eor r10, lr, r10
    and r12, r12, r10
    eors r0, r5, r0
    eor r8, r5, r9
    eor r5, r12, r7
    eors r3, r5, r3
    eor r1, r4, r1
    str r5, [sp, #596]
    str r3, [sp, #600]
    str r8, [sp, #604]
    str r1, [sp, #608]
    str r4, [sp, #612]
    str r0, [sp, #616]
    str r2, [sp, #620]
    str r6, [sp, #624]

next_2:
    ldr r0, [sp, #596]
    ldr r2, [sp, #600]
    ldr r3, [sp, #604]
    ldr r6, [sp, #608]
    ldr r1, [sp, #612]
    ldr r10, [sp, #616]
    ldr.w r5, [sp, #620]
    ldr r9, [sp, #624]
    ldr.w r7, [sp, #564]
    ldr r11, [sp, #568]
    ldr lr, [sp, #572]
    vmov r12, s3                        // [bw] reload
    and r4, r12, #6
    lsr r0, r0, r4
    and r0, r0, #0x03030303
    lsr r2, r2, r4
    and r12, r2, #0x03030303
    lsr r3, r3, r4
    and r2, r3, #0x03030303
    lsr r6, r6, r4
    and r3, r6, #0x03030303
    lsr r1, r1, r4
    and r1, r1, #0x03030303
    lsr r6, r10, r4
    and r6, r6, #0x03030303
    lsr r5, r5, r4
    and r5, r5, #0x03030303
    lsr r4, r9, r4
    and r9, r4, #0x03030303
    eor r10, r0, r7
    eor r4, r12, r11
    eor r8, r2, lr
    ldr r7, [sp, #576]
    ldr r2, [sp, #580]
    ldr.w r0, [sp, #584]
    ldr lr, [sp, #588]
    ldr r12, [sp, #592]
    eors r3, r3, r7
    eors r1, r1, r2
    eors r6, r6, r0
    eor r0, r5, lr
    eor r2, r9, r12
    add r5, sp, #84
    vmov s0, r5                         // [bw] spill
    mov r5, #3
    vmov s2, r5                         // [bw] spill
four_rounds:
    // [bw] kernel: 790 modelled cycles a pass on cortex-m4, bound 782
    and r12, r2, #0x03030303
    bic r11, r2, #0x03030303
    orr r9, r12, r11, ror #8
    eor r5, r2, r9, ror #2
    and r7, r10, #0x03030303
    bic r11, r10, #0x03030303
    orr r7, r7, r11, ror #8
    eor r10, r10, r7, ror #2
    eor lr, r5, r7, ror #2
    and r11, r10, #0x0f0f0f0f
    eor lr, lr, r11, ror #12
    bic r12, r10, #0x0f0f0f0f
    eor r7, lr, r12, ror #20
    and r11, r4, #0x03030303
    bic lr, r4, #0x03030303
    orr r2, r11, lr, ror #8
    eor r12, r4, r2, ror #2
    eor r2, r10, r2, ror #2
    eor r2, r2, r5
    and lr, r12, #0x0f0f0f0f
    eor r2, r2, lr, ror #12
    bic r10, r12, #0x0f0f0f0f
    eor lr, r2, r10, ror #20
    and r2, r8, #0x03030303
    bic r11, r8, #0x03030303
    orr r10, r2, r11, ror #8
    eor r2, r8, r10, ror #2
    eor r10, r12, r10, ror #2
    and r11, r2, #0x0f0f0f0f
    eor r12, r10, r11, ror #12
    bic r4, r2, #0x0f0f0f0f
    eor r8, r12, r4, ror #20
    and r11, r3, #0x03030303
    bic r4, r3, #0x03030303
    orr r11, r11, r4, ror #8
    eor r4, r3, r11, ror #2
    eor r2, r2, r11, ror #2
    eor r2, r2, r5
    and r11, r4, #0x0f0f0f0f
    eor r10, r2, r11, ror #12
    bic r11, r4, #0x0f0f0f0f
    eor r10, r10, r11, ror #20
    and r12, r1, #0x03030303
    bic r2, r1, #0x03030303
    orr r12, r12, r2, ror #8
    eor r3, r1, r12, ror #2
    eor r1, r4, r12, ror #2
    eor r1, r1, r5
    and r4, r3, #0x0f0f0f0f
    eor r4, r1, r4, ror #12
    bic r12, r3, #0x0f0f0f0f
    eor r11, r4, r12, ror #20
    and r4, r6, #0x03030303
    bic r12, r6, #0x03030303
    orr r2, r4, r12, ror #8
    eor r1, r6, r2, ror #2
    eor r2, r3, r2, ror #2
    and r6, r1, #0x0f0f0f0f
    eor r12, r2, r6, ror #12
    bic r2, r1, #0x0f0f0f0f
    eor r2, r12, r2, ror #20
    and r6, r0, #0x03030303
    bic r4, r0, #0x03030303
    orr r3, r6, r4, ror #8
    eor r6, r0, r3, ror #2
    eor r12, r1, r3, ror #2

    eor r9, r6, r9, ror #2
    and r4, r6, #0x0f0f0f0f
    eor r0, r12, r4, ror #12
    bic r4, r6, #0x0f0f0f0f
    eor r12, r0, r4, ror #20
    and r0, r5, #0x0f0f0f0f
    vmov r6, s0                         // [bw] reload
    eor r9, r9, r0, ror #12
    bic r3, r5, #0x0f0f0f0f
    eor r3, r9, r3, ror #20
    vmov s15, r6                        // [bw] spill
    ldr r5, [r6, #0]
    ldr r4, [r6, #4]
    ldr r9, [r6, #8]
    ldr r0, [r6, #12]
    ldr r1, [r6, #16]
    eor r5, r7, r5
    eor lr, lr, r4
    eor r9, r8, r9
    eor r0, r10, r0
    eor r7, r0, lr
    eor r4, r11, r1
    ldr r0, [r6, #20]
    ldr r1, [r6, #24]
    ldr r6, [r6, #28]
    eor r0, r2, r0
    eor r2, r12, r1
    eor r1, r3, r6
    eor r3, r7, r9
    eor r10, r4, r9
    vmov s16, r10                       // [bw] spill
    eor r4, r1, r4
    eor r8, r7, r4
    eor r12, r3, r0
    eor r2, r3, r2
    eor r11, r10, r4
    eor r6, r8, r12
    orr r7, r6, r10
    eor r7, r7, r3
    eor r3, r1, lr
    and r6, r3, r12
    eor r9, r3, r10
    orr r10, r9, r8
    and r3, r2, r4
    eor r3, r7, r3
    eor r0, r10, r3
    eor r6, r3, r6
    eor r2, r2, r5
    eor r12, r2, r12
    eor r1, r12, r1
    eor r10, r1, r4
    orr r1, r2, r1
    eor r9, r9, r10
    eor r4, r8, r5
    orr r5, r10, r5
    eor r3, r4, r12
    and r3, r11, r3
    eor r3, r3, r7
    eor r5, r5, r3
    eor r3, r3, r1
    eor r3, r6, r3
    orr r1, r9, r4
    eor r5, r1, r5
    eor r5, lr, r5
    orr r7, r12, lr
    eor r7, r7, r6
    eor r1, r1, r0
    and r6, r5, r3
    orr lr, r6, r7
    and r0, r3, r1
    bic r5, r5, r0
    eor lr, lr, r0
    eor r6, r6, r5
    and r0, lr, r7
    bic r0, r0, r6
    and r7, r1, r7
    eor r7, r5, r7
    bic r5, r7, r6
    eor r1, r5, r1
    eor r0, r0, r3
    eor r3, r12, r2
    and r3, r1, r3
    and r6, r7, r12
    eor r12, r12, r4
    eor r7, r1, r7
    eor r1, r1, lr
    and r5, lr, r8
    eor r8, r4, r8
    eor r3, r5, r3
    eor r6, r3, r6
    and r4, r0, r4
    eor r4, r6, r4
    vmov s17, r4                        // [bw] spill
    and r4, r7, r2
    eor r3, r4, r3
    eor r2, r8, r2
    eor r4, r2, r12
    and r4, r4, r1
    eor r6, r4, r6
    eor r5, r6, r5
    eor r4, r0, lr
    and r8, r4, r8
    eor r6, r6, r8
    eor r8, r8, r3
    and r0, r0, r9
    eor r3, r9, r10
    eor r9, r4, r7
    and r2, r9, r2
    eor r5, r2, r5
    and r2, r4, r10
    eor r2, r2, r0
    eor r4, r9, r1
    and r12, r4, r12
    eor r12, r12, r6
    and r4, r4, r11
    vmov r6, s16                        // [bw] reload
    eor r11, r11, r6
    and r9, r11, r9
    eor r11, r11, r10
    and r10, r3, lr
    eor r10, r10, r0
    eor lr, r1, lr
    and r1, r1, r6
    eor r3, r3, r6
    eor r0, r1, r9
    eor r1, r1, r4
    eor r1, r5, r1
    and r6, r3, lr
    eor r9, lr, r7
    eor r6, r0, r6
    eor r0, r0, r5
    and r4, r11, r7
    eor r4, r6, r4
    eor lr, r6, r8
    eor r7, r10, r0
    vmov r10, s17                       // [bw] reload
    eor r0, r7, r10
    eor r5, r0, r5
    eor r4, r4, r12
    eor r11, r11, r3
    and r10, r9, r11
    eor r1, r4, r1
    eor r4, r4, r2
    eor r9, r10, lr
    eor r2, r9, r12
    eor r3, r5, r8
    and r12, r7, #0x0f0f0f0f
    bic r11, r7, #0x0f0f0f0f
    orr lr, r12, r11, ror #8
    eor r6, r7, lr, ror #4
    and r11, r9, #0x0f0f0f0f
    bic r7, r9, #0x0f0f0f0f
    orr r12, r11, r7, ror #8
    eor r10, r9, r12, ror #4
    eor r12, r6, r12, ror #4
    eor r9, r12, r10, ror #16
    and r12, r2, #0x0f0f0f0f
    bic r7, r2, #0x0f0f0f0f
    orr r7, r12, r7, ror #8
    eor r8, r2, r7, ror #4
    eor r7, r10, r7, ror #4
    eor r7, r7, r6
    eor r2, r7, r8, ror #16
    and r7, r4, #0x0f0f0f0f
    bic r12, r4, #0x0f0f0f0f
    orr r12, r7, r12, ror #8
    eor r10, r4, r12, ror #4
    eor r12, r8, r12, ror #4
    eor r11, r12, r10, ror #16
    and r7, r3, #0x0f0f0f0f
    bic r12, r3, #0x0f0f0f0f
    orr r12, r7, r12, ror #8
    eor r4, r3, r12, ror #4
    eor r3, r10, r12, ror #4
    eor r3, r3, r6
    eor r7, r3, r4, ror #16
    and r12, r5, #0x0f0f0f0f
    bic r3, r5, #0x0f0f0f0f
    orr r3, r12, r3, ror #8
    eor r10, r5, r3, ror #4
    eor r3, r4, r3, ror #4
    eor r3, r3, r6
    eor r5, r3, r10, ror #16
    and r12, r1, #0x0f0f0f0f
    bic r3, r1, #0x0f0f0f0f
    orr r3, r12, r3, ror #8
    eor r4, r1, r3, ror #4
    eor r12, r10, r3, ror #4
    eor r8, r12, r4, ror #16
    and r12, r0, #0x0f0f0f0f
    bic r3, r0, #0x0f0f0f0f
    orr r12, r12, r3, ror #8
    vmov r1, s15                        // [bw] reload
    eor r3, r0, r12, ror #4
    eor r12, r4, r12, ror #4
    eor r12, r12, r3, ror #16

    eor r0, r3, lr, ror #4
    eor lr, r0, r6, ror #16
    ldr r10, [r1, #32]
    ldr r6, [r1, #36]
    ldr r3, [r1, #40]
    ldr r0, [r1, #44]
    ldr r4, [r1, #48]
    eor r9, r9, r10
    eor r2, r2, r6
    eor r11, r11, r3
    eor r7, r7, r0
    eor r7, r7, r2
    eor r4, r5, r4
    ldr r6, [r1, #52]
    ldr r3, [r1, #56]
    ldr r5, [r1, #60]
    eor r1, r8, r6
    eor r0, r12, r3
    eor r8, lr, r5
    eor r6, r7, r11
    eor r3, r4, r11
    vmov s17, r3                        // [bw] spill
    eor r10, r8, r4
    eor r11, r7, r10
    eor r1, r6, r1
    eor r12, r6, r0
    eor lr, r3, r10
    eor r0, r11, r1
    orr r0, r0, r3
    eor r6, r0, r6
    eor r0, r8, r2
    and r7, r0, r1
    eor r0, r0, r3
    orr r4, r0, r11
    and r5, r12, r10
    eor r5, r6, r5
    eor r4, r4, r5
    eor r7, r5, r7
    eor r5, r12, r9
    eor r12, r5, r1
    eor r1, r12, r8
    eor r8, r1, r10
    orr r1, r5, r1
    eor r10, r0, r8
    eor r0, r11, r9
    orr r9, r8, r9
    eor r3, r0, r12
    and r3, lr, r3
    eor r6, r3, r6
    eor r3, r9, r6
    eor r1, r6, r1
    eor r9, r7, r1
    orr r6, r10, r0
    eor r3, r6, r3
    eor r3, r2, r3
    orr r2, r12, r2
    eor r2, r2, r7
    eor r6, r6, r4
    and r4, r3, r9
    orr r7, r4, r2
    and r1, r9, r6
    bic r3, r3, r1
    eor r1, r7, r1
    eor r4, r4, r3
    and r7, r1, r2
    bic r7, r7, r4
    and r2, r6, r2
    eor r3, r3, r2
    bic r2, r3, r4
    eor r6, r2, r6
    eor r4, r7, r9
    eor r2, r12, r5
    and r2, r6, r2
    and r7, r3, r12
    eor r12, r12, r0
    eor r3, r6, r3
    eor r6, r6, r1
    and r9, r1, r11
    eor r11, r0, r11
    eor r2, r9, r2
    eor r7, r2, r7
    and r0, r4, r0
    eor r0, r7, r0
    vmov s16, r0                        // [bw] spill
    and r0, r3, r5
    eor r0, r0, r2
    eor r2, r11, r5
    eor r5, r2, r12
    and r5, r5, r6
    eor r5, r5, r7
    eor r7, r5, r9
    eor r9, r4, r1
    and r11, r9, r11
    eor r5, r5, r11
    eor r11, r11, r0
    and r4, r4, r10
    eor r10, r10, r8
    eor r0, r9, r3
    and r2, r0, r2
    eor r7, r2, r7
    and r2, r9, r8
    eor r9, r2, r4
    eor r2, r0, r6
    and r12, r2, r12
    eor r5, r12, r5
    and r2, r2, lr
    vmov r12, s17                       // [bw] reload
    eor lr, lr, r12
    and r0, lr, r0
    eor r8, lr, r8
    and lr, r10, r1
    eor r4, lr, r4
    eor r1, r6, r1
    and r6, r6, r12
    eor r10, r10, r12
    eor r0, r6, r0
    eor r6, r6, r2
    eor r6, r7, r6
    and r2, r10, r1
    eor r1, r1, r3
    eor r2, r0, r2
    eor r12, r0, r7
    and r0, r8, r3
    eor r0, r2, r0
    eor r3, r2, r11
    eor r2, r4, r12
    vmov r4, s16                        // [bw] reload
    eor r4, r2, r4
    eor r7, r4, r7
    eor r12, r0, r5
    eor r0, r8, r10
    and r0, r1, r0
    eor r8, r12, r6
    eor r6, r12, r9
    eor r0, r0, r3
    eor r5, r0, r5
    eor r3, r7, r11
    and lr, r2, #0x3f3f3f3f
    bic r12, r2, #0x3f3f3f3f
    orr r9, lr, r12, ror #8
    eor r1, r2, r9, ror #6
    and lr, r0, #0x3f3f3f3f
    bic r12, r0, #0x3f3f3f3f
    orr lr, lr, r12, ror #8
    eor r10, r0, lr, ror #6
    eor lr, r1, lr, ror #6
    and r12, r10, #0x0f0f0f0f
    eor lr, lr, r12, ror #12
    bic r12, r10, #0x0f0f0f0f
    eor r2, lr, r12, ror #20
    and r11, r5, #0x3f3f3f3f
    bic lr, r5, #0x3f3f3f3f
    orr r12, r11, lr, ror #8
    eor r0, r5, r12, ror #6
    eor r11, r10, r12, ror #6
    eor r11, r11, r1
    and r12, r0, #0x0f0f0f0f
    eor lr, r11, r12, ror #12
    bic r12, r0, #0x0f0f0f0f
    eor r11, lr, r12, ror #20
    and r12, r6, #0x3f3f3f3f
    bic lr, r6, #0x3f3f3f3f
    orr lr, r12, lr, ror #8
    eor r10, r6, lr, ror #6
    eor r12, r0, lr, ror #6
    and lr, r10, #0x0f0f0f0f
    eor r12, r12, lr, ror #12
    bic lr, r10, #0x0f0f0f0f
    eor r6, r12, lr, ror #20
    and lr, r3, #0x3f3f3f3f
    bic r12, r3, #0x3f3f3f3f
    orr lr, lr, r12, ror #8
    eor r0, r3, lr, ror #6
    eor r3, r10, lr, ror #6
    eor r3, r3, r1
    and r12, r0, #0x0f0f0f0f
    eor lr, r3, r12, ror #12
    bic r12, r0, #0x0f0f0f0f
    eor r12, lr, r12, ror #20
    and lr, r7, #0x3f3f3f3f
    bic r5, r7, #0x3f3f3f3f
    orr lr, lr, r5, ror #8
    eor r10, r7, lr, ror #6
    eor r3, r0, lr, ror #6
    eor r3, r3, r1
    and lr, r10, #0x0f0f0f0f
    eor lr, r3, lr, ror #12
    bic r5, r10, #0x0f0f0f0f
    eor r7, lr, r5, ror #20
    and lr, r8, #0x3f3f3f3f
    bic r5, r8, #0x3f3f3f3f
    orr lr, lr, r5, ror #8
    eor r0, r8, lr, ror #6
    eor lr, r10, lr, ror #6
    and r5, r0, #0x0f0f0f0f
    eor lr, lr, r5, ror #12
    bic r5, r0, #0x0f0f0f0f
    eor r8, lr, r5, ror #20
    and lr, r4, #0x3f3f3f3f
    bic r5, r4, #0x3f3f3f3f
    orr lr, lr, r5, ror #8
    eor r3, r4, lr, ror #6
    eor r5, r0, lr, ror #6

    eor r0, r3, r9, ror #6
    and lr, r3, #0x0f0f0f0f
    eor r5, r5, lr, ror #12
    bic lr, r3, #0x0f0f0f0f
    eor r9, r5, lr, ror #20
    and lr, r1, #0x0f0f0f0f
    vmov r4, s15                        // [bw] reload
    eor lr, r0, lr, ror #12
    bic r5, r1, #0x0f0f0f0f
    eor lr, lr, r5, ror #20
    ldr r1, [r4, #64]
    ldr r3, [r4, #68]
    ldr.w r5, [r4, #72]
    ldr r10, [r4, #76]
    ldr r0, [r4, #80]
    eor r2, r2, r1
    eor r11, r11, r3
    eor r6, r6, r5
    eor r1, r12, r10
    eor r1, r1, r11
    eor r3, r7, r0
    ldr r5, [r4, #84]
    ldr r7, [r4, #88]
    ldr r4, [r4, #92]
    eor r5, r8, r5
    eor r12, r9, r7
    eor r4, lr, r4
    eor r7, r1, r6
    eor r6, r3, r6
    vmov s16, r6                        // [bw] spill
    eor r3, r4, r3
    eor lr, r1, r3
    eor r9, r7, r5
    eor r8, r7, r12
    eor r12, r6, r3
    eor r5, lr, r9
    orr r5, r5, r6
    eor r5, r5, r7
    eor r7, r4, r11
    and r0, r7, r9
    eor r7, r7, r6
    orr r6, r7, lr
    and r1, r8, r3
    eor r1, r5, r1
    eor r6, r6, r1
    eor r0, r1, r0
    eor r8, r8, r2
    eor r9, r8, r9
    eor r4, r9, r4
    eor r3, r4, r3
    orr r1, r8, r4
    eor r7, r7, r3
    eor r10, lr, r2
    orr r2, r3, r2
    eor r4, r10, r9
    and r4, r12, r4
    eor r5, r4, r5
    eor r4, r2, r5
    eor r1, r5, r1
    eor r1, r0, r1
    orr r5, r7, r10
    eor r4, r5, r4
    eor r2, r11, r4
    orr r4, r9, r11
    eor r0, r4, r0
    eor r5, r5, r6
    and r11, r2, r1
    orr r6, r11, r0
    and r4, r1, r5
    bic r2, r2, r4
    eor r6, r6, r4
    eor r11, r11, r2
    and r4, r6, r0
    bic r4, r4, r11
    and r0, r5, r0
    eor r2, r2, r0
    bic r0, r2, r11
    eor r0, r0, r5
    eor r1, r4, r1
    eor r5, r9, r8
    and r5, r0, r5
    and r4, r2, r9
    eor r11, r9, r10
    eor r9, r0, r2
    eor r2, r0, r6
    and r0, r6, lr
    eor lr, r10, lr
    eor r5, r0, r5
    eor r4, r5, r4
    and r10, r1, r10
    eor r10, r4, r10
    vmov s17, r10                       // [bw] spill
    and r10, r9, r8
    eor r10, r10, r5
    eor r8, lr, r8
    eor r5, r8, r11
    and r5, r5, r2
    eor r4, r5, r4
    eor r0, r4, r0
    eor r5, r1, r6
    and lr, r5, lr
    eor r4, r4, lr
    eor r10, lr, r10
    and r1, r1, r7
    eor r7, r7, r3
    eor lr, r5, r9
    and r8, lr, r8
    eor r0, r8, r0
    and r8, r5, r3
    eor r8, r8, r1
    eor r5, lr, r2
    and r11, r5, r11
    eor r4, r11, r4
    and r11, r5, r12
    vmov r5, s16                        // [bw] reload
    eor r12, r12, r5
    and lr, r12, lr
    eor r12, r12, r3
    and r3, r7, r6
    eor r1, r3, r1
    eor r6, r2, r6
    and r3, r2, r5
    eor r2, r7, r5
    eor lr, r3, lr
    eor r7, r3, r11
    eor r7, r0, r7
    and r3, r2, r6
    eor r5, r6, r9
    eor r6, lr, r3
    eor r11, lr, r0
    and r3, r12, r9
    eor r3, r6, r3
    eor r6, r6, r10
    eor r9, r1, r11
    vmov r1, s17                        // [bw] reload
    eor r1, r9, r1
    eor lr, r1, r0
    eor r3, r3, r4
    eor r0, r12, r2
    and r5, r5, r0
    eor r7, r3, r7
    eor r8, r3, r8
    eor r5, r5, r6
    eor r4, r5, r4
    eor r6, lr, r10
    eor r2, r9, r9, ror #8
    eor r11, r5, r5, ror #8
    eor r5, r2, r5, ror #8
    eor r5, r5, r11, ror #16
    eor r0, r11, r4, ror #8
    eor r3, r4, r4, ror #8
    eor r0, r0, r2
    eor r4, r0, r3, ror #16
    eor r11, r3, r8, ror #8
    eor r3, r8, r8, ror #8
    vmov r0, s15                        // [bw] reload
    eor r10, r11, r3, ror #16
    eor r3, r3, r6, ror #8
    eor r11, r6, r6, ror #8
    eor r3, r3, r2
    eor r8, r3, r11, ror #16
    eor r3, r11, lr, ror #8
    eor r11, lr, lr, ror #8
    eor r3, r3, r2
    eor lr, r3, r11, ror #16
    eor r11, r11, r7, ror #8
    eor r3, r7, r7, ror #8
    eor r11, r11, r3, ror #16
    eor r3, r3, r1, ror #8
    eor r7, r1, r1, ror #8
    eor r12, r3, r7, ror #16
    ldr r3, [r0, #96]
    ldr r1, [r0, #100]
    ldr r6, [r0, #104]
    eor r7, r7, r9, ror #8
    eor r2, r7, r2, ror #16
    eor r3, r5, r3
    eor r1, r4, r1
    eor r5, r10, r6
    ldr r7, [r0, #108]
    ldr r4, [r0, #112]
    ldr r6, [r0, #116]
    ldr r9, [r0, #120]
    ldr r0, [r0, #124]
    eor r7, r8, r7
    eor r7, r7, r1
    eor r4, lr, r4
    eor r11, r11, r6
    eor r12, r12, r9
    eor r10, r2, r0
    eor r2, r7, r5
    eor r5, r4, r5
    vmov s17, r5                        // [bw] spill
    eor r9, r10, r4
    eor r7, r7, r9
    eor r8, r2, r11
    eor r4, r2, r12
    eor r12, r5, r9
    eor r0, r7, r8
    orr r0, r0, r5
    eor r0, r0, r2
    eor r2, r10, r1
    and lr, r2, r8
    eor r2, r2, r5
    orr r11, r2, r7
    and r6, r4, r9
    eor r6, r0, r6
    eor r11, r11, r6
    eor r5, r6, lr
    eor r6, r4, r3
    eor lr, r6, r8
    eor r4, lr, r10
    eor r10, r4, r9
    orr r9, r6, r4
    eor r8, r2, r10
    eor r4, r7, r3
    orr r2, r10, r3
    eor r3, r4, lr
    and r3, r12, r3
    eor r3, r3, r0
    eor r0, r2, r3
    eor r9, r3, r9
    eor r9, r5, r9
    orr r2, r8, r4
    eor r0, r2, r0
    eor r0, r1, r0
    orr r1, lr, r1
    eor r5, r1, r5
    eor r1, r2, r11
    and r2, r0, r9
    orr r11, r2, r5
    and r3, r9, r1
    bic r0, r0, r3
    eor r11, r11, r3
    eor r2, r2, r0
    and r3, r11, r5
    bic r3, r3, r2
    and r5, r1, r5
    eor r5, r0, r5
    bic r0, r5, r2
    eor r1, r0, r1
    eor r2, r3, r9
    eor r0, lr, r6
    and r0, r1, r0
    and r3, r5, lr
    eor lr, lr, r4
    eor r9, r1, r5
    eor r5, r1, r11
    and r1, r11, r7
    eor r7, r4, r7
    eor r0, r1, r0
    eor r3, r0, r3
    and r4, r2, r4
    eor r4, r3, r4
    vmov s16, r4                        // [bw] spill
    and r4, r9, r6
    eor r0, r4, r0
    eor r6, r7, r6
    eor r4, r6, lr
    and r4, r4, r5
    eor r4, r4, r3
    eor r1, r4, r1
    eor r3, r2, r11
    and r7, r3, r7
    eor r4, r4, r7
    eor r7, r7, r0
    and r0, r2, r8
    eor r8, r8, r10
    eor r2, r3, r9
    and r6, r2, r6
    eor r1, r6, r1
    and r3, r3, r10
    eor r3, r3, r0
    eor r6, r2, r5
    and lr, r6, lr
    eor lr, lr, r4
    and r4, r6, r12
    vmov r6, s17                        // [bw] reload
    eor r12, r12, r6
    and r2, r12, r2
    eor r10, r12, r10
    and r12, r8, r11
    eor r0, r12, r0
    eor r11, r5, r11
    and r5, r5, r6
    eor r8, r8, r6
    eor r2, r5, r2
    eor r5, r5, r4
    eor r5, r1, r5
    and r6, r8, r11
    eor r4, r11, r9
    eor r6, r2, r6
    eor r2, r2, r1
    and r11, r10, r9
    eor r11, r6, r11
    eor r12, r6, r7
    eor r2, r0, r2
    vmov r0, s16                        // [bw] reload
    eor r0, r2, r0
    eor r1, r0, r1
    eor r11, r11, lr
    eor r6, r10, r8
    and r4, r4, r6
    eor r6, r11, r5
    eor r8, r11, r3
    eor r10, r4, r12
    eor r4, r10, lr
    eor r3, r1, r7
    vmov r5, s15                        // [bw] reload
    add r5, r5, #128
    vmov s0, r5                         // [bw] spill
    vmov r5, s2                         // [bw] reload
    subs r5, #1
    vmov s2, r5                         // [bw] spill
    bne four_rounds
    ldr r5, [sp, #468]
    ldr r7, [sp, #472]
    eor r9, r10, r5
    eor r5, r4, r7
    ldr r7, [sp, #476]
    ldr r4, [sp, #480]
    ldr r10, [sp, #484]
    ldr r11, [sp, #488]
    ldr r12, [sp, #492]
    ldr lr, [sp, #496]
    eor r7, r8, r7
    eors r3, r3, r4
    eor r8, r1, r10
    eor r6, r6, r11
    eor r1, r0, r12
    eor r2, r2, lr
    eor r0, r5, r9, lsr #1
    and r0, r0, #0x55555555
    eors r5, r5, r0
    eor r9, r9, r0, lsl #1
    eor r0, r3, r7, lsr #1
    and r0, r0, #0x55555555
    eors r3, r3, r0
    eor r7, r7, r0, lsl #1
    eor r0, r6, r8, lsr #1
    and r0, r0, #0x55555555
    eors r6, r6, r0
    eor r4, r8, r0, lsl #1
    eor r0, r2, r1, lsr #1
    and r0, r0, #0x55555555
    eors r2, r2, r0
    eor r0, r1, r0, lsl #1
    eor r1, r7, r9, lsr #2
    and r1, r1, #0x33333333
    eors r7, r7, r1
    eor r9, r9, r1, lsl #2
    eor r1, r3, r5, lsr #2
    and r1, r1, #0x33333333
    eor r8, r3, r1
    eor r3, r5, r1, lsl #2
    eor r1, r0, r4, lsr #2
    and r1, r1, #0x33333333
    eors r0, r0, r1
    eor r1, r4, r1, lsl #2
    eor r4, r2, r6, lsr #2
    and r4, r4, #0x33333333
    eors r2, r2, r4
    eor r6, r6, r4, lsl #2
    eor r4, r1, r9, lsr #4
    and r4, r4, #0x0f0f0f0f
    eors r1, r1, r4
    eor r5, r9, r4, lsl #4
    eor r4, r6, r3, lsr #4
    and r4, r4, #0x0f0f0f0f
    eors r6, r6, r4
    eor r4, r3, r4, lsl #4
    eor r3, r0, r7, lsr #4
    and r3, r3, #0x0f0f0f0f
    eors r0, r0, r3
    eor r7, r7, r3, lsl #4
    eor r3, r2, r8, lsr #4
    and r3, r3, #0x0f0f0f0f
    eors r2, r2, r3
    eor r8, r8, r3, lsl #4
    mov r3, #0xff00ff00
    uadd8 r3, r3, r3
    sel r3, r7, r5
    sel r7, r1, r7
    sel r1, r0, r1
    sel r0, r5, r0
    sel r5, r8, r4
    sel r8, r6, r8
    sel r6, r2, r6
    sel r2, r4, r2
    movw r4, #0
    movt r4, #65535
    uadd8 r4, r4, r4
    sel r4, r1, r3
    vmov r9, s1                         // [bw] reload
    sel r1, r3, r1
    str r1, [r9, #8]
    str r4, [r9], #32
    sel r1, r0, r7
    sel r0, r7, r0
    str r1, [r9, #-28]
    str r0, [r9, #-20]
    sel r0, r6, r5
    sel r1, r5, r6
    str r0, [r9, #-16]
    str r1, [r9, #-8]
    sel r0, r2, r8
    sel r1, r8, r2
    str r0, [r9, #-12]
    str r1, [r9, #-4]
    vmov r0, s3                         // [bw] reload
    add r11, r0, #2
    vmov r0, s4                         // [bw] reload
    cmp r11, r0
    bhs done
    vmov s3, r11                        // [bw] spill
    vmov s1, r9                         // [bw] spill
    tst r11, #7
    bne next_2
    vmov r12, s3                        // [bw] reload
    tst r12, #255
    bne next_8
    b next_256
done:
    vpop {s16-s20}
    add sp, sp, #608
    pop    {r4-r11, pc}
    .size aes256_ctr_m4, . - aes256_ctr_m4

    .section .rodata.aes256_ctr_m4, "a", %progbits
    .balign 4
aes256_ctr_m4_schedule:
    .word 4278255360, 16776960, 0, 8, 1667457890, 0, 0, 1667457891
    .word 0, 1667457891, 4278255360, 4294901760, 1667457891, 8, 1667457889, 0
    .word 4278255360, 1667457891, 0, 1667457891, 4278255360, 16776960, 1667457891, 8
    .word 1667457895, 0, 0, 1667457891, 0, 1667457891, 4278255360, 4294901760
    .word 1667457891, 8, 1667457899, 0, 4278255360, 1667457891, 0, 1667457891
    .word 4278255360, 16776960, 1667457891, 8, 1667457907, 0, 0, 1667457891
    .word 0, 1667457891, 4278255360, 4294901760, 1667457891, 8, 1667457859, 0
    .word 4278255360, 1667457891, 0, 1667457891, 4278255360, 16776960, 1667457891, 8
    .word 1667457827, 0, 0, 1667457891, 0, 1667457891, 4278255360, 4294901760
    .word 1667457891, 8, 1667458019
