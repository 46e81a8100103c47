"""The arguments of a call as people write them, and its outcome as people and programs read it."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from pathlib import Path

from beatwise.execute.call import LARGEST_BUFFER, Argument, Execution, Pointer
from beatwise.support.errors import InputError

_LINES_SHOWN = 15
_TEXT_SHOWN = 60
_KINDS = "a number, buffer:BYTES, random:BYTES, file:PATH or argN+OFFSET"


def parse_argument(text: str, position: int) -> Argument:
    kind, _, rest = text.partition(":")
    if kind == "file" and rest:
        try:
            with Path(rest).open("rb") as file:
                return file.read(LARGEST_BUFFER + 1)
        except OSError as error:
            raise InputError(f"cannot read {rest}: {error.strerror}") from error
    try:
        if match := re.fullmatch(r"arg(\d+)(?:\+(\w+))?", text):
            return Pointer(int(match[1]) - 1, int(match[2] or "0", 0))
        if kind not in ("buffer", "random"):
            return int(text, 0)
        size = int(rest, 0)
    except ValueError:
        raise InputError(f"--arg takes {_KINDS}, not '{text}'") from None
    if not 0 <= size <= LARGEST_BUFFER:
        raise InputError(f"--arg {text}: a buffer has from 0 to {LARGEST_BUFFER} bytes")
    return bytes(size) if kind == "buffer" else random.Random(position).randbytes(size)


def render(execution: Execution, everything: bool = False) -> str:
    head = (
        f"{execution.function}: {execution.cycles} cycles, modelled for {execution.cpu}; "
        f"{execution.instructions} instructions; "
        f"{execution.result_register} = {execution.result:#x}"
    )
    loops = [
        (
            each.cycles,
            each.passes,
            f"{each.cycles / each.passes:.2f}",
            _at(each.file, each.line),
            _printable(each.label),
        )
        for each in execution.loops
    ]
    costly = sorted(execution.lines, key=lambda line: -line.cycles)[:_LINES_SHOWN]
    lines = [
        (
            line.cycles,
            f"{line.cycles / execution.cycles:.1%}",
            line.instructions,
            _at(line.file, line.line) if line.line else f"{line.address:#x}",
            _printable(line.text),
        )
        for line in execution.lines
        if everything or line in costly
    ]
    parts = [head, _table(("cycles", "passes", "per pass", "where", "loop"), loops)]
    parts.append(_table(("cycles", "share", "instructions", "where", ""), lines))
    if hidden := len(execution.lines) - len(lines):
        parts[-1] += f"\nand {hidden} more; --all lists them"
    return "\n\n".join(filter(None, parts)) + "\n"


def _at(file: str, line: int | None) -> str:
    return Path(file).name + (f":{line}" if line else "")


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text[:_TEXT_SHOWN])


def _table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Three columns of figures, then two of text."""
    cells = [[str(cell) for cell in row] for row in (head, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    aligned = (
        (cell.rjust(widths[n]) if n < 3 else cell.ljust(widths[n]) for n, cell in enumerate(row))
        for row in cells
    )
    return "\n".join("  ".join(row).rstrip() for row in aligned) if rows else ""
