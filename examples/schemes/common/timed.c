// Stands in for an application when `beatwise run` counts the cycles of one function.
#include "bytes.h"

// Marsaglia's xorshift, which is no cryptographic source.
void randombytes(uint8_t *bytes, size_t length) {
    static uint32_t state = 0x2545F491;
    uint32_t x = state;
    for (size_t at = 0; at < length;) {
        x ^= x << 13;
        x ^= x >> 17;
        x ^= x << 5;
        if (length - at >= 4) {
            *(unaligned_word *)(bytes + at) = x;
            at += 4;
        } else {
            bytes[at++] = (uint8_t)x;
        }
    }
    state = x;
}

int main(void) { return 0; }
