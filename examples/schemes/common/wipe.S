// void wipe(size_t stack_bytes): see bytes.h. C cannot say "all that lies below".
    .syntax unified
    .thumb
    .section .text.wipe, "ax", %progbits
    .global wipe
    .type wipe, %function
    .p2align 2
wipe:
    mov     r12, sp
    sub     sp, sp, r0
    mov     r1, sp
    movs    r2, #0
    movs    r3, #0
#ifdef __ARM_FEATURE_MVE
    vmsr    p0, r2
    vmsr    fpscr_nzcvqc, r2    // the carry of vadc, and saturation
    .irp q, q0, q1, q2, q3
    vmov.i32 \q, #0
    .endr
1:  .rept 4
    vstrw.32 q0, [r1], #16
    .endr
#elif defined __ARM_FP
    .irp d, d0, d1, d2, d3, d4, d5, d6, d7
    vmov    \d, r2, r3
    .endr
    .p2align 2
1:  vstmia  r1!, {s0-s15}
#else
1:  .rept 8
    stmia   r1!, {r2, r3}
    .endr
#endif
    subs    r0, #64
    bne     1b
#ifdef __ARM_FEATURE_DSP
    msr     apsr_nzcvqg, r2
#else
    msr     apsr_nzcvq, r2
#endif
    mov     sp, r12
    bx      lr
    .size wipe, . - wipe
