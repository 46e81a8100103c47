"""Suggests how much of two terms Z3 should see. Any cone is sound, since it only frees terms."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush

from beatwise.isa_models.base.word import Word
from beatwise.verify.trusted.smt import INTERPRETED
from beatwise.verify.trusted.solver import cone

_DEPTHS = (1, 2, 4, 8, 24)
_LARGEST_DIFFERENCE = 256
_MOVES = ("extract", "concat", "sext")  # one side may have taken its bits from under these


def growing_cones(first: Word, second: Word) -> Iterator[set[Word]]:
    """Cones that stop at what the terms share, and last one that does not."""
    tried: list[set[Word]] = []
    for inner in _sharing_cones(first, second):
        if inner not in tried:
            tried.append(set(inner))
            yield inner
    yield cone([first, second], 6)


def _sharing_cones(first: Word, second: Word) -> Iterator[set[Word]]:
    for depth in _DEPTHS:
        shared = _rim(first, cone([first], depth)) & _rim(second, cone([second], depth))
        yield cone([first, second], depth, shared)
    yield from filter(None, [_difference(first, second)])


def _rim(top: Word, inner: set[Word]) -> set[Word]:
    return {top, *(arg for term in inner for arg in term.args)}


def _difference(first: Word, second: Word) -> set[Word]:
    """All that only one of them is made of, as of a long sum in two orders; nothing if too much.

    A term is made after its parts, so the latest has been reached from wherever it can be.
    """
    sides, inner = {first: 1, second: 2}, set[Word]()
    pending = sorted((-term.serial, term) for term in sides)
    while pending and len(inner) <= _LARGEST_DIFFERENCE:
        _, term = heappop(pending)
        is_own = sides[term] != 3 and (term.op == "apply" or term.op in INTERPRETED)
        if is_own or term.op in _MOVES:
            inner.add(term)
            for arg in term.args:
                if arg not in sides:
                    heappush(pending, (-arg.serial, arg))
                sides[arg] = sides.get(arg, 0) | sides[term]
    return set() if pending else inner
