"""Lays a line of new code out with its indentation, its comments and its marks."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from beatwise.frontend.source.comments import Beside, Comments
from beatwise.frontend.source.decoding import as_raw
from beatwise.frontend.source.files import Files, chain
from beatwise.frontend.source.lines import LABEL, Line
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.new_lines import MovedLine, mark
from beatwise.frontend.source.spelling import Spelled, Speller

_INDENT = "    "
_MARK_COLUMN = 40
_LABEL = re.compile(LABEL)
_INSTRUCTION_LINE = re.compile(r"([ \t]*)[A-Za-z_][\w.]*+(?!\s*(?::|=|\.req\b))")


class Printed(NamedTuple):
    text: str
    expanded: str  # without the names of C macros


class _Indentation:
    """That of the lines which start with an instruction or a macro call."""

    def __init__(self, lines: Sequence[Line], physical: Sequence[str]) -> None:
        numbers = (line.first for line in lines if line.statements)
        found = ((number, _INSTRUCTION_LINE.match(physical[number - 1])) for number in numbers)
        self._indents = {number: match[1] for number, match in found if match}
        self._numbers = list(self._indents)

    def near(self, number: int) -> str:
        """On that line or the next such one, or else the last."""
        if not self._numbers:
            return _INDENT
        position = min(bisect_left(self._numbers, number), len(self._numbers) - 1)
        return self._indents[self._numbers[position]]


class Typesetter:
    def __init__(
        self,
        source: Source,
        files: Files,
        physical: Sequence[str],
        speller: Speller,
        comments: Comments,
    ) -> None:
        self._statements, self._top = source.statements, files.top
        self._speller, self._comments = speller, comments
        self._indentation = _Indentation(files.lines, physical)
        self._line, self._indent = 1, _INDENT

    def move_to(self, line: int) -> None:
        """What follows will stand at this line of the user's file."""
        self._line, self._indent = line, self._indentation.near(line)

    def plain(self, line: str) -> Printed:
        text = _indented(line, self._indent)
        return Printed(text, text)

    def set(self, line: str, place: int, is_new: bool) -> Iterator[Printed]:
        """For where statement `place` stands. A line that is not new holds the file's bytes."""
        encoded = as_raw if is_new else str
        if not isinstance(line, MovedLine):
            yield self.plain(encoded(line))
            return
        spelled, marks = self._speller.spell(line, place, self._line), line.marks
        yield from [self.plain(mark(marks.above))] if marks.above else ()
        indent = self._own_indent(line)
        yield from (Printed(*[_indented(text, indent)] * 2) for text in self._comments.above(line))
        note = "; ".join(filter(None, [marks.beside, *self._annotation(line, spelled)]))
        beside = self._comments.beside(line), Beside(note and mark(note), _MARK_COLUMN)
        text = expanded = _followed(_indented(encoded(spelled.text), indent), beside)
        if spelled.expanded != spelled.text:
            expanded = _followed(_indented(encoded(spelled.expanded), indent), beside)
        yield Printed(text, expanded)
        yield from [self.plain(mark(marks.below))] if marks.below else ()

    def _own_indent(self, line: MovedLine) -> str:
        if line.statement is None:
            return self._indent
        *_, outermost = chain(self._statements[line.statement].origin)
        return self._indentation.near(outermost.line)

    def _annotation(self, line: MovedLine, spelled: Spelled) -> Iterator[str]:
        if line.marks.cycle is None:
            return
        yield f"cycle {line.marks.cycle}"
        if line.statement is not None:
            origins = reversed([*chain(self._statements[line.statement].origin)])
            yield "line " + ">".join(f"{self._file_name(at.file)}{at.line}" for at in origins)
        yield " ".join(spelled.names)

    def _file_name(self, file: str) -> str:
        return (
            ""
            if file == self._top
            else re.sub(r"[^\w.+-]", "_", PurePath(file).name, flags=re.A) + ":"
        )


def _indented(line: str, indent: str) -> str:
    return line if not line or line[0].isspace() or _LABEL.match(line) else indent + line


def _followed(code: str, comments: Sequence[Beside]) -> str:
    for text, column in comments:
        if text:
            code += " " * max(column - len(code.expandtabs()), 1) + text
    return code
