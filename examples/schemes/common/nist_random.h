#pragma once
#include <stdint.h>

enum { SEED_BYTES = 48 };

void seed_randombytes(const uint8_t seed[SEED_BYTES]);
