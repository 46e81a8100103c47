"""The scalar shifts that come with MVE: long, saturating and rounding."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from beatwise.isa_models.base.operands import between, one_of
from beatwise.isa_models.base.timing_classes import TimingClass as T
from beatwise.isa_models.base.word import Word, concat
from beatwise.isa_models.thumb.operands import EVEN, ODD
from beatwise.isa_models.thumb.records.common import (
    MVE,
    extend,
    record,
    saturate,
    shift_by_signed,
    shift_right,
    write_pair,
)
from beatwise.isa_models.thumb.state import State

Shift = Callable[[State, Word], Word]


def _execute(shift: Shift, long: bool, s: State) -> None:
    if long:
        write_pair(s, "RdaLo", "RdaHi", shift(s, concat(s["RdaLo"], s["RdaHi"])).bits(0, 64))
    else:
        s["Rda"] = shift(s, s["Rda"]).bits(0, 32)


def _define(name: str, amount: str, shift: Shift, long: bool = True) -> None:
    shifted = ("RdaLo", "RdaHi") if long else ("Rda",)
    record(
        name,
        ", ".join((*shifted, amount)),
        partial(_execute, shift, long),
        T.LONG_SHIFT,
        fields={"RdaLo": EVEN, "RdaHi": ODD, "amount": between(1, 32), "bits": one_of(48, 64)},
        features=MVE,
        distinct=[(register, "Rm") for register in shifted if "Rm" in amount],
    )


def _by_register(direction: int, signed: bool, rounding: bool, s: State, value: Word) -> Word:
    return shift_by_signed(value, s["Rm"].bits(0, 8).sext(9) * direction, signed, rounding)


def _clamp(s: State, exact: Word, bits: int, signed: bool) -> Word:
    result, saturated = saturate(exact, bits, signed)
    s.accumulate("Q", saturated)
    return extend(result, 64, signed)


def _saturating_left(signed: bool, s: State, value: Word) -> Word:
    exact = extend(value, value.width + 33, signed).shl(s.number("amount"))
    return _clamp(s, exact, value.width, signed)


def _rounding_right(signed: bool, s: State, value: Word) -> Word:
    return shift_right(value, s.number("amount"), signed, rounding=True)


def _saturating_rounding(signed: bool, s: State, value: Word) -> Word:
    """sqrshr shifts right and uqrshl left; a negative amount reverses either."""
    exact = _by_register(-1 if signed else 1, signed, True, s, value)
    return _clamp(s, exact, s.number("bits") if value.width == 64 else 32, signed)


_define("asrl", "#amount", lambda s, value: value.ashr(s.number("amount")))
_define("lsrl", "#amount", lambda s, value: value.lshr(s.number("amount")))
_define("lsll", "#amount", lambda s, value: value.shl(s.number("amount")))
_define("asrl", "Rm", partial(_by_register, -1, True, False))
_define("lsll", "Rm", partial(_by_register, 1, False, False))
for _l in ("", "l"):
    for _kind, _variable in (("s", "sqrshr"), ("u", "uqrshl")):
        _signed, _long = _kind == "s", _l == "l"
        _define(f"{_kind}qshl{_l}", "#amount", partial(_saturating_left, _signed), _long)
        _define(f"{_kind}rshr{_l}", "#amount", partial(_rounding_right, _signed), _long)
        _amount = "#bits, Rm" if _long else "Rm"
        _define(_variable + _l, _amount, partial(_saturating_rounding, _signed), _long)
