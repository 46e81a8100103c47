#include "bytes.h"

#define WORD(bytes, at) (*(unaligned_word *)((uintptr_t)(bytes) + (at)))

// Keeps the compiler from turning a mask into a branch.
static uint32_t opaque(uint32_t mask) {
    __asm__("" : "+r"(mask));
    return mask;
}

void *memcpy(void *restrict to, const void *restrict from, size_t length) {
    size_t at = 0;
    for (; at < length / 4 * 4; at += 4)
        WORD(to, at) = WORD(from, at);
    for (; at < length; at++)
        ((uint8_t *)to)[at] = ((const uint8_t *)from)[at];
    return to;
}

void *memset(void *to, int byte, size_t length) {
    size_t at = 0;
    for (; at < length / 4 * 4; at += 4)
        WORD(to, at) = (uint8_t)byte * 0x01010101u;
    for (; at < length; at++)
        ((uint8_t *)to)[at] = (uint8_t)byte;
    return to;
}

uint32_t bytes_differ(const uint8_t *a, const uint8_t *b, size_t length) {
    uint32_t difference = 0;
    size_t at = 0;
    for (; at < length / 4 * 4; at += 4)
        difference |= WORD(a, at) ^ WORD(b, at);
    for (; at < length; at++)
        difference |= a[at] ^ b[at];
    return opaque(-((difference | -difference) >> 31));
}

void copy_if(uint8_t *to, const uint8_t *from, size_t length, uint32_t mask) {
    mask = opaque(mask);
    for (size_t at = 0; at < length; at++)
        to[at] ^= (uint8_t)((to[at] ^ from[at]) & mask);
}
