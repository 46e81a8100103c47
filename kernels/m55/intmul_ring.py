"""The ring Z_q[X]/(X^n - 1) in which integers are multiplied: its roots, layout and bounds.

A vector holds four neighbouring coefficients, so the transform runs over Y = X^4. Good's trick
writes Y = u * v with u^3 = 1 and v^(n/12) = 1, and needs no twiddles between the two parts.
The transform has six blocks of n/24 vectors: the three values of u where v^(n/24) = 1, then the
three where it is -1. Within a block, the powers of v stand in bit-reversed order.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from beatwise.kernels.m55.modular import require_modulus
from beatwise.kernels.model import M55, Kernel, Published, Routine, require
from beatwise.kernels.numbers import bit_reversed, root_of_unity
from beatwise.kernels.papers import SMALL_INTEGERS

PRIMES = (114826273, 128919937)
LENGTHS = {2048: 192, 4096: 384}  # n, by the bits of a factor
CHUNK_BITS = 22
CHUNK_BOUND = 1 << CHUNK_BITS
VECTOR_BYTES = 16
BLOCKS = 6
# In so many layers, products by 1 are left out. In later ones they keep the sums from doubling.
LAZY_LAYERS = 2


@dataclass(frozen=True)
class Ring:
    n: int
    q: int

    def __post_init__(self) -> None:
        require_modulus(self.q, 32)
        require(self.inverse_bound < 1 << 31, f"q = {self.q} is too large: a sum could overflow")
        root_of_unity(self.vectors, self.q)  # refuses a q that has none

    @property
    def vectors(self) -> int:
        return self.n // 4

    @property
    def columns(self) -> int:
        """The vectors in a block."""
        return self.vectors // BLOCKS

    @property
    def layers(self) -> int:
        """The layers of radix 2 within a block."""
        return self.columns.bit_length() - 1

    @cached_property
    def root(self) -> int:
        return root_of_unity(self.vectors, self.q)

    def u(self, exponent: int) -> int:
        return pow(self.root, 2 * self.columns * exponent, self.q)

    def v(self, exponent: int) -> int:
        return pow(self.root, 3 * exponent, self.q)

    def points(self) -> list[int]:
        """Vector i of a transform is the remainder modulo X^4 - points[i]."""
        return [
            self.u(row) * self.v(bit_reversed(half * self.columns + at, self.layers + 1)) % self.q
            for half in range(2)
            for row in range(3)
            for at in range(self.columns)
        ]

    @property
    def forward_bound(self) -> int:
        # A column starts as three chunks and up to two products. Of four that are summed,
        # one at least has a single product.
        lazy_sum = 4 * 3 * CHUNK_BOUND + 7 * self._barrett_bound(2 * CHUNK_BOUND)
        return self._grown(lazy_sum, self.layers - LAZY_LAYERS)

    @property
    def heavy_bound(self) -> int:
        return self._barrett_bound(self.forward_bound)

    @property
    def product_bound(self) -> int:
        return self.q // 2 + (4 * self.forward_bound * self.heavy_bound >> 32) + 2

    @property
    def inverse_bound(self) -> int:
        return 3 * self._grown(self.product_bound << LAZY_LAYERS, self.layers + 1 - LAZY_LAYERS)

    def _barrett_bound(self, bound: int) -> int:
        return self.q // 2 + (self.q * bound >> 32) + 2

    def _grown(self, bound: int, layers: int) -> int:
        for _ in range(layers):
            bound += self._barrett_bound(bound)
        return bound


def claim(word: str, length: int, bound: int) -> str:
    """The contract word for an array of signed words within `bound`."""
    return f"{word}=s32[{length}]:-{bound}..{bound}"


def published(cycles: int, modelled: int | None = None) -> Published:
    return Published(cycles, SMALL_INTEGERS, modelled)


def for_each_length(
    what: str,
    summary: str,
    generate: Callable[[str, Ring], Routine],
    figures: Mapping[int, Published],
) -> dict[int, Kernel]:
    """The kernels `intmul_<what>_<n>`, which take the modulus as their parameter."""

    def in_ring(name: str, n: int, q: int) -> Routine:
        return generate(name, Ring(n, q))

    return {
        n: Kernel(
            f"intmul_{what}_{n}",
            M55,
            f"{summary}, n = {n}",
            partial(in_ring, n=n),
            {"q": PRIMES[0]},
            figures.get(n),
        )
        for n in LENGTHS.values()
    }
