"""Resources: issue slots, pipes, and pairs that stall each other.

Issue:     sum of at(i, t) over the tasks that hold slot s  <=  issue width
Pipes:     sum of at(i, t) over the tasks that hold the pipe in slot s  <=  1
Conflicts: not (at(first, t) and at(second, t + gap))
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from beatwise.constraints.formula import FALSE, TRUE, Literal
from beatwise.constraints.timeline import Timeline


class Use(NamedTuple):
    task: int
    cycles: int = 1
    condition: Literal = TRUE


def add_issue_slots(timeline: Timeline) -> None:
    problem, formula = timeline.problem, timeline.formula
    holders = _holders(timeline, [Use(n, task.issue) for n, task in enumerate(problem.tasks)])
    if problem.issue_width > 1:
        for literals in holders.values():
            formula.at_most(problem.issue_width, literals)
        return
    # Counting the idle slots is redundant, but lets the solver see a stall when it makes one.
    spare = timeline.length - sum(task.issue for task in problem.tasks)
    idle = [formula.variable() if spare else FALSE for _ in range(timeline.length)]
    for slot, is_idle in enumerate(idle):
        formula.exactly_one([*holders[slot], is_idle])
    formula.at_most(spare, idle)


def add_pipes(timeline: Timeline) -> None:
    users: dict[str, list[Use]] = defaultdict(list)
    for number, task in enumerate(timeline.problem.tasks):
        if task.pipe is not None:
            users[task.pipe].append(Use(number, task.occupancy))
    for number, mode, chosen in timeline.chosen_modes():
        if mode.pipe is not None:
            users[mode.pipe].append(Use(number, mode.occupancy, chosen))
    for uses in users.values():
        for literals in _holders(timeline, uses).values():
            timeline.formula.at_most(1, literals)


def add_conflicts(timeline: Timeline) -> None:
    for first, second, gap in timeline.problem.conflicts:
        leaders = _holders(timeline, map(Use, sorted(first)))
        followers = _holders(timeline, map(Use, sorted(second)))
        for slot, leading in leaders.items():
            following = followers.get(timeline.slot(slot + gap), [])
            if timeline.problem.issue_width > 1:
                for one, other in product(leading, following):
                    timeline.formula.clause(~one, ~other)
            elif following:
                timeline.formula.at_most(1, leading + following)


def _holders(timeline: Timeline, uses: Iterable[Use]) -> dict[int, list[Literal]]:
    """By slot, the ways in which one of `uses` can cover it."""
    holders: dict[int, list[Literal]] = defaultdict(list)
    for task, cycles, condition in uses:
        for time, literal in timeline.starts(task):
            holds = timeline.formula.conjunction(literal, condition)
            for cycle in range(time, time + cycles):
                holders[timeline.slot(cycle)].append(holds)
    return holders
