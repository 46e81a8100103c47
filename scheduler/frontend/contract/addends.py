"""Which registers on entry never go unscaled into an address.

A fact may fix such a register, and a number then stands for it. Any other may be the pointer in a
sum, or the distance to another buffer. As a number it would give that sum to the wrong buffer.

Every word that is computed from it is followed, and counts as the whole value unless it is seen to
be scaled, masked, multiplied, divided or shifted right.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set

from beatwise.frontend.contract.addresses import may_be_pointer
from beatwise.frontend.machine.control import is_direct_call, transfer
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, summands, walk

_MEMORY = "memory"  # as a holder: any word of it
_BITS = 32
# Its forms. A positive one is the number of bits by which it is shifted right, and may come back.
_WHOLE, _INDEX = 0, -1
_Holding = tuple[str, int]  # what holds it, and in which form


def is_addend(program: Program, entry: Address, unit: Unit) -> bool:
    """Whether its value on entry may be a summand of an address, there or in a callee."""
    calls = [at for at in program.code.values() if is_direct_call(at)]
    pending: list[tuple[Address, _Holding]] = [(entry, (unit, _WHOLE))]
    seen = set(pending)
    while pending:
        address, holding = pending.pop()
        at = program.code[address]
        inputs = _inputs(at, holding[0])
        addresses = (each.address for each in at.instruction.effect.accesses)
        if any(_WHOLE in _forms(each, inputs, holding[1]) for each in addresses):
            return True
        after = set(_holdings_after(at, inputs, holding))
        onward = filter(program.code.__contains__, _onward(program, at, calls))
        fresh = {(to, each) for to in onward for each in after} - seen
        seen |= fresh
        pending += fresh
    return False


def _onward(program: Program, at: Located, calls: Sequence[Located]) -> Iterator[Address]:
    successors = program.successors[at.address]
    yield from successors
    if is_direct_call(at) and at.target is not None:
        yield at.target
    # Any register may hold the return address, and a routine outside the file returns too.
    if transfer(at) is Transfer.INDIRECT_JUMP or any(to not in program.code for to in successors):
        running = {own.entry for own in program.routines.values() if at.address in own.body}
        yield from (call.following for call in calls if call.target in running)


def _inputs(at: Located, holder: str) -> set[Word]:
    """The instruction's variables that it holds."""
    effect, unit = at.instruction.effect, at.instruction.unit
    names = {variable: unit(place) for variable, place in effect.inputs_by_variable.items()}
    names |= {each.value: _MEMORY for each in effect.accesses if not each.store}
    return {own for own, name in names.items() if name == holder}


def _holdings_after(at: Located, inputs: Set[Word], before: _Holding) -> Iterator[_Holding]:
    effect, unit = at.instruction.effect, at.instruction.unit
    written = {unit(place) or "": term for place, term in effect.writes}
    if before[0] not in written:
        yield before
    stored = ((_MEMORY, each.value) for each in effect.accesses if each.store)
    for holder, term in (*written.items(), *stored):
        # Two holders of a shifted value may be added, which shifts it back.
        is_sum = len(list(summands(term)[1])) > 1
        for form in _forms(term, inputs, before[1]) if term.width > 1 else ():  # a flag is a choice
            yield holder, _WHOLE if is_sum and form != _INDEX else form


def _forms(term: Word, inputs: Set[Word], form: int) -> Iterator[int]:
    """That of each summand which depends on the `inputs`."""
    for atom, factor in summands(term)[1] if inputs else ():
        if not inputs.isdisjoint(walk([atom])):
            yield _scaled(_form_of(atom, inputs, form), factor) if atom.width == _BITS else _WHOLE


def _form_of(atom: Word, inputs: Set[Word], form: int) -> int:
    if atom in inputs:
        return form
    if atom.op == "mul":
        return _INDEX
    if form == _INDEX or may_be_pointer(atom, 1):
        return _WHOLE
    low = atom.args[0]
    if atom.op in ("concat", "sext") and low.op == "extract" and low.args[0] in inputs:
        return min(form + low.detail, _BITS) or _INDEX
    return _INDEX if atom.op in ("and", "udiv", "sdiv") and form == _WHOLE else _WHOLE


def _scaled(form: int, factor: int) -> int:
    if form == _INDEX or factor % (2 << form) == 0:
        return _INDEX
    return form - (factor.bit_length() - 1) if factor.bit_count() == 1 else _WHOLE
