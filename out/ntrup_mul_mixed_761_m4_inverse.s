// Nine times the inverse of the two radix-3 layers modulo 4591.
//
// void ntrup_mul_mixed_761_m4_inverse(int16_t a[17][90]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_inverse, "ax", %progbits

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
    // In both halves, u = (x, y) . r<first> and v = (x, y) . r<second> modulo q
.macro two_sums u, v, x, y
    pkhbt  r<left>, \x, \y, lsl #16
    pkhtb  r<right>, \y, \x, asr #16
    smuad  r<low>, r<left>, r<first>
    smuad  r<high>, r<right>, r<first>
    reduce_pair \u
    smuad  r<low>, r<left>, r<second>
    smuad  r<high>, r<right>, r<second>
    reduce_pair \v
.endm

.macro load_three stride
    ldr    r<a>, [r0]
    ldr    r<b>, [r0, #\stride]
    ldr    r<c>, [r0, #2 * \stride]
.endm

.macro store_three stride
    str    r<b>, [r0, #\stride]
    str    r<c>, [r0, #2 * \stride]
    str    r<a>, [r0], #4
.endm

    // Evaluates a + b * t + c * t^2 at the three cube roots t of one number, in two columns.
    // The values add up to 3 * a, which gives the third.
.macro radix3 stride
    load_three \stride
    two_sums r<u>, r<v>, r<b>, r<c>
    sadd16 r<b>, r<a>, r<v>
    ssub16 r<c>, r<a>, r<v>
    ssub16 r<c>, r<c>, r<u>
    sadd16 r<a>, r<a>, r<u>
    store_three \stride
.endm

    // Three times the inverse of radix3
.macro inverse_radix3 stride
    load_three \stride
    ssub16 r<ac>, r<a>, r<c>
    ssub16 r<bc>, r<b>, r<c>
    sadd16 r<a>, r<a>, r<b>
    sadd16 r<a>, r<a>, r<c>
    two_sums r<b>, r<c>, r<ac>, r<bc>
    store_three \stride
.endm
.macro reduce_two
    ldrsh  r<low>, [r0]
    ldrsh  r<high>, [r0, #2]
    reduce_pair r<both>
    str    r<both>, [r0], #4
.endm

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4591
// beatwise: in(r0)=s16[1530]:-3*q/4..3*q/4
// beatwise: out(r0)=s16[1530]:-2*q..2*q
    .global ntrup_mul_mixed_761_m4_inverse
    .type ntrup_mul_mixed_761_m4_inverse, %function
    .p2align 2
ntrup_mul_mixed_761_m4_inverse:
    push {r4-r8, r10, r11, lr}
    movw r1, #4591
    movw r2, #18015
    movt r2, #14
    movw r3, #:lower16:.Ltwiddles
    movt r3, #:upper16:.Ltwiddles
    mov    r12, #51
inner_groups:
    ldm r3!, {r4, r5}
    movs   r6, #5
    // [bw] prologue
    ldr    lr, [r0]
    ldr    r10, [r0, #2 * 20]
    ldr    r11, [r0, #20]
    ssub16 r8, lr, r10
    sadd16 lr, lr, r11
    ssub16 r11, r11, r10
    sadd16 lr, lr, r10
    str    lr, [r0], #4
    pkhbt  r10, r8, r11, lsl #16
    pkhtb  r7, r11, r8, asr #16
    smuad  r11, r10, r4
    smuad  lr, r10, r5
    smuad  r8, r7, r4
    smuad  r10, r7, r5
    smmulr r7, r11, r2
    mls    r11, r7, r1, r11
    smmulr r7, r8, r2
    mls    r7, r7, r1, r8
    pkhbt  r7, r11, r7, lsl #16
    str    r7, [r0, #16]
    smmulr r7, lr, r2
    mls    r11, r7, r1, lr
    smmulr lr, r10, r2
    mls    lr, lr, r1, r10
    pkhbt  r7, r11, lr, lsl #16
    subs   r6, #1
    .p2align 2
inner_words:
    // [bw] kernel: 30 modelled cycles a pass on cortex-m4, bound 30
    ldr    lr, [r0]
    ldr    r10, [r0, #2 * 20]
    ldr    r11, [r0, #20]
    str    r7, [r0, #2 * 20-4]
    ssub16 r8, lr, r10
    sadd16 lr, lr, r11
    ssub16 r11, r11, r10
    sadd16 lr, lr, r10
    str    lr, [r0], #4
    pkhbt  r10, r8, r11, lsl #16
    pkhtb  r7, r11, r8, asr #16
    smuad  r11, r10, r4
    smuad  lr, r10, r5
    smuad  r8, r7, r4
    smuad  r10, r7, r5
    smmulr r7, r11, r2
    mls    r11, r7, r1, r11
    smmulr r7, r8, r2
    mls    r7, r7, r1, r8
    pkhbt  r7, r11, r7, lsl #16
    str    r7, [r0, #16]
    smmulr r7, lr, r2
    mls    r11, r7, r1, lr
    smmulr lr, r10, r2
    mls    lr, lr, r1, r10
    pkhbt  r7, r11, lr, lsl #16
    subs   r6, #1
    bne    inner_words
    // [bw] epilogue
    str    r7, [r0, #2 * 20-4]
    // [bw] end of the loop
    add r0, r0, #40
    subs   r12, r12, #1
    bne    inner_groups
    sub r0, r0, #3060
    mov    r12, #17
outer_groups:
    ldm r3!, {r4, r5}
    movs   r6, #15
    // [bw] prologue
    ldr    lr, [r0]
    ldr    r10, [r0, #2 * 60]
    ldr    r11, [r0, #60]
    ssub16 r8, lr, r10
    sadd16 lr, lr, r11
    ssub16 r11, r11, r10
    sadd16 lr, lr, r10
    str    lr, [r0], #4
    pkhbt  r10, r8, r11, lsl #16
    pkhtb  r7, r11, r8, asr #16
    smuad  r11, r10, r4
    smuad  lr, r10, r5
    smuad  r8, r7, r4
    smuad  r10, r7, r5
    smmulr r7, r11, r2
    mls    r11, r7, r1, r11
    smmulr r7, r8, r2
    mls    r7, r7, r1, r8
    pkhbt  r7, r11, r7, lsl #16
    str    r7, [r0, #56]
    smmulr r7, lr, r2
    mls    r11, r7, r1, lr
    smmulr lr, r10, r2
    mls    lr, lr, r1, r10
    pkhbt  r7, r11, lr, lsl #16
    subs   r6, #1
    .p2align 2
outer_words:
    // [bw] kernel: 30 modelled cycles a pass on cortex-m4, bound 30
    ldr    lr, [r0]
    ldr    r10, [r0, #2 * 60]
    ldr    r11, [r0, #60]
    str    r7, [r0, #2 * 60-4]
    ssub16 r8, lr, r10
    sadd16 lr, lr, r11
    ssub16 r11, r11, r10
    sadd16 lr, lr, r10
    str    lr, [r0], #4
    pkhbt  r10, r8, r11, lsl #16
    pkhtb  r7, r11, r8, asr #16
    smuad  r11, r10, r4
    smuad  lr, r10, r5
    smuad  r8, r7, r4
    smuad  r10, r7, r5
    smmulr r7, r11, r2
    mls    r11, r7, r1, r11
    smmulr r7, r8, r2
    mls    r7, r7, r1, r8
    pkhbt  r7, r11, r7, lsl #16
    str    r7, [r0, #56]
    smmulr r7, lr, r2
    mls    r11, r7, r1, lr
    smmulr lr, r10, r2
    mls    lr, lr, r1, r10
    pkhbt  r7, r11, lr, lsl #16
    subs   r6, #1
    bne    outer_words
    // [bw] epilogue
    str    r7, [r0, #2 * 60-4]
    // [bw] end of the loop
    add r0, r0, #120
    subs   r12, r12, #1
    bne    outer_groups
    sub r0, r0, #3060
    mov    r8, #17
first_blocks:
    // [bw] kernel: 45 modelled cycles a pass on cortex-m4, bound 44
    ldrsh  r3, [r0]
    ldrsh  r4, [r0, #2]
    smmulr r5, r3, r2
    mls    r3, r5, r1, r3
    smmulr r5, r4, r2
    mls    r4, r5, r1, r4
    pkhbt  r3, r3, r4, lsl #16
    ldrsh  r4, [r0, #4]
    ldrsh  r5, [r0, #6]
    str    r3, [r0], #180
    smmulr r3, r4, r2
    mls    r3, r3, r1, r4
    smmulr r4, r5, r2
    mls    r4, r4, r1, r5
    pkhbt  r3, r3, r4, lsl #16
    ldrsh  r4, [r0, #-172]
    ldrsh  r5, [r0, #-170]
    str    r3, [r0, #-176]
    smmulr r3, r4, r2
    mls    r3, r3, r1, r4
    smmulr r4, r5, r2
    mls    r4, r4, r1, r5
    pkhbt  r3, r3, r4, lsl #16
    ldrsh  r4, [r0, #-168]
    ldrsh  r5, [r0, #-166]
    str    r3, [r0, #-172]
    smmulr r3, r4, r2
    mls    r3, r3, r1, r4
    smmulr r4, r5, r2
    mls    r4, r4, r1, r5
    pkhbt  r3, r3, r4, lsl #16
    ldrsh  r4, [r0, #-164]
    ldrsh  r5, [r0, #-162]
    str    r3, [r0, #-168]
    smmulr r3, r4, r2
    mls    r3, r3, r1, r4
    smmulr r4, r5, r2
    mls    r4, r4, r1, r5
    pkhbt  r3, r3, r4, lsl #16
    str    r3, [r0, #-164]
    subs   r8, r8, #1
    bne    first_blocks
    pop    {r4-r8, r10, r11, lr}
    bx lr
    .size ntrup_mul_mixed_761_m4_inverse, . - ntrup_mul_mixed_761_m4_inverse

    .section .rodata.ntrup_mul_mixed_761_m4_inverse, "a", %progbits
    .balign 4
.Ltwiddles:
    .word 20316161, 4274585601, 112458967, 4189779984, 4232574992, 4241950387, 4127850, 4246075420
    .word 22543304, 4182442270, 4162127254, 4280813425, 4175493148, 4196793369, 124911400, 139920106
    .word 93782302, 11533494, 4210949740, 4158715892, 24970091, 4180278224, 4253613219, 460922
    .word 4157864985, 54724314, 4239786159, 127859224, 112067306, 4270916589, 4147248034, 4176807060
    .word 109314083, 5113033, 22478079, 143522962, 4265474036, 91555308, 142213127, 4198891569
    .word 4179164112, 4252566938, 54328932, 100007813, 28506325, 8194022, 4151445078, 4196991217
    .word 131204826, 3998242, 65928849, 329230, 4266326552, 4230938450, 4200858869, 48364488
    .word 13174499, 4234805310, 4168877566, 93779989, 41354388, 4212654955, 4237428877, 4268555005
    .word 4209575113, 4238605704, 4243126718, 4183359523, 4163110220, 4221761329, 4157538549, 4244570454
    .word 109970924, 91879637, 94043513, 4267967292, 92864561, 106362738, 142409113, 4166256355
    .word 78972587, 83229284, 4193190816, 100595836, 4203151237, 42992972, 15858217, 4190043368
    .word 4154263526, 16119759, 102037691, 110036651, 4238016213, 4254664828, 92273256, 60881391
    .word 4255187490, 76676821, 4283628590, 4173006356, 4193060366, 4201121151, 20316161, 4274585601
    .word 4210949740, 4158715892, 4265474036, 91555308, 4200858869, 48364488, 109970924, 91879637
    .word 102037691, 110036651, 22543304, 4182442270, 4239786159, 127859224, 28506325, 8194022
    .word 4237428877, 4268555005, 78972587, 83229284, 4283628590, 4173006356, 93782302, 11533494
    .word 22478079, 143522962, 4266326552, 4230938450, 4157538549, 4244570454, 4154263526, 16119759
