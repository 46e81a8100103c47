#include "sha3.h"

#include "bytes.h"
#include "library.h"

enum { LANE_BYTES = 8, STATE_LANES = 25 }; // a rate counts lanes too
enum { SHAKE128_RATE = SHAKE128_BLOCK / LANE_BYTES, SHA3_256_RATE = 17, SHA3_512_RATE = 9 };
enum { SHA3_SUFFIX = 0x06, SHAKE_SUFFIX = 0x1F }; // with the first bit of the padding

// Absorbs all of the input and the padding. The last permutation is left to sha3_squeeze.
static void sha3_absorb(uint32_t *state, size_t rate, const uint8_t *input, size_t length,
                        uint32_t suffix) {
    size_t lanes = length / LANE_BYTES;
    memset(state, 0, STATE_LANES * LANE_BYTES);
    for (; lanes >= rate; lanes -= rate, input += rate * LANE_BYTES) {
        keccak_absorb(state, input, rate);
        keccak_f1600(state);
    }
    keccak_absorb(state, input, lanes);
    keccak_absorb(state + 2 * lanes, (const uint8_t *)(const uint32_t[]){suffix, 0}, 1);
    state[2 * rate - 1] ^= 1u << 31;
}

static void sha3_squeeze(uint8_t *output, uint32_t *state, size_t length) {
    keccak_f1600(state);
    keccak_squeeze(output, state, length / LANE_BYTES);
}

void sha3_256(uint8_t hash[32], const uint8_t *input, size_t length) {
    uint32_t state[2 * STATE_LANES];
    sha3_absorb(state, SHA3_256_RATE, input, length, SHA3_SUFFIX);
    sha3_squeeze(hash, state, 32);
}

void sha3_512(uint8_t hash[64], const uint8_t *input, size_t length) {
    uint32_t state[2 * STATE_LANES];
    sha3_absorb(state, SHA3_512_RATE, input, length, SHA3_SUFFIX);
    sha3_squeeze(hash, state, 64);
}

void shake128_256(uint8_t hash[32], const uint8_t *input, size_t length) {
    uint32_t state[2 * STATE_LANES];
    sha3_absorb(state, SHAKE128_RATE, input, length, SHAKE_SUFFIX);
    sha3_squeeze(hash, state, 32);
}

void shake128_start(struct shake128 *shake, const uint8_t *input, size_t length) {
    sha3_absorb(shake->state, SHAKE128_RATE, input, length, SHAKE_SUFFIX);
    shake->unread = 0;
}

// The window takes whole blocks, the current one first. So no store depends on `unread`, and
// `beatwise check` can tell where each goes.
const uint8_t *shake128_read(struct shake128 *shake, uint8_t *window, size_t length) {
    size_t start = SHAKE128_BLOCK - shake->unread, end = SHAKE128_BLOCK;
    if (shake->unread)
        keccak_squeeze(window, shake->state, SHAKE128_RATE);
    for (; end < start + length; end += SHAKE128_BLOCK)
        sha3_squeeze(window + end, shake->state, SHAKE128_BLOCK);
    shake->unread = end - start - length;
    return window + start;
}
