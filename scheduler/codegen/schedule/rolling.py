"""Schedules long straight-line code through a rolling window, in time that grows linearly."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from beatwise.analysis.liveness import live_after_each
from beatwise.analysis.regions import bundles
from beatwise.codegen.graph.motion import Straight, chunks
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import virtualized
from beatwise.codegen.rewrite.choices import find_choices
from beatwise.codegen.schedule.formulation import Formulation, formulate
from beatwise.codegen.schedule.searcher import Depth, Searcher
from beatwise.codegen.schedule.variants import Variant
from beatwise.isa_models.base.core import Core
from beatwise.timing.rules import issue_cycles
from beatwise.timing.simulator import Pipeline

# A window takes TAKEN instructions, demands timing of TIMED of them, and settles KEPT.
TAKEN, TIMED, KEPT = 72, 48, 32
_STRETCH = 2560  # instructions that one worker rolls over; a seam costs a few cycles
# Solver work at effort 1: to start with, for each window, and below which to aim lower.
_FIRST_ALLOWANCE, _ALLOWANCE, _LOW_ALLOWANCE = 2.0, 0.2, 0.6


def rolled(
    searcher: Searcher, variant: Variant, history: Pipeline | None = None
) -> list[Operation]:
    """Each window is replaced by an equivalent one, so the code is valid at every moment."""
    count = -(-len(variant.operations) // _STRETCH)
    parts = list(chunks(variant.operations, variant.context, -(-len(variant.operations) // count)))

    def roll(part: Straight) -> list[Operation]:
        pipeline = history.fork() if history and part is parts[0] else Pipeline(searcher.core)
        own = replace(variant, operations=part.operations, context=part.context)
        return _Roller(searcher, pipeline, _FIRST_ALLOWANCE * searcher.effort).roll(own)

    with ThreadPoolExecutor(searcher.workers.count if searcher.workers else 1) as pool:
        return [operation for part in pool.map(roll, parts) for operation in part]


@dataclass
class _Roller:
    searcher: Searcher
    pipeline: Pipeline  # after the settled code
    allowance: float
    stalls: int = 0  # that the last window could not avoid

    def roll(self, variant: Variant) -> list[Operation]:
        code, around = list(variant.operations), variant.context
        live = live_after_each(instructions_of(code), around.live_out)
        start = 0
        while start < len(code) and not self.searcher.stopper.stopped:
            stop = _cut(code, start, TAKEN)
            last = stop == len(code)
            window = replace(
                variant, operations=code[start:stop], context=replace(around, live_out=live[stop])
            )
            self.allowance += _ALLOWANCE * self.searcher.effort
            if self.allowance > 0:
                code[start:stop] = self._improved(window, last)
            kept = instructions_of(code[start : stop if last else _cut(code, start, KEPT)])
            spans, around = around.run(kept)
            self.pipeline.run(kept, spans)
            start += len(kept)
        return code

    def _improved(self, window: Variant, last: bool) -> Sequence[Operation]:
        core, code = self.searcher.core, instructions_of(window.operations)
        issue = [issue_cycles(core, instruction) for instruction in code]
        times, end = self._timed(window, window.operations)
        timed_until = end if last else sum(issue[:TIMED])
        busy = sum(max(0, min(n, timed_until - time)) for time, n in zip(times, issue, strict=True))
        if busy == timed_until:
            return window.operations
        formulation = _with_choices(core, window, self.pipeline)
        problem = formulation.problem
        if not last:
            tasks = tuple(replace(task, drain=0) for task in problem.tasks)
            problem = replace(problem, tasks=tasks, timed_until=timed_until)
        # Code that has been hard so far will be hard here too, and near misses cost the most.
        low_pressure = self.allowance < _LOW_ALLOWANCE
        at_least = sum(issue) + (self.stalls if low_pressure else 0)
        present = sum(issue) + timed_until - busy
        outcome = self.searcher.minimize(
            problem, present, Depth.QUICK if low_pressure else Depth.WINDOW, at_least
        )
        self.allowance -= outcome.spent
        if outcome.schedule is None:
            self.stalls = (timed_until - busy) // 2
            return window.operations
        self.stalls = outcome.schedule.length - sum(issue)
        self.stalls -= outcome.schedule.length == at_least and self.stalls > 0
        found = formulation.emit_block(outcome.schedule)
        # The untimed end comes out in any order, which would spoil code that was good already.
        return found if self._timed(window, found)[1] <= end else window.operations

    def _timed(self, window: Variant, operations: Sequence[Operation]) -> tuple[list[int], int]:
        """When each would issue, and when they would end."""
        pipeline, code, now = self.pipeline.fork(), instructions_of(operations), self.pipeline.cycle
        times = pipeline.run(code, window.context.spans(code))
        return [time - now for time in times], pipeline.finished - now


def _cut(code: Sequence[Operation], start: int, count: int) -> int:
    """About `count` instructions on from `start`, but not inside an IT or VPT block."""
    ends = (bundle.stop for bundle in bundles(instructions_of(code[start : start + count + 4])))
    return start + next((end for end in ends if end >= count), len(code) - start)


def _with_choices(core: Core, window: Variant, history: Pipeline) -> Formulation:
    operations, around, choices = window.operations, window.context, None
    if window.choices and window.constants:
        operations = virtualized(operations, around)
        choices = find_choices(core, Straight(operations, around), window.constants)
    return formulate(core, operations, around, history=history, choices=choices)
