"""Asks each question about a problem once, and asks the next one early where a worker is idle."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from beatwise.constraints.attempt import attempt
from beatwise.constraints.bounds import lower_bound
from beatwise.constraints.formula import Failure, Meter, Stopper
from beatwise.constraints.problem import Problem, Schedule
from beatwise.constraints.pruning import pruned
from beatwise.constraints.solver import Answer, Solver, digest, solve_here
from beatwise.constraints.windows import banded, full_windows

# Seconds. Building a model holds the interpreter's lock, and would delay a quick answer.
_HEAD_START = 0.15


class Question(NamedTuple):
    length: int
    band: int
    work: float


@dataclass(frozen=True)
class _Posed:
    problem: Problem
    question: Question
    key: str

    def solve(self, stopper: Stopper) -> Answer:
        length, band, work = self.question
        meter, full = Meter(work, stopper), full_windows(self.problem, length)
        windows = full and banded(self.problem, length, full, band)
        result: Schedule | Failure = Failure.INFEASIBLE
        if windows is not None:
            result = attempt(self.problem, length, windows, meter)
        return Answer(result, windows == full, meter.spent)


class Workers:
    """Counts the processors that are free."""

    def __init__(self, count: int, wanted: Callable[[], bool] = lambda: True) -> None:
        self.count = self._free = count
        self.wanted = wanted  # whether to guess: not while a cache has had every answer
        self._lock = threading.Lock()

    @contextmanager
    def busy(self) -> Iterator[bool]:
        """Takes one, and says whether there was one to take."""
        with self._lock:
            self._free -= 1
            available = self._free >= 0
        try:
            yield available
        finally:
            with self._lock:
                self._free += 1


class Oracle:
    """An answer depends on its question alone, so no result depends on threads or their timing."""

    def __init__(self, problem: Problem, solver: Solver = solve_here) -> None:
        self.problem, self._solver = pruned(problem), solver
        self._answers: dict[Question, Answer] = {}
        self._guesses: dict[Question, tuple[Future[None], Stopper]] = {}

    @cached_property
    def lower_bound(self) -> int:
        return lower_bound(self.problem)

    @cached_property
    def _digest(self) -> str:
        return digest(self.problem)

    def ask(self, question: Question, stopper: Stopper) -> Answer:
        if (guess := self._guesses.pop(question, None)) is not None and guess[0].running():
            guess[0].result()
        elif guess is not None:
            guess[1].stop()
        return self._answers.get(question) or self._solve(question, stopper)

    def guess(self, question: Question, stopper: Stopper, workers: Workers) -> None:
        """Starts on a question that may come next. `forget_guesses` must follow."""
        if question in self._answers or question in self._guesses:
            return
        future: Future[None] = Future()
        own = stopper.child()
        self._guesses[question] = future, own

        def run() -> None:
            if own.stopped_within(_HEAD_START) or not workers.wanted():
                return
            with workers.busy() as available:
                if available and future.set_running_or_notify_cancel():
                    try:
                        self._solve(question, own)
                    finally:
                        future.set_result(None)

        threading.Thread(target=run).start()

    def forget_guesses(self, keeping: Question | None = None) -> None:
        for question in [each for each in list(self._guesses) if each != keeping]:
            if (guess := self._guesses.pop(question, None)) is not None:
                guess[1].stop()

    def _solve(self, question: Question, stopper: Stopper) -> Answer:
        query = _Posed(self.problem, question, f"{self._digest} {tuple(question)}")
        answer = self._solver(query, stopper)
        if not stopper.stopped:
            self._answers[question] = answer
        return answer
