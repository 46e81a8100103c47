"""A line of new code, and the marks that tell a reviewer about it."""

from __future__ import annotations

import re
from typing import NamedTuple

from beatwise.frontend.source.model import Source
from beatwise.isa_models.base.instruction import Instruction

_MARK = "// [bw] "  # by which a later run tells our comments from the user's
_MARKED = re.compile(rf"[ \t]*{re.escape(_MARK)}[^\r\n]*")


class Marks(NamedTuple):
    above: str = ""
    beside: str = ""
    below: str = ""
    copy: bool = False  # another line stands for the same statement, if there is one
    cycle: int | None = None  # of issue; the line then tells its source and its names too


class MovedLine(str):
    """A line of new code that knows the index of the statement that it comes from.

    With an `instruction`, of which it must be the portable text, it takes the author's spelling.
    """

    statement: int | None
    instruction: Instruction | None
    marks: Marks

    def __new__(
        cls,
        text: str,
        statement: int | None = None,
        instruction: Instruction | None = None,
        marks: Marks | None = None,
    ) -> MovedLine:
        line = super().__new__(cls, text)
        line.statement, line.instruction, line.marks = statement, instruction, marks or Marks()
        return line


def mark(text: str) -> str:
    return _MARK + text


def is_marked(source: Source) -> bool:
    """Whether it may be the output of an earlier run."""
    return _MARK in source.layout.document.raw


def has_mark(comment: str) -> bool:
    return _MARK in comment and not comment.startswith("/*")


def without_marks(text: str) -> str:
    return _MARKED.sub("", text)


def marks_above(source: Source) -> dict[int, list[str]]:
    """By line of code in the user's file, what an earlier run wrote among the comments above it."""
    text = source.layout.document.text
    found, pending = {}, list[str]()
    for number, line in enumerate(text.split("\n") if is_marked(source) else (), 1):
        if (line := line.strip()).startswith(_MARK):
            pending.append(line.removeprefix(_MARK))
        elif pending and line[:1] not in "/@#":
            found[number], pending = pending, []
    return found
