"""Registers for a fixed order without a solver: the value with the fewest left chooses first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from heapq import heapify, heappop, heappush
from itertools import pairwise
from operator import or_

from beatwise.constraints.lineup import Lineup
from beatwise.constraints.problem import Dependence, Problem, Spacing, Value

_TRIES = 10


def registers_for(problem: Problem, lineup: Lineup) -> tuple[int, ...] | None:
    """None proves nothing. A value that found no register chooses earlier in the next try."""
    graph, urgency = Graph(problem, lineup), [0] * len(problem.values)
    for attempt in range(_TRIES):
        found = graph.colour(urgency, at_home=attempt < 2)
        if not isinstance(found, int):
            return found
        urgency[found] += 1
    return None


def turns_in_registers(
    problem: Problem, lineup: Lineup, registers: Sequence[int], of_all: bool
) -> Iterator[Dependence]:
    """What makes values that share a register keep their order in it.

    Unless `of_all`, this is asked only of the values that cannot take just any register.
    """
    capacities, places, count = dict(problem.capacities), lineup.places, len(lineup.places)
    tied = {v for *pair, steps in problem.spacings if not {-1, 1} <= steps for v in pair}
    tenants: dict[tuple[str, int], list[tuple[range, Value]]] = defaultdict(list)
    for number, value in enumerate(problem.values):
        is_choosy = number in tied or len(value.allowed) < capacities.get(value.bank, 0)
        if (of_all or is_choosy) and (span := _span(problem, value, places)):
            tenants[value.bank, registers[number]].append((span, value))
    for own in tenants.values():
        own.sort(key=lambda tenant: tenant[0].start % count)
        for (span, value), (later, heir) in pairwise(own + own[: problem.stages > 0]):
            passes = -((later.start - span.stop) // count) if problem.stages else 0
            for task, distance, _ in value.ends:
                if heir.start is not None and (task, distance) != (heir.start, passes):
                    issue = problem.tasks[task].issue
                    yield Dependence(task, heir.start, issue, passes - distance, issue)


class Graph:
    def __init__(self, problem: Problem, lineup: Lineup) -> None:
        self._values, places = problem.values, lineup.places
        self._spans = [_span(problem, value, places) for value in problem.values]
        self.rivals = _rivals(problem, self._spans)
        self._open = [_mask(value.allowed) for value in problem.values]
        if problem.stages:
            for guest, register in _trespasses(problem.values, places):
                self._open[guest] &= ~(1 << register)
        chosen = (t.modes[m] for t, m in zip(problem.tasks, lineup.modes, strict=True) if t.modes)
        self.spaced: dict[int, list[tuple[int, frozenset[int]]]] = defaultdict(list)
        spacings: list[Spacing] = [*problem.spacings, *(s for m in chosen for s in m.spacings)]
        for first, second, differences in spacings:
            self.spaced[first].append((second, differences))
            self.spaced[second].append((first, _negated(differences)))
        self._runs = {
            value: run
            for value, spaced in self.spaced.items()
            if (run := [(other, steps) for other, steps in spaced if _is_ordered(steps)])
        }
        self._narrow_runs(self._open, list(self._runs))

    def takes(self, value: int, register: int) -> bool:
        """Whether it may have that register, if no other value is in the way."""
        return bool(self._open[value] >> register & 1)

    def colour(self, urgency: Sequence[int], at_home: bool) -> tuple[int, ...] | int:
        """The registers, or a value for which none was left."""
        left, homes = list(self._open), [-1] * len(self._values)

        def entry(value: int) -> tuple[bool, int, int, int]:
            count = left[value].bit_count()
            ties = sum(len(steps) == 1 for _, steps in self.spaced.get(value, ()))
            return count > 1, count - 2 * (urgency[value] + ties), self._spans[value].start, value

        queue = [entry(value) for value in range(len(homes))]
        heapify(queue)
        while queue:
            if homes[value := heappop(queue)[-1]] >= 0:
                continue
            if (register := self._choice(value, left, at_home)) is None:
                return value
            homes[value], left[value] = register, 1 << register
            for other in self._narrow_around(value, register, left):
                if not left[other]:
                    return other
                heappush(queue, entry(other))
        return tuple(homes)

    def _narrow_around(self, value: int, register: int, left: list[int]) -> Iterator[int]:
        """Each value that loses a choice now that `value` has its register."""
        limits = [(rival, ~(1 << register)) for rival in self.rivals[value]]
        for other, steps in self.spaced.get(value, ()):
            limits.append((other, _reached(register, steps)))
        narrowed = []
        for other, limit in limits:
            if left[other] & ~limit:
                left[other] &= limit
                narrowed.append(other)
                yield other
        yield from self._narrow_runs(left, narrowed) if self._runs else ()

    def _narrow_runs(self, left: list[int], pending: list[int]) -> list[int]:
        """Hands what some values have lost on along their runs. Returns those that lose by it."""
        narrowed = []
        while pending:
            value = pending.pop()
            for other, steps in self._runs.get(value, ()):
                if left[other] & ~(limit := _reached_from_any(left[value], steps)):
                    left[other] &= limit
                    narrowed.append(other)
                    pending += [other] * bool(left[other])
        return narrowed

    def _choice(self, value: int, left: Sequence[int], at_home: bool) -> int | None:
        """The preferred register, or else the one that the fewest rivals could still use."""
        options = [each for each in self._values[value].allowed if left[value] >> each & 1]
        for other, steps in self.spaced.get(value, ()):
            options = [r for r in options if left[other] & _reached(r, steps)]
        if at_home or len(options) < 2:
            return next(iter(options), None)
        rivals = [left[rival] for rival in self.rivals[value]]
        return min(options, key=lambda each: sum(rival >> each & 1 for rival in rivals))


def _mask(registers: Iterable[int]) -> int:
    return sum(1 << register for register in registers if register >= 0)


@cache
def _reached(register: int, steps: frozenset[int]) -> int:
    return _mask(register + step for step in steps)


def _reached_from_any(registers: int, steps: frozenset[int]) -> int:
    return reduce(or_, (registers << step if step > 0 else registers >> -step for step in steps))


@cache
def _is_ordered(steps: frozenset[int]) -> bool:
    """Whether it makes two values neighbours in a run of consecutive or ascending registers."""
    return min(steps) > 0 or max(steps) < 0


@cache
def _negated(steps: frozenset[int]) -> frozenset[int]:
    return frozenset(-step for step in steps)


def _span(problem: Problem, value: Value, places: Sequence[int]) -> range:
    """The places after which it needs its register."""
    count = len(places)
    first = 0 if value.start is None else places[value.start]
    if value.lasting and not problem.stages:
        return range(first, count)
    if value.start is None and problem.stages:
        return range(count if value.ends else 0)
    ends = (places[task] + distance * count + hold for task, distance, hold in value.ends)
    return range(first, max(ends, default=0))


def _rivals(problem: Problem, spans: Sequence[range]) -> list[set[int]]:
    """Of two values that are live together, one starts while the other is live."""
    count = len(problem.tasks)
    live: dict[tuple[str, int], list[int]] = defaultdict(list)
    for number, (value, span) in enumerate(zip(problem.values, spans, strict=True)):
        for place in span:
            live[value.bank, place % count].append(number)
    rivals: list[set[int]] = [set() for _ in spans]
    for number, (value, span) in enumerate(zip(problem.values, spans, strict=True)):
        for other in live[value.bank, span.start % count] if span else ():
            if other != number:
                rivals[number].add(other)
                rivals[other].add(number)
    return rivals


def _trespasses(values: Sequence[Value], places: Sequence[int]) -> Iterable[tuple[int, int]]:
    """The guests and registers that the Boundaries of `registers` rule out."""
    for owner in values:
        if not owner.lasting or owner.start is None:
            continue
        vacant = max((places[task] + hold for task, far, hold in owner.ends if far), default=0)
        for number, guest in enumerate(values):
            if guest is not owner and guest.bank == owner.bank and guest.start is not None:
                gone = max((places[task] + hold for task, _, hold in guest.ends), default=0)
                if places[guest.start] < vacant or gone > places[owner.start]:
                    yield number, owner.allowed[0]
