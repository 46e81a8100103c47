"""Reads the unwind tables of an ELF file, from `.ARM.exidx` and `.ARM.extab`."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from beatwise.isa_models.base.objects import UnwindTables
from beatwise.isa_models.base.word import signed

Place = tuple[int, int]  # the number of a section, and an offset
_CANNOT_UNWIND, _COMPACT, _PREL31 = 1, 1 << 31, 42


class ExceptionIndex:
    def __init__(self, headers: Sequence[Any], symbols: Sequence[Place], linked: bool) -> None:
        self._headers, self._symbols, self._linked = headers, symbols, linked

    def tables(self) -> UnwindTables:
        found: UnwindTables = {}
        for index, header in enumerate(self._headers):
            if header["sh_type"] == "SHT_ARM_EXIDX":
                for (section, offset), opcodes in self._entries(index):
                    found.setdefault(section, {})[offset & ~1] = opcodes
        return found

    def _entries(self, index: int) -> Iterator[tuple[Place, bytes | None]]:
        relocations = self._relocations(index)
        words = struct.iter_unpack("<II", self._headers[index].data())
        for number, (first, second) in enumerate(words):
            if (start := self._target((index, 8 * number), first, relocations)) is None:
                continue
            if second == _CANNOT_UNWIND or second & _COMPACT:
                yield start, second.to_bytes(4, "big")[1:] if second & _COMPACT else None
            elif table := self._target((index, 8 * number + 4), second, relocations):
                yield start, _opcodes(self._headers[table[0]].data(), table[1])

    def _relocations(self, index: int) -> dict[int, Place]:
        return {
            offset: self._symbols[info >> 8]
            for header in self._headers
            if header["sh_type"] == "SHT_REL" and header["sh_info"] == index
            for offset, info in struct.iter_unpack("<II", header.data())
            if info & 0xFF == _PREL31
        }

    def _target(self, place: Place, word: int, relocations: Mapping[int, Place]) -> Place | None:
        distance = signed(word & ~_COMPACT, 31)
        if not self._linked:
            symbol = relocations.get(place[1])
            return symbol and (symbol[0], symbol[1] + distance)
        address = self._headers[place[0]]["sh_addr"] + place[1] + distance
        for index, header in enumerate(self._headers):
            if header["sh_flags"] & 2 and 0 <= address - header["sh_addr"] < header["sh_size"]:
                return index, address - header["sh_addr"]
        return None


def _opcodes(content: bytes, offset: int) -> bytes:
    """They fill the words of an entry from the top, after a count of further words."""

    def word(number: int) -> bytes:
        return content[offset + 4 * number : offset + 4 * number + 4][::-1]

    if word(0)[0] == _COMPACT >> 24:
        return word(0)[1:]
    # Without the compact model, the address of a personality routine comes first.
    start, (count, *first) = (1, word(0)[1:]) if word(0)[0] & _COMPACT >> 24 else (2, word(1))
    return bytes(first) + b"".join(map(word, range(start, start + count)))
