// The square of the Montgomery radix R = 2^RADIX_BITS, which takes a number into Montgomery form.
// Needs BITS, RADIX_BITS and square(result, a, key).

// x = 2 * x modulo p, for x < p
static void double_modulo(uint32_t *x, const uint32_t *p) {
    uint32_t carry = 0;
    int64_t difference = 0;
    for (int i = 0; i < BITS / 32; i++) {
        uint32_t word = x[i] << 1 | carry;
        carry = x[i] >> 31;
        difference = (difference >> 32) + word - p[i];
        x[i] = (uint32_t)difference;
    }
    // volatile keeps the compiler from turning the mask into a branch.
    volatile uint32_t negative = (uint32_t)(difference >> 32) + carry;
    uint32_t mask = negative;
    uint64_t sum = 0;
    for (int i = 0; i < BITS / 32; i++) {
        sum = (sum >> 32) + x[i] + (p[i] & mask);
        x[i] = (uint32_t)sum;
    }
}

// x = R * R modulo p, with a key that `square` can already use.
// Returns 0, or 1 if p is even or has fewer than BITS bits: x is then useless.
static int square_radix(uint32_t *x, const uint32_t *p, const uint32_t *key) {
    enum { SQUARINGS = 7 };
    for (int i = 0; i < BITS / 32; i++)
        x[i] = ~p[i] | (i == 0); // 2^BITS - p
    // x is 2^e in Montgomery form, where e takes in the bits of RADIX_BITS from the top.
    for (int i = BITS; i < RADIX_BITS + (RADIX_BITS >> SQUARINGS); i++)
        double_modulo(x, p);
#pragma GCC unroll 1
    for (int bit = SQUARINGS - 1; bit >= 0; bit--) {
        square(x, x, key);
        if (RADIX_BITS >> bit & 1)
            double_modulo(x, p);
    }
    return (int)(~(p[0] & p[BITS / 32 - 1] >> 31) & 1);
}
