// The KEM of both variants: confirmation by a hash, encrypting again, and implicit rejection.
#include "kem.h"

#include "bytes.h"
#include "core.h"
#include "sha512.h"

enum { REJECTED, SESSION, CONFIRMATION, INPUT, KEY }; // the first byte of what is hashed

// The secret key of the core is followed by these.
enum {
    PUBLIC_KEY_AT = CORE_SECRET_BYTES,
    RHO_AT = PUBLIC_KEY_AT + PUBLIC_KEY_BYTES, // takes the input's place on rejection
    KEY_HASH_AT = RHO_AT + INPUT_BYTES,
};

// What is wiped: the stack that products or an inversion take with GCC, and some room.
enum {
    CIPHER_STACK = 18 * P / 64 * 64,
    KEYPAIR_STACK = STREAMLINED ? (26 * P + 2560) / 64 * 64 : CIPHER_STACK,
};

// How an input enters the other hashes.
static void summarize(uint8_t summary[HASH_BYTES], const uint8_t input[INPUT_BYTES]) {
    if (STREAMLINED)
        hash(summary, INPUT, input, INPUT_BYTES, NULL, 0);
    else
        memcpy(summary, input, HASH_BYTES);
}

static void hide(uint8_t *ciphertext, uint8_t summary[HASH_BYTES], const uint8_t *input,
                 const uint8_t *public_key, const uint8_t key_hash[HASH_BYTES]) {
    core_encrypt(ciphertext, input, public_key);
    summarize(summary, input);
    uint8_t *confirmation = ciphertext + CORE_CIPHERTEXT_BYTES;
    hash(confirmation, CONFIRMATION, summary, HASH_BYTES, key_hash, HASH_BYTES);
}

static __attribute__((noinline)) void keypair(uint8_t *public_key, uint8_t *secret_key) {
    core_keypair(public_key, secret_key);
    memcpy(secret_key + PUBLIC_KEY_AT, public_key, PUBLIC_KEY_BYTES);
    randombytes(secret_key + RHO_AT, INPUT_BYTES);
    hash(secret_key + KEY_HASH_AT, KEY, public_key, PUBLIC_KEY_BYTES, NULL, 0);
}

static __attribute__((noinline)) void encapsulate(uint8_t *ciphertext, uint8_t *shared_secret,
                                                  const uint8_t *public_key) {
    uint8_t input[INPUT_BYTES], summary[HASH_BYTES], key_hash[HASH_BYTES];
    hash(key_hash, KEY, public_key, PUBLIC_KEY_BYTES, NULL, 0);
    core_random_input(input);
    hide(ciphertext, summary, input, public_key, key_hash);
    hash(shared_secret, SESSION, summary, HASH_BYTES, ciphertext, CIPHERTEXT_BYTES);
}

static __attribute__((noinline)) void decapsulate(uint8_t *shared_secret, const uint8_t *ciphertext,
                                                  const uint8_t *secret_key) {
    uint8_t input[INPUT_BYTES], again[CIPHERTEXT_BYTES], summary[HASH_BYTES], rho[HASH_BYTES];
    uint32_t rejected = core_decrypt(input, ciphertext, secret_key);
    hide(again, summary, input, secret_key + PUBLIC_KEY_AT, secret_key + KEY_HASH_AT);
    rejected |= bytes_differ(ciphertext, again, CIPHERTEXT_BYTES);
    summarize(rho, secret_key + RHO_AT);
    copy_if(summary, rho, HASH_BYTES, rejected);
    uint8_t domain = (uint8_t)((SESSION & ~rejected) | (REJECTED & rejected));
    hash(shared_secret, domain, summary, HASH_BYTES, ciphertext, CIPHERTEXT_BYTES);
}

void kem_keypair(uint8_t *public_key, uint8_t *secret_key) {
    keypair(public_key, secret_key);
    wipe(KEYPAIR_STACK);
}

void kem_encapsulate(uint8_t *ciphertext, uint8_t *shared_secret, const uint8_t *public_key) {
    encapsulate(ciphertext, shared_secret, public_key);
    wipe(CIPHER_STACK);
}

void kem_decapsulate(uint8_t *shared_secret, const uint8_t *ciphertext, const uint8_t *secret_key) {
    decapsulate(shared_secret, ciphertext, secret_key);
    wipe(CIPHER_STACK);
}
