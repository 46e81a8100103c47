"""Counts along a real path, where each instruction has an address and an encoding.

This is the static pipeline plus the rules that need those. A path meets few different states of
the pipeline, so each state remembers where every event has led, and a loop costs look-ups only.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.analysis.values import Span
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.timing_classes import CLASSES_NAMED, TimingClass
from beatwise.isa_models.base.word import const
from beatwise.timing.observed import Observed
from beatwise.timing.rules import may_pair, refill_cycles, timing_of
from beatwise.timing.simulator import Pipeline

_ABSOLUTE = const(0)
_LOADS = CLASSES_NAMED["load"]
_SINGLE_TRANSFERS = (*_LOADS, TimingClass.STORE, TimingClass.STORE_INDEXED)


@dataclass(frozen=True, eq=False)
class Placed:
    instruction: Instruction
    address: int
    size: int
    skips_ahead: bool = False  # a branch to a later label

    @property
    def straddles(self) -> bool:
        """Whether it takes two fetches, each of an aligned word."""
        return self.size == 4 and self.address % 4 != 0


Event = tuple[Placed, bool, Observed]  # and whether it branched


class Fetch(NamedTuple):
    """What the front end knows, beside the state of the pipeline."""

    last: Placed | None = None
    refilled: bool = False  # `last` branched, and emptied the queue
    partner: bool = False  # `last` can still share its slot
    loop: Placed | None = None  # the `le` that is cached


def advance(pipeline: Pipeline, fetch: Fetch, event: Event) -> Fetch:
    """Issues one executed instruction."""
    placed, taken, observed = event
    core, instruction, free = pipeline.core, placed.instruction, pipeline.time
    span = None if observed.offset is None else Span(_ABSOLUTE, observed.offset, 0, False)
    width, ends_cycle = core.issue_width, taken and not _runs_on(core, placed)
    time = free + width * fetch_delay(core, fetch, placed)
    while pipeline.stall(instruction, span, time, ends_cycle):
        time += 1
    paired = _pairs(core, fetch, placed) and not pipeline.stall(
        instruction, span, free - 1, ends_cycle
    )
    time = free - 1 if paired else time
    if observed.skipped:
        pipeline.time = time + 1
    else:
        # As if it had issued that much later or sooner, which moves its results with it.
        pipeline.issue_at(time + width * observed.extra, instruction, span, ends_cycle)
    if instruction.form.timing is not TimingClass.LOOP_END:
        return Fetch(placed, taken, placed.size == 2 and not paired and not taken, fetch.loop)
    if fetch.loop is not placed:
        cycles = core.penalties.loop_entry if taken else 1
        pipeline.time = max(pipeline.time, time + width * cycles)
    return Fetch(placed, loop=placed if taken else None)


def _runs_on(core: Core, placed: Placed) -> bool:
    """Whether the target of a taken branch can share its cycle: fetch has got there already."""
    return placed.skips_ahead and placed.size == 2 and not refill_cycles(core, placed.instruction)


def _pairs(core: Core, fetch: Fetch, placed: Placed) -> bool:
    if fetch.last is None or not fetch.partner or placed.size != 2:
        return False
    return may_pair(core, fetch.last.instruction, placed.instruction)


def fetch_delay(core: Core, fetch: Fetch, placed: Placed) -> int:
    if fetch.last is None or not placed.straddles:
        return 0
    if fetch.refilled:
        return core.penalties.straddling_target
    after_load = fetch.last.instruction.form.timing in _LOADS
    pipelines = after_load and placed.instruction.form.timing in _SINGLE_TRANSFERS
    return core.penalties.straddling_transfer if pipelines else 0


class _Recent(NamedTuple):
    event: Event
    early: int
    age: int  # the time since the pipeline was ready for the instruction after it
    reach: int  # from this age on it delays nothing


class Moment:
    """A state of the pipeline, up to a shift in time."""

    __slots__ = ("_fetch", "_known", "_pipeline", "_recent", "_seen")

    def __init__(
        self,
        pipeline: Pipeline,
        fetch: Fetch,
        recent: tuple[_Recent, ...],
        seen: dict[Hashable, Moment],
    ) -> None:
        self._pipeline, self._fetch, self._recent, self._seen = pipeline, fetch, recent, seen
        self._known: dict[Event, tuple[Moment, int]] = {}

    @staticmethod
    def first(core: Core) -> Moment:
        return Moment(Pipeline(core), Fetch(), (), {})

    def after(self, event: Event) -> tuple[Moment, int]:
        """The next state, and the cycles that lead to it."""
        return self._known.get(event) or self._known.setdefault(event, self._simulated(event))

    def _simulated(self, event: Event) -> tuple[Moment, int]:
        pipeline = self._pipeline.fork()
        fetch = advance(pipeline, self._fetch, event)
        core, passed = pipeline.core, pipeline.time - self._pipeline.time
        recent = [each._replace(age=each.age + passed) for each in self._recent]
        early = 0 if event[2].skipped else pipeline.last.early
        recent.append(_Recent(event, early, 0, _reach(core, event[0].instruction)))
        # What is spent stays while something older is not: it may have replaced that result.
        while recent[0].age >= recent[0].reach:
            del recent[0]
        key = (fetch, tuple(recent), pipeline.time % core.issue_width)
        moment = self._seen.setdefault(key, Moment(pipeline, *key[:2], self._seen))
        return moment, pipeline.cycles - self._pipeline.cycles


def _reach(core: Core, instruction: Instruction) -> int:
    timing, own = timing_of(core, instruction), instruction.timing
    forwarding = sum(max(path.cycles, 0) for path in core.forwardings if own in path.producers)
    hazards = (hazard.distance for hazard in core.hazards if own in hazard.first)
    latency = max(timing.latency, timing.writeback_latency) + forwarding
    # One more than needed, for a pair that issues a cycle early.
    return core.issue_width * (1 + max(latency + core.earliest, timing.occupancy, *hazards))
