// Products by NTT with Helium. The library lays out their key, and makes it.
#pragma once

enum { RADIX_SQUARED = WORDS, KEY_WORDS = BY_SIZE(1664, 3328) };
enum { PRODUCT_STACK = BY_SIZE(3988, 7824) };
#define multiply BY_SIZE(intmul_montgomery_2048, intmul_montgomery_4096)
#define square BY_SIZE(intmul_square_2048, intmul_square_4096)
#define prepare BY_SIZE(rsa_prepare_2048, rsa_prepare_4096)
