// a[k] = f / X^360 modulo 4591 and X^90 - 1950^k.
// The coefficients of f are -1, 0 or 1.
//
// void ntrup_mul_mixed_761_m4_split_ternary(int16_t a[17][90], const int8_t f[761], int8_t scratch[812]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_split_ternary, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm
    // The halves of pair become r<low> and r<high> modulo q.
.macro reduce_pair pair
    barrett_reduce r<low>, r<one>
    barrett_reduce r<high>, r<one>
    pkhbt  \pair, r<low>, r<high>, lsl #16
.endm
.macro reduce_two
    ldrsh  r<low>, [r0]
    ldrsh  r<high>, [r0, #2]
    reduce_pair r<both>
    str    r<both>, [r0], #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4591
// beatwise: in(r1)=s8[761]:-1..1
// beatwise: out(r0+0)=s16[10]:-51*q/100..51*q/100 out(r0+20)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+180)=s16[10]:-51*q/100..51*q/100 out(r0+200)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+360)=s16[10]:-51*q/100..51*q/100 out(r0+380)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+540)=s16[10]:-51*q/100..51*q/100 out(r0+560)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+720)=s16[10]:-51*q/100..51*q/100 out(r0+740)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+900)=s16[10]:-51*q/100..51*q/100 out(r0+920)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1080)=s16[10]:-51*q/100..51*q/100 out(r0+1100)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1260)=s16[10]:-51*q/100..51*q/100 out(r0+1280)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1440)=s16[10]:-51*q/100..51*q/100 out(r0+1460)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1620)=s16[10]:-51*q/100..51*q/100 out(r0+1640)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1800)=s16[10]:-51*q/100..51*q/100 out(r0+1820)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+1980)=s16[10]:-51*q/100..51*q/100 out(r0+2000)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2160)=s16[10]:-51*q/100..51*q/100 out(r0+2180)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2340)=s16[10]:-51*q/100..51*q/100 out(r0+2360)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2520)=s16[10]:-51*q/100..51*q/100 out(r0+2540)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2700)=s16[10]:-51*q/100..51*q/100 out(r0+2720)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0+2880)=s16[10]:-51*q/100..51*q/100 out(r0+2900)=s16[80]:-9*q/2..9*q/2
    .global ntrup_mul_mixed_761_m4_split_ternary
    .type ntrup_mul_mixed_761_m4_split_ternary, %function
    .p2align 2
ntrup_mul_mixed_761_m4_split_ternary:
    push   {r4-r11, lr}
    mov r3, r2
    movs   r4, #23
    // [bw] prologue
    ldr r5, [r1], #32
    str r5, [r3], #32
    subs.w r4, r4, #1
    ldr r5, [r1, #-28]
    ldr r6, [r1, #-24]
    ldr r7, [r1, #-20]
    ldr r8, [r1, #-16]
    str r5, [r3, #-28]
    str r6, [r3, #-24]
    str r7, [r3, #-20]
    str r8, [r3, #-16]
    .p2align 2
copy:
    // [bw] kernel: 20 modelled cycles a pass on cortex-m4, bound 20
    ldr r6, [r1, #-12]
    ldr r7, [r1, #-8]
    ldr r8, [r1, #-4]
    ldr r5, [r1], #32
    str r6, [r3, #-12]
    str r7, [r3, #-8]
    str r8, [r3, #-4]
    str r5, [r3], #32
    subs.w r4, r4, #1
    ldr r5, [r1, #-28]
    ldr r6, [r1, #-24]
    ldr r7, [r1, #-20]
    ldr r8, [r1, #-16]
    str r5, [r3, #-28]
    str r6, [r3, #-24]
    str r7, [r3, #-20]
    str r8, [r3, #-16]
    bne    copy
    // [bw] set-up for the loop, with the last epilogue and the code before the loop
    ldr r6, [r1, #-12]
    ldr r7, [r1, #-8]
    ldr r8, [r1, #-4]
    ldr r4, [r1]
    str r6, [r3, #-12]
    str r7, [r3, #-8]
    str r8, [r3, #-4]
    str r4, [r3], #76
    mov r4, #0
    ldr.w r5, [r1, #4]
    ldr r6, [r1, #8]
    ldr r7, [r1, #12]
    str r5, [r3, #-72]
    str r6, [r3, #-68]
    str r7, [r3, #-64]
    str r4, [r3, #-48]
    str r4, [r3, #-44]
    str r4, [r3, #-40]
    str r4, [r3, #-36]
    str r4, [r3, #-32]
    str r4, [r3, #-28]
    str r4, [r3, #-24]
    str r4, [r3, #-20]
    str r4, [r3, #-16]
    str r4, [r3, #-12]
    str r4, [r3, #-8]
    mov    r5, #90
    ldr r6, [r1, #16]
    ldr r7, [r1, #20]
    ldrb r8, [r1, #24]!
    str r6, [r3, #-60]
    str r7, [r3, #-56]
    str r8, [r3, #-52]
    str r4, [r3, #-4]
    movw r1, #:lower16:.Lfactors
    movt r1, #:upper16:.Lfactors
    ldr.w r3, [r1, #0]
    .p2align 2
columns:
    // [bw] kernel: 114 modelled cycles a pass on cortex-m4, bound 112
    ldrsb r4, [r2, #360]
    ldrsb r6, [r2, #450]
    ldrsb r7, [r2, #630]
    ldrsb r8, [r2, #270]
    ldrsb r9, [r2, #90]
    pkhbt r6, r6, r7, lsl #16
    pkhbt r7, r8, r9, lsl #16
    ldrsb r8, [r2, #180]
    ldrsb r9, [r2, #720]
    ldrsb r10, [r2, #540]
    ldrsb r11, [r2], #1
    ldr r12, [r1, #4]
    ldr lr, [r1, #8]
    pkhbt r8, r11, r8, lsl #16
    sadd16 r11, r6, r7
    ssub16 r6, r6, r7
    pkhbt r7, r9, r10, lsl #16
    sadd16 r9, r8, r7
    ssub16 r7, r8, r7
    smlad r8, r11, r3, r4
    smlad r8, r9, r3, r8
    smlad r10, r11, r12, r4
    smlad r10, r9, lr, r10
    ldr r12, [r1, #12]
    ldr lr, [r1, #16]
    strh r8, [r0], #2
    smlad r8, r6, r12, r10
    smlad r8, r7, lr, r8
    rsb r10, r8, r10, lsl #1
    ldr r12, [r1, #20]
    ldr lr, [r1, #24]
    strh r8, [r0, #178]
    smlad r8, r11, r12, r4
    smlad r8, r9, lr, r8
    ldr r12, [r1, #28]
    ldr lr, [r1, #32]
    strh r10, [r0, #2878]
    smlad r10, r6, r12, r8
    smlad r10, r7, lr, r10
    rsb r8, r10, r8, lsl #1
    ldr r12, [r1, #36]
    ldr lr, [r1, #40]
    strh r10, [r0, #1618]
    smlad r10, r11, r12, r4
    smlad r10, r9, lr, r10
    ldr r12, [r1, #44]
    ldr lr, [r1, #48]
    strh r8, [r0, #1438]
    smlad r8, r6, r12, r10
    smlad r8, r7, lr, r8
    rsb r10, r8, r10, lsl #1
    ldr r12, [r1, #52]
    ldr lr, [r1, #56]
    strh r8, [r0, #2338]
    smlad r8, r11, r12, r4
    smlad r8, r9, lr, r8
    ldr r12, [r1, #60]
    ldr lr, [r1, #64]
    strh r10, [r0, #718]
    smlad r10, r6, r12, r8
    smlad r10, r7, lr, r10
    rsb r8, r10, r8, lsl #1
    ldr r12, [r1, #68]
    ldr lr, [r1, #72]
    strh r10, [r0, #2698]
    smlad r10, r11, r12, r4
    smlad r10, r9, lr, r10
    ldr r12, [r1, #76]
    ldr lr, [r1, #80]
    strh r8, [r0, #358]
    smlad r8, r6, r12, r10
    smlad r8, r7, lr, r8
    rsb r10, r8, r10, lsl #1
    ldr r12, [r1, #84]
    ldr lr, [r1, #88]
    strh r8, [r0, #538]
    smlad r8, r11, r12, r4
    smlad r8, r9, lr, r8
    ldr r12, [r1, #92]
    ldr lr, [r1, #96]
    strh r10, [r0, #2518]
    smlad r10, r6, r12, r8
    smlad r10, r7, lr, r10
    rsb r8, r10, r8, lsl #1
    ldr r12, [r1, #100]
    ldr lr, [r1, #104]
    strh r10, [r0, #1798]
    smlad r10, r11, r12, r4
    smlad r10, r9, lr, r10
    ldr r12, [r1, #108]
    ldr lr, [r1, #112]
    strh r8, [r0, #1258]
    smlad r8, r6, r12, r10
    smlad r8, r7, lr, r8
    rsb r10, r8, r10, lsl #1
    ldr r12, [r1, #116]
    ldr lr, [r1, #120]
    strh r8, [r0, #898]
    smlad r4, r11, r12, r4
    smlad r8, r9, lr, r4
    ldr.w r4, [r1, #124]
    ldr r9, [r1, #128]
    strh r10, [r0, #2158]
    smlad r6, r6, r4, r8
    smlad r6, r7, r9, r6
    rsb r4, r6, r8, lsl #1

    strh r6, [r0, #1978]

    strh r4, [r0, #1078]
    subs   r5, #1
    bne    columns
    subs r0, r0, #180
    movw r1, #4591
    movw r9, #18015
    movt r9, #14
    mov    r10, #17
    // [bw] prologue
    ldrsh  r2, [r0]
    ldrsh  r3, [r0, #2]
    smmulr r4, r2, r9
    mls    r2, r4, r1, r2
    smmulr r4, r3, r9
    mls    r3, r4, r1, r3
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #4]
    ldrsh  r4, [r0, #6]
    str    r2, [r0], #180
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #-172]
    ldrsh  r4, [r0, #-170]
    str    r2, [r0, #-176]
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #-168]
    ldrsh  r4, [r0, #-166]
    str    r2, [r0, #-172]
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #-164]
    ldrsh  r4, [r0, #-162]
    str    r2, [r0, #-168]
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r4, r2, r3, lsl #16
    subs   r10, r10, #1
    .p2align 2
first_blocks:
    // [bw] kernel: 44 modelled cycles a pass on cortex-m4, bound 44
    ldrsh  r2, [r0]
    ldrsh  r3, [r0, #2]
    str    r4, [r0, #-164]
    smmulr r4, r2, r9
    mls    r2, r4, r1, r2
    smmulr r4, r3, r9
    mls    r3, r4, r1, r3
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #4]
    ldrsh  r4, [r0, #6]
    str    r2, [r0], #180
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #-172]
    ldrsh  r4, [r0, #-170]
    str    r2, [r0, #-176]
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #-168]
    ldrsh  r4, [r0, #-166]
    str    r2, [r0, #-172]
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r2, r2, r3, lsl #16
    ldrsh  r3, [r0, #-164]
    ldrsh  r4, [r0, #-162]
    str    r2, [r0, #-168]
    smmulr r2, r3, r9
    mls    r2, r2, r1, r3
    smmulr r3, r4, r9
    mls    r3, r3, r1, r4
    pkhbt  r4, r2, r3, lsl #16
    subs   r10, r10, #1
    bne    first_blocks
    // [bw] epilogue
    str    r4, [r0, #-164]
    // [bw] end of the loop
    pop    {r4-r11, pc}
    .size ntrup_mul_mixed_761_m4_split_ternary, . - ntrup_mul_mixed_761_m4_split_ternary

    .section .rodata.ntrup_mul_mixed_761_m4_split_ternary, "a", %progbits
    .balign 4
.Lfactors:
    .word 65537, 117701970, 2422832, 4269209693, 4221831406, 66254782, 4250009636, 43779320
    .word 128187300, 90372144, 4156489042, 74254574, 4211607459, 4182573092, 4163958718, 28375972
    .word 4145216264, 4156425987, 4182574434, 83426934, 28312685, 4163896306, 117700941, 149815964
    .word 25821616, 2360674, 66193155, 4221830253, 4251189642, 4250073421, 90309618, 128123312
    .word 4220779876
