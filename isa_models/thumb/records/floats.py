"""Floating-point operations as terms: uninterpreted functions of their operands and the mode."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any, NamedTuple

from beatwise.isa_models.base.softfloat import (
    ALTERNATIVE_HALF,
    DEFAULT_NAN,
    FLUSH,
    FLUSH_HALF,
    Fpu,
    Kind,
    Number,
    Rounding,
)
from beatwise.isa_models.base.tracer import TRUE
from beatwise.isa_models.base.word import Opaque, Word, call, const, ones, signed
from beatwise.isa_models.thumb.records.common import Element, insert, sign
from beatwise.isa_models.thumb.state import State

DIRECTED = {"a": Rounding.AWAY, "n": Rounding.NEAREST, "p": Rounding.UP, "m": Rounding.DOWN}


def negated(value: Word) -> Word:
    return insert(value, value.width - 1, ~sign(value))


def magnitude(value: Word) -> Word:
    return insert(value, value.width - 1, const(0, 1))


class Floats(NamedTuple):
    """Builds operations in one mode, and accumulates the exceptions of those that count."""

    state: State
    mode: Word
    counts: Word = TRUE

    @staticmethod
    def scalar(s: State) -> Floats:
        return Floats(s, s["FPSCR.MODE"])

    @staticmethod
    def lane(s: State, lane: int, bits: int, converts: bool = False) -> Floats:
        """MVE fixes the mode, all but its bits for half precision."""
        kept = ALTERNATIVE_HALF if converts else FLUSH_HALF if bits == 16 else 0
        return Floats(s, s["FPSCR.MODE"] & kept | FLUSH | DEFAULT_NAN, s.active(lane, bits))

    def apply(self, operation: str, *operands: Word) -> Word:
        """An operation of Fpu, such as "add", whose result has the format of its operands."""
        bits = operands[0].width
        return self._call(_arithmetic, bits, (operation, bits), *operands)

    def reduce(self, operation: str, left: Word, right: Word) -> Word:
        """The same, taking a signalling NaN for a quiet one."""
        return self._call(_reduction, left.width, (operation, left.width), left, right)

    def compare(self, left: Word, right: Word, signals: bool) -> dict[str, Word]:
        flags = self._call(_compare, 4, (left.width, signals), left, right)
        return {flag: flags.bit(index) for index, flag in enumerate("VCZN")}

    def integral(self, value: Word, rounding: Rounding | None, exact: bool = False) -> Word:
        """Round to a whole number. Here and below, no rounding means that of the mode."""
        return self._call(_integral, value.width, (value.width, rounding, exact), value)

    def resize(self, value: Word, bits: int) -> Word:
        return self._call(_resize, bits, (value.width, bits), value)

    def to_fixed(self, value: Word, to: Element, fraction: int, rounding: Rounding | None) -> Word:
        return self._call(_to_fixed, to.bits, (value.width, to, fraction, rounding), value)

    def from_fixed(
        self, value: Word, source: Element, bits: int, fraction: int, rounding: Rounding | None
    ) -> Word:
        return self._call(_from_fixed, bits, (source, bits, fraction, rounding), value)

    def _call(
        self, compute: Callable[..., int], bits: int, settings: tuple[Hashable, ...], *args: Word
    ) -> Word:
        outcome = call(_function(compute, bits, settings), self.mode, *args)
        self.state.accumulate("FPSCR.EXCEPTIONS", outcome.bits(bits, 8) & self.counts.sext(8))
        return outcome.bits(0, bits)


@cache
def _function(compute: Callable[..., int], bits: int, settings: tuple[Hashable, ...]) -> Opaque:
    """`compute` on the mode and the operands, with the exceptions above its result."""
    name = "_".join(("float" + compute.__name__, *map(str, settings)))
    return Opaque(name, bits + 8, partial(_run, compute, bits, settings))


def _run(compute: Callable[..., int], bits: int, settings: Any, mode: int, *operands: int) -> int:
    fpu = Fpu(mode, converts=compute is _resize)
    return compute(fpu, *settings, *operands) & ones(bits) | fpu.flags << bits


def _arithmetic(fpu: Fpu, operation: str, bits: int, *operands: int) -> int:
    return fpu.pack(getattr(fpu, operation)(*(fpu.unpack(x, bits) for x in operands)), bits)


def _reduction(fpu: Fpu, operation: str, bits: int, *operands: int) -> int:
    numbers = (fpu.quieten(fpu.unpack(operand, bits)) for operand in operands)
    return fpu.pack(getattr(fpu, operation)(*numbers), bits)


def _compare(fpu: Fpu, bits: int, signals: bool, left: int, right: int) -> int:
    return fpu.compare(fpu.unpack(left, bits), fpu.unpack(right, bits), signals)


def _integral(fpu: Fpu, bits: int, rounding: Rounding | None, exact: bool, value: int) -> int:
    rounding = fpu.rounding if rounding is None else rounding
    return fpu.pack(fpu.to_integral(fpu.unpack(value, bits), rounding, exact), bits)


def _resize(fpu: Fpu, source_bits: int, bits: int, value: int) -> int:
    return fpu.pack(fpu.unpack(value, source_bits), bits)


def _to_fixed(
    fpu: Fpu, bits: int, to: Element, fraction: int, rounding: Rounding | None, value: int
) -> int:
    least = -(1 << to.bits - 1) if to.signed else 0
    rounding = fpu.rounding if rounding is None else rounding
    values = range(least, least + (1 << to.bits))
    return fpu.to_fixed(fpu.unpack(value, bits), values, fraction, rounding)


def _from_fixed(
    fpu: Fpu, source: Element, bits: int, fraction: int, rounding: Rounding | None, value: int
) -> int:
    number = signed(value, source.bits) if source.signed else value
    fpu.rounding = fpu.rounding if rounding is None else rounding
    return fpu.pack(Number(Kind.FINITE, number < 0, abs(number), -fraction), bits)
