// Encode and Decode of the specification. Each level merges neighbouring digits, puts out the low
// bytes of each pair, and leaves the rest as a digit of the next level. Kernels take the pairs
// four at a time, and the last few are done here.
#include "encoding.h"

#include "kernels.h"

// With this and unrolled loops, each level's sizes are constants, to `beatwise check` too.
#define INLINE static inline __attribute__((always_inline))

enum { LIMIT = 16384, ROUNDED_RADIX = (Q + 2) / 3, DEEPEST = P > 1024 ? 11 : 10 };
enum { ONE = 1 << 13, THIRD = ONE / 3 + 1 }; // for ntrup_scale_m4

typedef struct {
    uint32_t digits, radix;
    uint32_t last_radix; // of the last digit alone
    uint32_t offset;     // of the level's bytes
} Level;

// The bytes that leave a number below `range`, so that the range of the rest is below `limit`.
INLINE uint32_t width_of(uint32_t range, uint32_t limit) {
    return (range >= limit) + ((range + 255) >> 8 >= limit);
}

INLINE uint32_t rest_of(uint32_t range) { return ((range - 1) >> 8 * width_of(range, LIMIT)) + 1; }

// The pairs without the last digit. That one has a partner only if the count is even.
INLINE uint32_t pairs_in(Level level) { return (level.digits - 1) / 2; }
INLINE uint32_t pair_width(Level level) { return width_of(level.radix * level.radix, LIMIT); }

INLINE uint32_t last_offset(Level level) {
    return level.offset + pairs_in(level) * pair_width(level);
}

INLINE uint32_t last_range(Level level) {
    return level.digits % 2 ? level.last_radix : level.radix * level.last_radix;
}

INLINE uint32_t last_width(Level level) {
    return width_of(last_range(level), level.digits == 1 ? 2 : LIMIT);
}

INLINE Level next(Level level) {
    return (Level){
        .digits = pairs_in(level) + 1,
        .radix = rest_of(level.radix * level.radix),
        .last_radix = rest_of(last_range(level)),
        .offset = last_offset(level) + last_width(level),
    };
}

INLINE uint16_t put(uint8_t *bytes, uint32_t width, uint32_t number) {
    for (uint32_t i = 0; i < width; i++, number >>= 8)
        bytes[i] = (uint8_t)number;
    return (uint16_t)number;
}

INLINE uint32_t take(const uint8_t *bytes, uint32_t width, uint32_t rest) {
    while (width-- > 0)
        rest = rest << 8 | bytes[width];
    return rest;
}

// Returns the remainder. A division's time shows its operands, so only the radix goes into one.
INLINE uint16_t divide(uint32_t *number, uint32_t radix) {
    uint32_t quotient = (uint32_t)((uint64_t)*number * (UINT32_MAX / radix) >> 32);
    uint32_t rest = *number - quotient * radix, too_small = (radix - 1 - rest) >> 31;
    *number = quotient + too_small;
    return (uint16_t)(rest - too_small * radix);
}

static void merge_pairs(uint8_t *bytes, uint16_t *digits, uint32_t pairs, uint32_t radix) {
    uint32_t width = width_of(radix * radix, LIMIT), in_fours = pairs / 4 * 4;
    if (in_fours > 0)
        ntrup_merge_pairs_m4(bytes, digits, in_fours, radix, width);
    for (uint32_t i = in_fours; i < pairs; i++)
        digits[i] = put(bytes + i * width, width, digits[2 * i] + radix * digits[2 * i + 1]);
}

static void split_pairs(uint16_t *digits, const uint8_t *bytes, uint32_t pairs, uint32_t radix) {
    uint32_t width = width_of(radix * radix, LIMIT), in_fours = pairs / 4 * 4;
    for (uint32_t i = pairs; i-- > in_fours;) {
        uint32_t number = take(bytes + i * width, width, digits[i]);
        digits[2 * i] = divide(&number, radix);
        digits[2 * i + 1] = divide(&number, radix);
    }
    if (in_fours > 0) {
        uint32_t shift = 30 - (uint32_t)__builtin_clz(radix - 1), high = 1u << (16 + shift);
        uint32_t reciprocal = (high / radix << 16) + (high % radix << 16) / radix + 1;
        const uint32_t constants[] = {width, radix, reciprocal, shift};
        ntrup_split_pairs_m4(digits, bytes, in_fours, constants);
    }
}

INLINE void merge(uint8_t *bytes, uint16_t *digits, Level level) {
    uint32_t pairs = pairs_in(level), last = digits[level.digits - 1];
    merge_pairs(bytes + level.offset, digits, pairs, level.radix);
    if (level.digits % 2 == 0)
        last = digits[2 * pairs] + level.radix * last;
    digits[pairs] = put(bytes + last_offset(level), last_width(level), last);
}

INLINE void split(uint16_t *digits, const uint8_t *bytes, Level level) {
    uint32_t pairs = pairs_in(level);
    uint32_t last = take(bytes + last_offset(level), last_width(level), digits[pairs]);
    if (level.digits % 2 == 0)
        digits[2 * pairs] = divide(&last, level.radix);
    digits[level.digits - 1] = divide(&last, level.last_radix);
    split_pairs(digits, bytes + level.offset, pairs, level.radix);
}

INLINE void encode(uint8_t *bytes, Rq *f, uint32_t radix) {
    Level level = {P, radix, radix, 0};
#pragma GCC unroll 12
    for (int depth = 0; depth <= DEEPEST; depth++, level = next(level))
        merge(bytes, (uint16_t *)f->at, level);
}

INLINE void decode(Rq *f, const uint8_t *bytes, uint32_t radix) {
    Level levels[DEEPEST + 1] = {{P, radix, radix, 0}};
#pragma GCC unroll 12
    for (int depth = 0; depth < DEEPEST; depth++)
        levels[depth + 1] = next(levels[depth]);
    f->at[0] = 0; // nothing is left of the deepest level's one digit
#pragma GCC unroll 12
    for (int depth = DEEPEST; depth >= 0; depth--)
        split((uint16_t *)f->at, bytes, levels[depth]);
}

void rq_encode(uint8_t bytes[RQ_BYTES], Rq *f) {
    ntrup_scale_m4(f->at, BLOCKS, ONE, HALF_Q * ONE);
    encode(bytes, f, Q);
}

void rq_decode(Rq *f, const uint8_t bytes[RQ_BYTES]) {
    decode(f, bytes, Q);
    ntrup_scale_m4(f->at, BLOCKS, ONE, -HALF_Q * ONE);
}

void round_and_encode(uint8_t bytes[ROUNDED_BYTES], Rq *f) {
    ntrup_scale_m4(f->at, BLOCKS, THIRD, (HALF_Q + 1) * THIRD);
    encode(bytes, f, ROUNDED_RADIX);
}

void rounded_decode(Rq *f, const uint8_t bytes[ROUNDED_BYTES]) {
    decode(f, bytes, ROUNDED_RADIX);
    ntrup_scale_m4(f->at, BLOCKS, 3 * ONE, -HALF_Q * ONE);
}
