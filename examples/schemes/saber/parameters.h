// The three sets of Saber's round 3 specification. This is an unaudited example.
#pragma once

#if RANK == 2
#define COIN_BITS 10 // mu
#define T_BITS 3
#elif RANK == 3
#define COIN_BITS 8
#define T_BITS 4
#elif RANK == 4
#define COIN_BITS 6
#define T_BITS 6
#else
#error "RANK is 2 for LightSaber, 3 for Saber or 4 for FireSaber"
#endif

enum {
    N = 256,
    KEY_BYTES = 32, // of a seed, a message or a hash

    // A packed polynomial: modulo q, p and T, and as the input of the sampler
    Q_BYTES = N * 13 / 8,
    P_BYTES = N * 10 / 8,
    T_BYTES = N * T_BITS / 8,
    COIN_BYTES = N * COIN_BITS / 8,

    PUBLIC_KEY_BYTES = RANK * P_BYTES + KEY_BYTES,
    CPA_SECRET_KEY_BYTES = RANK * Q_BYTES,
    SECRET_KEY_BYTES = CPA_SECRET_KEY_BYTES + PUBLIC_KEY_BYTES + 2 * KEY_BYTES,
    CIPHERTEXT_BYTES = RANK * P_BYTES + T_BYTES,
};

// Its frame is gone when it returns, for the next call to use and for `wipe` to reach.
#define OWN_FRAME __attribute__((noinline))
#define WIPE(bytes) wipe(((bytes) + 63) / 64 * 64)
