"""The scheduling problem and its solution, free of any instruction set.

Time counts issue slots from the start of a pass: `time = cycle * width + slot`. A length is a
time, and a whole number of cycles. In a loop a new pass starts after each `length`, so a task at
`length` or later runs beside the next pass: it is in a later stage.

A task runs in the cycle in which it issues, or if it may be early, up to so many cycles before.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

NO_LATENCY = -1024


@dataclass(frozen=True)
class Task:
    issue: int = 1  # the time until the next can issue
    pipe: str | None = None
    occupancy: int = 1  # cycles for which it holds the pipe
    drain: int = 0  # time that it adds by standing last in a block
    blocked: frozenset[int] = frozenset()  # times ruled out by the code that runs before
    modes: tuple[Mode, ...] = ()  # if any, exactly one is chosen; the first is preferred
    ports: tuple[str, ...] = ()  # further pipes, which it holds for one cycle
    # By slot, how many cycles early it may run, in rising order; none if it cannot issue there.
    early: tuple[tuple[int, ...], ...] = ()

    def early_at(self, time: int) -> tuple[int, ...]:
        return self.early[time % len(self.early)] if self.early else (0,)

    @property
    def earliest(self) -> int:
        return max(map(max, filter(None, self.early))) if self.early else 0

    def holds(self, mode: Mode | None = None) -> list[tuple[str, int]]:
        """Each pipe, with its cycles: in that mode, or else whatever its mode."""
        own = mode or self
        piped = [] if own.pipe is None else [(own.pipe, own.occupancy)]
        return piped + [(port, 1) for port in self.ports]


class Dependence(NamedTuple):
    """`after`, `distance` passes later, issues at least `delay` after `before`.

    A negative delay glues `before` behind `after`, with nothing in between.
    """

    before: int
    after: int
    delay: int
    distance: int = 0
    order_delay: int = 1  # the part of `delay` that holds even where timing is ignored
    latency: int = NO_LATENCY  # cycles between their runs, where `delay` says less


class Conflict(NamedTuple):
    """No task of `second` issues after a task of `first`, and exactly `gap` cycles after."""

    first: frozenset[int]
    second: frozenset[int]
    gap: int
    unless_early: int = 0  # if set, a `first` that runs so many cycles early is exempt


class End(NamedTuple):
    """A value is needed until `task` issues, `distance` passes later, and `hold` longer."""

    task: int
    distance: int = 0
    hold: int = 0


@dataclass(frozen=True)
class Value:
    """What one register holds: a result, or an accumulator with all its updates."""

    bank: str
    allowed: tuple[int, ...]  # register numbers, the preferred one first
    start: int | None = None  # the task that first writes it; None if it is there on entry
    ends: tuple[End, ...] = ()
    lasting: bool = False  # needed after the last pass, in its one allowed register


class Spacing(NamedTuple):
    """The register of value `second`, less that of `first`, is one of `differences`."""

    first: int
    second: int
    differences: frozenset[int]


@dataclass(frozen=True)
class Mode:
    """One of several instructions that can do a task, with what holds only if it is chosen."""

    pipe: str | None = None
    occupancy: int = 1
    dependences: tuple[Dependence, ...] = ()
    spacings: tuple[Spacing, ...] = ()


@dataclass(frozen=True)
class Problem:
    tasks: tuple[Task, ...]  # in source order
    dependences: tuple[Dependence, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    values: tuple[Value, ...] = ()
    spacings: tuple[Spacing, ...] = ()
    capacities: tuple[tuple[str, int], ...] = ()  # registers to share, by bank
    issue_width: int = 1
    pipes: tuple[tuple[str, int], ...] = ()  # those that serve several tasks at a time
    stages: int = 0  # 0 for a block; for a loop, how many passes may be under way at once
    closing: int | None = None  # the task that ends stage 0 of a loop: its branch


@dataclass(frozen=True)
class Schedule:
    length: int
    times: tuple[int, ...]  # by task
    modes: tuple[int, ...]  # by task; 0 where it has none
    registers: tuple[int, ...]  # by value
