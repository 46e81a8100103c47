// Prints records of NIST's known-answer test, each followed by damaged ciphertexts and the secrets
// that they give.
#include "board.h"
#include "bytes.h"
#include "kem.h"
#include "nist_random.h"
#include "parameters.h"

enum { RECORDS = 3 };

static _Alignas(4) uint8_t public_key[PUBLIC_KEY_BYTES], secret_key[SECRET_KEY_BYTES];
static _Alignas(4) uint8_t ciphertext[CIPHERTEXT_BYTES];
static _Alignas(4) uint8_t sent[SHARED_SECRET_BYTES], received[SHARED_SECRET_BYTES];

static void exchange(void) {
    REQUIRE_WIPES(kem_keypair(public_key, secret_key));
    REQUIRE_WIPES(kem_encapsulate(ciphertext, sent, public_key));
    REQUIRE_WIPES(kem_decapsulate(received, ciphertext, secret_key));
    print_bytes("pk", public_key, sizeof public_key);
    print_bytes("sk", secret_key, sizeof secret_key);
    print_bytes("ct", ciphertext, sizeof ciphertext);
    print_bytes("ss", sent, sizeof sent);
    require(!bytes_differ(sent, received, sizeof sent), "the two sides have different secrets");
}

static void damage(size_t at, uint8_t bit) {
    ciphertext[at] ^= bit;
    REQUIRE_WIPES(kem_decapsulate(received, ciphertext, secret_key));
    print_bytes("damaged ct", ciphertext, sizeof ciphertext);
    print_bytes("damaged ss", received, sizeof received);
    require(bytes_differ(sent, received, sizeof sent) != 0, "a damaged ciphertext is accepted");
    ciphertext[at] ^= bit;
}

int main(void) {
    static uint8_t entropy[SEED_BYTES], seeds[RECORDS][SEED_BYTES];
    for (int i = 0; i < SEED_BYTES; i++)
        entropy[i] = (uint8_t)i;
    seed_randombytes(entropy);
    for (int record = 0; record < RECORDS; record++)
        randombytes(seeds[record], SEED_BYTES);

    for (int record = 0; record < RECORDS; record++) {
        print("count = ");
        print((const char[]){(char)('0' + record), '\n', 0});
        print_bytes("seed", seeds[record], SEED_BYTES);
        seed_randombytes(seeds[record]);
        exchange();
        damage(0, 0x01);
        damage(CIPHERTEXT_BYTES - 40, 0x10);
        damage(CIPHERTEXT_BYTES - 1, 0x80);
    }
    return 0;
}
