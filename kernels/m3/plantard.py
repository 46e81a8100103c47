"""Arithmetic modulo a prime below 2^15, by Plantard's product: three cycles, no long multiply.

A factor w is held as the fraction w / q in 32-bit fixed point. Its product with x wraps to
x * w / q modulo 1, and q times that, rounded, is the centred remainder of x * w.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt

from beatwise.kernels.m3.field import Pair, Range, Value
from beatwise.kernels.model import require
from beatwise.kernels.numbers import barrett_constant, centred, is_prime
from beatwise.kernels.text import constant

_WRAP = 1 << 32


@dataclass(frozen=True)
class Plantard:
    q: int

    def __post_init__(self) -> None:
        fits = 1 << 11 < self.q < 1 << 15
        require(fits and is_prime(self.q), f"q = {self.q} must be a prime between 2^11 and 2^15")

    @property
    def dropped_bits(self) -> int:
        """Those of a fraction that must go for its product with q to fit a register."""
        return self.q.bit_length()

    @property
    def half(self) -> int:
        """Rounds a product to the nearest, and makes up for the dropped bits."""
        return (_WRAP >> self.dropped_bits) // (2 * self.q) + 1

    @property
    def tolerance(self) -> int:
        """A product is exact while x times the `error` of its factor is no larger than this."""
        unit = self.q << self.dropped_bits
        return min((self.half - 1) * unit, _WRAP - 1 - self.half * unit)

    def error(self, factor: int) -> int:
        """q times the rounding error of the encoded factor."""
        return -centred(factor << 32, self.q)

    def half_for(self, multiplicands: Range, factor: int) -> int:
        """In place of `half`, where the multiplicands are not centred."""
        unit, errors = self.q << self.dropped_bits, multiplicands * self.error(factor)
        half = 1 - errors.low // unit
        exact = errors.high + half * unit < _WRAP
        require(exact, f"modulo {self.q}, a product of {multiplicands} would not be exact")
        return half

    @property
    def macros(self) -> Sequence[str]:
        return _MACROS.format(low=self.dropped_bits, high=32 - self.dropped_bits).split("\n\n")

    @property
    def constants(self) -> Sequence[str]:
        return [*constant("r<q>", self.q), *constant("r<half>", self.half)]

    @property
    def twisted(self) -> Range:
        return Range.around_zero(self.q // 2 + 1)

    @property
    def operands(self) -> Range:
        return Range.around_zero(isqrt(self.tolerance // 3))

    @property
    def products(self) -> Range:
        return self.twisted

    @property
    def residues(self) -> Range:
        return self.twisted * 9  # all but two of a column's sixteen outputs, as they come

    @property
    def product_constants(self) -> Sequence[str]:
        return [*self.constants, *constant("r<q_inverse>", self.encoded(self.product_factor))]

    @property
    def product_factor(self) -> int:
        """The factor whose error is 1, so that it takes the largest sums."""
        return -pow(_WRAP, -1, self.q) % self.q

    def butterflies(self, code: list[str], pairs: Sequence[Pair], root: int) -> list[Pair]:
        if root == 1:
            code += [f"butterfly {x}, {y}" for x, y in pairs]
            return [(x.having(x.range + y.range), y.having(x.range - y.range)) for x, y in pairs]
        pairs = [(x, self.reduce(code, y, self._multiplicands([root]))) for x, y in pairs]
        code += constant("r<root>", self.encoded(root))
        code += [f"butterfly_times {x}, {y}, r<root>" for x, y in pairs]
        grown = [(x, y, x.range + self.twisted) for x, y in pairs]
        return [(x.having(range_), y.having(range_)) for x, y, range_ in grown]

    def lift(self, outputs: Sequence[Value]) -> int:
        return 0

    def encoded(self, factor: int) -> int:
        return centred(barrett_constant(factor % self.q, self.q, 32), _WRAP)

    def twist(self, code: list[str], x: Value, factors: Sequence[int]) -> Value:
        x = self.reduce(code, x, self._multiplicands(factors))
        code.append(f"multiply {x}, r<twiddle>")
        return x.having(self.twisted)

    def reduce(self, code: list[str], x: Value, target: Range) -> Value:
        if x.range.within(target):
            return x
        unit = 1 << self.dropped_bits
        trimmed = (x.range >> self.dropped_bits) * (unit - self.q) + Range(0, unit - 1)
        if not trimmed.within(target) and x.range.within(self._multiplicands([1])):
            code += [*constant("r<one>", self.encoded(1)), f"multiply {x}, r<one>"]
            return x.having(self.twisted)
        require(trimmed.size < x.range.size, f"modulo {self.q}, {x.range} cannot be reduced")
        code.append(f"trim {x}")
        return self.reduce(code, x.having(trimmed), target)

    def _multiplicands(self, factors: Sequence[int]) -> Range:
        return Range.around_zero(self.tolerance // max(abs(self.error(each)) for each in factors))


_MACROS = r"""
// product = x * w modulo q, within q/2 of 0, in its top bits. factor is w * 2^32 / q, rounded.
.macro plantard product, x, factor
    mul  \product, \x, \factor
    add  \product, r<half>, \product, asr #{low}
    mul  \product, \product, r<q>
.endm

// x = x * w modulo q
.macro multiply x, factor
    plantard \x, \x, \factor
    asr  \x, \x, #{high}
.endm

// A rough reduction, which takes q for the next power of two.
.macro trim x
    asr  r<quotient>, \x, #{low}
    mls  \x, r<quotient>, r<q>, \x
.endm

// (x, y) = (x + y, x - y)
.macro butterfly x, y
    add  \x, \x, \y
    sub  \y, \x, \y, lsl #1
.endm

// (x, y) = (x + w*y, x - w*y) modulo q
.macro butterfly_times x, y, factor
    plantard r<product>, \y, \factor
    sub  \y, \x, r<product>, asr #{high}
    add  \x, \x, r<product>, asr #{high}
.endm

// c = -(a0*b0 + a1*b1 + a2*b2) / 2^32 modulo q
.macro dot3 c, a0, b0, a1, b1, a2, b2
    mul  \c, \a0, \b0
    mla  \c, \a1, \b1, \c
    mla  \c, \a2, \b2, \c
    multiply \c, r<q_inverse>
.endm

// c = -(x*x + 2*y*z) / 2^32 modulo q
.macro dot_doubled c, x, y, z
    mul  \c, \x, \x
    mul  r<cross>, \y, \z
    add  \c, \c, r<cross>, lsl #1
    multiply \c, r<q_inverse>
.endm
"""
