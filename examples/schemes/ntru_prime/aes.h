// The key stream of AES-256 in counter mode, from the counter 0, as P little-endian words.
#pragma once
#include "kernels.h"

enum { STREAM_WORDS = (P + 7) / 8 * 8 }; // the room that it needs: whole pairs of blocks

static inline void expand_secret(uint32_t words[STREAM_WORDS], const uint8_t key[32]) {
    aes256_ctr_m4(words, key, STREAM_WORDS / 4);
}

// Faster, but the addresses that it reads depend on the key.
static inline void expand_public(uint32_t words[STREAM_WORDS], const uint8_t key[32]) {
    aes256_ctr_public_m4(words, key, (P + 3) / 4);
}
