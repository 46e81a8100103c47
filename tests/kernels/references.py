"""What each kernel computes, in plain integers and with none of its tricks."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.numbers import centred

CRT_MODULI = (128_919_937, 114_826_273)
CRT_CHUNK_BITS = 22
# Infinity, 2, 1, -1, 1/2, -1/2 and 0, each as a numerator and a denominator.
TOOM4_POINTS = ((1, 0), (2, 1), (1, 1), (-1, 1), (1, 2), (-1, 2), (0, 1))


def cooley_tukey(a: Sequence[int], roots: Sequence[int], modulus: int, node: int = 0) -> list[int]:
    """A polynomial modulo X^(n/2) - z and X^(n/2) + z, and so on down to constants.

    `roots` is the tree of the z, layer by layer.
    """
    if len(a) == 1:
        return [a[0] % modulus]
    half, results = len(a) // 2, []
    for child, root in enumerate((roots[node], -roots[node]), 2 * node + 1):
        remainder = [low + root * high for low, high in zip(a[:half], a[half:], strict=True)]
        results += cooley_tukey(remainder, roots, modulus, child)
    return results


def transform_blocks(
    blocks: Sequence[int], roots: Sequence[int], modulus: int, radix: int
) -> list[int]:
    """Blocks of `radix` vectors of four coefficients, each with its own `radix - 1` roots."""
    results, size = list(blocks), 4 * radix
    for block in range(len(blocks) // size):
        own_roots = roots[(radix - 1) * block : (radix - 1) * (block + 1)]
        for lane in range(4):
            column = slice(size * block + lane, size * (block + 1), 4)
            results[column] = cooley_tukey(blocks[column], own_roots, modulus)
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


def toom4_products(a: Sequence[int], b: Sequence[int]) -> list[list[int]]:
    """The seven products modulo Y^(n/4) + 1, with Y = X^4, from which a * b is interpolated."""

    def value(factor: Sequence[int], top: int, bottom: int) -> list[int]:
        cubics = (factor[start : start + 4] for start in range(0, len(factor), 4))
        return [sum(c * top**i * bottom ** (3 - i) for i, c in enumerate(one)) for one in cubics]

    return [schoolbook(value(a, *point), value(b, *point)) for point in TOOM4_POINTS]


def radix3_butterfly(a: Sequence[int], root: int, modulus: int) -> list[int]:
    """The polynomial a[0] + a[1] X + a[2] X^2 at the three powers of a cube root of unity."""
    return [sum(a[i] * root ** (i * k) for i in range(3)) % modulus for k in range(3)]
