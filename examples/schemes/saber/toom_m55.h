#pragma once

typedef struct {
    _Alignas(4) uint16_t blocks[21 * 32];
} factor;

enum {
    INNER_PRODUCT_STACK = RANK * sizeof(polynomial) + 3 * sizeof(factor) + 256,
    TRANSPOSED_PRODUCT_STACK =
        INNER_PRODUCT_STACK + RANK * (RANK * sizeof(polynomial) + sizeof(factor)),
};
