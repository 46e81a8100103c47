// Operand scanning, whose kernels need only the modulus. The key starts with it.
#pragma once
#include "bytes.h"

#ifdef __ARM_FEATURE_MVE
enum { RADIX_BITS = BITS, PRODUCT_STACK = BY_SIZE(856, 1624) };
#define multiply BY_SIZE(fios_2048, fios_4096)
#define square BY_SIZE(fios_square_2048, fios_square_4096)
#else
enum { RADIX_BITS = BY_SIZE(2070, 4140), PRODUCT_STACK = BY_SIZE(1200, 2304) };
#define multiply BY_SIZE(fios_2048_m3, fios_4096_m3)
#define square BY_SIZE(fios_square_2048_m3, fios_square_4096_m3)
#endif

enum { RADIX_SQUARED = BITS / 32, KEY_WORDS = RADIX_SQUARED + BITS / 32 };

#include "rsa_radix.h"

static int prepare(uint32_t *key, const uint32_t *p) {
    memcpy(key, p, BITS / 8);
    return square_radix(key + RADIX_SQUARED, p, key);
}
