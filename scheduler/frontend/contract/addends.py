"""Which registers on entry never go unscaled into an address.

A fact may fix such a register, and a number then stands for it. Any other may be the pointer in a
sum, or the distance to another buffer. As a number it would give that sum to the wrong buffer.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence, Set

from beatwise.frontend.contract.addresses import may_be_pointer
from beatwise.frontend.machine.control import is_direct_call, is_return
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, substitute, summands, var, walk

_MEMORY = "memory"  # as a holder: any word of it


def is_addend(program: Program, entry: Address, unit: Unit) -> bool:
    """Whether its value on entry may be a summand of an address, there or in a callee."""
    calls = [at for at in program.code.values() if is_direct_call(at)]
    holders, pending = {entry: frozenset({unit})}, [entry]
    while pending:
        at = program.code[pending.pop()]
        before = holders[at.address]
        inputs = _inputs(at, before)
        if any(_holds(each.address, inputs, before) for each in at.instruction.effect.accesses):
            return True
        after = _holders_after(at, inputs, before)
        for to in filter(program.code.__contains__, _onward(program, at, calls)):
            if not after <= holders.get(to, frozenset()):
                holders[to] = after.union(holders.get(to, ()))
                pending.append(to)
    return False


def _onward(program: Program, at: Located, calls: Sequence[Located]) -> Iterator[Address]:
    yield from program.successors[at.address]
    if is_direct_call(at) and at.target is not None:
        yield at.target
    if is_return(at):
        running = {own.entry for own in program.routines.values() if at.address in own.body}
        yield from (call.following for call in calls if call.target in running)


def _inputs(at: Located, holders: Set[str]) -> dict[Word, Word]:
    """The instruction's variables, named by their holders."""
    effect, unit = at.instruction.effect, at.instruction.unit
    names = {variable: unit(place) for variable, place in effect.inputs_by_variable.items()}
    names |= {each.value: _MEMORY for each in effect.accesses if not each.store}
    return {own: var(name, own.width) for own, name in names.items() if name in holders}


def _holders_after(at: Located, inputs: Mapping[Word, Word], before: Set[str]) -> frozenset[str]:
    effect, unit = at.instruction.effect, at.instruction.unit
    written = {unit(place) or "": _holds(term, inputs, before) for place, term in effect.writes}
    if any(each.store and _holds(each.value, inputs, before) for each in effect.accesses):
        written[_MEMORY] = True
    return frozenset(name for name in {*before, *written} if written.get(name, True))


def _holds(term: Word, inputs: Mapping[Word, Word], holders: Set[str]) -> bool:
    if not inputs or term.width < 32:
        return False
    atoms = summands(substitute(term, dict(inputs)))[1]
    whole = (atom for atom, coefficient in atoms if may_be_pointer(atom, coefficient))
    return any(part.op == "var" and part.detail in holders for part in walk(whole))
