"""Addresses as terms that do not depend on the layout of the code, and the data behind them.

A data section is one symbol. In a code section, where things move, each label and each
run of data is its own. The two programs share a symbol for read-only data only if it is equal.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from beatwise.frontend.machine.control import code_behind, transfer
from beatwise.frontend.machine.program import Program, Section
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import Word, const, var

_Contents = tuple[bytes, tuple[tuple[int, object], ...]]
_POOLED_LOAD = re.compile(r"[^@/]*,\s*=")
CODE = "code at "


class Symbol(NamedTuple):
    """The name of an address that the linker chooses. `root` is as contracts spell it."""

    name: str
    root: str


@dataclass(frozen=True)
class Table:
    """Bytes `start` to `stop` of a section."""

    name: str
    section: Section
    start: int
    stop: int

    @property
    def alignment(self) -> int:
        return min(self.section.alignment, self.start & -self.start or self.section.alignment)

    def alignment_lost_in(self, other: Table) -> int | None:
        """An alignment that code may count on here, and that `other` lacks."""
        section = self.section
        demands = {self.start: self.alignment}
        if section.executable and section.aligned is not None:
            # Among code, all beyond a word that no directive asks for is chance.
            asked = {at: n for at, n in section.aligned.items() if self.start <= at < self.stop}
            demands = {self.start: min(self.alignment, 4)} | asked
        shift = other.start - self.start
        lost = (n for n in demands.values() if shift % n or other.section.alignment < n)
        return max(lost, default=None)


class Layout:
    """The symbols of one program."""

    def __init__(self, program: Program, partner: Program, side: str) -> None:
        self.program = program
        self.side = side
        self.unshared: set[str] = set()  # read-only tables that differ from the partner's
        self.labels: dict[Address, str] = {}  # those that the partner has too
        for label in sorted(program.labels, key=lambda name: (name not in program.routines, name)):
            if label in partner.labels:
                self.labels.setdefault(program.labels[label], label)
        # A pointer to code is shared by the name under which that code is compared.
        shared = sorted(program.routines.keys() & partner.routines.keys(), reverse=True)
        self._routines = {program.routines[name].entry: name for name in shared}
        self.tables = {table.name: table for table in self._find_tables()}

    def term(self, address: Address) -> Word:
        name, offset = self.place(address)
        if name in self.unshared:
            name = f"{name} of {self.side}"
        return var(Symbol(name, f"&{address.base}")) + offset

    def place(self, address: Address) -> tuple[str, int]:
        """A symbol's name, and the offset of `address` from it."""
        section = self.program.sections.get(address.base)
        if section is None or not section.executable:
            return address
        tables = [table for table in self.tables.values() if table.section is section]
        for table in tables:
            if table.start <= address.offset < table.stop:
                return table.name, address.offset - table.start
        even = padded = code_behind(address, self.program.target.abi)
        while (at := self.program.code.get(padded)) and at.instruction.has(Trait.PADDING):
            padded = at.following
        for table in tables:
            if table.start == padded.offset:  # a label before the alignment of its data
                return table.name, address.offset - table.start
        if even not in self.program.code or even not in self.labels:
            for table in tables:
                at = self.program.code.get(padded)
                hides_code = at is not None and padded not in self._known_code
                if table.stop == address.offset and not hides_code:
                    return table.name, address.offset - table.start
        name = self._routines.get(even, f"{even.base}+{even.offset} of {self.side}")
        return CODE + name, address.offset - even.offset

    def constant_at(self, section: Section, offset: int, size: int) -> Word | None:
        """The value of read-only bytes, if it is known."""
        if section.writable or offset < 0 or offset + size > len(section.content):
            return None
        word = self.program.target.registers.word_bytes
        if size == word and offset in section.pointers:
            return self.term(section.pointers[offset])
        near = range(offset + 1 - word, offset + size)
        if any(at in section.pointers or at in section.other_relocations for at in near):
            return None
        return const(int.from_bytes(section.content[offset : offset + size], "little"), 8 * size)

    def contents(self, table: Table) -> _Contents:
        """What `table` holds, in a form that compares across programs."""
        section, inside = table.section, range(table.start, table.stop)
        links: dict[int, object] = {
            at: self.place(target) for at, target in section.pointers.items() if at in inside
        }
        for at, (kind, target) in section.other_relocations.items():
            if at in inside:
                links[at] = (kind, self.place(target))
        relative = tuple((at - table.start, links[at]) for at in sorted(links))
        return section.content[table.start : table.stop], relative

    def is_addressable(self, table: Table) -> bool:
        """Whether it is data among code, other than literals or the table of a tbb."""
        section = table.section
        branch = self.program.code.get(Address(section.name, table.start - 4))
        if not section.executable or (branch and transfer(branch) is Transfer.TABLE):
            return False
        return any(
            Address(section.name, offset & ~3) not in self.literals
            and (section.content[offset] or offset in section.pointers)
            for offset in range(table.start, table.stop)
        )

    def what_follows(self, address: Address) -> bytes:
        """Where code runs into data: the bytes up to known code, less literals and padding."""
        section, found = self.program.sections[address.base], b""
        for offset in range(address.offset, len(section.content), 2):
            if Address(address.base, offset) in self._known_code:
                break
            half = section.content[offset : offset + 2]
            if (
                half not in self.program.target.decoder.PADDING
                and Address(address.base, offset & ~3) not in self.literals
            ):
                found += half
            if offset in section.pointers and Address(address.base, offset) not in self.literals:
                found += str(self.place(section.pointers[offset])).encode()
        return found

    def may_run_on(self, address: Address) -> bool:
        """Whether data here, with no literal in it, is all that lies before more of a routine."""
        section = self.program.sections.get(address.base)
        for offset in range(address.offset, len(section.content) if section else 0, 2):
            place = Address(address.base, offset)
            if place in self.literals:
                break
            if place in self._known_code:
                entries = (routine.entry for routine in self.program.routines.values())
                return place != address and place not in entries
        return False

    @cached_property
    def _known_code(self) -> frozenset[Address]:
        return frozenset(at for routine in self.program.routines.values() for at in routine.body)

    @cached_property
    def literals(self) -> frozenset[Address]:
        """The addresses that instructions load from directly."""
        loads = (at for at in self.program.code.values() if at.target is not None)
        return frozenset(at.target for at in loads if at.target and at.instruction.effect.accesses)

    def _find_tables(self) -> Iterator[Table]:
        for section in self.program.sections.values():
            if not section.executable:
                yield Table(section.name, section, 0, len(section.content))
                continue
            labelled = sorted(at.offset for at in self.labels if at.base == section.name)
            for number, run in enumerate(section.data_runs):
                first = next((offset for offset in labelled if offset in run), None)
                if first is None:
                    yield Table(f"data run {number} in {section.name}", section, run[0], run.stop)
                    continue
                padding = first - run.start < 4 and not any(section.content[run.start : first])
                name = f"table {self.labels[Address(section.name, first)]}"
                yield Table(name, section, first if padding else run.start, run.stop)


class Symbols:
    """The symbols of both programs."""

    def __init__(self, original: Program, other: Program) -> None:
        self.original = Layout(original, other, "the original")
        self.other = Layout(other, original, "the other")
        names = sorted(self.original.tables.keys() & self.other.tables.keys())
        for name in names:
            self._drop_reordered_pool(name)
        self.differing = [name for name in names if not self._same(name)]
        # Nothing bounds an address within a code section, so there one table spoils all.
        self.spoiled_sections = {
            table.section.name
            for layout in (self.original, self.other)
            for name, table in layout.tables.items()
            if (name in self.differing or name not in names) and layout.is_addressable(table)
        }
        self.read_only: dict[str, tuple[Layout, Table]] = {}
        for layout in (self.other, self.original):
            for name, table in layout.tables.items():
                if not table.section.writable:
                    spoiled = table.section.name in self.spoiled_sections
                    if spoiled or name in self.differing or name not in names:
                        layout.unshared.add(name)
                        name = f"{name} of {layout.side}"
                    self.read_only[name] = layout, table
        self._unshare_referrers(names)

    def is_read_only(self, pointer: Word | None) -> bool:
        named = pointer is not None and isinstance(pointer.detail, Symbol)
        return named and pointer is not None and pointer.detail.name in self.read_only

    def constant_at(self, base: Word, offset: int, size: int, alignment: int = 1) -> Word | None:
        """The value of an access within a read-only table, if it is known and cannot fault."""
        if not self.is_read_only(base):
            return None
        layout, table = self.read_only[base.detail.name]
        if not 0 <= offset <= table.stop - table.start - size:
            return None
        if offset % alignment or table.alignment % alignment:
            return None
        return layout.constant_at(table.section, table.start + offset, size)

    def _same(self, name: str) -> bool:
        mine, theirs = self.original.tables[name], self.other.tables[name]
        return (
            self.original.contents(mine) == self.other.contents(theirs)
            and mine.section.writable == theirs.section.writable
            and mine.section.traits == theirs.section.traits
            and mine.alignment_lost_in(theirs) is None
        )

    def _unshare_referrers(self, names: list[str]) -> None:
        """A table that points to one that differs is not the same table either."""
        for name in names * len(self.differing):
            if name in self.read_only:
                links = self.original.contents(self.original.tables[name])[1]
                if any(_points_into(link, self.original.unshared) for _, link in links):
                    del self.read_only[name]
                    for layout in (self.original, self.other):
                        layout.unshared.add(name)
                        self.read_only[f"{name} of {layout.side}"] = layout, layout.tables[name]

    def _drop_reordered_pool(self, name: str) -> None:
        """A literal pool that follows a table is no part of it, and its order may change."""
        if self._same(name):
            return
        layouts = (self.original, self.other)
        shortened = [_without_pool(layout, layout.tables[name]) for layout in layouts]
        if all(table.start < table.stop for table in shortened):
            for layout, table in zip(layouts, shortened, strict=True):
                layout.tables[name] = table


def _points_into(link: object, names: set[str]) -> bool:
    return isinstance(link, tuple) and (link[0] in names or _points_into(link[1], names))


def _without_pool(layout: Layout, table: Table) -> Table:
    pooled = _pooled(layout.program, layout.literals, layout.labels)
    stop = table.stop
    while stop > table.start and Address(table.section.name, stop - 4) in pooled:
        stop -= 4
    return replace(table, stop=stop)


def _pooled(
    program: Program, literals: frozenset[Address], labels: Mapping[Address, str]
) -> set[Address]:
    """Literals that the assembler placed: those of `ldr =`, which have no label."""
    written_as_pool = {
        at.target
        for at in program.code.values()
        if at.target in literals and at.origin is not None and _POOLED_LOAD.match(at.origin.text)
    }
    return {address for address in written_as_pool if address and address not in labels}
