"""Arithmetic modulo the Fermat prime 2^16 + 1, whose 32nd roots of unity are powers of two."""

from __future__ import annotations

from collections.abc import Sequence
from math import isqrt

from beatwise.kernels.m3.field import WORD, Pair, Range, Value
from beatwise.kernels.numbers import centred
from beatwise.kernels.text import constant

Q = 65537
_HALFWORD = Range(0, 0xFFFF)
_SIGNED_HALFWORD = _HALFWORD.offset(-0x8000)
# The most that a shift may leave unreduced, so that one `centre` still gives an operand.
_LAZY = Range.around_zero(3 << 28)
# The multiples of q that `add` takes as an immediate.
_LIFTS = [byte * Q << shift for shift in (0, 8) for byte in range(1, 128)]
# Each 32nd root of unity as (k, whether it is -2^k).
_SHIFTS = {sign * 2**k % Q: (k, sign < 0) for k in range(16) for sign in (1, -1)}
_FOURTH_ROOT_SHIFT = 8


class Fermat:
    q = Q
    constants = tuple(constant("r<mask>", _HALFWORD.high))
    twisted = residues = _HALFWORD - (WORD >> 16)
    operands = Range.around_zero(isqrt(WORD.high))
    products = twisted * 3
    product_constants = ()
    product_factor = 1

    @property
    def macros(self) -> Sequence[str]:
        return _MACROS.split("\n\n")

    def butterflies(self, code: list[str], pairs: Sequence[Pair], root: int) -> list[Pair]:
        # In the next layer the upper half of the block is multiplied by 2^4 and by 2^12. After a
        # crossed butterfly both are 2^4, which is small enough to need no reduction.
        upper_half = (len(pairs) + 1) // 2
        return [
            _butterfly(code, x, y, root, may_cross=index >= upper_half)
            for index, (x, y) in enumerate(pairs)
        ]

    def lift(self, outputs: Sequence[Value]) -> int:
        """What is not negative folds into 16 bits, and any twiddle times that fits a register."""
        lowest = min(x.range.low for x in outputs)
        if lowest >= 0 or any(x.range.size <= _HALFWORD.high for x in outputs):
            return 0
        room = Range(-lowest, WORD.high - max(x.range.high for x in outputs))
        return next((lift for lift in _LIFTS if room.low <= lift <= room.high), 0)

    def encoded(self, factor: int) -> int:
        return centred(factor, Q)

    def twist(self, code: list[str], x: Value, factors: Sequence[int]) -> Value:
        largest = max(abs(self.encoded(factor)) for factor in factors)
        x = self.reduce(code, x, Range.around_zero(WORD.high // largest))
        code.append(f"mul {x}, {x}, r<twiddle>")
        return x.having(Range.around_zero(x.range.size * largest))

    def reduce(self, code: list[str], x: Value, target: Range) -> Value:
        if x.range.within(target):
            return x
        folded = _rotated(x.range, 0)
        balanced = _SIGNED_HALFWORD - (x.range.offset(0x8000) >> 16)
        if balanced.within(target) and not folded.within(target):
            code.append(f"centre {x}")
            return x.having(balanced)
        code.append(f"fold {x}")
        return self.reduce(code, x.having(folded), target)


def is_shift(factor: int) -> bool:
    return factor in _SHIFTS


def shifted(code: list[str], x: Value, factor: int, lazy: Range) -> Value:
    """x times a 32nd root of unity. It is not reduced if it stays within `lazy`."""
    shift, negative = _SHIFTS[factor]
    if negative or not (x.range * 2**shift).within(lazy):
        code.append(f"rotate {x}, {shift}" + (", rsb" if negative else ""))
        return x.having(_rotated(x.range, shift) * (-1 if negative else 1))
    if shift:
        code.append(f"lsl {x}, {x}, #{shift}")
    return x.having(x.range * 2**shift)


def _rotated(range_: Range, shift: int) -> Range:
    return _HALFWORD - (range_ >> 16 - shift)


def _butterfly(code: list[str], x: Value, y: Value, root: int, *, may_cross: bool) -> Pair:
    shift, negative = _SHIFTS[root * y.scale % Q]
    term = y.range * 2**shift
    if not term.within(_LAZY):
        code.append(f"rotate {y}, {shift}")
        shift, term = 0, _rotated(y.range, shift)
    if may_cross and shift == _FOURTH_ROOT_SHIFT and (x.range * 2**shift).within(_LAZY):
        plus = Value(f"{x.name}i", x.range + term)
        minus = Value(y.name, y.range + x.range * 2**shift, scale=-(2**shift))
        code.append(f"butterfly_crossed {plus}, {x}, {y}")
    else:
        plus, minus = Value(x.name, x.range + term), Value(y.name, x.range - term)
        code.append(f"butterfly {x}, {y}, {shift}")
    return (minus, plus) if negative else (plus, minus)


_MACROS = r"""
// Reduces x, by 2^16 = -1, to an unsigned halfword less x / 2^16.
.macro fold x
    uxth r<low>, \x
    sub  \x, r<low>, \x, asr #16
.endm

// The same with a signed halfword.
.macro centre x
    sxth r<low>, \x
    sub  \x, \x, r<low>
    sub  \x, r<low>, \x, asr #16
.endm

// x = x * 2^k, folded; with rsb, its negative
.macro rotate x, k, subtract=sub
    and  r<low>, r<mask>, \x, lsl #\k
    \subtract \x, r<low>, \x, asr #(16 - \k)
.endm

// (x, y) = (x + y * 2^k, x - y * 2^k)
.macro butterfly x, y, k
    add  \x, \x, \y, lsl #\k
    sub  \y, \x, \y, lsl #(\k + 1)
.endm

// (sum, y) = (x + y * 2^8, (x - y * 2^8) * 2^8) modulo q
.macro butterfly_crossed sum, x, y
    add  \sum, \x, \y, lsl #8
    add  \y, \y, \x, lsl #8
.endm

// c -= q * high. c may have wrapped, since high has kept count of its multiples of 2^16.
.macro take_off c, high
    sub  \c, \c, \high
    sub  \c, \c, \high, lsl #16
.endm

// c = a0*b0 + a1*b1 + a2*b2 modulo q
.macro dot3 c, a0, b0, a1, b1, a2, b2
    mul  \c, \a0, \b0
    asr  r<high>, \c, #16
    mul  r<term>, \a1, \b1
    add  \c, \c, r<term>
    add  r<high>, r<high>, r<term>, asr #16
    mul  r<term>, \a2, \b2
    add  \c, \c, r<term>
    add  r<high>, r<high>, r<term>, asr #16
    take_off \c, r<high>
.endm

// c = x*x + 2*y*z modulo q
.macro dot_doubled c, x, y, z
    mul  \c, \x, \x
    asr  r<high>, \c, #16
    mul  r<term>, \y, \z
    add  \c, \c, r<term>, lsl #1
    add  r<high>, r<high>, r<term>, asr #15
    take_off \c, r<high>
.endm
"""
