// Written by beatwise.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// r = a * b / 2^2048 modulo n, with r < n, for odd n and a * b < n * 2^2048.
// Words are in little-endian order. r may be a or b.
void fios_2048(uint32_t r[64], const uint32_t a[64], const uint32_t b[64], const uint32_t n[64]);

// r = a * b / 2^4096 modulo n, with r < n, for odd n and a * b < n * 2^4096.
// Words are in little-endian order. r may be a or b.
void fios_4096(uint32_t r[128], const uint32_t a[128], const uint32_t b[128], const uint32_t n[128]);

// r = a * a / 2^2048 modulo n, with r < n, for odd n and a * a < n * 2^2048.
// Words are in little-endian order. r may be a.
void fios_square_2048(uint32_t r[64], const uint32_t a[64], const uint32_t n[64]);

// r = a * a / 2^4096 modulo n, with r < n, for odd n and a * a < n * 2^4096.
// Words are in little-endian order. r may be a.
void fios_square_4096(uint32_t r[128], const uint32_t a[128], const uint32_t n[128]);

// y = 1 / x modulo 2^2112 for odd x, by Hensel lifting, 64 bits at a time.
// Words are in little-endian order. x and y must not overlap.
void hensel_2112(uint32_t y[66], const uint32_t x[66]);

// y = 1 / x modulo 2^4224 for odd x, by Hensel lifting, 64 bits at a time.
// Words are in little-endian order. x and y must not overlap.
void hensel_4224(uint32_t y[132], const uint32_t x[132]);

// Gives the heavy form of a transform modulo q = 114826273: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 48 and within 71404641. The buffers are disjoint.
void intmul_expand_192(int32_t heavy[384], const int32_t transform[192]);

// Gives the heavy form of a transform modulo q = 114826273: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 96 and within 73313649. The buffers are disjoint.
void intmul_expand_384(int32_t heavy[768], const int32_t transform[384]);

// intmul_forward_192, then intmul_expand_192: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_192(int32_t heavy[384], const int32_t chunks[96]);

// Transforms 96 chunks within 2^22, the lower half of a polynomial of length 192,
// modulo q = 114826273. The result is 48 remainders modulo X^4 - zeta, with
// coefficients within 523338845. The buffers are word-aligned and disjoint.
void intmul_forward_192(int32_t transform[192], const int32_t chunks[96]);

// intmul_forward_384, then intmul_expand_384: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_384(int32_t heavy[768], const int32_t chunks[192]);

// Transforms 192 chunks within 2^22, the lower half of a polynomial of length 384,
// modulo q = 114826273. The result is 96 remainders modulo X^4 - zeta, with
// coefficients within 594743486. The buffers are word-aligned and disjoint.
void intmul_forward_384(int32_t transform[384], const int32_t chunks[192]);

// Multiplies two transforms modulo q = 114826273, and divides by 48.
// The coefficients are within 92215565, ready for the inverse transform.
// a may be b; `product` overlaps neither.
void intmul_basemul_192(int32_t product[192], const int32_t a[192], const int32_t b[192]);

// Multiplies two transforms modulo q = 114826273, and divides by 96.
// The coefficients are within 98021424, ready for the inverse transform.
// a may be b; `product` overlaps neither.
void intmul_basemul_384(int32_t product[384], const int32_t a[384], const int32_t b[384]);

// Multiplies a heavy form by a transform b modulo q = 114826273, and divides by 2^32.
// The coefficients are within 92215565, ready for the inverse transform.
// `product` overlaps neither factor.
void intmul_light_192(int32_t product[192], const int32_t heavy[384], const int32_t b[192]);

// Multiplies a heavy form by a transform b modulo q = 114826273, and divides by 2^32.
// The coefficients are within 98021424, ready for the inverse transform.
// `product` overlaps neither factor.
void intmul_light_384(int32_t product[384], const int32_t heavy[768], const int32_t b[384]);

// Cuts a number of 2048 bits into chunks of 22 bits, padded with zeros.
// Both have their least significant part first. The buffers are disjoint.
void intmul_chunk_192(int32_t chunks[96], const uint32_t number[64]);

// Cuts a number of 4096 bits into chunks of 22 bits, padded with zeros.
// Both have their least significant part first. The buffers are disjoint.
void intmul_chunk_384(int32_t chunks[192], const uint32_t number[128]);

// Sums chunks[i] * 2^(22 i), for signed chunks within 2^30. Writes the lowest
// 2048 bits in two's complement and returns the next 32. The buffers are disjoint.
int32_t intmul_dechunk_192(uint32_t number[64], const int32_t chunks[96]);

// Sums chunks[i] * 2^(22 i), for signed chunks within 2^30. Writes the lowest
// 4096 bits in two's complement and returns the next 32. The buffers are disjoint.
int32_t intmul_dechunk_384(uint32_t number[128], const int32_t chunks[192]);

// Writes as chunks the sum of u[i] * 2^(22 i), modulo 2^(22 count).
// u[i] is within 2^52, and given modulo 114826273 and 128919937 as the inverse
// transforms leave it. The new chunks are within 2^21 + 2^9.
// count is a multiple of 4. The buffers are word-aligned and disjoint.
void intmul_crt(int32_t *chunks, const int32_t *residues0, const int32_t *residues1, uint32_t count);

// Subtracts from the chunks, within 2^22, the sum of u[i] * 2^(22 i), modulo 2^(22 count).
// u[i] is within 2^52, and given modulo 114826273 and 128919937 as the inverse
// transforms leave it. The new chunks are within 2^21 + 2^9.
// count is a multiple of 4. The buffers are word-aligned and disjoint.
void intmul_crt_subtract(int32_t *chunks, const int32_t *residues0, const int32_t *residues1, uint32_t count);

// Copies entry `index` of a table whose entries have 512 bytes, reading all of them.
// `entries` is a multiple of 4 from 4 to 64, and is not secret. An index
// beyond it gives zeros. The buffers are word-aligned and disjoint.
void intmul_lookup(uint32_t entry[128], const uint32_t *table, uint32_t index, uint32_t entries);

// result = a * b / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_montgomery_2048(uint32_t result[64], const uint32_t a[64], const uint32_t b[64], const uint32_t key[1664]);

// Undoes the transform of length 192 modulo q = 114826273 in place, but for a factor of
// 48, which the base products have divided out. Takes coefficients within
// 92215565 and gives them within 1515630750, in natural order.
void intmul_inverse_192(int32_t product[192]);

// Transforms 96 chunks within 2^22, the lower half of a polynomial of length 192,
// modulo q = 128919937. The result is 48 remainders modulo X^4 - zeta, with
// coefficients within 582881710. The buffers are word-aligned and disjoint.
void intmul_forward_192_q128919937(int32_t transform[192], const int32_t chunks[96]);

// Multiplies two transforms modulo q = 128919937, and divides by 48.
// The coefficients are within 108949882, ready for the inverse transform.
// a may be b; `product` overlaps neither.
void intmul_basemul_192_q128919937(int32_t product[192], const int32_t a[192], const int32_t b[192]);

// Undoes the transform of length 192 modulo q = 128919937 in place, but for a factor of
// 48, which the base products have divided out. Takes coefficients within
// 108949882 and gives them within 1779628035, in natural order.
void intmul_inverse_192_q128919937(int32_t product[192]);

// Multiplies a heavy form by a transform b modulo q = 128919937, and divides by 2^32.
// The coefficients are within 108949882, ready for the inverse transform.
// `product` overlaps neither factor.
void intmul_light_192_q128919937(int32_t product[192], const int32_t heavy[384], const int32_t b[192]);

// result = a * b / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_montgomery_4096(uint32_t result[128], const uint32_t a[128], const uint32_t b[128], const uint32_t key[3328]);

// Undoes the transform of length 384 modulo q = 114826273 in place, but for a factor of
// 96, which the base products have divided out. Takes coefficients within
// 98021424 and gives them within 1803799617, in natural order.
void intmul_inverse_384(int32_t product[384]);

// Transforms 192 chunks within 2^22, the lower half of a polynomial of length 384,
// modulo q = 128919937. The result is 96 remainders modulo X^4 - zeta, with
// coefficients within 664837755. The buffers are word-aligned and disjoint.
void intmul_forward_384_q128919937(int32_t transform[384], const int32_t chunks[192]);

// Multiplies two transforms modulo q = 128919937, and divides by 96.
// The coefficients are within 116728584, ready for the inverse transform.
// a may be b; `product` overlaps neither.
void intmul_basemul_384_q128919937(int32_t product[384], const int32_t a[384], const int32_t b[384]);

// Undoes the transform of length 384 modulo q = 128919937 in place, but for a factor of
// 96, which the base products have divided out. Takes coefficients within
// 116728584 and gives them within 2128431048, in natural order.
void intmul_inverse_384_q128919937(int32_t product[384]);

// Multiplies a heavy form by a transform b modulo q = 128919937, and divides by 2^32.
// The coefficients are within 116728584, ready for the inverse transform.
// `product` overlaps neither factor.
void intmul_light_384_q128919937(int32_t product[384], const int32_t heavy[768], const int32_t b[384]);

// result = a * a / 2^2112 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_2048 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_2048(uint32_t result[64], const uint32_t a[64], const uint32_t key[1664]);

// result = a * a / 2^4224 modulo p, from 0 to p - 1, for a < p.
// rsa_prepare_4096 makes the key from p. `result` may be a factor.
// Numbers have their least significant word first.
void intmul_square_4096(uint32_t result[128], const uint32_t a[128], const uint32_t key[3328]);

// Keccak-f[1600] in place. Lane (x, y) is bit-interleaved: word 2 (x + 5 y) holds its
// even bits, and the next word its odd bits.
void keccak_f1600(uint32_t state[50]);

// Keccak-f[1600] of four states, in place. Lane (x, y) is bit-interleaved: states[w][i]
// holds the even bits of state i for w = 2 (x + 5 y), and the odd bits for the next w.
// `work` is overwritten with the states before the last round.
void keccak_f1600_x4(uint32_t states[50][4], uint32_t work[50][4]);

// Adds 8 bytes to each of `count` bit-interleaved lanes of a Keccak state.
// The buffers are disjoint and aligned to 4 bytes.
void keccak_absorb(uint32_t *lanes, const uint8_t *bytes, uint32_t count);

// The 8 bytes of each of `count` bit-interleaved lanes of a Keccak state.
// The buffers are disjoint and aligned to 4 bytes.
void keccak_squeeze(uint8_t *bytes, const uint32_t *lanes, uint32_t count);

// The transform of a, in place. Takes |a| <= q, and leaves |a| <= 6 q.
// The ring is modulo q = 8380417 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 1753 and rev reverses 8 bits.
void mldsa_ntt(int32_t a[256]);

// The inverse transform of a, times 2^32, in place.
// Takes |a| <= 1 q, and leaves the residues nearest to zero.
// The ring is modulo q = 8380417 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 1753 and rev reverses 8 bits.
void mldsa_intt(int32_t a[256]);

// out = a * b / 2^32 modulo q = 8380417, entry by entry. out may be a or b.
// Takes |a|, |b| <= 6 q, which covers the forward transform; |out| <= 1 q.
void mldsa_basemul(int32_t out[256], const int32_t a[256], const int32_t b[256]);

// The NTT of FIPS 203 modulo q = 3329, in place.
// The NTT domain is in the order of FIPS 203.
// Inputs are at most 3329 in size, and outputs at most 20000. a is aligned to 4 bytes.
void mlkem_ntt(int16_t a[256]);

// The NTT of FIPS 203 modulo q = 3329, in place.
// Pair 16 k + 4 i + j of the NTT domain is pair 16 k + 4 j + i of FIPS 203.
// Inputs are at most 3329 in size, and outputs at most 20000. a is aligned to 4 bytes.
void mlkem_ntt_transposed(int16_t a[256]);

// 2^16 times the inverse NTT of FIPS 203 modulo q = 3329, in place.
// The NTT domain is in the order of FIPS 203.
// Inputs are at most 16383 in size, and outputs at most 20000. a is aligned to 4 bytes.
void mlkem_intt(int16_t a[256]);

// 2^16 times the inverse NTT of FIPS 203 modulo q = 3329, in place.
// Pair 16 k + 4 i + j of the NTT domain is pair 16 k + 4 j + i of FIPS 203.
// Inputs are at most 16383 in size, and outputs at most 20000. a is aligned to 4 bytes.
void mlkem_intt_transposed(int16_t a[256]);

// The product of a and b in the NTT domain of FIPS 203, divided by 2^16 modulo q = 3329.
// Inputs are at most 20000 in size, and outputs at most 16383.
// The NTT domain is in the order of FIPS 203.
// Any two buffers are the same or disjoint, and all are aligned to 4 bytes.
void mlkem_basemul(int16_t c[256], const int16_t a[256], const int16_t b[256]);

// The product of a and b in the NTT domain of FIPS 203, divided by 2^16 modulo q = 3329.
// Inputs are at most 20000 in size, and outputs at most 16383.
// Pair 16 k + 4 i + j of the NTT domain is pair 16 k + 4 j + i of FIPS 203.
// Any two buffers are the same or disjoint, and all are aligned to 4 bytes.
void mlkem_basemul_transposed(int16_t c[256], const int16_t a[256], const int16_t b[256]);

// a = a modulo 33556993, entry by entry.
// Takes |a| <= 2147483647, and leaves |a| <= 16942400.
void modular_barrett_reduce(int32_t a[64]);

// a = 28678040 a modulo 33556993, entry by entry.
// Takes |a| <= 2147483647, and leaves |a| <= 33547818.
void modular_barrett_multiply(int32_t a[64]);

// a = a modulo 33556993, entry by entry.
// Takes |a| <= 2147483647, and leaves |a| <= 16778496.
void modular_refined_reduce(int32_t a[64]);

// a = 774 a modulo 33556993, entry by entry.
// Takes |a| <= 13122038, and leaves |a| <= 16778496.
void modular_refined_multiply(int32_t a[64]);

// a = a b / 2^32 modulo 33556993, entry by entry.
// Takes |a| <= 2147483647 and |b| <= 33556993, and leaves |a| <= 33556993.
void modular_montgomery_multiply(int32_t a[64], const int32_t b[64]);

// For odd b: a = a b / 2^31 modulo 33556993, entry by entry.
// Takes |a| <= 1073741823 and |b| <= 33556993, and leaves |a| <= 50335490.
void modular_montgomery_rounding(int32_t a[64], const int32_t b[64]);

// a = 28678040 a modulo 33556993, entry by entry.
// Takes |a| <= 1073741823, and leaves |a| <= 50335490.
void modular_montgomery_constant(int32_t a[64]);

// a = a modulo 33556993, entry by entry.
// Takes |a| <= 33556992, and leaves |a| <= 16778496.
void modular_central_reduce(int32_t a[64]);

// (a, b) = (a + 28678040 b, a - 28678040 b) modulo 33556993, entry by entry.
// Takes |a| <= 33556993 and |b| <= 33556993, and leaves |a| <= 50597530 and |b| <= 50597530.
void modular_cooley_tukey(int32_t a[64], int32_t b[64]);

// (a, b) = (a + b, 28678040 (a - b)) modulo 33556993, entry by entry.
// Takes |a| <= 33556993 and |b| <= 33556993, and leaves |a| <= 67113986 and |b| <= 17302577.
void modular_gentleman_sande(int32_t a[64], int32_t b[64]);

// The transform of a, in place. Takes |a| <= q, and leaves |a| <= 6 q.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 69049 and rev reverses 8 bits.
void ntt256_full(int32_t a[256]);

// The transform of a, in place. Takes |a| <= q, and leaves |a| <= 5 q.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entries 4 j to 4 j + 3 are the remainder modulo X^4 - z for z = w^(2 rev(j) + 1),
// where w = 341080 and rev reverses 6 bits.
void ntt256_partial(int32_t a[256]);

// The transform of a, which is overwritten. Takes |a| <= q; |out| <= 5 q.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entries 8 j to 8 j + 7 are b3, b2, b1, b0 and z times each, for the remainder b
// modulo X^4 - z and z = w^(2 rev(j) + 1),
// where w = 341080 and rev reverses 6 bits.
void ntt256_expanding(int32_t out[512], int32_t a[256]);

// The inverse transform of a, times 2^32, in place.
// Takes |a| <= 1 q, and leaves the residues nearest to zero.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entry j is the value at z = w^(2 rev(j) + 1),
// where w = 69049 and rev reverses 8 bits.
void ntt256_inverse_full(int32_t a[256]);

// The inverse transform of a, times 2^32, in place.
// Takes |a| <= 6 q, and leaves the residues nearest to zero.
// The ring is modulo q = 33556993 and X^256 + 1. Alignment to 16 bytes is fastest.
// Entries 4 j to 4 j + 3 are the remainder modulo X^4 - z for z = w^(2 rev(j) + 1),
// where w = 341080 and rev reverses 6 bits.
void ntt256_inverse_partial(int32_t a[256]);

// out = a * b / 2^32 modulo q = 33556993, entry by entry. out may be a or b.
// Takes |a|, |b| <= 6 q, which covers the forward transform; |out| <= 1 q.
void ntt256_pointwise(int32_t out[256], const int32_t a[256], const int32_t b[256]);

// out = the sum of a[i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 2 q.
void ntt256_basemul(int32_t out[256], const int32_t a[1][256], const int32_t b[1][512]);

// out = a * b modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |b| <= q, and overwrites both. The three buffers must be separate.
void ntt256_product_full(int32_t out[256], int32_t a[256], int32_t b[256]);

// out = a * b modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |b| <= q, and overwrites both. The three buffers must be separate.
void ntt256_product_partial(int32_t out[256], int32_t a[256], int32_t b[256]);

// out = a * s modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_matrix_vector_2(int32_t out[2][256], int32_t a[2][2][256], int32_t s[2][256]);

// out = the sum of a[i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 3 q.
void ntt256_basemul_terms2(int32_t out[256], const int32_t a[2][256], const int32_t b[2][512]);

// out = a * s modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_matrix_vector_3(int32_t out[3][256], int32_t a[3][3][256], int32_t s[3][256]);

// out = the sum of a[i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 3 q.
void ntt256_basemul_terms3(int32_t out[256], const int32_t a[3][256], const int32_t b[3][512]);

// out = a * s modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_matrix_vector_4(int32_t out[4][256], int32_t a[4][4][256], int32_t s[4][256]);

// out = the sum of a[i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 4 q.
void ntt256_basemul_terms4(int32_t out[256], const int32_t a[4][256], const int32_t b[4][512]);

// out = a^T * s modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_transposed_vector_2(int32_t out[2][256], int32_t a[2][2][256], int32_t s[2][256]);

// out = the sum of a[2 i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 3 q.
void ntt256_basemul_terms2_stride2(int32_t out[256], const int32_t a[3][256], const int32_t b[2][512]);

// out = a^T * s modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_transposed_vector_3(int32_t out[3][256], int32_t a[3][3][256], int32_t s[3][256]);

// out = the sum of a[3 i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 3 q.
void ntt256_basemul_terms3_stride3(int32_t out[256], const int32_t a[7][256], const int32_t b[3][512]);

// out = a^T * s modulo q = 33556993 and X^256 + 1, as the residues nearest to zero.
// Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_transposed_vector_4(int32_t out[4][256], int32_t a[4][4][256], int32_t s[4][256]);

// out = the sum of a[4 i] * b[i] / 2^32 modulo q = 33556993, remainder by remainder.
// a and out are laid out as partial transforms, and b as expanded ones.
// Takes |a|, |b| <= 5 q, which covers those transforms; |out| <= 4 q.
void ntt256_basemul_terms4_stride4(int32_t out[256], const int32_t a[13][256], const int32_t b[4][512]);

// out = the sum of a[i] * s[i] modulo q = 33556993 and X^256 + 1, as the residues nearest
// to zero. Each s[i] is a result of ntt256_expanding.
// Takes |a| <= q, and overwrites it. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_inner_product_2(int32_t out[256], int32_t a[2][256], const int32_t s[2][512]);

// out = the sum of a[i] * s[i] modulo q = 33556993 and X^256 + 1, as the residues nearest
// to zero. Each s[i] is a result of ntt256_expanding.
// Takes |a| <= q, and overwrites it. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_inner_product_3(int32_t out[256], int32_t a[3][256], const int32_t s[3][512]);

// out = the sum of a[i] * s[i] modulo q = 33556993 and X^256 + 1, as the residues nearest
// to zero. Each s[i] is a result of ntt256_expanding.
// Takes |a| <= q, and overwrites it. The three buffers must be separate.
// A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096.
void ntt256_inner_product_4(int32_t out[256], int32_t a[4][256], const int32_t s[4][512]);

// Makes the key for products and powers modulo p, whose least significant word is first.
// Returns 0, or 1 if p is even or has fewer than 2048 bits: the key is then useless.
// The buffers are disjoint.
int rsa_prepare_2048(uint32_t key[1664], const uint32_t p[64]);

// Cuts a number of 2112 bits into chunks of 22 bits, padded with zeros.
// Both have their least significant part first. The buffers are disjoint.
void intmul_chunk_192_bits2112(int32_t chunks[96], const uint32_t number[66]);

// intmul_forward_192_q128919937, then intmul_expand_192_q128919937: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_192_q128919937(int32_t heavy[384], const int32_t chunks[96]);

// Gives the heavy form of a transform modulo q = 128919937: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 48 and within 81956045. The buffers are disjoint.
void intmul_expand_192_q128919937(int32_t heavy[384], const int32_t transform[192]);

// Makes the key for products and powers modulo p, whose least significant word is first.
// Returns 0, or 1 if p is even or has fewer than 4096 bits: the key is then useless.
// The buffers are disjoint.
int rsa_prepare_4096(uint32_t key[3328], const uint32_t p[128]);

// Cuts a number of 4224 bits into chunks of 22 bits, padded with zeros.
// Both have their least significant part first. The buffers are disjoint.
void intmul_chunk_384_bits4224(int32_t chunks[192], const uint32_t number[132]);

// intmul_forward_384_q128919937, then intmul_expand_384_q128919937: prepares a factor that
// is used many times. The chunks are within 4194304.
void intmul_heavy_384_q128919937(int32_t heavy[768], const int32_t chunks[192]);

// Gives the heavy form of a transform modulo q = 128919937: for each remainder a modulo
// X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
// 2^32 / 96 and within 84416080. The buffers are disjoint.
void intmul_expand_384_q128919937(int32_t heavy[768], const int32_t transform[384]);

// result = base^65537 modulo p, with the key that rsa_prepare_2048 made from p.
// `result` may be `base`.
void rsa_public_2048(uint32_t result[64], const uint32_t base[64], const uint32_t key[1664]);

// result = base^65537 modulo p, with the key that rsa_prepare_4096 made from p.
// `result` may be `base`.
void rsa_public_4096(uint32_t result[128], const uint32_t base[128], const uint32_t key[3328]);

// number = number^exponent modulo p, with the key that rsa_prepare_2048 made from p.
// The exponent is the lowest `bits` bits behind its pointer. Branches and addresses depend
// on `bits` alone. It wipes what it has put in `table`, and its own buffer. Registers,
// spills and the frames of its callees keep secrets.
void rsa_private_2048(uint32_t number[64], const uint32_t *exponent, uint32_t bits,
    const uint32_t key[1664], uint32_t table[4096]);

// Copies entry `index` of a table whose entries have 256 bytes, reading all of them.
// `entries` is a multiple of 4 from 4 to 64, and is not secret. An index
// beyond it gives zeros. The buffers are word-aligned and disjoint.
void intmul_lookup_size256(uint32_t entry[64], const uint32_t *table, uint32_t index, uint32_t entries);

// number = number^exponent modulo p, with the key that rsa_prepare_4096 made from p.
// The exponent is the lowest `bits` bits behind its pointer. Branches and addresses depend
// on `bits` alone. It wipes what it has put in `table`, and its own buffer. Registers,
// spills and the frames of its callees keep secrets.
void rsa_private_4096(uint32_t number[128], const uint32_t *exponent, uint32_t bits,
    const uint32_t key[3328], uint32_t table[8192]);

// a = the fields of 10 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
void saber_unpack_10(uint16_t a[256], const uint8_t packed[320]);

// a = the fields of 13 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
void saber_unpack_13(uint16_t a[256], const uint8_t packed[416]);

// wide = a modulo 2^13, from -4096 to 4095.
// The buffers are disjoint and aligned to 4 bytes.
void saber_widen(int32_t wide[256], const uint16_t a[256]);

// a = wide modulo 2^16. The buffers are disjoint and aligned to 4 bytes.
void saber_narrow(uint16_t a[256], const int32_t wide[256]);

// (a, b) = (a + root * b, a - root * b) modulo q = 7681, entry by entry.
// Takes a, b < 2^14 and root < q, and leaves a, b <= 9724.
void sams2_butterfly(uint32_t a[128], uint32_t b[128], const uint32_t root[128]);

// Evaluation for striding 4-way Toom-Cook. With a = a0 + a1 X + a2 X^2 + a3 X^3 and each
// part a polynomial in X^4, the seven rows of 64 coefficients are its values modulo 2^16
// at X = 0, 1, -1, 1/2, -1/2 (those two times 8), 2 and infinity.
// The buffers are disjoint and aligned to 4 bytes.
void toom_evaluate(uint16_t rows[448], const uint16_t a[256]);

// Evaluation for striding Karatsuba. Each of seven rows of 64 coefficients gives three
// blocks of 32, modulo 2^16: its even coefficients, its odd ones, and their sum.
// A block holds its own even coefficients first, as toom_schoolbook_32 takes them.
// The buffers are disjoint and aligned to 4 bytes.
void toom_karatsuba_evaluate(uint16_t blocks[672], const uint16_t rows[448]);

// Interpolation for striding Karatsuba, modulo 2^16. Each three blocks e, o and s are
// polynomials in Y^2, laid out as toom_karatsuba_evaluate does. They give the row
// e + (s - e - o) Y + o Y^2 modulo Y^64 + 1.
// The buffers are disjoint and aligned to 4 bytes.
void toom_karatsuba_interpolate(uint16_t rows[448], const uint16_t blocks[672]);

// Interpolation for striding 4-way Toom-Cook. The rows are the values modulo 2^16 of
// c0 + c1 X + ... + c6 X^6 at the points of toom_evaluate (at 1/2 and -1/2, times 64).
// The result is that sum modulo X^256 + 1, right in the low 13 bits of each coefficient.
// The buffers are disjoint and aligned to 4 bytes.
void toom_interpolate(uint16_t c[256], const uint16_t rows[448]);

// c = a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
// may overlap.
void toom_product(uint16_t c[256], const uint16_t a[256], const uint16_t b[256]);

// c = a * b in Z[X]/(2^16, X^32 + 1), for each of `count` blocks. A block holds its
// 16 even coefficients, then its 16 odd ones.
// c is disjoint from a and b; all are aligned to 4 bytes.
void toom_schoolbook_32(uint16_t *c, const uint16_t *a, const uint16_t *b, uint32_t count);

// c = the sum of count >= 1 products a[i] * s[i]
// in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are disjoint and aligned
// to 4 bytes. Each s[i] is evaluated: toom_evaluate and
// toom_karatsuba_evaluate have made its 672 entries.
void toom_inner_product(uint16_t c[256], const uint16_t *a, const uint16_t *s, uint32_t count);

// A step of toom_inner_product: sum += term modulo 2^16.
void toom_inner_product_add(uint16_t sum[672], const uint16_t term[672]);

// out = a * s in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are disjoint and aligned
// to 4 bytes.
void toom_matrix_vector_2(uint16_t out[2][256], const uint16_t a[2][2][256], const uint16_t s[2][256]);

// out = a * s in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are disjoint and aligned
// to 4 bytes.
void toom_matrix_vector_3(uint16_t out[3][256], const uint16_t a[3][3][256], const uint16_t s[3][256]);

// out = a * s in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are disjoint and aligned
// to 4 bytes.
void toom_matrix_vector_4(uint16_t out[4][256], const uint16_t a[4][4][256], const uint16_t s[4][256]);

// The key stream of AES-256 in counter mode, from a big-endian counter that starts at 0.
// The number of 16-byte blocks is even, from 2 to 65536. The key may have any alignment.
void aes256_ctr_m4(uint32_t *stream, const uint8_t key[32], uint32_t blocks);

// The key stream of AES-256 in counter mode, from a big-endian counter that starts at 0.
// There are 1 to 65536 blocks of 16 bytes. The key may have any alignment.
// ONLY FOR A PUBLIC KEY: the addresses that it reads give the key and the stream away.
void aes256_ctr_public_m4(uint32_t *stream, const uint8_t key[32], uint32_t blocks);

// c = a * a for a number of 512 bits. Words are in little-endian order.
// c and a must not overlap. Needs the FP unit, whose registers hold spills.
void compact_square_m4(uint32_t c[32], const uint32_t a[16]);

// r is congruent to t / 2^512 modulo the odd number m, but may be m or more.
// inverse is -1/m modulo 2^32. Words are in little-endian order, and r overlaps nothing.
// Needs the FP unit, whose registers hold spills.
void compact_reduction_m4(uint32_t r[16], const uint32_t t[32], const uint32_t m[16], uint32_t inverse);

// The NTT of FIPS 204 modulo q = 8380417, in place and in that standard's order.
// Inputs are at most q in size, and outputs at most 6q.
void mldsa_ntt_m4(int32_t a[256]);

// 2^32 times the inverse NTT of FIPS 204 modulo q = 8380417, in place.
// Inputs and outputs are at most q in size.
void mldsa_intt_m4(int32_t a[256]);

// c[i] = a[i] * b[i] / 2^32 modulo q = 8380417. c may be a or b.
// Inputs are at most 6q in size, and outputs at most q.
void mldsa_basemul_m4(int32_t c[256], const int32_t a[256], const int32_t b[256]);

// The NTT of FIPS 203 modulo q = 3329, in place and in that standard's order.
// Inputs are at most q in size, and outputs at most (9q + 7) / 2. a is aligned to 4 bytes.
void mlkem_ntt_m4(int16_t a[256]);

// 2^32 times the inverse NTT of FIPS 203 modulo q = 3329, in place.
// Inputs are at most q in size, and outputs at most (q + 1) / 2. a is aligned to 4 bytes.
void mlkem_intt_m4(int16_t a[256]);

// The product of a and b in the NTT domain of FIPS 203, divided by 2^32 modulo q = 3329.
// Inputs are at most (9q + 7) / 2 in size, and outputs at most (q + 1) / 2.
// All are aligned to 4 bytes. c may be a or b.
void mlkem_basemul_m4(int16_t c[256], const int16_t a[256], const int16_t b[256]);

// The sum of 3 products a[i] * b[i] in the NTT domain of FIPS 203, divided by 2^32 modulo q = 3329.
// Inputs are at most (9q + 7) / 2 in size, and outputs at most (q + 1) / 2.
// All are aligned to 4 bytes. c may be a or b.
void mlkem_dot3_m4(int16_t c[256], const int16_t a[3][256], const int16_t b[3][256]);

// c[i] = a[i] * b[i], as polynomials modulo 3. All coefficients are 0, 1 or 2.
void ntrup_mul8x8_mod3_m4(uint8_t c[16][16], const uint8_t a[16][8], const uint8_t b[16][8]);

// 32 divsteps modulo an odd q < 2^13. Returns the new delta.
// modulus holds q and round(2^32 / q). work[1 + i] holds coefficient i < 32 of f and
// of g, within 0.51 q of 0, and the rest is scratch space. f(0) is not 0.
// Afterwards work[33][0] is the new f(0), and rows holds the matrix that takes
// (f, g) to x^32 times the new pair, as ntrup_divsteps_filter_m4 takes it.
int32_t ntrup_divsteps_m4(uint32_t rows[2][74], int16_t work[68][2], int32_t delta, const int32_t modulus[2]);

// sums[k] = the sum of a[i] * b[i + 2 k] over i < 32 * blocks, modulo 2^32.
// blocks is at least 1. Arrays that start on a word are fastest.
void ntrup_divsteps_correlate_m4(int32_t sums[16], const int16_t *a, const int16_t *b, uint32_t blocks);

// Prepares n coefficients of v and r for ntrup_divsteps_filter_m4, in n / 4 entries.
// n is a positive multiple of 16. It reads n + 4 of each, which are below 2^13 in
// size. Arrays that start on a word are fastest.
void ntrup_divsteps_split_m4(uint32_t parts[][9], const int16_t *v, const int16_t *r, uint32_t n);

// Multiplies (v, r) by a row from ntrup_divsteps_m4, modulo its q. parts holds n + 32
// coefficients of each, from ntrup_divsteps_split_m4. y[i], for i < n, is coefficient
// 32 + i of the product with the first row, or 31 + i with the second.
// n is a positive multiple of 16. If v and r are within 0.7 q of 0, so is y.
void ntrup_divsteps_filter_m4(int16_t *y, uint32_t parts[][9], const uint32_t row[74], uint32_t n);

// 32 divsteps modulo 3 on f and g, modulo x^(32 n), for n of at least 1. An entry of
// pairs holds 32 coefficients, lowest bit first: where f is not 0, where it is negative,
// and the same of g. The sign of 0 means nothing. decisions holds negate, add and swap,
// highest bit first. A step negates f if it says so, and then sets
// (f, g) = (swap ? x g : x f, add ? g + f : g).
void ntrup_divsteps_mod3_m4(uint32_t pairs[][4], uint32_t n, const uint32_t decisions[3]);

// For each i below `pairs`, a positive multiple of 4, takes the number
// digits[2i] + radix * digits[2i + 1], puts out its lowest `width` bytes, and leaves the
// rest in digits[i]. It may write 2 - width bytes more. `width` is at most 2, the digits
// and the radix are below 2^15, and the rests below 2^16. `digits` starts on a word.
void ntrup_merge_pairs_m4(uint8_t *bytes, uint16_t *digits, uint32_t pairs, uint32_t radix, uint32_t width);

// Undoes ntrup_merge_pairs_m4. Each number is below 2 * radix^2 and 2^29, and both of its
// digits are taken modulo the radix, which is at least 3 and at most 2^14. It may read
// 2 - width bytes more. `level` holds the width, the radix, 2^(32 + s) / radix + 1 rounded
// down, and s, which is 2 less than the length of radix - 1 in bits.
void ntrup_split_pairs_m4(uint16_t *digits, const uint8_t *bytes, uint32_t pairs, const uint32_t level[4]);

// x = (factor * x + offset) / 2^13, rounded down, for so many blocks of 16 numbers, at
// least one. That shifts, triples, or divides by 3. `x` starts on a word.
void ntrup_scale_m4(int16_t *x, uint32_t blocks, int16_t factor, int32_t offset);

// h = f * g modulo 4621 and X^653 - X - 1, by Good's trick of length 1344 modulo 6984193.
// The coefficients of f and h are within 2310 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_good_653_m4(int16_t h[653], const int16_t f[653], const int8_t g[653]);

// The radix-3 layer and the first two radix-2 layers of the transform modulo 6984193
// of f, where f has coefficients within 2310 of 0.
void ntrup_mul_good_653_m4_split(int32_t a[64][3][7], const int16_t f[653], int16_t scratch[672]);

// The last four layers of the transform modulo 6984193. a[c][r] becomes the
// remainder modulo X^7 - 219379^k * 3410823^r,
// where k is c with its six bits reversed.
void ntrup_mul_good_653_m4_forward(int32_t a[64][3][7]);

// The radix-3 layer and the first two radix-2 layers of the transform modulo 6984193
// of 6579882 * f, where f has coefficients within 1 of 0.
void ntrup_mul_good_653_m4_split_ternary(int32_t a[64][3][7], const int8_t f[653], int8_t scratch[672]);

// a[i] = a[i] * b[i] / 2^32 modulo 6984193 and X^7 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
void ntrup_mul_good_653_m4_basemul(int32_t a[192][7], const int32_t b[192][7]);

// 192 times the inverse of the whole transform modulo 6984193.
// The coefficients come out in their natural order.
void ntrup_mul_good_653_m4_inverse(int32_t a[64][3][7]);

// The last step of a product modulo 6984193: h = d modulo 4621 and X^653 - X - 1,
// within 2310 of 0, where d[k] is the centred remainder of -c[k] / 2^32 modulo
// 6984193. No d[k] may be 3492096 in size, and d[1305] must be 0.
void ntrup_fold_m4_p653_q4621(int16_t h[653], const int32_t c[1306]);

// h = f * g modulo 4591 and X^761 - X - 1, by Good's trick of length 1536 modulo 6984193.
// The coefficients of f and h are within 2295 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_good_761_m4(int16_t h[761], const int16_t f[761], const int8_t g[761]);

// The radix-3 layer and the first two radix-2 layers of the transform modulo 6984193
// of f, where f has coefficients within 2295 of 0.
void ntrup_mul_good_761_m4_split(int32_t a[64][3][8], const int16_t f[761], int16_t scratch[768]);

// The last four layers of the transform modulo 6984193. a[c][r] becomes the
// remainder modulo X^8 - 219379^k * 3410823^r,
// where k is c with its six bits reversed.
void ntrup_mul_good_761_m4_forward(int32_t a[64][3][8]);

// The radix-3 layer and the first two radix-2 layers of the transform modulo 6984193
// of 6579882 * f, where f has coefficients within 1 of 0.
void ntrup_mul_good_761_m4_split_ternary(int32_t a[64][3][8], const int8_t f[761], int8_t scratch[768]);

// a[i] = a[i] * b[i] / 2^32 modulo 6984193 and X^8 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
void ntrup_mul_good_761_m4_basemul(int32_t a[192][8], const int32_t b[192][8]);

// 192 times the inverse of the whole transform modulo 6984193.
// The coefficients come out in their natural order.
void ntrup_mul_good_761_m4_inverse(int32_t a[64][3][8]);

// The last step of a product modulo 6984193: h = d modulo 4591 and X^761 - X - 1,
// within 2295 of 0, where d[k] is the centred remainder of -c[k] / 2^32 modulo
// 6984193. No d[k] may be 3492096 in size, and d[1521] must be 0.
void ntrup_fold_m4(int16_t h[761], const int32_t c[1522]);

// h = f * g modulo 5167 and X^857 - X - 1, by Good's trick of length 1728 modulo 4430593.
// The coefficients of f and h are within 2583 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_good_857_m4(int16_t h[857], const int16_t f[857], const int8_t g[857]);

// The radix-3 layer and the first two radix-2 layers of the transform modulo 4430593
// of f, where f has coefficients within 2583 of 0.
void ntrup_mul_good_857_m4_split(int32_t a[64][3][9], const int16_t f[857], int16_t scratch[864]);

// The last four layers of the transform modulo 4430593. a[c][r] becomes the
// remainder modulo X^9 - 14685^k * 1885930^r,
// where k is c with its six bits reversed.
void ntrup_mul_good_857_m4_forward(int32_t a[64][3][9]);

// The radix-3 layer and the first two radix-2 layers of the transform modulo 4430593
// of 884941 * f, where f has coefficients within 1 of 0.
void ntrup_mul_good_857_m4_split_ternary(int32_t a[64][3][9], const int8_t f[857], int8_t scratch[864]);

// a[i] = a[i] * b[i] / 2^32 modulo 4430593 and X^9 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
void ntrup_mul_good_857_m4_basemul(int32_t a[192][9], const int32_t b[192][9]);

// 192 times the inverse of the whole transform modulo 4430593.
// The coefficients come out in their natural order.
void ntrup_mul_good_857_m4_inverse(int32_t a[64][3][9]);

// The last step of a product modulo 4430593: h = d modulo 5167 and X^857 - X - 1,
// within 2583 of 0, where d[k] is the centred remainder of -c[k] / 2^32 modulo
// 4430593. No d[k] may be 2215296 in size, and d[1713] must be 0.
void ntrup_fold_m4_p857_q5167_modulus4430593(int16_t h[857], const int32_t c[1714]);

// Radix-2 butterflies modulo q = 4591 on the columns of a:
// (a0, a1) becomes (a0 + w a1, a0 - w a1), where w = 1610.
// Inputs are within 2 q of 0, and outputs within 7/2 q.
void ntrup_radix2_16_m4(int16_t a[2][64]);

// Radix-3 butterflies modulo q = 4591 on the columns of a:
// row k becomes a0 + t a1 + t^2 a2, where t = 1 * 310^k.
// Inputs are within 2 q of 0, and outputs within 7/2 q.
void ntrup_radix3_16_m4(int16_t a[3][64]);

// c[i] = a[i] * b[i], as polynomials modulo q = 4591.
// Inputs are within 2 q of 0, and outputs within 3/4 q.
void ntrup_mul4x4_16_m4(int16_t c[16][7], const int16_t a[16][4], const int16_t b[16][4]);

// h = f * g modulo 4591 and X^761 - X - 1, by a mixed-radix transform of length 1530.
// The coefficients of f and h are within 2295 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_mixed_761_m4(int16_t h[761], const int16_t f[761], const int8_t g[761]);

// a[k] = f / X^360 modulo 4591 and X^90 - 1950^k.
// The coefficients of f are within 2295 of 0.
void ntrup_mul_mixed_761_m4_split(int16_t a[17][90], const int16_t f[761]);

// Two radix-3 layers modulo 4591. Block 3 i + j of row k becomes the row's
// remainder modulo X^10 - 5^(k + 17 i + 51 j).
void ntrup_mul_mixed_761_m4_forward(int16_t a[17][90]);

// a[k] = f / X^360 modulo 4591 and X^90 - 1950^k.
// The coefficients of f are -1, 0 or 1.
void ntrup_mul_mixed_761_m4_split_ternary(int16_t a[17][90], const int8_t f[761], int8_t scratch[812]);

// a[i] = -a[i] * b[i] / 2^32 modulo 4591 and X^10 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 11707 of 0, and outputs are centred.
void ntrup_mul_mixed_761_m4_basemul(int16_t a[153][10], const int16_t b[153][10]);

// Nine times the inverse of the two radix-3 layers modulo 4591.
void ntrup_mul_mixed_761_m4_inverse(int16_t a[17][90]);

// A ninth of the inverse of the radix-17 layer modulo 4591, times X^720
// to undo the shift of both factors and -2^32 for the base product.
// The coefficients come out in their natural order.
void ntrup_mul_mixed_761_m4_join(int16_t a[17][90]);

// h = c modulo 4591 and X^761 - X - 1, within 2295 of 0.
// c[1521] must be a multiple of 4591.
void ntrup_mul_mixed_761_m4_fold(int16_t h[761], const int16_t c[1522]);

// h = f * g modulo 3 and X^653 - X - 1, by 2 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_mod3_653_m4(int8_t h[653], const int8_t f[653], const int8_t g[653]);

// a = f, with 2 for -1, and zeros to fill it up.
void ntrup_mul_mod3_653_m4_unsigned(uint8_t a[704], const int8_t f[653]);

// The diagonals of the product by g modulo X^653 - X - 1 modulo 3, as 0, 1 or 2.
// From u[52] on come g[k] + g[k + 1 mod 653] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_mod3_653_m4_diagonals(int8_t u[1408], const int8_t g[653]);

// y = the sum of v[j] * u[k - j + 175] * 2^(32 k) over j, k < 176, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 120.
void ntrup_mul_mod3_653_m4_toeplitz176(uint32_t y[177], const uint32_t u[352], const uint32_t v[176]);

// y = the sum of v[j] * u[k - j + 87] * 2^(32 k) over j, k < 88, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 60.
void ntrup_mul_mod3_653_m4_toeplitz88(uint32_t y[89], const uint32_t u[176], const uint32_t v[88]);

// y = the sum of v[j] * u[k - j + 43] * 2^(32 k) over j, k < 44, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
void ntrup_mul_mod3_653_m4_toeplitz44(uint32_t y[45], const uint32_t u[88], const uint32_t v[44]);

// h = f * g modulo 3 and X^653 - X - 1, as -1, 0 and 1, where u has the diagonals of g
// and y is their product with f. y is destroyed.
void ntrup_mul_mod3_653_m4_finish(int8_t h[653], uint8_t y[656], const uint8_t f[653], const uint8_t u[1306]);

// h = f * g modulo 3 and X^761 - X - 1, by 3 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_mod3_761_m4(int8_t h[761], const int8_t f[761], const int8_t g[761]);

// a = f, with 2 for -1, and zeros to fill it up.
void ntrup_mul_mod3_761_m4_unsigned(uint8_t a[768], const int8_t f[761]);

// The diagonals of the product by g modulo X^761 - X - 1 modulo 3, as 0, 1 or 2.
// From u[8] on come g[k] + g[k + 1 mod 761] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_mod3_761_m4_diagonals(int8_t u[1536], const int8_t g[761]);

// y = the sum of v[j] * u[k - j + 191] * 2^(32 k) over j, k < 192, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 240.
void ntrup_mul_mod3_761_m4_toeplitz192(uint32_t y[193], const uint32_t u[384], const uint32_t v[192]);

// y = the sum of v[j] * u[k - j + 95] * 2^(32 k) over j, k < 96, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 120.
void ntrup_mul_mod3_761_m4_toeplitz96(uint32_t y[97], const uint32_t u[192], const uint32_t v[96]);

// y = the sum of v[j] * u[k - j + 47] * 2^(32 k) over j, k < 48, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 60.
void ntrup_mul_mod3_761_m4_toeplitz48(uint32_t y[49], const uint32_t u[96], const uint32_t v[48]);

// y = the sum of v[j] * u[k - j + 23] * 2^(32 k) over j, k < 24, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
void ntrup_mul_mod3_761_m4_toeplitz24(uint32_t y[25], const uint32_t u[48], const uint32_t v[24]);

// h = f * g modulo 3 and X^761 - X - 1, as -1, 0 and 1, where u has the diagonals of g
// and y is their product with f. y is destroyed.
void ntrup_mul_mod3_761_m4_finish(int8_t h[761], uint8_t y[764], const uint8_t f[761], const uint8_t u[1522]);

// h = f * g modulo 3 and X^857 - X - 1, by 3 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_mod3_857_m4(int8_t h[857], const int8_t f[857], const int8_t g[857]);

// a = f, with 2 for -1, and zeros to fill it up.
void ntrup_mul_mod3_857_m4_unsigned(uint8_t a[896], const int8_t f[857]);

// The diagonals of the product by g modulo X^857 - X - 1 modulo 3, as 0, 1 or 2.
// From u[40] on come g[k] + g[k + 1 mod 857] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_mod3_857_m4_diagonals(int8_t u[1792], const int8_t g[857]);

// y = the sum of v[j] * u[k - j + 223] * 2^(32 k) over j, k < 224, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 240.
void ntrup_mul_mod3_857_m4_toeplitz224(uint32_t y[225], const uint32_t u[448], const uint32_t v[224]);

// y = the sum of v[j] * u[k - j + 111] * 2^(32 k) over j, k < 112, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 120.
void ntrup_mul_mod3_857_m4_toeplitz112(uint32_t y[113], const uint32_t u[224], const uint32_t v[112]);

// y = the sum of v[j] * u[k - j + 55] * 2^(32 k) over j, k < 56, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 60.
void ntrup_mul_mod3_857_m4_toeplitz56(uint32_t y[57], const uint32_t u[112], const uint32_t v[56]);

// y = the sum of v[j] * u[k - j + 27] * 2^(32 k) over j, k < 28, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
void ntrup_mul_mod3_857_m4_toeplitz28(uint32_t y[29], const uint32_t u[56], const uint32_t v[28]);

// h = f * g modulo 3 and X^857 - X - 1, as -1, 0 and 1, where u has the diagonals of g
// and y is their product with f. y is destroyed.
void ntrup_mul_mod3_857_m4_finish(int8_t h[857], uint8_t y[860], const uint8_t f[857], const uint8_t u[1714]);

// h = f * g modulo 3 and X^953 - X - 1, by 3 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_mod3_953_m4(int8_t h[953], const int8_t f[953], const int8_t g[953]);

// a = f, with 2 for -1, and zeros to fill it up.
void ntrup_mul_mod3_953_m4_unsigned(uint8_t a[960], const int8_t f[953]);

// The diagonals of the product by g modulo X^953 - X - 1 modulo 3, as 0, 1 or 2.
// From u[8] on come g[k] + g[k + 1 mod 953] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_mod3_953_m4_diagonals(int8_t u[1920], const int8_t g[953]);

// y = the sum of v[j] * u[k - j + 239] * 2^(32 k) over j, k < 240, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 240.
void ntrup_mul_mod3_953_m4_toeplitz240(uint32_t y[241], const uint32_t u[480], const uint32_t v[240]);

// y = the sum of v[j] * u[k - j + 119] * 2^(32 k) over j, k < 120, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 120.
void ntrup_mul_mod3_953_m4_toeplitz120(uint32_t y[121], const uint32_t u[240], const uint32_t v[120]);

// y = the sum of v[j] * u[k - j + 59] * 2^(32 k) over j, k < 60, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 60.
void ntrup_mul_mod3_953_m4_toeplitz60(uint32_t y[61], const uint32_t u[120], const uint32_t v[60]);

// y = the sum of v[j] * u[k - j + 29] * 2^(32 k) over j, k < 30, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
void ntrup_mul_mod3_953_m4_toeplitz30(uint32_t y[31], const uint32_t u[60], const uint32_t v[30]);

// h = f * g modulo 3 and X^953 - X - 1, as -1, 0 and 1, where u has the diagonals of g
// and y is their product with f. y is destroyed.
void ntrup_mul_mod3_953_m4_finish(int8_t h[953], uint8_t y[956], const uint8_t f[953], const uint8_t u[1906]);

// h = f * g modulo 3 and X^1013 - X - 1, by 3 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_mod3_1013_m4(int8_t h[1013], const int8_t f[1013], const int8_t g[1013]);

// a = f, with 2 for -1, and zeros to fill it up.
void ntrup_mul_mod3_1013_m4_unsigned(uint8_t a[1024], const int8_t f[1013]);

// The diagonals of the product by g modulo X^1013 - X - 1 modulo 3, as 0, 1 or 2.
// From u[12] on come g[k] + g[k + 1 mod 1013] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_mod3_1013_m4_diagonals(int8_t u[2048], const int8_t g[1013]);

// y = the sum of v[j] * u[k - j + 255] * 2^(32 k) over j, k < 256, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 240.
void ntrup_mul_mod3_1013_m4_toeplitz256(uint32_t y[257], const uint32_t u[512], const uint32_t v[256]);

// y = the sum of v[j] * u[k - j + 127] * 2^(32 k) over j, k < 128, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 120.
void ntrup_mul_mod3_1013_m4_toeplitz128(uint32_t y[129], const uint32_t u[256], const uint32_t v[128]);

// y = the sum of v[j] * u[k - j + 63] * 2^(32 k) over j, k < 64, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 60.
void ntrup_mul_mod3_1013_m4_toeplitz64(uint32_t y[65], const uint32_t u[128], const uint32_t v[64]);

// y = the sum of v[j] * u[k - j + 31] * 2^(32 k) over j, k < 32, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
void ntrup_mul_mod3_1013_m4_toeplitz32(uint32_t y[33], const uint32_t u[64], const uint32_t v[32]);

// h = f * g modulo 3 and X^1013 - X - 1, as -1, 0 and 1, where u has the diagonals of g
// and y is their product with f. y is destroyed.
void ntrup_mul_mod3_1013_m4_finish(int8_t h[1013], uint8_t y[1016], const uint8_t f[1013], const uint8_t u[2026]);

// h = f * g modulo 3 and X^1277 - X - 1, by 3 levels of Karatsuba on bytes.
// The coefficients of f and h are within 1 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_mod3_1277_m4(int8_t h[1277], const int8_t f[1277], const int8_t g[1277]);

// a = f, with 2 for -1, and zeros to fill it up.
void ntrup_mul_mod3_1277_m4_unsigned(uint8_t a[1280], const int8_t f[1277]);

// The diagonals of the product by g modulo X^1277 - X - 1 modulo 3, as 0, 1 or 2.
// From u[3] on come g[k] + g[k + 1 mod 1277] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_mod3_1277_m4_diagonals(int8_t u[2560], const int8_t g[1277]);

// y = the sum of v[j] * u[k - j + 319] * 2^(32 k) over j, k < 320, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 240.
void ntrup_mul_mod3_1277_m4_toeplitz320(uint32_t y[321], const uint32_t u[640], const uint32_t v[320]);

// y = the sum of v[j] * u[k - j + 159] * 2^(32 k) over j, k < 160, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 120.
void ntrup_mul_mod3_1277_m4_toeplitz160(uint32_t y[161], const uint32_t u[320], const uint32_t v[160]);

// y = the sum of v[j] * u[k - j + 79] * 2^(32 k) over j, k < 80, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 60.
void ntrup_mul_mod3_1277_m4_toeplitz80(uint32_t y[81], const uint32_t u[160], const uint32_t v[80]);

// y = the sum of v[j] * u[k - j + 39] * 2^(32 k) over j, k < 40, modulo 3
// in each byte. The bytes of u and v are 0, 1 or 2, and those of y at most 30.
void ntrup_mul_mod3_1277_m4_toeplitz40(uint32_t y[41], const uint32_t u[80], const uint32_t v[40]);

// h = f * g modulo 3 and X^1277 - X - 1, as -1, 0 and 1, where u has the diagonals of g
// and y is their product with f. y is destroyed.
void ntrup_mul_mod3_1277_m4_finish(int8_t h[1277], uint8_t y[1280], const uint8_t f[1277], const uint8_t u[2554]);

// Rader's butterflies modulo q = 4591 on the columns of a: row k becomes the sum of
// a[j] * 1610^(j k). Inputs are within q of 0, and outputs within 3/4 q.
void ntrup_rader5_m4(int16_t a[5][16]);

// Rader's butterflies modulo q = 4591 on the columns of a: row k becomes the sum of
// a[j] * 245^(j k). Inputs are within q of 0, and outputs within 3/4 q.
void ntrup_rader17_m4(int16_t a[17][16]);

// Sorts n words into ascending order, for n from 1 to 2048. The array must have room
// for a power of two, and for at least 8. The words behind the first n are overwritten.
void ntrup_sort_m4(uint32_t *words, uint32_t n);

// h = f * g modulo 4621 and X^653 - X - 1, by 4 transforms of length 30 on blocks of 10.
// The coefficients of f and h are within 2310 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_653_m4(int16_t h[653], const int16_t f[653], const int8_t g[653]);

// a = f * X^8
void ntrup_mul_653_m4_shift(int16_t a[670], const int16_t f[653]);

// Toom-Cook's evaluation, modulo 4621.
void ntrup_mul_653_m4_evaluate(int16_t b[1200], const int16_t a[670]);

// The diagonals of the product by g modulo X^653 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 653] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_653_m4_diagonals(int8_t u[1308], const int8_t g[653]);

// Toom-Cook's interpolation, transposed, modulo 4621.
void ntrup_mul_653_m4_interpolate(int16_t b[1200], const int8_t a[1200]);

// a[i][j][k] becomes the sum of a[i][j][n] * 1764^(n k) modulo 4621.
void ntrup_mul_653_m4_radix6(int16_t a[4][5][6][10]);

// a[i][j] becomes the sum of a[i][n] * 513^(n j) modulo 4621.
void ntrup_mul_653_m4_radix5(int16_t a[4][5][6][10]);

// a[i] = -a[i] * b[i] / 2^32 modulo 4621 and X^10 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 4622 of 0, and outputs are centred.
void ntrup_mul_653_m4_basemul(int16_t a[120][10], const int16_t b[120][10]);

// Toom-Cook's evaluation, transposed, modulo 4621.
void ntrup_mul_653_m4_collect(int16_t b[660], const int16_t a[1200]);

// h = f * g modulo 4621 and X^653 - X - 1, where u has the diagonals of g and y is their
// product with f, as far as the first 1200 of them tell.
// y is destroyed. h may overlap f.
void ntrup_mul_653_m4_finish(int16_t h[653], int16_t y[876], const int16_t f[653], const int8_t u[1308]);

// h = f * g modulo 4591 and X^761 - X - 1, by 5 transforms of length 30 on blocks of 10.
// The coefficients of f and h are within 2295 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_761_m4(int16_t h[761], const int16_t f[761], const int8_t g[761]);

// a = f * X^0
void ntrup_mul_761_m4_shift(int16_t a[770], const int16_t f[761]);

// Toom-Cook's evaluation, modulo 4591.
void ntrup_mul_761_m4_evaluate(int16_t b[1500], const int16_t a[770]);

// The diagonals of the product by g modulo X^761 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 761] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_761_m4_diagonals(int8_t u[1524], const int8_t g[761]);

// Toom-Cook's interpolation, transposed, modulo 4591.
void ntrup_mul_761_m4_interpolate(int16_t b[1500], const int8_t a[1500]);

// a[i][j][k] becomes the sum of a[i][j][n] * 311^(n k) modulo 4591.
void ntrup_mul_761_m4_radix6(int16_t a[5][5][6][10]);

// a[i][j] becomes the sum of a[i][n] * 1610^(n j) modulo 4591.
void ntrup_mul_761_m4_radix5(int16_t a[5][5][6][10]);

// a[i] = -a[i] * b[i] / 2^32 modulo 4591 and X^10 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 4592 of 0, and outputs are centred.
void ntrup_mul_761_m4_basemul(int16_t a[150][10], const int16_t b[150][10]);

// Toom-Cook's evaluation, transposed, modulo 4591.
void ntrup_mul_761_m4_collect(int16_t b[770], const int16_t a[1500]);

// h = f * g modulo 4591 and X^761 - X - 1, where u has the diagonals of g and y is their
// product with f, as far as the first 1500 of them tell.
// y is destroyed. h may overlap f.
void ntrup_mul_761_m4_finish(int16_t h[761], int16_t y[816], const int16_t f[761], const int8_t u[1524]);

// h = f * g modulo 5167 and X^857 - X - 1, by 4 transforms of length 42 on blocks of 10.
// The coefficients of f and h are within 2583 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_857_m4(int16_t h[857], const int16_t f[857], const int8_t g[857]);

// a = f * X^4
void ntrup_mul_857_m4_shift(int16_t a[870], const int16_t f[857]);

// Toom-Cook's evaluation, modulo 5167.
void ntrup_mul_857_m4_evaluate(int16_t b[1680], const int16_t a[870]);

// The diagonals of the product by g modulo X^857 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 857] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_857_m4_diagonals(int8_t u[1716], const int8_t g[857]);

// Toom-Cook's interpolation, transposed, modulo 5167.
void ntrup_mul_857_m4_interpolate(int16_t b[1680], const int8_t a[1680]);

// a[i][j][k] becomes the sum of a[i][j][n] * 125^(n k) modulo 5167.
void ntrup_mul_857_m4_radix6(int16_t a[4][7][6][10]);

// a[i][j] becomes the sum of a[i][n] * 887^(n j) modulo 5167.
void ntrup_mul_857_m4_radix7(int16_t a[4][7][6][10]);

// a[i] = -a[i] * b[i] / 2^32 modulo 5167 and X^10 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 5168 of 0, and outputs are centred.
void ntrup_mul_857_m4_basemul(int16_t a[168][10], const int16_t b[168][10]);

// Toom-Cook's evaluation, transposed, modulo 5167.
void ntrup_mul_857_m4_collect(int16_t b[860], const int16_t a[1680]);

// h = f * g modulo 5167 and X^857 - X - 1, where u has the diagonals of g and y is their
// product with f, as far as the first 1680 of them tell.
// y is destroyed. h may overlap f.
void ntrup_mul_857_m4_finish(int16_t h[857], int16_t y[936], const int16_t f[857], const int8_t u[1716]);

// h = f * g modulo 6343 and X^953 - X - 1, by 6 transforms of length 42 on blocks of 8.
// The coefficients of f and h are within 3171 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_953_m4(int16_t h[953], const int16_t f[953], const int8_t g[953]);

// a = f * X^0
void ntrup_mul_953_m4_shift(int16_t a[960], const int16_t f[953]);

// Toom-Cook's evaluation, modulo 6343.
void ntrup_mul_953_m4_evaluate(int16_t b[2016], const int16_t a[960]);

// The diagonals of the product by g modulo X^953 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 953] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_953_m4_diagonals(int8_t u[2016], const int8_t g[953]);

// Toom-Cook's interpolation, transposed, modulo 6343.
void ntrup_mul_953_m4_interpolate(int16_t b[2016], const int8_t a[2016]);

// a[i][j][k] becomes the sum of a[i][j][n] * 558^(n k) modulo 6343.
void ntrup_mul_953_m4_radix6(int16_t a[6][7][6][8]);

// a[i][j] becomes the sum of a[i][n] * 1715^(n j) modulo 6343.
void ntrup_mul_953_m4_radix7(int16_t a[6][7][6][8]);

// a[i] = -a[i] * b[i] / 2^32 modulo 6343 and X^8 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 6344 of 0, and outputs are centred.
void ntrup_mul_953_m4_basemul(int16_t a[252][8], const int16_t b[252][8]);

// Toom-Cook's evaluation, transposed, modulo 6343.
void ntrup_mul_953_m4_collect(int16_t b[960], const int16_t a[2016]);

// h = f * g modulo 6343 and X^953 - X - 1, where u has the diagonals of g and y is their
// product with f.
// y is destroyed. h may overlap f.
void ntrup_mul_953_m4_finish(int16_t h[953], int16_t y[960], const int16_t f[953], const int8_t u[1908]);

// h = f * g modulo 7177 and X^1013 - X - 1, by 3 transforms of length 78 on blocks of 8.
// The coefficients of f and h are within 3588 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_1013_m4(int16_t h[1013], const int16_t f[1013], const int8_t g[1013]);

// a = f * X^4
void ntrup_mul_1013_m4_shift(int16_t a[1024], const int16_t f[1013]);

// Toom-Cook's evaluation, modulo 7177.
void ntrup_mul_1013_m4_evaluate(int16_t b[1872], const int16_t a[1024]);

// The diagonals of the product by g modulo X^1013 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 1013] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_1013_m4_diagonals(int8_t u[2028], const int8_t g[1013]);

// Toom-Cook's interpolation, transposed, modulo 7177.
void ntrup_mul_1013_m4_interpolate(int16_t b[1872], const int8_t a[1872]);

// a[i][j][k] becomes the sum of a[i][j][n] * 2039^(n k) modulo 7177.
void ntrup_mul_1013_m4_radix6(int16_t a[3][13][6][8]);

// a[i][j] becomes the sum of a[i][n] * 368^(n j) modulo 7177.
void ntrup_mul_1013_m4_radix13(int16_t a[3][13][6][8]);

// a[i] = -a[i] * b[i] / 2^32 modulo 7177 and X^8 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 7178 of 0, and outputs are centred.
void ntrup_mul_1013_m4_basemul(int16_t a[234][8], const int16_t b[234][8]);

// Toom-Cook's evaluation, transposed, modulo 7177.
void ntrup_mul_1013_m4_collect(int16_t b[1016], const int16_t a[1872]);

// h = f * g modulo 7177 and X^1013 - X - 1, where u has the diagonals of g and y is their
// product with f, as far as the first 1872 of them tell.
// y is destroyed. h may overlap f.
void ntrup_mul_1013_m4_finish(int16_t h[1013], int16_t y[1332], const int16_t f[1013], const int8_t u[2028]);

// h = f * g modulo 7879 and X^1277 - X - 1, by 4 transforms of length 78 on blocks of 8.
// The coefficients of f and h are within 3939 of 0, and those of g are -1, 0 or 1.
// h may overlap f or g. Arrays that start on a word are fastest.
void ntrup_mul_1277_m4(int16_t h[1277], const int16_t f[1277], const int8_t g[1277]);

// a = f * X^4
void ntrup_mul_1277_m4_shift(int16_t a[1288], const int16_t f[1277]);

// Toom-Cook's evaluation, modulo 7879.
void ntrup_mul_1277_m4_evaluate(int16_t b[2496], const int16_t a[1288]);

// The diagonals of the product by g modulo X^1277 - X - 1.
// From u[0] on come g[k] + g[k + 1 mod 1277] for each k, then g without g[0].
// The rest is 0.
void ntrup_mul_1277_m4_diagonals(int8_t u[2556], const int8_t g[1277]);

// Toom-Cook's interpolation, transposed, modulo 7879.
void ntrup_mul_1277_m4_interpolate(int16_t b[2496], const int8_t a[2496]);

// a[i][j][k] becomes the sum of a[i][j][n] * 1367^(n k) modulo 7879.
void ntrup_mul_1277_m4_radix6(int16_t a[4][13][6][8]);

// a[i][j] becomes the sum of a[i][n] * 635^(n j) modulo 7879.
void ntrup_mul_1277_m4_radix13(int16_t a[4][13][6][8]);

// a[i] = -a[i] * b[i] / 2^32 modulo 7879 and X^8 - w[i], where the table
// has -w[i] * 2^32. Inputs are within 7880 of 0, and outputs are centred.
void ntrup_mul_1277_m4_basemul(int16_t a[312][8], const int16_t b[312][8]);

// Toom-Cook's evaluation, transposed, modulo 7879.
void ntrup_mul_1277_m4_collect(int16_t b[1280], const int16_t a[2496]);

// h = f * g modulo 7879 and X^1277 - X - 1, where u has the diagonals of g and y is their
// product with f, as far as the first 2496 of them tell.
// y is destroyed. h may overlap f.
void ntrup_mul_1277_m4_finish(int16_t h[1277], int16_t y[1404], const int16_t f[1277], const int8_t u[2556]);

// Radix-2 butterflies modulo q = 6984193 on the columns of a, with w = 1888710:
// (a0, a1) becomes (a0 + w a1, a0 - w a1).
// Inputs are within 8 q of 0, and outputs within 9 q.
void ntrup_radix2_32_m4(int32_t a[2][64]);

// Radix-3 butterflies modulo q = 6984193 on the columns of a, with w = 3410823:
// row k becomes a0 + w^k a1 + w^2k a2.
// Inputs are within 8 q of 0, and outputs within 24 q.
void ntrup_radix3_32_m4(int32_t a[3][64]);

// a[i] = a[i] * b[i] / 2^32 modulo 6984193 and X^4 - w[i], where w[i] is the first
// word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
void ntrup_basemul4_32_m4(int32_t a[16][4], const int32_t b[16][4]);

// The centred binomial sampler. From each field of 6 bits in `coins`, a coefficient
// modulo 2^16: the set bits of its lower half less those of its upper half.
// The buffers are disjoint and aligned to 4 bytes.
void saber_binomial_6_m4(uint16_t a[256], const uint8_t coins[192]);

// The centred binomial sampler. From each field of 8 bits in `coins`, a coefficient
// modulo 2^16: the set bits of its lower half less those of its upper half.
// The buffers are disjoint and aligned to 4 bytes.
void saber_binomial_8_m4(uint16_t a[256], const uint8_t coins[256]);

// The centred binomial sampler. From each field of 10 bits in `coins`, a coefficient
// modulo 2^16: the set bits of its lower half less those of its upper half.
// The buffers are disjoint and aligned to 4 bytes.
void saber_binomial_10_m4(uint16_t a[256], const uint8_t coins[320]);

// a = the fields of 10 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
void saber_unpack_10_m4(uint16_t a[256], const uint8_t packed[320]);

// a = the fields of 13 bits in `packed`, which start at its lowest bit.
// The buffers are disjoint and aligned to 4 bytes.
void saber_unpack_13_m4(uint16_t a[256], const uint8_t packed[416]);

// Packs a modulo 2^13 into fields of 13 bits.
// The buffers are disjoint and aligned to 4 bytes.
void saber_pack_13_m4(uint8_t packed[416], const uint16_t a[256]);

// Packs (a + 4 modulo 2^13) >> 3 into fields of 10 bits.
// The buffers are disjoint and aligned to 4 bytes.
void saber_round_10_m4(uint8_t packed[320], const uint16_t a[256]);

// Packs (a + 4 - 2^9 m modulo 2^10) >> 7 into fields of 3 bits,
// where m has the bits of `message` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
void saber_encrypt_3_m4(uint8_t packed[96], const uint16_t a[256], const uint8_t message[32]);

// Packs (a + 4 - 2^9 m modulo 2^10) >> 6 into fields of 4 bits,
// where m has the bits of `message` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
void saber_encrypt_4_m4(uint8_t packed[128], const uint16_t a[256], const uint8_t message[32]);

// Packs (a + 4 - 2^9 m modulo 2^10) >> 4 into fields of 6 bits,
// where m has the bits of `message` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
void saber_encrypt_6_m4(uint8_t packed[192], const uint16_t a[256], const uint8_t message[32]);

// The bits of `message` = (a + 196 - 2^7 c modulo 2^10) >> 9,
// where c has the fields of 3 bits in `packed` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
void saber_decrypt_3_m4(uint8_t message[32], const uint16_t a[256], const uint8_t packed[96]);

// The bits of `message` = (a + 228 - 2^6 c modulo 2^10) >> 9,
// where c has the fields of 4 bits in `packed` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
void saber_decrypt_4_m4(uint8_t message[32], const uint16_t a[256], const uint8_t packed[128]);

// The bits of `message` = (a + 252 - 2^4 c modulo 2^10) >> 9,
// where c has the fields of 6 bits in `packed` as its coefficients.
// The buffers are disjoint and aligned to 4 bytes.
void saber_decrypt_6_m4(uint8_t message[32], const uint16_t a[256], const uint8_t packed[192]);

// Updates the state of SHA-512 with `count` blocks of 128 bytes, at least one.
// The blocks may have any alignment.
void sha512_blocks_m4(uint64_t state[8], const uint8_t *blocks, uint32_t count);

// The block function of ChaCha20: 64 bytes of key stream from the state, which
// holds the constants, the key, the counter and the nonce.
void chacha20_block_m4(uint32_t stream[16], const uint32_t state[16]);

// The compression function of BLAKE2s, which updates h. `counts` holds the two words
// of the byte count, then the flags of the last block and of the last node.
void blake2s_compress_m4(uint32_t h[8], const uint32_t block[16], const uint32_t counts[4]);

// Keccak-f[1600] in place. Lane (x, y) is bit-interleaved: word 2 (x + 5 y) holds its
// even bits, and the next word its odd bits.
void keccak_f1600_m4(uint32_t state[50]);

// Adds 8 bytes to each of `count` bit-interleaved lanes of a Keccak state.
// The buffers are disjoint and aligned to 4 bytes.
void keccak_absorb_m4(uint32_t *lanes, const uint8_t *bytes, uint32_t count);

// The 8 bytes of each of `count` bit-interleaved lanes of a Keccak state.
// The buffers are disjoint and aligned to 4 bytes.
void keccak_squeeze_m4(uint8_t *bytes, const uint32_t *lanes, uint32_t count);

// Evaluation for striding Toom-Cook and Karatsuba, modulo 2^16: 63 blocks for
// toom_schoolbook_16_m4 from each of count >= 1 polynomials of 256 coefficients.
// In block 9 r + 3 s + t, r selects the point X = 0, 1, -1, 1/2, -1/2 (those two times 8),
// 2 or infinity; s and then t select even coefficients, odd ones, or their sum.
// The buffers are disjoint and aligned to 4 bytes.
void toom_evaluate_m4(uint16_t *blocks, const uint16_t *a, uint32_t count);

// c = a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
// may overlap.
void toom_product_m4(uint16_t c[256], const uint16_t a[256], const uint16_t b[256]);

// c = a * b in Z[X]/(2^16, X^16 + 1), for each of count >= 1 blocks. A block holds
// its coefficients in the order 0, 8, 1, 9, ..., 7, 15. Any two buffers are the same or
// disjoint, and all are aligned to 4 bytes.
void toom_schoolbook_16_m4(uint16_t *c, const uint16_t *a, const uint16_t *b, uint32_t count);

// Interpolation for striding Karatsuba and Toom-Cook. From the products of the blocks of
// toom_evaluate_m4, it gives the product in Z[X]/(X^256 + 1), right in the low 13 bits of
// each coefficient. The buffers are aligned to 4 bytes and may overlap.
void toom_interpolate_m4(uint16_t c[256], const uint16_t blocks[1008]);

// The first step of toom_interpolate_m4: count >= 1 rows, each from 9 blocks.
// A row has 32 words, and word k holds its coefficients k and k + 32.
void toom_interpolate_m4_blocks(uint16_t *rows, const uint16_t *blocks, uint32_t count);

// The second step of toom_interpolate_m4: the polynomial from its seven rows.
void toom_interpolate_m4_rows(uint16_t c[256], const uint16_t rows[448]);

// c += a * b in Z[X]/(2^13, X^256 + 1), right in the low 13 bits of each coefficient.
// The top three bits of the inputs do not matter. The buffers are aligned to 4 bytes and
// may overlap.
void toom_accumulate_m4(uint16_t c[256], const uint16_t a[256], const uint16_t b[256]);

// A step of toom_accumulate_m4: the 9 blocks of one row, as toom_evaluate_m4 gives them.
// The halves of w01 and w23 are the weights of the four parts of a.
void toom_accumulate_m4_row(uint16_t blocks[144], const uint16_t a[256], uint32_t w01, uint32_t w23);

// A step of toom_accumulate_m4: sum += term modulo 2^16.
void toom_accumulate_m4_add(uint16_t sum[256], const uint16_t term[256]);

// a = 432 * a * b modulo 12289.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -25906..25906, and gives values of -6145..6145.
void intmul_ntt_basemul_384_m3(int32_t a[384], const int32_t b[384]);

// a = 1 * a * b modulo 65537.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -46340..46340, and gives values of -98301..294909.
void intmul_fnt_basemul_384_m3(int32_t a[384], const int32_t b[384]);

// a = 23107 * a * b modulo 25601.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -23648..23648, and gives values of -12801..12801.
void intmul_ntt_basemul_768_m3(int32_t a[768], const int32_t b[768]);

// a = 1 * a * b modulo 65537.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -46340..46340, and gives values of -98301..294909.
void intmul_fnt_basemul_768_m3(int32_t a[768], const int32_t b[768]);

// a = 432 * a * a modulo 12289.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -25906..25906, and gives values of -6145..6145.
void intmul_ntt_basesqr_384_m3(int32_t a[384]);

// a = 1 * a * a modulo 65537.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -46340..46340, and gives values of -98301..294909.
void intmul_fnt_basesqr_384_m3(int32_t a[384]);

// a = 23107 * a * a modulo 25601.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -23648..23648, and gives values of -12801..12801.
void intmul_ntt_basesqr_768_m3(int32_t a[768]);

// a = 1 * a * a modulo 65537.
// Each three values are a polynomial modulo u^3 - 1.
// Takes values of -46340..46340, and gives values of -98301..294909.
void intmul_fnt_basesqr_768_m3(int32_t a[768]);

// Cuts a number into 192 chunks of 11 bits, the lowest first.
void intmul_chunk_192_m3(uint16_t chunks[192], const uint32_t number[66]);

// Cuts a number into 384 chunks of 11 bits, the lowest first.
void intmul_chunk_384_m3(uint16_t chunks[384], const uint32_t number[132]);

// Evaluates a polynomial at 2^11, modulo 2^4224.
// Takes coefficients of 0..2^31-1.
void intmul_dechunk_384_m3(uint32_t number[132], const int32_t coefficients[384]);

// Evaluates a polynomial at 2^11, modulo 2^8448.
// Takes coefficients of 0..2^31-1.
void intmul_dechunk_768_m3(uint32_t number[264], const int32_t coefficients[768]);

// Replaces each x by a number that is x modulo 12289 and y modulo 65537. If there is one in
// 0..805154815, it is that one.
// Takes x of -55305..55305 and y of -32767..98303.
void intmul_crt_384_m3(int32_t x[384], const int32_t y[384]);

// Replaces each x by a number that is x modulo 25601 and y modulo 65537. If there is one in
// 0..1677583359, it is that one.
// Takes x of -115209..115209 and y of -32767..98303.
void intmul_crt_768_m3(int32_t x[768], const int32_t y[768]);

// r = a * b / 2^2070 modulo n, with r < n, for odd n and
// a * b < n * 2^2048. Words are in little-endian order. r may be a factor.
void fios_2048_m3(uint32_t r[64], const uint32_t a[64], const uint32_t b[64], const uint32_t n[64]);

// r = a * b / 2^4140 modulo n, with r < n, for odd n and
// a * b < n * 2^4096. Words are in little-endian order. r may be a factor.
void fios_4096_m3(uint32_t r[128], const uint32_t a[128], const uint32_t b[128], const uint32_t n[128]);

// r = a * a / 2^2070 modulo n, with r < n, for odd n and
// a * a < n * 2^2048. Words are in little-endian order. r may be a factor.
void fios_square_2048_m3(uint32_t r[64], const uint32_t a[64], const uint32_t n[64]);

// r = a * a / 2^4140 modulo n, with r < n, for odd n and
// a * a < n * 2^4096. Words are in little-endian order. r may be a factor.
void fios_square_4096_m3(uint32_t r[128], const uint32_t a[128], const uint32_t n[128]);

// y = 1 / x modulo 2^2112 for odd x, by Hensel lifting, 75 bits at a time.
// Words are in little-endian order. x and y must not overlap.
void hensel_2112_m3(uint32_t y[66], const uint32_t x[66]);

// y = 1 / x modulo 2^4224 for odd x, by Hensel lifting, 75 bits at a time.
// Words are in little-endian order. x and y must not overlap.
void hensel_4224_m3(uint32_t y[132], const uint32_t x[132]);

// The transforms of a number: modulo the small prime, then modulo 65537.
void intmul_spectrum_2048_m3(int32_t out[2 * 384], const uint32_t number[66]);

// Transforms 192 chunks of 0..2047 modulo 12289, with zeros for the upper half.
// With k = row + 16 * column, out[24 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 81^(i * k) over all i = j modulo 3. It lies in -25906..25906.
void intmul_ntt_384_m3(int32_t out[384], const uint16_t chunks[192]);

// Transforms 192 chunks of 0..2047 modulo 65537, with zeros for the upper half.
// With k = row + 16 * column, out[24 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 2469^(i * k) over all i = j modulo 3. It lies in -46340..46340.
void intmul_fnt_384_m3(int32_t out[384], const uint16_t chunks[192]);

// The transforms of a number: modulo the small prime, then modulo 65537.
void intmul_spectrum_4096_m3(int32_t out[2 * 768], const uint32_t number[132]);

// Transforms 384 chunks of 0..2047 modulo 25601, with zeros for the upper half.
// With k = row + 16 * column, out[48 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 233^(i * k) over all i = j modulo 3. It lies in -23648..23648.
void intmul_ntt_768_m3(int32_t out[768], const uint16_t chunks[384]);

// Transforms 384 chunks of 0..2047 modulo 65537, with zeros for the upper half.
// With k = row + 16 * column, out[48 * row + 3 * column + j] is congruent to the sum
// of chunks[i] * 141^(i * k) over all i = j modulo 3. It lies in -46340..46340.
void intmul_fnt_768_m3(int32_t out[768], const uint16_t chunks[384]);

// out = a * b / R modulo p, below p, for R = 2^2112.
// p is odd and below R, and a * b < p * R. `out` may be a factor.
// `modulus` holds what intmul_spectrum_2048_m3 makes of 1/p modulo R, then of p, then
// the 66 words of p.
void intmul_montmul_2048_m3(uint32_t out[66], const uint32_t a[66], const uint32_t b[66], const int32_t modulus[4 * 384 + 66]);

// Undoes the forward transform of length 384 modulo 12289, and with it the factor that the base
// product brings in. Takes values of -6145..6145, and gives coefficients of
// -55305..55305 in their natural order.
void intmul_intt_384_m3(int32_t values[384]);

// Undoes the forward transform of length 384 modulo 65537, and with it the factor that the base
// product brings in. Takes values of -98301..294909, and gives coefficients of
// -32767..98303 in their natural order.
void intmul_ifnt_384_m3(int32_t values[384]);

// Replaces each x by a number that is x modulo 12289 and y modulo 65537. If there is one in
// 0..805154815, it is that one.
// Takes x of -55305..55305 and y of -32767..98303.
void intmul_crt_384_m3_n192(int32_t x[192], const int32_t y[192]);

// Evaluates a polynomial at 2^11, modulo 2^2112.
// Takes coefficients of 0..2^31-1.
void intmul_dechunk_384_m3_n192(uint32_t number[66], const int32_t coefficients[192]);

// out = x - y, plus p if that is negative.
void intmul_submod_2048_m3(uint32_t out[66], const uint32_t x[66], const uint32_t y[66], const uint32_t p[66]);

// out = a * b / R modulo p, below p, for R = 2^4224.
// p is odd and below R, and a * b < p * R. `out` may be a factor.
// `modulus` holds what intmul_spectrum_4096_m3 makes of 1/p modulo R, then of p, then
// the 132 words of p.
void intmul_montmul_4096_m3(uint32_t out[132], const uint32_t a[132], const uint32_t b[132], const int32_t modulus[4 * 768 + 132]);

// Undoes the forward transform of length 768 modulo 25601, and with it the factor that the base
// product brings in. Takes values of -12801..12801, and gives coefficients of
// -115209..115209 in their natural order.
void intmul_intt_768_m3(int32_t values[768]);

// Undoes the forward transform of length 768 modulo 65537, and with it the factor that the base
// product brings in. Takes values of -98301..294909, and gives coefficients of
// -32767..98303 in their natural order.
void intmul_ifnt_768_m3(int32_t values[768]);

// Replaces each x by a number that is x modulo 25601 and y modulo 65537. If there is one in
// 0..1677583359, it is that one.
// Takes x of -115209..115209 and y of -32767..98303.
void intmul_crt_768_m3_n384(int32_t x[384], const int32_t y[384]);

// Evaluates a polynomial at 2^11, modulo 2^4224.
// Takes coefficients of 0..2^31-1.
void intmul_dechunk_768_m3_n384(uint32_t number[132], const int32_t coefficients[384]);

// out = x - y, plus p if that is negative.
void intmul_submod_4096_m3(uint32_t out[132], const uint32_t x[132], const uint32_t y[132], const uint32_t p[132]);

// out = a * a / R modulo p, below p, for R = 2^2112.
// p is odd and below R, and a * a < p * R. `out` may be a factor.
// `modulus` holds what intmul_spectrum_2048_m3 makes of 1/p modulo R, then of p, then
// the 66 words of p.
void intmul_montsqr_2048_m3(uint32_t out[66], const uint32_t a[66], const int32_t modulus[4 * 384 + 66]);

// out = a * a / R modulo p, below p, for R = 2^4224.
// p is odd and below R, and a * a < p * R. `out` may be a factor.
// `modulus` holds what intmul_spectrum_4096_m3 makes of 1/p modulo R, then of p, then
// the 132 words of p.
void intmul_montsqr_4096_m3(uint32_t out[132], const uint32_t a[132], const int32_t modulus[4 * 768 + 132]);

// out = table[index], or 0 beyond the table. Reads every entry.
void intmul_lookup_2048_m3(uint32_t out[66], const uint32_t table[64 * 66], uint32_t index);

// out = table[index], or 0 beyond the table. Reads every entry.
void intmul_lookup_4096_m3(uint32_t out[132], const uint32_t table[64 * 132], uint32_t index);

// Two layers of Cooley-Tukey butterflies with Barrett multiplication, for the Cortex-M55.
// After "Polynomial multiplication on embedded vector architectures", Algorithm 8.
//
// A block is four vectors of four coefficients, and is transformed in place. It takes three
// twiddles, each a pair of words: a root z with |z| < q/2, and round(z * 2^31 / q).
void radix4_barrett(int32_t *blocks, const int32_t *twiddles, int32_t q, uint32_t count);

// Three layers of Cooley-Tukey butterflies with Barrett multiplication, for the Cortex-M55.
// After "Polynomial multiplication on embedded vector architectures", Algorithm 8.
//
// A block is eight vectors of four coefficients, and is transformed in place. It takes seven
// twiddles, layer by layer, each a pair of words: a root z with |z| < q/2, and round(z * 2^31 / q).
// The eight vectors and a product are more than the core has registers; beatwise adds the spills.
void radix8_barrett(int32_t *blocks, const int32_t *twiddles, int32_t q, uint32_t count);

// Interpolation for striding 4-way Toom-Cook over Z_8192[X]/(X^n + 1), for the Cortex-M55.
// After "Polynomial multiplication on embedded vector architectures", section 6.2.
//
// Each of `count` blocks of `rows` is seven vectors: eight coefficients of the product's values at
// infinity, 2, 1, -1, 1/2, -1/2 (those two times 64) and 0. A block gives 32 coefficients of `out`,
// right in their low 13 bits. `carries` holds what X^4 shifts into the three upper parts, and
// receives what it shifts out; the caller subtracts that from the first three coefficients.
void toom4_interpolate(uint16_t *out, const uint16_t *rows, uint32_t carries[3], uint32_t count);

// Chinese remaindering into 22-bit chunks, for the Cortex-M55. After "Efficient Multiplication
// of Somewhat Small Integers using Number-Theoretic Transforms", equation 1.
//
// From 4*count residues modulo each of Q0 and Q1, all below 2^30 in size, it finds the u[i] with
// |u[i]| < Q0*Q1/2, and writes 4*count + 1 chunks such that
// sum(chunks[i] * 2^(22i)) = sum(u[i] * 2^(22i)). All but the last are within 2^9 of [0, 2^22).
void crt(int32_t *chunks, const int32_t *residues0, const int32_t *residues1, uint32_t count);

// Schoolbook products in Z[X]/(2^16, X^16 + 1), for the Cortex-M55. After "Polynomial
// multiplication on embedded vector architectures", section 6.3.
//
// Each of the `count` products is the sum over i < 8 of (a[i] + a[8+i] X^8) * b * X^i, evaluated
// by Horner's rule. X^8 squares to -1, so a term is a complex product of scalars and vectors.
void schoolbook_vshlc(uint16_t *products, const uint16_t *a, const uint16_t *b, uint32_t count);

// Radix-3 butterflies on 16-bit coefficients, for the Cortex-M4. After "Number Theoretic Transform
// for Polynomial Multiplication in Lattice-based Cryptography on ARM Processors", Algorithm 4.
//
// Butterfly i takes a0 = firsts[i] and (a1, a2) = pairs[i], and replaces them with
// a0 + a1 + a2, a0 + w a1 + w^2 a2 and a0 + w^2 a1 + w a2 modulo q, where w^3 = 1 and q < 2^15.
// The constants are w and w^2 as the low and high half of a word, q, and round(2^32 / q).
void radix3_m4(int16_t *firsts, int16_t (*pairs)[2], const int32_t *constants, uint32_t count);

#ifdef __cplusplus
}
#endif
