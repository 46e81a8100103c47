"""Writes out the lines of the user's file that hold replaced statements."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from beatwise.frontend.source.c_names import CNames
from beatwise.frontend.source.comment_text import comment_lines
from beatwise.frontend.source.comments import Comments
from beatwise.frontend.source.files import Files, chain
from beatwise.frontend.source.layout import Change, SideEffect, TopStatement
from beatwise.frontend.source.line_markers import LineMarkers
from beatwise.frontend.source.line_table import with_line_table
from beatwise.frontend.source.lines import CHARACTER, LABEL, NAME, STRING, Line
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.new_lines import MovedLine
from beatwise.frontend.source.spelling import Speller
from beatwise.frontend.source.typesetting import Printed, Typesetter

_FIRST_WORD = re.compile(rf"\s*(?:{LABEL}\s*)*({NAME})")
_C_NAME = re.compile(r"\b[A-Za-z_]\w*")
_NO_CODE = re.compile(rf"{STRING}|{CHARACTER}|/\*.*?\*/|//.*|(?<!\\)@.*")
_COUNTING_MACRO = "beatwise_count_call"


@dataclass
class Group:
    """Lines of the file that are kept or written out together, with the steps on them."""

    lines: list[Line]
    steps: list[TopStatement] = field(default_factory=list)


class Writer:
    """Walks the file in order, and knows the macros and the syntax in force at each step."""

    def __init__(
        self,
        source: Source,
        files: Files,
        physical: Sequence[str],
        replacements: Mapping[int, Sequence[str]],
        unportable: Container[int],
    ) -> None:
        replacements = with_line_table(source.statements, replacements)
        self.unplaced = set(replacements)
        self._source = source
        self._replacements = replacements
        self._macros: dict[str, SideEffect] = {}
        self._unified = False
        self._keep_call_count = any(
            step.reads_call_count and not self._is_changed(step) for step in source.layout.steps
        )
        preprocessing = source.layout.preprocessing
        self._definitions = preprocessing.definitions if preprocessing else ()
        self._c_macros = {definition.name for definition in self._definitions}
        steps = filter(self._is_changed, source.layout.steps)
        indices = (entry for step in steps for entry in step.entries if isinstance(entry, int))
        self._lines_at = {index: self._lines_for(index) for index in indices}
        self._comments = Comments(source, files, self._lines_at, replacements)
        speller = Speller(source, CNames(source, files), unportable)
        self._typesetter = Typesetter(source, files, physical, speller, self._comments)

    @cached_property
    def line_markers(self) -> LineMarkers:
        return LineMarkers(self._source.layout.document.text, str(self._source.path))

    def write(self, group: Group) -> list[str] | None:
        """The lines that stand in place of `group`, or None if it stays."""
        if not group.steps:
            is_taken = all(line.first in self._comments.taken for line in group.lines)
            return [] if is_taken and not group.lines[0].statements else None
        self._typesetter.move_to(group.lines[0].first)
        changed = [self._is_changed(step) for step in group.steps]
        code: list[Printed] = []
        for step, is_changed in zip(group.steps, changed, strict=True):
            if is_changed:
                code += self._expanded(step)
                continue
            for entry in step.entries:
                if isinstance(entry, SideEffect):
                    self._follow(entry)
            if any(changed):
                code += map(self._typesetter.plain, step.written)
        if not any(changed):
            return None
        return [*self._other_comments(group), *self._shielded(code), *self._c_directives(group)]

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

    def _lines_for(self, index: int) -> Sequence[str]:
        if index in self._replacements:
            return self._replacements[index]
        statement = self._source.statements[index]
        text = self._source.layout.spellings.get(index, statement.text)
        return [MovedLine(text, index, statement.instruction)]

    def _follow(self, effect: SideEffect) -> None:
        if effect.change is Change.DEFINE_MACRO:
            self._macros[effect.name.lower()] = effect
        elif effect.change is Change.PURGE_MACRO:
            del self._macros[effect.name.lower()]
        elif effect.change in (Change.UNIFIED_SYNTAX, Change.DIVIDED_SYNTAX):
            self._unified = effect.change is Change.UNIFIED_SYNTAX

    def _expanded(self, step: TopStatement) -> Iterator[Printed]:
        for entry in step.entries:
            if isinstance(entry, int):
                yield from self._statement(entry)
            elif entry.change is not Change.SYMBOLIC_ALIAS:
                self._follow(entry)
                yield from map(self._typesetter.plain, entry.lines)
        if step.macro_calls and self._keep_call_count:
            # `\@` counts macro calls, so later ones need as many before them as there were.
            name, calls = _COUNTING_MACRO, step.macro_calls
            counting = f".macro {name}", ".endm", f".rept {calls}", name, ".endr", f".purgem {name}"
            yield from map(self._typesetter.plain, counting)

    def _statement(self, index: int) -> Iterator[Printed]:
        lines, plain = self._lines_at[index], self._typesetter.plain
        is_new = index in self._replacements
        self.unplaced.discard(index)
        if not self._unified and (self._source.statements[index].instruction or is_new):
            self._unified = True
            yield plain(".syntax unified")
        code = [each for line in lines for each in self._printed(line, index, is_new)]
        words = (_FIRST_WORD.match(each.expanded) for each in code) if self._macros else ()
        names = sorted({word[1].lower() for word in words if word} & self._macros.keys())
        capturing = [self._macros[name] for name in names]
        yield from (plain(f".purgem {macro.name}") for macro in capturing)
        yield from code
        yield from (plain(line) for macro in capturing for line in macro.lines)

    def _printed(self, line: str, index: int, is_new: bool) -> Iterator[Printed]:
        own = line.statement if isinstance(line, MovedLine) else None
        for each in self._typesetter.set(line, index, is_new):
            if self._source.options.line_markers:
                *_, outermost = chain(self._source.statements[index if own is None else own].origin)
                yield Printed(*[self.line_markers.marker(outermost.line)] * 2)
            yield each

    def _shielded(self, code: Sequence[Printed]) -> Iterator[str]:
        """`code` has been through the C preprocessor, which must not change it again."""
        if not self._c_macros:
            yield from (each.text for each in code)
            return
        for is_open, lines in groupby(code, self._needs_macros):
            run = list(lines)
            names = sorted({name for each in run for name in self._captured(each)})
            for name in names:
                yield from (f'#pragma push_macro("{name}")', f"#undef {name}")
            yield from (each.text if is_open else each.expanded for each in run)
            yield from (f'#pragma pop_macro("{name}")' for name in names)

    def _needs_macros(self, line: Printed) -> bool:
        """It names some on purpose. One that others would capture does without."""
        return line.text != line.expanded and not self._captured(line)

    def _captured(self, line: Printed) -> set[str]:
        return self._c_macros.intersection(_C_NAME.findall(_NO_CODE.sub("", line.expanded)))

    def _other_comments(self, group: Group) -> Iterator[str]:
        """Those that have gone to no instruction. Its annotations are among the code already."""
        for line in group.lines:
            if not line.c_directive and line.first not in self._comments.taken:
                texts = (text for comment in line.comments for text in comment_lines(comment))
                yield from (self._typesetter.plain(text).text for text in texts)

    def _c_directives(self, group: Group) -> Iterator[str]:
        for line in group.lines:
            if line.c_directive.startswith("include"):
                lines = range(line.first, line.last + 1)
                yield from (d.text for d in self._definitions if d.top_line in lines)
            elif line.c_directive:
                yield line.statements[0]
