// The sum of 3 products a[i] * b[i] in the NTT domain of FIPS 203, divided by 2^32 modulo q = 3329.
// Inputs are at most (9q + 7) / 2 in size, and outputs at most (q + 1) / 2.
// All are aligned to 4 bytes. c may be a or b.
//
// void mlkem_dot3_m4(int16_t c[256], const int16_t a[3][256], const int16_t b[3][256]);

    .syntax unified
    .thumb
    .section .text.mlkem_dot3_m4, "ax", %progbits

    // r<low> = a0 * b0, r<high> = a1 * b1 and r<cross> = a0 * b1 + a1 * b0, summed over the terms
.macro products at, terms
    ldr    r<a>, [r1, #\at]
    ldr    r<b>, [r2, #\at]
    smulbb r<low>, r<a>, r<b>
    smultt r<high>, r<a>, r<b>
    smuadx r<cross>, r<a>, r<b>
    .set   term, 1
    .rept  \terms - 1
    ldr    r<a>, [r1, #\at + 512 * term]
    ldr    r<b>, [r2, #\at + 512 * term]
    smlabb r<low>, r<a>, r<b>, r<low>
    smlatt r<high>, r<a>, r<b>, r<high>
    smladx r<cross>, r<a>, r<b>, r<cross>
    .set   term, term + 1
    .endr
.endm

    // Stores (low +- gamma * high, cross) / 2^32, by way of their fractions of q. That of 2^-32 is
    // precise enough in one word, and that of gamma / 2^32 takes two.
.macro reduce at, sign
    mul    r<low>, r<low>, r<q_inverse>
    ml\sign    r<low>, r<high>, r<gamma_high>, r<low>
    smml\sign  r<low>, r<high>, r<gamma_low>, r<low>
    mul    r<cross>, r<cross>, r<q_inverse>
    smmulr r<low>, r<low>, r<q>
    smmulr r<cross>, r<cross>, r<q>
    pkhbt  r<c>, r<low>, r<cross>, lsl #16
    str    r<c>, [r0, #\at]
.endm

// beatwise: alias=inplace returns=void align(r0)=4 align(r1)=4 align(r2)=4 modulus=3329
// beatwise: in(r1)=s16[768]:-(9*q+7)/2..(9*q+7)/2 in(r2)=s16[768]:-(9*q+7)/2..(9*q+7)/2
// beatwise: out(r0)=s16[256]:-(q+1)/2..(q+1)/2
    .global mlkem_dot3_m4
    .type mlkem_dot3_m4, %function
    .p2align 2
mlkem_dot3_m4:
    push   {r4-r11, lr}
    // [bw] prologue, with the code before the loop
    movw r3, #3329
    movw r4, #3327
    movt r4, #37975
    movw r5, #:lower16:mlkem_dot3_m4_gammas
    movt r5, #:upper16:mlkem_dot3_m4_gammas
    ldr    r8, [r1], #16
    ldr.w  r7, [r5, #4]
    ldr    r9, [r2], #16
    ldr    r10, [r1, #496]
    ldr    r11, [r2, #496]
    smulbb r12, r8, r9
    smultt lr, r8, r9
    smuadx r8, r8, r9
    smlabb r9, r10, r11, r12
    smlatt r12, r10, r11, lr
    smladx r8, r10, r11, r8
    ldr    r10, [r5], #16
    ldr    r11, [r1, #1008]
    ldr    lr, [r2, #1008]
    smlabb r9, r11, lr, r9
    smlatt r12, r11, lr, r12
    smladx r6, r11, lr, r8
    mul    r9, r9, r4
    mla r9, r12, r10, r9
    smmla r9, r12, r7, r9
    mul    r6, r6, r4
    smmulr r9, r9, r3
    smmulr r8, r6, r3
    pkhbt  r8, r9, r8, lsl #16
    ldr    r9, [r1, #-12]
    ldr    r6, [r2, #-12]
    ldr    r11, [r1, #500]
    ldr    lr, [r2, #500]
    str    r8, [r0], #16
    smulbb r8, r9, r6
    smultt r12, r9, r6
    smuadx r9, r9, r6
    mov    r6, #32
    smlabb r8, r11, lr, r8
    smlatt r12, r11, lr, r12
    smladx r9, r11, lr, r9
    ldr    r11, [r1, #1012]
    ldr    lr, [r2, #1012]
    smlabb r8, r11, lr, r8
    smlatt r12, r11, lr, r12
    smladx r9, r11, lr, r9
    mul    r8, r8, r4
    mls r8, r12, r10, r8
    smmls r7, r12, r7, r8
    mul    r8, r9, r4
    smmulr r7, r7, r3
    smmulr r8, r8, r3
    pkhbt  r7, r7, r8, lsl #16
    ldr    r8, [r5, #-8]
    ldr    r9, [r1, #-8]
    ldr    r10, [r2, #-8]
    ldr    r11, [r1, #504]
    ldr    r12, [r2, #504]
    str    r7, [r0, #-12]
    smulbb r7, r9, r10
    smultt lr, r9, r10
    smuadx r9, r9, r10
    smlabb r7, r11, r12, r7
    smlatt r10, r11, r12, lr
    smladx r9, r11, r12, r9
    ldr    r11, [r5, #-4]
    ldr    r12, [r1, #1016]
    ldr    lr, [r2, #1016]
    smlabb r7, r12, lr, r7
    smlatt r10, r12, lr, r10
    smladx r9, r12, lr, r9
    mul    r7, r7, r4
    mla r7, r10, r8, r7
    smmla r7, r10, r11, r7
    mul    r9, r9, r4
    smmulr r7, r7, r3
    smmulr r9, r9, r3
    pkhbt  r7, r7, r9, lsl #16
    ldr    r9, [r1, #-4]
    ldr    r10, [r2, #-4]
    str    r7, [r0, #-8]
    smulbb r7, r9, r10
    smultt r12, r9, r10
    smuadx r9, r9, r10
    ldr    r10, [r1, #508]
    ldr    lr, [r2, #508]
    smlabb r7, r10, lr, r7
    smlatt r12, r10, lr, r12
    smladx r9, r10, lr, r9
    ldr    r10, [r1, #1020]
    ldr    lr, [r2, #1020]
    smlabb r7, r10, lr, r7
    smlatt r12, r10, lr, r12
    smladx r9, r10, lr, r9
    muls   r7, r4, r7
    mls r7, r12, r8, r7
    smmls r7, r12, r11, r7
    mul    r8, r9, r4
    smmulr r7, r7, r3
    smmulr r8, r8, r3
    pkhbt  r12, r7, r8, lsl #16
    subs   r6, #1
    .p2align 2
mlkem_dot3_m4_words:
    // [bw] kernel: 106 modelled cycles a pass on cortex-m4, bound 100
    ldr.w  r7, [r5, #4]
    ldr    r8, [r1], #16
    ldr    r9, [r2], #16
    .set term, 1
    ldr    r10, [r1, #0 + 512 * term-16]
    ldr    r11, [r2, #0 + 512 * term-16]
    str    r12, [r0, #-4]
    smulbb r12, r8, r9
    smultt lr, r8, r9
    smuadx r8, r8, r9
    smlabb r9, r10, r11, r12
    smlatt r12, r10, r11, lr
    smladx r8, r10, r11, r8
    ldr    r10, [r5], #16
    .set term, term + 1
    ldr    r11, [r1, #0 + 512 * term-16]
    ldr    lr, [r2, #0 + 512 * term-16]
    smlabb r9, r11, lr, r9
    smlatt r12, r11, lr, r12
    smladx r8, r11, lr, r8
    mul    r9, r9, r4
    mla r9, r12, r10, r9
    smmla r9, r12, r7, r9
    mul    r8, r8, r4
    smmulr r9, r9, r3
    smmulr r8, r8, r3
    pkhbt  r8, r9, r8, lsl #16

    ldr    r9, [r1, #-12]
    ldr    r11, [r2, #-12]
    str    r8, [r0], #16
    smulbb r8, r9, r11
    smultt r12, r9, r11
    smuadx r9, r9, r11
    .set term, term + 1

    .set term, 1
    ldr    r11, [r1, #4 + 512 * term-16]
    ldr    lr, [r2, #4 + 512 * term-16]
    smlabb r8, r11, lr, r8
    smlatt r12, r11, lr, r12
    smladx r9, r11, lr, r9
    .set term, term + 1
    ldr    r11, [r1, #4 + 512 * term-16]
    ldr    lr, [r2, #4 + 512 * term-16]
    smlabb r8, r11, lr, r8
    smlatt r12, r11, lr, r12
    smladx r9, r11, lr, r9
    mul    r8, r8, r4
    mls r8, r12, r10, r8
    smmls r7, r12, r7, r8
    mul    r8, r9, r4
    smmulr r7, r7, r3
    smmulr r8, r8, r3
    pkhbt  r7, r7, r8, lsl #16
    ldr    r8, [r5, #-8]
    ldr    r9, [r1, #-8]
    ldr    r10, [r2, #-8]
    .set term, term + 1
    .set term, 1
    ldr    r11, [r1, #8 + 512 * term-16]
    ldr    r12, [r2, #8 + 512 * term-16]
    str    r7, [r0, #-12]
    smulbb r7, r9, r10
    smultt lr, r9, r10
    smuadx r9, r9, r10
    smlabb r7, r11, r12, r7
    smlatt r10, r11, r12, lr
    smladx r9, r11, r12, r9
    ldr    r11, [r5, #-4]
    .set term, term + 1
    ldr    r12, [r1, #8 + 512 * term-16]
    ldr    lr, [r2, #8 + 512 * term-16]
    smlabb r7, r12, lr, r7
    smlatt r10, r12, lr, r10
    smladx r9, r12, lr, r9
    mul    r7, r7, r4
    mla r7, r10, r8, r7
    smmla r7, r10, r11, r7
    mul    r9, r9, r4
    smmulr r7, r7, r3
    smmulr r9, r9, r3
    pkhbt  r7, r7, r9, lsl #16

    ldr    r9, [r1, #-4]
    ldr    r10, [r2, #-4]
    str    r7, [r0, #-8]
    smulbb r7, r9, r10
    smultt r12, r9, r10
    smuadx r9, r9, r10
    .set term, term + 1

    .set term, 1
    ldr    r10, [r1, #12 + 512 * term-16]
    ldr    lr, [r2, #12 + 512 * term-16]
    smlabb r7, r10, lr, r7
    smlatt r12, r10, lr, r12
    smladx r9, r10, lr, r9
    .set term, term + 1
    ldr    r10, [r1, #12 + 512 * term-16]
    ldr    lr, [r2, #12 + 512 * term-16]
    smlabb r7, r10, lr, r7
    smlatt r12, r10, lr, r12
    smladx r9, r10, lr, r9
    muls   r7, r4, r7
    mls r7, r12, r8, r7
    smmls r7, r12, r11, r7
    mul    r8, r9, r4
    smmulr r7, r7, r3
    smmulr r8, r8, r3
    pkhbt  r12, r7, r8, lsl #16
    subs   r6, #1
    bne    mlkem_dot3_m4_words
    // [bw] epilogue
    str    r12, [r0, #-4]
    // [bw] end of the loop
    .set term, term + 1
    pop    {r4-r11, pc}
    .size mlkem_dot3_m4, . - mlkem_dot3_m4

    .section .rodata.mlkem_dot3_m4, "a", %progbits
    .balign 4
mlkem_dot3_m4_gammas:
    .word -641213201, 21932846, -556062152, -732815087, -767649607, 752167598, -121275736, -877313836
    .word -1868162405, 2112004044, -237390803, 932791035, -905697519, -1343064270, 1712052148, 1419184147
    .word 1931380607, 1817845876, -2127486053, -860541660, 799903792, -61928036, 54187031, 300609006
    .word 286417164, 975366559, 1294037909, -1513366368, 221908794, -405112566, 1428215319, -359956706
    .word -820546470, -2097812203, -1385639795, 2130066388, 408983068, -696690399, -1537879548, -1986857806
    .word 1074709450, -1912028096, -1548200888, 1228239371, -1798493365, 1884934581, -38705022, -828287475
    .word 458009429, 1211467195, 1624320765, -1317260922, 548321148, -1150829327, -1140507987, -1214047529
    .word -1119865309, 945692709, 783131616, -1279846067, 1260493556, 345764865, 1844939391, 826997308
    .word -627021360, 2043625172, -1788172025, -1330162596, 1487563020, -1666896289, -688949395, -140628247
    .word 1266944393, 483812777, 113534732, -1006330577, 246421975, -1598517417, 861831827, 2122325384
    .word -176752935, 1371447953, -663146047, 411563403, -756038100, -717333078, -1519817205, 976656727
    .word 1170181838, -1586905910, 314800847, 723783915, -292868001, -1113414472, 437366751, -948273044
    .word -914728691, -677337888, -1017942084, 1408862808, -2062977683, 519937465, -2065558018, 1323711759
    .word 1353385609, 1474661346, -753457765, -1521107372, -73539542, -714752743, 1699150474, 1143088322
    .word -779261113, -2073299022, 1277265732, 1563682897, -448978257, -1877193576, 1105673467, 1327582261
    .word -1518527037, -1572714068, -1308229750, -508325958, -789582453, 1141798155, 611539351, -1515946703
