// Products by NTT. Its prime holds them exactly, since the secret is small.
#include "library.h"
#include "multiply.h"

void prepare(factor *prepared, const polynomial s) {
    int32_t wide[N];
    saber_widen(wide, s);
    ntt256_expanding(prepared->expanded, wide);
}

void inner_product(polynomial product, struct vector a, const factor s[RANK]) {
    int32_t wide[RANK][N], sum[N];
    for (int j = 0; j < RANK; j++) {
        vector_entry(product, a, j);
        saber_widen(wide[j], product);
    }
    SIZED(ntt256_inner_product_, RANK, )(sum, wide, (const void *)s);
    saber_narrow(product, sum);
}

void transposed_product(polynomial b[RANK], struct shake128 *matrix, const uint8_t *secret_key) {
    int32_t a[RANK][RANK][N], s[RANK][N], sums[RANK][N];
    for (int i = 0; i < RANK; i++) {
        saber_unpack_13(b[i], secret_key + i * Q_BYTES);
        saber_widen(s[i], b[i]);
        for (int j = 0; j < RANK; j++) {
            next_matrix_entry(b[i], matrix);
            saber_widen(a[i][j], b[i]);
        }
    }
    SIZED(ntt256_transposed_vector_, RANK, )(sums, a, s);
    for (int i = 0; i < RANK; i++)
        saber_narrow(b[i], sums[i]);
}
