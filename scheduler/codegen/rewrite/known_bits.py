"""What the instruction that made a value shows of it: that it is a constant, or is narrow."""

from __future__ import annotations

from functools import lru_cache

from beatwise.codegen.graph.def_use import OUTSIDE
from beatwise.codegen.graph.motion import Straight
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, const, substitute

_DEPTH = 2  # the instructions that make a constant


def constant_from(straight: Straight, writer: int, unit: Unit, depth: int = _DEPTH) -> int | None:
    if not depth or (term := _written(straight, writer, unit)) is None:
        return None
    instruction, values = straight.code[writer], {}
    for variable, place in instruction.effect.inputs_by_variable.items():
        source = instruction.unit(place) or ""
        earlier = straight.chains.writers[writer].get(source, OUTSIDE)
        if (value := constant_from(straight, earlier, source, depth - 1)) is None:
            return None
        values[variable] = const(value, variable.width)
    return substitute(term, values).value


def bits_from(straight: Straight, writer: int, unit: Unit, lane: int, signed: bool) -> int:
    """Each lane of the unit is the extension of this many bits."""
    term = _written(straight, writer, unit)
    return lane if term is None else _lane_bits(term, lane, signed)


def _written(straight: Straight, writer: int, unit: Unit) -> Word | None:
    if writer == OUTSIDE or writer in straight.chains.guarded:
        return None
    instruction = straight.code[writer]
    return next(term for at, term in instruction.effect.writes if instruction.unit(at) == unit)


@lru_cache(maxsize=1 << 10)
def _lane_bits(term: Word, lane: int, signed: bool) -> int:
    return max(_bits(term.bits(low, lane), signed) for low in range(0, term.width, lane))


def _bits(term: Word, signed: bool) -> int:
    if signed:
        return term.args[0].width if term.op == "sext" else min(term.width, _bits(term, False) + 1)
    if term.value is not None:
        return term.value.bit_length()
    if term.op == "concat":
        return term.width - term.args[-1].width + _bits(term.args[-1], False)
    return min(_bits(each, False) for each in term.args) if term.op == "and" else term.width
