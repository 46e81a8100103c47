"""Resources: issue slots, pipes, and pairs that stall each other.

Issue:     sum of at(i, t) over the tasks that hold slot s, and idle(s)  =  1
Glue:      by(first, t - issue) and not by(second, t) -> idle(t), within one stage
Pipes:     sum of at(i, t) over the tasks that hold the pipe in cycle c  <=  its capacity
Conflicts: not (at(first, t) and at(second, u)), for each later u that is `gap` cycles on
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from beatwise.constraints.formula import FALSE, TRUE, Literal
from beatwise.constraints.problem import Dependence
from beatwise.constraints.timeline import Timeline


class Use(NamedTuple):
    task: int
    time: int = 1
    condition: Literal = TRUE
    unless_early: int = 0


def add_issue_slots(timeline: Timeline) -> None:
    problem, formula = timeline.problem, timeline.formula
    holders = _holders(timeline, [Use(n, task.issue) for n, task in enumerate(problem.tasks)])
    # Counting the idle slots is redundant, but lets the solver see a stall when it makes one.
    spare = timeline.length - sum(task.issue for task in problem.tasks)
    idle = [formula.variable() if spare else FALSE for _ in range(timeline.length)]
    for slot, is_idle in enumerate(idle):
        formula.exactly_one([*holders[slot], is_idle])
    formula.at_most(spare, idle)
    for dependence in problem.dependences:
        if dependence.delay < 0:
            _add_glue(timeline, dependence, idle)


def _add_glue(timeline: Timeline, glue: Dependence, idle: Sequence[Literal]) -> None:
    second, first, length = glue.before, glue.after, timeline.length
    issue, windows = timeline.problem.tasks[first].issue, timeline.windows
    for stage in range(1, timeline.problem.stages):
        end = stage * length - 1
        timeline.formula.clause(~timeline.by(first, end), timeline.by(second, end))
    if issue < -glue.delay:
        for time in range(windows[first].start + issue, windows[second][-1]):
            passed = ~timeline.by(first, time - issue), timeline.by(second, time)
            timeline.formula.clause(*passed, idle[timeline.slot(time)])


def add_pipes(timeline: Timeline) -> None:
    problem, width = timeline.problem, timeline.problem.issue_width
    users: dict[str, list[Use]] = defaultdict(list)
    for number, task in enumerate(problem.tasks):
        for pipe, cycles in task.holds():
            users[pipe].append(Use(number, cycles * width))
    for number, mode, chosen in timeline.chosen_modes():
        if mode.pipe is not None:
            users[mode.pipe].append(Use(number, mode.occupancy * width, chosen))
    for pipe, uses in users.items():
        for literals in _holders(timeline, uses, step=width).values():
            timeline.formula.at_most(dict(problem.pipes).get(pipe, 1), literals)


def add_conflicts(timeline: Timeline) -> None:
    width = timeline.problem.issue_width
    for first, second, gap, early in timeline.problem.conflicts:
        leaders = _holders(timeline, (Use(task, unless_early=early) for task in sorted(first)))
        followers = _holders(timeline, map(Use, sorted(second)))
        for slot, leading in leaders.items():
            start = (slot // width + gap) * width
            for later in range(max(start, slot + 1), start + width):
                if following := followers.get(timeline.slot(later)):
                    timeline.formula.at_most(1, leading + following)


def _holders(timeline: Timeline, uses: Iterable[Use], step: int = 1) -> dict[int, list[Literal]]:
    """By slot, the ways in which one of `uses` can cover it. `step` slots count as their first."""
    holders: dict[int, list[Literal]] = defaultdict(list)
    formula, width = timeline.formula, timeline.problem.issue_width
    for task, duration, condition, early in uses:
        for time, literal in timeline.starts(task):
            late = ~timeline.ran(task, time // width - early) if early else TRUE
            holds = formula.conjunction(formula.conjunction(literal, condition), late)
            for covered in range(time, time + duration, step):
                holders[timeline.slot(covered - time % step)].append(holds)
    return holders
