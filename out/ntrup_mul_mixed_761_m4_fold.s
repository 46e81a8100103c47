// h = c modulo 4591 and X^761 - X - 1, within 2295 of 0.
// c[1521] must be a multiple of 4591.
//
// void ntrup_mul_mixed_761_m4_fold(int16_t h[761], const int16_t c[1522]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_fold, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm
    // r<high> is coefficient p + k - 1 on entry, and p + k afterwards.
.macro fold
    ldrsh  r<low>, [r1], #2
    add    r<sum>, r<low>, r<high>
    ldrsh  r<high>, [r<upper>], #2
    add    r<sum>, r<sum>, r<high>
    barrett_reduce r<sum>, r<one>
    strh   r<sum>, [r0], #2
.endm

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r1)=s16[1522] out(r0)=s16[761]:-2295..2295
    .global ntrup_mul_mixed_761_m4_fold
    .type ntrup_mul_mixed_761_m4_fold, %function
    .p2align 2
ntrup_mul_mixed_761_m4_fold:
    push {r4-r8}
    movw r2, #4591
    movw r3, #18015
    movt r3, #14
    addw r12, r1, #1522
    movs r5, #0
    movs   r4, #95
    // [bw] prologue
    ldrsh  r7, [r1], #2
    ldrsh  r6, [r12], #2
    add    r7, r7, r5
    add    r5, r7, r6
    smmulr r7, r5, r3
    mls    r7, r7, r2, r5
    subs   r4, #1
    ldrsh  r5, [r1], #2
    ldrsh  r8, [r12], #2
    strh   r7, [r0], #2
    add    r7, r5, r6
    add.w  r7, r7, r8
    smmulr r6, r7, r3
    mls    r7, r6, r2, r7
    ldrsh  r5, [r1], #2
    ldrsh  r6, [r12], #2
    strh   r7, [r0], #2
    add    r5, r5, r8
    add    r5, r5, r6
    smmulr r7, r5, r3
    mls    r7, r7, r2, r5
    ldrsh  r5, [r1], #2
    ldrsh  r8, [r12], #2
    strh   r7, [r0], #2
    add    r7, r5, r6
    add.w  r7, r7, r8
    smmulr r6, r7, r3
    mls    r7, r6, r2, r7
    ldrsh  r5, [r1], #2
    ldrsh  r6, [r12], #2
    strh   r7, [r0], #2
    add    r5, r5, r8
    add    r5, r5, r6
    smmulr r7, r5, r3
    mls    r7, r7, r2, r5
    ldrsh  r5, [r1], #2
    ldrsh  r8, [r12], #2
    strh   r7, [r0], #2
    add    r7, r5, r6
    add.w  r7, r7, r8
    smmulr r6, r7, r3
    mls    r7, r6, r2, r7
    ldrsh  r5, [r1], #2
    ldrsh  r6, [r12], #2
    strh   r7, [r0], #2
    add    r5, r5, r8
    add    r5, r5, r6
    smmulr r7, r5, r3
    mls    r8, r7, r2, r5
    ldrsh  r7, [r1], #2
    ldrsh  r5, [r12], #2
    strh   r8, [r0], #2
    add.w  r7, r7, r6
    .p2align 2
coefficients:
    // [bw] kernel: 60 modelled cycles a pass on cortex-m4, bound 60
    add    r6, r7, r5
    smmulr r7, r6, r3
    mls    r8, r7, r2, r6
    ldrsh  r7, [r1], #2
    ldrsh  r6, [r12], #2
    strh   r8, [r0], #2
    add    r7, r7, r5
    add    r5, r7, r6
    smmulr r7, r5, r3
    mls    r7, r7, r2, r5
    subs   r4, #1
    ldrsh  r5, [r1], #2
    ldrsh  r8, [r12], #2
    strh   r7, [r0], #2
    add    r7, r5, r6
    add.w  r7, r7, r8
    smmulr r6, r7, r3
    mls    r7, r6, r2, r7
    ldrsh  r5, [r1], #2
    ldrsh  r6, [r12], #2
    strh   r7, [r0], #2
    add    r5, r5, r8
    add    r5, r5, r6
    smmulr r7, r5, r3
    mls    r7, r7, r2, r5
    ldrsh  r5, [r1], #2
    ldrsh  r8, [r12], #2
    strh   r7, [r0], #2
    add    r7, r5, r6
    add.w  r7, r7, r8
    smmulr r6, r7, r3
    mls    r7, r6, r2, r7
    ldrsh  r5, [r1], #2
    ldrsh  r6, [r12], #2
    strh   r7, [r0], #2
    add    r5, r5, r8
    add    r5, r5, r6
    smmulr r7, r5, r3
    mls    r7, r7, r2, r5
    ldrsh  r5, [r1], #2
    ldrsh  r8, [r12], #2
    strh   r7, [r0], #2
    add    r7, r5, r6
    add.w  r7, r7, r8
    smmulr r6, r7, r3
    mls    r7, r6, r2, r7
    ldrsh  r5, [r1], #2
    ldrsh  r6, [r12], #2
    strh   r7, [r0], #2
    add    r5, r5, r8
    add    r5, r5, r6
    smmulr r7, r5, r3
    mls    r8, r7, r2, r5
    ldrsh  r7, [r1], #2
    ldrsh  r5, [r12], #2
    strh   r8, [r0], #2
    add    r7, r7, r6
    bne    coefficients
    // [bw] epilogue, with the code after the loop
    add    r6, r7, r5
    smmulr r7, r6, r3
    mls    r8, r7, r2, r6
    ldrsh  r7, [r1], #2
    ldrsh  r1, [r12], #2
    strh   r8, [r0], #2
    adds   r4, r7, r5
    add    r1, r4, r1
    smmulr r7, r1, r3
    mls    r1, r7, r2, r1
    strh   r1, [r0], #2
    pop    {r4-r8}
    bx lr
    .size ntrup_mul_mixed_761_m4_fold, . - ntrup_mul_mixed_761_m4_fold
