#include <stdint.h>

// result = a * b / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_montgomery_2048(uint32_t result[64], const uint32_t a[64], const uint32_t b[64], const uint32_t key[1664]);

// result = a * a / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_2048(uint32_t result[64], const uint32_t a[64], const uint32_t key[1664]);

// Copies entry `index` of a table whose entries have 256 bytes, reading all of them.
// `entries` is a multiple of 4 from 4 to 64, and is not secret. An index
// beyond it gives zeros. The buffers are word-aligned and disjoint.
void intmul_lookup_size256(uint32_t entry[64], const uint32_t *table, uint32_t index, uint32_t entries);

enum { WORDS = 64, MOST_ENTRIES = 64 };

// A wider window is taken where the products that it saves outweigh its larger table.
static uint32_t window_for(uint32_t bits)
{
    uint32_t window = 2;
    while (1u << window < MOST_ENTRIES && bits > window * (window + 1) << window)
        window++;
    return window;
}

static uint32_t digit_at(const uint32_t *exponent, uint32_t bits, uint32_t at, uint32_t window)
{
    uint32_t digit = 0;
    for (uint32_t i = at; i < at + window && i < bits; i++)
        digit |= (exponent[i / 32] >> i % 32 & 1) << (i - at);
    return digit;
}

// number = number^exponent modulo p, with the key that rsa_prepare_2048 made from p.
// The exponent is the lowest `bits` bits behind its pointer. Branches and addresses depend
// on `bits` alone. `table` is scratch; neither it nor the stack is wiped afterwards.
void rsa_private_2048(uint32_t number[64], const uint32_t *exponent, uint32_t bits,
    const uint32_t key[1664], uint32_t table[4096])
{
    static const uint32_t one[WORDS] = {1};
    const uint32_t *radix_squared = key + 64;
    uint32_t window = window_for(bits), entries = 1u << window;
    uint32_t factor[WORDS];

    intmul_montgomery_2048(table, radix_squared, one, key);
    intmul_montgomery_2048(table + WORDS, radix_squared, number, key);
    for (uint32_t i = 2; i < entries; i++)
        intmul_montgomery_2048(table + i * WORDS, table + (i - 1) * WORDS, table + WORDS, key);

    uint32_t at = 0;
    while (bits - at > window)
        at += window;
    intmul_lookup_size256(number, table, digit_at(exponent, bits, at, window), entries);
    while (at-- > 0) {
        intmul_square_2048(number, number, key);
        if (at % window == 0) {
            intmul_lookup_size256(factor, table, digit_at(exponent, bits, at, window), entries);
            intmul_montgomery_2048(number, number, factor, key);
        }
    }
    intmul_montgomery_2048(number, number, one, key);
}
