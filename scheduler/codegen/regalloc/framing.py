"""Grows the frame around each scope whose new code spills or borrows registers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from beatwise.analysis.descriptions import Gap
from beatwise.analysis.liveness import Live, is_live
from beatwise.analysis.scopes import Scope, below_growth
from beatwise.analysis.values import SPILL_AREA
from beatwise.codegen.graph.operation import Line, Operation, operation_at, synthesized
from beatwise.codegen.regalloc.frames import Frame, frame_for
from beatwise.codegen.regalloc.unwinding import described_closing, described_opening
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.isa_models.base.registers import CORE_UNITS, FP_UNITS, SP, Unit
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
        if "sp" in located.instruction.reads:
            own.setdefault(located.statement or 0, [operation_at(source, located)])
    listing |= {n: [_settled(line, frame, scope) for line in lines] for n, lines in own.items()}
    for gap in scope.openings:
        _insert(source, listing, gap, list(described_opening(frame, scope.description)))
    for gap, live in scope.closings.items():
        scrubbed = _scrubbed(frame, dirty, live | scope.carried, scope, contract)
        closing = scrubbed if contract.scrub else frame.closing()
        _insert(source, listing, gap, list(described_closing(closing, frame, scope.description)))


def _statements(source: Source, scope: Scope) -> Iterator[int]:
    """Its instructions, and the labels of its loops, which may hold a prologue."""
    for index in (located.statement or 0 for located in scope.body):
        yield index
        if index and source.statements[index - 1].kind is StatementKind.LABEL:
            yield index - 1


def _insert(source: Source, listing: Listing, gap: Gap, lines: Sequence[Line]) -> None:
    old = listing.get(gap.statement, [source.statements[gap.statement].text])
    listing[gap.statement] = [*old, *lines] if gap.after else [*lines, *old]


def _settled(line: Line, frame: Frame, scope: Scope) -> Line:
    if not isinstance(line, Operation):
        return line
    operands = line.instruction.operands
    if SPILL_AREA in operands:
        return line.with_operands(SP if each == SPILL_AREA else each for each in operands)
    if (moved := below_growth(line.instruction, frame.size)) is None:
        raise InputError(f"'{line.text}' cannot reach past a larger frame", scope.body[0].origin)
    return replace(line, instruction=moved)


def _newly_written(scope: Scope, frame: Frame, operations: Sequence[Operation]) -> list[Unit]:
    new = {unit for each in operations for unit in each.instruction.writes} - frame.saved
    old = {unit for located in scope.body for unit in located.instruction.writes}
    return [unit for unit in (*CORE_UNITS, *FP_UNITS) if unit in new - old]


def _scrubbed(
    frame: Frame, dirty: Sequence[Unit], live: Live, scope: Scope, contract: Contract
) -> Iterator[Operation]:
    """A closing that leaves zeros in the frame, and in each register that only new code wrote."""
    dead = [unit for unit in dirty if not is_live(unit, live)]
    free = (unit for unit in (*dead, *CORE_UNITS) if unit in CORE_UNITS and not is_live(unit, live))
    zero = next((unit for unit in free if unit not in {"r9", "sp", *contract.reserved}), None)
    if zero is None:
        raise InputError(
            "scrub=yes needs a core register that is dead on exit", scope.body[-1].origin
        )
    saved = [unit for units in reversed(frame.pushes) for unit in units]
    for position, unit in enumerate(saved):
        load = "ldr" if unit in CORE_UNITS else "vldr"
        yield synthesized(f"{load} {unit}, [sp, #{frame.area + 4 * position}]")
    yield synthesized(f"mov {zero}, #0")
    yield from (synthesized(f"str {zero}, [sp, #{at}]") for at in range(0, frame.size, 4))
    for unit in dead:
        if unit != zero:
            yield synthesized(f"{'mov' if unit in CORE_UNITS else 'vmov'} {unit}, {zero}")
    if frame.size:
        yield synthesized(f"add sp, sp, #{frame.size}")
