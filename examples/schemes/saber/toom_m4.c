// Products by striding Toom-Cook, in little memory: nothing is kept in evaluated form.
#include "bytes.h"
#include "library.h"
#include "multiply.h"

void prepare(factor *prepared, const polynomial s) { memcpy(prepared, s, sizeof *prepared); }

void inner_product(polynomial product, struct vector a, const factor s[RANK]) {
    polynomial entry;
    memset(product, 0, sizeof(polynomial));
    for (int j = 0; j < RANK; j++) {
        vector_entry(entry, a, j);
        toom_accumulate_m4(product, entry, s[j].plain);
    }
}

void transposed_product(polynomial b[RANK], struct shake128 *matrix, const uint8_t *secret_key) {
    polynomial entry, s;
    memset(b, 0, RANK * sizeof(polynomial));
    for (int i = 0; i < RANK; i++) {
        saber_unpack_13_m4(s, secret_key + i * Q_BYTES);
        for (int j = 0; j < RANK; j++) {
            next_matrix_entry(entry, matrix);
            toom_accumulate_m4(b[j], entry, s);
        }
    }
}
