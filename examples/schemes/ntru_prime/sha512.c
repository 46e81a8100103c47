#include "sha512.h"

#include "bytes.h"
#include "kernels.h"

enum { BLOCK_BYTES = 128, LENGTH_BYTES = 16 };

// Hashes each block that these bytes complete, and returns how much of the next one is filled.
static size_t absorb(uint64_t state[8], uint8_t block[BLOCK_BYTES], size_t filled,
                     const uint8_t *bytes, size_t length) {
    size_t room = BLOCK_BYTES - filled;
    if (length < room) {
        memcpy(block + filled, bytes, length);
        return filled + length;
    }
    memcpy(block + filled, bytes, room);
    sha512_blocks_m4(state, block, 1);
    size_t whole = (length - room) / BLOCK_BYTES, rest = (length - room) % BLOCK_BYTES;
    if (whole)
        sha512_blocks_m4(state, bytes + room, whole);
    memcpy(block, bytes + length - rest, rest);
    return rest;
}

static void put_big_endian(uint8_t *bytes, uint32_t word) {
    *(unaligned_word *)bytes = __builtin_bswap32(word);
}

void hash(uint8_t digest[HASH_BYTES], uint8_t domain, const uint8_t *first, size_t first_bytes,
          const uint8_t *second, size_t second_bytes) {
    uint64_t state[8] = {
        0x6A09E667F3BCC908, 0xBB67AE8584CAA73B, 0x3C6EF372FE94F82B, 0xA54FF53A5F1D36F1,
        0x510E527FADE682D1, 0x9B05688C2B3E6C1F, 0x1F83D9ABFB41BD6B, 0x5BE0CD19137E2179,
    };
    _Alignas(4) uint8_t block[2 * BLOCK_BYTES]; // the padding may need a second one
    block[0] = domain;
    size_t filled = absorb(state, block, 1, first, first_bytes);
    if (second_bytes)
        filled = absorb(state, block, filled, second, second_bytes);

    size_t end = filled + LENGTH_BYTES < BLOCK_BYTES ? BLOCK_BYTES : 2 * BLOCK_BYTES;
    block[filled] = 0x80;
    memset(block + filled + 1, 0, end - filled - 1);
    put_big_endian(block + end - 4, 8 * (1 + first_bytes + second_bytes));
    sha512_blocks_m4(state, block, end / BLOCK_BYTES);

    for (int i = 0; i < HASH_BYTES / 8; i++) {
        put_big_endian(digest + 8 * i, (uint32_t)(state[i] >> 32));
        put_big_endian(digest + 8 * i + 4, (uint32_t)state[i]);
    }
}
