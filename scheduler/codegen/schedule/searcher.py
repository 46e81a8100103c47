"""What all regions of one run share: the core, the budget, and the answers found so far."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import Literal

from beatwise.constraints.formula import Stopper
from beatwise.constraints.minimize import BANDS, Budget, Outcome, minimize
from beatwise.constraints.problem import Problem
from beatwise.constraints.questions import Oracle, Workers
from beatwise.constraints.solver import Solver, solve_here
from beatwise.isa_models.base.core import Core


class Depth(Enum):
    """At effort 1: the work for one solve and for all, the bands, and whether to climb."""

    THOROUGH = (0.25, 0.3, BANDS, True)
    AIM = (0.25, 0.3, BANDS[:2], False)
    QUICK = (0.05, 0.04, BANDS[:3], True)
    WINDOW = (0.15, 0.1, BANDS[:2], True)


@dataclass(frozen=True, eq=False)
class Searcher:
    core: Core
    effort: int = 1
    stopper: Stopper = field(default_factory=Stopper)
    workers: Workers | None = None
    rewrite: bool = True
    unroll: int | Literal["auto"] = 1
    solver: Solver = solve_here
    outcomes: list[Outcome] = field(default_factory=list)  # so far
    # Unrolled code and repeated macros pose the same problem many times.
    _oracle: Callable[..., Oracle] = field(default_factory=lambda: lru_cache(256)(Oracle))

    def minimize(
        self, problem: Problem, shorter_than: int, depth: Depth, at_least: int = 0
    ) -> Outcome:
        work, total, bands, climbs = depth.value
        workers = self.workers if depth in (Depth.THOROUGH, Depth.AIM) else None
        budget = Budget(
            work * self.effort, total * self.effort, bands, climbs, self.stopper, workers
        )
        outcome = minimize(self._oracle(problem, self.solver), shorter_than, budget, at_least)
        self.outcomes.append(outcome)
        return outcome

    def lower_bound(self, problem: Problem) -> int:
        return self._oracle(problem, self.solver).lower_bound
