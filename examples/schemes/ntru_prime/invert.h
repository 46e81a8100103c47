// Inverses modulo X^P - X - 1, in constant time.
#pragma once
#include <stdbool.h>

#include "ring.h"

// Modulo 3. Returns whether there is one.
bool r3_invert(Small *inverse, const Small *g);

// 1 / 3f modulo Q, for any f but 0.
void rq_invert_triple(Rq *inverse, const Small *f);
