"""Schedules a loop, and overlaps its passes where that pays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from beatwise.flow.liveness import live_after_each
from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.core import Core
from beatwise.isa_models.instruction import Instruction
from beatwise.search.blocks import resource_bound, schedule_block
from beatwise.search.formulation import formulate
from beatwise.search.operation import Operation, instructions_of
from beatwise.search.pipelining import Entry, Loop, lay_out
from beatwise.search.searcher import Depth, Searcher
from beatwise.timing.simulator import loop_cycles, path_cycles

LONGEST_WHOLE = 128  # instructions; a longer body goes through the rolling window
_SIMULATED_TRIPS = 4


@dataclass(frozen=True)
class ScheduledLoop:
    loop: Loop
    cycles: Fraction
    lower_bound: int
    stages: int  # the most that the search allowed
    break_even: int = 1  # from this many passes on it is no slower than the source


def schedule_loop(
    searcher: Searcher, body: Sequence[Operation], surroundings: Surroundings, overlap: bool = True
) -> ScheduledLoop:
    """Never slower than `body` per pass, nor in total where the count is known."""
    core, code = searcher.core, instructions_of(body)
    overlap = overlap and can_overlap(code, surroundings)
    bound = resource_bound(core, code, is_loop=True)
    source = ScheduledLoop(Loop(body), loop_cycles(core, code, surroundings), bound, 1 + overlap)
    if source.cycles <= bound:
        return source
    if len(body) > LONGEST_WHOLE:
        return _better(core, source, _as_block(searcher, body, surroundings), surroundings)
    found, bound = _search(searcher, source, surroundings)
    best = _better(core, source, found, surroundings)
    if best is source and found.epilogue:
        found, _ = _search(searcher, replace(source, stages=1), surroundings)
        best = _better(core, source, found, surroundings)
    return replace(best, lower_bound=bound)


def can_overlap(code: Sequence[Instruction], surroundings: Surroundings) -> bool:
    # In a tail-predicated loop the lane mask belongs to the pass, so no work can leave it.
    tail_predicated = any(instruction.tail is not None for instruction in code)
    return not tail_predicated and surroundings.trips != 1 and len(code) <= LONGEST_WHOLE


def _search(
    searcher: Searcher, source: ScheduledLoop, surroundings: Surroundings
) -> tuple[Loop, int]:
    formulation = formulate(searcher.core, source.loop.kernel, surroundings, source.stages)
    outcome = searcher.minimize(formulation.problem, ceil(source.cycles), Depth.THOROUGH)
    schedule = outcome.schedule
    if source.stages > 1 and (schedule or outcome.lower_bound < source.cycles):
        # Without overlap there is less code, and a smaller space that may hold a find as well.
        plain = replace(formulation.problem, stages=1)
        limit = schedule.length + 1 if schedule else ceil(source.cycles)
        rival = searcher.minimize(plain, limit, Depth.QUICK, at_least=outcome.lower_bound)
        schedule = rival.schedule or schedule
    if schedule is None:
        return source.loop, outcome.lower_bound
    return lay_out(searcher, formulation, schedule, surroundings), outcome.lower_bound


def _as_block(searcher: Searcher, body: Sequence[Operation], surroundings: Surroundings) -> Loop:
    live = live_after_each([body[-1].instruction], surroundings.live_out)[0]
    block = schedule_block(searcher, body[:-1], replace(surroundings, live_out=live))
    return Loop([*block.operations, body[-1]])


def _better(
    core: Core, source: ScheduledLoop, loop: Loop, surroundings: Surroundings
) -> ScheduledLoop:
    """`loop` with its figures, recounted by the simulator, if it beats the source."""
    in_kernel = surroundings.run(instructions_of(loop.prologue))[1]
    cycles = loop_cycles(core, instructions_of(loop.kernel), in_kernel)
    if cycles >= source.cycles:
        return source
    found = replace(source, loop=loop, cycles=cycles)
    if (trips := surroundings.trips) is not None:
        loses = _total(core, found, trips, surroundings) > _total(core, source, trips, surroundings)
        return source if loses else found
    return replace(found, break_even=_break_even(core, source, found, surroundings))


def _total(
    core: Core, scheduled: ScheduledLoop, trips: int, surroundings: Surroundings
) -> Fraction:
    simulated = min(trips, _SIMULATED_TRIPS)
    start = path_cycles(core, scheduled.loop.path(simulated), surroundings)
    return start + (trips - simulated) * scheduled.cycles


def _break_even(
    core: Core, source: ScheduledLoop, found: ScheduledLoop, surroundings: Surroundings
) -> int:
    if found.loop.entry is Entry.DIRECT and len(found.loop.kernel) > LONGEST_WHOLE:
        return 1
    losses = {
        trips: _total(core, found, trips, surroundings) - _total(core, source, trips, surroundings)
        for trips in range(1, _SIMULATED_TRIPS + 1)
    }
    if losses[_SIMULATED_TRIPS] > 0:
        return _SIMULATED_TRIPS + ceil(losses[_SIMULATED_TRIPS] / (source.cycles - found.cycles))
    return 1 + max((trips for trips, loss in losses.items() if loss > 0), default=0)
