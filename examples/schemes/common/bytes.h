// Bytes and secrets. The schemes need no C library.
#pragma once
#include <stddef.h>
#include <stdint.h>

void *memcpy(void *restrict to, const void *restrict from, size_t length);
void *memset(void *to, int byte, size_t length);

// All ones if they differ, otherwise 0. The time depends on `length` alone.
uint32_t bytes_differ(const uint8_t *a, const uint8_t *b, size_t length);

// Copies if `mask` is all ones, and leaves `to` as it is if `mask` is 0, in the same time.
void copy_if(uint8_t *to, const uint8_t *from, size_t length, uint32_t mask);

// Clears so many bytes below the stack pointer, a positive multiple of 64, and the registers that
// a call need not preserve. An entry point calls it after a function that is not inlined, and
// thereby reaches all that the function has left behind, the compiler's spills included.
void wipe(size_t stack_bytes);

// The application supplies this, from a cryptographic source. It must wipe what it uses itself.
void randombytes(uint8_t *bytes, size_t length);

// A word at any address. All three cores can load and store one.
typedef uint32_t __attribute__((aligned(1), may_alias)) unaligned_word;
