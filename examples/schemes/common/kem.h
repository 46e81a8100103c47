// A key encapsulation mechanism. Its parameters.h gives the sizes, such as PUBLIC_KEY_BYTES.
// Buffers are disjoint and aligned to 4 bytes. Each function wipes the stack that it has used.
#pragma once
#include <stdint.h>

enum { SHARED_SECRET_BYTES = 32 };

void kem_keypair(uint8_t *public_key, uint8_t *secret_key);
void kem_encapsulate(uint8_t *ciphertext, uint8_t *shared_secret, const uint8_t *public_key);

// A ciphertext that encapsulation did not make gives a secret that the sender cannot know.
void kem_decapsulate(uint8_t *shared_secret, const uint8_t *ciphertext, const uint8_t *secret_key);
