"""An instruction as its author wrote it, taken apart."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from beatwise.frontend.source.model import Source
from beatwise.frontend.source.symbols import SYMBOL
from beatwise.isa_models.base.instruction import Instruction

# What GNU as and LLVM read alike wherever they take a constant. `.` is another place after a move.
TAME = re.compile(
    r"(?>(?:[A-Za-z_][\w.$]*+|\.[\w.$]++|(?:0[xX][0-9a-fA-F]++|0[bB][01]++|\d++[bf]?)\b"
    r"|'\w'|:\w++:|<<|>>|[-+*/%&|^~()#=,{}\[\] \t]|!$|!(?=[ \t]*,))*)",
    re.A,
)


class Style(NamedTuple):
    gap: str = " "  # after the mnemonic
    column: int = 0  # at which the operands start, if blanks lead there
    comma: str = ", "
    capitals: bool = False

    def join(self, mnemonic: str, pieces: Sequence[str]) -> str:
        return ((mnemonic + self.gap).ljust(self.column) + "".join(pieces)).rstrip()


class OperandText(NamedTuple):
    text: str
    before_cpp: str


@dataclass(frozen=True)
class Written:
    """An instruction as it stands in the source."""

    index: int
    instruction: Instruction
    mnemonic: str
    pieces: tuple[OperandText, ...]
    style: Style

    @cached_property
    def operands(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def reach_of_names(source: Source, index: int) -> range:
    """The places at which the names in a statement mean what they do in it."""
    operands = source.statements[index].written.partition(" ")[2]
    return source.layout.names.span(SYMBOL.findall(operands), index)


@lru_cache(maxsize=1 << 12)
def plain(text: str) -> OperandText:
    return OperandText(text, text)
