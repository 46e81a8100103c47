// Start-up and output by semihosting, for QEMU's Cortex-M boards.
#include "board.h"

enum { SYS_WRITE0 = 4, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };

int main(void);
extern char stack_top[];

static void semihost(uint32_t call, const void *argument) {
    register uint32_t r0 __asm__("r0") = call;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void leave(uint32_t status) {
    const uint32_t reason[] = {APPLICATION_EXIT, status};
    semihost(SYS_EXIT_EXTENDED, reason);
}

void print(const char *text) { semihost(SYS_WRITE0, text); }

void print_bytes(const char *name, const uint8_t *bytes, size_t length) {
    static const char digits[] = "0123456789ABCDEF";
    print(name);
    print(" = ");
    for (size_t i = 0; i < length; i++)
        print((const char[]){digits[bytes[i] >> 4], digits[bytes[i] & 15], 0});
    print("\n");
}

void require(int condition, const char *failure) {
    if (condition)
        return;
    print("failed: ");
    print(failure);
    print("\n");
    leave(1);
}

static void fault(void) { require(0, "the core took a fault"); }

void reset(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xE000ED88 = 0xF00000; // CPACR: turns the FP unit and Helium on
    __asm__ volatile("dsb; isb" ::: "memory");
#endif
    leave((uint32_t)main());
}

__attribute__((section(".vectors"), used)) static const struct {
    const char *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
