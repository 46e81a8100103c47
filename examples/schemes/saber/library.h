// The library's kernels, by one name on both cores. The M55 runs the other saber_*_m4 as they are.
#pragma once
#include "kernels.h"

#ifndef __ARM_FEATURE_MVE
#define keccak_f1600 keccak_f1600_m4
#define keccak_absorb keccak_absorb_m4
#define keccak_squeeze keccak_squeeze_m4
#define saber_unpack_10 saber_unpack_10_m4
#define saber_unpack_13 saber_unpack_13_m4
#endif

// SIZED(saber_binomial_, COIN_BITS, _m4) is the kernel for this set.
#define SIZED(head, number, tail) JOINED(head, number, tail)
#define JOINED(head, number, tail) head##number##tail
