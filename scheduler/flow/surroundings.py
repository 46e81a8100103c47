"""Everything outside a region that its schedule depends on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from beatwise.contract import Alias, Contract
from beatwise.flow.liveness import Live, analyze_liveness
from beatwise.flow.memory import Memory, frame_is_private
from beatwise.flow.pointers import Pointers, follow_pointers, nothing_known
from beatwise.flow.regions import Region
from beatwise.flow.trips import trip_count
from beatwise.flow.values import Span, Tracker, Values
from beatwise.isa_models.instruction import Instruction
from beatwise.isa_models.registers import CORE_UNITS, FP_UNITS, Unit
from beatwise.machine.program import Program


@dataclass(frozen=True, eq=False)
class Surroundings:
    memory: Memory
    values: Values  # at the start; in a loop, at the start of any pass
    live_out: Live  # after the last instruction; in a loop, whichever way its branch goes
    off_limits: frozenset[Unit]  # registers that hold only what the source puts in them
    live_after_loop: Live = 0
    trips: int | None = None

    def run(self, instructions: Sequence[Instruction]) -> tuple[list[Span | None], Surroundings]:
        """What each instruction accesses, and the surroundings of the code that follows them."""
        tracker = Tracker(self.values, self.memory.sections, object())
        spans = [tracker.step(instruction) for instruction in instructions]
        return spans, replace(self, values=tracker.values)

    def spans(self, instructions: Sequence[Instruction]) -> list[Span | None]:
        return self.run(instructions)[0]

    def with_contract(self, **changes: Any) -> Surroundings:
        contract = replace(self.memory.contract, **changes)
        return replace(self, memory=replace(self.memory, contract=contract))


def survey(
    program: Program, contracts: Mapping[str, Contract], regions: Sequence[Region]
) -> dict[Region, Surroundings]:
    liveness = analyze_liveness(program, contracts)
    heads = frozenset(region.code[0].address for region in regions)
    routines = {region.function: program.routines[region.function] for region in regions}
    pointers = {name: follow_pointers(program, each, heads) for name, each in routines.items()}
    private = {name: frame_is_private(program, each) for name, each in routines.items()}
    found = {}
    for region in regions:
        head, last = region.code[0].address, region.code[-1]
        contract = _joint_contract([contracts[name] for name in region.routines])
        known = pointers[region.function]
        if len(region.routines) > 1:
            known = Pointers({head: nothing_known(head)}, {head: nothing_known(head)})
        trips = trip_count(region.instructions, known.arriving[head]) if region.is_loop else None
        found[region] = Surroundings(
            memory=Memory(contract, program.sections, private[region.function]),
            values=known.before[head],
            live_out=liveness.after[last.address],
            off_limits=_off_limits(region, contract),
            live_after_loop=liveness.before.get(last.following, liveness.after[last.address]),
            trips=trips,
        )
    return found


def _joint_contract(contracts: Sequence[Contract]) -> Contract:
    """For code that several routines share: what all of their contracts allow."""
    if len(contracts) == 1:
        return contracts[0]
    return Contract(
        alias=Alias.ANY,
        reserved=frozenset().union(*(contract.reserved for contract in contracts)),
        keep=any(contract.keep for contract in contracts),
        device_memory=any(contract.device_memory for contract in contracts),
        scrub=any(contract.scrub for contract in contracts),
    )


def _off_limits(region: Region, contract: Contract) -> frozenset[Unit]:
    written = frozenset().union(*(instruction.writes for instruction in region.instructions))
    # Some platforms keep a base address in r9, which an interrupt may read at any time.
    guarded = {*CORE_UNITS, *FP_UNITS} if contract.scrub else {"r9"}
    return contract.reserved | (guarded - written)
