#include "small.h"

#include "bytes.h"
#include "kernels.h"

// Four coefficients at a time stand in the bytes of a word. Each P is 1 modulo 4.
typedef uint32_t __attribute__((may_alias)) Four;
enum { ONES = 0x01010101, THREES = 3 * ONES, WHOLE = P / 4 };

void small_random(Small *f) {
    uint32_t words[P];
    randombytes((uint8_t *)words, sizeof words);
    for (int i = 0; i < P; i++)
        f->at[i] = (int8_t)(((words[i] & 0x3FFFFFFF) * 3 >> 30) - 1);
}

void short_random(Small *f) {
    uint32_t words[SORT_WORDS];
    randombytes((uint8_t *)words, P * sizeof *words);
    short_from_words(f, words);
}

// The two low bits hold a coefficient plus 1, and sorting by the others shuffles them.
void short_from_words(Small *f, uint32_t words[SORT_WORDS]) {
#pragma GCC unroll 4
    for (int i = 0; i < W; i++)
        words[i] &= ~1u;
#pragma GCC unroll 4
    for (int i = W; i < P; i++)
        words[i] = (words[i] & ~2u) | 1;
    ntrup_sort_m4(words, P);
#pragma GCC unroll 4
    for (int i = 0; i < P; i++)
        f->at[i] = (int8_t)((words[i] & 3) - 1);
}

void small_encode(uint8_t bytes[SMALL_BYTES], const Small *f) {
#pragma GCC unroll 4
    for (int i = 0; i < WHOLE; i++) {
        uint32_t digits = ((((const Four *)f->at)[i] & THREES) + ONES) & THREES;
        bytes[i] = (uint8_t)(digits * 0x01041040 >> 24);
    }
    bytes[WHOLE] = (uint8_t)(f->at[P - 1] + 1);
}

void small_decode(Small *f, const uint8_t bytes[SMALL_BYTES]) {
#pragma GCC unroll 4
    for (int i = 0; i < SMALL_BYTES; i++) {
        uint32_t digits = bytes[i] | (uint32_t)bytes[i] << 12;
        digits = (digits | digits << 6) & THREES;
        ((Four *)f->at)[i] = (digits + 0x7F7F7F7F) ^ 0x80808080; // less 1, with no borrows
    }
}

uint32_t lacks_weight(const Small *f) {
    uint32_t weight = f->at[P - 1] & 1;
#pragma GCC unroll 4
    for (int i = 0; i < WHOLE; i++)
        weight += (((const Four *)f->at)[i] & ONES) * ONES >> 24;
    return -(-(weight ^ W) >> 31);
}
