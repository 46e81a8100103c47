"""Undoes the source's own spills and reloads, as far as there are registers for that."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from beatwise.analysis.liveness import bytes_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.webs import virtualized
from beatwise.codegen.regalloc.forwarding import (
    RULE,
    carried_slots,
    forwardable,
    forwarded,
    promoted,
)
from beatwise.codegen.regalloc.hoisting import hoisted, invariants, with_single_loads
from beatwise.codegen.regalloc.pressure import Pressure
from beatwise.codegen.regalloc.transfers import Transfer, stack_transfers
from beatwise.codegen.regalloc.wrapping import Wrapped, with_another_register
from beatwise.frontend.contract.model import MemoryOrder
from beatwise.isa_models.base.registers import Bank
from beatwise.timing.rules import resource_bound

_LONGEST, _MOST_TRIALS = 512, 96  # each trial takes time in proportion to the instructions
_MOST_ACQUIRED = 2  # registers for one step

# Takes one reload out of the code that it was found in, with any further registers added.
_Step = Callable[[Wrapped], Wrapped | None]


def unspilled(wrapped: Wrapped, is_loop: bool, end: int) -> list[Wrapped]:
    """With all the registers that it can get, and with one left to the scheduler if that differs.

    Of the steps that fit, those are kept that lower the resource bound or forward a spill.
    `end` is the last statement of the region.
    """
    if (
        wrapped.context.memory.contract.scrub
        or len(wrapped.code) > _LONGEST
        or not wrapped.is_straight
    ):
        return []
    transfers = stack_transfers(Straight(wrapped.operations, wrapped.context))
    if _is_delay(wrapped, transfers) if is_loop else not transfers[1:]:
        return []
    start = replace(wrapped, operations=virtualized(wrapped.operations, wrapped.context))
    scope = wrapped.context.scope
    live = scope.live_bytes(end) if scope and transfers else None
    found: dict[int, Wrapped] = {}
    for slack in (0, 1):
        if (best := _Unspiller(is_loop, live, slack).run(start)) is start:
            break
        first, *rest = best.operations
        best = replace(best, operations=[replace(first, rule=first.rule or RULE), *rest])
        found.setdefault(len(best.operations), best)
    return list(found.values())


def _is_delay(loop: Wrapped, transfers: Sequence[Transfer]) -> bool:
    """Whether it only counts in a slot, as with a volatile counter, where a device may wait."""
    accesses = {n for n, each in enumerate(loop.code) if each.effect.accesses and each.reads}
    stores = {each.position for each in transfers if each.span.store}
    return (
        loop.context.memory.contract.memory is not MemoryOrder.RAM
        and len(stores) == 1
        and accesses == {each.position for each in transfers}
    )


@dataclass
class _Unspiller:
    is_loop: bool
    live: frozenset[int] | None  # the bytes of the frame that are read after the region
    slack: int
    trials: int = 0

    def run(self, start: Wrapped) -> Wrapped:
        best = start
        state: Wrapped | None
        while (state := self._next(best, self._forwardings)) is not None:
            best = state
        state = with_single_loads(best) if self.is_loop else None
        while state is not None and (state := self._next(state, self._promotions)) is not None:
            state = _without_idle_values(state)
            best = min(best, state, key=self._bound)
        return best if self._bound(best) <= self._bound(start) else start

    def _bound(self, wrapped: Wrapped) -> int:
        return resource_bound(wrapped.context.target.core, wrapped.code, self.is_loop)

    def _next(
        self, wrapped: Wrapped, steps: Callable[[Wrapped], Iterator[tuple[Bank, _Step]]]
    ) -> Wrapped | None:
        for bank, step in steps(wrapped):
            richer: Wrapped | None = wrapped
            for _ in range(1 + _MOST_ACQUIRED * self.is_loop):
                if richer is None or self.trials >= _MOST_TRIALS:
                    break
                self.trials += 1
                if (done := step(richer)) and self._fits(done, bank):
                    return done
                richer = with_another_register(richer, bank, self.is_loop)
        return None

    def _fits(self, wrapped: Wrapped, bank: Bank) -> bool:
        excess = Pressure(wrapped.operations, wrapped.context).excess
        return bool(wrapped.operations[:-1]) and all(
            lacking + self.slack * (own == bank) <= 0 for own, lacking in excess.items()
        )

    def _forwardings(self, wrapped: Wrapped) -> Iterator[tuple[Bank, _Step]]:
        for reload in forwardable(Straight(wrapped.operations, wrapped.context)):
            yield reload[0].register.bank, partial(forwarded, reload, self.live, self.is_loop)

    def _promotions(self, wrapped: Wrapped) -> Iterator[tuple[Bank, _Step]]:
        straight = Straight(wrapped.operations, wrapped.context)
        for slot in carried_slots(straight):
            yield slot[0].register.bank, partial(promoted, slot)
        for webs in invariants(wrapped, straight):
            yield webs[0].register.bank, partial(hoisted, straight, webs)


def _without_idle_values(wrapped: Wrapped) -> Wrapped:
    """Some may have served only what was hoisted."""
    units = (
        unit for unit in wrapped.context.target.registers.data_units if unit not in wrapped.named
    )
    idle = bytes_of(units) & ~wrapped.live_after_loop
    return replace(
        wrapped, context=replace(wrapped.context, live_out=wrapped.context.live_out & ~idle)
    )
