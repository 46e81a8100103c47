#include <stdint.h>

// result = a * b / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_montgomery_2048(uint32_t result[64], const uint32_t a[64], const uint32_t b[64], const uint32_t key[1664]);

// result = a * a / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_2048(uint32_t result[64], const uint32_t a[64], const uint32_t key[1664]);

enum { WORDS = 64, RADIX_SQUARED = 64 };
#define multiply intmul_montgomery_2048
#define square intmul_square_2048

// The public exponent. Needs WORDS, RADIX_SQUARED (its place in the key),
// multiply(result, a, b, key) and square(result, a, key).

// result = base^65537. `result` may be `base`.
static void raise_to_65537(uint32_t *result, const uint32_t *base, const uint32_t *key) {
    uint32_t power[WORDS];
    multiply(power, key + RADIX_SQUARED, base, key);
#pragma GCC unroll 1
    for (int i = 0; i < 16; i++)
        square(power, power, key);
    // A factor that is not in Montgomery form takes the product out of it.
    multiply(result, power, base, key);
}

// result = base^65537 modulo p, with the key that rsa_prepare_2048 made from p.
// `result` may be `base`.
void rsa_public_2048(uint32_t result[64], const uint32_t base[64], const uint32_t key[1664]) {
    raise_to_65537(result, base, key);
}
