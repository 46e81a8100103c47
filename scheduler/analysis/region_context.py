"""Everything outside a region that its schedule depends on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf
from typing import Any

from beatwise.analysis.calls import PointerFlow
from beatwise.analysis.liveness import Live, Liveness, bytes_of, live_after_each, physical
from beatwise.analysis.memory import Memory, Streams
from beatwise.analysis.pointers import Pointers, nothing_known
from beatwise.analysis.prices import price_of_a_cycle
from beatwise.analysis.regions import Region
from beatwise.analysis.scopes import Scope
from beatwise.analysis.slicing import bears_on_addresses
from beatwise.analysis.tracking import Tracker
from beatwise.analysis.trips import trip_count
from beatwise.analysis.values import Span, Values
from beatwise.frontend.contract.model import Alias, Contract, strictest
from beatwise.frontend.contract.streams import Stream, StreamLoop, stream_loops
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.target import Target
from beatwise.isa_models.base.word import Word


@dataclass(frozen=True, eq=False)
class RegionContext:
    memory: Memory
    values: Values  # at the start; in a loop, at the start of any pass
    live_out: Live  # after the last instruction; in a loop, whichever way its branch goes
    off_limits: frozenset[Unit]  # registers that hold only what the source puts in them
    live_after_loop: Live = 0
    trips: int | None = None
    scope: Scope | None = None  # None where the frame cannot grow
    price: float = inf  # the bytes of code that a cycle may cost
    room: float = inf  # the bytes by which the region may grow

    @property
    def target(self) -> Target:
        return self.memory.target

    def is_worth(self, cycles: Fraction | int, size: int) -> bool:
        """Whether `cycles` fewer in each run, or each pass, are worth `size` more bytes of code.

        `prices.code_bytes` gives sizes. Code that gains nothing must not grow.
        """
        most = min(cycles * self.price, self.room) if cycles > 0 else 0
        return cycles >= 0 and size <= most

    def run(self, instructions: Sequence[Instruction]) -> tuple[list[Span | None], RegionContext]:
        """What each instruction accesses, and the context of the code that follows them."""
        tracker = Tracker(self.values, self.memory, object())
        spans = [tracker.step(instruction) for instruction in instructions]
        return spans, replace(self, values=tracker.values)

    def spans(self, instructions: Sequence[Instruction]) -> list[Span | None]:
        tracker = Tracker(self.values, self.memory, object())
        pairs = zip(instructions, bears_on_addresses(instructions), strict=True)
        return [tracker.step(instruction) if matters else None for instruction, matters in pairs]

    def live_before(self, instructions: Sequence[Instruction]) -> Live:
        return live_after_each(instructions, self.live_out)[0]

    def borrowing(self, units: Iterable[Unit]) -> RegionContext:
        """With `units` free for any use, because the scope saves and restores them."""
        kept = ~bytes_of(units)
        return replace(
            self, live_out=self.live_out & kept, live_after_loop=self.live_after_loop & kept
        )

    def beyond_loop(self) -> RegionContext:
        """For code that mixes a loop's first or last pass with what stands around it."""
        return replace(self, memory=replace(self.memory, streams=None))

    def with_promises(self, **changes: Any) -> RegionContext:
        return replace(self, memory=self.memory.with_promises(**changes))

    def with_contract(self, **changes: Any) -> RegionContext:
        return replace(self, memory=self.memory.with_contract(**changes))


def survey(
    flow: PointerFlow,
    regions: Sequence[Region],
    liveness: Liveness,
    scopes: Mapping[Address, Scope],
) -> dict[Region, RegionContext]:
    heads = frozenset(region.code[0].address for region in regions)
    names = dict.fromkeys(region.function for region in regions)
    pointers = {name: flow.pointers(name, heads) for name in names}
    found, target = {}, flow.program.target
    for region in regions:
        head, last = region.code[0].address, region.code[-1]
        contract = _joint_contract([flow.contracts[name] for name in region.routines])
        known, memory = pointers[region.function], flow.memory(region.function)
        if len(region.routines) > 1:
            unknowns = {head: nothing_known(head, target.registers)}
            known = Pointers(unknowns, unknowns)
            memory = replace(memory, contract=contract, callers=(), strides={})
        elif loop := stream_loops(flow.program).get(head):
            memory = replace(memory, streams=_streams(loop, known.before[head], memory))
        trips = trip_count(region.instructions, known.arriving[head]) if region.is_loop else None
        written = frozenset().union(*(instruction.writes for instruction in region.instructions))
        # If every register ends as it does in the source, no secret is left in a new place.
        residue = bytes_of(written) & physical(target.registers) if contract.scrub else 0
        after = liveness.after[last.address]
        found[region] = RegionContext(
            memory=memory,
            values=known.before[head],
            live_out=after | residue,
            off_limits=off_limits(contract, written),
            live_after_loop=liveness.before.get(last.following, after) | residue,
            trips=trips,
            scope=scopes.get(head),
            price=price_of_a_cycle(flow.program, region, contract),
        )
    return found


def _streams(loop: StreamLoop, values: Values, memory: Memory) -> Streams:
    """A base counts only if all that the loop accesses there belongs to streams."""
    tracker = Tracker(values, memory, object())
    starts: dict[Word, dict[Stream, int]] = defaultdict(dict)
    others = set()
    for at in loop.body:
        span = tracker.step(at.instruction)
        if span is not None and at.address in loop.members:
            stream, _ = loop.members[at.address]
            starts[span.base][stream] = min(starts[span.base].get(stream, span.low), span.low)
        elif span is not None:
            others.add(span.base)
    return Streams(loop.head, {base: own for base, own in starts.items() if base not in others})


def _joint_contract(contracts: Sequence[Contract]) -> Contract:
    """For code that several routines share: what all of their contracts allow."""
    if len(contracts) == 1:
        return contracts[0]
    return Contract(
        abi=contracts[0].abi,
        live_out=frozenset().union(*(contract.live_out for contract in contracts)),
        alias=Alias.ANY,
        reserved=frozenset().union(*(contract.reserved for contract in contracts)),
        keep=any(contract.keep for contract in contracts),
        memory=strictest(contract.memory for contract in contracts),
        scrub=any(contract.scrub for contract in contracts),
    )


def off_limits(contract: Contract, written: frozenset[Unit]) -> frozenset[Unit]:
    abi = contract.abi
    guarded = frozenset(abi.registers.data_units) if contract.scrub else contract.platform
    return contract.reserved | (guarded - written)
