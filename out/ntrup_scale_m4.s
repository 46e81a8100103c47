// x = (factor * x + offset) / 2^13, rounded down, for so many blocks of 16 numbers, at
// least one. That shifts, triples, or divides by 3. `x` starts on a word.
//
// void ntrup_scale_m4(int16_t *x, uint32_t blocks, int16_t factor, int32_t offset);

    .syntax unified
    .thumb
    .section .text.ntrup_scale_m4, "ax", %progbits

// beatwise: alias=none returns=void
    .global ntrup_scale_m4
    .type ntrup_scale_m4, %function
    .p2align 2
ntrup_scale_m4:
1:
    push {r4}
.Lbw_ntrup_scale_m4_entry:
    // [bw] prologue
    ldr    r4, [r0, #0]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsls   r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #4]
    str    r12, [r0], #32
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-24]
    str    r12, [r0, #-28]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-20]
    str    r12, [r0, #-24]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-16]
    str    r12, [r0, #-20]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-12]
    str    r12, [r0, #-16]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-8]
    str    r12, [r0, #-12]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-4]
    str    r12, [r0, #-8]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    subs   r1, #1
    beq    .Lbw_ntrup_scale_m4_ntrup_scale_m4_epilogue
    .p2align 2
.Lbw_ntrup_scale_m4_ntrup_scale_m4_kernel:
    // [bw] kernel: 52 modelled cycles a pass on cortex-m4, bound 52
    ldr.w  r4, [r0, #0]
    str    r12, [r0, #-4]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsls   r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #4]
    str    r12, [r0], #32
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-24]
    str    r12, [r0, #-28]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-20]
    str    r12, [r0, #-24]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-16]
    str    r12, [r0, #-20]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-12]
    str    r12, [r0, #-16]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-8]
    str    r12, [r0, #-12]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    ldr    r4, [r0, #-4]
    str    r12, [r0, #-8]
    smlabb r12, r4, r2, r3
    smlatb r4, r4, r2, r3
    lsl    r4, r4, #3
    pkhtb  r12, r4, r12, asr #13
    subs   r1, #1
    bne    .Lbw_ntrup_scale_m4_ntrup_scale_m4_kernel
.Lbw_ntrup_scale_m4_ntrup_scale_m4_epilogue:
    // [bw] epilogue
    str    r12, [r0, #-4]
    // [bw] end of the loop
    pop    {r4}
    bx     lr
    .size ntrup_scale_m4, . - ntrup_scale_m4
