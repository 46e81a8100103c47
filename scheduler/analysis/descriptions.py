"""Whether the unwind directives around a scope can be made to describe a larger frame."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.frontend.machine.saves import saves_before
from beatwise.frontend.machine.unwinding import callers_units, described_places
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.target import Target

_TABLE_STEPS = (".save", ".vsave", ".pad", ".unwind_raw", ".setfp", ".movsp")
_SETS_FRAME = ".setfp"
_FIXES_TABLE = (".personalityindex", ".movsp")  # the first has room for three opcodes only
_SETS_CFA = (".cfi_def_cfa", ".cfi_def_cfa_register")
_RESTORES = ".cfi_restore_state"
_SETS_RULE = (
    ".cfi_offset",
    ".cfi_rel_offset",
    ".cfi_val_offset",
    ".cfi_register",
    ".cfi_undefined",
)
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
    depth: int | None = None  # of the source's frame, where CFI counts from a frame pointer
    can_save: bool = True  # or else it has no directives, and saves nothing that an unwinder needs
    in_place: frozenset[Unit] = frozenset()  # an unwinder looks for these in their registers
    resumes: tuple[Gap, ...] = ()  # where the text enters the scope, other than by an opening
    pauses: tuple[Gap, ...] = ()  # where it leaves, other than by a closing
    offset: int | None = None  # of the CFA from sp; LLVM forgets it at a `.cfi_restore_state`


class _Cfi(NamedTuple):
    ignores_sp: bool = False  # it counts from a frame pointer
    ruled: frozenset[Unit] = frozenset()
    is_obscure: bool = False


class _Directive(NamedTuple):
    position: int
    name: str
    subject: str  # its first operand


def describes_frame(text: str) -> bool:
    return text.startswith((".cfi_", *_TABLE_STEPS)) and not text.startswith(".cfi_endproc")


class Descriptions:
    def __init__(self, source: Source, program: Program) -> None:
        self._statements, self._program = source.statements, program
        self._saves = cache(partial(saves_before, program))
        self._described = cache(partial(described_places, program))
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
        target = self._program.target
        states = [_states_at(each, _places(extent), target) for each in procedures]
        cfi_fixed = [all(each.ignores_sp for each in own) for own in states]
        forgets = not all(cfi_fixed) and any(d.name == _RESTORES for p in procedures for d in p)
        offset = self._offset(extent) if forgets else None
        table_fixed = [self._table_ignores_sp(each, extent) for each in tables]
        depth = self._depth(extent) if any((*cfi_fixed, *table_fixed)) else None
        follows = all(
            self._cfi_can_follow(each, extent) and not (fixed and depth is None)
            for each, fixed in zip(procedures, cfi_fixed, strict=True)
        ) and all(
            self._table_can_follow(each, extent, fixed) and not (fixed and depth is None)
            for each, fixed in zip(tables, table_fixed, strict=True)
        )
        in_place = self._callers_values(extent) if procedures or tables else frozenset()
        if not follows or (forgets and offset is None):
            return (
                Description(can_save=False, in_place=in_place)
                if all((*cfi_fixed, *table_fixed))
                else None
            )
        if not procedures:
            return Description(table=bool(tables), in_place=in_place)
        ruled, depth = states[0].pop().ruled, depth if any(cfi_fixed) else None
        resumes, pauses = self._pieces(extent)
        return Description(
            True, ruled, bool(tables), depth, True, in_place, resumes, pauses, offset
        )

    def _callers_values(self, extent: Extent) -> frozenset[Unit]:
        """The registers that hold the caller's value throughout."""
        saves = self._saves(extent.routine)
        return frozenset(
            unit
            for unit in callers_units(self._program.target)
            if all(saves.get(at.address, {}).get(unit) == (unit, 0) for at in extent.body)
        )

    def _offset(self, extent: Extent) -> int | None:
        """How far sp is below its value on entry, if that is constant."""
        sp, saves = self._program.target.registers.sp, self._saves(extent.routine)
        base, offset = saves.get(extent.body[0].address, {}).get(sp, ("", 0))
        return -offset if base == sp else None

    def _depth(self, extent: Extent) -> int | None:
        """The same, if it goes no lower elsewhere."""
        sp, depth = self._program.target.registers.sp, self._offset(extent)
        places = (each.get(sp, ("", 0)) for each in self._saves(extent.routine).values())
        is_lowest = all(base == sp and -offset <= (depth or 0) for base, offset in places)
        return depth if is_lowest else None

    def _table_ignores_sp(self, table: Sequence[_Directive], extent: Extent) -> bool:
        """Whether it counts from a frame pointer throughout the scope."""
        if all(each.name != _SETS_FRAME for each in table):
            return False
        described = self._described(extent.routine)
        return all(located.address in described for located in extent.body)

    def _cfi_can_follow(self, procedure: Sequence[_Directive], extent: Extent) -> bool:
        """Whether it says the same throughout the scope, and all of that before each opening."""
        places = _places(extent)
        if not procedure[0].position < min(places) <= max(places) <= procedure[-1].position:
            return False
        states = _states_at(procedure, places, self._program.target)
        if len(states) > 1 or any(each.is_obscure for each in states):
            return False
        late = (each for gap in extent.openings for each in self._until_code(gap.position))
        return not any(each.startswith(".cfi_") and not each.endswith("_state") for each in late)

    def _until_code(self, position: int) -> Iterator[str]:
        while position < len(self._statements) and not self._statements[position].instruction:
            yield self._statements[position].text
            position += 1

    def _shapes_cfi(self, index: int) -> bool:
        statement = self._statements[index]
        return statement.instruction is not None or statement.text.startswith(".cfi_")

    def _pieces(self, extent: Extent) -> tuple[tuple[Gap, ...], tuple[Gap, ...]]:
        """CFI goes by the order of the text: where that enters the scope, and where it leaves."""
        places, body = _places(extent), {located.statement for located in extent.body}
        # In that order, what needs the new frame to be described or not, and how it leaves that.
        steps = [(gap.position, 0, gap, False, True) for gap in extent.openings]
        steps += ((gap.position, 1, gap, True, False) for gap in extent.closings)
        start = next(filter(self._shapes_cfi, reversed(range(min(places)))))
        for n in filter(self._shapes_cfi, range(start, max(places) + 1)):
            steps.append((n, 2, Gap(n, True), n in body, n in body))
        resumes, pauses = [], []
        is_open, last = False, Gap(start, True)
        for *_, gap, needs_open, leaves_open in sorted(steps):
            if needs_open and not is_open:
                resumes.append(Gap(last.position, False))
            elif is_open and not needs_open:
                pauses.append(Gap(last.statement, True))
            is_open, last = leaves_open, gap
        return tuple(resumes), (*pauses, *[last] * is_open)

    def _table_can_follow(self, table: Sequence[_Directive], extent: Extent, fixed: bool) -> bool:
        """One table holds for a whole function, so the scope must be all that it is true of."""
        barred = _FIXES_TABLE if fixed else (*_FIXES_TABLE, _SETS_FRAME)
        if len(extent.openings) != 1 or any(each.name in barred for each in table):
            return False
        code, routine = self._program.code, extent.routine
        last_step = max(each.position for each in table if each.name in (".fnstart", *_TABLE_STEPS))
        end = next(each.position for each in table if each.name in (".handlerdata", ".fnend"))
        span = range(table[0].position, table[-1].position)
        covered = {n for n in span if self._statements[n].kind is StatementKind.INSTRUCTION}
        own = {code[address].statement for address in routine.body}
        if not (last_step < extent.openings[0].position <= end and covered <= own <= set(span)):
            return False
        described, body = self._described(routine), set(extent.body)
        rest = {code[address] for address in described} - body

        def is_end(located: Located) -> bool:
            """With a frame pointer, the table also gives sp in the prologue and the epilogue."""
            successors = self._program.successors[located.address]
            passes = fixed and all(to > located.address for to in successors)
            ends = passes or Gap(located.statement or 0, False) in extent.closings
            return ends and not (is_call(located) or located.instruction.effect.opaque)

        return all(located.address in described for located in body) and all(map(is_end, rest))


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


def _places(extent: Extent) -> list[int]:
    gaps = (gap.position for gap in (*extent.openings, *extent.closings))
    return [*gaps, *(located.statement or 0 for located in extent.body)]


def _states_at(procedure: Sequence[_Directive], places: Sequence[int], target: Target) -> set[_Cfi]:
    states, remembered = [_Cfi()], []
    for each in procedure:
        now, register = states[-1], target.unwinding.cfi_register(each.subject)
        units = frozenset(register.units if register else ())
        if each.name in _SETS_CFA:
            now = now._replace(ignores_sp=register != target.registers.stack_pointer)
        elif each.name in (".cfi_escape", ".cfi_endproc"):
            now = now._replace(ignores_sp=False, is_obscure=True)
        elif each.name in _SETS_RULE:
            now = now._replace(ruled=now.ruled | units)
        elif each.name in _DROPS_RULE:
            now = now._replace(ruled=now.ruled - units)
        elif each.name == ".cfi_remember_state":
            remembered.append(now)
        elif each.name == _RESTORES:
            now = remembered.pop() if remembered else _Cfi(is_obscure=True)
        states.append(now)
    starts = [each.position for each in procedure]
    return {states[bisect_left(starts, place)] for place in places}
