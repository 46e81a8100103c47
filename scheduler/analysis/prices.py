"""What a cycle may cost in bytes of code, by how often the code runs."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from beatwise.analysis.regions import Region, with_callees
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.control import is_direct_call
from beatwise.frontend.machine.graph import natural_loops
from beatwise.frontend.machine.program import Program, Routine
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address

COLD, _HOT = 4, 8  # bytes for a cycle, in code that a call runs once and in code that it repeats


def price_of_a_cycle(program: Program, region: Region, contract: Contract) -> float:
    """`max-growth` takes the place of the rule."""
    is_free = region.is_loop or contract.max_growth is not None
    return inf if is_free else price_at(program, region.code[0].address)


def price_at(program: Program, address: Address) -> int:
    return _HOT if address in _repeated(program) else COLD


def code_bytes(code: Iterable[Instruction]) -> int:
    """A symbolic register counts as one that the short encodings take, and a label as far."""
    return sum(each.size or each.registers.word_bytes for each in code)


@lru_cache(maxsize=2)
def _repeated(program: Program) -> frozenset[Address]:
    """The code in loops, and in the routines that they call."""
    looped = {at for routine in program.routines.values() for at in _in_loops(program, routine)}
    targets = {at.target for at in map(program.code.__getitem__, looped) if is_direct_call(at)}
    called = (name for name, routine in program.routines.items() if routine.entry in targets)
    bodies = (program.routines[name].body for name in with_callees(program, called))
    return frozenset(looped.union(*bodies))


def _in_loops(program: Program, routine: Routine) -> Iterable[Address]:
    successors = program.successors
    if all(to > at for at in routine.body for to in successors[at]):
        return ()
    return (at for loop in natural_loops(routine.entry, successors) for at in loop.body)
