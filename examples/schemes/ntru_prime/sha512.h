#pragma once
#include <stddef.h>
#include <stdint.h>

#include "parameters.h"

// The first half of SHA-512 of the byte `domain`, then `first`, then `second`. Any alignment.
void hash(uint8_t digest[HASH_BYTES], uint8_t domain, const uint8_t *first, size_t first_bytes,
          const uint8_t *second, size_t second_bytes);
