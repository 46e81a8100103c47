"""One order for accesses that miss each other although their distance is not constant.

A stride may be bounded on entry, or a fact `apart` may say that some distances, with some ranges
of offsets added, are not zero.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, product

from beatwise.frontend.contract.addresses import may_vanish
from beatwise.isa_models.base.word import Word, base_and_offset, signed, walk
from beatwise.verify.trusted.memory import Memories, cells_of, contents_of
from beatwise.verify.trusted.roots import Entry, root_of, split

_MOST_WORK = 1_000_000  # cells compared; what is left then stays as it is
_Cell = tuple[Word, range, Word | None]  # a base, the bytes behind it, and what a layer holds there


def separation(memories: Memories, facts: Sequence[Word]) -> Callable[[Word], Word]:
    """Gives a term that is equal under the facts, whatever the order of accesses that miss."""
    own = tuple(dict.fromkeys(fact for fact in facts if fact.op == "apart"))
    return _separation(memories, own) if own or memories.aliasing.contract.strides else lambda t: t


class _Separation:
    def __init__(self, memories: Memories, facts: Sequence[Word]) -> None:
        self._memories, self._ranges = memories, memories.aliasing.contract.strides
        self._work, self._made = 0, dict[Word, Word]()
        self._windows: dict[Word, set[tuple[int, int]]] = {}
        self._stacked, self._gap = cache(self._stack), cache(self._find_gap)
        # A distance may hold loads, whose form in turn depends on the facts.
        for fact, ordered in (*product(facts, [False]), *product(facts, [True])):
            terms = list(map(self, fact.args)) if ordered else fact.args
            for term, window in zip(terms, fact.detail, strict=True):
                gap, shift = base_and_offset(term)
                low, high = window[0] + shift, window[-1] + shift
                self._windows.setdefault(gap, set()).add((low, high))
                self._windows.setdefault(-gap, set()).add((-high, -low))
            if tuple(terms) != fact.args:
                self._made.clear()
                self._stacked.cache_clear()

    def __call__(self, term: Word) -> Word:
        self._work = 0
        made = self._made
        for part in walk([term], made):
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
        return self._ordered(made[term])

    def _load(self, memory: Word, address: Word, used: range) -> Word:
        """A word that agrees in the `used` bytes with the one at `address`."""
        base, offset = split(address)
        reader = base, range(offset + used.start, offset + used.stop), None
        return self._memories.load(self._ordered(memory, reader), address, 4)

    def _ordered(self, memory: Word, reader: _Cell | None = None) -> Word:
        """Without the stores that miss `reader`."""
        cells: list[_Cell] = []
        while memory.op == "layer" and self._work <= _MOST_WORK:
            cells += (c for c in _cells(memory) if reader is None or not self._miss(c, reader))
            memory = memory.args[0]
        return self._stacked(memory, tuple(cells)) if cells else memory

    def _stack(self, memory: Word, latest_first: Sequence[_Cell]) -> Word:
        """Each store as early as it can be, less those that are overwritten."""
        levels: list[list[_Cell]] = []
        for cell in reversed(list(_visible(latest_first))):
            level = len(levels)
            while level and all(self._miss(earlier, cell) for earlier in levels[level - 1]):
                level -= 1
            levels += [[]] * (level == len(levels))
            levels[level].append(cell)
        ordered = (sorted(own, key=lambda cell: (cell[0].serial, cell[1].start)) for own in levels)
        for base, place, held in chain.from_iterable(ordered):
            if held is None:
                memory = self._memories.disturb_below(memory, base.args[0])
            else:
                address = base + (place.start & ~3)
                memory = self._memories.store(memory, address, *contents_of(held), masked=True)
        return memory

    def _miss(self, first: _Cell, second: _Cell) -> bool:
        (one, mine, _), (other, theirs, _) = first, second
        self._work += 1
        if (known := self._gap(one, other)) is None or not (mine and theirs):
            return known is None
        gap, shift = known
        low, high = mine[0] - theirs[-1] + shift, mine[-1] - theirs[0] + shift
        within = any(start <= low and high <= end for start, end in self._windows.get(gap, ()))
        return within or not may_vanish(gap, range(low, high + 1), self._values_of)

    def _find_gap(self, one: Word, other: Word) -> tuple[Word, int] | None:
        """None if they lie in different buffers."""
        apart = self._memories.aliasing.apart(root_of(one), root_of(other))
        return None if apart else base_and_offset(one - other)

    def _values_of(self, atom: Word) -> range | None:
        return self._ranges.get(atom.detail.unit) if isinstance(atom.detail, Entry) else None


_separation = lru_cache(maxsize=8)(_Separation)


@lru_cache(maxsize=1 << 10)
def _cells(layer: Word) -> list[_Cell]:
    base, found = layer.args[1], list[_Cell]()
    for index, held in cells_of(layer):
        enable, low = contents_of(held)[1], signed(4 * index, 32)
        on = [low + byte for byte in range(4) if enable.bit(byte).value != 0]
        found += [(base, range(on[0], on[-1] + 1), held)] if on else []
    return [(base, range(0), None)] if base.op == "below" else found


def _visible(latest_first: Sequence[_Cell]) -> Iterator[_Cell]:
    covered = set()
    for base, place, held in latest_first:
        if (base, place.start >> 2) not in covered:
            yield base, place, held
        covered |= set() if held is None or held.op == "part" else {(base, place.start >> 2)}
