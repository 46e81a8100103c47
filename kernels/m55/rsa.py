"""RSA exponentiation: thin drivers in freestanding C over the Montgomery products by NTT."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from importlib.resources import files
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


def prepare(name: str, key: Key) -> Routine:
    bits, words = key.bits, key.bits // 32
    hensel, square = _HENSEL[bits].routine(), SQUARE[bits].routine()
    chunk = CHUNK[key.n].routine(bits=key.radix_bits)
    heavy = [HEAVY[key.n].routine(q=q) for q in PRIMES]
    return _driver(
        name,
        description=f"""
            Makes the key for products and powers modulo p, whose least significant word is first.
            Returns 0, or 1 if p is even or has fewer than {bits} bits: the key is then useless.
            The buffers are disjoint.
        """,
        prototype=f"int {name}(uint32_t key[{key.words}], const uint32_t p[{words}])",
        algorithm=_included(
            "rsa_radix.h", {"square": square}, BITS=bits, RADIX_BITS=key.radix_bits
        ),
        body=f"""
            // The part of the key that is written last serves as scratch until then.
            uint32_t *padded = key + {key.heavy_inverse(1)}, *inverse = padded + RADIX_BITS / 32;
            int32_t chunks[{key.n // 2}];

            // volatile keeps the compiler from calling memcpy or memset.
            for (int i = 0; i < RADIX_BITS / 32; i++)
                ((volatile uint32_t *)padded)[i] = i < BITS / 32 ? p[i] : 0;
            for (int i = 0; i < BITS / 32; i++)
                ((volatile uint32_t *)key)[i] = p[i];
            {chunk.name}(chunks, padded);
            {heavy[0].name}((int32_t *)key + {key.heavy_modulus(0)}, chunks);
            {heavy[1].name}((int32_t *)key + {key.heavy_modulus(1)}, chunks);
            {hensel.name}(inverse, padded);
            {chunk.name}(chunks, inverse);
            {heavy[0].name}((int32_t *)key + {key.heavy_inverse(0)}, chunks);
            {heavy[1].name}((int32_t *)key + {key.heavy_inverse(1)}, chunks);
            return square_radix(key + {key.radix_squared}, p, key);
        """,
        sample=(Buffer(4 * key.words), Buffer(4 * words)),
        calls=(hensel, chunk, *heavy, square),
    )


def public(name: str, key: Key) -> Routine:
    words, calls = key.bits // 32, _products(key)
    return _driver(
        name,
        description=f"""
            result = base^65537 modulo p, with the key that rsa_prepare_{key.bits} made from p.
            `result` may be `base`.
        """,
        prototype=f"void {name}(uint32_t result[{words}], const uint32_t base[{words}],"
        f" const uint32_t key[{key.words}])",
        algorithm=_included("rsa_public.h", calls, WORDS=words, RADIX_SQUARED=key.radix_squared),
        body="raise_to_65537(result, base, key);",
        sample=(Buffer(4 * words), Buffer(4 * words), Buffer(4 * key.words)),
        calls=tuple(calls.values()),
    )


def private(name: str, key: Key) -> Routine:
    words = key.bits // 32
    calls = _products(key) | {"look_up": LOOKUP.routine(size=4 * words)}
    sizes = {"WORDS": words, "RADIX_SQUARED": key.radix_squared, "MOST_ENTRIES": MOST_ENTRIES}
    number = Buffer(4 * words)
    return _driver(
        name,
        description=f"""
            number = number^exponent modulo p, with the key that rsa_prepare_{key.bits} made from p.
            The exponent is the lowest `bits` bits behind its pointer. Branches and addresses depend
            on `bits` alone. It wipes what it has put in `table`, and its own buffer. Registers,
            spills and the frames of its callees keep secrets.
        """,
        prototype=f"void {name}(uint32_t number[{words}], const uint32_t *exponent, uint32_t bits,"
        f"\n    const uint32_t key[{key.words}], uint32_t table[{MOST_ENTRIES * words}])",
        algorithm=_included("rsa_private.h", calls, **sizes),
        body="raise_to_secret(number, exponent, bits, key, table);",
        sample=(
            number,
            Buffer(4),
            _SAMPLE_EXPONENT_BITS,
            Buffer(4 * key.words),
            Buffer(MOST_ENTRIES * number.size),
        ),
        calls=tuple(calls.values()),
    )


def _products(key: Key) -> dict[str, Routine]:
    return {"multiply": MULTIPLY[key.bits].routine(), "square": SQUARE[key.bits].routine()}


def _included(file: str, calls: Mapping[str, Routine], **constants: int) -> str:
    """A file of C that suits any Montgomery product, after the names that it needs."""
    names = ", ".join(f"{name} = {value}" for name, value in constants.items())
    macros = "".join(f"#define {name} {callee.name}\n" for name, callee in calls.items())
    source = files("beatwise.kernels").joinpath(file).read_text("utf-8")
    return f"enum {{ {names} }};\n{macros}\n{source.strip()}"


def _driver(
    name: str,
    *,
    description: str,
    prototype: str,
    algorithm: str,
    body: str,
    sample: tuple[int | Buffer, ...],
    calls: tuple[Routine, ...],
) -> Routine:
    comment = indent(_tidy(description), "// ")
    parts = (
        "#include <stdint.h>",
        *(callee.declaration for callee in calls),
        algorithm,
        f"{comment}\n{prototype} {{\n{indent(_tidy(body), '    ')}\n}}\n",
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
