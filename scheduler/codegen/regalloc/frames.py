"""What new code adds to the stack in a scope: the registers it borrows, then its spill slots."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from beatwise.analysis.footprint import footprint
from beatwise.analysis.liveness import is_live
from beatwise.analysis.scopes import Scope
from beatwise.analysis.values import SPILL_AREA
from beatwise.codegen.graph.operation import Operation, synthesized
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.registers import BANK_SIZES, CORE_UNITS, FP_UNITS, Register, Unit
from beatwise.isa_models.thumb.unwinding import double_of
from beatwise.timing.rules import issue_cycles

_VECTOR_BYTES = 16


@dataclass(frozen=True)
class Frame:
    pushes: tuple[tuple[Unit, ...], ...]  # the registers of each push, from the top down
    area: int  # bytes of spill slots, with padding
    in_reach: bool  # the offset of every slot has an encoding

    @property
    def saved(self) -> frozenset[Unit]:
        return frozenset(unit for units in self.pushes for unit in units)

    @property
    def size(self) -> int:
        return 4 * len(self.saved) + self.area

    def opening(self) -> Iterator[Operation]:
        yield from (_transfer("push", units) for units in self.pushes)
        if self.area:
            yield synthesized(f"sub sp, sp, #{self.area}")

    def closing(self) -> Iterator[Operation]:
        if self.area:
            yield synthesized(f"add sp, sp, #{self.area}")
        yield from (_transfer("pop", units) for units in reversed(self.pushes))

    def fits(self, scope: Scope) -> bool:
        return self.size <= scope.room and self.in_reach

    def cycles(self, core: Core) -> int:
        both = (*self.opening(), *self.closing())
        return sum(issue_cycles(core, each.instruction) for each in both)


def frame_for(scope: Scope, operations: Iterable[Operation]) -> Frame:
    """The least frame that `operations` need."""
    written: set[Unit] = set()
    area, in_reach = 0, True
    for instruction in (operation.instruction for operation in operations):
        written |= instruction.writes
        if SPILL_AREA in instruction.operands:
            offset = instruction.operands[-1]
            assert isinstance(offset, int) and instruction.offset is not None
            in_reach &= instruction.offset.fits(offset)
            area = max(area, offset + footprint(instruction.effect).bytes_moved)
    saved = written & must_save(scope)
    if scope.description.table:
        saved |= {half for unit in saved if unit in FP_UNITS for half in double_of(unit).units}
    pushes = [tuple(unit for unit in CORE_UNITS if unit in saved)]
    pushes += [tuple(run) for wanted, run in groupby(FP_UNITS, saved.__contains__) if wanted]
    # Vector slots stay as well aligned as the stack was.
    padding = (area + 4 * len(saved)) % 8 if area >= _VECTOR_BYTES else 0
    return Frame(tuple(filter(None, pushes)), area + padding, in_reach)


def must_save(scope: Scope) -> frozenset[Unit]:
    """The registers that the scope may borrow, but has to give back as they were."""
    live = scope.live_at_exit
    return frozenset(unit for unit in scope.spare if is_live(unit, live))


def lendable(scope: Scope, bank: str) -> list[Register]:
    """The registers of a bank that saving would set free."""
    costly, spare = must_save(scope), scope.spare - scope.taken
    registers = (Register(bank, index) for index in range(BANK_SIZES[bank]))
    return [r for r in registers if spare.issuperset(r.units) and not costly.isdisjoint(r.units)]


def _transfer(mnemonic: str, units: tuple[Unit, ...]) -> Operation:
    if units[0] in CORE_UNITS:
        return synthesized(f"{mnemonic} {{{', '.join(units)}}}")
    first, count = FP_UNITS.index(units[0]), len(units)
    if first % 2 == count % 2 == 0:
        units = tuple(f"d{index}" for index in range(first // 2, (first + count) // 2))
    return synthesized(f"v{mnemonic} {{{', '.join(units)}}}")
