// Start-up and semihosting for QEMU's mps3-an547. The program has no variables outside its stack.
#include <stdint.h>

enum { SYS_WRITE0 = 4, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };

int main(void);

static void semihost(uint32_t call, const void *argument) {
    register uint32_t r0 __asm__("r0") = call;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text) { semihost(SYS_WRITE0, text); }

void reset(void) {
    *(volatile uint32_t *)0xE000ED88 = 0xF00000;  // CPACR: turns Helium on
    __asm__ volatile("dsb; isb" ::: "memory");
    const uint32_t reason[] = {APPLICATION_EXIT, main()};
    semihost(SYS_EXIT_EXTENDED, reason);
}

__attribute__((section(".vectors"), used))
static void (*const vectors[])(void) = {(void (*)(void))0x20010000, reset};
