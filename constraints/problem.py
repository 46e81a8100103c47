"""The scheduling problem and its solution, free of any instruction set.

Time counts cycles from the start of a pass. In a loop a new pass starts every `length`
cycles, so a task at `length` or later runs beside the next pass: it is in a later stage.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Task:
    issue: int = 1  # cycles for which it holds an issue slot
    pipe: str | None = None
    occupancy: int = 1  # cycles for which it holds the pipe
    drain: int = 0  # cycles that it adds by standing last in a block
    blocked: frozenset[int] = frozenset()  # times ruled out by the code that runs before
    lead: int = 0  # this many cycles before it must lie in its own stage
    modes: tuple[Mode, ...] = ()  # if any, exactly one is chosen; the first is preferred


class Dependence(NamedTuple):
    """`after`, `distance` passes later, issues at least `delay` cycles after `before`."""

    before: int
    after: int
    delay: int
    distance: int = 0
    order_delay: int = 1  # the part of `delay` that holds even where timing is ignored


class Conflict(NamedTuple):
    """No task of `second` issues exactly `gap` cycles after a task of `first`."""

    first: frozenset[int]
    second: frozenset[int]
    gap: int


class End(NamedTuple):
    """A value is needed until `task` issues, `distance` passes later, and `hold` cycles more."""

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
    stages: int = 0  # 0 for a block; for a loop, how many passes may be under way at once
    closing: int | None = None  # the task that ends stage 0 of a loop: its branch


@dataclass(frozen=True)
class Schedule:
    length: int
    times: tuple[int, ...]  # by task
    modes: tuple[int, ...]  # by task; 0 where it has none
    registers: tuple[int, ...]  # by value
