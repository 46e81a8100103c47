"""The address space of one call: named areas, with nothing between them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple


class Fault(Exception):
    """The call cannot go on. The message continues a sentence about the instruction."""


class Area(NamedTuple):
    name: str  # for messages
    start: int
    content: bytearray
    writable: bool = True
    defined: bool = True  # false for a symbol that another file would have to supply
    slack: int = 0  # bytes after it that may be read, as zeros


class Memory:
    _NEAR = 0x800  # an access this close to an area is taken to have been meant for it

    def __init__(self, areas: Iterable[Area]) -> None:
        self._areas = sorted(areas, key=lambda area: (area.start, len(area.content)))
        self._starts = [area.start for area in self._areas]

    def load(self, address: int, size: int) -> int:
        _, start, content, _, _, slack = self._areas[bisect_right(self._starts, address) - 1]
        offset = address - start
        if not 0 <= offset <= len(content) + slack - size:
            raise Fault(f"loads from {self.describe(address, size)}")
        return int.from_bytes(content[offset : offset + size], "little")

    def store(self, address: int, size: int, value: int) -> None:
        name, start, content, writable, _, _ = self._areas[bisect_right(self._starts, address) - 1]
        offset = address - start
        if not 0 <= offset <= len(content) - size:
            raise Fault(f"stores to {self.describe(address, size)}")
        if not writable:
            raise Fault(f"stores to {address:#x} in {name}, which is read-only")
        content[offset : offset + size] = value.to_bytes(size, "little")

    def load_bytes(self, address: int, size: int, enable: int) -> int:
        """Only the bytes whose bit is set in `enable`. The others read as zero."""
        return sum(self.load(address + n, 1) << 8 * n for n in range(size) if enable >> n & 1)

    def store_bytes(self, address: int, size: int, enable: int, value: int) -> None:
        for byte in range(size):
            if enable >> byte & 1:
                self.store(address + byte, 1, value >> 8 * byte & 255)

    def describe(self, address: int, size: int = 1) -> str:
        """An address, and the area that it hits or just misses."""

        def distance(area: Area) -> int:
            return max(area.start - address, address + size - area.start - len(area.content), 0)

        area = min(self._areas, key=distance)
        if distance(area) > self._NEAR:
            return f"{address:#x}, where there is no memory"
        if not area.defined:
            return f"'{area.name}', which this file does not define; link it and run the ELF file"
        if not distance(area):
            return f"{address:#x} in {area.name}"
        side = "before the start" if address < area.start else "past the end"
        where = f"at offset {address - area.start} of its {len(area.content)} bytes"
        return f"{address:#x}, {side} of {area.name}, {where}"
