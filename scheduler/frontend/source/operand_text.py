"""The operands of an instruction as text: their pieces, and lists of registers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from beatwise.isa_models.base.registers import Register, RegisterFile

_PUNCTUATION = re.compile(r"[(){}]|[ \t]*[,\[\]!][ \t]*")
_SHORTEST_RANGE = 3


@lru_cache(maxsize=1 << 14)
def split_pieces(operands: str) -> tuple[str, ...]:
    """Registers, lists and constants at the even positions, and what parts them at the odd."""
    pieces, start, depth = list[str](), 0, 0
    for match in _PUNCTUATION.finditer(operands):
        if match[0] in "(){}":
            depth += 1 if match[0] in "({" else -1
        elif not depth:
            pieces += operands[start : match.start()], match[0]
            start = match.end()
    return *pieces, operands[start:]


def listed(piece: str) -> list[str]:
    """The names in a list, of a range only the ends. Anything else is its own only name."""
    return re.split(r"[ \t]*[,-][ \t]*", piece[1:-1].strip()) if piece[:1] == "{" else [piece]


def with_ranges(members: Sequence[Register], registers: RegisterFile) -> Iterator[list[Register]]:
    """Each item of a list: a register, or the first and the last of a range."""
    runs: list[list[Register]] = []
    for member in members:
        bank, index = member.bank, member.index
        numbered = isinstance(index, int) and index < bank.size - len(bank.last_names)
        if runs and numbered and bank != registers.vector and runs[-1][-1].index == int(index) - 1:
            runs[-1].append(member)
        else:
            runs.append([member])
    for run in runs:
        yield from [[run[0], run[-1]]] if len(run) >= _SHORTEST_RANGE else ([r] for r in run)
