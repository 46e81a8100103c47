"""The tasks in the order in which they issue, and the cycles that this order takes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from beatwise.constraints.precedence import Form, Precedence

_ROUNDS_TO_SETTLE = 6


class Lineup(NamedTuple):
    """In a loop the order repeats for ever: a task stands again every `len(places)` places."""

    places: Sequence[int]  # by task, in pass 0
    modes: Sequence[int]

    def tasks(self) -> list[int]:
        """By place, within one round."""
        count = len(self.places)
        return sorted(range(count), key=lambda task: self.places[task] % count)

    def reversed(self) -> Lineup:
        return Lineup([len(self.places) - 1 - place for place in self.places], self.modes)

    def with_run(self, start: int, run: Iterable[tuple[int, int, int]]) -> Lineup:
        """From `start` on stand these, each given as its task, its old place and its mode."""
        places, modes = list(self.places), list(self.modes)
        for place, (task, old, mode) in enumerate(run, start):
            places[task] += place - old
            modes[task] = mode
        return Lineup(places, modes)


class Timing(NamedTuple):
    length: int
    times: Sequence[int]  # by task; in a loop, a round starts at 0
    stalls: Sequence[int]  # the places before which a cycle is lost
    steady: bool = True  # if not, the rounds of a loop differ in length, and this is the longest


def form_of(precedence: Precedence, lineup: Lineup, task: int) -> Form:
    forms = precedence.forms[task]
    return forms[lineup.modes[task]] if len(forms) > 1 else forms[0]


def timed(precedence: Precedence, lineup: Lineup) -> Timing:
    """Each task issues as soon as it can."""
    core, order = _Core(precedence, lineup), lineup.tasks()
    if not precedence.cyclic:
        timing = core.run(order, 0)
        ends = (
            time + t.issue + t.drain for time, t in zip(timing.times, precedence.tasks, strict=True)
        )
        length = max(ends, default=0)
        return Timing(
            length, timing.times, [*timing.stalls, *[len(order)] * (length - timing.length)]
        )
    rounds = [core.run(order, 0)]
    for turn in range(1, _ROUNDS_TO_SETTLE):
        rounds.append(core.run(order, turn))
        if rounds[-1] == rounds[-2]:
            return rounds[-1]
    return max(rounds[-2:])._replace(steady=False)


class _Core:
    def __init__(self, precedence: Precedence, lineup: Lineup) -> None:
        self._precedence, self._lineup = precedence, lineup
        self._now = 0
        self._ready: dict[int, int] = {}  # by place
        self._clashing: dict[int, set[int]] = defaultdict(set)  # by cycle

    def run(self, order: Sequence[int], turn: int) -> Timing:
        precedence, places, count = self._precedence, self._lineup.places, len(order)
        ready, clashing, gaps = self._ready, self._clashing, precedence.gaps
        start = now = self._now
        times, stalls = [0] * count, []
        for place, task in enumerate(order, turn * count):
            form, details = form_of(precedence, self._lineup, task), precedence.tasks[task]
            time = max(now, ready.get(place, 0))
            while time in details.blocked or not clashing[time].isdisjoint(form.follows):
                time += 1
            stalls += [place % count] * (time - now)
            for other, distance, delay in form.holds_up:
                target = place - places[task] + places[other] + distance * count
                if ready.get(target, 0) < time + delay:
                    ready[target] = time + delay
            for clash in form.leads:
                clashing[time + gaps[clash]].add(clash)
            times[task], now = time - start, time + details.issue
        self._now = now
        return Timing(now - start, times, stalls)
