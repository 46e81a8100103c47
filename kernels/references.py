"""What each kernel computes, in plain integers and with none of its tricks."""

from __future__ import annotations

from collections.abc import Sequence

CRT_MODULI = (128_919_937, 114_826_273)
CRT_CHUNK_BITS = 22


def centred(value: int, modulus: int) -> int:
    """The representative of `value` that is nearest to zero, for an odd modulus."""
    return (value + modulus // 2) % modulus - modulus // 2


def barrett_constant(factor: int, modulus: int, bits: int) -> int:
    """round(factor * 2^bits / modulus), which a Barrett multiplication by `factor` needs."""
    return ((factor << bits) + modulus // 2) // modulus


def radix4_butterfly(a: Sequence[int], roots: Sequence[int], modulus: int) -> list[int]:
    """Four coefficients after two layers of Cooley-Tukey butterflies."""
    even, odd = a[0] + roots[0] * a[2], a[1] + roots[0] * a[3]
    results = [even + roots[1] * odd, even - roots[1] * odd]
    even, odd = a[0] - roots[0] * a[2], a[1] - roots[0] * a[3]
    results += [even + roots[2] * odd, even - roots[2] * odd]
    return [value % modulus for value in results]


def radix4_barrett(blocks: Sequence[int], roots: Sequence[int], modulus: int) -> list[int]:
    """Blocks of 16 coefficients, each transformed with its three roots, modulo `modulus`."""
    results = list(blocks)
    for block in range(len(blocks) // 16):
        own_roots = roots[3 * block : 3 * block + 3]
        for lane in range(4):
            column = slice(16 * block + lane, 16 * block + 16, 4)
            results[column] = radix4_butterfly(blocks[column], own_roots, modulus)
    return results


def crt(residues0: Sequence[int], residues1: Sequence[int]) -> int:
    """The integer whose coefficients, in base 2^22, have these residues."""
    q0, q1 = CRT_MODULI
    basis0, basis1 = q1 * pow(q1, -1, q0), q0 * pow(q0, -1, q1)
    pairs = zip(residues0, residues1, strict=True)
    return from_chunks([centred(u0 * basis0 + u1 * basis1, q0 * q1) for u0, u1 in pairs])


def from_chunks(chunks: Sequence[int]) -> int:
    return sum(chunk << (CRT_CHUNK_BITS * position) for position, chunk in enumerate(chunks))


def schoolbook(a: Sequence[int], b: Sequence[int]) -> list[int]:
    """The product in Z[X]/(2^16, X^n + 1), where n is the length of each factor."""
    product = [0] * len(a)
    for i, left in enumerate(a):
        for j, right in enumerate(b):
            wraps, degree = divmod(i + j, len(a))
            product[degree] += -left * right if wraps else left * right
    return [coefficient % 2**16 for coefficient in product]


def radix3_butterfly(a: Sequence[int], root: int, modulus: int) -> list[int]:
    """The polynomial a[0] + a[1] X + a[2] X^2 at the three powers of a cube root of unity."""
    return [sum(a[i] * root ** (i * k) for i in range(3)) % modulus for k in range(3)]
