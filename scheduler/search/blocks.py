"""Schedules straight-line code: whole if it is short, otherwise through a rolling window."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from beatwise.flow.liveness import live_after_each
from beatwise.flow.regions import bundles
from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.core import Core
from beatwise.isa_models.instruction import Instruction
from beatwise.operations.motion import Straight
from beatwise.operations.operation import Operation, instructions_of
from beatwise.operations.webs import virtualized
from beatwise.rewriting.choices import find_choices
from beatwise.search.formulation import Formulation, formulate
from beatwise.search.searcher import Depth, Searcher
from beatwise.search.variants import Variant
from beatwise.timing.rules import issue_cycles, resource_bound
from beatwise.timing.simulator import Pipeline

# A window takes TAKEN instructions, demands timing of TIMED of them, and settles KEPT.
TAKEN, TIMED, KEPT = 72, 48, 32


def schedule_block(
    searcher: Searcher,
    operations: Sequence[Operation],
    surroundings: Surroundings,
    history: Pipeline | None = None,
) -> Sequence[Operation]:
    """A quick try at code around a loop. `operations` come back if nothing is faster."""
    core, code = searcher.core, instructions_of(operations)
    before = cycles_after(core, history, code, surroundings)
    if before <= resource_bound(core, code, is_loop=False):
        return operations
    if len(operations) > TAKEN:
        found = rolled(searcher, Variant(operations, surroundings), history)
    else:
        formulation = formulate(core, operations, surroundings, history=history)
        schedule = searcher.minimize(formulation.problem, before, Depth.QUICK).schedule
        if schedule is None:
            return operations
        found = formulation.emit_block(schedule)
    faster = cycles_after(core, history, instructions_of(found), surroundings) < before
    return found if faster else operations


def cycles_after(
    core: Core, history: Pipeline | None, code: Sequence[Instruction], surroundings: Surroundings
) -> int:
    pipeline = history.fork() if history else Pipeline(core)
    start = pipeline.cycle
    pipeline.run(code, surroundings.spans(code))
    return pipeline.finished - start


def rolled(
    searcher: Searcher, variant: Variant, history: Pipeline | None = None
) -> list[Operation]:
    """Each window is replaced by an equivalent one, so the code is valid at every moment."""
    code, surroundings = list(variant.operations), variant.surroundings
    live = live_after_each(instructions_of(code), surroundings.live_out)
    pipeline = history.fork() if history else Pipeline(searcher.core)
    start = 0
    while len(code) - start > TAKEN and not searcher.stopper.stopped:
        stop = _cut(code, start, TAKEN)
        window = replace(
            variant,
            operations=code[start:stop],
            surroundings=replace(surroundings, live_out=live[stop]),
        )
        code[start:stop] = _window(searcher, window, pipeline)
        kept = instructions_of(code[start : _cut(code, start, KEPT)])
        spans, surroundings = surroundings.run(kept)
        pipeline.run(kept, spans)
        start += len(kept)
    if not searcher.stopper.stopped:
        code[start:] = schedule_block(searcher, code[start:], surroundings, pipeline)
    return code


def _cut(code: Sequence[Operation], start: int, count: int) -> int:
    """About `count` instructions on from `start`, but not inside an IT or VPT block."""
    ends = (bundle.stop for bundle in bundles(instructions_of(code[start : start + count + 4])))
    return start + next(end for end in ends if end >= count)


def _window(searcher: Searcher, window: Variant, history: Pipeline) -> Sequence[Operation]:
    operations, surroundings = window.operations, window.surroundings
    core, code = searcher.core, instructions_of(operations)
    issue = [issue_cycles(core, instruction) for instruction in code]
    timed_until = sum(issue[:TIMED])
    times = history.fork().run(code, surroundings.spans(code))
    busy = sum(
        max(0, min(cycles, history.cycle + timed_until - time))
        for time, cycles in zip(times, issue, strict=True)
    )
    if busy == timed_until:
        return operations
    formulation = _with_choices(core, window, history)
    tasks = tuple(replace(task, drain=0) for task in formulation.problem.tasks)
    problem = replace(formulation.problem, tasks=tasks, timed_until=timed_until)
    schedule = searcher.minimize(problem, sum(issue) + timed_until - busy, Depth.WINDOW).schedule
    return operations if schedule is None else formulation.emit_block(schedule)


def _with_choices(core: Core, window: Variant, history: Pipeline) -> Formulation:
    operations, around, choices = window.operations, window.surroundings, None
    if window.choices and window.constants:
        operations = virtualized(operations, around)
        choices = find_choices(core, Straight(operations, around), window.constants)
    return formulate(core, operations, around, history=history, choices=choices)
