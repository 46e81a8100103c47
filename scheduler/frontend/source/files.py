"""The lines that statements come from, as they stand in the user's file and those it includes."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from beatwise.frontend.source.decoding import read_document
from beatwise.frontend.source.lines import Line, scan
from beatwise.frontend.source.model import Source
from beatwise.support.errors import InputError, Origin


class Files:
    def __init__(self, source: Source) -> None:
        self.top = str(source.path)
        self._preprocessing = source.layout.preprocessing
        self.lines = list(scan(source.layout.document.text, self.top, bool(self._preprocessing)))
        self._scanned = {self.top: (self.lines, [line.first for line in self.lines])}

    def around(self, origin: Origin) -> tuple[Sequence[Line], int]:
        """The lines of its file, and its position among them or else -1."""
        if origin.file not in self._scanned:
            lines = self._included(origin.file)
            self._scanned[origin.file] = lines, [line.first for line in lines]
        lines, starts = self._scanned[origin.file]
        position = bisect_right(starts, origin.line) - 1
        return lines, position if position >= 0 and origin.line <= lines[position].last else -1

    def statements_at(self, origin: Origin) -> Sequence[str]:
        lines, position = self.around(origin)
        return lines[position].statements if position >= 0 else ()

    def _included(self, file: str) -> list[Line]:
        with suppress(InputError):
            text = read_document(Path(file)).text
            is_header = self._preprocessing is not None and text in self._preprocessing.texts
            return list(scan(text, file, is_header))
        return []


def chain(origin: Origin) -> Iterator[Origin]:
    """It, then the calls, repeats and includes that led there."""
    at: Origin | None = origin
    while at is not None:
        yield at
        at = at.parent
