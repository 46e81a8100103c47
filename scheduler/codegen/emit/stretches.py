"""The code of the output in its order, old and new, cut where data or another section comes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from beatwise.codegen.graph.operation import Line, Operation
from beatwise.codegen.regalloc.framing import Listing
from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.source.alignment import alignment_of
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address

Place = tuple[int, int]  # a statement, and one of the lines that stand for it
_POOLS = (".ltorg", ".pool")


class Item(NamedTuple):
    """An instruction, or else a directive that aligns to a word at least."""

    place: Place
    near: Located  # the source's instruction at that statement, or the last one before it
    instruction: Instruction | None
    is_new: bool
    size: int | None = None  # as the source had it
    is_target: bool = False


class Stretch(NamedTuple):
    items: Sequence[Item]
    start: Address  # in the source
    end: int | None  # its offset there, if the alignment of something hangs on it


def stretches(source: Source, program: Program, listing: Listing) -> Iterator[Stretch]:
    walk = _Walk(source, program)
    for index, statement in enumerate(source.statements):
        walk.enter(index)
        for position, line in enumerate(listing.get(index, [statement.text])):
            if line != statement.text:
                walk.add_new((index, position), line)
            elif statement.kind is not StatementKind.DATA or statement.aligns:
                walk.add_old((index, position))
            elif walk.first is not None:
                yield walk.cut(before_pool=statement.text.lower().startswith(_POOLS))
    if walk.first is not None:
        yield walk.cut(before_pool=False)


def instructions_in(source: Source, program: Program) -> dict[int, Located]:
    """By statement, in order. Padding is left out."""
    found = {each.statement: each for each in program.code.values()}
    statements = enumerate(source.statements)
    return {n: found[n] for n, each in statements if each.instruction and n in found}


class _Walk:
    def __init__(self, source: Source, program: Program) -> None:
        self._source, self._program = source, program
        self._located = instructions_in(source, program)
        self._targets = {routine.entry for routine in program.routines.values()} | {
            to
            for at, successors in program.successors.items()
            for to in successors
            if to != program.code[at].following
        }
        self._items: list[Item] = []
        self._is_target = False
        self.first: Located | None = None
        self._last: Located | None = None

    def enter(self, index: int) -> None:
        """New code may stand at the label before its first instruction."""
        is_label = self._source.statements[index].kind is StatementKind.LABEL
        if located := self._located.get(index + is_label):
            self.first, self._last = self.first or located, located

    def add_old(self, place: Place) -> None:
        statement = self._source.statements[place[0]]
        if located := self._located.get(place[0]):
            self._add(place, located.instruction, False, located.size)
            self._is_target = is_call(located)
        elif statement.kind is StatementKind.LABEL:
            self._is_target |= self._program.labels.get(statement.label) in self._targets
        elif self._aligns(statement.text):
            self._add(place, None, False)

    def add_new(self, place: Place, line: Line) -> None:
        if isinstance(line, Operation):
            was = self._located.get(-1 if line.statement is None else line.statement)
            self._add(place, line.instruction, True, was.size if was else None)
        elif line.endswith(":"):
            self._is_target = True
        elif self._aligns(line):
            self._add(place, None, True)

    def cut(self, before_pool: bool) -> Stretch:
        assert self.first is not None and self._last is not None
        items, start, end = self._items, self.first.address, self._last.following
        size = len(self._program.sections[end.base].content)
        if end.offset < size and (before_pool or not self._names_any(end, size)):
            self._add((-1, 0), None, False)  # the assembler aligns its own pool
        self._items, self.first, self._last = [], None, None
        is_free = end.offset >= size or not items or items[-1].instruction is None
        return Stretch(items, start, None if is_free else end.offset)

    def _names_any(self, start: Address, stop: int) -> bool:
        places = chain(self._program.labels.values(), self._program.code)
        return any(at.base == start.base and start.offset <= at.offset < stop for at in places)

    def _aligns(self, text: str) -> bool:
        size = alignment_of(text)
        return size is not None and size % self._program.target.registers.word_bytes == 0

    def _add(
        self, place: Place, instruction: Instruction | None, is_new: bool, size: int | None = None
    ) -> None:
        if self._last is not None:
            is_target = self._is_target and instruction is not None
            self._items.append(Item(place, self._last, instruction, is_new, size, is_target))
            self._is_target &= not is_target
