// Polynomials modulo Q as bytes. Encoding destroys its input. Any bytes can be decoded.
#pragma once
#include "ring.h"

void rq_encode(uint8_t bytes[RQ_BYTES], Rq *f);
void rq_decode(Rq *f, const uint8_t bytes[RQ_BYTES]);

// With each coefficient rounded to the nearest multiple of 3.
void round_and_encode(uint8_t bytes[ROUNDED_BYTES], Rq *f);
void rounded_decode(Rq *f, const uint8_t bytes[ROUNDED_BYTES]);
