"""The accesses that the other has made ahead of the original.

They are counted in bytes, since the two may use transfers of different sizes. Stores and ordered
loads are counted one by one, to tell which pass they belong to. Other loads may be repeated or
saved.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import replace

from beatwise.isa_models.base.word import Word, walk
from beatwise.verify.induction.lookahead import Lookahead
from beatwise.verify.trusted.product import Edge
from beatwise.verify.trusted.roots import split
from beatwise.verify.trusted.state import Touch
from beatwise.verify.trusted.terms import Ghost

_Byte = tuple[bool, Word, int]


def is_ordered(touch: Touch) -> bool:
    return touch.is_event or touch.after is not None


def with_touches(edge: Edge, change: Callable[[Word], Word]) -> Edge:
    """With the terms of all its accesses changed."""
    awaited = tuple(touch.with_terms(change) for touch in edge.source.awaited)
    original, other = (
        replace(path, touches=[touch.with_terms(change) for touch in path.touches])
        for path in (edge.original, edge.other)
    )
    return Edge(replace(edge.source, awaited=awaited), original, other)


def pending_accesses_after(edge: Edge) -> list[Touch]:
    return unmatched((*edge.source.awaited, *edge.other.touches), edge.original.touches)


def unrepeated(pending_accesses: Sequence[Touch], edge: Edge) -> list[Touch]:
    """Without stores to where the original has just stored, which may be mere repeats."""
    matched = _count(edge.original.touches)
    return [
        touch
        for touch in pending_accesses
        if is_ordered(touch) or not all(matched[byte] for byte in _bytes(touch))
    ]


def unmatched(made: Sequence[Touch], answers: Sequence[Touch]) -> list[Touch]:
    """What is left of `made` once each has been matched with `answers`."""
    left, matched = [], _count(answers)
    for touch in made:
        own = list(_bytes(touch))
        if not all(matched[byte] for byte in own):
            left.append(touch)
        elif touch.store or is_ordered(touch):
            matched.subtract(own)
    return left


def settling(awaited: Sequence[Touch], ahead: Sequence[Touch]) -> set[int]:
    """The indices of the first accesses in `ahead` that make up for `awaited`."""
    found, wanted = set(), _count(awaited)
    for index, touch in enumerate(ahead if awaited else ()):
        own = [byte for byte in _bytes(touch) if wanted[byte]]
        for byte in own:
            wanted[byte] = wanted[byte] - 1 if touch.store or is_ordered(touch) else 0
            found.add(index)
    return found


def past_dead_stores(
    indices: Set[int], ahead: Lookahead, held: Callable[[Touch], Word]
) -> set[int]:
    """With a later store to the same place for each that the other has left out.

    `held` gives what the other's memory has there.
    """

    def standing(index: int) -> int:
        touch = ahead.touches[index]
        again = [n for n in ahead.stored if n >= index and ahead.touches[n] == touch]
        shown = (n for n in again if again[1:] and ahead.stored[n] is held(touch))
        return next((n for n in shown if n == index or n not in indices), index)

    return {standing(index) if index in ahead.stored else index for index in indices}


def fixed_words_stored(edge: Edge) -> Iterator[Word]:
    """The addresses of the words that either program stores to, other than by a moving pointer."""
    for touch in (*edge.original.touches, *edge.other.touches):
        if touch.store and not any(isinstance(t.detail, Ghost) for t in walk([touch.address])):
            yield from (base + (offset & ~3) for _, base, offset in _bytes(touch))


def _count(touches: Iterable[Touch]) -> Counter[_Byte]:
    return Counter(byte for touch in touches for byte in _bytes(touch))


def _bytes(touch: Touch) -> Iterator[_Byte]:
    base, offset = split(touch.address)
    if touch.enable.value != 0:
        yield from ((touch.store, base, offset + byte) for byte in range(touch.enable.width))
