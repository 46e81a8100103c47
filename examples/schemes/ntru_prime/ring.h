// Polynomials modulo X^P - X - 1. They have room for a whole last block of coefficients, which may
// hold anything.
#pragma once
#include <stdint.h>

#include "parameters.h"

enum { BLOCK = 16, BLOCKS = (P + BLOCK - 1) / BLOCK };

typedef struct {
    _Alignas(4) int16_t at[BLOCK * BLOCKS]; // modulo Q, within HALF_Q of 0
} Rq;

typedef struct {
    _Alignas(4) int8_t at[BLOCK * BLOCKS]; // -1, 0 or 1
} Small;
