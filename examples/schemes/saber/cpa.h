// Saber's public-key encryption, which resists only chosen plaintexts: use it through kem.h.
// Buffers are disjoint and aligned to 4 bytes. Each function wipes the stack that it has used.
// A message or a seed has KEY_BYTES, and a secret key CPA_SECRET_KEY_BYTES.
#pragma once
#include <stdint.h>

void cpa_keypair(uint8_t *public_key, uint8_t *secret_key);
void cpa_encrypt(uint8_t *ciphertext, const uint8_t *message, const uint8_t *seed,
                 const uint8_t *public_key);
void cpa_decrypt(uint8_t *message, const uint8_t *ciphertext, const uint8_t *secret_key);

// 0 if cpa_encrypt gives this ciphertext, otherwise all ones. It needs no room for a second one.
uint32_t cpa_differs(const uint8_t *ciphertext, const uint8_t *message, const uint8_t *seed,
                     const uint8_t *public_key);
