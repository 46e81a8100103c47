// Polynomials modulo X^P - X - 1. They have room for a whole last block of coefficients, which may
// hold anything.
#pragma once
#include <stdint.h>

#include "parameters.h"

// The library has a product for each P.
#define PASTED(prefix, p) prefix##p##_m4
#define FOR_P(prefix, p) PASTED(prefix, p)
#define rq_multiply FOR_P(ntrup_mul_, P)
#define r3_multiply FOR_P(ntrup_mul_mod3_, P)

enum { BLOCK = 16, BLOCKS = (P + BLOCK - 1) / BLOCK };

typedef struct {
    _Alignas(4) int16_t at[BLOCK * BLOCKS]; // modulo Q, within HALF_Q of 0
} Rq;

typedef struct {
    _Alignas(4) int8_t at[BLOCK * BLOCKS]; // -1, 0 or 1
} Small;
