"""IEEE 754 arithmetic on bit patterns, as Arm defines it, for concrete execution.

Proofs never look inside these functions. The host's floats would not do: they have no
flush-to-zero, directed rounding, exception flags or Arm's choice among NaNs.
"""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from math import isqrt
from typing import NamedTuple

# Bits of FPSCR.MODE and of FPSCR.EXCEPTIONS.
FLUSH_HALF, FLUSH, DEFAULT_NAN, ALTERNATIVE_HALF = 1, 32, 64, 128
INVALID, DIVISION_BY_ZERO, OVERFLOW, UNDERFLOW, INEXACT, DENORMAL = 1, 2, 4, 8, 16, 128
_FRACTION_BITS = {16: 10, 32: 23, 64: 52}
_GUARD_BITS = 120  # more than twice any precision, for quotients and roots


class Rounding(IntEnum):
    NEAREST = 0  # the first four as in the FPSCR
    UP = 1
    DOWN = 2
    ZERO = 3
    AWAY = 4  # to nearest, with ties away from zero


class Kind(Enum):
    FINITE = auto()
    INFINITE = auto()
    QUIET = auto()
    SIGNALLING = auto()


class Number(NamedTuple):
    """magnitude * 2**exponent. A NaN has its payload there, scaled to lie below 1."""

    kind: Kind
    negative: bool
    magnitude: int = 0
    exponent: int = 0

    @property
    def nan(self) -> bool:
        return self.kind in (Kind.QUIET, Kind.SIGNALLING)

    @property
    def infinite(self) -> bool:
        return self.kind is Kind.INFINITE

    @property
    def zero(self) -> bool:
        return self.kind is Kind.FINITE and self.magnitude == 0

    def scaled(self, exponent: int) -> int:
        """The signed value in units of 2**exponent, which must be small enough."""
        return (-self.magnitude if self.negative else self.magnitude) << self.exponent - exponent

    @property
    def rank(self) -> int:
        """An integer that orders numbers as their values do."""
        finite = self._replace(magnitude=1, exponent=1024) if self.infinite else self
        return finite.scaled(-1074)


_DEFAULT_NAN = Number(Kind.QUIET, False)


def _shifted(number: Number, exponent: int, rounding: Rounding) -> tuple[int, bool]:
    """The magnitude rounded to units of 2**exponent, and whether that is inexact."""
    lost_bits = exponent - number.exponent
    if lost_bits <= 0:
        return number.magnitude << -lost_bits, False
    kept, lost = divmod(number.magnitude, 1 << lost_bits)
    half = 1 << lost_bits - 1
    upwards = {
        Rounding.NEAREST: lost > half or (lost == half and kept % 2 == 1),
        Rounding.AWAY: lost >= half,
        Rounding.UP: lost > 0 and not number.negative,
        Rounding.DOWN: lost > 0 and number.negative,
        Rounding.ZERO: False,
    }[rounding]
    return kept + upwards, lost > 0


class Fpu:
    """One operation's view of the FPU: the mode that it runs in and the flags that it raises.

    Operations take and give Numbers, which are exact until `pack` rounds them.
    """

    def __init__(self, mode: int, converts: bool = False) -> None:
        # Only conversions between formats honour the alternative format, and they ignore FZ16.
        self.mode = mode & ~(FLUSH_HALF if converts else ALTERNATIVE_HALF)
        self.rounding = Rounding(mode >> 3 & 3)
        self.flags = 0

    def unpack(self, pattern: int, bits: int) -> Number:
        fraction_bits, top, least = _layout(bits)
        negative = bool(pattern >> bits - 1)
        biased, fraction = pattern >> fraction_bits & top, pattern % (1 << fraction_bits)
        if biased == top and not self._alternative(bits):
            kind = Kind.QUIET if fraction >> fraction_bits - 1 else Kind.SIGNALLING
            return Number(kind if fraction else Kind.INFINITE, negative, fraction, -fraction_bits)
        if biased:
            return Number(Kind.FINITE, negative, fraction | 1 << fraction_bits, least + biased - 1)
        if fraction and self._flushes(bits):
            self.flags |= 0 if bits == 16 else DENORMAL
            fraction = 0
        return Number(Kind.FINITE, negative, fraction, least)

    def pack(self, number: Number, bits: int) -> int:
        fraction_bits, top, _ = _layout(bits)
        sign, infinity = number.negative << bits - 1, top << fraction_bits
        if number.kind is Kind.FINITE:
            return sign | (self._round(number, bits) if number.magnitude else 0)
        if number.kind is Kind.SIGNALLING or self._alternative(bits):
            self.flags |= INVALID
        if self._alternative(bits):
            return sign | (0x7FFF if number.infinite else 0)
        if number.infinite:
            return sign | infinity
        payload = _shifted(number, -fraction_bits, Rounding.ZERO)[0]
        quiet = infinity | 1 << fraction_bits - 1
        return quiet if self.mode & DEFAULT_NAN else sign | quiet | payload

    def add(self, left: Number, right: Number) -> Number:
        if nan := _first_nan(left, right):
            return nan
        if left.infinite and right.infinite and left.negative != right.negative:
            return self._invalid()
        if left.infinite or right.infinite:
            return left if left.infinite else right
        exponent = min(left.exponent, right.exponent)
        total = left.scaled(exponent) + right.scaled(exponent)
        if total:
            return Number(Kind.FINITE, total < 0, abs(total), exponent)
        alike = left.negative == right.negative
        return Number(Kind.FINITE, left.negative if alike else self.rounding is Rounding.DOWN)

    def subtract(self, left: Number, right: Number) -> Number:
        return _first_nan(left, right) or self.add(
            left, right._replace(negative=not right.negative)
        )

    def multiply(self, left: Number, right: Number) -> Number:
        if nan := _first_nan(left, right):
            return nan
        negative = left.negative != right.negative
        if left.infinite or right.infinite:
            return self._invalid() if left.zero or right.zero else Number(Kind.INFINITE, negative)
        magnitude = left.magnitude * right.magnitude
        return Number(Kind.FINITE, negative, magnitude, left.exponent + right.exponent)

    def fused(self, addend: Number, left: Number, right: Number) -> Number:
        undefined = (left.infinite and right.zero) or (left.zero and right.infinite)
        if undefined and addend.kind is not Kind.SIGNALLING:
            return self._invalid()
        return _first_nan(addend, left, right) or self.add(addend, self.multiply(left, right))

    def divide(self, left: Number, right: Number) -> Number:
        if nan := _first_nan(left, right):
            return nan
        negative = left.negative != right.negative
        if (left.infinite and right.infinite) or (left.zero and right.zero):
            return self._invalid()
        if left.infinite or right.zero:
            self.flags |= 0 if left.infinite else DIVISION_BY_ZERO
            return Number(Kind.INFINITE, negative)
        if right.infinite:
            return Number(Kind.FINITE, negative)
        quotient, rest = divmod(left.magnitude << _GUARD_BITS, right.magnitude)
        exponent = left.exponent - right.exponent - _GUARD_BITS
        return Number(Kind.FINITE, negative, quotient | bool(rest), exponent)

    def square_root(self, number: Number) -> Number:
        if number.nan or number.zero or (number.infinite and not number.negative):
            return number
        if number.negative:
            return self._invalid()
        extra = _GUARD_BITS + number.exponent % 2
        square = number.magnitude << extra
        root = isqrt(square)
        return Number(
            Kind.FINITE, False, root | (root**2 != square), (number.exponent - extra) // 2
        )

    def maximum(self, left: Number, right: Number) -> Number:
        return _lone_number(left, right) or max(left, right, key=_signed_rank)

    def minimum(self, left: Number, right: Number) -> Number:
        return _lone_number(left, right) or min(left, right, key=_signed_rank)

    def quieten(self, number: Number) -> Number:
        if number.kind is not Kind.SIGNALLING:
            return number
        self.flags |= INVALID
        return number._replace(kind=Kind.QUIET)

    def compare(self, left: Number, right: Number, signals: bool) -> int:
        """The flags NZCV, with N as the highest bit."""
        if nan := _first_nan(left, right):
            self.flags |= INVALID if signals or nan.kind is Kind.SIGNALLING else 0
            return 0b0011
        return 0b0110 if left.rank == right.rank else 0b1000 if left.rank < right.rank else 0b0010

    def to_integral(self, number: Number, rounding: Rounding, exact: bool) -> Number:
        if number.kind is not Kind.FINITE:
            return number
        magnitude, inexact = _shifted(number, 0, rounding)
        self.flags |= INEXACT if inexact and exact else 0
        return Number(Kind.FINITE, number.negative, magnitude)

    def to_fixed(self, number: Number, values: range, fraction: int, rounding: Rounding) -> int:
        """The nearest of `values` to number * 2**fraction."""
        if number.kind is not Kind.FINITE:
            self.flags |= INVALID
            return 0 if number.nan else values[0] if number.negative else values[-1]
        magnitude, inexact = _shifted(number, -fraction, rounding)
        value = -magnitude if number.negative else magnitude
        self.flags |= INVALID if value not in values else INEXACT if inexact else 0
        return min(max(value, values[0]), values[-1])

    def _round(self, number: Number, bits: int) -> int:
        """The pattern of a finite magnitude other than zero."""
        fraction_bits, top, least = _layout(bits)
        exponent = number.exponent + number.magnitude.bit_length() - 1 - fraction_bits
        tiny = exponent < least
        if tiny and self._flushes(bits):
            self.flags |= UNDERFLOW
            return 0
        significand, inexact = _shifted(number, max(exponent, least), self.rounding)
        # The leading bit of the significand, and any carry out of it, add to the exponent.
        pattern = (max(exponent - least, 0) << fraction_bits) + significand
        if self._alternative(bits) and pattern > 0x7FFF:
            self.flags |= INVALID
            return 0x7FFF
        if not self._alternative(bits) and pattern >= top << fraction_bits:
            self.flags |= OVERFLOW | INEXACT
            outwards = Rounding.DOWN if number.negative else Rounding.UP
            return (top << fraction_bits) - (self.rounding not in (Rounding.NEAREST, outwards))
        if inexact:
            self.flags |= INEXACT | (UNDERFLOW if tiny else 0)
        return pattern

    def _invalid(self) -> Number:
        self.flags |= INVALID
        return _DEFAULT_NAN

    def _flushes(self, bits: int) -> bool:
        return bool(self.mode & (FLUSH_HALF if bits == 16 else FLUSH))

    def _alternative(self, bits: int) -> bool:
        return bits == 16 and bool(self.mode & ALTERNATIVE_HALF)


def _layout(bits: int) -> tuple[int, int, int]:
    """The bits of the fraction, the largest biased exponent, and the exponent of the last place."""
    fraction_bits = _FRACTION_BITS[bits]
    top = (1 << bits - 1 - fraction_bits) - 1
    return fraction_bits, top, 1 - top // 2 - fraction_bits


def _first_nan(*numbers: Number) -> Number | None:
    nans = [number for number in numbers if number.nan]
    return min(nans, key=lambda nan: nan.kind is Kind.QUIET) if nans else None


def _lone_number(left: Number, right: Number) -> Number | None:
    """What vmaxnm and vminnm give when an operand is a NaN: the other, if it is a quiet one."""
    nan = _first_nan(left, right)
    if nan is not None and nan.kind is Kind.QUIET and left.nan != right.nan:
        return right if left.nan else left
    return nan


def _signed_rank(number: Number) -> tuple[int, bool]:
    return number.rank, not number.negative
