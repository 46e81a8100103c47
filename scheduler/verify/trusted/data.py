"""Compares the data of two programs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from beatwise.frontend.machine.program import DEFINED, Program
from beatwise.frontend.machine.symbols import Layout, Symbols, Table
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.operands import Address

_UNWIND_TABLES = (".ARM.exidx", ".ARM.extab", ".eh_frame")  # they describe the code


def data_differences(symbols: Symbols, users: Sequence[Code] | None) -> Iterator[tuple[str, str]]:
    """The name of each table that differs, and how. With `users`, only those that they reach.

    A table in a code section counts only if it is exported or other data points to it. What a
    routine reads from it is part of that routine's proof.
    """
    original, other = symbols.original, symbols.other
    visible = _visible(original, users) | _visible(other, users)
    for name in sorted(visible):
        if name not in original.tables or name not in other.tables:
            lacking = other if name in original.tables else original
            yield name, f"{lacking.program.name} lacks this data"
        elif name in symbols.differing:
            yield name, _how(original, other, name)
    for label in sorted(original.program.exported & original.program.labels.keys()):
        place = original.place(original.program.labels[label])
        if place[0] in visible and label not in original.program.routines:
            if label not in other.program.exported or label not in other.program.labels:
                yield label, f"{other.program.name} exports no '{label}'"
            elif place != other.place(other.program.labels[label]):
                yield label, "it names other data"


def declaration_differences(original: Program, other: Program) -> Iterator[tuple[str, str]]:
    """The name of each symbol of which the linker is told less by `other`, and what."""
    if original.declarations is None or other.declarations is None:
        return
    for name, facts in original.declarations.items():
        if name in other.declarations:
            if lost := facts - other.declarations[name]:
                yield name, f"in {other.name} it is not {' and '.join(sorted(lost))}"
        elif DEFINED in facts and name not in original.routines:  # which report their own lack
            yield name, f"{other.name} exports no '{name}'"


def routines_pointed_to(code: Code) -> list[str]:
    """The routines whose addresses `code` holds, or can find in the data that it reaches."""
    layout, targets = code.layout, _targets(code)
    for table in _reached(layout, _tables_at(layout, targets)):
        targets += _links(layout, table)
    entries = {Address(target.base, target.offset & ~1) for target in targets}
    return [name for name, routine in code.program.routines.items() if routine.entry in entries]


def _visible(layout: Layout, users: Sequence[Code] | None) -> set[str]:
    program = layout.program
    if users is None:
        starts = [program.labels[name] for name in program.exported if name in program.labels]
        plain = [table for table in layout.tables.values() if _is_plain(table)]
        return {table.name for table in _reached(layout, [*_tables_at(layout, starts), *plain])}
    targets = [target for user in users if user.layout is layout for target in _targets(user)]
    direct = _tables_at(layout, targets)
    passed = {table.name for table in direct if not _is_plain(table)}
    return {table.name for table in _reached(layout, direct)} - passed


def _targets(code: Code) -> list[Address]:
    """The addresses in its operands and literals, other than jumps and calls within the file."""
    sections = code.program.sections
    direct = [
        at.target
        for at in code.instructions
        if at.target and not (at.instruction.effect.branch and at.target.base in sections)
    ]
    held = (sections[at.base].pointers.get(at.offset) for at in direct if at.base in sections)
    return [_by_default(code.program, to) for to in (*direct, *filter(None, held))]


def _by_default(program: Program, address: Address) -> Address:
    """Where a reference to a weak symbol leads unless another file defines it."""
    if address.base in program.sections or address.base not in program.labels:
        return address
    return program.labels[address.base]


def _reached(layout: Layout, tables: Sequence[Table]) -> list[Table]:
    found = {table.name: table for table in tables}
    pending = list(found.values())
    for table in pending:
        for linked in _tables_at(layout, _links(layout, table)):
            if found.setdefault(linked.name, linked) is linked and linked not in pending:
                pending.append(linked)
    return pending


def _links(layout: Layout, table: Table) -> list[Address]:
    relative = ((at, to) for at, (_, to) in table.section.other_relocations.items())
    links = (*table.section.pointers.items(), *relative)
    return [_by_default(layout.program, to) for at, to in links if table.start <= at < table.stop]


def _is_plain(table: Table) -> bool:
    """Whether it is data in its own right, and not the constants of some code."""
    section = table.section
    only_data = section.data_runs == (range(len(section.content)),)
    is_data = not section.executable or section.writable or only_data
    return is_data and table.stop > table.start and not table.name.startswith(_UNWIND_TABLES)


def _tables_at(layout: Layout, addresses: Sequence[Address]) -> list[Table]:
    names = dict.fromkeys(layout.place(address)[0] for address in addresses)
    return [layout.tables[name] for name in names if name in layout.tables]


def _how(original: Layout, other: Layout, name: str) -> str:
    mine, theirs = original.tables[name], other.tables[name]
    (my_bytes, my_links), (their_bytes, their_links) = (
        original.contents(mine),
        other.contents(theirs),
    )
    for offset, (first, second) in enumerate(zip(my_bytes, their_bytes, strict=False)):
        if first != second:
            return f"the byte at offset {offset} is {first:#04x} against {second:#04x}"
    if len(my_bytes) != len(their_bytes):
        return f"it has {len(my_bytes)} bytes against {len(their_bytes)}"
    if my_links != their_links:
        offset = min(at for at, _ in set(my_links) ^ set(their_links))
        return f"the address at offset {offset} differs"
    if mine.section.writable != theirs.section.writable:
        return "it is writable in one program only"
    if traits := mine.section.traits ^ theirs.section.traits:
        return f"it is {min(traits)} in one program only"
    return f"it is not aligned to {mine.alignment_lost_in(theirs)} bytes in {other.program.name}"
