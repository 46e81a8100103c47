"""Which registers on entry never go unscaled into an address.

A fact may fix such a register, and a number then stands for it. Any other may be the pointer in a
sum, or the distance to another buffer. As a number it would give that sum to the wrong buffer.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from beatwise.frontend.contract.addresses import may_be_pointer
from beatwise.frontend.machine.control import is_direct_call, transfer
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, substitute, summands, var, walk

_MEMORY = "memory"  # as a holder: any word of it
_VALUE = var("the value on entry", 32)
# What holds it, and in which form: whole, or shifted right, from where it may be shifted back.
_Holding = tuple[str, Word]


def is_addend(program: Program, entry: Address, unit: Unit) -> bool:
    """Whether its value on entry may be a summand of an address, there or in a callee."""
    calls = [at for at in program.code.values() if is_direct_call(at)]
    pending: list[tuple[Address, _Holding]] = [(entry, (unit, _VALUE))]
    seen = set(pending)
    while pending:
        address, holding = pending.pop()
        at = program.code[address]
        inputs = _inputs(at, holding)
        if any(_VALUE in _forms(each.address, inputs) for each in at.instruction.effect.accesses):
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


def _inputs(at: Located, holding: _Holding) -> dict[Word, Word]:
    """The instruction's variables that hold it."""
    effect, unit = at.instruction.effect, at.instruction.unit
    names = {variable: unit(place) for variable, place in effect.inputs_by_variable.items()}
    names |= {each.value: _MEMORY for each in effect.accesses if not each.store}
    holder, form = holding
    held = (own for own, name in names.items() if name == holder)
    return {own: form if own.width == form.width else var(_VALUE.detail, own.width) for own in held}


def _holdings_after(
    at: Located, inputs: Mapping[Word, Word], before: _Holding
) -> Iterator[_Holding]:
    effect, unit = at.instruction.effect, at.instruction.unit
    written = {unit(place) or "": term for place, term in effect.writes}
    if before[0] not in written:
        yield before
    for name, term in written.items():
        yield from ((name, form) for form in _forms(term, inputs))
    for value in (each.value for each in effect.accesses if each.store):
        yield from ((_MEMORY, form) for form in _forms(value, inputs))
        if value.width < _VALUE.width and not inputs.keys().isdisjoint(walk([value])):
            yield _MEMORY, _VALUE  # its parts may be loaded as one word


def _forms(term: Word, inputs: Mapping[Word, Word]) -> Iterator[Word]:
    """Those in which it is a summand of `term`."""
    if not inputs or term.width < _VALUE.width:
        return
    for atom, factor in summands(substitute(term, dict(inputs)))[1]:
        if any(part.op == "var" and part.detail == _VALUE.detail for part in walk([atom])):
            low = atom.args[0] if atom.op == "concat" else atom
            if may_be_pointer(atom, factor):
                yield _VALUE
            elif low.op == "extract" and factor.bit_count() == 1 and factor <= 1 << low.detail:
                yield from [_VALUE.lshr(low.detail) * factor] if 0 < low.detail < 32 else []
