// The public exponent. Needs WORDS, RADIX_SQUARED (its place in the key),
// multiply(result, a, b, key) and square(result, a, key).

// result = base^65537. `result` may be `base`.
static void raise_to_65537(uint32_t *result, const uint32_t *base, const uint32_t *key) {
    uint32_t power[WORDS];
    multiply(power, key + RADIX_SQUARED, base, key);
#pragma GCC unroll 1
    for (int i = 0; i < 16; i++)
        square(power, power, key);
    // A factor that is not in Montgomery form takes the product out of it.
    multiply(result, power, base, key);
}
