"""The addressing modes with an immediate offset, which every kind of load and store shares."""

from __future__ import annotations

from typing import NamedTuple

from beatwise.isa_models.base.form import Spelling
from beatwise.isa_models.base.word import Word, concat
from beatwise.isa_models.thumb.state import State


class Indexing(NamedTuple):
    template: str
    bare: str | None  # how it is written with an offset of 0
    adds_first: bool
    writes_back: bool

    def address(self, s: State) -> Word:
        """The address to access. Also does the write-back."""
        moved = s["Rn"] + s["offset"]
        if self.writes_back:
            s["Rn"] = moved
        return moved if self.adds_first else s["Rn"]

    def spellings(self, data: str) -> list[Spelling]:
        return [Spelling(None, f"{data}, {self.bare}", {"offset": 0})] if self.bare else []


OFFSET = Indexing("[Rn, #offset]", "[Rn]", adds_first=True, writes_back=False)
PRE_INDEXED = Indexing("[Rn, #offset]!", "[Rn]!", adds_first=True, writes_back=True)
POST_INDEXED = Indexing("[Rn], #offset", None, adds_first=False, writes_back=True)
INDEXINGS = (OFFSET, PRE_INDEXED, POST_INDEXED)


def transfer_words(s: State, store: bool, names: list[str], address: Word) -> None:
    """Load or store whole registers at ascending, word-aligned addresses."""
    for name in names:
        words = s.width(name) // 32
        if store:
            for word in range(words):
                s.store(address + 4 * word, s[name].bits(32 * word, 32), 4)
        else:
            s.overwrite(name, concat(*(s.load(address + 4 * word, 4, 4) for word in range(words))))
        address += 4 * words


def transfer_list(
    store: bool, base: str, descends: bool, writes_back: bool, members: str, s: State
) -> None:
    """The semantics of ldm, stm, push, pop and their floating-point kin."""
    names = s.members(members)
    size = len(names) * s.width(names[0]) // 8
    if writes_back:
        s[base] = s[base] + (-size if descends else size)
    transfer_words(s, store, names, s[base] - size if descends else s[base])
