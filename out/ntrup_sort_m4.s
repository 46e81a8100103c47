// Sorts n words into ascending order, for n from 1 to 2048. The array must have room
// for a power of two, and for at least 8. The words behind the first n are overwritten.
//
// void ntrup_sort_m4(uint32_t *words, uint32_t n);

    .syntax unified
    .thumb
    .section .text.ntrup_sort_m4, "ax", %progbits

    up .req r9
    down .req r10
    stop .req r11
    limit .req r12

.macro exchange low, high
    subs r7, \low, \high
    itt hi
    subhi \low, \low, r7
    addhi \high, \high, r7
.endm

.macro at_most x, bound
    cmp \x, \bound
    it hi
    movhi \x, \bound
.endm

// beatwise: alias=none returns=void public=r1
    .global ntrup_sort_m4
    .type ntrup_sort_m4, %function
    .p2align 2
ntrup_sort_m4:
    push {r0, r1, r4-r11, lr}
    add limit, r0, r1, lsl #2
    // Fill the room with the largest word: singly up to a multiple of 8, then by eights.
    sub r2, r1, #1
    orr r2, r2, #7
    clz r2, r2
    mov r3, #-1
    lsr r2, r3, r2
    add r2, r2, #1
    b pad_test
pad_one:
    str r3, [r0, r1, lsl #2]
    add r1, r1, #1
pad_test:
    tst r1, #7
    bne pad_one
    add up, r0, r1, lsl #2
    subs r2, r2, r1
    beq padded
pad_eight:
    str r3, [up, #4]
    str r3, [up, #8]
    str r3, [up, #12]
    str r3, [up, #16]
    str r3, [up, #20]
    str r3, [up, #24]
    str r3, [up, #28]
    str r3, [up], #32
    subs r2, r2, #8
    bne pad_eight
padded:

    // Runs of 8
    ldr up, [sp]
    .p2align 2
sort_tile:
    ldr r0, [up, #0]
    ldr r1, [up, #4]
    ldr r2, [up, #8]
    ldr r3, [up, #12]
    ldr r4, [up, #16]
    ldr r5, [up, #20]
    ldr r6, [up, #24]
    ldr r8, [up, #28]
    exchange r0, r1
    exchange r2, r3
    exchange r4, r5
    exchange r6, r8
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    exchange r1, r2
    exchange r5, r6
    exchange r0, r4
    exchange r1, r5
    exchange r2, r6
    exchange r3, r8
    exchange r2, r4
    exchange r3, r5
    exchange r1, r2
    exchange r3, r4
    exchange r5, r6
    str r1, [up, #4]
    str r2, [up, #8]
    str r3, [up, #12]
    str r4, [up, #16]
    str r5, [up, #20]
    str r6, [up, #24]
    str r8, [up, #28]
    str r0, [up], #32
    cmp up, limit
    blo sort_tile

    // Runs of 16
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #8
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #32
merge_8:
    mov lr, up
    sub down, up, #16
    add stop, up, #32

    .p2align 2
mirror_8:
    ldr r0, [down, #0]
    ldr r1, [down, #4]
    ldr r2, [down, #8]
    ldr r3, [down, #12]
    ldr r4, [up, #0]
    ldr r5, [up, #4]
    ldr r6, [up, #8]
    ldr r8, [up, #12]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    str r1, [down, #4]
    str r2, [down, #8]
    str r3, [down, #12]
    str r5, [up, #4]
    str r6, [up, #8]
    str r8, [up, #12]
    str r0, [down], #-16
    str r4, [up], #16
    cmp up, stop
    blo mirror_8
    add up, lr, #64
    cmp up, limit
    blo merge_8
    sub up, up, #32
    at_most limit, up
    bl finish_1

    // Runs of 32
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #16
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #64
merge_16:
    mov lr, up
    sub down, up, #40
    add stop, up, #32

    .p2align 2
mirror_16:
    ldr r0, [down, #0]
    ldr r1, [down, #4]
    ldr r2, [down, #32]
    ldr r3, [down, #36]
    ldr r4, [up, #0]
    ldr r5, [up, #4]
    ldr r6, [up, #32]
    ldr r8, [up, #36]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    str r1, [down, #4]
    str r2, [down, #32]
    str r3, [down, #36]
    str r5, [up, #4]
    str r6, [up, #32]
    str r8, [up, #36]
    str r0, [down], #-8
    str r4, [up], #8
    cmp up, stop
    blo mirror_16
    add up, lr, #128
    cmp up, limit
    blo merge_16
    sub up, up, #64
    at_most limit, up
    bl finish_1

    // Runs of 64
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #32
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #128
merge_32:
    mov lr, up
    sub down, up, #100
    add stop, up, #32

    .p2align 2
mirror_32:
    ldr r0, [down, #0]
    ldr r1, [down, #32]
    ldr r2, [down, #64]
    ldr r3, [down, #96]
    ldr r4, [up, #0]
    ldr r5, [up, #32]
    ldr r6, [up, #64]
    ldr r8, [up, #96]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    exchange r0, r1
    exchange r2, r3
    exchange r4, r5
    exchange r6, r8
    str r1, [down, #32]
    str r2, [down, #64]
    str r3, [down, #96]
    str r5, [up, #32]
    str r6, [up, #64]
    str r8, [up, #96]
    str r0, [down], #-4
    str r4, [up], #4
    cmp up, stop
    blo mirror_32
    add up, lr, #256
    cmp up, limit
    blo merge_32
    sub up, up, #128
    at_most limit, up
    bl finish_1

    // Runs of 128
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #64
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #256
merge_64:
    mov lr, up
    sub down, up, #16
    add stop, up, #256
    at_most stop, limit
    .p2align 2
mirror_64:
    ldr r0, [down, #0]
    ldr r1, [down, #4]
    ldr r2, [down, #8]
    ldr r3, [down, #12]
    ldr r4, [up, #0]
    ldr r5, [up, #4]
    ldr r6, [up, #8]
    ldr r8, [up, #12]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    str r1, [down, #4]
    str r2, [down, #8]
    str r3, [down, #12]
    str r5, [up, #4]
    str r6, [up, #8]
    str r8, [up, #12]
    str r0, [down], #-16
    str r4, [up], #16
    cmp up, stop
    blo mirror_64
    add up, lr, #512
    cmp up, limit
    blo merge_64
    sub up, up, #256
    at_most limit, up
    bl finish_8

    // Runs of 256
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #128
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #512
merge_128:
    mov lr, up
    sub down, up, #264
    add stop, up, #256
    at_most stop, limit
    .p2align 2
mirror_128:
    ldr r0, [down, #0]
    ldr r1, [down, #4]
    ldr r2, [down, #256]
    ldr r3, [down, #260]
    ldr r4, [up, #0]
    ldr r5, [up, #4]
    ldr r6, [up, #256]
    ldr r8, [up, #260]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    str r1, [down, #4]
    str r2, [down, #256]
    str r3, [down, #260]
    str r5, [up, #4]
    str r6, [up, #256]
    str r8, [up, #260]
    str r0, [down], #-8
    str r4, [up], #8
    cmp up, stop
    blo mirror_128
    add up, lr, #1024
    cmp up, limit
    blo merge_128
    sub up, up, #512
    at_most limit, up
    bl finish_8

    // Runs of 512
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #256
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #1024
merge_256:
    mov lr, up
    sub down, up, #772
    add stop, up, #256
    at_most stop, limit
    .p2align 2
mirror_256:
    ldr r0, [down, #0]
    ldr r1, [down, #256]
    ldr r2, [down, #512]
    ldr r3, [down, #768]
    ldr r4, [up, #0]
    ldr r5, [up, #256]
    ldr r6, [up, #512]
    ldr r8, [up, #768]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    exchange r0, r1
    exchange r2, r3
    exchange r4, r5
    exchange r6, r8
    str r1, [down, #256]
    str r2, [down, #512]
    str r3, [down, #768]
    str r5, [up, #256]
    str r6, [up, #512]
    str r8, [up, #768]
    str r0, [down], #-4
    str r4, [up], #4
    cmp up, stop
    blo mirror_256
    add up, lr, #2048
    cmp up, limit
    blo merge_256
    sub up, up, #1024
    at_most limit, up
    bl finish_8

    // Runs of 1024
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #512
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #2048
merge_512:
    mov lr, up
    sub down, up, #16
    add stop, up, #2048
    at_most stop, limit
    .p2align 2
mirror_512:
    ldr r0, [down, #0]
    ldr r1, [down, #4]
    ldr r2, [down, #8]
    ldr r3, [down, #12]
    ldr r4, [up, #0]
    ldr r5, [up, #4]
    ldr r6, [up, #8]
    ldr r8, [up, #12]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    str r1, [down, #4]
    str r2, [down, #8]
    str r3, [down, #12]
    str r5, [up, #4]
    str r6, [up, #8]
    str r8, [up, #12]
    str r0, [down], #-16
    str r4, [up], #16
    cmp up, stop
    blo mirror_512
    add up, lr, #4096
    cmp up, limit
    blo merge_512
    sub up, up, #2048
    at_most limit, up
    bl finish_64

    // Runs of 2048
    ldr up, [sp]
    ldr r0, [sp, #4]
    cmp r0, #1024
    bls sorted
    add limit, up, r0, lsl #2
    add up, up, #4096
merge_1024:
    mov lr, up
    sub down, up, #2056
    add stop, up, #2048
    at_most stop, limit
    .p2align 2
mirror_1024:
    ldr r0, [down, #0]
    ldr r1, [down, #4]
    ldr r2, [down, #2048]
    ldr r3, [down, #2052]
    ldr r4, [up, #0]
    ldr r5, [up, #4]
    ldr r6, [up, #2048]
    ldr r8, [up, #2052]
    exchange r0, r8
    exchange r1, r6
    exchange r2, r5
    exchange r3, r4
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    str r1, [down, #4]
    str r2, [down, #2048]
    str r3, [down, #2052]
    str r5, [up, #4]
    str r6, [up, #2048]
    str r8, [up, #2052]
    str r0, [down], #-8
    str r4, [up], #8
    cmp up, stop
    blo mirror_1024
    add up, lr, #8192
    cmp up, limit
    blo merge_1024
    sub up, up, #4096
    at_most limit, up
    bl finish_64
sorted:
    pop {r0, r1, r4-r11, pc}

finish_64:
    ldr up, [sp]
block_64:
    add stop, up, #256
    .p2align 2
tile_64:
    ldr r0, [up, #0]
    ldr r1, [up, #256]
    ldr r2, [up, #512]
    ldr r3, [up, #768]
    ldr r4, [up, #1024]
    ldr r5, [up, #1280]
    ldr r6, [up, #1536]
    ldr r8, [up, #1792]
    exchange r0, r4
    exchange r1, r5
    exchange r2, r6
    exchange r3, r8
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    exchange r0, r1
    exchange r2, r3
    exchange r4, r5
    exchange r6, r8
    str r1, [up, #256]
    str r2, [up, #512]
    str r3, [up, #768]
    str r4, [up, #1024]
    str r5, [up, #1280]
    str r6, [up, #1536]
    str r8, [up, #1792]
    str r0, [up], #4
    cmp up, stop
    blo tile_64
    add up, up, #1792
    cmp up, limit
    blo block_64

finish_8:
    ldr up, [sp]
block_8:
    add stop, up, #32
    .p2align 2
tile_8:
    ldr r0, [up, #0]
    ldr r1, [up, #32]
    ldr r2, [up, #64]
    ldr r3, [up, #96]
    ldr r4, [up, #128]
    ldr r5, [up, #160]
    ldr r6, [up, #192]
    ldr r8, [up, #224]
    exchange r0, r4
    exchange r1, r5
    exchange r2, r6
    exchange r3, r8
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    exchange r0, r1
    exchange r2, r3
    exchange r4, r5
    exchange r6, r8
    str r1, [up, #32]
    str r2, [up, #64]
    str r3, [up, #96]
    str r4, [up, #128]
    str r5, [up, #160]
    str r6, [up, #192]
    str r8, [up, #224]
    str r0, [up], #4
    cmp up, stop
    blo tile_8
    add up, up, #224
    cmp up, limit
    blo block_8

finish_1:
    ldr up, [sp]
    .p2align 2
tile_1:
    ldr r0, [up, #0]
    ldr r1, [up, #4]
    ldr r2, [up, #8]
    ldr r3, [up, #12]
    ldr r4, [up, #16]
    ldr r5, [up, #20]
    ldr r6, [up, #24]
    ldr r8, [up, #28]
    exchange r0, r4
    exchange r1, r5
    exchange r2, r6
    exchange r3, r8
    exchange r0, r2
    exchange r1, r3
    exchange r4, r6
    exchange r5, r8
    exchange r0, r1
    exchange r2, r3
    exchange r4, r5
    exchange r6, r8
    str r1, [up, #4]
    str r2, [up, #8]
    str r3, [up, #12]
    str r4, [up, #16]
    str r5, [up, #20]
    str r6, [up, #24]
    str r8, [up, #28]
    str r0, [up], #32
    cmp up, limit
    blo tile_1
    bx lr
    .size ntrup_sort_m4, . - ntrup_sort_m4
