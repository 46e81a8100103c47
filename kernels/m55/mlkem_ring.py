"""What the ML-KEM kernels share: the roots of FIPS 203, the orders of the NTT domain, and bounds.

The butterflies form a tree: node 1 is the first layer's, and node k splits into 2k and 2k + 1.
"""

from __future__ import annotations

from collections.abc import Iterable

from beatwise.kernels.m55.modular import barrett_pair
from beatwise.kernels.model import Buffer, require
from beatwise.kernels.numbers import bit_reversed, root_of_unity

Q, N = 3329, 256
LAYERS, BITS = 7, 16
POLYNOMIAL = Buffer(2 * N)
_ZETA = root_of_unity(N, Q)

# What a transform and the base product give at most. The next routine takes that as it is.
TRANSFORMED, MULTIPLIED = 20000, 2**14 - 1

STANDARD, TRANSPOSED = "standard", "transposed"
_ORDERS = {
    STANDARD: "The NTT domain is in the order of FIPS 203.",
    TRANSPOSED: "Pair 16 k + 4 i + j of the NTT domain is pair 16 k + 4 j + i of FIPS 203.",
}


def described(order: str) -> str:
    require(order in _ORDERS, f"order must be {' or '.join(_ORDERS)}")
    return _ORDERS[order]


def within(word: str, bound: int) -> str:
    """A contract word such as `in(r0)`, for a polynomial."""
    return f"{word}=s16[{N}]:-{bound}..{bound}"


def root(top: int, node: int = 1) -> int:
    """The twiddle of `node` in the subtree whose own node 1 is `top`."""
    depth = node.bit_length() - 1
    return pow(_ZETA, bit_reversed((top - 1 << depth) + node, LAYERS), Q)


def in_lanes(factors: Iterable[int]) -> list[int]:
    """For Barrett products: a vector of the factors, then one of their scaled forms."""
    pairs = [barrett_pair(factor, Q, BITS) for factor in factors]
    return [lane for vector in zip(*pairs, strict=True) for lane in vector]


def in_words(factors: Iterable[int]) -> list[int]:
    """The same for `ldrd`: each factor and its scaled form, in the low half of a word."""
    return [half for factor in factors for part in in_lanes([factor]) for half in (part, 0)]
