"""What all regions of one run share: the core, the budget, and the answers found so far."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from beatwise.constraints.formula import Stopper
from beatwise.constraints.minimize import Budget, Outcome, minimize
from beatwise.constraints.problem import Problem
from beatwise.constraints.questions import Oracle
from beatwise.constraints.solver import Solver, solve_here
from beatwise.isa_models.base.core import Core


class Depth(Enum):
    """At effort 1: the rounds of sweeps, and CP-SAT's work for one solve and for all."""

    SKETCH = (1, 0, 0)  # enough to rank variants
    CLOSER = (2, 0, 0)
    QUICK = (2, 0.02, 0.02)
    THOROUGH = (3, 0.2, 0.15)


@dataclass(frozen=True, eq=False)
class Searcher:
    core: Core
    effort: int = 1
    stopper: Stopper = field(default_factory=Stopper)
    rewrite: bool = True
    unroll: int | Literal["auto"] = 1
    solver: Solver = solve_here
    least_gain: Fraction = Fraction(0)  # as a share of the cycles; any makes the search brief
    outcomes: list[Outcome] = field(default_factory=list)  # so far
    # Unrolled code and repeated macros pose the same problem many times.
    _oracle: Callable[..., Oracle] = field(default_factory=lambda: lru_cache(32)(Oracle))

    def minimize(
        self, problem: Problem, shorter_than: int, depth: Depth, at_least: int = 0
    ) -> Outcome:
        rounds, work, total = depth.value
        rounds += self.effort.bit_length() - 1  # each round costs as much as all before it
        budget = Budget(rounds, work * self.effort, total * self.effort, self.stopper)
        outcome = minimize(self._oracle(problem, self.solver), shorter_than, budget, at_least)
        self.outcomes.append(outcome)
        return outcome

    def lower_bound(self, problem: Problem) -> int:
        return self._oracle(problem, self.solver).lower_bound
