"""A unit of work for the search: plain data, to be cached or sent to another machine."""

from __future__ import annotations

import json
from dataclasses import fields
from hashlib import sha256
from typing import Any, NamedTuple, Protocol

from beatwise.constraints.formula import Failure, Stopper
from beatwise.constraints.problem import Schedule


class Answer(NamedTuple):
    result: Schedule | Failure
    conclusive: bool = True  # no band cut the search: within one, infeasible proves nothing
    spent: float = 0
    cached: bool = False


class Query(Protocol):
    @property
    def key(self) -> str:
        """The same for two queries only if their answers are the same."""

    def solve(self, stopper: Stopper) -> Answer: ...


class Solver(Protocol):
    def __call__(self, query: Query, stopper: Stopper) -> Answer: ...


def solve_here(query: Query, stopper: Stopper) -> Answer:
    return query.solve(stopper)


def digest(value: object) -> str:
    return sha256(json.dumps(value, default=_plain, check_circular=False).encode()).hexdigest()


def _plain(value: Any) -> list[Any]:
    if isinstance(value, frozenset):
        return sorted(value)
    return [getattr(value, field.name) for field in fields(value)]
