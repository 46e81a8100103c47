// Inversion by the divsteps of "Fast constant-time gcd computation and modular inversion".
//
// f starts as the modulus and g as the input, both reversed. A step cancels the lowest coefficient
// of g with that of f, keeps one of the two as f, and multiplies it by x. The pair (v, r) starts as
// (0, 1) and changes in the same way. After 2P - 1 steps, v reversed is the inverse times the one
// coefficient that is left of f. Steps are taken in jumps, since a few coefficients decide them.
#include "invert.h"

#include "kernels.h"

enum {
    JUMP = 32,
    JUMPS = (2 * P - 1 + JUMP - 1) / JUMP,
    // Zeros before g fill up the first jump. Their steps do nothing but raise delta.
    IDLE = JUMP * JUMPS - (2 * P - 1),
    FIRST_DELTA = 1 - IDLE,
    WORDS = P / JUMP + 1, // blocks of JUMP coefficients, for degree P
};

static int least(int a, int b) { return a < b ? a : b; }

// Modulo 3, a word holds one bit of each of 32 coefficients.
enum { F, F_SIGN, G, G_SIGN, PLANES };

typedef struct {
    int32_t delta;
    uint32_t f_sign;       // in bit 0, of the lowest coefficient
    uint32_t decisions[3]; // negate, add and swap
} Jump3;

// Takes the steps on the lowest word alone, and divides g by x to keep its place.
static void decide(Jump3 *jump, const uint32_t lowest[PLANES]) {
    uint32_t f = lowest[F], f_sign = lowest[F_SIGN], g = lowest[G], g_sign = lowest[G_SIGN];
    uint32_t negates = 0, adds = 0, swaps = 0;
    int32_t delta = jump->delta;
    for (int step = 0; step < JUMP; step++) {
        uint32_t negate = ((f_sign ^ g_sign) & 1) - 1, add = -(g & 1);
        uint32_t swap = add & (uint32_t)(-delta >> 31);
        delta = (delta ^ (int32_t)swap) - (int32_t)swap + 1;
        negates = 2 * negates - negate, adds = 2 * adds - add, swaps = 2 * swaps - swap;

        f_sign ^= negate;
        uint32_t term = f & add, flip = (f_sign ^ g_sign ^ g) & term;
        f ^= (f ^ g) & swap;
        f_sign ^= (f_sign ^ g_sign) & swap;
        g = ((g ^ term) | flip) >> 1;
        g_sign = (g_sign ^ flip) >> 1;
    }
    *jump = (Jump3){delta, f_sign, {negates, adds, swaps}};
}

static void set_coefficient(uint32_t pairs[][PLANES], int plane, unsigned at, int32_t value) {
    pairs[at / JUMP][plane] |= ((uint32_t)value & 1) << at % JUMP;
    pairs[at / JUMP][plane + 1] |= (uint32_t)value >> 31 << at % JUMP;
}

bool r3_invert(Small *inverse, const Small *g) {
    uint32_t fg[JUMPS][PLANES] = {{[F] = 1}}, vr[WORDS][PLANES] = {{[G] = 1}};
    set_coefficient(fg, F, P - 1, -1);
    set_coefficient(fg, F, P, -1);
    for (int i = 0; i < P; i++)
        set_coefficient(fg, G, IDLE + P - 1 - i, g->at[i]);

    Jump3 jump = {.delta = FIRST_DELTA};
    for (int done = 0; done < JUMPS; done++) {
        decide(&jump, fg[done]);
        ntrup_divsteps_mod3_m4(fg + done, least(WORDS + 1, JUMPS - done), jump.decisions);
        ntrup_divsteps_mod3_m4(vr, least(done + 1, WORDS), jump.decisions);
    }

    for (unsigned at = 1; at <= P; at++) {
        const uint32_t *word = vr[at / JUMP];
        uint32_t size = word[F] >> at % JUMP & 1, sign = word[F_SIGN] >> at % JUMP ^ jump.f_sign;
        inverse->at[P - at] = (int8_t)(size - 2 * (size & sign));
    }
    return jump.delta == 0;
}

// Modulo Q, f and g are not kept. Divided by the first f, their coefficients from x^n on, after n
// steps, are those of v s and r s, where s is the series of the first g / f. That takes half the
// products, as in the algorithm of Berlekamp and Massey. Only the lowest of f has to be remembered.
enum { LENGTH = JUMP * WORDS, TERMS = JUMP * JUMPS, ROW_WORDS = 74, PARTS = 9 };

typedef struct {
    int32_t delta, lowest_of_f;
    int16_t vr[2][JUMP + LENGTH + JUMP]; // with zeros on both sides
    int16_t series[2][TERMS + JUMP];     // highest term first, and the same from the second on
} Inversion;

typedef struct {
    int32_t sums[JUMP / 2];
    int16_t work[2 * (JUMP + 2)][2];
    uint32_t rows[2][ROW_WORDS], parts[(JUMP + LENGTH) / 4][PARTS];
} Scratch;

// The remainder within HALF_Q of 0, for |x| < 2^26.
static int16_t centred(int32_t x) {
    const int32_t reciprocal = ((1LL << 40) + HALF_Q) / Q;
    return (int16_t)(x - Q * (int32_t)(((int64_t)x * reciprocal + (1LL << 39)) >> 40));
}

// By Fermat's little theorem.
static int16_t reciprocal_of(int16_t x) {
    int16_t power = 1;
    for (int exponent = Q - 2; exponent; exponent >>= 1, x = centred(x * x))
        if (exponent & 1)
            power = centred(power * x);
    return power;
}

// The first f is 1 - x^(P-1) - x^P, so the terms stay small.
static void find_series(Inversion *state, const Small *g) {
    int16_t *s = state->series[0];
    for (int i = 0; i < P; i++)
        s[P - 1 + i] = g->at[i];
    for (int i = P - 1; i >= 0; i--)
        s[i] += s[i + P - 1] + s[i + P];
    for (int i = 1; i < TERMS; i++)
        state->series[1][i - 1] = s[i];
}

// The next JUMP coefficients of f and g, after so many jumps.
static void find_lowest(Scratch *scratch, const Inversion *state, int done) {
    int blocks = done ? least(done, WORDS) : 1;
    for (int which = 0; which < 2; which++)
        for (int parity = 0; parity < 2; parity++) {
            const int16_t *terms = state->series[parity] + TERMS - JUMP * (done + 1);
            ntrup_divsteps_correlate_m4(scratch->sums, state->vr[which] + JUMP, terms, blocks);
            for (int k = 0; k < JUMP / 2; k++)
                scratch->work[JUMP - parity - 2 * k][which] = centred(scratch->sums[k]);
        }
    scratch->work[1][0] = (int16_t)state->lowest_of_f;
}

// Not inlined, so that its counts lie in another frame than the arrays. `beatwise check` takes a
// store at an unknown index to reach all of a frame.
__attribute__((noinline)) static void jump_q(Inversion *state, Scratch *scratch, int done) {
    static const int32_t modulus[2] = {Q, ((1LL << 32) + HALF_Q) / Q};
    find_lowest(scratch, state, done);
    state->delta = ntrup_divsteps_m4(scratch->rows, scratch->work, state->delta, modulus);
    state->lowest_of_f = scratch->work[JUMP + 1][0];

    int length = JUMP * least(done + 1, WORDS);
    ntrup_divsteps_split_m4(scratch->parts, state->vr[0], state->vr[1], JUMP + length);
    for (int row = 0; row < 2; row++)
        ntrup_divsteps_filter_m4(state->vr[row] + JUMP - row, scratch->parts, scratch->rows[row],
                                 length);
}

void rq_invert_triple(Rq *inverse, const Small *f) {
    Inversion state = {.delta = FIRST_DELTA, .lowest_of_f = 1, .vr[1][JUMP] = 1};
    Scratch scratch;
    find_series(&state, f);
    for (int done = 0; done < JUMPS; done++)
        jump_q(&state, &scratch, done);

    int16_t scale = reciprocal_of(centred(3 * state.lowest_of_f));
    for (int i = 0; i < P; i++)
        inverse->at[i] = centred(scale * state.vr[0][JUMP + P - i]);
}
