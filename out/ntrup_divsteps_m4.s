// 32 divsteps modulo an odd q < 2^13. Returns the new delta.
// modulus holds q and round(2^32 / q). work[1 + i] holds coefficient i < 32 of f and
// of g, within 0.51 q of 0, and the rest is scratch space. f(0) is not 0.
// Afterwards work[33][0] is the new f(0), and rows holds the matrix that takes
// (f, g) to x^32 times the new pair, as ntrup_divsteps_filter_m4 takes it.
//
// int32_t ntrup_divsteps_m4(uint32_t rows[2][74], int16_t work[68][2], int32_t delta, const int32_t modulus[2]);

    .syntax unified
    .thumb
    .section .text.ntrup_divsteps_m4, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm
    // Steps delta, from the pair (f0, g0) in r<leading>. r<rotation> is 16 if f and g swap, else 0.
.macro decide
    lsr    r<g0>, r<leading>, #16
    rsb    r<minus_g0>, r<g0>, #0
    rsb    r<minus_delta>, r<delta>, #0
    and    r<swap>, r<minus_g0>, r<minus_delta>
    eor    r<delta>, r<delta>, r<swap>, asr #31
    sub    r<delta>, r<delta>, r<swap>, asr #31
    add    r<delta>, r<delta>, #1
    lsr    r<swap>, r<swap>, #31
    lsl    r<rotation>, r<swap>, #4
    pkhbt  r<factors>, r<minus_g0>, r<leading>, lsl #16
.endm

    // (f, g) = (x f or x g, f0 g - g0 f) in one coefficient. r<kept> comes from the one below.
.macro eliminate pair
    smuad  r<g>, \pair, r<factors>
    barrett_reduce r<g>, r<one>
    pkhbt  r<new>, r<kept>, r<g>, lsl #16
    ror    r<kept>, \pair, r<rotation>
.endm

// beatwise: alias=none returns=r0 spill=fp
    .global ntrup_divsteps_m4
    .type ntrup_divsteps_m4, %function
    .p2align 2
ntrup_divsteps_m4:
    push   {r4-r11, lr}
    mov r4, r0
    ldr r5, [r3]
    ldr.w r6, [r3, #4]
    str r5, [r0, #288]
    str r6, [r0, #292]
    str r5, [r0, #584]
    str r6, [r0, #588]
    // The column for g grows into the place that f and g leave. That for f lies behind them.
    mov r0, #0x10000
    str r0, [r1]
    movs r0, #1
    str r0, [r1, #136]
    movs r0, #0
    str r0, [r1, #140]
    str r0, [r1, #144]
    str r0, [r1, #148]
    str r0, [r1, #152]
    str r0, [r1, #156]
    str r0, [r1, #160]
    str r0, [r1, #164]
    str r0, [r1, #168]
    str r0, [r1, #172]
    str r0, [r1, #176]
    str r0, [r1, #180]
    str r0, [r1, #184]
    str r0, [r1, #188]
    str r0, [r1, #192]
    str r0, [r1, #196]
    str r0, [r1, #200]
    str r0, [r1, #204]
    str r0, [r1, #208]
    str r0, [r1, #212]
    str r0, [r1, #216]
    str r0, [r1, #220]
    str r0, [r1, #224]
    str r0, [r1, #228]
    str r0, [r1, #232]
    str r0, [r1, #236]
    str r0, [r1, #240]
    str r0, [r1, #244]
    str r0, [r1, #248]
    str r0, [r1, #252]
    str r0, [r1, #256]
    str r0, [r1, #260]
    str r0, [r1, #264]
    movs r0, #0
steps:
    adds r0, #1
    rsbs   r3, r2, #0
    ldr r10, [r1, r0, lsl #2]
    ldr r11, [r1, #0]
    lsr    lr, r10, #16
    rsb    lr, lr, #0
    and    r12, lr, r3
    eor    r3, r2, r12, asr #31
    sub    r3, r3, r12, asr #31
    adds   r2, r3, #1
    lsr    r3, r12, #31
    lsls   r7, r3, #4
    pkhbt  r8, lr, r10, lsl #16
    mov r3, #0
    smuad  r12, r11, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  r3, r3, lr, lsl #16
    ror    r10, r11, r7
    ldr lr, [r1, #4]
    str r3, [r1, #0]
    smuad  r12, lr, r8
    smmulr r3, r12, r6
    mls    r3, r3, r5, r12
    pkhbt  r11, r10, r3, lsl #16
    ror    r10, lr, r7
    ldr r3, [r1, #8]
    str r11, [r1, #4]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #12]
    str lr, [r1, #8]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #16]
    str lr, [r1, #12]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #20]
    str lr, [r1, #16]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #24]
    str lr, [r1, #20]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #28]
    str lr, [r1, #24]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #32]
    str lr, [r1, #28]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #36]
    str lr, [r1, #32]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #40]
    str lr, [r1, #36]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #44]
    str lr, [r1, #40]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #48]
    str lr, [r1, #44]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #52]
    str lr, [r1, #48]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #56]
    str lr, [r1, #52]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #60]
    str lr, [r1, #56]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #64]
    str lr, [r1, #60]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #68]
    str lr, [r1, #64]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #72]
    str lr, [r1, #68]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #76]
    str lr, [r1, #72]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #80]
    str lr, [r1, #76]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #84]
    str lr, [r1, #80]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #88]
    str lr, [r1, #84]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #92]
    str lr, [r1, #88]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #96]
    str lr, [r1, #92]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #100]
    str lr, [r1, #96]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #104]
    str lr, [r1, #100]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #108]
    str lr, [r1, #104]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #112]
    str lr, [r1, #108]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #116]
    str lr, [r1, #112]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r11, r3, r7
    ldr.w r3, [r1, #120]
    str lr, [r1, #116]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r11, lr, lsl #16
    ror    r10, r3, r7
    ldr.w r3, [r1, #124]
    str lr, [r1, #120]
    smuad  r12, r3, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  lr, r10, lr, lsl #16
    ror    r3, r3, r7
    ldr r11, [r1, #128]
    str lr, [r1, #124]
    smuad  r12, r11, r8
    smmulr lr, r12, r6
    mls    lr, lr, r5, r12
    pkhbt  r12, r3, lr, lsl #16
    ror    lr, r11, r7

    str r12, [r1, #128]
    strh lr, [r1, #132]
    add r3, r1, #136
    mov.w r9, r0
    mov r10, #0
    // [bw] prologue
    ldr r11, [r3, #0]
    smuad  r12, r11, r8
    smmulr lr, r12, r6
    mls    r12, lr, r5, r12
    pkhbt  r10, r10, r12, lsl #16
    ror    r11, r11, r7
    ldr r12, [r3, #4]
    str r10, [r3], #16
    smuad  r10, r12, r8
    smmulr lr, r10, r6
    mls    r10, lr, r5, r10
    pkhbt  r10, r11, r10, lsl #16
    ror    r11, r12, r7
    ldr r12, [r3, #-8]
    str r10, [r3, #-12]
    smuad  r10, r12, r8
    smmulr lr, r10, r6
    mls    r10, lr, r5, r10
    pkhbt  r10, r11, r10, lsl #16
    ror    r12, r12, r7
    ldr r11, [r3, #-4]
    str r10, [r3, #-8]
    smuad  r10, r11, r8
    smmulr lr, r10, r6
    mls    r10, lr, r5, r10
    pkhbt  r12, r12, r10, lsl #16
    ror    r10, r11, r7
    subs r9, r9, #4
    ble .Lbw_ntrup_divsteps_m4_column_epilogue
    .p2align 2
column:
    // [bw] kernel: 32 modelled cycles a pass on cortex-m4, bound 32
    ldr r11, [r3, #0]

    str r12, [r3, #-4]
    smuad  r12, r11, r8
    smmulr lr, r12, r6
    mls    r12, lr, r5, r12
    pkhbt  r10, r10, r12, lsl #16
    ror    r11, r11, r7
    ldr r12, [r3, #4]
    str r10, [r3], #16
    smuad  r10, r12, r8
    smmulr lr, r10, r6
    mls    r10, lr, r5, r10
    pkhbt  r10, r11, r10, lsl #16
    ror    r11, r12, r7
    ldr r12, [r3, #-8]
    str r10, [r3, #-12]
    smuad  r10, r12, r8
    smmulr lr, r10, r6
    mls    r10, lr, r5, r10
    pkhbt  r10, r11, r10, lsl #16
    ror    r12, r12, r7
    ldr r11, [r3, #-4]
    str r10, [r3, #-8]
    smuad  r10, r11, r8
    smmulr lr, r10, r6
    mls    r10, lr, r5, r10
    pkhbt  r12, r12, r10, lsl #16
    ror    r10, r11, r7
    subs r9, r9, #4
    bgt column
.Lbw_ntrup_divsteps_m4_column_epilogue:
    // [bw] epilogue
    str r12, [r3, #-4]
    // [bw] end of the loop
    strh r10, [r3]
    cmp r0, #32
    bne steps
    add r3, r1, #112
    movs   r0, #8
    // [bw] set-up for the loop
    ldr r1, [r3, #152]
    ldr r5, [r3, #16]
    .p2align 2
taps:
    // [bw] kernel: 48 modelled cycles a pass on cortex-m4, bound 48
    pkhbt r11, r1, r5, lsl #16
    ldr r6, [r3, #148]
    ldr.w r7, [r3, #12]
    str r11, [r4], #36
    pkhbt r5, r6, r7, lsl #16
    str r5, [r4, #-24]
    pkhtb r8, r7, r6, asr #16
    ldr r7, [r3, #144]
    ldr.w r6, [r3, #8]
    str r8, [r4, #260]
    pkhbt r9, r7, r6, lsl #16
    str r9, [r4, #-32]
    pkhtb r7, r6, r7, asr #16
    ldr r6, [r3, #140]
    ldr.w r1, [r3, #4]
    str r7, [r4, #272]
    pkhbt r10, r6, r1, lsl #16
    str r10, [r4, #-20]
    pkhtb r6, r1, r6, asr #16
    str r6, [r4, #264]
    sadd16 r1, r11, r5
    sadd16 r11, r11, r9
    sadd16 r9, r9, r10
    str r11, [r4, #-28]
    sadd16 r11, r5, r10
    str r11, [r4, #-16]
    str r1, [r4, #-12]
    sadd16 r1, r1, r9
    str r9, [r4, #-8]
    str r1, [r4, #-4]
    sadd16 r9, r8, r7
    ldr r1, [r3, #136]
    ldr r5, [r3], #-16
    str r9, [r4, #284]
    pkhtb r10, r5, r1, asr #16
    str r10, [r4, #276]
    sadd16 r8, r8, r6
    sadd16 r6, r6, r10
    str r8, [r4, #268]
    sadd16 r8, r7, r10
    str r8, [r4, #280]
    sadd16 r8, r9, r6
    str r6, [r4, #288]
    str r8, [r4, #292]
    subs   r0, #1
    bne    taps
    mov r0, r2
    pop    {r4-r11, pc}
    .size ntrup_divsteps_m4, . - ntrup_divsteps_m4
