"""Lengths below which no schedule exists, found without a solver."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict

from beatwise.constraints.problem import Problem, Task
from beatwise.constraints.windows import full_windows


def lower_bound(problem: Problem) -> int:
    """In cycles: the largest of issue slots, pipe occupancy and the longest chain or recurrence."""
    tasks, width = problem.tasks, problem.issue_width
    slots = max(-(-sum(task.issue for task in tasks) // width), 1)
    if _fits(problem, slots):
        return slots
    serial = sum(task.issue + task.occupancy + task.drain for task in tasks)
    serial += sum(max(edge.delay, edge.latency, 0) for edge in problem.dependences)
    return bisect_left(range(serial), True, lo=slots, key=lambda cycles: _fits(problem, cycles))


def _fits(problem: Problem, cycles: int) -> bool:
    width = problem.issue_width
    windows = full_windows(problem, cycles * width)
    if windows is None:
        return False
    users: dict[str | int, list[tuple[int, range]]] = defaultdict(list)  # by pipe, or by slot
    for task, window in zip(problem.tasks, windows, strict=True):
        needs: list[tuple[str | int, int]] = [*task.holds(), *_slots_needed(task, width)]
        for resource, occupancy in needs:
            users[resource].append((occupancy, window))
    capacities: dict[str | int, int] = dict(problem.pipes)
    for resource, own in users.items():
        room = cycles
        if not problem.stages:
            opens = min(window.start for _, window in own) // width
            room = max(window[-1] // width + occupancy for occupancy, window in own) - opens
        if sum(occupancy for occupancy, _ in own) > room * capacities.get(resource, 1):
            return False
    return True


def _slots_needed(task: Task, width: int) -> list[tuple[int, int]]:
    """Of a task that can issue in one slot only: those of its first cycle that it fills."""
    slots = [slot for slot, early in enumerate(task.early) if early]
    last = min(slots[0] + task.issue, width) if len(slots) == 1 else 0
    return [(slot, 1) for slot in range(min(slots, default=0), last)]
