// Two radix-3 layers modulo 4591. Block 3 i + j of row k becomes the row's
// remainder modulo X^10 - 5^(k + 17 i + 51 j).
//
// void ntrup_mul_mixed_761_m4_forward(int16_t a[17][90]);

    .syntax unified
    .thumb
    .section .text.ntrup_mul_mixed_761_m4_forward, "ax", %progbits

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

// beatwise: alias=none returns=void spill=fp modulus=4591
// beatwise: in(r0+0)=s16[10]:-51*q/100..51*q/100 in(r0+20)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+180)=s16[10]:-51*q/100..51*q/100 in(r0+200)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+360)=s16[10]:-51*q/100..51*q/100 in(r0+380)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+540)=s16[10]:-51*q/100..51*q/100 in(r0+560)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+720)=s16[10]:-51*q/100..51*q/100 in(r0+740)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+900)=s16[10]:-51*q/100..51*q/100 in(r0+920)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+1080)=s16[10]:-51*q/100..51*q/100 in(r0+1100)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+1260)=s16[10]:-51*q/100..51*q/100 in(r0+1280)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+1440)=s16[10]:-51*q/100..51*q/100 in(r0+1460)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+1620)=s16[10]:-51*q/100..51*q/100 in(r0+1640)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+1800)=s16[10]:-51*q/100..51*q/100 in(r0+1820)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+1980)=s16[10]:-51*q/100..51*q/100 in(r0+2000)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+2160)=s16[10]:-51*q/100..51*q/100 in(r0+2180)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+2340)=s16[10]:-51*q/100..51*q/100 in(r0+2360)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+2520)=s16[10]:-51*q/100..51*q/100 in(r0+2540)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+2700)=s16[10]:-51*q/100..51*q/100 in(r0+2720)=s16[80]:-9*q/2..9*q/2
// beatwise: in(r0+2880)=s16[10]:-51*q/100..51*q/100 in(r0+2900)=s16[80]:-9*q/2..9*q/2
// beatwise: out(r0)=s16[1530]:-51*q/20..51*q/20
    .global ntrup_mul_mixed_761_m4_forward
    .type ntrup_mul_mixed_761_m4_forward, %function
    .p2align 2
ntrup_mul_mixed_761_m4_forward:
    push {r4-r8, r10, r11, lr}
    sub.w sp, sp, #4
    movw r1, #4591
    movw r2, #18015
    movt r2, #14
    movw r4, #:lower16:.Ltwiddles
    movt r4, #:upper16:.Ltwiddles
    mov    r12, #17
outer_groups:
    ldrd lr, r10, [r4], #8
    movs   r3, #3
    // [bw] set-up for the loop
    str    r4, [sp, #0]                 // [bw] spill
    .p2align 2
outer_blocks:
    // [bw] kernel: 135 modelled cycles a pass on cortex-m4, bound 134
    ldr    r6, [r0, #60]
    ldr    r4, [r0, #2 * 60]
    ldr    r11, [r0]                    // [bw] reload
    pkhbt  r8, r6, r4, lsl #16
    pkhtb  r4, r4, r6, asr #16
    smuad  r7, r8, lr
    smuad  r5, r4, lr
    smmulr r6, r7, r2
    mls    r6, r6, r1, r7
    smmulr r7, r5, r2
    mls    r5, r7, r1, r5
    pkhbt  r6, r6, r5, lsl #16
    smuad  r8, r8, r10
    smuad  r7, r4, r10
    smmulr r4, r8, r2
    mls    r8, r4, r1, r8
    smmulr r4, r7, r2
    mls    r4, r4, r1, r7
    pkhbt  r5, r8, r4, lsl #16
    sadd16 r7, r11, r5
    ssub16 r8, r11, r5
    ssub16 r4, r8, r6
    str    r7, [r0, #60]
    str    r4, [r0, #2 * 60]
    sadd16 r11, r11, r6
    ldr    r6, [r0, #64]
    ldr    r4, [r0, #2 * 60+4]
    ldr    r8, [r0, #4]                 // [bw] reload
    str    r11, [r0], #4
    pkhbt  r5, r6, r4, lsl #16
    pkhtb  r6, r4, r6, asr #16
    smuad  r4, r5, lr
    smuad  r11, r6, lr
    smmulr r7, r4, r2
    mls    r4, r7, r1, r4
    smmulr r7, r11, r2
    mls    r11, r7, r1, r11
    pkhbt  r11, r4, r11, lsl #16
    smuad  r7, r5, r10
    smuad  r5, r6, r10
    smmulr r4, r7, r2
    mls    r7, r4, r1, r7
    smmulr r4, r5, r2
    mls    r4, r4, r1, r5
    pkhbt  r7, r7, r4, lsl #16
    sadd16 r6, r8, r7
    ssub16 r5, r8, r7
    ssub16 r7, r5, r11
    str    r6, [r0, #60]
    str    r7, [r0, #2 * 60]
    sadd16 r5, r8, r11
    ldr.w  r6, [r0, #64]
    ldr    r11, [r0, #2 * 60+4]
    ldr.w  r4, [r0, #4]                 // [bw] reload
    str    r5, [r0], #4
    pkhbt  r5, r6, r11, lsl #16
    pkhtb  r8, r11, r6, asr #16
    smuad  r11, r5, lr
    smuad  r6, r8, lr
    smmulr r7, r11, r2
    mls    r7, r7, r1, r11
    smmulr r11, r6, r2
    mls    r11, r11, r1, r6
    pkhbt  r6, r7, r11, lsl #16
    smuad  r7, r5, r10
    smuad  r8, r8, r10
    smmulr r11, r7, r2
    mls    r7, r11, r1, r7
    smmulr r11, r8, r2
    mls    r11, r11, r1, r8
    pkhbt  r8, r7, r11, lsl #16
    sadd16 r5, r4, r8
    ssub16 r7, r4, r8
    ssub16 r8, r7, r6
    str    r5, [r0, #60]
    str    r8, [r0, #2 * 60]
    sadd16 r11, r4, r6
    ldr    r8, [r0, #64]
    ldr    r4, [r0, #2 * 60+4]
    ldr.w  r5, [r0, #4]                 // [bw] reload
    str    r11, [r0], #4
    pkhbt  r7, r8, r4, lsl #16
    pkhtb  r11, r4, r8, asr #16
    smuad  r6, r7, lr
    smuad  r4, r11, lr
    smmulr r8, r6, r2
    mls    r8, r8, r1, r6
    smmulr r6, r4, r2
    mls    r4, r6, r1, r4
    pkhbt  r8, r8, r4, lsl #16
    smuad  r4, r7, r10
    smuad  r7, r11, r10
    smmulr r11, r4, r2
    mls    r4, r11, r1, r4
    smmulr r11, r7, r2
    mls    r11, r11, r1, r7
    pkhbt  r7, r4, r11, lsl #16
    sadd16 r4, r5, r7
    ssub16 r6, r5, r7
    ssub16 r7, r6, r8
    sadd16 r11, r5, r8
    str    r4, [r0, #60]
    str    r7, [r0, #2 * 60]
    subs   r3, #1
    ldr    r7, [r0, #64]
    ldr    r4, [r0, #2 * 60+4]
    ldr    r6, [r0, #4]                 // [bw] reload
    str    r11, [r0], #4
    pkhbt  r5, r7, r4, lsl #16
    pkhtb  r4, r4, r7, asr #16
    smuad  r11, r5, lr
    smuad  r8, r4, lr
    smmulr r7, r11, r2
    mls    r7, r7, r1, r11
    smmulr r11, r8, r2
    mls    r8, r11, r1, r8
    pkhbt  r11, r7, r8, lsl #16
    smuad  r7, r5, r10
    smuad  r4, r4, r10
    smmulr r8, r7, r2
    mls    r7, r8, r1, r7
    smmulr r8, r4, r2
    mls    r8, r8, r1, r4
    pkhbt  r7, r7, r8, lsl #16
    sadd16 r4, r6, r7
    ssub16 r7, r6, r7
    ssub16 r7, r7, r11
    sadd16 r11, r6, r11
    str    r4, [r0, #60]
    str    r7, [r0, #2 * 60]
    str    r11, [r0], #4
    bne    outer_blocks
    // [bw] epilogue
    ldr    r4, [sp, #0]                 // [bw] reload
    // [bw] end of the loop
    adds r0, r0, #120
    subs   r12, r12, #1
    bne    outer_groups
    sub r0, r0, #3060
    mov    r12, #51
    .p2align 2
inner_groups:
    // [bw] kernel: 138 modelled cycles a pass on cortex-m4, bound 137
    ldr r8, [r4], #4
    ldr.w  r6, [r0]
    ldr r10, [r4], #4
    ldr.w  r5, [r0, #20]
    ldr    lr, [r0, #2 * 20]
    pkhbt  r3, r5, lr, lsl #16
    pkhtb  r5, lr, r5, asr #16
    smuad  r11, r3, r8
    smuad  r7, r5, r8
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r7, r2
    mls    lr, lr, r1, r7
    pkhbt  r7, r11, lr, lsl #16
    smuad  r11, r3, r10
    smuad  r3, r5, r10
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r3, r2
    mls    lr, lr, r1, r3
    pkhbt  lr, r11, lr, lsl #16
    sadd16 r5, r6, lr
    ssub16 lr, r6, lr
    ssub16 r11, lr, r7
    str    r5, [r0, #20]
    str    r11, [r0, #2 * 20]
    sadd16 lr, r6, r7
    ldr    r6, [r0, #4]
    ldr    r11, [r0, #24]
    ldr.w  r5, [r0, #2 * 20+4]
    str    lr, [r0], #4
    pkhbt  r3, r11, r5, lsl #16
    pkhtb  r5, r5, r11, asr #16
    smuad  r11, r3, r8
    smuad  r7, r5, r8
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r7, r2
    mls    lr, lr, r1, r7
    pkhbt  r7, r11, lr, lsl #16
    smuad  r11, r3, r10
    smuad  r3, r5, r10
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r3, r2
    mls    lr, lr, r1, r3
    pkhbt  lr, r11, lr, lsl #16
    sadd16 r5, r6, lr
    ssub16 lr, r6, lr
    ssub16 r11, lr, r7
    str    r5, [r0, #20]
    str    r11, [r0, #2 * 20]
    sadd16 lr, r6, r7
    ldr    r6, [r0, #4]
    ldr    r11, [r0, #24]
    ldr.w  r5, [r0, #2 * 20+4]
    str    lr, [r0], #4
    pkhbt  r3, r11, r5, lsl #16
    pkhtb  r5, r5, r11, asr #16
    smuad  r11, r3, r8
    smuad  r7, r5, r8
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r7, r2
    mls    lr, lr, r1, r7
    pkhbt  r7, r11, lr, lsl #16
    smuad  r11, r3, r10
    smuad  r3, r5, r10
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r3, r2
    mls    lr, lr, r1, r3
    pkhbt  lr, r11, lr, lsl #16
    sadd16 r5, r6, lr
    ssub16 lr, r6, lr
    ssub16 r11, lr, r7
    str    r5, [r0, #20]
    str    r11, [r0, #2 * 20]
    sadd16 lr, r6, r7
    ldr    r6, [r0, #4]
    ldr.w  r5, [r0, #24]
    ldr    r11, [r0, #2 * 20+4]
    str    lr, [r0], #4
    pkhbt  lr, r5, r11, lsl #16
    pkhtb  r5, r11, r5, asr #16
    smuad  r3, lr, r8
    smuad  r7, r5, r8
    smmulr r11, r3, r2
    mls    r3, r11, r1, r3
    smmulr r11, r7, r2
    mls    r11, r11, r1, r7
    pkhbt  r7, r3, r11, lsl #16
    smuad  r11, lr, r10
    smuad  r3, r5, r10
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r3, r2
    mls    lr, lr, r1, r3
    pkhbt  lr, r11, lr, lsl #16
    sadd16 r3, r6, lr
    ssub16 lr, r6, lr
    ssub16 r11, lr, r7
    str    r3, [r0, #20]
    str    r11, [r0, #2 * 20]
    sadd16 lr, r6, r7
    ldr    r5, [r0, #4]
    ldr    r3, [r0, #24]
    ldr    r6, [r0, #2 * 20+4]
    str    lr, [r0], #4
    pkhbt  r7, r3, r6, lsl #16
    pkhtb  r6, r6, r3, asr #16
    smuad  r11, r7, r8
    smuad  r3, r6, r8
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r3, r2
    mls    lr, lr, r1, r3
    pkhbt  r8, r11, lr, lsl #16
    smuad  r11, r7, r10
    smuad  r10, r6, r10
    smmulr lr, r11, r2
    mls    r11, lr, r1, r11
    smmulr lr, r10, r2
    mls    lr, lr, r1, r10
    pkhbt  lr, r11, lr, lsl #16
    sadd16 r3, r5, lr
    ssub16 lr, r5, lr
    ssub16 r11, lr, r8
    sadd16 lr, r5, r8
    str    r3, [r0, #20]
    str    r11, [r0, #2 * 20]
    str    lr, [r0], #4
    adds r0, r0, #40
    subs   r12, r12, #1
    bne    inner_groups
    add    sp, sp, #4
    pop    {r4-r8, r10, r11, lr}
    bx lr
    .size ntrup_mul_mixed_761_m4_forward, . - ntrup_mul_mixed_761_m4_forward

    .section .rodata.ntrup_mul_mixed_761_m4_forward, "a", %progbits
    .balign 4
.Ltwiddles:
    .word 65537, 20381385, 121372797, 16119709, 27985724, 4244633551, 75499422, 4230938186
    .word 4209050027, 143458646, 43776331, 11470231, 19989632, 4173070162, 10946191, 83166389
    .word 110623457, 4268555410, 4154262905, 8192434, 4266263195, 127859894, 93782753, 4182442327
    .word 78971185, 110036500, 28444021, 91817614, 22479015, 48364132, 110032864, 91618877
    .word 4265412247, 4158716669, 65537, 20381385, 4235655610, 4242013255, 4232576118, 4189718195
    .word 1638405, 4201183725, 19989632, 4173070162, 4237951037, 76676513, 40960025, 60818815
    .word 4192928913, 4254727322, 78971185, 110036500, 121372797, 16119709, 4150985958, 4189978865
    .word 4163110389, 43055750, 25559665, 100596207, 10946191, 83166389, 13236715, 4166256764
    .word 37288518, 106300809, 4267769069, 4267967898, 28444021, 91817614, 27985724, 4244633551
    .word 4215145104, 4221761572, 109377387, 4183424232, 97845326, 4238605033, 110623457, 4268555410
    .word 25032949, 4212654711, 39125382, 93780092, 56162388, 4234805449, 22479015, 48364132
    .word 75499422, 4230938186, 4193123714, 328685, 4255187779, 3999698, 82182712, 4197054322
    .word 4154262905, 8192434, 4203150944, 99943228, 4243454249, 4252629272, 92927871, 4198893690
    .word 110032864, 91618877, 4209050027, 143458646, 4209637721, 5113476, 41417534, 4176869169
    .word 4253157463, 4270917294, 4266263195, 127859894, 131267109, 54786003, 4152296917, 523656
    .word 4179163928, 4180214141, 4265412247, 4158716669, 43776331, 11470231, 112130407, 139921265
    .word 4157865237, 4196792544, 4184277589, 4280875029, 93782753, 4182442327, 4175430488, 4246011966
