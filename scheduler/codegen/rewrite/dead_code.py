"""Work whose result nothing reads, and stores that nothing can see."""

from __future__ import annotations

from collections.abc import Container, Iterator, Set
from dataclasses import dataclass

from beatwise.analysis.liveness import read_and_overwritten
from beatwise.analysis.unread import holding_no_data
from beatwise.analysis.values import Span, value_of
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.webs import operands_written
from beatwise.codegen.rewrite.accesses import is_undisturbed, transfers_at
from beatwise.frontend.contract.model import MemoryOrder
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit


def is_movable(instruction: Instruction) -> bool:
    """Whether it only makes results, and in no block. It may load, and add to sticky status."""
    effect = instruction.effect
    bound = instruction.condition or instruction.predicate or instruction.block_length
    acts = effect.opaque or effect.branch or any(each.store for each in effect.accesses[:1])
    is_fixed = instruction.writes_sp or instruction.names_pc
    return bool(instruction.writes) and not (bound or acts or is_fixed)


def is_unread(straight: Straight, position: int) -> bool:
    return not read_and_overwritten(straight.code[position])[1] & straight.live[position + 1]


def unread_work(straight: Straight) -> list[int]:
    """What the source computes in vain. Near a device that may be a delay, so it stays there.

    So does whatever may be a wipe: a constant, a copy, a load, and the last word on a register.
    """
    if straight.context.memory.contract.memory is not MemoryOrder.RAM:
        return []
    flags = straight.context.target.registers.flags
    return [
        position
        for position, each in enumerate(straight.code)
        if is_unread(straight, position) and is_movable(each) and each.writes - flags
        if not (each.effect.accesses or each.effect.accumulates)
        if not any(term.op == "var" for _, term in each.effect.writes)
        if not (
            _is_left_behind(straight, position)
            or _holds_no_data(straight, position + 1, each.writes - flags)
        )
    ]


def _is_left_behind(straight: Straight, position: int) -> bool:
    webs = (straight.webs[position, n] for n in operands_written(straight.code[position]))
    return any(web.leaves for web in webs)


def overwritten_stores(straight: Straight) -> Iterator[int]:
    later: dict[object, int] = {}
    for position in reversed(range(len(straight.code))):
        if (span := straight.spans[position]) and span.store and transfers_at(straight, position):
            again = later.get((span.base, span.low))
            if again is not None and _covers(straight, again, span):
                between = straight.spans[position + 1 : again]
                yield from [position] * is_undisturbed(straight, span, between)
            later |= {(span.base, low): position for low in range(span.low, span.high)}


@dataclass(frozen=True)
class FrameUse:
    is_loop: bool
    live: frozenset[int] | None  # the bytes of the frame that are read after the region

    def is_idle_spill(self, straight: Straight, store: int, gone: Container[int]) -> bool:
        """Whether nothing reads the slot once its reloads are `gone`. A wipe stays all the same."""
        span, memory = straight.spans[store], straight.context.memory
        if self.live is None or span is None or not memory.is_on_stack(span.base) or span.high > 0:
            return False
        units = (unit for each in transfers_at(straight, store) for unit in each.register.units)
        if any(_holds_no_data(straight, store, {unit}) for unit in units):
            return False
        count = len(straight.code)
        for position in [*range(store + 1, count), *range(store if self.is_loop else 0)]:
            if (other := straight.spans[position]) is None or position in gone:
                continue
            if _covers(straight, position, span):
                return position > store or self.live.isdisjoint(range(span.low, span.high))
            if not other.store and not memory.commute(span, other):
                return False
        return self.live.isdisjoint(range(span.low, span.high))


def _covers(straight: Straight, position: int, span: Span) -> bool:
    other = straight.spans[position]
    if other is None or not other.store or other.base is not span.base:
        return False
    is_around = other.low <= span.low and span.high <= other.high
    return is_around and bool(transfers_at(straight, position))


def _holds_no_data(straight: Straight, position: int, units: Set[Unit]) -> bool:
    registers, values = straight.context.target.registers, straight.context.values
    constants = {u for u in registers.general_units if value_of(values, u).value is not None}
    return holding_no_data(straight.code[:position], {*constants, registers.link}) >= units
