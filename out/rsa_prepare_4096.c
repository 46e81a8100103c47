#include <stdint.h>

// y = 1 / x modulo 2^4224 for odd x, by Hensel lifting, 64 bits at a time.
// Words are in little-endian order. x and y must not overlap.
void hensel_4224(uint32_t y[132], const uint32_t x[132]);

// Cuts a number of 4224 bits into chunks of 22 bits, padded with zeros.
// Both have their least significant part first. The buffers are disjoint.
void intmul_chunk_384_bits4224(int32_t chunks[192], const uint32_t number[132]);

// intmul_forward_384, then intmul_expand_384: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_384(int32_t heavy[768], const int32_t chunks[192]);

// intmul_forward_384_q128919937, then intmul_expand_384_q128919937: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_384_q128919937(int32_t heavy[768], const int32_t chunks[192]);

// result = a * a / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_4096(uint32_t result[128], const uint32_t a[128], const uint32_t key[3328]);

enum { BITS = 4096, RADIX_BITS = 4224 };
#define square intmul_square_4096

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
// Returns 0, or 1 if p is even or has fewer than 4096 bits: the key is then useless.
// The buffers are disjoint.
int rsa_prepare_4096(uint32_t key[3328], const uint32_t p[128]) {
    // The part of the key that is written last serves as scratch until then.
    uint32_t *padded = key + 2560, *inverse = padded + RADIX_BITS / 32;
    int32_t chunks[192];

    // volatile keeps the compiler from calling memcpy or memset.
    for (int i = 0; i < RADIX_BITS / 32; i++)
        ((volatile uint32_t *)padded)[i] = i < BITS / 32 ? p[i] : 0;
    for (int i = 0; i < BITS / 32; i++)
        ((volatile uint32_t *)key)[i] = p[i];
    intmul_chunk_384_bits4224(chunks, padded);
    intmul_heavy_384((int32_t *)key + 256, chunks);
    intmul_heavy_384_q128919937((int32_t *)key + 1024, chunks);
    hensel_4224(inverse, padded);
    intmul_chunk_384_bits4224(chunks, inverse);
    intmul_heavy_384((int32_t *)key + 1792, chunks);
    intmul_heavy_384_q128919937((int32_t *)key + 2560, chunks);
    return square_radix(key + 128, p, key);
}
