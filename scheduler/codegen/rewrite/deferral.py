"""Defers shifts and rotations into the operands of their readers, across a back edge too."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from beatwise.analysis.liveness import Live, bytes_of
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.regions import bundles
from beatwise.codegen.graph.motion import Straight, chunks
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import Web, compacted, operands_written, virtualized
from beatwise.codegen.regalloc.copies import is_separate, without_copies
from beatwise.codegen.regalloc.runs import Run
from beatwise.codegen.regalloc.wrapping import Wrapped
from beatwise.codegen.rewrite.pending_shifts import Group, Plan, Reader, groups
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.shifting import NO_SHIFT, Shift
from beatwise.isa_models.base.target import Target

RULE = "shift deferred"
_PASSES_ASSUMED = 8
_CHUNK = 128  # instructions


class _Deferred(NamedTuple):
    operations: list[Operation]
    turns: Mapping[Register, int]  # the rotation that these lack between the passes of a loop


def with_shifts_deferred(wrapped: Wrapped, is_loop: bool) -> Wrapped:
    """Rotations that go round the loop are undone before it, and made up for after it."""
    around, target = wrapped.context, wrapped.context.target
    found = _deferred(wrapped.operations, around, lambda _: is_loop and wrapped.is_straight)
    if found is None:
        return wrapped
    before = _rotations(target, found.turns, -1, around.live_before(wrapped.code))
    after = _rotations(target, found.turns, 1, wrapped.live_after_loop)
    return replace(wrapped, operations=found.operations).preceded(before).followed(after)


def deferred_in_routine(runs: Sequence[Run]) -> list[Run]:
    """Before registers are allocated, so that a value that waits in memory is turned for free."""
    current = dict(zip(runs, runs, strict=True))
    for old in sorted(runs, key=lambda run: -run.weight):
        run = current[old]
        if not (run.region.label and run.pressure.overflows):
            continue
        operations = virtualized(run.operations, run.context, symbolic_only=True)
        if (found := _deferred(operations, run.context, _may_turn(old, runs))) is not None:
            current[old] = replace(
                run, operations=compacted(found.operations, run.context.live_out)
            )
            beside = (each for each in runs if _is_block(each) and found.turns)
            current |= {each: _turned(current[each], old, found.turns) for each in beside}
    return list(current.values())


def _is_block(run: Run) -> bool:
    return bool(run.region.label) and not run.region.is_loop


def _may_turn(loop: Run, runs: Sequence[Run]) -> Callable[[Register], bool]:
    """Only blocks lead to a junction and away from it, so nothing else there may see the turn."""
    there = (run for run in runs if loop.junctions[0] in run.junctions and run is not loop)
    code = (each for run in there if not _is_block(run) for each in instructions_of(run.operations))
    named = {operand for each in code for operand in each.operands}
    return lambda name: loop.region.is_loop and name.symbolic and name not in named


def _turned(block: Run, loop: Run, turns: Mapping[Register, int]) -> Run:
    """Each rotation stands next to the use or the definition, where its value is at hand."""
    start, end = (junction == loop.junctions[0] for junction in block.junctions)
    target, code = block.context.target, instructions_of(block.operations)
    steps = [(step, {x for n in step for x in code[n].operands}) for step in bundles(code)]
    added: dict[int, list[Operation]] = defaultdict(list)  # by the position that they precede
    for each in _rotations(target, turns, 1, block.live_in * start):
        name = each.instruction.operands[0]
        added[next((step.start for step, named in steps if name in named), 0)].append(each)
    for each in _rotations(target, turns, -1, block.context.live_out * end):
        name = each.instruction.operands[0]
        added[next((step.stop for step, named in steps[::-1] if name in named), 0)].append(each)
    if not added:
        return block
    pairs = enumerate(block.operations)
    operations = [each for n, own in pairs for each in (*added[n], own)]
    return replace(block, operations=operations + added[len(code)])


def _rotations(
    target: Target, turns: Mapping[Register, int], sign: int, live: Live
) -> list[Operation]:
    shifts = ((name, Shift(sign * by % target.registers.word_bits)) for name, by in turns.items())
    return [
        Operation(target.shifter.shift(name, name, shift), rule=RULE)
        for name, shift in shifts
        if live & bytes_of(name.units)
    ]


def _deferred(
    operations: Sequence[Operation], context: RegionContext, may_turn: Callable[[Register], bool]
) -> _Deferred | None:
    shifter, straight = context.target.shifter, Straight(operations, context)
    hows = (shifter.flexible(each, flags_dead=True) for each in straight.code)
    if not any(how and how.moves and how.shift != NO_SHIFT for how in hows):
        return None
    edits: dict[int, Operation] = {}
    turns: dict[Register, int] = {}
    for group, plan in _plans(straight, may_turn):
        edits |= _edits(straight, group, plan)
        leaving = (pair for pair in plan.pending.items() if pair[0].leaves and pair[1].amount)
        turns |= {web.register: shift.amount for web, shift in leaving}
    if not edits:
        return None
    edited = [edits.get(position, each) for position, each in enumerate(operations)]
    shorter = _without_copies(edited, context)
    if not 0 < len(shorter) < len(operations):
        return None
    return _Deferred(shorter, dict(sorted(turns.items(), key=str)))


def _plans(
    straight: Straight, may_turn: Callable[[Register], bool]
) -> Iterator[tuple[Group, Plan]]:
    values = _values(straight)
    readers = list(_readers(straight, values))
    exact = set(_exact(straight, values, {reader.position for reader in readers}, may_turn))
    exact.update(each.result for each in readers if each.result and _stays_a_copy(straight, each))
    at_edges = {web for web in values.values() if web.leaves}
    passes = straight.context.trips or _PASSES_ASSUMED
    for group in groups(readers, exact, at_edges, straight.context.target.registers.word_bits):
        plan = group.best()
        turned = sum(web in at_edges and shift != NO_SHIFT for web, shift in plan.pending.items())
        if 2 * turned >= passes * plan.gain:
            plan = replace(group, loose=group.loose - at_edges).best()
        if plan.gain:
            yield group, plan


def _values(straight: Straight) -> dict[tuple[int, int], Web]:
    """In a loop, what arrives in a register is what left in it a pass before."""
    is_loop = straight.code[-1].effect.branch is not None
    last = {web.register: web for web in straight.webs.values() if web.leaves and is_loop}
    return {
        site: last.get(web.register, web) if web.arrives else web
        for site, web in straight.webs.items()
    }


def _readers(straight: Straight, values: Mapping[tuple[int, int], Web]) -> Iterator[Reader]:
    target = straight.context.target
    flags = bytes_of(target.registers.flags)
    for position, instruction in enumerate(straight.code):
        dead = not flags & bytes_of(instruction.writes) & straight.live[position + 1]
        if (how := target.shifter.flexible(instruction, dead)) is not None:
            result = values[position, 0] if operands_written(instruction) else None
            plain = None if how.plain is None else values[position, how.plain]
            yield Reader(position, how, result, plain, values[position, how.shifted])


def _exact(
    straight: Straight,
    values: Mapping[tuple[int, int], Web],
    flexible: set[int],
    may_turn: Callable[[Register], bool],
) -> Iterator[Web]:
    for (position, _), web in values.items():
        if position not in flexible or web.fixed or len(web.writers) != 1:
            yield web
    for web in {web for web in values.values() if web.leaves}:
        # One that leaves though nothing needs it may be a wipe.
        is_needed = straight.context.live_out & bytes_of(web.register.units)
        if not (is_needed and may_turn(web.register) and is_separate(straight, web.register)):
            yield web


def _stays_a_copy(straight: Straight, reader: Reader) -> bool:
    """Whether it moves a value from one given register to another, so that its shift is free."""
    if not reader.how.moves:
        return False
    result, source = (straight.webs[reader.position, n] for n in (0, reader.how.shifted))
    return result.pinned and source.pinned and result.register != source.register


def _edits(straight: Straight, group: Group, plan: Plan) -> dict[int, Operation]:
    edits, shifter = {}, straight.context.target.shifter
    for reader in group.readers:
        operand, old = group.operand(reader, plan), straight.operations[reader.position]
        assert operand is not None
        if operand != (reader.how.shift, False):
            new = shifter.with_shift(old.instruction, *operand)
            edits[reader.position] = replace(old, instruction=new, rule=RULE)
    return edits


def _without_copies(operations: Sequence[Operation], context: RegionContext) -> list[Operation]:
    """A shift that is left out has become a copy."""

    is_copy, code = context.target.rules.is_copy, instructions_of(operations)
    # With physical registers most need a new analysis, which takes time in proportion.
    is_renamed = any(isinstance(x, Register) and x.symbolic for each in code for x in each.operands)
    shorter: list[Operation] = []
    for part in chunks(operations, context, len(code) if is_renamed else _CHUNK):
        shorter += without_copies(part, [n for n, each in enumerate(part.code) if is_copy(each)])
    return shorter + [each for each in operations[-1:] if each.instruction.effect.branch]
