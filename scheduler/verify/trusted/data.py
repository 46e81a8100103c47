"""Compares the data of two programs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from beatwise.isa_models.instruction import Address
from beatwise.verify.trusted.execution import Code
from beatwise.verify.trusted.symbols import Layout, Symbols, Table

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


def _visible(layout: Layout, users: Sequence[Code] | None) -> set[str]:
    program = layout.program
    if users is None:
        starts = [program.labels[name] for name in program.exported if name in program.labels]
        starts += (Address(name, 0) for name in program.sections)
        tables = [layout.tables.get(layout.place(start)[0]) for start in starts]
        exported = len(starts) - len(program.sections)
        pending = [t for i, t in enumerate(tables) if t and (i < exported or _is_plain(t))]
    else:
        code = (at for user in users if user.layout is layout for at in user.instructions)
        pending = _tables_at(layout, [at.target for at in code if at.target])
    passed = {table.name for table in pending if users is not None and not _is_plain(table)}
    seen = set()
    for table in pending:
        if table.name not in seen:
            seen.add(table.name)
            links = table.section.pointers.items()
            pending += _tables_at(
                layout, [to for at, to in links if table.start <= at < table.stop]
            )
    return seen - passed


def _is_plain(table: Table) -> bool:
    unwinding = table.name.startswith(_UNWIND_TABLES)
    return table.stop > table.start and not table.section.executable and not unwinding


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
    return f"it is aligned to {mine.alignment} bytes against {theirs.alignment}"
