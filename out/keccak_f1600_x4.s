// Keccak-f[1600] of four states, in place. Lane (x, y) is bit-interleaved: states[w][i]
// holds the even bits of state i for w = 2 (x + 5 y), and the odd bits for the next w.
// `work` is overwritten with the states before the last round.
//
// void keccak_f1600_x4(uint32_t states[50][4], uint32_t work[50][4]);

    .syntax unified
    .thumb
    .section .text.keccak_f1600_x4, "ax", %progbits

    // A lane is two words: its even bits and its odd bits.
.macro xor d, a, b
    veor q<\d\()_even>, q<\a\()_even>, q<\b\()_even>
    veor q<\d\()_odd>, q<\a\()_odd>, q<\b\()_odd>
.endm

.macro and_not d, a, b
    vbic q<\d\()_even>, q<\a\()_even>, q<\b\()_even>
    vbic q<\d\()_odd>, q<\a\()_odd>, q<\b\()_odd>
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
    .if \n % 32
    vshl.i32 q<\d>, q<\a>, #\n
    vsri.32 q<\d>, q<\a>, #32 - \n
    .else
    vmov q<\d>, q<\a>
    .endif
.endm

.macro next_constant d
    ldrd r<even>, r<odd>, [r<constants>], #8
    vdup.32 q<\d\()_even>, r<even>
    vdup.32 q<\d\()_odd>, r<odd>
.endm

.macro transfer op, a, base, offset
    \op q<\a\()_even>, [r<\base>, #\offset]
    \op q<\a\()_odd>, [r<\base>, #\offset + 16]
.endm

// beatwise: alias=none returns=void
    .global keccak_f1600_x4
    .type keccak_f1600_x4, %function
    .p2align 2
keccak_f1600_x4:
    push {r4-r8, r10, r11, lr}
    vpush {d8-d15}
    sub sp, sp, #192
    add r0, r0, #400
    add r1, r1, #400
    movw r3, #:lower16:keccak_f1600_x4_constants
    movt r3, #:upper16:keccak_f1600_x4_constants
    movs r2, #12
    // [bw] set-up for the loop
    mov r5, #2
    mov r6, #0x400000
    mov r7, #128
    mov.w r8, #1024
    mov.w r10, #0x4000
    mov r11, #0x80000000
    mov lr, #0x10000000
    .p2align 2
rounds:
    // [bw] kernel: 1175 modelled cycles a pass on cortex-m55, bound 1120
    vldrw.u32 q0, [r0, #-400]
    vldrw.u32 q1, [r0, #-240]
    // theta
    veor q0, q0, q1
    vldrw.u32 q1, [r0, #-80]
    veor q0, q0, q1
    vldrw.u32 q1, [r0, #80]
    veor q0, q0, q1
    vldrw.u32 q1, [r0, #240]
    veor q0, q0, q1
    vldrw.u32 q1, [r0, #-400 + 16]
    vldrw.u32 q2, [r0, #-240 + 16]
    veor q1, q1, q2
    vldrw.u32 q2, [r0, #-80 + 16]
    veor q1, q1, q2
    vldrw.u32 q2, [r0, #80 + 16]
    veor q1, q1, q2
    vldrw.u32 q2, [r0, #240 + 16]
    veor q1, q1, q2
    vldrw.u32 q2, [r0, #-368]
    vldrw.u32 q3, [r0, #-208]
    veor q2, q2, q3
    vldrw.u32 q3, [r0, #-48]
    veor q2, q2, q3
    vldrw.u32 q3, [r0, #112]
    veor q2, q2, q3
    vldrw.u32 q3, [r0, #272]
    veor q2, q2, q3
    vldrw.u32 q3, [r0, #-368 + 16]
    vldrw.u32 q4, [r0, #-208 + 16]
    veor q3, q3, q4
    vldrw.u32 q4, [r0, #-48 + 16]
    veor q3, q3, q4
    vldrw.u32 q4, [r0, #112 + 16]
    veor q3, q3, q4
    vldrw.u32 q4, [r0, #272 + 16]
    veor q3, q3, q4
    vldrw.u32 q4, [r0, #-336]
    vldrw.u32 q5, [r0, #-176]
    veor q4, q4, q5
    vldrw.u32 q5, [r0, #-16]
    veor q4, q4, q5
    vldrw.u32 q5, [r0, #144]
    veor q4, q4, q5
    vldrw.u32 q5, [r0, #304]
    veor q4, q4, q5
    vldrw.u32 q5, [r0, #-336 + 16]
    veor q6, q1, q4
    vldrw.u32 q7, [r0, #-176 + 16]
    veor q5, q5, q7
    vldrw.u32 q7, [r0, #0]
    veor q5, q5, q7
    vldrw.u32 q7, [r0, #144 + 16]
    veor q5, q5, q7
    vldrw.u32 q7, [r0, #304 + 16]
    veor q5, q5, q7
    vldrw.u32 q7, [r0, #-304]
    vstrw.32 q0, [sp, #0]               // [bw] spill
    vstrw.32 q1, [sp, #16]              // [bw] spill
    vstrw.32 q2, [sp, #32]              // [bw] spill
    vldrw.u32 q0, [r0, #-144]
    veor q0, q7, q0
    vldrw.u32 q1, [r0, #16]
    veor q0, q0, q1
    vldrw.u32 q1, [r0, #176]
    veor q0, q0, q1
    vldrw.u32 q1, [r0, #336]
    veor q0, q0, q1
    vldrw.u32 q1, [r0, #-304 + 16]
    veor q2, q3, q0
    vldrw.u32 q7, [r0, #-144 + 16]
    veor q1, q1, q7
    vldrw.u32 q7, [r0, #16 + 16]
    veor q1, q1, q7
    vldrw.u32 q7, [r0, #176 + 16]
    veor q1, q1, q7
    vldrw.u32 q7, [r0, #336 + 16]
    veor q1, q1, q7
    vstrw.32 q5, [sp, #48]              // [bw] spill
    vshl.i32 q5, q3, #((1+1)/2)
    vstrw.32 q0, [sp, #64]              // [bw] spill
    vsri.32 q5, q3, #32 - ((1+1)/2)
    vstrw.32 q6, [sp, #80]              // [bw] spill
    vshl.i32 q0, q1, #((1+1)/2)
    vldrw.u32 q3, [r0, #-272]
    vsri.32 q0, q1, #32 - ((1+1)/2)
    vldrw.u32 q6, [r0, #-112]
    veor q3, q3, q6
    vldrw.u32 q6, [r0, #48]
    veor q3, q3, q6
    vldrw.u32 q6, [r0, #208]
    veor q3, q3, q6
    vldrw.u32 q6, [r0, #368]
    veor q3, q3, q6
    vldrw.u32 q6, [sp, #48]             // [bw] reload
    veor q5, q3, q5
    vldrw.u32 q7, [sp, #0]              // [bw] reload
    veor q3, q6, q3
    vldrw.u32 q6, [r0, #-272 + 16]
    veor q1, q1, q7
    vldrw.u32 q7, [r0, #-112 + 16]
    veor q6, q6, q7
    vldrw.u32 q7, [r0, #48 + 16]
    veor q6, q6, q7
    vldrw.u32 q7, [r0, #208 + 16]
    veor q6, q6, q7
    vldrw.u32 q7, [r0, #368 + 16]
    veor q6, q6, q7
    vldrw.u32 q7, [sp, #32]             // [bw] reload
    veor q0, q7, q0
    vstrw.32 q2, [sp, #96]              // [bw] spill
    veor q2, q6, q7
    vstrw.32 q3, [sp, #112]             // [bw] spill
    vshl.i32 q3, q6, #((1+1)/2)
    vstrw.32 q1, [sp, #128]             // [bw] spill
    vsri.32 q3, q6, #32 - ((1+1)/2)
    vldrw.u32 q1, [sp, #48]             // [bw] reload
    vshl.i32 q6, q1, #((1+1)/2)
    vldrw.u32 q7, [sp, #0]              // [bw] reload
    vsri.32 q6, q1, #32 - ((1+1)/2)
    vldrw.u32 q1, [r0, #-208]           // [bw] reload
    veor q6, q7, q6
    vstrw.32 q2, [sp, #32]              // [bw] spill
    veor q1, q1, q6
    vmul.i32 q2, q1, r6
    vldrw.u32 q7, [sp, #16]             // [bw] reload
    veor q3, q4, q3
    vldrw.u32 q4, [r0, #0]              // [bw] reload
    vsri.32 q2, q1, #32 - (44/2)
    vldrw.u32 q1, [sp, #96]             // [bw] reload
    veor q1, q4, q1
    vmul.i32 q4, q1, r6
    // chi and iota
    ldrd r4, r12, [r3], #8
    vsri.32 q4, q1, #32 - ((43+1)/2)
    vldrw.u32 q1, [r0, #-400]           // [bw] reload
    veor q1, q1, q5
    vstrw.32 q3, [sp, #160]             // [bw] spill
    vbic q3, q4, q2
    vstrw.32 q6, [sp, #48]              // [bw] spill
    veor q3, q1, q3
    vstrw.32 q5, [sp, #144]             // [bw] spill
    vdup.32 q5, r4
    vmul.i32 q6, q7, r5
    veor q3, q3, q5
    vldrw.u32 q5, [sp, #64]             // [bw] reload
    vsri.32 q6, q7, #32 - ((1+1)/2)
    vldrw.u32 q7, [r0, #176 + 16]       // [bw] reload
    veor q5, q5, q6
    vldrw.u32 q6, [sp, #112]            // [bw] reload
    veor q6, q7, q6
    vshl.i32 q7, q6, #((21+1)/2)
    vsri.32 q7, q6, #32 - ((21+1)/2)
    vldrw.u32 q6, [r0, #368]            // [bw] reload
    veor q6, q6, q5
    vstrw.32 q3, [r1, #-400]
    vbic q3, q7, q4
    vstrw.32 q5, [sp, #16]              // [bw] spill
    veor q3, q2, q3
    vmul.i32 q5, q6, r7
    vbic q2, q2, q1
    vsri.32 q5, q6, #32 - (14/2)
    vbic q1, q1, q5
    vstrw.32 q0, [sp, #0]               // [bw] spill
    veor q1, q7, q1
    vstrw.32 q3, [r1, #-368]
    vbic q3, q5, q7
    veor q3, q4, q3
    vldrw.u32 q4, [r0, #-400 + 16]      // [bw] reload
    veor q2, q5, q2
    vldrw.u32 q5, [sp, #32]             // [bw] reload
    veor q4, q4, q5
    vldrw.u32 q5, [r0, #-208 + 16]      // [bw] reload
    vdup.32 q6, r12
    vldrw.u32 q7, [sp, #80]             // [bw] reload
    veor q5, q5, q7
    vldrw.u32 q7, [r0, #-16]            // [bw] reload
    veor q0, q7, q0
    vstrw.32 q1, [r1, #-304]
    vshl.i32 q1, q0, #(43/2)
    vmul.i32 q7, q5, r6
    vsri.32 q1, q0, #32 - (43/2)
    vldrw.u32 q0, [r0, #176]            // [bw] reload
    vsri.32 q7, q5, #32 - (44/2)
    vldrw.u32 q5, [sp, #160]            // [bw] reload
    veor q0, q0, q5
    vstrw.32 q3, [r1, #-336]
    vbic q3, q1, q7
    vstrw.32 q2, [r1, #-272]
    veor q2, q4, q3
    vmul.i32 q3, q0, r8
    veor q2, q2, q6
    vldrw.u32 q6, [r0, #368 + 16]       // [bw] reload
    vsri.32 q3, q0, #32 - (21/2)
    vldrw.u32 q0, [sp, #128]            // [bw] reload
    veor q0, q6, q0
    vstrw.32 q2, [r1, #-400 + 16]
    vbic q2, q3, q1
    vmul.i32 q6, q0, r7
    veor q2, q7, q2
    vstrw.32 q2, [r1, #-368 + 16]
    vbic q2, q7, q4
    vsri.32 q6, q0, #32 - (14/2)
    vldrw.u32 q0, [r0, #-304]           // [bw] reload
    vbic q4, q4, q6
    vldrw.u32 q7, [r0, #-80 + 16]       // [bw] reload
    veor q0, q0, q5
    vldrw.u32 q5, [sp, #32]             // [bw] reload
    veor q4, q3, q4
    vstrw.32 q4, [r1, #-304 + 16]
    veor q2, q6, q2
    vmul.i32 q4, q0, r10
    vbic q3, q6, q3
    vldrw.u32 q6, [r0, #-112]           // [bw] reload
    veor q1, q1, q3
    vldrw.u32 q3, [sp, #16]             // [bw] reload
    vsri.32 q4, q0, #32 - (28/2)
    vldrw.u32 q0, [r0, #112 + 16]       // [bw] reload
    veor q5, q7, q5
    vshl.i32 q7, q5, #((3+1)/2)
    veor q3, q6, q3
    vmul.i32 q6, q3, r8
    vsri.32 q7, q5, #32 - ((3+1)/2)
    vsri.32 q6, q3, #32 - (20/2)
    vldrw.u32 q3, [sp, #80]             // [bw] reload
    vbic q5, q7, q6
    vstrw.32 q2, [r1, #-272 + 16]
    veor q0, q0, q3
    vstrw.32 q1, [r1, #-336 + 16]
    veor q1, q4, q5
    vshl.i32 q2, q0, #((45+1)/2)
    vldrw.u32 q3, [r0, #304 + 16]       // [bw] reload
    vsri.32 q2, q0, #32 - ((45+1)/2)
    vldrw.u32 q0, [sp, #96]             // [bw] reload
    vbic q5, q2, q7
    vstrw.32 q1, [r1, #-240]
    veor q1, q6, q5
    vstrw.32 q1, [r1, #-208]
    veor q1, q3, q0
    vmul.i32 q3, q1, r11
    vbic q5, q6, q4
    vldrw.u32 q6, [r0, #-368]           // [bw] reload
    vsri.32 q3, q1, #32 - ((61+1)/2)
    vldrw.u32 q1, [sp, #48]             // [bw] reload
    veor q5, q3, q5
    vstrw.32 q5, [r1, #-112]
    veor q5, q6, q1
    vstrw.32 q5, [sp, #64]              // [bw] spill
    vbic q4, q4, q3
    veor q4, q2, q4
    vldrw.u32 q6, [r0, #-176 + 16]      // [bw] reload
    vbic q2, q3, q2
    vldrw.u32 q3, [r0, #16]             // [bw] reload
    veor q2, q7, q2
    vldrw.u32 q7, [sp, #160]            // [bw] reload
    veor q0, q6, q0
    vldrw.u32 q6, [r0, #-304 + 16]      // [bw] reload
    veor q3, q3, q7
    vldrw.u32 q7, [sp, #112]            // [bw] reload
    veor q6, q6, q7
    vstrw.32 q4, [r1, #-144]
    vshl.i32 q4, q0, #(6/2)
    vstrw.32 q2, [r1, #-176]
    vsri.32 q4, q0, #32 - (6/2)
    vmul.i32 q0, q6, r10
    vshl.i32 q2, q3, #(25/2)
    vldrw.u32 q7, [r0, #-80]            // [bw] reload
    vsri.32 q2, q3, #32 - (25/2)
    vldrw.u32 q3, [sp, #144]            // [bw] reload
    veor q3, q7, q3
    vstrw.32 q4, [sp, #176]             // [bw] spill
    vbic q4, q2, q4
    vmul.i32 q7, q3, r5
    veor q4, q5, q4
    vldrw.u32 q5, [r0, #-112 + 16]      // [bw] reload
    vsri.32 q0, q6, #32 - (28/2)
    vldrw.u32 q6, [sp, #128]            // [bw] reload
    vsri.32 q7, q3, #32 - (3/2)
    vldrw.u32 q3, [r0, #112]            // [bw] reload
    veor q1, q3, q1
    vldrw.u32 q3, [r0, #304]            // [bw] reload
    veor q5, q5, q6
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    veor q3, q3, q6
    vstrw.32 q4, [r1, #-80 + 16]
    vshl.i32 q4, q3, #(61/2)
    vmul.i32 q6, q5, r8
    vsri.32 q4, q3, #32 - (61/2)
    vsri.32 q6, q5, #32 - (20/2)
    vbic q3, q7, q6
    veor q3, q0, q3
    vstrw.32 q3, [r1, #-240 + 16]
    vbic q3, q0, q4
    vmul.i32 q5, q1, r6
    vbic q0, q6, q0
    vsri.32 q5, q1, #32 - (45/2)
    veor q1, q5, q3
    vbic q3, q5, q7
    veor q3, q6, q3
    vstrw.32 q1, [r1, #-144 + 16]
    vbic q1, q4, q5
    veor q1, q7, q1
    vldrw.u32 q5, [r0, #208 + 16]       // [bw] reload
    veor q0, q4, q0
    vldrw.u32 q4, [sp, #128]            // [bw] reload
    veor q5, q5, q4
    vstrw.32 q3, [r1, #-208 + 16]
    vshl.i32 q3, q5, #(8/2)
    vsri.32 q3, q5, #32 - (8/2)
    vldrw.u32 q5, [r0, #240 + 16]       // [bw] reload
    vbic q6, q3, q2
    vldrw.u32 q7, [sp, #32]             // [bw] reload
    veor q5, q5, q7
    vstrw.32 q1, [r1, #-176 + 16]
    vshl.i32 q1, q5, #(18/2)
    vsri.32 q1, q5, #32 - (18/2)
    vldrw.u32 q5, [sp, #176]            // [bw] reload
    veor q6, q5, q6
    vldrw.u32 q7, [sp, #64]             // [bw] reload
    vbic q5, q5, q7
    vstrw.32 q0, [r1, #-112 + 16]
    vbic q0, q7, q1
    vstrw.32 q6, [r1, #-48 + 16]
    veor q0, q3, q0
    vbic q3, q1, q3
    vldrw.u32 q6, [r0, #-368 + 16]      // [bw] reload
    veor q2, q2, q3
    vldrw.u32 q3, [sp, #80]             // [bw] reload
    veor q3, q6, q3
    // rho and pi
    vmul.i32 q6, q3, r5
    veor q1, q1, q5
    vldrw.u32 q5, [sp, #0]              // [bw] reload
    vsri.32 q6, q3, #32 - ((1+1)/2)
    vldrw.u32 q3, [r0, #-176]           // [bw] reload
    veor q3, q3, q5
    vshl.i32 q5, q3, #(6/2)
    vldrw.u32 q7, [r0, #16 + 16]        // [bw] reload
    vsri.32 q5, q3, #32 - (6/2)
    vldrw.u32 q3, [sp, #112]            // [bw] reload
    veor q3, q7, q3
    vstrw.32 q0, [r1, #16 + 16]
    vshl.i32 q0, q3, #((25+1)/2)
    vstrw.32 q2, [r1, #0]
    vsri.32 q0, q3, #32 - ((25+1)/2)
    vbic q2, q0, q5
    vldrw.u32 q3, [r0, #208]            // [bw] reload
    veor q2, q6, q2
    vldrw.u32 q7, [sp, #16]             // [bw] reload
    veor q3, q3, q7
    vshl.i32 q7, q3, #(8/2)
    vstrw.32 q1, [r1, #48 + 16]
    vsri.32 q7, q3, #32 - (8/2)
    vstrw.32 q2, [r1, #-80]
    vbic q1, q7, q0
    veor q1, q5, q1
    vldrw.u32 q2, [r0, #240]            // [bw] reload
    vbic q3, q5, q6
    vldrw.u32 q5, [sp, #144]            // [bw] reload
    veor q2, q2, q5
    vshl.i32 q5, q2, #(18/2)
    vsri.32 q5, q2, #32 - (18/2)
    veor q2, q5, q3
    vbic q3, q5, q7
    veor q0, q0, q3
    vldrw.u32 q3, [r0, #-272 + 16]      // [bw] reload
    veor q3, q3, q4
    vldrw.u32 q4, [r0, #-240]           // [bw] reload
    vbic q5, q6, q5
    vldrw.u32 q6, [sp, #144]            // [bw] reload
    veor q5, q7, q5
    vstrw.32 q1, [r1, #-48]
    veor q1, q4, q6
    vshl.i32 q4, q1, #(36/2)
    vldrw.u32 q6, [r0, #-48]            // [bw] reload
    vsri.32 q4, q1, #32 - (36/2)
    vldrw.u32 q1, [sp, #48]             // [bw] reload
    veor q1, q6, q1
    vstrw.32 q2, [r1, #48]
    vshl.i32 q2, q1, #(10/2)
    vsri.32 q2, q1, #32 - (10/2)
    vmul.i32 q1, q3, r10
    vbic q6, q2, q4
    vsri.32 q1, q3, #32 - ((27+1)/2)
    vldrw.u32 q3, [r0, #144 + 16]       // [bw] reload
    veor q6, q1, q6
    vldrw.u32 q7, [sp, #96]             // [bw] reload
    veor q3, q3, q7
    vstrw.32 q0, [r1, #-16]
    vshl.i32 q0, q3, #((15+1)/2)
    vstrw.32 q5, [r1, #16]
    vsri.32 q0, q3, #32 - ((15+1)/2)
    vbic q3, q0, q2
    vldrw.u32 q5, [r0, #336]            // [bw] reload
    veor q3, q4, q3
    vldrw.u32 q7, [sp, #160]            // [bw] reload
    veor q5, q5, q7
    vmul.i32 q7, q5, lr
    vbic q4, q4, q1
    vstrw.32 q6, [r1, #80]
    vsri.32 q7, q5, #32 - (56/2)
    vstrw.32 q3, [r1, #112]
    veor q3, q7, q4
    vstrw.32 q3, [r1, #208]
    vbic q1, q1, q7
    veor q1, q0, q1
    vldrw.u32 q3, [r0, #-272]           // [bw] reload
    vbic q0, q7, q0
    vldrw.u32 q4, [sp, #16]             // [bw] reload
    veor q3, q3, q4
    vldrw.u32 q4, [r0, #-240 + 16]      // [bw] reload
    veor q0, q2, q0
    vldrw.u32 q2, [sp, #32]             // [bw] reload
    veor q2, q4, q2
    vldrw.u32 q4, [r0, #-48 + 16]       // [bw] reload
    vshl.i32 q5, q2, #(36/2)
    vldrw.u32 q6, [sp, #80]             // [bw] reload
    vsri.32 q5, q2, #32 - (36/2)
    vldrw.u32 q2, [r0, #144]            // [bw] reload
    veor q4, q4, q6
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    veor q2, q2, q6
    vstrw.32 q1, [r1, #176]
    vshl.i32 q1, q4, #(10/2)
    vstrw.32 q0, [r1, #144]
    vsri.32 q1, q4, #32 - (10/2)
    vmul.i32 q0, q2, r7
    vshl.i32 q4, q3, #(27/2)
    vldrw.u32 q7, [r0, #336 + 16]       // [bw] reload
    vsri.32 q0, q2, #32 - (15/2)
    vldrw.u32 q2, [sp, #112]            // [bw] reload
    vsri.32 q4, q3, #32 - (27/2)
    vbic q3, q1, q5
    veor q3, q4, q3
    vstrw.32 q3, [r1, #80 + 16]
    vbic q3, q0, q1
    veor q3, q5, q3
    vstrw.32 q3, [r1, #112 + 16]
    veor q2, q7, q2
    vmul.i32 q3, q2, lr
    vbic q5, q5, q4
    vldrw.u32 q7, [r0, #-336]           // [bw] reload
    vsri.32 q3, q2, #32 - (56/2)
    vldrw.u32 q2, [r0, #-144 + 16]      // [bw] reload
    veor q6, q7, q6
    vldrw.u32 q7, [sp, #112]            // [bw] reload
    veor q2, q2, q7
    vldrw.u32 q7, [r0, #48 + 16]        // [bw] reload
    veor q5, q3, q5
    vstrw.32 q5, [r1, #208 + 16]
    vbic q4, q4, q3
    vmul.i32 q5, q2, lr
    veor q4, q0, q4
    vstrw.32 q4, [r1, #176 + 16]
    vbic q0, q3, q0
    veor q0, q1, q0
    vldrw.u32 q1, [sp, #128]            // [bw] reload
    vsri.32 q5, q2, #32 - ((55+1)/2)
    vldrw.u32 q2, [r0, #80 + 16]        // [bw] reload
    veor q1, q7, q1
    vldrw.u32 q3, [sp, #32]             // [bw] reload
    vshl.i32 q4, q1, #((39+1)/2)
    vldrw.u32 q7, [r0, #272]            // [bw] reload
    vsri.32 q4, q1, #32 - ((39+1)/2)
    vstrw.32 q0, [r1, #144 + 16]
    veor q0, q2, q3
    vmul.i32 q1, q6, r11
    vbic q2, q4, q5
    vldrw.u32 q3, [r1, #-400]
    vsri.32 q1, q6, #32 - (62/2)
    vldrw.u32 q6, [r1, #-240]
    // theta
    veor q3, q3, q6
    vldrw.u32 q6, [r1, #-80]
    veor q3, q3, q6
    vldrw.u32 q6, [r1, #80]
    veor q3, q3, q6
    vldrw.u32 q6, [r1, #-400 + 16]
    veor q2, q1, q2
    vstrw.32 q2, [r1, #240]
    veor q2, q3, q2
    vstrw.32 q2, [sp, #176]             // [bw] spill
    vshl.i32 q2, q0, #((41+1)/2)
    vsri.32 q2, q0, #32 - ((41+1)/2)
    vldrw.u32 q0, [sp, #48]             // [bw] reload
    veor q0, q7, q0
    vldrw.u32 q3, [r1, #-240 + 16]
    veor q3, q6, q3
    vldrw.u32 q6, [r1, #-80 + 16]
    vbic q7, q2, q4
    veor q7, q5, q7
    vstrw.32 q7, [r1, #272]
    veor q3, q3, q6
    vmul.i32 q6, q0, r5
    vldrw.u32 q7, [r1, #80 + 16]
    vsri.32 q6, q0, #32 - (2/2)
    vldrw.u32 q0, [r1, #-368]
    veor q3, q3, q7
    vldrw.u32 q7, [r1, #-208]
    veor q0, q0, q7
    vldrw.u32 q7, [r1, #-48]
    veor q0, q0, q7
    vldrw.u32 q7, [r1, #112]
    veor q0, q0, q7
    vldrw.u32 q7, [r1, #272]
    veor q0, q0, q7
    vldrw.u32 q7, [r1, #-368 + 16]
    vbic q5, q5, q1
    vstrw.32 q0, [sp, #64]              // [bw] spill
    veor q0, q6, q5
    vstrw.32 q0, [r1, #368]
    vbic q0, q1, q6
    vldrw.u32 q1, [r1, #-208 + 16]
    veor q0, q2, q0
    vldrw.u32 q5, [r1, #-48 + 16]
    vbic q2, q6, q2
    vldrw.u32 q6, [r1, #112 + 16]
    veor q2, q4, q2
    vldrw.u32 q4, [r0, #-336 + 16]      // [bw] reload
    veor q1, q7, q1
    vldrw.u32 q7, [sp, #96]             // [bw] reload
    veor q1, q1, q5
    vldrw.u32 q5, [r0, #-144]           // [bw] reload
    veor q1, q1, q6
    vldrw.u32 q6, [sp, #160]            // [bw] reload
    veor q4, q4, q7
    vldrw.u32 q7, [r0, #48]             // [bw] reload
    veor q5, q5, q6
    vldrw.u32 q6, [sp, #16]             // [bw] reload
    veor q6, q7, q6
    vstrw.32 q0, [r1, #336]
    vshl.i32 q0, q5, #(55/2)
    vstrw.32 q2, [r1, #304]
    vsri.32 q0, q5, #32 - (55/2)
    vldrw.u32 q5, [r1, #-336]
    vldrw.u32 q7, [r1, #-176]
    veor q5, q5, q7
    vldrw.u32 q7, [r1, #-16]
    veor q5, q5, q7
    vldrw.u32 q7, [r1, #144]
    veor q5, q5, q7
    vldrw.u32 q7, [r1, #-336 + 16]
    veor q2, q5, q2
    vldrw.u32 q5, [r1, #-176 + 16]
    veor q5, q7, q5
    vldrw.u32 q7, [r1, #0]
    veor q5, q5, q7
    vldrw.u32 q7, [r1, #144 + 16]
    veor q5, q5, q7
    vstrw.32 q5, [sp, #128]             // [bw] spill
    vshl.i32 q5, q6, #(39/2)
    vstrw.32 q2, [sp, #32]              // [bw] spill
    vsri.32 q5, q6, #32 - (39/2)
    vmul.i32 q2, q4, r11
    vldrw.u32 q6, [r1, #-304]
    vsri.32 q2, q4, #32 - (62/2)
    vldrw.u32 q4, [r1, #-144]
    veor q4, q6, q4
    vldrw.u32 q6, [r1, #16]
    veor q4, q4, q6
    vldrw.u32 q6, [r1, #-144 + 16]
    vbic q7, q5, q0
    vstrw.32 q2, [sp, #0]               // [bw] spill
    veor q2, q2, q7
    vstrw.32 q2, [r1, #240 + 16]
    veor q2, q3, q2
    vldrw.u32 q3, [r1, #-304 + 16]
    veor q3, q3, q6
    vldrw.u32 q6, [r1, #16 + 16]
    veor q3, q3, q6
    vldrw.u32 q6, [r1, #176 + 16]
    veor q3, q3, q6
    vldrw.u32 q6, [r1, #176]
    veor q4, q4, q6
    vldrw.u32 q6, [r1, #336]
    veor q4, q4, q6
    vldrw.u32 q6, [r0, #80]             // [bw] reload
    vldrw.u32 q7, [sp, #144]            // [bw] reload
    vstrw.32 q2, [sp, #112]             // [bw] spill
    veor q2, q6, q7
    vstrw.32 q3, [sp, #48]              // [bw] spill
    vshl.i32 q3, q2, #(41/2)
    vldrw.u32 q6, [r1, #-112]
    vsri.32 q3, q2, #32 - (41/2)
    vldrw.u32 q2, [r1, #-272]
    veor q2, q2, q6
    vldrw.u32 q6, [r1, #48]
    vbic q7, q3, q5
    vstrw.32 q4, [sp, #96]              // [bw] spill
    veor q4, q0, q7
    vstrw.32 q4, [r1, #272 + 16]
    veor q1, q1, q4
    vmul.i32 q4, q1, r5
    vldrw.u32 q7, [r0, #272 + 16]       // [bw] reload
    veor q2, q2, q6
    vldrw.u32 q6, [r1, #208]
    veor q2, q2, q6
    vldrw.u32 q6, [r1, #368]
    veor q2, q2, q6
    vldrw.u32 q6, [sp, #80]             // [bw] reload
    vsri.32 q4, q1, #32 - ((1+1)/2)
    vstrw.32 q2, [sp, #160]             // [bw] spill
    veor q2, q2, q4
    vstrw.32 q2, [sp, #16]              // [bw] spill
    veor q2, q7, q6
    vmul.i32 q4, q2, r5
    vldrw.u32 q6, [sp, #32]             // [bw] reload
    vsri.32 q4, q2, #32 - (2/2)
    vldrw.u32 q2, [sp, #112]            // [bw] reload
    veor q2, q2, q6
    vstrw.32 q2, [sp, #144]             // [bw] spill
    vbic q2, q4, q3
    vldrw.u32 q6, [r1, #-272 + 16]
    veor q2, q5, q2
    vldrw.u32 q5, [sp, #0]              // [bw] reload
    vbic q0, q0, q5
    vldrw.u32 q7, [r1, #-112 + 16]
    veor q6, q6, q7
    vldrw.u32 q7, [r1, #48 + 16]
    veor q6, q6, q7
    vldrw.u32 q7, [r1, #208 + 16]
    veor q6, q6, q7
    vldrw.u32 q7, [sp, #48]             // [bw] reload
    vbic q5, q5, q4
    vstrw.32 q2, [r1, #304 + 16]
    veor q2, q3, q5
    vstrw.32 q2, [r1, #336 + 16]
    veor q0, q4, q0
    vstrw.32 q0, [r1, #368 + 16]
    veor q2, q7, q2
    vmul.i32 q3, q2, r5
    vldrw.u32 q4, [r1, #304 + 16]
    veor q0, q6, q0
    vldrw.u32 q5, [sp, #128]            // [bw] reload
    veor q4, q5, q4
    vldrw.u32 q5, [sp, #64]             // [bw] reload
    veor q6, q0, q5
    vldrw.u32 q7, [sp, #96]             // [bw] reload
    veor q1, q1, q7
    vldrw.u32 q7, [sp, #160]            // [bw] reload
    vsri.32 q3, q2, #32 - ((1+1)/2)
    vstrw.32 q6, [sp, #80]              // [bw] spill
    veor q3, q5, q3
    vstrw.32 q1, [sp, #0]               // [bw] spill
    vmul.i32 q5, q4, r5
    veor q6, q4, q7
    vldrw.u32 q7, [sp, #176]            // [bw] reload
    vsri.32 q5, q4, #32 - ((1+1)/2)
    vldrw.u32 q4, [sp, #112]            // [bw] reload
    veor q2, q2, q7
    vstrw.32 q6, [sp, #128]             // [bw] spill
    veor q5, q7, q5
    vstrw.32 q2, [sp, #48]              // [bw] spill
    vshl.i32 q2, q0, #((1+1)/2)
    vstrw.32 q5, [sp, #64]              // [bw] spill
    vmul.i32 q6, q4, r5
    vsri.32 q2, q0, #32 - ((1+1)/2)
    // chi and iota
    ldrd r4, r12, [r3], #8
    vsri.32 q6, q4, #32 - ((1+1)/2)
    vldrw.u32 q0, [sp, #32]             // [bw] reload
    veor q0, q0, q2
    vldrw.u32 q2, [r1, #-208]           // [bw] reload
    veor q2, q2, q5
    vldrw.u32 q4, [sp, #96]             // [bw] reload
    veor q4, q4, q6
    vldrw.u32 q5, [r1, #0]              // [bw] reload
    vdup.32 q6, r4
    vmul.i32 q7, q2, r6
    veor q1, q5, q1
    vmul.i32 q5, q1, r6
    vsri.32 q7, q2, #32 - (44/2)
    vldrw.u32 q2, [r1, #-400]           // [bw] reload
    vsri.32 q5, q1, #32 - ((43+1)/2)
    vldrw.u32 q1, [sp, #16]             // [bw] reload
    veor q1, q2, q1
    vldrw.u32 q2, [r1, #368]            // [bw] reload
    veor q2, q2, q4
    vstrw.32 q4, [sp, #32]              // [bw] spill
    vbic q4, q5, q7
    vstrw.32 q0, [sp, #176]             // [bw] spill
    veor q0, q1, q4
    vmul.i32 q4, q2, r7
    veor q0, q0, q6
    vldrw.u32 q6, [r1, #176 + 16]       // [bw] reload
    vsri.32 q4, q2, #32 - (14/2)
    vldrw.u32 q2, [sp, #128]            // [bw] reload
    veor q2, q6, q2
    vshl.i32 q6, q2, #((21+1)/2)
    vsri.32 q6, q2, #32 - ((21+1)/2)
    vbic q2, q6, q5
    veor q2, q7, q2
    vbic q7, q7, q1
    vstrw.32 q0, [r0, #-400]
    vbic q0, q1, q4
    vstrw.32 q3, [sp, #160]             // [bw] spill
    veor q0, q6, q0
    vstrw.32 q2, [r0, #-368]
    vbic q1, q4, q6
    veor q1, q5, q1
    vldrw.u32 q2, [r1, #-208 + 16]      // [bw] reload
    veor q4, q4, q7
    vldrw.u32 q5, [sp, #144]            // [bw] reload
    veor q2, q2, q5
    vldrw.u32 q5, [r1, #-16]            // [bw] reload
    veor q3, q5, q3
    vstrw.32 q0, [r0, #-304]
    vshl.i32 q0, q3, #(43/2)
    vmul.i32 q5, q2, r6
    vsri.32 q0, q3, #32 - (43/2)
    vldrw.u32 q3, [r1, #-400 + 16]      // [bw] reload
    vsri.32 q5, q2, #32 - (44/2)
    vldrw.u32 q2, [sp, #80]             // [bw] reload
    veor q2, q3, q2
    vldrw.u32 q3, [r1, #176]            // [bw] reload
    vbic q6, q0, q5
    vldrw.u32 q7, [sp, #176]            // [bw] reload
    veor q3, q3, q7
    vstrw.32 q1, [r0, #-336]
    vdup.32 q1, r12
    vstrw.32 q4, [r0, #-272]
    veor q4, q2, q6
    vmul.i32 q6, q3, r8
    veor q1, q4, q1
    vldrw.u32 q4, [r1, #368 + 16]       // [bw] reload
    vsri.32 q6, q3, #32 - (21/2)
    vldrw.u32 q3, [sp, #48]             // [bw] reload
    veor q3, q4, q3
    vbic q4, q6, q0
    vstrw.32 q1, [r0, #-400 + 16]
    veor q1, q5, q4
    vmul.i32 q4, q3, r7
    vbic q5, q5, q2
    vsri.32 q4, q3, #32 - (14/2)
    vbic q2, q2, q4
    veor q2, q6, q2
    veor q3, q4, q5
    vldrw.u32 q5, [r1, #-304]           // [bw] reload
    veor q5, q5, q7
    vstrw.32 q1, [r0, #-368 + 16]
    vbic q1, q4, q6
    vmul.i32 q4, q5, r10
    veor q0, q0, q1
    vldrw.u32 q1, [r1, #-80 + 16]       // [bw] reload
    vsri.32 q4, q5, #32 - (28/2)
    vldrw.u32 q5, [sp, #80]             // [bw] reload
    veor q1, q1, q5
    vldrw.u32 q5, [r1, #-112]           // [bw] reload
    vshl.i32 q6, q1, #((3+1)/2)
    vldrw.u32 q7, [sp, #32]             // [bw] reload
    veor q5, q5, q7
    vldrw.u32 q7, [r1, #112 + 16]       // [bw] reload
    vsri.32 q6, q1, #32 - ((3+1)/2)
    vldrw.u32 q1, [sp, #144]            // [bw] reload
    veor q1, q7, q1
    vstrw.32 q2, [r0, #-304 + 16]
    vshl.i32 q2, q1, #((45+1)/2)
    vstrw.32 q3, [r0, #-272 + 16]
    vsri.32 q2, q1, #32 - ((45+1)/2)
    vmul.i32 q1, q5, r8
    vbic q3, q2, q6
    vldrw.u32 q7, [sp, #0]              // [bw] reload
    vsri.32 q1, q5, #32 - (20/2)
    vldrw.u32 q5, [r1, #304 + 16]       // [bw] reload
    veor q3, q1, q3
    vstrw.32 q0, [r0, #-336 + 16]
    vbic q0, q6, q1
    vstrw.32 q3, [r0, #-208]
    veor q0, q4, q0
    vstrw.32 q0, [r0, #-240]
    veor q0, q5, q7
    vmul.i32 q3, q0, r11
    vbic q1, q1, q4
    vsri.32 q3, q0, #32 - ((61+1)/2)
    vldrw.u32 q0, [r1, #-368]           // [bw] reload
    veor q1, q3, q1
    vldrw.u32 q5, [sp, #64]             // [bw] reload
    veor q0, q0, q5
    vstrw.32 q1, [r0, #-112]
    vbic q1, q4, q3
    veor q1, q2, q1
    vldrw.u32 q4, [r1, #-176 + 16]      // [bw] reload
    vbic q2, q3, q2
    vldrw.u32 q3, [r1, #16]             // [bw] reload
    veor q2, q6, q2
    vldrw.u32 q6, [sp, #176]            // [bw] reload
    veor q4, q4, q7
    vldrw.u32 q7, [r1, #-304 + 16]      // [bw] reload
    veor q3, q3, q6
    vldrw.u32 q6, [sp, #128]            // [bw] reload
    veor q6, q7, q6
    vstrw.32 q1, [r0, #-144]
    vshl.i32 q1, q4, #(6/2)
    vstrw.32 q0, [sp, #112]             // [bw] spill
    vsri.32 q1, q4, #32 - (6/2)
    vstrw.32 q2, [r0, #-176]
    vshl.i32 q2, q3, #(25/2)
    vstrw.32 q1, [sp, #96]              // [bw] spill
    vsri.32 q2, q3, #32 - (25/2)
    vmul.i32 q3, q6, r10
    vbic q1, q2, q1
    vldrw.u32 q4, [r1, #-112 + 16]      // [bw] reload
    veor q0, q0, q1
    vldrw.u32 q1, [sp, #48]             // [bw] reload
    veor q1, q4, q1
    vmul.i32 q4, q1, r8
    vsri.32 q3, q6, #32 - (28/2)
    vldrw.u32 q6, [r1, #-80]            // [bw] reload
    vsri.32 q4, q1, #32 - (20/2)
    vldrw.u32 q1, [r1, #112]            // [bw] reload
    veor q1, q1, q5
    vldrw.u32 q5, [sp, #16]             // [bw] reload
    veor q5, q6, q5
    vmul.i32 q6, q5, r5
    vbic q7, q4, q3
    vsri.32 q6, q5, #32 - (3/2)
    vstrw.32 q0, [r0, #-80 + 16]
    vbic q0, q6, q4
    vmul.i32 q5, q1, r6
    veor q0, q3, q0
    vstrw.32 q0, [r0, #-240 + 16]
    vsri.32 q5, q1, #32 - (45/2)
    vbic q0, q5, q6
    vldrw.u32 q1, [r1, #304]            // [bw] reload
    veor q0, q4, q0
    vldrw.u32 q4, [sp, #160]            // [bw] reload
    veor q1, q1, q4
    vshl.i32 q4, q1, #(61/2)
    vsri.32 q4, q1, #32 - (61/2)
    vbic q1, q3, q4
    veor q1, q5, q1
    vstrw.32 q0, [r0, #-208 + 16]
    veor q0, q4, q7
    vbic q3, q4, q5
    vldrw.u32 q4, [r1, #208 + 16]       // [bw] reload
    veor q3, q6, q3
    vldrw.u32 q5, [sp, #48]             // [bw] reload
    veor q4, q4, q5
    vstrw.32 q1, [r0, #-144 + 16]
    vshl.i32 q1, q4, #(8/2)
    vsri.32 q1, q4, #32 - (8/2)
    vldrw.u32 q4, [r1, #240 + 16]       // [bw] reload
    vbic q6, q1, q2
    vldrw.u32 q7, [sp, #80]             // [bw] reload
    veor q4, q4, q7
    vstrw.32 q0, [r0, #-112 + 16]
    vshl.i32 q0, q4, #(18/2)
    vstrw.32 q3, [r0, #-176 + 16]
    vsri.32 q0, q4, #32 - (18/2)
    vbic q3, q0, q1
    vldrw.u32 q4, [sp, #96]             // [bw] reload
    veor q6, q4, q6
    vldrw.u32 q7, [sp, #112]            // [bw] reload
    veor q2, q2, q3
    vstrw.32 q6, [r0, #-48 + 16]
    vbic q3, q7, q0
    veor q1, q1, q3
    vldrw.u32 q3, [r1, #-176]           // [bw] reload
    vbic q4, q4, q7
    vldrw.u32 q6, [sp, #160]            // [bw] reload
    veor q0, q0, q4
    vstrw.32 q2, [r0, #0]
    veor q2, q3, q6
    vshl.i32 q3, q2, #(6/2)
    vldrw.u32 q4, [r1, #16 + 16]        // [bw] reload
    vsri.32 q3, q2, #32 - (6/2)
    vldrw.u32 q2, [sp, #128]            // [bw] reload
    veor q2, q4, q2
    vldrw.u32 q4, [r1, #-368 + 16]      // [bw] reload
    vshl.i32 q6, q2, #((25+1)/2)
    vldrw.u32 q7, [sp, #144]            // [bw] reload
    veor q4, q4, q7
    // rho and pi
    vmul.i32 q7, q4, r5
    vsri.32 q6, q2, #32 - ((25+1)/2)
    vstrw.32 q1, [r0, #16 + 16]
    vsri.32 q7, q4, #32 - ((1+1)/2)
    vbic q1, q6, q3
    vldrw.u32 q2, [r1, #208]            // [bw] reload
    veor q1, q7, q1
    vldrw.u32 q4, [sp, #32]             // [bw] reload
    veor q2, q2, q4
    vshl.i32 q4, q2, #(8/2)
    vstrw.32 q0, [r0, #48 + 16]
    vsri.32 q4, q2, #32 - (8/2)
    vstrw.32 q1, [r0, #-80]
    vbic q0, q4, q6
    veor q0, q3, q0
    vldrw.u32 q1, [r1, #240]            // [bw] reload
    vbic q2, q3, q7
    vldrw.u32 q3, [sp, #16]             // [bw] reload
    veor q1, q1, q3
    vshl.i32 q3, q1, #(18/2)
    vsri.32 q3, q1, #32 - (18/2)
    vbic q1, q3, q4
    veor q1, q6, q1
    vstrw.32 q0, [r0, #-48]
    veor q0, q3, q2
    vbic q2, q7, q3
    vldrw.u32 q3, [r1, #-272 + 16]      // [bw] reload
    veor q3, q3, q5
    vldrw.u32 q5, [r1, #-240]           // [bw] reload
    veor q2, q4, q2
    vldrw.u32 q4, [sp, #16]             // [bw] reload
    veor q4, q5, q4
    vshl.i32 q5, q4, #(36/2)
    vldrw.u32 q6, [r1, #-48]            // [bw] reload
    vsri.32 q5, q4, #32 - (36/2)
    vldrw.u32 q4, [sp, #64]             // [bw] reload
    veor q4, q6, q4
    vshl.i32 q6, q4, #(10/2)
    vstrw.32 q1, [r0, #-16]
    vsri.32 q6, q4, #32 - (10/2)
    vmul.i32 q1, q3, r10
    vbic q4, q6, q5
    vsri.32 q1, q3, #32 - ((27+1)/2)
    vldrw.u32 q3, [r1, #144 + 16]       // [bw] reload
    veor q4, q1, q4
    vldrw.u32 q7, [sp, #0]              // [bw] reload
    veor q3, q3, q7
    vstrw.32 q0, [r0, #48]
    vshl.i32 q0, q3, #((15+1)/2)
    vstrw.32 q2, [r0, #16]
    vsri.32 q0, q3, #32 - ((15+1)/2)
    vbic q2, q0, q6
    vldrw.u32 q3, [r1, #336]            // [bw] reload
    veor q2, q5, q2
    vldrw.u32 q7, [sp, #176]            // [bw] reload
    veor q3, q3, q7
    vmul.i32 q7, q3, lr
    vbic q5, q5, q1
    vsri.32 q7, q3, #32 - (56/2)
    vstrw.32 q4, [r0, #80]
    veor q3, q7, q5
    vstrw.32 q2, [r0, #112]
    vbic q2, q7, q0
    veor q2, q6, q2
    vldrw.u32 q4, [r1, #-272]           // [bw] reload
    vbic q1, q1, q7
    vldrw.u32 q5, [sp, #32]             // [bw] reload
    veor q0, q0, q1
    vstrw.32 q3, [r0, #208]
    veor q1, q4, q5
    vshl.i32 q3, q1, #(27/2)
    vldrw.u32 q4, [r1, #-240 + 16]      // [bw] reload
    vsri.32 q3, q1, #32 - (27/2)
    vldrw.u32 q1, [sp, #80]             // [bw] reload
    veor q1, q4, q1
    vldrw.u32 q4, [r1, #-48 + 16]       // [bw] reload
    vshl.i32 q5, q1, #(36/2)
    vldrw.u32 q6, [sp, #144]            // [bw] reload
    vsri.32 q5, q1, #32 - (36/2)
    vldrw.u32 q1, [r1, #144]            // [bw] reload
    veor q4, q4, q6
    vstrw.32 q2, [r0, #144]
    vshl.i32 q2, q4, #(10/2)
    vsri.32 q2, q4, #32 - (10/2)
    vldrw.u32 q4, [sp, #160]            // [bw] reload
    veor q1, q1, q4
    vmul.i32 q6, q1, r7
    vbic q7, q2, q5
    vstrw.32 q0, [r0, #176]
    veor q0, q3, q7
    vstrw.32 q0, [r0, #80 + 16]
    vsri.32 q6, q1, #32 - (15/2)
    vbic q0, q6, q2
    vldrw.u32 q1, [r1, #336 + 16]       // [bw] reload
    veor q0, q5, q0
    vldrw.u32 q7, [sp, #128]            // [bw] reload
    veor q1, q1, q7
    vmul.i32 q7, q1, lr
    vbic q5, q5, q3
    vsri.32 q7, q1, #32 - (56/2)
    vstrw.32 q0, [r0, #112 + 16]
    veor q0, q7, q5
    vbic q1, q3, q7
    vldrw.u32 q3, [r1, #-336]           // [bw] reload
    veor q3, q3, q4
    vldrw.u32 q4, [r1, #-144 + 16]      // [bw] reload
    veor q1, q6, q1
    vldrw.u32 q5, [sp, #128]            // [bw] reload
    veor q4, q4, q5
    vmul.i32 q5, q4, lr
    vbic q6, q7, q6
    vstrw.32 q0, [r0, #208 + 16]
    vsri.32 q5, q4, #32 - ((55+1)/2)
    vmul.i32 q0, q3, r11
    veor q2, q2, q6
    vldrw.u32 q4, [r1, #48 + 16]        // [bw] reload
    vsri.32 q0, q3, #32 - (62/2)
    vldrw.u32 q3, [sp, #48]             // [bw] reload
    veor q3, q4, q3
    vshl.i32 q4, q3, #((39+1)/2)
    vsri.32 q4, q3, #32 - ((39+1)/2)
    vbic q3, q4, q5
    vldrw.u32 q6, [r1, #80 + 16]        // [bw] reload
    veor q3, q0, q3
    vldrw.u32 q7, [sp, #80]             // [bw] reload
    veor q6, q6, q7
    vstrw.32 q1, [r0, #176 + 16]
    vshl.i32 q1, q6, #((41+1)/2)
    vstrw.32 q2, [r0, #144 + 16]
    vsri.32 q1, q6, #32 - ((41+1)/2)
    vbic q2, q1, q4
    vldrw.u32 q6, [r1, #272]            // [bw] reload
    veor q2, q5, q2
    vldrw.u32 q7, [sp, #64]             // [bw] reload
    veor q6, q6, q7
    vmul.i32 q7, q6, r5
    vbic q5, q5, q0
    subs.w r2, r2, #1
    vsri.32 q7, q6, #32 - (2/2)
    veor q5, q7, q5
    vstrw.32 q3, [r0, #240]
    vbic q0, q0, q7
    vstrw.32 q2, [r0, #272]
    veor q0, q1, q0
    vbic q1, q7, q1
    vldrw.u32 q2, [r1, #-144]           // [bw] reload
    veor q1, q4, q1
    vldrw.u32 q3, [sp, #176]            // [bw] reload
    veor q2, q2, q3
    vldrw.u32 q3, [r1, #-336 + 16]      // [bw] reload
    vshl.i32 q4, q2, #(55/2)
    vldrw.u32 q6, [sp, #0]              // [bw] reload
    veor q3, q3, q6
    vldrw.u32 q6, [sp, #32]             // [bw] reload
    vsri.32 q4, q2, #32 - (55/2)
    vldrw.u32 q2, [r1, #48]             // [bw] reload
    veor q2, q2, q6
    vstrw.32 q5, [r0, #368]
    vshl.i32 q5, q2, #(39/2)
    vmul.i32 q6, q3, r11
    vsri.32 q5, q2, #32 - (39/2)
    vldrw.u32 q2, [r1, #80]             // [bw] reload
    vsri.32 q6, q3, #32 - (62/2)
    vstrw.32 q0, [r0, #336]
    vbic q0, q5, q4
    veor q0, q6, q0
    vldrw.u32 q3, [sp, #16]             // [bw] reload
    veor q2, q2, q3
    vstrw.32 q1, [r0, #304]
    vshl.i32 q1, q2, #(41/2)
    vsri.32 q1, q2, #32 - (41/2)
    vldrw.u32 q2, [r1, #272 + 16]       // [bw] reload
    vbic q3, q1, q5
    vldrw.u32 q7, [sp, #144]            // [bw] reload
    veor q2, q2, q7
    vmul.i32 q7, q2, r5
    veor q3, q4, q3
    vsri.32 q7, q2, #32 - (2/2)
    vstrw.32 q0, [r0, #240 + 16]
    vbic q0, q7, q1
    vstrw.32 q3, [r0, #272 + 16]
    veor q0, q5, q0
    vstrw.32 q0, [r0, #304 + 16]
    vbic q0, q6, q7
    veor q0, q1, q0
    vstrw.32 q0, [r0, #336 + 16]
    vbic q0, q4, q6
    veor q0, q7, q0
    vstrw.32 q0, [r0, #368 + 16]
    bne rounds
    add sp, sp, #192
    vpop {d8-d15}
    pop {r4-r8, r10, r11, lr}
    bx lr
    .size keccak_f1600_x4, . - keccak_f1600_x4

    .section .rodata.keccak_f1600_x4, "a", %progbits
    .balign 4
keccak_f1600_x4_constants:
    .word 1, 0, 0, 137, 0, 2147483787, 0, 2147516544
    .word 1, 139, 1, 32768, 1, 2147516552, 1, 2147483778
    .word 0, 11, 0, 10, 1, 32898, 0, 32771
    .word 1, 32907, 1, 2147483659, 1, 2147483786, 1, 2147483777
    .word 0, 2147483777, 0, 2147483656, 0, 131, 0, 2147516419
    .word 1, 2147516552, 0, 2147483784, 1, 32768, 0, 2147516546
