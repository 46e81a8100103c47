// Encrypts and decrypts with a real key, then tries the smallest and the largest modulus.
// Prints each power after its operands, as bytes with the least significant first.
#include "board.h"
#include "bytes.h"
#include "rsa.h"
#include "test_key.h"

typedef uint32_t number[RSA_WORDS];

static const number zero, one = {1};
static number ones, result;
static rsa_key key;

static void show(const char *name, const number x) {
    print_bytes(name, (const uint8_t *)x, sizeof(number));
}

static void expect(const number x, const char *failure) {
    require(!bytes_differ((const uint8_t *)result, (const uint8_t *)x, sizeof result), failure);
}

static void use(const number p) {
    int status;
    REQUIRE_WIPES(status = rsa_prepare(&key, p));
    require(status == 0, "a good modulus is refused");
    show("modulus", p);
}

static void public(const number base) {
    show("base", base);
    REQUIRE_WIPES(rsa_public(result, base, &key));
    show("public", result);
}

static void private(const number base, const number exponent) {
    show("base", base);
    show("exponent", exponent);
    REQUIRE_WIPES(rsa_private(result, base, exponent, &key));
    show("private", result);
}

static void real_key(void) {
    number message;
    for (uint32_t i = 0; i < RSA_WORDS; i++)
        message[i] = 0x9E3779B9 * (i + 1) >> (i == RSA_WORDS - 1);
    use(modulus);
    public(message);
    expect(ciphertext, "the ciphertext is not the known one");
    private(result, private_exponent);
    expect(message, "the private operation does not undo the public one");
}

// Leaves the key of p, which is odd.
static void extreme_modulus(number p) {
    p[0] -= 1;
    require(rsa_prepare(&key, p) == 1, "an even modulus is taken");
    number minus_one;
    memcpy(minus_one, p, sizeof minus_one);
    p[0] += 1;
    use(p);
    const uint32_t *const fixed_points[] = {zero, one, minus_one};
    for (int i = 0; i < 3; i++) {
        public(fixed_points[i]);
        expect(fixed_points[i], "an odd power changes 0, 1 or -1");
    }
    public(ciphertext);
    public(ones);
}

int main(void) {
    number p;
    memset(ones, 0xFF, sizeof ones);
    real_key();

    memcpy(p, ones, sizeof p);
    extreme_modulus(p);
    p[RSA_WORDS - 1] >>= 1;
    require(rsa_prepare(&key, p) == 1, "a short modulus is taken");

    memcpy(p, one, sizeof p);
    p[RSA_WORDS - 1] = 1u << 31;
    extreme_modulus(p);
    private(ones, ones);

    print("verdict = passed\n");
    return 0;
}
