// What each method of multiplication supplies.
#pragma once
#include "vector.h"

// Has the type `factor`, and the bytes of stack that the two products need.
#include METHOD

// Brings a secret polynomial into the form in which the method multiplies by it.
void prepare(factor *prepared, const polynomial s);

void inner_product(polynomial product, struct vector a, const factor s[RANK]);

// b = A^T s, for the secret s as its key packs it.
void transposed_product(polynomial b[RANK], struct shake128 *matrix, const uint8_t *secret_key);
