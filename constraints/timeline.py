"""The time-indexed variables that every constraint family shares."""

from __future__ import annotations

from collections.abc import Iterator

from beatwise.constraints.formula import FALSE, TRUE, Formula, Literal
from beatwise.constraints.problem import Problem
from beatwise.constraints.windows import Windows


class Timeline:
    """`by(i, t)`: task i has issued by t. `at(i, t) = by(i, t) and not by(i, t - 1)`."""

    def __init__(self, problem: Problem, length: int, windows: Windows) -> None:
        self.problem = problem
        self.length = length
        self.windows = windows
        self.formula = Formula()
        self.runs = self._choose()
        self._by: list[list[Literal]] = []
        self._at: list[list[Literal]] = []
        for task in range(len(problem.tasks)):
            self._add_task(task)

    def by(self, task: int, time: int) -> Literal:
        window = self.windows[task]
        if time >= window.stop:
            return self.runs[task]
        return FALSE if time < window.start else self._by[task][time - window.start]

    def starts(self, task: int) -> Iterator[tuple[int, Literal]]:
        """Each time t in the task's window, with `at(task, t)`."""
        return zip(self.windows[task], self._at[task], strict=True)

    def slot(self, time: int) -> int:
        """The cycle of the emitted code in which `time` falls."""
        return time % self.length if self.problem.stages else time

    def timed(self, time: int) -> bool:
        return self.problem.timed_until is None or time < self.problem.timed_until

    def _choose(self) -> list[Literal]:
        runs = [TRUE] * len(self.problem.tasks)
        for choice in self.problem.choices:
            chosen = [self.formula.variable() for _ in choice]
            self.formula.exactly_one(chosen)
            for option, literal in zip(choice, chosen, strict=True):
                for task in option:
                    runs[task] = literal
        return runs

    def _add_task(self, task: int) -> None:
        window, formula = self.windows[task], self.formula
        by: list[Literal] = []
        at: list[Literal] = []
        earlier = FALSE
        for time in window:
            now = self.runs[task] if time == window[-1] else formula.variable()
            formula.clause(~earlier, now)
            by.append(now)
            at.append(formula.conjunction(now, ~earlier))
            if not self._open(task, time):
                formula.clause(~at[-1])
            earlier = now
        if not window:
            formula.clause(~self.runs[task])
        self._by.append(by)
        self._at.append(at)

    def _open(self, task: int, time: int) -> bool:
        details = self.problem.tasks[task]
        return time not in details.blocked and self.slot(time) >= details.lead
