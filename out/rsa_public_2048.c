#include <stdint.h>

// result = a * b / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_montgomery_2048(uint32_t result[64], const uint32_t a[64], const uint32_t b[64], const uint32_t key[1664]);

// result = a * a / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_2048(uint32_t result[64], const uint32_t a[64], const uint32_t key[1664]);

// result = base^65537 modulo p, with the key that rsa_prepare_2048 made from p.
// `result` may be `base`.
void rsa_public_2048(uint32_t result[64], const uint32_t base[64], const uint32_t key[1664])
{
    uint32_t power[64];
    intmul_montgomery_2048(power, key + 64, base, key);
    #pragma GCC unroll 1
    for (int i = 0; i < 16; i++)
        intmul_square_2048(power, power, key);
    // A factor that is not in Montgomery form takes the product out of it.
    intmul_montgomery_2048(result, power, base, key);
}
