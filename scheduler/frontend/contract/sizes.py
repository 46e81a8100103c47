"""The facts that follow from `size`: an offset into a buffer is smaller than the buffer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from beatwise.frontend.contract.addresses import FAR
from beatwise.frontend.contract.model import Assumption, Contract
from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.program import Program, Routine
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, ones, substitute, summands, var

_MOST_STEPS = 256


def facts_from_sizes(program: Program, routine: Routine, contract: Contract) -> list[Assumption]:
    """For each index with a lower bound that every call adds to a pointer with a size."""
    sizes, bits = dict(contract.sizes), program.target.registers.word_bits
    floors = {
        fact.register: fact.bound + (fact.relation == ">")
        for fact in contract.assumptions
        if fact.relation in (">", ">=") and isinstance(fact.bound, int) and not fact.modulus
        if fact.bound >= 0 and fact.register not in contract.fixed
    }
    found: dict[Unit, int] = {}
    for address, size in _certain_accesses(program, routine, floors) if sizes and floors else ():
        constant, atoms = summands(address)
        factors = {atom.detail: factor for atom, factor in atoms if atom.op == "var"}
        if len(address.args) == len(factors) == 2:
            for pointer, unit in (tuple(factors), tuple(factors)[::-1]):
                is_offset = pointer in sizes and factors[pointer] == 1 and unit in contract.indices
                # Otherwise a negative index, which is a large number, leads into the buffer too.
                if is_offset and unit in floors and constant < factors[unit] < FAR:
                    most = (sizes[pointer] - size - constant) // factors[unit]
                    found[unit] = min(most, found.get(unit, most))
    return [
        Assumption(f"{unit}<={most}", unit, False, None, "<=", most, bits)
        for unit, most in found.items()
        if most >= floors[unit]
    ]


def _certain_accesses(
    program: Program, routine: Routine, floors: Mapping[Unit, int]
) -> Iterator[tuple[Word, int]]:
    """Their addresses, in the registers on entry, and their sizes: up to the first open choice."""
    values: dict[Unit, Word] = {}
    at = program.code.get(routine.entry)
    for step in range(_MOST_STEPS):
        if at is None or is_call(at) or at.instruction.effect.opaque:
            return
        effect, unit = at.instruction.effect, at.instruction.unit
        loaded = (each.value for each in effect.accesses if not each.store)
        inputs = {value: var((step, value), value.width) for value in loaded}
        for variable, place in effect.inputs_by_variable.items():
            name = unit(place) or (step, place)
            inputs[variable] = values.get(unit(place) or "", var(name, variable.width))
        for access in effect.accesses:
            if access.enable.value == ones(access.size):
                yield substitute(access.address, inputs), access.size
        taken = range(1)
        if effect.branch is not None:
            taken = _values(substitute(effect.branch.condition, inputs), floors)
        if taken != range(1):
            return
        inputs |= effect.known_on_branch(False)
        values |= {unit(place) or "": substitute(term, inputs) for place, term in effect.writes}
        at = program.code.get(at.following)


def _values(term: Word, floors: Mapping[Unit, int]) -> range:
    """A range that holds them all. It sees through the usual test of a count."""
    if term.op == "const":
        return range(term.detail, term.detail + 1)
    if term.op == "var":
        return range(floors.get(term.detail, 0), 1 << term.width)
    if term.op == "extract" and term.detail + term.width == term.args[0].width:
        whole = _values(term.args[0], floors)
        return range(whole[0] >> term.detail, (whole[-1] >> term.detail) + 1)
    if term.op == "concat" and len(term.args) == 2 and term.args[1].value == 0:
        return _values(term.args[0], floors)
    if term.op == "eq":
        one, other = (_values(arg, floors) for arg in term.args)
        return range(1 + (one[0] <= other[-1] and other[0] <= one[-1]))
    return range(1 << term.width)
