#pragma once
#include <stdint.h>

// Into ascending order, by a network: no branch or address depends on the words.
void sort(uint32_t words[P]);
