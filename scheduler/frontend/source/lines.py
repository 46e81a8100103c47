"""Splits text into statements and comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from beatwise.frontend.source import limits
from beatwise.frontend.source.decoding import readable
from beatwise.support.errors import InputError, Origin

NAME = r"[A-Za-z_.$][\w.$]*"
STRING = r'"(?:[^"\\\n]|\\.)*"'
QUOTED_NAME = r'"[^"\\\n]+"'
LABEL = rf"(?:[\w.$]+|{QUOTED_NAME}):"
CHARACTER = r"'(?:[^\\\n]|\\.)'"
SYMBOLIC_REGISTER = r"[rqsRQS]<\w+>"
BRACKETED = re.compile(rf"\b{SYMBOLIC_REGISTER}")
# An annotation travels among the statements in this form, which no statement can have.
ANNOTATION = "// beatwise:"

_BLOCK = r"/\*(?s:.*?)(?:\*/|\Z)"
_TOKEN = re.compile(rf"{STRING}|{CHARACTER}|\\@|{_BLOCK}|//.*|@.*|[#;\n]")
# The C preprocessor joins lines at a backslash, and sees `/*` even after an `@`.
_SPLICE = r"\\[ \t]*\n"
_C_TOKEN = re.compile(
    rf"{STRING}|{CHARACTER}|\\@|{_BLOCK}|{_SPLICE}|//(?:{_SPLICE}|.)*"
    rf"|@(?:{_SPLICE}|//.*|{STRING}|'.*|{_BLOCK}|.)*|[#;\n]"
)
# Most lines, which need no closer look.
_PLAIN_LINE = re.compile(r"(?![ \t]*#)([^\n\"'/@;:\\]*+)(//[^\n\\]*+|@[^\n\\/]*+)?\n")
_ONLY_LABELS = re.compile(rf"\s*(?>(?:{LABEL}\s*)*)")
_SEPARATOR = re.compile(rf"{STRING}|{CHARACTER}|;")
_C_DIRECTIVE = re.compile(
    r"[ \t]*#[ \t]*(include_next|include|define|undef|ifdef|ifndef|if|elif|elifdef|elifndef"
    r"|else|endif|error|warning|pragma|line)\b"
)
_ANNOTATION = re.compile(r"^([ \t/*@#!]*+)beatwise[ \t]*:(.*?)(?=\*/|$)", re.MULTILINE | re.I)


class Line(NamedTuple):
    """One line, or several that a block comment or a backslash joins."""

    first: int
    last: int
    statements: tuple[str, ...]
    comments: tuple[str, ...]
    c_directive: str = ""  # such as "define"; the line's text is then its only statement

    @property
    def annotations(self) -> list[str]:
        return [
            " ".join(words.split())
            for comment in self.comments
            for _, words in _ANNOTATION.findall(comment)
        ]


class Piece(NamedTuple):
    """A statement before expansion."""

    text: str
    origin: Origin
    top_line: int  # the line of the user's file that holds it or `#include`s it


def scan(text: str, file: str, before_cpp: bool = False) -> Iterator[Line]:
    """The lines of `text` that hold a statement or a comment."""
    _check_lengths(text, file)
    text += "\n"
    position, number = 0, 1
    while position < len(text):
        if plain := _PLAIN_LINE.match(text, position):
            code, comment = plain[1].strip(" \t\f\v"), plain[2]
            if code or comment:
                yield Line(number, number, (code,) if code else (), (comment,) if comment else ())
            position, number = plain.end(), number + 1
            continue
        directive = _C_DIRECTIVE.match(text, position) if before_cpp else None
        end, statements, comments = _scan_line(text, position, before_cpp, bool(directive))
        last = number + text.count("\n", position, end - 1)
        if comments and comments[-1].startswith("/*") and "*/" not in comments[-1][2:]:
            opening = text[position:].partition("\n")[0]
            raise InputError("this comment has no `*/`", Origin(file, number, readable(opening)))
        if directive:
            yield Line(number, last, (";".join(statements),), comments, directive[1])
        elif statements or comments:
            yield Line(number, last, statements, comments)
        position, number = end, last + 1


def _check_lengths(text: str, file: str) -> None:
    lines = text.split("\n") if len(text) > limits.STATEMENT_CHARACTERS else ()
    for number, line in enumerate(lines, 1):
        if len(line) > limits.STATEMENT_CHARACTERS:
            message = f"this line is past the limit of {limits.STATEMENT_CHARACTERS:,} characters"
            raise InputError(message, Origin(file, number, readable(line[:80])))


def _scan_line(
    text: str, position: int, before_cpp: bool, is_directive: bool
) -> tuple[int, tuple[str, ...], tuple[str, ...]]:
    """Where the line at `position` ends, its statements and its comments."""
    find = (_C_TOKEN if before_cpp else _TOKEN).search
    statements, comments, code = [], [], ""
    while match := find(text, position):
        token = match[0]
        code += text[position : match.start()]
        position = match.end()
        if token in ("\n", ";"):
            statements.append(code.strip(" \t\f\v"))
            code = ""
            if token == "\n":
                break
        elif token == "#" and not is_directive and _ONLY_LABELS.fullmatch(code):
            position = text.index("\n", position)
            comments.append(text[match.start() : position])
        elif token[0] in "/@":
            comments.append(token)
            code += " "
        elif token[-1] != "\n":
            code += token
    return position, tuple(filter(None, statements)), tuple(comments)


def split_statements(text: str) -> list[str]:
    """Splits at the semicolons that a macro argument brought in."""
    cuts = [match.start() for match in _SEPARATOR.finditer(text) if match[0] == ";"]
    bounds = zip([-1, *cuts], [*cuts, len(text)], strict=True)
    return [part for start, end in bounds if (part := text[start + 1 : end].strip())]


def without_annotations(comment: str) -> str:
    return _ANNOTATION.sub(r"\1", comment)


def _texts_of(line: Line) -> tuple[str, ...]:
    """The annotations of `line`, then its statements."""
    if "beatwise" not in "".join(line.comments).lower():
        return line.statements
    return (*(f"{ANNOTATION} {words}" for words in line.annotations), *line.statements)


def pieces_of(text: str, file: str, included_from: Origin | None = None) -> list[Piece]:
    """The statements of a file that does not go through the C preprocessor."""
    physical = text.split("\n")
    via = "included" if included_from else ""
    pieces = []
    for line in scan(text, file):
        for statement in _texts_of(line):
            number = _line_of(statement, line, physical)
            origin = Origin(file, number, readable(physical[number - 1]), included_from, via)
            pieces.append(Piece(statement, origin, line.first))
    return pieces


def _line_of(statement: str, line: Line, physical: list[str]) -> int:
    if line.first == line.last or statement not in physical[line.last - 1]:
        return line.first
    return line.last
