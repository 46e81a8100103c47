"""Register pressure in straight-line code whose own values have symbolic registers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from beatwise.analysis.liveness import Live, bytes_of, live_after_each, live_units, physical
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.regions import bundles
from beatwise.analysis.values import spill_area
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import Web, trace_webs
from beatwise.isa_models.base.registers import Bank, Register, RegisterFile, Unit


def pool(bank: Bank, registers: RegisterFile, off_limits: frozenset[Unit]) -> list[Register]:
    """The registers of a bank that a value may take where they are not live."""
    barred = off_limits | registers.fixed
    return [each for each in bank.members if barred.isdisjoint(each.units)]


def symbolic_in(live: Live, registers: RegisterFile) -> tuple[Register, ...]:
    return _symbolic_in(live & ~physical(registers), registers)


@lru_cache(maxsize=1 << 10)
def _symbolic_in(live: Live, registers: RegisterFile) -> tuple[Register, ...]:
    names = set(map(registers.holder, live_units(live))) - {spill_area(registers)}
    return tuple(sorted(names, key=str))


class Occupancy(NamedTuple):
    """An instruction, or an IT or VPT block, with the values that it names and may be spilled."""

    positions: range
    webs: tuple[Web, ...]
    busy: tuple[Live, Live]  # just before it and just after it
    holds_sources: bool  # its results may not take the registers of its sources


class Pressure:
    """How many registers each step needs, and how many it has for values that can be spilled."""

    def __init__(self, operations: Sequence[Operation], context: RegionContext) -> None:
        self.operations, self.context = operations, context
        self.code = instructions_of(operations)
        self.live = live_after_each(self.code, context.live_out)
        named: dict[int, list[Web]] = defaultdict(list)
        at = trace_webs(self.code, context.live_out)
        for (position, _), web in at.items():
            if web.register.symbolic and not web.pinned:
                named[position].append(web)
        self.uses = {w: sorted({*w.readers, *w.writers}) for webs in named.values() for w in webs}
        self.steps = [self._step(positions, named) for positions in bundles(self.code)]
        self._crossing = symbolic_in(self.live[0] | context.live_out, context.target.registers)
        self.banks = sorted(
            {each.bank for each in (*self._crossing, *(w.register for w in self.uses))}
        )
        self._rooms: dict[tuple[Bank, Live], int] = {}
        self._local = self._local_bytes()
        crossing = bytes_of(unit for each in self._crossing for unit in each.units)
        self._relevant = physical(context.target.registers) | crossing

    def room(self, bank: Bank, step: Occupancy, after: bool) -> int:
        busy = step.busy[after] & self._relevant & ~self._local[step.positions.start][after]
        if (bank, busy) not in self._rooms:
            registers = pool(bank, self.context.target.registers, self.context.off_limits)
            holders = [*registers, *(each for each in self._crossing if each.bank == bank)]
            taken = sum(bool(busy & bytes_of(each.units)) for each in holders)
            self._rooms[bank, busy] = len(registers) - taken
        return self._rooms[bank, busy]

    def phases(self, step: Occupancy) -> Iterator[tuple[bool, list[Web], list[Web]]]:
        """Before and after the step: the values that come to need a register, and those gone."""
        start, stop = step.positions.start, step.positions.stop
        fresh = [web for web in step.webs if self.uses[web][0] >= start]
        dying = [w for w in step.webs if self.uses[w][-1] < stop and w.writers[-1] < start]
        yield False, [web for web in step.webs if web not in fresh], []
        yield True, fresh, [] if step.holds_sources else dying

    def ended(self, step: Occupancy) -> list[Web]:
        return [web for web in step.webs if self.uses[web][-1] < step.positions.stop]

    @cached_property
    def excess(self) -> Mapping[Bank, int]:
        """By bank: the most registers lacking at any point, with no spills. May be negative."""
        worst = {bank: -bank.size for bank in self.banks}
        for _, bank, lacking in self._shortages(self.banks):
            worst[bank] = max(worst[bank], lacking)
        return worst

    def spare(self, bank: Bank) -> list[int]:
        """For each instruction, how many further values could be held across it."""
        after = {step.positions: -lacking for step, _, lacking in self._shortages([bank])}
        return [count for positions, count in after.items() for _ in positions]

    @property
    def overflows(self) -> bool:
        return any(lacking > 0 for lacking in self.excess.values())

    def _shortages(self, banks: Sequence[Bank]) -> Iterator[tuple[Occupancy, Bank, int]]:
        present: dict[Bank, set[Web]] = defaultdict(set)
        for step in self.steps:
            for after, coming, gone in self.phases(step):
                update(present, coming, gone)
                for bank in banks:
                    yield step, bank, len(present[bank]) - self.room(bank, step, after)
            update(present, (), self.ended(step))

    def _step(self, positions: range, named: Mapping[int, list[Web]]) -> Occupancy:
        code = self.code[positions.start : positions.stop]
        before = self.live[positions.start]
        after = self.live[positions.stop] | bytes_of(u for each in code for u in each.writes)
        holds = len(code) > 1 or bool(code[0].restrictions.distinct)
        webs = dict.fromkeys(web for position in positions for web in named.get(position, ()))
        return Occupancy(positions, tuple(webs), (before, after | before * holds), holds)

    def _local_bytes(self) -> dict[int, list[Live]]:
        """Where a name that crosses the region's edge holds a value that does not."""
        local: dict[int, list[Live]] = defaultdict(lambda: [0, 0])
        for web, uses in self.uses.items():
            if web.register in self._crossing:
                for position in range(uses[0], uses[-1] + 1):
                    local[position][False] |= bytes_of(web.register.units) * (position > uses[0])
                    ends = position == uses[-1] and position not in web.writers
                    local[position][True] |= bytes_of(web.register.units) * (not ends)
        return local


def update(present: Mapping[Bank, set[Web]], coming: Iterable[Web], gone: Iterable[Web]) -> None:
    for web in gone:
        present[web.register.bank].discard(web)
    for web in coming:
        present[web.register.bank].add(web)
