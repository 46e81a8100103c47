// The deterministic encryption that kem.c turns into a KEM: sntrup.c or ntrulpr.c.
#pragma once
#include <stdint.h>

#include "parameters.h"

void core_keypair(uint8_t public_key[PUBLIC_KEY_BYTES], uint8_t secret_key[CORE_SECRET_BYTES]);
void core_random_input(uint8_t input[INPUT_BYTES]);
void core_encrypt(uint8_t ciphertext[CORE_CIPHERTEXT_BYTES], const uint8_t input[INPUT_BYTES],
                  const uint8_t public_key[PUBLIC_KEY_BYTES]);

// Returns all ones if the result is no valid input, and otherwise 0.
uint32_t core_decrypt(uint8_t input[INPUT_BYTES], const uint8_t ciphertext[CORE_CIPHERTEXT_BYTES],
                      const uint8_t secret_key[CORE_SECRET_BYTES]);
