"""The instructions on another pipe that could do an instruction's work. The solver picks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from beatwise.isa_models.core import Core
from beatwise.isa_models.registers import Register
from beatwise.isa_models.rewrites import Facts, Rewrite, rewrites
from beatwise.operations.motion import Straight
from beatwise.operations.operation import Choice
from beatwise.rewriting.constants import Constants
from beatwise.timing.rules import timing_of


def find_choices(
    core: Core, straight: Straight, constants: Constants
) -> Mapping[int, Sequence[Choice]]:
    """Only off the busiest pipe that has any to offer: moving work onto it cannot help much."""
    facts = Facts(core, constants.known)
    offers = [
        (position, rewrite)
        for position, instruction in enumerate(straight.code)
        if timing_of(core, instruction).pipe and not instruction.effect.accesses
        if straight.operations[position].spelled is None
        for rewrite in _on_other_pipes(core, straight, position, facts)
    ]
    loads = Counter(timing_of(core, instruction).pipe for instruction in straight.code)
    demand = Counter(value for _, rewrite in offers for value in rewrite.constants.values())
    offers.sort(key=lambda offer: -min((demand[v] for v in offer[1].constants.values()), default=0))
    choices: dict[int, list[Choice]] = {}
    for position, rewrite in offers:
        pipes = (
            timing_of(core, each).pipe for each in (straight.code[position], *rewrite.instructions)
        )
        source, target = (loads[pipe] for pipe in pipes)
        if source > target and constants.can_supply(rewrite):
            (instruction,) = constants.supplied(rewrite)
            operation = replace(
                straight.operations[position], instruction=instruction, rule=rewrite.rule
            )
            choices.setdefault(position, []).append(
                Choice(operation, _tied(straight, position, rewrite))
            )
    return choices


def _on_other_pipes(
    core: Core, straight: Straight, position: int, facts: Facts
) -> Iterator[Rewrite]:
    instruction = straight.code[position]
    for rewrite in rewrites([instruction], facts):
        first, *more = rewrite.instructions
        if more or timing_of(core, first).pipe in (None, timing_of(core, instruction).pipe):
            continue
        operand = _tied(straight, position, rewrite)
        web = None if operand is None else straight.webs[position, operand]
        # The source gives up its register, so it must be done with by then.
        if web is None or (not web.leaves and max(web.writers, default=0) <= position):
            yield rewrite


def _tied(straight: Straight, position: int, rewrite: Rewrite) -> int | None:
    source: Register | None = rewrite.tie and rewrite.tie[1]
    return None if source is None else straight.code[position].operands.index(source, 1)
