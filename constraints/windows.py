"""When each task can issue: what the dependences allow, and a band around its source place."""

from __future__ import annotations

from itertools import accumulate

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
    starts = [0, *accumulate(task.issue for task in problem.tasks)]
    # With room for a second stage, the first tasks need room to move up as well.
    shift = min(band, length // 2) if problem.stages > 1 else 0
    if problem.closing is not None:
        # A branch that most of the pass must precede leaves no such room.
        slack = sorted(
            w.stop - 1 - _spread(problem, s, starts[-1], length)
            for s, w in zip(starts, full, strict=False)
        )
        shift = max(0, min(shift, slack[len(slack) // 4]))
    windows = []
    for start, window in zip(starts, full, strict=False):
        place = shift + _spread(problem, start, starts[-1], length)
        centre = min(max(place, window.start), window.stop - 1)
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
    optional = problem.optional_tasks
    timed = problem.timed_until is None
    edges = [
        (before, after, (delay if timed else order_delay) - distance * length)
        for before, after, delay, distance, order_delay in problem.dependences
        if before not in optional and after not in optional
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
        if any(first[task] > last[task] for task in problem.certain_tasks):
            return None
    return [range(low, high + 1) for low, high in zip(first, last, strict=True)]
