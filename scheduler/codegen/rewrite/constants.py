"""Registers that hold a constant throughout a region, for the rules that need one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from beatwise.analysis.liveness import bytes_of, is_live, physical
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import value_of
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.frames import lendable
from beatwise.codegen.regalloc.pressure import Pressure, pool
from beatwise.isa_models.base.registers import Bank, Register

Wanted = Mapping[Register, int]  # symbolic registers, and what each word of them must hold
_SPARE_VECTORS = 2  # stay with the scheduler, which needs them to overlap work


class Constants:
    """Hands out registers that the region can do without, the free ones before those to save."""

    def __init__(self, operations: Sequence[Operation], context: RegionContext) -> None:
        code = instructions_of(operations)
        written = {unit for instruction in code for unit in instruction.writes}
        named = written.union(*(instruction.reads for instruction in code))
        file = context.target.registers
        # A register that is dead here may have been reused since it was set.
        live = context.live_before(code)
        registers = pool(file.general, file, context.off_limits)
        steady = [r for r in registers if r.units[0] not in written and is_live(r.units[0], live)]
        values = ((each, value_of(context.values, each.units[0]).value) for each in steady)
        scope = context.scope
        borrowable = scope.spare - scope.taken if scope else frozenset()
        self.known = {r: v for r, v in values if v is not None and r.units[0] not in borrowable}
        busy = bytes_of(named) | live
        excess = Pressure(operations, context).excess if busy & ~physical(file) else {}

        def unused(bank: Bank, margin: int) -> list[Register]:
            own = pool(bank, file, context.off_limits)
            idle = [each for each in own if not busy & bytes_of(each.units)]
            return idle[: max(0, min(len(idle), -excess.get(bank, -len(idle))) - margin)]

        spare = lendable(scope, file.general)[: scope.room // file.word_bytes] if scope else []
        self._vacant = unused(file.general, 0) + [each for each in spare if each in steady]
        if any(each.names_vectors for each in code):
            self._vacant += unused(file.vector, _SPARE_VECTORS)
        self._held = {(each.bank, value): each for each, value in self.known.items()}

    def can_supply(self, wanted: Wanted) -> bool:
        lacking = [
            each.bank for each, value in wanted.items() if (each.bank, value) not in self._held
        ]
        return not lacking or Counter(lacking) <= Counter(each.bank for each in self._vacant)

    def supplied(self, operations: Sequence[Operation], wanted: Wanted) -> list[Operation]:
        """The operations, with a register for each constant."""
        names: dict[object, Register] = {}
        for name, value in wanted.items():
            if (name.bank, value) not in self._held:
                register = next(each for each in self._vacant if each.bank == name.bank)
                self._vacant.remove(register)
                self._held[name.bank, value] = register
            names[name] = self._held[name.bank, value]
        return [
            each.with_operands(names.get(x, x) for x in each.instruction.operands)
            if names and not names.keys().isdisjoint(each.instruction.operands)
            else each
            for each in operations
        ]

    @property
    def loaded(self) -> Mapping[Register, int]:
        """The registers that must be set before the region."""
        return {each: value for (_, value), each in self._held.items() if each not in self.known}

    def keeping(self, context: RegionContext) -> RegionContext:
        """With the constants safe from the scheduler. No more are handed out from now on."""
        self._vacant = []
        held = bytes_of(unit for each in self._held.values() for unit in each.units)
        return replace(context, live_out=context.live_out | held)
