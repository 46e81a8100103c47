#include <stdint.h>

// y = 1 / x modulo 2^2112 for odd x, by Hensel lifting, 64 bits at a time.
// Words are in little-endian order. x and y must not overlap.
void hensel_2112(uint32_t y[66], const uint32_t x[66]);

// Cuts a number of 2112 bits into chunks of 22 bits, padded with zeros.
// Both have their least significant part first. The buffers are disjoint.
void intmul_chunk_192_bits2112(int32_t chunks[96], const uint32_t number[66]);

// intmul_forward_192, then intmul_expand_192: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_192(int32_t heavy[384], const int32_t chunks[96]);

// intmul_forward_192_q128919937, then intmul_expand_192_q128919937: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_192_q128919937(int32_t heavy[384], const int32_t chunks[96]);

// result = a * a / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_2048(uint32_t result[64], const uint32_t a[64], const uint32_t key[1664]);

enum { BITS = 2048, RADIX_BITS = 2112 };
#define square intmul_square_2048

// The square of the Montgomery radix R = 2^RADIX_BITS, which takes a number into Montgomery form.
// Needs BITS, RADIX_BITS and square(result, a, key).

// x = 2 * x modulo p, for x < p
static void double_modulo(uint32_t *x, const uint32_t *p) {
    uint32_t carry = 0;
    int64_t difference = 0;
    for (int i = 0; i < BITS / 32; i++) {
        uint32_t word = x[i] << 1 | carry;
        carry = x[i] >> 31;
        difference = (difference >> 32) + word - p[i];
        x[i] = (uint32_t)difference;
    }
    // volatile keeps the compiler from turning the mask into a branch.
    volatile uint32_t negative = (uint32_t)(difference >> 32) + carry;
    uint32_t mask = negative;
    uint64_t sum = 0;
    for (int i = 0; i < BITS / 32; i++) {
        sum = (sum >> 32) + x[i] + (p[i] & mask);
        x[i] = (uint32_t)sum;
    }
}

// x = R * R modulo p, with a key that `square` can already use.
// Returns 0, or 1 if p is even or has fewer than BITS bits: x is then useless.
static int square_radix(uint32_t *x, const uint32_t *p, const uint32_t *key) {
    enum { SQUARINGS = 7 };
    for (int i = 0; i < BITS / 32; i++)
        x[i] = ~p[i] | (i == 0); // 2^BITS - p
    // x is 2^e in Montgomery form, where e takes in the bits of RADIX_BITS from the top.
    for (int i = BITS; i < RADIX_BITS + (RADIX_BITS >> SQUARINGS); i++)
        double_modulo(x, p);
#pragma GCC unroll 1
    for (int bit = SQUARINGS - 1; bit >= 0; bit--) {
        square(x, x, key);
        if (RADIX_BITS >> bit & 1)
            double_modulo(x, p);
    }
    return (int)(~(p[0] & p[BITS / 32 - 1] >> 31) & 1);
}

// Makes the key for products and powers modulo p, whose least significant word is first.
// Returns 0, or 1 if p is even or has fewer than 2048 bits: the key is then useless.
// The buffers are disjoint.
int rsa_prepare_2048(uint32_t key[1664], const uint32_t p[64]) {
    // The part of the key that is written last serves as scratch until then.
    uint32_t *padded = key + 1280, *inverse = padded + RADIX_BITS / 32;
    int32_t chunks[96];

    // volatile keeps the compiler from calling memcpy or memset.
    for (int i = 0; i < RADIX_BITS / 32; i++)
        ((volatile uint32_t *)padded)[i] = i < BITS / 32 ? p[i] : 0;
    for (int i = 0; i < BITS / 32; i++)
        ((volatile uint32_t *)key)[i] = p[i];
    intmul_chunk_192_bits2112(chunks, padded);
    intmul_heavy_192((int32_t *)key + 128, chunks);
    intmul_heavy_192_q128919937((int32_t *)key + 512, chunks);
    hensel_2112(inverse, padded);
    intmul_chunk_192_bits2112(chunks, inverse);
    intmul_heavy_192((int32_t *)key + 896, chunks);
    intmul_heavy_192_q128919937((int32_t *)key + 1280, chunks);
    return square_radix(key + 64, p, key);
}
