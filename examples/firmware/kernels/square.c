#include <arm_mve.h>

#include "modulus.h"

// out[i] = in[i]^2 modulo Q, by Barrett reduction. `restrict` lets the passes overlap.
void square(int32_t *restrict out, const int32_t *restrict in, uint32_t vectors) {
    const int32_t inverse = ((1LL << 31) + Q / 2) / Q;
    for (; vectors > 0; vectors--, in += 4, out += 4) {
        int32x4_t x = vld1q_s32(in);
        int32x4_t product = vmulq_s32(x, x);
        vst1q_s32(out, vmlaq_n_s32(product, vqrdmulhq_n_s32(product, inverse), -Q));
    }
}
