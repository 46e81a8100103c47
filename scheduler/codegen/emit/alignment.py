"""Widens 16-bit instructions so that the runs of 32-bit ones after them start on a word.

Instructions that straddle two words can stall Helium code on the Cortex-M55 and long runs on
the Cortex-M4. The wide encoding takes no longer. New code also ends where the old did, modulo
four, if it can: the author may have aligned what follows.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from beatwise.codegen.graph.operation import Line, Operation
from beatwise.codegen.regalloc.framing import Listing
from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.source.model import Source, StatementKind
from beatwise.isa_models.base.form import Trait

_ALIGNMENTS = (".p2align", ".balign", ".align", ".section", ".text")
_LONG_RUN = 3
_FAR = 80  # instructions; a branch over as many is taken to need 32 bits


def align(source: Source, program: Program, listing: Listing) -> None:
    """Changes `listing` in place. Sizes that only the assembler knows are estimated."""
    located = {each.statement: each for each in program.code.values()}
    drift = 0
    statements = range(len(source.statements))
    for changed, group in groupby(statements, lambda n: n in listing or _is_inert(source, n)):
        indices = list(group)
        old = [located[n] for n in indices if n in located]
        if changed and old:
            lines = [line for n in indices for line in listing.get(n, ())]
            sizes = _Sizes(located, len(lines))
            end = old[-1].following.offset
            new, reached = _aligned(lines, sizes, old[0].address.offset + drift, end)
            drift, remaining = reached - end, iter(new)
            listing.update(
                {n: [next(remaining) for _ in listing[n]] for n in indices if n in listing}
            )
        elif any(source.statements[n].text.startswith(_ALIGNMENTS) for n in indices):
            drift = 0


def _is_inert(source: Source, index: int) -> bool:
    return source.statements[index].kind in (
        StatementKind.LABEL,
        StatementKind.DIRECTIVE,
        StatementKind.FRAME,
    )


class _Sizes:
    def __init__(self, located: Mapping[int | None, Located], count: int) -> None:
        self._located, self._branch = located, 4 if count > _FAR else 2

    def of(self, line: Line) -> int:
        if not isinstance(line, Operation):
            return 0
        was = self._located.get(line.statement) if line.statement is not None else None
        return line.instruction.size or (was.size if was else self._branch)


def _aligned(
    lines: Sequence[Line], sizes: _Sizes, address: int, end: int
) -> tuple[list[Line], int]:
    result = list(lines)
    widenable: int | None = None  # the last since the address last mattered
    for size, positions in _runs(lines, sizes):
        run = [lines[position] for position in positions]
        if size == 4 and _is_sensitive(run):
            if address % 4 and widenable is not None:
                result[widenable], address = _widened(result[widenable]), address + 2
            widenable = None
        elif size == 2:
            widenable = max((n for n in positions if _can_widen(lines, n)), default=widenable)
        elif any(isinstance(line, str) and line.startswith(_ALIGNMENTS) for line in run):
            address, widenable = address + address % 4, None
        address += size * len(run)
    if (address - end) % 4 and widenable is not None:
        result[widenable], address = _widened(result[widenable]), address + 2
    return result, address


def _runs(lines: Sequence[Line], sizes: _Sizes) -> Iterator[tuple[int, list[int]]]:
    runs = groupby(range(len(lines)), lambda position: sizes.of(lines[position]))
    return ((size, list(positions)) for size, positions in runs)


def _is_sensitive(run: Sequence[Line]) -> bool:
    code = (line.instruction for line in run if isinstance(line, Operation))
    return len(run) >= _LONG_RUN or any(each.has(Trait.VECTOR) for each in code)


def _can_widen(lines: Sequence[Line], position: int) -> bool:
    line, *following = lines[position : position + 2]
    if any(isinstance(each, Operation) and each.instruction.block_length for each in following):
        return False  # an `it` is free only after a 16-bit instruction
    plain = isinstance(line, Operation) and line.spelled is None and line.instruction.size == 2
    return plain and _widened(line).instruction.size == 4


def _widened(line: Line) -> Operation:
    assert isinstance(line, Operation)
    return replace(line, instruction=replace(line.instruction, width="w"))
