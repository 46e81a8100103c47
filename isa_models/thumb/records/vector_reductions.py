"""MVE integer reductions of a vector into one or two core registers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from beatwise.isa_models.base.timing_classes import TimingClass as T
from beatwise.isa_models.base.word import Word, concat, const, select
from beatwise.isa_models.thumb.operands import EVEN, ODD
from beatwise.isa_models.thumb.records.common import (
    Element,
    absolute,
    elements,
    lanes,
    vector_record,
    write_pair,
)
from beatwise.isa_models.thumb.records.vector_arithmetic import distance, maximum, minimum
from beatwise.isa_models.thumb.records.vector_multiplies import product
from beatwise.isa_models.thumb.state import State

Addends = Callable[[Element, int, State], list[Word]]  # one for each lane, at the given width


def _sum(addends: Addends, element: Element, width: int, accumulates: bool, s: State) -> None:
    total = zero = const(0, width)
    if accumulates:
        total = concat(s["RdaLo"], s["RdaHi"]) if width == 64 else s["Rda"]
    for lane, addend in enumerate(addends(element, width, s)):
        total += select(s.active(lane, element.bits), addend, zero)
    if width == 64:
        write_pair(s, "RdaLo", "RdaHi", total)
    else:
        s["Rda"] = total


def _define_sums(
    name: str, types: Sequence[Element], width: int, sources: str, addends: Addends, alias: str = ""
) -> None:
    """Define a sum and its accumulating form. `name` has {} where that one has its `a`."""
    result = "RdaLo, RdaHi" if width == 64 else "Rda"
    for element in types:
        for a in ("", "a"):
            vector_record(
                f"{name.format(a)}.{element}",
                f"{result}, {sources}",
                partial(_sum, addends, element, width, a == "a"),
                T.VECTOR_REDUCE,
                fields={"Rda": EVEN, "RdaLo": EVEN, "RdaHi": ODD},
                aliases=[f"{alias}{a}.{element}"] if alias else [],
            )


def _widened(element: Element, width: int, s: State) -> list[Word]:
    return [element.widen(lane, width) for lane in lanes(s["Qm"], element.bits)]


def _products(odd_factor: int, exchange: int, element: Element, width: int, s: State) -> list[Word]:
    firsts = lanes(s["Qn"], element.bits)
    return [
        product(element, firsts[lane ^ exchange], second, width) * (odd_factor if lane % 2 else 1)
        for lane, second in enumerate(lanes(s["Qm"], element.bits))
    ]


def _rounded(odd_factor: int, exchange: int, element: Element, width: int, s: State) -> list[Word]:
    exact = _products(odd_factor, exchange, element, width + 8, s)
    return [(addend + 128).bits(8, width) for addend in exact]


_define_sums("vaddv{}", elements("su"), 32, "Qm", _widened)
_define_sums("vaddlv{}", elements("su", [32]), 64, "Qm", _widened)
for _add, _subtract, _alias, _sizes, _width, _addends in (
    ("vmladav", "vmlsdav", "vmlav", (8, 16, 32), 32, _products),
    ("vmlaldav", "vmlsldav", "vmlalv", (16, 32), 64, _products),
    ("vrmlaldavh", "vrmlsldavh", "vrmlalvh", (32,), 64, _rounded),
):
    _types = elements("su", _sizes)
    _define_sums(_add + "{}", _types, _width, "Qn, Qm", partial(_addends, 1, 0), _alias)
    _types = elements("s", _sizes)
    _define_sums(_add + "{}x", _types, _width, "Qn, Qm", partial(_addends, 1, 1))
    _define_sums(_subtract + "{}", _types, _width, "Qn, Qm", partial(_addends, -1, 0))
    _define_sums(_subtract + "{}x", _types, _width, "Qn, Qm", partial(_addends, -1, 1))


def _distances(element: Element, width: int, s: State) -> list[Word]:
    pairs = zip(lanes(s["Qn"], element.bits), lanes(s["Qm"], element.bits), strict=True)
    return [distance(element, *pair).zext(width) for pair in pairs]


def _extreme(pick: Callable[..., Word], element: Element, magnitudes: bool, s: State) -> None:
    compared = element.unsigned if magnitudes else element
    best = s["Rda"].bits(0, element.bits)
    for lane, value in enumerate(lanes(s["Qm"], element.bits)):
        better = pick(compared, best, absolute(value) if magnitudes else value)
        best = select(s.active(lane, element.bits), better, best)
    s["Rda"] = compared.widen(best, 32)


for _element in elements("su"):
    _semantics = partial(_sum, _distances, _element, 32, True)
    vector_record(f"vabav.{_element}", "Rda, Qn, Qm", _semantics, T.VECTOR_ALU_REDUCE)
    for _name, _pick in (("vmax", maximum), ("vmin", minimum)):
        for _a in ("", "a") if _element.signed else ("",):
            _semantics = partial(_extreme, _pick, _element, _a == "a")
            vector_record(f"{_name}{_a}v.{_element}", "Rda, Qm", _semantics, T.VECTOR_ALU_REDUCE)
