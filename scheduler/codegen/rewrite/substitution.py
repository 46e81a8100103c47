"""Puts the right side of a rule in the place of its left, and removes what that makes dead."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

from beatwise.analysis.liveness import bytes_of, is_live
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.rewrite.matching import Match, is_rewritable
from beatwise.isa_models.base.registers import Unit


def displaced(straight: Straight, match: Match) -> frozenset[int] | None:
    """The instructions that go: those that made the results, and all that served only them."""
    chains, root = straight.chains, max(match.members)
    gone = {root, *match.outputs.values()}
    needed = set(match.inputs.values())
    if gone & needed or bytes_of(match.pattern.rule.spoils) & straight.live[root + 1]:
        return None
    pending = {producer for each in gone for producer in chains.producers(each)}
    while pending := pending - gone - needed:
        pending.remove(position := max(pending))
        effect = straight.code[position].effect
        is_pure = position in match.members or not (effect.accesses or effect.accumulates)
        if is_pure and is_rewritable(straight, position) and not _wanted(straight, position, gone):
            gone.add(position)
            pending |= chains.producers(position)
    if any(straight.code[each].effect.accesses for each in match.members - gone):
        return None
    for position in gone:
        remade = {unit for unit, writer in match.outputs.items() if writer == position}
        if _wanted(straight, position, gone) - remade:
            return None
    return frozenset(gone)


def substituted(
    straight: Straight, match: Match, gone: Set[int]
) -> tuple[list[Operation], range] | None:
    """The new code, and where the replacement stands in it. An access keeps its place."""
    old, members = straight.operations, sorted(match.members & gone, reverse=True)
    if any(each.effect.branch for each in straight.code[min(gone | match.members) : members[0]]):
        return None
    model = replace(old[members[0]], rule=match.pattern.rule.name)
    for place in [each for each in members if straight.code[each].effect.accesses] or members:
        if _fits_at(straight, match, gone, place):
            before = [old[each] for each in range(place) if each not in gone]
            made = [replace(model, instruction=each) for each in match.replacement]
            after = [old[each] for each in range(place, len(old)) if each not in gone]
            return [*before, *made, *after], range(len(before), len(before) + len(made))
    return None


def _wanted(straight: Straight, position: int, gone: Set[int]) -> set[Unit]:
    """Those of an instruction's results that outlast the `gone`."""
    chains, context = straight.chains, straight.context
    lasting = (unit for unit in straight.code[position].writes if chains.last[unit] == position)
    kept = {u for u in lasting if is_live(u, context.live_out) or u in context.off_limits}
    reads = (chains.writers[reader].items() for reader in chains.readers[position] - gone)
    return kept | {unit for own in reads for unit, writer in own if writer == position}


def _fits_at(straight: Straight, match: Match, gone: Set[int], place: int) -> bool:
    """Whether the inputs are there at `place`, and nothing minds the results coming there."""

    def between(start: int, stop: int) -> list[int]:
        return [each for each in range(start + 1, stop) if each not in gone]

    code, first = straight.code, min(match.members) - 1
    for unit, writer in match.inputs.items():
        if writer > place or any(
            unit in code[n].writes for n in between(max(writer, first), place)
        ):
            return False
    return not any(
        unit in code[each].writes or unit in straight.chains.writers[each]
        for unit, writer in match.outputs.items()
        for each in between(*sorted((writer, place)))
    )
