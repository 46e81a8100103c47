// Polynomials with coefficients -1, 0 and 1. A short one has exactly W that are not 0.
#pragma once
#include "ring.h"

enum { SORT_WORDS = P <= 1024 ? 1024 : 2048 }; // the room that sorting P words needs

void small_random(Small *f);
void short_random(Small *f);
void short_from_words(Small *f, uint32_t words[SORT_WORDS]); // destroys the words

void small_encode(uint8_t bytes[SMALL_BYTES], const Small *f);
void small_decode(Small *f, const uint8_t bytes[SMALL_BYTES]);

uint32_t lacks_weight(const Small *f); // 0 if it is short, and otherwise all ones
