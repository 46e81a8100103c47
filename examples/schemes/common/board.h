// What a test program needs of its board.
#pragma once
#include <stddef.h>
#include <stdint.h>

void print(const char *text);
void print_bytes(const char *name, const uint8_t *bytes, size_t length); // "name = 00FF..."
void require(int condition, const char *failure);

// Makes `call`, which has at most four arguments, and requires that it leaves only zeros on the
// stack. The top of its frame holds nothing but the caller's registers.
#define REQUIRE_WIPES(call)                                             \
    do {                                                                \
        enum { PAINT = 0x5EEDFACE, WATCHED_WORDS = 32768, PUSHED = 4 }; \
        volatile uint32_t *sp;                                          \
        __asm__ volatile("mov %0, sp" : "=r"(sp));                      \
        for (int at = -WATCHED_WORDS; at < 0; at++)                     \
            sp[at] = PAINT;                                             \
        call;                                                           \
        int clean = 1;                                                  \
        for (int at = -WATCHED_WORDS; at < -PUSHED; at++)               \
            clean &= sp[at] == PAINT || sp[at] == 0;                    \
        require(clean, #call " leaves data on the stack");              \
    } while (0)
