#include <stdint.h>

// result = a * b / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_montgomery_4096(uint32_t result[128], const uint32_t a[128], const uint32_t b[128], const uint32_t key[3328]);

// result = a * a / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_4096(uint32_t result[128], const uint32_t a[128], const uint32_t key[3328]);

// Copies entry `index` of a table whose entries have 512 bytes, reading all of them.
// `entries` is a multiple of 4 from 4 to 64, and is not secret. An index
// beyond it gives zeros. The buffers are word-aligned and disjoint.
void intmul_lookup(uint32_t entry[128], const uint32_t *table, uint32_t index, uint32_t entries);

enum { WORDS = 128, RADIX_SQUARED = 128, MOST_ENTRIES = 64 };
#define multiply intmul_montgomery_4096
#define square intmul_square_4096
#define look_up intmul_lookup

// A secret exponent, by a fixed window. Needs WORDS, RADIX_SQUARED (its place in the key),
// MOST_ENTRIES, multiply(result, a, b, key), square(result, a, key) and
// look_up(entry, table, index, entries).

// A wider window is taken where the products that it saves outweigh its larger table.
static uint32_t window_for(uint32_t bits) {
    uint32_t window = 2;
    while (1u << window < MOST_ENTRIES && bits > window * (window + 1) << window)
        window++;
    return window;
}

static uint32_t bits_between(const uint32_t *exponent, uint32_t low, uint32_t high) {
    uint32_t digit = 0;
    for (uint32_t i = high; i-- > low;)
        digit = digit << 1 | (exponent[i / 32] >> i % 32 & 1);
    return digit;
}

// volatile keeps the compiler from leaving the stores out.
static void clear(volatile uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        words[i] = 0;
}

// number = number^exponent, of whose bits only the lowest `bits` count. `table` has room for
// MOST_ENTRIES numbers. Those that were used are zeros afterwards.
static void raise_to_secret(uint32_t *number, const uint32_t *exponent, uint32_t bits,
                            const uint32_t *key, uint32_t *table) {
    static const uint32_t one[WORDS] = {1};
    const uint32_t window = window_for(bits), entries = 1u << window;
    uint32_t factor[WORDS];

    multiply(table, key + RADIX_SQUARED, one, key);
    multiply(table + WORDS, key + RADIX_SQUARED, number, key);
    for (uint32_t i = 2; i < entries; i += 2) {
        square(table + i * WORDS, table + i / 2 * WORDS, key);
        multiply(table + (i + 1) * WORDS, table + i * WORDS, table + WORDS, key);
    }

    uint32_t at = 0;
    while (bits - at > window)
        at += window;
    look_up(number, table, bits_between(exponent, at, bits), entries);
    for (; at > 0; at -= window) {
#pragma GCC unroll 1
        for (uint32_t i = 0; i < window; i++)
            square(number, number, key);
        look_up(factor, table, bits_between(exponent, at - window, at), entries);
        multiply(number, number, factor, key);
    }
    multiply(number, number, one, key);

    clear(table, entries * WORDS);
    clear(factor, WORDS);
}

// number = number^exponent modulo p, with the key that rsa_prepare_4096 made from p.
// The exponent is the lowest `bits` bits behind its pointer. Branches and addresses depend
// on `bits` alone. It wipes what it has put in `table`, and its own buffer. Registers,
// spills and the frames of its callees keep secrets.
void rsa_private_4096(uint32_t number[128], const uint32_t *exponent, uint32_t bits,
    const uint32_t key[3328], uint32_t table[8192]) {
    raise_to_secret(number, exponent, bits, key, table);
}
