// Saber's KEM: the Fujisaki-Okamoto transform of cpa.h, with implicit rejection.
#include "kem.h"

#include "bytes.h"
#include "cpa.h"
#include "parameters.h"
#include "sha3.h"

// What follows the key of cpa.h in a secret key
enum {
    PUBLIC_KEY = CPA_SECRET_KEY_BYTES,
    PUBLIC_KEY_HASH = PUBLIC_KEY + PUBLIC_KEY_BYTES,
    REJECTION_KEY = PUBLIC_KEY_HASH + KEY_BYTES,
};

enum { KEM_STACK = HASH_STACK + 256 }; // the functions of cpa.h wipe their own

static OWN_FRAME void make_keypair(uint8_t *public_key, uint8_t *secret_key) {
    cpa_keypair(public_key, secret_key);
    memcpy(secret_key + PUBLIC_KEY, public_key, PUBLIC_KEY_BYTES);
    sha3_256(secret_key + PUBLIC_KEY_HASH, public_key, PUBLIC_KEY_BYTES);
    randombytes(secret_key + REJECTION_KEY, KEY_BYTES);
}

// `keys` starts with the key. The hash of the ciphertext replaces the seed behind it.
static void derive(uint8_t *shared_secret, uint8_t keys[2 * KEY_BYTES], const uint8_t *ciphertext) {
    sha3_256(keys + KEY_BYTES, ciphertext, CIPHERTEXT_BYTES);
    sha3_256(shared_secret, keys, 2 * KEY_BYTES);
}

static OWN_FRAME void encapsulate(uint8_t *ciphertext, uint8_t *shared_secret,
                                  const uint8_t *public_key) {
    _Alignas(4) uint8_t message[2 * KEY_BYTES], keys[2 * KEY_BYTES];
    randombytes(message, KEY_BYTES);
    sha3_256(message, message, KEY_BYTES);
    sha3_256(message + KEY_BYTES, public_key, PUBLIC_KEY_BYTES);
    sha3_512(keys, message, sizeof message);
    cpa_encrypt(ciphertext, message, keys + KEY_BYTES, public_key);
    derive(shared_secret, keys, ciphertext);
}

static OWN_FRAME void decapsulate(uint8_t *shared_secret, const uint8_t *ciphertext,
                                  const uint8_t *secret_key) {
    _Alignas(4) uint8_t message[2 * KEY_BYTES], keys[2 * KEY_BYTES];
    cpa_decrypt(message, ciphertext, secret_key);
    memcpy(message + KEY_BYTES, secret_key + PUBLIC_KEY_HASH, KEY_BYTES);
    sha3_512(keys, message, sizeof message);
    uint32_t differs = cpa_differs(ciphertext, message, keys + KEY_BYTES, secret_key + PUBLIC_KEY);
    copy_if(keys, secret_key + REJECTION_KEY, KEY_BYTES, differs);
    derive(shared_secret, keys, ciphertext);
}

void kem_keypair(uint8_t *public_key, uint8_t *secret_key) {
    make_keypair(public_key, secret_key);
    WIPE(KEM_STACK);
}

void kem_encapsulate(uint8_t *ciphertext, uint8_t *shared_secret, const uint8_t *public_key) {
    encapsulate(ciphertext, shared_secret, public_key);
    WIPE(KEM_STACK);
}

void kem_decapsulate(uint8_t *shared_secret, const uint8_t *ciphertext, const uint8_t *secret_key) {
    decapsulate(shared_secret, ciphertext, secret_key);
    WIPE(KEM_STACK);
}
