"""The instructions on another pipe that could do an instruction's work. The solver picks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Choice
from beatwise.codegen.rewrite.constants import Constants
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rewriting import Facts, Rewrite
from beatwise.timing.rules import resource_bound, timing_of


def find_choices(
    core: Core, straight: Straight, constants: Constants
) -> Mapping[int, Sequence[Choice]]:
    choices: dict[int, list[Choice]] = {}
    for position, rewrite in _offers(core, straight, constants):
        if constants.can_supply(rewrite):
            (instruction,) = constants.supplied(rewrite)
            operation = replace(
                straight.operations[position], instruction=instruction, rule=rewrite.rule
            )
            choices.setdefault(position, []).append(
                Choice(operation, _tied(straight, position, rewrite))
            )
    return choices


def reserve_constant(core: Core, straight: Straight, constants: Constants) -> None:
    """Where one pipe is the limit, the constant that can relieve it most gets a register first."""
    movable = range(len(straight.code))
    if resource_bound(core, straight.code, True) > resource_bound(
        core, straight.code, True, movable
    ):
        for _, rewrite in _offers(core, straight, constants)[:1]:
            if constants.can_supply(rewrite):
                constants.supplied(rewrite)


def _offers(core: Core, straight: Straight, constants: Constants) -> list[tuple[int, Rewrite]]:
    """From a busier pipe to a quieter one. Those that share the commonest constant come first."""
    pipes = [timing_of(core, instruction).pipe for instruction in straight.code]
    loads, facts = Counter(pipes), Facts(core, constants.known)
    offered = cache(lambda each: list(straight.context.target.rules.rewrites([each], facts)))
    offers = [
        (position, rewrite)
        for position, instruction in enumerate(straight.code)
        if pipes[position] and not instruction.effect.accesses
        if straight.operations[position].spelled is None
        for rewrite in _on_other_pipes(core, straight, position, offered(instruction))
        if loads[pipes[position]] > loads[timing_of(core, rewrite.instructions[0]).pipe]
    ]
    uses = {
        (position, value) for position, rewrite in offers for value in rewrite.constants.values()
    }
    demand = Counter(value for _, value in uses)
    return sorted(offers, key=lambda offer: -sum(demand[v] for v in offer[1].constants.values()))


def _on_other_pipes(
    core: Core, straight: Straight, position: int, offered: Sequence[Rewrite]
) -> Iterator[Rewrite]:
    instruction = straight.code[position]
    for rewrite in offered:
        first, *more = rewrite.instructions
        if more or timing_of(core, first).pipe in (None, timing_of(core, instruction).pipe):
            continue
        operand = _tied(straight, position, rewrite)
        web = None if operand is None else straight.webs[position, operand]
        # The source gives up its register, so it must be done with by then.
        if web is None or (
            not (web.leaves or web.fixed) and max(web.writers, default=0) <= position
        ):
            yield rewrite


def _tied(straight: Straight, position: int, rewrite: Rewrite) -> int | None:
    source: Register | None = rewrite.tie and rewrite.tie[1]
    return None if source is None else straight.code[position].operands.index(source, 1)
