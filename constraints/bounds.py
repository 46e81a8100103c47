"""Lengths below which no schedule exists, found without a solver."""

from __future__ import annotations

from bisect import bisect_left

from beatwise.constraints.problem import Problem
from beatwise.constraints.windows import full_windows


def lower_bound(problem: Problem) -> int:
    """The largest of issue slots, pipe occupancy and the longest chain or recurrence."""
    tasks = problem.tasks
    slots = -(-sum(task.issue for task in tasks) // problem.issue_width)
    if _fits(problem, max(slots, 1)):
        return max(slots, 1)
    serial = sum(task.issue + task.occupancy + task.drain for task in tasks)
    serial += sum(max(dependence.delay, 0) for dependence in problem.dependences)
    return bisect_left(range(serial), True, lo=slots, key=lambda length: _fits(problem, length))


def _fits(problem: Problem, length: int) -> bool:
    windows = full_windows(problem, length)
    if windows is None:
        return False
    for pipe in {task.pipe for task in problem.tasks} - {None}:
        users = [pair for pair in zip(problem.tasks, windows, strict=True) if pair[0].pipe == pipe]
        room = length
        if not problem.stages:
            opens = min(window.start for _, window in users)
            room = max(window[-1] + task.occupancy for task, window in users) - opens
        if sum(task.occupancy for task, _ in users) > room:
            return False
    return True
