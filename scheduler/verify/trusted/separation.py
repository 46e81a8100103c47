"""One order for accesses that miss each other although their distance is not constant.

A stride may be bounded on entry, or a fact `apart` may say that some distances, with some ranges
of offsets added, are not zero.
"""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.frontend.contract.addresses import may_vanish
from beatwise.isa_models.base.word import Word, base_and_offset, signed, walk
from beatwise.verify.trusted.memory import Memories, cells_of, contents_of
from beatwise.verify.trusted.roots import Entry, root_of, split

_MOST_CELLS = 512
_Cell = tuple[Word, range, Word | None]  # a base, the bytes behind it, and what a layer holds there


class Separation:
    """Gives terms that are equal under the facts, whatever the order of accesses that miss."""

    def __init__(self, memories: Memories, facts: Sequence[Word]) -> None:
        self._memories, self._ranges = memories, memories.aliasing.contract.strides
        self._windows: dict[Word, list[tuple[int, int]]] = {}
        self._gaps: dict[tuple[Word, Word], tuple[Word, int]] = {}
        for fact in (each for each in facts if each.op == "apart"):
            for term, window in zip(fact.args, fact.detail, strict=True):
                gap, shift = base_and_offset(term)
                low, high = window[0] + shift, window[-1] + shift
                self._windows.setdefault(gap, []).append((low, high))
                self._windows.setdefault(-gap, []).append((-high, -low))

    def __call__(self, terms: Sequence[Word]) -> list[Word]:
        if not (self._windows or self._ranges):
            return list(terms)
        made: dict[Word, Word] = {}
        for part in walk(terms):
            args = [made[arg] for arg in part.args]
            if part.op == "load":
                made[part] = self._load(args[0], args[1], range(4))
            elif part.op == "extract" and part.args[0].op == "load":
                used = range(part.detail // 8, (part.detail + part.width + 7) // 8)
                memory, address = (made[arg] for arg in part.args[0].args)
                made[part] = self._load(memory, address, used).bits(part.detail, part.width)
            else:
                args = args if part.op == "layer" else [self._ordered(arg) for arg in args]
                made[part] = self._memories.rebuild(part, args)
        return [self._ordered(made[term]) for term in terms]

    def _load(self, memory: Word, address: Word, used: range) -> Word:
        """A word that agrees in the `used` bytes with the one at `address`."""
        base, offset = split(address)
        reader = base, range(offset + used.start, offset + used.stop), None
        return self._memories.load(self._ordered(memory, reader), address, 4)

    def _ordered(self, memory: Word, reader: _Cell | None = None) -> Word:
        """Each store as early as it can be, less those that are overwritten or miss `reader`."""
        cells: list[_Cell] = []
        covered, bottom = set(), memory
        while bottom.op == "layer":
            base = bottom.args[1]
            cells += [(base, range(0), None)] * (base.op == "below")
            for index, held in cells_of(bottom):
                enable, low = contents_of(held)[1], signed(4 * index, 32)
                on = [low + byte for byte in range(4) if enable.bit(byte).value != 0]
                if on and (base, index) not in covered:
                    cells.append((base, range(on[0], on[-1] + 1), held))
                covered |= {(base, index)} if held.op != "part" else set()
            bottom = bottom.args[0]
        if not cells or len(cells) > _MOST_CELLS:
            return memory
        levels: list[tuple[int, _Cell]] = []
        for cell in (c for c in cells[::-1] if reader is None or not self._miss(c, reader)):
            after = (level for level, earlier in levels if not self._miss(earlier, cell))
            levels.append((max(after, default=0) + 1, cell))
        levels.sort(key=lambda own: (own[0], own[1][0].serial, own[1][1].start))
        for _, (base, place, stored) in levels:
            if stored is None:
                bottom = self._memories.disturb_below(bottom, base.args[0])
            else:
                address = base + (place.start & ~3)
                bottom = self._memories.store(bottom, address, *contents_of(stored), masked=True)
        return bottom

    def _miss(self, first: _Cell, second: _Cell) -> bool:
        (one, mine, _), (other, theirs, _) = first, second
        if self._memories.aliasing.apart(root_of(one), root_of(other)):
            return True
        if not (mine and theirs):
            return False
        if (one, other) not in self._gaps:
            self._gaps[one, other] = base_and_offset(one - other)
        gap, shift = self._gaps[one, other]
        low, high = mine[0] - theirs[-1] + shift, mine[-1] - theirs[0] + shift
        if any(start <= low and high <= end for start, end in self._windows.get(gap, ())):
            return True
        return not may_vanish(gap, range(low, high + 1), self._values_of)

    def _values_of(self, atom: Word) -> range | None:
        return self._ranges.get(atom.detail.unit) if isinstance(atom.detail, Entry) else None
