"""Opens and closes a new frame, with the directives that tell an unwinder about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from beatwise.analysis.descriptions import Description
from beatwise.analysis.footprint import bump
from beatwise.codegen.graph.operation import Line, Operation
from beatwise.codegen.regalloc.frames import Frame
from beatwise.frontend.machine.unwinding import callers_units
from beatwise.isa_models.base.registers import Register, Unit


def described_opening(frame: Frame, description: Description) -> Iterator[Line]:
    unwinding, word = frame.target.unwinding, frame.target.registers.word_bytes
    for operation, units in zip(frame.opening(), [*frame.pushes, ()], strict=False):
        yield operation
        if description.table:
            yield unwinding.table_step(units) if units else f".pad #{frame.area}"
        if description.cfi:
            yield f".cfi_adjust_cfa_offset {word * len(units) or frame.area}"
            for register in _callers(frame, units, description):
                offset = word * units.index(register.units[0])
                yield f".cfi_rel_offset {unwinding.cfi_name(register)}, {offset}"


def described_closing(
    operations: Iterable[Operation], frame: Frame, description: Description
) -> Iterator[Line]:
    saved = [register for units in frame.pushes for register in _callers(frame, units, description)]
    for operation in operations:
        yield operation
        if description.cfi:
            if (step := bump(operation.instruction)) and step[0] == frame.target.registers.sp:
                yield f".cfi_adjust_cfa_offset {-step[1]}"
            restored = (each for each in saved if each.units[-1] in operation.instruction.writes)
            names = map(frame.target.unwinding.cfi_name, restored)
            yield from (f".cfi_restore {name}" for name in names)


def _callers(frame: Frame, units: Sequence[Unit], description: Description) -> list[Register]:
    """The registers of a push that hold values which an unwinder needs."""
    needed = callers_units(frame.target) - description.ruled
    return frame.target.unwinding.widest_registers([unit for unit in units if unit in needed])
