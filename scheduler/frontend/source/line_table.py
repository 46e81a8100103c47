"""Keeps the `.loc` and `.file` directives true where instructions move."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from beatwise.frontend.source.model import Statement
from beatwise.frontend.source.new_lines import MovedLine

_LOC = re.compile(r"\.loc (\d+)\s+\d+(?:\s+\d+\b)?")
_FILE = re.compile(r"\.file (\d+)\s")
_IS_STMT = re.compile(r"\bis_stmt\s+(\d)")
_DISCRIMINATOR = re.compile(r"\sdiscriminator\s+\d+")


class _Row(NamedTuple):
    file: int
    position: str  # a `.loc` without the options that last or that name a view
    is_stmt: bool  # a debugger may stop there

    def directive(self, before: _Row | None) -> str:
        changes = self.is_stmt != (before is None or before.is_stmt)
        return self.position + f" is_stmt {self.is_stmt:d}" * changes


def with_line_table(
    statements: Sequence[Statement], replacements: Mapping[int, Sequence[str]]
) -> Mapping[int, Sequence[str]]:
    """`replacements`, with each moved instruction under the rows that it had before."""
    table = _Table(statements)
    return table.updated(replacements) if table.rows else replacements


class _Table:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self._statements = statements
        self.rows: dict[int, _Row] = {}  # by statement
        self._files: dict[int, int] = {}  # the statement that defines each number
        self._own: dict[int, list[int]] = {}  # by instruction, its rows since the one before
        self._in_force: dict[int, _Row] = {}  # by instruction
        self._read()

    def _read(self) -> None:
        row, pending = None, list[int]()
        for index, statement in enumerate(self._statements):
            if statement.instruction is not None and row is not None:
                self._own[index], self._in_force[index], pending = pending, row, []
            elif match := _LOC.match(text := statement.text):
                flag, block = _IS_STMT.search(text), _DISCRIMINATOR.search(text)
                is_stmt = flag[1] != "0" if flag else row is None or row.is_stmt
                position = match[0] + (block[0] if block else "")
                row = self.rows[index] = _Row(int(match[1]), position, is_stmt)
                pending.append(index)
            elif match := _FILE.match(text):
                self._files.setdefault(int(match[1]), index)

    def updated(self, replacements: Mapping[int, Sequence[str]]) -> dict[int, Sequence[str]]:
        new = dict(replacements)
        # Left behind, these would put a breakpoint for the body of a loop after the loop.
        vacated = (index for index, lines in replacements.items() if not lines)
        gone = {n for index in vacated for n in self._own.get(index, ())}
        # As the source has it and as the output does. Assemblers carry `is_stmt` from row to row.
        meant = actual = None
        for index, statement in enumerate(self._statements):
            if index in gone:
                meant, new[index] = self.rows[index], self._views(index)
            elif index in self.rows:
                if _is_stmt(meant) != _is_stmt(actual) and not _IS_STMT.search(statement.text):
                    new[index] = [self.rows[index].directive(actual), *self._views(index)]
                meant = actual = self.rows[index]
            elif index in replacements or (statement.instruction and meant != actual):
                lines = replacements.get(
                    index, [MovedLine(statement.text, index, statement.instruction)]
                )
                written = []
                for item in self._with_rows(lines, index, actual, gone):
                    if isinstance(item, _Row):
                        written += [*self._file_for(item, index, new), item.directive(actual)]
                        actual = item
                    else:
                        written.append(item)
                new[index] = written
        return new

    def _with_rows(
        self, lines: Sequence[str], index: int, actual: _Row | None, gone: set[int]
    ) -> Iterator[str | _Row]:
        for line in lines:
            source = line.statement if isinstance(line, MovedLine) else None
            if source is None and line == self._statements[index].text:
                source = index
            rows = [self.rows[n] for n in self._own.get(source or 0, ()) if n in gone]
            last = self._in_force.get(source or 0)
            for row in (*(each for each in rows if each.is_stmt), *filter(None, [last])):
                if row != actual:
                    yield (actual := row)
            yield line

    def _views(self, index: int) -> list[str]:
        """The symbols that GCC's lists of locations name must stay defined."""
        definition = self._statements[index].text.partition("; ")[2]
        return [definition] if definition else []

    def _file_for(self, row: _Row, index: int, new: dict[int, Sequence[str]]) -> list[str]:
        """A number must be defined before its first use, and only once."""
        if (place := self._files.get(row.file, index)) <= index:
            return []
        self._files[row.file], new[place] = index, []
        return [self._statements[place].text]


def _is_stmt(row: _Row | None) -> bool:
    return row is None or row.is_stmt
