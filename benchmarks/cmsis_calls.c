// Runs each call of cases.h at several sizes, and prints a digest of its buffers and its result.
#include <stdint.h>

enum { BUFFERS = 16, WORDS = 4096, STACK = 0x20080000, TICKS = 0xFFFFFF };
enum { SYS_WRITE0 = 4, SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026 };
#define SYSTICK ((volatile uint32_t *)0xE000E010)

struct Case {
    const char *name;
    void (*call)(int size);
};

static const int sizes[] = {1, 2, 3, 4, 8, 13, 16, 22, 32, 47, 64};
static uint32_t buffers[BUFFERS][WORDS] __attribute__((aligned(16))), taken, state, current;
static uint64_t result[1];

static uint32_t next(void) { return state = state * 1664525 + 1013904223; }

// Random bits or, given their width, floats of either sign between 1/4 and 1.
static void *buffer(int float_bits) {
    uint32_t *words = buffers[taken++];
    for (int i = 0; i < WORDS; i++) {
        uint32_t bits = next() ^ next() >> 16;
        if (float_bits == 16) bits = (bits & 0x83FF83FF) | 0x34003800;
        if (float_bits == 32) bits = (bits & 0x80FFFFFF) | 0x3E800000 | (bits & 1) << 23;
        if (float_bits == 64 && i % 2) bits = (bits & 0x800FFFFF) | 0x3FE00000;
        words[i] = bits;
    }
    return words + WORDS / 8;  // some read a little before their start
}

static int32_t *repeated(int32_t value) {
    int32_t *words = (int32_t *)buffers[taken++];
    for (int i = 0; i < WORDS; i++) words[i] = value;
    return words;
}

#include "cases.h"

static void semihost(uint32_t call, const void *argument) {
    register uint32_t r0 __asm__("r0") = call;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void report(const char *outcome) {
    const char *parts[] = {cases[current++].name, " ", outcome, "\n"};
    for (int i = 0; i < 4; i++) semihost(SYS_WRITE0, parts[i]);
}

static uint32_t digest_of_calls(void) {
    uint32_t digest = 0;
    for (unsigned round = 0; round < sizeof sizes / sizeof *sizes; round++) {
        taken = result[0] = 0, state = round, SYSTICK[2] = 0;
        cases[current].call(sizes[round]);
        for (uint32_t i = 0; i < taken * WORDS; i++)
            digest = (digest << 5 | digest >> 27) * 31 + ((uint32_t *)buffers)[i];
        digest = digest * 31 + result[0] + 7 * (result[0] >> 32);
    }
    return digest;
}

static void run(void) {
    while (current < sizeof cases / sizeof *cases) {
        char text[9] = {0};
        uint32_t digest = digest_of_calls();
        for (int i = 0; i < 8; i++) text[i] = 'a' + (digest >> 4 * i & 15);
        report(text);
    }
    semihost(SYS_EXIT, (const void *)APPLICATION_EXIT);
}

static void after_a_fault(void) {
    report("fault");
    run();
}

// Returns from any exception to after_a_fault, by a new frame on an empty stack.
static void trap(void) {
    uint32_t *frame = (uint32_t *)STACK - 8;
    frame[6] = (uint32_t)after_a_fault & ~1u, frame[7] = 1 << 24;
    __asm__ volatile("mov sp, %0; bx %1" ::"r"(frame), "r"(0xFFFFFFF9) : "memory");
}

void reset(void) {
    *(volatile uint32_t *)0xE000ED88 = 0xF00000;    // CPACR: turns Helium on
    *(volatile uint32_t *)0xE000EF34 = 0x80000000;  // FPCCR: no lazy saving
    __asm__ volatile("dsb; isb" ::: "memory");
    SYSTICK[1] = TICKS, SYSTICK[0] = 7;
    run();
}

__attribute__((section(".vectors"), used))
void (*const vectors[16])(void) = {(void (*)(void))STACK, reset, [2 ... 15] = trap};
