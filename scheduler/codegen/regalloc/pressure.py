"""Register pressure in straight-line code whose own values have symbolic registers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from beatwise.analysis.liveness import EVERYTHING, Live, bytes_of, live_after_each, live_units
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.regions import bundles
from beatwise.analysis.values import SPILL_AREA
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import Web, trace_webs
from beatwise.isa_models.base.registers import BANK_SIZES, Register, Unit


def pool(bank: str, off_limits: frozenset[Unit]) -> list[Register]:
    """The registers of a bank that a value may take where they are not live."""
    registers = (Register(bank, index) for index in range(BANK_SIZES[bank]))
    return [each for each in registers if (off_limits | {"sp", "pc"}).isdisjoint(each.units)]


def symbolic_in(live: Live) -> tuple[Register, ...]:
    return _symbolic_in(live & ~EVERYTHING)


@lru_cache(maxsize=1 << 10)
def _symbolic_in(live: Live) -> tuple[Register, ...]:
    names = (unit.partition(">")[0] + ">" for unit in live_units(live))
    registers = (Register(name[0], name[2:-1]) for name in sorted(set(names)))
    return tuple(register for register in registers if register != SPILL_AREA)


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
        self._crossing = symbolic_in(self.live[0] | context.live_out)
        self.banks = sorted(
            {each.bank for each in (*self._crossing, *(w.register for w in self.uses))}
        )
        self._rooms: dict[tuple[str, Live], int] = {}
        self._local = self._local_bytes()
        self._relevant = EVERYTHING | bytes_of(u for each in self._crossing for u in each.units)

    def room(self, bank: str, step: Occupancy, after: bool) -> int:
        busy = step.busy[after] & self._relevant & ~self._local[step.positions.start][after]
        if (bank, busy) not in self._rooms:
            registers = pool(bank, self.context.off_limits)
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
    def excess(self) -> Mapping[str, int]:
        """By bank: the most registers lacking at any point, with no spills. May be negative."""
        worst = {bank: -BANK_SIZES[bank] for bank in self.banks}
        present: dict[str, set[Web]] = defaultdict(set)
        for step in self.steps:
            for after, coming, gone in self.phases(step):
                update(present, coming, gone)
                for bank in self.banks:
                    lacking = len(present[bank]) - self.room(bank, step, after)
                    worst[bank] = max(worst[bank], lacking)
            update(present, (), self.ended(step))
        return worst

    @property
    def overflows(self) -> bool:
        return any(lacking > 0 for lacking in self.excess.values())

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


def update(present: Mapping[str, set[Web]], coming: Iterable[Web], gone: Iterable[Web]) -> None:
    for web in gone:
        present[web.register.bank].discard(web)
    for web in coming:
        present[web.register.bank].add(web)
