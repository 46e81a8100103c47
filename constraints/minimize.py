"""The search for the shortest length: narrow bands first, since they answer in milliseconds."""

from __future__ import annotations

from dataclasses import dataclass, field

from beatwise.constraints.formula import Failure, Stopper
from beatwise.constraints.problem import Schedule
from beatwise.constraints.questions import Oracle, Question, Workers

UNBANDED = 1 << 20
BANDS = (6, 10, 14, 20, UNBANDED)


@dataclass(frozen=True)
class Budget:
    work: float  # for one solve, in CP-SAT's deterministic seconds
    total: float  # for all solves, for each twentieth of the length that may still be saved
    bands: tuple[int, ...] = BANDS
    climbs: bool = True  # if not, only the lower bound is tried
    stopper: Stopper = field(default_factory=Stopper)
    workers: Workers | None = None  # for trying the next band at the same time


@dataclass(frozen=True)
class Outcome:
    schedule: Schedule | None  # None if nothing shorter than the given length was found
    lower_bound: int
    spent: float  # work
    cached: bool  # no question needed solving


def minimize(oracle: Oracle, shorter_than: int, budget: Budget, at_least: int = 0) -> Outcome:
    """The shortest schedule found. Lengths below `at_least` are of no interest."""
    search = _Search(oracle, budget, oracle.lower_bound, shorter_than)
    try:
        search.aim(at_least)
        if budget.climbs:
            search.climb(budget.bands[1], at_least)
            for band in budget.bands[2:]:
                search.descend(band, at_least)
            search.close_gap()
    finally:
        oracle.forget_guesses()
    return Outcome(search.best, search.bound, search.spent, search.cached)


@dataclass
class _Search:
    oracle: Oracle
    budget: Budget
    bound: int
    length: int  # of the best schedule so far
    best: Schedule | None = None
    spent: float = 0
    cached: bool = True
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
        # A search that has found nothing yet goes on: far from the bound, answers come quickly.
        hopeful = self.best is None and length > max(self.asked, default=(0, 0))[0]
        if known or (self.spent >= worth and not hopeful) or self.budget.stopper.stopped:
            return False
        self.asked.add((length, band))
        question = Question(length, band, self.budget.work)
        self._look_ahead(question)
        result, conclusive, spent, cached = self.oracle.ask(question, self.budget.stopper)
        self.spent += spent
        self.cached &= cached
        if isinstance(result, Schedule):
            self.best, self.length = result, length
        elif result is Failure.INFEASIBLE and conclusive:
            self._rule_out(length)
        return isinstance(result, Schedule)

    def _look_ahead(self, question: Question) -> None:
        """Where a band fails at the last length of interest, the next band is asked the same."""
        self.oracle.forget_guesses(keeping=question)
        wider = [band for band in self.budget.bands if band > question.band]
        aiming = question.band == self.budget.bands[0]
        last = self.budget.climbs and question.length + 1 == self.length
        if self.budget.workers and wider and (aiming or last):
            following = question._replace(band=wider[0])
            self.oracle.guess(following, self.budget.stopper, self.budget.workers)

    def _rule_out(self, length: int) -> None:
        self.impossible.add(length)
        if not self.oracle.problem.stages:
            self.bound = max(self.bound, length + 1)
        while self.bound in self.impossible:
            self.bound += 1
