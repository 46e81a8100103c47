"""Puts new code in place of old in the user's file, and leaves all else byte for byte."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from beatwise.frontend.source.bindings import comment_on_bindings
from beatwise.frontend.source.debugging import LineTable
from beatwise.frontend.source.decoding import as_raw
from beatwise.frontend.source.directives import LINKAGE
from beatwise.frontend.source.guards import Guard, guards_for
from beatwise.frontend.source.layout import Change, SideEffect, TopStatement
from beatwise.frontend.source.lines import NAME, STRING, Line, scan, without_annotations
from beatwise.frontend.source.model import Source, Statement, StatementKind
from beatwise.support.collector import collector_paused
from beatwise.support.errors import InternalError

_INDENT = "    "
_LABEL = re.compile(r"[\w.$]+:")
_FIRST_WORD = re.compile(rf"\s*(?:[\w.$]+:\s*)*({NAME})")
_INSTRUCTION_LINE = re.compile(r"([ \t]*)[A-Za-z_][\w.]*+(?!\s*(?::|=|\.req\b))")
_C_NAME = re.compile(r"\b[A-Za-z_]\w*")
_COUNTING_MACRO = "beatwise_count_call"


@dataclass
class _Group:
    """Lines of the file that are kept or written out together, with the steps on them."""

    lines: list[Line]
    steps: list[TopStatement] = field(default_factory=list)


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


@collector_paused()
def rewrite(source: Source, replacements: Mapping[int, Sequence[str]]) -> bytes:
    """The user's file, with the given lines in place of the statements that they index.

    A macro call, repeat or include that gave a replaced statement is written out expanded.
    A `MovedLine` keeps its place in the line table.
    """
    document = source.layout.document
    if not (replacements or source.symbolic):
        return document.encode(document.raw)
    physical = document.physical_lines or [""]
    unterminated = not physical[-1].endswith(("\n", "\r"))
    ending = document.line_end
    if unterminated:
        physical[-1] = physical[-1].rstrip("\x1a") + ending
    lines = list(scan(document.text, str(source.path), source.layout.preprocessing is not None))
    groups = _groups(lines, source)
    writer = _Writer(source, replacements)
    indentation = _Indentation(lines, physical)
    harmless, changed = set(), set[int]()
    for group in groups:
        first, last = group.lines[0].first, min(group.lines[-1].last, len(physical))
        if (written := writer.write(group, indentation.near(first))) is not None:
            text = "".join(f"{line}\n" for line in written).replace("\n", ending)
            physical[first - 1 : last] = [text, *[""] * (last - first)]
            changed.update(range(first, last + 1))
        elif _only_names(group, source):
            harmless.add(first)
    if writer.unplaced:
        raise InternalError(f"statement {min(writer.unplaced)} has no place in {source.path}")
    _insert_guards(physical, source, groups, guards_for(source, lines, harmless, changed))
    raw = "".join((*(line + ending for line in comment_on_bindings(source)), *physical))
    if unterminated:
        raw = raw.removesuffix(ending) + document.raw[len(document.raw.rstrip("\x1a")) :]
    return document.encode(raw)


def _groups(lines: Sequence[Line], source: Source) -> list[_Group]:
    starts = [line.first for line in lines]
    joined: set[int] = set()  # indices of the lines that belong with the one before
    placed: defaultdict[int, list[TopStatement]] = defaultdict(list)
    for step in source.layout.steps:
        first = max(bisect_right(starts, step.first_line) - 1, 0)
        placed[first].append(step)
        joined.update(range(first + 1, bisect_right(starts, step.last_line)))
    if source.layout.preprocessing:
        joined.update(_within_c_macro_calls(lines, placed))
    groups: list[_Group] = []
    for index, line in enumerate(lines):
        if index not in joined:
            groups.append(_Group([]))
        groups[-1].lines.append(line)
        groups[-1].steps += placed.get(index, ())
    return groups


def _within_c_macro_calls(lines: Sequence[Line], placed: Container[int]) -> Iterator[int]:
    """The lines that carry on the arguments of a C macro."""
    depth = 0
    for index, line in enumerate(lines):
        code = "" if line.c_directive else re.sub(STRING, "", " ".join(line.statements))
        if index and (depth > 0 or code.startswith("(")):
            yield index
        elif index not in placed:  # it is switched off, and may be any text
            continue
        depth = max(depth + code.count("(") - code.count(")"), 0)


def _only_names(group: _Group, source: Source) -> bool:
    """Whether the group only defines, declares or calls a label."""
    entries = [entry for step in group.steps for entry in step.entries]
    statements = [source.statements[entry] for entry in entries if isinstance(entry, int)]
    if not entries or len(statements) < len(entries) or any(s.macro_calls for s in group.steps):
        return False
    return (
        len(group.lines) == 1
        and all(
            statement.kind is StatementKind.LABEL
            or statement.text.split()[0] in (*LINKAGE, source.target.dialect.CALL)
            for statement in statements
        )
        and not any(_chooses_callee(statement, source) for statement in statements)
    )


def _chooses_callee(call: Statement, source: Source) -> bool:
    """Whether a macro picks one of the file's routines, as against renaming it everywhere."""
    word, _, target = call.text.partition(" ")
    if word != source.target.dialect.CALL or target in _C_NAME.findall(call.origin.text):
        return False
    labels = (each for each in source.statements if each.label == target)
    return any(f"{target}:" in label.origin.text for label in labels)


def _insert_guards(
    physical: list[str], source: Source, groups: Sequence[_Group], guards: Sequence[Guard]
) -> None:
    starts = [group.lines[0].first for group in groups]
    physical.append("")
    at_line: defaultdict[int, list[str]] = defaultdict(list)
    for before_line, lines in guards:
        line = before_line or source.layout.end_line
        start = starts[max(bisect_right(starts, line) - 1, 0)] if line else len(physical)
        written = at_line[start]
        written += [text for text in lines if not (text.startswith("#define") and text in written)]
    for start, written in at_line.items():
        text = "".join(line + source.layout.document.line_end for line in written)
        physical[start - 1] = text + physical[start - 1]


class _Writer:
    """Walks the file in order, and knows the macros and the syntax in force at each step."""

    def __init__(self, source: Source, replacements: Mapping[int, Sequence[str]]) -> None:
        self.unplaced = set(replacements)
        self._source = source
        self._replacements = replacements
        self._line_table = LineTable(source.statements)
        self._macros: dict[str, SideEffect] = {}
        self._unified = False
        self._indent = _INDENT
        self._keep_call_count = any(
            step.reads_call_count and not self._is_changed(step) for step in source.layout.steps
        )
        preprocessing = source.layout.preprocessing
        self._definitions = preprocessing.definitions if preprocessing else ()
        self._c_macros = {definition.name for definition in self._definitions}

    def write(self, group: _Group, indent: str) -> list[str] | None:
        """The lines that stand in place of `group`, or None if it stays."""
        self._indent = indent
        changed = [self._is_changed(step) for step in group.steps]
        code: list[str] = []
        for step, is_changed in zip(group.steps, changed, strict=True):
            if is_changed:
                code += self._expanded(step)
                continue
            for entry in step.entries:
                if isinstance(entry, SideEffect):
                    self._follow(entry)
            if any(changed):
                code += map(self._indented, step.written)
        if not any(changed):
            return None
        return [*self._comments(group), *self._shielded(code), *self._c_directives(group)]

    def _is_changed(self, step: TopStatement) -> bool:
        # Symbolic aliases go, so an instruction that still relies on one is written out too.
        return any(
            entry in self._replacements
            or entry in self._source.layout.respelled
            or (self._source.symbolic and self._source.statements[entry].symbolic)
            if isinstance(entry, int)
            else entry.change is Change.SYMBOLIC_ALIAS
            for entry in step.entries
        )

    def _follow(self, effect: SideEffect) -> None:
        if effect.change is Change.DEFINE_MACRO:
            self._macros[effect.name.lower()] = effect
        elif effect.change is Change.PURGE_MACRO:
            del self._macros[effect.name.lower()]
        elif effect.change in (Change.UNIFIED_SYNTAX, Change.DIVIDED_SYNTAX):
            self._unified = effect.change is Change.UNIFIED_SYNTAX

    def _expanded(self, step: TopStatement) -> Iterator[str]:
        for entry in step.entries:
            if isinstance(entry, int):
                yield from self._statement(entry)
            elif entry.change is not Change.SYMBOLIC_ALIAS:
                self._follow(entry)
                yield from map(self._indented, entry.lines)
        if step.macro_calls and self._keep_call_count:
            # `\@` counts macro calls, so later ones need as many before them as there were.
            name, calls = _COUNTING_MACRO, step.macro_calls
            counting = f".macro {name}", ".endm", f".rept {calls}", name, ".endr", f".purgem {name}"
            yield from map(self._indented, counting)

    def _statement(self, index: int) -> Iterator[str]:
        statement = self._source.statements[index]
        if index in self._replacements:
            self.unplaced.discard(index)
            lines = list(map(as_raw, self._line_table.annotated(self._replacements[index], index)))
        else:
            lines = [self._source.layout.spellings.get(index, statement.text)]
        if not self._unified and (statement.instruction or index in self._replacements):
            self._unified = True
            lines.insert(0, ".syntax unified")
        if not self._macros:
            return map(self._indented, lines)
        words = map(_FIRST_WORD.match, lines)
        names = sorted({word[1].lower() for word in words if word} & self._macros.keys())
        capturing = [self._macros[name] for name in names]
        purges = [f".purgem {macro.name}" for macro in capturing]
        definitions = [line for macro in capturing for line in macro.lines]
        return map(self._indented, (*purges, *lines, *definitions))

    def _indented(self, line: str) -> str:
        return line if not line or line[0].isspace() or _LABEL.match(line) else self._indent + line

    def _shielded(self, code: list[str]) -> list[str]:
        """`code` has been through the C preprocessor, which must not change it again."""
        if not self._c_macros:
            return code
        text = re.sub(rf"{STRING}|//.*", "", "\n".join(code))
        names = sorted(self._c_macros.intersection(_C_NAME.findall(text)))
        hide = [line for n in names for line in (f'#pragma push_macro("{n}")', f"#undef {n}")]
        return [*hide, *code, *(f'#pragma pop_macro("{name}")' for name in names)]

    def _comments(self, group: _Group) -> Iterator[str]:
        """Those on the group's lines. Its annotations are among the code already."""
        for line in group.lines:
            for comment in () if line.c_directive else line.comments:
                rest = without_annotations(comment)
                if rest.strip("/*@# \t\n"):
                    yield self._indent + ("//" + rest[1:] if rest.startswith("#") else rest)

    def _c_directives(self, group: _Group) -> Iterator[str]:
        for line in group.lines:
            if line.c_directive.startswith("include"):
                lines = range(line.first, line.last + 1)
                yield from (d.text for d in self._definitions if d.top_line in lines)
            elif line.c_directive:
                yield line.statements[0]
