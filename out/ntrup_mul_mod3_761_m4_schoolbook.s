// c = a * b modulo 3. The coefficients of a and b are 0, 1 or 2, and those of c any byte.
//
// void ntrup_mul_mod3_761_m4_schoolbook(uint8_t c[384], const uint8_t a[192], const uint8_t b[192]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mod3_761_m4_schoolbook, "ax", %progbits

    // Each byte becomes at most 30, as 16 is 1 modulo 3.
.macro shrink x
    and    r<part>, \x, #0xF0F0F0F0
    and    \x, \x, #0x0F0F0F0F
    add    \x, \x, r<part>, lsr #4
.endm
    // Adds r<b> times the strip r<a0>..r<a3> to the window w0..w3, and `sum` to its lowest word.
    // That word leaves in `sum`, and w0 becomes the new top of the window.
.macro row sum, w0, w1, w2, w3
    umaal  \sum, \w0, r<a0>, r<b>
    umaal  \w1, \w0, r<a1>, r<b>
    umaal  \w2, \w0, r<a2>, r<b>
    umaal  \w3, \w0, r<a3>, r<b>
.endm

    // `earlier` puts what earlier strips have left of this word into r<sum>.
.macro step earlier, w0, w1, w2, w3
    ldr    r<b>, [r2], #4
    \earlier
    row    r<sum>, r<w\w0>, r<w\w1>, r<w\w2>, r<w\w3>
    str    r<sum>, [r0], #4
.endm
.macro nothing
    mov    r<sum>, #0
.endm
.macro as_it_is
    ldr    r<sum>, [r0]
.endm
.macro shrunk
    as_it_is
    shrink r<sum>
.endm

.macro four_steps earlier
    step   \earlier, 0, 1, 2, 3
    step   \earlier, 1, 2, 3, 0
    step   \earlier, 2, 3, 0, 1
    step   \earlier, 3, 0, 1, 2
.endm

// beatwise: alias=none returns=void spill=fp
    .global ntrup_mul_mod3_761_m4_schoolbook
    .type ntrup_mul_mod3_761_m4_schoolbook, %function
    .p2align 2
ntrup_mul_mod3_761_m4_schoolbook:
    push   {r4-r11, lr}
    // [bw] prologue, with the code before the loop
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    ldr.w r6, [r1, #12]
    ldr r3, [r1], #16
    ldr    r12, [r2], #4
    vmov   s0, r1                       // [bw] spill
    movs r1, #0
    movs r7, #0
    mov r8, #0
    mov r9, #0
    mov    r10, #4
    mov    lr, #0
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    mov    lr, #0
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    subs   r10, r10, #1
    .p2align 2
first_words:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 88
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    mov    lr, #0
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    str    r11, [r0], #4
    mov    lr, #0
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    mov    r11, #0
    ldr    r12, [r2], #4
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    subs   r10, r10, #1
    bne    first_words

    // [bw] epilogue, with the code after the loop
    str r7, [r0, #8]
    str r8, [r0, #12]
    str    r11, [r0], #4
    sub r2, r2, #192
    str r9, [r0, #12]
    str r1, [r0], #-176
    movs   r1, #2
first_strips:
    // [bw] prologue, with the code before the loop
    vmov   r7, s0                       // [bw] reload
    vmov   s1, r1                       // [bw] spill
    ldr.w r4, [r7, #4]
    ldr r5, [r7, #8]
    ldr r6, [r7, #12]
    ldr r3, [r7], #16
    ldr    r12, [r2], #4
    ldr    lr, [r0]
    vmov   s0, r7                       // [bw] spill
    movs r1, #0
    movs r7, #0
    mov r8, #0
    mov r9, #0
    mov    r10, #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    subs   r10, r10, #1
    .p2align 2
first_plain_words:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 88
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    subs   r10, r10, #1
    bne    first_plain_words

    // [bw] epilogue, with the code after the loop
    str r7, [r0, #8]
    str r8, [r0, #12]
    str    r11, [r0], #4
    subs r2, r2, #192
    str r9, [r0, #12]
    str r1, [r0], #-176
    vmov r1, s1                         // [bw] reload
    subs   r1, #1
    bne    first_strips
    movs   r1, #3
later_groups:
    vmov   r7, s0                       // [bw] reload
    vmov   s2, r1                       // [bw] spill
    ldr r4, [r7, #4]
    ldr r5, [r7, #8]
    ldr.w r6, [r7, #12]
    ldr r3, [r7], #16
    vmov s0, r7                         // [bw] spill
    movs r1, #0
    movs r7, #0
    mov r8, #0
    mov r9, #0
    mov    r10, #4
    // [bw] prologue
    ldr    r11, [r2], #4
    ldr    lr, [r0]
    and    r12, lr, #0xF0F0F0F0
    and    lr, lr, #0x0F0F0F0F
    add    lr, lr, r12, lsr #4
    umaal  lr, r1, r3, r11
    umaal  r7, r1, r4, r11
    umaal  r8, r1, r5, r11
    umaal  r9, r1, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r7, r3, r11
    umaal  r8, r7, r4, r11
    umaal  r9, r7, r5, r11
    umaal  r1, r7, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r8, r3, r11
    umaal  r9, r8, r4, r11
    umaal  r1, r8, r5, r11
    umaal  r7, r8, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r9, r3, r11
    umaal  r1, r9, r4, r11
    umaal  r7, r9, r5, r11
    umaal  r8, r9, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r1, r3, r11
    umaal  r7, r1, r4, r11
    umaal  r8, r1, r5, r11
    umaal  r9, r1, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r7, r3, r11
    umaal  r8, r7, r4, r11
    umaal  r9, r7, r5, r11
    umaal  r1, r7, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r8, r3, r11
    umaal  r9, r8, r4, r11
    umaal  r1, r8, r5, r11
    umaal  r7, r8, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r9, r3, r11
    umaal  r1, r9, r4, r11
    umaal  r7, r9, r5, r11
    umaal  r8, r9, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r1, r3, r11
    umaal  r7, r1, r4, r11
    umaal  r8, r1, r5, r11
    umaal  r9, r1, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r7, r3, r11
    umaal  r8, r7, r4, r11
    umaal  r9, r7, r5, r11
    umaal  r1, r7, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r8, r3, r11
    umaal  r9, r8, r4, r11
    umaal  r1, r8, r5, r11
    umaal  r7, r8, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, lr, lsr #4
    umaal  r12, r9, r3, r11
    umaal  r1, r9, r4, r11
    umaal  r7, r9, r5, r11
    umaal  r8, r9, r6, r11
    subs   r10, r10, #1
    .p2align 2
later_words:
    // [bw] kernel: 124 modelled cycles a pass on cortex-m4, bound 124
    ldr    r11, [r2], #4
    ldr    lr, [r0, #4]
    str    r12, [r0], #4
    and    r12, lr, #0xF0F0F0F0
    and    lr, lr, #0x0F0F0F0F
    add    lr, lr, r12, lsr #4
    umaal  lr, r1, r3, r11
    umaal  r7, r1, r4, r11
    umaal  r8, r1, r5, r11
    umaal  r9, r1, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r7, r3, r11
    umaal  r8, r7, r4, r11
    umaal  r9, r7, r5, r11
    umaal  r1, r7, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r8, r3, r11
    umaal  r9, r8, r4, r11
    umaal  r1, r8, r5, r11
    umaal  r7, r8, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r9, r3, r11
    umaal  r1, r9, r4, r11
    umaal  r7, r9, r5, r11
    umaal  r8, r9, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r1, r3, r11
    umaal  r7, r1, r4, r11
    umaal  r8, r1, r5, r11
    umaal  r9, r1, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r7, r3, r11
    umaal  r8, r7, r4, r11
    umaal  r9, r7, r5, r11
    umaal  r1, r7, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r8, r3, r11
    umaal  r9, r8, r4, r11
    umaal  r1, r8, r5, r11
    umaal  r7, r8, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r9, r3, r11
    umaal  r1, r9, r4, r11
    umaal  r7, r9, r5, r11
    umaal  r8, r9, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r1, r3, r11
    umaal  r7, r1, r4, r11
    umaal  r8, r1, r5, r11
    umaal  r9, r1, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r7, r3, r11
    umaal  r8, r7, r4, r11
    umaal  r9, r7, r5, r11
    umaal  r1, r7, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    lr, r12, lr, lsr #4
    umaal  lr, r8, r3, r11
    umaal  r9, r8, r4, r11
    umaal  r1, r8, r5, r11
    umaal  r7, r8, r6, r11
    ldr    r11, [r2], #4
    ldr    r12, [r0, #4]
    str    lr, [r0], #4
    and    lr, r12, #0xF0F0F0F0
    and    r12, r12, #0x0F0F0F0F
    add    r12, r12, lr, lsr #4
    umaal  r12, r9, r3, r11
    umaal  r1, r9, r4, r11
    umaal  r7, r9, r5, r11
    umaal  r8, r9, r6, r11
    subs   r10, r10, #1
    bne    later_words

    // [bw] epilogue, with the code after the loop
    str r7, [r0, #8]
    str r8, [r0, #12]
    str    r12, [r0], #4
    sub r2, r2, #192
    str r9, [r0, #12]
    str r1, [r0], #-176
    movs   r1, #2
later_strips:
    // [bw] prologue, with the code before the loop
    vmov   r7, s0                       // [bw] reload
    vmov   s1, r1                       // [bw] spill
    ldr.w r4, [r7, #4]
    ldr r5, [r7, #8]
    ldr r6, [r7, #12]
    ldr r3, [r7], #16
    ldr    r12, [r2], #4
    ldr    lr, [r0]
    vmov   s0, r7                       // [bw] spill
    movs r1, #0
    movs r7, #0
    mov r8, #0
    mov r9, #0
    mov    r10, #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    subs   r10, r10, #1
    .p2align 2
later_plain_words:
    // [bw] kernel: 88 modelled cycles a pass on cortex-m4, bound 88
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r1, r3, r12
    umaal  r7, r1, r4, r12
    umaal  r8, r1, r5, r12
    umaal  r9, r1, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r7, r3, r12
    umaal  r8, r7, r4, r12
    umaal  r9, r7, r5, r12
    umaal  r1, r7, r6, r12
    ldr    r12, [r2], #4
    ldr    lr, [r0, #4]
    str    r11, [r0], #4
    umaal  lr, r8, r3, r12
    umaal  r9, r8, r4, r12
    umaal  r1, r8, r5, r12
    umaal  r7, r8, r6, r12
    ldr    r12, [r2], #4
    ldr    r11, [r0, #4]
    str    lr, [r0], #4
    umaal  r11, r9, r3, r12
    umaal  r1, r9, r4, r12
    umaal  r7, r9, r5, r12
    umaal  r8, r9, r6, r12
    subs   r10, r10, #1
    bne    later_plain_words

    // [bw] epilogue, with the code after the loop
    str r7, [r0, #8]
    str r8, [r0, #12]
    str    r11, [r0], #4
    subs r2, r2, #192
    str r9, [r0, #12]
    str r1, [r0], #-176
    vmov r1, s1                         // [bw] reload
    subs   r1, #1
    bne    later_strips
    vmov   r1, s2                       // [bw] reload
    subs   r1, #1
    bne    later_groups
    pop    {r4-r11, pc}
    .size ntrup_mul_mod3_761_m4_schoolbook, . - ntrup_mul_mod3_761_m4_schoolbook
