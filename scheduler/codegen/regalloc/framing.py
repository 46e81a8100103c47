"""Grows the frame around each scope whose new code spills or borrows registers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from beatwise.analysis.descriptions import Description, Gap
from beatwise.analysis.liveness import Live, is_live
from beatwise.analysis.scopes import Scope, below_growth
from beatwise.analysis.values import spill_area, uses_spill_area
from beatwise.codegen.graph.operation import Line, Operation, operation_at
from beatwise.codegen.regalloc.frames import Frame, frame_for
from beatwise.codegen.regalloc.unwinding import cfi_among, described_closing, described_opening
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.isa_models.base.registers import Unit
from beatwise.support.errors import InputError

Listing = dict[int, Sequence[Line]]  # the lines that replace each statement


def frame_scope(source: Source, scope: Scope, contract: Contract, listing: Listing) -> None:
    """Adds the scope's frame to `listing`, and moves its accesses to the stack to match."""
    own = {n: listing[n] for n in _statements(source, scope) if n in listing}
    operations = [line for lines in own.values() for line in lines if isinstance(line, Operation)]
    frame = frame_for(scope, operations)
    if not frame.fits(scope):
        raise InputError(f"the frame would grow by {frame.size} bytes", scope.body[0].origin)
    dirty = _newly_written(scope, frame, operations) if contract.scrub else []
    if not frame.size and not dirty:
        return
    for located in scope.body:
        if located.instruction.reads_sp or located in scope.reentries:
            own.setdefault(located.statement or 0, [operation_at(source, located)])
    listing |= {n: [_settled(line, frame, scope) for line in lines] for n, lines in own.items()}
    if scope.reentries:
        _reenter_behind_opening(source, scope, listing)
    for gap in scope.openings:
        _insert(source, listing, gap, list(described_opening(frame, scope.description)))
    for gap, live in scope.closings.items():
        scrubbed = _scrubbed(frame, dirty, live | scope.carried, scope, contract)
        closing = scrubbed if contract.scrub else frame.closing()
        _insert(source, listing, gap, list(described_closing(closing, frame, scope.description)))
    _describe_pieces(source, listing, frame, scope.description)


def _describe_pieces(
    source: Source, listing: Listing, frame: Frame, description: Description
) -> None:
    for gaps, lines in (
        (description.resumes, described_opening(frame, description)),
        (description.pauses, described_closing(frame.closing(), frame, description)),
    ):
        directives = cfi_among(lines)
        for gap in gaps if directives else ():
            _insert(source, listing, gap, directives)


def _statements(source: Source, scope: Scope) -> Iterator[int]:
    """Its instructions, and the labels of its loops, which may hold a prologue."""
    for index in (located.statement or 0 for located in scope.body):
        yield index
        if index and source.statements[index - 1].kind is StatementKind.LABEL:
            yield index - 1


def _reenter_behind_opening(source: Source, scope: Scope, listing: Listing) -> None:
    """A loop that starts at the routine's own label gets another."""
    gap = scope.openings[-1]
    label = f".Lbw_{re.sub(r'[^0-9A-Za-z_.$]', '$', scope.routine)}_entry"
    while any(statement.label == label for statement in source.statements):
        label += "x"
    jumps = (operation_at(source, each).spelled for each in scope.reentries)
    old = {jump.operands[-1] for jump in jumps if jump}

    def aimed(line: Line) -> Line:
        if isinstance(line, Operation) and line.spelled and line.instruction.effect.branch:
            return line.aimed_at(label) if line.spelled.operands[-1] in old else line
        return line

    for index in listing.keys() & set(_statements(source, scope)):
        listing[index] = list(map(aimed, listing[index]))
    _insert(source, listing, gap, [f"{label}:"])


def _insert(source: Source, listing: Listing, gap: Gap, lines: Sequence[Line]) -> None:
    old = listing.get(gap.statement, [source.statements[gap.statement].text])
    listing[gap.statement] = [*old, *lines] if gap.after else [*lines, *old]


def _settled(line: Line, frame: Frame, scope: Scope) -> Line:
    if not isinstance(line, Operation):
        return line
    if uses_spill_area(line.instruction):
        area, sp = spill_area(scope.target.registers), scope.target.registers.stack_pointer
        operands = line.instruction.operands
        return line.with_operands(sp if each == area else each for each in operands)
    if (moved := below_growth(scope.target, line.instruction, frame.size)) is None:
        raise InputError(f"'{line.text}' cannot reach past a larger frame", scope.body[0].origin)
    return replace(line, instruction=moved)


def _newly_written(scope: Scope, frame: Frame, operations: Sequence[Operation]) -> list[Unit]:
    new = {unit for each in operations for unit in each.instruction.writes} - frame.saved
    old = {unit for located in scope.body for unit in located.instruction.writes}
    return [unit for unit in scope.target.registers.data_units if unit in new - old]


def _scrubbed(
    frame: Frame, dirty: Sequence[Unit], live: Live, scope: Scope, contract: Contract
) -> Iterator[Operation]:
    """A closing that leaves zeros in the frame, and in each register that only new code wrote."""
    dead = [unit for unit in dirty if not is_live(unit, live)]
    builder, registers = scope.target.builder, scope.target.registers
    general, barred = registers.general_units, {registers.sp, *scope.target.abi.platform}
    free = (unit for unit in (*dead, *general) if unit in general and not is_live(unit, live))
    zero = next((registers.holder(u) for u in free if u not in barred | contract.reserved), None)
    if zero is None:
        raise InputError(
            "scrub=yes needs a core register that is dead on exit", scope.body[-1].origin
        )
    saved = [unit for units in reversed(frame.pushes) for unit in units]
    sp, word = registers.stack_pointer, registers.word_bytes
    places = enumerate(map(registers.holder, saved))
    code = [builder.load(each, sp, frame.area + word * n) for n, each in places]
    code += builder.constant(zero, 0)
    code += (builder.store(zero, sp, at) for at in range(0, frame.size, word))
    code += (builder.move(each, zero) for each in map(registers.holder, dead) if each != zero)
    yield from map(Operation, code)
    if frame.size:
        yield frame.step(frame.size)
