#include "cpa.h"

#include "bytes.h"
#include "library.h"
#include "multiply.h"

enum {
    SMALL_STACK = sizeof(struct shake128) + 128, // with seeds, saved registers and some room
    KEYPAIR_STACK = RANK * sizeof(polynomial) + SMALL_STACK + TRANSPOSED_PRODUCT_STACK,
    CIPHER_STACK = RANK * sizeof(factor) + sizeof(polynomial) + SMALL_STACK + INNER_PRODUCT_STACK,
};

// A ciphertext is written to `to` or, if that is null, compared with `expected`.
struct sink {
    uint8_t *to;
    const uint8_t *expected;
};

static OWN_FRAME void make_keypair(uint8_t *public_key, uint8_t *secret_key) {
    struct shake128 shake;
    polynomial b[RANK];
    _Alignas(4) uint8_t seed[KEY_BYTES];
    uint8_t *matrix_seed = public_key + RANK * P_BYTES;

    randombytes(seed, KEY_BYTES);
    shake128_256(matrix_seed, seed, KEY_BYTES);

    randombytes(seed, KEY_BYTES);
    shake128_start(&shake, seed, KEY_BYTES);
    for (int i = 0; i < RANK; i++) {
        next_secret_entry(b[i], &shake);
        saber_pack_13_m4(secret_key + i * Q_BYTES, b[i]);
    }

    shake128_start(&shake, matrix_seed, KEY_BYTES);
    transposed_product(b, &shake, secret_key);
    for (int i = 0; i < RANK; i++)
        saber_round_10_m4(public_key + i * P_BYTES, b[i]);
}

// The parts of a ciphertext are the RANK entries of A s, then b^T s with the message.
static OWN_FRAME uint32_t put_part(struct sink sink, int part, const polynomial product,
                                   const uint8_t *message) {
    _Alignas(4) uint8_t packed[P_BYTES];
    uint8_t *to = sink.to ? sink.to + part * P_BYTES : packed;
    if (part < RANK)
        saber_round_10_m4(to, product);
    else
        SIZED(saber_encrypt_, T_BITS, _m4)(to, product, message);
    if (sink.to)
        return 0;
    return bytes_differ(packed, sink.expected + part * P_BYTES, part < RANK ? P_BYTES : T_BYTES);
}

static OWN_FRAME uint32_t encrypt(struct sink sink, const uint8_t *message, const uint8_t *seed,
                                  const uint8_t *public_key) {
    struct shake128 shake;
    factor s[RANK];
    polynomial scratch;

    shake128_start(&shake, seed, KEY_BYTES);
    for (int i = 0; i < RANK; i++) {
        next_secret_entry(scratch, &shake);
        prepare(&s[i], scratch);
    }

    uint32_t differs = 0;
    shake128_start(&shake, public_key + RANK * P_BYTES, KEY_BYTES);
    for (int i = 0; i < RANK; i++) {
        inner_product(scratch, (struct vector){.matrix = &shake}, s);
        differs |= put_part(sink, i, scratch, message);
    }
    inner_product(scratch, (struct vector){.packed = public_key}, s);
    return differs | put_part(sink, RANK, scratch, message);
}

static OWN_FRAME void decrypt(uint8_t *message, const uint8_t *ciphertext,
                              const uint8_t *secret_key) {
    factor s[RANK];
    polynomial scratch;
    for (int i = 0; i < RANK; i++) {
        saber_unpack_13(scratch, secret_key + i * Q_BYTES);
        prepare(&s[i], scratch);
    }
    inner_product(scratch, (struct vector){.packed = ciphertext}, s);
    SIZED(saber_decrypt_, T_BITS, _m4)(message, scratch, ciphertext + RANK * P_BYTES);
}

void cpa_keypair(uint8_t *public_key, uint8_t *secret_key) {
    make_keypair(public_key, secret_key);
    WIPE(KEYPAIR_STACK);
}

void cpa_encrypt(uint8_t *ciphertext, const uint8_t *message, const uint8_t *seed,
                 const uint8_t *public_key) {
    encrypt((struct sink){.to = ciphertext}, message, seed, public_key);
    WIPE(CIPHER_STACK);
}

uint32_t cpa_differs(const uint8_t *ciphertext, const uint8_t *message, const uint8_t *seed,
                     const uint8_t *public_key) {
    uint32_t differs = encrypt((struct sink){.expected = ciphertext}, message, seed, public_key);
    WIPE(CIPHER_STACK);
    return differs;
}

void cpa_decrypt(uint8_t *message, const uint8_t *ciphertext, const uint8_t *secret_key) {
    decrypt(message, ciphertext, secret_key);
    WIPE(CIPHER_STACK);
}
