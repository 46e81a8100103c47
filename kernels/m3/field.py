"""What the generators know of a register, and what they ask of a prime field.

A field appends instructions to `code`, and adds a reduction wherever a range calls for one.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from beatwise.kernels.model import require


@dataclass(frozen=True)
class Range:
    """The integers from `low` to `high`, both included."""

    low: int
    high: int

    @staticmethod
    def around_zero(size: int) -> Range:
        return Range(-size, size)

    @property
    def size(self) -> int:
        return max(-self.low, self.high)

    def within(self, other: Range) -> bool:
        return other.low <= self.low and self.high <= other.high

    def offset(self, amount: int) -> Range:
        return Range(self.low + amount, self.high + amount)

    def __add__(self, other: Range) -> Range:
        return Range(self.low + other.low, self.high + other.high)

    def __sub__(self, other: Range) -> Range:
        return Range(self.low - other.high, self.high - other.low)

    def __mul__(self, factor: int) -> Range:
        return Range(*sorted((self.low * factor, self.high * factor)))

    def __rshift__(self, bits: int) -> Range:
        return Range(self.low >> bits, self.high >> bits)

    def __str__(self) -> str:
        return f"{self.low}..{self.high}"


WORD = Range(-(1 << 31), (1 << 31) - 1)


@dataclass(frozen=True)
class Value:
    """A symbolic register. It stands for its content times `scale`, modulo q."""

    name: str
    range: Range
    scale: int = 1

    def __post_init__(self) -> None:
        require(self.range.within(WORD), f"a value of {self.range} would overflow a register")

    def having(self, range_: Range) -> Value:
        return replace(self, range=range_)

    def __str__(self) -> str:
        return f"r<{self.name}>"


Pair = tuple[Value, Value]


class Field(Protocol):
    @property
    def q(self) -> int: ...

    @property
    def macros(self) -> Sequence[str]:
        """All that the methods may call."""

    @property
    def constants(self) -> Sequence[str]:
        """Sets the registers that the macros of a transform read."""

    @property
    def twisted(self) -> Range:
        """What a transform holds between its two passes."""

    @property
    def operands(self) -> Range:
        """What the forward transform gives, and the base product takes."""

    @property
    def products(self) -> Range:
        """What the base product gives, and the inverse transform takes."""

    @property
    def residues(self) -> Range:
        """What the inverse transform gives, and the CRT takes."""

    @property
    def product_constants(self) -> Sequence[str]:
        """Sets the registers that the macros `dot3` and `dot_doubled` read."""

    @property
    def product_factor(self) -> int:
        """The factor that those macros bring in."""

    def butterflies(self, code: list[str], pairs: Sequence[Pair], root: int) -> list[Pair]:
        """(x + root * y, x - root * y) for each pair (x, y) of one block of a transform."""

    def lift(self, outputs: Sequence[Value]) -> int:
        """A multiple of q which, added to all of `outputs`, makes them cheaper to twist; or 0."""

    def encoded(self, factor: int) -> int:
        """A factor as `twist` reads it."""

    def twist(self, code: list[str], x: Value, factors: Sequence[int]) -> Value:
        """x times r<twiddle>, which holds any of `factors`, encoded."""

    def reduce(self, code: list[str], x: Value, target: Range) -> Value:
        """x brought within `target`."""
