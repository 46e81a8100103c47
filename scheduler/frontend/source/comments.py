"""Takes each comment to the new place of its instruction."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from beatwise.frontend.source.comment_text import comment_lines, is_movable
from beatwise.frontend.source.decoding import as_raw, readable
from beatwise.frontend.source.files import Files, chain
from beatwise.frontend.source.lines import LABEL, Line
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.frontend.source.new_lines import MovedLine
from beatwise.support.errors import Origin

_WORD = re.compile(rf"(?>(?:{LABEL}\s*)*)([^\s(]*)")
_LABELLED = re.compile(r"[\w.$\\@()]+:")
_NEARBY = 64  # statements, among which one takes over the comments of a removed one


class Beside(NamedTuple):
    text: str = ""
    column: int = 0


class Comments:
    """One beside an instruction stays beside each copy of it. Any other is written once.

    That is above the first instruction that its line gave, in the kernel if there is one.
    """

    def __init__(
        self,
        source: Source,
        files: Files,
        lines_at: Mapping[int, Sequence[str]],
        replaced: Container[int],
    ) -> None:
        """`lines_at`: what takes the place of each statement that is written out, in order."""
        self._statements, self._files, self._replaced = source.statements, files, replaced
        self.taken: set[int] = set()  # lines of the user's file whose comments have gone elsewhere
        self._seen: set[tuple[str, Origin]] = set()
        self._above: dict[int, list[str]] = {}  # by the identity of the line
        self._beside: dict[int, Beside] = {}  # by statement
        moved = [
            (line.statement, line)
            for lines in lines_at.values()
            for line in lines
            if isinstance(line, MovedLine) and line.statement in lines_at
            if line.statement is not None
        ]
        present = {index for index, _ in moved}
        inherited: dict[int | None, list[int]] = defaultdict(list)
        for index in lines_at:
            if index not in present and self._statements[index].instruction:
                inherited[self._heir(index, present)].append(index)
        for index, line in sorted(moved, key=lambda pair: pair[1].marks.copy):
            if index not in self._beside:
                above = [text for gone in inherited[index] for text in self._take(gone, False)]
                self._above[id(line)] = [*above, *self._take(index, True)]
        for lines in lines_at.values():
            self._part_paragraphs([line for line in lines if isinstance(line, MovedLine)])

    def above(self, line: MovedLine) -> Sequence[str]:
        return self._above.get(id(line), ())

    def beside(self, line: MovedLine) -> Beside:
        return Beside() if line.statement is None else self._beside.get(line.statement, Beside())

    def _part_paragraphs(self, lines: Sequence[MovedLine]) -> None:
        """A blank line stays above its instruction, unless later ones have gone ahead of that."""
        furthest = -1
        for line in lines:
            if line.statement is not None and id(line) in self._above and not line.marks.copy:
                if 0 <= furthest < line.statement and self._opens_paragraph(line.statement):
                    self._above[id(line)].insert(0, "")
                furthest = max(furthest, line.statement)

    def _opens_paragraph(self, index: int) -> bool:
        *_, at = chain(self._statements[index].origin)
        lines, position = self._files.around(at)
        while position > 0 and lines[position - 1].last + 1 == lines[position].first:
            if lines[(position := position - 1)].statements:
                return False
        return position > 0 and not self._comes_from(index - 1, at)

    def _heir(self, index: int, present: Container[int]) -> int | None:
        """The instruction that it was most likely fused into, or else its neighbour."""
        gone = self._statements[index].instruction
        later = self._run(range(index + 1, min(index + _NEARBY, len(self._statements))))
        earlier = self._run(range(index - 1, max(index - _NEARBY, -1), -1))
        found = {n: self._statements[n].instruction for n in (*later, *earlier) if n in present}
        readers = (
            n for n, own in found.items() if own and gone and n > index and own.reads & gone.writes
        )
        return next(readers, next((n for n, own in found.items() if own), None))

    def _run(self, indices: range) -> Iterator[int]:
        """As far as replaced code goes on."""
        return takewhile(
            lambda n: (
                self._statements[n].kind is StatementKind.DIRECTIVE
                or (n in self._replaced and not self._statements[n].label)
            ),
            indices,
        )

    def _take(self, index: int, is_present: bool) -> list[str]:
        """What goes above a statement, from its own line and from those that led to it."""
        statement, found, beside = self._statements[index], list[str](), Beside()
        for at in chain(statement.origin):
            lines, position = self._files.around(at)
            if position < 0:
                continue
            line, above = lines[position], list[str]()
            if statement.instruction and position and not lines[position - 1].statements:
                above = self._once("above", at, self._leading(at, index))
            if texts := self._trailing(line, at, index):
                has_room = is_present and len(texts) == 1 and not beside.text
                if has_room and self._is_own(line, at, index):
                    start = at.text.find(readable(line.comments[-1]))
                    beside = Beside(texts[0], len(at.text[: max(start, 0)].expandtabs()))
                    self._note_taken(at, line)
                elif statement.instruction:
                    above += self._once("beside", at, [line])
            found[:0] = above
        self._beside[index] = beside
        return found

    def _once(self, side: str, at: Origin, lines: Iterable[Line]) -> list[str]:
        if (side, at) in self._seen:
            return []
        self._seen.add((side, at))
        found = []
        for line in lines:
            self._note_taken(at, line)
            found += self._texts(line, at)
        return found

    def _note_taken(self, at: Origin, line: Line) -> None:
        if at.file == self._files.top:
            self.taken.add(line.first)

    def _texts(self, line: Line, at: Origin) -> list[str]:
        texts = (text for comment in line.comments for text in comment_lines(comment))
        return [text if at.file == self._files.top else as_raw(readable(text)) for text in texts]

    def _leading(self, at: Origin, index: int) -> Iterator[Line]:
        """A blank line holds back what stands above it, unless that is within replaced code."""
        lines, position = self._files.around(at)
        if _LABELLED.match(lines[position].statements[0] if lines[position].statements else ""):
            return
        start = position
        while start and not lines[start - 1].statements:
            is_apart = lines[start - 1].last + 1 < lines[start].first
            if is_apart and at.parent is None and not self._follows_replaced(at, index):
                break
            start -= 1
        yield from filter(is_movable, lines[start:position])

    def _follows_replaced(self, at: Origin, index: int) -> bool:
        while self._comes_from(index - 1, at):
            index -= 1
        return any(self._statements[n].instruction for n in self._run(range(index - 1, -1, -1)))

    def _trailing(self, line: Line, at: Origin, index: int) -> list[str]:
        """Of several statements on a line, the last has them."""
        if not line.comments or (line.statements[1:] and self._comes_from(index + 1, at)):
            return []
        texts, encoded = self._texts(line, at), self._statements[index].text.partition("//")[2]
        if encoded and self._statements[index].instruction:  # it names itself in a comment
            own = re.compile(rf"^//{re.escape(encoded)}(?: +(?=//|@)|$)")
            texts = [
                each
                for text in texts
                if (rest := own.sub("", text))
                for each in comment_lines(rest)
            ]
        return texts

    def _is_own(self, line: Line, at: Origin, index: int) -> bool:
        """Whether the line's comment is about this statement alone, as against a whole call."""
        statement = self._statements[index]
        if at is statement.origin and statement.instruction and line.statements:
            word = _WORD.match(line.statements[-1])
            if word and ("\\" in word[1] or word[1] == statement.written.partition(" ")[0]):
                return True
        return not (self._comes_from(index - 1, at) or self._comes_from(index + 1, at))

    def _comes_from(self, index: int, at: Origin) -> bool:
        return 0 <= index < len(self._statements) and at in chain(self._statements[index].origin)
