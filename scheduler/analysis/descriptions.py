"""Whether the unwind directives around a scope can be made to describe a larger frame."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.frontend.machine.unwinding import described_places
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.target import Target

_TABLE_STEPS = (".save", ".vsave", ".pad", ".unwind_raw", ".setfp", ".movsp")
# The first has room for three opcodes only, and the others count from a frame pointer.
_FIXES_TABLE = (".personalityindex", ".setfp", ".movsp")
_MOVES_CFA = (".cfi_def_cfa", ".cfi_def_cfa_register", ".cfi_escape", ".cfi_restore_state")
_SETS_RULE = (".cfi_offset", ".cfi_rel_offset", ".cfi_val_offset", ".cfi_register")
_DROPS_RULE = (".cfi_restore", ".cfi_same_value")


class Gap(NamedTuple):
    """A place for new lines: before or after a statement."""

    statement: int
    after: bool

    @property
    def position(self) -> int:
        """The number of statements before it."""
        return self.statement + self.after


class Extent(NamedTuple):
    """Where a scope lies."""

    routine: Routine
    body: Sequence[Located]
    openings: Sequence[Gap]
    closings: Sequence[Gap]


@dataclass(frozen=True)
class Description:
    """The directives that a new frame needs."""

    cfi: bool = False
    ruled: frozenset[Unit] = frozenset()  # the source's CFI says where the caller's value is
    table: bool = False  # those of the EHABI


class _Directive(NamedTuple):
    position: int
    name: str
    subject: str  # its first operand


def describes_frame(text: str) -> bool:
    return text.startswith((".cfi_", *_TABLE_STEPS)) and not text.startswith(".cfi_endproc")


class Descriptions:
    def __init__(self, source: Source, program: Program) -> None:
        self._statements, self._program = source.statements, program
        directives = [
            _Directive(index, *[*statement.text.replace(",", " ").split(), ""][:2])
            for index, statement in enumerate(source.statements)
            if statement.kind is StatementKind.FRAME
        ]
        cfi = [each for each in directives if each.name.startswith(".cfi_")]
        self._procedures = _between(cfi, ".cfi_startproc", ".cfi_endproc")
        tables = _between(directives, ".fnstart", ".fnend")
        self._tables = [own for own in tables if all(d.name != ".cantunwind" for d in own)]

    def of(self, extent: Extent) -> Description | None:
        """None if new lines could not keep them true."""
        procedures, tables = _covering(self._procedures, extent), _covering(self._tables, extent)
        if not all(self._cfi_can_follow(each, extent) for each in procedures):
            return None
        if not all(self._table_can_follow(each, extent) for each in tables):
            return None
        target = self._program.target
        ruled = _ruled(procedures[0], extent.openings[0], target) if procedures else frozenset()
        return Description(bool(procedures), ruled, bool(tables))

    def _cfi_can_follow(self, procedure: Sequence[_Directive], extent: Extent) -> bool:
        """CFI goes by the order of the text, so the scope must be one piece of it."""
        if len(extent.openings) != 1 or len(extent.closings) != 1:
            return False
        start, end = extent.openings[0].position, extent.closings[0].position
        within = [
            n for n in range(start, end) if self._statements[n].kind is StatementKind.INSTRUCTION
        ]
        earlier = [each for each in procedure if each.position < start]
        return (
            within == [located.statement for located in extent.body]
            and 0 < len(earlier) < len(procedure)
            and procedure[len(earlier)].position >= end
            and not any(each.name in _MOVES_CFA for each in earlier)
        )

    def _table_can_follow(self, table: Sequence[_Directive], extent: Extent) -> bool:
        """One table holds for a whole function, so the scope must be all that it is true of."""
        if len(extent.openings) != 1 or any(each.name in _FIXES_TABLE for each in table):
            return False
        code, routine = self._program.code, extent.routine
        last_step = max(each.position for each in table if each.name in (".fnstart", *_TABLE_STEPS))
        end = next(each.position for each in table if each.name in (".handlerdata", ".fnend"))
        span = range(table[0].position, table[-1].position)
        covered = {n for n in span if self._statements[n].kind is StatementKind.INSTRUCTION}
        own = {code[address].statement for address in routine.body}
        if not (last_step < extent.openings[0].position <= end and covered <= own <= set(span)):
            return False
        described, body = described_places(self._program, routine), set(extent.body)
        rest = {code[address] for address in described} - body
        return all(located.address in described for located in body) and all(
            Gap(each.statement or 0, False) in extent.closings
            and not (is_call(each) or each.instruction.effect.opaque)
            for each in rest
        )


def _between(directives: Sequence[_Directive], start: str, end: str) -> list[Sequence[_Directive]]:
    starts = [n for n, each in enumerate(directives) if each.name == start]
    ends = [n for n, each in enumerate(directives) if each.name == end]
    return [directives[first : last + 1] for first, last in zip(starts, ends, strict=False)]


def _covering(groups: Sequence[Sequence[_Directive]], extent: Extent) -> list[Sequence[_Directive]]:
    """Those that cover any instruction of the scope."""
    indices = sorted(located.statement or 0 for located in extent.body) if groups else []
    return [
        own
        for own in groups
        if own and bisect_left(indices, own[0].position) < bisect_left(indices, own[-1].position)
    ]


def _ruled(procedure: Sequence[_Directive], opening: Gap, target: Target) -> frozenset[Unit]:
    ruled: set[Unit] = set()
    for each in procedure:
        register = target.unwinding.cfi_register(each.subject)
        if register is not None and each.position < opening.position:
            if each.name in (*_SETS_RULE, ".cfi_undefined"):
                ruled.update(register.units)
            elif each.name in _DROPS_RULE:
                ruled.difference_update(register.units)
    return frozenset(ruled)
