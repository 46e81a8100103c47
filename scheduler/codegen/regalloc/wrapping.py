"""A region with code around it, which moves values between registers and the stack."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from beatwise.analysis.liveness import Live, bytes_of, live_after_each
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.frames import frame_for, lendable
from beatwise.codegen.regalloc.pressure import pool
from beatwise.codegen.regalloc.slots import FreeHomes, Home, Homes, reload, store
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Bank, Register, Unit


@dataclass(frozen=True, eq=False)
class Wrapped:
    operations: Sequence[Operation]
    context: RegionContext  # of `operations`; its `live_after_loop` is that behind `after`
    before: Sequence[Operation] = ()
    after: Sequence[Operation] = ()
    kept: frozenset[Unit] = frozenset()  # in use, though no operation names them

    @cached_property
    def code(self) -> list[Instruction]:
        return instructions_of(self.operations)

    @cached_property
    def written(self) -> frozenset[Unit]:
        return frozenset().union(*(each.writes for each in self.code))

    @cached_property
    def named(self) -> frozenset[Unit]:
        operands = (operand for each in self.code for operand in each.operands)
        units = (each.units for each in operands if isinstance(each, Register))
        return self.written.union(self.kept, *units, *(each.reads for each in self.code))

    @property
    def live_after_loop(self) -> Live:
        """Just before `after`."""
        return live_after_each(instructions_of(self.after), self.context.live_after_loop)[0]

    @property
    def is_masked(self) -> bool:
        """Tail predication would mask the lanes of a vector that it moves."""
        return any(each.tail for each in self.code)

    @property
    def is_straight(self) -> bool:
        """Whether no branch leaves it early, and so passes by `after`."""
        return not any(each.effect.branch for each in self.code[:-1])

    def unnamed(self, bank: Bank) -> list[Register]:
        registers = pool(bank, self.context.target.registers, self.context.off_limits)
        return [each for each in registers if self.named.isdisjoint(each.units)]

    def vacant(self, bank: Bank) -> list[Register]:
        return [r for r in self.unnamed(bank) if not self.context.live_out & bytes_of(r.units)]

    def preceded(self, operations: Sequence[Operation]) -> Wrapped:
        context = self.context.run(instructions_of(operations))[1]
        return replace(self, context=context, before=[*self.before, *operations])

    def followed(self, operations: Sequence[Operation]) -> Wrapped:
        return replace(self, after=[*operations, *self.after])

    def holding(self, register: Register) -> Wrapped:
        """With `register` set aside for one value, from pass to pass."""
        around, scope = self.context, self.context.scope
        scope = scope and replace(scope, taken=scope.taken.union(register.units))
        live = around.live_out | bytes_of(register.units)
        return replace(self, context=replace(around, live_out=live, scope=scope))

    def releasing(self, register: Register) -> Wrapped:
        live = self.context.live_out & ~bytes_of(register.units)
        return replace(self, context=replace(self.context, live_out=live))

    def spilled(self, register: Register) -> tuple[Wrapped, Home] | None:
        """With the value of `register` in a new slot throughout the loop."""
        scope, target = self.context.scope, self.context.target
        masked = self.is_masked and register.bank == target.registers.vector
        if scope is None or masked or not self.is_straight:
            return None
        if not scope.description.in_place.isdisjoint(register.units):  # no directive names a slot
            return None
        homes = Homes(
            FreeHomes(target, floor=max(scope.area, frame_for(scope, self.operations).area))
        )
        home = homes.take(register.bank)
        if homes.rest.floor > scope.room:
            return None
        context = replace(self.context, scope=replace(scope, area=homes.rest.floor))
        saved = replace(self, context=context).preceded([store(target, register, home)])
        if self.live_after_loop & bytes_of(register.units):
            saved = saved.followed([reload(target, register, home)])
        return saved.releasing(register), home


def with_another_register(wrapped: Wrapped, bank: Bank, is_loop: bool) -> Wrapped | None:
    """One that the scope saves, or else one whose value only passes through the loop."""
    around, scope = wrapped.context, wrapped.context.scope
    busy = [each for each in wrapped.unnamed(bank) if around.live_out & bytes_of(each.units)]
    if scope is None:
        return None
    size = around.target.registers.bytes_in(bank)
    for register in (each for each in lendable(scope, bank) if each in busy and size <= scope.room):
        scope = replace(scope, room=scope.room - size)
        return replace(wrapped, context=replace(around.borrowing(register.units), scope=scope))
    spills = (wrapped.spilled(register) for register in (busy if is_loop else ()))
    return next((each[0] for each in spills if each), None)
