// NTRU LPRime: the public key is a seed for G and A = G a, rounded. A ciphertext is B = G b,
// rounded, and the top bits of A b with the input added to them.
#include "aes.h"
#include "bytes.h"
#include "core.h"
#include "encoding.h"
#include "kernels.h"
#include "sha512.h"
#include "small.h"

enum { SEED_BYTES = 32, INPUT_BITS = 8 * INPUT_BYTES, SHORT = 5 };

// x modulo Q, less HALF_Q. The first quotient may be 1 too small.
static int32_t centred(uint32_t x) {
    const uint32_t reciprocal = (uint32_t)((1ull << 44) / Q);
    int32_t rest = (int32_t)(x - Q * (uint32_t)((uint64_t)x * reciprocal >> 44));
    return rest - (Q & ((Q - 1 - rest) >> 31)) - HALF_Q;
}

static __attribute__((noinline)) void generator(Rq *g, const uint8_t seed[SEED_BYTES]) {
    uint32_t words[STREAM_WORDS];
    expand_public(words, seed);
    for (int i = 0; i < P; i++)
        g->at[i] = (int16_t)centred(words[i]);
}

static __attribute__((noinline)) void hash_short(Small *b, const uint8_t input[INPUT_BYTES]) {
    uint8_t key[HASH_BYTES];
    uint32_t words[SORT_WORDS];
    hash(key, SHORT, input, INPUT_BYTES, NULL, 0);
    expand_secret(words, key);
    short_from_words(b, words);
}

static void multiply_generator(uint8_t *rounded, const uint8_t *seed, const Small *factor) {
    Rq g;
    generator(&g, seed);
    rq_multiply(g.at, g.at, factor->at);
    round_and_encode(rounded, &g);
}

void core_keypair(uint8_t public_key[PUBLIC_KEY_BYTES], uint8_t secret_key[CORE_SECRET_BYTES]) {
    Small a;
    randombytes(public_key, SEED_BYTES);
    short_random(&a);
    multiply_generator(public_key + SEED_BYTES, public_key, &a);
    small_encode(secret_key, &a);
}

void core_random_input(uint8_t input[INPUT_BYTES]) { randombytes(input, INPUT_BYTES); }

// The top four bits of c + bit * HALF_Q.
static uint32_t top(int32_t c, uint32_t bit) {
    c += (int32_t)bit * HALF_Q;
    c -= Q & ((HALF_Q - c) >> 31);
    return (uint32_t)(TAU1 * (c + TAU0) + 16384) >> 15;
}

// Whether the remainder of that nibble's value minus c, with a margin for the noise, is negative.
static uint32_t bit_of(uint32_t nibble, int32_t c) {
    int32_t difference = TAU3 * (int32_t)nibble - TAU2 - c + 4 * W + 1;
    return (uint32_t)centred((uint32_t)(difference + 2 * Q + HALF_Q)) >> 31;
}

void core_encrypt(uint8_t ciphertext[CORE_CIPHERTEXT_BYTES], const uint8_t input[INPUT_BYTES],
                  const uint8_t public_key[PUBLIC_KEY_BYTES]) {
    Small b;
    hash_short(&b, input);
    multiply_generator(ciphertext, public_key, &b);
    Rq c;
    rounded_decode(&c, public_key + SEED_BYTES);
    rq_multiply(c.at, c.at, b.at);
    for (int i = 0; i < INPUT_BITS; i += 2) {
        uint32_t bits = input[i / 8] >> i % 8;
        uint32_t low = top(c.at[i], bits & 1), high = top(c.at[i + 1], bits >> 1 & 1);
        ciphertext[ROUNDED_BYTES + i / 2] = (uint8_t)(low + (high << 4));
    }
}

uint32_t core_decrypt(uint8_t input[INPUT_BYTES], const uint8_t ciphertext[CORE_CIPHERTEXT_BYTES],
                      const uint8_t secret_key[CORE_SECRET_BYTES]) {
    Small a;
    Rq c;
    rounded_decode(&c, ciphertext);
    small_decode(&a, secret_key);
    rq_multiply(c.at, c.at, a.at);
    for (int i = 0; i < INPUT_BYTES; i++) {
        uint32_t nibbles = *(const unaligned_word *)(ciphertext + ROUNDED_BYTES + 4 * i), byte = 0;
        for (int k = 0; k < 8; k++)
            byte |= bit_of(nibbles >> 4 * k & 15, c.at[8 * i + k]) << k;
        input[i] = (uint8_t)byte;
    }
    return 0;
}
