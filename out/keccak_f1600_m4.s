// Keccak-f[1600] in place. Lane (x, y) is bit-interleaved: word 2 (x + 5 y) holds its
// even bits, and the next word its odd bits.
//
// void keccak_f1600_m4(uint32_t state[50]);

    .syntax unified
    .thumb
    .section .text.keccak_f1600_m4, "ax", %progbits

    // A lane is two words: its even bits and its odd bits.
.macro xor d, a, b
    eor r<\d\()_even>, r<\a\()_even>, r<\b\()_even>
    eor r<\d\()_odd>, r<\a\()_odd>, r<\b\()_odd>
.endm

.macro and_not d, a, b
    bic r<\d\()_even>, r<\a\()_even>, r<\b\()_even>
    bic r<\d\()_odd>, r<\a\()_odd>, r<\b\()_odd>
.endm

.macro rotate d, a, n
    .if \n % 2
    turn \d\()_even, \a\()_odd, ((\n+1)/2)
    turn \d\()_odd, \a\()_even, (\n/2)
    .else
    turn \d\()_even, \a\()_even, (\n/2)
    turn \d\()_odd, \a\()_odd, (\n/2)
    .endif
.endm

.macro turn d, a, n
    ror r<\d>, r<\a>, #(32 - \n) % 32
.endm

.macro next_constant d
    ldr r<\d\()_odd>, [r<constants>, #4]
    ldr r<\d\()_even>, [r<constants>], #8
.endm

.macro transfer op, a, offset
    \op r<\a\()_even>, [r<state>, #\offset]
    \op r<\a\()_odd>, [r<state>, #\offset + 4]
.endm

// beatwise: alias=none returns=void
    .global keccak_f1600_m4
    .type keccak_f1600_m4, %function
    .p2align 2
keccak_f1600_m4:
    push   {r4-r11, lr}
    sub    sp, sp, #424
    mov r0, r0
    str r0, [sp, #0]                    // [bw] spill
    ldr r6, [r0, #0]
    ldr r1, [r0, #0 + 4]
    ldr r2, [r0, #8]
    str r6, [sp, #196]                  // [bw] spill
    str r1, [sp, #192]                  // [bw] spill
    ror r1, r2, #22
    ldr r2, [r0, #8 + 4]
    str r1, [sp, #136]                  // [bw] spill
    ror r1, r2, #22
    ldr r11, [r0, #16]
    str r1, [sp, #132]                  // [bw] spill
    ror r1, r11, #22
    ldr r2, [r0, #16 + 4]
    str r1, [sp, #104]                  // [bw] spill
    ror r1, r2, #2
    ldr r2, [r0, #24]
    ldr r3, [r0, #32]
    str r1, [sp, #100]                  // [bw] spill
    str r2, [sp, #176]                  // [bw] spill
    ror r1, r3, #7
    ldr r2, [r0, #24 + 4]
    ldr r3, [r0, #32 + 4]
    str r2, [sp, #172]                  // [bw] spill
    str r1, [sp, #36]                   // [bw] spill
    ror r1, r3, #7
    ldr r2, [r0, #40]
    str r1, [sp, #32]                   // [bw] spill
    ror r1, r2, #14
    ldr r2, [r0, #40 + 4]
    str r1, [sp, #164]                  // [bw] spill
    ror r1, r2, #14
    ldr r2, [r0, #48]
    str r1, [sp, #160]                  // [bw] spill
    ror r1, r2, #10
    ldr r2, [r0, #48 + 4]
    str r1, [sp, #128]                  // [bw] spill
    ror r1, r2, #10
    ldr r2, [r0, #56]
    str r1, [sp, #124]                  // [bw] spill
    ror r1, r2, #2
    ldr r2, [r0, #56 + 4]
    str r1, [sp, #96]                   // [bw] spill
    ror r1, r2, #2
    ldr r9, [r0, #64]
    str r1, [sp, #92]                   // [bw] spill
    ror r1, r9, #23
    ldr r11, [r0, #64 + 4]
    str r1, [sp, #64]                   // [bw] spill
    ror r1, r11, #22
    ldr r2, [r0, #72]
    str r1, [sp, #60]                   // [bw] spill
    ror r1, r2, #31
    ldr r2, [r0, #72 + 4]
    str r1, [sp, #28]                   // [bw] spill
    ror r1, r2, #18
    ldr r2, [r0, #80]
    str r1, [sp, #24]                   // [bw] spill
    ror r1, r2, #1
    ldr r2, [r0, #80 + 4]
    ldr r3, [r0, #88]
    str r1, [sp, #156]                  // [bw] spill
    str r2, [sp, #188]                  // [bw] spill
    ror r1, r3, #5
    ldr r2, [r0, #88 + 4]
    str r1, [sp, #120]                  // [bw] spill
    ror r1, r2, #3
    ldr r2, [r0, #96]
    str r1, [sp, #116]                  // [bw] spill
    ror r1, r2, #13
    ldr r2, [r0, #96 + 4]
    str r1, [sp, #88]                   // [bw] spill
    ror r1, r2, #16
    ldr r11, [r0, #104]
    str r1, [sp, #84]                   // [bw] spill
    ror r1, r11, #4
    ldr r7, [r0, #104 + 4]
    ldr r2, [r0, #112]
    str r1, [sp, #56]                   // [bw] spill
    str r7, [sp, #168]                  // [bw] spill
    ror r2, r2, #9
    ldr r1, [r0, #112 + 4]
    str r2, [sp, #20]                   // [bw] spill
    ror r1, r1, #8
    ldr r2, [r0, #120]
    str r1, [sp, #16]                   // [bw] spill
    ror r1, r2, #14
    ldr r2, [r0, #120 + 4]
    str r1, [sp, #152]                  // [bw] spill
    ror r1, r2, #13
    ldr r2, [r0, #128]
    ldr r3, [r0, #136]
    str r1, [sp, #148]                  // [bw] spill
    str r2, [sp, #184]                  // [bw] spill
    ror r1, r3, #5
    ldr r2, [r0, #128 + 4]
    ldr r3, [r0, #136 + 4]
    str r2, [sp, #180]                  // [bw] spill
    str r1, [sp, #80]                   // [bw] spill
    ror r1, r3, #5
    ldr r2, [r0, #144]
    str r1, [sp, #76]                   // [bw] spill
    ror r1, r2, #8
    ldr r2, [r0, #144 + 4]
    str r1, [sp, #52]                   // [bw] spill
    ror r1, r2, #12
    ldr r2, [r0, #152]
    str r1, [sp, #48]                   // [bw] spill
    ror r1, r2, #28
    ldr r2, [r0, #152 + 4]
    str r1, [sp, #12]                   // [bw] spill
    ror r1, r2, #27
    ldr r2, [r0, #160]
    str r1, [sp, #8]                    // [bw] spill
    ror r2, r2, #21
    ldr r1, [r0, #160 + 4]
    str r2, [sp, #144]                  // [bw] spill
    ror r1, r1, #31
    ldr r5, [r0, #168]
    str r1, [sp, #140]                  // [bw] spill
    ror r1, r5, #18
    ldr r2, [r0, #168 + 4]
    str r1, [sp, #112]                  // [bw] spill
    ror r6, r2, #18
    ldr r10, [r0, #176]
    str r6, [sp, #108]                  // [bw] spill
    ror r1, r10, #20
    ldr r8, [r0, #176 + 4]
    str r1, [sp, #72]                   // [bw] spill
    ror r1, r8, #19
    ldr r2, [r0, #184]
    str r1, [sp, #68]                   // [bw] spill
    ror r1, r2, #2
    ldr r2, [r0, #184 + 4]
    str r1, [sp, #44]                   // [bw] spill
    ror r1, r2, #2
    ldr r2, [r0, #192]
    ldr r0, [r0, #192 + 4]
    str r1, [sp, #40]                   // [bw] spill
    ror r11, r2, #1
    ror r0, r0, #1
    movw r1, #:lower16:keccak_f1600_m4_constants
    movt r1, #:upper16:keccak_f1600_m4_constants
    str r1, [sp, #4]                    // [bw] spill
    movs r1, #12
    str r1, [sp, #200]                  // [bw] spill
    .p2align 2
rounds:
    // [bw] kernel: 748 modelled cycles a pass on cortex-m4, bound 737
    ldr r2, [sp, #196]                  // [bw] reload
    ldr r3, [sp, #148]                  // [bw] reload
    ldr.w r6, [sp, #156]                // [bw] reload
    ldr r12, [sp, #164]                 // [bw] reload
    ldr.w r7, [sp, #192]                // [bw] reload
    ldr r9, [sp, #152]                  // [bw] reload
    ldr r1, [sp, #188]                  // [bw] reload
    ldr r4, [sp, #140]                  // [bw] reload
    ldr r10, [sp, #144]                 // [bw] reload
    ldr.w r5, [sp, #128]                // [bw] reload
    ldr lr, [sp, #160]                  // [bw] reload
    // theta
    eor r8, r2, r12, ror #18
    eor r8, r8, r6, ror #31
    eor r8, r8, r9, ror #18
    eor r9, r8, r10, ror #11
    eor r2, r7, lr, ror #18
    eor r2, r2, r1
    eor lr, r2, r3, ror #19
    ldr r2, [sp, #136]                  // [bw] reload
    ldr r3, [sp, #132]                  // [bw] reload
    ldr r6, [sp, #124]                  // [bw] reload
    ldr r7, [sp, #120]                  // [bw] reload
    ldr r8, [sp, #116]                  // [bw] reload
    ldr r10, [sp, #184]                 // [bw] reload
    ldr r12, [sp, #180]                 // [bw] reload
    ldr r1, [sp, #112]                  // [bw] reload
    eor r4, lr, r4, ror #1
    eor r2, r2, r5, ror #12
    eor r3, r3, r6, ror #12
    eor r2, r2, r7, ror #17
    eor r3, r3, r8, ror #19
    eor r2, r2, r10, ror #22
    eor r8, r3, r12, ror #22
    eor r10, r2, r1, ror #4
    ldr r2, [sp, #108]                  // [bw] reload
    ldr lr, [sp, #104]                  // [bw] reload
    ldr r5, [sp, #96]                   // [bw] reload
    ldr r6, [sp, #100]                  // [bw] reload
    ldr r7, [sp, #92]                   // [bw] reload
    ldr r3, [sp, #88]                   // [bw] reload
    ldr r12, [sp, #84]                  // [bw] reload
    ldr r1, [sp, #80]                   // [bw] reload
    eor r8, r8, r2, ror #4
    eor lr, lr, r5, ror #20
    eors r6, r6, r7
    eor r7, lr, r3, ror #9
    eor lr, r6, r12, ror #18
    eor r6, r7, r1, ror #17
    ldr r5, [sp, #76]                   // [bw] reload
    ldr r7, [sp, #72]                   // [bw] reload
    ldr r1, [sp, #68]                   // [bw] reload
    ldr r2, [sp, #176]                  // [bw] reload
    ldr r12, [sp, #64]                  // [bw] reload
    ldr r3, [sp, #172]                  // [bw] reload
    eor lr, lr, r5, ror #29
    eor r6, r6, r7, ror #2
    eor lr, lr, r1, ror #15
    eor r5, r2, r12, ror #9
    ldr r12, [sp, #60]                  // [bw] reload
    ldr r7, [sp, #56]                   // [bw] reload
    ldr r2, [sp, #168]                  // [bw] reload
    ldr r1, [sp, #52]                   // [bw] reload
    eor r12, r3, r12, ror #10
    eor r5, r5, r7, ror #28
    eor r2, r12, r2
    eor r3, r5, r1, ror #24
    ldr r5, [sp, #48]                   // [bw] reload
    ldr r1, [sp, #44]                   // [bw] reload
    ldr r7, [sp, #40]                   // [bw] reload
    eor r2, r2, r5, ror #20
    eor r12, r3, r1, ror #30
    eor r2, r2, r7, ror #30
    ldr r7, [sp, #36]                   // [bw] reload
    ldr r5, [sp, #28]                   // [bw] reload
    ldr r3, [sp, #32]                   // [bw] reload
    ldr r1, [sp, #24]                   // [bw] reload
    eor r5, r7, r5, ror #8
    eor r3, r3, r1, ror #21
    eor r7, r12, r8, ror #10
    ldr r1, [sp, #16]                   // [bw] reload
    str r7, [sp, #220]                  // [bw] spill
    eor r3, r3, r1, ror #31
    eor r12, r12, r4, ror #31
    eor r1, r4, r6, ror #10
    ldr r4, [sp, #8]                    // [bw] reload
    str r1, [sp, #216]                  // [bw] spill
    eor r3, r3, r4, ror #12
    eor r3, r3, r0, ror #6
    eor r6, r6, r3, ror #14
    eor r3, r3, r10, ror #17
    ldr r4, [sp, #20]                   // [bw] reload
    str r3, [sp, #208]                  // [bw] spill
    eor r5, r5, r4, ror #30
    eor r3, r9, lr, ror #29
    ldr r4, [sp, #12]                   // [bw] reload
    str r3, [sp, #212]                  // [bw] spill
    eor r5, r5, r4, ror #11
    eor r4, r5, r11, ror #6
    eor r8, r4, r8, ror #16
    str r8, [sp, #204]                  // [bw] spill
    eor r10, r2, r10, ror #11
    str r6, [sp, #224]                  // [bw] spill
    eor r4, lr, r4, ror #27
    str r4, [sp, #228]                  // [bw] spill
    eor r9, r2, r9
    ldr r2, [sp, #196]                  // [bw] reload
    ldr r5, [sp, #212]                  // [bw] reload
    ldr r3, [sp, #128]                  // [bw] reload
    str r12, [sp, #232]                 // [bw] spill
    eor r8, r2, r8, ror #25
    eor lr, r5, r3, ror #22
    ldr r5, [sp, #4]                    // [bw] reload
    ldr r2, [sp, #84]                   // [bw] reload
    // chi and iota
    ldr r3, [r5], #8
    str r5, [sp, #236]                  // [bw] spill
    eor r7, r7, r2, ror #16
    bic r2, r7, lr
    // rho and pi
    eor r2, r8, r2, ror #10
    eor r2, r2, r3
    ldr r3, [sp, #48]                   // [bw] reload
    str r2, [sp, #240]                  // [bw] spill
    eor r2, r3, r4, ror #10
    bic r3, r2, r7, ror #1
    eor r3, lr, r3, ror #31
    str r3, [sp, #244]                  // [bw] spill
    eor r11, r12, r11, ror #31
    bic r3, r11, r2, ror #16
    eor r3, r7, r3, ror #15
    str r3, [sp, #248]                  // [bw] spill
    bic r3, r8, r11, ror #25
    eor r3, r3, r2, ror #9
    bic lr, lr, r8, ror #22
    eor r2, r11, lr, ror #17
    ldr r7, [sp, #192]                  // [bw] reload
    ldr r11, [sp, #208]                 // [bw] reload
    str r3, [sp, #252]                  // [bw] spill
    eor r7, r7, r11, ror #25
    ldr r3, [sp, #124]                  // [bw] reload
    ldr r8, [sp, #88]                   // [bw] reload
    ldr r5, [r5, #-4]
    str r2, [sp, #256]                  // [bw] spill
    eor r3, r1, r3, ror #22
    eor r8, r10, r8, ror #20
    bic lr, r8, r3
    eor r2, r7, lr, ror #10
    eor r2, r2, r5
    ldr r5, [sp, #52]                   // [bw] reload
    str r2, [sp, #260]                  // [bw] spill
    eor r5, r5, r6, ror #18
    bic lr, r5, r8, ror #28
    eor r2, r3, lr, ror #4
    str r2, [sp, #264]                  // [bw] spill
    eor lr, r9, r0, ror #31
    bic r0, lr, r5, ror #21
    eor r0, r8, r0, ror #15
    str r0, [sp, #268]                  // [bw] spill
    bic r0, r7, lr, ror #25
    eor r0, r0, r5, ror #14
    str r0, [sp, #272]                  // [bw] spill
    bic r0, r3, r7, ror #22
    eor r0, lr, r0, ror #17
    ldr r3, [sp, #176]                  // [bw] reload
    ldr r5, [sp, #28]                   // [bw] reload
    ldr r7, [sp, #188]                  // [bw] reload
    str r0, [sp, #276]                  // [bw] spill
    eor lr, r3, r6, ror #10
    eor r8, r12, r5, ror #1
    eor r3, r7, r11, ror #25
    bic r5, r3, r8, ror #24
    eor r5, lr, r5, ror #12
    ldr r7, [sp, #180]                  // [bw] reload
    str r5, [sp, #280]                  // [bw] spill
    eors r7, r7, r1
    bic r5, r7, r3, ror #21
    eor r5, r8, r5, ror #19
    ldr r0, [sp, #220]                  // [bw] reload
    ldr r11, [sp, #68]                  // [bw] reload
    str r5, [sp, #284]                  // [bw] spill
    eor r0, r0, r11, ror #13
    bic r5, r0, r7, ror #8
    eor r3, r3, r5, ror #3
    str r3, [sp, #288]                  // [bw] spill
    bic r3, lr, r0, ror #15
    eor r3, r7, r3, ror #9
    bic lr, r8, lr, ror #28
    eor r0, r0, lr, ror #21
    ldr r5, [sp, #172]                  // [bw] reload
    str r3, [sp, #292]                  // [bw] spill
    eor r3, r5, r4, ror #30
    ldr lr, [sp, #24]                   // [bw] reload
    ldr r5, [sp, #156]                  // [bw] reload
    ldr r7, [sp, #204]                  // [bw] reload
    str r0, [sp, #296]                  // [bw] spill
    eor r8, r9, lr, ror #14
    eor r2, r5, r7, ror #26
    bic r5, r2, r8, ror #24
    eor r5, r3, r5, ror #12
    ldr r0, [sp, #184]                  // [bw] reload
    ldr r11, [sp, #212]                 // [bw] reload
    str.w r5, [sp, #300]                // [bw] spill
    eor r0, r0, r11
    bic r5, r0, r2, ror #20
    eor r5, r8, r5, ror #20
    ldr lr, [sp, #72]                   // [bw] reload
    str r5, [sp, #304]                  // [bw] spill
    eor r5, r10, lr, ror #13
    bic lr, r5, r0, ror #9
    eor r2, lr, r2, ror #29
    str r2, [sp, #308]                  // [bw] spill
    bic r2, r3, r5, ror #15
    eor r0, r0, r2, ror #8
    str r0, [sp, #312]                  // [bw] spill
    bic r0, r8, r3, ror #28
    eor r8, r5, r0, ror #21
    ldr r3, [sp, #132]                  // [bw] reload
    ldr r5, [sp, #96]                   // [bw] reload
    ldr r0, [sp, #168]                  // [bw] reload
    str r8, [sp, #316]                  // [bw] spill
    eor r8, r1, r3, ror #10
    eor r3, r10, r5, ror #31
    eor r4, r0, r4, ror #30
    bic r5, r4, r3, ror #9
    eor r5, r8, r5, ror #20
    ldr r0, [sp, #12]                   // [bw] reload
    str r5, [sp, #320]                  // [bw] spill
    eor r5, r12, r0, ror #4
    bic r0, r5, r4, ror #23
    eors r0, r3, r0
    ldr r2, [sp, #144]                  // [bw] reload
    str r0, [sp, #324]                  // [bw] spill
    eor r0, r2, r7, ror #14
    bic r2, r0, r5, ror #26
    eor r4, r4, r2, ror #15
    str r4, [sp, #328]                  // [bw] spill
    bic r4, r8, r0, ror #3
    eor r4, r5, r4, ror #3
    bic r8, r3, r8, ror #3
    eor r8, r8, r0, ror #6
    ldr r3, [sp, #136]                  // [bw] reload
    str r4, [sp, #332]                  // [bw] spill
    eor r3, r11, r3, ror #10
    ldr r5, [sp, #220]                  // [bw] reload
    ldr r4, [sp, #92]                   // [bw] reload
    ldr r0, [sp, #56]                   // [bw] reload
    ldr r2, [sp, #140]                  // [bw] reload
    ldr lr, [sp, #208]                  // [bw] reload
    str r8, [sp, #336]                  // [bw] spill
    eor r8, r5, r4, ror #30
    eor r4, r0, r6, ror #14
    bic r0, r4, r8, ror #13
    eor r0, r3, r0, ror #16
    eor r2, r2, lr, ror #24
    ldr lr, [sp, #8]                    // [bw] reload
    str r0, [sp, #340]                  // [bw] spill
    eor lr, r9, lr, ror #5
    bic r0, lr, r4, ror #20
    eor r0, r8, r0, ror #31
    str r0, [sp, #344]                  // [bw] spill
    bic r8, r8, r3, ror #3
    bic r0, r2, lr, ror #4
    eor r4, r4, r0, ror #8
    str r4, [sp, #348]                  // [bw] spill
    bic r3, r3, r2, ror #24
    eor r3, r3, lr, ror #28
    str r3, [sp, #352]                  // [bw] spill
    eor r0, r8, r2, ror #27
    ldr r3, [sp, #32]                   // [bw] reload
    ldr r4, [sp, #164]                  // [bw] reload
    ldr r8, [sp, #120]                  // [bw] reload
    str r0, [sp, #356]                  // [bw] spill
    eor r0, r9, r3, ror #25
    eor r3, r4, r7, ror #7
    eor lr, r11, r8, ror #27
    bic r4, lr, r3, ror #5
    eor r11, r0, r4, ror #9
    ldr r7, [sp, #76]                   // [bw] reload
    str r11, [sp, #360]                 // [bw] spill
    eor r5, r5, r7, ror #27
    bic r7, r5, lr, ror #3
    eor r4, r7, r3, ror #8
    ldr r7, [sp, #44]                   // [bw] reload
    str r4, [sp, #364]                  // [bw] spill
    eor r6, r7, r6, ror #12
    bic r7, r6, r5, ror #22
    eor r7, lr, r7, ror #7
    str r7, [sp, #368]                  // [bw] spill
    bic r7, r0, r6, ror #16
    eor r5, r5, r7, ror #26
    bic r0, r3, r0, ror #18
    eor r0, r6, r0, ror #30
    ldr r3, [sp, #36]                   // [bw] reload
    str r5, [sp, #372]                  // [bw] spill
    eor lr, r12, r3, ror #25
    ldr r8, [sp, #160]                  // [bw] reload
    ldr r3, [sp, #208]                  // [bw] reload
    ldr r5, [sp, #116]                  // [bw] reload
    ldr r2, [sp, #80]                   // [bw] reload
    ldr r6, [sp, #40]                   // [bw] reload
    ldr r7, [sp, #228]                  // [bw] reload
    str r0, [sp, #376]                  // [bw] spill
    eor r12, r8, r3, ror #7
    eor r0, r1, r5, ror #29
    bic r1, r0, r12, ror #5
    eor r1, lr, r1, ror #8
    eor r5, r10, r2, ror #28
    bic r2, r5, r0, ror #3
    eor r8, r6, r7
    bic r3, r8, r5, ror #22
    eor r0, r0, r3, ror #7
    bic r3, lr, r8, ror #15
    eor r3, r5, r3, ror #27
    ldr r5, [sp, #240]                  // [bw] reload
    ldr r6, [sp, #280]                  // [bw] reload
    str r0, [sp, #228]                  // [bw] spill
    // theta
    eor r0, r5, r6, ror #18
    ldr r5, [sp, #260]                  // [bw] reload
    ldr r6, [sp, #300]                  // [bw] reload
    str r3, [sp, #388]                  // [bw] spill
    eor r3, r5, r6, ror #18
    ldr r5, [sp, #320]                  // [bw] reload
    ldr r6, [sp, #340]                  // [bw] reload
    str r1, [sp, #380]                  // [bw] spill
    eor r2, r2, r12, ror #8
    eor r0, r0, r5, ror #31
    eors r3, r3, r6
    eor r11, r0, r11, ror #18
    ldr r0, [sp, #104]                  // [bw] reload
    ldr r5, [sp, #60]                   // [bw] reload
    ldr r6, [sp, #16]                   // [bw] reload
    str r2, [sp, #384]                  // [bw] spill
    eor r3, r3, r1, ror #19
    bic r1, r12, lr, ror #19
    eor r8, r8, r1, ror #30
    eor r10, r10, r0, ror #11
    eor r12, r5, r7, ror #20
    eor r1, r9, r6, ror #24
    bic r5, r1, r12, ror #2
    eor r5, r10, r5, ror #12
    eor r11, r11, r5
    ldr r9, [sp, #244]                  // [bw] reload
    ldr r7, [sp, #284]                  // [bw] reload
    ldr r6, [sp, #264]                  // [bw] reload
    ldr r0, [sp, #304]                  // [bw] reload
    str r5, [sp, #396]                  // [bw] spill
    eor r9, r9, r7, ror #12
    eor r5, r6, r0, ror #12
    ldr r7, [sp, #324]                  // [bw] reload
    ldr r6, [sp, #344]                  // [bw] reload
    ldr r0, [sp, #148]                  // [bw] reload
    ldr lr, [sp, #208]                  // [bw] reload
    str r8, [sp, #392]                  // [bw] spill
    eor r9, r9, r7, ror #18
    eor r5, r5, r6, ror #19
    eor r6, r9, r4, ror #14
    eor r9, r5, r2, ror #14
    eor lr, r0, lr, ror #6
    bic r7, lr, r1, ror #14
    eor r2, r12, r7, ror #16
    eor r5, r6, r2, ror #4
    ldr r6, [sp, #248]                  // [bw] reload
    ldr r4, [sp, #288]                  // [bw] reload
    ldr r7, [sp, #268]                  // [bw] reload
    ldr r0, [sp, #308]                  // [bw] reload
    str r2, [sp, #208]                  // [bw] spill
    eor r6, r6, r4, ror #20
    eor r7, r7, r0, ror #23
    ldr r4, [sp, #328]                  // [bw] reload
    ldr r2, [sp, #348]                  // [bw] reload
    ldr r0, [sp, #368]                  // [bw] reload
    str r5, [sp, #400]                  // [bw] spill
    eor r5, r6, r4, ror #9
    eor r6, r7, r2, ror #6
    eor r2, r5, r0, ror #17
    ldr r5, [sp, #228]                  // [bw] reload
    ldr r7, [sp, #212]                  // [bw] reload
    ldr r0, [sp, #112]                  // [bw] reload
    eor r5, r6, r5, ror #17
    eor r4, r7, r0, ror #14
    bic r6, r4, lr, ror #31
    eor r6, r1, r6, ror #19
    ldr r7, [sp, #252]                  // [bw] reload
    ldr r0, [sp, #292]                  // [bw] reload
    ldr r1, [sp, #272]                  // [bw] reload
    str r6, [sp, #212]                  // [bw] spill
    eor r7, r7, r0, ror #9
    eor r6, r2, r6, ror #2
    bic r0, r10, r4, ror #31
    eor r0, r0, lr, ror #30
    ldr lr, [sp, #312]                  // [bw] reload
    ldr r2, [sp, #332]                  // [bw] reload
    str r0, [sp, #408]                  // [bw] spill
    eor r1, r1, lr, ror #10
    eor r7, r7, r2, ror #28
    bic r10, r12, r10, ror #18
    ldr.w r2, [sp, #352]                // [bw] reload
    ldr r12, [sp, #388]                 // [bw] reload
    ldr lr, [sp, #372]                  // [bw] reload
    eors r2, r1, r2
    eor r2, r2, r12, ror #24
    eor r7, r7, lr, ror #24
    eors r7, r7, r0
    ldr r1, [sp, #256]                  // [bw] reload
    ldr r0, [sp, #296]                  // [bw] reload
    ldr r12, [sp, #336]                 // [bw] reload
    ldr lr, [sp, #376]                  // [bw] reload
    str r2, [sp, #404]                  // [bw] spill
    eor r2, r1, r0, ror #8
    eor r12, r2, r12, ror #3
    eor r12, r12, lr, ror #9
    eor r4, r4, r10, ror #15
    ldr lr, [sp, #276]                  // [bw] reload
    ldr r0, [sp, #316]                  // [bw] reload
    ldr r10, [sp, #356]                 // [bw] reload
    ldr.w r2, [sp, #220]                // [bw] reload
    ldr r1, [sp, #100]                  // [bw] reload
    eor lr, lr, r0, ror #8
    eor lr, lr, r10, ror #4
    eor r8, lr, r8, ror #9
    eor lr, r12, r4, ror #6
    eor r0, r2, r1, ror #30
    ldr r10, [sp, #64]                  // [bw] reload
    ldr r2, [sp, #224]                  // [bw] reload
    ldr r12, [sp, #232]                 // [bw] reload
    ldr r1, [sp, #20]                   // [bw] reload
    eor r2, r10, r2, ror #1
    eor r12, r12, r1, ror #23
    bic r10, r12, r2, ror #1
    eor r1, r0, r10, ror #12
    str r1, [sp, #220]                  // [bw] spill
    eor r3, r3, r1, ror #1
    eor r1, r3, r6, ror #10
    ldr r10, [sp, #152]                 // [bw] reload
    str r1, [sp, #224]                  // [bw] spill
    eor r3, r7, r3, ror #31
    ldr r1, [sp, #204]                  // [bw] reload
    str r3, [sp, #412]                  // [bw] spill
    eor r3, r10, r1, ror #7
    bic r10, r3, r12, ror #15
    eor r1, r2, r10, ror #16
    str r1, [sp, #232]                  // [bw] spill
    eor r10, r9, r1, ror #4
    eor r9, lr, r10, ror #16
    eor r10, r7, r10, ror #10
    ldr r7, [sp, #216]                  // [bw] reload
    ldr r1, [sp, #108]                  // [bw] reload
    str r9, [sp, #204]                  // [bw] spill
    eor r7, r7, r1, ror #14
    bic r1, r7, r3, ror #31
    eor r1, r12, r1, ror #18
    str r1, [sp, #216]                  // [bw] spill
    eor r5, r5, r1, ror #3
    eor r1, r11, r5, ror #9
    eor lr, r5, lr, ror #15
    bic r5, r0, r7, ror #30
    ldr r12, [sp, #404]                 // [bw] reload
    str r1, [sp, #416]                  // [bw] spill
    eor r3, r5, r3, ror #29
    bic r2, r2, r0, ror #19
    ldr r5, [sp, #400]                  // [bw] reload
    ldr r0, [sp, #240]                  // [bw] reload
    str r3, [sp, #420]                  // [bw] spill
    eor r3, r12, r3, ror #1
    eor r12, r5, r3, ror #21
    eor r11, r3, r11
    eor r2, r7, r2, ror #15
    eor r8, r8, r2, ror #6
    eor r5, r8, r5, ror #17
    eor r6, r6, r8, ror #14
    eor r8, r0, r9, ror #25
    ldr r9, [sp, #284]                  // [bw] reload
    ldr r7, [sp, #236]                  // [bw] reload
    ldr.w r0, [sp, #348]                // [bw] reload
    // chi and iota
    ldr r3, [r7], #8
    str r5, [sp, #404]                  // [bw] spill
    eor r9, r1, r9, ror #22
    eor r1, r10, r0, ror #16
    bic r0, r1, r9
    // rho and pi
    eor r0, r8, r0, ror #10
    eors r0, r0, r3
    ldr r3, [sp, #388]                  // [bw] reload
    str r0, [sp, #196]                  // [bw] spill
    eor r3, r3, lr, ror #18
    bic r0, r3, r1, ror #29
    eor r0, r9, r0, ror #3
    str r0, [sp, #136]                  // [bw] spill
    bic r9, r9, r8, ror #22
    ldr r0, [sp, #412]                  // [bw] reload
    str r7, [sp, #4]                    // [bw] spill
    eor r0, r0, r4, ror #31
    bic r4, r0, r3, ror #20
    eor r1, r1, r4, ror #15
    str r1, [sp, #104]                  // [bw] spill
    bic r8, r8, r0, ror #25
    eor r1, r8, r3, ror #13
    eor r0, r0, r9, ror #17
    ldr r9, [sp, #260]                  // [bw] reload
    str r1, [sp, #176]                  // [bw] spill
    eor r8, r9, r5, ror #25
    ldr r1, [sp, #224]                  // [bw] reload
    ldr r9, [sp, #304]                  // [bw] reload
    ldr.w r3, [sp, #328]                // [bw] reload
    ldr r7, [r7, #-4]
    str r0, [sp, #36]                   // [bw] spill
    eor r0, r1, r9, ror #22
    eor r9, r3, r12, ror #23
    bic r3, r9, r0, ror #12
    eor r3, r8, r3, ror #30
    eors r3, r3, r7
    ldr r7, [sp, #372]                  // [bw] reload
    str r3, [sp, #192]                  // [bw] spill
    eor r3, r7, r6, ror #18
    bic r7, r3, r9, ror #16
    eor r7, r0, r7, ror #4
    str r7, [sp, #132]                  // [bw] spill
    eor r2, r11, r2, ror #31
    bic r7, r2, r3, ror #21
    eor r7, r9, r7, ror #27
    str r7, [sp, #100]                  // [bw] spill
    bic r7, r8, r2, ror #25
    eor r3, r7, r3, ror #14
    bic r0, r0, r8, ror #22
    eor r0, r2, r0, ror #17
    ldr r2, [sp, #252]                  // [bw] reload
    str r3, [sp, #172]                  // [bw] spill
    eor r9, r2, r6, ror #10
    ldr r2, [sp, #412]                  // [bw] reload
    ldr r3, [sp, #296]                  // [bw] reload
    ldr r7, [sp, #340]                  // [bw] reload
    str r0, [sp, #32]                   // [bw] spill
    eor r8, r2, r3, ror #1
    eor r7, r7, r5, ror #25
    bic r0, r7, r8, ror #24
    eor r0, r9, r0, ror #12
    ldr r3, [sp, #384]                  // [bw] reload
    str r0, [sp, #164]                  // [bw] spill
    eor r5, r1, r3, ror #24
    bic r0, r5, r7, ror #21
    eor r0, r8, r0, ror #19
    ldr r3, [sp, #216]                  // [bw] reload
    str r0, [sp, #128]                  // [bw] spill
    eor r0, r10, r3, ror #13
    bic r3, r0, r5, ror #8
    eor r3, r7, r3, ror #3
    str r3, [sp, #96]                   // [bw] spill
    bic r3, r9, r0, ror #15
    eor r3, r5, r3, ror #9
    bic r5, r8, r9, ror #28
    eor r0, r0, r5, ror #21
    ldr r5, [sp, #272]                  // [bw] reload
    str r3, [sp, #64]                   // [bw] spill
    eor r9, r5, lr, ror #10
    ldr r3, [sp, #316]                  // [bw] reload
    ldr r5, [sp, #320]                  // [bw] reload
    ldr r4, [sp, #204]                  // [bw] reload
    str r0, [sp, #28]                   // [bw] spill
    eor r8, r11, r3, ror #1
    eor r7, r5, r4, ror #26
    bic r0, r7, r8, ror #24
    eor r0, r9, r0, ror #12
    ldr r3, [sp, #416]                  // [bw] reload
    ldr r5, [sp, #364]                  // [bw] reload
    str r0, [sp, #160]                  // [bw] spill
    eor r5, r3, r5, ror #24
    bic r0, r5, r7, ror #20
    eor r0, r8, r0, ror #20
    ldr r3, [sp, #212]                  // [bw] reload
    str r0, [sp, #124]                  // [bw] spill
    eor r0, r3, r12, ror #30
    bic r3, r0, r5, ror #28
    eor r3, r7, r3, ror #16
    str r3, [sp, #92]                   // [bw] spill
    bic r3, r9, r0, ror #28
    eor r3, r5, r3, ror #8
    str r3, [sp, #60]                   // [bw] spill
    bic r3, r8, r9, ror #28
    eor r0, r0, r3, ror #8
    ldr r3, [sp, #264]                  // [bw] reload
    ldr r5, [sp, #288]                  // [bw] reload
    ldr r7, [sp, #352]                  // [bw] reload
    str r0, [sp, #24]                   // [bw] spill
    eor r9, r1, r3, ror #10
    eor r8, r5, r12, ror #12
    eor r7, r7, lr, ror #10
    bic r0, r7, r8, ror #8
    eor r0, r9, r0, ror #20
    ldr r3, [sp, #376]                  // [bw] reload
    str r0, [sp, #156]                  // [bw] spill
    eor r5, r2, r3, ror #2
    bic r0, r5, r7, ror #23
    eor r0, r8, r0, ror #1
    ldr r3, [sp, #396]                  // [bw] reload
    str r0, [sp, #120]                  // [bw] spill
    eor r0, r3, r4, ror #25
    bic r3, r0, r5, ror #5
    eor r3, r7, r3, ror #4
    str r3, [sp, #88]                   // [bw] spill
    bic r3, r9, r0, ror #24
    eor r3, r5, r3, ror #3
    bic r5, r8, r9, ror #4
    eor r8, r0, r5, ror #4
    ldr r1, [sp, #416]                  // [bw] reload
    ldr r5, [sp, #244]                  // [bw] reload
    str r3, [sp, #56]                   // [bw] spill
    eor r9, r1, r5, ror #10
    ldr r3, [sp, #308]                  // [bw] reload
    ldr r5, [sp, #332]                  // [bw] reload
    ldr r7, [sp, #220]                  // [bw] reload
    ldr r0, [sp, #404]                  // [bw] reload
    str r8, [sp, #20]                   // [bw] spill
    eor r8, r10, r3, ror #1
    eor r3, r5, r6, ror #14
    bic r5, r3, r8, ror #13
    eor r5, r9, r5, ror #16
    eor r7, r7, r0, ror #24
    ldr r0, [sp, #392]                  // [bw] reload
    str r5, [sp, #188]                  // [bw] spill
    eor r5, r11, r0, ror #2
    bic r0, r5, r3, ror #20
    eor r0, r8, r0, ror #31
    str r0, [sp, #116]                  // [bw] spill
    bic r0, r8, r9, ror #3
    bic r8, r7, r5, ror #4
    eor r3, r3, r8, ror #8
    str r3, [sp, #84]                   // [bw] spill
    bic r3, r9, r7, ror #24
    eor r3, r3, r5, ror #28
    str r3, [sp, #168]                  // [bw] spill
    eor r0, r7, r0, ror #5
    ldr r3, [sp, #276]                  // [bw] reload
    ldr r5, [sp, #280]                  // [bw] reload
    ldr r7, [sp, #324]                  // [bw] reload
    str r0, [sp, #16]                   // [bw] spill
    eor r9, r11, r3, ror #25
    eor r8, r5, r4, ror #7
    eor r7, r1, r7, ror #28
    bic r0, r7, r8, ror #5
    eor r0, r9, r0, ror #9
    ldr r3, [sp, #228]                  // [bw] reload
    str r0, [sp, #152]                  // [bw] spill
    eor r5, r10, r3, ror #27
    bic r0, r5, r7, ror #3
    eor r0, r8, r0, ror #24
    ldr r3, [sp, #408]                  // [bw] reload
    str r0, [sp, #184]                  // [bw] spill
    eor r0, r3, r6, ror #10
    bic r3, r0, r5, ror #20
    eor r3, r7, r3, ror #9
    str r3, [sp, #80]                   // [bw] spill
    bic r3, r9, r0, ror #18
    eor r3, r5, r3, ror #26
    bic r5, r8, r9, ror #18
    eor r0, r0, r5, ror #28
    ldr r5, [sp, #256]                  // [bw] reload
    str r3, [sp, #52]                   // [bw] spill
    eor r4, r2, r5, ror #25
    ldr.w r3, [sp, #300]                // [bw] reload
    ldr r9, [sp, #404]                  // [bw] reload
    ldr r5, [sp, #224]                  // [bw] reload
    ldr r7, [sp, #344]                  // [bw] reload
    str r0, [sp, #12]                   // [bw] spill
    eor r8, r3, r9, ror #7
    eor r7, r5, r7, ror #29
    bic r0, r7, r8, ror #5
    eor r0, r4, r0, ror #8
    ldr r3, [sp, #368]                  // [bw] reload
    str r0, [sp, #148]                  // [bw] spill
    eor r5, r3, r12, ror #15
    bic r0, r5, r7, ror #7
    eor r0, r8, r0, ror #20
    ldr r3, [sp, #420]                  // [bw] reload
    str r0, [sp, #180]                  // [bw] spill
    eor r0, r3, lr, ror #9
    bic r3, r0, r5, ror #15
    eor r3, r7, r3, ror #10
    str r3, [sp, #76]                   // [bw] spill
    bic r3, r4, r0, ror #18
    eor r3, r5, r3, ror #31
    ldr r5, [sp, #200]                  // [bw] reload
    str r3, [sp, #48]                   // [bw] spill
    subs r3, r5, #1
    str r3, [sp, #200]                  // [bw] spill
    bic r3, r8, r4, ror #19
    eor r0, r0, r3, ror #27
    ldr r3, [sp, #248]                  // [bw] reload
    ldr r5, [sp, #312]                  // [bw] reload
    ldr r7, [sp, #356]                  // [bw] reload
    str r0, [sp, #8]                    // [bw] spill
    eor r12, r3, r12
    eor r5, r5, lr
    eor r3, r11, r7, ror #29
    bic r0, r3, r5, ror #2
    eor r0, r12, r0, ror #1
    ldr r4, [sp, #380]                  // [bw] reload
    str r0, [sp, #144]                  // [bw] spill
    eor r0, r4, r9, ror #6
    bic r4, r0, r3, ror #14
    eor r4, r5, r4, ror #16
    ldr r7, [sp, #208]                  // [bw] reload
    str r4, [sp, #112]                  // [bw] spill
    eor r4, r1, r7, ror #14
    bic r7, r4, r0, ror #31
    eor r3, r3, r7, ror #19
    str r3, [sp, #72]                   // [bw] spill
    bic r3, r12, r4, ror #20
    eor r1, r0, r3, ror #13
    bic r0, r5, r12, ror #29
    eor r11, r4, r0, ror #15
    ldr r0, [sp, #268]                  // [bw] reload
    ldr r3, [sp, #292]                  // [bw] reload
    ldr r4, [sp, #336]                  // [bw] reload
    str r1, [sp, #44]                   // [bw] spill
    eor r5, r10, r0, ror #10
    eor lr, r3, r6, ror #1
    eor r3, r2, r4, ror #28
    bic r1, r3, lr, ror #1
    eor r1, r5, r1, ror #12
    ldr r2, [sp, #360]                  // [bw] reload
    ldr r4, [sp, #204]                  // [bw] reload
    str r1, [sp, #140]                  // [bw] spill
    eor r2, r2, r4, ror #7
    bic r1, r2, r3, ror #15
    eor r1, lr, r1, ror #16
    ldr r4, [sp, #224]                  // [bw] reload
    ldr r6, [sp, #232]                  // [bw] reload
    str r1, [sp, #108]                  // [bw] spill
    eor r1, r4, r6, ror #14
    bic r0, r5, r1, ror #30
    eor r12, r2, r0, ror #3
    bic r0, r1, r2, ror #31
    eor r0, r3, r0, ror #18
    bic lr, lr, r5, ror #19
    str r12, [sp, #40]                  // [bw] spill
    str r0, [sp, #68]                   // [bw] spill
    eor r0, r1, lr, ror #15
    bne rounds
    ldr r1, [sp, #196]                  // [bw] reload
    ldr r2, [sp, #0]                    // [bw] reload
    ldr r3, [sp, #192]                  // [bw] reload
    ldr r4, [sp, #136]                  // [bw] reload
    str r1, [r2, #0]
    str r3, [r2, #0 + 4]
    ror r1, r4, #10
    ldr r3, [sp, #132]                  // [bw] reload
    str r1, [r2, #8]
    ror r1, r3, #10
    ldr r3, [sp, #104]                  // [bw] reload
    str r1, [r2, #8 + 4]
    ror r1, r3, #10
    ldr r3, [sp, #100]                  // [bw] reload
    str r1, [r2, #16]
    ror r1, r3, #30
    ldr r3, [sp, #176]                  // [bw] reload
    ldr r4, [sp, #36]                   // [bw] reload
    str r1, [r2, #16 + 4]
    str r3, [r2, #24]
    ror r1, r4, #25
    ldr r3, [sp, #172]                  // [bw] reload
    ldr r4, [sp, #32]                   // [bw] reload
    str r3, [r2, #24 + 4]
    str r1, [r2, #32]
    ror r1, r4, #25
    ldr r3, [sp, #164]                  // [bw] reload
    str r1, [r2, #32 + 4]
    ror r1, r3, #18
    ldr r3, [sp, #160]                  // [bw] reload
    str r1, [r2, #40]
    ror r1, r3, #18
    ldr r3, [sp, #128]                  // [bw] reload
    str r1, [r2, #40 + 4]
    ror r1, r3, #22
    ldr r3, [sp, #124]                  // [bw] reload
    str r1, [r2, #48]
    ror r1, r3, #22
    ldr r3, [sp, #96]                   // [bw] reload
    str r1, [r2, #48 + 4]
    ror r1, r3, #30
    ldr r3, [sp, #92]                   // [bw] reload
    str r1, [r2, #56]
    ror r1, r3, #30
    ldr r3, [sp, #64]                   // [bw] reload
    str r1, [r2, #56 + 4]
    ror r1, r3, #9
    ldr r3, [sp, #60]                   // [bw] reload
    str r1, [r2, #64]
    ror r1, r3, #10
    ldr r3, [sp, #28]                   // [bw] reload
    str r1, [r2, #64 + 4]
    ror r1, r3, #1
    ldr r3, [sp, #24]                   // [bw] reload
    str r1, [r2, #72]
    ror r1, r3, #14
    ldr r3, [sp, #156]                  // [bw] reload
    str r1, [r2, #72 + 4]
    ror r1, r3, #31
    ldr r3, [sp, #188]                  // [bw] reload
    ldr r4, [sp, #120]                  // [bw] reload
    str r1, [r2, #80]
    str r3, [r2, #80 + 4]
    ror r1, r4, #27
    ldr r3, [sp, #116]                  // [bw] reload
    str r1, [r2, #88]
    ror r1, r3, #29
    ldr r3, [sp, #88]                   // [bw] reload
    str r1, [r2, #88 + 4]
    ror r1, r3, #19
    ldr r3, [sp, #84]                   // [bw] reload
    str r1, [r2, #96]
    ror r1, r3, #16
    ldr r3, [sp, #56]                   // [bw] reload
    str r1, [r2, #96 + 4]
    ror r1, r3, #28
    ldr r3, [sp, #168]                  // [bw] reload
    str r1, [r2, #104]
    str r3, [r2, #104 + 4]
    ror r7, r11, #31
    ldr r1, [sp, #20]                   // [bw] reload
    ldr r3, [sp, #16]                   // [bw] reload
    ldr r4, [sp, #152]                  // [bw] reload
    ldr r5, [sp, #148]                  // [bw] reload
    ldr r6, [sp, #184]                  // [bw] reload
    str r6, [r2, #128]
    ror r1, r1, #23
    str r1, [r2, #112]
    ror r1, r3, #24
    str r1, [r2, #112 + 4]
    ror r1, r4, #18
    str r1, [r2, #120]
    ror r1, r5, #19
    ldr r3, [sp, #180]                  // [bw] reload
    str r1, [r2, #120 + 4]
    str r3, [r2, #128 + 4]
    ror lr, r0, #31
    ldr r1, [sp, #80]                   // [bw] reload
    ldr r0, [sp, #76]                   // [bw] reload
    ldr r6, [sp, #52]                   // [bw] reload
    ldr r3, [sp, #48]                   // [bw] reload
    ldr r4, [sp, #12]                   // [bw] reload
    ldr r8, [sp, #8]                    // [bw] reload
    ldr r12, [sp, #144]                 // [bw] reload
    ldr.w r5, [sp, #140]                // [bw] reload
    ldr r10, [sp, #112]                 // [bw] reload
    ldr r9, [sp, #108]                  // [bw] reload
    ldr r11, [sp, #72]                  // [bw] reload
    str r7, [r2, #192]
    ror r1, r1, #27
    str r1, [r2, #136]
    ror r1, r0, #27
    str r1, [r2, #136 + 4]
    ror r0, r6, #24
    str r0, [r2, #144]
    ror r3, r3, #20
    str r3, [r2, #144 + 4]
    ror r0, r4, #4
    str r0, [r2, #152]
    ror r0, r8, #5
    str r0, [r2, #152 + 4]
    ror r4, r12, #11
    str r4, [r2, #160]
    ror r3, r5, #1
    str r3, [r2, #160 + 4]
    ror r3, r10, #14
    str r3, [r2, #168]
    ror r12, r9, #14
    str r12, [r2, #168 + 4]
    ror r6, r11, #12
    ldr r0, [sp, #68]                   // [bw] reload
    str r6, [r2, #176]
    ror r5, r0, #13
    ldr r3, [sp, #44]                   // [bw] reload
    str r5, [r2, #176 + 4]
    ror r3, r3, #30
    ldr.w r5, [sp, #40]                 // [bw] reload
    str r3, [r2, #184]
    ror r12, r5, #30
    str r12, [r2, #184 + 4]
    str lr, [r2, #192 + 4]
    add sp, sp, #424
    pop    {r4-r11, pc}
    .size keccak_f1600_m4, . - keccak_f1600_m4

    .section .rodata.keccak_f1600_m4, "a", %progbits
    .balign 4
keccak_f1600_m4_constants:
    .word 1, 0, 0, 137, 0, 2147483787, 0, 2147516544
    .word 1, 139, 1, 32768, 1, 2147516552, 1, 2147483778
    .word 0, 11, 0, 10, 1, 32898, 0, 32771
    .word 1, 32907, 1, 2147483659, 1, 2147483786, 1, 2147483777
    .word 0, 2147483777, 0, 2147483656, 0, 131, 0, 2147516419
    .word 1, 2147516552, 0, 2147483784, 1, 32768, 0, 2147516546
