"""Guesses which moves of sp the other program has added to the original's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.operands import Address
from beatwise.verify.trusted.growth import constant_move, growth_by

_MOST_MATCHINGS = 256


def own_moves(original: Code, other: Code) -> frozenset[Located]:
    """Routine by routine. A private frame needs none, since it may differ in any way."""
    if original.private and other.private:
        return frozenset()
    old, new = original.program, other.program
    reached = {at.address for at in other.instructions}
    entries = {
        routine.entry: old.routines[name].entry
        for name, routine in new.routines.items()
        if routine.entry in reached and name in old.routines
    }
    found: set[Located] = set()
    for theirs, mine in (entries | {other.start: original.start}).items():
        wanted, present = _moves(old, mine), _moves(new, theirs)
        if len(wanted) < len(present):
            guesses = islice(_left_over(wanted, present), _MOST_MATCHINGS)
            found.update(next((own for own in guesses if growth_by(new, theirs, own)), ()))
    return frozenset(found)


def _moves(program: Program, entry: Address) -> list[Located]:
    body = next(routine.body for routine in program.routines.values() if routine.entry == entry)
    return [at for at in map(program.code.__getitem__, body) if at.instruction.writes_sp]


def _left_over(wanted: Sequence[Located], present: Sequence[Located]) -> Iterator[set[Located]]:
    """For each way to find `wanted` among `present`, in their order: the rest."""
    if not wanted:
        yield set(present)
        return
    for position in range(len(present) - len(wanted) + 1):
        if _is_like(wanted[0], present[position]):
            for rest in _left_over(wanted[1:], present[position + 1 :]):
                yield rest.union(present[:position])
        if constant_move(present[position].instruction) is None:
            return


def _is_like(mine: Located, theirs: Located) -> bool:
    one, other = mine.instruction, theirs.instruction
    alike = len(one.effect.accesses) == len(other.effect.accesses)
    return alike and constant_move(one) == constant_move(other)
