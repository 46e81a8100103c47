"""An in-order pipeline that counts cycles. It shares no code with the solver's constraints."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from beatwise.analysis.footprint import footprint, remembered
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import Span
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.effect import Place
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit
from beatwise.timing.rules import (
    drain_cycles,
    in_other_banks,
    issue_cycles,
    longest_delay,
    result_delay,
    timing_of,
    waits_in,
)

_LONG_BODY = 200  # instructions; after one such pass the pipeline remembers nothing of the start


class Issued(NamedTuple):
    cycle: int
    instruction: Instruction
    span: Span | None
    position: int  # how many instructions issued before it


class Stall(NamedTuple):
    kind: str  # "operand", "pipe" or "hazard"
    subject: str  # the unit, the pipe or the hazard's name
    culprit: Issued


@remembered
def _places(instruction: Instruction) -> list[list[tuple[Unit, Place]]]:
    """Those that it reads, and those that it overwrites."""
    marks = footprint(instruction.effect)
    return [
        [(unit, place) for place in places if (unit := instruction.unit(place)) is not None]
        for places in (marks.reads, marks.overwrites)
    ]


class Pipeline:
    def __init__(self, core: Core) -> None:
        self.core = core
        self.cycle = 0  # the first in which the next instruction could issue
        self._count = 0
        self._producers: dict[Unit, tuple[Issued, Place, int]] = {}  # and when all can use it
        self._pipes: dict[str, Issued] = {}
        reach = max((hazard.distance for hazard in core.hazards), default=0)
        self._recent: deque[Issued] = deque(maxlen=reach + 1)  # `le` takes no cycle

    def fork(self) -> Pipeline:
        twin = Pipeline(self.core)
        twin.cycle, twin._count = self.cycle, self._count
        twin._producers, twin._pipes = dict(self._producers), dict(self._pipes)
        twin._recent = self._recent.copy()
        return twin

    @property
    def finished(self) -> int:
        """The cycle at which ordinary code could go on."""
        last = self._recent[-1].instruction if self._recent else None
        return self.cycle + (drain_cycles(self.core, last) if last else 0)

    def stall(self, instruction: Instruction, span: Span | None, cycle: int) -> Stall | None:
        """Why the instruction cannot be the next to issue, at `cycle`."""
        return (
            self._operand_stall(instruction, cycle)
            or self._pipe_stall(instruction, cycle)
            or self._hazard_stall(instruction, span, cycle)
        )

    def issue(self, instruction: Instruction, span: Span | None, taken: bool = False) -> int:
        """Issue the instruction as soon as it can, and return that cycle."""
        cycle = self.cycle
        while self.stall(instruction, span, cycle):
            cycle += 1
        self.issue_at(cycle, instruction, span, taken)
        return cycle

    def issue_at(
        self, cycle: int, instruction: Instruction, span: Span | None, taken: bool
    ) -> None:
        """Issue the instruction in that cycle, without asking whether it can."""
        issued = Issued(cycle, instruction, span, self._count)
        settled = cycle + longest_delay(self.core, instruction)
        for unit, place in _places(instruction)[1]:
            self._producers[unit] = (issued, place, settled)
        if (pipe := timing_of(self.core, instruction).pipe) is not None:
            self._pipes[pipe] = issued
        self._recent.append(issued)
        self._count += 1
        self.cycle = cycle + issue_cycles(self.core, instruction, taken)

    def run(self, instructions: Sequence[Instruction], spans: Sequence[Span | None]) -> list[int]:
        return [self.issue(*step) for step in zip(instructions, spans, strict=True)]

    def _operand_stall(self, instruction: Instruction, cycle: int) -> Stall | None:
        for unit, place in _places(instruction)[0]:
            if (known := self._producers.get(unit)) is not None and cycle < known[2]:
                producer, result, _ = known
                delay = result_delay(self.core, producer.instruction, result, instruction, place)
                if cycle < producer.cycle + delay:
                    return Stall("operand", unit, producer)
        return None

    def _pipe_stall(self, instruction: Instruction, cycle: int) -> Stall | None:
        pipe = timing_of(self.core, instruction).pipe
        holder = self._pipes.get(pipe or "")
        if holder and cycle < holder.cycle + timing_of(self.core, holder.instruction).occupancy:
            return Stall("pipe", pipe or "", holder)
        return None

    def _hazard_stall(
        self, instruction: Instruction, span: Span | None, cycle: int
    ) -> Stall | None:
        for hazard, earlier in product(self.core.hazards_of[instruction.form.timing], self._recent):
            if (
                earlier.cycle + hazard.distance == cycle
                and earlier.instruction.form.timing in hazard.first
                and waits_in(hazard, instruction)
                and not in_other_banks(hazard, earlier.span, span)
            ):
                return Stall("hazard", hazard.name, earlier)
        return None


def block_cycles(
    core: Core,
    code: Sequence[Instruction],
    context: RegionContext,
    pipeline: Pipeline | None = None,
) -> int:
    """A fresh `pipeline` may be given, such as one that records what it does."""
    pipeline = pipeline or Pipeline(core)
    pipeline.run(code, context.spans(code))
    return pipeline.finished


def path_cycles(
    core: Core, path: Sequence[tuple[Instruction, bool]], context: RegionContext
) -> int:
    """Cycles along a path, given as instructions and whether each branches."""
    pipeline = Pipeline(core)
    spans = context.spans([instruction for instruction, _ in path])
    for (instruction, taken), span in zip(path, spans, strict=True):
        pipeline.issue(instruction, span, taken)
    return pipeline.finished


def loop_cycles(
    core: Core,
    body: Sequence[Instruction],
    context: RegionContext,
    pipeline: Pipeline | None = None,
) -> Fraction:
    """Cycles for each pass once the loop has settled. `body` ends in its branch."""
    settling, measured = (1, 1) if len(body) > _LONG_BODY else (2, 2)
    pipeline = pipeline or Pipeline(core)
    spans = iter(context.spans([*body] * (settling + measured)))
    ends = []
    for _ in range(settling + measured):
        for position, instruction in enumerate(body, 1):
            pipeline.issue(instruction, next(spans), taken=position == len(body))
        ends.append(pipeline.cycle)
    return Fraction(ends[-1] - ends[settling - 1], measured)
