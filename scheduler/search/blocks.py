"""Schedules straight-line code: whole if it is short, otherwise through a rolling window."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from beatwise.flow.liveness import live_after_each
from beatwise.flow.regions import bundles
from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.core import Core
from beatwise.isa_models.instruction import Instruction
from beatwise.search.formulation import formulate
from beatwise.search.operation import Operation, instructions_of
from beatwise.search.searcher import Depth, Searcher
from beatwise.timing.rules import issue_cycles, timing_of
from beatwise.timing.simulator import Pipeline, block_cycles

# A window takes TAKEN instructions, demands timing of TIMED of them, and settles KEPT.
TAKEN, TIMED, KEPT = 72, 48, 32


@dataclass(frozen=True)
class Block:
    operations: Sequence[Operation]
    lower_bound: int


def schedule_block(
    searcher: Searcher,
    operations: Sequence[Operation],
    surroundings: Surroundings,
    history: Pipeline | None = None,
    depth: Depth = Depth.THOROUGH,
) -> Block:
    """Never slower than `operations`, which come back themselves if nothing is faster."""
    core, code = searcher.core, instructions_of(operations)
    bound = resource_bound(core, code, is_loop=False)
    if _cycles(core, code, surroundings, history) <= bound:
        return Block(operations, bound)
    if len(operations) <= TAKEN:
        return _whole(searcher, operations, surroundings, history, depth)
    rolled = _rolled(searcher, operations, surroundings, history)
    gains = block_cycles(core, instructions_of(rolled), surroundings) < block_cycles(
        core, code, surroundings
    )
    return Block(rolled if gains else operations, bound)


def resource_bound(core: Core, code: Sequence[Instruction], is_loop: bool) -> int:
    """The cycles that issue slots and pipes alone demand."""
    last = len(code) - 1
    slots = sum(issue_cycles(core, each, is_loop and n == last) for n, each in enumerate(code))
    timings = [timing_of(core, instruction) for instruction in code]
    pipes: Counter[str] = Counter()
    for timing in timings:
        if timing.pipe is not None:
            pipes[timing.pipe] += timing.occupancy
    overhang = 0 if is_loop else max((timing.occupancy - 1 for timing in timings), default=0)
    return max([-(-slots // core.issue_width), *(busy - overhang for busy in pipes.values())])


def _cycles(
    core: Core, code: Sequence[Instruction], surroundings: Surroundings, history: Pipeline | None
) -> int:
    pipeline = history.fork() if history else Pipeline(core)
    start = pipeline.cycle
    pipeline.run(code, surroundings.spans(code))
    return pipeline.finished - start


def _whole(
    searcher: Searcher,
    operations: Sequence[Operation],
    surroundings: Surroundings,
    history: Pipeline | None,
    depth: Depth,
) -> Block:
    core = searcher.core
    before = _cycles(core, instructions_of(operations), surroundings, history)
    formulation = formulate(core, operations, surroundings, history=history)
    outcome = searcher.minimize(formulation.problem, before, depth)
    if outcome.schedule is not None:
        found = formulation.emit_block(outcome.schedule)
        if _cycles(core, instructions_of(found), surroundings, history) < before:
            return Block(found, outcome.lower_bound)
    return Block(operations, outcome.lower_bound)


def _rolled(
    searcher: Searcher,
    operations: Sequence[Operation],
    surroundings: Surroundings,
    history: Pipeline | None,
) -> list[Operation]:
    """Each window is replaced by an equivalent one, so the code is valid at every moment."""
    code = list(operations)
    live = live_after_each(instructions_of(code), surroundings.live_out)
    pipeline = history.fork() if history else Pipeline(searcher.core)
    start = 0
    while len(code) - start > TAKEN and not searcher.stopper.stopped:
        stop = _cut(code, start, TAKEN)
        window = replace(surroundings, live_out=live[stop])
        code[start:stop] = _window(searcher, code[start:stop], window, pipeline)
        kept = instructions_of(code[start : _cut(code, start, KEPT)])
        spans, surroundings = surroundings.run(kept)
        pipeline.run(kept, spans)
        start += len(kept)
    if not searcher.stopper.stopped:
        code[start:] = _whole(
            searcher, code[start:], surroundings, pipeline, Depth.QUICK
        ).operations
    return code


def _cut(code: Sequence[Operation], start: int, count: int) -> int:
    """About `count` instructions on from `start`, but not inside an IT or VPT block."""
    ends = (bundle.stop for bundle in bundles(instructions_of(code[start : start + count + 4])))
    return start + next(end for end in ends if end >= count)


def _window(
    searcher: Searcher,
    operations: Sequence[Operation],
    surroundings: Surroundings,
    history: Pipeline,
) -> Sequence[Operation]:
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
    formulation = formulate(core, operations, surroundings, history=history)
    tasks = tuple(replace(task, drain=0) for task in formulation.problem.tasks)
    problem = replace(formulation.problem, tasks=tasks, timed_until=timed_until)
    schedule = searcher.minimize(problem, sum(issue) + timed_until - busy, Depth.WINDOW).schedule
    return operations if schedule is None else formulation.emit_block(schedule)
