"""RSA exponentiation: thin drivers in freestanding C over the Montgomery products by NTT."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from textwrap import dedent, indent

from beatwise.kernels.m55.hensel import HENSEL, HENSEL_4224
from beatwise.kernels.m55.intmul_basemul import HEAVY
from beatwise.kernels.m55.intmul_chunks import CHUNK
from beatwise.kernels.m55.intmul_lookup import LOOKUP, MOST_ENTRIES
from beatwise.kernels.m55.intmul_montgomery import MULTIPLY, SQUARE, Key
from beatwise.kernels.m55.intmul_ring import LENGTHS, PRIMES
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine
from beatwise.kernels.papers import SMALL_INTEGERS

_HENSEL = {2048: HENSEL, 4096: HENSEL_4224}
_SAMPLE_EXPONENT_BITS = 4
_SHORTER_CHAIN = "half of the gain is a shorter chain of products for the exponent"

_DOUBLE = """
    // x = 2 * x modulo p, for x < p
    static void double_modulo(uint32_t *x, const uint32_t *p)
    {
        uint32_t carry = 0;
        int64_t difference = 0;
        for (int i = 0; i < WORDS; i++) {
            uint32_t word = x[i] << 1 | carry;
            carry = x[i] >> 31;
            difference = (difference >> 32) + word - p[i];
            x[i] = (uint32_t)difference;
        }
        // volatile keeps the compiler from turning the mask into a branch.
        volatile uint32_t negative = (uint32_t)(difference >> 32) + carry;
        uint32_t mask = negative;
        uint64_t sum = 0;
        for (int i = 0; i < WORDS; i++) {
            sum = (sum >> 32) + x[i] + (p[i] & mask);
            x[i] = (uint32_t)sum;
        }
    }
"""

_WINDOWS = """
    // A wider window is taken where the products that it saves outweigh its larger table.
    static uint32_t window_for(uint32_t bits)
    {
        uint32_t window = 2;
        while (1u << window < MOST_ENTRIES && bits > window * (window + 1) << window)
            window++;
        return window;
    }

    static uint32_t digit_at(const uint32_t *exponent, uint32_t bits, uint32_t at, uint32_t window)
    {
        uint32_t digit = 0;
        for (uint32_t i = at; i < at + window && i < bits; i++)
            digit |= (exponent[i / 32] >> i % 32 & 1) << (i - at);
        return digit;
    }
"""


def prepare(name: str, key: Key) -> Routine:
    bits, words = key.bits, key.bits // 32
    hensel, square = _HENSEL[bits].routine(), SQUARE[bits].routine()
    chunk = CHUNK[key.n].routine(bits=key.radix_bits)
    heavy = [HEAVY[key.n].routine(q=q) for q in PRIMES]
    squarings = (key.radix_bits & -key.radix_bits).bit_length() - 1
    start = key.radix_bits >> squarings
    return _driver(
        name,
        description=f"""
            Makes the key for products and powers modulo p, whose least significant word is first.
            Returns 0, or 1 if p is even or has fewer than {bits} bits: the key is then useless.
            The buffers are disjoint.
        """,
        prototype=f"int {name}(uint32_t key[{key.words}], const uint32_t p[{words}])",
        helpers=(f"enum {{ WORDS = {words}, RADIX_WORDS = {key.radix_bits // 32} }};", _DOUBLE),
        body=f"""
            // The part of the key that is written last serves as scratch until then.
            uint32_t *padded = key + {key.heavy_inverse(1)}, *inverse = padded + RADIX_WORDS;
            int32_t chunks[{key.n // 2}];
            uint32_t *radix_squared = key + {key.radix_squared};

            // volatile keeps the compiler from calling memcpy or memset.
            for (int i = 0; i < RADIX_WORDS; i++)
                ((volatile uint32_t *)padded)[i] = i < WORDS ? p[i] : 0;
            for (int i = 0; i < WORDS; i++) {{
                ((volatile uint32_t *)key)[i] = p[i];
                radix_squared[i] = ~p[i] | (i == 0); // 2^{bits} - p
            }}
            {chunk.name}(chunks, padded);
            {heavy[0].name}((int32_t *)key + {key.heavy_modulus(0)}, chunks);
            {heavy[1].name}((int32_t *)key + {key.heavy_modulus(1)}, chunks);
            {hensel.name}(inverse, padded);
            {chunk.name}(chunks, inverse);
            {heavy[0].name}((int32_t *)key + {key.heavy_inverse(0)}, chunks);
            {heavy[1].name}((int32_t *)key + {key.heavy_inverse(1)}, chunks);

            // Doubling gives 2^{start} * R, and squaring then R * R, for R = 2^{key.radix_bits}.
            for (int i = {bits}; i < {key.radix_bits} + {start}; i++)
                double_modulo(radix_squared, p);
            #pragma GCC unroll 1
            for (int i = 0; i < {squarings}; i++)
                {square.name}(radix_squared, radix_squared, key);
            return (int)(~(p[0] & p[WORDS - 1] >> 31) & 1);
        """,
        sample=(Buffer(4 * key.words), Buffer(4 * words)),
        calls=(hensel, chunk, *heavy, square),
    )


def public(name: str, key: Key) -> Routine:
    words = key.bits // 32
    multiply, square = MULTIPLY[key.bits].routine(), SQUARE[key.bits].routine()
    return _driver(
        name,
        description=f"""
            result = base^65537 modulo p, with the key that rsa_prepare_{key.bits} made from p.
            `result` may be `base`.
        """,
        prototype=f"void {name}(uint32_t result[{words}], const uint32_t base[{words}],"
        f" const uint32_t key[{key.words}])",
        body=f"""
            uint32_t power[{words}];
            {multiply.name}(power, key + {key.radix_squared}, base, key);
            #pragma GCC unroll 1
            for (int i = 0; i < 16; i++)
                {square.name}(power, power, key);
            // A factor that is not in Montgomery form takes the product out of it.
            {multiply.name}(result, power, base, key);
        """,
        sample=(Buffer(4 * words), Buffer(4 * words), Buffer(4 * key.words)),
        calls=(multiply, square),
    )


def private(name: str, key: Key) -> Routine:
    words = key.bits // 32
    multiply, square = MULTIPLY[key.bits].routine(), SQUARE[key.bits].routine()
    lookup = LOOKUP.routine(size=4 * words)
    number = Buffer(4 * words)
    return _driver(
        name,
        description=f"""
            number = number^exponent modulo p, with the key that rsa_prepare_{key.bits} made from p.
            The exponent is the lowest `bits` bits behind its pointer. Branches and addresses depend
            on `bits` alone. `table` is scratch; neither it nor the stack is wiped afterwards.
        """,
        prototype=f"void {name}(uint32_t number[{words}], const uint32_t *exponent, uint32_t bits,"
        f"\n    const uint32_t key[{key.words}], uint32_t table[{MOST_ENTRIES * words}])",
        helpers=(f"enum {{ WORDS = {words}, MOST_ENTRIES = {MOST_ENTRIES} }};", _WINDOWS),
        body=f"""
            static const uint32_t one[WORDS] = {{1}};
            const uint32_t *radix_squared = key + {key.radix_squared};
            uint32_t window = window_for(bits), entries = 1u << window;
            uint32_t factor[WORDS];

            {multiply.name}(table, radix_squared, one, key);
            {multiply.name}(table + WORDS, radix_squared, number, key);
            for (uint32_t i = 2; i < entries; i++)
                {multiply.name}(table + i * WORDS, table + (i - 1) * WORDS, table + WORDS, key);

            uint32_t at = 0;
            while (bits - at > window)
                at += window;
            {lookup.name}(number, table, digit_at(exponent, bits, at, window), entries);
            while (at-- > 0) {{
                {square.name}(number, number, key);
                if (at % window == 0) {{
                    {lookup.name}(factor, table, digit_at(exponent, bits, at, window), entries);
                    {multiply.name}(number, number, factor, key);
                }}
            }}
            {multiply.name}(number, number, one, key);
        """,
        sample=(
            number,
            Buffer(4),
            _SAMPLE_EXPONENT_BITS,
            Buffer(4 * key.words),
            Buffer(MOST_ENTRIES * number.size),
        ),
        calls=(multiply, square, lookup),
    )


def _driver(
    name: str,
    *,
    description: str,
    prototype: str,
    body: str,
    sample: tuple[int | Buffer, ...],
    calls: tuple[Routine, ...],
    helpers: Sequence[str] = (),
) -> Routine:
    comment = indent(_tidy(description), "// ")
    parts = (
        "#include <stdint.h>",
        *(callee.declaration for callee in calls),
        *map(_tidy, helpers),
        f"{comment}\n{prototype}\n{{\n{indent(_tidy(body), '    ')}\n}}\n",
    )
    return Routine(name, "\n\n".join(parts), f"{comment}\n{prototype};", sample, calls, "c")


def _tidy(text: str) -> str:
    return dedent(text).strip()


def _for_each_size(
    what: str, summary: str, generate: Callable[..., Routine], cycles: Mapping[int, int]
) -> dict[int, Kernel]:
    return {
        bits: Kernel(
            f"rsa_{what}_{bits}",
            M55,
            f"RSA-{bits}: {summary}",
            partial(generate, key=Key(bits)),
            published=Published(cycles[bits], SMALL_INTEGERS, unlike=_SHORTER_CHAIN)
            if cycles
            else None,
        )
        for bits in LENGTHS
    }


PREPARE = _for_each_size("prepare", "the constants of a modulus", prepare, {})
PUBLIC = _for_each_size("public", "the exponent 65537", public, {2048: 389482, 4096: 861450})
PRIVATE = _for_each_size(
    "private", f"a secret exponent, timed with only {_SAMPLE_EXPONENT_BITS} bits", private, {}
)
KERNELS = (*PREPARE.values(), *PUBLIC.values(), *PRIVATE.values())
