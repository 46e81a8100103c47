#include <stdint.h>

#include "kernels/modulus.h"

enum { COUNT = 64 };

void scale(int32_t *out, const int32_t *in, uint32_t vectors);
void mix(int32_t *a, int32_t *b, uint32_t vectors);
void square(int32_t *restrict out, const int32_t *restrict in, uint32_t vectors);
void print(const char *text);

int main(void) {
    int32_t input[COUNT], a[COUNT], b[COUNT], c[COUNT];
    for (int i = 0; i < COUNT; i++)
        input[i] = b[i] = 1000 * i - 30000;

    scale(a, input, COUNT / 4);
    mix(a, b, COUNT / 4);
    square(c, input, COUNT / 4);

    for (int i = 0; i < COUNT; i++) {
        int32_t product = FACTOR * input[i];
        if ((a[i] - product - input[i]) % Q || (b[i] - product + input[i]) % Q ||
            (c[i] - input[i] * input[i]) % Q) {
            print("wrong\n");
            return 1;
        }
    }
    print("right\n");
    return 0;
}
