"""What a stronger contract would save, found by scheduling under it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from beatwise.contract import ARGUMENT_UNITS, Alias
from beatwise.figures import number
from beatwise.flow.regions import Region
from beatwise.flow.surroundings import Surroundings, survey
from beatwise.report.model import Saving
from beatwise.search.blocks import TAKEN, resource_bound
from beatwise.search.loops import LONGEST_WHOLE
from beatwise.search.results import Result, improve
from beatwise.search.searcher import Searcher
from beatwise.workload import Workload


class Adviser:
    def __init__(self, workload: Workload, searcher: Searcher) -> None:
        self._workload, self._searcher = workload, searcher

    def savings(self, region: Region, result: Result) -> tuple[Saving, ...]:
        """Each stronger contract that beats the weaker ones. Long regions are not tried twice."""
        if len(region.code) > (LONGEST_WHOLE if region.is_loop else TAKEN):
            return ()
        floor = resource_bound(self._searcher.core, region.instructions, region.is_loop)
        operations, best, found = self._workload.operations(region), result.cycles, []
        for words, surroundings in self._stronger(region) if best > floor else ():
            cycles = improve(self._searcher, region, operations, surroundings).cycles
            if cycles < best:
                found.append(Saving(words, number(result.cycles - cycles)))
                best = cycles
            if best <= floor:
                break
        return tuple(found)

    def _stronger(self, region: Region) -> Iterator[tuple[str, Surroundings]]:
        present = self._workload.regions[region]
        order = list(Alias)
        aliases = order[order.index(present.memory.contract.alias) + 1 :]
        for alias in aliases:
            yield f"alias={alias}", present.with_contract(alias=alias)
        void = self._returning_nothing[region]
        if void.live_out != present.live_out:
            yield "returns=void", void
            if aliases:
                yield "alias=none returns=void", void.with_contract(alias=Alias.NONE)

    @cached_property
    def _returning_nothing(self) -> Mapping[Region, Surroundings]:
        contracts = {
            name: replace(contract, live_out=contract.live_out - ARGUMENT_UNITS)
            if contract.returns is None and "r12" not in contract.live_out
            else contract
            for name, contract in self._workload.contracts.items()
        }
        return survey(self._workload.allocated, contracts, list(self._workload.regions))
