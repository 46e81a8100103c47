// The key stream of AES-256 in counter mode, from a big-endian counter that starts at 0.
// There are 1 to 65536 blocks of 16 bytes. The key may have any alignment.
// ONLY FOR A PUBLIC KEY: the addresses that it reads give the key and the stream away.
//
// void aes256_ctr_public_m4(uint32_t *stream, const uint8_t key[32], uint32_t blocks);

    .syntax unified
    .thumb
    .section .text.aes256_ctr_public_m4, "ax", %progbits

// beatwise: alias=none returns=void align(r0)=4 public(r1) public=r2
    .global aes256_ctr_public_m4
    .type aes256_ctr_public_m4, %function
    .p2align 2
aes256_ctr_public_m4:
    push   {r4-r11, lr}
    sub sp, sp, #264
    vpush {d8-d13}
    vmov s0, s1, r0, r2
    movw r0, #:lower16:aes256_ctr_public_m4_table
    movt r0, #:upper16:aes256_ctr_public_m4_table
    ldr r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr r8, [r1, #8]
    ldr r9, [r1, #12]
    ldr.w r2, [r1, #16]
    ldr r3, [r1, #20]
    ldr r4, [r1, #24]
    ldr r5, [r1, #28]
    str r6, [sp, #48]
    str r7, [sp, #52]
    str r8, [sp, #56]
    str r9, [sp, #60]
    str r2, [sp, #64]
    str r3, [sp, #68]
    str r4, [sp, #72]
    ubfx lr, r5, #8, #8
    ubfx r10, r5, #16, #8
    ubfx r11, r5, #24, #8
    ubfx r12, r5, #0, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r5, [sp, #76]
    eor r6, r6, r1
    eor lr, r6, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor lr, lr, r12, lsl #24
    eor r6, lr, #1
    str r6, [sp, #80]
    eors r7, r7, r6
    str r7, [sp, #84]
    eor lr, r8, r7
    str lr, [sp, #88]
    eor r9, r9, lr
    ubfx r1, r9, #0, #8
    ubfx r10, r9, #8, #8
    ubfx r11, r9, #16, #8
    ubfx r12, r9, #24, #8
    ldrb r1, [r0, r1, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r9, [sp, #92]
    eors r2, r2, r1
    eor r1, r2, r10, lsl #8
    eor r1, r1, r11, lsl #16
    eor r2, r1, r12, lsl #24
    str r2, [sp, #96]
    eors r3, r3, r2
    eors r4, r4, r3
    vmov s2, r4
    eor r5, r5, r4
    ubfx r1, r5, #8, #8
    ubfx r10, r5, #16, #8
    ubfx r11, r5, #24, #8
    ubfx r12, r5, #0, #8
    ldrb r1, [r0, r1, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r3, [sp, #100]
    vmov s3, r5
    eors r1, r6, r1
    eor r1, r1, r10, lsl #8
    eor r1, r1, r11, lsl #16
    eor r1, r1, r12, lsl #24
    eor r6, r1, #2
    str r6, [sp, #112]
    eors r7, r7, r6
    eor r8, lr, r7
    vmov s4, r8
    eor r9, r9, r8
    ubfx lr, r9, #0, #8
    ubfx r10, r9, #8, #8
    ubfx r11, r9, #16, #8
    ubfx r12, r9, #24, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r7, [sp, #116]
    vmov s5, r9
    eors r2, r2, r1
    eor lr, r2, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor r2, lr, r12, lsl #24
    str r2, [sp, #128]
    eors r3, r3, r2
    eors r4, r4, r3
    vmov s6, r4
    eors r5, r5, r4
    ubfx lr, r5, #8, #8
    ubfx r10, r5, #16, #8
    ubfx r11, r5, #24, #8
    ubfx r12, r5, #0, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r3, [sp, #132]
    vmov s7, r5
    eors r6, r6, r1
    eor lr, r6, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor lr, lr, r12, lsl #24
    eor r6, lr, #4
    str r6, [sp, #144]
    eors r7, r7, r6
    eor r8, r8, r7
    vmov s8, r8
    eor r9, r9, r8
    ubfx lr, r9, #0, #8
    ubfx r10, r9, #8, #8
    ubfx r11, r9, #16, #8
    ubfx r12, r9, #24, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r7, [sp, #148]
    vmov s9, r9
    eors r2, r2, r1
    eor lr, r2, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor r2, lr, r12, lsl #24
    str r2, [sp, #160]
    eors r3, r3, r2
    eors r4, r4, r3
    vmov s10, r4
    eors r5, r5, r4
    ubfx lr, r5, #8, #8
    ubfx r10, r5, #16, #8
    ubfx r11, r5, #24, #8
    ubfx r12, r5, #0, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r3, [sp, #164]
    vmov s11, r5
    eors r6, r6, r1
    eor lr, r6, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor lr, lr, r12, lsl #24
    eor r6, lr, #8
    str r6, [sp, #176]
    eors r7, r7, r6
    eor r8, r8, r7
    vmov s12, r8
    eor r9, r9, r8
    ubfx lr, r9, #0, #8
    ubfx r10, r9, #8, #8
    ubfx r11, r9, #16, #8
    ubfx r12, r9, #24, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r7, [sp, #180]
    vmov s13, r9
    eors r2, r2, r1
    eor lr, r2, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor r2, lr, r12, lsl #24
    str r2, [sp, #192]
    eors r3, r3, r2
    eors r4, r4, r3
    vmov s14, r4
    eors r5, r5, r4
    vmov s15, r5
    ubfx lr, r5, #8, #8
    ubfx r10, r5, #16, #8
    ubfx r11, r5, #24, #8
    ubfx r12, r5, #0, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r3, [sp, #196]
    eors r6, r6, r1
    eor lr, r6, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor lr, lr, r12, lsl #24
    eor r6, lr, #16
    str r6, [sp, #208]
    eors r7, r7, r6
    eor r8, r8, r7
    vmov s16, r8
    eor r9, r9, r8
    ubfx lr, r9, #0, #8
    ubfx r10, r9, #8, #8
    ubfx r11, r9, #16, #8
    ubfx r12, r9, #24, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r7, [sp, #212]
    vmov s17, r9
    eors r2, r2, r1
    eor lr, r2, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor r2, lr, r12, lsl #24
    str r2, [sp, #224]
    eors r3, r3, r2
    eors r4, r4, r3
    vmov s18, r4
    eors r5, r5, r4
    ubfx lr, r5, #8, #8
    ubfx r10, r5, #16, #8
    ubfx r11, r5, #24, #8
    ubfx r12, r5, #0, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r3, [sp, #228]
    vmov s19, r5
    eors r6, r6, r1
    eor lr, r6, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor lr, lr, r12, lsl #24
    eor r6, lr, #32
    str r6, [sp, #240]
    eors r7, r7, r6
    eor r8, r8, r7
    vmov s20, r8
    eor r9, r9, r8
    ubfx lr, r9, #0, #8
    ubfx r10, r9, #8, #8
    ubfx r11, r9, #16, #8
    ubfx r12, r9, #24, #8
    ldrb r1, [r0, lr, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    str r7, [sp, #244]
    vmov s21, r9
    eors r2, r2, r1
    eor lr, r2, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor r1, lr, r12, lsl #24
    str r1, [sp, #256]
    eors r3, r3, r1
    eors r4, r4, r3
    vmov s22, r4
    eors r5, r5, r4
    ubfx r1, r5, #8, #8
    ubfx r10, r5, #16, #8
    ubfx r11, r5, #24, #8
    ubfx r2, r5, #0, #8
    ldrb r1, [r0, r1, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r2, [r0, r2, lsl #2]
    str r3, [sp, #260]
    vmov s23, r5
    eors r6, r6, r1
    eor lr, r6, r10, lsl #8
    eor lr, lr, r11, lsl #16
    eor lr, lr, r2, lsl #24
    eor r1, lr, #64
    str r1, [sp, #272]
    eors r7, r7, r1
    str r7, [sp, #276]
    eor lr, r8, r7
    vmov s24, lr
    eor lr, r9, lr
    vmov s25, lr
    movs r7, #0

next_256:
    add r12, r7, #256
    vmov lr, s1
    cmp r12, lr
    it hi
    movhi.w r12, lr
    vmov s26, s27, r12, r7
    ldr r1, [sp, #48]
    ldr r6, [sp, #52]
    ldr lr, [sp, #60]
    eor r11, lr, r7, lsl #8
    ubfx lr, r1, #0, #8
    ubfx r12, r1, #8, #8
    ubfx r7, r1, #16, #8
    ubfx r1, r1, #24, #8
    ubfx r9, r6, #0, #8
    ubfx r10, r6, #8, #8
    ubfx r8, r6, #16, #8
    ubfx r6, r6, #24, #8
    ldr r2, [sp, #64]
    ldr r3, [sp, #68]
    ldr r4, [sp, #72]
    ldr r5, [sp, #76]
    ldr lr, [r0, lr, lsl #2]
    eor lr, r2, lr, ror #24
    ldr r12, [r0, r12, lsl #2]
    ldr r7, [r0, r7, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r2, [sp, #56]                   // [bw] reload
    eor r10, lr, r10, ror #16
    eor r3, r3, r1
    eor r3, r3, r9, ror #24
    eor r1, r4, r7, ror #8
    eors r6, r1, r6
    eor lr, r5, r12, ror #16
    eor r5, lr, r8, ror #8
    ubfx r7, r2, #0, #8
    ubfx r1, r2, #8, #8
    ubfx lr, r2, #16, #8
    ubfx r8, r2, #24, #8
    ubfx r9, r11, #0, #8
    ubfx r2, r11, #8, #8
    ubfx r4, r11, #16, #8
    ldr r12, [r0, r7, lsl #2]
    ldr r11, [r0, r1, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r7, [r0, r8, lsl #2]
    ldr r8, [r0, r9, lsl #2]
    ldr r9, [r0, r2, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    eor r10, r10, lr, ror #8
    eor lr, r3, r11, ror #16
    eor r11, lr, r4, ror #8
    eor lr, r6, r12, ror #24
    eor r12, lr, r9, ror #16
    eors r5, r5, r7
    eor r8, r5, r8, ror #24
    ubfx r6, r11, #0, #8
    ubfx lr, r11, #8, #8
    ubfx r7, r11, #16, #8
    ubfx r1, r11, #24, #8
    ldr r4, [sp, #80]
    ldr r5, [sp, #84]
    ldr r2, [sp, #88]
    ldr lr, [r0, lr, lsl #2]
    str r10, [sp, #288]
    ubfx r9, r12, #0, #8
    ubfx r10, r12, #8, #8
    ubfx r11, r12, #16, #8
    ubfx r3, r12, #24, #8
    eor lr, r4, lr, ror #16
    ubfx r12, r8, #16, #8
    ldr.w r4, [sp, #92]
    ldr r6, [r0, r6, lsl #2]
    ldr r7, [r0, r7, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    eor r11, lr, r11, ror #8
    eor lr, r5, r6, ror #24
    eor r5, lr, r10, ror #16
    eors r2, r2, r1
    eor r6, r2, r9, ror #24
    eor r1, r4, r7, ror #8
    eors r3, r1, r3
    ubfx r10, r8, #0, #8
    ubfx r2, r8, #8, #8
    ubfx lr, r8, #24, #8
    eor r1, r5, r12, ror #8
    ldr r8, [r0, r10, lsl #2]
    ldr r9, [r0, r2, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    str.w r1, [sp, #296]
    eor r1, r11, lr
    eor r7, r6, r9, ror #16
    eor lr, r3, r8, ror #24
    str r1, [sp, #292]
    str r7, [sp, #300]
    str lr, [sp, #304]
    vmov r7, s27

    .p2align 2
next_block:
    // [bw] kernel: 685 modelled cycles a pass on cortex-m4, bound 658
    ldr r1, [sp, #60]
    eor r1, r1, r7, lsl #24
    ubfx r1, r1, #24, #8
    ldr r2, [sp, #288]
    ldr r1, [r0, r1, lsl #2]
    eor r1, r2, r1

    ubfx r2, r1, #0, #8
    ubfx r3, r1, #8, #8
    ubfx r4, r1, #16, #8
    ubfx r1, r1, #24, #8
    ldr r5, [sp, #292]
    ldr r6, [sp, #296]
    ldr r8, [sp, #300]
    ldr r9, [sp, #304]
    ldr r2, [r0, r2, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    eor r2, r5, r2, ror #24
    eors r1, r6, r1
    eor r4, r8, r4, ror #8
    eor r3, r9, r3, ror #16

    // Round 3
    ubfx r5, r2, #0, #8
    ubfx r6, r2, #8, #8
    ubfx r8, r2, #16, #8
    ubfx r2, r2, #24, #8
    ubfx r9, r1, #0, #8
    ubfx r10, r1, #8, #8
    ubfx r11, r1, #16, #8
    ubfx r12, r1, #24, #8
    ldr lr, [sp, #96]
    ldr r1, [sp, #100]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    eor r5, lr, r5, ror #24
    eor r5, r5, r10, ror #16
    eor r2, r1, r2
    eor r2, r2, r9, ror #24
    vmov r9, s2
    eor r8, r9, r8, ror #8
    eor r1, r8, r12
    vmov r8, s3
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r4, #0, #8
    ubfx r9, r4, #8, #8
    ubfx r10, r4, #16, #8
    ubfx r4, r4, #24, #8
    ubfx r11, r3, #0, #8
    ubfx r12, r3, #8, #8
    ubfx lr, r3, #16, #8
    ubfx r3, r3, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    eor r5, r5, r10, ror #8
    eors r3, r5, r3
    eor r2, r2, r9, ror #16
    eor r2, r2, lr, ror #8
    eor r1, r1, r8, ror #24
    eor r12, r1, r12, ror #16
    eor r4, r6, r4
    eor r4, r4, r11, ror #24

    // Round 4
    ubfx r5, r3, #0, #8
    ubfx r6, r3, #8, #8
    ubfx r8, r3, #16, #8
    ubfx r3, r3, #24, #8
    ubfx r9, r2, #0, #8
    ubfx r10, r2, #8, #8
    ubfx r11, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr lr, [sp, #112]
    ldr r1, [sp, #116]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor r5, lr, r5, ror #24
    eor r5, r5, r10, ror #16
    eors r3, r1, r3
    eor r3, r3, r9, ror #24
    vmov r9, s4
    eor r1, r9, r8, ror #8
    eors r2, r1, r2
    vmov r8, s5
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r12, #0, #8
    ubfx r9, r12, #8, #8
    ubfx r10, r12, #16, #8
    ubfx r1, r12, #24, #8
    ubfx r11, r4, #0, #8
    ubfx r12, r4, #8, #8
    ubfx lr, r4, #16, #8
    ubfx r4, r4, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    eor r5, r5, r10, ror #8
    eor r4, r5, r4
    eor r3, r3, r9, ror #16
    eor r3, r3, lr, ror #8
    eor r2, r2, r8, ror #24
    eor lr, r2, r12, ror #16
    eors r1, r6, r1
    eor r2, r1, r11, ror #24

    // Round 5
    ubfx r5, r4, #0, #8
    ubfx r6, r4, #8, #8
    ubfx r8, r4, #16, #8
    ubfx r4, r4, #24, #8
    ubfx r9, r3, #0, #8
    ubfx r10, r3, #8, #8
    ubfx r11, r3, #16, #8
    ubfx r3, r3, #24, #8
    ldr r12, [sp, #128]
    ldr r1, [sp, #132]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    eor r5, r12, r5, ror #24
    eor r5, r5, r10, ror #16
    eors r4, r1, r4
    eor r4, r4, r9, ror #24
    vmov r9, s6
    eor r1, r9, r8, ror #8
    eors r1, r1, r3
    vmov r3, s7
    eor r6, r3, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r3, lr, #0, #8
    ubfx r9, lr, #8, #8
    ubfx r10, lr, #16, #8
    ubfx lr, lr, #24, #8
    ubfx r11, r2, #0, #8
    ubfx r12, r2, #8, #8
    ubfx r8, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr r3, [r0, r3, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor r5, r5, r10, ror #8
    eors r5, r5, r2
    eor r4, r4, r9, ror #16
    eor r4, r4, r8, ror #8
    eor r3, r1, r3, ror #24
    eor r3, r3, r12, ror #16
    eor r2, r6, lr
    eor r2, r2, r11, ror #24

    // Round 6
    ubfx lr, r5, #0, #8
    ubfx r6, r5, #8, #8
    ubfx r8, r5, #16, #8
    ubfx r1, r5, #24, #8
    ubfx r9, r4, #0, #8
    ubfx r10, r4, #8, #8
    ubfx r11, r4, #16, #8
    ubfx r4, r4, #24, #8
    ldr r12, [sp, #144]
    ldr r5, [sp, #148]
    ldr lr, [r0, lr, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    eor lr, r12, lr, ror #24
    eor lr, lr, r10, ror #16
    eor r1, r5, r1
    eor r1, r1, r9, ror #24
    vmov r9, s8
    eor r8, r9, r8, ror #8
    eor r4, r8, r4
    vmov r8, s9
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r3, #0, #8
    ubfx r9, r3, #8, #8
    ubfx r10, r3, #16, #8
    ubfx r3, r3, #24, #8
    ubfx r11, r2, #0, #8
    ubfx r12, r2, #8, #8
    ubfx r5, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr r5, [r0, r5, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor lr, lr, r10, ror #8
    eor r2, lr, r2
    eor r1, r1, r9, ror #16
    eor r1, r1, r5, ror #8
    eor r4, r4, r8, ror #24
    eor r4, r4, r12, ror #16
    eors r3, r6, r3
    eor r3, r3, r11, ror #24

    // Round 7
    ubfx r5, r2, #0, #8
    ubfx r6, r2, #8, #8
    ubfx r8, r2, #16, #8
    ubfx r2, r2, #24, #8
    ubfx r9, r1, #0, #8
    ubfx r10, r1, #8, #8
    ubfx r11, r1, #16, #8
    ubfx r12, r1, #24, #8
    ldr lr, [sp, #160]
    ldr r1, [sp, #164]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    eor r5, lr, r5, ror #24
    eor r5, r5, r10, ror #16
    eor r2, r1, r2
    eor r2, r2, r9, ror #24
    vmov r9, s10
    eor r8, r9, r8, ror #8
    eor r1, r8, r12
    vmov r8, s11
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r4, #0, #8
    ubfx r9, r4, #8, #8
    ubfx r10, r4, #16, #8
    ubfx r4, r4, #24, #8
    ubfx r11, r3, #0, #8
    ubfx r12, r3, #8, #8
    ubfx lr, r3, #16, #8
    ubfx r3, r3, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    eor r5, r5, r10, ror #8
    eors r3, r5, r3
    eor r2, r2, r9, ror #16
    eor r2, r2, lr, ror #8
    eor r1, r1, r8, ror #24
    eor r12, r1, r12, ror #16
    eor r4, r6, r4
    eor r4, r4, r11, ror #24

    // Round 8
    ubfx r5, r3, #0, #8
    ubfx r6, r3, #8, #8
    ubfx r8, r3, #16, #8
    ubfx r3, r3, #24, #8
    ubfx r9, r2, #0, #8
    ubfx r10, r2, #8, #8
    ubfx r11, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr lr, [sp, #176]
    ldr r1, [sp, #180]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor r5, lr, r5, ror #24
    eor r5, r5, r10, ror #16
    eors r3, r1, r3
    eor r3, r3, r9, ror #24
    vmov r9, s12
    eor r1, r9, r8, ror #8
    eors r2, r1, r2
    vmov r8, s13
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r12, #0, #8
    ubfx r9, r12, #8, #8
    ubfx r10, r12, #16, #8
    ubfx r1, r12, #24, #8
    ubfx r11, r4, #0, #8
    ubfx r12, r4, #8, #8
    ubfx lr, r4, #16, #8
    ubfx r4, r4, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    eor r5, r5, r10, ror #8
    eor r4, r5, r4
    eor r3, r3, r9, ror #16
    eor r3, r3, lr, ror #8
    eor r2, r2, r8, ror #24
    eor lr, r2, r12, ror #16
    eors r1, r6, r1
    eor r2, r1, r11, ror #24

    // Round 9
    ubfx r5, r4, #0, #8
    ubfx r6, r4, #8, #8
    ubfx r8, r4, #16, #8
    ubfx r4, r4, #24, #8
    ubfx r9, r3, #0, #8
    ubfx r10, r3, #8, #8
    ubfx r11, r3, #16, #8
    ubfx r3, r3, #24, #8
    ldr r12, [sp, #192]
    ldr r1, [sp, #196]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    eor r5, r12, r5, ror #24
    eor r5, r5, r10, ror #16
    eors r4, r1, r4
    eor r4, r4, r9, ror #24
    vmov r9, s14
    eor r1, r9, r8, ror #8
    eors r1, r1, r3
    vmov r3, s15
    eor r6, r3, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r3, lr, #0, #8
    ubfx r9, lr, #8, #8
    ubfx r10, lr, #16, #8
    ubfx lr, lr, #24, #8
    ubfx r11, r2, #0, #8
    ubfx r12, r2, #8, #8
    ubfx r8, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr r3, [r0, r3, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor r5, r5, r10, ror #8
    eors r5, r5, r2
    eor r4, r4, r9, ror #16
    eor r4, r4, r8, ror #8
    eor r3, r1, r3, ror #24
    eor r3, r3, r12, ror #16
    eor r2, r6, lr
    eor r2, r2, r11, ror #24

    // Round 10
    ubfx lr, r5, #0, #8
    ubfx r6, r5, #8, #8
    ubfx r8, r5, #16, #8
    ubfx r1, r5, #24, #8
    ubfx r9, r4, #0, #8
    ubfx r10, r4, #8, #8
    ubfx r11, r4, #16, #8
    ubfx r4, r4, #24, #8
    ldr r12, [sp, #208]
    ldr r5, [sp, #212]
    ldr lr, [r0, lr, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    eor lr, r12, lr, ror #24
    eor lr, lr, r10, ror #16
    eor r1, r5, r1
    eor r1, r1, r9, ror #24
    vmov r9, s16
    eor r8, r9, r8, ror #8
    eor r4, r8, r4
    vmov r8, s17
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r3, #0, #8
    ubfx r9, r3, #8, #8
    ubfx r10, r3, #16, #8
    ubfx r3, r3, #24, #8
    ubfx r11, r2, #0, #8
    ubfx r12, r2, #8, #8
    ubfx r5, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr r5, [r0, r5, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor lr, lr, r10, ror #8
    eor r2, lr, r2
    eor r1, r1, r9, ror #16
    eor r1, r1, r5, ror #8
    eor r4, r4, r8, ror #24
    eor r4, r4, r12, ror #16
    eors r3, r6, r3
    eor r3, r3, r11, ror #24

    // Round 11
    ubfx r5, r2, #0, #8
    ubfx r6, r2, #8, #8
    ubfx r8, r2, #16, #8
    ubfx r2, r2, #24, #8
    ubfx r9, r1, #0, #8
    ubfx r10, r1, #8, #8
    ubfx r11, r1, #16, #8
    ubfx r12, r1, #24, #8
    ldr lr, [sp, #224]
    ldr r1, [sp, #228]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    eor r5, lr, r5, ror #24
    eor r5, r5, r10, ror #16
    eor r2, r1, r2
    eor r2, r2, r9, ror #24
    vmov r9, s18
    eor r8, r9, r8, ror #8
    eor r1, r8, r12
    vmov r8, s19
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r4, #0, #8
    ubfx r9, r4, #8, #8
    ubfx r10, r4, #16, #8
    ubfx r4, r4, #24, #8
    ubfx r11, r3, #0, #8
    ubfx r12, r3, #8, #8
    ubfx lr, r3, #16, #8
    ubfx r3, r3, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    eor r5, r5, r10, ror #8
    eors r3, r5, r3
    eor r2, r2, r9, ror #16
    eor r2, r2, lr, ror #8
    eor r1, r1, r8, ror #24
    eor r12, r1, r12, ror #16
    eor r4, r6, r4
    eor r4, r4, r11, ror #24

    // Round 12
    ubfx r5, r3, #0, #8
    ubfx r6, r3, #8, #8
    ubfx r8, r3, #16, #8
    ubfx r3, r3, #24, #8
    ubfx r9, r2, #0, #8
    ubfx r10, r2, #8, #8
    ubfx r11, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr lr, [sp, #240]
    ldr r1, [sp, #244]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor r5, lr, r5, ror #24
    eor r5, r5, r10, ror #16
    eors r3, r1, r3
    eor r3, r3, r9, ror #24
    vmov r9, s20
    eor r1, r9, r8, ror #8
    eors r2, r1, r2
    vmov r8, s21
    eor r6, r8, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r8, r12, #0, #8
    ubfx r9, r12, #8, #8
    ubfx r10, r12, #16, #8
    ubfx r1, r12, #24, #8
    ubfx r11, r4, #0, #8
    ubfx r12, r4, #8, #8
    ubfx lr, r4, #16, #8
    ubfx r4, r4, #24, #8
    ldr r8, [r0, r8, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r1, [r0, r1, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    eor r5, r5, r10, ror #8
    eor r4, r5, r4
    eor r3, r3, r9, ror #16
    eor r3, r3, lr, ror #8
    eor r2, r2, r8, ror #24
    eor lr, r2, r12, ror #16
    eors r1, r6, r1
    eor r2, r1, r11, ror #24

    // Round 13
    ubfx r5, r4, #0, #8
    ubfx r6, r4, #8, #8
    ubfx r8, r4, #16, #8
    ubfx r4, r4, #24, #8
    ubfx r9, r3, #0, #8
    ubfx r10, r3, #8, #8
    ubfx r11, r3, #16, #8
    ubfx r3, r3, #24, #8
    ldr r12, [sp, #256]
    ldr r1, [sp, #260]
    ldr r5, [r0, r5, lsl #2]
    ldr r6, [r0, r6, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r4, [r0, r4, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r3, [r0, r3, lsl #2]
    eor r5, r12, r5, ror #24
    eor r5, r5, r10, ror #16
    eors r4, r1, r4
    eor r4, r4, r9, ror #24
    vmov r9, s22
    eor r1, r9, r8, ror #8
    eors r1, r1, r3
    vmov r3, s23
    eor r6, r3, r6, ror #16
    eor r6, r6, r11, ror #8
    ubfx r3, lr, #0, #8
    ubfx r9, lr, #8, #8
    ubfx r10, lr, #16, #8
    ubfx lr, lr, #24, #8
    ubfx r11, r2, #0, #8
    ubfx r12, r2, #8, #8
    ubfx r8, r2, #16, #8
    ubfx r2, r2, #24, #8
    ldr r3, [r0, r3, lsl #2]
    ldr r9, [r0, r9, lsl #2]
    ldr r10, [r0, r10, lsl #2]
    ldr lr, [r0, lr, lsl #2]
    ldr r11, [r0, r11, lsl #2]
    ldr r12, [r0, r12, lsl #2]
    ldr r8, [r0, r8, lsl #2]
    ldr r2, [r0, r2, lsl #2]
    eor r5, r5, r10, ror #8
    eor r5, r5, r2
    eor r4, r4, r9, ror #16
    eor r4, r4, r8, ror #8
    eor r3, r1, r3, ror #24
    eor r9, r3, r12, ror #16
    eor r2, r6, lr
    eor lr, r2, r11, ror #24

    // Round 14
    ubfx r2, r5, #0, #8
    ubfx r6, r5, #8, #8
    ubfx r8, r5, #16, #8
    ubfx r12, r5, #24, #8
    ubfx r3, r4, #0, #8
    ubfx r10, r4, #8, #8
    ubfx r11, r4, #16, #8
    ubfx r4, r4, #24, #8
    ldr r1, [sp, #272]
    ldr r5, [sp, #276]
    ldrb r2, [r0, r2, lsl #2]
    ldrb r6, [r0, r6, lsl #2]
    ldrb r8, [r0, r8, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    ldrb r3, [r0, r3, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb r4, [r0, r4, lsl #2]
    eors r1, r1, r2
    eor r2, r1, r10, lsl #8
    eor r1, r5, r12, lsl #24
    eors r1, r1, r3
    vmov r3, s24
    eor r8, r3, r8, lsl #16
    eor r4, r8, r4, lsl #24
    vmov r8, s25
    eor r6, r8, r6, lsl #8
    eor r6, r6, r11, lsl #16
    ubfx r3, r9, #0, #8
    ubfx r8, r9, #8, #8
    ubfx r10, r9, #16, #8
    ubfx r9, r9, #24, #8
    ubfx r5, lr, #0, #8
    ubfx r12, lr, #8, #8
    ubfx r11, lr, #16, #8
    ubfx lr, lr, #24, #8
    ldrb r3, [r0, r3, lsl #2]
    ldrb r8, [r0, r8, lsl #2]
    ldrb r10, [r0, r10, lsl #2]
    ldrb r9, [r0, r9, lsl #2]
    ldrb r5, [r0, r5, lsl #2]
    ldrb r12, [r0, r12, lsl #2]
    ldrb r11, [r0, r11, lsl #2]
    ldrb lr, [r0, lr, lsl #2]
    eor r2, r2, r10, lsl #16
    eor r2, r2, lr, lsl #24
    eor r1, r1, r8, lsl #8
    eor r1, r1, r11, lsl #16
    eors r4, r4, r3
    eor r4, r4, r12, lsl #8
    eor r3, r6, r9, lsl #24
    eors r3, r3, r5
    vmov r5, s0
    add r5, r5, r7, lsl #4
    adds r7, #1
    str r2, [r5, #0]
    str r1, [r5, #4]
    str r4, [r5, #8]
    str r3, [r5, #12]
    vmov r1, s26
    cmp r7, r1
    bne next_block
    vmov lr, s1
    cmp r7, lr
    bne next_256
    vpop {d8-d13}
    add sp, sp, #264
    pop    {r4-r11, pc}
    .size aes256_ctr_public_m4, . - aes256_ctr_public_m4

    .section .rodata.aes256_ctr_public_m4, "a", %progbits
    .balign 4
aes256_ctr_public_m4_table:
    .word 3332727651, 4169432188, 4003034999, 4136467323, 4279104242, 3602738027, 3736170351, 2438251973
    .word 1615867952, 33751297, 3467208551, 1451043627, 3877240574, 3043153879, 1306962859, 3969545846
    .word 2403715786, 530416258, 2302724553, 4203183485, 4011195130, 3001768281, 2395555655, 4211863792
    .word 1106029997, 3009926356, 1610457762, 1173008303, 599760028, 1408738468, 3835064946, 2606481600
    .word 1975695287, 3776773629, 1034851219, 1282024998, 1817851446, 2118205247, 4110612471, 2203045068
    .word 1750873140, 1374987685, 3509904869, 4178113009, 3801313649, 2876496088, 1649619249, 708777237
    .word 135005188, 2505230279, 1181033251, 2640233411, 807933976, 933336726, 168756485, 800430746
    .word 235472647, 607523346, 463175808, 3745374946, 3441880043, 1315514151, 2144187058, 3936318837
    .word 303761673, 496927619, 1484008492, 875436570, 908925723, 3702681198, 3035519578, 1543217312
    .word 2767606354, 1984772923, 3076642518, 2110698419, 1383803177, 3711886307, 1584475951, 328696964
    .word 2801095507, 3110654417, 0, 3240947181, 1080041504, 3810524412, 2043195825, 3069008731
    .word 3569248874, 2370227147, 1742323390, 1917532473, 2497595978, 2564049996, 2968016984, 2236272591
    .word 3144405200, 3307925487, 1340451498, 3977706491, 2261074755, 2597801293, 1716859699, 294946181
    .word 2328839493, 3910203897, 67502594, 4269899647, 2700103760, 2017737788, 632987551, 1273211048
    .word 2733855057, 1576969123, 2160083008, 92966799, 1068339858, 566009245, 1883781176, 4043634165
    .word 1675607228, 2009183926, 2943736538, 1113792801, 540020752, 3843751935, 4245615603, 3211645650
    .word 2169294285, 403966988, 641012499, 3274697964, 3202441055, 899848087, 2295088196, 775493399
    .word 2472002756, 1441965991, 4236410494, 2051489085, 3366741092, 3135724893, 841685273, 3868554099
    .word 3231735904, 429425025, 2664517455, 2743065820, 1147544098, 1417554474, 1001099408, 193169544
    .word 2362066502, 3341414126, 1809037496, 675025940, 2809781982, 3168951902, 371002123, 2910247899
    .word 3678134496, 1683370546, 1951283770, 337512970, 2463844681, 201983494, 1215046692, 3101973596
    .word 2673722050, 3178157011, 1139780780, 3299238498, 967348625, 832869781, 3543655652, 4069226873
    .word 3576883175, 2336475336, 1851340599, 3669454189, 25988493, 2976175573, 2631028302, 1239460265
    .word 3635702892, 2902087254, 4077384948, 3475368682, 3400492389, 4102978170, 1206496942, 270010376
    .word 1876277946, 4035475576, 1248797989, 1550986798, 941890588, 1475454630, 1942467764, 2538718918
    .word 3408128232, 2709315037, 3902567540, 1042358047, 2531085131, 1641856445, 226921355, 260409994
    .word 3767562352, 2084716094, 1908716981, 3433719398, 2430093384, 100991747, 4144101110, 470945294
    .word 3265487201, 1784624437, 2935576407, 1775286713, 395413126, 2572730817, 975641885, 666476190
    .word 3644383713, 3943954680, 733190296, 573772049, 3535497577, 2842745305, 126455438, 866620564
    .word 766942107, 1008868894, 361924487, 3374377449, 2269761230, 2868860245, 1350051880, 2776293343
    .word 59739276, 1509466529, 159418761, 437718285, 1708834751, 3610371814, 2227585602, 3501746280
    .word 2193834305, 699439513, 1517759789, 504434447, 2076946608, 2835108948, 1842789307, 742004246
