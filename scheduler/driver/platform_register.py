"""What a loop would gain if its contract let it borrow the platform's register."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from beatwise.analysis.regions import Region
from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.regalloc.pressure import pool
from beatwise.codegen.regalloc.region_input import RegionInput
from beatwise.codegen.schedule.attempts import LONG_LOOP
from beatwise.codegen.schedule.loop import Loop
from beatwise.codegen.schedule.results import Freedom, Result, improve
from beatwise.codegen.schedule.searcher import Searcher
from beatwise.driver.figures import number
from beatwise.driver.workload import Workload, workload_for
from beatwise.frontend.machine.program import Located
from beatwise.report.model import Saving


class PlatformAdviser:
    def __init__(self, workload: Workload, searcher: Searcher) -> None:
        self._workload, self._searcher = workload, searcher

    def savings(self, region: Region, result: Result) -> Iterator[Saving]:
        """That takes another search, so only a loop that has run out of registers gets one."""
        contract = self._workload.contracts[region.function]
        present = self._workload.region_inputs[region]
        barred = (contract.platform - contract.reserved) & present.context.off_limits
        is_plain = region.is_loop and not any(each.fork for each in present.code)
        if barred and is_plain and not contract.scrub and _lacks_registers(present, result):
            freed = improve(self._searcher, self._freed.get(region.code, present), Freedom.FULL)
            if freed.cycles < result.cycles:
                words = f"borrow={','.join(sorted(barred))}"
                yield Saving(words, number(result.cycles - freed.cycles), functions=region.routines)

    @cached_property
    def _freed(self) -> Mapping[tuple[Located, ...], RegionInput]:
        workload = self._workload
        contracts = {
            name: replace(contract, borrowable=contract.abi.platform)
            for name, contract in workload.contracts.items()
        }
        freed = replace(workload, contracts=contracts)
        inputs = workload_for(freed, rewrite=self._searcher.rewrite).region_inputs
        return {region.code: each for region, each in inputs.items()}


def _lacks_registers(region: RegionInput, result: Result) -> bool:
    """Whether it spills a core register, or uses them all and reloads one or, if short, stalls."""
    variant, registers = result.variant, region.context.target.registers
    general = set(registers.general_units)
    if any(each.reloads and each.instruction.writes <= general for each in region.operations):
        return True
    code = instructions_of(result.code.kernel) if isinstance(result.code, Loop) else region.code
    named = {unit for each in code for unit in each.reads | each.writes}
    usable = pool(registers.general, registers, region.context.off_limits)
    is_spare = any(named.isdisjoint(each.units) for each in usable)
    if is_spare or named >= region.context.target.abi.platform:
        return False
    body = instructions_of(variant.operations)
    loads = (each for each in body if each.reads_sp and each.effect.accesses)
    stalls = result.cycles * variant.passes > variant.bound(region.context.target.core, True)
    return (stalls and len(body) <= LONG_LOOP) or any(each.writes & general for each in loads)
