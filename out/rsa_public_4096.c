#include <stdint.h>

// result = a * b / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_montgomery_4096(uint32_t result[128], const uint32_t a[128], const uint32_t b[128], const uint32_t key[3328]);

// result = a * a / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_4096(uint32_t result[128], const uint32_t a[128], const uint32_t key[3328]);

// result = base^65537 modulo p, with the key that rsa_prepare_4096 made from p.
// `result` may be `base`.
void rsa_public_4096(uint32_t result[128], const uint32_t base[128], const uint32_t key[3328])
{
    uint32_t power[128];
    intmul_montgomery_4096(power, key + 128, base, key);
    #pragma GCC unroll 1
    for (int i = 0; i < 16; i++)
        intmul_square_4096(power, power, key);
    // A factor that is not in Montgomery form takes the product out of it.
    intmul_montgomery_4096(result, power, base, key);
}
