"""What a build, or its check, says of each output."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass
from enum import StrEnum
from textwrap import indent
from typing import Any

from beatwise.support.schema import SCHEMA


class Status(StrEnum):
    """From best to worst."""

    CURRENT = "current"
    BUILT = "built"
    PROVED = "proved"
    UNDECIDED = "undecided"
    UNRECORDED = "unrecorded"
    SLOWER = "slower"
    MISSING = "missing"
    REFUTED = "refuted"
    BAD_INPUT = "bad-input"
    FAULT = "fault"


_EXIT_STATUS = {
    **dict.fromkeys((Status.CURRENT, Status.BUILT, Status.PROVED), 0),
    Status.UNDECIDED: 3,
    Status.BAD_INPUT: 2,
    Status.FAULT: 4,
}


@dataclass(frozen=True)
class Built:
    output: str
    status: Status
    detail: str = ""
    file: str | None = None  # the place most to blame, if one is known
    line: int | None = None

    @property
    def exit_status(self) -> int:
        return _EXIT_STATUS.get(self.status, 1)

    def describe(self) -> str:
        return f"{self.status:<10} {self.output}\n{indent(self.detail, '    ')}".rstrip()


@dataclass(frozen=True)
class BuildReport:
    outputs: tuple[Built, ...]

    @property
    def exit_status(self) -> int:
        return max(self.outputs, key=lambda built: list(Status).index(built.status)).exit_status

    def describe(self) -> str:
        counts = Counter(built.status for built in self.outputs)
        return ", ".join(f"{counts[status]} {status}" for status in Status if counts[status])

    def to_json(self) -> dict[str, Any]:
        return {"schema": SCHEMA, "outputs": [asdict(built) for built in self.outputs]}
