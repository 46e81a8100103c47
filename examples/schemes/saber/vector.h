// Polynomials, and where they come from. One at a time, so that no method needs room for all.
#pragma once
#include "parameters.h"
#include "sha3.h"

// Only the low 13 bits of a coefficient count. Of one modulo p, only the low 10.
typedef uint16_t polynomial[N] __attribute__((aligned(4)));

// A public vector: the next row of the matrix or, if `matrix` is null, a packed one modulo p.
struct vector {
    struct shake128 *matrix;
    const uint8_t *packed;
};

void next_matrix_entry(polynomial a, struct shake128 *matrix);
void next_secret_entry(polynomial s, struct shake128 *coins);

// Take each entry once, in order.
void vector_entry(polynomial a, struct vector vector, int index);
