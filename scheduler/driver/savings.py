"""What a stronger contract would save, found by scheduling under it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from math import ceil

from beatwise.analysis.liveness import Live, analyze_liveness, live_units
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.regions import Region
from beatwise.analysis.scopes import Scope
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.regalloc.frames import frame_for
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.portfolio import is_whole, stages_for
from beatwise.codegen.schedule.results import Result
from beatwise.codegen.schedule.searcher import Depth, Searcher
from beatwise.constraints.problem import Problem
from beatwise.driver.figures import number
from beatwise.driver.workload import Workload, note_at
from beatwise.frontend.contract.model import Alias, MemoryOrder
from beatwise.report.model import Note, Saving


class Adviser:
    def __init__(self, workload: Workload, searcher: Searcher) -> None:
        self._workload, self._searcher = workload, searcher

    def savings(self, region: Region, result: Result) -> tuple[Saving, ...]:
        """Each stronger contract that beats the weaker ones. Long regions are not tried again."""
        core, variant = self._searcher.core, result.variant
        present = best = ceil(result.cycles * variant.passes)
        if present <= variant.bound(core, region.is_loop) or not is_whole(variant, region.is_loop):
            return ()
        stages = stages_for(variant, region.is_loop)
        problems = {variant.formulation(core, stages).problem: ""}
        for words, context in self._stronger(region, variant.context):
            stronger = replace(variant, context=context)
            problems.setdefault(stronger.formulation(core, stages).problem, words)
        found = []
        # If the strongest contract brings nothing, the others cannot either.
        if len(problems) > 1 and self._length(list(problems)[-1], present) < present:
            for problem, words in list(problems.items())[1:]:
                if (length := self._length(problem, present)) < best:
                    found.append(Saving(words, number(Fraction(present - length, variant.passes))))
                    best = length
        return tuple(found)

    def _length(self, problem: Problem, present: int) -> int:
        schedule = self._searcher.minimize(problem, present, Depth.QUICK).schedule
        return present if schedule is None else schedule.length

    def _stronger(
        self, region: Region, present: RegionContext
    ) -> Iterator[tuple[str, RegionContext]]:
        order, contract = list(Alias), present.memory.contract
        is_ordered = contract.memory is MemoryOrder.ORDERED
        ram = present.with_contract(memory=MemoryOrder.RAM) if is_ordered else present
        yield "memory=ram", ram
        aliases = order[order.index(contract.alias) + 1 :]
        for alias in aliases:
            yield f"alias={alias}", ram.with_contract(alias=alias)
        unreturned = live_units(self._only_returned.get(region, 0))
        yield "returns=void", present.borrowing(unreturned)
        if aliases:
            strongest = ram.borrowing(unreturned).with_contract(alias=Alias.NONE)
            yield "alias=none returns=void", strongest

    @cached_property
    def _only_returned(self) -> Mapping[Region, Live]:
        """What is live after each region for no other reason than that it may be a result."""
        workload = self._workload
        void = {
            name: replace(contract, live_out=contract.live_out - contract.abi.arguments)
            if contract.standard_call and contract.returns is None and not contract.scrub
            else contract
            for name, contract in workload.contracts.items()
        }
        now, then = (
            analyze_liveness(workload.program, each).after for each in (workload.contracts, void)
        )
        ends = ((region, region.code[-1].address) for region in workload.region_inputs)
        return {
            region: now[end] & ~then[end] for region, end in ends if region not in workload.lowered
        }


def frame_savings(workload: Workload, results: Mapping[Region, Result]) -> Iterator[Note]:
    """Where new code saves registers for no other reason than that they may hold a result."""
    by_scope: dict[Scope, list[Operation]] = defaultdict(list)
    for region, result in results.items():
        region_input, code = workload.region_inputs[region], result.code
        if region_input.context.scope is not None:
            own = code.operations if isinstance(code, Loop) else code or region_input.operations
            by_scope[region_input.context.scope] += own
    for scope, operations in by_scope.items():
        contract = workload.contracts[scope.routine]
        if contract.standard_call and contract.returns is None:
            leaner = replace(scope, spare=scope.spare - scope.target.abi.arguments)
            now, then = (frame_for(each, operations).cycles() for each in (scope, leaner))
            if then < now:
                message = f"returns=void would save {now - then} cycles of pushes and pops"
                yield note_at(scope.body[0], scope.routine, message)
