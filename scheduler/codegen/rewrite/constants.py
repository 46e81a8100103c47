"""Core registers that hold a constant throughout a region, for the rewrites that need one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from beatwise.analysis.liveness import bytes_of, is_live, physical
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.values import value_of
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.frames import lendable
from beatwise.codegen.regalloc.pressure import Pressure, pool
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.rewriting import Rewrite


class Constants:
    """Hands out registers that the region can do without, the free ones before those to save."""

    def __init__(self, operations: Sequence[Operation], context: RegionContext) -> None:
        code = instructions_of(operations)
        written = {unit for instruction in code for unit in instruction.writes}
        named = written.union(*(instruction.reads for instruction in code))
        general, word = context.target.registers.general, context.target.registers.word_bytes
        registers = pool(general, context.target.registers, context.off_limits)
        # A register that is dead here may have been reused since it was set.
        live = context.live_before(code)
        steady = [r for r in registers if r.units[0] not in written and is_live(r.units[0], live)]
        values = ((each, value_of(context.values, each.units[0]).value) for each in steady)
        scope = context.scope
        borrowable = scope.spare - scope.taken if scope else frozenset()
        self.known = {r: v for r, v in values if v is not None and r.units[0] not in borrowable}
        unused = [r for r in registers if r.units[0] not in named and r not in steady]
        is_allocated = not (bytes_of(named) | live) & ~physical(context.target.registers)
        excess = None if is_allocated else Pressure(operations, context).excess.get(general)
        if excess is not None:
            unused = unused[: max(0, -excess)]
        spare = lendable(scope, general)[: scope.room // word] if scope else []
        self._vacant = unused + [each for each in spare if each in steady]
        self._held: dict[int, Register] = {value: each for each, value in self.known.items()}

    def can_supply(self, rewrite: Rewrite) -> bool:
        return len(set(rewrite.constants.values()) - self._held.keys()) <= len(self._vacant)

    def supplied(self, rewrite: Rewrite) -> list[Instruction]:
        """The rewrite's instructions, with a register for each constant."""
        for value in rewrite.constants.values():
            if value not in self._held:
                self._held[value] = self._vacant.pop(0)
        names = {name: self._held[value] for name, value in rewrite.constants.items()}
        return [
            each.with_operands(
                names.get(x, x) if isinstance(x, Register) else x for x in each.operands
            )
            for each in rewrite.instructions
        ]

    @property
    def loaded(self) -> Mapping[Register, int]:
        """The registers that must be set before the region."""
        return {each: value for value, each in self._held.items() if each not in self.known}

    def keeping(self, context: RegionContext) -> RegionContext:
        """With the constants safe from the scheduler. No more are handed out from now on."""
        self._vacant = []
        held = bytes_of(each.units[0] for each in self._held.values())
        return replace(context, live_out=context.live_out | held)
