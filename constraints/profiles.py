"""Register pressure along a stretch, packed into one integer so that a task changes it at once.

A profile counts the live values of each bank: now, and after each bit if the remaining tasks
issue in their present order. A count starts so high that its top bit tells of too many.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from beatwise.constraints.lineup import Lineup
from beatwise.constraints.precedence import Lifetime, Precedence

_COUNT_BITS = 8
_TOO_MANY = 1 << _COUNT_BITS - 1


class Use(NamedTuple):
    """How a task bears on one value."""

    touches: int  # the bits of all tasks that touch it
    opening: int  # what the profile gains if the first of them issues now; 0 if it is live already
    spans: Sequence[int]  # by bit length: one of the bank, from now up to that bit; () if it stays
    unit: int  # one of the bank, now
    held: bool


def profiles_at(uses: Sequence[Use], profile: int, before: int, after: int) -> tuple[int, int]:
    """After a task, and during it. `before` and `after` are the bits that are done."""
    extra = 0
    for touches, opening, spans, unit, held in uses:
        if opening and not touches & before:
            profile += opening
            extra -= 0 if held else unit
        if spans:
            left, was_left = (touches & ~after).bit_length(), (touches & ~before).bit_length()
            if left != was_left:
                profile += spans[left] - spans[was_left]
                extra += unit if held and not left else 0
    return profile, profile + extra


class Profiles:
    def __init__(
        self, precedence: Precedence, lineup: Lineup, start: int, bits: Sequence[int]
    ) -> None:
        """`bits` are those of the tasks from place `start` on."""
        self._places, self._start, self._bits = lineup.places, start, bits
        banks, width = len(precedence.capacities), bits[-1].bit_length()
        ones = (1 << bit * banks * _COUNT_BITS for bit in range(width + 1))
        spans = list(accumulate(ones, initial=0))
        self._spans = [[span << _COUNT_BITS * bank for span in spans] for bank in range(banks)]
        self.overflow = sum(_TOO_MANY * own[-1] for own in self._spans)
        self.overflow_now = sum(_TOO_MANY * own[1] for own in self._spans)
        pairs = zip(precedence.capacities, self._spans, strict=True)
        self.first = sum((_TOO_MANY - 1 - capacity) * own[-1] for capacity, own in pairs)
        self.uses: list[list[Use]] = [[] for _ in bits]  # by rank
        for lifetime in precedence.lifetimes:
            for ranks in self._occurrences(lifetime, precedence.cyclic):
                self._add(lifetime, ranks)

    def _occurrences(self, lifetime: Lifetime, cyclic: bool) -> Iterator[list[int]]:
        """The ranks of its touches, for each pass whose value is live within the stretch."""
        places, size, count = self._places, len(self._bits), len(self._places)
        ranks = [places[task] + far * count - self._start for task, far, _ in lifetime.touches]
        first = -1 if lifetime.enters else min(ranks)
        last = size if lifetime.leaves else max(ranks)
        if cyclic and ranks:
            for turn in range(-(last // count), (size - 1 - first) // count + 1):
                yield [rank + turn * count for rank in ranks]
        elif first < size and last >= 0:
            yield ranks

    def _add(self, lifetime: Lifetime, ranks: list[int]) -> None:
        size, spans = len(self._bits), self._spans[lifetime.bank]
        within = [pair for pair in zip(ranks, lifetime.touches, strict=True) if 0 <= pair[0] < size]
        touches = sum(self._bits[rank] for rank, _ in within)
        enters = lifetime.enters or min(ranks) < 0
        leaves = lifetime.leaves or max(ranks) >= size
        opening = 0 if enters else spans[(touches & -touches).bit_length()]
        self.first += spans[-1 if leaves else touches.bit_length()] - opening
        for rank, touch in () if enters and leaves else within:
            use = Use(touches, opening, () if leaves else spans, spans[1], touch.held)
            self.uses[rank].append(use)
