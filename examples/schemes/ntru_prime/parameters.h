// The parameter sets of "NTRU Prime: round 3". The build defines P, and STREAMLINED as 1 for
// Streamlined NTRU Prime or 0 for NTRU LPRime.
#pragma once

#if P == 653
enum { Q = 4621, RQ_BYTES = 994, ROUNDED_BYTES = 865, W = STREAMLINED ? 288 : 252 };
enum { TAU0 = 2175, TAU1 = 113, TAU2 = 2031, TAU3 = 290 };
#define rq_multiply ntrup_mul_good_653_m4
#define r3_multiply ntrup_mul_mod3_653_m4
#elif P == 761
enum { Q = 4591, RQ_BYTES = 1158, ROUNDED_BYTES = 1007, W = STREAMLINED ? 286 : 250 };
enum { TAU0 = 2156, TAU1 = 114, TAU2 = 2007, TAU3 = 287 };
#define rq_multiply ntrup_mul_mixed_761_m4
#define r3_multiply ntrup_mul_mod3_761_m4
#elif P == 857
enum { Q = 5167, RQ_BYTES = 1322, ROUNDED_BYTES = 1152, W = STREAMLINED ? 322 : 281 };
enum { TAU0 = 2433, TAU1 = 101, TAU2 = 2265, TAU3 = 324 };
#define rq_multiply ntrup_mul_good_857_m4
#define r3_multiply ntrup_mul_mod3_857_m4
#elif P == 953
enum { Q = 6343, RQ_BYTES = 1505, ROUNDED_BYTES = 1317, W = STREAMLINED ? 396 : 345 };
enum { TAU0 = 2997, TAU1 = 82, TAU2 = 2798, TAU3 = 400 };
#define rq_multiply ntrup_mul_good_953_m4
#define r3_multiply ntrup_mul_mod3_953_m4
#elif P == 1013
enum { Q = 7177, RQ_BYTES = 1623, ROUNDED_BYTES = 1423, W = STREAMLINED ? 448 : 392 };
enum { TAU0 = 3367, TAU1 = 73, TAU2 = 3143, TAU3 = 449 };
#define rq_multiply ntrup_mul_good_1013_m4
#define r3_multiply ntrup_mul_mod3_1013_m4
#elif P == 1277
enum { Q = 7879, RQ_BYTES = 2067, ROUNDED_BYTES = 1815, W = STREAMLINED ? 492 : 429 };
enum { TAU0 = 3724, TAU1 = 66, TAU2 = 3469, TAU3 = 496 };
#define rq_multiply ntrup_mul_good_1277_m4
#define r3_multiply ntrup_mul_mod3_1277_m4
#else
#error "P must be 653, 761, 857, 953, 1013 or 1277"
#endif

enum {
    HALF_Q = (Q - 1) / 2,
    HASH_BYTES = 32,
    SMALL_BYTES = (P + 3) / 4,
    // Of the deterministic encryption within the KEM
    INPUT_BYTES = STREAMLINED ? SMALL_BYTES : 32,
    CORE_SECRET_BYTES = STREAMLINED ? 2 * SMALL_BYTES : SMALL_BYTES,
    CORE_CIPHERTEXT_BYTES = STREAMLINED ? ROUNDED_BYTES : ROUNDED_BYTES + 128,

    PUBLIC_KEY_BYTES = STREAMLINED ? RQ_BYTES : 32 + ROUNDED_BYTES,
    SECRET_KEY_BYTES = CORE_SECRET_BYTES + PUBLIC_KEY_BYTES + INPUT_BYTES + HASH_BYTES,
    CIPHERTEXT_BYTES = CORE_CIPHERTEXT_BYTES + HASH_BYTES,
};

// What each operation wipes: as much stack as GCC lets it use, and a little more.
enum { KEYPAIR_STACK = 65536, ENCAPSULATE_STACK = 20480, DECAPSULATE_STACK = 20480 };
