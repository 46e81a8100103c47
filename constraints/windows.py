"""When each task can issue: what the dependences allow, and a band around its source place."""

from __future__ import annotations

from itertools import accumulate
from operator import gt

from beatwise.constraints.problem import Problem

Windows = list[range]


def full_windows(problem: Problem, length: int) -> Windows | None:
    """Every time that the dependences leave open, or None if they rule `length` out."""
    if problem.stages:
        windows = [range(problem.stages * length)] * len(problem.tasks)
    else:
        windows = [range(length - task.issue - task.drain + 1) for task in problem.tasks]
    if problem.closing is not None:
        time = length - problem.tasks[problem.closing].issue
        windows[problem.closing] = range(max(time, 0), time + 1)
    return _tightened(problem, length, windows)


def banded(problem: Problem, length: int, full: Windows, band: int) -> Windows | None:
    """`full`, cut to about `band` cycles either side of where source order puts each task."""
    *starts, total = 0, *accumulate(task.issue for task in problem.tasks)
    places = [_spread(problem, start, total, length) for start in starts]
    shift = 0
    if problem.stages > 1:
        # The first tasks need room to move up into a second stage, unless most of the pass
        # must precede the branch anyway.
        slack = sorted(window[-1] - place for place, window in zip(places, full, strict=True))
        shift = max(0, min(band, length // 2, slack[len(slack) // 4]))
    windows = []
    for place, window in zip(places, full, strict=True):
        centre = min(max(place + shift, window.start), window[-1])
        windows.append(range(max(window.start, centre - band), min(window.stop, centre + band + 1)))
    return _tightened(problem, length, windows)


def _spread(problem: Problem, start: int, total: int, length: int) -> int:
    """The time of a task after `start` of `total` issue cycles, with the stalls spread evenly."""
    stalls = length - total
    if problem.timed_until is not None:
        total = max(1, problem.timed_until - stalls)
    return start + stalls * min(start, total) // max(total, 1)


def _tightened(problem: Problem, length: int, windows: Windows) -> Windows | None:
    """Longest paths, by Bellman and Ford. A recurrence that is too long empties a window."""
    first = [window.start for window in windows]
    last = [window.stop - 1 for window in windows]
    timed = problem.timed_until is None
    edges = [
        (before, after, (delay if timed else order_delay) - distance * length)
        for before, after, delay, distance, order_delay in problem.dependences
    ]
    changed = True
    while changed:
        changed = False
        for before, after, gap in edges:
            if first[before] + gap > first[after]:
                first[after], changed = first[before] + gap, True
        for before, after, gap in reversed(edges):
            if last[after] - gap < last[before]:
                last[before], changed = last[after] - gap, True
        if any(map(gt, first, last)):
            return None
    return [range(low, high + 1) for low, high in zip(first, last, strict=True)]
