"""Code for a region, with its figures as the simulator counts them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain
from math import ceil, inf

from beatwise.analysis.prices import COLD, code_bytes
from beatwise.codegen.graph.operation import Line, Operation, instructions_of
from beatwise.codegen.regalloc.frames import frame_for
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.variants import Variant
from beatwise.isa_models.base.core import Core
from beatwise.timing.rules import folded_its
from beatwise.timing.simulator import block_cycles, loop_cycles, path_cycles

Code = Sequence[Operation] | Loop


def unscheduled(region: RegionInput) -> Code:
    operations = region.operations
    return Loop(region.context.target.builder, operations) if region.is_loop else operations


_TRIPS_ASSUMED = 32  # where the count is not known, a gain must outweigh its set-up by then


@dataclass(frozen=True, eq=False)
class Candidate:
    core: Core
    region: RegionInput
    variant: Variant
    code: Code

    @property
    def operations(self) -> Sequence[Operation]:
        return self.code.operations if isinstance(self.code, Loop) else self.code

    @cached_property
    def cycles(self) -> Fraction:
        """For a loop, per pass of the source."""
        around = self.region.context
        if not isinstance(self.code, Loop):
            return Fraction(block_cycles(self.core, instructions_of(self.code), around))
        in_kernel = around.run(instructions_of(self.code.prologue))[1]
        kernel = instructions_of(self.code.kernel)
        return loop_cycles(self.core, kernel, in_kernel) / self.code.passes

    @cached_property
    def _folded(self) -> Fraction:
        """`cycles`, less the `it`s that the core hides behind a 16-bit instruction."""
        code, passes = (
            (self.code.kernel, self.code.passes) if isinstance(self.code, Loop) else (self.code, 1)
        )
        return self.cycles - Fraction(folded_its(self.core, instructions_of(code)), passes)

    @cached_property
    def overhead(self) -> int | None:
        """The cycles that a larger frame takes; None if the frame has no room for it."""
        if (scope := self.region.context.scope) is None:
            return 0
        present = frame_for(scope, self.region.operations)
        needed = frame_for(scope, [*self.region.operations, *self.operations])
        return needed.cycles() - present.cycles() if needed.fits(scope) else None

    @cached_property
    def size(self) -> int:
        """In bytes, with the guards of a loop and with the frame."""
        lines: list[Line] = list(self.operations)
        if isinstance(self.code, Loop):
            sections = chain(*self.code.sections("head", "loop"))
            lines = [line for section in sections for line in section.lines]
        if (scope := self.region.context.scope) is not None:
            frame = frame_for(scope, [*self.region.operations, *self.operations])
            lines += (*frame.opening(), *frame.closing())
        return code_bytes(each.instruction for each in lines if isinstance(each, Operation))

    def is_worth_its_bytes(self, source: Candidate) -> bool:
        around = self.region.context
        if around.price == around.room == inf:
            return True
        is_loop = isinstance(self.code, Loop)
        saved = source.cycles - self.cycles if is_loop else source.expected - self.expected
        return around.is_worth(saved, self.size - source.size)

    @cached_property
    def expected(self) -> Fraction:
        """The cycles from end to end, at the known count or a likely one."""
        return self.total(self.region.context.trips or _TRIPS_ASSUMED)

    def total(self, trips: int) -> Fraction:
        if not isinstance(self.code, Loop):
            return self.cycles + (self.overhead or 0)
        period = self.code.passes
        simulated = min(trips, self.code.settled_rounds * period + trips % period)
        start = path_cycles(self.core, self.code.path(simulated), self.region.context)
        return start + (trips - simulated) * self.cycles + (self.overhead or 0)

    def beats(self, other: Candidate, on_a_tie: bool) -> bool:
        """Never slower per pass, nor in total unless that saves many bytes."""
        if self.overhead is None or self.cycles > other.cycles:
            return False
        if self.expected > other.expected and not self._is_leaner_than(other):
            return False
        if self._folded > other._folded:
            return False
        if self.cycles == other.cycles:
            return on_a_tie
        return not self.overhead or self.expected < other.expected

    def _is_leaner_than(self, other: Candidate) -> bool:
        """Whether what the other loop gains once a call, at a guessed count, costs too much."""
        is_guess = isinstance(self.code, Loop) and self.region.context.trips is None
        is_cheap = (self.expected - other.expected) * COLD >= other.size - self.size
        return is_guess and self.cycles == other.cycles and not is_cheap

    def break_even(self, source: Candidate) -> int:
        """From this many passes on it is no slower than `source`."""
        loop = self.code
        if not isinstance(loop, Loop) or self.region.context.trips is not None:
            return 1
        if not (loop.prologue or loop.remainder or self.overhead):
            return 1
        period, gain = loop.passes, source.cycles - self.cycles
        last_loss = 0
        for trips in range(1, (loop.settled_rounds + 1) * period):
            if (loss := self.total(trips) - source.total(trips)) > 0:
                settled = trips >= loop.settled_rounds * period
                more = (ceil(loss / (gain * period)) - 1) * period if settled else 0
                last_loss = max(last_loss, trips + more)
        return last_loss + 1
