#include "rsa.h"

#include "bytes.h"
#include "method.h"
#include "rsa_private.h"
#include "rsa_public.h"

_Static_assert(4 * KEY_WORDS <= sizeof(rsa_key), "the method needs a larger key");

// Buffers of so many numbers, the frames of a product, and room for what the compiler adds.
#define WIPE(numbers) wipe(((numbers) * 4 * WORDS + PRODUCT_STACK + 256) / 64 * 64)

// A method's numbers may have more words than the modulus. Those are zeros.
static void pad(uint32_t padded[WORDS], const uint32_t number[RSA_WORDS]) {
    memcpy(padded, number, BITS / 8);
    for (int i = RSA_WORDS; i < WORDS; i++)
        padded[i] = 0;
}

__attribute__((noinline)) static int prepare_key(uint32_t *key, const uint32_t *modulus) {
    uint32_t p[WORDS];
    pad(p, modulus);
    return prepare(key, p);
}

__attribute__((noinline)) static void public_power(uint32_t *result, const uint32_t *base,
                                                   const uint32_t *key) {
    uint32_t number[WORDS];
    pad(number, base);
    raise_to_65537(number, number, key);
    memcpy(result, number, BITS / 8);
}

__attribute__((noinline)) static void private_power(uint32_t *result, const uint32_t *base,
                                                    const uint32_t *exponent, const uint32_t *key) {
    uint32_t number[WORDS], table[MOST_ENTRIES * WORDS];
    pad(number, base);
    raise_to_secret(number, exponent, BITS, key, table);
    memcpy(result, number, BITS / 8);
}

int rsa_prepare(rsa_key *key, const uint32_t modulus[RSA_WORDS]) {
    int status = prepare_key(key->words, modulus);
    WIPE(3);
    return status;
}

void rsa_public(uint32_t result[RSA_WORDS], const uint32_t base[RSA_WORDS], const rsa_key *key) {
    public_power(result, base, key->words);
    WIPE(2);
}

void rsa_private(uint32_t result[RSA_WORDS], const uint32_t base[RSA_WORDS],
                 const uint32_t exponent[RSA_WORDS], const rsa_key *key) {
    private_power(result, base, exponent, key->words);
    WIPE(MOST_ENTRIES + 2);
}
