"""Finds the fastest code for a region among the schedules of all its variants."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.schedule.candidates import Candidate, Code, unscheduled
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.pipelining import (
    can_overlap,
    lay_out,
    plain_loop,
    with_another_stage,
    with_ends_scheduled,
)
from beatwise.codegen.schedule.rolling import TAKEN, rolled
from beatwise.codegen.schedule.searcher import Depth, Searcher
from beatwise.codegen.schedule.variants import Variant, as_written, with_more_registers
from beatwise.constraints.minimize import UNLIMITED

LONGEST_WHOLE_LOOP = 2048  # instructions; a longer body goes through the rolling window
_MORE_REGISTERS = (4, 2, 1)
_LONG_LOOP = 128  # instructions; for each so many, overlap must gain a further cycle
_CLOSE = Fraction(6, 5)  # a sketch that is slower than the champion by more will not catch up


def is_whole(variant: Variant, is_loop: bool) -> bool:
    """Whether the solver takes it in one piece."""
    return len(variant.operations) <= (LONGEST_WHOLE_LOOP if is_loop else TAKEN)


def stages_for(variant: Variant, is_loop: bool) -> int:
    code, trips = instructions_of(variant.operations), variant.context.trips
    overlaps = is_loop and is_whole(variant, is_loop) and can_overlap(code, trips)
    return variant.stages if overlaps else int(is_loop)


class Portfolio:
    """`champion` is valid from the start, and only ever gives way to faster code."""

    def __init__(self, searcher: Searcher, region: RegionInput, overlap: bool = True) -> None:
        self._searcher, self._region, self._overlap = searcher, region, overlap
        self.written = as_written(region)
        code = unscheduled(region)
        self.source = self.champion = Candidate(searcher.core, region, self.written, code)
        self._reached: dict[Variant, Fraction] = {}  # the fewest cycles a pass found for each
        self._bounds: dict[Variant, int] = {}
        self._preference: list[Variant] = []  # between equally fast ones, the earlier wins

    def lower_bound(self, variant: Variant) -> Fraction:
        if variant not in self._bounds:
            core, is_loop = self._searcher.core, self._region.is_loop
            bound = variant.bound(core, is_loop)
            if is_whole(variant, is_loop) and bound < self.champion.cycles * variant.passes:
                problem = variant.formulation(core, stages_for(variant, is_loop)).problem
                bound = self._searcher.lower_bound(problem)
            self._bounds[variant] = bound
        return Fraction(self._bounds[variant], variant.passes)

    def roomiest(self) -> Variant:
        """The champion's variant. For a tail-predicated loop, the split one that could overlap."""
        variant, core = self.champion.variant, self._searcher.core
        split = [each for each in self._preference if each.is_split and each.passes == 1]
        if variant.is_split or not split:
            return variant
        return min(split, key=lambda each: each.bound(core, is_loop=True))

    def hold(self, variants: list[Variant]) -> None:
        """Sketches each that has a chance. Most code reaches its bound with that."""
        core, is_loop = self._searcher.core, self._region.is_loop
        self._preference += variants
        for each in sorted(variants, key=lambda v: Fraction(v.bound(core, is_loop), v.passes)):
            self._try(each, Depth.SKETCH)

    def refine(self, *depths: Depth) -> None:
        """Searches on from the best sketches, one for each of `depths`. Each unrolling has
        schedules that no other has, so its best sketch gets the first depth too."""
        left = {self.champion.variant.passes: list(depths)}
        for variant in sorted(self._reached, key=lambda v: (self._reached[v], self.lower_bound(v))):
            own = left.setdefault(variant.passes, [depths[0]])
            is_close = self._reached[variant] <= self.champion.cycles * _CLOSE + 1
            if own and is_close and self._try(variant, own[0]):
                del own[0]

    def restage(self) -> None:
        """Overlap takes the code of a further pass. It has to gain, and in a long loop more."""
        variant, code = self.champion.variant, self.champion.code
        length = floor(self.champion.cycles * variant.passes)
        if isinstance(code, Loop) and code.stages > 1:
            for plain in self._found(variant, 1, length + 1, Depth.CLOSER, length):
                self._offer(variant, plain, on_a_tie=True)
        elif self._overlap and self._stages(variant) < stages_for(variant, self._region.is_loop):
            limit = length - len(variant.operations) // _LONG_LOOP
            if self.lower_bound(variant) * variant.passes < limit:
                for overlapped in self._found(variant, 2, limit, Depth.CLOSER):
                    self._offer(variant, overlapped, on_a_tie=False)

    def borrow(self) -> None:
        """For the champion, and for the unrolled variant that may only have lacked registers."""
        core = self._searcher.core
        unrolled = [each for each in self._preference if each.unrolled]
        unrolled.sort(key=lambda each: Fraction(each.bound(core, True), each.passes))
        for variant in dict.fromkeys([self.champion.variant, *unrolled[:1]]):
            self._borrow_for(variant)

    def _borrow_for(self, variant: Variant) -> None:
        """Tries further registers, and then as few of them as will do."""
        core = self._searcher.core
        if not is_whole(variant, self._region.is_loop):
            return
        if variant.bound(core, self._region.is_loop) >= self.champion.cycles * variant.passes:
            return
        problem = variant.formulation(core, stages_for(variant, self._region.is_loop)).problem
        banks = [
            bank
            for bank in variant.context.target.registers.renamed_banks
            if sum(value.bank == bank.name and value.start is not None for value in problem.values)
            > dict(problem.capacities)[bank.name]
        ]
        place = len(self._preference)
        for count in _MORE_REGISTERS:
            if (richer := with_more_registers(variant, banks, count)) is not None:
                self._preference.insert(place, richer)
                self._try(richer, Depth.SKETCH)
                if self._reached.get(richer, UNLIMITED) > self.champion.cycles:
                    return

    def deepen(self) -> None:
        """Tries further stages for the champion, for as long as its latency asks for them."""
        while self._region.is_loop and stages_for(variant := self.champion.variant, True) > 1:
            length = ceil(self.champion.cycles * variant.passes)
            if (deeper := with_another_stage(self._searcher.core, variant, length)) is None:
                return
            self._preference.append(deeper)
            self._try(deeper, Depth.THOROUGH)
            if self.champion.variant is not deeper:
                return

    def _try(self, variant: Variant, depth: Depth) -> bool:
        """Whether the variant had a chance, and so was searched."""
        champion, core = self.champion, self._searcher.core
        order = self._preference
        preferred = champion is not self.source and order.index(variant) < order.index(
            champion.variant
        )
        cycles = champion.cycles * variant.passes
        limit = floor(cycles) + 1 if preferred else ceil(cycles)
        if self._searcher.stopper.stopped or variant.bound(core, self._region.is_loop) >= limit:
            return False
        if not is_whole(variant, self._region.is_loop) and champion is not self.source:
            return False
        if self.lower_bound(variant) * variant.passes >= limit:
            return False
        for code in self._codes(variant, limit, depth):
            if self._offer(variant, code, on_a_tie=preferred):
                break
        return True

    def _offer(self, variant: Variant, code: Code, on_a_tie: bool) -> bool:
        candidate = Candidate(self._searcher.core, self._region, variant, code)
        if wins := candidate.beats(self.champion, on_a_tie):
            self.champion = candidate
        return wins

    def _codes(self, variant: Variant, limit: int, depth: Depth) -> Iterator[Code]:
        """The fastest first. A later one is for when that loses in total."""
        if not is_whole(variant, self._region.is_loop):
            yield self._rolled(variant)
            return
        stages = self._stages(variant)
        for code in self._found(variant, stages, limit, depth):
            yield code
            yield from self._found(variant, 1, limit, depth) if stages > 1 else ()

    def _stages(self, variant: Variant) -> int:
        """Those that the search starts with."""
        most = stages_for(variant, self._region.is_loop)
        return most if self._overlap and len(variant.operations) < _LONG_LOOP else min(most, 1)

    def _found(
        self, variant: Variant, stages: int, limit: int, depth: Depth, at_least: int = 0
    ) -> Iterator[Code]:
        """Code of less than `limit` cycles, if the search finds any."""
        searcher, most = self._searcher, stages_for(variant, self._region.is_loop)
        formulation = variant.formulation(searcher.core, max(stages, min(most, 2)))
        outcome = searcher.minimize(
            replace(formulation.problem, stages=stages), limit, depth, at_least
        )
        if stages == most:
            self._bounds[variant] = max(self._bounds.get(variant, 0), outcome.lower_bound)
        if stages == self._stages(variant):
            self._reached[variant] = Fraction(outcome.reached or limit, variant.passes)
        if outcome.schedule is not None and stages:
            loop = lay_out(variant, formulation, outcome.schedule)
            yield with_ends_scheduled(searcher, loop, variant)
        elif outcome.schedule is not None:
            code = formulation.emit_block(outcome.schedule)
            yield [*variant.setup(code), *code]

    def _rolled(self, variant: Variant) -> Code:
        if not self._region.is_loop:
            code = rolled(self._searcher, variant)
            return [*variant.setup(code), *code]
        *body, branch = variant.operations
        around = variant.context
        at_branch = replace(around, live_out=around.live_before([branch.instruction]))
        code = rolled(self._searcher, replace(variant, operations=body, context=at_branch))
        return with_ends_scheduled(self._searcher, plain_loop(variant, [*code, branch]), variant)
