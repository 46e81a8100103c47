// Bare RSA exponentiations of BITS bits: no padding, no blinding, no CRT. An unaudited example.
//
// Numbers are words, the least significant first. `result` may be `base`, which may exceed the
// modulus. Each call wipes the stack that it has used.
#pragma once
#include <stdint.h>

enum { RSA_WORDS = BITS / 32 };

// What the products need to know of a modulus.
typedef struct {
    uint32_t words[(FIOS ? 132 : 1668) * BITS / 2048];
} rsa_key;

// Returns 0, or 1 if the modulus is even or has fewer than BITS bits: the key is then useless.
int rsa_prepare(rsa_key *key, const uint32_t modulus[RSA_WORDS]);

// result = base^65537
void rsa_public(uint32_t result[RSA_WORDS], const uint32_t base[RSA_WORDS], const rsa_key *key);

// result = base^exponent
void rsa_private(uint32_t result[RSA_WORDS], const uint32_t base[RSA_WORDS],
                 const uint32_t exponent[RSA_WORDS], const rsa_key *key);
