// a[i] = a[i] * b[i] / 2^32 modulo 6984193 and X^4 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
//
// void ntrup_basemul4_32_m4(int32_t a[16][4], const int32_t b[16][4]);

    .syntax unified
    .thumb
    .section .text.ntrup_basemul4_32_m4, "ax", %progbits

    // high = (high:low) / 2^32 modulo q, at most |high:low| / 2^32 + q/2 in size. Destroys low.
.macro montgomery_reduce low, high
    mul    r<multiple>, \low, r<q_inverse>
    smlal  \low, \high, r<multiple>, r<q>
.endm

    // result = a * b / 2^32 modulo q
.macro montgomery_multiply result, a, b
    smull  r<low>, \result, \a, \b
    montgomery_reduce r<low>, \result
.endm
    // (high:low) = (high:wrapped) * w modulo q, where r<w> holds w >= 0 and r<w_high> w * 2^32
.macro twist low, high, wrapped
    smull  \low, \high, \high, r<w_high>
    umlal  \low, \high, \wrapped, r<w>
.endm

// beatwise: alias=none returns=void spill=fp modulus=6984193
// beatwise: in(r0)=s32[64]:-8*q..8*q in(r1)=s32[64]:-8*q..8*q out(r0)=s32[64]:-5*q..5*q
    .global ntrup_basemul4_32_m4
    .type ntrup_basemul4_32_m4, %function
    .p2align 2
ntrup_basemul4_32_m4:
    push   {r4-r11, lr}
    movw r2, #37377
    movt r2, #106
    movw r3, #37375
    movt r3, #36134
    movw r4, #:lower16:.Lroots
    movt r4, #:upper16:.Lroots
    mov    r5, #16
    vmov   s0, r5                       // [bw] spill
    // [bw] prologue
    ldr r9, [r0, #4]
    ldr r6, [r1, #12]
    ldr r7, [r0, #8]
    ldr r8, [r1, #8]
    ldr.w r5, [r0, #12]
    ldr r10, [r1, #4]
    smull r11, r12, r9, r6
    smull r6, lr, r7, r6
    smlal r11, r12, r7, r8
    smlal r6, lr, r5, r8
    smlal r11, r12, r5, r10
    ldrd r8, r7, [r4], #8
    smull  r5, r10, r12, r7
    umlal  r5, r10, r11, r8
    smull  r11, r12, lr, r7
    umlal  r11, r12, r6, r8
    ldr.w r6, [r0, #0]
    ldr lr, [r1, #0]
    smlal r5, r10, r6, lr
    smlal r11, r12, r9, lr
    mul    lr, r5, r3
    smlal  r5, r10, lr, r2
    ldr.w r5, [r1, #4]                  // [bw] reload
    str r10, [r0], #16
    smlal r11, r12, r6, r5
    mul    r5, r11, r3
    smlal  r11, r12, r5, r2
    ldr r10, [r0, #-4]                  // [bw] reload
    ldr r11, [r1, #12]                  // [bw] reload
    ldr lr, [r1], #16                   // [bw] reload
    ldr r5, [r0, #-8]                   // [bw] reload
    str r12, [r0, #-12]
    smull r11, r12, r10, r11
    smull  r7, r12, r12, r7
    umlal  r7, r12, r11, r8
    smlal r7, r12, r5, lr
    smull r8, r11, r10, lr
    ldr r10, [r1, #-12]                 // [bw] reload
    ldr lr, [r1, #-8]                   // [bw] reload
    smlal r7, r12, r9, r10
    smlal r8, r11, r5, r10
    smlal r7, r12, r6, lr
    smlal r8, r11, r9, lr
    mul    r5, r7, r3
    smlal  r7, r12, r5, r2
    ldr r5, [r1, #-4]                   // [bw] reload
    str r12, [r0, #-8]
    smlal r8, r11, r6, r5
    mul    r5, r8, r3
    smlal  r8, r11, r5, r2
    vmov   r5, s0                       // [bw] reload
    subs.w r5, r5, #1
    vmov   s0, r5                       // [bw] spill
    .p2align 2
products:
    // [bw] kernel: 61 modelled cycles a pass on cortex-m4, bound 58
    ldr r9, [r0, #4]
    ldr r6, [r1, #12]
    ldr r7, [r0, #8]
    ldr r8, [r1, #8]
    ldr.w r5, [r0, #12]
    ldr r10, [r1, #4]
    str r11, [r0, #-4]
    smull r11, r12, r9, r6
    smull r6, lr, r7, r6
    smlal r11, r12, r7, r8
    smlal r6, lr, r5, r8
    smlal r11, r12, r5, r10
    ldrd r8, r7, [r4], #8
    smull  r5, r10, r12, r7
    umlal  r5, r10, r11, r8
    smull  r11, r12, lr, r7
    umlal  r11, r12, r6, r8
    ldr.w r6, [r0, #0]
    ldr lr, [r1, #0]
    smlal r5, r10, r6, lr
    smlal r11, r12, r9, lr
    mul    lr, r5, r3
    smlal  r5, r10, lr, r2
    ldr.w r5, [r1, #4]                  // [bw] reload
    str r10, [r0], #16
    smlal r11, r12, r6, r5
    mul    r5, r11, r3
    smlal  r11, r12, r5, r2
    ldr r10, [r0, #-4]                  // [bw] reload
    ldr r11, [r1, #12]                  // [bw] reload
    ldr lr, [r1], #16                   // [bw] reload
    ldr r5, [r0, #-8]                   // [bw] reload
    str r12, [r0, #-12]
    smull r11, r12, r10, r11
    smull  r7, r12, r12, r7
    umlal  r7, r12, r11, r8
    smlal r7, r12, r5, lr
    smull r8, r11, r10, lr
    ldr r10, [r1, #-12]                 // [bw] reload
    ldr lr, [r1, #-8]                   // [bw] reload
    smlal r7, r12, r9, r10
    smlal r8, r11, r5, r10
    smlal r7, r12, r6, lr
    smlal r8, r11, r9, lr
    mul    r5, r7, r3
    smlal  r7, r12, r5, r2
    ldr r5, [r1, #-4]                   // [bw] reload
    str r12, [r0, #-8]
    smlal r8, r11, r6, r5
    mul    r5, r8, r3
    smlal  r8, r11, r5, r2
    vmov   r5, s0                       // [bw] reload
    subs   r5, #1
    vmov   s0, r5                       // [bw] spill
    bne    products
    // [bw] epilogue
    str r11, [r0, #-4]
    // [bw] end of the loop
    pop    {r4-r11, pc}
    .size ntrup_basemul4_32_m4, . - ntrup_basemul4_32_m4

    .section .rodata.ntrup_basemul4_32_m4, "a", %progbits
    .balign 4
.Lroots:
    .word 1, -311399, 1472661, -3050359, 5794754, -2592208, 2161414, -2462969
    .word 5095483, -3471433, 4352361, -3290424, 4734275, 2894487, 4509332, -1536046
    .word 6984192, 311399, 5511532, 3050359, 1189439, 2592208, 4822779, 2462969
    .word 1888710, 3471433, 2631832, 3290424, 2249918, -2894487, 2474861, 1536046
