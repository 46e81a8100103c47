#include "vector.h"

#include "library.h"

void next_matrix_entry(polynomial a, struct shake128 *matrix) {
    _Alignas(4) uint8_t window[SHAKE128_WINDOW(Q_BYTES)];
    saber_unpack_13(a, shake128_read(matrix, window, Q_BYTES));
}

void next_secret_entry(polynomial s, struct shake128 *coins) {
    _Alignas(4) uint8_t window[SHAKE128_WINDOW(COIN_BYTES)];
    SIZED(saber_binomial_, COIN_BITS, _m4)(s, shake128_read(coins, window, COIN_BYTES));
}

void vector_entry(polynomial a, struct vector vector, int index) {
    if (vector.matrix)
        next_matrix_entry(a, vector.matrix);
    else
        saber_unpack_10(a, vector.packed + index * P_BYTES);
}
