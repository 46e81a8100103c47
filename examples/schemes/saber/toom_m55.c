// Products by Toom-Cook. The secret is evaluated once, and each sum is interpolated once.
#include "library.h"
#include "multiply.h"

void prepare(factor *prepared, const polynomial s) {
    _Alignas(4) uint16_t rows[7 * 64];
    toom_evaluate(rows, s);
    toom_karatsuba_evaluate(prepared->blocks, rows);
}

void inner_product(polynomial product, struct vector a, const factor s[RANK]) {
    polynomial entries[RANK];
    for (int j = 0; j < RANK; j++)
        vector_entry(entries[j], a, j);
    toom_inner_product(product, (const void *)entries, (const void *)s, RANK);
}

void transposed_product(polynomial b[RANK], struct shake128 *matrix, const uint8_t *secret_key) {
    polynomial transposed[RANK][RANK], s[RANK];
    for (int i = 0; i < RANK; i++) {
        saber_unpack_13(s[i], secret_key + i * Q_BYTES);
        for (int j = 0; j < RANK; j++)
            next_matrix_entry(transposed[j][i], matrix);
    }
    SIZED(toom_matrix_vector_, RANK, )(b, transposed, s);
}
