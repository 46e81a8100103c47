"""The problem as a list scheduler sees it: what orders tasks, delays them, and holds registers.

It reads the same in both directions of time, so one scheduler serves for both.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from beatwise.constraints.problem import Dependence, Mode, Problem, Task, Value

Way = tuple[int, int]  # a task and one of its modes


class Arc(NamedTuple):
    """To or from `task`, `distance` passes away."""

    task: int
    distance: int
    delay: int


class Clash(NamedTuple):
    """None of `second` issues exactly `gap` cycles after one of `first`."""

    first: Sequence[Way]
    second: Sequence[Way]
    gap: int


class Touch(NamedTuple):
    task: int
    distance: int
    held: bool  # the value needs its register during the task, not only before or after it


class Lifetime(NamedTuple):
    """A value is live from the first of its touches to the last."""

    bank: int
    touches: Sequence[Touch]
    enters: bool
    leaves: bool


class Form(NamedTuple):
    """A task in one mode."""

    mode: int
    pipe: int | None
    occupancy: int
    waits_for: list[Arc]
    holds_up: list[Arc]
    leads: list[int]  # the clashes of which it is the first
    follows: list[int]


class Precedence(NamedTuple):
    tasks: Sequence[Task]
    forms: Sequence[Sequence[Form]]  # by task
    gaps: Sequence[int]  # by clash
    glued: dict[int, int]  # the task that must follow another with nothing in between
    lifetimes: Sequence[Lifetime]
    capacities: Sequence[int]  # by bank
    cyclic: bool
    reach: int  # the longest delay


def forwards(problem: Problem) -> Precedence:
    modes = [dict(enumerate(_modes(task))) for task in problem.tasks]
    edges, clashes = list(_edges(problem)), list(_clashes(problem, modes))
    lifetimes = list(_lifetimes(problem))
    return _assembled(problem, problem.tasks, modes, edges, clashes, _glued(problem), lifetimes)


def backwards(problem: Problem, chosen: Sequence[int]) -> Precedence:
    """With time reversed and the modes settled. A task then starts where it ended."""
    tasks = problem.tasks
    modes = [{mode: _modes(task)[mode]} for task, mode in zip(tasks, chosen, strict=True)]
    of_modes = (edge for own in modes for mode in own.values() for edge in mode.dependences)
    edges = [
        Dependence(after, before, delay + tasks[after].issue - tasks[before].issue, distance)
        for before, after, delay, distance, _ in (*_edges(problem), *of_modes)
    ]
    clashes = [
        Clash(second, first, clash.gap + later - earlier)
        for clash in _clashes(problem, modes)
        for earlier, first in _by_issue(tasks, clash.first)
        for later, second in _by_issue(tasks, clash.second)
        if clash.gap >= earlier
    ]
    lifetimes = [
        Lifetime(bank, [Touch(task, -far, held) for task, far, held in touches], leaves, enters)
        for bank, touches, enters, leaves in _lifetimes(problem)
    ]
    mirrored = [
        Task(task.issue, drain=_first_free(task), blocked=frozenset(range(task.drain)))
        if task.blocked or task.drain
        else task
        for task in tasks
    ]
    bare = [{n: Mode(mode.pipe, mode.occupancy) for n, mode in own.items()} for own in modes]
    glued = {second: first for first, second in _glued(problem).items()}
    return _assembled(problem, mirrored, bare, edges, clashes, glued, lifetimes)


def _assembled(
    problem: Problem,
    tasks: Sequence[Task],
    modes: Sequence[dict[int, Mode]],
    edges: Sequence[Dependence],
    clashes: Sequence[Clash],
    glued: dict[int, int],
    lifetimes: Sequence[Lifetime],
) -> Precedence:
    incoming: list[list[Arc]] = [[] for _ in tasks]
    outgoing: list[list[Arc]] = [[] for _ in tasks]
    for before, after, delay, distance, _ in edges:
        incoming[after].append(Arc(before, distance, delay))
        outgoing[before].append(Arc(after, distance, delay))
    pipes: dict[str, int] = {}
    forms: dict[Way, Form] = {}
    for task, own in enumerate(modes):
        for number, mode in own.items():
            pipe = None if mode.pipe is None else pipes.setdefault(mode.pipe, len(pipes))
            more = mode.dependences
            waits = [Arc(e.before, e.distance, e.delay) for e in more if e.after == task]
            holds = [Arc(e.after, e.distance, e.delay) for e in more if e.before == task]
            arcs = incoming[task] + waits, outgoing[task] + holds
            forms[task, number] = Form(number, pipe, mode.occupancy, *arcs, [], [])
    for number, clash in enumerate(clashes):
        for way in clash.first:
            forms[way].leads.append(number)
        for way in clash.second:
            forms[way].follows.append(number)
    gaps = [clash.gap for clash in clashes]
    return Precedence(
        tasks,
        [[forms[task, number] for number in own] for task, own in enumerate(modes)],
        gaps,
        glued,
        lifetimes,
        [capacity for _, capacity in problem.capacities],
        cyclic=problem.stages > 0,
        reach=max([1, *gaps, *(edge.delay for edge in edges)]),
    )


def _modes(task: Task) -> Sequence[Mode]:
    return task.modes or (Mode(task.pipe, task.occupancy),)


def _edges(problem: Problem) -> Iterator[Dependence]:
    """With those that keep each task within the stages that a loop's branch marks off."""
    yield from (edge for edge in problem.dependences if edge.delay >= 0)
    for number, task in enumerate(problem.tasks):
        own = (edge for mode in task.modes for edge in mode.dependences if edge.before == number)
        yield from (edge._replace(delay=task.issue) for edge in own)  # no follower knows the mode
        if (closing := problem.closing) is not None and closing != number:
            yield Dependence(closing, number, problem.tasks[closing].issue, 1)
            yield Dependence(number, closing, task.issue, problem.stages - 1)


def _glued(problem: Problem) -> dict[int, int]:
    return {edge.after: edge.before for edge in problem.dependences if edge.delay < 0}


def _clashes(problem: Problem, modes: Sequence[dict[int, Mode]]) -> Iterator[Clash]:
    def ways(tasks: frozenset[int]) -> list[Way]:
        return [(task, mode) for task in sorted(tasks) for mode in modes[task]]

    merged: dict[tuple[frozenset[int], int], frozenset[int]] = defaultdict(frozenset)
    for conflict in problem.conflicts:
        merged[conflict.second, conflict.gap] |= conflict.first
    yield from (Clash(ways(first), ways(second), gap) for (second, gap), first in merged.items())
    users: dict[str, dict[Way, int]] = defaultdict(dict)
    for task, own in enumerate(modes):
        for number, mode in own.items():
            if mode.pipe is not None:
                users[mode.pipe][task, number] = mode.occupancy
    for busy in users.values():
        for gap in range(1, max(busy.values())):
            yield Clash([way for way, cycles in busy.items() if cycles > gap], list(busy), gap)


def _by_issue(tasks: Sequence[Task], ways: Sequence[Way]) -> Iterator[tuple[int, list[Way]]]:
    groups: dict[int, list[Way]] = defaultdict(list)
    for way in ways:
        groups[tasks[way[0]].issue].append(way)
    return iter(groups.items())


def _first_free(task: Task) -> int:
    return next(time for time in range(len(task.blocked) + 1) if time not in task.blocked)


def _lifetimes(problem: Problem) -> Iterator[Lifetime]:
    banks = {bank: number for number, (bank, _) in enumerate(problem.capacities)}
    for value in problem.values:
        if value.bank in banks and (value.start is not None or value.ends or value.lasting):
            yield _lifetime(value, banks[value.bank], problem.stages > 0)


def _lifetime(value: Value, bank: int, cyclic: bool) -> Lifetime:
    if cyclic and value.start is None:
        return Lifetime(bank, (), enters=True, leaves=True)
    held = {(task, distance): hold > 0 for task, distance, hold in value.ends}
    if value.start is not None:
        held[value.start, 0] = True
    touches = [Touch(*place, is_held) for place, is_held in held.items()]
    return Lifetime(bank, touches, value.start is None, value.lasting and not cyclic)
