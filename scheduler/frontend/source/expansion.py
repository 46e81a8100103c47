"""Runs macros, repeats, conditionals and includes, and hands what remains to an `Output`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from beatwise.frontend.source import limits
from beatwise.frontend.source.conditionals import CONDITIONALS, TEXT_TESTS, Conditionals
from beatwise.frontend.source.layout import Change, SideEffect, TextTest, TopStatement
from beatwise.frontend.source.lines import (
    ANNOTATION,
    NAME,
    QUOTED_NAME,
    Piece,
    pieces_of,
    split_statements,
)
from beatwise.frontend.source.macros import (
    CALL_COUNT,
    Macro,
    define_macro,
    split_arguments,
    substitute,
    unquote,
)
from beatwise.frontend.source.output import Output
from beatwise.support.errors import InputError, Origin

_LABEL = rf"({NAME}|\d+|{QUOTED_NAME})\s*:(?!(?:lower|upper)\w+:)\s*"
_HEAD = re.compile(rf"{_LABEL}|({NAME})\s*", re.A)
_BLOCK_WORD = re.compile(rf"(?:(?:{QUOTED_NAME}|[^\s:]+)\s*:\s*)*(\.\w+)(?![\w.$\\])", re.A)
_MACRO_WORDS = {".macro": 1, ".endm": -1, ".endmacro": -1}
_REPEAT_WORDS = {".rept": 1, ".rep": 1, ".irp": 1, ".irpc": 1, ".endr": -1}
_BLOCK_WORDS = _MACRO_WORDS | _REPEAT_WORDS
_FREE_BRACKETS = 8  # in a statement that a macro builds, each further one counts as a statement
DIRECTIVES = frozenset((*_BLOCK_WORDS, *CONDITIONALS, ".include", ".purgem", ".exitm", ".end"))


class _LeaveMacro(Exception):
    """`.exitm`"""


class _LeaveFile(Exception):
    """`.end`"""


class Expander:
    def __init__(self, output: Output) -> None:
        self.macros: dict[str, Macro] = {}  # by lower-case name
        self.steps: list[TopStatement] = []
        self.end_line: int | None = None
        self.text_tests: set[TextTest] = set()
        self._output = output
        self._depth = 0
        self._expansions = 0  # the macro calls and repeats within `_depth`
        self._calls = 0
        self._reads_call_count = False
        self._statements = 0
        self._characters = 0

    def expand(self, pieces: Sequence[Piece]) -> None:
        """Runs the user's file, and records a Step for each of its statements."""
        conditionals = Conditionals(self._output.symbols)
        position = 0
        while position < len(pieces) and self.end_line is None:
            start, calls = position, self._calls
            self._reads_call_count = False
            self._output.top_line = pieces[start].top_line
            try:
                position = self._run_one(pieces, position, conditionals)
            except _LeaveFile:
                position, self.end_line = start + 1, pieces[start].top_line
            lines = pieces[start].top_line, pieces[position - 1].top_line
            written = tuple(piece.text for piece in pieces[start:position])
            entries = self._output.take_entries()
            self.steps.append(
                TopStatement(*lines, written, entries, self._calls - calls, self._reads_call_count)
            )
        conditionals.check_closed()

    def _run(self, pieces: Sequence[Piece], origin: Origin) -> None:
        if self._depth >= limits.NESTING:
            raise InputError(
                f"macros, repeats and includes nest deeper than the limit of {limits.NESTING};"
                " does one call itself without end?",
                origin,
            )
        conditionals = Conditionals(self._output.symbols)
        position = 0
        self._depth += 1
        try:
            while position < len(pieces):
                position = self._run_one(pieces, position, conditionals)
        finally:
            self._depth -= 1
        conditionals.check_closed()

    def _run_one(self, pieces: Sequence[Piece], position: int, conditionals: Conditionals) -> int:
        """Runs the statement or block at `position`, and returns the position after it."""
        text, origin, _ = pieces[position]
        self._spend(1, len(text), origin)
        head = _HEAD.match(text)
        while head and head[1] and conditionals.active:
            self._output.label(head[1], origin)
            head = _HEAD.match(text := text[head.end() :])
        if head is None or head[1]:
            if conditionals.active and text:
                self._output.other(text, origin)
            return position + 1
        word, operands = head[2].lower(), text[head.end() :]
        if word in CONDITIONALS:
            self._note_test(word, operands, origin, conditionals)
            conditionals.obey(word, operands, origin)
            if not self._depth:  # it must outlive a label on its line
                self._output.record(SideEffect((text,)))
        elif not conditionals.active:
            pass
        elif _BLOCK_WORDS.get(word) == 1:
            body, end = _block(pieces, position, word)
            (self._define if word == ".macro" else self._repeat)(word, operands, body, origin)
            return end
        elif word in DIRECTIVES:
            self._control(word, operands, origin)
        elif word in self.macros and not self._output.is_definition(operands):
            self._call(self.macros[word], operands, origin)
        else:
            self._output.statement(head[2], operands, origin, self._expansions > 0)
        return position + 1

    def _note_test(self, word: str, operands: str, origin: Origin, around: Conditionals) -> None:
        is_guard = "BEATWISE_TEXT" in origin.text
        if word in TEXT_TESTS and around.active and not is_guard:
            self.text_tests.add(TextTest(operands, origin.text))

    def _control(self, word: str, operands: str, origin: Origin) -> None:
        if word == ".include":
            path, document = self._output.read_included(operands, origin)
            self._spend(1, len(document.raw), origin)
            self._run(pieces_of(document.text, str(path), origin), origin)
        elif word == ".purgem":
            for name in operands.replace(",", " ").split():
                if macro := self.macros.pop(name.lower(), None):
                    lines = (f".purgem {macro.name}",)
                    self._output.record(SideEffect(lines, Change.PURGE_MACRO, macro.name))
        elif word == ".end":
            self._output.record(SideEffect((word,)))
            raise _LeaveFile
        elif word == ".exitm" and self._expansions:
            raise _LeaveMacro
        else:
            opening = "`.rept` or `.irp`" if word == ".endr" else "`.macro`"
            raise InputError(f"`{word}` has no {opening}", origin)

    def _define(self, word: str, header: str, body: Sequence[Piece], origin: Origin) -> None:
        macro = define_macro(header, body, origin)
        if earlier := self.macros.get(macro.name.lower()):
            raise InputError(f"macro `{macro.name}` is already defined at {earlier.origin}", origin)
        self._spend(len(body), 0, origin)
        self.macros[macro.name.lower()] = macro
        lines = (f"{word} {header}", *(piece.text for piece in body), ".endm")
        self._output.record(SideEffect(lines, Change.DEFINE_MACRO, macro.name))

    def _call(self, macro: Macro, arguments: str, origin: Origin) -> None:
        values = macro.bind(arguments, origin)
        values[CALL_COUNT] = str(self._calls)
        self._calls += 1
        self._instantiate(macro.body, [values], origin, f"in macro '{macro.name}', called")

    def _repeat(self, word: str, operands: str, body: Sequence[Piece], origin: Origin) -> None:
        via = f"in {word}, repeated"
        if word in (".irp", ".irpc"):
            self._instantiate(body, self._iterations(word, operands, origin), origin, via)
            return
        count = self._output.symbols.constant(operands, origin)
        if count < 0:
            raise InputError(f"the count of `{word}` is negative: {count}", origin)
        if self._statements + count * max(len(body), 1) > limits.EXPANDED_STATEMENTS:
            raise _too_much(origin)
        self._instantiate(body, (None for _ in range(count)), origin, via)

    def _iterations(self, word: str, operands: str, origin: Origin) -> Iterator[dict[str, str]]:
        match = re.match(rf"({NAME})\s*,?\s*(.*)", operands, re.A)
        if match is None:
            raise InputError(f"`{word}` needs the name of a parameter", origin)
        items = [unquote(argument.text) for argument in split_arguments(match[2])]
        for item in ("".join(items) if word == ".irpc" else items) or [""]:
            yield {f"\\{match[1]}": item, CALL_COUNT: str(self._calls)}

    def _instantiate(
        self,
        body: Sequence[Piece],
        passes: Iterable[Mapping[str, str] | None],
        origin: Origin,
        via: str,
    ) -> None:
        """Runs `body` once for each of `passes`, which gives the values of its parameters."""
        placed = [
            Piece(text, Origin(at.file, at.line, at.text, origin, via), top_line)
            for text, at, top_line in body
        ]
        self._expansions += 1
        try:
            for values in passes:
                self._spend(not body, 0, origin)
                self._run(placed if values is None else self._substituted(placed, values), origin)
        except _LeaveMacro:
            self._spend(len(body), 0, origin)
        finally:
            self._expansions -= 1

    def _substituted(self, body: Sequence[Piece], values: Mapping[str, str]) -> list[Piece]:
        pieces = []
        for piece in body:
            if "\\" not in piece.text:
                pieces.append(piece)
                continue
            self._reads_call_count |= CALL_COUNT in piece.text
            text = substitute(piece.text, values, piece.origin)
            # An argument that grows with each call, as `(\n-1)` does, takes ever longer to read.
            self._spend(max(text.count("(") - _FREE_BRACKETS, 0), len(text), piece.origin)
            several = ";" in text and not text.startswith(ANNOTATION)
            for part in split_statements(text) if several else (text,):
                pieces.append(Piece(part, piece.origin, piece.top_line))
        return pieces

    def _spend(self, statements: int, characters: int, origin: Origin) -> None:
        self._statements += statements
        self._characters += characters
        if (
            self._statements > limits.EXPANDED_STATEMENTS
            or self._characters > limits.EXPANDED_CHARACTERS
        ):
            raise _too_much(origin)


def _too_much(origin: Origin) -> InputError:
    return InputError(
        f"the file expands past the limit of {limits.EXPANDED_STATEMENTS:,} statements"
        f" or {limits.EXPANDED_CHARACTERS >> 20} MiB",
        origin,
    )


def _block(pieces: Sequence[Piece], opening: int, word: str) -> tuple[list[Piece], int]:
    """The body of the `.macro` or repeat at `opening`, and the position after its end."""
    nesting = _MACRO_WORDS if word == ".macro" else _REPEAT_WORDS
    depth = 1
    for position in range(opening + 1, len(pieces)):
        piece = pieces[position]
        if match := _BLOCK_WORD.match(piece.text):
            depth += nesting.get(match[1].lower(), 0)
            if depth == 0:
                body = list(pieces[opening + 1 : position])
                if labels := piece.text[: match.start(1)].strip():
                    body.append(piece._replace(text=labels))
                return body, position + 1
    closing = ".endm" if word == ".macro" else ".endr"
    raise InputError(f"`{word}` has no `{closing}`", pieces[opening].origin)
