"""Finds the fastest code for a region among the schedules of all its variants."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.schedule.candidates import Candidate, Code, unscheduled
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
from beatwise.constraints.problem import Schedule

LONGEST_WHOLE_LOOP = 128  # instructions; a longer body goes through the rolling window
_MORE_REGISTERS = (4, 2, 1)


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
        self._reached: Variant | None = None  # the last for which a schedule was found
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

    def hold(self, variants: list[Variant]) -> None:
        """Most code reaches its bound at once, so each variant tries that before any tries more."""
        core, is_loop = self._searcher.core, self._region.is_loop
        self._preference += variants
        ranked = sorted(variants, key=lambda each: Fraction(each.bound(core, is_loop), each.passes))
        whole = [variant for variant in ranked if is_whole(variant, is_loop)]
        for variant in whole if len(whole) > 1 else ():
            self._try(variant, Depth.AIM)
        depth = Depth.THOROUGH
        for variant in ranked:
            if self._try(variant, depth):
                depth = Depth.QUICK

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
                self._try(richer, Depth.QUICK)
                if self._reached is not richer:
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
            candidate = Candidate(core, self._region, variant, code)
            self._reached = variant
            if candidate.beats(champion, on_a_tie=preferred):
                self.champion = candidate
                break
        return True

    def _codes(self, variant: Variant, limit: int, depth: Depth) -> Iterator[Code]:
        """The fastest first. A later one is for when that loses in total."""
        if not is_whole(variant, self._region.is_loop):
            yield self._rolled(variant)
            return
        stages = stages_for(variant, self._region.is_loop)
        stages = stages if self._overlap else min(stages, 1)
        formulation = variant.formulation(self._searcher.core, stages)
        for schedule in self._schedules(variant, stages, limit, depth):
            if stages:
                yield with_ends_scheduled(
                    self._searcher, lay_out(variant, formulation, schedule), variant
                )
            else:
                code = formulation.emit_block(schedule)
                yield [*variant.setup(code), *code]

    def _schedules(
        self, variant: Variant, stages: int, limit: int, depth: Depth
    ) -> Iterator[Schedule]:
        problem = variant.formulation(self._searcher.core, stages).problem
        outcome = self._searcher.minimize(problem, limit, depth)
        best = outcome.schedule
        if self._overlap:
            self._bounds[variant] = max(self._bounds[variant], outcome.lower_bound)
        if stages < 2 or (best is None and depth is Depth.AIM):
            yield from [best] if best else []
            return
        # Without overlap there is less code, and a smaller space that may hold a find as well.
        plain = replace(problem, stages=1)
        tie = best.length + 1 if best else limit
        rival = self._searcher.minimize(plain, tie, Depth.QUICK, outcome.lower_bound).schedule
        yield from filter(None, [rival or best])
        if best and not rival:
            yield from filter(None, [self._searcher.minimize(plain, limit, depth).schedule])

    def _rolled(self, variant: Variant) -> Code:
        if not self._region.is_loop:
            code = rolled(self._searcher, variant)
            return [*variant.setup(code), *code]
        *body, branch = variant.operations
        around = variant.context
        at_branch = replace(around, live_out=around.live_before([branch.instruction]))
        code = rolled(self._searcher, replace(variant, operations=body, context=at_branch))
        return with_ends_scheduled(self._searcher, plain_loop(variant, [*code, branch]), variant)
