// Products by NTT on the Cortex-M3. The key starts with the transforms of 1/p and of p, and p.
#pragma once
#include "bytes.h"

enum { RADIX_BITS = 32 * WORDS, SPECTRUM_WORDS = BY_SIZE(2 * 384, 2 * 768) };
enum { RADIX_SQUARED = 2 * SPECTRUM_WORDS + WORDS, KEY_WORDS = RADIX_SQUARED + WORDS };
enum { PRODUCT_STACK = BY_SIZE(7136, 14224) };
#define multiply(result, a, b, key) \
    BY_SIZE(intmul_montmul_2048_m3, intmul_montmul_4096_m3)(result, a, b, (const int32_t *)(key))
#define square(result, a, key) \
    BY_SIZE(intmul_montsqr_2048_m3, intmul_montsqr_4096_m3)(result, a, (const int32_t *)(key))
#define transform BY_SIZE(intmul_spectrum_2048_m3, intmul_spectrum_4096_m3)
#define invert BY_SIZE(hensel_2112_m3, hensel_4224_m3)

#include "rsa_radix.h"

static int prepare(uint32_t *key, const uint32_t *p) {
    uint32_t inverse[WORDS];
    invert(inverse, p);
    transform((int32_t *)key, inverse);
    transform((int32_t *)key + SPECTRUM_WORDS, p);
    memcpy(key + 2 * SPECTRUM_WORDS, p, 4 * WORDS);
    memset(key + RADIX_SQUARED, 0, 4 * WORDS);
    return square_radix(key + RADIX_SQUARED, p, key);
}
