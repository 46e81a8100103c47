"""Opens and closes a new frame, with the directives that tell an unwinder about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from beatwise.analysis.descriptions import Description
from beatwise.analysis.footprint import bump
from beatwise.codegen.graph.operation import Line, Operation
from beatwise.codegen.regalloc.frames import Frame
from beatwise.frontend.contract.model import CALLEE_SAVED_UNITS
from beatwise.isa_models.base.registers import CORE_UNITS, Register, Unit
from beatwise.isa_models.thumb.unwinding import RETURN_ADDRESS, cfi_name, widest_registers


def described_opening(frame: Frame, description: Description) -> Iterator[Line]:
    for operation, units in zip(frame.opening(), [*frame.pushes, ()], strict=False):
        yield operation
        if description.table:
            yield _table_step(units) if units else f".pad #{frame.area}"
        if description.cfi:
            yield f".cfi_adjust_cfa_offset {4 * len(units) or frame.area}"
            for register in _callers(units, description):
                yield f".cfi_rel_offset {cfi_name(register)}, {4 * units.index(register.units[0])}"


def described_closing(
    operations: Iterable[Operation], frame: Frame, description: Description
) -> Iterator[Line]:
    saved = [register for units in frame.pushes for register in _callers(units, description)]
    for operation in operations:
        yield operation
        if description.cfi:
            if (step := bump(operation.instruction)) and step[0] == "sp":
                yield f".cfi_adjust_cfa_offset {-step[1]}"
            restored = (each for each in saved if each.units[-1] in operation.instruction.writes)
            yield from (f".cfi_restore {cfi_name(register)}" for register in restored)


def _table_step(units: Sequence[Unit]) -> str:
    names = ", ".join(map(str, widest_registers(units)))
    return f".{'save' if units[0] in CORE_UNITS else 'vsave'} {{{names}}}"


def _callers(units: Sequence[Unit], description: Description) -> list[Register]:
    """The registers of a push that hold values which an unwinder needs."""
    needed = (CALLEE_SAVED_UNITS | {RETURN_ADDRESS}) - description.ruled
    return widest_registers([unit for unit in units if unit in needed])
