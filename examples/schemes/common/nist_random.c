// randombytes for NIST's known answers: the CTR_DRBG of SP 800-90A over AES-256. For tests only:
// its AES is slow, and not constant time.
#include "nist_random.h"

#include "bytes.h"

static uint8_t state[SEED_BYTES]; // the key, then the counter
static uint8_t sbox[256], round_keys[15 * 16];

static uint8_t twice(uint8_t x) { return (uint8_t)(x << 1 ^ (x >> 7) * 0x1B); }

// The powers of 3 are all of GF(256) but 0, so the inverse of one is the opposite power.
static void make_sbox(void) {
    uint8_t powers[256] = {1};
    for (int i = 1; i < 256; i++)
        powers[i] = powers[i - 1] ^ twice(powers[i - 1]);
    sbox[0] = 0x63;
    for (int i = 0; i < 255; i++) {
        uint32_t x = powers[255 - i], turned = x ^ x << 1 ^ x << 2 ^ x << 3 ^ x << 4;
        sbox[powers[i]] = (uint8_t)(turned ^ turned >> 8 ^ 0x63);
    }
}

static void expand_key(void) {
    uint8_t *key = round_keys, constant = 1;
    memcpy(key, state, 32);
    for (int at = 32; at < (int)sizeof round_keys; at++) {
        uint8_t byte = key[at - 4];
        if (at % 32 < 4)
            byte = sbox[key[at / 4 * 4 - 4 + (at + 1) % 4]];
        else if (at % 16 < 4)
            byte = sbox[byte];
        if (at % 32 == 0) {
            byte ^= constant;
            constant = twice(constant);
        }
        key[at] = key[at - 32] ^ byte;
    }
}

static void next_block(uint8_t block[16]) {
    for (int at = SEED_BYTES - 1; at >= 32 && ++state[at] == 0; at--) {}
    for (int i = 0; i < 16; i++)
        block[i] = state[32 + i] ^ round_keys[i];
    for (int round = 1; round <= 14; round++) {
        uint8_t shifted[16];
        for (int i = 0; i < 16; i++)
            shifted[i] = sbox[block[5 * i % 16]];
        for (int i = 0; i < 16; i++) {
            const uint8_t *c = shifted + i / 4 * 4;
            uint8_t mixed = c[0] ^ c[1] ^ c[2] ^ c[3] ^ twice(shifted[i] ^ c[(i + 1) % 4]);
            block[i] = shifted[i] ^ (round < 14 ? mixed : 0) ^ round_keys[16 * round + i];
        }
    }
}

static void update(const uint8_t input[SEED_BYTES]) {
    uint8_t fresh[SEED_BYTES];
    for (int at = 0; at < SEED_BYTES; at += 16)
        next_block(fresh + at);
    for (int at = 0; at < SEED_BYTES; at++)
        state[at] = fresh[at] ^ input[at];
    expand_key();
}

void seed_randombytes(const uint8_t seed[SEED_BYTES]) {
    make_sbox();
    memset(state, 0, sizeof state);
    expand_key();
    update(seed);
}

void randombytes(uint8_t *bytes, size_t length) {
    static const uint8_t nothing[SEED_BYTES];
    uint8_t block[16];
    for (size_t at = 0; at < length; at++) {
        if (at % 16 == 0)
            next_block(block);
        bytes[at] = block[at % 16];
    }
    update(nothing);
}
