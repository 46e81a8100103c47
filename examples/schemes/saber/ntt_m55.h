#pragma once

typedef struct {
    int32_t expanded[2 * N];
} factor;

enum {
    INNER_PRODUCT_STACK = (RANK + 1) * 4 * N + 1536,
    TRANSPOSED_PRODUCT_STACK = (RANK + 4) * RANK * 4 * N + 768,
};
