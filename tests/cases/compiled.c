/* Compiled by test_compiled.py. Each function takes two buffers and two numbers. */
#include <stdint.h>

static const uint32_t keys[4] = {0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5};

uint32_t mix(uint32_t *out, const uint32_t *in, uint32_t n, uint32_t k) {
    uint32_t a = in[0] * 0x9e3779b9u;
    uint32_t b = in[1] ^ keys[n & 3];
    out[0] = a + (b >> 7 | b << 25);
    out[1] = in[2] * k + in[3];
    return a ^ b;
}

int64_t dot(const int32_t *a, const int32_t *b, uint32_t n, uint32_t k) {
    int64_t sum = k;
    while (n--)
        sum += (int64_t)*a++ * (*b++ >> 8);
    return sum;
}

uint32_t pick(uint32_t *out, const uint32_t *in, uint32_t n, uint32_t k) {
    switch (n) {
    case 0: return in[0] * in[1] + in[2];
    case 1: return k - in[2] * in[3];
    case 2: return in[k & 3] ^ k;
    case 3: out[1] = in[0] * k; return in[5];
    case 4: return k << 3;
    case 5: return k / 3;
    default: return 0;
    }
}

__attribute__((noinline)) static uint32_t total(const volatile uint32_t *p) {
    return p[0] * p[1] + p[2];
}

uint32_t call(uint32_t *out, const uint32_t *in, uint32_t n, uint32_t k) {
    uint32_t local[3] = {in[0] * k, in[1] + n, in[2] ^ in[3]};
    return total(local) * k + in[4] + out[0];
}

#ifdef __ARM_FEATURE_MVE
#include <arm_mve.h>

void butterflies(int32_t *a, int32_t *b, uint32_t n, int32_t z) {
    for (; n; n--, a += 4, b += 4) {
        int32x4_t x = vld1q(a), y = vld1q(b);
        int32x4_t t = vmlaq_n_s32(vmulq_n_s32(y, z), vqrdmulhq_n_s32(y, z), 3329);
        vst1q(a, vaddq(x, t));
        vst1q(b, vsubq(x, t));
    }
}

void squares(int16_t *out, const int16_t *in, int32_t n, int32_t k) {
    for (; n > 0; n -= 8, in += 8, out += 8) {
        mve_pred16_t active = vctp16q(n);
        int16x8_t x = vld1q_z(in, active);
        vst1q_p(out, vaddq_n_s16(vmulq(x, x), k), active);
    }
}
#endif
