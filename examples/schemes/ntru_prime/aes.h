// The key stream of AES-256 in counter mode, from the counter 0, as little-endian words.
#pragma once
#include <stdint.h>

enum { STREAM_WORDS = (P + 3) / 4 * 4 }; // the first P are the stream; the rest is room

void expand_secret(uint32_t words[STREAM_WORDS], const uint8_t key[32]);

// Faster, but the addresses that it reads depend on the key.
void expand_public(uint32_t words[STREAM_WORDS], const uint8_t key[32]);
