"""Schedules one region, and says what came of it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from fractions import Fraction

from beatwise.constraints.bounds import lower_bound
from beatwise.flow.regions import Region
from beatwise.flow.surroundings import Surroundings
from beatwise.isa_models.core import Core
from beatwise.search.blocks import TAKEN, resource_bound, schedule_block
from beatwise.search.formulation import formulate
from beatwise.search.loops import LONGEST_WHOLE, can_overlap, schedule_loop
from beatwise.search.operation import Operation, instructions_of
from beatwise.search.pipelining import Loop
from beatwise.search.searcher import Searcher
from beatwise.timing.simulator import block_cycles, loop_cycles


class Licence(IntEnum):
    """How much may change. A result that does not assemble or prove is made again with less."""

    NOTHING = auto()
    IN_PLACE = auto()  # accesses keep their order and passes do not overlap
    FULL = auto()


@dataclass(frozen=True)
class Result:
    licence: Licence
    code: Sequence[Operation] | Loop | None  # None where the source stands
    cycles_before: Fraction
    cycles: Fraction
    lower_bound: Fraction
    overlaps: bool = False  # whether the search let passes overlap
    break_even: int = 1
    seconds: float = 0


def measure(
    core: Core, region: Region, operations: Sequence[Operation], surroundings: Surroundings
) -> Result:
    """The region as it stands."""
    code = instructions_of(operations)
    cycles = _cycles(core, region, operations, surroundings)
    bound = resource_bound(core, code, region.is_loop)
    overlaps = region.is_loop and can_overlap(code, surroundings)
    if bound < cycles and len(code) <= (LONGEST_WHOLE if region.is_loop else TAKEN):
        stages = region.is_loop + overlaps
        bound = lower_bound(formulate(core, operations, surroundings, stages).problem)
    return Result(Licence.NOTHING, None, cycles, cycles, min(Fraction(bound), cycles), overlaps)


def improve(
    searcher: Searcher,
    region: Region,
    operations: Sequence[Operation],
    surroundings: Surroundings,
    licence: Licence = Licence.FULL,
) -> Result:
    started = time.perf_counter()
    result = measure(searcher.core, region, operations, surroundings)
    if licence is not Licence.NOTHING and result.lower_bound < result.cycles:
        allowed = (
            surroundings
            if licence is Licence.FULL
            else surroundings.with_contract(device_memory=True)
        )
        search = _improve_loop if region.is_loop else _improve_block
        found = search(searcher, operations, allowed, replace(result, licence=licence))
        bound = max(found.lower_bound if licence is Licence.FULL else 0, result.lower_bound)
        result = replace(found, lower_bound=min(Fraction(bound), found.cycles))
    return replace(result, licence=licence, seconds=time.perf_counter() - started)


def _cycles(
    core: Core, region: Region, operations: Sequence[Operation], surroundings: Surroundings
) -> Fraction:
    count = loop_cycles if region.is_loop else block_cycles
    return Fraction(count(core, instructions_of(operations), surroundings))


def _improve_block(
    searcher: Searcher, operations: Sequence[Operation], surroundings: Surroundings, result: Result
) -> Result:
    block = schedule_block(searcher, operations, surroundings)
    result = replace(result, lower_bound=Fraction(block.lower_bound))
    if block.operations is operations:
        return result
    cycles = block_cycles(searcher.core, instructions_of(block.operations), surroundings)
    return replace(result, code=block.operations, cycles=Fraction(cycles))


def _improve_loop(
    searcher: Searcher, operations: Sequence[Operation], surroundings: Surroundings, result: Result
) -> Result:
    found = schedule_loop(searcher, operations, surroundings, result.licence is Licence.FULL)
    result = replace(result, lower_bound=Fraction(found.lower_bound))
    if found.loop.kernel is operations:
        return result
    return replace(result, code=found.loop, cycles=found.cycles, break_even=found.break_even)
