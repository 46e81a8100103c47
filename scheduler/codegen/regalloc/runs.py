"""A routine as runs of straight-line code: its regions, and each instruction between them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod

from beatwise.analysis.liveness import Live, bytes_of
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.regions import Region
from beatwise.codegen.graph.operation import Operation, instructions_of, operation_at
from beatwise.codegen.graph.webs import compacted
from beatwise.codegen.regalloc.pressure import Pressure, symbolic_in
from beatwise.frontend.machine.program import Program, Routine
from beatwise.frontend.source.model import Source
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Register

_PASSES_ASSUMED = 8  # for weighing a spill in a loop against one outside it

# Edges of runs that must agree on where each value is, named by the lowest address among them.
Junction = Address


@dataclass(frozen=True, eq=False)
class Run:
    region: Region
    operations: Sequence[Operation]
    context: RegionContext
    weight: int  # a guess at how often it runs
    junctions: tuple[Junction, Junction]  # at its start and at its end

    @cached_property
    def pressure(self) -> Pressure:
        return Pressure(self.operations, self.context)

    @cached_property
    def live_in(self) -> Live:
        return self.context.live_before(instructions_of(self.operations))

    def names_in(self, live: Live) -> tuple[Register, ...]:
        return symbolic_in(live, self.context.target.registers)

    def without(self, names: Sequence[Register]) -> Run:
        """With `names` no longer live at its end."""
        units = [unit for name in names for unit in name.units]
        return replace(self, context=self.context.borrowing(units))


def runs_of(
    source: Source, program: Program, routine: Routine, regions: Mapping[Region, RegionContext]
) -> list[Run]:
    """`regions` must cover the routine."""
    loops, junctions = list(_loops(program, routine)), _junctions(program, regions)
    runs = [
        Run(
            region,
            compacted([operation_at(source, each) for each in region.code], context.live_out),
            context,
            _weight(region, context.trips, loops),
            junctions[region],
        )
        for region, context in regions.items()
    ]
    runs.sort(key=lambda run: run.region.code[0].address)
    entry = next(run for run in runs if run.region.code[0].address == routine.entry)
    for name in entry.names_in(entry.live_in):
        first = _first_reach(name, runs, loops)
        runs = [run.without([name]) if run.region.code[-1].address < first else run for run in runs]
    return runs


def _weight(region: Region, trips: int | None, loops: Sequence[tuple[Address, Address]]) -> int:
    depth = sum(start <= region.code[0].address <= end for start, end in loops)
    return prod([trips or _PASSES_ASSUMED, *[_PASSES_ASSUMED] * depth][:depth])


def _junctions(
    program: Program, regions: Collection[Region]
) -> dict[Region, tuple[Junction, Junction]]:
    """Only a block of plain code can move a value between a register and its home."""
    groups: dict[Address, set[Address]] = {}
    for region in regions:
        first, last = region.code[0].address, region.code[-1].address
        joined = set(program.successors[last])
        if region.is_loop or not region.label or not joined:
            joined.add(first)
        joined = joined.union(*(groups.get(address, ()) for address in joined))
        groups |= dict.fromkeys(joined, joined)

    def ends(region: Region) -> tuple[Junction, Junction]:
        first = region.code[0].address
        following = next(iter(program.successors[region.code[-1].address]), first)
        return min(groups.get(first, [first])), min(groups[following])

    return {region: ends(region) for region in regions}


def _loops(program: Program, routine: Routine) -> Iterator[tuple[Address, Address]]:
    """The span of each backward jump."""
    for address in routine.body:
        successors = program.successors[address]
        yield from ((to, address) for to in successors if to in program.code and to <= address)


def _first_reach(
    name: Register, runs: Sequence[Run], loops: Sequence[tuple[Address, Address]]
) -> Address:
    """The lowest address that a value of `name` can reach.

    A predicated write also reads its destination, which would keep it live from the entry on.
    """
    code = (located for run in runs for located in run.region.code)
    mask = bytes_of(name.units)
    first = next(each.address for each in code if bytes_of(each.instruction.writes) & mask)
    while earlier := [start for start, end in loops if start < first <= end]:
        first = min(earlier)
    return first
