"""Adds spill code to straight-line code, by Belady's rule: the value needed last gives way."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from beatwise.analysis.liveness import bytes_of, physical
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import Span, spill_area
from beatwise.codegen.graph.operation import Operation
from beatwise.codegen.graph.webs import Web
from beatwise.codegen.regalloc.pressure import Occupancy, Pressure, update
from beatwise.codegen.regalloc.slots import FreeHomes, Home, Homes, reload, store
from beatwise.isa_models.base.operands import Expression
from beatwise.isa_models.base.registers import Bank, Register, Unit

_NUMERIC_LABEL = re.compile(r"\b\d+[bf]\b")


@dataclass(frozen=True)
class Draft:
    """A region before its spill code: values that stay within it have symbolic registers."""

    operations: Sequence[Operation]
    free_homes: FreeHomes


class Spilled(NamedTuple):
    operations: Sequence[Operation]
    shortage: int  # registers lacking in spite of all spills, summed over the instructions


def spill(
    draft: Draft, context: RegionContext, slack: int = 0, repeats_loads: bool = True
) -> Spilled:
    """With `slack`, that many registers are left free for the scheduler where pressure peaks.

    Without `repeats_loads`, a loaded value waits in a spill home like any other.
    """
    return relieve(Pressure(draft.operations, context), draft.free_homes, slack, repeats_loads)


def relieve(
    pressure: Pressure, free_homes: FreeHomes, slack: int, repeats_loads: bool = True
) -> Spilled:
    if all(lacking + slack <= 0 for lacking in pressure.excess.values()):
        return Spilled(pressure.operations, 0)
    return _Spiller(pressure, free_homes, slack, repeats_loads).run()


class _Spiller:
    def __init__(
        self, pressure: Pressure, free_homes: FreeHomes, slack: int, repeats_loads: bool
    ) -> None:
        self._pressure, self._free_homes, self._repeats_loads = pressure, free_homes, repeats_loads
        self._target = free_homes.target
        self._slack = {
            bank: slack if lacking > 0 or not pressure.overflows else 0
            for bank, lacking in pressure.excess.items()
        }
        self._present: dict[Bank, set[Web]] = defaultdict(set)
        self._stored: set[Web] = set()  # their home holds their present value
        self._written_in: dict[Web, int] = {}  # the step that last wrote each
        self._stores: dict[int, list[Web]] = defaultdict(list)  # after a step
        self._reloads: dict[int, list[Web]] = defaultdict(list)  # before a step
        self._postponed: set[int] = set()  # definitions that their first repetition replaces
        self._repeatable: dict[Web, bool] = {}
        self._shortage = 0

    def run(self) -> Spilled:
        for number, step in enumerate(self._pressure.steps):
            for after, coming, gone in self._pressure.phases(step):
                absent = [web for web in coming if web not in self._present[web.register.bank]]
                self._reloads[number] += [] if after else absent
                update(self._present, coming, gone)
                for bank in self._pressure.banks:
                    self._make_room(bank, step, self._pressure.room(bank, step, after))
            for web in step.webs:
                if any(position in web.writers for position in step.positions):
                    self._written_in[web] = number
                    self._stored.discard(web)
            update(self._present, (), self._pressure.ended(step))
        return Spilled(list(self._emitted()), self._shortage)

    def _make_room(self, bank: Bank, step: Occupancy, room: int) -> None:
        present, now = self._present[bank], step.positions.start
        # Tail predication would mask the lanes of a vector's spill code.
        movable = bank != self._target.registers.vector or self._pressure.code[now].tail is None
        while movable and len(present) > room - self._slack[bank]:
            idle = present.difference(step.webs)
            if not idle:
                break
            self._evict(max(idle, key=lambda web: self._dispensability(web, now)), now)
        self._shortage += max(0, len(present) - room)

    def _dispensability(self, web: Web, now: int) -> tuple[int, int, str]:
        uses = self._pressure.uses[web]
        wait = uses[bisect_left(uses, now)] - now
        needs_no_store = web in self._stored or self._can_repeat(web)
        return wait * (1 + needs_no_store), uses[0], str(web.register)

    def _evict(self, web: Web, now: int) -> None:
        self._present[web.register.bank].remove(web)
        if self._can_repeat(web):
            if web.readers[0] > now:
                self._postponed.add(web.writers[0])
        elif web not in self._stored:
            self._stores[self._written_in[web]].append(web)
            self._stored.add(web)

    def _emitted(self) -> Iterator[Operation]:
        operations, homes = self._pressure.operations, Homes(self._free_homes)
        last_reload = {
            web: number for number, webs in sorted(self._reloads.items()) for web in webs
        }
        home: dict[Web, Home] = {}
        for number, step in enumerate(self._pressure.steps):
            for web in self._reloads[number]:
                if web not in home:
                    yield replace(operations[web.writers[0]], reloads=True)
                    continue
                yield reload(self._target, web.register, home[web])
                if last_reload[web] == number:
                    homes.give_back(web.register.bank, home.pop(web))
            yield from (operations[n] for n in step.positions if n not in self._postponed)
            for web in self._stores[number]:
                if web not in home:
                    home[web] = homes.take(web.register.bank)
                yield store(self._target, web.register, home[web])

    def _can_repeat(self, web: Web) -> bool:
        """Whether its one definition gives the same value at any point up to its last use."""
        if web not in self._repeatable:
            first, last = web.writers[0], self._pressure.uses[web][-1]
            definition = self._pressure.operations[first]
            self._repeatable[web] = (
                len(web.writers) == 1
                and (self._repeats_loads or not definition.instruction.effect.accesses)
                and is_plain_definition(definition, self._free_homes.literals)
                and self._inputs_last(definition.instruction.reads, first, last)
                and self._memory_lasts(first, last)
            )
        return self._repeatable[web]

    def _inputs_last(self, inputs: frozenset[Unit], first: int, last: int) -> bool:
        pressure, registers = self._pressure, self._target.registers
        # Only a register that is physical, or live at the end, is certain to be there.
        certain = physical(registers) & pressure.live[last] | pressure.context.live_out
        if bytes_of(inputs - {*spill_area(registers).units, registers.sp}) & ~certain:
            return False
        return all(inputs.isdisjoint(each.writes) for each in pressure.code[first:last])

    def _memory_lasts(self, first: int, last: int) -> bool:
        load, memory = self._spans[first], self._pressure.context.memory
        later = (span for span in self._spans[first:last] if span is not None)
        if load is None:
            return True
        return memory.is_ram(load) and all(memory.commute(load, span) for span in later)

    @cached_property
    def _spans(self) -> list[Span | None]:
        return self._pressure.context.spans(self._pressure.code)


def can_be_placed(operation: Operation, literals: bool) -> bool:
    """Whether its text means the same elsewhere in its routine."""
    if operation.spelled is None:
        return True
    texts = (each.text for each in operation.spelled.operands if isinstance(each, Expression))
    return literals and not any(map(_NUMERIC_LABEL.search, texts))


def is_plain_definition(operation: Operation, literals: bool) -> bool:
    """Whether it only sets one register, and means the same elsewhere in its routine."""
    instruction, effect = operation.instruction, operation.instruction.effect
    result = instruction.operands[0] if instruction.operands else None
    if not isinstance(result, Register) or instruction.writes != frozenset(result.units):
        return False
    if not can_be_placed(operation, literals):
        return False
    guarded = instruction.condition or instruction.predicate or instruction.tail
    return not (guarded or effect.accumulates or effect.branch or effect.opaque)
