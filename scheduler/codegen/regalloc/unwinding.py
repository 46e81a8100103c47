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
    depth = description.depth
    if description.offset is not None:
        yield f".cfi_def_cfa_offset {description.offset}"
    for operation, units in zip(frame.opening(), [*frame.pushes, ()], strict=False):
        yield operation
        if description.table:
            yield unwinding.table_step(units) if units else f".pad #{frame.area}"
        if depth is not None:
            depth += word * len(units)
        elif description.cfi:
            yield f".cfi_adjust_cfa_offset {word * len(units) or frame.area}"
        for register in _callers(frame, units, description) if description.cfi else ():
            name, offset = unwinding.cfi_name(register), word * units.index(register.units[0])
            if depth is None:
                yield f".cfi_rel_offset {name}, {offset}"
            else:
                yield f".cfi_offset {name}, {offset - depth}"


def described_closing(
    operations: Iterable[Operation], frame: Frame, description: Description
) -> Iterator[Line]:
    saved = [register for units in frame.pushes for register in _callers(frame, units, description)]
    for operation in operations:
        yield operation
        if description.cfi:
            step = bump(operation.instruction) if description.depth is None else None
            if step and step[0] == frame.target.registers.sp:
                yield f".cfi_adjust_cfa_offset {-step[1]}"
            restored = (each for each in saved if each.units[-1] in operation.instruction.writes)
            names = map(frame.target.unwinding.cfi_name, restored)
            yield from (f".cfi_restore {name}" for name in names)


def cfi_among(lines: Iterable[Line]) -> list[str]:
    """For a place where the frame is open or closed already, having been reached by a jump."""
    return [line for line in lines if isinstance(line, str) and line.startswith(".cfi_")]


def _callers(frame: Frame, units: Sequence[Unit], description: Description) -> list[Register]:
    """The registers of a push that hold values which an unwinder needs."""
    needed = callers_units(frame.target) - description.ruled
    return frame.target.unwinding.widest_registers([unit for unit in units if unit in needed])
