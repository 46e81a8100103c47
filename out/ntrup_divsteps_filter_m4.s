// Multiplies (v, r) by a row from ntrup_divsteps_m4, modulo its q. parts holds n + 32
// coefficients of each, from ntrup_divsteps_split_m4. y[i], for i < n, is coefficient
// 32 + i of the product with the first row, or 31 + i with the second.
// n is a positive multiple of 16. If v and r are within 0.7 q of 0, so is y.
//
// void ntrup_divsteps_filter_m4(int16_t *y, uint32_t parts[][9], const uint32_t row[74], uint32_t n);

    .syntax unified
    .thumb
    .section .text.ntrup_divsteps_filter_m4, "ax", %progbits

    // value -= q * round(value / q), give or take q/4. one is fraction(1).
.macro barrett_reduce value, one
    smmulr r<quotient>, \value, \one
    mls    \value, r<quotient>, r<q>, \value
.endm

// beatwise: alias=none returns=void spill=fp
    .global ntrup_divsteps_filter_m4
    .type ntrup_divsteps_filter_m4, %function
    .p2align 2
ntrup_divsteps_filter_m4:
    push   {r4-r11, lr}
    vmov s0, r0                         // [bw] spill
    mov r9, r1
    mov r0, r2
    vmov s1, r3                         // [bw] spill
blocks:
    // [bw] kernel: 617 modelled cycles a pass on cortex-m4, bound 566
    ldr r8, [r9, #32]
    ldr.w r2, [r0, #32]
    ldr r3, [r9, #68]
    ldr r4, [r9, #104]
    ldr r5, [r9, #140]
    ldr.w r6, [r0, #68]
    ldr r7, [r9, #176]
    ldr.w r1, [r0, #104]
    ldr r10, [r9, #212]
    ldr r11, [r0, #140]
    ldr r12, [r9, #248]
    smuad r8, r2, r8
    smuad lr, r2, r3
    smlad r8, r6, r3, r8
    smuad r3, r2, r4
    smuad r2, r2, r5
    smlad lr, r6, r4, lr
    smlad r3, r6, r5, r3
    smlad r2, r6, r7, r2
    smlad r8, r1, r4, r8
    smlad r4, r1, r5, lr
    smlad r3, r1, r7, r3
    smlad r2, r1, r10, r2
    smlad r1, r11, r5, r8
    smlad r4, r11, r7, r4
    smlad r3, r11, r10, r3
    smlad r2, r11, r12, r2
    ldr r5, [r0, #176]
    ldr r6, [r9, #284]
    ldr r8, [r0, #212]
    ldr r11, [r9, #320]
    ldr lr, [r0, #248]
    smlad r1, r5, r7, r1
    smlad r4, r5, r10, r4
    smlad r3, r5, r12, r3
    smlad r2, r5, r6, r2
    smlad r1, r8, r10, r1
    smlad r4, r8, r12, r4
    smlad r3, r8, r6, r3
    smlad r2, r8, r11, r2
    smlad r1, lr, r12, r1
    smlad r4, lr, r6, r4
    smlad r3, lr, r11, r3
    ldr r5, [r9, #356]
    ldr r7, [r0, #284]
    ldr r8, [r9, #392]
    smlad r2, lr, r5, r2
    smlad lr, r7, r6, r1
    smlad r4, r7, r11, r4
    smlad r3, r7, r5, r3
    smlad r11, r7, r8, r2
    ldr r5, [r9, #24]
    ldr.w r6, [r0, #24]
    ldr r7, [r9, #60]
    ldr r8, [r9, #96]
    ldr r10, [r9, #132]
    ldr.w r2, [r0, #60]
    ldr r12, [r9, #168]
    ldr.w r1, [r0, #96]
    vmov s2, r11                        // [bw] spill
    smlad r5, r6, r5, lr
    smlad r11, r6, r10, r11
    smlad r5, r2, r7, r5
    smlad r7, r6, r7, r4
    smlad r6, r6, r8, r3
    smlad r7, r2, r8, r7
    smlad r6, r2, r10, r6
    smlad r2, r2, r12, r11
    smlad r5, r1, r8, r5
    smlad r7, r1, r10, r7
    smlad r6, r1, r12, r6
    ldr r8, [r9, #204]
    ldr r11, [r0, #132]
    smlad r2, r1, r8, r2
    smlad r5, r11, r10, r5
    smlad r7, r11, r12, r7
    smlad r6, r11, r8, r6
    ldr r10, [r9, #240]
    ldr r1, [r0, #168]
    smlad r2, r11, r10, r2
    smlad r5, r1, r12, r5
    smlad r7, r1, r8, r7
    smlad r6, r1, r10, r6
    ldr r11, [r9, #276]
    ldr r12, [r0, #204]
    smlad r2, r1, r11, r2
    smlad r5, r12, r8, r5
    smlad r7, r12, r10, r7
    smlad r6, r12, r11, r6
    ldr r8, [r9, #312]
    ldr r1, [r0, #240]
    smlad r2, r12, r8, r2
    smlad r5, r1, r10, r5
    smlad r7, r1, r11, r7
    smlad r6, r1, r8, r6
    ldr r10, [r9, #348]
    ldr r12, [r0, #276]
    smlad r2, r1, r10, r2
    smlad r5, r12, r11, r5
    vmov s3, r5                         // [bw] spill
    smlad r7, r12, r8, r7
    vmov s4, r7                         // [bw] spill
    smlad r6, r12, r10, r6
    vmov s5, r6                         // [bw] spill
    ldr r6, [r9, #384]
    ldr r8, [r9, #28]
    ldr.w r1, [r0, #28]
    ldr r11, [r9, #64]
    ldr r10, [r9, #100]
    smlad r2, r12, r6, r2
    vmov s6, r2                         // [bw] spill
    smlad lr, r1, r8, lr
    smlad r12, r1, r11, r4
    smlad r3, r1, r10, r3
    vmov r4, s2                         // [bw] reload
    ldr r6, [r9, #136]
    ldr r8, [r0, #64]
    ldr.w r2, [r0, #100]
    smlad r4, r1, r6, r4
    smlad lr, r8, r11, lr
    smlad r12, r8, r10, r12
    smlad r3, r8, r6, r3
    smlad r1, r2, r10, lr
    smlad r12, r2, r6, r12
    ldr r10, [r9, #172]
    ldr r11, [r9, #208]
    ldr lr, [r0, #136]
    smlad r4, r8, r10, r4
    smlad r3, r2, r10, r3
    smlad r4, r2, r11, r4
    smlad r1, lr, r6, r1
    smlad r2, lr, r10, r12
    smlad r3, lr, r11, r3
    ldr r6, [r9, #244]
    ldr r8, [r0, #172]
    ldr r12, [r9, #280]
    smlad r4, lr, r6, r4
    smlad r1, r8, r10, r1
    smlad r2, r8, r11, r2
    smlad r3, r8, r6, r3
    smlad r4, r8, r12, r4
    ldr r8, [r0, #208]
    ldr r10, [r9, #316]
    ldr lr, [r0, #244]
    smlad r1, r8, r11, r1
    smlad r2, r8, r6, r2
    smlad r3, r8, r12, r3
    smlad r4, r8, r10, r4
    smlad r1, lr, r6, r1
    smlad r2, lr, r12, r2
    smlad r3, lr, r10, r3
    ldr r6, [r9, #352]
    ldr r8, [r0, #280]
    ldr r11, [r9, #388]
    smlad r4, lr, r6, r4
    smlad r1, r8, r12, r1
    vmov s2, r1                         // [bw] spill
    smlad r2, r8, r10, r2
    vmov s7, r2                         // [bw] spill
    smlad r2, r8, r6, r3
    vmov s8, r2                         // [bw] spill
    smlad r2, r8, r11, r4
    vmov s9, r2                         // [bw] spill
    ldr r2, [r9, #8]
    ldr.w r3, [r0, #8]
    ldr r4, [r9, #44]
    ldr r6, [r9, #80]
    ldr r8, [r9, #116]
    smuad r2, r3, r2
    smuad r10, r3, r4
    smuad r11, r3, r6
    smuad r3, r3, r8
    ldr r12, [r0, #44]
    ldr lr, [r9, #152]
    smlad r2, r12, r4, r2
    smlad r4, r12, r6, r10
    smlad r10, r12, r8, r11
    smlad r3, r12, lr, r3
    ldr r11, [r0, #80]
    ldr r12, [r9, #188]
    smlad r2, r11, r6, r2
    smlad r4, r11, r8, r4
    smlad r6, r11, lr, r10
    smlad r3, r11, r12, r3
    ldr r10, [r0, #116]
    ldr r11, [r9, #224]
    smlad r2, r10, r8, r2
    smlad r4, r10, lr, r4
    smlad r6, r10, r12, r6
    smlad r3, r10, r11, r3
    ldr r8, [r0, #152]
    ldr r10, [r9, #260]
    smlad r2, r8, lr, r2
    smlad r4, r8, r12, r4
    smlad r6, r8, r11, r6
    smlad r3, r8, r10, r3
    ldr r8, [r0, #188]
    ldr lr, [r9, #296]
    smlad r2, r8, r12, r2
    smlad r4, r8, r11, r4
    smlad r6, r8, r10, r6
    smlad r3, r8, lr, r3
    ldr r8, [r0, #224]
    ldr r12, [r9, #332]
    smlad r2, r8, r11, r2
    smlad r4, r8, r10, r4
    smlad r6, r8, lr, r6
    smlad r3, r8, r12, r3
    ldr r8, [r0, #260]
    ldr r11, [r9, #368]
    smlad r2, r8, r10, r2
    smlad r4, r8, lr, r4
    smlad r6, r8, r12, r6
    smlad r3, r8, r11, r3
    add.w r5, r2, r5
    add lr, r2, r1
    add r10, r4, r7
    vmov r7, s7                         // [bw] reload
    add r4, r4, r7
    vmov r7, s5                         // [bw] reload
    add r7, r6, r7
    vmov r8, s8                         // [bw] reload
    add r6, r6, r8
    vmov r8, s6                         // [bw] reload
    add r8, r3, r8
    vmov r2, s9                         // [bw] reload
    add r3, r3, r2
    vmov s10, r3                        // [bw] spill
    ldr r3, [r9, #0]
    ldr r2, [r0, #0]
    ldr r11, [r9, #36]
    ldr r12, [r9, #72]
    ldr r1, [r9, #108]
    smlad r3, r2, r3, r5
    smlad r10, r2, r11, r10
    smlad r5, r2, r12, r7
    smlad r7, r2, r1, r8
    ldr r8, [r0, #36]
    ldr.w r2, [r0, #72]
    smlad r3, r8, r11, r3
    smlad r10, r8, r12, r10
    smlad r5, r8, r1, r5
    smlad r3, r2, r12, r3
    smlad r10, r2, r1, r10
    ldr r11, [r9, #144]
    ldr r12, [r0, #108]
    smlad r7, r8, r11, r7
    smlad r5, r2, r11, r5
    smlad r3, r12, r1, r3
    smlad r10, r12, r11, r10
    ldr r8, [r9, #180]
    ldr r1, [r0, #144]
    smlad r7, r2, r8, r7
    smlad r5, r12, r8, r5
    smlad r3, r1, r11, r3
    smlad r2, r1, r8, r10
    ldr r10, [r9, #216]
    ldr r11, [r0, #180]
    smlad r7, r12, r10, r7
    smlad r5, r1, r10, r5
    smlad r3, r11, r8, r3
    smlad r2, r11, r10, r2
    ldr r8, [r9, #252]
    ldr r12, [r0, #216]
    smlad r7, r1, r8, r7
    smlad r5, r11, r8, r5
    smlad r3, r12, r10, r3
    smlad r2, r12, r8, r2
    ldr r10, [r9, #288]
    ldr r1, [r0, #252]
    smlad r7, r11, r10, r7
    smlad r5, r12, r10, r5
    smlad r3, r1, r8, r3
    smlad r2, r1, r10, r2
    ldr r8, [r9, #324]
    ldr r10, [r0, #292]
    ldr r11, [r0, #288]
    smlad r7, r12, r8, r7
    smlad r5, r1, r8, r5
    smmulr r8, r3, r10
    mls    r3, r8, r11, r3
    vmov   r8, s0                       // [bw] reload
    ldr r12, [r9, #360]
    strh r3, [r8, #0]
    smlad r3, r1, r12, r7
    smmulr r7, r2, r10
    ldr r12, [r9, #4]
    ldr.w r1, [r0, #4]
    mls    r2, r7, r11, r2
    smmulr r7, r5, r10
    mls    r5, r7, r11, r5
    smmulr r7, r3, r10
    mls    r3, r7, r11, r3
    smlad lr, r1, r12, lr
    ldr r7, [r9, #40]
    ldr r12, [r0, #40]
    strh r2, [r8, #8]
    smlad r2, r1, r7, r4
    smlad lr, r12, r7, lr
    ldr r4, [r9, #76]
    ldr.w r7, [r0, #76]
    strh r5, [r8, #16]
    smlad r5, r1, r4, r6
    smlad r2, r12, r4, r2
    smlad lr, r7, r4, lr
    ldr r4, [r9, #112]
    ldr r6, [r9, #148]
    strh r3, [r8, #24]
    smlad r3, r12, r4, r5
    smlad r2, r7, r4, r2
    vmov r5, s10                        // [bw] reload
    smlad r5, r1, r4, r5
    smlad r5, r12, r6, r5
    smlad r3, r7, r6, r3
    ldr r12, [r9, #184]
    ldr.w r1, [r0, #112]
    smlad r5, r7, r12, r5
    smlad lr, r1, r4, lr
    smlad r2, r1, r6, r2
    smlad r3, r1, r12, r3
    ldr r4, [r9, #220]
    ldr r7, [r0, #148]
    smlad r5, r1, r4, r5
    smlad r1, r7, r6, lr
    smlad r2, r7, r12, r2
    smlad r3, r7, r4, r3
    ldr r6, [r9, #256]
    ldr lr, [r0, #184]
    smlad r5, r7, r6, r5
    smlad r1, lr, r12, r1
    smlad r2, lr, r4, r2
    smlad r3, lr, r6, r3
    ldr r7, [r0, #220]
    ldr r12, [r0, #256]
    smlad r1, r7, r4, r1
    smlad r2, r7, r6, r2
    smlad r1, r12, r6, r1
    smmulr r4, r1, r10
    mls    r1, r4, r11, r1
    ldr r4, [r9, #292]
    ldr r6, [r9, #328]
    strh r1, [r8, #4]
    smlad r1, lr, r4, r5
    smlad r3, r7, r4, r3
    smlad r1, r7, r6, r1
    smlad r2, r12, r4, r2
    smlad r3, r12, r6, r3
    smmulr r4, r2, r10
    mls    r2, r4, r11, r2
    ldr r4, [r9, #364]
    strh r2, [r8, #12]
    smlad r1, r12, r4, r1
    smmulr r2, r3, r10
    mls    r2, r2, r11, r3
    smmulr r3, r1, r10
    mls    r11, r3, r11, r1
    ldr r3, [r9, #20]
    ldr.w r4, [r0, #20]
    strh r2, [r8, #20]
    smuad r2, r4, r3
    ldr r3, [r9, #56]
    ldr r5, [r9, #92]
    ldr r6, [r9, #128]
    ldr.w r7, [r0, #56]
    ldr r10, [r9, #164]
    ldr.w r1, [r0, #92]
    ldr r12, [r9, #200]
    ldr lr, [r0, #128]
    strh r11, [r8, #28]
    smuad r11, r4, r3
    smlad r2, r7, r3, r2
    smuad r3, r4, r5
    smuad r4, r4, r6
    smlad r11, r7, r5, r11
    smlad r3, r7, r6, r3
    smlad r4, r7, r10, r4
    smlad r2, r1, r5, r2
    smlad r11, r1, r6, r11
    smlad r3, r1, r10, r3
    smlad r4, r1, r12, r4
    smlad r2, lr, r6, r2
    smlad r1, lr, r10, r11
    smlad r3, lr, r12, r3
    ldr r5, [r9, #236]
    ldr r6, [r0, #164]
    ldr r7, [r9, #272]
    ldr r11, [r0, #200]
    smlad r4, lr, r5, r4
    smlad r2, r6, r10, r2
    smlad r1, r6, r12, r1
    smlad r3, r6, r5, r3
    smlad r4, r6, r7, r4
    smlad r2, r11, r12, r2
    smlad r1, r11, r5, r1
    smlad r3, r11, r7, r3
    ldr r6, [r9, #308]
    ldr r10, [r0, #236]
    ldr r12, [r9, #344]
    ldr lr, [r0, #272]
    smlad r4, r11, r6, r4
    smlad r2, r10, r5, r2
    smlad r1, r10, r7, r1
    smlad r3, r10, r6, r3
    smlad r4, r10, r12, r4
    smlad r2, lr, r7, r2
    smlad r1, lr, r6, r1
    smlad r3, lr, r12, r3
    vmov r5, s3                         // [bw] reload
    add.w r5, r2, r5
    vmov r6, s4                         // [bw] reload
    add r6, r1, r6
    vmov r7, s5                         // [bw] reload
    add r7, r3, r7
    vmov r10, s2                        // [bw] reload
    add r2, r2, r10
    vmov r10, s7                        // [bw] reload
    add r12, r1, r10
    vmov r10, s8                        // [bw] reload
    add r3, r3, r10
    vmov s8, r3                         // [bw] spill
    vmov r3, s6                         // [bw] reload
    ldr r10, [r9, #380]
    ldr r11, [r9, #12]
    ldr r1, [r0, #12]
    smlad r4, lr, r10, r4
    add r3, r4, r3
    smlad r5, r1, r11, r5
    vmov r10, s9                        // [bw] reload
    add.w r4, r4, r10
    vmov s9, r4                         // [bw] spill
    ldr r4, [r9, #48]
    ldr r10, [r9, #84]
    ldr r11, [r9, #120]
    ldr lr, [r0, #48]
    smlad r6, r1, r4, r6
    smlad r7, r1, r10, r7
    smlad r3, r1, r11, r3
    smlad r4, lr, r4, r5
    smlad r5, lr, r10, r6
    smlad r6, lr, r11, r7
    ldr r7, [r9, #156]
    ldr.w r1, [r0, #84]
    smlad r3, lr, r7, r3
    smlad r4, r1, r10, r4
    smlad r5, r1, r11, r5
    smlad r6, r1, r7, r6
    ldr r10, [r9, #192]
    ldr lr, [r0, #120]
    smlad r3, r1, r10, r3
    smlad r4, lr, r11, r4
    smlad r5, lr, r7, r5
    smlad r6, lr, r10, r6
    ldr r11, [r9, #228]
    ldr r1, [r0, #156]
    smlad r3, lr, r11, r3
    smlad r4, r1, r7, r4
    smlad r5, r1, r10, r5
    smlad r6, r1, r11, r6
    ldr r7, [r9, #264]
    ldr lr, [r0, #192]
    smlad r3, r1, r7, r3
    smlad r4, lr, r10, r4
    smlad r5, lr, r11, r5
    smlad r6, lr, r7, r6
    ldr r10, [r9, #300]
    ldr r1, [r0, #228]
    smlad r3, lr, r10, r3
    smlad r4, r1, r11, r4
    smlad r5, r1, r7, r5
    smlad r6, r1, r10, r6
    ldr r11, [r9, #336]
    ldr lr, [r0, #264]
    smlad r3, r1, r11, r3
    smlad r4, lr, r7, r4
    smlad r5, lr, r10, r5
    smlad r6, lr, r11, r6
    ldr r7, [r9, #372]
    ldr r10, [r0, #292]
    ldr r11, [r0, #288]
    smlad r3, lr, r7, r3
    smmulr r7, r4, r10
    mls    r4, r7, r11, r4
    ldr r7, [r9, #16]
    strh r4, [r8, #2]
    smmulr r4, r5, r10
    mls    r4, r4, r11, r5
    strh r4, [r8, #10]
    smmulr r4, r6, r10
    mls    r4, r4, r11, r6
    smmulr r5, r3, r10
    mls    r3, r5, r11, r3
    ldr.w r5, [r0, #16]
    ldr r6, [r9, #52]
    ldr lr, [r9, #88]
    ldr.w r1, [r0, #52]
    strh r4, [r8, #18]
    smlad r2, r5, r7, r2
    smlad r12, r5, r6, r12
    smlad r2, r1, r6, r2
    ldr r4, [r9, #124]
    ldr r6, [r9, #160]
    ldr.w r7, [r0, #88]
    strh r3, [r8, #26]
    vmov r3, s8                         // [bw] reload
    smlad r3, r5, lr, r3
    smlad r12, r1, lr, r12
    smlad r2, r7, lr, r2
    vmov lr, s9                         // [bw] reload
    smlad r5, r5, r4, lr
    smlad r3, r1, r4, r3
    smlad r5, r1, r6, r5
    smlad lr, r7, r4, r12
    smlad r3, r7, r6, r3
    ldr r12, [r9, #196]
    ldr.w r1, [r0, #124]
    smlad r5, r7, r12, r5
    smlad r2, r1, r4, r2
    smlad lr, r1, r6, lr
    smlad r3, r1, r12, r3
    ldr r4, [r9, #232]
    ldr r7, [r0, #160]
    smlad r5, r1, r4, r5
    smlad r2, r7, r6, r2
    smlad r1, r7, r12, lr
    smlad r3, r7, r4, r3
    ldr r6, [r0, #196]
    ldr lr, [r0, #232]
    smlad r2, r6, r12, r2
    smlad r1, r6, r4, r1
    smlad r2, lr, r4, r2
    ldr r4, [r9, #268]
    ldr r12, [r0, #268]
    smlad r5, r7, r4, r5
    smlad r3, r6, r4, r3
    smlad r1, lr, r4, r1
    smlad r2, r12, r4, r2
    smmulr r4, r2, r10
    mls    r2, r4, r11, r2
    ldr r4, [r9, #304]
    ldr r7, [r9, #340]
    strh r2, [r8, #6]
    smlad r2, r6, r4, r5
    smlad r3, lr, r4, r3
    smlad r2, lr, r7, r2
    smlad r1, r12, r4, r1
    smlad r3, r12, r7, r3
    smmulr r4, r1, r10
    mls    r1, r4, r11, r1
    ldr r4, [r9, #376]
    strh r1, [r8, #14]
    smlad r1, r12, r4, r2
    smmulr r2, r3, r10
    mls    r2, r2, r11, r3
    smmulr r3, r1, r10
    mls    r1, r3, r11, r1
    strh r2, [r8, #22]
    strh r1, [r8, #30]
    add r8, r8, #32
    vmov s0, r8                         // [bw] spill
    add r9, r9, #144
    vmov r1, s1                         // [bw] reload
    subs r1, r1, #16
    vmov s1, r1                         // [bw] spill
    bne blocks
    pop    {r4-r11, pc}
    .size ntrup_divsteps_filter_m4, . - ntrup_divsteps_filter_m4
