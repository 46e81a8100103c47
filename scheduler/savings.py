"""What a stronger contract would save, found by scheduling under it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from math import ceil

from beatwise.constraints.problem import Problem
from beatwise.contract import ARGUMENT_UNITS, Alias
from beatwise.figures import number
from beatwise.flow.liveness import analyze_liveness
from beatwise.flow.regions import Region
from beatwise.flow.surroundings import Surroundings, survey
from beatwise.report.model import Saving
from beatwise.search.blocks import TAKEN, resource_bound
from beatwise.search.formulation import formulate
from beatwise.search.loops import LONGEST_WHOLE
from beatwise.search.results import Result
from beatwise.search.searcher import Depth, Searcher
from beatwise.workload import Workload


class Adviser:
    def __init__(self, workload: Workload, searcher: Searcher) -> None:
        self._workload, self._searcher = workload, searcher

    def savings(self, region: Region, result: Result) -> tuple[Saving, ...]:
        """Each stronger contract that beats the weaker ones. Long regions are not tried again."""
        floor = resource_bound(self._searcher.core, region.instructions, region.is_loop)
        if result.cycles <= floor or len(region.code) > (
            LONGEST_WHOLE if region.is_loop else TAKEN
        ):
            return ()
        problems = {self._problem(region, self._workload.pieces[region].surroundings, result): ""}
        for words, surroundings in self._stronger(region):
            problems.setdefault(self._problem(region, surroundings, result), words)
        best, found = ceil(result.cycles), []
        # If the strongest contract brings nothing, the others cannot either.
        if len(problems) > 1 and self._length(list(problems)[-1], best) < best:
            for problem, words in list(problems.items())[1:]:
                if (length := self._length(problem, ceil(result.cycles))) < best:
                    found.append(Saving(words, number(result.cycles - length)))
                    best = length
        return tuple(found)

    def _problem(self, region: Region, surroundings: Surroundings, result: Result) -> Problem:
        operations, stages = (
            self._workload.pieces[region].operations,
            region.is_loop + result.overlaps,
        )
        return formulate(self._searcher.core, operations, surroundings, stages).problem

    def _length(self, problem: Problem, present: int) -> int:
        schedule = self._searcher.minimize(problem, present, Depth.QUICK).schedule
        return present if schedule is None else schedule.length

    def _stronger(self, region: Region) -> Iterator[tuple[str, Surroundings]]:
        present, order = self._workload.pieces[region].surroundings, list(Alias)
        aliases = order[order.index(present.memory.contract.alias) + 1 :]
        for alias in aliases:
            yield f"alias={alias}", present.with_contract(alias=alias)
        void = self._returning_nothing.get(region, present)
        yield "returns=void", void
        if aliases:
            yield "alias=none returns=void", void.with_contract(alias=Alias.NONE)

    @cached_property
    def _returning_nothing(self) -> Mapping[Region, Surroundings]:
        workload = self._workload
        contracts = {
            name: replace(contract, live_out=contract.live_out - ARGUMENT_UNITS)
            if contract.standard_call and contract.returns is None
            else contract
            for name, contract in workload.contracts.items()
        }
        liveness = analyze_liveness(workload.program, contracts)
        concrete = [region for region in workload.pieces if region not in workload.lowered]
        return survey(workload.program, contracts, concrete, liveness, {})
