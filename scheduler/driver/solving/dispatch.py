"""Answers each query from the cache if it can, and else has it solved."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from concurrent.futures import Executor, wait
from contextlib import AbstractContextManager, ExitStack

from beatwise.constraints.formula import Failure, Stopper
from beatwise.constraints.solver import Answer, Query
from beatwise.driver.solving.cache import Cache
from beatwise.driver.solving.version import solver_version
from beatwise.support.errors import InputError

Opener = Callable[[], AbstractContextManager[Executor]]
_SECONDS_BETWEEN_LOOKS = 0.05


class Dispatcher:
    """A `Solver`. Its executor opens at the first miss, so a cached run starts no process."""

    def __init__(self, cache: Cache | None, refresh: bool = False) -> None:
        self._cache, self._refresh = cache, refresh
        self._opener: Opener | None = None
        self._executor: Executor | None = None
        self._opened, self._lock = ExitStack(), threading.Lock()
        self._has_failed = False
        self._processors = threading.Semaphore(os.cpu_count() or 1)
        self.hits = self.solves = 0

    def delegate(self, opener: Opener) -> None:
        self._opener = opener

    def close(self) -> None:
        self._opened.close()

    def __call__(self, query: Query, stopper: Stopper) -> Answer:
        answer = self._cache.get(query.key) if self._cache and not self._refresh else None
        with self._lock:
            self.hits += answer is not None
            self.solves += answer is None
        if answer is None:
            answer = self._solve(query, stopper)
            if self._cache and not stopper.stopped:
                self._cache.put(query.key, answer)
        return answer

    def _solve(self, query: Query, stopper: Stopper) -> Answer:
        with self._lock:
            if self._executor is None and self._opener is not None:
                self._executor = self._opened.enter_context(self._opener())
        if self._executor is None:
            return query.solve(stopper)
        try:
            if not self._has_failed and (answer := self._await(self._executor, query, stopper)):
                return answer
        except InputError:
            raise
        except Exception:  # a killed process or a closed cluster; a fault of ours will recur here
            self._has_failed = True
        with self._processors:  # a cluster gets more queries at once than this machine can take
            return query.solve(stopper)

    def _await(self, executor: Executor, query: Query, stopper: Stopper) -> Answer | None:
        """None once another query has failed, since a closing cluster leaves some unanswered."""
        future = executor.submit(_solve_as, solver_version(), query)
        while not wait([future], _SECONDS_BETWEEN_LOOKS).done:
            if stopper.stopped or self._has_failed:
                future.cancel()
                return Answer(Failure.GAVE_UP) if stopper.stopped else None
        return future.result()


def _solve_as(version: str, query: Query) -> Answer:
    if version != solver_version():
        raise InputError(f"a worker has {solver_version()}, but this machine has {version}")
    return query.solve(Stopper())
