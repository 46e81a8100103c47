// FIPS 202, for lengths that are multiples of 8 and buffers that are aligned to 4 bytes.
// An output may overlap the input.
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { HASH_STACK = 800 }; // the most that one of these functions needs
enum { SHAKE128_BLOCK = 168 };

struct shake128 {
    uint32_t state[50]; // bit-interleaved
    size_t unread;      // bytes of the current block
};

void sha3_256(uint8_t hash[32], const uint8_t *input, size_t length);
void sha3_512(uint8_t hash[64], const uint8_t *input, size_t length);
void shake128_256(uint8_t hash[32], const uint8_t *input, size_t length);

void shake128_start(struct shake128 *shake, const uint8_t *input, size_t length);

// The next `length` bytes, which it leaves somewhere in a window of SHAKE128_WINDOW(length) bytes.
const uint8_t *shake128_read(struct shake128 *shake, uint8_t *window, size_t length);
#define SHAKE128_WINDOW(length) (((length) / SHAKE128_BLOCK + 2) * SHAKE128_BLOCK)
