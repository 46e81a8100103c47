"""Takes out the work and accesses that a region repeats, as far as there are registers for that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from beatwise.analysis.liveness import bytes_of
from beatwise.codegen.graph.motion import Straight, chunks
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import virtualized
from beatwise.codegen.regalloc.pressure import Pressure
from beatwise.codegen.regalloc.recolouring import recoloured
from beatwise.codegen.regalloc.wrapping import Wrapped, with_another_register
from beatwise.codegen.rewrite.accesses import transfers_at
from beatwise.codegen.rewrite.carrying import carried, carries
from beatwise.codegen.rewrite.dead_code import FrameUse, overwritten_stores, unread_work
from beatwise.codegen.rewrite.editing import Edits, edited, steps_of
from beatwise.codegen.rewrite.hoisting import hoisted, invariants, steady_chains, with_single_loads
from beatwise.codegen.rewrite.numbering import Numbering
from beatwise.codegen.rewrite.sharing import repeated, shared
from beatwise.frontend.contract.model import MemoryOrder
from beatwise.isa_models.base.registers import Bank
from beatwise.timing.rules import resource_bound

RULE = "dead code removed"
_LONGEST = 512  # instructions of a loop, or of a part of long code
_MOST_TRIALS = 96  # each takes time in proportion to the instructions
_MOST_FAILURES = 3  # in a row, for one bank
_MOST_ACQUIRED = 2  # registers for one step
_ROUNDS = 3  # of sharing, which may set registers free for more

# Takes one value out of the loop that it was found in, with any further registers added.
_Step = Callable[[Wrapped], Wrapped | None]


class _Cost(NamedTuple):
    bound: int
    accesses: int
    instructions: int


def without_repeats(wrapped: Wrapped, is_loop: bool, end: int) -> list[Wrapped]:
    """With all the registers that it can get, and with one left to the scheduler if that differs.

    `end` is the last statement of the region. The result has symbolic registers.
    """
    straight = Straight(wrapped.operations, wrapped.context)
    if not _may_change(wrapped, straight, is_loop):
        return []
    if not (
        _has_waste(straight) or (is_loop and (_may_gain_by_hoisting(straight) or carries(straight)))
    ):
        return []
    start = replace(wrapped, operations=virtualized(wrapped.operations, wrapped.context))
    scope = wrapped.context.scope
    uses_frame = any(each.reads_sp for each in wrapped.code)
    frame = FrameUse(is_loop, scope.live_bytes(end) if scope and uses_frame else None)
    found: dict[_Cost, Wrapped] = {}
    for slack in (0, 1):
        if (best := _Trimmer(frame, slack).run(start)) is start:
            break
        found.setdefault(_cost(best, is_loop), best)
        if _fits(best, None, slack + 1):
            break
    return list(found.values())


def long_code_without_repeats(wrapped: Wrapped, is_loop: bool) -> list[Wrapped]:
    """Part by part, and in physical registers."""
    if not _may_change(wrapped, Straight(wrapped.operations, wrapped.context), is_loop):
        return []
    operations: list[Operation] = []
    for part in chunks(wrapped.operations, wrapped.context, _LONGEST):
        better = None
        if _has_waste(part):
            start = Wrapped(virtualized(part.operations, part.context), part.context)
            best = _Trimmer(FrameUse(False, None), 0).run(start)
            better = None if best is start else recoloured(best.operations, part.context)
        operations += better or part.operations
    operations += wrapped.operations[-1:] if is_loop else ()
    return [replace(wrapped, operations=operations)] * (operations != list(wrapped.operations))


def _may_change(wrapped: Wrapped, straight: Straight, is_loop: bool) -> bool:
    wipes = wrapped.context.memory.contract.scrub
    return wrapped.is_straight and not (wipes or (is_loop and _is_delay(straight)))


def _is_delay(loop: Straight) -> bool:
    """Whether it only counts in a slot, as with a volatile counter, where a device may wait."""
    memory = loop.context.memory
    if memory.contract.memory is MemoryOrder.RAM:
        return False
    spans = {n: span for n, span in enumerate(loop.spans) if span and loop.code[n].reads}
    in_slots = (
        memory.is_on_stack(span.base) and transfers_at(loop, n) for n, span in spans.items()
    )
    return sum(span.store for span in spans.values()) == 1 and all(in_slots)


def _has_waste(straight: Straight) -> bool:
    return bool(repeated(straight, Numbering(straight)) or _dead(straight))


def _may_gain_by_hoisting(loop: Straight) -> bool:
    """Whether it would lower the bound, with no end of registers."""
    core, steady = loop.context.target.core, steady_chains(loop)
    rest = [each for position, each in enumerate(loop.code) if position not in steady]
    return bool(steady) and resource_bound(core, rest, True) < resource_bound(core, loop.code, True)


def _dead(straight: Straight) -> Edits:
    stores = {position: steps_of(straight, position) for position in overwritten_stores(straight)}
    edits = {position: steps for position, steps in stores.items() if steps is not None}
    return edits | {position: [] for position in unread_work(straight)}


def _cost(wrapped: Wrapped, is_loop: bool) -> _Cost:
    bound = resource_bound(wrapped.context.target.core, wrapped.code, is_loop)
    return _Cost(bound, sum(bool(each.effect.accesses) for each in wrapped.code), len(wrapped.code))


def _fits(wrapped: Wrapped, bank: Bank | None, slack: int) -> bool:
    """With `slack` registers to spare in that bank, or in all."""
    excess = Pressure(wrapped.operations, wrapped.context).excess
    return all(lacking + slack * (bank in (own, None)) <= 0 for own, lacking in excess.items())


@dataclass
class _Trimmer:
    frame: FrameUse
    slack: int
    trials: int = 0

    def run(self, start: Wrapped) -> Wrapped:
        """What is hoisted holds a register all through the loop, so it must lower the bound."""
        best = self._without_dead(self._shared(start))
        if self.frame.is_loop and len(best.code) <= _LONGEST:
            while (state := self._next(best, self._carries)) is not None:
                best = state
            last = with_single_loads(best)
            while (state := self._next(last, self._hoists)) is not None:
                last = _without_idle_values(state)
                best = min(best, last, key=lambda each: self._cost(each).bound)
        return best if self._cost(best) < self._cost(start) else start

    def _cost(self, wrapped: Wrapped) -> _Cost:
        return _cost(wrapped, self.frame.is_loop)

    def _has_work(self, wrapped: Wrapped) -> bool:
        """A region cannot be empty, nor a loop be nothing but its branch."""
        return len(wrapped.operations) > self.frame.is_loop

    def _without_dead(self, wrapped: Wrapped) -> Wrapped:
        straight = Straight(wrapped.operations, wrapped.context)
        if not (edits := _dead(straight)):
            return wrapped
        shorter = replace(wrapped, operations=edited(straight, edits, RULE))
        return shorter if self._has_work(shorter) else wrapped

    def _shared(self, best: Wrapped) -> Wrapped:
        state: Wrapped | None = best
        for _ in range(_ROUNDS + _MOST_ACQUIRED * self.frame.is_loop):
            if state is None:
                break
            straight = Straight(state.operations, state.context)
            operations, lacking = shared(straight, self.frame, self.slack)
            done = replace(state, operations=operations or ())
            if (
                self._has_work(done)
                and self._cost(done) < self._cost(best)
                and _fits(done, None, 0)
            ):
                best = state = done
            elif lacking and self.frame.is_loop:
                state = with_another_register(state, lacking[0], True)
            else:
                break
        return best

    def _next(
        self, wrapped: Wrapped, steps: Callable[[Straight], Iterator[tuple[Bank, _Step]]]
    ) -> Wrapped | None:
        failures: Counter[Bank] = Counter()
        for bank, step in steps(Straight(wrapped.operations, wrapped.context)):
            richer = wrapped if failures[bank] < _MOST_FAILURES else None
            for _ in range(1 + _MOST_ACQUIRED):
                if richer is None or self.trials >= _MOST_TRIALS:
                    break
                self.trials += 1
                if done := step(richer):
                    if not self._has_work(done) or self._cost(done) >= self._cost(wrapped):
                        break
                    if _fits(_without_idle_values(done), bank, self.slack):
                        return done
                richer = with_another_register(richer, bank, True)
            failures[bank] += 1
        return None

    def _carries(self, straight: Straight) -> Iterator[tuple[Bank, _Step]]:
        for carry in carries(straight):
            yield carry.load.register.bank, partial(carried, straight, carry)

    def _hoists(self, straight: Straight) -> Iterator[tuple[Bank, _Step]]:
        for invariant in invariants(straight) if _may_gain_by_hoisting(straight) else ():
            bank = straight.webs[invariant.positions[0], 0].register.bank
            yield bank, partial(hoisted, straight, invariant)


def _without_idle_values(wrapped: Wrapped) -> Wrapped:
    """Some may have served only what was hoisted."""
    units = (
        unit for unit in wrapped.context.target.registers.data_units if unit not in wrapped.named
    )
    idle = bytes_of(units) & ~wrapped.live_after_loop
    return replace(
        wrapped, context=replace(wrapped.context, live_out=wrapped.context.live_out & ~idle)
    )
