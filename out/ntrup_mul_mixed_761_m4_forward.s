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

// beatwise: alias=none returns=void spill=fp max-growth=40 modulus=4591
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
    sub.w sp, sp, #8
    movw r12, #4591
    movw r2, #18015
    movt r2, #14
    movw r5, #:lower16:.Ltwiddles
    movt r5, #:upper16:.Ltwiddles
    mov    r10, #17
outer_groups:
    ldrd r4, r3, [r5], #8
    mov    r11, #15
    // [bw] prologue
    str.w  r5, [sp, #0]                 // [bw] spill
    subs   r11, r11, #1
    ldr    lr, [r0, #2 * 60]
    ldr    r1, [r0, #60]
    ldr    r5, [r0]                     // [bw] reload
    str    r10, [sp, #4]                // [bw] spill
    pkhtb  r8, lr, r1, asr #16
    smuad  r10, r8, r3
    smmulr r7, r10, r2
    pkhbt  r6, r1, lr, lsl #16
    smuad  r8, r8, r4
    mls    r10, r7, r12, r10
    smmulr lr, r8, r2
    mls    r7, lr, r12, r8
    smuad  r8, r6, r3
    smuad  r1, r6, r4
    smmulr lr, r8, r2
    mls    r6, lr, r12, r8
    smmulr lr, r1, r2
    mls    r1, lr, r12, r1
    pkhbt  lr, r6, r10, lsl #16
    ssub16 r8, r5, lr
    pkhbt  r7, r1, r7, lsl #16
    ssub16 r6, r8, r7
    sadd16 r8, r5, lr
    .p2align 2
outer_words:
    // [bw] kernel: 30 modelled cycles a pass on cortex-m4, bound 30
    ldr    lr, [r0, #2 * 60+4]
    ldr.w  r1, [r0, #64]
    str    r8, [r0, #60]
    pkhtb  r8, lr, r1, asr #16
    str    r6, [r0, #2 * 60]
    smuad  r10, r8, r3
    sadd16 r6, r5, r7
    smmulr r7, r10, r2
    ldr    r5, [r0, #4]                 // [bw] reload
    str    r6, [r0], #4
    pkhbt  r6, r1, lr, lsl #16
    smuad  r8, r8, r4
    subs   r11, r11, #1
    mls    r10, r7, r12, r10
    smmulr lr, r8, r2
    mls    r7, lr, r12, r8
    smuad  r8, r6, r3
    smuad  r1, r6, r4
    smmulr lr, r8, r2
    mls    r6, lr, r12, r8
    smmulr lr, r1, r2
    mls    r1, lr, r12, r1
    pkhbt  lr, r6, r10, lsl #16
    ssub16 r8, r5, lr
    pkhbt  r7, r1, r7, lsl #16
    ssub16 r6, r8, r7
    sadd16 r8, r5, lr
    bne    outer_words
    // [bw] epilogue
    str    r8, [r0, #60]
    str.w  r6, [r0, #2 * 60]
    sadd16 r6, r5, r7
    ldr r10, [sp, #4]                   // [bw] reload
    ldr r5, [sp, #0]                    // [bw] reload
    str    r6, [r0], #4
    // [bw] end of the loop
    adds r0, r0, #120
    subs   r10, r10, #1
    bne    outer_groups
    sub r0, r0, #3060
    mov    r10, #51
inner_groups:
    ldrd r4, r3, [r5], #8
    mov    r11, #5
inner_words:
    // [bw] kernel: 32 modelled cycles a pass on cortex-m4, bound 30
    ldr    lr, [r0, #20]
    ldr    r7, [r0, #2 * 20]
    pkhbt  r1, lr, r7, lsl #16
    pkhtb  r8, r7, lr, asr #16
    smuad  r7, r1, r4
    smuad  r6, r8, r4
    smmulr lr, r7, r2
    mls    r7, lr, r12, r7
    smmulr lr, r6, r2
    mls    lr, lr, r12, r6
    pkhbt  r6, r7, lr, lsl #16
    smuad  r1, r1, r3
    smuad  r8, r8, r3
    smmulr lr, r1, r2
    mls    r1, lr, r12, r1
    smmulr lr, r8, r2
    mls    lr, lr, r12, r8
    pkhbt  lr, r1, lr, lsl #16
    ldr    r7, [r0]                     // [bw] reload
    sadd16 r8, r7, lr
    ssub16 lr, r7, lr
    ssub16 r1, lr, r6
    sadd16 lr, r7, r6
    str    r8, [r0, #20]
    str    r1, [r0, #2 * 20]
    str    lr, [r0], #4
    subs   r11, r11, #1
    bne    inner_words
    adds r0, r0, #40
    subs   r10, r10, #1
    bne    inner_groups
    add    sp, sp, #8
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
