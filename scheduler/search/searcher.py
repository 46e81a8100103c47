"""What all regions of one run share: the core, the budget, and the answers found so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from beatwise.constraints.formula import Stopper
from beatwise.constraints.minimize import BANDS, Budget, Outcome, minimize
from beatwise.constraints.problem import Problem
from beatwise.isa_models.core import Core


class Depth(Enum):
    """At effort 1: the work for one solve and for all, and the bands to try."""

    THOROUGH = (0.25, 0.3, BANDS)
    QUICK = (0.05, 0.04, BANDS[:3])
    WINDOW = (0.03, 0.03, BANDS[:2])


@dataclass(frozen=True, eq=False)
class Searcher:
    core: Core
    effort: int = 1
    stopper: Stopper = field(default_factory=Stopper)
    # Unrolled code and repeated macros pose the same problem many times.
    _answers: dict[tuple[Problem, int, Depth, int], Outcome] = field(default_factory=dict)

    def minimize(
        self, problem: Problem, shorter_than: int, depth: Depth, at_least: int = 0
    ) -> Outcome:
        key = (problem, shorter_than, depth, at_least)
        if key not in self._answers:
            work, total, bands = depth.value
            budget = Budget(work * self.effort, total * self.effort, bands, self.stopper)
            self._answers[key] = minimize(problem, shorter_than, budget, at_least)
        return self._answers[key]
