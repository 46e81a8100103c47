"""The lines by which a preprocessor tells where its text came from, as `# 12 "ntt.S"`."""

from __future__ import annotations

import re
from bisect import bisect_left

MARKER = re.compile(r'^# (\d+) "(.*)"([ \d]*)\r?$', re.M)


def marked_file(spelled: str) -> str:
    return re.sub(r'\\([\\"])', r"\1", spelled)


def marker(file: str, line: int) -> str:
    spelled = re.sub(r'([\\"])', r"\\\1", file).replace("\n", " ")
    return f'# {line} "{spelled}"'


class LineMarkers:
    def __init__(self, text: str, file: str) -> None:
        """`file` is the name of what comes before the first marker."""
        found = ((number, MARKER.match(line)) for number, line in enumerate(text.split("\n"), 1))
        self._places = {0: (file, 1)} | {n: (marked_file(m[2]), int(m[1])) for n, m in found if m}
        self._numbers = list(self._places)

    def place(self, line: int) -> tuple[str, int]:
        """The file and line that this line of the text stands for."""
        latest = self._numbers[max(bisect_left(self._numbers, line) - 1, 0)]
        file, first = self._places[latest]
        return file, first + line - latest - 1

    def marker(self, line: int) -> str:
        return marker(*self.place(line))
