"""When each task can issue: what the dependences allow, and a band around its present time."""

from __future__ import annotations

from itertools import accumulate
from operator import gt

from beatwise.constraints.problem import Problem, Schedule

Windows = list[range]
_NEIGHBOURHOOD = 16  # cycles either side of a stall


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


def banded(
    problem: Problem, length: int, full: Windows, band: int, centre: Schedule | None
) -> Windows | None:
    """`full`, cut to about `band` cycles either side of where `centre` has each task."""
    if centre is None:
        *times, total = 0, *accumulate(task.issue for task in problem.tasks)
    else:
        times, total = list(centre.times), centre.length
    windows = []
    for time, window in zip(times, full, strict=True):
        middle = min(max(time * length // max(total, 1), window.start), window[-1])
        windows.append(range(max(window.start, middle - band), min(window.stop, middle + band + 1)))
    return _tightened(problem, length, windows)


def stalls(problem: Problem, schedule: Schedule) -> list[int]:
    """The cycles in which nothing issues."""
    pairs = zip(schedule.times, problem.tasks, strict=True)
    busy = {(time + n) % schedule.length for time, task in pairs for n in range(task.issue)}
    return [cycle for cycle in range(schedule.length) if cycle not in busy]


def near_stall(
    problem: Problem, schedule: Schedule, stall: int, full: Windows, band: int
) -> Windows | None:
    """For `schedule` without one idle cycle. Only the tasks around that may move."""
    length, windows = schedule.length, []
    for time, window in zip(schedule.times, full, strict=True):
        stage, slot = divmod(time, length)
        middle, away = time - stage - (slot > stall), abs(slot - stall)
        is_near = (min(away, length - away) if problem.stages else away) <= _NEIGHBOURHOOD
        room = band * is_near
        windows.append(range(max(window.start, middle - room), min(window.stop, middle + room + 1)))
    return _tightened(problem, length - 1, windows)


def _tightened(problem: Problem, length: int, windows: Windows) -> Windows | None:
    """Longest paths, by Bellman and Ford. A recurrence that is too long empties a window."""
    first = [window.start for window in windows]
    last = [window.stop - 1 for window in windows]
    edges = [
        (before, after, delay - distance * length)
        for before, after, delay, distance, _ in problem.dependences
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
