"""The recorded figures of a scheme, and the table that its page shows."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmarks.schemes.programs import ROOT, Cost, Program

MARKER = "<!-- From here on, written by `python -m benchmarks.schemes`. -->\n"
TARGET = 0.95  # of the published cycles
_HEAD = (
    "| Program | Operation | Published | Clear source | Scheduled | Of published"
    " | In hashes | In C | Stack |\n|---|---|" + "--:|" * 7
)


@dataclass(frozen=True)
class Row:
    program: str
    operation: str
    published: int | None
    cycles_as_written: int
    cycles: int
    hash_cycles: int
    compiled_cycles: int  # in neither a kernel nor a hash
    stack_bytes: int
    summed: bool

    @property
    def misses(self) -> bool:
        return self.published is not None and self.cycles > TARGET * self.published


@dataclass(frozen=True)
class Scheme:
    name: str  # its folder in examples/schemes
    published: Mapping[str, Mapping[str, int]]  # hardware cycles, by program and operation
    measure: Callable[[Program], Mapping[str, Cost]]  # by operation
    hashes: str | None = None  # a pattern for the names of the functions that hash or encrypt

    @property
    def page(self) -> Path:
        return ROOT / "docs" / "schemes" / f"{self.name}.md"

    @property
    def _file(self) -> Path:
        return Path(__file__).with_name("figures") / f"{self.name}.json"

    def recorded(self) -> list[Row]:
        return [Row(**row) for row in json.loads(self._file.read_text())]

    def record(self, rows: Sequence[Row]) -> None:
        lines = ",\n".join(f"  {json.dumps(asdict(row))}" for row in rows)
        self._file.write_text(f"[\n{lines}\n]\n")
        self.page.write_text(self.page.read_text().partition(MARKER)[0] + MARKER + table(rows))

    def row(self, program: Program, operation: str, cost: Cost, as_written: int) -> Row:
        kernels = {path.stem for path in program.workshop.kernels.glob("*/*.s")}
        hashes = {name for name in cost.by_function if self.hashes and re.search(self.hashes, name)}
        compiled = cost.by_function.keys() - hashes - kernels - {"wipe"}
        return Row(
            program=program.name,
            operation=operation,
            published=self.published[program.name].get(operation),
            cycles_as_written=as_written,
            cycles=cost.cycles,
            hash_cycles=sum(cost.by_function[name] for name in hashes),
            compiled_cycles=sum(cost.by_function[name] for name in compiled),
            stack_bytes=cost.stack_bytes,
            summed=cost.summed,
        )


def table(rows: Sequence[Row]) -> str:
    return "\n".join(["", _HEAD, *map(_line, rows)]) + "\n"


def _line(row: Row) -> str:
    share = "" if row.published is None else f"{row.cycles / row.published:.1%}"
    cells = (
        f"`{row.program}`",
        row.operation + ", as a sum of calls" * row.summed,
        "" if row.published is None else f"{row.published:,}",
        f"{row.cycles_as_written:,}",
        f"{row.cycles:,}",
        f"**{share}**" if row.misses else share,
        f"{row.hash_cycles / row.cycles:.0%}" if row.hash_cycles else "",
        f"{row.compiled_cycles / row.cycles:.0%}",
        f"{row.stack_bytes:,}",
    )
    return f"| {' | '.join(cells)} |"
