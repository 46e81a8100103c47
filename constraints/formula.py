"""A Boolean model for CP-SAT that folds constants, and the budget under which it is solved."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

# A literal is CP-SAT's: a variable's index, or its bitwise complement for the negation.
Literal = int
TRUE: Literal = 0
FALSE: Literal = ~TRUE
_WORK_TO_BUILD_A_VARIABLE = 2e-5


class Failure(Enum):
    INFEASIBLE = auto()
    GAVE_UP = auto()


@dataclass(eq=False)
class Stopper:
    """Ends every solve that shares it, on request."""

    _requested: threading.Event = field(default_factory=threading.Event)
    _running: set[Any] = field(default_factory=set)

    @property
    def stopped(self) -> bool:
        return self._requested.is_set()

    def stop(self) -> None:
        self._requested.set()
        for solver in list(self._running):
            solver.stop_search()

    def run(self, solver: Any, parameters: Any, model: Any) -> Any:
        solver.set_parameters(parameters)
        self._running.add(solver)
        if self._requested.is_set():
            solver.stop_search()
        try:
            return solver.solve(model)
        finally:
            self._running.discard(solver)


@dataclass
class Meter:
    """Counts work in CP-SAT's deterministic seconds, so that results are the same anywhere."""

    limit: float  # for one solve
    stopper: Stopper = field(default_factory=Stopper)
    spent: float = 0


@dataclass(frozen=True)
class Solution:
    values: list[int]

    def holds(self, literal: Literal) -> bool:
        return bool(self.values[literal]) if literal >= 0 else not self.values[~literal]

    def pick(self, options: Mapping[int, Literal]) -> int:
        return next(option for option, literal in options.items() if self.holds(literal))


class Formula:
    """Built as protobuf text, which is several times quicker than a call per constraint."""

    def __init__(self) -> None:
        self._variables = 1
        self._constraints: list[str] = []
        # Most clauses have two literals, and grouping those halves the time to load a model.
        self._implications: dict[Literal, list[Literal]] = defaultdict(list)
        self._preferred: list[Literal] = []
        self._contradiction = False

    def variable(self) -> Literal:
        self._variables += 1
        return self._variables - 1

    def clause(self, *literals: Literal) -> None:
        if TRUE in literals:
            return
        open_ones = [literal for literal in literals if literal != FALSE]
        self._contradiction |= not open_ones
        if len(open_ones) == 2:
            self._implications[~open_ones[0]].append(open_ones[1])
        else:
            self._constraints.append(f"constraints{{bool_or{{literals:{open_ones}}}}}")

    def at_most(self, limit: int, literals: Iterable[Literal]) -> None:
        """A literal that is listed twice counts twice."""
        listed = [literal for literal in literals if literal != FALSE]
        open_ones = [literal for literal in listed if literal != TRUE]
        limit -= len(listed) - len(open_ones)
        self._contradiction |= limit < 0
        if len(open_ones) <= limit:
            return
        if limit == 1 and len(set(open_ones)) == len(open_ones):
            self._constraints.append(f"constraints{{at_most_one{{literals:{open_ones}}}}}")
        else:
            self._linear_at_most(limit, open_ones)

    def exactly_one(self, literals: Iterable[Literal]) -> None:
        listed = list(literals)
        self.at_most(1, listed)
        self.clause(*listed)

    def one_of(self, options: Sequence[int]) -> dict[int, Literal]:
        """A literal for each option, of which exactly one holds. The first is tried first."""
        if len(options) == 1:
            return {options[0]: TRUE}
        chosen = {option: self.variable() for option in options}
        self.exactly_one(chosen.values())
        self._preferred += list(chosen.values())[:1]
        return chosen

    def conjunction(self, first: Literal, second: Literal) -> Literal:
        if FALSE in (first, second) or first == ~second:
            return FALSE
        if TRUE in (first, second):
            return first if second == TRUE else second
        both = self.variable()
        self.clause(~first, ~second, both)
        self.clause(~both, first)
        self.clause(~both, second)
        return both

    def implied_by_any(self, cases: Iterable[tuple[Literal, Literal]]) -> Literal:
        """A literal that holds at least where both literals of some case do."""
        possible = [case for case in cases if FALSE not in case]
        if not possible:
            return FALSE
        if (TRUE, TRUE) in possible:
            return TRUE
        if len(possible) == 1 and TRUE in possible[0]:
            return self.conjunction(*possible[0])
        result = self.variable()
        for first, second in possible:
            self.clause(~first, ~second, result)
        return result

    def solve(self, meter: Meter) -> Solution | Failure:
        meter.spent += self._variables * _WORK_TO_BUILD_A_VARIABLE
        if self._contradiction:
            return Failure.INFEASIBLE
        if meter.stopper.stopped:
            return Failure.GAVE_UP
        # The module under `cp_model`, which would add 0.4 s by importing pandas.
        from ortools.sat.python import cp_model_helper as sat

        model, parameters = sat.CpModelProto(), sat.SatParameters()
        model.parse_text_format(self._text())
        parameters.parse_text_format(f"{_PARAMETERS} max_deterministic_time:{meter.limit}")
        response = meter.stopper.run(sat.SolveWrapper(), parameters, model)
        meter.spent += response.deterministic_time
        if response.status in (sat.CpSolverStatus.OPTIMAL, sat.CpSolverStatus.FEASIBLE):
            return Solution(list(response.solution))
        if response.status == sat.CpSolverStatus.MODEL_INVALID:
            raise ValueError(f"CP-SAT refuses the model: {response.solution_info}")
        infeasible = response.status == sat.CpSolverStatus.INFEASIBLE
        return Failure.INFEASIBLE if infeasible else Failure.GAVE_UP

    def _linear_at_most(self, limit: int, literals: list[Literal]) -> None:
        weights: dict[int, int] = {}
        for literal in literals:
            variable, sign = (literal, 1) if literal >= 0 else (~literal, -1)
            weights[variable] = weights.get(variable, 0) + sign
            limit -= sign < 0
        terms = f"vars:{list(weights)} coeffs:{list(weights.values())}"
        domain = [min(limit, -len(literals)), limit]
        self._constraints.append(f"constraints{{linear{{{terms} domain:{domain}}}}}")

    def _text(self) -> str:
        variables = "variables{domain:[1,1]}" + "variables{domain:[0,1]}" * (self._variables - 1)
        hints = {max(literal, ~literal): int(literal >= 0) for literal in self._preferred}
        hint = f"solution_hint{{vars:{list(hints)} values:{list(hints.values())}}}"
        implications = (
            f"constraints{{enforcement_literal:{cause} bool_and{{literals:{effects}}}}}"
            for cause, effects in self._implications.items()
        )
        return "".join([variables, *implications, *self._constraints, hint if hints else ""])


# The models are small and purely Boolean: plain clause learning beats everything around it.
_PARAMETERS = (
    "num_workers:1 linearization_level:0 cp_model_presolve:false cp_model_probing_level:0 "
    "symmetry_level:0 use_sat_inprocessing:false initial_polarity:POLARITY_TRUE "
    "catch_sigint_signal:false"
)
