// Streamlined NTRU Prime: the public key is h = g / 3f, and a ciphertext is h r, rounded.
#include "bytes.h"
#include "core.h"
#include "encoding.h"
#include "invert.h"
#include "kernels.h"
#include "small.h"

void core_keypair(uint8_t public_key[PUBLIC_KEY_BYTES], uint8_t secret_key[CORE_SECRET_BYTES]) {
    Small f, g, g_inverse;
    Rq h;
    do
        small_random(&g);
    while (!r3_invert(&g_inverse, &g)); // the time shows only how many were thrown away
    short_random(&f);
    rq_invert_triple(&h, &f);
    rq_multiply(h.at, h.at, g.at);
    rq_encode(public_key, &h);
    small_encode(secret_key, &f);
    small_encode(secret_key + SMALL_BYTES, &g_inverse);
}

void core_random_input(uint8_t input[INPUT_BYTES]) {
    Small r;
    short_random(&r);
    small_encode(input, &r);
}

void core_encrypt(uint8_t ciphertext[CORE_CIPHERTEXT_BYTES], const uint8_t input[INPUT_BYTES],
                  const uint8_t public_key[PUBLIC_KEY_BYTES]) {
    Small r;
    Rq c;
    small_decode(&r, input);
    rq_decode(&c, public_key);
    rq_multiply(c.at, c.at, r.at);
    round_and_encode(ciphertext, &c);
}

uint32_t core_decrypt(uint8_t input[INPUT_BYTES], const uint8_t ciphertext[CORE_CIPHERTEXT_BYTES],
                      const uint8_t secret_key[CORE_SECRET_BYTES]) {
    Small key, r;
    Rq c;
    rounded_decode(&c, ciphertext);
    small_decode(&key, secret_key);
    rq_multiply(c.at, c.at, key.at);
    // The remainder of 3c is 3c - kQ with k = round(3c / Q). Modulo 3 that is -k, as Q is 1.
#pragma GCC unroll 4
    for (int i = 0; i < P; i++)
        r.at[i] = (int8_t)((c.at[i] * -((3 << 28) / Q) + (1 << 27)) >> 28);
    small_decode(&key, secret_key + SMALL_BYTES);
    r3_multiply(r.at, r.at, key.at);
    small_encode(input, &r);
    // The specification puts a fixed input in place of one of the wrong weight. That comes to the
    // same, since the fixed input's own ciphertext would have been decrypted.
    return lacks_weight(&r);
}
