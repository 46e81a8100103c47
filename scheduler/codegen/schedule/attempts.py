"""Searches the variants of one region, and remembers how far each has got and could get."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.schedule.candidates import Code
from beatwise.codegen.schedule.narrowing import narrowed
from beatwise.codegen.schedule.pipelining import can_overlap, lay_out, plain_loop
from beatwise.codegen.schedule.rolling import TAKEN, rolled
from beatwise.codegen.schedule.searcher import Depth, Searcher
from beatwise.codegen.schedule.variants import Variant

LONG_LOOP = 128  # instructions; for each so many, overlap must gain a further cycle
# Stating a problem takes quadratic time, and overlap cannot gain enough in a longer loop.
_LONGEST_WHOLE_LOOP = 2048


def is_whole(variant: Variant, is_loop: bool) -> bool:
    """Whether it is searched in one piece, and not through the rolling window."""
    return len(variant.operations) <= (_LONGEST_WHOLE_LOOP if is_loop else TAKEN)


def stages_for(variant: Variant, is_loop: bool) -> int:
    code, trips = instructions_of(variant.operations), variant.context.trips
    overlaps = is_loop and is_whole(variant, is_loop) and can_overlap(code, trips)
    return variant.stages if overlaps else int(is_loop)


class Attempts:
    def __init__(self, searcher: Searcher, is_loop: bool, overlap: bool) -> None:
        self._searcher, self._is_loop, self._overlap = searcher, is_loop, overlap
        self.reached: dict[Variant, Fraction] = {}  # the fewest cycles a pass found for each
        self._bounds: dict[Variant, int] = {}

    def lower_bound(self, variant: Variant, known: Fraction) -> Fraction:
        """Per pass. Only a variant that might beat the `known` cycles gets a closer look."""
        if variant not in self._bounds:
            core, is_loop = self._searcher.core, self._is_loop
            bound = variant.bound(core, is_loop)
            if is_whole(variant, is_loop) and bound < known * variant.passes:
                problem = variant.formulation(core, stages_for(variant, is_loop)).problem
                bound = self._searcher.lower_bound(problem)
            self._bounds[variant] = bound
        return Fraction(self._bounds[variant], variant.passes)

    def codes(self, variant: Variant, limit: int, depth: Depth) -> Iterator[Code]:
        """The fastest first. A later one is for when that loses in total."""
        if not is_whole(variant, self._is_loop):
            yield self._rolled(variant)
            return
        stages = self._first_stages(variant)
        for code in self.staged(variant, stages, limit, depth):
            yield code
            yield from self.staged(variant, 1, limit, depth) if stages > 1 else ()

    def may_yet_overlap(self, variant: Variant) -> bool:
        return self._overlap and self._first_stages(variant) < stages_for(variant, self._is_loop)

    def staged(
        self, variant: Variant, stages: int, limit: int, depth: Depth, at_least: int = 0
    ) -> Iterator[Code]:
        """Code of less than `limit` cycles, if any is found. A loop's ends are yet to schedule."""
        searcher, most = self._searcher, stages_for(variant, self._is_loop)
        formulation = variant.formulation(searcher.core, max(stages, min(most, 2)))
        problem = replace(formulation.problem, stages=stages)
        outcome = searcher.minimize(problem, limit, depth, at_least)
        if stages == most:
            self._bounds[variant] = max(self._bounds.get(variant, 0), outcome.lower_bound)
        if stages == self._first_stages(variant):
            self.reached[variant] = Fraction(outcome.reached or limit, variant.passes)
        if outcome.schedule is None:
            return
        schedule = narrowed(formulation, problem, outcome.schedule, variant.context)
        if stages:
            yield lay_out(variant, formulation, schedule)
        else:
            code = formulation.emit_block(schedule)
            yield [*variant.setup(code), *code]

    def _first_stages(self, variant: Variant) -> int:
        most = stages_for(variant, self._is_loop)
        return most if self._overlap and len(variant.operations) <= LONG_LOOP else min(most, 1)

    def _rolled(self, variant: Variant) -> Code:
        if not self._is_loop:
            code = rolled(self._searcher, variant)
            return [*variant.setup(code), *code]
        *body, branch = variant.operations
        around = variant.context
        at_branch = replace(around, live_out=around.live_before([branch.instruction]))
        code = rolled(self._searcher, replace(variant, operations=body, context=at_branch))
        return plain_loop(variant, [*code, branch])
