#pragma once

typedef struct {
    polynomial plain;
} factor;

enum {
    INNER_PRODUCT_STACK = sizeof(polynomial) + 1600,
    TRANSPOSED_PRODUCT_STACK = INNER_PRODUCT_STACK + sizeof(polynomial),
};
