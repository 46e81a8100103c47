"""Moves the values of a finished schedule to registers that are wished for. No cycle changes.

A move swaps two registers along a Kempe chain: the value, its rivals in the other register, their
rivals in the first, and so on. That keeps the colouring valid.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from beatwise.constraints.greedy_colouring import Graph
from beatwise.constraints.problem import Problem, Schedule
from beatwise.constraints.seeding import lineup_of

_LONGEST_CHAIN = 12  # values; a longer one is seldom free to move, and renames much for little


class Way(NamedTuple):
    """One way to meet a wish."""

    within: tuple[tuple[int, frozenset[int]], ...]  # values, and the registers that would do
    tied: tuple[int, ...]  # none, or two values that share a register

    def holds(self, homes: Sequence[int]) -> bool:
        if self.tied and homes[self.tied[0]] != homes[self.tied[1]]:
            return False
        return all(homes[value] in registers for value, registers in self.within)


Wish = Sequence[Way]


class _Swap(NamedTuple):
    values: Sequence[int]
    first: int
    second: int


def with_more_wishes_met(problem: Problem, schedule: Schedule, wishes: Sequence[Wish]) -> Schedule:
    """It takes no register that the schedule leaves alone: that one may have to be saved."""
    possible = [own for wish in wishes if (own := [w for w in wish if _may_hold(problem, w)])]
    if all(_is_met(wish, schedule.registers) for wish in possible):
        return schedule
    colouring = _Colouring(problem, schedule, possible)
    for wish in possible:
        for way in wish:
            if not _is_met(wish, colouring.homes):
                colouring.pursue(way)
    return replace(schedule, registers=tuple(colouring.homes))


def _may_hold(problem: Problem, way: Way) -> bool:
    return not any(own.isdisjoint(problem.values[value].allowed) for value, own in way.within)


def _is_met(wish: Wish, homes: Sequence[int]) -> bool:
    return any(way.holds(homes) for way in wish)


class _Colouring:
    def __init__(self, problem: Problem, schedule: Schedule, wishes: Sequence[Wish]) -> None:
        self._graph, self._wishes = Graph(problem, lineup_of(problem, schedule)), wishes
        self.homes = list(schedule.registers)
        self._banks = [value.bank for value in problem.values]
        self._holders: dict[tuple[str, int], set[int]] = defaultdict(set)
        for value, place in enumerate(zip(self._banks, self.homes, strict=True)):
            self._holders[place].add(value)
        self._used = frozenset(self._holders)
        self._about: dict[int, set[int]] = defaultdict(set)
        for number, wish in enumerate(wishes):
            for value, _ in (each for way in wish for each in way.within):
                self._about[value].add(number)

    def pursue(self, way: Way) -> None:
        """Mends one part of it after another. All is undone unless more wishes are met."""
        done, gain = [], 0
        for swaps in self._mends(way):
            if (found := self._first_harmless(swaps)) is None:
                break
            done.append(found[0])
            gain += found[1]
        for swap in reversed(done) if gain <= 0 else ():
            self._apply(swap)

    def _mends(self, way: Way) -> Iterator[Iterator[_Swap | None]]:
        homes = self.homes
        if way.tied and homes[way.tied[0]] != homes[way.tied[1]]:
            pairs = (way.tied, way.tied[::-1])
            yield (self._chain([one], homes[other], spared=other) for one, other in pairs)
        for value, registers in way.within:
            if homes[value] not in registers:
                moved = [value, *(each for each in way.tied if homes[each] == homes[value])]
                yield (self._chain(moved, register) for register in sorted(registers))

    def _first_harmless(self, swaps: Iterator[_Swap | None]) -> tuple[_Swap, int] | None:
        """Applies it, and gives the number of wishes that it gains."""
        for swap in filter(None, swaps):
            wishes = [self._wishes[n] for n in set().union(*(self._about[v] for v in swap.values))]
            before = sum(_is_met(wish, self.homes) for wish in wishes)
            self._apply(swap)
            gain = sum(_is_met(wish, self.homes) for wish in wishes) - before
            if gain >= 0 and all(map(self._is_spaced, swap.values)):
                return swap, gain
            self._apply(swap)
        return None

    def _chain(self, start: Sequence[int], register: int, spared: int = -1) -> _Swap | None:
        bank, own, chain = self._banks[start[0]], self.homes[start[0]], list(dict.fromkeys(start))
        if (bank, register) not in self._used:
            return None
        for value in chain:
            other = own + register - self.homes[value]
            if (
                value == spared
                or len(chain) > _LONGEST_CHAIN
                or not self._graph.takes(value, other)
            ):
                return None
            chain += sorted(self._graph.rivals[value] & self._holders[bank, other] - set(chain))
        return _Swap(chain, own, register)

    def _apply(self, swap: _Swap) -> None:
        """A second time undoes it."""
        for value in swap.values:
            bank, old = self._banks[value], self.homes[value]
            self.homes[value] = new = swap.first + swap.second - old
            self._holders[bank, old].remove(value)
            self._holders[bank, new].add(value)

    def _is_spaced(self, value: int) -> bool:
        spaced = self._graph.spaced.get(value, ())
        return all(self.homes[other] - self.homes[value] in steps for other, steps in spaced)
