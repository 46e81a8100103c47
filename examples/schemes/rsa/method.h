// Picks the Montgomery product. Each method defines:
//
//   KEY_WORDS       of a key
//   RADIX_SQUARED   where the square of the Montgomery radix starts in it
//   PRODUCT_STACK   the bytes of stack that its kernels take
//   multiply(result, a, b, key), square(result, a, key), prepare(key, modulus)
#pragma once
#include "kernels.h"

#if BITS == 2048
#define BY_SIZE(for_2048, for_4096) for_2048
#elif BITS == 4096
#define BY_SIZE(for_2048, for_4096) for_4096
#endif

enum { MOST_ENTRIES = 64 }; // of the table of powers

#ifdef __ARM_FEATURE_MVE
enum { WORDS = BITS / 32 }; // of a number
#define look_up BY_SIZE(intmul_lookup_size256, intmul_lookup)
#else
enum { WORDS = BY_SIZE(66, 132) };
// This one always reads 64 entries, which is what exponents of both sizes take.
#define look_up(entry, table, index, entries) \
    BY_SIZE(intmul_lookup_2048_m3, intmul_lookup_4096_m3)(entry, table, index)
#endif

#if FIOS
#include "fios.h"
#elif defined __ARM_FEATURE_MVE
#include "ntt_m55.h"
#else
#include "ntt_m3.h"
#endif
