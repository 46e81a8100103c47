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
    vpush {s16-s26}
    vmov s2, r0
    add r4, r0, r2, lsl #4
    vmov s3, r4
    ldr r0, [r1, #0]
    ldr r2, [r1, #4]
    ldr r3, [r1, #8]
    ldr r4, [r1, #12]
    ldr r5, [r1, #16]
    ldr r6, [r1, #20]
    ldr r7, [r1, #24]
    ldr r1, [r1, #28]
    vmov s11, s12, r2, r0               // [bw] spill
    vmov s9, s10, r4, r3                // [bw] spill
    vmov s15, s16, r6, r5               // [bw] spill
    vmov s13, s14, r1, r7               // [bw] spill
    movw r0, #:lower16:aes256_ctr_m4_schedule
    movt r0, #:upper16:aes256_ctr_m4_schedule
    vmov s8, r0                         // [bw] spill
    add r10, sp, #44
    vmov s7, r10                        // [bw] spill
    mov r7, #15
    vmov s6, r7                         // [bw] spill
    .p2align 2
next_key:
    // [bw] kernel: 284 modelled cycles a pass on cortex-m4, bound 282
    vmov r1, s8                         // [bw] reload
    vmov s17, r1                        // [bw] spill
    ldr.w r0, [r1]
    ldr r10, [r1, #4]
    ldr r4, [r1, #8]
    uadd8 r0, r0, r0
    vmov r6, s9                         // [bw] reload
    vmov r7, s12                        // [bw] reload
    sel r3, r6, r7
    vmov r0, s11                        // [bw] reload
    sel r11, r7, r0
    vmov r2, s10                        // [bw] reload
    sel r12, r0, r2
    sel r2, r2, r6
    uadd8 r7, r10, r10
    sel r0, r12, r3
    sel r6, r3, r12
    eor r5, r0, r4
    eor r0, r0, r4
    eor lr, r0, r5, lsr #1
    and r3, lr, #0x55555555
    eor lr, r0, r3
    eor r9, r5, r3, lsl #1
    sel r7, r2, r11
    sel r3, r11, r2
    eor r11, r7, r4
    eor r7, r7, r4
    eor r2, r7, r11, lsr #1
    and r5, r2, #0x55555555
    eor r7, r7, r5
    eor r2, r11, r5, lsl #1
    eor r11, r2, r9, lsr #2
    and r12, r11, #0x33333333
    eor r8, r2, r12
    eor r11, r9, r12, lsl #2
    eor r12, r6, r4
    eor r6, r6, r4
    eor r2, r6, r12, lsr #1
    and r2, r2, #0x55555555
    eor r6, r6, r2
    eor r5, r12, r2, lsl #1
    eor r9, r3, r4
    eor r12, r3, r4
    eor r2, r12, r9, lsr #1
    and r10, r2, #0x55555555
    eor r3, r12, r10
    eor r0, r9, r10, lsl #1
    eor r12, r0, r5, lsr #2
    and r4, r12, #0x33333333
    eor r0, r0, r4
    eor r2, r5, r4, lsl #2
    eor r12, r2, r11, lsr #4
    and r5, r12, #0x0f0f0f0f
    eor r2, r2, r5
    eor r9, r11, r5, lsl #4
    vmov r4, s7                         // [bw] reload
    vmov s18, r4                        // [bw] spill
    str r9, [r4, #0]
    str r2, [r4, #16]
    eor r10, r7, lr, lsr #2
    and r10, r10, #0x33333333
    eor r11, r7, r10
    eor r9, lr, r10, lsl #2
    eor r10, r3, r6, lsr #2
    and r5, r10, #0x33333333
    eor r3, r3, r5
    eor r2, r6, r5, lsl #2
    eor r6, r2, r9, lsr #4
    and r7, r6, #0x0f0f0f0f
    eor r2, r2, r7
    eor r12, r9, r7, lsl #4
    str r12, [r4, #4]
    str r2, [r4, #20]
    eor r10, r0, r8, lsr #4
    and r7, r10, #0x0f0f0f0f
    eor r0, r0, r7
    eor r2, r8, r7, lsl #4
    str r2, [r4, #8]
    str r0, [r4, #24]
    eor r0, r3, r11, lsr #4
    and r0, r0, #0x0f0f0f0f
    eor r3, r3, r0
    eor r2, r11, r0, lsl #4
    str r2, [r4, #12]
    vmov r9, s13                        // [bw] reload
    ldr r6, [r1, #12]
    str r3, [r4, #28]
    ror r1, r9, r6
    lsr r0, r1, #3
    eor r7, r0, r1, lsr #1
    eor r2, r7, r1, lsr #2
    eor r0, r2, r1, lsr #6
    eor r8, r0, r1
    vmov s19, r8                        // [bw] spill
    eor lr, r2, r1, lsr #5
    eor r5, r8, lr
    lsr r10, r1, #4
    lsr r6, r1, #7
    eor r9, r6, r10
    eor r12, r10, r1, lsr #2
    eor r10, r7, r9
    and r0, r0, r9
    eor r4, r10, r1
    eor r3, r4, r5
    eor r11, r12, r9
    vmov s20, r11                       // [bw] spill
    and r7, r11, r3
    eor r3, r10, lr
    orr r3, r3, r12
    eor r2, r3, r2
    eor r0, r2, r0
    eor r7, r7, r2
    eor r2, r5, r6
    eor r6, r6, r1, lsr #1
    and r3, r6, lr
    eor r6, r6, r12
    eor r3, r0, r3
    eor lr, r2, r9
    orr r2, r8, r2
    eor r2, r7, r2
    eor r9, r3, r2
    orr r2, lr, r1
    eor r2, r2, r7
    eor r8, r6, lr
    orr r7, r6, r10
    eor r0, r7, r0
    orr r7, r8, r4
    eor r2, r7, r2
    eor r6, r2, r1, lsr #1
    orr r2, r5, r1, lsr #1
    eor r3, r2, r3
    eor r0, r7, r0
    and r1, r6, r9
    orr r2, r1, r3
    and r7, r9, r0
    bic r6, r6, r7
    eor r2, r2, r7
    eor r7, r1, r6
    and r1, r2, r3
    bic r1, r1, r7
    and r3, r0, r3
    eor r3, r6, r3
    bic r7, r3, r7
    eor r0, r7, r0
    eor r1, r1, r9
    eor r7, r1, r2
    eor r6, r0, r3
    vmov s21, r6                        // [bw] spill
    and r3, r3, r5
    eor r6, r7, r6
    vmov s22, r6                        // [bw] spill
    eor r11, r11, r12
    and r9, r11, r6
    eor r6, r11, lr
    vmov s23, r6                        // [bw] spill
    eor r6, r0, r2
    vmov s24, r6                        // [bw] spill
    and r11, r6, r12
    vmov s25, r11                       // [bw] spill
    eor r11, r11, r9
    eor r6, r6, r2
    eor r9, r8, lr
    and r8, r1, r8
    and r1, r1, r4
    and lr, r7, lr
    eor lr, lr, r8
    vmov s26, lr                        // [bw] spill
    eor r12, r9, r12
    and lr, r9, r2
    and r9, r2, r10
    eor r2, r4, r10
    eor r10, r5, r4
    vmov r4, s19                        // [bw] reload
    eor r5, r5, r4
    and r5, r0, r5
    eor r0, r9, r5
    eor r3, r0, r3
    eor r1, r3, r1
    and r7, r7, r2
    eor r2, r2, r4
    vmov r5, s21                        // [bw] reload
    and r4, r5, r4
    eor r4, r4, r0
    eor r4, r7, r4
    eor lr, lr, r8
    and r8, r12, r6
    eor r6, r6, r5
    eor r0, r11, r8
    vmov r8, s23                        // [bw] reload
    and r5, r8, r5
    eor r5, r0, r5
    eor r0, r0, r4
    eor r8, r8, r12
    and r8, r6, r8
    eor r12, r8, r0
    vmov r8, s17                        // [bw] reload
    and r0, r12, #0x01010101
    ldr r6, [r8, #16]
    eor r6, r6, r0
    vmov s23, r6                        // [bw] spill
    vmov r6, s22                        // [bw] reload
    vmov r0, s24                        // [bw] reload
    eor r8, r6, r0
    and r6, r6, r2
    eor r2, r2, r10
    and r2, r2, r0
    eor r2, r2, r3
    eor r3, r2, r9
    eor r2, r2, r7
    eor r6, r6, r3
    and r0, r8, r10
    eor r0, r0, r2
    vmov r7, s20                        // [bw] reload
    and r3, r8, r7
    eor r2, r11, r6
    vmov r7, s25                        // [bw] reload
    eor r7, r7, r3
    eor r8, lr, r2
    eor r1, r8, r1
    eor r2, r5, r0
    eor r7, r6, r7
    eor r6, r1, r6
    eor r10, r2, r7
    vmov r7, s26                        // [bw] reload
    eor r2, r2, r7
    eor r3, r12, r0
    eor r4, r6, r4
    and lr, r3, #0x01010101
    vmov r0, s23                        // [bw] reload
    eor lr, r0, lr, lsl #1
    and r5, r2, #0x01010101
    eor lr, lr, r5, lsl #2
    and r5, r4, #0x01010101
    eor r12, lr, r5, lsl #3
    and r11, r6, #0x01010101
    eor r2, r12, r11, lsl #4
    and r0, r10, #0x01010101
    eor r3, r2, r0, lsl #5
    and r0, r1, #0x01010101
    eor r2, r3, r0, lsl #6
    and r0, r8, #0x01010101
    eor r2, r2, r0, lsl #7
    vmov r4, s12                        // [bw] reload
    eor r2, r2, r4
    vmov r8, s16                        // [bw] reload
    mov r6, r8
    vmov s12, r6                        // [bw] spill
    vmov r0, s11                        // [bw] reload
    eor r0, r2, r0
    mov r2, r2
    vmov s16, r2                        // [bw] spill
    vmov r2, s15                        // [bw] reload
    mov r12, r2
    vmov s11, r12                       // [bw] spill
    vmov r2, s10                        // [bw] reload
    eor r2, r0, r2
    mov lr, r0
    vmov s15, lr                        // [bw] spill
    vmov lr, s14                        // [bw] reload
    mov r11, lr
    vmov s10, r11                       // [bw] spill
    vmov r0, s9                         // [bw] reload
    eor r0, r2, r0
    mov r10, r2
    vmov s14, r10                       // [bw] spill
    vmov r3, s13                        // [bw] reload
    mov r6, r3
    vmov s9, r6                         // [bw] spill
    mov r0, r0
    vmov s13, r0                        // [bw] spill
    vmov r0, s17                        // [bw] reload
    add r0, r0, #20
    vmov s8, r0                         // [bw] spill
    vmov r0, s18                        // [bw] reload
    add r0, r0, #32
    vmov s7, r0                         // [bw] spill
    vmov r0, s6                         // [bw] reload
    subs r0, #1
    vmov s6, r0                         // [bw] spill
    bne next_key
    ldr r0, [sp, #44]
    and r0, r0, #0x03030303
    orr r8, r0, r0, lsl #2
    orr r0, r8, r8, lsl #4
    ldr r3, [sp, #48]
    str r0, [sp, #524]
    and r3, r3, #0x03030303
    orr r1, r3, r3, lsl #2
    orr r1, r1, r1, lsl #4
    ldr r0, [sp, #52]
    str r1, [sp, #528]
    and r11, r0, #0x03030303
    orr r3, r11, r11, lsl #2
    orr r0, r3, r3, lsl #4
    ldr r6, [sp, #56]
    str r0, [sp, #532]
    and r4, r6, #0x03030303
    orr r5, r4, r4, lsl #2
    orr r2, r5, r5, lsl #4
    ldr r7, [sp, #60]
    str r2, [sp, #536]
    and r4, r7, #0x03030303
    orr r4, r4, r4, lsl #2
    orr r0, r4, r4, lsl #4
    ldr r6, [sp, #64]
    str r0, [sp, #540]
    and r5, r6, #0x03030303
    orr r2, r5, r5, lsl #2
    orr r3, r2, r2, lsl #4
    ldr r0, [sp, #68]
    str r3, [sp, #544]
    and r8, r0, #0x03030303
    orr lr, r8, r8, lsl #2
    orr r0, lr, lr, lsl #4
    ldr r9, [sp, #72]
    str r0, [sp, #548]
    and r9, r9, #0x03030303
    orr r12, r9, r9, lsl #2
    orr r8, r12, r12, lsl #4
    ldr r0, [sp, #76]
    str r8, [sp, #552]
    and r8, r0, #0x03030303
    orr r5, r8, r8, lsl #2
    orr r3, r5, r5, lsl #4
    ldr r0, [sp, #80]
    str r3, [sp, #556]
    and r10, r0, #0x03030303
    orr r2, r10, r10, lsl #2
    orr r1, r2, r2, lsl #4
    ldr r6, [sp, #84]
    str r1, [sp, #560]
    and r1, r6, #0x03030303
    orr r8, r1, r1, lsl #2
    orr r0, r8, r8, lsl #4
    ldr r1, [sp, #88]
    str r0, [sp, #564]
    and r10, r1, #0x03030303
    orr r8, r10, r10, lsl #2
    orr r0, r8, r8, lsl #4
    ldr r1, [sp, #92]
    str r0, [sp, #568]
    and r6, r1, #0x03030303
    orr r1, r6, r6, lsl #2
    orr r0, r1, r1, lsl #4
    ldr r3, [sp, #96]
    str r0, [sp, #572]
    and r7, r3, #0x03030303
    orr lr, r7, r7, lsl #2
    orr r0, lr, lr, lsl #4
    ldr r8, [sp, #100]
    str r0, [sp, #576]
    and r0, r8, #0x03030303
    orr r1, r0, r0, lsl #2
    orr r3, r1, r1, lsl #4
    ldr r0, [sp, #104]
    str r3, [sp, #580]
    and r10, r0, #0x03030303
    orr r11, r10, r10, lsl #2
    orr r7, r11, r11, lsl #4
    str r7, [sp, #584]

    mov r12, #0
next_256:
    vmov s4, r12
    sbfx r4, r12, #0, #1
    and r5, r4, #0x000c0000
    ldr r6, [sp, #44]
    ldr r0, [sp, #48]
    ldr r8, [sp, #52]
    ldr r7, [sp, #56]
    ldr r4, [sp, #60]
    ldr r3, [sp, #64]
    ldr r1, [sp, #68]
    ldr r2, [sp, #72]
    eors r5, r6, r5
    sbfx r6, r12, #1, #1
    and r10, r6, #0x000c0000
    eor r6, r0, r10
    sbfx r11, r12, #2, #1
    and r0, r11, #0x000c0000
    eor r10, r8, r0
    sbfx r0, r12, #3, #1
    and r0, r0, #0x000c0000
    eors r7, r7, r0
    eors r7, r7, r6
    sbfx r11, r12, #4, #1
    and r11, r11, #0x000c0000
    eor lr, r4, r11
    sbfx r8, r12, #5, #1
    and r4, r8, #0x000c0000
    eors r3, r3, r4
    sbfx r4, r12, #6, #1
    and r0, r4, #0x000c0000
    eors r1, r1, r0
    sbfx r4, r12, #7, #1
    and r4, r4, #0x000c0000
    eor r11, r2, r4
    eor r0, r7, r10
    eor r8, lr, r10
    vmov s17, r8                        // [bw] spill
    eor r4, r11, lr
    eors r7, r7, r4
    eors r3, r0, r3
    eors r1, r0, r1
    eor r9, r8, r4
    eor r2, r7, r3
    orr r2, r2, r8
    eors r2, r2, r0
    eor r10, r11, r6
    and r12, r10, r3
    eor lr, r10, r8
    orr r8, lr, r7
    and r0, r1, r4
    eors r0, r2, r0
    eor r8, r8, r0
    eor r0, r0, r12
    eors r1, r1, r5
    eor r10, r1, r3
    eor r3, r10, r11
    eor r11, r3, r4
    orrs r3, r1, r3
    eor r12, lr, r11
    eor lr, r7, r5
    orr r5, r11, r5
    eor r4, lr, r10
    and r4, r9, r4
    eors r2, r4, r2
    eors r5, r5, r2
    eors r2, r2, r3
    eor r4, r0, r2
    orr r3, r12, lr
    eors r5, r3, r5
    eors r5, r6, r5
    orr r6, r10, r6
    eors r0, r6, r0
    eor r6, r3, r8
    and r3, r5, r4
    orr r8, r3, r0
    and r2, r4, r6
    bics r5, r5, r2
    eor r8, r8, r2
    eors r3, r3, r5
    and r2, r8, r0
    bics r2, r2, r3
    ands r0, r6, r0
    eors r5, r5, r0
    bic r0, r5, r3
    eors r6, r0, r6
    eors r2, r2, r4
    eor r0, r10, r1
    ands r0, r6, r0
    and r4, r5, r10
    eor r10, r10, lr
    eors r5, r6, r5
    eor r3, r6, r8
    and r6, r8, r7
    eor r7, lr, r7
    eors r0, r6, r0
    eors r4, r0, r4
    and lr, r2, lr
    eor lr, r4, lr
    vmov s18, lr                        // [bw] spill
    and lr, r5, r1
    eor lr, lr, r0
    eors r1, r7, r1
    eor r0, r1, r10
    ands r0, r0, r3
    eors r4, r0, r4
    eors r6, r4, r6
    eor r0, r2, r8
    ands r7, r0, r7
    eors r4, r4, r7
    eor r7, r7, lr
    and r2, r2, r12
    eor r12, r12, r11
    eor lr, r0, r5
    and r1, lr, r1
    eors r6, r1, r6
    and r0, r0, r11
    eors r0, r0, r2
    eor r1, lr, r3
    and r10, r1, r10
    eor r10, r10, r4
    and r1, r1, r9
    vmov r4, s17                        // [bw] reload
    eor r9, r9, r4
    and lr, r9, lr
    eor r11, r9, r11
    and r9, r12, r8
    eor r9, r9, r2
    eor r2, r3, r8
    ands r3, r3, r4
    eor r8, r12, r4
    eor lr, r3, lr
    eors r3, r3, r1
    eors r3, r6, r3
    and r12, r8, r2
    eor r1, r2, r5
    eor r2, lr, r12
    eor r12, lr, r6
    and r5, r11, r5
    eors r5, r2, r5
    eors r2, r2, r7
    eor r12, r9, r12
    vmov lr, s18                        // [bw] reload
    eor lr, r12, lr
    eor r4, lr, r6
    eor r6, r5, r10
    eor r5, r11, r8
    ands r5, r1, r5
    eors r3, r6, r3
    eors r0, r6, r0
    eors r5, r5, r2
    eor r1, r5, r10
    eors r7, r4, r7
    eor r6, r12, r12, ror #8
    eor r8, r5, r5, ror #8
    eor r9, r6, r5, ror #8
    eor r5, r9, r8, ror #16
    eor r9, r8, r1, ror #8
    eor r1, r1, r1, ror #8
    eor r9, r9, r6
    eor r8, r9, r1, ror #16
    eor r1, r1, r0, ror #8
    eor r0, r0, r0, ror #8
    eor r2, r1, r0, ror #16
    eor r0, r0, r7, ror #8
    eor r9, r7, r7, ror #8
    eors r0, r0, r6
    eor r1, r0, r9, ror #16
    eor r0, r9, r4, ror #8
    eor r4, r4, r4, ror #8
    eors r0, r0, r6
    eor r11, r0, r4, ror #16
    eor r9, r4, r3, ror #8
    eor r10, r3, r3, ror #8
    ldr r7, [sp, #76]
    ldr r3, [sp, #80]
    ldr r4, [sp, #84]
    ldr r0, [sp, #88]
    eor r9, r9, r10, ror #16
    eor r10, r10, lr, ror #8
    eor lr, lr, lr, ror #8
    eor r10, r10, lr, ror #16
    eor r12, lr, r12, ror #8
    eor lr, r12, r6, ror #16
    eors r5, r5, r7
    eor r3, r8, r3
    eors r2, r2, r4
    eors r1, r1, r0
    eors r1, r1, r3
    ldr r0, [sp, #92]
    ldr r4, [sp, #96]
    ldr r7, [sp, #100]
    ldr r6, [sp, #104]
    eor r0, r11, r0
    eor r9, r9, r4
    eor r7, r10, r7
    eor r8, lr, r6
    eor r4, r1, r2
    eors r2, r0, r2
    vmov s18, r2                        // [bw] spill
    eor r10, r8, r0
    eor r1, r1, r10
    eor r9, r4, r9
    eor lr, r4, r7
    eor r6, r2, r10
    eor r7, r1, r9
    orrs r7, r7, r2
    eors r7, r7, r4
    eor r4, r8, r3
    and r0, r4, r9
    eors r4, r4, r2
    orr r11, r4, r1
    and r2, lr, r10
    eors r2, r7, r2
    eor r12, r11, r2
    eors r2, r2, r0
    eor lr, lr, r5
    eor r11, lr, r9
    eor r8, r11, r8
    eor r9, r8, r10
    orr r10, lr, r8
    eor r8, r4, r9
    eor r0, r1, r5
    orr r5, r9, r5
    eor r4, r0, r11
    ands r4, r6, r4
    eors r4, r4, r7
    eors r5, r5, r4
    eor r7, r4, r10
    eors r7, r2, r7
    orr r4, r8, r0
    eors r5, r4, r5
    eors r5, r3, r5
    orr r3, r11, r3
    eor r10, r3, r2
    eor r3, r4, r12
    and r4, r5, r7
    orr r12, r4, r10
    and r2, r7, r3
    bics r5, r5, r2
    eor r12, r12, r2
    eors r4, r4, r5
    and r2, r12, r10
    bics r2, r2, r4
    and r10, r3, r10
    eor r10, r5, r10
    bic r4, r10, r4
    eors r4, r4, r3
    eors r2, r2, r7
    eor r5, r11, lr
    ands r5, r4, r5
    and r7, r10, r11
    eor r3, r11, r0
    eor r10, r4, r10
    eor r11, r4, r12
    and r4, r12, r1
    eors r1, r0, r1
    eors r5, r4, r5
    eors r7, r5, r7
    ands r0, r2, r0
    eors r0, r7, r0
    vmov s17, r0                        // [bw] spill
    and r0, r10, lr
    eors r5, r0, r5
    eor lr, r1, lr
    eor r0, lr, r3
    and r0, r0, r11
    eors r7, r0, r7
    eors r4, r7, r4
    eor r0, r2, r12
    ands r1, r0, r1
    eors r7, r7, r1
    eors r5, r1, r5
    and r1, r2, r8
    eor r2, r8, r9
    eor r8, r0, r10
    and lr, r8, lr
    eor lr, lr, r4
    and r0, r0, r9
    eors r0, r0, r1
    eor r4, r8, r11
    ands r3, r4, r3
    eors r3, r3, r7
    ands r4, r4, r6
    vmov r7, s18                        // [bw] reload
    eors r6, r6, r7
    and r8, r6, r8
    eor r9, r6, r9
    and r6, r2, r12
    eors r6, r6, r1
    eor r12, r11, r12
    and r1, r11, r7
    eors r7, r2, r7
    eor r11, r1, r8
    eors r4, r1, r4
    eor r8, lr, r4
    and r2, r7, r12
    eor r4, r12, r10
    eor r2, r11, r2
    eor r12, r11, lr
    and r1, r9, r10
    eors r1, r2, r1
    eors r2, r2, r5
    eor r12, r6, r12
    vmov r10, s17                       // [bw] reload
    eor r11, r12, r10
    eor r10, r11, lr
    eors r1, r1, r3
    eor r7, r9, r7
    ands r4, r4, r7
    eor lr, r1, r8
    eors r0, r1, r0
    eors r4, r4, r2
    eors r3, r4, r3
    eor r1, r10, r5
    bic r6, r4, #0x03030303
    bic r5, r3, #0x03030303
    bic r9, r0, #0x03030303
    bic r4, r1, #0x03030303
    bic r3, r10, #0x03030303
    bic r2, lr, #0x03030303
    bic r0, r11, #0x03030303
    bic r1, r12, #0x03030303
    str r6, [sp, #588]
    str r5, [sp, #592]
    str r9, [sp, #596]
    str r4, [sp, #600]
    str r3, [sp, #604]
    str r2, [sp, #608]
    str r0, [sp, #612]
    str r1, [sp, #616]

    movs r5, #0
next_8:
    vmov s1, r5
    ldr.w r1, [sp, #524]
    ldr r0, [sp, #528]
    ldr r2, [sp, #532]
    ldr r3, [sp, #536]
    ldr r4, [sp, #540]
    ldr lr, [sp, #544]
    ldr r10, [sp, #548]
    ldr r7, [sp, #552]
    eor r8, r1, #0xaa000000
    eor r0, r0, #0xcc000000
    eor r2, r2, #0xf0000000
    sbfx r1, r5, #3, #1
    eor r1, r3, r1, lsl #24
    eors r1, r1, r0
    sbfx r3, r5, #4, #1
    eor r6, r4, r3, lsl #24
    sbfx r3, r5, #5, #1
    eor r3, lr, r3, lsl #24
    sbfx r4, r5, #6, #1
    eor r10, r10, r4, lsl #24
    sbfx r4, r5, #7, #1
    eor r5, r7, r4, lsl #24
    eor r9, r1, r2
    eors r2, r6, r2
    vmov s17, r2                        // [bw] spill
    eor r11, r5, r6
    eor lr, r1, r11
    eor r7, r9, r3
    eor r12, r9, r10
    eor r10, r2, r11
    eor r6, lr, r7
    orrs r6, r6, r2
    eor r1, r6, r9
    eor r6, r5, r0
    and r4, r6, r7
    eors r6, r6, r2
    orr r2, r6, lr
    and r3, r12, r11
    eors r3, r1, r3
    eors r2, r2, r3
    eors r4, r3, r4
    eor r12, r12, r8
    eor r7, r12, r7
    eors r5, r7, r5
    eor r9, r5, r11
    orr r3, r12, r5
    eor r11, r6, r9
    eor r6, lr, r8
    orr r5, r9, r8
    eor r8, r6, r7
    and r8, r10, r8
    eor r1, r8, r1
    eors r5, r5, r1
    eors r1, r1, r3
    eor r8, r4, r1
    orr r1, r11, r6
    eors r5, r1, r5
    eors r5, r0, r5
    orr r3, r7, r0
    eors r3, r3, r4
    eors r2, r1, r2
    and r1, r5, r8
    orr r0, r1, r3
    and r4, r8, r2
    bics r5, r5, r4
    eors r0, r0, r4
    eors r1, r1, r5
    and r4, r0, r3
    bics r4, r4, r1
    ands r3, r2, r3
    eors r3, r5, r3
    bic r5, r3, r1
    eors r2, r5, r2
    eor r8, r4, r8
    eor r1, r7, r12
    ands r1, r2, r1
    and r5, r3, r7
    eors r7, r7, r6
    eors r3, r2, r3
    eors r2, r2, r0
    and r4, r0, lr
    eor lr, r6, lr
    eors r1, r4, r1
    eors r5, r1, r5
    and r6, r8, r6
    eors r6, r5, r6
    vmov s18, r6                        // [bw] spill
    and r6, r3, r12
    eors r6, r6, r1
    eor r12, lr, r12
    eor r1, r12, r7
    ands r1, r1, r2
    eors r1, r1, r5
    eors r4, r1, r4
    eor r5, r8, r0
    and lr, r5, lr
    eor r1, r1, lr
    eor r6, lr, r6
    and lr, r8, r11
    eor r11, r11, r9
    eor r8, r5, r3
    and r12, r8, r12
    eor r12, r12, r4
    and r4, r5, r9
    eor r4, r4, lr
    eor r5, r8, r2
    ands r7, r5, r7
    eors r7, r7, r1
    and r5, r5, r10
    vmov r1, s17                        // [bw] reload
    eor r10, r10, r1
    and r8, r10, r8
    eor r10, r10, r9
    and r9, r11, r0
    eor lr, r9, lr
    eors r0, r2, r0
    ands r2, r2, r1
    eor r11, r11, r1
    eor r9, r2, r8
    eors r5, r2, r5
    eor r2, r12, r5
    and r8, r11, r0
    eors r0, r0, r3
    eor r5, r9, r8
    eor r9, r9, r12
    and r1, r10, r3
    eors r1, r5, r1
    eors r5, r5, r6
    eor r9, lr, r9
    vmov r8, s18                        // [bw] reload
    eor r8, r9, r8
    eor lr, r8, r12
    eors r1, r1, r7
    eor r3, r10, r11
    ands r3, r0, r3
    eors r2, r1, r2
    eors r1, r1, r4
    eors r5, r3, r5
    eors r7, r5, r7
    eor r4, lr, r6
    eor r6, r9, r9, ror #8
    eor r3, r5, r5, ror #8
    eor r12, r6, r5, ror #8
    eor r0, r12, r3, ror #16
    eor r5, r3, r7, ror #8
    eor r11, r7, r7, ror #8
    eors r5, r5, r6
    eor r5, r5, r11, ror #16
    eor r10, r11, r1, ror #8
    eor r3, r1, r1, ror #8
    eor r11, r10, r3, ror #16
    eor r3, r3, r4, ror #8
    eor r1, r4, r4, ror #8
    eors r3, r3, r6
    eor r12, r3, r1, ror #16
    eor r4, r1, lr, ror #8
    eor r10, lr, lr, ror #8
    eors r4, r4, r6
    eor r4, r4, r10, ror #16
    eor lr, r10, r2, ror #8
    eor r10, r2, r2, ror #8
    ldr r3, [sp, #556]
    ldr r7, [sp, #560]
    ldr r2, [sp, #564]
    ldr r1, [sp, #568]
    eor lr, lr, r10, ror #16
    eor r10, r10, r8, ror #8
    eor r8, r8, r8, ror #8
    eor r10, r10, r8, ror #16
    eor r9, r8, r9, ror #8
    eor r9, r9, r6, ror #16
    eors r0, r0, r3
    eor r7, r5, r7
    eor r11, r11, r2
    eor r1, r12, r1
    eors r1, r1, r7
    ldr r3, [sp, #572]
    ldr r6, [sp, #576]
    ldr r8, [sp, #580]
    ldr r2, [sp, #584]
    eors r4, r4, r3
    eor r12, lr, r6
    eor r8, r10, r8
    eor r5, r9, r2
    eor r2, r1, r11
    eor r6, r4, r11
    vmov s18, r6                        // [bw] spill
    eor r10, r5, r4
    eor r11, r1, r10
    eor lr, r2, r12
    eor r8, r2, r8
    eor r12, r6, r10
    eor r1, r11, lr
    orrs r1, r1, r6
    eors r2, r1, r2
    eor r4, r5, r7
    and r1, r4, lr
    eors r6, r4, r6
    orr r3, r6, r11
    and r4, r8, r10
    eors r4, r2, r4
    eors r3, r3, r4
    eors r1, r4, r1
    eor r8, r8, r0
    eor lr, r8, lr
    eor r4, lr, r5
    eor r10, r4, r10
    orr r5, r8, r4
    eor r9, r6, r10
    eor r4, r11, r0
    orr r6, r10, r0
    eor r0, r4, lr
    and r0, r12, r0
    eors r2, r0, r2
    eor r0, r6, r2
    eors r2, r2, r5
    eors r2, r1, r2
    orr r6, r9, r4
    eors r0, r6, r0
    eors r0, r7, r0
    orr r5, lr, r7
    eors r5, r5, r1
    eor r7, r6, r3
    and r1, r0, r2
    orr r6, r1, r5
    and r3, r2, r7
    bics r0, r0, r3
    eors r6, r6, r3
    eors r1, r1, r0
    and r3, r6, r5
    bics r3, r3, r1
    ands r5, r7, r5
    eors r5, r0, r5
    bic r0, r5, r1
    eors r7, r0, r7
    eors r3, r3, r2
    eor r1, lr, r8
    ands r1, r7, r1
    and r2, r5, lr
    eor lr, lr, r4
    eors r5, r7, r5
    eors r7, r7, r6
    and r0, r6, r11
    eor r11, r4, r11
    eors r1, r0, r1
    eors r2, r1, r2
    ands r4, r3, r4
    eors r4, r2, r4
    vmov s17, r4                        // [bw] spill
    and r4, r5, r8
    eors r1, r4, r1
    eor r8, r11, r8
    eor r4, r8, lr
    ands r4, r4, r7
    eors r2, r4, r2
    eors r0, r2, r0
    eor r4, r3, r6
    and r11, r4, r11
    eor r2, r2, r11
    eor r11, r11, r1
    and r3, r3, r9
    eor r1, r9, r10
    eor r9, r4, r5
    and r8, r9, r8
    eor r8, r8, r0
    and r0, r4, r10
    eors r0, r0, r3
    eor r4, r9, r7
    and lr, r4, lr
    eor lr, lr, r2
    and r4, r4, r12
    vmov r2, s18                        // [bw] reload
    eor r12, r12, r2
    and r9, r12, r9
    eor r10, r12, r10
    and r12, r1, r6
    eor r3, r12, r3
    eors r6, r7, r6
    ands r7, r7, r2
    eor r12, r1, r2
    eor r2, r7, r9
    eors r7, r7, r4
    eor r9, r8, r7
    and r4, r12, r6
    eors r6, r6, r5
    eors r4, r2, r4
    eor r2, r2, r8
    and r5, r10, r5
    eors r5, r4, r5
    eor r1, r4, r11
    eors r3, r3, r2
    vmov r2, s17                        // [bw] reload
    eors r2, r3, r2
    eor r8, r2, r8
    eor r7, r5, lr
    eor r4, r10, r12
    ands r4, r6, r4
    eor r5, r7, r9
    eors r7, r7, r0
    eors r4, r4, r1
    eor r0, r4, lr
    eor r1, r8, r11
    str r4, [sp, #620]
    str r0, [sp, #624]
    str r7, [sp, #628]
    str r1, [sp, #632]
    str r8, [sp, #636]
    str r5, [sp, #640]
    str r2, [sp, #644]
    str r3, [sp, #648]

    mov r12, #0
next_2:
    vmov s0, r12
    ldr.w r0, [sp, #620]
    ldr r7, [sp, #624]
    ldr r6, [sp, #628]
    ldr r8, [sp, #632]
    ldr r4, [sp, #636]
    ldr r3, [sp, #640]
    ldr lr, [sp, #644]
    ldr r1, [sp, #648]
    lsr r0, r0, r12
    and r11, r0, #0x03030303
    lsr r0, r7, r12
    and r7, r0, #0x03030303
    lsr r0, r6, r12
    and r6, r0, #0x03030303
    lsr r0, r8, r12
    and r5, r0, #0x03030303
    lsr r0, r4, r12
    and r9, r0, #0x03030303
    lsr r0, r3, r12
    and r10, r0, #0x03030303
    lsr r0, lr, r12
    and r8, r0, #0x03030303
    lsr r0, r1, r12
    and r4, r0, #0x03030303
    ldr r3, [sp, #588]
    ldr r12, [sp, #592]
    ldr r1, [sp, #596]
    ldr r0, [sp, #600]
    eor lr, r11, r3
    eor r7, r7, r12
    eor r2, r6, r1
    eor r11, r5, r0
    ldr r5, [sp, #604]
    ldr r6, [sp, #608]
    ldr r1, [sp, #612]
    ldr r0, [sp, #616]
    eor r5, r9, r5
    eor r10, r10, r6
    eor r8, r8, r1
    eor r6, r4, r0
    add r0, sp, #108
    vmov s5, r0                         // [bw] spill
    movs r0, #3
    vmov s6, r0                         // [bw] spill
four_rounds:
    // [bw] kernel: 790 modelled cycles a pass on cortex-m4, bound 782
    and r1, r6, #0x03030303
    bic r0, r6, #0x03030303
    orr r3, r1, r0, ror #8
    eor r4, r6, r3, ror #2
    and r1, lr, #0x03030303
    bic r0, lr, #0x03030303
    orr r0, r1, r0, ror #8
    eor r9, lr, r0, ror #2
    eor r1, r4, r0, ror #2
    and r0, r9, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, r9, #0x0f0f0f0f
    eor r12, r1, r0, ror #20
    and r1, r7, #0x03030303
    bic r0, r7, #0x03030303
    orr r0, r1, r0, ror #8
    eor r6, r7, r0, ror #2
    eor r0, r9, r0, ror #2
    eors r0, r0, r4
    and r1, r6, #0x0f0f0f0f
    eor r1, r0, r1, ror #12
    bic r0, r6, #0x0f0f0f0f
    eor r7, r1, r0, ror #20
    and r1, r2, #0x03030303
    bic r0, r2, #0x03030303
    orr r0, r1, r0, ror #8
    eor r9, r2, r0, ror #2
    eor r1, r6, r0, ror #2
    and r0, r9, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, r9, #0x0f0f0f0f
    eor r2, r1, r0, ror #20
    and r1, r11, #0x03030303
    bic r0, r11, #0x03030303
    orr r0, r1, r0, ror #8
    eor lr, r11, r0, ror #2
    eor r0, r9, r0, ror #2
    eors r0, r0, r4
    and r1, lr, #0x0f0f0f0f
    eor r1, r0, r1, ror #12
    bic r0, lr, #0x0f0f0f0f
    eor r6, r1, r0, ror #20
    and r1, r5, #0x03030303
    bic r0, r5, #0x03030303
    orr r0, r1, r0, ror #8
    eor r11, r5, r0, ror #2
    eor r0, lr, r0, ror #2
    eors r0, r0, r4
    and r1, r11, #0x0f0f0f0f
    eor r1, r0, r1, ror #12
    bic r0, r11, #0x0f0f0f0f
    eor r9, r1, r0, ror #20
    and r1, r10, #0x03030303
    bic r0, r10, #0x03030303
    orr r0, r1, r0, ror #8
    eor r10, r10, r0, ror #2
    eor r1, r11, r0, ror #2
    and r0, r10, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, r10, #0x0f0f0f0f
    eor r5, r1, r0, ror #20
    and r1, r8, #0x03030303
    bic r0, r8, #0x03030303
    orr r0, r1, r0, ror #8
    eor r8, r8, r0, ror #2
    eor r1, r10, r0, ror #2
    eor r11, r8, r3, ror #2
    and r0, r8, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, r8, #0x0f0f0f0f
    eor r8, r1, r0, ror #20
    and r0, r4, #0x0f0f0f0f
    vmov r1, s5                         // [bw] reload
    eor r3, r11, r0, ror #12
    bic r0, r4, #0x0f0f0f0f
    eor r11, r3, r0, ror #20
    vmov s17, r1                        // [bw] spill
    ldr r10, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r0, [r1, #12]
    ldr lr, [r1, #16]
    eor r10, r12, r10
    eors r7, r7, r3
    eors r2, r2, r4
    eors r6, r6, r0
    eors r6, r6, r7
    eor r4, r9, lr
    ldr r3, [r1, #20]
    ldr r0, [r1, #24]
    ldr r9, [r1, #28]
    eors r3, r5, r3
    eor r5, r8, r0
    eor r8, r11, r9
    eor r0, r6, r2
    eors r2, r4, r2
    vmov s18, r2                        // [bw] spill
    eor r9, r8, r4
    eor r6, r6, r9
    eors r3, r0, r3
    eors r5, r0, r5
    eor r11, r2, r9
    eor r1, r6, r3
    orrs r1, r1, r2
    eor r4, r1, r0
    eor r0, r8, r7
    and r1, r0, r3
    eor r12, r0, r2
    orr r2, r12, r6
    and r0, r5, r9
    eors r0, r4, r0
    eors r2, r2, r0
    eors r1, r0, r1
    eor lr, r5, r10
    eor r3, lr, r3
    eor r0, r3, r8
    eor r9, r0, r9
    orr r8, lr, r0
    eor r12, r12, r9
    eor r5, r6, r10
    orr r10, r9, r10
    eor r0, r5, r3
    and r0, r11, r0
    eors r0, r0, r4
    eor r10, r10, r0
    eor r8, r0, r8
    eor r8, r1, r8
    orr r4, r12, r5
    eor r0, r4, r10
    eors r0, r7, r0
    orrs r7, r3, r7
    eors r1, r7, r1
    eors r2, r4, r2
    and r7, r0, r8
    orr r4, r7, r1
    and r10, r8, r2
    bic r0, r0, r10
    eor r10, r4, r10
    eors r7, r7, r0
    and r4, r10, r1
    bics r4, r4, r7
    ands r1, r2, r1
    eors r0, r0, r1
    bic r1, r0, r7
    eors r2, r1, r2
    eor r7, r4, r8
    eor r1, r3, lr
    ands r1, r2, r1
    and r4, r0, r3
    eors r3, r3, r5
    eors r0, r2, r0
    eor r8, r2, r10
    and r2, r10, r6
    eors r6, r5, r6
    eors r1, r2, r1
    eors r4, r1, r4
    ands r5, r7, r5
    eors r5, r4, r5
    vmov s19, r5                        // [bw] spill
    and r5, r0, lr
    eors r1, r5, r1
    eor lr, r6, lr
    eor r5, lr, r3
    and r5, r5, r8
    eors r4, r5, r4
    eors r2, r4, r2
    eor r5, r7, r10
    ands r6, r5, r6
    eors r4, r4, r6
    eors r1, r6, r1
    and r7, r7, r12
    eor r12, r12, r9
    eor r6, r5, r0
    and lr, r6, lr
    eor r2, lr, r2
    and r5, r5, r9
    eors r5, r5, r7
    eor lr, r6, r8
    and r3, lr, r3
    eors r4, r3, r4
    and lr, lr, r11
    vmov r3, s18                        // [bw] reload
    eor r11, r11, r3
    and r6, r11, r6
    eor r11, r11, r9
    and r9, r12, r10
    eor r7, r9, r7
    eor r9, r8, r10
    and r10, r8, r3
    eor r8, r12, r3
    eor r3, r10, r6
    eor lr, r10, lr
    eor r10, r2, lr
    and r6, r8, r9
    eor r9, r9, r0
    eors r6, r3, r6
    eors r3, r3, r2
    and r0, r11, r0
    eors r0, r6, r0
    eors r6, r6, r1
    eors r3, r7, r3
    vmov r12, s19                       // [bw] reload
    eor r12, r3, r12
    eor r2, r12, r2
    eors r0, r0, r4
    eor r11, r11, r8
    and r7, r9, r11
    eor lr, r0, r10
    eors r5, r0, r5
    eors r7, r7, r6
    eors r4, r7, r4
    eors r1, r2, r1
    and r6, r3, #0x0f0f0f0f
    bic r0, r3, #0x0f0f0f0f
    orr r10, r6, r0, ror #8
    eor r3, r3, r10, ror #4
    and r6, r7, #0x0f0f0f0f
    bic r0, r7, #0x0f0f0f0f
    orr r0, r6, r0, ror #8
    eor r8, r7, r0, ror #4
    eor r0, r3, r0, ror #4
    eor r7, r0, r8, ror #16
    and r6, r4, #0x0f0f0f0f
    bic r0, r4, #0x0f0f0f0f
    orr r0, r6, r0, ror #8
    eor r4, r4, r0, ror #4
    eor r0, r8, r0, ror #4
    eors r0, r0, r3
    eor r11, r0, r4, ror #16
    and r6, r5, #0x0f0f0f0f
    bic r0, r5, #0x0f0f0f0f
    orr r0, r6, r0, ror #8
    eor r5, r5, r0, ror #4
    eor r0, r4, r0, ror #4
    eor r9, r0, r5, ror #16
    and r6, r1, #0x0f0f0f0f
    bic r0, r1, #0x0f0f0f0f
    orr r0, r6, r0, ror #8
    eor r4, r1, r0, ror #4
    eor r0, r5, r0, ror #4
    eors r0, r0, r3
    eor r8, r0, r4, ror #16
    and r1, r2, #0x0f0f0f0f
    bic r0, r2, #0x0f0f0f0f
    orr r0, r1, r0, ror #8
    eor r6, r2, r0, ror #4
    eor r0, r4, r0, ror #4
    eors r0, r0, r3
    eor r2, r0, r6, ror #16
    and r1, lr, #0x0f0f0f0f
    bic r0, lr, #0x0f0f0f0f
    orr r0, r1, r0, ror #8
    eor r5, lr, r0, ror #4
    eor r0, r6, r0, ror #4
    eor r1, r0, r5, ror #16
    and lr, r12, #0x0f0f0f0f
    bic r0, r12, #0x0f0f0f0f
    orr r0, lr, r0, ror #8
    vmov r6, s17                        // [bw] reload
    eor lr, r12, r0, ror #4
    eor r0, r5, r0, ror #4
    eor r12, r0, lr, ror #16
    eor r0, lr, r10, ror #4
    eor r10, r0, r3, ror #16
    ldr r0, [r6, #32]
    ldr lr, [r6, #36]
    ldr r4, [r6, #40]
    ldr r5, [r6, #44]
    ldr r3, [r6, #48]
    eors r7, r7, r0
    eor lr, r11, lr
    eor r4, r9, r4
    eor r11, r8, r5
    eor r8, r11, lr
    eors r2, r2, r3
    ldr r5, [r6, #52]
    ldr r11, [r6, #56]
    ldr r6, [r6, #60]
    eors r5, r1, r5
    eor r3, r12, r11
    eor r1, r10, r6
    eor r6, r8, r4
    eors r4, r2, r4
    vmov s19, r4                        // [bw] spill
    eor r12, r1, r2
    eor r11, r8, r12
    eors r5, r6, r5
    eor r9, r6, r3
    eor r3, r4, r12
    eor r0, r11, r5
    orrs r0, r0, r4
    eors r0, r0, r6
    eor r8, r1, lr
    and r6, r8, r5
    eor r8, r8, r4
    orr r4, r8, r11
    and r2, r9, r12
    eors r2, r0, r2
    eors r4, r4, r2
    eors r6, r2, r6
    eor r10, r9, r7
    eor r9, r10, r5
    eor r5, r9, r1
    eor r12, r5, r12
    orr r1, r10, r5
    eor r8, r8, r12
    eor r5, r11, r7
    orr r2, r12, r7
    eor r7, r5, r9
    ands r7, r3, r7
    eors r7, r7, r0
    eors r2, r2, r7
    eors r1, r7, r1
    eor r0, r6, r1
    orr r7, r8, r5
    eors r2, r7, r2
    eor r1, lr, r2
    orr r2, r9, lr
    eor lr, r2, r6
    eors r4, r7, r4
    and r6, r1, r0
    orr r7, r6, lr
    and r2, r0, r4
    bics r1, r1, r2
    eors r2, r7, r2
    eors r6, r6, r1
    and r7, r2, lr
    bics r7, r7, r6
    and lr, r4, lr
    eor lr, r1, lr
    bic r1, lr, r6
    eors r4, r1, r4
    eors r0, r7, r0
    eor r7, r9, r10
    ands r7, r4, r7
    and r1, lr, r9
    eor r9, r9, r5
    eor lr, r4, lr
    eors r4, r4, r2
    and r6, r2, r11
    eor r11, r5, r11
    eors r7, r6, r7
    eors r1, r7, r1
    ands r5, r0, r5
    eors r5, r1, r5
    vmov s18, r5                        // [bw] spill
    and r5, lr, r10
    eors r7, r5, r7
    eor r10, r11, r10
    eor r5, r10, r9
    ands r5, r5, r4
    eors r5, r5, r1
    eors r6, r5, r6
    eor r1, r0, r2
    and r11, r1, r11
    eor r5, r5, r11
    eor r11, r11, r7
    and r0, r0, r8
    eor r8, r8, r12
    eor r7, r1, lr
    and r10, r7, r10
    eor r6, r10, r6
    and r1, r1, r12
    eor r10, r1, r0
    eor r1, r7, r4
    and r9, r1, r9
    eor r9, r9, r5
    ands r1, r1, r3
    vmov r5, s19                        // [bw] reload
    eors r3, r3, r5
    ands r7, r3, r7
    eor r12, r3, r12
    and r3, r8, r2
    eors r0, r3, r0
    eors r2, r4, r2
    ands r4, r4, r5
    eor r3, r8, r5
    eors r7, r4, r7
    eors r4, r4, r1
    eors r4, r6, r4
    and r8, r3, r2
    eor r1, r2, lr
    eor r2, r7, r8
    eor r5, r7, r6
    and r7, r12, lr
    eors r7, r2, r7
    eor lr, r2, r11
    eors r5, r0, r5
    vmov r2, s18                        // [bw] reload
    eors r2, r5, r2
    eors r6, r2, r6
    eor r7, r7, r9
    eor r0, r12, r3
    ands r0, r1, r0
    eors r4, r7, r4
    eor r7, r7, r10
    eor lr, r0, lr
    eor r3, lr, r9
    eor r12, r6, r11
    and r1, r5, #0x3f3f3f3f
    bic r0, r5, #0x3f3f3f3f
    orr r9, r1, r0, ror #8
    eor r5, r5, r9, ror #6
    and r1, lr, #0x3f3f3f3f
    bic r0, lr, #0x3f3f3f3f
    orr r0, r1, r0, ror #8
    eor lr, lr, r0, ror #6
    eor r1, r5, r0, ror #6
    and r0, lr, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, lr, #0x0f0f0f0f
    eor r8, r1, r0, ror #20
    and r1, r3, #0x3f3f3f3f
    bic r0, r3, #0x3f3f3f3f
    orr r0, r1, r0, ror #8
    eor r3, r3, r0, ror #6
    eor r0, lr, r0, ror #6
    eors r0, r0, r5
    and r1, r3, #0x0f0f0f0f
    eor r1, r0, r1, ror #12
    bic r0, r3, #0x0f0f0f0f
    eor r10, r1, r0, ror #20
    and r1, r7, #0x3f3f3f3f
    bic r0, r7, #0x3f3f3f3f
    orr r0, r1, r0, ror #8
    eor lr, r7, r0, ror #6
    eor r1, r3, r0, ror #6
    and r0, lr, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, lr, #0x0f0f0f0f
    eor r3, r1, r0, ror #20
    and r1, r12, #0x3f3f3f3f
    bic r0, r12, #0x3f3f3f3f
    orr r0, r1, r0, ror #8
    eor r11, r12, r0, ror #6
    eor r0, lr, r0, ror #6
    eors r0, r0, r5
    and r1, r11, #0x0f0f0f0f
    eor r1, r0, r1, ror #12
    bic r0, r11, #0x0f0f0f0f
    eor r7, r1, r0, ror #20
    and r1, r6, #0x3f3f3f3f
    bic r0, r6, #0x3f3f3f3f
    orr r0, r1, r0, ror #8
    eor lr, r6, r0, ror #6
    eor r0, r11, r0, ror #6
    eor r0, r0, r5
    and r1, lr, #0x0f0f0f0f
    eor r1, r0, r1, ror #12
    bic r0, lr, #0x0f0f0f0f
    eor r6, r1, r0, ror #20
    and r1, r4, #0x3f3f3f3f
    bic r0, r4, #0x3f3f3f3f
    orr r0, r1, r0, ror #8
    eor r11, r4, r0, ror #6
    eor r1, lr, r0, ror #6
    and r0, r11, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, r11, #0x0f0f0f0f
    eor r4, r1, r0, ror #20
    and r1, r2, #0x3f3f3f3f
    bic r0, r2, #0x3f3f3f3f
    orr r0, r1, r0, ror #8
    eor r2, r2, r0, ror #6
    eor r1, r11, r0, ror #6
    eor r11, r2, r9, ror #6
    and r0, r2, #0x0f0f0f0f
    eor r1, r1, r0, ror #12
    bic r0, r2, #0x0f0f0f0f
    eor r2, r1, r0, ror #20
    and r0, r5, #0x0f0f0f0f
    vmov r1, s17                        // [bw] reload
    eor r0, r11, r0, ror #12
    bic r11, r5, #0x0f0f0f0f
    eor r9, r0, r11, ror #20
    ldr r12, [r1, #64]
    ldr r11, [r1, #68]
    ldr r5, [r1, #72]
    ldr r0, [r1, #76]
    ldr lr, [r1, #80]
    eor r8, r8, r12
    eor r10, r10, r11
    eors r5, r3, r5
    eors r7, r7, r0
    eor r3, r7, r10
    eor r0, r6, lr
    ldr r7, [r1, #84]
    ldr r6, [r1, #88]
    ldr r1, [r1, #92]
    eors r4, r4, r7
    eors r2, r2, r6
    eor r1, r9, r1
    eor r7, r3, r5
    eor r12, r0, r5
    vmov s18, r12                       // [bw] spill
    eor r11, r1, r0
    eor r5, r3, r11
    eor lr, r7, r4
    eor r9, r7, r2
    eor r0, r12, r11
    eor r4, r5, lr
    orr r4, r4, r12
    eors r7, r4, r7
    eor r4, r1, r10
    and r2, r4, lr
    eor r12, r4, r12
    orr r3, r12, r5
    and r4, r9, r11
    eors r4, r7, r4
    eors r3, r3, r4
    eors r4, r4, r2
    eor r9, r9, r8
    eor lr, r9, lr
    eor r2, lr, r1
    eor r11, r2, r11
    orr r1, r9, r2
    eor r12, r12, r11
    eor r6, r5, r8
    orr r8, r11, r8
    eor r2, r6, lr
    ands r2, r0, r2
    eors r2, r2, r7
    eor r8, r8, r2
    eors r1, r2, r1
    eors r1, r4, r1
    orr r7, r12, r6
    eor r2, r7, r8
    eor r8, r10, r2
    orr r2, lr, r10
    eors r2, r2, r4
    eors r3, r7, r3
    and r4, r8, r1
    orr r7, r4, r2
    and r10, r1, r3
    bic r8, r8, r10
    eor r10, r7, r10
    eor r7, r4, r8
    and r4, r10, r2
    bics r4, r4, r7
    ands r2, r3, r2
    eor r8, r8, r2
    bic r2, r8, r7
    eors r2, r2, r3
    eors r1, r4, r1
    eor r3, lr, r9
    ands r3, r2, r3
    and r7, r8, lr
    eor r4, lr, r6
    eor lr, r2, r8
    eor r8, r2, r10
    and r2, r10, r5
    eors r5, r6, r5
    eors r3, r2, r3
    eors r7, r3, r7
    ands r6, r1, r6
    eors r6, r7, r6
    vmov s19, r6                        // [bw] spill
    and r6, lr, r9
    eors r3, r6, r3
    eor r9, r5, r9
    eor r6, r9, r4
    and r6, r6, r8
    eors r7, r6, r7
    eors r2, r7, r2
    eor r6, r1, r10
    ands r5, r6, r5
    eors r7, r7, r5
    eors r3, r5, r3
    and r5, r1, r12
    eor r12, r12, r11
    eor r1, r6, lr
    and r9, r1, r9
    eor r9, r9, r2
    and r6, r6, r11
    eors r6, r6, r5
    eor r2, r1, r8
    ands r4, r2, r4
    eors r7, r4, r7
    ands r2, r2, r0
    vmov r4, s18                        // [bw] reload
    eors r0, r0, r4
    ands r1, r0, r1
    eor r11, r0, r11
    and r0, r12, r10
    eors r5, r0, r5
    eor r10, r8, r10
    and r0, r8, r4
    eor r8, r12, r4
    eors r1, r0, r1
    eors r0, r0, r2
    eor r12, r9, r0
    and r0, r8, r10
    eor r2, r10, lr
    eor r4, r1, r0
    eor r10, r1, r9
    and r0, r11, lr
    eor r1, r4, r0
    eors r4, r4, r3
    eor lr, r5, r10
    vmov r0, s19                        // [bw] reload
    eor r5, lr, r0
    eor r10, r5, r9
    eors r1, r1, r7
    eor r0, r11, r8
    ands r0, r2, r0
    eor r11, r1, r12
    eors r1, r1, r6
    eors r0, r0, r4
    eors r7, r0, r7
    eor r8, r10, r3
    eor r6, lr, lr, ror #8
    eor r12, r0, r0, ror #8
    eor r0, r6, r0, ror #8
    eor r2, r0, r12, ror #16
    eor r0, r12, r7, ror #8
    eor r12, r7, r7, ror #8
    eors r0, r0, r6
    eor r9, r0, r12, ror #16
    eor r12, r12, r1, ror #8
    eor r0, r1, r1, ror #8
    vmov r4, s17                        // [bw] reload
    eor r3, r12, r0, ror #16
    eor r0, r0, r8, ror #8
    eor r1, r8, r8, ror #8
    eors r0, r0, r6
    eor r7, r0, r1, ror #16
    eor r0, r1, r10, ror #8
    eor r10, r10, r10, ror #8
    eors r0, r0, r6
    eor r1, r0, r10, ror #16
    eor r10, r10, r11, ror #8
    eor r0, r11, r11, ror #8
    eor r8, r10, r0, ror #16
    eor r10, r0, r5, ror #8
    eor r11, r5, r5, ror #8
    eor r10, r10, r11, ror #16
    ldr r5, [r4, #96]
    ldr r12, [r4, #100]
    ldr r0, [r4, #104]
    eor r11, r11, lr, ror #8
    eor r11, r11, r6, ror #16
    eor r2, r2, r5
    eor lr, r9, r12
    eors r3, r3, r0
    ldr r5, [r4, #108]
    ldr r6, [r4, #112]
    ldr r9, [r4, #116]
    ldr r0, [r4, #120]
    ldr r4, [r4, #124]
    eors r5, r7, r5
    eor r7, r5, lr
    eors r1, r1, r6
    eor r5, r8, r9
    eor r0, r10, r0
    eor r8, r11, r4
    eor r4, r7, r3
    eors r3, r1, r3
    vmov s19, r3                        // [bw] spill
    eor r6, r8, r1
    eor r11, r7, r6
    eor r12, r4, r5
    eors r0, r4, r0
    eor r9, r3, r6
    eor r1, r11, r12
    orrs r1, r1, r3
    eors r1, r1, r4
    eor r5, r8, lr
    and r4, r5, r12
    eors r5, r5, r3
    orr r3, r5, r11
    and r7, r0, r6
    eors r7, r1, r7
    eors r3, r3, r7
    eors r4, r7, r4
    eors r0, r0, r2
    eor r12, r0, r12
    eor r7, r12, r8
    eor r8, r7, r6
    orr r10, r0, r7
    eor r5, r5, r8
    eor r6, r11, r2
    orr r7, r8, r2
    eor r2, r6, r12
    and r2, r9, r2
    eors r1, r2, r1
    eors r7, r7, r1
    eor r1, r1, r10
    eor r10, r4, r1
    orr r2, r5, r6
    eors r7, r2, r7
    eor r7, lr, r7
    orr r1, r12, lr
    eors r1, r1, r4
    eors r3, r2, r3
    and r4, r7, r10
    orr lr, r4, r1
    and r2, r10, r3
    bics r7, r7, r2
    eor lr, lr, r2
    eors r4, r4, r7
    and r2, lr, r1
    bics r2, r2, r4
    ands r1, r3, r1
    eors r7, r7, r1
    bic r1, r7, r4
    eors r3, r1, r3
    eor r4, r2, r10
    eor r1, r12, r0
    ands r1, r3, r1
    and r2, r7, r12
    eor r12, r12, r6
    eor r10, r3, r7
    eor r7, r3, lr
    and r3, lr, r11
    eor r11, r6, r11
    eors r1, r3, r1
    eors r2, r1, r2
    ands r6, r4, r6
    eors r6, r2, r6
    vmov s18, r6                        // [bw] spill
    and r6, r10, r0
    eors r1, r6, r1
    eor r6, r11, r0
    eor r0, r6, r12
    ands r0, r0, r7
    eors r0, r0, r2
    eors r3, r0, r3
    eor r2, r4, lr
    and r11, r2, r11
    eor r0, r0, r11
    eor r11, r11, r1
    ands r4, r4, r5
    eor r1, r5, r8
    eor r5, r2, r10
    ands r6, r5, r6
    eors r3, r6, r3
    and r2, r2, r8
    eors r2, r2, r4
    eor r6, r5, r7
    and r12, r6, r12
    eor r12, r12, r0
    and r0, r6, r9
    vmov r6, s19                        // [bw] reload
    eor r9, r9, r6
    and r5, r9, r5
    eor r9, r9, r8
    and r8, r1, lr
    eor r8, r8, r4
    eor r4, r7, lr
    ands r7, r7, r6
    eors r1, r1, r6
    eors r5, r7, r5
    eor lr, r7, r0
    eor lr, r3, lr
    and r7, r1, r4
    eor r4, r4, r10
    eors r7, r5, r7
    eors r5, r5, r3
    and r0, r9, r10
    eors r0, r7, r0
    eor r7, r7, r11
    eor r6, r8, r5
    vmov r10, s18                       // [bw] reload
    eor r8, r6, r10
    eor r5, r8, r3
    eor r0, r0, r12
    eor r1, r9, r1
    ands r4, r4, r1
    eor r10, r0, lr
    eors r2, r0, r2
    eor lr, r4, r7
    eor r7, lr, r12
    eor r11, r5, r11
    vmov r0, s17                        // [bw] reload
    adds r0, r0, #128
    vmov s5, r0                         // [bw] spill
    vmov r4, s6                         // [bw] reload
    subs r0, r4, #1
    vmov s6, r0                         // [bw] spill
    bne four_rounds
    ldr r0, [sp, #492]
    ldr r1, [sp, #496]
    ldr r3, [sp, #500]
    ldr r4, [sp, #504]
    eor r9, lr, r0
    eors r1, r7, r1
    eor r2, r2, r3
    eor r3, r11, r4
    ldr r4, [sp, #508]
    ldr r7, [sp, #512]
    ldr r11, [sp, #516]
    ldr r0, [sp, #520]
    eors r4, r5, r4
    eor r5, r10, r7
    eor r7, r8, r11
    eors r6, r6, r0
    eor r8, r1, r9, lsr #1
    and r0, r8, #0x55555555
    eors r1, r1, r0
    eor r8, r9, r0, lsl #1
    eor r0, r3, r2, lsr #1
    and r0, r0, #0x55555555
    eors r3, r3, r0
    eor r2, r2, r0, lsl #1
    eor r0, r5, r4, lsr #1
    and r0, r0, #0x55555555
    eors r5, r5, r0
    eor r4, r4, r0, lsl #1
    eor r0, r6, r7, lsr #1
    and r0, r0, #0x55555555
    eors r6, r6, r0
    eor r7, r7, r0, lsl #1
    eor r0, r2, r8, lsr #2
    and r0, r0, #0x33333333
    eors r2, r2, r0
    eor r8, r8, r0, lsl #2
    eor r0, r3, r1, lsr #2
    and r0, r0, #0x33333333
    eors r3, r3, r0
    eor r1, r1, r0, lsl #2
    eor r0, r7, r4, lsr #2
    and r0, r0, #0x33333333
    eors r7, r7, r0
    eor r4, r4, r0, lsl #2
    eor r0, r6, r5, lsr #2
    and r0, r0, #0x33333333
    eors r6, r6, r0
    eor r5, r5, r0, lsl #2
    eor r0, r4, r8, lsr #4
    and r0, r0, #0x0f0f0f0f
    eors r4, r4, r0
    eor r8, r8, r0, lsl #4
    eor r0, r5, r1, lsr #4
    and r0, r0, #0x0f0f0f0f
    eors r5, r5, r0
    eor r1, r1, r0, lsl #4
    eor r0, r7, r2, lsr #4
    and r0, r0, #0x0f0f0f0f
    eors r7, r7, r0
    eor r2, r2, r0, lsl #4
    eor r0, r6, r3, lsr #4
    and r0, r0, #0x0f0f0f0f
    eors r6, r6, r0
    eor r3, r3, r0, lsl #4
    mov r0, #0xff00ff00
    uadd8 r0, r0, r0
    sel r0, r2, r8
    sel r2, r4, r2
    sel r4, r7, r4
    sel r8, r8, r7
    sel r7, r3, r1
    sel r3, r5, r3
    sel r5, r6, r5
    sel r1, r1, r6
    movw r6, #0
    movt r6, #65535
    uadd8 r6, r6, r6
    sel r6, r4, r0
    sel r9, r8, r2
    sel r4, r0, r4
    sel r0, r2, r8
    sel r2, r5, r7
    sel r8, r1, r3
    sel r5, r7, r5
    vmov r7, s2
    sel r1, r3, r1
    str r9, [r7, #4]
    str r4, [r7, #8]
    str r0, [r7, #12]
    str r2, [r7, #16]
    str r6, [r7], #32
    vmov s2, r7
    str r8, [r7, #-12]
    str r5, [r7, #-8]
    str r1, [r7, #-4]
    vmov r0, s3
    cmp r7, r0
    beq done
    vmov r8, s0
    add r12, r8, #2
    cmp r12, #8
    bne next_2
    vmov r8, s1
    add r5, r8, #8
    cmp r5, #256
    bne next_8
    vmov r4, s4
    add r12, r4, #1
    b next_256
done:
    vpop {s16-s26}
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
