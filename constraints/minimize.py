"""The search for the shortest length: narrow bands first, since they answer in milliseconds."""

from __future__ import annotations

from dataclasses import dataclass, field

from beatwise.constraints.attempt import attempt
from beatwise.constraints.bounds import lower_bound
from beatwise.constraints.formula import Failure, Meter, Stopper
from beatwise.constraints.problem import Problem, Schedule
from beatwise.constraints.pruning import pruned
from beatwise.constraints.windows import banded, full_windows

UNBANDED = 1 << 20
BANDS = (6, 10, 14, 20, UNBANDED)


@dataclass(frozen=True)
class Budget:
    work: float  # for one solve, in CP-SAT's deterministic seconds
    total: float  # for all solves, for each twentieth of the length that may still be saved
    bands: tuple[int, ...] = BANDS
    stopper: Stopper = field(default_factory=Stopper, compare=False)


@dataclass(frozen=True)
class Outcome:
    schedule: Schedule | None  # None if nothing shorter than the given length was found
    lower_bound: int


def minimize(problem: Problem, shorter_than: int, budget: Budget, at_least: int = 0) -> Outcome:
    """The shortest schedule found. Lengths below `at_least` are of no interest."""
    problem = pruned(problem)
    meter = Meter(budget.work, budget.stopper)
    search = _Search(problem, budget, meter, lower_bound(problem), shorter_than)
    search.aim(at_least)
    for band in budget.bands[1:]:
        if band == budget.bands[1]:
            search.climb(band, at_least)
        else:
            search.descend(band, at_least)
    search.close_gap()
    return Outcome(search.best, search.bound)


@dataclass
class _Search:
    problem: Problem
    budget: Budget
    meter: Meter
    bound: int
    length: int  # of the best schedule so far
    best: Schedule | None = None
    asked: set[tuple[int, int]] = field(default_factory=set)  # lengths and bands
    impossible: set[int] = field(default_factory=set)

    def aim(self, at_least: int) -> None:
        """Most code can reach its bound, and within a narrow band."""
        for band in self.budget.bands[:2]:
            if (goal := max(self.bound, at_least)) < self.length:
                self._found(goal, band)

    def climb(self, band: int, at_least: int) -> None:
        """Up from the bound in growing steps, then bisect."""
        failed, step = max(self.bound, at_least) - 1, 1
        while failed + 1 < self.length:
            probe = min(failed + step, (failed + self.length + 1) // 2)
            if not self._found(probe, band):
                step = step * 2 if probe > max(self.bound, at_least) else 1
                failed = probe

    def descend(self, band: int, at_least: int) -> None:
        """Down from the best length in growing steps, until a single step fails."""
        step = 1
        while self.length > (floor := max(self.bound, at_least)):
            if self._found(max(self.length - step, floor), band):
                step *= 2
            elif step == 1:
                return
            else:
                step = 1

    def close_gap(self) -> None:
        """A loop that has no schedule at one length may still have one at a shorter length."""
        while self.length - 1 in self.impossible and self.bound < self.length:
            bound = self.bound
            if not self._found(bound, UNBANDED) and self.bound == bound:
                return

    def _found(self, length: int, band: int) -> bool:
        known = length in self.impossible or (length, band) in self.asked
        worth = self.budget.total * (1 + 20 * (self.length - self.bound) / self.length)
        if known or self.meter.spent >= worth or self.budget.stopper.stopped:
            return False
        self.asked.add((length, band))
        full = full_windows(self.problem, length)
        windows = full and banded(self.problem, length, full, band)
        result: Schedule | Failure = Failure.INFEASIBLE
        if windows is not None:
            result = attempt(self.problem, length, windows, self.meter)
        if isinstance(result, Schedule):
            self.best, self.length = result, length
        elif result is Failure.INFEASIBLE and windows == full:  # a band proves nothing
            self._rule_out(length)
        return isinstance(result, Schedule)

    def _rule_out(self, length: int) -> None:
        self.impossible.add(length)
        if not self.problem.stages:
            self.bound = max(self.bound, length + 1)
        while self.bound in self.impossible:
            self.bound += 1
