"""Pressure: no more values are live than there are registers.

live(v, t) <- by(start, t) and not by(end, t - distance * length - hold), for any end of v
sum of live(v, t) over the values of a bank and the times of slot s  <=  the bank's capacity
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from beatwise.constraints.formula import TRUE, Literal
from beatwise.constraints.problem import Value
from beatwise.constraints.timeline import Timeline

# By bank and slot: each value that may hold a register after that cycle, and whether it does.
Occupants = dict[tuple[str, int], list[tuple[int, Literal]]]


def add_pressure(timeline: Timeline) -> None:
    capacities = dict(timeline.problem.capacities)
    for (bank, _), present in occupants(timeline, capacities).items():
        timeline.formula.at_most(capacities[bank], [live for _, live in present])


def occupants(timeline: Timeline, ample: Mapping[str, int]) -> Occupants:
    """Leaves out the slots in which at most `ample[bank]` values can be live."""
    candidates: dict[tuple[str, int], list[tuple[int, int]]] = defaultdict(list)
    values = timeline.problem.values
    for number, value in enumerate(values):
        for time in _span(timeline, value):
            candidates[value.bank, timeline.slot(time)].append((number, time))
    return {
        (bank, slot): [(number, _live(timeline, values[number], time)) for number, time in present]
        for (bank, slot), present in candidates.items()
        if len(present) > ample.get(bank, 1)
    }


def _to_the_end(timeline: Timeline, value: Value) -> bool:
    """In a loop only the last pass keeps a lasting value, which `registers` sees to."""
    return value.lasting and not timeline.problem.stages


def _span(timeline: Timeline, value: Value) -> range:
    first = 0 if value.start is None else timeline.windows[value.start].start
    if _to_the_end(timeline, value):
        return range(first, timeline.length)
    releases = (
        timeline.windows[task].stop - 1 + distance * timeline.length + hold
        for task, distance, hold in value.ends
    )
    return range(first, max(releases, default=0))


def _live(timeline: Timeline, value: Value, time: int) -> Literal:
    written = TRUE if value.start is None else timeline.by(value.start, time)
    if _to_the_end(timeline, value):
        return written
    awaited = (
        ~timeline.by(task, time - distance * timeline.length - hold)
        for task, distance, hold in value.ends
    )
    return timeline.formula.implied_by_any((written, pending) for pending in awaited)
