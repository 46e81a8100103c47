"""The bytes that a routine takes once it is assembled, and the most that `max-growth` allows."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from beatwise.analysis.footprint import footprint
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.operands import Address


def routine_bytes(program: Program, name: str) -> int:
    """Its instructions and literals, and the padding and tables among them. Not its callees."""
    code = [program.code[address] for address in program.routines[name].body]
    literals = dict(filter(None, (_literal(program, located) for located in code)))
    gaps = _gaps(program, {located.address: located.size for located in code}, literals)
    return sum(map(written_bytes, code)) + sum(literals.values()) + sum(gaps)


def written_bytes(located: Located) -> int:
    """An instruction with symbolic registers has no encoding yet, and counts with its longest."""
    if located.symbolic:
        return located.instruction.with_width("w").size or located.instruction.registers.word_bytes
    return located.size


def most_bytes(before: int, percent: Decimal) -> int:
    return before + int(before * percent // 100)


def least_percent(before: int, after: int) -> int:
    return -(100 * (before - after) // before)


def _literal(program: Program, located: Located) -> tuple[Address, int] | None:
    place, effect = located.target, located.instruction.effect
    if place is None or not effect.accesses or place.base != located.address.base:
        return None
    return None if place in program.code else (place, footprint(effect).bytes_moved)


def _gaps(
    program: Program, code: dict[Address, int], literals: dict[Address, int]
) -> Iterator[int]:
    """Before an instruction, all but another routine; before a literal, only padding."""
    word = program.target.registers.word_bytes
    for (last, size), (place, _) in pairwise(sorted((code | literals).items())):
        gap = range(last.offset + size, place.offset) if last.base == place.base else range(0)
        if place in literals:
            yield len(gap) if len(gap) < word else 0
        elif gap and _owned(program).isdisjoint(Address(place.base, at) for at in gap[::2]):
            yield len(gap)


@lru_cache(maxsize=2)
def _owned(program: Program) -> frozenset[Address]:
    return frozenset(at for routine in program.routines.values() for at in routine.body)
