"""The problem as a list scheduler sees it: what orders tasks, delays them, and holds registers.

It reads the same in both directions of time, so one scheduler serves for both.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from beatwise.constraints.problem import NO_LATENCY, Dependence, Mode, Problem, Task, Value

Way = tuple[int, int]  # a task and one of its modes


class Arc(NamedTuple):
    """To or from `task`, `distance` passes away."""

    task: int
    distance: int
    delay: int
    latency: int


class Clash(NamedTuple):
    """None of `second` issues after one of `first`, and exactly `gap` cycles after."""

    first: Sequence[Way]
    second: Sequence[Way]
    gap: int
    unless_early: int = 0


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
    holds: list[tuple[int, int]]  # pipes, each with its cycles
    waits_for: list[Arc]
    holds_up: list[Arc]
    leads: list[int]  # the clashes of which it is the first
    follows: list[int]


class Precedence(NamedTuple):
    tasks: Sequence[Task]
    forms: Sequence[Sequence[Form]]  # by task
    clashes: Sequence[Clash]
    width: int
    units: Sequence[int]  # by pipe; only those of one unit have clashes
    glued: dict[int, int]  # the task that must follow another with nothing in between
    lifetimes: Sequence[Lifetime]
    capacities: Sequence[int]  # by bank
    cyclic: bool
    reach: int  # the longest that a task can hold up another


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
    width, cycles = problem.issue_width, [-(-task.issue // problem.issue_width) for task in tasks]
    edges = [_mirrored_edge(tasks, cycles, edge) for edge in (*_edges(problem), *of_modes)]
    clashes = [
        Clash(second, first, clash.gap + later - earlier)
        for clash in _clashes(problem, modes)
        for earlier, first in _by_cycles(cycles, clash.first)
        for later, second in _by_cycles(cycles, clash.second)
        if clash.gap >= earlier - (width > 1)
    ]
    lifetimes = [
        Lifetime(bank, [Touch(task, -far, held) for task, far, held in touches], leaves, enters)
        for bank, touches, enters, leaves in _lifetimes(problem)
    ]
    mirrored = [_mirrored_task(task, width) for task in tasks]
    bare = [{n: Mode(mode.pipe, mode.occupancy) for n, mode in own.items()} for own in modes]
    glued = {second: first for first, second in _glued(problem).items()}
    return _assembled(problem, mirrored, bare, edges, clashes, glued, lifetimes)


def _mirrored_edge(tasks: Sequence[Task], cycles: Sequence[int], edge: Dependence) -> Dependence:
    before, after, delay, distance, order, latency = edge
    if latency != NO_LATENCY:
        latency += cycles[after] + tasks[after].earliest - cycles[before] - tasks[before].earliest
    delay += tasks[after].issue - tasks[before].issue
    return Dependence(after, before, delay, distance, order, latency)


def _mirrored_task(task: Task, width: int) -> Task:
    """To run as late as it can is, backwards, to run as early as it can."""
    if not (task.blocked or task.drain or task.early):
        return task
    by_slot = (task.early_at(-slot - task.issue) for slot in range(width if task.early else 0))
    early = tuple(tuple(task.earliest - cycles for cycles in own[::-1]) for own in by_slot)
    blocked = frozenset(range(task.drain))
    return replace(task, drain=_first_free(task), blocked=blocked, early=early)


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
    for before, after, delay, distance, _, latency in edges:
        incoming[after].append(Arc(before, distance, delay, latency))
        outgoing[before].append(Arc(after, distance, delay, latency))
    pipes: dict[str, int] = {}
    forms: dict[Way, Form] = {}
    for task, own in enumerate(modes):
        for number, mode in own.items():
            held = [(pipes.setdefault(p, len(pipes)), n) for p, n in tasks[task].holds(mode)]
            more = mode.dependences
            waits = [Arc(e.before, e.distance, e.delay, e.latency) for e in more if e.after == task]
            holds = [Arc(e.after, e.distance, e.delay, e.latency) for e in more if e.before == task]
            arcs = incoming[task] + waits, outgoing[task] + holds
            forms[task, number] = Form(number, held, *arcs, [], [])
    for number, clash in enumerate(clashes):
        for way in clash.first:
            forms[way].leads.append(number)
        for way in clash.second:
            forms[way].follows.append(number)
    width = problem.issue_width
    cycles = max([0, *(clash.gap for clash in clashes), *(edge.latency for edge in edges)])
    return Precedence(
        tasks,
        [[forms[task, number] for number in own] for task, own in enumerate(modes)],
        clashes,
        width,
        [dict(problem.pipes).get(pipe, 1) for pipe in pipes],
        glued,
        lifetimes,
        [capacity for _, capacity in problem.capacities],
        cyclic=problem.stages > 0,
        reach=max([1, cycles * width, *(edge.delay for edge in edges)]),
    )


def _modes(task: Task) -> Sequence[Mode]:
    return task.modes or (Mode(task.pipe, task.occupancy),)


def _edges(problem: Problem) -> Iterator[Dependence]:
    """With those that keep each task within the stages that a loop's branch marks off."""
    yield from (edge for edge in problem.dependences if edge.delay >= 0)
    for number, task in enumerate(problem.tasks):
        own = (edge for mode in task.modes for edge in mode.dependences if edge.before == number)
        # No follower knows the mode.
        yield from (edge._replace(delay=task.issue, latency=NO_LATENCY) for edge in own)
        if (closing := problem.closing) is not None and closing != number:
            yield Dependence(closing, number, problem.tasks[closing].issue, 1)
            yield Dependence(number, closing, task.issue, problem.stages - 1)


def _glued(problem: Problem) -> dict[int, int]:
    return {edge.after: edge.before for edge in problem.dependences if edge.delay < 0}


def _clashes(problem: Problem, modes: Sequence[dict[int, Mode]]) -> Iterator[Clash]:
    def ways(tasks: frozenset[int]) -> list[Way]:
        return [(task, mode) for task in sorted(tasks) for mode in modes[task]]

    merged: dict[tuple[frozenset[int], int, int], frozenset[int]] = defaultdict(frozenset)
    for first, second, gap, early in problem.conflicts:
        merged[second, gap, early] |= first
    for (second, gap, early), first in merged.items():
        yield Clash(ways(first), ways(second), gap, early)
    users: dict[str, dict[Way, int]] = defaultdict(dict)
    for task, own in enumerate(modes):
        for number, mode in own.items():
            for pipe, cycles in problem.tasks[task].holds(mode):
                users[pipe][task, number] = cycles
    for busy in (busy for pipe, busy in users.items() if pipe not in dict(problem.pipes)):
        for gap in range(problem.issue_width == 1, max(busy.values())):
            yield Clash([way for way, cycles in busy.items() if cycles > gap], list(busy), gap)


def _by_cycles(cycles: Sequence[int], ways: Sequence[Way]) -> Iterator[tuple[int, list[Way]]]:
    groups: dict[int, list[Way]] = defaultdict(list)
    for way in ways:
        groups[cycles[way[0]]].append(way)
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
