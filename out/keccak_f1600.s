// Keccak-f[1600] in place. Lane (x, y) is bit-interleaved: word 2 (x + 5 y) holds its
// even bits, and the next word its odd bits.
//
// void keccak_f1600(uint32_t state[50]);

    .syntax unified
    .thumb
    .section .text.keccak_f1600, "ax", %progbits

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
    .global keccak_f1600
    .type keccak_f1600, %function
    .p2align 2
keccak_f1600:
    push   {r4-r11, lr}
    sub    sp, sp, #424
    mov r1, r0
    ldr r0, [r1, #0]
    ldr r2, [r1, #0 + 4]
    ldr r3, [r1, #8]
    strd r2, r0, [sp, #192]             // [bw] spill
    ldr r5, [r1, #8 + 4]
    ldr r8, [r1, #16]
    ldr r10, [r1, #16 + 4]
    ldr r4, [r1, #24]
    ldr r9, [r1, #24 + 4]
    ror r12, r3, #22
    ldr r7, [r1, #32]
    ror r5, r5, #22
    ldr r6, [r1, #32 + 4]
    ror r8, r8, #22
    ldr r2, [r1, #40]
    ror r10, r10, #2
    ldr r0, [r1, #40 + 4]
    ror r11, r7, #7
    ldr r7, [r1, #48]
    ror r6, r6, #7
    strd r6, r11, [sp, #32]             // [bw] spill
    ldr r6, [r1, #48 + 4]
    ror r11, r2, #14
    ldr r2, [r1, #56]
    ror r0, r0, #14
    strd r0, r11, [sp, #160]            // [bw] spill
    ldr r3, [r1, #56 + 4]
    ror r7, r7, #10
    strd r7, r5, [sp, #128]             // [bw] spill
    ldr r7, [r1, #64]
    ldr r5, [r1, #64 + 4]
    ror r6, r6, #10
    ror r2, r2, #2
    strd r2, r10, [sp, #96]             // [bw] spill
    ldr r2, [r1, #72]
    ldr r0, [r1, #72 + 4]
    ror r11, r3, #2
    ldr r3, [r1, #80]
    ror r7, r7, #23
    ldr r10, [r1, #80 + 4]
    ror r5, r5, #22
    ldr lr, [r1, #88]
    ror r2, r2, #31
    ror r0, r0, #18
    strd r0, r2, [sp, #24]              // [bw] spill
    ldr r2, [r1, #88 + 4]
    ldr r0, [r1, #96]
    ror lr, lr, #5
    strd lr, r6, [sp, #120]             // [bw] spill
    ldr r6, [r1, #96 + 4]
    ldr lr, [r1, #104]
    ror r3, r3, #1
    ror r0, r0, #13
    strd r0, r11, [sp, #88]             // [bw] spill
    ldr r0, [r1, #104 + 4]
    ldr r11, [r1, #112]
    strd r0, r9, [sp, #168]             // [bw] spill
    ldr r0, [r1, #112 + 4]
    ror r2, r2, #3
    ldr r9, [r1, #120]
    ror r6, r6, #16
    ror lr, lr, #4
    strd lr, r5, [sp, #56]              // [bw] spill
    ldr r5, [r1, #120 + 4]
    ldr lr, [r1, #128]
    ror r11, r11, #9
    strd lr, r10, [sp, #184]            // [bw] spill
    ldr lr, [r1, #128 + 4]
    ldr r10, [r1, #136]
    ror r0, r0, #8
    strd r0, r11, [sp, #16]             // [bw] spill
    strd r4, lr, [sp, #176]             // [bw] spill
    ldr r4, [r1, #136 + 4]
    ror r9, r9, #14
    strd r9, r3, [sp, #152]             // [bw] spill
    ldr r9, [r1, #144]
    ldr r0, [r1, #144 + 4]
    ror r5, r5, #13
    ror r10, r10, #5
    strd r10, r6, [sp, #80]             // [bw] spill
    ldr r6, [r1, #152]
    ror r4, r4, #5
    ldr r10, [r1, #152 + 4]
    ror r11, r9, #8
    ldr r9, [r1, #160]
    ror r0, r0, #12
    strd r0, r11, [sp, #48]             // [bw] spill
    ldr r0, [r1, #160 + 4]
    ror r6, r6, #28
    ror r10, r10, #27
    strd r10, r6, [sp, #8]              // [bw] spill
    ldr r6, [r1, #168]
    ror r9, r9, #21
    strd r9, r5, [sp, #144]             // [bw] spill
    ldr r5, [r1, #168 + 4]
    ror r0, r0, #31
    strd r12, r0, [sp, #136]            // [bw] spill
    ldr r3, [r1, #176]
    ror r6, r6, #18
    strd r6, r2, [sp, #112]             // [bw] spill
    ldr r2, [r1, #176 + 4]
    ror r5, r5, #18
    strd r8, r5, [sp, #104]             // [bw] spill
    ldr r0, [r1, #184]
    ror r3, r3, #20
    strd r3, r4, [sp, #72]              // [bw] spill
    ldr r3, [r1, #184 + 4]
    ror r2, r2, #19
    strd r7, r2, [sp, #64]              // [bw] spill
    ldr r2, [r1, #192]
    ror r0, r0, #2
    ror r3, r3, #2
    strd r3, r0, [sp, #40]              // [bw] spill
    ldr r0, [r1, #192 + 4]
    ror r11, r2, #1
    movw r2, #:lower16:keccak_f1600_constants
    movt r2, #:upper16:keccak_f1600_constants
    strd r1, r2, [sp, #0]               // [bw] spill
    ror r0, r0, #1
    movs r1, #12
    str r1, [sp, #200]                  // [bw] spill
    .p2align 2
rounds:
    // [bw] kernel: 735 modelled cycles a pass on cortex-m55, bound 735
    ldr r2, [sp, #196]                  // [bw] reload
    ldr r1, [sp, #164]                  // [bw] reload
    ldr r3, [sp, #192]                  // [bw] reload
    ldr r4, [sp, #160]                  // [bw] reload
    ldr r5, [sp, #156]                  // [bw] reload
    ldr r6, [sp, #188]                  // [bw] reload
    // theta
    eor r1, r2, r1, ror #18
    ldr r2, [sp, #152]                  // [bw] reload
    eor r3, r3, r4, ror #18
    ldr r4, [sp, #148]                  // [bw] reload
    eor r1, r1, r5, ror #31
    ldr r5, [sp, #144]                  // [bw] reload
    eor r8, r3, r6
    ldrd r7, r12, [sp, #136]            // [bw] reload
    ldrd r3, r9, [sp, #128]             // [bw] reload
    ldr r10, [sp, #124]                 // [bw] reload
    eor r1, r1, r2, ror #18
    ldr r2, [sp, #120]                  // [bw] reload
    ldr r6, [sp, #116]                  // [bw] reload
    eor r8, r8, r4, ror #19
    ldr r4, [sp, #184]                  // [bw] reload
    eor r1, r1, r5, ror #11
    ldr r5, [sp, #180]                  // [bw] reload
    eor r8, r8, r12, ror #1
    ldr r12, [sp, #112]                 // [bw] reload
    eor r7, r7, r3, ror #12
    ldr r3, [sp, #108]                  // [bw] reload
    eor r9, r9, r10, ror #12
    eor r2, r7, r2, ror #17
    ldr r7, [sp, #104]                  // [bw] reload
    eor r9, r9, r6, ror #19
    ldr r10, [sp, #96]                  // [bw] reload
    eor r2, r2, r4, ror #22
    ldr r4, [sp, #100]                  // [bw] reload
    ldr r6, [sp, #92]                   // [bw] reload
    eor r5, r9, r5, ror #22
    eor r12, r2, r12, ror #4
    ldr r2, [sp, #88]                   // [bw] reload
    eor lr, r5, r3, ror #4
    ldr r3, [sp, #84]                   // [bw] reload
    eor r7, r7, r10, ror #20
    ldrd r10, r9, [sp, #76]             // [bw] reload
    eors r4, r4, r6
    ldr r6, [sp, #72]                   // [bw] reload
    eor r2, r7, r2, ror #9
    ldr r7, [sp, #68]                   // [bw] reload
    eor r4, r4, r3, ror #18
    ldr r3, [sp, #176]                  // [bw] reload
    eor r2, r2, r9, ror #17
    ldr r9, [sp, #64]                   // [bw] reload
    eor r4, r4, r10, ror #29
    ldr r10, [sp, #172]                 // [bw] reload
    eor r2, r2, r6, ror #2
    ldr r6, [sp, #60]                   // [bw] reload
    eor r5, r4, r7, ror #15
    ldr r4, [sp, #56]                   // [bw] reload
    ldr r7, [sp, #168]                  // [bw] reload
    eor r9, r3, r9, ror #9
    ldr r3, [sp, #52]                   // [bw] reload
    eor r6, r10, r6, ror #10
    ldr r10, [sp, #48]                  // [bw] reload
    eor r9, r9, r4, ror #28
    ldr r4, [sp, #44]                   // [bw] reload
    eors r7, r6, r7
    ldr r6, [sp, #40]                   // [bw] reload
    eor r3, r9, r3, ror #24
    ldr r9, [sp, #36]                   // [bw] reload
    eor r10, r7, r10, ror #20
    ldr r7, [sp, #28]                   // [bw] reload
    eor r3, r3, r4, ror #30
    ldr r4, [sp, #32]                   // [bw] reload
    eor r6, r10, r6, ror #30
    ldr r10, [sp, #24]                  // [bw] reload
    eor r9, r9, r7, ror #8
    ldr r7, [sp, #20]                   // [bw] reload
    eor r10, r4, r10, ror #21
    ldr r4, [sp, #16]                   // [bw] reload
    eor r9, r9, r7, ror #30
    ldr r7, [sp, #12]                   // [bw] reload
    eor r10, r10, r4, ror #31
    ldr r4, [sp, #8]                    // [bw] reload
    eor r9, r9, r7, ror #11
    eor r10, r10, r4, ror #12
    eor r4, r9, r11, ror #6
    eor r7, r10, r0, ror #6
    eor r9, r4, lr, ror #16
    eor r10, r7, r12, ror #17
    strd r9, r10, [sp, #204]            // [bw] spill
    eor r10, r1, r5, ror #29
    eor r12, r6, r12, ror #11
    str r10, [sp, #212]                 // [bw] spill
    eor r10, r8, r2, ror #10
    eor lr, r3, lr, ror #10
    str r10, [sp, #216]                 // [bw] spill
    eor r2, r2, r7, ror #14
    strd lr, r2, [sp, #220]             // [bw] spill
    ldr r7, [sp, #196]                  // [bw] reload
    eor r4, r5, r4, ror #27
    ldr r5, [sp, #212]                  // [bw] reload
    str r4, [sp, #228]                  // [bw] spill
    eor r3, r3, r8, ror #31
    ldr r8, [sp, #128]                  // [bw] reload
    str r3, [sp, #232]                  // [bw] spill
    eors r1, r6, r1
    ldr r6, [sp, #84]                   // [bw] reload
    eor r9, r7, r9, ror #25
    ldr r7, [sp, #4]                    // [bw] reload
    eor r8, r5, r8, ror #22
    // chi and iota
    ldr r5, [r7], #8
    eor lr, lr, r6, ror #16
    str r7, [sp, #236]                  // [bw] spill
    bic r6, lr, r8
    ldr r7, [r7, #-4]
    // rho and pi
    eor r6, r9, r6, ror #10
    eor r11, r3, r11, ror #31
    eors r5, r6, r5
    ldr r6, [sp, #48]                   // [bw] reload
    str r5, [sp, #240]                  // [bw] spill
    eor r6, r6, r4, ror #10
    bic r5, r9, r11, ror #25
    bic r9, r8, r9, ror #22
    eor r5, r5, r6, ror #9
    eor r9, r11, r9, ror #17
    str r5, [sp, #252]                  // [bw] spill
    bic r5, r6, lr, ror #1
    bic r6, r11, r6, ror #16
    eor r5, r8, r5, ror #31
    eor r6, lr, r6, ror #15
    str r5, [sp, #244]                  // [bw] spill
    str r6, [sp, #248]                  // [bw] spill
    str r9, [sp, #256]                  // [bw] spill
    ldr lr, [sp, #192]                  // [bw] reload
    ldr r9, [sp, #208]                  // [bw] reload
    ldr r5, [sp, #124]                  // [bw] reload
    ldr r6, [sp, #88]                   // [bw] reload
    eor r11, lr, r9, ror #25
    eor r8, r10, r5, ror #22
    eor r5, r12, r6, ror #20
    ldr lr, [sp, #52]                   // [bw] reload
    bic r6, r5, r8
    eor lr, lr, r2, ror #18
    eor r6, r11, r6, ror #10
    eor r0, r1, r0, ror #31
    eors r6, r6, r7
    str r6, [sp, #260]                  // [bw] spill
    bic r6, lr, r5, ror #28
    bic r7, r0, lr, ror #21
    eor r6, r8, r6, ror #4
    eor r5, r5, r7, ror #15
    str r6, [sp, #264]                  // [bw] spill
    str r5, [sp, #268]                  // [bw] spill
    ldr r5, [sp, #176]                  // [bw] reload
    bic r6, r11, r0, ror #25
    ldr r7, [sp, #28]                   // [bw] reload
    eor r6, r6, lr, ror #14
    bic r11, r8, r11, ror #22
    str r6, [sp, #272]                  // [bw] spill
    ldr r6, [sp, #188]                  // [bw] reload
    ldr r8, [sp, #180]                  // [bw] reload
    eor r0, r0, r11, ror #17
    ldr lr, [sp, #220]                  // [bw] reload
    str r0, [sp, #276]                  // [bw] spill
    eor r11, r5, r2, ror #10
    ldr r0, [sp, #68]                   // [bw] reload
    eor r5, r3, r7, ror #1
    eor r6, r6, r9, ror #25
    eor r8, r8, r10
    bic r9, r6, r5, ror #24
    bic r7, r8, r6, ror #21
    eor r9, r11, r9, ror #12
    eor lr, lr, r0, ror #13
    str r9, [sp, #280]                  // [bw] spill
    eor r0, r5, r7, ror #19
    ldr r9, [sp, #172]                  // [bw] reload
    bic r7, lr, r8, ror #8
    str r0, [sp, #284]                  // [bw] spill
    eor r0, r6, r7, ror #3
    ldr r6, [sp, #24]                   // [bw] reload
    str r0, [sp, #288]                  // [bw] spill
    bic r0, r11, lr, ror #15
    ldr r7, [sp, #156]                  // [bw] reload
    eor r0, r8, r0, ror #9
    bic r5, r5, r11, ror #28
    str r0, [sp, #292]                  // [bw] spill
    eor r0, lr, r5, ror #21
    ldr lr, [sp, #204]                  // [bw] reload
    str r0, [sp, #296]                  // [bw] spill
    eor r9, r9, r4, ror #30
    ldr r5, [sp, #184]                  // [bw] reload
    eor r8, r1, r6, ror #14
    eor r6, r7, lr, ror #26
    ldr r7, [sp, #212]                  // [bw] reload
    bic r0, r6, r8, ror #24
    ldr r11, [sp, #72]                  // [bw] reload
    eor r0, r9, r0, ror #12
    eors r5, r5, r7
    str r0, [sp, #300]                  // [bw] spill
    bic r0, r5, r6, ror #20
    eor r11, r12, r11, ror #13
    eor r0, r8, r0, ror #20
    bic r8, r8, r9, ror #28
    str r0, [sp, #304]                  // [bw] spill
    bic r0, r11, r5, ror #9
    bic r9, r9, r11, ror #15
    eor r6, r0, r6, ror #29
    eor r0, r5, r9, ror #8
    str r6, [sp, #308]                  // [bw] spill
    str r0, [sp, #312]                  // [bw] spill
    ldr r0, [sp, #132]                  // [bw] reload
    ldr r5, [sp, #96]                   // [bw] reload
    eor r6, r11, r8, ror #21
    ldr r8, [sp, #168]                  // [bw] reload
    str r6, [sp, #316]                  // [bw] spill
    ldr r6, [sp, #12]                   // [bw] reload
    ldr r9, [sp, #144]                  // [bw] reload
    eor r11, r12, r5, ror #31
    eor r4, r8, r4, ror #30
    eor r8, r10, r0, ror #10
    bic r0, r4, r11, ror #9
    eor r6, r3, r6, ror #4
    eor r5, r8, r0, ror #20
    bic r0, r6, r4, ror #23
    str r5, [sp, #320]                  // [bw] spill
    eor r5, r9, lr, ror #14
    eor r0, r11, r0
    bic r9, r5, r6, ror #26
    str r0, [sp, #324]                  // [bw] spill
    eor r4, r4, r9, ror #15
    bic r9, r8, r5, ror #3
    str r4, [sp, #328]                  // [bw] spill
    eor r4, r6, r9, ror #3
    ldr r6, [sp, #136]                  // [bw] reload
    bic r8, r11, r8, ror #3
    ldr r11, [sp, #220]                 // [bw] reload
    eor r0, r8, r5, ror #6
    str r4, [sp, #332]                  // [bw] spill
    ldr r4, [sp, #92]                   // [bw] reload
    eor r6, r7, r6, ror #10
    ldr r8, [sp, #56]                   // [bw] reload
    eor r9, r11, r4, ror #30
    eor r8, r8, r2, ror #14
    ldr r4, [sp, #8]                    // [bw] reload
    bic r5, r8, r9, ror #13
    str r0, [sp, #336]                  // [bw] spill
    eor r0, r6, r5, ror #16
    ldr r5, [sp, #140]                  // [bw] reload
    str r0, [sp, #340]                  // [bw] spill
    ldr r0, [sp, #208]                  // [bw] reload
    eor r4, r1, r4, ror #5
    eor r0, r5, r0, ror #24
    bic r5, r9, r6, ror #3
    bic r6, r6, r0, ror #24
    eor r5, r5, r0, ror #27
    bic r0, r0, r4, ror #4
    eor r6, r6, r4, ror #28
    bic r4, r4, r8, ror #20
    eor r0, r8, r0, ror #8
    eor r4, r9, r4, ror #31
    str r0, [sp, #348]                  // [bw] spill
    str r4, [sp, #344]                  // [bw] spill
    str r6, [sp, #352]                  // [bw] spill
    ldr r0, [sp, #32]                   // [bw] reload
    ldr r4, [sp, #164]                  // [bw] reload
    ldr r6, [sp, #120]                  // [bw] reload
    eor r8, r1, r0, ror #25
    str r5, [sp, #356]                  // [bw] spill
    eor r0, r4, lr, ror #7
    ldr r4, [sp, #76]                   // [bw] reload
    eor lr, r7, r6, ror #27
    ldr r6, [sp, #44]                   // [bw] reload
    bic r7, lr, r0, ror #5
    eor r5, r11, r4, ror #27
    eor r4, r8, r7, ror #9
    bic r7, r5, lr, ror #3
    str r4, [sp, #360]                  // [bw] spill
    eor r11, r7, r0, ror #8
    eor r6, r6, r2, ror #12
    str r11, [sp, #364]                 // [bw] spill
    bic r7, r6, r5, ror #22
    ldr r9, [sp, #36]                   // [bw] reload
    bic r2, r8, r6, ror #16
    eor r7, lr, r7, ror #7
    eor r5, r5, r2, ror #26
    str r7, [sp, #368]                  // [bw] spill
    str r5, [sp, #372]                  // [bw] spill
    ldr r5, [sp, #160]                  // [bw] reload
    bic r0, r0, r8, ror #18
    ldr r7, [sp, #208]                  // [bw] reload
    eor r0, r6, r0, ror #30
    ldr r6, [sp, #116]                  // [bw] reload
    str r0, [sp, #376]                  // [bw] spill
    eor r8, r3, r9, ror #25
    eor lr, r5, r7, ror #7
    ldr r0, [sp, #80]                   // [bw] reload
    eor r3, r10, r6, ror #29
    ldr r5, [sp, #40]                   // [bw] reload
    bic r6, r3, lr, ror #5
    ldr r7, [sp, #228]                  // [bw] reload
    eor r2, r12, r0, ror #28
    eor r6, r8, r6, ror #8
    bic r0, r2, r3, ror #3
    str r6, [sp, #380]                  // [bw] spill
    eor r9, r0, lr, ror #8
    eors r5, r5, r7
    bic r0, r5, r2, ror #22
    str r9, [sp, #384]                  // [bw] spill
    eor r3, r3, r0, ror #7
    ldr r0, [sp, #240]                  // [bw] reload
    str r3, [sp, #228]                  // [bw] spill
    ldr r3, [sp, #280]                  // [bw] reload
    bic r10, r8, r5, ror #15
    // theta
    eor r3, r0, r3, ror #18
    eor r0, r2, r10, ror #27
    ldr r2, [sp, #260]                  // [bw] reload
    str r0, [sp, #388]                  // [bw] spill
    ldr r0, [sp, #300]                  // [bw] reload
    ldr r10, [sp, #320]                 // [bw] reload
    eor r2, r2, r0, ror #18
    ldr r0, [sp, #340]                  // [bw] reload
    eor r3, r3, r10, ror #31
    ldr r10, [sp, #104]                 // [bw] reload
    eors r2, r2, r0
    ldr r0, [sp, #60]                   // [bw] reload
    eor r4, r3, r4, ror #18
    eor r3, r2, r6, ror #19
    ldr r6, [sp, #16]                   // [bw] reload
    bic lr, lr, r8, ror #19
    eor r2, r12, r10, ror #11
    eor r5, r5, lr, ror #30
    ldr lr, [sp, #244]                  // [bw] reload
    str r5, [sp, #392]                  // [bw] spill
    eor r7, r0, r7, ror #20
    eor r8, r1, r6, ror #24
    ldr r6, [sp, #284]                  // [bw] reload
    bic r1, r8, r7, ror #2
    ldr r10, [sp, #264]                 // [bw] reload
    eor r1, r2, r1, ror #12
    ldr r12, [sp, #304]                 // [bw] reload
    str r1, [sp, #396]                  // [bw] spill
    eors r4, r4, r1
    ldr r1, [sp, #324]                  // [bw] reload
    ldr r0, [sp, #344]                  // [bw] reload
    eor r6, lr, r6, ror #12
    eor lr, r10, r12, ror #12
    ldr r10, [sp, #148]                 // [bw] reload
    ldr r12, [sp, #208]                 // [bw] reload
    eor r6, r6, r1, ror #18
    eor r0, lr, r0, ror #19
    eor r6, r6, r11, ror #14
    eor r9, r0, r9, ror #14
    ldr r0, [sp, #248]                  // [bw] reload
    eor r10, r10, r12, ror #6
    ldr r11, [sp, #288]                 // [bw] reload
    bic r1, r10, r8, ror #14
    ldr r12, [sp, #268]                 // [bw] reload
    eor r1, r7, r1, ror #16
    ldr lr, [sp, #308]                  // [bw] reload
    eor r6, r6, r1, ror #4
    str r1, [sp, #208]                  // [bw] spill
    str r6, [sp, #400]                  // [bw] spill
    ldr r1, [sp, #328]                  // [bw] reload
    ldr r6, [sp, #348]                  // [bw] reload
    eor r11, r0, r11, ror #20
    ldr r0, [sp, #368]                  // [bw] reload
    eor r12, r12, lr, ror #23
    ldr lr, [sp, #228]                  // [bw] reload
    eor r11, r11, r1, ror #9
    ldr r1, [sp, #212]                  // [bw] reload
    eor r6, r12, r6, ror #6
    ldr r12, [sp, #112]                 // [bw] reload
    eor r0, r11, r0, ror #17
    eor r6, r6, lr, ror #17
    ldr r11, [sp, #252]                 // [bw] reload
    eor r1, r1, r12, ror #14
    ldr r12, [sp, #292]                 // [bw] reload
    bic lr, r1, r10, ror #31
    eor r12, r11, r12, ror #9
    eor r8, r8, lr, ror #19
    ldr r11, [sp, #272]                 // [bw] reload
    str r8, [sp, #212]                  // [bw] spill
    ldr lr, [sp, #312]                  // [bw] reload
    eor r8, r0, r8, ror #2
    ldr r0, [sp, #332]                  // [bw] reload
    eor r11, r11, lr, ror #10
    ldr lr, [sp, #352]                  // [bw] reload
    eor r12, r12, r0, ror #28
    ldr r0, [sp, #372]                  // [bw] reload
    eor r11, r11, lr
    ldr lr, [sp, #388]                  // [bw] reload
    eor r0, r12, r0, ror #24
    ldr r12, [sp, #256]                 // [bw] reload
    eor r11, r11, lr, ror #24
    bic lr, r2, r1, ror #31
    str r11, [sp, #404]                 // [bw] spill
    ldr r11, [sp, #296]                 // [bw] reload
    eor r10, lr, r10, ror #30
    ldr lr, [sp, #276]                  // [bw] reload
    str r10, [sp, #408]                 // [bw] spill
    eor r12, r12, r11, ror #8
    ldr r11, [sp, #316]                 // [bw] reload
    eor r0, r0, r10
    ldr r10, [sp, #336]                 // [bw] reload
    eor r11, lr, r11, ror #8
    ldr lr, [sp, #356]                  // [bw] reload
    eor r12, r12, r10, ror #3
    ldr r10, [sp, #376]                 // [bw] reload
    eor r11, r11, lr, ror #4
    ldr lr, [sp, #220]                  // [bw] reload
    eor r10, r12, r10, ror #9
    ldr r12, [sp, #64]                  // [bw] reload
    eor r5, r11, r5, ror #9
    ldr r11, [sp, #224]                 // [bw] reload
    bic r2, r7, r2, ror #18
    ldr r7, [sp, #232]                  // [bw] reload
    eor r1, r1, r2, ror #15
    ldr r2, [sp, #20]                   // [bw] reload
    eor r11, r12, r11, ror #1
    ldr r12, [sp, #100]                 // [bw] reload
    eor r2, r7, r2, ror #23
    eor r12, lr, r12, ror #30
    bic r7, r2, r11, ror #1
    ldr lr, [sp, #152]                  // [bw] reload
    eor r7, r12, r7, ror #12
    eor r10, r10, r1, ror #6
    eor r3, r3, r7, ror #1
    str r7, [sp, #220]                  // [bw] spill
    eor r7, r3, r8, ror #10
    str r7, [sp, #224]                  // [bw] spill
    ldr r7, [sp, #204]                  // [bw] reload
    eor r3, r0, r3, ror #31
    eor r7, lr, r7, ror #7
    str r3, [sp, #412]                  // [bw] spill
    bic r3, r7, r2, ror #15
    bic lr, r11, r12, ror #19
    eor r3, r11, r3, ror #16
    ldr r11, [sp, #216]                 // [bw] reload
    eor r9, r9, r3, ror #4
    str r3, [sp, #232]                  // [bw] spill
    ldr r3, [sp, #108]                  // [bw] reload
    eor r0, r0, r9, ror #10
    eor r3, r11, r3, ror #14
    eor r9, r10, r9, ror #16
    bic r12, r12, r3, ror #30
    eor r11, r3, lr, ror #15
    bic r3, r3, r7, ror #31
    str r9, [sp, #204]                  // [bw] spill
    ldr lr, [sp, #404]                  // [bw] reload
    eor r7, r12, r7, ror #29
    eor r2, r2, r3, ror #18
    str r7, [sp, #420]                  // [bw] spill
    str r2, [sp, #216]                  // [bw] spill
    eor r12, r6, r2, ror #3
    ldr r6, [sp, #400]                  // [bw] reload
    eor r2, r4, r12, ror #9
    ldr r3, [sp, #240]                  // [bw] reload
    str r2, [sp, #416]                  // [bw] spill
    eor r12, r12, r10, ror #15
    eor r7, lr, r7, ror #1
    ldr r10, [sp, #284]                 // [bw] reload
    eor lr, r6, r7, ror #21
    eors r4, r7, r4
    eor r5, r5, r11, ror #6
    ldr r7, [sp, #348]                  // [bw] reload
    eor r6, r5, r6, ror #17
    eor r8, r8, r5, ror #14
    str r6, [sp, #404]                  // [bw] spill
    ldr r5, [sp, #236]                  // [bw] reload
    eor r3, r3, r9, ror #25
    eor r9, r2, r10, ror #22
    eor r10, r0, r7, ror #16
    // chi and iota
    ldr r2, [r5], #8
    bic r7, r10, r9
    str r5, [sp, #4]                    // [bw] spill
    // rho and pi
    eor r7, r3, r7, ror #10
    eor r11, r4, r11, ror #31
    eors r2, r7, r2
    ldr r7, [sp, #388]                  // [bw] reload
    str r2, [sp, #196]                  // [bw] spill
    ldr r2, [sp, #412]                  // [bw] reload
    eor r7, r7, r12, ror #18
    eor r2, r2, r1, ror #31
    bic r1, r7, r10, ror #29
    ldr r5, [r5, #-4]
    eor r1, r9, r1, ror #3
    bic r9, r9, r3, ror #22
    bic r3, r3, r2, ror #25
    str r1, [sp, #136]                  // [bw] spill
    bic r1, r2, r7, ror #20
    eor r3, r3, r7, ror #13
    eor r1, r10, r1, ror #15
    eor r7, r2, r9, ror #17
    str r1, [sp, #104]                  // [bw] spill
    str r3, [sp, #176]                  // [bw] spill
    ldr r1, [sp, #260]                  // [bw] reload
    ldr r2, [sp, #224]                  // [bw] reload
    eor r9, r1, r6, ror #25
    ldr r3, [sp, #304]                  // [bw] reload
    ldr r1, [sp, #328]                  // [bw] reload
    eor r3, r2, r3, ror #22
    eor r10, r1, lr, ror #23
    str r7, [sp, #36]                   // [bw] spill
    bic r7, r10, r3, ror #12
    ldr r1, [sp, #372]                  // [bw] reload
    eor r7, r9, r7, ror #30
    eor r1, r1, r8, ror #18
    eors r5, r7, r5
    bic r7, r1, r10, ror #16
    str r5, [sp, #192]                  // [bw] spill
    bic r5, r11, r1, ror #21
    eor r7, r3, r7, ror #4
    eor r5, r10, r5, ror #27
    bic r10, r9, r11, ror #25
    str r7, [sp, #132]                  // [bw] spill
    str r5, [sp, #100]                  // [bw] spill
    eor r5, r10, r1, ror #14
    ldr r7, [sp, #252]                  // [bw] reload
    str r5, [sp, #172]                  // [bw] spill
    ldr r5, [sp, #412]                  // [bw] reload
    bic r1, r3, r9, ror #22
    ldr r3, [sp, #296]                  // [bw] reload
    eor r9, r11, r1, ror #17
    ldr r1, [sp, #340]                  // [bw] reload
    str r9, [sp, #32]                   // [bw] spill
    eor r9, r7, r8, ror #10
    eor r3, r5, r3, ror #1
    ldr r7, [sp, #384]                  // [bw] reload
    eor r6, r1, r6, ror #25
    ldr r10, [sp, #216]                 // [bw] reload
    bic r1, r6, r3, ror #24
    eor r7, r2, r7, ror #24
    eor r1, r9, r1, ror #12
    bic r11, r7, r6, ror #21
    str r1, [sp, #164]                  // [bw] spill
    eor r1, r3, r11, ror #19
    eor r10, r0, r10, ror #13
    str r1, [sp, #128]                  // [bw] spill
    bic r1, r10, r7, ror #8
    bic r11, r9, r10, ror #15
    eor r6, r6, r1, ror #3
    eor r7, r7, r11, ror #9
    str r6, [sp, #96]                   // [bw] spill
    str r7, [sp, #64]                   // [bw] spill
    ldr r6, [sp, #272]                  // [bw] reload
    ldr r7, [sp, #316]                  // [bw] reload
    bic r9, r3, r9, ror #28
    ldr r3, [sp, #320]                  // [bw] reload
    eor r1, r10, r9, ror #21
    ldr r10, [sp, #204]                 // [bw] reload
    str r1, [sp, #28]                   // [bw] spill
    eor r9, r6, r12, ror #10
    eor r11, r4, r7, ror #1
    ldr r6, [sp, #416]                  // [bw] reload
    eor r7, r3, r10, ror #26
    ldr r3, [sp, #364]                  // [bw] reload
    bic r1, r7, r11, ror #24
    eor r3, r6, r3, ror #24
    eor r6, r9, r1, ror #12
    ldr r1, [sp, #212]                  // [bw] reload
    str r6, [sp, #160]                  // [bw] spill
    bic r6, r3, r7, ror #20
    eor r1, r1, lr, ror #30
    eor r6, r11, r6, ror #20
    bic r11, r11, r9, ror #28
    str r6, [sp, #124]                  // [bw] spill
    bic r6, r1, r3, ror #28
    bic r9, r9, r1, ror #28
    eor r6, r7, r6, ror #16
    ldr r7, [sp, #264]                  // [bw] reload
    str r6, [sp, #92]                   // [bw] spill
    ldr r6, [sp, #288]                  // [bw] reload
    eor r3, r3, r9, ror #8
    ldr r9, [sp, #352]                  // [bw] reload
    eor r1, r1, r11, ror #8
    str r3, [sp, #60]                   // [bw] spill
    str r1, [sp, #24]                   // [bw] spill
    ldr r1, [sp, #376]                  // [bw] reload
    ldr r3, [sp, #396]                  // [bw] reload
    eor r6, r6, lr, ror #12
    eor r9, r9, r12, ror #10
    eor r2, r2, r7, ror #10
    bic r7, r9, r6, ror #8
    eor r1, r5, r1, ror #2
    eor r7, r2, r7, ror #20
    bic r11, r1, r9, ror #23
    str r7, [sp, #156]                  // [bw] spill
    eor r3, r3, r10, ror #25
    eor r7, r6, r11, ror #1
    bic r11, r3, r1, ror #5
    str r7, [sp, #120]                  // [bw] spill
    eor r7, r9, r11, ror #4
    ldr r11, [sp, #416]                 // [bw] reload
    bic r9, r2, r3, ror #24
    str r7, [sp, #88]                   // [bw] spill
    eor r1, r1, r9, ror #3
    ldr r9, [sp, #244]                  // [bw] reload
    str r1, [sp, #56]                   // [bw] spill
    ldr r1, [sp, #308]                  // [bw] reload
    ldr r7, [sp, #332]                  // [bw] reload
    bic r6, r6, r2, ror #4
    ldr r2, [sp, #392]                  // [bw] reload
    eor r3, r3, r6, ror #4
    eor r9, r11, r9, ror #10
    eor r1, r0, r1, ror #1
    eor r6, r7, r8, ror #14
    str r3, [sp, #20]                   // [bw] spill
    bic r3, r6, r1, ror #13
    eor r7, r4, r2, ror #2
    eor r3, r9, r3, ror #16
    bic r2, r7, r6, ror #20
    str r3, [sp, #188]                  // [bw] spill
    eor r3, r1, r2, ror #31
    ldr r2, [sp, #220]                  // [bw] reload
    str r3, [sp, #116]                  // [bw] spill
    ldr r3, [sp, #404]                  // [bw] reload
    bic r1, r1, r9, ror #3
    eor r3, r2, r3, ror #24
    ldr r2, [sp, #276]                  // [bw] reload
    bic r9, r9, r3, ror #24
    eor r1, r3, r1, ror #5
    bic r3, r3, r7, ror #4
    str r1, [sp, #16]                   // [bw] spill
    eor r1, r6, r3, ror #8
    ldr r3, [sp, #280]                  // [bw] reload
    str r1, [sp, #84]                   // [bw] spill
    eor r1, r9, r7, ror #28
    eor r9, r4, r2, ror #25
    eor r3, r3, r10, ror #7
    str r1, [sp, #168]                  // [bw] spill
    ldr r1, [sp, #324]                  // [bw] reload
    ldr r6, [sp, #228]                  // [bw] reload
    eor r7, r11, r1, ror #28
    ldr r2, [sp, #408]                  // [bw] reload
    bic r1, r7, r3, ror #5
    eor r6, r0, r6, ror #27
    eor r1, r9, r1, ror #9
    bic r10, r6, r7, ror #3
    str r1, [sp, #152]                  // [bw] spill
    eor r1, r3, r10, ror #24
    eor r10, r2, r8, ror #10
    str r1, [sp, #184]                  // [bw] spill
    bic r1, r10, r6, ror #20
    ldr r2, [sp, #256]                  // [bw] reload
    eor r7, r7, r1, ror #9
    bic r1, r9, r10, ror #18
    str r7, [sp, #80]                   // [bw] spill
    eor r6, r6, r1, ror #26
    ldr r7, [sp, #300]                  // [bw] reload
    str r6, [sp, #52]                   // [bw] spill
    bic r3, r3, r9, ror #18
    ldr r9, [sp, #404]                  // [bw] reload
    eor r1, r10, r3, ror #28
    ldr r3, [sp, #224]                  // [bw] reload
    str r1, [sp, #12]                   // [bw] spill
    ldr r1, [sp, #344]                  // [bw] reload
    eor r2, r5, r2, ror #25
    eor r6, r7, r9, ror #7
    eor r7, r3, r1, ror #29
    ldr r1, [sp, #368]                  // [bw] reload
    bic r3, r7, r6, ror #5
    ldr r10, [sp, #420]                 // [bw] reload
    eor r3, r2, r3, ror #8
    eor r1, r1, lr, ror #15
    str r3, [sp, #148]                  // [bw] spill
    bic r3, r1, r7, ror #7
    eor r10, r10, r12, ror #9
    eor r3, r6, r3, ror #20
    bic r6, r6, r2, ror #19
    str r3, [sp, #180]                  // [bw] spill
    bic r3, r10, r1, ror #15
    bic r2, r2, r10, ror #18
    eor r3, r7, r3, ror #10
    ldr r7, [sp, #200]                  // [bw] reload
    str r3, [sp, #76]                   // [bw] spill
    ldr r3, [sp, #248]                  // [bw] reload
    eor r1, r1, r2, ror #31
    ldr r2, [sp, #312]                  // [bw] reload
    str r1, [sp, #48]                   // [bw] spill
    ldr r1, [sp, #356]                  // [bw] reload
    subs r7, #1
    str r7, [sp, #200]                  // [bw] spill
    eor r6, r10, r6, ror #27
    ldr r7, [sp, #380]                  // [bw] reload
    str r6, [sp, #8]                    // [bw] spill
    eor r3, r3, lr
    eor r12, r2, r12
    eor r1, r4, r1, ror #29
    ldr r4, [sp, #208]                  // [bw] reload
    bic r6, r1, r12, ror #2
    eor r7, r7, r9, ror #6
    eor r6, r3, r6, ror #1
    bic r9, r7, r1, ror #14
    str r6, [sp, #144]                  // [bw] spill
    eor r6, r12, r9, ror #16
    eor r4, r11, r4, ror #14
    str r6, [sp, #112]                  // [bw] spill
    bic r9, r4, r7, ror #31
    ldr r6, [sp, #268]                  // [bw] reload
    eor r1, r1, r9, ror #19
    bic r9, r3, r4, ror #20
    str r1, [sp, #72]                   // [bw] spill
    ldr r1, [sp, #292]                  // [bw] reload
    eor r2, r7, r9, ror #13
    ldr r7, [sp, #336]                  // [bw] reload
    bic r9, r12, r3, ror #29
    str r2, [sp, #44]                   // [bw] spill
    eor r11, r4, r9, ror #15
    eor r2, r0, r6, ror #10
    ldr r3, [sp, #360]                  // [bw] reload
    eor r4, r1, r8, ror #1
    eor r0, r5, r7, ror #28
    ldr r1, [sp, #204]                  // [bw] reload
    bic r5, r0, r4, ror #1
    ldr r6, [sp, #224]                  // [bw] reload
    eor r5, r2, r5, ror #12
    ldr r7, [sp, #232]                  // [bw] reload
    eor r1, r3, r1, ror #7
    str r5, [sp, #140]                  // [bw] spill
    bic r3, r1, r0, ror #15
    eor r5, r6, r7, ror #14
    eor r3, r4, r3, ror #16
    bic r6, r5, r1, ror #31
    str r3, [sp, #108]                  // [bw] spill
    eor r0, r0, r6, ror #18
    bic r3, r2, r5, ror #30
    str r0, [sp, #68]                   // [bw] spill
    eor r0, r1, r3, ror #3
    bic r1, r4, r2, ror #19
    str r0, [sp, #40]                   // [bw] spill
    eor r0, r5, r1, ror #15
    bne rounds
    ldrd r1, r2, [sp, #192]             // [bw] reload
    ldr r3, [sp, #0]                    // [bw] reload
    ldrd r4, r9, [sp, #136]             // [bw] reload
    str r2, [r3, #0]
    str r1, [r3, #0 + 4]
    ldrd r1, r8, [sp, #128]             // [bw] reload
    ldrd r6, r7, [sp, #104]             // [bw] reload
    ldrd r2, r5, [sp, #96]              // [bw] reload
    ror r4, r4, #10
    str r4, [r3, #8]
    ldrd r4, r10, [sp, #176]            // [bw] reload
    ror r8, r8, #10
    str r8, [r3, #8 + 4]
    str r4, [r3, #24]
    ldrd r8, r4, [sp, #168]             // [bw] reload
    ror r6, r6, #10
    str r6, [r3, #16]
    str r4, [r3, #24 + 4]
    ldrd r4, r6, [sp, #32]              // [bw] reload
    ror r5, r5, #30
    str r5, [r3, #16 + 4]
    ldrd r5, r12, [sp, #160]            // [bw] reload
    ror r6, r6, #25
    str r6, [r3, #32]
    ror r4, r4, #25
    str r4, [r3, #32 + 4]
    ldrd r4, r6, [sp, #120]             // [bw] reload
    ror r12, r12, #18
    str r12, [r3, #40]
    ror r5, r5, #18
    str r5, [r3, #40 + 4]
    ldrd r5, r12, [sp, #88]             // [bw] reload
    ror r1, r1, #22
    str r1, [r3, #48]
    ror r1, r6, #22
    str r1, [r3, #48 + 4]
    ldrd r1, r6, [sp, #64]              // [bw] reload
    ror r2, r2, #30
    str r2, [r3, #56]
    ldrd lr, r2, [sp, #56]              // [bw] reload
    ror r12, r12, #30
    str r12, [r3, #56 + 4]
    ror r1, r1, #9
    str r1, [r3, #64]
    ldrd r1, r12, [sp, #24]             // [bw] reload
    ror r2, r2, #10
    str r2, [r3, #64 + 4]
    ror r2, r12, #1
    str r2, [r3, #72]
    ldrd r12, r2, [sp, #152]            // [bw] reload
    ror r1, r1, #14
    str r1, [r3, #72 + 4]
    ror r1, r2, #31
    str r1, [r3, #80]
    ldrd r1, r2, [sp, #184]             // [bw] reload
    str r8, [r3, #104 + 4]
    str r2, [r3, #80 + 4]
    ldrd r8, r2, [sp, #112]             // [bw] reload
    ror r4, r4, #27
    str r4, [r3, #88]
    ror r2, r2, #29
    str r2, [r3, #88 + 4]
    ldrd r4, r2, [sp, #80]              // [bw] reload
    ror r5, r5, #19
    str r5, [r3, #96]
    ror r2, r2, #16
    str r2, [r3, #96 + 4]
    ldrd r5, r2, [sp, #16]              // [bw] reload
    ror lr, lr, #28
    str lr, [r3, #104]
    ror r2, r2, #23
    str r2, [r3, #112]
    ldrd r2, lr, [sp, #144]             // [bw] reload
    str r1, [r3, #128]
    ror r1, r5, #24
    str r1, [r3, #112 + 4]
    ror r1, r12, #18
    str r1, [r3, #120]
    str r10, [r3, #128 + 4]
    ldrd r10, r5, [sp, #72]             // [bw] reload
    ror r1, lr, #19
    str r1, [r3, #120 + 4]
    ldrd r1, r12, [sp, #48]             // [bw] reload
    ror r4, r4, #27
    str r4, [r3, #136]
    ror r4, r5, #27
    str r4, [r3, #136 + 4]
    ldrd r4, r5, [sp, #8]               // [bw] reload
    ror r12, r12, #24
    str r12, [r3, #144]
    ror r1, r1, #20
    str r1, [r3, #144 + 4]
    ror r5, r5, #4
    str r5, [r3, #152]
    ror r4, r4, #5
    str r4, [r3, #152 + 4]
    ror r4, r2, #11
    str r4, [r3, #160]
    ror r4, r9, #1
    str r4, [r3, #160 + 4]
    ror r2, r8, #14
    str r2, [r3, #168]
    ldrd r2, r4, [sp, #40]              // [bw] reload
    ror r5, r7, #14
    str r5, [r3, #168 + 4]
    ror r1, r10, #12
    str r1, [r3, #176]
    ror r1, r6, #13
    str r1, [r3, #176 + 4]
    ror r1, r4, #30
    str r1, [r3, #184]
    ror r1, r2, #30
    str r1, [r3, #184 + 4]
    ror r1, r11, #31
    str r1, [r3, #192]
    ror r0, r0, #31
    str r0, [r3, #192 + 4]
    add sp, sp, #424
    pop    {r4-r11, pc}
    .size keccak_f1600, . - keccak_f1600

    .section .rodata.keccak_f1600, "a", %progbits
    .balign 4
keccak_f1600_constants:
    .word 1, 0, 0, 137, 0, 2147483787, 0, 2147516544
    .word 1, 139, 1, 32768, 1, 2147516552, 1, 2147483778
    .word 0, 11, 0, 10, 1, 32898, 0, 32771
    .word 1, 32907, 1, 2147483659, 1, 2147483786, 1, 2147483777
    .word 0, 2147483777, 0, 2147483656, 0, 131, 0, 2147516419
    .word 1, 2147516552, 0, 2147483784, 1, 32768, 0, 2147516546
