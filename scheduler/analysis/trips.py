"""The number of passes that a loop makes, where constants decide it."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.analysis.values import Values, input_value
from beatwise.isa_models.base.effect import Place
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, substitute, var, walk

MOST_PASSES_COUNTED = 1024


def trip_count(body: Sequence[Instruction], arriving: Values) -> int | None:
    """`body` ends in the branch that repeats it."""
    steering = _steering(body)
    status = body[-1].registers.status_widths
    values = dict(arriving) | {unit: var(unit, width) for unit, width in status.items()}
    for passes in range(1, MOST_PASSES_COUNTED + 1):
        taken: int | None = None
        for instruction, places in steering:
            effect = instruction.effect
            inputs = {}
            for place in effect.inputs:
                value = input_value(values, instruction, place)
                inputs[var(place, value.width)] = value
            if effect.branch is not None:
                taken = substitute(effect.branch.condition, inputs).value
            values.update(_results(instruction, places, inputs))
        if taken != 1:
            return None if taken is None else passes
    return None


def _results(
    instruction: Instruction, places: frozenset[Place], inputs: dict[Word, Word]
) -> dict[Unit, Word]:
    # What is loaded differs from pass to pass, so no two loads may share an unknown.
    inputs |= {
        a.value: var(object(), a.value.width) for a in instruction.effect.accesses if not a.store
    }
    writes = (write for write in instruction.effect.writes if write[0] in places)
    return {instruction.unit(place) or "": substitute(term, inputs) for place, term in writes}


def _steering(body: Sequence[Instruction]) -> list[tuple[Instruction, frozenset[Place]]]:
    """The instructions, and those of their results, on which the branch depends."""
    needed: set[Unit | None] = set(body[-1].reads)
    size = 0
    while size != (size := len(needed)):
        for instruction in body:
            for place, term in instruction.effect.writes:
                if instruction.unit(place) in needed:
                    needed.update(map(instruction.unit, _inputs_of(instruction, term)))
    chosen = [
        (each, frozenset(place for place, _ in each.effect.writes if each.unit(place) in needed))
        for each in body
    ]
    return [pair for pair in chosen[:-1] if pair[1]] + chosen[-1:]


def _inputs_of(instruction: Instruction, term: Word) -> list[Place]:
    names = {part.detail for part in walk([term]) if part.op == "var"}
    return [place for place in instruction.effect.inputs if place in names]
